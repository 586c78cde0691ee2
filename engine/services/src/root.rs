//! The local disk as a student finds it: the folders and accounts that handouts take for granted, and an empty home.

use crate::release::PRODUCTS;
use alloc::{format, string::String};
use fs::{Meta, Node, Volume};
use process::{HOST, JAVA_HOME, USER};

const FOLDERS: &str = "/bin /etc/profile.d /home/cloudera/Desktop /home/cloudera/Downloads /home/hadoop /media /mnt \
    /opt /root /srv /usr/bin /usr/local/bin /usr/share /var/lib /var/log /var/tmp";

/// Each is a user and a group, with this number.
const ACCOUNTS: [(&str, u16); 8] = [
    ("root", 0),
    ("hdfs", 990),
    ("yarn", 991),
    ("mapred", 992),
    ("hbase", 993),
    ("cloudera", 994),
    ("hadoop", 995),
    (USER, 1000),
];

pub fn home_of(user: &str) -> String {
    if user == "root" { "/root".into() } else { format!("/home/{user}") }
}

/// A line of `/etc/passwd`.
pub fn account(user: &str, id: usize) -> String {
    format!("{user}:x:{id}:{id}::{}:/bin/bash\n", home_of(user))
}

pub fn create(disk: &Volume) -> Result<(), fs::Error> {
    let disk = disk.with_defaults(Meta { owner: "root".into(), group: "root".into(), ..disk.new_meta() });
    for folder in FOLDERS.split(' ') {
        disk.create_folders(folder)?;
    }
    for (user, id) in ACCOUNTS {
        disk.append("/etc/passwd", account(user, id.into()).as_bytes())?;
        disk.append("/etc/group", format!("{user}:x:{id}:\n").as_bytes())?;
    }
    disk.append("/etc/hostname", format!("{HOST}\n").as_bytes())?;
    disk.append("/etc/hosts", format!("127.0.0.1\tlocalhost {HOST}\n").as_bytes())?;
    disk.append("/etc/os-release", b"NAME=\"biglab\"\nID=biglab\n")?;
    disk.append("/etc/profile", b"# Read by `source /etc/profile`.\n")?;
    disk.create_folders(&format!("{JAVA_HOME}/bin"))?;
    let script = b"#!/bin/bash\n/usr/bin/\"${0##*/}\" \"$@\"\n".to_vec();
    let script = Node::file(Meta { mode: 0o755, ..disk.new_meta() }, script.into());
    for tool in ["jar", "java", "javac", "jps"] {
        disk.link(&format!("{JAVA_HOME}/bin/{tool}"), script.clone())?;
    }
    PRODUCTS.iter().try_for_each(|product| product.unpack(&disk, product.home, product.version).map(drop))
}
