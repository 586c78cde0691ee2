//! Whether to run the lines typed so far, or wait for more.
//!
//! Like irb, this counts tokens and does not parse. A mistake inside an open bracket is therefore reported only once
//! the bracket is closed, and `hdfs dfs -ls /in` waits for the end of what looks like a regex.

use super::{
    Fault,
    lexer::{Expect, Kind, Lexer},
};

/// How far a statement has come, as irb's prompt shows it: `hbase:003:1*` is depth 1 with mark `*`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Open brackets and blocks.
    pub depth: u32,
    /// The kind of literal left open: `"`, `'`, `/`, `]` for a list of words, or `=` for a long comment.
    pub quote: Option<char>,
    /// The last line ends in a comma, an operator, an opening bracket, `do` or a backslash.
    pub continued: bool,
}

impl Progress {
    pub fn is_complete(&self) -> bool {
        *self == Self::default()
    }

    /// The last character of the prompt.
    pub fn mark(&self) -> char {
        self.quote.unwrap_or(if self.continued { '*' } else { '>' })
    }
}

/// Follows one statement as its lines arrive, without reading the earlier ones again.
pub struct Judge {
    /// All three are as they were before the last token, which the next line may still change.
    lexer: Lexer<'static>,
    progress: Progress,
    /// The `do` of `while x do` opens nothing new.
    in_loop_head: bool,
}

impl Default for Judge {
    fn default() -> Self {
        Self { lexer: Lexer::new(b"", 0, 0), progress: Progress::default(), in_loop_head: false }
    }
}

impl Judge {
    /// `source` is all the lines so far, each with its line end.
    pub fn progress(&mut self, source: &[u8]) -> Progress {
        let (mut lexer, mut progress, mut in_loop_head) =
            (self.lexer.moved_to(source), self.progress, self.in_loop_head);
        loop {
            let before = Self { lexer: lexer.moved_to(b""), progress, in_loop_head };
            let token = match lexer.token() {
                Ok(token) => token,
                Err(Fault::Open(quote)) => return Progress { quote: Some(quote), ..progress },
                // The parser will report it. Every other fault has consumed some text, so this loop ends.
                Err(_) => {
                    lexer.expect = Expect::Operator;
                    continue;
                }
            };
            match token.kind {
                Kind::End => return Progress { continued: progress.continued || lexer.joined, ..progress },
                Kind::Newline | Kind::Mark(";") => in_loop_head = false,
                Kind::Mark("do") if in_loop_head => in_loop_head = false,
                Kind::Mark("if" | "unless" | "while" | "until") if !token.leading => {}
                Kind::Mark("while" | "until" | "for") => (in_loop_head, progress.depth) = (true, progress.depth + 1),
                Kind::Mark(
                    "(" | "[" | "{" | "do" | "if" | "unless" | "case" | "begin" | "def" | "class" | "module",
                ) => {
                    progress.depth += 1;
                }
                Kind::Mark(")" | "]" | "}" | "end") => progress.depth = progress.depth.saturating_sub(1),
                _ => {}
            }
            *self = before;
            progress.continued = matches!(lexer.expect, Expect::Value | Expect::Name)
                && !matches!(token.kind, Kind::Newline | Kind::Mark(";" | "begin" | "else" | "ensure" | "\\"));
        }
    }
}
