//! One run of `hive` or `beeline`. Tables outlive it; `USE`, `SET` and what is TEMPORARY do not.

use crate::{
    Java,
    ast::Name,
    catalog::Catalog,
    error::{Error, Result},
    functions::Bindings,
    metastore::{DEFAULT, Function, Properties, Table},
};
use alloc::{format, string::String, vec::Vec};
use base::Config;
use hdfs::{Client, Path};
use process::Process;
use protocol::{Hint, Style};
use serde::{Deserialize, Serialize};
use store::HBase;

/// The settings that biglab reads or that handouts look at, with the values that they start with.
pub const DEFAULTS: &str = "hive.auto.convert.join=true hive.cbo.enable=true hive.cli.errors.ignore=false \
     hive.cli.print.current.db=false hive.cli.print.header=false hive.cli.prompt=hive \
     hive.default.fileformat=TextFile \
     hive.exec.dynamic.partition=true hive.exec.dynamic.partition.mode=strict hive.exec.max.dynamic.partitions=1000 \
     hive.exec.max.dynamic.partitions.pernode=100 hive.exec.parallel=false hive.execution.engine=mr \
     hive.groupby.position.alias=false hive.metastore.warehouse.dir=/user/hive/warehouse \
     hive.remove.orderby.in.subquery=true hive.resultset.use.unique.column.names=true hive.support.concurrency=false \
     hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DummyTxnManager hive.variable.substitute=true \
     mapred.reduce.tasks=-1 mapreduce.job.reduces=-1";

pub struct Session {
    pub process: Process,
    pub hbase: HBase,
    /// Hadoop's and Hive's site files.
    pub site: Config,
    pub java: Java,
    pub bindings: Bindings,
    pub state: State,
    /// A person types at it. Otherwise the next thing that anybody types goes to bash.
    pub has_prompt: bool,
    pub has_quit: bool,
}

/// What comes back after a reload or an Undo.
#[derive(Default, Serialize, Deserialize)]
pub struct State {
    /// Names the folder of the temporary tables.
    pub id: u64,
    pub database: String,
    pub is_silent: bool,
    pub is_verbose: bool,
    pub settings: Properties,
    /// Those of the command line, which RESET goes back to.
    pub first_settings: Properties,
    pub variables: Properties,
    pub tables: Vec<Table>,
    pub functions: Vec<Function>,
    pub jars: Vec<String>,
    /// Beeline's options, with the `url` if it is connected.
    pub beeline: Option<Properties>,
}

impl Session {
    pub fn new(process: Process, hbase: HBase, site: Config, java: Java) -> Self {
        let beeline = (process.args[0] == "beeline").then(Properties::default);
        let state = State { id: process.system.clock.now(), database: DEFAULT.into(), beeline, ..State::default() };
        Self { process, hbase, site, java, bindings: Bindings::default(), state, has_prompt: false, has_quit: false }
    }

    pub fn setting(&self, name: &str) -> Option<String> {
        let usual =
            || DEFAULTS.split(' ').find_map(|entry| entry.strip_prefix(name)?.strip_prefix('=')).map(String::from);
        self.state.settings.get(name).map(String::from).or_else(|| self.site.text(name)).or_else(usual)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.setting(name).is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.setting(name)?.parse().ok()
    }

    pub fn reducers(&self) -> u32 {
        self.number("mapreduce.job.reduces").or(self.number("mapred.reduce.tasks")).unwrap_or(1).max(1)
    }

    pub fn config(&self) -> Config {
        self.site.entries().into_iter().chain(self.state.settings.0.iter().cloned()).collect()
    }

    pub fn client(&self) -> Client {
        Client::new(&self.process, self.config())
    }

    /// A location as the metastore keeps it: absolute, and without the name node's address, which may change.
    pub fn location(&self, typed: &str) -> String {
        let client = self.client();
        let path = client.qualify(&Path::new(typed));
        if path.scheme == client.root().scheme { path.path } else { format!("{path}") }
    }

    /// A location as Hive shows it.
    pub fn uri(&self, location: &str) -> String {
        format!("{}", self.client().qualify(&Path::new(location)))
    }

    pub fn database_folder(&self, database: &str) -> Result<String> {
        let own = self.catalog()?.database(database)?.location;
        Ok(if own.is_empty() { self.warehouse() } else { own })
    }

    pub fn warehouse(&self) -> String {
        self.location(&self.setting("hive.metastore.warehouse.dir").unwrap_or_default())
    }

    pub fn temporary_folder(&self) -> String {
        format!("/tmp/hive/{}/{}", self.process.user(), self.state.id)
    }

    pub fn seconds(&self) -> u64 {
        self.process.system.clock.now() / 1000
    }

    pub fn catalog(&self) -> Result<Catalog> {
        Catalog::load(&self.process.system)
    }

    /// Reads, changes and writes in one go, so that a Stop leaves the metastore whole.
    pub fn change(&self, edit: &dyn Fn(&mut Catalog)) -> Result<()> {
        let mut catalog = self.catalog()?;
        edit(&mut catalog);
        catalog.save(&self.process.system);
        Ok(())
    }

    pub fn forget(&mut self, table: &Table) -> Result<()> {
        if !table.is_temporary {
            return self.change(&|catalog| catalog.remove_table(table));
        }
        self.state.tables.retain(|other| !other.is(&table.database, &table.name));
        Ok(())
    }

    /// Adds a table, or replaces its record.
    pub fn put(&mut self, table: &Table) -> Result<()> {
        match table.is_temporary {
            true => self.forget(table).map(|()| self.state.tables.push(table.clone())),
            false => self.change(&|catalog| catalog.put_table(table)),
        }
    }

    /// The temporary ones too.
    pub fn tables(&self) -> Result<Vec<Table>> {
        Ok([self.state.tables.clone(), self.catalog()?.tables()].concat())
    }

    fn temporary(&self, database: &str, name: &str) -> Option<Table> {
        self.state.tables.iter().find(|table| table.is(database, name)).cloned()
    }

    /// The record that [`Self::put`] would replace.
    pub fn namesake(&self, Table { database, name, is_temporary, .. }: &Table) -> Result<Option<Table>> {
        Ok(if *is_temporary { self.temporary(database, name) } else { self.catalog()?.table(database, name) })
    }

    /// A temporary table hides another of its name.
    pub fn look_up(&self, database: &str, name: &Name) -> Result<Option<Table>> {
        let (database, catalog) = (name.database.as_deref().unwrap_or(database), self.catalog()?);
        Ok(self.temporary(database, &name.name).or_else(|| catalog.table(database, &name.name)))
    }

    pub fn database_of(&self, name: &Name) -> String {
        name.database.as_ref().unwrap_or(&self.state.database).clone()
    }

    pub fn find_in(&self, database: &str, name: &Name) -> Result<Table> {
        self.look_up(database, name)?.ok_or_else(|| {
            let (database, Name { name, at, .. }) = (name.database.as_deref().unwrap_or(database), name);
            let tables = self.tables().unwrap_or_default();
            let error = Error::placed(10001, *at, &format!("Table not found '{name}'"));
            let is_in_hbase = || self.hbase.table_exists(name) == Ok(true);
            match tables.iter().find(|table| table.name == *name) {
                Some(other) => {
                    let text = format!(
                        "That table is in the database `{0}`. Write `{0}.{name}`, or USE it: each session starts in \
                         `{DEFAULT}`.",
                        other.database
                    );
                    error.offer(&text, "Use that database", format!("USE {};", other.database))
                }
                None if is_in_hbase() => error.hint(
                    "HBase has a table of that name, but Hive sees only the tables in its metastore. Declare it with \
                     CREATE EXTERNAL TABLE … STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'.",
                ),
                None => error.guess(
                    name,
                    &mut tables.iter().filter(|table| table.database == database).map(|table| table.name.as_str()),
                ),
            }
        })
    }

    pub fn find(&self, name: &Name) -> Result<Table> {
        self.find_in(&self.state.database, name)
    }

    pub fn has_transactions(&self) -> bool {
        self.setting("hive.txn.manager").is_some_and(|class| class.ends_with(".DbTxnManager"))
    }

    pub fn check_transactions(&self, table: &Table) -> Result<()> {
        if !table.properties.is_true("transactional") || self.has_transactions() {
            return Ok(());
        }
        let text = format!(
            "This command is not allowed on an ACID table {} with a non-ACID transaction manager.",
            table.full_name()
        );
        Err(Error::numbered(10265, &text).offer(
            "A transactional table needs two settings in each session.",
            "Set them",
            TRANSACTIONS.into(),
        ))
    }

    /// A line of standard error that `-S` silences.
    pub async fn say(&self, line: &str) -> Result<()> {
        if !self.state.is_silent {
            self.process.stderr.write_as(Style::Muted, format!("{line}\n").as_bytes()).await?;
        }
        Ok(())
    }

    /// Shows a hint whose fix is HiveQL.
    pub fn offer(&self, mut hint: Hint) {
        if let Some(fix) = hint.fix.take_if(|_| !self.has_prompt) {
            hint.text += &format!(" {}: `{}`", fix.label, fix.input.replace('\n', " "));
        }
        Process { around_fix: None, ..self.process.clone() }.hint(hint);
    }

    pub fn hint(&self, text: String) {
        self.process.hint(Hint::new(text));
    }
}

pub const TRANSACTIONS: &str =
    "SET hive.support.concurrency=true;\nSET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;";
