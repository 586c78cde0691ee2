//! Turns `lab.md` into blocks that the page can draw without trusting them.
//!
//! Markdown that the blocks cannot hold is an error rather than a silent loss. HTML within a line is only text.

use std::ops::Range;

use messages::{
    Language, Tab,
    lesson::{Block, Command, Span, Text},
};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// A message, and the offset that it is about.
pub type Fault = (usize, String);

pub enum Piece {
    Title(String),
    Step {
        id: Option<String>,
        title: String,
    },
    /// `---`, which ends a step's body and starts its afterword.
    Rule,
    /// A command's `label` is the id of the check that it solves, or `!`.
    Block {
        block: Block,
        label: Option<String>,
    },
}

/// The pieces of a file, each with its offset.
pub fn pieces(text: &str) -> Result<Vec<(usize, Piece)>, Fault> {
    let parser = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES);
    let mut reader = Reader { events: &mut parser.into_offset_iter() };
    let mut pieces = Vec::new();
    while let Some((event, Range { start, .. })) = reader.events.next() {
        pieces.extend(reader.piece(event, start)?.map(|piece| (start, piece)));
    }
    Ok(pieces)
}

/// A title, a hint or the like.
pub fn paragraph(text: &str) -> Result<Text, String> {
    let mut pieces = pieces(text).map_err(|(_, message)| message)?;
    match (pieces.pop(), pieces.is_empty()) {
        (Some((_, Piece::Block { block: Block::Paragraph(text), .. })), true) => Ok(text),
        _ => Err("this must be one paragraph of Markdown".into()),
    }
}

struct Reader<'r, 'a> {
    events: &'r mut dyn Iterator<Item = (Event<'a>, Range<usize>)>,
}

impl Reader<'_, '_> {
    fn piece(&mut self, event: Event, at: usize) -> Result<Option<Piece>, Fault> {
        let block = match event {
            Event::Rule => return Ok(Some(Piece::Rule)),
            Event::Start(Tag::Heading { level, id, .. }) => match (level, self.text(TagEnd::Heading(level))?) {
                (HeadingLevel::H1, title) => return Ok(Some(Piece::Title(title.plain()))),
                (HeadingLevel::H2, title) => {
                    return Ok(Some(Piece::Step { id: id.map(String::from), title: title.plain() }));
                }
                (_, title) => Block::Heading(title),
            },
            Event::Start(Tag::Paragraph) => Block::Paragraph(self.text(TagEnd::Paragraph)?),
            Event::Start(Tag::List(first)) => Block::List { numbered: first.is_some(), items: self.texts()? },
            Event::Start(Tag::Table(_)) => {
                let mut rows = Vec::new();
                while let Some((Event::Start(_), _)) = self.events.next() {
                    rows.push(self.texts()?);
                }
                Block::Table(rows)
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => return self.code(&info, at).map(Some),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => return self.code("", at).map(Some),
            Event::Start(Tag::HtmlBlock) => {
                let html = self.text(TagEnd::HtmlBlock)?.plain();
                let comment = html.trim().starts_with("<!--") && html.trim().ends_with("-->");
                return if comment { Ok(None) } else { Err(unsupported(at, "HTML")) };
            }
            _ => return Err(unsupported(at, "a quotation")),
        };
        Ok(Some(Piece::Block { block, label: None }))
    }

    fn code(&mut self, info: &str, at: usize) -> Result<Piece, Fault> {
        let text = self.text(TagEnd::CodeBlock)?.plain().trim_end().to_owned();
        let mut words = info.split_whitespace();
        let (kind, label) = (words.next(), words.next().map(String::from));
        let (block, label) = match (kind, kind.and_then(language), label) {
            (_, Some(language), label) => (Block::Command(Command { language, text }), label),
            (Some("predict"), _, Some(id)) if text.is_empty() => (Block::Prediction(id), None),
            (Some("predict"), ..) => return Err((at, "write a prediction as an empty block: ```predict ID".into())),
            (Some("answer"), _, Some(id)) if text.is_empty() => (Block::Question(id), None),
            _ => (Block::Listing(text), None),
        };
        Ok(Piece::Block { block, label })
    }

    /// The items of a list, or the cells of a table's row.
    fn texts(&mut self) -> Result<Vec<Text>, Fault> {
        let mut texts = Vec::new();
        while let Some((Event::Start(tag), _)) = self.events.next() {
            texts.push(self.text(tag.to_end())?);
        }
        Ok(texts)
    }

    fn text(&mut self, end: TagEnd) -> Result<Text, Fault> {
        let mut spans = Vec::new();
        let (mut strong, mut emphasis, mut link) = (0, 0, None);
        for (event, Range { start: at, .. }) in &mut *self.events {
            let (text, code) = match event {
                Event::Text(text) | Event::InlineHtml(text) | Event::Html(text) => (text.into(), false),
                Event::Code(text) => (text.into(), true),
                Event::End(tag) if tag == end => break,
                Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => (" ".into(), false),
                event => {
                    match event {
                        Event::Start(Tag::Strong) => strong += 1,
                        Event::End(TagEnd::Strong) => strong -= 1,
                        Event::Start(Tag::Emphasis) => emphasis += 1,
                        Event::End(TagEnd::Emphasis) => emphasis -= 1,
                        Event::Start(Tag::Link { dest_url, .. }) => link = Some(address(dest_url.into(), at)?),
                        Event::End(TagEnd::Link) => link = None,
                        Event::Start(Tag::Paragraph) => {}
                        Event::Start(Tag::Image { .. }) => return Err(unsupported(at, "an image")),
                        _ => return Err(unsupported(at, "a block inside a list")),
                    }
                    continue;
                }
            };
            spans.push(Span { text, code, strong: strong > 0, emphasis: emphasis > 0, link: link.clone() });
        }
        Ok(Text(spans))
    }
}

pub fn language(name: &str) -> Option<Language> {
    let all = [("hbase", Language::HBase), ("bash", Language::Bash), ("pig", Language::Pig), ("hive", Language::Hive)];
    all.into_iter().find(|(known, _)| *known == name).map(|(_, language)| language)
}

fn address(address: String, at: usize) -> Result<String, Fault> {
    if let Some(view) = address.strip_prefix("view:") {
        let names = || Tab::ALL.iter().map(|tab| tab.name().to_ascii_lowercase().replace(' ', "-"));
        let unknown = || (at, format!("the views are {}", names().collect::<Vec<_>>().join(", ")));
        let index = names().position(|name| name.eq_ignore_ascii_case(view)).ok_or_else(unknown)?;
        return Ok(format!("view:{}", Tab::ALL[index].name()));
    }
    match ["https://", "#/", "file:"].iter().any(|start| address.starts_with(start)) {
        true => Ok(address),
        false => Err((at, format!("a link starts with https://, #/, view: or file:, unlike `{address}`"))),
    }
}

/// Makes the paths of the links to files absolute.
pub fn settle_files(block: &mut Block, locate: &dyn Fn(&str) -> String) {
    let texts = match block {
        Block::Paragraph(text) | Block::Heading(text) => vec![text],
        Block::List { items, .. } => items.iter_mut().collect(),
        Block::Table(rows) => rows.iter_mut().flatten().collect(),
        _ => Vec::new(),
    };
    for link in texts.into_iter().flat_map(|text| &mut text.0).flat_map(|span| &mut span.link) {
        if let Some(path) = link.strip_prefix("file:") {
            *link = format!("file:{}", locate(path));
        }
    }
}

fn unsupported(at: usize, what: &str) -> Fault {
    (at, format!("{what} is not supported in biglab's lessons"))
}
