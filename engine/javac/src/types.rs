//! Types, each stored once and known by its number, so that they are copied and compared like integers.

use crate::{
    ClassId, Compiler,
    symbols::{Variable, VariableId},
};
use alloc::{rc::Rc, vec::Vec};
use core::cell::Cell;
use hashbrown::HashMap;
use java_syntax::ast::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(pub(crate) u32);

pub(crate) const PRIMITIVE_NAMES: [&str; 12] =
    ["boolean", "byte", "short", "char", "int", "long", "float", "double", "void", "<null>", "<any>", "?"];

/// The box of each primitive type.
const BOXES: [&str; 9] = [
    "java.lang.Boolean",
    "java.lang.Byte",
    "java.lang.Short",
    "java.lang.Character",
    "java.lang.Integer",
    "java.lang.Long",
    "java.lang.Float",
    "java.lang.Double",
    "java.lang.Void",
];

impl Type {
    pub const BOOLEAN: Self = Self(0);
    pub const BYTE: Self = Self(1);
    pub const SHORT: Self = Self(2);
    pub const CHAR: Self = Self(3);
    pub const INT: Self = Self(4);
    pub const LONG: Self = Self(5);
    pub const FLOAT: Self = Self(6);
    pub const DOUBLE: Self = Self(7);
    pub const VOID: Self = Self(8);
    pub const NULL: Self = Self(9);
    /// The type of what has been reported. It fits everywhere, so that one mistake gives one error.
    pub const ERROR: Self = Self(10);
    /// `?`
    pub(crate) const WILDCARD: Self = Self(11);

    /// `void` is not.
    pub fn is_primitive(self) -> bool {
        self.0 < Self::VOID.0
    }

    pub(crate) fn is_reference(self) -> bool {
        self.0 > Self::VOID.0
    }

    pub(crate) fn is_numeric(self) -> bool {
        self.is_primitive() && self != Self::BOOLEAN
    }

    pub(crate) fn is_integral(self) -> bool {
        self.is_numeric() && self.0 <= Self::LONG.0
    }

    /// The type in which arithmetic on two numbers is done.
    pub(crate) fn promote(self, other: Self) -> Self {
        Self(self.0.max(other.0).max(Self::INT.0))
    }

    pub(crate) fn widens_to(self, other: Self) -> bool {
        self == other || self.is_numeric() && other.is_numeric() && self.0 < other.0 && other != Self::CHAR
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// One of the constants of [`Type`].
    Simple(u32),
    /// With an argument for each of the class's `params`, or with none if it is raw.
    Class(ClassId, Rc<[Type]>),
    Array(Type),
    Variable(VariableId),
    Extends(Type),
    Super(Type),
    Intersection(Rc<[Type]>),
    /// A type argument that is being inferred.
    Unknown(u32),
}

/// What remains of a type at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Erased {
    pub element: Element,
    pub dimensions: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// Also `void`.
    Primitive(Type),
    Class(ClassId),
}

pub(crate) struct Types {
    kinds: Vec<Kind>,
    numbers: HashMap<Kind, Type>,
    /// How many more looks at a type this expression may take. Forty lines that each pair the last with itself make a
    /// type of a trillion parts. Without fuel every type looks erroneous, which ends all walks at once.
    pub fuel: Cell<u32>,
}

pub(crate) const FUEL: u32 = 500_000;

impl Types {
    pub fn new() -> Self {
        Self {
            kinds: (0..=Type::WILDCARD.0).map(Kind::Simple).collect(),
            numbers: HashMap::new(),
            fuel: Cell::new(FUEL),
        }
    }
}

/// The class that is read first.
const OBJECT: ClassId = ClassId(0);

impl Compiler {
    pub(crate) fn intern(&mut self, kind: Kind) -> Type {
        let Types { kinds, numbers, .. } = &mut self.types;
        *numbers.entry(kind).or_insert_with_key(|kind| {
            kinds.push(kind.clone());
            Type(kinds.len() as u32 - 1)
        })
    }

    /// The type itself, or what an unknown has turned out to be.
    pub(crate) fn shallow(&self, mut ty: Type) -> Type {
        while let Kind::Unknown(index) = self.types.kinds[ty.0 as usize]
            && let Some(value) = self.inference.value(index)
        {
            ty = value;
        }
        ty
    }

    pub(crate) fn kind(&self, ty: Type) -> Kind {
        let fuel = self.types.fuel.get();
        self.types.fuel.set(fuel.saturating_sub((self.depth > 0).into()));
        self.types.kinds[if fuel == 0 { Type::ERROR } else { self.shallow(ty) }.0 as usize].clone()
    }

    pub(crate) fn class_type(&mut self, class: ClassId, args: &[Type]) -> Type {
        self.intern(Kind::Class(class, args.into()))
    }

    pub(crate) fn raw(&mut self, class: ClassId) -> Type {
        self.class_type(class, &[])
    }

    /// A class as its own code sees it: `List<E>`.
    pub(crate) fn this_type(&mut self, class: ClassId) -> Type {
        self.intern(Kind::Class(class, self.class(class).params.clone()))
    }

    pub(crate) fn array_of(&mut self, element: Type) -> Type {
        if element == Type::ERROR { element } else { self.intern(Kind::Array(element)) }
    }

    pub(crate) fn string(&mut self) -> Type {
        self.known_type("java.lang.String")
    }

    pub(crate) fn new_variable(&mut self, name: Name, wildcard: Option<Type>) -> Type {
        self.variables.push(Variable { name, upper: self.object, lower: None, wildcard });
        self.intern(Kind::Variable(VariableId(self.variables.len() as u32 - 1)))
    }

    pub(crate) fn as_variable(&self, ty: Type) -> Option<VariableId> {
        if let Kind::Variable(id) = self.kind(ty) { Some(id) } else { None }
    }

    /// The bound of a type variable. Any other type is its own.
    pub(crate) fn bound(&self, ty: Type) -> Type {
        self.as_variable(ty).map_or(ty, |id| self.variable(id).upper)
    }

    pub(crate) fn set_bound(&mut self, variable: Type, upper: Type) {
        // A variable that is its own bound would send every walk round in circles.
        let mut above = upper;
        while above != variable && self.as_variable(above).is_some() {
            above = self.bound(above);
        }
        if let Some(id) = self.as_variable(variable).filter(|_| above != variable) {
            self.variable_mut(id).upper = upper;
        }
    }

    pub(crate) fn element_of(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            Kind::Array(element) => Some(element),
            Kind::Variable(id) => self.element_of(self.variable(id).upper),
            _ => None,
        }
    }

    /// The type arguments of a class type.
    pub(crate) fn args(&self, ty: Type) -> Rc<[Type]> {
        if let Kind::Class(_, args) = self.kind(ty) { args } else { Rc::new([]) }
    }

    pub(crate) fn is_raw(&self, ty: Type) -> bool {
        matches!(self.kind(ty), Kind::Class(class, args) if args.len() < self.class(class).params.len())
    }

    pub(crate) fn is_wildcard(&self, ty: Type) -> bool {
        ty == Type::WILDCARD || matches!(self.kind(ty), Kind::Extends(_) | Kind::Super(_))
    }

    pub fn erasure(&self, ty: Type) -> Erased {
        let element = match self.kind(ty) {
            Kind::Simple(_) if !ty.is_reference() => Element::Primitive(ty),
            Kind::Class(class, _) => Element::Class(class),
            Kind::Array(element) => {
                let erased = self.erasure(element);
                return Erased { dimensions: erased.dimensions.saturating_add(1), ..erased };
            }
            Kind::Variable(id) => return self.erasure(self.variable(id).upper),
            Kind::Extends(bound) => return self.erasure(bound),
            Kind::Intersection(parts) => return self.erasure(parts[0]),
            _ => Element::Class(OBJECT),
        };
        Erased { element, dimensions: 0 }
    }

    /// The erasure, as a type.
    pub(crate) fn erase(&mut self, ty: Type) -> Type {
        let Erased { element, dimensions } = self.erasure(ty);
        let element = match element {
            _ if ty == Type::ERROR => ty,
            Element::Primitive(primitive) => primitive,
            Element::Class(class) => self.raw(class),
        };
        (0..dimensions).fold(element, |element, _| self.array_of(element))
    }

    /// The class of a type's erasure, if it has one.
    pub fn class_of(&self, ty: Type) -> Option<ClassId> {
        match self.erasure(ty) {
            Erased { element: Element::Class(class), dimensions: 0 } if ty.0 > Type::WILDCARD.0 => Some(class),
            _ => None,
        }
    }

    pub(crate) fn is_class(&self, ty: Type, name: &str) -> bool {
        self.class_of(ty).is_some_and(|class| *self.class(class).binary_name == *name)
    }

    pub(crate) fn is_string(&self, ty: Type) -> bool {
        self.is_class(ty, "java.lang.String")
    }

    /// The box of a primitive type or `void`. Any other type stays.
    pub(crate) fn boxed(&mut self, ty: Type) -> Type {
        BOXES.get(ty.0 as usize).map_or(ty, |name| self.known_type(name))
    }

    /// The primitive type in a box. Any other type stays.
    pub(crate) fn unboxed(&self, ty: Type) -> Type {
        let name = self.class_of(ty).map_or("", |class| &self.class(class).binary_name);
        BOXES[..8].iter().position(|&other| other == name).map_or(ty, |index| Type(index as u32))
    }

    /// Puts each of `to` in the place of the matching one of `from`, and inferred types in the place of unknowns.
    pub(crate) fn substitute(&mut self, ty: Type, from: &[Type], to: &[Type]) -> Type {
        let ty = self.shallow(ty);
        if let Some((_, &replacement)) = from.iter().zip(to).find(|pair| *pair.0 == ty) {
            return replacement;
        }
        let kind = match self.kind(ty) {
            Kind::Class(class, args) if !args.is_empty() => {
                Kind::Class(class, self.substitute_all(&args, from, to).into())
            }
            Kind::Intersection(parts) => Kind::Intersection(self.substitute_all(&parts, from, to).into()),
            Kind::Array(element) => {
                let element = self.substitute(element, from, to);
                Kind::Array(self.upper(element))
            }
            Kind::Extends(bound) => {
                let bound = self.substitute(bound, from, to);
                Kind::Extends(self.upper(bound))
            }
            Kind::Super(bound) => match self.substitute(bound, from, to) {
                bound if matches!(self.kind(bound), Kind::Super(_)) => return bound,
                bound if self.is_wildcard(bound) => return Type::WILDCARD,
                bound => Kind::Super(bound),
            },
            _ => return ty,
        };
        self.intern(kind)
    }

    pub(crate) fn substitute_all(&mut self, types: &[Type], from: &[Type], to: &[Type]) -> Vec<Type> {
        types.iter().map(|&ty| self.substitute(ty, from, to)).collect()
    }

    /// What a wildcard extends. Any other type stays.
    pub(crate) fn upper(&self, ty: Type) -> Type {
        match self.kind(ty) {
            Kind::Extends(bound) => bound,
            _ if self.is_wildcard(ty) => self.object,
            _ => ty,
        }
    }

    /// Whether `test` holds for a type or for any type that is written within it.
    pub(crate) fn mentions(&self, ty: Type, test: &mut dyn FnMut(Type) -> bool) -> bool {
        test(self.shallow(ty))
            || match self.kind(ty) {
                Kind::Class(_, parts) | Kind::Intersection(parts) => parts.iter().any(|&ty| self.mentions(ty, test)),
                Kind::Array(inner) | Kind::Extends(inner) | Kind::Super(inner) => self.mentions(inner, test),
                _ => false,
            }
    }

    pub(crate) fn is_erroneous(&self, ty: Type) -> bool {
        self.mentions(ty, &mut |part| part == Type::ERROR)
    }

    /// Whether nothing of the type is lost by erasure.
    pub(crate) fn is_reifiable(&self, ty: Type) -> bool {
        match self.kind(ty) {
            Kind::Class(class, args) => {
                self.class(class).is_local && self.class(class).syntax.type_params.is_empty()
                    || args.iter().all(|&arg| arg == Type::WILDCARD)
            }
            Kind::Array(element) => self.is_reifiable(element),
            kind => matches!(kind, Kind::Simple(_)),
        }
    }
}
