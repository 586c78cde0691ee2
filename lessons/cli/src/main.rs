//! The `biglab` command: the engine of the page, in a terminal.

mod folder;
mod pack;
mod print;
mod run;
mod shell;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use sandbox::{Options, Sandbox};
use std::{
    path::PathBuf,
    process::ExitCode,
    rc::Rc,
    time::{Instant, SystemTime},
};

/// HBase and Hadoop labs without a cluster. Each run starts a fresh sandbox in memory, with a copy of the current
/// folder as /home/student. No real file is changed.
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
    },
    /// Opens the console at a bash prompt
    Shell {
        #[command(flatten)]
        machine: Machine,
    },
    /// Works on lesson packs
    #[command(subcommand)]
    Pack(PackCommand),
}

#[derive(Subcommand)]
enum PackCommand {
    /// Reads each pack, and proves that its solutions pass and its wrong answers fail
    Check {
        #[arg(required = true, value_name = "DIR")]
        folders: Vec<PathBuf>,
    },
}

#[derive(Args)]
struct Machine {
    /// Sets a Hadoop or HBase property; the later of two wins
    #[arg(long, value_name = "NAME=VALUE", value_parser = property)]
    set: Vec<(String, String)>,
    /// Rebuilds the store and the file systems from saved bytes after every command
    #[arg(long)]
    reopen: bool,
}

impl Machine {
    fn start(self, columns: Option<u16>) -> Result<Sandbox> {
        let started = Instant::now();
        let sandbox = Sandbox::new(Options {
            now: SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as u64,
            properties: self.set,
            columns,
            reopen: self.reopen,
            stopwatch: Rc::new(move || started.elapsed().as_secs_f64()),
        });
        folder::copy_to_home(&std::env::current_dir()?, sandbox.disk())?;
        Ok(sandbox)
    }
}

fn property(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.into(), value.into()))
}

fn main() -> ExitCode {
    let ended = match Cli::parse().command {
        Command::Run { machine, script, arguments } => run::run(machine, &script, arguments),
        Command::Shell { machine } => shell::shell(machine),
        Command::Pack(PackCommand::Check { folders }) => pack::check(&folders),
    };
    ExitCode::from(ended.unwrap_or_else(|error| match error.downcast_ref::<std::io::Error>() {
        Some(error) if error.kind() == std::io::ErrorKind::BrokenPipe => 141,
        _ => {
            eprintln!("biglab: {error:#}");
            2
        }
    }))
}
