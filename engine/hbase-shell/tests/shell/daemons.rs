//! The shell when a part of the cluster is down.

use crate::{PETS, Terminal};
use process::Daemon;

const GET: &str = "get 'pets', 'cat1'";

#[test]
fn each_outage_has_its_error_and_its_way_out() {
    let servers = [0, 1, 2].map(Daemon::RegionServer);
    let cases: [(&[Daemon], _, _, _); 5] = [
        (&[Daemon::ZooKeeper], GET, "ConnectionLoss", "start-hbase.sh"),
        (&[Daemon::Master], "list", "NoNode for /hbase/master", "start-hbase.sh"),
        (&[Daemon::Master, servers[0]], GET, "rs1:16020", "start-hbase.sh"),
        (&servers, "create 't', 'f'", "Master is initializing", "start-hbase.sh"),
        (&[Daemon::NameNode], GET, "localhost:9000", "start-dfs.sh"),
    ];
    for (dead, command, words, fix) in cases {
        let mut terminal = Terminal::new(PETS);
        dead.iter().for_each(|&daemon| hbase_daemons::kill(&terminal.system, &terminal.hbase, daemon));
        assert_eq!(terminal.enter("version\nhelp 'get'").errors, "");
        let screen = terminal.enter(command);
        assert!(screen.errors.contains(words), "{screen:?}");
        assert_eq!(screen.hints[0].fix.as_ref().unwrap().input, format!("exit\n{fix}\nhbase shell"));
        terminal.system.set_up(Daemon::NameNode, true);
        hbase_daemons::start_all(&terminal.system, &terminal.hbase);
        let screen = terminal.enter(&format!("{command}\n{GET}"));
        assert!(screen.plain.contains("Miso") && screen.errors.is_empty() && screen.hints.is_empty(), "{screen:?}");
    }
}

#[test]
fn cells_need_no_master_and_reads_no_writable_hdfs() {
    let mut terminal = Terminal::new(PETS);
    hbase_daemons::kill(&terminal.system, &terminal.hbase, Daemon::Master);
    assert_eq!(terminal.enter("put 'pets', 'dog1', 'info:name', 'Rudder'").errors, "");
    hdfs::name_node::set_safe_mode(&terminal.system, hdfs::name_node::SafeMode::Manual);
    assert!(terminal.enter("count 'pets'").plain.contains("2 row(s)"));
    assert!(terminal.enter("deleteall 'pets', 'dog1'").errors.contains("safe mode"));
}

#[test]
fn a_stopped_server_is_listed_as_dead() {
    let screen =
        Terminal::new(PETS).enter("stop_regionserver 'rs1:16020'\nstatus\nlist_deadservers\nzk_dump\nscan 'pets'");
    for words in ["2 servers, 1 dead", "SERVERNAME\nrs1,16020,", "holding hbase:meta:\n rs2,", "Miso"] {
        assert!(screen.plain.contains(words), "{words}: {screen:?}");
    }
}
