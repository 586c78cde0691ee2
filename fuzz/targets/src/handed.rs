//! Files that people hand to each other: workspaces, hand-ins, packs, rosters and handouts.

use crate::{Trial, seeds::folder, stored};
use grading::{Class, Grader, Marks, Roster, export};
use lab::archive::{self, Files};
use sandbox::{Options, Sandbox, Undo};
use std::{cell::RefCell, sync::LazyLock};

/// The magic and the version of a workspace file.
const HEADER: usize = 12;

static PACK: LazyLock<Files> = LazyLock::new(|| folder("lessons/grading/tests/pack"));
static SAMPLES: LazyLock<Files> = LazyLock::new(|| folder("lessons/grading/tests/samples"));

thread_local! {
    static GRADER: RefCell<Grader> =
        RefCell::new(Grader::new(lab::Pack::read(PACK.clone()).expect("a valid pack").into()).expect("an instructor's pack"));
}

/// The cover and the workspace file of the frozen hand-in.
fn sample() -> (&'static [u8], &'static [u8]) {
    let bytes = &SAMPLES["format-1.handin"];
    bytes.split_at(bytes.len() - lab::hand_in::split(bytes).expect("a valid hand-in").1.len())
}

/// What a workspace file of one block holds. Changes to the file itself would all stop at its checksum.
fn unwrap(file: &[u8]) -> Vec<u8> {
    miniz_oxide::inflate::decompress_to_vec(&file[HEADER + 8..]).expect("a valid workspace file")
}

fn wrap(items: &[u8]) -> Vec<u8> {
    let (header, block) = (&sample().1[..HEADER], miniz_oxide::deflate::compress_to_vec(items, 0));
    let length = (block.len() as u32).to_le_bytes();
    [header, &length, &crc32fast::hash(&[header, &length, &block].concat()).to_le_bytes(), &block].concat()
}

pub fn workspace_seeds(trial: &Trial) -> Vec<Vec<u8>> {
    let items = unwrap(&trial.machine.export(Undo::Keep).to_file());
    assert!(Sandbox::import(Options::default(), &wrap(&items)).is_ok(), "the file's layout has changed");
    vec![items]
}

pub fn workspace(_: &Trial, input: &[u8]) {
    Sandbox::import(Options::default(), &wrap(input)).into_iter().for_each(stored::work_in);
}

pub fn hand_in_seeds(_: &Trial) -> Vec<Vec<u8>> {
    vec![unwrap(sample().1), SAMPLES["format-1.handin"].clone(), archive::zip(&SAMPLES)]
}

/// The input counts both as a whole file and as the workspace behind a sound cover.
pub fn hand_in(_: &Trial, input: &[u8]) {
    let files = [input.to_vec(), [sample().0, &wrap(input)].concat()];
    let submissions = files.into_iter().flat_map(|bytes| grading::unpack("work.handin", bytes));
    let graded = GRADER.with_borrow_mut(|grader| Vec::from_iter(submissions.map(|file| grader.grade(&file))));
    let class = Class::new(&graded, None, &Marks::default());
    drop((export::json(&class), export::csv(&class), export::feedback_files(&class, true)));
}

pub fn pack_seeds(_: &Trial) -> Vec<Vec<u8>> {
    [stored::numbered(PACK.values()), vec![archive::zip(&PACK)]].concat()
}

/// The input counts both as a zip and as one of a pack's files, which its first byte chooses.
pub fn pack(_: &Trial, input: &[u8]) {
    drop((archive::open(input), archive::shelf(input)));
    let Some((&number, bytes)) = input.split_first() else { return };
    let mut files = PACK.clone();
    if let Some(file) = files.values_mut().nth(number.into()) {
        *file = bytes.to_vec();
        drop(archive::tidy(files).map(lab::Pack::read));
    }
}

pub fn roster_seeds(_: &Trial) -> Vec<Vec<u8>> {
    let rosters = [
        "id;name;email\r\ns1;\"Léa \"\"L\"\" B\";a@example.org\r\n",
        "\u{feff}Identifier,Full name,Email address,Grade,Maximum Grade,Feedback comments\nParticipant 1,A B,a@b.c,,10,\n",
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab (1)\n    Points Possible,,,,,10\n\"B, A\",1,s1,ab,x,\n",
    ];
    rosters.map(Vec::from).into_iter().chain([SAMPLES["marks-1.toml"].clone()]).collect()
}

pub fn roster(_: &Trial, input: &[u8]) {
    static GRADED: LazyLock<Vec<grading::Graded>> = LazyLock::new(|| {
        let files = grading::unpack("work.handin", SAMPLES["format-1.handin"].clone());
        GRADER.with_borrow_mut(|grader| files.iter().map(|file| grader.grade(file)).collect())
    });
    let marks = Marks::read(&String::from_utf8_lossy(input)).unwrap_or_default();
    for table in &Class::new(&GRADED, Roster::read(input).ok().as_ref(), &marks).labs {
        drop((export::moodle(table, input, true), export::canvas(table, Some(input))));
    }
}

pub fn handout(_: &Trial, input: &[u8]) {
    drop(authoring::import(["lab.txt", "lab.md"][input.len() % 2], input, &Files::new()));
}
