//! Where in the program we are.
//!
//! A scope is a chain of entries from the innermost declaration out to the file. Entries are never removed, so a scope
//! is just the number of its last one, and a class can come back to its own whenever one of its members is wanted.
//! A method may have thousands of variables, so those are found by name, and a walk along the chain passes over them.

use crate::{ClassId, Compiler, File, FileId, Local, LocalId, MethodId, Type, tree::Label};
use alloc::vec::Vec;
use base::Table;
use core::iter::successors;
use java_syntax::{Severity, ast::Name};

/// An inner one has a higher number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(crate) struct Scope(pub u32);

pub(crate) struct Node {
    pub parent: Option<Scope>,
    /// The nearest entry further out that is not a variable.
    pub landmark: Option<Scope>,
    /// The innermost variable of each name, and its entry.
    pub locals: Table<(Scope, LocalId)>,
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
        let (outer, scope) = (self.node(self.scope), Scope(self.scopes.len() as u32));
        let class = if let Entry::Class(class) = entry { Some(class) } else { outer.class };
        let landmark = if let Entry::Local(_) = outer.entry { outer.landmark } else { Some(self.scope) };
        let mut locals = outer.locals.clone();
        if let Entry::Local(local) = entry {
            locals.insert(&self.local(local).name, &(scope, local));
        }
        self.scopes.push(Node { parent: Some(self.scope), landmark, locals, entry, file: outer.file, class });
        self.scope = scope;
    }

    /// From the innermost outwards.
    pub(crate) fn all_entries(&self) -> Vec<Entry> {
        successors(Some(self.scope), |&scope| self.node(scope).parent).map(|scope| self.node(scope).entry).collect()
    }

    /// The same without the variables, and only back to the scope `start`.
    pub(crate) fn entries_after(&self, start: Option<Scope>) -> impl Iterator<Item = Entry> {
        let mut cursor = Some(self.scope);
        core::iter::from_fn(move || if cursor > start { self.next_entry(&mut cursor) } else { None })
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.entries_after(None)
    }

    /// Steps through those entries without borrowing the compiler. Start with `Some(self.scope)`.
    pub(crate) fn next_entry(&self, cursor: &mut Option<Scope>) -> Option<Entry> {
        let node = self.node((*cursor)?);
        *cursor = node.landmark;
        Some(node.entry)
    }

    /// The innermost variable of this name, and its entry.
    pub(crate) fn local_named(&self, name: &str) -> Option<(Scope, LocalId)> {
        self.node(self.scope).locals.get(name).copied()
    }

    /// Whether an entry that is in scope belongs to this class, and not to one around it.
    pub(crate) fn is_in_class(&self, entry: Scope, class: ClassId) -> bool {
        self.node(entry).class == Some(class)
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
        if !name.is_empty()
            && self.local_named(&name).is_some_and(|(entry, _)| self.is_in_class(entry, self.current_class()))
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
        self.locals.push(Local { scope: Scope(self.scopes.len() as u32), name, ty, pos, is_final, constant: None });
        self.enter(Entry::Local(local));
        local
    }
}
