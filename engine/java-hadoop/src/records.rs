//! What the file formats ask of the runtime: listing and cutting input, reading records, SequenceFiles and codecs.

use crate::{
    files::{Connection, rows},
    site, thrown,
    wire::Shapes,
};
use alloc::{
    boxed::Box,
    rc::Rc,
    string::{String, ToString},
    vec::Vec,
};
use core::cell::RefCell;
use hdfs::Path;
use jobs::KeyFields;
use jvm::{Java, Ref, Result, Vm, natives, park, throw};
use mapreduce::{Codec, Format, Job, Read, Reader, Split, Type, sequence};

/// By their numbers in `biglab.Records`.
const FORMATS: [Format; 4] = [Format::Text, Format::KeyValue, Format::NLine, Format::Sequence];

struct Source {
    /// None once it is closed.
    reader: Option<Box<dyn Reader>>,
    shapes: Rc<Shapes>,
    record: [Vec<u8>; 2],
}

async fn open(java: Java, to: Rc<Connection>, split: Split, format: Format) -> Result<Ref> {
    let reader = mapreduce::open_file(&java.process(), &to.client, &split, format).await.map_err(thrown)?;
    let vm = &mut *java.vm();
    let source = Source { reader: Some(reader), shapes: Shapes::new(vm)?, record: Default::default() };
    Ok(vm.new_state(RefCell::new(source)))
}

fn source(vm: &Vm, this: Ref) -> Result<Rc<RefCell<Source>>> {
    vm.state(vm.get(this, 0)?)
}

fn with_reader<T>(vm: &Vm, this: Ref, ask: impl FnOnce(&dyn Reader) -> T) -> Result<T> {
    source(vm, this)?.borrow().reader.as_deref().map(ask).ok_or_else(closed)
}

fn closed() -> jvm::Error {
    throw("java.io.IOException", "Stream closed")
}

/// 1 for a record, 0 at the end, and -1 after some work without either.
fn read(vm: &mut Vm, this: Ref, key_object: Ref, value_object: Ref) -> Result<i32> {
    let source = source(vm, this)?;
    let Source { reader, shapes, record: [key, value] } = &mut *source.borrow_mut();
    match reader.as_mut().ok_or_else(closed)?.read(key, value).map_err(thrown)? {
        Read::Record => {
            vm.charge(value.len() / 64);
            shapes.fill(vm, key_object, key)?;
            shapes.fill(vm, value_object, value).map(|()| 1)
        }
        Read::Busy(units) => {
            vm.charge(units as usize);
            Ok(-1)
        }
        Read::End => Ok(0),
    }
}

/// A SequenceFile is written whole, when it is closed or the program ends.
struct Sink {
    writer: Option<sequence::Writer>,
    connection: Rc<Connection>,
    path: Path,
    record: [Vec<u8>; 2],
}

impl Sink {
    fn finish(&mut self) -> Result<()> {
        let Some(writer) = self.writer.take() else { return Ok(()) };
        self.connection.client.append(&self.path, &writer.finish()).map_err(thrown)
    }
}

impl Drop for Sink {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

pub fn typed_list(connection: &Connection, paths: &str) -> Vec<String> {
    mapreduce::input_paths(paths).iter().map(|path| connection.typed(path)).collect()
}

natives! { pub NATIVES, vm;
    "biglab.Splits" {
        "parts" (paths: String) => mapreduce::input_paths(&paths);
    }
    "biglab.KeyFields" {
        "parse" (options: String, separator: String) =>
            vm.new_state(KeyFields::new(&options, &separator).map_err(thrown)?);
        "order" (fields: Rc<KeyFields>, a: Vec<u8>, b: Vec<u8>) => fields.compare(&a, &b) as i32;
        "partition" (fields: Rc<KeyFields>, key: String, reducers: i32) =>
            fields.partition(key.as_bytes(), reducers.max(1) as u32) as i32;
    }
    "biglab.Records" {
        "list" (to: Rc<Connection>, paths: String, is_old_api: bool) => {
            let paths = typed_list(&to, &paths);
            mapreduce::check_input(&vm.process, &to.client, &paths).map_err(thrown)?;
            rows(vm, &mapreduce::list(&to.client, &paths, is_old_api).map_err(thrown)?)
        };
        "cut" (to: Rc<Connection>, path: String, format: usize, total: i64, is_old_api: bool) => {
            let (job, format) = (Job { is_old_api, ..Job::new("", &to.client.config) }, FORMATS[format]);
            let file = to.client.status(&to.path(&path)).map_err(thrown)?;
            let mut ends = Vec::new();
            for range in mapreduce::cut(&to.client, &job, &file, format, total as u64).map_err(thrown)? {
                ends.extend([range.start as i64, range.end as i64]);
            }
            vm.charge(100);
            vm.new_array_of(&ends)
        };
        "checkOutput" (to: Rc<Connection>, folder: String, inputs: String) => {
            let (folder, inputs) = (to.typed(&folder), typed_list(&to, &inputs));
            mapreduce::check_output(&vm.process, &to.client, &folder, &inputs).map_err(thrown)?
        };
        "open" (to: Rc<Connection>, path: String, start: i64, length: i64, format: usize) => {
            let range = start.max(0) as u64..start.max(0).saturating_add(length.max(0)) as u64;
            let split = Split::new(&to.path(&path).to_string(), range);
            park(move |java| open(java, to, split, FORMATS[format]))?
        };
        "read" (this: Ref, key: Ref, value: Ref) => read(vm, this, key, value)?;
        "position" (this: Ref) => with_reader(vm, this, |reader| reader.position() as i64)?;
        "seek" (this: Ref, position: i64) =>
            source(vm, this)?.borrow_mut().reader.as_mut().ok_or_else(closed)?.seek(position.max(0) as u64);
        "className" (this: Ref, which: usize) => with_reader(vm, this, |reader| reader.types()[which].class_name())?;
        "close" (this: Ref) => {
            let (reader, site) = (source(vm, this)?.borrow_mut().reader.take(), site(vm)?);
            if let (Some(reader), Some(context)) = (reader, &*site.task.borrow()) {
                reader.close(context);
            }
        };
        "create" (
            connection: Rc<Connection>, path: String, key: String, value: String, codec: Option<String>,
            in_blocks: bool,
        ) => {
            let codec = codec.map(|class| Codec::named(&class)).transpose().map_err(thrown)?;
            let (types, path) = ([Type::named(&key), Type::named(&value)], connection.path(&path));
            let writer = Some(sequence::Writer::compressed(&types, codec, in_blocks));
            vm.new_state(RefCell::new(Sink { writer, connection, path, record: Default::default() }))
        };
        "append" (sink: Rc<RefCell<Sink>>, key_object: Ref, value_object: Ref) => {
            let (shapes, Sink { writer, record: [key, value], .. }) = (Shapes::new(vm)?, &mut *sink.borrow_mut());
            shapes.pack(vm, key_object, key)?;
            shapes.pack(vm, value_object, value)?;
            let writer = writer.as_mut().ok_or_else(closed)?;
            writer.append(key, value);
            vm.charge((key.len() + value.len() + writer.cost()) / 64);
            mapreduce::check_size(writer.size()).map_err(thrown)?
        };
        "size" (sink: Rc<RefCell<Sink>>) => sink.borrow().writer.as_ref().ok_or_else(closed)?.size() as i64;
        "finish" (sink: Rc<RefCell<Sink>>) => sink.borrow_mut().finish()?;
        "convert" (codec: String, bytes: Vec<u8>, compresses: bool) => park(move |java| async move {
            let (codec, blob, process) = (Codec::named(&codec).map_err(thrown)?, bytes.into(), java.process());
            let blob = match compresses {
                true => codec.compress_file(&blob, &process).await,
                false => codec.decompress_file(&blob, &process).await.map_err(thrown)?,
            };
            java.vm().reserve(blob.len()).map(|()| blob.to_vec())
        })?;
        "extension" (codec: String) => Codec::named(&codec).map_err(thrown)?.extension();
        "codecOf" (name: String) => Codec::of_file(&name).map_err(thrown)?.map(Codec::class);
    }
}
