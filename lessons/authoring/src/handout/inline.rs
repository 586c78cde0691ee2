//! Finds the commands that stand inside sentences.
//!
//! ```text
//! Load it with `hdfs dfs -put a.txt in`, and wait.      in backticks
//! Then type scan 'pets' to see the rows.                after a word such as "type"
//! Count them: hdfs dfs -cat in | wc -l                  after a colon
//! Build it:>ant jar - Copy the jar.                     after a prompt
//! ```
//!
//! A command that ends its sentence moves into a block. Any other stays where it is, and its block follows the
//! paragraph. A sentence may also just speak of a command, so all but a prompt need words that tell the reader to run it.

use std::ops::Range;

use messages::{Language, lesson::Command};

use super::{Commands, Content, Piece, code, file_name};
use crate::write;

const ORDERS: &str = "run running type typing enter entering execute executing issue try use using with via command";
const DOUBTS: &str = "not never don't don’t instead avoid would could if unless unlike such like example e.g";
/// No command goes on with one of these, outside quotes.
const SMALL_WORDS: &str = "the this that these it you we to and or but from with which where when then now next so \
                           for at on is are will should again first command note";
/// These need no word before them.
const SURE_STARTS: [&str; 3] = ["hadoop jar ", "hadoop fs -", "hdfs dfs -"];
/// A command's name is mostly only spoken of, but these are whole commands.
const WHOLE: &str = "jps list status ant -ls -report -version";
const PROMPTS: [(&str, Language); 3] = [("hbase", Language::HBase), ("hive", Language::Hive), ("grunt", Language::Pig)];
const OUTPUT: [&str; 2] = ["ROW COLUMN+CELL", "COLUMN CELL"];

struct Found {
    /// In the paragraph, with its prompt or its backticks.
    range: Range<usize>,
    command: Command,
    is_prompted: bool,
}

pub fn split(pieces: Vec<Piece>, commands: Commands) -> Vec<Piece> {
    let blocks: Vec<_> = pieces.iter().filter_map(|piece| Some(piece.command()?.text.clone())).collect();
    let mut all = Vec::new();
    for Piece { line, content } in pieces {
        let parts = match &content {
            Content::Prose(text) if !text.starts_with('|') => paragraph(text, false, &blocks, commands),
            Content::Item(text) => paragraph(text, true, &blocks, commands),
            Content::Heading(level, text) => {
                let mut parts = paragraph(text, false, &blocks, commands);
                match parts.first_mut() {
                    Some(Content::Prose(title)) if title.ends_with(':') => {
                        parts[0] = Content::Heading(*level, title.trim_end_matches(':').into());
                        parts
                    }
                    _ => Vec::new(),
                }
            }
            // A transcript that has lost its line ends.
            Content::Listing(text) if !text.contains('\n') && text.contains("hbase(main):") => {
                paragraph(&write::escaped(text), false, &blocks, commands)
            }
            _ => Vec::new(),
        };
        let has_command = parts.iter().any(|part| matches!(part, Content::Command(_)));
        all.extend(if has_command { parts } else { vec![content] }.into_iter().map(|content| Piece { line, content }));
    }
    all
}

/// `text` is inline Markdown. `blocks` are the commands that the handout shows by themselves.
fn paragraph(text: &str, mut is_item: bool, blocks: &[String], commands: Commands) -> Vec<Content> {
    let (mut parts, mut prose, mut quoted) = (Vec::new(), String::new(), Vec::new());
    let mut end_prose = |parts: &mut Vec<Content>, prose: &str, quoted: &mut Vec<Command>| {
        let prose = prose.trim_start_matches(['.', ',', ';', ' ']);
        is_item |= prose.starts_with("- ");
        let words = write::paragraph(prose.trim_start_matches("- "));
        match std::mem::take(&mut is_item) {
            _ if !words.contains(char::is_alphanumeric) => {}
            _ if OUTPUT.iter().any(|head| prose.starts_with(head)) => parts.push(Content::Listing(plain(prose))),
            true => parts.push(Content::Item(words)),
            false => parts.push(Content::Prose(words)),
        }
        parts.extend(quoted.drain(..).map(Content::Command));
    };
    let (mut done, mut at, starts_sentence) = (0, 0, |c: char| c == '-' || c.is_uppercase());
    while let Some(next) = text[at..].chars().next() {
        let Some(Found { range, command, is_prompted }) = find(text, done, at, commands) else {
            at += span(text, at).map_or(next.len_utf8(), |span| span.len() + 2);
            continue;
        };
        let (before, after) = (&text[done..range.start], &text[range.end..]);
        let is_last = after.is_empty() || after.starts_with('.') || after.trim_start().starts_with(starts_sentence);
        if is_prompted || after.is_empty() && !text.ends_with('`') || is_last && before.trim_end().ends_with(':') {
            let has_lost_spaces = is_prompted && before.ends_with(':');
            prose += &if has_lost_spaces { unglued(before) } else { before.into() };
            end_prose(&mut parts, &std::mem::take(&mut prose), &mut quoted);
            parts.push(Content::Command(command));
        } else {
            prose.extend([before, &write::code(&command.text)]);
            if !quoted.contains(&command) && !blocks.iter().any(|block| block.starts_with(&command.text)) {
                quoted.push(command);
            }
        }
        (done, at) = (range.end, range.end);
    }
    end_prose(&mut parts, &(prose + &text[done..]), &mut quoted);
    parts
}

/// The command whose backtick, first letter or prompt's sign is at `at`. What lies before `done` is taken.
fn find(text: &str, done: usize, at: usize, commands: Commands) -> Option<Found> {
    let (before, rest) = text.split_at(at);
    if let Some((start, language)) = prompt(&before[done..], rest) {
        let line = rest[1..].trim_start();
        let len = extent(line);
        let command = command(&mended(&plain(&line[..len]), commands), language, commands)?;
        return Some(Found { range: done + start..text.len() - line.len() + len, command, is_prompted: true });
    } else if !before.is_empty() && !before.ends_with([' ', ':', '(']) || rest.starts_with(' ') {
        return None;
    }
    let lead: Vec<_> = before.rsplit(". ").next()?.split(' ').rev().filter(|it| !it.is_empty()).take(40).collect();
    let is_order = |word: &&str| among(word, ORDERS);
    let (typed, len) = match span(text, at) {
        Some(span) if before.trim_end().ends_with(':') || lead.iter().any(is_order) => (span.into(), span.len() + 2),
        None if before.trim_end().ends_with(':')
            || lead.first().is_some_and(is_order)
            || SURE_STARTS.iter().any(|start| rest.starts_with(start)) =>
        {
            let len = extent(rest);
            (Some(plain(&rest[..len])).filter(|typed| looks_typed(typed))?, len)
        }
        _ => return None,
    };
    let is_meant = !lead.iter().any(|word| among(word, DOUBTS)) && is_whole(&typed);
    let command = is_meant.then(|| command(&typed, Language::Bash, commands))??;
    Some(Found { range: at..at + len, command, is_prompted: false })
}

/// If `rest` starts with the sign of a prompt: where in `before` that prompt starts, and whose it is.
fn prompt(before: &str, rest: &str) -> Option<(usize, Language)> {
    let word = before.rsplit(' ').next().filter(|_| rest.starts_with(['>', '$']))?;
    let named = PROMPTS.iter().find_map(|(name, language)| {
        let start = word.rfind(name).filter(|_| rest.starts_with('>') && !word.contains('<'))?;
        let counters = word[start + name.len()..].trim_start_matches("(main)");
        counters.bytes().all(|c| c.is_ascii_digit() || c == b':').then_some((word.len() - start, *language))
    });
    let lead = before.trim_end_matches(['\\', ' ']);
    let (len, language) = match named {
        Some(named) => named,
        None if lead.is_empty() || lead.ends_with(':') => (before.len() - lead.len(), Language::Bash),
        None if rest.starts_with("$ ") && (word.is_empty() || word.contains('@')) => (word.len(), Language::Bash),
        None => return None,
    };
    Some((before.len() - len, language))
}

/// What stands between the single backticks that open at `at`.
fn span(text: &str, at: usize) -> Option<&str> {
    let rest = text[at..].strip_prefix('`').filter(|_| !text[..at].ends_with(['\\', '`']))?;
    Some(rest.split_once('`')?.0).filter(|span| !span.is_empty())
}

/// How much of `text` belongs to the command that it starts with.
fn extent(text: &str) -> usize {
    let is_sql = |head: &str| head.len() > 2 && head.bytes().all(|c| c.is_ascii_uppercase());
    let is_statement = text.split(' ').next().is_some_and(is_sql) || text.split(' ').nth(1) == Some("=");
    if is_statement || ["select ", "show ", "dump "].iter().any(|start| text.starts_with(start)) {
        return text.find(';').map_or(0, |end| end + 1);
    }
    let (mut end, mut is_quoted) = (0, false);
    for word in text.split_inclusive(' ').take(100) {
        let (rest, bare) = (&text[end..], word.trim_end());
        let is_prose = among(bare, SMALL_WORDS) && !bare.ends_with('.') || bare == "-" && !word.eq(rest);
        let is_aside = bare.starts_with(['(', '`', '*']) && !bare.starts_with("*.");
        if !is_quoted && (is_prose || is_aside || OUTPUT.iter().any(|head| rest.starts_with(head))) {
            break;
        }
        is_quoted ^= bare.matches(['\'', '"', '‘', '’', '“', '”']).count() % 2 == 1;
        let next = text[end + word.len()..].split(' ').next().unwrap_or_default();
        let ends_clause = bare.ends_with(',') && next.starts_with(char::is_lowercase);
        let ends_sentence =
            bare.ends_with(['.', ':']) && !bare.trim_end_matches('.').is_empty() && !bare.ends_with("/.");
        if !is_quoted && (ends_clause || ends_sentence) {
            return end + bare.len() - 1;
        }
        end += word.len();
    }
    text[..end].trim_end().len()
}

fn command(text: &str, language: Language, commands: Commands) -> Option<Command> {
    let is_known = commands(file_name(text.split(' ').next()?)).is_some() || text.ends_with(';');
    let [part] = &is_known.then(|| paste::parts(text, language, commands))?[..] else { return None };
    if let Content::Command(command) = code(part)? { Some(command) } else { None }
}

/// "sort order matters" starts like a command, but has no quote, option or path.
fn looks_typed(text: &str) -> bool {
    let (head, arguments) = text.split_once(' ').unwrap_or((text, ""));
    let has_sign = arguments.starts_with('-') || arguments.contains(['\'', '"', '‘', '“', '/', '.', ';']);
    has_sign
        || arguments.contains(" -")
        || head.ends_with(".sh")
        || head == "jps"
        || among(head, "ant mvn") && head != text
}

/// `hdfs dfs -put` and `hadoop jar` only name a command.
fn is_whole(text: &str) -> bool {
    let last = text.rsplit(' ').next().unwrap_or(text);
    let is_name = last == text || among(last, "fs dfs jar") || last.starts_with('-') && !text.contains('|');
    !is_name || among(last, WHOLE) || last.ends_with(".sh")
}

/// Copying from a web page may lose the spaces around code, as in `antjar` and `wc.jarWordCount`.
fn mended(text: &str, commands: Commands) -> String {
    let head = text.split(' ').next().unwrap_or(text);
    let is_known = |end: &usize| head.get(..*end).is_some_and(|name| commands(file_name(name)).is_some());
    let cut = (3..=head.len().min(40)).rev().find(is_known).filter(|cut| *cut < head.len());
    let mut text = cut.map_or(text.into(), |cut| format!("{} {}", &text[..cut], &text[cut..]));
    if let Some(end) = text.find(".jar").map(|at| at + 4).filter(|end| text[*end..].starts_with(char::is_alphabetic)) {
        text.insert(end, ' ');
    }
    text
}

/// Likewise in the prose, as in "the DataLoaderto load it".
fn unglued(prose: &str) -> String {
    let mend = |word: &str| {
        let mut cuts = ["to", "and", "that", "which", "class", "table"].iter().filter_map(|end| word.strip_suffix(end));
        let name = cuts.find(|name| super::is_class_name(name));
        name.map_or(word.into(), |name| format!("{name} {}", &word[name.len()..]))
    };
    prose.split(' ').map(mend).collect::<Vec<String>>().join(" ")
}

/// Without Markdown's backslashes.
fn plain(markdown: &str) -> String {
    markdown.split("\\\\").map(|piece| piece.replace('\\', "")).collect::<Vec<_>>().join("\\")
}

fn among(word: &str, list: &str) -> bool {
    let word = word.trim_matches(['(', ')', ',', '.', ':', '*']);
    list.split_whitespace().any(|other| other.eq_ignore_ascii_case(word))
}
