//! From source files to class files. `javac`, Maven and Ant differ only in how they ask, and how they report.

use crate::{ClassPath, Done, Jdk, class_file, count, failure, mend, unsupported};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use fs::path;
use java_syntax::{Diagnostic, Severity, Source};
use javac::{Compiler, Origin};
use protocol::Hint;
use tools::encoding::Encoding;

pub const MAX_SOURCE_BYTES: u64 = 1 << 20;
/// The class file of each top-level class holds a blank line for each line above it.
const MOST_IN_FILE: usize = 1000;
const MOST_SHOWN: usize = 100;

pub struct Compilation {
    pub compiler: Compiler,
    pub diagnostics: Vec<Diagnostic>,
    /// What would mend the errors.
    pub hint: Option<Hint>,
}

/// Which warnings are shown in full.
#[derive(Clone, Copy, Default)]
pub struct Lint {
    pub deprecation: bool,
    pub unchecked: bool,
}

impl Jdk {
    /// Checks local files. Without an `encoding`, each file's is guessed.
    pub(crate) async fn compile(
        &self,
        files: &[String],
        class_path: ClassPath,
        encoding: Option<Encoding>,
    ) -> Done<Compilation> {
        let mut compiler = Compiler::new((self.library)(), Box::new(class_path.clone()));
        compiler.checks_file_names = self.process.args[0] != "java";
        let (mut diagnostics, mut room, mut seen) = (Vec::new(), MAX_SOURCE_BYTES, base::Table::default());
        for typed in files {
            let absolute = self.process.resolve(typed);
            if *seen.entry(&absolute, &|| 0) > 0 {
                continue;
            }
            seen.insert(&absolute, &1_u32);
            let file =
                self.process.read(typed).map_err(|error| failure(1, format!("error reading {typed}: {error}")))?;
            room = room
                .checked_sub(file.len())
                .ok_or_else(|| unsupported("Compiling more than 1 MB of source at once"))?;
            self.process.work(file.len() / 8).await;
            let bytes = file.to_slice();
            let source = Source::new(typed, &encoding.unwrap_or(Encoding::guess(&bytes)).decode_lossy(&bytes));
            if encoding == Some(Encoding::Utf8) && str::from_utf8(&bytes).is_err() {
                diagnostics.extend(unmappable(&source));
            }
            compiler.add(source, Origin::Source);
        }
        if diagnostics.is_empty() {
            while let Some(bytes) = compiler.check_next() {
                self.process.work(bytes as u64 / 8).await;
            }
            diagnostics = compiler.check();
        }
        if diagnostics.iter().any(Diagnostic::is_error) {
            refuse_bytecode(&class_path)?;
        }
        let hint = mend::for_diagnostics(self, &diagnostics, &class_path);
        Ok(Compilation { compiler, diagnostics, hint })
    }

    /// Writes the class files below `folder`, or without one beside their sources.
    pub(crate) async fn write_classes(&self, compiler: &Compiler, folder: Option<&str>) -> Done {
        let known = class_file::outside_java(compiler);
        for file in compiler.files().iter().filter(|file| file.origin == Origin::Source) {
            if file.classes.iter().filter(|&&class| compiler.class(class).enclosing.is_none()).count() > MOST_IN_FILE {
                return Err(unsupported("A file with more than 1,000 top-level classes"));
            }
            for &class in &file.classes {
                let name = compiler.class(class).binary_name.replace('.', "/") + ".class";
                let target = match folder {
                    Some(folder) => path::join(folder, &name),
                    None => format!("{}/../{}", file.source.path, name.rsplit('/').next().unwrap_or("")),
                };
                let text = class_file::write(compiler, class, &known);
                self.process.work(text.len() as u64 / 64 + 16).await;
                self.write(&target, text.into_bytes().into())?;
            }
        }
        Ok(())
    }
}

/// Fails if a class that was wanted is bytecode.
pub fn refuse_bytecode(class_path: &ClassPath) -> Done {
    let Some(file) = class_path.bytecode() else { return Ok(()) };
    let text =
        "That class was compiled somewhere else. Upload its `.java` files, or the whole project, and build it here.";
    Err(unsupported(&format!("{file} holds Java bytecode")).with(Hint::new(text)))
}

fn unmappable(source: &Rc<Source>) -> impl Iterator<Item = Diagnostic> {
    source.text.match_indices('\u{fffd}').take(MOST_SHOWN).map(|(at, _)| {
        let mut error = Diagnostic::error(source, at as u32, "unmappable character for encoding UTF8".into());
        error.hint = Some("The file is not in UTF-8. If it comes from Windows, add `-encoding Cp1252`.".into());
        error
    })
}

impl Compilation {
    pub fn errors(&self) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count()
    }

    /// What javac prints, after `warnings` about its options.
    pub fn report(&self, lint: Lint, mut warnings: usize) -> String {
        let (mut text, mut errors) = (String::new(), 0);
        for diagnostic in &self.diagnostics {
            let tally = match diagnostic.severity {
                Severity::Error | Severity::Unsupported => &mut errors,
                Severity::Deprecation if !lint.deprecation => continue,
                Severity::Unchecked if !lint.unchecked => continue,
                Severity::Hint => continue,
                _ => &mut warnings,
            };
            if *tally < MOST_SHOWN {
                *tally += 1;
                text += &diagnostic.render();
            }
        }
        for (severity, is_shown, option, one, many) in [
            (
                Severity::Deprecation,
                lint.deprecation,
                "deprecation",
                "uses or overrides a deprecated API",
                "use or override a deprecated API",
            ),
            (
                Severity::Unchecked,
                lint.unchecked,
                "unchecked",
                "uses unchecked or unsafe operations",
                "use unchecked or unsafe operations",
            ),
        ] {
            let mut files = self.diagnostics.iter().filter(|it| it.severity == severity).map(|it| &it.source.path);
            if let Some(first) = files.next().filter(|_| !is_shown) {
                let (who, what) =
                    if files.all(|file| file == first) { (&**first, one) } else { ("Some input files", many) };
                text += &format!("Note: {who} {what}.\nNote: Recompile with -Xlint:{option} for details.\n");
            }
        }
        if self.compiler.has_simplified_messages() {
            text += "Note: Some messages have been simplified; recompile with -Xdiags:verbose to get full output\n";
        }
        for (number, noun) in [(errors, "error"), (warnings, "warning")] {
            if number > 0 {
                text += &(count(number, noun) + "\n");
            }
        }
        text
    }
}
