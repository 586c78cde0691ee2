//! CREATE and ALTER. A table's clauses are read straight into the record that the metastore keeps.

use super::Parser;
use crate::{
    ast::*,
    error::{Error, PLACE, Result},
    lexer::Kind,
    metastore::{Column, Database, Properties, Table},
    storage::{self, FILE_FORMATS},
    types,
};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use dataflow::{Field, Type};

/// Each clause of ROW FORMAT DELIMITED, in their fixed order, with the SerDe property that it sets.
const DELIMITERS: [(&str, &str); 6] = [
    ("fields terminated by", "field.delim"),
    ("escaped by", "escape.delim"),
    ("collection items terminated by", "collection.delim"),
    ("map keys terminated by", "mapkey.delim"),
    ("lines terminated by", "line.delim"),
    ("null defined as", "serialization.null.format"),
];

impl Parser<'_> {
    pub fn create(&mut self) -> Result<Statement> {
        if self.eat("database/schema") {
            let if_absent = self.eat("if not exists");
            let name = self.identifier("create database statement")?;
            let comment = self.text_after("comment")?.unwrap_or_default();
            let location = self.text_after("location")?.unwrap_or_default();
            let properties = self.properties_after("with dbproperties")?;
            let database = Database { name, comment, location, properties, ..Database::default() };
            return Ok(Statement::CreateDatabase { database, if_absent });
        }
        let replace = self.eat("or replace");
        if self.eat("view") {
            let (if_absent, name) = (self.eat("if not exists"), self.name()?);
            return self.view(name, replace, if_absent);
        }
        let (is_temporary, is_external) = (self.eat("temporary"), self.eat("external"));
        if self.eat("function") {
            let name = self.name()?.name;
            self.expect("as")?;
            let (class, mut jars) = (self.text()?, Vec::new());
            while let Some(jar) = self.text_after("using/, jar")? {
                jars.push(jar);
            }
            return Ok(Statement::CreateFunction { name, class, is_temporary, jars });
        }
        if replace || !self.eat("table") {
            return Err(self.unrecognized("ddl statement"));
        }
        let (if_absent, name) = (self.eat("if not exists"), self.name()?);
        let like = if self.eat("like") { Some(self.name()?) } else { None };
        let mut table = Table::default();
        if self.is(0, "(") {
            table.columns = self.columns()?;
        }
        let comment = self.text_after("comment")?;
        if self.eat("partitioned by") {
            table.partition_columns = self.columns()?;
        }
        self.buckets(&mut table)?;
        if self.is(0, "skewed") {
            return Err(Error::unsupported("SKEWED BY").at(self.at()));
        }
        self.storage(&mut table)?;
        table.location = self.text_after("location")?.unwrap_or_default();
        table.properties = self.properties_after("tblproperties")?;
        comment.inspect(|comment| table.properties.set("comment", comment));
        if is_external {
            table.properties.set("EXTERNAL", "TRUE");
        }
        let query = if self.eat("as") { Some(self.query()?) } else { None };
        Ok(Statement::CreateTable(Box::new(CreateTable { name, table, is_temporary, if_absent, like, query })))
    }

    fn view(&mut self, name: Name, replace: bool, if_absent: bool) -> Result<Statement> {
        let mut table = Table::default();
        while self.eat(if table.columns.is_empty() { "(" } else { "," }) {
            let name = self.identifier("column name")?;
            table.columns.push(Column { name, comment: self.text_after("comment")?, ..Column::default() });
        }
        if !table.columns.is_empty() {
            self.expect(")")?;
        }
        let comment = self.text_after("comment")?;
        table.properties = self.properties_after("tblproperties")?;
        comment.inspect(|comment| table.properties.set("comment", comment));
        self.expect("as")?;
        let (start, query) = (self.at(), self.query()?);
        table.view = Some(self.source[start..self.at()].into());
        Ok(Statement::CreateView(Box::new(CreateView { name, table, replace, if_absent, query })))
    }

    fn columns(&mut self) -> Result<Vec<Column>> {
        self.expect("(")?;
        let mut columns = Vec::new();
        loop {
            if self.is(0, "constraint")
                || self.is(1, "key") && self.is(0, "primary foreign")
                || self.is(0, "unique") && self.is(1, "(")
            {
                self.constraint()?;
            } else {
                columns.push(self.column()?);
            }
            if !self.eat(",") {
                return self.expect(")").map(|()| columns);
            }
        }
    }

    fn column(&mut self) -> Result<Column> {
        let name = self.identifier("column name or constraint")?;
        let mut column = Column { name, kind: types::name(&self.data_type()?), ..Column::default() };
        if self.is(0, "default check") {
            return Err(Error::unsupported("A DEFAULT or CHECK constraint").at(self.at()));
        }
        if self.is(0, "primary unique references constraint") {
            self.constraint()?;
        } else if self.eat("not null") {
            column.is_required = !self.eat("disable");
            while self.eat("enable/novalidate/rely/norely") {}
        }
        column.comment = self.text_after("comment")?;
        Ok(column)
    }

    pub fn data_type(&mut self) -> Result<Type> {
        self.descend()?;
        let (at, word, unknown) = (self.at(), self.word(), self.unrecognized("column type"));
        self.take();
        let kind = match word.as_str() {
            "decimal" | "numeric" | "dec" => {
                let (mut precision, mut scale) = (10, 0);
                if self.eat("(") {
                    (precision, scale) = (self.count()?, if self.eat(",") { self.count()? } else { 0 });
                    self.expect(")")?;
                }
                if !(1..=38).contains(&precision) || scale > precision {
                    return Err(
                        Error::semantic("Decimal precision out of allowed range [1,38], or less than scale").at(at)
                    );
                }
                Type::Decimal(precision as u8, scale as u8)
            }
            "varchar" | "char" => {
                self.expect("(").map_err(|error| error.hint("Give a length, as in VARCHAR(20), or use STRING."))?;
                let length = self.count()?.min(u16::MAX.into()) as u16;
                self.expect(")")?;
                if word == "char" { Type::Char(length) } else { Type::Varchar(length) }
            }
            "array" | "map" | "struct" => {
                self.expect("<")?;
                let mut fields = Vec::new();
                while fields.is_empty() || self.eat(",") {
                    let mut name = String::new();
                    if word == "struct" {
                        name = self.identifier("column specification")?;
                        self.expect(":")?;
                    }
                    fields.push(Field { name, kind: self.data_type()? });
                    self.text_after("comment")?;
                }
                self.expect(">")?;
                match (word.as_str(), &fields[..]) {
                    ("array", [item]) => Type::Bag(item.kind.clone().into()),
                    ("map", [key, value]) => Type::Map(key.kind.clone().into(), value.kind.clone().into()),
                    ("struct", _) => Type::Tuple(fields.into()),
                    _ => return Err(unknown),
                }
            }
            "uniontype" => return Err(Error::unsupported("UNIONTYPE").at(at)),
            _ => {
                self.eat("precision");
                let known =
                    "Hive's usual types are STRING, INT, BIGINT, DOUBLE, DECIMAL(10,2), BOOLEAN, DATE and TIMESTAMP.";
                types::SIMPLE.iter().find(|simple| simple.0 == word).ok_or(unknown.hint(known))?.1.clone()
            }
        };
        self.depth -= 1;
        Ok(kind)
    }

    /// Skips a key. Hive cannot enforce one, and insists on being told not to.
    fn constraint(&mut self) -> Result<()> {
        let (at, mut is_disabled) = (self.at(), false);
        while !self.is(0, ", ) comment") && self.peek(0).kind != Kind::End {
            is_disabled |= self.is(0, "disable") || self.is(0, "not") && self.is(1, "enforced");
            if self.is(0, "(") {
                self.bracketed_identifiers()?;
            } else {
                self.take();
            }
        }
        let text = "Invalid Constraint syntax ENABLE/ENFORCED feature not supported yet. Please use DISABLE/NOT \
                    ENFORCED instead.";
        let error =
            || Error::numbered(10326, text).at(at).hint("Hive enforces no keys. Leave the key out, or add DISABLE.");
        if is_disabled { Ok(()) } else { Err(error()) }
    }

    fn buckets(&mut self, table: &mut Table) -> Result<()> {
        if !self.eat("clustered by") {
            return Ok(());
        }
        table.bucket_columns = self.bracketed_identifiers()?;
        while self.eat(if table.sort_columns.is_empty() { "sorted by (" } else { "," }) {
            table.sort_columns.push((self.identifier("column name")?, !self.eat("asc") && self.eat("desc")));
        }
        self.expect(if table.sort_columns.is_empty() { "into" } else { ") into" })?;
        table.buckets = self.count()? as u32;
        self.expect("buckets")
    }

    /// ROW FORMAT and STORED. What is not mentioned stays empty.
    pub fn storage(&mut self, table: &mut Table) -> Result<()> {
        if let Some(serde) = self.text_after("row format serde")? {
            (table.serde, table.serde_properties) = (serde, self.properties_after("with serdeproperties")?);
        } else if self.eat("row") {
            self.expect("format delimited")?;
            for (phrase, property) in DELIMITERS {
                let Some(text) = self.text_after(phrase)? else { continue };
                if property == "line.delim" && text != "\n" && text != "10" {
                    let token = self.tokens[self.next - 1];
                    let text = format!(
                        "{PLACE} LINES TERMINATED BY only supports newline '\\n' right now. Error encountered near \
                         token '{}'",
                        token.text
                    );
                    return Err(Error::semantic(&text).at(token.at));
                }
                table.serde_properties.set(property, &text);
                if property == "field.delim" {
                    table.serde_properties.set("serialization.format", &text);
                }
            }
        }
        if let Some(handler) = self.text_after("stored by")? {
            if handler != storage::HBASE_HANDLER {
                let error = Error::semantic(&format!("Cannot find class '{handler}'"));
                return Err(error.hint(&format!("biglab has one storage handler: `{}`.", storage::HBASE_HANDLER)));
            }
            table.serde = storage::HBASE_SERDE.into();
            table.serde_properties = self.properties_after("with serdeproperties")?;
        } else if self.eat("stored as") {
            self.file_format(table)?;
        }
        Ok(())
    }

    fn file_format(&mut self, table: &mut Table) -> Result<()> {
        let input = self.text_after("inputformat")?;
        let word = if input.is_some() {
            self.expect("outputformat").and_then(|()| self.text())?
        } else {
            self.identifier("file format specification")?
        };
        let is_meant = |format: &&storage::FileFormat| match &input {
            Some(class) => class.strip_prefix(storage::HADOOP) == Some(format.input),
            None => format.name == word || word.strip_suffix("file") == Some(format.name),
        };
        let Some(format) = FILE_FORMATS.iter().find(is_meant) else {
            return Err(match input {
                Some(class) => Error::unsupported(&format!("The input format {class}")),
                None => {
                    Error::semantic(&format!("Unrecognized file format in STORED AS clause: '{}'", word.to_uppercase()))
                        .hint(
                            "The formats are TEXTFILE, SEQUENCEFILE, ORC, PARQUET, AVRO and RCFILE. A CSV file is a \
                             TEXTFILE.",
                        )
                }
            });
        };
        table.format = format.name.into();
        Ok(())
    }

    fn properties_after(&mut self, phrase: &str) -> Result<Properties> {
        if self.eat(phrase) { self.properties() } else { Ok(Properties::default()) }
    }

    fn properties(&mut self) -> Result<Properties> {
        let mut properties = Properties::default();
        self.expect("(")?;
        loop {
            let name = self.text()?;
            properties.set(&name, &self.text_after("=")?.unwrap_or_default());
            if !self.eat(",") {
                return self.expect(")").map(|()| properties);
            }
        }
    }

    pub fn alter(&mut self) -> Result<Statement> {
        if self.eat("database/schema") {
            let name = self.identifier("alter database statement")?;
            self.expect("set")?;
            let owner = if self.eat("owner user/role") { self.identifier("principal name")? } else { String::new() };
            let location = self.text_after("location")?.unwrap_or_default();
            let properties = self.properties_after("dbproperties")?;
            return Ok(Statement::AlterDatabase(Database { name, owner, location, properties, ..Database::default() }));
        }
        self.expect("table/view")?;
        let name = self.name()?;
        if self.is(0, "as") {
            return self.view(name, true, false);
        }
        let partition = self.partition()?;
        let alteration = self.alteration()?;
        self.eat("cascade/restrict/purge");
        Ok(Statement::Alter(name, partition, alteration))
    }

    fn alteration(&mut self) -> Result<Alteration> {
        let mut table = Box::<Table>::default();
        Ok(match () {
            _ if self.eat("rename to") => match self.is(0, "partition") {
                true => Alteration::RenamePartition(self.partition()?),
                false => Alteration::Rename(self.name()?),
            },
            _ if self.eat("add columns") => Alteration::AddColumns(self.columns()?),
            _ if self.eat("replace columns") => Alteration::ReplaceColumns(self.columns()?),
            _ if self.eat("change") => {
                self.eat("column");
                let (old, new) = (self.identifier("column name")?, self.column()?);
                let after = if self.eat("after") {
                    Some(self.identifier("column name")?)
                } else {
                    self.eat("first").then(String::new)
                };
                Alteration::ChangeColumn { old, new, after }
            }
            _ if self.eat("unset tblproperties") => {
                self.eat("if exists");
                Alteration::UnsetProperties(self.properties()?)
            }
            _ if self.eat("set location") => Alteration::SetLocation(self.text()?),
            _ if self.is(0, "set") && self.is(1, "tblproperties") => {
                Alteration::SetProperties(self.properties_after("set tblproperties")?)
            }
            _ if self.is(0, "set") && self.is(1, "serde serdeproperties fileformat") => {
                if self.eat("set fileformat") {
                    self.file_format(&mut table)?;
                }
                table.serde = self.text_after("set serde")?.unwrap_or_default();
                table.serde_properties = self.properties_after("set/with serdeproperties")?;
                Alteration::SetStorage(table)
            }
            _ if self.is(0, "clustered") || self.eat("not clustered") => {
                self.buckets(&mut table)?;
                Alteration::SetBuckets(table)
            }
            _ if self.is(1, "partition if") && self.eat("add") => {
                let (if_absent, mut partitions) = (self.eat("if not exists"), Vec::new());
                while self.is(0, "partition") && self.is(1, "(") {
                    partitions.push((self.partition()?, self.text_after("location")?.unwrap_or_default()));
                }
                Alteration::AddPartitions { if_absent, partitions }
            }
            _ if self.is(1, "partition if") && self.eat("drop") => {
                self.eat("if exists");
                let mut partitions = Vec::new();
                while partitions.is_empty() || self.eat(",") {
                    partitions.push(self.partition()?);
                }
                Alteration::DropPartitions(partitions)
            }
            _ if self.eat("add constraint") => self.constraint().map(|()| Alteration::Nothing)?,
            _ if self.eat("drop constraint") => self.name().map(|_| Alteration::Nothing)?,
            _ if self.is(0, "concatenate compact exchange archive unarchive touch skewed") => {
                return Err(Error::unsupported(&format!("ALTER TABLE {}", self.word().to_uppercase())).at(self.at()));
            }
            _ => {
                let error = self.unrecognized("alter table statement");
                return Err(match self.word().as_str() {
                    "drop" => {
                        error.hint("Hive cannot drop one column. List the others in REPLACE COLUMNS (name type, …).")
                    }
                    "add" => error.hint("Write ADD COLUMNS (name type, …), with the S and the brackets."),
                    "rename" | "modify" | "alter" => {
                        error.hint("To change a column, write CHANGE old_name new_name type.")
                    }
                    _ => error,
                });
            }
        })
    }
}
