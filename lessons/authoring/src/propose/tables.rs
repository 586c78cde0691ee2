//! What happened to HBase's tables.

use std::collections::BTreeMap;

use store::{HBase, Scan, TableSummary};

use super::{Check, Effect, shown, state};
use crate::write::{self, code, quoted};

/// As many as an instructor would care to read in a check.
const MOST_LISTED: usize = 24;
const MOST_READ: usize = 100_000;

/// The newest value by row and column, all as the shell prints them.
type Cells = BTreeMap<(String, String), String>;

struct Table<'a> {
    name: &'a str,
    effect: &'a mut Effect,
}

pub fn compare(before: &HBase, after: &HBase, effect: &mut Effect) {
    // While HBase is down, nothing can be said of it.
    let (Ok(old), Ok(new)) = (before.inspect_tables(), after.inspect_tables()) else { return };
    let find = |all: &'_ [TableSummary], name: &str| all.iter().position(|table| table.schema.name == name);
    for gone in old.iter().filter(|table| find(&new, &table.schema.name).is_none()) {
        effect.changes.push((gone.schema.name.clone(), false));
    }
    for now in new.iter().filter(|table| !table.is_system) {
        let (mut table, was) =
            (Table { name: &now.schema.name, effect }, find(&old, &now.schema.name).map(|at| &old[at]));
        table.shape(was, now);
        let is_read = now.is_enabled && was.is_none_or(|was| was.is_enabled);
        if is_read {
            table.cells(&cells(before, table.name), &cells(after, table.name));
        }
        // Altering, disabling and splitting flush too, but only by the way.
        let has_changed = table.effect.changes.iter().any(|(subject, _)| subject == table.name);
        if !has_changed && was.is_some_and(|was| flushed(was) < flushed(now)) {
            let keys = format!("cells = {}", flushed(now));
            table.propose(true, vec![table.check("is flushed to files", "flush", "flushed", &keys).needed_as(None)]);
        } else if was.is_some_and(|was| flushed(was) > flushed(now)) {
            table.propose(false, Vec::new());
        }
    }
}

impl Table<'_> {
    fn check(&self, words: &str, verb: &str, kind: &str, keys: &str) -> Check {
        let (title, name) = (format!("{} {words}", code(self.name)), format!("{verb} {}", self.name));
        state(
            title,
            name,
            kind,
            format!("table = {}, {keys}", quoted(self.name)).trim_end_matches([',', ' ']),
            self.name,
        )
    }

    fn propose(&mut self, has_grown: bool, choice: Vec<Check>) {
        self.effect.changes.push((self.name.into(), has_grown));
        self.effect.choices.extend(Some(choice).filter(|choice| !choice.is_empty()));
    }

    fn shape(&mut self, was: Option<&TableSummary>, now: &TableSummary) {
        let names = || now.schema.families.iter().map(|family| family.name.as_str());
        let mut keys = format!("families = {}", write::list(names()));
        let plain = self.check("", "", "schema", &keys);
        let mut has_grown = true;
        for family in &now.schema.families {
            let old = was.and_then(|was| was.schema.family(&family.name));
            let [versions, ttl] = old.map_or([1, store::Family::FOREVER], |old| [old.versions, old.ttl]);
            for (name, old_value, value) in [("VERSIONS", versions, family.versions), ("TTL", ttl, family.ttl)] {
                if old_value != value {
                    keys += &format!(", settings.{}.{name} = {value}", quoted(&family.name));
                    has_grown &= old.is_none();
                }
            }
        }
        let has_lost =
            was.is_some_and(|was| was.schema.families.iter().any(|old| now.schema.family(&old.name).is_none()));
        keys += if has_lost { ", only = true" } else { "" };
        let families = names().map(code).collect::<Vec<_>>().join(", ");
        let families = format!("the {} {families}", if names().count() == 1 { "family" } else { "families" });
        let check = match was {
            None => Some(self.check(&format!("exists, with {families}"), "create", "schema", &keys)),
            Some(_) if !has_grown => Some(self.check("has its new settings", "alter", "schema", &keys)),
            Some(was) if has_lost || was.schema.families.len() < names().count() => {
                Some(self.check(&format!("has {families}"), "alter", "schema", &keys))
            }
            Some(_) => None,
        };
        if let Some(check) = check {
            self.propose(has_grown && !has_lost, vec![check.needed_as(Some(&plain))]);
        }
        if was.is_some_and(|was| was.is_enabled != now.is_enabled) {
            // A table is enabled from the start, so only the other way is worth a check.
            let disabled = self.check("is disabled", "disable", "schema", "enabled = false").needed_as(None);
            self.propose(false, if now.is_enabled { Vec::new() } else { vec![disabled] });
        }
        let (regions, old) = (now.regions.len(), was.map_or(1, |was| was.regions.len()));
        if regions != old {
            let keys = format!("at_least = {regions}");
            let check = self.check(&format!("has {}", write::count(regions, "region")), "regions", "regions", &keys);
            self.propose(regions > old, Vec::from_iter((regions > old).then(|| check.needed_as(None))));
        }
    }

    fn cells(&mut self, old: &Cells, new: &Cells) {
        let put: Vec<_> = new.iter().filter(|(place, value)| old.get(*place) != Some(value)).collect();
        let deleted: Vec<_> = old.keys().filter(|place| !new.contains_key(*place)).collect();
        let has_grown = deleted.is_empty() && put.iter().all(|(place, _)| !old.contains_key(*place));
        let mut rows: Vec<_> = new.keys().map(|(row, _)| row).collect();
        rows.dedup();
        let has_rows = format!("has {}", write::count(rows.len(), "row"));
        let counted = self.check(&has_rows, "rows", "rows", &format!("count = {{ at_least = {} }}", rows.len()));
        let listed = |is_exact: bool| {
            let value = |value: &str| if is_exact { quoted(value) } else { "true".into() };
            let put = put.iter().map(|(place, text)| (*place, value(text)));
            self.listing(&put.chain(deleted.iter().map(|place| (*place, "false".into()))).collect::<Vec<_>>(), &counted)
        };
        let choice = match put.len() + deleted.len() {
            0 => return,
            _ if rows.is_empty() => Vec::new(),
            1..=MOST_LISTED => vec![listed(true), listed(false), counted.clone()],
            _ => {
                let same = self.check(&format!("{has_rows}, with the right cells"), "fill", "same", "");
                let seen =
                    new.iter().flat_map(|((row, column), value)| [row, column, value]).map(String::as_str).collect();
                vec![Check { seen, ..same }.needed_as(Some(&counted)), counted.clone()]
            }
        };
        // Cells that are gone were once not there either. A tombstone tells the two apart.
        if let Some((row, _)) = deleted.first().filter(|_| put.is_empty() && !choice.is_empty()) {
            let keys = format!("row = {}, tombstones = {{ at_least = 1 }}", quoted(row));
            let check = self.check(&format!("has a tombstone in row {}", code(row)), "tombstone", "stored", &keys);
            self.propose(false, vec![check.needed_as(None)]);
        }
        self.propose(has_grown, choice);
    }

    fn listing(&self, cells: &[(&(String, String), String)], counted: &Check) -> Check {
        let mut rows: BTreeMap<&str, String> = BTreeMap::new();
        for ((row, column), value) in cells {
            *rows.entry(row).or_default() +=
                &format!("expect.cells.rows.{}.{} = {value}\n", quoted(row), quoted(column));
        }
        let place = match rows.keys().next() {
            Some(row) if rows.len() == 1 => format!("row {}", code(row)),
            _ => write::count(rows.len(), "row"),
        };
        let deletes = cells.iter().all(|(_, value)| value == "false");
        let (verb, words) = if deletes { ("delete", "has lost") } else { ("put", "holds") };
        let check = self.check(&format!("{words} {} in {place}", write::count(cells.len(), "cell")), verb, "cells", "");
        let lines: String = rows.into_values().collect();
        let expect = format!("expect.cells.table = {}\n{}", quoted(self.name), lines.trim_end());
        Check { expect, ..check }.needed_as(Some(counted).filter(|_| !deletes))
    }
}

fn cells(hbase: &HBase, table: &str) -> Cells {
    let mut cells = Cells::new();
    let Ok(mut scanner) = hbase.scan(table, Scan::default()) else { return cells };
    while let (true, Ok(Some(batch))) = (cells.len() < MOST_READ, scanner.next_batch()) {
        for cell in batch.cells() {
            cells.insert(
                (shown(cell.row), format!("{}:{}", shown(cell.family), shown(cell.qualifier))),
                shown(cell.value),
            );
        }
    }
    cells
}

fn flushed(table: &TableSummary) -> u64 {
    table.regions.iter().flat_map(|region| &region.stores).flat_map(|store| &store.files).map(|file| file.cells).sum()
}
