//! `mvn`, for an ordinary lab's `pom.xml`.
//!
//! Maven has fixed phases, and naming one runs all before it: `package` compiles `src/main/java` into
//! `target/classes`, then makes a jar of that. Nothing is downloaded, so a dependency is built in or it is lacking.

use crate::{
    ClassPath, Done, Jdk,
    class_path::CLUSTER_JAR,
    count, failure,
    jar::{self, Manifest},
    launch::Launch,
    project::{self, Properties},
    unsupported,
};
use alloc::{format, string::String, vec::Vec};
use fs::path;
use protocol::Hint;
use tools::xml::Element;

const RULE: &str = "------------------------------------------------------------------------";
const PHASES: [&str; 7] = ["validate", "compile", "test-compile", "test", "package", "verify", "install"];

/// The starts of the groups whose classes are built in.
const GROUPS: &str = "org.apache.hadoop org.apache.hbase org.apache.pig org.apache.hive org.apache.zookeeper \
    org.apache.commons commons- log4j org.slf4j ch.qos.reload4j com.google.guava jdk.tools";
/// The plugins that are followed, or that make no difference to the jar.
const PLUGINS: &str = "assembly clean compiler dependency deploy eclipse enforcer exec install jar javadoc \
    project-info-reports resources shade site source surefire";
const IGNORED: &str = "-B -U -e -X -o -ntp -V --batch-mode --offline --no-transfer-progress";

struct Build<'a> {
    /// In the project's folder.
    jdk: Jdk,
    /// As it was started, for commands to offer and programs to run.
    caller: &'a Jdk,
    pom: Element,
    properties: Properties,
    is_quiet: bool,
    log: String,
}

pub async fn main(jdk: &Jdk, args: &[String]) -> Done {
    let (mut properties, mut goals, mut file, mut is_quiet) = (Properties::default(), Vec::new(), "pom.xml", false);
    let mut args = args.iter().map(String::as_str);
    while let Some(arg) = args.next() {
        match arg {
            "-q" | "--quiet" => is_quiet = true,
            "-f" | "--file" => file = args.next().unwrap_or(file),
            "-D" => properties.define(args.next().unwrap_or("")),
            "-v" | "-version" | "--version" => {
                return Ok(jdk
                    .process
                    .print("Apache Maven 3\nThis is biglab, which builds ordinary projects as it does.\n")
                    .await?);
            }
            _ if arg.starts_with("-D") => properties.define(&arg[2..]),
            _ if IGNORED.split(' ').any(|option| option == arg) => {}
            _ if arg.starts_with('-') || arg.starts_with("archetype:") => {
                return Err(unsupported(&format!("mvn {arg}")));
            }
            _ => goals.push(arg),
        }
    }
    let file = jdk.process.resolve(&if file.ends_with(".xml") { file.into() } else { path::join(file, "pom.xml") });
    let mut build =
        Build { jdk: jdk.clone(), caller: jdk, pom: Element::default(), properties, is_quiet, log: String::new() };
    build.jdk.process.cwd = path::split(&file).0.into();
    let started = (jdk.process.system.stopwatch)();
    let mut done = build.run(&file, &goals).await;
    let seconds = (jdk.process.system.stopwatch)() - started;
    let outcome = if done.is_ok() { "SUCCESS" } else { "FAILURE" };
    build.info(&format!("{RULE}\nBUILD {outcome}\n{RULE}\nTotal time:  {seconds:.3} s\n{RULE}"));
    if let Err(failure) = &mut done {
        build.say("ERROR", &core::mem::take(&mut failure.text));
    }
    build.flush().await?;
    done
}

impl Build<'_> {
    fn say(&mut self, level: &str, text: &str) {
        text.lines().for_each(|line| self.log += &format!("[{level}] {line}\n"));
    }

    fn info(&mut self, text: &str) {
        if !self.is_quiet {
            self.say("INFO", text);
        }
    }

    async fn flush(&mut self) -> Done {
        Ok(self.jdk.process.print(core::mem::take(&mut self.log)).await?)
    }

    /// The text at a path such as `build/finalName`.
    fn value(&self, element: &Element, path: &str) -> Option<String> {
        Some(self.properties.expand(path.split('/').try_fold(element, Element::child)?.text.trim()))
    }

    fn setting(&self, path: &str, default: &str) -> String {
        self.value(&self.pom, path).unwrap_or_else(|| self.properties.expand(default))
    }

    fn plugins(&self) -> impl Iterator<Item = (String, &Element)> {
        let plugins = self.pom.child("build").into_iter().flat_map(|build| build.descendants("plugin"));
        plugins.map(|plugin| {
            let name = self.value(plugin, "artifactId").unwrap_or_default();
            (name.replace("maven-", "").replace("-plugin", ""), plugin)
        })
    }

    /// The first element of some name anywhere in a plugin's part of the file.
    fn configured(&self, plugin: &str, name: &str) -> Option<String> {
        let found = self.plugins().filter(|it| it.0 == plugin).find_map(|it| it.1.descendants(name).first().copied());
        Some(self.properties.expand(found?.text.trim()))
    }

    /// The group, artifact and version of what the program itself needs.
    fn dependencies(&self) -> Vec<[String; 3]> {
        let all = self.pom.child("dependencies").into_iter().flat_map(|all| &all.children);
        all.filter(|it| self.value(it, "scope").is_none_or(|scope| scope != "test"))
            .map(|it| ["groupId", "artifactId", "version"].map(|part| self.value(it, part).unwrap_or_default()))
            .collect()
    }

    fn class_path(&self) -> ClassPath {
        let mut class_path = ClassPath::new(&self.jdk.process, "target/classes");
        class_path.has_cluster_jars = self.dependencies().iter().any(|[group, ..]| is_built_in(group));
        class_path
    }

    fn load(&mut self, file: &str) -> Done {
        self.info("Scanning for projects...");
        let folder = self.jdk.process.cwd.clone();
        if self.jdk.process.read(file).is_err() {
            let text = format!(
                "The goal you specified requires a project to execute but there is no POM in this directory ({folder})."
            );
            return Err(failure(1, text).with(project::elsewhere(self.caller, "pom.xml")));
        }
        self.pom = project::read(&self.jdk, file)?;
        if self.pom.child("modules").is_some() {
            return Err(
                unsupported("A project of several modules").with(Hint::new("Run `mvn` in one module's folder."))
            );
        }
        for property in self.pom.child("properties").into_iter().flat_map(|all| &all.children) {
            self.properties.set(&property.name, property.text.trim());
        }
        for name in ["groupId", "artifactId", "version"] {
            let value = self.value(&self.pom, name).or_else(|| self.value(&self.pom, &format!("parent/{name}")));
            let value = value.ok_or_else(|| failure(1, format!("'{name}' is missing. @ {file}")))?;
            self.properties.set(&format!("project.{name}"), &value);
        }
        let (title, name) = (
            self.setting("name", "${project.artifactId}"),
            self.setting("build/finalName", "${project.artifactId}-${project.version}"),
        );
        let known = [
            ("basedir", &*folder),
            ("project.basedir", &folder),
            ("project.name", &title),
            ("project.build.finalName", &name),
        ];
        known.into_iter().for_each(|(name, value)| self.properties.set(name, value));
        self.properties.set("project.build.directory", "${basedir}/target");
        self.info(&self.properties.expand("Building ${project.name} ${project.version}"));
        let plugins = self.plugins().map(|it| it.0).filter(|name| !PLUGINS.split(' ').any(|known| known == name));
        let libraries = self.dependencies().into_iter().filter(|[group, ..]| !is_built_in(group));
        let lacking: Vec<String> = plugins
            .map(|name| format!("plugin {name}"))
            .chain(libraries.map(|it| format!("dependency {}", it.join(":"))))
            .collect();
        for thing in lacking {
            self.say("WARNING", &format!("The {thing} is not supported in biglab. The build goes on without it."));
        }
        Ok(())
    }

    async fn run(&mut self, file: &str, goals: &[&str]) -> Done {
        self.load(file)?;
        if goals.is_empty() {
            return Err(failure(1, "No goals have been specified for this build.")
                .with(Hint::new("`mvn package` builds the jar.")));
        }
        let mut reached = 0;
        for &goal in goals {
            let last = match goal {
                "assembly:assembly" => 4,
                _ => PHASES.iter().position(|&phase| phase == goal).unwrap_or(0),
            };
            while reached < last {
                reached += 1;
                self.step(PHASES[reached]).await?;
            }
            if !PHASES.contains(&goal) {
                self.step(goal).await?;
            }
        }
        Ok(())
    }

    async fn step(&mut self, goal: &str) -> Done {
        match goal {
            "clean" => {
                let target = self.jdk.process.resolve("target");
                if self.jdk.process.system.disk.remove(&target).is_ok() {
                    self.info(&format!("Deleting {target}"));
                }
            }
            "compile" => self.compile().await?,
            "test" if ["skipTests", "maven.test.skip"].iter().any(|name| self.properties.get(name).is_some()) => {
                self.info("Tests are skipped.");
            }
            "test" if project::below(&self.jdk, "src/test/java").is_empty() => self.info("No tests to run."),
            "test" => self.say("WARNING", "Running tests is not supported in biglab. They are skipped."),
            "package" => self.package().await?,
            "assembly:single" | "assembly:assembly" => self.assemble().await?,
            "dependency:copy-dependencies" => self.copy_dependencies()?,
            "exec:java" => self.exec().await?,
            "test-compile" | "verify" | "install" => {}
            _ if goal.contains(':') || ["site", "deploy"].contains(&goal) => {
                return Err(unsupported(&format!("mvn {goal}")));
            }
            _ => return Err(failure(1, format!("Unknown lifecycle phase \"{goal}\"."))),
        }
        Ok(())
    }

    async fn compile(&mut self) -> Done {
        let (process, classes) = (&self.jdk.process, self.jdk.process.resolve("target/classes"));
        for (name, node) in project::below(&self.jdk, "src/main/resources") {
            self.jdk.write(&path::join(&classes, &name), node.blob().cloned().unwrap_or_default())?;
        }
        let root = process.resolve(&self.setting("build/sourceDirectory", "src/main/java"));
        let files = project::below(&self.jdk, &root).into_iter().filter(|(name, _)| name.ends_with(".java"));
        let files: Vec<String> = files.map(|(name, _)| path::join(&root, &name)).collect();
        if files.is_empty() {
            self.jdk.process.hint(Hint::new(format!("Maven looks for sources in `{root}`, and there are none.")));
            self.info("No sources to compile");
            return Ok(());
        }
        self.info(&format!("Compiling {} to {classes}", count(files.len(), "source file")));
        let compilation = self.caller.compile(&files, self.class_path(), None).await?;
        if compilation.errors() == 0 {
            compilation.hint.into_iter().for_each(|hint| self.jdk.process.hint(hint));
            return self.jdk.write_classes(&compilation.compiler, Some(&classes)).await;
        }
        let mut text = String::from("COMPILATION ERROR :\n");
        for error in compilation.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()) {
            let (source, pos) = (&error.source, error.pos);
            text += &format!("{}:[{},{}] {}\n", source.path, source.line(pos), source.column(pos), error.message);
            error.details.iter().for_each(|detail| text += &format!("{detail}\n"));
        }
        Err(failure(1, text).with(compilation.hint))
    }

    /// Makes a jar of the classes. One that would hold its dependencies names the built-in ones instead.
    async fn jar(&mut self, name: &str, plugin: &str) -> Done {
        let target = self.jdk.process.resolve(&self.properties.expand(&format!("target/{name}.jar")));
        self.info(&format!("Building jar: {target}"));
        let main_class = [plugin, "jar"]
            .into_iter()
            .find_map(|plugin| self.configured(plugin, "mainClass").or_else(|| self.configured(plugin, "Main-Class")));
        let mut manifest = Manifest::from_iter(main_class.map(|class| ("Main-Class".into(), class)));
        let copies =
            self.configured("jar", "addClasspath").is_some() && self.configured("dependency", "goal").is_some();
        if (plugin != "jar" || copies) && self.class_path().has_cluster_jars {
            manifest.push(("Class-Path".into(), CLUSTER_JAR.into()));
        }
        let classes = self.jdk.process.system.disk.get(&self.jdk.process.resolve("target/classes"));
        let files = classes.map_or(Vec::new(), |classes| project::entries(&classes).collect());
        jar::write(&self.jdk, &target, Vec::new(), Some(manifest), files).await.map(drop)
    }

    async fn package(&mut self) -> Done {
        let name = self.configured("jar", "finalName").unwrap_or("${project.build.finalName}".into());
        let is_shaded = self.configured("shade", "goal").is_some();
        let shaded = self.configured("shade", "finalName").or_else(|| {
            self.configured("shade", "shadedArtifactAttached").filter(|attached| attached == "true")?;
            Some(format!("{name}-{}", self.configured("shade", "shadedClassifierName").unwrap_or("shaded".into())))
        });
        self.jar(&if is_shaded && shaded.is_none() { format!("original-{name}") } else { name.clone() }, "jar").await?;
        if is_shaded {
            self.jar(&shaded.unwrap_or(name), "shade").await?;
        }
        if self.configured("dependency", "goal").is_some() {
            self.copy_dependencies()?;
        }
        if self.configured("assembly", "goal").is_some() { self.assemble().await } else { Ok(()) }
    }

    async fn assemble(&mut self) -> Done {
        if self.configured("assembly", "descriptor").is_some() {
            return Err(unsupported("An assembly descriptor other than jar-with-dependencies"));
        }
        let name = self.configured("assembly", "finalName").unwrap_or("${project.build.finalName}".into());
        let is_plain = self.configured("assembly", "appendAssemblyId").is_some_and(|appends| appends == "false");
        self.jar(&if is_plain { name } else { name + "-jar-with-dependencies" }, "assembly").await
    }

    fn copy_dependencies(&self) -> Done {
        let folder = self.configured("dependency", "outputDirectory").unwrap_or("target/dependency".into());
        for [_, artifact, version] in self.dependencies().into_iter().filter(|[group, ..]| is_built_in(group)) {
            let label = b"biglab's stand-in. The classes of this jar are built in.\n";
            self.jdk.write(&format!("{folder}/{artifact}-{version}.jar"), label.to_vec().into())?;
        }
        Ok(())
    }

    async fn exec(&mut self) -> Done {
        let class = self.properties.get("exec.mainClass").map(String::from);
        let class = self.configured("exec", "mainClass").or(class).ok_or_else(|| {
            let hint = Hint::new("Name the class: `mvn exec:java -Dexec.mainClass=CLASS -Dexec.args=\"…\"`.");
            failure(1, "The parameters 'mainClass' for goal exec:java are missing or invalid").with(hint)
        })?;
        let listed: Vec<_> =
            self.plugins().filter(|it| it.0 == "exec").flat_map(|it| it.1.descendants("argument")).collect();
        let args = match self.properties.get("exec.args") {
            Some(line) => project::words(line),
            None => listed.iter().map(|argument| self.properties.expand(argument.text.trim())).collect(),
        };
        self.flush().await?;
        self.caller.launch(self.class_path(), Launch::new(&class, &args)).await
    }
}

fn is_built_in(group: &str) -> bool {
    GROUPS.split(' ').any(|start| group.starts_with(start))
}
