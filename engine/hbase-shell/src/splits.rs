//! Pre-splitting: the keys at which `create` cuts a new table into regions.
//!
//! A new table has one region, so one server takes every write until it has grown. `SPLITS => ['h', 'p']` starts with
//! three. `NUMREGIONS` with a `SPLITALGO` cuts a space of keys into equal parts, which suits hashed keys only.

use crate::{arguments, commands::Outcome, errors::Failure, shell::Shell};
use alloc::{format, vec::Vec};
use base::bytes::to_bytes_binary;
use ruby::{Exception, Hash, Result, Value};
use store::SplitAlgorithm;

/// Far more than the store takes, so a longer file is refused all the same.
const MAX_KEYS: usize = 100_000;

/// Takes the options about splitting out of `options`, and gives the keys if there were any.
pub fn take(shell: &Shell, options: &Hash) -> Outcome<Option<Vec<Vec<u8>>>> {
    let take = |name: &str| arguments::take(options, name);
    if let Some(path) = take("SPLITS_FILE") {
        return Ok(Some(from_file(shell, &path.text())?));
    }
    if let Some(keys) = take("SPLITS") {
        let Value::Array(keys) = keys else { return Err(keys.no_method("each").into()) };
        let key = |key: &Value| match key {
            Value::Str(key) => Ok(to_bytes_binary(&key.bytes())),
            _ => Err(Exception::type_error(format!("could not coerce {} to class java.lang.String", key.class_name()))),
        };
        return Ok(Some(keys.to_vec().iter().map(key).collect::<Result<_>>()?));
    }
    match (take("NUMREGIONS"), take("SPLITALGO")) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(Failure::argument("Number of regions must be specified")),
        (Some(_), None) => Err(Failure::argument("Split algorithm must be specified")),
        (Some(regions), Some(algorithm)) => evenly(arguments::compared(&regions, 1)?, &algorithm.text()).map(Some),
    }
}

fn from_file(shell: &Shell, path: &str) -> Result<Vec<Vec<u8>>> {
    let file = shell.process.read(path);
    let text = file.map_err(|_| Exception::argument(format!("Splits file {path} doesn't exist")))?.to_slice();
    let lines = text.split_inclusive(|byte| *byte == b'\n').take(MAX_KEYS);
    let lines = lines.map(|line| line.strip_suffix(b"\n").unwrap_or(line));
    Ok(lines.map(|line| to_bytes_binary(line.strip_suffix(b"\r").unwrap_or(line))).collect())
}

fn evenly(regions: i64, algorithm: &str) -> Outcome<Vec<Vec<u8>>> {
    if regions <= 1 {
        return Err(Failure::argument("Number of regions must be greater than 1"));
    }
    let algorithm = match algorithm {
        "HexStringSplit" => SplitAlgorithm::HexString,
        "DecimalStringSplit" => SplitAlgorithm::DecimalString,
        "UniformSplit" => SplitAlgorithm::Uniform,
        _ => return Err(Failure::argument(format!("Class {algorithm} not found"))),
    };
    Ok(algorithm.splits(regions.try_into().unwrap_or(usize::MAX))?)
}
