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

#[derive(Default)]
pub struct Ledger {
    /// By address: each value, and its weight when last seen.
    entries: BTreeMap<usize, (Weak<dyn Any>, u64)>,
    total: u64,
}

impl Ledger {
    /// Lighter values are not counted: the limit on a collection's length bounds those.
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
    /// About how many bytes this value takes, without the values inside it.
    pub(crate) fn weight(&self) -> u64 {
        match self {
            Self::Str(text) => text.bytes().len() as u64,
            Self::Array(array) => array.len() as u64 * 24,
            Self::Hash(hash) => hash.len() as u64 * 64,
            _ => 0,
        }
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

    /// What tells this value from an equal one, if anything does.
    pub(crate) fn identity(&self) -> Option<usize> {
        self.shared().map(|shared| Rc::as_ptr(&shared).addr())
    }
}
