//! Parsers that are called without a program around them. Where one needs two texts, a tab parts them.

use crate::Trial;
use java_text::{Arg, DatePattern, DecimalFormat, Dialect, Moment, Pattern};
use messages::{
    Language, Prompt,
    editor::{Ask, Question},
};
use tools::posix;

fn halves(input: &[u8]) -> (String, String) {
    let text = String::from_utf8_lossy(input);
    let (first, second) = text.split_once('\t').unwrap_or((&text, "Ada é 12, ab😀ab\n"));
    (first.into(), second.into())
}

/// What the editor asks while a file is typed.
pub fn edit(trial: &Trial, path: &str, input: &[u8], asks: &[Ask]) {
    let text = String::from_utf8_lossy(input).into_owned();
    let at = input.iter().map(|&byte| u32::from(byte)).sum::<u32>() % (text.len() as u32 + 1);
    for &ask in asks {
        trial.machine.assist(&Question { id: 0, ask, path: path.into(), text: text.clone(), at });
    }
}

pub fn paste(trial: &Trial, input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    trial.machine.repair(&text);
    let language = [Language::HBase, Language::Pig, Language::Hive][input.len() % 3];
    let commands = |word: &str| ["put", "scan", "get", "create"].contains(&word).then_some(Language::HBase);
    paste::repair(&text, &Prompt { language, ..Prompt::default() }, &commands);
    paste::repair_java(&text);
    paste::repair_script(&text);
}

pub fn filter(trial: &Trial, input: &[u8]) {
    for filter in [store::Filter::parse(input), store::Filter::parse_java(input)].into_iter().flatten() {
        let hbase = trial.machine.hbase();
        for reversed in [false, true] {
            let scan = store::Scan { filter: Some(filter.clone()), reversed, ..store::Scan::default() };
            drop(hbase.scan("t", scan).and_then(store::Scanner::into_cells));
        }
    }
}

pub fn regex(_: &Trial, input: &[u8]) {
    let (pattern, text) = halves(input);
    if let Ok(regex) = Pattern::new(&pattern) {
        drop((regex.whole_groups(&text), regex.split(&text, -1), regex.replace(&text, &text, true)));
    }
    drop(base::Regex::new(&pattern).and_then(|regex| regex.groups(&text, 0)));
    for dialect in [posix::Dialect::Basic, posix::Dialect::Extended, posix::Dialect::Perl] {
        let regex = posix::translate(&pattern, dialect).and_then(|pattern| posix::build(&pattern, true));
        drop(regex.map(|regex| regex.is_match(&text)));
    }
    let glob = tools::pattern::Pattern::new(&pattern);
    let _ = (glob.matches(&text), glob.prefix(&text, true), glob.suffix(&text, false));
}

pub fn format(_: &Trial, input: &[u8]) {
    let (pattern, text) = halves(input);
    let (long, double) = (text.parse().unwrap_or(i64::MIN), java_text::parse_double(&text).unwrap_or(-1234.5));
    let date = Arg::Object { class: "java.util.Date", text: &text, hash: 1, time: Some(Moment::from_millis(long)) };
    let numbers = [Arg::Long(long), Arg::Byte(long as i8), Arg::Double(double), Arg::Float(double as f32)];
    let others =
        [Arg::Null, Arg::Char('é'), Arg::Text(&text), Arg::BigInteger("-123"), Arg::BigDecimal("1.5E+9"), date];
    for arg in numbers.into_iter().chain(others) {
        drop(java_text::format(&pattern, &[arg; 3]));
    }
    drop(DecimalFormat::new(&pattern).map(|format| format.format_double(double)));
    let conversion = tools::printf::Conversion::parse(pattern.trim_start_matches('%'), &mut || long);
    if let Some((conversion, _)) = conversion.filter(|(conversion, _)| !conversion.is_too_wide()) {
        drop((conversion.text(text.as_bytes()), conversion.integer(long), conversion.float(double)));
    }
}

pub fn date(_: &Trial, input: &[u8]) {
    let (pattern, text) = halves(input);
    let millis = text.parse().unwrap_or(1_700_000_000_123);
    base::strftime(&pattern, millis);
    for dialect in [Dialect::Simple, Dialect::Time, Dialect::Joda] {
        let Ok(pattern) = DatePattern::new(&pattern, dialect) else { continue };
        for text in [&text, &pattern.format(Moment::from_millis(millis))] {
            let _ = pattern.parse(text).map(Moment::millis);
            let _ = pattern.scan(text).map(|(fields, _)| pattern.resolve(&fields, false));
        }
    }
}
