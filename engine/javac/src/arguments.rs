//! Expressions whose type depends on where they stand.
//!
//! `new ArrayList<>()` and `x -> x + 1` have no type until we know what they are passed to, and that depends on them.
//! So an expression is checked in steps: [`Compiler::argument`] does all that needs no target, [`Compiler::fits`] tries
//! a target, and [`Compiler::finish`] checks the lambdas and builds the tree. Each piece of code is looked at once,
//! however many overloads are tried.

use crate::{
    Compiler, Type,
    calls::{Pending, Receiver},
    conversions::Conversion,
    inference::Mark,
    lambdas::Function,
    tree::{Expr, ExprKind},
};
use alloc::{boxed::Box, string::String, vec::Vec};
use core::mem::replace;
use java_syntax::ast;

pub(crate) enum Arg<'a> {
    Typed(Expr),
    /// A call whose result mentions type arguments that are still unknown.
    Call(Box<Pending<'a>>),
    /// A lambda or method reference.
    Function(Box<Function<'a>>),
    /// A conditional between references.
    Either(Box<Either<'a>>),
    /// A switch expression, with the results that a trial has found.
    Switch(&'a ast::Expr, &'a ast::Switch, Vec<Expr>),
}

pub(crate) struct Either<'a> {
    pos: u32,
    condition: Expr,
    branches: [Arg<'a>; 2],
}

impl Arg<'_> {
    pub fn pos(&self) -> u32 {
        match self {
            Self::Typed(expr) => expr.pos,
            Self::Call(call) if matches!(call.receiver, Receiver::New(_)) => call.place.name_pos,
            Self::Call(call) => call.place.pos,
            Self::Function(function) => function.syntax.span.start,
            Self::Either(either) => either.pos,
            Self::Switch(syntax, ..) => syntax.pos,
        }
    }

    pub fn error(pos: u32) -> Self {
        Self::Typed(Expr::error(pos))
    }
}

impl Compiler {
    /// Checks an expression that has no target.
    pub(crate) fn expr(&mut self, syntax: &ast::Expr) -> Expr {
        let mark = self.inference.mark();
        let arg = self.argument(syntax);
        self.standalone(arg, mark)
    }

    /// Checks an expression whose value goes to a variable of the type `target`.
    pub(crate) fn assigned(&mut self, syntax: &ast::Expr, target: Type) -> Expr {
        self.assigned_in("", syntax, target)
    }

    /// `context` is what an error blames, unless it is empty.
    pub(crate) fn assigned_in(&mut self, context: &str, syntax: &ast::Expr, target: Type) -> Expr {
        match &syntax.kind {
            ast::ExprKind::ArrayInit(elements) => self.array_initializer(syntax.pos, elements, target),
            ast::ExprKind::Switch(switch) if self.is_proper(target) => self.switch_expression(syntax, switch, target),
            _ => {
                let mark = self.inference.mark();
                let arg = self.argument(syntax);
                self.finish(context, arg, target, mark)
            }
        }
    }

    pub(crate) fn argument<'a>(&mut self, syntax: &'a ast::Expr) -> Arg<'a> {
        if !self.descend(syntax.pos) {
            return Arg::error(syntax.pos);
        }
        let arg = match &syntax.kind {
            ast::ExprKind::Parens(inner) => self.argument(inner),
            ast::ExprKind::Call(call) => self.call(syntax.pos, call),
            ast::ExprKind::New(new) => self.creation(syntax.pos, new),
            ast::ExprKind::Lambda(_) | ast::ExprKind::MethodRef(..) => self.function(syntax),
            ast::ExprKind::Conditional(condition, a, b) => self.conditional(syntax.pos, condition, [a, b]),
            ast::ExprKind::Switch(switch) => Arg::Switch(syntax, switch, self.switch_results(syntax, switch)),
            _ => Arg::Typed(self.plain_expr(syntax)),
        };
        self.depth -= 1;
        arg
    }

    pub(crate) fn arguments<'a>(&mut self, syntax: &'a [ast::Expr]) -> Vec<Arg<'a>> {
        let mut args = Vec::new();
        for syntax in syntax {
            args.push(match self.argument(syntax) {
                Arg::Typed(expr) => Arg::Typed(self.not_void(expr)),
                arg => arg,
            });
        }
        args
    }

    pub(crate) fn not_void(&mut self, expr: Expr) -> Expr {
        if expr.ty != Type::VOID {
            return expr;
        }
        error!(self, expr.pos, "'void' type not allowed here");
        Expr::error(expr.pos)
    }

    fn conditional<'a>(&mut self, pos: u32, condition: &ast::Expr, branches: [&'a ast::Expr; 2]) -> Arg<'a> {
        let (condition, mark) = (self.assigned(condition, Type::BOOLEAN), self.inference.mark());
        let branches = branches.map(|branch| self.argument(branch));
        let is_plain = branches.iter().all(|branch| {
            matches!(branch, Arg::Typed(expr) if expr.ty == Type::NULL || self.unboxed(expr.ty).is_primitive())
        });
        let is_constant = branches.iter().all(|branch| matches!(branch, Arg::Typed(expr) if expr.constant().is_some()));
        let is_constant = is_constant && condition.constant().is_some();
        let arg = Arg::Either(Box::new(Either { pos, condition, branches }));
        if is_plain || is_constant { Arg::Typed(self.standalone(arg, mark)) } else { arg }
    }

    /// The type of an expression that has one of several values, as in `c ? 1 : 2.0`.
    pub(crate) fn common_type(&mut self, values: &[Expr]) -> Type {
        let types: Vec<_> = values.iter().map(|value| value.ty).collect();
        let unboxed: Vec<_> = types.iter().map(|&ty| self.unboxed(ty)).collect();
        let holds_all = |&&wide: &&Type| {
            let fits =
                |(value, ty): (&Expr, &Type)| ty.widens_to(wide) || *ty == Type::INT && self.narrows(value, wide);
            wide.is_primitive() && values.iter().zip(&unboxed).all(fits)
        };
        if types.contains(&Type::ERROR) || types.is_empty() {
            Type::ERROR
        } else if types.iter().all(|&ty| ty == types[0]) {
            types[0]
        } else if let Some(&narrowest) = unboxed.iter().filter(holds_all).min_by_key(|ty| ty.0) {
            narrowest
        } else if unboxed.iter().all(|ty| ty.is_numeric()) {
            unboxed.into_iter().fold(Type::INT, Type::promote)
        } else {
            let boxed: Vec<_> = types.iter().map(|&ty| self.boxed(ty)).collect();
            let lub = self.lub(&boxed);
            self.capture(lub)
        }
    }

    /// Completes an expression without a target. Its unknowns were made after the mark.
    pub(crate) fn standalone(&mut self, mut arg: Arg, mark: Mark) -> Expr {
        match arg {
            Arg::Typed(expr) => expr,
            Arg::Function(function) => {
                let is_lambda = matches!(function.syntax.kind, ast::ExprKind::Lambda(_));
                let (pos, what) =
                    (function.syntax.pos, if is_lambda { "lambda expression" } else { "method reference" });
                error!(self, pos, "{} not expected here", what);
                Expr::error(pos)
            }
            Arg::Either(either) => {
                let mut branches = either.branches;
                branches
                    .iter_mut()
                    .filter(|branch| matches!(branch, Arg::Call(_)))
                    .for_each(|branch| self.solve(branch, Type::ERROR));
                let branches = branches.map(|branch| self.standalone(branch, mark));
                let branches = branches.map(|branch| self.not_void(branch));
                let ty = self.common_type(&branches);
                let branches = branches.map(|branch| self.coerce(branch, ty));
                choose(either.pos, ty, either.condition, branches)
            }
            Arg::Switch(..) => self.build(arg, Type::ERROR),
            Arg::Call(_) => {
                self.solve(&mut arg, Type::ERROR);
                self.resolve_since(mark);
                self.build(arg, Type::ERROR)
            }
        }
    }

    /// Completes an expression for a target. If the target has unknowns, it is for the call that owns them to decide
    /// ours too: in `groupingBy(f, () -> new TreeMap<>(), c)`, the map's type arguments come from outside the lambda.
    pub(crate) fn finish(&mut self, context: &str, mut arg: Arg, mut target: Type, mark: Mark) -> Expr {
        if !self.attempt(&mut |me| me.fits(&arg, target, Conversion::Assignment)) {
            self.report_misfit(context, &arg, target);
            target = Type::ERROR;
        }
        if !matches!(arg, Arg::Typed(_)) {
            self.solve(&mut arg, target);
            if self.is_proper(target) {
                self.resolve_since(mark);
            }
        }
        self.converted(arg, target)
    }

    /// Whether an expression can have a type, which constrains the unknowns of both. Lambdas' bodies do not count.
    pub(crate) fn fits(&mut self, arg: &Arg, target: Type, conversion: Conversion) -> bool {
        match arg {
            Arg::Typed(expr) => {
                conversion == Conversion::Assignment && self.narrows(expr, target)
                    || self.converts(expr.ty, target, conversion)
            }
            Arg::Call(call) => self.converts(call.choice.signature.returns, target, conversion),
            Arg::Function(function) => self.function_misfit(function, target).is_none(),
            Arg::Switch(.., results) => results.iter().all(|result| self.converts(result.ty, target, conversion)),
            Arg::Either(either) => either.branches.iter().all(|branch| self.fits(branch, target, conversion)),
        }
    }

    pub(crate) fn report_misfit(&mut self, context: &str, arg: &Arg, target: Type) {
        if let Arg::Either(either) = arg {
            for branch in &either.branches {
                if !self.attempt(&mut |me| me.fits(branch, target, Conversion::Assignment)) {
                    self.report_misfit("bad type in conditional expression", branch, target);
                }
            }
            return;
        }
        let reason = self.misfit(arg, target);
        let separator = if context.is_empty() { "" } else { "\n    " };
        error!(self, arg.pos(), "incompatible types: {}{}{}", context, separator, &reason);
    }

    /// Why an expression does not fit.
    pub(crate) fn misfit(&mut self, arg: &Arg, target: Type) -> String {
        match arg {
            Arg::Typed(expr) => self.inconvertible(expr.ty, target),
            Arg::Call(call) => self.result_misfit(call, target),
            Arg::Function(function) => self.function_misfit(function, target).unwrap_or_default(),
            Arg::Either(_) => "bad type in conditional expression".into(),
            Arg::Switch(..) => "bad type in switch expression".into(),
        }
    }

    /// An argument as messages show it.
    pub(crate) fn describe_arg(&mut self, arg: &Arg) -> String {
        match arg {
            Arg::Typed(expr) => self.describe(expr.ty),
            Arg::Call(call) => {
                let mark = self.inference.mark();
                let ty = self.resolve(call.choice.signature.returns);
                self.inference.undo(mark);
                self.describe(ty)
            }
            Arg::Function(function) => function
                .syntax
                .span
                .text(&self.here().source.text)
                .chars()
                .take(20)
                .collect::<String>()
                .replace('\n', " "),
            Arg::Either(either) => self.describe_arg(&either.branches[0]),
            Arg::Switch(..) => "switch".into(),
        }
    }

    /// Checks every lambda in an expression. One whose parameters are known goes first, as it may tell us those of
    /// another. When there is none, the leftmost has its parameters decided from what we know.
    fn solve(&mut self, arg: &mut Arg, target: Type) {
        loop {
            self.advance(arg, target, false);
            if !self.advance(arg, target, true) {
                return;
            }
        }
    }

    /// Checks the lambdas that are ready, or else forces the first one. True if it has forced one.
    fn advance(&mut self, arg: &mut Arg, target: Type, force: bool) -> bool {
        match arg {
            Arg::Typed(_) | Arg::Switch(..) => false,
            Arg::Call(call) => {
                call.args.iter_mut().zip(&call.choice.formals).any(|(arg, &formal)| self.advance(arg, formal, force))
            }
            Arg::Either(either) => either.branches.iter_mut().any(|branch| self.advance(branch, target, force)),
            Arg::Function(function) if !force && !self.is_ready(function, target) => false,
            Arg::Function(_) => {
                if let Arg::Function(function) = replace(arg, Arg::error(0)) {
                    *arg = Arg::Typed(self.check_function(*function, target));
                }
                force
            }
        }
    }

    fn build(&mut self, arg: Arg, target: Type) -> Expr {
        match arg {
            Arg::Typed(expr) => expr,
            Arg::Call(call) => self.build_call(*call),
            Arg::Switch(syntax, switch, results) => {
                let ty = if target == Type::ERROR { self.common_type(&results) } else { target };
                let ty = if ty == Type::ERROR || ty == Type::VOID { self.object } else { ty };
                // Checking it twice within a trial would take exponential time.
                if self.is_trial {
                    Expr::new(syntax.pos, ty, ExprKind::Error)
                } else {
                    self.switch_expression(syntax, switch, ty)
                }
            }
            Arg::Function(function) => self.check_function(*function, target),
            Arg::Either(either) => {
                let branches = either.branches.map(|branch| self.converted(branch, target));
                choose(either.pos, target, either.condition, branches)
            }
        }
    }

    /// The tree of an expression that fits its target.
    pub(crate) fn converted(&mut self, arg: Arg, target: Type) -> Expr {
        let expr = self.build(arg, target);
        self.coerce(expr, target)
    }

    /// Looks for errors within the arguments of a call that has failed.
    pub(crate) fn abandon(&mut self, pos: u32, args: Vec<Arg>) -> Arg<'static> {
        for arg in args {
            self.build(arg, Type::ERROR);
        }
        Arg::error(pos)
    }
}

fn choose(pos: u32, ty: Type, condition: Expr, [a, b]: [Expr; 2]) -> Expr {
    let kind = match (condition.constant(), a.constant(), b.constant()) {
        (Some(&crate::tree::Const::Int(holds)), Some(_), Some(_)) if a.ty == ty => {
            (if holds == 0 { b } else { a }).kind
        }
        _ => ExprKind::Conditional(Box::new(condition), Box::new(a), Box::new(b)),
    };
    Expr::new(pos, ty, kind)
}
