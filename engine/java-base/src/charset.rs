//! Text to bytes and back. What a charset lacks is written as `?` and read as U+FFFD.

use crate::string::checked;
use alloc::vec::Vec;
use jvm::{Ref, Result, Vm, natives};

natives! { pub NATIVES, vm;
    "java.lang.String" {
        "create(byte[],int,int)" (bytes: Ref, offset: i32, count: i32) => decode(vm, bytes, offset, count, UTF_8)?;
        "create(byte[],int,int,Charset)" (bytes: Ref, offset: i32, count: i32, charset: Ref) => {
            decode(vm, bytes, offset, count, vm.get(charset, 0)?)?
        };
        "getBytes()" (this: Ref) => vm.encode_utf8(this)?;
        "getBytes(Charset)" (this: Ref, charset: Ref) => encode(vm, this, vm.get(charset, 0)?)?;
    }
}

const UTF_8: i32 = 0;
const LATIN_1: i32 = 1;
const ASCII: i32 = 2;
const UTF_16: i32 = 3;
const UTF_16LE: i32 = 5;
/// What windows-1252 has where Latin-1 has control characters.
const WINDOWS: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";

fn unit_of(byte: u8, charset: i32) -> u16 {
    match (byte, charset) {
        (..128, _) | (_, LATIN_1) => byte.into(),
        (_, ASCII) => 0xfffd,
        _ => WINDOWS.encode_utf16().nth(usize::from(byte) - 128).unwrap_or(byte.into()),
    }
}

fn decode(vm: &mut Vm, array: Ref, offset: i32, count: i32, charset: i32) -> Result<Ref> {
    let range = checked(offset, count, vm.length(array)?)?;
    if charset == UTF_8 {
        return vm.decode_utf8(array, range);
    }
    let units: Vec<u16> = match (charset, &vm.bytes(array)?[range]) {
        (UTF_16, [0xfe, 0xff, bytes @ ..]) => pairs(bytes, u16::from_be_bytes),
        (UTF_16, [0xff, 0xfe, bytes @ ..]) | (UTF_16LE, bytes) => pairs(bytes, u16::from_le_bytes),
        (UTF_16..UTF_16LE, bytes) => pairs(bytes, u16::from_be_bytes),
        (_, bytes) => bytes.iter().map(|&byte| unit_of(byte, charset)).collect(),
    };
    Ok(vm.new_utf16(&units))
}

fn pairs(bytes: &[u8], read: fn([u8; 2]) -> u16) -> Vec<u16> {
    bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, read)).collect()
}

fn encode(vm: &mut Vm, string: Ref, charset: i32) -> Result<Ref> {
    if charset == UTF_8 {
        return vm.encode_utf8(string);
    }
    let chars = vm.chars(string)?;
    let mut bytes = if charset == UTF_16 && !chars.is_empty() { alloc::vec![0xfe, 0xff] } else { Vec::new() };
    for unit in chars.iter() {
        match (charset, unit) {
            (UTF_16LE, _) => bytes.extend(unit.to_le_bytes()),
            (UTF_16..UTF_16LE, _) => bytes.extend(unit.to_be_bytes()),
            (_, 0xdc00..0xe000) => {}
            (_, 0xfffd) => bytes.push(b'?'),
            _ if unit_of(unit as u8, charset) == unit => bytes.push(unit as u8),
            _ => bytes.push((128..160).find(|&byte| unit_of(byte, charset) == unit).unwrap_or(b'?')),
        }
    }
    Ok(vm.new_bytes(&bytes))
}
