//! Says why a line failed, where bash's own message does not, and offers the line that was meant.

use alloc::{format, string::String, vec::Vec};
use process::System;
use protocol::{Hint, Language};

use crate::{builtins, shell::Shell, syntax::Target, text};

/// What word processors and web pages make of the characters that bash needs.
const LOOKALIKES: [(&str, &str, &str); 5] = [
    ("‘’", "'", "curly quotes"),
    ("“”„", "\"", "curly quotes"),
    ("–—−", "-", "a long dash in place of a hyphen"),
    ("\u{a0}\u{202f}", " ", "a no-break space"),
    ("\u{200b}\u{feff}", "", "an invisible character"),
];

const HERE_DOCUMENT: &str =
    "Put `hbase shell <<'EOF'` on the line before HBase's commands, and `EOF` on the line after them.";

const HIVE_WORDS: [&str; 9] = ["alter", "create", "describe", "drop", "insert", "load", "select", "show", "use"];

/// Whether `name` is a command on a real cluster, but not here.
pub fn is_lacking(system: &System, name: &str) -> bool {
    let is_ours = system.programs.contains(name) || crate::words().any(|word| word == name);
    !is_ours && system.programs.language_of(name) == Some(Language::Bash)
}

fn typed(shell: &Shell) -> &str {
    shell.position.statement.trim()
}

/// Gives a hint. Only a line that was typed can be typed again, so a script's line gets no fix.
fn give(shell: &Shell, text: impl Into<String>, fix: Option<(&str, String)>) {
    let hint = Hint::new(text);
    shell.process.hint(match fix.filter(|_| shell.interactive && !shell.position.sourcing) {
        Some((label, input)) if input != typed(shell) => hint.with_fix(label, input),
        _ => hint,
    });
}

/// The statement, with the first whole word `from` changed to `to`.
fn reworded(shell: &Shell, from: &str, to: &str) -> String {
    let line = typed(shell);
    let in_word = |c: char| c.is_alphanumeric() || "_-./".contains(c);
    let whole = line
        .match_indices(from)
        .find(|&(at, _)| !line[..at].ends_with(in_word) && !line[at + from.len()..].starts_with(in_word));
    whole.map_or(line.into(), |(at, _)| [&line[..at], to, &line[at + from.len()..]].concat())
}

pub fn not_found(shell: &Shell, args: &[String]) {
    let (system, name) = (&shell.process.system, args[0].as_str());
    let commands = || {
        system
            .programs
            .names()
            .chain(builtins::names())
            .map(|name| -> &str { name })
            .chain(shell.functions.entries().into_iter().map(|(name, _)| name))
    };
    let lower = name.to_lowercase();
    if is_lacking(system, name) || damaged(shell, name) {
    } else if system.programs.contains(name) {
        let fix = String::from("export PATH=\"$PATH:/usr/bin:/bin\"");
        give(
            shell,
            "`PATH` has lost the system's folders. Add to it with `PATH=$PATH:folder`.",
            Some(("Mend `PATH`", fix)),
        );
    } else if args.get(1).is_some_and(|next| next.starts_with('=')) {
        spaced_assignment(shell);
    } else if typed(shell).ends_with(';') && !typed(shell).contains(" '") && HIVE_WORDS.contains(&lower.as_str()) {
        let fix = format!("hive\n{}", typed(shell));
        give(shell, "That looks like a statement for Hive, and this is bash.", Some(("Run it in `hive`", fix)));
    } else if other_shell(shell, name) {
    } else if let Some(rest) = typed(shell).strip_prefix(name).filter(|_| name.ends_with(['$', '%']) && args.len() > 1)
    {
        give(
            shell,
            format!("`{name}` is a prompt, not part of the command."),
            Some(("Run it without the prompt", rest.trim().into())),
        );
    } else if system.disk.read(&shell.process.resolve(name)).is_ok() {
        let text = format!("Bash does not look for commands in the current folder. Run a script with `bash {name}`.");
        give(
            shell,
            text,
            name.ends_with(".sh").then(|| ("Run it with bash", reworded(shell, name, &format!("bash {name}")))),
        );
    } else if commands().any(|command| command == lower) {
        give(
            shell,
            format!("Commands are case-sensitive: this one is `{lower}`."),
            Some((&format!("Use `{lower}`"), reworded(shell, name, &lower))),
        );
    } else if is_lacking(system, &lower) {
        give(
            shell,
            format!("Commands are case-sensitive: this one is `{lower}`, which is not supported in biglab."),
            None,
        );
    } else if system.programs.language_of(&lower) == Some(Language::HBase) {
        let fix = format!("hbase shell\n{}", reworded(shell, name, &lower));
        give(
            shell,
            format!("`{lower}`, in lower case, is an HBase shell command, and this is bash."),
            Some(("Run it in `hbase shell`", fix)),
        );
    } else if let Some(meant) = base::nearest(name, commands()) {
        give(
            shell,
            format!("Did you mean `{meant}`?"),
            Some((&format!("Use `{meant}`"), reworded(shell, name, meant))),
        );
    }
}

/// Hints if `word` is a command of the HBase shell, and tells whether it is.
pub fn other_shell(shell: &Shell, word: &str) -> bool {
    let belongs = shell.process.system.programs.language_of(word) == Some(Language::HBase);
    if belongs && (!shell.interactive || shell.position.sourcing) {
        if !shell.position.explained {
            give(
                shell,
                format!("`{word}` is an HBase shell command, and this script is run by bash. {HERE_DOCUMENT}"),
                None,
            );
        }
    } else if belongs {
        let text = format!("`{word}` is an HBase shell command, and this is bash. Start `hbase shell` first.");
        let alone = typed(shell).starts_with(word);
        give(
            shell,
            text,
            alone.then(|| ("Run it in `hbase shell`", format!("hbase shell\n{}", straightened(typed(shell))))),
        );
    }
    belongs
}

/// Hints if a script starts `hbase shell` and expects it to read the lines in `rest`, and tells whether it does.
pub fn shell_in_script(shell: &Shell, rest: &str) -> bool {
    let starts = typed(shell).strip_suffix("hbase shell").is_some_and(|before| !before.contains('|'));
    let mut words = rest.lines().filter_map(|line| line.trim().split([' ', '(']).next());
    let expects = starts
        && words
            .find(|word| !word.is_empty() && !word.starts_with('#'))
            .is_some_and(|word| shell.process.system.programs.language_of(word) == Some(Language::HBase));
    if expects {
        give(
            shell,
            format!(
                "`hbase shell` does not read the script's next lines: bash runs them when it has ended. {HERE_DOCUMENT}"
            ),
            None,
        );
    }
    expects
}

fn straightened(line: &str) -> String {
    LOOKALIKES.iter().fold(line.into(), |line: String, (odd, plain, _)| line.replace(|c| odd.contains(c), plain))
}

/// Hints if copying or an editor has damaged `text`, and tells whether it has.
fn damaged(shell: &Shell, text: &str) -> bool {
    if text.contains('\r') {
        windows_line_ends(shell, &shell.position.script);
        return true;
    }
    let found = LOOKALIKES.iter().find(|(odd, ..)| text.contains(|c| odd.contains(c)));
    if let Some((_, _, what)) = found {
        let text =
            format!("This line has {what}, which bash takes as part of a word. Copying from a document does that.");
        give(shell, text, Some(("Use plain characters", straightened(typed(shell)))));
    }
    found.is_some()
}

fn windows_line_ends(shell: &Shell, path: &str) {
    let text = format!("`{path}` has Windows line ends, and bash takes each `\\r` as part of the line.");
    let (hint, exists) = (Hint::new(text), shell.process.system.disk.exists(&shell.process.resolve(path)));
    shell.process.hint(if exists {
        hint.with_fix("Convert the file", format!("dos2unix {}", text::quote(path)))
    } else {
        hint
    });
}

pub fn spaced_assignment(shell: &Shell) {
    let fix = typed(shell).split_once('=').map(|(name, value)| format!("{}={}", name.trim_end(), value.trim_start()));
    give(shell, "An assignment has no spaces around its `=`.", fix.map(|fix| ("Remove the spaces", fix)));
}

pub fn cannot_execute(shell: &Shell, path: &str) {
    let Ok(node) = shell.process.system.disk.get(&shell.process.resolve(path)) else {
        let name = fs::path::split(path).1;
        if shell.process.system.programs.contains(name) {
            give(
                shell,
                format!("Here `{name}` runs by its name alone."),
                Some((&format!("Use `{name}`"), reworded(shell, path, name))),
            );
        } else {
            tools::call::suggest(&shell.process, path);
        }
        return;
    };
    let Some(blob) = node.blob() else { return };
    if node.meta().mode & 0o111 == 0 {
        let chmod = format!("chmod +x {}", text::quote(path));
        let text = format!("The file is not marked as executable. `{chmod}` marks it.");
        give(shell, text, Some(("Mark it and run it", format!("{chmod}\n{}", typed(shell)))));
    } else if blob.part(0..256).to_slice().contains(&b'\r') {
        windows_line_ends(shell, path);
    }
}

pub fn syntax_error(shell: &Shell, token: &str, line: &str) {
    let first_word = line.trim_start().split([' ', '(']).next().unwrap_or("");
    if first_word == "hbase" && line.trim_start().starts_with("hbase(") {
        let fix = line
            .split_once('>')
            .map(|(_, command)| ("Run it in `hbase shell`", format!("hbase shell\n{}", command.trim())));
        give(shell, "This line starts with the HBase shell's prompt, and this is bash.", fix);
    } else if !(other_shell(shell, first_word)
        || placeholder(shell, line)
        || damaged(shell, token)
        || damaged(shell, line))
        && token == "("
    {
        give(shell, "Brackets mean something to bash. Put quotes around an argument that has them.", None);
    }
}

pub fn redirection(shell: &Shell, target: &Target) {
    if let Target::File { source, .. } = target
        && !placeholder(shell, typed(shell))
    {
        damaged(shell, source);
    }
}

/// Hints if the line has a placeholder such as `<file name>`, and tells whether it has.
fn placeholder(shell: &Shell, line: &str) -> bool {
    let is_placeholder = |inside: &&str| {
        inside.starts_with(char::is_alphabetic)
            && !inside.ends_with(' ')
            && inside.chars().all(|c| c.is_alphanumeric() || " _-./".contains(c))
    };
    let found: Vec<_> =
        line.split('<').skip(1).filter_map(|after| Some(after.split_once('>')?.0)).filter(is_placeholder).collect();
    if let Some(name) = found.first() {
        give(
            shell,
            format!("`<{name}>` looks like a placeholder. Put your own value there, without the angle brackets."),
            None,
        );
    }
    !found.is_empty()
}

pub fn unended_here_document(shell: &Shell, delimiter: &str) {
    if shell.position.statement.lines().any(|line| line.trim() == delimiter) {
        give(
            shell,
            format!("`{delimiter}` ends a here-document only on a line of its own, with no spaces around it."),
            None,
        );
    }
}
