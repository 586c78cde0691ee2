//! What stands before a command without being part of it: prompts, bullets and numbers.

use crate::foreign;
use crate::text::{among, is_dash, is_gap, is_name_char, skip_gaps, span};
use protocol::Language;

#[derive(Clone, Copy, PartialEq)]
pub enum Margin {
    /// A prompt, with its shell if the form tells.
    Prompt(Option<Language>),
    /// The prompt of a program that is not one of our shells, with the reason to set its line aside.
    Foreign(&'static str),
    /// `>`, which is also a quotation in Markdown and a redirection in bash.
    Angle,
    Bullet,
    /// `3.`, `b)`, `Step 3:` or `Command:`.
    Label,
    /// A bare number, as in a listing or in `history`.
    Number,
}

impl Margin {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Prompt(_) | Self::Foreign(_) | Self::Angle => "prompt",
            Self::Bullet => "bullet",
            Self::Label => "label",
            Self::Number => "line number",
        }
    }
}

/// The innermost margin of `line`, and the text after it.
pub fn strip(line: &str) -> Option<(Margin, &str)> {
    let mut found = first(line)?;
    for _ in 0..3 {
        match first(found.1) {
            Some(inner) if !matches!(found.0, Margin::Prompt(_) | Margin::Foreign(_)) => found = inner,
            Some((Margin::Prompt(_) | Margin::Angle, rest)) => found.1 = rest,
            _ => break,
        }
    }
    Some((found.0, skip_gaps(found.1)))
}

/// The text after the prompt that a shell shows within an unfinished statement, with its own indentation.
pub fn strip_continuation(line: &str) -> Option<&str> {
    let rest = hbase_prompt(skip_gaps(line)).or_else(|| line.strip_prefix('>'))?;
    Some(rest.strip_prefix(is_gap).unwrap_or(rest))
}

fn first(line: &str) -> Option<(Margin, &str)> {
    let line = skip_gaps(line);
    let spaced = |rest: &&str| rest.is_empty() || rest.starts_with(is_gap);
    let sign = |signs: &[&str]| signs.iter().find_map(|sign| line.strip_prefix(sign).filter(spaced));
    let tagged = |margin, rest| Some((margin, rest?));
    tagged(Margin::Prompt(Some(Language::HBase)), hbase_prompt(line))
        .or_else(|| foreign::prompt(line).map(|(reason, rest)| (Margin::Foreign(reason), rest)))
        .or_else(|| tagged(Margin::Prompt(Some(Language::Bash)), bash_prompt(line)))
        .or_else(|| tagged(Margin::Prompt(None), sign(&["$", "%", "$>", "❯", "λ"])))
        .or_else(|| tagged(Margin::Angle, line.strip_prefix(">>").or_else(|| line.strip_prefix('>'))))
        .or_else(|| tagged(Margin::Bullet, sign(&["-", "*", "+", "o", "Ø", "ü", "§", "->", "-->"])))
        .or_else(|| tagged(Margin::Bullet, line.strip_prefix(is_bullet)))
        .or_else(|| numbering(line))
}

fn is_bullet(c: char) -> bool {
    is_dash(c) || matches!(c, '•' | '·' | '‣' | '⁃' | '∙' | '→' | '⇒' | '■'..='➿' | '\u{f000}'..='\u{f0ff}')
}

/// `hbase(main):001:0>`, `hbase:001:0>` or `hbase>`. Within a statement the last sign is `*` or a quote.
fn hbase_prompt(line: &str) -> Option<&str> {
    let name = ["hbase", "Hbase", "HBase", "irb"].iter().find_map(|name| line.strip_prefix(name))?;
    let counters = ["(main)", " (main)", " shell"].iter().find_map(|part| name.strip_prefix(part)).unwrap_or(name);
    let (numbers, rest) = span(counters, |c| c.is_ascii_digit() || c == ':');
    if numbers.len() > 3 {
        return rest.strip_prefix(['>', '*', '\'', '"']);
    }
    // `hbase shell>log` is a redirection.
    rest.strip_prefix('>').filter(|after| !name.starts_with(" shell") || after.chars().next().is_none_or(is_gap))
}

/// `ada@lab:~/work$`, `[root@node1 bin]#`, `(base) ada@mac work %`, `bash-4.2$`, `~$` or `C:\hadoop>`.
fn bash_prompt(line: &str) -> Option<&str> {
    let line = match line.strip_prefix('(').map(|rest| span(rest, is_name_char).1) {
        Some(rest) => rest.strip_prefix(") ")?,
        None => line,
    };
    let windows = line.strip_prefix("PS ").unwrap_or(line);
    if windows.get(1..3) == Some(":\\") {
        return windows.split_once('>').map(|(_, rest)| rest);
    }
    if let Some(rest) = line.strip_prefix("➜  ") {
        return Some(span(rest, |c| !is_gap(c)).1);
    }
    let (place, rest) = line.split_at(line.find(['$', '#', '%', '>'])?);
    let (sign, rest) = rest.split_at(1);
    let spaced = rest.chars().next().is_none_or(is_gap);
    let (user, after_user) = span(place.trim_start_matches('['), |c| is_name_char(c) || ".-".contains(c));
    let words = place.split(is_gap).filter(|word| !word.is_empty()).count();
    let found = if place.contains(['\'', '"', '=']) {
        false
    } else if place.starts_with('[') {
        !user.is_empty() && place.trim_end().ends_with(']') && words <= 3 && (spaced || place.contains('@'))
    } else if after_user.starts_with('@') {
        !user.is_empty() && (words == 1 || words <= 3 && spaced)
    } else {
        let shell = among(user.split('-').find(|part| !part.is_empty()).unwrap_or_default(), "bash sh zsh shell");
        let folder = place.starts_with(['~', '/']) || after_user.starts_with(":~") || after_user.starts_with(":/");
        let joined = words == 1 && !place.ends_with(is_gap);
        let named = joined && after_user.is_empty() && user.starts_with(char::is_lowercase) && sign == "$";
        let mac = words == 2 && after_user.starts_with(':') && sign == "$" && !place.ends_with(is_gap);
        spaced && (named || mac || sign != ">" && (shell && joined || folder && words == 1))
    };
    found.then_some(rest)
}

fn numbering(line: &str) -> Option<(Margin, &str)> {
    let labels = ["Command:", "command:", "Cmd:", "Run:", "Type:", "Example:", "Ex:", "Ex.", "Query:", "Eg:", "e.g."];
    if let Some(rest) = labels.iter().find_map(|label| line.strip_prefix(label)) {
        return Some((Margin::Label, rest));
    }
    let line = line.strip_prefix("Step ").or_else(|| line.strip_prefix(['(', '['])).unwrap_or(line);
    let (number, rest) = match span(line, |c| c.is_ascii_digit() || c == '.') {
        ("", _) => match span(line, |c| c.is_ascii_lowercase()) {
            (letters, rest) if letters.len() == 1 || among(letters, "ii iii iv vi vii viii ix") => {
                let rest = rest.strip_prefix(['.', ')']).filter(|rest| rest.starts_with(is_gap))?;
                return Some((Margin::Label, rest));
            }
            _ => return None,
        },
        found => found,
    };
    if !number.starts_with(|c: char| c.is_ascii_digit()) || number.contains("..") {
        None
    } else if let Some(rest) = rest.strip_prefix([')', ':', ']', '、']) {
        Some((Margin::Label, rest))
    } else if number.ends_with('.') {
        let method = among(span(rest, is_name_char).0, "times upto downto step");
        (!method).then_some((Margin::Label, rest))
    } else {
        rest.starts_with(is_gap).then_some((Margin::Number, rest))
    }
}
