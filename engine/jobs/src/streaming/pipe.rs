//! One task's command: records go in as lines, and lines come out as records.

use super::{fields::nth, launch::Workplace};
use crate::driver::Driver;
use alloc::{format, rc::Rc, string::String, vec::Vec};
use base::limits;
use futures_lite::future::zip;
use mapreduce::{Collector, Context, Exception, Records, Result, Task, Type, writable};
use process::{Input, Output};

/// Java's buffer. A command that ends without reading all its input is noticed only if there is more than this.
const BUFFER: usize = 128 << 10;

pub struct Pipe {
    workplace: Rc<Workplace>,
    command: String,
    is_mapper: bool,
    hides_key: bool,
    input_separator: String,
    output_separator: String,
    key_fields: usize,
    may_fail: bool,
}

impl Pipe {
    /// `side` is `map` or `reduce`, as in the properties' names.
    pub fn new(driver: &Driver, workplace: Rc<Workplace>, command: &str, side: &str, hides_key: bool) -> Self {
        let separator =
            |way| driver.config.text(&format!("stream.{side}.{way}.field.separator")).unwrap_or("\t".into());
        Self {
            workplace,
            command: command.into(),
            is_mapper: side == "map",
            hides_key,
            input_separator: separator("input"),
            output_separator: separator("output"),
            key_fields: driver.config.get::<u16>(&format!("stream.num.{side}.output.key.fields")).unwrap_or(1).into(),
            may_fail: !driver.is_set("stream.non.zero.exit.is.failure", true),
        }
    }

    pub async fn run(&self, task: &mut Task) -> Result<()> {
        let Task { input, output, context } = task;
        let mut child = self.workplace.process(context, &self.command)?;
        let has_input = input.next().await?;
        let (stdin, stdout, stderr);
        (stdin, child.stdin) = process::pipe();
        (child.stdout, stdout) = process::pipe();
        (child.stderr, stderr) = process::pipe();
        // Hadoop has nowhere to put the output of a reducer that never got a record.
        let output = (has_input || self.is_mapper).then_some(output);
        let streams = zip(self.feed(has_input.then_some(input), stdin), self.collect(stdout, output));
        let ((fed, collected), (code, ())) = zip(streams, zip(child.run(), listen(stderr, context))).await;
        collected?;
        if code != 0 && !self.may_fail {
            let message = format!("PipeMapRed.waitOutputThreads(): subprocess failed with code {code}");
            return Err(Exception::new("java.lang.RuntimeException", message));
        }
        fed
    }

    /// `input` stands at its first record.
    async fn feed(&self, input: Option<&mut Records>, stdin: Output) -> Result<()> {
        let Some(input) = input else { return Ok(()) };
        let (mut lines, mut key, mut starts_group) = (Vec::new(), Vec::new(), true);
        let show = |kind: &Type, wire: &[u8], out: &mut Vec<u8>| match kind {
            Type::Text => out.extend_from_slice(writable::text(wire)),
            _ => kind.show(wire, out),
        };
        loop {
            if !self.hides_key {
                if starts_group {
                    key.clear();
                    show(&input.types()[0], input.key(), &mut key);
                    key.extend_from_slice(self.input_separator.as_bytes());
                }
                lines.extend_from_slice(&key);
                starts_group = input.ends_group();
            }
            show(&input.types()[1], input.value(), &mut lines);
            lines.push(b'\n');
            if lines.len() > BUFFER {
                stdin.write(&lines).await.map_err(|_| Exception::io("Broken pipe"))?;
                lines.clear();
            }
            if !input.next().await? {
                let _ = stdin.write(&lines).await;
                return Ok(());
            }
        }
    }

    async fn collect(&self, stdout: Input, mut output: Option<&mut Collector>) -> Result<()> {
        let (mut lines, mut key, mut value) = (Lines::new(stdout), Vec::new(), Vec::new());
        let separator = self.output_separator.as_bytes();
        while let Some(text) = lines.next().await? {
            let Some(output) = &mut output else { continue };
            for line in split(text) {
                let end = nth(line, separator, self.key_fields).unwrap_or(line.len());
                writable::set_text(&mut key, &line[..end]);
                writable::set_text(&mut value, line.get(end + separator.len()..).unwrap_or_default());
                output.emit(&key, &value).await?;
            }
        }
        Ok(())
    }
}

/// Standard error goes to the task's log, but for the lines that report to Hadoop.
async fn listen(stderr: Input, context: &Context) {
    let (mut lines, mut log) = (Lines::new(stderr), Vec::new());
    while let Ok(Some(text)) = lines.next().await {
        for line in split(text) {
            let Some(report) = line.strip_prefix(b"reporter:") else {
                log.extend(line.iter().chain(b"\n"));
                continue;
            };
            let report = String::from_utf8_lossy(report);
            let mut parts = report.strip_prefix("counter:").unwrap_or_default().trim().split(',');
            if let [Some(group), Some(name), Some(amount), None] = [(); 4].map(|()| parts.next())
                && let Ok(amount) = amount.parse()
            {
                context.count(group, name, amount);
            }
        }
        let _ = context.process.stderr.write(&log).await;
        log.clear();
    }
}

/// Hands out a stream in runs of whole lines.
struct Lines {
    input: Input,
    buffer: Vec<u8>,
    handed_out: usize,
}

impl Lines {
    fn new(input: Input) -> Self {
        Self { input, buffer: Vec::new(), handed_out: 0 }
    }

    async fn next(&mut self) -> Result<Option<&[u8]>> {
        self.buffer.drain(..self.handed_out);
        self.handed_out = loop {
            let Some(bytes) = self.input.read().await else { break self.buffer.len() };
            self.buffer.extend_from_slice(&bytes);
            if let Some(last) = memchr::memrchr(b'\n', &bytes) {
                break self.buffer.len() - bytes.len() + last + 1;
            } else if self.buffer.len() > limits::TEXT_BYTES {
                return Err(Exception::new("java.lang.OutOfMemoryError", "Java heap space"));
            }
        };
        Ok((self.handed_out > 0).then(|| &self.buffer[..self.handed_out]))
    }
}

/// A line ends at `\n`, `\r` or both.
fn split(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    core::iter::from_fn(move || {
        text.first()?;
        let (line, rest) = text.split_at(memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()));
        text = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        Some(line)
    })
}

/// The old API's identity reducer, to which keys that compare equal all look like the first of them.
pub async fn pass_groups(task: &mut Task) -> Result<()> {
    let (mut key, mut starts_group) = (Vec::new(), true);
    while task.input.next().await? {
        if starts_group {
            key.clear();
            key.extend_from_slice(task.input.key());
        }
        task.output.emit(&key, task.input.value()).await?;
        starts_group = task.input.ends_group();
    }
    Ok(())
}
