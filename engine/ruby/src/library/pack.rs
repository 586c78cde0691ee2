//! `pack` and `unpack`, which make and read binary row keys: `[258].pack('N')` is the four bytes of a Java int.

use alloc::{format, vec::Vec};

use crate::{
    Exception, Result, Value,
    value::{BIG_INTEGER, check_bytes, check_items},
};

struct Field {
    letter: u8,
    /// `None` for `*`.
    count: Option<usize>,
    size: usize,
    big_endian: bool,
}

fn fields(mut template: &[u8]) -> Result<Vec<Field>> {
    let mut fields = Vec::new();
    while let [letter, rest @ ..] = template.trim_ascii_start() {
        let options;
        (options, template) = rest.split_at(rest.iter().take_while(|byte| b"<>*0123456789".contains(byte)).count());
        let size = match letter {
            b'c' | b'C' | b'H' => 1,
            b's' | b'S' | b'n' | b'v' => 2,
            b'l' | b'L' | b'i' | b'I' | b'N' | b'V' => 4,
            b'q' | b'Q' | b'G' => 8,
            _ => return Err(Exception::unsupported(format!("The pack directive {}", char::from(*letter)))),
        };
        let digits = options.iter().filter(|byte| byte.is_ascii_digit()).map(|digit| usize::from(digit - b'0'));
        let count = digits.reduce(|count, digit| count.saturating_mul(10).saturating_add(digit)).unwrap_or(1);
        let big_endian = b"nNG".contains(letter) || options.contains(&b'>');
        fields.push(Field { letter: *letter, count: (!options.contains(&b'*')).then_some(count), size, big_endian });
    }
    Ok(fields)
}

pub(super) fn pack(mut values: &[Value], template: &[u8]) -> Result<Value> {
    let mut out = Vec::new();
    for Field { letter, count, size, big_endian } in fields(template)? {
        let wanted = if letter == b'H' { 1 } else { count.unwrap_or(values.len()) };
        for value in values.split_off(..wanted).ok_or_else(|| Exception::argument("too few arguments"))? {
            if letter == b'H' {
                let text = value.string()?;
                let nibble =
                    |digit: Option<&u8>| digit.and_then(|&digit| char::from(digit).to_digit(16)).unwrap_or(0) as u8;
                let pairs = text[..count.unwrap_or(usize::MAX).min(text.len())].chunks(2);
                out.extend(pairs.map(|pair| nibble(pair.first()) << 4 | nibble(pair.get(1))));
                check_bytes(out.len() as u64)?;
                continue;
            }
            let bits = if letter == b'G' { super::number::to_float(value)?.to_bits() } else { value.int()? as u64 };
            let (big, little) = (bits.to_be_bytes(), bits.to_le_bytes());
            out.extend_from_slice(if big_endian { &big[8 - size..] } else { &little[..size] });
        }
    }
    Ok(Value::binary(out))
}

pub(super) fn unpack(mut bytes: &[u8], template: &[u8]) -> Result<Vec<Value>> {
    let mut values = Vec::new();
    for Field { letter, count, size, big_endian } in fields(template)? {
        if letter == b'H' {
            let nibbles = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]).take(count.unwrap_or(usize::MAX));
            let text: Vec<_> = nibbles.map(|nibble| b"0123456789abcdef"[usize::from(nibble)]).collect();
            bytes = &bytes[check_bytes(text.len() as u64)?.div_ceil(2)..];
            values.push(Value::str(text));
            continue;
        }
        let count = count.unwrap_or(bytes.len() / size);
        check_items(values.len() as u64 + count as u64)?;
        for _ in 0..count {
            let Some(field) = bytes.split_off(..size) else {
                values.push(Value::Nil);
                continue;
            };
            let bits =
                (0..size).fold(0, |bits, at| bits << 8 | u64::from(field[if big_endian { at } else { size - 1 - at }]));
            let spare = 64 - 8 * size;
            values.push(match letter {
                b'G' => f64::from_bits(bits).into(),
                b'c' | b's' | b'l' | b'i' | b'q' => ((bits << spare) as i64 >> spare).into(),
                _ => i64::try_from(bits).map_err(|_| Exception::unsupported(BIG_INTEGER))?.into(),
            });
        }
    }
    Ok(values)
}
