//! The statements other than queries and definitions.

use super::Parser;
use crate::{
    ast::*,
    error::{Error, Result},
    lexer::Kind,
};
use alloc::{boxed::Box, string::String, vec::Vec};

pub const FIRST_WORDS: &str = "select insert create drop alter show describe load use explain truncate with from \
                               update delete msck analyze set source add dfs quit exit";

/// The phrases that start real statements which biglab lacks.
const LACKING: &str = "merge,import,export,grant,revoke,lock,unlock,abort,start \
                       transaction,commit,rollback,create/drop/alter materialized,create/drop role,create/drop \
                       temporary macro,show locks,show transactions,show compactions,show roles,show grant,show \
                       conf,show table extended,show materialized";

impl Parser<'_> {
    pub fn statement(&mut self) -> Result<Statement> {
        let (at, word) = (self.at(), self.word());
        if LACKING.split(',').any(|phrase| self.eat(phrase)) {
            return Err(Error::unsupported(&self.source[at..self.at()].trim().to_uppercase()).at(at));
        }
        if self.is(0, "select with from insert (") {
            return self.query_or_insert();
        }
        if self.is(0, "create drop alter show") && self.is(1, "index indexes") {
            self.take();
            let error = self.unrecognized("ddl statement");
            return Err(error.hint("Hive 3 has no indexes. Partitions, buckets and ORC files do their work."));
        }
        let unknown = self.unrecognized("");
        self.take();
        Ok(match word.as_str() {
            "explain" if !self.is(0, "explain") => {
                self.eat("extended/formatted");
                Statement::Explain(Box::new(self.statement()?))
            }
            "use" => Statement::Use(self.identifier("switch database statement")?),
            "create" => self.create()?,
            "alter" => self.alter()?,
            "drop" => self.drop()?,
            "show" => Statement::Report(self.show()?),
            "describe" | "desc" => Statement::Report(self.describe()?),
            "load" => {
                self.expect("data")?;
                let is_local = self.eat("local");
                self.expect("inpath")?;
                let (at, path, overwrite) = (self.at(), self.text()?, self.eat("overwrite"));
                self.expect("into table")?;
                let (table, partition) = (self.name()?, self.partition()?);
                let into = Destination { table, partition, columns: Vec::new(), overwrite, if_absent: false };
                Statement::Load { path, at, is_local, into }
            }
            "truncate" => {
                self.expect("table")?;
                Statement::Truncate(self.name()?, self.partition()?)
            }
            "msck" => {
                let repair = self.eat("repair");
                self.expect("table")?;
                let name = self.name()?;
                let only_drop = self.eat("drop partitions");
                let drop = only_drop || self.eat("sync partitions");
                self.eat("add partitions");
                Statement::CheckPartitions { name, add: repair && !only_drop, drop: repair && drop }
            }
            "analyze" => {
                self.expect("table")?;
                let (name, _) = (self.name()?, self.partition()?);
                self.expect("compute statistics")?;
                if !self.eat("noscan") && self.eat("for columns") && self.is_identifier() {
                    self.identifiers()?;
                }
                Statement::Analyze(name)
            }
            "update" | "delete" => {
                if word == "delete" {
                    self.expect("from")?;
                }
                let (table, mut assignments) = (self.name()?, Vec::new());
                while word == "update" && (assignments.is_empty() || self.eat(",")) {
                    if assignments.is_empty() {
                        self.expect("set")?;
                    }
                    let column = self.name()?;
                    self.expect("=")?;
                    assignments.push((column, self.expr()?));
                }
                Statement::Change { table, assignments, filter: self.expr_after("where")? }
            }
            "hadoop" | "hdfs" | "hive" | "cd" | "ls" | "cat" => {
                return Err(unknown.hint("That is a command for bash. Leave Hive with `quit;`, or put `!` before it."));
            }
            "/" | "#" => return Err(unknown.hint("A comment in Hive starts with `--`.")),
            _ => return Err(unknown.guess(&word, &mut FIRST_WORDS.split(' '))),
        })
    }

    fn drop(&mut self) -> Result<Statement> {
        self.eat("temporary");
        let word = self.word();
        if !self.eat("table/view/database/schema/function") {
            return Err(self.unrecognized("ddl statement"));
        }
        let (if_exists, name) = (self.eat("if exists"), self.name()?);
        Ok(match word.as_str() {
            "function" => Statement::DropFunction { name: name.name },
            "database" | "schema" => Statement::DropDatabase {
                name: name.name,
                if_exists,
                cascade: !self.eat("restrict") && self.eat("cascade"),
            },
            _ => {
                self.eat("purge");
                Statement::Drop { name, is_view: word == "view", if_exists }
            }
        })
    }

    fn database_after_in(&mut self) -> Result<Option<String>> {
        if self.eat("in/from") { self.identifier("database name").map(Some) } else { Ok(None) }
    }

    fn show(&mut self) -> Result<Report> {
        let of = match () {
            _ if self.eat("databases/schemas") => Listing::Databases,
            _ if self.eat("tables") => Listing::Tables,
            _ if self.eat("views") => Listing::Views,
            _ if self.eat("functions") => Listing::Functions,
            _ if self.eat("create table") => return Ok(Report::CreateTable(self.name()?)),
            _ if self.eat("create database/schema") => return Ok(Report::CreateDatabase(self.name()?.name)),
            _ if self.eat("partitions") => return Ok(Report::Partitions(self.name()?, self.partition()?)),
            _ if self.eat("columns in/from") => {
                let name = self.name()?;
                return Ok(Report::Columns(Name { database: self.database_after_in()?.or(name.database), ..name }));
            }
            _ if self.eat("tblproperties") => {
                let (name, property) = (self.name()?, self.text_after("(")?);
                self.eat(")");
                return Ok(Report::Properties(name, property));
            }
            _ => {
                let known = "databases tables views functions partitions columns tblproperties";
                return Err(self.unrecognized("ddl statement").guess(&self.word(), &mut known.split(' ')));
            }
        };
        let database = self.database_after_in()?;
        self.eat("like");
        let pattern = match self.peek(0).kind {
            Kind::Text => Some(self.text()?),
            _ if self.is_identifier() => Some(self.identifier("identifier for show statement")?),
            _ => None,
        };
        Ok(Report::List { of, database, pattern })
    }

    fn describe(&mut self) -> Result<Report> {
        let (is_database, is_function) = (self.eat("database/schema"), self.eat("function"));
        let detail = match () {
            _ if self.eat("extended") => Detail::Extended,
            _ if self.eat("formatted") => Detail::Formatted,
            _ => Detail::Plain,
        };
        if is_function {
            return Ok(Report::Function(self.take().text.trim_matches(['\'', '"', '`']).to_lowercase()));
        }
        let name = self.name().map_err(|error| match self.is(0, "table") {
            true => error.hint("Leave the word TABLE out: `DESCRIBE name;`."),
            false => error,
        })?;
        if is_database {
            return Ok(Report::Database(name.name, detail));
        }
        let partition = self.partition()?;
        let column = if self.is_identifier() { Some(self.identifier("")?) } else { None };
        Ok(Report::Table { name, detail, partition, column })
    }

    /// Empty if no PARTITION comes next.
    pub fn partition(&mut self) -> Result<PartitionSpec> {
        let mut spec = Vec::new();
        while self.eat(if spec.is_empty() { "partition (" } else { "," }) {
            let column = self.identifier("partition specification")?;
            let mut value = None;
            if self.is(0, "= == <> != < <= > >=") {
                let operator = self.take().text.into();
                self.eat("date");
                let sign = if self.eat("-") { "-" } else { "" };
                let text = match self.peek(0).kind {
                    Kind::Text => self.text()?,
                    kind if kind == Kind::Number || self.is(0, "true false") => [sign, self.take().text].concat(),
                    _ => return Err(self.unrecognized("constant").hint("A partition's value goes in quotes.")),
                };
                value = Some((operator, text));
            }
            spec.push((column, value));
            if !self.is(0, ",") {
                return self.expect(")").map(|()| spec);
            }
        }
        Ok(spec)
    }
}
