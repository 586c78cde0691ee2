//! The commands that make empty things, or change what the name node notes about a file.

use super::{Outcome, Shell, complaint, must_be_file, refuse, shown};
use crate::{Error, Kind, Path, Status, blocks, permission::STICKY};
use alloc::{boxed::Box, format, string::String};
use fs::Blob;
use protocol::Hint;

fn illegal(message: String) -> Error {
    Kind::IllegalArgument.error(message)
}

pub fn mkdir(shell: &mut Shell) -> Outcome {
    shell.each_new(|shell, path, found| match found {
        Some(status) if !status.is_folder() => refuse(path, "Is not a directory"),
        Some(_) if shell.has("p") => Ok(()),
        Some(_) => {
            shell.hint_to_add("-p", "That folder is there already, so nothing is lost. With `-p` this is no error.");
            refuse(path, "File exists")
        }
        None if shell.has("p") || shell.client.exists(&path.parent())? => shell.client.mkdirs(path),
        None => {
            let parent = shell.client.qualify(&path.parent());
            match shell.client.hint_home(&parent) {
                Some(hint) => shell.report.hint(Some(shell.then_again(hint))),
                None => {
                    shell.hint_to_add("-p", &format!("`{}` is missing too. `-p` makes the whole path.", parent.path))
                }
            }
            Err(complaint(&format!("{parent}"), "No such file or directory"))
        }
    })
}

/// `-touch` and `-touchz`.
pub fn touch(shell: &mut Shell) -> Outcome {
    shell.each_new(|shell, path, found| {
        let time = shell.value("t").map_or(Ok(shell.client.system.clock.now()), parse_time)?;
        match found {
            Some(status) if shell.name == "touchz" => {
                must_be_file(status)?;
                if status.size() > 0 {
                    return refuse(path, "Not a zero-length file");
                }
                shell.client.create(path, Blob::default(), true)?;
            }
            Some(_) => {}
            None if shell.has("c") => return Ok(()),
            None if shell.client.exists(&path.parent())? => shell.client.create(path, Blob::default(), true)?,
            None => return Err(shell.missing_folder(&shown(path), path, &path.parent())),
        }
        if shell.has("a") && !shell.has("m") { Ok(()) } else { shell.client.set_modified(path, time) }
    })
}

fn parse_time(text: &str) -> Result<u64, Error> {
    let digits = text.split_once(':').filter(|(day, time)| day.len() == 8 && time.len() == 6);
    let time = digits.and_then(|(day, time)| {
        let (day, time) = (day.parse::<i64>().ok()?, time.parse::<i64>().ok()?);
        let parts = [day / 10000, day / 100 % 100, day % 100, time / 10000, time / 100 % 100, time % 100];
        base::calendar::from_parts(parts)?.try_into().ok()
    });
    time.ok_or_else(|| {
        illegal(format!("Unable to parse the specified timestamp {text}. The expected format is yyyyMMdd:HHmmss"))
    })
}

pub fn chmod(shell: &mut Shell) -> Outcome {
    let text = shell.args.remove(0);
    let mode = Mode::parse(&text);
    let mode = mode.ok_or_else(|| illegal(format!("chmod : mode '{text}' does not match the expected pattern.")))?;
    shell.each(shell.has("R"), move |shell, status| match mode.apply(status) {
        new if new == status.meta().mode => Ok(()),
        new => shell.client.set_mode(&status.path, new).map_err(|error| changing("permissions", status, error)),
    })
}

/// For the user, the group and others: `+`, `-` or `=`, and the letters. Unlike in Unix, only the last clause counts.
struct Mode([Option<(char, String)>; 3]);

impl Mode {
    fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('+');
        if let Ok(bits @ ..0o2000) = u16::from_str_radix(digits, 8) {
            let letters = |shift: u16| {
                let all = [('r', 4 << shift), ('w', 2 << shift), ('x', 1 << shift), ('t', STICKY)];
                all.into_iter().filter(|(_, bit)| bits & bit != 0).map(|(letter, _)| letter).collect()
            };
            return (3..=4).contains(&digits.len()).then(|| Self([6, 3, 0].map(|shift| Some(('=', letters(shift))))));
        }
        let mut classes = [None, None, None];
        for clause in text.split_terminator(',').map(str::trim) {
            let (who, rest) = clause.split_at(clause.len() - clause.trim_start_matches(['u', 'g', 'o', 'a']).len());
            let letters = rest.trim_start_matches(['+', '-', '=']);
            let sign = rest[..rest.len() - letters.len()].chars().last()?;
            if letters.is_empty() || letters.contains(|letter| !"rwxXt".contains(letter)) {
                return None;
            }
            for (class, name) in classes.iter_mut().zip(['u', 'g', 'o']) {
                if who.is_empty() || who.contains(['a', name]) {
                    *class = Some((sign, letters.into()));
                }
            }
        }
        (!text.is_empty()).then_some(Self(classes))
    }

    fn apply(&self, status: &Status) -> u16 {
        let mut mode = status.meta().mode;
        let may_execute = status.is_folder() || mode & 0o111 != 0;
        for (class, shift) in self.0.iter().zip([6, 3, 0]) {
            let Some((sign, letters)) = class else { continue };
            let sticky = if shift == 0 { STICKY } else { 0 };
            let bits = letters.chars().fold(0, |bits, letter| match letter {
                'r' => bits | 4 << shift,
                'w' => bits | 2 << shift,
                't' => bits | sticky,
                _ => bits | u16::from(letter == 'x' || may_execute) << shift,
            });
            mode = match sign {
                '+' => mode | bits,
                '-' => mode & !bits,
                _ => mode & !(7 << shift | sticky) | bits,
            };
        }
        mode
    }
}

/// `-chown` and `-chgrp`.
pub fn chown(shell: &mut Shell) -> Outcome {
    let text = shell.args.remove(0);
    let ((owner, group), pattern) = match shell.name.as_str() {
        "chgrp" => (("", text.trim()), "group"),
        _ => (text.trim().split_once(':').unwrap_or((text.trim(), "")), "[owner][:group]."),
    };
    let names = [owner, group].concat();
    if names.is_empty() || names.contains(|letter: char| !letter.is_ascii_alphanumeric() && !"-_./@".contains(letter)) {
        return Err(illegal(format!("'{text}' does not match expected pattern for {pattern}")));
    }
    let (owner, group) = (String::from(owner), String::from(group));
    shell.each(shell.has("R"), move |shell, status| {
        let meta = status.meta();
        let [owner, group] =
            [(&*owner, &meta.owner), (&*group, &meta.group)].map(|(new, old)| if new == &**old { "" } else { new });
        if owner.is_empty() && group.is_empty() {
            return Ok(());
        }
        shell.client.set_owner(&status.path, owner, group).map_err(|error| changing("ownership", status, error))
    })
}

fn changing(what: &str, status: &Status, error: Error) -> Error {
    error.kind.error(format!("changing {what} of '{}': {error}", shown(&status.path)))
}

pub fn setrep(shell: &mut Shell) -> Outcome {
    let text = shell.args.remove(0);
    let Ok(count) = text.parse::<i16>() else {
        shell.report.log("setrep: Illegal replication, a positive integer expected".into());
        return Err(illegal(format!("For input string: \"{text}\"")));
    };
    if count < 1 {
        return Err(illegal("replication must be >= 1".into()));
    }
    shell.each(true, move |shell, status| {
        if !status.is_folder() {
            let path = status.path.clone();
            shell.client.set_replication(&path, count.into())?;
            shell.report.line(&format!("Replication {count} set: {}", shown(&path)));
            shell.steps.push_back(Box::new(move |shell| await_replicas(shell, &path, count as usize)));
        }
        Ok(())
    })
}

fn await_replicas(shell: &mut Shell, path: &Path, count: usize) -> Outcome {
    let (file, system) = (shell.client.status(path)?, &shell.client.system);
    let lacking = blocks::of(system, &file.node).take(3).find(|block| block.nodes.len() < count);
    if let Some(block) = &lacking {
        let (name, has) = (path.name(), block.nodes.len());
        shell.report.hint(Some(Hint::new(format!(
            "A data node holds at most one replica of a block, so `{name}` has only {has} and is under-replicated."
        ))));
    }
    match lacking {
        _ if !shell.has("w") => {}
        None => shell.report.line(&format!("Waiting for {} ... done", shown(path))),
        Some(_) => {
            shell.steps.clear();
            return refuse(path, "Hadoop would wait for ever for more data nodes; biglab stops here");
        }
    }
    Ok(())
}

pub fn truncate(shell: &mut Shell) -> Outcome {
    let text = shell.args.remove(0);
    let size: u64 = text.parse().map_err(|_| illegal(format!("For input string: \"{text}\"")))?;
    shell.each(false, move |shell, file| {
        must_be_file(file)?;
        let (path, old) = (shown(&file.path), file.size());
        if size > old {
            return Err(illegal(format!(
                "Cannot truncate to a larger file size. Current size: {old}, truncate size: {size}."
            )));
        }
        shell.client.rewrite(&file.path, shell.client.read(&file.path)?.part(0..size), "truncate for ")?;
        // A cut inside a block is work for the data nodes, which a real client does not wait for unless asked.
        let is_done = size == old || size.is_multiple_of(file.meta().block_size.max(1));
        shell.report.line(&match (is_done, shell.has("w")) {
            (true, _) => format!("Truncated {path} to length: {size}"),
            (_, true) => format!("Waiting for {path} ...\nTruncated {path} to length: {size}"),
            _ => format!(
                "Truncating {path} to length: {size}. Wait for block recovery to complete before further updating this \
                 file."
            ),
        });
        Ok(())
    })
}
