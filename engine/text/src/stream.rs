//! The ways to read: block by block, line by line, or all at once.

use alloc::{format, string::String, vec::Vec};
use core::str::FromStr;
use tools::{
    call::{Call, Done, Failure, shown},
    input::{Reader, check_held, split_lines},
};

/// Output is gathered up to this size before it is written.
pub const BLOCK: usize = 64 << 10;

/// Takes a piece of input, and appends what is to be printed.
pub type Step<'a> = &'a mut dyn FnMut(&[u8], &mut Vec<u8>) -> Done;

pub async fn each_block(call: &Call, paths: &[&str], step: Step<'_>) -> Done {
    let mut out = Vec::new();
    for path in paths {
        let Some(reader) = call.open(path, |path, _| shown(path)).await? else { continue };
        while let Some(block) = reader.block().await {
            step(&block, &mut out)?;
            flush(call, &mut out).await?;
        }
    }
    Ok(())
}

/// Each line comes with its line break, if it has one.
pub async fn each_line(call: &Call, paths: &[&str], step: Step<'_>) -> Done {
    let mut out = Vec::new();
    for path in paths {
        let Some(reader) = call.open(path, |path, _| shown(path)).await? else { continue };
        while let Some(block) = reader.lines().await? {
            for line in split_lines(&block) {
                step(line, &mut out)?;
                if out.len() > BLOCK {
                    flush(call, &mut out).await?;
                }
            }
            flush(call, &mut out).await?;
        }
    }
    Ok(())
}

pub async fn flush(call: &Call, out: &mut Vec<u8>) -> Done {
    if !out.is_empty() {
        call.print(&out[..]).await?;
        out.clear();
    }
    Ok(())
}

pub fn open<'a>(call: &'a Call, path: &str) -> Done<Reader<'a>> {
    call.try_open(path).map_err(|error| {
        call.suggest(path);
        format!("{}: {error}", shown(path)).into()
    })
}

pub async fn read_all(call: &Call, path: &str) -> Done<Vec<u8>> {
    let (reader, mut text) = (open(call, path)?, Vec::new());
    while let Some(block) = reader.block().await {
        check_held(text.len() + block.len())?;
        text.extend_from_slice(&block);
    }
    Ok(text)
}

/// Prints to the file that `path` names, or else to standard output.
pub async fn deliver(call: &Call, path: Option<&str>, text: Vec<u8>) -> Done {
    if let Some(path) = path {
        return Ok(output(call, path, false)
            .map_err(|error| format!("{}: {error}", shown(path)))?
            .write(&text)
            .await?);
    }
    for block in text.chunks(BLOCK) {
        call.print(block).await?;
    }
    Ok(())
}

pub fn output(call: &Call, path: &str, appends: bool) -> Result<process::Output, fs::Error> {
    match path {
        "/dev/stdout" => Ok(call.process.stdout.clone()),
        "/dev/stderr" => Ok(call.process.stderr.clone()),
        "/dev/null" => Ok(process::Output::null()),
        _ if appends => process::Output::append(call.disk(), &call.process.resolve(path)),
        _ => process::Output::create(call.disk(), &call.process.resolve(path)),
    }
}

pub fn chomp(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").unwrap_or(line)
}

pub fn put(out: &mut Vec<u8>, parts: &[&[u8]]) {
    parts.iter().for_each(|part| out.extend_from_slice(part));
}

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n')
}

/// Where the run of blanks, or of other bytes, that starts at `from` ends.
pub fn skip(line: &[u8], from: usize, blanks: bool) -> usize {
    from + line[from..].iter().take_while(|byte| is_blank(**byte) == blanks).count()
}

/// The UTF-8 characters of a text. A stray byte counts as one.
pub fn characters(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.chunk_by(|first, next| *first >= 0x80 && next & 0xC0 == 0x80)
}

pub fn lossy(text: &[u8]) -> String {
    String::from_utf8_lossy(text).into()
}

pub fn parsed<T: FromStr>(text: &[u8]) -> Option<T> {
    str::from_utf8(text).ok()?.parse().ok()
}

/// The value of a numeric option.
pub fn count(call: &Call, key: &str, default: usize, what: &str) -> Done<usize> {
    let Some(text) = call.options.value(key) else { return Ok(default) };
    Ok(text.parse::<u32>().map_err(|_| format!("invalid {what}: ‘{text}’"))? as usize)
}

/// The operands of a tool that takes exactly two.
pub fn pair(call: &Call) -> Done<[&str; 2]> {
    match call.operands("operand")? {
        [first, second] => Ok([first, second]),
        [_, _, extra, ..] => Err(Failure::Usage(format!("extra operand ‘{extra}’"))),
        few => Err(Failure::Usage(format!("missing operand after ‘{}’", few[0]))),
    }
}

/// The number that a text starts with, as C's `strtod` reads it, and its length.
pub fn leading_number(text: &[u8]) -> Option<(f64, usize)> {
    let digits = |from: usize| from + text[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let sign = |at: usize| at + usize::from(matches!(text.get(at), Some(b'+' | b'-')));
    let start = text.len() - text.trim_ascii_start().len();
    let mut end = digits(sign(start));
    // Most are short and whole, and need no rounding.
    if end == text.len() && sign(start) == 0 && (1..10).contains(&end) {
        return Some((text.iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0')).into(), end));
    }
    if text.get(end) == Some(&b'.') {
        end = digits(end + 1);
    }
    if matches!(text.get(end), Some(b'e' | b'E')) && digits(sign(end + 1)) > sign(end + 1) {
        end = digits(sign(end + 1));
    }
    Some((parsed(&text[start..end])?, end))
}

/// Reads what follows a backslash, if it stands for a byte, as `t` and `101` do.
pub fn escape(rest: &mut &[u8]) -> Option<u8> {
    let (skipped, radix, most) = match *rest.first()? {
        b'0'..=b'7' => (0, 8, 3),
        b'x' => (1, 16, 2),
        letter => {
            let at = b"abfnrtv\\".iter().position(|known| *known == letter)?;
            *rest = &rest[1..];
            return Some(b"\x07\x08\x0c\n\r\t\x0b\\"[at]);
        }
    };
    let digits = rest[skipped..].iter().take(most).map_while(|byte| char::from(*byte).to_digit(radix));
    let (value, length) = digits.fold((0, 0), |(value, length), digit| (value * radix + digit, length + 1));
    (length > 0).then(|| {
        *rest = &rest[skipped + length..];
        value as u8
    })
}

/// A small generator (SplitMix64). The same seed gives the same numbers, so a run can be repeated.
pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }
}
