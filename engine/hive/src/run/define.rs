//! CREATE, DROP and TRUNCATE. Hive owns a *managed* table's data, and only borrows an *external* one's.

use super::insert::Write;
use crate::{
    ast::{CreateTable, CreateView, Name, Statement},
    error::{Error, Result},
    metastore::{Column, DEFAULT, Function, Table},
    planner::{Notes, Planner, Relation, Slot},
    session::Session,
    storage, types,
};
use alloc::{format, string::String, vec::Vec};
use dataflow::{Cell, Type};
use hbase_daemons::Need;
use hdfs::Path;

impl Session {
    pub(super) fn define(&mut self, statement: Statement) -> Result<()> {
        let catalog = self.catalog()?;
        match statement {
            Statement::Use(name) => self.state.database = catalog.database(&name)?.name,
            Statement::CreateDatabase { database, if_absent: true } if catalog.has_database(&database.name) => {}
            Statement::CreateDatabase { database, .. } if catalog.has_database(&database.name) => {
                return Err(Error::ddl(&format!("Database {} already exists", database.name)));
            }
            Statement::CreateDatabase { mut database, .. } => {
                check_name(&database.name)?;
                let usual = format!("{}/{}.db", self.warehouse(), database.name);
                database.location =
                    if database.location.is_empty() { usual } else { self.location(&database.location) };
                database.owner = self.process.user().into();
                self.client().mkdirs(&Path::new(&database.location))?;
                self.change(&|catalog| catalog.put_database(&database))?;
            }
            Statement::AlterDatabase(new) => {
                let mut database = catalog.database(&new.name)?;
                database.properties.extend(&new.properties);
                if !new.owner.is_empty() {
                    database.owner = new.owner;
                } else if !new.location.is_empty() {
                    database.location = self.location(&new.location);
                }
                self.change(&|catalog| catalog.put_database(&database))?;
            }
            Statement::DropDatabase { name, if_exists: true, .. } if !catalog.has_database(&name) => {}
            Statement::DropDatabase { name, cascade, .. } => {
                let folder = self.database_folder(&name)?;
                if name == DEFAULT {
                    return Err(Error::ddl("MetaException(message:Can not drop default database in catalog hive)"));
                }
                for table in self.tables()?.iter().filter(|table| table.database == name) {
                    if !cascade {
                        let error = Error::ddl(&format!(
                            "InvalidOperationException(message:Database {name} is not empty. One or more tables \
                             exist.)"
                        ));
                        return Err(error.hint("CASCADE at the end drops its tables too."));
                    }
                    self.drop_table(table)?;
                }
                self.client().delete(&Path::new(&folder), true)?;
                self.change(&|catalog| catalog.remove_database(&name))?;
            }
            // Hive does not mind a table that is not there, with or without IF EXISTS.
            Statement::Drop { name, is_view, if_exists } => match self.look_up(&self.state.database, &name)? {
                Some(table) if table.view.is_some() == is_view => self.drop_table(&table)?,
                Some(_) if !if_exists => {
                    return Err(Error::ddl(if is_view {
                        "Cannot drop a base table with DROP VIEW"
                    } else {
                        "Cannot drop a view with DROP TABLE"
                    }));
                }
                _ => {}
            },
            Statement::Truncate(name, spec) => {
                let mut table = self.find(&name)?;
                if table.is_external() || table.view.is_some() {
                    return Err(Error::numbered(10146, &format!("Cannot truncate non-managed table {}.", table.name)));
                } else if storage::is_in_hbase(&table) {
                    return Err(Error::numbered(10147, &format!("Cannot truncate non-native table {}.", table.name)));
                }
                for folder in super::partition::matching(&table, &spec)? {
                    self.clear(&folder.location)?;
                }
                table.rows = spec.is_empty().then_some(0);
                self.put(&table)?;
            }
            Statement::CreateFunction { name, class, is_temporary, jars } => {
                let jars = if jars.is_empty() {
                    self.state.jars.clone()
                } else {
                    jars.iter().map(|jar| self.jar(jar)).collect()
                };
                let mut function = Function { name, class, jars, makes_rows: false };
                function.makes_rows = self.binding(&function, "")?.1 == "*";
                self.drop_function(&function.name)?;
                if is_temporary {
                    self.state.functions.push(function)
                } else {
                    self.change(&|catalog| catalog.put_function(&function))?
                }
            }
            Statement::DropFunction { name } => self.drop_function(&name)?,
            _ => {}
        }
        Ok(())
    }

    fn drop_function(&mut self, name: &str) -> Result<()> {
        self.state.functions.retain(|function| function.name != name);
        let is_permanent = self.catalog()?.function(name).is_some();
        if is_permanent { self.change(&|catalog| catalog.remove_function(name)) } else { Ok(()) }
    }

    fn drop_table(&mut self, table: &Table) -> Result<()> {
        let is_owned =
            table.view.is_none() && (!table.is_external() || table.properties.is_true("external.table.purge"));
        if is_owned && storage::is_in_hbase(table) {
            let name = storage::hbase_name(table);
            self.reach_hbase()?;
            if self.hbase.table_exists(&name)? {
                if self.hbase.is_enabled(&name)? {
                    self.hbase.disable_table(&name)?;
                }
                self.hbase.drop_table(&name)?;
            }
        }
        for folder in table
            .listed_partitions()
            .iter()
            .map(|partition| &partition.location)
            .chain([&table.location])
            .filter(|_| is_owned)
        {
            self.client().delete(&Path::new(folder), true)?;
        }
        self.forget(table)
    }

    pub(super) fn reach_hbase(&self) -> Result<()> {
        hbase_daemons::check(&self.process.system, &self.hbase, Need::Change).map_err(|outage| {
            self.process.hint(outage.hint);
            Error::ddl(&format!("MetaException(message:{}: {})", outage.class, outage.message))
        })
    }

    /// Gives the table its name, and finds the one that has that name already.
    pub(super) fn christen(&self, table: &mut Table, name: &Name) -> Result<Option<Table>> {
        (table.database, table.name) = (self.database_of(name), name.name.clone());
        (table.owner, table.created) = (self.process.user().into(), self.seconds());
        table.properties.set("bucketing_version", "2");
        self.catalog()?.database(&table.database)?;
        check_name(&table.name)?;
        self.namesake(table)
    }

    /// Gives the writing that is left to do, if the table is made of a query.
    pub(super) fn create_table(&mut self, create: CreateTable) -> Result<Option<Write>> {
        let CreateTable { name, mut table, is_temporary, if_absent, like, query } = create;
        if let Some(like) = like {
            let mut model = self.find(&like)?;
            if !table.format.is_empty() || !table.serde.is_empty() || !table.serde_properties.0.is_empty() {
                (model.format, model.serde, model.serde_properties) =
                    (table.format, table.serde, table.serde_properties);
            }
            table = Table {
                location: table.location,
                properties: table.properties,
                partitions: Default::default(),
                view: None,
                ..model
            };
        }
        table.is_temporary = is_temporary;
        match self.christen(&mut table, &name)? {
            Some(_) if if_absent => return Ok(None),
            Some(_) if query.is_some() => {
                return Err(Error::semantic(&format!(
                    "{}hive.ql.parse.SemanticException: Table already exists: {}",
                    storage::HADOOP,
                    table.full_name()
                )));
            }
            Some(_) => return Err(exists(&table)),
            None => {}
        }
        let mut rows = None;
        if let Some(query) = &query {
            let (number, refusal) = match () {
                _ if table.is_external() => (10070, "CREATE-TABLE-AS-SELECT cannot create external table"),
                _ if !table.columns.is_empty() => {
                    (10065, "CREATE TABLE AS SELECT command cannot specify the list of columns for the target table")
                }
                _ if !table.partition_columns.is_empty() || table.buckets > 0 => {
                    (10068, "CREATE-TABLE-AS-SELECT does not support partitioning in the target table")
                }
                _ => (0, ""),
            };
            if number > 0 {
                return Err(Error::numbered(number, refusal).hint("Create the table first, and then INSERT INTO it."));
            }
            let relation = Planner::new(self, &Notes::default(), &[]).query(query)?;
            if let Some(slot) = relation.columns.iter().find(|slot| slot.kind == Type::Null) {
                let text = format!(
                    "CREATE-TABLE-AS-SELECT creates a VOID type, please use CAST to specify the type, near field:  {}",
                    slot.name
                );
                return Err(Error::numbered(10305, &text));
            }
            (table.columns, rows) = (columns_of(&relation), Some(relation));
        }
        self.complete(&mut table)?;
        if storage::is_in_hbase(&table) {
            self.link_to_hbase(&table)?;
        }
        if let Some(rows) = rows {
            return self.plan_write(table, rows, &Default::default(), false).map(Some);
        }
        self.client().mkdirs(&Path::new(&table.location))?;
        if let Some(file) =
            self.client().list(&Path::new(&table.location))?.iter().find(|file| !storage::is_hidden(file))
        {
            table.rows = None;
            self.hint_at_layout(&table, file);
        }
        self.put(&table).map(|()| None)
    }

    /// Checks a new table, and fills in what its statement left out.
    pub(super) fn complete(&self, table: &mut Table) -> Result<()> {
        if table.properties.get("avro.schema.url").or(table.properties.get("avro.schema.literal")).is_some()
            && table.columns.is_empty()
        {
            return Err(Error::unsupported("A table whose columns come from an Avro schema"));
        } else if table.columns.is_empty() {
            return Err(Error::numbered(10043, "Either list of columns or a custom serializer should be specified"));
        }
        check_columns(table)?;
        if table.format.is_empty() {
            table.format = self.setting("hive.default.fileformat").unwrap_or_default().to_lowercase();
        }
        if table.serde_properties.get("serialization.format").is_none() {
            table.serde_properties.set("serialization.format", "1");
        }
        if table.properties.is_true("transactional") {
            self.check_transactions(table)?;
            if table.format != "orc" && table.properties.get("transactional_properties") != Some("insert_only") {
                let text = format!(
                    "MetaException(message:The table must be stored using an ACID compliant format (such as ORC): {})",
                    table.full_name()
                );
                return Err(Error::ddl(&text));
            }
        }
        let parent = if table.is_temporary { self.temporary_folder() } else { self.database_folder(&table.database)? };
        table.location =
            if table.location.is_empty() { format!("{parent}/{}", table.name) } else { self.location(&table.location) };
        if self.client().find(&Path::new(&table.location))?.is_some_and(|found| !found.is_folder()) {
            let error = Error::ddl(&format!(
                "MetaException(message:{} is not a directory or unable to create one)",
                self.uri(&table.location)
            ));
            return Err(error.hint(
                "LOCATION names a folder, and every file in it is part of the table. Name the folder that holds this \
                 file.",
            ));
        }
        table.rows = Some(0);
        if storage::is_in_hbase(table) { Ok(()) } else { settle_serde(table) }
    }

    fn link_to_hbase(&self, table: &Table) -> Result<()> {
        let (name, mappings) = (storage::hbase_name(table), storage::mappings(table)?);
        let family = |mapping: &dataflow::Mapping| match &mapping.cell {
            Cell::Column(family, _) | Cell::Family(family, _) => Some(String::from_utf8_lossy(family).into_owned()),
            _ => None,
        };
        let families: Vec<String> = mappings.iter().filter_map(family).collect();
        let refusal = |text: String| Error::ddl(&format!("MetaException(message:MetaException(message:{text})"));
        self.reach_hbase()?;
        match (self.hbase.table_exists(&name)?, table.is_external()) {
            (false, false) => Ok(self.hbase.create_table(
                store::Schema::new(&name, &families.iter().map(String::as_str).collect::<Vec<_>>()),
                &[],
            )?),
            (true, false) => Err(refusal(format!(
                "Table {name} already exists within HBase; use CREATE EXTERNAL TABLE instead to register it in Hive."
            ))),
            (false, true) => {
                let error = refusal(format!(
                    "HBase table {name} doesn't exist while the table is declared as an external table."
                ));
                Err(error.guess(&name, &mut self.hbase.list_tables()?.iter().map(String::as_str)))
            }
            (true, true) => {
                let schema = self.hbase.schema(&name)?;
                let Some(missing) = families.iter().find(|family| schema.family(family).is_none()) else {
                    return Ok(());
                };
                let error = refusal(format!("Column Family {missing} is not defined in hbase table {name}"));
                Err(error.guess(missing, &mut schema.families.iter().map(|family| family.name.as_str())))
            }
        }
    }

    pub(super) fn create_view(
        &mut self,
        CreateView { name, mut table, replace, if_absent, query }: CreateView,
    ) -> Result<Vec<Slot>> {
        match self.christen(&mut table, &name)? {
            Some(_) if if_absent => return Ok(Vec::new()),
            Some(old) if !replace || old.view.is_none() => {
                return Err(Error::ddl(&format!("Table already exists: {}", table.full_name())));
            }
            _ => {}
        }
        let notes = Notes::default();
        let relation = Planner::new(self, &notes, &[]).query(&query)?;
        let mut columns = columns_of(&relation);
        if notes.tables_read.borrow().contains(&table.full_name()) {
            return Err(Error::semantic(&format!("Recursive view {} detected", table.full_name())));
        } else if !table.columns.is_empty() && table.columns.len() != columns.len() {
            let text = "The number of columns produced by the SELECT clause does not match the number of column names \
                        specified by CREATE VIEW";
            return Err(Error::numbered(10089, text));
        }
        for (column, named) in columns.iter_mut().zip(table.columns) {
            (column.name, column.comment) = (named.name, named.comment);
        }
        (table.columns, table.view_database) = (columns, self.state.database.clone());
        check_columns(&table)?;
        self.put(&table).map(|()| relation.columns)
    }
}

fn exists(table: &Table) -> Error {
    let error = Error::ddl(&format!("AlreadyExistsException(message:Table hive.{} already exists)", table.full_name()));
    error.hint("Tables outlive the session that made them. DROP it first, or write IF NOT EXISTS.")
}

pub fn check_name(name: &str) -> Result<()> {
    let is_plain = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_plain {
        Ok(())
    } else {
        Err(Error::ddl(&format!(
            "{}hive.ql.metadata.HiveException: [{name}]: is not a valid object name",
            storage::HADOOP
        )))
    }
}

pub fn check_columns(table: &Table) -> Result<()> {
    let all = table.all_columns();
    for (at, column) in all.iter().enumerate() {
        match all[..at].iter().position(|other| other.name == column.name) {
            Some(first) if first < table.columns.len() && at >= table.columns.len() => {
                let error = Error::numbered(10035, "Column repeated in partitioning columns");
                return Err(
                    error.hint("A partition column is declared only in PARTITIONED BY. Take it out of the first list.")
                );
            }
            Some(_) => return Err(Error::numbered(10036, &format!("Duplicate column name: {}", column.name))),
            None => {}
        }
    }
    let mut keys = table.bucket_columns.iter().chain(table.sort_columns.iter().map(|key| &key.0));
    match keys.find(|key| !table.columns.iter().any(|column| column.name == **key)) {
        Some(key) => Err(Error::numbered(10002, &format!("Invalid column reference '{key}'"))),
        None => Ok(()),
    }
}

/// Checks the SerDe. The one for CSV makes every column a string.
pub fn settle_serde(table: &mut Table) -> Result<()> {
    if storage::serde_name(table).ends_with("CSVSerde") {
        table.columns.iter_mut().for_each(|column| column.kind = "string".into());
    }
    storage::codec(table).map(drop)
}

pub fn columns_of(relation: &Relation) -> Vec<Column> {
    relation
        .columns
        .iter()
        .map(|slot| Column { name: slot.name.clone(), kind: types::name(&slot.kind), ..Column::default() })
        .collect()
}
