//! Runs a plan's commands as a student who clicks every Run would, and mends the plan until no more can be mended.

use std::rc::Rc;

use lab::{Error, Lab, Pack, Played};
use messages::{Entry, Language, lesson::Command};
use sandbox::{Finished, Options, Sandbox};

use super::{Failure, Missing, lacks::Scene, plan::Plan, supply::Supply};
use crate::handout::{Content, Piece};
use crate::write;

/// Each time that something is supplied, the rehearsal starts over.
const MOST_STARTS: usize = 100;
/// A handout may hold any number of endless loops.
const MOST_WORK: u64 = 10 * lab::LOAD_WORK;

/// What became of a piece. Prose has the default.
#[derive(Default)]
pub struct Outcome {
    pub finished: Vec<Finished>,
    pub is_meant_to_fail: bool,
    pub failure: Option<Failure>,
    pub lacks: Vec<Missing>,
}

struct Rehearsal<'a, 'b> {
    plan: &'a mut Plan<'b>,
    /// What has been supplied. If it is still lacking, supplying it again would not help.
    tried: &'a mut Vec<Missing>,
    start: Sandbox,
    sandbox: Sandbox,
    work: u64,
    outcomes: Vec<Outcome>,
}

/// Gives the machine at the end, and an outcome for each piece.
pub fn rehearse(plan: &mut Plan) -> Result<(Sandbox, Vec<Outcome>), Error> {
    let mut tried = Vec::new();
    loop {
        let sandbox = machine(plan, 0)?;
        let start = sandbox.fork(&sandbox.snapshot());
        let mut rehearsal = Rehearsal { plan, tried: &mut tried, start, sandbox, work: 0, outcomes: Vec::new() };
        if (0..rehearsal.plan.pieces.len()).try_for_each(|index| rehearsal.take(index)).is_some() {
            return Ok((rehearsal.sandbox, rehearsal.outcomes));
        }
    }
}

/// What the commands that stay in the draft do when they are run `wait` milliseconds later.
pub fn repeat(plan: &Plan, outcomes: &[Outcome], wait: u64) -> Result<Vec<Vec<Finished>>, Error> {
    let mut sandbox = machine(plan, wait)?;
    let play = |(piece, outcome): (&Piece, &Outcome)| match piece.command() {
        Some(command) if !outcome.finished.is_empty() => lab::play(&mut sandbox, command, lab::LOAD_WORK).finished,
        _ => Vec::new(),
    };
    Ok(plan.pieces.iter().zip(outcomes).map(play).collect())
}

/// Whether all it does is enter or leave a prompt, which a Run button does by itself.
pub fn is_doorway(Command { language, text }: &Command) -> bool {
    let words: Vec<_> = text.trim().trim_end_matches(';').split_whitespace().filter(|word| *word != "sudo").collect();
    match (language, crate::handout::file_name(words.first().unwrap_or(&"")), words.get(1..).unwrap_or_default()) {
        (_, "" | "exit" | "quit" | "exit()" | "!q" | "!quit" | "!exit" | "clear", []) | (_, "!connect", _) => true,
        (Language::Bash, "hbase", ["shell"]) | (Language::Bash, "hive", []) => true,
        (Language::Bash, "pig", [] | ["-x", "mapreduce"]) => true,
        (Language::Bash, "beeline", options) => !options.iter().any(|option| ["-e", "-f"].contains(option)),
        _ => false,
    }
}

/// As a student finds it.
fn machine(plan: &Plan, wait: u64) -> Result<Sandbox, Error> {
    let mut lab = Lab::new(Rc::new(Pack::read(plan.pack(&[]))?), &plan.id, "")?;
    let options = Options { now: Options::default().now + wait, columns: Some(80), ..Options::default() };
    let mut sandbox = Sandbox::new(lab.options(options));
    lab.open(&mut sandbox);
    match sandbox.take_output().into_iter().find(|entry| matches!(entry, Entry::Note(_))) {
        Some(Entry::Note(complaint)) => Err(Error::new(complaint)),
        _ => Ok(at_prompt(sandbox)),
    }
}

/// Until its shells have started, a machine's snapshot would lack them.
fn at_prompt(mut sandbox: Sandbox) -> Sandbox {
    lab::settle(&mut sandbox, lab::LOAD_WORK, &mut |_, _| {});
    sandbox
}

impl Rehearsal<'_, '_> {
    /// Gives nothing if the plan has changed.
    fn take(&mut self, index: usize) -> Option<()> {
        let piece = self.plan.pieces[index].clone();
        let outcome = match piece.command().filter(|command| !is_doorway(command)) {
            Some(command) => self.run(index, piece.line, command)?,
            None => Outcome::default(),
        };
        self.outcomes.push(outcome);
        Some(())
    }

    fn run(&mut self, index: usize, line: usize, command: &Command) -> Option<Outcome> {
        let before = self.sandbox.snapshot();
        let (played, error) = self.play(command);
        if let Some(text) = error.as_deref().and_then(|error| self.by_name(&command.text, error)) {
            self.plan.note(line, format!("Changed {} to {}.", write::code(&command.text), write::code(&text)));
            let command = Command { text, ..*command };
            self.plan.pieces[index].content = Content::Command(command);
            return None;
        }
        let printed = played.finished.iter().flat_map(|it| [&*it.printed, "\n", &it.logged, "\n"]);
        let printed: String = printed.filter(|_| error.is_some()).collect();
        let failed: Vec<_> = self.outcomes.iter().filter_map(|it| Some(&*it.failure.as_ref()?.command)).collect();
        let mut lacks =
            Scene { plan: self.plan, sandbox: &self.sandbox, index, command, failed: &failed }.lacks(&printed);
        let is_refused = played.error.as_ref().is_some_and(|error| !error.contains("not supported in biglab"));
        if is_refused && !played.is_cut_off && self.is_meant_to_fail(index, lacks.is_empty()) {
            return Some(Outcome { finished: played.finished, is_meant_to_fail: true, ..Outcome::default() });
        }
        if printed.contains("Permission denied: user=") && !std::mem::replace(&mut self.plan.is_permissive, true) {
            self.plan.note(line, "Turned off HDFS's permissions, which refused this command.".into());
            return None;
        }
        for lack in &mut lacks {
            let asked = lack.clone();
            let mut supply = Supply { plan: self.plan, index, start: &self.start, now: &self.sandbox };
            if !self.tried.contains(&asked) && self.tried.len() < MOST_STARTS && supply.supply(lack) {
                self.tried.push(asked);
                return None;
            }
        }
        if error.is_some() && has_blank(&command.text) {
            self.go_back(&before);
            self.plan.pieces[index].content = Content::Listing(command.text.clone());
            return Some(Outcome::default());
        }
        let Some(error) = error else {
            return Some(Outcome { finished: played.finished, lacks, ..Outcome::default() });
        };

        // The draft will not run what failed, so the later commands must not count on its effects.
        self.go_back(&before);
        let mut fixes: Vec<_> = played.hints.into_iter().filter_map(|hint| Some(hint.fix?.input)).take(2).collect();
        fixes.extend(command.text.strip_prefix("cd ").map(|folder| format!("mkdir -p {folder} && cd {folder}")));
        for text in fixes.into_iter().filter(|_| lacks.is_empty()) {
            let fixed = Command { language: command.language, text };
            if let (Played { finished, .. }, None) = self.play(&fixed) {
                let (old, new) = (write::code(&command.text), write::code(&fixed.text));
                self.plan.note(line, format!("Changed {old} to {new}, since it gave: {error}"));
                self.plan.pieces[index].content = Content::Command(fixed);
                return Some(Outcome { finished, ..Outcome::default() });
            }
            self.go_back(&before);
        }
        Some(Outcome {
            failure: Some(Failure { line, command: command.text.clone(), error }),
            lacks,
            ..Outcome::default()
        })
    }

    /// `bin/hadoop` needs the folder of an installation, and `hadoop` does not.
    fn by_name(&self, command: &str, error: &str) -> Option<String> {
        let path = command.split(' ').next().filter(|path| error.contains(&format!("{path}: No such file")))?;
        let name = path.rsplit_once("bin/")?.1;
        self.sandbox.language_of(name).map(|_| command.replacen(path, name, 1))
    }

    fn play(&mut self, command: &Command) -> (Played, Option<String>) {
        let start = self.sandbox.work_done();
        let played = lab::play(&mut self.sandbox, command, lab::LOAD_WORK.min(MOST_WORK.saturating_sub(self.work)));
        self.work += self.sandbox.work_done() - start;
        let is_open = self.sandbox.prompt().is_some_and(|prompt| prompt.continues || prompt.language == Language::Text);
        let error = match &played.error {
            _ if is_open => Some("it waits for more to be typed".into()),
            _ if played.is_cut_off => Some("it runs for too long".into()),
            Some(error) => Some(gist(error)),
            // Maven tells of its failure among its other output.
            None => {
                played.finished.iter().flat_map(|it| it.printed.lines()).find(|it| it.starts_with("[ERROR] ")).map(gist)
            }
        };
        (played, error)
    }

    fn go_back(&mut self, snapshot: &sandbox::Snapshot) {
        let options = Options { now: self.sandbox.clock().now(), ..self.sandbox.options().clone() };
        self.sandbox = at_prompt(Sandbox::awake(options, snapshot));
    }

    /// Whether the handout prints an error under the command, or with `trusts_prose`, speaks of one beside it.
    fn is_meant_to_fail(&self, index: usize, trusts_prose: bool) -> bool {
        let has = |piece: &Piece, signs: &[&str]| signs.iter().any(|sign| piece.text().contains(sign));
        let is_shown = |piece: &Piece| {
            matches!(piece.content, Content::Listing(_))
                && has(piece, &["ERROR", "Exception", "FAILED", "No such", "File exists"])
        };
        let is_told =
            |piece: &Piece| piece.is_words() && has(piece, &["an error", "the error", " fails", "will fail", "refuse"]);
        let [above, below] = [index.wrapping_sub(1), index + 1].map(|at| self.plan.pieces.get(at));
        below.is_some_and(is_shown) || trusts_prose && above.into_iter().chain(below).any(is_told)
    }
}

/// The first line of an error, without a log's date and source.
fn gist(error: &str) -> String {
    let line = error.lines().next().unwrap_or_default();
    let logged = line.split_once(" - ").filter(|_| line.starts_with(|c: char| c.is_ascii_digit()));
    logged.map_or(line, |(_, message)| message).chars().take(200).collect()
}

/// Whether it only shows a command's form, as `SELECT <columns>` does.
fn has_blank(command: &str) -> bool {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || "_- ".contains(c));
    command
        .split(" <")
        .skip(1)
        .any(|rest| rest.split_once('>').is_some_and(|(name, _)| is_name(name) && !name.starts_with(' ')))
}
