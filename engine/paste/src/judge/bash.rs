//! Sorts a line that starts with the name of a program. Bash takes any words as arguments, so only their look can tell.

use super::UNKNOWN;
use super::Verdict::{self, Aside, Doubtful, Likely, Sure};
use crate::outline::Outline;
use crate::output::OUTPUT;
use crate::prose::{self, CERTAIN, PROSE, SUSPECT};
use crate::text::{among, is_number, is_plain};
use protocol::Language::Bash;

/// Commands that are also everyday words, and so turn up in tables, lists and word counts.
const EVERYDAY: &str = "cat command cut date file find free head history host id install java join kill last less link \
    local look make man more paste pig hive python read service set sleep sort source tail test time top touch true false \
    tree type wait watch which who yes zip";
const HADOOP_TOOLS: &str = "hadoop hdfs hbase yarn mapred";
const HADOOP_SUBCOMMANDS: &str = "fs dfs jar version classpath mapredcp shell dfsadmin fsck namenode datanode getconf job \
    application node logs queue distcp checknative balancer zkcli hbck hfile wal thrift rest master regionserver envvars \
    completebulkload rowcounter cellcounter snapshot canary zookeeper clean pe archive credential conftest daemonlog \
    secondarynamenode historyserver resourcemanager nodemanager rmadmin groups container top streaming oiv oev";
/// Alone, these are printed answers, or would take the following lines as their input.
const NEVER_ALONE: &str = "cat cut false grep head java more less paste python read sort tail tee true uniq wc yes";

pub fn sort(program: &str, outline: &Outline) -> Verdict {
    let rest = outline.head().1.trim_start();
    let arguments = Arguments::of(rest);
    let Arguments { text, first, count, technical, .. } = arguments;
    if among(program, "echo printf") {
        let describes = among(first, "is prints command writes displays") && !technical;
        return if describes { Doubtful(PROSE) } else { Sure(Some(Bash)) };
    }
    let score = arguments.score(program);
    let glossary = text.starts_with("- ") && !rest.contains(['/', '.', '|']) && count > 2;
    if score >= CERTAIN || glossary {
        Aside(PROSE)
    } else if is_number(text)
        && (outline.columns || !among(program, "sleep seq umask shift kill exit quit history head tail"))
    {
        Doubtful(OUTPUT)
    } else if !technical {
        arguments.sort_bare_words(program, score)
    } else if score >= SUSPECT {
        Doubtful(PROSE)
    } else {
        Sure(Some(Bash))
    }
}

#[derive(Clone, Copy)]
struct Arguments<'a> {
    /// Those of the line's first command only.
    text: &'a str,
    first: &'a str,
    count: usize,
    /// The line has an option, a path, a file name or an operator.
    technical: bool,
}

impl<'a> Arguments<'a> {
    fn of(rest: &'a str) -> Self {
        let text = rest.split(['|', ';', '&']).next().unwrap_or_default().trim_end();
        let is_file = |word: &str| word.trim_end_matches('.').contains('.') && !is_number(word);
        Self {
            text,
            first: text.split(' ').next().unwrap_or_default().trim_end_matches('.'),
            count: text.split(' ').count(),
            technical: rest.contains(['/', '|', '>', '<', '$', '=', '*', '~', '&'])
                || rest.split(' ').any(|word| word.starts_with('-') || is_file(word)),
        }
    }

    /// Leaves out what may well be a small word: the pattern of `grep`, and a job's output folder.
    fn score(&self, program: &str) -> usize {
        let pattern = usize::from(program.ends_with("grep") && self.count <= 3);
        let folder = usize::from(self.technical && !self.text.contains('’'));
        let words = self.text.split(' ').take(self.count - folder).filter(|word| !word.starts_with('-')).skip(pattern);
        prose::score([""].into_iter().chain(words))
    }

    fn sort_bare_words(&self, program: &str, score: usize) -> Verdict {
        let Self { text, first, count, .. } = *self;
        let phrase = count > 1 && text.trim_end_matches(['.', ':', '?', '!']).split(' ').all(is_plain);
        let punctuated =
            text.ends_with([':', '?']) || text.starts_with('(') || phrase && count > 2 && text.ends_with(['.', '!']);
        let tool = among(program, HADOOP_TOOLS);
        let misused = tool && !among(first, HADOOP_SUBCOMMANDS);
        let everyday = among(program, EVERYDAY);
        let wordy = phrase
            && (tool && among(first, "shell fs dfs jar version job application")
                || first == "a" && text.len() > 6
                || everyday && count > 2);
        if punctuated || score >= SUSPECT && count > 1 || misused && phrase && first.ends_with('s') {
            Aside(PROSE)
        } else if score >= SUSPECT || misused || wordy {
            Doubtful(PROSE)
        } else if matches!(text, "" | ".") && among(program, NEVER_ALONE) {
            Doubtful(UNKNOWN)
        } else if everyday {
            Likely(Some(Bash))
        } else {
            Sure(Some(Bash))
        }
    }
}
