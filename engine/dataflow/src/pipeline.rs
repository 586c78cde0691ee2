//! The steps that a row goes through between two shuffles.
//!
//! A step may make no rows of one row, or very many. So the pipeline goes down as far as a row gets, and then back up
//! to the last step that has more. It keeps its place in fields and not on the stack, and so can pause anywhere.

use crate::{
    Columns, Expr, Item, Result, Row, Value,
    eval::{Evaluator, breadth, combination},
    join::{Joiner, Probe},
};
use alloc::{rc::Rc, vec, vec::Vec};
use core::{cell::Cell, mem::swap};
use process::Process;

/// The steps between two reports of work.
const FUEL: usize = 2048;

#[derive(Clone)]
pub(crate) enum Step {
    Filter(Expr),
    Project(Vec<Item>),
    /// Adds columns at the end, from where a shuffle or a join takes them as keys. Of the lists and maps before them,
    /// only those in these columns stay.
    Append(Vec<Expr>, Columns),
    Limit(Rc<Limit>),
    Join(Rc<Joiner>),
}

/// Tasks take turns, so they can share one count.
#[derive(Default)]
pub(crate) struct Limit {
    pub offset: u64,
    pub count: u64,
    pub seen: Cell<u64>,
    /// The last task to start, and the count then, to which its next attempt goes back.
    pub start: Cell<Option<(usize, u64)>>,
}

#[derive(Default)]
struct Place {
    /// How often the step has been asked about its present row.
    turn: usize,
    values: Row,
    probe: Probe,
}

pub(crate) enum Progress {
    Row,
    /// The input row has given all that it will.
    Done,
    /// [`Pipeline::pause`] is due.
    Pause,
}

pub(crate) struct Pipeline<'a> {
    steps: &'a [Step],
    places: Vec<Place>,
    /// Each step's input, and then the output.
    rows: Vec<Row>,
    first: usize,
    level: usize,
    evaluator: Evaluator,
    is_again: bool,
    spent: usize,
    /// A limit has been reached, so more input is of no use.
    pub is_full: bool,
}

impl<'a> Pipeline<'a> {
    pub fn new(steps: &'a [Step], process: &Process, task: usize) -> Self {
        for step in steps {
            if let Step::Limit(limit) = step {
                let start = match limit.start.get() {
                    Some((last, start)) if last == task => start,
                    Some((last, _)) if last < task => limit.seen.get(),
                    // The rows were sampled, and are now read again.
                    _ => 0,
                };
                limit.seen.set(start);
                limit.start.set(Some((task, start)));
            }
        }
        let mut evaluator = Evaluator::default();
        evaluator.process = Some(process.clone());
        let (places, rows) = ((0..=steps.len()).map(|_| Place::default()).collect(), vec![Row::new(); steps.len() + 1]);
        Self { steps, places, rows, first: 0, level: 0, evaluator, is_again: false, spent: 0, is_full: false }
    }

    /// The empty row to fill, as the input of the step `level`.
    #[inline]
    pub fn start(&mut self, level: usize) -> &mut Row {
        (self.first, self.level, self.places[level].turn) = (level, level, 0);
        self.rows[level].clear();
        &mut self.rows[level]
    }

    pub fn output(&mut self) -> &mut Row {
        &mut self.rows[self.steps.len()]
    }

    pub fn advance(&mut self) -> Result<Progress> {
        loop {
            let level = self.level;
            if self.spent >= FUEL {
                return Ok(Progress::Pause);
            }
            let outcome = match self.steps.get(level) {
                None if self.places[level].turn == 0 => {
                    self.places[level].turn = 1;
                    self.spent += 1 + self.rows[level].iter().map(breadth).sum::<usize>();
                    return Ok(Progress::Row);
                }
                Some(step @ (Step::Join(_) | Step::Project(_))) => self.step(step),
                Some(step) if self.places[level].turn == 0 => self.step(step),
                _ => Ok(None),
            };
            self.spent += core::mem::take(&mut self.evaluator.steps);
            match outcome {
                Err(_) if self.evaluator.waiting.is_some() => return Ok(Progress::Pause),
                Err(error) => return Err(error),
                Ok(None) if level == self.first => return Ok(Progress::Done),
                Ok(None) => self.level -= 1,
                Ok(Some(has_row)) => {
                    (self.places[level].turn, self.places[level + 1].turn) = (self.places[level].turn + 1, 0);
                    self.level += usize::from(has_row);
                    self.spent += 1;
                }
            }
        }
    }

    /// `None` if the step is done with its row, and otherwise whether it has made one.
    #[inline(always)]
    fn step(&mut self, step: &Step) -> Result<Option<bool>> {
        let (place, evaluator) = (&mut self.places[self.level], &mut self.evaluator);
        let [row, out, ..] = &mut self.rows[self.level..] else { return Ok(None) };
        let is_again = core::mem::take(&mut self.is_again);
        evaluator.begin(is_again);
        let passes = match step {
            Step::Filter(test) => evaluator.value(test, row)?.is_true(),
            Step::Append(exprs, needed) => {
                evaluator.values(&mut exprs.iter(), row, out)?;
                for (at, value) in row.iter_mut().enumerate() {
                    if matches!(value, Value::Bag(_) | Value::Map(_)) && !needed.has(at) {
                        *value = Value::Null;
                    }
                }
                row.append(out);
                true
            }
            Step::Limit(limit) => {
                let (seen, end) = (limit.seen.replace(limit.seen.get() + 1), limit.offset.saturating_add(limit.count));
                self.is_full |= seen + 1 >= end;
                (limit.offset..end).contains(&seen)
            }
            Step::Project(items) if place.turn > 0 => {
                return Ok(
                    (!place.values.is_empty() && combination(items, &place.values, place.turn, out)).then_some(true)
                );
            }
            Step::Project(items) => {
                evaluator.values(&mut items.iter().map(Item::expr), row, out)?;
                if items.iter().all(|item| matches!(item, Item::One(_))) {
                    return Ok(Some(true));
                }
                swap(out, &mut place.values);
                return Ok(combination(items, &place.values, 0, out).then_some(true));
            }
            Step::Join(joiner) => {
                if place.turn == 0 && !is_again {
                    place.probe = joiner.probe(row);
                }
                return joiner.step(&mut place.probe, row, evaluator, out);
            }
        };
        swap(row, out);
        Ok(Some(passes))
    }

    /// Reports the work done, and waits for a student's function if one is running.
    pub async fn pause(&mut self, process: &Process) -> Result<()> {
        process.work(core::mem::take(&mut self.spent).div_ceil(4) as u64).await;
        if let Some(call) = self.evaluator.waiting.take() {
            self.evaluator.answers.push(call.await?);
            self.is_again = true;
        }
        Ok(())
    }
}
