//! Which values may become which types, and the nodes that make them so.

use crate::{
    Compiler, Type,
    messages::Part,
    tree::{Const, Expr, ExprKind},
    types::Kind,
};
use alloc::{boxed::Box, string::String};
use java_syntax::Severity;

/// Each allows what the one before it does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Conversion {
    Widening,
    Boxing,
    /// Also narrows a constant: `byte b = 1`.
    Assignment,
}

impl Expr {
    pub(crate) fn new(pos: u32, ty: Type, kind: ExprKind) -> Self {
        Self { pos, ty, kind }
    }

    pub(crate) fn error(pos: u32) -> Self {
        Self::new(pos, Type::ERROR, ExprKind::Error)
    }

    pub(crate) fn int(pos: u32, value: i32) -> Self {
        Self::new(pos, Type::INT, ExprKind::Const(Const::Int(value)))
    }

    pub(crate) fn wrap(self, ty: Type, kind: fn(Box<Self>) -> ExprKind) -> Self {
        Self::new(self.pos, ty, kind(Box::new(self)))
    }

    /// From one primitive type to another.
    pub(crate) fn convert(self, to: Type) -> Self {
        match self.constant() {
            _ if self.ty == to => self,
            Some(value) => Self::new(self.pos, to, ExprKind::Const(value.convert(to))),
            None => self.wrap(to, ExprKind::Convert),
        }
    }
}

impl Compiler {
    pub(crate) fn converts(&mut self, from: Type, to: Type, conversion: Conversion) -> bool {
        match (from.is_primitive(), to.is_primitive()) {
            _ if from == Type::ERROR || to == Type::ERROR => true,
            _ if from == Type::VOID || to == Type::VOID => false,
            (true, true) | (false, false) => self.is_loose_subtype(from, to),
            _ if conversion == Conversion::Widening => false,
            (true, false) => {
                let boxed = self.boxed(from);
                self.is_subtype(boxed, to)
            }
            (false, true) if self.as_unknown(from).is_some() => self.unboxes_to(from, to),
            (false, true) => self.unboxed(from).widens_to(to),
        }
    }

    /// Whether the expression is a constant that fits in a narrower type, or in its box.
    pub(crate) fn narrows(&self, expr: &Expr, to: Type) -> bool {
        let to = self.unboxed(to);
        let is_small = |ty: Type| ty.is_integral() && ty != Type::LONG;
        is_small(expr.ty) && is_small(to) && expr.constant().is_some_and(|value| value.convert(to) == *value)
    }

    /// Converts a value that is known to fit.
    pub(crate) fn coerce(&mut self, expr: Expr, to: Type) -> Expr {
        match (expr.ty.is_primitive(), to.is_primitive()) {
            _ if expr.ty == Type::ERROR => expr,
            (true, true) => expr.convert(to),
            (true, false) => {
                let primitive = if self.narrows(&expr, to) { self.unboxed(to) } else { expr.ty };
                expr.convert(primitive).wrap(self.boxed(primitive), ExprKind::Box)
            }
            (false, true) => {
                let primitive = self.unboxed(expr.ty);
                if primitive.is_primitive() {
                    return expr.wrap(primitive, ExprKind::Unbox).convert(to);
                }
                expr.wrap(self.boxed(to), ExprKind::Cast).wrap(to, ExprKind::Unbox)
            }
            (false, false) => {
                if self.is_unchecked(expr.ty, to) && !self.is_reifiable(to) {
                    let template = "unchecked conversion\n  required: {}\n  found:    {}";
                    self.warn(Severity::Unchecked, expr.pos, template, &[to.into(), expr.ty.into()]);
                }
                self.without_needless_cast(expr, to)
            }
        }
    }

    /// Gives the result of a generic method or field its true type. At run time that takes a check: nothing stops a raw
    /// `List` from putting a number into a `List<String>`.
    pub(crate) fn retype(&mut self, expr: Expr, declared: Type) -> Expr {
        let ty = self.capture(expr.ty);
        if self.is_proper(ty) && self.erasure(declared) == self.erasure(ty) {
            return Expr { ty, ..expr };
        }
        Expr { ty: self.erase(declared), ..expr }.wrap(ty, ExprKind::Cast)
    }

    /// Takes that check away again where the value is only wanted as an `Object`, say. javac does, and programs can tell.
    pub(crate) fn without_needless_cast(&mut self, expr: Expr, to: Type) -> Expr {
        let to = self.erase(to);
        match expr.kind {
            ExprKind::Cast(inner) if inner.pos == expr.pos && self.is_subtype(inner.ty, to) => *inner,
            kind => Expr { kind, ..expr },
        }
    }

    /// Why a value does not fit, in javac's words.
    pub(crate) fn inconvertible(&self, from: Type, to: Type) -> String {
        let is_lossy = from.is_numeric() && to.is_numeric();
        let template =
            if is_lossy { "possible lossy conversion from {} to {}" } else { "{} cannot be converted to {}" };
        words!(self, template, from, to)
    }

    pub(crate) fn incompatible(&mut self, pos: u32, from: Type, to: Type) {
        error!(self, pos, "incompatible types: {}", &self.inconvertible(from, to));
    }

    /// `(to) expr`, or None if no value could pass.
    pub(crate) fn cast(&mut self, pos: u32, expr: Expr, to: Type) -> Option<Expr> {
        let from = expr.ty;
        let converted = if from.is_numeric() && to.is_numeric() {
            expr.convert(to)
        } else if !to.is_primitive() && from.is_reference() && !self.is_subtype(from, to) {
            if !self.is_castable(from, to) || to == Type::VOID {
                return None;
            }
            if !self.is_checkable(from, to) {
                let template = "unchecked cast\n  required: {}\n  found:    {}";
                self.warn(Severity::Unchecked, expr.pos, template, &[Part::Type(to), Part::Type(from)]);
            }
            return Some(Expr::new(pos, self.capture(to), ExprKind::Cast(Box::new(expr))));
        } else {
            let boxed = self.boxed(to);
            let is_object = to.is_primitive() && from.is_reference() && self.is_subtype(boxed, self.bound(from));
            if !is_object && !self.converts(from, to, Conversion::Boxing) {
                return None;
            }
            self.coerce(expr, to)
        };
        Some(match converted.kind {
            ExprKind::Const(_) if converted.ty == to => Expr { pos, ..converted },
            _ => Expr::new(pos, self.capture(to), ExprKind::Same(Box::new(converted))),
        })
    }

    /// Whether a check of the erasure proves the whole type: a `List<String>` that is an `ArrayList` holds strings.
    pub(crate) fn is_checkable(&mut self, from: Type, to: Type) -> bool {
        self.is_reifiable(to)
            || match (self.kind(from), self.kind(to)) {
                (Kind::Array(from), Kind::Array(to)) => self.is_checkable(from, to),
                (Kind::Class(class, args), Kind::Class(..)) if !args.is_empty() => {
                    self.as_super(to, class).is_some_and(|view| self.is_subtype(from, view))
                }
                _ => false,
            }
    }
}
