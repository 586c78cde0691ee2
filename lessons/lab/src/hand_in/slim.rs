//! Takes the bulk out of a workspace.
//!
//! A large file that a student once made is in the present, and in every moment of evidence since. So each snapshot is
//! rewritten without it. Snapshots share most of their nodes, and each node is rewritten once, so that they still do.

use std::collections::BTreeMap;

use fs::{Meta, Node};
use sandbox::{Sandbox, Snapshot};

/// The sizes above which a file or a table goes, in the order in which they are tried.
pub const LIMITS: [u64; 4] = [1 << 20, 256 << 10, 32 << 10, 4 << 10];
/// So many files at the limit make a folder too heavy.
const FOLDER: u64 = 4;
/// What a file takes besides its contents.
const ENTRY_BYTES: u64 = 64;
const SOURCES: [&str; 10] = ["java", "pig", "hql", "sql", "q", "sh", "rb", "hbase", "py", "awk"];
const SOURCE_BYTES: u64 = 256 << 10;
/// Just above the size at which the input log starts a new file.
const JOURNAL_BYTES: u64 = 1280 << 10;
const NAMED: usize = 12;

struct Slimmer<'a> {
    sandbox: &'a Sandbox,
    limit: u64,
    /// By the address of the node, which the sandbox keeps alive.
    done: BTreeMap<*const Meta, Node>,
    left_out: Vec<String>,
}

/// A copy without files and tables above `limit`, and a sentence that names them.
pub fn slim(sandbox: &Sandbox, limit: u64) -> (Sandbox, Option<String>) {
    let (present, journal) = (sandbox.snapshot(), sandbox.journal().root());
    let mut slimmer = Slimmer { sandbox, limit, done: BTreeMap::new(), left_out: Vec::new() };
    let slim = sandbox.fork(&Snapshot::from_node(slimmer.journal(present.node())).unwrap_or(present.clone()));
    slim.journal().restore(slimmer.journal(&journal));
    let names = slimmer.left_out.join(", ");
    let sentence = format!("These are too large, and are left out: {names}. A check that needs one of them fails.");
    (slim, Some(sentence).filter(|_| !names.is_empty()))
}

impl Slimmer<'_> {
    /// Finds the snapshots below `node`.
    fn journal(&mut self, node: &Node) -> Node {
        let is_snapshot = Snapshot::from_node(node.clone());
        self.rewrite(node, &mut |slimmer, name, child| match (&is_snapshot, name) {
            (Some(_), "counters") => Some(child.clone()),
            (Some(snapshot), "hdfs") => Some(slimmer.rewrite(child, &mut |slimmer, name, child| match name {
                "hbase" => match slimmer.store(snapshot, child) {
                    store if store.size() <= FOLDER * slimmer.limit.max(SOURCE_BYTES) => Some(store),
                    _ => slimmer.leave_out("all tables, at some moments"),
                },
                _ => slimmer.files(&format!("hdfs:/{name}"), child),
            })),
            (Some(_), "disk") => slimmer.files("", child),
            (Some(_), _) => slimmer.files(&format!("biglab's {name}"), child),
            (None, _) if child.is_folder() => Some(slimmer.journal(child)),
            (None, _) if child.size() > JOURNAL_BYTES => slimmer.leave_out(&format!("biglab's record `{name}`")),
            (None, _) => Some(child.clone()),
        })
    }

    fn files(&mut self, path: &str, node: &Node) -> Option<Node> {
        match node.blob() {
            Some(_) if node.size() > self.limit && !is_source(path, node) => self.leave_out(path),
            // A copy, since a small file may be a slice of a large one's chunk.
            Some(blob) => Some(self.once(node, &mut |_| Node::file(node.meta().clone(), blob.to_vec().into()))),
            None => Some(self.once(node, &mut |slimmer| {
                let mut slim = rebuild(node, &mut |name, child| slimmer.files(&format!("{path}/{name}"), child));
                let mut below = slimmer.limit;
                while slim.size() + ENTRY_BYTES * slim.children().count() as u64 > FOLDER * slimmer.limit && below > 0 {
                    below /= 2;
                    slim = thin(&slim, below);
                    slimmer.leave_out(&format!("the larger files in {path}/"));
                }
                slim
            })),
        }
    }

    /// The store notices a missing file, so it has to drop a table itself.
    fn store(&mut self, snapshot: &Snapshot, root: &Node) -> Node {
        if root.size() <= self.limit {
            return root.clone();
        }
        self.once(root, &mut |slimmer| {
            let fork = slimmer.sandbox.fork(snapshot);
            let (hbase, limit) = (fork.hbase(), slimmer.limit);
            let is_large = |path: &str| fork.hdfs().get(&format!("/hbase/{path}")).is_ok_and(|it| it.size() > limit);
            // A store that is down refuses all of this.
            for copy in hbase.snapshots().unwrap_or_default() {
                if is_large(&format!(".hbase-snapshot/{}", copy.name)) && hbase.delete_snapshot(&copy.name).is_ok() {
                    slimmer.leave_out(&format!("the snapshot {}", copy.name));
                }
            }
            let has_long_logs = is_large("WALs");
            for table in hbase.list_tables().unwrap_or_default() {
                if has_long_logs {
                    _ = hbase.flush(&table);
                }
                let (namespace, name) = table.split_once(':').unwrap_or(("default", &table));
                if is_large(&format!("data/{namespace}/{name}")) {
                    _ = hbase.disable_table(&table);
                    hbase.drop_table(&table).ok().and_then(|()| slimmer.leave_out(&format!("the table {table}")));
                }
            }
            if has_long_logs && (0..store::SERVERS).filter(|&server| hbase.roll_wal(server).is_ok()).count() > 0 {
                slimmer.leave_out("HBase's logs (the tables are flushed)");
            }
            fork.hdfs().get("/hbase").unwrap_or(root.clone())
        })
    }

    fn rewrite(&mut self, node: &Node, change: &mut dyn FnMut(&mut Self, &str, &Node) -> Option<Node>) -> Node {
        self.once(node, &mut |slimmer| rebuild(node, &mut |name, child| change(slimmer, name, child)))
    }

    fn once(&mut self, node: &Node, make: &mut dyn FnMut(&mut Self) -> Node) -> Node {
        let address = std::ptr::from_ref(node.meta());
        let new = self.done.get(&address).cloned().unwrap_or_else(|| make(self));
        self.done.insert(address, new.clone());
        new
    }

    fn leave_out(&mut self, what: &str) -> Option<Node> {
        let what = if self.left_out.len() < NAMED { what.chars().take(200).collect() } else { "and more".to_owned() };
        if !self.left_out.contains(&what) {
            self.left_out.push(what);
        }
        None
    }
}

fn rebuild(folder: &Node, change: &mut dyn FnMut(&str, &Node) -> Option<Node>) -> Node {
    let children = folder.children().filter_map(|(name, child)| Some((name, change(name, child)?)));
    Node::folder(folder.meta().clone(), children)
}

/// Keeps sources, and files of less than so many bytes.
fn thin(folder: &Node, below: u64) -> Node {
    rebuild(folder, &mut |name, child| match child.is_folder() {
        true => Some(thin(child, below)).filter(|thin| below > 0 || thin.children().next().is_some()),
        false => (child.size() < below || is_source(name, child)).then(|| child.clone()),
    })
}

fn is_source(name: &str, file: &Node) -> bool {
    file.size() <= SOURCE_BYTES && name.rsplit_once('.').is_some_and(|(_, extension)| SOURCES.contains(&extension))
}
