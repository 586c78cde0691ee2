//! Variables, and the blocks that hold on to them.

use alloc::{rc::Rc, vec::Vec};
use core::cell::{Cell, RefCell};

use crate::{
    Value,
    syntax::tree::{Code, Name},
    value::dismantle,
};

/// The variables of the top level, or of one call of a method or a block. The parser has numbered them.
#[derive(Default)]
pub struct Scope {
    slots: RefCell<Vec<Value>>,
    /// A block sees the scope that it was written in.
    outer: Option<Rc<Scope>>,
    /// The block that was given to this method.
    given: RefCell<Value>,
    /// The tag of the call that `return` leaves.
    pub home: u64,
}

impl Scope {
    pub fn new(outer: Option<Rc<Scope>>, given: Value, home: u64) -> Rc<Self> {
        Rc::new(Self { slots: RefCell::default(), outer, given: RefCell::new(given), home })
    }

    fn out(&self, steps: usize) -> &Self {
        (0..steps).fold(self, |scope, _| scope.outer.as_deref().unwrap_or(scope))
    }

    pub fn get(&self, up: usize, slot: usize) -> Value {
        self.out(up).slots.borrow().get(slot).cloned().unwrap_or_default()
    }

    pub fn set(&self, up: usize, slot: usize, value: Value) {
        let mut slots = self.out(up).slots.borrow_mut();
        if slots.len() <= slot {
            slots.resize(slot + 1, Value::Nil);
        }
        slots[slot] = value;
    }

    /// The block that `yield` calls here.
    pub fn block(&self) -> Option<Rc<Proc>> {
        match (&self.outer, &*self.given.borrow()) {
            (Some(outer), _) => outer.block(),
            (None, Value::Proc(block)) => Some(block.clone()),
            (None, _) => None,
        }
    }

    fn release(&self, pending: &mut Vec<Value>) {
        pending.append(&mut self.slots.borrow_mut());
        pending.push(self.given.take());
        if let Some(outer) = self.outer.as_ref().filter(|outer| Rc::strong_count(outer) == 1) {
            outer.release(pending);
        }
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        dismantle(self.slots.take());
    }
}

/// Something that can be yielded to.
pub enum Proc {
    Closure {
        code: Rc<Code>,
        scope: Rc<Scope>,
        tag: u64,
        lambda: bool,
    },
    /// `&:name`
    Method(Name),
    /// A block that also gets a count, for `with_index`.
    Counting(Rc<Proc>, Cell<i64>),
}

impl Proc {
    pub(crate) fn is_lambda(&self) -> bool {
        matches!(self, Self::Closure { lambda: true, .. })
    }

    /// The same code, made strict about its arguments and with a `return` of its own.
    pub(crate) fn to_lambda(&self) -> Option<Self> {
        let Self::Closure { code, scope, tag, .. } = self else { return None };
        Some(Self::Closure { code: code.clone(), scope: scope.clone(), tag: *tag, lambda: true })
    }

    /// Hands over the values that only this proc keeps alive.
    pub(crate) fn release(&self, pending: &mut Vec<Value>) {
        if let Self::Closure { scope, .. } = self
            && Rc::strong_count(scope) == 1
        {
            scope.release(pending);
        }
    }
}
