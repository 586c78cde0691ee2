//! The table of programs. They start each other by name, so none needs to know another's crate.

use crate::{Exit, Process, Task};
use alloc::{boxed::Box, collections::BTreeMap};
use protocol::Language;

pub type Main = Box<dyn Fn(Process) -> Task<'static, Exit>>;

#[derive(Default)]
pub struct Programs {
    programs: BTreeMap<&'static str, Main>,
    languages: BTreeMap<&'static str, Language>,
}

impl Programs {
    /// Adds a program, in place of any of the same name.
    pub fn register<F>(&mut self, name: &'static str, main: impl Fn(Process) -> F + 'static)
    where
        F: Future<Output = Exit> + 'static,
    {
        self.programs.insert(name, Box::new(move |process| Box::pin(main(process))));
    }

    /// Takes a program out, so that another can stand in front of it.
    pub fn remove(&mut self, name: &str) -> Option<Main> {
        self.programs.remove(name)
    }

    /// Notes the commands of another shell, so that one typed at the wrong prompt can be recognised.
    pub fn register_words(&mut self, language: Language, words: impl IntoIterator<Item = &'static str>) {
        self.languages.extend(words.into_iter().map(|word| (word, language)));
    }

    pub fn contains(&self, name: &str) -> bool {
        self.programs.contains_key(name)
    }

    /// In alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.programs.keys().copied()
    }

    /// The prompt that a command belongs to. A word that is also a program, such as `split`, goes to the other shell.
    pub fn language_of(&self, word: &str) -> Option<Language> {
        self.languages.get(word).copied().or(self.contains(word).then_some(Language::Bash))
    }

    pub(crate) fn start(&self, name: &str, process: Process) -> Option<Task<'static, Exit>> {
        self.programs.get(name).map(|main| main(process))
    }
}
