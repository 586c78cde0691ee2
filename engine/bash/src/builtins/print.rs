//! `echo` and `printf`.

use alloc::{format, string::String, vec::Vec};
use base::limits;
use tools::printf::Conversion;

use super::Call;
use crate::{
    execute::Expanded,
    shell::Outcome,
    text::{self, Escapes},
};

pub fn echo(call: &mut Call) -> Outcome {
    let (mut newline, mut escapes) = (true, false);
    while let [first, rest @ ..] = call.args
        && let Some(letters) = first.strip_prefix('-')
        && !letters.is_empty()
        && letters.chars().all(|letter| "neE".contains(letter))
    {
        newline &= !letters.contains('n');
        escapes = letters.chars().rfind(|&letter| letter != 'n').map_or(escapes, |letter| letter == 'e');
        call.args = rest;
    }
    let line = call.args.join(" ");
    let (bytes, cut) = if escapes { text::unescape(&line, Escapes::Echo) } else { (text::encode(&line).into(), false) };
    call.output = bytes;
    call.output.extend((newline && !cut).then_some(b'\n'));
    Ok(0)
}

pub async fn printf(call: &mut Call<'_>) -> Outcome {
    let variable = call.flags("v:", "")?.value('v');
    let [format, args @ ..] = call.args else {
        return Err(call.misuse("usage: printf [-v var] format [arguments]".into()));
    };
    call.args = args;
    // The format is used again for as long as it takes arguments and there are any left.
    loop {
        let left = call.args.len();
        if !print_once(call, format)? || call.args.is_empty() || call.args.len() == left {
            break;
        }
        call.shell.process.work(1 + format.len() as u64 / 64).await;
    }
    if let Some(place) = variable {
        let value = text::decode(&core::mem::take(&mut call.output));
        call.shell.assign(Expanded::at(place, value))?;
    }
    Ok(u8::from(!call.errors.is_empty()))
}

/// False if `\c` has ended the output.
fn print_once(call: &mut Call, mut format: &str) -> Result<bool, String> {
    loop {
        let (plain, rest) = format.split_at(format.find('%').unwrap_or(format.len()));
        call.output.extend(text::unescape(plain, Escapes::Format).0);
        if call.output.len() > limits::TEXT_BYTES {
            return Err("output of this size: not supported in biglab".into());
        } else if let Some(rest) = rest.strip_prefix("%%") {
            call.output.push(b'%');
            format = rest;
            continue;
        }
        let Some(specification) = rest.strip_prefix('%') else { return Ok(true) };
        let parsed = Conversion::parse(specification, &mut || integer(call));
        let (conversion, after) = parsed.ok_or_else(|| format!("`{rest}': missing format character"))?;
        if conversion.is_too_wide() {
            return Err("a field of this width: not supported in biglab".into());
        }
        let mut cut = false;
        let bytes: Vec<u8> = match conversion.letter {
            's' => conversion.text(&text::encode(next(call))),
            'c' => conversion.text(text::encode(next(call)).get(..1).unwrap_or(b"\0")),
            'q' => conversion.text(&text::encode(&reusable(next(call)))),
            'b' => {
                let bytes;
                (bytes, cut) = text::unescape(next(call), Escapes::Echo);
                conversion.text(&bytes)
            }
            'd' | 'i' | 'o' | 'u' | 'x' | 'X' => conversion.integer(integer(call)).into(),
            'e' | 'E' | 'f' | 'F' | 'g' | 'G' => conversion.float(float(call)).into(),
            letter @ ('(' | 'a' | 'A' | 'n' | 'Q') => return Err(format!("`%{letter}': not supported in biglab")),
            letter => return Err(format!("`{letter}': invalid format character")),
        };
        call.output.extend(bytes);
        if cut {
            return Ok(false);
        }
        format = after;
    }
}

fn next<'a>(call: &mut Call<'a>) -> &'a str {
    call.args.split_off_first().map_or("", String::as_str)
}

fn reusable(text: &str) -> String {
    match text::printable(text) {
        _ if text.is_empty() => "''".into(),
        shown if shown == text => text::backslash(text),
        shown => shown,
    }
}

/// Takes as much of the next argument as is a number, as C does: `010` is octal, and `'A` is 65.
fn integer(call: &mut Call) -> i64 {
    let arg = next(call);
    if let Some(quoted) = arg.strip_prefix(['\'', '"']) {
        return quoted.chars().next().map_or(0, |c| u32::from(c).into());
    }
    let signed = arg.trim_start();
    let unsigned = signed.strip_prefix(['-', '+']).unwrap_or(signed);
    let (radix, digits, kind) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..], "hex "),
        [b'0', b'0'..=b'9', ..] => (8, unsigned, "octal "),
        _ => (10, unsigned, ""),
    };
    if !digits.chars().all(|c| c.is_digit(radix)) || digits.is_empty() && !arg.is_empty() {
        call.fail(&format!("{arg}: invalid {kind}number"));
    }
    let sign = if signed.starts_with('-') { -1 } else { 1 };
    let digits = digits.chars().map_while(|c| c.to_digit(radix));
    digits.fold(0i64, |value, digit| value.saturating_mul(radix.into()).saturating_add(sign * i64::from(digit)))
}

fn float(call: &mut Call) -> f64 {
    let arg = next(call);
    let number = arg.trim_start();
    number.parse().unwrap_or_else(|_| {
        if !arg.is_empty() {
            call.fail(&format!("{arg}: invalid number"));
        }
        (1..number.len().min(64)).rev().find_map(|end| number.get(..end)?.parse().ok()).unwrap_or(0.0)
    })
}
