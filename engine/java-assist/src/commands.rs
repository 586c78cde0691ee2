//! The commands that build and run a program, as a student would type them on a real cluster.

use crate::Project;
use alloc::{format, string::String, vec::Vec};
use fs::{Volume, path};
use tools::{call::shown, xml};

/// The folder to type them in, the commands, and whether the last runs a `main`, and so takes arguments.
#[inline(never)]
pub fn commands(disk: &Volume, project: &Project) -> (String, Vec<String>, bool) {
    let (root, files) = (project.root.as_str(), &project.files);
    let pom = root
        .strip_suffix("/src/main/java")
        .and_then(|folder| Some((folder, text(disk, &format!("{folder}/pom.xml"))?)));
    let folder = root.strip_suffix("/src/main/java").or(root.strip_suffix("/src")).unwrap_or(root);
    let mains: Vec<usize> = (0..files.len()).filter(|&index| files[index].main.is_some()).collect();
    // A home folder holds many programs, so there a `main` counts only if it uses this file.
    let only = mains.first().filter(|_| mains.len() == 1 && folder != root);
    let main = mains.iter().find(|&&main| project.needed_by(main).contains(&0)).or(only).copied();
    let mut needed = project.needed_by(main.unwrap_or(0));
    needed.extend(project.needed_by(0).into_iter().filter(|index| !needed.contains(index)).collect::<Vec<_>>());

    let uses = |packages: &[&str]| {
        needed.iter().any(|&index| packages.iter().any(|name| files[index].source.text.contains(name)))
    };
    let has_hbase = uses(&["org.apache.hadoop.hbase"]);
    let is_job = uses(&["org.apache.hadoop.mapred", "org.apache.hadoop.hbase.mapred"])
        || !has_hbase && uses(&["org.apache.hadoop"]);
    let jars = if has_hbase {
        "$(hbase classpath)"
    } else if uses(&["org.apache.", "org.slf4j", "com.google."]) {
        "$(hadoop classpath)"
    } else {
        ""
    };

    let mut commands = Vec::new();
    let classes = if pom.is_some() { "target/classes" } else { "classes" };
    if pom.is_some() {
        commands.push("mvn package".into());
    } else {
        let relative = |&index: &usize| shown(files[index].source.path[folder.len()..].trim_start_matches('/'));
        let sources = needed.iter().map(relative).collect::<Vec<_>>().join(" ");
        let option = if jars.is_empty() { "" } else { " -cp " };
        commands.extend(["mkdir -p classes".into(), format!("javac{option}{jars} -d classes {sources}")]);
    }
    let class = main.and_then(|main| files[main].main.as_deref());
    let mut jar = pom.and_then(|(_, pom)| maven_jar(&pom));
    // Without a `main` it may be a function for Pig or Hive, which want a jar too.
    if jar.is_none() && (is_job || class.is_none()) {
        let name = path::split(&files[main.unwrap_or(0)].source.path).1.replace(".java", ".jar");
        commands.push(format!("jar cf {} -C {classes} .", jar.insert(shown(&name))));
    }
    commands.extend(class.map(shown).map(|class| match jar.filter(|_| is_job) {
        Some(jar) if has_hbase => format!("HADOOP_CLASSPATH={jars} hadoop jar {jar} {class}"),
        Some(jar) => format!("hadoop jar {jar} {class}"),
        None => format!("java -cp {classes}{}{jars} {class}", if jars.is_empty() { "" } else { ":" }),
    }));
    (folder.into(), commands, class.is_some())
}

fn text(disk: &Volume, path: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&disk.get(path).ok()?.blob()?.to_slice()).into())
}

/// The jar that Maven makes, if its name is plain and it leaves the choice of a main class to the command line.
fn maven_jar(text: &str) -> Option<String> {
    let pom = xml::parse(text).ok()?;
    let value = |path: &str| Some(path.split('/').try_fold(&pom, xml::Element::child)?.text.trim());
    let name = value("build/finalName")
        .map(String::from)
        .or_else(|| Some(format!("{}-{}", value("artifactId")?, value("version")?)))?;
    (!name.contains('$') && !text.contains("mainClass")).then(|| shown(&format!("target/{name}.jar")))
}
