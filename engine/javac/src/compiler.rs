//! The compiler's state, and the order of its work.

use crate::{
    Class, ClassId, Field, File, FileId, Local, Method, MethodId, Origin, Type,
    assist::Watch,
    inference::Inference,
    lambdas::Frame,
    scope::{Entry, Node, Scope},
    symbols::{Stage, Variable},
    tree::{Body, Expr},
    types::{FUEL, Types},
};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use core::mem::{replace, take};
use hashbrown::HashMap;
use java_syntax::{
    Diagnostic, Severity, Source,
    ast::{Name, dotted},
};

/// The classes that every program can use.
#[derive(Clone, Copy)]
pub struct Library {
    /// The qualified name and the source of each top-level class, sorted by name.
    pub classes: &'static [(&'static str, &'static str)],
    /// What the real libraries have and `classes` lack. See `missing.rs` for the format.
    pub real_names: &'static str,
}

/// Where a program's other classes are found. `()` has none.
pub trait ClassPath {
    /// The file that declares a top-level class.
    fn find(&mut self, _class: &str) -> Option<(Rc<Source>, Origin)> {
        None
    }

    fn has_package(&mut self, _name: &str) -> bool {
        false
    }

    /// Whether a package of the library is in a jar that is not on this path.
    fn hides(&self, _package: &str) -> bool {
        false
    }
}

impl ClassPath for () {}

/// A program's symbols, which grow as it is checked and as it runs.
pub struct Compiler {
    /// Whether a public class must be in a file of its name. `java File.java` does not ask that.
    pub checks_file_names: bool,
    pub(crate) library: Library,
    pub(crate) class_path: Box<dyn ClassPath>,
    pub(crate) files: Vec<File>,
    pub(crate) classes: Vec<Class>,
    pub(crate) fields: Vec<Field>,
    pub(crate) methods: Vec<Method>,
    pub(crate) locals: Vec<Local>,
    pub(crate) variables: Vec<Variable>,
    /// The top-level classes that have been read, by qualified name.
    pub(crate) top_level: HashMap<Name, ClassId>,
    pub(crate) types: Types,
    pub(crate) object: Type,
    pub(crate) inference: Inference,
    pub(crate) scopes: Vec<Node>,
    /// Where in the program we are.
    pub(crate) scope: Scope,
    /// The lambdas whose bodies are being checked.
    pub(crate) frames: Vec<Frame>,
    /// The results of the switch expressions whose types are being sought.
    pub(crate) yielded: Vec<Expr>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Code is being checked only to learn something about it, and will be checked again.
    pub(crate) is_trial: bool,
    /// How deep the recursion over expressions and declarations is.
    pub(crate) depth: u32,
    /// The place that it entered last.
    latest: (Scope, u32),
    /// The files whose outlines have been checked, and those whose code has.
    progress: [usize; 2],
    /// The names that were not found.
    pub(crate) misses: u32,
    pub(crate) watch: Watch,
    /// An editor wants to know what it can, whatever is wrong.
    pub(crate) is_assisting: bool,
    pub(crate) is_auditing: bool,
    pub(crate) simplified: bool,
    /// Written type arguments, as an index into a type's, that await [`Self::check_bounds`].
    pub(crate) unchecked_bounds: Vec<(Scope, u32, Type, usize)>,
}

/// Keeps the checker within a worker's stack.
const MAX_DEPTH: u32 = 150;
/// Looking for what a missing name was meant to be is slow, and javac shows only a hundred errors.
const MAX_MISSES: u32 = 200;

impl Compiler {
    pub fn new(library: Library, class_path: Box<dyn ClassPath>) -> Self {
        let mut compiler = Self {
            checks_file_names: true,
            library,
            class_path,
            files: Vec::new(),
            classes: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            locals: Vec::new(),
            variables: Vec::new(),
            top_level: HashMap::new(),
            types: Types::new(),
            object: Type::ERROR,
            inference: Inference::default(),
            scopes: Vec::new(),
            scope: Scope(0),
            frames: Vec::new(),
            yielded: Vec::new(),
            diagnostics: Vec::new(),
            is_trial: false,
            depth: 0,
            latest: (Scope(0), 0),
            progress: [0; 2],
            misses: 0,
            watch: Watch::default(),
            is_assisting: false,
            is_auditing: false,
            simplified: false,
            unchecked_bounds: Vec::new(),
        };
        compiler.object = compiler.known_type("java.lang.Object");
        compiler
    }

    /// Parses a file and declares its classes.
    pub fn add(&mut self, source: Rc<Source>, origin: Origin) -> FileId {
        let parse = if origin == Origin::Library { java_syntax::parse_outline } else { java_syntax::parse };
        let (unit, diagnostics) = parse(&source);
        self.diagnostics.extend(diagnostics);
        let (file, unit) = (FileId(self.files.len() as u32), Rc::new(unit));
        let package = dotted(&unit.package).into();
        let scope = Scope(self.scopes.len() as u32);
        self.files.push(File {
            source,
            origin,
            package,
            unit: unit.clone(),
            classes: Vec::new(),
            imported: Vec::new(),
            scope,
        });
        self.scopes.push(Node {
            parent: None,
            landmark: None,
            locals: Default::default(),
            entry: Entry::Static,
            file,
            class: None,
        });
        let outside = replace(&mut self.scope, scope);
        for class in &unit.classes {
            self.declare_class(class, false);
        }
        self.scope = outside;
        file
    }

    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// Checks the files that are being compiled. Like javac, it stops at syntax errors.
    pub fn check(&mut self) -> Vec<Diagnostic> {
        while self.check_next().is_some() {}
        self.take_diagnostics()
    }

    /// Does a part of that, for a caller that has to pause. Gives the bytes of source that it went through.
    pub fn check_next(&mut self) -> Option<usize> {
        if self.progress == [0; 2] && self.has_errors(0) { None } else { self.check_file() }
    }

    /// Whether an error about one argument stands for a longer one about the call. javac has a note for that.
    pub fn has_simplified_messages(&self) -> bool {
        self.simplified
    }

    /// The next file's outline, or if there is none, the next file's code.
    pub(crate) fn check_file(&mut self) -> Option<usize> {
        let is_outline = self.progress[0] < self.files.len();
        // Without a class that we lack, whatever else we said might be wrong.
        let is_unsupported = |diagnostic: &Diagnostic| diagnostic.severity == Severity::Unsupported;
        if !is_outline && self.progress[1] == 0 && !self.is_assisting && self.diagnostics.iter().any(is_unsupported) {
            self.diagnostics.retain(is_unsupported);
            return None;
        }
        let next = &mut self.progress[usize::from(!is_outline)];
        let (id, file) = (FileId(*next as u32), self.files.get(*next)?);
        *next += 1;
        if file.origin != Origin::Source {
            return Some(0);
        } else if is_outline {
            self.check_outline(id);
        } else {
            for class in file.classes.clone() {
                if self.class(class).enclosing.is_none() {
                    self.check_with_flow(class);
                }
            }
        }
        Some(self.file(id).source.text.len())
    }

    fn check_with_flow(&mut self, class: ClassId) {
        self.check_class(class);
        if !self.has_errors(0) && self.types.fuel.get() > 0 {
            let diagnostics = crate::flow::check_class(self, class);
            self.diagnostics.extend(diagnostics);
        }
    }

    /// Checks a class of the library as thoroughly as a program's, which running a program never does.
    pub fn audit(&mut self, name: &str) -> Vec<Diagnostic> {
        self.is_auditing = true;
        if let Some(class) = self.load(name) {
            self.check_outline(self.class(class).file);
            self.check_with_flow(class);
        }
        take(&mut self.diagnostics)
    }

    /// What was said about the files being compiled: one error for each place.
    pub(crate) fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        if self.types.fuel.get() == 0 {
            self.diagnostics.clear();
            self.scope = self.latest.0;
            self.unsupported(self.latest.1, "a type this intricate");
            return take(&mut self.diagnostics);
        }
        let mut kept: Vec<Diagnostic> = Vec::new();
        for new in take(&mut self.diagnostics) {
            let is_here = |source| Rc::ptr_eq(source, &new.source);
            let repeats = |old: &Diagnostic| old.pos == new.pos && old.severity == new.severity;
            if self.files.iter().any(|file| file.origin == Origin::Source && is_here(&file.source))
                && !kept.iter().rev().take(1000).any(|old| repeats(old) && Rc::ptr_eq(&old.source, &new.source))
            {
                kept.push(new);
            }
        }
        kept
    }

    pub(crate) fn has_errors(&self, since: usize) -> bool {
        self.diagnostics[since..].iter().any(Diagnostic::is_error)
    }

    /// The code of a method that is neither abstract nor native, or the first error in it.
    pub fn body(&mut self, method: MethodId) -> Result<Rc<Body>, String> {
        if self.method(method).body.is_none() {
            let (class, since) = (self.method(method).class, self.diagnostics.len());
            if self.file(self.class(class).file).origin == Origin::Library {
                self.check_body(method);
            } else if self.class(self.outermost(class)).stage < Stage::Checked {
                // Anonymous classes are numbered in the order of the text.
                self.check_class(self.outermost(class));
            }
            if let Some(error) = self.diagnostics.split_off(since).into_iter().find(Diagnostic::is_error) {
                self.method_mut(method).body = None;
                return Err(error.render());
            }
        }
        let Method { body, name, class, .. } = self.method(method);
        body.clone().ok_or_else(|| format!("{}.{name} has no code that compiles", self.class(*class).binary_name))
    }

    /// The class with a binary name, such as `java.util.Map$Entry`.
    pub fn find_class(&mut self, binary_name: &str) -> Option<ClassId> {
        let outermost = binary_name.split('$').next()?;
        let top = self.load(outermost).or_else(|| self.load(binary_name))?;
        let classes = &self.file(self.class(top).file).classes;
        classes.iter().copied().find(|&class| *self.class(class).binary_name == *binary_name)
    }

    /// A class that the language itself needs.
    pub fn known(&mut self, name: &str) -> ClassId {
        self.load(name).expect(name)
    }

    /// The raw type of such a class.
    pub(crate) fn known_type(&mut self, name: &str) -> Type {
        let class = self.known(name);
        self.raw(class)
    }

    /// Reads a top-level class from the library or the class path, unless that has been done.
    pub(crate) fn load(&mut self, name: &str) -> Option<ClassId> {
        if !self.top_level.contains_key(name) {
            let in_library = self.library.classes.binary_search_by_key(&name, |class| class.0);
            let (source, origin) = match in_library {
                Ok(index) => {
                    let path = format!("{}.java", name.replace('.', "/"));
                    (Source::new(&path, self.library.classes[index].1), Origin::Library)
                }
                Err(_) => self.class_path.find(name)?,
            };
            // A misplaced file does not declare the class that its name promises.
            if !self.files.iter().any(|file| file.source.path == source.path && file.source.text == source.text) {
                self.add(source, origin);
            }
        }
        self.top_level.get(name).copied()
    }

    /// Checks code only to learn about it. True if it has no errors, which are not reported.
    pub(crate) fn trial(&mut self, check: &mut dyn FnMut(&mut Self)) -> bool {
        let (since, simplified, was_trial) =
            (self.diagnostics.len(), self.simplified, replace(&mut self.is_trial, true));
        check(self);
        let (is_clean, mut said) = (!self.has_errors(since), self.diagnostics.split_off(since));
        said.retain(|diagnostic| !Rc::ptr_eq(&diagnostic.source, &self.here().source));
        self.diagnostics.extend(said);
        (self.simplified, self.is_trial) = (simplified, was_trial);
        is_clean
    }

    /// Goes one level deeper, unless that is too deep. The caller comes back with `self.depth -= 1`.
    pub(crate) fn descend(&mut self, pos: u32) -> bool {
        if self.types.fuel.get() == 0
            || self.misses > MAX_MISSES && !self.is_assisting && self.here().origin == Origin::Source
        {
            return false;
        }
        self.types.fuel.set(FUEL);
        self.latest = (self.scope, pos);
        if self.depth >= MAX_DEPTH {
            self.unsupported(pos, "code that is nested this deeply");
            return false;
        }
        self.depth += 1;
        true
    }
}
