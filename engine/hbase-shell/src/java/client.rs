//! A corner of the Java client: `Put` and `Get`, through a `Connection`.
//!
//! The shell's `put` writes one cell. A `Put` object holds many, which are written together or not at all.

use super::{Java, bytes, word};
use crate::{arguments, commands, errors::Failure, shell::Shell};
use alloc::vec::Vec;
use core::cell::RefCell;
use ruby::{Exception, Result, Value};
use serde::{Deserialize, Serialize};
use store::{Mutation, Scan};

pub const CONFIGURATION: &str = "org.apache.hadoop.hbase.HBaseConfiguration";
pub const FACTORY: &str = "org.apache.hadoop.hbase.client.ConnectionFactory";
pub const TABLE_NAME: &str = "org.apache.hadoop.hbase.TableName";
pub const PUT: &str = "org.apache.hadoop.hbase.client.Put";
pub const GET: &str = "org.apache.hadoop.hbase.client.Get";
const RESULT: &str = "org.apache.hadoop.hbase.client.Result";
const CONNECTION: &str = "org.apache.hadoop.hbase.client.ConnectionImplementation";
const TABLE: &str = "org.apache.hadoop.hbase.client.HTable";
/// In bytes, with an allowance for each cell.
const MAX_PUT: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub struct Entry {
    family: Vec<u8>,
    qualifier: Vec<u8>,
    timestamp: Option<i64>,
    value: Vec<u8>,
}

fn row(class: &str, key: &[u8], cells: Vec<Entry>) -> Value {
    Value::object(Java::Row { class: class.into(), key: key.into(), cells: cells.into() })
}

pub fn class_method(class: &str, method: &str, args: &[Value]) -> Result<Option<Value>> {
    Ok(Some(match (class, method, args) {
        (CONFIGURATION, "create", []) => word("org.apache.hadoop.conf.Configuration", ""),
        (FACTORY, "createConnection", [] | [_]) => word(CONNECTION, ""),
        (TABLE_NAME, "valueOf", [name]) => word(class, name.to_s()),
        (PUT | GET, "new", [key]) => row(class, bytes(key)?, Vec::new()),
        _ => return Ok(None),
    }))
}

/// A method of a connection, or of the table with this `name`.
pub fn call_method(shell: &Shell, class: &str, name: &[u8], method: &str, args: &[Value]) -> Result<Option<Value>> {
    let argument = if let [argument] = args { argument.downcast() } else { None };
    let table = || store::table_name(str::from_utf8(name).unwrap_or_default());
    let outcome = match (class, method, argument) {
        (CONNECTION | TABLE, "close", None) => Ok(Value::Nil),
        (CONNECTION, "getTable", Some(Java::Word { class, text })) if class == TABLE_NAME => Ok(word(TABLE, &**text)),
        (TABLE, "put", Some(Java::Row { class, key, cells })) if class == PUT => {
            check_daemons(shell, method)?;
            let mut put = Mutation::new(key);
            for cell in cells.borrow().iter() {
                put.put(&cell.family, &cell.qualifier, cell.timestamp, &cell.value);
            }
            table().and_then(|table| shell.hbase.mutate(table, &put)).map(|()| Value::Nil)
        }
        (TABLE, "get", Some(Java::Row { class, key, .. })) if class == GET => {
            check_daemons(shell, method)?;
            let entry = |cell: store::Cell| Entry {
                family: cell.family.into(),
                qualifier: cell.qualifier.into(),
                timestamp: None,
                value: cell.value.into(),
            };
            let found = table().and_then(|table| shell.hbase.get(table, &Scan::row(key)));
            found.map(|cells| row(RESULT, key, cells.iter().map(entry).collect()))
        }
        _ => return Ok(None),
    };
    outcome.map(Some).map_err(|error| Failure::from(error).into_exception(method, ""))
}

fn check_daemons(shell: &Shell, command: &str) -> Result<()> {
    commands::find(command).map_or(Ok(()), |command| shell.check_daemons(command))
}

pub fn row_method(
    receiver: &Value,
    class: &str,
    cells: &RefCell<Vec<Entry>>,
    method: &str,
    args: &[Value],
) -> Result<Option<Value>> {
    let mut cells = cells.borrow_mut();
    Ok(Some(match (class, method, args) {
        (PUT, "addColumn", [family, qualifier, time @ .., value]) if time.len() <= 1 => {
            let (family, qualifier, value) = (bytes(family)?.into(), bytes(qualifier)?.into(), bytes(value)?.into());
            let cell = Entry { family, qualifier, timestamp: time.first().map(arguments::long).transpose()?, value };
            let size = |cell: &Entry| 256 + cell.family.len() + cell.qualifier.len() + cell.value.len();
            if cells.iter().map(size).sum::<usize>() + size(&cell) > MAX_PUT {
                return Err(Exception::unsupported("A Put this large"));
            }
            cells.push(cell);
            receiver.clone()
        }
        (RESULT, "isEmpty", []) => cells.is_empty().into(),
        (RESULT, "getValue", [family, qualifier]) => {
            let (family, qualifier) = (bytes(family)?, bytes(qualifier)?);
            let cell = cells.iter().find(|cell| cell.family == family && cell.qualifier == qualifier);
            cell.map_or(Value::Nil, |cell| Value::object(Java::Bytes(cell.value.clone())))
        }
        _ => return Ok(None),
    }))
}
