//! Hints for what goes wrong between a source file and a running program, each with the command that mends it.

use crate::{ClassPath, Jdk, class_file::ClassFile, text_of};
use alloc::{format, string::String, vec::Vec};
use java_syntax::{Diagnostic, Edit, Severity, ast::Span};
use protocol::Hint;
use tools::call::shown;

/// The most sentences, or fixes, that one hint lists.
const MOST_LISTED: usize = 4;
/// Any more are left for the next try.
const MOST_EDITS: usize = 200;

/// The characters that mean something to `sed`.
const IN_PATTERN: &str = r"\/.*[]^$";
const IN_REPLACEMENT: &str = r"\/&";

/// `.:$(hadoop classpath)`, for a class path that has the launcher's long answer in it.
pub fn short_class_path(entries: &str) -> Option<String> {
    let is_ours = |entry: &&str| entry.starts_with(process::HADOOP_HOME) || entry.starts_with(process::HBASE_HOME);
    let (ours, others): (Vec<&str>, Vec<&str>) = entries.split(':').partition(is_ours);
    let launcher = if ours.get(1)?.starts_with(process::HBASE_HOME) { "hbase" } else { "hadoop" };
    Some(
        others.iter().fold(String::new(), |all, entry| all + &shown(entry) + ":") + &format!("$({launcher} classpath)"),
    )
}

/// For a `java` or `javac` that lacks the jar of a class or package.
pub fn add_cluster_jars(jdk: &Jdk, needs_hbase: bool) -> Hint {
    let (title, launcher) = if needs_hbase { ("HBase", "hbase") } else { ("Hadoop", "hadoop") };
    let hint = Hint::new(format!("{title}'s jars are not on the class path. `{launcher} classpath` lists them."));
    let args = &jdk.process.args;
    if args[0] == "mvn" {
        return Hint::new(format!("`pom.xml` needs a dependency on `org.apache.{launcher}:{launcher}-client`."));
    } else if !args[0].starts_with("java") {
        return hint;
    } else if let Some(at) = args.iter().position(|arg| arg == "-jar") {
        let line = jdk.retyped(&|index, _| (index <= at).then(|| if index == 0 { "hadoop jar" } else { "" }.into()));
        return hint.with_fix("Run it with `hadoop jar`", line);
    }
    let at = args.iter().position(|arg| arg == "-cp" || arg == "-classpath").map_or(0, |at| at + 1);
    let start = |arg: &str| if at == 0 { format!("{arg} -cp .") } else { shown(arg) };
    hint.with_fix(
        "Add them",
        jdk.retyped(&|index, arg| (index == at).then(|| format!("{}:$({launcher} classpath)", start(arg)))),
    )
}

pub fn for_diagnostics(jdk: &Jdk, diagnostics: &[Diagnostic], class_path: &ClassPath) -> Option<Hint> {
    let lacks =
        |package| diagnostics.iter().any(|it| it.is_error() && it.message.starts_with(&format!("package {package}")));
    if !class_path.has_cluster_jars && lacks("org.apache.") {
        return Some(add_cluster_jars(jdk, lacks("org.apache.hadoop.hbase")));
    }
    let (mut sentences, mut labels, mut commands) = (Vec::new(), Vec::new(), String::new());
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let source = &diagnostic.source;
        let sentence = match &diagnostic.hint {
            hint if diagnostic.severity == Severity::Hint => {
                let more = hint.as_ref().map_or(String::new(), |hint| format!(" {hint}"));
                Some(format!("{}:{}: {}{more}", source.file_name(), source.line(diagnostic.pos), diagnostic.message))
            }
            hint => hint.clone(),
        };
        sentences.extend(sentence.filter(|sentence| !sentences.contains(sentence)));
        labels.extend(diagnostic.fix.as_ref().map(|fix| fix.label.as_str()).filter(|label| !labels.contains(label)));
        let has_fix = |other: &&Diagnostic| other.source.path == source.path && other.fix.is_some();
        if diagnostic.fix.is_some() && !diagnostics[..index].iter().any(|other| has_fix(&other)) {
            let edits = diagnostics.iter().filter(has_fix).flat_map(|other| &other.fix).flat_map(|fix| &fix.edits);
            commands += &format!("sed -i{} {} && ", sed_script(&source.text, edits.collect()), shown(&source.path));
        }
    }
    sentences.truncate(MOST_LISTED);
    if labels.is_empty() {
        return misnamed_file(jdk, diagnostics).or((!sentences.is_empty()).then(|| Hint::new(sentences.join(" "))));
    }
    let more =
        if labels.len() > MOST_LISTED { format!(", and {} more", labels.len() - MOST_LISTED) } else { "".into() };
    labels.truncate(MOST_LISTED);
    sentences.push(format!("{}{more}.", labels.join("; ")));
    Some(
        Hint::new(sentences.join(" ")).with_fix("Edit the source and try again", commands + &jdk.retyped(&|_, _| None)),
    )
}

fn misnamed_file(jdk: &Jdk, diagnostics: &[Diagnostic]) -> Option<Hint> {
    let (source, name) =
        diagnostics.iter().find_map(|it| Some((&it.source, it.message.split_once("in a file named ")?.1)))?;
    let renamed = format!("{}{name}", source.path.strip_suffix(source.file_name())?);
    let hint = Hint::new("A public class and its file have the same name.");
    if jdk.process.read(&renamed).is_ok() {
        return Some(hint);
    }
    let again = jdk.retyped(&|_, arg| (arg == &*source.path).then(|| shown(&renamed)));
    Some(hint.with_fix("Rename the file", format!("mv {} {} && {again}", shown(&source.path), shown(&renamed))))
}

/// The options with which `sed` makes edits, from the last to the first. Each replaces the words around it.
fn sed_script(text: &str, mut edits: Vec<&Edit>) -> String {
    base::sort_by(&mut edits, |a, b| a.span.start.cmp(&b.span.start));
    let everywhere = take_global_edits(text, &mut edits);
    edits.drain(..edits.len().saturating_sub(MOST_EDITS));
    let (mut text, mut script, mut done) = (String::from(text), String::new(), u32::MAX);
    while let Some(edit) = edits.pop() {
        let Span { start, end } = edit.span;
        if end > done || edits.contains(&edit) || edit.span.text(&text).contains('\n') {
            continue;
        }
        done = start;
        let (start, end) = (start as usize, end as usize);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let (before, after) = (&text[line_start..start], &text[end..]);
        let word = |c: char| c.is_ascii_alphanumeric();
        let mut from = line_start + before.trim_end_matches(word).len();
        let to = text.len() - after.trim_start_matches(word).len();
        if from == to {
            from = line_start + before.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).len();
        }
        let old = &text[from..to];
        let nth = text[line_start..to].match_indices(old).position(|(at, _)| line_start + at == from);
        let (from, nth) = nth.map_or((line_start, 0), |nth| (from, nth));
        let pattern = if from == to { "^".into() } else { escaped(&text[from..to], IN_PATTERN) };
        let new = escaped(&format!("{}{}{}", &text[from..start], edit.text, &text[end..to]), IN_REPLACEMENT);
        let (line, nth) =
            (text[..start].split('\n').count(), if nth == 0 { "".into() } else { format!("{}", nth + 1) });
        script += &format!(" -e {}", shown(&format!("{line}s/{pattern}/{new}/{nth}")));
        text.replace_range(start..end, &edit.text);
    }
    script + &everywhere
}

/// Takes out the edits that change a mark, such as a curly quote, wherever it stands. One option makes them all.
fn take_global_edits(text: &str, edits: &mut Vec<&Edit>) -> String {
    let (mut script, mut marks) = (String::new(), Vec::new());
    for edit in edits.clone() {
        let mark = edit.span.text(text);
        if mark.is_ascii() || marks.contains(&mark) {
            continue;
        }
        marks.push(mark);
        let is_alike = |other: &&Edit| other.text == edit.text && other.span.text(text) == mark;
        if edits.iter().copied().filter(is_alike).count() == text.matches(mark).count() {
            edits.retain(|other| !is_alike(other));
            let (old, new) = (escaped(mark, IN_PATTERN), escaped(&edit.text, IN_REPLACEMENT));
            script += &format!(" -e {}", shown(&format!("s/{old}/{new}/g")));
        }
    }
    script
}

fn escaped(text: &str, special: &str) -> String {
    special.chars().fold(String::from(text), |text, c| text.replace(c, &format!("\\{c}"))).replace('\n', "\\n")
}

/// For a main class that is not on the class path.
pub fn missing_class(jdk: &Jdk, typed: &str, class_path: &ClassPath) -> Option<Hint> {
    let wanted = typed.trim_end_matches(".class").trim_end_matches(".java").replace('/', ".");
    let simple = |name: &str| String::from(name.rsplit(['.', '/']).next().unwrap_or(""));
    let here = ClassPath::new(&jdk.process, ".");
    let mut files = class_path.files(".class");
    let on_path = files.len();
    files.extend(here.files(".class"));
    let names: Vec<String> = files.iter().map(|(_, file)| simple(file.trim_end_matches(".class"))).collect();
    let meant = simple(&wanted);
    let found = names.iter().position(|name| *name == meant).or_else(|| {
        let near = base::nearest(&meant, names.iter().map(String::as_str))?;
        names.iter().position(|name| name == near)
    });
    let Some(index) = found else {
        let source = format!("{meant}.java");
        if jdk.process.read(&source).is_ok() {
            return Some(Hint::new(format!(
                "There is `{source}`, but no class from it. Compile it with `javac` first."
            )));
        }
        let classes = files[..on_path].iter().map(|(_, file)| file.trim_end_matches(".class").replace('/', "."));
        let mains: Vec<String> =
            classes.take(200).filter(|class| has_main(class_path, class)).take(MOST_LISTED).collect();
        let is_argument =
            jdk.process.args.get(1).is_some_and(|word| word == "jar") && !typed.starts_with(char::is_uppercase);
        let words = format!("{} {}", mains.first()?, if is_argument { shown(typed) } else { "".into() });
        return Some(jdk.offer(
            format!("The classes with a `main` are: `{}`.", mains.join("`, `")),
            typed,
            words.trim_end(),
        ));
    };
    let (entry, file) = &files[index];
    let path = fs::path::join(if entry.is_empty() { "." } else { entry }, file);
    let by_place = file.trim_end_matches(".class").replace('/', ".");
    let own = jdk.process.read(&path).ok().and_then(|file| ClassFile::read(&text_of(&file)));
    let class = own.map_or(by_place.clone(), |file| file.name);
    if class_path.class_file(&class).is_some() {
        return Some(jdk.offer(format!("The class's full name is `{class}`."), typed, &shown(&class)));
    }
    let place = class.replace('.', "/") + ".class";
    let Some(root) = path.strip_suffix(&place).filter(|root| root.ends_with('/')) else {
        let text = format!("`{class}` must be in the file `{place}`. `javac -d .` makes the folders of its package.");
        return Some(Hint::new(text));
    };
    let root = root.strip_prefix("./").filter(|root| !root.is_empty()).unwrap_or(root).trim_end_matches('/');
    let args = &jdk.process.args;
    if index < on_path && args[0] != "java" {
        return Some(Hint::new(format!(
            "The jar has the class at `{file}`. Make it with `jar cf NAME.jar -C FOLDER .`, so that its paths start at the package."
        )));
    }
    let hint = Hint::new(format!("`{class}` is in the folder `{root}`, which is not on the class path."));
    let option = args.iter().position(|arg| arg == "-cp" || arg == "-classpath").map(|at| at + 1);
    let line = jdk.retyped(&|index, arg| match arg {
        _ if Some(index) == option => Some(format!("{}:{}", shown(root), short_class_path(arg).unwrap_or(shown(arg)))),
        _ if index > 0 && arg == typed => Some(shown(&class)),
        _ if index > 0 || option.is_some() => None,
        "java" => Some(format!("java -cp {}", shown(root))),
        "hbase" => Some(format!("HBASE_CLASSPATH={} hbase", shown(root))),
        launcher => Some(format!("HADOOP_CLASSPATH={} {launcher}", shown(root))),
    });
    Some(hint.with_fix("Add it", line))
}

fn has_main(class_path: &ClassPath, class: &str) -> bool {
    class_path.class_file(class).is_some_and(|file| file.source.text.contains("void main"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_edit_becomes_a_substitution() {
        let edit = |start, end, text: &str| Edit { span: Span { start, end }, text: text.into() };
        let edits = [edit(0, 0, "import a.B;\n"), edit(13, 13, " "), edit(20, 20, ";"), edit(13, 13, " ")];
        let script = sed_script("\ninti = 0;inti\nf(a*)", edits.iter().collect());
        assert_eq!(script, r" -e '3s/f(a\*)/f(a*);/' -e '2s/inti/int i/2' -e '1s/^/import a.B;\n/'");
    }
}
