//! The machine around the cluster: its launchers, start scripts, installation folders, accounts and system tools.
//!
//! Half of a handout sets a cluster up. Here the cluster is up from the start, but those steps must still be safe to
//! paste, and must not lie. So each does the real thing to biglab's cluster where there is one to do (`stop-dfs.sh`,
//! `kill -9`, an edit to `hdfs-site.xml`), and otherwise says what to do here instead (`wget`, `apt`).

#![no_std]
extern crate alloc;

mod call;
mod daemons;
mod elsewhere;
mod hive;
mod host;
mod launchers;
mod pig;
mod processes;
mod release;
mod root;
mod scripts;
mod site;
mod users;

use alloc::boxed::Box;
use process::{Exit, System, Task};
use store::HBase;

pub use site::{configure, default_config};

/// Lays out the local disk and registers the commands. `tar` must be there already.
pub fn install(system: &mut System, hbase: &HBase, library: jdk::GetLibrary) {
    root::create(&system.disk).expect("the disk is new");
    let tables = [
        launchers::COMMANDS,
        scripts::COMMANDS,
        processes::COMMANDS,
        users::COMMANDS,
        elsewhere::COMMANDS,
        hive::COMMANDS,
        pig::COMMANDS,
        host::COMMANDS,
    ];
    for &(names, body) in tables.into_iter().flatten() {
        for name in names.split(' ') {
            let hbase = hbase.clone();
            system.programs.register(name, move |process| call::run(process, hbase.clone(), library, body));
        }
    }
    if let Some(tar) = system.programs.remove("tar") {
        let hbase = hbase.clone();
        system.programs.register("tar", move |process| -> Task<Exit> {
            if release::is_unpacking(&process) {
                Box::pin(call::run(process, hbase.clone(), library, release::tar))
            } else {
                tar(process)
            }
        });
    }
}
