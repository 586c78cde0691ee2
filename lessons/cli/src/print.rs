//! The console's entries, on the real standard output and standard error.

use protocol::{Entry, Stream};
use std::io::{self, Write};

pub fn print(entries: Vec<Entry>) -> io::Result<()> {
    let (mut stdout, mut stderr) = (io::stdout().lock(), io::stderr().lock());
    for entry in entries {
        match entry {
            Entry::Text { stream: Stream::Stdout, bytes, .. } => {
                stdout.write_all(&bytes).and_then(|()| stdout.flush())?
            }
            Entry::Text { stream: Stream::Stderr, bytes, .. } => stderr.write_all(&bytes)?,
            Entry::Hint(hint) => {
                writeln!(stderr, "hint: {}", hint.text)?;
                for line in hint.fix.iter().flat_map(|fix| fix.input.lines()) {
                    writeln!(stderr, "hint:   {line}")?;
                }
            }
            Entry::Note(note) => writeln!(stderr, "{note}")?,
            // A terminal shows what is typed by itself.
            Entry::Echo { .. } => {}
        }
    }
    Ok(())
}
