//! Strings are UTF-16 to Java, but most need only a byte for each character.
//!
//! A string is always stored narrow if it can be, so equal strings have equal bytes.

use crate::{ClassId, Ref, Result, Value, Vm, arrays::GLANCE, heap::Kind, throw};
use alloc::{borrow::Cow, format, string::String, vec::Vec};
use bytecode::Part;
use core::{fmt, ops::Range};

/// A string's characters.
#[derive(Clone, Copy, PartialEq)]
pub enum Chars<'a> {
    Latin1(&'a [u8]),
    Utf16(&'a [u16]),
}

impl<'a> Chars<'a> {
    #[inline]
    pub fn len(self) -> usize {
        match self {
            Self::Latin1(bytes) => bytes.len(),
            Self::Utf16(units) => units.len(),
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn at(self, index: usize) -> u16 {
        match self {
            Self::Latin1(bytes) => bytes[index].into(),
            Self::Utf16(units) => units[index],
        }
    }

    #[inline]
    pub fn slice(self, range: Range<usize>) -> Self {
        match self {
            Self::Latin1(bytes) => Self::Latin1(&bytes[range]),
            Self::Utf16(units) => Self::Utf16(&units[range]),
        }
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u16> + ExactSizeIterator + Clone + 'a {
        (0..self.len()).map(move |index| self.at(index))
    }

    /// Half a surrogate pair becomes `?`, as in Java.
    pub fn write_utf8(self, out: &mut Vec<u8>) {
        match self {
            Self::Latin1(bytes) if bytes.is_ascii() => out.extend_from_slice(bytes),
            _ => self.decoded().for_each(|char| out.extend_from_slice(char.encode_utf8(&mut [0; 4]).as_bytes())),
        }
    }

    fn decoded(self) -> impl Iterator<Item = char> + 'a {
        char::decode_utf16(self.iter()).map(|char| char.unwrap_or('?'))
    }

    fn text(self) -> Cow<'a, str> {
        match self {
            Self::Latin1(bytes) if bytes.is_ascii() => str::from_utf8(bytes).unwrap_or_default().into(),
            _ => Cow::Owned(self.decoded().collect()),
        }
    }

    /// `String.hashCode`.
    fn hash(self) -> u32 {
        let step = |hash: u32, unit: u16| hash.wrapping_mul(31).wrapping_add(unit.into());
        match self {
            Self::Latin1(bytes) => bytes.iter().map(|&byte| byte.into()).fold(0, step),
            Self::Utf16(units) => units.iter().copied().fold(0, step),
        }
    }
}

impl fmt::Display for Chars<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text())
    }
}

#[cold]
pub fn out_of_range(index: i32) -> crate::Error {
    throw("java.lang.StringIndexOutOfBoundsException", format!("String index out of range: {index}"))
}

impl Vm {
    #[inline]
    pub fn is_string(&self, object: Ref) -> bool {
        self.heap.header(object).class == ClassId::STRING
    }

    #[inline(always)]
    pub fn chars(&self, string: Ref) -> Result<Chars<'_>> {
        let header = self.heap.header(string);
        self.heap.touch(GLANCE.min(header.length as usize));
        match header.kind {
            Kind::Latin1 => Ok(Chars::Latin1(self.heap.contents(header))),
            Kind::Utf16 => Ok(Chars::Utf16(self.heap.contents(header))),
            _ => Err(self.unfit(string)),
        }
    }

    pub fn text(&self, string: Ref) -> Result<Cow<'_, str>> {
        Ok(self.chars(string)?.text())
    }

    pub fn new_string(&mut self, text: &str) -> Ref {
        self.new_utf8(text.as_bytes())
    }

    /// Bytes that are not UTF-8 become U+FFFD.
    pub fn new_utf8(&mut self, bytes: &[u8]) -> Ref {
        if bytes.is_ascii() {
            return self.new_latin1(bytes);
        }
        self.new_utf16(&String::from_utf8_lossy(bytes).encode_utf16().collect::<Vec<u16>>())
    }

    pub fn new_latin1(&mut self, bytes: &[u8]) -> Ref {
        self.filled(ClassId::STRING, Kind::Latin1, bytes)
    }

    pub fn new_utf16(&mut self, units: &[u16]) -> Ref {
        if units.iter().any(|&unit| unit > 0xff) {
            return self.filled(ClassId::STRING, Kind::Utf16, units);
        }
        let string = self.heap.allocate(ClassId::STRING, Kind::Latin1, units.len());
        self.heap.contents_mut::<u8>(string).iter_mut().zip(units).for_each(|(byte, &unit)| *byte = unit as u8);
        string
    }

    pub fn substring(&mut self, string: Ref, range: Range<usize>) -> Result<Ref> {
        match self.chars(string)? {
            chars if range.end > chars.len() => Err(out_of_range(range.end as i32)),
            _ if range.start > range.end => Err(out_of_range((range.end as i32).wrapping_sub(range.start as i32))),
            Chars::Latin1(_) => Ok(self.heap.excerpt(string, range, ClassId::STRING, Kind::Latin1)),
            Chars::Utf16(units) => {
                let units = Vec::from(&units[range]);
                Ok(self.new_utf16(&units))
            }
        }
    }

    /// A `String[]` of parts of a string that has a byte for each character.
    pub fn substrings(&mut self, string: Ref, ranges: &[Range<usize>]) -> Result<Ref> {
        self.reserve(32 * ranges.len() as u64)?;
        let array = self.heap.allocate(self.array_class(ClassId::STRING), Kind::References, ranges.len());
        for (index, range) in ranges.iter().enumerate() {
            let part = self.heap.excerpt(string, range.clone(), ClassId::STRING, Kind::Latin1);
            self.heap.contents_mut(array)[index] = part;
        }
        Ok(array)
    }

    pub fn decode_utf8(&mut self, array: Ref, range: Range<usize>) -> Result<Ref> {
        let bytes = self.bytes(array)?.get(range.clone()).ok_or_else(|| out_of_range(range.end as i32))?;
        if bytes.is_ascii() {
            return Ok(self.heap.excerpt(array, range, ClassId::STRING, Kind::Latin1));
        }
        let bytes = Vec::from(bytes);
        Ok(self.new_utf8(&bytes))
    }

    pub fn encode_utf8(&mut self, string: Ref) -> Result<Ref> {
        match self.chars(string)? {
            Chars::Latin1(bytes) if bytes.is_ascii() => {
                Ok(self.heap.excerpt(string, 0..bytes.len(), ClassId::BYTES, Kind::Bytes))
            }
            chars => {
                let text = chars.text().into_owned();
                Ok(self.new_bytes(text.as_bytes()))
            }
        }
    }

    /// Copies part of a string into a `char[]` that has room.
    #[inline]
    pub fn copy_chars(&mut self, string: Ref, range: Range<usize>, target: Ref, at: usize) -> Result<()> {
        self.array::<u16>(target)?;
        match self.chars(string)? {
            Chars::Latin1(_) => self.heap.widen(string, range, target, at),
            Chars::Utf16(_) => self.heap.copy(string, 2 * range.start, target, 2 * at, 2 * range.len()),
        }
        Ok(())
    }

    /// `String.hashCode`, which is worked out once.
    pub fn string_hash(&mut self, string: Ref) -> Result<i32> {
        if self.heap.header(string).extra == 0 {
            self.heap.headers[string.index()].extra = self.chars(string)?.hash();
        }
        Ok(self.heap.header(string).extra as i32)
    }

    /// Whether `other` is a string with the characters of `string`.
    pub fn same_text(&self, string: Ref, other: Ref) -> bool {
        let (a, b) = (self.heap.header(string), self.heap.header(other));
        // The last word's spare bytes are zero.
        let words = |start| &self.heap.words[start as usize..][..a.kind.words(a.length as usize)];
        string == other || a.kind == b.kind && a.length == b.length && words(a.start).iter().eq(words(b.start))
    }

    pub fn intern(&mut self, string: Ref) -> Result<Ref> {
        let spread = |hash: u32| u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = spread(self.string_hash(string)? as u32);
        if let Some(&found) = self.interned.find(hash, |&other| self.same_text(string, other)) {
            return Ok(found);
        }
        self.interned.insert_unique(hash, string, |&other| spread(self.heap.header(other).extra));
        Ok(string)
    }

    /// Java's `+`. `kinds` has a [`Part`] for each value.
    #[inline(never)]
    pub(crate) fn concat(&mut self, values: &[Value], kinds: u32) -> Result<Ref> {
        let (mut bytes, mut is_wide) = (0, false);
        for (index, value) in values.iter().enumerate() {
            match (Part::unpack(kinds, index), self.heap.header(value.get())) {
                (Part::String, header) => {
                    (bytes, is_wide) = (bytes + u64::from(header.length), is_wide || header.kind == Kind::Utf16);
                }
                (part, _) => is_wide |= part == Part::Char && value.0 > 0xff,
            }
        }
        // The buffer is outside the heap.
        self.reserve(bytes * if is_wide { 8 } else { 4 })?;
        self.with_buffer(|vm, narrow| {
            let (mut wide, mut digits) = (Vec::new(), [0; 20]);
            for (index, value) in values.iter().enumerate() {
                let (unit, byte) = ([value.get::<u16>()], [value.0 as u8]);
                let chars = match Part::unpack(kinds, index) {
                    Part::String if value.0 == 0 => Chars::Latin1(b"null"),
                    Part::String => vm.chars(value.get())?,
                    Part::Number => Chars::Latin1(base::bytes::decimal(value.0, &mut digits)),
                    Part::Char if is_wide => Chars::Utf16(&unit),
                    Part::Char => Chars::Latin1(&byte),
                    Part::Boolean => Chars::Latin1(if value.get() { b"true" } else { b"false" }),
                };
                match chars {
                    Chars::Latin1(bytes) if !is_wide => narrow.extend_from_slice(bytes),
                    _ => wide.extend(chars.iter()),
                }
            }
            Ok(if is_wide { vm.new_utf16(&wide) } else { vm.new_latin1(narrow) })
        })
    }
}
