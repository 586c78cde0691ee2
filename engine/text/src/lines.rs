//! Tools that keep, drop, number or reorder whole lines.

use alloc::{borrow::ToOwned, boxed::Box, format, string::String, vec::Vec};
use tools::{
    call::{Call, Done, Failure, Tool, shown, unsupported},
    input::{check_held, split_lines},
};

use crate::{
    stream::{
        BLOCK, Random, characters, chomp, count, deliver, each_block, each_line, flush, output, put, read_all, skip,
    },
    tool,
};

const PAGER: &str = "[FILE]...\nPrints files, as cat does. The terminal scrolls.";

pub const TOOLS: &[Tool] = &[
    tool(
        "uniq",
        "[OPTION]... [INPUT [OUTPUT]]\nDrops or counts repeated lines that are next to each other, so sort first.",
        "c,count d,repeated D f,skip-fields= i,ignore-case s,skip-chars= u,unique w,check-chars=",
        "z",
        |call| Box::pin(uniq(call)),
    ),
    tool("tee", "[OPTION]... [FILE]...\nCopies its input to files, and prints it.", "a,append i p", "", |call| {
        Box::pin(tee(call))
    }),
    tool(
        "nl",
        "[OPTION]... [FILE]...\nNumbers lines. -ba numbers empty ones too.",
        "b,body-numbering= i,line-increment= n,number-format= s,number-separator= v,starting-line-number= w,number-width=",
        "dfhlp",
        |call| Box::pin(nl(call)),
    ),
    tool("tac", "[FILE]...\nPrints the last line first.", "", "brs", |call| Box::pin(tac(call))),
    tool("rev", "[FILE]...\nPrints each line backwards.", "", "", |call| Box::pin(rev(call))),
    tool("fold", "[OPTION]... [FILE]...\nWraps long lines.", "# b,bytes s,spaces w,width=", "", |call| {
        Box::pin(fold(call))
    }),
    tool(
        "shuf",
        "[OPTION]... [FILE]\nPrints lines in a random order.",
        "e,echo i,input-range= n,head-count= o,output= r,repeat",
        "z",
        |call| Box::pin(shuf(call)),
    ),
    tool("more", PAGER, "", "cdflnpsu", |call| Box::pin(page(call))),
    tool("less", PAGER, "F N r R S X", "", |call| Box::pin(page(call))),
];

async fn page(call: &Call) -> Done {
    each_block(call, &call.inputs(), &mut |block, out| {
        out.extend_from_slice(block);
        Ok(())
    })
    .await
}

async fn uniq(call: &Call) -> Done {
    let fields = count(call, "f", 0, "number of fields to skip")?;
    let skipped = count(call, "s", 0, "number of bytes to skip")?;
    let width = count(call, "w", usize::MAX, "number of bytes to compare")?;
    let key = |line: &[u8]| {
        let start = (0..fields.min(line.len())).fold(0, |at, _| skip(line, skip(line, at, true), false));
        let start = start.saturating_add(skipped).min(line.len());
        start..start.saturating_add(width).min(line.len())
    };
    let [counts, repeated, all, single, folds] = ["c", "d", "D", "u", "i"].map(|letter| call.has(letter));
    let print = |line: &[u8], times: u64, out: &mut Vec<u8>| {
        if times == 1 && !repeated && !all || times > 1 && !single {
            if counts {
                out.extend(format!("{times:7} ").bytes());
            }
            put(out, &[line, b"\n"]);
        }
    };
    let (paths, mut held, mut times, mut kept) = (call.inputs(), Vec::new(), 0, Vec::new());
    each_line(call, &paths[..1], &mut |line, out| {
        let (line, out) = (chomp(line), if paths.len() > 1 { &mut kept } else { out });
        let (old, new) = (&held[key(&held)], &line[key(line)]);
        let is_same = times > 0 && (old == new || folds && old.eq_ignore_ascii_case(new));
        times += u64::from(is_same);
        if !is_same || all {
            print(&held, times, out);
            line.clone_into(&mut held);
            times = if is_same { times } else { 1 };
        }
        check_held(out.len())
    })
    .await?;
    print(&held, times, &mut kept);
    if call.status.get() == 0 { deliver(call, paths.get(1).copied(), kept).await } else { Ok(()) }
}

async fn tee(call: &Call) -> Done {
    let mut files = Vec::new();
    for path in &call.options.operands {
        match output(call, path, call.has("a")) {
            Ok(file) => files.push(file),
            Err(error) => call.fail(format!("{}: {error}", shown(path))).await?,
        }
    }
    while let Some(block) = call.process.stdin.read().await {
        for file in &files {
            file.write(&block).await?;
        }
        call.print(&block[..]).await?;
    }
    Ok(())
}

async fn nl(call: &Call) -> Done {
    let (style, format) = (call.options.value("b").unwrap_or("t"), call.options.value("n").unwrap_or("rn"));
    if !["a", "t", "n"].contains(&style) || !["ln", "rn", "rz"].contains(&format) {
        return Err(unsupported(&format!("-b {style} -n {format}")));
    }
    let (width, glue) =
        (count(call, "w", 6, "line number field width")?.min(999), call.options.value("s").unwrap_or("\t"));
    let step = count(call, "i", 1, "line number increment")? as u64;
    let mut number = count(call, "v", 1, "starting line number")? as u64;
    each_line(call, &call.inputs(), &mut |line, out| {
        let is_numbered = style == "a" || style == "t" && line != b"\n";
        let label = match format {
            _ if !is_numbered => " ".repeat(width + glue.len()),
            "ln" => format!("{number:<width$}{glue}"),
            "rz" => format!("{number:0width$}{glue}"),
            _ => format!("{number:width$}{glue}"),
        };
        number += if is_numbered { step } else { 0 };
        put(out, &[label.as_bytes(), chomp(line), b"\n"]);
        Ok(())
    })
    .await
}

async fn tac(call: &Call) -> Done {
    for path in call.inputs() {
        let (text, mut out) = (read_all(call, path).await?, Vec::new());
        for line in text.split_inclusive(|byte| *byte == b'\n').rev() {
            out.extend_from_slice(line);
            if out.len() > BLOCK {
                flush(call, &mut out).await?;
            }
        }
        flush(call, &mut out).await?;
    }
    Ok(())
}

async fn rev(call: &Call) -> Done {
    each_line(call, &call.inputs(), &mut |line, out| {
        characters(chomp(line)).rev().for_each(|character| out.extend_from_slice(character));
        out.extend(line.ends_with(b"\n").then_some(b'\n'));
        Ok(())
    })
    .await
}

async fn fold(call: &Call) -> Done {
    let width = count(call, "w", count(call, "#", 80, "number of columns")?, "number of columns")?;
    let (by_bytes, at_spaces) = (call.has("b"), call.has("s"));
    each_line(call, &call.inputs(), &mut |mut line, out| {
        loop {
            let mut column = 0_usize;
            let overflows = |byte: &u8| {
                column = match byte {
                    b'\t' if !by_bytes => column + 8 - column % 8,
                    b'\r' if !by_bytes => 0,
                    _ => column + 1,
                };
                column > width
            };
            let text = chomp(line);
            let Some(end) = text.iter().position(overflows).map(|end| end.max(1)).filter(|end| *end < text.len())
            else {
                out.extend_from_slice(line);
                return Ok(());
            };
            let end = line[..end].iter().rposition(|byte| at_spaces && b" \t".contains(byte)).map_or(end, |at| at + 1);
            put(out, &[&line[..end], b"\n"]);
            line = &line[end..];
        }
    })
    .await
}

async fn shuf(call: &Call) -> Done {
    let mut text = Vec::new();
    if let Some(range) = call.options.value("i") {
        let ends = range.split_once('-').and_then(|(low, high)| Some(low.parse::<u64>().ok()?..=high.parse().ok()?));
        for number in ends.ok_or_else(|| format!("invalid input range: ‘{range}’"))? {
            text.extend(format!("{number}\n").bytes());
            check_held(text.len())?;
            call.process.work(1).await;
        }
    } else if call.has("e") {
        text = call.options.operands.iter().map(|word| format!("{word}\n")).collect::<String>().into();
    } else {
        text = read_all(call, call.inputs()[0]).await?;
    }
    let (mut lines, mut out): (Vec<_>, _) = (split_lines(&text).collect(), Vec::new());
    let (repeats, path) = (call.has("r"), call.options.value("o"));
    if repeats && lines.is_empty() {
        return Err(Failure::Error("no lines to repeat".into()));
    }
    let mut random = Random(call.process.system.clock.now() ^ u64::from(call.process.pid) << 44);
    for _ in 0..count(call, "n", usize::MAX, "line count")? {
        let Some(at) = random.next().checked_rem(lines.len() as u64) else { break };
        put(&mut out, &[chomp(if repeats { lines[at as usize] } else { lines.swap_remove(at as usize) }), b"\n"]);
        check_held(out.len())?;
        call.process.work(1).await;
        if path.is_none() && out.len() > BLOCK {
            flush(call, &mut out).await?;
        }
    }
    deliver(call, path, out).await
}
