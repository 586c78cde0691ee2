//! Finds the fields and methods of a type, inherited ones too, and knows which method overrides which.

use crate::{
    ClassId, Compiler, FieldId, FieldKind, MethodId, MethodKind, Origin, Signature, Type, messages::Part, types::Kind,
};
use alloc::{rc::Rc, vec::Vec};
use java_syntax::ast::{Ident, Name, flags::*};

impl Compiler {
    /// A field that the class itself declares.
    pub fn field_named(&mut self, class: ClassId, name: &str) -> Option<FieldId> {
        self.complete(class);
        self.class(class).named(name).fields.first().copied()
    }

    /// The field that a declaration makes.
    pub(crate) fn field_at(&self, class: ClassId, name: &Ident) -> Option<FieldId> {
        self.class(class).named(&name.name).fields.iter().copied().find(|&field| self.field(field).pos == name.pos)
    }

    /// The first method or constructor (`<init>`) with this name and number of parameters, in a class or its ancestors.
    pub fn method_named(&mut self, class: ClassId, name: &str, arity: usize) -> Option<MethodId> {
        let ancestors = self.ancestors(class);
        self.declared(&ancestors, name).into_iter().find(|&method| self.method(method).arity == arity)
    }

    pub(crate) fn constructors(&self, class: ClassId) -> Vec<MethodId> {
        let methods = self.class(class).named("<init>").methods.iter().copied();
        methods.filter(|&method| self.method(method).kind == MethodKind::Constructor).collect()
    }

    /// The methods of this name that any of the classes declare.
    pub(crate) fn declared(&mut self, classes: &[ClassId], name: &str) -> Vec<MethodId> {
        let mut found = Vec::new();
        for &class in classes {
            self.complete(class);
            let methods = self.class(class).named(name).methods.iter();
            found.extend(methods.filter(|&&id| self.method(id).kind != MethodKind::Initializer));
        }
        found
    }

    /// The classes whose members a value of this type has.
    pub(crate) fn owners(&mut self, site: Type) -> Vec<ClassId> {
        let mut owners = Vec::new();
        for part in self.class_bounds(site) {
            for &class in &*self.ancestors(self.class_of(part).unwrap_or(ClassId(0))) {
                if !owners.contains(&class) {
                    owners.push(class);
                }
            }
        }
        owners
    }

    pub(crate) fn find_field(&mut self, site: Type, name: &str) -> Option<FieldId> {
        let owners = self.owners(site);
        let mut found: Vec<_> = owners.iter().filter_map(|&class| self.field_named(class, name)).collect();
        found.retain(|&field| !matches!(self.field(field).kind, FieldKind::Hidden));
        let reachable = |&field: &FieldId| self.can_access(self.field(field).flags, self.field(field).class, None);
        found.iter().copied().find(reachable).or(found.first().copied())
    }

    /// The methods of `site` with this name that are not overridden. Given a number of arguments, only those that could
    /// take so many: the others' signatures need not be resolved.
    pub(crate) fn find_methods(&mut self, site: Type, name: &str, arity: Option<usize>) -> Vec<MethodId> {
        let (owners, mut found) = (self.owners(site), Vec::<MethodId>::new());
        for id in self.declared(&owners, name) {
            let method = self.method(id);
            let (class, own_arity) = (method.class, method.arity);
            if !self.is_member(Some(owners[0]), id)
                || arity.is_some_and(|arity| arity != own_arity && !method.is_varargs)
            {
                continue;
            }
            let rival = found.iter().position(|&old| {
                self.method(old).class != class
                    && (self.has_same_params(site, old, id) || self.has_same_params(site, id, old))
            });
            match rival {
                None => found.push(id),
                Some(index) if self.is_better(site, id, found[index]) => found[index] = id,
                Some(_) => {}
            }
        }
        found
    }

    /// The methods that javac names when none fits: the overridden ones too, from the top. Our Hadoop classes implement
    /// what the real ones leave to hidden subclasses, so only their first declaration counts.
    pub(crate) fn namesakes(&mut self, site: Type, name: &str) -> Vec<MethodId> {
        let (mut owners, mut found) = (self.owners(site), Vec::new());
        let own = owners.first().copied();
        owners.reverse();
        for method in self.declared(&owners, name) {
            let owner = self.class(self.method(method).class);
            let is_hadoops = self.file(owner.file).origin == Origin::Library && !owner.binary_name.starts_with("java.");
            if self.is_member(own, method)
                && !(is_hadoops && found.iter().any(|&above| self.has_same_params(site, method, above)))
            {
                found.push(method);
            }
        }
        found
    }

    /// Whether a class has a method that it or one of its ancestors declares.
    fn is_member(&self, class: Option<ClassId>, id: MethodId) -> bool {
        let method = self.method(id);
        class == Some(method.class)
            || !(method.has(PRIVATE) || method.is_static() && self.class(method.class).is_interface())
    }

    /// Of two inherited methods with the same parameters, whether the one found later is the one to call.
    fn is_better(&mut self, site: Type, new: MethodId, old: MethodId) -> bool {
        let (new_class, old_class) = (self.method(new).class, self.method(old).class);
        if !self.method(old).has(ABSTRACT) && !self.class(old_class).is_interface() {
            return !self.method(old).has(PUBLIC) && self.class(new_class).is_interface();
        }
        let (new, old) = (self.member_signature(site, new).returns, self.member_signature(site, old).returns);
        self.is_subclass(new_class, old_class)
            || !self.is_subclass(old_class, new_class) && !self.is_loose_subtype(old, new)
    }

    /// The names of a type's fields, methods and classes that can be used here.
    pub(crate) fn member_names(&mut self, site: Type, only_static: bool) -> Vec<Name> {
        let mut names = Vec::new();
        for owner in self.owners(site) {
            self.complete(owner);
            let class = self.class(owner);
            let fields = class.fields.iter().map(|&id| self.field(id)).map(|field| (&field.name, field.flags));
            let methods = class.methods.iter().map(|&id| self.method(id)).map(|method| (&method.name, method.flags));
            let classes = class.member_classes.iter().map(|&id| self.class(id)).map(|class| (&class.name, class.flags));
            let members: Vec<_> =
                fields.chain(methods).chain(classes).map(|(name, flags)| (name.clone(), flags)).collect();
            for (name, flags) in members {
                if (!only_static || flags & STATIC != 0) && self.can_access(flags | STATIC, owner, None) {
                    names.push(name);
                }
            }
        }
        names
    }

    /// A type from the declaration of a member of `owner`, as it is in `site`.
    pub(crate) fn member_type_in(&mut self, site: Type, owner: ClassId, ty: Type) -> Type {
        let params = self.class(owner).params.clone();
        match if params.is_empty() { None } else { self.as_super(site, owner) } {
            Some(view) if self.is_raw(view) => self.erase(ty),
            Some(view) => self.substitute(ty, &params, &self.args(view)),
            None => ty,
        }
    }

    /// A method's signature as it is in `site`: `add(E)` is `add(String)` in a `List<String>`.
    pub(crate) fn member_signature(&mut self, site: Type, id: MethodId) -> Rc<Signature> {
        let (declared, owner) = (self.signature(id), self.method(id).class);
        let mut from = self.class(owner).params.to_vec();
        let view = if from.is_empty() || self.method(id).is_static() { None } else { self.as_super(site, owner) };
        let Some(view) = view else { return declared };
        let mut signature = Signature::clone(&declared);
        if self.is_raw(view) {
            signature.type_params.clear();
            signature.types_mut().for_each(|ty| *ty = self.erase(*ty));
            return Rc::new(signature);
        }
        let mut to = self.args(view).to_vec();
        // In `<U extends T>`, the bound changes with the class's `T`, which takes a new `U`.
        if declared.type_params.iter().any(|&param| self.mentions(self.bound(param), &mut |ty| from.contains(&ty))) {
            for param in &mut signature.type_params {
                from.push(*param);
                *param = self.new_variable(self.describe(*param).into(), None);
                to.push(*param);
            }
            for (&old, &new) in declared.type_params.iter().zip(&signature.type_params) {
                let bound = self.substitute(self.bound(old), &from, &to);
                self.set_bound(new, bound);
            }
        }
        Rc::new(self.substitute_signature(&signature, &from, &to))
    }

    pub(crate) fn substitute_signature(&mut self, signature: &Signature, from: &[Type], to: &[Type]) -> Signature {
        let mut signature = signature.clone();
        signature.types_mut().for_each(|ty| *ty = self.substitute(*ty, from, to));
        signature
    }

    /// Whether, as members of `site`, `method` has the parameters of `other` or their erasures.
    pub(crate) fn has_same_params(&mut self, site: Type, method: MethodId, other: MethodId) -> bool {
        if self.method(method).arity != self.method(other).arity {
            return false;
        }
        let (own, theirs) = (self.member_signature(site, method), self.member_signature(site, other));
        let renamed = self.substitute_all(&theirs.params, &theirs.type_params, &own.type_params);
        let erased: Vec<_> = theirs.params.iter().map(|&param| self.erase(param)).collect();
        own.params == erased
            || own.type_params.len() == theirs.type_params.len() && self.are_same(&own.params, &renamed)
    }

    pub(crate) fn has_same_erasure(&mut self, method: MethodId, other: MethodId) -> bool {
        let (own, theirs) = (self.signature(method), self.signature(other));
        let erasure = |&param: &Type| self.erasure(param);
        own.params.iter().map(erasure).eq(theirs.params.iter().map(erasure))
    }

    /// Whether code in `class` inherits a member of `owner`.
    pub(crate) fn inherits(&self, class: ClassId, owner: ClassId, flags: u16) -> bool {
        let package = |class| &self.file(self.class(class).file).package;
        class == owner || flags & (PUBLIC | PROTECTED) != 0 || flags & PRIVATE == 0 && package(class) == package(owner)
    }

    /// Whether `method` takes the place of `other`, which has its name, in an object of `class`.
    pub(crate) fn overrides(&mut self, class: ClassId, method: MethodId, other: MethodId) -> bool {
        let (own, theirs) = (self.method(method), self.method(other));
        let owner = own.class;
        if own.arity != theirs.arity || own.has(PRIVATE | STATIC) || !self.inherits(owner, theirs.class, theirs.flags) {
            return method == other;
        }
        let (inherited, [own_site, site]) = (theirs.class, [owner, class].map(|class| self.this_type(class)));
        if owner == inherited {
            method == other
        } else if self.is_subclass(owner, inherited) {
            self.has_same_params(own_site, method, other) || self.has_same_params(site, method, other)
        } else {
            self.has_same_params(site, method, other) || self.has_same_erasure(method, other)
        }
    }

    /// What a virtual call of `method` runs on an object of exactly this class. It may be abstract.
    pub fn implementation(&mut self, class: ClassId, method: MethodId) -> Option<MethodId> {
        let (ancestors, name) = (self.ancestors(class), self.method(method).name.clone());
        let (mut best, is_public): (Option<MethodId>, _) = (None, self.method(method).has(PUBLIC));
        for id in self.declared(&ancestors, &name) {
            let owner = self.method(id).class;
            // An interface's `clone` is not implemented by the protected one of `Object`.
            if owner == ClassId(0) && is_public && !self.method(id).has(PUBLIC) || !self.overrides(class, id, method) {
                continue;
            }
            if !self.class(owner).is_interface() {
                return Some(id);
            }
            let replaces = |old: MethodId| {
                let (rival, is_abstract) = (self.method(old).class, self.method(old).has(ABSTRACT));
                self.is_subclass(owner, rival) || is_abstract && !self.is_subclass(rival, owner)
            };
            if best.is_none_or(replaces) {
                best = Some(id);
            }
        }
        best
    }

    /// The abstract methods that a class leaves without an implementation.
    pub(crate) fn abstract_methods(&mut self, class: ClassId) -> Vec<MethodId> {
        let mut found = Vec::new();
        for &owner in &*self.ancestors(class) {
            self.complete(owner);
            for method in self.class(owner).methods.clone() {
                if self.method(method).has(ABSTRACT)
                    && let Some(nearest) = self.implementation(class, method)
                    && self.method(nearest).has(ABSTRACT)
                    && !found.contains(&nearest)
                {
                    found.push(nearest);
                }
            }
        }
        found
    }

    /// The one abstract method of an interface, which a lambda implements.
    pub(crate) fn functional_method(&mut self, ty: Type) -> Option<MethodId> {
        let Kind::Class(class, _) = self.kind(ty) else { return None };
        if self.class(class).functional.is_none() {
            let methods = if self.class(class).is_interface() { self.abstract_methods(class) } else { Vec::new() };
            self.class_mut(class).functional = Some(methods.first().copied().filter(|_| methods.len() == 1));
        }
        self.class(class).functional?
    }

    /// Whether a member of `owner` may be used here, on an object of the type `site` if there is one.
    pub(crate) fn can_access(&mut self, flags: u16, owner: ClassId, site: Option<Type>) -> bool {
        if flags & (PUBLIC | PRIVATE) != 0 {
            return flags & PUBLIC != 0 || self.is_within(owner);
        }
        let around: Vec<_> = self.outwards(self.enclosing_class()).collect();
        self.file(self.class(owner).file).package == self.here().package
            || flags & PROTECTED != 0
                && around.into_iter().any(|class| {
                    self.is_subclass(class, owner)
                        && (flags & STATIC != 0 || site.is_none_or(|site| self.as_super(site, class).is_some()))
                })
    }

    pub(crate) fn inaccessible(&mut self, pos: u32, flags: u16, what: Part, owner: Part) {
        let template = match flags & (PRIVATE | PROTECTED) {
            PRIVATE => "{} has private access in {}",
            PROTECTED => "{} has protected access in {}",
            _ => "{} is not public in {}; cannot be accessed from outside package",
        };
        error!(self, pos, template, what, owner);
    }

    pub(crate) fn not_static(&mut self, pos: u32, kind: &str, what: Part) {
        error!(self, pos, "non-static {} {} cannot be referenced from a static context", kind, what);
    }
}

impl Signature {
    fn types_mut(&mut self) -> impl Iterator<Item = &mut Type> {
        self.params.iter_mut().chain(&mut self.throws).chain([&mut self.returns])
    }
}
