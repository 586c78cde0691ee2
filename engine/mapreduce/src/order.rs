//! How keys compare.
//!
//! Most comparisons never look at a key: each record carries a prefix of it as a number, and those usually differ.
//! The rest may have to pause, since a job's own comparator can be a program that never returns.

use crate::{Result, Type};
use alloc::{rc::Rc, vec::Vec};
use core::{
    cmp::Ordering,
    future::poll_fn,
    task::{Context, Poll},
};

#[derive(Clone)]
pub enum Order {
    /// That of the key's [`Type`].
    Natural,
    Reversed,
    By(Rc<dyn Comparator>),
}

pub trait Comparator {
    /// Is asked about the same two keys until it is ready. Inconsistent answers give an odd order and nothing worse.
    fn poll_compare(&self, context: &mut Context, a: &[u8], b: &[u8]) -> Poll<Result<Ordering>>;

    /// For a comparator that is slow to ask: the place of each of many distinct keys, which equal keys share.
    fn rank<'a>(&'a self, _keys: Vec<&'a [u8]>) -> Option<process::Task<'a, Result<Vec<u32>>>> {
        None
    }
}

impl<F: Fn(&[u8], &[u8]) -> Ordering> Comparator for F {
    fn poll_compare(&self, _: &mut Context, a: &[u8], b: &[u8]) -> Poll<Result<Ordering>> {
        Poll::Ready(Ok(self(a, b)))
    }
}

impl Order {
    pub fn by(compare: impl Fn(&[u8], &[u8]) -> Ordering + 'static) -> Self {
        Self::By(Rc::new(compare))
    }
}

/// An order on keys of one type.
#[derive(Clone)]
pub(crate) struct Keys {
    kind: Type,
    order: Order,
    is_number: bool,
}

impl Keys {
    pub fn new(kind: &Type, order: &Order) -> Self {
        Self { kind: kind.clone(), order: order.clone(), is_number: kind.is_number() && !matches!(order, Order::By(_)) }
    }

    pub fn comparator(&self) -> Option<&dyn Comparator> {
        if let Order::By(comparator) = &self.order { Some(&**comparator) } else { None }
    }

    /// Whether a key equals itself, so that its bytes can stand for it. Some comparators never answer "equal".
    pub async fn is_reflexive(&self, key: &[u8]) -> Result<bool> {
        Ok(self.compare(key, key).await?.is_eq())
    }

    pub fn prefix(&self, key: &[u8]) -> u64 {
        match self.order {
            Order::Natural => self.kind.prefix(key),
            Order::Reversed if self.is_number => !self.kind.prefix(key),
            // The last byte must go on saying whether the prefix is the whole key.
            Order::Reversed => !self.kind.prefix(key) & !0xF0,
            Order::By(_) => 8,
        }
    }

    /// `None` if the prefixes cannot tell.
    #[inline(always)]
    pub fn compare_prefixes(&self, a: u64, b: u64) -> Option<Ordering> {
        let cut_short = if let Order::Reversed = self.order { 7 } else { 8 };
        (a != b || self.is_number || a as u8 != cut_short).then(|| a.cmp(&b))
    }

    pub fn compare(&self, a: &[u8], b: &[u8]) -> impl Future<Output = Result<Ordering>> {
        poll_fn(move |context| match &self.order {
            Order::Natural => Poll::Ready(Ok(self.kind.compare(a, b))),
            Order::Reversed => Poll::Ready(Ok(self.kind.compare(b, a))),
            Order::By(comparator) => comparator.poll_compare(context, a, b),
        })
    }
}
