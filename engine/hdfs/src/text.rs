//! How Hadoop's commands write sizes and times.

use alloc::{format, string::String};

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
