//! What `java.io.File` and `java.nio.file.Files` ask of the local disk, with the rules of Linux's system calls.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use fs::{Error, Node};
use jvm::{Vm, natives};

/// The fields of `biglab.Disk.stat`. The fourth tells a folder.
const MODE: i32 = 0;
const SIZE: i32 = 1;
const MODIFIED: i32 = 2;
const NOT_EMPTY: &str = "Directory not empty";

fn node(vm: &Vm, path: &str) -> Option<Node> {
    vm.process.system.disk.get(&vm.process.resolve(path)).ok().filter(|_| !path.is_empty())
}

fn complaint(outcome: Result<(), Error>) -> Option<String> {
    outcome.err().map(|error| error.to_string())
}

fn has_children(node: &Node) -> bool {
    node.children().next().is_some()
}

fn rename(vm: &Vm, from: &str, to: &str) -> Option<String> {
    match (node(vm, from), node(vm, to)) {
        (Some(_), Some(_)) if vm.process.resolve(from) == vm.process.resolve(to) => None,
        (Some(old), Some(new)) if old.is_folder() != new.is_folder() => {
            complaint(Err(if new.is_folder() { Error::IsAFolder } else { Error::NotAFolder }))
        }
        (Some(_), Some(new)) if has_children(&new) => Some(NOT_EMPTY.into()),
        (None, _) => complaint(Err(Error::NotFound)),
        _ => complaint(vm.process.disk().rename(&vm.process.resolve(from), &vm.process.resolve(to))),
    }
}

natives! { pub NATIVES, vm;
    "biglab.Disk" {
        "stat" (path: String, field: i32) => node(vm, &path).map_or(-1, |node| match field {
            MODE => node.meta().mode.into(),
            SIZE => node.size() as i64,
            MODIFIED => node.meta().modified as i64,
            _ => i64::from(node.is_folder()),
        });
        "setStat" (path: String, field: i32, value: i64) =>
            complaint(vm.process.disk().set_meta(&vm.process.resolve(&path), |meta| match field {
                MODE => meta.mode = value as u16,
                _ => meta.modified = value.max(0) as u64,
            }));
        "resolve" (path: String) => vm.process.resolve(&path);
        "list" (path: String) => node(vm, &path)
            .filter(Node::is_folder)
            .map(|folder| folder.children().map(|(name, _)| name.into()).collect::<Vec<String>>());
        "createFolder" (path: String) => complaint(vm.process.disk().create_folder(&vm.process.resolve(&path)));
        "remove" (path: String) => match node(vm, &path) {
            None => complaint(Err(Error::NotFound)),
            Some(folder) if has_children(&folder) => Some(NOT_EMPTY.into()),
            Some(_) => complaint(vm.process.disk().remove(&vm.process.resolve(&path))),
        };
        "rename" (from: String, to: String) => rename(vm, &from, &to);
    }
}
