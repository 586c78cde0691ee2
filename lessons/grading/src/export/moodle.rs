//! Moodle's offline grading worksheet. Moodle takes back only its own, with its numbers for the participants, and with
//! the headings in the instructor's language. So the columns are found by what they hold.

use super::{Filled, feedback, gradebook};
use crate::{Lms, Person, Roster, Table, sheet};

const NOT_A_WORKSHEET: &str = "it is not Moodle's grading worksheet for an assignment that is graded in points; \
                               download that from the assignment's submissions";
/// In the heading of the feedback comments, in several languages.
const FEEDBACK: [&str; 5] = ["feedback", "comment", "kommentar", "coment", "komment"];

pub fn moodle(table: &Table, worksheet: &[u8], release: bool) -> Result<Filled, String> {
    let mut rows = sheet::read(worksheet)?;
    rows.drain(..Roster::headings(&rows).unwrap_or(0));
    let (headings, lines) = rows.split_first_mut().ok_or(NOT_A_WORKSHEET)?;
    let named = |key: &str| headings.iter().position(|heading| sheet::key(heading) == key);
    // Each line starts with a word and a number, as in `Participant 4711`.
    let identifier = named("identifier").unwrap_or(0);
    let account = |line: &[String]| {
        let cell = line[identifier].trim();
        let word = cell.trim_end_matches(|it: char| it.is_ascii_digit());
        (word.chars().count() > 1 && word.len() < cell.len()).then(|| cell[word.len()..].to_owned())
    };
    let person = |line: &Vec<String>| {
        Some(Person { account: account(line)?, ..Person::under(headings, line).unwrap_or_default() })
    };
    let people: Vec<Person> = lines.iter().map(person).collect::<Option<_>>().ok_or(NOT_A_WORKSHEET)?;
    // The maximum is the one number on every line, and the grade stands before it.
    let constant = |column: usize| {
        let first = sheet::number(&lines.first()?[column]).filter(|&number| number > 0.0)?;
        lines.iter().all(|line| sheet::number(&line[column]) == Some(first)).then_some((column, first))
    };
    let found = named("maximumgrade").map_or_else(|| (2..headings.len()).rev().find_map(constant), constant);
    let (column, maximum) = found.ok_or(NOT_A_WORKSHEET)?;
    let holds_grades =
        |&at: &usize| lines.iter().all(|it| it[at].trim().is_empty() || sheet::number(&it[at]).is_some());
    let grade = named("grade").or(column.checked_sub(1).filter(holds_grades)).ok_or(NOT_A_WORKSHEET)?;
    let is_feedback = |heading: &String| FEEDBACK.iter().any(|word| sheet::key(heading).contains(word));
    let comments = headings.iter().rposition(is_feedback);

    let mut warnings = Vec::new();
    let scale = gradebook::scale(table, maximum, &mut warnings);
    for (line, row) in lines.iter_mut().zip(gradebook::assign(table, Lms::Moodle, &people, &mut warnings)) {
        let Some(row) = row else { continue };
        let point = if line[column].contains(',') { "," } else { "." };
        line[grade] = format!("{:.2}", scale(row)).replace('.', point);
        if let Some(comments) = comments {
            line[comments] = html(&feedback::marks(table, row, release));
        }
    }
    if comments.is_none() {
        warnings.push("The worksheet has no column for feedback comments, so it holds only marks.".into());
    }
    Ok(Filled { text: sheet::write(rows), warnings })
}

/// Moodle shows a feedback comment as HTML.
fn html(text: &str) -> String {
    let text = text.trim_end().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<pre>{}</pre>", text.replace('\n', "<br>"))
}
