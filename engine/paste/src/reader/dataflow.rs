//! Reads a statement of Hive or Pig. Both end theirs with a semicolon, so one may run over any number of lines.

use super::{Context, Genre, Reader};
use crate::foreign;
use crate::foreign::{HIVE, PIG};
use crate::judge::{FENCE, Verdict};
use crate::margin::Margin;
use crate::opening::Opening;
use crate::quotes::{is_mark, straight};
use crate::statement::Line;
use crate::text::{among, first_line, is_dash, is_gap, is_invisible, is_name_char, skip_gaps, span, trim};
use alloc::vec::Vec;
use protocol::Language::{self, Hive, Pig};

const HIVE_WORDS: &str = "add alter analyze create delete desc describe dfs drop exit explain from insert load msck \
                          quit reset select set show source truncate update use with";
const PIG_WORDS: &str = "aliases cat cd copyfromlocal copytolocal cp define describe dump exec explain fs illustrate \
                         import ls mkdir mv pwd quit register rm rmf run set sh split store";
/// Looking further for a semicolon, from each line, would take quadratic time.
const MOST_LINES: usize = 200;

impl Reader<'_> {
    /// The language of a line that starts a statement of Hive or Pig.
    pub(super) fn dataflow_language(&self, line: &str, opening: &Opening) -> Option<Language> {
        let text = trim(opening.ticked.unwrap_or(opening.body));
        let (word, rest) = span(text, is_name_char);
        let is_remark = text.starts_with("--") || text.starts_with("/*");
        let is_quiet = match self.context {
            Context::None => true,
            Context::Output => text.ends_with(';'),
            Context::Source(name @ (HIVE | PIG)) => opening.verdict == Verdict::Aside(name),
            _ => false,
        };
        let is_formal = text.contains([';', ',', '(', '*'])
            || !word.contains(char::is_lowercase)
            || !word.contains(char::is_uppercase);
        let fits = |words| among(&word.to_lowercase(), words) && (is_formal && !is_prose(text) || text.ends_with(';'));
        let is_ruby =
            matches!(opening.verdict, Verdict::Sure(Some(Language::HBase))) && skip_gaps(rest).starts_with(is_mark);
        // Hive has `DESCRIBE name;` too.
        let is_alias = || trim(rest).trim_end_matches(';').chars().all(is_name_char);
        match (opening.margin, opening.verdict, self.shell) {
            _ if text.is_empty() => None,
            (Some(Margin::Foreign(PIG)), ..) => Some(Pig),
            (Some(Margin::Foreign(HIVE)), ..) => (!line.contains("sql>")).then_some(Hive),
            (Some(Margin::Foreign(_) | Margin::Prompt(Some(_))), ..) => None,
            _ if !is_quiet && !opening.is_prompted() => None,
            (_, _, Hive | Pig) if is_remark => Some(self.shell),
            (_, _, Hive) if text.starts_with('!') || fits(HIVE_WORDS) && !is_ruby => Some(Hive),
            (_, _, Pig) if is_ruby => None,
            (None, _, Pig) if fits(PIG_WORDS) && (opening.verdict != Verdict::Aside(HIVE) || is_alias()) => Some(Pig),
            (_, _, Pig)
                if !word.is_empty()
                    && skip_gaps(rest).starts_with('=')
                    && !rest.contains("=$")
                    && text.contains(' ') =>
            {
                Some(Pig)
            }
            (_, Verdict::Aside(PIG), _) if !is_remark => Some(Pig),
            (_, Verdict::Aside(HIVE), _) if fits(HIVE_WORDS) && !self.is_in_mysql => Some(Hive),
            _ => None,
        }
    }

    /// Reads the statement to its end, and says whether it stays.
    pub(super) fn dataflow_statement(&mut self, opening: &Opening, language: Language) -> bool {
        let (mark, mut state) = (self.sheet.mark(), Scanner::default());
        let mut first = state.mend(opening.ticked.unwrap_or(opening.body));
        opening.margin.iter().for_each(|margin| first.reasons.add(margin.reason()));
        opening.ticked.iter().for_each(|_| first.reasons.add("backticks"));
        let code = first.code.trim().to_lowercase();
        let leaves = among(code.trim_end_matches([';', ' ']), "quit exit !q !quit !exit");
        // Grunt's own commands and Beeline's end with their line.
        let is_command = code.starts_with(['!', '%'])
            || language == Pig
                && among(span(&code, is_name_char).0, PIG_WORDS)
                && !code.starts_with("store")
                && !code.starts_with("split")
                && !code.starts_with("define");
        if language == Hive && among(&code, "quit exit") {
            first.code.push(';');
            first.reasons.add("semicolon");
        }
        let is_beeline = self.line().contains("jdbc:hive2") || skip_gaps(self.line()).starts_with("beeline>");
        first.len = self.line().len();
        let (mut at, mut lines) = (self.at + first.len + 1, Vec::from([first]));
        while !state.is_complete() && !is_command && !leaves && at < self.text.len() {
            let whole = first_line(&self.text[at..]);
            let next = Opening::of(whole, &self.judge);
            let body = continuation(whole).filter(|_| opening.is_prompted());
            let is_fresh = body.is_none() && matches!(next.margin, Some(Margin::Prompt(_) | Margin::Foreign(_)));
            let is_text = next.verdict == Verdict::Aside(FENCE) || is_prose(trim(whole)) && !state.is_in_comment;
            if is_fresh || is_text || lines.len() > MOST_LINES {
                self.set_aside(self.line().len(), "unfinished command");
                self.context = Context::Source(if language == Pig { PIG } else { HIVE });
                return false;
            }
            let mut line = state.mend(body.unwrap_or(whole));
            body.iter().for_each(|_| line.reasons.add("prompt"));
            (line.len, at) = (whole.len(), at + whole.len() + 1);
            lines.push(line);
        }
        if leaves && self.shell != language {
            self.set_aside(self.line().len(), "there is no such prompt to leave");
            return false;
        }
        let has_blank = self.genre == Genre::Handout && lines.iter().any(|line| is_template(&line.code));
        lines.into_iter().for_each(|line| self.rewrite(line.len, line.code, line.reasons));
        if has_blank {
            self.sheet.set_aside_from(mark, "has a <placeholder> to fill in");
            return false;
        }
        let entry = match language {
            Pig => "pig",
            _ if code.starts_with("!connect") => "beeline",
            _ if is_beeline => "beeline -u jdbc:hive2://localhost:10000",
            _ => "hive",
        };
        self.assignments = None;
        self.switch(mark, language, entry);
        self.shell = if leaves { Language::Bash } else { language };
        self.is_handout |= opening.is_prompted();
        self.context = if opening.is_prompted() && self.genre == Genre::Handout && !leaves {
            Context::Output
        } else {
            Context::None
        };
        true
    }
}

/// SQL is close to English, so a line counts as prose only by how it ends, or by words that no statement has.
fn is_prose(line: &str) -> bool {
    let code = trim(line.split("--").next().unwrap_or(line));
    let mut words = code.split(is_mark).step_by(2).flat_map(|outside| outside.split(' '));
    let is_english = words.any(|word| among(&word.to_lowercase(), "the this these that which we you your used will"));
    code.ends_with(['.', ':', '?']) || is_english && !code.ends_with(';')
}

/// `<table>` or `[IF EXISTS]`, but not `ARRAY <STRING>`.
fn is_template(code: &str) -> bool {
    let code = code.to_lowercase();
    let words: Vec<&str> = code.split(is_mark).step_by(2).flat_map(str::split_whitespace).collect();
    words.windows(2).any(|pair| {
        let is_angled = pair[1]
            .strip_prefix('<')
            .is_some_and(|rest| span(rest, is_name_char).1.starts_with('>') && !rest.starts_with('>'));
        is_angled && !pair[0].ends_with("array") || among(pair[1], "[if [temporary] [external] [local] [overwrite]")
    })
}

/// The text after `>`, `>>` or Beeline's `. . .>`.
fn continuation(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c| is_gap(c) || c == '.').strip_prefix('>')?.trim_start_matches('>');
    Some(rest.strip_prefix(is_gap).unwrap_or(rest)).filter(|_| foreign::prompt(line).is_none())
}

#[derive(Default)]
pub struct Scanner {
    /// Pig's braces, inside which a semicolon ends nothing.
    depth: usize,
    is_in_comment: bool,
    is_open: bool,
}

impl Scanner {
    fn is_complete(&self) -> bool {
        !self.is_open && !self.is_in_comment
    }

    /// Mends one line outside its values and comments.
    pub fn mend(&mut self, text: &str) -> Line {
        let mut line = Line::default();
        while let Some(c) = text[line.len..].chars().next() {
            let rest = &text[line.len..];
            self.is_in_comment |= rest.starts_with("/*") && line.code.chars().next_back().is_none_or(is_gap);
            match c {
                _ if self.is_in_comment => {
                    let end = rest.find("*/");
                    self.is_in_comment = end.is_none();
                    line.keep(&rest[..end.map_or(rest.len(), |end| end + 2)]);
                }
                _ if rest.starts_with("--") => line.keep(rest),
                ' ' | '\t' | '\r' => line.keep(&rest[..1]),
                _ if is_invisible(c) => line.mend(c.len_utf8(), "", "invisible character"),
                _ if is_gap(c) => line.mend(c.len_utf8(), " ", "no-break space"),
                _ if is_dash(c) => line.mend(c.len_utf8(), if self.is_open { "-" } else { "--" }, "dash"),
                '\u{fb00}'..='\u{fb02}' => line.mend(c.len_utf8(), ["ff", "fi", "fl"][c as usize - 0xfb00], "ligature"),
                '.' if !self.is_open && line.code.ends_with(';') => line.mend(1, "", "full stop"),
                _ if is_mark(c) => {
                    self.is_open = true;
                    value(c, &rest[c.len_utf8()..], &mut line);
                }
                _ => {
                    self.depth = (self.depth + usize::from(c == '{')).saturating_sub(usize::from(c == '}'));
                    let ends_block = c == '}' && !line.code.contains('{') && trim(&rest[1..]).is_empty();
                    self.is_open = self.depth > 0 || c != ';' && !ends_block;
                    line.keep(&rest[..c.len_utf8()]);
                }
            }
        }
        line
    }
}

/// Takes a value whose opening `mark` has `body` after it. A straight mark is closed by a curly one only if it must be.
fn value(mark: char, body: &str, line: &mut Line) {
    let closing = |is_meant: &dyn Fn(char, &str) -> bool| {
        let mut is_escaped = false;
        body.char_indices().find(|(at, c)| {
            let was_escaped = core::mem::replace(&mut is_escaped, *c == '\\');
            is_escaped &= !was_escaped;
            !was_escaped && is_meant(*c, &body[at + c.len_utf8()..])
        })
    };
    let exact = closing(&|c, _| mark.is_ascii() && c == mark);
    let similar = || closing(&|c, after| straight(c) == straight(mark) && !after.starts_with(char::is_alphabetic));
    let Some((end, closer)) = exact.or_else(similar) else {
        line.keep(mark.encode_utf8(&mut [0; 4]));
        return line.keep(body);
    };
    let quote = |line: &mut Line, c: char| match straight(c).filter(|plain| *plain != c) {
        Some(plain) => line.mend(c.len_utf8(), plain.encode_utf8(&mut [0; 4]), "curly quotes"),
        None => line.keep(c.encode_utf8(&mut [0; 4])),
    };
    quote(line, mark);
    line.keep(&body[..end]);
    quote(line, closer);
}
