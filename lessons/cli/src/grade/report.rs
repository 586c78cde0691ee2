//! The class, as text for a terminal.

use grading::{Class, Row, Table, Verdict, text};

const MISTAKES: usize = 10;

pub fn report(class: &Class) -> String {
    let mut parts: Vec<String> = class.labs.iter().flat_map(lab).collect();
    parts.extend(list("Set aside", class.set_aside.iter().map(|it| format!("{}: {}", it.file, it.reason))));
    let (files, graded, aside) =
        (text::count(class.files as usize, "file"), class.rows().count(), class.set_aside.len());
    parts.push(format!("{files} read, {graded} graded, {aside} set aside.\n"));
    parts.join("\n")
}

fn lab(table: &Table) -> Vec<String> {
    let Table { title, lab, version, points, median, .. } = table;
    let students = text::count(table.rows.len(), "student");
    let mut parts = vec![format!("{title} ({lab}, version {version}): {students}, median {median} of {points}\n")];

    // Steps go by number, since a dozen titles do not fit beside each other.
    let steps = || table.columns.iter().enumerate().filter(|(_, column)| column.points > 0.0);
    let numbers = steps().map(|(index, _)| (index + 1).to_string());
    let head = ["Student".into()].into_iter().chain(numbers).chain(["Score", "Hints", "Notes"].map(String::from));
    let line = |row: &Row| {
        let marks = steps().map(|(index, _)| match &row.steps[index] {
            step if step.verdict == Verdict::NotTried => "-".into(),
            step if step.verdict == Verdict::Unmarked => format!("{}?", step.earned),
            step => step.earned.to_string(),
        });
        let end = [row.score.to_string(), row.hints.to_string(), row.notes.join(". ")];
        [text::tame(&row.label(), 40)].into_iter().chain(marks).chain(end).collect()
    };
    parts.push(align([head.collect()].into_iter().chain(table.rows.iter().map(line)).collect()));
    let steps = steps().map(|(index, step)| {
        let share = 100 * step.passed as usize / table.rows.len();
        format!("{}. {}, out of {}: {share}% passed", index + 1, step.title, step.points)
    });
    parts.extend(list("Steps (- is not tried, ? waits for your mark)", steps));

    let mistakes = table.mistakes.iter().take(MISTAKES).map(|it| {
        format!("{} of the {} who failed {} ({}): {}", it.students.len(), it.failed, it.item, it.title, it.message)
    });
    parts.extend(list("Common mistakes", mistakes));
    parts.extend(list("Missing", table.missing.iter().map(|person| person.label())));
    parts
}

fn list(title: &str, items: impl Iterator<Item = String>) -> Option<String> {
    let lines: String = items.map(|item| format!("  {}\n", text::line(&item, 2000))).collect();
    (!lines.is_empty()).then(|| format!("{title}\n{lines}"))
}

/// The first and the last column are text, and the rest are numbers.
fn align(rows: Vec<Vec<String>>) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| match column {
            0 => format!("{cell:width$}"),
            _ if column + 1 == row.len() => cell.clone(),
            _ => format!("{cell:>width$}"),
        });
        format!("{}\n", cells.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
