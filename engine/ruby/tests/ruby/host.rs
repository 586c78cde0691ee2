//! A small host: it keeps the output, and has a table class, `note` and `twice`.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use biglab_ruby::{Block, BoxFuture, Exception, Host, Interpreter, Object, Result, Stream, Value};
use futures_lite::future;

pub struct Table(String);

impl Object for Table {
    fn class_name(&self) -> String {
        "Table".into()
    }

    fn inspect(&self) -> String {
        format!("Table - {}", self.0)
    }

    fn elements(&self) -> Option<Vec<Value>> {
        Some(self.0.bytes().map(|byte| Value::str([byte])).collect())
    }

    fn save(&self) -> Option<Vec<u8>> {
        Some(self.0.clone().into())
    }
}

#[derive(Default)]
pub struct World {
    output: RefCell<Vec<u8>>,
    slept: Cell<u64>,
}

impl Host for World {
    fn call<'a>(
        &'a self,
        name: &'a str,
        args: &'a [Value],
        block: Option<&'a Block<'a>>,
    ) -> BoxFuture<'a, Result<Option<Value>>> {
        Box::pin(async move {
            Ok(match (name, block) {
                ("put", _) => Some(Value::array(args.to_vec())),
                ("table", _) if args.len() == 1 => Some(Value::object(Table(args[0].text()))),
                ("twice", Some(block)) => Some(Value::array([block.call(&[]).await?, block.call(&[]).await?])),
                ("crash", _) => return Err(Exception::new("Java::JavaIo::IOException", "disk")),
                _ => None,
            })
        })
    }

    fn call_method<'a>(
        &'a self,
        receiver: &'a Value,
        name: &'a str,
        _: &'a [Value],
        _: Option<&'a Block<'a>>,
    ) -> BoxFuture<'a, Result<Option<Value>>> {
        Box::pin(future::ready(Ok(match name {
            "name" => receiver.downcast::<Table>().map(|table| Value::str(&*table.0)),
            "to_table" => Some(Value::object(Table(receiver.text()))),
            _ => None,
        })))
    }

    fn constant(&self, name: &str) -> Option<Value> {
        matches!(name, "NAME" | "LIMIT").then(|| Value::str(name))
    }

    fn import(&self, class: &Value) -> Result<(String, Value)> {
        Ok((class.text(), Value::object(Table(class.text()))))
    }

    fn write<'a>(&'a self, _: Stream, bytes: &'a [u8]) -> BoxFuture<'a, Result<()>> {
        self.output.borrow_mut().extend(bytes);
        Box::pin(future::ready(Ok(())))
    }

    fn sleep(&self, millis: u64) -> BoxFuture<'_, ()> {
        self.slept.update(|slept| slept.saturating_add(millis));
        Box::pin(future::yield_now())
    }

    fn now(&self) -> i64 {
        1_500_000_000_000i64.saturating_add_unsigned(self.slept.get())
    }

    fn work(&self, _: u32) -> BoxFuture<'_, ()> {
        Box::pin(future::yield_now())
    }

    fn restore(&self, saved: &[u8]) -> Option<Rc<dyn Object>> {
        Some(Rc::new(Table(String::from_utf8(saved.into()).ok()?)))
    }
}

pub fn session() -> Interpreter {
    Interpreter::new("HBaseReceiver", 7)
}

/// What the code prints, then its value or the first line of its error.
pub fn run(ruby: &Interpreter, code: &str) -> String {
    let world = World::default();
    let outcome = match future::block_on(ruby.eval(&world, format!("{code}\n").as_bytes(), "(hbase)", 1)) {
        Ok(value) => value.inspect(),
        Err(error) => format!("{} ({})", error.class(), error.message().lines().next().unwrap_or("")),
    };
    let output = world.output.take();
    if output.is_empty() { outcome } else { format!("prints {:?}, {outcome}", Value::str(output)) }
}

/// Runs for so many pauses, then stops as Ctrl-C does. Tells whether the code was still running.
pub fn interrupt(ruby: &Interpreter, code: &str, pauses: usize) -> bool {
    let world = World::default();
    let mut running = Box::pin(ruby.eval(&world, code.as_bytes(), "(hbase)", 1));
    (0..pauses).all(|_| future::block_on(future::poll_once(&mut running)).is_none())
}
