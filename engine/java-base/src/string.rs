//! `String` and `StringTokenizer`. Each method has a quick way for strings of one byte per character.

use crate::character::{lower, upper};
use alloc::vec::Vec;
use core::ops::Range;
use jvm::{Chars, Ref, Result, Vm, natives, out_of_range, throw_bare};

natives! { pub NATIVES, vm;
    "java.lang.String" {
        "create(char[],int,int)" (array: Ref, offset: i32, count: i32) => {
            let range = checked(offset, count, vm.length(array)?)?;
            vm.with_buffer(|vm, narrow| from_units(vm, narrow, array, range))?
        };
        "valueOf(char)" (unit: u16) => vm.new_utf16(&[unit]);
        "getChars" (this: Ref, begin: i32, end: i32, target: Ref, at: i32) => {
            let range = between(begin, end, vm.length(this)?)?;
            let at = vm.range(target, at, end - begin)?.start;
            vm.copy_chars(this, range, target, at)?
        };
        "substring(int)" (this: Ref, begin: i32) => substring(vm, this, begin, vm.length(this)? as i32)?;
        "substring(int,int)" (this: Ref, begin: i32, end: i32) => substring(vm, this, begin, end)?;
        "trim" (this: Ref) => {
            let chars = vm.chars(this)?;
            let begin = chars.iter().position(|unit| unit > 32).unwrap_or(0);
            let end = chars.iter().rposition(|unit| unit > 32).map_or(0, |last| last + 1);
            substring(vm, this, begin as i32, end as i32)?
        };
        "compareTo" (this: Ref, other: Ref) => compare(vm.chars(this)?, vm.chars(other)?, i32::from);
        "compareToIgnoreCase" (this: Ref, other: Ref) => {
            compare(vm.chars(this)?, vm.chars(other)?, |unit| lower(upper(unit.into())))
        };
        "startsWith" (this: Ref, prefix: Ref, at: usize) => occurs(vm.chars(this)?, vm.chars(prefix)?, at);
        "indexOf(int,int)" (this: Ref, code: i32, from: i32) => {
            let (text, from, mut units) = (vm.chars(this)?, from.max(0) as usize, [code as u16, 0]);
            let length = char::from_u32(code as u32).map_or(1, |letter| letter.encode_utf16(&mut units).len());
            index(find(text, Chars::Utf16(&units[..length]), from).filter(|_| (0..0x11_0000).contains(&code)))
        };
        "indexOf(String,int)" (this: Ref, part: Ref, from: i32) => {
            index(find(vm.chars(this)?, vm.chars(part)?, from.max(0) as usize))
        };
        "lastIndexOf" (this: Ref, part: Ref, from: i32) => {
            let (text, part) = (vm.chars(this)?, vm.chars(part)?);
            (0..=from.min(text.len() as i32)).rfind(|&at| occurs(text, part, at as usize)).unwrap_or(-1)
        };
        "toLowerCase" (this: Ref) => change_case(vm, this, false)?;
        "toUpperCase" (this: Ref) => change_case(vm, this, true)?;
        "glue" (between: Ref, parts: Ref) => join(vm, between, parts)?;
        "swap" (this: Ref, old: Ref, new: Ref) => replace(vm, this, old, new)?;
    }
    "java.util.StringTokenizer" {
        "hasMoreTokens" (this: Ref) => token(vm, this, vm.get(this, POSITION)?)?.is_some();
        "nextToken" (this: Ref) => {
            let token = token(vm, this, vm.get(this, POSITION)?)?;
            let token = token.ok_or_else(|| throw_bare("java.util.NoSuchElementException"))?;
            vm.set(this, POSITION, token.end)?;
            vm.substring(vm.get(this, TEXT)?, token)?
        };
        "countTokens" (this: Ref) => {
            let (mut at, mut count) = (vm.get(this, POSITION)?, 0);
            while let Some(token) = token(vm, this, at)? {
                (at, count) = (token.end, count + 1);
            }
            count
        };
    }
}

const TEXT: usize = 0;
const DELIMITERS: usize = 1;
const GIVES_DELIMITERS: usize = 2;
const POSITION: usize = 3;

// Inlined, so that `hasMoreTokens` does not look for the token's end.
#[inline(always)]
fn token(vm: &Vm, tokenizer: Ref, from: usize) -> Result<Option<Range<usize>>> {
    let (text, delimiters) = (vm.chars(vm.get(tokenizer, TEXT)?)?, vm.chars(vm.get(tokenizer, DELIMITERS)?)?);
    let gives_delimiters = vm.get(tokenizer, GIVES_DELIMITERS)?;
    Ok(match (text, delimiters) {
        (Chars::Latin1(text), Chars::Latin1(delimiters)) => cut(text, delimiters, from, gives_delimiters),
        (Chars::Latin1(text), Chars::Utf16(delimiters)) => cut(text, delimiters, from, gives_delimiters),
        (Chars::Utf16(text), _) => cut(text, &Vec::from_iter(delimiters.iter()), from, gives_delimiters),
    })
}

#[inline(always)]
fn cut<T, D>(text: &[T], delimiters: &[D], from: usize, gives_delimiters: bool) -> Option<Range<usize>>
where
    T: Copy + Into<u16>,
    D: Copy + Into<u16>,
{
    // Most letters are above all the delimiters, even with their bits put together.
    let bound = delimiters.iter().fold(0, |all, &unit| all | unit.into());
    let is_delimiter = |&unit: &T| unit.into() <= bound && delimiters.iter().any(|&one| one.into() == unit.into());
    let start = from + text.get(from..)?.iter().position(|unit| gives_delimiters || !is_delimiter(unit))?;
    Some(start..text[start..].iter().position(is_delimiter).map_or(text.len(), |length| start + length.max(1)))
}

pub fn checked(offset: i32, count: i32, length: usize) -> Result<Range<usize>> {
    match (offset, count) {
        (..0, _) => Err(out_of_range(offset)),
        (_, ..0) => Err(out_of_range(count)),
        _ => between(offset, offset.saturating_add(count), length),
    }
}

fn between(begin: i32, end: i32, length: usize) -> Result<Range<usize>> {
    match begin {
        ..0 => Err(out_of_range(begin)),
        _ if end > length as i32 => Err(out_of_range(end)),
        _ if begin > end => Err(out_of_range(end.wrapping_sub(begin))),
        _ => Ok(begin as usize..end as usize),
    }
}

/// The whole of a string is that very string, as `==` shows.
fn substring(vm: &mut Vm, string: Ref, begin: i32, end: i32) -> Result<Ref> {
    let length = vm.length(string)?;
    let range = between(begin, end, length)?;
    if range.len() == length { Ok(string) } else { vm.substring(string, range) }
}

/// A string of part of a `char[]`.
pub fn from_units(vm: &mut Vm, narrow: &mut Vec<u8>, array: Ref, range: Range<usize>) -> Result<Ref> {
    let units = &vm.array::<u16>(array)?[range];
    if units.iter().fold(0, |all, unit| all | unit) > 0xff {
        let units = units.to_vec();
        return Ok(vm.new_utf16(&units));
    }
    narrow.extend(units.iter().map(|&unit| unit as u8));
    Ok(vm.new_latin1(narrow))
}

fn compare(a: Chars, b: Chars, key: fn(u16) -> i32) -> i32 {
    let same = match (a, b) {
        (Chars::Latin1(a), Chars::Latin1(b)) => a.iter().zip(b).take_while(|(a, b)| a == b).count(),
        _ => 0,
    };
    let mut differences = (same..a.len().min(b.len())).map(|at| key(a.at(at)) - key(b.at(at)));
    differences.find(|&difference| difference != 0).unwrap_or(a.len() as i32 - b.len() as i32)
}

fn occurs(text: Chars, part: Chars, at: usize) -> bool {
    at <= text.len() && part.len() <= text.len() - at && (0..part.len()).all(|i| text.at(at + i) == part.at(i))
}

fn find(text: Chars, part: Chars, from: usize) -> Option<usize> {
    let from = from.min(text.len());
    let found = match (text.slice(from..text.len()), part) {
        (Chars::Latin1(bytes), _) if part.len() == 1 => memchr::memchr(part.at(0).try_into().ok()?, bytes),
        (Chars::Latin1(bytes), Chars::Latin1(part)) => memchr::memmem::find(bytes, part),
        (rest, _) => (0..=rest.len()).find(|&at| occurs(rest, part, at)),
    };
    found.map(|at| from + at)
}

fn index(found: Option<usize>) -> i32 {
    found.map_or(-1, |at| at as i32)
}

fn change_case(vm: &mut Vm, string: Ref, is_upper: bool) -> Result<Ref> {
    vm.with_buffer(|vm, changed| match vm.chars(string)? {
        Chars::Latin1(bytes) if bytes.is_ascii() => {
            let change = |byte: &u8| if is_upper { byte.to_ascii_uppercase() } else { byte.to_ascii_lowercase() };
            if bytes.iter().all(|byte| change(byte) == *byte) {
                return Ok(string);
            }
            changed.extend(bytes.iter().map(change));
            Ok(vm.new_latin1(changed))
        }
        _ => {
            let text = vm.text(string)?;
            let changed = if is_upper { text.to_uppercase() } else { text.to_lowercase() };
            Ok(if changed == text { string } else { vm.new_string(&changed) })
        }
    })
}

fn join(vm: &mut Vm, between: Ref, parts: Ref) -> Result<Ref> {
    let (between, parts) = (vm.chars(between)?, vm.array::<Ref>(parts)?);
    if !parts.iter().all(|&part| vm.is_string(part)) {
        return Ok(Ref::NULL);
    }
    let length: u64 = parts.iter().map(|&part| (vm.length(part).unwrap_or(0) + between.len()) as u64).sum();
    vm.reserve(2 * length)?;
    let mut units = Vec::with_capacity(length as usize);
    for &part in parts {
        for chars in [vm.chars(part)?, between] {
            match chars {
                Chars::Latin1(bytes) => units.extend(bytes.iter().map(|&byte| u16::from(byte))),
                Chars::Utf16(wide) => units.extend_from_slice(wide),
            }
        }
    }
    Ok(vm.new_utf16(&units[..units.len().saturating_sub(between.len())]))
}

fn replace(vm: &mut Vm, string: Ref, old: Ref, new: Ref) -> Result<Ref> {
    let (text, old, new) = (vm.chars(string)?, vm.chars(old)?, vm.chars(new)?);
    let (mut out, mut start, mut from) = (Vec::new(), 0, 0);
    while let Some(at) = find(text, old, from).filter(|_| from <= text.len()) {
        vm.reserve(2 * (out.len() + new.len()) as u64)?;
        out.reserve(text.len() - start);
        out.extend(text.slice(start..at).iter());
        out.extend(new.iter());
        (start, from) = (at + old.len(), at + old.len().max(1));
    }
    if from == 0 {
        return Ok(string);
    }
    out.extend(text.slice(start..text.len()).iter());
    Ok(vm.new_utf16(&out))
}
