//! All the code of a program in one array, and the tables that calls go through.

use crate::{ClassId, Classes, Op, Register, Shape, classes::entry, lower::Lowering};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use java_syntax::ast::flags;
use javac::{FieldId, MethodId};

/// Why a method cannot run: the class of the error to throw, and its message.
pub struct Failure(pub &'static str, pub String);

/// What a call comes down to.
#[derive(Clone, Copy, Default)]
pub enum Target {
    #[default]
    Unlinked,
    Code(u32),
    Native(MethodId),
    /// A method that only returns the field in this slot needs no frame.
    Getter(u32),
    Setter(u32),
    /// Nor does one like `ArrayList.get`, as long as the index is below the size. With the slots of size and array.
    Indexer(u8, u8, u32),
}

/// A stretch of [`Code::ops`]: a method, a lambda, or some glue between methods.
pub struct Function {
    pub start: u32,
    /// The method that it is, stands in or leads to.
    pub method: MethodId,
    /// The number of a lambda.
    pub lambda: Option<u32>,
    /// Is left out of stack traces.
    pub is_glue: bool,
    pub registers: usize,
    /// Innermost first. Entering a `try` costs nothing, since this is only read when something is thrown.
    pub handlers: Vec<Handler>,
    /// If this initialises a class, the static slot that says how that went.
    pub initializes: Option<u32>,
}

pub struct Handler {
    pub start: u32,
    pub end: u32,
    pub target: u32,
    pub class: ClassId,
    /// Gets the exception. Those above it are dead.
    pub register: Register,
}

#[derive(Default)]
pub struct Code {
    pub ops: Vec<Op>,
    /// For each instruction, an offset in its method's file.
    pub positions: Vec<u32>,
    pub constants: Vec<i64>,
    /// A row for each method that is called virtually, with a column for each class. Interfaces need nothing more.
    pub dispatch: Vec<Vec<Target>>,
    /// A VM has a slot for each static field, string literal and class initialiser. Here are the literals' texts.
    pub statics: Vec<Option<Rc<[u16]>>>,
    pub(crate) functions: Vec<Function>,
    /// By method.
    targets: Vec<Target>,
    /// By method.
    entries: Vec<Option<u32>>,
    /// By field.
    static_slots: Vec<Option<u32>>,
    /// By class: the static slot, and the code.
    initializers: [Vec<Option<u32>>; 2],
}

impl Code {
    pub fn function_at(&self, pc: u32) -> &Function {
        &self.functions[self.functions.partition_point(|function| function.start <= pc) - 1]
    }

    /// Code for Rust to start a thread with: it calls a method whose arguments are in the first registers.
    #[inline]
    pub fn entry(&self, method: MethodId) -> Option<u32> {
        *self.entries.get(method.0 as usize)?
    }

    pub fn link_entry(&mut self, classes: &mut Classes, method: MethodId) -> Result<u32, Failure> {
        let start = Lowering::new(self, classes, method).entry()?;
        *entry(&mut self.entries, method.0 as usize) = Some(start);
        Ok(start)
    }

    /// Replaces the [`Op::Link`] at `pc`.
    pub fn link(&mut self, classes: &mut Classes, pc: usize) -> Result<(), Failure> {
        if let Op::Link(site) = self.ops[pc] {
            let method = site.method();
            self.ops[pc] = match self.target(classes, method)? {
                Target::Code(to) if classes.compiler.method(method).is_static() => Op::Call(site.to(to)),
                Target::Code(to) | Target::Indexer(.., to) => Op::CallOn(site.to(to)),
                Target::Getter(slot) => Op::GetField(site.result, site.first, slot),
                Target::Setter(slot) => Op::CallSetter(site.to(slot)),
                _ => Op::CallNative(site),
            };
        }
        Ok(())
    }

    /// Fills in one cell of [`Self::dispatch`].
    pub fn link_virtual(&mut self, classes: &mut Classes, class: ClassId, method: MethodId) -> Result<(), Failure> {
        let found = classes.implementation(class, method);
        let target = match classes.get(class).shape.clone() {
            Shape::Lambda(lambda, host, number) if classes.compiler.method(found).has(flags::ABSTRACT) => {
                Target::Code(Lowering::new(self, classes, host).lambda_body(&lambda, number, method)?)
            }
            _ => match self.target(classes, found)? {
                target if found == method || classes.parameters(found) == classes.parameters(method) => target,
                target => Target::Code(Lowering::new(self, classes, found).bridge(method, target)?),
            },
        };
        *entry(entry(&mut self.dispatch, method.0 as usize), class.0 as usize) = target;
        Ok(())
    }

    /// What an exact call of a method runs, which is lowered now if it never was.
    pub fn target(&mut self, classes: &mut Classes, id: MethodId) -> Result<Target, Failure> {
        let method = classes.compiler.method(id);
        let (is_static, arity) = (method.is_static(), method.arity);
        let target = match *entry(&mut self.targets, id.0 as usize) {
            Target::Unlinked if method.has(flags::NATIVE) => Target::Native(id),
            Target::Unlinked if method.has(flags::ABSTRACT) => {
                let name = format!("{}.{}", classes.compiler.class(method.class).binary_name, method.name);
                return Err(Failure("java.lang.AbstractMethodError", name));
            }
            Target::Unlinked => {
                let start = Lowering::new(self, classes, id).method_body()?;
                match self.ops[start as usize..] {
                    _ if is_static => Target::Code(start),
                    [Op::GetField(value, 0, slot), Op::Return(result), ..] if value == result => Target::Getter(slot),
                    [Op::SetField(1, 0, slot), Op::Return(0)] if arity == 1 => Target::Setter(slot),
                    [Op::GetField(size, 0, size_slot @ ..256), Op::IfLt(1, limit, to), ..]
                        if limit == size && size > 1 =>
                    {
                        match self.ops[to as usize..] {
                            [Op::GetField(a, 0, slot @ ..256), Op::GetInt(value, b, 1), Op::Return(result), ..]
                                if a == b && a > 1 && value == result =>
                            {
                                Target::Indexer(size_slot as u8, slot as u8, start)
                            }
                            _ => Target::Code(start),
                        }
                    }
                    _ => Target::Code(start),
                }
            }
            linked => linked,
        };
        self.targets[id.0 as usize] = target;
        Ok(target)
    }

    /// The code that initialises a class that an [`Op::Initialize`] names.
    pub fn initializer(&mut self, classes: &mut Classes, class: ClassId) -> Result<u32, Failure> {
        if let Some(start) = *entry(&mut self.initializers[1], class.0 as usize) {
            return Ok(start);
        }
        let method = classes.symbol(class).and_then(|symbol| classes.compiler.class(symbol).static_initializer);
        let slot = self.initializer_slot(class);
        let start = Lowering::new(self, classes, method.expect("only such classes are named")).initializer(slot)?;
        self.initializers[1][class.0 as usize] = Some(start);
        Ok(start)
    }

    /// The static fields that a class's methods read, as far as those have been lowered.
    pub fn statics_read_by(&self, classes: &Classes, class: ClassId) -> Vec<FieldId> {
        let mut fields = Vec::new();
        for (pc, op) in self.ops.iter().enumerate() {
            if let Op::GetStatic(_, slot) = *op
                && classes.symbol(class) == Some(classes.compiler.method(self.function_at(pc as u32).method).class)
            {
                let field = self.static_slots.iter().position(|&other| other == Some(slot));
                fields.extend(field.map(|index| FieldId(index as u32)).filter(|field| !fields.contains(field)));
            }
        }
        fields
    }

    pub fn static_slot(&mut self, field: FieldId) -> u32 {
        Self::slot(&mut self.static_slots, field.0 as usize, &mut self.statics)
    }

    pub fn initializer_slot(&mut self, class: ClassId) -> u32 {
        Self::slot(&mut self.initializers[0], class.0 as usize, &mut self.statics)
    }

    fn slot(slots: &mut Vec<Option<u32>>, index: usize, statics: &mut Vec<Option<Rc<[u16]>>>) -> u32 {
        *entry(slots, index).get_or_insert_with(|| {
            statics.push(None);
            statics.len() as u32 - 1
        })
    }
}
