//! Completion. The text before the cursor says which argument of which command is being typed, and the command's
//! declaration says what kind of name belongs there.

use crate::{commands, convert::Converter, peek, table};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use protocol::Completions;
use store::{Filter, HBase, Scan};

const MAX_CANDIDATES: usize = 100;
const COMPARATORS: [&str; 4] = ["binary:", "binaryprefix:", "regexstring:", "substring:"];

/// Where the cursor stands in a command.
#[derive(Default)]
struct Place<'a> {
    command: &'a str,
    /// The first string, which names the table.
    table: Option<&'a str>,
    /// The commas so far, outside brackets.
    argument: usize,
    /// The option whose value this is.
    key: Option<&'a str>,
    in_braces: bool,
    /// The string that is still open.
    string: Option<&'a str>,
}

/// Reads only, and moves no clock.
pub fn complete(hbase: &HBase, before_cursor: &str) -> Completions {
    let place = place(before_cursor);
    let table = place.table.unwrap_or_default();
    let (typed, names) = match (place.string, place.key) {
        (Some(filter), Some("FILTER")) => in_filter(hbase, table, filter),
        (Some(typed), _) => (typed, in_string(hbase, &place, typed)),
        (None, _) => (last_word(before_cursor), bare(&place, before_cursor)),
    };
    let candidates = names.into_iter().filter(|name| name.starts_with(typed)).take(MAX_CANDIDATES).collect();
    Completions { typed: typed.into(), candidates }
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len()..]
}

fn place(text: &str) -> Place<'_> {
    let (mut place, mut open, mut lists, mut is_escaped) = (Place::default(), None, 0_u32, false);
    for (at, c) in text.char_indices() {
        match (open, c) {
            _ if core::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some((quote, start)), _) if c == quote => {
                place.table.get_or_insert(&text[start..at]);
                open = None;
            }
            (Some(_), _) => {}
            (None, ';') => place = Place::default(),
            (None, _) => {
                if commands::find(place.command).is_none() && " ('\"".contains(c) {
                    place = Place { command: last_word(&text[..at]), ..Place::default() };
                }
                match c {
                    '\'' | '"' => open = Some((c, at + 1)),
                    '{' | '}' => (place.in_braces, place.key) = (c == '{', None),
                    '[' => lists += 1,
                    ']' => lists = lists.saturating_sub(1),
                    '>' => place.key = Some(last_word(text[..at].trim_end_matches(['=', ' ', '\'', '"']))),
                    ',' if lists == 0 => {
                        place.argument += usize::from(!place.in_braces);
                        place.key = None;
                    }
                    _ => {}
                }
            }
        }
    }
    Place { string: open.map(|(_, start)| &text[start..]), ..place }
}

fn owned<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    names.into_iter().map(String::from).collect()
}

fn bare(place: &Place, text: &str) -> Vec<String> {
    let before = text.strip_suffix(last_word(text)).unwrap_or(text);
    // After a comma outside braces an ordinary argument is likelier, until a letter says otherwise.
    let starts_option = before.trim_end().ends_with([',', '{']) && (place.in_braces || before.len() < text.len());
    match commands::find(place.command) {
        Some(command) if place.argument > 0 && place.key.is_none() && starts_option => {
            owned(command.options.split_ascii_whitespace())
        }
        Some(_) => Vec::new(),
        None if before.ends_with('.') => owned(table::METHODS.split(' ')),
        None => {
            let mut names = owned(commands::names().chain(["exit", "quit"]));
            base::sort(&mut names);
            names
        }
    }
}

fn in_string(hbase: &HBase, place: &Place, typed: &str) -> Vec<String> {
    let (table, hbase) = (place.table.unwrap_or_default(), &hbase.quiet());
    let command = commands::find(place.command).filter(|command| command.name != "create" || place.key.is_some());
    match command.and_then(|command| place.key.or(command.parameter(place.argument))) {
        Some("table" | "table_regex") => peek::tables(hbase),
        Some("family" | "NAME" | "delete") => peek::families(hbase, table),
        Some("column" | "COLUMN" | "COLUMNS") => {
            match typed.rsplit_once(':').filter(|(column, _)| column.contains(':')) {
                Some((column, _)) => Converter::NAMED.map(|(name, _)| format!("{column}:{name}")).into(),
                None => {
                    let colon = if ["put", "incr", "append"].contains(&place.command) { ":" } else { "" };
                    let families = peek::families(hbase, table).into_iter().map(|family| family + colon);
                    families.chain(peek::columns(hbase, table)).collect()
                }
            }
        }
        Some("row" | "STARTROW" | "STOPROW" | "ENDROW" | "ROWPREFIXFILTER") => {
            let mut scan = Scan { filter: Some(Filter::FirstKeyOnly), limit: Some(20), ..Scan::default() };
            let cells = peek::sample(hbase, table, scan.set_prefix(typed.as_bytes()).clone()).cells;
            owned(cells.iter().filter_map(|cell| str::from_utf8(cell.row).ok()))
        }
        Some("namespace") => hbase.namespaces().unwrap_or_default().into_keys().collect(),
        Some("snapshot") => hbase.snapshots().unwrap_or_default().into_iter().map(|snapshot| snapshot.name).collect(),
        Some("command") => owned(commands::names().chain(commands::GROUPS.iter().map(|group| group.name))),
        Some("format") => owned(["summary", "simple", "detailed"]),
        Some("FORMATTER") => owned(Converter::NAMED.map(|(name, _)| name)),
        Some("METHOD") => owned(["delete", "table_att_unset", "table_conf_unset"]),
        Some("BLOOMFILTER") => owned(["NONE", "ROW", "ROWCOL"]),
        Some("SPLITALGO") => owned(["DecimalStringSplit", "HexStringSplit", "UniformSplit"]),
        _ => Vec::new(),
    }
}

/// The part of the filter's text that is being typed, and what could stand there.
fn in_filter<'a>(hbase: &HBase, table: &str, filter: &'a str) -> (&'a str, Vec<String>) {
    let Some((before, typed)) = filter.rsplit_once('\'').filter(|_| filter.matches('\'').count() % 2 == 1) else {
        let mut names = owned(store::filter::NAMES);
        base::sort(&mut names);
        return (last_word(filter), names);
    };
    let (name, arguments) = before.rsplit_once('(').unwrap_or_default();
    let names_a_column = last_word(name).contains("ColumnValue") || last_word(name) == "DependentColumnFilter";
    let names = match arguments.split('\'').collect::<Vec<_>>()[..] {
        _ if arguments.contains(['=', '<', '>']) => owned(COMPARATORS),
        [_] if names_a_column => peek::families(hbase, table),
        [_, family, _] if names_a_column => {
            let qualifier = |column: String| Some(column.strip_prefix(family)?.strip_prefix(':')?.to_string());
            peek::columns(hbase, table).into_iter().filter_map(qualifier).collect()
        }
        _ => Vec::new(),
    };
    (typed, names)
}
