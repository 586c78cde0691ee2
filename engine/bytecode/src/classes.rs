//! Classes as a running program sees them: without type arguments, and with a slot for each field.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use javac::{Compiler, Element, FieldId, MethodId, Type, tree::Lambda};

/// A class, an interface, an array type or a primitive type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ClassId(pub u16);

impl ClassId {
    pub const BOOLEAN: Self = Self(0);
    pub const BYTE: Self = Self(1);
    pub const SHORT: Self = Self(2);
    pub const CHAR: Self = Self(3);
    pub const INT: Self = Self(4);
    pub const LONG: Self = Self(5);
    pub const FLOAT: Self = Self(6);
    pub const DOUBLE: Self = Self(7);
    pub const VOID: Self = Self(8);
    pub const OBJECT: Self = Self(9);
    pub const STRING: Self = Self(10);
    pub const OBJECTS: Self = Self(11);
    pub const STRINGS: Self = Self(12);
    pub const BYTES: Self = Self(13);

    pub fn is_primitive(self) -> bool {
        self.0 < Self::OBJECT.0
    }
}

/// In the order of their ids: the type, its name, its letter in the name of an array, and its box.
const PRIMITIVES: [(Type, &str, char, &str); 9] = [
    (Type::BOOLEAN, "boolean", 'Z', "Boolean"),
    (Type::BYTE, "byte", 'B', "Byte"),
    (Type::SHORT, "short", 'S', "Short"),
    (Type::CHAR, "char", 'C', "Character"),
    (Type::INT, "int", 'I', "Integer"),
    (Type::LONG, "long", 'J', "Long"),
    (Type::FLOAT, "float", 'F', "Float"),
    (Type::DOUBLE, "double", 'D', "Double"),
    (Type::VOID, "void", 'V', "Void"),
];

pub struct Class {
    /// As in `Class.getName`.
    pub name: Rc<str>,
    pub shape: Shape,
    pub superclass: Option<ClassId>,
    /// The number of instance fields, with the inherited ones.
    pub slots: u32,
    /// The slots that the collector must follow.
    pub references: Vec<u32>,
    /// A bit for each class that this one can be cast to.
    supertypes: Vec<u32>,
    array: Option<ClassId>,
}

#[derive(Clone)]
pub enum Shape {
    Primitive,
    Declared(javac::ClassId),
    Array(ClassId),
    /// Its fields are the captured locals, then `this`. With the method that it stands in, and its number in the class.
    Lambda(Rc<Lambda>, MethodId, u32),
}

pub struct Classes {
    pub compiler: Compiler,
    classes: Vec<Class>,
    by_symbol: Vec<Option<ClassId>>,
}

/// The entry of a table that grows on demand.
pub(crate) fn entry<T: Default>(table: &mut Vec<T>, index: usize) -> &mut T {
    if table.len() <= index {
        table.resize_with(index + 1, T::default);
    }
    &mut table[index]
}

impl Classes {
    pub fn new(compiler: Compiler) -> Self {
        let mut this = Self { compiler, classes: Vec::new(), by_symbol: Vec::new() };
        for (_, name, ..) in PRIMITIVES {
            this.declare(name.into(), Shape::Primitive);
        }
        for name in ["java.lang.Object", "java.lang.String"] {
            let symbol = this.compiler.find_class(name).expect("the library has Object and String");
            this.declare(name.into(), Shape::Declared(symbol));
        }
        for element in [ClassId::OBJECT, ClassId::STRING, ClassId::BYTE] {
            this.declare_array(element);
        }
        (0..=ClassId::BYTES.0).for_each(|id| this.lay_out(ClassId(id)));
        this
    }

    #[inline]
    pub fn get(&self, class: ClassId) -> &Class {
        &self.classes[class.0 as usize]
    }

    pub(crate) fn count(&self) -> usize {
        self.classes.len()
    }

    #[inline]
    pub fn is_subclass(&self, class: ClassId, of: ClassId) -> bool {
        self.get(class).supertypes.get(of.0 as usize / 32).is_some_and(|bits| bits >> (of.0 % 32) & 1 != 0)
    }

    #[inline]
    pub fn element(&self, array: ClassId) -> Option<ClassId> {
        if let Shape::Array(element) = self.get(array).shape { Some(element) } else { None }
    }

    pub fn symbol(&self, class: ClassId) -> Option<javac::ClassId> {
        if let Shape::Declared(symbol) = self.get(class).shape { Some(symbol) } else { None }
    }

    /// Finds a class or interface by its binary name.
    pub fn find(&mut self, name: &str) -> Option<ClassId> {
        self.compiler.find_class(name).map(|symbol| self.load(symbol))
    }

    pub fn load(&mut self, symbol: javac::ClassId) -> ClassId {
        entry(&mut self.by_symbol, symbol.0 as usize).unwrap_or_else(|| {
            let class = self.declare(self.compiler.class(symbol).binary_name.clone(), Shape::Declared(symbol));
            self.lay_out(class);
            class
        })
    }

    /// The erasure of a type.
    pub fn of(&mut self, ty: Type) -> ClassId {
        let erased = self.compiler.erasure(ty);
        let element = match erased.element {
            Element::Primitive(ty) => Self::primitive(ty),
            Element::Class(symbol) => self.load(symbol),
        };
        (0..erased.dimensions).fold(element, |element, _| self.array_of(element))
    }

    /// The class of a primitive type, and `Object` for any other.
    pub(crate) fn primitive(ty: Type) -> ClassId {
        PRIMITIVES.iter().position(|row| row.0 == ty).map_or(ClassId::OBJECT, |index| ClassId(index as u16))
    }

    pub fn box_of(&mut self, primitive: ClassId) -> Option<ClassId> {
        self.find(&format!("java.lang.{}", PRIMITIVES.get(primitive.0 as usize)?.3))
    }

    pub fn array_of(&mut self, element: ClassId) -> ClassId {
        self.get(element).array.unwrap_or_else(|| {
            let class = self.declare_array(element);
            self.lay_out(class);
            class
        })
    }

    pub(crate) fn lambda(&mut self, lambda: &Rc<Lambda>, host: MethodId) -> ClassId {
        let outer = self.compiler.method(host).class;
        let is_sibling = |class: &&Class| {
            matches!(&class.shape, Shape::Lambda(other, host, _)
                if !other.is_reference && self.compiler.method(*host).class == outer)
        };
        let number = self.classes.iter().filter(is_sibling).count() as u32;
        let name = format!("{}$$Lambda${}", self.compiler.class(outer).binary_name, number + 1);
        let class = self.declare(name.into(), Shape::Lambda(lambda.clone(), host, number));
        self.lay_out(class);
        class
    }

    /// The slot of an instance field.
    pub fn slot(&mut self, field: FieldId) -> u32 {
        let symbol = self.compiler.field(field).class;
        let class = self.load(symbol);
        let from_here = self.compiler.class(symbol).fields.iter().skip_while(|&&other| other != field);
        self.get(class).slots - from_here.filter(|&&field| !self.compiler.field(field).is_static()).count() as u32
    }

    fn declare(&mut self, name: Rc<str>, shape: Shape) -> ClassId {
        let id = ClassId(self.classes.len() as u16);
        if let Shape::Declared(symbol) = shape {
            *entry(&mut self.by_symbol, symbol.0 as usize) = Some(id);
        }
        let (references, supertypes) = Default::default();
        self.classes.push(Class { name, shape, superclass: None, slots: 0, references, supertypes, array: None });
        id
    }

    fn declare_array(&mut self, element: ClassId) -> ClassId {
        let Class { name, shape, .. } = self.get(element);
        let name: String = match shape {
            Shape::Primitive => format!("[{}", PRIMITIVES[element.0 as usize].2),
            Shape::Array(_) => format!("[{name}"),
            _ => format!("[L{name};"),
        };
        let class = self.declare(name.into(), Shape::Array(element));
        self.classes[element.0 as usize].array = Some(class);
        class
    }

    /// The interfaces that a class names, or that every array has.
    pub fn interfaces(&mut self, class: ClassId) -> Vec<ClassId> {
        let symbols = match &self.get(class).shape {
            Shape::Primitive => Vec::new(),
            Shape::Declared(symbol) => self.compiler.class(*symbol).interfaces.clone(),
            Shape::Lambda(lambda, ..) => [lambda.interface].into(),
            Shape::Array(_) => {
                let names = ["java.lang.Cloneable", "java.io.Serializable"];
                names.iter().filter_map(|name| self.compiler.find_class(name)).collect()
            }
        };
        symbols.into_iter().map(|symbol| self.load(symbol)).collect()
    }

    /// The types that a class is a subtype of, with nothing in between. `String[]` is one of `Object[]`.
    fn parents(&mut self, class: ClassId) -> Vec<ClassId> {
        let mut parents = self.interfaces(class);
        if !class.is_primitive() && class != ClassId::OBJECT {
            parents.push(self.get(class).superclass.unwrap_or(ClassId::OBJECT));
        }
        for parent in self.element(class).map(|element| self.parents(element)).unwrap_or_default() {
            parents.push(self.array_of(parent));
        }
        parents
    }

    fn lay_out(&mut self, id: ClassId) {
        let (mut superclass, mut fields) = (Some(ClassId::OBJECT), Vec::new());
        match self.get(id).shape.clone() {
            Shape::Primitive => superclass = None,
            Shape::Array(_) => {}
            Shape::Declared(symbol) => {
                self.compiler.complete(symbol);
                let own = self.compiler.class(symbol).fields.iter().map(|&field| self.compiler.field(field));
                fields.extend(own.filter(|field| !field.is_static()).map(|field| field.ty));
                superclass = self.compiler.class(symbol).superclass.map(|symbol| self.load(symbol));
            }
            Shape::Lambda(lambda, ..) => {
                fields.extend(lambda.captures.iter().map(|&local| self.compiler.local(local).ty));
                fields.extend(lambda.uses_this.then_some(Type::NULL));
            }
        }
        let inherited = superclass.map(|class| (self.get(class).slots, self.get(class).references.clone()));
        let class = &mut self.classes[id.0 as usize];
        (class.superclass, (class.slots, class.references)) = (superclass, inherited.unwrap_or_default());
        for ty in fields {
            class.references.extend((!ty.is_primitive()).then_some(class.slots));
            class.slots += 1;
        }

        let mut supertypes = Vec::new();
        *entry(&mut supertypes, id.0 as usize / 32) = 1 << (id.0 % 32);
        for parent in self.parents(id) {
            for (index, bits) in self.get(parent).supertypes.iter().enumerate() {
                *entry(&mut supertypes, index) |= bits;
            }
        }
        self.classes[id.0 as usize].supertypes = supertypes;
    }
}
