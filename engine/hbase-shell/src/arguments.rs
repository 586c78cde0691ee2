//! Ruby values as Java wants them.
//!
//! The real shell checks few types. It hands each argument to a Java method, and the student sees whatever JRuby says
//! of the mismatch. Those messages are obscure, but they are what a search on the web will find, so we keep them.

use alloc::{format, string::String, vec::Vec};
use ruby::{Exception, Hash, Result, Value};

/// A name or a key that has to be a string already, since the real shell calls `to_java_bytes` on it.
pub fn bytes(value: &Value) -> Result<Vec<u8>> {
    match value {
        Value::Str(text) => Ok(text.to_vec()),
        Value::Nil => Err(value.no_method("to_java_bytes")),
        _ => {
            let error = value.no_method("to_java_bytes");
            Err(Exception::new(error.class(), format!("{}\nDid you mean?  to_java", error.message())))
        }
    }
}

pub fn long(value: &Value) -> Result<i64> {
    match *value {
        Value::Int(number) => Ok(number),
        Value::Float(number) => Ok(number as i64),
        _ => Err(cannot_convert(value, "long")),
    }
}

pub fn boolean(value: &Value) -> Result<bool> {
    if let Value::Bool(truth) = *value { Ok(truth) } else { Err(cannot_convert(value, "boolean")) }
}

/// A number that the real shell first compares with `bound` in Ruby.
pub fn compared(value: &Value, bound: i64) -> Result<i64> {
    match value {
        Value::Str(_) => Err(Exception::argument(format!("comparison of String with {bound} failed"))),
        _ => long(value).map_err(|_| value.no_method(">")),
    }
}

/// Options that may be left out.
pub fn options(value: Option<&Value>) -> Result<Hash> {
    match value {
        None => Ok(Hash::default()),
        Some(Value::Hash(options)) => Ok(options.clone()),
        Some(Value::Array(items)) if items.is_empty() => Ok(Hash::default()),
        Some(Value::Array(_)) => Err(Exception::type_error("no implicit conversion of String into Integer")),
        Some(other) => Err(other.no_method("any?")),
    }
}

/// An option's value, unless it is `nil` or `false`.
pub fn option(options: &Hash, name: &str) -> Option<Value> {
    options.get_str(name).filter(Value::is_truthy)
}

/// A copy to [`take`] from, which leaves the student's own hash as it was.
pub fn copy(options: &Hash) -> Hash {
    let copy = Hash::default();
    options.entries().into_iter().for_each(|(key, value)| copy.insert(key, value));
    copy
}

/// Removes an option, so that those left at the end are the unknown ones.
pub fn take(options: &Hash, name: &str) -> Option<Value> {
    options.remove(&Value::str(name)).filter(|value| !value.is_nil())
}

/// Like Ruby's `flatten.compact`, to the depth that commands are written with.
pub fn flatten(values: &[Value]) -> Vec<Value> {
    values.iter().cloned().flat_map(items).flat_map(items).filter(|value| !value.is_nil()).collect()
}

fn items(value: Value) -> Vec<Value> {
    if let Value::Array(items) = value { items.to_vec() } else { Vec::from([value]) }
}

/// Arrays that share their elements are cheap to build, and flatten to more than memory holds.
pub fn check_size(args: &[Value]) -> Result<()> {
    const MAX_ITEMS: usize = 100_000;
    let lists = |arg: &Value| match arg {
        Value::Hash(options) => options.entries().into_iter().map(|(_, value)| value).collect(),
        Value::Array(items) => items.to_vec(),
        _ => Vec::new(),
    };
    match args.iter().flat_map(lists).flat_map(items).flat_map(items).nth(MAX_ITEMS) {
        Some(_) => Err(Exception::unsupported(format!("A command with more than {MAX_ITEMS} items in its arguments"))),
        None => Ok(()),
    }
}

pub fn cannot_convert(value: &Value, target: &str) -> Exception {
    Exception::type_error(format!("cannot convert instance of class {} to {target}", jruby_class(value)))
}

/// No overload of a Java method fits. `classes` are those of the arguments, as [`jruby_class`] names them.
pub fn no_overload(owner: &str, method: &str, classes: &str, overloads: &[&str]) -> Exception {
    let what = if method == "new" { "constructor".into() } else { format!("method '{method}'") };
    let mut message = format!("no {what} for arguments ({classes}) on {}", crate::java::ruby_name(owner));
    if !overloads.is_empty() {
        message.push_str("\n  available overloads:");
    }
    message.extend(overloads.iter().map(|overload| format!("\n    ({overload})")));
    Exception::new("NameError", message)
}

pub const BYTE_ARRAY: &str = "org.jruby.java.proxies.ArrayJavaProxy";

pub fn jruby_class(value: &Value) -> String {
    match value {
        Value::Int(_) => "org.jruby.RubyFixnum".into(),
        Value::Nil => "org.jruby.RubyNil".into(),
        Value::Bool(_) => "org.jruby.RubyBoolean".into(),
        _ if crate::java::byte_array(value).is_some() => BYTE_ARRAY.into(),
        Value::Object(_) => "org.jruby.java.proxies.ConcreteJavaProxy".into(),
        _ => format!("org.jruby.Ruby{}", value.class_name()),
    }
}

/// Java's `IllegalArgumentException`, which the client throws before it asks any server.
pub fn illegal(message: impl Into<String>) -> Exception {
    Exception::new("Java::JavaLang::IllegalArgumentException", message)
}
