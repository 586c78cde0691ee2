//! Strings. Positions count characters, and a byte that is not UTF-8 counts as one.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use base::characters;

use super::{
    Answer, Message,
    array::window,
    format::format,
    number,
    pack::unpack,
    regexp::{Subject, split},
};
use crate::{
    Exception, Result, Str, Value,
    run::Run,
    value::{check_bytes, check_items},
};

pub(super) fn character(code: i64) -> Result<String> {
    let letter = u32::try_from(code).ok().and_then(char::from_u32);
    letter.map(String::from).ok_or_else(|| Exception::new("RangeError", format!("{code} out of char range")))
}

impl Str {
    /// The bytes that `text[…]` means, if any.
    fn selection(&self, args: &[Value]) -> Result<Option<Range<usize>>> {
        let [pattern @ (Value::Str(_) | Value::Regexp(_)), group @ ..] = args else {
            return Ok(window(args, self.length())?.map(|run| self.span(run)));
        };
        let group = usize::try_from(group.first().map_or(Ok(0), Value::int)?).unwrap_or(usize::MAX);
        Ok(Subject::new(self.to_vec()).find(pattern, 0)?.and_then(|found| found.groups.get(group)?.clone()))
    }

    fn splice(&self, span: Range<usize>, new: &[u8]) -> Result<Value> {
        check_bytes((self.bytes().len() + new.len()) as u64)?;
        self.replace(span, new);
        Ok(Value::Str(self.clone()))
    }

    /// `chars`, `bytes` or `lines`.
    pub(super) fn pieces(&self, kind: &str) -> Result<Vec<Value>> {
        let bytes = self.bytes();
        check_items(if kind == "lines" { memchr::memchr_iter(b'\n', &bytes).count() } else { bytes.len() } as u64)?;
        Ok(match kind {
            "bytes" => bytes.iter().map(|&byte| i64::from(byte).into()).collect(),
            "lines" => bytes.split_inclusive(|&byte| byte == b'\n').map(|line| self.like(line)).collect(),
            _ if self.is_binary() => bytes.chunks(1).map(|byte| self.like(byte)).collect(),
            _ => characters(&bytes).map(|letter| self.like(letter)).collect(),
        })
    }
}

impl Run<'_> {
    pub(super) fn string_method(&self, text: &Str, message: &Message) -> Answer {
        let end = text.bytes().len();
        Ok(Some(match message.name {
            "+" => {
                let other = message.string(0)?;
                check_bytes((end + other.len()) as u64)?;
                let joined = [&text.bytes(), &other[..]].concat();
                if text.bytes().is_ascii() && !other.is_ascii() {
                    like(message.arg(0)?, joined)
                } else {
                    text.like(joined)
                }
            }
            "*" => {
                let times = u64::try_from(message.int(0)?).map_err(|_| Exception::argument("negative argument"))?;
                text.like(text.bytes().repeat(check_bytes(times.saturating_mul(end as u64))? / end.max(1)))
            }
            "%" => {
                let args = message.arg(0)?;
                Value::str(format(&text.bytes(), &args.list().unwrap_or_else(|_| alloc::vec![args.clone()]))?)
            }
            "<<" | "concat" => match *message.arg(0)? {
                Value::Int(byte @ 0..256) if text.is_binary() => text.splice(end..end, &[byte as u8])?,
                Value::Int(code) => text.splice(end..end, character(code)?.as_bytes())?,
                ref other => text.splice(end..end, &other.string()?)?,
            },
            "prepend" => text.splice(0..0, &message.string(0)?)?,
            "replace" => text.splice(0..end, &message.string(0)?)?,
            "clear" => text.splice(0..end, b"")?,
            "insert" => {
                let index = message.int(0)?;
                let from = if index < 0 { index + 1 + text.length() as i64 } else { index };
                let span = if from < 0 { None } else { text.selection(&[from.into(), Value::Int(0)])? };
                text.splice(span.ok_or_else(|| outside(message))?, &message.string(1)?)?
            }
            "[]" | "slice" => text.selection(message.all())?.map(|span| text.like(&text.bytes()[span])).into(),
            "[]=" => {
                let last = message.all().len().max(2) - 1;
                let new = message.string(last)?;
                text.splice(text.selection(&message.args[..last])?.ok_or_else(|| outside(message))?, &new)?
            }
            "size" | "length" => text.length().into(),
            "bytesize" => end.into(),
            "empty?" => (end == 0).into(),
            "to_s" | "to_str" => Value::Str(text.clone()),
            "to_sym" | "intern" => Value::symbol(&text.text()),
            "b" => Value::binary(text.to_vec()),
            "to_i" => {
                number::leading_integer(&text.bytes(), Some(number::radix(message.optional_int(0)?.unwrap_or(10))?))?
                    .0
                    .into()
            }
            "hex" => number::leading_integer(&text.bytes(), Some(16))?.0.into(),
            "to_f" => number::leading_float(&text.bytes()).0.into(),
            "ord" if end == 0 => return Err(Exception::argument("empty string")),
            "ord" if text.is_binary() => i64::from(text.bytes()[0]).into(),
            "ord" => text.text().chars().next().map(|letter| i64::from(u32::from(letter))).into(),
            "chars" | "bytes" | "lines" => Value::array(text.pieces(message.name)?),
            "unpack" => Value::array(unpack(&text.bytes(), &message.string(0)?)?),
            "unpack1" => unpack(&text.bytes(), &message.string(0)?)?.into_iter().next().into(),
            "split" => split(text, message.optional(0), message.optional_int(1)?.unwrap_or(0))?,
            "=~" | "match" | "match?" => {
                let regexp = match message.arg(0)? {
                    Value::Regexp(regexp) => regexp.clone(),
                    Value::Str(source) if message.name != "=~" => self.ruby.regexps.compile(&source.text(), 0)?,
                    other => return Err(Exception::type_error(format!("type mismatch: {} given", other.class_name()))),
                };
                self.matching(&regexp, &Value::Str(text.clone()), message.name)?
            }
            _ => return Ok(search(text, message)?.or(rewrite(text, message)?.map(|bytes| text.like(bytes)))),
        }))
    }
}

fn like(model: &Value, bytes: Vec<u8>) -> Value {
    if let Value::Str(text) = model { text.like(bytes) } else { Value::str(bytes) }
}

fn outside(message: &Message) -> Exception {
    Exception::new("IndexError", format!("index {:?} out of string", message.args[0]))
}

fn search(text: &Str, message: &Message) -> Answer {
    let bytes = text.bytes();
    let any = |test: fn(&[u8], &[u8]) -> bool| {
        message.all().iter().try_fold(false, |found, affix| Ok::<_, Exception>(found | test(&bytes, &affix.string()?)))
    };
    let last = || match message.arg(0)? {
        Value::Regexp(_) => Err(Exception::unsupported(format!("String#{} with a regex", message.name))),
        needle => needle.string().map(|needle| memchr::memmem::rfind(&bytes, &needle).map(|at| at..at + needle.len())),
    };
    let around = |span: Range<usize>| {
        Value::array([0..span.start, span.clone(), span.end..bytes.len()].map(|part| text.like(&bytes[part])))
    };
    Ok(Some(match message.name {
        "include?" => memchr::memmem::find(&bytes, &message.string(0)?).is_some().into(),
        "start_with?" => any(<[u8]>::starts_with)?.into(),
        "end_with?" => any(<[u8]>::ends_with)?.into(),
        "index" => {
            let (pattern, from) = (message.arg(0)?, message.optional_int(1)?.unwrap_or(0));
            let Some(from) = text.selection(&[from.into(), Value::Int(0)])? else { return Ok(Some(Value::Nil)) };
            let start = match pattern {
                Value::Str(needle) => {
                    memchr::memmem::find(&bytes[from.start..], &needle.bytes()).map(|at| from.start + at)
                }
                _ => Subject::new(text.to_vec()).find(pattern, from.start)?.map(|found| found.span().start),
            };
            start.map(|start| text.count_to(start)).into()
        }
        "rindex" => last()?.map(|span| text.count_to(span.start)).into(),
        "partition" => around(
            Subject::new(text.to_vec())
                .find(message.arg(0)?, 0)?
                .map_or(bytes.len()..bytes.len(), |found| found.span()),
        ),
        "rpartition" => around(last()?.unwrap_or(0..0)),
        "casecmp" => (bytes.to_ascii_lowercase().cmp(&message.string(0)?.to_ascii_lowercase()) as i64).into(),
        "casecmp?" => (text.text().to_lowercase() == message.arg(0)?.text().to_lowercase()).into(),
        "count" => {
            let set = Set::new(message.arg(0)?)?;
            text.text().chars().filter(|&letter| set.position(letter).is_some()).count().into()
        }
        _ => return Ok(None),
    }))
}

/// The methods that make one new string from the old.
fn rewrite(text: &Str, message: &Message) -> Result<Option<Vec<u8>>> {
    let bytes = &*text.bytes();
    let blank_end = || bytes.len() - bytes.iter().rev().take_while(|byte| b" \t\n\x0b\x0c\r\0".contains(byte)).count();
    Ok(Some(match message.name {
        "upcase" => recase(bytes, |_, _| true),
        "downcase" => recase(bytes, |_, _| false),
        "capitalize" => recase(bytes, |index, _| index == 0),
        "swapcase" => recase(bytes, |_, letter| letter.is_lowercase()),
        "strip" => bytes[..blank_end()].trim_ascii_start().into(),
        "lstrip" => bytes.trim_ascii_start().into(),
        "rstrip" => bytes[..blank_end()].into(),
        "chomp" if message.args.is_empty() => {
            let line = bytes.strip_suffix(b"\n").unwrap_or(bytes);
            line.strip_suffix(b"\r").unwrap_or(line).into()
        }
        "chomp" | "delete_suffix" => bytes.strip_suffix(&message.string(0)?[..]).unwrap_or(bytes).into(),
        "delete_prefix" => bytes.strip_prefix(&message.string(0)?[..]).unwrap_or(bytes).into(),
        "chop" => bytes[text.span(0..text.length().saturating_sub(1 + usize::from(bytes.ends_with(b"\r\n"))))].into(),
        "chr" => bytes[text.span(0..bytes.len().min(1))].into(),
        "reverse" if text.is_binary() || bytes.is_ascii() => bytes.iter().rev().copied().collect(),
        "reverse" => text.text().chars().rev().collect::<String>().into(),
        "succ" | "next" => successor(bytes),
        "ljust" | "rjust" | "center" => {
            let room = check_bytes(message.int(0)?.max(0) as u64)?.saturating_sub(text.length());
            let padding = message.optional(1).map_or(Ok(b" ".into()), Value::string)?;
            if padding.is_empty() {
                return Err(Exception::argument("zero width padding"));
            }
            let before = if message.name == "center" { room / 2 } else { room * usize::from(message.name == "rjust") };
            let fill = |count| characters(&padding).cycle().take(count).flatten();
            fill(before).chain(bytes).chain(fill(room - before)).copied().collect()
        }
        "tr" | "delete" => {
            let set = Set::new(message.arg(0)?)?;
            let new = if message.name == "tr" { Set::new(message.arg(1)?)?.letters } else { Vec::new() };
            let change = |letter| set.position(letter).map_or(Some(letter), |at| new.get(at).or(new.last()).copied());
            text.text().chars().filter_map(change).collect::<String>().into()
        }
        "squeeze" => {
            let (set, mut last) = (message.optional(0).map(Set::new).transpose()?, None);
            let kept = |&letter: &char| {
                last.replace(letter) != Some(letter) || set.as_ref().is_some_and(|set| set.position(letter).is_none())
            };
            text.text().chars().filter(kept).collect::<String>().into()
        }
        _ => return Ok(None),
    }))
}

fn recase(bytes: &[u8], upper: fn(usize, char) -> bool) -> Vec<u8> {
    let mut out = Vec::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars() {
            let is_upper = upper(out.len(), letter);
            let add = |letter: char| out.extend(letter.encode_utf8(&mut [0; 4]).bytes());
            if is_upper { letter.to_uppercase().for_each(add) } else { letter.to_lowercase().for_each(add) }
        }
        out.extend(chunk.invalid());
    }
    out
}

/// Counts like an odometer whose wheels are digits and letters: after `az` comes `ba`, and after `row9` comes `rox0`.
pub(super) fn successor(text: &[u8]) -> Vec<u8> {
    let (mut out, mut carry) = (text.to_vec(), None::<(usize, u8)>);
    for at in (0..out.len()).rev().filter(|&at| text[at].is_ascii_alphanumeric()) {
        // A carry crosses punctuation only between wheels of one kind.
        if carry.is_some_and(|(from, _)| from > at + 1 && text[from].is_ascii_digit() != text[at].is_ascii_digit()) {
            break;
        }
        let Some(kind) = b"9zZ".iter().position(|&last| last == text[at]) else {
            out[at] += 1;
            return out;
        };
        (out[at], carry) = (b"0aA"[kind], Some((at, b"1aA"[kind])));
    }
    match (carry, out.last_mut()) {
        (Some((at, wheel)), _) => out.insert(at, wheel),
        (None, Some(last)) => *last = last.wrapping_add(1),
        (None, None) => {}
    }
    out
}

/// The characters that `tr` means by `a-z` or `^0-9`.
struct Set {
    letters: Vec<char>,
    negated: bool,
}

impl Set {
    fn new(text: &Value) -> Result<Self> {
        let text: Vec<char> = String::from_utf8_lossy(&text.string()?).chars().collect();
        let negated = text.len() > 1 && text[0] == '^';
        let (mut rest, mut letters) = (&text[usize::from(negated)..], Vec::new());
        while let [first, tail @ ..] = rest {
            let (last, tail) = if let ['-', last, tail @ ..] = tail { (last, tail) } else { (first, tail) };
            letters.extend(*first..=*last);
            if letters.len() > 512 {
                return Err(Exception::unsupported("A set of this many characters"));
            }
            rest = tail;
        }
        Ok(Self { letters, negated })
    }

    fn position(&self, letter: char) -> Option<usize> {
        let found = self.letters.iter().position(|&known| known == letter);
        if self.negated { found.is_none().then_some(usize::MAX) } else { found }
    }
}
