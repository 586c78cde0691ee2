//! `switch`, as a statement and as an expression.

use crate::{
    ClassId, Compiler, FieldKind, Type,
    scope::Entry,
    tree::{Case, Const, Expr, ExprKind, NOWHERE, Stmt, StmtKind, Switch},
};
use alloc::{boxed::Box, vec::Vec};
use java_syntax::{
    Fix,
    ast::{self, ClassKind, Span},
};

impl Compiler {
    /// `yields` is the type of a switch expression.
    pub(crate) fn switch(&mut self, span: Span, syntax: &ast::Switch, yields: Option<Type>) -> Box<Switch> {
        let (outside, value) = (self.scope, self.expr(&syntax.selector));
        let constants = self.class_of(value.ty).filter(|&class| self.class(class).kind == ClassKind::Enum);
        let mut ty = self.unboxed(value.ty);
        let selector = if constants.is_some() {
            self.implicit_call(value, "java.lang.Enum", "ordinal")
        } else if self.is_string(ty) {
            value
        } else if self.is_subtype(ty, Type::INT) {
            self.coerce(value, Type::INT)
        } else {
            self.incompatible(syntax.selector.pos, value.ty, Type::INT);
            ty = Type::ERROR;
            value
        };
        let (label, mut cases, mut seen) = (self.new_label(), Vec::<Case>::new(), Vec::new());
        self.enter(yields.map_or(Entry::Switch(label), |ty| Entry::Yields(label, ty)));
        for case in &syntax.cases {
            let first = seen.len();
            for written in &case.labels {
                let value = self.case_value(written, ty, constants);
                if value.as_ref().is_some_and(|value| seen.contains(value)) {
                    error!(self, case.pos, "duplicate case label");
                }
                seen.extend(value);
            }
            if case.labels.is_empty() && cases.iter().any(|case| case.is_default) {
                error!(self, case.pos, "duplicate default label");
            }
            let mut body = self.statements(&case.body);
            if case.arrow && yields.is_none() {
                body.push(Stmt { pos: NOWHERE, kind: StmtKind::Break(label) });
            }
            cases.push(Case { values: seen[first..].to_vec(), is_default: case.labels.is_empty(), body });
        }
        if yields.is_some() && !cases.iter().any(|case| case.is_default) {
            match (constants, cases.last_mut()) {
                (Some(class), Some(last)) if self.class(class).syntax.constants.len() == seen.len() => {
                    last.is_default = true
                }
                _ => _ = error!(self, span.start, "the switch expression does not cover all possible input values"),
            }
        }
        self.scope = outside;
        Box::new(Switch { label, selector, cases, end: span.end.saturating_sub(1) })
    }

    fn case_value(&mut self, written: &ast::Expr, ty: Type, constants: Option<ClassId>) -> Option<Const> {
        let Some(class) = constants else {
            let value = self.assigned(written, ty);
            if value.constant().is_none() && value.ty != Type::ERROR && ty != Type::ERROR {
                let kind = if self.is_string(ty) { "string " } else { "" };
                error!(self, written.pos, "constant {}expression required", kind);
            }
            return value.constant().cloned();
        };
        if let ast::ExprKind::Name(name) = &written.kind
            && let Some(field) = self.field_named(class, name)
            && let FieldKind::EnumConstant(ordinal) = self.field(field).kind
        {
            return Some(Const::Int(ordinal as i32));
        }
        let error = error!(
            self,
            written.pos, "an enum switch case label must be the unqualified name of an enumeration constant"
        );
        if let ast::ExprKind::Select(_, name) = &written.kind {
            error.fix = Some(Fix::replace(alloc::format!("Write {}", name.name), written.span, &name.name));
        }
        None
    }

    pub(crate) fn switch_expression(&mut self, whole: &ast::Expr, syntax: &ast::Switch, ty: Type) -> Expr {
        Expr::new(whole.pos, ty, ExprKind::Switch(self.switch(whole.span, syntax, Some(ty))))
    }

    /// The results of a switch expression whose type is not known yet.
    pub(crate) fn switch_results(&mut self, whole: &ast::Expr, syntax: &ast::Switch) -> Vec<Expr> {
        let since = self.yielded.len();
        self.trial(&mut |me| _ = me.switch(whole.span, syntax, Some(Type::VOID)));
        self.yielded.split_off(since)
    }

    pub(crate) fn yield_statement(&mut self, pos: u32, value: &ast::Expr) -> StmtKind {
        let found = self.jump_targets().find(|entry| matches!(entry, Entry::Yields(..)));
        match found {
            Some(Entry::Yields(_, Type::VOID)) => {
                let result = self.expr(value);
                self.yielded.push(result);
            }
            Some(Entry::Yields(label, ty)) => {
                return StmtKind::Yield(label, self.assigned_in("bad type in switch expression", value, ty));
            }
            _ => _ = error!(self, pos, "yield outside of switch expression"),
        }
        StmtKind::Block(Vec::new(), pos)
    }
}
