//! Gives an expression its type, and finds what its names mean.

use super::{Planner, Scope, Typed};
use crate::{
    ast::{self, Op},
    error::{Error, Result},
    functions::{self, Call},
    types,
};
use alloc::{format, string::String, vec::Vec};
use dataflow::{Decimal, Expr, Type, Value};

/// BETWEEN and some others use an argument twice, so a short text could make a vast tree.
const MAX_SIZE: usize = 50_000;
/// Of a type, which `struct(a, a)` doubles.
const MAX_PARTS: usize = 500;

fn size(expr: &Expr) -> usize {
    if let Expr::Apply(_, arguments) = expr { 1 + arguments.iter().map(size).sum::<usize>() } else { 1 }
}

fn parts(kind: &Type) -> usize {
    1 + match kind {
        Type::Tuple(fields) => fields.iter().map(|field| parts(&field.kind)).sum(),
        Type::Bag(item) => parts(item),
        Type::Map(key, item) => parts(key) + parts(item),
        _ => 0,
    }
}

impl Planner<'_> {
    pub fn expr(&self, expr: &ast::Expr, scope: &Scope) -> Result<Typed> {
        if !scope.known.is_empty()
            && let Some(known) = scope.recall(&scope.fingerprint(expr))
        {
            return Ok(known);
        }
        let first = || self.expr(&expr.args[0], scope);
        match &expr.op {
            Op::Null => Ok(Typed::new(Expr::NULL, Type::Null)),
            Op::Boolean(truth) => Ok(Typed::literal(*truth, Type::Boolean)),
            Op::Text(text) => Ok(Typed::literal(text.as_str(), Type::Text)),
            Op::Number(text) => Ok(number(text)),
            Op::Name(name) | Op::Field(name) => self.column(expr, name, scope),
            Op::Cast(to) => Call::new(self.session, "cast", expr.at, [first()?].into()).cast(to).map(folded),
            Op::Call(name) if !functions::is_aggregate(name) => self.call(expr, name, scope),
            _ => Err(misplaced(expr)),
        }
    }

    pub fn exprs(&self, exprs: &[ast::Expr], scope: &Scope) -> Result<Vec<Typed>> {
        let mut typed = Vec::new();
        for expr in exprs {
            typed.push(self.expr(expr, scope)?);
        }
        Ok(typed)
    }

    /// A WHERE, ON or HAVING test.
    pub fn test(&self, expr: &ast::Expr, scope: &Scope) -> Result<Expr> {
        let Typed { expr: test, kind } = self.expr(expr, scope)?;
        if matches!(kind, Type::Boolean | Type::Null) {
            return Ok(test);
        }
        let text = format!("Filter expression with non-boolean return type {}", types::name(&kind));
        Err(Error::semantic(&text).at(expr.at).hint("A test must be true or false. Compare this value with something."))
    }

    fn call(&self, expr: &ast::Expr, name: &str, scope: &Scope) -> Result<Typed> {
        if let ("+" | "-", [time, span]) = (name, &expr.args[..])
            && let Op::Interval(unit) = &span.op
        {
            let args = [self.expr(time, scope)?, self.expr(&span.args[0], scope)?];
            return Call::new(self.session, name, expr.at, args.into()).shift(unit);
        }
        let args = self.exprs(&expr.args, scope)?;
        let is_constant = args.iter().all(|arg| matches!(arg.expr, Expr::Literal(_)));
        let call = Call::new(self.session, name, expr.at, args).resolve()?;
        let call = match call.kind {
            Type::Decimal(..) if is_constant => {
                call.constant().map_or(call.clone(), |value| folded(Typed::literal(value, call.kind)))
            }
            _ => call,
        };
        if size(&call.expr) > MAX_SIZE || parts(&call.kind) > MAX_PARTS {
            Err(Error::unsupported("So large an expression").at(expr.at))
        } else {
            Ok(call)
        }
    }

    fn column(&self, expr: &ast::Expr, name: &str, scope: &Scope) -> Result<Typed> {
        let (at, found) = (expr.at, scope.find(expr)?);
        let alias = scope.aliases.iter().find(|item| matches!(expr.op, Op::Name(_)) && item.1 == [name]);
        match (found, alias, expr.args.first()) {
            (Some(found), ..) if !scope.is_grouped => Ok(scope.columns[found].typed(found)),
            (_, Some((aliased, _)), _) => self.expr(aliased, &Scope { aliases: &[], ..scope.clone() }),
            (Some(_), ..) => {
                Err(Error::placed(10025, at, &format!("Expression not in GROUP BY key '{name}'")).hint(&format!(
                    "A group has many values of `{name}`. Add it to GROUP BY, or put it inside an aggregate such as \
                     max()."
                )))
            }
            (_, _, None) => {
                let names: Vec<&str> =
                    scope.columns.iter().filter(|slot| !slot.is_hidden).map(|slot| slot.name.as_str()).collect();
                let text = format!(
                    "Invalid table alias or column reference '{name}': (possible column names are: {})",
                    names.join(", ")
                );
                Err(Error::placed(10004, at, &text).guess(name, &mut names.into_iter()))
            }
            (_, _, Some(owner)) => {
                if let Op::Name(table) = &owner.op
                    && scope.columns.iter().any(|slot| slot.table == *table)
                    && !scope.columns.iter().any(|slot| slot.name == *table)
                {
                    let mut names =
                        scope.columns.iter().filter(|slot| slot.table == *table).map(|slot| slot.name.as_str());
                    return Err(
                        Error::placed(10002, at, &format!("Invalid column reference '{name}'")).guess(name, &mut names)
                    );
                }
                field(self.expr(owner, scope)?, name, at)
            }
        }
    }
}

/// A decimal that is worked out while planning loses its last zeros, as a literal does.
fn folded(value: Typed) -> Typed {
    if let Expr::Literal(Value::Decimal(exact)) = value.expr { Typed::exact(exact) } else { value }
}

/// A struct's field, or that field of each struct in an array.
fn field(owner: Typed, name: &str, at: usize) -> Result<Typed> {
    let (inner, is_array) = if let Type::Bag(item) = &owner.kind { (&**item, true) } else { (&owner.kind, false) };
    let Type::Tuple(fields) = inner else {
        return Err(Error::placed(
            10042,
            at,
            &format!(". Operator is only supported on struct or list of struct types '{name}'"),
        ));
    };
    let Some(index) = fields.iter().position(|field| field.name == name) else {
        let error = Error::semantic(&format!("cannot find field {name} in {}", types::name(inner)));
        return Err(error.at(at).guess(name, &mut fields.iter().map(|field| field.name.as_str())));
    };
    let kind = fields[index].kind.clone();
    if !is_array {
        return Ok(Typed::new(dataflow::Op::Field(index).of(owner.expr), kind));
    }
    let each = functions::apply("field", [owner.expr, Expr::Literal((index as i32).into())].into(), |args| {
        let index = args[1].as_long().unwrap_or(0) as usize;
        Value::bag(args[0].items().iter().map(|item| item.items().get(index).cloned().into()).collect())
    });
    Ok(Typed::new(each, Type::Bag(kind.into())))
}

/// What a step before this one would have worked out, had it stood in the right clause.
fn misplaced(expr: &ast::Expr) -> Error {
    match &expr.op {
        Op::Call(name) | Op::Distinct(name) => {
            Error::placed(10128, expr.at, &format!("Not yet supported place for UDAF '{name}'")).hint(
                "An aggregate exists only once the rows are grouped. Test it in HAVING, or work it out in a subquery.",
            )
        }
        Op::Over(_) => Error::placed(10002, expr.at, "Invalid column reference: a window function cannot be used here")
            .hint("Windows are worked out after WHERE. Give this one an alias in a subquery, and test that."),
        Op::Interval(_) => Error::unsupported("An INTERVAL that is not added to a date or taken from it").at(expr.at),
        Op::Star(_) => Error::placed(10004, expr.at, "Invalid table alias or column reference '*'"),
        _ => Error::placed(
            10249,
            expr.at,
            "Unsupported SubQuery Expression: a subquery can stand in WHERE, HAVING or SELECT",
        ),
    }
}

/// `1` is an int, `1.50` the decimal 1.5, and `1e3` a double.
fn number(text: &str) -> Typed {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let exact = Decimal::parse(digits);
    let kind = match (&text[digits.len()..], exact) {
        ("y", _) => Type::Byte,
        ("s", _) => Type::Short,
        ("l", _) => Type::Long,
        ("f", _) => Type::Float,
        ("", _) if digits.parse::<i32>().is_ok() => Type::Int,
        ("", _) if digits.parse::<i64>().is_ok() => Type::Long,
        (suffix, Some(exact)) if suffix == "bd" || suffix.is_empty() && !digits.contains('e') => {
            return Typed::exact(exact);
        }
        _ => Type::Double,
    };
    Typed::literal(String::from(digits), Type::Text).cast(&kind)
}
