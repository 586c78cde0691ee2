//! Where a command's properties come from.
//!
//! A client reads the `*-site.xml` files each time that it runs. A daemon reads them as it starts, and an edit means
//! nothing to it until the next start: so HBase's are kept in the state volume. The sandbox's own properties (`--set`)
//! win over both.

use crate::{
    call::{Call, Done},
    release::{HADOOP, HBASE, Product},
    xml,
};
use alloc::{format, string::String, vec::Vec};
use base::Config;
use process::System;
use store::HBase;

type Properties = Vec<(String, String)>;

/// The `hbase-site.xml` that HBase last started with. There is no file while that is the one installed.
const STARTED_WITH: &str = "/hbase-site.xml";

/// The properties that biglab reads, or the starts of their names.
const APPLIED: &str = "dfs.replication dfs.blocksize dfs.block.size dfs.permissions fs.defaultFS fs.default.name \
    fs.trash.interval fs.permissions.umask-mode hbase.hregion.memstore.flush.size hbase.hregion.max.filesize \
    hbase.hstore.compaction.min hbase.hstore.compactionThreshold hbase.table.sanity.checks mapreduce.framework.name \
    mapreduce.job. mapreduce.input. mapreduce.output. mapreduce.task.io.sort. mapreduce.map.maxattempts \
    mapreduce.reduce.maxattempts";

/// The properties of a command that starts now. HBase's clients read Hadoop's files too.
pub fn config(call: &mut Call, product: &Product) -> Done<Config> {
    let mut properties = if product.name == HBASE.name { read(call, &HADOOP)? } else { Vec::new() };
    properties.extend(read(call, product)?);
    Ok(with_sandbox_properties(&call.process.system, properties))
}

fn with_sandbox_properties(system: &System, mut properties: Properties) -> Config {
    properties.extend(system.config.entries());
    properties.into_iter().collect()
}

fn read(call: &mut Call, product: &Product) -> Done<Properties> {
    let (folder, mut all) = (product.conf_folder(call), Vec::new());
    for site in product.sites {
        let path = format!("{folder}/{site}-site.xml");
        if !call.process.system.disk.exists(&path) {
            continue;
        }
        match xml::properties(&call.read(&path)) {
            Ok(properties) => all.extend(properties),
            Err(xml::Malformed { exception, line, column }) => {
                call.log4j(&format!("ERROR conf.Configuration: error parsing conf {site}-site.xml"));
                call.complain(format!(
                    "Exception in thread \"main\" java.lang.RuntimeException: {exception}\n \
                     at [row,col,system-id]: [{line},{column},\"file:{path}\"]"
                ));
                let text = format!(
                    "`{site}-site.xml` is not well-formed at line {line}. Every `<property>` goes inside the one \
                     `<configuration>`, and every tag is closed."
                );
                call.offer(text, "Edit the file", format!("nano {path}"));
                return Err(1);
            }
        }
    }
    Ok(all)
}

/// Reads the files as a daemon that starts does, and names the properties that change nothing here.
pub fn check(call: &mut Call, product: &Product) -> Done {
    let properties = read(call, product)?;
    let is_applied = |name: &&str| APPLIED.split(' ').any(|applied| name.starts_with(applied));
    let unused: Vec<&str> = properties.iter().map(|(name, _)| name.as_str()).filter(|name| !is_applied(name)).collect();
    if !unused.is_empty() {
        call.hint(format!("These properties do not apply in biglab, and do no harm: `{}`.", unused.join("`, `")));
    }
    Ok(())
}

fn hbase_site(call: &Call) -> String {
    call.read(&format!("{}/hbase-site.xml", HBASE.conf_folder(call)))
}

fn started_with(system: &System) -> Properties {
    let text = system.state.read(STARTED_WITH).unwrap_or_default().to_vec();
    xml::properties(&String::from_utf8_lossy(&text)).unwrap_or_default()
}

/// Gives HBase the properties that its file has now.
pub fn start_hbase(call: &mut Call) -> Done {
    let system = call.process.system.clone();
    call.check(STARTED_WITH, system.state.write(STARTED_WITH, hbase_site(call).into_bytes().into()))?;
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
    if applied(xml::properties(&hbase_site(call)).unwrap_or_default()) != applied(started_with(&call.process.system)) {
        let text = "`hbase-site.xml` has changed since HBase started. The change applies at its next start.";
        let is_shell = call.process.args.get(1).is_some_and(|word| word == "shell");
        let (before, after) = if is_shell { ("exit\n", "\nhbase shell") } else { ("", "") };
        let conf = HBASE.conf_folder(call);
        call.offer(text, "Restart HBase", format!("{before}stop-hbase.sh\nstart-hbase.sh --config {conf}{after}"));
    }
}
