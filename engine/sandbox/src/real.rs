//! The way on to a real cluster.

use crate::{Export, Sandbox, machine::java_library};
use alloc::{format, string::String};

const START: &str = "start-dfs.sh; start-yarn.sh; hdfs dfsadmin -safemode leave; start-hbase.sh";

impl Sandbox {
    /// This machine's programs, files and tables, in forms that real Hadoop reads. It changes nothing here.
    pub fn for_real_cluster(&self) -> Result<Export, String> {
        let mut copy = self.fork(&self.snapshot());
        copy.run_script(START, u64::MAX);
        let dump = hive::dump(&copy.system, &copy.hbase)?;
        if !dump.prepare.is_empty() {
            let outcome = copy.run_script(&format!("hive -S -e {}", hdfs::quote(&dump.prepare)), u64::MAX);
            if outcome.code != Some(0) {
                return Err(format!("a Hive table cannot be read: {}", outcome.stderr.trim()));
            }
        }
        // Starting the daemons has written logs.
        copy.system.disk.restore(self.disk().root());
        let fresh_disk = Self::new(self.options.clone()).disk().root();
        let (system, hbase, hive) = (&copy.system, &copy.hbase, (dump.restore, dump.folders));
        Export::of(&export::Machine { system, hbase, library: java_library(), fresh_disk, hive })
    }
}
