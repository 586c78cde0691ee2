//! What the console remembers over a reload: its scrollback, and the commands typed.
//!
//! Each is a file that only grows, so a commit saves just its end. When it is full it takes the place of the older one.

use crate::Sandbox;
use alloc::{format, string::String, vec::Vec};
use core::marker::PhantomData;
use fs::Volume;
use messages::{Entry, Language};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub const SCROLLBACK: Log<Entry> = Log { path: "/console/scrollback", bytes: 128 << 10, of: PhantomData };
const INPUT: Log<Typed> = Log { path: "/console/input", bytes: 1 << 20, of: PhantomData };
const HISTORY: usize = 1000;

#[derive(Serialize, Deserialize)]
struct Typed {
    /// The simulated time at which the command ended.
    ended: u64,
    command: String,
    in_bash: bool,
}

pub struct Log<T> {
    path: &'static str,
    bytes: u64,
    of: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Log<T> {
    pub fn append(&self, journal: &Volume, item: &T) {
        let write = || {
            journal.create_folders(fs::path::split(self.path).0)?;
            if journal.get(self.path).is_ok_and(|file| file.size() >= self.bytes) {
                journal.rename(self.path, &self.older())?;
            }
            journal.append(self.path, &crate::snapshot::encode(item))
        };
        // Only a journal from a file that somebody has tampered with can refuse, and loses no more than its log.
        _ = write();
    }

    fn read(&self, journal: &Volume) -> Vec<T> {
        let bytes = [&self.older(), self.path].map(|path| journal.read(path).unwrap_or_default().to_vec()).concat();
        let mut rest = &bytes[..];
        let next = || {
            let item;
            (item, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(item)
        };
        core::iter::from_fn(next).collect()
    }

    fn older(&self) -> String {
        format!("{}.older", self.path)
    }
}

impl Sandbox {
    /// The latest part of what the console has shown.
    pub fn scrollback(&self) -> Vec<Entry> {
        SCROLLBACK.read(&self.journal)
    }

    /// The latest commands, oldest first.
    pub fn history(&self) -> Vec<String> {
        let mut commands = self.typed();
        commands.dedup();
        commands.split_off(commands.len().saturating_sub(HISTORY))
    }

    /// The commands that were typed, oldest first, with repeats.
    pub fn typed(&self) -> Vec<String> {
        INPUT.read(&self.journal).into_iter().map(|typed| typed.command).collect()
    }

    /// Every logged command, with the time at which it ended.
    pub fn input_log(&self) -> Vec<(u64, String)> {
        INPUT.read(&self.journal).into_iter().map(|typed| (typed.ended, typed.command)).collect()
    }

    /// Gives bash's `history` what was typed before a reload.
    pub(crate) fn recall_history(&self) {
        let typed = INPUT.read(&self.journal).into_iter().filter(|typed| typed.in_bash);
        self.system.history.replace(typed.map(|typed| typed.command).collect());
    }

    pub(crate) fn log_command(&self, command: &str) {
        if !command.trim().is_empty() {
            let in_bash = self.last_fresh_prompt.language == Language::Bash;
            INPUT.append(&self.journal, &Typed { ended: self.clock().now(), command: command.into(), in_bash });
        }
    }
}
