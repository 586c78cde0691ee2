//! Sets of variables. One is copied at every branch, so it holds 64 variables to a word.

use crate::{FieldId, LocalId};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq)]
pub enum Var {
    Local(LocalId),
    Field(FieldId),
}

/// The words that have been in use, each after its number, in order. Locals have the even numbers.
#[derive(Clone, Default)]
pub struct Set(Vec<(u32, u64)>);

impl Var {
    fn bit(self) -> (u32, u64) {
        let (id, parity) = match self {
            Self::Local(local) => (local.0, 0),
            Self::Field(field) => (field.0, 1),
        };
        (id / 64 * 2 + parity, 1 << (id % 64))
    }
}

impl Set {
    fn find(&self, number: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&number, |word| word.0)
    }

    fn word(&self, number: u32) -> u64 {
        self.find(number).map_or(0, |at| self.0[at].1)
    }

    fn add(&mut self, (number, bits): (u32, u64)) {
        match self.find(number) {
            Ok(at) => self.0[at].1 |= bits,
            Err(at) => self.0.insert(at, (number, bits)),
        }
    }

    pub fn contains(&self, var: Var) -> bool {
        self.word(var.bit().0) & var.bit().1 != 0
    }

    pub fn insert(&mut self, var: Var) {
        self.add(var.bit());
    }

    pub fn extend(&mut self, vars: &[Var]) {
        vars.iter().for_each(|&var| self.insert(var));
    }

    pub fn remove(&mut self, var: Var) {
        if let Ok(at) = self.find(var.bit().0) {
            self.0[at].1 &= !var.bit().1;
            if self.0[at].1 == 0 {
                self.0.remove(at);
            }
        }
    }

    pub fn unite(&mut self, other: &Self) {
        other.0.iter().for_each(|&word| self.add(word));
    }

    pub fn intersect(&mut self, other: &Self) {
        self.0.iter_mut().for_each(|(number, bits)| *bits &= other.word(*number));
    }

    pub fn take_fields(&mut self) -> Self {
        Self(self.0.extract_if(.., |(number, _)| *number % 2 == 1).collect())
    }
}
