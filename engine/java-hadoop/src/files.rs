//! `FileSystem`'s calls on the HDFS client.

use crate::{site, thrown, wire::part};
use alloc::{
    format,
    rc::Rc,
    string::{String, ToString},
    vec::Vec,
};
use base::Config;
use core::{cell::RefCell, mem::take};
use fs::Blob;
use hdfs::{
    Client, Path, Status,
    name_node::{self, SafeMode},
};
use java_io::OpenFile;
use jvm::{Error, Ref, Result, Vm, natives, park, throw};
use process::DATA_NODES;

/// What a stream gathers before it adds to its file.
const PACKET_BYTES: usize = 1 << 20;

pub struct Connection {
    pub client: Client,
    /// What `deleteOnExit` was given.
    doomed: RefCell<Vec<Path>>,
}

impl Connection {
    fn new(vm: &Vm, properties: &[String], user: String) -> Result<Self> {
        let config = Config::default();
        properties.chunks_exact(2).for_each(|pair| config.set(&pair[0], &pair[1]));
        // Java has filled in the program's own default, and here a path without a scheme means HDFS.
        let ours = Client::new(&vm.process, site(vm)?.config.clone()).root();
        config.set(
            "fs.defaultFS",
            &if ours.scheme == "hdfs" { ours.to_string() } else { "hdfs://localhost:9000".into() },
        );
        Ok(Self { client: Client { user, ..Client::new(&vm.process, config) }, doomed: RefCell::default() })
    }

    /// A full path as a student would type it. Programs name all sorts of hosts, and each stands for the one HDFS.
    pub fn typed(&self, full: &str) -> String {
        let path = Path::new(full);
        if path.scheme != "hdfs" {
            return full.into();
        }
        let relative = path.path.strip_prefix(&self.client.home().path).and_then(|rest| rest.strip_prefix('/'));
        relative.filter(|rest| !rest.contains(':')).unwrap_or(&path.path).into()
    }

    pub fn path(&self, full: &str) -> Path {
        self.client.qualify(&Path::new(&self.typed(full)))
    }

    /// Throws a call's error, with the hint for it.
    fn check<T>(&self, vm: &Vm, result: core::result::Result<T, hdfs::Error>) -> Result<T> {
        vm.charge(50);
        result.map_err(|error| self.failed(vm, error))
    }

    fn failed(&self, vm: &Vm, error: hdfs::Error) -> Error {
        if let (Some(hint), Ok(site)) = (self.client.hint(&error), site(vm)) {
            site.hints.give(&vm.process, hint);
        }
        thrown(error)
    }

    fn close(&self) {
        self.doomed.take().iter().for_each(|path| _ = self.client.delete(path, true));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.close();
    }
}

/// What `biglab.Hdfs.statuses` reads.
pub fn rows(vm: &Vm, statuses: &[Status]) -> Vec<String> {
    vm.charge(10 * statuses.len());
    let row = |status: &Status| {
        let (fs::Meta { owner, group, mode, modified, .. }, path) = (status.meta(), &status.path);
        let (copies, block) = match status.meta() {
            _ if path.scheme == "file" => (1, 32 << 20),
            _ if status.is_folder() => (0, 0),
            meta => (meta.replication, meta.block_size),
        };
        let (size, is_folder) = (status.size(), status.is_folder());
        format!("{size}\n{is_folder}\n{copies}\n{block}\n{modified}\n{mode}\n{owner}\n{group}\n{path}")
    };
    statuses.iter().map(row).collect()
}

/// A file that is being written. Like Hadoop's client, it sends what is left when the program ends.
struct Appender {
    connection: Rc<Connection>,
    path: Path,
    packet: Vec<u8>,
    position: u64,
    is_closed: bool,
}

impl Appender {
    fn publish(&mut self) -> core::result::Result<(), hdfs::Error> {
        let packet = take(&mut self.packet);
        if packet.is_empty() { Ok(()) } else { self.connection.client.append(&self.path, &packet.into()) }
    }
}

impl Drop for Appender {
    fn drop(&mut self) {
        let _ = self.publish();
    }
}

fn appender(vm: &Vm, this: Ref) -> Result<Rc<RefCell<Appender>>> {
    vm.state(vm.get(this, 0)?)
}

fn write(vm: &Vm, this: Ref, bytes: &[u8]) -> Result<()> {
    let file = appender(vm, this)?;
    let file = &mut *file.borrow_mut();
    if file.is_closed {
        return Err(throw("java.io.IOException", "Stream closed"));
    }
    file.packet.extend_from_slice(bytes);
    file.position += bytes.len() as u64;
    if file.packet.len() < PACKET_BYTES { Ok(()) } else { file.publish().map_err(thrown) }
}

natives! { pub NATIVES, vm;
    "biglab.Hdfs" {
        "login" () => Client::new(&vm.process, Config::default()).user;
        "parse" (text: String) => {
            let Path { scheme, authority, path } = Path::new(&text);
            Vec::from([scheme, authority, path])
        };
        "connect" (properties: Vec<String>, user: String) => vm.new_state(Connection::new(vm, &properties, user)?);
        "find" (to: Rc<Connection>, how: i32, path: String) => {
            let (client, path) = (&to.client, &to.path(&path));
            let found = match how {
                0 => client.find(path).map(Vec::from_iter),
                1 => client.list(path),
                _ => client.glob(path),
            };
            rows(vm, &to.check(vm, found)?)
        };
        "blocks" (to: Rc<Connection>, path: String) => {
            let show = |block: &hdfs::Block| {
                let start = format!("{} {}", block.range.start, block.range.end);
                block.nodes.iter().fold(start, |line, &node| format!("{line} {}", hdfs::blocks::address(node)))
            };
            to.client.blocks(&to.check(vm, to.client.status(&to.path(&path)))?).iter().map(show).collect::<Vec<_>>()
        };
        "open" (to: Rc<Connection>, path: String) => OpenFile::blob(to.check(vm, to.client.read(&to.path(&path)))?);
        "create" (to: Rc<Connection>, path: String, overwrite: bool, replication: i32, block_size: i64) => {
            let client = Client { config: to.client.config.fork(), ..to.client.clone() };
            client.config.set("dfs.replication", &replication.to_string());
            client.config.set("dfs.blocksize", &block_size.to_string());
            to.check(vm, client.create(&to.path(&path), Blob::default(), overwrite))?
        };
        "copy" (from: Rc<Connection>, source: String, to: Rc<Connection>, target: String) => {
            let blob = from.check(vm, from.client.read(&from.path(&source)))?;
            to.check(vm, to.client.create(&to.path(&target), blob, true))?
        };
        "change" (to: Rc<Connection>, path: String, how: i32, number: i64, first: String, second: String) => {
            let (client, path, done) = (&to.client, &to.path(&path), |()| true);
            let changed = match how {
                0 => client.mkdirs(path).map(done),
                1 => client.delete(path, number != 0),
                2 => client.rename(path, &to.path(&first)),
                3 => client.set_mode(path, number as u16).map(done),
                4 => client.set_owner(path, &first, &second).map(done),
                5 => client.set_modified(path, number as u64).map(done),
                6 => client.set_replication(path, number).map(done),
                _ => client.read(path).and_then(|all| client.rewrite(path, all.part(0..number as u64), "truncate for ")).map(done),
            };
            to.check(vm, changed)?
        };
        "checksum" (to: Rc<Connection>, path: String) => {
            let file = to.check(vm, to.client.status(&to.path(&path)))?.node;
            park(move |java| async move { Ok(hdfs::checksum(&java.process(), &file).await) })?
        };
        "space" (to: Rc<Connection>, node: i32) =>
            vm.new_array_of(&hdfs::space(&to.client.system, node.try_into().ok()).map(|size| size as i64));
        "address" (node: i32) => node.try_into().ok().filter(|&node| node < DATA_NODES).map(hdfs::blocks::address);
        "isInSafeMode" (to: Rc<Connection>) => name_node::safe_mode(&to.client.system) != SafeMode::Off;
        "command" (words: Vec<String>) =>
            park(move |java| async move { Ok(i32::from(java.process().child(words).run().await)) })?;
        "deleteOnClose" (to: Rc<Connection>, path: String) => to.doomed.borrow_mut().push(to.path(&path));
        "close" (to: Rc<Connection>) => to.close();
    }
    "biglab.Appender" {
        "open" (connection: Rc<Connection>, path: String) => {
            let (client, path) = (&connection.client, connection.path(&path));
            let position = connection.check(vm, client.read(&path))?.len();
            vm.new_state(RefCell::new(Appender { connection, path, packet: Vec::new(), position, is_closed: false }))
        };
        "write(int)" (this: Ref, byte: i32) => write(vm, this, &[byte as u8])?;
        "write(byte[],int,int)" (this: Ref, array: Ref, offset: i32, length: i32) =>
            write(vm, this, part(vm, array, offset, length)?)?;
        "position" (this: Ref) => appender(vm, this)?.borrow().position as i64;
        "publish(boolean)" (this: Ref, closes: bool) => {
            let file = appender(vm, this)?;
            let file = &mut *file.borrow_mut();
            file.is_closed |= closes;
            file.publish().map_err(|error| file.connection.failed(vm, error))?
        };
    }
}
