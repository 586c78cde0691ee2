//! `new`, for objects and arrays, and the calls from one constructor to another.

use crate::{
    ClassId, Compiler, FieldId, MethodKind, Type,
    arguments::Arg,
    calls::{Place, Receiver},
    messages::Part,
    missing::Wanted,
    overloads::Overloads,
    tree::{Body, Call, Expr, ExprKind, Stmt, StmtKind},
    types::Kind,
};
use alloc::{boxed::Box, rc::Rc, vec, vec::Vec};
use java_syntax::ast::{self, ClassKind, TypeKind, flags::ABSTRACT};

impl Compiler {
    pub(crate) fn creation<'a>(&mut self, pos: u32, new: &'a ast::New) -> Arg<'a> {
        let outer = new.outer.as_ref().map(|outer| self.expr(outer));
        let last = if let TypeKind::Named(segments) = &new.ty.kind { segments.last() } else { None };
        let ty = match (&outer, last) {
            (Some(outer), Some(segment)) => {
                let member = self.member_type(outer.ty, &segment.name);
                if member.is_none() {
                    self.missing_member(segment.pos, Wanted::Class, &segment.name, outer.ty, None);
                }
                self.with_args(member.unwrap_or(Type::ERROR), segment, new.ty.pos)
            }
            _ => self.resolve_type(&new.ty),
        };
        let is_diamond = last.is_some_and(|segment| segment.args.as_ref().is_some_and(Vec::is_empty));
        let place = Place { pos, name_pos: if is_diamond { new.ty.pos } else { pos }, mark: self.inference.mark() };
        let args = self.arguments(&new.args);
        if let Some(&wildcard) = self.args(ty).last().filter(|&&arg| self.is_wildcard(arg) && outer.is_none()) {
            error!(
                self,
                new.ty.pos, "unexpected type\n  required: class or interface without bounds\n  found:    {}", wildcard
            );
        }
        let Some(class) = self.instantiable(pos, new.ty.pos, ty, new.body.is_some()) else {
            return self.abandon(pos, args);
        };
        if is_diamond && self.class(class).syntax.type_params.is_empty() {
            let template = "cannot infer type arguments for {}\n  reason: cannot use '<>' with non-generic class {}";
            error!(self, new.ty.pos, template, class, class);
        } else if is_diamond && new.body.is_some() {
            let template = "cannot infer type arguments for {}\n  reason: cannot use '<>' with anonymous inner classes";
            let this = self.this_type(class);
            error!(self, new.ty.pos, template, this);
            return self.abandon(pos, args);
        }
        let hidden = self.hidden_fields(pos, class, outer, None);
        match &new.body {
            Some(body) => Arg::Typed(self.anonymous(place, ty, hidden, args, body)),
            None => self.construct(place, ty, is_diamond, false, hidden, args),
        }
    }

    /// The class of which `new` can make an object, or a subclass.
    pub(crate) fn instantiable(&mut self, pos: u32, type_pos: u32, ty: Type, is_extended: bool) -> Option<ClassId> {
        match self.kind(ty) {
            Kind::Class(class, _) if self.class(class).kind == ClassKind::Enum => {
                error!(self, pos, "enum types may not be instantiated");
            }
            Kind::Class(class, _) if self.class(class).has(ABSTRACT) && !is_extended => {
                error!(self, pos, "{} is abstract; cannot be instantiated", class);
            }
            Kind::Class(class, _) => return Some(class),
            _ if ty == Type::ERROR => {}
            _ => _ = error!(self, type_pos, "unexpected type\n  required: class\n  found:    type parameter {}", ty),
        }
        None
    }

    /// The values of the hidden fields of `class`. Its outer instance is given, or is any around here but `except`.
    pub(crate) fn hidden_fields(
        &mut self,
        pos: u32,
        class: ClassId,
        outer: Option<Expr>,
        except: Option<ClassId>,
    ) -> Vec<(FieldId, Expr)> {
        self.complete(class);
        let mut hidden = Vec::new();
        if let Some((field, owner)) = self.class(class).outer_field.zip(self.class(class).enclosing) {
            let is_local = self.class(class).is_local;
            let mut is_owner = |me: &mut Self, around| {
                Some(around) != except && (around == owner || !is_local && me.is_subclass(around, owner))
            };
            let since = self.diagnostics.len();
            let value = outer.unwrap_or_else(|| self.instance(pos, &mut is_owner, ("variable", Part::Text("this"))));
            if self.class(class).name.is_empty() {
                // Among the arguments of `super(…)`, an anonymous class may still reach the instances further out.
                self.diagnostics.truncate(since);
            } else if value.ty == Type::ERROR {
                error!(
                    self,
                    pos,
                    "an enclosing instance that contains {} is required",
                    &self.class(class).binary_name.replace('$', ".")
                );
            }
            hidden.push((field, value));
        }
        for (local, field) in self.class(class).captures.clone() {
            hidden.push((field, self.local_access(pos, local)));
        }
        hidden
    }

    /// Chooses a constructor of `ty` and calls it on a new object, whose class may be a subclass.
    pub(crate) fn construct<'a>(
        &mut self,
        place: Place,
        mut ty: Type,
        is_diamond: bool,
        is_for_subclass: bool,
        hidden: Vec<(FieldId, Expr)>,
        args: Vec<Arg<'a>>,
    ) -> Arg<'a> {
        let Some(class) = self.class_of(ty) else { return self.abandon(place.pos, args) };
        self.complete(class);
        if is_diamond {
            ty = self.this_type(class);
        }
        let mut overloads = Overloads { is_diamond, ..Overloads::new(self.constructors(class), ty) };
        overloads.through = overloads.through.filter(|_| !is_for_subclass);
        match self.choose(&overloads, &args) {
            Ok(choice) => {
                let choice = self.adjust(place.pos, choice, ty);
                self.invoke(place, choice, Receiver::New(hidden), args)
            }
            Err(failure) => {
                self.report_failure(place.name_pos, &overloads, &args, failure);
                self.abandon(place.pos, args)
            }
        }
    }

    /// An anonymous class gets a constructor that passes its arguments on to the superclass's.
    pub(crate) fn anonymous(
        &mut self,
        place: Place,
        ty: Type,
        hidden: Vec<(FieldId, Expr)>,
        args: Vec<Arg>,
        syntax: &Rc<ast::Class>,
    ) -> Expr {
        let (pos, is_interface) = (place.pos, self.class_of(ty).is_some_and(|class| self.class(class).is_interface()));
        let supertypes = if is_interface { vec![self.object, ty] } else { vec![ty] };
        let made = self.construct(place, supertypes[0], false, true, hidden, args);
        let class = self.declare_class(syntax, true);
        self.set_supertypes(class, &supertypes);
        let own_hidden = self.hidden_fields(pos, class, None, None);
        self.check_local_class(class);
        let ExprKind::New(mut call) = self.standalone(made, place.mark).kind else { return Expr::error(pos) };
        let (inherited, outside) =
            (call.method, core::mem::replace(&mut self.scope, self.classes[class.0 as usize].scope));
        let types: Vec<_> = self.signature(inherited).params.iter().map(|&param| self.erase(param)).collect();
        let params: Vec<_> = types.iter().map(|&ty| self.new_local("".into(), pos, ty, false)).collect();
        let args = params.iter().map(|&param| self.local_access(pos, param)).collect();
        self.scope = outside;
        let mut statements = self.chain_statement(pos, Call::direct(inherited, args));
        statements.extend(self.initialize(pos, class));
        call.method = self.synthesize(class, "<init>", MethodKind::Constructor, 0, types, Type::VOID);
        let constructor = self.method_mut(call.method);
        constructor.body = Some(Rc::new(Body { params, block: Stmt::block(pos, statements) }));
        constructor.signature.iter_mut().for_each(|signature| Rc::make_mut(signature).throws = call.throws.clone());
        call.hidden.extend(own_hidden);
        Expr::new(pos, self.this_type(class), ExprKind::New(call))
    }

    /// A constructor's call of another. `Object` and `Enum` have nothing to do.
    pub(crate) fn chain_statement(&self, pos: u32, call: Call) -> Vec<Stmt> {
        if self.method(call.method).class == ClassId(0) {
            return Vec::new();
        }
        vec![Stmt::of(Expr::new(pos, Type::VOID, ExprKind::Chain(Box::new(call))))]
    }

    pub(crate) fn initialize(&self, pos: u32, class: ClassId) -> Option<Stmt> {
        self.class(class).instance_initializer.map(|method| Stmt { pos, kind: StmtKind::Initialize(method) })
    }

    pub(crate) fn new_array(
        &mut self,
        pos: u32,
        written: &ast::Type,
        sizes: &[ast::Expr],
        init: Option<&ast::Expr>,
    ) -> Expr {
        let ty = self.resolve_type(written);
        if !self.is_reifiable(ty) {
            error!(self, pos, "generic array creation");
        }
        match init {
            Some(init) => Expr { pos, ..self.assigned(init, ty) },
            None => Expr::new(
                pos,
                ty,
                ExprKind::NewArray(sizes.iter().map(|size| self.assigned(size, Type::INT)).collect()),
            ),
        }
    }

    pub(crate) fn array_initializer(&mut self, pos: u32, elements: &[ast::Expr], ty: Type) -> Expr {
        let element = self.element_of(ty).unwrap_or(Type::ERROR);
        if element == Type::ERROR && ty != Type::ERROR {
            error!(self, pos, "illegal initializer for {}", ty);
        }
        Expr::new(pos, ty, ExprKind::ArrayOf(elements.iter().map(|value| self.assigned(value, element)).collect()))
    }
}
