//! Tools that show a file or a part of it, or measure it.

use alloc::{boxed::Box, collections::VecDeque, format, string::String, vec::Vec};

use crate::{
    call::{Call, Done, Tool, quoted, shown},
    input::{Reader, check_held, split_lines},
};

const PARTS: Option<&str> = Some("# c,bytes= n,lines= q,quiet v,verbose");

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "cat",
        help: "[OPTION]... [FILE]...\nPrints files one after another. -A shows tabs and line ends.",
        options: Some(
            "A,show-all b,number-nonblank e E,show-ends n,number s,squeeze-blank t T,show-tabs u v,show-nonprinting",
        ),
        lacking: "",
        failure: 1,
        body: |call| Box::pin(cat(call)),
    },
    Tool {
        name: "head",
        help: "[OPTION]... [FILE]...\nPrints the first 10 lines. With -n -2, prints all but the last 2.",
        options: PARTS,
        lacking: "z",
        failure: 1,
        body: |call| Box::pin(head_or_tail(call)),
    },
    Tool {
        name: "tail",
        help: "[OPTION]... [FILE]...\nPrints the last 10 lines. With -n +2, prints from line 2 on.",
        options: PARTS,
        lacking: "fFsz",
        failure: 1,
        body: |call| Box::pin(head_or_tail(call)),
    },
    Tool {
        name: "wc",
        help: "[OPTION]... [FILE]...\nCounts lines, words and bytes.",
        options: Some("c,bytes l,lines m,chars w,words"),
        lacking: "L",
        failure: 1,
        body: |call| Box::pin(wc(call)),
    },
];

async fn cat(call: &Call) -> Done {
    let any = |keys: &[&str]| call.options.last_of(keys).is_some();
    let (ends, tabs, controls) = (any(&["A", "e", "E"]), any(&["A", "t", "T"]), any(&["A", "e", "t", "v"]));
    let (numbers, skips_blank, squeezes) = (any(&["b", "n"]), call.has("b"), call.has("s"));
    let (mut number, mut blanks, mut at_start) = (0u64, 0u64, true);
    for path in call.inputs() {
        let Some(reader) = call.open(path, |path, _| shown(path)).await? else { continue };
        while let Some(block) = reader.block().await {
            if !(ends || tabs || controls || numbers || squeezes) {
                call.print(&*block).await?;
                continue;
            }
            let mut out = Vec::with_capacity(block.len());
            for line in split_lines(&block) {
                blanks = if at_start && line == b"\n" { blanks + 1 } else { 0 };
                if squeezes && blanks > 1 {
                    continue;
                } else if at_start && numbers && !(skips_blank && blanks > 0) {
                    number += 1;
                    out.extend(format!("{number:6}\t").bytes());
                }
                for (at, &byte) in line.iter().enumerate() {
                    match byte {
                        b'\n' if ends => out.extend(b"$\n"),
                        b'\t' if tabs => out.extend(b"^I"),
                        b'\r' if ends && line[at + 1..] == *b"\n" => out.extend(b"^M"),
                        _ if controls && !b"\t\n".contains(&byte) => push_visible(&mut out, byte),
                        _ => out.push(byte),
                    }
                }
                at_start = line.ends_with(b"\n");
            }
            call.print(out).await?;
        }
    }
    Ok(())
}

fn push_visible(out: &mut Vec<u8>, byte: u8) {
    if byte >= 128 {
        out.extend(b"M-");
    }
    match byte & 127 {
        control @ (..32 | 127) => out.extend([b'^', control ^ 64]),
        plain => out.push(plain),
    }
}

/// A number of lines or of bytes.
#[derive(Clone, Copy)]
struct Amount {
    count: u64,
    lines: bool,
}

impl Amount {
    fn of(self, text: &[u8]) -> u64 {
        (if self.lines { split_lines(text).count() } else { text.len() }) as u64
    }

    /// The length of the first `count` units of `text`, or of as many as it has.
    fn length(self, text: &[u8], count: u64) -> usize {
        let count = count.min(text.len() as u64) as usize;
        if self.lines { split_lines(text).take(count).map(<[u8]>::len).sum() } else { count }
    }
}

/// Both tools cut their input in two, at a distance from its start or its end. `head` prints one side, `tail` the other.
async fn head_or_tail(call: &Call) -> Done {
    let is_head = call.name() == "head";
    let (key, written) = call.options.last_of(&["#", "c", "n"]).unwrap_or(("n", "10"));
    let lines = key != "c";
    let count = size(written.trim_start_matches(['+', '-']))
        .ok_or_else(|| format!("invalid number of {}: ‘{written}’", if lines { "lines" } else { "bytes" }))?;
    let from_end = if is_head { written.starts_with('-') } else { !written.starts_with('+') };
    let amount = Amount { count: count.saturating_sub(u64::from(!is_head && !from_end)), lines };
    let inputs = call.inputs();
    let titled = call.options.last_of(&["q", "v"]).map_or(inputs.len() > 1, |(key, _)| key == "v");
    let mut gap = "";
    for path in inputs {
        let subject = |path: &str, error| match error {
            fs::Error::IsAFolder => format!("error reading {}", quoted(path)),
            _ => format!("cannot open {} for reading", quoted(path)),
        };
        let Some(reader) = call.open(path, subject).await? else { continue };
        if titled {
            let name = if path == "-" { "standard input" } else { path };
            call.print(format!("{}==> {name} <==\n", core::mem::replace(&mut gap, "\n"))).await?;
        }
        let file = call.find(path).ok().filter(|_| path != "-" && !path.starts_with("/dev/") && from_end && !is_head);
        if let Some(blob) = file.as_ref().and_then(fs::Node::blob) {
            let last = call.read(&blob.part(start_of_last(call, blob, amount).await..blob.len()));
            cut_from_start(call, &last, Amount { count: 0, lines: false }, false).await?;
            continue;
        }
        match from_end {
            true => cut_from_end(call, &reader, amount, is_head).await?,
            false => cut_from_start(call, &reader, amount, is_head).await?,
        }
    }
    Ok(())
}

/// A number, perhaps with a suffix such as `K` or `MB`.
fn size(text: &str) -> Option<u64> {
    let (digits, suffix) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let (prefix, base) = suffix.strip_suffix('B').map_or((suffix, 1024u64), |prefix| (prefix, 1000));
    let power = ["", "K", "M", "G"].iter().position(|known| known.eq_ignore_ascii_case(prefix))?;
    digits.parse::<u64>().ok()?.checked_mul(base.pow(power as u32))
}

async fn next_block(reader: &Reader<'_>, amount: Amount) -> Done<Option<fs::Slice>> {
    if amount.lines { reader.lines().await } else { Ok(reader.block().await) }
}

async fn cut_from_start(call: &Call, reader: &Reader<'_>, amount: Amount, prints_first: bool) -> Done {
    let mut left = amount.count;
    while (left > 0 || !prints_first)
        && let Some(block) = next_block(reader, amount).await?
    {
        let (first, second) = block.split_at(amount.length(&block, left));
        left -= amount.of(first);
        call.print(if prints_first { first } else { second }).await?;
    }
    Ok(())
}

/// A file, unlike a pipe, can be read backwards, so all before its last lines stays unread.
async fn start_of_last(call: &Call, file: &fs::Blob, Amount { mut count, lines }: Amount) -> u64 {
    if !lines || count == 0 {
        return file.len().saturating_sub(count);
    }
    let mut start = file.len();
    for slice in file.slices().iter().rev() {
        start -= slice.len() as u64;
        for line in memchr::memrchr_iter(b'\n', slice).map(|at| start + at as u64 + 1) {
            count -= u64::from(line < file.len());
            if count == 0 {
                return line;
            }
        }
        call.process.work(1 + slice.len() as u64 / 64).await;
    }
    0
}

/// Holds back just enough blocks to make up the amount.
async fn cut_from_end(call: &Call, reader: &Reader<'_>, amount: Amount, prints_first: bool) -> Done {
    let mut held = VecDeque::new();
    let (mut units, mut bytes) = (0, 0);
    while let Some(block) = next_block(reader, amount).await? {
        (units, bytes) = (units + amount.of(&block), bytes + block.len());
        held.push_back(block);
        while units > amount.count
            && let Some(mut oldest) = held.pop_front()
        {
            let passed = oldest.slice(0..amount.length(&oldest, units - amount.count));
            (units, bytes) = (units - amount.of(&passed), bytes - passed.len());
            oldest.advance(passed.len());
            if !oldest.is_empty() {
                held.push_front(oldest);
            }
            if prints_first {
                call.print(&*passed).await?;
            }
        }
        check_held(bytes)?;
    }
    for block in held.iter().filter(|_| !prints_first) {
        call.print(&**block).await?;
    }
    Ok(())
}

async fn wc(call: &Call) -> Done {
    let chosen = ["l", "w", "m", "c"].map(|key| call.has(key));
    let chosen = if chosen.contains(&true) { chosen } else { [true, true, false, true] };
    let inputs = call.inputs();
    // Columns are as wide as the largest count could be. How much standard input holds is not known beforehand.
    let sizes = inputs.iter().map(|path| match call.find(path) {
        Ok(node) if !node.is_folder() => Some(node.size()),
        Err(_) if *path != "-" => Some(0),
        _ => None,
    });
    let width = match sizes.sum::<Option<u64>>() {
        _ if inputs.len() == 1 && chosen.iter().filter(|&&on| on).count() == 1 => 1,
        Some(total) => total.max(1).ilog10() as usize + 1,
        None => 7,
    };
    let row = |counts: [u64; 4], name: Option<&str>| {
        let cells = counts.iter().zip(chosen).filter(|(_, on)| *on).map(|(count, _)| format!("{count:width$}"));
        cells.chain(name.map(String::from)).collect::<Vec<_>>().join(" ") + "\n"
    };
    let mut total = [0; 4];
    for path in &inputs {
        let Some(reader) = call.open(path, |path, _| shown(path)).await? else { continue };
        let counts = count(&reader, chosen[1] || chosen[2]).await;
        total.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        call.print(row(counts, Some(*path).filter(|_| !call.options.operands.is_empty()))).await?;
    }
    if inputs.len() > 1 { call.print(row(total, Some("total"))).await } else { Ok(()) }
}

/// Lines, words, characters and bytes.
async fn count(reader: &Reader<'_>, reads_text: bool) -> [u64; 4] {
    let [mut lines, mut words, mut chars, mut bytes] = [0; 4];
    let mut in_word = false;
    while let Some(block) = reader.block().await {
        lines += memchr::memchr_iter(b'\n', &block).count() as u64;
        bytes += block.len() as u64;
        for &byte in if reads_text { &*block } else { &[] } {
            let is_space = matches!(byte, b' ' | b'\t'..=b'\r');
            words += u64::from(!in_word && !is_space);
            chars += u64::from(byte & 0xC0 != 0x80);
            in_word = !is_space;
        }
    }
    [lines, words, chars, bytes]
}
