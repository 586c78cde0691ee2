//! What the page asks about the sandbox. None of it changes a file or a result.

use crate::{Sandbox, disks::Disks};
use alloc::{format, string::String};
use messages::{Completions, Entry, Hint, Language, Pasted, Query, View, address, cluster, files, job};
use process::{HOME, USER};
use views::{Latest, traffic::Log};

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
            Some(Language::Bash) => bash::complete(&self.system, &self.folder(), before_cursor),
            _ => Completions::default(),
        }
    }

    /// The innermost shell's working folder.
    pub fn folder(&self) -> String {
        self.system.frames().pop().map_or(HOME.into(), |frame| frame.cwd)
    }

    pub fn options(&self) -> &crate::Options {
        &self.options
    }

    /// The prompt that knows a command of this name.
    pub fn language_of(&self, word: &str) -> Option<Language> {
        self.system.programs.language_of(word)
    }

    /// What pasted text should become at the present prompt. While a command runs, that is the prompt it will return to.
    pub fn repair(&self, pasted: &str) -> Pasted {
        let prompt = self.prompt.as_ref().unwrap_or(&self.last_fresh_prompt);
        let is_there = |word: &str| word != "code" || self.editor.has_page();
        let mut pasted =
            paste::repair(pasted, prompt, &|word| self.system.programs.language_of(word).filter(|_| is_there(word)));
        for change in pasted.changes.iter_mut().filter(|change| change.reason == paste::SAVES) {
            let cwd = self.folder();
            if change.after.rsplit(' ').nth(1).is_some_and(|path| self.disk().exists(&fs::path::resolve(&cwd, path))) {
                change.reason += ", and replaces the one that is there";
            }
        }
        pasted
    }

    pub fn view(&mut self, query: &Query) -> View {
        self.system.watches_jobs.set(matches!(query, Query::Job(_)));
        let view = match query {
            Query::Cluster(query) => View::Cluster(self.cluster_view(query).into()),
            Query::Grid(query) => View::Grid(views::grid(&self.hbase, self.traffic(), query).into()),
            Query::RowKeys(query) => View::RowKeys(views::row_keys(&self.hbase, self.traffic(), query).into()),
            Query::ReadPath(query) => View::ReadPath(views::read_path(&self.hbase, self.traffic(), query).into()),
            Query::Job(query) => View::Job(self.job_view(query).into()),
            Query::Files(query) => View::Files(self.files_view(query).into()),
        };
        self.want_sample(if let View::Job(job) = &view { job.is_brief.then_some(job.query.chosen_in) } else { None });
        view
    }

    pub fn cluster_view(&mut self, query: &cluster::Query) -> cluster::View {
        self.collect_events();
        let (events, get, table) = (&self.events, self.get.as_ref(), self.traffic().touched());
        let is_running = self.command.is_some() && self.prompt.is_none() && !self.is_editing();
        let latest = Latest { events, get, table, is_running };
        let mut view = views::cluster(&self.hbase, &|daemon| self.system.is_up(daemon), query, &latest);
        if let Some(outage) = hbase_daemons::outage(&self.system, hbase_daemons::Need::Change) {
            let mend = outage.hint.fix.map(|fix| format!("`{}` mends that.", fix.input));
            view.caption = cluster::Caption { fact: outage.hint.text, lesson: mend.unwrap_or_default() };
        }
        view
    }

    pub fn files_view(&self, query: &files::Query) -> files::View {
        let draw = |sandbox: &Self| views::files::files(&Disks::new(&sandbox.system, USER).0, query);
        let mut view = draw(self);
        // A replica is new if the step before did not have it.
        if view.file.as_ref().is_some_and(|file| file.layout.is_some())
            && let Some(before) = self.steps().1.checked_sub(1).and_then(|count| self.look_back(count))
        {
            views::files::mark_copies(&mut view, &draw(&before));
        }
        view
    }

    pub fn job_view(&self, query: &job::Query) -> job::View {
        views::job(&self.system, query, self.traced.borrow().as_ref())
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

    /// Keeps what the views need of the reads and writes since the last time.
    pub(crate) fn note_traffic(&mut self) {
        self.collect_events();
        let traffic = self.hbase.take_traffic();
        self.witness.cells_read += traffic.cells_examined;
        let changed = self.events.iter().rev().filter(|_| !self.events_are_old).find_map(views::table_of);
        if let Some(table) = changed.or(traffic.reads.last().map(|read| &*read.table)) {
            self.traffic().touch(table);
        }
        if let Some(get) = traffic.reads.last().filter(|read| self.events_are_old && views::is_get(read)) {
            self.get = Some(get.clone());
            self.events.clear();
        }
        self.traffic().add(traffic);
    }

    pub(crate) fn collect_events(&mut self) {
        let new = self.hbase.take_events();
        if !new.is_empty() && core::mem::take(&mut self.events_are_old) {
            self.events.clear();
            self.get = None;
        }
        self.events.extend(new);
        self.events.drain(..self.events.len().saturating_sub(MAX_EVENTS));
    }
}
