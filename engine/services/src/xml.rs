//! Reads the properties out of a `*-site.xml`, and refuses what Hadoop's XML parser refuses, in its words.

use alloc::{format, string::String, vec::Vec};

pub struct Malformed {
    /// The exception's class and message.
    pub exception: String,
    pub line: usize,
    pub column: usize,
}

pub fn properties(text: &str) -> Result<Vec<(String, String)>, Malformed> {
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = Reader { rest: text, ..Reader::default() };
    match reader.document() {
        Ok(()) => Ok(reader.properties),
        Err((class, message)) => {
            let read = &text[..text.len() - reader.rest.len()];
            Err(Malformed {
                exception: format!("com.ctc.wstx.exc.Wstx{class}Exception: {message}"),
                line: read.split('\n').count(),
                column: read.chars().rev().take_while(|&letter| letter != '\n').count(),
            })
        }
    }
}

/// The middle of an exception's class, and its message.
type Read<T = ()> = Result<T, (&'static str, String)>;

#[derive(Default)]
struct Reader<'a> {
    rest: &'a str,
    open: Vec<&'a str>,
    has_root: bool,
    /// The text since the last start tag.
    text: String,
    name: Option<String>,
    value: Option<String>,
    properties: Vec<(String, String)>,
}

impl<'a> Reader<'a> {
    fn document(&mut self) -> Read {
        if self.eat("<?xml ") {
            self.until("?>")?;
        }
        while let Some(letter) = self.rest.chars().next() {
            if self.eat("<") {
                self.markup()?;
            } else if self.open.is_empty() && !letter.is_ascii_whitespace() {
                return self.unexpected(&format!(" in {}; expected '<'", self.outside()));
            } else if self.eat("&") {
                self.entity()?;
            } else {
                self.text.push(letter);
                self.rest = &self.rest[letter.len_utf8()..];
            }
        }
        match self.open.last() {
            Some(name) => Err(("EOF", format!("Unexpected EOF; was expecting a close tag for element <{name}>"))),
            None if self.has_root => Ok(()),
            None => Err(("EOF", "Unexpected EOF in prolog".into())),
        }
    }

    /// What follows a `<`.
    fn markup(&mut self) -> Read {
        if self.eat("!--") {
            self.until("-->")?;
        } else if self.eat("![CDATA[") {
            let text = self.until("]]>")?;
            self.text += text;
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
        } else if self.has_root && self.open.is_empty() {
            return Err(("Parsing", "Illegal to have multiple roots (start tag in epilog?).".into()));
        }
        self.has_root = true;
        self.text.clear();
        // Attributes are passed over.
        loop {
            self.rest = self.rest.trim_start_matches(|letter| !"<>/\"'".contains(letter));
            let Some(quote) = ["\"", "'"].into_iter().find(|quote| self.eat(quote)) else { break };
            self.until(quote)?;
        }
        if self.eat("/>") {
            return Ok(());
        }
        self.open.push(name);
        if self.eat(">") { Ok(()) } else { self.unexpected(" excepted space, or '>' or \"/>\"") }
    }

    fn end_tag(&mut self) -> Read {
        let name = self.word();
        match self.open.pop() {
            Some(open) if open == name => {}
            Some(open) => return Err(("Parsing", format!("Unexpected close tag </{name}>; expected </{open}>."))),
            None => return Err(("Parsing", format!("Unexpected close tag </{name}> in {}.", self.outside()))),
        }
        match name {
            "name" => self.name = Some(self.text.trim().into()),
            "value" => self.value = Some(self.text.clone()),
            "property" => self.properties.extend(self.name.take().zip(self.value.take())),
            _ => {}
        }
        self.rest = self.rest.trim_start();
        if self.eat(">") { Ok(()) } else { self.unexpected(" in end tag Expected '>'.") }
    }

    /// What follows an `&`.
    fn entity(&mut self) -> Read {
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
        self.text.push(letter.ok_or_else(|| ("Parsing", format!("Undeclared general entity \"{name}\"")))?);
        Ok(())
    }

    fn outside(&self) -> &'static str {
        if self.has_root { "epilog" } else { "prolog" }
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

    fn unexpected(&self, place: &str) -> Read {
        Err(match self.rest.chars().next() {
            Some(letter) => {
                ("UnexpectedChar", format!("Unexpected character '{letter}' (code {}){place}", letter as u32))
            }
            None => ("EOF", "Unexpected end of input block".into()),
        })
    }
}
