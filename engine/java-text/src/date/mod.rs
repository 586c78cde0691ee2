//! Date patterns, such as `yyyy-MM-dd HH:mm`.
//!
//! A run of one letter stands for a field, and its length chooses the form: `M` is 1, `MM` 01, `MMM` Jan and `MMMM`
//! January. Case matters: `mm` is the minute, `DD` the day of the year, and `YYYY` the year of the *week*. Three
//! libraries share this language, with small differences. Names are English, and zones are fixed offsets.

mod parse;

pub use parse::{Field, Fields};

use crate::{Error, civil};
use alloc::{format, string::String, vec::Vec};

const MONTHS: &str = "January February March April May June July August September October November December";
const DAYS: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    /// `SimpleDateFormat`.
    Simple,
    /// `DateTimeFormatter`.
    Time,
    /// Joda-Time, which Pig uses.
    Joda,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// Since 1970 began in Greenwich.
    pub seconds: i64,
    pub nanos: i32,
    /// Seconds east of Greenwich.
    pub offset: i32,
}

impl Moment {
    pub fn from_millis(millis: i64) -> Self {
        Self { seconds: millis.div_euclid(1000), nanos: millis.rem_euclid(1000) as i32 * 1_000_000, offset: 0 }
    }

    pub fn millis(self) -> i64 {
        self.seconds.wrapping_mul(1000).wrapping_add(i64::from(self.nanos / 1_000_000))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Literal(char),
    Run(char, usize),
    /// The brackets around an optional part.
    Open,
    Close,
}

/// The letter of ISO's fraction of a second: a point and as many digits as it takes, or nothing. `DateTimeFormatter`
/// keeps `#` for itself, so no student's pattern has it.
const FRACTION: char = '#';

#[derive(Clone, Debug)]
pub struct DatePattern {
    tokens: Vec<Token>,
    dialect: Dialect,
}

impl DatePattern {
    pub fn new(pattern: &str, dialect: Dialect) -> Result<Self, Error> {
        let (mut tokens, mut is_quoted, mut letters) = (Vec::new(), false, pattern.chars().peekable());
        let is_time = dialect == Dialect::Time;
        while let Some(letter) = letters.next() {
            match letter {
                '\'' if letters.next_if_eq(&'\'').is_some() => tokens.push(Token::Literal('\'')),
                '\'' => is_quoted = !is_quoted,
                _ if is_quoted => tokens.push(Token::Literal(letter)),
                '[' if is_time => tokens.push(Token::Open),
                ']' if is_time => tokens.push(Token::Close),
                FRACTION if is_time => tokens.push(Token::Run(letter, 1)),
                'a'..='z' | 'A'..='Z' => {
                    let count = 1 + core::iter::from_fn(|| letters.next_if_eq(&letter)).count();
                    check(letter, count, dialect)?;
                    tokens.push(Token::Run(letter, count.min(99)));
                }
                _ => tokens.push(Token::Literal(letter)),
            }
        }
        match dialect {
            Dialect::Simple if is_quoted => Err(Error::argument("Unterminated quote")),
            Dialect::Time if is_quoted => {
                Err(Error::argument(format!("Pattern ends with an incomplete string literal: {pattern}")))
            }
            _ => Ok(Self { tokens, dialect }),
        }
    }

    pub fn format(&self, moment: Moment) -> String {
        self.format_some(moment, "", None).unwrap_or_default()
    }

    /// Formats a value that lacks the fields of some letters, as a `LocalDate` lacks `H`. The error is such a letter
    /// outside brackets. `zone` is the zone's id, if it has one, perhaps with a blank and its short name.
    pub fn format_some(&self, moment: Moment, lacking: &str, zone: Option<&str>) -> Result<String, char> {
        let local = moment.seconds + i64::from(moment.offset);
        let date = civil::date(local.div_euclid(86_400), self.dialect == Dialect::Simple);
        let (mut out, mut open) = (String::new(), Vec::new());
        for &token in &self.tokens {
            match token {
                Token::Literal(letter) => out.push(letter),
                Token::Open => open.push((out.len(), true)),
                Token::Close => {
                    if let Some((start, false)) = open.pop() {
                        out.truncate(start);
                    }
                }
                Token::Run(letter, _) if lacking.contains(letter) => open.last_mut().ok_or(letter)?.1 = false,
                Token::Run(letter @ ('z' | 'Z' | 'X' | 'x' | 'V' | 'O'), count) if !self.is_week_year(letter) => {
                    out += &self.zone(letter, count, moment.offset, zone);
                }
                Token::Run(letter, count) => out += &self.field(letter, count, local, moment.nanos.into(), date),
            }
        }
        Ok(out)
    }

    fn is_week_year(&self, letter: char) -> bool {
        letter == if self.dialect == Dialect::Joda { 'x' } else { 'Y' }
    }

    /// The names that a run chooses from, if it is no number.
    fn names(&self, letter: char, count: usize) -> Option<&'static str> {
        match letter {
            'M' | 'L' if count > 2 => Some(MONTHS),
            'E' => Some(DAYS),
            'e' | 'c' if count > 2 && self.dialect == Dialect::Time => Some(DAYS),
            'a' => Some("AM PM"),
            'G' => Some("BC AD"),
            _ => None,
        }
    }

    fn field(&self, letter: char, count: usize, local: i64, nanos: i64, [year, month, day]: [i64; 3]) -> String {
        let (days, second) = (local.div_euclid(86_400), local.rem_euclid(86_400));
        let (hour, weekday, is_joda) = (second / 3600, civil::weekday(days), self.dialect == Dialect::Joda);
        let (is_simple, names) = (self.dialect == Dialect::Simple, self.names(letter, count));
        let number = match letter {
            _ if self.is_week_year(letter) => civil::week(days, is_joda)[0],
            'u' if is_simple => weekday,
            'y' | 'Y' if year < 1 => 1 - year,
            'y' | 'Y' | 'u' => year,
            'G' => 1 + i64::from(year > 0),
            'C' => year / 100,
            'Q' | 'q' if count == 3 => return format!("Q{}", (month + 2) / 3),
            'Q' | 'q' if count == 4 => return format!("{} quarter", name("1st 2nd 3rd 4th", (month + 2) / 3)),
            'Q' | 'q' => (month + 2) / 3,
            'M' | 'L' => month,
            'd' => day,
            'D' => days - civil::days([year, 1, 0], is_simple),
            'w' => civil::week(days, is_joda)[1],
            'W' => (days - civil::first_week(days - day + 1, false)) / 7 + 1,
            'F' if is_simple => (day + 6) / 7,
            'F' => (day + 6) % 7 + 1,
            'e' | 'c' if names.is_none() && !is_joda => weekday % 7 + 1,
            'E' | 'e' | 'c' => weekday,
            'a' => hour / 12 + 1,
            'H' => hour,
            'k' => (hour + 23) % 24 + 1,
            'K' => hour % 12,
            'h' => (hour + 11) % 12 + 1,
            'm' => second / 60 % 60,
            's' => second % 60,
            'S' if is_simple => nanos / 1_000_000,
            'S' => return format!("{:0<count$.count$}", format!("{nanos:09}")),
            FRACTION => return format!(".{nanos:09}").trim_end_matches('0').trim_end_matches('.').into(),
            'A' => second * 1000 + nanos / 1_000_000,
            'N' => second * 1_000_000_000 + nanos,
            _ => nanos,
        };
        let is_year = "yYx".contains(letter) || letter == 'u' && !is_simple;
        match names.map(|names| name(names, number)) {
            Some(name) if count == 5 && self.dialect == Dialect::Time => name[..1].into(),
            Some(name) => name[..if count < 4 { name.len().min(3) } else { name.len() }].into(),
            None if is_year && count == 2 => format!("{:02}", number.rem_euclid(100)),
            None if is_year && count == 4 && number > 9999 && self.dialect == Dialect::Time => format!("+{number}"),
            None => format!("{number:0width$}", width = count + usize::from(number < 0)),
        }
    }

    fn zone(&self, letter: char, count: usize, offset: i32, name: Option<&str>) -> String {
        let (sign, minutes) = (if offset < 0 { '-' } else { '+' }, offset.abs() / 60);
        let digits = |colon: &str| format!("{sign}{:02}{colon}{:02}", minutes / 60, minutes % 60);
        let is_joda = self.dialect == Dialect::Joda;
        match (letter, count, name) {
            ('z', 4.., Some("UTC") | None) if offset == 0 => "Coordinated Universal Time".into(),
            ('z' | 'V', _, Some(name)) => {
                name.split_once(' ').map_or(name, |(id, short)| if letter == 'V' { id } else { short }).into()
            }
            ('z' | 'V', ..) | ('Z', 3.., _) if offset == 0 && (is_joda || letter != 'Z') => "UTC".into(),
            ('z', ..) if self.dialect == Dialect::Simple => format!("GMT{}", digits(":")),
            ('Z', 2.., _) if is_joda => digits(":"),
            ('Z', ..) if count < 4 || self.dialect == Dialect::Simple => digits(""),
            ('O', ..) | ('Z', 4, _) => format!("GMT{}", if offset == 0 { String::new() } else { digits(":") }),
            ('X' | 'Z', ..) if offset == 0 => "Z".into(),
            ('X' | 'x', 1, _) if minutes % 60 == 0 || self.dialect == Dialect::Simple => digits("")[..3].into(),
            ('X' | 'x', 1 | 2 | 4, _) => digits(""),
            _ => digits(":"),
        }
    }
}

/// Counts from 1.
fn name(names: &'static str, number: i64) -> &'static str {
    names.split(' ').nth(number as usize - 1).unwrap_or("?")
}

fn check(letter: char, count: usize, dialect: Dialect) -> Result<(), Error> {
    let most = match letter {
        'a' | 'F' | 'W' => 1,
        'd' | 'H' | 'h' | 'k' | 'K' | 'm' | 's' | 'w' | 'V' => 2,
        'D' => 3,
        'y' | 'Y' | 'u' | 'A' | 'n' | 'N' => 19,
        'S' => 9,
        _ => 5,
    };
    Err(Error::argument(match dialect {
        Dialect::Simple if !"GyMdkHmsSEDFwWahKzZYuXL".contains(letter) => {
            format!("Illegal pattern character '{letter}'")
        }
        Dialect::Simple if letter == 'X' && count > 3 => format!("invalid ISO 8601 format: length={count}"),
        Dialect::Joda if !"GCYxweEyDMdaKhHkmsSzZ".contains(letter) => {
            format!("Illegal pattern component: {}", String::from(letter).repeat(count))
        }
        Dialect::Time if !"GuyDMLdQqYwWEecFahKkHmsSAnNVzOXxZ".contains(letter) => {
            format!("Unknown pattern letter: {letter}")
        }
        Dialect::Time if count > most => format!("Too many pattern letters: {letter}"),
        _ => return Ok(()),
    }))
}
