//! The scripts that start and stop daemons, and `namenode -format`.

use crate::{
    call::{Call, Command, Done, Options, is_among},
    daemons::{self, Member},
    release::{HADOOP, HBASE},
    site,
};
use alloc::{format, string::String, vec::Vec};
use process::{Daemon, HOST, USER};

pub const COMMANDS: &[Command] = &[
    ("start-dfs.sh start-yarn.sh start-all.sh start-hadoop.sh stop-dfs.sh stop-yarn.sh stop-all.sh", hadoop_script),
    ("start-hbase.sh", start_hbase),
    ("stop-hbase.sh", stop_hbase),
    ("hadoop-daemon.sh hadoop-daemons.sh yarn-daemon.sh yarn-daemons.sh mr-jobhistory-daemon.sh", old_daemon_script),
    ("hbase-daemon.sh hbase-daemons.sh", hbase_daemon),
    ("local-regionservers.sh", local_region_servers),
    ("graceful_stop.sh", graceful_stop),
    ("zkServer.sh", zookeeper),
    ("service systemctl", service),
];

const IS_UP: &str = "biglab's cluster is up from the start, so there was nothing to start. `jps` lists its daemons.";

/// Takes the options that come before the command in any of Hadoop's or HBase's scripts.
pub fn shell_options<'a>(call: &mut Call, args: &mut &[&'a str]) -> Options<'a> {
    let options = Options::take(args, "--config --daemon --hostnames --hosts --loglevel");
    if let Some(folder) = options.get("--config") {
        let is_hbase = ["hbase", "region", "graceful"].iter().any(|word| call.name().contains(word));
        call.set_variable(if is_hbase { HBASE } else { HADOOP }.conf_variable, folder);
    }
    options
}

/// Starts those that are down, and tells whether there were any. A script that reaches its daemons by ssh puts the
/// host's name before each line.
fn start(call: &mut Call, members: &[Member], by_ssh: bool) -> Done<bool> {
    let mut has_started = false;
    for member in members {
        let (kind, pid, host) = (member.kind, member.pid(call), member.host());
        let (from, is_hbase) = (if by_ssh { format!("{host}: ") } else { String::new() }, member.is_hbase());
        // A handout that installs Hadoop under a new account goes on to use it as the superuser.
        if kind == "namenode" {
            hdfs::name_node::set_user(&call.process.system, call.process.user());
        }
        match member.is_up(call) {
            true if is_hbase => call.say(format!("{from}{kind} running as process {pid}. Stop it first.")),
            true => call.log(format!(
                "{from}{kind} is running as process {pid}.  Stop it first and ensure /tmp/hadoop-{USER}-{kind}.pid file \
                 is empty before retry."
            )),
            false => {
                if is_hbase {
                    let log = write_log(call, &format!("{kind}-{host}"));
                    call.say(format!("{from}running {kind}, logging to {log}"));
                }
                member.start(call)?;
                has_started = true;
            }
        }
    }
    hbase_daemons::settle(&call.process.system, &call.hbase);
    Ok(has_started)
}

/// Writes the file that an HBase daemon names as it starts, and gives its path.
fn write_log(call: &Call, daemon: &str) -> String {
    let (disk, folder) = (&call.process.system.disk, HBASE.home(call) + "/logs");
    let path = format!("{folder}/hbase-{}-{daemon}.out", call.process.user());
    let text = "biglab's daemons keep no log. `jps` shows which are running.\n";
    // A full disk must not keep the daemon down.
    let _ = disk.create_folders(&folder).and_then(|()| disk.write(&path, text.into()));
    path
}

fn stop(call: &Call, members: &[Member]) {
    members.iter().filter(|member| member.is_up(call)).for_each(|member| member.stop(call, false));
}

fn hadoop_script(call: &mut Call, mut args: &[&str]) -> Done {
    shell_options(call, &mut args);
    let name = call.name();
    let is_start = name.starts_with("start");
    let dfs = [
        ("namenode", format!("namenodes on [{HOST}]")),
        ("datanode", "datanodes".into()),
        ("secondarynamenode", format!("secondary namenodes [{HOST}]")),
    ];
    let mut yarn = [("resourcemanager", "resourcemanager".into()), ("nodemanager", "nodemanagers".into())];
    if is_start {
        site::check(call, &HADOOP)?;
    } else {
        yarn.reverse();
    }
    let mut has_started = false;
    let steps = dfs.iter().filter(|_| !name.contains("yarn")).chain(yarn.iter().filter(|_| !name.contains("dfs")));
    for (kind, title) in steps {
        call.say(format!("{} {title}", if is_start { "Starting" } else { "Stopping" }));
        match is_start {
            true => has_started |= start(call, &daemons::of_kind(kind), *kind != "resourcemanager")?,
            false => stop(call, &daemons::of_kind(kind)),
        }
    }
    if is_start && !has_started {
        call.hint(IS_UP);
    }
    Ok(())
}

fn start_hbase(call: &mut Call, mut args: &[&str]) -> Done {
    shell_options(call, &mut args);
    site::check(call, &HBASE)?;
    let mut has_started = false;
    for kind in ["zookeeper", "master", "regionserver"] {
        has_started |= start(call, &daemons::of_kind(kind), kind != "master")?;
    }
    if !has_started {
        call.hint(IS_UP);
    }
    site::hint_restart(call);
    Ok(())
}

fn stop_hbase(call: &mut Call, _: &[&str]) -> Done {
    if call.process.system.is_up(Daemon::Master) {
        call.say("stopping hbase.............");
    } else {
        call.say("no hbase master found");
    }
    hbase_daemons::stop_all(&call.process.system, &call.hbase);
    Ok(())
}

/// `hdfs --daemon ACTION KIND` and its like, for the daemons on `hosts`, or all of the kind.
pub fn control(call: &mut Call, action: &str, kind: &str, hosts: Option<&str>) -> Done {
    let mut members = daemons::of_kind(kind);
    let Some(first) = members.first().copied() else { return call.lacks(kind, "") };
    let known: Vec<String> = members.iter().map(|member| member.host()).collect();
    let hosts = hosts.map(|hosts| hosts.replace(',', " ")).filter(|hosts| !is_among(hosts, "localhost biglab"));
    if let Some(hosts) = hosts {
        if let Some(host) = hosts.split(' ').find(|host| !known.iter().any(|known| known == host)) {
            return call.fail(1, format!("ERROR: no {kind} on {host}; the hosts are {}", known.join(" ")));
        }
        members.retain(|member| is_among(&member.host(), &hosts));
    }
    let is_up = members.iter().any(|member| member.is_up(call));
    if is_among(action, "start restart") {
        site::check(call, if first.is_hbase() { &HBASE } else { &HADOOP })?;
    }
    if is_among(action, "stop restart") {
        match (first.is_hbase(), is_up) {
            (true, true) => call.say(format!("stopping {kind}.")),
            (true, false) => call.say(format!("no {kind} to stop because no pid file /tmp/hbase-{USER}-{kind}.pid")),
            _ => {}
        }
        stop(call, &members);
    }
    // On a cluster this command sees one machine, so those that run elsewhere are no news.
    if members.iter().any(|member| !member.is_up(call)) {
        members.retain(|member| !member.is_up(call));
    }
    match action {
        "stop" => Ok(()),
        "status" if is_up => Ok(()),
        "status" => Err(3),
        "start" | "restart" if start(call, &members, false)? => Ok(()),
        "start" => {
            call.hint(IS_UP);
            Err(1)
        }
        _ => call.fail(1, format!("ERROR: {action} is not one of start, stop and status.")),
    }
}

fn old_daemon_script(call: &mut Call, mut args: &[&str]) -> Done {
    shell_options(call, &mut args);
    let name = call.name();
    let [action, kind, ..] = args else { return call.fail(1, format!("Usage: {name} (start|stop|status) DAEMON")) };
    let (launcher, what) = match name.split('-').next() {
        Some("hadoop") => ("hdfs", "HDFS daemons"),
        Some("yarn") => ("yarn", "YARN daemons"),
        _ => ("mapred", "the MR JobHistory daemon"),
    };
    call.log(format!("WARNING: Use of this script to {action} {what} is deprecated."));
    call.log(format!("WARNING: Attempting to execute replacement \"{launcher} --daemon {action}\" instead."));
    control(call, action, kind, None)
}

fn hbase_daemon(call: &mut Call, mut args: &[&str]) -> Done {
    shell_options(call, &mut args);
    match args {
        [action, kind, ..] => control(call, action, kind, None),
        _ => call.fail(1, format!("Usage: {} (start|stop|restart) (master|regionserver|zookeeper)", call.name())),
    }
}

fn local_region_servers(call: &mut Call, mut args: &[&str]) -> Done {
    shell_options(call, &mut args);
    match args {
        [action, numbers @ ..] if !numbers.is_empty() => {
            control(call, action, "regionserver", Some(&format!("rs{}", numbers.join(" rs"))))
        }
        _ => call.fail(1, "Usage: local-regionservers.sh (start|stop) NUMBER..."),
    }
}

fn graceful_stop(call: &mut Call, mut args: &[&str]) -> Done {
    let action = if shell_options(call, &mut args).has("--restart") { "restart" } else { "stop" };
    let [host] = args else { return call.fail(1, "Usage: graceful_stop.sh [--restart] HOST") };
    control(call, action, "regionserver", Some(host))
}

fn zookeeper(call: &mut Call, args: &[&str]) -> Done {
    let members = daemons::of_kind("zookeeper");
    let (is_up, pid) = (members[0].is_up(call), members[0].pid(call));
    match (args.first().copied().unwrap_or_default(), is_up) {
        ("start", true) => {
            call.say(format!("Starting zookeeper ... already running as process {pid}."));
            call.hint(IS_UP);
            return Err(1);
        }
        ("start" | "restart", _) => {
            members[0].start(call)?;
            call.say("Starting zookeeper ... STARTED");
        }
        ("stop", true) => {
            stop(call, &members);
            call.say("Stopping zookeeper ... STOPPED");
        }
        ("stop", false) => call.say("Stopping zookeeper ... no zookeeper to stop"),
        ("status", true) => call.say("Mode: standalone"),
        ("status", false) => return call.fail(1, "Error contacting service. It is probably not running."),
        _ => return call.fail(1, "Usage: zkServer.sh (start|stop|restart|status)"),
    }
    Ok(())
}

/// Vendors' machines run the daemons as services, such as `hadoop-hdfs-namenode` and `hbase-master`.
fn service(call: &mut Call, mut args: &[&str]) -> Done {
    Options::take(&mut args, "");
    let (unit, action) = match args {
        [unit, action, ..] if call.name() == "service" => (*unit, *action),
        [action, unit, ..] => (unit.trim_end_matches(".service"), *action),
        _ => (args.first().copied().unwrap_or_default(), ""),
    };
    let kind = unit.trim_end_matches("-server").rsplit('-').next().unwrap_or_default();
    let members = daemons::of_kind(kind);
    if members.is_empty() || !is_among(action, "start stop restart status") {
        let advice =
            "The only services here are Hadoop's and HBase's, and they need no others. Go on with the next step.";
        return call.lacks(&args.join(" "), advice);
    }
    let is_up = members.iter().all(|member| member.is_up(call));
    if action == "status" || action == "start" && is_up {
        call.say(format!("{unit} is {}running", if is_up { "" } else { "not " }));
        return if is_up { Ok(()) } else { Err(3) };
    }
    control(call, action, kind, None)
}

/// `hdfs namenode -format`. The real one asks before it erases; here a question would swallow the next line of a paste,
/// and there is Undo.
pub fn format(call: &mut Call, args: &[&str]) -> Done {
    let (system, name_node) = (call.process.system.clone(), daemons::of_kind("namenode"));
    site::check(call, &HADOOP)?;
    if name_node[0].is_up(call) {
        start(call, &name_node, false)?;
        let text = "HDFS is formatted and running already, so go on with the next step. To erase every file and table \
                    in it, run `stop-dfs.sh` first.";
        call.hint(text);
        return Err(1);
    }
    let has = |option: &str| args.iter().any(|arg| arg.eq_ignore_ascii_case(option));
    let folder = format!("/tmp/hadoop-{USER}/dfs/name");
    if has("-nonInteractive") && !has("-force") {
        let place = format!("Storage Directory root= {folder}; location= null");
        return call.fail(
            1,
            format!("Running in non-interactive mode, and data appears to exist in {place}. Not formatting."),
        );
    }
    hdfs::name_node::format(&system);
    // A running HBase cannot do without its folder.
    if system.is_up(Daemon::Master) {
        call.hbase.format_if_missing();
    }
    call.log4j(&format!("INFO common.Storage: Storage directory {folder} has been successfully formatted."));
    call.hint("Formatting has erased every file in HDFS, and with them HBase's tables. Undo brings them back.");
    Ok(())
}
