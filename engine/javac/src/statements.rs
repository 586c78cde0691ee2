//! Statements.

use crate::{
    Compiler, LocalId, MethodKind, Type,
    arguments::Arg,
    assist::Symbol,
    calls::{Place, Receiver},
    overloads::Overloads,
    scope::Entry,
    tree::{BinaryOp, Catch, Expr, ExprKind, Label, Loop, Resource, Stmt, StmtKind, Try},
};
use alloc::{boxed::Box, vec, vec::Vec};
use java_syntax::ast::{self, Ident, StmtKind as Syntax, TypeKind, flags::FINAL};

impl Stmt {
    /// A block that nobody wrote.
    pub(crate) fn block(pos: u32, stmts: Vec<Self>) -> Self {
        Self { pos, kind: StmtKind::Block(stmts, pos) }
    }

    pub(crate) fn of(expr: Expr) -> Self {
        Self { pos: expr.pos, kind: StmtKind::Expr(expr) }
    }
}

impl Compiler {
    pub(crate) fn block(&mut self, block: &ast::Block) -> Stmt {
        let outside = self.scope;
        let stmts = self.statements(&block.stmts);
        self.scope = outside;
        Stmt { pos: block.span.start, kind: StmtKind::Block(stmts, block.span.end.saturating_sub(1)) }
    }

    /// What they declare stays in scope.
    pub(crate) fn statements(&mut self, stmts: &[ast::Stmt]) -> Vec<Stmt> {
        stmts.iter().map(|stmt| self.statement(stmt, None)).collect()
    }

    /// If the statement is a loop, `label` is the one that has been promised for it.
    fn statement(&mut self, syntax: &ast::Stmt, label: Option<Label>) -> Stmt {
        let (pos, outside) = (syntax.pos, self.scope);
        let kind = match &syntax.kind {
            Syntax::Local(variable) => return self.local_variable(variable),
            Syntax::Class(class) => {
                let name = &class.name.name;
                if self
                    .own_entries()
                    .any(|entry| matches!(entry, Entry::LocalClass(other) if self.class(other).name == *name))
                    && let Some(method) = self.current_method()
                {
                    error!(self, class.pos, "class {} is already defined in method {}", name, method);
                }
                let class = self.declare_class(class, true);
                self.check_local_class(class);
                return Stmt { pos, kind: StmtKind::Class(class) };
            }
            Syntax::If { .. } => return self.branches(syntax),
            Syntax::Block(block) => return self.block(block),
            Syntax::Expr(expr) => self.expression_statement(expr).kind,
            Syntax::While { .. } | Syntax::Do { .. } | Syntax::For { .. } => self.repetition(syntax, label),
            Syntax::ForEach { variable, iterable, body } => self.for_each(pos, variable, iterable, body, label),
            Syntax::Labeled(name, body) => self.labeled(name, body),
            Syntax::Switch(switch) => StmtKind::Switch(self.switch(syntax.span, switch, None)),
            Syntax::Try { resources, body, catches, finally } => {
                self.try_statement(resources, body, catches, finally.as_ref())
            }
            _ => self.simple_statement(syntax),
        };
        self.scope = outside;
        Stmt { pos, kind }
    }

    fn simple_statement(&mut self, syntax: &ast::Stmt) -> StmtKind {
        let pos = syntax.pos;
        match &syntax.kind {
            Syntax::Break(name) => StmtKind::Break(self.jump(pos, name.as_ref(), true)),
            Syntax::Continue(name) => StmtKind::Continue(self.jump(pos, name.as_ref(), false)),
            Syntax::Yield(value) => self.yield_statement(pos, value),
            Syntax::Return(value) => StmtKind::Return(self.returned(pos, value.as_ref())),
            Syntax::Throw(thrown) => {
                let thrown = self.expr(thrown);
                self.check_throwable(pos, thrown.ty);
                StmtKind::Throw(thrown)
            }
            Syntax::Synchronized(lock, body) => {
                let lock = self.expr(lock);
                if !lock.ty.is_reference() {
                    error!(self, pos, "unexpected type\n  required: reference\n  found:    {}", lock.ty);
                }
                StmtKind::Synchronized(lock, Box::new(self.block(body)))
            }
            Syntax::Assert(condition, detail) => StmtKind::Assert(
                self.assigned(condition, Type::BOOLEAN),
                detail.as_ref().map(|detail| Box::new(self.expr(detail))),
            ),
            _ => StmtKind::Block(Vec::new(), pos),
        }
    }

    pub(crate) fn expression_statement(&mut self, syntax: &ast::Expr) -> Stmt {
        let expr = self.expr(syntax);
        Stmt::of(self.without_needless_cast(expr, self.object))
    }

    /// A chain of `else if`, which can be too long to recur on.
    fn branches(&mut self, syntax: &ast::Stmt) -> Stmt {
        let (mut arms, mut rest) = (Vec::new(), Some(syntax));
        while let Some(ast::Stmt { kind: Syntax::If { condition, then, otherwise }, pos, .. }) = rest {
            arms.push((*pos, self.assigned(condition, Type::BOOLEAN), Box::new(self.statement(then, None))));
            rest = otherwise.as_deref();
        }
        let mut chain = rest.map(|last| self.statement(last, None));
        for (pos, condition, then) in arms.into_iter().rev() {
            chain = Some(Stmt { pos, kind: StmtKind::If(condition, then, chain.map(Box::new)) });
        }
        chain.unwrap_or(Stmt::block(syntax.pos, Vec::new()))
    }

    pub(crate) fn declare_variable(&mut self, variable: &ast::Variable, ty: Type) -> LocalId {
        let local = self.new_local(variable.name.name.clone(), variable.name.pos, ty, variable.modifiers.has(FINAL));
        self.note_use(variable.name.pos, Symbol::Local(local));
        local
    }

    fn local_variable(&mut self, variable: &ast::Variable) -> Stmt {
        let (pos, is_inferred) = (variable.name.pos, matches!(variable.ty.kind, TypeKind::Inferred));
        let ty = if is_inferred { Type::ERROR } else { self.variable_type(&variable.ty) };
        let (local, declared) = (self.declare_variable(variable, ty), self.scope);
        self.suppress(&variable.modifiers);
        let init =
            variable.init.as_ref().map(|init| if is_inferred { self.expr(init) } else { self.assigned(init, ty) });
        self.scope = declared;
        if is_inferred {
            match init.as_ref().map_or(Type::NULL, |init| init.ty) {
                Type::NULL | Type::VOID => {
                    _ = error!(self, pos, "cannot infer type for local variable {}", &variable.name.name)
                }
                ty => self.local_mut(local).ty = self.uncapture(ty),
            }
        }
        if self.local(local).is_final && self.can_be_constant(self.local(local).ty) {
            self.local_mut(local).constant = init.as_ref().and_then(Expr::constant).cloned();
        }
        Stmt { pos, kind: StmtKind::Local(local, init) }
    }

    fn loop_body(&mut self, body: &ast::Stmt, label: Option<Label>) -> (Label, Stmt) {
        let (outside, label) = (self.scope, label.unwrap_or(self.new_label()));
        self.enter(Entry::Loop(label));
        let body = self.statement(body, None);
        self.scope = outside;
        (label, body)
    }

    fn repetition(&mut self, syntax: &ast::Stmt, label: Option<Label>) -> StmtKind {
        let (init, test, update, body) = match &syntax.kind {
            Syntax::For { init, condition, update, body } => (&init[..], condition.as_ref(), &update[..], body),
            Syntax::While { condition, body } | Syntax::Do { body, condition } => {
                (&[][..], Some(condition), &[][..], body)
            }
            _ => return self.simple_statement(syntax),
        };
        let (mut stmts, tests_first) = (self.statements(init), !matches!(syntax.kind, Syntax::Do { .. }));
        let early = test.filter(|_| tests_first).map(|test| self.assigned(test, Type::BOOLEAN));
        let step = update.iter().map(|step| self.expression_statement(step)).collect();
        let (label, body) = self.loop_body(body, label);
        let condition = early.or_else(|| test.map(|test| self.assigned(test, Type::BOOLEAN)));
        let kind = StmtKind::Loop(Box::new(Loop { label, tests_first, condition, body, step }));
        stmts.push(Stmt { pos: syntax.pos, kind });
        StmtKind::Block(stmts, syntax.pos)
    }

    /// Declares a variable that nobody wrote.
    fn temporary(&mut self, value: Expr, stmts: &mut Vec<Stmt>) -> LocalId {
        let local = self.new_local("".into(), value.pos, value.ty, false);
        stmts.push(Stmt { pos: value.pos, kind: StmtKind::Local(local, Some(value)) });
        local
    }

    /// Becomes a loop over the indices of an array, or over an iterator.
    fn for_each(
        &mut self,
        pos: u32,
        variable: &ast::Variable,
        iterable: &ast::Expr,
        body: &ast::Stmt,
        label: Option<Label>,
    ) -> StmtKind {
        let (items, mut stmts, mut step) = (self.expr(iterable), Vec::new(), Vec::new());
        let (at, iterable) = (items.pos, self.known("java.lang.Iterable"));
        let (condition, next) = if let Some(element) = self.element_of(items.ty) {
            let (array, index) = (self.temporary(items, &mut stmts), self.temporary(Expr::int(at, 0), &mut stmts));
            let [bounded, read, tested, used, stepped] =
                [array, array, index, index, index].map(|local| self.local_access(at, local));
            step.push(Stmt::of(self.update(at, BinaryOp::Add, stepped, Expr::int(at, 1), false)));
            let next = Expr::new(at, self.capture(element), ExprKind::Element(Box::new(read), Box::new(used)));
            (self.binary(at, BinaryOp::Lt, tested, bounded.wrap(Type::INT, ExprKind::Length)), next)
        } else if let Some(view) = self.as_super(items.ty, iterable) {
            let iterator = self.implicit_call(items, "java.lang.Iterable", "iterator");
            let iterator = self.temporary(iterator, &mut stmts);
            let [condition, next] = ["hasNext", "next"].map(|name| {
                let iterator = self.local_access(at, iterator);
                self.implicit_call(iterator, "java.util.Iterator", name)
            });
            let ty = self.args(view).first().map_or(self.object, |&arg| self.upper(arg));
            (condition, self.retype(Expr { ty, ..next }, self.object))
        } else {
            if items.ty != Type::ERROR {
                let template = "for-each not applicable to expression type\n  required: array or java.lang.Iterable\n  found:    {}";
                error!(self, at, template, items.ty);
            }
            (Expr::error(at), Expr::error(at))
        };
        let is_inferred = matches!(variable.ty.kind, TypeKind::Inferred);
        let ty = if is_inferred { self.uncapture(next.ty) } else { self.variable_type(&variable.ty) };
        let local = self.declare_variable(variable, ty);
        let next = self.finish("", Arg::Typed(next), ty, self.inference.mark());
        let (label, body) = self.loop_body(body, label);
        let body =
            Stmt::block(pos, vec![Stmt { pos: variable.name.pos, kind: StmtKind::Local(local, Some(next)) }, body]);
        let kind = StmtKind::Loop(Box::new(Loop { label, tests_first: true, condition: Some(condition), body, step }));
        stmts.push(Stmt { pos, kind });
        StmtKind::Block(stmts, pos)
    }

    fn labeled(&mut self, name: &Ident, body: &ast::Stmt) -> StmtKind {
        if self.jump_targets().any(|entry| self.is_labeled(entry, name)) {
            error!(self, name.pos, "label {} already in use", &name.name);
        }
        let is_loop =
            matches!(body.kind, Syntax::While { .. } | Syntax::Do { .. } | Syntax::For { .. } | Syntax::ForEach { .. });
        let (label, span) = (self.new_label(), name.span());
        let repeated = is_loop.then_some(Label(label.0 + 1));
        self.enter(Entry::Labeled(label, [span.start, span.end], repeated));
        // Entering twice keeps the loop's label from being given out again.
        self.enter(Entry::Labeled(label, [span.start, span.end], repeated));
        StmtKind::Labeled(label, Box::new(self.statement(body, repeated)))
    }

    fn is_labeled(&self, entry: Entry, name: &Ident) -> bool {
        matches!(entry, Entry::Labeled(_, [start, end], _) if *ast::Span { start, end }.text(&self.here().source.text) == *name.name)
    }

    /// The entries that a jump from here can reach.
    pub(crate) fn jump_targets(&self) -> impl Iterator<Item = Entry> {
        self.own_entries().take_while(|entry| !matches!(entry, Entry::Lambda(_)))
    }

    fn jump(&mut self, pos: u32, name: Option<&Ident>, is_break: bool) -> Label {
        let found = self.jump_targets().find(|&entry| match (entry, name) {
            (Entry::Yields(..), _) | (Entry::Loop(_), None) => true,
            (Entry::Switch(_), None) => is_break,
            (_, name) => name.is_some_and(|name| self.is_labeled(entry, name)),
        });
        match (found, name) {
            (Some(Entry::Loop(label) | Entry::Switch(label)), _) => return label,
            (Some(Entry::Labeled(label, ..)), _) if is_break => return label,
            (Some(Entry::Labeled(_, _, Some(label))), _) => return label,
            (Some(Entry::Yields(..)), _) => {
                error!(
                    self,
                    pos,
                    "attempt to {} out of a switch expression",
                    if is_break { "break" } else { "continue" }
                )
            }
            (Some(_), Some(name)) => error!(self, pos, "not a loop label: {}", &name.name),
            (None, Some(name)) => error!(self, pos, "undefined label: {}", &name.name),
            _ => error!(self, pos, if is_break { "break outside switch or loop" } else { "continue outside of loop" }),
        };
        Label(0)
    }

    fn returned(&mut self, pos: u32, value: Option<&ast::Expr>) -> Option<Expr> {
        let from =
            self.own_entries().find(|entry| matches!(entry, Entry::Lambda(_) | Entry::Method(_) | Entry::Yields(..)));
        let returns = match from {
            Some(Entry::Lambda(index)) => self.frames[index].returns,
            Some(Entry::Method(method)) if self.method(method).kind != MethodKind::Initializer => {
                self.signature(method).returns
            }
            _ => {
                let is_switch = matches!(from, Some(Entry::Yields(..)));
                error!(
                    self,
                    pos,
                    if is_switch { "attempt to return out of a switch expression" } else { "return outside method" }
                );
                return None;
            }
        };
        match (value, returns) {
            (None, Type::VOID | Type::ERROR) => return None,
            (None, _) => error!(self, pos, "incompatible types: missing return value"),
            (Some(value), Type::VOID) => error!(self, value.pos, "incompatible types: unexpected return value"),
            (Some(value), _) if matches!(from, Some(Entry::Lambda(_))) => {
                return Some(self.lambda_result(value, returns));
            }
            (Some(value), _) => return Some(self.assigned(value, returns)),
        };
        None
    }

    pub(crate) fn check_throwable(&mut self, pos: u32, ty: Type) {
        let throwable = self.known_type("java.lang.Throwable");
        if !self.is_subtype(ty, throwable) {
            self.incompatible(pos, ty, throwable);
        }
    }

    fn try_statement(
        &mut self,
        resources: &[ast::Stmt],
        body: &ast::Block,
        catches: &[ast::Catch],
        finally: Option<&ast::Block>,
    ) -> StmtKind {
        let outside = self.scope;
        let resources = resources.iter().filter_map(|resource| self.resource(resource)).collect();
        let body = self.block(body);
        let catches = catches.iter().map(|catch| {
            self.scope = outside;
            self.catch(catch)
        });
        let catches = catches.collect();
        self.scope = outside;
        StmtKind::Try(Box::new(Try { resources, body, catches, finally: finally.map(|block| self.block(block)) }))
    }

    fn resource(&mut self, syntax: &ast::Stmt) -> Option<Resource> {
        let (pos, closeable) = (syntax.pos, self.known_type("java.lang.AutoCloseable"));
        let (local, value) = match self.statement(syntax, None).kind {
            StmtKind::Local(local, value) => (local, value?),
            StmtKind::Expr(value) => (self.new_local("".into(), pos, value.ty, true), value),
            _ => return None,
        };
        self.local_mut(local).is_final = true;
        let object = self.local_access(pos, local);
        if !self.is_subtype(object.ty, closeable) {
            let reason = self.inconvertible(object.ty, closeable);
            error!(
                self,
                pos, "incompatible types: try-with-resources not applicable to variable type\n    ({})", &reason
            );
        }
        let place = Place { pos, name_pos: pos, mark: self.inference.mark() };
        let overloads = Overloads::new(self.find_methods(object.ty, "close", Some(0)), object.ty);
        let choice = self.choose(&overloads, &[]).ok()?;
        let close = self.invoke(place, choice, Receiver::Object(object), Vec::new());
        Some(Resource { local, value, close: self.standalone(close, place.mark) })
    }

    fn catch(&mut self, catch: &ast::Catch) -> Catch {
        let types = self.resolve_types(&catch.types);
        for (written, &ty) in catch.types.iter().zip(&types).filter(|pair| *pair.1 != Type::ERROR) {
            self.check_throwable(written.pos, ty);
            if self.as_variable(ty).is_some() {
                error!(self, written.pos, "unexpected type\n  required: class\n  found:    type parameter {}", ty);
            } else if let Some(&wider) =
                types.iter().find(|&&other| other != ty && other != Type::ERROR && self.is_subtype(ty, other))
            {
                let template = "Alternatives in a multi-catch statement cannot be related by subclassing\n  Alternative {} is a subclass of alternative {}";
                error!(self, written.pos, template, ty, wider);
            }
        }
        let (ty, is_final) = (self.lub(&types), types.len() > 1 || catch.modifiers.has(FINAL));
        let local = self.new_local(catch.name.name.clone(), catch.name.pos, ty, is_final);
        let classes = types.iter().filter_map(|&ty| self.class_of(ty)).collect();
        Catch { pos: catch.pos, classes, local, body: self.block(&catch.body) }
    }
}
