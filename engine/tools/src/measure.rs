//! Tools that tell about files: `du`, `file`, `stat` and `tree`.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use fs::{Blob, Node, path};

use crate::{
    call::{Call, Done, Tool, quoted, unsupported},
    encoding::{Encoding, is_binary},
    files::{contents_first, walk},
    gzip,
    list::{BLOCK, human, links, permissions, size},
};

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "du",
        help: "[OPTION]... [PATH]...\nPrints the room that folders take. -sh gives one readable total.",
        options: Some("a,all apparent-size b,bytes c,total d,max-depth= h,human-readable k m s,summarize"),
        lacking: "0BDHlLPStxX",
        failure: 1,
        body: |call| Box::pin(du(call)),
    },
    Tool {
        name: "file",
        help: "[-bi] FILE...\nTells what kind of file each is, with its encoding and line ends.",
        options: Some("b,brief i,mime L"),
        lacking: "fksz",
        failure: 1,
        body: |call| Box::pin(file(call)),
    },
    Tool {
        name: "stat",
        help: "[-c FORMAT] FILE...\nPrints a file's size, permissions and time, as in `stat -c '%s %n' FILE`.",
        options: Some("c,format= L printf="),
        lacking: "ft",
        failure: 1,
        body: |call| Box::pin(stat(call)),
    },
    Tool {
        name: "tree",
        help: "[-ad] [-L DEPTH] [FOLDER]...\nDraws folders and what is in them.",
        options: Some("a d L= noreport"),
        lacking: "CDfFghiIpPstu",
        failure: 2,
        body: |call| Box::pin(tree(call)),
    },
];

fn operands_or_here(call: &Call) -> impl Iterator<Item = &str> {
    call.options.operands.iter().map(String::as_str).chain(call.options.operands.is_empty().then_some("."))
}

fn depth_limit(call: &Call, key: &str) -> Result<usize, String> {
    call.options
        .value(key)
        .map_or(Ok(usize::MAX), |depth| depth.parse().map_err(|_| format!("invalid maximum depth ‘{depth}’")))
}

async fn du(call: &Call) -> Done {
    let limit = if call.has("s") { 0 } else { depth_limit(call, "d")? };
    let is_apparent = call.has("b") || call.has("apparent-size");
    let own =
        |node: &Node| if is_apparent { node.blob().map_or(0, Blob::len) } else { size(node).next_multiple_of(BLOCK) };
    let line = |bytes: u64, name: &str| match call.options.last_of(&["b", "h", "k", "m"]).map(|(key, _)| key) {
        Some("h") => format!("{}\t{name}\n", human(bytes)),
        key => format!(
            "{}\t{name}\n",
            bytes.div_ceil(if key == Some("b") {
                1
            } else if key == Some("m") {
                1 << 20
            } else {
                1024
            })
        ),
    };
    let mut total = 0;
    for operand in operands_or_here(call) {
        let Some(node) = call.found(operand, "cannot access").await? else { continue };
        for (path, node) in contents_first(operand, node) {
            total += own(&node);
            call.process.work(16).await;
            let depth = path::names(&path).count() - path::names(operand).count();
            if depth == 0 || depth <= limit && (node.is_folder() || call.has("a")) {
                call.print(line(walk("", node).map(|(_, node)| own(&node)).sum(), &path)).await?;
            }
        }
    }
    if call.has("c") { call.print(line(total, "total")).await } else { Ok(()) }
}

async fn stat(call: &Call) -> Done {
    let usual = "  File: %n\n  Size: %-10s\tBlocks: %-10b IO Block: %-6o %F\nAccess: (%04a/%A)  Uid: (%5u/%8U)   Gid: (%5g/%8G)\nModify: %y";
    let (key, format) = call.options.last_of(&["c", "printf"]).unwrap_or(("c", usual));
    for operand in call.operands("operand")? {
        if let Some(node) = call.found(operand, "cannot statx").await? {
            let text = describe(format, key != "c", &|letter| detail(letter, operand, &node))?;
            call.print(text + if key == "c" { "\n" } else { "" }).await?;
        }
    }
    Ok(())
}

/// What a letter means in `stat`'s formats.
pub fn detail(letter: char, name: &str, node: &Node) -> Option<String> {
    let meta = node.meta();
    Some(match letter {
        'n' => name.into(),
        'N' => quoted(name),
        's' => format!("{}", size(node)),
        'b' => format!("{}", size(node).next_multiple_of(BLOCK) / 512),
        'o' => format!("{BLOCK}"),
        'h' => format!("{}", links(node)),
        'a' => format!("{:o}", meta.mode),
        'A' => format!("{}{}", if node.is_folder() { 'd' } else { '-' }, permissions(meta.mode)),
        'F' if node.is_folder() => "directory".into(),
        'F' => format!("regular {}file", if node.size() == 0 { "empty " } else { "" }),
        'U' => (*meta.owner).into(),
        'G' => (*meta.group).into(),
        'u' | 'g' => {
            if &**if letter == 'u' { &meta.owner } else { &meta.group } == "root" { "0" } else { "1000" }.into()
        }
        'y' => base::strftime("%F %T.%N %z", meta.modified as i64),
        'Y' => format!("{}", meta.modified / 1000),
        _ => return None,
    })
}

/// Fills in directives such as `%n` and `%-10s`.
pub fn describe(format: &str, escapes: bool, detail: &dyn Fn(char) -> Option<String>) -> Done<String> {
    let format =
        if escapes { format.replace(r"\n", "\n").replace(r"\t", "\t").replace(r"\0", "\0") } else { format.into() };
    let (mut rest, mut text) = (format.as_str(), String::new());
    while let Some((before, after)) = rest.split_once('%') {
        let mut chars = after.trim_start_matches(|c: char| c == '-' || c.is_ascii_digit()).chars();
        let flags = &after[..after.len() - chars.as_str().len()];
        let (letter, width) =
            (chars.next().unwrap_or('%'), usize::from(flags.trim_start_matches('-').parse::<u8>().unwrap_or(0)));
        let value = if letter == '%' {
            "%".into()
        } else {
            detail(letter).ok_or_else(|| unsupported(&format!("%{letter}")))?
        };
        text += &match flags.as_bytes() {
            [b'-', ..] => format!("{before}{value:width$}"),
            [b'0', ..] => format!("{before}{value:0>width$}"),
            _ => format!("{before}{value:>width$}"),
        };
        rest = chars.as_str();
    }
    Ok(text + rest)
}

async fn tree(call: &Call) -> Done {
    let (limit, mut folders, mut files) = (depth_limit(call, "L")?, 0, 0);
    for operand in operands_or_here(call) {
        let Some(node) = call.found(operand, "cannot open").await? else { continue };
        // Each with its line, and with what stands before the lines below it.
        let mut waiting = Vec::from([(String::from(operand), String::new(), 0, node)]);
        while let Some((line, indent, depth, node)) = waiting.pop() {
            *if node.is_folder() { &mut folders } else { &mut files } += 1;
            call.print(line + "\n").await?;
            let is_shown = |(name, node): &(&str, &Node)| {
                depth < limit && (call.has("a") || !name.starts_with('.')) && (node.is_folder() || !call.has("d"))
            };
            let children: Vec<_> = node.children().filter(is_shown).collect();
            for (index, (name, child)) in children.into_iter().rev().enumerate() {
                let (branch, below) = if index == 0 { ("└── ", "    ") } else { ("├── ", "│   ") };
                waiting.push((format!("{indent}{branch}{name}"), format!("{indent}{below}"), depth + 1, child.clone()));
            }
        }
    }
    let files =
        if call.has("d") { String::new() } else { format!(", {files} file{}", if files == 1 { "" } else { "s" }) };
    let report = format!("\n{folders} director{}{files}\n", if folders == 1 { "y" } else { "ies" });
    if call.has("noreport") { Ok(()) } else { call.print(report).await }
}

async fn file(call: &Call) -> Done {
    let operands = call.operands("operand")?;
    let width = operands.iter().map(|name| name.chars().count() + 2).max().unwrap_or(0);
    for name in operands {
        call.process.work(1024).await;
        let kind = match call.find(name).as_ref().map(Node::blob) {
            Err(error) => format!("cannot open `{name}' ({error})"),
            Ok(blob) => {
                let (words, mime) = kind(blob);
                if call.has("i") { mime } else { words }
            }
        };
        call.print(if call.has("b") { kind + "\n" } else { format!("{:width$}{kind}\n", format!("{name}:")) }).await?;
    }
    Ok(())
}

/// In words, and as a MIME type.
fn kind(file: Option<&Blob>) -> (String, String) {
    const MARKS: [(usize, &[u8], &str, &str); 8] = [
        (0, gzip::MAGIC, "gzip compressed data", "application/gzip"),
        (0, b"PK\x03\x04", "Zip archive data", "application/zip"),
        (257, b"ustar ", "POSIX tar archive (GNU)", "application/x-tar"),
        (257, b"ustar\0", "POSIX tar archive", "application/x-tar"),
        (0, b"%PDF-", "PDF document", "application/pdf"),
        (0, b"\x89PNG", "PNG image data", "image/png"),
        (0, b"\xff\xd8\xff", "JPEG image data", "image/jpeg"),
        (0, b"SEQ\x06", "Apache Hadoop Sequence file version 6", "application/octet-stream"),
    ];
    let binary = |words: &str, mime: &str| (words.into(), format!("{mime}; charset=binary"));
    let Some(sample) = file.map(|file| file.part(0..64 << 10).to_slice()) else {
        return binary("directory", "inode/directory");
    };
    let encoding = Encoding::guess(&sample);
    let text = encoding.decode_lossy(&sample);
    if let Some((.., words, mime)) =
        MARKS.iter().find(|(at, mark, ..)| sample.get(*at..).is_some_and(|rest| rest.starts_with(mark)))
    {
        return binary(words, mime);
    } else if sample.is_empty() {
        return binary("empty", "inode/x-empty");
    } else if is_binary(&text) {
        return binary("data", "application/octet-stream");
    }
    let (words, charset) = match encoding.begin(&sample).0 {
        _ if sample.is_ascii() && encoding == Encoding::Utf8 => ("ASCII", "us-ascii"),
        Encoding::Utf8 if text.starts_with('\u{feff}') => ("Unicode text, UTF-8 (with BOM)", "utf-8"),
        Encoding::Utf8 => ("Unicode text, UTF-8", "utf-8"),
        Encoding::Utf16Little => ("Unicode text, UTF-16, little-endian", "utf-16le"),
        Encoding::Utf16Big => ("Unicode text, UTF-16, big-endian", "utf-16be"),
        Encoding::Windows => ("Non-ISO extended-ASCII", "unknown-8bit"),
        _ => ("ISO-8859", "iso-8859-1"),
    };
    let script = text.strip_prefix("#!").and_then(|rest| rest.lines().next()?.trim().rsplit(['/', ' ']).next());
    let words = match script {
        Some("bash") => format!("Bourne-Again shell script, {words} text executable"),
        Some("sh") => format!("POSIX shell script, {words} text executable"),
        Some(program) => format!("a {program} script, {words} text executable"),
        None => format!("{words} text"),
    };
    let pairs = text.matches("\r\n").count();
    let ends =
        [("CRLF", pairs), ("CR", text.matches('\r').count() - pairs), ("LF", text.matches('\n').count() - pairs)];
    let ends = match ends
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|(name, _)| *name)
        .collect::<Vec<_>>()
        .join(", ")
        .as_str()
    {
        "LF" => String::new(),
        "" => ", with no line terminators".into(),
        ends => format!(", with {ends} line terminators"),
    };
    (words + &ends, format!("text/plain; charset={charset}"))
}
