//! Parameters and macros. Both work on text, before anything is parsed.
//!
//! `$DAY` becomes its value wherever it stands outside a comment, so `'$DAY'` is a chararray and a bare `$DAY` is
//! whatever its value looks like. A macro's arguments are parameters too. The relations that it defines for itself get
//! new names at each call, so that they cannot clash with the script's.

use super::lexer::{Kind, all_tokens, is_name_byte, tokens};
use crate::error::{Error, Position, Result};
use alloc::{format, string::String, vec::Vec};

/// No statement grows beyond this.
const MAX_BYTES: usize = 1 << 20;

/// Names and values. The last of a name counts.
#[derive(Clone, Default)]
pub struct Parameters(pub Vec<(String, String)>);

impl Parameters {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rev().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.into(), value.into()));
    }

    /// Replaces the parameters of a statement, and leaves its comments alone.
    pub fn substitute(&self, text: &str) -> Result<String> {
        let (mut result, mut copied, mut next) = (String::new(), 0, tokens(text, Position::START));
        loop {
            let token = next();
            if token.kind == Kind::End {
                return Ok(result + &text[copied..]);
            }
            if token.text.contains('$') {
                let start = token.offset - usize::from(text[copied..token.offset].ends_with('\\'));
                result += &text[copied..start];
                self.append(&text[start..token.end()], &mut result)?;
                copied = token.end();
            }
        }
    }

    /// Appends `text` with its parameters replaced.
    pub fn append(&self, mut text: &str, result: &mut String) -> Result<()> {
        while let Some((before, rest)) = text.split_once('$') {
            let inside = rest.strip_prefix('{').unwrap_or(rest);
            let (name, after) = inside.split_at(inside.bytes().take_while(|byte| is_name_byte(*byte)).count());
            let after = if inside.len() < rest.len() { after.strip_prefix('}') } else { Some(after) };
            let is_name = name.trim_start_matches('_').starts_with(char::is_alphabetic);
            match (after.filter(|_| is_name), before.strip_suffix('\\')) {
                (Some(after), None) => {
                    *result += before;
                    *result += self.get(name).ok_or_else(|| undefined(name))?;
                    text = after;
                }
                (_, unescaped) => {
                    *result += unescaped.filter(|rest| is_name && !rest.ends_with('\\')).unwrap_or(before);
                    result.push('$');
                    text = rest;
                }
            }
            if result.len() > MAX_BYTES {
                return Err(Error::unsupported("A statement of more than 1 MB"));
            }
        }
        *result += text;
        Ok(())
    }
}

/// The name and the value of a `%declare` or a `%default`, and whether it replaces an earlier value.
pub fn declaration(text: &str) -> Option<(&str, &str, bool)> {
    let (word, rest) = text.split_once([' ', '\t'])?;
    let (name, value) = rest.trim().split_once([' ', '\t'])?;
    let overrides = word.eq_ignore_ascii_case("%declare");
    (overrides || word.eq_ignore_ascii_case("%default")).then(|| (name, value.trim(), overrides))
}

pub fn unquote(value: &str) -> &str {
    ['\'', '"', '`'].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(value)
}

fn undefined(name: &str) -> Error {
    let cause = "org.apache.pig.tools.parameters.ParameterSubstitutionException";
    Error::io(&format!("{cause}: Undefined parameter : {name}")).hint(format!(
        "`${name}` is a parameter, even between quotes. Give it a value with `pig -param {name}=…`, or with \
         `%default {name} …` in the script."
    ))
}

pub struct Macro {
    pub name: String,
    pub parameters: Vec<String>,
    pub results: Vec<String>,
    pub body: String,
    pub at: Position,
}

impl Macro {
    /// The statements of a call. `number` tells it from the other calls.
    pub fn expand(&self, values: &Parameters, number: u32) -> Result<String> {
        let all = all_tokens(&self.body, self.at);
        let (mut own, mut depth) = (Vec::new(), 0);
        for pair in all.windows(2) {
            depth += i32::from(pair[0].is("{")) - i32::from(pair[0].is("}"));
            if depth == 0 && pair[0].kind == Kind::Word && pair[1].is_among("= if otherwise") {
                own.push(pair[0].text);
            }
        }
        let (mut text, mut copied, mut is_field) = (String::new(), 0, false);
        for token in all {
            let source = token.text.split("::").next().unwrap_or_default();
            if !is_field && own.contains(&source) {
                text += &format!("{}macro_{}_{source}_{number}", &self.body[copied..token.offset], self.name);
                copied = token.offset + source.len();
            }
            is_field = token.is_among(". as");
        }
        values.substitute(&(text + &self.body[copied..]))
    }
}
