//! Days since 1970, and the dates that people give them, for any year.
//!
//! `java.time` uses today's calendar for all time. `Date` and `SimpleDateFormat` use Caesar's before October 1582, which
//! shows when `yyyy` reads `1/2/15` as the year 15.

use base::calendar;

const DAY: i64 = 86_400_000;
/// The days in 400 years, after which today's calendar repeats.
const CYCLE: i64 = 146_097;
/// 15 October 1582.
const REFORM: i64 = -141_427;

/// The year, the month from 1, and the day.
pub fn date(days: i64, is_historic: bool) -> [i64; 3] {
    // Caesar's calendar repeats every four years, as ours does from 1 March 2000.
    let (start, cycle, years) = if is_historic && days < REFORM { (11_030, 1461, 4) } else { (11_017, CYCLE, 400) };
    let [year, month, day, ..] = calendar::parts((11_017 + (days - start).rem_euclid(cycle)) * DAY);
    [year + years * (days - start).div_euclid(cycle), month, day]
}

/// Months and days beyond their range roll over.
pub fn days([year, month, day]: [i64; 3], is_historic: bool) -> i64 {
    let (year, month) = (year + (month - 1).div_euclid(12), (month - 1).rem_euclid(12) + 1);
    let count = |cycle: i64, years: i64| {
        let first = calendar::from_parts([2000 + year.rem_euclid(years), month, 1, 0, 0, 0]).unwrap_or(0) / DAY;
        first + cycle * (year - 2000).div_euclid(years) + day - 1
    };
    let days = count(CYCLE, 400);
    if is_historic && days < REFORM { count(1461, 4) + 13 } else { days }
}

/// From 1 for Monday.
pub fn weekday(days: i64) -> i64 {
    (days + 3).rem_euclid(7) + 1
}

/// The day on which the first week of a period starts. ISO's weeks start on Monday, and the first has four days of the
/// period. America's start on Sunday, and one day is enough.
pub fn first_week(start: i64, is_iso: bool) -> i64 {
    if is_iso { start + 4 - weekday(start + 3) } else { start - weekday(start) % 7 }
}

/// The year that a day's week belongs to, and the week's number.
pub fn week(day: i64, is_iso: bool) -> [i64; 2] {
    let [year, ..] = date(day + if is_iso { 4 - weekday(day) } else { 6 - weekday(day) % 7 }, false);
    [year, (day - first_week(days([year, 1, 1], false), is_iso)) / 7 + 1]
}
