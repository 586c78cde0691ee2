//! The commands behind the buttons that kill a daemon and start it again. A student could type each of them.

use crate::show;
use alloc::{format, string::String};
use messages::cluster::Fault;

fn fault(host: String, is_up: bool, start: String) -> Fault {
    Fault { command: if is_up { format!("kill -9 $(pgrep -f {host})") } else { start }, host, is_up }
}

pub fn region_server(index: usize, is_up: bool) -> Fault {
    fault(show::server(index), is_up, format!("local-regionservers.sh start {}", index + 1))
}

pub fn data_node(index: u8, is_up: bool) -> Fault {
    let host = format!("dn{}", index + 1);
    fault(host.clone(), is_up, format!("hdfs --workers --hostnames {host} --daemon start datanode"))
}
