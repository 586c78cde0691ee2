//! The record of recent jobs: two files for each in the daemons' state, named by its number.

use crate::trace::{Origin, Trace};
use alloc::{format, string::String, vec::Vec};
use process::System;
use protocol::job::{Job, State, Summary};
use serde::de::DeserializeOwned;

const FOLDER: &str = "/jobs";
/// Follows the number in the name of a job's sample.
const TRACE: &str = ".trace";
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
    read(system, number, "")
}

pub fn has_ended(system: &System, number: u32) -> bool {
    summary(system, number).is_some_and(|job| job.state != State::Running)
}

pub fn load(system: &System, number: u32) -> Option<Job> {
    read(system, number, "")
}

pub fn load_trace(system: &System, number: u32) -> Option<Trace> {
    read(system, number, TRACE).filter(Trace::is_whole)
}

/// Whether the daemons' state, given as its root, knows of a job.
pub fn is_in(state: &fs::Node, number: u32) -> bool {
    path(number)[1..].split('/').try_fold(state, |folder, name| folder.child(name)).is_some()
}

/// Likewise, a trace starts with its origin.
pub fn origin(system: &System, number: u32) -> Option<Origin> {
    read(system, number, TRACE)
}

fn read<T: DeserializeOwned>(system: &System, number: u32, suffix: &str) -> Option<T> {
    let bytes = system.state.read(&(path(number) + suffix)).ok()?.to_slice();
    postcard::from_bytes(bytes.strip_prefix(&[VERSION])?).ok()
}

pub(crate) fn next_number(system: &System) -> u32 {
    summaries(system).first().map_or(1, |last| last.number.saturating_add(1))
}

pub(crate) fn save(system: &System, job: &Job) {
    write(system, job.summary.number, "", postcard::to_extend(job, Vec::from([VERSION])));
}

/// Replaces a job's sample by that of a second run, if that only adds to it. A job that uses chance keeps its own.
pub fn enlarge_trace(system: &System, number: u32, larger: Trace) -> bool {
    let Some(own) = load_trace(system, number).filter(|own| larger.adds_to(own)) else { return false };
    save_trace(system, number, &Trace { origin: own.origin, times: own.times, ..larger });
    true
}

pub(crate) fn save_trace(system: &System, number: u32, trace: &Trace) {
    write(system, number, TRACE, postcard::to_extend(trace, Vec::from([VERSION])));
}

fn write(system: &System, number: u32, suffix: &str, bytes: postcard::Result<Vec<u8>>) {
    let (state, bytes) = (&system.state, bytes.expect("it is plain data"));
    // Only a workspace that somebody has tampered with has something else in this place.
    let _ = state.create_folders(FOLDER).and_then(|()| state.write(&(path(number) + suffix), bytes.into()));
    // There may be none so old.
    let _ = state.remove(&(path(number.saturating_sub(KEPT)) + suffix));
}

fn path(number: u32) -> String {
    format!("{FOLDER}/{number:010}")
}
