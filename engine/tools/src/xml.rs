//! Reads XML into a tree, and refuses what Hadoop's XML parser refuses, in its words.

use alloc::{format, string::String, vec::Vec};
use base::limits::NESTING;

#[derive(Default)]
pub struct Element {
    pub name: String,
    attributes: Vec<(String, String)>,
    /// All the text that is not inside a child.
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    /// Whatever the case of its letters.
    pub fn attribute(&self, wanted: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.as_str())
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.name == name)
    }

    /// The elements of one name at any depth, this one included.
    pub fn descendants(&self, name: &str) -> Vec<&Element> {
        let mut found = Vec::from_iter((self.name == name).then_some(self));
        self.children.iter().for_each(|child| found.append(&mut child.descendants(name)));
        found
    }
}

pub struct Malformed {
    /// The exception's class.
    pub class: String,
    pub message: String,
    pub line: usize,
    pub column: usize,
}

pub fn parse(text: &str) -> Result<Element, Malformed> {
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = Reader { rest: text, ..Reader::default() };
    reader.document().map_err(|(class, message)| {
        let read = &text[..text.len() - reader.rest.len()];
        Malformed {
            class: format!("com.ctc.wstx.exc.Wstx{class}Exception"),
            message,
            line: read.split('\n').count(),
            column: read.chars().rev().take_while(|&letter| letter != '\n').count(),
        }
    })
}

/// The middle of an exception's class, and its message.
type Read<T = ()> = Result<T, (&'static str, String)>;

#[derive(Default)]
struct Reader<'a> {
    rest: &'a str,
    open: Vec<Element>,
    root: Option<Element>,
}

impl<'a> Reader<'a> {
    fn document(&mut self) -> Read<Element> {
        if self.eat("<?xml ") {
            self.until("?>")?;
        }
        while let Some(letter) = self.rest.chars().next() {
            if self.eat("<") {
                self.markup()?;
            } else if self.open.is_empty() && !letter.is_ascii_whitespace() {
                return self.unexpected(&format!(" in {}; expected '<'", self.outside()));
            } else {
                let letter = self.letter()?;
                self.open.last_mut().into_iter().for_each(|element| element.text.push(letter));
            }
        }
        match self.open.last() {
            Some(Element { name, .. }) => {
                Err(("EOF", format!("Unexpected EOF; was expecting a close tag for element <{name}>")))
            }
            None => self.root.take().ok_or_else(|| ("EOF", "Unexpected EOF in prolog".into())),
        }
    }

    /// What follows a `<`.
    fn markup(&mut self) -> Read {
        if self.eat("!--") {
            self.until("-->")?;
        } else if self.eat("![CDATA[") {
            let text = self.until("]]>")?;
            self.open.last_mut().into_iter().for_each(|element| element.text += text);
        } else if self.eat("?xml ") {
            let message =
                "Illegal processing instruction target (\"xml\"); xml (case insensitive) is reserved by the specs.";
            return Err(("Parsing", message.into()));
        } else if self.eat("?") || self.eat("!DOCTYPE") {
            self.until(">")?;
        } else if self.eat("/") {
            self.end_tag()?;
        } else {
            self.start_tag()?;
        }
        Ok(())
    }

    fn start_tag(&mut self) -> Read {
        let name = self.word();
        if name.is_empty() {
            return self.unexpected(" in content after '<' (malformed start element?).");
        } else if self.root.is_some() {
            return Err(("Parsing", "Illegal to have multiple roots (start tag in epilog?).".into()));
        } else if self.open.len() == NESTING {
            return Err((
                "Parsing",
                format!("more than {NESTING} elements inside each other: not supported in biglab"),
            ));
        }
        let mut element = Element { name: name.into(), ..Element::default() };
        loop {
            self.rest = self.rest.trim_start();
            let name = self.word();
            self.rest = self.rest.trim_start_matches(|letter| !"<>/\"'".contains(letter));
            let Some(quote) = ["\"", "'"].into_iter().find(|quote| self.eat(quote)) else { break };
            let mut value = String::new();
            while !self.eat(quote) {
                value.push(self.letter()?);
            }
            element.attributes.push((name.into(), value));
        }
        if self.eat("/>") {
            self.close(element);
            return Ok(());
        }
        self.open.push(element);
        if self.eat(">") { Ok(()) } else { self.unexpected(" excepted space, or '>' or \"/>\"") }
    }

    fn end_tag(&mut self) -> Read {
        let name = self.word();
        match self.open.pop() {
            Some(open) if open.name == name => self.close(open),
            Some(open) => {
                return Err(("Parsing", format!("Unexpected close tag </{name}>; expected </{}>.", open.name)));
            }
            None => return Err(("Parsing", format!("Unexpected close tag </{name}> in {}.", self.outside()))),
        }
        self.rest = self.rest.trim_start();
        if self.eat(">") { Ok(()) } else { self.unexpected(" in end tag Expected '>'.") }
    }

    fn close(&mut self, element: Element) {
        match self.open.last_mut() {
            Some(parent) => parent.children.push(element),
            None => self.root = Some(element),
        }
    }

    /// A character, which may be written as an entity.
    fn letter(&mut self) -> Read<char> {
        let Some(letter) = self.rest.chars().next() else { return self.unexpected("") };
        self.rest = &self.rest[letter.len_utf8()..];
        if letter != '&' {
            return Ok(letter);
        }
        let (is_number, name) = (self.eat("#"), self.word());
        if !self.eat(";") {
            return self.unexpected(&format!("; expected a semi-colon after the reference for entity '{name}'"));
        }
        let number = name.strip_prefix('x').map_or(name.parse(), |digits| u32::from_str_radix(digits, 16));
        let named = [("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"'), ("apos", '\'')];
        let letter = match is_number {
            true => number.ok().and_then(char::from_u32),
            false => named.into_iter().find(|entity| entity.0 == name).map(|entity| entity.1),
        };
        letter.ok_or_else(|| ("Parsing", format!("Undeclared general entity \"{name}\"")))
    }

    fn outside(&self) -> &'static str {
        if self.root.is_some() { "epilog" } else { "prolog" }
    }

    fn eat(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.find(|letter: char| !letter.is_alphanumeric() && !"_-.:".contains(letter));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    fn until(&mut self, end: &str) -> Read<&'a str> {
        let (text, rest) =
            self.rest.split_once(end).ok_or_else(|| ("EOF", format!("Unexpected EOF; expected '{end}'")))?;
        self.rest = rest;
        Ok(text)
    }

    fn unexpected<T>(&self, place: &str) -> Read<T> {
        Err(match self.rest.chars().next() {
            Some(letter) => {
                ("UnexpectedChar", format!("Unexpected character '{letter}' (code {}){place}", letter as u32))
            }
            None => ("EOF", "Unexpected end of input block".into()),
        })
    }
}
