//! The code of methods, constructors and initialisers, with the parts that nobody wrote: the call of `super()`, the
//! assignments of fields' initial values, and an enum's constants, `values` and `valueOf`.

use crate::{
    ClassId, Compiler, FieldId, FieldKind, MethodId, MethodKind,
    calls::Place,
    scope::Entry,
    tree::{Body, Call, Expr, ExprKind, Stmt, StmtKind},
};
use alloc::{boxed::Box, rc::Rc, vec, vec::Vec};
use java_syntax::ast::{self, ClassKind, Literal, Member};

impl Compiler {
    pub(crate) fn check_body(&mut self, id: MethodId) {
        let outside = self.scope;
        let (class, pos) = (self.method(id).class, self.method(id).pos);
        let body = if self.method(id).kind == MethodKind::Initializer {
            let (is_static, mut stmts) = (self.method(id).is_static(), Vec::new());
            if is_static {
                stmts = self.enum_constants(class);
            }
            for member in &self.class(class).syntax.clone().members {
                if self.initializer_of(class, member) == Some(id) {
                    stmts.extend(self.initialization(id, member));
                }
            }
            Some(Body { params: Vec::new(), block: Stmt::block(pos, stmts) })
        } else {
            self.method_body(id)
        };
        self.method_mut(id).body = body.map(Rc::new);
        self.scope = outside;
    }

    pub(crate) fn enter_method(&mut self, id: MethodId) {
        let method = self.method(id);
        let (flags, syntax) = (method.flags, method.syntax.clone());
        self.scope = self.class(method.class).scope;
        self.enter_member(flags, syntax.as_ref().map_or(&ast::Modifiers::default(), |syntax| &syntax.modifiers));
        self.enter(Entry::Method(id));
        self.signature(id).type_params.iter().for_each(|&variable| self.enter(Entry::TypeVariable(variable)));
    }

    fn method_body(&mut self, id: MethodId) -> Option<Body> {
        self.enter_method(id);
        let (signature, method) = (self.signature(id), self.method(id));
        let (class, pos, is_constructor) = (method.class, method.pos, method.kind == MethodKind::Constructor);
        let Some(syntax) = method.syntax.clone() else {
            let block = ast::Block { stmts: Vec::new(), span: ast::Span { start: pos, end: pos + 1 } };
            let params: Vec<_> = signature.params.iter().map(|&ty| self.new_local("".into(), pos, ty, false)).collect();
            let block =
                if is_constructor { self.constructor(class, &block) } else { self.enum_method(id, params.first()) };
            return Some(Body { params, block });
        };
        let params =
            syntax.params.iter().zip(&signature.params).map(|(param, &ty)| self.declare_variable(param, ty)).collect();
        let parsed;
        let block = match &syntax.body {
            ast::Body::None => return None,
            ast::Body::Block(block) => block,
            ast::Body::Skipped(span) => {
                let errors;
                (parsed, errors) = java_syntax::parse_body(&self.here().source, *span);
                self.diagnostics.extend(errors);
                &parsed
            }
        };
        Some(Body { params, block: if is_constructor { self.constructor(class, block) } else { self.block(block) } })
    }

    fn constructor(&mut self, class: ClassId, block: &ast::Block) -> Stmt {
        let written = block.stmts.first().and_then(|first| match &first.kind {
            ast::StmtKind::Expr(ast::Expr { kind: ast::ExprKind::Call(call), pos, .. }) => {
                matches!(&*call.name.name, "this" | "super").then_some((*pos, call))
            }
            _ => None,
        });
        let pos = written.map_or(block.span.start, |written| written.0);
        let mut stmts = self.chain(pos, class, written.map(|written| &**written.1));
        if written.is_none_or(|written| &*written.1.name.name == "super") {
            stmts.extend(self.initialize(pos, class));
        }
        stmts.extend(self.statements(&block.stmts[usize::from(written.is_some())..]));
        Stmt { pos: block.span.start, kind: StmtKind::Block(stmts, block.span.end.saturating_sub(1)) }
    }

    /// The call of `this` or `super` that a constructor starts with, written or not.
    fn chain(&mut self, pos: u32, class: ClassId, written: Option<&ast::Call>) -> Vec<Stmt> {
        let is_this = written.is_some_and(|call| &*call.name.name == "this");
        if !is_this && self.class(class).kind == ClassKind::Enum {
            if written.is_some() {
                error!(self, pos, "call to super not allowed in enum constructor");
            }
            return Vec::new();
        }
        let ty = if is_this { Some(self.this_type(class)) } else { self.class(class).supertypes.first().copied() };
        // Nothing is known of the constructors of a superclass that was not found.
        let is_lost = !is_this && ty == Some(self.object) && self.class(class).syntax.extends.is_some();
        let Some((ty, target)) = ty.and_then(|ty| Some((ty, self.class_of(ty)?))).filter(|_| !is_lost) else {
            return Vec::new();
        };
        let (inside, name_pos) = (self.scope, written.map_or(pos, |call| call.name_pos));
        self.enter(Entry::Prologue);
        let place = Place { pos, name_pos, mark: self.inference.mark() };
        let outer = written.and_then(|call| call.target.as_ref()).map(|outer| self.expr(outer));
        let args = self.arguments(written.map_or(&[], |call| &call.args));
        let hidden = if is_this { Vec::new() } else { self.hidden_fields(pos, target, outer, Some(class)) };
        let made = self.construct(place, ty, false, true, hidden, args);
        let made = self.standalone(made, place.mark);
        self.scope = inside;
        let ExprKind::New(call) = made.kind else { return Vec::new() };
        if self.current_method() == Some(call.method) {
            error!(self, self.method(call.method).pos, "recursive constructor invocation");
        }
        self.chain_statement(pos, *call)
    }

    /// The initialiser that runs a member's code, if it has any.
    pub(crate) fn initializer_of(&self, class: ClassId, member: &Member) -> Option<MethodId> {
        let class = self.class(class);
        let is_static = match member {
            Member::Field(field) if field.init.is_some() => {
                class.is_interface() || field.modifiers.has(ast::flags::STATIC)
            }
            Member::Initializer { is_static, .. } => *is_static,
            _ => return None,
        };
        if is_static { class.static_initializer } else { class.instance_initializer }
    }

    /// A member's part of an initialiser.
    pub(crate) fn initialization(&mut self, initializer: MethodId, member: &Member) -> Option<Stmt> {
        self.enter_method(initializer);
        match member {
            Member::Initializer { block, .. } => {
                self.enter(Entry::Initializer(block.span.start));
                Some(self.block(block))
            }
            Member::Field(syntax) => {
                let field = self.field_at(self.current_class(), &syntax.name)?;
                self.suppress(&syntax.modifiers);
                self.enter(Entry::Initializer(syntax.name.pos));
                let value = self.assigned(syntax.init.as_ref()?, self.field(field).ty);
                Some(self.store(field, value))
            }
            _ => None,
        }
    }

    fn store(&mut self, id: FieldId, value: Expr) -> Stmt {
        let (pos, ty) = (self.field(id).pos, self.field(id).ty);
        let kind = if self.field(id).is_static() {
            ExprKind::Static(id)
        } else {
            ExprKind::Field(Box::new(self.this(pos)), id)
        };
        Stmt::of(Expr::new(pos, ty, ExprKind::Assign(Box::new(Expr::new(pos, ty, kind)), Box::new(value))))
    }

    fn constant_fields(&self, class: ClassId) -> Vec<FieldId> {
        let fields = self.class(class).fields.iter().copied();
        fields.filter(|&field| matches!(self.field(field).kind, FieldKind::EnumConstant(_))).collect()
    }

    /// The start of an enum's static initialiser. `Enum`'s own fields are set like hidden ones.
    pub(crate) fn enum_constants(&mut self, class: ClassId) -> Vec<Stmt> {
        let (syntax, ty, mut stmts) = (self.class(class).syntax.clone(), self.this_type(class), Vec::new());
        let Some(initializer) = self.class(class).static_initializer else { return stmts };
        for (ordinal, (constant, field)) in syntax.constants.iter().zip(self.constant_fields(class)).enumerate() {
            let (pos, base) = (constant.name.pos, self.known("java.lang.Enum"));
            self.enter_method(initializer);
            self.enter(Entry::Initializer(pos));
            let name = self.literal(pos, &Literal::String(constant.name.name.encode_utf16().collect()));
            let mut hidden = Vec::from_iter(self.field_named(base, "name").map(|field| (field, name)));
            hidden.extend(self.field_named(base, "ordinal").map(|field| (field, Expr::int(pos, ordinal as i32))));
            let place = Place { pos, name_pos: pos, mark: self.inference.mark() };
            let args = self.arguments(&constant.args);
            let value = match &constant.body {
                Some(body) => self.anonymous(place, ty, hidden, args, body),
                None => {
                    let made = self.construct(place, ty, false, false, hidden, args);
                    self.standalone(made, place.mark)
                }
            };
            stmts.push(self.store(field, value));
        }
        stmts
    }

    /// `valueOf` if there is a name to look up, and `values` otherwise.
    fn enum_method(&mut self, id: MethodId, name: Option<&crate::LocalId>) -> Stmt {
        let (class, pos, returns) = (self.method(id).class, self.method(id).pos, self.signature(id).returns);
        let (ty, base) = (self.this_type(class), self.known("java.lang.Enum"));
        let kind = match name.zip(self.method_named(base, "valueOf", 2)) {
            Some((&name, method)) => {
                let args = vec![self.class_object(pos, ty), self.local_access(pos, name)];
                ExprKind::Call(Box::new(Call::direct(method, args)))
            }
            None => {
                let constants = self.constant_fields(class).into_iter();
                ExprKind::ArrayOf(constants.map(|field| Expr::new(pos, ty, ExprKind::Static(field))).collect())
            }
        };
        Stmt::block(pos, vec![Stmt { pos, kind: StmtKind::Return(Some(Expr::new(pos, returns, kind))) }])
    }
}
