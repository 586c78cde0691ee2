//! The machine that all processes share.

use crate::{Answer, Console, Frame, Programs, Task};
use alloc::{boxed::Box, collections::BTreeMap, format, string::String, vec::Vec};
use base::{Clock, Config};
use core::cell::{Cell, RefCell};
use fs::{Meta, Volume};

pub const USER: &str = "student";
pub const HOME: &str = "/home/student";
pub const HOST: &str = "biglab";
/// Not in `/opt` or `/usr/local`, which are left free for a student's own installation.
pub const HADOOP_HOME: &str = "/usr/lib/hadoop";
pub const HBASE_HOME: &str = "/usr/lib/hbase";
pub const HIVE_HOME: &str = "/usr/lib/hive";
pub const PIG_HOME: &str = "/usr/lib/pig";
pub const JAVA_HOME: &str = "/usr/lib/jvm/java-8-openjdk-amd64";

pub struct System {
    pub clock: Clock,
    pub config: Config,
    /// The local disk.
    pub disk: Volume,
    pub hdfs: Volume,
    /// What the daemons know, such as which are up and which jobs have run. It is saved and undone like the other
    /// volumes, but no program's path leads here.
    pub state: Volume,
    pub console: Console,
    /// What has been typed at bash's prompts. It is in no volume, or every command would be a step of Undo.
    pub history: RefCell<Vec<String>>,
    pub programs: Programs,
    /// Whether somebody looks at the jobs that run, so that more of their records are worth keeping.
    pub watches_jobs: Cell<bool>,
    /// Real seconds since any moment. Only "Took" lines and the like may show it, since it differs from run to run.
    pub stopwatch: Box<dyn Fn() -> f64>,
    /// Called by [`crate::Process::command_done`].
    pub after_command: Box<dyn Fn()>,
    pub(crate) work_done: Cell<u64>,
    pub(crate) next_pause: Cell<u64>,
    /// When the first sleeper wants to go on.
    pub(crate) alarm: Cell<Option<u64>>,
    pub(crate) spawned: RefCell<Vec<Task<'static, ()>>>,
    /// For each running [`crate::Process::interruptible`], outermost first: whether it is to stop.
    pub(crate) interrupts: RefCell<Vec<bool>>,
    last_pid: Cell<u32>,
    /// By process id, so a shell comes after the one that started it.
    pub(crate) frames: RefCell<BTreeMap<u32, Frame>>,
    pub(crate) answers: RefCell<Vec<Answer>>,
}

impl System {
    /// A new machine with the student's folders, and no programs yet.
    pub fn new(clock: Clock, config: Config) -> Self {
        let local = Meta { owner: USER.into(), group: USER.into(), mode: 0o644, ..Meta::default() };
        let distributed = Meta {
            group: "supergroup".into(),
            replication: config.get("dfs.replication").unwrap_or(3),
            block_size: config.get("dfs.blocksize").unwrap_or(128 << 20),
            ..local.clone()
        };
        let (disk, hdfs) = (Volume::new(clock.clone(), local), Volume::new(clock.clone(), distributed));
        let hdfs_home = format!("/user/{USER}");
        for (volume, folder) in [(&disk, HOME), (&disk, "/tmp"), (&hdfs, &hdfs_home), (&hdfs, "/tmp")] {
            volume.create_folders(folder).expect("the volumes are empty");
        }
        Self {
            state: Volume::new(clock.clone(), Meta::default()).unlimited(),
            clock,
            config,
            disk,
            hdfs,
            console: Console::default(),
            history: RefCell::default(),
            programs: Programs::default(),
            watches_jobs: Cell::default(),
            stopwatch: Box::new(|| 0.0),
            after_command: Box::new(|| {}),
            work_done: Cell::default(),
            next_pause: Cell::default(),
            alarm: Cell::default(),
            spawned: RefCell::default(),
            interrupts: RefCell::default(),
            last_pid: Cell::new(1000),
            frames: RefCell::default(),
            answers: RefCell::default(),
        }
    }

    /// Everything that a snapshot holds, by name.
    pub fn volumes(&self) -> [(&'static str, &Volume); 3] {
        [("disk", &self.disk), ("hdfs", &self.hdfs), ("state", &self.state)]
    }

    /// The environment of a login.
    pub fn environment(&self) -> BTreeMap<String, String> {
        let path = "/usr/local/bin:/usr/bin:/bin";
        let login = [("HOME", HOME), ("USER", USER), ("LANG", "C.UTF-8"), ("PATH", path), ("SHELL", "/bin/bash")];
        let homes = [("HADOOP_HOME", HADOOP_HOME), ("HBASE_HOME", HBASE_HOME), ("JAVA_HOME", JAVA_HOME)];
        let languages = [("HIVE_HOME", HIVE_HOME), ("PIG_HOME", PIG_HOME)];
        login.into_iter().chain(homes).chain(languages).map(|(name, value)| (name.into(), value.into())).collect()
    }

    /// All the [work](crate::Process::work) reported so far.
    pub fn work_done(&self) -> u64 {
        self.work_done.get()
    }

    /// What the running shells have remembered, outermost first.
    pub fn frames(&self) -> Vec<Frame> {
        self.frames.borrow().values().cloned().collect()
    }

    pub(crate) fn new_pid(&self) -> u32 {
        self.last_pid.set(self.last_pid.get().wrapping_add(1));
        self.last_pid.get()
    }

    /// The results of queries since the last call.
    pub fn take_answers(&self) -> Vec<Answer> {
        self.answers.take()
    }
}
