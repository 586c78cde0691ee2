//! The Row keys view: a heatmap of keys by time.
//!
//! Time is the order of the accesses, since a student's pauses would squeeze everything else into one line. Each region
//! gets the same width, and inside it the keys that were touched are spread evenly.

use crate::{show, tables, traffic::Log};
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use messages::{
    cluster::{Caption, count},
    row_keys::{Heatmap, Query, Span, View},
};
use store::{
    HBase, SERVERS, TableSummary,
    traffic::{Hit, Hits},
};

const LINES: u64 = 32;
const BUCKETS: usize = 32;
/// Fewer accesses show no pattern.
const FEW: u64 = 40;

/// A hit with the place of its key among the distinct ones, and its region.
struct Placed<'a> {
    hit: Hit<'a>,
    rank: usize,
    region: usize,
}

pub fn row_keys(hbase: &HBase, log: Log, query: &Query) -> View {
    let mut view = View { query: query.clone(), ..View::default() };
    let all = match tables::list(hbase) {
        Ok(all) => all,
        Err(caption) => return View { maps: vec![Heatmap { caption, ..Heatmap::default() }], ..view },
    };
    let first = tables::chosen(&all, log, query.tables[0].as_ref());
    let second = tables::named(&all, query.tables[1].as_ref().filter(|name| **name != first.schema.name));
    let chosen = [Some(first), second];
    view.tables = tables::names(&all);
    view.query.tables = chosen.map(|table| table.map(|table| table.schema.name.clone()));
    view.query.tables[0].take_if(|shown| chosen[1].is_none() && query.tables[0].as_ref() != Some(shown));
    let hits: Vec<_> =
        chosen.iter().flatten().map(|table| (table, log.hits(query.shows_reads.into(), &table.schema.name))).collect();
    view.step = hits.iter().map(|(_, hits)| weight(hits).div_ceil(LINES)).max().unwrap_or_default().max(1);
    view.maps = hits.iter().map(|(table, hits)| heatmap(table, hits, view.step, query.shows_reads)).collect();
    view
}

fn weight(hits: &Hits) -> u64 {
    hits.iter().map(|hit| hit.weight).sum()
}

fn heatmap(table: &TableSummary, hits: &Hits, step: u64, is_reads: bool) -> Heatmap {
    let mut keys: Vec<&[u8]> = hits.iter().map(|hit| hit.row).collect();
    base::sort(&mut keys);
    keys.dedup();
    let rank = |row: &[u8]| keys.partition_point(|key| *key < row);
    let region = |row: &[u8]| table.regions.partition_point(|region| *region.info.start <= *row).saturating_sub(1);
    let placed: Vec<Placed> =
        hits.iter().map(|hit| Placed { hit, rank: rank(hit.row), region: region(hit.row) }).collect();
    let spans: Vec<_> = table.regions.chunks(table.regions.len().div_ceil(BUCKETS)).collect();
    let ranks: Vec<usize> = spans.iter().map(|span| rank(&span[0].info.start)).chain([keys.len()]).collect();
    let width =
        ranks.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or_default().clamp(1, BUCKETS / spans.len());
    let (total, mut servers, mut time) = (weight(hits), [0; SERVERS], 0);
    let mut lines = vec![vec![0; width * spans.len()]; total.div_ceil(step) as usize];
    for Placed { hit, rank, region } in &placed {
        let span = region / spans[0].len();
        let bucket = span * width + (rank - ranks[span]) * width / (ranks[span + 1] - ranks[span]);
        let end = time + hit.weight;
        while time < end {
            let part = end.min((time / step + 1) * step) - time;
            lines[(time / step) as usize][bucket] += part;
            time += part;
        }
        // Over all of time, keys that come in order visit every server too.
        servers[table.regions[*region].server] += hit.weight.min((end + step.max(FEW / 2)).saturating_sub(total));
    }
    let span = |span: &&[store::RegionSummary]| {
        let range = show::range(&span[0].info, &span[span.len() - 1].info);
        Span { range: range.to_string(), start: range.start }
    };
    let (is_hot, caption) = diagnose(table, &placed, keys.len(), is_reads);
    Heatmap {
        table: table.schema.name.clone(),
        caption,
        is_hot,
        total,
        is_sample: total > placed.len() as u64,
        regions: spans.iter().map(span).collect(),
        lines,
        servers: servers.into_iter().enumerate().map(|(server, count)| (show::server(server), count)).collect(),
    }
}

/// Of the places that `place` gives, the busiest, and its share in percent.
fn busiest(placed: &[Placed], places: usize, place: &dyn Fn(&Placed) -> usize) -> (usize, u64) {
    let mut counts = vec![0; places];
    placed.iter().for_each(|each| counts[place(each)] += each.hit.weight);
    let most = (0..places).max_by_key(|at| counts[*at]).unwrap_or_default();
    (most, counts[most] * 100 / counts.iter().sum::<u64>().max(1))
}

/// Whether there is a hotspot, and the words for it.
fn diagnose(table: &TableSummary, placed: &[Placed], keys: usize, is_reads: bool) -> (bool, Caption) {
    let (noun, regions) = (if is_reads { "read" } else { "write" }, table.regions.len());
    let say = |is_hot, fact: String, lesson: &str| (is_hot, Caption { fact, lesson: lesson.into() });
    let total: u64 = placed.iter().map(|each| each.hit.weight).sum();
    if total < FEW {
        return say(
            false,
            format!("`{}` has had {}.", table.schema.name, count(total, noun)),
            "A pattern shows after some dozens.",
        );
    }
    let (key, of_key) = busiest(placed, keys, &|each| each.rank);
    let (region, of_region) = busiest(placed, regions, &|each| each.region);
    // In each eighth of the time: how many of the keys touched lie near its middle one?
    let near = |part: &[Placed]| {
        let mut ranks: Vec<usize> = part.iter().map(|each| each.rank).collect();
        base::sort(&mut ranks);
        ranks.iter().filter(|rank| rank.abs_diff(ranks[ranks.len() / 2]) <= keys / 8).count()
    };
    let is_moving = placed.chunks(placed.len().div_ceil(8)).map(near).sum::<usize>() * 100 >= 70 * placed.len();
    if let Some(hot) = placed.iter().find(|each| each.rank == key).filter(|_| of_key >= 50) {
        let fact = format!("Hotspot: the row `{}` takes {of_key}% of the {noun}s.", show::key(hot.hit.row));
        say(true, fact, "A row never splits, so spread such a counter or list over several rows.")
    } else if is_moving && !is_reads {
        let lesson = "The keys come in order, as counters and timestamps do; a salt or a hash in front spreads them.";
        say(true, "Hotspot: at any moment nearly every write goes to one narrow range.".into(), lesson)
    } else if regions == 1 {
        say(
            false,
            format!("The {noun}s are spread over the keys."),
            "With one region, one server still takes them all; `SPLITS` shares them out.",
        )
    } else if of_region >= 80 {
        let info = &table.regions[region].info;
        let fact = format!("Hotspot: the region `{}` takes {of_region}% of the {noun}s.", show::range(info, info));
        say(true, fact, "The keys in use share a prefix, or the split points do not fall among them.")
    } else {
        let lesson = if is_moving {
            "A scan goes through them one after another."
        } else {
            "The price of scattered keys: a range of them takes several scans."
        };
        let share = if of_region == 0 { "under 1".into() } else { of_region.to_string() };
        say(false, format!("No hotspot: the busiest of {regions} regions takes {share}% of the {noun}s."), lesson)
    }
}
