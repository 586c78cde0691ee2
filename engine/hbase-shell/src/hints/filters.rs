//! Hints on filters: those that do not parse, and those that quietly answer another question.

use super::{options_of, with_option, with_options};
use crate::{arguments, commands::Call, peek};
use alloc::{format, string::String, vec::Vec};
use base::bytes::to_string_binary;
use core::cmp::Ordering;
use process::{Answer, Query};
use protocol::Hint;
use ruby::Value;
use store::{
    Cell, Filter, Scan,
    filter::{self, Column, Comparator, Comparison, Operator, ParseError},
};

pub const PAD: &str = "Numbers sort rightly as text if zeros pad them to one width.";

/// The returned rows that are checked for a missing column.
const CHECKED_ROWS: usize = 100;

/// The filter as the student wrote it, unless it is a Java object.
fn written(call: &Call) -> Option<String> {
    if let Value::Str(text) = options_of(call)?.get_str("FILTER")? { Some(text.text()) } else { None }
}

/// Offers the filter as `mend` changes it, if that parses.
fn offer(call: &Call, hint: Hint, label: &str, mend: impl FnOnce(&str) -> String) -> Hint {
    let mended = written(call).and_then(|text| Some(mend(&text)).filter(|mended| *mended != text));
    match mended.filter(|text| Filter::parse(text.as_bytes()).is_ok()) {
        Some(text) => call.offer(hint, label, &with_option(call, "FILTER", Value::str(text))),
        None => hint,
    }
}

/// Changes the parts of a filter's text that are inside quotes, or those that are outside.
fn map_parts(text: &str, inside: bool, mut change: impl FnMut(&str) -> String) -> String {
    let parts =
        text.split('\'').enumerate().map(|(at, part)| if (at % 2 == 1) == inside { change(part) } else { part.into() });
    parts.collect::<Vec<_>>().join("'")
}

pub fn unparsed(call: &Call, error: &ParseError) -> Option<Hint> {
    if written(call).is_some_and(|text| text.contains(['‘', '’'])) {
        let hint = Hint::new("The filter holds curly quotes from a word processor. It needs plain `'`.");
        return Some(offer(call, hint, "Use plain quotes", |text| text.replace(['‘', '’'], "'")));
    }
    Some(match error {
        ParseError::UnknownFilter(name) => {
            let Some(near) = base::nearest(name, filter::NAMES.into_iter().chain(["AND", "OR", "SKIP", "WHILE"]))
            else {
                return Some(
                    Hint::new(format!("There is no filter `{name}`.")).with_fix("List the filters", "show_filters"),
                );
            };
            let hint = Hint::new(format!("The filter language has no `{name}`: did you mean `{near}`?"));
            let word = |word: &str| {
                if word.trim_end_matches([' ', '(']) == name { word.replace(name, near) } else { word.into() }
            };
            let mend = |text: &str| map_parts(text, false, |part| part.split_inclusive([' ', '(']).map(word).collect());
            offer(call, hint, &format!("Use `{near}`"), mend)
        }
        ParseError::Arguments { filter, reason } => offer(call, Hint::new(reason), "Mend the filter", |text| {
            let attempts = [
                with_comparator(filter),
                map_parts(filter, false, |part| part.replace("==", "=").replace("<>", "!=")),
                filter.replace('\'', ""),
                filter.replace("'substring:", "'binary:").replace("'regexstring:", "'binary:"),
            ];
            let mended = attempts.iter().find(|attempt| Filter::parse(attempt.as_bytes()).is_ok());
            text.replace(filter, mended.unwrap_or(filter))
        }),
        ParseError::Syntax | ParseError::Parenthesis => {
            let hint =
                Hint::new("A filter is written like `PrefixFilter('a')`. Check that its brackets and quotes pair up.");
            offer(call, hint, "Close the bracket", |text| format!("{text})"))
        }
        ParseError::TooDeep => return None,
    })
}

/// Puts `binary:` before the last quoted argument, unless that names a comparator already.
fn with_comparator(filter: &str) -> String {
    let mut parts: Vec<_> = filter.split('\'').map(String::from).collect();
    if let [_, .., operand, _] = &mut parts[..]
        && !operand.split_once(':').is_some_and(|(kind, _)| kind.chars().all(char::is_alphabetic))
    {
        operand.insert_str(0, "binary:");
    }
    parts.join("'")
}

pub fn misjudged(call: &Call, scan: &Scan, answer: &Answer) -> Option<Hint> {
    let filter = scan.filter.as_ref()?;
    let look = Look { call, scan, answer };
    let hint = filter.walk().into_iter().find_map(|part| match part {
        Filter::SingleColumnValue { column, test, if_missing, .. } => (look.left_out(column))
            .or_else(|| look.miscounted())
            .or_else(|| look.misspelt(column))
            .or_else(|| look.as_text(Some(column), test, |cell| cell.value))
            .or_else(|| look.lacking(column).filter(|_| !if_missing)),
        Filter::ColumnValue { column, test } => look.as_text(Some(column), test, |cell| cell.value),
        Filter::Value(test) => look.as_text(None, test, |cell| cell.value),
        Filter::Row(test) => look.as_text(None, test, |cell| cell.row),
        Filter::Page(size) => look.paged(*size),
        _ => None,
    });
    if let (None, Filter::Value(test), Query::Scan) = (&hint, filter, answer.query) {
        look.only_cells(test);
    }
    hint
}

pub fn number(bytes: &[u8]) -> Option<f64> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains(char::is_alphabetic))?.parse().ok()
}

fn name(column: &Column) -> String {
    format!("{}:{}", to_string_binary(&column.family), to_string_binary(&column.qualifier))
}

/// A read that has run.
struct Look<'a> {
    call: &'a Call<'a>,
    scan: &'a Scan,
    answer: &'a Answer,
}

impl Look<'_> {
    /// What the filter had before it: the same rows, and of them the one column or the same columns.
    fn unfiltered(&self, column: Option<&Column>) -> peek::Sample {
        let mut scan = Scan { filter: None, limit: None, ..self.scan.clone() };
        if let Some(column) = column {
            scan.columns.clear();
            scan.add_column(&column.family, &column.qualifier);
        }
        peek::sample(self.call.hbase, &self.answer.table, scan)
    }

    fn left_out(&self, column: &Column) -> Option<Hint> {
        let is_read = match self.scan.columns.get(&column.family) {
            Some(qualifiers) => qualifiers.is_empty() || qualifiers.contains(&column.qualifier),
            None => self.scan.columns.is_empty(),
        };
        let name = (!is_read).then(|| name(column))?;
        let hint = Hint::new(format!("The filter cannot test `{name}`, because `COLUMNS` leaves it out of the read."));
        let args = with_options(self.call, |options| {
            let named = ["COLUMNS", "COLUMN"].map(|key| arguments::take(options, key).unwrap_or_default());
            let columns = arguments::flatten(&named).into_iter().chain([Value::str(&*name)]);
            options.insert(Value::str("COLUMNS"), Value::array(columns));
        });
        Some(self.call.offer(hint, format!("Read `{name}` too"), &args))
    }

    fn miscounted(&self) -> Option<Hint> {
        let table = (self.answer.query == Query::Count).then_some(&self.answer.table)?;
        let truth = peek::sample(self.call.hbase, table, self.scan.clone());
        (truth.is_whole && truth.rows != self.answer.rows).then_some(())?;
        let hint = Hint::new(format!(
            "`count` reads only the start of each row, and so misses the filter's column. `scan` finds {} row(s).",
            truth.rows
        ));
        Some(hint.with_fix("Use `scan`", crate::source::command("scan", self.call.args)?))
    }

    fn misspelt(&self, column: &Column) -> Option<Hint> {
        self.unfiltered(Some(column)).cells.is_empty().then_some(())?;
        let (name, known) = (name(column), peek::columns(self.call.hbase, &self.answer.table));
        let near = base::nearest(&name, known.iter().map(String::as_str)).filter(|_| !known.contains(&name))?;
        let ((old_family, old_qualifier), (family, qualifier)) = (name.split_once(':')?, near.split_once(':')?);
        let hint = Hint::new(format!("No row has the column `{name}`: did you mean `{near}`?"));
        let mend = |part: &str| {
            if part == old_family {
                family
            } else if part == old_qualifier {
                qualifier
            } else {
                part
            }
            .into()
        };
        Some(offer(self.call, hint, &format!("Use `{near}`"), |text| map_parts(text, true, mend)))
    }

    /// A number in a filter is text, whether the cells hold text or raw bytes.
    fn as_text(
        &self,
        column: Option<&Column>,
        test: &Comparison,
        tested: for<'c> fn(&Cell<'c>) -> &'c [u8],
    ) -> Option<Hint> {
        let Comparator::Binary(operand) = &test.comparator else { return None };
        let (wanted, shown) = (number(operand)?, to_string_binary(operand));
        let passes = |order: Ordering| match test.operator {
            Operator::Less | Operator::GreaterOrEqual => order.is_lt(),
            Operator::Greater | Operator::LessOrEqual => order.is_gt(),
            Operator::Equal | Operator::NotEqual | Operator::NoOp => order.is_eq(),
        };
        self.unfiltered(column).cells.iter().map(|cell| tested(&cell)).find_map(|bytes| {
            if let Ok(raw @ ([0, 0, ..] | [0xFF, 0xFF, ..])) = <[u8; 8]>::try_from(bytes) {
                let is_misjudged =
                    passes((i64::from_be_bytes(raw) as f64).total_cmp(&wanted)) != passes(bytes.cmp(operand));
                let hint =
                    Hint::new(format!("The filter holds `{shown}` as text, but these cells hold eight raw bytes."));
                return is_misjudged.then(|| self.with_raw_number(hint, &shown));
            }
            let order = bytes.cmp(operand);
            let is_ordered = !matches!(test.operator, Operator::Equal | Operator::NotEqual);
            (is_ordered && passes(number(bytes)?.total_cmp(&wanted)) != passes(order)).then(|| {
                let (value, side) = (to_string_binary(bytes), if order.is_lt() { "less" } else { "greater" });
                Hint::new(format!("Filters compare byte by byte, so `{value}` counts as {side} than `{shown}`. {PAD}"))
            })
        })
    }

    fn with_raw_number(&self, hint: Hint, number: &str) -> Hint {
        let mend = || {
            let (text, raw) = (written(self.call)?, number.parse::<i64>().ok()?.to_be_bytes());
            let (before, after) = text.split_once(&format!("'binary:{number}'")).filter(|_| !raw.contains(&b'\''))?;
            Some([before.as_bytes(), b"'binary:", &raw, b"'", after.as_bytes()].concat())
        };
        match mend() {
            Some(text) => {
                self.call.offer(hint, "Compare with the bytes", &with_option(self.call, "FILTER", Value::str(text)))
            }
            None => hint,
        }
    }

    /// A row without the column passes `SingleColumnValueFilter`.
    fn lacking(&self, column: &Column) -> Option<Hint> {
        let mut rows: Vec<_> = self.answer.cells.iter().map(|cell| &cell.row).collect();
        rows.dedup();
        let lacks = |row: &&Vec<u8>| {
            let cells = self
                .call
                .hbase
                .quiet()
                .get(&self.answer.table, Scan::row(row).add_column(&column.family, &column.qualifier));
            cells.is_ok_and(|cells| cells.is_empty())
        };
        let row = to_string_binary(rows.into_iter().take(CHECKED_ROWS).find(lacks)?);
        if written(self.call).is_some_and(|text| with_flags(&text) == text) {
            // The student has given the flags, and so has chosen this.
            return None;
        }
        let text =
            format!("The row `{row}` has no `{}`, and this filter lets such rows pass by default.", name(column));
        Some(offer(self.call, Hint::new(text), "Drop rows without it", with_flags))
    }

    fn paged(&self, size: u64) -> Option<Hint> {
        let hint = Hint::new("Each region applies `PageFilter` by itself, so more rows came. `LIMIT` is exact.");
        let args = with_option(self.call, "LIMIT", Value::Int(size.try_into().ok()?));
        (self.answer.rows > size).then(|| self.call.offer(hint, "Use `LIMIT`", &args))
    }

    /// `ValueFilter` reads like a WHERE clause. The signs are a test for a whole value, or columns that were asked for
    /// and did not come. A search for a part of a value is what the filter is for.
    fn only_cells(&self, test: &Comparison) -> Option<()> {
        let is_like_sql = matches!(test.comparator, Comparator::Binary(_)) && self.scan.columns.is_empty();
        let named: usize = self.scan.columns.values().map(|qualifiers| qualifiers.len().max(1)).sum();
        let first = self.answer.cells.first().filter(|_| is_like_sql || named > 1)?;
        let is_alike =
            |cell: &process::AnswerCell| (&cell.family, &cell.qualifier) == (&first.family, &first.qualifier);
        let row = self
            .call
            .hbase
            .quiet()
            .get(&self.answer.table, &Scan { columns: self.scan.columns.clone(), ..Scan::row(&first.row) })
            .ok()?;
        (self.answer.cells.iter().all(is_alike) && row.iter().count() > 1).then_some(())?;
        let (family, qualifier) = (String::from_utf8_lossy(&first.family), String::from_utf8_lossy(&first.qualifier));
        let hint =
            Hint::new("`ValueFilter` returns only the cells that match. `SingleColumnValueFilter` returns their rows.");
        let mend = |text: &str| {
            with_flags(&text.replacen(
                "ValueFilter(",
                &format!("SingleColumnValueFilter('{family}', '{qualifier}', "),
                1,
            ))
        };
        self.call.shell.explain("ValueFilter", offer(self.call, hint, "Return whole rows", mend));
        Some(())
    }
}

/// Adds `true, true` to each `SingleColumnValueFilter` that has only four arguments.
fn with_flags(text: &str) -> String {
    let mut commas = None;
    map_parts(text, false, |part| {
        let mut mended = String::new();
        for c in part.chars() {
            match c {
                '(' if mended.rsplit([' ', '(']).next().is_some_and(|name| name.starts_with("SingleColumnValue")) => {
                    commas = Some(0)
                }
                ',' => commas = commas.map(|count| count + 1),
                ')' if commas.take() == Some(3) => mended.push_str(", true, true"),
                _ => {}
            }
            mended.push(c);
        }
        mended
    })
}
