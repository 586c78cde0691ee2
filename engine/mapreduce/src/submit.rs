//! What the client checks before a job starts. A failure here is thrown to the program, and leaves nothing behind.

use crate::{Exception, Input, Job, Output, Result, Split, output, split};
use alloc::{format, string::String, vec::Vec};
use hbase_daemons::Need;
use hdfs::{Client, Path, quote};
use process::{Daemon, HOST, Process};
use protocol::{Hint, Style};
use store::HBase;

const MAX_REDUCERS: u32 = 1000;

/// How a line of Hadoop's log starts.
pub fn log_time(millis: u64) -> String {
    hdfs::time(millis, "%F %T,%3N")
}

/// Writes a line of Hadoop's log, such as `INFO mapreduce.Job: Running job`, after the time.
pub async fn log(process: &Process, line: &str) {
    let text = format!("{} {line}\n", log_time(process.system.clock.now()));
    let is_failure = line.starts_with("WARN") || line.contains("FAILED");
    // As with log4j, a job goes on when nobody reads its log.
    let _ = process.stderr.write_as(if is_failure { Style::Error } else { Style::Muted }, text.as_bytes()).await;
}

/// A real client would go on trying for a quarter of an hour.
pub async fn connect(process: &Process) -> Result<()> {
    log(process, "INFO client.DefaultNoHARMFailoverProxyProvider: Connecting to ResourceManager at /0.0.0.0:8032")
        .await;
    if process.system.is_up(Daemon::ResourceManager) {
        return Ok(());
    }
    let retry = "INFO ipc.Client: Retrying connect to server: 0.0.0.0/0.0.0.0:8032. Already tried 0 time(s); retry \
                 policy is RetryUpToMaximumCountWithFixedSleep(maxRetries=10, sleepTime=1000 MILLISECONDS)";
    log(process, retry).await;
    process.hint(start("YARN's ResourceManager is not running.", "start-yarn.sh"));
    let message = format!(
        "Call From {HOST}/127.0.0.1 to 0.0.0.0:8032 failed on connection exception: java.net.ConnectException: \
         Connection refused"
    );
    Err(Exception::new("java.net.ConnectException", message))
}

/// The output is checked first, as in Hadoop. Gives the splits, and how many files they come from.
pub fn check(process: &Process, client: &Client, hbase: &HBase, job: &Job) -> Result<(Vec<Split>, Option<usize>)> {
    let system = &process.system;
    if job.reducers > MAX_REDUCERS {
        return Err(Exception::unsupported(&format!("A job of more than {MAX_REDUCERS} reducers")));
    }
    check_tables(process, hbase, job)?;
    let inputs: Vec<String> = input_files(job).cloned().collect();
    if let Some(typed) = job.output.folder().filter(|_| !job.has_checked_output) {
        check_output(process, client, typed, &inputs)?;
    }
    output::codec(job)?;
    check_input(process, client, &inputs)?;
    let mut plan = split::plan(client, hbase, job)?;
    base::sort_by(&mut plan.0, |a, b| b.length().cmp(&a.length()));
    if !job.is_local() && !system.is_up(Daemon::NodeManager) {
        process.hint(start("No NodeManager is running, so a real job would wait for ever.", "start-yarn.sh"));
        return Err(Exception::io(
            "ACCEPTED: waiting for AM container to be allocated, launched and register with RM.",
        ));
    }
    let committer = output::Committer { client: client.clone(), folder: folder(client, job) };
    committer.set_up().map_err(|error| explain(process, client, error))?;
    Ok(plan)
}

fn check_tables(process: &Process, hbase: &HBase, job: &Job) -> Result<()> {
    let reads_table = job.inputs.iter().any(|input| matches!(input, Input::Table(..))).then_some(Need::Read);
    let need = if let Output::Table(_) = job.output { Some(Need::Write) } else { reads_table };
    if let Some(Err(outage)) = need.map(|need| hbase_daemons::check(&process.system, hbase, need)) {
        process.hint(outage.hint);
        return Err(Exception::new(outage.class, outage.message));
    }
    if let Output::Table(table) = &job.output
        && !hbase.is_enabled(table)?
    {
        return Err(Exception::new(
            "org.apache.hadoop.hbase.TableNotEnabledException",
            format!("Can't write, table is not enabled: {table}"),
        ));
    }
    Ok(())
}

/// Refuses an output folder that exists.
pub fn check_output(process: &Process, client: &Client, typed: &str, inputs: &[String]) -> Result<()> {
    if !client.exists(&Path::new(typed)).map_err(|error| explain(process, client, error))? {
        return Ok(());
    }
    process.hint(output_exists(process, client, inputs, typed));
    let message = format!("Output directory {} already exists", client.qualify(&Path::new(typed)));
    Err(Exception::new("org.apache.hadoop.mapred.FileAlreadyExistsException", message))
}

/// Gives a hint for the first path that is missing. Listing them is what fails.
pub fn check_input(process: &Process, client: &Client, inputs: &[String]) -> Result<()> {
    for typed in inputs {
        if client.glob(&Path::new(typed)).map_err(|error| explain(process, client, error))?.is_empty() {
            client.hint_missing(&Path::new(typed)).into_iter().for_each(|hint| process.hint(then_again(process, hint)));
            break;
        }
    }
    Ok(())
}

fn explain(process: &Process, client: &Client, error: hdfs::Error) -> Exception {
    client.hint(&error).into_iter().for_each(|hint| process.hint(hint));
    error.into()
}

pub fn folder(client: &Client, job: &Job) -> Option<Path> {
    job.output.folder().map(|typed| client.qualify(&Path::new(typed)))
}

fn input_files(job: &Job) -> impl Iterator<Item = &String> {
    job.inputs.iter().flat_map(|input| match input {
        Input::Files(paths, _) => &paths[..],
        _ => &[],
    })
}

fn start(text: &str, script: &str) -> Hint {
    Hint::new(text).with_fix(format!("Run `{script}`"), script)
}

/// Offers to remove the folder only if it looks like a job's output, and holds none of this job's input.
fn output_exists(process: &Process, client: &Client, inputs: &[String], typed: &str) -> Hint {
    let (path, text) = (client.qualify(&Path::new(typed)), "A job never overwrites: it makes its output folder itself");
    let is_inside = |input: &String| fs::path::is_inside(&client.qualify(&Path::new(input)).path, &path.path);
    let is_output =
        |status: &hdfs::Status| status.path.name().starts_with("part-") || status.path.name().starts_with('_');
    if inputs.iter().any(is_inside) || !client.list(&path).is_ok_and(|all| all.iter().all(is_output)) {
        return Hint::new(format!("{text}, and `{typed}` holds other data. Name a folder that does not exist yet."));
    }
    let hint = Hint::new(format!("{text}. Even a failed run leaves `{typed}` behind, so remove it or name a new one."));
    then_again(process, hint.with_fix(format!("Remove `{typed}`"), format!("hdfs dfs -rm -r {}", quote(typed))))
}

/// Follows a hint's fix with the command that failed, if that is one that can be typed.
fn then_again(process: &Process, mut hint: Hint) -> Hint {
    if let (Some(fix), Some(name)) = (&mut hint.fix, process.args.first())
        && ["hadoop", "yarn", "mapred", "hbase"].contains(&name.as_str())
    {
        let words: Vec<String> = process.args.iter().map(|word| quote(word)).collect();
        fix.label += " and run again";
        fix.input += &format!("\n{}", words.join(" "));
    }
    hint
}
