//! The loops of `HashMap` that call no `hashCode` or `equals` of a student's.

use alloc::vec::Vec;
use jvm::{ClassId, Ref, Result, Vm, natives};

const TABLE: usize = 0;
const CROWDED: usize = 1;
const SIZE: usize = 2;
const THRESHOLD: usize = 3;
const CHANGES: usize = 4;
const IS_LINKED: usize = 6;

const HASH: usize = 0;
const KEY: usize = 1;
const VALUE: usize = 2;
const NEXT: usize = 3;

/// Java makes a tree of a bucket that would be longer.
const LONGEST_CHAIN: usize = 8;

natives! { pub NATIVES, vm;
    "java.util.HashMap" {
        "storeText" (this: Ref, key: Ref, value: Ref, model: Ref) => store_text(vm, this, key, value, model)?;
        "spread" (from: Ref, to: Ref) => spread(vm, from, to)?;
        "allKeys" (this: Ref) => {
            let (mut keys, mut node) = (Vec::with_capacity(vm.get(this, SIZE)?), following(vm, this, Ref::NULL)?);
            while !node.is_null() {
                keys.push(vm.get(node, KEY)?);
                node = following(vm, this, node)?;
            }
            vm.new_refs(ClassId::OBJECT, &keys)
        };
        "following" (this: Ref, node: Ref) => following(vm, this, node)?;
    }
}

/// Gives the value that was replaced, or the model of a node if Java has to do the work.
fn store_text(vm: &mut Vm, map: Ref, key: Ref, value: Ref, model: Ref) -> Result<Ref> {
    let table: Ref = vm.get(map, TABLE)?;
    if !vm.is_string(key) || table.is_null() || vm.get(map, IS_LINKED)? || !vm.get::<Ref>(map, CROWDED)?.is_null() {
        return Ok(model);
    }
    let code = vm.string_hash(key)? as u32;
    let hash = (code ^ code >> 16) as i32;
    let index = hash as usize & (vm.length(table)? - 1);
    let (mut last, mut node, mut length) = (Ref::NULL, vm.item(table, index)?, 0);
    while !node.is_null() {
        if vm.get::<i32>(node, HASH)? == hash && vm.same_text(key, vm.get(node, KEY)?) {
            let old = vm.get(node, VALUE)?;
            return vm.set(node, VALUE, value).map(|()| old);
        }
        (last, node, length) = (node, vm.get(node, NEXT)?, length + 1);
    }
    let size: i32 = vm.get(map, SIZE)?;
    if length >= LONGEST_CHAIN || size >= vm.get(map, THRESHOLD)? {
        return Ok(model);
    }
    let node = vm.new_object(vm.class_of(model)?);
    vm.set(node, HASH, hash)?;
    vm.set(node, KEY, key)?;
    vm.set(node, VALUE, value)?;
    vm.set(map, SIZE, size + 1)?;
    vm.set(map, CHANGES, vm.get::<i32>(map, CHANGES)?.wrapping_add(1))?;
    append(vm, table, index, last, node).map(|()| Ref::NULL)
}

#[inline]
fn append(vm: &mut Vm, table: Ref, index: usize, last: Ref, node: Ref) -> Result<()> {
    if last.is_null() { vm.set_item(table, index, node) } else { vm.set(last, NEXT, node) }
}

/// Moves each bucket's nodes to two buckets of a table twice as long, in the order that they had.
fn spread(vm: &mut Vm, from: Ref, to: Ref) -> Result<()> {
    let half = vm.length(from)?;
    vm.charge(half);
    for index in 0..half {
        let (mut node, mut lasts) = (vm.item(from, index)?, [Ref::NULL; 2]);
        while !node.is_null() {
            let (next, side) = (vm.get(node, NEXT)?, usize::from(vm.get::<usize>(node, HASH)? & half != 0));
            vm.set(node, NEXT, Ref::NULL)?;
            append(vm, to, index + side * half, lasts[side], node)?;
            (lasts[side], node) = (node, next);
        }
    }
    Ok(())
}

/// The node after this one, or the first if it is null.
fn following(vm: &Vm, map: Ref, node: Ref) -> Result<Ref> {
    let next = if node.is_null() { node } else { vm.get(node, NEXT)? };
    if !next.is_null() || vm.get::<i32>(map, SIZE)? == 0 {
        return Ok(next);
    }
    let table = vm.get(map, TABLE)?;
    let length = vm.length(table)?;
    let start = if node.is_null() { 0 } else { (vm.get::<usize>(node, HASH)? & (length - 1)) + 1 };
    let mut heads = (start..length).map(|index| vm.item(table, index));
    heads.find(|head| !matches!(head, Ok(Ref::NULL))).unwrap_or(Ok(Ref::NULL))
}
