//! Cuts the Java files under `src/` into classes, and lists those by name.

use std::{collections::BTreeMap, env, fmt::Write, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=src");
    let mut classes = BTreeMap::new();
    for entry in walkdir::WalkDir::new("src").sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "java") {
            for (name, source) in cut(&fs::read_to_string(&path).unwrap()) {
                if classes.insert(name.clone(), source).is_some() {
                    println!("cargo::error={name} is declared again in {}", path.display());
                }
            }
        }
    }
    let mut table = String::from("&[");
    for (name, source) in classes {
        writeln!(table, "({name:?}, {source:?}),").unwrap();
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("classes.rs"), table + "]").unwrap();
}

/// Each top-level class of a file, as a file of its own without indents and `//` lines.
///
/// Only a top-level class has lines that start in the first column, and its last one ends with a brace.
fn cut(file: &str) -> Vec<(String, String)> {
    let (mut package, mut head, mut body, mut name, mut classes) = ("", String::new(), String::new(), None, Vec::new());
    for line in file.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with("//")) {
        if line.starts_with("package ") || line.starts_with("import ") {
            package = line.strip_prefix("package ").map_or(package, |name| name.trim_end_matches(';'));
            head.push_str(line);
            continue;
        }
        writeln!(body, "{}", line.trim()).unwrap();
        if line.starts_with([' ', '/']) {
            continue;
        }
        let mut words =
            line.split([' ', '<']).skip_while(|word| !["class", "interface", "@interface", "enum"].contains(word));
        name = name.or(words.nth(1));
        if let Some(name) = name.take_if(|_| line.ends_with('}')) {
            classes.push((format!("{package}.{name}"), format!("{head}\n{}", std::mem::take(&mut body))));
        }
    }
    classes
}
