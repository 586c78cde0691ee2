//! Words: quotes, backslashes, and the substitutions that start with `$` or a backquote.

use alloc::{rc::Rc, string::String, vec};

use super::{
    parser::{Parsed, ends_word},
    *,
};
use crate::text::{self, Escapes};

/// Where a word stands, which decides what ends it and which characters are special.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Context {
    Command,
    DoubleQuotes,
    HereDocument,
    /// After `=~`, where brackets and bars belong to the word.
    Regex,
    /// Ends at one of these characters, outside parentheses.
    Arithmetic(&'static str),
    /// Inside `${…}`. Ends at one of these characters.
    Operand(&'static str),
    /// The default value in `"${name:-…}"`, where a single quote is plain text.
    QuotedOperand,
}

impl Context {
    fn is_quoted(self) -> bool {
        matches!(self, Self::DoubleQuotes | Self::HereDocument | Self::QuotedOperand | Self::Arithmetic(_))
    }

    fn ends_at(self, c: char, open_brackets: u32) -> bool {
        match self {
            Self::Command => ends_word(c),
            Self::DoubleQuotes => c == '"',
            Self::HereDocument => false,
            Self::Regex => open_brackets == 0 && ends_word(c) && !"(|<>".contains(c),
            Self::Arithmetic(ends) => open_brackets == 0 && ends.contains(c),
            Self::Operand(ends) => ends.contains(c),
            Self::QuotedOperand => c == '}',
        }
    }

    fn escapes(self, c: char) -> bool {
        match self {
            Self::HereDocument => "$`\\".contains(c),
            Self::QuotedOperand => "$`\\\"}".contains(c),
            _ => !self.is_quoted() || "$`\\\"".contains(c),
        }
    }
}

impl Parser<'_> {
    pub(super) fn word(&mut self) -> Parsed<Option<Word>> {
        self.skip_blanks();
        Ok(Some(self.word_here()?).filter(|word| !word.is_empty()))
    }

    pub(super) fn required_word(&mut self) -> Parsed<Word> {
        self.word()?.ok_or_else(|| self.unexpected())
    }

    /// A word that starts at once, and may be empty.
    pub(super) fn word_here(&mut self) -> Parsed<Word> {
        self.parts(Context::Command)
    }

    /// Parses all the text as the body of a here-document.
    pub(super) fn here_document(&mut self) -> Parsed<Word> {
        Ok(vec![Part::DoubleQuoted(self.parts(Context::HereDocument)?)])
    }

    pub(super) fn parts(&mut self, context: Context) -> Parsed<Word> {
        let mut word = Word::new();
        let mut open_brackets = 0u32;
        while let Some(c) = self.peek().filter(|&c| !context.ends_at(c, open_brackets)) {
            let start = self.at;
            self.at += c.len_utf8();
            match c {
                '\\' if self.eat("\n") => {}
                '\\' => match self.peek().filter(|&escaped| context.escapes(escaped)) {
                    Some(escaped) => word.push(Part::Quoted(self.take(escaped.len_utf8()))),
                    None => push(&mut word, c, true),
                },
                '\'' if !context.is_quoted() => {
                    let length = self.rest().find('\'').ok_or_else(|| self.unclosed('\'', start))?;
                    word.push(Part::Quoted(self.take(length)));
                    self.at += 1;
                }
                '"' if context != Context::HereDocument => {
                    word.push(Part::DoubleQuoted(self.nested(|parser| parser.parts(Context::DoubleQuotes))?));
                    self.close('"', start)?;
                }
                '`' => word.push(self.backquoted(context, start)?),
                '$' if !context.is_quoted() && self.peek() == Some('"') => {}
                '$' => match self.nested(|parser| parser.dollar(context.is_quoted(), start))? {
                    Some(part) => word.push(part),
                    None => push(&mut word, c, context.is_quoted()),
                },
                _ => {
                    let square = matches!(context, Context::Arithmetic(_));
                    open_brackets += u32::from(c == '(' || square && c == '[');
                    open_brackets = open_brackets.saturating_sub(u32::from(c == ')' || square && c == ']'));
                    push(&mut word, c, context.is_quoted());
                }
            }
        }
        Ok(word)
    }

    pub(super) fn close(&mut self, closing: char, start: usize) -> Parsed<()> {
        if self.next() == Some(closing) { Ok(()) } else { Err(self.unclosed(closing, start)) }
    }

    fn dollar(&mut self, quoted: bool, start: usize) -> Parsed<Option<Part>> {
        if let Some(expression) = self.double_parentheses()? {
            return Ok(Some(Part::Arithmetic(expression)));
        }
        Ok(Some(if self.eat("(") {
            let waiting = core::mem::take(&mut self.here_documents);
            let mut list = self.list()?;
            read_lone_file(&mut list);
            self.here_documents.splice(..0, waiting);
            if self.peek().is_some_and(|c| c != ')') {
                return Err(self.unexpected());
            }
            self.close(')', self.at)?;
            Part::Command(Rc::new(list))
        } else if let Some(expression) = self.subscript()? {
            Part::Arithmetic(expression)
        } else if self.eat("{") {
            self.braced_parameter(quoted, start)?
        } else if !quoted && self.eat("'") {
            let mut escaped = false;
            let length = self.rest().find(|c| {
                let ends = c == '\'' && !escaped;
                escaped = c == '\\' && !escaped;
                ends
            });
            let length = length.ok_or_else(|| self.unclosed('\'', start))?;
            let (bytes, _) = text::unescape(&self.take(length), Escapes::Format);
            self.at += 1;
            Part::Quoted(text::decode(&bytes))
        } else {
            let Some(name) = self.parameter_name(false) else { return Ok(None) };
            Part::variable(name)
        }))
    }

    /// Parses `((…))`, unless the brackets turn out to close one at a time, as in `((a); b)`.
    pub(super) fn double_parentheses(&mut self) -> Parsed<Option<Word>> {
        let start = self.at;
        let Some(inside) = self.rest().strip_prefix("((") else { return Ok(None) };
        // Looking ahead, rather than parsing twice, keeps nested brackets from taking exponential time.
        let mut depth = 1;
        let closed = inside.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        });
        if closed.is_some_and(|end| !inside[end..].starts_with("))")) {
            return Ok(None);
        }
        self.at += 2;
        let expression = self.parts(Context::Arithmetic(")"))?;
        if self.eat("))") { Ok(Some(expression)) } else { Err(self.unclosed(')', start)) }
    }

    pub(super) fn subscript(&mut self) -> Parsed<Option<Word>> {
        let start = self.at;
        if !self.eat("[") {
            return Ok(None);
        }
        let key = if self.peek() == Some('\'') { Context::Operand("]") } else { Context::Arithmetic("]") };
        let index = self.parts(key)?;
        self.close(']', start)?;
        Ok(Some(index))
    }

    fn backquoted(&mut self, context: Context, start: usize) -> Parsed<Part> {
        let line = self.line();
        let mut source = String::new();
        loop {
            match self.next().ok_or_else(|| self.unclosed('`', start))? {
                '`' => break,
                '\\' if self
                    .peek()
                    .is_some_and(|c| "$`\\".contains(c) || c == '"' && context == Context::DoubleQuotes) =>
                {
                    source.extend(self.next())
                }
                c => source.push(c),
            }
        }
        // Bash parses between backquotes only when it gets there, so an error in them does not end the script.
        let mut inner = self.inner(&source, line);
        Ok(match inner.list() {
            Ok(list) if inner.rest().is_empty() => Part::Command(Rc::new(list)),
            _ => Part::BadSubstitution(self.since(start).into()),
        })
    }
}

/// `$(< file)` is short for `$(cat < file)`.
fn read_lone_file(list: &mut List) {
    if let [chain] = &mut list[..]
        && let [(_, pipeline)] = &mut chain[..]
        && let [Command { kind: Kind::Simple { assignments, arguments }, redirects, .. }] = &mut pipeline.stages[..]
        && let ([], [], [Redirect { descriptor: 0, .. }]) = (&assignments[..], &arguments[..], &redirects[..])
    {
        arguments.push(Argument::Word(vec![Part::Quoted("cat".into())]));
    }
}

fn push(word: &mut Word, c: char, quoted: bool) {
    match (word.last_mut(), quoted) {
        (Some(Part::Quoted(text)), true) | (Some(Part::Bare(text)), false) => text.push(c),
        (_, true) => word.push(Part::Quoted(c.into())),
        (_, false) => word.push(Part::Bare(c.into())),
    }
}
