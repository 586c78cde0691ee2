//! CSV, as spreadsheets really save it, and as they can safely open it.

use crate::text;

/// A title, a date and a note may stand above the headings, but not more than this.
const TITLE_ROWS: usize = 30;

pub type Rows = Vec<Vec<String>>;

/// The rows that are not empty, all of one width.
pub fn read(bytes: &[u8]) -> Result<Rows, String> {
    let text = match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => text,
        // What Excel calls plain CSV.
        _ => encoding_rs::WINDOWS_1252.decode(bytes).0,
    };
    if text.contains('\0') || text.starts_with("%PDF") {
        return Err("it is not a CSV file; in the spreadsheet, save it as CSV".into());
    }
    let text = text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n')).map_or(&*text, |(_, rest)| rest);
    // The right separator splits every row, where a comma in "Lovelace, Ada" misses the headings.
    let fit = |rows: &Rows| (rows.iter().filter(|row| row.len() > 1).count(), rows.iter().map(Vec::len).sum::<usize>());
    let mut rows = b",|;\t".iter().map(|&separator| split(text, separator)).max_by_key(fit).unwrap_or_default();
    rows.retain(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric)));
    let width = rows.iter().map(Vec::len).max().ok_or("it is empty")?;
    if rows.len() > 20_000 || width.saturating_mul(rows.len()) > 5_000_000 {
        return Err("it has far more cells than a class needs".into());
    }
    rows.iter_mut().for_each(|row| row.resize(width, String::new()));
    Ok(rows)
}

fn split(text: &str, separator: u8) -> Rows {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    reader.into_records().flatten().map(|record| record.iter().map(String::from).collect()).collect()
}

/// The index of the row in which `is_known` knows the most headings.
pub fn headings(rows: &Rows, is_known: impl Fn(&str) -> bool) -> Option<usize> {
    let known = |row: &Vec<String>| row.iter().filter(|cell| is_known(&key(cell))).count();
    let counts = rows.iter().take(TITLE_ROWS).map(known).enumerate().rev();
    counts.max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0).map(|(index, _)| index)
}

/// A heading without its case, spaces and punctuation.
pub fn key(heading: &str) -> String {
    text::words(heading).concat()
}

/// Reads `12.5` and `12,5`.
pub fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
pub fn write(rows: Rows) -> String {
    let inert = |cell: String| {
        let start = cell.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        let is_plain = cell == "-" || cell.starts_with('-') && number(&cell).is_some();
        if start.starts_with(['=', '+', '-', '@']) && !is_plain { format!("'{cell}") } else { cell }
    };
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(inert)).expect("memory takes any row");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory needs no flush")).into_owned()
}
