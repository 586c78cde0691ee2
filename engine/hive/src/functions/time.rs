//! Dates and timestamps. The sandbox's time zone is UTC.

use super::{Body::*, Entry, HIVE, long};
use alloc::format;
use dataflow::{Result, Type, Value};
use java_text::{DatePattern, Moment, civil};

const DAY: i64 = 86_400_000;
/// The last millisecond of the year 9999.
const LATEST: i64 = 253_402_300_799_999;

/// In the order of `time_part`, and then another name for the day.
pub const PARTS: &str = "year month day hour minute second dayofmonth";

pub const TABLE: &[Entry] = &[
    ("to_date", "D>D", Plain(|args| args[0].clone())),
    ("quarter", "D>i", Plain(|args| ((date(args, 0)[1] as i32 + 2) / 3).into())),
    ("weekofyear", "D>i", Plain(|args| (civil::week(day(args, 0), true)[1] as i32).into())),
    ("dayofweek", "D>i", Plain(|args| (civil::weekday(day(args, 0)) as i32 % 7 + 1).into())),
    ("date_add", "Di>D", Plain(|args| of_day(day(args, 0) + long(args, 1)))),
    ("date_sub", "Di>D", Plain(|args| of_day(day(args, 0) - long(args, 1)))),
    ("datediff", "DD>i", Plain(|args| ((day(args, 0) - day(args, 1)) as i32).into())),
    ("last_day", "D>s", Plain(|args| text_of_day(last_day(date(args, 0))))),
    (
        "add_months",
        "Di>s",
        Plain(|args| {
            let [year, month, of_month] = date(args, 0);
            let is_last = day(args, 0) == last_day([year, month, 1]);
            text_of_day(clamped([year, month + long(args, 1), if is_last { 31 } else { of_month }]))
        }),
    ),
    (
        "next_day",
        "Ds>s",
        Plain(|args| {
            let name = args[1].as_str().to_lowercase();
            let wanted = "monday tuesday wednesday thursday friday saturday sunday"
                .split(' ')
                .position(|day| name.len() > 1 && day.starts_with(&name));
            wanted
                .map(|wanted| {
                    text_of_day(day(args, 0) + (wanted as i64 - civil::weekday(day(args, 0))).rem_euclid(7) + 1)
                })
                .into()
        }),
    ),
    (
        "trunc",
        "Ds>s",
        Plain(|args| {
            let [year, month, _] = date(args, 0);
            let first = match &*args[1].as_str() {
                "MM" | "MON" | "MONTH" => month,
                "Q" | "QUARTER" => (month - 1) / 3 * 3 + 1,
                "YY" | "YYYY" | "YEAR" => 1,
                _ => return Value::Null,
            };
            text_of_day(civil::days([year, first, 1], false))
        }),
    ),
    ("months_between", "TT>d", Plain(months_between)),
    ("date_format", "Ts>s", Dated(|pattern, args| format(pattern, long(args, 0)))),
    ("from_unixtime", "ls>s", Dated(|pattern, args| format(pattern, long(args, 0).saturating_mul(1000)))),
    ("unix_timestamp to_unix_timestamp", "as>l", Dated(seconds)),
    ("from_utc_timestamp", "as>T", Fallible(|args| in_zone(args, 1))),
    ("to_utc_timestamp", "as>T", Fallible(|args| in_zone(args, -1))),
];

fn day(args: &[Value], at: usize) -> i64 {
    long(args, at).div_euclid(DAY)
}

fn date(args: &[Value], at: usize) -> [i64; 3] {
    civil::date(day(args, at), false)
}

fn of_day(day: i64) -> Value {
    (day.abs() <= LATEST / DAY).then(|| Value::Date(day * DAY)).into()
}

fn text_of_day(day: i64) -> Value {
    Type::Text.cast(&of_day(day), HIVE)
}

fn last_day([year, month, _]: [i64; 3]) -> i64 {
    civil::days([year, month + 1, 0], false)
}

/// The 31st of a shorter month is its last day.
fn clamped(date: [i64; 3]) -> i64 {
    civil::days(date, false).min(last_day(date))
}

fn later(time: &Value, millis: i64) -> Value {
    let Value::Timestamp(start, nanos) = *time else { return Value::Null };
    start
        .checked_add(millis)
        .filter(|end| (-LATEST..=LATEST).contains(end))
        .map(|end| Value::Timestamp(end, nanos))
        .into()
}

pub fn plus_seconds(args: &[Value]) -> Value {
    later(&args[0], long(args, 1).saturating_mul(1000))
}

pub fn plus_months(args: &[Value]) -> Value {
    let [year, month, of_month] = date(args, 0);
    later(
        &args[0],
        (clamped([year, month + long(args, 1).clamp(-1 << 20, 1 << 20), of_month]) - day(args, 0)).saturating_mul(DAY),
    )
}

/// The difference of two times, as Hive prints an interval.
pub fn interval(args: &[Value]) -> Value {
    let signed = long(args, 0).saturating_sub(long(args, 1));
    let (sign, millis) = (if signed < 0 { "-" } else { "" }, signed.saturating_abs());
    format!("{sign}{} {}.{:03}000000", millis / DAY, base::strftime("%H:%M:%S", millis % DAY), millis % 1000).into()
}

/// Whole between the same days of two months, and between their last days. Otherwise a month has 31 days.
fn months_between(args: &[Value]) -> Value {
    let [a, b] = [0, 1].map(|at| date(args, at));
    let months = ((a[0] - b[0]) * 12 + a[1] - b[1]) as f64;
    if a[2] == b[2] || day(args, 0) == last_day(a) && day(args, 1) == last_day(b) {
        return months.into();
    }
    let millis = (a[2] - b[2]) * DAY + long(args, 0).rem_euclid(DAY) - long(args, 1).rem_euclid(DAY);
    (libm::round((months + millis as f64 / (31 * DAY) as f64) * 1e8) / 1e8).into()
}

fn format(pattern: &DatePattern, millis: i64) -> Result<Value> {
    Ok(pattern.format(Moment::from_millis(millis)).into())
}

fn seconds(pattern: &DatePattern, args: &[Value]) -> Result<Value> {
    Ok(match args[0] {
        Value::Date(millis) | Value::Timestamp(millis, _) => millis.div_euclid(1000).into(),
        _ => pattern.parse(&args[0].shown(HIVE)).ok().map(|moment| moment.seconds).into(),
    })
}

/// Only for zones without summer time, since biglab has no table of its rules.
fn in_zone(args: &[Value], direction: i64) -> Result<Value> {
    let zone = args[1].as_str();
    let offset = match &*zone {
        "IST" | "Asia/Kolkata" | "Asia/Calcutta" => "+05:30",
        "JST" | "Asia/Tokyo" | "Asia/Seoul" => "+09",
        "Asia/Shanghai" | "Asia/Singapore" | "PRC" => "+08",
        "EST" => "-05",
        "UTC" | "GMT" => "+0",
        _ => zone.strip_prefix("GMT").unwrap_or(""),
    };
    let (hours, minutes) = offset.split_once(':').unwrap_or((offset, "0"));
    let (Ok(hours), Ok(minutes)) = (hours.parse::<i8>(), minutes.parse::<u8>()) else {
        return Err(dataflow::Exception::unsupported(&format!("The time zone {zone}")).into());
    };
    let minutes = i64::from(hours) * 60 + i64::from(minutes) * if offset.starts_with('-') { -1 } else { 1 };
    Ok(later(&Type::Timestamp.cast(&args[0], HIVE), direction * minutes * 60_000))
}
