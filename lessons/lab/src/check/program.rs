//! Judges a program by running it on input that its author has not seen.
//!
//! Only its source text is taken from the student's machine. It is compiled and run on the model's, with data from
//! another seed, so an answer that is written into the program fails, and nothing that the student has broken matters.
//! That machine and the model's result are the same for a whole class, and are worked out once.

use std::rc::Rc;

use fs::{Node, Volume};
use messages::{
    files::{Disk, Place},
    lesson::{Mismatch, Text},
};
use sandbox::Sandbox;

use super::{Judge, Memo, Meter, Records, affordable, excess, files, mismatch, same};
use crate::{
    console::{LOAD_WORK, at_once},
    model::{self, At, Frozen, Model},
    pack::{Check, Expectation, Outcome, Plan, Privacy, Script},
    setup,
};

const MAX_BYTES: usize = 1 << 20;
const MAX_NODES: usize = 500;
/// A program may do this many times the work of the solution, and so much more.
const WORK_FACTOR: u64 = 10;
const SPARE_WORK: u64 = 200_000;

/// A program's files, by their absolute paths.
#[derive(Clone, Default, PartialEq)]
pub struct Sources(pub Vec<(String, Vec<u8>)>);

impl Sources {
    /// What is compiled from them is left out, and so is whatever lies past the limits.
    fn read(disk: &Volume, paths: impl Iterator<Item = String>) -> Self {
        let mut waiting: Vec<(String, Node)> =
            paths.filter_map(|path| Some((disk.get(&path).ok()?, path))).map(|(node, path)| (path, node)).collect();
        let (mut files, mut room) = (Vec::new(), MAX_BYTES as u64);
        for index in 0..MAX_NODES {
            let Some((path, node)) = waiting.get(index).cloned() else { break };
            if let Some(blob) = node.blob().filter(|blob| blob.len() <= room) {
                room -= blob.len();
                files.push((path.clone(), blob.to_vec()));
            }
            let written = node.children().filter(|(name, _)| !name.ends_with(".class") && !name.ends_with(".jar"));
            waiting.extend(written.take(MAX_NODES).map(|(name, child)| (fs::path::join(&path, name), child.clone())));
        }
        Self(files)
    }

    pub fn text(&self) -> String {
        let texts = self.0.iter().map(|(path, bytes)| {
            let head = if self.0.len() > 1 { format!("==> {path} <==\n") } else { String::new() };
            head + &String::from_utf8_lossy(bytes)
        });
        texts.collect::<Vec<_>>().join("\n")
    }
}

pub struct Trials {
    /// For public checks, and for hidden ones, whose data no failure has shown a part of.
    models: [Model; 2],
    benches: Memo<At, Result<Frozen, String>>,
    /// The runs of a solution, which is 0, and of its mistakes.
    known: Memo<(At, usize), Rc<Run>>,
}

impl Trials {
    pub(super) fn new(plan: &Rc<Plan>, now: u64) -> Self {
        // No id has a capital letter, so no student has this data.
        let models = ["Public", "Hidden"].map(|name| Model::new(plan.clone(), plan.class_seed.with(name), now));
        Self { models, benches: Memo::default(), known: Memo::default() }
    }
}

struct Run {
    result: Result<Records, Text>,
    cost: Vec<u64>,
    work: u64,
}

impl Run {
    fn failed(reason: String) -> Self {
        Self { result: Err(Text::new(reason)), cost: Vec::new(), work: 0 }
    }
}

impl Judge {
    /// The files of the program that a check asks for. Any other check has none.
    pub fn sources(&self, at: At, disk: &Volume) -> Sources {
        Sources::read(disk, self.source_paths(at))
    }

    pub fn source_paths(&self, at: At) -> impl Iterator<Item = String> {
        let paths = match &self.check(at).expect {
            Expectation::Program(program) => &program.sources.0[..],
            _ => &[],
        };
        paths.iter().map(|path| self.plan.machine.place(path).path)
    }

    /// Whether the student has written something, beyond what they were given.
    pub fn is_own_work(&self, at: At, sources: &Sources) -> bool {
        !sources.0.is_empty() && *sources != self.starter_sources(at)
    }

    /// Whether the check adds files to those of earlier steps, and all of its own are still as they were given.
    pub fn is_unbegun(&self, at: At, sources: &Sources) -> bool {
        let paths = |check: &Check| {
            let files = check.solution.iter().flat_map(|solution| &solution.files);
            files.map(|file| self.plan.machine.place(&file.0).path).collect::<Vec<_>>()
        };
        let earlier: Vec<_> = self.plan.steps[..at.0].iter().flat_map(|step| &step.checks).flat_map(paths).collect();
        let (old, new): (Vec<_>, Vec<_>) = paths(self.check(at)).into_iter().partition(|path| earlier.contains(path));
        let given = self.starter_sources(at).0;
        let is_given = |path: &String| given.iter().any(|file| file.0 == *path && sources.0.contains(file));
        !old.is_empty() && !new.is_empty() && new.iter().all(is_given)
    }

    fn starter_sources(&self, at: At) -> Sources {
        let starters = || {
            let volume = Volume::new(base::Clock::new(0), Default::default());
            for (Place { path, .. }, bytes) in self.plan.starters().into_iter().filter(|it| it.0.disk == Disk::Local) {
                // What cannot be written here was not written for the student either.
                let _ =
                    volume.create_folders(fs::path::split(&path).0).and_then(|()| volume.write(&path, bytes.into()));
            }
            volume
        };
        self.sources(at, self.starters.get_or_init(starters))
    }

    /// Why `sources` do not meet a `program` check.
    pub async fn program(&self, at: At, sources: &Sources) -> Option<Mismatch> {
        let check = self.check(at);
        let Expectation::Program(program) = &check.expect else { return None };
        self.trial_model(at).approach(at).await;
        let model = self.known_run(at, 0, program, LOAD_WORK).await;
        let wanted = match same::usable(&model.result) {
            Ok(wanted) => wanted,
            Err(broken) => return Some(mismatch(broken)),
        };
        let limit = model.work * WORK_FACTOR + SPARE_WORK;
        let run = self.run(at, program, sources, limit).await;
        let result = match &run.result {
            Ok(found) => {
                wanted.compare(found, program).map_err(|(it, found)| (Text::new("on other input, ").then(it), found))
            }
            Err(found) => Err((Text::new("a program that runs to its end and leaves a result"), found.clone())),
        };
        let is_right = result.is_ok();
        let differences = result.and_then(|()| affordable(check, &model.cost, &run.cost)).err()?;
        for (index, mistake) in check.mistakes.iter().enumerate() {
            let Some(message) = &mistake.message else { continue };
            let made = self.known_run(at, index + 1, program, limit).await;
            let is_as_dear = excess(check, &model.cost, &made.cost) == excess(check, &model.cost, &run.cost);
            if same::are_alike(&made.result, &run.result, program) && (!is_right || is_as_dear) {
                return Some(Mismatch { message: Some(message.0.clone()), ..mismatch(differences) });
            }
        }
        Some(mismatch(differences))
    }

    fn trial_model(&self, at: At) -> &Model {
        &self.trials.models[usize::from(self.check(at).privacy == Privacy::Hidden)]
    }

    async fn known_run(&self, at: At, which: usize, program: &Outcome, limit: u64) -> Rc<Run> {
        if let Some(known) = self.trials.known.peek(&(at, which)) {
            return known;
        }
        let check = self.check(at);
        let script = which.checked_sub(1).map(|index| &check.mistakes[index].example).or(check.solution.as_ref());
        let run = Rc::new(match script.ok_or("there is no solution".into()).and_then(|it| self.written_by(at, it)) {
            Ok(sources) => self.run(at, program, &sources, limit).await,
            Err(reason) => Run::failed(reason),
        });
        self.trials.known.get((at, which), &|| run.clone())
    }

    /// The program that a script leaves. One that has files needs no more than those.
    fn written_by(&self, at: At, script: &Script) -> Result<Sources, String> {
        let mut sandbox = self.trial_model(at).before(at)?.thaw(&self.plan);
        match script.files.is_empty() {
            true => drop(model::perform(&mut sandbox, &self.plan, script, LOAD_WORK)?),
            false => setup::write_files(&mut sandbox, &self.plan.machine, script)?,
        }
        Ok(self.sources(at, sandbox.disk()))
    }

    /// The machine on which a program runs: the data is changed, and no program and no result is there.
    fn bench(&self, at: At, program: &Outcome) -> Result<Sandbox, String> {
        let machine = &self.plan.machine;
        let prepare = || {
            let mut sandbox = self.trial_model(at).before(at)?.thaw(&self.plan);
            for place in program.sources.0.iter().chain(&program.file).map(|path| machine.place(path)) {
                // It may not be there.
                files::volume(&sandbox, &place).remove(&place.path).ok();
            }
            if let Some(change) = &self.check(at).change {
                at_once(setup::load(&mut sandbox, machine, change))
                    .map_err(|reason| format!("`change` fails: {reason}"))?;
            }
            Ok(Frozen::take(&sandbox))
        };
        Ok(self.trials.benches.get(at, &prepare)?.thaw(&self.plan))
    }

    async fn run(&self, at: At, program: &Outcome, sources: &Sources, limit: u64) -> Run {
        let machine = &self.plan.machine;
        let attempt = async {
            let mut sandbox = self.bench(at, program)?;
            for (path, bytes) in &sources.0 {
                setup::install(&mut sandbox, machine, &machine.place(path), Some(bytes.clone()))?;
            }
            let meter = Meter::start(self.check(at), &sandbox);
            let script = setup::bash(program.run.as_deref().unwrap_or_default());
            let outcome = sandbox.run_script_slowly(&setup::as_bash(machine, &script), limit).await;
            setup::failure(&outcome).map_or(Ok(()), Err)?;
            let result = same::read(program, &sandbox, machine, &outcome.stdout);
            Ok(Run { result, cost: meter.read(&sandbox), work: sandbox.work_done() })
        };
        attempt.await.unwrap_or_else(Run::failed)
    }
}
