//! Whether two queries gave the same result, in the respects that a check cares about.
//!
//! Nothing here looks at how a query was written. `scan 't', {STARTROW => '3', LIMIT => 2}` and two `get`s in a loop
//! are the same answer if they return the same rows.

use std::collections::BTreeSet;

use messages::lesson::{Mismatch, Text};
use sandbox::{Answer, AnswerCell};

use super::words;
use crate::pack::{Compare, Query};

const MAX_PARTS: usize = 32;

/// What one command may have meant as its answer about `table`: all its results together, and then each by itself.
///
/// A loop of `get`s makes one answer, while a script that is piped in makes many.
pub fn candidates(answers: &[Answer], table: &str) -> Vec<Answer> {
    let answers = || answers.iter().filter(|answer| answer.table == table);
    let Some(first) = answers().next() else { return Vec::new() };
    let mut whole = Answer::new(first.query, table);
    for answer in answers() {
        whole.rows += answer.rows;
        answer.cells.iter().for_each(|cell| whole.push(|| cell.clone()));
        whole.truncated |= answer.truncated;
    }
    let parts = answers().take(if answers().nth(1).is_some() { MAX_PARTS } else { 0 });
    [whole].into_iter().chain(parts.cloned()).collect()
}

/// `None` if `found` is as good as `model`.
pub fn difference(query: &Query, model: &Answer, found: &Answer) -> Option<Mismatch> {
    let differ = |expected, found| Some(Mismatch { expected, found, message: None });
    let count = |answer: &Answer| words::count(answer.rows, "row");
    if query.compare == Compare::Count {
        return (model.rows != found.rows).then(|| differ(Text::new(count(model)), Text::new(count(found))))?;
    }
    if found.query == sandbox::Query::Count {
        return differ(describe(model), Text::new(format!("only a count of {}", count(found))));
    }
    if !same_rows(query, model, found) {
        return differ(describe(model), describe(found));
    }

    // Of a very long result only the start is known, so cells are compared in the rows that both hold whole.
    let whole: BTreeSet<_> = whole_rows(model).intersection(&whole_rows(found)).copied().collect();
    let counts = |cell: &&AnswerCell| {
        let listed = query.columns.iter().any(|it| it.family == cell.family && it.qualifier == cell.qualifier);
        whole.contains(&*cell.row) && (query.compare == Compare::Cells || listed)
    };
    let [wanted, got] = [model, found].map(|answer| answer.cells.iter().filter(counts).collect::<BTreeSet<_>>());
    let row = &wanted.symmetric_difference(&got).next()?.row;
    let columns = |cells: &mut dyn Iterator<Item = &AnswerCell>| {
        let columns = cells.filter(|cell| cell.row == *row).map(|cell| words::column(&cell.family, &cell.qualifier));
        match words::list(columns) {
            none if none.0.is_empty() => Text::new("none of these"),
            columns => columns,
        }
    };
    let expected = columns(&mut wanted.iter().copied()).words(" in row ").code(words::quoted(row));
    differ(expected, columns(&mut found.cells.iter()))
}

fn same_rows(query: &Query, model: &Answer, found: &Answer) -> bool {
    let [mut wanted, mut got] = [model, found].map(keys);
    let known = wanted.len().min(got.len());
    for keys in [&mut wanted, &mut got] {
        if model.truncated || found.truncated {
            keys.truncate(known);
        }
        if !query.ordered {
            keys.sort_unstable();
        }
    }
    // Several gets from one row count it several times, so the keys decide unless some are unknown.
    wanted == got && (model.rows == found.rows || !(model.truncated || found.truncated))
}

fn keys(answer: &Answer) -> Vec<&[u8]> {
    let mut keys: Vec<_> = answer.cells.iter().map(|cell| &*cell.row).collect();
    keys.dedup();
    keys
}

fn whole_rows(answer: &Answer) -> BTreeSet<&[u8]> {
    keys(answer).into_iter().rev().skip(answer.truncated.into()).collect()
}

fn describe(answer: &Answer) -> Text {
    let keys = words::list(keys(answer).into_iter().map(words::quoted));
    match answer.rows {
        0 => Text::new("no rows"),
        1 => Text::new("row ").then(keys),
        rows => Text::new(format!("{rows} rows: ")).then(keys),
    }
}
