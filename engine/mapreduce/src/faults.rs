//! Faults that wait for an attempt, so that a student can watch Hadoop recover.
//!
//! A real job lasts long enough to be hit while it runs. Ours is over at once, so a fault can be set for a job to come.

use crate::history;
use alloc::{format, string::String};
use process::System;

/// A line for each fault: the job's number, `fail` or `slow`, and the start of an attempt's name.
const FILE: &str = "/faults";

pub fn arm(system: &System, job: u32, kind: &str, attempt: &str) {
    let (oldest, mut text) = (history::next_number(system).saturating_sub(30), format!("{job} {kind} {attempt}\n"));
    let is_recent = |line: &&str| line.split(' ').next().and_then(|job| job.parse::<u32>().ok()) >= Some(oldest);
    text.extend(read(system).split_inclusive('\n').filter(is_recent).take(100));
    // Only a workspace that somebody has tampered with has a folder in this place.
    let _ = system.state.write(FILE, text.into_bytes().into());
}

pub fn strikes(system: &System, job: u32, kind: &str, attempt: &str) -> bool {
    let line = format!("{job} {kind} {attempt}");
    read(system).lines().any(|fault| line.starts_with(fault))
}

/// Whether this names an attempt, such as `m_000000_0`, or a task.
pub fn is_name(name: &str) -> bool {
    let (task, attempt) = name.split_at_checked(8).unwrap_or_default();
    let are_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (task.starts_with("m_") || task.starts_with("r_"))
        && are_digits(&task[2..])
        && (attempt.is_empty() || attempt.strip_prefix('_').is_some_and(are_digits))
}

fn read(system: &System) -> String {
    String::from_utf8_lossy(&system.state.read(FILE).unwrap_or_default().to_slice()).into()
}
