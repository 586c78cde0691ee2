//! The local disk and HDFS, file by file.

use crate::{Export, Machine};
use alloc::{format, string::String, vec::Vec};
use fs::{Blob, Node, path::is_inside};
use process::{HOME, USER};

/// What HBase, Hive and YARN keep for themselves.
const PRIVATE: [&str; 4] = ["/hbase", "/tmp/hive", "/tmp/hadoop-yarn", "/tmp/logs"];

/// Where a path goes in the export: to one place if it is in `home`, and else to the other.
fn place(path: &str, home: &str, [inside, outside]: [&str; 2]) -> String {
    if is_inside(path, home) { [inside, &path[home.len()..]].concat() } else { [outside, path].concat() }
}

/// Whether it is a class file of biglab's, which holds source, or a jar of them.
fn is_compiled_here(path: &str, blob: &Blob) -> bool {
    if !path.ends_with(".jar") {
        return path.ends_with(".class")
            && !blob.part(0..blob.len().min(4)).to_slice().starts_with(b"\xCA\xFE\xBA\xBE");
    }
    let class = tools::zip::directory(blob).into_iter().flatten().find(|member| member.name().ends_with(".class"));
    class.and_then(|class| class.contents(16 << 20)).is_some_and(|class| is_compiled_here(".class", &class))
}

impl Export {
    /// Gives the Java sources among them, the latest first.
    pub(crate) fn add_local_files(&mut self, machine: &Machine) -> Vec<(String, Node)> {
        let mut sources = Vec::new();
        for (path, node) in tools::walk("/", machine.system.disk.root()) {
            let fresh = path[1..].split('/').try_fold(&machine.fresh_disk, |folder, name| folder.child(name));
            let is_own =
                |blob: &&Blob| fresh.and_then(Node::blob).is_none_or(|old| *old.to_slice() != *blob.to_slice());
            let Some(blob) = node.blob().filter(is_own).filter(|blob| !is_compiled_here(&path, blob)) else { continue };
            self.files.push((place(&path, HOME, ["files", "other-files"]), blob.clone()));
            sources.extend(path.ends_with(".java").then(|| (path, node.clone())));
        }
        base::sort_by(&mut sources, |a, b| b.1.meta().modified.cmp(&a.1.meta().modified));
        sources
    }

    /// Gives the lines of bash that make the empty folders, which a zip and `git` would lose.
    pub(crate) fn add_hdfs(&mut self, machine: &Machine) -> String {
        let (home, mut folders) = (format!("/user/{USER}"), String::new());
        for (path, node) in tools::walk("/", machine.system.hdfs.root()) {
            let mut left_out = PRIVATE.into_iter().chain(machine.hive.1.iter().map(String::as_str));
            if left_out.any(|folder| is_inside(&path, folder)) || path.contains("/.Trash") {
                continue;
            }
            let place = place(&path, &home, ["hdfs/home", "hdfs/root"]);
            match node.blob() {
                Some(blob) if is_compiled_here(&path, blob) => {
                    self.notes.push(format!("`{path}` in HDFS was compiled by biglab. Put Maven's jar in its place."));
                }
                Some(blob) => self.files.push((place, blob.clone())),
                None if node.children().next().is_some() || [&home, "/tmp"].contains(&&*path) => {}
                None => folders += &format!("mkdir -p {}\n", hdfs::quote(&place)),
            }
        }
        folders
    }
}
