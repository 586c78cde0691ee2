//! Goes through a statement for the editor: it is planned and what it defines is noted, but no data is touched.

use super::define::columns_of;
use crate::{
    ast::{CreateTable, Statement},
    error::Result,
    metastore::Table,
    planner::{Notes, Planner},
    session::Session,
};

impl Session {
    /// Only for a session on a copy of the metastore and of HDFS. HBase is the real one, and is left alone.
    pub fn rehearse(&mut self, statement: Statement) -> Result<()> {
        match statement {
            Statement::Query(query) => Planner::new(self, &Notes::default(), &[]).query(&query).map(drop),
            Statement::Explain(statement) => self.explain(&statement).map(drop),
            Statement::Insert(with, inserts) => self.plan_inserts(&with, &inserts).map(drop),
            Statement::Load { into, .. } => self.find(&into.table).map(drop),
            Statement::CreateTable(create) => self.declare(*create),
            Statement::CreateView(mut create) => {
                // The script may have been run already.
                create.replace = !create.if_absent;
                self.create_view(*create).map(drop)
            }
            Statement::Drop { name, .. } => {
                self.look_up(&self.state.database, &name)?.map_or(Ok(()), |table| self.forget(&table))
            }
            Statement::Alter(name, partition, alteration) => self.alter(&name, &partition, alteration).map(drop),
            Statement::CreateDatabase { database, .. } => {
                self.define(Statement::CreateDatabase { database, if_absent: true })
            }
            Statement::Use(_) => self.define(statement),
            _ => Ok(()),
        }
    }

    fn declare(
        &mut self,
        CreateTable { name, mut table, is_temporary, if_absent, like, query }: CreateTable,
    ) -> Result<()> {
        if let Some(like) = like {
            table = Table { view: None, ..self.find(&like)? };
        } else if let Some(query) = query {
            table.columns = columns_of(&Planner::new(self, &Notes::default(), &[]).query(&query)?);
        }
        table.is_temporary = is_temporary;
        if self.christen(&mut table, &name)?.is_some() && if_absent {
            return Ok(());
        }
        self.complete(&mut table)?;
        self.put(&table)
    }
}
