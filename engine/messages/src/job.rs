//! The Job view.

use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

pub use protocol::job::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// The number of the job to show. If there is none such, the latest.
    pub job: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Latest first.
    pub recent: Vec<Summary>,
    pub job: Option<Job>,
}
