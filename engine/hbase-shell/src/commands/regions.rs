//! Commands that show regions, and that set off what HBase otherwise does by itself.

use super::{
    Body::{Quick, Slow},
    Call, Command, Outcome,
    general::address,
};
use crate::{arguments, errors::Failure, java};
use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use base::{Regex, bytes::to_string_binary, limits::MIB};
use ruby::{Exception, Value};
use store::{Error, HBase, RegionSummary};

/// The columns of `list_regions`, and their least widths.
const COLUMNS: [(&str, usize); 7] = [
    ("SERVER_NAME", 12),
    ("REGION_NAME", 12),
    ("START_KEY", 10),
    ("END_KEY", 10),
    ("SIZE", 5),
    ("REQ", 5),
    ("LOCALITY", 10),
];
/// Rewriting a region's files is a whole slice of work.
const REGION_WORK: u64 = 4096;

pub const DDL: &[Command] = &[
    Command {
        name: "list_regions",
        parameters: "table [options] [headings]",
        options: "SERVER_NAME LOCALITY_THRESHOLD",
        help: "Lists a table's regions with their servers and keys. SIZE is that of their files, in MB, rounded up.\n\
               In biglab REQ counts writes only.",
        example: "list_regions 'pets'\nlist_regions 'pets', {}, ['REGION_NAME', 'START_KEY']",
        body: Quick(list_regions),
    },
    Command {
        name: "locate_region",
        parameters: "table row",
        options: "",
        help: "Shows the region that a row key belongs to, and its server.",
        example: "locate_region 'pets', 'cat1'",
        body: Quick(|call| {
            let (regions, row) = (call.hbase.regions(&call.table()?)?, arguments::bytes(&call.arg(1))?);
            let (region, server) = &regions[regions.partition_point(|(region, _)| region.start <= row) - 1];
            let mut layout = call.layout();
            layout.heading("HOST", "REGION");
            layout.row(address(server).as_bytes(), region.to_string().as_bytes());
            layout.footer(1);
            Ok(java::word(java::LOCATION, &*region.encoded))
        }),
    },
];

pub const TOOLS: &[Command] = &[
    Command {
        name: "flush",
        parameters: "table [family]",
        options: "",
        help: "Writes what is in the memstores of a table, or of one region, to new store files.",
        example: "flush 'pets'\nflush 'pets', 'info'",
        body: Slow(|call| Box::pin(each_region(call, HBase::flush_family))),
    },
    Command {
        name: "compact",
        parameters: "table [family] [type]",
        options: "",
        help: "Merges store files where a table or a region has enough of them to make that worthwhile.",
        example: "compact 'pets'",
        body: Slow(|call| Box::pin(each_region(call, HBase::compact))),
    },
    Command {
        name: "major_compact",
        parameters: "table [family] [type]",
        options: "",
        help: "Merges all the files of each store into one, and drops delete markers for good. It leaves the\n\
               memstores alone, so flush first.",
        example: "flush 'pets'\nmajor_compact 'pets'",
        body: Slow(|call| Box::pin(each_region(call, HBase::major_compact))),
    },
    Command {
        name: "compaction_state",
        parameters: "table",
        options: "",
        help: "Says which kind of compaction is running. In biglab each has ended before the next prompt.",
        example: "compaction_state 'pets'",
        body: Quick(|call| {
            call.hbase.schema(&call.table()?)?;
            call.layout().wrapped("NONE");
            Ok(Value::str("NONE"))
        }),
    },
    Command {
        name: "split",
        parameters: "table [row]",
        options: "",
        help: "Cuts a region in two at a row key. Without a key, it cuts each large enough region in the middle.",
        example: "split 'pets', 'dog'",
        body: Slow(|call| Box::pin(split(call))),
    },
    Command {
        name: "merge_region",
        parameters: "[region...]",
        options: "",
        help: "Joins neighbouring regions. Name each by the 32 characters between the dots of its full name.",
        example: "split 'pets', 'dog'\n\
                  names = ['cat', 'dog'].map { |row| locate_region('pets', row).getRegion.getEncodedName }\n\
                  merge_region names",
        body: Quick(|call| {
            let args = arguments::flatten(call.args);
            let names: Vec<_> = args.iter().filter(|arg| matches!(arg, Value::Str(_))).map(Value::text).collect();
            if names.len() < 2 {
                return Err(Failure::argument("Must pass at least 2 regions to merge"));
            }
            call.hbase.merge_regions(&names.iter().map(String::as_str).collect::<Vec<_>>())?;
            Ok(Value::Nil)
        }),
    },
];

/// A table's name, or a region's.
fn target(call: &Call) -> Outcome<String> {
    arguments::bytes(&call.arg(0))?;
    Ok(call.arg(0).text())
}

/// Works on a table one region at a time, so that Stop is heard between them.
async fn each_region(call: &Call<'_>, work: fn(&HBase, &str, Option<&str>) -> store::Result<()>) -> Outcome {
    let (target, family) = (target(call)?, call.optional(1));
    if call.optional(2).is_some_and(|kind| kind != "NORMAL") {
        return Err(Exception::unsupported("A compaction of MOB files").into());
    }
    for region in regions_of(call, target)? {
        work(call.hbase, &region, family.as_deref())?;
        call.pause(REGION_WORK).await?;
    }
    Ok(Value::Nil)
}

/// The encoded names of an enabled table's regions, or else the target itself.
fn regions_of(call: &Call, target: String) -> Outcome<Vec<String>> {
    Ok(match call.hbase.is_enabled(&target) {
        Ok(true) => call.hbase.regions(&target)?.iter().map(|(region, _)| region.encoded.clone()).collect(),
        Ok(false) if call.command.name != "split" => Vec::new(),
        _ => Vec::from([target]),
    })
}

async fn split(call: &Call<'_>) -> Outcome {
    if let Some(key) = call.args.get(1).filter(|key| !key.is_nil()).map(arguments::bytes).transpose()? {
        return Ok(call.hbase.split(&target(call)?, Some(&key)).map(|()| Value::Nil)?);
    }
    let mut outcome = Err(Error::NoSplitPoint.into());
    for region in regions_of(call, target(call)?)? {
        match call.hbase.split(&region, None) {
            Err(Error::NoSplitPoint) => {}
            result => outcome = Ok(result.map(|()| Value::Nil)?),
        }
        call.pause(REGION_WORK).await?;
    }
    outcome
}

fn list_regions(call: &Call) -> Outcome {
    let table = call.table()?;
    if !call.hbase.is_enabled(&table)? {
        return Err(Error::TableNotEnabled(table).into());
    }
    let (server, threshold) = match call.arg(1) {
        Value::Hash(options) => (options.get_str("SERVER_NAME"), options.get_str("LOCALITY_THRESHOLD")),
        server => (Some(server), None),
    };
    let threshold = threshold.map_or(1.0, |number| number.text().parse().unwrap_or(0.0));
    let shown = headings(&arguments::flatten(&[call.arg(2)]))?;

    let (servers, tables) = (call.hbase.inspect_servers()?, call.hbase.inspect_tables()?);
    let regions = tables.iter().filter(|summary| summary.schema.name == table).flat_map(|summary| &summary.regions);
    let rows = regions.filter(|region| locality(region) <= threshold).map(|region| {
        let size = region.stores.iter().flat_map(|store| &store.files).map(|file| file.bytes).sum::<u64>();
        [
            servers[region.server].name.to_string(),
            region.info.name(),
            to_string_binary(&region.info.start),
            to_string_binary(&region.info.end),
            size.div_ceil(MIB).to_string(),
            region.sequence.to_string(),
            format!("{:?}", locality(region)),
        ]
    });
    let rows = super::select(Regex::new(&server.unwrap_or_default().text()), rows.collect(), |row| &row[0])?;

    let widths: [usize; 7] =
        core::array::from_fn(|at| rows.iter().map(|row| row[at].len()).fold(COLUMNS[at].1, usize::max));
    let top = [COLUMNS.map(|(name, _)| name.into()), widths.map(|width| "-".repeat(width))];
    for row in top.iter().chain(&rows) {
        let cells = shown.iter().map(|&at| format!(" {}{} |", " ".repeat(widths[at] - row[at].len()), row[at]));
        call.say(cells.collect::<String>());
    }
    call.say(format_args!(" {} rows", rows.len()));
    Ok(Value::Nil)
}

/// The share of a region's files that lies on its own server. HBase counts no files as none.
fn locality(region: &RegionSummary) -> f64 {
    region.stores.iter().any(|store| !store.files.is_empty()).into()
}

/// The places in [`COLUMNS`] of the columns asked for, or of all.
fn headings(names: &[Value]) -> Outcome<Vec<usize>> {
    let names: Vec<_> = names.iter().map(Value::text).collect();
    let known = COLUMNS.map(|(name, _)| name);
    if let Some(name) = names.iter().find(|name| !known.contains(&&*name.to_uppercase())) {
        return Err(Failure::argument(format!(
            "{name} is not a valid column. Possible values are {}.",
            known.join(", ")
        )));
    }
    let is_shown = |at: &usize| names.is_empty() || names.iter().any(|name| name.eq_ignore_ascii_case(known[*at]));
    Ok((0..known.len()).filter(is_shown).collect())
}
