//! `hdfs dfsadmin` and `hdfs getconf`: the cluster as its administrator sees it.

use crate::{
    Block, Client, Error, Kind, Path,
    attributes::{self, NAME_QUOTA, SPACE_QUOTA},
    blocks,
    name_node::{self, SafeMode},
    parse_size,
    report::Report,
    snapshot, text,
};
use alloc::{format, string::String, vec::Vec};
use base::{Config, limits::VOLUME_BYTES};
use process::{DATA_NODES, Daemon, Exit, Process, System};

const COMMANDS: [&str; 10] = [
    "-report [-live] [-dead]",
    "-safemode enter | leave | get | wait | forceExit",
    "-printTopology",
    "-refreshNodes",
    "-saveNamespace",
    "-setQuota <quota> <dirname>...",
    "-clrQuota <dirname>...",
    "-setSpaceQuota <quota> <dirname>...",
    "-clrSpaceQuota <dirname>...",
    "-allowSnapshot <snapshotDir>, or -disallowSnapshot",
];

/// Hadoop's own defaults for the properties that labs ask about.
const DEFAULTS: &str = "dfs.replication=3 dfs.blocksize=134217728 dfs.permissions.enabled=true \
    dfs.permissions.superusergroup=supergroup dfs.heartbeat.interval=3 dfs.bytes-per-checksum=512 \
    dfs.replication.max=512 dfs.namenode.http-address=0.0.0.0:9870 dfs.namenode.safemode.threshold-pct=0.999f \
    fs.trash.interval=0 fs.permissions.umask-mode=022 io.file.buffer.size=4096 mapreduce.job.reduces=1 \
    hadoop.tmp.dir=/tmp/hadoop-student dfs.namenode.name.dir=file:///tmp/hadoop-student/dfs/name \
    dfs.datanode.data.dir=file:///tmp/hadoop-student/dfs/data";

pub async fn dfsadmin(process: Process, config: Config, args: Vec<String>) -> Exit {
    let ((client, args), mut report) = (Client::for_command(&process, config, &args), Report::default());
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    if let Err(error) = administer(&client, &args, &mut report) {
        client.fail(&mut report, 255, args.first().map_or("", |word| word.trim_start_matches('-')), &error);
    }
    report.show(&process).await
}

fn administer(client: &Client, args: &[&str], report: &mut Report) -> Result<(), Error> {
    let usage = || format!("Usage: hdfs dfsadmin\n\t[{}]", COMMANDS.join("]\n\t["));
    let system = &*client.system;
    let [command, rest @ ..] = args else {
        report.fail(255, usage());
        return Ok(());
    };
    client.connect(&client.root())?;
    match (*command, rest) {
        ("-help", _) => report.line(&usage()),
        ("-safemode", [action @ ("get" | "wait" | "enter" | "leave" | "forceExit")]) => {
            if !["get", "wait"].contains(action) {
                client.check_superuser()?;
                name_node::set_safe_mode(system, if *action == "enter" { SafeMode::Manual } else { SafeMode::Off });
            }
            let is_on = name_node::safe_mode(system) != SafeMode::Off;
            if is_on && *action == "wait" {
                return Err(Kind::SafeMode.error("Safe mode is ON. Hadoop would wait for ever; biglab stops here"));
            }
            report.line(if is_on { "Safe mode is ON" } else { "Safe mode is OFF" });
        }
        ("-report", _) => return describe(client, rest, report),
        ("-printTopology", []) => {
            client.check_superuser()?;
            report.line("Rack: /default-rack");
            (0..DATA_NODES).for_each(|node| report.line(&format!("   {} In Service", name(node))));
            report.line("");
        }
        // There is no list of hosts to read again, and every change is saved as it is made.
        ("-refreshNodes", []) => client.check_superuser().map(|()| report.line("Refresh nodes successful"))?,
        ("-saveNamespace", []) => {
            client.check_superuser()?;
            if name_node::safe_mode(system) == SafeMode::Off {
                return Err(Kind::Io.error("Safe mode should be turned ON in order to create namespace image."));
            }
            report.line("Save namespace successful");
        }
        ("-allowSnapshot" | "-disallowSnapshot", [path]) => {
            let is_allowed = *command == "-allowSnapshot";
            snapshot::allow(client, &folder(client, path)?, is_allowed)?;
            report
                .line(&format!("{} snapshot on {path} succeeded", if is_allowed { "Allowing" } else { "Disallowing" }));
        }
        ("-setQuota", [quota, paths @ ..]) => set_quota(client, NAME_QUOTA, Some(quota), paths)?,
        ("-setSpaceQuota", [quota, paths @ ..]) => set_quota(client, SPACE_QUOTA, Some(quota), paths)?,
        ("-clrQuota", paths) => set_quota(client, NAME_QUOTA, None, paths)?,
        ("-clrSpaceQuota", paths) => set_quota(client, SPACE_QUOTA, None, paths)?,
        _ => match COMMANDS
            .iter()
            .find(|usage| usage.split(' ').any(|word| word == *command) && command.starts_with('-'))
        {
            Some(usage) => report.fail(255, format!("Usage: hdfs dfsadmin [{usage}]")),
            None => {
                let names = COMMANDS.iter().filter_map(|usage| usage.split(' ').next());
                let meant = base::nearest(command, names);
                report.hint(meant.map(|meant| {
                    let line = format!("hdfs dfsadmin {meant} {}", rest.join(" "));
                    protocol::Hint::new(format!("The command is spelt `{meant}`."))
                        .with_fix("Use that", line.trim_end())
                }));
                report.fail(
                    255,
                    match meant {
                        Some(_) => format!("{}: Unknown command", command.get(1..).unwrap_or_default()),
                        None => format!("hdfs dfsadmin {command}: not supported in biglab"),
                    },
                );
                report.log(usage());
            }
        },
    }
    Ok(())
}

/// A folder that the superuser has named.
fn folder(client: &Client, typed: &str) -> Result<Path, Error> {
    client.check_superuser()?;
    let path = client.qualify(&Path::new(typed));
    match client.find(&path)? {
        Some(status) if status.is_folder() => Ok(path),
        Some(_) => Err(Kind::Io.error(format!("`{}': Is not a directory", path.path))),
        None => Err(Kind::NotFound.error(format!("Directory does not exist: {}", path.path))),
    }
}

fn set_quota(client: &Client, kind: &str, quota: Option<&str>, paths: &[&str]) -> Result<(), Error> {
    let invalid = |text| Kind::IllegalArgument.error(format!("\"{text}\" is not a valid value for a quota."));
    let quota =
        quota.map(|text| parse_size(text).filter(|quota| *quota > 0).ok_or_else(|| invalid(text))).transpose()?;
    if paths.is_empty() {
        return Err(Kind::IllegalArgument.error("Not enough arguments: name a directory"));
    }
    let set = |meta: &mut fs::Meta| attributes::set(meta, kind, quota.map(|quota| format!("{quota}")));
    paths.iter().try_for_each(|path| client.change(&folder(client, path)?, "set quota on", None, &set))
}

fn name(node: u8) -> String {
    format!("{} (dn{})", blocks::address(node), node + 1)
}

/// The sum of `measure` over every block, which it gets with the replicas that it should have.
fn sum(system: &System, measure: &dyn Fn(&Block, usize) -> u64) -> u64 {
    let mut sum = 0;
    blocks::each_file("/", &system.hdfs.root(), &mut |_, file| {
        sum += blocks::of(system, file).map(|block| measure(&block, file.meta().replication.into())).sum::<u64>();
    });
    sum
}

/// The capacity, the bytes in use and the bytes free, of one data node or of all. A dead one has none.
pub fn space(system: &System, only: Option<u8>) -> [u64; 3] {
    let counts = |node: &u8| only.is_none_or(|only| only == *node) && system.is_up(Daemon::DataNode(*node));
    let nodes = (0..DATA_NODES).filter(counts).count() as u64;
    let used = sum(system, &|block, _| block.size() * block.nodes.iter().filter(|node| counts(node)).count() as u64);
    [nodes * VOLUME_BYTES, used, nodes * system.hdfs.room()]
}

fn describe(client: &Client, flags: &[&str], report: &mut Report) -> Result<(), Error> {
    let system = &*client.system;
    let bytes = |label: &str, bytes: u64| format!("{label}: {bytes} ({})\n", text::scaled(bytes, "B", 2));
    let percent = |label: &str, part: u64, all: u64| {
        let hundredths = (part * 10_000 + all / 2) / all.max(1);
        format!("{label}%: {}.{:02}%\n", hundredths / 100, hundredths % 100)
    };
    if name_node::safe_mode(system) != SafeMode::Off {
        report.line("Safe mode is ON");
    }
    let [size, used, free] = space(system, None);
    let under = sum(system, &|block, wanted| (1..wanted).contains(&block.nodes.len()).into());
    let urgent = sum(system, &|block, wanted| (block.nodes.len() == 1 && wanted > 1).into());
    let missing = sum(system, &|block, _| block.nodes.is_empty().into());
    let single = sum(system, &|block, wanted| (block.nodes.is_empty() && wanted == 1).into());
    let totals =
        [("Configured Capacity", size), ("Present Capacity", used + free), ("DFS Remaining", free), ("DFS Used", used)];
    totals.into_iter().for_each(|(label, count)| report.print(&bytes(label, count)));
    report.line(&format!(
        "{}Replicated Blocks:\n\tUnder replicated blocks: {under}\n\tBlocks with corrupt replicas: 0\n\tMissing \
         blocks: {missing}\n\tMissing blocks (with replication factor 1): {single}\n\tLow redundancy blocks with \
         highest priority to recover: {urgent}\n\tPending deletion blocks: 0\nErasure Coded Block Groups: \n\tLow \
         redundancy block groups: 0\n\tBlock groups with corrupt internal blocks: 0\n\tMissing block groups: 0\n\tLow \
         redundancy blocks with highest priority to recover: 0\n\tPending deletion blocks: 0\n\n{}",
        percent("DFS Used", used, used + free),
        "-".repeat(49)
    ));
    client.check_superuser()?;
    for (title, flag, is_up) in [("Live", "-live", true), ("Dead", "-dead", false)] {
        let nodes: Vec<u8> = (0..DATA_NODES).filter(|node| system.is_up(Daemon::DataNode(*node)) == is_up).collect();
        if !flags.contains(&flag) && (nodes.is_empty() || !flags.is_empty()) {
            continue;
        }
        report.line(&format!("{title} datanodes ({}):\n", nodes.len()));
        for node in nodes {
            let [size, used, free] = space(system, Some(node));
            report.line(&format!("Name: {}\nHostname: dn{}\nDecommission Status : Normal", name(node), node + 1));
            let other = size.saturating_sub(used + free);
            let totals =
                [("Configured Capacity", size), ("DFS Used", used), ("Non DFS Used", other), ("DFS Remaining", free)];
            totals.into_iter().for_each(|(label, count)| report.print(&bytes(label, count)));
            report.print(&(percent("DFS Used", used, size) + &percent("DFS Remaining", free, size)));
            if is_up {
                report.line(&format!("Last contact: {}", text::date(system.clock.now())));
            }
            report.line(&format!("Num of Blocks: {}\n\n", sum(system, &|block, _| block.nodes.contains(&node).into())));
        }
    }
    Ok(())
}

pub async fn getconf(process: Process, config: Config, args: Vec<String>) -> Exit {
    let ((client, args), mut report) = (Client::for_command(&process, config, &args), Report::default());
    let root = client.root();
    let answer = match (args.first().map(|word| word.to_lowercase()).as_deref(), args.get(1).map(String::as_str)) {
        (Some("-confkey"), Some("fs.defaultFS" | "fs.default.name")) if root.scheme == "file" => Ok("file:///".into()),
        (Some("-confkey"), Some("fs.defaultFS" | "fs.default.name")) => Ok(format!("{}", root.with_path(""))),
        (Some("-confkey"), Some(key)) => {
            let key = if key == "dfs.block.size" { "dfs.blocksize" } else { key };
            let default = DEFAULTS.split(' ').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
            client.config.get(key).or(default.map(String::from)).ok_or(format!("Configuration {key} is missing."))
        }
        (Some("-confkey"), None) => Err("usage: -confKey [key]".into()),
        (Some("-namenodes"), _) => Ok(root.authority.split(':').next().unwrap_or_default().into()),
        (Some("-nnrpcaddresses"), _) => Ok(root.authority),
        (Some("-secondarynamenodes"), _) => Ok("0.0.0.0".into()),
        _ => Err("Usage: hdfs getconf -confKey <key> | -namenodes | -secondaryNameNodes | -nnRpcAddresses".into()),
    };
    match answer {
        Ok(value) => report.line(&value),
        Err(complaint) => report.fail(255, complaint),
    }
    report.show(&process).await
}
