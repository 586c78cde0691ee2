//! A table held in a variable: after `t = get_table 'pets'`, `t.scan` is `scan 'pets'`.

use crate::{commands, shell::Shell};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use ruby::{Exception, Object, Result, Value};

pub const METHODS: &str = "\
    append count delete deleteall describe disable drop enable flush get get_counter get_splits incr put scan snapshot";
const SAVED_AS: &[u8] = b"table ";

/// Only the name. The table may be dropped, or not exist yet.
pub struct Table(pub String);

impl Table {
    pub async fn call(&self, shell: &Shell, method: &str, args: &[Value]) -> Result<Option<Value>> {
        let name = Value::str(self.0.as_str());
        let (command, args) = match method {
            "name" => return Ok(Some(name)),
            "help" if args.is_empty() => ("table_help", Vec::new()),
            "help" => (method, args.into()),
            _ if METHODS.split(' ').any(|known| known == method) => (method, [&[name], args].concat()),
            _ if method == "table" || method.starts_with('_') => {
                return Err(Exception::unsupported(format!("A table's inner method {method}")));
            }
            _ => return Ok(None),
        };
        let Some(command) = commands::find(command) else { return Ok(None) };
        commands::run(shell, command, &args).await.map(Some)
    }

    pub fn restore(saved: &[u8]) -> Option<Rc<dyn Object>> {
        Some(Rc::new(Self(str::from_utf8(saved.strip_prefix(SAVED_AS)?).ok()?.into())))
    }
}

impl Object for Table {
    fn class_name(&self) -> String {
        "Hbase::Table".into()
    }

    fn inspect(&self) -> String {
        format!("Hbase::Table - {}", self.0)
    }

    fn save(&self) -> Option<Vec<u8>> {
        Some([SAVED_AS, self.0.as_bytes()].concat())
    }
}
