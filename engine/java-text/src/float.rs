//! Floating-point numbers as Java 8 prints and reads them.
//!
//! A double stands for every real number nearer to it than to its neighbours. Printing divides out one decimal digit at
//! a time, and stops once the digits so far lie in that interval (Steele and White's method). Java 8 has habits of its
//! own, which a student's output shows: whole numbers get all their digits, and the interval is a little too narrow, so
//! `2e23` prints as `1.9999999999999998E23`.

use crate::{Digits, push_many};
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{cmp::Ordering, str::FromStr};

/// `Double.toString`.
pub fn double(number: f64) -> String {
    special(number).unwrap_or_else(|| lay_out(&Digits::of_double(number)))
}

/// `Float.toString`.
pub fn float(number: f32) -> String {
    special(number.into()).unwrap_or_else(|| lay_out(&generate(number.into(), FLOAT, true)))
}

/// `Double.toHexString`.
pub fn hex_double(number: f64) -> String {
    special(number).unwrap_or_else(|| {
        let (sign, biased) = (if number.is_sign_negative() { "-" } else { "" }, (number.to_bits() >> 52) as i32 & 2047);
        let fraction = format!("{:013x}", number.to_bits() & ((1 << 52) - 1));
        let exponent = if number == 0.0 { 0 } else { biased.max(1) - 1023 };
        format!("{sign}0x{}.{:0<1}p{exponent}", biased.min(1), fraction.trim_end_matches('0'))
    })
}

/// `Double.parseDouble`, but for hexadecimal numbers.
pub fn parse_double(text: &str) -> Option<f64> {
    parse_short_decimal(text.as_bytes()).or_else(|| parse_any_double(text))
}

/// The same without a try at [`parse_short_decimal`].
pub fn parse_any_double(text: &str) -> Option<f64> {
    parse(text)
}

/// A number such as `-12.50`. Up to 15 digits and their power of ten are both exact, so one division rounds rightly.
#[inline]
pub fn parse_short_decimal(text: &[u8]) -> Option<f64> {
    let digits = text.strip_prefix(b"-").unwrap_or(text);
    let (mut whole, mut scale, mut has_point) = (0_i64, 1_i64, false);
    if digits.len() > 15 || !digits.first()?.is_ascii_digit() {
        return None;
    }
    for &byte in digits {
        match byte {
            b'0'..=b'9' => {
                (whole, scale) = (whole * 10 + i64::from(byte - b'0'), if has_point { scale * 10 } else { 1 })
            }
            b'.' if !has_point => has_point = true,
            _ => return None,
        }
    }
    let size = whole as f64 / scale as f64;
    Some(if digits.len() < text.len() { -size } else { size })
}

pub fn parse_float(text: &str) -> Option<f32> {
    parse(text)
}

fn parse<F: FromStr>(text: &str) -> Option<F> {
    if let [b'0'..=b'9' | b'-', .., b'0'..=b'9'] = text.as_bytes() {
        return text.parse().ok();
    }
    let text = text.trim_matches(|letter| letter <= ' ');
    match text.strip_prefix(['+', '-']).unwrap_or(text).as_bytes() {
        b"NaN" | b"Infinity" => text.parse().ok(),
        [b'0'..=b'9' | b'.', ..] => text.strip_suffix(['d', 'D', 'f', 'F']).unwrap_or(text).parse().ok(),
        _ => None,
    }
}

fn special(number: f64) -> Option<String> {
    let name = if number > 0.0 { "Infinity" } else { "-Infinity" };
    (!number.is_finite()).then(|| if number.is_nan() { "NaN" } else { name }.into())
}

/// Plain from a thousandth to below ten million, and always with a point.
fn lay_out(number: &Digits) -> String {
    let mut out = String::with_capacity(26);
    push_many(&mut out, '-', number.negative.into());
    let is_plain = (-2..8).contains(&number.point);
    let point = if is_plain { number.point } else { 1 };
    number.push(&mut out, (point - 1).min(0)..point);
    out.push('.');
    number.push(&mut out, point..(number.digits.len() as i32).max(point + 1));
    if is_plain { out } else { out + "E" + &(number.point - 1).to_string() }
}

/// The bits of a significand, and the exponent below which they dwindle.
pub(crate) type Width = (i32, i32);
pub(crate) const DOUBLE: Width = (53, -1022);
const FLOAT: Width = (24, -126);

/// The digits of a finite number. Where `may_be_plain` is false, or the exponent will show, there are at least two.
pub(crate) fn generate(number: f64, (precision, min_exponent): Width, may_be_plain: bool) -> Digits {
    let mut out = Digits { negative: number.is_sign_negative(), ..Digits::default() };
    if number == 0.0 {
        return out;
    }
    let biased = (number.to_bits() >> 52) as i32 & 2047;
    let significand = number.to_bits() & ((1 << 52) - 1) | u64::from(biased > 0) << 52;
    let exponent = biased.max(1) - 1012 - significand.leading_zeros() as i32;
    let precision = precision - (min_exponent - exponent).max(0);
    let odd = significand >> significand.trailing_zeros();
    let bits = 64 - odd.leading_zeros() as i32;
    let fraction_bits = (bits - exponent - 1).max(0);

    if fraction_bits == 0 && exponent < 63 {
        let noise = (1_u64 << (exponent - precision - 1).max(0)).ilog10();
        let unit = 10_u64.pow(noise);
        let whole = ((odd << (exponent + 1 - bits)) + unit / 2) / unit;
        out.digits = whole.to_string().into_bytes();
        (out.point, out.rest) = (out.digits.len() as i32 + noise as i32, Ordering::Greater);
        return out.trimmed();
    }

    // The number is `value / scale * 10^power`, and `margin` is half the gap to its neighbour.
    let leading = odd as f64 / (1_u64 << (bits - 1)) as f64;
    let logarithm = (leading - 1.5) * 0.289_529_654 + 0.176_091_259 + f64::from(exponent) * core::f64::consts::LOG10_2;
    let power = (logarithm + 400.0) as i32 - 400;
    let (value_fives, scale_fives) = ((-power).max(0), power.max(0));
    let twos = value_fives + fraction_bits + exponent;
    let twos = [twos - bits + 1, scale_fives + fraction_bits, twos - precision - i32::from(bits == 1)];
    let common = twos[0].min(twos[1]).min(twos[2]);
    let [value_twos, scale_twos, margin_twos] = twos.map(|twos| twos - common);
    let five_bits = |fives: i32| match fives {
        1..27 => 5_u64.pow(fives as u32).ilog2() as i32 + 1,
        _ => 3 * fives,
    };
    let size = (bits + value_twos + five_bits(value_fives)).max(scale_twos + 1 + five_bits(scale_fives + 1));
    let terms = [(odd, value_fives, value_twos), (1, scale_fives, scale_twos), (1, value_fives, margin_twos)];
    let mut division = if size < 64 {
        let terms = terms.map(|(factor, fives, twos)| ((factor * 5_u64.pow(fives as u32)) << twos) as i64);
        Division::Narrow(terms, if size < 32 { 32 } else { 0 })
    } else {
        Division::Wide(terms.map(|(factor, fives, twos)| Wide::new(factor, fives, twos, size)))
    };

    (out.point, out.digits) = (power + 1, Vec::with_capacity(20));
    let (digit, mut may_stay, mut may_rise) = division.step();
    if digit == 0 && !may_rise {
        out.point -= 1;
    } else {
        out.digits.push(b'0' + digit);
    }
    if !may_be_plain || !(-2..9).contains(&out.point) {
        (may_stay, may_rise) = (false, false);
    }
    while !may_stay && !may_rise {
        let digit;
        (digit, may_stay, may_rise) = division.step();
        out.digits.push(b'0' + digit);
    }
    let (is_exact, half) = division.remainder();
    out.rest = if is_exact { Ordering::Equal } else { Ordering::Greater };
    let is_odd = out.digits.last().is_some_and(|digit| digit & 1 == 1);
    if may_rise && (!may_stay || half.is_gt() || half.is_eq() && is_odd) {
        out.increment();
        out.rest = Ordering::Less;
    }
    out.trimmed()
}

/// The value, the scale and the margin.
enum Division {
    /// With the bits that a word lacks of 64: Java's words overflow, and that shows in the last digit.
    Narrow([i64; 3], u32),
    Wide([Wide; 3]),
}

impl Division {
    /// The next digit, and whether the digits may end with it, or with the one above it.
    fn step(&mut self) -> (u8, bool, bool) {
        match self {
            Self::Narrow([value, scale, margin], spare) => {
                let wrap = |word: i64| word << *spare >> *spare;
                let digit = (*value / *scale) as u8;
                (*value, *margin) = (*value % *scale * 10, wrap(margin.wrapping_mul(10)));
                let may_rise = wrap(value.wrapping_add(*margin)) > *scale * 10;
                (digit, *margin <= 0 || value < margin, *margin <= 0 || may_rise)
            }
            Self::Wide([value, scale, margin]) => {
                let mut digit = 0;
                while value.sum(1, scale, -1).is_ge() {
                    value.set(1, scale, -1);
                    digit += 1;
                }
                margin.set(10, scale, 0);
                let mut reach = value.clone();
                reach.set(10, margin, 1);
                value.set(10, scale, 0);
                (digit, value.sum(1, margin, -1).is_lt(), reach.sum(1, scale, -10).is_ge())
            }
        }
    }

    /// Whether nothing remains, and how that compares with half a digit.
    fn remainder(&self) -> (bool, Ordering) {
        match self {
            Self::Narrow([value, scale, _], _) => (*value == 0, value.cmp(&(scale * 5))),
            Self::Wide([value, scale, _]) => (value.sum(1, scale, 0).is_eq(), value.sum(1, scale, -5)),
        }
    }
}

/// A long natural number, least significant word first. Those of one division have one length.
#[derive(Clone)]
struct Wide(Vec<u32>);

impl Wide {
    fn new(factor: u64, fives: i32, twos: i32, bits: i32) -> Self {
        let zero = Self(vec![0; bits as usize / 32 + 3]);
        let mut number = zero.clone();
        number.0[twos as usize / 32..][..2].copy_from_slice(&[factor as u32, (factor >> 32) as u32]);
        number.set(1 << (twos % 32), &zero, 0);
        (0..fives).step_by(13).for_each(|done| number.set(5_i64.pow((fives - done).min(13) as u32), &zero, 0));
        number
    }

    /// Becomes `self * a + other * b`.
    fn set(&mut self, a: i64, other: &Self, b: i64) {
        let mut carry = 0;
        for (word, &other) in self.0.iter_mut().zip(&other.0) {
            carry += i64::from(*word) * a + i64::from(other) * b;
            (*word, carry) = (carry as u32, carry >> 32);
        }
    }

    /// The sign of `self * a + other * b`.
    fn sum(&self, a: i64, other: &Self, b: i64) -> Ordering {
        let (mut carry, mut any) = (0, false);
        for (&word, &other) in self.0.iter().zip(&other.0) {
            carry += i64::from(word) * a + i64::from(other) * b;
            (any, carry) = (any || carry as u32 != 0, carry >> 32);
        }
        carry.cmp(&0).then(any.cmp(&false))
    }
}
