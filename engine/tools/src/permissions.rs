//! `chmod`, `chown` and `chgrp`.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use crate::{
    call::{Call, Done, Failure, Tool, quoted, unsupported},
    files::{tell, walk},
};

const fn owners(name: &'static str, help: &'static str) -> Tool {
    Tool {
        name,
        help,
        options: Some("h R,recursive"),
        lacking: "cfHLPv",
        failure: 1,
        body: |call| Box::pin(chown(call)),
    }
}

pub const TOOLS: &[Tool] = &[
    owners("chgrp", "[-R] GROUP FILE...\nSets the group of files."),
    owners("chown", "[-R] OWNER[:GROUP] FILE...\nSets the owner of files. Only root can give a file away."),
    Tool {
        name: "chmod",
        help: "[-R] MODE FILE...\nSets permissions, as in `chmod +x run.sh` or `chmod 644 notes.txt`.",
        options: None,
        lacking: "",
        failure: 1,
        body: |call| Box::pin(chmod(call)),
    },
];

/// Reads its own options, because a mode such as `-x` looks like one.
async fn chmod(call: &Call) -> Done {
    let is_option = |arg: &&String| ["-R", "--recursive"].contains(&arg.as_str());
    let (options, operands): (Vec<_>, Vec<_>) =
        call.options.operands.iter().filter(|arg| *arg != "--").partition(is_option);
    let (mode, files) = match &operands[..] {
        [] => return Err(Failure::Usage("missing operand".into())),
        [option, ..] if option.starts_with("--") || ["-c", "-f", "-v"].contains(&option.as_str()) => {
            return Err(unsupported(option));
        }
        [mode] => return Err(Failure::Usage(format!("missing operand after ‘{mode}’"))),
        [mode, files @ ..] => (mode, files),
    };
    for file in files {
        match call.find(file) {
            Err(error) => call.fail(format!("cannot access {}: {error}", quoted(file))).await?,
            Ok(node) => {
                for (path, node) in walk(file, node).take(if options.is_empty() { 1 } else { usize::MAX }) {
                    let mode = changed_mode(mode, node.meta().mode, node.is_folder())
                        .ok_or_else(|| Failure::Usage(format!("invalid mode: ‘{mode}’")))?;
                    let changed = call.disk().set_meta(&call.process.resolve(&path), |meta| meta.mode = mode);
                    tell(call, changed.map(|()| String::new()).map_err(|error| format!("{}: {error}", quoted(&path))))
                        .await?;
                }
            }
        }
    }
    Ok(())
}

/// Applies an octal mode, or clauses such as `u+x,go-w`.
pub fn changed_mode(written: &str, mode: u16, is_folder: bool) -> Option<u16> {
    if written.starts_with(|c: char| c.is_ascii_digit()) {
        return u16::from_str_radix(written, 8).ok().filter(|mode| *mode <= 0o7777);
    }
    written.split(',').try_fold(mode, |mode, clause| {
        let (who, change) = clause.split_at(clause.find(['+', '-', '='])?);
        let bits = |letters: &str, known: &str, values: [u16; 4]| {
            letters.chars().try_fold(0, |bits, c| Some(bits | values[known.find(c)?]))
        };
        // With nobody named, the usual umask of 022 applies.
        let whom = if who.is_empty() { 0o755 } else { bits(who, "ugoa", [0o700, 0o070, 0o007, 0o777])? };
        let enterable = if is_folder || mode & 0o111 != 0 { 0o111 } else { 0 };
        let what = whom & bits(&change[1..], "rwxX", [0o444, 0o222, 0o111, enterable])?;
        Some(match &change[..1] {
            "+" => mode | what,
            "-" => mode & !what,
            _ => mode & !if who.is_empty() { 0o777 } else { whom } | what,
        })
    })
}

async fn chown(call: &Call) -> Done {
    let (written, files) = match call.operands("operand")? {
        [only] => return Err(Failure::Usage(format!("missing operand after ‘{only}’"))),
        operands => (operands[0].as_str(), &operands[1..]),
    };
    let (owner, group) = match written.split_once(':') {
        _ if call.name() == "chgrp" => ("", written),
        Some((owner, "")) => (owner, owner),
        parts => parts.unwrap_or((written, "")),
    };
    let user = call.process.user();
    let is_allowed = user == "root" || [owner, group].iter().all(|name| ["", user].contains(name));
    for file in files {
        let Some(node) = call.found(file, "cannot access").await? else { continue };
        for (path, _) in walk(file, node).take(if call.has("R") { usize::MAX } else { 1 }) {
            let change = |meta: &mut fs::Meta| {
                for (field, name) in [(&mut meta.owner, owner), (&mut meta.group, group)] {
                    if !name.is_empty() {
                        *field = name.into();
                    }
                }
            };
            let changed = is_allowed && call.disk().set_meta(&call.process.resolve(&path), change).is_ok();
            let what = if owner.is_empty() { "group" } else { "ownership" };
            let refusal = || format!("changing {what} of {}: Operation not permitted", quoted(&path));
            tell(call, changed.then(String::new).ok_or_else(refusal)).await?;
        }
    }
    Ok(())
}
