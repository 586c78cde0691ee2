//! Commands about the region servers, and about which of them holds which region.

use super::{Body::Quick, Call, Command, Outcome, general::address};
use crate::{arguments::illegal, errors::Failure};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use process::{Daemon, HOST};
use protocol::Hint;
use ruby::Value;
use store::{Life, META, ServerName, ServerSummary};

const MASTER_PORT: u16 = 16000;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "unassign",
        parameters: "region [force]",
        options: "",
        help: "Flushes a region and closes it. Nobody can read or write its rows until assign opens it again.",
        example: ASSIGN_EXAMPLE,
        body: Quick(|call| assign(call, false)),
    },
    Command {
        name: "assign",
        parameters: "region",
        options: "",
        help: "Opens a region that unassign has closed.",
        example: ASSIGN_EXAMPLE,
        body: Quick(|call| assign(call, true)),
    },
    Command {
        name: "move",
        parameters: "region [server]",
        options: "",
        help: "Moves a region to a server, or to the least busy one. list_regions shows the names of both.",
        example: "move locate_region('pets', 'cat1').getRegion.getEncodedName",
        body: Quick(move_region),
    },
    Command {
        name: "balancer",
        parameters: "[force]",
        options: "",
        help: "Moves regions until the servers hold about as many each. It says false if it is switched off.",
        example: "balancer",
        body: Quick(|call| answer(call, "", call.hbase.balance()?)),
    },
    Command {
        name: "balance_switch",
        parameters: "on",
        options: "",
        help: "Switches the balancer on or off, and says whether it was on.",
        example: "balance_switch false\nbalance_switch true",
        body: Quick(|call| {
            let is_on = call.arg(0).text().eq_ignore_ascii_case("true");
            answer(call, "Previous balancer state : ", call.hbase.switch_balancer(Some(is_on))?)
        }),
    },
    Command {
        name: "balancer_enabled",
        parameters: "",
        options: "",
        help: "Says whether the balancer is switched on.",
        example: "balancer_enabled",
        body: Quick(|call| answer(call, "", call.hbase.switch_balancer(None)?)),
    },
    Command {
        name: "wal_roll",
        parameters: "server",
        options: "",
        help: "Makes a server start a new file of its write-ahead log. list_liveservers shows the servers' names.",
        example: "wal_roll 'rs1,16020'",
        body: Quick(|call| {
            call.hbase.roll_wal(server(call, 0)?)?;
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "stop_regionserver",
        parameters: "address",
        options: "",
        help: "Stops a region server. It flushes, and the master gives its regions to the others.\n\
               In bash, start-hbase.sh starts it again.",
        example: "stop_regionserver 'rs2:16020'\nlist_deadservers",
        body: Quick(|call| {
            let address = call.arg(0).text();
            if !address.contains([':', ',']) {
                call.shell.hint(Hint::new("A server's address is its host and its port, such as `'rs2:16020'`."));
                return Err(illegal(format!("Not a host:port pair: {address}")).into());
            }
            hbase_daemons::stop(&call.shell.process.system, call.hbase, Daemon::RegionServer(server(call, 0)? as u8));
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "list_liveservers",
        parameters: "",
        options: "",
        help: "Lists the running region servers, each as its host, its port and the time at which it started.",
        example: "list_liveservers",
        body: Quick(|call| list(call, true)),
    },
    Command {
        name: "list_deadservers",
        parameters: "",
        options: "",
        help: "Lists the region servers that have stopped or crashed.",
        example: "list_deadservers",
        body: Quick(|call| list(call, false)),
    },
    Command {
        name: "zk_dump",
        parameters: "",
        options: "",
        help: "Shows what ZooKeeper knows: the master, the live servers, and which of them holds hbase:meta.",
        example: "zk_dump",
        body: Quick(zk_dump),
    },
];

const ASSIGN_EXAMPLE: &str =
    "region = locate_region('pets', 'cat1').getRegion.getEncodedName\nunassign region\nassign region";

/// The live servers, or the dead.
pub fn names(call: &Call, are_alive: bool) -> Outcome<Vec<ServerName>> {
    let is_chosen = |server: &ServerSummary| (server.life == Life::Serving) == are_alive;
    Ok(call.hbase.inspect_servers()?.into_iter().filter(is_chosen).map(|server| server.name).collect())
}

/// The master's host, port and start code. biglab counts its start as that of the oldest server.
pub fn master(call: &Call) -> Outcome<(&'static str, u16, u64)> {
    let started = call.hbase.inspect_servers()?.iter().map(|server| server.name.start_code).min();
    Ok((HOST, MASTER_PORT, started.unwrap_or(0)))
}

/// The index of the live server that an argument names, by its address or with or without its start code.
fn server(call: &Call, argument: usize) -> Outcome<usize> {
    let name = call.arg(argument).text();
    let is_named =
        |server: &ServerName| format!("{server},").starts_with(&format!("{name},")) || address(server) == name;
    let server = names(call, true)?.into_iter().find(is_named).ok_or_else(|| {
        call.shell
            .hint(Hint::new(format!("No live server is called `{name}`.")).with_fix("List them", "list_liveservers"));
        Failure::argument(format!("Unknown server {name}"))
    })?;
    Ok(server.index)
}

fn assign(call: &Call, is_assigned: bool) -> Outcome {
    call.hbase.set_assigned(&call.arg(0).text(), is_assigned)?;
    Ok(Value::Nil)
}

fn move_region(call: &Call) -> Outcome {
    match call.optional(1).map(|name| (server(call, 1), name)) {
        None => call.hbase.move_region(&call.arg(0).text(), None)?,
        Some((Ok(server), _)) => call.hbase.move_region(&call.arg(0).text(), Some(server))?,
        // HBase says nothing of a well-formed name that it does not know.
        Some((Err(_), name)) if name.matches(',').count() == 2 => {}
        Some((Err(failure), _)) => return Err(failure),
    }
    Ok(Value::Nil)
}

fn answer(call: &Call, label: &str, truth: bool) -> Outcome {
    call.layout().wrapped(format_args!("{label}{truth}"));
    Ok(Value::Bool(truth))
}

fn list(call: &Call, are_alive: bool) -> Outcome {
    call.layout().wrapped("SERVERNAME");
    call.list(names(call, are_alive)?.iter().map(ToString::to_string).collect());
    Ok(Value::Nil)
}

fn zk_dump(call: &Call) -> Outcome {
    let ((host, port, started), live) = (master(call)?, names(call, true)?);
    call.say("HBase is rooted at /hbase\nActive master address:");
    if call.shell.process.system.is_up(Daemon::Master) {
        call.say(format_args!(" {host},{port},{started}"));
    }
    call.say("Backup master addresses:\nRegion server holding hbase:meta:");
    call.hbase.regions(META)?.iter().for_each(|(_, server)| call.say(format_args!(" {server}")));
    call.say(format_args!("Region servers:{}", live.iter().map(|server| format!("\n {server}")).collect::<String>()));
    call.say("Quorum Server Statistics:\n 127.0.0.1:2181\n  Mode: standalone");
    Ok(Value::Nil)
}
