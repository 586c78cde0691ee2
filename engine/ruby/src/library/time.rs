//! `Time`. A cell's timestamp is in milliseconds and `Time.at` takes seconds, so forgetting to divide shows a year near
//! 50,000, here as on a real cluster.

use alloc::{format, rc::Rc, string::String};
use core::{cell::Cell, fmt};

use super::{Answer, Message};
use crate::{Exception, Result, Value, value::check_bytes};

const MILLION: i64 = 1_000_000;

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
                let month = [part(0, "year", -9000, 9000)?, part(1, "month", 1, 12)?, 1, 0, 0, 0];
                let start = base::calendar::from_parts(month).unwrap_or(0) / 1000;
                let hours = (part(2, "day", 1, 31)? - 1) * 24 + part(3, "hour", 0, 24)?;
                let seconds = start + (hours * 60 + part(4, "minute", 0, 59)?) * 60 + part(5, "second", 0, 60)?;
                time(micros(&seconds.into())?, matches!(message.name, "utc" | "gm"))?
            }
            _ => return Ok(None),
        }))
    }

    pub(super) fn method(&self, message: &Message) -> Answer {
        let part =
            |letter| base::calendar::number(letter, self.micros.div_euclid(1000)).map(|(number, _)| number).into();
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

    fn strftime(&self, template: &str) -> Result<String> {
        // No field is wider than 64 times its spelling.
        check_bytes(template.len() as u64 * 64)?;
        match template.split('%').skip(1).filter_map(|field| field.chars().next()).find(|&at| "CGgUWvEO+".contains(at))
        {
            Some(letter) => Err(Exception::unsupported(format!("%{letter} in strftime"))),
            None => Ok(base::strftime(template, self.micros.div_euclid(1000))),
        }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.strftime(if self.utc.get() { "%F %T %Z" } else { "%F %T %z" }).unwrap_or_default())
    }
}
