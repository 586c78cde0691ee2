//! The working folder of a job's tasks.
//!
//! On a cluster a task has a folder of its own, which holds only the files that the job shipped. The local runner lends
//! those to the student's folder instead, so a file that was never shipped goes unnoticed there.

use crate::{Exception, Result};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use hdfs::{Client, Path};
use process::{Process, System};

pub struct Workplace {
    pub folder: String,
    system: Rc<System>,
    /// What was put on the local disk for this job.
    borrowed: Vec<String>,
}

impl Workplace {
    pub fn new(process: &Process, is_local: bool) -> Result<Self> {
        let system = &process.system;
        let mut workplace = Self { folder: process.cwd.clone(), system: system.clone(), borrowed: Vec::new() };
        if !is_local {
            workplace.folder = format!("/tmp/container_{}_{}", system.clock.now(), process.pid);
            system.disk.create_folders(&workplace.folder).map_err(hdfs::Error::from)?;
            workplace.borrowed.push(workplace.folder.clone());
        }
        Ok(workplace)
    }

    /// Brings in a file or a folder, under the name that follows a `#` or else its own, and tells where it lies.
    /// Without a scheme it is on the local disk.
    pub fn ship(&mut self, client: &Client, file: &str) -> Result<String> {
        let (typed, name) = file.split_once('#').unwrap_or((file, fs::path::split(file.trim_end_matches('/')).1));
        let path = Some(Path::new(typed)).filter(|path| !path.scheme.is_empty());
        let found = client.find(&path.unwrap_or_else(|| Path::local(&fs::path::resolve(&client.cwd, typed))))?;
        let missing = || Exception::new("java.io.FileNotFoundException", format!("File {typed} does not exist"));
        let (node, place) = (found.ok_or_else(missing)?.node, fs::path::join(&self.folder, name));
        if !self.system.disk.exists(&place) {
            self.system.disk.link(&place, node).map_err(hdfs::Error::from)?;
            self.borrowed.push(place.clone());
        }
        Ok(place)
    }
}

impl Drop for Workplace {
    fn drop(&mut self) {
        // A task may have removed them.
        self.borrowed.iter().for_each(|path| _ = self.system.disk.remove(path));
    }
}
