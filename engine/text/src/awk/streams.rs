//! The files and commands that an awk program reads and writes.
//!
//! A command gets all its input when it is closed, and gives all its output before the first `getline` returns.

use alloc::{format, vec, vec::Vec};
use core::{cell::Cell, mem};
use fs::Slice;
use process::{Input, Output, Process};
use tools::{
    call::{Call, Done},
    input::{Reader, check_held},
};

use super::{
    compiler::{Place, Variable},
    lexer::unescape,
    machine::{Machine, Special},
    value::Value,
};
use crate::stream::{lossy, output};

/// Why the machine has stopped.
pub enum Wait {
    Pause,
    /// For more of this source, or of the main input.
    Read(Option<usize>),
    /// For a command whose output is to be read.
    Capture(Slice),
    Close(Slice),
    System(Slice),
    End,
}

#[derive(Default)]
pub struct Streams<'a> {
    pub main: Option<Source<'a>>,
    pub sinks: Vec<Sink>,
    /// Whether `%d` has cut a number down.
    pub has_clamped: Cell<bool>,
    sources: Vec<Source<'a>>,
    /// How much of ARGV has been used.
    arguments: u32,
    has_opened: bool,
}

#[derive(Default)]
pub struct Source<'a> {
    name: Slice,
    /// `None` once everything has arrived.
    reader: Option<Reader<'a>>,
    unread: Slice,
}

pub struct Sink {
    name: Option<Slice>,
    /// `None` for a command.
    output: Option<Output>,
    pub buffer: Vec<u8>,
}

impl Streams<'_> {
    pub fn sink(&mut self, call: &Call, name: Option<Slice>, mode: u8) -> Done<usize> {
        let name = name.filter(|name| !matches!(&name[..], b"/dev/stdout" | b"-"));
        if let Some(at) = self.sinks.iter().position(|sink| sink.name.as_deref() == name.as_deref()) {
            return Ok(at);
        }
        let path = name.as_deref().map_or("/dev/stdout".into(), lossy);
        let output = (mode != b'|').then(|| output(call, &path, mode == b'a')).transpose();
        let output = output.map_err(|error| format!("cannot open \"{path}\" for output ({error})"))?;
        self.sinks.push(Sink { name, output, buffer: Vec::new() });
        Ok(self.sinks.len() - 1)
    }

    pub async fn flush(&mut self) -> Done {
        for Sink { output, buffer, .. } in &mut self.sinks {
            if let Some(output) = output.as_ref().filter(|_| !buffer.is_empty()) {
                output.write(&mem::take(buffer)).await?;
            }
        }
        Ok(())
    }

    /// Closes what has this name, or everything. Gives the status of a command, or -1 if nothing was open.
    async fn close(&mut self, call: &Call, name: Option<&[u8]>) -> f64 {
        let sources = self.sources.len();
        self.sources.retain(|source| Some(&source.name[..]) != name);
        let mut status = if self.sources.len() < sources { 0.0 } else { -1.0 };
        while let Some(at) = self.sinks.iter().rposition(|sink| name.is_none() || sink.name.as_deref() == name) {
            status = match self.sinks.remove(at) {
                Sink { name: Some(command), output: None, buffer } => {
                    Process { stdin: Input::from_blob(&buffer.into()), ..shell(call, &command) }.run().await.into()
                }
                _ => 0.0,
            };
        }
        status
    }
}

fn shell(call: &Call, command: &[u8]) -> Process {
    call.process.child(vec!["bash".into(), "-c".into(), lossy(command)])
}

impl Machine<'_> {
    /// Does what the machine waits for. False at the end.
    pub async fn serve(&mut self, wait: Wait) -> Done<bool> {
        self.call.process.work(self.take_work()? as u64 / 8).await;
        let (call, streams) = (self.call, &mut self.streams);
        if let Wait::End = wait {
            // As on a real pipe, what a command prints comes before what awk still holds.
            while let Some(name) = streams.sinks.iter().find(|sink| sink.output.is_none()).map(|sink| sink.name.clone())
            {
                if call.process.stdout.columns().is_some() {
                    streams.flush().await?;
                }
                streams.close(call, name.as_deref()).await;
            }
        }
        streams.flush().await?;
        match wait {
            Wait::Pause => {}
            Wait::End => return Ok(false),
            Wait::Close(name) => self.stack.push(Value::Number(streams.close(call, Some(&name)).await)),
            Wait::System(command) => self.stack.push(Value::Number(shell(call, &command).run().await.into())),
            Wait::Read(at) => {
                let source = at.map_or(streams.main.as_mut(), |at| streams.sources.get_mut(at));
                if let Some(Source { reader: slot, unread, .. }) = source
                    && let Some(reader) = slot
                {
                    match reader.lines().await? {
                        Some(block) if unread.is_empty() => *unread = block,
                        Some(block) => *unread = [&unread[..], &block].concat().into(),
                        None => *slot = None,
                    }
                    check_held(unread.len())?;
                    self.work += unread.len() / 64;
                }
            }
            Wait::Capture(name) => {
                let (stdout, input) = process::pipe();
                let gather = async move {
                    let mut text = Vec::new();
                    while let Some(block) = input.read().await {
                        text.extend_from_slice(&block);
                        check_held(text.len())?;
                    }
                    Done::Ok(text)
                };
                let command = Process { stdout, ..shell(call, &name) };
                let (_, text) = futures_lite::future::zip(command.run(), gather).await;
                streams.sources.push(Source { name, reader: None, unread: text?.into() });
            }
        }
        Ok(true)
    }

    /// Gives 1, 0 at the end or -1, and leaves the stack alone if it has to wait.
    pub fn getline(&mut self, place: Option<Place>, mode: u8) -> Done<Result<f64, Wait>> {
        let has_key = matches!(place, Some(Place::Field | Place::Element(_)));
        // A command is written before the place, and a file after it.
        let name_at = self.stack.len().saturating_sub(1 + usize::from(mode == b'|' && has_key));
        let (mut at, mut is_open) = (None, true);
        if mode != 0 {
            let (name, sources) = (self.text(&self.stack[name_at]), &mut self.streams.sources);
            at = sources.iter().position(|source| *source.name == *name);
            if at.is_none() && mode == b'|' {
                return Ok(Err(Wait::Capture(name)));
            } else if at.is_none() {
                let reader = self.call.try_open(&lossy(&name)).ok();
                (at, is_open) = (Some(sources.len()), reader.is_some());
                sources.extend(is_open.then(|| Source { name, reader, unread: Slice::default() }));
            }
        }
        let record = loop {
            if !is_open || mode == 0 && self.streams.main.is_none() && !self.open_next()? {
                break None;
            }
            match self.cut_record(at)? {
                Err(wait) => return Ok(Err(wait)),
                Ok(None) if mode == 0 => self.streams.main = None,
                Ok(record) => break record,
            }
        };
        if mode != 0 {
            self.stack.remove(name_at);
        }
        let key = place.map_or(Ok(Value::Unset), |place| self.key(place))?;
        let Some(record) = record else { return Ok(Ok(if is_open { 0.0 } else { -1.0 })) };
        if mode == 0 {
            self.set(Special::Nr, self.get(Special::Nr).number() + 1.0);
            self.set(Special::Fnr, self.get(Special::Fnr).number() + 1.0);
        }
        self.store(place.unwrap_or(Place::Field), &key, Value::Input(record))?;
        Ok(Ok(1.0))
    }

    fn cut_record(&mut self, at: Option<usize>) -> Done<Result<Option<Slice>, Wait>> {
        let separator = self.get(Special::Rs).clone();
        let regex = match separator.bytes() {
            [] => Some(self.regex(&Value::input(b"\n\n+"))?),
            [_] => None,
            _ => Some(self.regex(&separator)?),
        };
        let source = at.map_or(self.streams.main.as_mut(), |at| self.streams.sources.get_mut(at));
        let Some(Source { reader, unread, .. }) = source else { return Ok(Ok(None)) };
        // An empty RS means paragraphs, and empty lines around them do not count.
        let by_paragraph = separator.bytes().is_empty();
        unread.advance(unread.iter().take_while(|byte| by_paragraph && **byte == b'\n').count());
        let gap = match regex {
            Some(regex) => regex.find_some(unread, 0)?.filter(|gap| gap.end < unread.len() || reader.is_none()),
            None => memchr::memchr(separator.bytes()[0], unread).map(|at| at..at + 1),
        };
        let gap = match gap {
            Some(gap) => gap,
            None if reader.is_some() => return Ok(Err(Wait::Read(at))),
            None if unread.is_empty() => return Ok(Ok(None)),
            None => unread.len() - usize::from(by_paragraph && unread.ends_with(b"\n"))..unread.len(),
        };
        let record = unread.slice(0..gap.start);
        unread.advance(gap.end);
        Ok(Ok(Some(record)))
    }

    /// Goes on to the next file in ARGV, and makes the assignments on the way. False if there is none.
    fn open_next(&mut self) -> Done<bool> {
        let arguments = self.table(Variable::Global(Special::Argv as usize))?;
        let name = loop {
            self.streams.arguments += 1;
            if f64::from(self.streams.arguments) >= self.get(Special::Argc).number().min(1e5) {
                if self.streams.has_opened {
                    return Ok(false);
                }
                break b"-".to_vec().into();
            }
            let name = self.text(arguments.borrow_mut().entry(format!("{}", self.streams.arguments).as_bytes()));
            if !name.is_empty() && !self.assign(&name) {
                break name;
            }
        };
        let path = lossy(&name);
        let reader = self.call.try_open(&path).map_err(|error| {
            self.call.suggest(&path);
            format!("cannot open {path} ({error})")
        })?;
        self.globals[Special::Filename as usize] = Value::Input(name.clone());
        self.set(Special::Fnr, 0.0);
        self.streams.main = Some(Source { name, reader: Some(reader), unread: Slice::default() });
        self.streams.has_opened = true;
        Ok(true)
    }

    /// Carries out `name=value`, if the text has that form.
    pub fn assign(&mut self, text: &[u8]) -> bool {
        let length = text.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
        let (name @ [b'A'..=b'z', ..], [b'=', value @ ..]) = text.split_at(length) else { return false };
        if let Some(at) = self.program.globals.iter().position(|global| global == name) {
            self.globals[at] = Value::Input(unescape(value).into());
        }
        true
    }
}
