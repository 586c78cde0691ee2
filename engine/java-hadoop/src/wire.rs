//! Moves records between objects and bytes.
//!
//! The commonest Writables are read and filled here, field by field, with no call of `write` or `readFields`. Any other
//! class does its own work in Java, on a `Scroll` or a `Tape`, whose bytes are taken as they are.

use alloc::{rc::Rc, vec::Vec};
use jvm::{ClassId, Ref, Result, Vm, natives};
use mapreduce::writable::{self, int, long};

/// The slots of a `Text`, a `Scroll` and a `Tape`. A number has only the first.
pub const VALUE: usize = 0;
pub const LENGTH: usize = 1;
pub const POSITION: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Text,
    Int,
    Long,
    Double,
    Float,
    Null,
    /// A `Scroll` or a `Tape`.
    Bytes,
}

const PLAIN: [(Shape, &str); 6] = [
    (Shape::Text, "Text"),
    (Shape::Int, "IntWritable"),
    (Shape::Long, "LongWritable"),
    (Shape::Double, "DoubleWritable"),
    (Shape::Float, "FloatWritable"),
    (Shape::Null, "NullWritable"),
];

/// The classes of [`PLAIN`].
pub struct Shapes([ClassId; PLAIN.len()]);

impl Shapes {
    pub fn new(vm: &mut Vm) -> Result<Rc<Self>> {
        if let Some(shapes) = vm.find_host() {
            return Ok(shapes);
        }
        let mut classes = [ClassId::VOID; PLAIN.len()];
        for (class, (_, name)) in classes.iter_mut().zip(PLAIN) {
            *class = vm.class(&["org.apache.hadoop.io.", name].concat())?;
        }
        vm.set_host(Rc::new(Self(classes)));
        Self::new(vm)
    }

    #[inline(always)]
    pub fn of(&self, class: ClassId) -> Shape {
        self.0.iter().position(|&plain| plain == class).map_or(Shape::Bytes, |index| PLAIN[index].0)
    }

    /// Replaces `out` with the bytes of an object.
    #[inline]
    pub fn pack(&self, vm: &Vm, object: Ref, out: &mut Vec<u8>) -> Result<()> {
        self.of(vm.class_of(object)?).pack(vm, object, out)
    }

    #[inline(always)]
    pub fn fill(&self, vm: &mut Vm, object: Ref, wire: &[u8]) -> Result<()> {
        if object.is_null() {
            return Ok(());
        }
        match self.of(vm.class_of(object)?) {
            Shape::Text => set_bytes(vm, object, writable::text(wire)),
            Shape::Int => vm.set(object, VALUE, int(wire)),
            Shape::Long => vm.set(object, VALUE, long(wire)),
            Shape::Double => vm.set(object, VALUE, f64::from_bits(long(wire) as u64)),
            Shape::Float => vm.set(object, VALUE, f32::from_bits(int(wire) as u32)),
            Shape::Null => Ok(()),
            // This may also be a student's subclass of Text, given to a reader of lines.
            Shape::Bytes if vm.is_instance(object, self.0[0]) => set_bytes(vm, object, writable::text(wire)),
            Shape::Bytes => set_bytes(vm, object, wire).and_then(|()| vm.set(object, POSITION, 0)),
        }
    }
}

impl Shape {
    #[inline(always)]
    pub fn pack(self, vm: &Vm, object: Ref, out: &mut Vec<u8>) -> Result<()> {
        out.clear();
        match self {
            Self::Text => writable::push_text(out, bytes(vm, object)?),
            Self::Int => out.extend_from_slice(&vm.get::<i32>(object, VALUE)?.to_be_bytes()),
            Self::Long => out.extend_from_slice(&vm.get::<i64>(object, VALUE)?.to_be_bytes()),
            // Java writes every NaN the same way.
            Self::Double => {
                let number: f64 = vm.get(object, VALUE)?;
                out.extend_from_slice(&if number.is_nan() { 0x7FF8 << 48 } else { number.to_bits() }.to_be_bytes());
            }
            Self::Float => {
                let number: f32 = vm.get(object, VALUE)?;
                out.extend_from_slice(&if number.is_nan() { 0x7FC0 << 16 } else { number.to_bits() }.to_be_bytes());
            }
            Self::Null => {}
            Self::Bytes => out.extend_from_slice(bytes(vm, object)?),
        }
        Ok(())
    }
}

#[inline(always)]
fn bytes(vm: &Vm, object: Ref) -> Result<&[u8]> {
    let (all, length) = (vm.bytes(vm.get(object, VALUE)?)?, vm.get::<usize>(object, LENGTH)?);
    Ok(&all[..length.min(all.len())])
}

/// As in Hadoop, the buffer is kept if it is large enough, so `getBytes()` shows the end of a longer text.
#[inline(always)]
fn set_bytes(vm: &mut Vm, object: Ref, bytes: &[u8]) -> Result<()> {
    match vm.bytes_mut(vm.get(object, VALUE)?)?.get_mut(..bytes.len()) {
        Some(room) => room.copy_from_slice(bytes),
        None => {
            let array = vm.new_bytes(bytes);
            vm.set(object, VALUE, array)?;
        }
    }
    vm.set(object, LENGTH, bytes.len())
}

/// Hadoop keeps the encoder's buffer, which is a tenth longer than the string, and is doubled until the text fits.
fn set_string(vm: &mut Vm, text: Ref, string: Ref) -> Result<()> {
    let (mut array, chars) = (vm.encode_utf8(string)?, vm.length(string)?);
    let (length, mut capacity) = (vm.length(array)?, chars + chars / 10);
    while capacity < length {
        capacity = 2 * capacity + 1;
    }
    if capacity > length {
        array = vm.copy_of(array, 0..capacity)?;
    }
    vm.set(text, VALUE, array)?;
    vm.set(text, LENGTH, length)
}

/// A line of `TextOutputFormat`. The key and the value are each null, a `String` or a `Text`.
fn line(vm: &mut Vm, key: Ref, separator: Ref, value: Ref) -> Result<Ref> {
    vm.with_buffer(|vm, line| {
        for (part, follows_key) in [(key, false), (value, !key.is_null())].into_iter().filter(|of| !of.0.is_null()) {
            if follows_key {
                line.extend_from_slice(vm.bytes(separator)?);
            }
            match vm.is_string(part) {
                true => vm.chars(part)?.write_utf8(line),
                false => line.extend_from_slice(bytes(vm, part)?),
            }
        }
        line.push(b'\n');
        Ok(vm.new_bytes(line))
    })
}

pub fn part(vm: &Vm, array: Ref, offset: i32, length: i32) -> Result<&[u8]> {
    vm.charge(length.max(0) as usize / 64);
    java_io::binary::part(vm, array, offset, length)
}

natives! { pub NATIVES, vm;
    "org.apache.hadoop.io.Text" {
        "setString" (this: Ref, string: Ref) => set_string(vm, this, string)?;
        "set(String)" (this: Ref, string: Ref) => set_string(vm, this, string)?;
        "toString" (this: Ref) => vm.decode_utf8(vm.get(this, VALUE)?, 0..vm.get(this, LENGTH)?)?;
    }
    "biglab.Wire" {
        "isPlain" (class: ClassId) => Shapes::new(vm)?.of(class) != Shape::Bytes;
        "hash" (array: Ref, offset: i32, length: i32) => writable::hash_bytes(part(vm, array, offset, length)?);
        "compare" (a: Ref, a_at: i32, a_length: i32, b: Ref, b_at: i32, b_length: i32) => {
            let mut pairs = part(vm, a, a_at, a_length)?.iter().zip(part(vm, b, b_at, b_length)?);
            pairs.find(|(a, b)| a != b).map_or(a_length - b_length, |(&a, &b)| i32::from(a) - i32::from(b))
        };
    }
    "biglab.Parts" {
        "line" (key: Ref, separator: Ref, value: Ref) => line(vm, key, separator, value)?;
    }
}
