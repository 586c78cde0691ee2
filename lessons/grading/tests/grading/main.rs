mod class;
mod exports;
#[cfg(feature = "engine")]
mod hand_ins;
mod roster;

use biglab_grading::{Class, Graded, Item, Kind, Marks, Roster, StepMark, Verdict, Work};

/// A hand-in with a check worth 4 and a written answer worth 6.
fn graded(file: &str, student: &str, name: &str, earned: u8) -> Graded {
    let verdict = if earned == 4 { Verdict::Passed } else { Verdict::Failed };
    let check = Item { id: "a/check".into(), points: 4.0, earned: earned.into(), verdict, ..Item::default() };
    let (kind, verdict, answer) = (Kind::Written, Verdict::Unmarked, "<b>Because</b>\n\"so\"".into());
    let written = Item { id: "a/why".into(), points: 6.0, kind, verdict, answer, ..Item::default() };
    let work = Work {
        labs: vec!["orders".into(), "sales".into()],
        lab: "orders".into(),
        title: "Orders".into(),
        student: student.into(),
        name: name.into(),
        steps: vec![StepMark::new("a".into(), "A".into(), vec![check, written])],
        ..Work::default()
    };
    Graded { file: file.into(), digest: file.into(), outcome: Ok(work) }
}

fn with(mut graded: Graded, change: impl FnOnce(&mut Work)) -> Graded {
    change(graded.outcome.as_mut().unwrap());
    graded
}

fn class(files: &[Graded], roster: Option<&str>) -> Class {
    Class::new(files, roster.map(|text| Roster::read(text.as_bytes()).unwrap()).as_ref(), &Marks::default())
}
