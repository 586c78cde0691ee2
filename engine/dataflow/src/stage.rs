//! Cuts a plan into stages, and finds on the way down which columns anybody reads.
//!
//! A stage is a job if it shuffles or stores. The others only read: into a mapper's hash table, into a sample of keys,
//! or onto the console. A column that nobody reads keeps its place, but is never parsed, and travels as one byte.

use crate::{
    Columns, Expr, Item, Join, Operator, Plan, Result, Session, Sink, SortKey, Source,
    feed::{Kept, Origin},
    join::Joiner,
    optimize::optimize,
    pipeline::{Limit, Step},
};
use alloc::{rc::Rc, string::String, vec, vec::Vec};
use base::limits::MIB;
use core::cell::RefCell;

/// The files of a side that is small enough for every mapper to hold.
const SMALL: u64 = 25 * MIB;

/// Rows on their way through a mapper.
#[derive(Clone)]
pub(crate) struct Branch {
    pub origin: Origin,
    pub needed: Columns,
    pub steps: Vec<Step>,
    /// Which input of the shuffle it belongs to.
    pub side: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Stage {
    pub branches: Vec<Branch>,
    pub shuffle: Option<Shuffle>,
    /// What the reducer does to the rows that the shuffle gives.
    pub steps: Vec<Step>,
    pub target: Option<Target>,
    pub aliases: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct Shuffle {
    pub operator: Operator,
    pub reducers: u32,
    pub sorts_keys: bool,
    /// How many columns the mappers have appended to each row, as keys and arguments.
    pub appended: usize,
    /// Sorted keys of the input, if each reducer is to get a range.
    pub sample: Option<Sample>,
}

pub(crate) type Sample = Rc<RefCell<Vec<Vec<u8>>>>;

#[derive(Clone)]
pub(crate) enum Target {
    Keep(Rc<Kept>),
    Hold(Rc<Joiner>),
    Sample(Sample, Vec<SortKey>),
    Sink(Sink),
}

impl Stage {
    pub fn is_job(&self) -> bool {
        self.shuffle.is_some() || matches!(self.target, Some(Target::Sink(Sink::Files(_) | Sink::Table(_))))
    }

    /// That of a join in the reducer.
    pub fn joiner(&self) -> Option<&Joiner> {
        if let Some(Step::Join(joiner)) = self.steps.first() { Some(joiner) } else { None }
    }

    /// Whether the reducer makes many rows of one, or has a window.
    fn may_share_lists(&self) -> bool {
        let flattens = |items: &[Item]| items.iter().any(|item| matches!(item, Item::Flatten { .. }));
        self.steps.iter().any(|step| matches!(step, Step::Project(items) if flattens(items)))
            || matches!(self.shuffle, Some(Shuffle { operator: Operator::Window(_), .. }))
    }

    fn push(&mut self, step: Step) {
        match self.shuffle {
            Some(_) => self.steps.push(step),
            None => self.branches.iter_mut().for_each(|branch| branch.steps.push(step.clone())),
        }
    }
}

pub(crate) struct Planner<'a> {
    session: &'a Session<'a>,
    /// In the order in which they run.
    pub stages: Vec<Stage>,
    pub joiners: Vec<Rc<Joiner>>,
    /// The rows that are being planned go into an aggregate, where their order is lost.
    is_summed: bool,
}

impl<'a> Planner<'a> {
    pub fn plan(session: &'a Session<'a>, plan: &Plan, sink: &Sink) -> Result<Self> {
        if plan.is_too_large() {
            return Err(crate::Exception::unsupported("A plan of so many operators").into());
        }
        let mut planner = Self { session, stages: Vec::new(), joiners: Vec::new(), is_summed: false };
        let mut last = planner.cut(&optimize(plan, Vec::new())?, Columns::ALL);
        match sink {
            Sink::Rows | Sink::Print(_) => last = planner.readable(last),
            Sink::Files(files) => {
                files.file_name.iter().for_each(|(name, _)| last.push(Step::Append(vec![name.clone()], Columns::ALL)))
            }
            Sink::Table(_) => {}
        }
        planner.finish(last, Target::Sink(sink.clone()));
        Ok(planner)
    }

    fn finish(&mut self, stage: Stage, target: Target) {
        self.stages.push(Stage { target: Some(target), ..stage });
    }

    /// The same rows with no shuffle before them: a stage has at most one.
    fn readable(&mut self, stage: Stage) -> Stage {
        if stage.shuffle.is_none() {
            return stage;
        }
        let number = self.stages.iter().filter(|stage| stage.is_job()).count() + 1;
        let kept = Rc::new(Kept { job: number, ..Kept::default() });
        self.finish(stage, Target::Keep(kept.clone()));
        reading(Origin::Kept(kept), Columns::ALL)
    }

    /// An input's rows, with `appended` after each.
    fn input(&mut self, plan: &Plan, needed: Columns, appended: Vec<Expr>) -> Stage {
        let mut stage = self.cut(plan, needed | read_by(&appended));
        // Rows that share a list would each be written with a copy. So they give what is asked of it first.
        if !(stage.may_share_lists() && appended.iter().any(|expr| matches!(expr, Expr::Apply(..)))) {
            stage = self.readable(stage);
        }
        if !appended.is_empty() {
            stage.push(Step::Append(appended, needed));
        }
        self.readable(stage)
    }

    /// The unfinished stage that gives this plan's rows.
    fn cut(&mut self, plan: &Plan, needed: Columns) -> Stage {
        self.is_summed &= !matches!(plan.operator, Operator::Limit { .. });
        let (mut stage, step) = match &plan.operator {
            // Pig asks for every column in the script's list, so a row exists if it has any of them.
            Operator::Scan(source @ Source::Table(_)) if self.session.dialect == crate::Dialect::Pig => {
                (reading(Origin::Source(source.clone()), Columns::ALL), None)
            }
            Operator::Scan(source) => (reading(Origin::Source(source.clone()), needed), None),
            Operator::Values(rows) => (reading(Origin::Values(rows.clone()), needed), None),
            Operator::Filter(test) => {
                (self.cut(&plan.inputs[0], needed | test.columns()), Some(Step::Filter(test.clone())))
            }
            Operator::Project(items) => {
                let (mut items, mut at, mut read) = (items.clone(), Some(0), Columns::NONE);
                for item in &mut items {
                    match (&mut *item, at) {
                        (Item::One(of), Some(at)) if !needed.has(at) => *of = Expr::NULL,
                        (item, _) => read = read | item.expr().columns(),
                    }
                    at = at.zip(item.width()).map(|(at, width)| at + width);
                }
                (self.cut(&plan.inputs[0], read), Some(Step::Project(items)))
            }
            &Operator::Limit { offset, count } => (
                self.cut(&plan.inputs[0], needed),
                Some(Step::Limit(Rc::new(Limit { offset, count, ..Limit::default() }))),
            ),
            Operator::Union => (self.gather(plan, &|_| (needed, Vec::new())), None),
            Operator::Join(join) => self.join(plan, join, needed),
            _ => (self.shuffle(plan, needed), None),
        };
        step.into_iter().for_each(|step| stage.push(step));
        if !plan.name.is_empty() && !stage.aliases.contains(&plan.name) {
            stage.aliases.push(plan.name.clone());
        }
        stage
    }

    /// All of a plan's inputs side by side.
    fn gather(&mut self, plan: &Plan, of_side: &dyn Fn(usize) -> (Columns, Vec<Expr>)) -> Stage {
        let mut all = Stage::default();
        for (side, input) in plan.inputs.iter().enumerate() {
            let (needed, appended) = of_side(side);
            let stage = self.input(input, needed, appended);
            all.branches.extend(stage.branches.into_iter().map(|branch| Branch { side, ..branch }));
            all.aliases.extend(stage.aliases);
        }
        all
    }

    fn shuffle(&mut self, plan: &Plan, needed: Columns) -> Stage {
        let by = |keys: &[SortKey]| keys.iter().map(|key| key.by.clone()).collect::<Vec<_>>();
        let of_side = |side: usize| match &plan.operator {
            Operator::Aggregate { keys, aggregates } => {
                (Columns::NONE, keys.iter().chain(aggregates.iter().map(|(_, argument)| argument)).cloned().collect())
            }
            Operator::Group(keys) => {
                (if needed.has(1 + side) { Columns::ALL } else { Columns::NONE }, vec![keys[side].clone()])
            }
            Operator::Sort { keys, distribute_by } => (needed, [distribute_by.clone(), by(keys)].concat()),
            Operator::Window(window) => {
                let arguments = window.functions.iter().map(|(_, argument)| argument.clone()).collect();
                (needed, [window.partition_by.clone(), by(&window.order_by), arguments].concat())
            }
            _ => (Columns::ALL, Vec::new()),
        };
        let was_summed = core::mem::replace(&mut self.is_summed, matches!(plan.operator, Operator::Aggregate { .. }));
        let mut stage = self.gather(plan, &of_side);
        self.is_summed = was_summed;
        let (mut reducers, mut sample) = (plan.reducers.max(1), None);
        match &plan.operator {
            Operator::Aggregate { keys, .. } if keys.is_empty() => reducers = 1,
            Operator::Window(window) if window.partition_by.is_empty() => reducers = 1,
            Operator::Sort { keys, distribute_by } if distribute_by.is_empty() && reducers > 1 => {
                self.finish(stage.clone(), Target::Sample(sample.insert(Sample::default()).clone(), keys.clone()));
            }
            _ => {}
        }
        stage.shuffle = Some(Shuffle {
            operator: plan.operator.clone(),
            reducers,
            sorts_keys: plan.sorts_keys,
            appended: of_side(0).1.len(),
            sample,
        });
        stage
    }

    fn join(&mut self, plan: &Plan, join: &Join, needed: Columns) -> (Stage, Option<Step>) {
        let widths = [0, 1].map(|side| plan.inputs[side].width());
        let read = needed | read_by(join.condition.as_slice());
        let needs = widths[0].map_or([Columns::ALL; 2], |width| read.split(width));
        // A mapper cannot know that no other mapper has matched a held row.
        let can_hold = |side: &usize| !join.kind.keeps(*side) && (*side == 1 || join.kind.gives_pairs());
        let held_side = match join.is_replicated {
            Some(is_replicated) => Some(1).filter(|side| is_replicated && can_hold(side)),
            // Pig's rows show by their order that it shuffles. So we do too, unless that is costly and cannot be seen.
            None if self.session.dialect == crate::Dialect::Pig && !(self.is_summed && self.size(plan) > MIB) => None,
            None => {
                // As in Hive, rows that an earlier job makes are held only if need be, and of two equals the left.
                let sizes = [0, 1].into_iter().filter(can_hold).map(|side| (self.size(&plan.inputs[side]), side));
                let rank = |(size, side): &(u64, usize)| (*size > 0 && !is_read(&plan.inputs[*side]), *size);
                sizes.filter(|(size, _)| *size <= SMALL).min_by_key(rank).map(|(_, side)| side)
            }
        };
        let joiner = Rc::new(Joiner {
            join: join.clone(),
            dialect: self.session.dialect,
            held_side: held_side.unwrap_or(1),
            is_in_mapper: held_side.is_some(),
            widths: widths.map(|width| width.unwrap_or(1)),
            names: [0, 1].map(|side| plan.inputs[side].label().into()),
            held: Default::default(),
            samples: Default::default(),
            has_matched: Default::default(),
        });
        self.joiners.push(joiner.clone());
        let Some(held) = held_side else {
            let mut stage = self.gather(plan, &|side| (needs[side], join.keys[side].clone()));
            let (operator, appended) = (plan.operator.clone(), join.keys[0].len());
            stage.shuffle =
                Some(Shuffle { operator, reducers: plan.reducers.max(1), sorts_keys: false, appended, sample: None });
            return (stage, Some(Step::Join(joiner)));
        };
        let [small, large] =
            [held, 1 - held].map(|side| self.input(&plan.inputs[side], needs[side], join.keys[side].clone()));
        self.finish(small, Target::Hold(joiner.clone()));
        (large, Some(Step::Join(joiner)))
    }

    /// A guess at the bytes of a plan's rows. Of a table's nothing is known.
    fn size(&self, plan: &Plan) -> u64 {
        match &plan.operator {
            Operator::Scan(Source::Files(files)) => {
                let found = mapreduce::list(&self.session.client(), &files.paths, false);
                found.map_or(0, |found| found.iter().map(hdfs::Status::size).sum())
            }
            Operator::Scan(_) => u64::MAX,
            Operator::Aggregate { keys, .. } if keys.is_empty() => 0,
            Operator::Join(join) if join.keys[0].is_empty() => {
                plan.inputs.iter().fold(1, |all, input| self.size(input).max(1).saturating_mul(all))
            }
            _ => plan.inputs.iter().fold(0, |all, input| self.size(input).saturating_add(all)),
        }
    }
}

/// Whether its rows come straight from their sources.
fn is_read(plan: &Plan) -> bool {
    use Operator::*;
    matches!(plan.operator, Scan(_) | Values(_) | Filter(_) | Project(_) | Union)
        && plan.inputs.iter().all(|input| is_read(input))
}

fn reading(origin: Origin, needed: Columns) -> Stage {
    Stage { branches: vec![Branch { origin, needed, steps: Vec::new(), side: 0 }], ..Stage::default() }
}

fn read_by(exprs: &[Expr]) -> Columns {
    exprs.iter().fold(Columns::NONE, |all, expr| all | expr.columns())
}
