//! Saves a session, so that a reloaded page comes back to the same variables.
//!
//! Values become a flat list in which they refer to each other by position, which keeps sharing and cycles. Methods and
//! blocks are saved as their text. A variable that is too large, or that holds something we cannot save, is left out
//! whole: using it later is an error, and never gives a wrong value.

use alloc::{collections::BTreeMap, rc::Rc, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{Interpreter, Proc};
use crate::{
    Exception, Host, Range, Str, Value,
    library::{self, Time},
    syntax::{
        self,
        tree::{BlockArgument, Name, Node},
    },
    value::by_turns,
};

const VERSION: u8 = 1;
/// About the most that is saved. It is written again whenever a variable changes.
const BUDGET: u64 = 1 << 20;
const ITEM_COST: u64 = 24;

#[derive(Default, Serialize, Deserialize)]
struct Session {
    random: u64,
    items: Vec<Item>,
    variables: Vec<(Name, u32)>,
    named: Vec<(Name, u32)>,
    methods: Vec<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
enum Item {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Vec<u8>, bool),
    Symbol(Name),
    Array(Vec<u32>),
    /// The fallback, then keys and values by turns.
    Hash(Vec<u32>),
    Range(Vec<u32>, bool),
    Time(i64, bool),
    Regexp(String, i64),
    Class(String),
    Exception(String, String),
    /// A block's text, how many of the variables it saw, and whether it is a lambda.
    Proc(Vec<u8>, usize, bool),
    Object(Vec<u8>),
}

struct Saver<'a> {
    ruby: &'a Interpreter,
    items: Vec<Item>,
    /// The values that have a position. Those beyond `items` are still to be written.
    values: Vec<Value>,
    positions: BTreeMap<usize, u32>,
    spent: u64,
}

impl Saver<'_> {
    /// Adds a value with all that it holds, or else nothing.
    fn root(&mut self, value: &Value) -> Option<u32> {
        let (count, spent) = (self.items.len(), self.spent);
        let position = self.position(value).and_then(|position| {
            while let Some(value) = self.values.get(self.items.len()).cloned() {
                let item = self.item(&value)?;
                self.items.push(item);
            }
            Some(position)
        });
        if position.is_none() {
            self.items.truncate(count);
            self.values.truncate(count);
            self.positions.retain(|_, position| (*position as usize) < count);
            self.spent = spent;
        }
        position
    }

    fn spend(&mut self, bytes: u64) -> Option<()> {
        self.spent += bytes;
        (self.spent <= BUDGET).then_some(())
    }

    fn position(&mut self, value: &Value) -> Option<u32> {
        let next = self.values.len() as u32;
        let position = value.identity().map_or(next, |identity| *self.positions.entry(identity).or_insert(next));
        if position == next {
            self.spend(value.weight() + if value.identity().is_some() { ITEM_COST } else { 0 })?;
            self.values.push(value.clone());
        }
        Some(position)
    }

    fn all(&mut self, values: &[Value]) -> Option<Vec<u32>> {
        values.iter().map(|value| self.position(value)).collect()
    }

    fn item(&mut self, value: &Value) -> Option<Item> {
        Some(match value {
            Value::Nil => Item::Nil,
            Value::Bool(truth) => Item::Bool(*truth),
            Value::Int(number) => Item::Int(*number),
            Value::Float(number) => Item::Float(*number),
            Value::Str(text) => Item::Str(text.to_vec(), text.is_binary()),
            Value::Symbol(name) => self.spend(name.len() as u64).map(|()| Item::Symbol(name.clone()))?,
            Value::Array(array) => Item::Array(self.all(&array.items())?),
            Value::Hash(hash) => {
                let mut parts = alloc::vec![hash.fallback().borrow().clone()];
                parts.extend(hash.entries().into_iter().flat_map(<[Value; 2]>::from));
                Item::Hash(self.all(&parts)?)
            }
            Value::Range(range) => Item::Range(self.all(&[range.start.clone(), range.end.clone()])?, range.exclusive),
            Value::Time(time) => Item::Time(time.micros, time.utc.get()),
            Value::Regexp(regexp) => {
                self.spend(regexp.source.len() as u64).map(|()| Item::Regexp(regexp.source.clone(), regexp.options))?
            }
            Value::Class(name) => Item::Class((*name).into()),
            Value::Exception(error) => self
                .spend(error.message().len() as u64)
                .map(|()| Item::Exception(error.class().into(), error.message().into()))?,
            Value::Proc(proc) => match &**proc {
                Proc::Closure { code, scope, lambda, .. } if Rc::ptr_eq(scope, &self.ruby.top) => {
                    self.spend(code.source.len() as u64)?;
                    Item::Proc(code.source.clone(), code.visible, *lambda)
                }
                _ => return None,
            },
            Value::Object(object) => {
                Item::Object(object.save().filter(|saved| self.spend(saved.len() as u64).is_some())?)
            }
            Value::Match(_) | Value::Enumerator(_) => return None,
        })
    }
}

impl Interpreter {
    /// The variables, constants and methods, in bytes that stay the same while those do.
    pub fn save(&self) -> Vec<u8> {
        let mut saver =
            Saver { ruby: self, items: Vec::new(), values: Vec::new(), positions: BTreeMap::new(), spent: 0 };
        let mut session = Session { random: self.random.state.get(), ..Session::default() };
        for code in self.methods.borrow().values() {
            session.methods.extend(saver.spend(code.source.len() as u64).map(|()| code.source.clone()));
        }
        for (name, value) in self.named.borrow().iter() {
            session.named.extend(saver.root(value).map(|position| (name.clone(), position)));
        }
        let mut left_out = Vec::new();
        for (slot, name) in self.variables.borrow().iter().enumerate() {
            match saver.root(&self.top.get(0, slot)) {
                Some(position) => session.variables.push((name.clone(), position)),
                None => left_out.push(slot),
            }
        }
        session.items = saver.items;
        for item in &mut session.items {
            if let Item::Proc(_, visible, _) = item {
                *visible -= left_out.partition_point(|slot| slot < visible);
            }
        }
        postcard::to_allocvec(&(VERSION, session)).unwrap_or_default()
    }

    /// Fills a new interpreter from [`Interpreter::save`]. False, and nothing changed, if the bytes cannot be read.
    pub fn restore(&self, host: &dyn Host, saved: &[u8]) -> bool {
        let Ok((VERSION, session)) = postcard::from_bytes::<(u8, Session)>(saved) else { return false };
        let variables: Vec<Name> = session.variables.iter().map(|(name, _)| name.clone()).collect();
        let mut values: Vec<_> = session.items.iter().map(|item| self.rebuild(host, item, &variables)).collect();
        link(&session.items, &mut values);
        let value = |position: &u32| values.get(*position as usize).cloned().flatten();
        self.random.state.set(session.random);
        self.variables.replace(variables);
        for (slot, (_, position)) in session.variables.iter().enumerate() {
            self.top.set(0, slot, value(position).into());
        }
        self.named.replace(session.named.iter().filter_map(|(name, at)| Some((name.clone(), value(at)?))).collect());
        for source in &session.methods {
            if let Ok((Node::Def(name, code), _)) = syntax::parse(source, Vec::new()) {
                self.methods.borrow_mut().insert(name, code);
            }
        }
        true
    }

    /// The value of an item, still without the values inside it.
    fn rebuild(&self, host: &dyn Host, item: &Item, variables: &[Name]) -> Option<Value> {
        Some(match item {
            Item::Nil | Item::Range(..) => Value::Nil,
            Item::Bool(truth) => Value::Bool(*truth),
            Item::Int(number) => Value::Int(*number),
            Item::Float(number) => Value::Float(*number),
            Item::Str(bytes, binary) => Value::Str(Str::new(bytes.clone(), *binary)),
            Item::Symbol(name) => Value::Symbol(name.clone()),
            Item::Array(_) => Value::array([]),
            Item::Hash(_) => Value::hash([]),
            Item::Time(micros, utc) => Value::Time(Time::new(*micros, *utc)),
            Item::Regexp(source, options) => Value::Regexp(self.regexps.compile(source, *options).ok()?),
            Item::Class(name) => library::constant(name)?,
            Item::Exception(class, message) => Value::Exception(Exception::new(class, message)),
            Item::Object(saved) => Value::Object(host.restore(saved)?),
            Item::Proc(source, visible, lambda) => {
                let seen = variables.iter().take(*visible).cloned().collect();
                let source = if source.starts_with(b"->") { source.clone() } else { [b"proc ", &source[..]].concat() };
                let (Node::Call(call), _) = syntax::parse(&source, seen).ok()? else { return None };
                let Some(BlockArgument::Literal(code)) = call.block else { return None };
                Value::Proc(Rc::new(Proc::Closure { code, scope: self.top.clone(), tag: self.tag(), lambda: *lambda }))
            }
        })
    }
}

/// Puts values inside each other. Hashes come last, since their keys must be whole.
fn link(items: &[Item], values: &mut [Option<Value>]) {
    let gather = |values: &[Option<Value>], positions: &[u32]| -> Vec<Value> {
        positions.iter().map(|&position| values.get(position as usize).cloned().flatten().into()).collect()
    };
    for (at, item) in items.iter().enumerate() {
        if let Item::Range(ends, exclusive) = item
            && let Ok([start, end]) = <[Value; 2]>::try_from(gather(values, ends))
        {
            values[at] = Range::between(start, end, *exclusive).ok();
        }
    }
    for (item, value) in items.iter().zip(&*values) {
        if let (Item::Array(positions), Some(Value::Array(array))) = (item, value) {
            *array.edit() = gather(values, positions);
        }
    }
    for (item, value) in items.iter().zip(&*values).rev() {
        if let (Item::Hash(positions), Some(Value::Hash(hash))) = (item, value) {
            let mut parts = gather(values, positions).into_iter();
            hash.fallback().replace(parts.next().into());
            hash.replace(by_turns(parts).collect());
        }
    }
}
