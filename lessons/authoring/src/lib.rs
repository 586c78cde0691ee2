//! An instructor's tools: from a handout, a template or a session at the console to a pack, and from packs to a site.
//!
//! ```text
//! handout ── import ─┐                       ┌─ the student's zip, open or locked ── site
//! template ──────────┼─ a pack's files ─ build
//! commands ─ record ─┘                       └─ the instructor's copy
//! ```
//!
//! The `biglab` command and the instructor's page both call this crate, so it has no files, clock or randomness of its
//! own: it takes bytes and gives bytes.

mod handout;
mod import;
mod propose;
mod publish;
mod record;
mod steps;
mod template;
mod write;

pub use import::{Draft, Failure, Kind, Missing, Note, import};
pub use lab::archive::Files;
pub use publish::{Edition, SITE_LIST, build, site};
pub use record::{Recorded, record};
pub use seal::new_code;
pub use template::template;
