//! Hints for statements that Ruby rejects before any command runs.
//!
//! The error names whatever Ruby tripped on first, which is seldom the cause: `ls -l` complains of `l`. So these look
//! at the text, and mend the text.

use crate::{commands, constants, java, shell::Shell, source};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use protocol::Hint;
use ruby::{Exception, Progress};

/// Programs and bash's own commands that handouts mix in. The installed programs count too.
const BASH: &[&str] = &[
    "cat",
    "cd",
    "clear",
    "cp",
    "echo",
    "export",
    "hadoop",
    "hbase",
    "hdfs",
    "hive",
    "java",
    "javac",
    "jps",
    "ls",
    "mkdir",
    "mv",
    "nano",
    "pig",
    "pwd",
    "rm",
    "start-all.sh",
    "start-dfs.sh",
    "start-hbase.sh",
    "start-yarn.sh",
    "stop-hbase.sh",
    "sudo",
    "vi",
    "yarn",
];

const ALSO_RUBY: &[&str] = &["exit", "false", "printf", "sleep", "true"];

/// SQL's verbs and other guesses, with what HBase has in their place.
const HABITS: &[(&[&str], &str)] = &[
    (&["select"], "HBase has no SQL. `scan 'table'` reads many rows, and `get 'table', 'row'` reads one."),
    (&["insert", "add"], "HBase writes one cell at a time: `put 'table', 'row', 'family:column', 'value'`."),
    (&["update", "set"], "There is no `update`. Another `put` to the same row and column replaces the value."),
    (
        &["show", "list_tables", "show_tables"],
        "HBase has no SQL. `list` shows the tables, and `list_namespace` the namespaces.",
    ),
    (&["use"], "There is no current database. Name a table with its namespace: `'shop:orders'`."),
    (&["remove"], "`deleteall` removes a row or a column. `disable` and then `drop` remove a table."),
];

/// Marks that word processors put in place of what was typed.
const TYPOGRAPHY: &[(&[char], &str)] =
    &[(&['‘', '’', '′', '´'], "'"), (&['“', '”', '„', '″'], "\""), (&['⇒', '→'], "=>"), (&['\u{a0}'], " ")];

/// For a first line after which the shell waits for more, though the student surely meant to be done.
pub fn unfinished(shell: &Shell, source: &[u8], progress: Progress) -> Option<Hint> {
    let line = String::from_utf8_lossy(source);
    let line = line.trim();
    let stuck = "The shell now waits for the rest of the statement: press Ctrl-C to drop it.";
    if is_bash(shell, line) && after_prompt(line).is_none() {
        return Some(Hint::new(format!("`{}` is for bash, and this is the HBase shell. {stuck}", first_word(line))));
    }
    if let Some(hint) = tool(line) {
        return Some(Hint::new(format!("{} {stuck}", hint.text)));
    }
    commands::find(first_word(line))?;
    if progress.quote == Some('/') && line.contains("//") {
        return Some(Hint::new(format!("A comment starts with `#` here, not with `//`. {stuck}")));
    }
    if line.ends_with('.') && progress.quote.is_none() {
        return Some(Hint::new(format!("The full stop is not part of the command. {stuck}")));
    }
    // A filter may well go on over several lines, but not in single quotes.
    (progress.quote == Some('\''))
        .then(|| Hint::new(format!("A `'` on this line has no straight `'` to close it. {stuck}")))
}

/// `own` holds the names that the student has defined.
pub fn failed(shell: &Shell, source: &str, error: &Exception, own: &[String]) -> Option<Hint> {
    let source = source.trim();
    let word = first_word(source);
    if let Some(command) = after_prompt(source) {
        return Some(Hint::new("The prompt is not part of the command.").with_fix("Leave it out", command));
    }
    if let Some(hint) = sql_table(source) {
        return Some(hint);
    }
    if is_bash(shell, source) && !own.iter().any(|name| name == word) {
        return Some(bash(source, word));
    }
    if let Some(hint) = tool(source) {
        return Some(hint);
    }
    if let Some(hint) = typography(source, error) {
        return Some(hint);
    }
    if commands::find(word).is_none() && !own.iter().any(|name| name == word) {
        if let Some((_, text)) = HABITS.iter().find(|(verbs, _)| verbs.contains(&&*word.to_lowercase())) {
            return Some(habit(source, word, text));
        }
        if let Some(command) = base::nearest(word, commands::names()).filter(|_| !source.contains(" = ")) {
            let why = if command.eq_ignore_ascii_case(word) { "Commands are in lower case" } else { "No such command" };
            let hint = Hint::new(format!("{why}: did you mean `{command}`?"));
            return Some(hint.with_fix(format!("Use `{command}`"), source.replacen(word, command, 1)));
        }
    }
    match error.name() {
        Some(name) => unknown_name(source, name, own).filter(|_| !error.is_a("NoMethodError")),
        None => punctuation(source),
    }
}

fn first_word(source: &str) -> &str {
    source.split(|c: char| c.is_whitespace() || "'\"(;,‘“".contains(c)).next().unwrap_or_default()
}

fn is_bash(shell: &Shell, source: &str) -> bool {
    let word = first_word(source);
    let program = word.rsplit('/').next().unwrap_or(word);
    let is_assignment = source[word.len()..].trim_start().starts_with('=');
    let is_installed = || {
        shell.process.system.programs.contains(program) && !crate::is_command(program) && !ALSO_RUBY.contains(&program)
    };
    !is_assignment && (BASH.contains(&program) || is_installed())
}

/// What follows `hbase(main):001:0>` or the like.
fn after_prompt(source: &str) -> Option<&str> {
    let (prompt, command) = source.strip_prefix("hbase")?.split_once('>')?;
    (!prompt.contains(' ')).then(|| command.trim()).filter(|command| !command.is_empty())
}

/// `DROP TABLE t`, `list tables` and the like.
fn sql_table(source: &str) -> Option<Hint> {
    let words: Vec<_> = source.trim_end_matches(';').split_whitespace().collect();
    let command = commands::find(&words.first()?.to_lowercase())?.name;
    let hint = Hint::new(format!("HBase has no SQL. `help '{command}'` shows how `{command}` is written."));
    let fix = match (&*words.get(1)?.to_lowercase(), &words[2..]) {
        ("tables", []) => command.into(),
        ("table", [name]) if command != "create" => {
            format!("{command} {}", source::quoted(name.trim_matches(['\'', '"'])))
        }
        ("table" | "from", [_, ..]) => format!("help '{command}'"),
        _ => return None,
    };
    Some(hint.with_fix(format!("`{fix}`"), fix))
}

/// Handouts list these jobs among the shell's commands.
fn tool(source: &str) -> Option<Hint> {
    let word = first_word(source);
    let name = word.rsplit('.').next()?;
    let tool =
        ["ImportTsv", "RowCounter", "CopyTable", "Export"].into_iter().find(|tool| tool.eq_ignore_ascii_case(name))?;
    let rest = Some(&source[word.len()..]).filter(|rest| !rest.trim_start().starts_with('='))?;
    let hint =
        Hint::new(format!("`{tool}` is a MapReduce job, which is started from bash and not from the HBase shell."));
    Some(hint.with_fix("Exit and run it", format!("exit\nhbase org.apache.hadoop.hbase.mapreduce.{tool}{rest}")))
}

fn bash(source: &str, word: &str) -> Hint {
    if source.split_whitespace().eq(["hbase", "shell"]) {
        return Hint::new("You are in the HBase shell already. Type its commands, such as `list`.");
    }
    Hint::new(format!("`{word}` is for bash, and this is the HBase shell. `exit` takes you back to bash."))
        .with_fix("Exit and run it", format!("exit\n{source}"))
}

fn typography(source: &str, error: &Exception) -> Option<Hint> {
    let is_mark = |c: char| TYPOGRAPHY.iter().any(|(marks, _)| marks.contains(&c));
    let mark = error.name().unwrap_or(source).chars().find(|c| is_mark(*c))?;
    let mended = TYPOGRAPHY.iter().fold(source.to_string(), |text, (marks, plain)| text.replace(*marks, plain));
    let hint = Hint::new(format!("`{mark}` comes from a word processor. Ruby knows only plain `'`, `\"` and `=>`."));
    Some(hint.with_fix("Use plain marks", mended))
}

fn habit(source: &str, word: &str, text: &str) -> Hint {
    let lower = source.trim_end_matches(';').to_lowercase();
    let last = source.trim_end_matches(';').split_whitespace().next_back().unwrap_or_default();
    let fix = match lower.split_whitespace().collect::<Vec<_>>()[..] {
        ["show", "tables"] | ["list_tables" | "show_tables"] => "list".into(),
        ["show", "databases"] => "list_namespace".into(),
        ["select", "*", "from", _] => format!("scan {}", source::quoted(last.trim_matches(['\'', '"']))),
        ["update" | "insert", table, ..] if table.starts_with(['\'', '"']) => source.replacen(word, "put", 1),
        _ => return Hint::new(text),
    };
    Hint::new(text).with_fix(format!("Use `{}`", first_word(&fix)), fix)
}

fn unknown_name(source: &str, name: &str, own: &[String]) -> Option<Hint> {
    if let Some(class) = java::full_name(name) {
        let hint = Hint::new(format!("`{name}` is a Java class, which has to be imported first."));
        return Some(hint.with_fix("Import it", format!("import {class}\n{source}")));
    }
    let words = bare_words(source);
    let at = words.iter().find(|(_, word)| *word == name)?.0;
    let is_key = source[at + name.len()..].trim_start().starts_with("=>");
    if is_key {
        let option = base::nearest(name, constants::names())?;
        let hint = Hint::new(format!("There is no option `{name}`: did you mean `{option}`?"));
        return Some(
            hint.with_fix(format!("Use `{option}`"), [&source[..at], option, &source[at + name.len()..]].concat()),
        );
    }
    if !crate::is_command(first_word(source)) {
        return None;
    }
    // Every bare word is quoted at once, or the student would meet this error again for each.
    let mut mended = String::from(source);
    for (at, word) in words.iter().skip(1).rev() {
        let is_literal = word.starts_with(|c: char| c.is_ascii_digit()) || ["true", "false", "nil"].contains(word);
        if !is_literal && constants::value(word).is_none() && !own.iter().any(|name| name == word) {
            mended.replace_range(*at..at + word.len(), &source::quoted(word));
        }
    }
    let hint = Hint::new(format!("Ruby takes `{name}` without quotes for a variable. Names go in quotes: `'{name}'`."));
    Some(if source.contains(['.', '(']) { hint } else { hint.with_fix("Add the quotes", mended) })
}

/// The words outside quotes and comments, with their places.
fn bare_words(source: &str) -> Vec<(usize, &str)> {
    let mut words = Vec::new();
    let mut start = None;
    for (at, c, is_quoted) in characters(source).chain([(source.len(), ' ', false)]) {
        if !is_quoted && (c.is_alphanumeric() || c == '_') {
            start.get_or_insert(at);
        } else if let Some(start) = start.take() {
            words.push((start, &source[start..at]));
        }
    }
    words
}

/// Each character, with its place and whether it is inside a string or a comment. Quotes are outside.
fn characters(source: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let (mut closer, mut is_escaped) = (None, false);
    source.char_indices().map(move |(at, c)| {
        let was_inside = closer.is_some();
        match (closer, c) {
            _ if core::mem::take(&mut is_escaped) => {}
            (Some('\'' | '"'), '\\') => is_escaped = true,
            (Some(end), _) if c == end => closer = None,
            (None, '\'' | '"') => closer = Some(c),
            (None, '#') => closer = Some('\n'),
            _ => {}
        }
        (at, c, was_inside && closer.is_some())
    })
}

/// A syntax error in a command: a comma left out, `=` for `=>`, or a full stop from the handout's sentence.
fn punctuation(source: &str) -> Option<Hint> {
    commands::find(first_word(source))?;
    let filter =
        source.split_once("FILTER").and_then(|(_, rest)| rest.trim_start().strip_prefix("=>")?.split_once('('));
    if filter.is_some_and(|(name, _)| store::filter::NAMES.contains(&name.trim())) {
        return Some(Hint::new("A filter is text, so the whole of it goes in double quotes."));
    }
    let mut mended = String::new();
    let mut cause = None;
    for (at, c, is_quoted) in characters(source) {
        let (before, after) = (source[..at].trim_end(), &source[at + c.len_utf8()..]);
        let follows_option = || constants::value(before.rsplit([' ', '{', ',']).next().unwrap_or_default()).is_some();
        match c {
            _ if is_quoted => mended.push(c),
            '{' | '[' if before.ends_with(['\'', '"', '}']) => {
                cause = Some("Arguments need a comma between them.");
                mended = format!("{}, {c}", mended.trim_end());
            }
            '=' if !after.starts_with('>') && follows_option() => {
                cause = Some("An option and its value are joined by `=>`.");
                mended.push_str(if after.trim_start().starts_with('>') { "" } else { "=>" });
            }
            '>' if before.ends_with('=') && before.len() < at => mended.push_str("=>"),
            ',' if before == first_word(source) => cause = Some("No comma comes straight after the command."),
            _ => mended.push(c),
        }
    }
    Some(Hint::new(cause?).with_fix("Mend it", mended))
}
