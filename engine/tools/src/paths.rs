//! Tools that work on the names of files.

use alloc::{boxed::Box, format, string::String};
use fs::{Blob, path};
use protocol::Hint;

use crate::call::{Call, Done, Failure, Tool, shown, unsupported};

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "basename",
        help: "PATH [SUFFIX]\nPrints the last name in a path, without the suffix.",
        options: Some("a,multiple s,suffix="),
        lacking: "z",
        failure: 1,
        body: |call| Box::pin(basename(call)),
    },
    Tool {
        name: "dirname",
        help: "PATH...\nPrints each path without its last name.",
        options: Some(""),
        lacking: "z",
        failure: 1,
        body: |call| Box::pin(dirname(call)),
    },
    Tool {
        name: "ln",
        help: "[-s] TARGET NAME\nLinks are not supported in biglab. `cp -r` makes a copy, which takes no time.",
        options: Some("f,force n,no-dereference r,relative s,symbolic T v,verbose"),
        lacking: "bdiLPSt",
        failure: 1,
        body: |call| Box::pin(async { ln(call) }),
    },
    Tool {
        name: "mktemp",
        help: "[-d] [TEMPLATE]\nMakes a file or a folder with a new name, and prints the name.",
        options: Some("d,directory p= q,quiet suffix= t u,dry-run"),
        lacking: "",
        failure: 1,
        body: |call| Box::pin(mktemp(call)),
    },
    Tool {
        name: "readlink",
        help: "-f PATH...\nPrints absolute paths.",
        options: Some("e f,canonicalize m"),
        lacking: "nqsvz",
        failure: 1,
        body: |call| Box::pin(realpath(call)),
    },
    Tool {
        name: "realpath",
        help: "[-e|-m] PATH...\nPrints absolute paths.",
        options: Some("e L m P s"),
        lacking: "qz",
        failure: 1,
        body: |call| Box::pin(realpath(call)),
    },
];

async fn basename(call: &Call) -> Done {
    let (paths, suffix) = match (call.operands("operand")?, call.options.value("s")) {
        (paths, suffix) if suffix.is_some() || call.has("a") => (paths, suffix.unwrap_or("")),
        ([_, _, extra, ..], _) => return Err(Failure::Usage(format!("extra operand ‘{extra}’"))),
        (operands, _) => (&operands[..1], operands.get(1).map_or("", String::as_str)),
    };
    for path in paths {
        let name = path::names(path).last().unwrap_or(if path.is_empty() { "" } else { "/" });
        call.print(format!("{}\n", name.strip_suffix(suffix).filter(|stem| !stem.is_empty()).unwrap_or(name))).await?;
    }
    Ok(())
}

async fn dirname(call: &Call) -> Done {
    for path in call.operands("operand")? {
        let folder = path.trim_end_matches('/').rsplit_once('/').map_or("", |(folder, _)| folder.trim_end_matches('/'));
        let top = if path.starts_with('/') { "/" } else { "." };
        call.print(format!("{}\n", if folder.is_empty() { top } else { folder })).await?;
    }
    Ok(())
}

/// Also `readlink`, which fails without a word, and finds no links to read.
async fn realpath(call: &Call) -> Done {
    let is_silent = call.name() == "readlink";
    for operand in call.operands("operand")? {
        let absolute = call.process.resolve(operand);
        let needed = if call.has("m") {
            "/"
        } else if call.has("e") {
            &absolute
        } else {
            path::split(&absolute).0
        };
        match call.find(if operand.is_empty() { "" } else { needed }) {
            Ok(_) if !is_silent || call.options.last_of(&["e", "f", "m"]).is_some() => {
                call.print(format!("{absolute}\n")).await?
            }
            Err(error) if !is_silent => call.fail(format!("{}: {error}", shown(operand))).await?,
            _ => call.status.set(1),
        }
    }
    Ok(())
}

fn ln(call: &Call) -> Done {
    let operands = call.operands("file operand")?;
    let (target, name) = (&operands[0], operands.get(1).map_or(".", String::as_str));
    // A symbolic link's target counts from the folder that the link is in.
    let link = call.process.resolve(name);
    let folder = if call.find(name).is_ok_and(|node| node.is_folder()) { &link } else { path::split(&link).0 };
    let source = path::resolve(if call.has("s") && !call.has("r") { folder } else { &call.process.cwd }, target);
    if operands.len() <= 2 && call.find(&source).is_ok() {
        let hint = Hint::new("A copy can stand in for a link, but a later change to one does not reach the other.");
        call.process.hint(hint.with_fix("Make a copy", format!("cp -r {} {}", shown(&source), shown(name))));
    }
    Err(unsupported(if call.has("s") { "a symbolic link" } else { "a hard link" }))
}

async fn mktemp(call: &Call) -> Done {
    let given = call.options.operands.first();
    let template = given.map_or("tmp.XXXXXXXXXX", String::as_str);
    let temporary =
        (given.is_none() || call.has("t")).then(|| call.process.env.get("TMPDIR").map_or("/tmp", String::as_str));
    let folder = call.options.value("p").or(temporary).map_or(String::new(), |folder| path::join(folder, ""));
    let (marked, after) = template.split_at(template.rfind('X').map_or(0, |last| last + 1));
    let (before, suffix) = (marked.trim_end_matches('X'), call.options.value("suffix").unwrap_or(""));
    if marked.len() - before.len() < 3 {
        return Err(format!("too few X's in template ‘{template}’").into());
    }
    let mut seed = call.process.system.clock.now() ^ u64::from(call.process.pid);
    let mut letter = |_| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        char::from_digit((seed >> 40) as u32 % 36, 36)
    };
    let mut names = (0..100).map(|_| {
        format!(
            "{folder}{before}{}{after}{suffix}",
            (before.len()..marked.len()).filter_map(&mut letter).collect::<String>()
        )
    });
    let name = names.find(|name| call.find(name).is_err()).unwrap_or_default();
    if !call.has("u") {
        let (disk, path) = (call.disk(), call.process.resolve(&name));
        let (made, kind) = if call.has("d") {
            (disk.create_folder(&path), "directory")
        } else {
            (disk.write(&path, Blob::default()), "file")
        };
        let private = made.and_then(|()| disk.set_meta(&path, |meta| meta.mode &= 0o700));
        private.map_err(|error| format!("failed to create {kind} via template ‘{folder}{template}’: {error}"))?;
    }
    call.print(name + "\n").await
}
