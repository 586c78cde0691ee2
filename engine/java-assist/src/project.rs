//! The sources that belong together.
//!
//! `lab/src/birds/Log.java`, in the package `birds`, has its root at `lab/src`. Its project is every file below that
//! root whose package matches its folder, and every file beside it.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use fs::{Volume, path};
use java_syntax::{
    Source,
    ast::{Member, Name, dotted},
};
use javac::Origin;
use tools::encoding::Encoding;

/// The compiler does not pause, so a home folder is not read to its end.
const MOST_ENTRIES: usize = 5000;
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Project {
    pub(crate) root: String,
    /// The file in the editor comes first.
    pub(crate) files: Rc<[Outline]>,
}

pub(crate) struct Outline {
    pub source: Rc<Source>,
    pub package: String,
    pub classes: Vec<Name>,
    /// The qualified name of its class with a `main`.
    pub main: Option<String>,
}

impl Outline {
    fn new(path: &str, text: &str) -> Self {
        let source = Source::new(path, text);
        let unit = java_syntax::parse_outline(&source).0;
        let package = dotted(&unit.package);
        let is_main = |member: &Member| matches!(member, Member::Method(method) if &*method.name.name == "main");
        let main = unit.classes.iter().find(|class| class.members.iter().any(is_main));
        let main = main.map(|class| format!("{package}.{}", class.name.name).trim_start_matches('.').into());
        Self { source, package, classes: unit.classes.iter().map(|class| class.name.name.clone()).collect(), main }
    }

    /// The folder that its package starts in, if the file is where the package says.
    fn root(&self) -> Option<&str> {
        let mut names = self.package.rsplit('.').filter(|name| !name.is_empty());
        names.try_fold(self.folder(), |folder, name| Some(path::split(folder)).filter(|it| it.1 == name).map(|it| it.0))
    }

    fn folder(&self) -> &str {
        path::split(&self.source.path).0
    }
}

impl Project {
    /// `draft` gives a file's unsaved text. A path that is not absolute stands alone.
    #[inline(never)]
    pub fn around(disk: &Volume, path: &str, text: &str, draft: &dyn Fn(&str) -> Option<String>) -> Self {
        let own = Outline::new(path, text);
        let (root, folder) = (String::from(own.root().unwrap_or(own.folder())), String::from(own.folder()));
        let (mut files, mut room) = (Vec::from([own]), MOST_BYTES);
        let node = disk.get(&root).ok().filter(|_| path.starts_with('/'));
        for (other, node) in node.into_iter().flat_map(|node| tools::walk(&root, node)).take(MOST_ENTRIES) {
            let Some(blob) = node.blob().filter(|it| other.ends_with(".java") && other != path && it.len() <= room)
            else {
                continue;
            };
            room -= blob.len();
            let bytes = blob.to_slice();
            let file =
                Outline::new(&other, &draft(&other).unwrap_or_else(|| Encoding::guess(&bytes).decode_lossy(&bytes)));
            if file.root() == Some(&root) || file.folder() == folder {
                files.push(file);
            }
        }
        Self { root, files: files.into() }
    }

    /// The qualified names of the first file's classes.
    pub fn own_classes(&self) -> Vec<String> {
        let Outline { package, classes, .. } = &self.files[0];
        classes.iter().map(|class| format!("{package}.{class}").trim_start_matches('.').into()).collect()
    }

    /// The index of a class's file. One that is named after it comes first.
    fn declaring(&self, package: &str, class: &str) -> Option<usize> {
        let declares = |file: &Outline| file.package == package && file.classes.iter().any(|name| **name == *class);
        let is_named = |file: &Outline| file.source.file_name().strip_suffix(".java") == Some(class) && declares(file);
        self.files.iter().position(is_named).or_else(|| self.files.iter().position(declares))
    }

    /// A file, and all that it needs: those whose classes it names, and so on.
    pub(crate) fn needed_by(&self, first: usize) -> Vec<usize> {
        let (mut needed, mut done) = (Vec::from([first]), 0);
        while let Some(&index) = needed.get(done) {
            let file = &self.files[index];
            let text = &*file.source.text;
            let is_seen =
                |other: &&Outline| other.package == file.package || text.contains(&format!("{}.", other.package));
            let seen: Vec<_> = self
                .files
                .iter()
                .filter(is_seen)
                .filter(|it| !it.package.is_empty() || file.package.is_empty())
                .collect();
            for word in java_syntax::lexer::tokens(text).map(|token| token.span.text(text)) {
                let has = |file: &Outline| file.classes.iter().any(|name| **name == *word);
                let other = seen.iter().find(|other| has(other) && !has(file));
                let other = other.and_then(|other| self.declaring(&other.package, word));
                needed.extend(other.filter(|other| !needed.contains(other)));
            }
            done += 1;
        }
        needed
    }
}

impl javac::ClassPath for Project {
    fn find(&mut self, class: &str) -> Option<(Rc<Source>, Origin)> {
        let (package, name) = class.rsplit_once('.').unwrap_or(("", class));
        let index = self.declaring(package, name).filter(|&index| index > 0)?;
        Some((self.files[index].source.clone(), Origin::Compiled))
    }

    fn has_package(&mut self, name: &str) -> bool {
        self.files
            .iter()
            .any(|file| file.package.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
    }
}
