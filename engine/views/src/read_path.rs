//! The Read path view. A read is remembered as its `Scan`, and explained only when somebody looks: on the table as it is
//! now, so that a student can flush or compact and see the same read take another path.

use crate::{show, tables, traffic::Log};
use alloc::{format, string::String, vec::Vec};
use messages::{
    cluster::{Caption, MAX_MARKS, count, number},
    read_path::{Fate, Query, Read, Region, Source, View},
};
use store::{
    HBase,
    fate::{self as stored, Explanation, Skip, SourceRead},
    traffic,
};

const MAX_REGIONS: usize = 12;

pub fn fate(of: stored::Fate) -> Fate {
    use Fate::*;
    [Returned, Older, Surplus, Tombstone, Deleted, Expired, OtherColumn, OtherTime, Filtered][of as usize]
}

pub fn read_path(hbase: &HBase, log: Log, query: &Query) -> View {
    let reads = log.reads();
    let Some((shown, read)) = reads.iter().find(|read| Some(read.0) == query.read).or(reads.last()) else {
        let lesson = "After a `get` or a `scan`, from the shell, Java, Pig or Hive, this shows what it touched.".into();
        return View { caption: Caption { fact: "Nothing has been read yet.".into(), lesson }, ..View::default() };
    };
    let listed = reads.iter().rev().map(|(number, read)| Read { number: *number, label: label(read) }).collect();
    let mut view = View { reads: listed, shown: *shown, ..View::default() };
    view.caption = match hbase.explain(&read.table, &read.scan) {
        Ok(explanation) => draw(read, &explanation, &mut view),
        Err(store::Error::TableNotFound(table)) => {
            Caption { fact: format!("`{table}` is gone."), lesson: String::new() }
        }
        Err(error) => Caption { fact: "This read would fail now.".into(), lesson: tables::failure(&error).fact },
    };
    view
}

pub fn is_get(read: &traffic::Read) -> bool {
    !read.scan.start.is_empty() && read.scan.start == read.scan.stop
}

fn label(read: &traffic::Read) -> String {
    let (table, scan) = (&read.table, &read.scan);
    let edge =
        |word: &str, row: &[u8]| if row.is_empty() { String::new() } else { format!(" {word} {}", show::key(row)) };
    let rows =
        if is_get(read) { edge("row", &scan.start) } else { edge("from", &scan.start) + &edge("to", &scan.stop) };
    format!(
        "{} {table}{rows}{}",
        if is_get(read) { "get" } else { "scan" },
        if scan.filter.is_some() { ", filtered" } else { "" }
    )
}

fn add(totals: &mut Vec<(Fate, u64)>, fate: Fate, count: u64) {
    let at = totals.partition_point(|total| (total.0 as u8) < fate as u8);
    match totals.get_mut(at).filter(|total| total.0 == fate) {
        Some(total) => total.1 += count,
        None => totals.insert(at, (fate, count)),
    }
}

fn source(read: &SourceRead, all: &mut Vec<(Fate, u64)>) -> Source {
    let (mut marks, mut totals): (Vec<Fate>, _) = (read.fates.iter().copied().map(fate).collect(), Vec::new());
    marks.iter().for_each(|mark| add(&mut totals, *mark, 1));
    totals.iter().for_each(|total| add(all, total.0, total.1));
    marks.retain(|_| read.fates.len() as u64 <= MAX_MARKS);
    let skipped = read.skip.map(|skip| match skip {
        Skip::Keys => "its keys lie outside the range".into(),
        Skip::Time => "its timestamps lie outside the range".into(),
        Skip::Bloom => "its Bloom filter rules the row out".into(),
    });
    Source { family: read.family.clone(), file: read.file.as_deref().map(show::file), skipped, marks, totals }
}

fn draw(read: &traffic::Read, explanation: &Explanation, view: &mut View) -> Caption {
    for region in &explanation.regions {
        let sources = region.sources.iter().map(|read| source(read, &mut view.totals)).collect();
        let (range, server) = (format!("{}", show::range(&region.info, &region.info)), show::server(region.server));
        view.regions.push(Region { range, server, sources });
    }
    view.omitted = view.regions.len().saturating_sub(MAX_REGIONS) as u32;
    view.regions.truncate(MAX_REGIONS);
    let files = || explanation.regions.iter().flat_map(|region| &region.sources).filter(|source| source.file.is_some());
    let skipped = |why| files().any(|file| file.skip == Some(why));
    let (mut regions, mut opened) =
        (explanation.regions.len() as u64, files().filter(|file| file.skip.is_none()).count() as u64);
    let (then, mut all_files) = (read.counts, files().count() as u64);
    if explanation.is_cut {
        (regions, opened) = (then.regions, then.files_read);
        all_files = opened + then.files_skipped_by_key + then.files_skipped_by_time + then.files_skipped_by_bloom;
    }
    view.touched = format!(
        "{regions} of {}, {opened} of {}",
        count(explanation.table_regions as u64, "region"),
        count(all_files, "file")
    );
    let of = |fate| view.totals.iter().find(|total| total.0 == fate).map_or(0, |total| total.1);
    let (cells, returned) = (view.totals.iter().map(|total| total.1).sum(), of(Fate::Returned));
    let verb = if is_get(read) { "get" } else { "scan" };
    if explanation.is_cut {
        let (rows, returned) = (count(then.rows_examined, "row"), count(then.cells_returned, "cell"));
        let lesson = match cells {
            0 => "A row in its range has too many cells to follow one by one.".into(),
            _ => format!("Its first {} are shown, as a sample.", count(cells, "cell")),
        };
        return Caption { fact: format!("This {verb} looked at {rows} to return {returned}."), lesson };
    }
    let lesson = match () {
        () if returned != then.cells_returned => {
            format!("When it ran it returned {}; this is the table as it is now.", number(then.cells_returned))
        }
        () if of(Fate::Filtered) > returned => "A filter saves no reading: only a start and a stop row do.".into(),
        () if of(Fate::Deleted) > 0 => {
            "Deleted cells are read, and passed over, until a flush or a major compaction drops them.".into()
        }
        () if skipped(Skip::Bloom) => {
            "A Bloom filter can tell that a file lacks a row without a look at its cells.".into()
        }
        () if skipped(Skip::Keys) => {
            "A file knows its first and last key, so one outside the range is never opened.".into()
        }
        () if opened > regions => "Each flush leaves one more file to merge, until a compaction joins them.".into(),
        () if regions < explanation.table_regions as u64 => {
            "Rows are sorted, so only the regions that hold the range are asked.".into()
        }
        () => "A read merges the memstore with every file that may hold its rows.".into(),
    };
    Caption { fact: format!("This {verb} reads {} to return {}.", count(cells, "cell"), number(returned)), lesson }
}
