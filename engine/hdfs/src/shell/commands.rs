//! Every command, declared once. Its usage line is also what says which flags it takes.

use super::{Outcome, Shell, change, complaint, copy, list, remove};
use crate::{Kind, snapshot};
use alloc::{format, string::String, vec::Vec};

pub struct Command {
    pub usage: &'static str,
    about: &'static str,
    /// How many arguments may follow the flags.
    pub least: usize,
    pub most: usize,
    pub run: fn(&mut Shell) -> Outcome,
}

const ANY: usize = usize::MAX;

macro_rules! commands {
    ($($usage:literal, $least:literal to $most:expr, $run:expr, $about:literal;)*) => {
        pub static COMMANDS: &[Command] =
            &[$(Command { usage: $usage, about: $about, least: $least, most: $most, run: $run }),*];
    };
}

commands! {
    "-appendToFile <localsrc> ... <dst>", 1 to ANY, copy::append,
        "Adds local files, or standard input for -, to the end of a file, which is made if need be.";
    "-cat [-ignoreCrc] <src> ...", 1 to ANY, list::show, "Prints files.";
    "-checksum [-v] <src> ...", 1 to ANY, list::show, "Prints each file's checksum; with -v its block size too.";
    "-chgrp [-R] GROUP PATH...", 2 to ANY, change::chown, "Sets the group; with -R of everything below too.";
    "-chmod [-R] <MODE[,MODE]... | OCTALMODE> PATH...", 2 to ANY, change::chmod,
        "Sets permissions, such as 750 or g+w,o-r; with -R of everything below too.";
    "-chown [-R] [OWNER][:[GROUP]] PATH...", 2 to ANY, change::chown,
        "Sets the owner, the group or both. Only the superuser may give a file away.";
    "-concat <target path> <src path> <src path> ...", 1 to ANY, copy::concat,
        "Moves the contents of files to the end of another in the same folder.";
    "-copyFromLocal [-f] [-p] [-l] [-d] [-t <thread count>] [-q <thread pool queue size>] <localsrc> ... <dst>",
        1 to ANY, copy::put, "Another name for -put.";
    "-copyToLocal [-f] [-p] [-crc] [-ignoreCrc] [-t <thread count>] [-q <thread pool queue size>] <src> ... <localdst>",
        1 to ANY, copy::get, "Another name for -get.";
    "-count [-q] [-h] [-v] [-u] [-x] <path> ...", 1 to ANY, list::count,
        "Counts folders, files and bytes. -q adds quotas, -u shows only them, -h rounds sizes, -v adds a heading.";
    "-cp [-f] [-p | -p[topax]] [-d] [-t <thread count>] [-q <thread pool queue size>] <src> ... <dst>",
        2 to ANY, copy::cp, "Copies files and folders. -f overwrites; -p keeps owner, permissions and time.";
    "-createSnapshot <snapshotDir> [<snapshotName>]", 1 to 2, snapshot,
        "Keeps a folder as it is now, under its .snapshot. Allow it first: hdfs dfsadmin -allowSnapshot <folder>.";
    "-deleteSnapshot <snapshotDir> <snapshotName>", 2 to 2, snapshot, "Forgets a snapshot.";
    "-df [-h] [<path> ...]", 0 to ANY, list::df, "Shows the size of the file system and how much of it is free.";
    "-du [-s] [-h] [-v] [-x] <path> ...", 0 to ANY, list::du,
        "Shows sizes, alone and with all replicas. -s sums a folder up, -h rounds, -v adds a heading.";
    "-dus [-h] [-v] <path> ...", 0 to ANY, |shell| deprecated(shell, "du -s", "s", list::du), "";
    "-expunge [-immediate]", 0 to 0, remove::expunge,
        "Drops what has been in the trash for fs.trash.interval minutes; with -immediate, everything.";
    "-find <path> ... <expression> ...", 1 to ANY, list::find,
        "Prints the paths whose last name fits -name PATTERN, or -iname PATTERN in any letter case.";
    "-get [-f] [-p] [-crc] [-ignoreCrc] [-t <thread count>] [-q <thread pool queue size>] <src> ... <localdst>",
        1 to ANY, copy::get, "Copies from HDFS to the local disk. -f overwrites; -p keeps permissions and time.";
    "-getfacl [-R] <path>", 1 to 1, list::getfacl, "Shows owner, group and permissions as an access list.";
    "-getmerge [-nl] [-skip-empty-file] <src> <localdst>", 2 to ANY, copy::getmerge,
        "Joins a folder's files into one local file. -nl ends each with a line break.";
    "-head <file>", 1 to 1, list::show, "Prints a file's first 1024 bytes.";
    "-help [cmd ...]", 0 to ANY, help, "Explains commands.";
    "-ls [-C] [-d] [-h] [-q] [-R] [-t] [-S] [-r] [-u] [-e] [<path> ...]", 0 to ANY, list::ls,
        "Lists permissions, replicas, owner, group, size, time and path; without a path, of your HDFS home.\n  \
         -R goes into folders, -d shows the folder itself, -C only paths, -h rounds sizes.\n  \
         -t puts the newest first, -S the largest, and -r turns the order round.";
    "-lsr [-h] [<path> ...]", 0 to ANY, |shell| deprecated(shell, "ls -R", "R", list::ls), "";
    "-mkdir [-p] <path> ...", 1 to ANY, change::mkdir, "Makes folders. -p makes those above too, and lets them exist.";
    "-moveFromLocal [-f] [-p] [-l] [-d] <localsrc> ... <dst>", 1 to ANY, copy::put,
        "Like -put, and then removes the local file.";
    "-moveToLocal <src> <localdst>", 0 to ANY,
        |_| Err(Kind::Io.error("Option '-moveToLocal' is not implemented yet.")),
        "Hadoop lacks it: use -get, then -rm.";
    "-mv <src> ... <dst>", 2 to ANY, copy::mv, "Renames or moves within one file system. No block moves.";
    "-put [-f] [-p] [-l] [-d] [-t <thread count>] [-q <thread pool queue size>] <localsrc> ... <dst>",
        1 to ANY, copy::put,
        "Copies from the local disk, or standard input for -, into HDFS.\n  \
         -f overwrites; -p keeps owner, permissions and time; -l keeps a single replica.";
    "-renameSnapshot <snapshotDir> <oldName> <newName>", 3 to 3, snapshot, "Gives a snapshot another name.";
    "-rm [-f] [-r|-R] [-skipTrash] [-safely] <src> ...", 1 to ANY, remove::rm,
        "Removes files; with -r, folders. -f lets them be missing.\n  \
         If fs.trash.interval is set they go to .Trash in your home, unless you say -skipTrash.";
    "-rmdir [--ignore-fail-on-non-empty] <dir> ...", 1 to ANY, remove::rmdir, "Removes empty folders.";
    "-rmr [-f] [-skipTrash] <src> ...", 1 to ANY, |shell| deprecated(shell, "-rm -r", "r", remove::rm), "";
    "-setrep [-R] [-w] <rep> <path> ...", 2 to ANY, change::setrep,
        "Sets how many replicas a file, or each file below a folder, has. -w waits for them.";
    "-stat [format] <path> ...", 1 to ANY, list::stat,
        "Prints facts: %n name, %b size, %o block size, %r replicas, %F kind, %u owner, %g group,\n  \
         %a and %A permissions, %y time of the last change, %Y the same in milliseconds.";
    "-tail [-f] [-s <sleep interval>] <file>", 1 to 1, list::show,
        "Prints a file's last 1024 bytes. -f goes on to print what is appended.";
    "-test -[defswrz] <path>", 1 to 1, list::test,
        "Exits with 0 if the path -e exists, is a -d folder or a -f file, has -s some or -z no bytes,\n  \
         or may be -r read or -w written.";
    "-text [-ignoreCrc] <src> ...", 1 to ANY, list::show, "Like -cat, but unpacks gzip files and SequenceFiles.";
    "-touch [-a] [-m] [-t TIMESTAMP (yyyyMMdd:HHmmss) ] [-c] <path> ...", 1 to ANY, change::touch,
        "Sets a file's time. A missing file is made, unless you say -c.";
    "-touchz <path> ...", 1 to ANY, change::touch, "Makes empty files.";
    "-truncate [-w] <length> <path> ...", 2 to ANY, change::truncate, "Cuts files down to a number of bytes.";
    "-usage [cmd ...]", 0 to ANY, help, "Shows what commands take.";
}

impl Command {
    pub fn name(&self) -> &'static str {
        self.usage[1..].split(' ').next().unwrap_or_default()
    }

    pub fn synopsis(&self) -> String {
        format!("Usage: hadoop fs [generic options] {}", self.usage)
    }

    /// If the command has this flag: whether a value follows it.
    pub fn flag(&self, word: &str) -> Option<bool> {
        match self.name() {
            "test" => return (word.len() == 2 && "defswrz".contains(&word[1..])).then_some(false),
            "cp" if word.trim_end_matches(['t', 'o', 'p', 'a', 'x']) == "-" && word.starts_with("-p") => {
                return Some(false);
            }
            _ => {}
        }
        let mut rests = self.usage.split(['[', '|']).skip(1).filter_map(|option| option.strip_prefix(word));
        rests.find(|rest| rest.is_empty() || rest.starts_with([' ', ']'])).map(|rest| rest.starts_with(' '))
    }
}

pub fn find(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.name() == name)
}

/// Deprecated commands have no text, and are not listed.
fn listed() -> impl Iterator<Item = &'static Command> {
    COMMANDS.iter().filter(|command| !command.about.is_empty())
}

pub fn overview() -> String {
    let lines: String = listed().map(|command| format!("\t[{}]\n", command.usage)).collect();
    format!(
        "Usage: hadoop fs [generic options]\n{lines}\nGeneric options stand before the command: -D name=value sets a \
         property,\nand -fs names the file system."
    )
}

fn help(shell: &mut Shell) -> Outcome {
    let unknown = |name| Kind::IllegalArgument.error(complaint(name, "Unknown command").message);
    let named = shell.args.iter().map(|name| find(name).ok_or_else(|| unknown(name)));
    let mut commands: Vec<_> = named.collect::<Result<_, _>>()?;
    if commands.is_empty() {
        shell.report.line(&overview());
        commands.extend(listed().filter(|_| shell.name == "help"));
    }
    for command in commands {
        shell.report.line(&match shell.name.as_str() {
            "help" => {
                format!("{}{} :\n  {}", if shell.args.is_empty() { "\n" } else { "" }, command.usage, command.about)
            }
            _ => command.synopsis(),
        });
    }
    Ok(())
}

fn deprecated(shell: &mut Shell, instead: &str, flag: &str, run: fn(&mut Shell) -> Outcome) -> Outcome {
    shell.report.log(format!("{}: DEPRECATED: Please use '{instead}' instead.", shell.name));
    shell.flags.push((flag.into(), String::new()));
    run(shell)
}

fn snapshot(shell: &mut Shell) -> Outcome {
    let names = shell.args.split_off(1);
    shell.each(false, move |shell, folder| {
        let (client, path) = (&shell.client, &folder.path);
        let line = match (shell.name.as_str(), &names[..]) {
            ("renameSnapshot", [old, new]) => snapshot::rename(client, path, old, new),
            ("deleteSnapshot", [name]) => snapshot::delete(client, path, name),
            _ => snapshot::create(client, path, names.first()),
        };
        line.map(|line| shell.report.line(&line))
    })
}
