//! The regexes of `grep` and of bash's `=~`, rewritten for the engine's one regex library.
//!
//! In a basic regex `( ) { } | + ?` are plain, and a backslash makes them special. In an extended one it is the other
//! way round. In both, a backslash between square brackets is just a backslash.

use alloc::{format, string::String, vec::Vec};
use base::limits;
use fancy_regex::{Regex, RegexBuilder};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Fixed,
    Basic,
    Extended,
    Perl,
}

/// Compiles what [`translate`] gave. Of alternatives that match at one place, POSIX takes the `longest` and Perl the
/// first. That matters only to a caller who asks what matched.
pub fn build(pattern: &str, longest: bool) -> Result<Regex, String> {
    let mut builder = RegexBuilder::new(pattern);
    builder.backtrack_limit(limits::REGEX_BACKTRACKS).leftmost_longest(longest && pattern.contains('|'));
    builder.build().map_err(|error| format!("{error}"))
}

/// The same pattern in the syntax of [`Regex`]. The errors are GNU's.
pub fn translate(pattern: &str, dialect: Dialect) -> Result<String, String> {
    let mut out = String::new();
    match dialect {
        Dialect::Perl => return Ok(pattern.into()),
        Dialect::Fixed => {
            pattern.chars().for_each(|c| literal(&mut out, c));
            return Ok(out);
        }
        _ => {}
    }
    let basic = dialect == Dialect::Basic;
    let mut chars = pattern.chars();
    // Where the last thing that can be repeated starts, and where each open group does.
    let (mut atom, mut groups) = (None, Vec::new());
    let mut repeated = false;
    while let Some(first) = chars.next() {
        let escaped = first == '\\';
        let c = if escaped { chars.next().ok_or("Trailing backslash")? } else { first };
        let special = if basic && "(){}|+?".contains(c) { escaped } else { !escaped };
        let (rest, start) = (chars.as_str(), out.len());
        let count = (c == '{')
            .then(|| rest.split_once(if basic { r"\}" } else { "}" }))
            .flatten()
            .filter(|(count, _)| is_count(count));
        if let Some(atom) = atom.filter(|_| special && ("*+?".contains(c) || count.is_some())) {
            // `a+?` repeats twice here, and would be a lazy match there.
            if core::mem::replace(&mut repeated, true) {
                out.insert_str(atom, "(?:");
                out.push(')');
            }
            out.push(c);
            if let Some((count, after)) = count {
                out += &format!("{}{count}}}", if count.starts_with(',') { "0" } else { "" });
                chars = after.chars();
            }
            continue;
        }
        let at_start = atom.is_none();
        (atom, repeated) = (Some(start), false);
        match c {
            '(' | '|' if special => {
                groups.extend((c == '(').then_some(start));
                out.push(c);
                atom = None;
            }
            ')' if special && (basic || !groups.is_empty()) => {
                atom = Some(groups.pop().ok_or(r"Unmatched ) or \)")?);
                out.push(c);
            }
            '^' if special && (at_start || !basic) => {
                out.push(c);
                atom = None;
            }
            '$' if special && (!basic || rest.is_empty() || rest.starts_with(r"\)") || rest.starts_with(r"\|")) => {
                out.push(c)
            }
            '*' | '+' | '?' if special && !basic => atom = None,
            '{' if special && basic && !at_start => return Err(r"Unmatched \{".into()),
            '.' if special => out += "(?s:.)",
            '[' if special => chars = set(rest, &mut out).ok_or("Unmatched [, [^, [:, [., or [=")?.chars(),
            '<' | '>' if escaped => out += if c == '<' { r"\b(?=\w)" } else { r"\b(?<=\w)" },
            'b' | 'B' | 's' | 'S' | 'w' | 'W' | '1'..='9' if escaped => out.extend(['\\', c]),
            _ => literal(&mut out, c),
        }
    }
    if groups.is_empty() { Ok(out) } else { Err(r"Unmatched ( or \(".into()) }
}

fn is_count(text: &str) -> bool {
    !text.is_empty() && text.splitn(2, ',').all(|number| number.bytes().all(|byte| byte.is_ascii_digit()))
}

fn literal(out: &mut String, c: char) {
    if c.is_ascii_punctuation() { *out += &format!(r"\x{:02x}", u32::from(c)) } else { out.push(c) }
}

/// Copies what follows a `[`, and returns the text after its `]`.
fn set<'a>(text: &'a str, out: &mut String) -> Option<&'a str> {
    let members = text.strip_prefix('^').unwrap_or(text);
    *out += if members.len() < text.len() { "[^" } else { "[" };
    let mut rest = members;
    loop {
        let first = rest.len() == members.len();
        let c = rest.chars().next()?;
        let length = if rest.starts_with("[:") { rest.find(":]")? + 2 } else { c.len_utf8() };
        let member;
        (member, rest) = rest.split_at(length);
        match member {
            "]" if !first => {
                out.push(']');
                return Some(rest);
            }
            "-" if !first && !rest.starts_with(']') => out.push('-'),
            // A UTF-8 locale counts letters such as é.
            "[:alpha:]" => *out += r"\p{L}",
            "[:alnum:]" => *out += r"\p{L}0-9",
            _ if member.starts_with("[:") => *out += member,
            _ => literal(out, c),
        }
    }
}
