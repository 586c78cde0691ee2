//! Ruby's `File`, with which a script loads a table from a local file, or writes a report.

use crate::shell::Shell;
use alloc::{format, string::String, vec::Vec};
use core::cell::Cell;
use ruby::{Block, Exception, Object, Result, Value};

const MAX_BYTES: usize = 64 << 20;
/// Of an array of lines. A loop takes any number.
const MAX_LINES: usize = 1 << 19;

/// The constant `File`.
pub struct Class;

pub struct File {
    path: String,
    /// Empty if the file is for writing.
    text: Vec<u8>,
    at: Cell<usize>,
    is_for_writing: bool,
    is_closed: Cell<bool>,
}

impl Object for Class {
    fn class_name(&self) -> String {
        "Class".into()
    }

    fn inspect(&self) -> String {
        "File".into()
    }
}

impl Object for File {
    fn class_name(&self) -> String {
        "File".into()
    }

    fn inspect(&self) -> String {
        format!("#<File:{}{}>", self.path, if self.is_closed.get() { " (closed)" } else { "" })
    }
}

/// A method of `File`, or of an open file.
pub async fn call(
    shell: &Shell,
    receiver: &Value,
    method: &str,
    args: &[Value],
    block: Option<&Block<'_>>,
) -> Result<Value> {
    let (opened, args) = match (receiver.downcast::<File>(), method, args) {
        (Some(_), ..) => (receiver.clone(), args),
        (_, "exist?" | "exists?", [path]) => {
            return Ok(shell.process.system.disk.exists(&shell.process.resolve(&path.text())).into());
        }
        (_, "open" | "new", [path, mode]) => (File::open(shell, path, &mode.text())?, &[][..]),
        (_, "open" | "new" | "read" | "readlines" | "foreach", [path]) => (File::open(shell, path, "r")?, &[][..]),
        _ => return Err(Exception::unsupported(format!("This call of File.{method}"))),
    };
    let Some(file) = opened.downcast::<File>() else { return Ok(Value::Nil) };
    match (method, block) {
        ("open", Some(block)) => {
            let result = block.call(core::slice::from_ref(&opened)).await;
            file.is_closed.set(true);
            result
        }
        ("open" | "new", None) => Ok(opened),
        ("each" | "each_line" | "each_with_index" | "foreach", Some(block)) if args.is_empty() => {
            let mut index = 0;
            while let Some(line) = file.line()? {
                block.call(&[line, Value::Int(index)][..1 + usize::from(method == "each_with_index")]).await?;
                index += 1;
            }
            Ok(if method == "foreach" { Value::Nil } else { opened })
        }
        _ => file.method(shell, method, args),
    }
}

impl File {
    fn open(shell: &Shell, path: &Value, mode: &str) -> Result<Value> {
        let (process, path) = (&shell.process, path.text());
        let (disk, absolute) = (process.disk(), process.resolve(&path));
        let text = match mode.trim_end_matches(":UTF-8").trim_end_matches(":utf-8") {
            "r" => process.read(&path),
            "a" if disk.read(&absolute).is_ok() => Ok(fs::Blob::default()),
            "w" | "a" => disk.write(&absolute, fs::Blob::default()).map(|()| fs::Blob::default()),
            _ => return Err(Exception::unsupported(format!("The file mode {mode}"))),
        };
        let text = text.map_err(|error| failure(error, &path))?;
        if text.len() > MAX_BYTES as u64 {
            return Err(Exception::unsupported("Reading a file this large in Ruby"));
        }
        let is_for_writing = !mode.starts_with('r');
        Ok(Value::object(Self { path, text: text.to_vec(), at: 0.into(), is_for_writing, is_closed: false.into() }))
    }

    fn method(&self, shell: &Shell, method: &str, args: &[Value]) -> Result<Value> {
        Ok(match (method, args) {
            ("close", []) => {
                self.is_closed.set(true);
                Value::Nil
            }
            ("gets", []) => self.line()?.unwrap_or_default(),
            ("read", []) => {
                self.check(false)?;
                Value::str(&self.text[self.at.replace(self.text.len())..])
            }
            ("readlines", []) => {
                let mut lines = Vec::new();
                while let Some(line) = self.line()? {
                    if lines.len() == MAX_LINES {
                        return Err(Exception::unsupported("An array of this many lines"));
                    }
                    lines.push(line);
                }
                Value::array(lines)
            }
            ("puts" | "write", [text @ (Value::Str(_) | Value::Int(_) | Value::Float(_))]) => {
                self.check(true)?;
                let mut text = text.to_s();
                text.extend((method == "puts" && !text.ends_with(b"\n")).then_some(b'\n'));
                let written = shell.process.disk().append(&shell.process.resolve(&self.path), &text);
                written.map_err(|error| failure(error, &self.path))?;
                if method == "puts" { Value::Nil } else { Value::Int(text.len() as i64) }
            }
            _ => return Err(Exception::unsupported(format!("This call of File#{method}"))),
        })
    }

    fn line(&self) -> Result<Option<Value>> {
        self.check(false)?;
        let line = self.text[self.at.get()..].split_inclusive(|byte| *byte == b'\n').next();
        self.at.update(|at| at + line.map_or(0, <[u8]>::len));
        Ok(line.map(Value::str))
    }

    fn check(&self, writes: bool) -> Result<()> {
        let problem = match writes {
            _ if self.is_closed.get() => "closed stream",
            _ if writes == self.is_for_writing => return Ok(()),
            true => "not opened for writing",
            false => "not opened for reading",
        };
        Err(Exception::new("IOError", problem))
    }
}

fn failure(error: fs::Error, path: &str) -> Exception {
    let class = if error == fs::Error::NotFound { "Errno::ENOENT" } else { "IOError" };
    Exception::new(class, format!("{error} - {path}"))
}
