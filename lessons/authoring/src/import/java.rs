//! A handout's Java programs: mending them, saving them, and running those that it only prints.

use java_assist::Project;
use messages::editor::{Ask, Question};
use messages::{Language, lesson::Command};
use sandbox::Sandbox;

use super::plan::Plan;
use crate::handout::{self, Content, file_name, is_class_name, mentions, words};
use crate::write;

pub struct Program {
    /// Without its package.
    pub class: String,
    /// Relative to the student's folder, or if it is not `is_in_place`, to wherever the handout has gone.
    pub path: String,
    pub text: String,
    /// It is there from the start.
    pub is_in_place: bool,
    /// The commands that compile it into `classes`.
    pub compile: String,
}

/// `WordCount`, from a name with its package or from the path of its source.
pub fn simple_name(name: &str) -> &str {
    let name = file_name(name).trim_end_matches(".java");
    name.rsplit('.').next().unwrap_or(name)
}

/// With the package that `source` declares.
pub fn full_name(class: &str, source: &str) -> String {
    let package = source.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    package.map_or(class.into(), |package| format!("{package}.{class}"))
}

/// Whether only the case differs, or two letters have changed places. `Count2` may well be meant beside `Count`.
fn is_misspelt(typed: &str, name: &str) -> bool {
    let (typed, name) = (typed.as_bytes(), name.as_bytes());
    let is_swap = |at: usize| [&name[..at - 1], &[name[at], name[at - 1]], &name[at + 1..]].concat() == typed;
    typed.eq_ignore_ascii_case(name) || (1..name.len()).any(is_swap)
}

/// Whether `command` starts the class, as `java` and `hadoop jar` do.
pub fn runs(command: &str, class: &str) -> bool {
    let mut rest =
        words(command).skip_while(|word| !["java", "hadoop", "yarn", "hbase", "mvn"].contains(&file_name(word)));
    rest.any(|word| word == class || word.ends_with(&format!(".{class}")) && !word.contains(".jar"))
}

impl Plan<'_> {
    /// Moves each program to where the handout's `javac` looks for it, whatever its package.
    pub(super) fn follow_javac(&mut self) {
        let builds = self.commands().filter(|(_, command)| mentions(&command.text, "javac"));
        let named = builds
            .flat_map(|(_, command)| words(&command.text))
            .filter(|word| !word.starts_with(['/', '~', '.']) && !word.contains(".."));
        let named: Vec<_> = named.map(String::from).collect();
        for piece in &mut self.pieces {
            if let Content::File { path, .. } = &mut piece.content {
                let name = file_name(path).to_owned();
                let found = named.iter().find(|word| file_name(word) == name || *word == "*.java");
                *path = found.map_or(path.clone(), |word| word.replace("*.java", &name));
            }
        }
    }

    /// Has a command that misspells a printed program's class run that program.
    pub(super) fn follow_printed(&mut self) {
        let printed: Vec<_> = self.sources().map(|(_, path, text)| full_name(simple_name(path), text)).collect();
        let is_supplied = |class: &str| self.supplied.keys().any(|path| file_name(path) == format!("{class}.java"));
        let mut changes = Vec::new();
        for (index, command) in self.commands() {
            let Some(typed) = words(&command.text).skip_while(|word| !word.ends_with(".jar")).nth(1) else { continue };
            let (class, names) = (simple_name(typed), || printed.iter().map(|name| simple_name(name)));
            if runs(&command.text, class)
                && is_class_name(class)
                && !is_supplied(class)
                && names().all(|it| it != class)
            {
                let meant = printed.iter().find(|name| is_misspelt(class, simple_name(name)));
                changes.extend(meant.map(|meant| (index, typed.to_owned(), meant)));
            }
        }
        for (index, typed, meant) in changes {
            if let Content::Command(command) = &mut self.pieces[index].content {
                command.text = command.text.replace(&format!(" {typed}"), &format!(" {meant}"));
            }
            self.note(self.pieces[index].line, format!("Changed `{typed}` to `{meant}`, the class that is printed."));
        }
    }

    /// `scratch` gets every source, so that each program is compiled with the classes that it uses.
    pub(super) fn take_programs(&mut self, scratch: &Sandbox) {
        let absolute = |path: &str| format!("{}/{path}", process::HOME);
        let save = |path: &str, text: &str| {
            let path = absolute(path);
            scratch.disk().create_folders(fs::path::split(&path).0).and(scratch.disk().write(&path, text.into())).ok();
        };
        let build = |path: &str, text: &str| {
            java_assist::commands(scratch.disk(), &Project::around(scratch.disk(), &absolute(path), text, &|_| None))
        };
        let is_printed = |name: &str| self.sources().any(|(_, path, _)| file_name(path) == name);
        let others = self.supplied.iter().map(|(path, bytes)| (file_name(path), bytes));
        let others = others.filter(|(name, _)| name.ends_with(".java") && !is_printed(name));
        let others: Vec<_> = others.map(|(name, bytes)| (name.to_owned(), handout::decode(bytes))).collect();
        self.sources().for_each(|(_, path, text)| save(path, text));
        others.iter().for_each(|(path, text)| save(path, text));

        // From the end, so that an added command moves no piece that is still to come.
        let printed: Vec<_> =
            self.sources().map(|(index, path, text)| (index, path.to_owned(), text.to_owned())).collect();
        let mended = printed.into_iter().map(|(index, path, text)| {
            let text = self.mended(scratch, index, absolute(&path), text);
            save(&path, &text);
            (index, path, text)
        });
        for (index, path, text) in mended.collect::<Vec<_>>().into_iter().rev() {
            save(&path, &text);
            let (_, commands, has_main) = build(&path, &text);
            let is_in_place = self.is_first_at_home(index, &path);
            let program = Program {
                class: simple_name(&path).into(),
                compile: commands[..2].join(" && "),
                path,
                text,
                is_in_place,
            };
            if has_main && program.text.contains("main(") {
                self.run_unasked(index, &program, &commands);
            }
            self.place(index, &program);
            self.programs.insert(0, program);
        }
        for (path, text) in others {
            let compile = build(&path, &text).1[..2].join(" && ");
            self.programs.push(Program { class: simple_name(&path).into(), path, text, is_in_place: true, compile });
        }
    }

    fn sources(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        self.pieces.iter().enumerate().filter_map(|(index, piece)| match &piece.content {
            Content::File { path, text } => Some((index, path.as_str(), text.as_str())),
            _ => None,
        })
    }

    /// The instructor's own version, or else the printed one with the compiler's fixes.
    fn mended(&mut self, scratch: &Sandbox, index: usize, path: String, text: String) -> String {
        let (line, name) = (self.pieces[index].line, write::code(file_name(&path)));
        if let Some(bytes) = self.take(file_name(&path)) {
            self.note(line, format!("Took the supplied {name} in place of the printed one."));
            return handout::decode(bytes);
        }
        let fixed = scratch.assist(&Question { id: 0, ask: Ask::FixAll, path, text: text.clone(), at: 0 }).text;
        if fixed.is_empty() || fixed == text {
            return text;
        }
        self.note(line, format!("Mended {name} with the compiler's fixes, such as missing imports and spaces."));
        fixed
    }

    /// Whether the program can be a starter file. A later version cannot, nor can one in a folder that is yet to be made.
    fn is_first_at_home(&self, index: usize, path: &str) -> bool {
        let has_moved = self.commands().any(|(at, command)| at < index && mentions(&command.text, "cd"));
        !has_moved && !self.sources().any(|(at, other, _)| at < index && other == path)
    }

    fn place(&mut self, index: usize, Program { path, text, is_in_place, .. }: &Program) {
        self.pieces[index].content = if *is_in_place {
            self.files.insert(format!("{}/{path}", self.home()), text.clone().into());
            Content::File { path: path.clone(), text: text.clone() }
        } else {
            let prepare = path.rsplit_once('/').map_or(String::new(), |(folder, _)| format!("mkdir -p {folder} && "));
            let text = format!("{prepare}cat > {path} <<'END_OF_FILE'\n{}\nEND_OF_FILE", text.trim_end());
            Content::Command(Command { language: Language::Bash, text })
        };
    }

    /// Many handouts leave building and running to an IDE.
    fn run_unasked(&mut self, index: usize, Program { class, text, .. }: &Program, commands: &[String]) {
        let later = || self.commands().filter(|(at, command)| *at > index && command.language == Language::Bash);
        let is_by_manifest = |command: &str| {
            let jar = words(command).skip_while(|word| !["jar", "-jar"].contains(word)).nth(1);
            let has_class = self.sources().any(|(_, path, _)| runs(command, simple_name(path)));
            !command.starts_with("jar")
                && jar.is_some_and(|jar| jar.ends_with(".jar") && !jar.contains("hadoop"))
                && !has_class
        };
        let is_run = |command: &str| {
            let is_it = |name: &str| is_misspelt(name, class) && runs(command, name);
            words(command).map(simple_name).any(is_it) || is_by_manifest(command)
        };
        if later().any(|(_, command)| is_run(&command.text)) {
            return;
        }
        let line = self.pieces[index].line;
        match arguments(text) {
            Some(arguments) => {
                let reason = "since the handout has no command that runs the program";
                self.insert(index + 1, line, commands.join(" &&\n") + &arguments, reason);
            }
            None => self.note(line, format!("Nothing runs `{class}`. Add a command that gives it its arguments.")),
        }
    }
}

/// Each after a space, guessed from the statements that use them.
fn arguments(source: &str) -> Option<String> {
    let guesses =
        [("Input", "input"), ("Output", "output"), ("Table", "mytable"), ("table", "mytable"), ("File", "input.txt")];
    let mut arguments = String::new();
    for index in 0.. {
        let used = format!("rgs[{index}]");
        let uses: Vec<_> = source.split([';', '{']).filter(|statement| statement.contains(&used)).collect();
        if uses.is_empty() {
            break;
        }
        arguments.extend([" ", guesses.iter().find(|(sign, _)| uses.iter().any(|it| it.contains(sign)))?.1]);
    }
    Some(arguments)
}
