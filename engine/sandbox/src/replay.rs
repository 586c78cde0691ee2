//! Inputs as bytes. A host that keeps them, and the commit before, can make a fault happen again.

use crate::{Sandbox, keyboard::Typed, snapshot::encode};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
enum Input {
    /// With the pause before it.
    Line(u64, String),
    Bash(String),
    End,
}

impl Sandbox {
    /// What has been queued since the last call, which must come before the next step. The results can be joined.
    pub fn take_replay(&mut self) -> Vec<u8> {
        let input = |(pause, typed): &(u64, Typed)| match typed {
            Typed::Line(line) => Some(Input::Line(*pause, line.clone())),
            Typed::Bash(line) => Some(Input::Bash(line.clone())),
            Typed::End => Some(Input::End),
            _ => None,
        };
        self.keyboard.take_latest().filter_map(input).flat_map(|input| encode(&input)).collect()
    }

    /// Queues those inputs again.
    pub fn replay(&mut self, mut bytes: &[u8]) {
        while let Ok((input, rest)) = postcard::take_from_bytes(bytes) {
            bytes = rest;
            match input {
                Input::Line(pause, line) => self.input(&line, pause.min(u32::MAX.into())),
                Input::Bash(line) => self.bash(&line),
                Input::End => self.end_input(),
            }
        }
    }
}
