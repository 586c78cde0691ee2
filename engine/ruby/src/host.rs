//! What the language needs from the program that embeds it.

use alloc::{boxed::Box, rc::Rc, string::String, vec::Vec};
use core::{any::Any, pin::Pin};

use crate::{Block, Result, Value};

pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// The world outside Ruby. Methods take `&self` because a block given to one hook may call another.
///
/// Keyword arguments and a hash without braces arrive as a last argument that is a [`Value::Hash`].
pub trait Host {
    /// Calls a top-level function that neither the script nor Ruby defines; `None` if there is no such function.
    ///
    /// The first word of a dotted Java name, such as `org`, comes here too, and the rest go to [`Host::call_method`].
    fn call<'a>(
        &'a self,
        name: &'a str,
        args: &'a [Value],
        block: Option<&'a Block<'a>>,
    ) -> BoxFuture<'a, Result<Option<Value>>>;

    /// Calls a method; `None` if there is no such method. `Object::Name` is a call of `Name` without arguments.
    ///
    /// A host object's methods come here first. Other values' come here if Ruby lacks them, as with `to_java_bytes`.
    fn call_method<'a>(
        &'a self,
        receiver: &'a Value,
        name: &'a str,
        args: &'a [Value],
        block: Option<&'a Block<'a>>,
    ) -> BoxFuture<'a, Result<Option<Value>>>;

    /// Looks up a constant that the script has not set. The host's constants hide Ruby's own.
    fn constant(&self, name: &str) -> Option<Value>;

    /// Resolves an argument of `import` or `java_import` to the name and the value of the constant that it defines.
    fn import(&self, class: &Value) -> Result<(String, Value)>;

    fn write<'a>(&'a self, stream: Stream, bytes: &'a [u8]) -> BoxFuture<'a, Result<()>>;

    fn sleep(&self, millis: u64) -> BoxFuture<'_, ()>;

    /// Milliseconds since 1970.
    fn now(&self) -> i64;

    /// Reports work done, about one unit per call or turn of a loop, so that the host can pause or stop the script.
    fn work(&self, units: u32) -> BoxFuture<'_, ()>;

    /// Rebuilds an object from what [`Object::save`] gave.
    fn restore(&self, saved: &[u8]) -> Option<Rc<dyn Object>>;
}

/// A value that belongs to the host: a table, a Java class, a filter.
pub trait Object: Any {
    /// The class as error messages name it, such as `Hbase::Table`.
    fn class_name(&self) -> String;

    fn inspect(&self) -> String;

    fn to_s(&self) -> Vec<u8> {
        self.inspect().into_bytes()
    }

    /// The elements of a list-like object, which then has the methods of an array.
    fn elements(&self) -> Option<Vec<Value>> {
        None
    }

    /// Bytes for [`Host::restore`]. A variable that holds an object without them is not saved.
    fn save(&self) -> Option<Vec<u8>> {
        None
    }
}
