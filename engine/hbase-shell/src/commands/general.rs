//! Commands about the cluster and the shell itself.

use super::{Body::Quick, Call, Command, Outcome, help, servers};
use crate::table;
use alloc::{format, string::String, vec::Vec};
use base::limits::MIB;
use ruby::Value;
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
               'simple' lists the servers, and 'detailed' their regions too. 'replication' lists their peers: none.",
        example: "status\nstatus 'simple'\nstatus 'detailed'",
        body: Quick(status),
    },
    Command {
        name: "processlist",
        parameters: "[options...]",
        options: "",
        help: "Lists the servers' running tasks. In biglab each has ended before the next prompt.",
        example: "processlist",
        body: Quick(|call| {
            let now = base::civil_time(call.shell.process.system.clock.now() as i64 / 1000 * 1000).unwrap_or_default();
            call.say(format_args!("0 tasks as of: {} {}\nNo general tasks currently running.", now.date(), now.time()));
            Ok(Value::Nil)
        }),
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
            call.say(format_args!("{0} (auth:SIMPLE)\n    groups: {0}", call.shell.process.user()));
            Ok(Value::Nil)
        }),
    },
];

fn status(call: &Call) -> Outcome {
    let (live, dead, tables) =
        (servers::names(call, true)?, servers::names(call, false)?, call.hbase.inspect_tables()?);
    let regions = tables.iter().filter(|table| table.is_enabled).flat_map(|table| &table.regions);
    let regions: Vec<_> = regions.filter(|region| region.is_assigned).collect();
    let format = call.arg(0).text();
    match &*format {
        "simple" => {}
        "detailed" => call.say("version 2.4.17\n0 regionsInTransition"),
        "replication" => {
            call.say(format_args!("version 2.4.17\n{} live servers", live.len()));
            for server in live {
                call.say(format_args!("    {}:\n       SOURCE:", server.host()));
                call.say(format_args!("      SINK: TimeStampStarted={}, Waiting for OPs...", server.start_code));
            }
            return Ok(Value::Nil);
        }
        _ => {
            let (load, live, dead) = (regions.len() as f64 / live.len().max(1) as f64, live.len(), dead.len());
            call.say(format_args!(
                "1 active master, 0 backup masters, {live} servers, {dead} dead, {load:.4} average load"
            ));
            return Ok(Value::Nil);
        }
    }
    let (host, port, started) = servers::master(call)?;
    call.say(format_args!("active master:  {host}:{port} {started}\n0 backup masters\n{} live servers", live.len()));
    for server in live {
        let own: Vec<_> = regions.iter().copied().filter(|region| region.server == server.index).collect();
        call.say(format_args!("    {} {}", address(&server), server.start_code));
        call.say(format_args!("        numberOfOnlineRegions={}, {}", own.len(), load(&own)));
        for region in own.iter().filter(|_| format == "detailed") {
            call.say(format_args!("        \"{}\"\n            {}", region.info.name(), load(&[region])));
        }
    }
    call.say(format_args!("{} dead servers", dead.len()));
    dead.iter().for_each(|server| call.say(format_args!("    {server}")));
    if format == "simple" {
        // The load is the requests in the last second, and no other client makes any.
        call.say(format_args!("Aggregate load: 0, regions: {}", regions.len()));
    }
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
