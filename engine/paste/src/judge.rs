//! Sorts the first line of a statement: a command for one of the shells, or something else.

mod bash;

use crate::foreign::{self, JAVA};
use crate::outline::Outline;
use crate::output::{self, OUTPUT};
use crate::prose::{self, CERTAIN, PROSE, SUSPECT, could_be_ruby};
use crate::text::{among, is_name, is_name_char, is_number, is_plain, skip_gaps, span};
use alloc::{collections::BTreeSet, string::String};
use protocol::Language::{self, Bash, HBase};

pub const DATA: &str = "data or output";
pub const HEADING: &str = "heading";
pub const LIST_ITEM: &str = "heading or list item";
pub const FENCE: &str = "Markdown fence";
pub const UNKNOWN: &str = "not a command";

/// The language is absent where either shell would take the line.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Sure(Option<Language>),
    /// A command, unless it stands among output or source: `test` may be a table's name.
    Likely(Option<Language>),
    /// A command in a script. In a handout it is set aside, for this reason.
    Doubtful(&'static str),
    /// A command with a part to fill in, such as `<path>`.
    Template,
    Aside(&'static str),
}

use Verdict::{Aside, Doubtful, Likely, Sure, Template};

impl Verdict {
    pub fn is_command(self) -> bool {
        matches!(self, Sure(_) | Likely(_))
    }
}

const BASH_BUILTINS: &str = ". alias bg builtin cd command declare echo eval exec export false fg getopts hash jobs kill let \
    local popd printf pushd pwd read readonly set shift shopt source sudo test time trap true type ulimit umask unalias unset wait";
const RUBY_WORDS: &str = "puts print p pp require require_relative include include_class java_import import load raise";

pub struct Judge<'a> {
    commands: &'a dyn Fn(&str) -> Option<Language>,
    /// The functions and variables that the paste has defined so far.
    defined: BTreeSet<String>,
}

impl<'a> Judge<'a> {
    pub fn new(commands: &'a dyn Fn(&str) -> Option<Language>) -> Self {
        Self { commands, defined: BTreeSet::new() }
    }

    pub fn language_of(&self, word: &str) -> Option<Language> {
        (self.commands)(word).or_else(|| among(word, BASH_BUILTINS).then_some(Bash))
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.defined.contains(name)
    }

    /// Notes the name that a command defines, if any.
    pub fn learn(&mut self, outline: &Outline) {
        let text = ["def ", "function ", "alias ", "export "].iter().find_map(|word| outline.text.strip_prefix(word));
        let (name, rest) = span(text.unwrap_or(&outline.text), is_name_char);
        if text.is_some() || rest.trim_start().starts_with(['=', '(']) {
            self.defined.insert(name.into());
        }
    }

    pub fn outline(&self, line: &str) -> Outline {
        let (word, _) = span(skip_gaps(line), is_name_char);
        Outline::of(line, (self.commands)(&word.to_lowercase()).unwrap_or(Bash))
    }

    pub fn sort(&self, outline: &Outline) -> Verdict {
        let text = outline.text.as_str();
        if text.starts_with("```") || text.starts_with("~~~") {
            return Aside(FENCE);
        }
        if text.len() > 2 && text.chars().all(|c| "-=_*~ ".contains(c)) {
            return Aside("divider");
        }
        if output::matches(outline) {
            return Aside(OUTPUT);
        }
        if let Some(language) = foreign::language(outline) {
            return Aside(language);
        }
        match self.command(outline) {
            // "ls – lists the files" is a glossary's entry.
            Some(_) if outline.explained && !text.contains(['\'', '/']) && !text.starts_with("echo ") => Aside(PROSE),
            Some(Sure(_) | Likely(_) | Doubtful(_)) if has_placeholder(text) => Template,
            Some(verdict) => verdict,
            None => unknown(outline),
        }
    }

    /// `line` with its command word in lower case, if nothing else could be meant.
    pub fn uncapitalised(&self, line: &str) -> Option<String> {
        let (word, rest) = span(skip_gaps(line), is_name_char);
        if !word.starts_with(|c: char| c.is_ascii_uppercase()) || rest.starts_with('=') {
            return None;
        }
        let lower = word.to_ascii_lowercase();
        self.language_of(&lower)?;
        let outline = self.outline(&(lower.clone() + rest));
        let arguments = outline.head().1.trim_start();
        let option = outline.words().any(|word| word.starts_with('-') && word[1..].starts_with(char::is_alphabetic));
        let certain = match self.sort(&outline) {
            Sure(Some(HBase)) => arguments.starts_with('\''),
            Sure(Some(Bash)) => option || arguments.starts_with(['/', '~', '$']) || arguments.contains(".jar "),
            _ => false,
        };
        (certain && prose::score(outline.words()) < SUSPECT).then_some(lower)
    }

    /// The verdict on a line that starts as a command does.
    fn command(&self, outline: &Outline) -> Option<Verdict> {
        let (head, rest) = outline.head();
        if let Some(verdict) = self.assignment(&outline.text).or_else(|| self.compound(outline)) {
            return Some(verdict);
        }
        if !(rest.is_empty() || rest == "." || rest.starts_with([' ', '\'', '(', ';', '|', '&', '<', '>'])) {
            return self.ruby_expression(outline);
        }
        let arguments = rest.trim_start();
        let program = head.rsplit('/').next().unwrap_or(head);
        let runnable = head.contains("bin/") || head.starts_with("./") || head.ends_with(".sh");
        if among(head, "exit quit") && is_number(arguments) || among(head, "help clear history whoami sleep") {
            return Some(shared(head, arguments, outline));
        }
        match self.language_of(head) {
            _ if among(head, "exit quit") && matches!(arguments, "" | ";" | "." | "()" | "$?") => Some(Likely(None)),
            _ if head == "exit" && arguments.starts_with(['\'', '$']) => Some(Sure(Some(Bash))),
            Some(HBase) if among(head, "split truncate enable") && is_bash_argument(arguments) => {
                Some(bash::sort(head, outline))
            }
            Some(HBase) => Some(self.hbase(head, arguments)),
            Some(_) if arguments.starts_with("', ") && head == "printf" => Some(Likely(None)),
            Some(_) => Some(bash::sort(head, outline)),
            None if runnable && !head.ends_with('/') => Some(bash::sort(program, outline)),
            None if among(head, RUBY_WORDS) => Some(ruby_word(head, arguments)),
            None if self.is_defined(head) && prose::score(outline.words()) < SUSPECT => Some(Likely(None)),
            None => self.ruby_expression(outline),
        }
    }

    fn hbase(&self, head: &str, arguments: &str) -> Verdict {
        let stands_alone = ["list", "show_", "balancer"].iter().any(|start| head.starts_with(start))
            || among(head, "status version table_help processlist zk_dump user_permission");
        let first = span(arguments, is_name_char).0;
        if matches!(arguments, "" | ";" | ".") {
            if stands_alone { Likely(Some(HBase)) } else { Doubtful(UNKNOWN) }
        } else if has_placeholder(arguments) && !arguments.starts_with(char::is_alphabetic) {
            Template
        } else if !could_be_ruby(arguments) || arguments.starts_with("- ") {
            Aside(PROSE)
        } else if arguments.contains(['\'', '{'])
            || arguments.contains("=>")
            || self.is_defined(first)
            || among(first, "true false")
        {
            Sure(Some(HBase))
        } else if among(
            arguments.trim_end_matches('.'),
            "table tables row rows column columns data records namespace command commands",
        ) {
            Aside(PROSE)
        } else {
            Doubtful(PROSE)
        }
    }

    fn assignment(&self, text: &str) -> Option<Verdict> {
        let (name, rest) = span(text.trim_start_matches(['@', '$']), is_name_char);
        let value = rest.trim_start().trim_start_matches(['+', '-']).strip_prefix('=').filter(|_| is_name(name))?;
        let spaced = rest.starts_with(' ');
        let (word, after) = span(value.trim_start(), is_name_char);
        let calls = self.language_of(word) == Some(HBase) && after.starts_with([' ', '(']) || value.contains(".new");
        Some(if value.starts_with(['>', '=']) {
            return None;
        } else if text.ends_with(';') && !calls && (spaced || !value.contains('$') && value.contains('(')) {
            Doubtful(JAVA)
        } else if spaced && value.trim_start().starts_with(['/', '~']) {
            Doubtful(UNKNOWN)
        } else if value.trim_start() == "'" || after.is_empty() {
            Likely(None)
        } else if !spaced && !calls && !value.starts_with(['[', '{']) {
            if prose::score(text.split(' ')) < CERTAIN { Sure(Some(Bash)) } else { Doubtful(PROSE) }
        } else if could_be_ruby(value) {
            Likely(Some(HBase))
        } else {
            Aside(PROSE)
        })
    }

    /// Loops, conditions, groups and definitions. Both shells have them, and English has their keywords.
    fn compound(&self, outline: &Outline) -> Option<Verdict> {
        let text = outline.text.as_str();
        let (head, rest) = span(text, is_name_char);
        let rest = rest.trim_start();
        let starts_command = |text: &str| self.language_of(span(text.trim_start(), is_name_char).0) == Some(Bash);
        let bash_header = rest.starts_with(['[', '!']) || rest.starts_with("((") && !text.contains("= ");
        let bash_body = ["; do", ";do", "; then", ";then"].iter().any(|words| rest.contains(words));
        let wordy = prose::score(rest.split(' ').filter(|word| *word != "in")) >= SUSPECT || text.ends_with(['.', ':']);
        let english = rest.contains(' ')
            && rest.split(' ').all(is_plain)
            && !rest.starts_with("read ")
            && !rest.starts_with("getopts ");
        let (language, sure) = match head {
            "" if text.starts_with("[ ") && text.contains(" ]") && !text.contains(',') => (Some(Bash), true),
            "" if ["[[ ", "((", ": ", "! "].iter().any(|start| text.starts_with(start)) => (Some(Bash), false),
            "" if text.starts_with(['{', '(']) && starts_command(&text[1..]) && !wordy => (Some(Bash), false),
            "for" | "if" | "while" | "until" if bash_header || bash_body || rest.contains('$') && !wordy => {
                (Some(Bash), true)
            }
            "for" | "select" if rest.split(' ').nth(1) == Some("in") && !wordy => {
                let ruby = rest.contains("..") && !rest.contains('{') || rest.contains(" [") || rest.ends_with(" do");
                if rest.split(' ').all(is_plain) && !ruby {
                    return Some(Doubtful(PROSE));
                }
                (Some(if ruby { HBase } else { Bash }), false)
            }
            "if" | "while" | "until" if !wordy && (starts_command(rest) && !english || rest.starts_with("IFS=")) => {
                (Some(Bash), false)
            }
            "if" | "unless" | "while" | "until"
                if !wordy && could_be_ruby(rest) && rest.contains(['=', '<', '>', '.', '\'']) =>
            {
                (Some(HBase), false)
            }
            "for" if rest.split(' ').nth(1) == Some("do") => (Some(Bash), false),
            "case" if rest.contains(['$', '\'']) && rest.split(' ').any(|word| word == "in") => (Some(Bash), true),
            "function" if rest.contains('{') => (Some(Bash), true),
            "def" if !wordy && !rest.is_empty() => (Some(HBase), true),
            _ if is_name(head) && (rest == "()" || rest.starts_with('[') && rest.contains("]=")) => {
                return Some(Doubtful(UNKNOWN));
            }
            _ if is_name(head) && (rest.starts_with("() {") || rest.starts_with("(){")) => (Some(Bash), true),
            _ => return None,
        };
        Some(if sure { Sure(language) } else { Likely(language) })
    }

    /// A method call, such as `t.scan` or `(1..9).each do |i|`.
    fn ruby_expression(&self, outline: &Outline) -> Option<Verdict> {
        let text = outline.text.as_str();
        let (receiver, rest) = span(text, |c| is_name_char(c) || c == ':');
        let literal = receiver.is_empty() && text.starts_with(['(', '[', '{', '%', '\'']);
        let loops = [".each", ".times", ".upto", ".step", ".map"].iter().any(|method| text.contains(method));
        if literal && !loops && text.ends_with([',', '[']) {
            return Some(Doubtful(UNKNOWN));
        }
        let (method, arguments) = span(if literal && loops { "each" } else { rest.strip_prefix('.')? }, is_name_char);
        if method.is_empty() || !(literal || could_be_ruby(text)) {
            return None;
        }
        let table = self.language_of(method) == Some(HBase) && (arguments.is_empty() || arguments.starts_with(" '"));
        let known = self.is_defined(receiver) || self.language_of(receiver) == Some(HBase);
        Some(if text.ends_with(';') && !known && !table {
            Doubtful(JAVA)
        } else if loops || table || known || text.contains('(') && !arguments.starts_with(' ') {
            Likely(Some(HBase))
        } else {
            return None;
        })
    }
}

/// A word that means much the same at both prompts.
fn shared(head: &str, arguments: &str, outline: &Outline) -> Verdict {
    match bash::sort(head, outline) {
        Sure(_) | Likely(_) if head == "help" && arguments.starts_with('\'') => Sure(Some(HBase)),
        Sure(_) if arguments.contains(['|', '-', '&', '$']) => Sure(Some(Bash)),
        Sure(_) | Likely(_) if arguments.starts_with(char::is_alphabetic) => Doubtful(PROSE),
        Sure(_) | Likely(_) => Likely(None),
        other => other,
    }
}

fn is_bash_argument(arguments: &str) -> bool {
    let first = arguments.split(' ').next().unwrap_or_default();
    first.len() > 1
        && (first.starts_with(['-', '$']) || first.trim_end_matches('.').contains(['.', '/']) && !first.contains('\''))
}

fn ruby_word(head: &str, arguments: &str) -> Verdict {
    if !could_be_ruby(arguments) || arguments.is_empty() && head != "puts" {
        Aside(PROSE)
    } else if arguments.ends_with(';') && head == "import" {
        Doubtful(JAVA)
    } else if head == "puts"
        || arguments == "Java"
        || arguments.trim_end_matches('.').contains(['\'', '.', '(']) && !arguments.starts_with('-')
    {
        Likely(Some(HBase))
    } else {
        Doubtful(PROSE)
    }
}

/// A line that starts with no word we know may still be a command: misspelt, or one that biglab has not heard of.
fn unknown(outline: &Outline) -> Verdict {
    let text = outline.text.as_str();
    let (head, rest) = outline.head();
    let score = prose::score(outline.words());
    let word = head.starts_with(|c: char| c.is_ascii_lowercase() || "$/~".contains(c));
    let signs = outline.words().any(|word| {
        among(word, "| && || > >> 2> 2>&1 <")
            || word.starts_with('-') && word[1..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '-')
    });
    // Such a line would open a block that swallows the commands after it.
    let keyword = among(head, "for if while until unless case do begin class module")
        && rest.len() > 4
        && rest.split(' ').skip(1).all(is_plain);
    let plain_words = outline.words().filter(|word| is_plain(word.trim_end_matches(['.', ',', ':']))).count();
    if text.ends_with(';') && text.contains(['(', '.', '+']) && !signs && score < CERTAIN {
        Doubtful(JAVA)
    } else if word && rest.starts_with(" ',") && could_be_ruby(rest) {
        Likely(Some(HBase))
    } else if word && rest == " '" {
        Likely(None)
    } else if word && signs && rest.starts_with(' ') && score < SUSPECT {
        Likely(Some(Bash))
    } else if outline.columns && !rest.trim().is_empty() && score < CERTAIN && !text.starts_with(['•', '-', '*']) {
        Aside(DATA)
    } else if text.starts_with('|') || text.starts_with("+-") {
        Aside("table")
    } else if score >= SUSPECT || keyword || plain_words > 3 || plain_words > 0 && text.ends_with([':', '.', '?', '!'])
    {
        Aside(PROSE)
    } else if head.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii_lowercase()) || text.starts_with("**") {
        Aside(HEADING)
    } else if text.starts_with('{') && text.contains("=>") {
        Doubtful(OUTPUT)
    } else {
        Doubtful(UNKNOWN)
    }
}

/// `<local file>`, `[-R]` or `...`, but not the redirections of `sort <in >out`.
fn has_placeholder(text: &str) -> bool {
    let synopsis = text.split(' ').any(|word| word.starts_with("[-") && word.ends_with(']') || among(word, "... …"));
    (synopsis && !text.starts_with("echo "))
        || text.split('<').skip(1).any(|part| {
            let (name, after) = span(part, |c| is_name_char(c) || " -/.:".contains(c));
            let closed = after
                .strip_prefix('>')
                .is_some_and(|after| !after.starts_with(|c| is_name_char(c) || "&>".contains(c)));
            closed && name.starts_with(char::is_alphabetic) && !name.ends_with(' ') && !name.ends_with(" 2")
        })
}
