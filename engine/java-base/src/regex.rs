//! Regexes for `String`, `Pattern` and `Matcher`.
//!
//! The engine counts bytes of UTF-8 and Java counts units of UTF-16. In ASCII those are the same, and nothing is copied.

use crate::thrown;
use alloc::{borrow::Cow, rc::Rc, string::String, vec::Vec};
use core::cell::{Cell, RefCell};
use java_text::Pattern;
use jvm::{Chars, ClassId, Ref, Result, Vm, natives};

natives! { pub NATIVES, vm;
    "java.lang.String" {
        "matches" (this: Ref, regex: Ref) => cached(vm, regex, 0)?.matches(&text(vm, this)?).map_err(thrown)?;
        "replaceAll" (this: Ref, regex: Ref, with: Ref) => replace(cached(vm, regex, 0)?, vm, this, with, true)?;
        "replaceFirst" (this: Ref, regex: Ref, with: Ref) => replace(cached(vm, regex, 0)?, vm, this, with, false)?;
        "split(String)" (this: Ref, regex: Ref) => split(cached(vm, regex, 0)?, vm, this, 0)?;
        "split(String,int)" (this: Ref, regex: Ref, limit: i32) => split(cached(vm, regex, 0)?, vm, this, limit)?;
    }
    "java.util.regex.Pattern" {
        "translate" (regex: Ref, flags: i32) => {
            let pattern = cached(vm, regex, flags)?;
            vm.new_state(pattern)
        };
        "countGroups" (this: Ref) => compiled(vm, this)?.group_count();
        "groupNamed" (this: Ref, name: String) => compiled(vm, this)?.group_named(&name).unwrap_or(0);
        "replace" (this: Ref, text: Ref, with: Ref, all: bool) => replace(compiled(vm, this)?, vm, text, with, all)?;
        "cut" (this: Ref, text: Ref, limit: i32) => split(compiled(vm, this)?, vm, text, limit)?;
        "expand" (this: Ref, replacement: String, text: Ref, groups: Ref) => {
            let (chars, mut out) = (vm.chars(text)?, String::new());
            let group = |ends: &[i32]| chars.slice(ends[0].max(0) as usize..ends[1].max(0) as usize);
            let groups: Vec<_> = vm.array::<i32>(groups)?.chunks(2).map(|ends| alloc::format!("{}", group(ends))).collect();
            compiled(vm, this)?.expand(&mut out, &replacement, &|number| Some(&groups[number])).map_err(thrown)?;
            out
        };
    }
    "java.util.regex.Matcher" {
        "prepare" (text: Ref) => {
            vm.new_state(Subject { text: vm.text(text)?.into(), units: vm.length(text)?, cursor: Cell::default() })
        };
        "run" (pattern: Ref, subject: Rc<Subject>, from: usize, to: usize, at: usize, all: bool, out: Ref) => {
            let (pattern, [from, at, to]) = (compiled(vm, pattern)?, [from, at, to].map(|unit| subject.byte(unit)));
            let region = &subject.text[from..to];
            let groups = if all { pattern.whole_groups(region) } else { pattern.groups(region, at - from) };
            let groups = groups.map_err(thrown)?.unwrap_or_default();
            vm.charge(groups.first().cloned().flatten().map_or(to - at, |found| found.end + from - at) / 8);
            for (ends, group) in vm.array_mut::<i32>(out)?.chunks_mut(2).zip(&groups) {
                let range = group.as_ref().map(|group| [group.start, group.end].map(|byte| subject.unit(from + byte)));
                ends.copy_from_slice(&range.unwrap_or([-1; 2]));
            }
            !groups.is_empty()
        };
    }
}

/// A text that a `Matcher` searches again and again.
struct Subject {
    text: String,
    units: usize,
    /// The last place converted, in bytes and in units. The next is usually near it.
    cursor: Cell<(usize, usize)>,
}

impl Subject {
    fn seek(&self, place: usize, measure: fn((usize, usize)) -> usize) -> (usize, usize) {
        if self.units == self.text.len() || place == 0 {
            return (place, place);
        }
        let (mut byte, mut unit) = self.cursor.get();
        while let Some(letter) = self.text[..byte].chars().next_back().filter(|_| measure((byte, unit)) > place) {
            (byte, unit) = (byte - letter.len_utf8(), unit - letter.len_utf16());
        }
        while let Some(letter) = self.text[byte..].chars().next().filter(|_| measure((byte, unit)) < place) {
            (byte, unit) = (byte + letter.len_utf8(), unit + letter.len_utf16());
        }
        self.cursor.set((byte, unit));
        (byte, unit)
    }

    fn byte(&self, unit: usize) -> usize {
        if unit == self.units { self.text.len() } else { self.seek(unit, |(_, unit)| unit).0 }
    }

    fn unit(&self, byte: usize) -> i32 {
        self.seek(byte, |(byte, _)| byte).1 as i32
    }
}

/// The latest patterns, with their text and flags. `line.split(",")` must not compile one for each line.
#[derive(Default)]
struct Cache(RefCell<Vec<Entry>>);
type Entry = (Vec<u16>, i32, Rc<Pattern>);

const CACHED: usize = 64;

fn cached(vm: &mut Vm, regex: Ref, flags: i32) -> Result<Rc<Pattern>> {
    let (cache, chars) = (vm.host::<Cache>(), vm.chars(regex)?);
    let mut cache = cache.0.borrow_mut();
    let is_same = |text: &[u16]| text.len() == chars.len() && chars.iter().eq(text.iter().copied());
    if let Some((.., pattern)) = cache.iter().rfind(|(text, own, _)| *own == flags && is_same(text)) {
        return Ok(pattern.clone());
    }
    let letters: String =
        "dixm-su-U".chars().zip(0..).filter(|(_, bit)| flags >> bit & 1 == 1).map(|(letter, _)| letter).collect();
    let pattern = Rc::new(Pattern::with_flags(&vm.text(regex)?, &letters).map_err(thrown)?);
    vm.charge(1000);
    if cache.len() == CACHED {
        cache.remove(0);
    }
    cache.push((chars.iter().collect(), flags, pattern.clone()));
    Ok(pattern)
}

fn compiled(vm: &Vm, pattern: Ref) -> Result<Rc<Pattern>> {
    Ok((*vm.state::<Rc<Pattern>>(vm.get(pattern, 0)?)?).clone())
}

fn text(vm: &Vm, string: Ref) -> Result<Cow<'_, str>> {
    vm.charge(vm.length(string)? / 8);
    vm.text(string)
}

fn replace(pattern: Rc<Pattern>, vm: &mut Vm, string: Ref, replacement: Ref, all: bool) -> Result<Ref> {
    let text = text(vm, string)?;
    let replaced = pattern.replace(&text, &vm.text(replacement)?, all).map_err(thrown)?;
    Ok(if replaced == text { string } else { vm.new_string(&replaced) })
}

fn split(pattern: Rc<Pattern>, vm: &mut Vm, string: Ref, limit: i32) -> Result<Ref> {
    if let Chars::Latin1(bytes) = vm.chars(string)?
        && let Some(pieces) = pattern.split_latin1(bytes, limit)
    {
        vm.charge(bytes.len() / 8);
        return vm.substrings(string, &pieces.map_err(thrown)?);
    }
    let text = text(vm, string)?;
    let pieces = pattern.split(&text, limit).map_err(thrown)?;
    let Cow::Owned(text) = text else { return vm.substrings(string, &pieces) };
    vm.reserve(32 * pieces.len() as u64)?;
    let strings: Vec<Ref> = pieces.into_iter().map(|piece| vm.new_string(&text[piece])).collect();
    Ok(vm.new_refs(ClassId::STRING, &strings))
}
