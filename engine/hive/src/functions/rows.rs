//! Table functions, which make rows out of one row. Each gives a bag of tuples, or a map, for dataflow to flatten.

use super::{Call, long, text};
use crate::{
    error::{Error, Result},
    lexer::is_in,
    planner::Slot,
    session::Session,
    types,
};
use alloc::{format, vec, vec::Vec};
use dataflow::{Expr, Type, Value, json};

pub const NAMES: &str = "explode posexplode inline stack json_tuple";

impl Session {
    pub fn is_table_function(&self, name: &str) -> bool {
        self.user_function(name).map_or(is_in(NAMES, name), |function| function.makes_rows)
    }
}

impl Call<'_> {
    pub fn rows(mut self) -> Result<(Expr, Vec<Slot>)> {
        let (name, count) = (self.name, self.args.len());
        if let Some(function) = self.session.user_function(name).filter(|function| function.makes_rows) {
            return Call { name: "inline", args: vec![self.java(&function)?], ..self }.rows();
        } else if !is_in(NAMES, name) {
            return Err(Error::numbered(10011, &format!("Invalid function {name}"))
                .at(self.at)
                .guess(name, &mut NAMES.split(' ')));
        }
        self.count(if name.ends_with('e') && name != "json_tuple" { 1 } else { 2 }, usize::MAX)?;
        let slot = |name: &str, kind: &Type| Slot::new("", name, kind.clone());
        let (rows, columns) = match (name, self.kind(0).clone()) {
            ("explode", Type::Map(key, item)) => (self.args.remove(0), vec![slot("key", &key), slot("value", &item)]),
            // A struct in a bag would be spread over several columns.
            ("explode", Type::Bag(item)) if matches!(*item, Type::Tuple(_)) => {
                let wrap = |args: &[Value]| {
                    Value::bag(args[0].items().chunks(1).map(|item| Value::Tuple(item.into())).collect())
                };
                (self.strict("explode", Type::Null, wrap), vec![slot("col", &item)])
            }
            ("explode", Type::Bag(item)) => (self.args.remove(0), vec![slot("col", &item)]),
            ("posexplode", Type::Bag(item)) => {
                let number = |args: &[Value]| {
                    Value::bag(
                        (0..)
                            .zip(args[0].items())
                            .map(|(at, item)| Value::tuple(vec![Value::Int(at), item.clone()]))
                            .collect(),
                    )
                };
                (self.strict("posexplode", Type::Null, number), vec![slot("pos", &Type::Int), slot("val", &item)])
            }
            ("inline", Type::Bag(item)) => {
                let fields = if let Type::Tuple(fields) = &*item { &fields[..] } else { &[] };
                self.require(!fields.is_empty(), 0, "an array of structs")?;
                (self.args.remove(0), fields.iter().map(|field| slot(&field.name, &field.kind)).collect())
            }
            ("stack", _) => {
                let rows = self.constant(0)?.as_long().filter(|rows| (1..count as i64).contains(rows));
                self.require(rows.is_some(), 0, "a number of rows")?;
                let (width, mut columns) = ((count - 1).div_ceil(rows.unwrap_or(1) as usize), Vec::new());
                for column in 0..width {
                    columns.push(slot(
                        &format!("col{column}"),
                        &self.unify(types::common, &|at| at > 0 && (at - 1) % width == column)?,
                    ));
                }
                let cut = |args: &[Value]| {
                    let rows = args[1..].chunks((args.len() - 1).div_ceil(long(args, 0) as usize));
                    Value::bag(rows.map(|row| Value::Tuple(row.into())).collect())
                };
                (self.lenient("stack", Type::Null, cut), columns)
            }
            ("json_tuple", _) => {
                let pick = |args: &[Value]| {
                    let object = json::parse(&args[0].as_str()).unwrap_or_default();
                    Value::tuple(args[1..].iter().map(|key| text::json_text(&object.lookup(key))).collect())
                };
                let columns = (1..count).map(|at| slot(&format!("c{}", at - 1), &Type::Text)).collect();
                return Ok((self.lenient("json_tuple", Type::Null, pick).expr, columns));
            }
            _ => {
                let error = Error::new(
                    40000,
                    format!("FAILED: UDFArgumentException {name}() takes an array or a map as a parameter"),
                );
                return Err(error.at(self.at).hint("To make an array of a text, use split(text, ' ')."));
            }
        };
        Ok((rows.expr, columns))
    }
}
