//! Hints for commands that fail.

use super::{filters, options_of, with_arg, with_option, with_options, writes};
use crate::{
    arguments,
    commands::Call,
    errors::Failure,
    peek,
    query::Column,
    source::{self, quoted},
};
use alloc::{format, string::String, vec::Vec};
use hbase_daemons::START;
use protocol::Hint;
use ruby::{Exception, Value};
use store::{Error, Schema};

pub fn explain(call: &Call, failure: &Failure) -> Option<Hint> {
    match failure {
        Failure::Store(error) => refused(call, error),
        Failure::Filter(error) => filters::unparsed(call, error),
        Failure::Ruby(error) if error.is_a("StandardError") => misused(call, error),
        Failure::Ruby(_) => None,
    }
}

fn refused(call: &Call, error: &Error) -> Option<Hint> {
    let again = source::command(call.command.name, call.args).unwrap_or_default();
    let first = |hint: Hint, label: &str, command: &str, name: &str| {
        hint.with_fix(label, format!("{command} {}\n{again}", quoted(name)).trim_end())
    };
    Some(match error {
        Error::TableNotFound(table) => return unknown_table(call, table),
        Error::NoSuchFamily { family, schema, .. } => unknown_family(call, family, schema),
        Error::TableExists(table) => {
            let text =
                format!("`{table}` is there from before, with its cells. Go on using it, or `disable` and `drop` it.");
            Hint::new(text).with_fix("Describe it", format!("describe {}", quoted(table)))
        }
        Error::TableNotDisabled(table) => {
            let hint = Hint::new(format!("`{}` works only on a table that is out of service.", call.command.name));
            first(hint, "Disable it first", "disable", table)
        }
        Error::TableNotEnabled(table) => {
            first(Hint::new("A disabled table keeps its cells, but serves nobody."), "Enable it first", "enable", table)
        }
        Error::NamespaceNotFound(namespace) if call.command.name == "create" => {
            let hint = Hint::new(format!("`{namespace}`, before the colon, is a namespace. It has to be made first."));
            first(hint, "Create it first", "create_namespace", namespace)
        }
        Error::NotServing(region) => {
            first(Hint::new("This region was closed by `unassign`."), "Open it", "assign", &region.encoded)
        }
        Error::ServerDown(server) => {
            let text =
                format!("{} is dead, and only the master can give its regions to another server.", server.host());
            through_bash(Hint::new(text).with_fix(format!("Run `{START}`"), START))
        }
        Error::Damaged { .. } => Hint::new(
            "HBase's own files in `/hbase` were changed. Undo brings them back. Removing all of `/hbase` gives an empty HBase.",
        ),
        Error::RegionNotFound(_) => Hint::new(
            "A region is named by the 32 characters between the dots of its full name, which `list_regions 'table'` shows.",
        ),
        Error::NotALong(_) => writes::not_a_counter(call),
        Error::NoSplitPoint => Hint::new(format!(
            "This table's files are too small to have a middle. Name the row key at which to cut: `{again}, 'key'`."
        )),
        Error::Illegal(message) if message.contains("table qualifiers may only") => {
            let name = call.arg(0).text();
            let mended = name.trim().replace(|c: char| !c.is_alphanumeric() && !"_-.:".contains(c), "_");
            let hint = Hint::new("A table's name may hold only letters, digits, `_`, `-` and `.`.");
            call.offer(hint, format!("Use `{mended}`"), &with_arg(call, 0, Value::str(mended)))
        }
        Error::Illegal(message) if message.contains("Column Family names cannot contain") => {
            let mut args = call.args.to_vec();
            for arg in args.iter_mut().skip(1).filter(|arg| matches!(arg, Value::Str(_))) {
                *arg = Value::str(Column::parse(&arg.to_s()).family);
            }
            args.dedup();
            let hint =
                Hint::new("Only families are declared. A column such as `family:name` comes with its first `put`.");
            if args == call.args { hint } else { call.offer(hint, "Name only the families", &args) }
        }
        _ => return None,
    })
}

/// Makes a fix that is meant for bash work from the shell.
pub fn through_bash(mut hint: Hint) -> Hint {
    if let Some(fix) = &mut hint.fix {
        fix.input = format!("exit\n{}\nhbase shell", fix.input);
    }
    hint
}

pub fn unknown_table(call: &Call, table: &str) -> Option<Hint> {
    let tables = peek::tables(call.hbase);
    let elsewhere = tables.iter().find(|known| store::split_table_name(known).1 == store::split_table_name(table).1);
    let Some(near) = elsewhere.map(String::as_str).or_else(|| base::nearest(table, tables.iter().map(String::as_str)))
    else {
        return match call.command.name {
            // Handouts begin by removing what an earlier run may have left.
            "disable" | "drop" => None,
            _ if tables.is_empty() => Some(Hint::new("There are no tables yet. `create 'table', 'family'` makes one.")),
            _ => Some(Hint::new(format!("There is no table `{table}`.")).with_fix("List the tables", "list")),
        };
    };
    let why = if near.eq_ignore_ascii_case(table) { "Capitals count in names" } else { "There is no such table" };
    let hint = Hint::new(format!("{why}: did you mean `{near}`?"));
    Some(match call.command.name {
        // One click should not destroy a table that we have only guessed at.
        "drop" | "truncate" | "truncate_preserve" => hint,
        _ => call.offer(hint, format!("Use `{near}`"), &with_arg(call, 0, Value::str(near))),
    })
}

fn unknown_family(call: &Call, family: &str, schema: &Schema) -> Hint {
    if let [table, row, columns @ .., Value::Hash(options)] = call.args
        && call.command.name == "get"
        && !columns.is_empty()
    {
        let options = arguments::copy(options);
        options.insert(Value::str("COLUMN"), Value::array(arguments::flatten(columns)));
        let hint = Hint::new("`get` takes either columns or options, so it took your options for a column.");
        return call.offer(hint, "Put the columns in the options", &[table.clone(), row.clone(), Value::Hash(options)]);
    }

    let families: Vec<_> = schema.families.iter().map(|family| family.name.as_str()).collect();
    let use_instead = |hint, name: &str| {
        let args: Vec<_> = call.args.iter().enumerate().map(|(at, arg)| rename(call, at, arg, family, name)).collect();
        if args == call.args { hint } else { call.offer(hint, format!("Use `{name}`"), &args) }
    };
    if let Some(near) = base::nearest(family, families.iter().copied()) {
        return use_instead(
            Hint::new(format!("`{}` has no family `{family}`: did you mean `{near}`?", schema.name)),
            near,
        );
    }
    let listed = format!("`{}` has the families `{}`.", schema.name, families.join("`, `"));
    let values = options_of(call).unwrap_or_default().entries().into_iter().map(|(_, value)| value);
    let words = arguments::flatten(&values.chain(call.args.iter().cloned()).collect::<Vec<_>>());
    if words.iter().any(|word| word.text().starts_with(&format!("{family}:"))) {
        let hint =
            Hint::new(format!("A column is new with its first `put`, but a family has to be declared. {listed}"));
        return match source::command(call.command.name, call.args).filter(|_| call.command.name == "put") {
            Some(put) => {
                let alter = format!("alter {}, {}", quoted(&schema.name), quoted(family));
                hint.with_fix(format!("Add the family `{family}`"), format!("{alter}\n{put}"))
            }
            None => hint,
        };
    }
    let hint = Hint::new(format!("A column is written `family:qualifier`, and `{family}` is not a family. {listed}"));
    let known = peek::columns(call.hbase, &schema.name);
    let column = known.into_iter().find(|column| column.split_once(':').is_some_and(|(_, name)| name == family));
    let after_mark =
        |owner: &&str| Some(format!("{owner}:{}", family.strip_prefix(*owner)?.strip_prefix(['.', ';', ' '])?));
    match column.or_else(|| families.iter().find_map(after_mark)) {
        Some(column) => use_instead(hint, &column),
        None if families.len() == 1 => use_instead(hint, &format!("{}:{family}", families[0])),
        None => hint,
    }
}

/// The argument at `index`, with `new` for the family `old` wherever it names columns.
fn rename(call: &Call, index: usize, arg: &Value, old: &str, new: &str) -> Value {
    let column = |column: Value| match column.text().strip_prefix(old) {
        Some(rest) if rest.is_empty() || rest.starts_with(':') => Value::str(format!("{new}{rest}")),
        _ => column,
    };
    let columns = |value| {
        if let Value::Array(items) = value {
            Value::array(items.to_vec().into_iter().map(column))
        } else {
            column(value)
        }
    };
    match arg {
        Value::Hash(options) => {
            let options = arguments::copy(options);
            for (key, value) in options.entries().into_iter().filter(|(key, _)| key.text().starts_with("COLUMN")) {
                options.insert(key, columns(value));
            }
            Value::Hash(options)
        }
        _ if matches!(call.command.parameter(index), Some("column" | "family")) => columns(arg.clone()),
        _ => arg.clone(),
    }
}

/// Arguments of the wrong number or type.
fn misused(call: &Call, error: &Exception) -> Option<Hint> {
    let is_text = |value: &Value| matches!(value, Value::Str(_));
    let hint = match (call.command.name, call.args) {
        ("put", [_, _, _, _, fifth, ..]) if is_text(fifth) => Some(writes::several_cells(call)),
        ("put", [_, _, Value::Hash(_)]) => Some(writes::several_cells(call)),
        ("create", [table]) if is_text(table) => {
            let hint = Hint::new("A table needs a column family. Any short name will do.");
            Some(call.offer(hint, "Use the family `cf`", &[table.clone(), Value::str("cf")]))
        }
        ("delete", [table]) => {
            let (hint, table) =
                (Hint::new("`delete` removes one cell. To remove a table, `disable` it and `drop` it."), table.text());
            let fix = format!("disable {0}\ndrop {0}", quoted(&table));
            Some(if peek::tables(call.hbase).contains(&table) { hint.with_fix("Drop the table", fix) } else { hint })
        }
        ("delete", [_, _]) => {
            let hint = Hint::new("`delete` removes one cell, so it needs a column. `deleteall` removes a whole row.");
            Some(hint.with_fix("Use `deleteall`", source::command("deleteall", call.args)?))
        }
        ("deleteall", [_]) => Some(Hint::new("`deleteall` removes one row. `truncate` removes every row of a table.")),
        ("get", [_]) => {
            let hint = Hint::new("`get` reads one row, so it needs the row's key. `scan` reads them all.");
            Some(hint.with_fix("Use `scan`", source::command("scan", call.args)?))
        }
        ("get", [table, ..]) if error.message().starts_with("Failed parse of") => {
            let families = Value::array(peek::families(call.hbase, &table.text()).into_iter().map(Value::str));
            let hint = Hint::new("`get` takes `VERSIONS` only together with `COLUMN`, which may name whole families.");
            let is_versions = options_of(call)?.get_str("VERSIONS").is_some();
            is_versions.then(|| call.offer(hint, "Name the families", &with_option(call, "COLUMN", families)))
        }
        ("scan", [table, columns @ ..]) if !columns.is_empty() && arguments::flatten(columns).iter().all(is_text) => {
            let options = Value::hash([(Value::str("COLUMNS"), Value::array(arguments::flatten(columns)))]);
            let hint = Hint::new("After the table, `scan` takes only options. Columns go in `COLUMNS`.");
            Some(call.offer(hint, "Use `COLUMNS`", &[table.clone(), options]))
        }
        ("scan" | "get" | "count", _) => wrong_type(call),
        _ => None,
    };
    hint.or_else(|| {
        call.command.check_arity(call.args.len()).err()?;
        Some(Hint::new(format!("The form is `{}`. Check for a missing comma, too.", call.command.usage())))
    })
}

/// A row key that lacks its quotes, or a number that has them.
fn wrong_type(call: &Call) -> Option<Hint> {
    let mended = |(key, value): (Value, Value)| match (&*key.text(), &value) {
        ("STARTROW" | "STOPROW" | "ROWPREFIXFILTER", Value::Int(_)) => Some((key, Value::str(value.to_s()))),
        ("LIMIT" | "VERSIONS" | "TIMESTAMP" | "BATCH" | "CACHE", Value::Str(text)) => {
            Some((key, Value::Int(text.text().parse().ok()?)))
        }
        ("REVERSED" | "RAW", Value::Str(text)) => Some((key, Value::Bool(text.text().parse().ok()?))),
        _ => None,
    };
    let changes: Vec<_> = options_of(call)?.entries().into_iter().filter_map(mended).collect();
    let (key, value) = changes.first()?;
    let need =
        if let Value::Str(_) = value { "is a row key, so it needs quotes" } else { "takes its value without quotes" };
    let hint = Hint::new(format!("`{}` {need}.", key.text()));
    let args = with_options(call, |options| changes.into_iter().for_each(|(key, value)| options.insert(key, value)));
    Some(call.offer(hint, "Mend the quotes", &args))
}
