//! Tools that rewrite a file's bytes: its line ends, its encoding or its length.

use alloc::{boxed::Box, format, string::String, vec, vec::Vec};
use fs::Blob;

use crate::{
    call::{Call, Done, Failure, Tool, quoted, shown, unsupported},
    encoding::Encoding,
    input::split_lines,
};

const fn line_ends(name: &'static str, help: &'static str) -> Tool {
    let options = Some("k,keepdate n,newfile o,oldfile q,quiet");
    Tool { name, help, options, lacking: "bcfilmrsuv", failure: 1, body: |call| Box::pin(dos2unix(call)) }
}

pub const TOOLS: &[Tool] = &[
    line_ends(
        "dos2unix",
        "[FILE]... | -n FILE COPY\nTurns Windows line ends into Unix ones, and drops a byte-order mark.",
    ),
    line_ends("unix2dos", "[FILE]... | -n FILE COPY\nTurns Unix line ends into Windows ones."),
    Tool {
        name: "iconv",
        help: "-f ENCODING -t ENCODING [FILE]...\nConverts between UTF-8, UTF-16, ISO-8859-1, WINDOWS-1252 and ASCII.",
        options: Some("c f,from-code= o,output= t,to-code="),
        lacking: "ls",
        failure: 1,
        body: |call| Box::pin(iconv(call)),
    },
    Tool {
        name: "split",
        help: "[-l LINES | -b BYTES | -n PIECES] [-d] [FILE [PREFIX]]\nCuts a file into pieces named xaa, xab and so on.",
        options: Some("# a,suffix-length= additional-suffix= b,bytes= d,numeric-suffixes l,lines= n,number="),
        lacking: "Cetux",
        failure: 1,
        body: |call| Box::pin(split(call)),
    },
    Tool {
        name: "truncate",
        help: "-s [+|-]SIZE FILE...\nCuts files to a size, or fills them up with zeros.",
        options: Some("c,no-create s,size="),
        lacking: "or",
        failure: 1,
        body: |call| Box::pin(truncate(call)),
    },
];

async fn dos2unix(call: &Call) -> Done {
    let (name, files) = (call.name(), call.inputs());
    let (end, format): (&[u8], _) = if name == "dos2unix" { (b"\n", "Unix") } else { (b"\r\n", "DOS") };
    for pair in files.chunks(1 + usize::from(call.has("n"))) {
        let (file, target) = (pair[0], pair[pair.len() - 1]);
        if call.has("n") && pair.len() == 1 {
            return Err(format!("target of file {file} not specified in new-file mode").into());
        }
        let Some(reader) = call.open(file, |file, _| file.into()).await? else { continue };
        let mut text = reader.whole().await?;
        let start = text.part(0..3).to_slice();
        if start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff") {
            text = recode(call, &text, Encoding::Utf16, Encoding::Utf8, false).await?;
        } else if *start == *"\u{feff}".as_bytes() && name == "dos2unix" {
            text = text.part(3..text.len());
        }
        let (reader, mut converted) = (call.read(&text), Blob::default());
        while let Some(block) = reader.lines().await? {
            if block.contains(&0) {
                return Err(format!("Skipping binary file {file}").into());
            }
            let mut lines = Vec::with_capacity(block.len());
            for line in split_lines(&block) {
                let bare = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"));
                lines.extend_from_slice(bare.unwrap_or(line));
                lines.extend_from_slice(bare.map_or(b"", |_| end));
            }
            converted.append(&lines);
        }
        save(call, target, converted).await?;
        if file != "-" && !call.has("q") {
            let place = if call.has("n") { format!("file {target} in ") } else { String::new() };
            call.note(format!("{name}: converting file {file} to {place}{format} format...\n")).await?;
        }
    }
    Ok(())
}

async fn save(call: &Call, file: &str, blob: Blob) -> Done {
    if file == "-" {
        return call.print_all(&blob).await;
    }
    Ok(call.disk().write(&call.process.resolve(file), blob).map_err(|error| format!("{}: {error}", shown(file)))?)
}

async fn iconv(call: &Call) -> Done {
    let [from, to] = ["f", "t"].map(|key| call.options.value(key).unwrap_or("UTF-8"));
    let skips = call.has("c") || to.ends_with("//IGNORE");
    let named = |name: &str| {
        Encoding::named(name.trim_end_matches("//IGNORE")).ok_or_else(|| unsupported(&format!("the encoding {name}")))
    };
    let (from, to, mut all) = (named(from)?, named(to)?, Blob::default());
    for file in call.inputs() {
        if let Some(reader) = call.open(file, |file, _| format!("cannot open input file `{file}'")).await? {
            let converted = recode(call, &reader.whole().await?, from, to, skips).await?;
            all.extend(&converted);
        }
    }
    save(call, call.options.value("o").unwrap_or("-"), all).await
}

async fn recode(call: &Call, text: &Blob, from: Encoding, to: Encoding, skips: bool) -> Done<Blob> {
    let bytes = text.to_slice();
    let ((from, mut rest), mut converted) = (from.begin(&bytes), Blob::default());
    if to == Encoding::Utf16 && !rest.is_empty() {
        converted.append(b"\xff\xfe");
    }
    while !rest.is_empty() {
        let mut block = Vec::new();
        for _ in 0..16 << 10 {
            let Some((c, length)) = (!rest.is_empty()).then(|| from.first(rest)) else { break };
            if !c.is_some_and(|c| to.push(c, &mut block)) && !skips {
                // What came before the fault is printed, but never put in place of a file.
                if call.name() == "iconv" && !call.has("o") {
                    converted.append(&block);
                    call.print_all(&converted).await?;
                }
                return Err(format!("illegal input sequence at position {}", bytes.len() - rest.len()).into());
            }
            rest = &rest[length..];
        }
        converted.append(&block);
        call.process.work(512).await;
    }
    Ok(converted)
}

/// A number with a unit such as `K` for 1024, or `KB` for 1000.
fn bytes(written: &str) -> Option<u64> {
    let (digits, unit) = written.split_at(written.find(|c: char| !c.is_ascii_digit()).unwrap_or(written.len()));
    let (letter, rest) = unit.split_at_checked(unit.len().min(1))?;
    let power = ["", "K", "M", "G", "T"].iter().position(|known| known.eq_ignore_ascii_case(letter))?;
    let base: u64 = if rest == "B" { 1000 } else { ["", "iB"].contains(&rest).then_some(1024)? };
    digits.parse::<u64>().ok()?.checked_mul(base.pow(power as u32))
}

/// These two share their names with commands of the HBase shell.
fn hint_at_hbase(call: &Call) {
    let text = format!("This is bash. For HBase's `{}`, start `hbase shell` first.", call.name());
    call.process.hint(protocol::Hint::new(text));
}

async fn split(call: &Call) -> Done {
    let (key, written) = call.options.last_of(&["#", "b", "l", "n"]).unwrap_or(("l", "1000"));
    let (number, unit) =
        (written.strip_prefix("l/").unwrap_or(written), ["bytes", "chunks"].get("bn".find(key).unwrap_or(2)));
    let count = bytes(number)
        .filter(|count| *count > 0)
        .ok_or_else(|| format!("invalid number of {}: ‘{written}’", unit.unwrap_or(&"lines")))?;
    let (file, prefix) = (call.inputs()[0], call.options.operands.get(1).map_or("x", String::as_str));
    let Some(reader) = call.open(file, |file, _| format!("cannot open {} for reading", quoted(file))).await? else {
        call.process.args.iter().all(|arg| !arg.starts_with('-') && !arg.contains('.')).then(|| hint_at_hbase(call));
        return Ok(());
    };
    let whole = reader.whole().await?;
    let (text, mut start) = (whole.to_slice(), 0);
    for index in 0.. {
        if if key == "n" { index == count } else { start == text.len() } {
            break;
        }
        let line_end = |from: usize, lines: u64| {
            let nth = memchr::memchr_iter(b'\n', &text[from..]).nth(lines.min(whole.len() + 1) as usize - 1);
            nth.map_or(text.len(), |at| from + at + 1)
        };
        let share = ((whole.len() / count).max(1) * (index + 1)).min(whole.len()) as usize;
        let end = match key {
            "b" => (start as u64).saturating_add(count).min(whole.len()) as usize,
            "n" if index + 1 == count => text.len(),
            "n" if number == written => share,
            "n" => line_end(share.saturating_sub(1), 1).max(start),
            _ => line_end(start, count),
        };
        let name = format!("{prefix}{}{}", suffix(call, index)?, call.options.value("additional-suffix").unwrap_or(""));
        save(call, &name, whole.part(start as u64..end as u64)).await?;
        call.process.work(32 + (end - start) as u64 / 512).await;
        start = end;
    }
    Ok(())
}

/// Without `-a` the suffixes grow so that they stay in order: `yz` is followed by `zaaa`.
fn suffix(call: &Call, mut index: u64) -> Done<String> {
    let (first, base, mut text) = if call.has("d") { (b'0', 10u64, Vec::new()) } else { (b'a', 26, Vec::new()) };
    let given = call
        .options
        .value("a")
        .map(|length| length.parse::<u8>().map_err(|_| format!("invalid suffix length: ‘{length}’")));
    let mut length = u32::from(given.transpose()?.unwrap_or(2));
    if index > 50_000 {
        return Err(unsupported("more than 50000 pieces"));
    }
    while !call.has("a") && index >= (base - 1) * base.pow(length - 1) {
        index -= (base - 1) * base.pow(length - 1);
        text.push(first + base as u8 - 1);
        length += 1;
    }
    if index >= base.saturating_pow(length) {
        return Err(String::from("output file suffixes exhausted").into());
    }
    text.extend((0..length).rev().map(|place| first + (index / base.saturating_pow(place) % base) as u8));
    Ok(String::from_utf8_lossy(&text).into())
}

async fn truncate(call: &Call) -> Done {
    let Some(written) = call.options.value("s") else {
        hint_at_hbase(call);
        return Err(Failure::Usage("you must specify either ‘--size’ or ‘--reference’".into()));
    };
    let count = bytes(written.trim_start_matches(['+', '-'])).ok_or_else(|| format!("Invalid number: ‘{written}’"))?;
    let zeros = fs::Slice::from(vec![0; count.min(1 << 20) as usize]);
    for file in call.operands("file operand")?.iter().filter(|file| !call.has("c") || call.find(file).is_ok()) {
        let old = call.disk().read(&call.process.resolve(file)).unwrap_or_default();
        let size = match written.as_bytes()[0] {
            b'+' => old.len().saturating_add(count),
            b'-' => old.len().saturating_sub(count),
            _ => count,
        };
        if size.saturating_sub(old.len()) > call.disk().room() {
            return Err(format!("failed to truncate {} at {size} bytes: {}", quoted(file), fs::Error::Full).into());
        }
        let mut new = old.part(0..size.min(old.len()));
        while new.len() < size {
            new.push(zeros.slice(0..(size - new.len()).min(zeros.len() as u64) as usize));
        }
        save(call, file, new).await?;
    }
    Ok(())
}
