//! Tools that show a file's bytes, encode them or sum them up.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use md5::digest::DynDigest;
use tools::call::{Call, Done, Failure, Tool, unsupported};

use crate::{
    stream::{Step, count, each_block},
    tool,
};

const SUM: &str = "[FILE]...\nPrints a checksum of each file.";
const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub const TOOLS: &[Tool] = &[
    tool("md5sum", SUM, "t,text", "bcwz", |call| Box::pin(sum(call, Box::new(md5::Md5::default())))),
    tool("sha256sum", SUM, "t,text", "bcwz", |call| Box::pin(sum(call, Box::new(sha2::Sha256::default())))),
    tool("base64", "[OPTION]... [FILE]\nEncodes bytes as text, or decodes them.", "d,decode w,wrap=", "i", |call| {
        Box::pin(base64(call))
    }),
    tool(
        "od",
        "[OPTION]... [FILE]...\nShows bytes: -c as characters, -tx1 in hexadecimal.",
        "A,address-radix= b c d N,read-bytes= o t,format= v,output-duplicates w,width= x",
        "afijlsS",
        |call| Box::pin(od(call)),
    ),
    tool("xxd", "[OPTION]... [FILE]\nShows bytes in hexadecimal and as text.", "c= g= l= p", "abeEiorsu", |call| {
        Box::pin(xxd(call))
    }),
];

fn hex(bytes: &[u8]) -> String {
    bytes
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

async fn sum(call: &Call, mut digest: Box<dyn DynDigest>) -> Done {
    for path in call.inputs() {
        each_block(call, &[path], &mut |block, _| {
            digest.update(block);
            Ok(())
        })
        .await?;
        if call.try_open(path).is_ok() {
            let mut sum = alloc::vec![0; digest.output_size()];
            digest.finalize_into_reset(&mut sum).expect("the buffer has the size that the digest asked for");
            call.print(format!("{}  {path}\n", hex(&sum))).await?;
        }
    }
    Ok(())
}

/// Gives `step` the first `limit` bytes in rows of `width`. Only the last may be shorter.
async fn each_row(call: &Call, width: usize, mut limit: usize, step: Step<'_>) -> Done {
    let (mut row, mut out) = (Vec::new(), Vec::new());
    each_block(call, &call.inputs(), &mut |block, out| {
        for &byte in block.iter().take(limit) {
            row.push(byte);
            if row.len() == width {
                step(&row, out)?;
                row.clear();
            }
        }
        limit = limit.saturating_sub(block.len());
        Ok(())
    })
    .await?;
    if !row.is_empty() {
        step(&row, &mut out)?;
    }
    call.print(out).await
}

async fn base64(call: &Call) -> Done {
    let (wrap, mut column) = (count(call, "w", 76, "wrap size")?, 0);
    if call.has("d") {
        let (mut bits, mut held) = (0_u32, 0);
        let invalid = || Failure::Error("invalid input".into());
        each_block(call, &call.inputs(), &mut |block, out| {
            for byte in block.iter().filter(|byte| **byte != b'\n') {
                column = (column + 1) % 4;
                match ALPHABET.iter().position(|letter| letter == byte) {
                    Some(digit) => (bits, held) = (bits << 6 | digit as u32, held + 6),
                    None if *byte == b'=' => held = 0,
                    None => return Err(invalid()),
                }
                out.extend((held >= 8).then(|| (bits >> (held - 8)) as u8));
                held %= 8;
            }
            Ok(())
        })
        .await?;
        return if column == 0 { Ok(()) } else { Err(invalid()) };
    }
    each_row(call, 3, usize::MAX, &mut |row, out| {
        let bits = row.iter().zip([16, 8, 0]).fold(0, |bits, (byte, shift)| bits | usize::from(*byte) << shift);
        for at in 0..4 {
            out.push(if at <= row.len() { ALPHABET[bits >> (18 - 6 * at) & 63] } else { b'=' });
            column = (column + 1) % wrap.max(1);
            out.extend((column == 0 && wrap > 0).then_some(b'\n'));
        }
        Ok(())
    })
    .await?;
    call.print(if column > 0 { "\n" } else { "" }).await
}

async fn od(call: &Call) -> Done {
    let short = [("b", "o1"), ("c", "c"), ("d", "u2"), ("o", "o2"), ("x", "x2")];
    let given = call.options.values("t").chain(short.iter().filter(|(key, _)| call.has(key)).map(|(_, kind)| *kind));
    // Each kind's letter, its bytes and its digits.
    let layout = |kind: &str| match kind {
        "c" | "o1" | "u1" => Ok((kind.as_bytes()[0], 1, 3)),
        "x1" => Ok((b'x', 1, 2)),
        "o2" => Ok((b'o', 2, 6)),
        "u2" => Ok((b'u', 2, 5)),
        "x2" => Ok((b'x', 2, 4)),
        _ => Err(unsupported(&format!("-t {kind}"))),
    };
    let mut kinds = given.map(layout).collect::<Done<Vec<(u8, usize, usize)>>>()?;
    if kinds.is_empty() {
        kinds.push(layout("o2")?);
    }
    let pair_width = kinds.iter().map(|(_, size, digits)| (digits + 1) * 2 / size).max().unwrap_or(0);
    let address = |offset: u64| match call.options.value("A") {
        Some("n") => String::new(),
        Some("d") => format!("{offset:07}"),
        Some("x") => format!("{offset:06x}"),
        _ => format!("{offset:07o}"),
    };
    let (mut offset, mut last, mut repeats) = (0, Vec::new(), false);
    let (width, limit) = (count(call, "w", 16, "-w argument")?, count(call, "N", usize::MAX, "-N argument")?);
    each_row(call, width.max(1), limit, &mut |row, out| {
        let was_repeating = core::mem::replace(&mut repeats, row == last && !call.has("v"));
        out.extend(if repeats && !was_repeating { &b"*\n"[..] } else { b"" });
        for (at, &(letter, size, digits)) in kinds.iter().enumerate().filter(|_| !repeats) {
            out.extend(address(offset).bytes().map(|digit| if at == 0 { digit } else { b' ' }));
            for unit in row.chunks(size) {
                let value = unit.iter().rfold(0, |value, byte| value << 8 | usize::from(*byte));
                let text = match (letter, unit[0]) {
                    (b'c', 0) => r"\0".into(),
                    (b'c', 7..=13) => format!("\\{}", &"abtnvfr"[value - 7..][..1]),
                    (b'c', byte @ b' '..=b'~') => char::from(byte).into(),
                    (b'x', _) => format!("{value:0digits$x}"),
                    (b'u', _) => format!("{value}"),
                    _ => format!("{value:0digits$o}"),
                };
                out.extend(format!("{text:>0$}", pair_width * size / 2).bytes());
            }
            out.push(b'\n');
        }
        (offset, last) = (offset + row.len() as u64, row.into());
        Ok(())
    })
    .await?;
    if address(offset).is_empty() { Ok(()) } else { call.print(address(offset) + "\n").await }
}

async fn xxd(call: &Call) -> Done {
    if call.inputs().len() > 1 {
        return Err(unsupported("an output file"));
    }
    let width = count(call, "c", if call.has("p") { 30 } else { 16 }, "number of columns")?.clamp(1, 256);
    let group = Some(count(call, "g", 2, "group size")?).filter(|group| *group > 0).unwrap_or(width);
    let (room, mut offset) = (2 * width + width.div_ceil(group), 0);
    each_row(call, width, count(call, "l", usize::MAX, "length")?, &mut |row, out| {
        if call.has("p") {
            out.extend(hex(row).bytes());
        } else {
            let digits = row.chunks(group).map(hex).collect::<Vec<_>>().join(" ");
            out.extend(format!("{offset:08x}: {digits:room$} ").bytes());
            out.extend(row.iter().map(|byte| if matches!(byte, b' '..=b'~') { *byte } else { b'.' }));
        }
        out.push(b'\n');
        offset += row.len();
        Ok(())
    })
    .await
}
