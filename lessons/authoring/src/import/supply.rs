//! Gives a command what it lacks: from the supplied files, from the handout's own listings, or by building it.

use fs::path;
use messages::Language;
use sandbox::Sandbox;
use tools::{call::shown, pattern::Pattern};

use super::{Kind, Missing, java, plan::Plan};
use crate::handout::{self, Content, file_name, mentions, words};
use crate::write;

const BUILD_FILES: [&str; 2] = ["build.xml", "pom.xml"];

/// The command at `index` of the plan has failed, and has left the machine as `now`.
pub struct Supply<'a, 'b> {
    pub plan: &'a mut Plan<'b>,
    pub index: usize,
    pub start: &'a Sandbox,
    pub now: &'a Sandbox,
}

impl Supply<'_, '_> {
    /// Says whether the plan has changed. A missing jar turns out to be a missing class, since jars are built here.
    pub fn supply(&mut self, lack: &mut Missing) -> bool {
        match lack.kind {
            Kind::File if lack.name.ends_with(".jar") => self.jar(lack),
            Kind::File => self.file(lack),
            Kind::Class => self.class(lack),
            Kind::Table | Kind::HiveTable => self.postpone(lack),
        }
    }

    fn command(&self) -> String {
        self.plan.pieces[self.index].text().into()
    }

    fn file(&mut self, lack: &mut Missing) -> bool {
        let (place, name) = (lack.name.clone(), file_name(&lack.name).to_owned());
        let (pattern, mut found) = (Pattern::new(&name), Vec::new());
        for (path, bytes) in self.plan.supplied {
            let below = format!("/{path}").rsplit_once(&format!("/{name}/")).map(|(_, rest)| path::join(&place, rest));
            let beside = pattern.matches(file_name(path)).then(|| path::join(path::split(&place).0, file_name(path)));
            // A folder of input is often named only in the commands, and its files only in the prose.
            let is_spare = place.starts_with("hdfs:") && !name.contains('.') && self.is_only_in_prose(file_name(path));
            let spare = is_spare.then(|| path::join(&place, file_name(path)));
            let ranked = [beside, below, spare].into_iter().enumerate().find_map(|(rank, place)| Some((rank, place?)));
            found.extend(ranked.map(|(rank, place)| (rank, place, path.as_str(), bytes)));
        }
        let best = found.iter().map(|(rank, ..)| *rank).min();
        for (_, place, path, bytes) in found.iter().filter(|(rank, ..)| Some(*rank) == best) {
            self.plan.used.push(path);
            self.put(place.clone(), bytes.to_vec(), lack.line);
        }
        if let Some((_, place, path, _)) = found.first().filter(|_| BUILD_FILES.contains(&&*name)) {
            self.project(path.trim_end_matches(&name), place.trim_end_matches(&name), lack.line);
        }
        if best.is_some() {
            return true;
        }
        let printed = self.plan.programs.iter().find(|it| file_name(&it.path) == name).map(|it| it.text.clone());
        if let Some(text) = printed.or_else(|| self.take_listing(&name)) {
            self.put(place, text.into(), lack.line);
            return true;
        } else if name.ends_with(".java") && !name.contains('*') {
            (lack.kind, lack.name) = (Kind::Class, java::simple_name(&name).into());
        }
        self.postpone(lack)
    }

    /// A build file comes with the sources below its folder, and with the files that any of them names.
    fn project(&mut self, folder: &str, place: &str, line: usize) {
        let below =
            || self.plan.supplied.iter().filter_map(|(path, bytes)| Some((path, path.strip_prefix(folder)?, bytes)));
        let is_source = |path: &str| path.ends_with(".java") || BUILD_FILES.contains(&path);
        let texts: String = below().filter(|it| is_source(it.1)).map(|it| handout::decode(it.2) + "\n").collect();
        let needed: Vec<_> =
            below().filter(|it| it.1.ends_with(".java") || mentions(&texts, file_name(it.1))).collect();
        for (path, rest, bytes) in needed {
            self.plan.used.push(path);
            self.put(format!("{place}{rest}"), bytes.clone(), line);
        }
    }

    fn is_only_in_prose(&self, name: &str) -> bool {
        let mut naming = self.plan.pieces.iter().filter(|piece| mentions(piece.text(), name)).peekable();
        name.contains('.') && !name.ends_with(".java") && naming.peek().is_some() && naming.all(|it| it.is_words())
    }

    /// Makes a file of the listing or the script that follows a sentence with its name.
    fn take_listing(&mut self, name: &str) -> Option<String> {
        let pieces = &mut self.plan.pieces;
        // A name such as `data` is in many a sentence.
        let language = match name.rsplit_once('.')?.1 {
            "pig" => Some(Language::Pig),
            "hql" | "sql" | "q" => Some(Language::Hive),
            "rb" | "hbase" | "txt" => Some(Language::HBase),
            "sh" => Some(Language::Bash),
            _ => None,
        };
        let is_in_script = |at: usize| {
            let command = pieces.get(at).and_then(|piece| piece.command());
            command.is_some_and(|it| {
                Some(it.language) == language && !mentions(&it.text, name) || it.text.starts_with('#')
            })
        };
        let is_content = |at: usize| is_in_script(at) || matches!(pieces[at].content, Content::Listing(_));
        let is_named =
            |at: usize| pieces.get(at).is_some_and(|it| it.is_words() && mentions(&it.text().replace('\\', ""), name));
        let end_of =
            |start: usize| (start + 1..).find(|at| !is_in_script(start) || !is_in_script(*at)).unwrap_or(start);
        let starts = || (1..pieces.len()).filter(|at| is_content(*at) && pieces[at - 1].is_words());
        // "Save this as…" may also come after it.
        let start = starts().find(|at| is_named(at - 1));
        let start = start.or_else(|| starts().find(|at| *at > 1 && is_named(at - 2) || is_named(end_of(*at))))?;
        let end = end_of(start);
        let text: String = pieces[start..end].iter().flat_map(|piece| [piece.text(), "\n"]).collect();
        pieces[start].content = Content::File { path: name.into(), text: text.clone() };
        pieces.drain(start + 1..end);
        self.index -= self.index.clamp(start + 1, end) - start - 1;
        let line = pieces[start].line;
        self.plan.note(line, format!("Made {} from this listing.", write::code(name)));
        Some(text)
    }

    /// A file cannot wait in a folder that the handout is yet to make, so then it waits at home and is copied.
    fn put(&mut self, place: String, bytes: Vec<u8>, line: usize) {
        let (path, disks) = match place.strip_prefix("hdfs:") {
            Some(path) => (path, [self.start.hdfs(), self.now.hdfs()]),
            None => (&*place, [self.start.disk(), self.now.disk()]),
        };
        let (folder, name) = path::split(path);
        let mut ancestors = path.match_indices('/').map(|(at, _)| &path[..at.max(1)]);
        if !ancestors.any(|ancestor| !disks[0].exists(ancestor) && disks[1].exists(ancestor)) {
            self.plan.files.insert(place, bytes);
            return;
        }
        let (tool, copy) = if place.starts_with("hdfs:") { ("hdfs dfs -", "put") } else { ("", "cp") };
        let prepare =
            if disks[1].exists(folder) { String::new() } else { format!("{tool}mkdir -p {} && ", shown(folder)) };
        let command = format!("{prepare}{tool}{copy} ~/{} {}", shown(name), shown(folder));
        self.plan.files.insert(path::join(&self.plan.home(), name), bytes);
        self.insert(line, command, "to put the file where the handout expects it");
    }

    fn jar(&mut self, lack: &mut Missing) -> bool {
        let (command, jar) = (self.command(), lack.name.trim_start_matches("hdfs:").to_owned());
        let is_run = words(&command).any(|word| ["hadoop", "yarn", "java"].contains(&file_name(word)));
        let after_jar = words(&command).skip_while(|word| !word.ends_with(".jar")).nth(1).filter(|_| is_run);
        let named =
            after_jar.filter(|word| !word.contains('/') && java::simple_name(word).starts_with(char::is_uppercase));
        let programs = &self.plan.programs;
        let latest = || {
            programs
                .iter()
                .rfind(|it| self.plan.pieces[..self.index].iter().any(|piece| piece.text().contains(it.text.trim())))
        };
        let program = match programs.iter().find(|program| java::runs(&command, &program.class)) {
            None if named.is_none() => latest(),
            program => program,
        };
        let Some(program) = program else {
            let stem = || file_name(&jar).trim_end_matches(".jar");
            (lack.kind, lack.name) = (Kind::Class, named.unwrap_or_else(stem).into());
            return self.plan.programs.iter().any(|it| it.class == lack.name)
                && self.build_jar(&lack.name, &jar, None, lack.line);
        };
        let main = java::full_name(&program.class, &program.text);
        let main = Some(main).filter(|_| is_run && !java::runs(&command, &program.class));
        self.build_jar(&program.class.clone(), &jar, main, lack.line)
    }

    fn build_jar(&mut self, class: &str, jar: &str, main: Option<String>, line: usize) -> bool {
        let (folder, here) = (path::split(jar).0, self.now.folder());
        let prepare =
            if self.now.disk().exists(folder) { String::new() } else { format!("mkdir -p {} && ", shown(folder)) };
        let jar = shown(if folder == here && here == self.plan.home() { file_name(jar) } else { jar });
        let options = main.map_or(format!("cf {jar}"), |main| format!("cfe {jar} {main}"));
        self.build(class, &|compile| format!("{compile} && {prepare}jar {options} -C classes ."), line)
    }

    fn class(&mut self, lack: &Missing) -> bool {
        let (command, class) = (self.command(), java::simple_name(&lack.name));
        let Some(program) = self.plan.programs.iter().find(|program| program.class == class) else { return false };
        let (source, here) = (program.path.clone(), self.now.folder());
        if let Some(jar) = words(&command).find(|word| word.ends_with(".jar")).filter(|_| !mentions(&command, "javac"))
        {
            return self.build_jar(class, &path::resolve(&here, jar), None, lack.line);
        } else if !mentions(&command, "javac") {
            let target = format!("-d {}", if here == self.plan.home() { ".".into() } else { shown(&here) });
            let compile =
                |compile: &str| compile.trim_start_matches("mkdir -p classes && ").replace("-d classes", &target);
            return self.build(class, &compile, lack.line);
        }
        let Content::Command(command) = &mut self.plan.pieces[self.index].content else { return false };
        let Some(end) = command.text.rfind(".java").map(|at| at + ".java".len()) else { return false };
        command.text.insert_str(end, &format!(" {source}"));
        self.plan.note(lack.line, format!("Added `{source}` to the files that this command compiles."));
        true
    }

    /// Adds the commands that `finish` makes of those that compile `class`.
    fn build(&mut self, class: &str, finish: &dyn Fn(&str) -> String, line: usize) -> bool {
        let Some(program) = self.plan.programs.iter().find(|program| program.class == class) else { return false };
        let command = finish(&program.compile);
        let is_elsewhere = program.is_in_place && self.now.folder() != self.plan.home();
        let command = if is_elsewhere { format!("(cd ~ && {command})") } else { command };
        self.insert(line, command, "since the handout does not build the program");
        true
    }

    /// A program that we run unasked may be printed before the commands that prepare for it. It then runs after them.
    fn postpone(&mut self, lack: &Missing) -> bool {
        let pieces = &self.plan.pieces;
        let is_ours =
            self.index > 0 && pieces[self.index - 1].line == lack.line && pieces[self.index].text().contains("javac");
        let prepares = |text: &str| {
            let is_making = words(text).any(|word| ["create", "put", "-put", "-copyFromLocal"].contains(&word));
            is_making && mentions(text, file_name(&lack.name))
        };
        let later = self.plan.commands().filter(|(at, command)| *at > self.index && prepares(&command.text));
        let Some((last, _)) = later.last().filter(|_| is_ours) else { return false };
        self.plan.pieces[self.index..=last].rotate_left(1);
        true
    }

    fn insert(&mut self, line: usize, command: String, reason: &str) {
        self.plan.insert(self.index, line, command, reason);
        self.index += 1;
    }
}
