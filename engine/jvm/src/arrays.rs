//! Arrays keep their elements' width, so a `byte[]` is a slice of bytes.

use crate::{
    ClassId, Error, Ref, Result, Vm,
    error::out_of_memory,
    heap::{CEILING, HEADER_WORDS, Kind, LIMIT},
    null_pointer, throw, throw_bare,
};
use alloc::{format, vec::Vec};
use bytemuck::Pod;
use core::ops::Range;

const OUT_OF_BOUNDS: &str = "java.lang.ArrayIndexOutOfBoundsException";
const NEGATIVE_SIZE: &str = "java.lang.NegativeArraySizeException";
/// A native that is given a big array or string is taken to look at no more than this.
pub(crate) const GLANCE: usize = 16 << 10;

/// What Rust sees in an array. `u8` stands for `byte` and `boolean`, and `u16` for `char`.
pub trait Element: Pod {
    const CLASS: ClassId;
}

macro_rules! elements {
    ($($type:ty: $class:ident),*) => {$(
        impl Element for $type {
            const CLASS: ClassId = ClassId::$class;
        }
    )*};
}

elements!(u8: BYTE, i8: BYTE, u16: CHAR, i16: SHORT, i32: INT, u32: INT, i64: LONG);
elements!(f32: FLOAT, f64: DOUBLE, Ref: OBJECT);

#[inline(always)]
fn kind_of(element: ClassId) -> Kind {
    match element {
        ClassId::BOOLEAN | ClassId::BYTE => Kind::Bytes,
        ClassId::SHORT | ClassId::CHAR => Kind::Shorts,
        ClassId::INT | ClassId::FLOAT => Kind::Ints,
        ClassId::LONG | ClassId::DOUBLE => Kind::Longs,
        _ => Kind::References,
    }
}

#[cold]
pub(crate) fn out_of_bounds(index: i32) -> Error {
    throw(OUT_OF_BOUNDS, format!("{index}"))
}

impl Vm {
    /// The error for a reference that is null, or not the kind of thing that a native takes it for.
    #[cold]
    #[inline(never)]
    pub(crate) fn unfit(&self, object: Ref) -> Error {
        match self.class_of(object) {
            Ok(class) => throw("java.lang.ClassCastException", &*self.class_name(class)),
            Err(error) => error,
        }
    }

    #[inline(always)]
    pub fn array<T: Element>(&self, array: Ref) -> Result<&[T]> {
        let header = self.heap.header(array);
        self.heap.touch(GLANCE.min(header.length as usize));
        if header.kind == kind_of(T::CLASS) { Ok(self.heap.contents(header)) } else { Err(self.unfit(array)) }
    }

    #[inline(always)]
    pub fn array_mut<T: Element>(&mut self, array: Ref) -> Result<&mut [T]> {
        self.array::<T>(array)?;
        Ok(self.heap.contents_mut(array))
    }

    #[inline(always)]
    pub fn bytes(&self, array: Ref) -> Result<&[u8]> {
        self.array(array)
    }

    #[inline(always)]
    pub fn bytes_mut(&mut self, array: Ref) -> Result<&mut [u8]> {
        self.array_mut(array)
    }

    /// An element of an array of references. Unlike [`Self::array`], this does not count as a look at them all.
    #[inline(always)]
    pub fn item(&self, array: Ref, index: usize) -> Result<Ref> {
        let header = self.heap.header(array);
        if header.kind != Kind::References {
            return Err(self.unfit(array));
        }
        self.heap.touch(size_of::<Ref>());
        self.heap.contents(header).get(index).copied().ok_or_else(|| out_of_bounds(index as i32))
    }

    #[inline]
    pub fn set_item(&mut self, array: Ref, index: usize, object: Ref) -> Result<()> {
        self.item(array, index).map(|_| self.heap.contents_mut(array)[index] = object)
    }

    /// Of an array or a string.
    #[inline]
    pub fn length(&self, array: Ref) -> Result<usize> {
        if array.is_null() { Err(null_pointer()) } else { Ok(self.heap.header(array).length as usize) }
    }

    /// Checks that an offset and a length lie within an array.
    #[inline(always)]
    pub fn range(&self, array: Ref, offset: i32, length: i32) -> Result<Range<usize>> {
        let size = self.length(array)?;
        if offset < 0 || length < 0 || offset as usize + length as usize > size {
            return Err(throw_bare(OUT_OF_BOUNDS));
        }
        Ok(offset as usize..offset as usize + length as usize)
    }

    /// `System.arraycopy`.
    pub fn copy(&mut self, from: Ref, from_offset: i32, to: Ref, to_offset: i32, length: i32) -> Result<()> {
        let refused = || throw_bare("java.lang.ArrayStoreException");
        let (source, target) = (self.class_of(from)?, self.class_of(to)?);
        let kind = self.heap.header(from).kind;
        let are_references = kind == Kind::References && self.heap.header(to).kind == kind;
        if !are_references && (source != target || kind as u8 > Kind::Longs as u8) {
            return Err(refused());
        }
        let (range, at) = (self.range(from, from_offset, length)?, self.range(to, to_offset, length)?.start);
        let misfit = (source != target && !self.is_subclass(source, target))
            .then(|| self.array(from).ok()?[range.clone()].iter().position(|&element| !self.can_hold(to, element)));
        let count = misfit.flatten().unwrap_or(range.len());
        self.heap.copy(from, kind.bytes(range.start), to, kind.bytes(at), kind.bytes(count));
        if count < range.len() { Err(refused()) } else { Ok(()) }
    }

    /// Whether an array of references may hold an object.
    #[inline]
    pub(crate) fn can_hold(&self, array: Ref, object: Ref) -> bool {
        let class = self.heap.header(array).class;
        class == ClassId::OBJECTS || object.is_null() || {
            let classes = self.program.classes.borrow();
            classes.element(class).is_some_and(|element| classes.is_subclass(self.heap.header(object).class, element))
        }
    }

    /// A new array of the same class with some of the elements, and zeros for those beyond the end.
    pub fn copy_of(&mut self, array: Ref, range: Range<usize>) -> Result<Ref> {
        let (header, size) = (*self.heap.header(array), self.length(array)?);
        let (kind, start) = (header.kind, range.start.min(size));
        let copy = self.allocate_array(header.class, kind, range.len())?;
        self.heap.copy(array, kind.bytes(start), copy, 0, kind.bytes(range.len().min(size - start)));
        Ok(copy)
    }

    pub fn new_bytes(&mut self, bytes: &[u8]) -> Ref {
        self.filled(ClassId::BYTES, Kind::Bytes, bytes)
    }

    pub fn new_array_of<T: Element>(&mut self, elements: &[T]) -> Ref {
        self.filled(self.array_class(T::CLASS), kind_of(T::CLASS), elements)
    }

    pub fn new_refs(&mut self, element: ClassId, objects: &[Ref]) -> Ref {
        self.filled(self.array_class(element), Kind::References, objects)
    }

    #[inline]
    pub(crate) fn filled<T: Pod>(&mut self, class: ClassId, kind: Kind, contents: &[T]) -> Ref {
        let object = self.heap.allocate(class, kind, contents.len());
        self.heap.contents_mut(object).copy_from_slice(contents);
        object
    }

    pub fn new_array(&mut self, array_class: ClassId, length: i32) -> Result<Ref> {
        let length = length.try_into().map_err(|_| throw_bare(NEGATIVE_SIZE))?;
        self.allocate_array(array_class, kind_of(self.element_of(array_class)), length)
    }

    fn element_of(&self, array_class: ClassId) -> ClassId {
        self.program.classes.borrow().element(array_class).unwrap_or(ClassId::OBJECT)
    }

    #[inline]
    fn allocate_array(&mut self, class: ClassId, kind: Kind, length: usize) -> Result<Ref> {
        self.reserve(kind.bytes(1) as u64 * length as u64)?;
        Ok(self.heap.allocate(class, kind, length))
    }

    /// `new int[2][3]`.
    pub(crate) fn new_matrix(&mut self, class: ClassId, lengths: &[crate::Value]) -> Result<Ref> {
        let (mut level, mut arrays, mut bytes) = (class, 1u64, 0u64);
        for length in lengths {
            let length = u64::try_from(length.0).map_err(|_| throw_bare(NEGATIVE_SIZE))?;
            level = self.element_of(level);
            let each = kind_of(level).bytes(1) as u64 * length + 8 * HEADER_WORDS as u64;
            (bytes, arrays) = (bytes.saturating_add(arrays.saturating_mul(each)), arrays.saturating_mul(length));
        }
        self.reserve(bytes)?;
        let array = self.new_array(class, lengths[0].get())?;
        if lengths.len() > 1 {
            for index in 0..lengths[0].get() {
                self.heap.contents_mut::<Ref>(array)[index] = self.new_matrix(self.element_of(class), &lengths[1..])?;
            }
        }
        Ok(array)
    }

    /// Throws `OutOfMemoryError` unless there is room.
    #[inline]
    pub fn reserve(&self, bytes: u64) -> Result<()> {
        if bytes > LIMIT || self.heap.used_bytes() + bytes > CEILING { Err(out_of_memory()) } else { Ok(()) }
    }

    /// The bytes in use, and the most that the heap may hold.
    pub fn memory(&self) -> (u64, u64) {
        (self.heap.used_bytes(), crate::heap::LIMIT)
    }

    /// Lends an empty buffer, to carry bytes from one object to another without allocating.
    #[inline]
    pub fn with_buffer<T>(&mut self, work: impl FnOnce(&mut Self, &mut Vec<u8>) -> T) -> T {
        let mut buffer = core::mem::take(&mut self.buffer);
        buffer.clear();
        let result = work(self, &mut buffer);
        self.buffer = buffer;
        result
    }
}
