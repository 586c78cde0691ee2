//! `Date` and `SimpleDateFormat`, with which scripts turn a day into a cell's timestamp and back.

use super::{Java, word};
use alloc::{format, string::String, vec::Vec};
use base::calendar::from_parts;
use ruby::{Exception, Result, Value};

pub const DATE: &str = "java.util.Date";
pub const FORMAT: &str = "java.text.SimpleDateFormat";
pub const POSITION: &str = "java.text.ParsePosition";
/// The pattern letters that we know, from years to milliseconds.
const LETTERS: &[u8] = b"yMdHmsS";

enum Piece<'a> {
    Text(&'a [u8]),
    /// A place in [`LETTERS`], and how often the letter is repeated.
    Field(usize, usize),
}

pub fn show(millis: i64) -> String {
    base::strftime("%a %b %d %T UTC %Y", millis)
}

fn date(millis: i64) -> Value {
    Value::object(Java::Date(millis))
}

pub fn construct(class: &str, args: &[Value], now: i64) -> Option<Value> {
    Some(match (class, args) {
        (DATE, []) => date(now),
        (DATE, [Value::Int(millis)]) => date(*millis),
        (FORMAT, [Value::Str(pattern)]) => word(class, pattern.to_vec()),
        (POSITION, [Value::Int(0)]) => word(class, ""),
        _ => return None,
    })
}

/// A method of the `SimpleDateFormat` with this pattern.
pub fn call_method(pattern: &[u8], method: &str, args: &[Value], now: i64) -> Result<Option<Value>> {
    Ok(Some(match (method, args, args.first().and_then(Value::downcast)) {
        ("format", [Value::Int(millis)], _) | ("format", [_], Some(Java::Date(millis))) => format(pattern, *millis)?,
        ("parse", [Value::Str(text), position @ ..], _) => match parse(pattern, &text.to_vec(), now)? {
            None if position.is_empty() => {
                let message = format!("Unparseable date: \"{}\"", text.text());
                return Err(Exception::new("Java::JavaText::ParseException", message));
            }
            millis => millis.map_or(Value::Nil, date),
        },
        _ => return Ok(None),
    }))
}

fn pieces(pattern: &[u8]) -> Result<Vec<Piece<'_>>> {
    let (mut pieces, mut is_quoted) = (Vec::new(), false);
    for run in pattern.chunk_by(|a, b| a == b) {
        match LETTERS.iter().position(|letter| *letter == run[0]) {
            _ if run == b"'" => is_quoted = !is_quoted,
            _ if run[0] != b'\'' && (is_quoted || !run[0].is_ascii_alphabetic()) => pieces.push(Piece::Text(run)),
            Some(field) if run.len() <= [4, 2, 2, 2, 2, 2, 3][field] => pieces.push(Piece::Field(field, run.len())),
            _ => return Err(Exception::unsupported(format!("{} in a date format", String::from_utf8_lossy(run)))),
        }
    }
    Ok(pieces)
}

fn format(pattern: &[u8], millis: i64) -> Result<Value> {
    let mut text = Vec::new();
    for piece in pieces(pattern)? {
        match piece {
            Piece::Text(literal) => text.extend(literal),
            Piece::Field(field, width) => {
                let letter = if (field, width) == (0, 2) { b'y' } else { b"YmdHMSL"[field] };
                let number = base::calendar::number(letter.into(), millis).map_or(millis.rem_euclid(1000), |n| n.0);
                text.extend(format!("{number:0width$}").bytes());
            }
        }
    }
    Ok(Value::str(text))
}

/// `None` if the text does not fit. Like Java it is lenient: the 32nd of January is the 1st of February.
fn parse(pattern: &[u8], mut text: &[u8], now: i64) -> Result<Option<i64>> {
    let (pieces, mut parts) = (pieces(pattern)?, [1970, 1, 1, 0, 0, 0, 0]);
    let is_read = pieces.iter().enumerate().all(|(index, piece)| match *piece {
        Piece::Text(literal) => text.split_off(..literal.len()) == Some(literal),
        Piece::Field(field, width) => {
            let most = if let Some(Piece::Field(..)) = pieces.get(index + 1) { width } else { 9 };
            let digits = text.iter().take(most).take_while(|byte| byte.is_ascii_digit()).count();
            let number = text.split_off(..digits).unwrap_or_default();
            parts[field] = number.iter().fold(0, |number, digit| number * 10 + i64::from(digit - b'0'));
            if field == 0 && width <= 2 && digits == 2 {
                // A short year lies in the century that began 80 years ago.
                let first = base::calendar::number('Y', now).map_or(0, |year| year.0) - 80;
                parts[0] = first + (parts[0] - first).rem_euclid(100);
            }
            digits > 0
        }
    });
    let [year, month, day, hour, minute, second, millis] = parts;
    let start = from_parts([year + (month - 1).div_euclid(12), (month - 1).rem_euclid(12) + 1, 1, 0, 0, 0]);
    let since = ((((day - 1) * 24 + hour) * 60 + minute) * 60 + second) * 1000 + millis;
    Ok(start.filter(|_| is_read).map(|start| start + since))
}
