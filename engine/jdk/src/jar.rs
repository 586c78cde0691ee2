//! `jar`. A jar is a zip file whose manifest may name the class to start with.

use crate::{Done, Failure, Jdk, VERSION, failure, text_of, unsupported};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use fs::{Node, path};
use protocol::Hint;
use tools::{
    call::suggest,
    zip::{self, Packed},
};

const MANIFEST: &str = "META-INF/MANIFEST.MF";
const USAGE: &str = "Usage: jar {ctxui}[vfmn0PMek] [jar-file] [manifest-file] [entry-point] [-C dir] files ...
Options:
    -c  create     -t  list     -x  extract     -u  update
    -f  the jar's name follows          -m  a manifest's name follows
    -e  the main class follows          -M  write no manifest
    -v  say what is done                -C  take the next name from this folder";

/// An entry is unpacked without a pause.
pub const MAX_ENTRY_BYTES: u64 = 16 << 20;

/// The names and values of a manifest's main section.
pub type Manifest = Vec<(String, String)>;

/// As in Java, a last line without a line break is lost.
fn parse(text: &str) -> Option<Manifest> {
    let text = text.replace("\r\n", "\n").replace("\n ", "");
    let lines = text.split_inclusive('\n').map_while(|line| line.strip_suffix('\n').filter(|line| !line.is_empty()));
    lines.map(|line| line.split_once(": ").map(|(name, value)| (name.into(), value.into()))).collect()
}

fn manifest(jar: &[Packed]) -> Option<Manifest> {
    parse(&text_of(&jar.iter().find(|entry| entry.name() == MANIFEST)?.contents(MAX_ENTRY_BYTES)?))
}

pub fn attribute(jar: &[Packed], wanted: &str) -> Option<String> {
    manifest(jar)?.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.trim().into())
}

/// Writes a jar of the entries `kept` and some files, and gives what `-v` says about those.
pub async fn write(
    jdk: &Jdk,
    target: &str,
    kept: Vec<Packed>,
    manifest: Option<Manifest>,
    mut files: Vec<(String, Node)>,
) -> Done<String> {
    let (disk, mut log) = (jdk.process.disk(), String::new());
    if let Some(attributes) = manifest {
        let mut all = Manifest::from([
            ("Manifest-Version".into(), "1.0".into()),
            ("Created-By".into(), format!("{VERSION} (biglab)")),
        ]);
        for (name, value) in attributes {
            match all.iter_mut().find(|old| old.0 == name) {
                Some(old) => old.1 = value,
                None => all.push((name, value)),
            }
        }
        let text = all.iter().fold(String::new(), |text, (name, value)| format!("{text}{name}: {value}\r\n")) + "\r\n";
        let folder = Node::folder::<&str>(fs::Meta { mode: 0o755, ..disk.new_meta() }, []);
        files.retain(|(name, _)| name != MANIFEST && name != "META-INF");
        files.splice(
            ..0,
            [("META-INF".into(), folder), (MANIFEST.into(), Node::file(disk.new_meta(), text.into_bytes().into()))],
        );
    }
    let mut kept = zip::Members::new(kept);
    for (name, node) in files {
        let entry = zip::pack_node(&jdk.process, &name, &node).await;
        if name != MANIFEST && name != "META-INF" {
            let (size, stored) = (entry.size, entry.stored_size());
            let how =
                if stored < size { format!("deflated {}", (size - stored) * 100 / size) } else { "stored 0".into() };
            log += &format!("adding: {}(in = {size}) (out= {stored})({how}%)\n", entry.name());
        }
        jdk.process.work(32).await;
        kept.put(entry);
        if kept.list.len() > zip::MAX_MEMBERS {
            return Err(unsupported("A jar of so many files"));
        }
    }
    jdk.write(target, zip::assemble(&kept.list))?;
    Ok(log)
}

fn misuse(problem: &str) -> Box<Failure> {
    failure(1, format!("{problem}\n{USAGE}").trim_start())
}

fn read(jdk: &Jdk, typed: &str) -> Done<fs::Blob> {
    jdk.process.read(typed).map_err(|error| {
        suggest(&jdk.process, typed);
        failure(1, format!("java.io.FileNotFoundException: {typed} ({error})"))
    })
}

pub fn read_manifest(jdk: &Jdk, typed: &str) -> Done<Manifest> {
    parse(&text_of(&read(jdk, typed)?)).ok_or_else(|| {
        let text = "Each line of a manifest is `Name: value`, with a space. After `cfm` the jar's name comes first.";
        failure(1, "java.io.IOException: invalid header field").with(Hint::new(text))
    })
}

#[derive(Default)]
struct Options<'a> {
    mode: char,
    is_verbose: bool,
    lacks_manifest: bool,
    jar: &'a str,
    manifest: Option<&'a str>,
    main_class: Option<&'a str>,
    names: &'a [String],
}

fn options(args: &[String]) -> Done<Options<'_>> {
    let (letters, names) = args.split_first().ok_or_else(|| misuse(""))?;
    let mut options = Options { names, ..Options::default() };
    for letter in letters.strip_prefix('-').unwrap_or(letters).chars() {
        match letter {
            'c' | 't' | 'x' | 'u' if options.mode == '\0' => options.mode = letter,
            'c' | 't' | 'x' | 'u' => return Err(misuse("")),
            'v' => options.is_verbose = true,
            'M' => options.lacks_manifest = true,
            '0' => {}
            'f' | 'm' | 'e' => {
                let (value, rest) = options.names.split_first().ok_or_else(|| misuse(""))?;
                options.names = rest;
                match letter {
                    'f' => options.jar = value,
                    'm' => options.manifest = Some(value),
                    _ => options.main_class = Some(value),
                }
            }
            'i' | 'n' | 'P' | 'k' => return Err(unsupported(&format!("jar {letter}"))),
            _ => return Err(misuse(&format!("Illegal option: {letter}"))),
        }
    }
    match options.mode {
        '\0' => Err(misuse("One of options -{ctxu} must be specified.")),
        _ if options.jar.is_empty() => Err(unsupported("jar without f")),
        'c' if options.names.is_empty() && options.manifest.is_none() => {
            Err(misuse("'c' flag requires manifest or input files to be specified!"))
        }
        _ => Ok(options),
    }
}

pub async fn main(jdk: &Jdk, args: &[String]) -> Done {
    let options = options(args)?;
    let old = match options.mode {
        'c' => Vec::new(),
        _ => zip::directory(&read(jdk, options.jar)?)
            .ok_or_else(|| failure(1, "java.util.zip.ZipException: error in opening zip file"))?,
    };
    if matches!(options.mode, 'c' | 'u') {
        return add(jdk, &options, old).await;
    }
    let is_named =
        |entry: &&Packed| options.names.is_empty() || options.names.iter().any(|it| entry.name().starts_with(it));
    for entry in old.iter().filter(is_named) {
        let name = entry.name();
        let start = match options.mode {
            't' => format!("{:6} {} ", entry.size, base::strftime("%a %b %d %T UTC %Y", entry.modified() as i64)),
            _ => format!("{:>9}: ", extract(jdk, entry)?),
        };
        jdk.process.work(32 + entry.size / 64).await;
        if options.is_verbose || options.mode == 't' {
            jdk.process.print(format!("{}{name}\n", if options.is_verbose { &start } else { "" })).await?;
        }
    }
    Ok(())
}

/// Unpacks an entry, never above the current folder, and says how.
fn extract(jdk: &Jdk, entry: &Packed) -> Done<&'static str> {
    let (name, target) = (entry.name(), format!(".{}", path::resolve("/", entry.name())));
    if name.ends_with('/') {
        let made = jdk.process.disk().create_folders(&jdk.process.resolve(&target));
        return made
            .and(Ok("created"))
            .map_err(|_| failure(1, format!("java.io.IOException: {name} : could not create directory")));
    }
    let damaged = || failure(1, format!("jar: {name} is damaged, or larger than 16 MB: try unzip"));
    jdk.write(&target, entry.contents(MAX_ENTRY_BYTES).ok_or_else(damaged)?)?;
    Ok(if entry.stored_size() < entry.size { "inflated" } else { "extracted" })
}

async fn add(jdk: &Jdk, options: &Options<'_>, old: Vec<Packed>) -> Done {
    let (process, mut attributes, mut hint) = (&jdk.process, manifest(&old).unwrap_or_default(), None);
    if let Some(file) = options.manifest {
        attributes.extend(read_manifest(jdk, file)?);
        if text_of(&read(jdk, file)?).rsplit('\n').next().is_some_and(|last| last.contains(':')) {
            let fix = format!("echo >> {} && {}", tools::call::shown(file), jdk.retyped(&|_, _| None));
            hint = Some(
                Hint::new("A manifest's last line is lost unless it ends with a line break.").with_fix("Add one", fix),
            );
        }
    }
    attributes.extend(options.main_class.map(|class| ("Main-Class".into(), class.into())));
    let (mut files, mut missing, mut names) = (Vec::new(), String::new(), options.names);
    while let [first, rest @ ..] = names {
        let (folder, name, rest) = match rest {
            [folder, name, rest @ ..] if first == "-C" => (path::join(folder, ""), name, rest),
            _ if first == "-C" => return Err(misuse("")),
            _ => (String::new(), first, rest),
        };
        names = rest;
        let root = process.resolve(&format!("{folder}{name}"));
        let Ok(node) = process.system.disk.get(&root) else {
            missing += &format!("{folder}{name} : no such file or directory\n");
            if name.ends_with(".class") {
                hint = Some(Hint::new(
                    "No such class file is here. `javac` must succeed first, and with `-d` it writes them elsewhere.",
                ));
            }
            continue;
        };
        let inside = path::resolve("/", name);
        for (below, node) in tools::walk("", node) {
            let entry = String::from(path::resolve(&inside, below.trim_start_matches('/')).trim_start_matches('/'));
            if !entry.is_empty() && path::resolve(&root, below.trim_start_matches('/')) != process.resolve(options.jar)
            {
                files.push((entry, node));
            }
        }
    }
    if !process.system.disk.exists(&process.resolve(&format!("{}/..", options.jar))) {
        read(jdk, options.jar)?;
    }
    let said = match options.mode {
        _ if options.lacks_manifest => "",
        'c' => "added manifest\n",
        _ if options.manifest.or(options.main_class).is_some() => "updated manifest\n",
        _ => "",
    };
    let log = write(jdk, options.jar, old, (!said.is_empty()).then_some(attributes), files).await?;
    if options.is_verbose {
        process.print(format!("{said}{log}")).await?;
    }
    if !missing.is_empty() {
        return Err(failure(1, missing).with(hint));
    }
    hint.into_iter().for_each(|hint| process.hint(hint));
    Ok(())
}
