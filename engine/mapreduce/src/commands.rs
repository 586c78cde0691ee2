//! `mapred job`, `yarn application` and `yarn logs`, which read the record of recent jobs.
//!
//! A job of the local runner never met YARN, so none of them knows it.

use crate::{Counters, faults, history, submit};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use base::Config;
use process::{Exit, HOST, Process};
use protocol::{
    Hint,
    job::{Job, Progress, State},
};

/// What to print, or what to complain of.
type Reply = Result<String, String>;

pub async fn mapred_job(process: &Process, _: &Config, args: &[String]) -> Exit {
    serve(process, args, job).await
}

pub async fn yarn_application(process: &Process, _: &Config, args: &[String]) -> Exit {
    serve(process, args, application).await
}

pub async fn yarn_logs(process: &Process, _: &Config, args: &[String]) -> Exit {
    serve(process, args, logs).await
}

async fn serve(process: &Process, args: &[String], answer: fn(&Process, Vec<Job>, &[&str]) -> Reply) -> Exit {
    let system = &process.system;
    let reply = submit::connect(process).await.map_err(|error| error.to_string()).and_then(|()| {
        let on_yarn = history::summaries(system).into_iter().rev().filter(|job| !job.id.starts_with("job_local"));
        let jobs = on_yarn.filter_map(|job| history::load(system, job.number)).collect();
        answer(process, jobs, &args.iter().map(String::as_str).collect::<Vec<_>>())
    });
    match reply {
        Ok(text) => process.print(text).await.map(|()| 0),
        Err(complaint) => process.complain(complaint).await.map(|()| 255),
    }
}

fn job(process: &Process, jobs: Vec<Job>, args: &[&str]) -> Reply {
    let find =
        |id: &str| jobs.iter().find(|job| job.summary.id == id).ok_or_else(|| format!("Could not find job {id}"));
    match *args {
        ["-list"] | ["-list", "all"] => {
            let listed = jobs.iter().filter(|job| args.len() == 2 || job.summary.state == State::Running);
            let rows: Vec<String> = listed
                .map(|job| {
                    let (of, started) = (&job.summary, job.summary.started.to_string());
                    let name: String = of.name.chars().take(20).collect();
                    row(&JOB_WIDTHS, &[&of.id, &name, of.state.name(), &started, &of.user, "default", "DEFAULT", &url(job)])
                })
                .collect();
            let heading = ["JobId", "JobName", "State", "StartTime", "UserName", "Queue", "Priority", "AM info"];
            Ok(format!("Total jobs:{}\n{}{}", rows.len(), row(&JOB_WIDTHS, &heading), rows.concat()))
        }
        ["-status", id] => find(id).map(|job| {
            let share = |of: Progress| java_text::double(fraction(of));
            format!(
                "\nJob: {id}\nJob Tracking URL : {}\nUber job : false\nNumber of maps: {}\nNumber of reduces: {}\n\
                 map() completion: {}\nreduce() completion: {}\nJob state: {}\nretired: false\nreason for failure: {}\n{}\n",
                url(job),
                job.maps.tasks,
                job.reduces.tasks,
                share(job.maps),
                share(job.reduces),
                job.summary.state.name(),
                diagnostics(job),
                Counters(job.counters.clone()).show()
            )
        }),
        ["-counter", id, group, name] => {
            let found = find(id)?.counters.iter().find(|counter| counter.group == group && counter.name == name);
            let unknown = || format!("mapred job -counter {group} {name}: not supported in biglab; name it as -status does");
            let value = found.map(|counter| counter.value).or((!group.starts_with("org.apache.hadoop.")).then_some(0));
            value.map(|value| format!("{value}\n")).ok_or_else(unknown)
        }
        ["-kill", id] => find(id).and_then(|job| match kill(process, job) {
            true => Ok(format!("Killed job {id}\n")),
            false => Err(format!("Could not kill the job {id}, as it has already finished.")),
        }),
        ["-logs", id] => find(id).map(attempt_logs),
        [option @ ("-fail-task" | "-slow-task"), name] => fault(process, &jobs, &option[1..5], name, "1"),
        [option @ ("-fail-task" | "-slow-task"), name, turn] => fault(process, &jobs, &option[1..5], name, turn),
        _ => Err(usage("mapred job", args, JOB_OPTIONS)),
    }
}

/// Hadoop takes the whole id of a running attempt. A name without a job, for the job whose `turn` it is, is our own.
fn fault(process: &Process, jobs: &[Job], kind: &str, id: &str, turn: &str) -> Reply {
    let (job_id, name) = id.split_at(id.rfind(['m', 'r']).unwrap_or(0));
    let job_id = job_id.strip_prefix("attempt").and_then(|id| id.strip_suffix('_'));
    let turn =
        turn.parse::<u8>().ok().filter(|turn| *turn > 0 && faults::is_name(name) && (job_id.is_some() || id == name));
    let Some(turn) = turn.map(u32::from) else {
        return Err(format!("Usage: mapred job -{kind}-task ATTEMPT [TURN], with an attempt such as m_000000_0"));
    };
    let Some(job_id) = job_id.map(|id| format!("job{id}")) else {
        faults::arm(&process.system, history::next_number(&process.system).saturating_add(turn - 1), kind, name);
        let job = if turn == 1 { "the next job".into() } else { format!("job {turn} of those to come") };
        return Ok(format!("{name} will {} in {job}\n", if kind == "fail" { "fail" } else { "be slow" }));
    };
    let job = jobs.iter().find(|job| job.summary.id == job_id).ok_or_else(|| format!("Could not find job {job_id}"))?;
    if job.summary.state != State::Running || job.attempts.iter().any(|attempt| attempt.name == name) {
        let hint =
            Hint::new("That attempt has ended. Here a fault can be set for the next job, since jobs are so quick.");
        process.hint(hint.with_fix("Set it for the next job", format!("mapred job -{kind}-task {name}")));
        return Err(format!("Could not {kind} task {id}"));
    }
    faults::arm(&process.system, job.summary.number, kind, name);
    Ok(if kind == "fail" { format!("Killed task {id} by failing it\n") } else { format!("Slowed task {id}\n") })
}

fn application(process: &Process, jobs: Vec<Job>, args: &[&str]) -> Reply {
    let find = |id| find_application(&jobs, id);
    match *args {
        ["-list"] => Ok(applications(&jobs, None)),
        ["-list", "-appStates", states] | ["-appStates", states, "-list"] => Ok(applications(&jobs, Some(states))),
        ["-status", id] => find(id).map(|job| {
            let (of, (state, last)) = (&job.summary, states(job));
            format!(
                "Application Report : \n\tApplication-Id : {id}\n\tApplication-Name : {}\n\tApplication-Type : MAPREDUCE\n\
                 \tUser : {}\n\tQueue : default\n\tApplication Priority : 0\n\tStart-Time : {}\n\tFinish-Time : {}\n\
                 \tProgress : {}\n\tState : {state}\n\tFinal-State : {last}\n\tTracking-URL : {}\n\tDiagnostics : {}\n",
                of.name,
                of.user,
                of.started,
                of.finished,
                progress(job),
                url(job),
                diagnostics(job)
            )
        }),
        ["-kill", id] => find(id).map(|job| match kill(process, job) {
            true => format!("Killing application {id}\n"),
            false => format!("Application {id} has already finished \n"),
        }),
        _ => Err(usage("yarn application", args, "-list [-appStates STATES] | -status ID | -kill ID")),
    }
}

fn logs(_: &Process, jobs: Vec<Job>, args: &[&str]) -> Reply {
    match *args {
        ["-applicationId", id] => find_application(&jobs, id).map(attempt_logs),
        _ => Err(usage("yarn logs", args, "-applicationId ID")),
    }
}

const JOB_OPTIONS: &str = "-list [all] | -status ID | -counter ID GROUP NAME | -kill ID | -logs ID | \
    -fail-task ATTEMPT [TURN] | -slow-task ATTEMPT [TURN]";
const JOB_WIDTHS: [usize; 8] = [23, 20, 10, 14, 12, 12, 10, 10];
const APPLICATION_WIDTHS: [usize; 9] = [30, 20, 20, 10, 10, 18, 18, 15, 35];

fn applications(jobs: &[Job], asked: Option<&str>) -> String {
    let wanted = match asked.map(str::to_ascii_uppercase).as_deref() {
        None => "SUBMITTED, ACCEPTED, RUNNING".into(),
        Some("ALL") => "NEW, NEW_SAVING, SUBMITTED, ACCEPTED, RUNNING, FINISHED, FAILED, KILLED".into(),
        Some(list) => list.replace(',', ", "),
    };
    let show = |job: &Job| {
        let (of, (state, last), id) = (&job.summary, states(job), application_id(job));
        row(
            &APPLICATION_WIDTHS,
            &[&id, &of.name, "MAPREDUCE", &of.user, "default", state, last, &progress(job), &url(job)],
        )
    };
    let rows: Vec<String> = jobs.iter().filter(|job| wanted.contains(states(job).0)).map(show).collect();
    let heading = "Application-Id Application-Name Application-Type User Queue State Final-State Progress Tracking-URL";
    format!(
        "Total number of applications (application-types: [], states: [{wanted}] and tags: []):{}\n{}{}",
        rows.len(),
        row(&APPLICATION_WIDTHS, &heading.split(' ').collect::<Vec<_>>()),
        rows.concat()
    )
}

fn row(widths: &[usize], cells: &[&str]) -> String {
    let padded: Vec<String> = cells.iter().zip(widths).map(|(cell, &width)| format!("{cell:>width$}")).collect();
    padded.join("\t") + "\n"
}

fn usage(command: &str, args: &[&str], options: &str) -> String {
    match args.first() {
        Some(option) if !options.contains(option) && *option != "-help" => {
            format!("{command} {option}: not supported in biglab")
        }
        _ => format!("Usage: {command} {options}"),
    }
}

fn application_id(job: &Job) -> String {
    job.summary.id.replacen("job", "application", 1)
}

fn find_application<'a>(jobs: &'a [Job], id: &str) -> Result<&'a Job, String> {
    let missing = || format!("Application with id '{id}' doesn't exist in RM or Timeline Server.");
    jobs.iter().find(|job| application_id(job) == id).ok_or_else(missing)
}

fn url(job: &Job) -> String {
    format!("http://{HOST}:8088/proxy/{}/", application_id(job))
}

/// To YARN, a job that failed is an application that finished.
fn states(job: &Job) -> (&'static str, &'static str) {
    match job.summary.state {
        State::Running => ("RUNNING", "UNDEFINED"),
        State::Killed => ("KILLED", "KILLED"),
        state => ("FINISHED", state.name()),
    }
}

fn fraction(of: Progress) -> f64 {
    if of.tasks == 0 { 1.0 } else { f64::from(of.done) / f64::from(of.tasks) }
}

fn progress(job: &Job) -> String {
    let is_running = job.summary.state == State::Running;
    format!("{}%", if is_running { ((fraction(job.maps) + fraction(job.reduces)) * 50.0) as u32 } else { 100 })
}

fn diagnostics(job: &Job) -> &str {
    let last = job.attempts.last().filter(|_| job.summary.state == State::Failed);
    last.and_then(|attempt| attempt.failure.as_deref()).unwrap_or_default()
}

/// The job sees this before its next attempt.
fn kill(process: &Process, job: &Job) -> bool {
    let is_running = job.summary.state == State::Running;
    if is_running {
        let mut killed = job.clone();
        killed.summary.state = State::Killed;
        history::save(&process.system, &killed);
    }
    is_running
}

fn attempt_logs(job: &Job) -> String {
    let show = |attempt: &protocol::job::Attempt| {
        let (job, name, log) = (&job.summary.id[3..], &attempt.name, &attempt.log);
        let failure = attempt.failure.as_ref().map(|failure| format!("Error: {failure}\n")).unwrap_or_default();
        format!("Container: attempt{job}_{name} on {HOST}\nLogContents:\n{log}{failure}End of LogType:stderr\n\n")
    };
    job.attempts.iter().map(show).collect()
}
