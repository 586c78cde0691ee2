//! The jobs that come with Hadoop and HBase: the examples jar, streaming, and the tools that load and copy tables.
//!
//! Each is a driver, as a student would write it in Java: it reads its arguments, describes a [`mapreduce::Job`] and
//! waits for it. A jar is known by its name, since it holds no classes here.

#![no_std]
extern crate alloc;

mod driver;
mod examples;
mod streaming;
mod tables;

pub use streaming::KeyFields;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use base::Config;
use driver::{Driver, Main};
use mapreduce::{Exception, Result};
use process::{Exit, Process};
use protocol::Hint;
use store::HBase;

const HBASE_DRIVER: &str = "org.apache.hadoop.hbase.mapreduce.Driver";

/// A program of a jar: its short name, its class, and what it does.
struct Program(&'static str, &'static str, &'static str, Main);

const EXAMPLES: [Program; 4] = [
    Program("grep", "examples.Grep", "Counts each match of a regex.", |driver| Box::pin(examples::grep(driver))),
    Program("pi", "examples.QuasiMonteCarlo", "Estimates Pi from points in a square.", |driver| {
        Box::pin(examples::pi(driver))
    }),
    Program("wordcount", "examples.WordCount", "Counts each word.", |driver| Box::pin(examples::word_count(driver))),
    Program("wordmean", "examples.WordMean", "Finds the mean length of the words.", |driver| {
        Box::pin(examples::word_mean(driver))
    }),
];
const OTHER_EXAMPLES: &str = "aggregatewordcount aggregatewordhist bbp dbcount distbbp join multifilewc pentomino \
    randomtextwriter randomwriter secondarysort sort sudoku teragen terasort teravalidate wordmedian \
    wordstandarddeviation";

const TABLE_TOOLS: [Program; 6] = [
    Program("completebulkload", "hbase.tool.BulkLoadHFilesTool", "Moves HFiles into a table.", |driver| {
        Box::pin(tables::complete_bulk_load(driver))
    }),
    Program("copytable", "hbase.mapreduce.CopyTable", "Copies one table into another.", |driver| {
        Box::pin(tables::copy_table(driver))
    }),
    Program("export", "hbase.mapreduce.Export", "Saves a table as files.", |driver| Box::pin(tables::export(driver))),
    Program("import", "hbase.mapreduce.Import", "Loads what export saved.", |driver| Box::pin(tables::import(driver))),
    Program("importtsv", "hbase.mapreduce.ImportTsv", "Loads lines of separated fields.", |driver| {
        Box::pin(tables::import_tsv(driver))
    }),
    Program("rowcounter", "hbase.mapreduce.RowCounter", "Counts a table's rows.", |driver| {
        Box::pin(tables::row_counter(driver))
    }),
];
const OTHER_TABLE_TOOLS: &str = "CellCounter WALPlayer exportsnapshot mobrefs verifyrep";

const STREAMING: Main = |driver| Box::pin(streaming::main(driver));
const TABLE_JAR: Main = |driver| Box::pin(choose(driver, &TABLE_TOOLS, OTHER_TABLE_TOOLS));

/// `hbase CLASS` and `hadoop CLASS`. `None` if the class is none of these jobs.
pub async fn run_class(
    process: &Process,
    config: Config,
    hbase: &HBase,
    class: &str,
    args: Vec<String>,
) -> Option<Exit> {
    let main = match class.strip_prefix("org.apache.hadoop.") {
        _ if class == HBASE_DRIVER => TABLE_JAR,
        Some("hbase.mapreduce.LoadIncrementalHFiles" | "hbase.tool.LoadIncrementalHFiles") => TABLE_TOOLS[0].3,
        Some("streaming.HadoopStreaming") => STREAMING,
        Some(class) => EXAMPLES.iter().chain(&TABLE_TOOLS).find(|program| program.1 == class)?.3,
        None if !matches!(class, "completebulkload" | "rowcounter") => return None,
        None => TABLE_TOOLS.iter().find(|program| program.0 == class)?.3,
    };
    Some(Driver::new(process, config, hbase, args).start(main).await)
}

/// `hadoop jar` and `yarn jar`, with the arguments after `jar`.
pub async fn run_jar(process: &Process, config: Config, hbase: &HBase, args: Vec<String>) -> Exit {
    Driver::new(process, config, hbase, args).start(|driver| Box::pin(jar(driver))).await
}

/// `mapred streaming`.
pub async fn streaming(process: &Process, config: Config, hbase: &HBase, args: Vec<String>) -> Exit {
    Driver::new(process, config, hbase, args).start(STREAMING).await
}

/// Whether a jar of this name is one of those that are built in.
pub fn has_jar(name: &str) -> bool {
    Jar::named(name).is_some()
}

#[derive(Clone, Copy, PartialEq)]
enum Jar {
    Examples,
    Streaming,
    HBase,
}

impl Jar {
    fn named(name: &str) -> Option<Self> {
        let is = |start, word| name.starts_with(start) && name.contains(word);
        match () {
            _ if is("hadoop-", "examples") => Some(Self::Examples),
            _ if is("hadoop-", "streaming") => Some(Self::Streaming),
            _ => (is("hbase-", "mapreduce") || is("hbase-", "server")).then_some(Self::HBase),
        }
    }
}

async fn jar(driver: &mut Driver) -> Result<u8> {
    let Some(typed) = driver.shift() else {
        driver.complain("RunJar jarFile [mainClass] args...");
        return Ok(255);
    };
    let (disk, path) = (&driver.process.system.disk, driver.process.resolve(&typed));
    let (folder, name) = fs::path::split(&path);
    let jar = Jar::named(name);
    // Any version will do where ours lies. The examples are every handout's first job, so they are found anywhere.
    let neighbours = driver.client.list(&hdfs::Path::local(folder)).unwrap_or_default();
    let is_near = jar.is_some() && neighbours.iter().any(|file| Jar::named(file.path.name()) == jar);
    if disk.read(&path).is_err() && !is_near && jar != Some(Jar::Examples) {
        driver.complain(&format!("JAR does not exist or is not a normal file: {path}"));
        let (place, launcher) = match jar {
            Some(Jar::Streaming) => {
                ("$HADOOP_HOME/share/hadoop/tools/lib/hadoop-streaming-3.3.5.jar", ["mapred", "streaming"])
            }
            Some(_) => ("$HBASE_HOME/lib/hbase-mapreduce-2.4.17.jar", ["hbase", HBASE_DRIVER]),
            None => return Ok(255),
        };
        let text = format!("This jar's place differs from one installation to the next. Here it is `{place}`.");
        let fix = format!("{} {}", launcher.join(" "), driver::line(&driver.args));
        driver.hint(Hint::new(text).with_fix(format!("Use `{}`, which finds it", launcher[0]), fix));
        return Ok(255);
    }
    match jar {
        Some(Jar::Examples) => {
            let code = choose(driver, &EXAMPLES, OTHER_EXAMPLES).await;
            Ok(code.unwrap_or_else(|exception| driver.report(&exception, false)))
        }
        Some(Jar::Streaming) => STREAMING(driver).await,
        Some(Jar::HBase) => TABLE_JAR(driver).await,
        None => Err(Exception::unsupported(&format!("Running the jar {name}"))),
    }
}

/// Hadoop's `ProgramDriver`: the first argument names one of a jar's programs.
async fn choose(driver: &mut Driver, programs: &[Program], others: &str) -> Result<u8> {
    let name = driver.shift();
    match name.as_deref() {
        Some(name) if others.split(' ').any(|other| other == name) => {
            return Err(Exception::unsupported(&format!("The program {name}")));
        }
        Some(name) => match programs.iter().find(|program| program.0 == name) {
            Some(program) => return program.3(driver).await,
            None => driver.print(&format!("Unknown program '{name}' chosen.")),
        },
        None => driver.print("An example program must be given as the first argument."),
    }
    driver.print("Valid program names are:");
    for Program(name, _, purpose, _) in programs {
        driver.print(&format!("  {name}: {purpose}"));
    }
    if let Some(name) = name
        && let Some(meant) = base::nearest(name.rsplit('.').next().unwrap_or(&name), programs.iter().map(|it| it.0))
    {
        let hint = Hint::new(format!("This jar calls the program `{meant}`."));
        driver.hint(hint.with_fix(format!("Run `{meant}`"), driver.retyped().replace(&name, meant).line()));
    }
    Ok(255)
}
