//! Expansion turns the words that were typed into the arguments that a program gets.
//!
//! The order matters. Braces come first, then `~`, `$name`, `$(…)` and `$((…))` from left to right. Only then is the
//! result of an unquoted substitution split at `$IFS`, and last of all a field with a wildcard becomes file names. So
//! with `f='a b'`, `$f` is two arguments and `"$f"` is one, and quotes that come out of a variable are plain text.

mod braces;
mod fields;
mod glob;
mod long;
mod parameter;

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use base::limits;
use process::{Input, Task};

use crate::{
    arithmetic,
    options::Switch,
    pattern::Pattern,
    shell::{Outcome, Shell, Stop},
    syntax::{List, Part, Word, name_length},
    text,
};
use braces::Braces;
pub use fields::Field;
use fields::{Fields, Origin};

const MAX_BYTES: u64 = limits::TEXT_BYTES as u64;
/// What a field is taken to cost beyond its text.
const FIELD_OVERHEAD: u64 = 32;

fn check_size(bytes: u64) -> Outcome<()> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(Stop::Error(format!("an expansion of more than {} MB: not supported in biglab", MAX_BYTES >> 20)))
}

/// The arguments of one command.
#[derive(Default)]
pub struct Arguments {
    pub values: Vec<String>,
    bytes: u64,
}

impl Shell {
    /// Expands a word in full, into any number of arguments.
    pub async fn expand(&mut self, word: &Word, arguments: &mut Arguments) -> Outcome<()> {
        let Some(braces) = Braces::new(word) else { return self.expand_unbraced(word, arguments).await };
        for word in braces {
            self.process.work(2).await;
            self.expand_unbraced(&word?, arguments).await?;
        }
        Ok(())
    }

    async fn expand_unbraced(&mut self, word: &Word, arguments: &mut Arguments) -> Outcome<()> {
        let mut fields = Fields::split_at(self.separators());
        let tildes = match word.first() {
            Some(Part::Bare(text)) if name_length(text) > 0 && text[name_length(text)..].starts_with('=') => "=:",
            _ => "",
        };
        self.push_word(word, Origin::Bare, tildes, &mut fields).await?;
        arguments.bytes += fields.bytes + FIELD_OVERHEAD;
        for field in fields.finish() {
            if field.has_wildcard()
                && !self.options.has(Switch::NoGlob)
                && let Some(paths) = self.glob(&field.pattern()).await
            {
                arguments.bytes += paths.iter().map(|path| path.len() as u64 + FIELD_OVERHEAD).sum::<u64>();
                arguments.values.extend(paths);
            } else {
                arguments.values.push(field.text);
            }
            check_size(arguments.bytes)?;
        }
        check_size(arguments.bytes)
    }

    /// Expands a word without splitting it or looking for files.
    pub async fn field(&mut self, word: &Word) -> Outcome<Field> {
        self.unsplit(word, "").await
    }

    pub async fn string(&mut self, word: &Word) -> Outcome<String> {
        Ok(self.field(word).await?.text)
    }

    /// Expands the value of an assignment, in which `~` also counts after a colon.
    pub async fn assigned(&mut self, word: &Word) -> Outcome<String> {
        Ok(self.unsplit(word, ":").await?.text)
    }

    pub async fn pattern(&mut self, word: &Word) -> Outcome<Pattern> {
        Ok(Pattern::new(&self.field(word).await?.pattern()))
    }

    pub async fn number(&mut self, word: &Word) -> Outcome<i64> {
        let expression = self.string(word).await?;
        Ok(arithmetic::evaluate(&expression, &mut self.variables)?)
    }

    async fn unsplit(&mut self, word: &Word, tildes: &'static str) -> Outcome<Field> {
        let mut fields = Fields::default();
        self.push_word(word, Origin::Bare, tildes, &mut fields).await?;
        Ok(fields.finish().pop().unwrap_or_default())
    }

    /// `bare` is how unquoted text counts here. A `~` is special at the start, and after any character of `tildes`.
    fn push_word<'a>(
        &'a mut self,
        word: &'a Word,
        bare: Origin,
        tildes: &'static str,
        fields: &'a mut Fields,
    ) -> Task<'a, Outcome<()>> {
        Box::pin(async move {
            let substituted = if bare == Origin::Quoted { bare } else { Origin::Substituted };
            let before = fields.bytes;
            self.descend()?;
            for (index, part) in word.iter().enumerate() {
                match part {
                    Part::Bare(text) if text.contains('~') => {
                        for (nth, piece) in text.split_inclusive(|c| tildes.contains(c)).enumerate() {
                            let home = self.tilde(piece, index + 1 == word.len()).filter(|_| index == 0 || nth > 0);
                            home.iter().for_each(|(home, _)| fields.push(home, Origin::Quoted));
                            fields.push(home.map_or(piece, |(_, rest)| rest), bare);
                        }
                    }
                    Part::Bare(text) => fields.push(text, bare),
                    Part::Quoted(text) => fields.push(text, Origin::Quoted),
                    Part::DoubleQuoted(inner) if inner.is_empty() => fields.push("", Origin::Quoted),
                    Part::DoubleQuoted(inner) => self.push_word(inner, Origin::Quoted, "", fields).await?,
                    Part::Parameter(parameter) => self.push_parameter(parameter, substituted, fields).await?,
                    Part::Command(list) => fields.push(&Box::pin(self.capture(list)).await?, substituted),
                    Part::Arithmetic(expression) => {
                        fields.push(&self.number(expression).await?.to_string(), substituted)
                    }
                    Part::BadSubstitution(source) => return Err(Stop::Error(format!("{source}: bad substitution"))),
                }
                check_size(fields.bytes)?;
            }
            self.position.depth -= 1;
            self.process.work((fields.bytes - before) / 128).await;
            Ok(())
        })
    }

    /// The folder that a leading `~` or `~name` stands for, and the text after it.
    fn tilde<'t>(&self, text: &'t str, ends_word: bool) -> Option<(&str, &'t str)> {
        let text = text.strip_prefix('~')?;
        let (user, rest) = text.split_at(text.find(['/', ':']).or(ends_word.then_some(text.len()))?);
        let folder = match user {
            "" => self.variables.value("HOME").unwrap_or(process::HOME),
            "+" => &self.process.cwd,
            "-" => self.variables.value("OLDPWD")?,
            process::USER => process::HOME,
            _ => return None,
        };
        Some((folder, rest))
    }

    /// `$(…)`: what the commands print, without the line breaks at its end.
    async fn capture(&mut self, list: &List) -> Outcome<String> {
        let (status, mut bytes) = self.output_of(list).await?;
        (self.status, self.substitution_status) = (status, status);
        bytes.retain(|&byte| byte != 0);
        while bytes.pop_if(|byte| *byte == b'\n').is_some() {}
        Ok(text::decode(&bytes))
    }

    /// Runs commands in a subshell, and gives their status and all that they print.
    pub async fn output_of(&self, list: &List) -> Outcome<(u8, Vec<u8>)> {
        let (writer, reader) = process::pipe();
        let mut subshell = self.subshell();
        subshell.process.stdout = writer;
        subshell.options.set(Switch::ErrExit, false);

        let run = async move {
            let outcome = subshell.list(list).await;
            subshell.finish(outcome).await
        };
        let (status, bytes) = futures_lite::future::zip(run, read_capped(reader)).await;
        check_size(bytes.len() as u64).map(|()| (status, bytes))
    }
}

/// Reads to the end, or to just past the limit. Dropping the input then stops the writer.
async fn read_capped(input: Input) -> Vec<u8> {
    let mut bytes = Vec::new();
    while bytes.len() <= limits::TEXT_BYTES
        && let Some(slice) = input.read().await
    {
        bytes.extend_from_slice(&slice);
    }
    bytes
}
