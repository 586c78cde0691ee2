//! Statements.
//!
//! A `finally` block is emitted once, as a subroutine that every way out of its `try` calls.

use super::{Label, Lowering};
use crate::{ClassId, Handler, Op, Register, Site};
use alloc::vec::Vec;
use javac::tree::{self, Const, Expr, ExprKind, Stmt, StmtKind, Switch, Try};

/// A statement that a jump from within must reckon with.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    /// Where `break` and `continue` go, and where `yield` leaves its value.
    Target {
        name: tree::Label,
        end: Label,
        next: Label,
        result: Register,
    },
    Finally(Finally),
}

#[derive(Clone, Copy)]
pub(super) struct Finally {
    code: Label,
    way_back: Register,
    /// Keeps a result or an exception while the block runs.
    saved: Register,
}

impl Lowering<'_> {
    pub(super) fn statement(&mut self, statement: &Stmt) {
        let (top, locals) = (self.top, self.locals.len());
        self.position = statement.pos;
        match &statement.kind {
            StmtKind::Block(statements, _) => self.statements(statements),
            StmtKind::Local(local, value) => {
                let register = self.declare(*local);
                return match value {
                    // Nothing can see a new variable before its cast has passed, so it needs no temporary register.
                    Some(cast @ Expr { kind: ExprKind::Cast(inner), .. }) => {
                        self.evaluate(inner, register);
                        self.check_cast(cast, register);
                    }
                    _ => value.iter().for_each(|value| self.evaluate(value, register)),
                };
            }
            StmtKind::Class(_) | StmtKind::Assert(..) => {}
            StmtKind::Expr(expr) => self.effect(expr),
            StmtKind::Initialize(method) => {
                let frame = self.reserve();
                self.emit(Op::Link(Site::simple(frame, frame, self.this, *method)));
            }
            StmtKind::If(..) => self.if_chain(statement),
            StmtKind::Loop(repeat) => self.repeat(repeat),
            StmtKind::Labeled(name, body) => {
                let end = self.label();
                self.scopes.push(Scope::Target { name: *name, end, next: end, result: 0 });
                self.statement(body);
                self.scopes.pop();
                self.place(end);
            }
            StmtKind::Switch(switch) => self.switch(switch, 0),
            StmtKind::Break(name) => self.leave(Some(*name), false, None),
            StmtKind::Continue(name) => self.leave(Some(*name), true, None),
            StmtKind::Yield(name, value) => self.leave(Some(*name), false, Some(value)),
            StmtKind::Return(value) => self.leave(None, false, value.as_ref()),
            StmtKind::Throw(exception) => {
                let exception = self.value(exception);
                self.position = statement.pos;
                self.emit(Op::Throw(exception));
            }
            StmtKind::Try(attempt) => self.attempt(attempt),
            StmtKind::Synchronized(lock, body) => {
                let lock = self.value(lock);
                self.emit(Op::NotNull(lock));
                self.statement(body);
            }
        }
        self.top = top;
        self.locals.truncate(locals);
    }

    fn statements(&mut self, statements: &[Stmt]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn if_chain(&mut self, first: &Stmt) {
        let (end, mut rest) = (self.label(), Some(first));
        while let Some(Stmt { kind: StmtKind::If(condition, then, otherwise), .. }) = rest {
            let next = self.label();
            self.branch(condition, false, next);
            self.statement(then);
            rest = otherwise.as_deref();
            if rest.is_some() {
                self.emit(Op::Jump(end));
            }
            self.place(next);
        }
        rest.iter().for_each(|rest| self.statement(rest));
        self.place(end);
    }

    /// The test comes last, so that a turn takes one jump.
    fn repeat(&mut self, repeat: &tree::Loop) {
        let (next, test, end) = (self.label(), self.label(), self.label());
        if repeat.tests_first && repeat.condition.is_some() {
            self.emit(Op::Jump(test));
        }
        let start = self.here();
        self.scopes.push(Scope::Target { name: repeat.label, end, next, result: 0 });
        self.statement(&repeat.body);
        self.scopes.pop();
        self.place(next);
        self.statements(&repeat.step);
        self.place(test);
        match &repeat.condition {
            Some(condition) => self.branch(condition, true, start),
            None => self.emit(Op::Jump(start)),
        }
        self.place(end);
    }

    pub(super) fn switch(&mut self, switch: &Switch, result: Register) {
        let (top, locals, end) = (self.top, self.locals.len(), self.label());
        let selector = self.value(&switch.selector);
        if !switch.selector.ty.is_primitive() {
            self.emit(Op::NotNull(selector));
        }
        let (scratch, mut default, mut starts) = (self.reserve(), end, Vec::new());
        for case in &switch.cases {
            let start = self.label();
            starts.push(start);
            default = if case.is_default { start } else { default };
            for value in &case.values {
                let test = match *value {
                    Const::Int(value) if value == value as i16 as i32 => Op::IfEqK(selector, value as i16, start),
                    Const::String(_) => Op::IfSameText(selector, self.constant(value, scratch), start),
                    _ => Op::IfEq(selector, self.constant(value, scratch), start),
                };
                self.emit(test);
            }
        }
        self.emit(Op::Jump(default));
        self.top = top;
        self.scopes.push(Scope::Target { name: switch.label, end, next: end, result });
        for (case, start) in switch.cases.iter().zip(starts) {
            self.place(start);
            self.statements(&case.body);
        }
        self.scopes.pop();
        self.place(end);
        self.top = top;
        self.locals.truncate(locals);
    }

    /// Jumps out to the statement `name`, or returns, by way of every `finally` in between.
    fn leave(&mut self, name: Option<tree::Label>, continues: bool, value: Option<&Expr>) {
        let mut value = value.map(|value| self.value(value));
        for scope in self.scopes.clone().into_iter().rev() {
            match scope {
                Scope::Finally(Finally { code, way_back, saved }) => {
                    if let Some(value) = &mut value {
                        self.copy(saved, core::mem::replace(value, saved));
                    }
                    self.emit(Op::Gosub(way_back, code));
                }
                Scope::Target { name: found, end, next, result } if name == Some(found) => {
                    self.copy(result, value.unwrap_or(result));
                    return self.emit(Op::Jump(if continues { next } else { end }));
                }
                Scope::Target { .. } => {}
            }
        }
        self.emit(Op::Return(value.unwrap_or(0)));
    }

    fn attempt(&mut self, attempt: &Try) {
        let end = self.label();
        let Some(block) = &attempt.finally else {
            self.catching(attempt);
            return self.place(end);
        };
        let finally = self.protect(end, &mut |this| this.catching(attempt));
        self.emit(Op::Gosub(finally.way_back, finally.code));
        self.emit(Op::Throw(finally.saved));
        self.place(finally.code);
        self.statement(block);
        self.emit(Op::Resume(finally.way_back));
        self.place(end);
    }

    /// Emits `body` so that it calls a subroutine on its way to `end`. What follows handles any exception.
    fn protect(&mut self, end: Label, body: &mut dyn FnMut(&mut Self)) -> Finally {
        let finally = Finally { code: self.label(), way_back: self.reserve(), saved: self.reserve() };
        let start = self.here();
        self.scopes.push(Scope::Finally(finally));
        body(self);
        self.scopes.pop();
        self.emit(Op::Gosub(finally.way_back, finally.code));
        self.emit(Op::Jump(end));
        let stop = self.here();
        self.handle(start, stop, ClassId::OBJECT, finally.saved);
        finally
    }

    /// Says that what follows handles an exception.
    fn handle(&mut self, start: Label, end: Label, class: ClassId, register: Register) {
        let target = self.here();
        self.function.handlers.push(Handler { start, end, target, class, register });
    }

    fn catching(&mut self, attempt: &Try) {
        let (top, start, end) = (self.top, self.here(), self.label());
        self.with_resources(&attempt.resources, &attempt.body);
        let stop = self.here();
        for catch in &attempt.catches {
            self.emit(Op::Jump(end));
            self.top = top;
            let register = self.declare(catch.local);
            for &symbol in &catch.classes {
                let class = self.classes.load(symbol);
                self.handle(start, stop, class, register);
            }
            self.statement(&catch.body);
        }
        self.place(end);
        self.top = top;
    }

    fn with_resources(&mut self, resources: &[tree::Resource], body: &Stmt) {
        let Some((resource, rest)) = resources.split_first() else { return self.statement(body) };
        let (register, end) = (self.declare(resource.local), self.label());
        self.evaluate(&resource.value, register);
        let finally = self.protect(end, &mut |this| this.with_resources(rest, body));
        let close = |this: &mut Self| {
            let skip = this.label();
            this.emit(Op::IfEqK(register, 0, skip));
            let first = this.code.positions.len();
            this.effect(&resource.close);
            if let StmtKind::Block(_, brace) = body.kind {
                this.code.positions[first..].fill(brace);
            }
            this.place(skip);
        };

        // If the body failed, an exception from `close` is added to the body's.
        self.top = finally.saved as usize + 1;
        let start = self.here();
        close(self);
        let stop = self.here();
        self.emit(Op::Throw(finally.saved));
        let (frame, second) = (self.reserve(), self.reserve());
        self.handle(start, stop, ClassId::OBJECT, second);
        self.call_library("java.lang.Throwable", "addSuppressed", frame, frame, finally.saved);
        self.emit(Op::Throw(finally.saved));

        self.place(finally.code);
        close(self);
        self.emit(Op::Resume(finally.way_back));
        self.place(end);
    }
}
