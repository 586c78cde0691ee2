//! Makes different hand-ins of the course's word count lab, and times `biglab grade` on them.
//!
//! ```sh
//! cargo build --release -p biglab && cargo run --release -p biglab --example class [STUDENTS] [FOLDER]
//! ```

use anyhow::{Context, Result, ensure};
use grading::Class;
use lab::{Files, Lab, Pack};
use messages::lesson::Action;
use sandbox::{Options, Sandbox};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    rc::Rc,
    thread,
    time::Instant,
};
use walkdir::WalkDir;

const PACKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../packs");
const LAB: &str = "word-count";
/// What a command may do before the student presses Stop.
const PATIENCE: u64 = 2_000_000;
/// Of every ten students, so many change the solutions in these ways, and the others are right.
const FAULTS: [(&str, &str); 5] = [
    (".toLowerCase()", ""),
    (">= 5", "> 5"),
    ("int sum = 0;", "int sum = 0"),
    ("if (!word.isEmpty())", "while (!word.isEmpty())"),
    ("int sum = 0;", "int sum = 0; while (sum < 1) { sum *= 2; }"),
];

fn main() -> Result<()> {
    let students: usize = env::args().nth(1).map_or(Ok(300), |count| count.parse())?;
    let scratch = tempfile::tempdir()?;
    let folder = env::args().nth(2).map_or(scratch.path().into(), PathBuf::from);
    fs::create_dir_all(&folder)?;
    let pack = fs::read_dir(PACKS)?.flatten().map(|entry| entry.path()).find(|pack| pack.join(LAB).exists());
    let pack = pack.context("the course has no such lab")?;
    let (files, cores) = (read(&pack)?, thread::available_parallelism()?.get());

    eprintln!("Making {students} hand-ins of {LAB}…");
    thread::scope(|scope| {
        let (files, folder) = (&files, &folder);
        let share = |core| {
            scope.spawn(move || {
                let pack = Rc::new(Pack::read(files.clone())?);
                (core..students).step_by(cores).try_for_each(|number| hand_in(&pack, number, folder))
            })
        };
        let threads: Vec<_> = (0..cores).map(share).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no hand-in makes the engine panic"))
    })?;

    let biglab = env::current_exe()?.with_file_name("../biglab").with_extension(env::consts::EXE_EXTENSION);
    let mut grade = Command::new(biglab);
    let started = Instant::now();
    let output = grade.args(["grade", "--json"]).args([&pack, &folder]).stderr(Stdio::inherit()).output();
    let seconds = started.elapsed().as_secs_f64();

    let class: Class = serde_json::from_slice(&output.context("build biglab first")?.stdout)?;
    ensure!(class.rows().count() == students, "some were set aside: {:?}", class.set_aside);
    let best = class.rows().map(|(_, row)| row.score).fold(0.0, f64::max);
    for (number, (_, row)) in class.rows().enumerate() {
        ensure!((row.score == best) == fault(number).is_none(), "{} has {} of {best}", row.student, row.score);
        ensure!(row.shares_history_with.is_empty(), "{} is taken for a copy", row.student);
    }
    println!("{students} hand-ins graded in {seconds:.1} s on {cores} cores; half are right, and a fifth are endless");
    Ok(())
}

fn read(pack: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(pack).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        files.insert(entry.path().strip_prefix(pack)?.to_string_lossy().replace('\\', "/"), fs::read(entry.path())?);
    }
    Ok(files)
}

fn fault(number: usize) -> Option<&'static (&'static str, &'static str)> {
    FAULTS.get(9 - number % 10)
}

/// Each student has their own data, their own time, and programs that no one else has.
fn hand_in(pack: &Rc<Pack>, number: usize, folder: &Path) -> Result<()> {
    let id = format!("s{number:05}");
    let mut lab = Lab::new(pack.clone(), LAB, &id)?;
    let options = Options::default();
    let mut sandbox = Sandbox::new(lab.options(Options { now: options.now + 1009 * number as u64, ..options }));
    lab.open(&mut sandbox);
    for (step, (_, commands)) in (0..).zip(lab.solutions()) {
        lab.act(&mut sandbox, Action::Go(step));
        for command in commands {
            let text = fault(number).map_or(command.text.clone(), |(right, wrong)| command.text.replace(right, wrong));
            sandbox.input(&text.replace("job = ", &format!("job /* {id} */ = ")), 1000);
            // The first stops a program that runs without end, and the second leads back to the prompt.
            for _ in 0..2 {
                lab::settle(&mut sandbox, PATIENCE, &mut |sandbox, finished| lab.observe(sandbox, finished));
            }
        }
    }
    let hand_in = lab.hand_in(&sandbox, &format!("Student {number}"));
    Ok(fs::write(folder.join(hand_in.file_name), hand_in.bytes)?)
}
