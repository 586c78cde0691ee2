//! How Hadoop's commands write sizes and times.

use alloc::{format, string::String, vec::Vec};
pub use tools::call::shown as quote;

/// Such as `13.6 K` or `128 MB`. Only a size that is not a whole number of its unit has decimals.
pub fn scaled(bytes: u64, unit: &str, decimals: u32) -> String {
    if bytes < 1024 {
        return format!("{bytes} {unit}").trim_end().into();
    }
    let (mut power, scale) = (bytes.ilog2() / 10, 10u128.pow(decimals));
    let rounded = |power: u32| (u128::from(bytes) * scale + (1 << (10 * power - 1))) >> (10 * power);
    let is_whole = bytes.trailing_zeros() >= 10 * power;
    power += u32::from(rounded(power) >= 1024 * scale);
    let (number, prefix) = (rounded(power) as u64, char::from(b" KMGTPE"[power as usize]));
    let (whole, part, width) = (number / scale as u64, number % scale as u64, decimals as usize);
    if is_whole { format!("{whole} {prefix}{unit}") } else { format!("{whole}.{part:0width$} {prefix}{unit}") }
}

/// A moment in one of `strftime`'s forms.
pub fn time(millis: u64, form: &str) -> String {
    base::strftime(form, millis as i64)
}

/// As Java prints a `Date`.
pub fn date(millis: u64) -> String {
    time(millis, "%a %b %d %H:%M:%S UTC %Y")
}

/// Lines up columns, with two spaces between. Those from `first_right` on keep to the right.
pub fn table(rows: &[Vec<String>], first_right: usize) -> String {
    let mut widths = [0; 5];
    for row in rows {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.len().max(*width));
    }
    let cell = |(at, (cell, width)): (usize, (&String, usize))| match at < first_right {
        true => format!("{cell:<width$}  "),
        false => format!("{cell:>width$}  "),
    };
    let line = |row: &Vec<String>| row.iter().zip(widths).enumerate().map(cell).collect::<String>();
    rows.iter().map(|row| String::from(line(row).trim_end()) + "\n").collect()
}
