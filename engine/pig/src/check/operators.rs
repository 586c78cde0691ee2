//! The types of operators.
//!
//! Numbers widen to the larger type. A bytearray takes the type of the other side, so `$2 + 1` reads `$2` as an int and
//! `$2 * 1.5` as a double. Text never becomes a number by itself.

use super::{Scope, Typed};
use crate::error::{Error, Position, Result};
use crate::functions;
use crate::schema::Type;
use alloc::{format, string::String, vec::Vec};
use dataflow::{Arithmetic, Comparison, Dialect::Pig, Expr, Function, Op};

/// Each symbol, and its name in Pig's messages.
const OPERATORS: [(&str, &str, Op); 11] = [
    ("==", "Equal", Op::Compare(Comparison::Equal)),
    ("!=", "NotEqual", Op::Compare(Comparison::NotEqual)),
    ("<", "LessThan", Op::Compare(Comparison::Less)),
    ("<=", "LessThanEqual", Op::Compare(Comparison::LessOrEqual)),
    (">", "GreaterThan", Op::Compare(Comparison::Greater)),
    (">=", "GreaterThanEqual", Op::Compare(Comparison::GreaterOrEqual)),
    ("+", "Add", Op::Arithmetic(Arithmetic::Add)),
    ("-", "Subtract", Op::Arithmetic(Arithmetic::Subtract)),
    ("*", "Multiply", Op::Arithmetic(Arithmetic::Multiply)),
    ("/", "Divide", Op::Arithmetic(Arithmetic::Divide)),
    ("%", "Mod", Op::Arithmetic(Arithmetic::Remainder)),
];

impl Scope<'_> {
    pub fn operator(&self, name: &str, mut args: Vec<Typed>, at: Position) -> Result<Typed> {
        let first = args.remove(0);
        let test = match name {
            "is" => Op::IsNull.of(first.expr),
            "is not" => Op::Not.of(Op::IsNull.of(first.expr)),
            "not" => Op::Not.of(truth(first, at)?),
            "and" => Op::And.between(truth(first, at)?, truth(args.remove(0), at)?),
            "or" => Op::Or.between(truth(first, at)?, truth(args.remove(0), at)?),
            "in" => {
                let mut tests = Vec::new();
                for value in args {
                    tests.push(self.binary("==", self.copy(&first)?, value, at)?.expr);
                }
                Expr::Apply(Op::Or, tests)
            }
            "matches" => {
                if [&first, &args[0]].iter().any(|side| side.ty().merge(&Type::Chars).is_none()) {
                    let hint = "`MATCHES` works on text. Cast a number first: `(chararray)n MATCHES '…'`.";
                    return Err(Error::at(1037, at, "Operands of Regex can be CharArray only").hint(hint));
                }
                Op::Call(functions::matches()).between(first.to(&Type::Chars), args.remove(0).to(&Type::Chars))
            }
            _ if args.is_empty() => {
                let ty = if first.ty().is_untyped() { Type::Double } else { first.ty().clone() };
                if ty.rank().is_none() {
                    return Err(Error::at(1041, at, "NEG can be used with numbers or Bytearray only"));
                }
                return Ok(Typed::new(
                    Op::Call(Function::strict("-", dataflow::functions::negate)).of(first.to(&ty)),
                    ty,
                ));
            }
            _ => return self.binary(name, first, args.remove(0), at),
        };
        Ok(Typed::new(test, Type::Boolean))
    }

    fn binary(&self, symbol: &str, left: Typed, right: Typed, at: Position) -> Result<Typed> {
        let (_, name, op) = OPERATORS.into_iter().find(|entry| entry.0 == symbol).unwrap_or(("", "", Op::And));
        let is_test = matches!(op, Op::Compare(_));
        let common = left.ty().merge(right.ty()).map(|ty| if !is_test && ty.is_untyped() { Type::Double } else { ty });
        let fits = |ty: &Type| match ty {
            Type::Bag(..) => false,
            Type::Tuple(_) | Type::Map(_) | Type::Boolean => matches!(symbol, "==" | "!="),
            Type::Float | Type::Double | Type::BigDecimal => symbol != "%",
            _ => is_test || ty.rank().is_some(),
        };
        let Some(ty) = common.filter(fits) else {
            let lead = if is_test {
                format!("In alias {}, ", self.alias)
            } else {
                format!("(Name: {name} Type: null Uid: null)")
            };
            let (left, right) = (left.ty(), right.ty());
            let sides = format!("left hand side:{} right hand side:{}", left.name(), right.name());
            let error = Error::at(1039, at, format!("{lead}incompatible types in {name} Operator {sides}"));
            return Err(error.or_hint(left.bag_hint().or(right.bag_hint()).or_else(|| mend(symbol, left, right))));
        };
        let result = if is_test { Type::Boolean } else { ty.clone() };
        Ok(Typed::new(op.between(left.to(&ty), right.to(&ty)), result))
    }

    /// `? :` and `CASE`.
    pub fn choice(&self, has_subject: bool, mut args: Vec<Typed>, at: Position) -> Result<Typed> {
        let subject = has_subject.then(|| args.remove(0));
        let is_result = |index: usize, count: usize| index % 2 == 1 || index + 1 == count;
        let (count, mut field) = (args.len(), crate::schema::Field::default());
        for (_, result) in args.iter().enumerate().filter(|(index, _)| is_result(*index, count)) {
            if field.ty == Type::Null {
                field.name = result.field.name.clone();
            }
            field.ty = field.ty.merge(result.ty()).ok_or_else(|| {
                let sides = format!("left hand side: {}; right hand side: {}", field.ty.name(), result.ty().name());
                Error::at(1050, at, format!("Unsupported input type for BinCond: {sides}"))
                    .hint("Every result of a choice must have the same type.")
            })?;
        }
        let mut exprs = Vec::new();
        for (index, arg) in args.into_iter().enumerate() {
            exprs.push(match &subject {
                _ if is_result(index, count) => arg.to(&field.ty),
                Some(subject) => self.binary("==", self.copy(subject)?, arg, at)?.expr,
                None => truth(arg, at)?,
            });
        }
        Ok(Typed { expr: Expr::Apply(Op::If(Pig), exprs), field })
    }
}

fn truth(test: Typed, at: Position) -> Result<Expr> {
    match test.ty().merge(&Type::Boolean) {
        Some(ty) => Ok(test.to(&ty)),
        None => Err(Error::at(1038, at, format!("A condition must be boolean. Found: {}", test.ty().name()))),
    }
}

fn mend(symbol: &str, left: &Type, right: &Type) -> Option<String> {
    let has = |ty| *left == ty || *right == ty;
    Some(String::from(match symbol {
        _ if has(Type::DateTime) => {
            "Compare a datetime with another, such as `ToDate('2024-01-31')`. `DaysBetween` subtracts."
        }
        "+" if left == right && has(Type::Chars) => "`CONCAT(a, b)` joins texts.",
        _ if has(Type::Chars) => {
            "Pig never takes text for a number. Give the field a number's type in `AS`, or cast it, as in `(int)x`; \
                or put quotes round a text."
        }
        "%" => "`%` works on ints and longs only.",
        _ => return None,
    }))
}
