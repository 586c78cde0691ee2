//! Calls of methods.

use crate::{
    Compiler, MethodId, MethodKind, Type,
    arguments::Arg,
    assist::Symbol,
    inference::Mark,
    messages::Part,
    missing::Wanted,
    overloads::{Choice, Overloads},
    scope::Entry,
    tree::{Call, Expr, ExprKind},
    types::Kind,
    variables::Meaning,
};
use alloc::{boxed::Box, string::String, vec::Vec};
use java_syntax::{
    Severity,
    ast::{self, Ident, flags::*},
};

/// A call whose method has been chosen, but whose type arguments and lambdas are still open.
pub(crate) struct Pending<'a> {
    pub place: Place,
    pub choice: Choice,
    pub args: Vec<Arg<'a>>,
    pub receiver: Receiver,
}

pub(crate) enum Receiver {
    /// The call names a class.
    Class,
    Object(Expr),
    /// The method is not looked up in the object's class.
    Super(Expr),
    /// A new object, with its hidden fields.
    New(Vec<(crate::FieldId, Expr)>),
}

/// Where a call stands, for its errors.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub pos: u32,
    pub name_pos: u32,
    /// The unknowns of its arguments were made after this.
    pub mark: Mark,
}

impl Compiler {
    pub(crate) fn call<'a>(&mut self, pos: u32, call: &'a ast::Call) -> Arg<'a> {
        if matches!(&*call.name.name, "this" | "super") {
            error!(self, pos, "call to {} must be first statement in constructor", &call.name.name);
            return Arg::error(pos);
        }
        let place = Place { pos, name_pos: call.name_pos, mark: self.inference.mark() };
        let args = self.arguments(&call.args);
        let Some(target) = &call.target else { return self.unqualified_call(place, call, args) };
        let (site, receiver) = self.qualifier(target);
        self.qualified_call(place, call, site, receiver, args)
    }

    /// What stands before the dot of a call, or before `::`.
    pub(crate) fn qualifier(&mut self, syntax: &ast::Expr) -> (Type, Receiver) {
        match self.meaning(syntax) {
            Meaning::Value(value) if matches!(syntax.kind, ast::ExprKind::Super(_)) => {
                (value.ty, Receiver::Super(value))
            }
            Meaning::Value(value) => {
                let value = self.read(value);
                (value.ty, Receiver::Object(value))
            }
            Meaning::Type(ty) => (ty, Receiver::Class),
            Meaning::Package(_) => {
                self.unresolved(syntax);
                (Type::ERROR, Receiver::Class)
            }
        }
    }

    fn qualified_call<'a>(
        &mut self,
        place: Place,
        call: &ast::Call,
        site: Type,
        receiver: Receiver,
        args: Vec<Arg<'a>>,
    ) -> Arg<'a> {
        if !self.has_members(place.name_pos, site) {
            return self.abandon(place.pos, args);
        }
        let receiver = match receiver {
            Receiver::Object(array)
                if &*call.name.name == "clone" && args.is_empty() && self.element_of(site).is_some() =>
            {
                return Arg::Typed(array.wrap(site, ExprKind::CloneArray));
            }
            receiver => receiver,
        };
        let mut overloads = Overloads::new(self.find_methods(site, &call.name.name, Some(args.len())), site);
        overloads.type_args = self.resolve_types(&call.type_args);
        overloads.through = overloads.through.filter(|_| !matches!(receiver, Receiver::Super(_)));
        match self.choose_method(place, &call.name, overloads, &args, call.target.as_ref()) {
            Some(choice) => self.invoke(place, choice, receiver, args),
            None => self.abandon(place.pos, args),
        }
    }

    /// The method belongs to the innermost class that has one of its name, or else is imported.
    fn unqualified_call<'a>(&mut self, place: Place, call: &ast::Call, args: Vec<Arg<'a>>) -> Arg<'a> {
        let name = &call.name.name;
        let around: Vec<_> = self.outwards(self.enclosing_class()).collect();
        let owner = around.into_iter().find(|&class| {
            let ancestors = self.ancestors(class);
            let methods = self.declared(&ancestors, name);
            methods.iter().any(|&id| self.inherits(class, self.method(id).class, self.method(id).flags))
        });
        let imports = if owner.is_some() { Vec::new() } else { self.static_imports(name) };
        let (mut site, mut methods) = (self.this_type(owner.unwrap_or(self.current_class())), Vec::new());
        for class in imports {
            let imported = self.raw(class);
            let found = self.find_methods(imported, name, None);
            site = if found.is_empty() { site } else { imported };
            methods.extend(found.into_iter().filter(|&method| self.method(method).is_static()));
        }
        if owner.is_some() {
            methods = self.find_methods(site, name, Some(args.len()));
        }
        let Some(choice) = self.choose_method(place, &call.name, Overloads::new(methods, site), &args, None) else {
            return self.abandon(place.pos, args);
        };
        let receiver = match owner.filter(|_| !self.method(choice.method).is_static()) {
            Some(owner) => {
                let member = ("method", Part::Method(choice.method));
                Receiver::Object(self.instance(place.name_pos, &mut |_, class| class == owner, member))
            }
            None => Receiver::Class,
        };
        self.invoke(place, choice, receiver, args)
    }

    fn choose_method(
        &mut self,
        place: Place,
        name: &Ident,
        mut overloads: Overloads,
        args: &[Arg],
        target: Option<&ast::Expr>,
    ) -> Option<Choice> {
        let failure = match self.choose(&overloads, args) {
            Ok(choice) => return Some(self.adjust(place.pos, choice, overloads.site)),
            Err(failure) => failure,
        };
        overloads.methods = self.namesakes(overloads.site, &name.name);
        if !overloads.methods.is_empty() {
            self.report_failure(place.name_pos, &overloads, args, failure);
        } else if !args.iter().any(|arg| matches!(arg, Arg::Typed(expr) if expr.ty == Type::ERROR)) {
            let args = self.describe_args(args);
            match target {
                Some(_) => self.missing_member(place.name_pos, Wanted::Method(&args), name, overloads.site, target),
                None => self.missing_name(Wanted::Method(&args), name),
            }
        }
        None
    }

    /// What the type of the receiver adds to a call.
    pub(crate) fn adjust(&mut self, pos: u32, mut choice: Choice, site: Type) -> Choice {
        let (method, class) = (choice.method, self.method(choice.method).class);
        if class == crate::ClassId(0) && &*self.method(method).name == "getClass" {
            let (erased, class) = (self.erase(site), self.known("java.lang.Class"));
            let wildcard = self.intern(Kind::Extends(erased));
            choice.signature.returns = self.class_type(class, &[wildcard]);
        }
        if !self.method(method).is_static()
            && self.signature(method).params != choice.signature.params
            && let Some(view) = self.as_super(site, class).filter(|&view| self.is_raw(view))
        {
            let template = "unchecked call to {} as a member of the raw type {}";
            self.warn(Severity::Unchecked, pos, template, &[method.into(), view.into()]);
        }
        choice
    }

    /// Completes a call, unless its target may yet decide its type.
    pub(crate) fn invoke<'a>(
        &mut self,
        place: Place,
        choice: Choice,
        receiver: Receiver,
        args: Vec<Arg<'a>>,
    ) -> Arg<'a> {
        let (id, method) = (choice.method, self.method(choice.method));
        let class = method.class;
        match receiver {
            Receiver::Class if !method.is_static() => self.not_static(place.name_pos, "method", Part::Method(id)),
            Receiver::Super(_) if method.has(ABSTRACT) => {
                error!(self, place.name_pos, "abstract method {} in {} cannot be accessed directly", id, class);
            }
            Receiver::Object(ref object) if method.is_static() && self.class(class).is_interface() => {
                let template = "illegal static interface method call\n  the receiver expression should be replaced with the type qualifier '{}'";
                error!(self, place.pos, template, object.ty);
            }
            _ => {}
        }
        self.note_use(place.name_pos, Symbol::Method(id));
        let is_unchecked = args.iter().zip(&choice.formals).any(|(arg, &formal)| {
            matches!(arg, Arg::Typed(expr) if self.is_unchecked(expr.ty, formal) && !self.is_reifiable(formal))
        });
        let is_open = !self.is_proper(choice.signature.returns);
        let arg = Arg::Call(Box::new(Pending { place, choice, args, receiver }));
        if is_open && !is_unchecked {
            return arg;
        }
        let mut expr = self.standalone(arg, place.mark);
        if is_unchecked && !matches!(expr.kind, ExprKind::New(_)) | is_open {
            expr.ty = self.erase(expr.ty);
        }
        Arg::Typed(expr)
    }

    /// Why a generic call cannot give this type.
    pub(crate) fn result_misfit(&mut self, call: &Pending, target: Type) -> String {
        let (method, returns) = (call.choice.method, call.choice.signature.returns);
        if self.method(method).kind == MethodKind::Constructor {
            return words!(self, "cannot infer type arguments for {}<>", self.method(method).class);
        }
        self.conflict_in(&mut |me| _ = me.is_subtype(returns, target)).unwrap_or_else(|| {
            let declared = self.signature(method);
            let template = "no instance(s) of type variable(s) {} exist so that {} conforms to {}";
            words!(self, template, &declared.type_params[..], declared.returns, target)
        })
    }

    pub(crate) fn build_call(&mut self, pending: Pending) -> Expr {
        let Pending {
            place: Place { pos, .. },
            choice: Choice { method, signature, formals, is_spread },
            args,
            receiver,
        } = pending;
        let signature = self.substitute_signature(&signature, &[], &[]);
        let mut args: Vec<_> = args.into_iter().zip(formals).map(|(arg, formal)| self.converted(arg, formal)).collect();
        if is_spread && let Some(&array) = signature.params.last() {
            let elements = args.split_off(signature.params.len() - 1);
            args.push(Expr::new(pos, array, ExprKind::ArrayOf(elements)));
            self.check_varargs(pos, method, array);
        }
        let flags = self.method(method).flags;
        let mut call = Box::new(Call { throws: signature.throws, ..Call::direct(method, args) });
        let mut dropped = None;
        match receiver {
            Receiver::New(hidden) => {
                call.hidden = hidden;
                return Expr::new(pos, signature.returns, ExprKind::New(call));
            }
            Receiver::Class => {}
            Receiver::Object(object) | Receiver::Super(object) if flags & STATIC != 0 => dropped = Some(object),
            Receiver::Super(object) => call.receiver = Some(object),
            Receiver::Object(object) => (call.receiver, call.is_virtual) = (Some(object), flags & PRIVATE == 0),
        }
        let declared = self.signature(method).returns;
        self.retype(Expr::new(pos, signature.returns, ExprKind::Call(call)), declared).after(dropped)
    }

    fn check_varargs(&mut self, pos: u32, method: MethodId, array: Type) {
        let is_safe = |syntax: &ast::Method| syntax.modifiers.annotation("SafeVarargs").is_some();
        let is_ours = self.file(self.class(self.method(method).class).file).origin == crate::Origin::Library;
        if !is_ours
            && self.is_proper(array)
            && !self.is_reifiable(array)
            && !self.method(method).syntax.as_deref().is_some_and(is_safe)
        {
            let template = "unchecked generic array creation for varargs parameter of type {}";
            self.warn(Severity::Unchecked, pos, template, &[array.into()]);
        }
    }

    /// A call that nobody wrote, of a method without parameters that `owner` has.
    pub(crate) fn implicit_call(&mut self, receiver: Expr, owner: &str, name: &str) -> Expr {
        let (pos, class) = (receiver.pos, self.known(owner));
        let Some(method) = self.method_named(class, name, 0) else { return Expr::error(pos) };
        let call = Call { receiver: Some(receiver), is_virtual: true, ..Call::direct(method, Vec::new()) };
        let returns = self.signature(method).returns;
        Expr::new(pos, self.erase(returns), ExprKind::Call(Box::new(call)))
    }

    /// The innermost `this` whose class passes a test. `member` is what an error says needs it.
    pub(crate) fn instance(
        &mut self,
        pos: u32,
        is_wanted: &mut dyn FnMut(&mut Self, crate::ClassId) -> bool,
        member: (&str, Part),
    ) -> Expr {
        let (mut cursor, mut obstacle) = (Some(self.scope), None);
        let mut path = self.this(pos);
        while let Some(entry) = self.next_entry(&mut cursor) {
            match entry {
                Entry::Static | Entry::Prologue if obstacle != Some(Entry::Static) => obstacle = Some(entry),
                Entry::Class(class) if is_wanted(self, class) => {
                    match obstacle {
                        Some(Entry::Static) => self.not_static(pos, member.0, member.1),
                        Some(_) => {
                            let name = if member.0 == "method" { Part::Text("this") } else { member.1 };
                            error!(self, pos, "cannot reference {} before supertype constructor has been called", name);
                        }
                        None => {}
                    }
                    return path;
                }
                Entry::Class(class) => {
                    obstacle = obstacle.filter(|&entry| entry == Entry::Static);
                    if let Some(outer) = self.class(class).outer_field {
                        path = Expr::new(pos, self.field(outer).ty, ExprKind::Field(Box::new(path), outer));
                    }
                }
                _ => {}
            }
        }
        Expr::error(pos)
    }
}

impl Call {
    pub(crate) fn direct(method: MethodId, args: Vec<Expr>) -> Self {
        Self { method, receiver: None, is_virtual: false, hidden: Vec::new(), args, throws: Vec::new() }
    }
}

impl Expr {
    /// Evaluates the object through which a static member was named, if there is one, and then this.
    pub(crate) fn after(self, dropped: Option<Self>) -> Self {
        match dropped {
            Some(first) => Self::new(self.pos, self.ty, ExprKind::Then(Box::new(first), Box::new(self))),
            None => self,
        }
    }
}
