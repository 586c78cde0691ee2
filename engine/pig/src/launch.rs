//! The `pig` command: its options, and its exit codes.

use crate::error::{Error, Result};
use crate::grunt::Grunt;
use crate::udf::Java;
use alloc::{boxed::Box, format, string::String, vec::Vec};
use process::{Exit, Process};
use store::HBase;

const USAGE: &str = "\
Usage: pig [OPTIONS]               type statements at the Grunt shell
       pig [OPTIONS] [-f] FILE     run a script
       pig [OPTIONS] -e STATEMENTS

 -x local | mapreduce    Work on local files, or on HDFS (the default).
 -p, -param NAME=VALUE   Give a value to $NAME.
 -m, -param_file FILE    Read such values from a file, one on each line.
 -DNAME=VALUE            Set a property.
 -c, -check              Only check the script.
 -F, -stop_on_failure    Stop at the first STORE that fails.
 -version                Print the release.
";

/// These tune logs and the optimiser.
const IGNORED: &str = "b brief v verbose w warning M no_multiquery N no_fetch useHCatalog";
const IGNORED_WITH_VALUE: &str = "l logfile 4 log4jconf d debug t optimizer_off";

pub async fn run(process: Process, hbase: HBase, config: base::Config, java: Java) -> Exit {
    let mut grunt = Grunt::new(process, hbase, config, java);
    let error = match Box::pin(start(&mut grunt)).await {
        Ok(()) if grunt.failed == 0 => return Ok(0),
        Ok(()) => return Ok(if grunt.stored == 0 { 2 } else { 3 }),
        Err(error) => error,
    };
    grunt.report(&error).await;
    Ok(match error.0.code {
        crate::error::BROKEN_PIPE => 141,
        2999 => 4,
        2997 => 5,
        1000 if error.0.at.is_none() => 8,
        _ => 6,
    })
}

async fn start(grunt: &mut Grunt) -> Result<()> {
    let (mut args, mut file, mut text) = (grunt.process.args.clone().into_iter().skip(1), None, None);
    let wrong = |message: String| Error::new(2999, message).hint("`pig -help` lists the options.");
    while let Some(arg) = args.next() {
        let name = arg.trim_start_matches('-');
        let mut value = || args.next().ok_or_else(|| wrong(format!("Option {arg} needs a value")));
        let is = |names: &str| names.split(' ').any(|known| known == name);
        match name {
            _ if !arg.starts_with('-') && file.is_none() => file = Some(arg),
            _ if !arg.starts_with('-') => {
                return Err(wrong(format!("Encountered unexpected arguments on command line: {arg}")));
            }
            "f" | "file" => file = Some(value()?),
            "e" | "execute" => text = Some(args.by_ref().collect::<Vec<_>>().join(" ")),
            "x" | "exectype" => match &*value()?.to_lowercase() {
                "local" | "tez_local" | "spark_local" => {
                    grunt.client.config.set("fs.defaultFS", "file:///");
                    grunt.client.config.set("mapreduce.framework.name", "local");
                }
                "mapreduce" | "mapred" | "mr" | "tez" | "spark" => {}
                other => return Err(wrong(format!("Unknown exec type: {other}"))),
            },
            "p" | "param" | "m" | "param_file" => grunt.option(name, &value()?).await?,
            "c" | "check" => grunt.only_checks = true,
            "F" | "stop_on_failure" => grunt.client.config.set("stop.on.failure", "true"),
            "i" | "version" => return grunt.print(format!("Apache Pig version {} (biglab)\n", crate::VERSION)).await,
            "h" | "help" => return grunt.print(USAGE).await,
            "r" | "dryrun" | "P" | "propertyFile" | "g" | "embedded" => {
                return Err(Error::unsupported(&format!("pig {arg}")));
            }
            _ if is(IGNORED) => {}
            _ if is(IGNORED_WITH_VALUE) => drop(value()?),
            _ => match name.strip_prefix('D').and_then(|property| property.split_once('=')) {
                Some(("pig.additional.jars", jars)) => {
                    grunt.script.udfs.jars.extend(jars.split(':').map(|jar| grunt.process.resolve(jar)))
                }
                Some((name, value)) => grunt.client.config.set(name, value),
                None => return Err(wrong(format!("Found unknown option ({arg})"))),
            },
        }
    }
    match (text, file) {
        (Some(text), _) => grunt.batch(&text).await,
        (_, Some(path)) => {
            let text = grunt.read(&path)?;
            grunt.file = Some(path);
            grunt.batch(&text).await
        }
        _ => grunt.converse().await,
    }
}
