//! `grep`.

use alloc::{
    borrow::Cow,
    boxed::Box,
    collections::VecDeque,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::ops::Range;
use fancy_regex::Regex;

use crate::{
    call::{Call, Done, Failure, Tool},
    files::walk,
    input::{Reader, check_held, split_lines},
    posix::{self, Dialect},
};

const GREP: Tool = Tool {
    name: "grep",
    help: "[OPTION]... PATTERN [FILE]...\nPrints the lines that match a pattern.",
    options: Some(
        "# a,text A,after-context= B,before-context= c,count C,context= color e,regexp= E,extended-regexp f,file= \
         F,fixed-strings G,basic-regexp h,no-filename H,with-filename i,ignore-case l,files-with-matches \
         L,files-without-match line-buffered m,max-count= n,line-number o,only-matching P,perl-regexp q,quiet \
         r,recursive R s,no-messages v,invert-match w,word-regexp x,line-regexp",
    ),
    lacking: "bdDITUVzZ",
    failure: 2,
    body: |call| Box::pin(grep(call)),
};

pub const TOOLS: &[Tool] = &[GREP, Tool { name: "egrep", ..GREP }, Tool { name: "fgrep", ..GREP }];

/// What to look for, and how to show it.
struct Search {
    regex: Regex,
    /// If there are any, they stand in for the regex.
    list: List,
    inverts: bool,
    limit: u64,
    before: u64,
    after: u64,
    /// Lines are printed, not just counted.
    prints: bool,
    only_matches: bool,
    numbers: bool,
    /// Lines have been printed, so a later group of them needs a `--` before it.
    has_printed: bool,
}

/// The many plain texts of `grep -x -f ids` or `grep -w -f ids`. A regex would try each in turn.
#[derive(Default)]
struct List {
    /// Sorted.
    texts: Vec<String>,
    longest: usize,
    is_whole_line: bool,
}

impl List {
    fn new(call: &Call, patterns: &[String]) -> Self {
        let is_fixed = dialect(call) == Dialect::Fixed;
        let is_plain =
            |text: &String| !text.is_empty() && (is_fixed || !text.contains(|c| r"\.[]*^$+?(){}|".contains(c)));
        let fits = patterns.len() > 16 && (call.has("x") || call.has("w")) && !call.has("i") && !call.has("o");
        let mut texts = if fits && patterns.iter().all(is_plain) { patterns.to_vec() } else { Vec::new() };
        base::sort(&mut texts);
        Self { longest: texts.iter().map(String::len).max().unwrap_or(0), texts, is_whole_line: call.has("x") }
    }

    fn is_in(&self, line: &str) -> bool {
        let has = |part: &str| self.texts.binary_search_by(|text| text.as_str().cmp(part)).is_ok();
        if self.is_whole_line {
            return has(line);
        }
        let is_gap = |c: char| !(c.is_alphabetic() || c.is_ascii_digit() || c == '_');
        [0].into_iter().chain(line.match_indices(is_gap).map(|(at, gap)| at + gap.len())).any(|start| {
            let ends = line[start..].char_indices().chain([(line.len() - start, ' ')]);
            ends.take_while(|(end, _)| *end <= self.longest).any(|(end, c)| is_gap(c) && has(&line[start..start + end]))
        })
    }
}

async fn grep(call: &Call) -> Done {
    let (patterns, paths) = patterns(call).await?;
    let number = |keys: &[&str], problem: fn(&str) -> String| {
        let written = keys.iter().find_map(|key| call.options.value(key));
        written.map(|written| written.parse::<u64>().map_err(|_| problem(written))).transpose()
    };
    let context = |key| number(&[key, "C", "#"], |written| format!("{written}: invalid context length argument"));
    let summary = ["q", "l", "L", "c"].into_iter().find(|key| call.has(key));
    let limit = number(&["m"], |_| "invalid max count".into())?.unwrap_or(u64::MAX);
    let list = List::new(call, &patterns);
    let mut search = Search {
        regex: compile(call, if list.texts.is_empty() { &patterns } else { &[] })?,
        list,
        inverts: call.has("v"),
        limit: if summary.is_some_and(|key| key != "c") { limit.min(1) } else { limit },
        before: context("B")?.unwrap_or(0),
        after: context("A")?.unwrap_or(0),
        prints: summary.is_none(),
        only_matches: call.has("o"),
        numbers: call.has("n"),
        has_printed: false,
    };
    let files = files(call, paths);
    let several =
        paths.len() > 1 || files.first().is_some_and(|file| paths.first().map_or("-", String::as_str) != file);
    let named = call.options.last_of(&["h", "H"]).map_or(several, |(key, _)| key == "H");
    let mut found = false;
    for path in &files {
        let reader =
            if call.has("s") { call.try_open(path).ok() } else { call.open(path, |path, _| path.into()).await? };
        let Some(reader) = reader else {
            call.status.set(GREP.failure);
            continue;
        };
        let name = if path == "-" { "(standard input)" } else { path };
        let count = search.file(call, &reader, name, named).await?;
        found |= count > 0;
        match summary {
            Some("q") if found => {
                call.status.set(0);
                break;
            }
            Some("c") if named => call.print(format!("{name}:{count}\n")).await?,
            Some("c") => call.print(format!("{count}\n")).await?,
            Some(key @ ("l" | "L")) if (key == "l") == (count > 0) => call.print(format!("{name}\n")).await?,
            _ => {}
        }
    }
    call.status.set(call.status.get().max(u8::from(!found)));
    Ok(())
}

/// The patterns, one to a line, and the operands that are left.
async fn patterns(call: &Call) -> Done<(Vec<String>, &[String])> {
    let mut texts: Vec<String> = call.options.values("e").map(String::from).collect();
    let mut operands = &call.options.operands[..];
    if texts.is_empty() && !call.has("f") {
        texts.push(operands.split_off_first().ok_or(Failure::Usage("missing pattern".into()))?.clone());
    }
    for path in call.options.values("f") {
        let reader = call.try_open(path).map_err(|error| format!("{path}: {error}"))?;
        while let Some(block) = reader.lines().await? {
            texts.push(String::from_utf8_lossy(block.strip_suffix(b"\n").unwrap_or(&block)).into());
            check_held(texts.iter().map(String::len).sum::<usize>().saturating_mul(64))?;
        }
    }
    Ok((texts.iter().flat_map(|text| text.split('\n')).map(String::from).collect(), operands))
}

fn dialect(call: &Call) -> Dialect {
    match call.options.last_of(&["E", "F", "G", "P"]).map_or(call.name(), |(key, _)| key) {
        "E" | "egrep" => Dialect::Extended,
        "F" | "fgrep" => Dialect::Fixed,
        "P" => Dialect::Perl,
        _ => Dialect::Basic,
    }
}

fn compile(call: &Call, patterns: &[String]) -> Result<Regex, String> {
    let dialect = dialect(call);
    let choices = patterns.iter().map(|pattern| posix::translate(pattern, dialect)).collect::<Result<Vec<_>, _>>()?;
    let any = if choices.is_empty() { "a^".into() } else { choices.join("|") };
    let (start, end) = match () {
        _ if call.has("x") => ("^", "$"),
        _ if call.has("w") => (r"(?<![\p{L}0-9_])", r"(?![\p{L}0-9_])"),
        _ => ("", ""),
    };
    let flags = if call.has("i") { "(?i)" } else { "" };
    posix::build(&format!("{flags}{start}(?:{any}){end}"), call.has("o") && dialect != Dialect::Perl)
}

fn files(call: &Call, paths: &[String]) -> Vec<String> {
    let recursive = call.has("r") || call.has("R");
    let below = |path: &str| match call.find(path) {
        Ok(node) if recursive => walk(path, node).filter(|(_, node)| !node.is_folder()).map(|(path, _)| path).collect(),
        _ => vec![path.into()],
    };
    match paths {
        [] if recursive => below(".").iter().map(|path| path.trim_start_matches("./").into()).collect(),
        [] => vec!["-".into()],
        _ => paths.iter().flat_map(|path| below(path)).collect(),
    }
}

impl Search {
    /// Searches one file, and gives the number of lines chosen.
    async fn file(&mut self, call: &Call, reader: &Reader<'_>, name: &str, named: bool) -> Done<u64> {
        let mut out = Vec::new();
        let mut held: VecDeque<Vec<u8>> = VecDeque::new();
        let (mut count, mut number, mut last_printed, mut owed, mut binary) = (0, 0u64, None, 0, false);
        let label = Some(name).filter(|_| named);
        while (count < self.limit || owed > 0)
            && let Some(block) = reader.lines().await?
        {
            binary |= !call.has("a") && memchr::memchr(0, &block).is_some();
            for line in split_lines(&block).map(|line| line.strip_suffix(b"\n").unwrap_or(line)) {
                number += 1;
                call.process.work(1).await;
                let text = as_text(line);
                let chosen = count < self.limit && self.is_match(&text)? != self.inverts;
                count += u64::from(chosen);
                if !self.prints {
                } else if chosen && binary {
                    call.print(&out).await?;
                    call.process.complain(format!("{}: {name}: binary file matches", call.name())).await?;
                    return Ok(count);
                } else if chosen {
                    let first = number - held.len() as u64;
                    if self.before.max(self.after) > 0 && self.has_printed && last_printed != Some(first - 1) {
                        out.extend(b"--\n");
                    }
                    held.drain(..)
                        .zip(first..)
                        .for_each(|(line, number)| self.push(&mut out, label, number, '-', &line));
                    for part in self.parts(&text)? {
                        self.push(&mut out, label, number, ':', &line[part]);
                    }
                    (last_printed, owed, self.has_printed) = (Some(number), self.after, true);
                } else if owed > 0 {
                    self.push(&mut out, label, number, '-', line);
                    (last_printed, owed) = (Some(number), owed - 1);
                } else if self.before > 0 {
                    held.push_back(line.into());
                    held.drain(..usize::from(held.len() as u64 > self.before));
                    check_held(held.len().saturating_mul(64 + line.len() / 16))?;
                }
            }
            call.print(core::mem::take(&mut out)).await?;
        }
        Ok(count)
    }

    fn is_match(&self, line: &str) -> Result<bool, String> {
        if self.list.texts.is_empty() {
            self.regex.is_match(line).map_err(|error| error.to_string())
        } else {
            Ok(self.list.is_in(line))
        }
    }

    /// What is printed of a chosen line.
    fn parts(&self, text: &str) -> Result<Vec<Range<usize>>, String> {
        let mut parts = Vec::new();
        let mut from = 0;
        while self.only_matches
            && from < text.len()
            && let Some(found) = self.regex.find_from_pos(text, from).map_err(|error| error.to_string())?
        {
            let found = found.range();
            from = found.end + text[found.end..].chars().next().filter(|_| found.is_empty()).map_or(0, char::len_utf8);
            parts.extend(Some(found).filter(|found| !found.is_empty()));
        }
        parts.extend((!self.only_matches).then_some(0..text.len()));
        Ok(parts)
    }

    /// `sign` is `:` for a chosen line, and `-` for one around it.
    fn push(&self, out: &mut Vec<u8>, name: Option<&str>, number: u64, sign: char, line: &[u8]) {
        if self.only_matches && sign == '-' {
            return;
        }
        name.into_iter().for_each(|name| out.extend(name.bytes().chain([sign as u8])));
        if self.numbers {
            out.extend(format!("{number}{sign}").bytes());
        }
        out.extend_from_slice(line);
        out.push(b'\n');
    }
}

/// The line with a control character for each byte that is not UTF-8, so that offsets stay the same.
fn as_text(line: &[u8]) -> Cow<'_, str> {
    core::str::from_utf8(line).map(Into::into).unwrap_or_else(|_| {
        line.utf8_chunks()
            .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(|_| '\x1a')))
            .collect()
    })
}
