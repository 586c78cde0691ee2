//! Strings, arrays and hashes: handles whose clones share one changeable thing.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::{
    cell::{Ref, RefCell, RefMut},
    hash::{Hash as Hashable, Hasher},
    mem,
};

use base::limits::TEXT_BYTES;
use hashbrown::DefaultHashBuilder;
use indexmap::{Equivalent, IndexMap};

use super::Value;
use crate::{Exception, Result};

pub(crate) const MAX_ITEMS: usize = 2_000_000;

pub(crate) fn check_items(count: u64) -> Result<usize> {
    let too_many = || Exception::unsupported(format!("A collection of more than {MAX_ITEMS} elements"));
    if count <= MAX_ITEMS as u64 { Ok(count as usize) } else { Err(too_many()) }
}

pub(crate) fn check_bytes(count: u64) -> Result<usize> {
    let too_many = || Exception::unsupported(format!("A string of more than {} MB", TEXT_BYTES >> 20));
    if count <= TEXT_BYTES as u64 { Ok(count as usize) } else { Err(too_many()) }
}

#[derive(Clone)]
pub struct Str(pub(super) Rc<Text>);

pub(super) struct Text {
    bytes: RefCell<Vec<u8>>,
    binary: bool,
}

impl Str {
    pub(crate) fn new(bytes: Vec<u8>, binary: bool) -> Self {
        Self(Rc::new(Text { bytes: RefCell::new(bytes), binary }))
    }

    /// Do not hold the borrow while a block runs.
    pub fn bytes(&self) -> Ref<'_, [u8]> {
        Ref::map(self.0.bytes.borrow(), Vec::as_slice)
    }

    pub fn to_vec(&self) -> Vec<u8> {
        self.bytes().to_vec()
    }

    /// The text, with a replacement character for what is not UTF-8.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into()
    }

    pub(crate) fn edit(&self) -> RefMut<'_, Vec<u8>> {
        self.0.bytes.borrow_mut()
    }

    pub(crate) fn is_binary(&self) -> bool {
        self.0.binary
    }

    /// A new string of the same encoding.
    pub(crate) fn like(&self, bytes: impl Into<Vec<u8>>) -> Value {
        Value::Str(Self::new(bytes.into(), self.is_binary()))
    }
}

#[derive(Clone)]
pub struct Array(pub(super) Rc<Items>);

pub(super) struct Items(RefCell<Vec<Value>>);

impl Array {
    pub(crate) fn new(items: Vec<Value>) -> Self {
        Self(Rc::new(Items(RefCell::new(items))))
    }

    pub fn to_vec(&self) -> Vec<Value> {
        self.items().to_vec()
    }

    pub fn get(&self, index: usize) -> Option<Value> {
        self.items().get(index).cloned()
    }

    pub fn len(&self) -> usize {
        self.items().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn items(&self) -> Ref<'_, [Value]> {
        Ref::map(self.0.0.borrow(), Vec::as_slice)
    }

    pub(crate) fn edit(&self) -> RefMut<'_, Vec<Value>> {
        self.0.0.borrow_mut()
    }
}

/// A map that remembers the order in which its keys came.
#[derive(Clone, Default)]
pub struct Hash(pub(super) Rc<Table>);

#[derive(Default)]
pub(super) struct Table {
    entries: RefCell<IndexMap<Key, Value, DefaultHashBuilder>>,
    fallback: RefCell<Value>,
}

impl Hash {
    pub fn get(&self, key: &Value) -> Option<Value> {
        self.0.entries.borrow().get(&Key(key.clone())).cloned()
    }

    /// The value under a string key.
    pub fn get_str(&self, key: &str) -> Option<Value> {
        self.0.entries.borrow().get(&TextKey(key.as_bytes())).cloned()
    }

    pub fn insert(&self, key: Value, value: Value) {
        // A string key is copied, so that changing the string does not lose the entry.
        let key = match key {
            Value::Str(text) if Rc::strong_count(&text.0) > 1 => text.like(text.to_vec()),
            key => key,
        };
        self.0.entries.borrow_mut().insert(Key(key), value);
    }

    pub fn remove(&self, key: &Value) -> Option<Value> {
        self.0.entries.borrow_mut().shift_remove(&Key(key.clone()))
    }

    /// In the order of insertion.
    pub fn entries(&self) -> Vec<(Value, Value)> {
        (0..).map_while(|index| self.entry(index)).collect()
    }

    pub fn len(&self) -> usize {
        self.0.entries.borrow().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn entry(&self, index: usize) -> Option<(Value, Value)> {
        self.0.entries.borrow().get_index(index).map(|(key, value)| (key.0.clone(), value.clone()))
    }

    pub(crate) fn replace(&self, entries: Vec<(Value, Value)>) {
        self.0.entries.borrow_mut().clear();
        entries.into_iter().for_each(|(key, value)| self.insert(key, value));
    }

    /// What a missing key gives. A proc is called for it.
    pub(crate) fn fallback(&self) -> &RefCell<Value> {
        &self.0.fallback
    }

    /// A hash that is a part of its own key gets compared in the middle of a change.
    pub(super) fn is_changing(&self) -> bool {
        self.0.entries.try_borrow().is_err()
    }
}

/// The entries of a list that has keys and values by turns.
pub(crate) fn by_turns(values: impl IntoIterator<Item = Value>) -> impl Iterator<Item = (Value, Value)> {
    let mut values = values.into_iter();
    core::iter::from_fn(move || values.next().zip(values.next()))
}

/// As keys, `1` and `1.0` differ.
struct Key(Value);

#[derive(Hash)]
struct TextKey<'a>(&'a [u8]);

impl Equivalent<Key> for TextKey<'_> {
    fn equivalent(&self, key: &Key) -> bool {
        matches!(&key.0, Value::Str(text) if *text.bytes() == *self.0)
    }
}

impl Eq for Key {}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        mem::discriminant(&self.0) == mem::discriminant(&other.0) && self.0 == other.0
    }
}

impl Hashable for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mut add = |value: &Value| match value {
            Value::Str(text) => TextKey(&text.bytes()).hash(state),
            Value::Symbol(name) => name.hash(state),
            Value::Time(time) => time.micros.hash(state),
            Value::Int(number) => number.hash(state),
            Value::Float(number) => (*number as i64, (number % 1.0 * 1e15) as i64).hash(state),
            _ => {}
        };
        match &self.0 {
            Value::Array(array) => array.items().iter().take(16).for_each(add),
            value => add(value),
        }
    }
}

/// Drops values with a loop. A million turns of `a = [a]` would overflow the stack if each array dropped the next.
pub(crate) fn dismantle(mut pending: Vec<Value>) {
    while let Some(value) = pending.pop() {
        match &value {
            Value::Array(array) if Rc::strong_count(&array.0) == 1 => pending.append(&mut array.edit()),
            Value::Hash(hash) if Rc::strong_count(&hash.0) == 1 => hash.0.release(&mut pending),
            Value::Proc(proc) if Rc::strong_count(proc) == 1 => proc.release(&mut pending),
            Value::Enumerator(enumerator) if Rc::strong_count(enumerator) == 1 => {
                pending.push(enumerator.receiver.clone());
                pending.push(Value::Array(enumerator.args.clone()));
            }
            _ => {}
        }
    }
}

impl Table {
    fn release(&self, pending: &mut Vec<Value>) {
        pending.extend(self.entries.borrow_mut().drain(..).flat_map(|(key, value)| [key.0, value]));
        pending.push(self.fallback.take());
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        if !self.entries.get_mut().is_empty() || !self.fallback.get_mut().is_nil() {
            let mut pending = Vec::new();
            self.release(&mut pending);
            dismantle(pending);
        }
    }
}

impl Drop for Items {
    fn drop(&mut self) {
        dismantle(self.0.take());
    }
}
