//! A stack of calls, and all that is too rare for the interpreter's loop: linking, initialising and throwing.

use crate::{
    ClassId, Error, MethodId, Program, Ref, Result, Value, Vm,
    arrays::out_of_bounds,
    error::{Abrupt, Parked, out_of_memory, stack_overflow},
    heap::LIMIT,
    interpreter::{Stop, interpret},
    null_pointer,
    strings::out_of_range,
    throw, throw_bare,
    vm::{CAUSE, TRACE},
};
use alloc::{format, vec::Vec};
use bytecode::{Code, FRAME, Failure, Op, Register, Target};

/// About as deep as a real JVM gets with its default stack.
const MAX_DEPTH: usize = 20_000;
/// The jumps and calls between two reports of work, and the units that they count as.
pub const FUEL: i32 = 8192;
const WORK: u64 = 256;
/// Calls from Rust inside each other, each of which takes Rust's stack.
const MAX_NESTING: usize = 32;
const MAX_TRACE: usize = 1024;

/// What a class's static slot says once its initialiser has begun, and once that has thrown.
const BEGUN: Value = Value(i64::MAX);
const BROKEN: Value = Value(-1);

/// Where to go on when a call returns.
#[derive(Clone, Copy)]
pub struct Frame {
    pub pc: u32,
    /// How far above the caller's registers the callee's begin.
    pub size: Register,
    pub result: Register,
}

#[derive(Default)]
pub struct Thread {
    pub stack: Vec<Value>,
    pub frames: Vec<Frame>,
    pub pc: u32,
    /// Where the running method's registers begin.
    pub base: u32,
    pub is_busy: bool,
}

/// What a thread needs from whoever runs it.
pub(crate) enum Event {
    Done(Result<Value>),
    Worked(u64),
    Pause,
    Park(Parked),
}

impl Thread {
    /// The registers of all calls in progress.
    pub fn registers(&self, code: &Code) -> &[Value] {
        if self.is_busy { &self.stack[..self.base as usize + code.function_at(self.pc).registers] } else { &[] }
    }

    fn register(&mut self, register: Register) -> &mut Value {
        &mut self.stack[self.base as usize + register as usize]
    }

    /// Makes sure that a call from here fits.
    #[inline]
    fn grow(&mut self) -> Result<()> {
        let needed = self.base as usize + 2 * FRAME;
        if self.stack.len() < needed {
            self.stack.resize(needed + needed / 2, Value(0));
        }
        // The interpreter only looks at the capacity.
        match self.frames.len() {
            depth if depth < self.frames.capacity() => {}
            MAX_DEPTH.. => return Err(stack_overflow()),
            depth => self.frames.reserve_exact(depth.max(64).min(MAX_DEPTH - depth)),
        }
        Ok(())
    }
}

impl From<Failure> for Error {
    fn from(Failure(class, message): Failure) -> Self {
        throw(class, message)
    }
}

impl Vm {
    /// Readies a thread to call a method, and gives its index.
    #[inline(always)]
    pub(crate) fn start(&mut self, method: MethodId, arguments: &[Value]) -> Result<usize> {
        if self.depth >= MAX_NESTING {
            return Err(stack_overflow());
        }
        let Program { code, classes, .. } = &*self.program;
        let linked = code.borrow().entry(method);
        let pc = linked.map_or_else(|| code.borrow_mut().link_entry(&mut classes.borrow_mut(), method), Ok)?;
        let index = self.threads.iter().position(|thread| !thread.is_busy).unwrap_or_else(|| {
            self.threads.push(Thread::default());
            self.threads.len() - 1
        });
        let thread = &mut self.threads[index];
        (thread.pc, thread.base, thread.is_busy) = (pc, 0, true);
        thread.frames.clear();
        thread.grow()?;
        thread.stack.iter_mut().zip(arguments).for_each(|(register, argument)| *register = *argument);
        self.depth += 1;
        Ok(index)
    }

    #[inline]
    pub(crate) fn release(&mut self, index: usize) {
        self.threads[index].is_busy = false;
        self.depth -= 1;
    }

    /// Runs a thread until it needs something. `answer` is the result of the future that it was parked on.
    pub(crate) fn resume(&mut self, index: usize, answer: Option<Result<Value>>) -> Event {
        let (mut thread, program) = (core::mem::take(&mut self.threads[index]), self.program.clone());
        let event = self.run(&mut thread, &program, answer);
        self.threads[index] = thread;
        event
    }

    #[inline(always)]
    fn run(&mut self, thread: &mut Thread, program: &Program, answer: Option<Result<Value>>) -> Event {
        let mut outcome: Result<()> = answer.map_or(Ok(()), |answer| {
            if let Op::CallNative(site) | Op::CallVirtual(site) = self.culprit(thread) {
                *thread.register(site.result) = answer?;
            }
            Ok(())
        });
        loop {
            if let Err(error) = outcome {
                if let Abrupt::Park(start) = &*error.0
                    && let Some(start) = start.take()
                {
                    return Event::Park(start);
                }
                if let Err(error) = self.unwind(thread, error) {
                    return Event::Done(Err(error));
                }
            }
            if self.heap.budget < 0 {
                self.collect(thread);
                // A program that catches the error and goes on hoarding is ended.
                if let Err(error) = self.reserve(0) {
                    return Event::Done(Err(error));
                }
                // A thread that has only just begun has no instruction to blame.
                if self.heap.used_bytes() > LIMIT && program.code.borrow().function_at(thread.pc).start < thread.pc {
                    outcome = Err(out_of_memory());
                    continue;
                }
            }
            if self.fuel < 0 {
                self.fuel += FUEL;
                return Event::Worked(WORK);
            }
            if self.heap.is_strained() {
                self.heap.touched.set(0);
                return Event::Pause;
            }
            self.fuel -= 1;
            let stop = {
                let code = program.code.borrow();
                if self.statics.len() < code.statics.len() {
                    self.statics.resize(code.statics.len(), Value(0));
                }
                interpret(self, thread, &code, &program.bodies.borrow())
            };
            outcome = match stop {
                Stop::Finished(value) => return Event::Done(Ok(value)),
                Stop::Tired => Ok(()),
                Stop::Stuck => self.unstick(thread, program),
                Stop::Failed(error) => Err(error),
            };
        }
    }

    fn culprit(&self, thread: &Thread) -> Op {
        self.program.code.borrow().ops[thread.pc as usize - 1]
    }

    /// Carries out the instruction that the loop could not, or prepares for another try, or says what it throws.
    #[cold]
    #[inline(never)]
    fn unstick(&mut self, thread: &mut Thread, program: &Program) -> Result<()> {
        use Op::*;
        let object = |register: Register| thread.stack[thread.base as usize + register as usize].get::<Ref>();
        match self.culprit(thread) {
            Link(..) => program.code.borrow_mut().link(&mut program.classes.borrow_mut(), thread.pc as usize - 1)?,
            Call(..) => thread.grow()?,
            CallOn(site) if !object(site.first).is_null() => thread.grow()?,
            CallNative(site) => program.bind(site.method())?,
            CallVirtual(site) => {
                let (class, method) = (self.class_of(object(site.first))?, site.method());
                let mut code = program.code.borrow_mut();
                match code.dispatch.get(method.0 as usize).and_then(|row| row.get(class.0 as usize)) {
                    Some(Target::Code(_) | Target::Indexer(..)) => thread.grow()?,
                    Some(&Target::Native(method)) => program.bind(method)?,
                    _ => code.link_virtual(&mut program.classes.borrow_mut(), class, method)?,
                }
            }
            Literal(_, slot) => {
                let string = self.new_utf16(program.code.borrow().statics[slot as usize].as_deref().unwrap_or(&[]));
                self.statics[slot as usize] = self.intern(string)?.into();
            }
            Initialize(class, slot) => return self.initialize(thread, class, slot as usize),
            NewArray(result, first, dimensions, class) => {
                return self
                    .big_array(thread, class, first, dimensions)
                    .map(|array| *thread.register(result) = array.into());
            }
            Backtrace(result) => {
                *thread.register(result) = self.backtrace(thread).into();
                return Ok(());
            }
            Throw(exception) => return Err(self.rethrow(object(exception))),
            DivInt(..) | RemInt(..) | DivLong(..) | RemLong(..) => {
                return Err(throw("java.lang.ArithmeticException", "/ by zero"));
            }
            Cast(value, class) => {
                let (from, to) = (self.class_name(self.class_of(object(value))?), self.class_name(class));
                return Err(throw("java.lang.ClassCastException", format!("{from} cannot be cast to {to}")));
            }
            CharAt(_, text, index) if !object(text).is_null() => {
                return Err(out_of_range(thread.register(index).get()));
            }
            SetReference(value, array, index) if (object(index).0 as usize) < self.length(object(array))? => {
                return Err(throw("java.lang.ArrayStoreException", &*self.class_name(self.class_of(object(value))?)));
            }
            GetByte(_, array, index)
            | GetShort(_, array, index)
            | GetChar(_, array, index)
            | GetInt(_, array, index)
            | GetFloat(_, array, index)
            | GetLong(_, array, index)
            | SetByte(_, array, index)
            | SetShort(_, array, index)
            | SetInt(_, array, index)
            | SetFloat(_, array, index)
            | SetLong(_, array, index)
            | SetReference(_, array, index)
                if !object(array).is_null() =>
            {
                return Err(out_of_bounds(thread.register(index).get()));
            }
            _ => return Err(null_pointer()),
        }
        thread.pc -= 1;
        Ok(())
    }

    /// Calls a class's initialiser, in a frame above all of the running method's registers.
    fn initialize(&mut self, thread: &mut Thread, class: ClassId, slot: usize) -> Result<()> {
        if self.statics[slot] == BROKEN {
            let message = format!("Could not initialize class {}", self.class_name(class));
            return Err(throw("java.lang.NoClassDefFoundError", message));
        }
        thread.grow()?;
        let mut code = self.program.code.borrow_mut();
        let start = code.initializer(&mut self.program.classes.borrow_mut(), class)?;
        let spare = code.function_at(thread.pc).registers;
        thread.frames.push(Frame { pc: thread.pc, size: spare as Register, result: spare as Register });
        (thread.pc, thread.base, self.statics[slot]) = (start, thread.base + spare as u32, BEGUN);
        Ok(())
    }

    /// An array that may only fit once the garbage is gone.
    fn big_array(&mut self, thread: &Thread, class: ClassId, first: Register, dimensions: u8) -> Result<Ref> {
        let lengths = &thread.stack[thread.base as usize + first as usize..][..dimensions.into()];
        self.new_matrix(class, lengths).or_else(|_| {
            self.collect(thread);
            self.new_matrix(class, lengths)
        })
    }

    /// For each call in progress, innermost first, the place after its current instruction.
    fn backtrace(&mut self, thread: &Thread) -> Ref {
        let callers = thread.frames.iter().rev().map(|frame| frame.pc);
        self.new_array_of(&[thread.pc].into_iter().chain(callers).take(MAX_TRACE).collect::<Vec<u32>>())
    }

    /// Leaves calls until one has a handler for the error. If none has, the error is given back.
    #[cold]
    #[inline(never)]
    fn unwind(&mut self, thread: &mut Thread, error: Error) -> Result<()> {
        let mut exception = self.raise(thread, error)?;
        let program = self.program.clone();
        let code = program.code.borrow();
        loop {
            let (pc, function) = (thread.pc - 1, code.function_at(thread.pc - 1));
            let mut around = function.handlers.iter().filter(|handler| (handler.start..handler.end).contains(&pc));
            if let Some(handler) = around.find(|handler| self.is_instance(exception, handler.class)) {
                // What the `try` block held must not outlive it: it may be what filled the heap.
                thread.stack[thread.base as usize..][handler.register.into()..FRAME].fill(Value(0));
                (thread.pc, *thread.register(handler.register)) = (handler.target, exception.into());
                self.fuel -= 64;
                return Ok(());
            }
            let Some(caller) = thread.frames.pop() else { return Err(self.rethrow(exception)) };
            (thread.pc, thread.base) = (caller.pc, thread.base - u32::from(caller.size));
            if let Some(slot) = function.initializes {
                self.statics[slot as usize] = BROKEN;
                if !self.is_instance(exception, self.class("java.lang.Error")?) {
                    let cause = exception;
                    exception = self.raise(thread, throw_bare("java.lang.ExceptionInInitializerError"))?;
                    self.set(exception, CAUSE, cause)?;
                }
            }
        }
    }

    /// Makes an object of an error. One that Rust threw gets its stack trace here.
    fn raise(&mut self, thread: &Thread, error: Error) -> Result<Ref> {
        let is_new = matches!(*error.0, Abrupt::New { .. });
        let exception = self.throwable(error)?;
        if is_new {
            let trace = self.backtrace(thread);
            self.set(exception, TRACE, trace)?;
        }
        Ok(exception)
    }
}
