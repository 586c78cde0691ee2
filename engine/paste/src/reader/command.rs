//! Reads a command with all its lines, and sends it to the right shell.

use super::{Context, Genre, Reader};
use crate::here_document::Tag;
use crate::judge::{FENCE, Verdict};
use crate::margin::{self, Margin};
use crate::opening::Opening;
use crate::outline::Outline;
use crate::output::OUTPUT;
use crate::statement::{Ending, Line, Statement};
use crate::text::{among, is_gap, is_name_char, next_filled_line, skip_gaps, span};
use crate::{prose, wrap};
use alloc::{string::String, vec::Vec};
use protocol::Language;

/// How many times one command may be wrapped.
const MOST_WRAPS: usize = 30;

impl Reader<'_> {
    /// Reads a statement to its end, and says whether it stays.
    pub(super) fn statement(&mut self, opening: &Opening, language: Option<Language>) -> bool {
        let mark = self.sheet.mark();
        let mut statement = Statement::new(language.unwrap_or(self.shell));
        let mut line = self.first_line(&mut statement, opening);
        self.join_wrapped(&mut statement, &mut line);
        let outline = Outline::of(&line.code.replace("\\\n", ""), statement.language);
        let mut feeds_shell = false;
        loop {
            feeds_shell |= statement.language == Language::Bash && line.code.contains("hbase shell");
            if opening.is_prompted() {
                strip_prompts_in_value(&mut line);
            }
            self.rewrite(line.len, line.code, line.reasons);
            for tag in core::mem::take(&mut statement.tags) {
                self.here_document(&tag, core::mem::take(&mut feeds_shell), opening.is_prompted());
            }
            let Some((start, next)) = next_filled_line(self.text, self.at).filter(|_| !statement.is_complete()) else {
                break;
            };
            let next = Opening::of(next, &self.judge);
            if let Some(reason) = abandoned(&statement, &next) {
                self.sheet.set_aside_from(mark, reason);
                self.is_handout = true;
                return false;
            }
            if statement.ending == Ending::Backslash && start > self.at {
                if matches!(next.verdict, Verdict::Sure(_)) {
                    self.blank(self.line(), true);
                    break;
                }
                let blanks = self.take(start - self.at - 1);
                self.sheet.set_aside(blanks, "blank line after a backslash");
            }
            while self.at < start {
                self.blank(self.line(), true);
            }
            line = self.continuation(&mut statement, opening, &next);
        }
        self.route(mark, &outline, language);
        self.note(opening, &outline);
        true
    }

    /// Reads the current line from `body`, which is the end of it.
    fn read_from(&self, body: &str, statement: &mut Statement) -> Line {
        let margin = self.line().len() - body.len();
        let mut line = statement.read(&self.text[self.at + margin..]);
        line.len += margin;
        line
    }

    fn first_line(&self, statement: &mut Statement, opening: &Opening) -> Line {
        let mut line = match opening.ticked {
            Some(command) => {
                let mut line = statement.read(command);
                line.reasons.add("backticks");
                Line { len: self.line().len(), ..line }
            }
            None => self.read_from(opening.body, statement),
        };
        if let Some(margin) = opening.margin {
            line.reasons.add(margin.reason());
        }
        if let Some(word) = &opening.lower_case {
            let start = line.code.len() - line.code.trim_start().len();
            line.code.replace_range(start..start + word.len(), word);
            line.reasons.add("capital letter");
        }
        line
    }

    /// A later line loses its margin only if the first had one of that sort: `> out.txt` may be a redirection.
    fn continuation(&self, statement: &mut Statement, opening: &Opening, next: &Opening) -> Line {
        let whole = self.line();
        let numbered = |margin| matches!(margin, Some(Margin::Number | Margin::Label));
        let stripped = if opening.is_prompted() {
            margin::strip_continuation(whole)
                .or(next.margin.filter(|margin| matches!(margin, Margin::Prompt(_))).map(|_| next.body))
        } else {
            margin::strip(whole)
                .filter(|(margin, _)| numbered(opening.margin) && numbered(Some(*margin)))
                .map(|(_, body)| body)
        };
        let mut line = self.read_from(stripped.unwrap_or(whole), statement);
        if let (Some(margin), Some(_)) = (opening.margin, stripped) {
            line.reasons.add(margin.reason());
        }
        line
    }

    fn join_wrapped(&self, statement: &mut Statement, line: &mut Line) {
        for _ in 0..MOST_WRAPS {
            let open_to_more = statement.is_complete() && statement.tags.is_empty() && !line.has_comment;
            let Some((start, next)) = next_filled_line(self.text, self.at + line.len).filter(|_| open_to_more) else {
                return;
            };
            let (word, after) = span(skip_gaps(next), is_name_char);
            if after.starts_with(' ') && self.judge.language_of(word).is_some() {
                return;
            }
            let (command, outline) =
                (Outline::of(&line.code, statement.language), Outline::of(next, statement.language));
            let sort = || Opening::of(next, &self.judge).verdict;
            let Some(joint) = wrap::joint(statement.language, &command, &outline, next.starts_with(is_gap), sort)
            else {
                return;
            };
            let start = start + next.len() - skip_gaps(next).len();
            statement.ending = Ending::Backslash;
            let more = statement.read(&self.text[start..]);
            line.code.truncate(line.code.trim_end().len());
            line.code.extend([joint, &more.code]);
            line.len = start + more.len - self.at;
            line.has_comment = more.has_comment;
            line.reasons.add("wrapped line");
            line.reasons.extend(more.reasons);
        }
    }

    /// The text is data, unless it feeds the HBase shell. Either way none of it is set aside.
    fn here_document(&mut self, tag: &Tag, feeds_shell: bool, prompted: bool) {
        let rest = &self.text[self.at..];
        let closing = tag.find_end(rest);
        let end = self.at + closing.as_ref().map_or(rest.len(), |closing| closing.start);
        let prompted = prompted && closing.as_ref().is_some_and(|closing| rest[closing.clone()].starts_with('>'));
        let mut commands = Statement::new(Language::HBase);
        while self.at < end {
            let whole = self.line();
            let body = margin::strip_continuation(whole).filter(|_| prompted).unwrap_or(whole);
            let margin = whole.len() - body.len();
            let mut line = if feeds_shell {
                commands.read(&self.text[self.at + margin..end])
            } else {
                Line { len: body.len(), code: body.into(), ..Line::default() }
            };
            if margin > 0 {
                line.reasons.add("prompt");
                strip_prompts_in_value(&mut line);
            }
            self.rewrite(margin + line.len, line.code, line.reasons);
        }
        match closing.map(|closing| &rest[closing]) {
            Some(line) if tag.is_closed_by(line) => self.keep(line.len()),
            Some(line) => self.rewrite(line.len(), tag.word.clone(), "end of a here-document".into()),
            None => {}
        }
    }

    /// Adds the line that takes the statement at `mark` to its shell, and follows the statement's own effect.
    fn route(&mut self, mark: usize, outline: &Outline, language: Option<Language>) {
        if language.is_none() && (outline.text.contains('=') || outline.text.starts_with('#')) {
            self.assignments.get_or_insert(mark);
            return;
        }
        let mark = self.assignments.take().unwrap_or(mark);
        self.switch(mark, language.unwrap_or(self.shell), "hbase shell");
        self.shell = match (language.unwrap_or(self.shell), outline.enters()) {
            (Language::Bash, Some(entered)) => {
                self.is_beeline = outline.text.contains("beeline");
                entered
            }
            (Language::HBase, _) if outline.exits() => Language::Bash,
            (shell, _) => shell,
        };
    }

    /// Adds the lines before `mark` that leave the present prompt for bash, and go on from there by `entry`.
    pub(super) fn switch(&mut self, mark: usize, to: Language, entry: &'static str) {
        self.addressee = to;
        let (exit, reason) = (
            match self.shell {
                Language::Hive if self.is_beeline => "!quit",
                Language::Hive => "quit;",
                Language::Pig => "quit",
                _ => "exit",
            },
            match to {
                Language::HBase => "the next lines are for the HBase shell",
                Language::Hive => "the next lines are for Hive",
                Language::Pig => "the next lines are for Pig",
                _ => "the next lines are for bash",
            },
        );
        if to != self.shell && to != Language::Bash {
            self.is_beeline = entry.starts_with("beeline");
            self.sheet.insert(mark, entry, reason);
        }
        if to != self.shell && self.shell != Language::Bash {
            self.sheet.insert(mark, exit, reason);
        }
    }

    /// Notes what a command tells about the lines after it.
    fn note(&mut self, opening: &Opening, outline: &Outline) {
        self.judge.learn(outline);
        let (head, _) = outline.head();
        let silent = among(head, "cd mkdir export source chmod cp mv touch exit") || outline.enters_hbase();
        let prints_file = among(head, "cat head tail more less") && !outline.text.contains(['>', '<']);
        self.is_handout |= opening.is_prompted();
        self.in_help = head == "help";
        self.context = match (opening.is_prompted() && !silent, prints_file) {
            (true, true) => Context::Listing,
            (true, false) => Context::Output,
            (false, _) => Context::None,
        };
        if self.genre == Genre::Script && outline.reads_keyboard() && self.at < self.text.len() {
            let data = &self.text[self.at..];
            self.keep(data.strip_suffix('\n').unwrap_or(data).len());
        }
    }
}

/// Why an unfinished statement would swallow the `next` line, which cannot be part of it.
fn abandoned(statement: &Statement, next: &Opening) -> Option<&'static str> {
    let fresh = match next.verdict {
        Verdict::Sure(_) => !next.outline.head().1.starts_with('='),
        Verdict::Template => true,
        Verdict::Aside(OUTPUT) => !next.outline.text.starts_with("=>"),
        _ => false,
    };
    let text = next.verdict == Verdict::Aside(FENCE) || prose::is_sentence(&next.outline.text);
    if statement.ending == Ending::OpenQuote {
        Some("unclosed quote")
    } else {
        (text || fresh && statement.awaits_arguments()).then_some("unfinished command")
    }
}

/// A transcript shows a prompt on every line of a value that spans several.
fn strip_prompts_in_value(line: &mut Line) {
    let Some((first, rest)) = line.code.split_once('\n') else { return };
    if let Some(rest) = rest.split('\n').map(margin::strip_continuation).collect::<Option<Vec<_>>>() {
        line.code = String::from(first) + "\n" + &rest.join("\n");
    }
}
