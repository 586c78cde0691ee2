//! Mends Java a line at a time, outside its literals and comments. Correct Java is never changed.

use crate::quotes::{is_mark, straight};
use crate::statement::Line;
use crate::text::{
    among, first_line, is_dash, is_gap, is_invisible, is_name_char, next_filled_line, skip_gaps, span, trim,
};
use alloc::string::String;

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class continue default do double else enum \
    extends final finally float for if implements import instanceof int interface long native new package permits \
    private protected public record return sealed short static strictfp super switch synchronized this throw throws \
    transient try void volatile when while yield";
/// How many lines a page may have wrapped a string over.
const MOST_WRAPS: usize = 3;

#[derive(Clone, Default)]
pub struct Scanner {
    /// The number in the margin of the last line that had one.
    number: Option<u32>,
    /// What ends the comment or text block that is open.
    awaited: Option<&'static str>,
    is_after_comment: bool,
    /// The last character of code.
    last: Option<char>,
}

/// A line, or several that were one before a page wrapped them.
#[derive(Default)]
pub struct Scanned {
    pub line: Line,
    /// The mended line with its comments and literals blanked, byte for byte.
    pub bare: String,
}

pub fn is_keyword(word: &str) -> bool {
    among(word, KEYWORDS)
}

/// Where the first three words in a row stand that are no keywords. Java has two at most: a type and a name.
pub fn prose_at(bare: &str) -> Option<usize> {
    let mut run = 0;
    for word in bare.split_whitespace() {
        let is_plain = word.starts_with(char::is_alphanumeric) && word.chars().all(is_name_char) && !is_keyword(word);
        run = if is_plain { run + 1 } else { 0 };
        if run == 3 {
            return Some(word.as_ptr().addr() - bare.as_ptr().addr());
        }
    }
    None
}

/// The number that starts a line, and the length of that margin.
fn margin(line: &str) -> Option<(u32, usize)> {
    let (digits, rest) = span(skip_gaps(line), |c| c.is_ascii_digit());
    let rest =
        rest.strip_prefix(['.', ':', '|', ')']).filter(|rest| !rest.starts_with(char::is_numeric)).unwrap_or(rest);
    Some((digits.parse().ok()?, line.len() - rest.strip_prefix(is_gap).unwrap_or(rest).len()))
}

impl Scanner {
    /// The text has line numbers if its first lines count up, and the first is more than a number among numbers.
    pub fn new(text: &str) -> Self {
        let mut lines = text.split('\n').take(8).filter(|line| !trim(line).is_empty());
        let (first, second) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
        let number = margin(first).zip(margin(second)).and_then(|((number, len), (next, _))| {
            let is_code = skip_gaps(&first[len..]).starts_with(|c: char| c.is_alphabetic() || "/@".contains(c));
            (is_code && matches!(next.checked_sub(number), Some(1..=3))).then(|| number.saturating_sub(1))
        });
        Self { number, ..Self::default() }
    }

    pub fn is_between_statements(&self) -> bool {
        self.awaited.is_none() && self.last.is_none_or(|last| ";{}".contains(last))
    }

    /// Reads the line that `text` starts with.
    pub fn next(&mut self, text: &str) -> Scanned {
        let mut out = Scanned::default();
        let counted = self.skip_number(first_line(text));
        if counted > 0 {
            out.line.mend(counted, "", "line number");
        }
        let body = first_line(&text[counted..]);
        if trim(body).is_empty() && self.awaited.is_none() {
            out.line.keep(&body.replace(|c| !" \t\r".contains(c), ""));
            out.line.len = counted + body.len();
            return out;
        } else if core::mem::take(&mut self.is_after_comment) && self.is_comments_end(&text[counted..]) {
            out.line.mend(0, "// ", "wrapped comment");
            out.line.keep(body);
            self.is_after_comment = true;
            return out;
        }
        let mut end = counted + body.len();
        while let Some(c) = text[out.line.len..end].chars().next() {
            let (rest, line) = (&text[out.line.len..end], &mut out.line);
            let (start, mut is_code) = (line.code.len(), false);
            match c {
                _ if self.awaited.is_some() => {
                    let closer = self.awaited.unwrap_or_default();
                    let found = rest.find(closer).map(|at| at + closer.len());
                    self.awaited = self.awaited.filter(|_| found.is_none());
                    line.keep(&rest[..found.unwrap_or(rest.len())]);
                }
                '/' if rest.starts_with("//") => {
                    line.keep(rest);
                    self.is_after_comment = true;
                }
                '/' if rest.starts_with("/*") => {
                    line.keep("/*");
                    self.awaited = Some("*/");
                }
                '"' if trim(rest) == "\"\"\"" => {
                    line.keep(rest);
                    self.awaited = Some("\"\"\"");
                }
                _ if is_mark(c) => {
                    end = self.literal(c, text, end, line);
                    self.last = Some('"');
                    out.bare.push('"');
                }
                _ => {
                    mend_character(c, rest, line);
                    is_code = true;
                }
            }
            if is_code {
                out.bare += &line.code[start..];
                self.last = line.code[start..].trim().chars().last().or(self.last);
            }
            out.bare.extend(core::iter::repeat_n(' ', line.code.len() - out.bare.len()));
        }
        out
    }

    fn skip_number(&mut self, line: &str) -> usize {
        let Some((last, (number, len))) = self.number.zip(margin(line)) else { return 0 };
        if number.checked_sub(last).is_none_or(|step| step > 3) {
            return 0;
        }
        self.number = Some(number);
        len
    }

    /// Whether a line after a `//` comment is a few more of its words.
    fn is_comments_end(&self, text: &str) -> bool {
        let line = first_line(text);
        let (line, next) = (trim(line), next_filled_line(text, line.len()).unwrap_or_default().1);
        let is_code = line.contains([';', '{', '}', '=', '"', '/']) || line.ends_with(['(', ',', '+']);
        let is_word =
            line.starts_with(char::is_lowercase) && !line.contains('(') && !is_keyword(span(line, is_name_char).0);
        // A name may also start a statement that goes on below.
        let goes_on = skip_gaps(next).starts_with(|c: char| c.is_ascii_punctuation() && !"}/@".contains(c));
        !is_code && (prose_at(line).is_some() || is_word && self.is_between_statements() && !goes_on)
    }

    /// Takes the literal that `mark` opens, and gives the end of the line on which it closes.
    fn literal(&mut self, mark: char, text: &str, mut end: usize, line: &mut Line) -> usize {
        let (start, plain) = (line.len + mark.len_utf8(), straight(mark).unwrap_or(mark));
        let (mut body, mut from, mut ahead) = (String::new(), start, self.clone());
        let line_end = end;
        for wraps in 0..=MOST_WRAPS {
            let piece = &text[from..end];
            // A line that had a string of its own after the break would have an even count of marks.
            let is_odd = wraps == 0 || piece.chars().filter(|c| straight(*c) == Some('"')).count() % 2 == 1;
            match closing(mark, piece) {
                Some((at, closer)) if is_odd => {
                    if mark != plain || closer != plain {
                        line.reasons.add("curly quotes");
                    }
                    if wraps > 0 {
                        line.reasons.add("wrapped string");
                        self.number = ahead.number;
                    }
                    line.code += &alloc::format!("{plain}{body}{}{plain}", &piece[..at]);
                    line.len = from + at + closer.len_utf8();
                    return end;
                }
                None if plain == '"' && !trim(piece).ends_with([';', '{']) => {}
                _ => break,
            }
            let Some((at, next)) = next_filled_line(text, end) else { break };
            body += piece.trim_end();
            body += if body.is_empty() || body.ends_with(['-', '/']) && !piece.ends_with(' ') { "" } else { " " };
            end = at + next.len();
            from = end - skip_gaps(&next[ahead.skip_number(next)..]).len();
        }
        line.keep(&text[line.len..line_end]);
        line_end
    }
}

fn mend_character(c: char, rest: &str, line: &mut Line) {
    match c {
        _ if c.is_ascii() => line.keep(c.encode_utf8(&mut [0; 4])),
        _ if is_invisible(c) => line.mend(c.len_utf8(), "", "invisible character"),
        _ if is_gap(c) => line.mend(c.len_utf8(), " ", "no-break space"),
        // A word processor makes a dash of the two hyphens in `i--`, and of a minus between spaces.
        '–' | '—' if rest[c.len_utf8()..].starts_with([';', ')']) => line.mend(c.len_utf8(), "--", "dash"),
        _ if is_dash(c) => line.mend(c.len_utf8(), "-", "dash"),
        '\u{fb00}'..='\u{fb02}' => line.mend(c.len_utf8(), ["ff", "fi", "fl"][c as usize - 0xfb00], "ligature"),
        _ => line.keep(c.encode_utf8(&mut [0; 4])),
    }
}

/// A straight mark is closed by a curly one only if it must be, and a curly one only where a value could end.
fn closing(mark: char, body: &str) -> Option<(usize, char)> {
    let mut is_escaped = false;
    let marks = body.char_indices().filter(move |(_, c)| {
        let was_escaped = is_escaped;
        is_escaped = *c == '\\' && !was_escaped;
        !was_escaped && straight(*c) == straight(mark)
    });
    let fits = |(at, c): &(usize, char)| !skip_gaps(&body[at + c.len_utf8()..]).starts_with(char::is_alphanumeric);
    marks.clone().find(|(_, c)| mark.is_ascii() && *c == mark).or_else(|| marks.clone().find(fits))
}
