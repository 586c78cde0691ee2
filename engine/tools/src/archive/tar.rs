//! `tar`.

use alloc::{boxed::Box, format, string::String, vec, vec::Vec};
use fs::{Blob, path};
use process::{Exit, Process};
use protocol::Hint;

use super::{
    Content, Member, check_count, check_room, patterns, relative,
    ustar::{self, Ahead, Reader, Step},
};
use crate::{
    call::{Call, Done, Failure, Tool, unsupported},
    files::walk,
    gzip,
    list::permissions,
    pattern::Pattern,
};

const FATAL: &str = "tar: Error is not recoverable: exiting now";

static TOOL: Tool = Tool {
    name: "tar",
    help: "-c|-t|-x [-vz] -f ARCHIVE [-C FOLDER] [FILE]...\nMakes, lists or unpacks an archive. -z compresses it.",
    options: Some(
        "a,auto-compress c,create C,directory= exclude= f,file= k,keep-old-files no-same-owner o O,to-stdout \
         p,preserve-permissions strip-components= strip= t,list v,verbose wildcards x,extract z,gzip",
    ),
    lacking: "AbdhIjJmPrSTuUwWXZ",
    failure: 2,
    body: |call| Box::pin(tar(call)),
};

/// The program. Its first argument may be options without a dash, whose values follow in order: `tar xfC a.tar dir`.
pub async fn run(mut process: Process) -> Exit {
    if process.args.get(1).is_some_and(|first| !first.starts_with('-')) {
        let mut rest = process.args.split_off(1).into_iter();
        for letter in rest.next().unwrap_or_default().chars() {
            process.args.push(format!("-{letter}"));
            process.args.extend("Cf".contains(letter).then(|| rest.next()).flatten());
        }
        process.args.extend(rest);
    }
    TOOL.run(process).await
}

async fn tar(call: &Call) -> Done {
    let (file, typed) = (call.options.value("f").unwrap_or("-"), call.options.value("C").unwrap_or("."));
    let modes = "'-Acdtrux', '--delete' or '--test-label'";
    match ["c", "t", "x"].iter().filter(|mode| call.has(mode)).count() {
        0 => return Err(Failure::Usage(format!("You must specify one of the {modes} options"))),
        1 if call.options.values("C").count() > 1 => return Err(unsupported("more than one -C")),
        1 => {}
        _ => return Err(Failure::Usage(format!("You may not specify more than one {modes} option"))),
    }
    if file == "-" && !call.has("c") && call.process.stdin.is_terminal() {
        return Err(format!("Refusing to read archive contents from terminal (missing -f option?)\n{FATAL}").into());
    } else if let Err(error) = call.find(&path::join(typed, "")) {
        return Err(format!("{typed}: Cannot open: {error}\n{FATAL}").into());
    }
    let folder = call.process.resolve(typed);
    if call.has("c") {
        create(call, file, &folder).await?
    } else {
        extract(call, file, &folder).await?
    }
    if call.status.get() == 0 {
        Ok(())
    } else {
        call.fail("Exiting with failure status due to previous errors".into()).await
    }
}

async fn create(call: &Call, file: &str, folder: &str) -> Done {
    if call.options.operands.is_empty() {
        return Err(Failure::Usage("Cowardly refusing to create an empty archive".into()));
    }
    let (mut archive, excluded) = (Blob::default(), patterns(call.options.values("exclude")));
    let (log, mut warned) = (if file == "-" { &call.process.stderr } else { &call.process.stdout }, "");
    for operand in &call.options.operands {
        let removed = operand.strip_suffix(relative(operand)).unwrap_or("");
        if !removed.is_empty() && core::mem::replace(&mut warned, removed) != removed {
            call.note(format!("tar: Removing leading `{removed}' from member names\n")).await?;
        }
        let node = match call.find(&path::resolve(folder, operand)) {
            Ok(node) => node,
            Err(error) => {
                call.fail(format!("{operand}: Cannot stat: {error}")).await?;
                continue;
            }
        };
        for (name, node) in walk(operand, node) {
            call.process.work(64).await;
            if !is_excluded(&excluded, &name) && path::resolve(folder, &name) != call.process.resolve(file) {
                let mut member = Member::of(&name, &node);
                log.write(listing(&member, call.options.values("v").count(), &mut 19).as_bytes()).await?;
                member.name = Member::of(relative(&name), &node).name;
                ustar::write(&mut archive, &member);
            }
        }
    }
    ustar::finish(&mut archive);
    if call.has("z") || call.has("a") && file.ends_with("gz") {
        archive = gzip::compress(&call.process, &archive).await;
    }
    if file == "-" {
        return call.print_all(&archive).await;
    }
    let written = call.disk().write(&call.process.resolve(file), archive);
    written.map_err(|error| format!("{file}: Cannot open: {error}\n{FATAL}").into())
}

async fn read(call: &Call, file: &str) -> Done<Vec<Member>> {
    let mut archive = match call.try_open(file) {
        Ok(reader) => reader.whole().await?,
        Err(error) => {
            call.suggest(file);
            return Err(format!("{file}: Cannot open: {error}\n{FATAL}").into());
        }
    };
    let start = archive.part(0..6).to_slice();
    if start.starts_with(b"BZh9") || start.starts_with(b"\xfd7zXZ") {
        return Err(unsupported("an archive compressed with bzip2 or xz"));
    } else if start.starts_with(b"PK\x03\x04") {
        call.process.hint(Hint::new(format!("`{file}` is a zip archive, which `unzip` unpacks.")));
    }
    if call.has("z") || start.starts_with(gzip::MAGIC) {
        archive =
            gzip::decompress(&call.process, &archive).await.map_err(|error| format!("{file}: {error}\n{FATAL}"))?;
    }
    let (mut reader, mut ahead, mut members) = (Reader { archive: &archive, at: 0 }, Ahead::default(), Vec::new());
    loop {
        call.process.work(32 + archive.slices().len() as u64 / 16).await;
        match reader.step(&mut ahead).map_err(|problem| format!("{problem}\n{FATAL}"))? {
            Step::Member(member) => members.push(member),
            Step::More => {}
            Step::End => return Ok(members),
        }
        check_count(members.len())?;
    }
}

/// Lists too.
async fn extract(call: &Call, file: &str, folder: &str) -> Done {
    let strip = call.options.last_of(&["strip-components", "strip"]).map_or("0", |(_, count)| count);
    let strip: usize = strip.parse().map_err(|_| Failure::Usage(format!("{strip}: Invalid number of elements")))?;
    let stripped = |name: &str| path::names(name).skip(strip).collect::<Vec<_>>().join("/");
    let members = read(call, file).await?;
    if call.has("x") {
        check_room(call, &members)?;
    }
    let wanted = patterns(call.options.operands.iter().map(String::as_str));
    let (excluded, mut found) = (patterns(call.options.values("exclude")), vec![false; wanted.len()]);
    let (detail, mut width) = (call.options.values("v").count() + usize::from(call.has("t")), 19);
    let log = if call.has("O") { &call.process.stderr } else { &call.process.stdout };
    for mut member in members {
        call.process.work(32).await;
        let asked = wanted.iter().position(|pattern| covers(pattern, &member.name));
        asked.into_iter().for_each(|index| found[index] = true);
        let name = stripped(&member.name);
        if asked.is_none() && !wanted.is_empty()
            || is_excluded(&excluded, &member.name)
            || name.is_empty() && call.has("x")
        {
            continue;
        }
        log.write(listing(&member, detail, &mut width).as_bytes()).await?;
        match &mut member.content {
            _ if call.has("t") => continue,
            Content::File(blob) if call.has("O") => call.print_all(blob).await?,
            Content::Same(other) => *other = stripped(other),
            _ => {}
        }
        if path::names(&name).any(|name| name == "..") {
            call.fail(format!("{}: Member name contains '..'", member.name)).await?;
        } else if call.has("k") && call.disk().read(&path::resolve(folder, &name)).is_ok() {
            call.fail(format!("{name}: Cannot open: File exists")).await?;
        } else if !call.has("O")
            && let Err(problem) = member.unpack(call, folder, &name)
        {
            call.fail(format!("{name}: Cannot open: {problem}")).await?;
        }
    }
    for (operand, _) in call.options.operands.iter().zip(found).filter(|(_, found)| !found) {
        call.fail(format!("{operand}: Not found in archive")).await?;
    }
    Ok(())
}

/// Whether the pattern matches `name`, or a folder that it is in.
fn covers(pattern: &Pattern, name: &str) -> bool {
    pattern.matches(name) || name.match_indices('/').any(|(at, _)| pattern.matches(&name[..at]))
}

fn is_excluded(patterns: &[Pattern], name: &str) -> bool {
    let tails = || name.match_indices('/').map(|(at, _)| &name[at + 1..]).chain([name]);
    patterns.iter().any(|pattern| tails().any(|tail| covers(pattern, tail)))
}

/// `width` is that of the owner and the size together, and grows as it has to.
fn listing(member: &Member, detail: usize, width: &mut usize) -> String {
    let Member { name, meta, content } = member;
    let (kind, link) = match content {
        _ if detail < 2 => return if detail == 0 { String::new() } else { format!("{name}\n") },
        Content::File(_) => ('-', String::new()),
        Content::Folder => ('d', String::new()),
        Content::Same(other) => ('h', format!(" link to {other}")),
        Content::Link(to) => ('l', format!(" -> {to}")),
    };
    let (who, size) = (format!("{}/{} ", meta.owner, meta.group), format!("{}", member.size()));
    *width = (who.len() + size.len()).max(*width);
    let (room, time) = (*width - who.len(), base::strftime("%F %R", meta.modified as i64));
    format!("{kind}{} {who}{size:>room$} {time} {name}{link}\n", permissions(meta.mode))
}
