//! Help for the editor, the prompt and an export. None of it changes anything.

use crate::{
    Java,
    ast::Statement,
    catalog::Catalog,
    error::place,
    functions,
    lexer::{self, RESERVED, is_in},
    parser::{self, FIRST_WORDS},
    session::Session,
    types,
};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec, vec::Vec};
use base::{Clock, Config};
use process::{Process, System};
use protocol::Completions;
use store::HBase;

/// The keywords that are not reserved.
const KEYWORDS: &str = "buckets cascade clustered collection columns comment data databases delimited desc directory \
                        distribute escaped fields format formatted inpath items keys limit lines location orc \
                        overwrite parquet partitioned partitions rename repair replace semi serde serdeproperties \
                        sort sorted stored struct tables tblproperties temporary terminated textfile view";

#[derive(Debug, PartialEq)]
pub struct Problem {
    /// In bytes from the start of the script.
    pub offset: usize,
    /// Both from 1. The column counts characters.
    pub line: usize,
    pub column: usize,
    pub message: String,
}

/// A session with a metastore and an HDFS of its own, which runs no Java.
fn on_a_copy(system: &System, hbase: &HBase) -> Session {
    let copy = System::new(Clock::new(0), Config::default());
    copy.state.restore(system.state.root());
    copy.hdfs.restore(system.hdfs.root());
    let java: Java = Rc::new(|_, _, _| Box::pin(core::future::pending()));
    Session::new(Process::login(copy.into(), vec!["hive".into()]), hbase.clone(), Config::default(), java)
}

#[inline(never)]
pub fn dump(system: &System, hbase: &HBase) -> Result<crate::Dump, String> {
    on_a_copy(system, hbase).dump().map_err(|error| error.0.text)
}

/// The first mistake in each statement, if the script ran now.
pub fn problems(system: &System, hbase: &HBase, script: &str) -> Vec<Problem> {
    // There is none once the script has done something that only running it would tell the outcome of.
    let mut session = Some(on_a_copy(system, hbase));
    let mut problems = Vec::new();
    for range in lexer::statements(script, false).0 {
        let text = &script[range.clone()];
        let (first, rest) =
            lexer::skip_blanks(text).split_once(char::is_whitespace).unwrap_or((lexer::skip_blanks(text), ""));
        if is_in("set reset add list source dfs quit exit", first) || first.starts_with('!') || text.contains("${") {
            session.take_if(|_| !is_in("set add list dfs select insert load", first));
            if let Some((session, (name, value))) =
                session.as_mut().zip(rest.split_once('=')).filter(|_| is_in("set", first))
            {
                session.state.settings.set(name.trim(), value.trim());
            }
            continue;
        }
        let outcome = parser::statement(text).map(|statement| {
            session.take_if(|_| matches!(statement, Statement::CreateFunction { .. }));
            session.as_mut().map_or(Ok(()), |session| session.rehearse(statement))
        });
        if !matches!(outcome, Ok(Ok(()))) {
            session.take_if(|_| is_in("create alter use", first));
        }
        // A failure that has no place may be the rehearsal's own.
        let Some(error) = outcome.map_or_else(Some, |rehearsed| rehearsed.err().filter(|error| error.0.at.is_some()))
        else {
            continue;
        };
        let offset = range.start + error.0.at.unwrap_or(text.len() - lexer::skip_blanks(text).len());
        let (line, column) = place(script, offset);
        let message =
            error.0.text.rsplit([crate::error::PLACE]).next().unwrap_or("").trim_start_matches("FAILED:").trim();
        let message = error.0.hint.as_ref().map_or(message.into(), |hint| format!("{message}. {}", hint.text));
        problems.push(Problem { offset, line, column: column + 1, message });
    }
    problems
}

/// The ways to finish the word that ends at `offset`: names from the metastore and the script first, then Hive's own.
pub fn complete(system: &System, script: &str, offset: usize) -> Completions {
    let is_mark = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let before = script.get(..offset).unwrap_or(script);
    let typed = before.rsplit(is_mark).next().unwrap_or("");
    let earlier = lexer::skip_blanks(before[..before.len() - typed.len()].rsplit(';').next().unwrap_or("")).trim_end();
    let (previous, catalog) = (earlier.rsplit(is_mark).next().unwrap_or(""), Catalog::load(system).unwrap_or_default());
    let (databases, tables) = (catalog.databases(), catalog.tables());
    let words: Vec<&str> = script.split(is_mark).collect();
    let created =
        words.windows(2).filter(|pair| is_in("table exists view", pair[0]) && pair[1] != typed).map(|pair| pair[1]);
    let (mut names, mut keywords): (Vec<&str>, Vec<&str>) = (Vec::new(), Vec::new());
    if earlier.is_empty() {
        keywords.extend(FIRST_WORDS.split(' '));
    } else if is_in("use database", previous) {
        names.extend(databases.iter().map(|database| database.name.as_str()));
    } else if is_in("from join into table describe formatted extended update partitions", previous) {
        names.extend(tables.iter().map(|table| table.name.as_str()).chain(created));
        keywords.extend("table formatted extended".split(' '));
    } else {
        let mentioned = tables.iter().filter(|table| words.iter().any(|word| word.eq_ignore_ascii_case(&table.name)));
        names.extend(mentioned.flat_map(|table| table.all_columns()).map(|column| column.name.as_str()));
        let is_type = |word: &str| {
            types::SIMPLE.iter().any(|simple| word.eq_ignore_ascii_case(simple.0))
                || is_in("decimal varchar char array map struct", word)
        };
        names.extend(
            words
                .windows(2)
                .filter(|pair| is_type(pair[1]) && !is_in("as", pair[0]) && !is_type(pair[0]))
                .map(|pair| pair[0]),
        );
        names.extend(
            words
                .windows(2)
                .filter(|pair| is_in("as", pair[0]) && pair[1] != typed && !is_in(RESERVED, pair[1]))
                .map(|pair| pair[1]),
        );
        if !earlier.ends_with('.') {
            keywords.extend(RESERVED.split(' ').chain(KEYWORDS.split(' ')).chain(["string"]));
            functions::names()
                .filter(|name| name.starts_with(char::is_alphabetic))
                .for_each(|name| keywords.push(name));
        }
    }
    let (mut candidates, is_upper) = (Vec::new(), !typed.contains(char::is_lowercase));
    for (mut group, is_upper) in [(names, false), (keywords, is_upper)] {
        base::sort(&mut group);
        for word in group.into_iter().filter(|word| {
            !word.is_empty() && word.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
        }) {
            let rest = &word[typed.len()..];
            let candidate = format!("{typed}{}", if is_upper { rest.to_uppercase() } else { rest.into() });
            if !candidates.contains(&candidate) {
                candidates.push(candidate);
            }
        }
    }
    Completions { typed: typed.into(), candidates }
}
