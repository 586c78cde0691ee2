//! The filter language: `SKIP ValueFilter(!=, 'binary:0') AND (PrefixFilter('a') OR PrefixFilter('b'))`.
//!
//! `SKIP` and `WHILE` bind tightest, then `AND`, then `OR`. Text is in single quotes, and a quote in it is doubled.

use super::{Column, Comparator, Comparison, Filter, Operator};
use alloc::{boxed::Box, format, string::String, vec, vec::Vec};
use base::limits;
use core::{ops::Bound, str::FromStr};

/// The filters that the language knows, in the order of the shell's `show_filters`.
pub const NAMES: [&str; 19] = [
    "DependentColumnFilter",
    "KeyOnlyFilter",
    "ColumnCountGetFilter",
    "SingleColumnValueFilter",
    "PrefixFilter",
    "SingleColumnValueExcludeFilter",
    "FirstKeyOnlyFilter",
    "ColumnRangeFilter",
    "ColumnValueFilter",
    "TimestampsFilter",
    "FamilyFilter",
    "QualifierFilter",
    "ColumnPrefixFilter",
    "RowFilter",
    "MultipleColumnPrefixFilter",
    "InclusiveStopFilter",
    "PageFilter",
    "ValueFilter",
    "ColumnPaginationFilter",
];

/// The texts are HBase's, which say little. The fields say more, for hints.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ParseError {
    #[error("Incorrect Filter String")]
    Syntax,
    #[error("Mismatched parenthesis")]
    Parenthesis,
    #[error("Filter Name {0} not supported")]
    UnknownFilter(String),
    /// `filter` is the text of the one filter whose arguments are wrong, and `reason` is a sentence in our own words.
    #[error("Incorrect filter string {filter}")]
    Arguments { filter: String, reason: String },
    #[error("A filter nested this deep is not supported in biglab")]
    TooDeep,
}

impl Filter {
    pub fn parse(text: &[u8]) -> Result<Filter, ParseError> {
        Self::read(Parser { rest: text, is_java: false })
    }

    /// The language with three more comparators, which only Java's client has: `long:`, `fuzzy:` and `sample:`.
    pub fn parse_java(text: &[u8]) -> Result<Filter, ParseError> {
        Self::read(Parser { rest: text, is_java: true })
    }

    fn read(mut parser: Parser) -> Result<Filter, ParseError> {
        let filter = parser.any_of(0)?;
        match parser.rest.trim_ascii_start() {
            [] => Ok(filter),
            [b')', ..] => Err(ParseError::Parenthesis),
            // HBase takes what it does not know for a filter's name, even `and`.
            _ => parser.simple().and(Err(ParseError::Syntax)),
        }
    }
}

struct Parser<'a> {
    rest: &'a [u8],
    is_java: bool,
}

impl<'a> Parser<'a> {
    fn any_of(&mut self, depth: usize) -> Result<Filter, ParseError> {
        self.list("OR", Filter::Or, |parser| parser.list("AND", Filter::And, |parser| parser.unary(depth)))
    }

    fn list(
        &mut self,
        word: &str,
        join: fn(Vec<Filter>) -> Filter,
        item: impl Fn(&mut Self) -> Result<Filter, ParseError>,
    ) -> Result<Filter, ParseError> {
        let mut items = vec![item(self)?];
        while self.keyword(word) {
            items.push(item(self)?);
        }
        Ok(if items.len() == 1 { items.remove(0) } else { join(items) })
    }

    fn unary(&mut self, depth: usize) -> Result<Filter, ParseError> {
        if depth > limits::NESTING {
            Err(ParseError::TooDeep)
        } else if self.keyword("SKIP") {
            Ok(Filter::Skip(Box::new(self.unary(depth + 1)?)))
        } else if self.keyword("WHILE") {
            Ok(Filter::While(Box::new(self.unary(depth + 1)?)))
        } else if self.eat(b'(') {
            let inner = self.any_of(depth + 1)?;
            // HBase lets the end of the text close a group.
            if self.eat(b')') || self.rest.is_empty() { Ok(inner) } else { self.simple().and(Err(ParseError::Syntax)) }
        } else {
            self.simple()
        }
    }

    fn keyword(&mut self, word: &str) -> bool {
        let after = self.rest.trim_ascii_start().strip_prefix(word.as_bytes());
        let after = after.filter(|after| after.first().is_some_and(|&next| next == b'(' || next.is_ascii_whitespace()));
        after.map(|after| self.rest = after).is_some()
    }

    fn eat(&mut self, mark: u8) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest.strip_prefix(&[mark]).map(|after| self.rest = after).is_some()
    }

    /// `Name(arguments)`.
    fn simple(&mut self) -> Result<Filter, ParseError> {
        let mut is_quoted = false;
        let start = self.rest.trim_ascii_start();
        let close = start.iter().position(|&byte| {
            is_quoted ^= byte == b'\'';
            byte == b')' && !is_quoted
        });
        let whole;
        (whole, self.rest) = start.split_at(close.ok_or(ParseError::Syntax)? + 1);
        let open = whole.iter().position(|&byte| byte == b'(').ok_or(ParseError::Syntax)?;
        let name = String::from_utf8_lossy(whole[..open].split(u8::is_ascii_whitespace).next().unwrap_or_default());
        if !NAMES.contains(&&*name) {
            return Err(ParseError::UnknownFilter(name.into()));
        }
        build(&name, &split_arguments(&whole[open + 1..whole.len() - 1]), self.is_java)
            .map_err(|reason| ParseError::Arguments { filter: String::from_utf8_lossy(whole).into(), reason })
    }
}

/// Quoted arguments keep their quotes. Commas between them are optional.
fn split_arguments(mut text: &[u8]) -> Vec<&[u8]> {
    let mut arguments = Vec::new();
    while let Some(start) = text.iter().position(|&byte| byte != b',' && !byte.is_ascii_whitespace()) {
        text = &text[start..];
        let mut is_quoted = false;
        let end = text.iter().position(|&byte| {
            is_quoted ^= byte == b'\'';
            if text[0] == b'\'' { !is_quoted && byte != b'\'' } else { byte == b',' || byte.is_ascii_whitespace() }
        });
        let argument;
        (argument, text) = text.split_at(end.unwrap_or(text.len()));
        arguments.push(argument);
    }
    arguments
}

/// The error says what is wrong with the arguments.
type Built<T> = Result<T, String>;

fn build(name: &str, arguments: &[&[u8]], is_java: bool) -> Built<Filter> {
    let comparison = |operator, operand| comparison(operator, operand, is_java);
    Ok(match (name, arguments) {
        ("KeyOnlyFilter", []) => Filter::KeyOnly { length_as_value: false },
        ("KeyOnlyFilter", [length]) => Filter::KeyOnly { length_as_value: boolean(length)? },
        ("FirstKeyOnlyFilter", []) => Filter::FirstKeyOnly,
        ("PrefixFilter", [prefix]) => Filter::Prefix(quoted(prefix)?),
        ("ColumnPrefixFilter", [prefix]) => Filter::ColumnPrefix(quoted(prefix)?),
        ("MultipleColumnPrefixFilter", all) => {
            Filter::MultipleColumnPrefix(all.iter().map(|prefix| quoted(prefix)).collect::<Built<_>>()?)
        }
        ("ColumnCountGetFilter", [count]) => Filter::ColumnCountGet(number(count)?),
        ("PageFilter", [rows]) => Filter::Page(number(rows)?),
        ("ColumnPaginationFilter", [limit, offset]) => {
            Filter::ColumnPagination { limit: number(limit)?, offset: number(offset)? }
        }
        ("InclusiveStopFilter", [row]) => Filter::InclusiveStop(quoted(row)?),
        ("TimestampsFilter", all) => Filter::Timestamps(all.iter().map(|time| number(time)).collect::<Built<_>>()?),
        ("RowFilter", [operator, operand]) => Filter::Row(comparison(operator, operand)?),
        ("FamilyFilter", [operator, operand]) => Filter::Family(comparison(operator, operand)?),
        ("QualifierFilter", [operator, operand]) => Filter::Qualifier(comparison(operator, operand)?),
        ("ValueFilter", [operator, operand]) => Filter::Value(comparison(operator, operand)?),
        ("ColumnRangeFilter", [low, with_low, high, with_high]) => {
            Filter::ColumnRange(bound(low, with_low)?, bound(high, with_high)?)
        }
        (
            "SingleColumnValueFilter" | "SingleColumnValueExcludeFilter",
            [family, qualifier, operator, operand, flags @ ..],
        ) if matches!(flags.len(), 0 | 2) => Filter::SingleColumnValue {
            column: column(family, qualifier)?,
            test: comparison(operator, operand)?,
            if_missing: flags.first().map_or(Ok(false), |flag| boolean(flag))?,
            latest_only: flags.last().map_or(Ok(true), |flag| boolean(flag))?,
            exclude: name.contains("Exclude"),
        },
        ("DependentColumnFilter", [family, qualifier, rest @ ..]) if matches!(rest.len(), 0 | 1 | 3) => {
            Filter::DependentColumn {
                column: column(family, qualifier)?,
                drop_column: rest.first().map_or(Ok(false), |flag| boolean(flag))?,
                test: if let [_, operator, operand] = rest { Some(comparison(operator, operand)?) } else { None },
            }
        }
        ("ColumnValueFilter", [family, qualifier, operator, operand]) => {
            Filter::ColumnValue { column: column(family, qualifier)?, test: comparison(operator, operand)? }
        }
        _ => return Err(format!("{name} takes {}.", expected(name))),
    })
}

fn expected(name: &str) -> &'static str {
    match name {
        "KeyOnlyFilter" | "FirstKeyOnlyFilter" => "no arguments",
        "PrefixFilter" | "ColumnPrefixFilter" | "InclusiveStopFilter" => "one text in single quotes",
        "ColumnCountGetFilter" | "PageFilter" => "one number",
        "ColumnPaginationFilter" => "two numbers: a limit and an offset",
        "ColumnRangeFilter" => "four arguments, as in ('a', true, 'm', false)",
        "DependentColumnFilter" => "a family and a qualifier, as in ('info', 'name')",
        "ColumnValueFilter" => "four arguments, as in ('info', 'name', =, 'binary:Ada')",
        "SingleColumnValueFilter" | "SingleColumnValueExcludeFilter" => {
            "four arguments, as in ('info', 'name', =, 'binary:Ada'), or those and two of true or false"
        }
        _ => "an operator and a comparator, as in (=, 'binary:Ada')",
    }
}

fn complain<T>(argument: &[u8], problem: &str) -> Built<T> {
    Err(format!("{} {problem}.", String::from_utf8_lossy(argument)))
}

fn quoted(argument: &[u8]) -> Built<Vec<u8>> {
    let [b'\'', inner @ .., b'\''] = argument else { return complain(argument, "must be in single quotes") };
    let mut is_first_of_two = false;
    let mut text = inner.to_vec();
    text.retain(|&byte| {
        is_first_of_two = byte == b'\'' && !is_first_of_two;
        !is_first_of_two
    });
    Ok(text)
}

fn number<T: FromStr>(argument: &[u8]) -> Built<T> {
    let digits = str::from_utf8(argument).ok().filter(|_| argument.iter().all(u8::is_ascii_digit));
    let number = digits.and_then(|digits| digits.parse().ok());
    number.map_or_else(|| complain(argument, "must be a whole number, without a sign or quotes"), Ok)
}

fn boolean(argument: &[u8]) -> Built<bool> {
    match &argument.to_ascii_lowercase()[..] {
        b"true" => Ok(true),
        b"false" => Ok(false),
        _ => complain(argument, "must be true or false, without quotes"),
    }
}

fn column(family: &[u8], qualifier: &[u8]) -> Built<Column> {
    Ok(Column { family: quoted(family)?, qualifier: quoted(qualifier)? })
}

fn bound(qualifier: &[u8], is_included: &[u8]) -> Built<Bound<Vec<u8>>> {
    Ok(crate::scan::bound(&quoted(qualifier)?, boolean(is_included)?).map(Vec::from))
}

fn comparison(symbol: &[u8], argument: &[u8], is_java: bool) -> Built<Comparison> {
    let operator = match symbol {
        b"<" => Operator::Less,
        b"<=" => Operator::LessOrEqual,
        b"=" => Operator::Equal,
        b"!=" => Operator::NotEqual,
        b">=" => Operator::GreaterOrEqual,
        b">" => Operator::Greater,
        _ => return complain(symbol, "is not one of the operators <, <=, =, !=, >= and >, which take no quotes"),
    };
    let text = quoted(argument)?;
    let (kind, operand) = memchr::memchr(b':', &text).map(|at| (&text[..at], &text[at + 1..])).unwrap_or_default();
    let comparator = match kind {
        b"binary" => Comparator::Binary(operand.into()),
        b"binaryprefix" => Comparator::BinaryPrefix(operand.into()),
        b"regexstring" | b"substring" if !matches!(operator, Operator::Equal | Operator::NotEqual) => {
            return complain(kind, "works only with = and !=");
        }
        b"regexstring" => Comparator::regex(&String::from_utf8_lossy(operand))
            .or_else(|_| complain(operand, "is not a valid regular expression"))?,
        b"substring" => Comparator::substring(&String::from_utf8_lossy(operand)),
        b"long" if is_java => Comparator::Long(operand.first_chunk().copied().map_or(0, i64::from_be_bytes)),
        // Each byte comes with its mask.
        b"fuzzy" if is_java => {
            Comparator::Fuzzy(operand.as_chunks().0.iter().map(|&[byte, mask]| (mask == 0).then_some(byte)).collect())
        }
        b"sample" if is_java => Comparator::Sample {
            share: operand.first_chunk().copied().map_or(0, u32::from_be_bytes),
            seed: operand.into(),
        },
        _ => return complain(argument, "must start with binary:, binaryprefix:, substring: or regexstring:"),
    };
    Ok(Comparison { operator, comparator })
}
