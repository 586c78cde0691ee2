//! Finds what a name in an expression means: a variable if there is one, else a class, else a package.

use crate::{
    Compiler, FieldId, FieldKind, Local, LocalId, MethodKind, Type,
    assist::{Qualifier, Symbol},
    imports::qualify,
    messages::Part,
    missing::Wanted,
    scope::Entry,
    tree::{Expr, ExprKind},
};
use alloc::{boxed::Box, string::String, vec::Vec};
use java_syntax::ast::{self, Ident, Segment, flags::*};

pub(crate) enum Meaning {
    /// A variable is not yet [read](Compiler::read).
    Value(Expr),
    Type(Type),
    Package(String),
}

impl Compiler {
    pub(crate) fn meaning(&mut self, syntax: &ast::Expr) -> Meaning {
        let pos = syntax.pos;
        match &syntax.kind {
            ast::ExprKind::Name(name) => {
                let name = Ident { name: name.clone(), pos };
                if let Some(variable) = self.find_variable(&name) {
                    return Meaning::Value(variable);
                }
                let found = self.find_type(&name);
                self.type_or_package(pos, "", &name, found)
            }
            ast::ExprKind::Select(target, name) => match self.meaning(target) {
                Meaning::Package(_) if self.lacks_name(target) => {
                    self.unresolved(target);
                    Meaning::Value(Expr::error(pos))
                }
                Meaning::Package(package) => {
                    let found = self.class_in(&package, &name.name).map(|class| self.raw(class));
                    self.type_or_package(pos, &package, name, found)
                }
                Meaning::Type(site) => {
                    match self.member_type(site, name).filter(|_| self.find_field(site, &name.name).is_none()) {
                        Some(member) => self.type_or_package(pos, "", name, Some(member)),
                        None => Meaning::Value(self.select(pos, site, None, name, target)),
                    }
                }
                Meaning::Value(object) => {
                    let object = self.read(object);
                    Meaning::Value(self.select(pos, object.ty, Some(object), name, target))
                }
            },
            ast::ExprKind::Type(written) => Meaning::Type(self.resolve_type(written)),
            _ => Meaning::Value(self.expr(syntax)),
        }
    }

    fn type_or_package(&mut self, pos: u32, package: &str, name: &Ident, found: Option<Type>) -> Meaning {
        match found {
            Some(ty) => Meaning::Type(self.with_args(ty, &Segment { name: name.clone(), pos, args: None }, pos)),
            None => Meaning::Package(qualify(package, &name.name)),
        }
    }

    /// Whether what looks like a package is a real class that we lack.
    fn lacks_name(&mut self, syntax: &ast::Expr) -> bool {
        match &syntax.kind {
            ast::ExprKind::Select(package, name) => self.lacks_class(&dotted(package), &name.name),
            ast::ExprKind::Name(name) => self.lacking_import(name).is_some(),
            _ => false,
        }
    }

    /// Reports a dotted name whose first part is neither a variable nor a class.
    pub(crate) fn unresolved(&mut self, syntax: &ast::Expr) {
        match &syntax.kind {
            ast::ExprKind::Select(package, name) => {
                self.missing_in_package(syntax.pos, &dotted(package), name, syntax.span.start)
            }
            ast::ExprKind::Name(name) => {
                self.missing_name(Wanted::Variable, &Ident { name: name.clone(), pos: syntax.pos })
            }
            _ => _ = error!(self, syntax.pos, "illegal start of expression"),
        }
    }

    /// An expression that may be a variable, not yet read.
    pub(crate) fn access(&mut self, syntax: &ast::Expr) -> Expr {
        match (&syntax.kind, self.meaning(syntax)) {
            (_, Meaning::Value(value)) => return value,
            (ast::ExprKind::Select(target, name), Meaning::Type(ty)) => {
                let owner = self.class_of(ty).and_then(|class| self.class(class).enclosing);
                let site = owner.map_or(ty, |owner| self.raw(owner));
                self.missing_member(syntax.pos, Wanted::Variable, name, site, Some(target));
            }
            (ast::ExprKind::Select(target, name), _) => {
                if !self.is_cursor(&name.name, Qualifier::Package(dotted(target))) {
                    self.unresolved(target);
                }
            }
            _ => self.unresolved(syntax),
        }
        Expr::error(syntax.pos)
    }

    fn find_variable(&mut self, ident: &Ident) -> Option<Expr> {
        let (mut cursor, Ident { name, pos }) = (Some(self.scope), ident);
        let local = self.local_named(name);
        // A class that lies inside the variable's scope may have a field that hides it.
        while cursor > local.map(|(entry, _)| entry) {
            let Some(Entry::Class(class)) = self.next_entry(&mut cursor) else { continue };
            let this = self.this_type(class);
            let Some(id) = self.find_field(this, name) else { continue };
            let field = self.field(id);
            if self.inherits(class, field.class, field.flags) {
                let member = ("variable", Part::Text(name));
                let object =
                    (!field.is_static()).then(|| self.instance(*pos, &mut |_, around| around == class, member));
                return Some(self.field_access(*pos, this, object, id));
            }
        }
        if let Some((_, local)) = local {
            self.note_use(*pos, Symbol::Local(local));
            return Some(self.local_access(*pos, local));
        }
        let imported = self.static_imports(name).into_iter().find_map(|class| {
            let site = self.raw(class);
            self.find_field(site, name).filter(|&field| self.field(field).is_static())
        });
        if let Some(field) = imported {
            return Some(self.field_access(*pos, Type::ERROR, None, field));
        }
        let this = self.this_type(self.current_class());
        let hidden = self
            .find_field(this, name)
            .filter(|_| self.find_type(ident).is_none() && !self.lacks_member(this, name))?;
        self.inaccessible(*pos, self.field(hidden).flags, Part::Text(name), Part::Class(self.field(hidden).class));
        Some(Expr::error(*pos))
    }

    /// A local variable from here: the lambdas in between capture it, and a class in between has a copy.
    pub(crate) fn local_access(&mut self, pos: u32, local: LocalId) -> Expr {
        let Local { ty, scope, .. } = *self.local(local);
        if !self.is_in_class(scope, self.current_class()) {
            self.this(pos);
            let copy = self.class(self.current_class()).captures.iter().find(|capture| capture.0 == local);
            return Expr::new(pos, ty, copy.map_or(ExprKind::Error, |capture| ExprKind::Captured(local, capture.1)));
        }
        let lambda = |entry| if let Entry::Lambda(index) = entry { Some(index) } else { None };
        for index in self.entries_after(Some(scope)).filter_map(lambda).collect::<Vec<_>>() {
            if !self.frames[index].captures.contains(&local) {
                self.frames[index].captures.push(local);
            }
        }
        Expr::new(pos, ty, ExprKind::Local(local))
    }

    /// The current object, whether or not there is one.
    pub(crate) fn this(&mut self, pos: u32) -> Expr {
        let mut cursor = Some(self.scope);
        while let Some(entry) = self.next_entry(&mut cursor).filter(|entry| !matches!(entry, Entry::Class(_))) {
            if let Entry::Lambda(index) = entry {
                self.frames[index].uses_this = true;
            }
        }
        Expr::new(pos, self.this_type(self.current_class()), ExprKind::This)
    }

    /// Whether a dot may follow a value of this type.
    pub(crate) fn has_members(&mut self, pos: u32, site: Type) -> bool {
        if !site.is_reference() || site == Type::NULL {
            error!(self, pos, "{} cannot be dereferenced", site);
            return false;
        }
        site != Type::ERROR
    }

    fn select(&mut self, pos: u32, site: Type, object: Option<Expr>, name: &Ident, target: &ast::Expr) -> Expr {
        if !self.has_members(pos, site) {
            return Expr::error(pos);
        }
        let Some(id) = self.find_field(site, &name.name) else {
            match object.filter(|_| &*name.name == "length" && self.element_of(site).is_some()) {
                Some(array) => return Expr::new(pos, Type::INT, ExprKind::Length(Box::new(array))),
                None => self.missing_member(pos, Wanted::Variable, name, site, Some(target)),
            }
            return Expr::error(pos);
        };
        let (flags, class) = (self.field(id).flags, self.field(id).class);
        if !self.can_access(flags, class, Some(site).filter(|_| !matches!(target.kind, ast::ExprKind::Super(_)))) {
            if self.lacks_member(site, &name.name) {
                self.report_lacking_member(pos, site, &name.name);
            } else {
                self.inaccessible(pos, flags, Part::Text(&name.name), Part::Class(class));
            }
        } else if object.is_none() && flags & STATIC == 0 {
            self.not_static(pos, "variable", Part::Text(&name.name));
        }
        self.field_access(pos, site, object, id)
    }

    fn field_access(&mut self, pos: u32, site: Type, object: Option<Expr>, id: FieldId) -> Expr {
        let field = self.field(id);
        let (class, ty, is_static) = (field.class, field.ty, field.is_static());
        self.note_use(pos, Symbol::Field(id));
        match object {
            Some(object) if !is_static => {
                Expr::new(pos, self.member_type_in(site, class, ty), ExprKind::Field(Box::new(object), id))
            }
            // A plain variable before the dot has no effect to keep.
            object => Expr::new(pos, ty, ExprKind::Static(id))
                .after(object.filter(|object| !matches!(object.kind, ExprKind::Local(_) | ExprKind::This))),
        }
    }

    /// The value of a variable, which may be a constant.
    pub(crate) fn read(&mut self, expr: Expr) -> Expr {
        let (constant, declared) = match expr.kind {
            ExprKind::Local(id) | ExprKind::Captured(id, _) => (self.local(id).constant.clone(), expr.ty),
            ExprKind::Static(id) => (self.constant(id), expr.ty),
            // A field that is named without a dot has the position of its object.
            ExprKind::Field(ref object, id) if object.pos == expr.pos => (self.constant(id), self.field(id).ty),
            ExprKind::Field(_, id) => (None, self.field(id).ty),
            ExprKind::Then(first, value) => return self.read(*value).after(Some(*first)),
            _ => (None, expr.ty),
        };
        match constant {
            Some(value) => Expr { kind: ExprKind::Const(value), ..expr },
            None => self.retype(expr, declared),
        }
    }

    /// Reports a field that an initialiser reads by its simple name before its declaration.
    pub(crate) fn check_order(&mut self, expr: &Expr) {
        let (ExprKind::Static(id) | ExprKind::Field(_, id)) = expr.kind else { return };
        let (field, is_static) = (self.field(id), self.own_entries().any(|entry| entry == Entry::Static));
        let start =
            self.own_entries().find_map(|entry| if let Entry::Initializer(pos) = entry { Some(pos) } else { None });
        if let Some(start) = start.filter(|&start| start <= field.pos)
            && (field.class, field.is_static()) == (self.current_class(), is_static)
        {
            error!(
                self,
                expr.pos,
                if start == field.pos { "self-reference in initializer" } else { "illegal forward reference" }
            );
        }
    }

    /// The target of an assignment, and the object before its dot if that is only to be evaluated.
    pub(crate) fn target(&mut self, syntax: &ast::Expr) -> (Expr, Option<Expr>) {
        let (target, dropped) = match &syntax.kind {
            ast::ExprKind::Parens(inner) => return self.target(inner),
            ast::ExprKind::Index(array, index) => (self.element(syntax.pos, array, index), None),
            _ => match self.access(syntax) {
                Expr { kind: ExprKind::Then(first, target), .. } => (*target, Some(*first)),
                target => (target, None),
            },
        };
        let fixed = match target.kind {
            ExprKind::Static(id) => self.is_fixed(id, true),
            ExprKind::Field(ref object, id) => self.is_fixed(id, matches!(object.kind, ExprKind::This)),
            ExprKind::Length(_) => Some("length".into()),
            ExprKind::Local(id) if self.local(id).constant.is_some() => Some(self.local(id).name.clone()),
            ExprKind::Local(_) | ExprKind::Captured(..) | ExprKind::Element(..) | ExprKind::Error => None,
            _ => {
                error!(self, target.pos, "unexpected type\n  required: variable\n  found:    value");
                return (Expr::error(target.pos), None);
            }
        };
        if let Some(name) = fixed {
            error!(self, target.pos, "cannot assign a value to final variable {}", &name);
        }
        (target, dropped)
    }

    /// The name of a final field, unless this is a place where it may get its value.
    fn is_fixed(&self, id: FieldId, is_own: bool) -> Option<ast::Name> {
        let field = self.field(id);
        let is_blank = matches!(&field.kind, FieldKind::Declared(syntax) if syntax.init.is_none());
        let is_building = self.current_method().map(|method| self.method(method)).is_some_and(|method| {
            method.kind != MethodKind::Method && (method.class, method.is_static()) == (field.class, field.is_static())
        });
        let in_lambda = self.own_entries().any(|entry| matches!(entry, Entry::Lambda(_)));
        (field.flags & FINAL != 0 && !(is_blank && is_own && is_building && !in_lambda)).then(|| field.name.clone())
    }
}

fn dotted(syntax: &ast::Expr) -> String {
    match &syntax.kind {
        ast::ExprKind::Select(target, name) => qualify(&dotted(target), &name.name),
        ast::ExprKind::Name(name) => String::from(&**name),
        _ => String::new(),
    }
}
