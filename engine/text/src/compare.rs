//! Tools that compare two files: by byte, as sorted lists, or by the shortest edit from one to the other.

use alloc::{boxed::Box, format, string::String, vec, vec::Vec};
use core::ops::Range;
use tools::{
    call::{Call, Done, Failure, Tool, unsupported},
    input::split_lines,
};

use crate::{
    stream::{chomp, count, deliver, is_blank, pair, put, read_all},
    tool,
};

pub const TOOLS: &[Tool] = &[
    Tool {
        failure: 2,
        ..tool("cmp", "[-s] FILE1 FILE2\nFinds the first byte that differs.", "s,silent", "biln", |call| {
            Box::pin(cmp(call))
        })
    },
    tool(
        "comm",
        "[-123] FILE1 FILE2\nShows what is in one sorted file, in the other, and in both.",
        "1 2 3",
        "z",
        |call| Box::pin(comm(call)),
    ),
    Tool {
        failure: 2,
        ..tool(
            "diff",
            "[OPTION]... FILE1 FILE2\nShows the lines that differ.",
            "a,text i,ignore-case q,brief s,report-identical-files strip-trailing-cr u,unified U= w,ignore-all-space",
            "bBcCdeEFINprtTWxXyZ",
            |call| Box::pin(diff(call)),
        )
    },
];

/// The search remembers about half the square of this many numbers.
const MAX_EDITS: usize = 4000;

async fn both(call: &Call) -> Done<([&str; 2], [Vec<u8>; 2])> {
    let paths = pair(call)?;
    if call.name() == "diff" && paths.iter().any(|path| call.find(path).is_ok_and(|node| node.is_folder())) {
        return Err(unsupported("comparing folders"));
    }
    Ok((paths, [read_all(call, paths[0]).await?, read_all(call, paths[1]).await?]))
}

async fn cmp(call: &Call) -> Done {
    let read = both(call).await;
    call.status.set(read.as_ref().map_or(2, |(_, [a, b])| (a != b).into()));
    if call.has("s") || call.status.get() == 0 {
        return Ok(());
    }
    let ([first, second], [a, b]) = read?;
    let same = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let line = memchr::memchr_iter(b'\n', &a[..same]).count() + 1;
    if same < a.len().min(b.len()) {
        return call.print(format!("{first} {second} differ: byte {}, line {line}\n", same + 1)).await;
    }
    let place = match a[..same].last() {
        None => "which is empty".into(),
        Some(b'\n') => format!("after byte {same}, line {}", line - 1),
        _ => format!("after byte {same}, in line {line}"),
    };
    Ok(call.process.complain(format!("cmp: EOF on {} {place}", if same == a.len() { first } else { second })).await?)
}

async fn comm(call: &Call) -> Done {
    let (_, texts) = both(call).await?;
    let mut lines = [0, 1].map(|side| split_lines(&texts[side]).map(chomp).peekable());
    let shown = ["1", "2", "3"].map(|column| !call.has(column));
    let (mut out, mut has_unpaired, mut disordered) = (Vec::new(), false, [false; 2]);
    loop {
        let (column, line) = match (lines[0].peek().copied(), lines[1].peek().copied()) {
            (Some(a), Some(b)) if a == b => (2, a),
            (Some(a), b) if b.is_none_or(|b| a < b) => (0, a),
            (_, Some(b)) => (1, b),
            _ => break,
        };
        if shown[column] {
            out.extend(shown[..column].iter().filter(|shown| **shown).map(|_| b'\t'));
            put(&mut out, &[line, b"\n"]);
        }
        has_unpaired |= column < 2;
        for side in (0..2).filter(|side| column != 1 - side) {
            lines[side].next();
            if has_unpaired && !disordered[side] && lines[side].peek().is_some_and(|next| *next < line) {
                disordered[side] = true;
                call.fail(format!("file {} is not in sorted order", side + 1)).await?;
            }
        }
        call.process.work(1).await;
    }
    deliver(call, None, out).await?;
    if disordered.contains(&true) { Err(Failure::Error("input is not in sorted order".into())) } else { Ok(()) }
}

/// Lines of the first file, and those of the second that stand in their place.
type Change = [Range<usize>; 2];

async fn diff(call: &Call) -> Done {
    let (paths @ [first, second], texts) = both(call).await?;
    let lines = [0, 1].map(|side| split_lines(&texts[side]).collect::<Vec<_>>());
    let [folds, squeezes, strips] = ["i", "w", "strip-trailing-cr"].map(|key| call.has(key));
    let counts = |byte: &u8| !(squeezes && is_blank(*byte) || (squeezes || strips) && *byte == b'\r');
    let plain = |side: usize, at: usize| {
        lines[side][at].iter().copied().filter(counts).map(|byte| if folds { byte.to_ascii_lowercase() } else { byte })
    };
    let is_same = |a: usize, b: usize| plain(0, a).eq(plain(1, b));
    let sizes = [lines[0].len(), lines[1].len()];
    if texts[0] == texts[1] || sizes[0] == sizes[1] && (0..sizes[0]).all(|at| is_same(at, at)) {
        return if call.has("s") {
            call.print(format!("Files {first} and {second} are identical\n")).await
        } else {
            Ok(())
        };
    }
    call.status.set(1);
    if call.has("q") || !call.has("a") && texts.iter().any(|text| text.contains(&0)) {
        let kind = if call.has("q") { "Files" } else { "Binary files" };
        return call.print(format!("{kind} {first} and {second} differ\n")).await;
    }
    let (changes, mut out) = (changes(call, sizes, &is_same).await?, Vec::new());
    let show = |out: &mut Vec<u8>, mark: &[u8], side: usize, range: Range<usize>| {
        for line in &lines[side][range] {
            put(out, &[mark, line, if line.ends_with(b"\n") { b"" } else { b"\n\\ No newline at end of file\n" }]);
        }
    };
    if !call.has("u") && !call.has("U") {
        for [old, new] in changes {
            let span = |r: &Range<usize>| {
                if r.len() > 1 { format!("{},{}", r.start + 1, r.end) } else { format!("{}", r.end) }
            };
            let letter = if old.is_empty() {
                'a'
            } else if new.is_empty() {
                'd'
            } else {
                'c'
            };
            out.extend(format!("{}{letter}{}\n", span(&old), span(&new)).bytes());
            show(&mut out, b"< ", 0, old);
            out.extend(if letter == 'c' { &b"---\n"[..] } else { b"" });
            show(&mut out, b"> ", 1, new);
        }
        return deliver(call, None, out).await;
    }
    let context = count(call, "U", 3, "context length")?.min(sizes[0]);
    out.extend(format!("--- {}\n+++ {}\n", heading(call, paths[0]), heading(call, paths[1])).bytes());
    for hunk in changes.chunk_by(|a, b| b[0].start - a[0].end <= 2 * context) {
        let (head, tail) = (&hunk[0], &hunk[hunk.len() - 1]);
        let around = [0, 1].map(|n| head[n].start.saturating_sub(context)..(tail[n].end + context).min(sizes[n]));
        let span = |r: &Range<usize>| match r.len() {
            1 => format!("{}", r.end),
            length => format!("{},{length}", r.start + length.min(1)),
        };
        out.extend(format!("@@ -{} +{} @@\n", span(&around[0]), span(&around[1])).bytes());
        let mut at = around[0].start;
        for [old, new] in hunk {
            show(&mut out, b" ", 0, at..old.start);
            show(&mut out, b"-", 0, old.clone());
            show(&mut out, b"+", 1, new.clone());
            at = old.end;
        }
        show(&mut out, b" ", 0, at..around[0].end);
    }
    deliver(call, None, out).await
}

fn heading(call: &Call, path: &str) -> String {
    let millis = call.find(path).map_or(call.process.system.clock.now(), |node| node.meta().modified);
    let time = base::civil_time(millis as i64).unwrap_or_default();
    format!("{path}\t{} {:.9} +0000", time.date(), time.time())
}

/// Myers's search. `rounds[d][i]` is how far into the first file one gets with `d` edits, `i` of them deletions.
async fn changes(call: &Call, sizes: [usize; 2], is_same: &dyn Fn(usize, usize) -> bool) -> Done<Vec<Change>> {
    // Whether the best last edit is a deletion, and the place after it.
    let step = |last: &[usize], i: usize| match (i.checked_sub(1).map(|i| last[i] + 1), last.get(i)) {
        (Some(a), b) if b.is_none_or(|b| a > *b) => (true, a),
        (_, b) => (false, b.copied().unwrap_or(0)),
    };
    let mut rounds: Vec<Vec<usize>> = vec![Vec::new()];
    let mut i = 'search: loop {
        let (d, mut round) = (rounds.len() - 1, Vec::new());
        if d > MAX_EDITS {
            return Err(unsupported(&format!("showing more than {MAX_EDITS} changed lines")));
        }
        for i in 0..=d {
            let (_, mut a) = step(&rounds[d], i);
            call.process.work(1).await;
            while a < sizes[0] && a + d - 2 * i < sizes[1] && is_same(a, a + d - 2 * i) {
                a += 1;
                call.process.work(1).await;
            }
            if [a, a + d - 2 * i] == sizes {
                break 'search i;
            }
            round.push(a);
        }
        rounds.push(round);
    };
    let mut changes: Vec<Change> = Vec::new();
    for (d, last) in rounds.iter().enumerate().skip(1).rev() {
        let (deletes, a) = step(last, i);
        let b = a + d - 2 * i;
        let mut change = [a - usize::from(deletes)..a, b - usize::from(!deletes)..b];
        if let Some([old, new]) = changes.pop_if(|[old, new]| (old.start, new.start) == (a, b)) {
            (change[0].end, change[1].end) = (old.end, new.end);
        }
        changes.push(change);
        i -= usize::from(deletes);
    }
    changes.reverse();
    Ok(changes)
}
