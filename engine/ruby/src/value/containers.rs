//! Strings, arrays and hashes: handles whose clones share one changeable thing.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::{
    cell::{Cell, Ref, RefCell, RefMut},
    hash::{Hash as Hashable, Hasher},
    mem,
    ops::Range,
};

use base::{Ruler, limits::TEXT_BYTES};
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
    ruler: RefCell<Ruler>,
    binary: bool,
}

impl Str {
    pub(crate) fn new(bytes: Vec<u8>, binary: bool) -> Self {
        Self(Rc::new(Text { bytes: RefCell::new(bytes), ruler: RefCell::default(), binary }))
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

    /// Puts `new` in place of the bytes at `span`.
    pub(crate) fn replace(&self, span: Range<usize>, new: &[u8]) {
        let mut bytes = self.0.bytes.borrow_mut();
        if span.len() != new.len() || !new.is_ascii() || !bytes[span.clone()].is_ascii() {
            self.0.ruler.borrow_mut().forget_from(span.start);
        }
        bytes.splice(span, new.iter().copied());
    }

    /// In characters.
    pub(crate) fn length(&self) -> usize {
        if self.is_binary() { self.bytes().len() } else { self.0.ruler.borrow_mut().length(&self.bytes()) }
    }

    /// The bytes of a run of characters.
    pub(crate) fn span(&self, run: Range<usize>) -> Range<usize> {
        let offset = |count| self.0.ruler.borrow_mut().offset(&self.bytes(), count);
        if self.is_binary() { run } else { offset(run.start)..offset(run.end) }
    }

    /// The characters before a byte.
    pub(crate) fn count_to(&self, byte: usize) -> usize {
        self.0.ruler.borrow_mut().count_to(&self.bytes(), byte)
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

pub(super) struct Items {
    slots: RefCell<Vec<Value>>,
    /// The slots before this are spare, so that `shift` and `unshift` need not move the others.
    start: Cell<usize>,
}

impl Array {
    pub(crate) fn new(items: Vec<Value>) -> Self {
        Self(Rc::new(Items { slots: RefCell::new(items), start: Cell::new(0) }))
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
        Ref::map(self.0.slots.borrow(), |slots| &slots[self.0.start.get()..])
    }

    pub(crate) fn edit(&self) -> RefMut<'_, Vec<Value>> {
        let mut slots = self.0.slots.borrow_mut();
        slots.drain(..self.0.start.take());
        slots
    }

    /// Puts `new` in place of the elements at `run`, and gives those.
    pub(crate) fn replace(&self, run: Range<usize>, new: &[Value]) -> Vec<Value> {
        let (mut slots, mut start) = (self.0.slots.borrow_mut(), self.0.start.get());
        let (mut span, length) = (start + run.start..start + run.end, slots.len() - start);
        let (old, mut spare) = (slots[span.clone()].to_vec(), 0);
        if run.start == 0 {
            // The spare slots are dealt anew only when they are used up, or are most of all.
            match span.end.checked_sub(new.len()).filter(|spare| *spare <= length) {
                Some(left) => (span.start, spare, start) = (left.min(start), left.saturating_sub(start), left),
                None => (span.start, spare, start) = (0, (length - run.end) / 2, (length - run.end) / 2),
            }
        }
        slots.splice(span, core::iter::repeat_n(Value::Nil, spare).chain(new.iter().cloned()));
        self.0.start.set(start);
        old
    }
}

/// A map that remembers the order in which its keys came.
#[derive(Clone, Default)]
pub struct Hash(pub(super) Rc<Table>);

#[derive(Default)]
pub(super) struct Table {
    entries: RefCell<IndexMap<Key, Value, DefaultHashBuilder>>,
    holes: Cell<usize>,
    /// The places before this are all holes.
    first: Cell<usize>,
    fallback: RefCell<Value>,
}

impl Hash {
    pub fn get(&self, key: &Value) -> Option<Value> {
        self.0.entries.borrow().get(&Key::Live(key.clone())).cloned()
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
        self.0.entries.borrow_mut().insert(Key::Live(key), value);
    }

    pub fn remove(&self, key: &Value) -> Option<Value> {
        let (mut entries, holes) = (self.0.entries.borrow_mut(), &self.0.holes);
        let at = entries.get_index_of(&Key::Live(key.clone()))?;
        entries.insert(Key::Hole(at), Value::Nil);
        let (_, value) = entries.swap_remove_index(at)?;
        holes.set(holes.get() + 1);
        if holes.get() * 2 > entries.len() {
            entries.retain(|key, _| matches!(key, Key::Live(_)));
            self.0.forget_holes();
        }
        while let Some((Key::Hole(_), _)) = entries.get_index(self.0.first.get()) {
            self.0.first.update(|first| first + 1);
        }
        Some(value)
    }

    /// In the order of insertion.
    pub fn entries(&self) -> Vec<(Value, Value)> {
        self.iter().collect()
    }

    pub fn len(&self) -> usize {
        self.0.entries.borrow().len() - self.0.holes.get()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The entries one by one, with no borrow held between them.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Value, Value)> {
        (self.0.first.get()..self.0.entries.borrow().len()).filter_map(|place| self.entry(place))
    }

    /// A value from the middle. At most half the places are holes, so a few tries at scattered ones mostly find one.
    pub(super) fn sample(&self) -> Option<Value> {
        let places = self.0.entries.borrow().len();
        [4, 7, 1, 6, 2, 5, 3].into_iter().find_map(|eighths| Some(self.entry(places * eighths / 8)?.1))
    }

    fn entry(&self, place: usize) -> Option<(Value, Value)> {
        match self.0.entries.borrow().get_index(place)? {
            (Key::Live(key), value) => Some((key.clone(), value.clone())),
            (Key::Hole(_), _) => None,
        }
    }

    pub(crate) fn replace(&self, entries: Vec<(Value, Value)>) {
        self.0.entries.borrow_mut().clear();
        self.0.forget_holes();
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

enum Key {
    /// As keys, `1` and `1.0` differ.
    Live(Value),
    /// Keeps the place of a deleted entry, so that the later ones need not move up.
    Hole(usize),
}

struct TextKey<'a>(&'a [u8]);

impl Hashable for TextKey<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(digest_bytes(self.0));
    }
}

impl Equivalent<Key> for TextKey<'_> {
    fn equivalent(&self, key: &Key) -> bool {
        matches!(key, Key::Live(Value::Str(text)) if *text.bytes() == *self.0)
    }
}

impl Eq for Key {}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Live(a), Self::Live(b)) if mem::discriminant(a) == mem::discriminant(b) && a == b)
    }
}

impl Hashable for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Live(value) => state.write_u64(digest(value, 2)),
            Self::Hole(place) => place.hash(state),
        }
    }
}

/// The same number for equal values. It looks only so deep, and only at the start of a collection.
fn digest(value: &Value, depth: u32) -> u64 {
    let inner = |value: &Value| digest(value, depth - 1);
    match value {
        Value::Str(text) => digest_bytes(&text.bytes()),
        Value::Symbol(name) => digest_bytes(name.as_bytes()),
        Value::Time(time) => time.micros as u64,
        Value::Int(number) => mix(*number as u64, 0),
        Value::Float(number) => mix(*number as i64 as u64, (number % 1.0 * 1e15) as i64 as u64),
        _ if depth == 0 => 0,
        Value::Array(array) => array.items().iter().take(16).map(inner).fold(1, mix),
        Value::Range(range) => mix(inner(&range.start), inner(&range.end)),
        // The order of its entries does not matter.
        Value::Hash(hash) if !hash.is_changing() && hash.len() <= 16 => {
            hash.iter().fold(0, |all, (key, value)| all ^ mix(inner(&key), inner(&value)))
        }
        _ => 0,
    }
}

fn digest_bytes(bytes: &[u8]) -> u64 {
    bytes.iter().fold(2, |all, byte| mix(all, (*byte).into()))
}

fn mix(all: u64, more: u64) -> u64 {
    (all.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29) ^ more).wrapping_mul(0x9E37_79B9_7F4A_7C15)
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
    fn forget_holes(&self) {
        self.holes.set(0);
        self.first.set(0);
    }

    fn release(&self, pending: &mut Vec<Value>) {
        for (key, value) in self.entries.borrow_mut().drain(..) {
            if let Key::Live(key) = key {
                pending.extend([key, value]);
            }
        }
        self.forget_holes();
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
        dismantle(self.slots.take());
    }
}
