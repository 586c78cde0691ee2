//! Export, Import and CopyTable: rows pass through the mappers as they are, timestamps and all.
//!
//! Each is a scan, so it takes only the newest version and no tombstones unless it is asked to.

use super::{Need, add_column, advice, bulk, connect, refuse, row_key, table_not_found, tsv::recycle};
use crate::driver::{Driver, Scratch, illegal, number};
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use mapreduce::{Exception, Format, Input, Job, Output, Result, Task, Type, cells, step};
use store::{
    Filter, Kind, Scan,
    filter::{Comparator, Comparison, Operator},
};

const RAW: &str = "hbase.mapreduce.include.deleted.rows";
const START_ROW: &str = "hbase.mapreduce.scan.row.start";
const STOP_ROW: &str = "hbase.mapreduce.scan.row.stop";
const FAMILY: &str = "hbase.mapreduce.scan.column.family";
const BATCH: &str = "hbase.export.scanner.batch";
const BULK_OUTPUT: &str = "import.bulk.output";
const RENAME: &str = "HBASE_IMPORTER_RENAME_CFS";
const FILTER_CLASS: &str = "import.filter.class";
const FILTER_ARGS: &str = "import.filter.args";

const EXPORT_USAGE: &str = "\
Usage: Export [-D name=value]... <tablename> <outputdir> [<versions> [<starttime> [<endtime> [^regex or prefix]]]]
Saves a table's rows as SequenceFiles, one for each region.
  -Dhbase.mapreduce.scan.column.family=A,B      Only these families.
  -Dhbase.mapreduce.scan.row.start=KEY          From this row; likewise row.stop.
  -Dhbase.mapreduce.include.deleted.rows=true   Tombstones too.";

const IMPORT_USAGE: &str = "\
Usage: Import [options] <tablename> <inputdir>
Loads what Export saved into a table that exists.
  -Dimport.bulk.output=FOLDER          Writes HFiles for completebulkload.
  -DHBASE_IMPORTER_RENAME_CFS=OLD:NEW  Renames families.";

const COPY_USAGE: &str = "\
Usage: CopyTable [options] --new.name=NEW <tablename>
Copies rows into a table that exists.
  --startrow=KEY --stoprow=KEY         Only these rows.
  --starttime=MILLIS --endtime=MILLIS  Only cells of that time.
  --families=A,OLD:NEW                 Only these families, some under new names.
  --versions=N                         So many versions of each cell.
  --all.cells                          Tombstones too, and what they hide.
  --bulkload                           Goes by way of HFiles.";

pub async fn export(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&[RAW, START_ROW, STOP_ROW, FAMILY, BATCH]);
    let [table, folder, rest @ ..] = &driver.args[..] else {
        refuse(driver, &format!("Wrong number of arguments: {}", driver.args.len()), EXPORT_USAGE);
        return Ok(255);
    };
    let argument = |at: usize, default| rest.get(at).map_or(Ok(default), |text| number::<i64>(text));
    let mut scan = Scan {
        versions: argument(0, 1)?.clamp(0, i32::MAX.into()) as u32,
        time_range: argument(1, 0)?..argument(2, i64::MAX)?,
        start: row_key(&driver.config.text(START_ROW).unwrap_or_default()),
        stop: row_key(&driver.config.text(STOP_ROW).unwrap_or_default()),
        raw: driver.is_set(RAW, false),
        batch: driver.config.get::<u16>(BATCH).filter(|cells| *cells > 0).map(usize::from),
        ..Scan::default()
    };
    for family in driver.config.text(FAMILY).iter().flat_map(|list| list.split(',')) {
        add_column(&mut scan, family.trim());
    }
    if let Some(rows) = rest.get(3) {
        scan.filter = Some(match rows.strip_prefix('^').map(Comparator::regex) {
            Some(Ok(comparator)) => Filter::Row(Comparison { operator: Operator::Equal, comparator }),
            Some(Err(error)) => return Err(illegal(&error.to_string())),
            None => Filter::Prefix(row_key(rows)),
        });
    }
    scan.check()?;
    connect(driver, Need::Read)?;
    let mut job = Job::new(&format!("export_{table}"), &driver.config);
    job.inputs.push(Input::Table(table.clone(), scan));
    (job.reducers, job.output_types) = (0, [Type::ImmutableBytes, Type::Result]);
    job.output = Output::Sequence(folder.clone());
    driver.finish(&job).await
}

pub async fn import(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&[BULK_OUTPUT, RENAME, FILTER_CLASS, FILTER_ARGS]);
    let [table, input, ..] = &driver.args[..] else {
        refuse(driver, &format!("Wrong number of arguments: {}", driver.args.len()), IMPORT_USAGE);
        return Ok(255);
    };
    let prefix = match driver.config.text(FILTER_CLASS) {
        Some(class) if class.ends_with(".filter.PrefixFilter") => driver.config.text(FILTER_ARGS).unwrap_or_default(),
        Some(class) => return Err(Exception::unsupported(&format!("Import with the filter {class}"))),
        None => String::new(),
    };
    let mut job = Job::new(&format!("import_{table}"), &driver.config);
    job.inputs.push(Input::Files(vec![input.clone()], Format::Sequence));
    let folder = driver.config.text(BULK_OUTPUT);
    let renames = renames(&driver.config.text(RENAME).unwrap_or_default());
    write(driver, &mut job, table, Copier { renames, prefix, is_bulk: folder.is_some() }, folder.as_ref())?;
    let code = driver.finish(&job).await?;
    folder.filter(|_| code == 0).inspect(|folder| bulk::remind(driver, folder, table));
    Ok(code)
}

pub async fn copy_table(driver: &mut Driver) -> Result<u8> {
    driver.read_options(&[]);
    let (mut scan, mut source, mut target, mut families, mut is_bulk) = (Scan::default(), "", None, "", false);
    let mut problem = None;
    for (at, arg) in driver.args.iter().enumerate() {
        match arg.split_once('=').unwrap_or((arg, "")) {
            ("-h" | "--help", _) => source = "",
            ("--startrow", row) => scan.start = row_key(row),
            ("--stoprow", row) => scan.stop = row_key(row),
            ("--starttime", time) => scan.time_range.start = number(time)?,
            ("--endtime", time) => {
                scan.time_range.end = Some(number(time)?).filter(|end| *end != 0).unwrap_or(i64::MAX)
            }
            ("--versions", count) => scan.versions = number(count)?,
            ("--batch", cells) => scan.batch = Some(number::<u16>(cells)?.into()).filter(|cells| *cells > 0),
            ("--new.name", name) => target = Some(name),
            ("--families", list) => families = list,
            ("--all.cells", _) => scan.raw = true,
            ("--bulkload", _) => is_bulk = true,
            ("--cacheRow" | "--shuffle", _) => {}
            (option @ ("--peer.adr" | "--rs.class" | "--rs.impl" | "--snapshot"), _) => {
                return Err(Exception::unsupported(&format!("CopyTable {option}")));
            }
            _ if at + 1 == driver.args.len() => source = arg,
            _ => problem = problem.or(Some(format!("Invalid argument '{arg}'"))),
        }
    }
    let core::ops::Range { start, end } = scan.time_range;
    let target = match (problem, target) {
        (None, Some(target)) if start <= end && !source.is_empty() => target,
        _ if driver.args.iter().all(|arg| arg == "-h" || arg == "--help") => {
            driver.complain(COPY_USAGE);
            return Ok(1);
        }
        (problem, target) => {
            let problem = problem.unwrap_or_else(|| match target {
                None => "At least a new table name or a peer address must be specified".into(),
                _ if start > end => format!("Invalid time range filter: starttime={start} >  endtime={end}"),
                _ => "The source table name is not specified".into(),
            });
            refuse(driver, &problem, COPY_USAGE);
            return Ok(1);
        }
    };
    for family in families.split(',').filter_map(|pair| pair.split(':').next()).filter(|name| !name.is_empty()) {
        scan.add_family(family.as_bytes());
    }
    let mut job = Job::new(&format!("copytable_{source}"), &driver.config);
    job.inputs.push(Input::Table(source.into(), scan));
    let files = is_bulk.then(|| Scratch::new(driver, "copytable/"));
    let copier = Copier { renames: renames(families), prefix: String::new(), is_bulk };
    write(driver, &mut job, target, copier, files.as_ref().map(|files| files.path.to_string()).as_ref())?;
    let code = driver.finish(&job).await?;
    match files {
        Some(files) if code == 0 => Ok(if bulk::load(driver, &files.path, target)? { 0 } else { 255 }),
        _ => Ok(code),
    }
}

/// Ends a job in `table`, or in HFiles for it.
fn write(driver: &Driver, job: &mut Job, table: &str, copier: Copier, folder: Option<&String>) -> Result<()> {
    connect(driver, Need::Write)?;
    if !driver.hbase.table_exists(table)? {
        if let [Input::Table(source, _)] = &job.inputs[..]
            && let Ok(schema) = driver.hbase.schema(source)
        {
            let families = schema.families.iter().map(|family| copier.rename(family.name.as_bytes()));
            advice::missing_table(driver, table, &families.flat_map(str::from_utf8).collect::<Vec<_>>());
        } else {
            driver.hint(protocol::Hint::new(format!("Create `{table}` first, with the families of the original.")));
        }
        return Err(table_not_found(&format!("Can't write, table does not exist:{table}")));
    }
    job.mapper = step(async move |task| copier.map(task).await);
    (job.reducers, job.output_types) = (0, [Type::ImmutableBytes, Type::Put]);
    job.output = Output::Table(table.into());
    if folder.is_some() { bulk::write_files(driver, job, table, folder) } else { Ok(()) }
}

fn renames(list: &str) -> Vec<(String, String)> {
    list.split(',').filter_map(|pair| pair.split_once(':')).map(|(old, new)| (old.into(), new.into())).collect()
}

struct Copier {
    renames: Vec<(String, String)>,
    /// Of the rows to keep.
    prefix: String,
    is_bulk: bool,
}

impl Copier {
    fn rename<'a>(&'a self, family: &'a [u8]) -> &'a [u8] {
        self.renames.iter().find(|pair| pair.0.as_bytes() == family).map_or(family, |pair| pair.1.as_bytes())
    }

    /// For a table a row is a put and a delete, as far as it has cells for them. For HFiles each cell is a record.
    async fn map(&self, task: &mut Task) -> Result<()> {
        let (mut spare, mut wire) = (Vec::new(), Vec::new());
        while task.input.next().await? {
            if task.input.types()[1] != Type::Result {
                let class = task.input.types()[1].class_name();
                let message = format!("{class} cannot be cast to {}", Type::Result.class_name());
                return Err(Exception::new("java.lang.ClassCastException", message));
            }
            let mut row = recycle(spare);
            for are_puts in [true, false] {
                let wanted = cells::read(task.input.value()).filter(|cell| (cell.kind == Kind::Put) == are_puts);
                for mut cell in wanted.filter(|cell| cell.row.starts_with(self.prefix.as_bytes())) {
                    cell.family = self.rename(cell.family);
                    row.push(cell);
                }
                for record in row.chunks(if self.is_bulk { 1 } else { usize::MAX }) {
                    cells::set(&mut wire, record);
                    task.output.emit(task.input.key(), &wire).await?;
                }
                row.clear();
            }
            spare = recycle(row);
        }
        Ok(())
    }
}
