//! Numbers to text and back, their bits, and `Math`.

use alloc::format;
use jvm::{Chars, Error, Ref, Result, Vm, natives, throw};

natives! { pub NATIVES, vm;
    "java.lang.String" {
        "valueOf(int)" (number: i64) => show(vm, number.unsigned_abs(), 10, number < 0);
        "valueOf(long)" (number: i64) => show(vm, number.unsigned_abs(), 10, number < 0);
        "valueOf(float)" (number: f32) => java_text::float(number);
        "valueOf(double)" (number: f64) => java_text::double(number);
    }
    "java.lang.Integer" {
        "parseInt(String)" (text: Ref) => parse(vm, text, 10, i32::MAX as u64, true)?;
        "parseInt(String,int)" (text: Ref, radix: i32) => parse(vm, text, radix, i32::MAX as u64, true)?;
    }
    "java.lang.Long" {
        "parseLong(String)" (text: Ref) => parse(vm, text, 10, i64::MAX as u64, true)?;
        "parseLong(String,int)" (text: Ref, radix: i32) => parse(vm, text, radix, i64::MAX as u64, true)?;
        "parseUnsignedLong" (text: Ref, radix: i32) => parse(vm, text, radix, u64::MAX, false)?;
        "toUnsignedString" (number: i64, radix: i32) => {
            show(vm, number as u64, if (2..=36).contains(&radix) { radix as u64 } else { 10 }, false)
        };
        "bitCount" (number: i64) => number.count_ones() as i32;
        "numberOfLeadingZeros" (number: i64) => number.leading_zeros() as i32;
        "reverse" (number: i64) => number.reverse_bits();
        "reverseBytes" (number: i64) => number.swap_bytes();
    }
    "java.lang.Double" {
        "parseDouble" (text: Ref) => parse_double(vm, text)?;
        "toHexString" (number: f64) => java_text::hex_double(number);
        "doubleToLongBits" (number: f64) => if number.is_nan() { 0x7ff8 << 48 } else { number.to_bits() as i64 };
        "longBitsToDouble" (bits: i64) => f64::from_bits(bits as u64);
    }
    "java.lang.Float" {
        "parseFloat" (text: Ref) => {
            let text = vm.text(text)?;
            java_text::parse_float(&text).ok_or_else(|| no_fraction(&text))?
        };
        "floatToIntBits" (number: f32) => if number.is_nan() { 0x7fc0 << 16 } else { number.to_bits() as i32 };
        "intBitsToFloat" (bits: i32) => f32::from_bits(bits as u32);
    }
    "java.lang.Math" {
        "cbrt" (x: f64) => libm::cbrt(x);
        "exp" (x: f64) => java_text::exp(x);
        "expm1" (x: f64) => libm::expm1(x);
        "log" (x: f64) => java_text::log(x);
        "log10" (x: f64) => libm::log10(x);
        "log1p" (x: f64) => libm::log1p(x);
        "sin" (x: f64) => libm::sin(x);
        "cos" (x: f64) => libm::cos(x);
        "tan" (x: f64) => libm::tan(x);
        "asin" (x: f64) => libm::asin(x);
        "acos" (x: f64) => libm::acos(x);
        "atan" (x: f64) => libm::atan(x);
        "sinh" (x: f64) => libm::sinh(x);
        "cosh" (x: f64) => libm::cosh(x);
        // By Java's formulas, whose last digit differs from libm's.
        "tanh" (x: f64) => libm::copysign(match x.abs() {
            size @ ..1.0 => -libm::expm1(-2.0 * size) / (libm::expm1(-2.0 * size) + 2.0),
            size => 1.0 - 2.0 / (libm::expm1(2.0 * size) + 2.0),
        }, x);
        "floor" (x: f64) => libm::floor(x);
        "ceil" (x: f64) => libm::ceil(x);
        "rint" (x: f64) => libm::rint(x);
        "pow" (x: f64, y: f64) => java_text::pow(x, y);
        "atan2" (y: f64, x: f64) => libm::atan2(y, x);
        "hypot" (x: f64, y: f64) => hypot(x.abs(), y.abs());
        "IEEEremainder" (x: f64, y: f64) => libm::remainder(x, y);
        "copySign" (x: f64, sign: f64) => x.copysign(sign);
        "scalb" (x: f64, exponent: i32) => libm::scalbn(x, exponent);
        "nextUp(double)" (x: f64) => x.next_up();
        "nextUp(float)" (x: f32) => x.next_up();
        "round" (x: f64) => (if x - libm::floor(x) < 0.5 { libm::floor(x) } else { libm::ceil(x) }) as i64;
    }
}

/// By Java's formula, which splits each side into halves so that their products are exact.
fn hypot(x: f64, y: f64) -> f64 {
    let (long, short) = (x.max(y), x.min(y));
    if !(x + y).is_finite() || short == 0.0 || long / short > 2e18 {
        return libm::hypot(x, y);
    }
    let scale = libm::ilogb(long);
    let (long, short) = (libm::scalbn(long, -scale), libm::scalbn(short, -scale));
    let high = |side: f64| f64::from_bits(side.to_bits() >> 32 << 32);
    let (gap, twice) = (long - short, 2.0 * long);
    let square = if gap > short {
        high(long) * high(long) + (short * short + (long - high(long)) * (long + high(long)))
    } else {
        let rest = high(twice) * (short - high(short)) + (twice - high(twice)) * short;
        high(twice) * high(short) + (gap * gap + rest)
    };
    libm::scalbn(libm::sqrt(square), scale)
}

#[inline]
pub fn show(vm: &mut Vm, mut magnitude: u64, radix: u64, is_negative: bool) -> Ref {
    let (mut digits, mut start) = ([b'-'; 65], 65);
    while magnitude > 0 || start == digits.len() {
        start -= 1;
        let digit = (magnitude % radix) as u8;
        (digits[start], magnitude) = (digit + if digit < 10 { b'0' } else { b'a' - 10 }, magnitude / radix);
    }
    vm.new_latin1(&digits[start - usize::from(is_negative)..])
}

#[cold]
fn malformed(message: &str) -> Error {
    throw("java.lang.NumberFormatException", message)
}

fn parse(vm: &Vm, text: Ref, radix: i32, most: u64, is_signed: bool) -> Result<i64> {
    let chars = vm.chars(text).map_err(|_| malformed("null"))?;
    match radix {
        ..2 => return Err(malformed(&format!("radix {radix} less than Character.MIN_RADIX"))),
        37.. => return Err(malformed(&format!("radix {radix} greater than Character.MAX_RADIX"))),
        _ => {}
    }
    let first = chars.iter().next().unwrap_or(0);
    let is_negative = is_signed && first == u16::from(b'-');
    let digits = chars.slice(usize::from(is_negative || first == u16::from(b'+'))..chars.len());
    let magnitude = digits.iter().try_fold(0_u64, |sum, unit| {
        let digit = char::from_u32(unit.into())?.to_digit(radix as u32)?;
        sum.checked_mul(radix as u64)?.checked_add(digit.into())
    });
    match magnitude.filter(|&magnitude| !digits.is_empty() && magnitude <= most + u64::from(is_negative)) {
        Some(magnitude) => Ok(if is_negative { magnitude.wrapping_neg() } else { magnitude } as i64),
        None => Err(malformed(&format!("For input string: \"{chars}\""))),
    }
}

fn parse_double(vm: &Vm, text: Ref) -> Result<f64> {
    if let Chars::Latin1(bytes) = vm.chars(text)?
        && let Some(number) = java_text::parse_short_decimal(bytes)
    {
        return Ok(number);
    }
    let text = vm.text(text)?;
    java_text::parse_any_double(&text).ok_or_else(|| no_fraction(&text))
}

fn no_fraction(text: &str) -> Error {
    let text = text.trim_matches(|letter| letter <= ' ');
    let start = text.strip_prefix(['+', '-']).unwrap_or(text).bytes();
    if text.is_empty() {
        malformed("empty String")
    } else if start.take_while(|&byte| byte == b'.' || byte.is_ascii_digit()).filter(|&byte| byte == b'.').count() > 1 {
        malformed("multiple points")
    } else {
        malformed(&format!("For input string: \"{text}\""))
    }
}
