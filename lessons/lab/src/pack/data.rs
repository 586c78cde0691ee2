//! Each student's own data: variables and generated files, drawn from a seed.
//!
//! Every variable and every column has a stream of numbers of its own, which depends only on the seed and its name. So a
//! new version of a pack may add a variable or a column, and what students already have stays as it is.

use base::calendar;
use serde::Deserialize;

use super::Spanned;
use crate::pairs::Pairs;
const MAX_ROWS: i64 = 200_000;
const MAX_WORDS: i64 = 1000;
const MAX_VARIABLE: usize = 200;
const MAX_NUMBER: i64 = 1_000_000_000_000_000;
const DAY: i64 = 86_400_000;

pub type Variables = Vec<(String, String)>;

/// A stream of numbers that is the same on every machine and in every release, since students' work depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seed(u64);

impl Seed {
    /// Another stream, for something with this name.
    pub fn with(self, name: &str) -> Self {
        name.bytes().chain([0xFF]).fold(self, |seed, byte| Self(Self(seed.0 ^ u64::from(byte)).next()))
    }

    /// SplitMix64.
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    fn between(&mut self, [least, most]: [i64; 2]) -> i64 {
        least + (self.next() % (least.abs_diff(most) + 1)) as i64
    }

    fn pick<'a>(&mut self, texts: &'a [String]) -> &'a str {
        &texts[(self.next() % texts.len() as u64) as usize]
    }
}

/// Read before the rest of `lab.toml`, which uses them.
#[derive(Deserialize)]
pub struct Declarations {
    #[serde(default)]
    pub variables: Pairs<String, Spanned<Draw>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "DrawForm")]
pub enum Draw {
    Cycle(Vec<String>),
    /// A pick is one word.
    Words(Vec<String>, [i64; 2]),
    /// In units of the last decimal place.
    Range {
        range: [i64; 2],
        decimals: u8,
        width: u8,
    },
    Sequence {
        first: i64,
        step: i64,
        width: u8,
    },
    /// In days since 1970.
    Date([i64; 2]),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DrawForm {
    pick: Option<Vec<String>>,
    cycle: Option<Vec<String>>,
    words: Option<Vec<String>>,
    count: Option<Between>,
    range: Option<Between>,
    sequence: Option<i64>,
    step: Option<i64>,
    date: Option<Vec<String>>,
    decimals: u8,
    width: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename = "write a whole number, or two as [least, most]")]
pub enum Between {
    #[serde(rename = "$number")]
    One(i64),
    #[serde(rename = "$list")]
    Two([i64; 2]),
}

impl Between {
    fn within(self, floor: i64, ceiling: i64) -> Result<[i64; 2], String> {
        let [least, most] = match self {
            Self::One(number) => [number; 2],
            Self::Two(both) => both,
        };
        match floor <= least && least <= most && most <= ceiling {
            true => Ok([least, most]),
            false => Err(format!("these numbers must lie from {floor} to {ceiling}, with the least first")),
        }
    }
}

impl TryFrom<DrawForm> for Draw {
    type Error = String;

    fn try_from(form: DrawForm) -> Result<Self, String> {
        let DrawForm { pick, cycle, words, count, range, sequence, step, date, decimals, width } = form;
        let lists = [&pick, &cycle, &words, &date];
        if lists.into_iter().flatten().any(Vec::is_empty) {
            return Err("a draw needs something to choose from".into());
        } else if lists.into_iter().flatten().count() + range.iter().len() + sequence.iter().len() != 1 {
            return Err("a draw has one of pick, cycle, range, sequence, words and date".into());
        } else if decimals > 6 {
            return Err("a range has 6 decimals at most".into());
        }
        Ok(if let Some(texts) = pick.or(words) {
            Self::Words(texts, count.unwrap_or(Between::One(1)).within(0, MAX_WORDS)?)
        } else if let Some(texts) = cycle {
            Self::Cycle(texts)
        } else if let Some(range) = range {
            let scale = 10_i64.pow(decimals.into());
            let range = range.within(-MAX_NUMBER / scale, MAX_NUMBER / scale)?.map(|end| end * scale);
            Self::Range { range, decimals, width }
        } else if let Some(first) = sequence {
            Self::Sequence { first, step: step.unwrap_or(1), width }
        } else {
            match date.iter().flatten().map(|date| day(date)).collect::<Vec<_>>()[..] {
                [Some(first), Some(last)] if first <= last => Self::Date([first, last]),
                _ => return Err("write two days, the earlier first: [\"2026-01-01\", \"2026-03-31\"]".into()),
            }
        })
    }
}

fn day(date: &str) -> Option<i64> {
    let mut parts = date.splitn(3, '-').map(|part| part.parse::<u16>().ok().map(i64::from));
    let day = calendar::from_parts([parts.next()??, parts.next()??, parts.next()??, 0, 0, 0])?.div_euclid(DAY);
    (calendar::strftime("%Y-%m-%d", day * DAY) == date).then_some(day)
}

impl Draw {
    fn value(&self, seed: &mut Seed, row: i64) -> String {
        match *self {
            Self::Cycle(ref texts) => texts[row as usize % texts.len()].clone(),
            Self::Words(ref texts, count) => {
                (0..seed.between(count)).map(|_| seed.pick(texts)).collect::<Vec<_>>().join(" ")
            }
            Self::Range { range, decimals, width } => number(seed.between(range), decimals.into(), width.into()),
            Self::Sequence { first, step, width } => {
                number(first.saturating_add(step.saturating_mul(row)), 0, width.into())
            }
            Self::Date(days) => calendar::strftime("%Y-%m-%d", seed.between(days) * DAY),
        }
    }

    /// The value of a variable. It is pasted into TOML and into scripts, so nothing in it may end a string.
    pub fn variable(&self, name: &str, seed: Seed) -> Result<String, String> {
        let (texts, most) = match self {
            Self::Cycle(texts) => (&texts[..], 1),
            Self::Words(texts, [_, most]) => (&texts[..], *most as usize),
            _ => (&[][..], 1),
        };
        let is_unsafe = |c: char| c.is_control() || "'\"\\".contains(c);
        if !is_name(name) {
            Err(format!("`{name}` is not a variable's name: start with a letter, and use letters, digits and _"))
        } else if texts.iter().any(|text| text.contains(is_unsafe) || text.len().saturating_mul(most) > MAX_VARIABLE) {
            Err(format!("a variable holds up to {MAX_VARIABLE} bytes, with no quote, backslash or line break"))
        } else {
            Ok(self.value(&mut seed.with(name), 0))
        }
    }
}

fn number(units: i64, decimals: usize, width: usize) -> String {
    let mut digits = format!("{:0digits$}", units.unsigned_abs(), digits = width.max(1) + decimals);
    if decimals > 0 {
        digits.insert(digits.len() - decimals, '.');
    }
    if units < 0 { format!("-{digits}") } else { digits }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub path: Spanned<String>,
    pub from: Option<String>,
    text: Option<String>,
    pub rows: Option<Between>,
    line: Option<String>,
    #[serde(default)]
    pub columns: Pairs<String, Draw>,
}

impl File {
    pub fn fault(&self) -> Option<String> {
        if self.from.is_some() == (self.text.is_some() || self.rows.is_some()) {
            Some("a file is copied with `from`, or else written with `text`, `rows` or both".into())
        } else if self.rows.is_some() != self.line.is_some() || self.rows.is_none() && !self.columns.0.is_empty() {
            Some("`rows`, `line` and `columns` go together".into())
        } else {
            self.rows?.within(0, MAX_ROWS).err()
        }
    }

    /// The text of a file that is not copied. `None` if it is larger than `room`.
    pub fn generate(&self, seed: Seed, room: usize) -> Option<String> {
        let mut text = self.text.clone().unwrap_or_default();
        let (Some(rows), Some(line)) = (self.rows, &self.line) else { return Some(text) };
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let mut seed = seed.with(&self.path.1);
        let mut streams: Vec<_> = self.columns.keys().map(|name| seed.with(name)).collect();
        let mut values: Variables = self.columns.keys().map(|name| (name.clone(), String::new())).collect();
        for row in 0..seed.between(rows.within(0, MAX_ROWS).ok()?) {
            let mut longest = 0;
            for ((draw, stream), (_, value)) in self.columns.values().zip(&mut streams).zip(&mut values) {
                *value = draw.value(stream, row);
                longest = longest.max(value.len());
            }
            if longest.saturating_mul(slots(line).count()).saturating_add(line.len()) > room.saturating_sub(text.len())
            {
                return None;
            }
            text.extend([fill(line, &values).as_str(), "\n"]);
        }
        Some(text)
    }
}

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
}

/// Each `{{name}}` in `text`, with its offset.
pub fn slots(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('{').filter_map(|(at, _)| {
        let rest = text[at..].strip_prefix("{{")?;
        let (name, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
        (is_name(name) && rest.starts_with("}}")).then_some((at, name))
    })
}

/// Other names stay as they are, since Java writes `{{x}}` too.
pub fn fill(text: &str, variables: &Variables) -> String {
    let (mut filled, mut done) = (String::new(), 0);
    for (at, name) in slots(text) {
        if let Some((_, value)) = variables.iter().find(|(known, _)| known == name) {
            filled.extend([&text[done..at], value]);
            done = at + name.len() + "{{}}".len();
        }
    }
    filled + &text[done..]
}
