//! Turns a Java file into the commands that save it.

use super::{Context, Reader};
use crate::java::{self, Program};
use crate::prose::PROSE;
use crate::text::among;
use alloc::{format, string::String};
use protocol::Language::Bash;

/// The reason beside the line that writes a Java file.
pub const SAVES: &str = "saves the Java source as a file";

impl Reader<'_> {
    /// Takes the Java file that starts in this line, if one does.
    pub(super) fn java_file(&mut self) -> bool {
        let signs = ["class", "import", "package", "interface", "enum", "/*", "//", "@"];
        if self.at < self.no_java_before || !signs.iter().any(|sign| self.line().contains(sign)) {
            return false;
        }
        let found = java::read(&self.text[self.at..], &|word| self.judge.language_of(word).is_some());
        let Ok(Program { lines, package, class, .. }) = found.map_err(|len| self.no_java_before = self.at + len) else {
            return false;
        };
        let name = format!("{class}.java");
        // The handout's own commands must find it.
        let is_flat = self
            .javac_lines
            .iter()
            .flat_map(|line| line.split_whitespace())
            .any(|word| word == name || word == "*.java");
        let folder = if is_flat { String::new() } else { package.replace(['.', '*'], "/") };
        let path = if folder.is_empty() { name.clone() } else { format!("{folder}/{name}") };
        let is_editor =
            |line: &str| line.ends_with(&name) && line.split(' ').any(|word| among(word, "nano vi vim gedit"));
        self.sheet.set_aside_last(self.text, &is_editor, "the paste writes that file");

        let mark = self.sheet.mark();
        let mut tag = String::from("EOF");
        while lines.iter().flat_map(|(_, line)| line).any(|line| line.code.lines().any(|line| line == tag)) {
            tag.push('_');
        }
        for (len, line) in lines {
            match line {
                Some(line) => self.rewrite(len, line.code, line.reasons),
                None => self.set_aside(len, PROSE),
            }
        }
        let prepare = if folder.is_empty() { folder } else { format!("mkdir -p {folder} && ") };
        self.sheet.insert(mark, &format!("{prepare}cat > {path} <<'{tag}'"), SAVES);
        self.switch(mark, Bash, "");
        self.sheet.append(&tag, "ends the file");
        (self.shell, self.context, self.assignments) = (Bash, Context::None, None);
        self.unopened += &format!(" {path}");
        true
    }

    /// The editor would hide what later commands print, so it opens only the files that end the paste.
    pub(super) fn open_java_files(&mut self) {
        if !self.unopened.is_empty() && self.judge.language_of("code").is_some() {
            self.sheet.append(&format!("code{}", self.unopened), "opens the editor");
        }
    }
}
