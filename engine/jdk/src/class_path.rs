//! Where classes are looked for: folders and jars, in order.
//!
//! The class `lab.Job` is the file `lab/Job.class` below one of them. Hadoop's and HBase's classes are built in, so
//! their jars are known by name and never opened. But they must be named, as on a real machine.

use crate::{
    class_file::{self, ClassFile},
    compile::MAX_SOURCE_BYTES,
    text_of,
};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::cell::RefCell;
use fs::{Blob, Node, path};
use java_syntax::Source;
use javac::Origin;
use process::Process;
use tools::zip::{self, Packed};

/// An entry that stands for all the built-in jars.
pub const CLUSTER_JAR: &str = "hadoop-client.jar";

/// How the names of the built-in jars start.
const CLUSTER_JARS: &str = "commons- guava hadoop hbase hive htrace log4j pig protobuf reload4j slf4j zookeeper";

#[derive(Clone)]
enum Place {
    Folder(Node),
    Jar(Rc<[Packed]>),
}

#[derive(Clone, Default)]
pub struct ClassPath {
    /// Each with its path as it was typed.
    places: Vec<(String, Place)>,
    /// Where javac looks for the source of a class that is missing or out of date.
    sources: Vec<(String, Place)>,
    pub has_cluster_jars: bool,
    /// The first class that was wanted and turned out to be bytecode. Clones share it.
    bytecode: Rc<RefCell<Option<String>>>,
}

impl ClassPath {
    /// From entries with colons between them. An empty one is the current folder, and `lib/*` is the jars in `lib`.
    pub fn new(process: &Process, entries: &str) -> Self {
        let mut class_path = Self::default();
        for entry in entries.split(':') {
            let Some(folder) = entry.strip_suffix('*') else {
                class_path.add(process, entry, true);
                continue;
            };
            match process.system.disk.get(&process.resolve(folder)) {
                Ok(node) => {
                    for (name, _) in node.children().filter(|(name, _)| name.ends_with(".jar")) {
                        class_path.add(process, &format!("{folder}{name}"), true);
                    }
                }
                // A handout's own installation is somewhere else than ours.
                Err(_) => class_path.has_cluster_jars |= folder.split('/').any(is_built_in),
            }
        }
        class_path
    }

    fn add(&mut self, process: &Process, typed: &str, follows_manifest: bool) {
        let absolute = process.resolve(typed);
        let (folder, name) = path::split(&absolute);
        let node = process.system.disk.get(&absolute).ok();
        if let Some(node) = node.as_ref().filter(|node| node.is_folder()) {
            return self.places.push((typed.into(), Place::Folder(node.clone())));
        }
        let jar = node.as_ref().and_then(Node::blob).and_then(zip::directory).map(Rc::<[Packed]>::from);
        let holds_source = |jar: &Rc<[Packed]>| {
            let first = jar.iter().find(|entry| entry.name().ends_with(".class"));
            first.and_then(read).is_some_and(|class| ClassFile::read(&text_of(&class)).is_some())
        };
        if name.ends_with(".jar") && is_built_in(name) && !jar.as_ref().is_some_and(holds_source) {
            self.has_cluster_jars = true;
        } else if let Some(jar) = jar {
            let more = crate::jar::attribute(&jar, "Class-Path").filter(|_| follows_manifest).unwrap_or_default();
            self.places.push((typed.into(), Place::Jar(jar)));
            more.split_whitespace().for_each(|entry| self.add(process, &path::resolve(folder, entry), false));
        }
    }

    /// Lets the compiler find sources too: those on `source_path`, or without one those on the class path.
    pub(crate) fn with_sources(mut self, source_path: Option<Self>) -> Self {
        self.sources = source_path.map_or_else(|| self.places.clone(), |path| path.places);
        self
    }

    pub(crate) fn class_file(&self, class: &str) -> Option<ClassFile> {
        let (path, _, file) = first(&self.places, class, ".class")?;
        let read = ClassFile::read(&text_of(&file));
        if read.is_none() {
            self.bytecode.borrow_mut().get_or_insert(path);
        }
        read.filter(|file| file.name == class)
    }

    /// The bytes of any file, by its path within a folder or jar.
    pub(crate) fn resource(&self, name: &str) -> Option<Vec<u8>> {
        Some(first_named(&self.places, name)?.2.to_vec())
    }

    /// The file of real bytecode that a search has met.
    pub fn bytecode(&self) -> Option<String> {
        self.bytecode.borrow().clone()
    }

    /// The paths of the files that end with `extension`, each after the entry that holds it.
    pub(crate) fn files(&self, extension: &str) -> Vec<(&str, String)> {
        let mut all = Vec::new();
        for (typed, place) in &self.places {
            let names: Vec<String> = match place {
                Place::Folder(node) => crate::project::files(node).into_iter().map(|(name, _)| name).collect(),
                Place::Jar(jar) => jar.iter().map(|entry| entry.name().into()).collect(),
            };
            all.extend(names.into_iter().filter(|name| name.ends_with(extension)).map(|name| (typed.as_str(), name)));
        }
        all
    }
}

fn is_built_in(name: &str) -> bool {
    CLUSTER_JARS.split(' ').any(|start| name.trim_start_matches("apache-").starts_with(start))
}

fn read(entry: &Packed) -> Option<Blob> {
    entry.contents(crate::jar::MAX_ENTRY_BYTES)
}

fn descend<'a>(folder: &'a Node, path: &str) -> Option<&'a Node> {
    path.split('/').try_fold(folder, Node::child)
}

/// The path, time and bytes of the first file for a class.
fn first(places: &[(String, Place)], class: &str, extension: &str) -> Option<(String, u64, Blob)> {
    first_named(places, &(class.replace('.', "/") + extension)).filter(|found| found.2.len() <= 2 * MAX_SOURCE_BYTES)
}

fn first_named(places: &[(String, Place)], name: &str) -> Option<(String, u64, Blob)> {
    places.iter().find_map(|(typed, place)| match place {
        Place::Folder(folder) => {
            let node = descend(folder, name)?;
            let file = node.blob()?.clone();
            Some((path::join(if typed.is_empty() { "." } else { typed }, name), node.meta().modified, file))
        }
        Place::Jar(jar) => {
            let entry = jar.iter().find(|entry| entry.name() == name)?;
            Some((format!("{typed}({name})"), entry.modified(), read(entry)?))
        }
    })
}

impl javac::ClassPath for ClassPath {
    fn find(&mut self, class: &str) -> Option<(Rc<Source>, Origin)> {
        if let Some((path, written, file)) = first(&self.sources, class, ".java")
            && first(&self.places, class, ".class")
                .is_none_or(|(_, compiled, file)| compiled < written || ClassFile::read(&text_of(&file)).is_none())
        {
            return Some((Source::new(&path, &text_of(&file)), Origin::Source));
        }
        Some((self.class_file(class)?.source, Origin::Compiled))
    }

    fn has_package(&mut self, name: &str) -> bool {
        let folder = name.replace('.', "/");
        self.places.iter().chain(&self.sources).any(|(_, place)| match place {
            Place::Folder(root) => descend(root, &folder).is_some_and(Node::is_folder),
            Place::Jar(jar) => jar.iter().any(|entry| path::is_inside(entry.name(), &folder)),
        })
    }

    fn hides(&self, package: &str) -> bool {
        !self.has_cluster_jars && !class_file::is_javas(package)
    }
}
