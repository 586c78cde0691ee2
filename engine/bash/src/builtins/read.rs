//! `read` and `mapfile`, which take lines from standard input into variables.

use alloc::{format, string::String, vec::Vec};
use base::limits;
use process::{Input, Process};
use protocol::{Hint, Prompt};

use super::{Call, Flags};
use crate::{
    execute::Expanded,
    expand::Field,
    shell::{Descriptor, Outcome},
    text,
    variables::Key,
};

pub async fn read(call: &mut Call<'_>) -> Outcome {
    let flags = call.flags("a:d:en:N:p:rst:u:", "i")?;
    let source = source(call, &flags)?;
    let number = |letter| {
        flags.value(letter).map(|text| text.parse::<f64>().map_err(|_| format!("{text}: invalid number"))).transpose()
    };
    let (count, seconds) = (number('n')?.or(number('N')?).map(|count| count as u32), number('t')?);
    let delimiter = (!flags.has('N')).then(|| flags.value('d').map_or(b'\n', |text| text.bytes().next().unwrap_or(0)));
    if flags.has('s') && source.is_terminal() {
        call.shell.process.hint(Hint::new("biglab does not hide what you type, so do not type a real password."));
    }
    // A character after a backslash counts as quoted, so that it separates nothing.
    let mut line = Field::default();
    let mut prompt = flags.value('p');
    let ended = loop {
        let process = &call.shell.process;
        let expiry = async {
            let Some(seconds) = seconds else { return core::future::pending().await };
            process.sleep((seconds * 1000.0) as u64).await;
            None
        };
        let piece = async { Some(next_piece(process, &source, prompt.take(), delimiter, count).await) };
        let Some((text, complete)) = futures_lite::future::or(piece, expiry).await else { return Ok(142) };
        let mut rest = text.as_str();
        let mut continues = false;
        while let Some((before, after)) = rest.split_once('\\').filter(|_| !flags.has('r')) {
            let (escaped, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
            line.push(before, false);
            line.push(escaped, true);
            (rest, continues) = (after, escaped.is_empty());
        }
        line.push(rest, false);
        if line.text.len() > limits::TEXT_BYTES {
            return Err(String::from("text of this length: not supported in biglab").into());
        } else if !complete || !continues {
            break !complete;
        }
    };
    let shell = &mut *call.shell;
    if let Some(array) = flags.value('a') {
        let values = split(&line, shell.separators(), usize::MAX);
        shell.variables.set_array(array, values)?;
    } else if call.args.is_empty() {
        shell.variables.set("REPLY", line.text)?;
    } else {
        let mut values = split(&line, shell.separators(), call.args.len()).into_iter();
        call.args.iter().try_for_each(|name| shell.assign(Expanded::at(name, values.next().unwrap_or_default())))?;
    }
    Ok(ended.into())
}

pub async fn mapfile(call: &mut Call<'_>) -> Outcome {
    let flags = call.flags("tu:", "CcdnOs")?;
    let source = source(call, &flags)?;
    let name = call.args.first().map_or("MAPFILE", String::as_str);
    call.shell.variables.start_array(name, false)?;
    for index in 0.. {
        let mut line = next_line(&call.shell.process, &source, None).await;
        if line.is_empty() {
            break;
        } else if flags.has('t') && line.ends_with('\n') {
            line.pop();
        }
        call.shell.store(name, Key::Number(index), line, false)?;
    }
    Ok(0)
}

/// The input that `-u` names.
fn source(call: &Call, flags: &Flags) -> Result<Input, String> {
    let number = flags.value('u').unwrap_or("0");
    match number.parse().ok().and_then(|number| call.shell.descriptor(number)) {
        Some(Descriptor::Read(input)) => Ok(input),
        _ => Err(format!("{number}: invalid file descriptor: Bad file descriptor")),
    }
}

/// The text before the delimiter, or `count` characters of it. False if the input ends first.
async fn next_piece(
    process: &Process,
    input: &Input,
    prompt: Option<&str>,
    delimiter: Option<u8>,
    count: Option<u32>,
) -> (String, bool) {
    // The keyboard gives whole lines, of which the rest must not be left to run as a command.
    if delimiter == Some(b'\n') && count.is_none() || input.is_terminal() && count.is_some() {
        let mut line = next_line(process, input, prompt).await;
        let complete = line.ends_with('\n') && line.pop().is_some();
        return (if let Some(count) = count { line.chars().take(count as usize).collect() } else { line }, complete);
    }
    let (mut bytes, mut taken, mut missing) = (Vec::new(), 0, 0);
    while (count != Some(taken) || missing > 0) && bytes.len() <= limits::TEXT_BYTES {
        process.work(1).await;
        match input.read_byte().await {
            None => return (text::decode(&bytes), false),
            byte if byte == delimiter => break,
            Some(byte) => {
                bytes.push(byte);
                (taken, missing) =
                    if missing > 0 { (taken, missing - 1) } else { (taken + 1, byte.leading_ones().saturating_sub(1)) };
            }
        }
    }
    (text::decode(&bytes), true)
}

/// A line with its line break, if it has one. It is empty at the end.
async fn next_line(process: &Process, input: &Input, prompt: Option<&str>) -> String {
    let mut line = Vec::new();
    if let Some(text) = prompt.filter(|_| input.is_terminal()) {
        let mut asker = process.clone();
        asker.stdin = input.clone();
        if let Some(typed) = asker.ask(Prompt { text: text.into(), ..Prompt::default() }).await {
            line = [&typed[..], b"\n"].concat();
        }
    } else {
        input.read_line(&mut line).await;
    }
    process.work(1 + line.len() as u64 / 64).await;
    text::decode(&line)
}

/// Splits a line into at most `count` values, of which the last takes all that is left.
fn split(line: &Field, separators: &str, count: usize) -> Vec<String> {
    let separates = |&(_, c, quoted): &(usize, char, bool)| !quoted && separators.contains(c);
    let is_space = |item: &(usize, char, bool)| separates(item) && matches!(item.1, ' ' | '\t' | '\n');
    let end = line.chars().filter(|item| !is_space(item)).last().map_or(0, |(at, c, _)| at + c.len_utf8());
    let mut chars = line.chars().take_while(|item| item.0 < end).skip_while(is_space).peekable();
    let mut values = Vec::new();
    while let Some(&(start, ..)) = chars.peek() {
        while chars.next_if(|item| !separates(item)).is_some() {}
        let stop = chars.peek().map_or(end, |item| item.0);
        // One gap is any white space, with at most one other separator in it.
        while chars.next_if(is_space).is_some() {}
        chars.next_if(separates);
        while chars.next_if(is_space).is_some() {}
        if values.len() + 1 == count && chars.peek().is_some() {
            values.push(line.text[start..end].into());
            break;
        }
        values.push(line.text[start..stop].into());
    }
    values
}
