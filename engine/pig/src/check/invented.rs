//! The names that Pig invents for results without `AS`, such as `org.apache.pig.builtin.upper_name_4`.
//!
//! The number is a counter that goes up each time that Pig asks such a function for its schema. Pig reads the whole
//! script again at every command, and then goes over the wanted relation's steps several times, so one field has a new
//! number in each `DESCRIBE`. Here a name ends in its call's serial number, which `DESCRIBE` replaces.

use super::{Relation, Script, Typed};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::cell::{Cell, RefCell};

pub const PACKAGE: &str = "org.apache.pig.builtin.";
/// Names hold their arguments' names, so both their length and their number need a limit.
const MAX_ARGUMENT: usize = 200;
const MAX_RENUMBERED: usize = 200;
/// How often Pig goes over a relation's steps to check them, and to run them. Its optimiser may spare a pass.
const CHECKING: u64 = 2;
const RUNNING: u64 = 5;

#[derive(Default)]
pub struct Invented {
    /// Those of the present operation. A discarded one is empty.
    pub fresh: RefCell<Vec<Rc<str>>>,
    /// The calls that ask for a name when the script is read, and those that still do once their types are known.
    read: Cell<u64>,
    kept: Cell<u64>,
    /// Whether some relation is the input of two others. Pig then puts in a split, and makes one more pass.
    pub is_forked: Cell<bool>,
    counter: Cell<u64>,
}

fn add(cell: &Cell<u64>, count: u64) -> u64 {
    cell.set(cell.get() + count);
    cell.get()
}

impl Invented {
    /// For a function that gives way to a variant with no name for its result.
    pub fn discard(&self) {
        add(&self.read, 1);
        self.fresh.borrow_mut().push("".into());
    }

    pub fn name(&self, class: &str, args: &[Typed]) -> Rc<str> {
        let mut names = args.iter().map(|arg| &arg.field.name);
        let argument = names.find(|name| (1..MAX_ARGUMENT).contains(&name.len())).map(|name| format!("_{name}"));
        let (class, argument) = (class.to_ascii_lowercase(), argument.unwrap_or_default());
        let name: Rc<str> = format!("{PACKAGE}{class}{argument}_{}", add(&self.kept, 1)).into();
        add(&self.read, 1);
        self.fresh.borrow_mut().push(name.clone());
        name
    }

    /// At the prompt, each statement has the whole script read and checked.
    pub fn count_statement(&self) {
        add(&self.counter, (2 + u64::from(self.is_forked.get())) * self.read.get() + CHECKING * self.kept.get());
    }
}

impl Script {
    /// Counts so many readings of the script and passes over a relation. Gives the names of the last pass.
    fn count<'r>(&self, relation: &'r Relation, readings: u64, passes: u64) -> Vec<&'r Rc<str>> {
        let mut names: Vec<_> =
            relation.sources.iter().flat_map(|source| &source.names).chain(&relation.names).collect();
        let Invented { counter, read, .. } = &self.invented;
        add(counter, readings * read.get() + u64::from(relation.is_forked) * names.len() as u64);
        names.retain(|name| !name.is_empty());
        add(counter, passes * names.len() as u64);
        names
    }

    pub fn count_run(&self, relation: &Relation, is_dump: bool) {
        self.count(relation, 1 + u64::from(self.is_lazy && is_dump), RUNNING);
    }

    /// The relation's schema, with the numbers of the last pass.
    pub fn describe(&self, relation: &Relation) -> String {
        let (names, mut text) =
            (self.count(relation, 1 + u64::from(self.is_lazy), CHECKING), relation.schema.describe());
        let first = self.invented.counter.get() + 1 - names.len() as u64;
        let mut names: Vec<(&Rc<str>, u64)> = names.into_iter().zip(first..).collect();
        // A name may hold a shorter one, or start like it. A NUL marks the numbers that are done.
        base::sort_by(&mut names, |a, b| b.0.len().cmp(&a.0.len()));
        for (name, number) in names.into_iter().take(MAX_RENUMBERED) {
            text = text.replace(&**name, &format!("{}\0{number}", name.trim_end_matches(char::is_numeric)));
        }
        text.replace('\0', "")
    }
}
