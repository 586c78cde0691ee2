//! Calls, and the making of objects.

use super::{Lowering, expression::may_assign};
use crate::{ClassId, Op, Register, Site};
use alloc::rc::Rc;
use java_syntax::ast::flags;
use javac::{
    MethodId, MethodKind,
    tree::{Call, Const, Expr, ExprKind, Lambda, Stmt, StmtKind},
};

impl Lowering<'_> {
    pub(super) fn call(&mut self, call: &Call, position: u32, result: Register) {
        if let Some(op) = self.intrinsic(call, result) {
            self.position = position;
            return self.emit(op);
        }
        let (top, mut first, mut rest) = (self.top, 0, &call.args[..]);
        if let Some(expr) = call.receiver.as_ref().or_else(|| rest.split_off_first()) {
            first = self.operand(expr, rest.iter().any(may_assign));
            self.top = top;
        }
        let site = self.site(call.method, result, first, rest);
        self.position = position;
        let method = self.classes.compiler.method(call.method);
        if method.is_static() && !method.has(flags::NATIVE) {
            self.enter(method.class);
        }
        self.invoke(site, call.is_virtual);
    }

    /// Begins a frame, and evaluates all arguments but the first.
    fn site(&mut self, method: MethodId, result: Register, first: Register, rest: &[Expr]) -> Site {
        let frame = self.reserve();
        let [second, rest @ ..] = rest else { return Site::simple(result, frame, first, method) };
        let second = self.operand(second, rest.iter().any(may_assign));
        if self.top as Register == frame.wrapping_add(1) {
            self.reserve();
        }
        rest.iter().for_each(|argument| _ = self.temporary(argument));
        Site::new(result, frame, [first, second], method)
    }

    pub(super) fn invoke(&mut self, site: Site, is_virtual: bool) {
        let method = self.classes.compiler.method(site.method());
        let is_exact = !is_virtual
            || method.kind != MethodKind::Method
            || method.has(flags::FINAL | flags::PRIVATE | flags::STATIC)
            || self.classes.compiler.class(method.class).has(flags::FINAL);
        self.emit((if is_exact { Op::Link } else { Op::CallVirtual })(site));
    }

    /// Calls a method that the language itself relies on.
    pub(super) fn call_library(&mut self, class: &str, name: &str, result: Register, frame: Register, first: Register) {
        match self.classes.find(class).and_then(|class| self.classes.find_method(class, name)) {
            Some(method) => self.emit(Op::Link(Site::simple(result, frame, first, method))),
            None => self.fail(name),
        }
    }

    /// Some methods are instructions.
    fn intrinsic(&mut self, call: &Call, result: Register) -> Option<Op> {
        let method = self.classes.compiler.method(call.method);
        let (name, class) = (method.name.clone(), self.classes.compiler.class(method.class).binary_name.clone());
        Some(match (class.strip_prefix("java.lang.")?, &*name, &call.receiver, &call.args[..]) {
            ("String", "length", Some(text), []) => Op::Length(result, self.value(text)),
            ("String", "charAt", Some(text), [index]) => {
                Op::CharAt(result, self.operand(text, may_assign(index)), self.value(index))
            }
            ("Math", "min" | "max", None, [a, b]) | ("Integer" | "Long", "compare", None, [a, b])
                if matches!(self.classes.parameters(call.method)[0], ClassId::INT | ClassId::LONG) =>
            {
                let op = match &*name {
                    "min" => Op::Min,
                    "max" => Op::Max,
                    _ => Op::Compare,
                };
                op(result, self.operand(a, may_assign(b)), self.value(b))
            }
            ("Math", "sqrt", None, [value]) => Op::Sqrt(result, self.value(value)),
            ("Math", "pow", None, [value, Expr { kind: ExprKind::Const(Const::Double(2.0)), .. }]) => {
                let value = self.value(value);
                Op::MulDouble(result, value, value)
            }
            ("Throwable", "backtrace", None, []) => Op::Backtrace(result),
            (
                "Boolean" | "Byte" | "Short" | "Character" | "Integer" | "Long" | "Float" | "Double",
                "valueOf",
                _,
                [value],
            ) if self.classes.parameters(call.method)[0].is_primitive() => {
                let (primitive, owner) = (self.classes.parameters(call.method)[0], self.classes.find(&class)?);
                Op::Box(result, self.value(value), primitive.0 as u8, owner)
            }
            _ => return None,
        })
    }

    pub(super) fn construct(&mut self, call: &Call, position: u32, result: Register) {
        let symbol = self.classes.compiler.method(call.method).class;
        let class = self.classes.load(symbol);
        if class == ClassId::STRING {
            // A string's size is part of it, so a static method makes it.
            let signature = self.classes.signature(call.method).replace("<init>", "create");
            let frame = self.top as Register;
            call.args.iter().for_each(|argument| _ = self.temporary(argument));
            self.position = position;
            return self.call_library("java.lang.String", &signature, result, frame, frame);
        }
        self.enter(symbol);
        let does_nothing = self.does_nothing(call);
        if does_nothing && call.hidden.is_empty() {
            return self.emit(Op::New(result, class, self.classes.get(class).slots));
        }
        let object = self.allocate(class);
        self.set_hidden(call, object);
        self.top -= 1;
        let site = self.site(call.method, result, object, &call.args);
        self.position = position;
        if does_nothing {
            return self.copy(result, object);
        }
        self.emit(Op::Link(site));
    }

    /// `this(…)` or `super(…)`.
    pub(super) fn chain(&mut self, call: &Call, position: u32) {
        self.set_hidden(call, self.this);
        if !self.does_nothing(call) {
            let site = self.site(call.method, self.top as Register, self.this, &call.args);
            self.position = position;
            self.emit(Op::Link(site));
        }
    }

    /// Whether a call is of a constructor without parameters that at most calls another such.
    fn does_nothing(&mut self, call: &Call) -> bool {
        let body = call.args.is_empty().then(|| self.classes.compiler.body(call.method).ok()).flatten();
        body.is_some_and(|body| self.is_empty(&body.block))
    }

    fn is_empty(&mut self, statement: &Stmt) -> bool {
        match &statement.kind {
            StmtKind::Block(statements, _) => statements.iter().all(|statement| self.is_empty(statement)),
            StmtKind::Expr(Expr { kind: ExprKind::Chain(call), .. }) => {
                call.hidden.is_empty() && self.does_nothing(call)
            }
            _ => false,
        }
    }

    fn allocate(&mut self, class: ClassId) -> Register {
        let object = self.reserve();
        self.emit(Op::New(object, class, self.classes.get(class).slots));
        object
    }

    fn set_hidden(&mut self, call: &Call, object: Register) {
        let top = self.top;
        for (field, value) in &call.hidden {
            let register = self.value(value);
            if !matches!(value.kind, ExprKind::This) && &*self.classes.compiler.field(*field).name == "this$0" {
                self.emit(Op::NotNull(register));
            }
            let store = Op::SetField(register, object, self.classes.slot(*field));
            self.emit(store);
            self.top = top;
        }
    }

    /// A lambda is an object of a class of its own, whose fields are what it captures.
    pub(super) fn lambda(&mut self, lambda: &Rc<Lambda>) -> Register {
        if let Some((local, receiver)) = &lambda.receiver {
            let register = self.value(receiver);
            self.emit(Op::NotNull(register));
            self.locals.push((*local, register));
        }
        let class = self.classes.lambda(lambda, self.function.method);
        let object = self.allocate(class);
        for (slot, &local) in lambda.captures.iter().enumerate() {
            let store = Op::SetField(self.local(local), object, slot as u32);
            self.emit(store);
        }
        if lambda.uses_this {
            self.emit(Op::SetField(self.this, object, lambda.captures.len() as u32));
        }
        object
    }
}
