//! Operators and assignments.
//!
//! Arithmetic is done in `int`, `long`, `float` or `double`: the operands are unboxed and widened to the first of these
//! that holds both. `b += 1` casts the result back, which is why it compiles for a `byte` where `b = b + 1` does not.

use crate::{
    Compiler, Type,
    tree::{BinaryOp, Const, Expr, ExprKind, UnaryOp},
};
use alloc::{boxed::Box, vec, vec::Vec};
use java_syntax::ast;

/// What a class file can hold.
const MAX_CONSTANT_STRING: usize = 65_535;

impl Compiler {
    pub(crate) fn unary(&mut self, pos: u32, op: ast::UnaryOp, syntax: &ast::Expr) -> Expr {
        use ast::UnaryOp::*;
        let steps = !matches!(op, Plus | Minus | Not | Complement);
        let (operand, dropped) = if steps { self.target(syntax) } else { (self.expr(syntax), None) };
        let operand = self.not_void(operand);
        let ty = self.unboxed(operand.ty);
        let (is_valid, operator) = match op {
            Not => (ty == Type::BOOLEAN, UnaryOp::Not),
            Complement => (ty.is_integral(), UnaryOp::Complement),
            _ => (ty.is_numeric(), UnaryOp::Negate),
        };
        if !is_valid {
            if ty != Type::ERROR {
                error!(self, pos, "bad operand type {} for unary operator '{}'", operand.ty, op.symbol());
            }
            return Expr::error(pos);
        }
        if steps {
            let step = if matches!(op, PreIncrement | PostIncrement) { BinaryOp::Add } else { BinaryOp::Sub };
            return self
                .update(pos, step, operand, Expr::int(pos, 1), matches!(op, PostIncrement | PostDecrement))
                .after(dropped);
        }
        let ty = if op == Not { ty } else { ty.promote(ty) };
        let operand = self.coerce(operand, ty);
        let kind = match operand.constant() {
            Some(value) => ExprKind::Const(if op == Plus { value.clone() } else { value.unary(operator, ty) }),
            None if op == Plus => ExprKind::Same(Box::new(operand)),
            None => ExprKind::Unary(operator, Box::new(operand)),
        };
        Expr::new(pos, ty, kind)
    }

    /// A chain such as `a + b + c`, which can be too long to recur on.
    pub(crate) fn operations(&mut self, mut syntax: &ast::Expr) -> Expr {
        let mut steps = Vec::new();
        while let ast::ExprKind::Binary(op, left, right) = &syntax.kind {
            steps.push((syntax.pos, *op, right));
            syntax = left;
        }
        let mut left = self.expr(syntax);
        for (pos, op, right) in steps.into_iter().rev() {
            let right = self.expr(right);
            left = self.binary(pos, op, left, right);
        }
        left
    }

    pub(crate) fn binary(&mut self, pos: u32, op: BinaryOp, left: Expr, right: Expr) -> Expr {
        use BinaryOp::*;
        let right = if right.ty == Type::VOID { Expr { pos: left.pos, ..right } } else { right };
        let (left, right) = (self.not_void(left), self.not_void(right));
        if left.ty == Type::ERROR || right.ty == Type::ERROR {
            return Expr::error(pos);
        }
        if op == Add && (self.is_string(left.ty) || self.is_string(right.ty)) {
            return self.concatenation(pos, left, right);
        }
        let (a, b) = (self.unboxed(left.ty), self.unboxed(right.ty));
        let (are_numbers, are_integers) = (a.is_numeric() && b.is_numeric(), a.is_integral() && b.is_integral());
        let are_references = left.ty.is_reference() && right.ty.is_reference();
        let operands = match op {
            Eq | Ne if are_references && self.is_castable(left.ty, right.ty) => self.object,
            Eq | Ne if are_references => Type::ERROR,
            Eq | Ne | Or | And | BitOr | BitXor | BitAnd if (a, b) == (Type::BOOLEAN, Type::BOOLEAN) => a,
            Shl | Shr | Ushr if are_integers => a.promote(a),
            BitOr | BitXor | BitAnd if are_integers => a.promote(b),
            Eq | Ne | Lt | Gt | Le | Ge | Add | Sub | Mul | Div | Rem if are_numbers => a.promote(b),

            _ => Type::ERROR,
        };
        if operands == Type::ERROR {
            let template = "bad operand types for binary operator '{}'\n  first type:  {}\n  second type: {}";
            match op {
                Eq | Ne => error!(self, pos, "incomparable types: {} and {}", left.ty, right.ty),
                _ => error!(self, pos, template, op.symbol(), left.ty, right.ty),
            };
            return Expr::error(pos);
        }
        let left = self.coerce(left, operands);
        let right = self.coerce(right, if matches!(op, Shl | Shr | Ushr) { Type::INT } else { operands });
        let ty = if matches!(op, Eq | Ne | Lt | Gt | Le | Ge) { Type::BOOLEAN } else { operands };
        let folded = left.constant().zip(right.constant()).and_then(|(a, b)| a.binary(op, b, ty));
        Expr::new(
            pos,
            ty,
            folded.map_or_else(|| ExprKind::Binary(op, Box::new(left), Box::new(right)), ExprKind::Const),
        )
    }

    fn concatenation(&mut self, pos: u32, left: Expr, right: Expr) -> Expr {
        let string = self.string();
        if let Some((a, b)) = left.constant().zip(right.constant()) {
            let text = [a.text(left.ty), b.text(right.ty)].concat();
            if text.len() > MAX_CONSTANT_STRING {
                error!(self, pos, "constant string too long");
                return Expr::error(pos);
            }
            return Expr::new(pos, string, ExprKind::Const(Const::String(text.into())));
        }
        let [left, right] = [left, right].map(|part| self.without_needless_cast(part, self.object));
        let mut parts = if let ExprKind::Concat(parts) = left.kind { parts } else { vec![left] };
        parts.push(right);
        Expr::new(pos, string, ExprKind::Concat(parts))
    }

    pub(crate) fn assignment(&mut self, pos: u32, op: Option<BinaryOp>, target: &ast::Expr, value: &ast::Expr) -> Expr {
        let (target, dropped) = self.target(target);
        let assignment = if let Some(op) = op {
            let value = self.expr(value);
            self.update(pos, op, target, value, false)
        } else {
            let value = self.assigned(value, target.ty);
            Expr::new(pos, self.capture(target.ty), ExprKind::Assign(Box::new(target), Box::new(value)))
        };
        assignment.after(dropped)
    }

    pub(crate) fn update(&mut self, pos: u32, op: BinaryOp, target: Expr, operand: Expr, yields_old: bool) -> Expr {
        let (ty, operand_pos) = (target.ty, operand.pos);
        let declared = if let ExprKind::Field(_, field) = target.kind { self.field(field).ty } else { ty };
        let current = self.retype(Expr::new(pos, ty, ExprKind::Current), declared);
        let is_step = operand_pos == pos;
        let (result, primitive) = (self.binary(pos, op, current, operand), self.unboxed(ty));
        let from = result.ty;
        let value = if from.is_numeric() && (ty.is_numeric() || is_step) {
            result.convert(primitive)
        } else if from == primitive || self.is_subtype(from, ty) {
            result
        } else {
            self.incompatible(operand_pos, from, ty);
            return Expr::error(pos);
        };
        let value = Box::new(self.coerce(value, ty));
        Expr::new(pos, ty, ExprKind::Update { target: Box::new(target), value, yields_old })
    }
}
