//! Simulated time.
//!
//! With the real clock, two pasted `put`s would share a millisecond and one would overwrite the other's version. This
//! clock moves only when told to: by the pause before each input, by sleeps, by a millisecond for each client call, and
//! with work done. The same input therefore gives the same timestamps, natively and in a browser.

use alloc::rc::Rc;
use core::cell::Cell;

/// A handle: clones tell the same time.
#[derive(Clone, Debug)]
pub struct Clock {
    micros: Rc<Cell<u64>>,
}

impl Clock {
    /// Starts at `now`, in milliseconds since 1970.
    pub fn new(now: u64) -> Self {
        Self { micros: Rc::new(Cell::new(now.saturating_mul(1000))) }
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.micros.get() / 1000
    }

    pub fn advance(&self, millis: u64) {
        self.advance_micros(millis.saturating_mul(1000));
    }

    pub fn advance_micros(&self, micros: u64) {
        self.micros.set(self.micros.get().saturating_add(micros));
    }
}
