//! The files that a tool reads, where `-` or no operand at all means standard input.

use alloc::{format, string::String, vec, vec::Vec};
use base::limits;
use fs::{Blob, Slice};
use process::Input;

use crate::call::{Call, Done, unsupported};

impl Call {
    pub fn inputs(&self) -> Vec<&str> {
        match &self.options.operands[..] {
            [] => vec!["-"],
            operands => operands.iter().map(String::as_str).collect(),
        }
    }

    pub fn try_open(&self, path: &str) -> Result<Reader<'_>, fs::Error> {
        let input = match path {
            "-" | "/dev/stdin" => self.process.stdin.clone(),
            "/dev/null" => Input::empty(),
            _ if path.starts_with("/dev/fd/") => Input::from_blob(&self.process.read(path)?),
            _ => Input::from_blob(self.find(path)?.blob().ok_or(fs::Error::IsAFolder)?),
        };
        Ok(Reader { call: self, input })
    }

    pub fn read(&self, blob: &Blob) -> Reader<'_> {
        Reader { call: self, input: Input::from_blob(blob) }
    }

    /// Reports a file that cannot be read, with the words that `subject` puts before the reason.
    pub async fn open(&self, path: &str, subject: fn(&str, fs::Error) -> String) -> Done<Option<Reader<'_>>> {
        let opened = self.try_open(path);
        if let Err(error) = opened {
            self.fail(format!("{}: {error}", subject(path, error))).await?;
            self.suggest(path);
        }
        Ok(opened.ok())
    }
}

pub struct Reader<'a> {
    call: &'a Call,
    input: Input,
}

impl Reader<'_> {
    pub async fn block(&self) -> Option<Slice> {
        let block = self.input.read().await?;
        self.call.process.work(1 + block.len() as u64 / 64).await;
        Some(block)
    }

    /// All that is left. A file's bytes are not copied.
    pub async fn whole(&self) -> Done<Blob> {
        let mut whole = Blob::default();
        while let Some(block) = self.block().await {
            whole.push(block);
            if whole.len() > limits::VOLUME_BYTES / 2 {
                return Err(unsupported(&format!("an input of more than {} MB", limits::VOLUME_BYTES >> 21)));
            }
        }
        Ok(whole)
    }

    /// A block that ends where a line does.
    pub async fn lines(&self) -> Done<Option<Slice>> {
        let Some(block) = self.block().await else { return Ok(None) };
        if block.ends_with(b"\n") {
            return Ok(Some(block));
        }
        let mut lines = block.to_vec();
        self.input.read_line(&mut lines).await;
        check_held(lines.len())?;
        Ok(Some(lines.into()))
    }
}

pub fn check_held(bytes: usize) -> Done {
    if bytes <= limits::TEXT_BYTES {
        return Ok(());
    }
    Err(unsupported(&format!("holding more than {} MB of text", limits::TEXT_BYTES >> 20)))
}

/// Each with its line break, if it has one.
pub fn split_lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    core::iter::from_fn(move || {
        let length = memchr::memchr(b'\n', text).map_or(text.len(), |end| end + 1);
        text.split_off(..length).filter(|line| !line.is_empty())
    })
}
