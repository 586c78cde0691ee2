//! The record of recent jobs: one file for each in the daemons' state, named by its number.

use alloc::{format, string::String, vec::Vec};
use process::System;
use protocol::job::{Job, Summary};

const FOLDER: &str = "/jobs";
/// The jobs that are kept.
const KEPT: u32 = 30;
/// The first byte of a file. One of another version is passed over.
const VERSION: u8 = 1;

/// Latest first.
pub fn summaries(system: &System) -> Vec<Summary> {
    let Ok(folder) = system.state.get(FOLDER) else { return Vec::new() };
    let numbers: Vec<u32> = folder.children().filter_map(|(name, _)| name.parse().ok()).collect();
    numbers.into_iter().rev().filter_map(|number| summary(system, number)).collect()
}

/// A job starts with its summary, so the rest need not be read.
pub(crate) fn summary(system: &System, number: u32) -> Option<Summary> {
    let bytes = system.state.read(&path(number)).ok()?.to_slice();
    postcard::from_bytes(bytes.strip_prefix(&[VERSION])?).ok()
}

pub fn load(system: &System, number: u32) -> Option<Job> {
    let bytes = system.state.read(&path(number)).ok()?.to_slice();
    postcard::from_bytes(bytes.strip_prefix(&[VERSION])?).ok()
}

pub(crate) fn save(system: &System, job: &Job) {
    let bytes = postcard::to_extend(job, Vec::from([VERSION])).expect("a job is plain data");
    let state = &system.state;
    let saved = state.create_folders(FOLDER).and_then(|()| state.write(&path(job.summary.number), bytes.into()));
    saved.expect("nothing else writes there, and the volume is never full");
    // There may be none so old.
    let _ = state.remove(&path(job.summary.number.saturating_sub(KEPT)));
}

fn path(number: u32) -> String {
    format!("{FOLDER}/{number:010}")
}
