//! The editor's help with Java, Pig and Hive, and "Build and run".

use crate::{Sandbox, machine::java_library};
use alloc::{format, rc::Weak, string::String, vec, vec::Vec};
use java_assist::{File, Project};
use messages::{
    Completions,
    editor::{Answer, Ask, Edit, Language, Note, Question},
    files::{Disk, Place},
};
use tools::call::shown;

/// The compilers do not pause, and Stop must still work.
const MAX_CHECKED_BYTES: usize = 200_000;

impl Sandbox {
    pub fn assist(&self, Question { id, ask, path, text, at }: &Question) -> Answer {
        let mut answer = Answer { id: *id, ..Answer::default() };
        let Some(language) = Language::of(path).filter(|_| text.len() <= MAX_CHECKED_BYTES) else { return answer };
        let at = byte_offset(text, *at);
        let java = || File { library: java_library(), project: self.project(path, text), path, text };
        match (ask, language) {
            (Ask::Repair, _) => {
                let pasted =
                    if language == Language::Java { paste::repair_java(text) } else { paste::repair_script(text) };
                (answer.text, answer.changes) = (pasted.text, pasted.changes);
            }
            (Ask::FixAll, Language::Java) => answer.text = java().fix_all(),
            (Ask::Problems, Language::Java) => answer.notes = java().problems(),
            (Ask::Complete, Language::Java) => answer.notes = java().completions(at as u32),
            (Ask::Hover, Language::Java) => answer.notes = java().hover(at as u32),
            (Ask::Problems, Language::Pig) => answer.notes.extend(pig::problems(text).into_iter().map(|it| {
                let start: usize =
                    text.split_inclusive('\n').take((it.line as usize).saturating_sub(1)).map(str::len).sum();
                let before = text[start..].chars().take((it.column as usize).saturating_sub(1));
                problem(start + before.map(char::len_utf8).sum::<usize>(), &it.message)
            })),
            (Ask::Problems, Language::Hive) => {
                answer.notes.extend(
                    hive::problems(&self.system, &self.hbase, text)
                        .into_iter()
                        .map(|it| problem(it.offset, &it.message)),
                );
            }
            (Ask::Complete, Language::Pig) => answer.notes = words(pig::complete(&text[..at]), at),
            (Ask::Complete, Language::Hive) => answer.notes = words(hive::complete(&self.system, text, at), at),
            (Ask::FixAll | Ask::Hover, _) => {}
        }
        let to_units = |offset: &mut u32| {
            let before = text.get(..*offset as usize).unwrap_or(text);
            *offset = if before.is_ascii() { before.len() } else { before.encode_utf16().count() } as u32;
        };
        for note in &mut answer.notes {
            let edits = note.edits.iter_mut().flat_map(|edit| [&mut edit.from, &mut edit.to]);
            edits.chain([&mut note.from, &mut note.to]).for_each(to_units);
        }
        answer
    }

    fn project(&self, path: &str, text: &str) -> Project {
        let files = self.editor.files.borrow();
        let draft = |path: &str| {
            let mut open = files.iter().map(|file| &file.kept);
            open.find(|it| it.place.disk == Disk::Local && it.place.path == path)?.draft.clone()
        };
        Project::around(self.disk(), path, text, &draft)
    }

    /// Saves every local file that is open, gets back to bash, and types the commands.
    pub(super) fn build_and_run(&mut self, place: &Place, arguments: &str) {
        let Some(language) = Language::of(&place.path) else { return };
        let mut is_saved = true;
        for file in self.editor.files.borrow_mut().iter_mut().filter(|file| file.kept.place.disk == Disk::Local) {
            if file.kept.draft.is_some() || file.kept.place == *place {
                let outcome = file.save(&self.system, false);
                // Showing the file shows why it is not saved.
                file.session.is_asked_for = outcome != Ok(true);
                is_saved &= outcome == Ok(true);
                file.session.problem = outcome.err();
            }
        }
        self.mark_step(&format!("saving {}", place.name()));
        if !is_saved {
            return;
        } else if self.is_editing() && self.keyboard.is_empty() {
            self.editor.files.borrow_mut().iter_mut().for_each(|file| file.session.waiter = Weak::new());
        } else if self.prompt().is_none_or(|prompt| prompt.continues || prompt.language == messages::Language::Text) {
            self.stop();
        }
        let (folder, name) = fs::path::split(&place.path);
        let (folder, name, arguments) = (String::from(folder), shown(name), format!(" {}", arguments.trim()));
        let arguments = arguments.trim_end();
        let (folder, mut commands) = match language {
            Language::Pig => (folder, vec![format!("pig{arguments} {name}")]),
            Language::Hive => (folder, vec![format!("hive{arguments} -f {name}")]),
            Language::Java => {
                let bytes = self.disk().get(&place.path).ok().and_then(|node| Some(node.blob()?.to_vec()));
                let project = self.project(&place.path, &String::from_utf8_lossy(&bytes.unwrap_or_default()));
                let (folder, mut commands, has_main) = java_assist::commands(self.disk(), &project);
                match commands.last_mut().filter(|_| has_main) {
                    Some(last) => *last += arguments,
                    None => self.note(format!("No class with a main method uses {name}, so it is only built.")),
                }
                (folder, commands)
            }
        };
        let mut lines = String::new();
        for frame in self.system.frames().iter().rev() {
            lines += match frame.args.first().map_or("", |program| fs::path::split(program).1) {
                "hbase" => "exit\n",
                "pig" => "quit\n",
                "hive" => "quit;\n",
                "beeline" => "!quit\n",
                _ if frame.cwd == folder => break,
                _ => {
                    commands.insert(0, format!("cd {}", shown(&folder)));
                    break;
                }
            };
        }
        self.input(&(lines + &commands.join(" &&\n")), 0);
    }
}

fn byte_offset(text: &str, units: u32) -> usize {
    let mut left = units as usize;
    text.find(|c: char| left.checked_sub(c.len_utf16()).map(|rest| left = rest).is_none()).unwrap_or(text.len())
}

fn problem(at: usize, message: &str) -> Note {
    let (title, detail) = message.split_once('\n').unwrap_or((message, ""));
    Note {
        from: at as u32,
        to: at as u32,
        is_error: true,
        title: title.into(),
        detail: detail.into(),
        ..Note::default()
    }
}

fn words(Completions { typed, candidates }: Completions, at: usize) -> Vec<Note> {
    let (from, to) = ((at - typed.len()) as u32, at as u32);
    let note = |label: String| Note {
        from,
        to,
        edits: vec![Edit { from, to, insert: label.clone() }],
        label,
        ..Note::default()
    };
    candidates.into_iter().map(note).collect()
}
