//! `ant`. A `build.xml` lists targets. Each runs its tasks in order, after the targets that it depends on.

use crate::{
    ClassPath, Done, Jdk,
    compile::Lint,
    count, failure,
    jar::{self, Manifest},
    project::{self, Properties},
    text_of, unsupported,
};
use alloc::{format, string::String, vec, vec::Vec};
use base::limits::NESTING;
use fs::{Node, path};
use tools::{pattern::Pattern, xml::Element};

struct Build<'a> {
    /// In the project's `basedir`.
    jdk: Jdk,
    caller: &'a Jdk,
    properties: Properties,
    /// Each `<path>` with an id, as a class path.
    paths: Properties,
    is_quiet: bool,
    log: String,
}

/// A file of a `<fileset>`: the set's folder, the path within it, and the file.
type Selected = (String, String, Node);

pub async fn main(jdk: &Jdk, args: &[String]) -> Done {
    let (properties, paths) = (Properties::default(), Properties::default());
    let mut build = Build { jdk: jdk.clone(), caller: jdk, properties, paths, is_quiet: false, log: String::new() };
    let (mut file, mut targets, mut args) = ("build.xml", Vec::new(), args.iter().map(String::as_str));
    while let Some(arg) = args.next() {
        match arg {
            "-f" | "-file" | "-buildfile" => file = args.next().unwrap_or(file),
            "-q" | "-quiet" => build.is_quiet = true,
            "-v" | "-verbose" => {}
            "-version" => return Ok(jdk.process.print("Apache Ant(TM) version 1.10, as biglab has it\n").await?),
            _ if arg.starts_with("-D") => build.properties.define(&arg[2..]),
            _ if arg.starts_with('-') => return Err(unsupported(&format!("ant {arg}"))),
            _ => targets.push(arg),
        }
    }
    if jdk.process.read(file).is_err() {
        jdk.process.print(format!("Buildfile: {file} does not exist!\n")).await?;
        return Err(failure(1, "Build failed").with(project::elsewhere(jdk, "build.xml")));
    }
    let (file, started) = (jdk.process.resolve(file), (jdk.process.system.stopwatch)());
    build.heading(&format!("Buildfile: {file}"));
    let done = build.run(&file, targets).await;
    let time = count(((jdk.process.system.stopwatch)() - started) as usize, "second");
    if done.is_ok() {
        build.log += &format!("\nBUILD SUCCESSFUL\nTotal time: {time}\n");
    }
    build.flush().await?;
    done.map_err(|mut failure| {
        failure.text = format!("\nBUILD FAILED\n{}\n\nTotal time: {time}", failure.text);
        failure
    })
}

/// Adds a target to `order`, after all that it depends on.
fn schedule<'a>(project: &'a Element, name: &str, order: &mut Vec<&'a Element>, depth: usize) -> Done {
    let is_named = |target: &&Element| target.name == "target" && target.attribute("name") == Some(name);
    if order.iter().any(is_named) {
        return Ok(());
    } else if depth > NESTING {
        return Err(failure(1, format!("Circular dependency: {name}")));
    }
    let target = project.children.iter().find(is_named).ok_or_else(|| {
        let title = project.attribute("name").unwrap_or("null");
        failure(1, format!("Target \"{name}\" does not exist in the project \"{title}\". "))
    })?;
    for other in target.attribute("depends").unwrap_or("").split(',').map(str::trim).filter(|name| !name.is_empty()) {
        schedule(project, other, order, depth + 1)?;
    }
    order.push(target);
    Ok(())
}

/// In a pattern, `**` stands for any number of folders.
fn matches(pattern: &str, path: &str) -> bool {
    let pattern = pattern.strip_suffix('/').map_or(pattern.into(), |folder| format!("{folder}/**"));
    let names: Vec<&str> = path.split('/').collect();
    // Whether the pattern so far matches the first so many names.
    let mut reached = vec![false; names.len() + 1];
    reached[0] = true;
    for part in pattern.split('/') {
        let one = Pattern::new(part);
        let step = |end: usize| match part {
            "**" => reached[..=end].contains(&true),
            _ => end > 0 && reached[end - 1] && one.matches(names[end - 1]),
        };
        reached = (0..=names.len()).map(step).collect();
    }
    reached[names.len()]
}

impl Build<'_> {
    fn heading(&mut self, line: &str) {
        if !self.is_quiet {
            self.log += &format!("{line}\n");
        }
    }

    /// What a task says even under `-q`.
    fn warn(&mut self, task: &Element, text: &str) {
        text.lines().for_each(|line| self.log += &format!("{:>11} {line}\n", format!("[{}]", task.name)));
    }

    fn say(&mut self, task: &Element, text: &str) {
        if !self.is_quiet {
            self.warn(task, text);
        }
    }

    async fn flush(&mut self) -> Done {
        Ok(self.jdk.process.print(core::mem::take(&mut self.log)).await?)
    }

    fn get(&self, element: &Element, name: &str) -> Option<String> {
        element.attribute(name).map(|value| self.properties.expand(value))
    }

    fn is_on(&self, element: &Element, name: &str) -> bool {
        self.get(element, name).is_some_and(|value| ["true", "yes", "on"].contains(&value.as_str()))
    }

    /// The absolute path in an attribute.
    fn place(&self, element: &Element, name: &str) -> Option<String> {
        self.get(element, name).map(|typed| self.jdk.process.resolve(&typed.replace('\\', "/")))
    }

    fn required(&self, task: &Element, name: &str) -> Done<String> {
        self.place(task, name).ok_or_else(|| failure(1, format!("{}: the {name} attribute is required", task.name)))
    }

    async fn run(&mut self, file: &str, mut targets: Vec<&str>) -> Done {
        let project = project::read(&self.jdk, file)?;
        self.jdk.process.cwd = path::resolve(path::split(file).0, project.attribute("basedir").unwrap_or("."));
        self.properties.set("basedir", &self.jdk.process.cwd);
        self.properties.set("user.home", process::HOME);
        self.properties.set("ant.project.name", project.attribute("name").unwrap_or(""));
        let mut order = vec![&project];
        let default = project.attribute("default").filter(|_| targets.is_empty());
        for name in targets.drain(..).chain(default) {
            let mut own = Vec::new();
            schedule(&project, name, &mut own, 0)?;
            order.append(&mut own);
        }
        for target in order {
            if target.name == "target" {
                self.heading(&format!("\n{}:", target.attribute("name").unwrap_or("")));
            }
            let is_set = |name| self.get(target, name).map(|property| self.properties.get(&property).is_some());
            if is_set("if") != Some(false) && is_set("unless") != Some(true) {
                for task in target.children.iter().filter(|task| task.name != "target") {
                    self.task(task).await?;
                    self.flush().await?;
                }
            }
        }
        Ok(())
    }

    async fn task(&mut self, task: &Element) -> Done {
        match task.name.as_str() {
            "description" => {}
            "property" => self.property(task),
            "tstamp" => {
                for (name, format) in [("DSTAMP", "%Y%m%d"), ("TSTAMP", "%H%M"), ("TODAY", "%B %-d %Y")] {
                    self.properties.set(name, &base::strftime(format, self.jdk.process.system.clock.now() as i64));
                }
            }
            "path" => self.paths.set(&self.get(task, "id").unwrap_or_default(), &self.class_path(task)),
            "echo" if task.attribute("file").is_none() => {
                self.warn(task, &self.get(task, "message").unwrap_or_else(|| self.properties.expand(&task.text)));
            }
            "mkdir" => {
                let (folder, disk) = (self.required(task, "dir")?, self.jdk.process.disk());
                if !disk.exists(&folder) {
                    disk.create_folders(&folder).map_err(|error| failure(1, format!("{folder}: {error}")))?;
                    self.say(task, &format!("Created dir: {folder}"));
                }
            }
            "delete" => self.delete(task),
            "copy" => self.copy(task)?,
            "javac" => self.javac(task).await?,
            "jar" => self.jar(task).await?,
            "java" => self.java(task).await?,
            name => return Err(unsupported(&format!("This use of Ant's <{name}>"))),
        }
        Ok(())
    }

    fn property(&mut self, task: &Element) {
        let value = self.get(task, "value").or_else(|| self.place(task, "location"));
        if let Some((name, value)) = self.get(task, "name").zip(value) {
            self.properties.set(&name, &value);
        } else if let Some(prefix) = self.get(task, "environment") {
            self.jdk
                .process
                .env
                .iter()
                .for_each(|(name, value)| self.properties.set(&format!("{prefix}.{name}"), value));
        } else if let Some(file) = self.place(task, "file").and_then(|file| self.jdk.process.read(&file).ok()) {
            let text = text_of(&file);
            text.lines()
                .filter(|line| line.contains('=') && !line.starts_with('#'))
                .for_each(|line| self.properties.define(line));
        }
    }

    /// The files below `folder` that an element's includes and excludes choose.
    fn select(&self, element: &Element, folder: &str) -> Vec<Selected> {
        let patterns = |kind: &str| -> Vec<String> {
            let nested = element.children.iter().filter(|it| it.name == kind).filter_map(|it| self.get(it, "name"));
            let listed = self.get(element, &format!("{kind}s")).unwrap_or_default();
            nested.chain(project::words(&listed.replace(',', " "))).collect()
        };
        let (includes, excludes) = (patterns("include"), patterns("exclude"));
        let any = |patterns: &[String], name: &str| patterns.iter().any(|pattern| matches(pattern, name));
        let files = project::below(&self.jdk, folder).into_iter();
        files
            .filter(|(name, _)| (includes.is_empty() || any(&includes, name)) && !any(&excludes, name))
            .map(|(name, node)| (folder.into(), name, node))
            .collect()
    }

    /// The files of a task's `<fileset>`s, and of the folder in its attribute `own`.
    fn files(&self, task: &Element, own: &str) -> Vec<Selected> {
        let sets = task.children.iter().filter(|child| child.name == "fileset").map(|set| (set, "dir"));
        let folders = sets.chain([(task, own)]).filter_map(|(set, name)| Some((set, self.place(set, name)?)));
        folders.flat_map(|(set, folder)| self.select(set, &folder)).collect()
    }

    /// All the entries that a `<path>` or a task names, in whichever of Ant's many ways.
    fn class_path(&self, element: &Element) -> String {
        let mut entries = Vec::new();
        for name in ["location", "path", "classpath"] {
            let listed = self.get(element, name).unwrap_or_default();
            entries.extend(listed.split([':', ';']).filter(|it| !it.is_empty()).map(|it| self.jdk.process.resolve(it)));
        }
        for name in ["refid", "classpathref"] {
            entries.extend(self.get(element, name).and_then(|id| self.paths.get(&id).map(String::from)));
        }
        for child in &element.children {
            match (child.name.as_str(), self.place(child, "dir")) {
                ("fileset", Some(folder)) if !self.jdk.process.system.disk.exists(&folder) => {
                    entries.push(folder + "/*")
                }
                ("fileset", Some(folder)) => {
                    entries.extend(self.select(child, &folder).iter().map(|it| path::join(&it.0, &it.1)))
                }
                ("classpath" | "path" | "pathelement", _) => entries.push(self.class_path(child)),
                _ => {}
            }
        }
        entries.retain(|entry| !entry.is_empty());
        entries.join(":")
    }

    fn delete(&mut self, task: &Element) {
        let is_whole = task.children.is_empty() && task.attribute("includes").or(task.attribute("excludes")).is_none();
        let disk = self.jdk.process.disk();
        for (folder, name, _) in self.files(task, if is_whole { "" } else { "dir" }) {
            disk.remove(&path::join(&folder, &name)).ok();
        }
        for (name, words) in [("dir", "Deleting directory"), ("file", "Deleting:")] {
            let is_kind = |place: &String| disk.get(place).is_ok_and(|node| node.is_folder() == (name == "dir"));
            if let Some(place) =
                self.place(task, name).filter(|place| is_whole && is_kind(place) && disk.remove(place).is_ok())
            {
                self.say(task, &format!("{words} {place}"));
            }
        }
    }

    fn copy(&mut self, task: &Element) -> Done {
        let mut files = self.files(task, "");
        if let Some(file) = self.place(task, "file") {
            let node = self.jdk.process.system.disk.get(&file).ok().filter(|node| !node.is_folder());
            let node = node.ok_or_else(|| failure(1, format!("Warning: Could not find file {file} to copy.")))?;
            files.push((String::new(), path::split(&file).1.into(), node));
        }
        let renamed = self.place(task, "tofile");
        let folder =
            renamed.as_ref().map_or_else(|| self.required(task, "todir"), |file| Ok(path::split(file).0.into()))?;
        if !files.is_empty() {
            self.say(task, &format!("Copying {} to {folder}", count(files.len(), "file")));
        }
        files.iter().try_for_each(|(_, name, node)| {
            let target = renamed.clone().unwrap_or_else(|| path::join(&folder, name));
            self.jdk.write(&target, node.blob().cloned().unwrap_or_default())
        })
    }

    async fn javac(&mut self, task: &Element) -> Done {
        let nested = task.children.iter().filter(|child| child.name == "src").map(|src| self.class_path(src));
        let roots = nested.chain(self.get(task, "srcdir")).collect::<Vec<_>>().join(":");
        let (process, folder, mut files) = (&self.jdk.process, self.place(task, "destdir"), Vec::new());
        for root in roots.split(':').map(|root| process.resolve(root)) {
            if !process.system.disk.exists(&root) {
                return Err(failure(1, format!("srcdir \"{root}\" does not exist!")));
            }
            files.extend(
                self.select(task, &root).iter().filter(|it| it.1.ends_with(".java")).map(|it| path::join(&it.0, &it.1)),
            );
        }
        if let Some(folder) = folder.as_ref().filter(|folder| !process.system.disk.exists(folder)) {
            return Err(failure(1, format!("destination directory \"{folder}\" does not exist or is not a directory")));
        }
        let class_path =
            ClassPath::new(process, &format!("{}:{}", folder.as_deref().unwrap_or(&roots), self.class_path(task)));
        let class_path = class_path.with_sources(Some(ClassPath::new(process, &roots)));
        let place = folder.as_ref().map_or(String::new(), |folder| format!(" to {folder}"));
        self.say(task, &format!("Compiling {}{place}", count(files.len(), "source file")));
        let compilation = self.caller.compile(&files, class_path, None).await?;
        self.warn(
            task,
            &compilation.report(Lint { deprecation: self.is_on(task, "deprecation"), unchecked: false }, 0),
        );
        if compilation.errors() > 0 {
            return Err(failure(1, "Compile failed; see the compiler error output for details.").with(compilation.hint));
        }
        compilation.hint.into_iter().for_each(|hint| self.jdk.process.hint(hint));
        self.jdk.write_classes(&compilation.compiler, folder.as_deref()).await
    }

    async fn jar(&mut self, task: &Element) -> Done {
        let target = self.required(task, if task.attribute("jarfile").is_some() { "jarfile" } else { "destfile" })?;
        let mut manifest = match self.place(task, "manifest") {
            Some(file) => jar::read_manifest(&self.jdk, &file)?,
            None => Manifest::new(),
        };
        manifest.extend(
            task.descendants("attribute").iter().filter_map(|it| self.get(it, "name").zip(self.get(it, "value"))),
        );
        let files = self.files(task, "basedir").into_iter().filter(|it| path::join(&it.0, &it.1) != target);
        let files = files.map(|(_, name, node)| (name, node)).collect();
        self.say(task, &format!("Building jar: {target}"));
        jar::write(&self.jdk, &target, Vec::new(), Some(manifest), files).await.map(drop)
    }

    /// Runs the `java` command, and labels each line that it prints.
    async fn java(&mut self, task: &Element) -> Done {
        let mut args = vec![String::from("java")];
        for property in task.descendants("sysproperty") {
            args.extend(
                self.get(property, "key")
                    .zip(self.get(property, "value"))
                    .map(|(key, value)| format!("-D{key}={value}")),
            );
        }
        match self.place(task, "jar") {
            Some(jar) => args.extend(["-jar".into(), jar]),
            None => args.extend(["-cp".into(), self.class_path(task), self.get(task, "classname").unwrap_or_default()]),
        }
        for arg in task.descendants("arg") {
            args.extend(self.get(arg, "value").or_else(|| self.place(arg, "file")).or_else(|| self.place(arg, "path")));
            args.extend(project::words(&self.get(arg, "line").unwrap_or_default()));
        }
        let (output, input) = process::pipe();
        let mut child = self.jdk.process.child(args);
        (child.stdout, child.stderr) = (output.clone(), output);
        child.cwd = self.place(task, "dir").unwrap_or(child.cwd);
        let fails = self.is_on(task, "failonerror");
        let label = async {
            let (input, mut line) = (input, Vec::new());
            while input.read_line(&mut line).await {
                self.warn(task, &String::from_utf8_lossy(&core::mem::take(&mut line)));
                self.flush().await?;
            }
            Done::Ok(())
        };
        let (code, labelled) = futures_lite::future::zip(child.run(), label).await;
        if code != 0 && fails {
            return Err(failure(1, format!("Java returned: {code}")));
        } else if code != 0 {
            self.warn(task, &format!("Java Result: {code}"));
        }
        labelled
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_stars_cross_folders_and_one_does_not() {
        let patterns = ["**/*.jar", "*.jar", "lib/", "lib/**/b/*", "**/a"];
        assert_eq!(patterns.map(|pattern| super::matches(pattern, "lib/a/b/c.jar")), [true, false, true, true, false]);
    }
}
