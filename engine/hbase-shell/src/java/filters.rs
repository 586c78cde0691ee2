//! Filters built as Java objects, as older tutorials do.
//!
//! A filter's constructor takes the same arguments as its form in the filter language. So an object here is just that
//! text: `PrefixFilter.new(Bytes.toBytes('c'))` becomes `PrefixFilter('c')`, and one parser serves both.

use super::{FILTERS, Java, OPERATOR, bytes, word};
use crate::arguments;
use alloc::{format, string::String, vec::Vec};
use core::cell::RefCell;
use ruby::{Exception, Result, Value};
use serde::{Deserialize, Serialize};

const COMPARATORS: [(&str, &str); 4] = [
    ("BinaryComparator", "binary:"),
    ("BinaryPrefixComparator", "binaryprefix:"),
    ("RegexStringComparator", "regexstring:"),
    ("SubstringComparator", "substring:"),
];
const OPERATORS: [(&str, &str); 6] = [
    ("LESS", "<"),
    ("LESS_OR_EQUAL", "<="),
    ("EQUAL", "="),
    ("NOT_EQUAL", "!="),
    ("GREATER_OR_EQUAL", ">="),
    ("GREATER", ">"),
];
const JOINERS: [(&str, &str); 2] = [("MUST_PASS_ALL", " AND "), ("MUST_PASS_ONE", " OR ")];
const OTHER_CLASSES: [&str; 6] =
    ["CompareFilter", "CompareFilter.CompareOp", "FilterList", "FilterList.Operator", "SkipFilter", "WhileMatchFilter"];
/// A list that is added to itself doubles.
const MAX_TEXT: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub struct FilterObject {
    pub class: String,
    /// The arguments, or the members of a list.
    parts: Vec<Vec<u8>>,
    joiner: Vec<u8>,
    /// Another filter holds a copy of this one, which a change would not reach.
    is_member: bool,
}

impl FilterObject {
    pub fn text(&self) -> Vec<u8> {
        let parts = self.parts.join(&self.joiner[..]);
        let name = match &*self.class {
            "FilterList" => return parts,
            "SkipFilter" => "SKIP ",
            "WhileMatchFilter" => "WHILE ",
            class => class,
        };
        [name.as_bytes(), b"(", &parts, b")"].concat()
    }

    fn add(&mut self, part: Vec<u8>) -> Result<()> {
        if self.parts.iter().map(Vec::len).sum::<usize>() + part.len() > MAX_TEXT {
            return Err(Exception::unsupported("A filter this large"));
        }
        self.parts.extend(Some(part).filter(|part| part != b"()"));
        Ok(())
    }
}

pub fn is_class(name: &str) -> bool {
    store::filter::NAMES.contains(&name) || OTHER_CLASSES.contains(&name) || find(&COMPARATORS, name).is_some()
}

fn find(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

/// A constant of one of the enums.
pub fn constant(class: &str, name: &str) -> Option<Value> {
    let table: &[_] = match class.strip_prefix(FILTERS) {
        Some(".FilterList.Operator") => &JOINERS,
        Some(".CompareFilter.CompareOp") => &OPERATORS,
        _ if class == OPERATOR => &OPERATORS,
        _ => return None,
    };
    Some(word(class, find(table, name)?))
}

pub fn construct(name: &str, args: &[Value]) -> Result<Option<Value>> {
    let class = name.rsplit('.').next().unwrap_or_default();
    if let (Some(kind), [operand]) = (find(&COMPARATORS, class), args) {
        let operand = match operand {
            Value::Str(text) if !kind.starts_with("binary") => text.to_vec(),
            _ => bytes(operand)?.into(),
        };
        return Ok(Some(word(name, quote(&[kind.as_bytes(), &operand].concat()))));
    }
    if !is_class(class) || !(class.ends_with("Filter") || class == "FilterList") {
        return Ok(None);
    }

    let joiner = if class == "FilterList" { JOINERS[0].1 } else { ", " };
    let mut filter = FilterObject { class: class.into(), parts: Vec::new(), joiner: joiner.into(), is_member: false };
    let tests_a_column = class.starts_with("SingleColumnValue") || class == "ColumnValueFilter";
    for (index, arg) in arguments::flatten(args).iter().enumerate() {
        match (arg, arg.downcast()) {
            (_, Some(Java::Word { text, .. })) if class == "FilterList" => filter.joiner.clone_from(text),
            (_, Some(Java::Word { text, .. })) => filter.add(text.clone())?,
            (_, Some(Java::Filter(inner))) => filter.add(member(inner))?,
            (Value::Int(_) | Value::Bool(_), _) => filter.add(arg.to_s())?,
            _ if tests_a_column && index == 3 => filter.add(quote(&[b"binary:", bytes(arg)?].concat()))?,
            _ => filter.add(quote(bytes(arg)?))?,
        }
    }
    if class.starts_with("SingleColumnValue") && filter.parts.len() == 4 {
        filter.parts.extend([b"false".into(), b"true".into()]);
    }
    Ok(Some(Value::object(Java::Filter(filter.into()))))
}

pub fn call_method(filter: &RefCell<FilterObject>, method: &str, args: &[Value]) -> Result<Option<Value>> {
    let [arg] = args else { return Ok(None) };
    let inner = if let Some(Java::Filter(inner)) = arg.downcast() { Some(member(inner)) } else { None };
    let mut filter = filter.borrow_mut();
    if filter.is_member {
        return Err(Exception::unsupported(format!("Calling {method} on a filter that is inside another")));
    }
    let has_flags = filter.class.starts_with("SingleColumnValue") && filter.parts.len() == 6;
    let flag = || arguments::boolean(arg).map(|_| arg.to_s());
    match (method, inner) {
        ("addFilter" | "add_filter", Some(inner)) if filter.class == "FilterList" => filter.add(inner)?,
        ("setFilterIfMissing" | "set_filter_if_missing", _) if has_flags => filter.parts[4] = flag()?,
        ("setLatestVersionOnly" | "set_latest_version_only", _) if has_flags => filter.parts[5] = flag()?,
        _ => return Ok(None),
    }
    Ok(Some(Value::Nil))
}

fn member(filter: &RefCell<FilterObject>) -> Vec<u8> {
    let mut filter = filter.borrow_mut();
    filter.is_member = true;
    [b"(", &filter.text()[..], b")"].concat()
}

/// The filter language doubles a quote inside quotes.
fn quote(text: &[u8]) -> Vec<u8> {
    let doubled = text.iter().flat_map(|&byte| core::iter::repeat_n(byte, if byte == b'\'' { 2 } else { 1 }));
    [b'\''].into_iter().chain(doubled).chain([b'\'']).collect()
}
