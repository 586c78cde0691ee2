//! Where objects live.
//!
//! A reference names a header, and the header says where the object's contents are in one big array of
//! words. To allocate is to take a free header and the next words, which are already zero. Since everything goes by way
//! of the header, the collector can move contents without finding the references to them.

use crate::{ClassId, Value};
use alloc::vec::Vec;
use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut, pod_read_unaligned};
use core::{cell::Cell, ops::Range};

/// The bytes that may stay reachable.
pub const LIMIT: u64 = 256 * base::limits::MIB;
/// The bytes that may be in use, since garbage counts too and a native cannot collect it.
pub const CEILING: u64 = LIMIT + LIMIT / 4;
/// The words between two collections of a small heap: few enough to stay in the processor's cache.
pub const NURSERY: usize = 1 << 16;
/// What a header and its handle count as.
pub const HEADER_WORDS: usize = 3;
/// The bytes that natives may look at between two pauses.
const PATIENCE: usize = 2 << 20;

/// A reference to an object, or null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Ref(pub(crate) u32);

impl Ref {
    pub const NULL: Self = Self(0);
    /// An unlikely number, so that the collector does not take counters for references.
    const FIRST: u32 = 0x5d3a_7000;

    /// Null's is beyond any heap, so the bounds check is also the check for null.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0.wrapping_sub(Self::FIRST) as usize
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0 == 0
    }
}

/// What an object's contents are. The lowest two bits are the logarithm of an element's size.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Bytes = 0,
    Shorts = 1,
    Ints = 2,
    Longs = 3,
    Latin1 = 4,
    Utf16 = 5,
    References = 6,
    Fields = 7,
    Free = 8,
    /// Owns a Rust value.
    State = 12,
}

impl Kind {
    #[inline(always)]
    pub fn bytes(self, length: usize) -> usize {
        length << (self as usize & 3)
    }

    #[inline(always)]
    pub fn words(self, length: usize) -> usize {
        self.bytes(length).div_ceil(8)
    }
}

#[derive(Clone, Copy)]
pub struct Header {
    pub start: u32,
    /// In elements, characters or fields.
    pub length: u32,
    /// A string's hash code or 0, or the index of a state.
    pub extra: u32,
    pub class: ClassId,
    pub kind: Kind,
    pub is_marked: bool,
}

/// Stands for null's header too.
const FREE: Header = Header { start: 0, length: 0, extra: 0, class: ClassId::VOID, kind: Kind::Free, is_marked: false };

pub struct Heap {
    pub headers: Vec<Header>,
    pub words: Vec<Value>,
    /// The words in use.
    pub top: usize,
    /// First the `count` objects in the order of their contents, then the free headers.
    pub handles: Vec<Ref>,
    pub count: usize,
    /// The words that may be allocated before the next collection.
    pub budget: isize,
    /// The bytes that natives have looked at since the last pause.
    pub touched: Cell<usize>,
}

impl Default for Heap {
    fn default() -> Self {
        let (headers, words, handles, touched) = Default::default();
        Self { headers, words, top: 0, handles, count: 0, budget: NURSERY as isize, touched }
    }
}

/// Makes a table a little longer than `length`. It moves seldom, since wasm never gives back the memory left behind.
fn lengthen<T: Clone>(table: &mut Vec<T>, length: usize, longest: u64, filler: T) {
    const STEP: usize = 4096;
    let mut capacity = longest as usize + 2 * STEP;
    while capacity / 4 >= length + STEP {
        capacity /= 4;
    }
    table.reserve_exact(capacity.saturating_sub(table.len()));
    table.resize(length + STEP, filler);
}

impl Heap {
    #[inline(always)]
    pub fn allocate(&mut self, class: ClassId, kind: Kind, length: usize) -> Ref {
        let (start, words) = (self.top, kind.words(length));
        if start + words > self.words.len() || self.count >= self.handles.len() {
            self.grow(start + words);
        }
        let object = self.handles[self.count];
        self.headers[object.index()] = Header { start: start as u32, length: length as u32, class, kind, ..FREE };
        self.top += words;
        self.count += 1;
        self.budget -= (words + HEADER_WORDS) as isize;
        object
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, words: usize) {
        if words > self.words.len() {
            lengthen(&mut self.words, words, CEILING / 8, Value(0));
        }
        if self.count == self.handles.len() {
            let old = self.headers.len();
            lengthen(&mut self.headers, old, CEILING / 8 / HEADER_WORDS as u64, FREE);
            self.handles.extend((old..self.headers.len()).map(|index| Ref(Ref::FIRST + index as u32)));
        }
    }

    pub fn used_bytes(&self) -> u64 {
        (self.top + self.count * HEADER_WORDS) as u64 * 8
    }

    /// Whether the interpreter should return, to collect or to pause.
    #[inline(always)]
    pub fn is_strained(&self) -> bool {
        self.budget < 0 || self.touched.get() > PATIENCE
    }

    #[inline(always)]
    pub fn touch(&self, bytes: usize) {
        self.touched.set(self.touched.get().saturating_add(bytes));
    }

    #[inline(always)]
    pub fn header(&self, object: Ref) -> &Header {
        self.headers.get(object.index()).unwrap_or(&FREE)
    }

    /// `None` for null. A branch is quicker than choosing [`FREE`], which the next load would have to wait for.
    #[inline(always)]
    pub fn find(&self, object: Value) -> Option<&Header> {
        self.headers.get(object.get::<Ref>().index())
    }

    #[inline(always)]
    pub fn field(&mut self, object: Value, slot: u32) -> Option<&mut Value> {
        let index = self.find(object)?.start + slot;
        self.words.get_mut(index as usize)
    }

    #[inline(always)]
    pub fn element<T: Pod>(&mut self, array: Value, index: Value) -> Option<&mut T> {
        let (header, index) = (*self.find(array)?, index.get::<usize>());
        if index >= header.length as usize {
            return None;
        }
        cast_slice_mut(&mut self.words).get_mut(header.start as usize * (8 / size_of::<T>()) + index)
    }

    /// `list.elements[index]`, if the index is below `list.size`.
    #[inline(always)]
    pub fn item(&mut self, list: Value, size: u8, elements: u8, index: Value) -> Option<Value> {
        let (size, elements) = (*self.field(list, size.into())?, *self.field(list, elements.into())?);
        self.element::<i32>(elements, index).filter(|_| index.0 < size.0).map(|item| Value::from(*item))
    }

    /// The contents of an object that is not null, and whose elements are as wide as `T`.
    #[inline(always)]
    pub fn contents<T: Pod>(&self, header: &Header) -> &[T] {
        &cast_slice(&self.words[header.start as usize..])[..header.length as usize]
    }

    #[inline(always)]
    pub fn contents_mut<T: Pod>(&mut self, object: Ref) -> &mut [T] {
        let header = *self.header(object);
        &mut cast_slice_mut(&mut self.words[header.start as usize..])[..header.length as usize]
    }

    /// Copies bytes between objects, or within one.
    #[inline]
    pub fn copy(&mut self, from: Ref, from_offset: usize, to: Ref, to_offset: usize, length: usize) {
        let from = self.header(from).start as usize * 8 + from_offset;
        let to = self.header(to).start as usize * 8 + to_offset;
        cast_slice_mut::<_, u8>(&mut self.words).copy_within(from..from + length, to);
        self.touch(length / 8);
    }

    /// Copies some of an object's bytes into a new one.
    #[inline(always)]
    pub fn excerpt(&mut self, from: Ref, range: Range<usize>, class: ClassId, kind: Kind) -> Ref {
        let (source, target) = (self.header(from).start as usize * 8 + range.start, self.top);
        let copy = self.allocate(class, kind, range.len());
        // A browser leaves wasm for a bulk copy, which takes longer than copying a few words.
        if range.len() > 64 {
            self.copy(from, range.start, copy, 0, range.len());
            return copy;
        }
        for at in (0..range.len()).step_by(8) {
            let word: u64 = pod_read_unaligned(&cast_slice::<_, u8>(&self.words)[source + at..][..8]);
            let mask = u64::MAX >> (8 * (at + 8).saturating_sub(range.len()));
            self.words[target + at / 8] = Value((word & mask.to_le()) as i64);
        }
        copy
    }

    /// Copies bytes into an array of `char`.
    #[inline]
    pub fn widen(&mut self, from: Ref, range: Range<usize>, to: Ref, to_index: usize) {
        let (from, to) = (self.header(from).start as usize * 8, self.header(to).start as usize * 4 + to_index);
        for (offset, at) in range.enumerate() {
            let unit = cast_slice::<_, u8>(&self.words)[from + at].into();
            cast_slice_mut::<_, u16>(&mut self.words)[to + offset] = unit;
        }
    }
}
