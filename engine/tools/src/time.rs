//! `date`, `sleep` and `timeout`. Times are milliseconds since 1970 on the sandbox's clock, whose only zone is UTC.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use jiff::{civil::DateTime, tz::Offset};

use crate::call::{Call, Done, Failure, Tool, unsupported};

const MONTHS: &str = "January February March April May June July August September October November December";
const DAYS: &str = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";
const DAY: i64 = 86_400_000;

pub(crate) const TOOLS: &[Tool] = &[
    Tool {
        name: "date",
        help: "[-d TIME] [+FORMAT]\nPrints the time, as in `date +%F` or `date -d @1700000000`.",
        options: Some("d,date= I r,reference= R,rfc-email u,utc"),
        lacking: "fs",
        failure: 1,
        body: |call| Box::pin(date(call)),
    },
    Tool {
        name: "sleep",
        help: "NUMBER[s|m|h|d]...\nWaits for so many seconds, minutes, hours or days.",
        options: Some(""),
        lacking: "",
        failure: 1,
        body: |call| Box::pin(sleep(call)),
    },
    Tool {
        name: "timeout",
        help: "DURATION COMMAND...\nRuns a command, and ends it with status 124 if it takes longer.",
        options: None,
        lacking: "",
        failure: 125,
        body: |call| Box::pin(timeout(call)),
    },
];

async fn sleep(call: &Call) -> Done {
    let mut millis = 0;
    for written in call.operands("operand")? {
        millis = duration(written)?.saturating_add(millis);
    }
    call.process.sleep(millis).await;
    Ok(())
}

fn duration(written: &str) -> Done<u64> {
    let units = [('s', 1.0), ('m', 60.0), ('h', 3600.0), ('d', 86400.0)];
    let (number, unit) =
        units.iter().find_map(|&(suffix, unit)| Some((written.strip_suffix(suffix)?, unit))).unwrap_or((written, 1.0));
    let number = number.parse::<f64>().ok().filter(|number| *number >= 0.0);
    Ok((unit * number.ok_or_else(|| Failure::Usage(format!("invalid time interval ‘{written}’")))? * 1000.0 + 0.5)
        as u64)
}

async fn timeout(call: &Call) -> Done {
    let (limit, command) = match &call.options.operands[..] {
        [option, ..] if option.starts_with('-') => return Err(unsupported(option)),
        [limit, command @ ..] if !command.is_empty() => (duration(limit)?, command),
        _ => return Err(Failure::Usage("missing operand".into())),
    };
    let expiry = async {
        if limit == 0 {
            core::future::pending().await
        } else {
            call.process.sleep(limit).await
        }
        124
    };
    call.status.set(futures_lite::future::or(call.start(command.into()), expiry).await);
    Ok(())
}

async fn date(call: &Call) -> Done {
    let now = call.process.system.clock.now() as i64;
    let time = match call.options.last_of(&["d", "r"]) {
        Some(("d", text)) => parse(text, now)?,
        Some((_, file)) => call.find(file).map_err(|error| format!("{file}: {error}"))?.meta().modified as i64,
        None => now,
    };
    let pattern = match &call.options.operands[..] {
        [] if call.has("I") => "%F",
        [] if call.has("R") => "%a, %d %b %Y %T %z",
        [] => "%a %b %e %T %Z %Y",
        [only] => only.strip_prefix('+').ok_or_else(|| format!("invalid date ‘{only}’"))?,
        [_, extra, ..] => return Err(Failure::Usage(format!("extra operand ‘{extra}’"))),
    };
    call.print(format(pattern, time) + "\n").await
}

/// The year, month, day, hour, minute and second.
pub fn parts(millis: i64) -> [i64; 6] {
    let time = base::civil_time(millis).unwrap_or_default();
    let [month, day, hour, minute, second] =
        [time.month(), time.day(), time.hour(), time.minute(), time.second()].map(i64::from);
    [time.year().into(), month, day, hour, minute, second]
}

pub fn from_parts([year, rest @ ..]: [i64; 6]) -> Option<i64> {
    let [month, day, hour, minute, second] = rest.map(|part| part.try_into().unwrap_or(-1));
    let time = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
    Some(Offset::UTC.to_timestamp(time).ok()?.as_millisecond())
}

/// C's `strftime`.
pub fn format(mut pattern: &str, millis: i64) -> String {
    let [year, month, day, hour, minute, second] = parts(millis);
    let (weekday, mut text) = ((millis.div_euclid(DAY) + 4).rem_euclid(7), String::new());
    let name = |names: &'static str, index: i64| names.split(' ').nth(index as usize).unwrap_or(names);
    let day_of_year = |millis| base::civil_time(millis).unwrap_or_default().day_of_year().into();
    while let Some((before, after)) = pattern.split_once('%') {
        let (flags, rest) =
            after.split_at(after.find(|c: char| !c.is_ascii_digit() && !"-_^:".contains(c)).unwrap_or(after.len()));
        let mut chars = rest.chars();
        let number = |value: i64, width: usize, spaced: bool| match flags {
            "-" => format!("{value}"),
            _ if flags == "_" || spaced && flags != "0" => format!("{value:width$}"),
            _ => format!("{value:0width$}"),
        };
        let piece = match chars.next().unwrap_or('%') {
            'Y' => number(year, 1, false),
            'y' => number(year % 100, 2, false),
            'm' => number(month, 2, false),
            letter @ ('d' | 'e') => number(day, 2, letter == 'e'),
            letter @ ('H' | 'k') => number(hour, 2, letter == 'k'),
            letter @ ('I' | 'l') => number((hour + 11) % 12 + 1, 2, letter == 'l'),
            'M' => number(minute, 2, false),
            'S' => number(second, 2, false),
            's' => number(millis.div_euclid(1000), 1, false),
            'j' => number(day_of_year(millis), 3, false),
            'u' => number((weekday + 6) % 7 + 1, 1, false),
            'w' => number(weekday, 1, false),
            // A week belongs to the year of its Thursday.
            'V' => number((day_of_year(millis.saturating_add((3 - (weekday + 6) % 7) * DAY)) + 6) / 7, 2, false),
            'N' => format!("{:03}000000", millis.rem_euclid(1000))[..flags.parse().unwrap_or(9).min(9)].into(),
            'A' => name(DAYS, weekday).into(),
            'a' => name(DAYS, weekday)[..3].into(),
            'B' => name(MONTHS, month - 1).into(),
            'b' | 'h' => name(MONTHS, month - 1)[..3].into(),
            'p' => if hour < 12 { "AM" } else { "PM" }.into(),
            'z' => format!("+00{}00", if flags == ":" { ":" } else { "" }),
            letter => match "cDxFrRTXZnt".find(letter) {
                Some(index) => {
                    let all = "%a %b %e %T %Y|%m/%d/%y|%m/%d/%y|%Y-%m-%d|%I:%M:%S %p|%H:%M|%R:%S|%T|UTC|\n|\t";
                    format(all.split('|').nth(index).unwrap_or(""), millis)
                }
                None if letter == '%' => "%".into(),
                None => format!("%{flags}{letter}"),
            },
        };
        text += before;
        text += &if flags == "^" { piece.to_ascii_uppercase() } else { piece };
        pattern = chars.as_str();
    }
    text + pattern
}

/// Reads `@SECONDS`, `2024-03-01 12:30`, `yesterday`, `2 days ago`, and the like.
pub(crate) fn parse(text: &str, now: i64) -> Result<i64, String> {
    let invalid = || format!("invalid date ‘{text}’");
    let valid = |time: Option<i64>| time.filter(|time| base::civil_time(*time).is_some()).ok_or_else(invalid);
    if let Some(seconds) = text.strip_prefix('@') {
        return valid(seconds.parse::<f64>().ok().map(|seconds| (seconds * 1000.0) as i64));
    }
    let lower = text.to_ascii_lowercase();
    let (mut time, mut count, mut words) = (now, 1, lower.split_whitespace().peekable());
    while let Some(word) = words.next() {
        let numbers: Option<Vec<i64>> =
            word.trim_end_matches('z').split(['-', '/', ':', 't']).map(|part| part.parse().ok()).collect();
        let [year, month, day, hour, minute, second] = parts(time);
        let unit = word.trim_end_matches('s');
        let sign = if words.next_if_eq(&"ago").is_some() { -1 } else { 1 };
        let units = [
            ("second", 1),
            ("sec", 1),
            ("minute", 60),
            ("min", 60),
            ("hour", 3600),
            ("day", 86_400),
            ("week", 604_800),
        ];
        let seconds = units.iter().find(|(name, _)| *name == unit).map(|(_, seconds)| seconds);
        time = valid(match (word, numbers.as_deref(), seconds) {
            ("now" | "today" | "utc" | "next", ..) => continue,
            ("yesterday", ..) => Some(time - DAY),
            ("tomorrow", ..) => Some(time + DAY),
            (_, Some(&[date @ 10_000_101..=99_991_231]), _) => {
                from_parts([date / 10_000, date / 100 % 100, date % 100, 0, 0, 0])
            }
            (_, Some(&[hour, minute, ref second @ ..]), _) if word.contains(':') && second.len() < 2 => {
                from_parts([year, month, day, hour, minute, second.first().copied().unwrap_or(0)])
            }
            (_, Some(&[month @ 1..=12, day, year]), _) => from_parts([year, month, day, 0, 0, 0]),
            (_, Some(given @ [_, _, _, ..]), _) => {
                from_parts(core::array::from_fn(|at| given.get(at).copied().unwrap_or(0)))
            }
            (_, _, Some(seconds)) => Some(time + sign * core::mem::replace(&mut count, 1) * seconds * 1000),
            _ if unit == "month" || unit == "year" => {
                let months = year * 12 + month - 1
                    + sign * core::mem::replace(&mut count, 1) * if unit == "year" { 12 } else { 1 };
                from_parts([months / 12, months % 12 + 1, 1, hour, minute, second]).map(|first| first + (day - 1) * DAY)
            }
            _ => {
                let number =
                    if word == "last" { Some(-1) } else { word.parse::<i32>().ok().filter(|_| words.peek().is_some()) };
                count = number.ok_or_else(|| format!("a date written as ‘{text}’: not supported in biglab"))?.into();
                continue;
            }
        })?;
    }
    Ok(time)
}
