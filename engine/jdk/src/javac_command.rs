//! `javac`'s command line.

use crate::{ClassPath, Done, Failure, Jdk, VERSION, compile::Lint, failure, text_of, unsupported};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use protocol::Hint;
use tools::{
    call::{shown, suggest},
    encoding::Encoding,
};

const USAGE: &str = "Usage: javac <options> <source files>";
const HELP: &str = "where possible options include:
  -cp, -classpath <path>     Folders and jars that hold the classes you use
  -d <directory>             Where the class files go, in their packages' folders
  -sourcepath <path>         Folders that hold the sources you use
  -encoding <encoding>       The encoding of the source files
  -Xlint[:deprecation,unchecked]  Show those warnings in full
  -Werror                    Fail if there is a warning
  -version                   Print the version
  @<filename>                Read more arguments from a file";

const WITH_VALUE: &str = "-cp -classpath --class-path -sourcepath -d -encoding -source -target --release \
    -bootclasspath -extdirs -processorpath -s -h -Xmaxerrs -Xmaxwarns";
/// The starts of options that change nothing here.
const IGNORED: &str = "-g: -J -proc: -implicit: -Xdiags: -Xprefer: -XD -Xdoclint -parameters -nowarn -verbose";

fn misuse(problem: String) -> Box<Failure> {
    failure(2, format!("javac: {problem}\n{USAGE}\nuse -help for a list of possible options"))
}

#[derive(Default)]
struct Options {
    values: Vec<(String, String)>,
    files: Vec<String>,
    classes: Vec<String>,
    lint: Lint,
}

impl Options {
    fn get(&self, names: &str) -> Option<&str> {
        self.values.iter().rfind(|(name, _)| names.split(' ').any(|it| it == name)).map(|(_, value)| value.as_str())
    }

    fn parse(jdk: &Jdk, typed: &[String]) -> Done<Self> {
        let (mut options, mut args) = (Self::default(), Vec::new());
        for arg in typed {
            match arg.strip_prefix('@').map(|file| (file, jdk.process.read(file))) {
                Some((_, Ok(file))) => args.extend(crate::project::words(&text_of(&file))),
                Some((file, Err(error))) => return Err(failure(3, format!("javac: file not found: {file} ({error})"))),
                None => args.push(arg.clone()),
            }
        }
        let mut args = args.into_iter();
        while let Some(arg) = args.next() {
            if WITH_VALUE.split(' ').any(|name| name == arg) {
                let value = args.next().ok_or_else(|| misuse(format!("{arg} requires an argument")))?;
                options.values.push((arg, value));
            } else if ["-g", "-version", "--version", "-help", "--help", "-Werror"].contains(&arg.as_str()) {
                options.values.push((arg, String::new()));
            } else if let Some(kinds) = arg.strip_prefix("-Xlint").or((arg == "-deprecation").then_some("deprecation"))
            {
                let has = |kind| kinds.is_empty() || kinds.split([':', ',']).any(|it| it == kind || it == "all");
                options.lint.deprecation |= has("deprecation");
                options.lint.unchecked |= has("unchecked");
            } else if arg.ends_with(".java") {
                if jdk.process.read(&arg).is_err() {
                    suggest(&jdk.process, &arg);
                    return Err(misuse(format!("file not found: {arg}")));
                }
                options.files.push(arg);
            } else if arg.split('.').all(is_name) {
                options.classes.push(arg);
            } else if !IGNORED.split(' ').any(|start| arg.starts_with(start)) {
                let text = "The shell has expanded a `*` in the class path. Put the class path in double quotes.";
                let hint = arg.ends_with(".jar").then(|| Hint::new(text));
                return Err(misuse(format!("invalid flag: {arg}")).with(hint));
            }
        }
        Ok(options)
    }
}

fn is_name(word: &str) -> bool {
    let token = java_syntax::lexer::token_at(word, 0);
    token.kind == java_syntax::lexer::Kind::Name && token.span.text(word) == word
}

pub async fn main(jdk: &Jdk, args: &[String], default_class_path: String) -> Done {
    let options = Options::parse(jdk, args)?;
    if args.is_empty() || options.get("-help --help").is_some() {
        return Err(failure(if args.is_empty() { 2 } else { 0 }, format!("{USAGE}\n{HELP}")));
    }
    if options.get("-version --version").is_some() {
        jdk.process.stderr.write(format!("javac {VERSION}\n").as_bytes()).await?;
        if options.files.is_empty() {
            return Ok(());
        }
    }
    let (report, done) = compile(jdk, &options, &default_class_path).await?;
    match done {
        Ok(()) => jdk.process.stderr.write(report.as_bytes()).await?,
        Err(_) => jdk.process.complain(report.trim_end()).await?,
    }
    done
}

/// What there is to print, and how the command then ends.
async fn compile(jdk: &Jdk, options: &Options, default_class_path: &str) -> Done<(String, Done)> {
    let (process, folder) = (&jdk.process, options.get("-d"));
    match folder.map(|folder| (folder, process.system.disk.get(&process.resolve(folder)))) {
        Some((folder, Err(_))) => {
            let fix = format!("mkdir -p {} && {}", shown(folder), jdk.retyped(&|_, _| None));
            let hint = Hint::new("Java 8's `javac` does not make the folder for `-d`.").with_fix("Make it first", fix);
            return Err(misuse(format!("directory not found: {folder}")).with(hint));
        }
        Some((folder, Ok(node))) if !node.is_folder() => return Err(misuse(format!("not a directory: {folder}"))),
        _ => {}
    }
    if let Some(class) = options.classes.first() {
        let text = format!(
            "error: Class names, '{}', are only accepted if annotation processing is explicitly requested\n1 error",
            options.classes.join(",")
        );
        let hint = jdk.offer("`javac` takes a file's name, with `.java`.".into(), class, &format!("{class}.java"));
        return Err(failure(1, text).with(hint));
    } else if options.files.is_empty() {
        return Err(misuse("no source files".into()));
    }
    let is_old = |release: &&str| matches!(release.trim_start_matches("1."), "5" | "6" | "7");
    let old_source = options.get("-source").filter(is_old);
    if let Some(target) = options.get("-target").filter(is_old).filter(|_| old_source.is_none()) {
        return Err(failure(2, format!("javac: target release {target} conflicts with default source release 1.8")));
    }
    let encoding = options.get("-encoding").unwrap_or("UTF-8");
    let encoding = Encoding::named(encoding).ok_or_else(|| unsupported(&format!("javac -encoding {encoding}")))?;
    let class_path = ClassPath::new(process, options.get("-cp -classpath --class-path").unwrap_or(default_class_path))
        .with_sources(options.get("-sourcepath").map(|entries| ClassPath::new(process, entries)));
    let compilation = jdk.compile(&options.files, class_path, Some(encoding)).await?;

    let mut report = old_source.map_or(String::new(), |release| {
        let release = release.trim_start_matches("1.");
        format!("warning: [options] bootstrap class path not set in conjunction with -source 1.{release}\n")
    });
    report += &compilation.report(options.lint, old_source.iter().len());
    let fails_on_warnings = options.get("-Werror").is_some() && report.contains("warning: ");
    if fails_on_warnings {
        report += "error: warnings found and -Werror specified\n";
    }
    if compilation.errors() > 0 || fails_on_warnings {
        return Ok((report, Err(failure(1, "").with(compilation.hint))));
    }
    jdk.write_classes(&compilation.compiler, folder).await?;
    compilation.hint.into_iter().for_each(|hint| process.hint(hint));
    Ok((report, Ok(())))
}
