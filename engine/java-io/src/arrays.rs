//! Sorting and copying arrays. Every kind of number is sorted as `i64` keys, so the sort is compiled once.

use alloc::vec::Vec;
use core::ops::Range;
use jvm::{ClassId, Element, Java, Ref, Result, Vm, natives, park, throw_bare};

/// The keys that are sorted between two pauses.
const BATCH: usize = 1 << 16;

/// Orders doubles as `Double.compare` does. It is its own inverse.
fn flip(bits: i64) -> i64 {
    if bits < 0 { bits ^ i64::MAX } else { bits }
}

fn key(value: f64) -> i64 {
    flip(if value.is_nan() { f64::NAN } else { value }.to_bits() as i64)
}

fn number(key: i64) -> f64 {
    f64::from_bits(flip(key) as u64)
}

/// Fills `keys` from the array if it is empty, and otherwise the array from `keys`.
fn exchange(vm: &mut Vm, array: Ref, range: Range<usize>, keys: &mut Vec<i64>) -> Result<()> {
    fn both_ways<T: Element>(items: &mut [T], keys: &mut Vec<i64>, pack: fn(T) -> i64, unpack: fn(i64) -> T) {
        if keys.is_empty() {
            items.iter().for_each(|&item| keys.push(pack(item)));
        } else {
            items.iter_mut().zip(keys).for_each(|(item, key)| *item = unpack(*key));
        }
    }
    let class = vm.class_of(array)?;
    let kinds = [ClassId::INT, ClassId::LONG, ClassId::DOUBLE, ClassId::FLOAT, ClassId::CHAR, ClassId::SHORT];
    match kinds.into_iter().find(|&kind| vm.array_class(kind) == class).unwrap_or(ClassId::BYTE) {
        ClassId::INT => both_ways(&mut vm.array_mut(array)?[range], keys, i64::from, |key| key as i32),
        ClassId::LONG => both_ways(&mut vm.array_mut(array)?[range], keys, |key| key, |key| key),
        ClassId::DOUBLE => both_ways(&mut vm.array_mut(array)?[range], keys, key, number),
        ClassId::FLOAT => both_ways(&mut vm.array_mut(array)?[range], keys, |x| key(x as f64), |k| number(k) as f32),
        ClassId::CHAR => both_ways(&mut vm.array_mut(array)?[range], keys, i64::from, |key| key as u16),
        ClassId::SHORT => both_ways(&mut vm.array_mut(array)?[range], keys, i64::from, |key| key as i16),
        _ => both_ways(&mut vm.array_mut(array)?[range], keys, i64::from, |key| key as i8),
    }
    Ok(())
}

/// A long array is halved at its median until the parts are short enough to sort without a pause.
async fn sort(java: Java, array: Ref, range: Range<usize>) -> Result<()> {
    let mut keys = Vec::with_capacity(range.len());
    exchange(&mut java.vm(), array, range.clone(), &mut keys)?;
    let mut parts = Vec::from([&mut keys[..]]);
    while let Some(part) = parts.pop() {
        if range.len() > BATCH {
            java.process().work(part.len() as u64).await;
        }
        if part.len() > BATCH {
            let (low, _, high) = part.select_nth_unstable(part.len() / 2);
            parts.extend([low, high]);
        } else {
            part.sort_unstable();
        }
    }
    java.vm().charge(range.len() / 16);
    exchange(&mut java.vm(), array, range, &mut keys)
}

natives! { pub NATIVES, vm;
    "biglab.AnyArray" {
        "sort" (array: Ref, from: i32, to: i32) => {
            let range = vm.range(array, from, to.wrapping_sub(from))?;
            park(move |java| sort(java, array, range))?
        };
        "copy" (array: Ref, from: i32, to: i32) => {
            if to < from {
                return Err(throw_bare("java.lang.NegativeArraySizeException"));
            }
            vm.copy_of(array, from as usize..to as usize)?
        };
        "sameBytes" (a: Ref, b: Ref) => vm.bytes(a).ok() == vm.bytes(b).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::{key, number};

    #[test]
    fn keys_order_doubles_as_java_does() {
        let rising = [f64::NEG_INFINITY, -1.5, -0.0, 0.0, 1e-300, f64::INFINITY, -f64::NAN];
        assert!(rising.map(key).is_sorted_by(|a, b| a < b));
        assert!(rising[..6].iter().all(|value| number(key(*value)).to_bits() == value.to_bits()));
    }
}
