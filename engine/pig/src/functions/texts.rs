//! Functions on chararrays.

use super::whole;
use alloc::{string::String, vec, vec::Vec};
use core::ops::Range;
use dataflow::functions::{self as shared, cached, java};
use dataflow::{Dialect::Pig, Function, Result, Value};
use java_text::{Arg, Pattern};

fn regex(body: fn(&Pattern, &[Value]) -> Result<Value>) -> Function {
    cached("MATCHES", Pattern::new, body)
}

fn part(text: &str, range: Option<&Option<Range<usize>>>) -> Value {
    range.cloned().flatten().map(|range| &text[range]).into()
}

pub fn matches() -> Function {
    regex(|pattern, args| Ok(java(pattern.matches(&args[0].as_str()))?.into()))
}

pub fn extract() -> Function {
    regex(|pattern, args| {
        let (text, group) = (args[0].as_str(), usize::try_from(whole(args, 2)).unwrap_or(usize::MAX));
        Ok(java(pattern.groups(&text, 0))?.map(|groups| part(&text, groups.get(group))).into())
    })
}

pub fn extract_all() -> Function {
    regex(|pattern, args| {
        let text = args[0].as_str();
        let groups = java(pattern.whole_groups(&text))?;
        Ok(groups.map(|groups| Value::tuple(groups[1..].iter().map(|group| part(&text, Some(group))).collect())).into())
    })
}

/// The first group of every match.
pub fn search() -> Function {
    regex(|pattern, args| {
        let (text, mut found, mut from) = (args[0].as_str(), Vec::new(), 0);
        while let Some(groups) = java(pattern.groups(&text, from))? {
            found.push(Value::tuple(vec![part(&text, groups.get(1))]));
            let start = groups.get(1).cloned().flatten().or(groups[0].clone()).map_or(text.len(), |range| range.start);
            let Some(first) = text[start.max(from)..].chars().next() else { break };
            from = start.max(from) + first.len_utf8();
        }
        Ok((!found.is_empty()).then(|| Value::bag(found)).into())
    })
}

pub fn replace() -> Function {
    regex(|pattern, args| Ok(java(pattern.replace(&args[0].as_str(), &args[2].as_str(), true))?.into()))
}

fn pieces(pattern: &Pattern, args: &[Value]) -> Result<Vec<Value>> {
    let text = args[0].as_str();
    Ok(java(pattern.split(&text, whole(args, 2) as i32))?.into_iter().map(|range| text[range].into()).collect())
}

pub fn split() -> Function {
    regex(|pattern, args| pieces(pattern, args).map(Value::tuple))
}

pub fn split_to_bag() -> Function {
    regex(|pattern, args| Ok(super::bags::of(&mut pieces(pattern, args)?.iter())))
}

pub fn tokenize(args: &[Value]) -> Result<Value> {
    let (text, delimiters) = (args[0].as_str(), args.get(1).map_or(" \",()*".into(), Value::as_str));
    let words = text.split(|c| delimiters.chars().any(|delimiter| delimiter == c)).filter(|word| !word.is_empty());
    if text.len() > base::limits::PIECES && words.clone().count() > base::limits::PIECES {
        return dataflow::fail("java.lang.OutOfMemoryError", "Java heap space");
    }
    Ok(Value::bag(words.map(|word| Value::Tuple([word.into()].into())).collect()))
}

/// The end may lie beyond the text, but a start that does gives null.
pub fn substring(args: &[Value]) -> Result<Value> {
    let (text, start) = (args[0].as_str(), whole(args, 1));
    let end = whole(args, 2).min(text.chars().count() as i64);
    Ok((0..=end).contains(&start).then(|| shared::substring(&text, start as usize, end as usize)).into())
}

pub fn index_of(args: &[Value]) -> Result<Value> {
    let text = args[0].as_str();
    let from = text.char_indices().nth(whole(args, 2).max(0) as usize).map_or(text.len(), |(offset, _)| offset);
    Ok(index(&text, text[from..].find(&*args[1].as_str()).map(|offset| from + offset)))
}

pub fn last_index_of(args: &[Value]) -> Result<Value> {
    let text = args[0].as_str();
    Ok(index(&text, text.rfind(&*args[1].as_str())))
}

fn index(text: &str, offset: Option<usize>) -> Value {
    offset.map_or(-1, |offset| text[..offset].chars().count() as i32).into()
}

pub fn first(args: &[Value], change: fn(&str) -> String) -> Result<Value> {
    let text = args[0].as_str();
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    Ok((change(first) + rest).into())
}

pub fn format(args: &[Value]) -> Result<Value> {
    let shown: Vec<String> = args.iter().map(|arg| arg.shown(Pig)).collect();
    let mut values = Vec::new();
    for (arg, shown) in args.iter().zip(&shown).skip(1) {
        values.push(match *arg {
            Value::Boolean(truth) => Arg::Boolean(truth),
            Value::Int(number) => Arg::Int(number),
            Value::Long(number) => Arg::Long(number),
            Value::Float(number) => Arg::Float(number),
            Value::Double(number) => Arg::Double(number),
            Value::Decimal(_) => Arg::BigDecimal(shown),
            _ => Arg::Text(shown),
        });
    }
    Ok(java(java_text::format(&shown[0], &values))?.into())
}
