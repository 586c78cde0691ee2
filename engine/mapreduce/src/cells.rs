//! A row's cells as the value of a record: a `Result` that was read, or a `Put` or `Delete` to write.
//!
//! The bytes are HBase's protocol buffer for a `Result`, which is what `Export` stores.

use alloc::vec::Vec;
use core::iter::from_fn;
use store::Kind;

/// As a timestamp: the time at which the cell is written.
pub const NOW: i64 = i64::MAX;

/// With the codes that HBase has for them.
pub const KINDS: [(Kind, u64); 5] = [
    (Kind::Put, 4),
    (Kind::Delete, 8),
    (Kind::DeleteFamilyVersion, 10),
    (Kind::DeleteColumn, 12),
    (Kind::DeleteFamily, 14),
];

pub use store::Cell;

/// Replaces `out` with these cells.
pub fn set(out: &mut Vec<u8>, cells: &[Cell]) {
    // The row is neither stale nor partial.
    const FLAGS: [u8; 4] = [4 << 3, 0, 5 << 3, 0];
    const NO_TAGS: &[u8] = &[];
    let field = |length: usize| 1 + width(length as u64) + length;
    let size = |cell: &Cell| {
        let parts = [cell.row, cell.family, cell.qualifier, cell.value, NO_TAGS];
        parts.iter().map(|part| field(part.len())).sum::<usize>() + 3 + width(cell.timestamp as u64)
    };
    out.clear();
    push_number(out, (cells.iter().map(|cell| field(size(cell))).sum::<usize>() + FLAGS.len()) as u64);
    for cell in cells {
        out.push(1 << 3 | 2);
        push_number(out, size(cell) as u64);
        push_field(out, 1, cell.row);
        push_field(out, 2, cell.family);
        push_field(out, 3, cell.qualifier);
        out.push(4 << 3);
        push_number(out, cell.timestamp as u64);
        out.extend_from_slice(&[5 << 3, KINDS.iter().find(|(kind, _)| *kind == cell.kind).map_or(0, |of| of.1 as u8)]);
        push_field(out, 6, cell.value);
        push_field(out, 7, NO_TAGS);
    }
    out.extend_from_slice(&FLAGS);
}

/// The cells, as far as the bytes make sense.
pub fn read(mut wire: &[u8]) -> impl Iterator<Item = Cell<'_>> {
    take_number(&mut wire);
    from_fn(move || {
        let (1, _, mut fields) = take_field(&mut wire)? else { return None };
        let mut cell = Cell::new(&[], &[], &[], NOW, Kind::Put);
        while let Some((tag, number, bytes)) = take_field(&mut fields) {
            match tag {
                1 => cell.row = bytes,
                2 => cell.family = bytes,
                3 => cell.qualifier = bytes,
                4 => cell.timestamp = number as i64,
                5 => cell.kind = KINDS.iter().find(|(_, code)| *code == number)?.0,
                6 => cell.value = bytes,
                _ => {}
            }
        }
        Some(cell)
    })
}

fn width(number: u64) -> usize {
    (number | 1).ilog2() as usize / 7 + 1
}

/// Seven bits to a byte, lowest first.
fn push_number(out: &mut Vec<u8>, mut number: u64) {
    while number >= 128 {
        out.push(number as u8 | 128);
        number >>= 7;
    }
    out.push(number as u8);
}

fn push_field(out: &mut Vec<u8>, tag: u8, bytes: &[u8]) {
    out.push(tag << 3 | 2);
    push_number(out, bytes.len() as u64);
    base::bytes::append(out, bytes);
}

fn take_number(wire: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in 0..10 {
        let byte = *wire.split_off_first()?;
        number |= u64::from(byte & 127) << (7 * shift);
        if byte < 128 {
            return Some(number);
        }
    }
    None
}

/// The tag, and a number or bytes.
fn take_field<'a>(wire: &mut &'a [u8]) -> Option<(u8, u64, &'a [u8])> {
    let (head, number) = (*wire.split_off_first()?, take_number(wire)?);
    let length = if head & 7 == 2 { usize::try_from(number).ok()? } else { 0 };
    Some((head >> 3, number, wire.split_off(..length)?))
}
