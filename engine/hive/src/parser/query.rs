//! Queries, and the INSERT statements around them.

use super::Parser;
use crate::{
    ast::*,
    error::{Error, Result},
    lexer::Kind,
    metastore::Table,
};
use alloc::{boxed::Box, string::String, vec, vec::Vec};
use dataflow::JoinKind;

/// Each deepens the plan, which is walked by recursion.
const MAX_SOURCES: usize = 32;

impl From<Body> for Query {
    fn from(body: Body) -> Self {
        Self { with: Vec::new(), body, order: Vec::new(), is_partial_order: false, distribute: Vec::new(), limit: None }
    }
}

impl Parser<'_> {
    pub fn query_or_insert(&mut self) -> Result<Statement> {
        let with = self.with()?;
        let from = self.leading_from()?;
        let mut inserts = Vec::new();
        while (from.is_some() || inserts.is_empty()) && self.eat("insert") {
            let target = self.target()?;
            let query = if self.eat("values") { self.values()? } else { self.combined(from)? };
            inserts.push((target, query));
        }
        if inserts.is_empty() {
            return Ok(Statement::Query(Query { with, ..self.combined(from)? }));
        }
        Ok(Statement::Insert(with, inserts))
    }

    pub fn query(&mut self) -> Result<Query> {
        self.descend()?;
        let (with, from) = (self.with()?, self.leading_from()?);
        let mut query = self.combined(from)?;
        query.with.splice(..0, with);
        self.depth -= 1;
        Ok(query)
    }

    pub fn subquery(&mut self) -> Result<Box<Query>> {
        self.expect("(")?;
        let query = Box::new(self.query()?);
        self.expect(")").map(|()| query)
    }

    fn with(&mut self) -> Result<With> {
        let mut with = Vec::new();
        while self.eat(if with.is_empty() { "with" } else { "," }) {
            let name = self.identifier("statement")?;
            self.expect("as")?;
            with.push((name, *self.subquery()?));
        }
        Ok(with)
    }

    /// Skips a FROM clause that comes before its SELECTs, and gives the token where each of them can read it again.
    fn leading_from(&mut self) -> Result<Option<usize>> {
        let start = self.next + 1;
        if self.eat("from") { self.sources().map(|_| Some(start)) } else { Ok(None) }
    }

    fn target(&mut self) -> Result<Target> {
        let overwrite = self.eat("overwrite");
        let is_local = overwrite && self.eat("local");
        if overwrite && let Some(location) = self.text_after("directory")? {
            let mut format = Box::new(Table { location, ..Table::default() });
            self.storage(&mut format)?;
            return Ok(Target::Directory { is_local, format });
        }
        if !overwrite {
            self.expect("into")?;
        }
        if !self.eat("table") && overwrite {
            return Err(self.unrecognized("destination specification").hint("Write INSERT OVERWRITE TABLE."));
        }
        let (table, partition) = (self.name()?, self.partition()?);
        let has_columns = self.is(0, "(") && !self.is(1, "select");
        let columns = if has_columns { self.bracketed_identifiers()? } else { Vec::new() };
        Ok(Target::Table(Destination { table, partition, columns, overwrite, if_absent: self.eat("if not exists") }))
    }

    fn values(&mut self) -> Result<Query> {
        let mut rows = vec![self.arguments()?];
        while self.eat(",") {
            rows.push(self.arguments()?);
        }
        Ok(Body::Values(rows).into())
    }

    fn combined(&mut self, from: Option<usize>) -> Result<Query> {
        let mut parts = vec![(SetOperator::Union { all: true }, self.operand(from)?)];
        while self.is(0, "union intersect except minus") {
            let word = self.take().text.to_lowercase();
            let all = !self.eat("distinct") && self.eat("all");
            let operator = match word.as_str() {
                "union" => SetOperator::Union { all },
                "intersect" => SetOperator::Intersect { all },
                _ => SetOperator::Except { all },
            };
            parts.push((operator, self.operand(None)?));
        }
        let is_bare = matches!(&parts[..], [(_, only)] if only.order.is_empty() && only.limit.is_none());
        let mut query = if is_bare { parts.remove(0).1 } else { Body::Combined(parts).into() };
        if self.eat("order by") {
            query.order = self.keys()?;
        }
        let cluster = self.next + 2;
        if self.eat("cluster by") {
            query.distribute = self.exprs()?;
            self.next = cluster;
            (query.order, query.is_partial_order) = (self.keys()?, true);
        }
        if self.eat("distribute by") {
            query.distribute = self.exprs()?;
        }
        if self.eat("sort by") {
            (query.order, query.is_partial_order) = (self.keys()?, true);
        }
        if self.eat("limit") {
            let first = self.count()?;
            query.limit = Some(match () {
                _ if self.eat(",") => (first, self.count()?),
                _ if self.eat("offset") => (self.count()?, first),
                _ => (0, first),
            });
        }
        Ok(query)
    }

    fn operand(&mut self, from: Option<usize>) -> Result<Query> {
        if self.is(0, "(") { self.subquery().map(|query| *query) } else { Ok(Body::Select(self.select(from)?).into()) }
    }

    pub fn keys(&mut self) -> Result<Vec<Key>> {
        let mut keys = Vec::new();
        while keys.is_empty() || self.eat(",") {
            let expr = self.expr()?;
            let descending = !self.eat("asc") && self.eat("desc");
            let nulls_first = self.eat("nulls first") || !self.eat("nulls last") && !descending;
            keys.push(Key { expr, descending, nulls_first });
        }
        Ok(keys)
    }

    fn select(&mut self, from: Option<usize>) -> Result<Box<Select>> {
        let mut select = Box::<Select>::default();
        if self.eat("select transform") || self.eat("map/reduce") {
            self.transform(&mut select)?;
        } else if self.eat("select") {
            select.distinct = !self.eat("all") && self.eat("distinct");
        } else {
            return Err(self.unrecognized("select clause"));
        }
        if self.is(0, "top") && self.peek(1).kind == Kind::Number {
            return Err(self.unrecognized("selection target").hint("Hive has no TOP. End the query with LIMIT."));
        }
        while select.items.is_empty() || !self.is(1, "from") && self.eat(",") {
            let expr = self.expr()?;
            let aliases = if self.is(0, "as") && self.is(1, "(") {
                self.take();
                self.bracketed_identifiers()?
            } else if matches!(expr.op, Op::Star(_)) {
                Vec::new()
            } else {
                self.alias("selection target")?.into_iter().collect()
            };
            select.items.push((expr, aliases));
        }
        if let Some(start) = from {
            let back = core::mem::replace(&mut self.next, start);
            select.from = self.sources()?;
            self.next = back;
            while self.is(0, "lateral") {
                select.from.push(self.lateral()?);
            }
        } else if self.eat("from") {
            select.from = self.sources()?;
        }
        select.filter = self.expr_after("where")?;
        if self.eat("group by") {
            self.grouping(&mut select)?;
        }
        select.having = self.expr_after("having")?;
        while self.eat(if select.windows.is_empty() { "window" } else { "," }) {
            let name = self.identifier("window specification")?;
            self.expect("as")?;
            select.windows.push((name, self.window()?));
        }
        Ok(select)
    }

    fn transform(&mut self, select: &mut Select) -> Result<()> {
        let is_bracketed = self.previous().eq_ignore_ascii_case("transform");
        if is_bracketed {
            self.expect("(")?;
        }
        select.items = self.exprs()?.into_iter().map(|expr| (expr, Vec::new())).collect();
        if is_bracketed {
            self.expect(")")?;
        }
        self.refuse_row_format()?;
        self.expect("using")?;
        let (command, mut columns) = (self.text()?, Vec::new());
        if self.eat("as") {
            let is_bracketed = self.eat("(");
            while columns.is_empty() || self.eat(",") {
                let name = self.identifier("column name")?;
                let is_typed = self.is_identifier() && !self.is(0, "limit") && !self.is(1, "by")
                    || self.is(0, "int smallint bigint float double decimal boolean date timestamp varchar char");
                columns.push((name, if is_typed { self.data_type()? } else { dataflow::Type::Text }));
            }
            if is_bracketed {
                self.expect(")")?;
            }
        }
        select.transform = Some((command, columns));
        self.refuse_row_format()
    }

    fn refuse_row_format(&self) -> Result<()> {
        match self.is(0, "row recordreader recordwriter") {
            true => Err(Error::unsupported("A ROW FORMAT for TRANSFORM").at(self.at())),
            false => Ok(()),
        }
    }

    pub fn expr_after(&mut self, phrase: &str) -> Result<Option<Expr>> {
        if self.eat(phrase) { self.expr().map(Some) } else { Ok(None) }
    }

    fn alias(&mut self, context: &str) -> Result<Option<String>> {
        let is_clause = self.is(1, "by") || self.is(0, "limit") && self.peek(1).kind == Kind::Number;
        if self.eat("as") || self.is_identifier() && !is_clause { self.identifier(context).map(Some) } else { Ok(None) }
    }

    fn grouping(&mut self, select: &mut Select) -> Result<()> {
        let kind =
            |parser: &Self| if parser.previous().eq_ignore_ascii_case("cube") { Sets::Cube } else { Sets::Rollup };
        if self.eat("rollup/cube") {
            (select.sets, select.group) = (Some(kind(self)), self.arguments()?);
            return Ok(());
        }
        if !self.is(1, "sets") {
            select.group = self.exprs()?;
        }
        // `GROUP BY (a, b)` is no struct.
        if let [Expr { op: Op::Call(name), args, .. }] = &mut select.group[..]
            && name == "struct"
        {
            select.group = core::mem::take(args);
        }
        if self.eat("with rollup/cube") {
            select.sets = Some(kind(self));
        } else if self.eat("grouping sets (") {
            let mut sets = Vec::new();
            while sets.is_empty() || self.eat(",") {
                sets.push(if self.is(0, "(") { self.arguments()? } else { vec![self.expr()?] });
            }
            self.expect(")")?;
            select.sets = Some(Sets::Listed(sets));
        }
        Ok(())
    }

    fn sources(&mut self) -> Result<Vec<Source>> {
        // Brackets around the first join change nothing.
        let has_brackets = self.is(0, "(") && !self.is(1, "select with from (") && self.eat("(");
        let mut sources = if has_brackets {
            self.descend()?;
            let sources = self.sources()?;
            self.depth -= 1;
            self.expect(")").map(|()| sources)?
        } else {
            vec![self.source(JoinKind::Inner)?]
        };
        loop {
            if sources.len() > MAX_SOURCES {
                return Err(self.too_deep());
            }
            if self.is(0, "lateral") {
                sources.push(self.lateral()?);
                continue;
            }
            let join = match self.word().as_str() {
                "left" if self.is(1, "semi") => JoinKind::Semi,
                "left" => JoinKind::Left,
                "right" => JoinKind::Right,
                "full" => JoinKind::Full,
                "inner" | "cross" | "join" | "," => JoinKind::Inner,
                _ => return Ok(sources),
            };
            if !self.eat(",/join") {
                self.take();
                self.eat("outer/semi");
                self.expect("join")?;
            }
            let mut source = self.source(join)?;
            source.on = self.expr_after("on")?;
            if self.eat("using") {
                source.using = self.bracketed_identifiers()?;
            }
            sources.push(source);
        }
    }

    fn source(&mut self, join: JoinKind) -> Result<Source> {
        let at = self.at();
        let (rows, alias) = if self.is(0, "(") {
            let query = self.subquery()?;
            let unnamed = self.unrecognized("subquery source").hint("A query in FROM needs a name: `(SELECT …) t`.");
            (Rows::Query(query), self.alias("subquery source")?.ok_or(unnamed)?)
        } else {
            let (name, sample) = (self.name()?, self.sample()?);
            let alias = self.alias("table source")?.unwrap_or_else(|| name.name.clone());
            (Rows::Table(name, sample), alias)
        };
        Ok(Source { rows, alias, at, join, on: None, using: Vec::new() })
    }

    fn sample(&mut self) -> Result<Option<Sample>> {
        if !self.eat("tablesample (") {
            return Ok(None);
        }
        let sample = if self.eat("bucket") {
            let number = self.count()?;
            self.expect("out of")?;
            Sample::Bucket {
                number,
                out_of: self.count()?,
                on: if self.eat("on") { self.exprs()? } else { Vec::new() },
            }
        } else if self.is(1, "rows") {
            let count = self.count()?;
            self.take();
            Sample::Rows(count)
        } else {
            return Err(Error::unsupported("TABLESAMPLE by size").at(self.at()));
        };
        self.expect(")").map(|()| Some(sample))
    }

    fn lateral(&mut self) -> Result<Source> {
        self.expect("lateral view")?;
        let join = if self.eat("outer") { JoinKind::Left } else { JoinKind::Inner };
        let (at, call, alias) = (self.at(), self.function()?, self.identifier("table alias")?);
        let columns = if self.eat("as") { self.identifiers()? } else { Vec::new() };
        Ok(Source { rows: Rows::Lateral(call, columns), alias, at, join, on: None, using: Vec::new() })
    }
}
