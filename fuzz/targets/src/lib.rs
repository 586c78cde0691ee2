//! Every parser and file reader, as a function that must return whatever bytes it is given.
//!
//! `./dev fuzz` lets libFuzzer choose the bytes. The test here makes a few seeded changes to valid inputs instead.
//! What parses is also run, under a limit of work, since a parser can accept what its interpreter cannot bear.

mod direct;
mod handed;
mod seeds;
mod stored;
mod table;

use sandbox::{Options, Sandbox, Snapshot};
use seeds::Seeds;
use std::collections::BTreeSet;

pub use table::TARGETS;

/// Enough for a small job, and soon over for an endless loop.
const WORK: u64 = 30_000;

/// Values at which counts, indexes and slices of text tend to go wrong.
const EDGES: &str = "0 -1 255 256 65536 2147483647 -2147483648 4294967296 9223372036854775807 -9223372036854775808 \
    99999999999999999999 1e308 1e-320 NaN é İ € 😀 \u{301} \\u0000 \\uD800 \\x \0 \u{feff}";

pub struct Target {
    pub name: &'static str,
    /// Recorded cases, and then bash, that make the files and tables that the inputs name.
    cases: &'static [&'static str],
    set_up: &'static str,
    seeds: &'static [Seeds],
    run: fn(&Trial, &[u8]),
}

/// A target with its machine set up.
pub struct Trial {
    pub seeds: Vec<Vec<u8>>,
    machine: Sandbox,
    start: Snapshot,
    saved: stored::Saved,
    run: fn(&Trial, &[u8]),
}

impl Trial {
    pub fn new(target: &Target) -> Self {
        let mut machine = Sandbox::new(Options::default());
        for case in target.cases {
            seeds::copy_case(case, machine.disk());
            machine.run_script("bash run.sh", u64::MAX);
        }
        machine.input(target.set_up, 0);
        let complaints = settle(&mut machine, usize::MAX);
        assert_eq!(complaints, "", "the set-up of {}", target.name);
        let saved = stored::Saved::new(&mut machine);
        let mut trial = Self { seeds: Vec::new(), start: machine.snapshot(), machine, saved, run: target.run };
        trial.seeds = target.seeds.iter().flat_map(|seeds| seeds.gather(&trial)).collect();
        trial
    }

    pub fn run(&self, input: &[u8]) {
        (self.run)(self, input);
    }

    /// The dictionary: the words of the seeds, and some awkward values.
    pub fn words(&self) -> BTreeSet<&[u8]> {
        let words = self.seeds.iter().flat_map(|seed| seed.split(|byte| !byte.is_ascii_alphabetic() && *byte != b'_'));
        words.filter(|word| (2..32).contains(&word.len())).chain(EDGES.split(' ').map(str::as_bytes)).collect()
    }

    /// Runs bash on a fork of the machine, with the input in a file.
    fn bash(&self, file: &str, input: &[u8], script: &str) -> Sandbox {
        let mut fork = self.machine.fork(&self.start);
        fork.disk().write(&home(file), input.to_vec().into()).expect("the home folder is there");
        fork.run_script(script, WORK);
        fork
    }
}

fn home(file: &str) -> String {
    format!("/home/student/{file}")
}

/// Steps until a prompt waits, and gives what was shown as an error.
fn settle(sandbox: &mut Sandbox, steps: usize) -> String {
    let mut complaints = String::new();
    for _ in 0..steps {
        let state = sandbox.step();
        for entry in sandbox.take_output() {
            if let messages::Entry::Text { style: messages::Style::Error, bytes, .. } = entry {
                complaints += &String::from_utf8_lossy(&bytes);
            }
        }
        match state {
            sandbox::State::Running => {}
            sandbox::State::Sleeping(millis) => sandbox.clock().advance(millis),
            _ => break,
        }
    }
    complaints
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::panic::{AssertUnwindSafe, catch_unwind};

    fn mutate(random: &mut fastrand::Rng, input: &mut Vec<u8>, words: &[&[u8]]) {
        let start = random.usize(..=input.len());
        let part = start..input.len().min(start + random.usize(..8));
        let with = match random.u8(..4) {
            0 => Vec::new(),
            1 => part.clone().map(|_| random.u8(..)).collect(),
            2 => input[part.clone()].repeat(3),
            _ => words[random.usize(..words.len())].to_vec(),
        };
        input.splice(part, with);
    }

    #[test]
    fn no_parser_panics_on_a_damaged_input() {
        for target in TARGETS {
            let trial = Trial::new(&Target { cases: &[], ..*target });
            assert!(!trial.seeds.is_empty(), "{} has no seeds", target.name);
            let (mut random, words) = (fastrand::Rng::with_seed(1), Vec::from_iter(trial.words()));
            for _ in 0..20 {
                let mut input = trial.seeds[random.usize(..trial.seeds.len())].clone();
                (0..random.u8(1..4)).for_each(|_| mutate(&mut random, &mut input, &words));
                let returned = catch_unwind(AssertUnwindSafe(|| trial.run(&input)));
                assert!(returned.is_ok(), "{}: {}", target.name, input.escape_ascii());
            }
        }
    }
}
