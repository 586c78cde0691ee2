//! The few Java classes that tutorials use from the shell: `Bytes`, dates, `Put`, and filters built as objects.
//!
//! The real shell runs on the JVM and can reach any class. Here a dotted name such as `org.apache.hadoop` is a value
//! that grows by a word with each call, until it names a class. A class that we lack says so.

mod client;
mod dates;
mod filters;

use crate::{arguments, constants, convert::Converter, shell::Shell};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::cell::RefCell;
use filters::FilterObject;
use ruby::{Exception, Host, Object, Result, Value};
use serde::{Deserialize, Serialize};

pub const LOCATION: &str = "org.apache.hadoop.hbase.HRegionLocation";
const REGION: &str = "org.apache.hadoop.hbase.client.MutableRegionInfo";
const BYTES: &str = "org.apache.hadoop.hbase.util.Bytes";
const OPERATOR: &str = "org.apache.hadoop.hbase.CompareOperator";
const LONG: &str = "java.lang.Long";
const SYSTEM: &str = "java.lang.System";
const FILTERS: &str = "org.apache.hadoop.hbase.filter";
/// The Ruby module that holds the options' names.
const CONSTANTS: &str = "HBaseConstants";
/// The classes that the real shell has without an `import`.
const IMPORTED: [&str; 8] = [
    BYTES,
    client::CONFIGURATION,
    "org.apache.hadoop.hbase.HConstants",
    "org.apache.hadoop.hbase.ServerName",
    client::TABLE_NAME,
    "org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder",
    client::FACTORY,
    "org.apache.hadoop.hbase.filter.ParseFilter",
];
/// The classes that we have, beside the filters' own.
const CLASSES: [&str; 12] = [
    BYTES,
    OPERATOR,
    LONG,
    SYSTEM,
    dates::DATE,
    dates::FORMAT,
    dates::POSITION,
    client::CONFIGURATION,
    client::FACTORY,
    client::TABLE_NAME,
    client::PUT,
    client::GET,
];
/// Ruby has these methods for every object.
pub const FOR_ANY_OBJECT: [&str; 7] = ["inspect", "to_s", "class", "nil?", "==", "!=", "!"];
const SAVED_AS: &[u8] = b"java ";
/// Java's classes are not this deep in packages.
const MAX_NAME: usize = 200;

#[derive(Serialize, Deserialize)]
enum Java {
    /// A package or a class.
    Name(String),
    Bytes(Vec<u8>),
    /// An instance that one word stands for: an operator or a comparator in the filter language, a name, a date format.
    Word {
        class: String,
        text: Vec<u8>,
    },
    Filter(RefCell<FilterObject>),
    Date(i64),
    /// A `Put`, a `Get` or a `Result`.
    Row {
        class: String,
        key: Vec<u8>,
        cells: RefCell<Vec<client::Entry>>,
    },
}

impl Object for Java {
    fn class_name(&self) -> String {
        match self {
            Self::Name(_) => "Class".into(),
            Self::Bytes(_) => "Java::byte[]".into(),
            Self::Word { class, .. } | Self::Row { class, .. } => ruby_name(class),
            Self::Date(_) => ruby_name(dates::DATE),
            Self::Filter(filter) => ruby_name(&format!("{FILTERS}.{}", filter.borrow().class)),
        }
    }

    fn inspect(&self) -> String {
        match self {
            Self::Name(name) => ruby_name(name),
            Self::Bytes(_) => format!("byte{}@72c4a3aa", Value::array(self.elements().unwrap_or_default()).inspect()),
            _ => format!("#<{}:0x6af87130>", self.class_name()),
        }
    }

    fn to_s(&self) -> Vec<u8> {
        match self {
            Self::Bytes(bytes) => bytes.clone(),
            Self::Date(millis) => dates::show(*millis).into(),
            Self::Word { class, text } if class == client::TABLE_NAME => text.clone(),
            _ => self.inspect().into(),
        }
    }

    fn elements(&self) -> Option<Vec<Value>> {
        let Self::Bytes(bytes) = self else { return None };
        Some(bytes.iter().map(|byte| Value::Int((*byte as i8).into())).collect())
    }

    fn save(&self) -> Option<Vec<u8>> {
        postcard::to_extend(self, SAVED_AS.to_vec()).ok()
    }
}

pub fn restore(saved: &[u8]) -> Option<Rc<dyn Object>> {
    Some(Rc::new(postcard::from_bytes::<Java>(saved.strip_prefix(SAVED_AS)?).ok()?))
}

/// JRuby's name for a package or a class: `java.util.Map.Entry` is `Java::JavaUtil::Map::Entry`.
pub fn ruby_name(dotted: &str) -> String {
    let part = |word: &str| match word.split_at_checked(1) {
        Some((first, rest)) if !is_class(word) => first.to_uppercase() + rest,
        _ => format!("::{word}"),
    };
    format!("Java::{}", dotted.split('.').map(part).collect::<String>()).trim_end_matches(':').into()
}

fn is_class(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

pub fn word(class: &str, text: impl Into<Vec<u8>>) -> Value {
    Value::object(Java::Word { class: class.into(), text: text.into() })
}

pub fn byte_array(value: &Value) -> Option<&[u8]> {
    if let Java::Bytes(bytes) = value.downcast()? { Some(bytes) } else { None }
}

fn bytes(value: &Value) -> Result<&[u8]> {
    byte_array(value).ok_or_else(|| arguments::cannot_convert(value, "class [B"))
}

/// A filter object, in the filter language.
pub fn filter_text(value: &Value) -> Option<Vec<u8>> {
    if let Java::Filter(filter) = value.downcast()? { Some(filter.borrow().text()) } else { None }
}

/// The dotted name of a class that we have.
pub fn full_name(class: &str) -> Option<String> {
    match CLASSES.iter().find(|known| known.rsplit('.').next() == Some(class)) {
        Some(known) => Some((*known).into()),
        None => filters::is_class(class).then(|| format!("{FILTERS}.{class}")),
    }
}

pub fn constant(name: &str) -> Option<Value> {
    let dotted = match name {
        "Java" => "",
        CONSTANTS => name,
        _ => IMPORTED.iter().find(|class| class.rsplit('.').next() == Some(name))?,
    };
    Some(Value::object(Java::Name(dotted.into())))
}

/// The first word of a dotted name.
pub fn function(name: &str, args: &[Value]) -> Option<Value> {
    (matches!(name, "org" | "java" | "javax" | "com") && args.is_empty())
        .then(|| Value::object(Java::Name(name.into())))
}

pub fn import(class: &Value) -> Result<(String, Value)> {
    let name = if let Some(Java::Name(name)) = class.downcast() { name.clone() } else { class.text() };
    let short = name.rsplit('.').next().unwrap_or_default();
    if !is_class(short) {
        return Err(Exception::unsupported(format!("Importing the whole package {name}")));
    }
    Ok((short.into(), member("", &name)?))
}

pub fn call_method(shell: &Shell, receiver: &Value, method: &str, args: &[Value]) -> Result<Option<Value>> {
    let bytes = |bytes| Ok(Some(Value::object(Java::Bytes(bytes))));
    let java = match (receiver, method, args) {
        (Value::Str(text), "to_java_bytes" | "getBytes", []) => return bytes(text.to_vec()),
        (Value::Class("String"), "from_java_bytes", [array]) => return Ok(byte_array(array).map(Value::binary)),
        _ => match receiver.downcast::<Java>() {
            Some(_) if FOR_ANY_OBJECT.contains(&method) => return Ok(None),
            Some(java) => java,
            None => return Ok(None),
        },
    };
    let found = match java {
        Java::Bytes(_) => return Ok(None),
        Java::Name(name) if name == CONSTANTS => constants::value(method).map(Value::str),
        Java::Name(name) if name == BYTES => match (method, args) {
            ("toBytes", [value]) => return bytes(to_bytes(value)?),
            ("toBytesBinary", [Value::Str(text)]) => return bytes(base::bytes::to_bytes_binary(&text.bytes())),
            ("toString", [Value::Nil]) => Some(Value::Nil),
            (_, [value]) => {
                Converter::find(method).map(|converter| converter.apply(self::bytes(value)?)).transpose()?
            }
            _ => None,
        },
        Java::Name(name) => match (method, args) {
            ("MAX_VALUE", []) if name == LONG => Some(i64::MAX.into()),
            ("currentTimeMillis", []) if name == SYSTEM => Some(shell.now().into()),
            ("new", _) if name.starts_with("java.") => dates::construct(name, args, shell.now()),
            ("new", _) if name.starts_with(FILTERS) => filters::construct(name, args)?,
            ("valueOf", [constant]) if name != client::TABLE_NAME => filters::constant(name, &constant.text()),
            (_, []) if is_class(method) || !name.contains(char::is_uppercase) => {
                match filters::constant(name, method) {
                    None => Some(member(name, method)?),
                    constant => constant,
                }
            }
            _ => client::class_method(name, method, args)?,
        },
        Java::Date(millis) => match method {
            "getTime" => Some((*millis).into()),
            "toString" => Some(Value::str(java.to_s())),
            _ => None,
        },
        Java::Word { class, text } if class == dates::FORMAT => dates::call_method(text, method, args, shell.now())?,
        Java::Row { class, cells, .. } => client::row_method(receiver, class, cells, method, args)?,
        Java::Filter(filter) => filters::call_method(filter, method, args)?,
        Java::Word { class, text } => match (&**class, method) {
            (LOCATION, "getRegion" | "getRegionInfo") => Some(word(REGION, &**text)),
            (REGION, "getEncodedName") => Some(Value::str(&**text)),
            _ => client::call_method(shell, class, text, method, args)?,
        },
    };
    let owner = || if let Java::Name(name) = java { ruby_name(name) } else { java.class_name() };
    found.map(Some).ok_or_else(|| Exception::unsupported(format!("The Java method {method} of {}", owner())))
}

/// A package, or a class that we have.
fn member(owner: &str, word: &str) -> Result<Value> {
    let name = if owner.is_empty() { word.into() } else { format!("{owner}.{word}") };
    let class = name.find(char::is_uppercase).map(|at| &name[at..]);
    if name.len() > MAX_NAME || class.is_some_and(|class| full_name(class).as_ref() != Some(&name)) {
        return Err(Exception::unsupported(format!("The Java class {name}")));
    }
    Ok(Value::object(Java::Name(name)))
}

/// JRuby takes a whole number for a `long`, and a fraction for a `double`.
fn to_bytes(value: &Value) -> Result<Vec<u8>> {
    Ok(match value {
        Value::Str(text) => text.to_vec(),
        Value::Int(number) => number.to_be_bytes().into(),
        Value::Float(number) => number.to_be_bytes().into(),
        Value::Bool(truth) => [if *truth { 0xFF } else { 0 }].into(),
        _ => return Err(arguments::no_overload(BYTES, "toBytes", &arguments::jruby_class(value), &[])),
    })
}
