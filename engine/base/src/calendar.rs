//! Dates and times in UTC, the sandbox's only zone.
//!
//! `strftime` is written here because the library's stops at the year 9999. A student who gives Ruby's `Time.at` a
//! cell's timestamp, in milliseconds, must see a year near 50,000, as on a real cluster.

use alloc::{format, string::String};
use jiff::{Timestamp, civil::DateTime, tz::Offset};

const MONTHS: &str = "January February March April May June July August September October November December";
const DAYS: &str = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";
const DAY: i64 = 86_400_000;
/// The calendar repeats every 400 years.
const CYCLE: i64 = 146_097 * DAY;

/// `None` outside the years -9999 to 9999.
pub fn civil_time(millis: i64) -> Option<DateTime> {
    Timestamp::from_millisecond(millis).ok().map(|time| Offset::UTC.to_datetime(time))
}

/// The year, month, day, hour, minute and second.
pub fn parts(millis: i64) -> [i64; 6] {
    let time = civil_time(millis).unwrap_or_default();
    let [month, day, hour, minute, second] =
        [time.month(), time.day(), time.hour(), time.minute(), time.second()].map(i64::from);
    [time.year().into(), month, day, hour, minute, second]
}

/// The milliseconds of a year, month, day, hour, minute and second, if there is such a moment.
pub fn from_parts([year, rest @ ..]: [i64; 6]) -> Option<i64> {
    let [month, day, hour, minute, second] = rest.map(|part| part.try_into().unwrap_or(-1));
    let time = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
    Some(Offset::UTC.to_timestamp(time).ok()?.as_millisecond())
}

/// The number that a letter of `strftime` stands for, and its usual width.
pub fn number(letter: char, millis: i64) -> Option<(i64, usize)> {
    let time = civil_time(millis.rem_euclid(CYCLE))?;
    let year = i64::from(time.year()) + 400 * millis.div_euclid(CYCLE);
    Some(match letter {
        'Y' => (year, 4),
        'y' => (year.rem_euclid(100), 2),
        'm' => (time.month().into(), 2),
        'd' | 'e' => (time.day().into(), 2),
        'j' => (time.day_of_year().into(), 3),
        'H' | 'k' => (time.hour().into(), 2),
        'I' | 'l' => (((time.hour() + 11) % 12 + 1).into(), 2),
        'M' => (time.minute().into(), 2),
        'S' => (time.second().into(), 2),
        's' => (millis.div_euclid(1000), 1),
        'u' => (time.weekday().to_monday_one_offset().into(), 1),
        'w' => (time.weekday().to_sunday_zero_offset().into(), 1),
        'V' => (time.date().iso_week_date().week().into(), 2),
        _ => return None,
    })
}

/// C's `strftime`, with the flags that GNU and Ruby add. A letter that it does not know stays as it is.
pub fn strftime(mut pattern: &str, millis: i64) -> String {
    let mut out = String::new();
    while let Some((before, after)) = pattern.split_once('%') {
        let rest = after.trim_start_matches(|flag: char| "-_^:".contains(flag) || flag.is_ascii_digit());
        let (flags, mut letters) = (&after[..after.len() - rest.len()], rest.chars());
        let Some(letter) = letters.next() else { break };
        let field = field(letter, flags, millis);
        out = out + before + &if flags.contains('^') { field.to_ascii_uppercase() } else { field };
        pattern = letters.as_str();
    }
    out + pattern
}

fn field(letter: char, flags: &str, millis: i64) -> String {
    let width = flags.trim_start_matches(['-', '_', '^', ':']).parse::<u8>().ok().filter(|&width| width > 0);
    let width = width.map(usize::from);
    if let Some((number, usual)) = number(letter, millis) {
        let width = if flags.contains('-') { 0 } else { width.unwrap_or(usual) };
        let blanks = flags.contains('_') || "ekl".contains(letter) && !flags.starts_with('0');
        return if blanks { format!("{number:width$}") } else { format!("{number:0width$}") };
    }
    let number = |letter| number(letter, millis).map_or(0, |(number, _)| number as usize);
    let name = |names: &'static str, index| names.split(' ').nth(index).unwrap_or("???");
    let pattern = match letter {
        'B' => name(MONTHS, number('m') - 1),
        'b' | 'h' => &name(MONTHS, number('m') - 1)[..3],
        'A' => name(DAYS, number('w')),
        'a' => &name(DAYS, number('w'))[..3],
        'p' => name("AM PM", number('H') / 12),
        'P' => name("am pm", number('H') / 12),
        'F' => "%Y-%m-%d",
        'T' | 'X' => "%H:%M:%S",
        'D' | 'x' => "%m/%d/%y",
        'R' => "%H:%M",
        'r' => "%I:%M:%S %p",
        'c' => "%a %b %e %T %Y",
        'z' if flags.contains(':') => "+00:00",
        'z' => "+0000",
        'Z' => "UTC",
        'n' => "\n",
        't' => "\t",
        '%' => "%",
        'L' | 'N' => {
            let width = width.unwrap_or(if letter == 'L' { 3 } else { 9 });
            return format!("{:0<width$.width$}", format!("{:03}", millis.rem_euclid(1000)));
        }
        _ => return format!("%{flags}{letter}"),
    };
    strftime(pattern, millis)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formats_any_year() {
        let time = from_parts([2024, 2, 9, 15, 4, 5]).unwrap() + 67;
        assert_eq!(strftime("%F %r %-d|%e|%^a %3N %V 100%% %", time), "2024-02-09 03:04:05 PM 9| 9|FRI 067 06 100% %");
        assert_eq!(strftime("%Y", time * 1000), "56078");
    }
}
