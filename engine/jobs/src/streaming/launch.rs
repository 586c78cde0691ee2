//! Where a streaming command runs, and how it is found.

use crate::driver::Driver;
use alloc::{format, rc::Rc, string::String, vec::Vec};
use hdfs::quote;
use mapreduce::{Context, Exception, Result};
use process::{Process, System};
use protocol::Language;

/// Programs on any Linux, which here only bash has.
const BUILT_INS: [&str; 6] = ["echo", "false", "printf", "pwd", "test", "true"];

pub struct Workplace {
    system: Rc<System>,
    place: mapreduce::Workplace,
    variables: Vec<(String, String)>,
}

impl Workplace {
    pub fn new<'a>(
        driver: &Driver,
        files: impl Iterator<Item = &'a str>,
        variables: impl Iterator<Item = &'a str>,
    ) -> Result<Self> {
        let variables = variables.filter_map(|pair| pair.split_once('=')).map(|(a, b)| (a.into(), b.into())).collect();
        if driver.config.text("tmparchives").is_some() {
            return Err(Exception::unsupported("-archives"));
        }
        let is_local = driver.config.text("mapreduce.framework.name").as_deref() == Some("local");
        let mut place = mapreduce::Workplace::new(&driver.process, is_local)?;
        let listed = driver.config.text("tmpfiles").unwrap_or_default();
        for file in listed.split(',').filter(|file| !file.is_empty()).chain(files.map(|file| file as &str)) {
            place.ship(&driver.client, file)?;
        }
        Ok(Self { system: driver.process.system.clone(), place, variables })
    }

    /// Refuses a command that needs something that biglab lacks.
    pub fn check(&self, command: &str) -> Result<()> {
        let words = split(command);
        let Some(first) = words.first() else { return Ok(()) };
        let first_line = self.first_line(first).unwrap_or_default();
        let words = match first_line.strip_prefix("#!") {
            Some(interpreter) => interpreter.split_whitespace().collect(),
            None if self.script(first).is_some() && !first.ends_with(".py") => return Ok(()),
            None => words,
        };
        let mut names = words.into_iter().map(|word| fs::path::split(word).1);
        let name = names.find(|name| *name != "env" && !name.starts_with('-') && !name.contains('=')).unwrap_or("");
        if name.starts_with("python") || name.ends_with(".py") {
            Err(Exception::unsupported("Python"))
        } else if !self.is_program(name) && self.system.programs.language_of(name) == Some(Language::Bash) {
            Err(Exception::unsupported(name))
        } else {
            Ok(())
        }
    }

    /// The command as a process, with the job's properties among its variables.
    pub fn process(&self, context: &Context, command: &str) -> Result<Process> {
        let mut words: Vec<String> = split(command).into_iter().map(String::from).collect();
        let first = words.first().cloned().unwrap_or_default();
        if let Some(script) = self.script(&first) {
            // Hadoop makes it executable.
            if self.system.disk.get(&script).is_ok_and(|node| node.meta().mode & 0o100 == 0) {
                self.system.disk.set_meta(&script, |meta| meta.mode |= 0o111).map_err(hdfs::Error::from)?;
            }
            words[0] = script;
        } else if !self.is_program(first.trim_start_matches("/usr").trim_start_matches("/bin/")) {
            return Err(Exception::io(format!("Cannot run program \"{first}\": error=2, No such file or directory")));
        } else {
            words[0] = fs::path::split(&first).1.into();
        }
        // Bash only starts the program. It does not read the words.
        words.splice(..0, ["bash", "-c", "\"$@\"", "bash"].map(String::from));
        let mut process = context.process.child(words);
        (process.cwd, process.shows_hints) = (self.place.folder.clone(), false);
        let old_name = context.config.get("mapreduce.map.input.file").map(|file| ("map.input.file".into(), file));
        for (name, value) in context.config.entries().into_iter().chain(old_name) {
            process.env.insert(name.replace(|c: char| !c.is_ascii_alphanumeric(), "_"), value);
        }
        for (name, value) in &self.variables {
            process.env.insert(name.clone(), value.clone());
        }
        Ok(process)
    }

    /// Why a command cannot have worked, if that shows, and the lines that mend it.
    pub fn explain(&self, driver: &Driver, command: &str) -> Option<(String, String)> {
        let (words, again) = (split(command), driver.retyped());
        let is_local = |word: &&&str| self.system.disk.read(&driver.process.resolve(word)).is_ok();
        if words.iter().any(|word| matches!(*word, "|" | ">" | "&&")) && !command.contains('"') {
            let text = format!("No shell reads `{command}`, so its program got the whole line as arguments.");
            Some((text, again.replace(command, &format!("bash -c \"{command}\"")).line()))
        } else if let Some(file) = words.iter().filter(is_local).find(|word| self.script(word).is_none()) {
            let text = format!("`{file}` is on your disk only. A task runs elsewhere, and has just the files shipped.");
            let command_there = command.replace(file, fs::path::split(file).1);
            Some((text, again.replace(command, &command_there).add(&["-file", file]).line()))
        } else {
            let has_returns = |word: &&&str| self.first_line(word).is_some_and(|line| line.ends_with('\r'));
            let file = words.iter().filter(is_local).find(has_returns)?;
            let text = format!("`{file}` has Windows line ends, which Linux takes for part of each command.");
            Some((text, format!("sed -i 's/\\r$//' {}\n{}", quote(file), again.line())))
        }
    }

    fn is_program(&self, name: &str) -> bool {
        self.system.programs.contains(name) || BUILT_INS.contains(&name)
    }

    /// The file that a task finds under this name.
    fn script(&self, name: &str) -> Option<String> {
        Some(fs::path::resolve(&self.place.folder, name)).filter(|path| self.system.disk.read(path).is_ok())
    }

    fn first_line(&self, name: &str) -> Option<String> {
        let start = self.system.disk.read(&self.script(name)?).ok()?.part(0..256).to_slice();
        String::from_utf8_lossy(&start).split('\n').next().map(String::from)
    }
}

/// Hadoop cuts a command at spaces and at quotes, and knows no escapes.
fn split(command: &str) -> Vec<&str> {
    let mut open = None;
    let ends_word = |c: char| match open {
        Some(quote) => open.take_if(|_| c == quote).is_some(),
        None => {
            open = matches!(c, '\'' | '"').then_some(c);
            open.is_some() || c == ' '
        }
    };
    command.split(ends_word).filter(|word| !word.is_empty()).collect()
}
