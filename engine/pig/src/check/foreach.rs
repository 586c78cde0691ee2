//! `FOREACH … GENERATE`, and the block that may come before `GENERATE`.
//!
//! The block runs once for each row, and its operators work on that row's bags. Each of its names stands for an
//! expression, which is put in wherever the name is used.

use super::{Scope, Typed, invented::PACKAGE};
use crate::error::{Error, Position, Result};
use crate::schema::{Field, Schema, Type};
use crate::syntax::{self, Generated, Name, Nested, Operation, Operator, Source};
use alloc::{format, rc::Rc, vec, vec::Vec};
use core::slice::from_ref;
use dataflow::{Expr, Function, Item, Op, SortKey, Value};

/// One projection, or two where `AS` gives a type to what `FLATTEN` brings out; and the schema of the result.
type Projections = (Vec<Vec<Item>>, Schema);

impl<'a> Scope<'a> {
    pub fn foreach(
        mut self,
        block: &'a [(Name, Nested)],
        generated: &[Generated],
        at: Position,
    ) -> Result<Projections> {
        for (name, step) in block {
            let mut value = match step {
                Nested::Value(value) => self.value(value)?,
                Nested::Operation(operation) => self.nested(operation)?,
            };
            if matches!(
                step,
                Nested::Operation(_)
                    | Nested::Value(syntax::Expr { form: syntax::Form::Dot | syntax::Form::Name(_), .. })
            ) && matches!(value.ty(), Type::Bag(..))
            {
                value.field.name = name.text.as_str().into();
            }
            self.locals.push((&name.text, value));
        }
        self.generate(generated, at)
    }

    fn generate(&self, generated: &[Generated], at: Position) -> Result<Projections> {
        let (mut items, mut fields, mut casts) = (Vec::new(), Vec::new(), Vec::new());
        let (mut is_known, mut needs_casts) = (true, false);
        for Generated { value, is_flattened, names } in generated {
            let (first_item, mut actual, mut is_open) = (items.len(), Vec::new(), false);
            for Typed { expr, field } in self.values(from_ref(value))? {
                let spreads = *is_flattened && !field.ty.is_simple() || matches!(expr, Expr::Rest(_));
                let source = if field.name.is_empty() { "null" } else { &field.name };
                let inside = match &field.ty {
                    _ if !spreads => vec![field.clone()],
                    Type::Map(values) => vec![
                        Field::new("key", Type::Chars).within(source),
                        Field::new("value", (**values).clone()).within(source),
                    ],
                    ty => {
                        ty.inner().iter().flat_map(|schema| schema.0.iter().map(|field| field.within(source))).collect()
                    }
                };
                self.spend(inside.len())?;
                is_open |= inside.is_empty();
                let width = (!inside.is_empty()).then_some(inside.len());
                items.push(if spreads { Item::Flatten { of: expr, width } } else { Item::One(expr) });
                actual.extend(inside);
            }
            let actual = Schema::from(if is_open { Vec::new() } else { actual });
            let names = if *is_flattened { names.unwrapped() } else { names };
            if !is_open && !names.is_unknown() && names.0.len() != actual.0.len() {
                let message = format!(
                    "Incompatible schema: left is \"{}\", right is \"{}\"",
                    names.spelled_out(),
                    actual.spelled_out()
                );
                return Err(Error::new(1031, message).hint("`AS` needs one name for each field, as in `AS (a, b)`."));
            }
            let result = if names.is_unknown() { actual.over(&actual) } else { names.over(&actual) };
            is_known &= !result.is_unknown();
            for (index, field) in result.0.iter().enumerate() {
                let from = actual.field(index).unwrap_or_default();
                let mut cast = Expr::Column(fields.len());
                match items.get_mut(first_item + index) {
                    _ if from.ty == field.ty => {}
                    Some(Item::One(expr)) => *expr = Typed::new(expr.clone(), from.ty).cast(&field.ty, value.at)?.expr,
                    _ => (cast, needs_casts) = (Typed::new(cast, from.ty).cast(&field.ty, value.at)?.expr, true),
                }
                casts.push(Item::One(cast));
                fields.push(field.clone());
            }
        }
        let schema = Schema::from(if is_known { fields } else { Vec::new() });
        if let Some(name) = schema.duplicate().filter(|name| !name.starts_with("null::") && !name.starts_with(PACKAGE))
        {
            let hint = format!("Two fields would be called `{name}`. Give one another name with `AS`.");
            return Err(Error::at(1108, at, format!("Duplicate schema alias: {name}")).hint(hint));
        }
        Ok((if needs_casts && is_known { vec![items, casts] } else { vec![items] }, schema))
    }

    pub fn sort_keys(&self, keys: &[syntax::SortKey]) -> Result<Vec<SortKey>> {
        let mut sorted = Vec::new();
        for key in keys {
            let values = self.values(from_ref(&key.column))?;
            sorted.extend(values.into_iter().map(|value| SortKey::new(value.expr, key.is_descending)));
        }
        Ok(sorted)
    }

    pub fn limit(&self, count: &syntax::Expr, at: Position) -> Result<Expr> {
        let count = self.value(count)?;
        if !matches!(count.ty(), Type::Int | Type::Long | Type::Bytes) {
            let found = count.ty().name();
            return Err(Error::at(
                1058,
                at,
                format!("Limit's expression must evaluate to Long or Integer. Found: {found}"),
            ));
        }
        Ok(count.to(&Type::Long))
    }

    fn nested(&self, operation: &Operation) -> Result<Typed> {
        let mut bags = Vec::new();
        for input in &operation.inputs {
            let Source::Bag(bag) = &input.source else { continue };
            let hint = "An operator in a nested block works on a bag, such as the one that `GROUP` makes.";
            let bag = self.value(bag)?;
            let is_bag = matches!(bag.ty(), Type::Bag(..));
            bags.push(if is_bag {
                bag
            } else {
                bag.cast(&Type::bag(Schema::default()), input.at).map_err(|error| error.hint(hint))?
            });
        }
        let Typed { expr: mut bag, field } = bags.remove(0);
        let mut schema = field.ty.inner().cloned().unwrap_or_default();
        let inner = Scope { outer: Some(self), ..Scope::new(self.script, self.alias, &schema) };
        let (mut ops, mut result) = (Vec::new(), None);
        match &operation.operator {
            Operator::Filter(test) => ops.push(Op::Filter(Rc::new(inner.test(test, operation.at)?))),
            Operator::Order(keys) => ops.push(Op::Sort(inner.sort_keys(keys)?.into())),
            Operator::Distinct => ops.push(Op::Distinct),
            Operator::Limit(count) => bag = first(bag, self.limit(count, operation.at)?),
            Operator::Foreach(_, generated) => {
                let (projections, schema) = inner.generate(generated, operation.at)?;
                ops.extend(projections.into_iter().map(|items| Op::Project(items.into())));
                result = Some(schema);
            }
            // A cross: each tuple is flattened beside the other bags.
            _ => {
                let mut fields: Vec<Field> = schema.0.iter().map(|inside| inside.within(&field.name)).collect();
                let mut items = vec![Item::Flatten { of: Expr::Rest(0), width: None }];
                for Typed { expr, field } in bags {
                    fields.extend(
                        field.ty.inner().iter().flat_map(|schema| &*schema.0).map(|inside| inside.within(&field.name)),
                    );
                    inner.taken.borrow_mut().push(expr);
                    items.push(Item::Flatten { of: Expr::Outer(items.len()), width: None });
                }
                ops.push(Op::Project(items.into()));
                result = Some(fields.into());
            }
        }
        let mut taken = inner.taken.into_inner();
        for op in ops {
            taken.insert(0, bag);
            bag = Expr::Apply(op, core::mem::take(&mut taken));
        }
        schema = result.unwrap_or(schema);
        Ok(Typed::new(bag, Type::bag(schema)))
    }
}

/// Pig keeps the first tuples of a sorted bag in a heap. Where they tie for the last place, the later ones stay.
fn first(bag: Expr, count: Expr) -> Expr {
    let reverse = |bag: &[Value]| Ok(Value::Bag(bag[0].items().iter().rev().cloned().collect()));
    let reverse = Op::Call(Function::strict("reverse", reverse));
    match bag {
        Expr::Apply(sort @ Op::Sort(_), mut args) if args.len() == 1 => {
            let kept = Op::Limit.between(sort.clone().of(reverse.clone().of(args.remove(0))), count);
            sort.of(reverse.of(kept))
        }
        _ => Op::Limit.between(bag, count),
    }
}
