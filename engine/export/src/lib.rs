//! A workspace as files for a real cluster: a Maven project, the data, and a script that puts the data in place.
//!
//! Nothing in biglab's own formats goes out. Store files become lines of text, and class files are left to Maven.

#![no_std]
extern crate alloc;

mod files;
mod removed;
mod sources;
mod tables;

use alloc::{format, string::String, vec::Vec};
use fs::{Blob, Node};
use process::System;
use store::HBase;

/// The machine to export. It must be a copy, since its tables are enabled in order to read them.
pub struct Machine<'a> {
    pub system: &'a System,
    pub hbase: &'a HBase,
    pub library: javac::Library,
    /// The local disk of a new machine, whose files are not the student's.
    pub fresh_disk: Node,
    /// HiveQL that makes the tables again, and the folders of HDFS that it has no use for.
    pub hive: (String, Vec<String>),
}

#[derive(Default)]
pub struct Export {
    /// Each with its path.
    pub files: Vec<(String, Blob)>,
    /// What the student must know, a line each. The README has them too.
    pub notes: Vec<String>,
}

impl Export {
    #[inline(never)]
    pub fn of(machine: &Machine) -> Result<Self, String> {
        let mut export = Self::default();
        let sources = export.add_local_files(machine);
        export.add_project(machine, sources);
        let folders = export.add_hdfs(machine);
        export.add_tables(machine.hbase).map_err(|error| format!("HBase cannot be read: {error}"))?;
        if !machine.hive.0.is_empty() {
            export.add_text("hive/restore.hql", &machine.hive.0);
        }
        export.add_text("restore.sh", &include_str!("restore.sh").replace("# FOLDERS\n", &folders));
        let notes: String = export.notes.iter().map(|note| format!("- {note}\n")).collect();
        let notes = if notes.is_empty() { notes } else { format!("\n## Before you start\n\n{notes}") };
        export.add_text("README.md", &[include_str!("README.md"), &notes].concat());
        Ok(export)
    }

    #[inline(never)]
    pub fn zip(&self) -> Result<Blob, String> {
        if self.files.len() > tools::zip::MAX_MEMBERS {
            return Err(format!(
                "a zip holds {} files at most. `biglab export` writes a folder",
                tools::zip::MAX_MEMBERS
            ));
        }
        let pack = |(path, blob): &(String, Blob)| tools::zip::Packed::new(path, blob.clone());
        Ok(tools::zip::assemble(&self.files.iter().map(pack).collect::<Vec<_>>()))
    }

    fn add_text(&mut self, path: &str, text: &str) {
        self.files.push((path.into(), Vec::from(text).into()));
    }
}
