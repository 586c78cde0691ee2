//! `biglab run --pack`: a lab done by a script, and handed in without the page.

mod answers;
mod belongings;
pub mod open;
mod piped;
mod typist;

use crate::{Machine, print::print};
use anyhow::{Context, Result, ensure};
use clap::Args;
use lab::{Lab, Marker, Pack};
use protocol::{Entry, Language};
use sandbox::Sandbox;
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};
use typist::{Show, Typist};

#[derive(Args)]
#[command(next_help_heading = "In a lab")]
pub struct Lesson {
    /// Types the script in a lab of this pack: a folder, a zip, or the id of a built-in one
    #[arg(long, conflicts_with_all = ["open", "save"])]
    pub pack: Option<PathBuf>,
    /// The lab [default: the one that the script is named after, or else earns most in]
    #[arg(long, value_name = "ID", requires = "pack")]
    lab: Option<String>,
    /// The student's id, which draws their data
    #[arg(long, value_name = "ID", requires = "pack")]
    student: Option<String>,
    /// The student's name
    #[arg(long, requires = "pack")]
    name: Option<String>,
    /// Answers a prediction, by a choice's text or as #2, or a written question
    #[arg(long, value_name = "ID=TEXT", value_parser = crate::property, requires = "pack")]
    answer: Vec<(String, String)>,
    /// Writes the hand-in to this file
    #[arg(long, value_name = "FILE", requires_all = ["pack", "student"])]
    hand_in: Option<PathBuf>,
}

struct Run<'a> {
    lesson: &'a Lesson,
    machine: Machine,
    /// The students' copy, so that nothing private comes near the workspace.
    pack: Rc<Pack>,
    student: &'a str,
    script: String,
    language: Language,
}

impl Lesson {
    pub fn run(&self, pack: &Path, machine: Machine, path: &Path, arguments: &[String]) -> Result<u8> {
        let whole = Rc::new(Pack::read(crate::pack::read(pack)?)?);
        let student = self.student.as_deref().unwrap_or_default().trim();
        let needs_id = whole.class.is_some() || self.hand_in.is_some();
        ensure!(!student.is_empty() || !needs_id, "give the student's id with --student");
        if let Some(file) = self.hand_in.as_ref().filter(|file| file.is_file()) {
            let old = crate::grade::read_file(file)?;
            let is_other = !old.is_empty() && lab::hand_in::cover(&old) == Err(lab::hand_in::Refusal::Foreign);
            ensure!(!is_other, "{} exists, and is not a hand-in", file.display());
        }
        let text = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut script = String::from_utf8_lossy(&text).trim_start_matches('\u{FEFF}').to_owned();
        let language = match path.extension().and_then(|extension| extension.to_str()) {
            Some("hbase" | "rb") => Language::HBase,
            Some("pig") => Language::Pig,
            Some("hql") => Language::Hive,
            _ => Language::Bash,
        };
        if !arguments.is_empty() {
            ensure!(language == Language::Bash, "only a bash script takes arguments");
            let quoted: String = arguments.iter().map(|it| format!(" '{}'", it.replace('\'', r"'\''"))).collect();
            script = format!("set --{quoted}\n{script}");
        }
        let pack = Rc::new(Pack::read(whole.student_files())?);
        let run = Run { lesson: self, machine, pack, student, script, language };

        let id = run.choose_lab(&whole, path)?;
        let allow = whole.allow;
        let (lab, sandbox, code) = run.work(&id, &self.answer, &mut |mut entries| {
            entries.retain(|entry| allow.hints || !matches!(entry, Entry::Hint(_)));
            entries.iter_mut().for_each(|entry| match entry {
                Entry::Hint(hint) if !allow.fixes => hint.fix = None,
                _ => {}
            });
            print(entries)
        })?;
        let summary = lab.summary();
        match allow.live_checks {
            true => eprintln!("biglab: {id}: {} of {} steps done", summary.done, summary.steps),
            false => eprintln!("biglab: {id}: it is marked after the hand-in"),
        }
        let Some(file) = &self.hand_in else { return Ok(code) };
        let hand_in = lab.hand_in(&sandbox, self.name.as_deref().unwrap_or_default());
        std::fs::write(file, &hand_in.bytes).with_context(|| format!("cannot write {}", file.display()))?;
        hand_in.left_out.iter().for_each(|sentence| eprintln!("biglab: {sentence}"));
        eprintln!("biglab: wrote {} ({} KB)", file.display(), hand_in.bytes.len().div_ceil(1000));
        Ok(code)
    }
}

impl Run<'_> {
    fn choose_lab(&self, whole: &Rc<Pack>, script: &Path) -> Result<String> {
        let labs: Vec<&str> = whole.lab_ids().collect();
        let is_named = |lab: &str| labs.len() == 1 || script.file_stem().is_some_and(|stem| stem == lab);
        if let Some(lab) = self.lesson.lab.as_deref().or(labs.iter().copied().find(|lab| is_named(lab))) {
            ensure!(labs.contains(&lab), "the pack has no lab {lab}, only {}", labs.join(", "));
            return Ok(lab.into());
        }
        let (mut marker, mut best) = (Marker::new(whole.clone()), (0, labs[0]));
        for lab in &labs {
            let (_, sandbox, _) = self.work(lab, &[], &mut |_| Ok(()))?;
            let earned = marker.mark(lab, self.student, &sandbox)?.earned();
            if earned > best.0 {
                best = (earned, lab);
            }
        }
        if best.0 == 0 {
            eprintln!("biglab: the script earns nothing in any lab; --lab chooses one of {}", labs.join(", "));
        }
        Ok(best.1.into())
    }

    /// Does a lab from its start, and gives the script's exit code too.
    fn work(&self, id: &str, answers: &[(String, String)], show: Show) -> Result<(Lab, Sandbox, u8)> {
        let mut lab = Lab::new(self.pack.clone(), id, self.student)?;
        // Without a terminal, a shell would take the lines for a piped script.
        let mut sandbox = Sandbox::new(lab.options(self.machine.options(Some(120))?));
        lab.open(&mut sandbox);
        let mut typist = Typist::new(lab, sandbox, show);
        typist.enter(self.language)?;
        belongings::copy(&typist.sandbox, &typist.lab.folder())?;
        answers::give(&mut typist.lab, &mut typist.sandbox, answers)?;
        let code = typist.type_script(&self.script)?;
        Ok((typist.lab, typist.sandbox, code))
    }
}
