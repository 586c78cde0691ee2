//! `tr`, which works on bytes even in a UTF-8 locale.

use alloc::{boxed::Box, format, vec::Vec};
use tools::call::{Call, Done, Failure, Tool};

use crate::{
    stream::{each_block, escape, lossy, pair, parsed},
    tool,
};

pub const TOOLS: &[Tool] = &[tool(
    "tr",
    "[OPTION]... SET1 [SET2]\nReplaces, deletes or squeezes the characters of standard input.",
    "c,complement C d,delete s,squeeze-repeats t,truncate-set1",
    "",
    |call| Box::pin(tr(call)),
)];

async fn tr(call: &Call) -> Done {
    let (deletes, squeezes) = (call.has("d"), call.has("s"));
    let (first, second) = match call.operands("operand")? {
        [only] if deletes != squeezes => (only.as_str(), None),
        [only] => {
            let why = if deletes { "both deleting and squeezing repeats" } else { "translating" };
            return Err(Failure::Usage(format!(
                "missing operand after ‘{only}’\nTwo strings must be given when {why}."
            )));
        }
        [_, extra] if deletes && !squeezes => {
            let why = "Only one string may be given when deleting without squeezing repeats.";
            return Err(Failure::Usage(format!("extra operand ‘{extra}’\n{why}")));
        }
        _ => pair(call).map(|[first, second]| (first, Some(second)))?,
    };
    let mut from = set(first.as_bytes(), 0)?;
    if call.has("c") || call.has("C") {
        from = (0..=255).filter(|byte| !from.contains(byte)).collect();
    }
    let to = second.map(|second| set(second.as_bytes(), from.len())).transpose()?;
    let mut table: [Option<u8>; 256] = core::array::from_fn(|byte| Some(byte as u8));
    for (at, &byte) in from.iter().enumerate() {
        match &to {
            _ if deletes => table[usize::from(byte)] = None,
            Some(to) if at < to.len() || !call.has("t") => {
                let empty = || Failure::Error("when not truncating set1, string2 must be non-empty".into());
                table[usize::from(byte)] = Some(*to.get(at).or(to.last()).ok_or_else(empty)?);
            }
            _ => {}
        }
    }
    let squeezed: [bool; 256] = core::array::from_fn(|n| squeezes && to.as_ref().unwrap_or(&from).contains(&(n as u8)));
    let mut last = None;
    each_block(call, &["-"], &mut |block, out| {
        let bytes = block.iter().filter_map(|byte| table[usize::from(*byte)]);
        out.extend(bytes.filter(|&byte| last.replace(byte) != Some(byte) || !squeezed[usize::from(byte)]));
        Ok(())
    })
    .await
}

/// `[x*]` fills the set up to `length`.
fn set(mut text: &[u8], length: usize) -> Done<Vec<u8>> {
    let next = |text: &mut &[u8]| match *text.split_off_first()? {
        b'\\' if text.starts_with(b"x") => text.split_off_first().copied(),
        b'\\' => escape(text).or_else(|| text.split_off_first().copied()).or(Some(b'\\')),
        byte => Some(byte),
    };
    let mut set = Vec::new();
    loop {
        if let [b'[', inner @ ..] = text
            && let Some(end) = memchr::memchr(b']', inner)
        {
            let (mut inner, after) = (&inner[..end], &inner[end + 1..]);
            if let [b':', name @ .., b':'] = inner {
                let test = class(name).ok_or_else(|| format!("invalid character class ‘{}’", lossy(name)))?;
                set.extend((0..=255).filter(test));
                text = after;
                continue;
            } else if let (Some(byte), [b'*', count @ ..]) = (next(&mut inner), inner) {
                set.resize(parsed::<u8>(count).map_or(length.max(set.len() + 1), |n| set.len() + usize::from(n)), byte);
                text = after;
                continue;
            }
        }
        let Some(first) = next(&mut text) else { return Ok(set) };
        let mut last = first;
        if let [b'-', _, ..] = text {
            text = &text[1..];
            last = next(&mut text).unwrap_or(first);
        }
        if last < first {
            let range = lossy(&[first, b'-', last]);
            return Err(format!("range-endpoints of '{range}' are in reverse collating sequence order").into());
        }
        set.extend(first..=last);
    }
}

fn class(name: &[u8]) -> Option<fn(&u8) -> bool> {
    Some(match name {
        b"alnum" => u8::is_ascii_alphanumeric,
        b"alpha" => u8::is_ascii_alphabetic,
        b"blank" => |byte| b" \t".contains(byte),
        b"cntrl" => u8::is_ascii_control,
        b"digit" => u8::is_ascii_digit,
        b"graph" => u8::is_ascii_graphic,
        b"lower" => u8::is_ascii_lowercase,
        b"print" => |byte| matches!(byte, b' '..=b'~'),
        b"punct" => u8::is_ascii_punctuation,
        b"space" => |byte| matches!(byte, b' ' | 9..=13),
        b"upper" => u8::is_ascii_uppercase,
        b"xdigit" => u8::is_ascii_hexdigit,
        _ => return None,
    })
}
