//! A wish for another sample: not a job's first records, but those that hold a text.
//!
//! Looking at every record is slow, so it is done only on request, by running the job again on a copy of the machine.
//! An output whose key no mapper wrote takes two runs: the first finds its group, and the second that group's inputs.

use alloc::{string::String, vec::Vec};
use process::System;
use serde::{Deserialize, Serialize};

const FILE: &str = "/search";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Search {
    pub job: u32,
    pub text: String,
    /// The fingerprint of the shuffled key from which the text came, once a run has found that out.
    pub key: Option<u32>,
    /// The first keys from which the text came as a whole key and as a part, with no input in sight.
    #[serde(skip)]
    pub(crate) leads: [Option<u32>; 2],
    /// How often it was found in those two ways with its input.
    #[serde(skip)]
    pub(crate) finds: [u32; 2],
}

impl Search {
    pub fn new(job: u32, text: &str) -> Self {
        Self { job, text: crate::sample::shorten(text).into(), ..Self::default() }
    }

    /// The search that waits for a job of this machine.
    pub fn waiting(system: &System, job: u32) -> Option<Self> {
        postcard::from_bytes(&system.state.read(FILE).ok()?.to_slice()).ok().filter(|search: &Self| search.job == job)
    }

    pub fn arm(&self, system: &System) {
        let bytes: Vec<u8> = postcard::to_allocvec(self).expect("it is plain data");
        system.state.write(FILE, bytes.into()).expect("nothing else writes there, and the volume is never full");
    }

    /// Leaves a search for another run, if the best that this one found lacks its input.
    pub(crate) fn end(&self, system: &System) {
        let best = (0..2).find(|&way| self.finds[way] > 0 || self.leads[way].is_some());
        let key = best.filter(|&way| self.finds[way] == 0).and_then(|way| self.leads[way]);
        Self { key: self.key.or(key), ..self.clone() }.arm(system);
    }

    /// In which way a record holds the text: 0 as its key, or 1 as a part.
    pub(crate) fn way(&self, [key, value]: [&str; 2]) -> Option<usize> {
        (key == self.text).then_some(0).or((key.contains(&self.text) || value.contains(&self.text)).then_some(1))
    }
}
