//! Builtins for commands in the background.

use alloc::{format, string::String, vec::Vec};

use super::Call;
use crate::{execute::Location, shell::Outcome};

pub fn jobs(call: &mut Call) -> Outcome {
    let flags = call.flags("lpr", "nsx")?;
    let text = match flags.has('p') {
        true => call.shell.listed_jobs().filter(|job| job.is_running()).map(|job| format!("{}\n", job.pid)).collect(),
        false => call.shell.report_jobs(&|job| job.is_running() || !flags.has('r'), flags.has('l')),
    };
    call.output.extend(text.bytes());
    Ok(0)
}

pub fn disown(call: &mut Call) -> Outcome {
    call.flags("h", "ar")?;
    let name = call.args.first().map_or("%%", String::as_str);
    call.shell.job(name).ok_or_else(|| format!("{name}: no such job"))?.number.set(0);
    Ok(0)
}

pub async fn wait(call: &mut Call<'_>) -> Outcome {
    call.flags("", "fnp")?;
    // A subshell sees the jobs of its parent, but they are not its children.
    let own = |pid: u32| pid > call.shell.position.forked;
    let mut status = 0;
    for job in call.shell.jobs.iter().filter(|job| call.args.is_empty() && job.number.get() > 0 && own(job.pid)) {
        job.wait().await;
        job.number.set(if call.shell.interactive { job.number.get() } else { 0 });
    }
    for name in call.args {
        call.failure = 127;
        status = match call.shell.job(name).filter(|job| job.pid > call.shell.position.forked) {
            Some(job) => {
                let status = job.wait().await;
                job.number.set(if call.shell.interactive { job.number.get() } else { 0 });
                status
            }
            None if name.starts_with('%') => call.fail(&format!("{name}: no such job")),
            None => call.fail(&format!("pid {name} is not a child of this shell")),
        };
    }
    Ok(status)
}

/// Ends this shell's jobs, and leaves other processes to the program of the same name.
pub async fn kill(call: &mut Call<'_>) -> Outcome {
    let (options, targets) = call.args.split_at(match call.args {
        [option, _, ..] if option == "-s" || option == "-n" => 2,
        [option, ..] => usize::from(option.starts_with('-')),
        [] => 0,
    });
    let signal = options.last().map_or("TERM", |signal| signal.trim_start_matches('-').trim_start_matches("SIG"));
    let signals = [("0", 0), ("HUP", 1), ("INT", 2), ("QUIT", 3), ("KILL", 9), ("TERM", 15)];
    let number = signals
        .iter()
        .find(|(name, number)| *name == signal || signal.parse() == Ok(*number))
        .map(|(_, number)| *number);
    let (mut status, mut others) = (0, Vec::new());
    for name in targets {
        match (call.shell.job(name), number) {
            (None, _) if name.starts_with('%') => status = call.fail(&format!("{name}: no such job")),
            (None, _) => others.push(name.clone()),
            (Some(job), _) if !job.is_running() => status = call.fail(&format!("({}) - No such process", job.pid)),
            (Some(job), Some(number)) => job.status.set((number > 0).then_some(128 + number)),
            (Some(_), None) => status = call.fail(&format!("the signal {signal}: not supported in biglab")),
        }
    }
    if !others.is_empty() || targets.is_empty() {
        let args = [&["kill".into()], options, &others].concat();
        status |= call.shell.program(Location::System("kill".into()), args).await;
    }
    Ok(status)
}
