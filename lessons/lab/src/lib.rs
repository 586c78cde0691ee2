//! Labs: the pack format, the checks, a student's progress, and their marks.
//!
//! A lab watches a [`sandbox::Sandbox`] from outside. It never reads what was typed in order to judge it, only what
//! came of it: the cells in the store, the files, and the results of queries and programs. That is why any correct way
//! passes.
//!
//! This crate knows nothing of the browser. The page gets a [`messages::lesson::View`].

mod check;
mod console;
pub mod hand_in;
mod lab;
mod marking;
mod model;
mod moment;
mod pack;
mod pairs;
mod progress;
mod self_test;
mod setup;

pub use console::{LOAD_WORK, Played, play, settle};
pub use lab::{Lab, normal_id};
pub use marking::Marker;
pub use messages::lesson::{Error, Place, Report};
pub use pack::{Files, Pack, archive};
pub use self_test::SelfTest;
