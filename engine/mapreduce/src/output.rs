//! Writes a task's records, and commits them.
//!
//! An attempt may fail after it has written half of its output. So it writes into a folder of its own under
//! `_temporary`, and its files move into the job's folder only when it succeeds. `_SUCCESS` says that all tasks did.
//! A table has no such protection: what a failed attempt put there stays, and its retry puts it again.

use crate::{
    Context, Exception, Job, Output, Result, Type, cells,
    codec::Codec,
    job::{separator, setting},
    sequence,
};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use base::limits::VOLUME_BYTES;
use fs::Blob;
use hdfs::{Client, Path};
use store::{HBase, Mutation};

/// The job's output folder, if it has one.
#[derive(Clone)]
pub struct Committer {
    pub client: Client,
    pub folder: Option<Path>,
}

impl Committer {
    pub fn set_up(&self) -> core::result::Result<(), hdfs::Error> {
        self.folder.iter().try_for_each(|folder| self.client.mkdirs(&folder.join("_temporary/0")))
    }

    /// The folder stays even if the job failed, so that the same command will be refused.
    pub fn finish(&self, succeeded: bool) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        self.client.delete(&folder.join("_temporary"), true)?;
        if succeeded && self.client.config.get("mapreduce.fileoutputcommitter.marksuccessfuljobs") != Some(false) {
            self.client.create(&folder.join("_SUCCESS"), Blob::default(), true)?;
        }
        Ok(())
    }
}

/// The files of one attempt.
pub struct Attempt {
    pub committer: Committer,
    pub id: String,
}

impl Attempt {
    pub fn work_folder(&self) -> Option<Path> {
        self.committer.folder.as_ref().map(|folder| folder.join(&format!("_temporary/0/_temporary/{}", self.id)))
    }

    pub fn write(&self, name: &str, blob: Blob) -> Result<()> {
        let folder = self.work_folder().ok_or_else(|| Exception::io("Output directory not set."))?;
        Ok(self.committer.client.create(&folder.join(name), blob, false)?)
    }

    /// Names the part file, if that is the only file.
    pub fn commit(&self, context: &Context) -> Result<Option<String>> {
        let (Committer { client, folder: Some(folder) }, Some(work)) = (&self.committer, self.work_folder()) else {
            return Ok(None);
        };
        let (mut files, is_local) = (Vec::new(), client.is_local(folder));
        if let Some(status) = client.find(&work)? {
            hdfs::blocks::each_file("/", &status.node, &mut |name, file| {
                files.push((String::from(&name[1..]), file.blob().map_or(0, Blob::len)));
            });
        }
        let base = context.config.get("mapreduce.output.basename").unwrap_or(String::from("part"));
        let part = files.first().filter(|_| files.len() == 1).map(|file| file.0.clone());
        for (name, size) in files {
            let (from, to) = (work.join(&name), folder.join(&name));
            client.mkdirs(&to.parent())?;
            client.delete(&to, false)?;
            if !client.rename(&from, &to)? {
                return Err(Exception::io(format!("Failed to rename {from} to {to}")));
            }
            context.count_io(is_local, "bytes written", size);
            context.count_io(is_local, "write operations", 2);
            if name.starts_with(&base) {
                context.count(crate::counters::OUTPUT, "Bytes Written", size as i64);
            }
        }
        Ok(part)
    }
}

pub trait Writer {
    /// Tells what it cost, in the bytes of a meter.
    fn write(&mut self, key: &[u8], value: &[u8]) -> Result<usize>;
    /// Gives the task's part file, if it has one.
    fn close(self: Box<Self>) -> Result<Option<Blob>>;
}

pub fn codec(job: &Job) -> Result<Option<Codec>> {
    let is_on = setting(&job.config, "mapreduce.output.fileoutputformat.compress", "mapred.output.compress");
    let class: Option<String> =
        setting(&job.config, "mapreduce.output.fileoutputformat.compress.codec", "mapred.output.compression.codec");
    (is_on == Some(true)).then(|| class.map_or(Ok(Codec::Deflate), |class| Codec::named(&class))).transpose()
}

pub fn open(job: &Job, hbase: &HBase) -> Result<Box<dyn Writer>> {
    Ok(match &job.output {
        Output::None | Output::Folder(_) => Box::new(Nowhere),
        Output::Table(name) => {
            Box::new(Table { hbase: hbase.clone(), name: name.clone(), rows: Vec::new(), used: 0, bytes: 0 })
        }
        Output::Text(_) => {
            let names = ["mapreduce.output.textoutputformat.separator", "mapred.textoutputformat.separator"];
            let tab = separator(&job.config, &names).unwrap_or(b"\t".into());
            Box::new(Text { types: job.output_types.clone(), tab, lines: Vec::new(), blob: Blob::default() })
        }
        Output::Sequence(_) => {
            let unit: Option<String> = setting(
                &job.config,
                "mapreduce.output.fileoutputformat.compress.type",
                "mapred.output.compression.type",
            );
            let (codec, in_blocks) =
                (codec(job)?.filter(|_| unit.as_deref() != Some("NONE")), unit.as_deref() == Some("BLOCK"));
            Box::new(Sequence(sequence::Writer::compressed(&job.output_types, codec, in_blocks)))
        }
    })
}

/// Writes the part file of the task `number`, which is of the kind `m` or `r`.
pub async fn close(writer: Box<dyn Writer>, kind: char, number: usize, context: &Context) -> Result<()> {
    let job = &context.job;
    if let Some(mut blob) = writer.close()? {
        let base = job.config.get("mapreduce.output.basename").unwrap_or(String::from("part"));
        let mut name = if job.is_old_api { format!("part-{number:05}") } else { format!("{base}-{kind}-{number:05}") };
        if let (Output::Text(_), Some(codec)) = (&job.output, codec(job)?) {
            blob = codec.compress_file(&blob, &context.process).await;
            name += codec.extension();
        }
        context.write_file(&name, blob)?;
    }
    context.count(crate::counters::OUTPUT, "Bytes Written", 0);
    Ok(())
}

pub fn check_size(size: u64) -> Result<()> {
    if size > VOLUME_BYTES { Err(Exception::io("No space left on device")) } else { Ok(()) }
}

struct Nowhere;

impl Writer for Nowhere {
    fn write(&mut self, _: &[u8], _: &[u8]) -> Result<usize> {
        Ok(0)
    }

    fn close(self: Box<Self>) -> Result<Option<Blob>> {
        Ok(None)
    }
}

struct Text {
    types: [Type; 2],
    tab: Vec<u8>,
    lines: Vec<u8>,
    blob: Blob,
}

impl Writer for Text {
    fn write(&mut self, key: &[u8], value: &[u8]) -> Result<usize> {
        let [has_key, has_value] = self.types.each_ref().map(|kind| !matches!(kind, Type::Null));
        if has_key {
            self.types[0].show(key, &mut self.lines);
        }
        if has_key && has_value {
            self.lines.extend_from_slice(&self.tab);
        }
        if has_value {
            self.types[1].show(value, &mut self.lines);
        }
        if has_key || has_value {
            self.lines.push(b'\n');
        }
        if self.lines.len() >= 1 << 20 {
            self.blob.append(&self.lines);
            self.lines.clear();
        }
        check_size(self.blob.len()).map(|()| 0)
    }

    fn close(mut self: Box<Self>) -> Result<Option<Blob>> {
        self.blob.append(&self.lines);
        Ok(Some(self.blob))
    }
}

struct Sequence(sequence::Writer);

impl Writer for Sequence {
    fn write(&mut self, key: &[u8], value: &[u8]) -> Result<usize> {
        self.0.append(key, value);
        check_size(self.0.size()).map(|()| self.0.cost())
    }

    fn close(self: Box<Self>) -> Result<Option<Blob>> {
        Ok(Some(self.0.finish()))
    }
}

/// Sends rows in batches, as HBase's `BufferedMutator` does, and uses their buffers again.
struct Table {
    hbase: HBase,
    name: String,
    rows: Vec<Mutation>,
    used: usize,
    bytes: usize,
}

impl Table {
    const BATCH_BYTES: usize = 256 << 10;

    fn flush(&mut self) -> Result<()> {
        let rows = &self.rows[..core::mem::take(&mut self.used)];
        self.bytes = 0;
        self.hbase.mutate_all(&self.name, rows).map_err(|error| {
            let (class, count) = (error.java_class(), rows.len());
            let message = format!("Failed {count} action{}: {class}: {error}", if count == 1 { "" } else { "s" });
            Exception::new("org.apache.hadoop.hbase.client.RetriesExhaustedWithDetailsException", message)
        })
    }
}

impl Writer for Table {
    fn write(&mut self, _: &[u8], value: &[u8]) -> Result<usize> {
        if self.used == self.rows.len() {
            self.rows.push(Mutation::default());
        }
        let (row, mut cells) = (&mut self.rows[self.used], cells::read(value).peekable());
        row.reset(cells.peek().ok_or_else(|| store::Error::Illegal("No columns to insert".into()))?.row);
        for cell in cells {
            row.add_cell(&cell);
        }
        row.check()?;
        (self.used, self.bytes) = (self.used + 1, self.bytes + value.len());
        if self.bytes >= Self::BATCH_BYTES {
            self.flush()?;
        }
        Ok(value.len())
    }

    fn close(mut self: Box<Self>) -> Result<Option<Blob>> {
        if self.used > 0 {
            self.flush()?;
        }
        Ok(None)
    }
}
