//! The names of tables, namespaces, families and servers. Each becomes a folder's name, hence the rules.

use crate::{Error, Result, sizes};
use alloc::{format, string::String};
use core::fmt;

/// A region server's identity. The start code tells one run of a server from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerName {
    /// From 0 to [`crate::SERVERS`], which is how regions and events name their server.
    pub index: usize,
    pub start_code: u64,
}

impl ServerName {
    pub const PORT: u16 = 16020;

    /// Such as `rs1`.
    pub fn host(&self) -> String {
        format!("rs{}", self.index + 1)
    }
}

impl fmt::Display for ServerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{},{}", self.host(), Self::PORT, self.start_code)
    }
}

/// The namespace and the rest.
pub fn split_table_name(name: &str) -> (&str, &str) {
    name.split_once(':').unwrap_or(("default", name))
}

/// Checks a table's name, and gives it as HBase prints it: without `default:`.
pub fn table_name(name: &str) -> Result<&str> {
    let (namespace, qualifier) = split_table_name(name);
    check_namespace(namespace)?;
    check_qualifier("User-space table", qualifier)?;
    if qualifier == "zookeeper" {
        return Err(Error::illegal("Tables may not be named 'zookeeper'"));
    }
    Ok(if namespace == "default" { qualifier } else { name })
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub(crate) fn check_namespace(name: &str) -> Result<()> {
    match name.chars().enumerate().find(|&(_, letter)| !is_word(letter)) {
        Some((at, letter)) => Err(Error::illegal(format!(
            "Illegal character <{letter}> at {at}. Namespaces may only contain 'alphanumeric characters' from any \
             language and digits: {name}"
        ))),
        None if name.is_empty() => Err(Error::illegal("Namespace name must not be empty")),
        None => check_length(name),
    }
}

/// Tables and snapshots share their rules.
pub(crate) fn check_qualifier(what: &str, name: &str) -> Result<()> {
    let stranger = name.chars().enumerate().find(|&(_, letter)| !is_word(letter) && !"-.".contains(letter));
    let message = match (name.chars().next(), stranger) {
        (None, _) => format!("{} qualifier must not be empty", if what == "Snapshot" { what } else { "Table" }),
        (Some(first @ ('.' | '-')), _) => format!(
            "Illegal first character <{}> at 0. {what} qualifiers can only start with 'alphanumeric characters' from \
             any language: {name}",
            u32::from(first)
        ),
        (_, Some((at, letter))) => format!(
            "Illegal character code:{}, <{letter}> at {at}. {what} qualifiers may only contain 'alphanumeric \
             characters' and digits: {name}",
            u32::from(letter)
        ),
        _ => return check_length(name),
    };
    Err(Error::Illegal(message))
}

fn check_length(name: &str) -> Result<()> {
    if name.len() > sizes::NAME_BYTES {
        return Err(Error::illegal(format!("A name may have at most {} bytes: {name}", sizes::NAME_BYTES)));
    }
    Ok(())
}

pub fn check_family(name: &str) -> Result<()> {
    let message = if name.is_empty() {
        "Column Family name can not be empty".into()
    } else if name.starts_with('.') {
        format!("Column Family names cannot start with a period: {name}")
    } else if let Some(byte) = name.bytes().find(|byte| byte.is_ascii_control() || br":\/".contains(byte)) {
        format!("Illegal character <{byte}>. Column Family names cannot contain control characters or colons: {name}")
    } else if name == "recovered.edits" {
        format!("Column Family name cannot be: {name}")
    } else if name.len() > sizes::FAMILY_BYTES {
        format!("The length of a column family name must be at most {}: {name}", sizes::FAMILY_BYTES)
    } else {
        return Ok(());
    };
    Err(Error::Illegal(message))
}
