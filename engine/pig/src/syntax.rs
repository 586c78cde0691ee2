//! From text to a tree.
//!
//! Pig reads a script in three passes, and its errors tell which one failed. Grunt cuts the text into [`pieces`], its
//! own commands and statements of Pig Latin (ERROR 1000). [`Parameters`] are replaced as plain text, even between
//! quotes. Only then is a statement [parsed](parse) (ERROR 1200).

mod expressions;
mod lexer;
mod parameters;
mod parser;
mod pieces;
mod statements;
mod tree;

pub use lexer::{Kind, RESERVED, all_tokens};
pub use parameters::{Macro, Parameters, declaration, unquote};
pub use parser::parse_schema;
pub use pieces::{COMMANDS, Piece, PieceKind, is_command, pieces};
pub use statements::parse;
pub use tree::*;
