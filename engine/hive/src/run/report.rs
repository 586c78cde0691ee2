//! SHOW, and DESCRIBE of databases and functions.

use super::{Answer, partition};
use crate::{
    ast::{Detail, Listing, Name, Report},
    error::{Error, Result},
    functions,
    metastore::{DEFAULT, Properties, Table},
    session::Session,
};
use alloc::{format, string::String, vec::Vec};

impl Session {
    pub(super) fn report(&self, report: &Report) -> Result<Answer> {
        let catalog = self.catalog()?;
        let (headers, lines): (_, Vec<String>) = match report {
            Report::List { of, database, pattern } => {
                let database = catalog.database(database.as_ref().unwrap_or(&self.state.database))?.name;
                let is_listed =
                    |table: &Table| table.database == database && (*of == Listing::Tables || table.view.is_some());
                let own =
                    || self.state.functions.iter().cloned().chain(catalog.functions()).map(|function| function.name);
                let mut names: Vec<String> = match of {
                    Listing::Databases => catalog.databases().into_iter().map(|database| database.name).collect(),
                    Listing::Functions => functions::names().map(String::from).chain(own()).collect(),
                    _ => self.tables()?.into_iter().filter(is_listed).map(|table| table.name).collect(),
                };
                let pattern = pattern
                    .as_deref()
                    .unwrap_or("*")
                    .to_lowercase()
                    .replace('_', "\\_")
                    .replace(".*", "%")
                    .replace('*', "%")
                    .replace('.', "_");
                names.retain(|name| {
                    pattern.split('|').any(|choice| functions::like(name.as_bytes(), choice.trim().as_bytes()))
                });
                base::sort(&mut names);
                names.dedup();
                (if *of == Listing::Databases { "database_name" } else { "tab_name" }, names)
            }
            Report::Database(name, detail) => {
                let (database, uri) = (catalog.database(name)?, self.uri(&self.database_folder(name)?));
                let properties = if *detail == Detail::Plain || database.properties.0.is_empty() {
                    String::new()
                } else {
                    braced(&database.properties)
                };
                let kind = if name == DEFAULT { "ROLE" } else { "USER" };
                let line = format!("{name}\t{}\t{uri}\t{}\t{kind}\t{properties}", database.comment, database.owner);
                ("db_name comment location owner_name owner_type parameters", [line].into())
            }
            Report::CreateDatabase(name) => {
                let (database, mut text) = (catalog.database(name)?, format!("CREATE DATABASE `{name}`\n"));
                if !database.comment.is_empty() {
                    text += &format!("COMMENT\n  '{}'\n", database.comment);
                }
                text += &format!("LOCATION\n  '{}'", self.uri(&self.database_folder(name)?));
                if !database.properties.0.is_empty() {
                    text += &format!("\nWITH DBPROPERTIES (\n{})", listed(&database.properties));
                }
                ("createdb_stmt", [text].into())
            }
            Report::Table { name, detail, partition, column } => (
                "col_name data_type comment",
                self.describe(&self.described(name)?, *detail, partition, column.as_deref())?,
            ),
            Report::CreateTable(name) => ("createtab_stmt", [self.show_create(&self.described(name)?)?].into()),
            Report::Columns(name) => {
                let mut names: Vec<String> =
                    self.described(name)?.all_columns().iter().map(|column| self.padded(&[&column.name])).collect();
                base::sort(&mut names);
                ("field", names)
            }
            Report::Partitions(name, spec) => {
                let table = self.described(name)?;
                if table.partition_columns.is_empty() {
                    return Err(Error::ddl(&format!("Table {} is not a partitioned table", table.name)));
                }
                (
                    "partition",
                    partition::matching(&table, spec)?
                        .iter()
                        .map(|found| table.partition_name(&found.values))
                        .collect(),
                )
            }
            Report::Properties(name, wanted) => {
                let table = self.described(name)?;
                let properties = self.parameters(&table)?;
                let lines = match wanted {
                    Some(key) => [properties
                        .get(key)
                        .map_or(format!("Table {} does not have property: {key}", table.full_name()), String::from)]
                    .into(),
                    None => properties.0.iter().map(|(key, value)| format!("{key}\t{value}")).collect(),
                };
                ("prpt_name prpt_value", lines)
            }
            Report::Function(name) => {
                let text = self
                    .user_function(name)
                    .map(|_| format!("There is no documentation for function '{name}'"))
                    .or_else(|| functions::describe(name));
                ("tab_name", [text.unwrap_or_else(|| format!("Function '{name}' does not exist."))].into())
            }
        };
        Ok(Answer::Lines(headers, lines.into_iter().map(|line| line + "\n").collect()))
    }

    fn described(&self, name: &Name) -> Result<Table> {
        self.find(name).map_err(|error| error.reworded(&format!("Table not found {}", name.name)))
    }
}

/// As Java prints a map.
pub fn braced(properties: &Properties) -> String {
    format!("{{{}}}", properties.0.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(", "))
}

/// As a statement lists them.
pub fn listed(properties: &Properties) -> String {
    let line = |(name, value): &(String, String)| format!("  '{name}'={}", quoted(value));
    properties.0.iter().map(line).collect::<Vec<_>>().join(", \n")
}

/// As a string in a statement.
pub fn quoted(text: &str) -> String {
    format!("'{}'", escaped(text).replace('\'', "\\'").replace(';', "\\;"))
}

pub fn escaped(text: &str) -> String {
    let each = |letter: char| match letter {
        '\t' | '\n' | '\r' | '\\' | '"' => letter.escape_default().collect(),
        _ if letter.is_ascii_control() => format!("\\u{:04X}", letter as u32),
        _ => String::from(letter),
    };
    text.chars().map(each).collect()
}
