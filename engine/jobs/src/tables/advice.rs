//! Why a load did not do what was meant. Most such loads end with "completed successfully".

use super::tsv::{BULK_OUTPUT, COLUMNS, Parser, SEPARATOR, SPECIAL};
use crate::driver::{Command, Driver};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use fs::Blob;
use hdfs::{Path, quote};
use mapreduce::Report;
use protocol::Hint;
use store::{Scan, Schema};
use tools::diagnose::{Diagnosis, Load, plural};

/// The files of an input that are looked at.
const MAX_FILES: usize = 20;

/// For a list that was refused.
pub fn column_list(driver: &Driver, list: &str) {
    let key = SPECIAL[0].0;
    if driver.has_offered_fix() || list.is_empty() {
        return;
    }
    if list.ends_with(',') && driver.args.len() > 2 {
        let hint = Hint::new("A space ends the list of columns. Write it with commas alone.");
        driver.hint(hint.with_fix("Take the spaces out", driver.retyped().join_lists().line()));
    } else if !list.split(',').any(|name| name == key) {
        let typed = list.split(',').find(|name| name.trim() == key || base::nearest(name, [key]).is_some());
        let first = typed.or(list.split(',').next()).unwrap_or_default();
        let hint = Hint::new(format!("The field that is the row key must be listed as `{key}`, to the letter."));
        let mended = driver.retyped().define(COLUMNS, Some(&list.replacen(first, key, 1)));
        driver.hint(hint.with_fix(format!("Make `{}` the key", first.trim()), mended.line()));
    }
}

pub fn missing_table(driver: &Driver, table: &str, families: &[&str]) {
    let tables = driver.hbase.quiet().list_tables().unwrap_or_default();
    let list = driver.config.text(COLUMNS).unwrap_or_default();
    if list.ends_with(',') {
        column_list(driver, &list);
    } else if let Some(meant) = base::nearest(table, tables.iter().map(String::as_str)) {
        let hint = Hint::new(format!("There is a table `{meant}`."));
        driver.hint(hint.with_fix(format!("Use `{meant}`"), driver.retyped().replace(table, meant).line()));
    } else {
        let create = shell(&format!("create '{table}', '{}'", families.join("', '")));
        let hint = Hint::new("This tool fills a table, and does not create it.");
        driver.hint(hint.with_fix(format!("Create `{table}` first"), format!("{create}\n{}", driver.retyped().line())));
    }
}

pub fn unknown_family(driver: &Driver, parser: &Parser, schema: &Schema) {
    let Some((at, family, qualifier)) = parser.columns.iter().find(|column| schema.family(&column.1).is_none()) else {
        return;
    };
    let known: Vec<&str> = schema.families.iter().map(|family| &*family.name).collect();
    let (table, list) = (&schema.name, known.join("`, `"));
    let hint =
        Hint::new(format!("A column is `family:qualifier`, and `{table}` has no family `{family}`: only `{list}`."));
    let mut names = parser.names.clone();
    if let Some(special) = base::nearest(family, SPECIAL.map(|special| special.0)) {
        names[*at] = special.into();
    } else if let Some(meant) =
        base::nearest(family, known.clone()).or(known.first().copied().filter(|_| known.len() == 1))
    {
        for (at, other, name) in parser.columns.iter().filter(|column| schema.family(&column.1).is_none()) {
            names[*at] = format!("{meant}:{}", if name.is_empty() && qualifier.is_empty() { other } else { name });
        }
    } else {
        return driver.hint(hint);
    }
    let mended = driver.retyped().define(COLUMNS, Some(&names.join(",")));
    driver.hint(hint.with_fix(format!("Load into `{}`", names[*at]), mended.line()));
}

/// For a name that is too far from any real one to guess at.
pub fn unknown_property(driver: &Driver, known: &[&str]) {
    let mut names = driver.config.entries().into_iter().map(|entry| entry.0);
    if let Some(name) = names.find(|name| name.to_lowercase().starts_with("import") && !known.contains(&&**name))
        && !driver.has_offered_fix()
    {
        driver.hint(Hint::new(format!("ImportTsv has no option `{name}`, and ignores it without a word.")));
    }
}

pub fn is_empty(driver: &Driver, table: &str) -> bool {
    let first = driver.hbase.quiet().scan(table, Scan { limit: Some(1), ..Scan::default() });
    first.and_then(store::Scanner::into_cells).is_ok_and(|cells| cells.is_empty())
}

/// Compares the input with what the command expected of it. `was_empty` tells of the table before the load.
pub fn load(driver: &Driver, parser: &Parser, report: &Report, was_empty: bool) {
    let (table, input) = (&driver.args[0], &driver.args[1]);
    let files =
        mapreduce::list_input(&driver.process, &driver.config, core::slice::from_ref(input)).unwrap_or_default();
    let files: Vec<(String, Blob)> = files.into_iter().map(inflate_start).collect();
    let Some((_, first)) = files.iter().find(|file| !file.1.is_empty()).filter(|_| !driver.has_offered_fix()) else {
        return;
    };
    let (mut text, mut steps, mut again) = (String::new(), Vec::new(), driver.retyped());

    let typed = &*parser.separator;
    let separator = likely_separator(first, parser);
    if typed.as_bytes() != [separator] {
        text = match (typed, driver.config.text(SEPARATOR)) {
            (r"\t", _) => r"Bash passed `\t` on as two characters. A tab is the default, and needs no option. ".into(),
            (_, Some(_)) if typed.len() > 1 => format!("The separator must be one byte, and `{typed}` is more. "),
            (_, Some(_)) => {
                format!("The lines hold no {}, but {}. ", plural(typed.as_bytes()[0].into()), plural(separator.into()))
            }
            _ => format!(
                "ImportTsv cuts at tabs unless it is told otherwise, and these lines have {}. ",
                plural(separator.into())
            ),
        };
        again = separated_by(again, separator);
    }

    let columns: Vec<&str> = parser.names.iter().map(String::as_str).collect();
    let diagnose = |(path, file): &(String, Blob)| {
        let found = Diagnosis::of(path, file, Some(Load { separator, columns: &columns }))?;
        // Hadoop's line reader copes with a UTF-8 mark and with any line ends.
        let is_harmless = found.filter().is_some_and(|filter| filter == "dos2unix" || filter == r"tr '\r' '\n'");
        (!is_harmless).then_some(found)
    };
    let found: Vec<Option<Diagnosis>> = files.iter().take(MAX_FILES).map(diagnose).collect();
    if let Some((at, worst)) = found.iter().enumerate().find_map(|(at, found)| Some((at, found.as_ref()?))) {
        text += &worst.text(fs::path::split(&files[at].0).1);
        let agrees = |found: &Option<Diagnosis>| found.as_ref().map_or(separator, |it| it.separator) == worst.separator;
        if worst.filter().is_none() || files.len() > MAX_FILES || !found.iter().all(agrees) {
            return driver.hint(Hint::new(text));
        }
        // Beside the input, the copy could be read along with it next time.
        let taken = |path: &str| driver.client.exists(&Path::new(path)).unwrap_or(false);
        let copy = worst.copy_of(&format!("/tmp/{}", fs::path::split(&files[at].0).1.trim_end_matches(".gz")), &taken);
        steps.extend((files.len() > 1).then(|| format!("hdfs dfs -mkdir {}", quote(&copy))));
        for (number, ((path, _), found)) in files.iter().zip(&found).enumerate() {
            let filter = found.as_ref().and_then(Diagnosis::filter).map_or(String::new(), |filter| filter + " | ");
            let target = if files.len() > 1 { format!("{copy}/part-{number}") } else { copy.clone() };
            let source = if files.len() > 1 { path } else { input };
            let source = if driver.client.read(&Path::new(source)).is_ok() { source } else { path };
            let verb = if path.ends_with(".gz") { "text" } else { "cat" };
            steps.push(format!("hdfs dfs -{verb} {} | {filter}hdfs dfs -put - {}", quote(source), quote(&target)));
        }
        again = separated_by(again.replace(input, &copy), worst.separator);
    } else if text.is_empty() {
        return bad_lines(driver, parser, report);
    }

    if let Some(folder) =
        driver.config.text(BULK_OUTPUT).filter(|folder| driver.client.exists(&Path::new(folder)) == Ok(true))
    {
        steps.push(format!("hdfs dfs -rm -r {}", quote(&folder)));
    } else if was_empty && !is_empty(driver, table) {
        text += " The fix empties the table again first, since wrong rows would stay.";
        steps.push(shell(&format!("truncate_preserve '{table}'")));
    }
    steps.push(again.line());
    driver.hint(Hint::new(text.trim_end().replace("  ", " ")).with_fix("Mend that and load again", steps.join("\n")));
}

/// A job reads a `.gz` file as the text in it.
fn inflate_start((path, file): (String, Blob)) -> (String, Blob) {
    if !path.ends_with(".gz") {
        return (path, file);
    }
    let (mut gzip, mut start) = (tools::gzip::Decompressor::new(&file), Blob::default());
    while start.len() <= 64 << 10
        && let Ok(Some(part)) = gzip.step()
    {
        start.append(&part);
    }
    (path, start)
}

fn bad_lines(driver: &Driver, parser: &Parser, report: &Report) {
    let Some((line, problem)) = parser.first_bad.take() else { return };
    let lines = match report.counters.get("ImportTsv", "Bad Lines") {
        _ if !report.succeeded => "A bad line ended the job".into(),
        1 => "One bad line was not loaded".into(),
        count => format!("{count} bad lines were not loaded"),
    };
    let cause = match &*problem {
        "Excessive columns" => format!("has more fields than the {} that `{COLUMNS}` lists", parser.names.len()),
        "No delimiter" => "has no separator".into(),
        "Row length is 0" => "has an empty key".into(),
        _ if problem.starts_with("Wrong length") => "has a TTL as text, where HBase wants a long's 8 bytes".into(),
        _ => format!("gave \"{problem}\""),
    };
    driver.hint(Hint::new(format!("{lines}. `{}` {cause}.", line.replace(['`', '\t'], " "))));
}

/// The separator that was asked for, unless another is in far more of the lines.
fn likely_separator(file: &Blob, parser: &Parser) -> u8 {
    let sample = file.part(0..16 << 10).to_slice();
    let lines = || sample.split(|byte| matches!(byte, b'\n' | b'\r'));
    let count = |separator: u8, line: &[u8]| line.iter().filter(|byte| **byte == separator).count();
    let with = |separator| lines().filter(|line| count(separator, line) > 0).count();
    let fitting = |separator| lines().filter(|line| count(separator, line) + 1 == parser.names.len()).count();
    let best = b"\x01:|,;\t".iter().copied().filter(|it| *it != b':' || fitting(*it) > 0);
    let best = best.max_by_key(|it| (fitting(*it), with(*it))).unwrap_or(b'\t');
    match *parser.separator.as_bytes() {
        [typed] if with(typed) * 2 >= with(best) || with(best) * 2 < lines().filter(|it| it.len() > 1).count() => typed,
        _ if with(best) == 0 => b'\t',
        _ => best,
    }
}

fn separated_by(command: Command, separator: u8) -> Command {
    command.define(SEPARATOR, Some(&*char::from(separator).to_string()).filter(|_| separator != b'\t'))
}

fn shell(statement: &str) -> String {
    format!("echo \"{statement}\" | hbase shell -n")
}
