//! Expressions over the columns of one row.

use crate::{Aggregate, Arithmetic, Columns, Dialect, Result, Type, Value};
use alloc::{rc::Rc, string::String, vec, vec::Vec};
use core::{cell::Cell, cmp::Ordering};
use process::{Process, Task};

#[derive(Clone)]
pub enum Expr {
    Column(usize),
    /// The columns from this one on, as a tuple. For rows whose length is not known.
    Rest(usize),
    /// Inside an operator on a bag: that operator's argument of this number, where the bag is 0.
    Outer(usize),
    Literal(Value),
    Apply(Op, Vec<Expr>),
}

#[derive(Clone)]
pub enum Op {
    /// Null if either side is.
    Compare(Comparison),
    Arithmetic(Arithmetic),
    /// These two take any number of arguments, and null means "unknown".
    And,
    Or,
    Not,
    IsNull,
    /// Test, result, test, result…, and perhaps a last result. In Pig a null test makes the whole null.
    If(Dialect),
    Coalesce,
    Cast(Type, Dialect),
    /// Of a tuple.
    Field(usize),
    Tuple,
    Call(Function),
    Udf(Rc<dyn Udf>),
    /// Over the first field of each tuple in a bag. After a `Group` it is moved into the mappers where it can be.
    Aggregate(Aggregate),
    /// This and the next three take a bag, and their own expressions see each of its tuples as the row.
    Project(Rc<[Item]>),
    Filter(Rc<Expr>),
    Sort(Rc<[SortKey]>),
    Distinct,
    /// Takes a bag and a number.
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Comparison {
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::LessOrEqual => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::GreaterOrEqual => order.is_ge(),
        }
    }
}

type Body = dyn Fn(&[Value]) -> Result<Value>;

/// A built-in function. A closure can keep what is costly to make, such as a compiled regex.
#[derive(Clone)]
pub struct Function {
    pub name: &'static str,
    /// A null argument gives null, without a call.
    pub is_strict: bool,
    /// It may answer differently for the same arguments, so a filter that calls it stays where it was written.
    pub is_volatile: bool,
    /// The steps that a call may take, beyond reading its arguments. The body may change it.
    pub cost: Rc<Cell<usize>>,
    pub body: Rc<Body>,
}

impl Function {
    pub fn new(name: &'static str, is_strict: bool, body: Rc<Body>) -> Self {
        Self { name, is_strict, is_volatile: false, cost: Rc::default(), body }
    }

    pub fn strict(name: &'static str, body: fn(&[Value]) -> Result<Value>) -> Self {
        Self::new(name, true, Rc::new(body))
    }

    /// One that is given nulls too.
    pub fn lenient(name: &'static str, body: fn(&[Value]) -> Result<Value>) -> Self {
        Self::new(name, false, Rc::new(body))
    }
}

/// A student's function, which may pause or never return.
pub trait Udf {
    fn name(&self) -> String;
    /// `process` is the task's, so that what the function prints goes to the task's log.
    fn call(&self, process: &Process, arguments: Vec<Value>) -> Task<'static, Result<Value>>;
}

/// What a projection makes.
#[derive(Clone)]
pub enum Item {
    One(Expr),
    /// A tuple gives its fields. A bag gives a row for each of its items, and a map one for each key and value.
    /// Null gives `width` nulls, and so does a short tuple at its end. Without a width, null gives one.
    Flatten {
        of: Expr,
        width: Option<usize>,
    },
}

impl Item {
    pub fn expr(&self) -> &Expr {
        let (Self::One(of) | Self::Flatten { of, .. }) = self;
        of
    }

    pub(crate) fn expr_mut(&mut self) -> &mut Expr {
        let (Self::One(of) | Self::Flatten { of, .. }) = self;
        of
    }

    pub(crate) fn width(&self) -> Option<usize> {
        if let Self::Flatten { width, .. } = self { *width } else { Some(1) }
    }
}

#[derive(Clone)]
pub struct SortKey {
    pub by: Expr,
    pub is_descending: bool,
    pub nulls_first: bool,
}

impl SortKey {
    /// Null is the least value.
    pub fn new(by: Expr, is_descending: bool) -> Self {
        Self { by, is_descending, nulls_first: !is_descending }
    }
}

impl Op {
    pub fn of(self, argument: Expr) -> Expr {
        Expr::Apply(self, vec![argument])
    }

    pub fn between(self, left: Expr, right: Expr) -> Expr {
        Expr::Apply(self, vec![left, right])
    }
}

impl Expr {
    pub const NULL: Self = Self::Literal(Value::Null);

    pub fn cast(self, to: Type, dialect: Dialect) -> Self {
        match self {
            Self::Literal(value) => Self::Literal(to.cast(&value, dialect)),
            other => Op::Cast(to, dialect).of(other),
        }
    }

    /// The columns that it reads.
    pub fn columns(&self) -> Columns {
        match self {
            Self::Column(at) => Columns::one(*at),
            Self::Rest(_) => Columns::ALL,
            Self::Apply(_, arguments) => arguments.iter().fold(Columns::NONE, |all, argument| all | argument.columns()),
            _ => Columns::NONE,
        }
    }

    /// Puts something else in the place of each column.
    pub fn substitute(&mut self, column: &dyn Fn(usize) -> Expr) {
        match self {
            Self::Column(at) => *self = column(*at),
            Self::Apply(_, arguments) => arguments.iter_mut().for_each(|argument| argument.substitute(column)),
            _ => {}
        }
    }

    /// The tests that are joined by AND.
    pub fn conjuncts(self) -> Vec<Expr> {
        match self {
            Self::Apply(Op::And, tests) => tests.into_iter().flat_map(Self::conjuncts).collect(),
            test => vec![test],
        }
    }

    /// Whether it may be evaluated elsewhere, or on other rows, with nobody noticing.
    pub(crate) fn is_movable(&self) -> bool {
        match self {
            Self::Rest(_) | Self::Apply(Op::Udf(_) | Op::Project(_) | Op::Filter(_) | Op::Sort(_), _) => false,
            Self::Apply(Op::Call(function), _) if function.is_volatile => false,
            Self::Apply(_, arguments) => arguments.iter().all(Self::is_movable),
            _ => true,
        }
    }
}
