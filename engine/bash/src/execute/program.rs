//! Finds a program and starts it.
//!
//! The programs that are built in have no files. They count as lying in each of the system's `bin` folders. A file that
//! may be executed is a script: its first line names the program that runs it, and bash does if it names none.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use crate::{
    hints,
    shell::{DEPTH_PER_PROCESS, EXPORTED_FUNCTION, Shell},
    text,
};

const SYSTEM_FOLDERS: [&str; 2] = ["/usr/bin", "/bin"];

pub enum Location {
    /// The path of a program that is built in.
    System(String),
    File(String),
}

impl Shell {
    /// Searches `$PATH`, unless the name is a path already.
    pub fn locate(&self, name: &str) -> Option<Location> {
        if name.contains('/') {
            return Some(self.program_at(name).unwrap_or_else(|| Location::File(name.into())));
        }
        let mut folders =
            self.variables.value("PATH")?.split(':').map(|folder| if folder.is_empty() { "." } else { folder });
        folders.find_map(|folder| self.program_at(&fs::path::join(folder, name)))
    }

    pub fn program_at(&self, path: &str) -> Option<Location> {
        let (system, absolute) = (&self.process.system, self.process.resolve(path));
        let (folder, name) = fs::path::split(&absolute);
        if SYSTEM_FOLDERS.contains(&folder) && system.programs.contains(name) {
            return Some(Location::System(path.into()));
        }
        let node = system.disk.get(&absolute).ok()?;
        (!node.is_folder() && node.meta().mode & 0o111 != 0).then(|| Location::File(path.into()))
    }

    pub async fn program(&mut self, location: Location, mut args: Vec<String>) -> u8 {
        match location {
            Location::System(path) => args[0] = fs::path::split(&path).1.into(),
            Location::File(path) => match self.interpreter(&path) {
                Ok(interpreter) => drop(args.splice(..1, interpreter.into_iter().chain([path]))),
                Err((status, problem)) => {
                    self.complain(&format!("{}: {problem}", text::printable(&path))).await;
                    hints::cannot_execute(self, &path);
                    return status;
                }
            },
        }
        if self.owns_prompt() {
            self.remember(0);
        }
        let mut child = self.process.child(args);
        child.env = self.variables.environment().collect();
        child.env.retain(|name, value| {
            let Some(name) = name.strip_prefix(EXPORTED_FUNCTION) else { return true };
            self.functions.get(name).map(|function| *value = function.source()).is_some()
        });
        child.depth += self.position.depth / DEPTH_PER_PROCESS;
        child.run().await
    }

    /// The program that runs a script, with the option that the `#!` line gives it.
    fn interpreter(&self, path: &str) -> Result<Vec<String>, (u8, String)> {
        let system = &self.process.system;
        let lacking = |name| hints::is_lacking(system, name).then(|| (127, format!("{name}: not supported in biglab")));
        let node = system.disk.get(&self.process.resolve(path)).map_err(|error| {
            let missing = (if error == fs::Error::NotFound { 127 } else { 126 }, error.to_string());
            lacking(fs::path::split(path).1).unwrap_or(missing)
        })?;
        let blob = node.blob().ok_or((126, fs::Error::IsAFolder.to_string()))?;
        if node.meta().mode & 0o111 == 0 {
            return Err((126, "Permission denied".into()));
        }
        let start = text::decode(&blob.part(0..256).to_slice());
        let Some(line) = start.strip_prefix("#!").and_then(|text| text.split('\n').next()) else {
            return Ok(vec!["bash".into()]);
        };
        let words = line.split([' ', '\t']).filter(|word| !word.is_empty());
        let mut words: Vec<String> = words.skip_while(|word| word.ends_with("/env")).map(String::from).collect();
        let name = words.first().map_or("bash", |program| fs::path::split(program).1).to_string();
        if !system.programs.contains(&name) {
            let missing = (127, "cannot execute: required file not found".into());
            return Err(if hints::is_lacking(system, &name) {
                (127, format!("{name}: not supported in biglab"))
            } else {
                missing
            });
        }
        words.splice(..words.len().min(1), [name]);
        Ok(words)
    }
}
