//! `sort`, as a merge sort that can pause: it sorts short runs, and then merges them in pairs, as a shuffle does.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::{cmp::Ordering, mem};
use tools::{
    call::{Call, Done, Failure, Tool},
    input::check_held,
};

use crate::{
    stream::{chomp, deliver, leading_number, lossy, put, read_all, skip},
    tool,
};

pub const TOOLS: &[Tool] = &[Tool {
    failure: 2,
    ..tool(
        "sort",
        "[OPTION]... [FILE]...\nSorts lines. -t, -k2,2nr sorts by the second field as a number, largest first.",
        "b,ignore-leading-blanks c,check C d,dictionary-order f,ignore-case g,general-numeric-sort \
         h,human-numeric-sort k,key= m,merge M,month-sort n,numeric-sort o,output= parallel= r,reverse s,stable \
         S,buffer-size= t,field-separator= T,temporary-directory= u,unique V,version-sort",
        "iRz",
        |call| Box::pin(sort(call)),
    )
}];

const LETTERS: &str = "bdfghMnrV";
const RUN: usize = 2048;

/// A field and a character in it, both counted from 1, and whether blanks before it are skipped.
#[derive(Clone, Copy, Default)]
struct Place(usize, usize, bool);

struct Key {
    start: Place,
    end: Option<Place>,
    /// The letter of the comparison, or 0 for bytes.
    kind: u8,
    folds: bool,
    is_reversed: bool,
}

struct Order<'a> {
    text: &'a [u8],
    keys: Vec<Key>,
    /// A rank is the line's first eight bytes.
    ranks_lines: bool,
    separator: Option<u8>,
    /// Whether equal keys are the end of it. Otherwise the whole lines decide.
    is_stable: bool,
    is_reversed: bool,
}

#[derive(Clone, Copy)]
struct Line {
    /// A summary of the first key, which settles most comparisons without a look at the text.
    rank: u64,
    start: u32,
    end: u32,
}

async fn sort(call: &Call) -> Done {
    let global: String = LETTERS.matches(|_| true).filter(|letter| call.has(letter)).collect();
    let mut keys = call.options.values("k").map(|key| Key::parse(key, &global)).collect::<Done<Vec<_>>>()?;
    if keys.is_empty() {
        keys.push(Key::parse("1", &global)?);
    }
    let separator = match call.options.value("t") {
        None => None,
        Some("") => return Err(Failure::Error("empty tab".into())),
        Some(tab) if tab.len() == 1 => tab.bytes().next(),
        Some(tab) => {
            if tab == r"\t" {
                call.process.hint(protocol::Hint::new(r"In bash, a tab is written $'\t'."));
            }
            return Err(format!("multi-character tab ‘{}’", tab.replace('\\', r"\\")).into());
        }
    };
    let mut text = Vec::new();
    for path in call.inputs() {
        let mut more = read_all(call, path).await.map_err(|failure| match failure {
            Failure::Error(error) if call.try_open(path).is_err() => format!("cannot read: {error}").into(),
            other => other,
        })?;
        more.extend(more.last().is_some_and(|last| *last != b'\n').then_some(b'\n'));
        if text.is_empty() {
            text = more
        } else {
            text.extend(more)
        }
        check_held(text.len())?;
    }
    let is_unique = call.has("u");
    let ranks_lines = !call.has("k") && matches!(&*global, "" | "r");
    let (is_stable, is_reversed) = (is_unique || call.has("s"), call.has("r"));
    let order = Order { text: &text, keys, ranks_lines, separator, is_stable, is_reversed };
    let (mut lines, mut start) = (Vec::new(), 0);
    for end in memchr::memchr_iter(b'\n', &text) {
        lines.push(Line { rank: order.rank(&text[start..end]), start: start as u32, end: end as u32 });
        start = end + 1;
        if lines.len() % RUN == 0 {
            check_held(lines.len() * 4)?;
            call.process.work(RUN as u64).await;
        }
    }
    let checks = call.has("c") || call.has("C");
    if !checks {
        order.sort(call, &mut lines).await;
    }
    let mut out = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let step = if at > 0 && (checks || is_unique) { order.compare(&lines[at - 1], line) } else { Ordering::Less };
        if step.is_lt() || step.is_eq() && !is_unique {
            put(&mut out, &[order.line(line), b"\n"]);
        } else if checks {
            if call.has("c") {
                call.fail(format!("{}:{}: disorder: {}", call.inputs()[0], at + 1, lossy(order.line(line)))).await?;
            }
            call.status.set(1);
            break;
        }
        if at % RUN == RUN - 1 {
            call.process.work(RUN as u64).await;
        }
    }
    if checks { Ok(()) } else { deliver(call, call.options.value("o"), out).await }
}

impl Key {
    /// A key without letters of its own takes the `global` ones.
    fn parse(text: &str, global: &str) -> Done<Self> {
        let invalid = |why: &str| format!("{why}: invalid field specification ‘{text}’");
        let inherited = if text.contains(char::is_alphabetic) { "" } else { global };
        let place = |part: &str| {
            let digits = part.trim_end_matches(|letter| LETTERS.contains(letter));
            let (field, character) = digits.split_once('.').unwrap_or((digits, "0"));
            let number = |digits: &str| digits.parse::<u16>().map_err(|_| invalid("stray character in field spec"));
            match number(field)? {
                0 => Err(invalid("field number is zero")),
                field => Ok(Place(field.into(), number(character)?.into(), [part, inherited].concat().contains('b'))),
            }
        };
        let (start, end) = text.split_once(',').map_or((text, None), |(start, end)| (start, Some(end)));
        let letters = [text, inherited].concat();
        Ok(Self {
            start: place(start)?,
            end: end.map(place).transpose()?,
            kind: letters.bytes().find(|letter| b"dghMnV".contains(letter)).unwrap_or(0),
            folds: letters.contains('f'),
            is_reversed: letters.contains('r'),
        })
    }

    fn compare(&self, a: &[u8], b: &[u8]) -> Ordering {
        let order = match self.kind {
            0 if !self.folds => base::bytes::order(a, b),
            0 | b'd' => self.letters(a).cmp(self.letters(b)),
            b'n' => Decimal::new(a).compare(&Decimal::new(b)),
            b'h' => {
                let (a, b) = (Decimal::new(a), Decimal::new(b));
                a.unit.cmp(&b.unit).then(a.compare(&b))
            }
            b'g' => general(a).total_cmp(&general(b)),
            b'M' => month(a).cmp(&month(b)),
            _ => version(stem(a), stem(b)).then_with(|| version(a, b)),
        };
        if self.is_reversed { order.reverse() } else { order }
    }

    fn letters(&self, text: &[u8]) -> impl Iterator<Item = u8> {
        let counts = |byte: &&u8| self.kind != b'd' || byte.is_ascii_alphanumeric() || b" \t".contains(byte);
        text.iter().filter(counts).map(|byte| if self.folds { byte.to_ascii_uppercase() } else { *byte })
    }
}

impl Order<'_> {
    async fn sort(&self, call: &Call, lines: &mut Vec<Line>) {
        for run in lines.chunks_mut(RUN) {
            base::sort_by(run, |a, b| self.compare(a, b));
            call.process.work(4 * run.len() as u64).await;
        }
        let (mut merged, mut length) = (Vec::with_capacity(lines.len()), RUN);
        while length < lines.len() {
            for pair in lines.chunks(2 * length) {
                let (mut left, mut right) = pair.split_at(length.min(pair.len()));
                while let ([a, ..], [b, ..]) = (left, right) {
                    merged.extend(if self.compare(a, b).is_le() { &mut left } else { &mut right }.split_off_first());
                    if merged.len() % RUN == 0 {
                        call.process.work(RUN as u64 / 4).await;
                    }
                }
                merged.extend(left.iter().chain(right));
            }
            mem::swap(lines, &mut merged);
            merged.clear();
            length *= 2;
        }
    }

    fn line(&self, line: &Line) -> &[u8] {
        chomp(&self.text[line.start as usize..=line.end as usize])
    }

    fn rank(&self, line: &[u8]) -> u64 {
        let (key, text) = (&self.keys[0], self.cut(&self.keys[0], line));
        let rank = match key.kind {
            0 | b'd' => key.letters(text).chain([0; 8]).take(8).fold(0, |rank, byte| rank << 8 | u64::from(byte)),
            b'n' => {
                let Decimal { is_negative, whole, .. } = Decimal::new(text);
                let size =
                    whole.iter().fold(0_i64, |n, digit| n.saturating_mul(10).saturating_add((digit - b'0').into()));
                (if is_negative { -size } else { size }) as u64 ^ 1 << 63
            }
            _ => 0,
        };
        if key.is_reversed { !rank } else { rank }
    }

    fn compare(&self, a: &Line, b: &Line) -> Ordering {
        a.rank.cmp(&b.rank).then_with(|| {
            let length = a.end - a.start;
            if self.ranks_lines && length <= 8 && length == b.end - b.start {
                return Ordering::Equal;
            }
            let (a, b) = (self.line(a), self.line(b));
            if base::bytes::same(a, b) {
                return Ordering::Equal;
            }
            let mut orders = self.keys.iter().map(|key| key.compare(self.cut(key, a), self.cut(key, b)));
            orders.find(|order| order.is_ne()).unwrap_or_else(|| match (self.is_stable, self.is_reversed) {
                (true, _) => Ordering::Equal,
                (_, true) => b.cmp(a),
                _ => a.cmp(b),
            })
        })
    }

    fn cut<'a>(&self, key: &Key, line: &'a [u8]) -> &'a [u8] {
        // Without a separator, a field includes the blanks before it.
        let field_end = |from: usize| match self.separator {
            Some(separator) => from + line[from..].iter().take_while(|byte| **byte != separator).count(),
            None => skip(line, skip(line, from, true), false),
        };
        let find = |Place(field, _, skips_blanks)| {
            let start =
                (1..field).fold(0, |at, _| (field_end(at) + usize::from(self.separator.is_some())).min(line.len()));
            if skips_blanks { skip(line, start, true) } else { start }
        };
        let end = key.end.map_or(line.len(), |end| match end {
            Place(field, 0, _) => field_end(find(Place(field, 0, false))),
            _ => (find(end) + end.1).min(line.len()),
        });
        line.get(find(key.start) + key.start.1.saturating_sub(1)..end).unwrap_or_default()
    }
}

/// The number that a key starts with, kept as digits so that no length loses precision.
struct Decimal<'a> {
    is_negative: bool,
    whole: &'a [u8],
    fraction: &'a [u8],
    /// 1 for K, 2 for M and so on, with the number's sign.
    unit: i8,
}

impl<'a> Decimal<'a> {
    fn new(text: &'a [u8]) -> Self {
        let text = &text[skip(text, 0, true)..];
        let (whole, rest) = digits(text.strip_prefix(b"-").unwrap_or(text));
        let (mut fraction, rest) = rest.strip_prefix(b".").map_or((&[][..], rest), digits);
        while let [kept @ .., b'0'] = fraction {
            fraction = kept;
        }
        let whole = unpadded(whole);
        let is_zero = whole.is_empty() && fraction.is_empty();
        let is_negative = text.starts_with(b"-") && !is_zero;
        let letter = rest.first().map(|&letter| if letter == b'k' { b'K' } else { letter });
        let unit = b"KMGTPEZY".iter().position(|unit| Some(*unit) == letter && !is_zero).map_or(0, |at| at as i8 + 1);
        Self { is_negative, whole, fraction, unit: if is_negative { -unit } else { unit } }
    }

    fn compare(&self, other: &Self) -> Ordering {
        let size = |number: &Self| (number.whole.len(), number.whole, number.fraction);
        let order = size(self).cmp(&size(other));
        other.is_negative.cmp(&self.is_negative).then(if self.is_negative { order.reverse() } else { order })
    }
}

fn digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

fn unpadded(digits: &[u8]) -> &[u8] {
    &digits[digits.iter().take_while(|digit| **digit == b'0').count()..]
}

fn general(text: &[u8]) -> f64 {
    leading_number(text).map_or(f64::NEG_INFINITY, |(number, _)| number + 0.0)
}

fn month(text: &[u8]) -> Option<usize> {
    let name = text.trim_ascii_start().get(..3)?;
    b"janfebmaraprmayjunjulaugsepoctnovdec".chunks(3).position(|month| month.eq_ignore_ascii_case(name))
}

/// A name without endings such as `.tar.gz`.
fn stem(mut name: &[u8]) -> &[u8] {
    while let Some(dot @ 1..) = memchr::memrchr(b'.', name)
        && name.get(dot + 1).is_some_and(u8::is_ascii_alphabetic)
        && name[dot + 1..].iter().all(u8::is_ascii_alphanumeric)
    {
        name = &name[..dot];
    }
    name
}

/// Runs of digits count as numbers. Between them, `~` comes first, then the end, letters, and all else.
fn version(mut a: &[u8], mut b: &[u8]) -> Ordering {
    let weight = |text: &[u8]| match text.first() {
        None | Some(b'0'..=b'9') => 0,
        Some(b'~') => -1,
        Some(&byte) => i32::from(byte) + if byte.is_ascii_alphabetic() { 0 } else { 256 },
    };
    while !a.is_empty() || !b.is_empty() {
        let mut order = weight(a).cmp(&weight(b));
        if order.is_eq() && weight(a) == 0 {
            let (x, y);
            ((x, a), (y, b)) = (digits(a), digits(b));
            order = (unpadded(x).len(), unpadded(x)).cmp(&(unpadded(y).len(), unpadded(y)));
        } else if order.is_eq() {
            (a, b) = (&a[1..], &b[1..]);
        }
        if order.is_ne() {
            return order;
        }
    }
    Ordering::Equal
}
