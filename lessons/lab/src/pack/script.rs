//! A script is what a student would do: write some files, and then type some lines.

use messages::{Language, lesson::Command};
use serde::Deserialize;

use crate::pairs::Pairs;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Form")]
pub struct Script {
    /// Its text is empty if there is nothing to type.
    pub command: Command,
    /// Local paths, and their text. Until the script is [resolved](Self::resolve), a path in the pack stands for that.
    pub files: Vec<(String, String)>,
    edit: Option<String>,
    replace: Vec<String>,
}

#[derive(Deserialize)]
#[serde(
    rename = "a script is HBase shell lines in quotes, or a table with bash, pig, hive, hbase, files, edit or replace"
)]
enum Form {
    #[serde(rename = "$text")]
    HBase(String),
    #[serde(rename = "$table")]
    Table(Table),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Table {
    hbase: Option<String>,
    bash: Option<String>,
    pig: Option<String>,
    hive: Option<String>,
    files: Pairs<String, String>,
    edit: Option<String>,
    replace: Vec<String>,
}

impl TryFrom<Form> for Script {
    type Error = &'static str;

    fn try_from(form: Form) -> Result<Self, Self::Error> {
        let Table { hbase, bash, pig, hive, files, edit, replace } = match form {
            Form::HBase(text) => Table { hbase: Some(text), ..Table::default() },
            Form::Table(table) => table,
        };
        let texts = [(Language::HBase, hbase), (Language::Bash, bash), (Language::Pig, pig), (Language::Hive, hive)];
        let mut given = texts.into_iter().filter_map(|(language, text)| Some((language, text?)));
        let (language, text) = given.next().unwrap_or((Language::Bash, String::new()));
        if given.next().is_some() {
            return Err("a script has one of bash, pig, hive and hbase");
        } else if replace.len() % 2 == 1 || replace.iter().step_by(2).any(String::is_empty) {
            return Err("`replace` lists pairs: a text, and then what takes its place");
        }
        let command = Command { language, text: text.trim_end().into() };
        Ok(Self { command, files: files.0, edit, replace })
    }
}

impl From<Command> for Script {
    fn from(command: Command) -> Self {
        Self { command, files: Vec::new(), edit: None, replace: Vec::new() }
    }
}

/// Gives the text of a file of the pack. A starter file is named by its place in the student's folder.
pub type Read<'a> = &'a dyn Fn(Named) -> Result<String, String>;

pub enum Named<'a> {
    Path(&'a str),
    Starter(&'a str),
}

impl Script {
    /// Reads the files, and makes the replacements: in them, or if there are none, in the check's `solution`.
    pub fn resolve(&mut self, read: Read, solution: Option<&Script>) -> Result<(), String> {
        for (_, text) in &mut self.files {
            *text = read(Named::Path(text))?;
        }
        if let Some(path) = self.edit.take() {
            let text = read(Named::Starter(&path))?;
            self.files.push((path, text));
        }
        let (replace, mut own_lines) = (std::mem::take(&mut self.replace), String::new());
        if self.files.is_empty() && !replace.is_empty() {
            let solution = solution.ok_or("`replace` needs `edit`, `files`, or a check with a solution")?;
            self.files.clone_from(&solution.files);
            match self.command.text.is_empty() {
                true => self.command.clone_from(&solution.command),
                false => own_lines = std::mem::take(&mut self.command.text),
            }
        }
        for pair in replace.chunks(2) {
            let texts = self.files.iter_mut().map(|(_, text)| text).chain([&mut self.command.text]);
            let text = texts.into_iter().find(|text| text.contains(&pair[0]));
            let text = text.ok_or_else(|| format!("there is no `{}` to replace", pair[0]))?;
            if text.matches(&pair[0]).count().saturating_mul(pair[1].len()).saturating_add(text.len()) > 1 << 20 {
                return Err("a program is at most 1 MB".into());
            }
            *text = text.replace(&pair[0], &pair[1]);
        }
        self.command.text += &own_lines;
        Ok(())
    }

    /// What to type for it, with each file as a here-document.
    pub fn commands(&self, locate: &dyn Fn(&str) -> String) -> Vec<Command> {
        let write = |(path, text): &(String, String)| {
            let path = locate(path);
            let [folder, path] = [fs::path::split(&path).0, &path].map(tools::call::shown);
            let text = format!("mkdir -p {folder} && cat > {path} <<'END OF FILE'\n{}\nEND OF FILE", text.trim_end());
            Command { language: Language::Bash, text }
        };
        self.files.iter().map(write).chain(Some(self.command.clone()).filter(|it| !it.text.is_empty())).collect()
    }

    /// A few words by which an author knows it.
    pub fn name(&self) -> &str {
        match self.files.first() {
            Some((path, _)) if self.command.text.is_empty() => path,
            _ => self.command.text.lines().next().unwrap_or_default(),
        }
    }
}
