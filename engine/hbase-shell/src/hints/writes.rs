//! Hints for writes that do something other than they seem to.

use crate::{
    commands::Call,
    query::Column,
    source::{self, quoted},
};
use alloc::{format, vec::Vec};
use protocol::Hint;
use ruby::Value;
use store::{Cells, Scan};

/// The column's visible cell, at `timestamp` or else the newest.
fn visible(call: &Call, table: &str, column: &Column, timestamp: Option<i64>) -> Option<Cells> {
    let mut get = Scan::row(&call.arg(1).to_s());
    if let Some(timestamp) = timestamp {
        get.set_timestamp(timestamp);
    }
    call.hbase.quiet().get(table, get.add_column(&column.family, column.qualifier())).ok()
}

pub fn after_put(call: &Call, table: &str, column: &Column, timestamp: Option<i64>) -> Option<Hint> {
    if call.arg(3).to_s().contains(&0) {
        call.shell.note_known(super::reads::COUNTERS);
    }
    if let Some(lost) = &column.converter {
        let text = call.arg(2).text();
        let kept = text.strip_suffix(lost)?.strip_suffix(':')?;
        return Some(Hint::new(format!("The shell drops what follows a second colon, so this cell went to `{kept}`.")));
    }
    // The greatest timestamp stands for "now".
    let timestamp = timestamp.filter(|timestamp| *timestamp < i64::MAX)?;
    if !visible(call, table, column, Some(timestamp))?.is_empty() {
        return None;
    }
    let ttl = call.hbase.quiet().schema(table).ok()?.family(str::from_utf8(&column.family).ok()?)?.ttl;
    let age = (call.shell.process.system.clock.now() as i64).saturating_sub(timestamp);
    if age / 1000 >= ttl.into() && ttl != store::Family::FOREVER {
        return Some(Hint::new("This timestamp is older than the family's `TTL`, so the cell has expired already."));
    }
    let raw = format!(
        "scan {}, {{RAW => true, VERSIONS => 10, ROWPREFIXFILTER => {}}}",
        quoted(table),
        quoted(call.arg(1).to_s())
    );
    let mut row = Scan { raw: true, versions: u32::MAX, ..Scan::row(&call.arg(1).to_s()) };
    let stored = call.hbase.quiet().get(table, row.add_family(&column.family)).ok()?;
    stored.iter().any(|cell| cell.kind != store::Kind::Put).then(|| {
        let text = "An earlier delete hides this cell. A marker covers its timestamp even for later writes, until a \
                    major compaction.";
        Hint::new(text).with_fix("Show the marker", raw)
    })
}

pub fn after_delete(call: &Call, table: &str, column: &Column) -> Option<Hint> {
    let text = if column.qualifier.is_none() {
        "`delete` with a family alone leaves its cells in place. `deleteall` removes them."
    } else if visible(call, table, column, None)?.is_empty() {
        return None;
    } else {
        "`delete` hid only the newest version, so an older value shows again. `deleteall` hides every version."
    };
    Some(Hint::new(text).with_fix("Use `deleteall`", source::command("deleteall", call.args)?))
}

/// For a `put` that is written like an SQL insert.
pub fn several_cells(call: &Call) -> Hint {
    let cells: Vec<(Value, Value)> = match &call.args[2..] {
        [Value::Hash(cells)] => cells.entries(),
        [.., last] if call.args.len() == 5 && last.text().parse::<u64>().is_ok() => {
            return Hint::new("`put` writes one cell. A fifth argument is its timestamp, a number without quotes.");
        }
        pairs if pairs.len() % 2 == 0 => pairs.chunks(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect(),
        _ => Vec::new(),
    };
    let hint = Hint::new("One `put` writes one cell. A row with several columns takes a `put` for each.");
    let put = |(column, value): (Value, Value)| {
        column.text().contains(':').then(|| source::command("put", &[call.arg(0), call.arg(1), column, value]))?
    };
    match cells.into_iter().map(put).collect::<Option<Vec<_>>>() {
        Some(puts) if !puts.is_empty() => hint.with_fix("Write them one by one", puts.join("\n")),
        _ => hint,
    }
}

pub fn not_a_counter(call: &Call) -> Hint {
    let text =
        "A counter is eight raw bytes, and `put` has stored text here. Let `incr` make the cell in the first place.";
    let restart = || {
        let cells = visible(call, &call.table().ok()?, &Column::of(&call.arg(2)).ok()?, None)?;
        let number = str::from_utf8(cells.iter().next()?.value).ok()?.parse().ok()?;
        let cell = &call.args[..3];
        let lines = [
            source::command("deleteall", cell)?,
            source::command("incr", &[cell, &[Value::Int(number)]].concat())?,
            source::command(call.command.name, call.args)?,
        ];
        Some(Hint::new(text).with_fix("Make it a counter", lines.join("\n")))
    };
    restart().unwrap_or_else(|| Hint::new(text))
}
