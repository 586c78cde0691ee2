//! DESCRIBE and SHOW CREATE TABLE, in Hive's layout.

use super::{
    partition,
    report::{braced, escaped, listed},
};
use crate::{
    ast::{Detail, PartitionSpec},
    error::{Error, Result},
    metastore::{Column, Partition, Properties, Table},
    session::Session,
    storage::{self, HADOOP, HBASE_HANDLER},
    types,
};
use alloc::{format, string::String, vec, vec::Vec};
use dataflow::Type;
use hdfs::Path;

impl Session {
    /// Columns with tabs between them. Hive's own client pads each to 20.
    pub(super) fn padded(&self, cells: &[&str]) -> String {
        let width = if self.state.beeline.is_some() { 0 } else { 20 };
        cells.iter().map(|cell| format!("{cell:width$}")).collect::<Vec<_>>().join("\t")
    }

    pub(super) fn describe(
        &self,
        table: &Table,
        detail: Detail,
        spec: &PartitionSpec,
        only: Option<&str>,
    ) -> Result<Vec<String>> {
        const FROM_SERDE: &str = "from deserializer";
        let is_from_serde =
            ["CSVSerde", "JsonSerDe", "MultiDelimitSerDe"].iter().any(|serde| table.serde.ends_with(serde));
        let line = |column: &Column, is_from_serde: bool| {
            self.padded(&[
                &column.name,
                &column.kind,
                if is_from_serde { FROM_SERDE } else { column.comment.as_deref().unwrap_or("") },
            ])
        };
        if let Some(name) = only {
            let column = table.all_columns().into_iter().find(|column| column.name == name);
            let column = column.ok_or_else(|| Error::ddl(&format!("cannot find field {name}")))?;
            let Type::Tuple(fields) = column.data_type() else { return Ok(vec![line(column, true)]) };
            return Ok(fields
                .iter()
                .map(|field| self.padded(&[&field.name, &types::name(&field.kind), FROM_SERDE]))
                .collect());
        }
        let heading = format!("# {:20}\t{}", "col_name", self.padded(&["data_type", "comment"]));
        let keys = || table.partition_columns.iter().map(|column| line(column, false));
        let mut lines = Vec::from_iter((detail == Detail::Formatted).then(|| heading.clone()));
        lines.extend(table.columns.iter().map(|column| line(column, is_from_serde)));
        lines.extend(keys().filter(|_| detail != Detail::Formatted));
        if !table.partition_columns.is_empty() {
            lines.extend([String::new(), "# Partition Information".into(), heading].into_iter().chain(keys()));
        }
        // A partition is described as a table of its own.
        let (mut shown, mut values) = (table.clone(), Vec::new());
        if !spec.is_empty() {
            values = partition::exact(table, spec)?;
            let missing = || Error::numbered(10006, &format!("Partition not found {}", table.partition_name(&values)));
            shown.location = table.partitions.location(&values).ok_or_else(missing)?;
            (shown.partition_columns, shown.partitions, shown.rows, shown.properties) = Default::default();
        }
        match detail {
            Detail::Plain => {}
            Detail::Extended => lines.extend([String::new(), self.extended(&shown)?]),
            Detail::Formatted => self.formatted(&shown, &values, &mut lines)?,
        }
        Ok(lines)
    }

    /// The table's properties, with its statistics.
    pub(super) fn parameters(&self, table: &Table) -> Result<Properties> {
        let mut properties = table.properties.clone();
        let mut set = |name: &str, number: u64| properties.set(name, &format!("{number}"));
        set("transient_lastDdlTime", table.created);
        if table.view.is_none() {
            let (client, mut count, mut size) = (self.client(), 0, 0);
            for Partition { location: folder, .. } in &table.folders() {
                for file in
                    client.list(&Path::new(folder)).unwrap_or_default().iter().filter(|file| !storage::is_hidden(file))
                {
                    (count, size) = (count + 1, size + file.size());
                }
            }
            set("numFiles", count);
            set("totalSize", size);
            set("numRows", table.rows.unwrap_or(0));
            set("rawDataSize", table.rows.map_or(0, |rows| size.saturating_sub(rows)));
        }
        if !table.partition_columns.is_empty() {
            set("numPartitions", table.partitions.count());
        }
        if storage::is_in_hbase(table) {
            properties.set("storage_handler", HBASE_HANDLER);
        }
        Ok(properties)
    }

    fn formatted(&self, table: &Table, partition: &[String], lines: &mut Vec<String>) -> Result<()> {
        let ([serde, input, output], is_table) = (classes(table), partition.is_empty());
        let (created, what) = (
            base::strftime("%a %b %d %H:%M:%S UTC %Y", table.created as i64 * 1000),
            if is_table { "Table" } else { "Partition" },
        );
        let section = |lines: &mut Vec<String>, title: &str, facts: &[(bool, &str, &str)]| {
            lines.extend([String::new(), format!("# {title} Information")]);
            lines.extend(facts.iter().filter(|fact| fact.0).map(|(_, name, value)| self.padded(&[name, value])));
        };
        let properties = |lines: &mut Vec<String>, title: String, properties: &Properties| {
            lines.extend((!properties.0.is_empty()).then_some(title));
            lines.extend(
                properties.0.iter().map(|(name, value)| format!("\t{}", self.padded(&[name, &escaped(value)]))),
            );
        };
        section(
            lines,
            &format!("Detailed {what}"),
            &[
                (!is_table, "Partition Value:", &format!("[{}]", partition.join(", "))),
                (true, "Database:", &table.database),
                (!is_table, "Table:", &table.name),
                (is_table, "OwnerType:", "USER"),
                (is_table, "Owner:", &table.owner),
                (true, "CreateTime:", &created),
                (true, "LastAccessTime:", "UNKNOWN"),
                (is_table, "Retention:", "0"),
                (table.view.is_none(), "Location:", &self.uri(&table.location)),
                (is_table, "Table Type:", kind(table)),
            ],
        );
        properties(lines, format!("{what} Parameters:"), &self.parameters(table)?);
        section(
            lines,
            "Storage",
            &[
                (true, "SerDe Library:", &serde),
                (true, "InputFormat:", &input),
                (true, "OutputFormat:", &output),
                (true, "Compressed:", "No"),
                (true, "Num Buckets:", &bucket_count(table)),
                (true, "Bucket Columns:", &format!("[{}]", table.bucket_columns.join(", "))),
                (true, "Sort Columns:", &sort_order(table)),
            ],
        );
        properties(lines, "Storage Desc Params:".into(), &table.serde_properties);
        if let Some(text) = &table.view {
            section(lines, "View", &[(true, "View Original Text:", text), (true, "View Rewrite Enabled:", "No")]);
        }
        Ok(())
    }

    fn extended(&self, table: &Table) -> Result<String> {
        let fields = |columns: &[&Column]| {
            let field = |column: &&Column| {
                format!(
                    "FieldSchema(name:{}, type:{}, comment:{})",
                    column.name,
                    column.kind,
                    column.comment.as_deref().unwrap_or("null")
                )
            };
            columns.iter().map(field).collect::<Vec<_>>().join(", ")
        };
        let (Table { name, database, owner, created, .. }, all, [serde, input, output]) =
            (table, table.all_columns(), classes(table));
        let text = format!(
            "Table(tableName:{name}, dbName:{database}, owner:{owner}, createTime:{created}, lastAccessTime:0, \
             retention:0, sd:StorageDescriptor(cols:[{}], location:{}, inputFormat:{input}, outputFormat:{output}, \
             compressed:false, numBuckets:{}, serdeInfo:SerDeInfo(name:null, serializationLib:{serde}, \
             parameters:{}), bucketCols:[{}], sortCols:{}), partitionKeys:[{}], parameters:{}, viewOriginalText:{}, \
             tableType:{})",
            fields(&all),
            self.uri(&table.location),
            bucket_count(table),
            braced(&table.serde_properties),
            table.bucket_columns.join(", "),
            sort_order(table),
            fields(&all[table.columns.len()..]),
            braced(&self.parameters(table)?),
            table.view.as_deref().unwrap_or("null"),
            kind(table)
        );
        Ok(format!("Detailed Table Information\t{}\t", escaped(&text)))
    }

    pub(super) fn show_create(&self, table: &Table) -> Result<String> {
        if let Some(query) = &table.view {
            return Ok(format!("CREATE VIEW `{}` AS {query}", table.name));
        }
        let list = |lines: Vec<String>| format!("  {})", lines.join(", \n  "));
        let columns = |columns: &[Column]| {
            let comment = |column: &Column| {
                column
                    .comment
                    .as_ref()
                    .map(|text| format!(" COMMENT '{}'", text.replace('\'', "\\'")))
                    .unwrap_or_default()
            };
            list(columns.iter().map(|column| format!("`{}` {}{}", column.name, column.kind, comment(column))).collect())
        };
        let kind = if table.is_external() {
            "EXTERNAL "
        } else if table.is_temporary {
            "TEMPORARY "
        } else {
            ""
        };
        let mut text = format!("CREATE {kind}TABLE `{}`(\n{}\n", table.name, columns(&table.columns));
        let ([serde, input, output], mut properties, mut options) =
            (classes(table), table.properties.clone(), table.serde_properties.clone());
        text.extend(properties.get("comment").map(|comment| format!("COMMENT '{comment}'\n")));
        if !table.partition_columns.is_empty() {
            text += &format!("PARTITIONED BY ( \n{}\n", columns(&table.partition_columns));
        }
        if table.buckets > 0 {
            text += &format!("CLUSTERED BY ( \n{} \n", list(table.bucket_columns.clone()));
            let keys: Vec<String> = table
                .sort_columns
                .iter()
                .map(|(name, descends)| format!("{name} {}", if *descends { "DESC" } else { "ASC" }))
                .collect();
            text.extend((!keys.is_empty()).then(|| format!("SORTED BY ( \n{} \n", list(keys))));
            text += &format!("INTO {} BUCKETS\n", table.buckets);
        }
        text += &format!("ROW FORMAT SERDE \n  '{serde}' \n");
        let is_native = !storage::is_in_hbase(table);
        if is_native && options.get("serialization.format") == Some("1") {
            options.remove("serialization.format");
        }
        text.extend((!is_native).then(|| format!("STORED BY \n  '{HBASE_HANDLER}' \n")));
        text.extend(
            (!options.0.is_empty()).then(|| {
                format!("WITH SERDEPROPERTIES ( \n{}){}\n", listed(&options), if is_native { " " } else { "" })
            }),
        );
        if is_native {
            text += &format!(
                "STORED AS INPUTFORMAT \n  '{input}' \nOUTPUTFORMAT \n  '{output}'\nLOCATION\n  '{}'\n",
                self.uri(&table.location)
            );
        }
        properties.0.retain(|property| property.0 != "comment" && property.0 != "EXTERNAL");
        properties.set("transient_lastDdlTime", &format!("{}", table.created));
        Ok(format!("{text}TBLPROPERTIES (\n{})", listed(&properties)))
    }
}

/// The SerDe, the input format and the output format.
fn classes(table: &Table) -> [String; 3] {
    let format = storage::format_of(table);
    let [input, output] = [format.input, format.output]
        .map(|class| if storage::is_in_hbase(table) { "null".into() } else { format!("{HADOOP}{class}") });
    [if table.view.is_some() { "null".into() } else { storage::serde_of(table) }, input, output]
}

fn kind(table: &Table) -> &'static str {
    if table.view.is_some() {
        "VIRTUAL_VIEW"
    } else if table.is_external() {
        "EXTERNAL_TABLE"
    } else {
        "MANAGED_TABLE"
    }
}

fn bucket_count(table: &Table) -> String {
    if table.buckets == 0 { "-1".into() } else { format!("{}", table.buckets) }
}

fn sort_order(table: &Table) -> String {
    let key = |(name, descends): &(String, bool)| format!("Order(col:{name}, order:{})", u8::from(!descends));
    format!("[{}]", table.sort_columns.iter().map(key).collect::<Vec<_>>().join(", "))
}
