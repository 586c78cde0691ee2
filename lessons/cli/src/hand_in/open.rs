//! `biglab open`: a hand-in's history, and then its console. The file is never written.

use anyhow::{Context, Result};
use clap::Args;
use grading::text;
use lab::{Lab, Pack, hand_in};
use protocol::Entry;
use sandbox::Options;
use std::{
    io::{IsTerminal, Write},
    path::PathBuf,
    rc::Rc,
};

#[derive(Args)]
pub struct Open {
    hand_in: PathBuf,
    /// The pack, if it sets properties that commands here should have
    #[arg(long)]
    pack: Option<PathBuf>,
    /// Shows what the console last showed, in place of the list of commands
    #[arg(long)]
    scrollback: bool,
}

impl Open {
    pub fn run(self) -> Result<u8> {
        let cannot = || format!("cannot open {}", self.hand_in.display());
        let bytes = crate::grade::read_file(&self.hand_in).with_context(cannot)?;
        let cover = hand_in::cover(&bytes).with_context(cannot)?;
        let is_terminal = std::io::stdin().is_terminal();
        let mut options = Options { now: 0, columns: is_terminal.then_some(80), ..Options::default() };
        if let Some(pack) = &self.pack {
            let pack = Rc::new(Pack::read(crate::pack::read(pack)?)?);
            options = Lab::new(pack, &cover.lab, &cover.student)?.options(options);
        }
        let (_, mut sandbox) = hand_in::open(&bytes, options).with_context(cannot)?;

        let hand_in::Cover { pack, version, lab, student, name, made, left_out } = cover;
        let title = format!("{lab} of {pack} {version}, handed in at {} UTC by {student} {name}", time(made));
        let mut shown: String = [title].iter().chain(&left_out).map(|line| text::line(line, 2000) + "\n").collect();
        match self.scrollback {
            true => shown.extend(sandbox.scrollback().into_iter().map(|entry| match entry {
                Entry::Text { bytes, .. } => String::from_utf8_lossy(&bytes).into_owned(),
                Entry::Echo { prompt, line } => format!("{prompt}{line}\n"),
                Entry::Hint(hint) => format!("hint: {}\n", hint.text),
                Entry::Note(note) => format!("{note}\n"),
            })),
            false => shown.extend(sandbox.input_log().into_iter().map(|(ended, command)| {
                format!("{}  {}\n", time(ended), command.replace('\n', &format!("\n{:21}", "")))
            })),
        }
        std::io::stdout().write_all(text::tame(&shown, usize::MAX).as_bytes())?;
        if is_terminal { crate::shell::converse(&mut sandbox) } else { crate::run::drive(&mut sandbox) }
    }
}

fn time(millis: u64) -> String {
    let time = jiff::Timestamp::from_millisecond(millis as i64).unwrap_or_default();
    time.strftime("%F %T").to_string()
}
