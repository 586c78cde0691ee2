//! The commands that only look.

use super::{Outcome, Shell, must_be_file, shown};
use crate::{
    Kind, Path, Status, admin,
    attributes::{self, NAME_QUOTA, SPACE_QUOTA},
    glob,
    permission::{READ, WRITE, mode_text},
    report::Piece,
    text,
};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use core::cell::Cell;

impl Shell {
    fn size(&self, bytes: u64) -> String {
        if self.has("h") { text::scaled(bytes, "", 1) } else { format!("{bytes}") }
    }

    fn default_to(&mut self, path: &str) {
        if self.args.is_empty() {
            self.args.push(path.into());
        }
    }
}

pub fn ls(shell: &mut Shell) -> Outcome {
    shell.default_to(".");
    let widths = Rc::new(Cell::new([3, 0, 0, 10]));
    shell.each(false, move |shell, status| {
        if !status.is_folder() || shell.has("d") {
            return list(shell, vec![status.clone()], &widths);
        }
        let mut children = shell.client.list(&status.path)?;
        if !shell.has("R") {
            let key = |status: &Status| match (shell.has("t"), shell.has("S")) {
                (true, _) => status.meta().modified,
                (_, by_size) => status.size() * u64::from(by_size),
            };
            let is_keyed = shell.has("t") || shell.has("S");
            base::sort_by(&mut children, |a, b| {
                let order = if is_keyed { key(b).cmp(&key(a)) } else { a.path.cmp(&b.path) };
                if shell.has("r") { order.reverse() } else { order }
            });
            if !children.is_empty() && !shell.has("C") {
                shell.report.line(&format!("Found {} items", children.len()));
            }
        }
        list(shell, children, &widths)
    })
}

/// Of the replicas, owner, group and size. They only grow, from one folder to the next.
type Widths = Rc<Cell<[usize; 4]>>;

fn list(shell: &mut Shell, items: Vec<Status>, widths: &Widths) -> Outcome {
    for item in items.into_iter().rev() {
        let (meta, widths) = (item.meta(), widths.clone());
        let needed = [0, meta.owner.len(), meta.group.len(), format!("{}", item.size()).len()];
        widths.set([0, 1, 2, 3].map(|column| widths.get()[column].max(needed[column])));
        shell.next(move |shell| list_one(shell, &item, &widths));
    }
    Ok(())
}

fn list_one(shell: &mut Shell, item: &Status, widths: &Widths) -> Outcome {
    let (meta, [a, b, c, d]) = (item.meta(), widths.get());
    if !shell.has("C") {
        let copies = if item.is_folder() { "-".into() } else { format!("{}", meta.replication.max(1)) };
        let (mode, owner, group, size) = (mode_text(&item.node), &meta.owner, &meta.group, shell.size(item.size()));
        let (policy, time) = (if shell.has("e") { "Replicated " } else { "" }, text::time(meta.modified, "%F %R"));
        shell.report.print(&format!("{mode} {copies:>a$} {owner:b$} {group:c$} {policy}{size:>d$} {time} "));
    }
    shell.report.line(&shown(&item.path));
    if item.is_folder() && shell.has("R") && !shell.has("d") {
        list(shell, shell.client.list(&item.path)?, widths)?;
    }
    Ok(())
}

/// `-cat`, `-text`, `-head`, `-tail` and `-checksum`.
pub fn show(shell: &mut Shell) -> Outcome {
    shell.each(false, move |shell, file| {
        if file.is_folder() && file.node.children().any(|(_, child)| !child.is_folder()) && shell.name == "cat" {
            let (folder, text) = (shown(&file.path), "That is a folder. A pattern reads every file in it.");
            let typed = shell.args.iter().find(|arg| Path::new(arg) == file.path);
            shell.report.hint(typed.map(|typed| shell.respell(text, typed, &[&format!("{folder}/*")])));
        }
        must_be_file(file)?;
        let blob = shell.client.read(&file.path)?;
        match shell.name.as_str() {
            "head" => shell.report.push(Piece::Bytes(blob.part(0..1024))),
            "tail" => shell.report.push(Piece::Bytes(blob.part(blob.len().saturating_sub(1024)..blob.len()))),
            "text" => shell.report.push(Piece::Decoded(blob, shell.decode)),
            "checksum" => {
                shell.report.print(&format!("{}\t", shown(&file.path)));
                shell.report.push(Piece::Checksum(file.node.clone()));
                let size = if shell.has("v") { format!("\tBlockSize={}", file.meta().block_size) } else { "".into() };
                shell.report.line(&size);
            }
            _ => shell.report.push(Piece::Bytes(blob)),
        }
        Ok(())
    })
}

pub fn du(shell: &mut Shell) -> Outcome {
    shell.default_to(".");
    let heading = ["SIZE", "DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS", "FULL_PATH_NAME"];
    let mut rows = Vec::from_iter(shell.has("v").then(|| heading.map(String::from).to_vec()));
    shell.gather(&mut |shell, status| {
        let inside = shell.client.list(&status.path)?;
        for item in if shell.has("s") { vec![status.clone()] } else { inside } {
            rows.push(vec![shell.size(item.node.size()), shell.size(item.node.space()), shown(&item.path)]);
        }
        Ok(())
    });
    shell.report.print(&text::table(&rows, 3));
    Ok(())
}

pub fn df(shell: &mut Shell) -> Outcome {
    shell.default_to("/");
    let mut rows = vec![["Filesystem", "Size", "Used", "Available", "Use%"].map(String::from).to_vec()];
    shell.gather(&mut |shell, status| {
        let (root, system) = (shell.client.qualify(&status.path).with_path(""), &shell.client.system);
        let (name, [size, used, free]) = match root.scheme == "file" {
            true => ("file:///".into(), [base::limits::VOLUME_BYTES, system.disk.root().size(), system.disk.room()]),
            false => (format!("{root}"), admin::space(system, None)),
        };
        let percent = format!("{}%", (used * 100 + size / 2) / size.max(1));
        rows.push(vec![name, shell.size(size), shell.size(used), shell.size(free), percent]);
        Ok(())
    });
    shell.report.print(&text::table(&rows, 1));
    Ok(())
}

pub fn count(shell: &mut Shell) -> Outcome {
    fn row(shell: &mut Shell, cells: [String; 7], path: &str) {
        let columns = if shell.has("u") { 0..4 } else { (if shell.has("q") { 0 } else { 4 })..7 };
        columns.for_each(|at| shell.report.print(&format!("{:>1$} ", cells[at], [12, 15, 15, 15, 12, 12, 18][at])));
        shell.report.line(path);
    }
    if shell.has("v") {
        let names = ["QUOTA", "REM_QUOTA", "SPACE_QUOTA", "REM_SPACE_QUOTA", "DIR_COUNT", "FILE_COUNT", "CONTENT_SIZE"];
        row(shell, names.map(String::from), "PATHNAME");
    }
    shell.each(false, move |shell, status| {
        // No name has a slash, so this only checks that the folder may be listed.
        shell.client.list_with(&status.path, "/")?;
        let (node, folders) = (&status.node, status.node.count() - status.node.files());
        let quota = |name, used: u64| match attributes::number(status.meta(), name) {
            Some(quota) => {
                (shell.size(quota), [if used > quota { "-" } else { "" }, &shell.size(quota.abs_diff(used))].concat())
            }
            None => ("none".into(), "inf".into()),
        };
        let ((names, names_left), (space, space_left)) =
            (quota(NAME_QUOTA, node.count()), quota(SPACE_QUOTA, node.space()));
        let [folders, files, size] =
            [folders, node.count() - folders, status.node.size()].map(|count| shell.size(count));
        row(shell, [names, names_left, space, space_left, folders, files, size], &shown(&status.path));
        Ok(())
    })
}

pub fn stat(shell: &mut Shell) -> Outcome {
    let form = if shell.args[0].contains('%') { shell.args.remove(0) } else { "%y".into() };
    if shell.args.is_empty() {
        return Err(Kind::IllegalArgument.error("Not enough arguments: expected 1 but got 0"));
    }
    shell.each(false, move |shell, status| {
        let (meta, mut letters) = (status.meta(), form.chars());
        while let Some(letter) = letters.next() {
            shell.report.print(&match if letter == '%' { letters.next() } else { None } {
                None if letter == '%' => break,
                None => letter.into(),
                Some('a') => format!("{:o}", meta.mode),
                Some('A') => mode_text(&status.node).split_off(1),
                Some('b') => format!("{}", status.size()),
                Some('F') => if status.is_folder() { "directory" } else { "regular file" }.into(),
                Some('g') => String::from(&*meta.group),
                Some('n') => shell.client.qualify(&status.path).name().into(),
                Some('o') => format!("{}", meta.block_size),
                Some('r') => format!("{}", meta.replication.max((!status.is_folder()).into())),
                Some('u') => String::from(&*meta.owner),
                Some('x' | 'y') => text::time(meta.modified, "%F %T"),
                Some('X' | 'Y') => format!("{}", meta.modified),
                Some(other) => other.into(),
            });
        }
        shell.report.line("");
        Ok(())
    })
}

pub fn test(shell: &mut Shell) -> Outcome {
    let flag = match &shell.flags[..] {
        [(flag, _)] => flag.as_str(),
        [] => return Err(Kind::IllegalArgument.error("No test flag given")),
        _ => return Err(Kind::IllegalArgument.error("Only one test flag is allowed")),
    };
    let found = shell.matches(&shell.args[0])?;
    let passes = |status: &Status| match flag {
        "d" | "f" => status.is_folder() == (flag == "d"),
        "s" | "z" => (status.size() == 0) == (flag == "z"),
        "r" | "w" => shell.client.check("", &status.node, if flag == "r" { READ } else { WRITE }).is_ok(),
        _ => true,
    };
    shell.report.code = u8::from(found.is_empty() || !found.iter().all(passes));
    Ok(())
}

pub fn find(shell: &mut Shell) -> Outcome {
    let first = shell.args.iter().position(|arg| arg.starts_with('-')).unwrap_or(shell.args.len());
    let (mut words, mut tests, mut end) = (shell.args.split_off(first).into_iter(), Vec::new(), "\n");
    while let Some(word) = words.next() {
        match word.as_str() {
            "-name" | "-iname" => {
                let pattern =
                    words.next().ok_or_else(|| Kind::IllegalArgument.error(format!("{word} needs a pattern")))?;
                let folds = word == "-iname";
                tests.push((folds, glob::choices(&if folds { pattern.to_lowercase() } else { pattern })?));
            }
            "-print0" => end = "\0",
            "-print" | "-a" | "-and" => {}
            _ => return Err(Kind::Io.error(format!("Unexpected argument: {word}"))),
        }
    }
    shell.default_to(".");
    shell.each(true, move |shell, status| {
        let names = [status.path.name(), &status.path.name().to_lowercase()];
        if tests.iter().all(|(folds, any)| any.iter().any(|pattern| glob::matches(pattern, names[usize::from(*folds)])))
        {
            shell.report.print(&(shown(&status.path) + end));
        }
        Ok(())
    })
}

pub fn getfacl(shell: &mut Shell) -> Outcome {
    shell.each(shell.has("R"), move |shell, status| {
        let (meta, path, mode) = (status.meta(), shown(&status.path), mode_text(&status.node));
        shell.report.line(&format!("# file: {path}\n# owner: {}\n# group: {}", meta.owner, meta.group));
        if mode.ends_with(['t', 'T']) {
            shell.report.line(&format!("# flags: --{}", &mode[9..]));
        }
        let other = mode[7..].replace('t', "x").replace('T', "-");
        shell.report.line(&format!("user::{}\ngroup::{}\nother::{other}\n", &mode[1..4], &mode[4..7]));
        Ok(())
    })
}
