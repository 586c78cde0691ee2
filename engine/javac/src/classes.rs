//! Turns a class's declaration into symbols, a stage at a time.

use crate::{
    Class, ClassId, Compiler, Field, FieldId, FieldKind, LocalId, Method, MethodId, MethodKind, Signature, Type,
    missing::has_word, scope::Entry, symbols::Stage,
};
use alloc::{format, rc::Rc, vec, vec::Vec};
use core::mem::replace;
use java_syntax::ast::{self, ClassKind, Member, Name, flags::*};

impl Compiler {
    /// Makes a symbol for a class of the current scope, and for its member classes.
    pub(crate) fn declare_class(&mut self, syntax: &Rc<ast::Class>, is_local: bool) -> ClassId {
        let (id, outside, enclosing) = (ClassId(self.classes.len() as u32), self.scope, self.enclosing_class());
        let name = syntax.name.name.clone();
        let mut flags = syntax.modifiers.flags;
        flags |= match syntax.kind {
            ClassKind::Class => 0,
            ClassKind::Enum if syntax.constants.iter().all(|constant| constant.body.is_none()) => FINAL,
            ClassKind::Enum => 0,
            _ => ABSTRACT,
        };
        if let Some(enclosing) = enclosing {
            flags |= if syntax.kind == ClassKind::Class { 0 } else { STATIC };
            flags |= if self.class(enclosing).is_interface() && !is_local { PUBLIC | STATIC } else { 0 };
        }
        let is_inner = enclosing.is_some() && flags & STATIC == 0 && !self.own_entries().any(|e| e == Entry::Static);
        let binary_name = self.binary_name(&name, is_local);
        let mut params = enclosing.filter(|_| is_inner).map_or(Vec::new(), |outer| self.class(outer).params.to_vec());
        if is_local && !name.is_empty() {
            self.enter(Entry::LocalClass(id));
        }
        let declared = self.scope;
        if flags & STATIC != 0 {
            self.enter(Entry::Static);
        }
        self.suppress(&syntax.modifiers);
        params.extend(self.declare_type_params(&syntax.type_params));
        self.enter(Entry::Class(id));
        let file = self.file_id();
        self.classes.push(Class {
            binary_name: binary_name.clone(),
            name,
            kind: syntax.kind,
            flags,
            file,
            syntax: syntax.clone(),
            enclosing,
            is_local,
            member_classes: Vec::new(),
            local_classes: Default::default(),
            superclass: None,
            interfaces: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            members: Default::default(),
            static_initializer: None,
            instance_initializer: None,
            is_inner,
            outer_field: None,
            captures: Vec::new(),
            params: params.into(),
            supertypes: Rc::new([]),
            ancestors: None,
            functional: None,
            scope: self.scope,
            stage: Stage::Named,
        });
        if enclosing.is_none() {
            self.top_level.entry(binary_name).or_insert(id);
        }
        if !self.is_trial || !self.outwards(Some(id)).any(|class| self.class(class).is_local) {
            self.file_mut(file).classes.push(id);
        }
        for member in &syntax.members {
            if let Member::Class(member) = member {
                let (name, member) = (member.name.name.clone(), self.declare_class(member, false));
                self.class_mut(id).members.entry(name).or_default().class.get_or_insert(member);
                self.class_mut(id).member_classes.push(member);
            }
        }
        self.scope = if is_local { declared } else { outside };
        id
    }

    fn binary_name(&mut self, name: &str, is_local: bool) -> Name {
        let file = self.here();
        match self.enclosing_class() {
            None if file.package.is_empty() => name.into(),
            None => format!("{}.{name}", file.package).into(),
            Some(outer) if !is_local => format!("{}${name}", self.class(outer).binary_name).into(),
            Some(outer) => {
                let outer = self.class_mut(outer);
                let number = outer.local_classes.entry(name, &|| 0);
                *number += 1;
                format!("{}${number}{name}", outer.binary_name).into()
            }
        }
    }

    fn declare_type_params(&mut self, params: &[ast::TypeParam]) -> Vec<Type> {
        let variables: Vec<_> = params.iter().map(|param| self.new_variable(param.name.name.clone(), None)).collect();
        variables.iter().for_each(|&variable| self.enter(Entry::TypeVariable(variable)));
        variables
    }

    fn resolve_bounds(&mut self, params: &[ast::TypeParam], variables: &[Type]) {
        for (param, &variable) in params.iter().rev().zip(variables.iter().rev()) {
            let mut bounds = self.resolve_types(&param.bounds);
            // Only a lone bound may be another variable.
            bounds.retain(|&bound| bound.is_reference() && (param.bounds.len() == 1 || self.bound(bound) == bound));
            let upper = self.intersection(&bounds);
            self.set_bound(variable, upper);
        }
    }

    /// Resolves a class's `extends` and `implements`, and the bounds of its type parameters.
    pub(crate) fn find_supertypes(&mut self, id: ClassId) {
        if self.class(id).stage >= Stage::FindingSupertypes {
            return;
        }
        self.class_mut(id).stage = Stage::FindingSupertypes;
        let syntax = self.class(id).syntax.clone();
        let header = self.outside(self.class(id).scope);
        let outside = replace(&mut self.scope, header);
        if self.descend(syntax.pos) {
            let superclass = match &syntax.extends {
                _ if syntax.kind == ClassKind::Enum => {
                    let (base, this) = (self.known("java.lang.Enum"), self.raw(id));
                    Some(self.class_type(base, &[this]))
                }
                Some(written) => self.supertype(id, written, false),
                None => None,
            };
            let mut supertypes = vec![superclass.unwrap_or(self.object)];
            supertypes.extend(syntax.interfaces.iter().filter_map(|written| self.supertype(id, written, true)));
            if syntax.kind == ClassKind::Annotation {
                supertypes.extend(self.load("java.lang.annotation.Annotation").map(|class| self.raw(class)));
            }
            self.set_supertypes(id, if id == ClassId(0) { &[] } else { &supertypes });
            self.resolve_bounds(&syntax.type_params, &self.class(id).params.clone());
            self.depth -= 1;
        }
        self.scope = outside;
    }

    pub(crate) fn set_supertypes(&mut self, id: ClassId, supertypes: &[Type]) {
        let mut classes: Vec<_> = supertypes.iter().filter_map(|&supertype| self.class_of(supertype)).collect();
        let class = self.class_mut(id);
        class.superclass = (!classes.is_empty()).then(|| classes.remove(0)).filter(|_| !class.is_interface());
        (class.interfaces, class.supertypes, class.stage) = (classes, supertypes.into(), Stage::HasSupertypes);
    }

    fn supertype(&mut self, id: ClassId, written: &ast::Type, wants_interface: bool) -> Option<Type> {
        let ty = self.resolve_type(written);
        let Some(class) = self.class_of(ty).filter(|_| self.as_variable(ty).is_none()) else {
            if ty != Type::ERROR {
                error!(self, written.pos, "unexpected type\n  required: class\n  found:    {}", ty);
            }
            return None;
        };
        if self.class(class).is_interface() != wants_interface {
            error!(
                self,
                written.pos,
                if wants_interface { "interface expected here" } else { "no interface expected here" }
            );
        } else if self.class(class).kind == ClassKind::Enum && !self.class(class).has(FINAL) {
            error!(self, self.class(id).syntax.pos, "enum types are not extensible");
        } else if self.class(class).has(FINAL) {
            error!(self, written.pos, "cannot inherit from final {}", class);
        } else if self.is_subclass(class, id) {
            error!(self, self.class(id).syntax.modifiers.start, "cyclic inheritance involving {}", id);
        } else if self.ancestors(class).len() > 100 {
            self.unsupported(written.pos, "a class with over 100 supertypes");
        } else {
            return Some(ty);
        }
        None
    }

    /// The class itself, then its superclasses, then all their interfaces.
    pub fn ancestors(&mut self, id: ClassId) -> Rc<[ClassId]> {
        if let Some(ancestors) = &self.class(id).ancestors {
            return ancestors.clone();
        }
        self.find_supertypes(id);
        let mut all = vec![id];
        for &supertype in &*self.class(id).supertypes.clone() {
            for &ancestor in &*self.ancestors(self.class_of(supertype).unwrap_or(ClassId(0))) {
                if !all.contains(&ancestor) {
                    all.push(ancestor);
                }
            }
        }
        let all: Rc<[ClassId]> = all.into();
        if all.iter().all(|&class| self.class(class).stage >= Stage::HasSupertypes) {
            self.class_mut(id).ancestors = Some(all.clone());
        }
        all
    }

    /// Whether `class` is, extends or implements `other`.
    pub fn is_subclass(&mut self, class: ClassId, other: ClassId) -> bool {
        class == other || self.ancestors(class).contains(&other)
    }

    /// Finds a class's supertypes, and lists its fields and methods.
    pub fn complete(&mut self, id: ClassId) {
        if self.class(id).stage >= Stage::Complete {
            return;
        }
        self.find_supertypes(id);
        self.class_mut(id).stage = Stage::Complete;
        let inside = self.class(id).scope;
        let outside = replace(&mut self.scope, inside);
        self.declare_hidden_fields(id);
        let (syntax, this) = (self.class(id).syntax.clone(), self.this_type(id));
        let in_interface = self.class(id).is_interface();
        for (ordinal, constant) in syntax.constants.iter().enumerate() {
            self.new_field(&constant.name, PUBLIC | STATIC | FINAL, this, FieldKind::EnumConstant(ordinal as u32));
        }
        // Whether it needs an instance initialiser, and a static one.
        let mut initializes = [false, !syntax.constants.is_empty()];
        for member in &syntax.members {
            match member {
                Member::Field(field) => {
                    let flags = field.modifiers.flags | if in_interface { PUBLIC | STATIC | FINAL } else { 0 };
                    self.enter_member(flags, &field.modifiers);
                    let ty = self.variable_type(&field.ty);
                    self.scope = inside;
                    self.new_field(&field.name, flags, ty, FieldKind::Declared(field.clone()));
                    initializes[usize::from(flags & STATIC != 0)] |= field.init.is_some();
                }
                Member::Method(method) => self.declare_method(id, method),
                Member::Initializer { is_static, .. } => initializes[usize::from(*is_static)] = true,
                Member::Class(_) => {}
            }
        }
        let class = self.class(id);
        if !in_interface && !class.name.is_empty() && self.constructors(id).is_empty() {
            let flags =
                if class.kind == ClassKind::Enum { PRIVATE } else { class.flags & (PUBLIC | PROTECTED | PRIVATE) };
            self.synthesize(id, "<init>", MethodKind::Constructor, flags, Vec::new(), Type::VOID);
        }
        if syntax.kind == ClassKind::Enum {
            let (all, string) = (self.array_of(this), self.string());
            self.synthesize(id, "values", MethodKind::Method, PUBLIC | STATIC, Vec::new(), all);
            self.synthesize(id, "valueOf", MethodKind::Method, PUBLIC | STATIC, vec![string], this);
        }
        let mut initializer = |is_needed: bool, name, flags| {
            is_needed.then(|| self.synthesize(id, name, MethodKind::Initializer, flags, Vec::new(), Type::VOID))
        };
        let made = (initializer(initializes[0], "<init>", PRIVATE), initializer(initializes[1], "<clinit>", STATIC));
        let class = self.class_mut(id);
        (class.instance_initializer, class.static_initializer) = made;
        self.scope = outside;
    }

    /// An inner class holds its outer instance, and a local one a copy of each variable that it may read.
    fn declare_hidden_fields(&mut self, id: ClassId) {
        let Some(enclosing) = self.class(id).enclosing else { return };
        let hidden = |me: &mut Self, name: &str, ty| {
            me.new_field(&ast::Ident { name: name.into(), pos: 0 }, PRIVATE | FINAL, ty, FieldKind::Hidden)
        };
        if self.class(id).is_inner {
            let outer = self.this_type(enclosing);
            self.class_mut(id).outer_field = Some(hidden(self, "this$0", outer));
        }
        for local in self.captured_locals(id, enclosing) {
            let field = hidden(self, &format!("val${}", self.local(local).name), self.local(local).ty);
            self.class_mut(id).captures.push((local, field));
        }
    }

    /// A class can create itself, so what it captures must be known before its code is checked. Going by the words in
    /// its text may capture too much, which no program can tell.
    fn captured_locals(&self, id: ClassId, enclosing: ClassId) -> Vec<LocalId> {
        let captures = |class: ClassId| self.class(class).captures.iter().map(|capture| capture.0);
        let text = self.class(id).syntax.span.text(&self.here().source.text);
        let mut locals: Vec<_> = captures(enclosing).collect();
        if self.class(id).is_local {
            let named = java_syntax::lexer::tokens(text)
                .map(|token| token.span.text(text))
                .filter(|word| !word.is_empty())
                .filter_map(|word| self.local_named(word));
            locals.extend(named.filter(|&(entry, _)| self.is_in_class(entry, enclosing)).map(|(_, local)| local));
        }
        for entry in self.entries().skip(1).take_while(|entry| !matches!(entry, Entry::Class(_))) {
            if let Entry::LocalClass(other) = entry
                && has_word(text, &self.class(other).name)
            {
                locals.extend(captures(other));
            }
        }
        base::sort_by(&mut locals, |a, b| a.0.cmp(&b.0));
        locals.dedup();
        locals
    }

    fn new_field(&mut self, name: &ast::Ident, flags: u16, ty: Type, kind: FieldKind) -> FieldId {
        let (id, class) = (FieldId(self.fields.len() as u32), self.current_class());
        self.fields.push(Field { name: name.name.clone(), class, flags, ty, pos: name.pos, kind, constant: None });
        self.class_mut(class).fields.push(id);
        self.class_mut(class).members.entry(name.name.clone()).or_default().fields.push(id);
        id
    }

    fn new_method(&mut self, class: ClassId, name: Name, kind: MethodKind, flags: u16, arity: usize) -> MethodId {
        let (id, pos) = (MethodId(self.methods.len() as u32), self.class(class).syntax.pos);
        let (syntax, signature, body) = (None, None, None);
        self.class_mut(class).members.entry(name.clone()).or_default().methods.push(id);
        self.methods.push(Method { name, class, flags, kind, arity, is_varargs: false, pos, syntax, signature, body });
        self.class_mut(class).methods.push(id);
        id
    }

    fn declare_method(&mut self, class: ClassId, syntax: &Rc<ast::Method>) {
        let mut flags = syntax.modifiers.flags;
        if self.class(class).is_interface() && flags & PRIVATE == 0 {
            flags |= if flags & (DEFAULT | STATIC) == 0 && matches!(syntax.body, ast::Body::None) {
                PUBLIC | ABSTRACT
            } else {
                PUBLIC
            };
        }
        let (name, kind) = match syntax.result {
            Some(_) => (syntax.name.name.clone(), MethodKind::Method),
            None => ("<init>".into(), MethodKind::Constructor),
        };
        let id = self.new_method(class, name, kind, flags, syntax.params.len());
        let method = self.method_mut(id);
        (method.is_varargs, method.pos, method.syntax) = (syntax.varargs, syntax.name.pos, Some(syntax.clone()));
    }

    /// Adds a method that nobody wrote.
    pub(crate) fn synthesize(
        &mut self,
        class: ClassId,
        name: &str,
        kind: MethodKind,
        flags: u16,
        params: Vec<Type>,
        returns: Type,
    ) -> MethodId {
        let id = self.new_method(class, name.into(), kind, flags, params.len());
        let signature = Signature { type_params: Vec::new(), params, returns, throws: Vec::new() };
        self.method_mut(id).signature = Some(Rc::new(signature));
        id
    }

    /// Enters the scope of a field or method from that of its class.
    pub(crate) fn enter_member(&mut self, flags: u16, modifiers: &ast::Modifiers) {
        if flags & STATIC != 0 {
            self.enter(Entry::Static);
        }
        self.suppress(modifiers);
    }

    /// A method's types, as it declares them.
    pub fn signature(&mut self, id: MethodId) -> Rc<Signature> {
        let method = self.method(id);
        let syntax = match (&method.signature, &method.syntax) {
            (Some(signature), _) => return signature.clone(),
            (None, syntax) => syntax.clone().expect("a method has a signature or its text"),
        };
        let (flags, inside) = (method.flags, self.class(method.class).scope);
        let outside = replace(&mut self.scope, inside);
        self.enter_member(flags, &syntax.modifiers);
        let type_params = self.declare_type_params(&syntax.type_params);
        self.resolve_bounds(&syntax.type_params, &type_params);
        let params = syntax.params.iter().map(|param| self.variable_type(&param.ty)).collect();
        let returns = syntax.result.as_ref().map_or(Type::VOID, |result| self.resolve_type(result));
        let signature = Rc::new(Signature { type_params, params, returns, throws: self.resolve_types(&syntax.throws) });
        self.method_mut(id).signature = Some(signature.clone());
        self.scope = outside;
        signature
    }
}
