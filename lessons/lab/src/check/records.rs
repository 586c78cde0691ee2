//! Lines and cells in a form in which their spelling does not matter.
//!
//! Pig prints `(leeds,3.0)`, Hive prints `leeds 3`, and a job writes `leeds\t3`. Each becomes one record with the word
//! `leeds` and the number 3. Two results are compared by sorting their records and walking both at once.

use std::cmp::Ordering;

use messages::lesson::Text;
use store::Cell;

use super::{Compared, words};
use crate::pack::Outcome;

pub struct Records {
    noun: &'static str,
    records: Vec<Record>,
}

#[derive(Default)]
struct Record {
    /// All that must be the same to the byte, with a mark where each number stood.
    words: Vec<u8>,
    numbers: Vec<f64>,
    shown: String,
}

impl Record {
    fn add_word(&mut self, word: &[u8]) {
        self.words.extend(word.iter().chain(b"\xFF\0"));
    }

    fn add_number(&mut self, number: f64) {
        self.words.extend(b"\xFF\x01");
        // Adding zero turns -0 into 0.
        self.numbers.push(number + 0.0);
    }

    fn add_text(&mut self, text: &str, looseness: &Outcome) {
        if looseness.exact {
            return self.add_word(text.as_bytes());
        }
        for field in text.split(|c: char| c.is_whitespace() || ",;|(){}".contains(c)).filter(|it| !it.is_empty()) {
            match number(field) {
                Some(number) => self.add_number(number),
                None => self.add_word(field.as_bytes()),
            }
        }
    }

    fn add_value(&mut self, value: &[u8], looseness: &Outcome) {
        let text = str::from_utf8(value).ok().filter(|text| !text.contains(|c: char| c.is_control() && c != '\t'));
        // The bytes of a double can happen to be text. From 0.00003 to 131,072 they start with one of these.
        let text = text.filter(|text| !(looseness.binary && text.len() == 8 && text.starts_with(['?', '@'])));
        match (text, binary_number(value).filter(|_| looseness.binary)) {
            (Some(text), _) => self.add_text(text, looseness),
            (None, Some(number)) => self.add_number(number),
            (None, None) => self.add_word(value),
        }
    }

    fn order(&self, other: &Self) -> Ordering {
        self.words.cmp(&other.words).then(self.numbers.partial_cmp(&other.numbers).unwrap_or(Ordering::Equal))
    }

    fn matches(&self, other: &Self, looseness: &Outcome) -> bool {
        let rounding = looseness.decimals.map_or(0.0, |places| 0.500_001 / 10_u64.pow(places.min(15).into()) as f64);
        let is_close = |(a, b): (&f64, &f64)| {
            // A float has about seven digits, but two counts that differ are never the same.
            let are_whole = [a, b].into_iter().all(|number| *number == *number as i64 as f64);
            a == b || (a - b).abs() <= if are_whole { 0.0 } else { rounding.max(1e-6 * a.abs()) }
        };
        self.words == other.words && self.numbers.iter().zip(&other.numbers).all(is_close)
    }
}

/// A code such as `007` is no number, and nor is one that is too long for a double.
fn number(field: &str) -> Option<f64> {
    let digits = field.strip_prefix('-').unwrap_or(field);
    let whole = digits.bytes().take_while(u8::is_ascii_digit).count();
    let is_number = (1..=15).contains(&whole) && (whole == 1 || !digits.starts_with('0'));
    field.parse().ok().filter(|number: &f64| is_number && number.is_finite())
}

/// What `Bytes.toBytes` made. Integers of a sensible size start with bytes that no sensible fraction does.
fn binary_number(value: &[u8]) -> Option<f64> {
    let is_integer = matches!(value.first()?, 0x00..=0x1F | 0xE0..);
    let number = match (<[u8; 8]>::try_from(value), <[u8; 4]>::try_from(value)) {
        (Ok(bytes), _) if is_integer => i64::from_be_bytes(bytes) as f64,
        (Ok(bytes), _) => f64::from_be_bytes(bytes),
        (_, Ok(bytes)) if is_integer => i32::from_be_bytes(bytes).into(),
        (_, Ok(bytes)) => f32::from_be_bytes(bytes).into(),
        _ => return None,
    };
    Some(number)
}

impl Records {
    pub fn of_lines(text: &str, looseness: &Outcome) -> Self {
        let records = text.lines().filter(|line| !line.trim().is_empty()).map(|line| {
            let mut record = Record { shown: words::line(line), ..Record::default() };
            record.add_text(line, looseness);
            record
        });
        Self { noun: "line", records: records.collect() }.sorted(looseness)
    }

    /// To be filled by [`Self::add_row`], and then [sorted](Self::sorted).
    pub fn of_table(looseness: &Outcome) -> Self {
        Self { noun: if looseness.keys == Some(false) { "row" } else { "cell" }, records: Vec::new() }
    }

    /// Without its key only the row holds its cells together, so then it is one record.
    pub fn add_row(&mut self, row: &[Cell], looseness: &Outcome) {
        let (listed, has_keys) = (&looseness.columns, looseness.keys != Some(false));
        let is_listed =
            |cell: &&Cell| listed.iter().any(|it| it.family == cell.family && it.qualifier == cell.qualifier);
        for (index, cell) in row.iter().filter(|cell| listed.is_empty() || is_listed(cell)).enumerate() {
            if has_keys || index == 0 {
                self.records.push(Record::default());
            }
            let record = self.records.last_mut().expect("the first cell has pushed one");
            if has_keys {
                record.add_word(cell.row);
                record.shown = words::quoted(cell.row);
            }
            if looseness.names != Some(false) {
                record.add_word(cell.family);
                record.add_word(cell.qualifier);
            }
            record.add_value(cell.value, looseness);
            if record.shown.len() < 200 {
                record.shown +=
                    &format!(" {}={}", words::column(cell.family, cell.qualifier), words::bytes(cell.value));
            }
        }
    }

    pub fn sorted(mut self, looseness: &Outcome) -> Self {
        if !looseness.ordered {
            base::sort_by(&mut self.records, Record::order);
        }
        self
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// The lines, each cut short if it is long.
    pub fn text(&self) -> String {
        self.records.iter().map(|record| record.shown.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn describe(&self) -> Text {
        self.naming(self.records.first(), "such as")
    }

    /// How `found` differs from these.
    pub fn compare(&self, found: &Self, looseness: &Outcome) -> Compared {
        let (mut wanted, mut got) = (self.records.iter().peekable(), found.records.iter().peekable());
        let (mut missing, mut extra) = (None, None);
        while missing.is_none() || extra.is_none() {
            match (wanted.peek(), got.peek()) {
                (None, None) => break,
                (Some(ours), Some(theirs)) if ours.matches(theirs, looseness) => _ = (wanted.next(), got.next()),
                (Some(_), Some(_)) if looseness.ordered => {
                    let place = format!("and as number {}", self.len() - wanted.len() + 1);
                    return Err((self.naming(wanted.next(), &place), found.naming(got.next(), &place)));
                }
                (Some(ours), theirs) if theirs.is_none_or(|theirs| ours.order(theirs).is_lt()) => {
                    missing = missing.or(wanted.next())
                }
                _ => extra = extra.or(got.next()),
            }
        }
        match (missing, extra) {
            (None, None) => Ok(()),
            _ => Err((self.naming(missing, "among them"), found.naming(extra, "among them"))),
        }
    }

    fn naming(&self, record: Option<&Record>, link: &str) -> Text {
        let count = Text::new(words::count(self.len() as u64, self.noun));
        match record.map(|record| record.shown.trim()) {
            Some(shown) if self.len() == 1 => Text::default().code(shown),
            Some(shown) => count.words(format!(", {link} ")).code(shown),
            None => count,
        }
    }
}
