//! The methods of the built-in types.
//!
//! Each file answers a [`Message`] with a `match` on its name, and with `None` for a name that it does not know.
//! Methods that run a block or may take long are `async`; the rest are plain functions.

mod array;
mod classes;
mod enumerable;
mod format;
mod hash;
mod kernel;
mod lacking;
mod number;
mod object;
mod pack;
mod random;
mod regexp;
mod sequence;
mod string;
mod time;

use alloc::{format, rc::Rc, vec::Vec};
use core::cell::Cell;

pub use classes::constant;
pub use kernel::{Output, is_function};
pub use lacking::{lacking_constant, lacking_function, missing_method};
pub use number::operate;
pub use random::Random;
pub use regexp::{Match, Regexp, Regexps};
pub use sequence::{Enumerator, items};
pub use time::Time;

use crate::{
    Exception, Result, Value,
    run::{Flow, Proc, Run},
};

type Answer = Result<Option<Value>>;

/// Whether `name` is one of the words of `list`.
fn among(name: &str, list: &str) -> bool {
    list.split(' ').any(|word| word == name)
}

/// A call of a method. It notes which arguments the method asks for, so that no method has to count them.
pub struct Message<'a> {
    pub name: &'a str,
    pub args: &'a [Value],
    pub block: Option<&'a Rc<Proc>>,
    needed: Cell<usize>,
    accepted: Cell<usize>,
}

impl<'a> Message<'a> {
    pub fn new(name: &'a str, args: &'a [Value], block: Option<&'a Rc<Proc>>) -> Self {
        Self { name, args, block, needed: Cell::new(0), accepted: Cell::new(0) }
    }

    fn optional(&self, index: usize) -> Option<&'a Value> {
        self.accepted.update(|accepted| accepted.max(index + 1));
        self.args.get(index)
    }

    fn arg(&self, index: usize) -> Result<&'a Value> {
        self.needed.update(|needed| needed.max(index + 1));
        self.optional(index).ok_or_else(|| self.wrong_count())
    }

    fn all(&self) -> &'a [Value] {
        self.accepted.set(self.args.len());
        self.args
    }

    fn int(&self, index: usize) -> Result<i64> {
        self.arg(index)?.int()
    }

    fn optional_int(&self, index: usize) -> Result<Option<i64>> {
        self.optional(index).map(Value::int).transpose()
    }

    /// A number of elements, if one is given.
    fn count(&self, index: usize) -> Result<Option<usize>> {
        match self.optional_int(index)? {
            Some(..0) => Err(Exception::argument("negative array size (or size too big)")),
            count => Ok(count.map(|count| count.min(i32::MAX.into()) as usize)),
        }
    }

    fn string(&self, index: usize) -> Result<Vec<u8>> {
        self.arg(index)?.string()
    }

    fn wrong_count(&self) -> Exception {
        let (name, given, needed, accepted) = (self.name, self.args.len(), self.needed.get(), self.accepted.get());
        let expected = if needed < accepted { format!("{needed}..{accepted}") } else { format!("{needed}") };
        Exception::argument(format!("wrong number of arguments calling `{name}` (given {given}, expected {expected})"))
    }

    /// Passes an answer on, unless there were arguments that nobody asked for.
    fn checked(&self, answer: Value) -> Result<Value> {
        if self.args.len() > self.accepted.get() { Err(self.wrong_count()) } else { Ok(answer) }
    }
}

impl Run<'_> {
    /// Answers with a method that runs no block and cannot pause.
    pub fn simple_method(&self, receiver: &Value, message: &Message) -> Answer {
        if message.block.is_some()
            && !matches!((receiver, message.name), (Value::Hash(_), "fetch"))
            && among(message.name, "match fetch delete product chars bytes lines")
        {
            return Err(Exception::unsupported(format!("{}#{} with a block", receiver.class_name(), message.name)));
        }
        let own = match receiver {
            Value::Int(_) | Value::Float(_) => number::method(receiver, message),
            Value::Str(text) => self.string_method(text, message),
            Value::Array(array) => self.array_method(array, message),
            Value::Hash(hash) => hash::method(hash, message),
            Value::Range(range) => range.method(message),
            Value::Time(time) => time.method(message),
            Value::Regexp(_) | Value::Match(_) => self.regexp_method(receiver, message),
            Value::Class(class) => self.class_method(class, message),
            _ => Ok(None),
        };
        match own?.map_or_else(|| self.object_method(receiver, message), |answer| Ok(Some(answer)))? {
            Some(answer) => self.conclude(receiver, message, answer).map(Some),
            None => Ok(None),
        }
    }

    /// Answers with a method that may run a block or pause.
    pub async fn pausing_method(&self, receiver: &Value, message: &Message<'_>) -> Flow<Option<Value>> {
        let answer = if let Some(step) = self.changing_method(receiver, message) {
            step.await?
        } else if let Some(step) = self.calling_method(receiver, message)? {
            step.await?
        } else if let Some(step) = self.enumerating_method(receiver, message)? {
            step.await?
        } else {
            return Ok(None);
        };
        Ok(Some(self.conclude(receiver, message, answer)?))
    }

    fn conclude(&self, receiver: &Value, message: &Message, answer: Value) -> Result<Value> {
        // Most methods take time in proportion to their receiver or their result.
        let weight = receiver.weight() + answer.weight();
        let quick = match receiver {
            Value::Str(_) => "<< empty? bytesize to_s",
            Value::Hash(_) => "[] []= size length empty? key? has_key? include? fetch",
            _ => "[] []= << push pop size length first last empty? fetch",
        };
        if weight > 256 && !among(message.name, quick) {
            self.charge(weight / 64);
        }
        if message.name == "[]=" {
            self.account(receiver.clone())?;
        }
        self.account(message.checked(answer)?)
    }
}
