//! How types relate: which is a subtype of which, and what two of them have in common.
//!
//! `ArrayList<String>` is a `Collection<? extends Object>` because, seen as a `Collection`, it is `Collection<String>`,
//! and the wildcard contains `String`. Asking this about a type with unknowns in it also constrains them.

use crate::{ClassId, Compiler, Type, types::Kind};
use alloc::{vec, vec::Vec};
use java_syntax::ast::flags::FINAL;

/// Subtyping with wildcards is undecidable. Past this depth we take the program's word.
const MAX_DEPTH: u32 = 24;

impl Compiler {
    /// The supertype of `ty` that belongs to `class`.
    pub(crate) fn as_super(&mut self, ty: Type, class: ClassId) -> Option<Type> {
        match self.kind(ty) {
            Kind::Class(own, _) if own == class => Some(self.shallow(ty)),
            Kind::Class(own, args) => {
                if !self.is_subclass(own, class) {
                    return None;
                }
                if self.class(class).params.is_empty() || self.is_raw(ty) {
                    return Some(self.raw(class));
                }
                let (params, supertypes) = (self.class(own).params.clone(), self.class(own).supertypes.clone());
                let found = supertypes.iter().find_map(|&supertype| self.as_super(supertype, class))?;
                Some(self.substitute(found, &params, &args))
            }
            Kind::Variable(_) | Kind::Intersection(_) => {
                self.class_bounds(ty).into_iter().find_map(|part| self.as_super(part, class))
            }
            Kind::Array(_) => {
                let name = &*self.class(class).binary_name;
                matches!(name, "java.lang.Object" | "java.lang.Cloneable" | "java.io.Serializable")
                    .then(|| self.raw(class))
            }
            _ => None,
        }
    }

    /// The class and array types whose members a value of this type has.
    pub(crate) fn class_bounds(&mut self, ty: Type) -> Vec<Type> {
        match self.kind(ty) {
            Kind::Variable(id) => self.class_bounds(self.variable(id).upper),
            Kind::Intersection(parts) => parts.iter().flat_map(|&part| self.class_bounds(part)).collect(),
            Kind::Class(..) | Kind::Array(_) => vec![self.capture(ty)],
            _ => Vec::new(),
        }
    }

    pub(crate) fn is_subtype(&mut self, sub: Type, sup: Type) -> bool {
        let (sub, sup) = (self.shallow(sub), self.shallow(sup));
        if sub == sup || sub == Type::ERROR || sup == Type::ERROR {
            return true;
        }
        if !sub.is_reference() || !sup.is_reference() {
            return sub.widens_to(sup);
        }
        if sub == Type::NULL || sup == self.object || self.inference.depth > MAX_DEPTH {
            return true;
        }
        self.inference.depth += 1;
        let holds = self.is_proper_subtype(sub, sup);
        self.inference.depth -= 1;
        holds
    }

    fn is_proper_subtype(&mut self, sub: Type, sup: Type) -> bool {
        match (self.kind(sub), self.kind(sup)) {
            (Kind::Unknown(_), _) | (_, Kind::Unknown(_)) => self.add_bound(sub, sup),
            (_, Kind::Intersection(parts)) => parts.iter().all(|&part| self.is_subtype(sub, part)),
            (_, Kind::Variable(id))
                if self.variable(id).lower.is_some_and(|lower| self.attempt(&mut |me| me.is_subtype(sub, lower))) =>
            {
                true
            }
            (_, Kind::Class(class, wanted)) => {
                let sub = if wanted.is_empty() { sub } else { self.capture(sub) };
                let Some(found) = self.as_super(sub, class) else {
                    return self.as_variable(sub).is_some() && self.is_subtype(self.bound(sub), sup);
                };
                let args = self.args(found);
                args.len() >= wanted.len() && args.iter().zip(&*wanted).all(|(&arg, &want)| self.contains(want, arg))
            }
            (Kind::Variable(id), _) => self.is_subtype(self.variable(id).upper, sup),
            (Kind::Intersection(parts), _) => parts.iter().any(|&part| self.is_subtype(part, sup)),
            (Kind::Array(a), Kind::Array(b)) => a == b || a.is_reference() && self.is_subtype(a, b),
            _ => false,
        }
    }

    /// Whether only an unchecked conversion makes `sub` a `sup`: `List` to `List<String>`.
    pub(crate) fn is_unchecked(&mut self, sub: Type, sup: Type) -> bool {
        match (self.kind(sub), self.kind(sup)) {
            (Kind::Array(a), Kind::Array(b)) => self.is_unchecked(a, b),
            (_, Kind::Class(class, args)) if !args.is_empty() => {
                self.as_super(sub, class).is_some_and(|found| self.is_raw(found))
            }
            _ => false,
        }
    }

    pub(crate) fn is_loose_subtype(&mut self, sub: Type, sup: Type) -> bool {
        self.is_unchecked(sub, sup) || self.is_subtype(sub, sup)
    }

    /// Whether a type argument allows another.
    fn contains(&mut self, outer: Type, inner: Type) -> bool {
        match (self.kind(outer), self.kind(inner)) {
            _ if outer == Type::WILDCARD => true,
            (Kind::Extends(bound), _) => self.is_subtype(self.upper(inner), bound),
            (Kind::Super(bound), Kind::Super(lower)) => self.is_subtype(bound, lower),
            (Kind::Super(bound), _) => !self.is_wildcard(inner) && self.is_subtype(bound, inner),
            _ => self.is_same(outer, inner),
        }
    }

    pub(crate) fn is_same(&mut self, a: Type, b: Type) -> bool {
        let (a, b) = (self.shallow(a), self.shallow(b));
        match (self.kind(a), self.kind(b)) {
            _ if a == b || a == Type::ERROR || b == Type::ERROR => true,
            (Kind::Unknown(index), _) => self.equate(index, b),
            (_, Kind::Unknown(index)) => self.equate(index, a),
            (Kind::Class(one, these), Kind::Class(other, those)) => one == other && self.are_same(&these, &those),
            (Kind::Intersection(_), Kind::Intersection(_)) => self.is_subtype(a, b) && self.is_subtype(b, a),
            (Kind::Array(a), Kind::Array(b))
            | (Kind::Extends(a), Kind::Extends(b))
            | (Kind::Super(a), Kind::Super(b)) => self.is_same(a, b),
            // They are the same if the bound is the parameter's own, which we take on trust.
            (Kind::Extends(_), _) if b == Type::WILDCARD => true,
            (_, Kind::Extends(_)) if a == Type::WILDCARD => true,
            _ => false,
        }
    }

    pub(crate) fn are_same(&mut self, these: &[Type], those: &[Type]) -> bool {
        these.len() == those.len() && these.iter().zip(those).all(|(&a, &b)| self.is_same(a, b))
    }

    /// Gives each wildcard a type of its own: a `List<?>` is a list of something, though we do not know of what.
    pub(crate) fn capture(&mut self, ty: Type) -> Type {
        let Kind::Class(class, args) = self.kind(ty) else { return ty };
        if !args.iter().any(|&arg| self.is_wildcard(arg)) {
            return ty;
        }
        self.find_supertypes(class);
        let params = self.class(class).params.clone();
        let mut fresh = args.to_vec();
        for arg in &mut fresh {
            if self.is_wildcard(*arg) {
                *arg = self.new_variable("?".into(), Some(*arg));
            }
        }
        for ((&arg, &variable), &param) in args.iter().zip(&fresh).zip(&*params) {
            let Some(id) = self.as_variable(variable).filter(|_| variable != arg) else { continue };
            let declared = self.substitute(self.bound(param), &params, &fresh);
            let upper = self.glb(&[self.upper(arg), declared]);
            self.set_bound(variable, upper);
            if let Kind::Super(lower) = self.kind(arg) {
                self.variable_mut(id).lower = Some(lower);
            }
        }
        self.class_type(class, &fresh)
    }

    /// Undoes [`Self::capture`], for the type of a `var`.
    pub(crate) fn uncapture(&mut self, ty: Type) -> Type {
        let wildcard = |me: &Self, ty| me.as_variable(ty).and_then(|id| me.variable(id).wildcard);
        match self.kind(ty) {
            Kind::Class(class, args) => {
                let args: Vec<_> = args.iter().map(|&arg| wildcard(self, arg).unwrap_or(arg)).collect();
                self.class_type(class, &args)
            }
            _ if wildcard(self, ty).is_some() => self.uncapture(self.bound(ty)),
            _ => ty,
        }
    }

    /// The greatest lower bound: what is all of these types at once.
    pub(crate) fn glb(&mut self, types: &[Type]) -> Type {
        let mut parts: Vec<Type> = Vec::new();
        let implies = |me: &mut Self, a: Type, b: Type| match me.kind(b) {
            Kind::Class(class, _) => b == me.object || me.as_super(a, class).is_some(),
            _ => me.is_proper(a) && me.is_proper(b) && me.is_subtype(a, b),
        };
        for &ty in types {
            let own = if let Kind::Intersection(own) = self.kind(ty) { own.to_vec() } else { vec![ty] };
            for new in own {
                let refines = |me: &mut Self, old| me.class_of(old) == me.class_of(new) && me.is_unchecked(old, new);
                if !parts.iter().any(|&old| implies(self, old, new) && !refines(self, old)) {
                    parts.retain(|&old| !implies(self, new, old));
                    let is_interface = self.class_of(new).is_some_and(|class| self.class(class).is_interface());
                    parts.insert(if is_interface { parts.len() } else { 0 }, new);
                }
            }
        }
        self.intersection(&parts)
    }

    pub(crate) fn intersection(&mut self, parts: &[Type]) -> Type {
        match parts {
            [] => self.object,
            [only] => *only,
            _ => self.intern(Kind::Intersection(parts.into())),
        }
    }

    /// The least upper bound: the most that can be said of a value that has one of these reference types.
    pub(crate) fn lub(&mut self, types: &[Type]) -> Type {
        self.lub_within(types, 2)
    }

    /// That of `Integer` and `String` is an infinite `Comparable<? extends Comparable<…>>`, so it is cut at a depth.
    fn lub_within(&mut self, types: &[Type], depth: u32) -> Type {
        let Some(&first) = types.first() else { return Type::ERROR };
        if let Some(&top) = types.iter().find(|&&top| types.iter().all(|&ty| self.is_subtype(ty, top))) {
            return top;
        }
        let elements: Vec<_> = types.iter().filter_map(|&ty| self.element_of(ty)).collect();
        if elements.len() == types.len() && elements.iter().all(|element| element.is_reference()) {
            let element = self.lub_within(&elements, depth);
            return self.array_of(element);
        }
        let mut shared = Vec::new();
        for part in self.class_bounds(first) {
            let class = self.class_of(part).unwrap_or_else(|| self.known("java.io.Serializable"));
            for &ancestor in &*self.ancestors(class) {
                let views: Vec<_> = types.iter().filter_map(|&ty| self.as_super(ty, ancestor)).collect();
                if views.len() == types.len() {
                    shared.push(self.merge(ancestor, &views, depth));
                }
            }
        }
        self.glb(&shared)
    }

    /// One type of `class` that covers several.
    fn merge(&mut self, class: ClassId, views: &[Type], depth: u32) -> Type {
        let mut args = Vec::new();
        for index in 0..views.iter().map(|&view| self.args(view).len()).min().unwrap_or(0) {
            let mut column: Vec<_> = views.iter().map(|&view| self.args(view)[index]).collect();
            args.push(if column.iter().all(|&arg| self.is_same(arg, column[0])) {
                column[0]
            } else {
                column.iter_mut().for_each(|arg| *arg = self.upper(*arg));
                let bound = if depth == 0 { self.object } else { self.lub_within(&column, depth - 1) };
                if bound == self.object { Type::WILDCARD } else { self.intern(Kind::Extends(bound)) }
            });
        }
        self.class_type(class, &args)
    }

    /// Whether some value could have both reference types.
    pub(crate) fn is_castable(&mut self, from: Type, to: Type) -> bool {
        let (these, those) = (self.class_bounds(from), self.class_bounds(to));
        these.iter().all(|&from| those.iter().all(|&to| self.can_overlap(from, to) && self.can_overlap(to, from)))
    }

    fn can_overlap(&mut self, a: Type, b: Type) -> bool {
        match (self.kind(a), self.kind(b)) {
            (Kind::Array(a), Kind::Array(b)) => {
                a == b || a.is_reference() && b.is_reference() && self.is_castable(a, b)
            }
            (Kind::Array(_), _) => self.is_subtype(a, b),
            (Kind::Class(one, _), Kind::Class(other, wanted)) => match self.as_super(a, other) {
                Some(view) => self.args(view).iter().zip(&*wanted).all(|(&a, &b)| !self.are_distinct(a, b)),
                None if self.is_subclass(other, one) => true,
                None => {
                    let (one, other) = (self.class(one), self.class(other));
                    !one.has(FINAL) && (one.is_interface() || other.is_interface())
                }
            },
            _ => true,
        }
    }

    /// Whether two type arguments cannot stand for the same type.
    fn are_distinct(&mut self, a: Type, b: Type) -> bool {
        let is_open = |ty| self.mentions(ty, &mut |part| self.is_wildcard(part) || self.as_variable(part).is_some());
        if is_open(a) || is_open(b) {
            let (a, b) = (self.erase(a), self.erase(b));
            return !self.is_castable(a, b);
        }
        !self.is_same(a, b)
    }
}
