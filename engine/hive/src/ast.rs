//! Statements as the parser leaves them. Names are in lower case, and every `at` is an offset in the statement.

use crate::metastore::{Column, Database, Properties, Table};
use alloc::{boxed::Box, string::String, vec::Vec};
use dataflow::{Frame, JoinKind, Type};

#[derive(Clone, Default)]
pub struct Name {
    pub database: Option<String>,
    pub name: String,
    pub at: usize,
}

pub struct Expr {
    pub op: Op,
    pub args: Vec<Expr>,
    pub at: usize,
    /// Of the tree, which must not be too deep for the stack.
    pub height: usize,
}

pub enum Op {
    Null,
    Boolean(bool),
    Number(String),
    Text(String),
    Name(String),
    /// `a.b`: a table's column, or a struct's field.
    Field(String),
    /// Of one table, or of all.
    Star(Option<String>),
    /// A function, or an operator under its symbol.
    Call(String),
    /// An aggregate of the distinct values.
    Distinct(String),
    /// The window of the call that is the one argument.
    Over(Box<Window>),
    Cast(Type),
    /// So many of a unit, such as `day`.
    Interval(String),
    Exists(Box<Query>),
    In(Box<Query>),
    Scalar(Box<Query>),
}

#[derive(Default)]
pub struct Window {
    /// The named window that this one adds to.
    pub base: Option<String>,
    pub partition: Vec<Expr>,
    pub order: Vec<Key>,
    pub frame: Option<Frame>,
}

pub struct Key {
    pub expr: Expr,
    pub descending: bool,
    pub nulls_first: bool,
}

pub type With = Vec<(String, Query)>;

pub struct Query {
    pub with: With,
    pub body: Body,
    pub order: Vec<Key>,
    /// `SORT BY`, which orders each reducer's rows and not the whole.
    pub is_partial_order: bool,
    pub distribute: Vec<Expr>,
    /// How many rows to skip, and how many to keep.
    pub limit: Option<(u64, u64)>,
}

pub enum Body {
    Select(Box<Select>),
    Values(Vec<Vec<Expr>>),
    /// Queries that are combined from left to right. The first one's operator is `UNION ALL`.
    Combined(Vec<(SetOperator, Query)>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum SetOperator {
    Union { all: bool },
    Intersect { all: bool },
    Except { all: bool },
}

#[derive(Default)]
pub struct Select {
    pub distinct: bool,
    /// Each with its aliases, of which only a table function has several.
    pub items: Vec<(Expr, Vec<String>)>,
    /// The command of `TRANSFORM`, which gets the items, and the columns that it gives.
    pub transform: Option<(String, Vec<(String, Type)>)>,
    pub from: Vec<Source>,
    pub filter: Option<Expr>,
    pub group: Vec<Expr>,
    pub sets: Option<Sets>,
    pub having: Option<Expr>,
    pub windows: Vec<(String, Window)>,
}

pub enum Sets {
    Rollup,
    Cube,
    Listed(Vec<Vec<Expr>>),
}

/// One item of a FROM clause, and how it joins those before it.
pub struct Source {
    pub rows: Rows,
    pub alias: String,
    pub at: usize,
    pub join: JoinKind,
    pub on: Option<Expr>,
    pub using: Vec<String>,
}

pub enum Rows {
    Table(Name, Option<Sample>),
    Query(Box<Query>),
    /// A table function's call, and the names of its columns.
    Lateral(Expr, Vec<String>),
}

pub enum Sample {
    Rows(u64),
    Bucket { number: u64, out_of: u64, on: Vec<Expr> },
}

/// `PARTITION (year=2024, town)`: each column with its operator and value, if it has them.
pub type PartitionSpec = Vec<(String, Option<(String, String)>)>;

#[derive(Default)]
pub struct Destination {
    pub table: Name,
    pub partition: PartitionSpec,
    pub columns: Vec<String>,
    pub overwrite: bool,
    pub if_absent: bool,
}

pub enum Target {
    Table(Destination),
    /// A folder, described as a table without columns.
    Directory {
        is_local: bool,
        format: Box<Table>,
    },
}

pub struct CreateTable {
    pub name: Name,
    pub table: Table,
    pub is_temporary: bool,
    pub if_absent: bool,
    pub like: Option<Name>,
    pub query: Option<Query>,
}

pub struct CreateView {
    pub name: Name,
    pub table: Table,
    pub replace: bool,
    pub if_absent: bool,
    pub query: Query,
}

pub enum Alteration {
    Rename(Name),
    AddColumns(Vec<Column>),
    ReplaceColumns(Vec<Column>),
    /// `after` is empty for FIRST.
    ChangeColumn {
        old: String,
        new: Column,
        after: Option<String>,
    },
    SetProperties(Properties),
    UnsetProperties(Properties),
    /// A SerDe or a file format, with the properties to set.
    SetStorage(Box<Table>),
    SetLocation(String),
    SetBuckets(Box<Table>),
    AddPartitions {
        if_absent: bool,
        partitions: Vec<(PartitionSpec, String)>,
    },
    DropPartitions(Vec<PartitionSpec>),
    RenamePartition(PartitionSpec),
    /// Such as a constraint, which Hive notes and does not enforce.
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Plain,
    Extended,
    Formatted,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Databases,
    Tables,
    Views,
    Functions,
}

pub enum Report {
    List { of: Listing, database: Option<String>, pattern: Option<String> },
    Database(String, Detail),
    CreateDatabase(String),
    Table { name: Name, detail: Detail, partition: PartitionSpec, column: Option<String> },
    CreateTable(Name),
    Columns(Name),
    Partitions(Name, PartitionSpec),
    Properties(Name, Option<String>),
    Function(String),
}

pub enum Statement {
    Query(Query),
    Insert(With, Vec<(Target, Query)>),
    Load {
        path: String,
        at: usize,
        is_local: bool,
        into: Destination,
    },
    /// DELETE has no assignments.
    Change {
        table: Name,
        assignments: Vec<(Name, Expr)>,
        filter: Option<Expr>,
    },
    Explain(Box<Statement>),
    Report(Report),
    Use(String),
    CreateDatabase {
        database: Database,
        if_absent: bool,
    },
    /// Sets what is not empty.
    AlterDatabase(Database),
    DropDatabase {
        name: String,
        if_exists: bool,
        cascade: bool,
    },
    CreateTable(Box<CreateTable>),
    CreateView(Box<CreateView>),
    Alter(Name, PartitionSpec, Alteration),
    Drop {
        name: Name,
        is_view: bool,
        if_exists: bool,
    },
    Truncate(Name, PartitionSpec),
    CheckPartitions {
        name: Name,
        add: bool,
        drop: bool,
    },
    Analyze(Name),
    CreateFunction {
        name: String,
        class: String,
        is_temporary: bool,
        jars: Vec<String>,
    },
    DropFunction {
        name: String,
    },
}
