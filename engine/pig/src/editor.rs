//! What an editor asks about a script: its mistakes, and the ways to go on. Nothing here reads a file.

use crate::check::Script;
use crate::error::{Error, Position};
use crate::syntax::{self, Kind, PieceKind};
use crate::{functions, storage};
use alloc::{format, string::String, vec::Vec};
use protocol::Completions;

/// The editor asks at every pause in the typing.
const MAX_STATEMENTS: usize = 1000;

#[derive(Debug, PartialEq)]
pub struct Problem {
    /// Both count from 1. A column is a character.
    pub line: u32,
    pub column: u32,
    /// Pig's words, and a hint on a second line if there is one.
    pub message: String,
}

pub fn problems(source: &str) -> Vec<Problem> {
    read(source).1
}

/// What depends on a file, a jar or a parameter from outside cannot be judged. Nor can what is made from it.
fn read(source: &str) -> (Script, Vec<Problem>) {
    let (mut script, mut problems, mut doubtful) = (Script::default(), Vec::new(), Vec::new());
    let (mut has_jars, mut has_imports) = (false, false);
    for piece in syntax::pieces(source).into_iter().take(MAX_STATEMENTS) {
        let tokens = syntax::all_tokens(piece.text, piece.at);
        let first = tokens[0];
        has_jars |= first.is("register");
        has_imports |= first.is_among("import run");
        let text = if piece.kind == PieceKind::Macro {
            Ok(piece.text.into())
        } else {
            script.parameters.substitute(piece.text)
        };
        let is_doubtful = text.is_err() || tokens.iter().skip(1).any(|token| doubtful.contains(&token.text));
        let result = match (piece.kind, syntax::declaration(piece.text)) {
            (PieceKind::Command, Some((name, value, _))) => {
                if !value.contains(['`', '$']) {
                    script.parameters.set(name, syntax::unquote(value));
                }
                Ok(())
            }
            (PieceKind::Command, _) => match tokens[1..] {
                [alias, _] if first.is_among("dump describe explain illustrate") => {
                    script.operator(alias.text).map(drop).map_err(|mut error| {
                        error.0.at.get_or_insert(alias.at);
                        error
                    })
                }
                _ if syntax::is_command(piece.text.split_whitespace().next().unwrap_or_default()) => Ok(()),
                _ => Err(Error::unknown_command(piece.text, piece.at, false)),
            },
            (PieceKind::Unfinished, _) => Err(Error::unfinished(piece.text, piece.at)),
            _ => text.and_then(|text| script.define(&text, piece.at).map(drop)),
        };
        let has_saved_schema = source.contains("-schema") && tokens.iter().any(|token| token.is("load"));
        if tokens.get(1).is_some_and(|token| token.is("=")) {
            doubtful.retain(|alias| *alias != first.text);
            doubtful.extend((result.is_err() || has_saved_schema).then_some(first.text));
        } else if result.is_err() && piece.kind == PieceKind::Latin {
            doubtful
                .extend(tokens.windows(2).filter(|pair| pair[1].is_among("if otherwise = ,")).map(|pair| pair[0].text));
        }
        let Err(Error(details)) = result else { continue };
        let is_outside = details.code == 1131
            || has_jars && details.code == 1070
            || has_imports
                && (details.code == 1003
                    || ["Undefined alias", "Cannot expand"].iter().any(|start| details.message.starts_with(start)));
        if !is_doubtful && !is_outside {
            let Position { line, column } = details.at.unwrap_or(piece.at);
            let hint = details.hint.map(|hint| format!("\n{}", hint.text)).unwrap_or_default();
            problems.push(Problem { line, column: column + 1, message: format!("{}{hint}", details.message.trim()) });
        }
    }
    (script, problems)
}

/// The ways to go on from a script that ends at the cursor.
pub fn complete(before_cursor: &str) -> Completions {
    let start = before_cursor.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_' || c == ':');
    let typed = &before_cursor[start.len()..];
    let typed = if typed.contains("::") { typed } else { typed.rsplit(':').next().unwrap_or_default() };
    let before = &before_cursor[..before_cursor.len() - typed.len()];
    let open = syntax::pieces(before)
        .pop()
        .filter(|piece| piece.offset + piece.text.len() == before.len() && !before.ends_with([';', '}']));
    let offset = open.map_or(before.len(), |piece| piece.offset);
    let (script, mut tokens) = (read(&before[..offset]).0, syntax::all_tokens(&before[offset..], Position::START));
    tokens.pop();

    let mut fields = Vec::new();
    for relation in tokens.iter().filter_map(|token| script.relation(token.text)?.ok()) {
        fields.extend_from_slice(&relation.schema.0);
    }
    let mut names: Vec<String> = Vec::new();
    match tokens[..] {
        [.., last] if last.kind == Kind::Open => {}
        [.., whole, dot] if dot.is(".") => {
            let inside = fields
                .iter()
                .find(|field| field.short_name() == whole.text)
                .and_then(|field| field.ty.inner().cloned());
            let schema = inside.or_else(|| Some(script.relation(whole.text)?.ok()?.schema.clone())).unwrap_or_default();
            names.extend(schema.0.iter().map(|field| field.short_name().into()));
        }
        [.., last] if last.is("using") => names.extend(storage::CLASSES.map(String::from)),
        _ => {
            names.extend(fields.iter().flat_map(|field| [field.short_name().into(), (*field.name).into()]));
            names.extend(script.relations.iter().map(|(alias, _)| alias.clone()));
            names.extend(functions::names().map(String::from));
            let is_lower = typed.starts_with(char::is_lowercase);
            let keywords = [syntax::RESERVED, "describe dump explain illustrate rank"]
                .into_iter()
                .flat_map(|words| words.split(' '));
            names.extend(keywords.map(|word| if is_lower { word.into() } else { word.to_uppercase() }));
        }
    }
    let mut candidates = Vec::new();
    for name in names {
        if name.starts_with(typed) && !name.is_empty() && !candidates.contains(&name) {
            candidates.push(name);
        }
    }
    Completions { typed: typed.into(), candidates }
}
