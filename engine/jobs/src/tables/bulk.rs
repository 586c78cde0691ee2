//! Bulk loading, in two steps. A job writes HFiles, one reducer for each region, and the shuffle does their sorting.
//! Then `completebulkload` hands the files to the regions. Until it has, the table shows nothing of them.

use super::{Need, connect, table_not_found, tsv::recycle};
use crate::driver::Driver;
use alloc::{
    format,
    rc::Rc,
    string::{String, ToString},
    vec::Vec,
};
use base::bytes::to_string_binary;
use core::cmp::Reverse;
use hdfs::{Path, quote};
use mapreduce::{Exception, Job, Output, Result, Task, Type, cells, step, writable};
use protocol::Hint;
use store::{Cell, Family, FileWriter, Schema};

pub const CREATE_TABLE: &str = "create.table";
const ALWAYS_COPY: &str = "always.copy.files";

const USAGE: &str = "\
Usage: bin/hbase completebulkload [OPTIONS] <folder> <tablename>
Moves the HFiles that a job wrote into a table. The folder holds one folder for each family.
  -Dcreate.table=no                Does not create a missing table.
  -Dalways.copy.files=true         Leaves the files where they are.";

/// Makes a job whose mappers write rows of cells end in HFiles for `table`, or with no folder in nothing.
pub fn write_files(driver: &Driver, job: &mut Job, table: &str, folder: Option<&String>) -> Result<()> {
    let starts: Vec<Vec<u8>> = driver.hbase.regions(table)?.iter().map(|(region, _)| region.start.clone()).collect();
    let schema = driver.hbase.schema(table)?;
    job.map_types = [Type::ImmutableBytes, Type::Put];
    job.reducers = starts.len() as u32;
    job.partitioner = Some(Rc::new(move |key, _, _| {
        starts.partition_point(|start| **start <= *writable::bytes(key)).saturating_sub(1) as u32
    }));
    let (is_kept, now) = (folder.is_some(), driver.process.system.clock.now());
    job.reducer = step(async move |task| reduce(task, &schema, is_kept.then_some(now)).await);
    if let Some(folder) = folder {
        let count = job.reducers;
        driver.log(&format!(
            "INFO mapreduce.HFileOutputFormat2: Configuring {count} reduce partitions to match current region count \
             for all tables"
        ));
        driver.client.mkdirs(&Path::new("hbase-staging"))?;
        job.output = Output::Folder(folder.clone());
    }
    Ok(())
}

/// The values of one key. False at the end.
async fn next_group(task: &mut Task, group: &mut Vec<u8>, ends: &mut Vec<usize>) -> Result<bool> {
    group.clear();
    ends.clear();
    while task.input.next().await? {
        group.extend_from_slice(task.input.value());
        ends.push(group.len());
        if task.input.ends_group() {
            break;
        }
    }
    Ok(!ends.is_empty())
}

fn cells_of<'a>(group: &'a [u8], ends: &[usize], spare: Vec<Cell<'_>>) -> Vec<Cell<'a>> {
    let (mut row, mut start) = (recycle(spare), 0);
    for &end in ends {
        row.extend(cells::read(&group[core::mem::replace(&mut start, end)..end]));
    }
    row
}

/// Joins the puts of one row.
pub async fn combine(task: &mut Task) -> Result<()> {
    let (mut group, mut ends, mut put) = (Vec::new(), Vec::new(), Vec::new());
    while next_group(task, &mut group, &mut ends).await? {
        if ends.len() > 1 {
            cells::set(&mut put, &cells_of(&group, &ends, Vec::new()));
        }
        task.output.emit(task.input.key(), if ends.len() > 1 { &put } else { &group }).await?;
    }
    Ok(())
}

/// Writes a file for each family, named after `now`, or without that only counts the cells.
async fn reduce(task: &mut Task, schema: &Schema, now: Option<u64>) -> Result<()> {
    let (mut group, mut ends, mut spare) = (Vec::new(), Vec::new(), Vec::new());
    let mut files: Vec<(Vec<u8>, FileWriter)> = Vec::new();
    while next_group(task, &mut group, &mut ends).await? {
        let mut row = cells_of(&group, &ends, spare);
        row.sort_by_key(place);
        row.dedup_by(|a, b| place(a) == place(b));
        for cell in &row {
            let at = files.iter().position(|file| file.0 == cell.family).unwrap_or_else(|| {
                let name = String::from_utf8_lossy(cell.family);
                files.push((cell.family.into(), FileWriter::new(schema.family(&name).unwrap_or(&Family::new(&name)))));
                files.len() - 1
            });
            files[at].1.add(cell.row, cell.qualifier, cell.timestamp, cell.kind, cell.value)?;
            task.output.emit(&[], &[]).await?;
        }
        spare = recycle(row);
    }
    let partition: u64 = task.context.config.get("mapreduce.task.partition").unwrap_or(0);
    for (family, file) in files {
        if let Some((now, blob)) = now.zip(file.finish()) {
            let scattered = [now, now + partition + 1].map(|part| part.wrapping_mul(0x9e37_79b9_7f4a_7c15));
            let name = format!("{}/{:016x}{:016x}", String::from_utf8_lossy(&family), scattered[1], scattered[0]);
            task.context.write_file(&name, blob)?;
        }
    }
    Ok(())
}

/// A cell's place in its row.
fn place<'a>(cell: &Cell<'a>) -> (&'a [u8], &'a [u8], Reverse<i64>, store::Kind) {
    (cell.family, cell.qualifier, Reverse(cell.timestamp), cell.kind)
}

pub fn remind(driver: &Driver, folder: &str, table: &str) {
    if !driver.has_offered_fix() {
        let hint = Hint::new(format!("The rows are HFiles in `{folder}`, and not in `{table}` until they are loaded."));
        driver.hint(hint.with_fix("Load them", format!("hbase completebulkload {} {table}", quote(folder))));
    }
}

pub fn may_create(driver: &Driver) -> bool {
    driver.config.text(CREATE_TABLE).is_none_or(|answer| answer.eq_ignore_ascii_case("yes"))
}

pub async fn complete_bulk_load(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&[CREATE_TABLE, ALWAYS_COPY]);
    let ([folder, table] | [folder, table, _]) = &driver.args[..] else {
        driver.complain(USAGE);
        return Ok(255);
    };
    let mut folders = Vec::from([Path::new(folder)]);
    if driver.args.last().is_some_and(|last| last == "-loadTable") {
        let regions = driver.client.list(&folders[0])?.into_iter().filter(hdfs::Status::is_folder);
        folders = regions.map(|region| region.path).filter(|path| !path.name().starts_with('.')).collect();
    }
    let mut is_loaded = false;
    for folder in folders {
        is_loaded |= load(driver, &folder, store::table_name(table)?)?;
    }
    Ok(if is_loaded { 0 } else { 255 })
}

/// False if the folder holds no HFiles.
pub fn load(driver: &Driver, folder: &Path, table: &str) -> Result<bool> {
    let (client, hbase) = (&driver.client, &driver.hbase);
    let log = |level, text: &str| driver.log(&format!("{level} tool.LoadIncrementalHFiles: {text}"));
    connect(driver, Need::Write)?;
    let is_new = !hbase.table_exists(table)?;
    if is_new && !may_create(driver) {
        log("ERROR", &format!("Table '{table}' does not exist."));
        return Err(table_not_found(&format!("Table '{table}' does not exist.")));
    }
    let qualified = client.qualify(folder);
    if !client.exists(folder)? {
        client.hint_missing(folder).into_iter().for_each(|hint| driver.hint(hint));
        return Err(Exception::new("java.io.FileNotFoundException", format!("File {qualified} does not exist.")));
    }
    let (mut files, mut paths, mut ranges) = (Vec::new(), Vec::new(), Vec::new());
    for family in client.list(&qualified)? {
        let name = family.path.name();
        if !family.is_folder() {
            log("WARN", &format!("Skipping non-directory {}", family.path));
            continue;
        } else if name.starts_with(['_', '.']) {
            continue;
        }
        for file in client.list(&family.path)?.into_iter().filter(|file| !file.is_folder()) {
            let blob = client.read(&file.path)?;
            let Some(rows) = store::file_rows(&blob) else {
                log("WARN", &format!("the file {} doesn't seems to be an hfile. skipping", file.path));
                continue;
            };
            let [first, last] = rows.each_ref().map(|row| to_string_binary(row));
            log("INFO", &format!("Trying to load hfile={} first=Optional[{first}] last=Optional[{last}]", file.path));
            files.push((name.to_string(), blob));
            paths.push(file.path);
            ranges.push(rows);
        }
    }
    if files.is_empty() {
        let question = "Does it contain files in subdirectories that correspond to column family names?";
        log("WARN", &format!("Bulk load operation did not find any files to load in directory {folder}. {question}"));
        driver.hint(Hint::new(
            "This loads the folder that `-Dimporttsv.bulk.output` named, and only once: the files move into the table.",
        ));
        return Ok(false);
    }
    if is_new {
        let mut families: Vec<&str> = files.iter().map(|file| &*file.0).collect();
        families.dedup();
        hbase.create_table(Schema::new(table, &families), &borders(ranges))?;
        log("INFO", &format!("Table {table} is available!!"));
    }
    hbase.bulk_load(table, &files)?;
    for path in paths.iter().filter(|path| !driver.is_set(ALWAYS_COPY, false) && !client.is_local(path)) {
        client.delete(path, false)?;
    }
    Ok(true)
}

/// A new table gets a region for each run of files that overlap.
fn borders(mut ranges: Vec<[Vec<u8>; 2]>) -> Vec<Vec<u8>> {
    base::sort(&mut ranges);
    let (mut borders, mut end) = (Vec::new(), None);
    for [first, last] in ranges {
        if end.as_ref().is_some_and(|end| *end < first) {
            borders.push(first);
        }
        end = end.max(Some(last));
    }
    borders
}
