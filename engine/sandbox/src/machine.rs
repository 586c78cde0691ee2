//! Puts the machine together: the file systems, HBase and every program.

use alloc::{boxed::Box, rc::Rc, string::String, vec::Vec};
use base::Clock;
use fs::{Ledger, Volume};
use messages::Language;
use process::System;
use store::HBase;

#[derive(Clone)]
pub struct Options {
    /// The real time, in milliseconds since 1970. The clock starts there.
    pub now: u64,
    /// Hadoop and HBase properties. Where one comes twice, the later wins.
    pub properties: Vec<(String, String)>,
    /// The console's width, or `None` if programs are to see no terminal.
    pub columns: Option<u16>,
    /// Rebuilds the file systems and the store from saved bytes after every command, to prove that nothing changes.
    pub reopen: bool,
    /// Real seconds since any moment, for "Took" lines.
    pub stopwatch: Rc<dyn Fn() -> f64>,
}

impl Default for Options {
    fn default() -> Self {
        // Any recent moment will do for a run that has no real clock.
        let now = 1_767_225_600_000;
        Self { now, properties: Vec::new(), columns: None, reopen: false, stopwatch: Rc::new(|| 0.0) }
    }
}

pub fn build(options: &Options, editor: &Rc<crate::Editor>) -> (Rc<System>, HBase) {
    let mut system = System::new(Clock::new(options.now), options.properties.iter().cloned().collect());
    let hbase = HBase::open(system.hdfs.clone(), system.clock.clone(), system.config.fork());
    hbase.take_events();
    system.console.set_columns(options.columns);
    let stopwatch = options.stopwatch.clone();
    system.stopwatch = Box::new(move || stopwatch());
    if options.reopen {
        let (volumes, hbase) = (system.volumes().map(|(_, volume)| volume.clone()), hbase.clone());
        system.after_command = Box::new(move || {
            volumes.iter().for_each(save_and_load);
            hbase.reopen();
        });
    }

    let programs = &mut system.programs;
    tools::install(programs);
    text::install(programs);
    crate::editor::install(programs, editor);
    programs.register("bash", bash::run);
    programs.register("sh", bash::run);
    programs.register_words(Language::Bash, bash::words());
    programs.register_words(Language::HBase, hbase_shell::command_names());
    services::install(&mut system, &hbase, java_library);
    (Rc::new(system), hbase)
}

pub fn java_library() -> jdk::Library {
    jdk::Library { classes: java_library::classes(), real_names: java_library::REAL_NAMES }
}

fn save_and_load(volume: &Volume) {
    let commit = Ledger::default().commit(&volume.root());
    let records = commit.put.iter().map(|(id, bytes)| (*id, bytes.to_vec())).collect();
    volume.restore(Ledger::load(commit.root, records).expect("every record was just written").1);
}
