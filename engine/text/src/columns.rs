//! Tools that take lines apart into fields, or put fields together.

use alloc::{boxed::Box, format, vec, vec::Vec};
use core::ops::RangeInclusive;
use tools::{
    call::{Call, Done, Failure, Tool},
    input::{check_held, split_lines},
};

use crate::{
    stream::{
        BLOCK, characters, chomp, count, deliver, each_line, escape, flush, is_blank, lossy, pair, put, read_all,
    },
    tool,
};

pub const TOOLS: &[Tool] = &[
    tool(
        "cut",
        "OPTION... [FILE]...\nPrints parts of lines. -d, -f1,3 prints the first and third field of a CSV file.",
        "b,bytes= c,characters= complement d,delimiter= f,fields= n output-delimiter= s,only-delimited",
        "z",
        |call| Box::pin(cut(call)),
    ),
    tool("paste", "[OPTION]... [FILE]...\nPuts files side by side.", "d,delimiters= s,serial", "z", |call| {
        Box::pin(paste(call))
    }),
    tool(
        "join",
        "[OPTION]... FILE1 FILE2\nPairs the lines of two sorted files that have the same key.",
        "1= 2= a= e= header i,ignore-case j= nocheck-order o= t= v=",
        "z",
        |call| Box::pin(join(call)),
    ),
    tool(
        "column",
        "-t [OPTION]... [FILE]...\nLines fields up as a table.",
        "o,output-separator= s,separator= t,table",
        "cdeEHiJlLnNOprRTWx",
        |call| Box::pin(column(call)),
    ),
];

async fn cut(call: &Call) -> Done {
    let usage = |message: &str| Failure::Usage(message.into());
    let list = call.options.last_of(&["b", "c", "f"]);
    let (kind, list) = list.ok_or_else(|| usage("you must specify a list of bytes, characters, or fields"))?;
    let by_field = kind == "f";
    let ranges = list.split([',', ' ']).map(|text| range(text, by_field)).collect::<Done<Vec<_>>>()?;
    let delimiter = match call.options.value("d").map(str::as_bytes) {
        None => b'\t',
        Some(_) if !by_field => return Err(usage("an input delimiter may be specified only when operating on fields")),
        Some([]) => 0,
        Some([byte]) => *byte,
        _ => return Err(usage("the delimiter must be a single character")),
    };
    let same = [delimiter];
    let glue = call.options.value("output-delimiter").map_or(&same[..by_field.into()], str::as_bytes);
    let (inverts, drops_plain) = (call.has("complement"), call.has("s"));
    let wanted = |number: usize| ranges.iter().any(|range| range.contains(&number)) != inverts;
    each_line(call, &call.inputs(), &mut |line, out| {
        let (line, mut before) = (chomp(line), &[][..]);
        if !by_field {
            for (number, byte) in (1..).zip(line).filter(|(number, _)| wanted(*number)) {
                let starts = !wanted(number - 1) || !inverts && ranges.iter().any(|range| *range.start() == number);
                put(out, &[if starts { before } else { b"" }, &[*byte]]);
                before = glue;
            }
        } else if line.contains(&delimiter) {
            for (_, field) in (1..).zip(line.split(|byte| *byte == delimiter)).filter(|(number, _)| wanted(*number)) {
                put(out, &[before, field]);
                before = glue;
            }
        } else if drops_plain {
            return Ok(());
        } else {
            out.extend_from_slice(line);
        }
        out.push(b'\n');
        Ok(())
    })
    .await
}

fn range(text: &str, by_field: bool) -> Done<RangeInclusive<usize>> {
    let (one, many) =
        if by_field { ("field value", "fields") } else { ("byte/character position", "byte/character positions") };
    let number = |digits: &str, default: u32| match digits.parse::<u32>() {
        _ if digits.is_empty() && text.len() > 1 => Ok(default as usize),
        Ok(number @ 1..) => Ok(number as usize),
        Err(_) if !digits.is_empty() => Err(Failure::Usage(format!("invalid {one} ‘{digits}’"))),
        _ => Err(Failure::Usage(format!("{many} are numbered from 1"))),
    };
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = number(first, 1)?..=number(last, u32::MAX)?;
    if range.is_empty() { Err(Failure::Usage("invalid decreasing range".into())) } else { Ok(range) }
}

async fn paste(call: &Call) -> Done {
    let (mut list, mut glues) = (call.options.value("d").unwrap_or("\t").as_bytes(), Vec::new());
    while let Some(&byte) = list.split_off_first() {
        glues
            .push(Some(if byte == b'\\' { escape(&mut list).unwrap_or(byte) } else { byte }).filter(|byte| *byte != 0));
    }
    let glue = |at: usize| at.checked_sub(1).and_then(|at| glues[at.checked_rem(glues.len())?]);
    let (paths, mut out) = (call.inputs(), Vec::new());
    if call.has("s") {
        for path in paths {
            crate::stream::open(call, path)?;
            let mut at = 0;
            each_line(call, &[path], &mut |line, out| {
                out.extend(glue(at).iter().chain(chomp(line)));
                at += 1;
                Ok(())
            })
            .await?;
            call.print("\n").await?;
        }
        return Ok(());
    }
    let readers = paths.iter().map(|path| crate::stream::open(call, path)).collect::<Done<Vec<_>>>()?;
    // Every `-` takes its lines from the same block.
    let place = |at: usize| paths.iter().position(|path| *path == "-" && paths[at] == "-").unwrap_or(at);
    let mut blocks = vec![fs::Slice::from(Vec::new()); paths.len()];
    loop {
        let (start, mut has_any) = (out.len(), false);
        for (at, reader) in readers.iter().enumerate() {
            let block = &mut blocks[place(at)];
            if block.is_empty()
                && let Some(more) = reader.lines().await?
            {
                *block = more;
            }
            let line = split_lines(block).next().unwrap_or_default();
            out.extend(glue(at).iter().chain(chomp(line)));
            has_any |= !line.is_empty();
            block.advance(line.len());
        }
        out.push(b'\n');
        if !has_any {
            return call.print(&out[..start]).await;
        } else if out.len() > BLOCK {
            flush(call, &mut out).await?;
        }
    }
}

/// Without `separators`, the words.
fn fields<'a>(line: &'a [u8], separators: Option<&str>) -> Vec<&'a [u8]> {
    match separators {
        _ if line.is_empty() => Vec::new(),
        Some(separators) => line.split(|byte| separators.as_bytes().contains(byte)).collect(),
        None => line.split(|byte| is_blank(*byte)).filter(|word| !word.is_empty()).collect(),
    }
}

async fn join(call: &Call) -> Done {
    let (paths, separator) = (pair(call)?, call.options.value("t"));
    if let Some(tab) = separator.filter(|tab| tab.len() > 1) {
        return Err(format!("multi-character tab ‘{}’", tab.replace('\\', r"\\")).into());
    }
    let both = count(call, "j", 1, "field number")?;
    let keys = [count(call, "1", both, "field number")?, count(call, "2", both, "field number")?].map(|n| n.max(1) - 1);
    let column = |text: &str| match text.split_once('.').map(|(side, field)| (side, field.parse::<u16>())) {
        Some((side @ ("1" | "2"), Ok(field @ 1..))) => Ok(Some((usize::from(side == "2"), usize::from(field) - 1))),
        _ if text == "0" => Ok(None),
        _ if text == "auto" => Err(tools::call::unsupported("-o auto")),
        _ => Err(format!("invalid field specifier: ‘{text}’").into()),
    };
    let format =
        call.options.values("o").flat_map(|list| list.split([',', ' '])).map(column).collect::<Done<Vec<_>>>()?;
    let keeps = ["1", "2"].map(|side| call.options.values("a").chain(call.options.values("v")).any(|v| v == side));
    let texts = [read_all(call, paths[0]).await?, read_all(call, paths[1]).await?];
    let lines = [0, 1].map(|side| split_lines(&texts[side]).map(chomp).collect::<Vec<_>>());
    let (folds, prints_pairs) = (call.has("i"), !call.has("v"));
    let key = |side: usize, at: usize| {
        let key = fields(lines[side].get(at)?, separator).get(keys[side]).copied().unwrap_or_default();
        Some(if folds { key.to_ascii_uppercase() } else { key.to_vec() })
    };
    let print = |out: &mut Vec<u8>, pair: [Option<usize>; 2]| {
        let rows = [0, 1].map(|side| pair[side].map_or(Vec::new(), |at| fields(lines[side][at], separator)));
        let side = usize::from(pair[0].is_none());
        let field = |(side, at): (usize, usize)| {
            let filler = call.options.value("e").unwrap_or("").as_bytes();
            rows[side].get(at).copied().filter(|field| !field.is_empty()).unwrap_or(filler)
        };
        let mut columns = format.clone();
        if columns.is_empty() {
            columns.push(None);
            for side in [0, 1] {
                columns.extend((0..rows[side].len()).filter(|at| *at != keys[side]).map(|at| Some((side, at))));
            }
        }
        let row: Vec<_> = columns.iter().map(|column| field(column.unwrap_or((side, keys[side])))).collect();
        put(out, &[&row.join(separator.unwrap_or(" ").as_bytes()), b"\n"]);
    };
    let (mut at, mut out, mut has_unpaired, mut disordered) = ([0, 0], Vec::new(), false, [false; 2]);
    if call.has("header") && lines.iter().any(|lines| !lines.is_empty()) {
        print(&mut out, [0, 1].map(|side| lines[side].first().map(|_| 0)));
        at = [1, 1];
    }
    let first = at[0];
    loop {
        call.process.work(4).await;
        let side = match (key(0, at[0]), key(1, at[1])) {
            (None, None) => break,
            (Some(a), Some(b)) if a == b => {
                for other in (at[1]..).take_while(|other| key(1, *other).as_ref() == Some(&a)).filter(|_| prints_pairs)
                {
                    print(&mut out, [Some(at[0]), Some(other)]);
                    call.process.work(4).await;
                }
                at[0] += 1;
                while key(0, at[0]).as_ref() != Some(&a) && key(1, at[1]).as_ref() == Some(&a) {
                    at[1] += 1;
                }
                None
            }
            (a, b) => Some(usize::from(a.is_none() || b.is_some() && b < a)),
        };
        if let Some(side) = side {
            if keeps[side] {
                print(&mut out, [0, 1].map(|each| (each == side).then_some(at[side])));
            }
            at[side] += 1;
            has_unpaired = true;
        }
        for side in [0, 1] {
            let (at, checks) = (at[side], has_unpaired && !disordered[side] && !call.has("nocheck-order"));
            if checks && at > first && at < lines[side].len() && key(side, at) < key(side, at - 1) {
                disordered[side] = true;
                flush(call, &mut out).await?;
                call.fail(format!("{}:{}: is not sorted: {}", paths[side], at + 1, lossy(lines[side][at]))).await?;
            }
        }
        if out.len() > BLOCK {
            flush(call, &mut out).await?;
        }
    }
    flush(call, &mut out).await?;
    if disordered.contains(&true) { Err(Failure::Error("input is not in sorted order".into())) } else { Ok(()) }
}

async fn column(call: &Call) -> Done {
    if !call.has("t") {
        return Err(tools::call::unsupported("filling columns without -t"));
    }
    let (separators, mut text, mut widths) = (call.options.value("s"), Vec::new(), Vec::new());
    each_line(call, &call.inputs(), &mut |line, _| {
        if !line.trim_ascii().is_empty() {
            let fields = fields(chomp(line), separators);
            widths.resize(widths.len().max(fields.len()), 0);
            widths.iter_mut().zip(fields).for_each(|(width, field)| *width = characters(field).count().max(*width));
            put(&mut text, &[chomp(line), b"\n"]);
        }
        check_held(text.len())
    })
    .await?;
    let (glue, mut out) = (call.options.value("o").unwrap_or("  ").as_bytes(), Vec::new());
    for line in split_lines(&text) {
        let fields = fields(chomp(line), separators);
        for (at, width) in widths.iter().enumerate() {
            let field = fields.get(at).copied().unwrap_or_default();
            out.extend_from_slice(field);
            if at + 1 < widths.len() {
                out.resize(out.len() + width - characters(field).count(), b' ');
                out.extend_from_slice(glue);
            }
        }
        out.push(b'\n');
        if out.len() > BLOCK {
            flush(call, &mut out).await?;
        }
    }
    deliver(call, None, out).await
}
