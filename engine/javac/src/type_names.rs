//! Finds the type that a written type means.

use crate::{
    ClassId, Compiler, Origin, Type, assist::Symbol, messages::Part, missing::Wanted, scope::Entry, types::Kind,
};
use alloc::{format, vec::Vec};
use java_syntax::ast::{self, Ident, Segment, TypeKind, flags::*};

impl Compiler {
    pub(crate) fn resolve_type(&mut self, written: &ast::Type) -> Type {
        match &written.kind {
            TypeKind::Primitive(primitive) => Type(*primitive as u32),
            TypeKind::Named(segments) => self.named_type(segments, written.pos),
            TypeKind::Array(element) => {
                let element = self.variable_type(element);
                self.array_of(element)
            }
            TypeKind::Wildcard => Type::WILDCARD,
            TypeKind::Extends(bound) | TypeKind::Super(bound) => {
                let bound = self.reference_type(bound);
                let is_upper = matches!(written.kind, TypeKind::Extends(_));
                self.intern(if is_upper { Kind::Extends(bound) } else { Kind::Super(bound) })
            }
            TypeKind::Inferred => {
                error!(self, written.pos, "'var' is not allowed here");
                Type::ERROR
            }
            TypeKind::Error => Type::ERROR,
        }
    }

    pub(crate) fn resolve_types(&mut self, written: &[ast::Type]) -> Vec<Type> {
        written.iter().map(|ty| self.resolve_type(ty)).collect()
    }

    /// A type that has values.
    pub(crate) fn variable_type(&mut self, written: &ast::Type) -> Type {
        let ty = self.resolve_type(written);
        if ty != Type::VOID {
            return ty;
        }
        error!(self, written.pos, "'void' type not allowed here");
        Type::ERROR
    }

    pub(crate) fn reference_type(&mut self, written: &ast::Type) -> Type {
        let ty = self.resolve_type(written);
        if ty.is_reference() {
            return ty;
        }
        let boxed = self.boxed(ty);
        let boxed = self.describe(boxed);
        let fix = java_syntax::Fix::replace(format!("Write {boxed}"), written.span, &boxed);
        error!(self, written.pos, "unexpected type\n  required: reference\n  found:    {}", ty).fix = Some(fix);
        Type::ERROR
    }

    fn named_type(&mut self, segments: &[Segment], pos: u32) -> Type {
        let Some(first) = segments.first() else { return Type::ERROR };
        let (mut found, mut at) = (self.find_type(&first.name), 0);
        let mut package = alloc::string::String::new();
        while found.is_none() && at + 1 < segments.len() {
            package = crate::imports::qualify(&package, &segments[at].name.name);
            at += 1;
            found = self.class_in(&package, &segments[at].name.name).map(|class| self.raw(class));
            if found.is_none() && self.lacks_class(&package, &segments[at].name.name) {
                break;
            }
        }
        if found.is_none() && at == 0 {
            self.missing_name(Wanted::Class, &first.name);
        } else if found.is_none() {
            self.missing_in_package(segments[at].pos, &package, &segments[at].name, first.name.pos);
        }
        let mut ty = self.with_args(found.unwrap_or(Type::ERROR), &segments[at], pos);
        for segment in &segments[at + 1..] {
            let member = self.member_type(ty, &segment.name);
            if member.is_none() {
                self.missing_member(segment.pos, Wanted::Class, &segment.name, ty, None);
            }
            ty = self.with_args(member.unwrap_or(Type::ERROR), segment, pos);
        }
        ty
    }

    /// Completes a class that has only the type arguments of its outer instance with those written after its name.
    pub(crate) fn with_args(&mut self, ty: Type, segment: &Segment, pos: u32) -> Type {
        let written = segment.args.as_deref().unwrap_or(&[]);
        let own: Vec<_> = written.iter().map(|arg| self.reference_type(arg)).collect();
        let Kind::Class(class, outer) = self.kind(ty) else { return ty };
        self.check_class_use(segment.pos, class);
        let (params, wanted) = (self.class(class).params.clone(), self.class(class).syntax.type_params.len());
        if own.is_empty() {
            return if wanted == 0 { ty } else { self.raw(class) };
        }
        if wanted == 0 {
            error!(self, pos, "type {} does not take parameters", class);
            return Type::ERROR;
        } else if wanted != own.len() {
            error!(self, pos, "wrong number of type arguments; required {}", &format!("{wanted}"));
            return Type::ERROR;
        }
        let mut args = outer.to_vec();
        args.resize(params.len() - wanted, Type::WILDCARD);
        args.extend(own);
        if self.here().origin == Origin::Source {
            let checks = written.iter().enumerate().map(|(index, arg)| (arg.pos, params.len() - wanted + index));
            let ty = self.class_type(class, &args);
            self.unchecked_bounds.extend(checks.map(|(pos, index)| (self.scope, pos, ty, index)));
        }
        self.class_type(class, &args)
    }

    /// Checks the type arguments written so far against their bounds, which may not have been known at the time.
    pub(crate) fn check_bounds(&mut self) {
        let outside = self.scope;
        for (scope, pos, ty, index) in core::mem::take(&mut self.unchecked_bounds) {
            let Kind::Class(class, args) = self.kind(ty) else { continue };
            self.find_supertypes(class);
            let params = self.class(class).params.clone();
            let bound = self.substitute(self.bound(params[index]), &params, &args);
            if !args.iter().any(|&arg| self.is_wildcard(arg)) && !self.is_subtype(args[index], bound) {
                self.scope = scope;
                error!(
                    self,
                    pos, "type argument {} is not within bounds of type-variable {}", args[index], params[index]
                );
            }
        }
        self.scope = outside;
    }

    /// Reports the use of a class that is out of reach or deprecated.
    pub(crate) fn check_class_use(&mut self, pos: u32, id: ClassId) {
        let class = self.class(id);
        let (flags, enclosing) = (class.flags, class.enclosing);
        if self.here().origin != Origin::Source {
        } else if self.can_see_class(id) {
            self.note_use(pos, Symbol::Class(id));
        } else {
            let package = self.file(self.class(id).file).package.clone();
            self.inaccessible(pos, flags, Part::Class(id), enclosing.map_or(Part::Text(&package), Part::Class));
        }
    }

    pub(crate) fn can_see_class(&mut self, id: ClassId) -> bool {
        let class = self.class(id);
        // The header of a class is outside it, but may name what it inherits.
        class.is_local || class.has(PROTECTED) || class.file == self.file_id() && self.enclosing_class().is_none() || {
            let (flags, owner) = (class.flags, class.enclosing.unwrap_or(id));
            self.can_access(flags, owner, None)
        }
    }

    /// The type variable or class with a simple name. A class has only the type arguments of its outer instance.
    pub(crate) fn find_type(&mut self, ident: &Ident) -> Option<Type> {
        let (mut cursor, name) = (Some(self.scope), &ident.name);
        let mut is_static = false;
        while let Some(entry) = self.next_entry(&mut cursor) {
            match entry {
                Entry::Static => is_static = true,
                Entry::TypeVariable(ty) if self.as_variable(ty).is_some_and(|id| self.variable(id).name == *name) => {
                    if is_static {
                        self.not_static(ident.pos, "type variable", Part::Type(ty));
                    }
                    return Some(ty);
                }
                Entry::LocalClass(id) if self.class(id).name == *name => {
                    let class = self.class(id);
                    let outer = class.params[..class.params.len() - class.syntax.type_params.len()].to_vec();
                    return Some(self.class_type(id, &outer));
                }
                Entry::Class(class) => {
                    let this = if is_static { self.raw(class) } else { self.this_type(class) };
                    if let Some(member) = self.member_type(this, ident) {
                        return Some(member);
                    }
                }
                _ => {}
            }
        }
        self.imported_class(name, ident.pos).map(|class| self.raw(class))
    }

    /// A member class of `site`, with the type arguments of its outer instance.
    pub(crate) fn member_type(&mut self, site: Type, name: &Ident) -> Option<Type> {
        let member = self.member_class(self.class_of(site)?, &name.name)?;
        let owner = self.class(member).enclosing.filter(|_| self.class(member).is_inner);
        let outer = owner.and_then(|owner| self.as_super(site, owner));
        Some(self.class_type(member, &self.args(outer.unwrap_or(Type::ERROR))))
    }

    /// A class that is not inherited still hides those further up.
    pub(crate) fn member_class(&mut self, class: ClassId, name: &str) -> Option<ClassId> {
        self.class(class).named(name).class.or_else(|| {
            self.find_supertypes(class);
            self.class(class).supertypes.clone().iter().find_map(|&supertype| {
                let member = self.member_class(self.class_of(supertype)?, name)?;
                self.inherits(class, member, self.class(member).flags).then_some(member)
            })
        })
    }
}
