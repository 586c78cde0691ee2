//! `biglab run`: one script, from start to end. Sleeps take no real time.

use crate::{Machine, folder, print::print};
use anyhow::{Context, Result};
use sandbox::{Sandbox, State};
use std::{io::BufRead, path::Path};

pub fn run(machine: Machine, script: &Path, arguments: Vec<String>) -> Result<u8> {
    let text = std::fs::read(script).with_context(|| format!("cannot read {}", script.display()))?;
    machine.with(None, |sandbox| {
        let mut path = folder::slashed(script);
        let inside = sandbox.disk().read(&fs::path::resolve(process::HOME, &path));
        if script.is_absolute() || !inside.is_ok_and(|inside| inside.to_vec() == text) {
            path = fs::path::join("/tmp", fs::path::split(&path).1);
            sandbox.disk().write(&path, text.into())?;
        }
        sandbox.start([vec!["bash".into(), path], arguments].concat());
        drive(sandbox)
    })
}

/// Steps the sandbox until its program ends, with the real standard input for a keyboard.
pub fn drive(sandbox: &mut Sandbox) -> Result<u8> {
    loop {
        let state = sandbox.hurry();
        print(sandbox.take_output())?;
        match state {
            State::Running => {}
            State::Sleeping(_) | State::Waiting => match std::io::stdin().lock().split(b'\n').next() {
                Some(line) => sandbox.input(&String::from_utf8_lossy(&line?), 0),
                None => sandbox.end_input(),
            },
            State::Exited(code) => return Ok(code),
        }
    }
}
