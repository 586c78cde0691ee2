//! A file that a stream reads or writes. Local files and those in HDFS differ only in their volume.

use crate::io_exception;
use alloc::{format, rc::Rc, string::String, vec};
use core::cell::Cell;
use fs::{Blob, Volume};
use jvm::{FromJava, IntoJava, Ref, Result, Value, Vm, natives, throw};
use protocol::Hint;

/// The modes of `biglab.OpenFile.open`, besides appending.
const READ: i32 = 0;
const REPLACE: i32 = 1;

/// Becomes a `biglab.OpenFile` when a native returns it.
pub struct OpenFile {
    place: Option<(Volume, String)>,
    /// What is read once the file has been removed: on Unix, an open file outlives its name.
    opened: Blob,
}

impl OpenFile {
    /// Bytes that can only be read.
    pub fn blob(blob: Blob) -> Self {
        Self { place: None, opened: blob }
    }

    /// A file that exists. A read sees what has been written since.
    pub fn at(volume: Volume, path: impl Into<String>) -> Self {
        let path = path.into();
        Self { opened: volume.read(&path).unwrap_or_default(), place: Some((volume, path)) }
    }

    fn open(vm: &Vm, path: &str, mode: i32) -> core::result::Result<Self, fs::Error> {
        let (disk, full) = (vm.process.disk(), vm.process.resolve(path));
        match vm.process.read(path) {
            _ if path.is_empty() => return Err(fs::Error::NotFound),
            Ok(blob) if mode == READ && !disk.exists(&full) => return Ok(Self::blob(blob)),
            Ok(_) if mode != REPLACE => {}
            Err(error) if mode == READ => return Err(error),
            _ => disk.write(&full, Blob::default())?,
        }
        Ok(Self::at(disk, full))
    }

    fn contents(&self) -> Blob {
        let present = self.place.as_ref().and_then(|(volume, path)| volume.read(path).ok());
        present.unwrap_or_else(|| self.opened.clone())
    }

    fn place(&self) -> Result<&(Volume, String)> {
        self.place.as_ref().ok_or_else(|| io_exception("Bad file descriptor"))
    }

    fn read(&self, position: u64, into: &mut [u8]) -> i32 {
        let mut count = 0;
        for slice in self.contents().part(position..position.saturating_add(into.len() as u64)).slices() {
            into[count..count + slice.len()].copy_from_slice(slice);
            count += slice.len();
        }
        if count == 0 && !into.is_empty() { -1 } else { count as i32 }
    }

    fn append(&self, bytes: &[u8]) -> Result<()> {
        let (volume, path) = self.place()?;
        volume.append(path, bytes).map_err(io_exception)
    }

    /// Cuts or pads the file to `position`, adds `bytes`, and then what came after them if `keeps_rest`.
    fn splice(&self, position: i64, bytes: &[u8], keeps_rest: bool) -> Result<()> {
        let ((volume, path), old) = (self.place()?, self.contents());
        let position = u64::try_from(position).map_err(|_| io_exception(fs::Error::Invalid))?;
        let gap = position.saturating_sub(old.len());
        if gap > volume.room() {
            return Err(io_exception(fs::Error::Full));
        }
        let mut new = old.part(0..position);
        new.push(vec![0; gap as usize].into());
        new.append(bytes);
        if keeps_rest {
            new.extend(&old.part(new.len()..u64::MAX));
        }
        volume.write(path, new).map_err(io_exception)
    }
}

impl IntoJava for OpenFile {
    fn into_java(self, vm: &mut Vm) -> Value {
        let (class, state) = (vm.class("biglab.OpenFile").ok(), vm.new_state(self));
        let object = class.map(|class| vm.new_object(class));
        object.filter(|&object| vm.set(object, 0, state).is_ok()).into_java(vm)
    }
}

/// The receiver of a `biglab.OpenFile`'s method.
struct This(Rc<OpenFile>);

impl FromJava for This {
    fn from_java(value: Value, vm: &Vm) -> Result<Self> {
        vm.state(vm.get(value.get(), 0)?).map(Self)
    }
}

/// How many writers hold text that they have not passed on.
#[derive(Default)]
struct Unflushed(Cell<i32>);

/// Explains the empty or cut file that a program leaves when it ends without closing a writer.
pub fn warn_of_unflushed(vm: &Vm) {
    if vm.find_host::<Unflushed>().is_some_and(|writers| writers.0.get() > 0) {
        vm.process.hint(Hint::new(
            "The program ended while a writer still held output in its buffer, so that output is lost. \
             Call `close()` on the writer when you have written everything.",
        ));
    }
}

natives! { pub NATIVES, vm;
    "biglab.Streams" {
        "holding" (change: i32) => vm.host::<Unflushed>().0.update(|count| count + change);
    }
    "biglab.OpenFile" {
        "open" (path: String, mode: i32) => OpenFile::open(vm, &path, mode)
            .map_err(|error| throw("java.io.FileNotFoundException", format!("{path} ({error})")))?;
        "read" (this: This, position: i64, bytes: Ref, offset: i32, length: i32) => {
            let range = vm.range(bytes, offset, length)?;
            this.0.read(position as u64, &mut vm.bytes_mut(bytes)?[range])
        };
        "append" (this: This, bytes: Ref, offset: i32, length: i32) =>
            this.0.append(crate::binary::part(vm, bytes, offset, length)?)?;
        "write" (this: This, position: i64, bytes: Ref, offset: i32, length: i32) =>
            this.0.splice(position, crate::binary::part(vm, bytes, offset, length)?, true)?;
        "resize" (this: This, size: i64) => this.0.splice(size, &[], false)?;
        "firstMalformed" (this: This) =>
            str::from_utf8(&this.0.contents().to_slice()).err().map_or(-1, |error| error.valid_up_to() as i64);
        "size" (this: This) => this.0.contents().len() as i64;
    }
}
