//! Finds out which files, tables and classes a command needed and did not have.
//!
//! Errors name most of them. The rest are read off the code, since a program may swallow an exception, and one thing
//! that is missing hides the next.

use messages::{Language, lesson::Command};
use sandbox::Sandbox;

use super::{Kind, Missing, java, plan::Plan};
use crate::handout::{file_name, is_class_name, mentions, words};

const NO_FILE: [&str; 7] = [
    "o such file",
    "does not exist",
    "file not found",
    "No files matching",
    "cannot find or open",
    "Unable to access jarfile",
    "NoSuchFileException",
];
/// What stands just before a name in an error.
const BEFORE_NAME: [(&str, Kind); 11] = [
    ("table does not exist:", Kind::Table),
    ("Table not found", Kind::HiveTable),
    ("Unknown table", Kind::Table),
    ("TableNotFoundException: Table", Kind::Table),
    ("TableNotFoundException:", Kind::Table),
    ("Error: Table", Kind::Table),
    ("ClassNotFoundException: Class", Kind::Class),
    ("ClassNotFoundException:", Kind::Class),
    ("load main class", Kind::Class),
    ("symbol:   class", Kind::Class),
    ("symbol:   variable", Kind::Class),
];
/// What stands just before a string in Java that names a table.
const BEFORE_TABLE: [&str; 4] = ["initTableMapperJob(", "initTableReducerJob(", "TableName.valueOf(", "HTable(conf,"];
const NO_CLASSES: [&str; 7] = ["MapReduce", "ZooKeeper", "IntelliJ", "NetBeans", "GitHub", "HiveQL", "VirtualBox"];

pub struct Scene<'a> {
    pub plan: &'a Plan<'a>,
    /// As the command left it.
    pub sandbox: &'a Sandbox,
    pub index: usize,
    pub command: &'a Command,
    /// The earlier commands that failed.
    pub failed: &'a [&'a str],
}

impl Scene<'_> {
    /// `errors` is all that the command printed, if it failed.
    pub fn lacks(&self, errors: &str) -> Vec<Missing> {
        let mut found: Vec<_> = errors.lines().take(200).filter_map(|line| self.in_error(line)).collect();
        let tables = words(&self.command.text).filter_map(|word| word.strip_prefix("hbase://"));
        found.extend(tables.map(|table| (Kind::Table, table.into())));
        for program in self.plan.programs.iter().filter(|program| java::runs(&self.command.text, &program.class)) {
            found.extend(self.in_source(&program.text));
            let reads_first = |statement: &str| statement.contains("InputPath") && statement.contains("rgs[0]");
            let first =
                words(&self.command.text).rev().take_while(|word| java::simple_name(word) != program.class).last();
            let input =
                first.filter(|first| !first.starts_with('-') && !first.contains([':', '*']) && !errors.is_empty());
            found.extend(
                input.filter(|_| program.text.split(';').any(reads_first)).map(|it| (Kind::File, self.in_hdfs(it))),
            );
        }
        found.extend(self.in_prose().into_iter().filter(|_| !errors.is_empty()).map(|class| (Kind::Class, class)));
        found.retain(|(kind, name)| !self.is_there(*kind, name) && !self.is_the_handouts(*kind, name));
        found.into_iter().map(|(kind, name)| Missing { kind, name, line: self.plan.pieces[self.index].line }).collect()
    }

    fn in_error(&self, line: &str) -> Option<(Kind, String)> {
        if let Some((rest, kind)) =
            BEFORE_NAME.iter().find_map(|(start, kind)| Some((line.split_once(start)?.1, *kind)))
        {
            // The compiler cannot tell a class before a dot from a variable, but Java's habits can.
            let name = words(rest).next().filter(|name| !line.contains(" variable ") || is_class_like(name))?;
            return Some((kind, name.into()));
        } else if line.contains("there is no POM") {
            return Some((Kind::File, self.local("pom.xml")));
        }
        // A folder to write into is nothing to supply.
        let is_target =
            ["mkdir:", "directory: `hdfs:", "cannot create", " cd: "].iter().any(|sign| line.contains(sign));
        let is_no_file = ["Table ", "Database ", "Namespace ", "family "].iter().any(|sign| line.contains(sign));
        if is_target || is_no_file || !NO_FILE.iter().any(|sign| line.contains(sign)) {
            return None;
        }
        let typed: Vec<_> = words(&self.command.text).collect();
        let is_named =
            |word: &str| word == "build.xml" || line.contains(&format!("Exception: {word}")) && word != "File";
        let is_path = |word: &&str| word.contains(['/', '*']) || typed.contains(word) || is_named(word);
        let is_program = |word: &str| {
            ["bash", "file", "path", "jar", "or", "Input"].contains(&word) || line.starts_with(&format!("{word}:"))
        };
        let path = words(line).rev().filter(is_path).find(|word| !is_program(word) && word.parse::<u32>().is_err())?;
        let has = |names: &str| typed.iter().any(|word| names.split(' ').any(|name| name == *word));
        let is_upload = has("-put -copyFromLocal -moveFromLocal -appendToFile") && line.contains('`');
        Some((
            Kind::File,
            match path.split_once(':') {
                Some(("file", path)) => self.local(path),
                Some(("hdfs", address)) => {
                    self.in_hdfs(address.trim_start_matches('/').trim_start_matches(|c| c != '/'))
                }
                _ if has("fs dfs") && line.contains('`') && !is_upload => self.in_hdfs(path),
                _ if line.contains("File does not exist") => self.in_hdfs(path),
                _ => self.local(path),
            },
        ))
    }

    /// What a build file would run cannot be seen without it, but the sentence before the command may say.
    fn in_prose(&self) -> Vec<String> {
        let is_build = words(&self.command.text).next().is_some_and(|head| ["ant", "mvn"].contains(&head));
        let lead = self.plan.pieces[..self.index].last().filter(|piece| is_build && piece.is_words());
        let is_known = |name: &str| {
            let is_in = |program: &java::Program| program.class == name || mentions(&program.text, name);
            NO_CLASSES.contains(&name) || self.plan.programs.iter().any(is_in)
        };
        let names =
            lead.into_iter().flat_map(|it| it.text().rsplit(" - ").next()).flat_map(words).map(java::simple_name);
        names.filter(|name| is_class_name(name) && !is_known(name)).map(String::from).collect()
    }

    fn in_source(&self, source: &str) -> Vec<(Kind, String)> {
        let reads = ["FileReader", "FileInputStream", "Files.read", "Files.lines", "Scanner(new File"];
        let reads_files = reads.iter().any(|sign| source.contains(sign)) && !source.contains("new Path(");
        let pieces: Vec<_> = source.split('"').collect();
        let named = |pair: &[&str]| {
            let [before, text] = *pair else { return None };
            let before: String = before.split_whitespace().collect();
            let is_data = text.len() > 1 && text.starts_with('/')
                || [".txt", ".csv", ".tsv"].iter().any(|ending| text.ends_with(ending))
                || self.plan.supplied.keys().any(|path| file_name(path) == text);
            match words(text).next().filter(|word| *word == text)? {
                _ if BEFORE_TABLE.iter().any(|sign| before.ends_with(sign)) => Some((Kind::Table, text.to_owned())),
                _ if reads_files && is_data && !before.ends_with("Writer(") => Some((Kind::File, self.local(text))),
                _ => None,
            }
        };
        pieces.chunks(2).filter_map(named).collect()
    }

    fn is_there(&self, kind: Kind, name: &str) -> bool {
        match (kind, name.strip_prefix("hdfs:")) {
            (Kind::File, Some(path)) => self.sandbox.hdfs().exists(path),
            (Kind::File, None) => self.sandbox.disk().exists(name),
            (Kind::Table, _) => {
                self.sandbox.hbase().inspect_tables().is_ok_and(|all| all.iter().any(|it| it.schema.name == name))
            }
            (Kind::HiveTable | Kind::Class, _) => false,
        }
    }

    /// Whether the handout has made it, removed it, or tried to. Then its absence follows from something else.
    fn is_the_handouts(&self, kind: Kind, name: &str) -> bool {
        let so_far = || self.plan.commands().filter(|(at, _)| *at <= self.index).map(|(_, command)| command);
        let does = |command: &Command, verbs: &str| {
            words(&command.text).any(|word| verbs.split(' ').any(|verb| verb.eq_ignore_ascii_case(word)))
        };
        match kind {
            Kind::File => {
                let (folder, name) = fs::path::split(name);
                let is_part = name.starts_with("part") || name.starts_with(['*', '0']);
                let is_named = |text: &str| mentions(text, name) || is_part && mentions(text, file_name(folder));
                self.failed.iter().any(|text| is_named(text)) && !name.ends_with(".java")
                    || so_far().any(|command| does(command, "rm -rm -rmr rmf mv -mv") && is_named(&command.text))
            }
            Kind::Table | Kind::HiveTable => {
                let is_hive = |command: &Command| command.language == Language::Hive || does(command, "hive beeline");
                let is_made = |command: &Command| {
                    let text = if kind == Kind::Table { command.text.clone() } else { command.text.to_lowercase() };
                    let name = if kind == Kind::Table { name.into() } else { name.to_lowercase() };
                    let has_name = words(&text).any(|word| word == name);
                    does(command, "create drop disable") && has_name && is_hive(command) == (kind == Kind::HiveTable)
                };
                let is_printed =
                    |program: &&java::Program| so_far().any(|command| java::runs(&command.text, &program.class));
                so_far().any(is_made)
                    || self
                        .plan
                        .programs
                        .iter()
                        .filter(is_printed)
                        .any(|it| it.text.contains("createTable") && mentions(&it.text, name))
            }
            Kind::Class => self.failed.iter().any(|text| mentions(text, &format!("{}.java", java::simple_name(name)))),
        }
    }

    fn local(&self, path: &str) -> String {
        fs::path::resolve(&self.sandbox.folder(), path)
    }

    fn in_hdfs(&self, path: &str) -> String {
        format!("hdfs:{}", fs::path::resolve(&self.plan.hdfs_home(), path))
    }
}

fn is_class_like(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}
