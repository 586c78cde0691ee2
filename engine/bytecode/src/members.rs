//! Finding methods, by name for Rust's sake and by class for a virtual call's.

use crate::{ClassId, Classes, Shape};
use alloc::{format, string::String, vec::Vec};
use java_syntax::ast::flags;
use javac::{Element, MethodId, MethodKind, Origin};

impl Classes {
    pub fn is_library(&self, symbol: javac::ClassId) -> bool {
        self.compiler.file(self.compiler.class(symbol).file).origin == Origin::Library
    }

    /// A method's name and the simple names of its parameters' erasures: `format(String,Object[])`.
    pub fn signature(&mut self, method: MethodId) -> String {
        let mut text = format!("{}(", self.compiler.method(method).name);
        for (index, &ty) in self.compiler.signature(method).params.iter().enumerate() {
            let erased = self.compiler.erasure(ty);
            text += if index == 0 { "" } else { "," };
            text += match erased.element {
                Element::Primitive(ty) => &self.get(Self::primitive(ty)).name,
                Element::Class(symbol) => &self.compiler.class(symbol).name,
            };
            text += &"[]".repeat(erased.dimensions.into());
        }
        text + ")"
    }

    /// Whether `pattern` is a method's [signature](Self::signature), or its name alone.
    pub fn matches(&mut self, method: MethodId, pattern: &str) -> bool {
        let javac::Method { name, kind, .. } = self.compiler.method(method);
        let rest = pattern.strip_prefix(&**name).filter(|_| *kind != MethodKind::Initializer);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('(') && self.signature(method) == pattern)
    }

    /// A constructor of the class, or a method that it declares or inherits.
    pub fn find_method(&mut self, class: ClassId, pattern: &str) -> Option<MethodId> {
        let symbol = self.holder(class)?;
        let mut owners = self.compiler.ancestors(symbol).to_vec();
        owners.extend(self.symbol(ClassId::OBJECT));
        owners.truncate(if pattern.starts_with('<') { 1 } else { owners.len() });
        owners.into_iter().find_map(|owner| {
            self.compiler.complete(owner);
            self.compiler.class(owner).methods.clone().into_iter().find(|&method| self.matches(method, pattern))
        })
    }

    /// What a virtual call runs on an object of `class`. If that is a lambda's body, the method is abstract.
    pub fn implementation(&mut self, class: ClassId, method: MethodId) -> MethodId {
        let found = self.holder(class).and_then(|symbol| self.compiler.implementation(symbol, method));
        let found = found.unwrap_or(method);
        let javac::Method { name, arity, flags, .. } = self.compiler.method(found);
        // An interface may declare `equals` again, as `Comparator` does.
        match (&**name, arity) {
            ("equals", 1) | ("hashCode" | "toString", 0) if flags & flags::ABSTRACT != 0 => {
                self.find_method(ClassId::OBJECT, &name.clone()).unwrap_or(found)
            }
            _ => found,
        }
    }

    /// The erasures of a method's parameters.
    pub fn parameters(&mut self, method: MethodId) -> Vec<ClassId> {
        self.compiler.signature(method).params.iter().map(|&ty| self.of(ty)).collect()
    }

    /// The declaration that gives a class its methods.
    fn holder(&self, class: ClassId) -> Option<javac::ClassId> {
        match &self.get(class).shape {
            Shape::Lambda(lambda, ..) => Some(lambda.interface),
            _ => self.symbol(class).or(self.symbol(ClassId::OBJECT)),
        }
    }
}
