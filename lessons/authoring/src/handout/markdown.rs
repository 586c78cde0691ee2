//! A handout in Markdown. It is written out again in the part of Markdown that a lab may use: lists become flat,
//! quotations become paragraphs, and pictures and HTML leave only their words.

use messages::Language;
use paste::Kind;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{Commands, Content, Piece, code};
use crate::write;

struct Reader<'a> {
    commands: Commands<'a>,
    pieces: Vec<Piece>,
    line: usize,
    /// The open block's inline Markdown, or in a block of code its text.
    text: String,
    /// The first word after the open fence.
    fence: Option<String>,
    /// For each open list, its next number.
    lists: Vec<Option<u64>>,
    is_item: bool,
    /// What closes each open link.
    links: Vec<String>,
    /// The prompt of the latest command.
    language: Language,
}

/// `text` starts at line `first` of the handout.
pub fn read(text: &str, first: usize, commands: Commands) -> Vec<Piece> {
    let mut reader = Reader {
        commands,
        pieces: Vec::new(),
        line: first,
        text: String::new(),
        fence: None,
        lists: Vec::new(),
        is_item: false,
        links: Vec::new(),
        language: Language::Bash,
    };
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        if let Event::Start(Tag::List(_) | Tag::CodeBlock(_) | Tag::Table(_) | Tag::Heading { .. }) = event {
            reader.end_paragraph();
        }
        if reader.text.is_empty() && !matches!(event, Event::End(_)) {
            reader.line = first + breaks.partition_point(|at| *at < range.start);
        }
        reader.take(event);
    }
    reader.pieces
}

impl Reader<'_> {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(text) if self.fence.is_some() => self.text += &text,
            Event::Text(text) => self.text += &write::escaped(&text),
            Event::Code(text) => self.text += &write::code(&text),
            Event::Html(html) => self.text += &html,
            // `<table name>` in a sentence is a blank to fill in more often than a tag.
            Event::InlineHtml(html) if !is_tag(&html) => self.text += &write::escaped(&html),
            Event::SoftBreak | Event::HardBreak => self.text.push(' '),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => self.text.push('*'),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => self.text += "**",
            Event::Start(Tag::Link { dest_url, .. }) => {
                let is_kept = dest_url.starts_with("https://") && !dest_url.contains(['(', ')', ' ', '|']);
                self.text += if is_kept { "[" } else { "" };
                self.links.push(if is_kept { format!("]({dest_url})") } else { String::new() });
            }
            Event::Start(Tag::Image { .. }) => {
                self.text += "(Picture left out: ";
                self.links.push(")".into());
            }
            Event::End(TagEnd::Link | TagEnd::Image) => self.text.extend(self.links.pop()),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                self.fence = Some(info.split([' ', ',', '{']).next().unwrap_or_default().to_lowercase());
            }
            Event::Start(Tag::CodeBlock(_)) => self.fence = Some(String::new()),
            Event::Start(Tag::List(first)) => self.lists.push(first),
            Event::End(TagEnd::List(_)) => _ = self.lists.pop(),
            // Commands often stand between numbered items, and a lab's list would count from 1 again.
            Event::Start(Tag::Item) => match self.lists.last_mut() {
                Some(Some(number)) => {
                    self.text = format!("{number}. ");
                    *number += 1;
                }
                _ => self.is_item = true,
            },
            Event::Start(Tag::TableCell) => self.text += "| ",
            Event::End(TagEnd::TableCell) => self.text = self.text.trim_end().to_owned() + " \0",
            Event::End(end) => self.end(end),
            _ => {}
        }
    }

    fn end(&mut self, end: TagEnd) {
        match end {
            TagEnd::Paragraph | TagEnd::Item => self.end_paragraph(),
            TagEnd::TableHead => self.text += &format!("|\n|{}\n", " --- |".repeat(self.text.matches('\0').count())),
            TagEnd::TableRow => self.text += "|\n",
            TagEnd::Table => self.finish(&|text| Content::Prose(text.replace('\0', ""))),
            TagEnd::Heading(level) => self.finish(&|text| Content::Heading(level as u8, text.into())),
            TagEnd::MetadataBlock(_) => self.text.clear(),
            TagEnd::HtmlBlock => {
                let words = self.text.split('<').filter_map(|tag| Some(tag.rsplit_once('>')?.1.trim()));
                self.text = write::escaped(&words.collect::<Vec<_>>().join(" "));
                self.end_paragraph();
            }
            TagEnd::CodeBlock => {
                let (text, tag) = (std::mem::take(&mut self.text), self.fence.take().unwrap_or_default());
                if !self.commands(&text, &tag) && !text.trim().is_empty() {
                    self.push(Content::Listing(text.trim_end().into()));
                }
            }
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        let text = std::mem::take(&mut self.text);
        let span = text.trim().strip_prefix('`').and_then(|text| text.strip_suffix('`'));
        let is_item = std::mem::take(&mut self.is_item);
        if !span.is_some_and(|span| !span.contains('`') && span.contains(' ') && self.commands(span, "")) {
            self.text = write::paragraph(&text);
            self.finish(&|text| if is_item { Content::Item(text.into()) } else { Content::Prose(text.into()) });
        }
    }

    fn finish(&mut self, content: &dyn Fn(&str) -> Content) {
        let text = std::mem::take(&mut self.text);
        if !text.trim().is_empty() {
            self.push(content(text.trim()));
        }
    }

    fn push(&mut self, content: Content) {
        self.pieces.push(Piece { line: self.line, content });
    }

    /// Takes a block of code apart, if it holds commands or a program. Its tag is only a hint: `sql` and `bash` are
    /// put on HBase's commands all the time.
    fn commands(&mut self, text: &str, tag: &str) -> bool {
        let (language, is_sure) = match tag {
            "bash" | "sh" | "shell" | "zsh" | "console" | "shell-session" => (Language::Bash, true),
            "hbase" | "ruby" | "rb" => (Language::HBase, true),
            "sql" | "hive" | "hql" | "hiveql" => (Language::Hive, true),
            "pig" | "piglatin" | "pig-latin" => (Language::Pig, true),
            "" | "text" | "txt" | "plain" | "plaintext" | "java" => (self.language, false),
            _ => return false,
        };
        let parts = paste::parts(&format!("{}\n\n", text.trim_end()), language, self.commands);
        let is_remark = |text: &str| text.starts_with('#') || text.starts_with("--");
        let is_known = |text: &str| {
            let head = text.split_whitespace().next().unwrap_or_default();
            (self.commands)(head).is_some() || text.ends_with(';') || head.starts_with("./") || head.contains("bin/")
        };
        let is_code = |part: &paste::Part| match &part.kind {
            Kind::Java(_) => true,
            Kind::Command(_) => tag != "java" && !is_remark(&part.text) && (is_sure || is_known(&part.text)),
            _ => false,
        };
        // A line of data may start with a word such as `date`, so a block with no tag must start as a session does.
        let mut filled =
            parts.iter().filter(|it| !matches!(it.kind, Kind::Blank | Kind::Furniture) && !is_remark(&it.text));
        if !if is_sure || tag == "java" { filled.any(is_code) } else { filled.next().is_some_and(is_code) } {
            return false;
        }
        let (first, start) = (self.line, self.pieces.len());
        for part in parts.iter().filter(|part| !matches!(part.kind, Kind::Blank | Kind::Furniture)) {
            self.line = first + part.line - 1;
            if let Kind::Command(language) = part.kind {
                self.language = language;
            }
            match (code(part), self.pieces[start..].last_mut().map(|piece| &mut piece.content)) {
                (Some(content), _) => self.push(content),
                (None, Some(Content::Listing(listing))) => listing.extend(["\n", &part.text]),
                (None, _) => self.push(Content::Listing(part.text.clone())),
            }
        }
        true
    }
}

fn is_tag(html: &str) -> bool {
    let name = html.trim_start_matches(['<', '/']).split([' ', '/', '>']).next().unwrap_or_default();
    name.starts_with("!--") || "a b br code em font i img kbd span strong sub sup u".split(' ').any(|tag| tag == name)
}
