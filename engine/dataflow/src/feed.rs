//! Divides a stage's input among its mappers.
//!
//! Pig and Hive both give a mapper as many small files as fill a block, since starting one costs more than reading them.

use crate::{Cell, Columns, Result, Row, Session, Source, Table, stage::Stage};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use core::cell::RefCell;
use hbase_daemons::Need;
use mapreduce::{Exception, Format, Input, Job, Split};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a plan has few")]
pub(crate) enum Origin {
    Source(Source),
    Values(Rc<[Row]>),
    Kept(Rc<Kept>),
}

/// The rows that one job leaves for the next. A cluster keeps them in temporary files.
#[derive(Default)]
pub(crate) struct Kept {
    /// The job's place in the plan, from 1.
    pub job: usize,
    /// What each of its tasks made.
    pub parts: RefCell<Vec<Rc<Vec<u8>>>>,
}

/// What one mapper reads.
#[derive(Default)]
pub(crate) struct Feed {
    pub branch: usize,
    /// Parts of files, or one of a table.
    pub pieces: Vec<Split>,
    /// For each part of a file, the columns that follow its rows.
    pub suffixes: Vec<Row>,
}

impl Origin {
    pub fn name(&self) -> String {
        match self {
            Self::Source(Source::Files(files)) => files.paths.join(", "),
            Self::Source(Source::Table(table)) => format!("table {}", table.name),
            Self::Values(_) => "the rows in the statement".into(),
            Self::Kept(kept) => format!("the output of job {}", kept.job),
        }
    }
}

impl Feed {
    /// As the job's log and the Job view show it.
    pub fn split(&self, stage: &Stage) -> Split {
        let size = self.pieces.iter().map(|piece| piece.range.end - piece.range.start).sum();
        match (&self.pieces[..], &stage.branches[self.branch].origin) {
            ([piece], _) => piece.clone(),
            (_, origin @ Origin::Kept(kept)) => {
                Split::new(&origin.name(), 0..kept.parts.borrow().iter().map(|part| part.len() as u64).sum())
            }
            (_, origin) => Split::new(&origin.name(), 0..size),
        }
    }
}

impl Table {
    /// Asks only for the cells that are read: a row with none of them does not exist. If none is read, every row does.
    pub(crate) fn scan_for(&self, needed: Columns) -> store::Scan {
        let mut scan = self.scan.clone();
        let cells = || self.columns.iter().enumerate().filter(|(at, _)| needed.has(*at)).map(|(_, of)| &of.cell);
        for cell in cells() {
            if let Cell::Column(family, qualifier) = cell {
                scan.add_column(family, qualifier);
            }
        }
        for cell in cells() {
            if let Cell::Family(family, _) = cell {
                scan.add_family(family);
            }
        }
        scan
    }
}

pub(crate) fn feeds(session: &Session, stage: &Stage) -> Result<Vec<Feed>> {
    let (client, mut feeds) = (session.client(), Vec::<Feed>::new());
    for (branch, from) in stage.branches.iter().enumerate() {
        let mut job = Job::new("", session.config);
        match &from.origin {
            Origin::Source(Source::Table(table)) => {
                if let Err(outage) = hbase_daemons::check(&session.process.system, session.hbase, Need::Read) {
                    session.process.hint(outage.hint);
                    return Err(Exception::new(outage.class, outage.message).into());
                }
                job.inputs.push(Input::Table(table.name.clone(), table.scan_for(from.needed)));
                let regions = mapreduce::plan(&client, session.hbase, &job)?.0;
                feeds.extend(regions.into_iter().map(|region| Feed {
                    branch,
                    pieces: vec![region],
                    ..Feed::default()
                }));
            }
            Origin::Source(Source::Files(files)) => {
                mapreduce::check_input(session.process, &client, &files.paths)?;
                let block = session.config.get("mapreduce.input.fileinputformat.split.maxsize");
                let (block, mut room) = (block.unwrap_or(client.block_size().map_err(Exception::from)?), 0);
                let mut found = Vec::new();
                let together = if files.constants.is_empty() { files.paths.len().max(1) } else { 1 };
                for (index, paths) in files.paths.chunks(together).enumerate() {
                    found.extend(mapreduce::list(&client, paths, false)?.into_iter().map(|file| (index, file)));
                }
                for (index, file) in found {
                    // A record of several lines, or a header, can be found only from the top.
                    let is_whole =
                        files.header_lines > 1 || files.decoder.as_ref().is_some_and(|of| of.continues(b"\""));
                    let format = if files.decoder.is_some() { Format::Text } else { Format::Sequence };
                    let mut ranges = mapreduce::cut(&client, &job, &file, format, file.size())?;
                    if is_whole {
                        ranges = Vec::from_iter(Some(0..file.size()));
                    }
                    for range in ranges {
                        let (size, piece) = (range.end - range.start, Split::new(&format!("{}", file.path), range));
                        if !feeds.last().is_some_and(|feed| feed.branch == branch && size <= room) {
                            feeds.push(Feed { branch, ..Feed::default() });
                            room = block;
                        }
                        let feed = feeds.last_mut().expect("there is one by now");
                        feed.suffixes.push(files.suffix(&piece.path, index));
                        feed.pieces.push(piece);
                        room = room.saturating_sub(size);
                    }
                }
            }
            _ => feeds.push(Feed { branch, ..Feed::default() }),
        }
    }
    Ok(feeds)
}
