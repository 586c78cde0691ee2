//! Native methods of Hadoop's classes: the way from Java to the one HDFS client and the one MapReduce runtime.
//!
//! ```text
//! driver   Job.waitForCompletion → biglab.Submission → `job`  → mapreduce::run
//!                                                                     ↓ for each attempt
//! task     Mapper.run ← biglab.Attempt ← `attempt`        context.write → `port` → the sort buffer
//! ```
//!
//! Whatever a student can subclass is Java, so formats, readers and writers are called as Hadoop calls them. What
//! they stand on is here: files (`files`), splits and records (`records`), and the bytes of Writables (`wire`).

#![no_std]
extern crate alloc;

mod attempt;
mod buffers;
mod files;
mod job;
mod port;
mod records;
mod traps;
mod wire;

use alloc::{rc::Rc, string::String, vec::Vec};
use base::Config;
use core::cell::RefCell;
use jvm::{Error, Java, Result, Vm, natives, not_supported, throw};
use mapreduce::{Context, Exception};
use store::HBase;

pub const NATIVES: &[jvm::Natives] = &[
    SETTINGS,
    files::NATIVES,
    job::NATIVES,
    port::NATIVES,
    records::NATIVES,
    traps::NATIVES,
    buffers::NATIVES,
    wire::NATIVES,
];

/// What a VM knows of the cluster.
struct Site {
    hbase: HBase,
    /// What `new Configuration()` starts with.
    config: Config,
    hints: Rc<traps::Hints>,
    /// In a task's own VM, that of the program which submitted the job.
    driver: Option<Java>,
    /// The attempt that is running in this VM.
    task: RefCell<Option<Context>>,
}

/// Connects a VM to the cluster, before it runs anything.
pub fn attach(java: &Java, hbase: &HBase, config: Config) {
    let site = Site { hbase: hbase.clone(), config, hints: Rc::default(), driver: None, task: RefCell::default() };
    java.vm().set_host(Rc::new(site));
}

pub fn hbase(vm: &Vm) -> Result<HBase> {
    Ok(site(vm)?.hbase.clone())
}

fn site(vm: &Vm) -> Result<Rc<Site>> {
    vm.find_host().ok_or_else(|| not_supported("Hadoop without a cluster"))
}

/// The runtime's exception as Java's.
fn thrown(exception: impl Into<Exception>) -> Error {
    let Exception { class, message } = exception.into();
    match message.strip_suffix(" is not supported in biglab") {
        Some(thing) => not_supported(thing),
        None => throw(&class, message),
    }
}

/// Properties cross to Java as names and values in turn.
fn pairs(config: &Config) -> Vec<String> {
    let mut pairs = Vec::new();
    config.entries().into_iter().for_each(|(name, value)| pairs.extend([name, value]));
    pairs
}

natives! { SETTINGS, vm;
    "biglab.Settings" {
        "cluster" () => pairs(&site(vm)?.config);
        "options" (args: Vec<String>, gives_properties: bool) => {
            let mut config = Config::default();
            let rest = hdfs::generic_options(&mut config, args);
            if gives_properties { pairs(&config) } else { rest }
        };
    }
}
