//! `String.format` and `printf`.
//!
//! Unlike C's, Java's conversions know their argument's class: `%d` refuses a `Double`, and `%f` an `Integer`. The whole
//! pattern is checked before anything is written, but a wrong argument is found only when its turn comes.

use crate::{DatePattern, Dialect, Digits, Error, MAX_WIDTH, Moment, Rounding, float, push_many};
use alloc::{
    borrow::Cow,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::cmp::Ordering;

#[derive(Clone, Copy, Debug)]
pub enum Arg<'a> {
    Null,
    Boolean(bool),
    Char(char),
    Byte(i8),
    Short(i16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Text(&'a str),
    BigInteger(&'a str),
    BigDecimal(&'a str),
    Object { class: &'a str, text: &'a str, hash: i32, time: Option<Moment> },
}

/// All that a locale changes in a number.
#[derive(Clone, Copy, Debug)]
pub struct Separators {
    pub point: char,
    pub group: char,
}

impl Default for Separators {
    fn default() -> Self {
        Self { point: '.', group: ',' }
    }
}

pub fn format(pattern: &str, args: &[Arg]) -> Result<String, Error> {
    let mut out = String::new();
    format_into(&mut out, pattern, args, Separators::default()).map(|()| out)
}

/// After a failure, `out` holds what came before it.
pub fn format_into(out: &mut String, pattern: &str, args: &[Arg], separators: Separators) -> Result<(), Error> {
    let (mut pieces, mut rest) = (Vec::new(), pattern);
    while let Some(at) = rest.find('%') {
        let specifier = Specifier::parse(&rest[at..])?;
        let after = &rest[at + specifier.text.len()..];
        pieces.push((&rest[..at], specifier));
        rest = after;
    }
    let (mut next, mut last) = (0, None);
    for (before, specifier) in pieces {
        out.push_str(before);
        if let '%' | 'n' = specifier.letter {
            out.push(if specifier.letter == 'n' { '\n' } else { '%' });
            continue;
        }
        if !specifier.has('<') {
            next += usize::from(specifier.index == 0);
            last = args.get(if specifier.index == 0 { next } else { specifier.index } - 1);
        }
        let missing = || format!("Format specifier '{}'", specifier.text);
        let arg = last.ok_or_else(|| Error::new("java.util.MissingFormatArgumentException", missing()))?;
        let text = specifier.convert(*arg, separators)?;
        let text = if specifier.is_upper { text.to_uppercase().into() } else { text };
        let blanks = specifier.width.map_or(0, |width| width.saturating_sub(text.encode_utf16().count()));
        push_many(out, ' ', if specifier.has('-') { 0 } else { blanks });
        out.push_str(&text);
        push_many(out, ' ', if specifier.has('-') { blanks } else { 0 });
    }
    out.push_str(rest);
    Ok(())
}

/// `%[index$][flags][width][.precision][t]letter`.
struct Specifier<'a> {
    text: &'a str,
    index: usize,
    flags: &'a str,
    width: Option<usize>,
    precision: Option<usize>,
    is_time: bool,
    is_upper: bool,
    letter: char,
}

fn number(text: &str) -> (Option<usize>, &str) {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    ((!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX)), rest)
}

fn unknown(conversion: &str) -> Error {
    Error::new("java.util.UnknownFormatConversionException", format!("Conversion = '{conversion}'"))
}

impl<'a> Specifier<'a> {
    fn parse(text: &'a str) -> Result<Self, Error> {
        let (index, start) = match number(&text[1..]) {
            (Some(index), rest) if rest.starts_with('$') => (index, &rest[1..]),
            _ => (0, &text[1..]),
        };
        let rest = start.trim_start_matches(['-', '#', '+', ' ', '0', ',', '(', '<']);
        let flags = &start[..start.len() - rest.len()];
        let (width, rest) = number(rest);
        let precision = rest.strip_prefix('.').map(number).filter(|(precision, _)| precision.is_some());
        let (precision, rest) = precision.unwrap_or((None, rest));
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'%';
        let (first, letter, is_time) = match rest.as_bytes() {
            [first @ (b't' | b'T'), letter, ..] if is_letter(letter) => (first, *letter, true),
            [first, ..] if is_letter(first) => (first, first.to_ascii_lowercase(), false),
            _ => return Err(unknown(&text.chars().nth(1).unwrap_or('%').to_string())),
        };
        if !is_time && !b"bBhHsScCdoxXeEfgGaA%n".contains(first) {
            return Err(unknown(&rest[..1]));
        }
        let text = &text[..text.len() - rest.len() + 1 + usize::from(is_time)];
        let is_upper = first.is_ascii_uppercase();
        let this = Self { text, index, flags, width, precision, is_time, is_upper, letter: letter.into() };
        this.check().map(|()| this)
    }

    fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    fn check(&self) -> Result<(), Error> {
        let kind = if self.is_time { 'c' } else { self.letter };
        let is_number = "doxefga".contains(kind);
        if let Some((_, flag)) = self.flags.char_indices().find(|&(at, flag)| self.flags[..at].contains(flag)) {
            return Err(Error::new("java.util.DuplicateFormatFlagsException", format!("Flags = '{flag}'")));
        } else if self.width.max(self.precision) > Some(MAX_WIDTH) {
            return Err(Error::unsupported(format!("a field as wide as {}", self.text)));
        } else if self.width.is_none() && (self.has('-') || is_number && self.has('0')) {
            return Err(Error::new("java.util.MissingFormatWidthException", self.text));
        } else if is_number && (self.has('+') && self.has(' ') || self.has('-') && self.has('0')) {
            let flags: String = "-#+ 0,(<".chars().filter(|&flag| self.has(flag)).collect();
            return Err(Error::new("java.util.IllegalFormatFlagsException", format!("Flags = '{flags}'")));
        } else if let (Some(precision), 'c' | 'd' | 'o' | 'x' | '%' | 'n') = (self.precision, kind) {
            return Err(Error::new("java.util.IllegalFormatPrecisionException", precision.to_string()));
        }
        self.refuse(match kind {
            'd' | 'g' => "#",
            'o' | 'x' | 'e' => ",",
            'a' => "(,",
            'f' => "",
            _ => "#+ 0,(",
        })
    }

    fn refuse(&self, flags: &str) -> Result<(), Error> {
        let Some(flag) = flags.chars().find(|&flag| self.has(flag)) else { return Ok(()) };
        let message = format!("Conversion = {}, Flags = {flag}", self.letter);
        Err(Error::new("java.util.FormatFlagsConversionMismatchException", message))
    }

    fn convert<'b>(&self, arg: Arg<'b>, separators: Separators) -> Result<Cow<'b, str>, Error> {
        let wrong =
            || Error::new("java.util.IllegalFormatConversionException", format!("{} != {}", self.letter, arg.class()));
        let text = match (self.letter, arg) {
            (_, Arg::Long(millis)) if self.is_time => self.time(Moment::from_millis(millis))?.into(),
            (_, Arg::Object { time: Some(time), .. }) if self.is_time => self.time(time)?.into(),
            (letter, Arg::Null) => if letter == 'b' && !self.is_time { "false" } else { "null" }.into(),
            _ if self.is_time => return Err(wrong()),
            ('s', _) | ('b', Arg::Boolean(_)) | ('c', Arg::Char(_)) => arg.text(),
            ('b', _) => "true".into(),
            ('h', _) => format!("{:x}", arg.hash()).into(),
            ('c', _) => {
                let (code, _) = arg.integer().filter(|&(_, bits)| bits < 64).ok_or_else(wrong)?;
                let bad = || Error::new("java.util.IllegalFormatCodePointException", format!("Code point = {code:#x}"));
                char::from_u32(code as u32).ok_or_else(bad)?.to_string().into()
            }
            ('d', _) if arg.integer().is_some() && self.flags.is_empty() => arg.text(),
            ('d', _) if arg.integer().is_some() || matches!(arg, Arg::BigInteger(_)) => {
                self.decimal(Digits::of_text(&arg.text()), separators).into()
            }
            ('o' | 'x', _) => self.unsigned(arg).ok_or_else(wrong)??.into(),
            ('e' | 'f' | 'g', Arg::BigDecimal(text)) => {
                return Ok(self.decimal(Digits::of_text(text), separators).into());
            }
            ('e' | 'f' | 'g' | 'a', Arg::Float(number)) => return self.convert(Arg::Double(number.into()), separators),
            ('a', Arg::Double(number)) => return Ok(float::hex_double(number).into()),
            ('e' | 'f' | 'g', Arg::Double(number)) => {
                return Ok(match number {
                    _ if number.is_nan() => "NaN".into(),
                    _ if number.is_infinite() => self.signed(number < 0.0, "", "Infinity", false).into(),
                    _ => self.decimal(float::generate(number, float::DOUBLE, false), separators).into(),
                });
            }
            _ => return Err(wrong()),
        };
        let cut = self.precision.and_then(|precision| text.char_indices().nth(precision));
        Ok(if let Some((end, _)) = cut { text[..end].to_string().into() } else { text })
    }

    /// `%x` and `%o` show a negative number's bits, but a `BigInteger`'s sign.
    fn unsigned(&self, arg: Arg) -> Option<Result<String, Error>> {
        let (radix, prefix) = if self.letter == 'x' { (16, "0x") } else { (8, "0") };
        let (text, refusal) = match arg {
            Arg::BigInteger(text) => (text.into(), Ok(())),
            _ => {
                arg.integer().map(|(n, bits)| ((n as u64 & u64::MAX >> (64 - bits)).to_string(), self.refuse("( +")))?
            }
        };
        let mut places = alloc::vec![0];
        for mut carry in text.chars().filter_map(|digit| digit.to_digit(10)) {
            for place in &mut places {
                (*place, carry) = ((*place * 10 + carry) % radix, (*place * 10 + carry) / radix);
            }
            while carry > 0 {
                places.push(carry % radix);
                carry /= radix;
            }
        }
        let digits: String = places.iter().rev().filter_map(|&place| char::from_digit(place, radix)).collect();
        Some(
            refusal
                .map(|()| self.signed(text.starts_with('-'), if self.has('#') { prefix } else { "" }, &digits, true)),
        )
    }

    fn decimal(&self, mut number: Digits, separators: Separators) -> String {
        let precision = if self.letter == 'd' { 0 } else { self.precision.unwrap_or(6) as i32 };
        let count = match self.letter {
            'e' => precision + 1,
            'g' => precision.max(1),
            _ => number.point + precision,
        };
        number.rest = Ordering::Equal;
        let number = number.round(count, Rounding::HalfUp);
        let is_scientific = self.letter == 'e' || self.letter == 'g' && !(-3..=count).contains(&number.point);
        let point = if is_scientific { 1 } else { number.point };
        let fraction = if self.letter == 'g' { count - point } else { precision };
        let mut out = String::with_capacity(24);
        number.push_grouped(&mut out, point, point.max(1), 3 * i32::from(self.has(',')), separators.group);
        push_many(&mut out, separators.point, (fraction > 0 || self.has('#')).into());
        number.push(&mut out, point..point + fraction);
        if is_scientific {
            out += &format!("e{:+03}", number.point - 1);
        }
        if self.flags.is_empty() && !number.negative { out } else { self.signed(number.negative, "", &out, true) }
    }

    fn signed(&self, is_negative: bool, prefix: &str, digits: &str, takes_zeros: bool) -> String {
        let (before, after) = match is_negative {
            true if self.has('(') => ("(", ")"),
            true => ("-", ""),
            false if self.has('+') => ("+", ""),
            false => (if self.has(' ') { " " } else { "" }, ""),
        };
        let mut out = [before, prefix].concat();
        let width = self.width.filter(|_| takes_zeros && self.has('0')).unwrap_or(0);
        let zeros = width.saturating_sub(out.len() + digits.chars().count() + after.len());
        push_many(&mut out, '0', zeros);
        out + digits + after
    }

    fn time(&self, time: Moment) -> Result<String, Error> {
        const PATTERNS: &str = "HHH|Ihh|kH|lh|Mmm|Sss|LSSS|NSSSSSSSSS|pa|zZ|Zz|BMMMM|bMMM|hMMM|AEEEE|aEEE|Yyyyy|yyy|jDDD|\
            mMM|ddd|ed|RHH:mm|THH:mm:ss|rhh:mm:ss a|DMM/dd/yy|Fyyyy-MM-dd|cEEE MMM dd HH:mm:ss z yyyy";
        let pattern = PATTERNS.split('|').find_map(|entry| entry.strip_prefix(self.letter));
        Ok(match (self.letter, pattern) {
            ('s', _) => time.seconds.to_string(),
            ('Q', _) => time.millis().to_string(),
            ('p', Some(pattern)) => DatePattern::new(pattern, Dialect::Time)?.format(time).to_ascii_lowercase(),
            (_, Some(pattern)) => DatePattern::new(pattern, Dialect::Time)?.format(time),
            (letter, None) => return Err(unknown(&format!("t{letter}"))),
        })
    }
}

impl<'a> Arg<'a> {
    /// With its width in bits.
    fn integer(self) -> Option<(i64, u32)> {
        match self {
            Self::Byte(number) => Some((number.into(), 8)),
            Self::Short(number) => Some((number.into(), 16)),
            Self::Int(number) => Some((number.into(), 32)),
            Self::Long(number) => Some((number, 64)),
            _ => None,
        }
    }

    fn text(self) -> Cow<'a, str> {
        match self {
            Self::Boolean(truth) => if truth { "true" } else { "false" }.into(),
            Self::Char(letter) => letter.to_string().into(),
            Self::Float(number) => float::float(number).into(),
            Self::Double(number) => float::double(number).into(),
            Self::Text(text) | Self::BigInteger(text) | Self::BigDecimal(text) | Self::Object { text, .. } => {
                text.into()
            }
            _ => self.integer().map_or("null".into(), |(number, _)| number.to_string().into()),
        }
    }

    fn hash(self) -> i32 {
        let fold = |bits: u64| (bits ^ bits >> 32) as i32;
        match self {
            Self::Boolean(truth) => 1237 - 6 * i32::from(truth),
            Self::Float(number) => number.to_bits() as i32,
            Self::Double(number) => fold(number.to_bits()),
            Self::Long(number) => fold(number as u64),
            Self::Object { hash, .. } => hash,
            _ => self.integer().map_or_else(
                || self.text().encode_utf16().fold(0_i32, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into())),
                |(number, _)| number as i32,
            ),
        }
    }

    fn class(self) -> &'a str {
        match self {
            Self::Null | Self::Text(_) => "java.lang.String",
            Self::Boolean(_) => "java.lang.Boolean",
            Self::Char(_) => "java.lang.Character",
            Self::Byte(_) => "java.lang.Byte",
            Self::Short(_) => "java.lang.Short",
            Self::Int(_) => "java.lang.Integer",
            Self::Long(_) => "java.lang.Long",
            Self::Float(_) => "java.lang.Float",
            Self::Double(_) => "java.lang.Double",
            Self::BigInteger(_) => "java.math.BigInteger",
            Self::BigDecimal(_) => "java.math.BigDecimal",
            Self::Object { class, .. } => class,
        }
    }
}
