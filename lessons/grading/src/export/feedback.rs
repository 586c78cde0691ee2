//! What a student is told. All of it goes through [`details`], which is where a hidden check keeps its secret.

use serde_json::json;

use crate::{Class, Item, Kind, Row, Table, Verdict};

const SHOWN_LINES: usize = 8;

pub fn feedback(table: &Table, row: &Row, release: bool) -> String {
    format!("{}\n{}\n{}", table.title, row.label(), marks(table, row, release))
}

/// The feedback without its heading.
pub(super) fn marks(table: &Table, row: &Row, release: bool) -> String {
    let waiting = if row.unmarked > 0 { ", with answers still to be marked" } else { "" };
    let mut text = format!("Score: {} of {}{waiting}\n", row.score, table.points);
    if !row.comment.is_empty() {
        text += &format!("\n{}\n", row.comment);
    }
    for step in row.steps.iter().filter(|step| !step.items.is_empty()) {
        text += &format!("\n{}: {} of {}\n", step.title, step.earned, step.points);
        for item in step.items.iter().filter(|item| item.points > 0.0 || item.verdict != Verdict::NotTried) {
            text += &format!("  [{}/{}] {}\n", item.earned, item.points, item.title);
            text.extend(details(item, release).iter().map(|line| format!("      {line}\n")));
        }
    }
    text
}

/// The `results.json` that an autograder leaves for Gradescope.
pub fn gradescope(table: &Table, row: &Row, release: bool) -> String {
    let tests = row.steps.iter().zip(1..).flat_map(|(step, major)| {
        step.items.iter().zip(1..).map(move |(item, minor)| {
            json!({
                "name": format!("{}: {}", step.title, item.title),
                "number": format!("{major}.{minor}"),
                "score": item.earned,
                "max_score": item.points,
                "output": details(item, release).join("\n"),
                "visibility": "visible",
            })
        })
    });
    let results = json!({
        "score": row.score,
        "output": format!("{}\n{}\n{}", table.title, row.label(), row.comment).trim_end(),
        // Or Gradescope would read a student's text as HTML.
        "output_format": "text",
        "test_name_format": "text",
        "test_output_format": "text",
        "tests": tests.collect::<Vec<_>>(),
    });
    format!("{results:#}\n")
}

/// The same for a submission in which nothing could be graded.
pub fn gradescope_refusal(class: &Class) -> String {
    let reasons: Vec<String> = class.set_aside.iter().map(|it| format!("{}: {}", it.file, it.reason)).collect();
    format!("{:#}\n", json!({ "score": 0, "output": reasons.join("\n"), "output_format": "text" }))
}

fn details(item: &Item, release: bool) -> Vec<String> {
    if item.hidden && !release {
        return Vec::new();
    }
    let mut lines = Vec::new();
    // Later lines are marked, so that an answer cannot pass for the feedback's own words.
    let mut say = |label: &str, text: &str| {
        let leads = [label].into_iter().chain(std::iter::repeat("  | "));
        lines.extend(leads.zip(text.lines()).map(|(lead, line)| format!("{lead}{line}")));
    };
    // The student has their program, and it would bury the rest.
    if item.kind == Kind::Written || item.verdict != Verdict::Passed && item.answer.lines().count() <= SHOWN_LINES {
        say("Your answer: ", &item.answer);
    }
    match item.verdict {
        Verdict::NotTried => say("", "Not done."),
        Verdict::Unmarked => say("", "Not marked yet."),
        Verdict::Passed | Verdict::Failed => {}
    }
    if matches!(item.verdict, Verdict::NotTried | Verdict::Failed) {
        say("Expected: ", &item.expected);
        say("Found: ", &item.found);
        say("", &item.message);
    }
    say("Your instructor: ", &item.reason);
    lines
}
