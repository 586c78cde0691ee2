//! Finds where each statement ends.
//!
//! A command of Grunt's own ends with its line or at a semicolon. Pig Latin goes on to a semicolon, or to the brace
//! that closes a nested block or a macro. That is why a forgotten semicolon shows as an error in the *next* line.

use super::lexer::{Kind, tokens};
use crate::error::Position;
use alloc::vec::Vec;

pub const COMMANDS: &str = "aliases cat cd clear copyFromLocal copyToLocal cp describe dump exec explain fs help \
    history \
    illustrate kill ls mkdir mv pwd quit register rm rmf run set sh sql";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PieceKind {
    /// One of Grunt's commands, `%declare` or `%default`; or a line that is nothing at all.
    Command,
    Latin,
    /// The definition of a macro.
    Macro,
    /// Pig Latin that goes on beyond the text.
    Unfinished,
}

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub kind: PieceKind,
    /// A command comes without its semicolon.
    pub text: &'a str,
    pub offset: usize,
    pub at: Position,
}

pub fn is_command(word: &str) -> bool {
    COMMANDS.split(' ').any(|command| command.eq_ignore_ascii_case(word))
}

pub fn pieces(source: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut offset, mut at) = (Vec::new(), 0, Position::START);
    loop {
        let first = tokens(&source[offset..], at)();
        if first.kind == Kind::End {
            return pieces;
        }
        offset += first.offset;
        let (kind, len) = if first.is(";") { (PieceKind::Command, 1) } else { piece(&source[offset..]) };
        let text = &source[offset..offset + len];
        if !first.is(";") {
            pieces.push(Piece { kind, text, offset, at: first.at });
        }
        (offset, at) = (offset + len, first.at.after(text));
    }
}

fn piece(text: &str) -> (PieceKind, usize) {
    let mut next = tokens(text, Position::START);
    let (first, mut token) = (next(), next());
    // Grunt reads `a=LOAD` as one word, and knows no such command.
    let is_glued = token.offset == first.end() && text[token.end()..].starts_with(|c: char| c.is_alphanumeric());
    let is_latin = match first.kind {
        Kind::Open => return (PieceKind::Unfinished, text.len()),
        Kind::Word | Kind::Parameter if token.is("=") => !is_glued,
        Kind::Word if first.is_among(COMMANDS) => false,
        Kind::Word | Kind::Parameter => first.is_among("store split define assert import") || token.is_among(", ("),
        _ => first.is("=>"),
    };
    if !is_latin {
        return (PieceKind::Command, command_len(text));
    }
    let (mut kind, mut takes_block, mut depth, mut brackets) = (PieceKind::Latin, false, 0, 0);
    loop {
        match token.text {
            "" => return (PieceKind::Unfinished, text.len()),
            ";" if depth == 0 => return (kind, token.end()),
            "(" => brackets += 1,
            ")" => brackets -= 1,
            "{" if takes_block || depth > 0 => depth += 1,
            "}" if depth == 1 && (brackets <= 0 || kind == PieceKind::Macro) => return (kind, token.end()),
            "}" if depth > 0 => depth -= 1,
            _ if token.is("returns") && first.is("define") => (kind, takes_block) = (PieceKind::Macro, true),
            _ if depth == 0 && token.is_among("foreach generate") => takes_block = token.is("foreach"),
            _ => {}
        }
        token = next();
    }
}

fn command_len(text: &str) -> usize {
    let (mut quote, mut before) = (None, ' ');
    for (offset, c) in text.char_indices() {
        match c {
            '\n' => return offset,
            _ if before == '\\' => {}
            _ if quote == Some(c) => quote = None,
            _ if quote.is_some() => {}
            '\'' | '"' | '`' => quote = Some(c),
            ';' => return offset,
            '-' if before == ' ' && text[offset..].starts_with("-- ") => return offset,
            _ => {}
        }
        before = c;
    }
    text.len()
}
