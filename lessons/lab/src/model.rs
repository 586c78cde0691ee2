//! The model student, who sets the lab up and does each solution in turn.
//!
//! No expected result is written into a pack: it is whatever the model gets from the same seed. The model's machine
//! before each of its moves is kept as a snapshot, so each move is made once, and only when somebody asks.

use std::{cell::RefCell, rc::Rc};

use sandbox::{Options, Sandbox, Snapshot};

use crate::{
    console::{self, LOAD_WORK, QUERY_WORK},
    pack::{Check, Expectation, Plan, Script, Seed, Step},
    setup,
};

/// A check, by the index of its step and its own.
pub type At = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Check(usize),
    /// A command in the prose that solves no check.
    Offer(usize),
}

/// What the model does in a step. In a handout that includes every command, in the order of the prose.
pub fn moves(plan: &Plan, step: &Step) -> Vec<Move> {
    let offers = &step.page.offers[..if plan.is_handout { step.page.offers.len() } else { 0 }];
    let (mut moves, mut done) = (Vec::new(), 0);
    for index in 0..=step.checks.len() {
        let is_last = index == step.checks.len();
        let is_later = |at: &usize| offers[*at].solves.is_some_and(|it| it >= index) || offers[*at].is_in_afterword;
        let end = (done..offers.len()).find(|at| !is_last && is_later(at)).unwrap_or(offers.len());
        moves.extend((done..end).filter(|&at| offers[at].solves.is_none()).map(Move::Offer));
        moves.extend((!is_last).then_some(Move::Check(index)));
        done = end;
    }
    moves
}

/// A machine at one time.
#[derive(Clone)]
pub struct Frozen {
    pub snapshot: Snapshot,
    pub time: u64,
}

impl Frozen {
    pub fn take(sandbox: &Sandbox) -> Self {
        Self { snapshot: sandbox.snapshot(), time: sandbox.clock().now() }
    }

    pub fn thaw(&self, plan: &Plan) -> Sandbox {
        Sandbox::awake(options(plan, self.time), &self.snapshot)
    }

    /// The same files, under the shells of another machine.
    pub fn with_shells(&self, other: &Snapshot) -> Self {
        let parts = self.snapshot.node().children().map(|(name, own)| {
            (name, other.node().child(name).filter(|_| ["shells", "counters"].contains(&name)).unwrap_or(own).clone())
        });
        let snapshot = Snapshot::from_node(fs::Node::folder(Default::default(), parts));
        Self { snapshot: snapshot.expect("both have every part"), time: self.time }
    }
}

/// Programs see a terminal, as the student's do.
pub fn options(plan: &Plan, now: u64) -> Options {
    setup::options(&plan.machine, Options { now, columns: Some(80), ..Options::default() })
}

pub struct Model {
    plan: Rc<Plan>,
    seed: Seed,
    start: u64,
    /// Every move, with the index of its step.
    path: Vec<(usize, Move)>,
    /// The machine before each move, as far as it has been asked for.
    machines: RefCell<Vec<Frozen>>,
}

impl Model {
    pub fn new(plan: Rc<Plan>, seed: Seed, start: u64) -> Self {
        let steps = plan.steps.iter().enumerate();
        let path = steps.flat_map(|(index, step)| moves(&plan, step).into_iter().map(move |it| (index, it))).collect();
        Self { plan, seed, start, path, machines: RefCell::default() }
    }

    pub fn before_step(&self, step: usize) -> Result<Frozen, String> {
        self.after_moves(self.path.partition_point(|(index, _)| *index < step))
    }

    pub fn before(&self, at: At) -> Result<Frozen, String> {
        self.after_moves(self.place_of(at))
    }

    pub fn after(&self, at: At) -> Result<Frozen, String> {
        self.after_moves(self.place_of(at) + 1)
    }

    /// Makes the moves that [`Self::before`] needs, with a pause after each.
    pub async fn approach(&self, at: At) {
        let done = self.machines.borrow().len();
        for count in done..=self.place_of(at) {
            if self.after_moves(count).is_err() {
                return;
            }
            futures_lite::future::yield_now().await;
        }
    }

    fn place_of(&self, (step, check): At) -> usize {
        self.path.iter().position(|it| *it == (step, Move::Check(check))).expect("each check is a move")
    }

    fn after_moves(&self, count: usize) -> Result<Frozen, String> {
        let (mut machines, plan) = (self.machines.borrow_mut(), &*self.plan);
        if machines.is_empty() {
            let mut sandbox = Sandbox::new(options(plan, self.start));
            setup::set_up(&mut sandbox, plan, self.seed).map_err(|reason| format!("the set-up fails: {reason}"))?;
            machines.push(logged_in(sandbox, plan));
        }
        let mut awake = None;
        while let Some(&(step, next)) = self.path[..count].get(machines.len() - 1) {
            let (step, mut machine) = (&plan.steps[step], machines[machines.len() - 1].clone());
            let script = match next {
                Move::Check(index) => {
                    Some(&step.checks[index]).filter(|it| self.does(it)).and_then(|it| it.solution.clone())
                }
                Move::Offer(index) => Some(step.page.offers[index].command.clone().into()),
            };
            if let Some(script) = script {
                let sandbox = awake.get_or_insert_with(|| machine.thaw(plan));
                perform(sandbox, plan, &script, LOAD_WORK)?;
                machine = Frozen::take(sandbox);
            }
            machines.push(machine);
        }
        Ok(machines[count].clone())
    }

    /// A solution that only shows something is left out.
    fn does(&self, check: &Check) -> bool {
        let is_output = matches!(check.expect, Expectation::Output(_));
        check.expect.is_work() || check.given && (self.plan.is_handout || is_output)
    }
}

pub fn logged_in(mut sandbox: Sandbox, plan: &Plan) -> Frozen {
    setup::log_in(&mut sandbox, &plan.machine);
    console::settle(&mut sandbox, QUERY_WORK, &mut |_, _| {});
    Frozen::take(&sandbox)
}

/// Writes a script's files and types its lines. An error on the console is for the self-test to report.
pub fn perform(sandbox: &mut Sandbox, plan: &Plan, script: &Script, limit: u64) -> Result<console::Played, String> {
    setup::write_files(sandbox, &plan.machine, script)?;
    let played = console::play(sandbox, &script.command, limit);
    if played.is_cut_off { Err(console::TOO_LONG.into()) } else { Ok(played) }
}
