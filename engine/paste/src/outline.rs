//! A line without its values, which is all that sorting may look at.
//!
//! `put ‘notes’, 'This is the end'  # why` has the outline `put ', '`. An apostrophe appears as `’`.

use crate::quotes::{self, is_mark};
use crate::text::{among, at_line_end, is_arrow, is_dash, is_gap, is_invisible, is_name_char, skip_gaps, span};
use crate::wrap::is_file_system_verb;
use alloc::string::String;
use protocol::Language;

/// Enough of a line to sort it by.
const LENGTH: usize = 1000;

pub struct Outline {
    /// Single spaces, plain hyphens, and `'` for each value.
    pub text: String,
    /// It stops at a dash or an arrow that leads to an explanation.
    pub explained: bool,
    /// Its first word is followed by a tab or several spaces, as in a table.
    pub columns: bool,
}

impl Outline {
    pub fn of(line: &str, language: Language) -> Self {
        let mut rest = skip_gaps(line);
        let gap = span(span(rest, |c| !is_gap(c)).1, is_gap).0;
        let columns = gap.contains('\t') || gap.chars().nth(1).is_some();
        let mut outline = Self { text: String::new(), explained: false, columns };
        let text = &mut outline.text;
        while let Some(c) = rest.chars().next().filter(|_| text.len() < LENGTH) {
            let mut len = c.len_utf8();
            let spaced = text.ends_with(' ');
            match c {
                '#' if spaced => break,
                _ if spaced && remark(text, rest).is_some() => {
                    outline.explained = c != '/';
                    break;
                }
                _ if is_invisible(c) => {}
                _ if is_gap(c) => text.extend((!spaced).then_some(' ')),
                _ if is_dash(c) => text.push('-'),
                _ if is_arrow(c) => text.push_str("=>"),
                '\\' if rest[1..].starts_with(['\'', '"']) => len += 1,
                _ if is_mark(c) && is_apostrophe(text, rest) => text.push('’'),
                _ if is_mark(c) => {
                    // A straight mark may have its partner on a later line, so a curly one here settles nothing.
                    let value =
                        quotes::read(rest, language, true).filter(|value| value.mended.is_none() || !c.is_ascii());
                    len = value.map_or(rest.len(), |value| value.len);
                    text.push('\'');
                }
                _ => text.push(c),
            }
            rest = &rest[len..];
        }
        text.truncate(text.trim_end().len());
        outline
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(' ')
    }

    /// The command word or path, and what follows it.
    pub fn head(&self) -> (&str, &str) {
        let (head, _) = span(&self.text, |c| is_name_char(c) || "./~$-".contains(c));
        let full_stop = head.len() == self.text.len() && head.len() > 1;
        self.text.split_at(if full_stop { head.trim_end_matches('.').len() } else { head.len() })
    }

    /// The last command on the line.
    fn last_command(&self) -> &str {
        self.text.trim_end_matches([';', '.']).rsplit([';', '&']).next().unwrap_or_default().trim()
    }

    pub fn exits(&self) -> bool {
        let (word, status) = span(self.last_command(), is_name_char);
        among(word, "exit quit") && status.chars().all(|c| c.is_ascii_digit() || " ()".contains(c))
    }

    /// It starts an HBase shell that reads the keyboard.
    pub fn enters_hbase(&self) -> bool {
        let mut words = self.last_command().split(' ').skip_while(|word| *word == "sudo" || word.contains('='));
        words.next().is_some_and(|path| path.rsplit('/').next() == Some("hbase"))
            && words.next() == Some("shell")
            && words.all(|word| word.starts_with('-') && !among(word, "-h --help"))
    }

    /// The prompt that it starts, if that will read the keyboard.
    pub fn enters(&self) -> Option<Language> {
        let mut words = self.last_command().split(' ').skip_while(|word| *word == "sudo" || word.contains('='));
        let is_batch = |word: &str| among(word, "-e -f -h -H --help --version --service &") || word.contains('<');
        match words.next()?.rsplit('/').next()? {
            "hive" | "beeline" => (!words.any(is_batch) && !self.text.contains('|')).then_some(Language::Hive),
            "pig" => {
                words.all(|word| among(word, "-x -exectype local mapreduce -useHCatalog")).then_some(Language::Pig)
            }
            _ => self.enters_hbase().then_some(Language::HBase),
        }
    }

    /// It copies what is typed into a file, as `cat > notes.txt` does.
    pub fn reads_keyboard(&self) -> bool {
        let command = self.last_command();
        let cat = command.strip_prefix("cat").is_some_and(|rest| rest.trim_start().starts_with('>'));
        (cat || command.contains(" -put - ") || command.contains(" -appendToFile - ")) && !command.contains(['<', '|'])
    }
}

/// Whether the mark that starts `rest` is within a word, as in "don't" but not in `scan'birds'` or `-d'x'`.
pub fn is_apostrophe(before: &str, rest: &str) -> bool {
    let mut after = rest.chars();
    let single = after.next().and_then(quotes::straight) == Some('\'');
    if !single || !before.ends_with(char::is_alphabetic) || !after.as_str().starts_with(char::is_alphabetic) {
        return false;
    }
    let (_, next) = span(after.as_str(), |c| is_name_char(c) || ":.-".contains(c));
    !next.starts_with(is_mark)
}

/// The length of a sign that starts `text` and leads to a writer's remark, as in `jps // lists the daemons`.
pub fn remark(before: &str, text: &str) -> Option<usize> {
    let sign = match text.chars().next()? {
        '(' => return is_aside(before, text).then_some(0),
        '/' | '-' | '<' => ["//", "---", "-->", "->", "<--", "<-"].iter().find(|sign| text.starts_with(**sign))?.len(),
        c if is_dash(c) || is_arrow(c) => c.len_utf8(),
        _ => return None,
    };
    let words = skip_gaps(&text[sign..]);
    let spaced = words.len() < text.len() - sign;
    let (first, after) = span(words, char::is_alphabetic);
    let second = after.starts_with(is_gap) && skip_gaps(after).starts_with(char::is_alphabetic);
    let sure = text.starts_with("//") && (spaced || second);
    let option = text.starts_with(is_dash) && is_file_system_verb(first);
    (!first.is_empty() && (sure || spaced && second && !option)).then_some(sign)
}

/// Words in brackets that end the line, after a value or a path.
fn is_aside(before: &str, text: &str) -> bool {
    let (words, rest) = span(&text[1..], |c| c.is_alphabetic() || c == ' ');
    let previous = || before.trim_end().rsplit(' ').next().unwrap_or_default();
    words.contains(' ')
        && rest.strip_prefix(')').is_some_and(at_line_end)
        && (previous().contains('/') || previous().ends_with(['\'', '"']))
}
