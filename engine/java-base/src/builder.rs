//! `StringBuilder`: a `char[]` with room to spare, which doubles when it is full.

use crate::{numbers, string};
use jvm::{Ref, Result, Vm, natives};

const VALUE: usize = 0;
const COUNT: usize = 1;

natives! { pub NATIVES, vm;
    "java.lang.AbstractStringBuilder" {
        "ensureCapacity" (this: Ref, capacity: i32) => ensure(vm, this, capacity.max(0) as usize).map(drop)?;
        "toString" (this: Ref) => {
            let (array, count) = (vm.get(this, VALUE)?, vm.get(this, COUNT)?);
            vm.with_buffer(|vm, narrow| string::from_units(vm, narrow, array, 0..count))?
        };
        "append(String)" (this: Ref, text: Ref) => {
            let text = if text.is_null() { vm.new_string("null") } else { text };
            append(vm, this, text)?
        };
        "append(char)" (this: Ref, unit: u16) => {
            let (array, at) = extend(vm, this, 1)?;
            vm.array_mut::<u16>(array)?[at] = unit;
            this
        };
        "append(int)" (this: Ref, number: i64) => append_number(vm, this, number)?;
        "append(long)" (this: Ref, number: i64) => append_number(vm, this, number)?;
    }
}

/// The array, once it can hold this many characters.
fn ensure(vm: &mut Vm, builder: Ref, capacity: usize) -> Result<Ref> {
    let array = vm.get(builder, VALUE)?;
    let length = vm.length(array)?;
    if capacity <= length {
        return Ok(array);
    }
    let capacity = capacity.max(2 * length + 2);
    vm.reserve(2 * capacity as u64)?;
    let array = vm.copy_of(array, 0..capacity)?;
    vm.set(builder, VALUE, array).map(|()| array)
}

/// Makes the text longer, and gives the array and where the new part starts.
fn extend(vm: &mut Vm, builder: Ref, more: usize) -> Result<(Ref, usize)> {
    let count: usize = vm.get(builder, COUNT)?;
    let array = ensure(vm, builder, count + more)?;
    vm.set(builder, COUNT, count + more).map(|()| (array, count))
}

pub fn append(vm: &mut Vm, builder: Ref, text: Ref) -> Result<Ref> {
    let length = vm.length(text)?;
    let (array, at) = extend(vm, builder, length)?;
    vm.copy_chars(text, 0..length, array, at).map(|()| builder)
}

fn append_number(vm: &mut Vm, builder: Ref, number: i64) -> Result<Ref> {
    let text = numbers::show(vm, number.unsigned_abs(), 10, number < 0);
    append(vm, builder, text)
}
