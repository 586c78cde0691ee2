//! Earlier commands, for the Up and Down keys.

#[derive(Default)]
pub struct History {
    /// Oldest first.
    commands: Vec<String>,
    /// While the student looks back: at which command, and what stood in the input before.
    browsing: Option<(usize, String)>,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.commands.is_empty()
    }

    pub fn is_browsing(&self) -> bool {
        self.browsing.is_some()
    }

    pub fn push(&mut self, command: String) {
        self.browsing = None;
        if !command.trim().is_empty() && self.commands.last() != Some(&command) {
            self.commands.push(command);
        }
    }

    pub fn older(&mut self, typed: &str) -> Option<String> {
        let index = self.browsing.as_ref().map_or(self.commands.len(), |(index, _)| *index).checked_sub(1)?;
        self.browsing.get_or_insert_with(|| (index, typed.into())).0 = index;
        Some(self.commands[index].clone())
    }

    /// Past the newest command comes what was being typed.
    pub fn newer(&mut self) -> Option<String> {
        let (index, _) = self.browsing.as_mut()?;
        *index += 1;
        self.commands.get(*index).cloned().or_else(|| self.browsing.take().map(|(_, typed)| typed))
    }
}

impl FromIterator<String> for History {
    fn from_iter<I: IntoIterator<Item = String>>(commands: I) -> Self {
        let mut history = Self::default();
        commands.into_iter().for_each(|command| history.push(command));
        history
    }
}
