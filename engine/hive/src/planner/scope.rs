//! What a name can mean at one step of a query.

use crate::{
    ast,
    error::{Error, Result},
    functions::HIVE,
    types,
};
use alloc::{format, string::String, vec::Vec};
use dataflow::{Decimal, Expr, Function, Op, Plan, Type, Value};

#[derive(Clone)]
pub struct Typed {
    pub expr: Expr,
    pub kind: Type,
}

/// A column of a relation.
#[derive(Clone)]
pub struct Slot {
    pub table: String,
    pub name: String,
    /// Above the column in a result.
    pub header: String,
    pub kind: Type,
    /// Left out of `*`, and found only if no other column has the name.
    pub is_hidden: bool,
}

pub struct Relation {
    pub plan: Plan,
    pub columns: Vec<Slot>,
    /// Of a correlated subquery: the tests that tie it to the outer query, over the outer row and then this one.
    /// They read columns that the plan has beyond `columns`.
    pub links: Vec<Expr>,
}

#[derive(Clone, Default)]
pub struct Scope<'a> {
    pub columns: Vec<Slot>,
    /// What earlier steps have worked out, by [`Scope::fingerprint`]: keys, aggregates, windows and subqueries.
    pub known: Vec<(String, Typed)>,
    /// The rows are groups now, so a column that is not `known` is gone.
    pub is_grouped: bool,
    /// The SELECT list, in the clauses that can use its aliases.
    pub aliases: &'a [(ast::Expr, Vec<String>)],
}

impl Typed {
    pub fn new(expr: Expr, kind: Type) -> Self {
        Self { expr, kind }
    }

    pub fn literal(value: impl Into<Value>, kind: Type) -> Self {
        Self::new(Expr::Literal(value.into()), kind)
    }

    /// A decimal of just the digits that it has.
    pub fn exact(number: Decimal) -> Self {
        let number = number.trim();
        Self::literal(number, types::decimal(number.digits().saturating_sub(number.scale), number.scale))
    }

    pub fn cast(self, to: &Type) -> Self {
        let is_same = match (&self.kind, to) {
            (Type::Byte | Type::Short, Type::Int) | (Type::Varchar(_) | Type::Char(_), Type::Text) => true,
            (from, _) => from == to,
        };
        Self::new(if is_same { self.expr } else { self.expr.cast(to.clone(), HIVE) }, to.clone())
    }

    /// Casts to the type of a table's column.
    pub fn assign(self, to: &Type) -> Result<Self> {
        if (types::is_complex(to) || types::is_complex(&self.kind)) && types::common(&self.kind, to).is_none() {
            let [from, to] = [&self.kind, to].map(types::name);
            let text = format!(
                "Cannot insert into target table because column number/types are different: Cannot convert {from} to \
                 {to}."
            );
            return Err(Error::numbered(10044, &text));
        }
        Ok(self.cast(to))
    }

    /// Its value, if that needs no row and no Java.
    pub fn constant(&self) -> Option<Value> {
        fn is_constant(expr: &Expr) -> bool {
            match expr {
                Expr::Apply(op, arguments) => !matches!(op, Op::Udf(_)) && arguments.iter().all(is_constant),
                _ => matches!(expr, Expr::Literal(_)),
            }
        }
        is_constant(&self.expr).then(|| self.expr.constant().ok()).flatten()
    }
}

impl Slot {
    pub fn new(table: &str, name: &str, kind: Type) -> Self {
        let header = if table.is_empty() { name.into() } else { format!("{table}.{name}") };
        Self { table: table.into(), name: name.into(), header, kind, is_hidden: false }
    }

    pub fn hidden(self) -> Self {
        Self { is_hidden: true, ..self }
    }

    pub fn typed(&self, at: usize) -> Typed {
        Typed::new(Expr::Column(at), self.kind.clone())
    }
}

impl Relation {
    pub fn new(plan: Plan, columns: Vec<Slot>) -> Self {
        Self { plan, columns, links: Vec::new() }
    }
}

impl Scope<'_> {
    pub fn new(columns: Vec<Slot>) -> Self {
        Self { columns, ..Self::default() }
    }

    /// The column that `expr` names, if it is a name and there is one.
    pub fn find(&self, expr: &ast::Expr) -> Result<Option<usize>> {
        let (table, name) = match (&expr.op, expr.args.first().map(|owner| &owner.op)) {
            (ast::Op::Name(name), _) => (None, name),
            (ast::Op::Field(name), Some(ast::Op::Name(table))) => (Some(table), name),
            _ => return Ok(None),
        };
        let is_meant = |slot: &Slot| slot.name == *name && table.is_none_or(|table| *table == slot.table);
        let mut shown =
            (0..self.columns.len()).filter(|at| is_meant(&self.columns[*at]) && !self.columns[*at].is_hidden);
        match (shown.next(), shown.next()) {
            (Some(first), Some(_)) => {
                let error = Error::semantic(&format!("Column {name} Found in more than One Tables/Subqueries"));
                Err(error
                    .at(expr.at)
                    .hint(&format!("Say which table's you mean, as in `{}.{name}`.", self.columns[first].table)))
            }
            (first, _) => Ok(first.or_else(|| self.columns.iter().position(is_meant))),
        }
    }

    /// The same text for two expressions that mean the same, such as `UPPER(name)` and `upper(t.name)`.
    pub fn fingerprint(&self, expr: &ast::Expr) -> String {
        if let Ok(Some(at)) = self.find(expr) {
            return format!("#{at}");
        }
        let mut text = match &expr.op {
            ast::Op::Null => "null".into(),
            ast::Op::Boolean(truth) => format!("{truth}"),
            ast::Op::Text(text) => format!("'{}'{text}", text.len()),
            ast::Op::Number(name) | ast::Op::Name(name) | ast::Op::Call(name) => name.clone(),
            ast::Op::Field(name) | ast::Op::Distinct(name) | ast::Op::Interval(name) => format!(".{name}"),
            ast::Op::Cast(to) => format!("cast {}", types::name(to)),
            ast::Op::In(_) => format!("in@{}", expr.at),
            _ => format!("@{}", expr.at),
        };
        for arg in &expr.args {
            text += &format!("({})", self.fingerprint(arg));
        }
        text
    }

    pub fn recall(&self, fingerprint: &str) -> Option<Typed> {
        self.known.iter().find(|known| known.0 == fingerprint).map(|known| known.1.clone())
    }

    pub fn remember(&mut self, expr: &ast::Expr, value: Typed) {
        self.known.push((self.fingerprint(expr), value));
    }
}

/// Whether it reads a column before `border`, and whether it reads one from there on.
pub fn sides(expr: &Expr, border: usize) -> [bool; 2] {
    match expr {
        Expr::Column(at) => [*at < border, *at >= border],
        Expr::Apply(_, arguments) => {
            arguments.iter().map(|argument| sides(argument, border)).fold([false; 2], |a, b| [a[0] | b[0], a[1] | b[1]])
        }
        _ => [false; 2],
    }
}

/// Sorts tests into the equalities between the two sides of `border`, each side numbered from 0, and the rest.
pub fn split_keys(tests: Vec<Expr>, border: usize) -> ([Vec<Expr>; 2], Vec<Expr>) {
    let (mut keys, mut rest) = ([Vec::new(), Vec::new()], Vec::new());
    for test in tests {
        match test {
            Expr::Apply(
                op @ (Op::Compare(dataflow::Comparison::Equal) | Op::Call(Function { name: "<=>", .. })),
                mut pair,
            ) if matches!(
                [0, 1].map(|at| sides(&pair[at], border)),
                [[true, false], [false, true]] | [[false, true], [true, false]]
            ) =>
            {
                if sides(&pair[0], border)[1] {
                    pair.swap(0, 1);
                }
                pair[1].substitute(&|at| Expr::Column(at - border));
                // A null key matches nothing, but a tuple that holds a null is no null.
                let wrap = |key| if let Op::Call(_) = op { Op::Tuple.of(key) } else { key };
                keys.iter_mut().zip(pair).for_each(|(keys, key)| keys.push(wrap(key)));
            }
            test => rest.push(test),
        }
    }
    (keys, rest)
}

pub fn all_of(mut tests: Vec<Expr>) -> Option<Expr> {
    if tests.len() > 1 { Some(Expr::Apply(Op::And, tests)) } else { tests.pop() }
}
