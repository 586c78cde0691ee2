//! Holds back the help that a pack has turned off, on its way to the page.

use lab::Pack;
use messages::{
    Entry, Pasted,
    course::Event,
    editor::{Answer, Ask, Question},
    lesson::Allow,
};
use sandbox::Sandbox;

pub fn stricter(one: Allow, other: Allow) -> Allow {
    Allow { hints: one.hints && other.hints, fixes: one.fixes && other.fixes, ..other }
}

pub fn tell(exam: &Pack) {
    let news = format!("“{}” turns off some of the help here too, for as long as it is in your course.", exam.title);
    super::tell(Event::News(news, None));
}

pub fn output(allow: Allow, mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.retain_mut(|entry| {
        let Entry::Hint(hint) = entry else { return true };
        hint.fix.take_if(|_| !allow.fixes);
        allow.hints
    });
    entries
}

pub fn repair(allow: Allow, sandbox: &mut Sandbox, text: String) -> Pasted {
    if allow.fixes { sandbox.repair(&text) } else { Pasted { original: text.clone(), text, changes: Vec::new() } }
}

/// The compiler's own messages stay, as do completion and help on names.
pub fn assist(allow: Allow, sandbox: &Sandbox, question: &Question) -> Answer {
    if !allow.fixes && matches!(question.ask, Ask::FixAll | Ask::Repair) {
        return Answer { id: question.id, text: question.text.clone(), ..Answer::default() };
    }
    let mut answer = sandbox.assist(question);
    if question.ask == Ask::Problems {
        // A warning is biglab's own advice.
        answer.notes.retain(|note| allow.hints || note.is_error);
        for note in &mut answer.notes {
            if !allow.hints {
                note.detail.clear();
            }
            if !allow.fixes {
                (note.label, note.edits) = Default::default();
            }
        }
    }
    answer
}
