//! Follows one statement to its end, mending the copying damage outside its values.

use crate::here_document::Tag;
use crate::outline::{is_apostrophe, remark};
use crate::quotes::{self, is_mark};
use crate::sheet::Reasons;
use crate::text::{
    among, at_line_end, first_line, is_arrow, is_dash, is_gap, is_invisible, is_name_char, skip_gaps, span,
};
use crate::wrap::is_file_system_verb;
use alloc::{string::String, vec::Vec};
use protocol::Language;

#[derive(Clone, Copy, PartialEq)]
enum Open {
    /// Holds arguments or data.
    Bracket,
    /// Holds statements.
    Block,
}

/// How the latest line ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Plain,
    Backslash,
    /// A comma, a pipe or the like, which needs more.
    Operator,
    /// A quote that nothing closes.
    OpenQuote,
}

pub struct Statement {
    pub language: Language,
    pub ending: Ending,
    /// The here-documents whose text starts on the next line.
    pub tags: Vec<Tag>,
    open: Vec<Open>,
    /// The next word is a command or a keyword.
    at_command: bool,
    /// The command's bare arguments are text, as with `echo`, so their punctuation is meant.
    literal: bool,
    /// A Ruby loop has opened its block, so its `do` opens no other.
    in_loop_header: bool,
}

/// One line of a statement, or several if a value spans them.
#[derive(Default)]
pub struct Line {
    /// How many bytes were read, up to the line end.
    pub len: usize,
    pub code: String,
    pub reasons: Reasons,
    pub has_comment: bool,
    /// A curly mark inside a word found no partner. Looking again for each later one would take quadratic time.
    pub has_stray_mark: bool,
}

impl Line {
    pub fn keep(&mut self, text: &str) {
        self.code.push_str(text);
        self.len += text.len();
    }

    pub fn mend(&mut self, len: usize, replacement: &str, reason: &'static str) {
        self.code.push_str(replacement);
        self.len += len;
        self.reasons.add(reason);
    }

    /// Keeps a here-document's tag, whose quotes hold no data.
    fn mend_if_curly(&mut self, tag: &str) {
        let mended: String = tag.chars().map(|c| quotes::straight(c).unwrap_or(c)).collect();
        if mended == tag { self.keep(tag) } else { self.mend(tag.len(), &mended, "curly quotes") }
    }

    fn at_word_start(&self) -> bool {
        self.code.chars().next_back().is_none_or(|c| " \t;|&(".contains(c))
    }

    /// The last thing in the code that is not a space.
    fn last_sign(&self) -> Option<char> {
        self.code.trim_end().chars().next_back()
    }
}

impl Statement {
    pub fn new(language: Language) -> Self {
        let (tags, open) = (Vec::new(), Vec::new());
        Self { language, ending: Ending::Plain, tags, open, at_command: true, literal: false, in_loop_header: false }
    }

    pub fn is_complete(&self) -> bool {
        self.open.is_empty() && self.ending == Ending::Plain
    }

    /// A Ruby call that waits for more arguments, so that no other command can come next.
    pub fn awaits_arguments(&self) -> bool {
        let listing = self.open.last().map_or(self.ending == Ending::Operator, |open| *open == Open::Bracket);
        self.language == Language::HBase && listing
    }

    /// Reads the line that starts `text`.
    pub fn read(&mut self, text: &str) -> Line {
        if self.ending != Ending::Backslash {
            (self.at_command, self.literal, self.in_loop_header) = (true, false, false);
        }
        let waiting = core::mem::replace(&mut self.ending, Ending::Plain) == Ending::Operator;
        let mut line = Line::default();
        while let Some(c) = text[line.len..].chars().next().filter(|&c| c != '\n') {
            let rest = &text[line.len..];
            let comment = c == '#' && (self.language == Language::HBase || line.at_word_start());
            if comment || line.has_comment {
                line.has_comment = true;
                break;
            }
            if !self.mend(c, rest, &mut line) {
                self.token(c, rest, &mut line);
            }
        }
        let code = line.code.trim_end().trim_end_matches('#').trim_end();
        let operators: &[&str] = match self.language {
            Language::HBase => &[",", "=>", "+", "&&", "||", "=", "."],
            _ => &["|", "&&"],
        };
        if self.ending == Ending::Plain
            && (operators.iter().any(|end| code.ends_with(end)) && !code.ends_with("..") || code.is_empty() && waiting)
        {
            self.ending = Ending::Operator;
        }
        line.keep(first_line(&text[line.len..]));
        line
    }

    /// Repairs the damage that starts `rest`, if there is any.
    fn mend(&mut self, c: char, rest: &str, line: &mut Line) -> bool {
        let len = c.len_utf8();
        let after = &rest[len..];
        let ruby = self.language == Language::HBase;
        let remark = if line.code.ends_with(' ') && !self.literal { remark(&line.code, rest) } else { None };
        match c {
            '\r' if after.is_empty() || after.starts_with('\n') => line.len += 1,
            _ if is_invisible(c) => line.mend(len, "", "invisible character"),
            _ if is_gap(c) && c != ' ' && c != '\t' => line.mend(len, " ", "no-break space"),
            _ if remark.is_some() => {
                line.mend(remark.unwrap_or_default(), "#", "remark made a comment");
                line.has_comment = true;
            }
            '.' if at_line_end(after) && self.is_full_stop(line, after) => line.mend(len, "", "full stop"),
            _ if ruby && is_arrow(c) => line.mend(len, "=>", "arrow"),
            '=' if ruby && after.starts_with(" >") => line.mend("= >".len(), "=>", "arrow"),
            '=' if ruby && after.starts_with("&gt;") => line.mend("=&gt;".len(), "=>", "arrow"),
            '，' if ruby => line.mend(len, ",", "wide comma"),
            '\u{fb00}'..='\u{fb02}' if !self.literal => {
                line.mend(len, ["ff", "fi", "fl"][c as usize - 0xfb00], "ligature");
            }
            _ if c == '-' || is_dash(c) => return self.mend_dash(c, after, line),
            _ => return false,
        }
        true
    }

    fn mend_dash(&self, c: char, after: &str, line: &mut Line) -> bool {
        let verb = skip_gaps(after);
        if line.code.ends_with("fs ") && verb.len() < after.len() && is_file_system_verb(span(verb, is_name_char).0) {
            line.mend(c.len_utf8() + after.len() - verb.len(), "-", "option's dash");
            return true;
        }
        if c == '-' {
            return false;
        }
        let (name, _) = span(after, char::is_alphabetic);
        let option = line.at_word_start() && self.language == Language::Bash;
        if self.literal && !(option && matches!(name.len(), 1 | 2)) {
            return false;
        }
        // Word processors also make one long dash of two hyphens.
        let long = c == '—' && name.len() > 2 && !line.code.ends_with("fs ") || among(name, "daemon config service");
        line.mend(c.len_utf8(), if option && long { "--" } else { "-" }, "dash");
        true
    }

    fn is_full_stop(&self, line: &Line, after: &str) -> bool {
        if self.language == Language::Bash {
            return !self.literal
                && self.open.is_empty()
                && line.code.ends_with(|c: char| c.is_alphanumeric() || "'\"".contains(c));
        }
        // Ruby lets a chain of methods go on after a dot.
        let next = skip_gaps(after).strip_prefix('\n').unwrap_or_default();
        let (method, rest) = span(skip_gaps(next), is_name_char);
        let call = rest.starts_with('(')
            || rest.starts_with('.') && !at_line_end(&rest[1..])
            || rest.starts_with(" {")
            || rest.starts_with(" do");
        let chained = method.starts_with(char::is_lowercase) && (call || next.starts_with(is_gap) && at_line_end(rest));
        !chained && !line.code.ends_with('.')
    }

    fn token(&mut self, c: char, rest: &str, line: &mut Line) {
        let len = match c {
            ' ' | '\t' => return line.keep(&rest[..1]),
            '\\' => return self.backslash(rest, line),
            _ if is_mark(c) => return self.quoted(c, rest, line),
            _ if is_name_char(c) => return self.word(rest, line),
            '<' if rest.starts_with("<<<") => 3,
            '<' if !(line.code.len() < 200 && line.code.contains("((")) => match Tag::read(rest, self.language) {
                Some((tag, len)) => {
                    line.mend_if_curly(&rest[..len]);
                    return self.tags.push(tag);
                }
                None => 1,
            },
            '/' | '%' if self.language == Language::HBase => ruby_literal(rest, line).unwrap_or(1),
            _ => c.len_utf8(),
        };
        self.sign(c, &rest[c.len_utf8()..], line);
        line.keep(&rest[..len]);
    }

    fn sign(&mut self, c: char, after: &str, line: &Line) {
        let ruby = self.language == Language::HBase;
        let group = self.at_command && after.chars().next().is_none_or(char::is_whitespace);
        let mut at_command = ";|&(!".contains(c) || ruby && c == '=';
        match c {
            '{' if ruby && line.last_sign().is_some_and(|c| c == ')' || is_name_char(c)) => {
                self.open.push(Open::Block);
                at_command = true;
            }
            '{' | '[' if ruby => self.open.push(Open::Bracket),
            '(' => self.open.push(Open::Bracket),
            '}' | ']' if ruby => drop(self.open.pop()),
            // In bash, a bracket that nothing opened ends a pattern of `case`.
            ')' => at_command = self.open.pop_if(|open| *open == Open::Bracket).is_none() || line.code.ends_with('('),
            '{' if group => {
                self.open.push(Open::Block);
                at_command = true;
            }
            '}' if self.at_command => drop(self.open.pop()),
            _ => {}
        }
        self.literal &= !";|".contains(c);
        self.in_loop_header &= c != ';';
        self.at_command = at_command;
    }

    fn word(&mut self, rest: &str, line: &mut Line) {
        let (word, after) = span(rest, |c| is_name_char(c) && !('\u{fb00}'..='\u{fb02}').contains(&c));
        let word = if word.is_empty() { span(rest, is_name_char).0 } else { word };
        let at_command = core::mem::take(&mut self.at_command);
        let alone = !line.code.ends_with(['.', ':', '$', '@']) && !after.starts_with([':', '=', '-', '/', '?']);
        match (self.language, word) {
            (Language::Bash, _) if !at_command => {}
            (Language::Bash, "echo" | "printf" | "grep" | "egrep" | "sed" | "tr") => self.literal = true,
            _ if !alone => {}
            (Language::Bash, "fi" | "done" | "esac") | (Language::HBase, "end") => drop(self.open.pop()),
            (Language::HBase, "do") if core::mem::take(&mut self.in_loop_header) => self.at_command = true,
            (Language::HBase, "do" | "def" | "begin") => {
                self.open.push(Open::Block);
                self.at_command = true;
            }
            (_, "if" | "for" | "while" | "until" | "case") | (Language::HBase, "unless" | "class" | "module")
                if at_command =>
            {
                self.open.push(Open::Block);
                self.in_loop_header = among(word, "for while until");
            }
            (_, "then" | "do" | "else" | "time") => self.at_command = true,
            (Language::Bash, _) => self.at_command = word == "function" || line.code.ends_with("function "),
            _ => {}
        }
        line.keep(word);
    }

    fn backslash(&mut self, rest: &str, line: &mut Line) {
        let (gap, next) = span(&rest[1..], is_gap);
        let alone = line.at_word_start();
        if gap.is_empty() && at_line_end(next) || gap == "\r" {
            self.ending = Ending::Backslash;
            line.keep("\\");
        } else if at_line_end(next) && (alone || next.starts_with("\n ") || next.starts_with("\n-")) {
            self.ending = Ending::Backslash;
            line.mend(1 + gap.len(), "\\", "space after a backslash");
        } else if alone && !self.literal && !gap.is_empty() && next.starts_with('-') {
            line.mend(1 + gap.len(), "", "backslash in mid-line");
        } else {
            line.keep(&rest[..1 + rest[1..].chars().next().map_or(0, char::len_utf8)]);
        }
    }

    fn quoted(&mut self, mark: char, rest: &str, line: &mut Line) {
        self.at_command = false;
        let curly = !mark.is_ascii();
        let apostrophe = is_apostrophe(&line.code, rest);
        let escapes = self.language == Language::HBase || line.code.ends_with('$');
        let in_word = curly && line.code.ends_with(char::is_alphanumeric);
        let stray = in_word && (apostrophe || line.has_stray_mark);
        let value = if stray { None } else { quotes::read(rest, self.language, escapes) };
        match value.filter(|value| !((apostrophe || in_word) && rest[..value.len].contains('\n'))) {
            Some(quotes::Quoted { len, mended: Some(mended) }) => line.mend(len, &mended, "curly quotes"),
            Some(value) => line.keep(&rest[..value.len]),
            None if in_word => {
                line.has_stray_mark |= !apostrophe;
                line.keep(&rest[..mark.len_utf8()]);
            }
            None => {
                self.ending = Ending::OpenQuote;
                line.keep(first_line(rest));
            }
        }
    }
}

/// The length of the `/pattern/`, `%w[words]` or `%q(text)` that starts `rest`. Each is a value like a quoted one.
fn ruby_literal(rest: &str, line: &Line) -> Option<usize> {
    if let Some(pattern) = rest.strip_prefix('/') {
        line.last_sign()
            .filter(|&c| "(,=~>".contains(c) || line.code.ends_with(' ') && !pattern.starts_with([' ', '/']))?;
        return pattern.find(['/', '\n']).filter(|&end| pattern[end..].starts_with('/')).map(|end| end + 2);
    }
    let body = rest[1..].strip_prefix(['w', 'W', 'q', 'Q', 'i', 'r'])?;
    quotes::bracketed(body).map(|len| len + 2)
}
