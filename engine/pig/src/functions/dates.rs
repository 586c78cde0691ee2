//! Functions on datetimes, which follow Joda-Time.

use super::whole;
use alloc::format;
use dataflow::functions::cached;
use dataflow::{Dialect::Pig, Exception, Function, Result, Type, Value};
use java_text::{DatePattern, Dialect::Joda, Moment, civil};

const DAY: i64 = 86_400_000;

/// The milliseconds by which its zone is ahead.
fn ahead(time: &Value) -> i64 {
    if let Value::DateTime(_, minutes) = time { i64::from(*minutes) * 60_000 } else { 0 }
}

fn invalid<T>(text: &Value) -> Result<T> {
    dataflow::fail("java.lang.IllegalArgumentException", format!("Invalid format: \"{}\"", text.as_str()))
}

/// `plain` for one argument, and `body` with the pattern that is the second.
fn with_pattern(plain: fn(&Value) -> Result<Value>, body: fn(&DatePattern, &[Value]) -> Result<Value>) -> Function {
    let patterned = cached("", |pattern| DatePattern::new(pattern, Joda), body).body;
    Function::new(
        "",
        true,
        alloc::rc::Rc::new(move |args| if let [only] = args { plain(only) } else { patterned(args) }),
    )
}

pub fn parse() -> Function {
    let iso = |value: &Value| {
        Some(Type::DateTime.cast(value, Pig)).filter(|time| !time.is_null()).map_or_else(|| invalid(value), Ok)
    };
    with_pattern(iso, |pattern, args| {
        let Ok(moment) = pattern.parse(&args[0].as_str()) else { return invalid(&args[0]) };
        let zone = args.get(2).map(Value::as_str).unwrap_or_default();
        let offset = zone.trim_start_matches("Etc/").trim_start_matches("UTC").trim_start_matches("GMT");
        let Value::DateTime(_, minutes) = Type::DateTime.parse(format!("1970-01-01T00:00{offset}").as_bytes(), Pig)
        else {
            return Err(Exception::unsupported(&format!("The time zone {zone}")).into());
        };
        // Text that names no zone is a time in the zone that was asked for.
        let shift = if args[1].as_bytes().contains(&b'Z') { 0 } else { i64::from(minutes) * 60_000 };
        Ok(Value::DateTime(moment.millis() - shift, minutes))
    })
}

pub fn format() -> Function {
    with_pattern(
        |time| Ok(time.shown(Pig).into()),
        |pattern, args| {
            let moment = Moment { offset: (ahead(&args[0]) / 1000) as i32, ..Moment::from_millis(whole(args, 0)) };
            Ok(pattern.format(moment).into())
        },
    )
}

pub fn between(args: &[Value], unit: i64) -> Result<Value> {
    Ok((whole(args, 0).wrapping_sub(whole(args, 1)) / unit).into())
}

/// The year of the ISO week for 0, and its number for 1.
pub fn week(args: &[Value], part: usize) -> Result<Value> {
    Ok((civil::week(whole(args, 0).wrapping_add(ahead(&args[0])).div_euclid(DAY), true)[part] as i32).into())
}

/// A day that the new month lacks becomes its last.
fn add_months(time: &Value, months: i64) -> i64 {
    let local = time.as_long().unwrap_or(0).wrapping_add(ahead(time));
    let [year, month, day] = civil::date(local.div_euclid(DAY), false);
    let days = civil::days([year, month + months, day], false).min(civil::days([year, month + months + 1, 0], false));
    days.wrapping_mul(DAY).wrapping_add(local.rem_euclid(DAY) - ahead(time))
}

pub fn months_between(args: &[Value]) -> i64 {
    let (late, early) = if whole(args, 0) < whole(args, 1) { (1, 0) } else { (0, 1) };
    let [to, from] = [late, early].map(|index| civil::date(whole(args, index).div_euclid(DAY), false));
    let months = (to[0] - from[0]) * 12 + to[1] - from[1];
    (months - i64::from(add_months(&args[early], months) > whole(args, late))) * if late == 0 { 1 } else { -1 }
}

/// Adds a duration in ISO's form, such as `P1Y2M3DT4H5M6S`.
pub fn add(args: &[Value], sign: i64) -> Result<Value> {
    let (text, mut months, mut millis) = (args[1].as_str().to_uppercase(), 0, 0_i64);
    let Some(rest) = text.strip_prefix('P') else { return invalid(&args[1]) };
    let (date, time) = rest.split_once('T').unwrap_or((rest, ""));
    for (part, is_time) in [(date, false), (time, true)] {
        for amount in part.split_inclusive(char::is_alphabetic) {
            let digits = amount.trim_end_matches(char::is_alphabetic);
            let Some(number) = java_text::parse_double(digits).filter(|number| number.abs() < 3e9) else {
                return invalid(&args[1]);
            };
            let unit = match (&amount[digits.len()..], is_time) {
                ("Y" | "M", false) => {
                    months += number as i64 * if amount.ends_with('Y') { 12 } else { 1 };
                    0
                }
                ("W", false) => 7 * DAY,
                ("D", false) => DAY,
                ("H", true) => 3_600_000,
                ("M", true) => 60_000,
                ("S", true) => 1000,
                _ => return invalid(&args[1]),
            };
            millis = millis.wrapping_add((number * unit as f64) as i64);
        }
    }
    let moved = add_months(&args[0], months * sign).wrapping_add(millis.wrapping_mul(sign));
    Ok(Value::DateTime(moved, (ahead(&args[0]) / 60_000) as i16))
}
