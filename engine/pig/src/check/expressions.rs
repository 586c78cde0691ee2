//! Finds what each name in an expression means, and what type each part has.

use super::{Scalar, Script};
use crate::error::{Error, Position, Result};
use crate::functions;
use crate::schema::{Field, Schema, Type};
use crate::syntax::{self, Form};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use core::cell::RefCell;
use dataflow::{Dialect::Pig, Expr, Function, Item, Op, Value};

/// The parts of an expression that is used twice, such as a name in a nested block.
const MAX_COPIED: usize = 400;
const MAX_SPENT: usize = 100_000;

#[derive(Clone)]
pub struct Typed {
    pub expr: Expr,
    pub field: Field,
}

/// The names that an expression can see.
pub struct Scope<'a> {
    pub script: &'a Script,
    /// The relation that is being defined.
    pub alias: &'a str,
    pub schema: &'a Schema,
    /// What a nested block has defined so far.
    pub locals: Vec<(&'a str, Typed)>,
    /// Inside an operator on a bag: the block around it, and what has been taken from there.
    pub outer: Option<&'a Scope<'a>>,
    pub taken: RefCell<Vec<Expr>>,
}

impl Typed {
    pub fn new(expr: Expr, ty: Type) -> Self {
        Self { expr, field: Field::new("", ty) }
    }

    pub fn constant(value: impl Into<Value>, ty: Type) -> Self {
        Self::new(Expr::Literal(value.into()), ty)
    }

    pub fn ty(&self) -> &Type {
        &self.field.ty
    }

    /// Its value as that type, with no check that Pig allows the cast.
    pub fn to(self, ty: &Type) -> Expr {
        if ty.is_untyped() || *ty == self.field.ty { self.expr } else { self.expr.cast(ty.kind(), Pig) }
    }

    pub fn cast(self, ty: &Type, at: Position) -> Result<Self> {
        let (from, ty) = (self.ty(), ty.over(self.ty()));
        let is_plain = |ty: &Type| ty.rank().is_some() || matches!(ty, Type::Boolean | Type::Chars);
        let is_allowed = from.is_untyped()
            || from.name() == ty.name()
            || is_plain(from) && is_plain(&ty)
            || *from == Type::DateTime && ty.rank().is_some();
        if !is_allowed {
            let hint = match (from, &ty) {
                (Type::Chars, Type::DateTime) => Some("`ToDate(text, 'yyyy-MM-dd')` makes a datetime.".into()),
                (Type::DateTime, _) => Some("`ToString(date, 'yyyy-MM-dd')` makes text of a datetime.".into()),
                _ => from.bag_hint(),
            };
            let code = if ty == Type::Bytes { 1051 } else { 1052 };
            return Err(Error::at(code, at, format!("Cannot cast {} to {}", from.name(), ty.name())).or_hint(hint));
        }
        let field = Field::new(&self.field.name, ty);
        Ok(Self { expr: self.to(&field.ty), field })
    }
}

fn size(expr: &Expr) -> usize {
    let Expr::Apply(op, args) = expr else { return 1 };
    let inside = match op {
        Op::Filter(test) => size(test),
        Op::Project(items) => items.iter().map(|item| size(item.expr())).sum(),
        _ => 0,
    };
    1 + inside + args.iter().map(size).sum::<usize>()
}

impl<'a> Scope<'a> {
    pub fn new(script: &'a Script, alias: &'a str, schema: &'a Schema) -> Self {
        Self { script, alias, schema, locals: Vec::new(), outer: None, taken: RefCell::default() }
    }

    /// Counts what a statement makes beyond its own text. Copies of copies would soon fill the memory.
    pub fn spend(&self, parts: usize) -> Result<()> {
        self.script.spent.set(self.script.spent.get().saturating_add(parts));
        if self.script.spent.get() > MAX_SPENT { Err(Error::unsupported("So large a statement")) } else { Ok(()) }
    }

    pub fn copy(&self, value: &Typed) -> Result<Typed> {
        let parts = size(&value.expr);
        self.spend(if parts > MAX_COPIED { usize::MAX } else { parts }).map(|()| value.clone())
    }

    /// A condition of the operator at `at`.
    pub fn test(&self, condition: &syntax::Expr, at: Position) -> Result<Expr> {
        let test = self.value(condition)?;
        match test.ty() {
            Type::Boolean | Type::Null => Ok(test.expr),
            other => Err(Error::at(
                1058,
                at,
                format!("Filter's condition must evaluate to boolean. Found: {}", other.name()),
            )),
        }
    }

    /// The values, with each range spread out. A range whose end is not known stays one [`Expr::Rest`].
    pub fn values(&self, exprs: &[syntax::Expr]) -> Result<Vec<Typed>> {
        let mut values = Vec::new();
        for expr in exprs {
            let (Form::Range, [first, last]) = (&expr.form, &expr.args[..]) else {
                values.push(self.value(expr)?);
                continue;
            };
            let end = |end: &syntax::Expr| (end.form != Form::Null).then(|| self.column(end)).transpose();
            let first = end(first)?.unwrap_or(0);
            match end(last)?.or(self.schema.0.len().checked_sub(1)) {
                Some(last) if last < first => {
                    let message = format!(
                        "start column appears after end column in range projection. Start column position {first} \
                            End column position {last}"
                    );
                    return Err(Error::unparsed(expr.at, message));
                }
                Some(last) => {
                    self.spend(last - first)?;
                    values.extend((first..=last).map(|index| self.at(index)));
                }
                None => values.push(Typed::new(Expr::Rest(first), Type::Tuple(Schema::default()))),
            }
        }
        Ok(values)
    }

    pub fn at(&self, index: usize) -> Typed {
        Typed { expr: Expr::Column(index), field: self.schema.field(index).unwrap_or_default() }
    }

    fn column(&self, column: &syntax::Expr) -> Result<usize> {
        find(self.schema, column).map_err(|name| {
            let schema = match self.schema.is_unknown() {
                true => String::new(),
                false => format!(" in schema: {}", self.schema.spelled_out()),
            };
            let is_relation = self.script.relation(name).is_some();
            let error = match column.form {
                Form::Position(index) => {
                    let (schema, count) = (self.schema.spelled_out(), self.schema.0.len());
                    let message = format!(
                        "Out of bound access. Trying to access non-existent column: {index}. \
                        Schema {schema} has {count} column(s)."
                    );
                    return Error::at(1000, column.at, message).hint("Positions count from `$0`.");
                }
                _ if is_relation => {
                    let reason = "A column needs to be projected from a relation for it to be used as a scalar";
                    Error::unparsed(column.at, format!("Invalid scalar projection: {name} : {reason}"))
                }
                _ => {
                    let message = format!("Invalid field projection. Projected field [{name}] does not exist{schema}.");
                    Error::at(1025, column.at, message)
                }
            };
            let whole = || {
                format!(
                    "`{name}` is a relation, not a field. To count or add up its rows, group it \
                first: `g = GROUP {name} ALL;`."
                )
            };
            error.or_hint(self.schema.guess(name).or_else(|| is_relation.then(whole)))
        })
    }

    fn knows(&self, name: &str) -> bool {
        self.schema.candidates(name).len() == 1
            || self.locals.iter().any(|(local, _)| *local == name)
            || self.outer.is_some_and(|outer| outer.knows(name))
    }

    fn name(&self, expr: &syntax::Expr) -> Result<Typed> {
        if let Form::Name(name) = &expr.form {
            if let Some((_, value)) = self.locals.iter().rev().find(|(local, _)| local == name) {
                return self.copy(value);
            }
            if let Some(outer) = self.outer.filter(|outer| find(self.schema, expr).is_err() && outer.knows(name)) {
                let (Typed { expr, field }, mut taken) = (outer.name(expr)?, self.taken.borrow_mut());
                taken.push(expr);
                return Ok(Typed { expr: Expr::Outer(taken.len()), field });
            }
        }
        Ok(self.at(self.column(expr)?))
    }

    pub fn value(&self, expr: &syntax::Expr) -> Result<Typed> {
        let syntax::Expr { at, form, args, .. } = expr;
        Ok(match form {
            Form::Null => Typed::new(Expr::NULL, Type::Null),
            Form::Boolean(truth) => Typed::constant(*truth, Type::Boolean),
            Form::Number(text) => number(text)?,
            Form::Text(text) => Typed::constant(text.as_str(), Type::Chars),
            Form::Name(_) | Form::Position(_) => self.name(expr)?,
            Form::Range => tuple(self.values(core::slice::from_ref(expr))?),
            Form::Dot => self.dot(&args[0], &args[1..], *at)?,
            Form::Cast(ty) => self.value(&args[0])?.cast(ty, *at)?,
            Form::Key(key) => look_up(self.value(&args[0])?, key, *at)?,
            Form::Operator(name) => self.operator(name, self.values(args)?, *at)?,
            Form::Choice | Form::Switch => self.choice(*form == Form::Switch, self.values(args)?, *at)?,
            Form::Tuple => match self.values(args)? {
                values if values.iter().all(|value| matches!(value.expr, Expr::Literal(_))) => tuple(values),
                values => functions::call(self.script, "TOTUPLE", values, *at)?,
            },
            Form::Bag => functions::call(self.script, "TOBAG", self.values(args)?, *at)?,
            Form::Map(is_constant) => {
                let map = functions::call(self.script, "TOMAP", self.values(args)?, *at)?;
                if *is_constant { Typed::new(map.expr, Type::Map(Type::Bytes.into())) } else { map }
            }
            Form::Call(name) => functions::call(self.script, name, self.values(args)?, *at)?,
        })
    }

    fn dot(&self, of: &syntax::Expr, columns: &[syntax::Expr], at: Position) -> Result<Typed> {
        let mut whole = match &of.form {
            Form::Name(name) if !self.knows(name) && self.script.relation(name).is_some() => self.scalar(name)?,
            _ => self.value(of)?,
        };
        if whole.ty().is_untyped() {
            whole = whole.cast(&Type::Tuple(Schema::default()), at)?;
        }
        let (schema, mut parts) = (whole.ty().inner().cloned().unwrap_or_default(), Vec::new());
        for column in columns {
            parts.push(match find(&schema, column) {
                Ok(index) if whole.ty().inner().is_some() => (index, schema.field(index).unwrap_or_default()),
                Err(name) if !schema.is_unknown() => {
                    let message = format!("Cannot find field {name} in {}", schema.spelled_out());
                    return Err(Error::new(1128, message).or_hint(schema.guess(name)));
                }
                found => {
                    let name = found.err().unwrap_or_default();
                    let message =
                        format!("Invalid field reference. Referenced field [{name}] does not exist in schema: .");
                    return Err(Error::at(1000, at, message));
                }
            });
        }
        if let Type::Bag(..) = whole.ty() {
            let items = parts.iter().map(|(index, _)| Item::One(Expr::Column(*index))).collect();
            let fields: Vec<Field> = parts.into_iter().map(|(_, field)| field).collect();
            return Ok(Typed::new(Op::Project(items).of(whole.expr), Type::bag(fields.into())));
        }
        let mut values = Vec::new();
        for (index, field) in parts {
            values.push(Typed { expr: Op::Field(index).of(self.copy(&whole)?.expr), field });
        }
        Ok(if values.len() == 1 { values.remove(0) } else { tuple(values) })
    }

    /// The one row of a relation, which the shell fills in before this plan runs.
    fn scalar(&self, alias: &str) -> Result<Typed> {
        let relation = self.script.operator(alias)?;
        let (ty, mut scalars) = (Type::Tuple(relation.schema.clone()), self.script.scalars.borrow_mut());
        let row = match scalars.iter().find(|known| Rc::ptr_eq(&known.relation, &relation)) {
            Some(known) => known.row.clone(),
            None => {
                let row = Rc::<RefCell<Value>>::default();
                scalars.push(Rc::new(Scalar { relation, row: row.clone() }));
                row
            }
        };
        let read = Function::new("scalar", false, Rc::new(move |_| Ok(row.borrow().clone())));
        Ok(Typed::new(Expr::Apply(Op::Call(read), Vec::new()), ty))
    }
}

/// The position of a field, or else the name that was asked for.
fn find<'a>(schema: &Schema, column: &'a syntax::Expr) -> core::result::Result<usize, &'a str> {
    match &column.form {
        Form::Position(index) if schema.field(*index).is_some() => Ok(*index),
        Form::Name(name) => match schema.candidates(name)[..] {
            [index] => Ok(index),
            _ => Err(name),
        },
        _ => Err(""),
    }
}

fn number(text: &str) -> Result<Typed> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let ty = match &*text[digits.len()..].to_ascii_lowercase() {
        "l" => Type::Long,
        "f" => Type::Float,
        "bi" => Type::BigInteger,
        "bd" => Type::BigDecimal,
        _ if digits.contains(['.', 'e', 'E']) => Type::Double,
        _ => Type::Int,
    };
    match ty.kind().parse(digits.as_bytes(), Pig) {
        Value::Null => {
            let hint = (ty == Type::Int).then(|| format!("That is too large for an int. Write a long: `{text}L`."));
            Err(Error::new(1200, format!("For input string: \"{digits}\"")).or_hint(hint))
        }
        value => Ok(Typed::constant(value, ty)),
    }
}

fn look_up(map: Typed, key: &str, at: Position) -> Result<Typed> {
    let map = map.cast(&Type::Map(Type::Null.into()), at)?;
    let ty = if let Type::Map(values) = map.ty() { (**values).clone() } else { Type::Bytes };
    let look_up = Function::strict("#", |args| Ok(args[0].lookup(&args[1])));
    Ok(Typed::new(Op::Call(look_up).between(map.expr, Expr::Literal(key.into())), ty))
}

pub fn tuple(mut values: Vec<Typed>) -> Typed {
    if let [Typed { expr: Expr::Rest(_), .. }] = values[..] {
        return values.remove(0);
    }
    let (mut exprs, mut fields) = (vec![], vec![]);
    for Typed { expr, field } in values {
        exprs.push(expr);
        fields.push(field);
    }
    Typed::new(Expr::Apply(Op::Tuple, exprs), Type::Tuple(fields.into()))
}
