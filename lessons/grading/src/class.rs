//! Decides which file counts for whom. Every file ends as a student's row, or is set aside with the reason.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use crate::{Graded, Marks, Person, Roster, Row, Sender, Table, Work, roster, text, work};

/// Of the JSON. It rises when a field goes or changes its meaning.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub format: u32,
    pub files: u32,
    /// Those that have a hand-in, in the pack's order.
    pub labs: Vec<Table>,
    pub set_aside: Vec<SetAside>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetAside {
    pub file: String,
    /// Empty if neither the file nor its path says.
    pub who: String,
    pub reason: String,
}

/// A file that could be graded, and whose it seems to be.
struct Entry<'a> {
    file: &'a Graded,
    work: &'a Work,
    sender: Option<Sender>,
    /// The index in the roster.
    person: Option<usize>,
    /// Whether the sender is the student that the file names, if that can be told.
    is_own: Option<bool>,
}

impl Class {
    pub fn new(graded: &[Graded], roster: Option<&Roster>, marks: &Marks) -> Self {
        let people = roster.map_or(&[][..], |roster| &roster.people);
        let files = graded.len() as u32;
        let mut class = Self { format: FORMAT, files, labs: Vec::new(), set_aside: Vec::new(), warnings: Vec::new() };
        let mut labs: BTreeMap<_, BTreeMap<String, Vec<Entry>>> = BTreeMap::new();
        for file in graded {
            match &file.outcome {
                Ok(work) => {
                    let students = labs.entry(work.labs.iter().position(|lab| *lab == work.lab)).or_default();
                    students.entry(work.student.to_lowercase()).or_default().push(Entry::new(file, work, people));
                }
                Err(reason) => {
                    let who = Sender::of(&file.file).map(|sender| sender.name).unwrap_or_default();
                    class.set_aside.push(SetAside { file: file.file.clone(), who, reason: reason.clone() });
                }
            }
        }
        for students in labs.into_values() {
            class.add_lab(students.into_values(), people, marks);
        }
        class.set_aside.sort_by(|one, other| one.file.cmp(&other.file));
        let is_lab =
            |lab: &str| graded.iter().flat_map(|it| &it.outcome).all(|work| work.labs.iter().any(|it| it == lab));
        class.warnings.extend(marks.strays(&class, is_lab));
        class
    }

    pub fn rows(&self) -> impl Iterator<Item = (&Table, &Row)> {
        self.labs.iter().flat_map(|table| table.rows.iter().map(move |row| (table, row)))
    }

    fn add_lab<'a>(&mut self, students: impl Iterator<Item = Vec<Entry<'a>>>, people: &[Person], marks: &Marks) {
        let (entries, mut rows): (Vec<Entry>, Vec<Row>) = students.map(|files| self.choose(files, people)).unzip();
        for (entry, row) in entries.iter().zip(&mut rows) {
            let others = entries.iter().filter(|other| other.work.student != row.student && entry.is_from_same(other));
            row.notes.extend(others.map(|other| format!("The same student also handed in as {}", other.work.student)));
            marks.apply(&entry.work.lab, row, &mut self.warnings);
        }
        let is_missing = |(index, _): &(usize, &Person)| entries.iter().all(|entry| entry.person != Some(*index));
        let missing = people.iter().enumerate().filter(is_missing).map(|(_, person)| person.clone()).collect();
        self.labs.push(Table::new(&entries.iter().map(|entry| entry.work).collect::<Vec<_>>(), rows, missing));
    }

    /// Of the files with one id, the latest counts. One that somebody else has sent never displaces the student's own.
    fn choose<'a>(&mut self, mut files: Vec<Entry<'a>>, people: &[Person]) -> (Entry<'a>, Row) {
        files.sort_by_key(|it| (it.is_own == Some(false), Reverse(it.work.made), it.file.file.len(), &it.file.file));
        let chosen = files.remove(0);
        let (mut row, mut earlier) = (chosen.row(people), 0);
        for other in files {
            let stranger =
                other.sender.as_ref().filter(|it| chosen.sender.as_ref().is_some_and(|own| !own.is_same(it)));
            let reason = if let Some(Sender { name, .. }) = stranger {
                row.notes.push(format!("{name} also sent a hand-in with this id"));
                format!("it has the id {}, for which {} counts", row.student, row.file)
            } else if other.file.digest == chosen.file.digest {
                format!("it is a duplicate of {}", row.file)
            } else {
                earlier += 1;
                let score = work::sum(other.work.steps.iter().map(|step| step.earned));
                format!("it earns {score}, but {} is later and counts", row.file)
            };
            let who = stranger.map_or_else(|| row.label(), |sender| sender.name.clone());
            self.set_aside.push(SetAside { file: other.file.file.clone(), who, reason });
        }
        row.notes.extend((earlier > 0).then(|| format!("Latest of {}", text::count(earlier + 1, "file"))));
        (chosen, row)
    }
}

impl<'a> Entry<'a> {
    fn new(file: &'a Graded, work: &'a Work, people: &[Person]) -> Self {
        let sender = Sender::of(&file.file);
        let named = roster::by_id(people, &work.student);
        let account = sender.as_ref().and_then(|sender| roster::by_account(people, &sender.account));
        let is_own = sender.as_ref().and_then(|sender| match named.map(|index| &people[index]) {
            Some(_) if account.is_some() => Some(named == account),
            Some(person) if !person.name.is_empty() => sender.may_be(&work.student, &person.name),
            _ => sender.may_be(&work.student, &work.name),
        });
        let names = [&work.name].into_iter().chain(sender.iter().map(|sender| &sender.name));
        let person = named.or(account).or_else(|| names.into_iter().find_map(|name| roster::by_name(people, name)));
        Self { file, work, sender, person, is_own }
    }

    fn is_from_same(&self, other: &Self) -> bool {
        self.person.is_some() && self.person == other.person
            || self.sender.as_ref().zip(other.sender.as_ref()).is_some_and(|(one, other)| one.is_same(other))
    }

    fn row(&self, people: &[Person]) -> Row {
        let Work { student, mut name, hints, steps, mut notes, .. } = self.work.clone();
        let person = self.person.map(|index| people[index].clone());
        match &person {
            Some(person) if !person.id.is_empty() && !person.has_id(&student) => {
                notes.push(format!("The id is not on the roster; taken to be {}", person.label()));
            }
            None if !people.is_empty() => notes.push("Not on the roster".into()),
            _ => {}
        }
        if let Some(sender) = &self.sender {
            let owner = person.as_ref().map_or(&name, |person| &person.name);
            let owner = roster::label(owner, &student);
            let is_anothers = self.is_own == Some(false);
            notes.extend(is_anothers.then(|| format!("Sent by {}, but it is the hand-in of {owner}", sender.name)));
            notes.extend(sender.late.then(|| "Late".into()));
        }
        if name.is_empty() {
            let sender = self.sender.iter().filter(|_| self.is_own != Some(false)).map(|sender| &sender.name);
            let mut names = person.iter().map(|person| &person.name).chain(sender);
            name = names.find(|name| !name.is_empty()).cloned().unwrap_or_default();
        }
        let (file, sender) = (self.file.file.clone(), self.sender.clone());
        Row { student, name, file, sender, person, hints, steps, notes, ..Row::default() }
    }
}
