//! Ruby's values. Strings, arrays and hashes are shared and can change: after `b = a`, `b << 1` changes `a` too.

mod compare;
mod containers;
mod ledger;
mod show;

use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::any::Any;

pub use containers::{Array, Hash, Str};
pub(crate) use containers::{MAX_ITEMS, by_turns, check_bytes, check_items, dismantle};
pub(crate) use ledger::Ledger;
pub(crate) use show::{Decimal, too_deep};

use crate::{
    Exception, Object, Result,
    library::{Enumerator, Match, Regexp, Time},
    run::Proc,
};

pub(crate) const BIG_INTEGER: &str = "An integer beyond 64 bits";

#[derive(Clone, Default)]
#[non_exhaustive]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Str),
    Symbol(Rc<str>),
    Array(Array),
    Hash(Hash),
    Range(Rc<Range>),
    Time(Time),
    Regexp(Rc<Regexp>),
    Match(Rc<Match>),
    Proc(Rc<Proc>),
    Enumerator(Rc<Enumerator>),
    /// A built-in class, such as `String`.
    Class(&'static str),
    Exception(Exception),
    Object(Rc<dyn Object>),
}

pub struct Range {
    pub start: Value,
    pub end: Value,
    pub exclusive: bool,
}

impl Value {
    pub fn str(bytes: impl Into<Vec<u8>>) -> Self {
        Self::Str(Str::new(bytes.into(), false))
    }

    /// A string that `inspect` shows as bytes and not as characters.
    pub fn binary(bytes: impl Into<Vec<u8>>) -> Self {
        Self::Str(Str::new(bytes.into(), true))
    }

    pub fn symbol(name: &str) -> Self {
        Self::Symbol(name.into())
    }

    pub fn array(items: impl IntoIterator<Item = Value>) -> Self {
        Self::Array(Array::new(items.into_iter().collect()))
    }

    pub fn hash(entries: impl IntoIterator<Item = (Value, Value)>) -> Self {
        let hash = Hash::default();
        entries.into_iter().for_each(|(key, value)| hash.insert(key, value));
        Self::Hash(hash)
    }

    pub fn object(object: impl Object) -> Self {
        Self::Object(Rc::new(object))
    }

    /// The host object of type `T`, if this is one.
    pub fn downcast<T: Object>(&self) -> Option<&T> {
        if let Self::Object(object) = self { (&**object as &dyn Any).downcast_ref() } else { None }
    }

    pub fn is_nil(&self) -> bool {
        matches!(self, Self::Nil)
    }

    pub fn is_truthy(&self) -> bool {
        !matches!(self, Self::Nil | Self::Bool(false))
    }

    pub fn class_name(&self) -> String {
        match self {
            Self::Object(object) => object.class_name(),
            Self::Exception(exception) => exception.class().into(),
            _ => self.built_in_class().into(),
        }
    }

    /// The nearest class that Ruby itself defines.
    pub(crate) fn built_in_class(&self) -> &'static str {
        match self {
            Self::Nil => "NilClass",
            Self::Bool(true) => "TrueClass",
            Self::Bool(false) => "FalseClass",
            Self::Int(_) => "Integer",
            Self::Float(_) => "Float",
            Self::Str(_) => "String",
            Self::Symbol(_) => "Symbol",
            Self::Array(_) => "Array",
            Self::Hash(_) => "Hash",
            Self::Range(_) => "Range",
            Self::Time(_) => "Time",
            Self::Regexp(_) => "Regexp",
            Self::Match(_) => "MatchData",
            Self::Proc(_) => "Proc",
            Self::Enumerator(_) => "Enumerator",
            Self::Class(_) => "Class",
            Self::Exception(_) => "Exception",
            Self::Object(_) => "Object",
        }
    }

    /// The `NoMethodError` for calling `name` on this value.
    pub fn no_method(&self, name: &str) -> Exception {
        let (shown, class) = (self.inspect(), self.class_name());
        let subject = match shown.starts_with('#') {
            _ if shown.len() > 65 => format!("#<{class}:{ADDRESS}>"),
            true => shown,
            false => format!("{shown}:{class}"),
        };
        Exception::unknown_name("NoMethodError", name, format!("undefined method `{name}' for {subject}"))
    }

    pub(crate) fn no_conversion(&self, class: &str) -> Exception {
        Exception::type_error(format!("no implicit conversion of {} into {class}", self.described()))
    }

    /// How a `TypeError` refers to this value.
    pub(crate) fn described(&self) -> String {
        if matches!(self, Self::Nil | Self::Bool(_)) { self.inspect() } else { self.class_name() }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// This value where an integer is needed. A float loses its fraction.
    pub(crate) fn int(&self) -> Result<i64> {
        match *self {
            Self::Int(number) => Ok(number),
            Self::Float(number) if !number.is_finite() => Err(Exception::new("FloatDomainError", self.text())),
            Self::Float(number) => i64::try_from(number as i128).map_err(|_| Exception::unsupported(BIG_INTEGER)),
            Self::Nil => Err(Exception::type_error("no implicit conversion from nil to integer")),
            _ => Err(self.no_conversion("Integer")),
        }
    }

    /// A copy of this value's bytes, where a string is needed.
    pub(crate) fn string(&self) -> Result<Vec<u8>> {
        if let Self::Str(text) = self { Ok(text.to_vec()) } else { Err(self.no_conversion("String")) }
    }

    /// A copy of this value's elements, where an array is needed.
    pub(crate) fn list(&self) -> Result<Vec<Value>> {
        if let Self::Array(array) = self { Ok(array.to_vec()) } else { Err(self.no_conversion("Array")) }
    }
}

/// Objects show an address. Ours is always the same, so that runs agree.
pub(crate) const ADDRESS: &str = "0x7c11d32";

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Int(count as i64)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Float(number)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nil, Into::into)
    }
}
