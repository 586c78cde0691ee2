//! From a heap of files to a graded class.
//!
//! ```text
//! file ─unpack→ Submission ─grade→ Graded ─┐
//!                                   Roster ─┼─Class::new→ Class ─export→ CSV, JSON, feedback
//!                                    Marks ─┘
//! ```
//!
//! Only `grade` runs the engine, on one file at a time, so a host can show progress, use every core, and survive a file
//! that brings the engine down. What a person has decided is kept apart, in [`Marks`], so a regrade loses none of it.
//!
//! Every file is untrusted, and so are its name and all the text in it. This crate does no I/O.

mod class;
pub mod export;
#[cfg(feature = "engine")]
mod grader;
mod history;
mod marks;
mod roster;
mod sender;
mod sheet;
#[cfg(feature = "engine")]
mod submission;
mod table;
pub mod text;
mod work;

pub use class::{Class, SetAside};
#[cfg(feature = "engine")]
pub use grader::Grader;
pub use marks::Marks;
pub use roster::{Person, Roster};
pub use sender::{Lms, Sender};
#[cfg(feature = "engine")]
pub use submission::{MAX_BYTES, Submission, unpack};
pub use table::{Column, Mistake, Row, Table};
pub use work::{Graded, Item, Kind, StepMark, Verdict, Work};
