//! Commands about the cluster and the shell itself.

use super::{Body::Quick, Call, Command, Outcome, help};
use crate::table;
use alloc::{format, string::String, vec::Vec};
use base::limits::MIB;
use ruby::{Exception, Value};
use store::{RegionSummary, ServerName};

pub const VERSION: &str = "2.4.17, r7fd096f39b4284da9a71da3ce67c48d259ffa79a, Fri Mar 31 21:41:29 UTC 2023";

pub const COMMANDS: &[Command] = &[
    Command {
        name: "help",
        parameters: "[command]",
        options: "",
        help: "Explains a command or a group of commands.",
        example: "help 'scan'",
        body: Quick(help::help),
    },
    Command {
        name: "status",
        parameters: "[format] [type]",
        options: "",
        help: "Counts the servers, and the regions that each holds on average.\n\
               'simple' lists the servers, and 'detailed' their regions too.",
        example: "status\nstatus 'simple'\nstatus 'detailed'",
        body: Quick(status),
    },
    Command {
        name: "table_help",
        parameters: "",
        options: "",
        help: "Explains how to keep a table in a variable.",
        example: "table_help",
        body: Quick(|call| {
            call.say("create and get_table give a table, which saves you from typing its name again:\n");
            call.say("  hbase> t = get_table 'pets'\n  hbase> t.get 'cat1'\n");
            call.say(format_args!("A table has these commands: {}", table::METHODS.replace(' ', ", ")));
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "version",
        parameters: "",
        options: "",
        help: "Prints the release of HBase that biglab follows.",
        example: "version",
        body: Quick(|call| {
            call.say(VERSION);
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "whoami",
        parameters: "",
        options: "",
        help: "Prints the user that HBase takes you for.",
        example: "whoami",
        body: Quick(|call| {
            call.say(format_args!("{0} (auth:SIMPLE)\n    groups: {0}", process::USER));
            Ok(Value::Nil)
        }),
    },
];

fn status(call: &Call) -> Outcome {
    let servers = call.hbase.inspect_servers()?;
    let tables = call.hbase.inspect_tables()?;
    let regions: Vec<_> = tables.iter().filter(|table| table.is_enabled).flat_map(|table| &table.regions).collect();
    let format = call.arg(0).text();
    match &*format {
        "simple" => {}
        "detailed" => call.say("version 2.4.17\n0 regionsInTransition"),
        "replication" | "tasks" => return Err(Exception::unsupported(format!("status '{format}'")).into()),
        _ => {
            let (count, load) = (servers.len(), regions.len() as f64 / servers.len() as f64);
            call.say(format_args!(
                "1 active master, 0 backup masters, {count} servers, 0 dead, {load:.4} average load"
            ));
            return Ok(Value::Nil);
        }
    }
    let started = servers.first().map_or(0, |server| server.name.start_code);
    call.say(format_args!("active master:  {}:16000 {started}\n0 backup masters", process::HOST));
    call.say(format_args!("{} live servers", servers.len()));
    for ServerName { index, start_code } in servers.iter().map(|server| server.name) {
        let own: Vec<_> = regions.iter().copied().filter(|region| region.server == index).collect();
        call.say(format_args!("    {} {start_code}", address(&servers[index].name)));
        call.say(format_args!("        numberOfOnlineRegions={}, {}", own.len(), load(&own)));
        for region in own.iter().filter(|_| format == "detailed") {
            call.say(format_args!("        \"{}\"\n            {}", region.info.name(), load(&[region])));
        }
    }
    call.say("0 dead servers");
    Ok(Value::Nil)
}

pub fn address(server: &ServerName) -> String {
    format!("{}:{}", server.host(), ServerName::PORT)
}

fn load(regions: &[&RegionSummary]) -> String {
    let stores = || regions.iter().flat_map(|region| &region.stores);
    let files = || stores().flat_map(|store| &store.files);
    format!(
        "numberOfStores={}, numberOfStorefiles={}, storefileSizeMB={}, memstoreSizeMB={}",
        stores().count(),
        files().count(),
        files().map(|file| file.bytes).sum::<u64>().div_ceil(MIB),
        stores().map(|store| store.memstore_bytes).sum::<u64>().div_ceil(MIB),
    )
}
