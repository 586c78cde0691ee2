//! Cuts the input into splits, one for each map task.
//!
//! A file is cut by size alone, usually at its blocks, so a border falls anywhere in a line; `input` deals with that.
//! A table is cut at its regions. The longest split runs first, so `part-m-00000` need not be the start of the input.

use crate::{
    Exception, Format, Input, Job, Result, codec,
    input::{Lines, Stream},
    job::setting,
};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use base::{Config, bytes::to_string_binary};
use core::{fmt, ops::Range};
use fs::Blob;
use hdfs::{Client, Path, Status};
use process::Process;
use store::{HBase, Scan};

pub const MAX_SPLITS: usize = 5000;

#[derive(Clone)]
pub struct Split {
    /// Which of the job's inputs this is a part of.
    pub input: usize,
    /// Its place among the splits of an [`Input::Own`].
    pub number: usize,
    /// A file's URI, or a table's name.
    pub path: String,
    /// The bytes of a file.
    pub range: Range<u64>,
    /// The rows of a table.
    pub scan: Option<Scan>,
}

impl Split {
    /// For an [`Input::Own`]. The longest range runs first.
    pub fn new(path: &str, range: Range<u64>) -> Self {
        Self { input: 0, number: 0, path: path.into(), range, scan: None }
    }

    pub(crate) fn length(&self) -> u64 {
        self.range.end - self.range.start
    }

    /// What the split takes when it is sent to its task: the name of its class, its path and two longs.
    pub(crate) fn serialised_size(&self, job: &Job) -> u64 {
        self.path.len() as u64 + 17 + if job.is_old_api { 35 } else { 48 }
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A program's own split that is no part of a file has only its name.
        if self.scan.is_none() && self.range.is_empty() && !self.path.contains(":/") {
            return f.write_str(&self.path);
        }
        let Some(scan) = &self.scan else { return write!(f, "{}:{}+{}", self.path, self.range.start, self.length()) };
        let [start, stop] = [&scan.start, &scan.stop].map(|row| to_string_binary(row));
        write!(f, "Split(tablename={}, startrow={start}, endrow={stop})", self.path)
    }
}

/// Cuts a list of paths at the commas that are not in the braces of a glob.
pub fn input_paths(list: &str) -> Vec<String> {
    let mut depth = 0;
    let is_comma = |letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        letter == ',' && depth <= 0
    };
    list.split(is_comma).map(String::from).collect()
}

/// The files that a job would read, by URI.
pub fn list_input(process: &Process, config: &Config, paths: &[String]) -> Result<Vec<(String, Blob)>> {
    let files = list(&Client::new(process, config.clone()), paths, false)?;
    Ok(files.iter().filter_map(|file| Some((file.path.to_string(), file.node.blob()?.clone()))).collect())
}

/// A folder stands for what is in it, but for names that start with `_` or `.`, such as an earlier job's `_SUCCESS`.
pub fn list(client: &Client, paths: &[String], is_old_api: bool) -> Result<Vec<Status>> {
    let is_visible = |status: &Status| !status.path.name().starts_with(['_', '.']);
    let is_recursive =
        setting(&client.config, "mapreduce.input.fileinputformat.input.dir.recursive", "mapred.input.dir.recursive");
    let (mut files, mut missing) = (Vec::new(), Vec::new());
    for typed in paths {
        if typed.is_empty() {
            return Err(Exception::new(
                "java.lang.IllegalArgumentException",
                "Can not create a Path from an empty string",
            ));
        }
        let pattern = client.qualify(&Path::new(typed));
        let matches: Vec<Status> = client.glob(&pattern)?.into_iter().filter(is_visible).collect();
        if matches.is_empty() && typed.contains(['*', '?', '[', '{']) {
            missing.push(format!("Input Pattern {pattern} matches 0 files"));
        } else if matches.is_empty() {
            missing.push(format!("Input path does not exist: {pattern}"));
        }
        let mut pending: Vec<(Status, bool)> = matches.into_iter().rev().map(|status| (status, true)).collect();
        while let Some((status, is_named)) = pending.pop() {
            if status.is_folder() && (is_named || is_recursive == Some(true)) {
                let children = client.list(&status.path)?.into_iter().filter(is_visible);
                pending.extend(children.rev().map(|child| (child, false)));
            } else {
                files.push(status);
            }
        }
    }
    let package = if is_old_api { "mapred" } else { "mapreduce.lib.input" };
    let class = format!("org.apache.hadoop.{package}.InvalidInputException");
    if missing.is_empty() { Ok(files) } else { Err(Exception::new(&class, missing.join("\n"))) }
}

/// The splits in the order of the input, and the number of files if any input is files.
pub fn plan(client: &Client, hbase: &HBase, job: &Job) -> Result<(Vec<Split>, Option<usize>)> {
    let (mut splits, mut file_count) = (Vec::<Split>::new(), None);
    for (input, source) in job.inputs.iter().enumerate() {
        match source {
            Input::Table(table, scan) => {
                hbase.scan(table, scan.clone())?;
                let scans = hbase.regions(table)?.into_iter().filter_map(|(region, _)| clip(scan, &region));
                splits.extend(scans.map(|scan| Split { input, scan: Some(scan), ..Split::new(table, 0..0) }));
            }
            Input::Own(_, own) => {
                file_count = job.config.get("mapreduce.input.fileinputformat.numinputfiles");
                splits.extend(own.iter().enumerate().map(|(number, split)| Split { input, number, ..split.clone() }));
            }
            Input::Files(paths, format) => {
                let mut files = list(client, paths, job.is_old_api)?;
                *file_count.get_or_insert(0) += files.len();
                if job.config.get("mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs") == Some(true)
                {
                    files.retain(|file| !file.is_folder());
                }
                let total = files.iter().map(Status::size).sum();
                for file in &files {
                    let split = |range| Split { input, ..Split::new(&file.path.to_string(), range) };
                    splits.extend(cut(client, job, file, *format, total)?.into_iter().map(split));
                    if splits.len() > MAX_SPLITS {
                        break;
                    }
                }
            }
        }
    }
    if splits.len() > MAX_SPLITS {
        return Err(Exception::unsupported(&format!("A job of more than {MAX_SPLITS} splits")));
    }
    Ok((splits, file_count))
}

/// The ranges of one file, among files of `total` bytes.
pub fn cut(client: &Client, job: &Job, file: &Status, format: Format, total: u64) -> Result<Vec<Range<u64>>> {
    let (config, length) = (&job.config, file.size());
    let (mut ranges, mut start) = (Vec::new(), 0);
    if file.is_folder() && (job.is_old_api || format == Format::NLine) {
        return Err(Exception::io(format!("Not a file: {}", file.path)));
    } else if format == Format::NLine {
        let count =
            setting(config, "mapreduce.input.lineinputformat.linespermap", "mapred.line.input.format.linespermap");
        let mut stream = Stream::new(&client.read(&file.path)?, 0);
        while start < length && ranges.len() <= MAX_SPLITS {
            Lines::skip(&mut stream, count.unwrap_or(1_u64).max(1))?;
            // Each border lies on a line break, since a reader skips its first line and reads past its end.
            ranges.push(start.saturating_sub(1)..stream.position - 1);
            start = stream.position;
        }
        return Ok(ranges);
    }
    let size = |name, old_name| setting::<String>(config, name, old_name).and_then(|text| hdfs::parse_size(&text));
    let block = if client.is_local(&file.path) { 32 << 20 } else { file.meta().block_size };
    let maps = if job.is_local() { 1 } else { setting(config, "mapreduce.job.maps", "mapred.map.tasks").unwrap_or(2) };
    let most = match job.is_old_api {
        true => total / maps.max(1),
        false => size("mapreduce.input.fileinputformat.split.maxsize", "mapred.max.split.size").unwrap_or(u64::MAX),
    };
    let least = size("mapreduce.input.fileinputformat.split.minsize", "mapred.min.split.size").unwrap_or(1);
    let size = most.min(block).max(least).max(1);
    let can_cut = format == Format::Sequence || codec::Codec::of_file(file.path.name())?.is_none();
    // The last split may be a tenth longer, which saves a task for a few bytes.
    while can_cut && (length - start) as f64 / size as f64 > 1.1 && ranges.len() <= MAX_SPLITS {
        ranges.push(start..start + size);
        start += size;
    }
    ranges.push(start..length);
    Ok(ranges)
}

/// The part of a scan that lies in a region.
fn clip(scan: &Scan, region: &store::RegionInfo) -> Option<Scan> {
    let mut part = scan.clone();
    if scan.reversed {
        // Its ends are the other way round, so it runs whole in the task of its first row.
        return (if scan.start.is_empty() { region.end.is_empty() } else { region.contains(&scan.start) })
            .then_some(part);
    } else if (!region.end.is_empty() && scan.start >= region.end)
        || (!scan.stop.is_empty() && scan.stop <= region.start)
    {
        let ends_here =
            scan.stop == region.start && !scan.stop.is_empty() && (scan.include_stop || scan.start == scan.stop);
        return ends_here.then(|| Scan { start: region.start.clone(), ..part });
    }
    if scan.start < region.start {
        (part.start, part.include_start) = (region.start.clone(), true);
    }
    if !region.end.is_empty() && (scan.stop.is_empty() || scan.stop >= region.end) {
        (part.stop, part.include_stop) = (region.end.clone(), false);
    }
    Some(part)
}
