//! `hdfs fsck`: the name node's account of each block. It reads no data and repairs nothing.
//!
//! A block with too few replicas is still healthy, since it can be copied again. One with none makes its file corrupt.

use crate::{
    Client, Error, Kind, Path, Status,
    blocks::{self, POOL},
    report::Report,
    text,
};
use alloc::{format, string::String, vec::Vec};
use base::Config;
use process::{Exit, Process};

const USAGE: &str = "Usage: hdfs fsck <path> [-list-corruptfileblocks | [-delete | -openforwrite] \
    [-files [-blocks [-locations | -racks]]]]";
const FLAGS: &str = "files blocks locations racks delete list-corruptfileblocks openforwrite showprogress";
const LACKING: &str =
    "move replicaDetails upgradedomains includeSnapshots storagepolicies maintenance blockId replicate";

#[derive(Default)]
struct Check {
    flags: Vec<String>,
    report: Report,
    folders: u64,
    files: u64,
    size: u64,
    blocks: u64,
    replicas: u64,
    over_replicated: u64,
    under_replicated: u64,
    missing_replicas: u64,
    wanted_replicas: u64,
    corrupt_files: u64,
    missing_size: u64,
    /// A line for each missing block.
    missing: Vec<String>,
}

pub async fn fsck(process: Process, config: Config, args: Vec<String>) -> Exit {
    let ((client, args), mut check) = (Client::for_command(&process, config, &args), Check::default());
    if let Err(error) = check.run(&client, args) {
        if error.kind == Kind::IllegalArgument {
            client.fail(&mut check.report, 255, "fsck", &error);
            check.report.log(USAGE.into());
        } else {
            check.report.log(format!("FileSystem is inaccessible due to:\n{}\nDFSck exiting.", error.exception()));
            check.report.hint(client.hint(&error));
        }
    }
    check.report.show(&process).await
}

impl Check {
    fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|given| given == flag)
    }

    fn run(&mut self, client: &Client, args: Vec<String>) -> Result<(), Error> {
        let illegal = |message: String| Err(Kind::IllegalArgument.error(message));
        let mut path = None;
        for arg in &args {
            let is_in = |list: &str| list.split(' ').any(|flag| arg.strip_prefix('-') == Some(flag));
            match path {
                _ if is_in(FLAGS) => self.flags.push(arg[1..].into()),
                _ if is_in(LACKING) => return illegal(format!("{arg}: not supported in biglab")),
                _ if arg.starts_with('-') => return illegal(format!("Illegal option '{arg}'")),
                Some(_) => return illegal(format!("can only operate on one path at a time '{arg}'")),
                None => path = Some(Path::new(arg)),
            }
        }
        if args.is_empty() {
            return illegal("no path given".into());
        }
        let typed = path.unwrap_or(Path::new("/"));
        let full = client.qualify(&typed);
        if full.scheme == "file" {
            return Err(Kind::Io.error("FileSystem is file:///"));
        } else if !client.exists(&full)? {
            self.report.hint(client.explain_missing(&typed).map(|(hint, _)| hint));
            let named = if typed.is_absolute() { &typed } else { &full };
            return Err(Kind::NotFound.error(format!("File does not exist: {named}")));
        }
        let (user, path, now) = (&client.user, &full.path, text::date(client.system.clock.now()));
        let query: String = self.flags.iter().map(|flag| format!("&{}=1", flag.replace('-', ""))).collect();
        let escaped = path.replace('/', "%2F");
        self.report
            .log(format!("Connecting to namenode via http://localhost:9870/fsck?ugi={user}{query}&path={escaped}"));
        if self.has("list-corruptfileblocks") {
            return self.list_corrupt(client, &full);
        }
        self.report.line(&format!("FSCK started by {user} (auth:SIMPLE) from /127.0.0.1 for path {path} at {now}\n"));
        self.walk(client, &client.status(&full)?)?;
        let health = if self.missing.is_empty() { "HEALTHY" } else { "CORRUPT" };
        self.summarize(client, health)?;
        self.report.line(&format!(
            "FSCK ended at {now} in 0 milliseconds\n\n\nThe filesystem under path '{path}' is {health}"
        ));
        if !self.missing.is_empty() {
            self.report.code = 1;
            self.report.hint(client.hint(&Kind::MissingBlock.error("")).filter(|_| !self.has("delete")));
        }
        Ok(())
    }

    fn list_corrupt(&mut self, client: &Client, path: &Path) -> Result<(), Error> {
        let mut quiet = Self::default();
        quiet.walk(client, &client.status(path)?)?;
        let (path, count) = (&path.path, quiet.missing.len());
        if count > 0 {
            self.report
                .line(&format!("The list of corrupt files under path '{path}' are:\n{}", quiet.missing.join("\n")));
            self.report.code = 255;
        }
        self.report.line(&format!("The filesystem under path '{path}' has {count} CORRUPT files"));
        Ok(())
    }

    fn walk(&mut self, client: &Client, status: &Status) -> Result<(), Error> {
        if !status.is_folder() {
            return self.check_file(client, status);
        } else if self.has("files") {
            self.report.line(&format!("{} <dir>", status.path.path));
        }
        self.folders += 1;
        client.list(&status.path)?.iter().try_for_each(|child| self.walk(client, child))
    }

    fn check_file(&mut self, client: &Client, file: &Status) -> Result<(), Error> {
        let (path, size, wanted, blocks) = (&file.path.path, file.size(), file.meta().replication, client.blocks(file));
        let (mut details, mut faults, mut lost) = (String::new(), Vec::new(), Vec::new());
        for (index, block) in blocks.iter().enumerate() {
            let (name, live, wanted) = (block.name(), block.nodes.len() as u64, u64::from(wanted));
            details += &format!("{index}. {POOL}:{name} len={}", block.size());
            details += &if live == 0 {
                " MISSING!\n".into()
            } else {
                format!(" Live_repl={live}{}\n", self.places(&block.nodes))
            };
            self.replicas += live;
            self.wanted_replicas += wanted;
            self.over_replicated += u64::from(live > wanted);
            if live == 0 {
                lost.push(block.size());
                self.missing.push(format!("blk_{}\t{path}", block.id));
            } else if live < wanted {
                self.under_replicated += 1;
                self.missing_replicas += wanted - live;
                faults.push(format!(
                    " Under replicated {POOL}:{name}. Target Replicas is {wanted} but found {live} live replica(s), 0 \
                     decommissioned replica(s), 0 decommissioning replica(s)."
                ));
            }
        }
        let (count, lost_size) = (blocks.len() as u64, lost.iter().sum::<u64>());
        (self.files, self.size, self.blocks) = (self.files + 1, self.size + size, self.blocks + count);
        if !lost.is_empty() {
            (self.corrupt_files, self.missing_size) = (self.corrupt_files + 1, self.missing_size + lost_size);
            faults.push(format!("MISSING {} blocks of total size {lost_size} B.", lost.len()));
            if self.has("delete") {
                client.delete(&file.path, false)?;
            }
        }
        if self.has("files") {
            let faults = if faults.is_empty() { " OK".into() } else { faults.join("\n") };
            self.report
                .line(&format!("{path} {size} bytes, replicated: replication={wanted}, {count} block(s): {faults}"));
            if self.has("blocks") {
                self.report.line(&details);
            }
        } else {
            faults.iter().for_each(|fault| self.report.line(&format!("\n{path}: {fault}")));
        }
        Ok(())
    }

    fn places(&self, nodes: &[u8]) -> String {
        let place = |node: &u8| match blocks::address(*node) {
            address if self.has("racks") => format!("/default-rack/{address}"),
            address => format!("DatanodeInfoWithStorage[{address},DS-dn{},DISK]", node + 1),
        };
        let list = nodes.iter().map(place).collect::<Vec<_>>().join(", ");
        if self.has("racks") || self.has("locations") { format!("  [{list}]") } else { String::new() }
    }

    fn summarize(&mut self, client: &Client, health: &str) -> Result<(), Error> {
        let Self { folders, files, size, blocks, corrupt_files, missing_size, .. } = *self;
        let share = |part: u64, all: u64| match all {
            0 => format!("{part}"),
            _ => format!("{part} ({:?} %)", (part * 100) as f32 / all as f32),
        };
        let (nodes, missing) = (blocks::live_nodes(&client.system).count_ones(), self.missing.len() as u64);
        let average_size =
            size.checked_div(blocks).map_or(String::new(), |size| format!(" (avg. block size {size} B)"));
        self.report.line(&format!(
            "\nStatus: {health}\n Number of data-nodes:\t{nodes}\n Number of racks:\t\t{}\n Total \
             dirs:\t\t\t{folders}\n Total symlinks:\t\t0\n\nReplicated Blocks:\n Total size:\t{size} B\n Total \
             files:\t{files}\n Total blocks (validated):\t{blocks}{average_size}",
            nodes.min(1)
        ));
        if missing > 0 {
            let (stars, under) = ("*".repeat(32), share(missing, blocks));
            self.report.line(&format!(
                "  {stars}\n  UNDER MIN REPL'D BLOCKS:\t{under}\n  MINIMAL BLOCK REPLICATION:\t1\n  CORRUPT FILES:\t\
                 {corrupt_files}\n  MISSING BLOCKS:\t{missing}\n  MISSING SIZE:\t\t{missing_size} B\n  {stars}"
            ));
        }
        let [minimal, over, under, misplaced] =
            [blocks - missing, self.over_replicated, self.under_replicated, 0].map(|count| share(count, blocks));
        let (default, average) = (client.replication()?, self.replicas as f32 / blocks.max(1) as f32);
        let missing_replicas = share(self.missing_replicas, self.wanted_replicas);
        self.report.line(&format!(
            " Minimally replicated blocks:\t{minimal}\n Over-replicated blocks:\t{over}\n Under-replicated blocks:\t\
             {under}\n Mis-replicated blocks:\t\t{misplaced}\n Default replication factor:\t{default}\n Average block \
             replication:\t{average:?}\n Missing blocks:\t\t{missing}\n Corrupt blocks:\t\t0\n Missing replicas:\t\t\
             {missing_replicas}\n Blocks queued for replication:\t0\n\nErasure Coded Block Groups:\n Total size:\t0 \
             B\n Total files:\t0\n Total block groups (validated):\t0"
        ));
        Ok(())
    }
}
