//! Files, classes and their members.

use super::{LEVEL, Parser, Stop};
use crate::{
    ast::*,
    lexer::{Kind, block_end},
};
use alloc::{rc::Rc, vec::Vec};

impl Parser<'_> {
    pub fn unit(&mut self) -> Unit {
        let mut unit = Unit::default();
        if self.eat(Kind::Package) {
            unit.package = self.path();
            self.expect(Kind::Semicolon);
            unit.header_end = self.end;
        }
        loop {
            let in_header = unit.classes.is_empty();
            if self.is_confused() {
                self.skip(if in_header { Stop::Import } else { Stop::Class });
            }
            if self.is(Kind::End) {
                return unit;
            } else if in_header && self.is(Kind::Import) {
                unit.imports.push(self.import());
                unit.header_end = self.end;
            } else if !self.eat(Kind::Semicolon) {
                let modifiers = self.modifiers();
                unit.classes.extend(self.class(modifiers));
            }
        }
    }

    fn import(&mut self) -> Import {
        let start = self.next();
        let (is_static, mut path, mut on_demand) = (self.eat(Kind::Static), alloc::vec![self.ident()], false);
        while !on_demand && (path.len() == 1 || self.is(Kind::Dot)) {
            self.expect(Kind::Dot);
            on_demand = self.eat(Kind::Star);
            if !on_demand {
                path.push(self.ident());
            }
        }
        self.expect(Kind::Semicolon);
        Import { is_static, path, on_demand, span: self.since(start) }
    }

    pub(super) fn modifiers(&mut self) -> Modifiers {
        let mut modifiers = Modifiers { doc: self.token.doc, start: self.pos(), ..Modifiers::default() };
        loop {
            modifiers.annotations.append(&mut self.annotations());
            if self.eat(Kind::Error) {
                self.next();
            } else if self.token.kind.within(Kind::Public, Kind::Strictfp) {
                let flag = 1 << self.token.kind as u16;
                if modifiers.has(flag) {
                    self.error(self.pos(), "repeated modifier");
                }
                modifiers.flags |= flag;
                self.next();
            } else {
                return modifiers;
            }
        }
    }

    pub(super) fn annotations(&mut self) -> Vec<Annotation> {
        let mut annotations = Vec::new();
        while self.is(Kind::At) && self.peek() != Kind::Interface {
            let (start, path) = (self.next(), self.path());
            if self.eat(Kind::OpenParen) {
                self.annotation_values(Kind::CloseParen);
            }
            annotations.push(Annotation { path, span: self.since(start) });
        }
        annotations
    }

    fn annotation_values(&mut self, close: Kind) {
        let outer = self.enter(LEVEL);
        while !self.is(close) {
            if self.is(Kind::Name) && self.peek() == Kind::Assign {
                self.next();
                self.next();
            }
            if self.eat(Kind::OpenBrace) {
                self.annotation_values(Kind::CloseBrace);
            } else if self.annotations().is_empty() {
                self.expr();
            }
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        self.expect(close);
        self.leave(outer);
    }

    pub(super) fn at_class(&mut self) -> bool {
        if self.is_word("record") && self.peek() == Kind::Name {
            if matches!(self.after(self.after(self.token)).kind, Kind::OpenParen | Kind::Lt) {
                self.unsupported("a record (Java 16)");
            }
        } else if self.is_word("sealed") && matches!(self.peek(), Kind::Class | Kind::Interface | Kind::Abstract) {
            self.unsupported("a sealed class (Java 17)");
        }
        matches!(self.token.kind, Kind::Class | Kind::Interface | Kind::Enum | Kind::At)
    }

    fn empty_class(&mut self, modifiers: Modifiers, kind: ClassKind, pos: u32) -> Class {
        Class {
            span: self.since(modifiers.start),
            modifiers,
            kind,
            name: self.no_name(pos),
            type_params: Vec::new(),
            extends: None,
            interfaces: Vec::new(),
            constants: Vec::new(),
            members: Vec::new(),
            pos,
        }
    }

    pub(super) fn class(&mut self, modifiers: Modifiers) -> Option<Rc<Class>> {
        if !self.at_class() {
            let pos = self.pos();
            if self.eat(Kind::Name) {
                self.confused = Some(self.pos());
            }
            self.syntax_error(pos, "class, interface, or enum expected");
            return None;
        }
        let kind = match self.token.kind {
            Kind::Class => ClassKind::Class,
            Kind::Interface => ClassKind::Interface,
            Kind::Enum => ClassKind::Enum,
            _ => ClassKind::Annotation,
        };
        self.eat(Kind::At);
        let pos = self.next();
        let mut class = self.empty_class(modifiers, kind, pos);
        class.name = self.ident();
        if kind != ClassKind::Enum {
            class.type_params = self.type_params();
        }
        if kind == ClassKind::Class && self.eat(Kind::Extends) {
            class.extends = Some(self.ty());
        }
        if self.eat(if kind == ClassKind::Interface { Kind::Extends } else { Kind::Implements }) {
            class.interfaces = self.types(Kind::Comma);
        }
        Some(self.class_body(class))
    }

    /// The body of an anonymous class, if one comes next.
    pub(super) fn anonymous_class(&mut self) -> Option<Rc<Class>> {
        self.is(Kind::OpenBrace).then(|| {
            let modifiers = Modifiers { start: self.pos(), ..Modifiers::default() };
            let class = self.empty_class(modifiers, ClassKind::Class, self.pos());
            self.class_body(class)
        })
    }

    fn class_body(&mut self, mut class: Class) -> Rc<Class> {
        let outer = self.enter(2 * LEVEL);
        let skip_bodies = self.skip_bodies;
        self.skip_bodies &= !class.name.name.is_empty();
        self.expect(Kind::OpenBrace);
        if class.kind == ClassKind::Enum {
            self.enum_constants(&mut class);
        } else if self.is_confused() {
            self.skip(Stop::Member);
            self.eat(Kind::OpenBrace);
        }
        while !self.is(Kind::CloseBrace) && !self.is(Kind::End) {
            if !self.eat(Kind::Semicolon) {
                self.member(&mut class);
            }
            if self.is_confused() {
                self.skip(Stop::MemberOrName);
            }
        }
        self.expect(Kind::CloseBrace);
        self.skip_bodies = skip_bodies;
        self.leave(outer);
        class.span = self.since(class.span.start);
        Rc::new(class)
    }

    fn enum_constants(&mut self, class: &mut Class) {
        while !matches!(self.token.kind, Kind::Semicolon | Kind::CloseBrace) {
            let (doc, start) = (self.token.doc, self.pos());
            let modifiers = Modifiers { flags: 0, annotations: self.annotations(), doc, start };
            let name = self.ident();
            let args = if self.is(Kind::OpenParen) { self.arguments() } else { Vec::new() };
            class.constants.push(EnumConstant { modifiers, name, args, body: self.anonymous_class() });
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        if !matches!(self.token.kind, Kind::Semicolon | Kind::CloseBrace) {
            self.syntax_error(self.pos(), "',', '}', or ';' expected");
            self.next();
        }
    }

    fn member(&mut self, class: &mut Class) {
        let in_interface = matches!(class.kind, ClassKind::Interface | ClassKind::Annotation);
        let modifiers = self.modifiers();
        if self.at_class() {
            return class.members.extend(self.class(modifiers).map(Member::Class));
        }
        if self.is(Kind::OpenBrace) && !in_interface && modifiers.flags & !flags::STATIC == 0 {
            let is_static = modifiers.has(flags::STATIC);
            let block = Block { stmts: self.block().stmts, span: self.since(modifiers.start) };
            return class.members.push(Member::Initializer { is_static, block });
        }
        let type_params = self.type_params();
        let is_void = self.is(Kind::Void);
        let (result, name) = if self.is(Kind::Name) && self.peek() == Kind::OpenParen && !in_interface {
            let name = self.word();
            if name.name != class.name.name {
                self.error(name.pos, "invalid method declaration; return type required");
            }
            (None, name)
        } else {
            (Some(if is_void { self.element_type() } else { self.ty() }), self.ident())
        };
        match result {
            _ if self.is(Kind::OpenParen) => class.members.push(self.method(modifiers, type_params, result, name)),
            Some(ty) if !is_void && type_params.is_empty() => {
                for field in self.variables(&modifiers, &ty, name, in_interface) {
                    class.members.push(Member::Field(Rc::new(field)));
                }
                self.expect(Kind::Semicolon);
            }
            _ => self.syntax_error(self.pos(), "'(' expected"),
        }
    }

    fn method(
        &mut self,
        modifiers: Modifiers,
        type_params: Vec<TypeParam>,
        result: Option<Type>,
        name: Ident,
    ) -> Member {
        let (params, varargs) = self.parameters();
        let result = result.map(|result| self.brackets(result));
        let mut throws = Vec::new();
        if self.eat(Kind::Throws) {
            if self.is(Kind::Name) { throws = self.types(Kind::Comma) } else { self.expect(Kind::Name) }
        }
        let mut has_body = self.is(Kind::OpenBrace);
        if self.eat(Kind::Default) {
            self.annotation_values(Kind::Semicolon);
        } else if !has_body {
            self.expect(Kind::Semicolon);
            if self.is_confused() {
                self.skip(Stop::Member);
                has_body = self.is(Kind::OpenBrace);
            }
        }
        let body = if !has_body {
            Body::None
        } else if self.skip_bodies {
            self.token.span.end = block_end(self.text, self.pos());
            Body::Skipped(Span { start: self.next(), end: self.end })
        } else {
            Body::Block(self.block())
        };
        let span = self.since(modifiers.start);
        Member::Method(Rc::new(Method { modifiers, type_params, result, name, params, varargs, throws, body, span }))
    }

    /// The parameters in parentheses, and whether the last takes any number of arguments.
    pub(super) fn parameters(&mut self) -> (Vec<Variable>, bool) {
        let (mut params, mut varargs) = (Vec::<Variable>::new(), false);
        self.expect(Kind::OpenParen);
        while if params.is_empty() { !self.is(Kind::CloseParen) } else { !varargs && self.eat(Kind::Comma) } {
            let modifiers = self.local_modifiers();
            let (mut ty, pos) = (self.local_type(), self.pos());
            varargs = self.eat(Kind::Ellipsis);
            if varargs {
                ty = self.array_of(ty, pos);
            }
            let name = self.ident();
            params.push(Variable { modifiers, ty: self.brackets(ty), name, init: None });
        }
        self.expect(Kind::CloseParen);
        (params, varargs)
    }

    /// The modifiers of a parameter or local variable, which can only be `final`.
    pub(super) fn local_modifiers(&mut self) -> Modifiers {
        let modifiers = self.modifiers();
        if let Some(name) = flags::NAMES.get((modifiers.flags & !flags::FINAL).trailing_zeros() as usize) {
            self.error(self.pos(), &alloc::format!("modifier {name} not allowed here"));
        }
        modifiers
    }

    pub(super) fn local_type(&mut self) -> Type {
        let inferred = self.is_word("var") && self.peek() == Kind::Name;
        let ty = self.ty();
        if inferred { Type { kind: TypeKind::Inferred, ..ty } } else { ty }
    }

    /// The rest of `int a = 1, b[]`, after the first name.
    pub(super) fn variables(
        &mut self,
        modifiers: &Modifiers,
        ty: &Type,
        mut name: Ident,
        constant: bool,
    ) -> Vec<Variable> {
        let mut variables = Vec::new();
        loop {
            let (own_type, mut init) = (self.brackets(ty.clone()), None);
            if self.eat(Kind::Assign) {
                init = Some(self.initializer());
            } else if constant {
                self.syntax_error(self.pos(), "= expected");
            }
            variables.push(Variable { modifiers: modifiers.clone(), ty: own_type, name, init });
            if !self.eat(Kind::Comma) {
                return variables;
            }
            name = self.ident();
            if matches!(ty.kind, TypeKind::Inferred) {
                self.error(name.pos, "'var' is not allowed in a compound declaration");
            }
        }
    }
}
