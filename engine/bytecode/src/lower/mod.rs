//! Walks a method's typed tree once, and emits its instructions.
//!
//! Registers are handed out like a stack: `this` and the parameters, then the locals in scope, then the temporary
//! values of the expression at hand. A call's arguments are the topmost, so the callee's frame simply begins at them.

mod call;
mod expression;
mod operator;
mod statement;

use crate::{ClassId, Classes, Code, FRAME, Failure, Function, Handler, Op, Register, Site, Target};
use alloc::{format, vec::Vec};
use javac::{LocalId, MethodId, tree};

/// Leaves room below the limit of a [`ClassId`] for those that one method may add.
const MOST_CLASSES: usize = 30_000;

/// A place in the code, which jumps may name before it is known.
type Label = u32;

pub(crate) struct Lowering<'a> {
    code: &'a mut Code,
    classes: &'a mut Classes,
    function: Function,
    /// Where each label is.
    labels: Vec<u32>,
    locals: Vec<(LocalId, Register)>,
    /// The first free register.
    top: usize,
    this: Register,
    /// Holds the old value of the innermost `+=`.
    current: Register,
    /// As in javac, only statements, conditions, calls, casts and indexes move it.
    position: u32,
    scopes: Vec<statement::Scope>,
    failure: Option<Failure>,
}

impl<'a> Lowering<'a> {
    pub fn new(code: &'a mut Code, classes: &'a mut Classes, method: MethodId) -> Self {
        let (start, position) = (code.ops.len() as u32, classes.compiler.method(method).pos);
        let (handlers, labels, locals, scopes) = Default::default();
        let function =
            Function { start, method, lambda: None, is_glue: false, registers: 1, handlers, initializes: None };
        Self { code, classes, function, labels, locals, top: 0, this: 0, current: 0, position, scopes, failure: None }
    }

    pub fn method_body(mut self) -> Result<u32, Failure> {
        let method = self.function.method;
        let body = self.classes.compiler.body(method).map_err(|error| Failure("java.lang.InternalError", error))?;
        self.top = usize::from(!self.classes.compiler.method(method).is_static());
        body.params.iter().for_each(|&local| _ = self.declare(local));
        self.body(&body)
    }

    /// The lambda's object comes first, and gives up what it captured.
    pub fn lambda_body(mut self, lambda: &tree::Lambda, number: u32, called: MethodId) -> Result<u32, Failure> {
        (self.function.lambda, self.function.is_glue) = (Some(number), lambda.is_reference);
        (self.top, self.position) = (1, lambda.body.block.pos);
        for (&local, passed) in lambda.body.params.iter().zip(self.classes.parameters(called)) {
            let (register, class) = (self.declare(local), self.classes.of(self.classes.compiler.local(local).ty));
            self.narrow(register, passed, class);
        }
        for (slot, &local) in lambda.captures.iter().enumerate() {
            let register = self.declare(local);
            self.emit(Op::GetField(register, 0, slot as u32));
        }
        if lambda.uses_this {
            self.this = self.reserve();
            self.emit(Op::GetField(self.this, 0, lambda.captures.len() as u32));
        }
        self.body(&lambda.body)
    }

    /// Checks the arguments of `compareTo(Object)` on their way to `compareTo(Key)`.
    pub fn bridge(mut self, called: MethodId, target: Target) -> Result<u32, Failure> {
        let method = self.function.method;
        self.position = self.classes.compiler.class(self.owner()).syntax.name.span().start;
        self.top = 1;
        for (class, passed) in self.classes.parameters(method).into_iter().zip(self.classes.parameters(called)) {
            let register = self.reserve();
            self.narrow(register, passed, class);
        }
        if let Target::Code(to) = target {
            self.labels.push(to);
            self.emit(Op::Jump(0));
        } else {
            self.emit(Op::Link(Site::simple(0, 0, 0, method)));
            self.emit(Op::Return(0));
        }
        self.finish()
    }

    pub fn entry(mut self) -> Result<u32, Failure> {
        let id = self.function.method;
        let method = self.classes.compiler.method(id);
        (self.function.is_glue, self.function.registers) = (true, method.arity + 1);
        if method.is_static() || method.kind != javac::MethodKind::Method {
            self.initialize(method.class);
        }
        // A class's initialiser is called for the sake of the line above.
        if &*self.classes.compiler.method(id).name != "<clinit>" {
            self.invoke(Site::simple(0, 0, 0, id), true);
        }
        self.emit(Op::Finish(0));
        self.finish()
    }

    /// Initialises the superclass, then runs the static blocks.
    pub fn initializer(mut self, slot: u32) -> Result<u32, Failure> {
        (self.function.is_glue, self.function.initializes) = (true, Some(slot));
        if let Some(superclass) = self.classes.compiler.class(self.owner()).superclass {
            self.initialize(superclass);
        }
        self.emit(Op::Link(Site::simple(0, 0, 0, self.function.method)));
        self.emit(Op::Return(0));
        self.finish()
    }

    fn body(mut self, body: &tree::Body) -> Result<u32, Failure> {
        self.statement(&body.block);
        // So a constructor returns its object.
        self.emit(Op::Return(0));
        self.finish()
    }

    /// Turns labels into places, and gives the function's start.
    fn finish(mut self) -> Result<u32, Failure> {
        let is_full = self.classes.count() > MOST_CLASSES || self.code.ops.len() > Site::MOST_CALLEES;
        if self.function.registers >= FRAME || is_full {
            let name = &self.classes.compiler.method(self.function.method).name;
            let thing = format!("A method as large as {name}, with over {} variables at once,", FRAME - 1);
            self.failure = Some(Failure("biglab.NotSupported", thing));
        }
        let Self { code, mut function, labels, failure, .. } = self;
        let start = function.start;
        if let Some(failure) = failure {
            code.ops.truncate(start as usize);
            code.positions.truncate(start as usize);
            return Err(failure);
        }
        let jumps = code.ops[start as usize..].iter_mut().filter_map(Op::destination);
        let handlers = function.handlers.iter_mut().flat_map(|Handler { start, end, target, .. }| [start, end, target]);
        jumps.chain(handlers).for_each(|label| *label = labels[*label as usize]);
        for pc in (start as usize..code.ops.len()).rev() {
            code.ops[pc] = Op::fuse(&code.ops, pc).unwrap_or(code.ops[pc]);
        }
        code.functions.push(function);
        Ok(start)
    }

    /// Notes a fault in the library or the compiler.
    fn fail(&mut self, what: &str) {
        let name = &self.classes.compiler.method(self.function.method).name;
        self.failure = Some(Failure("java.lang.InternalError", format!("{name} needs {what}")));
    }

    fn owner(&self) -> javac::ClassId {
        self.classes.compiler.method(self.function.method).class
    }

    fn emit(&mut self, op: Op) {
        self.code.ops.push(op);
        self.code.positions.push(self.position);
    }

    fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    fn place(&mut self, label: Label) {
        self.labels[label as usize] = self.code.ops.len() as u32;
    }

    fn here(&mut self) -> Label {
        let label = self.label();
        self.place(label);
        label
    }

    fn reserve(&mut self) -> Register {
        self.top += 1;
        self.function.registers = self.function.registers.max(self.top);
        (self.top - 1) as Register
    }

    fn declare(&mut self, local: LocalId) -> Register {
        let register = self.reserve();
        self.locals.push((local, register));
        register
    }

    fn local(&mut self, local: LocalId) -> Register {
        let found = self.locals.iter().rfind(|(other, _)| *other == local).map(|&(_, register)| register);
        found.unwrap_or_else(|| {
            self.fail("a variable that is out of scope");
            0
        })
    }

    fn copy(&mut self, to: Register, from: Register) {
        if to != from {
            self.emit(Op::Move(to, from));
        }
    }

    /// Checks a cast, unless it cannot fail.
    fn narrow(&mut self, register: Register, from: ClassId, to: ClassId) {
        if !to.is_primitive() && !self.classes.is_subclass(from, to) {
            self.emit(Op::Cast(register, to));
        }
    }

    /// Whether a class's static blocks only set its own fields, and so can wait until one of those is used.
    fn can_wait(&self, symbol: javac::ClassId) -> bool {
        self.classes.compiler.class(symbol).binary_name.starts_with("java.")
    }

    /// Prepares for a call of a static method or a constructor.
    fn enter(&mut self, symbol: javac::ClassId) {
        if !self.can_wait(symbol) {
            self.initialize(symbol);
        }
    }

    /// Makes sure that a class's static blocks have run.
    fn initialize(&mut self, mut symbol: javac::ClassId) {
        self.classes.load(symbol);
        let (compiler, owner) = (&self.classes.compiler, self.owner());
        while compiler.class(symbol).static_initializer.is_none() {
            let Some(superclass) = compiler.class(symbol).superclass else { return };
            symbol = superclass;
        }
        // A class's own code only runs once that has begun. But natives make the library's objects without asking.
        let is_static = compiler.method(self.function.method).is_static() && !self.can_wait(owner);
        let has_begun = is_static || !self.classes.is_library(owner) && !compiler.class(owner).is_interface();
        if symbol != owner || !has_begun || self.function.is_glue {
            let class = self.classes.load(symbol);
            let slot = self.code.initializer_slot(class);
            self.emit(Op::Initialize(class, slot));
        }
    }
}
