//! Runs a pack's scripts, out of the student's sight and never for long.

use messages::Language;
use sandbox::{Outcome, Sandbox};

use crate::pack::Script;

/// For a model query, which runs while the student waits for the next prompt.
pub const QUERY_WORK: u64 = 100_000;
/// For a lab's set-up and its solutions, which load data.
pub const LOAD_WORK: u64 = 20_000_000;

pub fn run(sandbox: &mut Sandbox, Script(command): &Script, work_limit: u64) -> Outcome {
    match command.language {
        Language::HBase => sandbox
            .run_script(&format!("hbase shell -n <<'END OF SCRIPT'\n{}\nEND OF SCRIPT\n", command.text), work_limit),
        _ => sandbox.run_script(&command.text, work_limit),
    }
}

/// Runs a script that must succeed. The error says why it did not.
pub fn load(sandbox: &mut Sandbox, script: &Script) -> Result<(), String> {
    let Outcome { code, stdout, stderr, .. } = run(sandbox, script, LOAD_WORK);
    let mut lines = stdout.lines().chain(stderr.lines());
    match code {
        Some(0) => Ok(()),
        Some(code) => Err(lines.find(|line| line.contains("ERROR")).map_or(format!("exit code {code}"), String::from)),
        None => Err("it runs for too long".into()),
    }
}

/// Types what takes the console to an empty prompt of `language`. A running command is left alone.
pub fn enter(sandbox: &mut Sandbox, language: Language) {
    let Some(prompt) = sandbox.prompt().cloned() else { return };
    // Whatever reads plain text was started from bash, and returns there.
    if prompt.continues || prompt.language == Language::Text {
        sandbox.stop();
    }
    match (prompt.language == Language::HBase, language == Language::HBase) {
        (false, true) => sandbox.input("hbase shell", 0),
        (true, false) => sandbox.input("exit", 0),
        _ => {}
    }
}
