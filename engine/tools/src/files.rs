//! Tools that make, copy, change and remove files. A copy shares its bytes with the original.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use fs::{Blob, Error, Meta, Node, path};

use crate::{
    call::{Call, Done, Failure, Tool, quoted},
    permissions::changed_mode,
    time,
};

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "cp",
        help: "[OPTION]... SOURCE... TARGET\nCopies files, and with -r folders.",
        options: Some("a,archive f,force n,no-clobber p r,recursive R t,target-directory= v,verbose"),
        lacking: "bdHilLPsSTuxZ",
        failure: 1,
        body: |call| Box::pin(transfer(call)),
    },
    Tool {
        name: "mkdir",
        help: "[OPTION]... FOLDER...\nMakes folders, and with -p the folders above them.",
        options: Some("m,mode= p,parents v,verbose"),
        lacking: "Z",
        failure: 1,
        body: |call| Box::pin(each(call, "operand", mkdir)),
    },
    Tool {
        name: "mv",
        help: "[OPTION]... SOURCE... TARGET\nMoves or renames files and folders.",
        options: Some("f,force n,no-clobber t,target-directory= v,verbose"),
        lacking: "biSTuZ",
        failure: 1,
        body: |call| Box::pin(transfer(call)),
    },
    Tool {
        name: "rm",
        help: "[OPTION]... FILE...\nRemoves files, and with -r folders.",
        options: Some("d,dir f,force r,recursive R v,verbose"),
        lacking: "iI",
        failure: 1,
        body: |call| {
            Box::pin(async {
                if call.has("f") && call.options.operands.is_empty() { Ok(()) } else { each(call, "operand", rm).await }
            })
        },
    },
    Tool {
        name: "rmdir",
        help: "FOLDER...\nRemoves empty folders.",
        options: Some(""),
        lacking: "pv",
        failure: 1,
        body: |call| Box::pin(each(call, "operand", rmdir)),
    },
    Tool {
        name: "touch",
        help: "[OPTION]... FILE...\nMakes empty files, or sets the time of those that exist.",
        options: Some("c,no-create d,date= m"),
        lacking: "afhrt",
        failure: 1,
        body: |call| Box::pin(each(call, "file operand", touch)),
    },
];

/// What `-v` prints, or the error.
type Report = Result<String, String>;

async fn each(call: &Call, kind: &str, action: fn(&Call, &str) -> Report) -> Done {
    for operand in call.operands(kind)? {
        tell(call, action(call, operand)).await?;
    }
    Ok(())
}

pub async fn tell(call: &Call, report: Report) -> Done {
    call.process.work(8).await;
    match report {
        Ok(text) if call.has("v") => call.print(text).await,
        Ok(_) => Ok(()),
        Err(message) => call.fail(message).await,
    }
}

/// Everything at or below a path, with each folder before its contents.
pub fn walk(path: &str, node: Node) -> impl Iterator<Item = (String, Node)> + use<> {
    let mut waiting = vec![(String::from(path), node)];
    core::iter::from_fn(move || {
        let (path, node) = waiting.pop()?;
        let children: Vec<_> = node.children().map(|(name, child)| (path::join(&path, name), child.clone())).collect();
        waiting.extend(children.into_iter().rev());
        Some((path, node))
    })
}

/// Everything at or below a path, with each folder after its contents.
pub fn contents_first(path: &str, node: Node) -> Vec<(String, Node)> {
    let (mut waiting, mut all) = (vec![(String::from(path), node)], Vec::new());
    while let Some((path, node)) = waiting.pop() {
        waiting.extend(node.children().map(|(name, child)| (path::join(&path, name), child.clone())));
        all.push((path, node));
    }
    all.reverse();
    all
}

fn mkdir(call: &Call, folder: &str) -> Report {
    let parents = folder
        .match_indices('/')
        .map(|(slash, _)| &folder[..slash])
        .filter(|parent| call.has("p") && !parent.is_empty());
    let mut report = String::new();
    for step in parents.chain([folder]) {
        let created =
            if step.is_empty() { Err(Error::NotFound) } else { call.disk().create_folder(&call.process.resolve(step)) };
        match created {
            Ok(()) => {
                report += &format!("mkdir: created directory {}\n", quoted(step));
                if let Some(written) = call.options.value("m").filter(|_| step == folder) {
                    let mode = changed_mode(written, 0o777, true).ok_or_else(|| format!("invalid mode ‘{written}’"))?;
                    call.disk().set_meta(&call.process.resolve(step), |meta| meta.mode = mode).ok();
                }
            }
            Err(Error::Exists) if call.has("p") && call.find(step).is_ok_and(|node| node.is_folder()) => {}
            Err(Error::Exists) if step != folder => {
                return Err(format!("cannot create directory ‘{step}’: {}", Error::NotAFolder));
            }
            Err(error) => return Err(format!("cannot create directory ‘{step}’: {error}")),
        }
    }
    Ok(report)
}

fn touch(call: &Call, file: &str) -> Report {
    let (disk, absolute) = (call.disk(), call.process.resolve(file));
    let now = call.process.system.clock.now() as i64;
    let time = call.options.value("d").map_or(Ok(now), |text| time::parse(text, now))?.max(0) as u64;
    let made = match call.find(file) {
        Ok(_) => Ok(()),
        Err(_) if call.has("c") => return Ok(String::new()),
        Err(error) if file.is_empty() || file.ends_with('/') => Err(error),
        Err(_) => disk.write(&absolute, Blob::default()),
    };
    let touched = made.and_then(|()| disk.set_meta(&absolute, |meta| meta.modified = time));
    touched.map(|()| String::new()).map_err(|error| format!("cannot touch {}: {error}", quoted(file)))
}

fn is_recursive(call: &Call) -> bool {
    call.options.last_of(&["a", "r", "R"]).is_some()
}

fn rm(call: &Call, file: &str) -> Report {
    let (name, absolute) = (quoted(file), call.process.resolve(file));
    let cannot = |reason: &dyn ToString| format!("cannot remove {name}: {}", reason.to_string());
    let node = match call.find(file) {
        Err(_) if call.has("f") => return Ok(String::new()),
        found => found.map_err(|error| cannot(&error))?,
    };
    if node.is_folder() && !is_recursive(call) && !call.has("d") {
        return Err(cannot(&Error::IsAFolder));
    } else if !is_recursive(call) && node.children().next().is_some() {
        return Err(cannot(&"Directory not empty"));
    } else if [".", ".."].contains(&path::split(file).1) {
        return Err(format!("refusing to remove '.' or '..' directory: skipping {name}"));
    } else if absolute == "/" {
        return Err("it is dangerous to operate recursively on '/'".into());
    }
    call.disk().remove(&absolute).map_err(|error| cannot(&error))?;
    Ok(format!("removed {}{name}\n", if node.is_folder() { "directory " } else { "" }))
}

fn rmdir(call: &Call, folder: &str) -> Report {
    let problem = match call.find(folder) {
        Ok(node) if !node.is_folder() => Error::NotAFolder.to_string(),
        Ok(node) if node.children().next().is_some() => "Directory not empty".into(),
        found => match found.and_then(|_| call.disk().remove(&call.process.resolve(folder))) {
            Ok(()) => return Ok(String::new()),
            Err(error) => error.to_string(),
        },
    };
    Err(format!("failed to remove {}: {problem}", quoted(folder)))
}

/// `cp` and `mv`. A target that is a folder receives the sources under their own names.
async fn transfer(call: &Call) -> Done {
    let (target, sources) = match (call.options.value("t"), call.operands("file operand")?) {
        (Some(folder), sources) => (folder, sources),
        (None, [only]) => {
            return Err(Failure::Usage(format!("missing destination file operand after {}", quoted(only))));
        }
        (None, operands) => (operands[operands.len() - 1].as_str(), &operands[..operands.len() - 1]),
    };
    let folder = call.find(target).and_then(|node| node.is_folder().then_some(()).ok_or(Error::NotAFolder));
    if let Some(error) = folder.err().filter(|_| sources.len() > 1 || call.has("t")) {
        return Err(format!("target {}: {error}", quoted(target)).into());
    }
    for source in sources {
        let name = Some(path::split(source).1).filter(|name| *name != "..").unwrap_or(".");
        let target = if folder.is_ok() { path::join(target, name) } else { target.into() };
        let node = match call.find(source) {
            Ok(node) => node,
            Err(_) if source == "/dev/null" && call.name() == "cp" => {
                Node::file(call.disk().new_meta(), Blob::default())
            }
            Err(error) => {
                call.fail(format!("cannot stat {}: {error}", quoted(source))).await?;
                call.suggest(source);
                continue;
            }
        };
        if let Err(message) = check_transfer(call, &node, source, &target) {
            call.fail(message).await?;
        } else if call.name() == "mv" {
            tell(call, rename(call, source, &target)).await?;
        } else {
            // What lies in a folder that could not be made is passed over.
            let mut failed: Option<String> = None;
            for ((from, node), (to, _)) in walk(source, node.clone()).zip(walk(&target, node)) {
                if !failed.as_ref().is_some_and(|folder| path::is_inside(&to, folder)) {
                    let report = copy(call, &node, &from, &to);
                    failed = report.is_err().then_some(to);
                    tell(call, report).await?;
                }
            }
        }
    }
    Ok(())
}

fn check_transfer(call: &Call, node: &Node, source: &str, target: &str) -> Result<(), String> {
    let (from, to) = (call.process.resolve(source), call.process.resolve(target));
    let (moves, old, new) = (call.name() == "mv", quoted(source), quoted(target));
    // The path of an empty name would be that of the current folder.
    let place = if target.is_empty() { Err(Error::NotFound) } else { call.disk().get(path::split(&to).0) };
    let file_as_folder = (target.ends_with('/') && !node.is_folder()).then_some(Error::NotAFolder);
    Err(match place.err().or(file_as_folder) {
        _ if !moves && node.is_folder() && !is_recursive(call) => format!("-r not specified; omitting directory {old}"),
        Some(error) if moves => format!("cannot move {old} to {new}: {error}"),
        Some(error) => {
            format!("cannot create {} {new}: {error}", if node.is_folder() { "directory" } else { "regular file" })
        }
        None if from == to => format!("{old} and {new} are the same file"),
        None if node.is_folder() && path::is_inside(&to, &from) => match moves {
            true => format!("cannot move {old} to a subdirectory of itself, {new}"),
            false => format!("cannot copy a directory, {old}, into itself, {new}"),
        },
        None => return check_kinds(call, node, source, target),
    })
}

fn check_kinds(call: &Call, node: &Node, source: &str, target: &str) -> Result<(), String> {
    match (node.is_folder(), call.disk().get(&call.process.resolve(target)).map(|old| old.is_folder())) {
        (true, Ok(false)) => {
            Err(format!("cannot overwrite non-directory {} with directory {}", quoted(target), quoted(source)))
        }
        (false, Ok(true)) => Err(format!("cannot overwrite directory {} with non-directory", quoted(target))),
        _ => Ok(()),
    }
}

fn rename(call: &Call, source: &str, target: &str) -> Report {
    let (old, new) = (quoted(source), quoted(target));
    let moved = match call.find(target) {
        Ok(_) if call.has("n") => return Ok(String::new()),
        Ok(node) if node.children().next().is_some() => Err("Directory not empty".into()),
        _ => call
            .disk()
            .rename(&call.process.resolve(source), &call.process.resolve(target))
            .map_err(|error| error.to_string()),
    };
    moved
        .map(|()| format!("renamed {old} -> {new}\n"))
        .map_err(|reason| format!("cannot move {old} to {new}: {reason}"))
}

/// Copies one file, or one folder without its contents.
fn copy(call: &Call, node: &Node, source: &str, target: &str) -> Report {
    check_kinds(call, node, source, target)?;
    let (disk, to) = (call.disk(), call.process.resolve(target));
    let meta = match disk.get(&to) {
        Ok(old) if old.is_folder() || call.has("n") => return Ok(String::new()),
        _ if call.has("a") || call.has("p") => node.meta().clone(),
        old => {
            Meta { mode: old.map_or(node.meta().mode & !call.process.umask, |old| old.meta().mode), ..disk.new_meta() }
        }
    };
    let (copy, kind) = match node.blob() {
        Some(blob) => (Node::file(meta, blob.clone()), "regular file"),
        None => (Node::folder::<&str>(meta, []), "directory"),
    };
    disk.link(&to, copy).map_err(|error| format!("cannot create {kind} {}: {error}", quoted(target)))?;
    Ok(format!("{} -> {}\n", quoted(source), quoted(target)))
}
