//! What would spoil the load of a data file, and the command that mends it.
//!
//! Hadoop cuts a file into lines, and ImportTsv cuts each line at one byte. Neither knows of encodings, headers or
//! quotes, so a file from a spreadsheet loads without an error and gives wrong rows. We look at a sample, undo one
//! fault after another in memory, and note for each the tool that does the same to the whole file:
//!
//! ```text
//! id;city␍␊1;Oslo␍␊    →    cat a.csv | dos2unix | tail -n +2 | tr ';' ',' > a-clean.csv
//! ```

use alloc::{format, string::String, vec, vec::Vec};
use fs::{Blob, Volume};
use protocol::Hint;

use crate::{
    call::shown,
    encoding::{Encoding, is_binary},
};

const SAMPLE: u64 = 64 << 10;
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
const DATA: [&str; 4] = ["csv", "tsv", "tab", "psv"];
/// Such a file may hold a table, or anything else.
const PLAIN: [&str; 4] = ["", "txt", "dat", "data"];
const HEADINGS: &str = "id key rowkey name title city country date type category email description status code";

/// What a load expects.
#[derive(Clone, Copy)]
pub struct Load<'a> {
    pub separator: u8,
    /// Such as `HBASE_ROW_KEY` and `info:city`.
    pub columns: &'a [&'a str],
}

#[derive(Default)]
pub struct Diagnosis {
    /// Each ends the sentence "The file has …".
    faults: Vec<String>,
    steps: Vec<String>,
    /// What the mended copy is to be loaded with. It is a tab where the expected one occurs inside fields.
    pub separator: u8,
}

impl Diagnosis {
    /// Looks at the start of a file, which is named `path`. Without a `load`, only what looks like a table is judged.
    pub fn of(path: &str, file: &Blob, load: Option<Load>) -> Option<Self> {
        let (mut found, kind) = (Self::default(), extension(path));
        let is_data = load.is_some() || DATA.contains(&kind.as_str());
        let sample = file.part(0..SAMPLE).to_slice();
        let is_zip = sample.starts_with(b"PK\x03\x04");
        if (is_zip || sample.starts_with(b"\xd0\xcf\x11\xe0")) && ["xls", "xlsx", "ods"].contains(&kind.as_str())
            || is_zip && is_data && memchr::memmem::find(&sample, b"xl/").is_some()
        {
            found.faults.push("a spreadsheet's own format, which Hadoop cannot read: save it as CSV first".into());
            return Some(found);
        } else if !is_data && !PLAIN.contains(&kind.as_str()) {
            return None;
        }
        let Some(mut text) = found.decode(&sample) else {
            found.faults.push("binary data in it, not lines of text: if it is an archive, unpack it first".into());
            return is_data.then_some(found);
        };
        if file.len() > SAMPLE {
            text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        }
        let is_table = found.examine(&text, &kind, load);
        (!found.faults.is_empty() && (is_data || is_table)).then_some(found)
    }

    /// Says what is wrong with the file that the student knows as `name`.
    pub fn text(&self, name: &str) -> String {
        let list = match &self.faults[..] {
            [before @ .., last] if !before.is_empty() => format!("{}; and {last}", before.join("; ")),
            all => all.concat(),
        };
        format!("`{name}` has {list}.")
    }

    /// A pipeline that reads the file and prints it mended, if there is one.
    pub fn filter(&self) -> Option<String> {
        (!self.steps.is_empty()).then(|| self.steps.join(" | "))
    }

    /// A path for the mended copy of `path`, which is not `taken`.
    pub fn copy_of(&self, path: &str, taken: &dyn Fn(&str) -> bool) -> String {
        let kind = extension(path);
        let stem = path.rsplit_once('.').filter(|_| !kind.is_empty()).map_or(path, |(stem, _)| stem);
        let kind = match self.separator {
            b'\t' => "tsv",
            b',' => "csv",
            _ => "txt",
        };
        let numbers = (1..).map(|number| if number == 1 { String::new() } else { format!("{number}") });
        numbers.map(|number| format!("{stem}-clean{number}.{kind}")).find(|copy| !taken(copy)).unwrap_or_default()
    }

    fn note(&mut self, fault: impl Into<String>, step: impl Into<String>) {
        self.faults.push(fault.into());
        let step = step.into();
        if !self.steps.contains(&step) {
            self.steps.push(step);
        }
    }

    /// The sample as UTF-8 with Unix line ends, unless it is not text.
    fn decode(&mut self, sample: &[u8]) -> Option<String> {
        let encoding = Encoding::guess(sample);
        let mut text = encoding.decode_lossy(sample);
        if is_binary(&text) {
            return None;
        }
        let convert = format!("iconv -f {} -t UTF-8", encoding.name());
        match encoding {
            Encoding::Utf8 => {}
            Encoding::Latin1 | Encoding::Windows => {
                self.note("Latin-1 text, whose accented letters Hadoop does not read as such", convert)
            }
            _ => self.note("UTF-16 text, which Hadoop reads with a zero byte beside each letter", convert),
        }
        if text.starts_with('\u{feff}') {
            self.note("a byte-order mark, which can end up in the first key", "dos2unix");
            text.remove(0);
        }
        if text.contains("\r\n") {
            self.note("Windows line ends, whose `\\r` the terminal's tools keep in the last field", "dos2unix");
            text = text.replace("\r\n", "\n");
        } else if text.matches('\r').count() > text.matches('\n').count() {
            self.note("old Mac line ends, so the terminal's tools see one long line", r"tr '\r' '\n'");
            text = text.replace('\r', "\n");
        }
        if text.starts_with("```") {
            self.note("the backticks of a code block around its rows", "sed '/^```/d'");
            text = text.split_inclusive('\n').filter(|line| !line.starts_with("```")).collect();
        }
        Some(text)
    }

    /// Notes the faults in the rows, and tells whether they are a table beyond doubt.
    fn examine(&mut self, text: &str, kind: &str, load: Option<Load>) -> bool {
        let named = if kind == "csv" { Some(',') } else { ["tsv", "tab"].contains(&kind).then_some('\t') };
        let expected = load.map(|load| char::from(load.separator)).or(named);
        self.separator = expected.unwrap_or('\t') as u8;
        let columns = load.map_or(&[][..], |load| load.columns);
        let cut = |separator| Table::cut(text, separator);
        let mut tables: Vec<Table> = expected.into_iter().chain(SEPARATORS).map(cut).collect();
        // A semicolon beats the decimal commas beside it. Otherwise the earliest that fits is taken.
        let fit = |table: &Table| match table.regular() {
            _ if table.width < 2 || columns.len() == 1 => 0,
            share if table.width == columns.len() && share >= 50 => 200 + share,
            share if share >= 60 => share + u32::from(table.separator == ';' && table.width > tables[0].width),
            _ => 0,
        };
        let best = (0..tables.len()).rev().max_by_key(|index| fit(&tables[*index])).filter(|at| fit(&tables[*at]) > 0);
        // Rows may leave out their last fields, so an expected separator that most of them have is the right one.
        let is_usual = load.is_some() && tables[0].width > 1 && best.is_none_or(|at| fit(&tables[at]) < 200);
        let Some(table) = (if is_usual { Some(0) } else { best }).map(|at| tables.swap_remove(at)) else {
            let spaced = expected.filter(|wanted| *wanted == '\t' && columns.len() != 1);
            return spaced.is_some_and(|_| self.spaces(text, columns));
        };
        self.rows(&table, columns);
        let from = table.separator;
        // Tabs are what ImportTsv expects unless it is told otherwise.
        let wanted = expected.filter(|_| load.is_some() || from != '\t').unwrap_or(from);
        let is_inside = table.rows.iter().any(|row| row.fields.iter().any(|field| field.contains(wanted)));
        let to = if is_inside { '\t' } else { wanted };
        self.separator = to as u8;
        let [old, new] = [from, to].map(|separator| format!("{}", separator.escape_default()));
        let other = format!("{} between its fields, not {}", plural(from), plural(wanted));
        if table.rows.iter().any(|row| row.is_quoted) {
            let joins = table.rows.iter().any(|row| row.lines > 1);
            let join = if joins { r#"while (NF && NF % 2 == 0 && (getline more) > 0) $0 = $0 " " more; "# } else { "" };
            let outside = format!(r#"if ($i == "" && i > 1 && i < NF) $i = "\""; else gsub(/[{old}]/, "{new}", $i)"#);
            let program = format!("{{ {join}for (i = 1; i <= NF; i += 2) {outside}; $1 = $1; print }}");
            self.faults.extend((from != wanted).then_some(other));
            self.note("quoted fields, and a load knows nothing of quotes", format!("awk -F'\"' -v OFS= '{program}'"));
        } else if from != wanted {
            self.note(other, format!("tr '{old}' '{new}'"));
        } else if from == '\t' && load.is_some() && table.rows.iter().any(|row| row.is_spaced(table.width)) {
            self.note("spaces in some lines where tabs were meant", r"sed -E '/\t/!s/ +/\t/g'");
        }
        let is_prose = table.rows.iter().any(|row| row.fields.iter().skip(1).any(|field| field.starts_with(' ')));
        let is_code = text.starts_with(['#', '{', '[', '<']) || text.contains("', '") || text.contains("','");
        table.rows.len() >= 3 && table.regular() >= 70 && !is_prose && !is_code && !text.contains(";\n")
    }

    /// Looks for runs of spaces that cut every line alike.
    fn spaces(&mut self, text: &str, columns: &[&str]) -> bool {
        for (gap, pattern) in [("  ", " {2,}"), (" ", " +")] {
            let tabbed = |line: &str| {
                let fields: Vec<_> = line.split(gap).map(str::trim).filter(|field| !field.is_empty()).collect();
                fields.join("\t") + "\n"
            };
            let table = Table::cut(&text.lines().map(tabbed).collect::<String>(), '\t');
            if table.width > 1 && table.regular() >= 70 && (columns.is_empty() || columns.len() == table.width) {
                self.rows(&table, columns);
                self.note("spaces where tabs were meant", format!(r"sed -E 's/^ +//; s/ +$//; s/{pattern}/\t/g'"));
                return true;
            }
        }
        false
    }

    /// Notes the rows that are not data.
    fn rows(&mut self, table: &Table, columns: &[&str]) {
        let filled = |row: &Row| row.fields.iter().filter(|field| !field.trim().is_empty()).count();
        let first = table.rows.iter().position(|row| filled(row) > 1).filter(|first| *first <= 5).unwrap_or(0);
        let has_header = is_header(&table.rows[first..], columns);
        // A short first row is a title only if it reads like one. Otherwise it is data, and must not be dropped.
        let is_title = |row: &Row| filled(row) == 1 && (has_header || row.fields[0].trim().contains([' ', '=']));
        let has_title = table.rows[..first].iter().any(|row| is_title(row) && !row.is_spaced(table.width));
        // Units, or a second row of headings, are all words above rows that all have numbers.
        let has_number = |row: &Row| row.fields.iter().any(|field| field.contains(char::is_numeric));
        let has_second = matches!(table.rows.get(first + 1..), Some([second, rest @ ..])
            if has_header && rest.len() > 2 && !second.is_blank() && !has_number(second) && rest.iter().all(has_number));
        let skipped =
            if has_header || has_title { first + usize::from(has_header) + usize::from(has_second) } else { 0 };
        let tail = format!("tail -n +{}", 1 + table.rows[..skipped].iter().map(|row| row.lines).sum::<usize>());
        if has_title {
            self.note("a title above its rows", &tail);
        }
        if has_header {
            let rows = if has_second { "two header rows" } else { "a header row" };
            self.note(format!("{rows}, which would be loaded as data"), tail);
        }
        if table.rows[skipped..].iter().any(|row| filled(row) == 0) {
            let separator = if table.separator == '\t' { String::new() } else { table.separator.into() };
            self.note("empty rows, which count as bad lines", format!("sed '/^[[:space:]\"{separator}]*$/d'"));
        }
        let all = |test: &dyn Fn(&[String]) -> bool| {
            table.rows[first..].iter().all(|row| row.is_blank() || test(&row.fields))
        };
        let separator = table.separator.escape_default();
        let has_spare = if columns.is_empty() { has_header } else { columns.len() + 1 == table.width };
        if has_spare && all(&|fields| fields.last().is_some_and(String::is_empty)) {
            self.note(
                "a separator at the end of each row, which makes a field too many",
                format!("sed 's/[{separator}]$//'"),
            );
        }
        let is_padded = all(&|fields| fields.len() > 1 && fields[1..].iter().all(|field| field.starts_with(' ')));
        if is_padded && table.rows.iter().all(|row| !row.is_quoted) {
            let step = format!(r"sed -E 's/([{separator}]) +/\1/g'");
            self.note("a space after each separator, which would start each value", step);
        }
    }
}

/// The hint for a file that has just arrived at an absolute path on the local disk.
pub fn upload(disk: &Volume, path: &str) -> Option<Hint> {
    let (file, name) = (disk.read(path).ok()?, fs::path::split(path).1);
    let start = file.part(0..SAMPLE).to_slice();
    let unmarked = start.strip_prefix("\u{feff}".as_bytes());
    if extension(path) == "sh" || unmarked.unwrap_or(&start).starts_with(b"#!") {
        let has_returns = memchr::memmem::find(&start, b"\r\n").is_some();
        let fault = if has_returns { "Windows line ends" } else { unmarked.map(|_| "a byte-order mark")? };
        let hint = Hint::new(format!("`{name}` has {fault}, which bash takes as part of the commands."));
        let mend = format!("cp -n {0} {1} && dos2unix {0}", shown(path), shown(&format!("{path}.orig")));
        return Some(hint.with_fix("Convert the file", mend));
    }
    table_hint(disk, path, &file, ["cat", ">"])
}

/// The hint for a file that has just arrived at an absolute path in HDFS.
pub fn upload_to_hdfs(hdfs: &Volume, path: &str, file: &Blob) -> Option<Hint> {
    table_hint(hdfs, path, file, ["hdfs dfs -cat", "| hdfs dfs -put -"])
}

/// `read` and `write` are how bash gets at a file of the `volume`.
fn table_hint(volume: &Volume, path: &str, file: &Blob, [read, write]: [&str; 2]) -> Option<Hint> {
    let (found, name) = (Diagnosis::of(path, file, None)?, fs::path::split(path).1);
    let Some(filter) = found.filter() else { return Some(Hint::new(found.text(name))) };
    let copy = found.copy_of(path, &|copy| volume.exists(copy));
    let (label, mend) =
        (fs::path::split(&copy).1, format!("{read} {} | {filter} {write} {}", shown(path), shown(&copy)));
    let text = format!(
        "{} A copy for loading would have {} between its fields.",
        found.text(name),
        plural(found.separator.into())
    );
    Some(Hint::new(text).with_fix(format!("Make `{label}`"), mend))
}

struct Table {
    separator: char,
    rows: Vec<Row>,
    /// The most common number of fields.
    width: usize,
}

struct Row {
    fields: Vec<String>,
    is_quoted: bool,
    /// A quoted field may hold line breaks.
    lines: usize,
}

impl Row {
    fn is_blank(&self) -> bool {
        self.fields.iter().all(|field| field.trim().is_empty())
    }

    fn is_spaced(&self, width: usize) -> bool {
        matches!(&self.fields[..], [only] if only.split_whitespace().count() == width && only.contains(char::is_numeric))
    }
}

impl Table {
    /// Reads rows as a spreadsheet would.
    fn cut(mut text: &str, separator: char) -> Self {
        let mut rows = Vec::new();
        while !text.is_empty() {
            let mut row = Row { fields: Vec::new(), is_quoted: false, lines: 1 };
            loop {
                let quoted = quoted_length(text, separator);
                let end = quoted.or_else(|| text.find([separator, '\n'])).unwrap_or(text.len());
                row.fields.push(if quoted.is_some() { &text[1..end - 1] } else { &text[..end] }.into());
                row.is_quoted |= quoted.is_some();
                row.lines += text[..end].matches('\n').count();
                let mut rest = text[end..].chars();
                let goes_on = rest.next() == Some(separator);
                text = rest.as_str();
                if !goes_on {
                    break;
                }
            }
            rows.push(row);
        }
        let mut counts = vec![0; 1 + rows.iter().map(|row| row.fields.len()).max().unwrap_or(0)];
        rows.iter().filter(|row| !row.is_blank()).for_each(|row| counts[row.fields.len()] += 1);
        Self { separator, rows, width: (0..counts.len()).max_by_key(|width| counts[*width]).unwrap_or(0) }
    }

    /// The percentage of rows that have the usual width.
    fn regular(&self) -> u32 {
        let rows = || self.rows.iter().filter(|row| !row.is_blank());
        (100 * rows().filter(|row| row.fields.len() == self.width).count() / rows().count().max(1)) as u32
    }
}

/// The length of the field that `text` starts with, if it is one in quotes.
fn quoted_length(text: &str, separator: char) -> Option<usize> {
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix('"') {
        rest = inside.split_once('"')?.1;
    }
    (rest.len() < text.len() && (rest.is_empty() || rest.starts_with([separator, '\n'])))
        .then(|| text.len() - rest.len())
}

/// A header has words where the rows below have numbers, or has the columns' names.
fn is_header(rows: &[Row], columns: &[&str]) -> bool {
    let Some((first, rest)) = rows.split_first() else { return false };
    let has_digit = |field: &str| field.contains(|c: char| c.is_ascii_digit());
    let below =
        |column: usize| rest.iter().filter_map(move |row| row.fields.get(column)).filter(|field| !field.is_empty());
    let (mut named, mut over_numbers) = (0, 0);
    for (column, field) in first.fields.iter().enumerate() {
        let word = field.trim().to_lowercase();
        if has_digit(&word) && !word.starts_with(char::is_alphabetic) {
            return false;
        } else if word.is_empty()
            || ["na", "n/a", "null", "none"].contains(&word.as_str())
            || below(column).any(|other| other == field)
        {
            continue;
        }
        let qualifier = columns.get(column).and_then(|name| name.rsplit(':').next());
        let is_heading = HEADINGS.split(' ').any(|heading| word.rsplit(['_', ' ']).next() == Some(heading));
        named += usize::from(is_heading || qualifier.is_some_and(|name| name.eq_ignore_ascii_case(&word)));
        let (numbers, all) = (below(column).filter(|other| has_digit(other)).count(), below(column).count());
        over_numbers += usize::from(!has_digit(&word) && all > 0 && numbers * 10 >= all * 8);
    }
    // A key such as `row1` above `row2` is data, whatever stands beside it.
    let is_keyed = has_digit(&first.fields[0]) && below(0).any(|key| has_digit(key));
    named >= 2 || over_numbers > 0 && !is_keyed
}

fn extension(path: &str) -> String {
    fs::path::split(path).1.rsplit_once('.').map_or(String::new(), |(_, kind)| kind.to_ascii_lowercase())
}

/// How a sentence names a separator.
pub fn plural(separator: char) -> String {
    match separator {
        '\t' => "tabs".into(),
        ',' => "commas".into(),
        ';' => "semicolons".into(),
        other => format!("`{}`", other.escape_default()),
    }
}
