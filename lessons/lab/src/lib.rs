//! Labs: the pack format, the checks, and a student's progress.
//!
//! A lab watches a [`sandbox::Sandbox`] from outside. It never reads what was typed in order to judge it, only what
//! came of it: the cells in the store, and the results of queries. That is why any correct way passes.
//!
//! This crate knows nothing of the browser. The page gets a [`messages::lesson::View`].

mod check;
mod error;
pub mod hand_in;
mod lab;
mod pack;
mod progress;
mod script;
mod self_test;

pub use error::{Error, Place};
pub use lab::Lab;
pub use pack::Pack;
pub use pack::archive;
pub use self_test::{Report, self_test};
