//! Commands for snapshots. Store files never change, so a snapshot is only a list of them and copies no cell.

use super::{
    Body::{Quick, Slow},
    Call, Command, Outcome,
};
use alloc::{boxed::Box, format, vec::Vec};
use ruby::Value;
use store::Snapshot;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "snapshot",
        parameters: "table name [options...]",
        options: "",
        help: "Keeps a table as it is now, under a name.",
        example: "snapshot 'pets', 'monday'",
        body: Quick(|call| {
            call.hbase.snapshot(&call.table()?, &call.arg(1).text())?;
            // The real shell loops over the options, and a Ruby loop's value is its list.
            Ok(if call.args.len() > 2 { Value::array(call.args[2..].iter().cloned()) } else { Value::Nil })
        }),
    },
    Command {
        name: "clone_snapshot",
        parameters: "snapshot new_table [options]",
        options: "",
        help: "Makes a new table from a snapshot.",
        example: "snapshot 'pets', 'monday'\nclone_snapshot 'monday', 'old_pets'",
        body: Quick(|call| done(call.hbase.clone_snapshot(&call.arg(0).text(), &call.arg(1).text()))),
    },
    Command {
        name: "restore_snapshot",
        parameters: "snapshot [options]",
        options: "",
        help: "Puts a table back as it was at the snapshot. It has to be disabled first.",
        example: "snapshot 'pets', 'monday'\ndisable 'pets'\nrestore_snapshot 'monday'\nenable 'pets'",
        body: Quick(|call| done(call.hbase.restore_snapshot(&call.arg(0).text()))),
    },
    Command {
        name: "delete_snapshot",
        parameters: "snapshot",
        options: "",
        help: "Removes a snapshot. Tables made from it stay.",
        example: "snapshot 'pets', 'monday'\ndelete_snapshot 'monday'",
        body: Quick(|call| done(call.hbase.delete_snapshot(&call.arg(0).text()))),
    },
    Command {
        name: "delete_all_snapshot",
        parameters: "regex",
        options: "",
        help: "Lists the snapshots whose whole name matches, and removes them if you answer y.",
        example: "delete_all_snapshot 'tmp_.*'",
        body: Slow(|call| Box::pin(async { delete(call, named(call)?).await })),
    },
    Command {
        name: "delete_table_snapshots",
        parameters: "table_regex [regex]",
        options: "",
        help: "Lists the snapshots of the tables that match, and removes them if you answer y.",
        example: "delete_table_snapshots 'tmp_.*'",
        body: Slow(|call| Box::pin(async { delete(call, of_tables(call)?).await })),
    },
    Command {
        name: "list_snapshots",
        parameters: "[regex]",
        options: "",
        help: "Lists the snapshots, or those whose whole name matches.",
        example: "list_snapshots",
        body: Quick(|call| Ok(list(call, named(call)?))),
    },
    Command {
        name: "list_table_snapshots",
        parameters: "table_regex [regex]",
        options: "",
        help: "Lists the snapshots of the tables that match.",
        example: "list_table_snapshots 'pets'",
        body: Quick(|call| Ok(list(call, of_tables(call)?))),
    },
];

fn done(result: store::Result<()>) -> Outcome {
    Ok(result.map(|()| Value::Nil)?)
}

fn named(call: &Call) -> Outcome<Vec<Snapshot>> {
    call.matching(0, call.hbase.snapshots()?, |snapshot| &snapshot.name)
}

fn of_tables(call: &Call) -> Outcome<Vec<Snapshot>> {
    let snapshots = call.matching(0, call.hbase.snapshots()?, |snapshot| &snapshot.table)?;
    call.matching(1, snapshots, |snapshot| &snapshot.name)
}

fn show(call: &Call, snapshots: &[Snapshot]) {
    call.layout().heading("SNAPSHOT", "TABLE + CREATION TIME");
    for Snapshot { name, table, created } in snapshots {
        let time = base::civil_time(*created as i64 / 1000 * 1000).unwrap_or_default();
        call.layout().row(name.as_bytes(), format!("{table} ({} {} +0000)", time.date(), time.time()).as_bytes());
    }
}

fn list(call: &Call, snapshots: Vec<Snapshot>) -> Value {
    show(call, &snapshots);
    call.layout().footer(snapshots.len());
    Value::array(snapshots.into_iter().map(|snapshot| Value::str(snapshot.name)))
}

async fn delete(call: &Call<'_>, snapshots: Vec<Snapshot>) -> Outcome {
    show(call, &snapshots);
    if snapshots.is_empty() {
        let (first, second) = (call.arg(0).text(), call.optional(1).unwrap_or(".*".into()));
        call.say(match call.command.name {
            "delete_all_snapshot" => format!("No snapshots matched the regex {first}"),
            _ => format!(
                "No snapshots matched the table name regular expression {first} and the snapshot name regular \
                 expression {second}"
            ),
        });
    } else if call.confirm(format!("Delete the above {} snapshots", snapshots.len())).await? {
        snapshots.iter().try_for_each(|snapshot| call.hbase.delete_snapshot(&snapshot.name))?;
        call.say(format_args!("{} snapshots successfully deleted.", snapshots.len()));
    }
    Ok(Value::Nil)
}
