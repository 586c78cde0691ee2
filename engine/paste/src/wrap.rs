//! Recognises the rest of a command that a narrow page broke over several lines.

use crate::judge::Verdict;
use crate::outline::Outline;
use crate::output;
use crate::prose::{self, SUSPECT};
use crate::text::{among, is_number, is_plain};
use alloc::vec::Vec;
use protocol::Language;

/// The verbs of `hadoop fs` that take a source and a destination.
const COPIES: &str = "put get cp mv copyFromLocal copyToLocal moveFromLocal getmerge appendToFile";

pub fn is_file_system_verb(word: &str) -> bool {
    among(word, COPIES)
        || among(word, "ls mkdir cat rm rmr rmdir tail head du df count chmod chown setrep stat touchz text")
}

/// What to put between `command` and the `next` line, if that line is more of the same command.
/// `sort` gives the verdict on that line alone.
pub fn joint(
    language: Language,
    command: &Outline,
    next: &Outline,
    indented: bool,
    sort: impl Fn() -> Verdict,
) -> Option<&'static str> {
    let text = next.text.as_str();
    if language == Language::HBase {
        let option = text.starts_with("=>") && command.text.ends_with(char::is_uppercase);
        let arguments = option || text.starts_with(',') || text.starts_with('\'') && !command.text.contains([' ', '(']);
        return (arguments && text.contains(['\'', '{']) && prose::could_be_ruby(text)).then_some(" ");
    }
    let first = next.words().next().unwrap_or_default();
    let wordy = prose::score(next.words()) >= SUSPECT || first.ends_with(':') || next.explained;
    let option = first.starts_with('-') && first.trim_start_matches('-').starts_with(char::is_alphabetic);
    let words: Vec<&str> = command.words().collect();
    let last = words.last().copied().unwrap_or_default();
    let broken_name = last.len() > 2 && last.ends_with('-') && !last.ends_with("--");
    let broken_jar = words.get(1) == Some(&"jar") && words.len() == 3 && last.contains('/') && !last.contains("jar");
    if wordy || words[0] == "echo" || output::matches(next) {
        None
    } else if (broken_name || broken_jar && first.ends_with("jar")) && !first.starts_with(['#', '-']) {
        (!matches!(sort(), Verdict::Sure(_))).then_some("")
    } else if option {
        // A list of options with their meanings has a few words after each.
        let described = next.words().skip(1).filter(|word| is_plain(word)).count() > 2;
        (!described || first.contains('=')).then_some(" ")
    } else if among(first, "| && ||") {
        (!text.ends_with('|')).then_some(" ")
    } else {
        let operands = (indented || text.contains('/')) && !is_number(first);
        let starts_well = first.starts_with(|c: char| c.is_alphanumeric() || "/~$'.".contains(c));
        (operands
            && starts_well
            && lacks_operands(&words)
            && !matches!(sort(), Verdict::Sure(_) | Verdict::Likely(None)))
        .then_some(" ")
    }
}

/// Whether a job or a copy has fewer operands than it nearly always takes.
fn lacks_operands(words: &[&str]) -> bool {
    let operands = words.iter().filter(|word| !word.starts_with('-')).count();
    match words {
        _ if words.iter().any(|word| word.contains(['|', '>', ';'])) => false,
        [.., last] if among(last, "-input -output -mapper -reducer -file -files -cp -classpath") => true,
        [_, "jar", ..] => operands < 6,
        [tool, class, ..] if tool.ends_with("hbase") => class.starts_with("org.") && operands < 4,
        [_, "fs" | "dfs", verb, ..] => among(verb.trim_start_matches('-'), COPIES) && operands < 4,
        _ => false,
    }
}
