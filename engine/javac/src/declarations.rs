//! Checks a program's classes, in javac's order: first the outline of every file, then each class's code.

use crate::{
    ClassId, Compiler, FieldKind, FileId, MethodId, MethodKind, Origin, Type,
    assist::Symbol,
    messages::Part,
    symbols::Stage,
    tree::{Body, Stmt},
};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::mem::replace;
use java_syntax::{
    Fix, Severity,
    ast::{self, ClassKind, Member, flags::*},
};

const ACCESS: u16 = PUBLIC | PROTECTED | PRIVATE;

impl Compiler {
    pub(crate) fn check_outline(&mut self, file: FileId) {
        let (unit, classes) = (self.file(file).unit.clone(), self.file(file).classes.clone());
        self.scope = self.file(file).scope;
        classes.iter().for_each(|&class| self.check_name(class));
        // The classes of one file of the library share its imports, whether they need them or not.
        for (index, import) in unit.imports.iter().enumerate().take(if self.is_auditing { 0 } else { usize::MAX }) {
            self.check_import(import, &unit.imports[..index]);
        }
        classes.iter().for_each(|&class| self.check_members(class));
        self.check_bounds();
    }

    fn check_name(&mut self, id: ClassId) {
        let class = self.class(id);
        let allowed = match class.enclosing {
            _ if class.is_local => 0,
            None => PUBLIC,
            Some(_) => ACCESS | STATIC,
        } | if class.kind == ClassKind::Enum { STRICTFP } else { STRICTFP | ABSTRACT | FINAL };
        self.check_modifiers(class.syntax.pos, class.syntax.modifiers.flags, allowed, &[(ABSTRACT, FINAL)]);
        let (class, source) = (self.class(id), &self.here().source);
        let (pos, name) = (class.syntax.pos, class.name.clone());
        match class.enclosing {
            None if self.top_level.get(&class.binary_name) != Some(&id) => {
                error!(self, pos, "duplicate class: {}", &class.binary_name.clone());
                self.class_mut(id).stage = Stage::Checked;
            }
            None if class.has(PUBLIC)
                && self.checks_file_names
                && source.file_name().strip_suffix(".java").is_some_and(|stem| *stem != *name) =>
            {
                let template = "class {} is public, should be declared in a file named {}.java";
                error!(self, pos, template, &name, &name);
            }
            Some(outer) if !class.is_local && self.class(outer).named(&name).class != Some(id) => {
                error!(
                    self,
                    pos,
                    "{} {} is already defined in {} {}",
                    self.class_word(id),
                    id,
                    self.class_word(outer),
                    outer
                );
            }
            _ => {}
        }
    }

    /// Resolves the types of a class's members, and reports those that are declared twice or with the wrong modifiers.
    fn check_members(&mut self, id: ClassId) {
        if self.class(id).stage == Stage::Checked {
            return;
        }
        let (since, outside) = (self.diagnostics.len(), replace(&mut self.scope, self.classes[id.0 as usize].scope));
        self.complete(id);
        let class = self.class(id);
        let (fields, methods, word, is_interface) =
            (class.fields.clone(), class.methods.clone(), self.class_word(id), class.is_interface());
        for field in fields {
            let (pos, name) = (self.field(field).pos, self.field(field).name.clone());
            if let FieldKind::Declared(syntax) = &self.field(field).kind {
                let allowed =
                    if is_interface { PUBLIC | STATIC | FINAL } else { ACCESS | STATIC | FINAL | TRANSIENT | VOLATILE };
                self.check_modifiers(pos, syntax.modifiers.flags, allowed, &[(FINAL, VOLATILE)]);
            }
            if pos > 0 && self.class(id).named(&name).fields[0] != field {
                error!(self, pos, "variable {} is already defined in {} {}", &name, word, id);
            }
        }
        for method in methods {
            self.check_method_header(method);
        }
        base::sort_by(&mut self.diagnostics[since..], |a, b| a.pos.cmp(&b.pos));
        self.scope = outside;
    }

    fn check_method_header(&mut self, id: MethodId) {
        self.signature(id);
        let method = self.method(id);
        let (Some(syntax), pos, class) = (method.syntax.clone(), method.pos, method.class) else { return };
        let allowed = match (method.kind, self.class(class).kind) {
            (MethodKind::Constructor, ClassKind::Enum) => PRIVATE,
            (MethodKind::Constructor, _) => ACCESS,
            (_, ClassKind::Interface | ClassKind::Annotation) => PUBLIC | ABSTRACT | DEFAULT | STATIC | STRICTFP,
            _ => ACCESS | ABSTRACT | STATIC | FINAL | SYNCHRONIZED | NATIVE | STRICTFP,
        };
        let conflicts = [(ABSTRACT, PRIVATE | STATIC | DEFAULT | FINAL | NATIVE | SYNCHRONIZED), (STATIC, DEFAULT)];
        self.check_modifiers(pos, syntax.modifiers.flags, allowed, &conflicts);
        let this = self.this_type(class);
        let namesakes = self.class(class).named(&self.method(id).name).methods.clone();
        for other in namesakes.into_iter().take_while(|&other| other != id) {
            let is_known = |me: &mut Self, method| !me.signature(method).params.iter().any(|&ty| me.is_erroneous(ty));
            if !is_known(self, id) || !self.has_same_erasure(id, other) {
                continue;
            }
            if self.has_same_params(this, id, other) && self.has_same_params(this, other, id) {
                error!(
                    self,
                    pos,
                    "{} {} is already defined in {} {}",
                    self.method_word(id),
                    id,
                    self.class_word(class),
                    class
                );
            } else {
                error!(self, pos, "name clash: {} and {} have the same erasure", id, other);
            }
        }
    }

    fn check_modifiers(&mut self, pos: u32, flags: u16, allowed: u16, conflicts: &[(u16, u16)]) {
        let names = |flags: u16| {
            NAMES
                .iter()
                .enumerate()
                .filter(|name| flags >> name.0 & 1 != 0)
                .map(|name| *name.1)
                .collect::<Vec<_>>()
                .join(",")
        };
        let mut conflicts = conflicts.iter().chain(&[(PUBLIC, PRIVATE | PROTECTED), (PRIVATE, PROTECTED)]);
        if flags & !allowed != 0 {
            error!(self, pos, "modifier {} not allowed here", &names(flags & !allowed));
        } else if let Some(&(one, others)) = conflicts.find(|(one, others)| flags & one != 0 && flags & others != 0) {
            error!(self, pos, "illegal combination of modifiers: {} and {}", &names(one), &names(flags & others));
        }
    }

    /// A class in the library waits until its methods are called, even in the middle of a body.
    pub(crate) fn check_local_class(&mut self, id: ClassId) {
        self.complete(id);
        if !self.is_trial && (self.is_auditing || self.here().origin != Origin::Library) {
            let mut classes = alloc::vec![id];
            while let Some(class) = classes.pop() {
                self.check_name(class);
                self.check_members(class);
                classes.extend(&self.class(class).member_classes);
            }
            self.check_class(id);
        }
    }

    /// Checks all the code in a class.
    pub(crate) fn check_class(&mut self, id: ClassId) {
        if self.class(id).stage == Stage::Checked {
            return;
        }
        self.complete(id);
        self.class_mut(id).stage = Stage::Checked;
        let class = self.class(id);
        let (syntax, inside, methods) = (class.syntax.clone(), class.scope, class.methods.clone());
        let (mut member_classes, static_initializer) =
            (class.member_classes.clone().into_iter(), class.static_initializer);
        let outside = replace(&mut self.scope, inside);
        self.check_inheritance(id);
        let (mut written, made): (Vec<_>, Vec<_>) =
            methods.iter().partition(|&&method| self.method(method).syntax.is_some());
        for &method in &made {
            if self.method(method).kind != MethodKind::Initializer && self.method(method).body.is_none() {
                self.check_body(method);
            }
        }
        written.reverse();
        let mut parts = [Vec::new(), self.enum_constants(id)];
        for member in &syntax.members {
            self.scope = inside;
            match member {
                Member::Method(_) => written.pop().into_iter().for_each(|method| self.check_method(method)),
                Member::Class(_) => member_classes.next().into_iter().for_each(|class| self.check_class(class)),
                _ => {}
            }
            if let Some(initializer) = self.initializer_of(id, member) {
                parts[usize::from(Some(initializer) == static_initializer)]
                    .extend(self.initialization(initializer, member));
            }
            self.scope = inside;
            self.check_member(id, member);
            self.check_bounds();
        }
        for (initializer, stmts) in [self.class(id).instance_initializer, static_initializer].into_iter().zip(parts) {
            if let Some(initializer) = initializer {
                self.method_mut(initializer).body =
                    Some(Rc::new(Body { params: Vec::new(), block: Stmt::block(syntax.pos, stmts) }));
            }
        }
        self.scope = outside;
    }

    fn check_inheritance(&mut self, id: ClassId) {
        let class = self.class(id);
        let (syntax, flags) = (class.syntax.clone(), class.flags);
        self.check_annotations(&syntax.modifiers);
        let this = self.this_type(id);
        if let Some(annotation) = syntax.modifiers.annotation("FunctionalInterface")
            && self.functional_method(this).is_none()
        {
            error!(self, annotation.span.start, "Unexpected @FunctionalInterface annotation");
        }
        self.check_interfaces(id);
        let throwable = self.known("java.lang.Throwable");
        if let Some(written) = &syntax.extends
            && !self.class(id).params.is_empty()
            && self.is_subclass(id, throwable)
        {
            error!(self, written.pos, "a generic class may not extend java.lang.Throwable");
        }
        // An enum whose constants all have bodies leaves its abstract methods to them.
        if flags & ABSTRACT == 0
            && (syntax.constants.is_empty() || syntax.constants.iter().any(|constant| constant.body.is_none()))
            && let Some(&method) = self.abstract_methods(id).first()
            && !self.has_unknown_params(id, method)
        {
            let (signature, name) = (self.member_signature(this, method), self.method(method).name.clone());
            let template = "{} is not abstract and does not override abstract method {}({}) in {}";
            error!(self, syntax.pos, template, id, &name, &signature.params[..], self.method(method).class);
        }
    }

    /// Reports an inherited method that is at odds with an interface that its own class knows nothing of.
    fn check_interfaces(&mut self, id: ClassId) {
        let (ancestors, pos) = (self.ancestors(id), self.class(id).syntax.pos);
        for &owner in &ancestors[1..] {
            if !self.class(owner).is_interface() {
                continue;
            }
            self.complete(owner);
            for method in self.class(owner).methods.clone() {
                let Some(chosen) = self.implementation(id, method) else { continue };
                let rival = self.method(chosen).class;
                if self.is_subclass(rival, owner) || self.is_subclass(owner, rival) {
                    continue;
                }
                if !self.method(chosen).has(PUBLIC) {
                    let template = "{} in {} cannot implement {} in {}\n  attempting to assign weaker access privileges; was public";
                    error!(self, pos, template, chosen, rival, method, owner);
                } else if self.method(method).has(DEFAULT) && self.class(rival).is_interface() {
                    let template = "{} {} inherits unrelated defaults for {} from types {} and {}";
                    error!(self, pos, template, self.class_word(id), self.this_type(id), method, rival, owner);
                }
            }
        }
    }

    /// Whether a class has a method of this name with a parameter whose type was not found.
    fn has_unknown_params(&mut self, class: ClassId, method: MethodId) -> bool {
        let namesakes = self.declared(&[class], &self.method(method).name.clone());
        namesakes.into_iter().any(|method| self.signature(method).params.iter().any(|&ty| self.is_erroneous(ty)))
    }

    fn check_annotations(&mut self, modifiers: &ast::Modifiers) {
        const BUILT_IN: [&str; 5] =
            ["Override", "Deprecated", "SuppressWarnings", "SafeVarargs", "FunctionalInterface"];
        for annotation in &modifiers.annotations {
            if let [name] = &annotation.path[..]
                && !BUILT_IN.contains(&&*name.name)
                && self.find_type(name).is_none()
                && self.lacking_import(&name.name).is_none()
            {
                self.missing_name(crate::missing::Wanted::Class, name);
                let names = BUILT_IN.map(ast::Name::from);
                self.diagnostics
                    .last_mut()
                    .into_iter()
                    .for_each(|error| error.fix = crate::missing::near_miss(name, &names));
            }
        }
    }

    /// An inner class has no static members but constants.
    fn check_member(&mut self, class: ClassId, member: &Member) {
        let (pos, modifiers) = match member {
            Member::Field(field) => (field.name.pos, &field.modifiers),
            Member::Method(method) => (method.name.pos, &method.modifiers),
            Member::Class(class) => (class.pos, &class.modifiers),
            Member::Initializer { .. } => return,
        };
        self.check_annotations(modifiers);
        let field = if let Member::Field(field) = member { self.field_at(class, &field.name) } else { None };
        if modifiers.has(STATIC)
            && (self.class(class).is_inner || self.class(class).is_local)
            && field.and_then(|field| self.constant(field)).is_none()
        {
            let template = "Illegal static declaration in inner class {}\n  modifier 'static' is only allowed in constant variable declarations";
            let name = self.class(class).binary_name.replace('$', ".");
            error!(
                self,
                pos,
                template,
                if self.class(class).is_local { Part::Class(class) } else { Part::Text(&name) }
            );
        }
    }

    fn check_method(&mut self, id: MethodId) {
        let method = self.method(id);
        let (Some(syntax), pos, class, flags) = (method.syntax.clone(), method.pos, method.class, method.flags) else {
            return;
        };
        self.enter_method(id);
        let overrides = self.method(id).kind == MethodKind::Method && self.check_overriding(id, &syntax);
        if let Some(annotation) = syntax.modifiers.annotation("Override").filter(|_| !overrides) {
            let this = self.this_type(class);
            if self.lacks_member(this, &syntax.name.name) {
                self.report_lacking_member(pos, this, &syntax.name.name);
            } else {
                error!(self, annotation.span.start, "method does not override or implement a method from a supertype");
            }
        }
        for (written, &thrown) in syntax.throws.iter().zip(&self.signature(id).throws) {
            self.check_throwable(written.pos, thrown);
        }
        match (&syntax.body, flags & (ABSTRACT | NATIVE)) {
            (ast::Body::None, 0) => _ = error!(self, pos, "missing method body, or declare abstract"),
            (ast::Body::None, NATIVE) if !self.is_auditing => self.unsupported(pos, "a native method"),
            (ast::Body::Block(body), _)
                if self.class(class).is_interface() && flags & (DEFAULT | STATIC | PRIVATE) == 0 =>
            {
                error!(self, body.span.start, "interface abstract methods cannot have body");
            }
            (ast::Body::Block(_), ABSTRACT) => _ = error!(self, pos, "abstract methods cannot have a body"),
            _ => {}
        }
        self.check_body(id);
    }

    /// Checks a method against those that it overrides or hides. True if it overrides any.
    fn check_overriding(&mut self, id: MethodId, syntax: &ast::Method) -> bool {
        let (class, mut overrides) = (self.method(id).class, false);
        let (ancestors, this) = (self.ancestors(class), self.this_type(class));
        for other in self.declared(&ancestors[1..], &syntax.name.name) {
            let (owner, flags) = (self.method(other).class, self.method(other).flags);
            let is_inherited = match (self.class(class).is_interface(), self.class(owner).is_interface()) {
                (_, true) => flags & STATIC == 0,
                (true, false) => flags & PUBLIC != 0,
                _ => self.inherits(class, owner, flags),
            };
            if is_inherited && self.has_same_params(this, id, other) {
                overrides |= flags & STATIC == 0;
                self.check_override(id, other, syntax);
            } else if is_inherited && self.has_same_erasure(id, other) && !self.has_unknown_params(class, id) {
                let template =
                    "name clash: {} in {} and {} in {} have the same erasure, yet neither overrides the other";
                error!(self, syntax.name.pos, template, id, class, other, owner);
            }
        }
        overrides
    }

    fn check_override(&mut self, id: MethodId, other: MethodId, syntax: &ast::Method) {
        let (class, owner) = (self.method(id).class, self.method(other).class);
        let (flags, theirs, this) = (self.method(id).flags, self.method(other).flags, self.this_type(class));
        let (own, mut inherited) = (self.signature(id), self.member_signature(this, other));
        if own.type_params.len() == inherited.type_params.len() {
            inherited = Rc::new(self.substitute_signature(&inherited, &inherited.type_params, &own.type_params));
        }
        let rank = |flags: u16| [PRIVATE, 0, PROTECTED, PUBLIC].iter().position(|&access| access == flags & ACCESS);
        let (erased, pos, mut fix) = (self.erase(inherited.returns), syntax.name.pos, None);
        let returns_fit = own.returns == erased
            || own.returns.is_reference() && self.is_loose_subtype(own.returns, inherited.returns);
        let reason: String = if flags & STATIC != 0 && theirs & STATIC == 0 {
            "overriding method is static".into()
        } else if theirs & FINAL != 0 || theirs & STATIC > flags & STATIC {
            format!(
                "overridden method is {}",
                ["static", "final", "static,final"][usize::from(theirs & (STATIC | FINAL)) / 8 - 1]
            )
        } else if rank(flags) < rank(theirs) {
            let was = ["private", "package", "protected", "public"][rank(theirs).unwrap_or(0)];
            let start = syntax.result.as_ref().map_or(pos, |result| result.span.start);
            fix = (flags & ACCESS == 0 && syntax.type_params.is_empty())
                .then(|| Fix::insert(format!("Make it {was}"), start, &format!("{was} ")));
            format!("attempting to assign weaker access privileges; was {was}")
        } else if !returns_fit && inherited.returns != Type::ERROR {
            words!(self, "return type {} is not compatible with {}", own.returns, inherited.returns)
        } else if let Some(&thrown) = own.throws.iter().find(|&&thrown| !self.may_throw(thrown, &inherited.throws)) {
            words!(self, "overridden method does not throw {}", thrown)
        } else {
            if own.returns != erased && self.is_unchecked(own.returns, inherited.returns) {
                self.warn(
                    Severity::Unchecked,
                    pos,
                    "{} in {} overrides {} in {}",
                    &[id.into(), class.into(), other.into(), owner.into()],
                );
            }
            self.note_use(pos, Symbol::Method(other));
            return;
        };
        let verb = match (self.class(class).is_interface(), self.class(owner).is_interface()) {
            (true, true) => "clashes with",
            (false, true) => "cannot implement",
            _ => "cannot override",
        };
        error!(self, pos, "{} in {} {} {} in {}\n  {}", id, class, verb, other, owner, &reason).fix = fix;
    }

    fn may_throw(&mut self, thrown: Type, declared: &[Type]) -> bool {
        let unchecked = ["java.lang.RuntimeException", "java.lang.Error"].map(|name| self.known_type(name));
        declared.iter().chain(&unchecked).any(|&allowed| {
            let allowed = self.erase(allowed);
            self.is_subtype(thrown, allowed)
        })
    }
}
