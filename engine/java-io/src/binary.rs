//! Numbers and text as bytes, checksums and compression.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::ops::Range;
use fs::Blob;
use jvm::{Chars, Java, Ref, Result, Vm, natives, park, throw};
use md5::digest::DynDigest;
use tools::gzip;

const BAD_UTF: &str = "java.io.UTFDataFormatException";

pub fn part(vm: &Vm, bytes: Ref, offset: i32, length: i32) -> Result<&[u8]> {
    Ok(&vm.bytes(bytes)?[vm.range(bytes, offset, length)?])
}

/// `writeUTF`'s form: a length, then UTF-8 in which NUL takes two bytes and each surrogate three.
pub fn encode_text(text: Chars, bytes: &mut Vec<u8>) -> Result<()> {
    bytes.extend_from_slice(&[0, 0]);
    for unit in text.iter() {
        let tail = |shift: u16| 0x80 | (unit >> shift) as u8 & 0x3F;
        match unit {
            1..0x80 => bytes.push(unit as u8),
            ..0x800 => bytes.extend_from_slice(&[0xC0 | (unit >> 6) as u8, tail(0)]),
            _ => bytes.extend_from_slice(&[0xE0 | (unit >> 12) as u8, tail(6), tail(0)]),
        }
    }
    let length = bytes.len() - 2;
    let length =
        u16::try_from(length).map_err(|_| throw(BAD_UTF, format!("encoded string too long: {length} bytes")))?;
    bytes[..2].copy_from_slice(&length.to_be_bytes());
    Ok(())
}

pub fn decode_text(vm: &mut Vm, array: Ref, range: Range<usize>) -> Result<Ref> {
    let bytes = &vm.bytes(array)?[range.clone()];
    if bytes.is_ascii() {
        return vm.decode_utf8(array, range);
    }
    let (mut units, mut at) = (Vec::with_capacity(bytes.len()), 0);
    let malformed = |at| throw(BAD_UTF, format!("malformed input around byte {at}"));
    while let Some(&lead) = bytes.get(at) {
        let (length, bits) = match lead {
            ..0x80 => (1, lead),
            0xC0..0xE0 => (2, lead & 0x1F),
            0xE0..0xF0 => (3, lead & 0x0F),
            _ => return Err(malformed(at)),
        };
        let rest = bytes.get(at + 1..at + length);
        let rest = rest.ok_or_else(|| throw(BAD_UTF, "malformed input: partial character at end"))?;
        if rest.iter().any(|byte| byte & 0xC0 != 0x80) {
            return Err(malformed(at + 2));
        }
        units.push(rest.iter().fold(bits.into(), |unit: u16, byte| unit << 6 | u16::from(byte & 0x3F)));
        at += length;
    }
    Ok(vm.new_utf16(&units))
}

/// High byte first.
#[inline]
pub fn number(bytes: &[u8]) -> i64 {
    bytes.iter().fold(0, |value, &byte| value << 8 | i64::from(byte))
}

async fn digest(java: Java, algorithm: String, bytes: Vec<u8>) -> Result<Option<Vec<u8>>> {
    let mut hasher: Box<dyn DynDigest> = match &*algorithm {
        "MD5" => Box::new(md5::Md5::default()),
        "SHA-1" => Box::new(sha1::Sha1::default()),
        "SHA-256" => Box::new(sha2::Sha256::default()),
        _ => return Ok(None),
    };
    for chunk in bytes.chunks(1 << 20) {
        hasher.update(chunk);
        if chunk.len() > 64 << 10 {
            java.process().work(chunk.len() as u64 / 64).await;
        }
    }
    let mut sum = vec![0; hasher.output_size()];
    Ok(hasher.finalize_into_reset(&mut sum).ok().map(|()| sum))
}

async fn gunzip(java: Java, bytes: Blob) -> Result<Vec<u8>> {
    let plain = gzip::decompress(&java.process(), &bytes).await.map_err(|error| match error {
        gzip::Error::NotGzip => throw("java.util.zip.ZipException", "Not in GZIP format"),
        gzip::Error::Truncated => throw("java.io.EOFException", "Unexpected end of ZLIB input stream"),
        _ => throw("java.util.zip.ZipException", error.to_string()),
    })?;
    java.vm().reserve(plain.len())?;
    Ok(plain.to_vec())
}

natives! { pub NATIVES, vm;
    "java.io.Serial" {
        "blank" (class: jvm::ClassId) => vm.new_object(class);
    }
    "biglab.Binary" {
        "get" (bytes: Ref, offset: i32, size: i32) => number(part(vm, bytes, offset, size)?);
        "put" (bytes: Ref, offset: i32, size: i32, value: i64) => {
            let range = vm.range(bytes, offset, size)?;
            vm.bytes_mut(bytes)?[range].iter_mut().rev().zip(value.to_le_bytes()).for_each(|(to, byte)| *to = byte)
        };
        "toModifiedUtf8" (text: Ref) => vm.with_buffer(|vm, bytes| {
            encode_text(vm.chars(text)?, bytes).map(|()| vm.new_bytes(bytes))
        })?;
        "fromModifiedUtf8" (bytes: Ref) => decode_text(vm, bytes, 0..vm.length(bytes)?)?;
        "digest" (algorithm: String, bytes: Vec<u8>) => park(|java| digest(java, algorithm, bytes))?;
        "crc32" (crc: i32, bytes: Ref, offset: i32, length: i32) => {
            let mut hasher = crc32fast::Hasher::new_with_initial(crc as u32);
            hasher.update(part(vm, bytes, offset, length)?);
            hasher.finalize() as i32
        };
        "gzip" (bytes: Vec<u8>) =>
            park(|java| async move { Ok(gzip::compress(&java.process(), &bytes.into()).await.to_vec()) })?;
        "gunzip" (bytes: Vec<u8>) => park(|java| gunzip(java, bytes.into()))?;
    }
}
