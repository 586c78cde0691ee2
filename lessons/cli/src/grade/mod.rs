//! `biglab grade`: from files to the class table and the exports.

mod gather;
pub mod pool;
mod report;

pub use gather::read as read_file;

use anyhow::{Context, Error, Result, bail, ensure};
use clap::Args;
use grading::{Class, Grader, Lms, Marks, Roster, export};
use lab::Pack;
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    rc::Rc,
};

#[derive(Args)]
pub struct Grade {
    /// Your copy of the pack: a folder, a zip, or the id of a built-in one
    pack: PathBuf,
    /// Hand-ins, folders of them, or Moodle's or Canvas's zip of submissions
    #[arg(required = true, value_name = "FILE_OR_FOLDER")]
    files: Vec<PathBuf>,
    /// Writes the CSV, the JSON, each student's feedback and the files for an LMS into this folder
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A CSV of the class, to list who is missing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Your marks for written answers, overrides and comments [default: marks.toml in the folder of --out]
    #[arg(long, value_name = "FILE")]
    marks: Option<PathBuf>,
    /// Moodle's grading worksheet, of which a copy is filled in
    #[arg(long, value_name = "FILE", requires = "out")]
    moodle: Option<PathBuf>,
    /// An export of Canvas's gradebook, which gives the students and the assignment
    #[arg(long, value_name = "FILE", requires = "out")]
    canvas: Option<PathBuf>,
    /// Grades only this lab
    #[arg(long, value_name = "ID")]
    lab: Option<String>,
    /// Lets feedback show the details of hidden checks
    #[arg(long)]
    release: bool,
    /// Prints the class as JSON
    #[arg(long, group = "print")]
    json: bool,
    /// Prints the class as CSV
    #[arg(long, group = "print")]
    csv: bool,
    /// Prints each student's feedback
    #[arg(long, group = "print")]
    feedback: bool,
    /// Prints Gradescope's results.json for one student's submission
    #[arg(long, group = "print")]
    gradescope: bool,
}

impl Grade {
    pub fn run(self) -> Result<u8> {
        let pack = Rc::new(Pack::read(crate::pack::read(&self.pack)?)?);
        Grader::new(pack.clone()).map_err(Error::msg)?;
        if let Some(lab) = &self.lab {
            lab::Lab::new(pack.clone(), lab, "")?;
        }
        let roster = self.roster.as_ref().or(self.moodle.as_ref()).or(self.canvas.as_ref());
        let roster = roster.map(|path| read(path, Roster::read)).transpose()?;
        let marks_file = self.marks.clone().or(self.out.as_ref().map(|out| out.join("marks.toml")));
        let marks = match marks_file.as_ref().filter(|path| path.exists()) {
            Some(path) => read(path, |bytes| Marks::read(str::from_utf8(bytes).map_err(|_| "it is not UTF-8")?))?,
            None => {
                self.marks.iter().for_each(|path| eprintln!("biglab: {} is not there, and is made.", path.display()));
                Marks::default()
            }
        };

        let own = [&self.out, &self.roster, &marks_file, &self.moodle, &self.canvas].into_iter().flatten();
        let submissions = gather::gather(&self.files, own.chain([&self.pack]))?;
        let mut graded = pool::grade(pack.files(), &submissions)?;
        for file in &mut graded {
            if let (Ok(work), Some(lab)) = (&file.outcome, &self.lab)
                && work.lab != *lab
            {
                file.outcome = Err(format!("it is the hand-in of {} for another lab, {}", work.student, work.lab));
            }
        }
        let mut class = Class::new(&graded, roster.as_ref(), &marks);

        if let Some(out) = &self.out {
            self.export(&mut class, out)?;
        }
        io::stdout().write_all(self.print(&class)?.as_bytes())?;
        class.warnings.iter().for_each(|warning| eprintln!("biglab: {}", grading::text::line(warning, 1000)));
        let unmarked = class.rows().map(|(_, row)| row.unmarked as usize).sum();
        let waiting = format!("{} to mark", grading::text::count(unmarked, "answer"));
        match &marks_file {
            Some(path) => {
                add_blanks(path, &marks.blanks(&class)).with_context(|| format!("cannot write {}", path.display()))?;
                if unmarked > 0 {
                    eprintln!("biglab: {waiting}: fill in the points in {}, and grade again.", path.display());
                }
            }
            None if unmarked > 0 => eprintln!("biglab: {waiting}: use --marks FILE or --out DIR."),
            None => {}
        }
        Ok(0)
    }

    fn print(&self, class: &Class) -> Result<String> {
        Ok(if self.json {
            export::json(class)
        } else if self.csv {
            export::csv(class)
        } else if self.feedback {
            let all = class.rows().map(|(table, row)| export::feedback(table, row, self.release));
            all.collect::<Vec<_>>().join("\n----\n\n")
        } else if self.gradescope {
            match class.rows().collect::<Vec<_>>()[..] {
                [] => export::gradescope_refusal(class),
                [(table, row)] => export::gradescope(table, row, self.release),
                _ => bail!("--gradescope is for one student and one lab; --out writes the results of each"),
            }
        } else {
            report::report(class)
        })
    }

    fn export(&self, class: &mut Class, out: &Path) -> Result<()> {
        let under = |folder, files: Vec<(String, String)>| {
            files.into_iter().map(move |(it, text)| (format!("{folder}/{it}"), text))
        };
        let mut files: Vec<_> = under("feedback", export::feedback_files(class, self.release)).collect();
        files.extend(under("gradescope", export::gradescope_files(class, self.release)));
        // A worksheet is for one assignment, and a stray hand-in of another lab must not stop it.
        let main = class.labs.iter().max_by_key(|table| table.rows.len()).map(|table| &table.lab);
        let mut warnings = Vec::new();
        for table in &class.labs {
            let mut canvas = match &self.canvas {
                Some(path) => read(path, |bytes| export::canvas(table, Some(bytes)))?,
                None => export::canvas(table, None).map_err(Error::msg)?,
            };
            let is_from_canvas = table.rows.iter().flat_map(|row| &row.sender).any(|it| it.lms == Lms::Canvas);
            if self.canvas.is_none() && !is_from_canvas {
                canvas.warnings.clear();
            }
            let moodle = self.moodle.as_ref().filter(|_| main == Some(&table.lab));
            let moodle =
                moodle.map(|path| read(path, |bytes| export::moodle(table, bytes, self.release))).transpose()?;
            if moodle.is_some() && class.labs.len() > 1 {
                warnings.push(format!("Moodle's worksheet has the marks of {}; --lab chooses another.", table.lab));
            }
            for (lms, filled) in [("canvas", canvas)].into_iter().chain(moodle.map(|moodle| ("moodle", moodle))) {
                let name = format!("{lms}-{}.csv", table.lab);
                warnings.extend(filled.warnings.iter().map(|warning| format!("{name}: {warning}")));
                files.push((name, filled.text));
            }
        }
        class.warnings.extend(warnings);
        // Without the mark at its start, Excel misreads names with accents.
        files.push(("class.csv".into(), format!("\u{FEFF}{}", export::csv(class))));
        files.push(("class.json".into(), export::json(class)));
        for (name, text) in files {
            let path = out.join(name);
            let written = fs::create_dir_all(path.parent().unwrap_or(out)).and_then(|()| fs::write(&path, text));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T> {
    let parsed = (|| {
        ensure!(fs::metadata(path)?.len() <= 64 << 20, "it is larger than 64 MB");
        parse(&fs::read(path)?).map_err(Error::msg)
    })();
    parsed.with_context(|| format!("cannot read {}", path.display()))
}

/// The file is the instructor's, so it is only ever added to.
fn add_blanks(path: &Path, blanks: &str) -> io::Result<()> {
    let is_new = fs::read(path).map_or(true, |old| old.trim_ascii().is_empty());
    let text = if is_new { Marks::default().write() + blanks } else { blanks.into() };
    match text.is_empty() {
        true => Ok(()),
        false => fs::File::options().create(true).append(true).open(path)?.write_all(text.as_bytes()),
    }
}
