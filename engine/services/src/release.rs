//! Installations of Hadoop and what runs on it: those that the machine comes with, and those that a student unpacks.
//!
//! A real release is hundreds of megabytes of Java. Ours is a stand-in, and says so: it has the real layout, its
//! scripts start biglab's own commands, and its `*-site.xml` files are read. A script passes on where it lies, so the
//! folder may be moved.

use crate::call::{self, Call, Done};
use alloc::{format, string::String, vec::Vec};
use fs::{Meta, Node, Volume, path};
use process::Process;

pub struct Product {
    pub name: &'static str,
    pub title: &'static str,
    /// The release that biglab behaves as.
    pub version: &'static str,
    pub home: &'static str,
    home_variable: &'static str,
    pub conf_variable: &'static str,
    pub conf: &'static str,
    sites: &'static [&'static str],
    /// Each folder, with its files after a colon. A `*` stands for the version.
    layout: &'static str,
}

pub const HADOOP: Product = Product {
    name: "hadoop",
    title: "Hadoop",
    version: "3.3.5",
    home: process::HADOOP_HOME,
    home_variable: "HADOOP_HOME",
    conf_variable: "HADOOP_CONF_DIR",
    conf: "etc/hadoop",
    sites: &["core", "hdfs", "mapred", "yarn"],
    layout: "bin: hadoop hdfs mapred yarn
        sbin: hadoop-daemon.sh hadoop-daemons.sh mr-jobhistory-daemon.sh start-all.sh start-dfs.sh start-yarn.sh \
            stop-all.sh stop-dfs.sh stop-yarn.sh yarn-daemon.sh yarn-daemons.sh
        etc/hadoop: core-site.xml hadoop-env.sh hdfs-site.xml mapred-site.xml workers yarn-env.sh yarn-site.xml
        share/hadoop/common: hadoop-common-*.jar
        share/hadoop/hdfs: hadoop-hdfs-*.jar
        share/hadoop/mapreduce: hadoop-mapreduce-client-core-*.jar hadoop-mapreduce-examples-*.jar
        share/hadoop/tools/lib: hadoop-streaming-*.jar",
};

pub const HBASE: Product = Product {
    name: "hbase",
    title: "HBase",
    version: "2.4.17",
    home: process::HBASE_HOME,
    home_variable: "HBASE_HOME",
    conf_variable: "HBASE_CONF_DIR",
    conf: "conf",
    sites: &["hbase"],
    layout: "bin: graceful_stop.sh hbase hbase-daemon.sh hbase-daemons.sh local-regionservers.sh start-hbase.sh \
            stop-hbase.sh
        conf: hbase-env.sh hbase-site.xml regionservers
        lib: hbase-client-*.jar hbase-common-*.jar hbase-mapreduce-*.jar hbase-server-*.jar",
};

pub const HIVE: Product = Product {
    name: "hive",
    title: "Hive",
    version: hive::VERSION,
    home: process::HIVE_HOME,
    home_variable: "HIVE_HOME",
    conf_variable: "HIVE_CONF_DIR",
    conf: "conf",
    sites: &["hive"],
    layout: "bin: beeline hive hiveserver2 schematool
        conf: hive-default.xml.template hive-env.sh.template
        lib: guava-19.0.jar hive-common-*.jar hive-exec-*.jar hive-hbase-handler-*.jar hive-serde-*.jar
        hcatalog/share/hcatalog: hive-hcatalog-core-*.jar",
};

pub const PIG: Product = Product {
    name: "pig",
    title: "Pig",
    version: pig::VERSION,
    home: process::PIG_HOME,
    home_variable: "PIG_HOME",
    conf_variable: "PIG_CONF_DIR",
    conf: "conf",
    sites: &[],
    layout: "bin: pig
        conf: pig.properties
        : pig.jar pig-*.jar pig-*-core-h3.jar
        lib: piggybank.jar
        contrib/piggybank/java: piggybank.jar",
};

pub const PRODUCTS: &[Product] = &[HADOOP, HBASE, HIVE, PIG];

const INSTALLED_AT: &str = "--installed-at";
const SCRIPT: &str = "#!/bin/bash\n# biglab's stand-in: it starts the built-in command of the same name.\n\
    /usr/bin/\"${0##*/}\" --installed-at \"$0\" \"$@\"\n";
const SITE: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<configuration>\n</configuration>\n";
const ENV: &str = "# biglab needs no Java, and does not read this file.\n# export JAVA_HOME=\n";

/// Our own archives hold a few kilobytes; one larger than this is a real release, or a part of one.
const OWN_ARCHIVE_BYTES: u64 = 1 << 20;

impl Product {
    /// The student's own installation, if the environment names one or has its `bin` on the path, or else the machine's.
    pub fn home(&self, call: &Call) -> String {
        let on_path = || {
            let mut homes = call.variable("PATH")?.split(':').map(|bin| call.process.resolve(&format!("{bin}/..")));
            homes.find(|home| self.is_at(&call.process, home))
        };
        let named = existing(call, self.home_variable).filter(|home| home != self.home);
        named.or_else(on_path).unwrap_or_else(|| self.home.into())
    }

    fn is_at(&self, process: &Process, home: &str) -> bool {
        [&format!("bin/{}", self.name), self.conf]
            .iter()
            .all(|part| process.system.disk.exists(&path::join(home, part)))
    }

    pub fn conf_folder(&self, call: &Call) -> String {
        existing(call, self.conf_variable).unwrap_or_else(|| path::join(&self.home(call), self.conf))
    }

    pub fn site_files(&self, folder: &str) -> Vec<String> {
        self.sites.iter().map(|site| format!("{folder}/{site}-site.xml")).collect()
    }

    /// The folders of jars, as a class path.
    pub fn class_path(&self, call: &Call) -> String {
        let jars = self.folders().filter(|(_, names)| names.ends_with(".jar"));
        jars.fold(self.conf_folder(call), |all, (folder, _)| format!("{all}:{}/{folder}/*", self.home(call)))
    }

    fn folders(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.layout.lines().filter_map(|line| line.trim().split_once(": "))
    }

    /// Writes the stand-in for a release into the folder `home`, and gives the files' paths within it.
    pub fn unpack(&self, disk: &Volume, home: &str, version: &str) -> Result<Vec<String>, fs::Error> {
        let file = |mode, text: &str| Node::file(Meta { mode, ..disk.new_meta() }, text.as_bytes().to_vec().into());
        let Product { title, version: ours, conf, .. } = self;
        let label = format!(
            "This is biglab's stand-in for {title} {version}. Its scripts run biglab's own commands, which behave as \
             {title} {ours}.\nThe *-site.xml files in {conf} are read. The jars hold no Java.\n"
        );
        let (label, script, site) = (file(0o644, &label), file(0o755, SCRIPT), file(0o644, SITE));
        let mut written = Vec::new();
        for (folder, names) in self.folders().chain([("", "README.txt")]) {
            disk.create_folders(&path::join(home, folder))?;
            for name in names.split(' ') {
                let node = match name.trim_end_matches(".template") {
                    _ if folder.ends_with("bin") => script.clone(),
                    name if name.ends_with(".xml") => site.clone(),
                    name if name.ends_with(".sh") => file(0o644, ENV),
                    "workers" | "regionservers" => file(0o644, "localhost\n"),
                    _ => label.clone(),
                };
                let inside = path::join(folder, &name.replace('*', version));
                disk.link(&path::join(home, &inside), node)?;
                written.push(inside.trim_start_matches('/').into());
            }
        }
        if self.name == HADOOP.name && version.starts_with("2.") {
            disk.link(&format!("{home}/{conf}/mapred-site.xml.template"), site)?;
        }
        Ok(written)
    }
}

fn existing(call: &Call, variable: &str) -> Option<String> {
    call.variable(variable).map(|path| call.process.resolve(path)).filter(|path| call.process.system.disk.exists(path))
}

/// If a stand-in's script started this process, makes that installation its home.
pub fn note_installation(process: &mut Process) {
    if let [_, option, script, ..] = &process.args[..]
        && option == INSTALLED_AT
    {
        let home = process.resolve(&format!("{script}/../.."));
        for product in PRODUCTS {
            if product.is_at(process, &home) {
                process.env.insert(product.home_variable.into(), home.clone());
            }
        }
        process.args.drain(1..3);
    }
}

/// The product and version of an archive such as `hbase-2.4.17-bin.tar.gz`.
pub fn named(archive: &str) -> Option<(&'static Product, &str)> {
    let name = path::split(archive).1;
    let stem = [".tar.gz", ".tgz", ".tar"].into_iter().find_map(|end| name.strip_suffix(end))?;
    let (name, version) = stem.trim_end_matches("-bin").trim_start_matches("apache-").split_once('-')?;
    let product = PRODUCTS.iter().find(|product| product.name == name)?;
    (version.starts_with(|letter: char| letter.is_ascii_digit()) && version.contains('.')).then_some((product, version))
}

/// Whether this `tar` is to extract a release, rather than an archive that the student made.
pub fn is_unpacking(process: &Process) -> bool {
    let args = process.args.iter().skip(1).enumerate();
    let is_letters = |at, arg: &str| (at == 0 || arg.starts_with('-')) && !arg.starts_with("--");
    let extracts = |(at, arg): (usize, &String)| arg == "--extract" || is_letters(at, arg) && arg.contains('x');
    let is_own = |archive: &str| {
        process
            .system
            .disk
            .read(&process.resolve(archive))
            .is_ok_and(|blob| (1..OWN_ARCHIVE_BYTES).contains(&blob.len()))
    };
    args.clone().any(extracts) && process.args.iter().any(|arg| named(arg).is_some() && !is_own(arg))
}

pub fn tar(call: &mut Call, args: &[&str]) -> Done {
    let (options, _) = call::parse(args, "-C --directory --strip-components --strip");
    let Some((product, version)) = args.iter().find_map(|arg| named(arg)) else { return Err(2) };
    let glued = args.iter().find_map(|arg| arg.strip_prefix("-C").filter(|folder| !folder.is_empty()));
    let target = glued.or(options.get("-C --directory")).unwrap_or(".");
    let (before, after) = if product.name == HIVE.name { ("apache-", "-bin") } else { ("", "") };
    let (disk, top) = (call.process.system.disk.clone(), format!("{before}{}-{version}{after}", product.name));
    if !disk.get(&call.process.resolve(target)).is_ok_and(|node| node.is_folder()) {
        call.complain(format!("tar: {target}: Cannot open: No such file or directory"));
        return call.fail(2, "tar: Error is not recoverable: exiting now");
    }
    let home = match options.get("--strip-components --strip") {
        None | Some("0") => call.process.resolve(&path::join(target, &top)),
        Some("1") => call.process.resolve(target),
        Some(more) => return call.lacks(&format!("--strip-components={more} of a release"), ""),
    };
    let written =
        product.unpack(&disk, &home, version).or_else(|error| call.fail(2, format!("tar: {home}: {error}")))?;
    if options.has("-v --verbose") || args[0].contains('v') && !args[0].starts_with('-') {
        written.iter().for_each(|file| call.say(format!("{top}/{file}")));
    }
    let Product { title, version: ours, .. } = product;
    call.hint(format!(
        "`{home}` is biglab's stand-in for {title} {version}. Its scripts and `*-site.xml` files work, on the \
         {title} {ours} that is built in."
    ));
    Ok(())
}
