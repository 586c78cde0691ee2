//! Reads a sed script into a flat list of commands. Blocks and labels become jumps.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::ops::Range;
use tools::posix::Dialect;

use crate::{
    pattern::Pattern,
    stream::{characters, escape, lossy, parsed},
};

/// `None` is the empty regex, which stands for the one that was used last.
pub type Regex = Option<Rc<Pattern>>;

pub enum Address {
    Line(u64),
    Last,
    Match(Regex),
    /// `first~step`.
    Step(u64, u64),
    /// `+N`, as the end of a range.
    Following(u64),
    /// `~N`, as the end of a range.
    Multiple(u64),
}

pub enum Piece {
    Byte(u8),
    Group(usize),
    /// One of `\U \L \E \u \l`.
    Case(u8),
}

#[derive(Default)]
pub struct Command {
    pub from: Option<Address>,
    pub to: Option<Address>,
    pub is_negated: bool,
    pub letter: u8,
    /// The text, label or file name.
    pub text: Vec<u8>,
    /// The place to jump to, or the exit code.
    pub number: usize,
    pub substitution: Option<Substitution>,
    pub mapping: [Vec<u8>; 2],
}

pub struct Substitution {
    pub regex: Regex,
    pub pieces: Vec<Piece>,
    pub which: Range<usize>,
    pub prints: bool,
}

type Parsed<T> = Result<T, String>;

/// An error comes with the number of bytes that were read, if it has a place.
pub fn parse(script: &[u8], dialect: Dialect) -> Result<Vec<Command>, (Option<usize>, String)> {
    let mut parser = Parser { rest: script, dialect };
    let mut commands = parser
        .commands()
        .map_err(|error| (Some(if error == "unmatched `{'" { 0 } else { script.len() - parser.rest.len() }), error))?;
    for at in 0..commands.len() {
        let Command { letter: b'b' | b't' | b'T', text, .. } = &commands[at] else { continue };
        let label = commands.iter().position(|other| other.letter == b':' && other.text == *text);
        let target = if text.is_empty() { Some(commands.len()) } else { label };
        commands[at].number =
            target.ok_or_else(|| (None, format!("can't find label for jump to `{}'", lossy(text))))?;
    }
    Ok(commands)
}

struct Parser<'a> {
    rest: &'a [u8],
    dialect: Dialect,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn take(&mut self, wanted: &dyn Fn(u8) -> bool) -> &'a [u8] {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.iter().take_while(|byte| wanted(**byte)).count());
        taken
    }

    /// Skips blanks, and then `byte` if it is next.
    fn eat(&mut self, byte: u8) -> bool {
        self.take(&|byte| byte == b' ' || byte == b'\t');
        self.rest.first() == Some(&byte) && self.next().is_some()
    }

    fn number(&mut self) -> Option<u64> {
        self.eat(b' ');
        parsed(self.take(&|byte| byte.is_ascii_digit()))
    }

    fn line(&mut self) -> Vec<u8> {
        self.take(&|byte| byte != b'\n').trim_ascii_start().into()
    }

    fn commands(&mut self) -> Parsed<Vec<Command>> {
        let (mut commands, mut blocks) = (Vec::<Command>::new(), Vec::new());
        loop {
            self.take(&|byte| byte.is_ascii_whitespace() || byte == b';');
            if self.rest.is_empty() {
                return if blocks.is_empty() { Ok(commands) } else { Err("unmatched `{'".into()) };
            }
            let command = self.command()?;
            match command.letter {
                b'{' => blocks.push(commands.len()),
                b'}' => {
                    let start = blocks.pop().ok_or("unexpected `}'")?;
                    commands[start].number = commands.len();
                }
                _ => {}
            }
            commands.push(command);
        }
    }

    fn command(&mut self) -> Parsed<Command> {
        let mut command = Command { from: self.address()?, ..Command::default() };
        if command.from.is_some() && self.eat(b',') {
            command.to = Some(match () {
                _ if self.eat(b'+') => Address::Following(self.number().unwrap_or(0)),
                _ if self.eat(b'~') => Address::Multiple(self.number().unwrap_or(0)),
                _ => self.address()?.ok_or_else(|| (self.next(), "unexpected `,'").1)?,
            });
        }
        command.is_negated = self.eat(b'!');
        self.eat(b' ');
        command.letter = self.next().ok_or("missing command")?;
        if matches!(command.from, Some(Address::Line(0))) && !matches!(command.to, Some(Address::Match(_))) {
            return Err("invalid usage of line address 0".into());
        }
        match command.letter {
            b'{' => return Ok(command),
            b'#' | b'r' | b'w' => command.text = self.line(),
            b'a' | b'i' | b'c' => command.text = self.text()?,
            b':' | b'b' | b't' | b'T' => {
                self.eat(b' ');
                command.text = self.take(&|byte| !byte.is_ascii_whitespace() && !b";}".contains(&byte)).into();
                return Ok(command);
            }
            b'q' | b'Q' if command.to.is_some() => return Err("command only uses one address".into()),
            b'q' | b'Q' => command.number = (self.number().unwrap_or(0) % 256) as usize,
            b's' => {
                command.substitution = Some(self.substitution()?);
                if self.eat(b'w') {
                    command.text = self.line();
                }
            }
            b'y' => {
                let [from, to] = self.parts("y")?.map(|part| unescape(&part));
                if characters(&from).count() != characters(&to).count() {
                    return Err("strings for `y' command are different lengths".into());
                }
                command.mapping = [from, to];
            }
            letter if b"}=dDFgGhHlnNpPxz".contains(&letter) => {}
            letter @ (b'e' | b'R' | b'W' | b'v') => {
                return Err(format!("the `{}' command: not supported in biglab", char::from(letter)));
            }
            letter => return Err(format!("unknown command: `{}'", lossy(&[letter]))),
        }
        if self.is_at_end() {
            return Ok(command);
        }
        self.next();
        Err(if command.letter == b's' { "unknown option to `s'" } else { "extra characters after command" }.into())
    }

    fn is_at_end(&mut self) -> bool {
        self.eat(b' ');
        self.rest.starts_with(b"\r\n") || self.rest.first().is_none_or(|byte| b";\n}#".contains(byte))
    }

    fn address(&mut self) -> Parsed<Option<Address>> {
        if let Some(line) = self.number() {
            let step = if self.eat(b'~') { self.number().unwrap_or(0) } else { 0 };
            return Ok(Some(if step > 0 { Address::Step(line, step) } else { Address::Line(line) }));
        }
        if self.eat(b'$') {
            return Ok(Some(Address::Last));
        }
        if !self.eat(b'\\') && !self.rest.starts_with(b"/") {
            return Ok(None);
        }
        let source = self.next().and_then(|end| self.delimited(end, true)).ok_or("unterminated address regex")?;
        let flags = self.take(&|byte| byte == b'I' || byte == b'M');
        Ok(Some(Address::Match(self.regex(&source, flags)?)))
    }

    fn regex(&self, source: &[u8], given: &[u8]) -> Parsed<Regex> {
        let flags: String = "im".chars().filter(|flag| given.to_ascii_lowercase().contains(&(*flag as u8))).collect();
        (!source.is_empty()).then(|| Pattern::new(source, self.dialect, &flags).map(Rc::new)).transpose()
    }

    /// The text up to `end`, which does not count after a backslash, nor between a regex's square brackets.
    fn delimited(&mut self, end: u8, is_regex: bool) -> Option<Vec<u8>> {
        let mut text = Vec::new();
        loop {
            match self.next().filter(|byte| *byte != b'\n')? {
                byte if byte == end => return Some(text),
                b'\\' => match self.next()? {
                    byte if byte == end && (is_regex || end != b'&') => text.push(byte),
                    byte => text.extend([b'\\', byte]),
                },
                b'[' if is_regex => {
                    text.push(b'[');
                    for first in [b'^', b']'] {
                        text.extend(self.rest.starts_with(&[first]).then(|| self.next()).flatten());
                    }
                    loop {
                        let part = self.take(&|byte| byte != b']');
                        text.extend(part.iter().chain(&self.next()));
                        if !(part.ends_with(b":") && part.windows(2).any(|pair| pair == b"[:")) {
                            break;
                        }
                    }
                }
                byte => text.push(byte),
            }
        }
    }

    fn parts(&mut self, name: &str) -> Parsed<[Vec<u8>; 2]> {
        let parts = self.next().and_then(|end| Some([self.delimited(end, name == "s")?, self.delimited(end, false)?]));
        parts.ok_or_else(|| format!("unterminated `{name}' command"))
    }

    fn substitution(&mut self) -> Parsed<Substitution> {
        let [source, replacement] = self.parts("s")?;
        let flags = self.take(&|byte| b"gpiImM ".contains(&byte) || byte.is_ascii_digit());
        let digits: Vec<u8> = flags.iter().copied().filter(u8::is_ascii_digit).collect();
        let first = parsed::<u16>(&digits).map_or(1, usize::from);
        if first == 0 {
            return Err("number option to `s' command may not be zero".into());
        }
        let regex = self.regex(&source, flags)?;
        let (mut rest, mut pieces) = (&replacement[..], Vec::new());
        while let Some(&byte) = rest.split_off_first() {
            pieces.push(match (byte, rest.first()) {
                (b'&', _) => Piece::Group(0),
                (b'\\', Some(&next)) if next.is_ascii_digit() || b"ULEul".contains(&next) => {
                    rest = &rest[1..];
                    match char::from(next).to_digit(10).map(|group| group as usize) {
                        Some(group) if regex.as_ref().is_some_and(|regex| group > regex.group_count()) => {
                            return Err(format!("invalid reference \\{group} on `s' command's RHS"));
                        }
                        Some(group) => Piece::Group(group),
                        None => Piece::Case(next),
                    }
                }
                (b'\\', _) => Piece::Byte(escaped(&mut rest)),
                _ => Piece::Byte(byte),
            });
        }
        let end = if flags.contains(&b'g') { usize::MAX } else { first + 1 };
        Ok(Substitution { regex, pieces, which: first..end, prints: flags.contains(&b'p') })
    }

    /// What `a`, `i` and `c` write: the rest of the line, and more lines while each ends in a backslash.
    fn text(&mut self) -> Parsed<Vec<u8>> {
        if self.eat(b'\\') {
            self.rest = self.rest.strip_prefix(b"\n").unwrap_or(self.rest);
        } else if self.rest.is_empty() {
            return Err("expected \\ after `a', `c' or `i'".into());
        }
        let mut text = Vec::new();
        while let Some(&byte) = self.rest.first().filter(|byte| **byte != b'\n') {
            self.next();
            text.push(if byte == b'\\' { escaped(&mut self.rest) } else { byte });
        }
        text.extend((!text.is_empty()).then_some(b'\n'));
        Ok(text)
    }
}

fn escaped(rest: &mut &[u8]) -> u8 {
    let known = rest.first().is_some_and(|next| b"afnrtvx".contains(next)).then(|| escape(rest)).flatten();
    known.or_else(|| rest.split_off_first().copied()).unwrap_or(b'\\')
}

fn unescape(mut text: &[u8]) -> Vec<u8> {
    core::iter::from_fn(|| text.split_off_first().map(|&byte| if byte == b'\\' { escaped(&mut text) } else { byte }))
        .collect()
}
