//! The shell at a prompt: it survives errors and Ctrl-C, and comes back as it was after a reload.

use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec, vec::Vec};
use process::{HOME, HOST, Memory, USER};
use protocol::{Hint, Language, Prompt, Style};
use serde::{Deserialize, Serialize};

use crate::{
    options::Options,
    script::Script,
    shell::{Outcome, Shell, Stop},
    syntax::{Aliases, Kind, Parser},
    variables::Variables,
};

/// What a reload keeps. A change of format is a new variant.
#[derive(Serialize, Deserialize)]
enum Saved {
    V1 {
        variables: Variables,
        /// The source of each definition.
        functions: Vec<String>,
        aliases: Aliases,
        traps: BTreeMap<String, String>,
        options: Options,
        arguments: Vec<String>,
    },
}

impl Shell {
    pub async fn converse(&mut self) -> Outcome {
        if let Some(memory) = self.process.resumed.take() {
            self.resume(&memory);
        }
        loop {
            self.remember(self.status);
            let (process, descriptors, position) =
                (self.process.clone(), self.descriptors.clone(), self.position.clone());
            match process.interruptible(self.exchange()).await {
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
    async fn exchange(&mut self) -> Outcome {
        let mut script = Script::from_input();
        match script.next(self).await {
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
            (true, false) if fs::path::is_inside(&self.process.cwd, HOME) => {
                format!("{USER}@{HOST}:{}$ ", self.process.cwd.replacen(HOME, "~", 1))
            }
            (true, false) => format!("{USER}@{HOST}:{}$ ", self.process.cwd),
        };
        Prompt { text, language: Language::Bash, continues }
    }

    /// `status` is what `$?` will be if the shell is started again from here.
    pub fn remember(&self, status: u8) {
        let saved = Saved::V1 {
            variables: self.variables.clone(),
            functions: self.functions.values().map(|function| function.source.clone()).collect(),
            aliases: self.aliases.clone(),
            traps: self.traps.clone(),
            options: self.options,
            arguments: self.arguments.first().cloned().unwrap_or_default(),
        };
        let state = postcard::to_allocvec(&saved).expect("every part has a known length");
        self.process.remember(Memory { state, counter: status.into() });
    }

    fn resume(&mut self, memory: &Memory) {
        let Ok(Saved::V1 { mut variables, functions, aliases, traps, options, arguments }) =
            postcard::from_bytes(&memory.state)
        else {
            return self
                .process
                .hint(Hint::new("The shell's saved variables could not be read. Files and tables are as they were."));
        };
        variables.seed = self.variables.seed;
        (self.variables, self.aliases, self.traps, self.options) = (variables, aliases, traps, options);
        (self.arguments, self.status) = (vec![arguments], memory.counter as u8);
        for source in functions {
            let list = Parser::new(&source, 1, true, None).statement().unwrap_or_default();
            for command in list.iter().flatten().flat_map(|(_, pipeline)| &pipeline.stages) {
                if let Kind::Function(function) = &command.kind {
                    self.functions.insert(function.name.clone(), Rc::clone(function));
                }
            }
        }
    }
}
