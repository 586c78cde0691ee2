//! What the parser makes of a statement.

use super::Macro;
use crate::error::Position;
use crate::schema::{Schema, Type};
use alloc::{boxed::Box, string::String, vec::Vec};

#[derive(Clone, Default)]
pub struct Name {
    pub text: String,
    pub at: Position,
}

pub enum Statement {
    /// `alias = operation;`
    Assign(Name, Operation),
    Store(Input, Name, Option<Function>),
    /// Each target has a condition, but for the one marked `OTHERWISE`. The flag is for `OTHERWISE ALL`.
    Split(Input, Vec<(Name, Option<Expr>)>, bool),
    Assert(Input, Expr, String),
    Define(Name, Function),
    DefineCommand(Name, String),
    DefineMacro(Macro),
    /// The aliases for the results, and the macro with its arguments.
    Expand(Vec<String>, Function),
    Import(String),
}

/// A class with the arguments of its constructor, as in `PigStorage(',')`.
#[derive(Clone, Default)]
pub struct Function {
    pub name: Name,
    pub args: Vec<String>,
}

pub struct Operation {
    pub at: Position,
    pub operator: Operator,
    pub inputs: Vec<Input>,
    /// What `USING 'replicated'` and the like say.
    pub strategy: String,
    pub parallel: Option<u32>,
}

pub enum Operator {
    Load(String, Option<Function>, Schema),
    /// `b = a;`
    Same,
    Filter(Expr),
    /// The statements of a nested block, and what it generates.
    Foreach(Vec<(Name, Nested)>, Vec<Generated>),
    Group,
    Join {
        keeps_left: bool,
        keeps_right: bool,
    },
    Cross,
    Union {
        on_schema: bool,
    },
    Distinct,
    Order(Vec<SortKey>),
    Rank {
        keys: Vec<SortKey>,
        is_dense: bool,
    },
    Limit(Expr),
    Sample(Expr),
    /// Each list of dimensions, and whether it is a `ROLLUP`.
    Cube(Vec<(Vec<Expr>, bool)>),
    /// A command in backticks, or else the name of one.
    Stream(Name, bool, Schema),
}

pub struct Input {
    pub source: Source,
    pub at: Position,
    /// What follows `BY`. `ALL` is a constant key.
    pub keys: Vec<Expr>,
    /// `INNER` in a `COGROUP`.
    pub is_inner: bool,
}

pub enum Source {
    Alias(String),
    Operation(Box<Operation>),
    /// In a nested block, an input is a bag.
    Bag(Expr),
}

pub enum Nested {
    Value(Expr),
    Operation(Operation),
}

pub struct Generated {
    pub value: Expr,
    pub is_flattened: bool,
    pub names: Schema,
}

pub struct SortKey {
    pub column: Expr,
    pub is_descending: bool,
}

pub struct Expr {
    pub at: Position,
    pub form: Form,
    pub args: Vec<Expr>,
    pub depth: u16,
}

#[derive(PartialEq)]
pub enum Form {
    Null,
    Boolean(bool),
    Number(String),
    Text(String),
    Name(String),
    Position(usize),
    /// `a .. b`, where an open end is [`Form::Null`]. `*` has two open ends.
    Range,
    Call(String),
    /// A tuple, bag or relation, and then the fields to take from it.
    Dot,
    /// `map#'key'`
    Key(String),
    Cast(Type),
    /// A symbol or a keyword, with its operands.
    Operator(&'static str),
    /// Conditions and values in turn, and perhaps a last value: `? :` and `CASE`.
    Choice,
    /// Like a choice, with values to compare the first argument with in place of conditions.
    Switch,
    Tuple,
    Bag,
    /// Keys and values in turn. The flag is for the constant form, `['a'#1]`.
    Map(bool),
}
