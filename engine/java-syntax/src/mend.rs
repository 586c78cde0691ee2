//! Fixes for what copying from a PDF does to a program.
//!
//! A PDF may lose the space in `import java` and curl the quotes. `newText` could also be a good name, so a word is
//! split only if the parser then gets further.

use crate::{
    Diagnostic, Edit, Fix, Source,
    ast::Span,
    lexer::{Kind, Token, keyword, tokens},
    parser::Parser,
};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};

/// How many tokens before an error the glued word may be: `newHashMap<String, List<Text>>()` fails only at its end.
const REACH: usize = 24;
/// The bytes that may be parsed again in search of a fix.
const EFFORT: usize = 2 << 20;

/// Puts spaces into `privateintcount`, so that it is the fewest keywords and names that `is_name` knows.
pub fn unglue(word: &str, is_name: &dyn Fn(&str) -> bool) -> Option<String> {
    if word.len() > 100 || !word.is_ascii() {
        return None;
    }
    // For each start, the fewest pieces that make the rest of the word, and where the first of them ends.
    let mut best = vec![None; word.len() + 1];
    best[word.len()] = Some((0, 0));
    for start in (0..word.len()).rev() {
        for end in start + 1..=word.len() {
            let piece = &word[start..end];
            if let Some((pieces, _)) = best[end]
                && best[start].is_none_or(|(fewest, _)| pieces < fewest)
                && piece != word
                && (keyword(piece).is_some() || is_name(piece))
            {
                best[start] = Some((pieces + 1, end));
            }
        }
    }
    let (mut pieces, mut start) = (Vec::new(), 0);
    while start < word.len() {
        let (_, end) = best[start]?;
        pieces.push(&word[start..end]);
        start = end;
    }
    Some(pieces.join(" "))
}

/// Gives the first error a fix or a hint, where its cause can be guessed.
pub fn explain(source: &Rc<Source>, errors: &mut [Diagnostic]) {
    let Some(first) = errors.first_mut() else { return };
    let tokens: Vec<Token> = tokens(&source.text).collect();
    if let Some(fix) = straighten(&source.text, &tokens).or_else(|| split_words(source, &tokens, first.pos)) {
        first.hint = Some("This looks like damage from copying out of a PDF or a slide.".into());
        first.fix = Some(fix);
        return;
    }
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    let (opened, closed) = (count(Kind::OpenBrace), count(Kind::CloseBrace));
    if opened > closed && first.message.starts_with("reached end of file") {
        let (end, missing) = (source.text.trim_end().len() as u32, opened - closed);
        first.fix = Some(Fix::insert(format!("Add {} at the end", "}".repeat(missing)), end, &"\n}".repeat(missing)));
    }
    first.hint = if first.message.starts_with("illegal escape") || first.message.starts_with("illegal unicode") {
        Some("A backslash starts an escape. Write \\\\ for the backslash itself, also in a regex.".into())
    } else if opened != closed && count(Kind::Error) == 0 {
        Some(format!("{} has {opened} opening and {closed} closing braces.", source.file_name()))
    } else if first.message.starts_with("class, interface") {
        Some("Imports come first. Every method and statement belongs inside a class.".into())
    } else {
        None
    };
}

/// Replaces the typographer's characters that stand outside literals and comments.
fn straighten(text: &str, tokens: &[Token]) -> Option<Fix> {
    let mut edits = Vec::new();
    for token in tokens.iter().filter(|token| token.kind == Kind::Error) {
        let plain = match token.span.text(text) {
            "“" | "”" | "„" | "″" => "\"",
            "‘" | "’" | "′" => "'",
            "–" | "—" | "−" => "-",
            "\u{a0}" | "\u{2002}" | "\u{2003}" | "\u{2009}" | "\u{202f}" | "\u{3000}" => " ",
            "\u{feff}" | "\u{200b}" => "",
            _ => continue,
        };
        edits.push(Edit { span: token.span, text: plain.into() });
    }
    (!edits.is_empty()).then(|| Fix { label: "Use plain quotes, dashes and spaces".into(), edits })
}

fn split_words(source: &Rc<Source>, tokens: &[Token], mut error: u32) -> Option<Fix> {
    let text = &*source.text;
    let mut names = hashbrown::HashSet::<&str>::from_iter(["java", "javax", "org", "com", "args", "main"]);
    names.extend(tokens.iter().filter(|token| token.kind == Kind::Name).map(|token| token.span.text(text)));
    let (mut splits, mut mended, mut tries) = (Vec::new(), Vec::new(), EFFORT / (text.len() + 1));
    'errors: while error != u32::MAX {
        let near = tokens[..tokens.partition_point(|token| token.span.start <= error + 1)].iter().rev().take(REACH);
        for token in near.filter(|token| token.kind == Kind::Name) {
            let word = token.span.text(text);
            let is_class = |piece: &str| {
                piece.starts_with(char::is_uppercase) && word.strip_suffix(piece).is_some_and(|head| !head.is_empty())
            };
            let spaced = unglue(word, &|piece| names.contains(piece)).or_else(|| unglue(word, &is_class));
            let Some(spaced) = spaced.filter(|_| tries > 0) else { continue };
            tries -= 1;
            let mut tried = splits.clone();
            tried.extend(spaced.match_indices(' ').zip(0..).map(|((at, _), n)| token.span.start + at as u32 - n));
            let mut parser = Parser::new(source, 0, &tried);
            parser.unit();
            let next = parser.errors.first().map_or(u32::MAX, |next| next.pos);
            if next > error.max(token.span.end) {
                (splits, error) = (tried, next);
                mended.push(spaced);
                continue 'errors;
            }
        }
        break;
    }
    let label = match &mended[..] {
        [] => return None,
        [only] => format!("Write {only}"),
        [first, rest @ ..] => format!("Write {first}, and split {} more", rest.len()),
    };
    let edits = splits.iter().map(|&at| Edit { span: Span { start: at, end: at }, text: " ".into() }).collect();
    Some(Fix { label, edits })
}
