//! Arithmetic, conversions and conditions.

use super::{Label, Lowering, expression::may_assign};
use crate::{Op, Part, Register};
use javac::{
    Type,
    tree::{BinaryOp, Const, Expr, ExprKind, UnaryOp},
};

type Unary = fn(Register, Register) -> Op;

fn is_floating(ty: Type) -> bool {
    ty == Type::FLOAT || ty == Type::DOUBLE
}

/// A constant that fits in an instruction.
fn small(expr: &Expr) -> Option<i32> {
    match expr.kind {
        ExprKind::Const(Const::Int(value)) => Some(value),
        ExprKind::Const(Const::Long(value)) => value.try_into().ok(),
        ExprKind::Null => Some(0),
        _ => None,
    }
}

impl Lowering<'_> {
    pub(super) fn is_bitwise(expr: &Expr) -> bool {
        matches!(expr.kind, ExprKind::Binary(BinaryOp::BitAnd | BinaryOp::BitOr | BinaryOp::BitXor, ..))
    }

    pub(super) fn unary(&mut self, operator: UnaryOp, operand: &Expr, result: Register) -> Op {
        let value = self.value(operand);
        match operator {
            UnaryOp::Not => Op::XorK(result, value, 1),
            UnaryOp::Complement => Op::XorK(result, value, -1),
            UnaryOp::Negate if is_floating(operand.ty) => Op::NegateDouble(result, value),
            UnaryOp::Negate if operand.ty != Type::LONG => Op::MulK(result, value, -1),
            UnaryOp::Negate => {
                let zero = self.reserve();
                self.emit(Op::Const(zero, 0));
                Op::SubLong(result, zero, value)
            }
        }
    }

    pub(super) fn binary(&mut self, operator: BinaryOp, left: &Expr, right: &Expr, result: Register) -> Op {
        use {BinaryOp::*, Op::*};
        let (ty, a) = (left.ty, self.operand(left, may_assign(right)));
        match (operator, small(right)) {
            (BitAnd, Some(k)) => return AndK(result, a, k),
            (BitXor, Some(k)) => return XorK(result, a, k),
            _ if ty == Type::LONG => {}
            (Add, Some(k)) => return AddK(result, a, k),
            (Sub, Some(k)) => return AddK(result, a, k.wrapping_neg()),
            (Mul, Some(k)) => return MulK(result, a, k),
            (Shl, Some(k)) => return ShlK(result, a, k),
            (Shr, Some(k)) => return ShrK(result, a, k),
            (Ushr, Some(k)) => return UshrK(result, a, k),
            _ => {}
        }
        let ops: [fn(_, _, _) -> _; 3] = match operator {
            Add => [AddInt, AddLong, AddDouble],
            Sub => [SubInt, SubLong, SubDouble],
            Mul => [MulInt, MulLong, MulDouble],
            Div => [DivInt, DivLong, DivDouble],
            Rem => [RemInt, RemLong, RemDouble],
            Shl => [ShlInt, ShlLong, ShlLong],
            Shr => [ShrInt, ShrLong, ShrLong],
            Ushr => [UshrInt, UshrLong, UshrLong],
            BitAnd => [Op::And; 3],
            BitOr => [Op::Or; 3],
            _ => [Xor; 3],
        };
        let (op, b) = (ops[if is_floating(ty) { 2 } else { usize::from(ty == Type::LONG) }], self.value(right));
        if ty != Type::FLOAT {
            return op(result, a, b);
        }
        self.emit(op(result, a, b));
        DoubleToFloat(result, result)
    }

    /// The instruction that ends a conversion, if it needs any.
    pub(super) fn conversion(from: Type, to: Type) -> Option<Unary> {
        Some(match (is_floating(from), to) {
            _ if from == to => return None,
            (true, Type::FLOAT) => Op::DoubleToFloat,
            (true, Type::LONG) => Op::DoubleToLong,
            (true, Type::INT) => Op::DoubleToInt,
            (false, Type::FLOAT) => Op::LongToFloat,
            (false, Type::DOUBLE) => Op::LongToDouble,
            (_, Type::INT) if from == Type::LONG => |result, value| Op::AddK(result, value, 0),
            (_, Type::CHAR) => |result, value| Op::AndK(result, value, 0xffff),
            (_, Type::SHORT) => Op::ToShort,
            (_, Type::BYTE) => Op::ToByte,
            _ => return None,
        })
    }

    pub(super) fn convert(&mut self, operand: &Expr, to: Type, result: Register) -> Option<Op> {
        let Some(op) = Self::conversion(operand.ty, to) else {
            self.evaluate(operand, result);
            return None;
        };
        let mut value = self.value(operand);
        if is_floating(operand.ty) && [Type::BYTE, Type::SHORT, Type::CHAR].contains(&to) {
            self.emit(Op::DoubleToInt(result, value));
            value = result;
        }
        Some(op(result, value))
    }

    pub(super) fn concat(&mut self, parts: &[Expr], result: Register) -> Op {
        let (first, mut count, mut kinds) = (self.top as Register, 0, 0);
        for part in parts {
            if usize::from(count) == Part::MOST {
                self.emit(Op::Concat(first, first, count, kinds));
                (self.top, count, kinds) = (usize::from(first) + 1, 1, 0);
            }
            let register = self.temporary(part);
            let mut stringify = |signature| {
                self.call_library("java.lang.String", signature, register, register, register);
                Part::String
            };
            let kind = match part.ty {
                Type::BOOLEAN => Part::Boolean,
                Type::CHAR => Part::Char,
                Type::BYTE | Type::SHORT | Type::INT | Type::LONG => Part::Number,
                Type::FLOAT => stringify("valueOf(float)"),
                Type::DOUBLE => stringify("valueOf(double)"),
                Type::NULL => Part::String,
                ty => {
                    if self.classes.of(ty) != crate::ClassId::STRING {
                        self.call_library("java.lang.String", "valueOf(Object)", register, register, register);
                    }
                    Part::String
                }
            };
            kinds |= (kind as u32) << (2 * count);
            count += 1;
        }
        Op::Concat(result, first, count, kinds)
    }

    /// Jumps to `to` if the condition's value is `when`.
    pub(super) fn branch(&mut self, condition: &Expr, when: bool, to: Label) {
        let top = self.top;
        self.position = condition.pos;
        match &condition.kind {
            ExprKind::Const(Const::Int(value)) if (*value != 0) == when => self.emit(Op::Jump(to)),
            ExprKind::Const(_) => {}
            ExprKind::Same(inner) => self.branch(inner, when, to),
            ExprKind::Unary(UnaryOp::Not, inner) => self.branch(inner, !when, to),
            ExprKind::Binary(operator @ (BinaryOp::And | BinaryOp::Or), left, right) => {
                let (decides, skip) = (*operator == BinaryOp::Or, self.label());
                self.branch(left, decides, if decides == when { to } else { skip });
                self.branch(right, when, to);
                self.place(skip);
            }
            ExprKind::Binary(operator, left, right) if !Self::is_bitwise(condition) => {
                let jump = self.compare(*operator, left, right, when, to);
                self.emit(jump);
            }
            _ => {
                let value = self.value(condition);
                self.emit((if when { Op::IfNeK } else { Op::IfEqK })(value, 0, to));
            }
        }
        self.top = top;
    }

    fn compare(&mut self, operator: BinaryOp, left: &Expr, right: &Expr, when: bool, to: Label) -> Op {
        use BinaryOp::*;
        let a = self.operand(left, may_assign(right));
        if let Some(k) = small(right).filter(|k| k.unsigned_abs() < i16::MAX as u32).map(|k| k as i16) {
            return match (operator, when) {
                (Eq, true) | (Ne, false) => Op::IfEqK(a, k, to),
                (Lt, true) | (Ge, false) => Op::IfLtK(a, k, to),
                (Ge, true) | (Lt, false) => Op::IfGeK(a, k, to),
                (Le, true) | (Gt, false) => Op::IfLtK(a, k + 1, to),
                (Gt, true) | (Le, false) => Op::IfGeK(a, k + 1, to),
                _ => Op::IfNeK(a, k, to),
            };
        }
        let b = self.value(right);
        let (a, b) = if matches!(operator, Gt | Ge) { (b, a) } else { (a, b) };
        let when = when != (operator == Ne);
        match (operator, is_floating(left.ty), when) {
            (Lt | Gt, true, _) => Op::IfLtDouble(a, b, when, to),
            (Le | Ge, true, _) => Op::IfLeDouble(a, b, when, to),
            (_, true, _) => Op::IfEqDouble(a, b, when, to),
            (Lt | Gt, _, true) => Op::IfLt(a, b, to),
            (Lt | Gt, _, false) => Op::IfLe(b, a, to),
            (Le | Ge, _, true) => Op::IfLe(a, b, to),
            (Le | Ge, _, false) => Op::IfLt(b, a, to),
            (_, _, true) => Op::IfEq(a, b, to),
            (_, _, false) => Op::IfNe(a, b, to),
        }
    }
}
