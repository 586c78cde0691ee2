//! Expressions, by precedence climbing.

use super::{LEVEL, LINK, Parser, types::primitive};
use crate::{ast::*, lexer::Kind, literal};
use alloc::{boxed::Box, rc::Rc, vec, vec::Vec};

/// Each binary operator: its token, the token of its compound assignment, and how tightly it binds.
const BINARY: [(Kind, Option<Kind>, BinaryOp, u8); 19] = [
    (Kind::Or, None, BinaryOp::Or, 1),
    (Kind::And, None, BinaryOp::And, 2),
    (Kind::Bar, Some(Kind::OrAssign), BinaryOp::BitOr, 3),
    (Kind::Caret, Some(Kind::XorAssign), BinaryOp::BitXor, 4),
    (Kind::Amp, Some(Kind::AndAssign), BinaryOp::BitAnd, 5),
    (Kind::Eq, None, BinaryOp::Eq, 6),
    (Kind::Ne, None, BinaryOp::Ne, 6),
    (Kind::Lt, None, BinaryOp::Lt, RELATIONAL),
    (Kind::Gt, None, BinaryOp::Gt, RELATIONAL),
    (Kind::Le, None, BinaryOp::Le, RELATIONAL),
    (Kind::Ge, None, BinaryOp::Ge, RELATIONAL),
    (Kind::Shl, Some(Kind::ShlAssign), BinaryOp::Shl, 8),
    (Kind::Shr, Some(Kind::ShrAssign), BinaryOp::Shr, 8),
    (Kind::Ushr, Some(Kind::UshrAssign), BinaryOp::Ushr, 8),
    (Kind::Plus, Some(Kind::AddAssign), BinaryOp::Add, 9),
    (Kind::Minus, Some(Kind::SubAssign), BinaryOp::Sub, 9),
    (Kind::Star, Some(Kind::MulAssign), BinaryOp::Mul, 10),
    (Kind::Slash, Some(Kind::DivAssign), BinaryOp::Div, 10),
    (Kind::Percent, Some(Kind::RemAssign), BinaryOp::Rem, 10),
];
const RELATIONAL: u8 = 7;

impl Parser<'_> {
    pub(super) fn node(&self, kind: ExprKind, pos: u32, start: u32) -> Expr {
        Expr { kind, pos, span: self.since(start) }
    }

    pub(super) fn expr(&mut self) -> Expr {
        if self.at_lambda() {
            return self.lambda();
        }
        let (start, target) = (self.pos(), self.conditional());
        let op = BINARY.iter().find(|row| row.1 == Some(self.token.kind)).map(|row| row.2);
        if op.is_none() && !self.is(Kind::Assign) {
            return target;
        }
        let (pos, outer) = (self.next(), self.enter(LEVEL));
        let kind = ExprKind::Assign(op, Box::new(target), Box::new(self.expr()));
        self.leave(outer);
        self.node(kind, pos, start)
    }

    pub(super) fn conditional(&mut self) -> Expr {
        let (outer, start) = (self.enter(LEVEL), self.pos());
        let mut expr = self.binary(0);
        if self.is(Kind::Question) {
            let (pos, then) = (self.next(), self.expr());
            self.expect(Kind::Colon);
            let otherwise = if self.at_lambda() { self.lambda() } else { self.conditional() };
            expr = self.node(ExprKind::Conditional(Box::new(expr), Box::new(then), Box::new(otherwise)), pos, start);
        }
        self.leave(outer);
        expr
    }

    /// An expression whose operators all bind tighter than `floor`.
    fn binary(&mut self, floor: u8) -> Expr {
        let (outer, start) = (self.enter(0), self.pos());
        let mut left = self.unary();
        loop {
            let pos = self.pos();
            let kind = match BINARY.iter().find(|row| row.0 == self.token.kind) {
                Some(&(_, _, op, precedence)) if precedence > floor => {
                    self.next();
                    ExprKind::Binary(op, Box::new(left), Box::new(self.binary(precedence)))
                }
                _ if RELATIONAL > floor && self.eat(Kind::Instanceof) => {
                    self.eat(Kind::Final);
                    ExprKind::InstanceOf(Box::new(left), Box::new(self.ty()), self.is(Kind::Name).then(|| self.word()))
                }
                _ => break,
            };
            left = self.node(kind, pos, start);
            self.grow(LINK);
        }
        self.leave(outer);
        left
    }

    fn unary(&mut self) -> Expr {
        let pos = self.pos();
        let op = match self.token.kind {
            Kind::Minus if self.before_decimal_integer() => None,
            Kind::Plus => Some(UnaryOp::Plus),
            Kind::Minus => Some(UnaryOp::Minus),
            Kind::Bang => Some(UnaryOp::Not),
            Kind::Tilde => Some(UnaryOp::Complement),
            Kind::Increment => Some(UnaryOp::PreIncrement),
            Kind::Decrement => Some(UnaryOp::PreDecrement),
            _ => None,
        };
        if op.is_none() && !self.at_cast() {
            let kind = self.primary();
            return self.suffixes(kind);
        }
        let outer = self.enter(LEVEL);
        self.next();
        let kind = match op {
            Some(op) => ExprKind::Unary(op, Box::new(self.unary())),
            None => {
                let types = self.types(Kind::Amp);
                self.expect(Kind::CloseParen);
                ExprKind::Cast(types, Box::new(if self.at_lambda() { self.lambda() } else { self.unary() }))
            }
        };
        self.leave(outer);
        self.node(kind, pos, pos)
    }

    fn before_decimal_integer(&self) -> bool {
        let next = self.after(self.token).span.text(self.text);
        next.starts_with(|c| matches!(c, '1'..='9')) && !next.contains(['.', 'e', 'E', 'f', 'F', 'd', 'D'])
    }

    /// `(a) - b` subtracts, but `(int) - b` and `(A) b` cast.
    fn at_cast(&self) -> bool {
        use Kind::*;
        if !self.is(OpenParen) {
            return false;
        }
        let first = self.after(self.token);
        let mut end = self.after_type(first);
        while let Some(and) = end.filter(|end| end.kind == Amp) {
            end = self.after_type(self.after(and));
        }
        end.filter(|end| end.kind == CloseParen).is_some_and(|close| {
            let next = self.after(close).kind;
            first.kind != Name
                || matches!(next, Bang | Tilde | OpenParen | This | Super | New | Switch | True | False | Null)
                || next.within(Name, StringLiteral)
                || primitive(next).is_some()
        })
    }

    fn at_lambda(&self) -> bool {
        use Kind::*;
        let mut token = self.token;
        if token.kind == OpenParen {
            token = self.after(token);
            while token.kind.within(Final, Void)
                || matches!(token.kind, Name | Comma | Dot | Ellipsis | OpenBracket | CloseBracket | Question | At)
                || matches!(token.kind, Lt | Gt | Shr | Ushr | Extends | Super)
            {
                token = self.after(token);
            }
            return token.kind == CloseParen && self.after(token).kind == Arrow;
        }
        token.kind == Name && self.peek() == Arrow
    }

    fn lambda(&mut self) -> Expr {
        let (outer, start, mut params) = (self.enter(2 * LEVEL), self.pos(), Vec::new());
        let first = self.after(self.token);
        if self.is(Kind::OpenParen) && !matches!(self.after(first).kind, Kind::Comma | Kind::CloseParen) {
            params = self.parameters().0;
        } else {
            let parenthesised = self.eat(Kind::OpenParen);
            while params.is_empty() || self.eat(Kind::Comma) {
                let name = self.ident();
                let ty = Type { kind: TypeKind::Inferred, pos: name.pos, span: name.span() };
                params.push(Variable { modifiers: Modifiers::default(), ty, name, init: None });
            }
            if parenthesised {
                self.expect(Kind::CloseParen);
            }
        }
        let pos = self.pos();
        self.expect(Kind::Arrow);
        let body =
            if self.is(Kind::OpenBrace) { LambdaBody::Block(self.block()) } else { LambdaBody::Expr(self.expr()) };
        self.leave(outer);
        self.node(ExprKind::Lambda(Rc::new(Lambda { params, body })), pos, start)
    }

    fn primary(&mut self) -> Expr {
        use Kind::*;
        let (pos, first) = (self.pos(), self.token.kind);
        let kind = match first {
            Minus | Number | CharLiteral | StringLiteral | True | False | Null => self.literal(),
            Name | This | Super if self.peek() == OpenParen => return self.call(None, Vec::new(), pos, pos),
            Name | Enum | Assert if !self.at_type_expression() => ExprKind::Name(self.ident().name),
            _ if first == Name || primitive(first).is_some() => return self.type_expression(),
            _ if self.eat(This) => ExprKind::This(None),
            _ if self.eat(Super) => self.after_super(None),
            _ if self.eat(New) => self.creation(None),
            _ if self.eat(Switch) => ExprKind::Switch(self.switch(true)),
            _ if self.eat(OpenParen) => {
                let inner = self.expr();
                self.expect(CloseParen);
                ExprKind::Parens(Box::new(inner))
            }
            _ => {
                self.type_args();
                self.illegal()
            }
        };
        self.node(kind, pos, pos)
    }

    fn illegal(&mut self) -> ExprKind {
        self.syntax_error(self.pos(), "illegal start of expression");
        ExprKind::Error
    }

    fn literal(&mut self) -> ExprKind {
        let negative = self.eat(Kind::Minus);
        let written = self.token.span.text(self.text);
        let value = match self.token.kind {
            Kind::Number => literal::number(written, negative),
            Kind::StringLiteral => literal::quoted(written).map(|units| Literal::String(units.into())),
            Kind::CharLiteral => literal::quoted(written).and_then(|units| match units[..] {
                [unit] => Ok(Literal::Char(unit)),
                _ => Err((0, "unclosed character literal".into())),
            }),
            Kind::Null => Ok(Literal::Null),
            kind => Ok(Literal::Boolean(kind == Kind::True)),
        };
        let kind = value.map(ExprKind::Literal).unwrap_or_else(|(offset, message)| {
            self.error(self.pos() + offset as u32, &message);
            ExprKind::Error
        });
        self.next();
        kind
    }

    /// Whether a name starts `a.B.class`, `B[]` or `List<B>::new`.
    fn at_type_expression(&self) -> bool {
        let mut token = self.token;
        while token.kind == Kind::Name {
            token = self.after(token);
            match token.kind {
                Kind::Dot => token = self.after(token),
                Kind::OpenBracket => return self.after(token).kind == Kind::CloseBracket,
                Kind::Lt => return self.after_type(self.token).is_some_and(|next| next.kind == Kind::Colons),
                _ => return false,
            }
        }
        token.kind == Kind::Class
    }

    fn type_expression(&mut self) -> Expr {
        let start = self.pos();
        if self.is(Kind::Void) && self.peek() != Kind::Dot {
            let kind = self.illegal();
            return self.node(kind, start, start);
        }
        let element = self.element_type();
        let (ty, pos) = (Box::new(self.brackets(element)), self.pos());
        if self.is(Kind::Colons) {
            return self.node(ExprKind::Type(ty), start, start);
        }
        if self.eat(Kind::Dot) {
            self.expect(Kind::Class);
        } else {
            self.syntax_error(pos, "'.class' expected");
        }
        self.node(ExprKind::ClassLiteral(ty), pos, start)
    }

    fn after_super(&mut self, qualifier: Option<Box<Type>>) -> ExprKind {
        if !self.is(Kind::Dot) && !self.is(Kind::Colons) {
            self.expect(Kind::Dot);
        }
        ExprKind::Super(qualifier)
    }

    fn suffixes(&mut self, mut expr: Expr) -> Expr {
        let start = expr.span.start;
        while !matches!(expr.kind, ExprKind::Error) {
            let pos = self.pos();
            let kind = if self.eat(Kind::Dot) {
                let type_args = self.type_args();
                if matches!(self.token.kind, Kind::Name | Kind::Super) && self.peek() == Kind::OpenParen {
                    expr = self.call(Some(expr), type_args, pos, start);
                    self.grow(2 * LINK);
                    continue;
                }
                self.selection(expr)
            } else if self.eat(Kind::OpenBracket) {
                let index = self.expr();
                self.expect(Kind::CloseBracket);
                ExprKind::Index(Box::new(expr), Box::new(index))
            } else if self.eat(Kind::Colons) {
                self.type_args();
                ExprKind::MethodRef(Box::new(expr), if self.is(Kind::New) { self.word() } else { self.ident() })
            } else if self.eat(Kind::Increment) {
                ExprKind::Unary(UnaryOp::PostIncrement, Box::new(expr))
            } else if self.eat(Kind::Decrement) {
                ExprKind::Unary(UnaryOp::PostDecrement, Box::new(expr))
            } else {
                break;
            };
            let pos = if matches!(kind, ExprKind::MethodRef(..)) { start } else { pos };
            expr = self.node(kind, pos, start);
            self.grow(2 * LINK);
        }
        expr
    }

    /// What follows a dot, other than a call.
    fn selection(&mut self, target: Expr) -> ExprKind {
        if self.eat(Kind::New) {
            return self.creation(Some(target));
        }
        if matches!(self.token.kind, Kind::This | Kind::Super)
            && let Some(segments) = segments(&target)
        {
            let ty = Some(Box::new(Type { kind: TypeKind::Named(segments), pos: target.pos, span: target.span }));
            let is_this = self.is(Kind::This);
            self.next();
            return if is_this { ExprKind::This(ty) } else { self.after_super(ty) };
        }
        ExprKind::Select(Box::new(target), self.ident())
    }

    fn call(&mut self, target: Option<Expr>, type_args: Vec<Type>, name_pos: u32, start: u32) -> Expr {
        let (name, pos) = (self.word(), self.pos());
        let call = Call { target, type_args, name, name_pos, args: self.arguments() };
        self.node(ExprKind::Call(Box::new(call)), pos, start)
    }

    pub(super) fn arguments(&mut self) -> Vec<Expr> {
        self.expect(Kind::OpenParen);
        let mut args = Vec::new();
        while if args.is_empty() { !self.is(Kind::CloseParen) } else { self.eat(Kind::Comma) } {
            args.push(self.expr());
        }
        self.expect(Kind::CloseParen);
        args
    }

    /// What follows `new`.
    fn creation(&mut self, outer: Option<Expr>) -> ExprKind {
        self.type_args();
        let is_primitive = primitive(self.token.kind).is_some();
        if !is_primitive && !self.is(Kind::Name) && !self.is(Kind::At) {
            self.expect(Kind::Name);
            return ExprKind::Error;
        }
        let ty = self.element_type();
        if is_primitive || self.is(Kind::OpenBracket) {
            self.array_creation(ty)
        } else if self.is(Kind::OpenParen) {
            ExprKind::New(Box::new(New { outer, ty, args: self.arguments(), body: self.anonymous_class() }))
        } else {
            self.syntax_error(self.pos(), "'(' or '[' expected");
            ExprKind::Error
        }
    }

    fn array_creation(&mut self, mut ty: Type) -> ExprKind {
        let (mut sizes, mut first) = (Vec::new(), true);
        while first || self.is(Kind::OpenBracket) && self.peek() != Kind::CloseBracket && !sizes.is_empty() {
            let pos = self.pos();
            self.expect(Kind::OpenBracket);
            if !self.is(Kind::CloseBracket) {
                sizes.push(self.expr());
            }
            self.expect(Kind::CloseBracket);
            (ty, first) = (self.array_of(ty, pos), false);
        }
        let ty = Box::new(self.brackets(ty));
        let init = (sizes.is_empty() && self.is(Kind::OpenBrace)).then(|| Box::new(self.initializer()));
        if sizes.is_empty() && init.is_none() {
            self.syntax_error(self.pos(), "array dimension missing");
        }
        ExprKind::NewArray { ty, sizes, init }
    }

    /// An expression, or an array's elements in braces.
    pub(super) fn initializer(&mut self) -> Expr {
        if !self.is(Kind::OpenBrace) {
            return self.expr();
        }
        let (pos, outer, mut elements) = (self.next(), self.enter(LEVEL), Vec::new());
        if !self.eat(Kind::Comma) {
            while (elements.is_empty() || self.eat(Kind::Comma)) && !self.is(Kind::CloseBrace) {
                elements.push(self.initializer());
            }
        }
        self.expect(Kind::CloseBrace);
        self.leave(outer);
        self.node(ExprKind::ArrayInit(elements), pos, pos)
    }
}

/// A dotted name, read again as a type.
fn segments(expr: &Expr) -> Option<Vec<Segment>> {
    let (mut path, name) = match &expr.kind {
        ExprKind::Name(name) => (vec![], Ident { name: name.clone(), pos: expr.pos }),
        ExprKind::Select(target, name) => (segments(target)?, name.clone()),
        _ => return None,
    };
    path.push(Segment { name, pos: expr.pos, args: None });
    Some(path)
}
