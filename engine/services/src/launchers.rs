//! `hadoop`, `hdfs`, `yarn`, `mapred` and `hbase`. Each reads the properties, and hands over to the program that its
//! first word names, as the real scripts hand over to a Java class.

use crate::{
    call::{Call, Command, Done, is_among, owned},
    daemons,
    release::{HADOOP, HBASE, Product},
    scripts, site,
};
use alloc::{format, string::String, vec::Vec};
use jdk::Jdk;
use process::{Daemon, Exit, HOST, Process};
use tools::call::shown;

pub const COMMANDS: &[Command] = &[("hadoop hdfs yarn mapred hbase", launch), ("ant jar java javac mvn", java)];

/// Each launcher's subcommands: ours, and those that only the real one has.
const SUBCOMMANDS: [(&str, &str, &str); 5] = [
    (
        "hadoop",
        "classpath fs jar version",
        "archive checknative conftest credential daemonlog distch distcp dtutil envvars gridmix jnipath kdiag kerbname \
         key kms pipes queue registrydns rumenfolder rumentrace s3guard trace",
    ),
    (
        "hdfs",
        "classpath datanode dfs dfsadmin fsck getconf lsSnapshottableDir namenode secondarynamenode snapshotDiff version",
        "balancer cacheadmin crypto debug dfsrouter dfsrouteradmin diskbalancer ec envvars fetchdt groups haadmin \
         httpfs jmxget journalnode mover nfs3 oev oiv oiv_legacy portmap sps storagepolicies zkfc",
    ),
    (
        "yarn",
        "app application classpath jar logs node nodemanager resourcemanager version",
        "applicationattempt cluster container daemonlog envvars fs2cs nodeattributes proxyserver queue registrydns \
         rmadmin router schedulerconf scmadmin sharedcachemanager timelinereader timelineserver top",
    ),
    (
        "mapred",
        "classpath historyserver job streaming version",
        "archive archive-logs distcp envvars frameworkuploader hsadmin minicluster pipes queue sampler",
    ),
    (
        "hbase",
        "classpath mapredcp master regionserver shell version zookeeper",
        "canary cellcounter clean hbck hbtop hfile ltt pe pre-upgrade regionsplitter rest snapshot thrift thrift2 wal zkcli",
    ),
];

/// What `hadoop` still passes on to `hdfs`, with a warning.
const MOVED_TO_HDFS: &str = "balancer datanode dfs dfsadmin fsck getconf namenode secondarynamenode";

fn launch(call: &mut Call, mut args: &[&str]) -> Done {
    let (mut launcher, first) = (call.name(), args.first().copied());
    let options = scripts::shell_options(call, &mut args);
    let product = if launcher == "hbase" { HBASE } else { HADOOP };
    if let Some(option) = first.filter(|word| word.starts_with('-') && !word.starts_with("--") || *word == "--version")
    {
        return if is_among(option, "-h -help") { usage(call, &launcher) } else { unknown(call, &launcher, option) };
    }
    let [word, args @ ..] = args else {
        return usage(call, &launcher).and(if options.has("--help") { Ok(()) } else { Err(1) });
    };
    if launcher == "hadoop" && (is_among(word, MOVED_TO_HDFS) || *word == "job") {
        launcher = if *word == "job" { "mapred" } else { "hdfs" }.into();
        call.log(format!("WARNING: Use of this script to execute {word} is deprecated."));
        call.log(format!("WARNING: Attempting to execute replacement \"{launcher} {word}\" instead.\n"));
    }
    let (_, ours, lacking) = SUBCOMMANDS.into_iter().find(|entry| entry.0 == launcher).unwrap_or_default();
    let is_class = (word.contains('.') || word.starts_with(char::is_uppercase)) && is_among(&launcher, "hadoop yarn")
        || launcher == "hbase";
    match *word {
        _ if is_among(word, lacking) => return call.lacks(word, ""),
        _ if !is_among(word, ours) && !is_class => return unknown(call, &launcher, word),
        "version" => version(call, &product),
        "classpath" | "mapredcp" => call.say(product.class_path(call)),
        "node" => return nodes(call, args),
        "namenode" if args.iter().any(|arg| arg.eq_ignore_ascii_case("-format")) => return scripts::format(call, args),
        kind if is_among(kind, ours) && !daemons::of_kind(kind).is_empty() => {
            let action = match (options.get("--daemon"), args) {
                (Some(action), _) => action,
                (_, [action @ ("start" | "stop")]) => action,
                (_, []) => "start",
                _ => return call.lacks(&format!("{kind} {}", args.join(" ")), ""),
            };
            return scripts::control(call, action, kind, options.get("--hostnames"));
        }
        _ if launcher == "hbase" && SUBCOMMANDS[..4].iter().any(|other| is_among(word, other.1)) => {
            return unknown(call, &launcher, word);
        }
        _ => {
            let config = site::config(call, &product, args)?;
            if launcher == "hbase" && call.process.resumed.is_none() && call.process.system.is_up(Daemon::Master) {
                site::hint_restart(call);
            }
            return call.then(hand_over(call.jdk(config), String::from(*word), owned(args)));
        }
    }
    Ok(())
}

/// Java's own commands. Only those that run a program read the cluster's properties.
fn java(call: &mut Call, _: &[&str]) -> Done {
    let config =
        if is_among(&call.name(), "jar javac") { base::Config::default() } else { site::config(call, &HBASE, &[])? };
    call.then(call.jdk(config).run())
}

async fn hand_over(jdk: Jdk, word: String, args: Vec<String>) -> Exit {
    let Jdk { mut process, config, hbase, .. } = jdk.clone();
    match word.as_str() {
        "shell" => {
            process.args.splice(1.., [word].into_iter().chain(args));
            hbase_shell::run(process, hbase).await
        }
        "fs" | "dfs" => hdfs::shell(process, config, args, decode).await,
        "fsck" => hdfs::fsck(process, config, args).await,
        "dfsadmin" => hdfs::dfsadmin(process, config, args).await,
        "getconf" => hdfs::getconf(process, config, args).await,
        "snapshotDiff" => hdfs::snapshot_diff(process, config, args).await,
        "lsSnapshottableDir" => hdfs::ls_snapshottable_dir(process, config, args).await,
        "job" => mapreduce::mapred_job(&process, &config, &args).await,
        "application" | "app" => mapreduce::yarn_application(&process, &config, &args).await,
        "logs" => mapreduce::yarn_logs(&process, &config, &args).await,
        "jar" if args.first().is_some_and(|jar| is_users_jar(&process, jar)) => jdk.run_jar(&args).await,
        "jar" => jobs::run_jar(&process, config, &hbase, args).await,
        "streaming" => jobs::streaming(&process, config, &hbase, args).await,
        class => match jobs::run_class(&process, config, &hbase, class, args.clone()).await {
            Some(exit) => exit,
            None => match meant_for_the_shell(class) {
                Some(text) => {
                    process.complain(format!("Error: Could not find or load main class {class}")).await?;
                    process.hint(protocol::Hint::new(text).with_fix("Start it", "hbase shell"));
                    Ok(1)
                }
                None => jdk.run_class(class, &args).await,
            },
        },
    }
}

/// A student may give their own jar a name like that of a built-in one.
fn is_users_jar(process: &Process, typed: &str) -> bool {
    let is_apaches = |entry: &tools::zip::Packed| entry.name().starts_with("org/apache/hadoop/");
    process.read(typed).is_ok_and(|file| {
        !jobs::has_jar(fs::path::split(&process.resolve(typed)).1)
            || tools::zip::directory(&file).is_some_and(|entries| !entries.iter().any(is_apaches))
    })
}

/// How `-text` shows a SequenceFile.
fn decode<'a>(process: &'a Process, file: &'a fs::Blob) -> process::Task<'a, Result<fs::Blob, String>> {
    alloc::boxed::Box::pin(async {
        mapreduce::sequence::to_text(process, file).await.map_err(|exception| exception.message)
    })
}

fn meant_for_the_shell(class: &str) -> Option<String> {
    if hbase_shell::is_command(class) {
        return Some(format!("`{class}` is typed inside the HBase shell."));
    }
    base::nearest(class, ["shell"]).map(|_| "Did you mean `hbase shell`?".into())
}

fn usage(call: &mut Call, launcher: &str) -> Done {
    let (_, ours, _) = SUBCOMMANDS.into_iter().find(|entry| entry.0 == launcher).unwrap_or_default();
    call.say(format!(
        "Usage: {launcher} [OPTIONS] SUBCOMMAND [SUBCOMMAND OPTIONS]\n\n  OPTIONS: --config FOLDER{}\n\n  \
         SUBCOMMAND is one of:\n    {}",
        if is_among(launcher, "hadoop hbase") { "" } else { ", --daemon (start|status|stop), --hostnames LIST" },
        ours.replace(' ', "\n    ")
    ));
    Ok(())
}

fn unknown(call: &mut Call, launcher: &str, word: &str) -> Done {
    call.complain(format!("ERROR: {word} is not COMMAND nor fully qualified CLASSNAME."));
    usage(call, launcher)?;
    let bare = word.trim_start_matches('-');
    let owner = SUBCOMMANDS.into_iter().filter(|entry| is_among(bare, entry.1)).min_by_key(|entry| entry.0 != launcher);
    let (_, ours, _) = SUBCOMMANDS.into_iter().find(|entry| entry.0 == launcher).unwrap_or_default();
    let is_file_command = is_among(bare, "cat chmod copyFromLocal copyToLocal cp du get ls mkdir mv put rm tail");
    let shell = if launcher == "hadoop" { "hadoop fs" } else { "hdfs dfs" };
    let meant = match (owner, base::nearest(bare, ours.split(' '))) {
        _ if bare == "fs" => shell.into(),
        _ if is_file_command => format!("{shell} -{bare}"),
        (Some((owner, ..)), _) => format!("{owner} {bare}"),
        (_, Some(near)) => format!("{launcher} {near}"),
        _ => return Err(1),
    };
    let rest = call.process.args.iter().skip_while(|arg| *arg != word).skip(1);
    let fix = rest.fold(meant.clone(), |line, arg| format!("{line} {}", shown(arg)));
    call.offer(format!("Did you mean `{meant}`?"), &format!("Use `{meant}`"), fix);
    Err(1)
}

fn version(call: &mut Call, product: &Product) {
    let Product { title, version, .. } = product;
    call.say(format!("{title} {version}\nThis is biglab, which behaves as that release."));
}

/// `yarn node -list`.
fn nodes(call: &mut Call, args: &[&str]) -> Done {
    if args.first() != Some(&"-list") {
        return call.lacks(&format!("node {}", args.join(" ")), "`yarn node -list` is.");
    }
    let system = call.process.system.clone();
    call.log4j("INFO client.DefaultNoHARMFailoverProxyProvider: Connecting to ResourceManager at /0.0.0.0:8032");
    if !system.is_up(Daemon::ResourceManager) {
        call.complain(format!(
            "Exception in thread \"main\" java.net.ConnectException: Call From {HOST}/127.0.0.1 to 0.0.0.0:8032 failed \
             on connection exception: java.net.ConnectException: Connection refused"
        ));
        call.offer("YARN is stopped.", "Start it", "start-yarn.sh");
        return Err(1);
    }
    let is_up = system.is_up(Daemon::NodeManager);
    let row =
        |[id, state, address, containers]: [&str; 4]| format!("{id:>16}\t{state:>15}\t{address:>17}\t{containers:>28}");
    call.say(format!("Total Nodes:{}", u8::from(is_up)));
    call.say(row(["Node-Id", "Node-State", "Node-Http-Address", "Number-of-Running-Containers"]));
    if is_up {
        call.say(row([&format!("{HOST}:45454"), "RUNNING", &format!("{HOST}:8042"), "0"]));
    }
    Ok(())
}
