//! The shell at a prompt: it survives errors and Ctrl-C, and comes back as it was after a reload.

use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec, vec::Vec};
use process::{HOME, HOST, Memory};
use protocol::{Hint, Language, Prompt, Style};
use serde::{Deserialize, Serialize};

use crate::{
    options::Options,
    script::Script,
    shell::{Outcome, Shell, Stop},
    syntax::Aliases,
};

const HISTORY: usize = 1000;

/// What a reload keeps. A change of format is a new variant.
#[derive(Serialize, Deserialize)]
enum Saved<V> {
    V1 {
        /// Empty but in workspaces of format 1.
        variables: Vec<V>,
        /// The source of each definition.
        functions: Vec<String>,
        aliases: Rc<Aliases>,
        traps: BTreeMap<String, String>,
        options: Options,
        arguments: Vec<String>,
        folders: Vec<String>,
        umask: u16,
    },
}

impl Shell {
    pub async fn converse(&mut self) -> Outcome {
        let mut startup = match self.process.resumed.take() {
            Some(memory) => {
                self.resume(&memory);
                None
            }
            None if self.process.args.iter().any(|arg| arg == "--norc") => None,
            None => {
                let path = fs::path::join(self.variables.value("HOME").unwrap_or(HOME), ".bashrc");
                self.process.system.disk.exists(&path).then(|| Script::from_text(". ~/.bashrc".into()))
            }
        };
        loop {
            self.remember(self.status);
            let (process, descriptors, position) =
                (self.process.clone(), self.descriptors.clone(), self.position.clone());
            let is_startup = startup.is_some();
            match process.interruptible(self.exchange(startup.take())).await {
                // An `exit` in `~/.bashrc` must not lock the student out.
                Ok(_) if is_startup => self.status = 0,
                Ok(Err(Stop::Exit(status))) => {
                    self.write_error(Style::Muted, "exit\n").await;
                    return Ok(status);
                }
                Ok(_) => {}
                // The statement was dropped half way, so nothing has undone its redirections and calls.
                Err(_) => {
                    self.process.cwd = core::mem::replace(&mut self.process, process).cwd;
                    (self.descriptors, self.position, self.status) = (descriptors, position, 130);
                    self.variables.leave_all();
                    self.arguments.truncate(1);
                }
            }
        }
    }

    /// Reads one statement and runs it.
    async fn exchange(&mut self, startup: Option<Script>) -> Outcome {
        if let Some(script) = startup {
            return self.run_script(script).await;
        }
        self.write_error(Style::Muted, &self.report_jobs(&|job| !job.is_running(), false)).await;
        let mut script = Script::from_input();
        let parsed = script.next(self).await;
        if parsed.is_some() && !self.position.statement.trim().is_empty() {
            let history = &mut *self.process.system.history.borrow_mut();
            history.drain(..history.len().saturating_sub(HISTORY - 1));
            history.push(String::from(&*self.position.statement));
        }
        match parsed {
            Some(Ok(list)) if list.is_empty() => {}
            Some(Ok(list)) => self.status = self.statement(&list).await?,
            Some(Err(error)) => {
                script.report(self, error).await;
                self.status = 2;
            }
            None => return Err(Stop::Exit(self.status)),
        }
        Ok(self.status)
    }

    pub fn prompt(&self, continues: bool) -> Prompt {
        let text = match (self.interactive, continues) {
            (false, _) => String::new(),
            (true, true) => "> ".into(),
            (true, false) => {
                let (cwd, user, home) =
                    (&self.process.cwd, self.process.user(), self.variables.value("HOME").unwrap_or(HOME));
                let folder =
                    if home.len() > 1 && fs::path::is_inside(cwd, home) { &cwd.replacen(home, "~", 1) } else { cwd };
                format!("{user}@{HOST}:{folder}{} ", if user == "root" { '#' } else { '$' })
            }
        };
        Prompt { text, language: Language::Bash, continues }
    }

    /// `status` is what `$?` will be if the shell is started again from here.
    pub fn remember(&mut self, status: u8) {
        let saved = Saved::V1 {
            variables: Vec::<()>::new(),
            functions: self.functions.entries().into_iter().map(|(_, function)| function.source()).collect(),
            aliases: self.aliases.clone(),
            traps: self.traps.clone(),
            options: self.options,
            arguments: self.arguments.first().map_or(Vec::new(), |outermost| outermost.values().to_vec()),
            folders: self.folders.clone(),
            umask: self.process.umask,
        };
        let state = postcard::to_allocvec(&saved).expect("every part has a known length");
        self.process.remember(Memory { state, counter: status.into(), parts: Some(self.variables.save()) });
    }

    fn resume(&mut self, memory: &Memory) {
        let Ok(Saved::V1 { variables, functions, aliases, traps, options, arguments, folders, umask }) =
            postcard::from_bytes(&memory.state)
        else {
            return self
                .process
                .hint(Hint::new("The shell's saved variables could not be read. Files and tables are as they were."));
        };
        self.variables.restore(memory.parts.clone(), variables);
        (self.aliases, self.traps, self.options) = (aliases, traps, options);
        (self.arguments, self.status) = (vec![arguments.into()], memory.counter as u8);
        (self.folders, self.process.umask) = (folders, umask);
        functions.iter().for_each(|source| self.define(source));
    }
}
