//! `ls`.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::cmp::Reverse;
use fs::{Node, path};

use crate::call::{Call, Done, Tool, quoted, shown};

/// What a folder takes on a Linux disk, and the unit in which files do.
pub const BLOCK: u64 = 4096;
const HALF_A_YEAR: u64 = 15_778_476_000;

pub const TOOLS: &[Tool] = &[Tool {
    name: "ls",
    help: "[OPTION]... [PATH]...\nLists files. -l adds their sizes and times, and -a shows hidden ones.",
    options: Some("1 a,all A,almost-all C color d,directory F,classify h,human-readable l p r,reverse R,recursive S t"),
    lacking: "bBcDfgGHiIkLmnNoqQsTuUvwxXZ",
    failure: 2,
    body: |call| Box::pin(ls(call)),
}];

type Entry = (String, Node);

async fn ls(call: &Call) -> Done {
    let operands = if call.options.operands.is_empty() { &[".".into()][..] } else { &call.options.operands };
    let mut entries = Vec::new();
    for operand in operands {
        match call.find(operand) {
            Ok(node) => entries.push((operand.clone(), node)),
            Err(error) => {
                call.fail(format!("cannot access {}: {error}", quoted(operand))).await?;
                call.suggest(operand);
            }
        }
    }
    sort(call, &mut entries);
    let (mut folders, files): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|(_, node)| node.is_folder() && !call.has("d"));
    call.print(listing(call, &files)).await?;
    let mut gap = if files.is_empty() { "" } else { "\n" };
    folders.reverse();
    while let Some((folder, node)) = folders.pop() {
        let entries = contents(call, &folder, &node);
        call.process.work(entries.len() as u64 * 4).await;
        if operands.len() > 1 || call.has("R") {
            call.print(format!("{}{folder}:\n", core::mem::replace(&mut gap, "\n"))).await?;
        }
        if call.has("l") {
            let used = entries.iter().map(|(_, node)| size(node).next_multiple_of(BLOCK)).sum();
            call.print(format!("total {}\n", if call.has("h") { human(used) } else { (used / 1024).to_string() }))
                .await?;
        }
        call.print(listing(call, &entries)).await?;
        let below = entries
            .into_iter()
            .rev()
            .filter(|(name, node)| call.has("R") && node.is_folder() && name != "." && name != "..");
        folders.extend(below.map(|(name, node)| (path::join(&folder, &name), node)));
    }
    Ok(())
}

fn contents(call: &Call, folder: &str, node: &Node) -> Vec<Entry> {
    let all = call.has("a") || call.has("A");
    let named = node
        .children()
        .filter(|(name, _)| all || !name.starts_with('.'))
        .map(|(name, node)| (name.into(), node.clone()));
    let dots = [".", ".."].into_iter().filter(|_| call.has("a"));
    let mut entries: Vec<_> =
        dots.filter_map(|dot| Some((dot.into(), call.find(&path::join(folder, dot)).ok()?))).chain(named).collect();
    sort(call, &mut entries);
    entries
}

fn sort(call: &Call, entries: &mut [Entry]) {
    let order = call.options.last_of(&["S", "t"]).map(|(key, _)| key);
    let rank = |node: &Node| Reverse(order.map(|key| if key == "S" { size(node) } else { node.meta().modified }));
    base::sort_by(entries, |a, b| (rank(&a.1), &a.0).cmp(&(rank(&b.1), &b.0)));
    if call.has("r") {
        entries.reverse();
    }
}

pub fn size(node: &Node) -> u64 {
    if node.is_folder() { BLOCK } else { node.size() }
}

fn listing(call: &Call, entries: &[Entry]) -> String {
    let terminal = call.process.stdout.columns();
    // On a terminal, plain names are indented to line up with quoted ones.
    let indents = terminal.is_some() && !call.has("1") && entries.iter().any(|(name, _)| shown(name) != *name);
    let name = |(name, node): &Entry| {
        let mark = match node.is_folder() {
            true if call.has("F") || call.has("p") => "/",
            false if call.has("F") && node.meta().mode & 0o111 != 0 => "*",
            _ => "",
        };
        let text = if terminal.is_some() { shown(name) } else { name.clone() };
        format!("{}{text}{mark}", if indents && text == *name { " " } else { "" })
    };
    let names: Vec<_> = entries.iter().map(name).collect();
    match terminal.or(call.has("C").then_some(80)) {
        _ if call.has("l") => long(call, entries, &names),
        Some(width) if !call.has("1") => columns(&names, width.into()),
        _ => columns(&names, 0),
    }
}

/// Runs down and then across, in as many columns as fit.
fn columns(names: &[String], room: usize) -> String {
    let widths = |rows: usize| {
        names.chunks(rows).map(|column| column.iter().map(|name| name.chars().count() + 2).max().unwrap_or(0))
    };
    let row_counts = (2..=names.len().min(room / 3)).rev().map(|columns| names.len().div_ceil(columns));
    let rows = row_counts.into_iter().find(|&rows| widths(rows).sum::<usize>() - 2 < room).unwrap_or(names.len());
    let widths: Vec<_> = widths(rows.max(1)).collect();
    let mut text = String::new();
    for row in 0..rows {
        for (at, width) in (row..names.len()).step_by(rows).zip(&widths) {
            text += &names[at];
            text += &if at + rows < names.len() { " ".repeat(width - names[at].chars().count()) } else { "\n".into() };
        }
    }
    text
}

fn long(call: &Call, entries: &[Entry], names: &[String]) -> String {
    let cells = |(_, node): &Entry| {
        let size = if call.has("h") { human(size(node)) } else { size(node).to_string() };
        [links(node).to_string(), node.meta().owner.to_string(), node.meta().group.to_string(), size]
    };
    let rows: Vec<_> = entries.iter().map(cells).collect();
    let [l, o, g, s] = [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let mut text = String::new();
    for (([links, owner, group, size], (_, node)), name) in rows.iter().zip(entries).zip(names) {
        text.push(if node.is_folder() { 'd' } else { '-' });
        text += &permissions(node.meta().mode);
        let time = time(node.meta().modified, call.process.system.clock.now());
        text += &format!(" {links:>l$} {owner:o$} {group:g$} {size:>s$} {time} {name}\n");
    }
    text
}

fn time(modified: u64, now: u64) -> String {
    base::strftime(if now.abs_diff(modified) < HALF_A_YEAR { "%b %e %R" } else { "%b %e  %Y" }, modified as i64)
}

pub fn links(node: &Node) -> usize {
    if node.is_folder() { 2 + node.children().filter(|(_, child)| child.is_folder()).count() } else { 1 }
}

pub fn permissions(mode: u16) -> String {
    "rwxrwxrwx".chars().zip(0..).map(|(letter, bit)| if mode & 0o400 >> bit != 0 { letter } else { '-' }).collect()
}

/// Rounds up, to one decimal below 10 and to none from there on.
pub fn human(bytes: u64) -> String {
    let mut units = (1..).map(|power| 1u64 << (10 * power)).zip("KMGT".chars());
    match units.find(|(unit, _)| bytes.div_ceil(*unit) < 1024).filter(|_| bytes >= 1024) {
        Some((unit, letter)) => match (bytes * 10).div_ceil(unit) {
            tenths @ ..100 => format!("{}.{}{letter}", tenths / 10, tenths % 10),
            _ => format!("{}{letter}", bytes.div_ceil(unit)),
        },
        None => bytes.to_string(),
    }
}
