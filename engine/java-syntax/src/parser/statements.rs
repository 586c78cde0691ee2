//! Statements and blocks.

use super::{LEVEL, LINK, Parser, Stop, types::primitive};
use crate::{ast::*, lexer::Kind};
use alloc::{boxed::Box, format, vec, vec::Vec};

impl Parser<'_> {
    pub fn block(&mut self) -> Block {
        let start = self.pos();
        self.expect(Kind::OpenBrace);
        let stmts = self.statements();
        while matches!(self.token.kind, Kind::Case | Kind::Default) {
            self.syntax_error(self.pos(), &format!("orphaned {}", self.token.kind.text()));
            self.cases(false);
        }
        self.expect(Kind::CloseBrace);
        Block { stmts, span: self.since(start) }
    }

    fn statements(&mut self) -> Vec<Stmt> {
        let (mut stmts, mut resumed) = (Vec::new(), None);
        while self.block_statement(&mut stmts, LEVEL) && resumed != Some(self.pos()) {
            if self.is_confused() {
                self.skip(Stop::Statement);
                resumed = Some(self.pos());
            }
        }
        stmts
    }

    /// Adds a statement or declaration, unless the block ends here.
    fn block_statement(&mut self, stmts: &mut Vec<Stmt>, cost: u32) -> bool {
        use Kind::*;
        if matches!(self.token.kind, CloseBrace | Case | Default | End) {
            return false;
        }
        let (outer, start) = (self.enter(cost), self.pos());
        if let Some(kind) = self.keyword_statement() {
            stmts.push(Stmt { kind, pos: start, span: self.since(start) });
        } else if self.at_class() || matches!(self.token.kind, Final | Abstract | Strictfp) {
            let modifiers = self.modifiers();
            if self.is(Enum) {
                self.error(self.pos(), "enum types must not be local");
            }
            if self.at_class() || modifiers.has(flags::ABSTRACT | flags::STRICTFP) {
                let class = self.class(modifiers);
                stmts.extend(class.map(|class| Stmt {
                    pos: class.pos,
                    span: class.span,
                    kind: StmtKind::Class(class),
                }));
            } else {
                let ty = self.local_type();
                self.locals(&modifiers, &ty, stmts);
                self.expect(Semicolon);
            }
        } else {
            self.declaration_or_expression(stmts);
            self.expect(Semicolon);
        }
        self.leave(outer);
        true
    }

    fn at_declaration(&self) -> bool {
        if primitive(self.token.kind).is_some() {
            return self.after_type(self.token).is_none_or(|next| next.kind != Kind::Dot);
        }
        let mut token = self.token;
        while token.kind == Kind::Name {
            token = self.after(token);
            match token.kind {
                Kind::Dot => token = self.after(token),
                Kind::OpenBracket => return self.after_type(self.token).is_some_and(|next| next.kind == Kind::Name),
                kind => return matches!(kind, Kind::Name | Kind::Lt | Kind::Enum | Kind::Assert),
            }
        }
        false
    }

    fn declaration_or_expression(&mut self, stmts: &mut Vec<Stmt>) {
        if !self.at_declaration() {
            return stmts.push(statement_of(self.statement_expression()));
        }
        let modifiers = Modifiers { start: self.pos(), ..Modifiers::default() };
        let ty = if self.is(Kind::Void) {
            self.error(self.pos(), "illegal start of expression");
            self.element_type()
        } else {
            self.local_type()
        };
        if matches!(self.token.kind, Kind::Name | Kind::Enum | Kind::Assert) {
            self.locals(&modifiers, &ty, stmts);
        } else {
            self.error(ty.pos, "not a statement");
        }
    }

    fn locals(&mut self, modifiers: &Modifiers, ty: &Type, stmts: &mut Vec<Stmt>) {
        let name = self.ident();
        for local in self.variables(modifiers, ty, name, false) {
            let span = self.since(modifiers.start);
            stmts.push(Stmt { pos: local.name.pos, span, kind: StmtKind::Local(Box::new(local)) });
        }
    }

    fn statement_expression(&mut self) -> Expr {
        let expr = self.expr();
        match &expr.kind {
            ExprKind::Assign(..) | ExprKind::Call(_) | ExprKind::New(_) | ExprKind::Error => {}
            ExprKind::Unary(op, _) if *op as u8 >= UnaryOp::PreIncrement as u8 => {}
            _ => self.error(expr.pos, "not a statement"),
        }
        expr
    }

    /// The single statement after `if (…)`, `else`, a loop's head or a label.
    fn body(&mut self, cost: u32) -> Box<Stmt> {
        let (pos, mut stmts) = (self.pos(), Vec::new());
        if !self.block_statement(&mut stmts, cost) {
            self.syntax_error(pos, "illegal start of statement");
        }
        let stmt = stmts.into_iter().next().unwrap_or(Stmt { kind: StmtKind::Empty, pos, span: self.since(pos) });
        match stmt.kind {
            StmtKind::Local(_) => self.error(stmt.pos, "variable declaration not allowed here"),
            StmtKind::Class(_) => self.error(stmt.pos, "class, interface or enum declaration not allowed here"),
            _ => {}
        }
        Box::new(stmt)
    }

    fn condition(&mut self) -> Expr {
        let pos = self.pos();
        self.expect(Kind::OpenParen);
        let inner = self.expr();
        self.expect(Kind::CloseParen);
        self.node(ExprKind::Parens(Box::new(inner)), pos, pos)
    }

    fn keyword_statement(&mut self) -> Option<StmtKind> {
        use Kind::*;
        let keyword = self.token.kind;
        match keyword {
            OpenBrace => return Some(StmtKind::Block(self.block())),
            Name if self.peek() == Colon => {
                let label = self.word();
                self.next();
                return Some(StmtKind::Labeled(label, self.body(LINK)));
            }
            Name if self.is_word("yield") && self.at_yield() => {}
            Semicolon | Synchronized | Assert => {}
            _ if keyword.within(If, Catch) => {}
            _ => return None,
        }
        let pos = self.next();
        Some(match keyword {
            Semicolon => StmtKind::Empty,
            If => StmtKind::If {
                condition: self.condition(),
                then: self.body(LINK),
                otherwise: self.eat(Else).then(|| self.body(LINK)),
            },
            While => StmtKind::While { condition: self.condition(), body: self.body(LINK) },
            For => self.for_loop(),
            Try => self.try_statement(pos),
            Switch => StmtKind::Switch(self.switch(false)),
            Synchronized => StmtKind::Synchronized(self.condition(), self.block()),
            Else | Finally | Catch => {
                if keyword == Catch {
                    self.catch(pos);
                } else {
                    self.body(LINK);
                }
                self.error(
                    pos,
                    &format!("'{}' without '{}'", keyword.text(), if keyword == Else { "if" } else { "try" }),
                );
                StmtKind::Empty
            }
            _ => {
                let kind = self.simple_statement(keyword);
                self.expect(Semicolon);
                kind
            }
        })
    }

    /// `yield` is no keyword: it may also name a variable or a method.
    fn at_yield(&self) -> bool {
        use Kind::*;
        match self.peek() {
            Increment | Decrement => self.after(self.after(self.token)).kind != Semicolon,
            OpenParen => self.after(self.after(self.token)).kind != CloseParen,
            next => {
                next.within(Public, Null)
                    || next.within(Name, StringLiteral)
                    || matches!(next, Plus | Minus | Bang | Tilde)
            }
        }
    }

    /// A statement that ends with a semicolon, from after its keyword.
    fn simple_statement(&mut self, keyword: Kind) -> StmtKind {
        match keyword {
            Kind::Do => {
                let body = self.body(LINK);
                self.expect(Kind::While);
                StmtKind::Do { body, condition: self.condition() }
            }
            Kind::Return => StmtKind::Return((!self.is(Kind::Semicolon)).then(|| self.expr())),
            Kind::Throw => StmtKind::Throw(self.expr()),
            Kind::Break => StmtKind::Break(self.is(Kind::Name).then(|| self.word())),
            Kind::Continue => StmtKind::Continue(self.is(Kind::Name).then(|| self.word())),
            Kind::Assert => StmtKind::Assert(self.expr(), self.eat(Kind::Colon).then(|| self.expr())),
            _ => StmtKind::Yield(self.expr()),
        }
    }

    fn for_loop(&mut self) -> StmtKind {
        self.expect(Kind::OpenParen);
        let mut init = Vec::new();
        if self.is(Kind::Final) || self.is(Kind::At) {
            let (modifiers, ty) = (self.local_modifiers(), self.local_type());
            self.locals(&modifiers, &ty, &mut init);
        } else if self.is(Kind::Name) && self.peek() == Kind::Colon {
            let name = self.word();
            self.error(name.pos, "bad initializer for for-loop");
            let ty = Type { kind: TypeKind::Error, pos: name.pos, span: name.span() };
            return self.for_each(Box::new(Variable { modifiers: Modifiers::default(), ty, name, init: None }));
        } else if !self.is(Kind::Semicolon) {
            self.declaration_or_expression(&mut init);
            while self.eat(Kind::Comma) {
                init.push(statement_of(self.statement_expression()));
            }
        }
        if self.is(Kind::Colon)
            && matches!(&init[..], [Stmt { kind: StmtKind::Local(local), .. }] if local.init.is_none())
            && let Some(Stmt { kind: StmtKind::Local(variable), .. }) = init.pop()
        {
            return self.for_each(variable);
        }
        self.expect(Kind::Semicolon);
        let condition = (!self.is(Kind::Semicolon)).then(|| self.expr());
        self.expect(Kind::Semicolon);
        let mut update = Vec::new();
        while if update.is_empty() { !self.is(Kind::CloseParen) } else { self.eat(Kind::Comma) } {
            update.push(self.statement_expression());
        }
        self.expect(Kind::CloseParen);
        StmtKind::For { init, condition, update, body: self.body(LINK) }
    }

    fn for_each(&mut self, variable: Box<Variable>) -> StmtKind {
        self.next();
        let iterable = self.expr();
        self.expect(Kind::CloseParen);
        StmtKind::ForEach { variable, iterable, body: self.body(LINK) }
    }

    fn try_statement(&mut self, pos: u32) -> StmtKind {
        let (mut resources, mut catches) = (Vec::new(), Vec::new());
        if self.eat(Kind::OpenParen) {
            while resources.is_empty() || self.eat(Kind::Semicolon) && !self.is(Kind::CloseParen) {
                resources.push(self.resource());
            }
            self.expect(Kind::CloseParen);
        }
        let body = self.block();
        while self.is(Kind::Catch) {
            let pos = self.next();
            catches.push(self.catch(pos));
        }
        let finally = self.eat(Kind::Finally).then(|| self.block());
        if resources.is_empty() && catches.is_empty() && finally.is_none() {
            self.error(pos, "'try' without 'catch', 'finally' or resource declarations");
        }
        StmtKind::Try { resources, body, catches, finally }
    }

    fn resource(&mut self) -> Stmt {
        if !self.is(Kind::Final) && !self.is(Kind::At) && !self.at_declaration() {
            return statement_of(self.expr());
        }
        let (modifiers, ty, name) = (self.local_modifiers(), self.local_type(), self.ident());
        self.expect(Kind::Assign);
        let local = Variable { modifiers, ty, name, init: Some(self.expr()) };
        Stmt { pos: local.name.pos, span: self.since(local.modifiers.start), kind: StmtKind::Local(Box::new(local)) }
    }

    fn catch(&mut self, pos: u32) -> Catch {
        self.expect(Kind::OpenParen);
        let (modifiers, types, name) = (self.local_modifiers(), self.types(Kind::Bar), self.ident());
        self.expect(Kind::CloseParen);
        Catch { modifiers, types, name, body: self.block(), pos }
    }

    /// A switch, from after its keyword.
    pub(super) fn switch(&mut self, yields: bool) -> Box<Switch> {
        let selector = self.condition();
        self.expect(Kind::OpenBrace);
        let cases = self.cases(yields);
        self.expect(Kind::CloseBrace);
        Box::new(Switch { selector, cases })
    }

    fn cases(&mut self, yields: bool) -> Vec<Case> {
        let mut cases = Vec::<Case>::new();
        while !self.is(Kind::CloseBrace) && !self.is(Kind::End) {
            let (keyword, pos, mut labels) = (self.token.kind, self.next(), Vec::new());
            if !matches!(keyword, Kind::Case | Kind::Default) {
                self.syntax_error(pos, "case, default, or '}' expected");
                continue;
            }
            while keyword == Kind::Case && (labels.is_empty() || self.eat(Kind::Comma)) {
                if self.after_type(self.token).is_some_and(|next| next.kind == Kind::Name)
                    && self.after(self.after(self.token)).kind == Kind::Arrow
                {
                    self.unsupported("a pattern in a switch (Java 21)");
                }
                labels.push(self.conditional());
            }
            let arrow = self.eat(Kind::Arrow);
            if cases.first().is_some_and(|first| first.arrow != arrow) {
                self.error(pos, "different case kinds used in the switch");
            }
            let body = if !arrow {
                self.expect(Kind::Colon);
                self.statements()
            } else if yields && !self.is(Kind::OpenBrace) && !self.is(Kind::Throw) {
                let value = self.expr();
                self.expect(Kind::Semicolon);
                vec![Stmt { pos: value.pos, span: value.span, kind: StmtKind::Yield(value) }]
            } else {
                vec![*self.body(LEVEL)]
            };
            cases.push(Case { labels, arrow, body, pos });
        }
        cases
    }
}

fn statement_of(expr: Expr) -> Stmt {
    Stmt { pos: expr.span.start, span: expr.span, kind: StmtKind::Expr(expr) }
}
