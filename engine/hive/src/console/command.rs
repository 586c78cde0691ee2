//! What the client does itself: variables, `SET`, `ADD JAR`, `dfs`, `source` and `!`. The rest is HiveQL.

use crate::{
    error::{Error, Result},
    lexer::{is_in, skip_blanks},
    parser,
    session::{DEFAULTS, Session},
};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use hdfs::Path;

/// A variable's value may name others.
const MAX_SUBSTITUTIONS: usize = 40;
/// Handouts add these from Hive's own folder, for classes that biglab has built in.
const BUILT_IN_JARS: &str = "hive- hbase- json-serde csv-serde zookeeper guava";
/// Settings that change what Hive does, and that biglab does not follow.
const IGNORED: &str =
    "hive.execution.engine=tez hive.execution.engine=spark hive.mapred.mode=strict hive.exec.compress.output=true";

const ODD_QUOTE: &str = "This runs here, but Hive 3.1's own `hive` command counts every quote, even one inside other \
                         quotes or a comment, and would miss the `;`. Put a backslash before the odd one.";

fn has_odd_quote(text: &str) -> bool {
    let text = text.replace("\\\\", "");
    ["'", "\""].iter().any(|quote| (text.matches(quote).count() - text.matches(&format!("\\{quote}")).count()) % 2 == 1)
}

impl Session {
    fn variable(&self, name: &str) -> Option<String> {
        let own = |name| self.state.variables.get(name).map(String::from);
        match name.split_once(':') {
            Some(("hivevar", name)) => own(name),
            Some(("hiveconf", name)) => self.setting(name),
            Some(("env", name)) => self.process.env.get(name).cloned(),
            Some(("system", "user.name")) => Some(self.process.user().into()),
            Some(("system", "user.dir")) => Some(self.process.cwd.clone()),
            Some(("system", _)) => self.state.settings.get(name).map(String::from),
            _ => own(name),
        }
    }

    /// Replaces each `${name}` that has a value, as text and even inside quotes.
    pub(super) fn substitute(&self, statement: &str) -> String {
        let mut text = String::from(statement);
        for _ in 0..MAX_SUBSTITUTIONS {
            let mut pieces = text.split("${");
            let mut next = String::from(pieces.next().unwrap_or(""));
            for piece in pieces {
                let found = piece.split_once('}').and_then(|(name, rest)| Some(self.variable(name)? + rest));
                next += &found.filter(|_| next.len() < 1 << 20).unwrap_or_else(|| format!("${{{piece}"));
            }
            if next == text || !self.is_on("hive.variable.substitute") {
                break;
            }
            text = next;
        }
        text
    }

    /// Runs one statement, and gives its exit code.
    pub(super) async fn execute(&mut self, statement: &str) -> Result<u8> {
        let text = skip_blanks(statement).trim_end();
        let words: Vec<&str> = text.split_whitespace().collect();
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let is_resource = words.get(1).is_some_and(|kind| is_in("jar jars file files archive archives", kind));
        match first.to_lowercase().as_str() {
            "" => {}
            "quit" | "exit" => self.has_quit = true,
            _ if text.starts_with('!') && self.state.beeline.is_some() => {
                return self.beeline_command(&text[1..]).await;
            }
            _ if text.starts_with('!') => return self.shell(&text[1..]).await,
            _ if self.state.beeline.as_ref().is_some_and(|options| options.get("url").is_none()) => {
                return Err(Error::new(2, "No current connection").offer(
                    "Beeline is only a client. Here any address leads to biglab's Hive.",
                    "Connect",
                    "!connect jdbc:hive2://localhost:10000".into(),
                ));
            }
            "source" => return self.source(rest.trim()).await,
            "dfs" => return self.shell(&format!("hadoop fs {rest}")).await,
            "set" => self.set(rest.trim()).await?,
            "reset" if rest.is_empty() => self.state.settings = self.state.first_settings.clone(),
            "reset" => self.state.settings.0.retain(|setting| !words.contains(&setting.0.as_str())),
            "add" if is_resource => {
                for path in &words[2..] {
                    self.add(path.trim_matches(['\'', '"'])).await?;
                }
            }
            "list" if is_resource => {
                self.process.print(self.state.jars.iter().map(|jar| format!("{jar}\n")).collect::<String>()).await?
            }
            "delete" if is_resource => {
                self.state.jars.retain(|jar| words.len() > 2 && !words[2..].iter().any(|gone| jar.ends_with(gone)))
            }
            _ => {
                if self.state.is_verbose {
                    self.process.print(format!("{statement}\n")).await?;
                }
                let started = (self.process.system.stopwatch)();
                let title = words.join(" ");
                let title = if title.len() > 60 { format!("{title:.57}...") } else { title };
                if self.state.beeline.is_none() && has_odd_quote(text) && parser::statement(statement).is_ok() {
                    self.hint(ODD_QUOTE.into());
                }
                self.bindings = Default::default();
                let answer = loop {
                    let answer = Box::pin(self.statement(parser::statement(statement)?, &title)).await;
                    if answer.is_ok() || !Box::pin(self.bind()).await? {
                        break answer?;
                    }
                };
                Box::pin(self.show(answer, &title, started)).await?;
            }
        }
        Ok(0)
    }

    /// Hive starts the program itself, so there are no pipes and no wildcards.
    pub(super) async fn shell(&self, line: &str) -> Result<u8> {
        let mut args: Vec<String> = ["bash", "-c", "\"$@\"", "hive"].map(String::from).into();
        let (mut word, mut quote) = (None::<String>, None);
        for letter in line.chars().chain([' ']) {
            match letter {
                _ if quote == Some(letter) => quote = None,
                '\'' | '"' if quote.is_none() => (quote, _) = (Some(letter), word.get_or_insert_default()),
                _ if letter.is_whitespace() && quote.is_none() => args.extend(word.take()),
                _ => word.get_or_insert_default().push(letter),
            }
        }
        match Box::pin(self.process.child(args).run()).await {
            0 => Ok(0),
            code => Err(Error::new(code.into(), format!("Command failed with exit code = {code}"))),
        }
    }

    async fn set(&mut self, text: &str) -> Result<()> {
        let Some((name, value)) = text.split_once('=').map(|(name, value)| (name.trim(), value.trim())) else {
            let mut names: Vec<&str> = DEFAULTS
                .split([' ', '='])
                .step_by(2)
                .chain(self.state.settings.0.iter().map(|setting| setting.0.as_str()))
                .collect();
            base::sort(&mut names);
            names.dedup();
            let line = |name: &str| match self.variable(name).or_else(|| self.setting(name)) {
                Some(value) => format!("{name}={value}\n"),
                None => format!("{name} is undefined\n"),
            };
            let lines = if is_in(" -v", text) { names.into_iter().map(line).collect() } else { line(text) };
            return if self.state.beeline.is_some() {
                self.print_lines("set", &lines).await.map(drop)
            } else {
                Ok(self.process.print(lines).await?)
            };
        };
        if name == "hive.execution.engine" && !is_in("mr tez spark", value) {
            return Err(Error::command(&format!(
                "'SET {name}={value}' FAILED in validation : Invalid value.. expects one of [mr, tez, spark]."
            )));
        }
        if is_in(IGNORED, &format!("{name}={value}")) {
            self.hint(format!("`{name}={value}` is not supported in biglab. Queries run as they would without it."));
        }
        match name.split_once(':') {
            Some(("hivevar", name)) => self.state.variables.set(name, value),
            Some(("env", _)) => return Err(Error::command("env:* variables can not be set.")),
            _ => self.state.settings.set(name.trim_start_matches("hiveconf:"), value),
        }
        Ok(())
    }

    /// A local jar's absolute path, or another's URI.
    pub fn jar(&self, typed: &str) -> String {
        let path = Path::new(typed);
        if is_in(" file", &path.scheme) { self.process.resolve(&path.path) } else { typed.into() }
    }

    async fn add(&mut self, typed: &str) -> Result<()> {
        let jar = self.jar(typed);
        let path = if jar.starts_with('/') { Path::local(&jar) } else { Path::new(&jar) };
        if !self.client().exists(&path)? {
            if !BUILT_IN_JARS.split(' ').any(|start| path.name().starts_with(start)) {
                return Err(Error::command(&format!("{typed} does not exist")));
            }
            self.hint(format!(
                "There is no {typed}, but biglab needs none: its SerDes and its HBase handler are built in."
            ));
            return Ok(());
        }
        self.state.jars.retain(|other| *other != jar);
        self.state.jars.push(jar);
        self.say(&format!("Added [{typed}] to class path\nAdded resources: [{typed}]")).await
    }
}
