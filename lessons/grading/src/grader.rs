//! Marks one hand-in, by rerunning the pack's checks on its evidence.

use std::rc::Rc;

use lab::{Lab, Marker, Pack, hand_in};
use md5::{Digest, Md5};
use messages::lesson::{self, Text};
use sandbox::Options;

use crate::{Graded, Item, Kind, StepMark, Submission, Verdict, Work, text};

const NAME_CHARS: usize = 100;
const TEXT_CHARS: usize = 20_000;

/// Keeps the results of the pack's solutions from one file to the next.
pub struct Grader {
    pack: Rc<Pack>,
    marker: Marker,
}

impl Grader {
    pub fn new(pack: Rc<Pack>) -> Result<Self, String> {
        if pack.is_students_copy() {
            return Err("this is the students' copy of the pack, without its private part; grade with your own".into());
        }
        Ok(Self { marker: Marker::new(pack.clone()), pack })
    }

    pub fn grade(&mut self, Submission { file, bytes }: &Submission) -> Graded {
        let digest = bytes.as_ref().map(|bytes| format!("{:x}", Md5::digest(bytes))).unwrap_or_default();
        let outcome = bytes.as_ref().map_err(String::clone).and_then(|bytes| self.mark(bytes));
        Graded { file: file.clone(), digest, outcome: outcome.map_err(|reason| text::line(&reason, 1500)) }
    }

    fn mark(&mut self, bytes: &[u8]) -> Result<Work, String> {
        let (pack, cover) = (&self.pack, hand_in::cover(bytes).map_err(|refusal| refusal.to_string())?);
        let [student, name] = [&cover.student, &cover.name].map(|it| text::line(it, NAME_CHARS));
        let whose = crate::roster::label(&name, &student);
        if cover.pack != pack.id {
            return Err(format!("it is the hand-in of {whose} for another pack, {}", cover.pack));
        }
        let link = pack.outline().into_iter().find(|link| link.id == cover.lab);
        let link = link.ok_or(format!("it is the hand-in of {whose} for a lab that the pack lacks, {}", cover.lab))?;
        if whose.is_empty() {
            return Err("it is a hand-in with neither an id nor a name".into());
        }
        let lab = Lab::new(pack.clone(), &cover.lab, &cover.student).map_err(|error| error.to_string())?;
        let damaged = |reason: &dyn ToString| format!("it is the hand-in of {whose}, but {}", reason.to_string());
        let (_, workspace) = hand_in::open(bytes, lab.options(Options::default())).map_err(|it| damaged(&it))?;
        let marks = self.marker.mark(&cover.lab, &cover.student, &workspace).map_err(|it| damaged(&it))?;

        let stamp = |(ended, command): (u64, String)| {
            let hash = Md5::digest(format!("{ended} {command}"));
            u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]])
        };
        Ok(Work {
            pack: pack.id.clone(),
            version: pack.version.clone(),
            labs: pack.lab_ids().map(String::from).collect(),
            lab: link.id,
            title: link.title,
            made: cover.made,
            hints: marks.steps.iter().fold(0, |hints, step| step.hints.saturating_add(hints)),
            notes: notes(pack, &cover, &marks),
            steps: marks.steps.into_iter().map(step).collect(),
            history: workspace.input_log().into_iter().take(10_000).map(stamp).collect(),
            student: if student.is_empty() { name.clone() } else { student },
            name,
        })
    }
}

fn notes(pack: &Pack, cover: &hand_in::Cover, marks: &lesson::Marks) -> Vec<String> {
    let mut notes = Vec::new();
    if !marks.student_at_start.is_empty() && !text::same_id(&marks.student_at_start, &cover.student) {
        notes.push(format!("Started under the id {}", marks.student_at_start));
    }
    if cover.version != pack.version {
        notes.push(format!("Used version {}", cover.version));
    }
    let mut name_steps = |what: &str, applies: &dyn Fn(&lesson::StepMarks) -> bool| {
        let ids: Vec<&str> = marks.steps.iter().filter(|step| applies(step)).map(|step| &*step.id).collect();
        notes.extend((!ids.is_empty()).then(|| format!("{what} {}", ids.join(", "))));
    };
    name_steps("Used what biglab does not support, so look at", &|step| {
        step.marks.iter().any(|mark| mark.verdict == lesson::Verdict::Unsupported)
    });
    name_steps("Saw the answer of", &|step| step.answer_shown);
    name_steps("Caught up at", &|step| step.catch_ups > 0);
    notes.extend(cover.left_out.iter().take(2).map(|sentence| sentence.trim_end_matches('.').into()));
    notes.iter().map(|note| text::line(note, 500)).collect()
}

fn step(step: lesson::StepMarks) -> StepMark {
    let items = step.marks.into_iter().map(|mark| item(&step.id, mark)).collect();
    StepMark::new(step.id, step.title, items)
}

fn item(step: &str, mark: lesson::Mark) -> Item {
    let plain = |words: &Text| text::tame(&words.plain(), TEXT_CHARS);
    let (verdict, otherwise) = match mark.verdict {
        lesson::Verdict::Met => (Verdict::Passed, ""),
        lesson::Verdict::Missed => (Verdict::Failed, ""),
        lesson::Verdict::Untried => (Verdict::NotTried, ""),
        lesson::Verdict::ToMark => (Verdict::Unmarked, ""),
        lesson::Verdict::Supplied => (Verdict::Failed, "Catching up did this, so it earns nothing."),
        // That is not the student's mistake, so a person decides.
        lesson::Verdict::Unsupported => (Verdict::Unmarked, "This uses something that biglab does not support."),
    };
    let mismatch = mark.mismatch.as_ref();
    Item {
        id: format!("{step}/{}", mark.id),
        title: plain(&mark.title),
        kind: match mark.kind {
            lesson::Kind::Check => Kind::Check,
            lesson::Kind::Prediction => Kind::Prediction,
            lesson::Kind::Question => Kind::Written,
        },
        hidden: mark.hidden,
        points: mark.points.into(),
        earned: mark.earned.into(),
        verdict,
        answer: text::tame(mark.typed.as_deref().unwrap_or_default(), TEXT_CHARS),
        expected: mismatch.map(|it| plain(&it.expected)).unwrap_or_default(),
        // For any other kind, what was found is the answer itself.
        found: mismatch.filter(|_| mark.kind == lesson::Kind::Check).map(|it| plain(&it.found)).unwrap_or_default(),
        message: mismatch.and_then(|it| it.message.as_ref()).map_or(otherwise.into(), plain),
        ..Item::default()
    }
}
