//! Lays prose and commands out as a lab's steps, and writes them as Markdown and TOML.
//!
//! A step is met when its checks hold at once. So besides ending at a heading, a step ends before a command that would
//! undo one of its checks, such as the `delete` of a cell that it asks for.

use messages::{Language, lesson::Command};
use sandbox::Finished;

use crate::handout::{file_name, mentions};
use crate::propose::{Basis, Check, Effect};
use crate::write::{self, quoted};

/// A step with more is a lab of its own.
const MOST_CHECKS: usize = 5;
const CONTINUED: &str = ", continued";

#[derive(Default)]
pub struct Steps {
    pub steps: Vec<Step>,
    /// The earlier checks whose needs still hold.
    standing: Vec<Check>,
    /// The results that have a check already, which the same command would meet.
    results: Vec<String>,
    /// Text that holds each id in use, between quotes.
    taken: String,
}

#[derive(Default)]
pub struct Step {
    /// Set when the step is finished.
    pub id: String,
    /// Inline Markdown.
    pub title: Option<String>,
    blocks: Vec<Block>,
    /// It can take no more checks.
    is_over: bool,
    /// What stood when it began.
    pub needs: Vec<Check>,
}

enum Block {
    Text(String),
    Item(String),
    Run(Run),
}

pub struct Run {
    pub command: Command,
    /// It is the solution of the first.
    pub checks: Vec<Check>,
    pub is_quiet: bool,
    pub is_meant_to_fail: bool,
}

impl Run {
    pub fn new(commands: &[&Command], finished: &[Finished], checks: Vec<Check>) -> Self {
        let lines: Vec<_> = commands.iter().map(|command| command.text.trim()).collect();
        let command = Command { language: commands[0].language, text: lines.join("\n") };
        let is_quiet = finished.iter().all(|it| it.printed.trim().is_empty());
        Self { command, checks, is_quiet, is_meant_to_fail: false }
    }
}

/// Whether `next` is more of what `first` does, so that one check serves both: another `put`, say.
pub fn is_alike(first: &Command, next: &Command, finished: &[Finished]) -> bool {
    fn verb(command: &Command) -> impl Iterator<Item = &str> {
        let is_option = |word: &&str| command.language == Language::Bash && word.starts_with('-');
        command.text.split([' ', '(']).take(1).chain(command.text.split(' ').find(is_option))
    }
    let is_change = |it: &Finished| it.answers.is_empty() && it.printed.trim().is_empty();
    first.language == next.language && verb(first).eq(verb(next)) && finished.iter().all(is_change)
}

impl Steps {
    /// New ids will differ from those in `toml`.
    pub fn beside(toml: &str) -> Self {
        Self { taken: toml.replace('\'', "\""), ..Self::default() }
    }

    pub fn heading(&mut self, is_strong: bool, text: &str) {
        let step = self.step();
        if step.runs().next().is_some() || is_strong && !step.blocks.is_empty() {
            self.begin(Vec::new());
        }
        match self.step() {
            step @ Step { title: None, .. } => step.title = Some(text.into()),
            _ => self.text(format!("### {text}")),
        }
    }

    pub fn text(&mut self, markdown: String) {
        self.step().blocks.push(Block::Text(markdown));
    }

    pub fn item(&mut self, inline: &str) {
        self.step().blocks.push(Block::Item(format!("- {inline}")));
    }

    /// With `may_split` false, a check that the commands undo is dropped, and the step goes on.
    pub fn run(&mut self, mut run: Run, effect: &Effect, may_split: bool) {
        run.checks.retain(|check| check.basis != Basis::Result || !self.results.contains(&check.seen));
        self.results.extend(run.checks.iter().filter(|it| it.basis == Basis::Result).map(|it| it.seen.clone()));
        let step = self.step();
        // `cd`, or a line of Pig, only prepares for what follows.
        if let Some(Block::Run(last)) = step.blocks.last()
            && (last.is_quiet && last.checks.is_empty() && !last.is_meant_to_fail && !run.is_meant_to_fail)
            && last.command.language == run.command.language
        {
            run.command.text = format!("{}\n{}", last.command.text, run.command.text);
            step.blocks.pop();
        }
        step.is_over |= step.checks().count() >= MOST_CHECKS || step.checks().any(|check| effect.spoils(check));
        if !may_split {
            step.retain_checks(&|check| !effect.spoils(check));
        } else if step.is_over && !run.checks.is_empty() {
            let lead = step.blocks.pop_if(|block| matches!(block, Block::Text(text) if !text.starts_with('`')));
            let title = step.title.as_ref().map(|title| format!("{}{CONTINUED}", title.trim_end_matches(CONTINUED)));
            self.begin(lead.into_iter().collect());
            self.step().title = title;
        }
        self.standing.retain(|old| !effect.spoils(old) && run.checks.iter().all(|new| new.subject() != old.subject()));
        self.standing.extend(run.checks.iter().filter(|check| check.need().is_some()).cloned());
        self.step().blocks.push(Block::Run(run));
    }

    /// Gives out the ids, and keeps of each step's needs those that its commands name.
    pub fn finish(mut self) -> Vec<Step> {
        self.steps.retain(|step| !step.blocks.is_empty());
        let mut name = |title: &str, fallback| {
            let id = write::id(title, fallback, &|id| self.taken.contains(&quoted(id)));
            self.taken += &quoted(&id);
            id
        };
        for step in &mut self.steps {
            let first = step.checks().next().map(|check| check.title.clone());
            let title = step.title.get_or_insert(first.unwrap_or("Introduction".into()));
            step.id = name(title, "step");
            for block in &mut step.blocks {
                if let Block::Run(run) = block {
                    run.checks.iter_mut().for_each(|check| check.name = name(&check.name, "check"));
                }
            }
            let is_named = |need: &Check| step.runs().any(|run| mentions(&run.command.text, file_name(need.subject())));
            step.needs = step.needs.iter().filter(|need| is_named(need)).cloned().collect();
        }
        self.steps
    }

    fn begin(&mut self, blocks: Vec<Block>) {
        self.steps.push(Step { blocks, needs: self.standing.clone(), ..Step::default() });
    }

    fn step(&mut self) -> &mut Step {
        if self.steps.is_empty() {
            self.begin(Vec::new());
        }
        self.steps.last_mut().expect("there is one now")
    }
}

impl Step {
    fn runs(&self) -> impl Iterator<Item = &Run> {
        self.blocks.iter().filter_map(|block| if let Block::Run(run) = block { Some(run) } else { None })
    }

    pub fn checks(&self) -> impl Iterator<Item = &Check> {
        self.runs().flat_map(|run| &run.checks)
    }

    pub fn retain_checks(&mut self, keep: &dyn Fn(&Check) -> bool) {
        for block in &mut self.blocks {
            if let Block::Run(run) = block {
                run.checks.retain(keep);
            }
        }
    }

    pub fn markdown(&self) -> String {
        let mut text = format!("\n## {} {{#{}}}\n", self.title.as_deref().unwrap_or_default(), self.id);
        for (index, block) in self.blocks.iter().enumerate() {
            let is_in_list = index > 0 && matches!(self.blocks[index - 1..=index], [Block::Item(_), Block::Item(_)]);
            text += if is_in_list { "" } else { "\n" };
            match block {
                Block::Text(markdown) | Block::Item(markdown) => text += markdown,
                Block::Run(Run { command, checks, is_meant_to_fail, .. }) => {
                    let mark = if *is_meant_to_fail { "!" } else { checks.first().map_or("", |check| &check.name) };
                    let info = format!("{} {mark}", format!("{:?}", command.language).to_lowercase());
                    text += &write::fenced(info.trim_end(), &command.text);
                }
            }
            text.push('\n');
        }
        text
    }

    /// Empty for a step with nothing to run.
    pub fn toml(&self) -> String {
        if self.runs().next().is_none() {
            return String::new();
        }
        let mut text = format!("\n[[step]]\nid = \"{}\"\n", self.id);
        if !self.needs.is_empty() {
            text +=
                &format!("needs = [{}]\n", self.needs.iter().filter_map(Check::need).collect::<Vec<_>>().join(", "));
        }
        for Check { title, name, expect, .. } in self.checks() {
            text += &format!("\n[[step.check]]\nid = \"{name}\"\ntitle = {}\n{expect}\n", quoted(title));
        }
        text
    }
}
