//! Gives statements their meaning: names become positions, types are checked, and each alias gets a plan.
//!
//! Nothing runs here. `b = FILTER a BY age > 3;` only puts a filter on top of `a`'s plan, and `b` keeps that plan even
//! if `a` is given a new meaning later. Work starts at a `DUMP` or a `STORE`.

mod expressions;
mod foreach;
pub mod invented;
mod limit;
mod operators;
mod relations;

pub use expressions::{Scope, Typed, tuple};

use crate::error::{Error, Position, Result};
use crate::schema::Schema;
use crate::storage::{self, Target};
use crate::syntax::{self, Function, Input, Macro, Parameters, PieceKind, Source, Statement};
use crate::udf::Udfs;
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::cell::{Cell, RefCell};
use dataflow::{Expr, Op, Operator, Plan, Value};
use protocol::Hint;

/// The statements that one statement may expand to.
const MAX_EXPANDED: u32 = 2000;
const MAX_MACRO_DEPTH: u32 = 8;
const MAX_SCALARS: usize = 64;

pub struct Relation {
    pub name: String,
    pub schema: Schema,
    pub plan: Plan,
    /// The relations that this one is made from, earliest first.
    pub sources: Vec<Rc<Relation>>,
    /// What must be known before the plan can run, in that order.
    pub scalars: Vec<Rc<Scalar>>,
    /// The names that were invented in its own step.
    names: Vec<Rc<str>>,
    /// Whether two of its steps have one input.
    is_forked: bool,
    is_read: Cell<bool>,
}

/// A relation of one row, used as a value: the `total.n` of `GENERATE n / total.n`.
pub struct Scalar {
    pub relation: Rc<Relation>,
    pub row: Rc<RefCell<Value>>,
}

pub struct Store {
    pub plan: Plan,
    pub relation: Rc<Relation>,
    pub target: Target,
}

/// All that the statements so far have defined.
#[derive(Default)]
pub struct Script {
    /// The latest comes last. A faulty one keeps its error for whoever uses it.
    pub relations: Vec<(String, Result<Rc<Relation>>)>,
    pub functions: Vec<(String, Function)>,
    commands: Vec<(String, String)>,
    macros: Vec<Rc<Macro>>,
    pub parameters: Parameters,
    pub udfs: Udfs,
    /// Where paths lead, and the session's properties. The editor has none.
    pub files: Option<hdfs::Client>,
    /// What `cd` has chosen.
    pub folder: String,
    /// For the shell to run.
    pub stores: Vec<Store>,
    pub hints: Vec<Hint>,
    /// In a script file, Pig checks the fields and types of a relation only if something uses it.
    pub is_lazy: bool,
    pub seed: Cell<u64>,
    pub invented: invented::Invented,
    /// Those that the present operation has mentioned.
    scalars: RefCell<Vec<Rc<Scalar>>>,
    /// The macro calls so far.
    pub calls: u32,
    expanded: u32,
    spent: Cell<usize>,
}

impl Script {
    /// Takes a statement whose parameters have been replaced. Gives the file to read next, if it is an `IMPORT`.
    pub fn define(&mut self, text: &str, at: Position) -> Result<Option<String>> {
        (self.expanded, self.spent) = (0, Cell::new(0));
        self.statement(syntax::parse(text, at)?, 0)
    }

    pub fn relation(&self, alias: &str) -> Option<Result<Rc<Relation>>> {
        let found = self.relations.iter().rev().find(|(name, _)| name == alias || alias == "@");
        found.map(|(_, relation)| relation.clone())
    }

    /// The relation that a command such as `DUMP` names.
    pub fn operator(&self, alias: &str) -> Result<Rc<Relation>> {
        self.relation(alias).unwrap_or_else(|| {
            Err(Error::new(1003, format!("Unable to find an operator for alias {alias}"))
                .or_hint(self.guess_alias(alias)))
        })
    }

    fn guess_alias(&self, alias: &str) -> Option<String> {
        let meant = base::nearest(alias, self.relations.iter().map(|(name, _)| name.as_str()))?;
        Some(format!("Did you mean `{meant}`? An alias must be written in the same letter case each time."))
    }

    /// A path as seen from the working folder.
    pub fn locate(&self, path: &str) -> String {
        let is_whole = self.folder.is_empty() || path.starts_with('/') || path.contains(":/");
        if is_whole { path.into() } else { format!("{}/{path}", self.folder) }
    }

    fn bind(&mut self, alias: &str, relation: Result<Rc<Relation>>) -> Result<()> {
        match relation {
            Err(error) if !self.is_lazy || error.is_early() => return Err(error),
            _ => self.relations.retain(|(name, _)| name != alias),
        }
        self.relations.push((alias.into(), relation));
        Ok(())
    }

    fn statement(&mut self, statement: Statement, depth: u32) -> Result<Option<String>> {
        self.scalars.take();
        self.invented.fresh.take();
        match statement {
            Statement::Assign(alias, operation) => {
                let relation = self.operation(&alias.text, &operation);
                self.bind(&alias.text, relation)?;
            }
            Statement::Store(input, path, function) => {
                let relation = self.input(&input)?;
                let target = storage::store(self, &relation.schema, &path, function)?;
                self.stores.push(Store { plan: limit::stored(&relation.plan), relation, target });
            }
            Statement::Split(input, targets, keeps_nulls) => {
                let (input, mut tests) = (self.input(&input)?, Vec::new());
                for (alias, condition) in &targets {
                    let scope = Scope::new(self, &alias.text, &input.schema);
                    tests.push(condition.as_ref().map(|condition| scope.test(condition, alias.at)).transpose()?);
                }
                let mut any = Expr::Apply(Op::Or, tests.iter().flatten().cloned().collect());
                if keeps_nulls {
                    any = Op::Coalesce.between(any, Expr::Literal(false.into()));
                }
                for ((alias, _), test) in targets.iter().zip(tests) {
                    let test = test.unwrap_or_else(|| Op::Not.of(any.clone()));
                    self.filter(&alias.text, &input, test)?;
                }
            }
            Statement::Assert(input, condition, message) => {
                let relation = self.input(&input)?;
                let test = Scope::new(self, &relation.name, &relation.schema).test(&condition, input.at)?;
                let assert = move |truth: &[Value]| match truth[0].is_true() {
                    true => Ok(true.into()),
                    false => dataflow::fail("java.io.IOException", format!("Assertion violated: {message}")),
                };
                let assert = dataflow::Function {
                    is_volatile: true,
                    ..dataflow::Function::new("ASSERT", false, Rc::new(assert))
                };
                self.filter(&relation.name, &relation, Op::Call(assert).of(test))?;
            }
            Statement::Define(alias, function) => self.functions.push((alias.text, function)),
            Statement::DefineCommand(alias, command) => self.commands.push((alias.text, command)),
            Statement::DefineMacro(definition) => self.macros.push(definition.into()),
            Statement::Expand(aliases, call) => self.expand(&aliases, &call, depth)?,
            Statement::Import(path) => return Ok(Some(path)),
        }
        Ok(None)
    }

    fn filter(&mut self, alias: &str, input: &Rc<Relation>, test: Expr) -> Result<()> {
        let plan = input.plan.clone().then(Operator::Filter(test));
        let relation = self.derive(alias, input.schema.clone(), plan, core::slice::from_ref(input));
        self.bind(alias, relation)
    }

    fn expand(&mut self, aliases: &[String], call: &Function, depth: u32) -> Result<()> {
        let Function { name, args } = call;
        let refuse =
            |reason: String| Error::at(1200, name.at, format!("Cannot expand macro '{}'. Reason: {reason}", name.text));
        let Some(definition) = self.macros.iter().rev().find(|known| known.name == name.text).cloned() else {
            let hint = "A function works on fields, inside `FOREACH … GENERATE`. Only a macro works on relations.";
            return Err(refuse("Macro must be defined before expansion.".into()).hint(hint));
        };
        let mut values = self.parameters.clone();
        for (what, names, given) in
            [("parameters", &definition.parameters, &args[..]), ("return aliases", &definition.results, aliases)]
        {
            if names.len() != given.len() {
                let (expected, actual) = (names.len(), given.len());
                return Err(refuse(format!("Expected number of {what}: {expected} actual number: {actual}")));
            }
            names.iter().zip(given).for_each(|(name, value)| values.set(name, value));
        }
        let text = definition.expand(&values, self.calls)?;
        self.calls += 1;
        for piece in syntax::pieces(&text) {
            self.expanded += 1;
            if depth == MAX_MACRO_DEPTH || self.expanded > MAX_EXPANDED {
                return Err(refuse("Macro can't be defined circularly.".into()));
            }
            let at = Position { line: definition.at.line + piece.at.line - 1, ..piece.at };
            if piece.kind != PieceKind::Latin || self.statement(syntax::parse(piece.text, at)?, depth + 1)?.is_some() {
                return Err(refuse(format!("Macro doesn't support this statement: {}", piece.text)));
            }
        }
        Ok(())
    }

    fn input(&mut self, input: &Input) -> Result<Rc<Relation>> {
        match &input.source {
            Source::Operation(operation) => self.operation("", operation),
            Source::Alias(alias) => self.relation(alias).unwrap_or_else(|| {
                Err(Error::unparsed(input.at, format!("Undefined alias: {alias}")).or_hint(self.guess_alias(alias)))
            }),
            Source::Bag(_) => Err(Error::unparsed(input.at, "A relation is expected")),
        }
    }

    fn derive(&self, name: &str, schema: Schema, plan: Plan, inputs: &[Rc<Relation>]) -> Result<Rc<Relation>> {
        let (mut sources, mut scalars, own) = (Vec::new(), Vec::new(), self.scalars.borrow());
        for input in inputs {
            input.sources.iter().chain([input]).for_each(|source| add_once(&mut sources, source));
            self.invented.is_forked.set(input.is_read.replace(true) | self.invented.is_forked.get());
        }
        let is_forked = inputs.iter().any(|input| input.is_forked)
            || sources.len() < inputs.iter().map(|input| input.sources.len() + 1).sum();
        for used in inputs.iter().chain(own.iter().map(|scalar| &scalar.relation)) {
            used.scalars.iter().for_each(|scalar| add_once(&mut scalars, scalar));
        }
        own.iter().for_each(|scalar| add_once(&mut scalars, scalar));
        if plan.is_too_large() || scalars.len() > MAX_SCALARS || sources.len() > 400 || schema.size() > 4000 {
            return Err(Error::unsupported("A relation made in so many steps"));
        }
        let (plan, names, is_read) = (plan.named(name), self.invented.fresh.take(), Cell::new(false));
        Ok(Rc::new(Relation { name: name.into(), schema, plan, sources, scalars, names, is_forked, is_read }))
    }
}

fn add_once<T>(list: &mut Vec<Rc<T>>, item: &Rc<T>) {
    if !list.iter().any(|known| Rc::ptr_eq(known, item)) {
        list.push(item.clone());
    }
}
