//! The model student, who sets the lab up and does each solution in turn.
//!
//! No expected result is written into a pack: it is whatever the model gets from the same seed. The model's machine
//! before each of its moves is kept as a snapshot, so each move is made once, and only when somebody asks.

use std::{cell::RefCell, rc::Rc};

use sandbox::{Options, Sandbox, Snapshot};

use crate::{
    console::{self, LOAD_WORK, Played, QUERY_WORK},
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
        let parts = other.node().children().map(|(name, theirs)| {
            let own = self.snapshot.node().child(name).filter(|_| ["disk", "hdfs", "state"].contains(&name));
            (name, own.unwrap_or(theirs).clone())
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

    /// Makes the moves that [`Self::before`] needs, with pauses. If one fails, that will say so.
    pub async fn approach(&self, at: At) {
        self.make_moves(self.place_of(at)).await.ok();
    }

    fn place_of(&self, (step, check): At) -> usize {
        self.path.iter().position(|it| *it == (step, Move::Check(check))).expect("each check is a move")
    }

    fn after_moves(&self, count: usize) -> Result<Frozen, String> {
        console::at_once(self.make_moves(count)).map(|()| self.machines.borrow()[count].clone())
    }

    async fn make_moves(&self, count: usize) -> Result<(), String> {
        let (plan, done) = (&*self.plan, self.machines.borrow().len());
        if done == 0 {
            let mut sandbox = Sandbox::new(options(plan, self.start));
            setup::set_up(&mut sandbox, plan, self.seed)
                .await
                .map_err(|reason| format!("the set-up fails: {reason}"))?;
            self.machines.borrow_mut().push(logged_in(sandbox, plan));
        }
        let mut awake = None;
        for (index, &(step, next)) in self.path[..count].iter().enumerate().skip(done.saturating_sub(1)) {
            let (step, mut machine) = (&plan.steps[step], self.machines.borrow()[index].clone());
            let script = match next {
                Move::Check(index) => {
                    Some(&step.checks[index]).filter(|it| self.does(it)).and_then(|it| it.solution.clone())
                }
                Move::Offer(index) => Some(step.page.offers[index].command.clone().into()),
            };
            if let Some(script) = script {
                let sandbox = awake.get_or_insert_with(|| machine.thaw(plan));
                perform_slowly(sandbox, plan, &script, LOAD_WORK).await?;
                machine = Frozen::take(sandbox);
            }
            self.machines.borrow_mut().push(machine);
        }
        Ok(())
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
pub fn perform(sandbox: &mut Sandbox, plan: &Plan, script: &Script, limit: u64) -> Result<Played, String> {
    console::at_once(perform_slowly(sandbox, plan, script, limit))
}

async fn perform_slowly(sandbox: &mut Sandbox, plan: &Plan, script: &Script, limit: u64) -> Result<Played, String> {
    setup::write_files(sandbox, &plan.machine, script)?;
    let played = console::play_watched(sandbox, &script.command, limit, &mut |_, _| {}).await;
    if played.is_cut_off { Err(console::TOO_LONG.into()) } else { Ok(played) }
}
