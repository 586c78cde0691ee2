//! `gzip`, `gunzip` and `zcat`.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use fs::{Node, path};

use crate::{
    call::{Call, Done, Tool},
    files::walk,
    gzip::{self, Compressor, Decompressor},
};

const fn tool(name: &'static str, help: &'static str) -> Tool {
    let options = Some(
        "1,fast 2 3 4 5 6 7 8 9,best c,stdout d,decompress f,force k,keep n,no-name q,quiet r,recursive t,test v,verbose",
    );
    Tool { name, help, options, lacking: "lLNSV", failure: 1, body: |call| Box::pin(each(call)) }
}

pub const TOOLS: &[Tool] = &[
    tool("gunzip", "[OPTION]... [FILE.gz]...\nPuts the original in place of each compressed file."),
    tool("gzip", "[OPTION]... [FILE]...\nPuts FILE.gz in place of each file. -k keeps the file."),
    tool("zcat", "[FILE.gz]...\nPrints what compressed files hold."),
];

async fn each(call: &Call) -> Done {
    let expands = call.name() != "gzip" || call.has("d") || call.has("t");
    for operand in call.inputs() {
        let suffixed = format!("{operand}.gz");
        let guesses = expands && operand != "-" && !operand.ends_with(".gz") && call.find(operand).is_err();
        let operand = if guesses { &suffixed } else { operand };
        let files: Vec<String> = match call.find(operand) {
            Ok(node) if node.is_folder() && call.has("r") => {
                let wanted = |(name, node): &(String, Node)| !node.is_folder() && original(name).is_some() == expands;
                walk(operand, node).filter(wanted).map(|(name, _)| name).collect()
            }
            _ => [operand.into()].into(),
        };
        for file in files {
            if let Some((status, problem)) = convert(call, &file, expands).await? {
                call.status.set(if call.status.get() == 1 { 1 } else { status });
                call.process.complain(format!("gzip: {problem}")).await?;
            }
        }
    }
    Ok(())
}

fn original(file: &str) -> Option<String> {
    file.strip_suffix(".gz").map(String::from).or_else(|| Some(format!("{}.tar", file.strip_suffix(".tgz")?)))
}

/// Gives a problem with its exit status, which is 2 for a warning.
async fn convert(call: &Call, file: &str, expands: bool) -> Done<Option<(u8, String)>> {
    let reader = match call.try_open(file) {
        Ok(reader) => reader,
        Err(fs::Error::IsAFolder) => return Ok(Some((2, format!("{file} is a directory -- ignored")))),
        Err(error) => {
            call.suggest(file);
            return Ok(Some((1, format!("{file}: {error}"))));
        }
    };
    let streams = file == "-" || call.name() == "zcat" || call.has("c") || call.has("t");
    let target = match (original(file), expands) {
        _ if streams => String::new(),
        (Some(target), true) => target,
        (None, true) => return Ok(Some((2, format!("{file}: unknown suffix -- ignored")))),
        (Some(_), false) if !call.has("f") => {
            return Ok(Some((0, format!("{file} already has .gz suffix -- unchanged"))));
        }
        (_, false) => format!("{file}.gz"),
    };
    if !call.has("f") && call.find(&target).is_ok() {
        return Ok(Some((2, format!("{target} already exists;\tnot overwritten"))));
    } else if !call.has("f") && streams && !expands && call.process.stdout.columns().is_some() {
        return Ok(Some((1, "compressed data not written to a terminal. Use -f to force compression.".into())));
    }
    let (input, node) = (reader.whole().await?, call.find(file).ok());
    let (mut output, mut decompressor) = (fs::Blob::default(), expands.then(|| Decompressor::new(&input)));
    while let Some(step) = decompressor.as_mut().and_then(|decompressor| decompressor.step().transpose()) {
        call.process.work(512).await;
        match step {
            Ok(_) if call.has("t") => {}
            Ok(bytes) if streams => call.print(bytes).await?,
            Ok(bytes) => output.append(&bytes),
            Err(gzip::Error::NotGzip) if streams && call.has("f") => {
                return call.print_all(&input).await.map(|()| None);
            }
            Err(error) => return Ok(Some((1, format!("{}: {error}", if file == "-" { "stdin" } else { file })))),
        }
    }
    if !expands {
        let level = call
            .options
            .last_of(&["1", "2", "3", "4", "5", "7", "8", "9"])
            .map_or(6, |(key, _)| key.as_bytes()[0] - b'0');
        let mut compressor = match node.as_ref().filter(|_| !call.has("n")) {
            Some(node) => Compressor::new(path::split(file).1, (node.meta().modified / 1000) as u32, level),
            None => Compressor::new("", 0, level),
        };
        compressor.write_all(&call.process, &input).await;
        output = compressor.finish();
    }
    let Some(node) = node.filter(|_| !streams) else { return call.print_all(&output).await.map(|()| None) };
    let (large, small) = if expands { (output.len(), input.len()) } else { (input.len(), output.len()) };
    let (disk, to) = (call.disk(), call.process.resolve(&target));
    let written = disk.write(&to, output).and_then(|()| disk.set_meta(&to, |meta| *meta = node.meta().clone()));
    let removed = written.and_then(|()| if call.has("k") { Ok(()) } else { disk.remove(&call.process.resolve(file)) });
    if call.has("v") && removed.is_ok() {
        let (saved, verb) = (
            large.saturating_sub(small) * 1000 / large.max(1),
            if call.has("k") { "created" } else { "replaced with" },
        );
        call.note(format!("{file}:\t{:3}.{}% -- {verb} {target}\n", saved / 10, saved % 10)).await?;
    }
    Ok(removed.err().map(|error| (1, format!("{target}: {error}"))))
}
