//! Who is in the class: any table with an id or a name for each student.

use serde::{Deserialize, Serialize};

use crate::{
    sheet::{self, Rows},
    text,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub people: Vec<Person>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    pub name: String,
    pub email: String,
    /// Whatever else they may have given as their id, such as a login.
    pub other_ids: Vec<String>,
    /// Their number in the LMS, if the roster comes from there.
    pub account: String,
}

/// What a column holds. Of the kinds of id, the earlier is the likelier to be what a student types.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    StudentId,
    Id,
    Login,
    /// A bare `No.` may only count the rows.
    Number,
    Account,
    Email,
    Name,
    FirstName,
    LastName,
}

const HEADINGS: [(Role, &str); 9] = [
    (
        Role::StudentId,
        "studentid studentnumber studentno idnumber sisuserid sisid sid roll rollno rollnumber regno registerno \
         registernumber registrationno registrationnumber enrollmentno enrollmentnumber enrolmentno enrolmentnumber \
         matricno matriculationnumber matrikelnummer matricule matricula matricola usn prn uid orgdefinedid",
    ),
    (Role::Id, "id userid"),
    (Role::Login, "login loginid sisloginid username user netid"),
    (Role::Number, "no nr number"),
    (Role::Account, "identifier"),
    (Role::Email, "email emailaddress emailid emailadresse mail correo courriel"),
    (Role::Name, "name fullname student studentname vollstandigername nombre nombrecompleto nomcomplet nome"),
    (Role::FirstName, "firstname first givenname forename vorname prenom"),
    (Role::LastName, "lastname last surname familyname nachname nom apellido apellidos"),
];

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let rows = sheet::read(bytes)?;
        let people: Vec<Person> = match Self::headings(&rows) {
            Some(top) => rows[top + 1..].iter().filter_map(|row| Person::under(&rows[top], row)).collect(),
            None => rows.iter().map(|row| Person::bare(row)).collect::<Result<_, _>>()?,
        };
        let mut roster = Self::default();
        for person in people {
            if !roster.people.contains(&person) {
                roster.people.push(person);
            }
        }
        if roster.people.is_empty() { Err("it lists nobody below its headings".into()) } else { Ok(roster) }
    }

    pub(crate) fn headings(rows: &Rows) -> Option<usize> {
        sheet::headings(rows, |heading| role(heading).is_some())
    }
}

impl Person {
    /// `None` for a row that is nobody: a total, the headings again, or Canvas's points.
    pub(crate) fn under(headings: &[String], row: &[String]) -> Option<Self> {
        let mut cells: Vec<(Role, String)> = (headings.iter().zip(row))
            .filter_map(|(heading, cell)| Some((role(&sheet::key(heading))?, text::line(cell, 200))))
            .collect();
        let has = |heading: &str| headings.iter().any(|it| sheet::key(it) == heading);
        // Canvas calls its own number `ID`, and so does Moodle in German.
        if has("sisloginid") || has("section") && has("student") || has("bestwertung") {
            cells.iter_mut().filter(|(role, _)| *role == Role::Id).for_each(|(role, _)| *role = Role::Account);
        }
        // Under a heading that is not known, the first column is the best guess.
        if cells.iter().all(|(role, _)| *role > Role::Account) && role(&sheet::key(&headings[0])).is_none() {
            cells.push((Role::Number, text::line(&row[0], 200)));
        }
        if cells.iter().any(|(role, _)| *role < Role::Number) {
            cells.retain(|(role, _)| *role != Role::Number);
        }
        cells.retain(|(_, cell)| !cell.is_empty());
        cells.sort_by_key(|&(role, _)| role);
        let cell = |wanted| cells.iter().find(|(role, _)| *role == wanted).map_or("", |(_, cell)| cell);
        let name = match [Role::Name, Role::FirstName, Role::LastName].map(cell) {
            [name, "", ""] => name.into(),
            // Beside a first name, `Name` is the surname.
            [last, first, ""] | [first, "", last] | [_, first, last] => format!("{first} {last}").trim().to_owned(),
        };
        let mut ids = cells.iter().filter(|(role, _)| *role < Role::Account).map(|(_, cell)| cell.clone());
        let digits = cell(Role::Account).trim_start_matches(|letter: char| !letter.is_ascii_digit());
        let (id, email) = (ids.next().unwrap_or_default(), cell(Role::Email).into());
        let person = Self { id, name, email, other_ids: ids.collect(), account: digits.into() };
        let is_label = |cell: &String| {
            let key = sheet::key(cell);
            ["pointspossible", "total", "totals", "sum", "average"].contains(&key.as_str()) || cell.starts_with('#')
        };
        let first = row.iter().find(|cell| !cell.trim().is_empty());
        (!cells.is_empty() && row != headings && !first.is_some_and(is_label)).then_some(person)
    }

    /// Without headings, a row is an id and then a name.
    fn bare(row: &[String]) -> Result<Self, String> {
        let mut cells = row.iter().map(|cell| text::line(cell, 200)).filter(|cell| !cell.is_empty());
        let id = cells.next().unwrap_or_default();
        if id.contains(' ') {
            return Err(format!("`{id}` is not an id; put a row of headings, such as `id,name`, above the students"));
        }
        let (emails, names): (Vec<_>, Vec<_>) = cells.partition(|cell| cell.contains('@'));
        Ok(Self { id, name: names.join(" "), email: emails.into_iter().next().unwrap_or_default(), ..Self::default() })
    }

    /// Everything that the student may have typed as their id.
    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        let login = self.email.split('@').next().unwrap_or_default();
        let ids = [&self.id, login, &self.email].into_iter().chain(self.other_ids.iter().map(String::as_str));
        ids.filter(|id| !id.is_empty())
    }

    /// A spreadsheet drops the zeros that a number starts with.
    pub(crate) fn has_id(&self, id: &str) -> bool {
        self.ids().any(|own| text::same_id(own.trim_start_matches('0'), id.trim_start_matches('0')))
    }

    /// In any order, so that "Lovelace, Ada" is Ada Lovelace.
    fn has_name(&self, name: &[String]) -> bool {
        let own = text::words(&self.name);
        own.len() == name.len() && own.iter().all(|word| name.contains(word)) && !name.is_empty()
    }

    /// The name and the id, as far as they are known.
    pub fn label(&self) -> String {
        label(&self.name, if self.id.is_empty() { &self.email } else { &self.id })
    }
}

pub(crate) fn label(name: &str, id: &str) -> String {
    if name.is_empty() || id.is_empty() { format!("{name}{id}") } else { format!("{name} ({id})") }
}

/// The one person with this id.
pub(crate) fn by_id(people: &[Person], id: &str) -> Option<usize> {
    only(people, |person| text::same_id(&person.id, id)).or_else(|| only(people, |person| person.has_id(id)))
}

pub(crate) fn by_name(people: &[Person], name: &str) -> Option<usize> {
    let name = text::words(name);
    only(people, |person| person.has_name(&name))
}

pub(crate) fn by_account(people: &[Person], account: &str) -> Option<usize> {
    only(people, |person| person.account == account)
}

fn only(people: &[Person], fits: impl Fn(&Person) -> bool) -> Option<usize> {
    let mut found = people.iter().enumerate().filter(|(_, person)| fits(person)).map(|(index, _)| index);
    found.next().filter(|_| found.next().is_none())
}

fn role(heading: &str) -> Option<Role> {
    HEADINGS.iter().find(|(_, known)| known.split(' ').any(|known| known == heading)).map(|&(role, _)| role)
}
