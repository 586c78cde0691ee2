//! Finds each hand-in's line in an LMS's list of students. Where that is in doubt, the line stays as it is and a warning
//! says so, since a mark given to the wrong student is worse than none.

use serde::{Deserialize, Serialize};

use crate::{Lms, Person, Row, Table, roster, text, work};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Filled {
    pub text: String,
    pub warnings: Vec<String>,
}

/// The row of each of `people`.
pub fn assign<'a>(table: &'a Table, lms: Lms, people: &[Person], warnings: &mut Vec<String>) -> Vec<Option<&'a Row>> {
    let mut found = vec![Vec::new(); people.len()];
    for row in &table.rows {
        match find(row, lms, people) {
            Ok(index) => found[index].push(row),
            Err(reason) => warnings.push(format!("{} gets no mark: {reason}.", row.label())),
        }
    }
    let only = |(rows, person): (Vec<&'a Row>, &Person)| {
        if rows.len() > 1 {
            let ids: Vec<String> = rows.iter().map(|row| format!("{} earns {}", row.student, row.score)).collect();
            warnings.push(format!("{} gets no mark: there are several hand-ins ({}).", person.label(), ids.join(", ")));
        }
        rows.first().copied().filter(|_| rows.len() == 1)
    };
    let rows = found.into_iter().zip(people).map(only).collect();
    warn_of_unmarked(table, warnings);
    rows
}

fn find(row: &Row, lms: Lms, people: &[Person]) -> Result<usize, String> {
    let mut ids = [row.student.as_str()].into_iter().chain(row.person.iter().flat_map(Person::ids));
    let by_id = ids.find_map(|id| roster::by_id(people, id));
    let by_name = || {
        let mut names = row.person.iter().map(|person| &person.name).chain([&row.name]);
        names.find_map(|name| roster::by_name(people, name))
    };
    let sender = row.sender.as_ref().filter(|sender| sender.lms == lms);
    match (sender.and_then(|sender| roster::by_account(people, &sender.account)), by_id.or_else(by_name)) {
        (Some(sender), Some(named)) if sender != named => Err(format!("{} sent the file", people[sender].label())),
        (sender, named) => sender.or(named).ok_or("no one line has that id or name".into()),
    }
}

pub fn warn_of_unmarked(table: &Table, warnings: &mut Vec<String>) {
    let unmarked: u32 = table.rows.iter().map(|row| row.unmarked).sum();
    if unmarked > 0 {
        warnings.push(format!("{} not marked yet, counted as 0.", text::count(unmarked as usize, "answer")));
    }
}

/// Turns scores into marks out of the assignment's own maximum.
pub fn scale(table: &Table, maximum: f64, warnings: &mut Vec<String>) -> impl Fn(&Row) -> f64 + use<> {
    let points = table.points;
    if maximum != points {
        warnings.push(format!("Scores out of {points} are scaled to the assignment's {maximum}."));
    }
    move |row| if points > 0.0 { work::rounded(row.score * maximum / points) } else { 0.0 }
}
