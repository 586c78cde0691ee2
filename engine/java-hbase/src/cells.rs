//! HBase's `KeyValue`: the lengths of the key and the value, and then row, family, qualifier, timestamp, type and value.

use alloc::vec::Vec;
use jvm::{Ref, Result, Vm, natives, throw};
use mapreduce::cells::KINDS;
use store::{Cell, Kind};

/// Where the row, the family, the qualifier, the timestamp, the value and the next cell start.
fn starts(bytes: &[u8], at: usize) -> Option<[usize; 6]> {
    let [k0, k1, k2, k3, v0, v1, v2, v3, r0, r1] = *bytes.get(at..)?.first_chunk()?;
    let value = (at + 8).checked_add(u32::from_be_bytes([k0, k1, k2, k3]) as usize)?;
    let family = at + 11 + usize::from(u16::from_be_bytes([r0, r1]));
    let qualifier = family + usize::from(*bytes.get(family - 1)?);
    let end = value.checked_add(u32::from_be_bytes([v0, v1, v2, v3]) as usize)?;
    (qualifier + 9 <= value && end <= bytes.len()).then(|| [at + 10, family, qualifier, value - 9, value, end])
}

fn checked_starts(vm: &Vm, cells: Ref, at: usize) -> Result<[usize; 6]> {
    starts(vm.bytes(cells)?, at).ok_or_else(|| throw("java.lang.IllegalArgumentException", "Invalid KeyValue"))
}

/// Each cell with where it starts, as far as the bytes make sense.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = (usize, Cell<'_>)> {
    let mut at = 0;
    core::iter::from_fn(move || {
        let [row, family, qualifier, time, value, end] = starts(bytes, at)?;
        let kind = KINDS.iter().find(|kind| kind.1 == bytes[value - 1].into()).map_or(Kind::Put, |kind| kind.0);
        let timestamp = i64::from_be_bytes(*bytes[time..].first_chunk()?);
        let mut cell =
            Cell::new(&bytes[row..family - 1], &bytes[family..qualifier], &bytes[qualifier..time], timestamp, kind);
        cell.value = &bytes[value..end];
        Some((core::mem::replace(&mut at, end), cell))
    })
}

pub fn push(cell: &Cell, out: &mut Vec<u8>) {
    let code = KINDS.iter().find(|kind| kind.0 == cell.kind).map_or(0, |kind| kind.1 as u8);
    push_parts([cell.row, cell.family, cell.qualifier, cell.value], cell.timestamp, code, out);
}

fn push_parts([row, family, qualifier, value]: [&[u8]; 4], timestamp: i64, code: u8, out: &mut Vec<u8>) {
    let key = (row.len() + family.len() + qualifier.len() + 12) as u32;
    let lengths = (u64::from(key) << 32 | value.len() as u64).to_be_bytes();
    let (row_length, time) = ((row.len() as u16).to_be_bytes(), timestamp.to_be_bytes());
    for part in [&lengths[..], &row_length, row, &[family.len() as u8], family, qualifier, &time, &[code], value] {
        out.extend_from_slice(part);
    }
}

/// HBase takes null for no bytes.
fn or_empty(vm: &Vm, bytes: Ref) -> &[u8] {
    vm.bytes(bytes).unwrap_or_default()
}

natives! { pub NATIVES, vm;
    "biglab.Store" {
        "write" (to: Ref, at: usize, row: Ref, family: Ref, qualifier: Ref, time: i64, code: i32, value: Ref) => {
            vm.with_buffer(|vm, cell| {
                let parts = [row, family, qualifier, value].map(|part| or_empty(vm, part));
                if parts[1].len() > 127 || parts[0].len() > 32767 {
                    let limit = if parts[1].len() > 127 { "Family > 127" } else { "Row > 32767" };
                    return Err(throw("java.lang.IllegalArgumentException", limit));
                }
                push_parts(parts, time, code as u8, cell);
                if let Some(room) = vm.bytes_mut(to).unwrap_or_default().get_mut(at..at + cell.len()) {
                    room.copy_from_slice(cell);
                }
                Ok(at + cell.len())
            })?
        };
        "find" (cells: Ref, family: Ref, qualifier: Ref) => {
            let wanted = (or_empty(vm, family), or_empty(vm, qualifier));
            let (bytes, mut at) = (vm.bytes(cells)?, 0);
            let found = loop {
                let Some([_, family, qualifier, time, _, end]) = starts(bytes, at) else { break -1 };
                if bytes[qualifier..time] == *wanted.1 && bytes[family..qualifier] == *wanted.0 {
                    break at as i32;
                }
                at = end;
            };
            vm.charge(at / 256);
            found
        };
        "count" (cells: Ref, size: usize) => read(&vm.bytes(cells)?[..size]).count();
        "start" (cells: Ref, at: usize, part: usize) => checked_starts(vm, cells, at)?[part];
        "part" (cells: Ref, at: usize, part: usize) => {
            let starts = checked_starts(vm, cells, at)?;
            // The family's length follows the row.
            vm.copy_of(cells, starts[part]..starts[part + 1] - usize::from(part == 0))?
        };
    }
}
