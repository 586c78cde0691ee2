//! Removing, and the trash.
//!
//! The trash is the shell's own doing: with `fs.trash.interval` set, `-rm` is a rename into `.Trash/Current` in the
//! user's home. `-expunge` renames `Current` after the time, and drops such checkpoints once they are old enough.

use super::{Outcome, Shell, must_be_file, refuse, shown};
use crate::{Client, Kind, Path, text};
use alloc::format;

const LOGGER: &str = "fs.TrashPolicyDefault";
const CHECKPOINT: &str = "%y%m%d%H%M%S";

fn trash_minutes(client: &Client) -> u64 {
    client.config.get("fs.trash.interval").unwrap_or(0)
}

pub fn rm(shell: &mut Shell) -> Outcome {
    shell.each(false, move |shell, status| {
        if status.is_folder() && !shell.has("r") && !shell.has("R") {
            shell.hint_to_add("-r", "That is a folder. `-r` removes it with everything in it.");
            return must_be_file(status);
        }
        let (path, trash) = (shell.client.qualify(&status.path), shell.client.home().join(".Trash"));
        let is_trash = fs::path::is_inside(&path.path, &trash.path);
        if trash_minutes(&shell.client) > 0 && !shell.has("skipTrash") && !is_trash && path.scheme == "hdfs" {
            let advise = |error: crate::Error| error.kind.error(format!("{error}. Consider using -skipTrash option"));
            return move_to_trash(shell, &path, &trash).map_err(advise);
        } else if !shell.client.delete(&path, true)? {
            return refuse(&status.path, "Input/output error");
        }
        shell.report.line(&format!("Deleted {}", shown(&status.path)));
        Ok(())
    })
}

fn move_to_trash(shell: &mut Shell, path: &Path, trash: &Path) -> Outcome {
    if fs::path::is_inside(&trash.path, &path.path) {
        return Err(Kind::Io.error(format!("Cannot move \"{path}\" to the trash, as it contains the trash")));
    }
    let private = Client { config: shell.client.config.fork(), ..shell.client.clone() };
    private.config.set("fs.permissions.umask-mode", "077");
    // A name that is taken, or a file where a folder must go, gets the time added to it.
    let mut target = trash.join("Current");
    let mut names = fs::path::names(&path.path).peekable();
    while let Some(name) = names.next() {
        private.mkdirs(&target)?;
        let is_taken = private.find(&target.join(name))?.is_some_and(|old| !old.is_folder() || names.peek().is_none());
        target = target.join(&if is_taken { format!("{name}{}", private.system.clock.now()) } else { name.into() });
    }
    if !private.rename(path, &target)? {
        return Err(Kind::Io.error(format!("Failed to move to trash: {path}")));
    }
    shell.info(LOGGER, &format!("Moved: '{path}' to trash at: {target}"));
    Ok(())
}

pub fn expunge(shell: &mut Shell) -> Outcome {
    let client = shell.client.clone();
    let (trash, now) = (client.home().join(".Trash"), client.system.clock.now());
    if !client.exists(&trash)? {
        return Ok(());
    }
    let oldest = text::time(now.saturating_sub(trash_minutes(&client).saturating_mul(60_000)), CHECKPOINT);
    for old in client.list(&trash)? {
        let name = old.path.name();
        if shell.has("immediate") || (name.starts_with(|first: char| first.is_ascii_digit()) && name <= oldest.as_str())
        {
            client.delete(&old.path, true)?;
            shell.info(LOGGER, &format!("Deleted trash checkpoint: {}", old.path.path));
        }
    }
    let mut checkpoint = trash.join(&text::time(now, CHECKPOINT));
    while client.exists(&checkpoint)? {
        checkpoint.path += "-1";
    }
    if client.exists(&trash.join("Current"))? && client.rename(&trash.join("Current"), &checkpoint)? {
        shell.info(LOGGER, &format!("Created trash checkpoint: {}", checkpoint.path));
    }
    Ok(())
}

pub fn rmdir(shell: &mut Shell) -> Outcome {
    shell.each(false, move |shell, status| match status.node.children().next() {
        _ if !status.is_folder() => refuse(&status.path, "Is not a directory"),
        None => shell.client.delete(&status.path, false).map(drop),
        Some(_) if shell.has("-ignore-fail-on-non-empty") => Ok(()),
        Some(_) => {
            let text = "`-rmdir` removes only empty folders. `-rm -r` removes one with everything in it.";
            shell.report.hint(Some(shell.respell(text, "-rmdir", &["-rm", "-r"])));
            refuse(&status.path, "Directory is not empty")
        }
    })
}
