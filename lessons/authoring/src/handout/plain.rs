//! A handout with no marks around its commands. Headings, paragraphs and lists are guessed from the shapes of lines.

use messages::Language;
use paste::{Kind, Part};

use super::{Commands, Content, Piece, code, markdown, words};
use crate::write;

/// With a number, these start a step.
const STEP_WORDS: &str = "step task exercise experiment part lab question problem activity section practical \
                          étape exercice paso ejercicio schritt aufgabe";
const BULLETS: [char; 10] = ['•', '-', '*', '–', '·', 'Ø', '▪', '◦', '●', '\u{f0b7}'];
const DATA_ENDINGS: [&str; 6] = [".txt", ".csv", ".tsv", ".dat", ".log", ".json"];
/// A line as long as this was broken by the page's edge, unless it ends a sentence.
const WRAPPED: usize = 60;

struct Reader<'a> {
    parts: &'a [Part],
    pieces: Vec<Piece>,
    /// The lines above have announced a data file, so even words are data.
    expects_data: bool,
}

/// With `is_markdown`, the prose has Markdown's marks, though the commands have no fences.
pub fn read(text: &str, is_markdown: bool, commands: Commands) -> Vec<Piece> {
    let parts = paste::parts(text, Language::Bash, commands);
    let mut reader = Reader { parts: &parts, pieces: Vec::new(), expects_data: false };
    let is_prose = |part: &Part| code(part).is_none() || part.text.starts_with('#') && !part.text.starts_with("#!");
    if !is_markdown {
        let lines: Vec<_> = text.lines().collect();
        for (index, part) in parts.iter().enumerate() {
            let end = parts.get(index + 1).map_or(lines.len(), |next| next.line - 1);
            let source = lines.get(part.line - 1..end).filter(|_| matches!(part.kind, Kind::Java(_)));
            reader.take(index);
            reader.pieces.extend(source.and_then(|source| commentary(source, part)));
        }
        return reader.pieces;
    }
    for run in parts.chunk_by(|a, b| is_prose(a) && is_prose(b)) {
        match code(&run[0]).filter(|_| !is_prose(&run[0])) {
            Some(content) => reader.pieces.push(Piece { line: run[0].line, content }),
            None => {
                let lines: Vec<_> = run.iter().map(|part| part.text.as_str()).collect();
                reader.pieces.extend(markdown::read(&lines.join("\n"), run[0].line, commands));
            }
        }
    }
    reader.pieces
}

impl<'a> Reader<'a> {
    fn take(&mut self, index: usize) {
        let part = &self.parts[index];
        let (text, above) = (part.text.trim(), self.kind(index.wrapping_sub(1)));
        let is_listing = matches!(self.last(), Some(Content::Listing(_)));
        if part.kind == Kind::Blank {
            self.expects_data &= !is_listing;
            return;
        }
        let is_data = self.expects_data && !text.ends_with(':') && !is_step(text) && !text.contains("Ctrl");
        let content = match code(part) {
            Some(content) => content,
            // Chat windows put a button above each listing.
            _ if part.kind == Kind::Furniture || is_rule(text) || ["Copy", "Copy code"].contains(&text) => return,
            _ if self.next_text(index).is_some_and(|next| next.starts_with("Copy")) && !text.contains(' ') => return,
            _ if is_data || is_code(part) || is_listing && above != &Kind::Blank && !self.is_sentence(index) => {
                let line = part.text.replace('\u{a0}', " ");
                if let Some(Content::Listing(listing)) = self.last() {
                    return listing.extend(["\n", line.trim_end()]);
                }
                return self.push(part, Content::Listing(line.trim_end().into()));
            }
            _ => return self.words(index),
        };
        self.push(part, content);
    }

    fn words(&mut self, index: usize) {
        let part = &self.parts[index];
        let text = part.text.trim();
        let bullet = text.strip_prefix(BULLETS).filter(|rest| rest.starts_with(char::is_whitespace));
        let (goes_on, level) = (self.goes_on(index), self.level(index));
        // "Step 2: " before a whole paragraph.
        let label = text.split_once([':', '.']).filter(|(label, rest)| is_step(label) && rest.starts_with(' '));
        if let Some((label, rest)) = label.filter(|(label, _)| label.len() < 16 && level.is_none()) {
            self.push(part, Content::Heading(2, inline(label)));
            return self.push(part, Content::Prose(write::paragraph(&inline(rest))));
        }
        match (bullet, self.last(), level) {
            (Some(item), ..) => self.push(part, Content::Item(write::paragraph(&inline(item)))),
            (_, Some(Content::Prose(last) | Content::Item(last)), _) if goes_on => {
                last.extend([" ", &inline(text)]);
                self.expects_data = announces_data(last);
            }
            (.., Some(level)) => self.push(part, Content::Heading(level, inline(text.trim_end_matches([':', ' '])))),
            _ => self.push(part, Content::Prose(write::paragraph(&inline(text)))),
        }
    }

    fn push(&mut self, part: &Part, content: Content) {
        self.expects_data = match &content {
            Content::Prose(text) | Content::Item(text) => announces_data(text),
            Content::Listing(_) => self.expects_data,
            _ => false,
        };
        self.pieces.push(Piece { line: part.line, content });
    }

    fn last(&mut self) -> Option<&mut Content> {
        self.pieces.last_mut().map(|piece| &mut piece.content)
    }

    fn kind(&self, index: usize) -> &'a Kind {
        self.parts.get(index).map_or(&Kind::Blank, |part| &part.kind)
    }

    fn next_text(&self, index: usize) -> Option<&str> {
        self.parts[index + 1..].iter().map(|part| part.text.trim()).find(|text| !text.is_empty())
    }

    fn is_words(&self, index: usize) -> bool {
        matches!(self.kind(index), Kind::Prose | Kind::Caption)
    }

    fn is_sentence(&self, index: usize) -> bool {
        let text = self.parts[index].text.trim();
        self.kind(index) == &Kind::Prose || is_step(text) || is_numbered(text) || text.ends_with([':', '.'])
    }

    /// Whether the line belongs to the paragraph above.
    fn goes_on(&self, index: usize) -> bool {
        let text = self.parts[index].text.trim();
        let above = index.checked_sub(1).filter(|above| self.is_words(*above)).map(|it| self.parts[it].text.trim());
        let is_fresh = is_step(text) || is_numbered(text) || text.starts_with(BULLETS);
        above
            .filter(|above| !is_fresh && !above.ends_with([':', '.', '?', '!']))
            .is_some_and(|above| above.len() >= WRAPPED || text.starts_with(|c: char| c.is_lowercase() || c == ','))
    }

    /// The level of the line, if it is a heading.
    fn level(&self, index: usize) -> Option<u8> {
        let text = self.parts[index].text.trim();
        let below = self.parts.get(index + 1).map_or("", |part| part.text.trim());
        let is_alone = !self.is_words(index.wrapping_sub(1)) && !is_numbered(below) && !below.starts_with(BULLETS);
        let is_open = !text.ends_with(['.', ':', ',', ';', '!', '?']) && !text.starts_with(char::is_lowercase);
        match text.chars().count() {
            100.. => None,
            _ if self.is_words(index + 1) && self.goes_on(index + 1) => None,
            _ if is_step(text) => Some(2),
            _ if is_open && self.pieces.is_empty() => Some(1),
            _ if is_open && is_rule(below) => Some(2),
            ..70 if is_open && is_alone && text.contains(char::is_alphabetic) => Some(3),
            _ => None,
        }
    }
}

/// Plain text as Markdown. What stands between backticks is code already.
fn inline(text: &str) -> String {
    if text.matches('`').count() % 2 == 1 {
        return write::escaped(text);
    }
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        1 if !piece.is_empty() => write::code(piece),
        _ => write::escaped(piece),
    };
    text.split('`').enumerate().map(piece).collect()
}

/// The sentences that stood between the parts of a program, in its `source` lines.
fn commentary(source: &[&str], program: &Part) -> Option<Piece> {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    let code = letters(&program.text);
    let around = source.iter().flat_map(|line| {
        let head = line.split("public ").next().filter(|head| !head.contains(['{', '}', ';']));
        head.into_iter().chain(line.rsplit_once('}').map(|(_, tail)| tail))
    });
    let words: Vec<_> = around.filter(|text| text.split(' ').count() > 3 && !code.contains(&letters(text))).collect();
    let content = Content::Prose(write::paragraph(&inline(&words.join(" "))));
    (!words.is_empty()).then_some(Piece { line: program.line, content })
}

fn announces_data(prose: &str) -> bool {
    let is_shown = ["output", "result", "print"].iter().any(|word| prose.to_lowercase().contains(word));
    prose.ends_with(':') && !is_shown && words(prose).any(|word| DATA_ENDINGS.iter().any(|end| word.ends_with(end)))
}

fn is_code(part: &Part) -> bool {
    let text = part.text.trim();
    match part.kind {
        Kind::Data | Kind::Fragment => true,
        _ => text.contains(',') && !text.contains(' ') && !text.ends_with(','),
    }
}

fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|c| "-=_*~—".contains(c))
}

fn is_step(text: &str) -> bool {
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let is_counted = rest.trim_start_matches([' ', '-', '#']).starts_with(|c: char| c.is_ascii_digit());
    is_counted && STEP_WORDS.split(' ').any(|step| step == word.to_lowercase())
}

/// `2. Load` or `b) Load`.
fn is_numbered(text: &str) -> bool {
    let label = text.split(' ').next().and_then(|label| label.strip_suffix(['.', ')']));
    label.is_some_and(|label| label.len() == 1 || label.bytes().all(|byte| byte.is_ascii_digit()))
}
