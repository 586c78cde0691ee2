//! A file for the import in Canvas's gradebook: the columns that name the students, up to `Section`, and one assignment.
//! Other assignments are left out, so that the import cannot put old marks back.

use super::{Filled, gradebook};
use crate::{Lms, Person, Roster, Table, sheet};

const POINTS: &str = "Points Possible";
const NOT_A_GRADEBOOK: &str =
    "it is not an export of Canvas's gradebook, which has the columns Student, ID and Section";

pub fn canvas(table: &Table, gradebook: Option<&[u8]>) -> Result<Filled, String> {
    let mut warnings = Vec::new();
    let rows = match gradebook {
        Some(bytes) => fill(table, sheet::read(bytes)?, &mut warnings)?,
        None => fresh(table, &mut warnings),
    };
    Ok(Filled { text: sheet::write(rows), warnings })
}

fn fill(table: &Table, mut rows: sheet::Rows, warnings: &mut Vec<String>) -> Result<sheet::Rows, String> {
    rows.drain(..Roster::headings(&rows).ok_or(NOT_A_GRADEBOOK)?);
    let headings = rows.remove(0);
    let keys: Vec<String> = headings.iter().map(|heading| sheet::key(heading)).collect();
    let section = keys.iter().position(|key| key == "section").filter(|&at| keys[..at].contains(&"id".into()));
    let width = section.ok_or(NOT_A_GRADEBOOK)? + 1;
    let points = rows.iter().find(|row| sheet::key(&row[0]) == sheet::key(POINTS));
    let maximum = |column: usize| points.and_then(|points| sheet::number(&points[column]));

    // An assignment's heading is its title and its number, as in `Lab 1: Orders (4711)`.
    let title = |column: usize| sheet::key(headings[column].rsplit_once(" (").map_or(&headings[column], |it| it.0));
    let (names, assignments) = ([&table.title, &table.lab].map(|it| sheet::key(it)), width..headings.len());
    let exact = assignments.clone().find(|&column| names.contains(&title(column)));
    let is_near = |&column: &usize| maximum(column).is_some() && names.iter().any(|it| title(column).contains(it));
    let near: Vec<usize> = assignments.filter(is_near).collect();
    let column = exact.or(near.first().copied().filter(|_| near.len() == 1));
    let heading = column.map_or(&table.title, |column| &headings[column]);
    warnings.extend(match column {
        None => Some(format!("No assignment is called {heading}, so the file has a new one, out of {}.", table.points)),
        Some(_) => exact.is_none().then(|| format!("The marks go to the assignment {heading}.")),
    });
    let maximum = column.and_then(maximum).unwrap_or(table.points);
    let scale = gradebook::scale(table, maximum, warnings);

    let (lines, people): (Vec<_>, Vec<_>) =
        rows.iter().filter_map(|it| Some((it, Person::under(&headings, it)?))).unzip();
    let mut filled = head(&headings[..width], heading, maximum);
    for (line, row) in lines.into_iter().zip(gradebook::assign(table, Lms::Canvas, &people, warnings)) {
        let old = column.map(|column| line[column].clone()).unwrap_or_default();
        filled.push([&line[..width], &[row.map_or(old, |row| scale(row).to_string())]].concat());
    }
    Ok(filled)
}

/// Canvas looks for a student by its own number, then by either of the institution's ids, then by name.
fn fresh(table: &Table, warnings: &mut Vec<String>) -> sheet::Rows {
    let headings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"].map(String::from);
    let mut rows = head(&headings, &table.title, table.points);
    for row in &table.rows {
        let sender = row.sender.as_ref().filter(|sender| sender.lms == Lms::Canvas);
        if let Some(sender) = sender.filter(|sender| sender.may_be(&row.student, &row.name) == Some(false)) {
            warnings.push(format!("{} gets no mark: {} sent the file.", row.label(), sender.name));
            continue;
        }
        let account = sender.map_or("", |sender| &sender.account);
        // Canvas would take a student of that name for the assignment's points.
        let name = if row.name.contains(POINTS) || row.name.is_empty() { "Student" } else { &row.name };
        rows.push([name, account, &row.student, &row.student, "", &row.score.to_string()].map(String::from).into());
    }
    gradebook::warn_of_unmarked(table, warnings);
    rows
}

fn head(headings: &[String], assignment: &str, points: f64) -> sheet::Rows {
    let mut second = vec![String::new(); headings.len() + 1];
    (second[0], second[headings.len()]) = (POINTS.into(), points.to_string());
    vec![[headings, &[assignment.into()]].concat(), second]
}
