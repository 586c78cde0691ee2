//! What a tuple, a bag or a map holds. Copies and parts share the values, so each row of a window can have a long list.

use crate::Value;
use alloc::{rc::Rc, vec::Vec};
use core::ops::{Deref, Range};

#[derive(Clone, Debug)]
pub struct Items {
    all: Rc<[Value]>,
    /// Narrow, so that it does not widen every [`Value`].
    own: Range<u32>,
}

impl Items {
    fn new(all: Rc<[Value]>) -> Self {
        Self { own: 0..all.len() as u32, all }
    }

    pub fn part(&self, range: Range<usize>) -> Self {
        let start = self.own.start + range.start as u32;
        Self { all: self.all.clone(), own: start..start + self[range].len() as u32 }
    }
}

impl Deref for Items {
    type Target = [Value];

    #[inline]
    fn deref(&self) -> &[Value] {
        self.all.get(self.own.start as usize..self.own.end as usize).unwrap_or_default()
    }
}

impl From<Vec<Value>> for Items {
    fn from(values: Vec<Value>) -> Self {
        Self::new(values.into())
    }
}

impl From<&[Value]> for Items {
    fn from(values: &[Value]) -> Self {
        Self::new(values.into())
    }
}

impl<const N: usize> From<[Value; N]> for Items {
    fn from(values: [Value; N]) -> Self {
        Self::new(values.into())
    }
}

impl FromIterator<Value> for Items {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        Self::new(values.into_iter().collect())
    }
}
