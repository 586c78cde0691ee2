//! Commands that make, change and remove tables.

use super::{
    Body::{Quick, Slow},
    Call, Command, Outcome,
};
use crate::{arguments, errors::Failure, schema, table::Table};
use alloc::{boxed::Box, collections::BTreeMap, format, string::String, vec::Vec};
use ruby::Value;
use store::{HBase, Schema};

const ALTER: Command = Command {
    name: "alter",
    parameters: "table [family...]",
    options: "NAME METHOD VERSIONS MIN_VERSIONS TTL KEEP_DELETED_CELLS BLOOMFILTER COMPRESSION IN_MEMORY BLOCKSIZE \
              BLOCKCACHE DATA_BLOCK_ENCODING MAX_FILESIZE MEMSTORE_FLUSHSIZE READONLY DURABILITY METADATA \
              CONFIGURATION",
    help: "Adds a family, changes its settings or removes it with all its cells. Options with a NAME are for that\n\
           family, and options without one are for the table.",
    example: "alter 'pets', 'vet'\nalter 'pets', {NAME => 'info', VERSIONS => 3}\nalter 'pets', 'delete' => 'vet'",
    body: Quick(|call| {
        alter(call)?;
        call.say("Updating all regions with the new schema...");
        alter_status(call)
    }),
};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "create",
        parameters: "table [family...]",
        options: "NAME VERSIONS MIN_VERSIONS TTL KEEP_DELETED_CELLS BLOOMFILTER COMPRESSION IN_MEMORY BLOCKSIZE \
                  BLOCKCACHE DATA_BLOCK_ENCODING SPLITS SPLITS_FILE NUMREGIONS SPLITALGO MAX_FILESIZE \
                  MEMSTORE_FLUSHSIZE READONLY DURABILITY METADATA CONFIGURATION",
        help: "Makes a table with one or more column families. Columns are not declared: put makes them.\n\
               A family is a name, or a hash with a NAME and settings. A hash without a NAME is for the table.",
        example: "create 'toys', 'info', 'stock'\ncreate 'prices', {NAME => 'p', VERSIONS => 3}\n\
                  create 'names', 'n', SPLITS => ['h', 'p']",
        body: Quick(create),
    },
    ALTER,
    Command {
        name: "alter_async",
        help: "Like alter, but does not report on the regions.",
        example: "alter_async 'pets', 'vet'",
        body: Quick(alter),
        ..ALTER
    },
    Command {
        name: "alter_status",
        parameters: "table",
        options: "",
        help: "Says how many regions have the latest schema. In biglab all of them have it at once.",
        example: "alter_status 'pets'",
        body: Quick(alter_status),
    },
    Command {
        name: "clone_table_schema",
        parameters: "table new_table [keep_splits]",
        options: "",
        help: "Makes an empty table with another's families, settings and region boundaries.",
        example: "clone_table_schema 'pets', 'strays'",
        body: Quick(|call| {
            let table = call.table()?;
            let schema = Schema { name: call.arg(1).text(), ..Schema::clone(&*call.hbase.schema(&table)?) };
            let keep_splits = call.args.get(2).map_or(Ok(true), arguments::boolean)?;
            call.hbase.create_table(schema, &if keep_splits { split_keys(call.hbase, &table)? } else { Vec::new() })?;
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "describe",
        parameters: "table",
        options: "",
        help: "Shows a table's families and their settings. desc is short for it.",
        example: "describe 'pets'",
        body: Quick(describe),
    },
    Command {
        name: "list",
        parameters: "[regex]",
        options: "",
        help: "Lists the tables, or those whose whole name matches.",
        example: "list\nlist 'p.*'",
        body: Quick(|call| {
            call.layout().wrapped("TABLE");
            Ok(call.list(matching_tables(call)?))
        }),
    },
    Command {
        name: "list_enabled_tables",
        parameters: "",
        options: "",
        help: "Lists the tables that are in service. Only releases after HBase 2.4.17 have it.",
        example: "list_enabled_tables",
        body: Quick(|call| list_by_state(call, true)),
    },
    Command {
        name: "list_disabled_tables",
        parameters: "",
        options: "",
        help: "Lists the tables that are disabled. Only releases after HBase 2.4.17 have it.",
        example: "list_disabled_tables",
        body: Quick(|call| list_by_state(call, false)),
    },
    Command {
        name: "exists",
        parameters: "table",
        options: "",
        help: "Says whether there is such a table.",
        example: "exists 'pets'",
        body: Quick(|call| {
            let table = call.arg(0).text();
            let exists = call.hbase.table_exists(store::table_name(&table)?)?;
            call.layout().wrapped(format_args!("Table {table} does {}exist", if exists { "" } else { "not " }));
            Ok(Value::Bool(exists))
        }),
    },
    Command {
        name: "is_enabled",
        parameters: "table",
        options: "",
        help: "Says whether a table can be read and written.",
        example: "is_enabled 'pets'",
        body: Quick(|call| is(call, true)),
    },
    Command {
        name: "is_disabled",
        parameters: "table",
        options: "",
        help: "Says whether a table is disabled.",
        example: "is_disabled 'pets'",
        body: Quick(|call| is(call, false)),
    },
    Command {
        name: "disable",
        parameters: "table",
        options: "",
        help: "Takes a table's regions off their servers. It keeps its cells, but nobody can read or write them.",
        example: "disable 'pets'",
        body: Quick(|call| one(call, disable)),
    },
    Command {
        name: "enable",
        parameters: "table",
        options: "",
        help: "Brings a disabled table back into service.",
        example: "disable 'pets'\nenable 'pets'",
        body: Quick(|call| one(call, enable)),
    },
    Command {
        name: "drop",
        parameters: "table",
        options: "",
        help: "Removes a table and all its cells. It has to be disabled first.",
        example: "disable 'pets'\ndrop 'pets'",
        body: Quick(|call| one(call, HBase::drop_table)),
    },
    Command {
        name: "disable_all",
        parameters: "regex",
        options: "",
        help: "Lists the tables whose whole name matches, and disables them if you answer y.",
        example: "disable_all 'tmp_.*'",
        body: Slow(|call| Box::pin(all(call, "Disable", "disabled", HBase::disable_table))),
    },
    Command {
        name: "enable_all",
        parameters: "regex",
        options: "",
        help: "Lists the tables whose whole name matches, and enables them if you answer y.",
        example: "enable_all 'tmp_.*'",
        body: Slow(|call| Box::pin(all(call, "Enable", "enabled", HBase::enable_table))),
    },
    Command {
        name: "drop_all",
        parameters: "regex",
        options: "",
        help: "Lists the tables whose whole name matches, and drops the disabled ones if you answer y.",
        example: "drop_all 'tmp_.*'",
        body: Slow(|call| Box::pin(all(call, "Drop", "dropped", HBase::drop_table))),
    },
    Command {
        name: "get_table",
        parameters: "table [ignored...]",
        options: "",
        help: "Gives a table to keep in a variable. See table_help.",
        example: "t = get_table 'pets'\nt.scan",
        body: Quick(|call| Ok(Value::object(Table(call.table()?)))),
    },
    Command {
        name: "show_filters",
        parameters: "",
        options: "",
        help: "Lists the filters that the FILTER option of scan and get understands.",
        example: "show_filters",
        body: Quick(|call| {
            store::filter::NAMES.iter().for_each(|name| call.layout().wrapped(name));
            Ok(crate::java::word("java.util.HashMap.KeySet", ""))
        }),
    },
];

fn new_name(call: &Call) -> Outcome<String> {
    if let Value::Str(_) = call.arg(0) {
        call.table()
    } else {
        Err(Failure::argument("Table name must be of type String"))
    }
}

fn create(call: &Call) -> Outcome {
    let table = new_name(call)?;
    let (schema, splits) = schema::create(call, &table)?;
    call.hbase.create_table(schema, &splits)?;
    call.say(format_args!("Created table {}", call.arg(0).text()));
    Ok(Value::object(Table(table)))
}

fn alter(call: &Call) -> Outcome {
    let mut schema = Schema::clone(&*call.hbase.schema(&new_name(call)?)?);
    schema::alter(call, &mut schema)?;
    call.hbase.modify_table(schema)?;
    Ok(Value::Nil)
}

fn alter_status(call: &Call) -> Outcome {
    let table = call.table()?;
    match call.hbase.is_enabled(&table)? {
        true => call.say(format_args!("{0}/{0} regions updated.", call.hbase.regions(&table)?.len())),
        false => call.say("All regions updated."),
    }
    call.say("Done.");
    Ok(Value::Nil)
}

fn describe(call: &Call) -> Outcome {
    let table = call.table()?;
    let schema = call.hbase.schema(&table)?;
    let state = if call.hbase.is_enabled(&table)? { "ENABLED" } else { "DISABLED" };
    let (typed, mut layout) = (call.arg(0).text(), call.layout());
    layout.wrapped(format_args!("Table {typed} is {state}"));
    layout.wrapped(format_args!("{typed}{}", schema.describe_attributes()));
    layout.wrapped("COLUMN FAMILIES DESCRIPTION");
    for family in &schema.families {
        layout.wrapped(family);
        layout.line("");
    }
    layout.footer(schema.families.len());
    layout.line("Quota is disabled");
    Ok(Value::Nil)
}

fn is(call: &Call, enabled: bool) -> Outcome {
    let answer = call.hbase.is_enabled(&call.table()?)? == enabled;
    call.layout().wrapped(answer);
    Ok(Value::Bool(answer))
}

fn list_by_state(call: &Call, is_enabled: bool) -> Outcome {
    let mut tables = matching_tables(call)?;
    tables.retain(|table| call.hbase.is_enabled(table) == Ok(is_enabled));
    call.layout().wrapped("TABLE");
    Ok(call.list(tables))
}

/// In order of namespace. A pattern may spell out the default namespace, or not.
fn matching_tables(call: &Call) -> Outcome<Vec<String>> {
    let in_full = |table: String| (<[&str; 2]>::from(store::split_table_name(&table)).join(":"), table);
    let tables: Vec<_> = call.hbase.list_tables()?.into_iter().map(in_full).collect();
    let by_full_name = call.matching(0, tables.clone(), |(full, _)| full)?;
    let by_name = call.matching(0, tables, |(_, table)| table)?;
    Ok(BTreeMap::from_iter(by_full_name.into_iter().chain(by_name)).into_values().collect())
}

/// The keys at which the table's regions meet.
pub fn split_keys(hbase: &HBase, table: &str) -> store::Result<Vec<Vec<u8>>> {
    Ok(hbase.regions(table)?.iter().skip(1).map(|(region, _)| region.start.clone()).collect())
}

type Action = fn(&HBase, &str) -> store::Result<()>;

fn enable(hbase: &HBase, table: &str) -> store::Result<()> {
    if hbase.is_enabled(table)? { Ok(()) } else { hbase.enable_table(table) }
}

fn disable(hbase: &HBase, table: &str) -> store::Result<()> {
    if hbase.is_enabled(table)? { hbase.disable_table(table) } else { Ok(()) }
}

fn one(call: &Call, action: Action) -> Outcome {
    action(call.hbase, &call.table()?)?;
    Ok(Value::Nil)
}

async fn all(call: &Call<'_>, verb: &str, done: &str, action: Action) -> Outcome {
    let tables = matching_tables(call)?;
    tables.iter().for_each(|table| call.layout().wrapped(table));
    if tables.is_empty() {
        call.say(format_args!("No tables matched the regex {}", call.arg(0).text()));
    } else if call.confirm(format!("{verb} the above {} tables", tables.len())).await? {
        let failed: Vec<_> = tables.iter().filter(|table| action(call.hbase, table).is_err()).cloned().collect();
        call.say(format_args!("{} tables successfully {done}", tables.len() - failed.len()));
        if !failed.is_empty() {
            call.say(format_args!("{} tables not {done} due to an exception: {}", failed.len(), failed.join(",")));
        }
    }
    Ok(Value::Nil)
}
