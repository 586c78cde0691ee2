//! Brace expansion: `part-{a,b}` and `{1..3}` become several words, before anything else is expanded.

use alloc::{format, string::String, vec, vec::Vec};

use crate::syntax::{Part, Word, is_name};

/// Enough for `{1..1000000}`.
const MAX_WORDS: u64 = 1 << 20;
const MAX_BRACES: usize = 1024;
const MAX_ITEMS: usize = 1 << 16;

/// A word is taken apart into its unquoted characters, which may be braces and commas, and its other parts.
#[derive(Clone, Copy)]
enum Item<'a> {
    Char(char),
    Part(&'a Part),
}

/// Yields the words one at a time, so that a long range takes no room and its user can pause.
pub struct Braces<'a> {
    /// The groups being gone through, outermost first.
    open: Vec<Group<'a>>,
    first: Option<Vec<Item<'a>>>,
}

struct Group<'a> {
    before: Vec<Item<'a>>,
    choices: Choices<'a>,
    after: Vec<Item<'a>>,
}

enum Choices<'a> {
    Listed(vec::IntoIter<Vec<Item<'a>>>),
    Range { next: i64, step: i64, left: u64, width: usize, letters: bool },
}

impl<'a> Braces<'a> {
    /// `None` if the word has no brace at all.
    pub fn new(word: &'a Word) -> Option<Self> {
        word.iter().find(|part| matches!(part, Part::Bare(text) if text.contains('{')))?;
        let mut items = Vec::new();
        for part in word {
            match part {
                Part::Bare(text) => items.extend(text.chars().map(Item::Char)),
                _ => items.push(Item::Part(part)),
            }
        }
        Some(Self { open: Vec::new(), first: Some(items) })
    }
}

impl Iterator for Braces<'_> {
    type Item = Result<Word, String>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let items = match self.first.take() {
                Some(items) => items,
                None => {
                    let group = self.open.last_mut()?;
                    let Some(choice) = group.choices.next() else {
                        self.open.pop();
                        continue;
                    };
                    [&group.before[..], &choice, &group.after].concat()
                }
            };
            let too_large = || Some(Err("a brace expansion of this size: not supported in biglab".into()));
            if items.iter().filter(|item| matches!(item, Item::Char('{'))).count() > MAX_BRACES {
                return too_large();
            }
            let Some(group) = first_group(&items) else { return Some(Ok(assemble(&items))) };
            let too_long = matches!(group.choices, Choices::Range { left, .. } if left > MAX_WORDS);
            if too_long || self.open.len() * items.len() > MAX_ITEMS {
                return too_large();
            }
            self.open.push(group);
        }
    }
}

impl<'a> Iterator for Choices<'a> {
    type Item = Vec<Item<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::Listed(choices) => choices.next(),
            Self::Range { next, step, left, width, letters } => {
                *left = left.checked_sub(1)?;
                let text =
                    if *letters { char::from(*next as u8).into() } else { format!("{next:0width$}", width = *width) };
                *next = next.wrapping_add(*step);
                Some(text.chars().map(Item::Char).collect())
            }
        }
    }
}

/// The leftmost pair of braces that holds a comma or a range.
fn first_group<'a>(items: &[Item<'a>]) -> Option<Group<'a>> {
    // For each open brace, its place and those of its commas.
    let mut open: Vec<Vec<usize>> = Vec::new();
    let mut best: Option<(usize, Choices, usize)> = None;
    for (at, item) in items.iter().enumerate() {
        match item {
            Item::Char('{') => open.push(vec![at]),
            Item::Char(',') => open.last_mut().into_iter().for_each(|marks| marks.push(at)),
            Item::Char('}') => {
                let Some(mut marks) = open.pop().filter(|marks| best.as_ref().is_none_or(|best| marks[0] < best.0))
                else {
                    continue;
                };
                marks.push(at);
                let listed = marks.windows(2).map(|pair| items[pair[0] + 1..pair[1]].to_vec());
                let choices = match marks[..] {
                    [start, end] => range(&items[start + 1..end]),
                    _ => Some(Choices::Listed(listed.collect::<Vec<_>>().into_iter())),
                };
                best = choices.map(|choices| (marks[0], choices, at)).or(best);
            }
            _ => {}
        }
    }
    best.map(|(start, choices, end)| Group {
        before: items[..start].to_vec(),
        choices,
        after: items[end + 1..].to_vec(),
    })
}

fn range<'a>(items: &[Item]) -> Option<Choices<'a>> {
    let plain = |item: &Item| if let Item::Char(c) = item { Some(*c).filter(|&c| c != '{') } else { None };
    let text: String = items.iter().map(plain).collect::<Option<_>>()?;
    let (from, rest) = text.split_once("..")?;
    let (to, step) = rest.split_once("..").unwrap_or((rest, "1"));
    let step = step.parse::<i64>().ok()?.checked_abs()?.max(1);
    let letters = [from, to].iter().all(|end| matches!(end.as_bytes(), [letter] if letter.is_ascii_alphabetic()));
    let value = |end: &str| if letters { Some(i64::from(end.as_bytes()[0])) } else { end.parse().ok() };
    let (next, last) = (value(from)?, value(to)?);
    let padded = [from, to].iter().any(|end| end.len() > 1 && end.trim_start_matches('-').starts_with('0'));
    Some(Choices::Range {
        next,
        step: if last < next { -step } else { step },
        left: (next.abs_diff(last) / step as u64).saturating_add(1),
        width: if padded { from.len().max(to.len()).min(1000) } else { 0 },
        letters,
    })
}

fn assemble(items: &[Item]) -> Word {
    let mut word = Word::new();
    for item in items {
        match (item, word.last_mut()) {
            (Item::Char(c), Some(Part::Bare(text))) => text.push(*c),
            (Item::Char(c), Some(Part::Parameter(last))) if !last.braced && is_name(&format!("{}{c}", last.name)) => {
                let longer = Part::variable(format!("{}{c}", last.name));
                word.pop();
                word.push(longer);
            }
            (Item::Char(c), _) => word.push(Part::Bare((*c).into())),
            (Item::Part(part), _) => word.push((*part).clone()),
        }
    }
    word
}
