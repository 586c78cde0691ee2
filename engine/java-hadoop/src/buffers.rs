//! What a student's own `write` and `readFields` come down to: a `Scroll` that grows, and a `Tape` that is read.
//!
//! These run for each field of each record, so each is one native.

use crate::wire::{LENGTH, POSITION, VALUE};
use java_io::binary::{decode_text, encode_text, number};
use jvm::{Ref, Result, Vm, natives, throw_bare};

/// The slots of a data stream: its `Scroll` or `Tape`, and the count of bytes that it has written.
const INNER: usize = 0;
const WRITTEN: usize = 1;

/// Makes room at the end of a scroll, and gives its array and where the room begins.
#[inline(always)]
fn unroll(vm: &mut Vm, scroll: Ref, count: usize) -> Result<(Ref, usize)> {
    let (mut array, length) = (vm.get(scroll, VALUE)?, vm.get::<usize>(scroll, LENGTH)?);
    let capacity = vm.length(array)?;
    if length + count > capacity {
        array = vm.copy_of(array, 0..(2 * capacity).max(length + count))?;
        vm.set(scroll, VALUE, array)?;
    }
    vm.set(scroll, LENGTH, length + count).map(|()| (array, length))
}

#[inline(always)]
fn append(vm: &mut Vm, scroll: Ref, bytes: &[u8]) -> Result<()> {
    let (array, at) = unroll(vm, scroll, bytes.len())?;
    vm.bytes_mut(array)?[at..].iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
    Ok(())
}

#[inline(always)]
fn write(vm: &mut Vm, stream: Ref, bytes: &[u8]) -> Result<()> {
    append(vm, vm.get(stream, INNER)?, bytes)?;
    vm.set(stream, WRITTEN, vm.get::<usize>(stream, WRITTEN)?.wrapping_add(bytes.len()))
}

/// Moves a tape on by at most so many bytes, and gives its array, where they begin and how many they are.
#[inline(always)]
fn wind(vm: &mut Vm, tape: Ref, most: i32) -> Result<(Ref, i32, i32)> {
    let (position, length) = (vm.get::<i32>(tape, POSITION)?, vm.get::<i32>(tape, LENGTH)?);
    let count = most.min(length.saturating_sub(position).max(0));
    vm.set(tape, POSITION, position.wrapping_add(count))?;
    Ok((vm.get(tape, VALUE)?, position, count))
}

#[inline(always)]
fn read(vm: &mut Vm, stream: Ref, size: i32) -> Result<(Ref, core::ops::Range<usize>)> {
    let (array, at, count) = wind(vm, vm.get(stream, INNER)?, size)?;
    if count < size { Err(throw_bare("java.io.EOFException")) } else { Ok((array, vm.range(array, at, count)?)) }
}

natives! { pub NATIVES, vm;
    "biglab.Scroll" {
        "write(int)" (this: Ref, byte: i32) => append(vm, this, &[byte as u8])?;
        "write(byte[],int,int)" (this: Ref, from: Ref, offset: i32, count: i32) => {
            let size = vm.range(from, offset, count)?.len();
            let (array, at) = unroll(vm, this, size)?;
            vm.copy(from, offset, array, at as i32, count)?
        };
    }
    "biglab.Tape" {
        "read" (this: Ref, to: Ref, offset: i32, most: i32) => {
            vm.range(to, offset, most)?;
            let (array, at, count) = wind(vm, this, most)?;
            if at >= vm.get(this, LENGTH)? { -1 } else { vm.copy(array, at, to, offset, count).map(|()| count)? }
        };
    }
    "org.apache.hadoop.io.DataOutputBuffer" {
        "$number" (this: Ref, value: i64, size: usize) => write(vm, this, &value.to_be_bytes()[8 - size.min(8)..])?;
        "$text" (this: Ref, text: Ref) => vm.with_buffer(|vm, bytes| {
            encode_text(vm.chars(text)?, bytes)?;
            write(vm, this, bytes)
        })?;
    }
    "org.apache.hadoop.io.DataInputBuffer" {
        "$number" (this: Ref, size: i32) => {
            let (array, range) = read(vm, this, size)?;
            number(&vm.bytes(array)?[range])
        };
        "$text" (this: Ref, size: i32) => {
            let (array, range) = read(vm, this, size)?;
            decode_text(vm, array, range)?
        };
    }
}
