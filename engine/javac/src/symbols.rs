//! What a program declares: classes, fields, methods and variables, each known by a small number.
//!
//! A symbol is filled in only as far as somebody asks. Naming a class parses its outline, [`Compiler::complete`] lists
//! its members, [`Compiler::signature`] resolves one method's types, and [`Compiler::body`] checks its code.

use crate::{
    Compiler, Type,
    scope::Scope,
    tree::{Body, Const},
};
use alloc::{rc::Rc, vec::Vec};
use hashbrown::HashMap;
use java_syntax::{
    Source,
    ast::{self, ClassKind, Name, flags},
};

/// Declares an id, and the way from it to its symbol.
macro_rules! ids {
    ($($id:ident: $get:ident, $get_mut:ident, $table:ident -> $symbol:ty;)*) => {$(
        /// Counts from 0 without gaps, so it can index a table.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $id(pub u32);

        impl Compiler {
            pub fn $get(&self, id: $id) -> &$symbol {
                &self.$table[id.0 as usize]
            }

            pub(crate) fn $get_mut(&mut self, id: $id) -> &mut $symbol {
                &mut self.$table[id.0 as usize]
            }
        }
    )*};
}

ids! {
    FileId: file, file_mut, files -> File;
    ClassId: class, class_mut, classes -> Class;
    FieldId: field, field_mut, fields -> Field;
    MethodId: method, method_mut, methods -> Method;
    LocalId: local, local_mut, locals -> Local;
    VariableId: variable, variable_mut, variables -> Variable;
}

/// Where a file comes from, which decides when it is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Is being compiled: [`Compiler::check`] checks all of it.
    Source,
    /// Was compiled before. A top-level class is checked when one of its bodies is wanted.
    Compiled,
    /// Is ours. Each body is checked when it is wanted.
    Library,
}

pub struct File {
    pub source: Rc<Source>,
    pub origin: Origin,
    pub package: Name,
    pub unit: Rc<ast::Unit>,
    /// All of its classes. The local and anonymous ones appear as it is checked.
    pub classes: Vec<ClassId>,
    /// What the imports and the package have made of each simple name so far.
    pub(crate) imported: Vec<(Name, Option<ClassId>)>,
    pub(crate) scope: Scope,
}

pub struct Class {
    /// As in `Class.getName`: `java.util.Map$Entry`, `Main$1`.
    pub binary_name: Name,
    /// Empty if the class is anonymous.
    pub name: Name,
    pub kind: ClassKind,
    /// Bits of [`ast::flags`], the implied ones too.
    pub flags: u16,
    pub file: FileId,
    pub syntax: Rc<ast::Class>,
    /// The class in whose text this one stands.
    pub enclosing: Option<ClassId>,
    /// Is declared in a body, with or without a name.
    pub is_local: bool,
    pub member_classes: Vec<ClassId>,
    /// How many of each name its bodies have declared so far.
    pub(crate) local_classes: base::Table<u32>,
    /// None for `Object` and for interfaces. This and the next three need [`Compiler::complete`].
    pub superclass: Option<ClassId>,
    pub interfaces: Vec<ClassId>,
    /// Its own fields in their order, static and hidden ones too.
    pub fields: Vec<FieldId>,
    /// Its own methods, constructors and initialisers.
    pub methods: Vec<MethodId>,
    /// The fields, methods and member classes again, by name.
    pub(crate) members: HashMap<Name, Namesakes>,
    /// Sets the static fields, constants among them, and runs the static blocks.
    pub static_initializer: Option<MethodId>,
    pub instance_initializer: Option<MethodId>,
    /// Has an enclosing instance.
    pub(crate) is_inner: bool,
    pub(crate) outer_field: Option<FieldId>,
    pub(crate) captures: Vec<(LocalId, FieldId)>,
    /// Those of the enclosing instance, then its own: `Mapper<A, B, C, D>.Context` has four.
    pub(crate) params: Rc<[Type]>,
    /// The superclass, which is `Object` for an interface, then the interfaces.
    pub(crate) supertypes: Rc<[Type]>,
    pub(crate) ancestors: Option<Rc<[ClassId]>>,
    /// Its one abstract method, once that has been asked for.
    pub(crate) functional: Option<Option<MethodId>>,
    /// The scope inside its braces. That of its `extends` clause is the one around it.
    pub(crate) scope: Scope,
    pub(crate) stage: Stage,
}

/// The members of a class that have one name, in their order.
#[derive(Default)]
pub(crate) struct Namesakes {
    pub fields: Vec<FieldId>,
    pub methods: Vec<MethodId>,
    /// The first.
    pub class: Option<ClassId>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(crate) enum Stage {
    Named,
    FindingSupertypes,
    HasSupertypes,
    Complete,
    Checked,
}

impl Class {
    pub(crate) fn named(&self, name: &str) -> &Namesakes {
        const NONE: &Namesakes = &Namesakes { fields: Vec::new(), methods: Vec::new(), class: None };
        self.members.get(name).unwrap_or(NONE)
    }

    pub fn is_interface(&self) -> bool {
        matches!(self.kind, ClassKind::Interface | ClassKind::Annotation)
    }

    pub fn has(&self, flag: u16) -> bool {
        self.flags & flag != 0
    }
}

pub struct Field {
    pub name: Name,
    pub class: ClassId,
    pub flags: u16,
    pub ty: Type,
    pub pos: u32,
    pub kind: FieldKind,
    /// Its value as a constant, once that has been asked for.
    pub(crate) constant: Option<Option<Const>>,
}

#[derive(Clone)]
pub enum FieldKind {
    Declared(Rc<ast::Variable>),
    /// With its ordinal.
    EnumConstant(u32),
    /// The outer instance, or a captured variable.
    Hidden,
}

impl Field {
    pub fn is_static(&self) -> bool {
        self.flags & flags::STATIC != 0
    }
}

pub struct Method {
    /// `<init>` for a constructor and for the instance initialiser, `<clinit>` for the static one.
    pub name: Name,
    pub class: ClassId,
    /// Bits of [`ast::flags`], the implied ones too: an interface's method without a body is abstract.
    pub flags: u16,
    pub kind: MethodKind,
    pub arity: usize,
    pub is_varargs: bool,
    pub pos: u32,
    /// None if the compiler made it.
    pub syntax: Option<Rc<ast::Method>>,
    pub(crate) signature: Option<Rc<Signature>>,
    pub(crate) body: Option<Rc<Body>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MethodKind {
    Method,
    Constructor,
    Initializer,
}

impl Method {
    pub fn has(&self, flag: u16) -> bool {
        self.flags & flag != 0
    }

    pub fn is_static(&self) -> bool {
        self.has(flags::STATIC)
    }
}

#[derive(Clone)]
pub struct Signature {
    pub type_params: Vec<Type>,
    pub params: Vec<Type>,
    /// `void` for a constructor.
    pub returns: Type,
    pub throws: Vec<Type>,
}

/// A local variable or parameter.
pub struct Local {
    /// Empty if the compiler made it.
    pub name: Name,
    pub ty: Type,
    pub pos: u32,
    /// Is declared `final`, or is a resource or the parameter of a multi-catch.
    pub is_final: bool,
    pub(crate) constant: Option<Const>,
    /// Its own entry.
    pub(crate) scope: Scope,
}

/// A type variable, or the unknown type behind a wildcard.
pub struct Variable {
    pub name: Name,
    pub upper: Type,
    pub(crate) lower: Option<Type>,
    /// The wildcard that it captures.
    pub(crate) wildcard: Option<Type>,
}
