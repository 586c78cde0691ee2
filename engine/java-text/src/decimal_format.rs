//! `DecimalFormat`: a picture of a number, such as `$#,##0.00`.
//!
//! A `0` is a digit that always shows and a `#` one that shows unless it is a needless zero. So a half is `0.5` in
//! `#.##`, and `.50` in `#.00`.

use crate::{Digits, Error, Rounding, Separators, push_many};
use alloc::{format, string::String};

#[derive(Clone, Debug)]
pub struct DecimalFormat {
    /// The prefix and the suffix of a positive number, and then those of a negative one.
    pub affixes: [String; 4],
    pub min_whole: i32,
    pub max_whole: i32,
    pub min_fraction: i32,
    pub max_fraction: i32,
    /// 0 for no groups.
    pub group_size: i32,
    /// 0 for no exponent.
    pub exponent_digits: i32,
    pub multiplier: i32,
    pub always_point: bool,
    pub rounding: Rounding,
    pub separators: Separators,
}

impl Default for DecimalFormat {
    /// The empty pattern, which shows every digit.
    fn default() -> Self {
        Self {
            affixes: ["", "", "-", ""].map(String::from),
            min_whole: 0,
            max_whole: i32::MAX,
            min_fraction: 0,
            max_fraction: 340,
            group_size: 3,
            exponent_digits: 0,
            multiplier: 1,
            always_point: false,
            rounding: Rounding::HalfEven,
            separators: Separators::default(),
        }
    }
}

impl DecimalFormat {
    pub fn new(pattern: &str) -> Result<Self, Error> {
        let mut this = Self::default();
        if pattern.is_empty() {
            return Ok(this);
        }
        let mistake = |what: &str| Error::argument(format!("{what} pattern \"{pattern}\""));
        let (mut affixes, mut picture) = (<[String; 4]>::default(), String::new());
        let (mut part, mut is_quoted, mut letters) = (0, false, pattern.chars().peekable());
        while let Some(letter) = letters.next() {
            match letter {
                '\'' if letters.next_if_eq(&'\'').is_some() => affixes[part].push('\''),
                '\'' => is_quoted = !is_quoted,
                _ if is_quoted => affixes[part].push(letter),
                // Java 8 skips as much as the positive picture took, so `#,###;(#)` loses its last bracket.
                '#' | '0' | ',' | '.' if part == 2 => {
                    let exponent = this.exponent_digits + this.exponent_digits.signum();
                    (1..picture.len() + exponent as usize).for_each(|_| _ = letters.next());
                    part = 3;
                }
                '#' | '0' | ',' | '.' if part < 2 => {
                    part = 1;
                    picture.push(letter);
                    if letters.next_if_eq(&'E').is_some() {
                        let zeros = core::iter::from_fn(|| letters.next_if_eq(&'0')).count() as i32;
                        if zeros == 0 {
                            return Err(mistake("Malformed exponential"));
                        }
                        this.exponent_digits = zeros;
                    }
                }
                ';' if part == 1 => part = 2,
                ';' => return Err(mistake("Unquoted special character ';' in")),
                '¤' => affixes[part].push_str(if letters.next_if_eq(&'¤').is_some() { "USD" } else { "$" }),
                '%' | '‰' if part < 2 && this.multiplier != 1 => {
                    return Err(mistake("Too many percent/per mille characters in"));
                }
                '%' | '‰' if part < 2 => {
                    this.multiplier = if letter == '%' { 100 } else { 1000 };
                    affixes[part].push(letter);
                }
                _ => affixes[part].push(letter),
            }
        }
        if affixes[2..] == affixes[..2] || affixes[2..].iter().all(String::is_empty) && part < 3 {
            (affixes[2], affixes[3]) = (format!("-{}", affixes[0]), affixes[1].clone());
        }
        this.affixes = affixes;

        let (whole, fraction) = picture.split_once('.').unwrap_or((&picture, ""));
        let count = |text: &str, letters: &str| text.chars().filter(|&letter| letters.contains(letter)).count() as i32;
        let places = picture.replace([',', '.'], "");
        if fraction.contains('.') {
            return Err(mistake("Multiple decimal separators in"));
        } else if places.trim_matches('#').contains('#') {
            return Err(mistake("Unexpected '0' in"));
        } else if whole.replace(',', "").contains("0#") && picture.contains('.')
            || fraction.starts_with('#') && fraction.contains('0')
            || fraction.contains(',')
            || whole.ends_with(',')
            || is_quoted
        {
            return Err(mistake("Malformed"));
        }
        // Without any `0`, the `#` nearest to the point counts as one.
        let implied = i32::from(picture.contains('.') && !places.contains('0') && !places.is_empty());
        let has_whole = whole.contains('#');
        this.min_whole = count(whole.trim_start_matches(['#', ',']), "0#") + implied * i32::from(has_whole);
        this.min_fraction = count(fraction, "0") + implied * i32::from(!has_whole);
        this.max_fraction = count(fraction, "0#");
        this.max_whole = if this.exponent_digits > 0 { count(whole, "0#") } else { i32::MAX };
        this.group_size = whole.rsplit_once(',').map_or(0, |(_, group)| group.len() as i32);
        this.always_point = picture.contains('.') && (whole.is_empty() || fraction.is_empty());
        Ok(this)
    }

    pub fn format_double(&self, number: f64) -> String {
        let scaled = number * f64::from(self.multiplier);
        if number.is_nan() {
            "\u{fffd}".into()
        } else if scaled.is_infinite() {
            self.affixes[if scaled < 0.0 { 2..4 } else { 0..2 }].join("∞")
        } else {
            self.lay_out(Digits::of_double(scaled))
        }
    }

    /// For exact numbers. The multiplier counts as the power of ten that a pattern gives.
    pub fn format(&self, mut number: Digits) -> String {
        number.point += self.multiplier.max(1).ilog10() as i32;
        self.lay_out(number.trimmed())
    }

    fn lay_out(&self, number: Digits) -> String {
        let affixes = &self.affixes[2 * usize::from(number.negative)..];
        let [min_whole, min_fraction, max_fraction] =
            [self.min_whole, self.min_fraction, self.max_fraction].map(|count| count.min(1 << 16));
        let mut out = affixes[0].clone();
        let is_scientific = self.exponent_digits > 0;
        let count = if is_scientific { self.max_whole.min(309) } else { number.point } + max_fraction;
        let number = number.round(if is_scientific && count == 0 { i32::MAX } else { count }, self.rounding);
        let (length, is_zero) = (number.digits.len() as i32, number.digits.is_empty());
        let (point, whole, fraction);
        if is_scientific {
            // In `##0.#E0`, exponents are multiples of three.
            let is_engineering = self.max_whole > 1 && self.max_whole > min_whole;
            point = if is_engineering { (number.point - 1).rem_euclid(self.max_whole) + 1 } else { min_whole };
            (whole, fraction) = (point, (length.max(min_whole + min_fraction) - point).max(0));
        } else {
            point = number.point;
            fraction = (length - point).min(max_fraction).max(min_fraction);
            whole = min_whole.max(if is_zero { 0 } else { point }).min(self.max_whole).max((fraction == 0).into());
        }
        let group_size = if is_scientific { 0 } else { self.group_size };
        number.push_grouped(&mut out, point, whole, group_size, self.separators.group);
        push_many(&mut out, self.separators.point, (fraction > 0 || self.always_point).into());
        number.push(&mut out, point..point + fraction);
        if is_scientific {
            let exponent = if is_zero { 0 } else { number.point - point };
            let width = (self.exponent_digits as usize).min(100) + usize::from(exponent < 0);
            out += &format!("E{exponent:0width$}");
        }
        out + &affixes[1]
    }
}
