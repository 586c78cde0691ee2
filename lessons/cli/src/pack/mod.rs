//! `biglab pack`: an instructor's tools.

mod check;
mod import;
mod source;

use anyhow::{Context, Result, anyhow, ensure};
use authoring::{Edition, SITE_LIST};
use clap::{Args, Subcommand};
use lab::{
    Files, Pack,
    archive::{self, PackFile},
};
use std::path::{Path, PathBuf};

pub use source::read;

/// A PACK is a folder, a zip, or the id of a built-in pack.
#[derive(Subcommand)]
pub enum Command {
    /// Starts a pack from a small example
    New {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Turns a handout into a draft pack, by running it
    Import(import::Import),
    /// Reads each pack, and proves that its solutions pass and its wrong answers fail
    Check {
        /// Folders, zips, or ids of built-in packs
        #[arg(required = true, value_name = "PACK")]
        packs: Vec<PathBuf>,
        /// How many students' data to try
        #[arg(long, value_name = "N", default_value_t = check::SEEDS, value_parser = clap::value_parser!(u32).range(1..=10_000))]
        seeds: u32,
    },
    /// Checks a pack, and writes the students' copy as one zip
    Build(Build),
    /// Checks packs, and writes a whole static site with them built in
    Site {
        #[command(flatten)]
        site: Site,
        /// A folder, or a file whose name ends in .zip
        #[arg(short, long, value_name = "DIR_OR_ZIP")]
        output: PathBuf,
    },
}

#[derive(Args)]
pub struct Build {
    /// A folder or a zip
    pack: PathBuf,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Writes your own copy instead, with the private part
    #[arg(long, conflicts_with = "lock")]
    instructor: bool,
    /// Encrypts the pack, and prints the code that opens it
    #[arg(long)]
    lock: bool,
    /// Locks with this code instead of a new one
    #[arg(long, requires = "lock")]
    code: Option<String>,
}

#[derive(Args)]
#[group(skip)]
pub struct Site {
    /// Folders or zips, locked ones too
    #[arg(value_name = "PACK")]
    packs: Vec<PathBuf>,
    /// Leaves out the built-in course
    #[arg(long)]
    no_course: bool,
    /// The site to start from, instead of the one inside this program
    #[arg(long, value_name = "DIR_OR_ZIP")]
    site: Option<PathBuf>,
}

impl Command {
    pub fn run(self) -> Result<u8> {
        match self {
            Self::New { folder } => new(&folder),
            Self::Import(import) => import.run(),
            Self::Check { packs, seeds } => check(&packs, seeds),
            Self::Build(build) => build.run(),
            Self::Site { site, output } => site.write(&output),
        }
    }
}

fn new(folder: &Path) -> Result<u8> {
    ensure!(source::is_empty(folder), "{} is not empty: choose another folder", folder.display());
    let whole = std::path::absolute(folder)?;
    let files = authoring::template(&whole.file_name().unwrap_or_default().to_string_lossy());
    source::write_all(folder, &files)?;
    files.keys().for_each(|path| println!("{}", folder.join(path).display()));
    println!("Next, edit these, and run: biglab pack check {}", folder.display());
    Ok(0)
}

/// A pack that cannot be read does not keep the others from being checked.
fn check(paths: &[PathBuf], seeds: u32) -> Result<u8> {
    let read = paths.iter().filter_map(|path| Some((&**path, read(path).map_err(|error| println!("{error:#}")).ok()?)));
    let packs: Vec<_> = read.collect();
    let have_passed = check::passes(&packs.iter().map(|(path, files)| (*path, files)).collect::<Vec<_>>(), seeds)?;
    Ok(u8::from(!have_passed || packs.len() < paths.len()))
}

impl Build {
    fn run(self) -> Result<u8> {
        let (files, output) = (read(&self.pack)?, self.output.display());
        keep_apart(&self.output, &self.pack)?;
        let code = self.code.map_or_else(|| random().map(authoring::new_code), Ok)?;
        let (edition, what) = match (self.instructor, self.lock) {
            (true, _) => (Edition::Instructor, "your own copy. It has the private part, so do not hand it out"),
            (_, true) => (Edition::Locked { code: &code, random: random()? }, "the students' copy, locked"),
            _ => (Edition::Student, "the students' copy"),
        };
        if !check::passes(&[(&self.pack, &files)], check::SEEDS)? {
            println!("Nothing was written.");
            return Ok(1);
        }
        source::write(&self.output, &authoring::build(&files, edition)?)?;
        println!("Wrote {output}: {what}.");
        if self.lock {
            println!("Note the code, which is stored nowhere: {code}");
        }
        Ok(0)
    }
}

impl Site {
    /// The site's files, unless a pack fails its self-test.
    pub fn assemble(&self) -> Result<Option<Files>> {
        let site = source::site(self.site.as_deref())?;
        let (mut zips, mut whole) = (Vec::new(), Vec::new());
        for path in &self.packs {
            let found = source::find(path).and_then(|files| Ok((archive::sort(files.clone())?, files)));
            match found.with_context(|| path.display().to_string())? {
                (PackFile::Locked(_), files) => zips.push(archive::zip(&files)),
                (PackFile::Open(files), _) => {
                    zips.push(archive::zip(&files));
                    // A student's copy was tested when it was built, while it still had its solutions.
                    let is_tested = Pack::read(files.clone()).is_ok_and(|pack| pack.is_students_copy());
                    whole.extend(Some((&**path, files)).filter(|_| !is_tested));
                }
            }
        }
        if !check::passes(&whole.iter().map(|(path, files)| (*path, files)).collect::<Vec<_>>(), check::SEEDS)? {
            println!("No site was made.");
            return Ok(None);
        }
        Ok(Some(authoring::site(site, &zips, !self.no_course)?))
    }

    fn write(&self, output: &Path) -> Result<u8> {
        self.packs.iter().try_for_each(|pack| keep_apart(output, pack))?;
        let is_zip = output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        let earlier =
            std::fs::read_to_string(output.join(SITE_LIST)).ok().filter(|_| output.join(archive::SHELF).exists());
        let is_free = is_zip || earlier.is_some() || source::is_empty(output);
        ensure!(is_free, "{} is neither empty nor an earlier site: choose another folder", output.display());
        let Some(files) = self.assemble()? else { return Ok(1) };
        if is_zip {
            source::write(output, &archive::zip(&files))?;
        } else {
            source::write_all(output, &files)?;
            // Some of the engine's files have a new name in each build.
            let stale = earlier.iter().flat_map(|list| list.lines()).filter(|path| !files.contains_key(*path));
            stale
                .filter(|path| path.starts_with("biglab-") && !path.contains(['/', '\\']))
                .for_each(|path| _ = std::fs::remove_file(output.join(path)));
        }
        println!("Wrote {}. Any static web host can serve its files, from any folder.", output.display());
        Ok(0)
    }
}

/// Written over its source, a student's copy would destroy the private part. Written inside, it would join the pack.
fn keep_apart(output: &Path, pack: &Path) -> Result<()> {
    let whole = std::path::absolute(output)?;
    let real = whole.ancestors().find_map(|path| path.canonicalize().ok());
    let is_inside = real.zip(pack.canonicalize().ok()).is_some_and(|(real, pack)| real.starts_with(pack));
    ensure!(!is_inside, "{} would be written into the pack itself: choose a place outside it", output.display());
    Ok(())
}

fn random() -> Result<[u8; 32]> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
    Ok(bytes)
}
