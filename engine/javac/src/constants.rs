//! Computes constant expressions. They matter beyond speed: only a constant can be a `case`, narrow to a `byte` without
//! a cast, or be `==` to a string literal.

use crate::{
    Compiler, FieldId, FieldKind, Type,
    tree::{BinaryOp, Const, Expr, ExprKind, UnaryOp},
};
use alloc::{string::ToString, vec, vec::Vec};
use core::{cmp::Ordering, mem::replace};
use java_syntax::ast::{self, flags::FINAL};

impl Const {
    pub(crate) fn boolean(value: bool) -> Self {
        Self::Int(value.into())
    }

    fn long(&self) -> i64 {
        match *self {
            Self::Int(value) => value.into(),
            Self::Long(value) => value,
            _ => self.double() as i64,
        }
    }

    fn double(&self) -> f64 {
        match *self {
            Self::Float(value) => value.into(),
            Self::Double(value) => value,
            Self::String(_) => 0.0,
            _ => self.long() as f64,
        }
    }

    fn is_floating(&self) -> bool {
        matches!(self, Self::Float(_) | Self::Double(_))
    }

    /// A number cast to a primitive type.
    pub(crate) fn convert(&self, to: Type) -> Self {
        let int = if self.is_floating() { self.double() as i32 } else { self.long() as i32 };
        match to {
            Type::BYTE => Self::Int((int as i8).into()),
            Type::SHORT => Self::Int((int as i16).into()),
            Type::CHAR => Self::Int((int as u16).into()),
            Type::LONG => Self::Long(self.long()),
            Type::FLOAT => Self::Float(if self.is_floating() { self.double() as f32 } else { self.long() as f32 }),
            Type::DOUBLE => Self::Double(self.double()),
            _ => Self::Int(int),
        }
    }

    pub(crate) fn text(&self, ty: Type) -> Vec<u16> {
        let text = match *self {
            Self::String(ref text) => return text.to_vec(),
            Self::Int(value) if ty == Type::CHAR => return vec![value as u16],
            Self::Int(value) if ty == Type::BOOLEAN => (value != 0).to_string(),
            Self::Float(value) => java_text::float(value),
            Self::Double(value) => java_text::double(value),
            _ => self.long().to_string(),
        };
        text.encode_utf16().collect()
    }

    pub(crate) fn unary(&self, op: UnaryOp, ty: Type) -> Self {
        match op {
            UnaryOp::Negate if self.is_floating() => Self::Double(-self.double()),
            UnaryOp::Negate => Self::Long(self.long().wrapping_neg()),
            UnaryOp::Complement => Self::Long(!self.long()),
            UnaryOp::Not => Self::Int((self.long() == 0).into()),
        }
        .convert(ty)
    }

    /// Works in `long` or `double`, which gives the narrower types' results too. None for a division by zero.
    pub(crate) fn binary(&self, op: BinaryOp, other: &Self, ty: Type) -> Option<Self> {
        use BinaryOp::*;
        let (a, b, x, y) = (self.long(), other.long(), self.double(), other.double());
        let order = match self {
            Self::String(_) => (self == other).then_some(Ordering::Equal),
            _ if self.is_floating() => x.partial_cmp(&y),
            _ => Some(a.cmp(&b)),
        };
        let compare = |test: fn(Ordering) -> bool| order.is_some_and(test).into();
        let shift = b as u32 & if ty == Type::LONG { 63 } else { 31 };
        let result = match op {
            Add if self.is_floating() => return Some(Self::Double(x + y).convert(ty)),
            Sub if self.is_floating() => return Some(Self::Double(x - y).convert(ty)),
            Mul if self.is_floating() => return Some(Self::Double(x * y).convert(ty)),
            Div if self.is_floating() => return Some(Self::Double(x / y).convert(ty)),
            Rem if self.is_floating() => return Some(Self::Double(x % y).convert(ty)),
            Div | Rem if b == 0 => return None,
            Add => a.wrapping_add(b),
            Sub => a.wrapping_sub(b),
            Mul => a.wrapping_mul(b),
            Div => a.wrapping_div(b),
            Rem => a.wrapping_rem(b),
            Or | BitOr => a | b,
            And | BitAnd => a & b,
            BitXor => a ^ b,
            Shl => a << shift,
            Shr => a >> shift,
            Ushr if ty == Type::LONG => (a as u64 >> shift) as i64,
            Ushr => (a as u32 >> shift).into(),
            Eq => compare(Ordering::is_eq),
            Ne => 1 - compare(Ordering::is_eq),
            Lt => compare(Ordering::is_lt),
            Gt => compare(Ordering::is_gt),
            Le => compare(Ordering::is_le),
            Ge => compare(Ordering::is_ge),
        };
        Some(Self::Long(result).convert(ty))
    }
}

impl Expr {
    pub fn constant(&self) -> Option<&Const> {
        if let ExprKind::Const(value) = &self.kind { Some(value) } else { None }
    }
}

/// Whether an expression is made only of what constants are made of.
fn may_be_constant(mut expr: &ast::Expr) -> bool {
    use ast::ExprKind::*;
    loop {
        expr = match &expr.kind {
            Literal(_) | Name(_) => return true,
            Select(inner, _) | Parens(inner) | Unary(_, inner) | Cast(_, inner) => inner,
            Binary(_, left, right) if may_be_constant(right) => left,
            Conditional(condition, a, b) if may_be_constant(a) && may_be_constant(b) => condition,
            _ => return false,
        }
    }
}

impl Compiler {
    pub(crate) fn can_be_constant(&self, ty: Type) -> bool {
        ty.is_primitive() || self.is_string(ty)
    }

    /// The value of a final field that is initialised with a constant.
    pub fn constant(&mut self, id: FieldId) -> Option<Const> {
        let field = self.field(id);
        if field.constant.is_none()
            && field.flags & FINAL != 0
            && self.can_be_constant(field.ty)
            && let FieldKind::Declared(syntax) = field.kind.clone()
        {
            let (ty, inside) = (field.ty, self.class(field.class).scope);
            // A constant that is defined by itself is none.
            self.field_mut(id).constant = Some(None);
            if let Some(init) = syntax.init.as_ref().filter(|init| may_be_constant(init)) {
                let outside = replace(&mut self.scope, inside);
                self.trial(&mut |me| me.field_mut(id).constant = Some(me.assigned(init, ty).constant().cloned()));
                self.scope = outside;
            }
        }
        self.field(id).constant.clone()?
    }
}
