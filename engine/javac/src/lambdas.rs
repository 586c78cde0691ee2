//! Lambdas and method references. A reference becomes the lambda that it is short for: `String::length` is
//! `s -> s.length()`.

use crate::{
    Compiler, LocalId, MethodId, Signature, Type,
    arguments::Arg,
    assist::Qualifier,
    calls::{Place, Receiver},
    conversions::Conversion,
    overloads::{Choice, Overloads},
    scope::Entry,
    tree::{Body, Expr, ExprKind, Lambda, Stmt, StmtKind},
    types::Kind,
};
use alloc::{boxed::Box, rc::Rc, string::String, vec, vec::Vec};
use java_syntax::ast::{self, Ident, LambdaBody, TypeKind};

/// A lambda or method reference that waits for its target.
pub(crate) struct Function<'a> {
    pub syntax: &'a ast::Expr,
    /// What stands before `::`.
    site: Type,
    receiver: Receiver,
}

/// A lambda whose body is being checked.
pub(crate) struct Frame {
    pub returns: Type,
    pub captures: Vec<LocalId>,
    pub uses_this: bool,
    /// Whether a result had to be boxed or unboxed.
    boxes: bool,
}

impl Compiler {
    pub(crate) fn function<'a>(&mut self, syntax: &'a ast::Expr) -> Arg<'a> {
        let (site, receiver) = match &syntax.kind {
            ast::ExprKind::MethodRef(target, _) => self.qualifier(target),
            _ => (self.object, Receiver::Class),
        };
        if !self.has_members(syntax.pos, site) {
            return Arg::error(syntax.pos);
        }
        Arg::Function(Box::new(Function { syntax, site, receiver }))
    }

    /// The method of a functional interface, as a lambda must implement it. For that, `Function<? super A, ? extends B>`
    /// is taken as `Function<A, B>`.
    pub(crate) fn function_type(&mut self, target: Type) -> Option<(MethodId, Rc<Signature>, Type)> {
        if let Kind::Intersection(parts) = self.kind(target) {
            return parts.iter().find_map(|&part| self.function_type(part));
        }
        let (method, class) = (self.functional_method(target)?, self.class_of(target)?);
        let mut args = self.args(target).to_vec();
        for (arg, &param) in args.iter_mut().zip(&*self.class(class).params.clone()) {
            *arg = match self.kind(*arg) {
                Kind::Extends(bound) | Kind::Super(bound) => bound,
                _ if *arg == Type::WILDCARD => self.erase(param),
                _ => *arg,
            };
        }
        let ground = self.class_type(class, &args);
        Some((method, self.member_signature(ground, method), ground))
    }

    /// Why a function cannot have this type, as far as can be told without looking into it.
    pub(crate) fn function_misfit(&mut self, function: &Function, target: Type) -> Option<String> {
        if target == Type::ERROR || self.as_unknown(target).is_some() {
            return None;
        }
        let Some((_, signature, _)) = self.function_type(target) else {
            let erased = self.erase(target);
            return Some(words!(self, "{} is not a functional interface", erased));
        };
        match &function.syntax.kind {
            ast::ExprKind::Lambda(lambda) => self.lambda_misfit(lambda, target, &signature).map(String::from),
            ast::ExprKind::MethodRef(_, name) => {
                let fits = self.may_refer(function, name, &signature.params);
                (!fits).then(|| words!(self, "invalid {} reference", reference_word(name)))
            }
            _ => None,
        }
    }

    fn lambda_misfit(&mut self, lambda: &ast::Lambda, target: Type, signature: &Signature) -> Option<&'static str> {
        let mismatch = Some("incompatible parameter types in lambda expression");
        if lambda.params.len() != signature.params.len() {
            return mismatch;
        }
        let has_wildcards = self.args(target).iter().any(|&arg| self.is_wildcard(arg));
        for (param, &wanted) in lambda.params.iter().zip(&signature.params).filter(|pair| is_typed(pair.0)) {
            let ty = self.resolve_type(&param.ty);
            if !if has_wildcards {
                self.is_subtype(wanted, ty) || self.is_subtype(ty, wanted)
            } else {
                self.is_same(wanted, ty)
            } {
                return mismatch;
            }
        }
        let is_void = signature.returns == Type::VOID;
        let fits = match &lambda.body {
            LambdaBody::Expr(body) => !is_void || is_statement(body) || self.is_assisting,
            LambdaBody::Block(block) => {
                if is_void {
                    !returns_value(block)
                } else {
                    returns_value(block) || never_ends(&block.stmts)
                }
            }
        };
        let reason = if is_void {
            "bad return type in lambda expression\n    unexpected return value"
        } else {
            "bad return type in lambda expression\n    missing return value"
        };
        (!fits).then_some(reason)
    }

    fn referable(&mut self, site: Type, name: &Ident) -> Vec<MethodId> {
        match self.class_of(site).filter(|_| &*name.name == "new") {
            Some(class) => {
                self.complete(class);
                self.constructors(class)
            }
            None => self.find_methods(site, &name.name, None),
        }
    }

    /// Whether some method of the name takes so many arguments. If there is just one, its parameters say what those are.
    fn may_refer(&mut self, function: &Function, name: &Ident, params: &[Type]) -> bool {
        let (site, methods) = (function.site, self.referable(function.site, name));
        let names_class = matches!(function.receiver, Receiver::Class) && &*name.name != "new";
        let takes_receiver = |me: &Self, id| names_class && !me.method(id).is_static();
        let takes = |&id: &MethodId| {
            self.method(id).is_varargs || self.method(id).arity + usize::from(takes_receiver(self, id)) == params.len()
        };
        match methods[..] {
            // Checking it will say what is wrong.
            [] => true,
            _ if self.element_of(site).is_some() => true,
            _ if !methods.iter().any(takes) => false,
            [only] if !self.method(only).is_varargs && self.signature(only).type_params.is_empty() => {
                let mut wanted = self.member_signature(site, only).params.clone();
                wanted.splice(..0, takes_receiver(self, only).then_some(site));
                for (&param, wanted) in params.iter().zip(wanted) {
                    if wanted.is_reference() && !self.is_proper(param) {
                        self.attempt(&mut |me| me.is_loose_subtype(param, wanted));
                    }
                }
                true
            }
            _ => true,
        }
    }

    /// Whether the types of a function's parameters are known.
    pub(crate) fn is_ready(&mut self, function: &Function, target: Type) -> bool {
        let is_explicit =
            matches!(&function.syntax.kind, ast::ExprKind::Lambda(lambda) if lambda.params.iter().all(is_typed));
        match self.function_type(target) {
            Some((_, signature, _)) => is_explicit || signature.params.iter().all(|&param| self.is_proper(param)),
            None => self.as_unknown(target).is_none(),
        }
    }

    /// How ill a function suits a target: dropping its result is worse than boxing it. None if it does not compile.
    pub(crate) fn function_cost(&mut self, function: &Function, target: Type) -> Option<u32> {
        let is_void = self.function_type(target).is_some_and(|found| found.1.returns == Type::VOID);
        if let ast::ExprKind::Lambda(lambda) = &function.syntax.kind
            && let LambdaBody::Block(block) = &lambda.body
            && !is_void
            && !returns_value(block)
            && !matches!(block.stmts.last().map(|last| &last.kind), Some(ast::StmtKind::Throw(_)))
        {
            return Some(3);
        }
        // Trials within trials would take exponential time.
        if self.is_trial {
            return Some(is_void.into());
        }
        let (syntax, site, mut boxes) = (function.syntax, function.site, false);
        let compiles = self.trial(&mut |me| {
            let stand_in = Expr::new(syntax.pos, site, ExprKind::Null);
            let receiver = match function.receiver {
                Receiver::Object(_) => Receiver::Object(stand_in),
                Receiver::Super(_) => Receiver::Super(stand_in),
                _ => Receiver::Class,
            };
            boxes = me.lambda(Function { syntax, site, receiver }, target).1;
        });
        compiles.then_some(if is_void { 2 } else { boxes.into() })
    }

    pub(crate) fn check_function(&mut self, function: Function, target: Type) -> Expr {
        self.lambda(function, target).0
    }

    /// Also tells whether a result was boxed or unboxed.
    fn lambda(&mut self, function: Function, mut target: Type) -> (Expr, bool) {
        let (pos, outside) = (function.syntax.pos, self.scope);
        if self.as_unknown(target).is_some() {
            target = self.resolve(target);
            if let Some(reason) = self.function_misfit(&function, target) {
                error!(self, pos, "incompatible types: {}", &reason);
                target = Type::ERROR;
            }
        }
        let found = self.function_type(target);
        let (params, returns) =
            found.as_ref().map_or((&[][..], Type::ERROR), |found| (&found.1.params[..], found.1.returns));
        let Function { syntax, site, mut receiver } = function;
        let bound = match &mut receiver {
            Receiver::Object(object) => {
                let local = self.new_local("".into(), pos, site, true);
                Some((local, core::mem::replace(object, Expr::new(pos, site, ExprKind::Local(local)))))
            }
            _ => None,
        };
        self.enter(Entry::Lambda(self.frames.len()));
        let (captures, uses_this) =
            (bound.iter().map(|bound| bound.0).collect(), matches!(receiver, Receiver::Super(_)));
        self.frames.push(Frame { returns, captures, uses_this, boxes: false });
        let body = match &syntax.kind {
            ast::ExprKind::Lambda(lambda) => Some(self.lambda_body(lambda, params, returns)),
            ast::ExprKind::MethodRef(_, name) if found.is_some() => {
                Some(self.reference_body(pos, site, receiver, name, params))
            }
            _ => None,
        };
        self.scope = outside;
        let (Some(frame), Some((method, signature, ground)), Some(body)) = (self.frames.pop(), found, body) else {
            return (Expr::error(pos), false);
        };
        let throws = signature.throws.iter().map(|&ty| if self.is_proper(ty) { ty } else { Type::ERROR }).collect();
        let Frame { captures, uses_this, boxes, .. } = frame;
        let interface = self.class_of(ground).unwrap_or(self.method(method).class);
        let is_reference = matches!(syntax.kind, ast::ExprKind::MethodRef(..));
        let lambda =
            Lambda { interface, method, receiver: bound, captures, uses_this, is_reference, returns, throws, body };
        (Expr::new(pos, ground, ExprKind::Lambda(Rc::new(lambda))), boxes)
    }

    fn lambda_body(&mut self, lambda: &ast::Lambda, types: &[Type], returns: Type) -> Body {
        let mut params = Vec::new();
        for (index, param) in lambda.params.iter().enumerate() {
            let ty = if is_typed(param) {
                self.variable_type(&param.ty)
            } else {
                self.resolve(*types.get(index).unwrap_or(&Type::ERROR))
            };
            params.push(self.declare_variable(param, ty));
        }
        let block = match &lambda.body {
            LambdaBody::Block(block) => self.block(block),
            LambdaBody::Expr(body) if returns == Type::VOID => {
                Stmt::block(body.pos, vec![self.expression_statement(body)])
            }
            LambdaBody::Expr(body) => {
                let kind = StmtKind::Return(Some(self.lambda_result(body, returns)));
                Stmt::block(body.pos, vec![Stmt { pos: body.pos, kind }])
            }
        };
        Body { params, block }
    }

    pub(crate) fn lambda_result(&mut self, syntax: &ast::Expr, returns: Type) -> Expr {
        let value = self.assigned_in("bad return type in lambda expression", syntax, returns);
        self.note_boxing(value)
    }

    fn note_boxing(&mut self, value: Expr) -> Expr {
        let inner = if let ExprKind::Convert(inner) = &value.kind { inner } else { &value };
        if let Some(frame) = self.frames.last_mut() {
            frame.boxes |= matches!(inner.kind, ExprKind::Box(_) | ExprKind::Unbox(_));
        }
        value
    }

    fn reference_body(&mut self, pos: u32, site: Type, receiver: Receiver, name: &Ident, types: &[Type]) -> Body {
        let (mut params, mut args) = (Vec::new(), Vec::new());
        for &ty in types {
            let ty = self.resolve(ty);
            params.push(self.new_local("".into(), pos, ty, false));
            args.push(Arg::Typed(Expr::new(pos, self.capture(ty), ExprKind::Local(params[params.len() - 1]))));
        }
        let place = Place { pos, name_pos: pos, mark: self.inference.mark() };
        let call = match &*name.name {
            "new" => self.constructor_reference(place, site, args),
            _ => self.method_reference(place, site, receiver, name, args),
        };
        let statement = match self.frames.last().map_or(Type::VOID, |frame| frame.returns) {
            Type::VOID => {
                let call = self.standalone(call, place.mark);
                Stmt::of(self.without_needless_cast(call, self.object))
            }
            returns => {
                let value = self.finish("bad return type in method reference", call, returns, place.mark);
                Stmt { pos, kind: StmtKind::Return(Some(self.note_boxing(value))) }
            }
        };
        Body { params, block: Stmt::block(pos, vec![statement]) }
    }

    fn constructor_reference(&mut self, place: Place, site: Type, mut args: Vec<Arg<'static>>) -> Arg<'static> {
        let pos = place.pos;
        if self.element_of(site).is_some() {
            let Some(length) = args.pop().filter(|_| args.is_empty()) else {
                error!(self, pos, "incompatible types: invalid constructor reference");
                return Arg::error(pos);
            };
            return Arg::Typed(Expr::new(
                pos,
                site,
                ExprKind::NewArray(vec![self.finish("", length, Type::INT, place.mark)]),
            ));
        }
        let Some(class) = self.instantiable(pos, pos, site, false) else { return Arg::error(pos) };
        let (hidden, since) = (self.hidden_fields(pos, class, None, None), self.diagnostics.len());
        let is_diamond = self.is_raw(site) && !self.class(class).syntax.type_params.is_empty();
        let made = self.construct(place, site, is_diamond, false, hidden, args);
        if let Some(error) =
            self.diagnostics.get_mut(since).filter(|error| error.severity == java_syntax::Severity::Error)
        {
            (error.pos, error.message) = (pos, "incompatible types: invalid constructor reference".into());
        }
        made
    }

    fn method_reference(
        &mut self,
        place: Place,
        site: Type,
        receiver: Receiver,
        name: &Ident,
        mut args: Vec<Arg<'static>>,
    ) -> Arg<'static> {
        let (pos, names_class) = (place.pos, matches!(receiver, Receiver::Class));
        let direct = self.choose_referred(pos, site, name, &args, matches!(receiver, Receiver::Super(_)));
        let is_right = direct.as_ref().is_some_and(|choice| self.method(choice.method).is_static() == names_class);
        // `String::length` calls the method on its first argument.
        if names_class
            && !is_right
            && let Some(Arg::Typed(first)) = args.first()
            && let erased = self.erase(site)
            && self.converts(first.ty, erased, Conversion::Boxing)
        {
            let view =
                self.class_of(site).filter(|_| self.is_raw(site)).and_then(|class| self.as_super(first.ty, class));
            let site = self.capture(view.unwrap_or(site));
            let choice = self.choose_referred(pos, site, name, &args[1..], false);
            if let Some(choice) = choice.filter(|choice| !self.method(choice.method).is_static()) {
                let object = self.converted(args.remove(0), erased);
                return self.invoke(place, choice, Receiver::Object(object), args);
            }
            if &*name.name == "clone" && self.element_of(site).is_some() {
                return Arg::Typed(self.converted(args.remove(0), site).wrap(site, ExprKind::CloneArray));
            }
        }
        match direct {
            Some(choice) if is_right => return self.invoke(place, choice, receiver, args),
            Some(choice) if names_class => {
                let template =
                    "invalid method reference\n  non-static method {} cannot be referenced from a static context";
                error!(self, pos, template, choice.method);
            }
            None if self.is_cursor(&name.name, Qualifier::Value(site)) => {}
            None if self.lacks_member(site, &name.name) => self.report_lacking_member(pos, site, &name.name),
            None if self.find_methods(site, &name.name, None).is_empty() => {
                let template =
                    "invalid method reference\n  cannot find symbol\n    symbol:   method {}()\n    location: class {}";
                let names = self.member_names(site, false);
                error!(self, pos, template, &name.name, site).fix = crate::missing::near_miss(name, &names);
            }
            _ => _ = error!(self, pos, "incompatible types: invalid method reference"),
        }
        Arg::error(pos)
    }

    fn choose_referred(&mut self, pos: u32, site: Type, name: &Ident, args: &[Arg], is_super: bool) -> Option<Choice> {
        let mut overloads = Overloads::new(self.find_methods(site, &name.name, Some(args.len())), site);
        overloads.through = overloads.through.filter(|_| !is_super);
        let choice = self.choose(&overloads, args).ok()?;
        Some(if self.is_raw(site) && !args.is_empty() { choice } else { self.adjust(pos, choice, site) })
    }
}

fn reference_word(name: &Ident) -> &'static str {
    if &*name.name == "new" { "constructor" } else { "method" }
}

fn is_typed(param: &ast::Variable) -> bool {
    !matches!(param.ty.kind, TypeKind::Inferred)
}

/// Whether an expression can stand alone, as the body of a lambda without a result.
fn is_statement(expr: &ast::Expr) -> bool {
    use ast::ExprKind::*;
    match expr.kind {
        Unary(op, _) => op as u8 >= ast::UnaryOp::PreIncrement as u8,
        Call(_) | New(_) | Assign(..) | Error => true,
        _ => false,
    }
}

/// Whether any of the statements, or any within them, passes a test.
fn has_stmt(stmts: &[ast::Stmt], test: &dyn Fn(&ast::StmtKind) -> bool) -> bool {
    use ast::StmtKind::*;
    let one = |stmt: &ast::Stmt| has_stmt(core::slice::from_ref(stmt), test);
    stmts.iter().any(|stmt| match &stmt.kind {
        Block(block) | Synchronized(_, block) => has_stmt(&block.stmts, test),
        If { then, otherwise, .. } => one(then) || otherwise.as_deref().is_some_and(one),
        While { body, .. } | Do { body, .. } | For { body, .. } | ForEach { body, .. } | Labeled(_, body) => one(body),
        Switch(switch) => switch.cases.iter().any(|case| has_stmt(&case.body, test)),
        Try { body, catches, finally, .. } => {
            let mut blocks = [body].into_iter().chain(catches.iter().map(|catch| &catch.body)).chain(finally);
            blocks.any(|block| has_stmt(&block.stmts, test))
        }
        other => test(other),
    })
}

fn returns_value(block: &ast::Block) -> bool {
    has_stmt(&block.stmts, &|stmt| matches!(stmt, ast::StmtKind::Return(Some(_))))
}

/// Whether a body without a result might still do for a lambda that needs one. Flow analysis has the last word.
fn never_ends(stmts: &[ast::Stmt]) -> bool {
    use ast::StmtKind::*;
    let is_loop =
        matches!(stmts.last().map(|stmt| &stmt.kind), Some(While { .. } | Do { .. } | For { condition: None, .. }));
    !has_stmt(stmts, &|stmt| matches!(stmt, Return(None)))
        && (is_loop || has_stmt(stmts, &|stmt| matches!(stmt, Throw(_))))
}
