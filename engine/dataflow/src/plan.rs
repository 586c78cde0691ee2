//! The tree of relational operators that a front end builds.

use crate::{Aggregate, Expr, Item, Row, SortKey, Source, Window};
use alloc::{rc::Rc, string::String, vec, vec::Vec};

/// A clone shares its inputs.
#[derive(Clone)]
pub struct Plan {
    pub operator: Operator,
    pub inputs: Vec<Rc<Plan>>,
    /// What EXPLAIN, the job's name and hints call it: an alias or a table.
    pub name: String,
    /// For an operator that shuffles.
    pub reducers: u32,
    /// For a `Group`: its keys come out in their own order, and not in that of their serialised bytes.
    /// For a `Window` with no order: the rows keep the order that they came in.
    pub sorts_keys: bool,
    /// The operators in the tree, counting a shared one each time that it is used.
    pub(crate) size: u32,
    /// A measure of the stack that planning it takes.
    pub(crate) height: u32,
}

#[derive(Clone)]
pub enum Operator {
    Scan(Source),
    Values(Rc<[Row]>),
    Filter(Expr),
    Project(Vec<Item>),
    /// The keys, and then the aggregates. With no keys there is one row, even of no input.
    Aggregate {
        keys: Vec<Expr>,
        aggregates: Vec<(Aggregate, Expr)>,
    },
    /// Pig's GROUP and COGROUP, with one key for each input: the key, and then a bag of each input's rows.
    Group(Vec<Expr>),
    /// The left row, and then the right.
    Join(Join),
    /// Each reducer's rows in order. With nothing to distribute by, reducers get ranges, so that the whole is in order.
    Sort {
        keys: Vec<SortKey>,
        distribute_by: Vec<Expr>,
    },
    Distinct,
    Limit {
        offset: u64,
        count: u64,
    },
    /// The rows of each input in turn.
    Union,
    /// The row, and then one column for each function.
    Window(Window),
}

#[derive(Clone)]
pub struct Join {
    pub kind: JoinKind,
    /// Each over its own side's row, and cast to one type. A null key matches nothing. With none, every pair matches.
    pub keys: [Vec<Expr>; 2],
    /// What else a pair must meet to match, over the joined row.
    pub condition: Option<Expr>,
    /// Whether the right side is held in each mapper's memory. `None` leaves it to the sizes, and either side may be.
    pub is_replicated: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JoinKind {
    Inner,
    Left,
    Right,
    Full,
    /// The left rows that have a match, alone.
    Semi,
    /// The left rows that have none, alone.
    Anti,
}

impl JoinKind {
    /// Whether the rows of this side, 0 or 1, come out even without a match.
    pub(crate) fn keeps(self, side: usize) -> bool {
        self == Self::Full || if side == 0 { matches!(self, Self::Left | Self::Anti) } else { self == Self::Right }
    }

    pub(crate) fn gives_pairs(self) -> bool {
        !matches!(self, Self::Semi | Self::Anti)
    }
}

impl Plan {
    pub fn new(operator: Operator, inputs: Vec<Plan>) -> Self {
        let size = inputs.iter().fold(1_u32, |size, input| size.saturating_add(input.size));
        let own = if matches!(operator, Operator::Filter(_) | Operator::Project(_)) { 1 } else { 3 };
        Self {
            height: inputs.iter().fold(0, |height, input| input.height.max(height)) + own,
            operator,
            inputs: inputs.into_iter().map(Rc::new).collect(),
            name: String::new(),
            reducers: 1,
            sorts_keys: false,
            size,
        }
    }

    pub fn scan(source: Source) -> Self {
        Self::new(Operator::Scan(source), Vec::new())
    }

    pub fn values(rows: Vec<Row>) -> Self {
        Self::new(Operator::Values(rows.into()), Vec::new())
    }

    /// This plan as the one input of `operator`.
    pub fn then(self, operator: Operator) -> Self {
        Self::new(operator, vec![self])
    }

    pub fn project(self, columns: Vec<Expr>) -> Self {
        self.then(Operator::Project(columns.into_iter().map(Item::One).collect()))
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Running refuses such a plan. A front end can refuse it sooner, and must before it is thousands deep.
    pub fn is_too_large(&self) -> bool {
        self.size > 400 || self.height > 150
    }

    /// The length of its rows, if they all have one.
    pub fn width(&self) -> Option<usize> {
        let input = |at: usize| self.inputs[at].width();
        match &self.operator {
            Operator::Scan(source) => source.width(),
            Operator::Values(rows) => rows.first().map(Vec::len),
            Operator::Project(items) => items.iter().map(Item::width).sum(),
            Operator::Aggregate { keys, aggregates } => Some(keys.len() + aggregates.len()),
            Operator::Group(keys) => Some(1 + keys.len()),
            Operator::Join(join) if join.kind.gives_pairs() => Some(input(0)? + input(1)?),
            Operator::Window(window) => Some(input(0)? + window.functions.len()),
            Operator::Union => input(0).filter(|width| (1..self.inputs.len()).all(|at| input(at) == Some(*width))),
            _ => input(0),
        }
    }

    /// Its own name, or else the nearest one below it.
    pub(crate) fn label(&self) -> &str {
        self.inputs.first().filter(|_| self.name.is_empty()).map_or(&self.name, |input| input.label())
    }
}
