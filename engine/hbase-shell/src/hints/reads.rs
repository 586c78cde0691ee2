//! Hints for reads that succeed, but return something other than a beginner expects.

use super::{filters, options_of, with_option, with_options};
use crate::{arguments, commands::Call, peek, query::Query, source::quoted};
use alloc::{format, string::String, vec::Vec};
use base::bytes::to_string_binary;
use process::{Answer, AnswerCell};
use protocol::Hint;
use ruby::Value;
use store::Scan;

pub const COUNTERS: &str = "counters";
const LETTERS: &str = "letters";

pub fn after_read(call: &Call, query: &Query, answer: &Answer) -> Option<Hint> {
    let scan = &query.scan;
    if !query.is_plain() {
        for topic in [COUNTERS, LETTERS] {
            call.shell.note_known(topic);
        }
    }
    let hint = filters::misjudged(call, scan, answer)
        .or_else(|| empty_range(call, scan, answer))
        .or_else(|| numeric_keys(call, scan, answer))
        .or_else(|| one_version(call, scan, answer));
    if hint.is_none() {
        stopped_short(call, scan, answer);
    }
    if hint.is_none() && query.is_plain() && !answer.table.starts_with("hbase:") {
        escapes(call, answer);
    }
    hint
}

fn empty_range(call: &Call, scan: &Scan, answer: &Answer) -> Option<Hint> {
    if answer.rows > 0 || answer.query == process::Query::Get || scan.stop.is_empty() {
        return None;
    }
    if options_of(call)?.get_str("ROWPREFIXFILTER").is_some() {
        let text = "`ROWPREFIXFILTER` sets the start and the stop for a forward scan, so a reversed one finds nothing.";
        return scan.reversed.then(|| Hint::new(text));
    }
    let (start, stop) = (to_string_binary(&scan.start), to_string_binary(&scan.stop));
    if scan.reversed && scan.start < scan.stop && !scan.start.is_empty() {
        let args = with_options(call, |options| {
            options.insert(Value::str("STARTROW"), Value::str(&*scan.stop));
            options.insert(Value::str("STOPROW"), Value::str(&*scan.start));
        });
        return Some(call.offer(Hint::new("A reversed scan starts at the greater key."), "Swap them", &args));
    }
    if !scan.reversed && scan.start > scan.stop {
        return Some(Hint::new(format!("Keys compare byte by byte, and so `{start}` comes after `{stop}`.")));
    }
    let mut beyond = Scan { limit: Some(1), ..Scan::default() };
    let next = peek::sample(call.hbase, &answer.table, beyond.set_prefix(&scan.stop).clone()).cells;
    let hint = stops_before(next.iter().next().filter(|_| !scan.reversed && scan.filter.is_none())?.row, scan);
    let args = with_options(call, |options| {
        arguments::take(options, "STARTROW");
        arguments::take(options, "STOPROW");
        options.insert(Value::str("ROWPREFIXFILTER"), Value::str(&*scan.stop));
    });
    Some(call.offer(hint, format!("Read the rows that start with `{stop}`"), &args))
}

/// A `STOPROW` such as `'tram'`, which is the whole first part of keys such as `'tram-01'`, seems to take them in.
/// A stop that follows straight on the start is the usual way to read one prefix, and is meant as it is.
/// So is the end of a range of dates or numbers.
fn stopped_short(call: &Call, scan: &Scan, answer: &Answer) -> Option<()> {
    let after = |prefix: &[u8]| Scan::default().set_prefix(prefix).clone();
    let is_plain =
        !scan.reversed && scan.filter.is_none() && scan.limit.is_none() && answer.query != process::Query::Get;
    if !is_plain
        || scan.stop.last().is_none_or(u8::is_ascii_digit)
        || (1..=scan.start.len()).any(|end| after(&scan.start[..end]).stop == scan.stop)
    {
        return None;
    }
    let beyond = after(&scan.stop);
    let next = peek::sample(call.hbase, &answer.table, Scan { limit: Some(1), ..beyond.clone() }).cells;
    let key = next.iter().next()?.row;
    key.get(scan.stop.len()).filter(|next| next.is_ascii_punctuation())?;
    let hint =
        call.offer(stops_before(key, scan), "Take them in", &with_option(call, "STOPROW", Value::str(beyond.stop)));
    call.shell.explain("stop row", hint);
    Some(())
}

fn stops_before(key: &[u8], scan: &Scan) -> Hint {
    let [key, stop] = [key, &scan.stop].map(to_string_binary);
    Hint::new(format!("A scan stops before `STOPROW`, and so before `{key}` and all that starts with `{stop}`."))
}

/// A range such as `'1'` to `'5'`, which takes in `'10'`.
fn numeric_keys(call: &Call, scan: &Scan, answer: &Answer) -> Option<Hint> {
    if answer.query != process::Query::Scan || scan.reversed || options_of(call)?.get_str("ROWPREFIXFILTER").is_some() {
        return None;
    }
    let (low, high) = (filters::number(&scan.start)?, filters::number(&scan.stop)?);
    // A longer key may be meant: '2024' to '2025' takes in '20240131'.
    let is_stray = |key: &&[u8]| {
        key.len() <= scan.stop.len() + 2 && filters::number(key).is_some_and(|key| key < low || key > high)
    };
    let key = to_string_binary(answer.cells.iter().map(|cell| &cell.row[..]).find(is_stray)?);
    Some(Hint::new(format!(
        "Keys compare byte by byte, not as numbers, so `{key}` lies in this range. {}",
        filters::PAD
    )))
}

fn one_version(call: &Call, scan: &Scan, answer: &Answer) -> Option<Hint> {
    let schema = (scan.versions > 1 && !scan.raw).then(|| call.hbase.quiet().schema(&answer.table))?.ok()?;
    let is_read = |family: &&store::Family| answer.cells.iter().any(|cell| cell.family == family.name.as_bytes());
    let read: Vec<_> = schema.families.iter().filter(is_read).collect();
    let family = &read.first().filter(|_| read.iter().all(|family| family.versions == 1))?.name;
    let hint =
        Hint::new(format!("The family `{family}` keeps only one version of a cell, however many a read asks for."));
    let alter = format!(
        "alter {}, {{NAME => {}, VERSIONS => {}}}",
        quoted(&answer.table),
        quoted(family),
        scan.versions.min(1000)
    );
    Some(hint.with_fix("Keep more from now on", alter))
}

/// `\xC3\xA9` looks like damage, unless the student has written such bytes or used a converter.
fn escapes(call: &Call, answer: &Answer) {
    let is_text = |cell: &&AnswerCell| !cell.value.is_ascii() && str::from_utf8(&cell.value).is_ok();
    let is_counter = |cell: &&AnswerCell| cell.value.len() == 8 && matches!(cell.value[..2], [0, 0] | [0xFF, 0xFF]);
    let is_get = answer.query == process::Query::Get;
    let showing = |cell: &AnswerCell, converter: &str| {
        let column = Value::str([&cell.family, &b":"[..], &cell.qualifier, b":", converter.as_bytes()].concat());
        if is_get { Vec::from([call.arg(0), call.arg(1), column]) } else { with_option(call, "COLUMNS", column) }
    };
    if let Some(cell) = answer.cells.iter().find(is_counter) {
        let hint =
            Hint::new("A counter is eight raw bytes, which the shell shows as `\\x` escapes. Nothing is damaged.");
        call.shell.explain(COUNTERS, call.offer(hint, "Show it as a number", &showing(cell, "toLong")));
    } else if let Some(cell) = answer.cells.iter().find(is_text) {
        let letter = String::from_utf8_lossy(&cell.value).chars().find(|c| !c.is_ascii()).unwrap_or_default();
        let hint = Hint::new(format!("The shell shows the bytes of `{letter}` as `\\x` escapes. Nothing is damaged."));
        let has_columns = is_get && call.args.len() > 2 && options_of(call).is_none();
        let args = if has_columns {
            showing(cell, "toString")
        } else {
            with_option(call, "FORMATTER", Value::str("toString"))
        };
        call.shell.explain(LETTERS, call.offer(hint, "Show it as text", &args));
    }
}
