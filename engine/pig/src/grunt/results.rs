//! The statements that run plans, or show them.

use super::Grunt;
use crate::check::{Relation, Store};
use crate::error::{Error, Result};
use crate::functions::NO_NULL;
use crate::schema::Field;
use crate::storage::Target;
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use dataflow::{Cell, Dialect::Pig, Exception, Operator, Outcome, Plan, Session, Sink, Value, scratch};
use hdfs::Path;
use process::Process;
use protocol::{Hint, Style};

/// What `ILLUSTRATE` shows of each step.
const SAMPLE_ROWS: u64 = 3;
const SAMPLE_WIDTH: usize = 60;

impl Grunt {
    fn session<'a>(&'a self, process: &'a Process, name: &'a str) -> Session<'a> {
        Session { process, hbase: &self.hbase, config: &self.client.config, dialect: Pig, name }
    }

    /// Runs a plan, after those of the relation's scalars.
    async fn run(&self, process: &Process, relation: &Relation, plan: &Plan, sink: &Sink) -> Outcome {
        let name = self.client.config.text("job.name").or(self.file.clone());
        let name = format!("PigLatin:{}", name.as_deref().unwrap_or("DefaultJobName"));
        let missing = self.missing_input(plan);
        let shows_hints = process.shows_hints && missing.is_none();
        let hinted = Process { shows_hints, ..process.clone() };
        let (session, mut jobs) = (self.session(&hinted, &name), Vec::new());
        for scalar in &relation.scalars {
            let mut outcome = dataflow::run(&session, &first(&scalar.relation, 2), &Sink::Rows).await;
            if let [one, two] = &outcome.rows[..] {
                let [one, two] = [one, two].map(|row| Value::tuple(row.clone()).shown(Pig));
                let (alias, message) = (
                    &scalar.relation.name,
                    format!("ERROR 0: Scalar has more than one row in the output. 1st : {one}, 2nd :{two}"),
                );
                outcome.failure = Some(Exception::new("org.apache.pig.backend.executionengine.ExecException", message));
                process.hint(Hint::new(format!(
                    "`{alias}.x` reads `{alias}` as a relation of one row. After a `JOIN` a field is `{alias}::x`; \
                        after a \
                     `GROUP` the bag has the name of the relation that was grouped."
                )));
            }
            if outcome.failure.is_some() {
                return outcome;
            }
            scalar.row.replace(outcome.rows.pop().map(Value::tuple).into());
            jobs.append(&mut outcome.jobs);
        }
        let mut outcome = dataflow::run(&session, plan, sink).await;
        outcome.jobs.splice(..0, jobs);
        missing.filter(|_| outcome.failure.is_some()).into_iter().for_each(|hint| process.hint(hint));
        outcome
    }

    fn missing_input(&self, plan: &Plan) -> Option<Hint> {
        let Operator::Scan(dataflow::Source::Files(files)) = &plan.operator else {
            return plan.inputs.iter().find_map(|input| self.missing_input(input));
        };
        let mut paths = files.paths.iter().map(|path| Path::new(path));
        self.client.hint_missing(&paths.find(|path| self.client.glob(path).is_ok_and(|found| found.is_empty()))?)
    }

    /// Prints what the jobs did, and says whether they succeeded.
    async fn summarise(&self, outcome: &Outcome, output: Option<&str>) -> bool {
        let mut text = String::new();
        if !outcome.jobs.is_empty() {
            text += if outcome.failure.is_none() { "Success!\n" } else { "Failed!\n" };
            text += "JobId\tMaps\tReduces\tAlias\tFeature\n";
        }
        for job in &outcome.jobs {
            text += &format!("{}\t{}\t{}\t{}\t{}\n", job.id, job.maps, job.reduces, job.aliases.join(","), job.feature);
        }
        if let (Some(output), None) = (output, &outcome.failure) {
            text += &format!("Successfully stored {} records in: \"{output}\"\n", outcome.count);
        }
        self.log(Style::Muted, &text).await;
        outcome.mismatches.iter().for_each(|mismatch| self.process.hint(mismatch.hint()));
        let Some(Exception { class, message }) = &outcome.failure else { return true };
        let is_input = class.ends_with("InvalidInputException") || class.ends_with("TableNotFoundException");
        let lead = if is_input { "org.apache.pig.backend.executionengine.ExecException: ERROR 2118" } else { class };
        self.log(Style::Error, &format!("{lead}: {}\n", message.trim_end())).await;
        let hint = match class.rsplit('.').next().unwrap_or_default() {
            "NumberFormatException" => {
                "Without a type in `AS`, a field is added up as a double, and a header line or other text ends the \
                    job. With a type, such a value becomes null."
            }
            "TableNotFoundException" => "HBase has no such table. `list` in the HBase shell shows those that it has.",
            _ if message.ends_with(NO_NULL) => {
                "Most functions give null for null, but not this one. Test with `IS NULL` first."
            }
            _ if message.starts_with("Invalid format") => {
                "`ToDate` ends the job at a text that does not fit its pattern, such as a header line. `MM` is the \
                    month and `mm` the minute."
            }
            _ => return false,
        };
        self.process.hint(Hint::new(hint));
        false
    }

    pub(super) async fn dump(&self, alias: &str) -> Result<()> {
        let relation = self.script.operator(alias)?;
        self.script.count_run(&relation, true);
        // The rows wait, since they come after the summary, and not at all if a job fails.
        let (stdout, printed) = scratch(&self.process);
        let print = |row: &[Value], out: &mut Vec<u8>| {
            reread(&Value::Tuple(row.into())).show(Pig, out);
            out.push(b'\n');
        };
        let outcome = self
            .run(&Process { stdout, ..self.process.clone() }, &relation, &relation.plan, &Sink::Print(Rc::new(print)))
            .await;
        if !self.summarise(&outcome, None).await {
            return Err(Error::new(1066, format!("Unable to open iterator for alias {}", relation.name)));
        }
        self.print_file(&printed()).await
    }

    /// Runs the `STORE`s that wait.
    pub(super) async fn flush(&mut self) -> Result<()> {
        let stores = core::mem::take(&mut self.script.stores);
        if self.is_resuming || self.only_checks {
            return Ok(());
        }
        for store in &stores {
            self.check_output(&store.target)?;
        }
        for Store { plan, relation, target } in &stores {
            let (Target { sink, path, extras, .. }, config) = (target, self.client.config.fork());
            let folder = self.client.qualify(&Path::new(&self.script.locate(&path.text)));
            let shown = if let Sink::Files(_) = sink { format!("{folder}") } else { path.text.clone() };
            if target.overwrites {
                self.client.delete(&folder, true)?;
            }
            if path.text.ends_with(".gz") {
                self.client.config.set("mapreduce.output.fileoutputformat.compress", "true");
                self.client
                    .config
                    .set("mapreduce.output.fileoutputformat.compress.codec", "org.apache.hadoop.io.compress.GzipCodec");
            }
            self.script.count_run(relation, false);
            let is_new = matches!(sink, Sink::Files(_)) && !self.client.exists(&folder)?;
            let outcome = self.run(&self.process, relation, plan, sink).await;
            self.client.config.replace(&config);
            if self.summarise(&outcome, Some(&shown)).await {
                self.stored += 1;
                for (name, text) in extras {
                    self.client.create(&folder.join(name), text.as_str().into(), true)?;
                }
                continue;
            }
            self.failed += 1;
            if is_new {
                self.client.delete(&folder, true)?;
            }
            self.report(
                &Error::new(2244, format!("Failed to produce result in \"{shown}\""))
                    .or_hint(self.missing_family(sink)),
            )
            .await;
            if self.client.config.get("stop.on.failure") == Some(true) {
                self.has_quit = true;
                break;
            }
        }
        Ok(())
    }

    fn check_output(&self, Target { sink, path, overwrites, .. }: &Target) -> Result<()> {
        let (cause, hint) = match sink {
            Sink::Files(files) if !overwrites && self.client.exists(&Path::new(&files.folder))? => (
                format!("Output directory {} already exists", self.client.qualify(&Path::new(&files.folder))),
                format!(
                    "`STORE` never overwrites. Name a new folder, or remove this one first with `rmf {}`.",
                    path.text
                ),
            ),
            Sink::Table(table) if self.hbase.table_exists(&table.name) == Ok(false) => (
                format!("org.apache.hadoop.hbase.TableNotFoundException: {}", table.name),
                format!(
                    "Pig does not create tables. Make it in the HBase shell first: `create '{}', 'family'`.",
                    table.name
                ),
            ),
            _ => return Ok(()),
        };
        Err(Error::at(
            6000,
            path.at,
            format!("Output Location Validation Failed for: '{} More info to follow:\n{cause}", path.text),
        )
        .hint(hint))
    }

    fn missing_family(&self, sink: &Sink) -> Option<String> {
        let Sink::Table(table) = sink else { return None };
        let schema = self.hbase.schema(&table.name).ok()?;
        let known: Vec<&str> = schema.families.iter().map(|family| family.name.as_str()).collect();
        let family = table.columns.iter().find_map(|column| match &column.cell {
            Cell::Column(family, _) | Cell::Family(family, _) => {
                Some(String::from_utf8_lossy(family)).filter(|family| !known.contains(&&**family))
            }
            _ => None,
        })?;
        Some(format!("`{}` has no column family `{family}`. It has `{}`.", table.name, known.join("`, `")))
    }

    pub(super) async fn describe(&self, alias: &str) -> Result<()> {
        let relation = self.script.operator(alias)?;
        let (name, fields) = (if alias == "@" { &relation.name } else { alias }, self.script.describe(&relation));
        let text = if relation.schema.is_unknown() {
            format!("Schema for {name} unknown.\n")
        } else {
            format!("{name}: {{{fields}}}\n")
        };
        self.print(text).await
    }

    pub(super) async fn explain(&self, alias: &str) -> Result<()> {
        let relation = self.script.operator(alias)?;
        for part in relation.scalars.iter().map(|scalar| &scalar.relation).chain([&relation]) {
            self.print(format!(
                "The plan for {}\n{}",
                part.name,
                dataflow::explain(&self.session(&self.process, ""), &part.plan)
            ))
            .await?;
        }
        Ok(())
    }

    /// The first rows of each step. Pig makes up an example instead, since its input may be too large to run on.
    pub(super) async fn illustrate(&self, alias: &str) -> Result<()> {
        let last = self.script.operator(alias)?;
        for relation in last.sources.iter().chain([&last]) {
            let outcome = self.run(&self.process, relation, &first(relation, SAMPLE_ROWS), &Sink::Rows).await;
            if outcome.failure.is_some() {
                self.summarise(&outcome, None).await;
                return Err(Error::io(&format!("Unable to illustrate alias {}", relation.name)));
            }
            let width = outcome.rows.iter().map(Vec::len).max().unwrap_or(0).max(relation.schema.0.len());
            let heading = |index| relation.schema.field(index).as_ref().map(Field::spelled_out).unwrap_or_default();
            let mut rows =
                vec![[relation.name.clone()].into_iter().chain((0..width).map(heading)).collect::<Vec<String>>()];
            for row in outcome.rows {
                rows.push([String::new()].into_iter().chain((0..width).map(|index| shorten(row.get(index)))).collect());
            }
            self.print(table(&rows)).await?;
        }
        Ok(())
    }
}

/// `DUMP` reads its rows back from a file, into maps that are no larger than they need be. That changes their order.
fn reread(value: &Value) -> Value {
    let items = || value.items().iter().map(reread).collect::<Vec<_>>();
    match value {
        Value::Map(_) => dataflow::functions::hash_table(items(), 1),
        _ if value.items().iter().all(|item| item.items().is_empty()) => value.clone(),
        Value::Bag(_) => Value::bag(items()),
        _ => Value::tuple(items()),
    }
}

fn first(relation: &Relation, count: u64) -> Plan {
    relation.plan.clone().then(Operator::Limit { offset: 0, count })
}

fn shorten(value: Option<&Value>) -> String {
    let text = value.map(|value| value.shown(Pig)).unwrap_or_default();
    text.char_indices().nth(SAMPLE_WIDTH).map_or(text.clone(), |(end, _)| format!("{}...", &text[..end]))
}

fn table(rows: &[Vec<String>]) -> String {
    let mut lines = vec![String::from("|"); rows.len()];
    for column in 0..rows[0].len() {
        let width = rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(1000);
        lines.iter_mut().zip(rows).for_each(|(line, row)| *line += &format!(" {:width$} |", row[column]));
    }
    let rule = "-".repeat(lines[0].chars().count());
    lines.insert(1, rule.clone());
    format!("{rule}\n{}\n{rule}\n", lines.join("\n"))
}
