//! The paths through expressions. Only `&&`, `||`, `?:` and `switch` have more than one.

use super::{Flow, Pass, State, Var};
use crate::{
    Type,
    tree::{BinaryOp, Call, Const, Expr, ExprKind, Lambda, UnaryOp},
};
use alloc::format;
use core::mem::replace;

pub fn constant(condition: &Expr) -> Option<bool> {
    if let ExprKind::Const(Const::Int(value)) = condition.kind { Some(value != 0) } else { None }
}

fn variable(expr: &Expr) -> Option<Var> {
    match &expr.kind {
        ExprKind::Local(local) | ExprKind::Captured(local, _) => Some(Var::Local(*local)),
        ExprKind::Field(object, field) if matches!(object.kind, ExprKind::This) => Some(Var::Field(*field)),
        ExprKind::Static(field) => Some(Var::Field(*field)),
        _ => None,
    }
}

impl Flow<'_> {
    /// Goes on in the state for true, and gives that for false.
    pub(super) fn condition(&mut self, expr: &Expr) -> State {
        let impossible = State { is_alive: self.state.is_alive, ..State::default() };
        match &expr.kind {
            _ if constant(expr) == Some(true) => impossible,
            _ if constant(expr) == Some(false) => replace(&mut self.state, impossible),
            ExprKind::Unary(UnaryOp::Not, operand) => {
                let when_false = self.condition(operand);
                replace(&mut self.state, when_false)
            }
            ExprKind::Binary(BinaryOp::And, left, right) => {
                let mut when_false = self.condition(left);
                when_false.join(&self.condition(right));
                when_false
            }
            ExprKind::Binary(BinaryOp::Or, left, right) => {
                let left_false = self.condition(left);
                let left_true = replace(&mut self.state, left_false);
                let when_false = self.condition(right);
                self.state.join(&left_true);
                when_false
            }
            ExprKind::Conditional(test, then, otherwise) if expr.ty == Type::BOOLEAN => {
                let test_false = self.condition(test);
                let mut when_false = self.condition(then);
                let then_true = replace(&mut self.state, test_false);
                when_false.join(&self.condition(otherwise));
                self.state.join(&then_true);
                when_false
            }
            ExprKind::Then(first, second) => {
                self.expr(first);
                self.condition(second)
            }
            _ => {
                self.expr(expr);
                self.state.clone()
            }
        }
    }

    pub(super) fn expr(&mut self, expr: &Expr) {
        use ExprKind::*;
        if let Some(var) = variable(expr) {
            self.note_capture(expr);
            return self.require(var, expr.pos, "might not have been initialized");
        }
        match &expr.kind {
            Binary(BinaryOp::And | BinaryOp::Or, ..) => {
                let when_false = self.condition(expr);
                self.state.join(&when_false);
            }
            Conditional(test, then, otherwise) => {
                let when_false = self.condition(test);
                self.expr(then);
                let after_then = replace(&mut self.state, when_false);
                self.expr(otherwise);
                self.state.join(&after_then);
            }
            Assign(target, value) | Update { target, value, .. } => {
                let var = variable(target);
                if var.is_some() && matches!(expr.kind, Assign(..)) {
                    self.note_capture(target)
                } else {
                    self.expr(target)
                }
                self.expr(value);
                var.into_iter().for_each(|var| self.assign(var, target.pos));
            }
            Call(call) | New(call) | Chain(call) => self.call(call, expr),
            Lambda(lambda) => self.lambda(lambda, expr.pos),
            Switch(switch) => self.switch(switch, true),
            NewArray(parts) | ArrayOf(parts) | Concat(parts) => parts.iter().for_each(|part| self.expr(part)),
            Element(first, second) | Binary(_, first, second) | Then(first, second) => {
                self.expr(first);
                self.expr(second);
            }
            Field(operand, _) | Unary(_, operand) | InstanceOf(operand, _) => self.expr(operand),
            Length(operand) | CloneArray(operand) | Cast(operand) | Same(operand) => self.expr(operand),
            Convert(operand) | Box(operand) | Unbox(operand) => self.expr(operand),
            Const(_) | Null | Local(_) | Captured(..) | This | Static(_) | ClassLiteral(_) | Current | Error => {}
        }
    }

    fn note_capture(&mut self, expr: &Expr) {
        let (local, place) = match expr.kind {
            ExprKind::Local(local) if self.captures.contains(&local) => (local, "a lambda expression"),
            ExprKind::Captured(local, _) => (local, "an inner class"),
            _ => return,
        };
        self.captured.push((local, expr.pos, place));
    }

    fn call(&mut self, call: &Call, expr: &Expr) {
        call.receiver.iter().chain(&call.args).for_each(|part| self.expr(part));
        call.throws.iter().for_each(|&ty| self.may_throw(ty, expr.pos));
        let class = self.compiler.method(call.method).class;
        match expr.kind {
            ExprKind::New(_) if self.compiler.class(class).name.is_empty() => self.class(class),
            // The other constructor has assigned the final fields.
            ExprKind::Chain(_) if class == self.class => {
                self.state.assigned.unite(&self.state.unassigned.take_fields());
            }
            _ => {}
        }
    }

    fn lambda(&mut self, lambda: &Lambda, pos: u32) {
        lambda.receiver.iter().for_each(|(_, receiver)| self.expr(receiver));
        let saved = (self.state.clone(), replace(&mut self.captures, lambda.captures.clone()));
        // A lambda may run any number of times, so no assignment in it is the first.
        self.state.assigned.clone_from(&self.blank_set);
        let (_, thrown) = self.body(&lambda.body);
        if self.state.is_alive && lambda.returns != Type::VOID {
            let message = "incompatible types: bad return type in lambda expression".into();
            self.error_with(Pass::Reachability, pos, message, "    missing return value".into());
        }
        if !lambda.is_reference {
            self.report(&thrown, &lambda.throws);
        } else if let Some(class) = thrown.iter().filter_map(|it| it.class).find(|&it| !self.allows(&lambda.throws, it))
        {
            let message = format!("incompatible thrown types {} in method reference", self.compiler.class(class).name);
            self.error(Pass::Reachability, pos, message);
        }
        (self.state, self.captures) = saved;
    }
}
