//! Damage to what a workspace has saved. A hand-in may have been made by anyone, so the checksums are made right again.
//!
//! An input's first byte chooses a file or a record, and the rest takes its place.

use crate::{Trial, settle};
use fs::{Ledger, Node, RecordId, Volume};
use messages::Tab;
use sandbox::{Options, Sandbox};
use std::collections::BTreeMap;

pub const SET_UP: &str =
    "n=1; a=(1 2); b=({1..300}); declare -A m=([k]=v); f() { echo $n; }; alias l=ls; printf 'a b\\nb c\\n' > in
hdfs dfs -put in; hdfs dfsadmin -allowSnapshot /tmp; hdfs dfs -createSnapshot /tmp s
hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.3.5.jar wordcount in out 2> /dev/null
hive -S -e \"create table h (a int, b array<string>) partitioned by (p int); create view v as select a from h\"
hbase shell
create 't', {NAME => 'f', VERSIONS => 3, BLOCKSIZE => 1024, BLOOMFILTER => 'ROWCOL'}, 'g'
4.times { |i| put 't', \"r#{i}\", 'f:a', i }; deleteall 't', 'r1'; flush 't'; snapshot 't', 's'; split 't', 'r2'
put 't', 'r0', 'g:b', 'logged'; delete 't', 'r3', 'f:a'; get 't', 'r0'
x = [1, 2.5, 'a', :b, {1 => 2..3}, /a/, get_table('t'), ->(y) { y }]; def twice(y) y * 2 end";

const USE: &str = "p x; twice 1; x[-1].call(1)\nscan 't', RAW => true, VERSIONS => 3\nscan 't', REVERSED => true
get 't', 'r2', 'f:a'\nput 't', 'r2', 'f:a', 1; major_compact 't'; split 't'\nclone_snapshot 's', 'u'\nstatus\nexit
f; l; echo ${a[@]} ${m[k]}; hdfs dfs -ls -R /tmp; hdfs fsck /; mapred job -list all; hive -e 'select * from v'";

type Records = BTreeMap<RecordId, Vec<u8>>;

/// A kind of saved file, by its path, and the way to mend its checksums.
pub struct Kind(fn(&str) -> bool, fn(&mut [u8]) -> Option<()>);

pub const STORE_FILE: Kind = Kind(|path| path.contains("/default/t/") && path.contains("/f/"), seal_store_file);
pub const WAL: Kind = Kind(|path| path.contains("/WALs/"), seal_log);
pub const STORE_RECORD: Kind = Kind(|path| path.contains("/hbase/") && !STORE_FILE.0(path) && !WAL.0(path), seal);
pub const STATE: Kind = Kind(|path| !path.contains("/disk/") && !path.contains("/hdfs/"), |_| None);

/// The machine after its set-up, as a browser would store it.
pub struct Saved {
    root: RecordId,
    records: Records,
    /// Without the steps of Undo.
    tree: Node,
    files: Vec<(String, Vec<u8>)>,
}

impl Saved {
    pub fn new(machine: &mut Sandbox) -> Self {
        let (root, all) = records(machine.commit());
        let volume = volume(Ledger::load(root, all).expect("it was just saved").1);
        volume.remove("/past").and_then(|()| volume.create_folder("/past")).expect("a workspace has a past");
        let (tree, mut files) = (volume.root(), Vec::new());
        list(String::new(), &tree, &mut files);
        let (root, records) = records(Ledger::default().commit(&tree));
        Self { root, records, tree, files }
    }

    fn files(&self, kind: &Kind) -> impl Iterator<Item = &(String, Vec<u8>)> + Clone {
        self.files.iter().filter(|(path, _)| kind.0(path))
    }

    pub fn file_seeds(&self, kind: &Kind) -> Vec<Vec<u8>> {
        numbered(self.files(kind).map(|(_, bytes)| bytes))
    }

    pub fn record_seeds(&self) -> Vec<Vec<u8>> {
        numbered(self.records.values().rev())
    }
}

pub fn damage_file(trial: &Trial, kind: &Kind, input: &[u8]) {
    let Some((&number, bytes)) = input.split_first() else { return };
    let Some((path, _)) = trial.saved.files(kind).nth(number.into()) else { return };
    let (volume, mut bytes) = (volume(trial.saved.tree.clone()), bytes.to_vec());
    kind.1(&mut bytes);
    volume.write(path, bytes.into()).expect("the file is there");
    let (root, records) = records(Ledger::default().commit(&volume.root()));
    open(root, records);
}

pub fn damage_record(trial: &Trial, input: &[u8]) {
    let Some((&number, bytes)) = input.split_first() else { return };
    let mut records = trial.saved.records.clone();
    let Some(record) = records.values_mut().nth_back(number.into()) else { return };
    *record = bytes.to_vec();
    open(trial.saved.root, records);
}

fn open(root: RecordId, records: Records) {
    if let Ok(sandbox) = Sandbox::open(Options::default(), root, records) {
        work_in(sandbox);
    }
}

pub fn work_in(mut sandbox: Sandbox) {
    drop((sandbox.scrollback(), sandbox.documents()));
    Tab::ALL.iter().for_each(|tab| drop(sandbox.view(&tab.first_query())));
    sandbox.input(USE, 0);
    settle(&mut sandbox, 100);
    sandbox.undo();
    sandbox.commit();
}

pub fn numbered<'a>(all: impl Iterator<Item = &'a Vec<u8>>) -> Vec<Vec<u8>> {
    (0..=u8::MAX).zip(all).map(|(number, bytes)| [&[number], &bytes[..]].concat()).collect()
}

fn records(commit: fs::Commit) -> (RecordId, Records) {
    (commit.root, commit.put.into_iter().map(|(id, bytes)| (id, bytes.to_vec())).collect())
}

fn volume(root: Node) -> Volume {
    let volume = Volume::new(base::Clock::new(0), fs::Meta::default());
    volume.restore(root);
    volume
}

fn list(path: String, node: &Node, files: &mut Vec<(String, Vec<u8>)>) {
    node.children().for_each(|(name, child)| list(format!("{path}/{name}"), child, files));
    files.extend(node.blob().map(|blob| (path, blob.to_vec())));
}

fn seal(bytes: &mut [u8]) -> Option<()> {
    let (body, checksum) = bytes.split_last_chunk_mut()?;
    *checksum = crc32fast::hash(body).to_le_bytes();
    Some(())
}

fn seal_log(bytes: &mut [u8]) -> Option<()> {
    let mut rest = bytes.get_mut(5..)?;
    loop {
        let (length, after) = rest.split_first_chunk_mut()?;
        let (checksum, after) = after.split_first_chunk_mut()?;
        let (body, after) = after.split_at_mut_checked(u32::from_le_bytes(*length) as usize)?;
        (*checksum, rest) = (crc32fast::hash(body).to_le_bytes(), after);
    }
}

/// A checksum in the index is a varint, which nearly always takes five bytes.
fn seal_store_file(bytes: &mut [u8]) -> Option<()> {
    let (rest, length) = bytes.split_last_chunk_mut()?;
    let (mut blocks, index) =
        rest.split_at_mut_checked(rest.len().checked_sub(u32::from_le_bytes(*length) as usize)?)?;
    let mut sections: Vec<(u32, u32, u32)> = postcard::from_bytes(index.get(1..)?).ok()?;
    for (length, _, checksum) in &mut sections {
        *checksum = crc32fast::hash(blocks.split_off_mut(..*length as usize)?);
    }
    postcard::to_slice(&sections, &mut index[1..]).ok()?;
    seal(index)
}

/// Makes the checksum of each block that looks like a header right.
pub fn seal_tar(input: &[u8]) -> Vec<u8> {
    let mut archive = input.to_vec();
    for header in archive.chunks_exact_mut(512).filter(|block| block[257] == b'u') {
        header[148..156].fill(b' ');
        let sum: u32 = header.iter().map(|&byte| u32::from(byte)).sum();
        header[148..155].copy_from_slice(format!("{sum:06o}\0").as_bytes());
    }
    archive
}
