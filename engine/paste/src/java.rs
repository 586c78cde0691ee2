//! Finds a whole Java file in a handout.
//!
//! A file starts at its comment, package, imports or class, and ends where the braces of its last class close. A book
//! may explain it between two methods, and a page may put its footer anywhere, so prose inside it is passed over.

mod lines;

pub use lines::Scanner;

use crate::statement::Line;
use crate::text::{among, first_line, is_name_char, skip_gaps, span, trim};
use alloc::{string::String, vec::Vec};
use lines::{Scanned, is_keyword, prose_at};

/// The most lines of prose that may stand between two parts of a class.
const MOST_PROSE: usize = 8;
/// A longer line of many statements has lost its line ends.
const LONG_LINE: usize = 200;
const MODIFIERS: [&str; 5] = ["public", "final", "abstract", "sealed", "strictfp"];

#[derive(Default)]
pub struct Program {
    /// Each with its length in the paste. Prose has no line.
    pub lines: Vec<(usize, Option<Line>)>,
    pub package: String,
    /// The public class, or else the first.
    pub class: String,
    is_public: bool,
}

/// What a line outside any class begins.
enum Head<'a> {
    Package(&'a str),
    Import,
    Class { name: &'a str, is_public: bool },
    Annotation,
}

/// Copying may have lost any space.
fn head(bare: &str) -> Option<Head<'_>> {
    let bare = bare.trim();
    let path = |word| {
        let path = bare.strip_prefix(word)?.split_once(';')?.0.trim();
        path.trim_start_matches("static ").chars().all(|c| is_name_char(c) || ".*".contains(c)).then_some(path)
    };
    if let Some(package) = path("package") {
        return Some(Head::Package(package));
    } else if path("import").is_some_and(|path| path.contains('.')) {
        return Some(Head::Import);
    }
    let mut rest = bare;
    if bare.starts_with('@') && !bare.starts_with("@interface") {
        let Some(at) = bare.find(" public ").or(bare.find(" class ")) else { return Some(Head::Annotation) };
        rest = &bare[at + 1..];
    }
    while let Some(after) = MODIFIERS.iter().find_map(|word| rest.strip_prefix(word)) {
        rest = after.trim_start();
    }
    let rest = ["class", "interface", "@interface", "enum"].iter().find_map(|word| rest.strip_prefix(word))?;
    let (name, after) = span(rest.trim_start(), is_name_char);
    let after = after.trim_start();
    let is_whole = after.is_empty() || ["{", "<", "extends", "implements"].iter().any(|next| after.starts_with(next));
    let is_spaced = rest.starts_with(|c: char| c == ' ' || c.is_uppercase());
    (is_whole && is_spaced && !name.is_empty()).then(|| Head::Class { name, is_public: bare.contains("public") })
}

/// Where a declaration starts that a sentence runs into.
fn after_sentence(line: &str, openings: &[&str]) -> Option<usize> {
    let starts = line.match_indices([':', '.']).map(|(at, _)| line.len() - skip_gaps(&line[at + 1..]).len());
    let is_comment = skip_gaps(line).starts_with(['/', '*']);
    let mut starts = starts.take(50).take_while(|&at| !is_comment && !line[..at].contains(['{', '"']));
    starts.find(|&at| openings.iter().any(|opening| line[at..].starts_with(opening)) && line[at..].contains('{'))
}

/// Reads the file that starts in the first line of `text`. Without one, gives how far there is none.
pub fn read(text: &str, is_command: &dyn Fn(&str) -> bool) -> Result<Program, usize> {
    let (mut program, mut scanner) = (Program::default(), Scanner::new(text));
    // How many lines are surely the file's, and how many lines of prose have come since.
    let (mut sure, mut prose) = (0, 0);
    let (mut at, mut depth, mut is_in_header, mut has_body) = (0, 0, false, false);
    while at < text.len() && prose <= MOST_PROSE {
        let raw = first_line(&text[at..]);
        let skipped = match at {
            0 if raw.contains("public class ") => after_sentence(raw, &["public class "]),
            _ if prose > 0 && depth == 1 => after_sentence(raw, &["public ", "private ", "protected ", "static "]),
            _ => None,
        };
        let before = scanner.clone();
        let Scanned { mut line, mut bare } = scanner.next(&text[at + skipped.unwrap_or(0)..]);
        let len = line.len + skipped.unwrap_or(0);
        let words =
            prose_at(&bare).or((bare.starts_with("```") || prose > 0 && !bare.contains([';', '{', '}'])).then_some(0));
        let code_end = words.map(|words| bare[..words].rfind([';', '{', '}']).map_or(0, |end| end + 1));
        let (word, rest) = span(trim(&bare), |c| !c.is_whitespace());
        let is_run =
            (word == "$" || is_command(word) && !is_keyword(word)) && !bare.contains([';', '{', '}', '=', ',']);
        let has_argument = rest.trim_start().starts_with(|c| is_name_char(c) || "-/~\"".contains(c));
        if is_run && has_argument && before.is_between_statements() {
            break;
        }
        match head(&bare).filter(|_| depth == 0 && !is_in_header || prose > 0 && !raw.starts_with(' ')) {
            Some(Head::Package(_) | Head::Import) if has_body => break,
            Some(Head::Class { is_public: true, .. }) if program.is_public => break,
            Some(Head::Package(_)) if !program.package.is_empty() => break,
            Some(Head::Package(package)) => program.package = package.into(),
            Some(Head::Class { name, is_public }) if depth == 0 => {
                if is_public || program.class.is_empty() {
                    (program.class, program.is_public) = (name.into(), is_public);
                }
                is_in_header = true;
            }
            None if depth == 0 && (code_end.is_some() || !is_in_header && !bare.trim().is_empty()) => break,
            // A shell's pattern may start like a comment.
            None if at == 0
                && !["//", "/**", "/* "]
                    .iter()
                    .any(|start| (line.code.clone() + " ").trim_start().starts_with(start)) =>
            {
                break;
            }
            _ => {}
        }
        at += len + 1;
        if let Some(end) = code_end {
            (scanner, prose) = (before, prose + usize::from(!trim(raw).is_empty()));
            if end == 0 {
                program.lines.push((len, None));
                continue;
            }
            line.code.truncate(end);
            bare.truncate(end);
        } else {
            prose = 0;
        }
        if code_end.or(skipped).is_some() {
            line.reasons.add("prose beside the code");
        }
        if bare.len() > LONG_LINE
            && bare.matches(';').count() > 3
            && (code_end.or(skipped).is_some() || bare.contains("class "))
        {
            line.code = reflow(&line.code, &bare, depth);
            line.reasons.add("lost line ends");
        }
        let has_opened = bare.contains('{');
        (is_in_header, has_body) = (is_in_header && !has_opened, has_body || has_opened && !program.class.is_empty());
        depth = (depth + bare.matches('{').count()).saturating_sub(bare.matches('}').count());
        program.lines.push((len, Some(line)));
        if has_body && !is_in_header && bare.contains([';', '{', '}']) {
            sure = program.lines.len();
        }
    }
    program.lines.truncate(sure);
    if sure > 0 { Ok(program) } else { Err(at) }
}

/// Gives each statement a line of its own.
fn reflow(code: &str, bare: &str, mut depth: usize) -> String {
    let (mut out, mut start, mut brackets) = (String::new(), 0, 0);
    for (at, c) in bare.char_indices() {
        brackets += i32::from(c == '(') - i32::from(c == ')');
        let next = span(bare[at + c.len_utf8()..].trim_start(), |c| is_name_char(c) || c == ';').0;
        let goes_on = c == '}' && among(next, "else catch finally ;");
        depth -= usize::from(c == '}' && depth > 0);
        if ";{}".contains(c) && brackets == 0 && !goes_on {
            out.extend([&"    ".repeat(depth.min(20)), code[start..=at].trim(), "\n"]);
            start = at + 1;
        }
        depth += usize::from(c == '{');
    }
    (out + code[start..].trim()).trim_end().into()
}
