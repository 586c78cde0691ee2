//! The lab record. What the student has chosen is copied into the journal, so it outlasts the scrollback and the tables.

mod picture;

use fs::{Node, Volume};
use messages::{
    Entry,
    record::{Part, Record, Request, Section},
};
pub use picture::Picture;
use sandbox::{Sandbox, Snapshot};
use serde::{Deserialize, Serialize};

const FOLDER: &str = "/record";
const PATH: &str = "/record/chosen";
const FORMAT: u8 = 1;
const SOURCES: [&str; 9] = ["java", "pig", "hql", "sql", "hive", "q", "sh", "rb", "py"];
const MAX_SOURCES: usize = 100;
const MAX_SOURCE_BYTES: u64 = 256 << 10;
const MAX_OUTPUT_LINES: usize = 200;
const MAX_COMMANDS: usize = 500;
const MAX_PICTURES: usize = 30;

/// It is stored, so fields keep their order.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Chosen {
    /// `None` until it is typed here.
    name: Option<String>,
    aim: Option<String>,
    notes: String,
    /// Sources are shown as they are now, unless their path is here.
    left_out: Vec<String>,
    commands: Vec<Command>,
    pictures: Vec<Picture>,
}

/// The lines that were typed, with their prompts, and the output.
type Command = (String, String);

/// What the record says unless the student writes something else.
pub struct Heading {
    pub title: String,
    pub name: String,
    pub aim: String,
}

/// Replaces the text of a section.
pub fn write(journal: &Volume, section: u32, text: String) {
    let mut chosen = Chosen::load(journal);
    match section {
        0 => chosen.name = Some(text),
        1 => chosen.aim = Some(text),
        _ => chosen.notes = text,
    }
    chosen.save(journal);
}

/// Makes a choice, if there is one, and gives the record. `now` are the pictures that can be taken of `shown`.
pub fn show(sandbox: &Sandbox, request: Request, heading: Heading, now: Vec<Picture>, shown: &Snapshot) -> Record {
    let mut chosen = Chosen::load(sandbox.journal());
    let sources = sources(sandbox.disk());
    let commands = merge(&chosen.commands, commands(sandbox.scrollback()));
    let pictures = merge(&chosen.pictures, now);
    if let Request::Choose(section, at, is_in) = request {
        match section {
            2 => choose(&mut chosen.left_out, &sources, at, !is_in, MAX_SOURCES),
            3 => choose(&mut chosen.commands, &commands, at, is_in, MAX_COMMANDS),
            _ => choose(&mut chosen.pictures, &pictures, at, is_in, MAX_PICTURES),
        }
        chosen.save(sandbox.journal());
        picture::keep(sandbox.journal(), &chosen.pictures, shown);
    }

    let written = |title: &str, text| Section { title: title.into(), text: Some(text), ..Section::default() };
    let source = |path: &String| {
        let text = String::from_utf8_lossy(&sandbox.disk().read(path).unwrap_or_default().to_vec()).into_owned();
        (Part { head: path.clone(), text, picture: None }, !chosen.left_out.contains(path))
    };
    let command =
        |it: &Command| (Part { head: it.0.clone(), text: it.1.clone(), picture: None }, chosen.commands.contains(it));
    let picture = |it: &Picture| {
        let is_in = chosen.pictures.contains(it);
        let picture = is_in.then(|| it.draw(sandbox)).flatten();
        (Part { head: it.caption.clone(), text: String::new(), picture }, is_in)
    };
    let sections = vec![
        written("Name", chosen.name.clone().unwrap_or(heading.name)),
        written("Aim", chosen.aim.clone().unwrap_or(heading.aim)),
        section("Sources", sources.iter().map(source).collect()),
        section("Commands and output", commands.iter().map(command).collect()),
        section("Pictures", pictures.iter().map(picture).collect()),
        written("Notes", chosen.notes.clone()),
    ];
    Record { title: heading.title, sections }
}

impl Chosen {
    fn load(journal: &Volume) -> Self {
        Self::read(&journal.read(PATH).unwrap_or_default().to_vec()).unwrap_or_default()
    }

    fn save(&self, journal: &Volume) {
        let bytes = postcard::to_extend(self, vec![FORMAT]).expect("it is plain data");
        // A journal that came from a file may have anything in this place.
        _ = journal.create_folders(FOLDER).and_then(|()| journal.write(PATH, bytes.into()));
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes.strip_prefix(&[FORMAT])?).ok()
    }
}

fn section(title: &str, parts: Vec<(Part, bool)>) -> Section {
    let label = |part: &Part| part.head.lines().next().unwrap_or_default().chars().take(160).collect();
    Section {
        title: title.into(),
        text: None,
        choices: parts.iter().map(|(part, is_in)| (label(part), *is_in)).collect(),
        parts: parts.into_iter().filter_map(|(part, is_in)| is_in.then_some(part)).collect(),
    }
}

/// What can be chosen: that which is chosen and no longer at hand, and then what is at hand.
fn merge<T: Clone + PartialEq>(chosen: &[T], at_hand: Vec<T>) -> Vec<T> {
    let mut all: Vec<T> = chosen.iter().filter(|it| !at_hand.contains(it)).cloned().collect();
    for each in at_hand {
        if !all.contains(&each) {
            all.push(each);
        }
    }
    all
}

fn choose<T: Clone + PartialEq>(chosen: &mut Vec<T>, choices: &[T], at: Option<u32>, is_in: bool, most: usize) {
    let stays = |(it, index): &(&T, u32)| if at.is_none_or(|at| at == *index) { is_in } else { chosen.contains(it) };
    *chosen = choices.iter().zip(0..).filter(stays).map(|(it, _)| it.clone()).take(most).collect();
}

/// The programs and scripts in the home folders.
fn sources(disk: &Volume) -> Vec<String> {
    let (mut found, mut folders) = (Vec::new(), vec![String::from("/home")]);
    while let Some(folder) = folders.pop() {
        let Ok(node) = disk.get(&folder) else { continue };
        for (name, child) in node.children().filter(|(name, _)| !name.starts_with('.')) {
            let is_source = name.rsplit_once('.').is_some_and(|(_, ending)| SOURCES.contains(&ending));
            match Node::blob(child) {
                None => folders.push(format!("{folder}/{name}")),
                Some(blob) if is_source && blob.len() <= MAX_SOURCE_BYTES => found.push(format!("{folder}/{name}")),
                Some(_) => {}
            }
        }
    }
    found.sort_unstable();
    found.truncate(MAX_SOURCES);
    found
}

/// Cuts the scrollback into commands. A line at a prompt that only continues one belongs to the command before it.
fn commands(scrollback: Vec<Entry>) -> Vec<Command> {
    let mut commands: Vec<(String, Vec<u8>)> = Vec::new();
    for entry in scrollback {
        match (entry, commands.last_mut()) {
            (Entry::Echo { prompt, line }, Some((typed, output))) if continues(&prompt) => match output.is_empty() {
                true => *typed += &format!("\n{prompt}{line}"),
                false => output.extend(format!("{prompt}{line}\n").bytes()),
            },
            (Entry::Echo { prompt, line }, _) if !line.trim().is_empty() => commands.push((prompt + &line, Vec::new())),
            (Entry::Text { bytes, .. }, Some((_, output))) => output.extend(bytes),
            _ => {}
        }
    }
    let shorten = |(typed, output): (String, Vec<u8>)| {
        let output = String::from_utf8_lossy(&output);
        let lines: Vec<&str> = output.trim_end().lines().collect();
        // A scan and a job both end with their totals.
        let output = match lines.len().saturating_sub(MAX_OUTPUT_LINES) {
            0 => lines.join("\n"),
            cut => {
                let (start, end) = (&lines[..MAX_OUTPUT_LINES / 2], &lines[cut + MAX_OUTPUT_LINES / 2..]);
                format!("{}\n[{cut} lines left out]\n{}", start.join("\n"), end.join("\n"))
            }
        };
        (typed, output)
    };
    commands.into_iter().map(shorten).collect()
}

/// The scrollback does not say which prompts continue a statement, but each shell's own look does.
fn continues(prompt: &str) -> bool {
    let prompt = prompt.trim();
    let is_bare = prompt.chars().all(|char| "> .".contains(char));
    is_bare || prompt.starts_with("hbase:") && !prompt.ends_with(":0>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens() {
        let chosen =
            Chosen::read(b"\x01\x01\x01N\x00\x01n\x01\x02/a\x01\x03$ a\x01b\x01\x01c\x03Job\x012\x00").unwrap();
        assert_eq!((chosen.name, chosen.aim, chosen.notes), (Some("N".into()), None, "n".into()));
        assert_eq!((chosen.left_out, chosen.commands), (vec!["/a".into()], vec![("$ a".into(), "b".into())]));
        assert_eq!(
            chosen.pictures,
            [Picture { caption: "c".into(), tab: "Job".into(), subject: ["2".into(), "".into()] }]
        );
    }

    #[test]
    fn a_statement_of_several_lines_is_one_command() {
        let echo = |prompt: &str, line: &str| Entry::Echo { prompt: prompt.into(), line: line.into() };
        let text = Entry::Text { stream: messages::Stream::Stdout, style: messages::Style::Plain, bytes: "1\n".into() };
        let typed = [("hive> ", "select"), ("    > ", "1;")].map(|(prompt, line)| echo(prompt, line));
        let found = commands([&typed[..], &[text, echo("hbase:001:0> ", "[1,"), echo("hbase:002:1* ", "2]")]].concat());
        let expected = [("hive> select\n    > 1;", "1"), ("hbase:001:0> [1,\nhbase:002:1* 2]", "")];
        assert_eq!(found, expected.map(|(typed, output)| (typed.into(), output.into())));
    }
}
