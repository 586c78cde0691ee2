//! Keeps count of the large values that are alive, so that a script which hoards them fails before the tab does.

use alloc::{
    collections::BTreeMap,
    format,
    rc::{Rc, Weak},
};
use core::any::Any;

use base::limits::MIB;

use super::Value;
use crate::{Exception, Result};

const BUDGET: u64 = 256 * MIB;
/// What a string or a collection takes while it is empty.
const OVERHEAD: u64 = 64;

#[derive(Default)]
pub struct Ledger {
    /// By address: each value, and its weight when last seen.
    entries: BTreeMap<usize, (Weak<dyn Any>, u64)>,
    total: u64,
}

impl Ledger {
    /// Lighter values are counted only as a part of the collection that holds them.
    pub const LIGHT: u64 = 256;

    pub fn full() -> Exception {
        Exception::unsupported(format!("Keeping more than {} MB in Ruby", BUDGET / MIB))
    }

    pub fn note(&mut self, value: &Value) -> Result<()> {
        let weight = value.weight();
        let Some(shared) = value.shared().filter(|_| weight > Self::LIGHT) else { return Ok(()) };
        let before = self.entries.insert(Rc::as_ptr(&shared).addr(), (Rc::downgrade(&shared), weight));
        self.total = self.total + weight - before.map_or(0, |(_, weight)| weight);
        if self.total > BUDGET + BUDGET / 4 {
            self.entries.retain(|_, (value, _)| value.strong_count() > 0);
            self.total = self.entries.values().map(|(_, weight)| weight).sum();
            if self.total > BUDGET {
                return Err(Self::full());
            }
        }
        Ok(())
    }
}

impl Value {
    /// About how many bytes this value takes, with the light values that only it holds.
    pub(crate) fn weight(&self) -> u64 {
        self.weight_down_to(3)
    }

    /// The element in the middle stands for all.
    fn weight_down_to(&self, depth: u32) -> u64 {
        let (count, slot, sample) = match self {
            Self::Str(text) => return text.bytes().len() as u64,
            Self::Array(array) => (array.len(), 24, array.get(array.len() / 2)),
            Self::Hash(hash) => (hash.len(), 64, hash.sample()),
            _ => return 0,
        };
        // The collection, the sample and this call each hold one reference.
        let is_own = |sample: &Self| depth > 0 && sample.shared().is_some_and(|shared| Rc::strong_count(&shared) == 3);
        let inside = sample.filter(is_own).map(|sample| sample.weight_down_to(depth - 1));
        count as u64 * (slot + inside.map_or(0, |weight| OVERHEAD + if weight <= Ledger::LIGHT { weight } else { 0 }))
    }

    fn shared(&self) -> Option<Rc<dyn Any>> {
        match self {
            Self::Str(text) => Some(text.0.clone()),
            Self::Array(array) => Some(array.0.clone()),
            Self::Hash(hash) => Some(hash.0.clone()),
            Self::Proc(proc) => Some(proc.clone()),
            Self::Object(object) => Some(object.clone()),
            _ => None,
        }
    }

    /// Whether it is a string or an array that is worth not copying.
    pub(crate) fn is_long(&self) -> bool {
        matches!(self, Self::Str(_) | Self::Array(_)) && self.weight_down_to(0) > Ledger::LIGHT
    }

    /// How many values are this very one.
    pub(crate) fn holders(&self) -> usize {
        self.shared().map_or(0, |shared| Rc::strong_count(&shared) - 1)
    }

    /// What tells this value from an equal one, if anything does.
    pub(crate) fn identity(&self) -> Option<usize> {
        self.shared().map(|shared| Rc::as_ptr(&shared).addr())
    }
}
