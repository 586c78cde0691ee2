//! Types, and the looking ahead that tells `a < b` from `List<B>`.

use super::{LEVEL, Parser};
use crate::{
    ast::{Primitive, Segment, Type, TypeKind, TypeParam},
    lexer::{Kind, Token},
};
use alloc::{boxed::Box, vec, vec::Vec};

pub fn primitive(kind: Kind) -> Option<Primitive> {
    use Primitive::*;
    let index = (kind as usize).checked_sub(Kind::Boolean as usize)?;
    [Boolean, Byte, Short, Char, Int, Long, Float, Double, Void].get(index).copied()
}

const MAX_TYPE_PARAMS: usize = 32;

impl Parser<'_> {
    /// The token after what looks like a type.
    pub(super) fn after_type(&self, mut token: Token) -> Option<Token> {
        use Kind::*;
        let (mut open, mut last) = (0, Dot);
        // The limit keeps `a < b < c < …` from being read again and again.
        for _ in 0..300 {
            let part = token.kind == Name || primitive(token.kind).is_some();
            match token.kind {
                Lt if last == Name => open += 1,
                Gt if open >= 1 => open -= 1,
                Shr if open >= 2 => open -= 2,
                Ushr if open >= 3 => open -= 3,
                Question | Extends | Super | Comma if open > 0 => {}
                _ if part && matches!(last, Dot | Lt | Comma | Extends | Super) => {}
                _ if last == Dot => return None,
                Dot if self.after(token).kind == Name => {}
                OpenBracket if self.after(token).kind == CloseBracket => token = self.after(token),
                _ => return (open == 0).then_some(token),
            }
            last = token.kind;
            token = self.after(token);
        }
        None
    }

    pub(super) fn ty(&mut self) -> Type {
        if self.is(Kind::Void) {
            self.syntax_error(self.pos(), "illegal start of type");
        }
        let ty = self.element_type();
        self.brackets(ty)
    }

    pub(super) fn types(&mut self, separator: Kind) -> Vec<Type> {
        let mut types = vec![self.ty()];
        while self.eat(separator) {
            types.push(self.ty());
        }
        types
    }

    /// A type without its brackets.
    pub(super) fn element_type(&mut self) -> Type {
        let outer = self.enter(LEVEL);
        self.annotations();
        let (start, mut pos) = (self.pos(), self.pos());
        let kind = if let Some(primitive) = primitive(self.token.kind) {
            self.next();
            TypeKind::Primitive(primitive)
        } else if matches!(self.token.kind, Kind::Name | Kind::Enum | Kind::Assert) {
            let mut segments = Vec::new();
            loop {
                let mut segment = Segment { name: self.ident(), pos, args: None };
                if self.is(Kind::Lt) {
                    pos = self.pos();
                    segment.args = Some(self.type_args());
                }
                segments.push(segment);
                if !self.is(Kind::Dot) || self.peek() == Kind::Class {
                    break TypeKind::Named(segments);
                }
                pos = self.next();
                self.grow(1);
            }
        } else {
            self.syntax_error(pos, "illegal start of type");
            TypeKind::Error
        };
        self.leave(outer);
        Type { kind, pos, span: self.since(start) }
    }

    pub(super) fn brackets(&mut self, mut ty: Type) -> Type {
        let (outer, pos) = (self.enter(0), self.pos());
        while self.eat(Kind::OpenBracket) {
            self.expect(Kind::CloseBracket);
            ty = self.array_of(ty, pos);
        }
        self.leave(outer);
        ty
    }

    pub(super) fn array_of(&mut self, element: Type, pos: u32) -> Type {
        self.grow(LEVEL);
        Type { span: self.since(element.span.start), kind: TypeKind::Array(Box::new(element)), pos }
    }

    /// What is in `<…>`, if that comes next.
    pub(super) fn type_args(&mut self) -> Vec<Type> {
        let mut args = Vec::new();
        if !self.eat(Kind::Lt) || self.eat(Kind::Gt) {
            return args;
        }
        loop {
            args.push(if self.is(Kind::Question) { self.wildcard() } else { self.ty() });
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        if self.token.span.text(self.text).starts_with('>') {
            self.token.span.end = self.pos() + 1;
            self.next();
        } else {
            self.syntax_error(self.pos(), "> expected");
        }
        args
    }

    fn wildcard(&mut self) -> Type {
        let pos = self.next();
        let kind = if self.eat(Kind::Extends) {
            TypeKind::Extends(Box::new(self.ty()))
        } else if self.eat(Kind::Super) {
            TypeKind::Super(Box::new(self.ty()))
        } else {
            TypeKind::Wildcard
        };
        Type { kind, pos, span: self.since(pos) }
    }

    pub(super) fn type_params(&mut self) -> Vec<TypeParam> {
        let mut params = Vec::new();
        while self.eat(if params.is_empty() { Kind::Lt } else { Kind::Comma }) {
            self.annotations();
            let name = self.ident();
            let bounds = if self.eat(Kind::Extends) { self.types(Kind::Amp) } else { Vec::new() };
            params.push(TypeParam { name, bounds });
            // Each may be bounded by the next, and the checker follows such a chain by recursion.
            if params.len() > MAX_TYPE_PARAMS {
                self.unsupported("a list of so many type parameters");
            }
        }
        if !params.is_empty() {
            self.expect(Kind::Gt);
        }
        params
    }
}
