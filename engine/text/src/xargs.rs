//! `xargs`, which turns its input into the arguments of a command.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use process::{Input, Process};
use tools::call::{Call, Done, Tool, unsupported};

use crate::{
    stream::{count, escape, is_blank, read_all},
    tool,
};

pub const TOOLS: &[Tool] = &[tool(
    "xargs",
    "[OPTION]... [COMMAND]...\nRuns a command with the words of its input as arguments.",
    "0,null d,delimiter= I= L= n,max-args= P,max-procs= r,no-run-if-empty t,verbose",
    "aeEilopsx",
    |call| Box::pin(xargs(call)),
)];

/// The length of one command line.
const MAX_BYTES: usize = 128 << 10;

/// The command's options are its own, so this puts `--` before it.
pub fn spell_out(args: &mut Vec<String>) {
    let mut at = 1;
    while let Some(option) = args.get(at).filter(|arg| arg.starts_with('-')) {
        if option == "--" {
            return;
        }
        let wants_value = !option.starts_with("--") && option.find(['d', 'I', 'L', 'n', 'P']) == Some(option.len() - 1);
        at += 1 + usize::from(wants_value);
    }
    if at < args.len() {
        args.insert(at, "--".into());
    }
}

async fn xargs(call: &Call) -> Done {
    let (text, marker) = (read_all(call, "-").await?, call.options.value("I"));
    let delimiter = call.options.value("d").and_then(|text| match text.as_bytes() {
        [b'\\', rest @ ..] => escape(&mut &rest[..]),
        bytes => bytes.first().copied(),
    });
    let delimiter = delimiter.or(call.has("0").then_some(0));
    let most_words = if marker.is_some() { 1 } else { count(call, "n", usize::MAX, "number")?.max(1) };
    let most_lines = count(call, "L", usize::MAX, "number")?.max(1);
    let (mut rest, mut is_due) = (&text[..], !call.has("r") && marker.is_none());
    loop {
        let (mut words, mut lines, length) = (Vec::new(), 0, rest.len());
        while words.len() < most_words
            && lines < most_lines
            && length - rest.len() < MAX_BYTES
            && let Some((word, end)) = word(&mut rest, delimiter, marker.is_some())?
        {
            words.push(String::from_utf8(word).map_err(|_| unsupported("an argument that is not UTF-8"))?);
            lines += usize::from(end == delimiter.unwrap_or(b'\n'));
        }
        if !core::mem::take(&mut is_due) && words.is_empty() {
            return Ok(());
        }
        let mut args = call.options.operands.clone();
        args.extend(args.is_empty().then(|| "echo".into()));
        match marker {
            Some(marker) => args[1..].iter_mut().for_each(|arg| *arg = arg.replace(marker, &words[0])),
            None => args.extend(words),
        }
        if call.has("t") {
            call.process.stderr.write((args.join(" ") + "\n").as_bytes()).await?;
        }
        call.process.work(args.len() as u64 + 64).await;
        // Bash finds scripts, and says what is missing.
        if !call.process.system.programs.contains(&args[0]) {
            args.splice(..0, ["bash", "-c", "\"$@\"", "xargs"].map(String::from));
        }
        match (Process { stdin: Input::empty(), ..call.process.child(args) }).run().await {
            0 => {}
            code @ (126 | 127 | 141 | 255) => {
                call.status.set(if code == 255 {
                    124
                } else if code == 141 {
                    125
                } else {
                    code
                });
                return Ok(());
            }
            _ => call.status.set(123),
        }
    }
}

/// The next word, and the byte that ended it. Without a delimiter, quotes and backslashes protect blanks.
fn word(rest: &mut &[u8], delimiter: Option<u8>, by_line: bool) -> Done<Option<(Vec<u8>, u8)>> {
    if delimiter.is_none() {
        *rest = rest.trim_ascii_start();
    }
    let (mut word, mut quote, is_missing) = (Vec::new(), None, rest.is_empty());
    while let Some(&byte) = rest.split_off_first() {
        match (byte, quote) {
            _ if delimiter == Some(byte) => return Ok(Some((word, byte))),
            _ if delimiter.is_some() => word.push(byte),
            (b'\n', Some(_)) => break,
            (_, Some(open)) if byte == open => quote = None,
            (b'"' | b'\'', None) => quote = Some(byte),
            (b'\\', None) => word.extend(rest.split_off_first()),
            (_, None) if byte == b'\n' || !by_line && is_blank(byte) => return Ok(Some((word, byte))),
            _ => word.push(byte),
        }
    }
    let Some(quote) = quote else { return Ok((!is_missing).then_some((word, 0))) };
    let kind = if quote == b'"' { "double" } else { "single" };
    Err(format!("unmatched {kind} quote; by default quotes are special to xargs unless you use the -0 option").into())
}
