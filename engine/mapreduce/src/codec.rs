//! Compression, which is chosen by a file's extension when reading and by a class name when writing.

use crate::{Exception, Result};
use alloc::{format, string::ToString, vec, vec::Vec};
use base::limits::TEXT_BYTES;
use fs::Blob;
use miniz_oxide::{
    DataFormat, MZFlush, MZStatus,
    inflate::stream::{InflateState, inflate},
};
use process::Process;
use tools::gzip;

/// Both are the deflate algorithm, in different wrappers.
#[derive(Clone, Copy, PartialEq)]
pub enum Codec {
    Gzip,
    Deflate,
}

impl Codec {
    pub fn named(class: &str) -> Result<Self> {
        match class.strip_prefix("org.apache.hadoop.io.compress.") {
            Some("GzipCodec") => Ok(Self::Gzip),
            Some("DefaultCodec" | "DeflateCodec") => Ok(Self::Deflate),
            Some(name @ ("BZip2Codec" | "SnappyCodec" | "Lz4Codec" | "ZStandardCodec")) => {
                Err(Exception::unsupported(name))
            }
            _ => {
                let message = format!("Compression codec {class} was not found.");
                Err(Exception::new("java.lang.IllegalArgumentException", message))
            }
        }
    }

    pub fn of_file(name: &str) -> Result<Option<Self>> {
        match name.rsplit_once('.').map(|(_, extension)| extension) {
            Some("gz") => Ok(Some(Self::Gzip)),
            Some("deflate") => Ok(Some(Self::Deflate)),
            Some(other @ ("bz2" | "snappy" | "lz4" | "zst")) => {
                Err(Exception::unsupported(&format!("Input in .{other} files")))
            }
            _ => Ok(None),
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Gzip => "org.apache.hadoop.io.compress.GzipCodec",
            Self::Deflate => "org.apache.hadoop.io.compress.DefaultCodec",
        }
    }

    pub fn extension(self) -> &'static str {
        if self == Self::Gzip { ".gz" } else { ".deflate" }
    }

    /// For what is small enough to need no pause.
    pub fn compress(self, bytes: &[u8]) -> Vec<u8> {
        let mut compressor = gzip::Compressor::default();
        compressor.write(bytes);
        self.wrap(compressor.finish(), miniz_oxide::mz_adler32_oxide(1, bytes)).to_vec()
    }

    pub async fn compress_file(self, file: &Blob, process: &Process) -> Blob {
        let checksum = file.slices().iter().fold(1, |sum, slice| miniz_oxide::mz_adler32_oxide(sum, slice));
        self.wrap(gzip::compress(process, file).await, checksum)
    }

    /// Changes gzip's header and trailer for zlib's, if those are wanted.
    fn wrap(self, gzip: Blob, adler: u32) -> Blob {
        if self == Self::Gzip {
            return gzip;
        }
        let mut zlib = Blob::from(vec![0x78, 0x9C]);
        gzip.part(10..gzip.len() - 8).slices().iter().for_each(|slice| zlib.push(slice.clone()));
        zlib.append(&adler.to_be_bytes());
        zlib
    }

    pub fn decompress(self, bytes: &[u8]) -> Result<Vec<u8>> {
        let (mut step, mut all) = (self.steps(&bytes.to_vec().into()), Vec::new());
        while let Some(part) = step()? {
            all.extend(part);
            if all.len() > TEXT_BYTES {
                return Err(Exception::new("java.lang.OutOfMemoryError", "Java heap space"));
            }
        }
        Ok(all)
    }

    pub async fn decompress_file(self, file: &Blob, process: &Process) -> Result<Blob> {
        let (mut step, mut all, limit) = (self.steps(file), Blob::default(), gzip::limit(file.len()));
        while let Some(part) = if file.is_empty() { None } else { step()? } {
            all.push(part.into());
            if all.len() > limit {
                return Err(exception(gzip::Error::TooLarge(limit)));
            }
            process.work(500).await;
        }
        Ok(all)
    }

    /// Each call gives the next bytes, or `None` at the end.
    fn steps(self, file: &Blob) -> impl FnMut() -> Result<Option<Vec<u8>>> + use<> {
        let mut gzip = (self == Self::Gzip).then(|| gzip::Decompressor::new(file));
        let mut zlib = gzip.is_none().then(|| (file.to_slice(), InflateState::new_boxed(DataFormat::Zlib)));
        move || {
            let Some((rest, state)) = &mut zlib else {
                return gzip.as_mut().map_or(Ok(None), |gzip| gzip.step().map_err(exception));
            };
            let mut bytes = vec![0; 64 << 10];
            let result = inflate(state, rest, &mut bytes, MZFlush::None);
            rest.advance(result.bytes_consumed);
            bytes.truncate(result.bytes_written);
            match result.status {
                Ok(MZStatus::StreamEnd) => zlib = None,
                Ok(_) => {}
                Err(_) => return Err(exception(gzip::Error::Damaged)),
            }
            Ok(Some(bytes))
        }
    }
}

fn exception(error: gzip::Error) -> Exception {
    match error {
        gzip::Error::NotGzip => Exception::io("not a gzip file"),
        gzip::Error::Truncated => Exception::new("java.io.EOFException", "Unexpected end of input stream"),
        _ => Exception::io(error.to_string()),
    }
}
