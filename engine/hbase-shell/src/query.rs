//! From the arguments of `get`, `scan` and `count` to what the store reads, and how to show it.

use crate::{
    arguments::{self, illegal, option, take},
    commands::{Call, Outcome},
    convert::Converter,
    errors::Failure,
    java,
};
use alloc::{format, string::String, vec::Vec};
use ruby::{Hash, Result, Value};
use store::{Batch, Cell, Filter, ReadCounts, Scan};

/// `family`, `family:qualifier` or `family:qualifier:converter`. So a qualifier with a colon cannot be written here.
pub struct Column {
    pub family: Vec<u8>,
    pub qualifier: Option<Vec<u8>>,
    pub converter: Option<String>,
}

impl Column {
    pub fn parse(text: &[u8]) -> Self {
        let mut parts = text.splitn(3, |byte| *byte == b':');
        Self {
            family: parts.next().unwrap_or_default().into(),
            qualifier: parts.next().map(Vec::from),
            converter: parts.next().map(|name| String::from_utf8_lossy(name).into()),
        }
    }

    pub fn of(value: &Value) -> Result<Self> {
        Ok(Self::parse(&arguments::bytes(value)?))
    }

    /// A write to a family alone goes to the column with the empty name.
    pub fn qualifier(&self) -> &[u8] {
        self.qualifier.as_deref().unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Query {
    pub scan: Scan,
    /// The columns that name a converter.
    converted: Vec<Column>,
    /// `FORMATTER`, which is for keys and values alike.
    pub formatter: Converter,
    /// `MAXLENGTH`: the characters to show of each cell.
    pub max_length: Option<usize>,
}

impl Query {
    /// `args` follow the row. They are a hash of options, or else columns.
    pub fn get(row: &[u8], args: &[Value]) -> Outcome<Self> {
        let mut query = Self { scan: Scan::row(row), ..Self::default() };
        let Some(Value::Hash(options)) = args.first() else {
            query.add_columns(args);
            return Ok(query);
        };
        let options = arguments::copy(options);
        query.take_display(&options)?;
        query.scan.filter = take(&options, "FILTER").map(|filter| parse_filter(&filter, "Get")).transpose()?.flatten();
        check_tuning(&options)?;
        for harmless in ["ATTRIBUTES", "AUTHORIZATIONS", "CONSISTENCY", "REGION_REPLICA_ID"] {
            take(&options, harmless);
        }
        let unparsed =
            |what| Failure::argument(format!("Failed parse {what} {}, Hash", Value::Hash(options.clone()).inspect()));
        let has = |name| option(&options, name).is_some();
        match option(&options, "COLUMN").or_else(|| option(&options, "COLUMNS")) {
            Some(columns @ (Value::Str(_) | Value::Array(_))) => query.add_columns(&[columns]),
            Some(_) => return Err(unparsed("column argument type")),
            None if options.is_empty() || has("TIMESTAMP") || has("TIMERANGE") => {}
            None => return Err(unparsed("of")),
        }
        if let Some(versions) = option(&options, "VERSIONS") {
            let class = arguments::jruby_class(&versions);
            let no_overload =
                || arguments::no_overload("org.apache.hadoop.hbase.client.Get", "setMaxVersions", &class, &[]);
            query.scan.versions = match arguments::long(&versions).map_err(|_| no_overload())? {
                ..=0 => return Err(illegal("versions must be positive").into()),
                versions => versions.try_into().unwrap_or(u32::MAX),
            };
        }
        query.set_times(&options)?;
        Ok(query)
    }

    pub fn scan(options: &Hash) -> Outcome<Self> {
        let (mut query, options) = (Self::default(), arguments::copy(options));
        query.take_display(&options)?;
        let key = |name| option(&options, name).map(|key| arguments::bytes(&key)).transpose();
        let flag = |name| option(&options, name).map_or(Ok(false), |flag| arguments::boolean(&flag));
        let above = |name, bound| -> Result<_> {
            let number = option(&options, name).map(|number| arguments::compared(&number, bound)).transpose()?;
            Ok(number.filter(|number| *number > bound).map(|number| number.try_into().unwrap_or(u32::MAX)))
        };
        match option(&options, "COLUMNS").or_else(|| option(&options, "COLUMN")) {
            Some(columns @ (Value::Str(_) | Value::Array(_))) => query.add_columns(&[columns]),
            Some(_) => return Err(Failure::argument("COLUMNS must be specified as a String or an Array")),
            None => {}
        }
        let scan = &mut query.scan;
        (scan.start, scan.stop) = (key("STARTROW")?.unwrap_or_default(), key("STOPROW")?.unwrap_or_default());
        if let Some(prefix) = key("ROWPREFIXFILTER")? {
            scan.set_prefix(&prefix);
        }
        scan.filter = option(&options, "FILTER").map(|filter| parse_filter(&filter, "Scan")).transpose()?.flatten();
        (scan.reversed, scan.raw) = (flag("REVERSED")?, flag("RAW")?);
        scan.versions = above("VERSIONS", 1)?.unwrap_or(1);
        scan.limit = above("LIMIT", 0)?.map(u64::from);
        scan.batch = above("BATCH", 0)?.map(|cells| cells as usize);
        // These tune a real client, and change no result.
        above("CACHE", 0)?;
        flag("CACHE_BLOCKS")?;
        if scan.batch.is_some() && scan.filter.as_ref().is_some_and(needs_whole_rows) {
            let message = "Cannot set batch on a scan using a filter that returns true for filter.hasFilterRow";
            return Err(illegal(message).into());
        }
        check_tuning(&options)?;
        query.set_times(&options)?;
        Ok(query)
    }

    /// The converter for a cell's value.
    pub fn converter(&self, cell: &Cell) -> Result<Converter> {
        let is_for_cell = |column: &&Column| column.family == cell.family && column.qualifier() == cell.qualifier;
        let named = self.converted.iter().rfind(is_for_cell).and_then(|column| column.converter.as_deref());
        named.map_or(Ok(self.formatter), Converter::parse)
    }

    /// Whether everything is shown with HBase's escapes.
    pub fn is_plain(&self) -> bool {
        self.converted.is_empty() && self.formatter == Converter::default()
    }

    fn add_columns(&mut self, columns: &[Value]) {
        for column in arguments::flatten(columns).iter().map(|column| Column::parse(&column.to_s())) {
            match &column.qualifier {
                Some(qualifier) => self.scan.add_column(&column.family, qualifier),
                None => self.scan.add_family(&column.family),
            };
            if column.converter.is_some() {
                self.converted.push(column);
            }
        }
    }

    fn take_display(&mut self, options: &Hash) -> Result<()> {
        let method = take(options, "FORMATTER").map_or("toStringBinary".into(), |method| method.text());
        let class = take(options, "FORMATTER_CLASS").map(|class| format!("c({}).", class.text()));
        self.formatter = Converter::parse(&(class.unwrap_or_default() + &method))?;
        let length = take(options, "MAXLENGTH").map(|length| arguments::long(&length)).transpose()?;
        self.max_length = length.and_then(|length| u32::try_from(length).ok()).map(|length| length as usize);
        Ok(())
    }

    fn set_times(&mut self, options: &Hash) -> Result<()> {
        if let Some(timestamp) = option(options, "TIMESTAMP") {
            self.scan.set_timestamp(arguments::long(&timestamp)?);
        }
        if let Some(range) = option(options, "TIMERANGE") {
            let ends = arguments::flatten(&[range]);
            let end = |index: usize| ends.get(index).map_or(Ok(0), arguments::long);
            self.scan.time_range = end(0)?..end(1)?;
        }
        Ok(())
    }
}

/// These options change no result here, but a wrong value is an error all the same.
fn check_tuning(options: &Hash) -> Outcome<()> {
    let enums = [
        ("READ_TYPE", "Scan.ReadType", "DEFAULT STREAM PREAD"),
        ("ISOLATION_LEVEL", "IsolationLevel", "READ_COMMITTED READ_UNCOMMITTED"),
        ("CONSISTENCY", "Consistency", "STRONG TIMELINE"),
    ];
    for (name, class, known) in enums {
        if let Some(value) = option(options, name).map(|value| value.text())
            && !known.split(' ').any(|one| one == value)
        {
            return Err(illegal(format!("No enum constant org.apache.hadoop.hbase.client.{class}.{value}")).into());
        }
    }
    match option(options, "ATTRIBUTES") {
        None | Some(Value::Hash(_)) => Ok(()),
        Some(_) => Err(Failure::argument("Attributes must be a Hash type")),
    }
}

/// `None` for an empty `FilterList`. `request` is the Java class that the filter is for.
fn parse_filter(value: &Value, request: &str) -> Outcome<Option<Filter>> {
    let text = match (value, java::filter_text(value)) {
        (Value::Str(text), _) => text.to_vec(),
        (_, Some(text)) if text.is_empty() => return Ok(None),
        (_, Some(text)) => text,
        _ => {
            let (owner, class) = (format!("org.apache.hadoop.hbase.client.{request}"), arguments::jruby_class(value));
            return Err(arguments::no_overload(
                &owner,
                "setFilter",
                &class,
                &["org.apache.hadoop.hbase.filter.Filter"; 2],
            )
            .into());
        }
    };
    Ok(Some(Filter::parse(&text)?))
}

fn needs_whole_rows(filter: &Filter) -> bool {
    use Filter::{DependentColumn, Page, SingleColumnValue, Skip, While};
    filter
        .walk()
        .iter()
        .any(|part| matches!(part, Page(_) | SingleColumnValue { .. } | DependentColumn { .. } | Skip(_) | While(_)))
}

/// Runs a scan to its end, pausing after each batch.
pub async fn each_batch(
    call: &Call<'_>,
    table: &str,
    scan: Scan,
    visit: &mut dyn FnMut(&Batch) -> Outcome<()>,
) -> Outcome<ReadCounts> {
    let mut scanner = call.hbase.scan(table, scan)?;
    let mut examined = 0;
    while let Some(batch) = scanner.next_batch()? {
        visit(&batch)?;
        let before = core::mem::replace(&mut examined, scanner.counts().cells_examined);
        call.pause(1 + examined - before).await?;
    }
    Ok(scanner.counts())
}
