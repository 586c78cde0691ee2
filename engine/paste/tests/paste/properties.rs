//! What holds for any paste.

use crate::paste;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use protocol::Language::{self, Bash, HBase};

#[rustfmt::skip]
const LINES: &[&str] = &[
    "", "\u{a0}", "Let's begin.", "delete the file", "## Part 2", "# a comment", "```", "• status", "1 row(s)", "wren  4",
    "put ‘b’, ’r’, ‘f:a', 1", "scan 'b'.", "list", "hbase> count 'b'", "scan 'b', {\n LIMIT ⇒ 1 }", "2.times do\n list\nend",
    "$ ls –l", "Hadoop fs -ls /", "hadoop fs -put a.txt\n  /in", "ls \\ \n\n -l", "cat <<EOF\nit's\nEOF", "n=1", "jps",
    "hbase shell", "exit", "int n = 0;", "DUMP r;", "hadoop fs -cat <file>",
];

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "put", "echo", "hadoop fs", "hadoop jar", "hbase shell", "cat", "Scan", "for", "do", "end", "EOF", "a", "é", "1", "1.", " ", " ",
    "\n", "\n", "\r", "\t", "\u{a0}", "\u{200b}", "'", "\"", "‘", "’", "“", "”", "`", "\\", "<<", "$(", "#{", "(", ")", "{", "}",
    "[", ",", ".", "-", "–", "→", "#", "$", ">", "hbase>", "•", "/", "//", "%w", "=", ";", "|", "ﬁ", "\nclass A {", "/*",
];

fn shell() -> impl Strategy<Value = Language> {
    select(&[Bash, HBase][..])
}

fn text_of(parts: &'static [&str], separator: &'static str) -> impl Strategy<Value = String> {
    prop::collection::vec(select(parts), 0..20).prop_map(move |parts| parts.join(separator))
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_repaired_paste_needs_no_repair(shell in shell(), text in text_of(LINES, "\n")) {
        let once = paste(shell, &(text + "\n")).text;
        let twice = paste(shell, &once);
        prop_assert_eq!(twice.changes, []);
        prop_assert_eq!(twice.text, once);
    }

    #[test]
    fn a_quoted_value_survives(shell in shell(), before in text_of(LINES, "\n"), value in text_of(PIECES, "")) {
        let value = value.replace(['\'', '\\'], "");
        for command in [format!("put 'b', 'r', 'f:a', '{value}'"), format!("echo '{value}' > f")] {
            let pasted = paste(shell, &format!("{before}\n\n{command}\n"));
            prop_assert!(pasted.text.contains(&command), "{pasted:#?}");
        }
    }

    #[test]
    fn a_here_documents_data_survives(shell in shell(), data in text_of(PIECES, "")) {
        let command = format!("cat > f <<'END'\n{data}\nEND\n");
        let pasted = paste(shell, &format!("Type this:\n{command}"));
        prop_assert!(pasted.text.ends_with(&command), "{pasted:#?}");
    }

    #[test]
    fn any_text_gives_changes_in_order(shell in shell(), text in text_of(PIECES, "")) {
        let pasted = paste(shell, &text);
        prop_assert!(pasted.changes.is_sorted_by_key(|change| change.line));
        prop_assert_eq!(pasted.original, text);
    }
}
