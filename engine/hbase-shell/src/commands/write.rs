//! Commands that write cells. A delete writes too: a marker that hides what is older.

use super::{
    Body::{Quick, Slow},
    Call, Command, Outcome,
};
use crate::{
    arguments::{self, BYTE_ARRAY},
    hints,
    query::{self, Column},
};
use alloc::{boxed::Box, format, vec::Vec};
use base::bytes::to_string_binary;
use ruby::{Hash, Value};
use store::{Filter, Mutation, Scan, Target};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "put",
        parameters: "table row column value [timestamp] [options]",
        options: "TTL ATTRIBUTES VISIBILITY",
        help: "Writes one cell. The column is 'family:qualifier', and only the family has to exist.\n\
               A put to a cell that has a value adds a newer version. Timestamps and TTL are in milliseconds.",
        example: "put 'pets', 'dog1', 'info:name', 'Rudder'\nput 'pets', 'dog1', 'info:age', 7, 1700000000000",
        body: Quick(put),
    },
    Command {
        name: "delete",
        parameters: "table row column [timestamp] [options]",
        options: "ATTRIBUTES VISIBILITY",
        help: "Deletes one version of a cell: the newest, or the one with that timestamp.\n\
               An older version may then show again. deleteall removes them all.",
        example: "delete 'pets', 'cat1', 'info:name'",
        body: Slow(|call| Box::pin(delete(call, false))),
    },
    Command {
        name: "deleteall",
        parameters: "table row [column] [timestamp] [options]",
        options: "ROWPREFIXFILTER CACHE ATTRIBUTES VISIBILITY",
        help: "Deletes a whole row, or all versions of a family or a column in it. With a timestamp, it spares the\n\
               newer ones. In place of the row, ROWPREFIXFILTER names every row that starts so.",
        example: "deleteall 'pets', 'cat1', 'info:name'\ndeleteall 'pets', 'cat1'\n\
                  deleteall 'pets', {ROWPREFIXFILTER => 'dog'}",
        body: Slow(|call| Box::pin(delete(call, true))),
    },
    Command {
        name: "incr",
        parameters: "table row column [amount] [options]",
        options: "TTL ATTRIBUTES VISIBILITY",
        help: "Adds to a counter in one step, so that no other writer can come between. A counter is eight bytes,\n\
               not text: read it with get_counter.",
        example: "incr 'pets', 'cat1', 'info:visits'\nincr 'pets', 'cat1', 'info:visits', 10",
        body: Quick(incr),
    },
    Command {
        name: "append",
        parameters: "table row column value [options]",
        options: "TTL ATTRIBUTES VISIBILITY",
        help: "Adds text to the end of a cell's value.",
        example: "append 'pets', 'cat1', 'info:name', ' the Great'",
        body: Quick(|call| {
            let (table, row, column) = (call.table()?, call.arg(1).to_s(), Column::of(&call.arg(2))?);
            let target = target(&row, &column, &arguments::options(call.args.get(4))?)?;
            let whole = call.hbase.append(&table, target, &call.arg(3).to_s())?;
            call.say(format_args!("CURRENT VALUE = {}", to_string_binary(&whole)));
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "truncate",
        parameters: "table",
        options: "",
        help: "Removes every cell of a table, by dropping it and making it again with one region.",
        example: "truncate 'pets'",
        body: Quick(|call| truncate(call, false)),
    },
    Command {
        name: "truncate_preserve",
        parameters: "table",
        options: "",
        help: "Like truncate, but keeps the boundaries of the regions.",
        example: "truncate_preserve 'pets'",
        body: Quick(|call| truncate(call, true)),
    },
];

/// The number at `index` and the options after it. The options may also stand in the number's place.
fn number_and_options(call: &Call, index: usize) -> Outcome<(Option<Value>, Hash)> {
    let options = arguments::options(call.args.get(index + 1))?;
    Ok(match call.arg(index) {
        Value::Nil => (None, options),
        Value::Hash(options) => (None, options),
        number => (Some(number), options),
    })
}

fn put(call: &Call) -> Outcome {
    let (table, mut mutation) = (call.table()?, Mutation::new(&call.arg(1).to_s()));
    let column = Column::of(&call.arg(2))?;
    let (timestamp, options) = number_and_options(call, 4)?;
    let no_overload = |timestamp: &Value| {
        let qualifier = if column.qualifier.is_some() { BYTE_ARRAY } else { "org.jruby.RubyNil" };
        let classes = format!("{BYTE_ARRAY},{qualifier},{},{BYTE_ARRAY}", arguments::jruby_class(timestamp));
        let overloads = ["byte[],java.nio.ByteBuffer,long,java.nio.ByteBuffer", "byte[],byte[],long,byte[]"];
        arguments::no_overload("org.apache.hadoop.hbase.client.Put", "addColumn", &classes, &overloads)
    };
    let timestamp = timestamp.map(|value| arguments::long(&value).map_err(|_| no_overload(&value))).transpose()?;
    if let Some(ttl) = arguments::option(&options, "TTL") {
        mutation.set_ttl(arguments::long(&ttl)?);
    }
    call.hbase.mutate(&table, mutation.put(&column.family, column.qualifier(), timestamp, &call.arg(3).to_s()))?;
    call.advise(|call| hints::writes::after_put(call, &table, &column, timestamp));
    call.advise(|call| hints::options::ignored(call, &options));
    Ok(Value::Nil)
}

async fn delete(call: &Call<'_>, all_versions: bool) -> Outcome {
    let table = call.table()?;
    let column = match call.arg(2) {
        Value::Nil => None,
        column => Some(Column::of(&column)?).filter(|_| !column.to_s().is_empty()),
    };
    let no_overload = |timestamp: &Value| {
        let classes = format!("{BYTE_ARRAY},{}", arguments::jruby_class(timestamp));
        arguments::no_overload("org.apache.hadoop.hbase.client.Delete", "new", &classes, &[])
    };
    let timestamp = number_and_options(call, 3)?.0;
    let timestamp = timestamp.map(|value| arguments::long(&value).map_err(|_| no_overload(&value))).transpose()?;
    let marker = |row: &[u8]| {
        let mut mutation = Mutation::new(row);
        match &column {
            None => mutation.delete_row(timestamp),
            Some(Column { family, qualifier, .. }) => match (qualifier, all_versions) {
                (Some(qualifier), true) => mutation.delete_column(family, qualifier, timestamp),
                (Some(qualifier), false) => mutation.delete_version(family, qualifier, timestamp),
                (None, true) => mutation.delete_family(family, timestamp),
                (None, false) => mutation.delete_family_version(family, timestamp),
            },
        };
        mutation
    };

    let Value::Hash(rows) = call.arg(1) else {
        call.hbase.mutate(&table, &marker(&call.arg(1).to_s()))?;
        if let Some(column) = column.as_ref().filter(|_| !all_versions && timestamp.is_none()) {
            call.advise(|call| hints::writes::after_delete(call, &table, column));
        }
        return Ok(Value::Nil);
    };
    let mut scan = Scan { filter: Some(Filter::FirstKeyOnly), ..Scan::default() };
    scan.set_prefix(&arguments::bytes(&rows.get_str("ROWPREFIXFILTER").unwrap_or_default())?);
    query::each_batch(call, &table, scan, &mut |batch| {
        let markers: Vec<_> = batch.rows().map(|row| marker(row[0].row)).collect();
        Ok(call.hbase.mutate_all(&table, &markers)?)
    })
    .await?;
    Ok(Value::Nil)
}

fn incr(call: &Call) -> Outcome {
    let (table, column) = (call.table()?, Column::of(&call.arg(2))?);
    let (amount, options) = number_and_options(call, 3)?;
    let amount = amount.map_or(Ok(1), |amount| arguments::long(&amount))?;
    let sum = call.hbase.increment(&table, target(&call.arg(1).to_s(), &column, &options)?, amount)?;
    call.say(format_args!("COUNTER VALUE = {sum}"));
    Ok(Value::Nil)
}

fn target<'a>(row: &'a [u8], column: &'a Column, options: &Hash) -> Outcome<Target<'a>> {
    let ttl = arguments::option(options, "TTL").map(|ttl| arguments::long(&ttl)).transpose()?;
    Ok(Target { row, family: &column.family, qualifier: column.qualifier(), ttl })
}

fn truncate(call: &Call, preserve_splits: bool) -> Outcome {
    call.say(format_args!("Truncating '{}' table (it may take a while):", call.arg(0).text()));
    let table = call.table()?;
    if call.hbase.is_enabled(&table)? {
        call.say("Disabling table...");
        call.hbase.disable_table(&table)?;
    }
    call.say("Truncating table...");
    call.hbase.truncate_table(&table, preserve_splits)?;
    Ok(Value::Nil)
}
