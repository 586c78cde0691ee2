//! Reads a paste from top to bottom, keeping track of the prompt that each line will meet.

mod command;
mod dataflow;
mod java;
mod parts;

pub use dataflow::Scanner;
pub use java::SAVES;
pub use parts::{Kind, Part};

use crate::foreign::{HIVE, JAVA, PIG, PYTHON, XML};
use crate::judge::{DATA, HEADING, Judge, LIST_ITEM, UNKNOWN, Verdict};
use crate::margin::Margin;
use crate::opening::Opening;
use crate::output::{self, OUTPUT};
use crate::prose::{self, PROSE};
use crate::quotes::is_mark;
use crate::sheet::{Reasons, Sheet};
use crate::statement::Statement;
use crate::text::{first_line, is_arrow, is_dash, is_invisible, next_filled_line, skip_gaps, trim};
use alloc::{string::String, vec::Vec};
use core::ops::Range;
use protocol::{Language, Prompt};

#[derive(Clone, Copy, PartialEq)]
pub enum Genre {
    /// Only commands, so a doubtful line is one too.
    Script,
    Handout,
}

/// What the lines above suggest about the next one.
#[derive(Clone, Copy, PartialEq)]
enum Context {
    None,
    Output,
    /// A file that was printed after a prompt. It may hold commands, which nobody ran.
    Listing,
    Source(&'static str),
}

pub struct Reader<'a> {
    text: &'a str,
    /// The start of the next line.
    at: usize,
    genre: Genre,
    /// The shell that will read the next line.
    shell: Language,
    /// The shell that the latest command was for.
    addressee: Language,
    after_command: bool,
    /// Hive's prompt is Beeline's.
    is_beeline: bool,
    /// The handout has started MySQL, so its SQL is not for Hive.
    is_in_mysql: bool,
    judge: Judge<'a>,
    sheet: Sheet,
    context: Context,
    /// Something has shown that this is no script.
    is_handout: bool,
    /// The shell's help has begun. Its examples have prompts of their own, but nobody ran them.
    in_help: bool,
    /// Where a run of assignments starts that suit either shell. They belong with the command after them.
    assignments: Option<usize>,
    /// A search for a Java file has failed up to here. Searching again from each line would take quadratic time.
    no_java_before: usize,
    /// The paths of the Java files since the last command, each after a space.
    unopened: String,
    /// The first few, which tell where the handout expects its sources.
    javac_lines: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, genre: Genre, prompt: &Prompt, commands: &'a dyn Fn(&str) -> Option<Language>) -> Self {
        Self {
            text,
            at: 0,
            genre,
            shell: prompt.language,
            addressee: prompt.language,
            after_command: false,
            is_beeline: prompt.text.starts_with("beeline") || prompt.text.contains("jdbc:"),
            is_in_mysql: false,
            judge: Judge::new(commands),
            sheet: Sheet::default(),
            context: Context::None,
            is_handout: false,
            in_help: false,
            assignments: None,
            no_java_before: 0,
            unopened: String::new(),
            javac_lines: text.lines().filter(|line| line.contains("javac")).take(20).collect(),
        }
    }

    /// Gives nothing if a supposed script turns out to be a handout.
    pub fn read(mut self) -> Option<Sheet> {
        while self.at < self.text.len() {
            self.next()?;
        }
        self.open_java_files();
        Some(self.sheet)
    }

    /// Takes a line, a command or a Java file.
    fn next(&mut self) -> Option<()> {
        let (line, after_command) = (self.line(), core::mem::take(&mut self.after_command));
        if trim(line).is_empty() {
            self.blank(line, after_command);
        } else if !self.java_file() && self.filled(line) {
            self.after_command = true;
            self.unopened.clear();
        }
        (!self.is_handout || self.genre == Genre::Handout).then_some(())
    }

    fn line(&self) -> &'a str {
        first_line(&self.text[self.at..])
    }

    /// Moves past the next `len` bytes and their line end.
    fn take(&mut self, len: usize) -> Range<usize> {
        let range = self.at..self.at + len;
        self.at = self.text.len().min(range.end + 1);
        range
    }

    fn keep(&mut self, len: usize) {
        let range = self.take(len);
        self.sheet.keep(range);
    }

    fn rewrite(&mut self, len: usize, code: String, reasons: Reasons) {
        let range = self.take(len);
        if self.text[range.clone()] == code { self.sheet.keep(range) } else { self.sheet.rewrite(range, code, reasons) }
    }

    fn set_aside(&mut self, len: usize, reason: &'static str) {
        let range = self.take(len);
        self.sheet.set_aside(range, reason);
        self.is_handout = true;
    }

    fn is_last_line(&self, line: &str) -> bool {
        next_filled_line(self.text, self.at + line.len()).is_none()
    }

    /// A handout keeps only the blank lines that follow a command, so that no trail is left of what was set aside.
    fn blank(&mut self, line: &str, after_command: bool) {
        if !matches!(self.context, Context::Source(JAVA | PYTHON)) {
            self.context = Context::None;
        }
        if self.genre == Genre::Script || after_command {
            let spaces = line.chars().filter(|c| " \t".contains(*c)).collect();
            self.rewrite(line.len(), spaces, Reasons::default());
        } else {
            self.take(line.len());
        }
    }

    /// Deals with the statement or other line that starts here, and says whether it stays.
    fn filled(&mut self, line: &'a str) -> bool {
        let opening = Opening::of(line, &self.judge);
        self.is_in_mysql |= trim(line).starts_with("mysql>") || opening.outline.head().0 == "mysql";
        if let Some(language) = self.dataflow_language(line, &opening) {
            return self.dataflow_statement(&opening, language);
        }
        let alone = self.sheet.mark() == 0 && self.is_last_line(line);
        if alone && self.is_fragment(&opening) {
            self.fragment(line);
            return true;
        }
        let reason = match self.admit(line, &opening, alone) {
            Ok(language) => return self.statement(&opening, language),
            Err(reason) => reason,
        };
        self.set_aside(line.len(), reason);
        self.in_help |= line.contains("some help for this command");
        self.context = match reason {
            _ if self.context == Context::Listing && !opening.is_prompted() => Context::Listing,
            _ if output::is_last_line(line) || line.starts_with('}') => Context::None,
            HIVE | PIG if trim(line).ends_with(';') && opening.margin.is_none() => Context::None,
            HIVE | PIG if trim(line).ends_with(';') => Context::Output,
            JAVA | PYTHON | HIVE | PIG | XML => Context::Source(reason),
            OUTPUT => Context::Output,
            _ => Context::None,
        };
        false
    }

    /// The shell that the line is for, or the reason to set it aside.
    fn admit(&self, line: &str, opening: &Opening, alone: bool) -> Result<Option<Language>, &'static str> {
        let handout = self.genre == Genre::Handout;
        let text = opening.outline.text.as_str();
        let leaves = opening.outline.exits();
        let prompt = match opening.margin {
            Some(Margin::Foreign(reason)) => return Err(reason),
            Some(Margin::Prompt(_)) if text.is_empty() => return Err("prompt"),
            Some(Margin::Prompt(_)) if self.in_help && skip_gaps(line).starts_with("hbase> ") => return Err(OUTPUT),
            Some(Margin::Prompt(language)) => Some(language),
            _ => None,
        };
        let context = if opening.is_prompted() { Context::None } else { self.context };
        let known = self.judge.language_of(opening.outline.head().0).is_some();
        match (opening.verdict, context) {
            (_, Context::Listing) => Err(OUTPUT),
            _ if handout && text.starts_with("##") => Err(HEADING),
            _ if text.starts_with('#') && matches!(self.shell, Language::Hive | Language::Pig) => Err(HEADING),
            _ if text.starts_with('#') => Ok(None),
            (Verdict::Template, _) => {
                if alone {
                    Ok(None)
                } else {
                    Err("has a <placeholder> to fill in")
                }
            }
            _ if self.shell == Language::HBase && opening.outline.enters_hbase() => {
                Err("the HBase shell is open already")
            }
            _ if handout && opening.outline.enters() == Some(self.shell) && !self.is_beeline && !text.contains(' ') => {
                Err("that prompt is open already")
            }
            _ if self.shell == Language::Bash && leaves && handout => Err("there is no HBase shell to leave"),
            _ if handout && opening.outline.reads_keyboard() && !self.is_last_line(line) => {
                Err("would take the next lines as its input")
            }
            (_, Context::Source(PYTHON)) if line.starts_with("  ") || line.starts_with('\t') => Err(PYTHON),
            (Verdict::Sure(language), _) => Ok(language.or(prompt.flatten())),
            (Verdict::Likely(_) | Verdict::Doubtful(_), Context::Output) if !leaves => Err(OUTPUT),
            (Verdict::Aside(PROSE | HEADING | DATA), Context::Output) if !prose::is_sentence(text) => Err(OUTPUT),
            (Verdict::Likely(_), Context::Source(name)) if !known || name == HIVE || name == PYTHON => Err(name),
            (Verdict::Doubtful(_), Context::Source(name)) => Err(name),
            (Verdict::Aside(PROSE | HEADING | DATA | LIST_ITEM), Context::Source(name))
                if text.ends_with([';', ',', '{', '(', '}']) || name == HIVE && !prose::is_sentence(text) =>
            {
                Err(name)
            }
            (Verdict::Likely(language), _) => Ok(language.or(prompt.flatten())),
            (Verdict::Doubtful(reason), _) if handout && prompt.is_none() => {
                Err(if reason == UNKNOWN && text == "}" { JAVA } else { reason })
            }
            (Verdict::Doubtful(_), _) => Ok(prompt.flatten()),
            (Verdict::Aside(reason), _) => Err(reason),
        }
    }

    /// Whether a paste of one line may be meant for the middle of another: a name, a path or a value.
    fn is_fragment(&self, opening: &Opening) -> bool {
        let text = opening.outline.text.as_str();
        let words = opening.outline.words().count();
        let starts_as_command = words > 1 && self.judge.language_of(opening.outline.head().0).is_some();
        opening.margin.is_none()
            && opening.ticked.is_none()
            && match opening.verdict {
                Verdict::Sure(_) | Verdict::Likely(_) => {
                    words == 1 && !text.contains(['\'', '(']) && !text.ends_with('.')
                }
                Verdict::Doubtful(_) | Verdict::Template => !starts_as_command,
                Verdict::Aside(_) => {
                    !starts_as_command && (words <= 5 && !text.ends_with(['.', ':']) || text.contains("=>"))
                }
            }
    }

    /// A fragment may land between quotes, so it is mended only if it looks like arguments.
    fn fragment(&mut self, line: &'a str) {
        let start = skip_gaps(line);
        let option = start.strip_prefix(is_dash).is_some_and(|name| name.starts_with(char::is_alphabetic));
        let options =
            self.shell == Language::HBase && (line.contains("=>") || line.contains(is_arrow) && line.contains(is_mark));
        if start.starts_with(|c| is_mark(c) || "{[,".contains(c)) || option || options {
            let mended = Statement::new(self.shell).read(line);
            return self.rewrite(line.len(), mended.code, mended.reasons);
        }
        let stray = |c: char| is_invisible(c) || c == '\u{a0}';
        self.rewrite(line.len(), line.trim_matches(stray).into(), "invisible character".into());
    }
}
