//! The calls that a program makes on a file system.

use crate::{
    Block, Error, Kind, Path, blocks,
    name_node::{self, SafeMode},
    parse_size,
    permission::{EXECUTE, READ, WRITE},
};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use base::Config;
use fs::{Blob, Meta, Node, Volume};
use process::{Daemon, HOST, Process, System};

const DEFAULT_FS: &str = "hdfs://localhost:9000";
/// Tiny blocks are allowed, so that a small file can show several. This keeps their lists short.
const MAX_BLOCKS: u64 = 10_000;
const SHORT_APPEND: u64 = 16 << 10;

/// One user's way to HDFS and to the local disk: each path says which it means.
#[derive(Clone)]
pub struct Client {
    pub system: Rc<System>,
    pub config: Config,
    pub user: String,
    /// The local working folder.
    pub cwd: String,
}

/// A file or folder as it was when asked for.
#[derive(Clone, Debug)]
pub struct Status {
    /// In the form in which it was asked for. See [`Client::qualify`].
    pub path: Path,
    pub node: Node,
}

impl Status {
    pub fn is_folder(&self) -> bool {
        self.node.is_folder()
    }

    /// A file's length. A folder has none.
    pub fn size(&self) -> u64 {
        self.node.blob().map_or(0, Blob::len)
    }

    pub fn meta(&self) -> &Meta {
        self.node.meta()
    }
}

/// Where a path leads, and what is there.
pub(crate) struct Place {
    pub is_local: bool,
    pub path: String,
    pub node: Option<Node>,
    /// The last thing on the way that exists, short of the place itself. A folder comes without its entries: while a
    /// clone of it is held, each write to it would copy them all.
    pub ancestor: (String, Node),
}

impl Place {
    pub fn existing(&self) -> Result<&Node, Error> {
        self.node.as_ref().ok_or_else(|| {
            Kind::NotFound.error(match self.is_local {
                true => format!("File file:{} does not exist", self.path),
                false => format!("File does not exist: {}", self.path),
            })
        })
    }
}

impl Client {
    pub fn new(process: &Process, config: Config) -> Self {
        let named = process.env.get("HADOOP_USER_NAME").filter(|name| !name.is_empty());
        let user = named.map_or(process.user(), String::as_str).into();
        Self { system: process.system.clone(), config, user, cwd: process.cwd.clone() }
    }

    /// The client of a command, after its generic options, and the other arguments.
    pub(crate) fn for_command(process: &Process, mut config: Config, args: &[String]) -> (Self, Vec<String>) {
        let rest = crate::generic_options(&mut config, args.to_vec());
        (Self::new(process, config), rest)
    }

    /// The root of `fs.defaultFS`.
    pub fn root(&self) -> Path {
        let named = self.config.get("fs.defaultFS").or(self.config.get::<String>("fs.default.name"));
        Path::new(named.as_deref().unwrap_or(DEFAULT_FS)).with_path("/")
    }

    /// Where relative paths start in HDFS. Nobody creates it for a new user.
    pub fn home(&self) -> Path {
        self.root().with_path(&format!("/user/{}", self.user))
    }

    /// The path with nothing left out, such as `hdfs://localhost:9000/user/student/data` or `file:/tmp/data`.
    pub fn qualify(&self, path: &Path) -> Path {
        let mut full = if path.scheme.is_empty() { self.root() } else { path.clone() };
        if full.scheme == "file" {
            return Path::local(&fs::path::resolve(&self.cwd, &path.path));
        } else if full.authority.is_empty() && full.scheme == "hdfs" {
            full.authority = self.root().authority;
        }
        full.with_path(&fs::path::resolve(&self.home().path, &path.path))
    }

    pub fn is_local(&self, path: &Path) -> bool {
        self.qualify(path).scheme == "file"
    }

    /// `None` if nothing is there.
    pub fn find(&self, path: &Path) -> Result<Option<Status>, Error> {
        Ok(self.locate(path)?.node.map(|node| Status { path: path.clone(), node }))
    }

    pub fn exists(&self, path: &Path) -> Result<bool, Error> {
        Ok(self.find(path)?.is_some())
    }

    pub fn status(&self, path: &Path) -> Result<Status, Error> {
        Ok(Status { path: path.clone(), node: self.locate(path)?.existing()?.clone() })
    }

    /// What a folder holds, in order, or the file itself.
    pub fn list(&self, path: &Path) -> Result<Vec<Status>, Error> {
        self.list_with(path, "")
    }

    /// The same with only the names that start with `prefix`.
    pub(crate) fn list_with(&self, path: &Path, prefix: &str) -> Result<Vec<Status>, Error> {
        let place = self.locate(path)?;
        let missing = || Kind::NotFound.error(format!("File {path} does not exist."));
        let node = place.node.clone().ok_or_else(missing)?;
        if !node.is_folder() {
            return Ok(Vec::from([Status { path: path.clone(), node }]));
        } else if !place.is_local {
            self.check(&place.path, &node, READ | EXECUTE)?;
        }
        Ok(node
            .children_with(prefix)
            .map(|(name, child)| Status { path: path.join(name), node: child.clone() })
            .collect())
    }

    /// A file's bytes, which are not copied.
    pub fn read(&self, path: &Path) -> Result<Blob, Error> {
        let place = self.locate(path)?;
        let (node, path) = (place.existing()?, &place.path);
        let blob = node.blob().ok_or_else(|| Kind::NotFound.error(format!("Path is not a file: {path}")))?;
        if !place.is_local {
            self.check(path, node, READ)?;
            if let Some(block) = blocks::first_missing(&self.system, node) {
                let message = format!("Could not obtain block: {}:{} file={path}", blocks::POOL, block.name());
                return Err(Kind::MissingBlock.error(message));
            }
        }
        Ok(blob.clone())
    }

    /// A file's blocks and where they lie. A local file has none.
    pub fn blocks(&self, status: &Status) -> Vec<Block> {
        blocks::of(&self.system, &status.node).collect()
    }

    /// Writes a whole file with `dfs.replication` and `dfs.blocksize`, and makes the folders above it.
    pub fn create(&self, path: &Path, blob: Blob, overwrite: bool) -> Result<(), Error> {
        let place = self.locate(path)?;
        let name = &place.path;
        self.check_writable(&place, &format!("create file{name}"))?;
        match &place.node {
            Some(node) if node.is_folder() => Err(Kind::Exists.error(format!("{name} already exists as a directory"))),
            Some(_) if !overwrite => Err(Kind::Exists.error(format!("{name} for client 127.0.0.1 already exists"))),
            Some(node) if !place.is_local => self.check(name, node, WRITE),
            _ => Ok(()),
        }?;
        let mut meta = self.new_meta(&place)?;
        if !place.is_local {
            (meta.replication, meta.block_size) = (self.replication()?, self.block_size()?);
            self.check_blocks(name, blob.len(), &meta)?;
        }
        let file = Node::file(meta.clone(), blob);
        self.check_quota(&place, &file, None)?;
        let volume = self.volume(&place).with_defaults(meta);
        volume.create_folders(fs::path::split(name).0)?;
        Ok(volume.link(name, file)?)
    }

    /// Adds to a file that exists.
    pub fn append(&self, path: &Path, more: &Blob) -> Result<(), Error> {
        let mut blob = self.read(path)?;
        // A copy is joined to its neighbours, so that a log of many short appends does not become as many slices.
        if more.len() <= SHORT_APPEND {
            blob.append(&more.to_slice())
        } else {
            blob.extend(more)
        }
        self.rewrite(path, blob, "append to file")
    }

    /// Gives a file other bytes in the same blocks.
    pub fn rewrite(&self, path: &Path, blob: Blob, action: &str) -> Result<(), Error> {
        let place = self.locate(path)?;
        let old = place.existing()?;
        self.check_writable(&place, &format!("{action}{}", place.path))?;
        let mut meta = Meta { modified: self.system.clock.now(), ..old.meta().clone() };
        if !place.is_local {
            self.check(&place.path, old, WRITE)?;
            self.check_blocks(&place.path, blob.len(), &meta)?;
            blocks::place_new(&mut meta, old.size(), blocks::live_nodes(&self.system));
        }
        let file = Node::file(meta, blob);
        self.check_quota(&place, &file, None)?;
        Ok(self.volume(&place).link(&place.path, file)?)
    }

    /// Like `mkdir -p`.
    pub fn mkdirs(&self, path: &Path) -> Result<(), Error> {
        let place = self.locate(path)?;
        self.check_writable(&place, &format!("create directory {}", place.path))?;
        match &place.node {
            Some(node) if node.is_folder() => return Ok(()),
            Some(_) => return Err(Kind::Exists.error(format!("Path is not a directory: {}", place.path))),
            None => {}
        }
        let meta = self.new_meta(&place)?;
        self.check_quota(&place, &Node::folder::<&str>(meta.clone(), []), None)?;
        Ok(self.volume(&place).with_defaults(meta).create_folders(&place.path)?)
    }

    /// Moves `from` to `to`, or into it if that is a folder. Like Hadoop, it answers false and gives no reason if the
    /// source or the target's folder is missing, or the target exists.
    pub fn rename(&self, from: &Path, to: &Path) -> Result<bool, Error> {
        let (source, mut target) = (self.locate(from)?, self.locate(to)?);
        self.check_writable(&source, &format!("rename {}", source.path))?;
        if source.is_local != target.is_local {
            let message = format!("Wrong FS: {}, expected: {}", self.qualify(to), self.qualify(from).with_path(""));
            return Err(Kind::IllegalArgument.error(message));
        } else if target.node.as_ref().is_some_and(Node::is_folder) {
            target = self.locate(&to.join(fs::path::split(&source.path).1))?;
        }
        self.check_writable(&target, "")?;
        let Some(node) = &source.node else { return Ok(false) };
        if !source.is_local {
            self.check_unlink(&source.path, node)?;
            self.check(&target.ancestor.0, &target.ancestor.1, WRITE)?;
            self.check_no_snapshots(&source.path, node)?;
        }
        if target.node.is_some() {
            return Ok(source.path == target.path);
        }
        self.check_quota(&target, node, Some(&source.path))?;
        Ok(self.volume(&source).rename(&source.path, &target.path).is_ok())
    }

    /// False if nothing was there, or if it is the root.
    pub fn delete(&self, path: &Path, recursive: bool) -> Result<bool, Error> {
        let place = self.locate(path)?;
        self.check_writable(&place, &format!("delete {}", place.path))?;
        let Some(node) = &place.node else { return Ok(false) };
        if !place.is_local {
            self.check_unlink(&place.path, node)?;
            self.check_tree(&place.path, node)?;
            self.check_no_snapshots(&place.path, node)?;
        }
        if !recursive && node.children().next().is_some() {
            return Err(Kind::NotEmpty.error(format!("`{} is non empty': Directory is not empty", place.path)));
        }
        Ok(self.volume(&place).remove(&place.path).is_ok())
    }

    pub fn replication(&self) -> Result<u16, Error> {
        let text = self.config.get("dfs.replication").unwrap_or(String::from("3"));
        let count = text.parse().map_err(|_| Kind::IllegalArgument.error(format!("For input string: \"{text}\"")))?;
        check_replication(count, "")
    }

    pub fn block_size(&self) -> Result<u64, Error> {
        let text = self.config.get("dfs.block.size").or(self.config.get::<String>("dfs.blocksize"));
        let Some(text) = text else { return Ok(128 << 20) };
        let invalid = || {
            Kind::IllegalArgument.error(match text.chars().last().filter(|last| !"0123456789kmgtpe".contains(*last)) {
                Some(last) => format!(
                    "Invalid size prefix '{last}' in '{text}'. Allowed prefixes are k, m, g, t, p, e(case insensitive)"
                ),
                None => format!("For input string: \"{text}\""),
            })
        };
        match parse_size(&text).ok_or_else(invalid)? {
            size if size > 0 && size % 512 == 0 => Ok(size),
            size => Err(Kind::IllegalArgument
                .error(format!("Invalid values: dfs.bytes-per-checksum (=512) must divide block size (={size})."))),
        }
    }

    /// Reaches the file system, and walks down to the path as the name node does.
    pub(crate) fn locate(&self, path: &Path) -> Result<Place, Error> {
        let illegal = |message: String| Err(Kind::IllegalArgument.error(message));
        if !path.scheme.is_empty() && !path.is_absolute() {
            return illegal(format!("java.net.URISyntaxException: Relative path in absolute URI: {path}"));
        } else if path.path.is_empty() {
            return illegal("Can not create a Path from an empty string".into());
        }
        let full = self.qualify(path);
        let is_local = full.scheme == "file";
        if !is_local {
            self.connect(&full)?;
            if full.path.contains(':') {
                return illegal(format!("Pathname {} from {full} is not a valid DFS filename.", full.path));
            }
        }
        let root = if is_local { self.system.disk.root() } else { self.system.hdfs.root() };
        let mut place = Place { is_local, path: "/".into(), node: Some(root.clone()), ancestor: ("/".into(), root) };
        for name in fs::path::names(&full.path) {
            if let Some(folder) = place.node.take() {
                if !is_local && folder.is_folder() {
                    self.check(&place.path, &folder, EXECUTE)?;
                }
                place.node = folder.child(name).cloned().or_else(|| self.snapshots(&folder, name));
                place.ancestor = (place.path.clone(), folder);
            }
            place.path = fs::path::join(&place.path, name);
        }
        if place.ancestor.1.is_folder() {
            place.ancestor.1 = Node::folder::<&str>(place.ancestor.1.meta().clone(), []);
        }
        Ok(place)
    }

    pub(crate) fn connect(&self, full: &Path) -> Result<(), Error> {
        let host_and_port = |path: &Path| match path.authority.split_once(':') {
            Some((host, port)) => (String::from(host), String::from(port)),
            None => (path.authority.clone(), "8020".into()),
        };
        let ((host, port), ours) = (host_and_port(full), host_and_port(&self.root()));
        if full.scheme != "hdfs" {
            Err(Kind::UnknownScheme.error(format!("No FileSystem for scheme \"{}\"", full.scheme)))
        } else if host.is_empty() {
            Err(Kind::Io.error(format!("Incomplete HDFS URI, no host: hdfs://{}", full.path)))
        } else if ![&ours.0, "localhost", "127.0.0.1", "0.0.0.0", HOST].contains(&host.as_str()) {
            Err(Kind::UnknownHost.error(format!("java.net.UnknownHostException: {host}")))
        } else if !self.system.is_up(Daemon::NameNode) || (port != ours.1 && (port != "9000" || !ours.0.is_empty())) {
            Err(Kind::Refused.error(format!(
                "Call From {HOST}/127.0.0.1 to {host}:{port} failed on connection exception: \
                 java.net.ConnectException: Connection refused; For more details see:  \
                 http://wiki.apache.org/hadoop/ConnectionRefused"
            )))
        } else {
            Ok(())
        }
    }

    pub(crate) fn volume(&self, place: &Place) -> &Volume {
        if place.is_local { &self.system.disk } else { &self.system.hdfs }
    }

    /// Refuses a change in safe mode, or inside a snapshot.
    pub(crate) fn check_writable(&self, place: &Place, action: &str) -> Result<(), Error> {
        if place.is_local {
            return Ok(());
        } else if fs::path::names(&place.path).any(|name| name == ".snapshot") {
            return Err(Kind::Snapshot.error("Modification on a read-only snapshot is disallowed"));
        }
        let why = match name_node::safe_mode(&self.system) {
            SafeMode::Off => return Ok(()),
            SafeMode::Manual => {
                "It was turned on manually. Use \"hdfs dfsadmin -safemode leave\" to turn safe mode off.".into()
            }
            SafeMode::Starting => {
                let (reported, all) = name_node::reported_blocks(&self.system);
                let needed = all - reported;
                format!(
                    "The reported blocks {reported} needs additional {needed} blocks to reach the threshold 0.9990 of \
                     total blocks {all}."
                )
            }
        };
        Err(Kind::SafeMode.error(format!("Cannot {action}. Name node is in safe mode.\n{why}")))
    }

    /// What a new file at `place` gets, if the user may make one there. In HDFS the group comes from the folder.
    fn new_meta(&self, place: &Place) -> Result<Meta, Error> {
        let (path, folder) = &place.ancestor;
        let meta = self.volume(place).new_meta();
        if !folder.is_folder() {
            return Err(Kind::ParentNotFolder.error(format!("{path} (is not a directory)")));
        } else if place.is_local {
            return Ok(meta);
        }
        self.check(path, folder, WRITE)?;
        let umask = self.config.get::<String>("fs.permissions.umask-mode");
        let umask = umask.and_then(|text| u16::from_str_radix(&text, 8).ok()).unwrap_or(0o22);
        Ok(Meta { owner: self.user.as_str().into(), group: folder.meta().group.clone(), mode: 0o666 & !umask, ..meta })
    }

    fn check_blocks(&self, path: &str, size: u64, meta: &Meta) -> Result<(), Error> {
        if size > 0 && blocks::live_nodes(&self.system) == 0 {
            return Err(Kind::NoDataNode.error(format!(
                "File {path} could only be written to 0 of the 1 minReplication nodes. There are 0 datanode(s) running \
                 and 0 node(s) are excluded in this operation."
            )));
        } else if size.div_ceil(meta.block_size.max(1)) > MAX_BLOCKS {
            return Err(Kind::Io.error(format!(
                "File has reached the limit on maximum number of blocks (dfs.namenode.fs-limits.max-blocks-per-file): \
                 {MAX_BLOCKS} >= {MAX_BLOCKS}"
            )));
        }
        Ok(())
    }
}

pub(crate) fn check_replication(count: i64, subject: &str) -> Result<u16, Error> {
    let why = match count {
        1..=512 => return Ok(count as u16),
        ..1 => "is less than the required minimum of 1",
        _ => "exceeds maximum of 512",
    };
    Err(Kind::Io.error(format!("Requested replication factor of {count} {why}{subject}")))
}
