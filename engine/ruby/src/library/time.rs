//! `Time`. A cell's timestamp is in milliseconds and `Time.at` takes seconds, so forgetting to divide shows a year near
//! 50,000, here as on a real cluster.

use alloc::{format, rc::Rc, string::String};
use core::{cell::Cell, fmt};

use jiff::tz::Offset;

use super::{Answer, Message};
use crate::{Exception, Result, Value, value::check_bytes};

const MILLION: i64 = 1_000_000;
/// The calendar repeats every 400 years.
const CYCLE_MILLIS: i64 = 146_097 * 86_400_000;
const MONTHS: &str = "January February March April May June July August September October November December";
const DAYS: &str = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";

#[derive(Clone)]
pub struct Time {
    /// Since 1970.
    pub(crate) micros: i64,
    /// The local zone is UTC too, but it prints as `+0000`. Calling `utc` changes this for every holder.
    pub(crate) utc: Rc<Cell<bool>>,
}

fn micros(seconds: &Value) -> Result<i128> {
    match *seconds {
        Value::Int(seconds) => Ok(i128::from(seconds) * i128::from(MILLION)),
        Value::Float(seconds) => Ok(Value::Float(libm::round(seconds * 1e6)).int()?.into()),
        _ => Err(Exception::type_error(format!("can't convert {} into an exact number", seconds.described()))),
    }
}

fn time(micros: i128, utc: bool) -> Result<Value> {
    let micros = micros.try_into().map_err(|_| Exception::unsupported("A time this far from 1970"))?;
    Ok(Value::Time(Time::new(micros, utc)))
}

impl Time {
    pub(crate) fn new(micros: i64, utc: bool) -> Self {
        Self { micros, utc: Rc::new(Cell::new(utc)) }
    }

    pub(super) fn class_method(message: &Message, now: i64) -> Answer {
        Ok(Some(match message.name {
            "now" | "new" if message.args.is_empty() => time(i128::from(now) * 1000, false)?,
            "at" => match message.arg(0)? {
                time @ Value::Time(_) => time.clone(),
                seconds => time(micros(seconds)? + i128::from(message.optional_int(1)?.unwrap_or(0)), false)?,
            },
            "new" | "local" | "mktime" | "utc" | "gm" => {
                message.arg(0)?;
                if message.args.len() > 6 {
                    return Err(Exception::unsupported("A time with a zone or microseconds"));
                }
                let part = |index, name, low, high| {
                    let part =
                        message.optional(index).map_or(Ok(low), |part| super::number::to_integer(part, Some(10)))?;
                    let complaint = || Exception::argument(format!("Argument out of range: for {name}: {part}"));
                    if (low..=high).contains(&part) { Ok(part) } else { Err(complaint()) }
                };
                let month = jiff::civil::date(part(0, "year", -9000, 9000)? as i16, part(1, "month", 1, 12)? as i8, 1);
                let start = Offset::UTC.to_timestamp(month.into()).map_or(0, |start| start.as_second());
                let hours = (part(2, "day", 1, 31)? - 1) * 24 + part(3, "hour", 0, 24)?;
                let seconds = start + (hours * 60 + part(4, "minute", 0, 59)?) * 60 + part(5, "second", 0, 60)?;
                time(micros(&seconds.into())?, matches!(message.name, "utc" | "gm"))?
            }
            _ => return Ok(None),
        }))
    }

    pub(super) fn method(&self, message: &Message) -> Answer {
        let part = |letter| self.number(letter).map(|(number, _)| number).into();
        Ok(Some(match (message.name, message.args) {
            ("-", [Value::Time(other)]) => {
                message.arg(0).map(|_| (i128::from(self.micros) - i128::from(other.micros)) as f64 / 1e6)?.into()
            }
            ("+", _) => time(i128::from(self.micros) + micros(message.arg(0)?)?, self.utc.get())?,
            ("-", _) => time(i128::from(self.micros) - micros(message.arg(0)?)?, self.utc.get())?,
            ("getutc" | "getlocal", []) => time(self.micros.into(), message.name == "getutc")?,
            ("utc" | "gmtime" | "localtime", []) => {
                self.utc.set(message.name != "localtime");
                Value::Time(self.clone())
            }
            ("to_i", _) => part('s'),
            ("to_f", _) => (self.micros as f64 / 1e6).into(),
            ("usec", _) => self.micros.rem_euclid(MILLION).into(),
            ("nsec", _) => (self.micros.rem_euclid(MILLION) * 1000).into(),
            ("year", _) => part('Y'),
            ("month" | "mon", _) => part('m'),
            ("day" | "mday", _) => part('d'),
            ("hour", _) => part('H'),
            ("min", _) => part('M'),
            ("sec", _) => part('S'),
            ("wday", _) => part('w'),
            ("yday", _) => part('j'),
            ("zone", _) => Value::str("UTC"),
            ("utc?", _) => self.utc.get().into(),
            ("iso8601", []) => Value::str(self.strftime(if self.utc.get() { "%FT%TZ" } else { "%FT%T%:z" })?),
            ("strftime", _) => Value::str(self.strftime(&String::from_utf8_lossy(&message.string(0)?))?),
            _ => return Ok(None),
        }))
    }

    /// The number that a letter of `strftime` stands for, and its usual width.
    fn number(&self, letter: char) -> Option<(i64, usize)> {
        let millis = self.micros.div_euclid(1000);
        let civil = base::civil_time(millis.rem_euclid(CYCLE_MILLIS))?;
        let year = i64::from(civil.year()) + 400 * millis.div_euclid(CYCLE_MILLIS);
        Some(match letter {
            'Y' => (year, 4),
            'y' => (year.rem_euclid(100), 2),
            'm' => (civil.month().into(), 2),
            'd' | 'e' => (civil.day().into(), 2),
            'j' => (civil.day_of_year().into(), 3),
            'H' | 'k' => (civil.hour().into(), 2),
            'I' | 'l' => (((civil.hour() + 11) % 12 + 1).into(), 2),
            'M' => (civil.minute().into(), 2),
            'S' => (civil.second().into(), 2),
            's' => (millis.div_euclid(1000), 1),
            'u' => (civil.weekday().to_monday_one_offset().into(), 1),
            'w' => (civil.weekday().to_sunday_zero_offset().into(), 1),
            _ => return None,
        })
    }

    fn strftime(&self, mut template: &str) -> Result<String> {
        let mut out = String::new();
        while let Some((before, after)) = template.split_once('%') {
            let rest = after.trim_start_matches(|flag: char| "-_^:".contains(flag) || flag.is_ascii_digit());
            let (flags, mut letters) = (&after[..after.len() - rest.len()], rest.chars());
            let Some(letter) = letters.next() else { break };
            let field = self.field(letter, flags)?;
            out = out + before + &if flags.contains('^') { field.to_uppercase() } else { field };
            check_bytes(out.len() as u64)?;
            template = letters.as_str();
        }
        Ok(out + template)
    }

    fn field(&self, letter: char, flags: &str) -> Result<String> {
        let width = flags
            .trim_start_matches(['-', '_', '^', ':'])
            .parse::<u8>()
            .ok()
            .map(usize::from)
            .filter(|&width| width > 0);
        if let Some((number, usual)) = self.number(letter) {
            let width = if flags.contains('-') { 0 } else { width.unwrap_or(usual) };
            let blanks = flags.contains('_') || "ekl".contains(letter) && !flags.starts_with('0');
            return Ok(if blanks { format!("{number:width$}") } else { format!("{number:0width$}") });
        }
        let number = |letter| self.number(letter).map_or(0, |(number, _)| number as usize);
        let name = |names: &'static str, index| names.split(' ').nth(index).unwrap_or("???");
        Ok(match letter {
            'B' => name(MONTHS, number('m') - 1).into(),
            'b' | 'h' => name(MONTHS, number('m') - 1)[..3].into(),
            'A' => name(DAYS, number('w')).into(),
            'a' => name(DAYS, number('w'))[..3].into(),
            'p' => name("AM PM", number('H') / 12).into(),
            'P' => name("am pm", number('H') / 12).into(),
            'L' | 'N' => {
                let width = width.unwrap_or(if letter == 'L' { 3 } else { 9 });
                format!("{:0<width$.width$}", format!("{:06}", self.micros.rem_euclid(MILLION)))
            }
            'F' => self.strftime("%Y-%m-%d")?,
            'T' | 'X' => self.strftime("%H:%M:%S")?,
            'D' | 'x' => self.strftime("%m/%d/%y")?,
            'R' => self.strftime("%H:%M")?,
            'c' => self.strftime("%a %b %e %T %Y")?,
            'z' => if flags.contains(':') { "+00:00" } else { "+0000" }.into(),
            'Z' => "UTC".into(),
            '%' => "%".into(),
            _ if "CGgUVWnrtvEO+".contains(letter) => {
                return Err(Exception::unsupported(format!("%{letter} in strftime")));
            }
            _ => format!("%{flags}{letter}"),
        })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.strftime(if self.utc.get() { "%F %T %Z" } else { "%F %T %z" }).unwrap_or_default())
    }
}
