//! Functions of text. Positions count characters from 1.

use super::{Body::*, Entry, HIVE, double, generic, long};
use alloc::{format, string::String, vec, vec::Vec};
use dataflow::{
    Result, Type, Value, fail,
    functions::{self as shared, java},
    json,
};
use java_text::{Arg, Pattern};
use md5::Digest;

pub const TABLE: &[Entry] = &[
    ("upper ucase", "s>s", Fallible(shared::upper)),
    ("lower lcase", "s>s", Fallible(shared::lower)),
    ("trim", "s>s", Fallible(shared::trim)),
    ("ltrim", "s>s", Fallible(shared::ltrim)),
    ("rtrim", "s>s", Fallible(shared::rtrim)),
    ("length char_length character_length", "S>i", Fallible(shared::length)),
    ("octet_length", "x>i", Fallible(shared::length)),
    ("concat ||", "s*>s", Fallible(shared::concat)),
    ("replace", "sss>s", Fallible(shared::replace)),
    ("substr substring", "si?i>s", Plain(substring)),
    ("instr", "ss>i", Plain(|args| locate(&args[0].as_str(), &args[1].as_str(), 1))),
    (
        "locate",
        "ss?i>i",
        Plain(|args| locate(&args[1].as_str(), &args[0].as_str(), if args.len() > 2 { long(args, 2) } else { 1 })),
    ),
    ("lpad", "sis>s", Fallible(|args| pad(args, true))),
    ("rpad", "sis>s", Fallible(|args| pad(args, false))),
    ("repeat", "si>s", Fallible(|args| repeat(&args[0].as_str(), long(args, 1)))),
    ("space", "i>s", Fallible(|args| repeat(" ", long(args, 0)))),
    ("reverse", "s>s", Plain(|args| args[0].as_str().chars().rev().collect::<String>().into())),
    (
        "initcap",
        "s>s",
        Plain(|args| {
            let capital = |word: &str| {
                word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>()
            };
            args[0].as_str().to_lowercase().split_inclusive(char::is_whitespace).map(capital).collect::<String>().into()
        }),
    ),
    ("ascii", "s>i", Plain(|args| args[0].as_bytes().first().map_or(0, |byte| i32::from(*byte as i8)).into())),
    (
        "chr",
        "l>s",
        Plain(|args| String::from_iter((long(args, 0) >= 0).then_some(char::from(long(args, 0) as u8))).into()),
    ),
    (
        "elt",
        "is*>s",
        Plain(|args| {
            usize::try_from(long(args, 0)).ok().filter(|at| *at > 0).and_then(|at| args.get(at).cloned()).into()
        }),
    ),
    (
        "find_in_set",
        "ss>i",
        Plain(|args| {
            args[1].as_str().split(',').position(|item| item == args[0].as_str()).map_or(0, |at| at as i32 + 1).into()
        }),
    ),
    (
        "translate",
        "sss>s",
        Fallible(|args| {
            let [text, from, to] = [0, 1, 2].map(|at| args[at].as_str());
            check_pairs(text.len(), from.len())?;
            let swap =
                |letter| from.chars().position(|old| old == letter).map_or(Some(letter), |at| to.chars().nth(at));
            Ok(text.chars().filter_map(swap).collect::<String>().into())
        }),
    ),
    (
        "substring_index",
        "ssi>s",
        Plain(|args| {
            let (text, mark, count) = (args[0].as_str(), args[1].as_str(), long(args, 2));
            let parts: Vec<&str> = text.split(&*mark).collect();
            let kept = if mark.is_empty() { 0 } else { parts.len().min(count.unsigned_abs() as usize) };
            if count > 0 { &parts[..kept] } else { &parts[parts.len() - kept..] }.join(&mark).into()
        }),
    ),
    ("like", "ss>b", Plain(|args| like(args[0].as_bytes(), args[1].as_bytes()).into())),
    ("rlike regexp", "ss>b", Regex(|pattern, args| Ok(java(pattern.find(&args[0].as_str(), 0))?.is_some().into()))),
    ("regexp_replace", "sss>s", Regex(replace_all)),
    ("regexp_extract", "ss?i>s", Regex(extract)),
    ("split", "ss>A", Regex(split)),
    ("str_to_map", "s?ss>M", Fallible(text_to_map)),
    ("sentences", "s?ss>B", Plain(sentences)),
    ("printf", "s?a*>s", Fallible(printf)),
    (
        "get_json_object",
        "ss>s",
        Plain(|args| json_path(&args[0].as_str(), &args[1].as_str()).map(|found| json_text(&found)).into()),
    ),
    ("parse_url", "ss?s>s", Plain(|args| url_part(&args[0].as_str(), &args[1].as_str(), args.get(2)).into())),
    ("levenshtein", "ss>i", Fallible(levenshtein)),
    ("soundex", "s>s", Plain(|args| soundex(&args[0].as_str()).into())),
    ("mask", "s>s", Plain(|args| mask(args, 0..i64::MAX))),
    ("mask_first_n", "si>s", Plain(|args| mask(args, 0..long(args, 1)))),
    ("mask_show_first_n", "si>s", Plain(|args| mask(args, long(args, 1)..i64::MAX))),
    ("mask_last_n", "si>s", Plain(|args| mask(args, length(args) - long(args, 1)..i64::MAX))),
    ("mask_show_last_n", "si>s", Plain(|args| mask(args, 0..length(args) - long(args, 1)))),
    (
        "md5",
        "x>s",
        Plain(|args| format!("{:032x}", u128::from_be_bytes(md5::Md5::digest(args[0].as_bytes()).into())).into()),
    ),
    ("base64", "X>s", Fallible(base64)),
    ("unbase64", "s>x", Plain(unbase64)),
    ("encode", "ss>x", Fallible(|args| recode(args, &Type::Bytes))),
    ("decode", "Xs>s", Fallible(|args| recode(args, &Type::Text))),
    ("crc32", "x>l", Plain(|args| i64::from(crc32fast::hash(args[0].as_bytes())).into())),
];

fn recode(args: &[Value], to: &Type) -> Result<Value> {
    match &*args[1].as_str().to_ascii_uppercase() {
        "UTF-8" | "UTF8" => Ok(to.cast(&args[0], HIVE)),
        other => Err(dataflow::Exception::unsupported(&format!("The character set {other}")).into()),
    }
}

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

fn base64(args: &[Value]) -> Result<Value> {
    shared::check_length(args[0].as_bytes().len() / 3 * 4)?;
    let mut text = Vec::new();
    for three in args[0].as_bytes().chunks(3) {
        let bits = three.iter().zip([16, 8, 0]).fold(0, |bits, (byte, shift)| bits | usize::from(*byte) << shift);
        text.extend((0..4).map(|at| if at <= three.len() { BASE64[bits >> (18 - 6 * at) & 63] } else { b'=' }));
    }
    Ok(Value::text(&text))
}

/// Takes the digits for URLs too, skips what is no digit, and stops at the padding.
fn unbase64(args: &[Value]) -> Value {
    let (mut bytes, mut bits, mut held) = (Vec::new(), 0_u32, 0);
    for letter in args[0].as_bytes().iter().take_while(|letter| **letter != b'=') {
        let place = |digits: &[u8]| digits.iter().position(|digit| digit == letter);
        let Some(digit) = place(BASE64).or_else(|| Some(62 + place(b"-_")?)) else { continue };
        (bits, held) = (bits << 6 | digit as u32, held + 6);
        bytes.extend((held >= 8).then(|| (bits >> (held - 8)) as u8));
        held %= 8;
    }
    Type::Bytes.cast(&Value::text(&bytes), HIVE)
}

fn replace_all(pattern: &Pattern, args: &[Value]) -> Result<Value> {
    java(pattern.replace(&args[0].as_str(), &args[2].as_str(), true)).map(Value::from)
}

fn extract(pattern: &Pattern, args: &[Value]) -> Result<Value> {
    let (text, index) = (args[0].as_str(), if args.len() > 2 { long(args, 2) } else { 1 });
    match java(pattern.groups(&text, 0))?.map(|groups| groups.get(index as usize).cloned()) {
        None => Ok("".into()),
        Some(None) => fail("java.lang.IndexOutOfBoundsException", format!("No group {index}")),
        Some(Some(range)) => Ok(range.map(|range| &text[range]).into()),
    }
}

fn split(pattern: &Pattern, args: &[Value]) -> Result<Value> {
    let text = args[0].as_str();
    Ok(Value::bag(java(pattern.split(&text, -1))?.into_iter().map(|range| text[range].into()).collect()))
}

fn length(args: &[Value]) -> i64 {
    args[0].as_str().chars().count() as i64
}

/// A negative start counts from the end.
fn substring(args: &[Value]) -> Value {
    let start = match long(args, 1) {
        from_end @ ..0 => length(args) + from_end,
        start => (start - 1).max(0),
    };
    let count = if args.len() > 2 { long(args, 2) } else { i32::MAX.into() };
    let [start, count] = if start < 0 || count < 0 { [0, 0] } else { [start, count].map(|number| number as usize) };
    let bytes = args[0].as_bytes();
    if bytes.is_ascii() {
        return Value::text(&bytes[start.min(bytes.len())..(start + count).min(bytes.len())]);
    }
    shared::substring(&args[0].as_str(), start, start + count).into()
}

fn locate(text: &str, part: &str, from: i64) -> Value {
    let start = usize::try_from(from - 1)
        .ok()
        .and_then(|skipped| text.char_indices().map(|(at, _)| at).chain([text.len()]).nth(skipped));
    let found = start.and_then(|start| Some(start + text[start..].find(part)?));
    found.map_or(0, |at| text[..at].chars().count() as i32 + 1).into()
}

fn repeat(text: &str, count: i64) -> Result<Value> {
    let count = count.max(0) as usize;
    shared::check_length(text.len().saturating_mul(count)).map(|()| text.repeat(count).into())
}

fn pad(args: &[Value], is_left: bool) -> Result<Value> {
    let (wanted, filler) = (long(args, 1), args[2].as_str());
    let missing = (wanted - length(args)).max(0) as usize;
    shared::check_length(missing)?;
    let (padding, text): (String, _) =
        (filler.chars().cycle().take(missing).collect(), shared::substring(&args[0].as_str(), 0, wanted as usize));
    Ok((wanted >= 0 && (missing == 0 || !filler.is_empty()))
        .then(|| if is_left { padding + &text } else { text + &padding })
        .into())
}

/// `%` is any text and `_` any character. After a failure only the latest `%` need take one character more.
pub fn like(mut text: &[u8], mut pattern: &[u8]) -> bool {
    let after_first = |text: &'_ [u8]| 1 + text[1..].iter().take_while(|byte| *byte & 0xC0 == 0x80).count();
    let mut retry: Option<(&[u8], &[u8])> = None;
    loop {
        (text, pattern) = match (text, pattern) {
            ([], []) => return true,
            (_, [b'%', rest @ ..]) => *retry.insert((text, rest)),
            ([_, ..], [b'_', rest @ ..]) => (&text[after_first(text)..], rest),
            ([first, tail @ ..], [b'\\', plain @ (b'%' | b'_'), rest @ ..]) if first == plain => (tail, rest),
            ([first, tail @ ..], [plain, rest @ ..])
                if first == plain && !matches!(pattern, [b'\\', b'%' | b'_', ..]) =>
            {
                (tail, rest)
            }
            _ => match retry {
                Some((tried @ [_, ..], rest)) => *retry.insert((&tried[after_first(tried)..], rest)),
                _ => return false,
            },
        };
    }
}

/// `concat_ws`, which skips nulls.
pub fn join(args: &[Value]) -> Result<Value> {
    let parts =
        args[1..].iter().flat_map(|arg| if let Value::Bag(items) = arg { items } else { core::slice::from_ref(arg) });
    let parts: Vec<&[u8]> = parts.filter(|part| !part.is_null()).map(Value::as_bytes).collect();
    shared::check_length(
        parts.iter().fold(0, |all: usize, part| all.saturating_add(part.len() + args[0].as_bytes().len())),
    )?;
    Ok((!args[0].is_null()).then(|| Value::text(parts.join(args[0].as_bytes()))).into())
}

fn text_to_map(args: &[Value]) -> Result<Value> {
    let pattern =
        |at: usize, usual: &'static str| java(Pattern::new(&args.get(at).map_or(usual.into(), Value::as_str)));
    let (text, between, inside, mut entries) = (args[0].as_str(), pattern(1, ",")?, pattern(2, ":")?, Vec::new());
    for range in java(between.split(&text, 0))? {
        let entry = &text[range];
        let halves = java(inside.split(entry, 2))?;
        entries.extend([0, 1].map(|half| Value::from(halves.get(half).map(|range| &entry[range.clone()]))));
    }
    Ok(generic::map(&entries))
}

/// A full stop before a small letter ends no sentence.
fn sentences(args: &[Value]) -> Value {
    let (text, mut sentences) = (args[0].as_str(), vec![Vec::new()]);
    let mut pieces = text.split_whitespace().peekable();
    while let Some(piece) = pieces.next() {
        let words = piece.split(|letter: char| !letter.is_alphanumeric() && !"'-.".contains(letter));
        let words = words.map(|word| word.trim_matches(['\'', '-', '.'])).filter(|word| !word.is_empty());
        sentences.last_mut().into_iter().for_each(|sentence| sentence.extend(words.clone().map(Value::text)));
        let goes_on = pieces.peek().is_some_and(|next| next.starts_with(char::is_lowercase));
        if piece.ends_with(['!', '?']) || piece.ends_with('.') && !goes_on {
            sentences.push(Vec::new());
        }
    }
    Value::bag(sentences.into_iter().filter(|words| !words.is_empty()).map(Value::bag).collect())
}

fn printf(args: &[Value]) -> Result<Value> {
    let shown: Vec<String> = args.iter().map(|arg| arg.shown(HIVE)).collect();
    let rest = args.iter().zip(&shown).skip(1).map(|(arg, text)| match *arg {
        Value::Int(number) => Arg::Int(number),
        Value::Long(number) => Arg::Long(number),
        Value::Boolean(truth) => Arg::Boolean(truth),
        _ => arg.as_double().map_or(Arg::Text(text), Arg::Double),
    });
    java(java_text::format(&shown[0], &rest.collect::<Vec<_>>())).map(Value::from)
}

/// Follows a path such as `$.shop.fruit[0].name`. A key of an array means that key of each item.
fn json_path(text: &str, path: &str) -> Option<Value> {
    let mut value = json::parse(text)?;
    for step in path.strip_prefix('$')?.split(['.', '[']).filter(|step| !step.is_empty()) {
        value = match (step.strip_suffix(']'), &value) {
            (Some("*"), Value::Bag(_)) => value,
            (Some(index), Value::Bag(items)) => items.get(index.parse::<usize>().ok()?)?.clone(),
            (None, Value::Map(_)) => value.lookup(&step.into()),
            (None, Value::Bag(items)) => {
                let found: Vec<Value> =
                    items.iter().map(|item| item.lookup(&step.into())).filter(|found| !found.is_null()).collect();
                if found.len() > 1 { Value::bag(found) } else { found.first()?.clone() }
            }
            _ => return None,
        };
    }
    Some(value)
}

pub fn json_text(value: &Value) -> Value {
    json::coerce(value, &Type::Text, HIVE)
}

fn url_part(url: &str, part: &str, key: Option<&Value>) -> Option<String> {
    fn cut(text: &str, mark: char) -> (&str, Option<&str>) {
        text.split_once(mark).map_or((text, None), |(before, after)| (before, Some(after)))
    }
    let (protocol, rest) = url.split_once("://")?;
    let (rest, reference) = cut(rest, '#');
    let (authority, file) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let (path, query) = cut(file, '?');
    let found = match (part, key) {
        ("PROTOCOL", _) => protocol,
        ("AUTHORITY", _) => authority,
        ("USERINFO", _) => authority.split_once('@')?.0,
        ("HOST", _) => cut(authority.rsplit('@').next()?, ':').0,
        ("FILE", _) => file,
        ("PATH", _) => path,
        ("REF", _) => reference?,
        ("QUERY", None) => query?,
        ("QUERY", Some(key)) => {
            query?.split('&').find_map(|pair| pair.strip_prefix(&*key.as_str())?.strip_prefix('='))?
        }
        _ => return None,
    };
    Some(found.into())
}

/// For a function that tries each of one thing with each of another, and cannot pause.
fn check_pairs(some: usize, others: usize) -> Result<()> {
    match some.saturating_mul(others) > 1 << 24 {
        true => Err(dataflow::Exception::unsupported("This function on so long a text").into()),
        false => Ok(()),
    }
}

fn levenshtein(args: &[Value]) -> Result<Value> {
    let [a, b] = [0, 1].map(|at| args[at].as_str());
    check_pairs(a.len(), b.len())?;
    let mut row: Vec<i32> = (0..=b.chars().count() as i32).collect();
    for x in a.chars() {
        let mut next = vec![row[0] + 1];
        for (at, y) in b.chars().enumerate() {
            next.push((row[at] + i32::from(x != y)).min(row[at + 1] + 1).min(next[at] + 1));
        }
        row = next;
    }
    Ok(row.pop().into())
}

fn soundex(text: &str) -> String {
    let (mut code, mut previous) = (String::new(), b'0');
    for letter in text.to_ascii_uppercase().bytes().filter(u8::is_ascii_uppercase) {
        let digit = b"0123012-02245501262301-202"[usize::from(letter - b'A')];
        if code.is_empty() || digit > b'0' && digit != previous {
            code.push(if code.is_empty() { letter } else { digit }.into());
        }
        previous = if digit == b'-' { previous } else { digit };
    }
    if code.is_empty() { code } else { format!("{code:0<4.4}") }
}

fn mask(args: &[Value], hidden: core::ops::Range<i64>) -> Value {
    let each = |(at, letter): (i64, char)| match letter {
        _ if !hidden.contains(&at) => letter,
        '0'..='9' => 'n',
        _ if letter.is_uppercase() => 'X',
        _ if letter.is_lowercase() => 'x',
        _ => letter,
    };
    (0..).zip(args[0].as_str().chars()).map(each).collect::<String>().into()
}

/// Of two random doubles.
pub fn uuid(args: &[Value]) -> Value {
    let hex = format!(
        "{:032x}",
        u128::from_be_bytes(md5::Md5::digest(format!("{} {}", double(args, 0), double(args, 1))).into())
    );
    format!("{}-{}-4{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]).into()
}
