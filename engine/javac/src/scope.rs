//! Where in the program we are.
//!
//! A scope is a chain of entries from the innermost declaration out to the file. Entries are never removed, so a scope
//! is just the number of its last one, and a class can come back to its own whenever one of its members is wanted.

use crate::{ClassId, Compiler, File, FileId, Local, LocalId, MethodId, Type, tree::Label};
use core::iter::successors;
use java_syntax::{Severity, ast::Name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Scope(pub u32);

pub(crate) struct Node {
    pub parent: Option<Scope>,
    pub entry: Entry,
    pub file: FileId,
    pub class: Option<ClassId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    /// The members of a class.
    Class(ClassId),
    /// The instances of the classes further out cannot be reached from here.
    Static,
    /// The arguments of `this(…)` or `super(…)`, which cannot use the new object.
    Prologue,
    /// A method, constructor or initialiser.
    Method(MethodId),
    /// An initialiser at this position, which cannot read the fields that follow it.
    Initializer(u32),
    /// An index into the compiler's `frames`.
    Lambda(usize),
    Local(LocalId),
    LocalClass(ClassId),
    TypeVariable(Type),
    Loop(Label),
    Switch(Label),
    /// A switch expression, with the type of its results.
    Yields(Label, Type),
    /// A label, where its name is written, and the loop that it stands before.
    Labeled(Label, [u32; 2], Option<Label>),
    Suppress(Severity),
}

impl Compiler {
    fn node(&self, scope: Scope) -> &Node {
        &self.scopes[scope.0 as usize]
    }

    /// The scope around another.
    pub(crate) fn outside(&self, scope: Scope) -> Scope {
        self.node(scope).parent.unwrap_or(scope)
    }

    /// Adds an entry. It lasts until `self.scope` is set back.
    pub(crate) fn enter(&mut self, entry: Entry) {
        let Node { file, class, .. } = *self.node(self.scope);
        let class = if let Entry::Class(class) = entry { Some(class) } else { class };
        self.scopes.push(Node { parent: Some(self.scope), entry, file, class });
        self.scope = Scope(self.scopes.len() as u32 - 1);
    }

    /// From the innermost outwards.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        successors(Some(self.scope), |&scope| self.node(scope).parent).map(|scope| self.node(scope).entry)
    }

    /// Steps through the entries without borrowing the compiler. Start with `Some(self.scope)`.
    pub(crate) fn next_entry(&self, cursor: &mut Option<Scope>) -> Option<Entry> {
        let node = self.node((*cursor)?);
        *cursor = node.parent;
        Some(node.entry)
    }

    /// The entries within the current class.
    pub(crate) fn own_entries(&self) -> impl Iterator<Item = Entry> {
        self.entries().take_while(|entry| !matches!(entry, Entry::Class(_)))
    }

    pub(crate) fn file_id(&self) -> FileId {
        self.node(self.scope).file
    }

    pub(crate) fn here(&self) -> &File {
        self.file(self.file_id())
    }

    pub(crate) fn enclosing_class(&self) -> Option<ClassId> {
        self.node(self.scope).class
    }

    /// The class around a piece of code.
    pub(crate) fn current_class(&self) -> ClassId {
        self.enclosing_class().unwrap_or(ClassId(0))
    }

    pub(crate) fn current_method(&self) -> Option<MethodId> {
        self.own_entries().find_map(|entry| if let Entry::Method(method) = entry { Some(method) } else { None })
    }

    /// A class and those around it.
    pub(crate) fn outwards(&self, class: Option<ClassId>) -> impl Iterator<Item = ClassId> {
        successors(class, |&class| self.class(class).enclosing)
    }

    pub(crate) fn outermost(&self, class: ClassId) -> ClassId {
        self.outwards(Some(class)).last().unwrap_or(class)
    }

    /// Whether we are in the same top-level class as `class`.
    pub(crate) fn is_within(&self, class: ClassId) -> bool {
        self.enclosing_class().is_some_and(|here| self.outermost(here) == self.outermost(class))
    }

    /// A label that no other statement has. The caller enters it next.
    pub(crate) fn new_label(&self) -> Label {
        Label(self.scopes.len() as u32)
    }

    /// Declares a local variable for the rest of the scope.
    pub(crate) fn new_local(&mut self, name: Name, pos: u32, ty: Type, is_final: bool) -> LocalId {
        let is_namesake = |entry| matches!(entry, Entry::Local(other) if self.local(other).name == name);
        if !name.is_empty()
            && self.own_entries().any(is_namesake)
            && let Some(method) = self.current_method()
        {
            match (self.method(method).syntax.is_some(), self.method(method).is_static()) {
                (true, _) => {
                    error!(
                        self,
                        pos,
                        "variable {} is already defined in {} {}",
                        &name,
                        self.method_word(method),
                        method
                    )
                }
                (_, is_static) => {
                    let (kind, class) = (if is_static { "static" } else { "instance" }, self.current_class());
                    error!(
                        self,
                        pos, "variable {} is already defined in {} initializer of class {}", &name, kind, class
                    )
                }
            };
        }
        let local = LocalId(self.locals.len() as u32);
        self.locals.push(Local { name, ty, pos, is_final, constant: None });
        self.enter(Entry::Local(local));
        local
    }
}
