//! Reading a date takes two steps: scan the text into fields, then resolve those to a moment.
//!
//! `SimpleDateFormat` forgives nearly everything, so that 31 February is a day in March. `DateTimeFormatter` counts
//! digits and minds case.

use super::{DatePattern, Dialect, FRACTION, Moment, Token};
use crate::civil;
use alloc::vec::Vec;

/// Indexes [`Fields`].
#[derive(Clone, Copy)]
pub enum Field {
    Year,
    Month,
    Day,
    DayOfYear,
    /// From 1 for Monday.
    Weekday,
    WeekYear,
    Week,
    Hour,
    /// From 1 to 12, with `Afternoon`.
    ClockHour,
    Afternoon,
    Minute,
    Second,
    Nano,
    Offset,
    /// A `Year` as it was written, if that was with two digits.
    ShortYear,
    Other,
}

pub type Fields = [Option<i64>; Field::Other as usize + 1];

/// Zones that texts often name, with their minutes east of Greenwich.
const ZONES: [(&str, i16); 14] = [
    ("UTC", 0),
    ("GMT", 0),
    ("EST", -300),
    ("EDT", -240),
    ("CST", -360),
    ("CDT", -300),
    ("MST", -420),
    ("MDT", -360),
    ("PST", -480),
    ("PDT", -420),
    ("CET", 60),
    ("CEST", 120),
    ("BST", 60),
    ("JST", 540),
];

impl DatePattern {
    /// Fields that the pattern lacks are those of 1970-01-01 00:00. The error is where the text stopped making sense.
    pub fn parse(&self, text: &str) -> Result<Moment, usize> {
        let (fields, end) = self.scan(text)?;
        let is_lenient = self.dialect == Dialect::Simple;
        self.resolve(&fields, is_lenient).filter(|_| is_lenient || end == text.len()).ok_or(end)
    }

    /// The fields at the start of a text, and where they end.
    pub fn scan(&self, text: &str) -> Result<(Fields, usize), usize> {
        let (mut fields, mut rest) = (Fields::default(), text);
        // For each open bracket: how things stood there, and whether its part has failed.
        let mut open: Vec<(Fields, &str, bool)> = Vec::new();
        for (index, &token) in self.tokens.iter().enumerate() {
            let after = match token {
                Token::Open => {
                    open.push((fields, rest, false));
                    continue;
                }
                Token::Close => {
                    if let Some((old_fields, old_rest, true)) = open.pop() {
                        (fields, rest) = (old_fields, old_rest);
                    }
                    continue;
                }
                Token::Literal(letter) => rest.strip_prefix(letter),
                Token::Run(letter, count) => self.scan_run(letter, count, &self.tokens[index + 1..], rest, &mut fields),
            };
            match after {
                Some(after) => rest = after,
                None => open.last_mut().ok_or(text.len() - rest.len())?.2 = true,
            }
        }
        Ok((fields, text.len() - rest.len()))
    }

    fn is_number(&self, token: &Token) -> bool {
        matches!(*token, Token::Run(letter, count)
            if self.names(letter, count).is_none() && (!"zZXxVO#".contains(letter) || self.is_week_year(letter)))
    }

    fn scan_run<'a>(
        &self,
        letter: char,
        count: usize,
        next: &[Token],
        text: &'a str,
        fields: &mut Fields,
    ) -> Option<&'a str> {
        let (is_simple, is_time) = (self.dialect == Dialect::Simple, self.dialect == Dialect::Time);
        let text = if is_simple { text.trim_start_matches([' ', '\t']) } else { text };
        let field = match letter {
            _ if self.is_week_year(letter) => Field::WeekYear,
            'u' if is_simple => Field::Weekday,
            'y' | 'Y' | 'u' => Field::Year,
            'M' | 'L' => Field::Month,
            'd' => Field::Day,
            'D' => Field::DayOfYear,
            'E' | 'e' | 'c' => Field::Weekday,
            'w' => Field::Week,
            'H' | 'k' => Field::Hour,
            'h' | 'K' => Field::ClockHour,
            'a' => Field::Afternoon,
            'm' => Field::Minute,
            's' => Field::Second,
            'S' | 'n' | FRACTION => Field::Nano,
            'z' | 'Z' | 'X' | 'x' | 'V' | 'O' => Field::Offset,
            _ => Field::Other,
        };
        let (value, rest) = if let Some(names) = self.names(letter, count) {
            names.split(' ').zip(i64::from(letter != 'a')..).find_map(|(name, number)| {
                let forms = [name, &name[..name.len().min(3)]];
                let rest = match is_time {
                    true => text.strip_prefix(forms[usize::from(count < 4)]),
                    false => forms.iter().find_map(|form| strip_any_case(text, form)),
                };
                Some((number, rest?))
            })?
        } else if let Field::Offset = field {
            self.scan_offset(letter, count, text)?
        } else if letter == FRACTION {
            let Some(text) = text.strip_prefix('.') else { return Some(text) };
            digits(text, 0, 9).map(|(value, rest)| (value * 10_i64.pow(9 - (text.len() - rest.len()) as u32), rest))?
        } else {
            let (value, rest) =
                self.scan_number(letter, count, next, text, matches!(field, Field::Year | Field::WeekYear))?;
            if letter == 'y' && count <= 2 && text.len() == rest.len() + 2 && value > 0 {
                fields[Field::ShortYear as usize] = Some(value % 100);
            }
            (value, rest)
        };
        fields[field as usize] = Some(value);
        Some(rest)
    }

    fn scan_number<'a>(
        &self,
        letter: char,
        count: usize,
        next: &[Token],
        text: &'a str,
        is_year: bool,
    ) -> Option<(i64, &'a str)> {
        let mut adjacent = next.iter().take_while(|token| self.is_number(token)).peekable();
        let unsigned = text.strip_prefix('-').filter(|_| is_year || self.dialect == Dialect::Simple);
        let start = unsigned.unwrap_or(text);
        let (least, most) = match self.dialect {
            Dialect::Time if count > 1 || letter == 'S' => (count, count),
            Dialect::Time => {
                let reserved: usize =
                    adjacent.map(|token| if let Token::Run(_, count) = token { *count } else { 0 }).sum();
                (1, start.bytes().take_while(u8::is_ascii_digit).count().saturating_sub(reserved).max(1))
            }
            _ if adjacent.peek().is_some() && (is_year || self.dialect == Dialect::Simple) => (1, count),
            Dialect::Joda if !is_year => (1, count.max(if letter == 'D' { 3 } else { 2 - usize::from(letter == 'S') })),
            _ => (1, 9),
        };
        let (value, rest) = digits(start, least, most.min(9))?;
        let length = (start.len() - rest.len()) as u32;
        let value = match letter {
            'S' if self.dialect == Dialect::Simple => value * 1_000_000,
            'S' => value * 10_i64.pow(9 - length),
            'k' if value == 24 => 0,
            'K' if value == 0 => 12,
            _ if is_year && count == 2 && self.dialect == Dialect::Time => 2000 + value,
            // A caller that knows today's date can do better, with `ShortYear`.
            _ if is_year && count <= 2 && length == 2 && self.dialect != Dialect::Time => 1947 + (value + 53) % 100,
            _ => value,
        };
        Some((if unsigned.is_some() { -value } else { value }, rest))
    }

    fn scan_offset<'a>(&self, letter: char, count: usize, text: &'a str) -> Option<(i64, &'a str)> {
        let takes_names = "zVO".contains(letter) || letter == 'Z' && self.dialect == Dialect::Simple;
        if let Some(rest) = text.strip_prefix('Z').filter(|_| "XzV".contains(letter) || self.dialect == Dialect::Joda) {
            return Some((0, rest));
        }
        let named =
            ZONES.iter().find_map(|&(name, minutes)| Some((i64::from(minutes) * 60, strip_any_case(text, name)?)));
        let named = named.filter(|_| takes_names);
        let signed = named.map_or(text, |(_, rest)| rest);
        let Some(rest) = signed.strip_prefix(['+', '-']) else { return named };
        let (hours, rest) = digits(rest, 1, 2)?;
        let wants_colon = count == 3 && letter != 'Z' || count == 5 || named.is_some() || letter == 'V';
        let is_free = self.dialect == Dialect::Joda || count == 1 && "Xx".contains(letter);
        let colon = rest.strip_prefix(':');
        let minutes = digits(colon.unwrap_or(rest), 2, 2).filter(|_| is_free || wants_colon == colon.is_some());
        let (minutes, rest) = minutes.or(is_free.then_some((0, rest)))?;
        Some(((hours * 3600 + minutes * 60) * if signed.starts_with('-') { -1 } else { 1 }, rest))
    }

    /// Unless it is lenient, a field beyond its range gives `None`.
    pub fn resolve(&self, fields: &Fields, is_lenient: bool) -> Option<Moment> {
        let [year, month, day, day_of_year, weekday, week_year, week, hour, clock_hour, afternoon, minute, second, ..] =
            *fields;
        let (is_simple, is_iso) = (self.dialect == Dialect::Simple, self.dialect == Dialect::Joda);
        let date = [year.unwrap_or(1970), month.unwrap_or(1), day.unwrap_or(1)];
        let days = if week_year.is_some() && (is_simple || day.is_none()) || week.is_some() && day.is_none() {
            let first = civil::first_week(civil::days([week_year.unwrap_or(date[0]), 1, 1], false), is_iso);
            first + 7 * (week.unwrap_or(1) - 1) + weekday.map_or(0, |day| if is_iso { day - 1 } else { day % 7 })
        } else if let Some(day) = day_of_year {
            civil::days([date[0], 1, day], is_simple)
        } else {
            let days = civil::days(date, is_simple);
            (is_lenient || civil::date(days, is_simple) == date).then_some(())?;
            days + weekday.filter(|_| day.is_none()).map_or(0, |day| (day - civil::weekday(days)).rem_euclid(7))
        };
        let half_day = clock_hour.map_or(0, |hour| if hour == 12 { 0 } else { hour });
        let hour = hour.unwrap_or(half_day + 12 * afternoon.unwrap_or(0));
        let [minute, second, nanos, offset] =
            [minute, second, fields[Field::Nano as usize], fields[Field::Offset as usize]].map(|n| n.unwrap_or(0));
        let limits =
            [(hour, 24), (clock_hour.unwrap_or(1) - 1, 12), (minute, 60), (second, 60), (nanos, 1_000_000_000)];
        (is_lenient || limits.iter().all(|&(value, limit)| (0..limit).contains(&value))).then(|| Moment {
            seconds: days * 86_400 + hour * 3600 + minute * 60 + second - offset + nanos.div_euclid(1_000_000_000),
            nanos: nanos.rem_euclid(1_000_000_000) as i32,
            offset: offset as i32,
        })
    }
}

fn digits(text: &str, least: usize, most: usize) -> Option<(i64, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take(most).take_while(u8::is_ascii_digit).count());
    (digits.len() >= least).then(|| (digits.parse().unwrap_or(0), rest))
}

fn strip_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}
