//! Ruby's own constants, and the methods of classes: `Array.new`, `Time.now`, `Math.sqrt`.

use alloc::{format, rc::Rc, vec, vec::Vec};
use core::f64::consts;

use super::{Answer, Message, Output, Time, hash};
use crate::{
    Exception, Hash, Range, Stream, Value,
    exception::error_class,
    run::{Flow, Proc, Run},
    value::{by_turns, check_items},
};

const CLASSES: &str = "Array Class Comparable Enumerable Enumerator FalseClass Float Hash Integer Kernel MatchData \
    Math NilClass Numeric Object Proc Random Range Regexp String Symbol Time TrueClass";

pub fn constant(name: &str) -> Option<Value> {
    Some(match name {
        "STDOUT" => Value::object(Output(Stream::Stdout)),
        "STDERR" => Value::object(Output(Stream::Stderr)),
        "TRUE" | "FALSE" => Value::Bool(name == "TRUE"),
        "NIL" => Value::Nil,
        _ => Value::Class(CLASSES.split(' ').find(|class| *class == name).or_else(|| error_class(name))?),
    })
}

impl Run<'_> {
    pub(super) fn class_method(&self, class: &str, message: &Message) -> Answer {
        Ok(Some(match (class, message.name) {
            ("Range", "new") => {
                let exclusive = message.optional(2).is_some_and(Value::is_truthy);
                Range::between(message.arg(0)?.clone(), message.arg(1)?.clone(), exclusive)?
            }
            ("Regexp", "new") => {
                let options =
                    message.optional(1).map_or(0, |options| options.int().unwrap_or(options.is_truthy().into()));
                self.charge(256);
                Value::Regexp(self.ruby.regexps.compile(&message.arg(0)?.text(), options)?)
            }
            ("Regexp", "escape" | "quote") => Value::str(super::regexp::escape(&message.arg(0)?.text())),
            ("String", "new") => Value::str(message.optional(0).map_or(Ok(Vec::new()), Value::string)?),
            ("Array", "new") => match message.optional(0) {
                Some(array @ Value::Array(_)) => array.duplicate(),
                _ => Value::array(vec![message.optional(1).cloned().into(); size(message)?]),
            },
            ("Hash", "new") => with_fallback(message.optional(0).cloned().into()),
            ("Hash", "[]") => match message.all() {
                [Value::Array(pairs)] => hash::from_pairs(pairs.to_vec())?,
                [hash @ Value::Hash(_)] => hash.duplicate(),
                args if args.len() % 2 == 0 => Value::hash(by_turns(args.to_vec())),
                _ => return Err(Exception::argument("odd number of arguments for Hash")),
            },
            ("Random", "rand") => self.ruby.random.value(message.optional(0))?,
            ("Time", _) => return Time::class_method(message, self.host.now()),
            ("Float", "INFINITY") => f64::INFINITY.into(),
            ("Float", "NAN") => f64::NAN.into(),
            ("Float", "MAX") => f64::MAX.into(),
            ("Float", "EPSILON") => f64::EPSILON.into(),
            ("Math", "PI") => consts::PI.into(),
            ("Math", "E") => consts::E.into(),
            ("Math", _) => return math(message),
            (_, "new") if error_class(class).is_some() => {
                Value::Exception(Exception::new(class, message.optional(0).map_or(class.into(), Value::text)))
            }
            _ => return Ok(None),
        }))
    }

    pub(super) async fn new_with_block(&self, class: &Value, message: &Message<'_>, block: &Rc<Proc>) -> Flow {
        match class {
            Value::Class("Hash") => Ok(with_fallback(Value::Proc(block.clone()))),
            Value::Class("Proc") => Ok(Value::Proc(block.clone())),
            _ => {
                let mut items = Vec::new();
                for index in 0..size(message)? {
                    items.push(self.invoke(block, &[index.into()]).await?);
                }
                Ok(Value::array(items))
            }
        }
    }
}

fn size(message: &Message) -> crate::Result<usize> {
    let size = u64::try_from(message.optional_int(0)?.unwrap_or(0));
    check_items(size.map_err(|_| Exception::argument("negative array size"))?)
}

fn with_fallback(fallback: Value) -> Value {
    let hash = Hash::default();
    hash.fallback().replace(fallback);
    Value::Hash(hash)
}

fn math(message: &Message) -> Answer {
    let function = match message.name {
        "sqrt" => libm::sqrt,
        "log" => libm::log,
        "log2" => libm::log2,
        "log10" => libm::log10,
        "exp" => libm::exp,
        "sin" => libm::sin,
        "cos" => libm::cos,
        _ => return Ok(None),
    };
    let apply = |value: &Value| {
        let refusal = || Exception::type_error(format!("can't convert {} into Float", value.described()));
        let result = function(value.number().ok_or_else(refusal)?);
        let complaint = || format!("Numerical argument is out of domain - \"{}\"", message.name);
        if result.is_nan() { Err(Exception::new("Math::DomainError", complaint())) } else { Ok(result) }
    };
    let base = if message.name == "log" { message.optional(1).map_or(Ok(1.0), apply)? } else { 1.0 };
    Ok(Some((apply(message.arg(0)?)? / base).into()))
}
