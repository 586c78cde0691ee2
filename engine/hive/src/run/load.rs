//! LOAD DATA. It reads no rows: it copies a local file into the table's folder, or *moves* one that is in HDFS.

use super::{
    insert::{Write, loading},
    partition,
};
use crate::{
    ast::Destination,
    error::{Error, PLACE, Result},
    metastore::Table,
    planner::{Notes, Planner, Relation, first_columns},
    session::Session,
    storage,
};
use alloc::{format, string::String, vec::Vec};
use hdfs::{Path, Status};
use protocol::Hint;

impl Session {
    /// Gives the writing that is left to do, if the rows have to be sorted into partitions or buckets.
    pub(super) fn load(
        &mut self,
        typed: &str,
        at: usize,
        is_local: bool,
        into: &Destination,
        log: &mut String,
    ) -> Result<Option<Write>> {
        let (mut table, client) = (self.target(&into.table)?, self.client());
        if storage::is_in_hbase(&table) {
            let error = Error::numbered(10101, "A non-native table cannot be used as target for LOAD");
            return Err(error.hint("Load the file into an ordinary table, and INSERT from that into this one."));
        }
        let local = Path::local(&self.process.resolve(typed.strip_prefix("file:").unwrap_or(typed)));
        let path = if is_local { local.clone() } else { client.qualify(&Path::new(typed)) };
        let invalid = |why: String| Error::semantic(&format!("Line {PLACE} Invalid path ''{typed}'': {why}")).at(at);
        let mut files = client.glob(&path)?;
        if let [folder] = &files[..] {
            files = client.list(&folder.path)?;
        }
        files.retain(|file| !storage::is_hidden(file));
        if files.is_empty() {
            let error = invalid(format!("No files matching path {path}"));
            let has = |folder: &str| client.exists(&Path::new(folder).join(path.name())) == Ok(true);
            let holder = self
                .tables()?
                .into_iter()
                .find(|table| table.view.is_none() && table.folders().iter().any(|folder| has(&folder.location)));
            return Err(match holder {
                _ if is_local && client.exists(&Path::new(typed)) == Ok(true) => {
                    error.hint("That path is in HDFS. Leave LOCAL out.")
                }
                _ if !is_local && client.exists(&local) == Ok(true) && holder.is_none() => {
                    error.hint("That path is on the local disk. Write LOAD DATA LOCAL INPATH.")
                }
                Some(holder) if !is_local => error.hint(&format!(
                    "Without LOCAL, LOAD DATA moves a file and does not copy it. This one is now in the folder of the \
                     table `{}`, {}.",
                    holder.name, holder.location
                )),
                _ if typed.starts_with('~') => error.hint("Hive does not know `~`. Write the home folder out."),
                _ => client.hint_missing(&path).into_iter().fold(error, |error, hint| error.hint(&hint.text)),
            });
        }
        if let Some(folder) = files.iter().find(|file| file.is_folder()) {
            return Err(invalid(format!("source contains directory: {}", folder.path)));
        }
        if storage::is_binary(&table) {
            files.iter().try_for_each(storage::check_binary)?;
        }

        let values: Option<Vec<String>> = partition::values(&table, &into.partition)?.into_iter().collect();
        let Some(values) = values.filter(|_| table.buckets == 0) else {
            // The file has the partition columns at the end of each line.
            let mut source = Table { location: format!("{path}"), partitions: Default::default(), ..table.clone() };
            let is_open = |column: &crate::metastore::Column| {
                !into.partition.iter().any(|given| given.0 == column.name && given.1.is_some())
            };
            source.columns.extend(core::mem::take(&mut source.partition_columns).into_iter().filter(is_open));
            self.hint_at_layout(&source, &files[0]);
            let Relation { plan, mut columns, .. } = Planner::new(self, &Notes::default(), &[]).read(&source)?;
            columns.pop();
            return self
                .plan_write(table, Relation::new(plan.project(first_columns(columns.len())), columns), into, true)
                .map(Some);
        };
        let folder = table.folder(&values);
        // A file that lies in the folder already stays as it is.
        let is_there = |file: &Status| client.qualify(&file.path.parent()) == client.qualify(&Path::new(&folder));
        let replaced = if into.overwrite { client.list(&Path::new(&folder)).unwrap_or_default() } else { Vec::new() };
        for old in replaced {
            if !files.iter().any(|file| {
                fs::path::is_inside(&file.path.path, &old.path.path)
                    && client.is_local(&file.path) == client.is_local(&old.path)
            }) {
                client.delete(&old.path, true)?;
            }
        }
        files.iter().filter(|file| !is_there(file)).try_for_each(|file| self.place(file, &folder, !is_local))?;
        table.rows = None;
        self.put(&table)?;
        self.hint_at_layout(&table, &files[0]);
        *log = loading(&table, &values);
        Ok(None)
    }

    /// Looks at a file's first line, since Hive will read a file that does not fit without a word.
    pub(super) fn hint_at_layout(&self, table: &Table, file: &Status) {
        let start = file.node.blob().map(|blob| blob.part(0..blob.len().min(4096)).to_vec()).unwrap_or_default();
        let (start, name) = (String::from_utf8_lossy(&start), table.full_name());
        let Some(line) = start
            .lines()
            .next()
            .filter(|_| table.columns.len() > 1 && !storage::is_binary(table) && !start.contains('\0'))
        else {
            return;
        };
        let is_delimited = storage::serde_name(table) == "LazySimpleSerDe";
        let (separator, count) = (char::from(storage::delimited(table).separators[0]), table.columns.len());
        let pieces = |mark: char| line.split(mark).count();
        let marks = [(',', "commas", ","), ('\t', "tabs", "\\t"), (';', "semicolons", "\\;"), ('|', "bars", "|")];
        let first = line.trim_start_matches(['"', '\u{feff}']).to_lowercase();
        let names = table.columns.iter().filter(|column| {
            first.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|word| word == column.name)
        });
        if let Some((_, marks, mark)) =
            marks.iter().find(|mark| is_delimited && pieces(separator) == 1 && pieces(mark.0) >= count)
        {
            let own = if separator == '\x01' { "control-A, Hive's default".into() } else { format!("{separator:?}") };
            let text = format!(
                "This file has {marks} between its fields, but the table's delimiter is {own}. So each line is one \
                 field, and the other columns will be NULL."
            );
            self.offer(Hint::new(text).with_fix(
                format!("Split at {marks}"),
                format!("ALTER TABLE {name} SET SERDEPROPERTIES ('field.delim'='{mark}');"),
            ));
        } else if names.count() * 2 > count
            && !line.starts_with('{')
            && table.properties.get("skip.header.line.count").is_none()
        {
            let text = "The first line of this file looks like a header, and Hive will read it as a row.";
            self.offer(
                Hint::new(text).with_fix(
                    "Skip it",
                    format!("ALTER TABLE {name} SET TBLPROPERTIES ('skip.header.line.count'='1');"),
                ),
            );
        } else if is_delimited
            && start
                .lines()
                .any(|line| line.contains(&format!("{separator}\"")) && line.split(separator).count() > count)
        {
            self.hint(format!(
                "This file has fields in quotes, but a DELIMITED table cuts at every {separator:?}, so later columns \
                 will shift. ROW FORMAT SERDE '{}hive.serde2.OpenCSVSerde' knows about quotes.",
                storage::HADOOP
            ));
        }
    }
}
