//! Hints for options that a command ignores, which looks like success.

use super::with_options;
use crate::{
    commands::Call,
    constants,
    source::{self, quoted},
};
use alloc::format;
use protocol::Hint;
use ruby::{Hash, Value};
use store::Schema;

/// Options that tune a real client or feed its security, and so do nothing here.
const HARMLESS: &str = "\
    ALLOW_PARTIAL_RESULTS ATTRIBUTES AUTHORIZATIONS CONSISTENCY FORMATTER_CLASS ISOLATION_LEVEL MAX_RESULT_SIZE \
    READ_TYPE REGION_REPLICA_ID";

/// For `put`, `get`, `scan` and `count`, which say nothing of a key that they do not know.
pub fn ignored(call: &Call, options: &Hash) -> Option<Hint> {
    let name = call.command.name;
    let of_scan = if name == "count" { crate::commands::find("scan")?.options } else { "" };
    let known = || [call.command.options, of_scan, HARMLESS].into_iter().flat_map(str::split_ascii_whitespace);
    let is_known = |key: &Value| matches!(key, Value::Str(_)) && known().any(|option| option == key.text());
    let (key, value) = options.entries().into_iter().find(|(key, _)| !is_known(key))?;
    if name == "put" && key.text() == "TIMESTAMP" {
        let hint = Hint::new("`put` ignores `TIMESTAMP`. A timestamp is a plain fifth argument.");
        return Some(call.offer(hint, "Pass the number", &[&call.args[..4], &[value]].concat()));
    }
    let text = format!("`{name}` ignores the option `{}`", key.inspect().trim_matches('"'));
    let upper = key.text().to_uppercase();
    let Some(near) = known().find(|option| *option == upper).or_else(|| base::nearest(&upper, known())) else {
        return Some(Hint::new(format!("{text}. `help '{name}'` lists those that it has.")));
    };
    let args = with_options(call, |options| {
        options.remove(&key);
        options.insert(Value::str(constants::value(near).unwrap_or(near)), value);
    });
    Some(call.offer(Hint::new(format!("{text}: did you mean `{near}`?")), format!("Use `{near}`"), &args))
}

pub fn ignored_for_family(call: &Call, key: &str) -> Option<Hint> {
    if ["SPLITS", "SPLITS_FILE", "NUMREGIONS", "SPLITALGO", "MAX_FILESIZE", "READONLY"].contains(&key) {
        return Some(Hint::new(format!(
            "`{key}` is a setting of the table. It goes in a hash of its own, without `NAME`."
        )));
    }
    let near = base::nearest(key, call.command.options.split(' '))?;
    Some(Hint::new(format!("There is no setting `{key}`: did you mean `{near}`?")))
}

pub fn ignored_for_table(call: &Call, schema: &Schema, key: &str, value: &Value) -> Option<Hint> {
    const OF_FAMILIES: [&str; 7] =
        ["VERSIONS", "MIN_VERSIONS", "TTL", "KEEP_DELETED_CELLS", "BLOOMFILTER", "COMPRESSION", "IN_MEMORY"];
    if !OF_FAMILIES.contains(&key) {
        return base::nearest(key, OF_FAMILIES).and_then(|_| ignored_for_family(call, key));
    }
    let hint =
        Hint::new(format!("`{key}` is a setting of a family, so it needs that family's `NAME` in the same hash."));
    // The family named last is the likeliest, and it is also the last in the schema.
    let is_named = call.args.len() > 2 || schema.families.len() == 1;
    let Some(family) = schema.families.last().filter(|_| is_named) else { return Some(hint) };
    let setting = Value::hash([(Value::str("NAME"), Value::str(&*family.name)), (Value::str(key), value.clone())]);
    let alter = source::command("alter", &[call.arg(0), setting])?;
    Some(hint.with_fix(format!("Set it for `{}`", family.name), alter))
}

pub fn nothing_deleted(schema: &Schema, family: &str) -> Hint {
    Hint::new(format!("`{}` has no family `{family}`, so nothing was deleted.", schema.name))
        .with_fix("Show its families", format!("describe {}", quoted(&schema.name)))
}
