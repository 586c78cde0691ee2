//! Packages and imports. An import is looked at only when a name needs it, so that unused ones load nothing.

use crate::{ClassId, Compiler, Origin, missing::Wanted};
use alloc::{format, string::String, vec::Vec};
use java_syntax::ast::{Ident, Import, Name, dotted};

pub(crate) fn qualify(package: &str, name: &str) -> String {
    if package.is_empty() { name.into() } else { [package, ".", name].concat() }
}

impl Compiler {
    /// Whether the current file may not see this package of the library.
    pub(crate) fn is_hidden(&self, package: &str) -> bool {
        self.here().origin == Origin::Source && (package == "biglab" || self.class_path.hides(package))
    }

    pub(crate) fn class_in(&mut self, package: &str, name: &str) -> Option<ClassId> {
        // The library names only its own classes, which start with a capital, so it need not ask the class path.
        let in_library = self.here().origin == Origin::Library;
        if in_library && name.starts_with(char::is_lowercase) {
            return None;
        }
        let name = qualify(package, name);
        if in_library && self.library.classes.binary_search_by_key(&&*name, |class| class.0).is_err() {
            return None;
        }
        let class = self.load(&name)?;
        (self.file(self.class(class).file).origin != Origin::Library || !self.is_hidden(package)).then_some(class)
    }

    pub(crate) fn has_package(&mut self, package: &str) -> bool {
        let (classes, prefix) = (self.library.classes, format!("{package}."));
        let mut from_here = classes[classes.partition_point(|class| *class.0 < *prefix)..].iter();
        let in_library = from_here.any(|class| class.0.strip_prefix(&prefix).is_some_and(|name| !name.contains('.')));
        (in_library || self.real_names(package).is_some()) && !self.is_hidden(package)
            || self.files.iter().any(|file| file.origin != Origin::Library && *file.package == *package)
            || self.class_path.has_package(package)
    }

    /// Follows a qualified name as far as it leads. Gives the last class on the way, and how many parts it took.
    fn follow(&mut self, path: &[Ident]) -> Option<(ClassId, usize)> {
        let (mut class, mut taken) =
            (1..path.len()).find_map(|at| Some((self.class_in(&dotted(&path[..at]), &path[at].name)?, at + 1)))?;
        while let Some(member) = path.get(taken).and_then(|part| self.member_class(class, &part.name)) {
            (class, taken) = (member, taken + 1);
        }
        Some((class, taken))
    }

    pub(crate) fn class_at(&mut self, path: &[Ident]) -> Option<ClassId> {
        self.follow(path).filter(|found| found.1 == path.len()).map(|found| found.0)
    }

    /// The class that a simple name means outside any class.
    pub(crate) fn imported_class(&mut self, name: &Name, pos: u32) -> Option<ClassId> {
        if let Some(known) = self.here().imported.iter().find(|known| known.0 == *name) {
            return known.1;
        }
        let (unit, package) = (self.here().unit.clone(), self.here().package.clone());
        let mut single = unit.imports.iter().filter(|import| !import.on_demand && names(import, name));
        let mut found = single.find_map(|import| self.class_at(&import.path));
        found = found.or_else(|| self.class_in(&package, name));
        if found.is_none() && !unit.imports.iter().any(|import| !import.on_demand && names(import, name)) {
            found = self.class_in("java.lang", name).filter(|&class| self.can_see_class(class));
            for import in unit.imports.iter().filter(|import| import.on_demand) {
                let class = self.class_in(&dotted(&import.path), name).or_else(|| {
                    let owner = self.class_at(&import.path)?;
                    self.member_class(owner, name)
                });
                match (found, class.filter(|&class| self.can_see_class(class))) {
                    (Some(first), Some(second)) if first != second => {
                        self.ambiguous_class(pos, name, [second, first]);
                        return found;
                    }
                    (_, class) => found = found.or(class),
                }
            }
        }
        self.file_mut(self.file_id()).imported.push((name.clone(), found));
        found
    }

    /// The classes from which a static member of this name may be imported, those that name it first.
    pub(crate) fn static_imports(&mut self, name: &str) -> Vec<ClassId> {
        let (unit, mut classes) = (self.here().unit.clone(), Vec::new());
        for import in unit.imports.iter().filter(|import| import.is_static) {
            if import.on_demand {
                classes.extend(self.class_at(&import.path));
            } else if names(import, name) {
                classes.splice(..0, self.class_at(&import.path[..import.path.len() - 1]));
            }
        }
        classes
    }

    /// Reports an import of something that does not exist. One of something real that we lack does no harm.
    pub(crate) fn check_import(&mut self, import: &Import, earlier: &[Import]) {
        let path = &import.path[..import.path.len().saturating_sub(usize::from(import.is_static && !import.on_demand))];
        let Some((last, package)) = path.split_last() else { return };
        let (dot, package) = (last.pos.saturating_sub(1), dotted(package));
        match self.follow(path) {
            Some((class, taken)) if taken < path.len() => {
                let (site, name) = (self.raw(class), &path[taken]);
                if !self.lacks_member(site, &name.name) {
                    self.missing_member(name.pos - 1, Wanted::Class, name, site, None);
                }
            }
            Some((class, _)) => {
                self.check_class_use(dot, class);
                let name = &import.path[import.path.len() - 1];
                if path.len() < import.path.len() {
                    self.check_static_import(import.span.start, class, &name.name);
                } else if !import.on_demand {
                    let rivals = earlier.iter().filter(|other| !other.on_demand && names(other, &name.name));
                    if rivals.filter_map(|other| self.class_at(&other.path)).any(|other| other != class) {
                        let text =
                            "a type with the same simple name is already defined by the single-type-import of {}";
                        error!(self, import.span.start, text, &name.name);
                    }
                    let classes = self.here().classes.iter().map(|&own| (own, self.class(own)));
                    if classes
                        .into_iter()
                        .any(|(id, own)| id != class && own.enclosing.is_none() && own.name == name.name)
                    {
                        error!(self, import.span.start, "{} is already defined in this compilation unit", &name.name);
                    }
                }
            }
            None if (1..path.len()).any(|at| self.lacks_class(&dotted(&path[..at]), &path[at].name)) => {}
            None if import.on_demand && !import.is_static => {
                if !self.has_package(&dotted(path)) {
                    self.missing_package(import.span.start, &dotted(path), path[0].pos);
                }
            }
            None => self.missing_in_package(dot, &package, last, path[0].pos),
        }
    }

    fn check_static_import(&mut self, pos: u32, class: ClassId, name: &str) {
        let site = self.raw(class);
        if !self.member_names(site, true).iter().any(|member| **member == *name) && !self.lacks_member(site, name) {
            error!(self, pos, "cannot find symbol\n  symbol:   static {}\n  location: class", name);
        }
    }
}

/// Whether an import ends with this name.
pub(crate) fn names(import: &Import, name: &str) -> bool {
    import.path.last().is_some_and(|last| *last.name == *name)
}
