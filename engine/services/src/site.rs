//! Where a command's properties come from.
//!
//! A client reads the `*-site.xml` files each time that it runs. A daemon reads them as it starts, and an edit means
//! nothing to it until the next start: so HBase's are kept in the state volume. The sandbox's own properties (`--set`)
//! win over both.

use crate::{
    call::{Call, Done},
    release::{HADOOP, HBASE, Product},
};
use alloc::{format, string::String, vec::Vec};
use base::Config;
use process::System;
use store::HBase;
use tools::{call::shown, xml};

type Properties = Vec<(String, String)>;

/// The `hbase-site.xml` that HBase last started with. There is none before the first restart.
const STARTED_WITH: &str = "/hbase-site.xml";

/// A file is parsed without a pause.
const MAX_BYTES: u64 = 1 << 20;

/// The properties that biglab reads, or the starts of their names.
const APPLIED: &str = "\
    dfs.replication dfs.blocksize dfs.block.size dfs.permissions.enabled fs.defaultFS fs.default.name \
    fs.trash.interval fs.permissions.umask-mode hbase.hregion.memstore.flush.size hbase.hregion.max.filesize \
    hbase.hstore.compaction.min hbase.hstore.compactionThreshold hbase.table.sanity.checks \
    mapreduce.framework.name mapreduce.job. mapreduce.input. mapreduce.output. mapreduce.task.io.sort. \
    mapreduce.map.maxattempts mapreduce.reduce.maxattempts mapreduce.map.sort. mapreduce.map.combine. \
    mapreduce.partition. mapred.reduce.tasks mapred.map.tasks io.sort.";

/// The properties of a command that starts now. A `-conf FILE` among its `args` wins over all, as `-D` does.
pub fn config(call: &mut Call, product: &Product, args: &[&str]) -> Done<Config> {
    let mut files = HADOOP.site_files(&HADOOP.conf_folder(call));
    if product.name != HADOOP.name {
        files.extend(product.site_files(&product.conf_folder(call)));
    }
    let named: Vec<String> =
        args.windows(2).filter(|pair| pair[0] == "-conf").map(|pair| call.process.resolve(pair[1])).collect();
    let properties = [read(call, &files)?, call.process.system.config.entries(), read(call, &named)?];
    Ok(properties.into_iter().flatten().collect())
}

/// The properties of a client that has no environment, such as the page. A malformed file gives none.
pub fn default_config(system: &System) -> Config {
    let files = HADOOP.site_files(&fs::path::join(HADOOP.home, HADOOP.conf));
    with_sandbox_properties(
        system,
        files.iter().flat_map(|path| parse(&system.disk, path).unwrap_or_default()).collect(),
    )
}

fn with_sandbox_properties(system: &System, mut properties: Properties) -> Config {
    properties.extend(system.config.entries());
    properties.into_iter().collect()
}

/// A missing file has no properties.
fn parse(volume: &fs::Volume, path: &str) -> Result<Properties, xml::Malformed> {
    let Ok(blob) = volume.read(path) else { return Ok(Vec::new()) };
    if blob.len() > MAX_BYTES {
        let message = "a configuration file of over 1 MB is not supported in biglab".into();
        return Err(xml::Malformed { class: "java.io.IOException".into(), message, line: 1, column: 0 });
    }
    let site = xml::parse(&String::from_utf8_lossy(&blob.to_slice()))?;
    let pair = |property: &xml::Element| {
        let value = property.child("value").filter(|value| !value.text.is_empty())?;
        Some((property.child("name")?.text.trim().into(), value.text.clone()))
    };
    Ok(site.descendants("property").into_iter().filter_map(pair).collect())
}

fn read(call: &mut Call, files: &[String]) -> Done<Properties> {
    let mut all = Vec::new();
    for path in files {
        match parse(&call.process.system.disk, path) {
            Ok(properties) => all.extend(properties),
            Err(xml::Malformed { class, message, line, column }) => {
                let name = fs::path::split(path).1;
                call.log4j(&format!("ERROR conf.Configuration: error parsing conf {name}"));
                call.complain(format!(
                    "Exception in thread \"main\" java.lang.RuntimeException: {class}: {message}\n \
                     at [row,col,system-id]: [{line},{column},\"file:{path}\"]"
                ));
                let text = format!(
                    "`{name}` cannot be read at line {line}. Every `<property>` goes inside the one `<configuration>`, \
                     and every tag is closed."
                );
                call.offer(text, "Edit the file", format!("nano {}", shown(path)));
                return Err(1);
            }
        }
    }
    Ok(all)
}

/// Reads the files as a daemon that starts does, and names the properties that change nothing here.
pub fn check(call: &mut Call, product: &Product) -> Done {
    let properties = read(call, &product.site_files(&product.conf_folder(call)))?;
    let is_applied = |name: &&str| APPLIED.split(' ').any(|applied| name.starts_with(applied));
    let unused: Vec<&str> = properties.iter().map(|(name, _)| name.as_str()).filter(|name| !is_applied(name)).collect();
    if !unused.is_empty() {
        call.hint(format!("These properties do not apply in biglab, and do no harm: `{}`.", unused.join("`, `")));
    }
    Ok(())
}

fn hbase_site(call: &Call) -> String {
    format!("{}/hbase-site.xml", HBASE.conf_folder(call))
}

fn started_with(system: &System) -> Properties {
    parse(&system.state, STARTED_WITH).unwrap_or_default()
}

/// Gives HBase the properties that its file has now.
pub fn start_hbase(call: &mut Call) -> Done {
    let system = call.process.system.clone();
    call.check(
        STARTED_WITH,
        system.state.write(STARTED_WITH, system.disk.read(&hbase_site(call)).unwrap_or_default()),
    )?;
    configure(&system, &call.hbase);
    Ok(())
}

/// Gives HBase the properties that it last started with. Call it after putting other volumes in place.
pub fn configure(system: &System, hbase: &HBase) {
    hbase.config().replace(&with_sandbox_properties(system, started_with(system)));
}

/// Hints if HBase runs with other properties than its file has now.
pub fn hint_restart(call: &mut Call) {
    let applied = |mut properties: Properties| {
        properties.retain(|(name, _)| APPLIED.split(' ').any(|applied| applied == name && name.starts_with("hbase.")));
        properties
    };
    if applied(parse(&call.process.system.disk, &hbase_site(call)).unwrap_or_default())
        != applied(started_with(&call.process.system))
    {
        let text = "`hbase-site.xml` has changed since HBase started. The change applies at its next start.";
        let is_shell = call.process.args.get(1).is_some_and(|word| word == "shell");
        let (before, after) = if is_shell { ("exit\n", "\nhbase shell") } else { ("", "") };
        let conf = shown(&HBASE.conf_folder(call));
        call.offer(text, "Restart HBase", format!("{before}stop-hbase.sh\nstart-hbase.sh --config {conf}{after}"));
    }
}
