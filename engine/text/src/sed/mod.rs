//! `sed`: reads a line into the pattern space, runs the script on it, prints it, and starts again.

mod script;

use alloc::{boxed::Box, format, string::String, vec, vec::Vec};
use core::mem;
use fs::Slice;
use process::Output;
use tools::{
    call::{Call, Done, Failure, Tool},
    input::{Reader, check_held},
    posix::Dialect,
};

use crate::{
    pattern::Pattern,
    stream::{BLOCK, characters, chomp, flush, lossy, output, put, read_all},
    tool,
};
use script::{Address, Command, Piece, Regex, Substitution};

pub const TOOLS: &[Tool] = &[tool(
    "sed",
    "[OPTION]... SCRIPT [FILE]...\nEdits lines: 's/,/\\t/g' replaces commas, and '1d' drops a header.",
    "e,expression= E,regexp-extended f,file= i in-place n,quiet r s,separate silent u,unbuffered",
    "lz",
    |call| Box::pin(sed(call)),
)];

/// `-i.bak` has a value and `-i` has none, which the option parser does not allow. This spells both the long way.
pub fn spell_out(args: &mut Vec<String>) {
    for at in (1..args.len()).rev() {
        if let Some((before, suffix)) = args[at].strip_prefix('-').and_then(|letters| letters.split_once('i'))
            && before.chars().all(|letter| "nErsu".contains(letter))
        {
            let (before, long) = (format!("-u{before}"), format!("--in-place={suffix}"));
            args[at] = long;
            args.insert(at, before);
        }
    }
}

async fn sed(call: &Call) -> Done {
    let mut paths: Vec<&str> = call.options.operands.iter().map(String::as_str).collect();
    let mut parts: Vec<Vec<u8>> = call.options.values("e").map(Into::into).collect();
    for path in call.options.values("f") {
        parts.push(read_all(call, path).await?);
    }
    if parts.is_empty() {
        parts.push(call.operands("script")?[0].as_str().into());
        paths.remove(0);
    }
    let script = parts.join(&b'\n');
    let dialect = if call.has("E") || call.has("r") { Dialect::Extended } else { Dialect::Basic };
    let commands = script::parse(&script, dialect).map_err(|(place, error)| {
        let Some(mut place) = place else { return error };
        if let Some(path) = call.options.value("f") {
            return format!("file {path} line {}: {error}", script[..place].split(|byte| *byte == b'\n').count());
        }
        let earlier = parts.iter().take_while(|part| place.checked_sub(part.len() + 1).map(|n| place = n).is_some());
        format!("-e expression #{}, char {place}: {error}", earlier.count() + 1)
    })?;
    let is_quiet = call.has("n") || call.has("silent") || script.starts_with(b"#n\n");
    let mut editor = Editor { is_quiet, ..Editor::default() };
    for Command { letter, text, .. } in &commands {
        if b"sw".contains(letter) && !text.is_empty() {
            let path = lossy(text);
            let file = output(call, &path, false).map_err(|error| format!("couldn't open file {path}: {error}"))?;
            editor.files.push((text.clone(), file));
        }
    }
    let suffix = call.options.value("in-place");
    if paths.is_empty() {
        paths.push(if suffix.is_none() { "-" } else { return Err(Failure::Error("no input files".into())) });
    }
    for paths in paths.chunks(if suffix.is_some() || call.has("s") { 1 } else { paths.len() }) {
        let mut source = Source { call, paths, path: "-", reader: None, block: Vec::new().into() };
        editor.edited = suffix.map(|_| fs::Blob::default());
        let quit = editor.run(&commands, &mut source).await?;
        editor.flush(call).await?;
        // The file changes only now, so that Stop or an error leaves it whole.
        let path = call.process.resolve(paths[0]);
        if let (Some(edited), Ok(old)) = (editor.edited.take(), call.disk().read(&path)) {
            let save = |path: &str, blob| call.disk().write(path, blob).map_err(|error| format!("{path}: {error}"));
            if let Some(suffix) = suffix.filter(|suffix| !suffix.is_empty()) {
                save(&format!("{path}{suffix}"), old)?;
            }
            save(&path, edited)?;
            editor.owes_newline = false;
        }
        if let Some(code) = quit {
            call.status.set(code.max(call.status.get()));
            break;
        }
    }
    Ok(())
}

/// Some files, read as one.
struct Source<'a> {
    call: &'a Call,
    paths: &'a [&'a str],
    path: &'a str,
    reader: Option<Reader<'a>>,
    /// Whole lines that are not read yet.
    block: Slice,
}

impl Source<'_> {
    /// Leaves the block empty only at the end.
    async fn fill(&mut self) -> Done {
        loop {
            if let Some(reader) = &self.reader
                && let Some(block) = reader.lines().await?
            {
                self.block = block;
                return Ok(());
            }
            self.reader = None;
            let Some(path) = self.paths.split_off_first() else { return Ok(()) };
            self.path = path;
            self.reader = self.call.open(path, |path, _| format!("can't read {path}")).await?;
            if self.reader.is_none() {
                self.call.status.set(2);
            }
        }
    }
}

#[derive(Default)]
struct Editor {
    is_quiet: bool,
    space: Vec<u8>,
    hold: Vec<u8>,
    spare: Vec<u8>,
    /// What `a` and `r` have queued for the end of the cycle.
    appended: Vec<u8>,
    out: Vec<u8>,
    /// Where the output goes under `-i`.
    edited: Option<fs::Blob>,
    files: Vec<(Vec<u8>, Output)>,
    line: u64,
    lacks_newline: bool,
    hold_lacks_newline: bool,
    /// A line was printed without a line break, which is due if anything follows.
    owes_newline: bool,
    last_regex: Regex,
}

impl Editor {
    /// Gives the exit code if the script quits.
    async fn run(&mut self, commands: &[Command], source: &mut Source<'_>) -> Done<Option<u8>> {
        let call = source.call;
        // The line at which each command's range began, while it lasts.
        let mut ranges: Vec<_> =
            commands.iter().map(|c| matches!(c.from, Some(Address::Line(0))).then_some(0)).collect();
        let mut have_opened = vec![false; commands.len()];
        let (mut work, mut restarts) = (0, false);
        self.line = 0;
        loop {
            if !mem::take(&mut restarts) {
                if source.block.is_empty() && self.is_at_end(source).await? {
                    return Ok(None);
                }
                self.space.clear();
                self.read(source);
            }
            let (mut next, mut prints, mut has_replaced, mut quit) = (0, !self.is_quiet, false, None);
            while let Some(command) = commands.get(next) {
                work += 1 + self.space.len() / 64;
                if work > 4096 || self.out.len() > BLOCK {
                    check_held(self.space.len().max(self.hold.len()).max(self.appended.len()))?;
                    call.process.work(mem::take(&mut work) as u64).await;
                    self.flush(call).await?;
                }
                // Looking ahead waits for input, so only a command that needs to know does it.
                let looks_ahead = matches!(command.letter, b'n' | b'N')
                    || matches!((&command.from, &command.to), (Some(Address::Last), _) | (_, Some(Address::Last)));
                let is_last = looks_ahead && source.block.is_empty() && self.is_at_end(source).await?;
                let (range, has_opened) = (&mut ranges[next], &mut have_opened[next]);
                next += 1;
                if self.selects(command, range, has_opened, is_last)? == command.is_negated {
                    next = if command.letter == b'{' { command.number } else { next };
                    continue;
                }
                let mut writes = command.letter == b'w';
                match command.letter {
                    b'b' => next = command.number,
                    b't' | b'T' if mem::take(&mut has_replaced) == (command.letter == b't') => next = command.number,
                    b'c' | b'd' | b'D' => {
                        if command.letter == b'c' && (range.is_none() || command.is_negated) {
                            self.emit(&command.text);
                        }
                        if let (b'D', Some(end)) = (command.letter, memchr::memchr(b'\n', &self.space)) {
                            self.space.drain(..=end);
                            restarts = true;
                        }
                        prints = false;
                        break;
                    }
                    b'n' | b'N' if is_last => break,
                    b'n' => {
                        self.end_cycle(prints);
                        self.space.clear();
                        self.read(source);
                    }
                    b'N' => {
                        self.end_cycle(false);
                        self.space.push(b'\n');
                        self.read(source);
                    }
                    b'q' | b'Q' => {
                        prints &= command.letter == b'q';
                        quit = Some(command.number as u8);
                        break;
                    }
                    // A file that is missing counts as empty.
                    b'r' if call.try_open(&lossy(&command.text)).is_ok() => {
                        self.appended.extend(read_all(call, &lossy(&command.text)).await?)
                    }
                    b'F' => self.emit(format!("{}\n", source.path).as_bytes()),
                    _ => match &command.substitution {
                        Some(substitution) => {
                            writes = self.substitute(substitution)?;
                            has_replaced |= writes;
                        }
                        None => self.edit(command),
                    },
                }
                if writes && let Some(at) = self.files.iter().position(|(name, _)| *name == command.text) {
                    self.flush(call).await?;
                    self.files[at].1.write(&[&self.space[..], b"\n"].concat()).await?;
                }
            }
            self.end_cycle(prints);
            if quit.is_some() {
                return Ok(quit);
            }
        }
    }

    async fn is_at_end(&mut self, source: &mut Source<'_>) -> Done<bool> {
        self.flush(source.call).await?;
        source.fill().await?;
        Ok(source.block.is_empty())
    }

    async fn flush(&mut self, call: &Call) -> Done {
        let Some(edited) = &mut self.edited else { return flush(call, &mut self.out).await };
        edited.append(&mem::take(&mut self.out));
        if edited.len() > call.disk().room() { Err(Failure::Error("No space left on device".into())) } else { Ok(()) }
    }

    fn read(&mut self, source: &mut Source) {
        let end = memchr::memchr(b'\n', &source.block);
        let length = end.map_or(source.block.len(), |end| end + 1);
        self.space.extend_from_slice(chomp(&source.block[..length]));
        source.block.advance(length);
        self.lacks_newline = end.is_none();
        self.line += 1;
    }

    fn emit(&mut self, text: &[u8]) {
        self.out.extend(mem::take(&mut self.owes_newline).then_some(b'\n'));
        self.out.extend_from_slice(text);
    }

    fn print(&mut self, length: usize) {
        self.emit(b"");
        self.owes_newline = self.lacks_newline && length == self.space.len();
        put(&mut self.out, &[&self.space[..length], if self.owes_newline { b"" } else { b"\n" }]);
    }

    fn end_cycle(&mut self, prints: bool) {
        if prints {
            self.print(self.space.len());
        }
        if !self.appended.is_empty() {
            let appended = mem::take(&mut self.appended);
            self.emit(&appended);
        }
    }

    fn selects(
        &mut self,
        command: &Command,
        range: &mut Option<u64>,
        has_opened: &mut bool,
        is_last: bool,
    ) -> Done<bool> {
        let Some(from) = &command.from else { return Ok(true) };
        let Some(to) = &command.to else { return self.matches(from, is_last) };
        // Commands such as `n` can carry the input past a range's first or last line.
        let is_over = matches!(to, Address::Line(last) if self.line > *last);
        let is_late = matches!(from, Address::Line(first @ 1..) if self.line > *first) && !*has_opened && !is_over;
        if is_over {
            *range = None;
        }
        let start = match *range {
            Some(start) => start,
            None if is_late || self.matches(from, is_last)? => self.line,
            None => return Ok(false),
        };
        let ends = match to {
            Address::Line(last) => self.line >= *last,
            Address::Following(count) => self.line - start >= *count,
            Address::Multiple(step) => self.line.checked_rem(*step).unwrap_or(0) == 0,
            Address::Match(_) if range.is_none() => false,
            _ => self.matches(to, is_last)?,
        };
        *has_opened = true;
        *range = (!ends).then_some(start);
        Ok(true)
    }

    fn matches(&mut self, address: &Address, is_last: bool) -> Done<bool> {
        Ok(match address {
            Address::Line(line) => self.line == *line,
            Address::Step(first, step) => self.line.checked_sub(*first).is_some_and(|past| past % step == 0),
            Address::Match(regex) => self.recall(regex)?.is_match(&self.space)?,
            _ => is_last,
        })
    }

    fn recall(&mut self, regex: &Regex) -> Done<alloc::rc::Rc<Pattern>> {
        self.last_regex = regex.clone().or(self.last_regex.take());
        self.last_regex.clone().ok_or_else(|| Failure::Error("no previous regular expression".into()))
    }

    /// The commands that neither read nor jump.
    fn edit(&mut self, command: &Command) {
        // The lack of a final line break goes where the text goes.
        let (space, hold) = (self.lacks_newline, self.hold_lacks_newline);
        self.lacks_newline = if matches!(command.letter, b'g' | b'x') { hold } else { space };
        self.hold_lacks_newline = if matches!(command.letter, b'h' | b'x') { space } else { hold };
        match command.letter {
            b'=' => self.emit(format!("{}\n", self.line).as_bytes()),
            b'a' => self.appended.extend(&command.text),
            b'i' => self.emit(&command.text),
            b'g' => self.space.clone_from(&self.hold),
            b'G' => put(&mut self.space, &[b"\n", &self.hold]),
            b'h' => self.hold.clone_from(&self.space),
            b'H' => put(&mut self.hold, &[b"\n", &self.space]),
            b'l' => self.emit(&listing(&self.space)),
            b'p' => self.print(self.space.len()),
            b'P' => self.print(memchr::memchr(b'\n', &self.space).unwrap_or(self.space.len())),
            b'x' => mem::swap(&mut self.space, &mut self.hold),
            b'y' => {
                let [from, to] = &command.mapping;
                self.spare.clear();
                for old in characters(&self.space) {
                    let new = characters(from).zip(characters(to)).find(|(from, _)| *from == old);
                    self.spare.extend(new.map_or(old, |(_, new)| new));
                }
                mem::swap(&mut self.space, &mut self.spare);
            }
            b'z' => self.space.clear(),
            _ => {}
        }
    }

    fn substitute(&mut self, Substitution { regex, pieces, which, prints }: &Substitution) -> Done<bool> {
        let (regex, text) = (self.recall(regex)?, &self.space);
        let needs_groups = pieces.iter().any(|piece| matches!(piece, Piece::Group(1..)));
        self.spare.clear();
        let count = regex.replace(text, which.clone(), &mut self.spare, &mut |found, out| {
            let mut groups = if needs_groups { regex.groups(text, found.start) } else { [&[][..]; 10] };
            groups[0] = &text[found];
            expand(pieces, &groups, out)
        })?;
        mem::swap(&mut self.space, &mut self.spare);
        if count > 0 && *prints {
            self.print(self.space.len());
        }
        Ok(count > 0)
    }
}

fn expand(pieces: &[Piece], groups: &[&[u8]], out: &mut Vec<u8>) {
    let (mut case, mut first_case) = (b'E', None);
    for piece in pieces {
        let text = match piece {
            Piece::Byte(byte) => core::slice::from_ref(byte),
            Piece::Group(group) => groups[*group],
            Piece::Case(letter) => {
                if letter.is_ascii_lowercase() {
                    first_case = Some(*letter)
                } else {
                    case = *letter
                }
                continue;
            }
        };
        if case == b'E' && first_case.is_none() {
            out.extend_from_slice(text);
            continue;
        }
        for character in characters(text) {
            match (first_case.take().unwrap_or(case), str::from_utf8(character)) {
                (b'U' | b'u', Ok(letter)) => out.extend(letter.to_uppercase().bytes()),
                (b'L' | b'l', Ok(letter)) => out.extend(letter.to_lowercase().bytes()),
                _ => out.extend(character),
            }
        }
    }
}

/// What `l` prints: every byte visible, in lines of 70 columns.
fn listing(text: &[u8]) -> Vec<u8> {
    let (mut out, mut column) = (Vec::new(), 0);
    for &byte in text {
        let shown = match byte {
            7..=13 => vec![b'\\', b"abtnvfr"[usize::from(byte - 7)]],
            b'\\' => vec![byte; 2],
            b' '..=b'~' => vec![byte],
            _ => format!("\\{byte:03o}").into(),
        };
        if column + shown.len() > 69 {
            out.extend(b"\\\n");
            column = 0;
        }
        column += shown.len();
        out.extend(shown);
    }
    out.extend(b"$\n");
    out
}
