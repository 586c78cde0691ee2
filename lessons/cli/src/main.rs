//! The `biglab` command: the engine of the page, in a terminal.

mod export;
mod folder;
mod grade;
mod hand_in;
mod pack;
mod print;
mod run;
mod saved;
mod serve;
mod shell;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use sandbox::{Options, Sandbox};
use saved::Saved;
use std::{
    path::PathBuf,
    process::ExitCode,
    rc::Rc,
    time::{Instant, SystemTime},
};

/// HBase and Hadoop labs without a cluster. Each run starts a fresh sandbox in memory, with a copy of the current
/// folder as /home/student. No real file is changed, but those that an option names.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Runs a bash script, and exits with its code
    Run {
        #[command(flatten)]
        machine: Machine,
        script: PathBuf,
        /// The script's own arguments
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
        #[command(flatten)]
        lesson: hand_in::Lesson,
    },
    /// Opens the console at a bash prompt
    Shell {
        #[command(flatten)]
        machine: Machine,
    },
    /// Makes a fault happen again, from the report that the page offered
    Replay { report: PathBuf },
    /// Writes a workspace as a Maven project, data and restore.sh, for a real cluster
    Export(export::Export),
    /// Works on lesson packs
    #[command(subcommand)]
    Pack(pack::Command),
    /// Grades hand-ins by rerunning the pack's checks
    Grade(grade::Grade),
    #[command(hide = true)]
    GradeWorker,
    /// Shows a hand-in's history, and opens the console in a copy of it
    Open(hand_in::open::Open),
    /// Serves the site to a classroom, with packs built in
    Serve(serve::Serve),
}

#[derive(Args, Default)]
struct Machine {
    /// Sets a Hadoop or HBase property; the later of two wins
    #[arg(long, value_name = "NAME=VALUE", value_parser = property)]
    set: Vec<(String, String)>,
    /// Rebuilds the store and the file systems from saved bytes after every command
    #[arg(long)]
    reopen: bool,
    /// Starts from a workspace file; the current folder adds only the files that it lacks
    #[arg(long, value_name = "FILE")]
    open: Option<PathBuf>,
    /// Chooses among the workspaces of that file, by name or title
    #[arg(long, value_name = "NAME", requires = "open")]
    workspace: Option<String>,
    /// Writes a workspace file at the end, which the page and --open can go on from
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Machine {
    fn options(&self, columns: Option<u16>) -> Result<Options> {
        let started = Instant::now();
        Ok(Options {
            now: now()?,
            properties: self.set.clone(),
            columns,
            reopen: self.reopen,
            stopwatch: Rc::new(move || started.elapsed().as_secs_f64()),
        })
    }

    /// Starts the sandbox for `work`, and saves it however that ends.
    fn with(self, columns: Option<u16>, work: impl FnOnce(&mut Sandbox) -> Result<u8>) -> Result<u8> {
        let cannot_save = |path: &PathBuf| format!("cannot save to {}", path.display());
        self.save.iter().try_for_each(|path| saved::check_place(path).with_context(|| cannot_save(path)))?;
        let opened = self.open.as_deref().map(|path| Saved::read(path, self.workspace.as_deref())).transpose()?;
        let mut sandbox = match opened.as_ref().and_then(Saved::workspace) {
            Some(workspace) => workspace.open(self.options(columns)?)?,
            None => Sandbox::new(self.options(columns)?),
        };
        folder::copy_to_home(&std::env::current_dir()?, sandbox.disk(), opened.is_none())?;
        let ended = work(&mut sandbox);
        if let Some(path) = &self.save {
            opened.unwrap_or_default().write(&sandbox, path, now()?).with_context(|| cannot_save(path))?;
        }
        ended
    }
}

fn now() -> Result<u64> {
    Ok(SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as u64)
}

fn property(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.into(), value.into()))
}

fn main() -> ExitCode {
    let ended = match Cli::parse().command {
        Command::Run { machine, script, arguments, lesson } => match &lesson.pack {
            Some(pack) => lesson.run(pack, machine, &script, &arguments),
            None => run::run(machine, &script, arguments),
        },
        Command::Export(export) => export.run(),
        Command::Grade(grade) => grade.run(),
        Command::GradeWorker => grade::pool::work(),
        Command::Open(open) => open.run(),
        Command::Shell { machine } => shell::shell(machine),
        Command::Replay { report } => saved::replay(&report),
        Command::Pack(command) => command.run(),
        Command::Serve(serve) => serve.run(),
    };
    ExitCode::from(ended.unwrap_or_else(|error| match error.downcast_ref::<std::io::Error>() {
        Some(error) if error.kind() == std::io::ErrorKind::BrokenPipe => 141,
        _ => {
            eprintln!("biglab: {error:#}");
            2
        }
    }))
}
