//! `date`, `sleep` and `timeout`. Times are milliseconds since 1970 on the sandbox's clock, whose only zone is UTC.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use base::calendar::{from_parts, parts};

use crate::call::{Call, Done, Failure, Tool, unsupported};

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
    call.print(base::strftime(pattern, time) + "\n").await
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
