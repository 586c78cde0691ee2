//! Lists, pipelines, simple commands and redirections.

use alloc::{borrow::ToOwned, rc::Rc, string::String, vec, vec::Vec};

use super::{
    parser::{HereDocument, Parsed},
    *,
};

/// Keywords that end a list, so no command starts with one.
const CLOSERS: [&str; 10] = ["then", "elif", "else", "fi", "do", "done", "esac", "}", "in", "]]"];
const DECLARATIONS: [&str; 5] = ["declare", "export", "local", "readonly", "typeset"];

impl Parser<'_> {
    /// Parses commands up to a closing keyword or bracket. There may be none.
    pub(super) fn list(&mut self) -> Parsed<List> {
        let mut list = List::new();
        loop {
            self.skip_lines()?;
            let closes = matches!(self.operator(), Some(")" | ";;" | ";&" | ";;&")) || CLOSERS.contains(&self.token());
            if closes || self.peek().is_none() {
                return Ok(list);
            }
            if !self.item(&mut list)? && self.peek() != Some('\n') {
                return Ok(list);
            }
        }
    }

    /// Adds a chain to a list, and tells whether a `;` or a `&` ends it.
    pub(super) fn item(&mut self, list: &mut List) -> Parsed<bool> {
        let (start, line) = (self.at, self.line());
        let chain = self.chain()?;
        if self.operator() != Some("&") {
            list.push(chain);
            return Ok(self.eat_operator(";"));
        }
        let kind = Kind::Background(Rc::new(vec![chain]), self.since(start).trim().into());
        let stages = vec![Command { kind, redirects: Vec::new(), line }];
        list.push(vec![(When::Always, Pipeline { negated: false, timed: false, stages })]);
        Ok(self.eat_operator("&"))
    }

    fn chain(&mut self) -> Parsed<Chain> {
        let mut chain = vec![(When::Always, self.pipeline()?)];
        loop {
            let when = match self.operator() {
                Some("&&") => When::Succeeded,
                Some("||") => When::Failed,
                _ => return Ok(chain),
            };
            self.at += 2;
            self.skip_lines()?;
            chain.push((when, self.pipeline()?));
        }
    }

    fn pipeline(&mut self) -> Parsed<Pipeline> {
        let mut pipeline = Pipeline { negated: false, timed: self.eat_keyword("time"), stages: Vec::new() };
        while self.eat_keyword("!") {
            pipeline.negated ^= true;
        }
        loop {
            let mut command = self.nested(Self::command)?;
            let with_errors = self.eat_operator("|&");
            command.redirects.extend(with_errors.then(errors_to_output));
            pipeline.stages.push(command);
            if !with_errors && !self.eat_operator("|") {
                return Ok(pipeline);
            }
            self.skip_lines()?;
        }
    }

    pub(super) fn command(&mut self) -> Parsed<Command> {
        self.expand_aliases()?;
        if CLOSERS.contains(&self.token()) {
            return Err(self.unexpected());
        }
        let line = self.line();
        let mut redirects = Vec::new();
        let kind = match self.compound()? {
            Some(kind) => {
                while self.redirect(&mut redirects)? {}
                kind
            }
            None => self.simple(&mut redirects)?,
        };
        Ok(Command { kind, redirects, line })
    }

    fn simple(&mut self, redirects: &mut Vec<Redirect>) -> Parsed<Kind> {
        let start = self.at;
        let (mut assignments, mut arguments) = (Vec::new(), Vec::new());
        let mut declares = false;
        loop {
            if !arguments.is_empty() && self.operator() == Some("<") && self.eat("<(") {
                arguments.push(Argument::OutputOf(self.body(")")?));
                continue;
            }
            if self.redirect(redirects)? {
                continue;
            }
            if (arguments.is_empty() || declares)
                && let Some(assignment) = self.assignment()?
            {
                match declares {
                    true => arguments.push(Argument::Assignment(assignment)),
                    false => assignments.push(assignment),
                }
                continue;
            }
            declares |= arguments.is_empty() && DECLARATIONS.contains(&self.token());
            let Some(word) = self.word()? else { break };
            arguments.push(Argument::Word(word));
        }
        if assignments.is_empty() && redirects.is_empty() {
            if arguments.is_empty() {
                return Err(self.unexpected());
            }
            if arguments.len() == 1 && self.operator() == Some("(") {
                let name = self.since(start).trim().to_owned();
                return self.function(name, start);
            }
        }
        Ok(Kind::Simple { assignments, arguments })
    }

    fn assignment(&mut self) -> Parsed<Option<Assignment>> {
        let length = name_length(self.rest());
        if length == 0 || !starts_assignment(&self.rest()[length..]) {
            return Ok(None);
        }
        let name = self.take(length);
        let index = self.subscript()?;
        let append = self.eat("+");
        if !self.eat("=") {
            return Err(self.unexpected());
        }
        let value = if self.eat("(") { Assigned::Array(self.elements()?) } else { Assigned::Scalar(self.word_here()?) };
        Ok(Some(Assignment { name, index, append, value }))
    }

    fn elements(&mut self) -> Parsed<Vec<(Option<Word>, Word)>> {
        let (mut elements, start) = (Vec::new(), self.at);
        loop {
            self.skip_lines()?;
            if self.peek().is_none() {
                return Err(self.unclosed(')', start));
            } else if self.eat(")") {
                return Ok(elements);
            }
            elements.push(if self.peek() == Some('[') && starts_assignment(self.rest()) {
                let index = self.subscript()?;
                self.eat("=");
                (index, self.word_here()?)
            } else {
                (None, self.required_word()?)
            });
        }
    }

    fn redirect(&mut self, redirects: &mut Vec<Redirect>) -> Parsed<bool> {
        let number = self.token().to_owned();
        let numbered =
            number.starts_with(|c: char| c.is_ascii_digit()) && self.rest()[number.len()..].starts_with(['<', '>']);
        let descriptor = number.parse().ok().filter(|_| numbered);
        self.at += descriptor.map_or(0, |_| number.len());
        let Some(operator) = self.operator().filter(|operator| operator.contains(['<', '>'])) else { return Ok(false) };
        self.at += operator.len();
        let touches_bracket = operator.len() == 1 && self.peek() == Some('(');
        self.skip_blanks();
        if operator == "<" && self.eat("<(") {
            redirects.push(Redirect { descriptor: descriptor.unwrap_or(0), target: Target::OutputOf(self.body(")")?) });
            return Ok(true);
        } else if touches_bracket || self.rest().starts_with("<(") || self.rest().starts_with(">(") {
            return Err(self.error(ErrorKind::Unsupported("this kind of process substitution")));
        }
        let start = self.at;
        let word = self.required_word()?;
        let source = self.since(start).to_owned();
        let to_file =
            operator == ">&" && descriptor.is_none() && !source.starts_with(|c: char| "0123456789-$\"".contains(c));
        let target = match operator {
            "<>" => return Err(self.error(ErrorKind::Unsupported("opening a file with `<>'"))),
            "<<" | "<<-" => self.here_document_start(&source, operator == "<<-"),
            "<<<" => Target::HereString(word),
            "<&" | ">&" if !to_file => Target::Duplicate(word),
            "<" => Target::File { mode: Mode::Read, path: word, source },
            ">>" | "&>>" => Target::File { mode: Mode::Append, path: word, source },
            _ => Target::File { mode: Mode::Write, path: word, source },
        };
        redirects.push(Redirect { descriptor: descriptor.unwrap_or(u32::from(!operator.starts_with('<'))), target });
        redirects.extend((to_file || operator.starts_with('&')).then(errors_to_output));
        Ok(true)
    }

    fn here_document_start(&mut self, source: &str, strips_tabs: bool) -> Target {
        let delimiter = source.replace(['\'', '"', '\\'], "");
        let (quoted, body) = (delimiter != source, Rc::default());
        let (began, lines) = (self.at, Rc::default());
        self.here_documents.push(HereDocument { delimiter, quoted, strips_tabs, began, lines, body: Rc::clone(&body) });
        Target::HereDocument(body)
    }
}

/// Whether `text`, which follows a name, goes on with an optional subscript and `=` or `+=`.
fn starts_assignment(text: &str) -> bool {
    let mut depth = 0;
    let end = text.find(|c| {
        let inside = depth > 0 || c == '[';
        depth += i32::from(c == '[') - i32::from(c == ']');
        !inside || c == '\n'
    });
    end.is_some_and(|end| text[end..].starts_with('=') || text[end..].starts_with("+="))
}

/// `2>&1`
fn errors_to_output() -> Redirect {
    Redirect { descriptor: 2, target: Target::Duplicate(vec![Part::Bare(String::from("1"))]) }
}
