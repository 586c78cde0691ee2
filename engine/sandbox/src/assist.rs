//! What the page asks about the sandbox. None of it changes anything.

use crate::{Sandbox, disks::Disks};
use alloc::{format, string::String};
use mapreduce::history;
use messages::{Completions, Entry, Hint, Language, Pasted, Query, View, address, cluster, files, job};
use process::{HOME, USER};
use views::traffic::Log;

/// A long command is told by its latest events.
const MAX_EVENTS: usize = 256;

impl Sandbox {
    /// The ways to go on from the text before the cursor, at the present prompt.
    pub fn complete(&self, before_cursor: &str) -> Completions {
        match self.prompt().map(|prompt| prompt.language) {
            Some(Language::HBase) => hbase_shell::complete(&self.hbase, before_cursor),
            Some(Language::Hive) => hive::complete(&self.system, before_cursor, before_cursor.len()),
            Some(Language::Pig) => {
                let defined = self.system.frames().pop().map(|frame| frame.memory.state).unwrap_or_default();
                pig::complete(&(String::from_utf8_lossy(&defined).into_owned() + before_cursor))
            }
            Some(Language::Bash) => {
                let cwd = self.system.frames().pop().map_or(HOME.into(), |frame| frame.cwd);
                bash::complete(&self.system, &cwd, before_cursor)
            }
            _ => Completions::default(),
        }
    }

    /// What pasted text should become at the present prompt. While a command runs, that is the prompt it will return to.
    pub fn repair(&self, pasted: &str) -> Pasted {
        let prompt = self.prompt.as_ref().unwrap_or(&self.last_fresh_prompt);
        paste::repair(pasted, prompt, &|word| self.system.programs.language_of(word))
    }

    pub fn view(&mut self, query: &Query) -> View {
        match query {
            Query::Cluster(query) => View::Cluster(self.cluster_view(query).into()),
            Query::Grid(query) => View::Grid(views::grid(&self.hbase, query).into()),
            Query::RowKeys(query) => View::RowKeys(views::row_keys(&self.hbase, self.traffic(), query).into()),
            Query::ReadPath(query) => View::ReadPath(views::read_path(&self.hbase, self.traffic(), query).into()),
            Query::Job(query) => View::Job(self.job_view(query).into()),
            Query::Files(query) => View::Files(self.files_view(query).into()),
        }
    }

    pub fn cluster_view(&mut self, query: &cluster::Query) -> cluster::View {
        self.collect_events();
        let mut view = views::cluster(&self.hbase, query, &self.events);
        if let Some(outage) = hbase_daemons::outage(&self.system, hbase_daemons::Need::Change) {
            let mend = outage.hint.fix.map(|fix| format!("`{}` mends that.", fix.input));
            view.caption = cluster::Caption { fact: outage.hint.text, lesson: mend.unwrap_or_default() };
        }
        view
    }

    pub fn files_view(&self, query: &files::Query) -> files::View {
        views::files::files(&Disks::new(&self.system, USER).0, query)
    }

    pub fn job_view(&self, query: &job::Query) -> job::View {
        let (recent, load) = (history::summaries(&self.system), |number| history::load(&self.system, number));
        job::View { job: query.job.and_then(load).or_else(|| load(recent.first()?.number)), recent }
    }

    /// Handouts print an address on a line of its own, and students take it for a command.
    pub(crate) fn hint_at_address(&self, command: &str) {
        let typed = command.trim();
        if let Some((_, tab)) = address::find(typed).filter(|(range, _)| range.len() == typed.len()) {
            let text = format!(
                "That is an address for a web browser, not a command. On biglab's page, {typed} leads to the {tab} view."
            );
            self.system.console.push(Entry::Hint(Hint::new(text)));
        }
    }

    pub(crate) fn traffic(&self) -> Log<'_> {
        Log([&self.system.state, &self.journal])
    }

    pub(crate) fn collect_events(&mut self) {
        let new = self.hbase.take_events();
        if !new.is_empty() && core::mem::take(&mut self.events_are_old) {
            self.events.clear();
        }
        self.events.extend(new);
        self.events.drain(..self.events.len().saturating_sub(MAX_EVENTS));
    }
}
