//! The relational operators: each makes a plan and a schema from those of its inputs.

use super::expressions::tuple;
use super::{Relation, Scope, Script, Typed};
use crate::error::{Error, Position, Result};
use crate::schema::{Field, Schema, Type};
use crate::storage;
use crate::syntax::{self, Operation, Operator as Latin};
use alloc::{format, rc::Rc, vec, vec::Vec};
use dataflow::{Comparison, Expr, Function, Item, Join, JoinKind, Op, Operator, Plan, Stream, Value, WindowFunction};

/// Each row of a cube becomes this many at most.
const MAX_COMBINATIONS: usize = 256;
const MAX_INPUTS: usize = 100;

impl Script {
    pub(super) fn operation(&mut self, alias: &str, operation: &Operation) -> Result<Rc<Relation>> {
        let mut inputs = Vec::new();
        for input in &operation.inputs {
            inputs.push(self.input(input)?);
            if inputs.len() > MAX_INPUTS {
                return Err(Error::unsupported("An operator with so many inputs"));
            }
        }
        let mut names = inputs.iter().map(|input| &input.name).enumerate();
        if let Some((_, name)) =
            names.find(|(index, name)| !name.is_empty() && inputs[..*index].iter().any(|other| other.name == **name))
        {
            let word = match operation.operator {
                Latin::Group => "COGROUP",
                Latin::Cross => "CROSS",
                Latin::Union { .. } => "UNION",
                _ => "JOIN",
            };
            return Err(Error::invalid(
                operation.at,
                &format!("Pig does not accept same alias as input for {word} operation : {name}"),
            )
            .hint(format!(
                "To pair `{name}` with itself, give it a second name: `other = FOREACH {name} GENERATE *;`."
            )));
        }
        let (plan, schema) = match &operation.operator {
            Latin::Load(path, function, schema) => storage::load(self, path, function.clone(), schema, operation.at)?,
            Latin::Group | Latin::Join { .. } | Latin::Cross => self.combine(alias, operation, &inputs)?,
            Latin::Same => return Ok(inputs.remove(0)),
            Latin::Union { on_schema } => union(&inputs, *on_schema, operation.at)?,
            _ => self.unary(alias, operation, &inputs[0])?,
        };
        self.derive(alias, schema, plan, &inputs)
    }

    fn shuffle(&self, alias: &str, operation: &Operation, operator: Operator, inputs: Vec<Plan>) -> Plan {
        let default = || self.files.as_ref()?.config.get("default_parallel");
        let mut plan = Plan::new(operator, inputs).named(alias);
        let is_all =
            |input: &syntax::Input| matches!(&input.keys[..], [key] if matches!(key.form, syntax::Form::Text(_)));
        if !operation.inputs.iter().any(is_all) {
            plan.reducers = operation.parallel.or_else(default).unwrap_or(1).max(1);
        }
        plan
    }

    fn unary(&self, alias: &str, operation: &Operation, input: &Relation) -> Result<(Plan, Schema)> {
        let (at, mut plan, mut schema) = (operation.at, input.plan.clone(), input.schema.clone());
        let (scope, nothing) = (Scope::new(self, alias, &input.schema), Schema::default());
        let scalars = Scope::new(self, alias, &nothing);
        plan = match &operation.operator {
            Latin::Filter(test) => plan.then(Operator::Filter(scope.test(test, at)?)),
            Latin::Foreach(block, generated) => {
                // Pig has the shuffle do a nested `ORDER`, as a secondary sort. That puts the groups in order too.
                let has = |test: fn(&Latin) -> bool| {
                    block
                        .iter()
                        .any(|(_, step)| matches!(step, syntax::Nested::Operation(step) if test(&step.operator)))
                };
                plan.sorts_keys = has(|step| matches!(step, Latin::Order(_)))
                    && !has(|step| matches!(step, Latin::Limit(_) | Latin::Foreach(..)));
                let projections;
                (projections, schema) = scope.foreach(block, generated, at)?;
                projections.into_iter().fold(plan, |plan, items| plan.then(Operator::Project(items)))
            }
            Latin::Distinct => self.shuffle(alias, operation, Operator::Distinct, vec![plan]),
            Latin::Order(keys) => {
                let sort = Operator::Sort { keys: scope.sort_keys(keys)?, distribute_by: Vec::new() };
                self.shuffle(alias, operation, sort, vec![plan])
            }
            Latin::Rank { keys, is_dense } => {
                let function = match is_dense {
                    _ if keys.is_empty() => WindowFunction::RowNumber,
                    true => WindowFunction::DenseRank,
                    false => WindowFunction::Rank,
                };
                if !schema.is_unknown() {
                    schema = [&[Field::new(&format!("rank_{}", input.name), Type::Long)], &*schema.0].concat().into();
                }
                let keys = scope.sort_keys(keys)?;
                plan.ranked(keys, function)
            }
            Latin::Limit(count) => match scalars.limit(count, at)? {
                Expr::Literal(count) => super::limit::limit(&plan, count.as_long().unwrap_or(0).max(0) as u64),
                // A count that is not known yet cannot be planned with, so the rows are numbered and filtered.
                count => plan
                    .ranked(Vec::new(), WindowFunction::RowNumber)
                    .then(Operator::Filter(Op::Compare(Comparison::LessOrEqual).between(Expr::Column(0), count)))
                    .then(Operator::Project(vec![Item::Flatten { of: Expr::Rest(1), width: input.plan.width() }])),
            },
            Latin::Sample(share) => {
                let random = crate::functions::call(self, "RANDOM", Vec::new(), at)?;
                plan.then(Operator::Filter(scope.operator("<", vec![random, scalars.value(share)?], at)?.expr))
            }
            Latin::Cube(lists) => {
                let (rows, key, result) = cube(&scope, lists, plan)?;
                schema = result;
                self.shuffle(alias, operation, Operator::Group(vec![key]), vec![rows])
            }
            Latin::Stream(name, is_command, declared) => {
                let defined =
                    self.commands.iter().rev().find(|(known, _)| *known == name.text).map(|(_, command)| command);
                let command = defined.or(is_command.then_some(&name.text));
                let command = command
                    .ok_or_else(|| Error::unparsed(name.at, format!("Undefined command-alias [{}]", name.text)))?;
                let (words, input) =
                    (["bash", "-c", command].map(Into::into).into(), storage::delimited(b'\t', "", &[]));
                let stream = Stream { words, name: command.clone(), error: "ERROR 2055", output: input.clone(), input };
                return storage::typed(plan.through(stream), &Schema::default(), declared, at);
            }
            _ => plan,
        };
        Ok((plan, schema))
    }

    /// Each input's keys, cast to types that they share.
    fn keys(&self, alias: &str, operation: &Operation, inputs: &[Rc<Relation>]) -> Result<Vec<Vec<Typed>>> {
        let (mut all, mut types) = (Vec::new(), Vec::new());
        let (word, code) = if let Latin::Group = operation.operator { ("cogroup", 1110) } else { ("join", 1107) };
        for (input, relation) in operation.inputs.iter().zip(inputs) {
            let keys = Scope::new(self, alias, &relation.schema).values(&input.keys)?;
            if all.is_empty() {
                types.resize(keys.len(), Type::Null);
            } else if keys.len() != types.len() {
                return Err(Error::invalid(input.at, &format!("The arity of the {word} columns do not match.")));
            }
            for (ty, key) in types.iter_mut().zip(&keys) {
                if let Some(hint) = key.ty().bag_hint() {
                    return Err(Error::at(1068, input.at, "Using Bag as key not supported.").hint(hint));
                }
                *ty = ty.merge(key.ty()).ok_or_else(|| {
                    let (outer, inner) = (ty.name(), key.ty().name());
                    Error::new(
                        code,
                        format!("Cannot merge {word} keys, incompatible types. Outer: {outer}; inner: {inner}"),
                    )
                    .hint(
                        "The keys of both sides need one type. Declare them alike in `AS`, or cast one: `BY (int)id`.",
                    )
                })?;
            }
            all.push(keys);
        }
        for keys in &mut all {
            for (key, ty) in keys.iter_mut().zip(&types) {
                *key = key.clone().cast(ty, operation.at)?;
            }
        }
        Ok(all)
    }

    /// `GROUP`, `COGROUP`, `JOIN` and `CROSS`.
    fn combine(&self, alias: &str, operation: &Operation, inputs: &[Rc<Relation>]) -> Result<(Plan, Schema)> {
        let (at, strategy) = (operation.at, operation.strategy.as_str());
        if ![
            "",
            "hash",
            "default",
            "regular",
            "collected",
            "replicated",
            "repl",
            "skewed",
            "merge",
            "merge-sparse",
            "bloom",
        ]
        .contains(&strategy)
        {
            return Err(Error::invalid(
                at,
                "Only REPL, REPLICATED, HASH, BLOOM, SKEWED, MERGE, and MERGE-SPARSE are vaild JOIN modifiers.",
            ));
        }
        let keys = self.keys(alias, operation, inputs)?;
        let (keeps_left, keeps_right) = match operation.operator {
            Latin::Group => return Ok(self.group(alias, operation, inputs, keys)),
            Latin::Join { keeps_left, keeps_right } => (keeps_left, keeps_right),
            _ => (false, false),
        };
        let is_replicated = strategy.starts_with("repl");
        if is_replicated && keeps_right {
            return Err(Error::invalid(at, "Replicated join does not support (right|full) outer joins"));
        }
        let kind = [JoinKind::Inner, JoinKind::Left, JoinKind::Right, JoinKind::Full]
            [usize::from(keeps_left) + 2 * usize::from(keeps_right)];
        let exprs = |side: usize| keys[side].iter().map(|key| key.expr.clone()).collect();
        let side = |index: usize, may_be_null: bool| {
            let Relation { name, schema, plan, .. } = &*inputs[index];
            match plan.width() {
                _ if !may_be_null => Ok(plan.clone()),
                _ if schema.is_unknown() => Err(Error::new(
                    1109,
                    format!("Input ({name}) on which outer join is desired should have a valid schema"),
                )),
                Some(_) => Ok(plan.clone()),
                None => Ok(plan.clone().project((0..schema.0.len()).map(Expr::Column).collect())),
            }
        };
        let mut plan = side(0, keeps_right)?;
        // Several inputs meet in one shuffle: a join is a `COGROUP` whose bags are flattened.
        let is_cogroup = inputs.len() > 2 && strategy.is_empty() && !keys[0].is_empty();
        if is_cogroup {
            let bag = |index: usize| Item::Flatten { of: Expr::Column(index + 1), width: inputs[index].plan.width() };
            plan = self.group(alias, operation, inputs, keys.clone()).0;
            plan = plan.then(Operator::Project((0..inputs.len()).map(bag).collect()));
        }
        for index in (1..inputs.len()).filter(|_| !is_cogroup) {
            let join = Join {
                kind,
                keys: [exprs(0), exprs(index)],
                condition: None,
                is_replicated: (!strategy.is_empty()).then_some(is_replicated || strategy == "merge"),
            };
            plan = self.shuffle(alias, operation, Operator::Join(join), vec![plan, side(index, keeps_left)?]);
            if plan.is_too_large() {
                break;
            }
        }
        let mut fields = Vec::new();
        if inputs.iter().all(|input| !input.schema.is_unknown()) {
            inputs.iter().for_each(|input| fields.extend(input.schema.0.iter().map(|field| field.within(&input.name))));
        }
        Ok((plan, fields.into()))
    }

    fn group(
        &self,
        alias: &str,
        operation: &Operation,
        inputs: &[Rc<Relation>],
        keys: Vec<Vec<Typed>>,
    ) -> (Plan, Schema) {
        let keys: Vec<Typed> =
            keys.into_iter().map(|mut keys| if keys.len() == 1 { keys.remove(0) } else { tuple(keys) }).collect();
        let mut fields = vec![Field::new("group", keys[0].ty().clone())];
        fields.extend(inputs.iter().map(|input| Field::new(&input.name, Type::bag(input.schema.clone()))));
        let group = Operator::Group(keys.into_iter().map(|key| key.expr).collect());
        let mut plan = self.shuffle(alias, operation, group, inputs.iter().map(|input| input.plan.clone()).collect());
        for (index, _) in operation.inputs.iter().enumerate().filter(|(_, input)| input.is_inner) {
            let has_rows = Function::strict("INNER", |bag| Ok((!bag[0].items().is_empty()).into()));
            plan = plan.then(Operator::Filter(Op::Call(has_rows).of(Expr::Column(index + 1))));
        }
        (plan, fields.into())
    }
}

/// Copies each row once for each combination of dimensions, with null for "all". Gives the key to group them by.
fn cube(scope: &Scope, lists: &[(Vec<syntax::Expr>, bool)], plan: Plan) -> Result<(Plan, Expr, Schema)> {
    let (mut dimensions, mut combinations) = (Vec::<Typed>::new(), vec![Vec::new()]);
    for (list, is_rollup) in lists {
        for (index, mut dimension) in scope.values(list)?.into_iter().enumerate() {
            dimension.expr = Op::Coalesce.between(dimension.expr, Expr::Literal("unknown".into()));
            for before in core::mem::take(&mut combinations) {
                if !is_rollup || index == 0 || before.last() == Some(&true) {
                    combinations.push([&before[..], &[true]].concat());
                }
                combinations.push([&before[..], &[false]].concat());
            }
            if combinations.len() > MAX_COMBINATIONS {
                return Err(Error::unsupported("A cube of so many dimensions"));
            }
            dimensions.push(dimension);
        }
    }
    let count = dimensions.len();
    let mut fields: Vec<Field> = dimensions.iter().map(|dimension| dimension.field.clone()).collect();
    let key = Field::new("group", Type::Tuple(fields.clone().into()));
    let copies = move |values: &[Value]| {
        let copy = |kept: &Vec<bool>| {
            Value::tuple(
                kept.iter().zip(values).map(|(is_kept, value)| is_kept.then(|| value.clone()).into()).collect(),
            )
        };
        Ok(Value::bag(combinations.iter().map(copy).collect()))
    };
    let copies = Op::Call(Function::new("CUBE", false, Rc::new(copies)));
    let of = Expr::Apply(copies, dimensions.into_iter().map(|dimension| dimension.expr).collect());
    let mut items = vec![Item::Flatten { of, width: Some(count) }];
    for (index, field) in scope.schema.0.iter().enumerate() {
        if field.name.is_empty() || !fields[..count].contains(field) {
            items.push(Item::One(Expr::Column(index)));
            fields.push(field.clone());
        }
    }
    let schema = vec![key, Field::new("cube", Type::bag(fields.into()))].into();
    Ok((plan.then(Operator::Project(items)), Expr::Apply(Op::Tuple, (0..count).map(Expr::Column).collect()), schema))
}

fn union(inputs: &[Rc<Relation>], on_schema: bool, at: Position) -> Result<(Plan, Schema)> {
    let clash = |code| {
        Error::at(code, at, "Cannot cast from chararray to bytearray").hint(
            "`UNION` pairs fields by position and `UNION ONSCHEMA` by name. Two of those pairs have types that \
                do not mix.",
        )
    };
    let mut schema = inputs[0].schema.clone();
    let named = |schema: &Schema, field: &Field| {
        let by_short_name = || {
            schema
                .candidates(field.short_name())
                .into_iter()
                .find(|index| &*schema.0[*index].name == field.short_name())
        };
        schema.candidates(&field.name).first().copied().or_else(by_short_name)
    };
    for input in inputs {
        if !on_schema {
            let is_alike = schema.0.len() == input.schema.0.len();
            schema = if is_alike { schema.merge(&input.schema).ok_or_else(|| clash(1051))? } else { Schema::default() };
            continue;
        } else if input.schema.is_unknown() || input.schema.0.iter().any(|field| field.name.is_empty()) {
            let message = format!(
                "Schema of relation {} is null. UNION ONSCHEMA cannot be used with relations that have null schema.",
                input.name
            );
            return Err(Error::at(1116, at, message).hint("Every field needs a name here. Give it one with `AS`."));
        }
        let mut fields = schema.0.to_vec();
        for field in &*input.schema.0 {
            match named(&schema, field).map(|index| &mut fields[index]) {
                Some(known) => {
                    let name = if field.name.len() < known.name.len() { &field.name } else { &known.name };
                    *known = Field::new(name, known.ty.merge(&field.ty).ok_or_else(|| clash(1031))?);
                }
                None => fields.push(field.clone()),
            }
        }
        schema = fields.into();
    }
    let conform = |input: &Rc<Relation>| {
        let column = |(index, field): (usize, &Field)| {
            let index = if on_schema { named(&input.schema, field) } else { Some(index) };
            index.map_or(Expr::NULL, |index| {
                Typed::new(Expr::Column(index), input.schema.0[index].ty.clone()).to(&field.ty)
            })
        };
        let fits = schema.is_unknown() || schema == input.schema;
        if fits {
            input.plan.clone()
        } else {
            input.plan.clone().project(schema.0.iter().enumerate().map(column).collect())
        }
    };
    Ok((Plan::new(Operator::Union, inputs.iter().map(conform).collect()), schema))
}
