//! A student at the console, and packs for them.

use std::rc::Rc;

use biglab_lab::{Error, Files, LOAD_WORK, Lab, Marker, Pack, SelfTest};
use messages::lesson::{Action, Marks, Standing, Step, View};
use sandbox::{Options, Sandbox, State};

pub const MANIFEST: &str = "format = 2\nid = 'test'\nversion = '1'\ntitle = 'Test'\nlabs = ['lab']\n";

pub fn files(texts: &[(&str, &str)]) -> Files {
    texts.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect()
}

/// A pack of one lab, with a heading for each step of `toml`, and a place for each prediction and question.
pub fn lab_files(toml: &str) -> Files {
    let mut prose = String::from("# Lab\n");
    for (head, next) in toml.lines().zip(toml.lines().skip(1)) {
        let id = next.trim_start_matches("id = ").trim_matches('"');
        prose += &match head {
            "[[step]]" => format!("\n## {id} {{#{id}}}\n"),
            "[[step.prediction]]" => format!("\n```predict {id}\n```\n"),
            "[[step.question]]" => format!("\n```answer {id}\n```\n"),
            _ => continue,
        };
    }
    files(&[("pack.toml", MANIFEST), ("lab/lab.md", &prose), ("lab/lab.toml", toml)])
}

pub fn pack(files: Files) -> Rc<Pack> {
    Rc::new(Pack::read(files).unwrap_or_else(|error| panic!("{error}")))
}

/// Everything that reading a pack and testing it finds.
pub fn faults(files: Files, seeds: u32) -> String {
    let test = |pack| SelfTest::new(Rc::new(pack), seeds).finish().failures().cloned().collect();
    let errors: Vec<Error> = Pack::read(files).map_or_else(|error| vec![error], test);
    errors.iter().map(|error| format!("{error}\n")).collect()
}

/// The self-test tries each solution, alternative and mistake, and then marks the work.
#[track_caller]
pub fn assert_sound(files: Files, seeds: u32) {
    let faults = faults(files, seeds);
    assert!(faults.is_empty(), "{faults}");
}

pub struct Student {
    pub pack: Rc<Pack>,
    pub lab: Lab,
    pub sandbox: Sandbox,
}

impl Student {
    pub fn new(pack: &Rc<Pack>, lab: &str, id: &str) -> Self {
        Self::open(pack, lab, id, Sandbox::new)
    }

    pub fn open(pack: &Rc<Pack>, lab: &str, id: &str, sandbox: impl FnOnce(Options) -> Sandbox) -> Self {
        let lab = Lab::new(pack.clone(), lab, id).unwrap();
        let sandbox = sandbox(lab.options(Options { columns: Some(80), ..Options::default() }));
        let mut student = Self { pack: pack.clone(), lab, sandbox };
        student.lab.open(&mut student.sandbox);
        student.settle();
        student
    }

    /// Opens the saved work again, with `pack`.
    pub fn reload(&self, pack: &Rc<Pack>) -> Self {
        let mut copy = Sandbox::awake(Options::default(), &self.sandbox.snapshot());
        copy.clock().advance(self.sandbox.clock().now() - copy.clock().now());
        copy.journal().restore(self.sandbox.journal().root());
        while copy.step() == State::Running {}
        let commit = copy.commit();
        let records = commit.put.iter().map(|(id, bytes)| (*id, bytes.to_vec())).collect();
        let open = |options| Sandbox::open(options, commit.root, records).unwrap();
        Self::open(pack, &self.view().lab.id, self.lab.student(), open)
    }

    /// The lab sees a paste as one batch, so that the states in between are past.
    pub fn settle(&mut self) {
        let limit = self.sandbox.work_done() + LOAD_WORK;
        while self.sandbox.step() == State::Running && self.sandbox.work_done() < limit {
            self.sandbox.take_output();
        }
        let finished = self.sandbox.take_finished();
        self.lab.observe(&mut self.sandbox, &finished);
    }

    pub fn enter(&mut self, text: &str) {
        self.sandbox.input(text, 1000);
        self.settle();
    }

    pub fn act(&mut self, action: Action) {
        self.lab.act(&mut self.sandbox, action);
        self.settle();
    }

    pub fn view(&self) -> View {
        self.lab.view(&self.sandbox)
    }

    pub fn step(&self) -> Step {
        self.view().step.unwrap()
    }

    /// A sign for each step: met, supplied, deferred or open.
    pub fn outline(&self) -> String {
        let sign = |standing| match standing {
            Standing::Met => '+',
            Standing::Supplied => 's',
            Standing::Deferred => '?',
            Standing::Open => '.',
        };
        self.view().outline.iter().map(|step| sign(step.standing)).collect()
    }

    pub fn mismatch(&self, check: usize) -> String {
        let mismatch = self.step().checks.swap_remove(check).mismatch.unwrap();
        format!("{} | {}", mismatch.expected.plain(), mismatch.found.plain())
    }

    pub fn marks(&self, pack: &Rc<Pack>, id: &str) -> Marks {
        Marker::new(pack.clone()).mark(&self.view().lab.id, id, &self.sandbox).unwrap()
    }
}

pub fn verdicts(marks: &Marks) -> String {
    marks.all().map(|mark| format!("{}={:?}", mark.id, mark.verdict)).collect::<Vec<_>>().join(" ")
}
