//! `$1`, `$2` and the rest, of a script or of one call of a function.

use alloc::{rc::Rc, string::String, vec, vec::Vec};
use base::Ruler;
use core::cell::{OnceCell, RefCell};

/// A clone shares the values.
#[derive(Clone, Default)]
pub struct Positional {
    all: Rc<All>,
    /// How many `shift` has dropped.
    pub shifted: usize,
}

#[derive(Default)]
struct All {
    values: Vec<String>,
    rulers: OnceCell<Vec<RefCell<Ruler>>>,
}

impl Positional {
    pub fn values(&self) -> &[String] {
        &self.all.values[self.shifted..]
    }

    /// For the value at this index.
    pub fn ruler(&self, index: usize) -> &RefCell<Ruler> {
        &self.all.rulers.get_or_init(|| vec![RefCell::default(); self.all.values.len()])[self.shifted + index]
    }
}

impl From<Vec<String>> for Positional {
    fn from(values: Vec<String>) -> Self {
        Self { all: Rc::new(All { values, rulers: OnceCell::new() }), shifted: 0 }
    }
}
