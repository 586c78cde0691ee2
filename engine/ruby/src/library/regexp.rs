//! Regexes, and the methods of strings that search for a regex or for another string.

use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec::Vec};
use core::{cell::RefCell, fmt, ops::Range};

use base::characters;

use super::{Answer, Message};
use crate::{
    Exception, Result, Str, Value,
    run::{Flow, Run},
    value::{check_bytes, check_items},
};

/// The letter of each option, with its bit.
const OPTIONS: [(char, i64); 3] = [('m', 4), ('i', 1), ('x', 2)];

pub struct Regexp {
    pub(crate) source: String,
    pub(crate) options: i64,
    compiled: base::Regex,
}

impl Regexp {
    fn letters(options: i64) -> String {
        OPTIONS.iter().filter(|(_, bit)| options & bit != 0).map(|(letter, _)| letter).collect()
    }

    /// `to_s`
    pub(crate) fn embedded(&self) -> String {
        let (on, off) = (Self::letters(self.options), Self::letters(!self.options));
        format!("(?{on}{}{off}:{})", if off.is_empty() { "" } else { "-" }, self.source)
    }
}

impl fmt::Display for Regexp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "/{}/{}", self.source.replace('/', "\\/"), Self::letters(self.options))
    }
}

pub(super) fn escape(text: &str) -> String {
    text.chars()
        .flat_map(|letter| ".*?+^$|\\()[]{}- #".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

/// The text that is searched. It is checked once whether it is UTF-8, which a regex needs.
pub(super) enum Subject {
    Text(String),
    Bytes(Vec<u8>),
}

impl Subject {
    pub fn new(bytes: Vec<u8>) -> Rc<Self> {
        Rc::new(String::from_utf8(bytes).map_or_else(|error| Self::Bytes(error.into_bytes()), Self::Text))
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }

    /// The first match of a string or a regex at or after byte `from`.
    pub fn find(self: &Rc<Self>, pattern: &Value, from: usize) -> Result<Option<Rc<Match>>> {
        let Some(rest) = self.bytes().get(from..) else { return Ok(None) };
        let groups = match (pattern, &**self) {
            (Value::Str(needle), _) => {
                let found = memchr::memmem::find(rest, &needle.bytes()).map(|at| from + at);
                found.map(|at| alloc::vec![Some(at..at + needle.bytes().len())])
            }
            (Value::Regexp(regexp), Self::Text(text)) => regexp
                .compiled
                .groups(text, from)
                .map_err(|_| Exception::unsupported("A regex that backtracks this much"))?,
            (Value::Regexp(_), _) => return Err(Exception::argument("invalid byte sequence in UTF-8")),
            _ => {
                return Err(Exception::type_error(format!(
                    "wrong argument type {} (expected Regexp)",
                    pattern.class_name()
                )));
            }
        };
        Ok(groups.map(|groups| Rc::new(Match { subject: self.clone(), groups })))
    }
}

pub struct Match {
    subject: Rc<Subject>,
    pub(crate) groups: Vec<Option<Range<usize>>>,
}

impl Match {
    pub(super) fn span(&self) -> Range<usize> {
        self.groups.first().cloned().flatten().unwrap_or_default()
    }

    /// Where it starts, in characters.
    pub(super) fn position(&self) -> usize {
        characters(&self.subject.bytes()[..self.span().start]).count()
    }

    /// Where to look for the next match: an empty one must not be found twice.
    pub(super) fn resume(&self) -> usize {
        let span = self.span();
        let step = characters(&self.subject.bytes()[span.end..]).next().map_or(1, <[u8]>::len);
        span.end + if span.is_empty() { step } else { 0 }
    }

    pub(crate) fn group(&self, index: usize) -> Value {
        self.groups.get(index).cloned().flatten().map(|span| Value::str(&self.subject.bytes()[span])).into()
    }

    pub(super) fn groups_from(&self, first: usize) -> impl Iterator<Item = Value> {
        (first..self.groups.len()).map(|index| self.group(index))
    }

    /// Appends a replacement, in which `\1` stands for the first group.
    fn expand(&self, mut template: &[u8], out: &mut Vec<u8>) -> Result<()> {
        while let Some(&byte) = template.split_off_first() {
            match (byte, template.first()) {
                (b'\\', Some(digit @ b'0'..=b'9')) => self.group(usize::from(digit - b'0')).write_to(out),
                (b'\\', Some(b'&')) => self.group(0).write_to(out),
                (b'\\', Some(b'\\')) => out.push(b'\\'),
                (b'\\', Some(b'k' | b'`' | b'\'')) => {
                    return Err(Exception::unsupported("This reference in a replacement"));
                }
                _ => {
                    out.push(byte);
                    continue;
                }
            }
            check_bytes(out.len() as u64)?;
            template = &template[1..];
        }
        Ok(())
    }
}

/// Recently compiled regexes, since a literal in a loop is evaluated on every turn; and the latest match.
#[derive(Default)]
pub struct Regexps {
    compiled: RefCell<BTreeMap<(String, i64), Rc<Regexp>>>,
    last: RefCell<Option<Rc<Match>>>,
}

impl Regexps {
    pub fn compile(&self, source: &str, options: i64) -> Result<Rc<Regexp>> {
        let (mut cache, key) = (self.compiled.borrow_mut(), (String::from(source), options));
        if let Some(regexp) = cache.get(&key) {
            return Ok(regexp.clone());
        }
        // In Ruby `^` and `$` always match at line ends, and `m` lets a dot match one.
        let flags = Regexp::letters(options).replace('m', "s");
        let pattern = format!("(?m{flags}){}", source.replace("(?-mix:", "(?-six:"));
        let compiled = base::Regex::new(&pattern)
            .map_err(|error| Exception::new("RegexpError", format!("{error}: /{source}/")))?;
        if cache.len() >= 32 {
            cache.clear();
        }
        Ok(cache.entry(key).or_insert(Rc::new(Regexp { source: source.into(), options, compiled })).clone())
    }

    /// Searches, and remembers the outcome for `$1`.
    pub fn search(&self, regexp: &Rc<Regexp>, text: &Value) -> Result<Option<Rc<Match>>> {
        let found = match text {
            Value::Nil => None,
            Value::Str(_) | Value::Symbol(_) => Subject::new(text.to_s()).find(&Value::Regexp(regexp.clone()), 0)?,
            _ => return Err(text.no_conversion("String")),
        };
        self.last.replace(found.clone());
        Ok(found)
    }

    /// `$~`, `$&`, `$1` and so on, after a match.
    pub fn variable(&self, name: &str) -> Option<Value> {
        let last = self.last.borrow().clone()?;
        match name.strip_prefix('$')? {
            "~" => Some(Value::Match(last)),
            "&" => Some(last.group(0)),
            number => number.parse().ok().map(|index| last.group(index)),
        }
    }
}

impl Run<'_> {
    pub(super) fn regexp_method(&self, receiver: &Value, message: &Message) -> Answer {
        Ok(Some(match (receiver, message.name) {
            (Value::Regexp(regexp), "source") => Value::str(&*regexp.source),
            (Value::Regexp(regexp), "=~" | "match" | "match?") => {
                self.matching(regexp, message.arg(0)?, message.name)?
            }
            (Value::Match(found), "[]") => match message.arg(0)? {
                &Value::Int(index @ 0..) => found.group(index.try_into().unwrap_or(usize::MAX)),
                index => return Err(Exception::unsupported(format!("The group {index:?} of a match"))),
            },
            (Value::Match(found), "to_a") => Value::array(found.groups_from(0)),
            (Value::Match(found), "captures") => Value::array(found.groups_from(1)),
            (Value::Match(found), "pre_match") => Value::str(&found.subject.bytes()[..found.span().start]),
            (Value::Match(found), "post_match") => Value::str(&found.subject.bytes()[found.span().end..]),
            _ => return Ok(None),
        }))
    }

    pub(super) fn matching(&self, regexp: &Rc<Regexp>, text: &Value, name: &str) -> Result<Value> {
        let found = self.ruby.regexps.search(regexp, text)?;
        Ok(match name {
            "=~" => found.map(|found| found.position()).into(),
            "match" => found.map(Value::Match).into(),
            _ => found.is_some().into(),
        })
    }

    /// `sub`, `gsub` and `scan`.
    pub(super) async fn each_match(&self, text: &Str, message: &Message<'_>) -> Flow {
        let (subject, pattern, scans) = (Subject::new(text.to_vec()), message.arg(0)?, message.name == "scan");
        let replacement = if scans || message.block.is_some() { None } else { Some(message.arg(1)?) };
        let (mut out, mut finds, mut copied, mut from) = (Vec::new(), Vec::new(), 0, 0);
        while let Some(found) = subject.find(pattern, from)? {
            self.tick().await;
            self.ruby.regexps.last.replace(Some(found.clone()));
            out.extend_from_slice(&subject.bytes()[copied..found.span().start]);
            (copied, from) = (found.span().end, found.resume());
            let find =
                if scans && found.groups.len() > 1 { Value::array(found.groups_from(1)) } else { found.group(0) };
            match (message.block, replacement) {
                (Some(block), _) => self.invoke(block, &[find]).await?.write_to(&mut out),
                (_, Some(Value::Hash(hash))) => Value::from(hash.get(&find)).write_to(&mut out),
                (_, Some(replacement)) => found.expand(&replacement.string()?, &mut out)?,
                _ => finds.push(find),
            }
            check_bytes(out.len() as u64).and(check_items(finds.len() as u64))?;
            if message.name == "sub" {
                break;
            }
        }
        out.extend_from_slice(&subject.bytes()[copied..]);
        Ok(match message.block {
            Some(_) if scans => Value::Str(text.clone()),
            None if scans => Value::array(finds),
            _ => text.like(out),
        })
    }
}

/// `split`. Without a pattern, or with a space, it splits at runs of white space.
pub(super) fn split(text: &Str, pattern: Option<&Value>, limit: i64) -> Result<Value> {
    let pattern = pattern.filter(|pattern| !pattern.is_nil() && **pattern != Value::str(" "));
    let subject = Subject::new(if pattern.is_some() { text.to_vec() } else { text.bytes().trim_ascii_start().into() });
    let (bytes, mut fields, mut start, mut from) = (subject.bytes(), Vec::new(), 0, 0);
    while limit <= 0 || (fields.len() as i64) < limit - 1 {
        let (gap, groups) = if let Some(pattern) = pattern {
            let Some(found) = subject.find(pattern, from)? else { break };
            from = found.resume();
            (found.span(), found.groups_from(1).filter(|group| !group.is_nil()).collect())
        } else {
            let Some(length) = bytes[start..].iter().position(u8::is_ascii_whitespace) else { break };
            (start + length..bytes.len() - bytes[start + length..].trim_ascii_start().len(), Vec::new())
        };
        if gap.end > start {
            fields.push(text.like(&bytes[start..gap.start]));
            fields.extend(groups);
            check_items(fields.len() as u64)?;
            start = gap.end;
        }
    }
    fields.extend((!bytes.is_empty()).then(|| text.like(&bytes[start..])));
    while limit == 0 && fields.pop_if(|field| field.weight() == 0).is_some() {}
    Ok(Value::array(fields))
}
