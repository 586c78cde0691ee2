//! Pastes, and what reaches the input box.

mod damage;
mod dataflow;
mod handouts;
mod java;
mod parts;
mod properties;
mod untouched;

use protocol::{ChangeKind, Language, Pasted, Prompt};

const HBASE: &str = "alter count create delete describe disable drop enable exists exit get get_table help list put quit \
    scan split status truncate version whoami";
const BASH: &str = "awk cat code cp cut date find grep hadoop hbase hdfs beeline head hive java javac jps nano ls make mkdir mv pig rm sed sleep sort \
    start-dfs.sh touch tr wc which";

fn language_of(word: &str) -> Option<Language> {
    let has = |list: &str| list.split(' ').any(|known| known == word);
    if has(HBASE) { Some(Language::HBase) } else { has(BASH).then_some(Language::Bash) }
}

fn paste(language: Language, text: &str) -> Pasted {
    biglab_paste::repair(text, &Prompt { language, ..Prompt::default() }, &language_of)
}

/// Also checks that the change is listed, and that the result needs no more.
#[track_caller]
fn check(language: Language, text: &str, expected: &str) {
    let pasted = paste(language, text);
    assert_eq!(pasted.text, expected, "{:#?}", pasted.changes);
    assert_eq!(pasted.original, text);
    assert!(!pasted.changes.is_empty(), "{text:?} changed silently");
    check_untouched(language, expected);
}

#[track_caller]
fn check_untouched(language: Language, text: &str) {
    let pasted = paste(language, text);
    assert_eq!((pasted.text.as_str(), pasted.changes.as_slice()), (text, &[][..]));
}

/// The reason for each line that was set aside.
fn set_aside(pasted: &Pasted) -> Vec<&str> {
    let changes = pasted.changes.iter().filter(|change| change.kind == ChangeKind::SetAside);
    changes.map(|change| change.reason.as_str()).collect()
}
