//! `TRANSFORM`: rows go to a program as lines with tabs between the columns, and what it prints is read the same way.

use super::{Planner, Slot};
use crate::functions::{HIVE, apply};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use dataflow::{Delimited, Expr, Plan, Stream, Type};

impl Planner<'_> {
    pub(super) fn transform(&self, plan: Plan, command: &str, columns: &[(String, Type)]) -> (Plan, Vec<Slot>) {
        let lines = |separator, types| {
            Rc::new(Delimited { dialect: HIVE, separators: vec![separator], null: "\\N".into(), escape: None, types })
        };
        let (words, name, input) = (self.words(command), command.into(), lines(b'\t', Vec::new()));
        let error = "[Error 20003]";
        if !columns.is_empty() {
            let output = lines(b'\t', columns.iter().map(|(_, kind)| kind.clone()).collect());
            let slots = columns.iter().map(|(name, kind)| Slot::new("", name, kind.clone())).collect();
            return (plan.through(Stream { words, name, error, input, output }), slots);
        }
        // Without AS, the first tab divides a key from a value.
        let part = |at: i32| {
            apply("transform", vec![Expr::Column(0), Expr::Literal(at.into())], |args| {
                let line = args[0].as_str();
                let part = line.splitn(2, '\t').nth(usize::from(args[1].as_long() == Some(1)));
                part.filter(|part| *part != "\\N" && !args[0].is_null()).into()
            })
        };
        let plan = plan.through(Stream { words, name, error, input, output: lines(b'\n', vec![Type::Text]) });
        (plan.project(vec![part(0), part(1)]), ["key", "value"].map(|name| Slot::new("", name, Type::Text)).into())
    }

    /// No shell reads the command: it is cut at the spaces outside quotes. A file from ADD FILE goes by its bare name.
    fn words(&self, command: &str) -> Vec<String> {
        let mut open = None;
        let words = command.split(|letter| {
            if "'\"".contains(letter) && open.is_none_or(|quote| quote == letter) {
                open = open.xor(Some(letter));
            }
            letter == ' ' && open.is_none()
        });
        let plain = |word: &str| {
            let word =
                ['\'', '"'].iter().find_map(|quote| word.strip_prefix(*quote)?.strip_suffix(*quote)).unwrap_or(word);
            let end = format!("/{}", word.trim_start_matches("./"));
            self.session.state.jars.iter().find(|path| path.ends_with(&end)).map_or(word, String::as_str).into()
        };
        let mut words: Vec<String> = words.filter(|word| !word.is_empty()).map(plain).collect();
        words.resize(words.len().max(1), String::new());
        words
    }
}
