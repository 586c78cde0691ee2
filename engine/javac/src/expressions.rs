//! Expressions that have a type of their own, wherever they stand.

use crate::{
    Compiler, Type,
    messages::Part,
    tree::{Const, Expr, ExprKind},
};
use alloc::boxed::Box;
use java_syntax::ast::{self, ExprKind as Syntax, Literal};

impl Compiler {
    pub(crate) fn plain_expr(&mut self, syntax: &ast::Expr) -> Expr {
        let pos = syntax.pos;
        match &syntax.kind {
            Syntax::Literal(literal) => self.literal(pos, literal),
            Syntax::Name(_) | Syntax::Select(..) | Syntax::Type(_) => {
                let variable = self.access(syntax);
                if matches!(syntax.kind, Syntax::Name(_)) {
                    self.check_order(&variable);
                }
                self.read(variable)
            }
            Syntax::This(outer) => self.this_of(pos, outer.as_deref(), "this"),
            Syntax::Super(outer) => self.super_of(pos, outer.as_deref()),
            Syntax::ClassLiteral(written) => self.class_literal(pos, written),
            Syntax::Index(array, index) => {
                let element = self.element(pos, array, index);
                self.read(element)
            }
            Syntax::NewArray { ty, sizes, init } => self.new_array(pos, ty, sizes, init.as_deref()),
            Syntax::ArrayInit(elements) => self.array_initializer(pos, elements, self.object),
            Syntax::Unary(op, operand) => self.unary(pos, *op, operand),
            Syntax::Binary(..) => self.operations(syntax),
            Syntax::Assign(op, target, value) => self.assignment(pos, *op, target, value),
            Syntax::Cast(types, operand) => self.written_cast(pos, types, operand),
            Syntax::InstanceOf(_, _, Some(_)) => {
                self.unsupported(pos, "a pattern in instanceof");
                Expr::error(pos)
            }
            Syntax::InstanceOf(operand, written, None) => self.instance_of(pos, operand, written),
            _ => Expr::error(pos),
        }
    }

    pub(crate) fn literal(&mut self, pos: u32, literal: &Literal) -> Expr {
        let (ty, value) = match *literal {
            Literal::Null => return Expr::new(pos, Type::NULL, ExprKind::Null),
            Literal::Boolean(value) => (Type::BOOLEAN, Const::boolean(value)),
            Literal::Char(value) => (Type::CHAR, Const::Int(value.into())),
            Literal::Int(value) => (Type::INT, Const::Int(value)),
            Literal::Long(value) => (Type::LONG, Const::Long(value)),
            Literal::Float(value) => (Type::FLOAT, Const::Float(value)),
            Literal::Double(value) => (Type::DOUBLE, Const::Double(value)),
            Literal::String(ref text) => (self.string(), Const::String(text.clone())),
        };
        Expr::new(pos, ty, ExprKind::Const(value))
    }

    /// `this` or `Outer.this`.
    fn this_of(&mut self, pos: u32, outer: Option<&ast::Type>, keyword: &str) -> Expr {
        let ty = outer.map(|outer| self.resolve_type(outer));
        let Some(wanted) = ty.map_or(self.enclosing_class(), |ty| self.class_of(ty)) else { return Expr::error(pos) };
        let this = self.instance(pos, &mut |_, class| class == wanted, ("variable", Part::Text(keyword)));
        if this.ty == Type::ERROR {
            error!(self, pos, "not an enclosing class: {}", wanted);
        }
        // It is a value, though it may be read from a hidden field.
        if outer.is_some() { this.wrap(self.this_type(wanted), ExprKind::Same) } else { this }
    }

    /// `super`, `Outer.super` or `Interface.super`: an object, seen as one of its supertypes.
    fn super_of(&mut self, pos: u32, qualifier: Option<&ast::Type>) -> Expr {
        let named = qualifier.map(|written| self.resolve_type(written)).and_then(|ty| self.class_of(ty));
        let interface = named.filter(|class| self.class(self.current_class()).interfaces.contains(class));
        let this = self.this_of(pos, qualifier.filter(|_| interface.is_none()), "super");
        let ty = match (interface, self.class_of(this.ty)) {
            (Some(interface), _) => self.as_super(this.ty, interface),
            (None, class) => class.and_then(|class| self.class(class).supertypes.first().copied()),
        };
        Expr { ty: ty.unwrap_or(Type::ERROR), ..this }
    }

    fn class_literal(&mut self, pos: u32, written: &ast::Type) -> Expr {
        let ty = self.resolve_type(written);
        if self.as_variable(ty).is_some() {
            error!(self, pos, "cannot select from a type variable");
        }
        self.class_object(pos, ty)
    }

    pub(crate) fn class_object(&mut self, pos: u32, ty: Type) -> Expr {
        let ty = self.erase(ty);
        let (class, arg) = (self.known("java.lang.Class"), self.boxed(ty));
        Expr::new(pos, self.class_type(class, &[arg]), ExprKind::ClassLiteral(ty))
    }

    pub(crate) fn element(&mut self, pos: u32, array: &ast::Expr, index: &ast::Expr) -> Expr {
        let (array, index) = (self.expr(array), self.assigned(index, Type::INT));
        let Some(ty) = self.element_of(array.ty) else {
            if array.ty != Type::ERROR {
                error!(self, pos, "array required, but {} found", array.ty);
            }
            return Expr::error(pos);
        };
        Expr::new(pos, ty, ExprKind::Element(Box::new(array), Box::new(index)))
    }

    fn written_cast(&mut self, pos: u32, types: &[ast::Type], operand: &ast::Expr) -> Expr {
        let types = self.resolve_types(types);
        let to = self.intersection(&types);
        let mut inner = operand;
        while let Syntax::Parens(within) = &inner.kind {
            inner = within;
        }
        let is_function = matches!(inner.kind, Syntax::Lambda(_) | Syntax::MethodRef(..));
        let value = if is_function { self.assigned(inner, to) } else { self.expr(operand) };
        let (at, from) = (value.pos, value.ty);
        if is_function || to == Type::ERROR || from == Type::ERROR {
            return Expr { pos, ..value.wrap(to, ExprKind::Same) };
        }
        self.cast(pos, value, to).unwrap_or_else(|| {
            self.incompatible(at, from, to);
            Expr::new(pos, to, ExprKind::Error)
        })
    }

    fn instance_of(&mut self, pos: u32, operand: &ast::Expr, written: &ast::Type) -> Expr {
        let (value, ty) = (self.expr(operand), self.resolve_type(written));
        if !value.ty.is_reference() {
            error!(self, value.pos, "unexpected type\n  required: reference\n  found:    {}", value.ty);
        } else if !ty.is_reference() {
            error!(self, written.pos, "unexpected type\n  required: class or array\n  found:    {}", ty);
        } else if !self.is_reifiable(ty) {
            error!(self, written.pos, "illegal generic type for instanceof");
        } else if !self.is_castable(value.ty, ty) {
            self.incompatible(value.pos, value.ty, ty);
        }
        let value = self.without_needless_cast(value, self.object);
        Expr::new(pos, Type::BOOLEAN, ExprKind::InstanceOf(Box::new(value), ty))
    }
}
