//! A program, the state of one run of it, and what natives may do with objects and classes.

use crate::{
    Body, ClassId, Error, MethodId, Natives, Ref, Result, Value,
    error::Abrupt,
    heap::{Heap, Kind},
    null_pointer,
    thread::Thread,
    throw,
};
use alloc::{boxed::Box, format, rc::Rc, vec, vec::Vec};
use bytecode::{Classes, Code};
use core::{
    any::{Any, TypeId},
    cell::{OnceCell, RefCell},
};
use process::Process;

/// The slots of `Throwable`.
pub(crate) const MESSAGE: usize = 0;
pub(crate) const CAUSE: usize = 1;
pub(crate) const TRACE: usize = 2;

type Resources = Box<dyn Fn(&str) -> Option<Vec<u8>>>;

/// Classes and their code, which grow as they are needed.
pub struct Program {
    pub(crate) classes: RefCell<Classes>,
    /// Only changes while no interpreter runs, so never in a native.
    pub(crate) code: RefCell<Code>,
    /// By method.
    pub(crate) bodies: RefCell<Vec<Option<Body>>>,
    natives: Vec<Natives>,
    /// Reads the class path's other files, for `getResourceAsStream`.
    pub resources: OnceCell<Resources>,
}

impl Program {
    pub fn new(compiler: javac::Compiler, natives: &[&'static [Natives]]) -> Rc<Self> {
        let (classes, natives) = (RefCell::new(Classes::new(compiler)), [crate::NATIVES, &natives.concat()].concat());
        Rc::new(Self {
            classes,
            code: RefCell::default(),
            bodies: RefCell::default(),
            natives,
            resources: OnceCell::new(),
        })
    }

    /// Finds the Rust body of a native method.
    pub(crate) fn bind(&self, method: MethodId) -> Result<()> {
        let classes = &mut *self.classes.borrow_mut();
        let class = classes.compiler.class(classes.compiler.method(method).class).binary_name.clone();
        let tables = self.natives.iter().copied().flatten().filter(|table| *table.class == *class);
        let mut rows = tables.flat_map(|table| table.signatures.lines().zip(table.bodies));
        let Some((_, &body)) = rows.find(|(pattern, _)| classes.matches(method, pattern)) else {
            return Err(throw("java.lang.UnsatisfiedLinkError", format!("{class}.{}", classes.signature(method))));
        };
        let (bodies, index) = (&mut *self.bodies.borrow_mut(), method.0 as usize);
        bodies.resize(bodies.len().max(index + 1), None);
        bodies[index] = Some(body);
        Ok(())
    }
}

/// Keeps an object from the collector until it is dropped.
#[derive(Clone)]
pub struct Root(Rc<Ref>);

impl Root {
    pub fn get(&self) -> Ref {
        *self.0
    }
}

pub struct Vm {
    pub process: Process,
    pub(crate) program: Rc<Program>,
    pub(crate) heap: Heap,
    pub(crate) statics: Vec<Value>,
    /// One for each call from Rust that is in progress, and spare ones.
    pub(crate) threads: Vec<Thread>,
    /// The calls from Rust that are in progress, here and in the VMs that this one was forked from.
    pub(crate) depth: usize,
    /// The jumps and calls that are left before work is reported.
    pub(crate) fuel: i32,
    pub(crate) roots: Vec<Rc<Ref>>,
    /// For each primitive type, the boxes of -128 to 127.
    pub(crate) boxes: Vec<Ref>,
    /// By class.
    pub(crate) mirrors: Vec<Ref>,
    pub(crate) interned: hashbrown::HashTable<Ref>,
    pub(crate) states: Vec<(Ref, Rc<dyn Any>)>,
    hosts: Vec<(TypeId, Rc<dyn Any>)>,
    pub(crate) buffer: Vec<u8>,
}

impl Vm {
    pub(crate) fn new(program: Rc<Program>, process: Process) -> Self {
        let (heap, statics, threads, roots, mirrors, interned, states, hosts, buffer) = Default::default();
        let (fuel, boxes) = (crate::thread::FUEL, vec![Ref::NULL; 256 * ClassId::FLOAT.0 as usize]);
        Self {
            process,
            program,
            heap,
            statics,
            threads,
            depth: 0,
            fuel,
            roots,
            boxes,
            mirrors,
            interned,
            states,
            hosts,
            buffer,
        }
    }

    pub fn root(&mut self, object: Ref) -> Root {
        let root = Rc::new(object);
        self.roots.push(root.clone());
        // Only a collection forgets the roots that were dropped.
        self.heap.budget -= 4;
        Root(root)
    }

    /// Reports a native's work, in units of about 64 bytes, so that a loop of long natives still pauses.
    pub fn charge(&self, units: usize) {
        self.heap.touch(units.saturating_mul(64));
    }

    /// Reads a field. Slots count the instance fields in their order, the superclass's first.
    #[inline(always)]
    pub fn get<T: From<Value>>(&self, object: Ref, slot: usize) -> Result<T> {
        Ok(self.heap.words[self.locate(object, slot)?].into())
    }

    #[inline(always)]
    pub fn set(&mut self, object: Ref, slot: usize, value: impl Into<Value>) -> Result<()> {
        self.locate(object, slot).map(|index| self.heap.words[index] = value.into())
    }

    #[inline(always)]
    fn locate(&self, object: Ref, slot: usize) -> Result<usize> {
        let header = self.heap.header(object);
        let has_it = header.kind == Kind::Fields && slot < header.length as usize;
        if has_it { Ok(header.start as usize + slot) } else { Err(self.unfit(object)) }
    }

    /// An object whose fields are zero. No constructor or static block runs.
    pub fn new_object(&mut self, class: ClassId) -> Ref {
        let slots = self.program.classes.borrow().get(class).slots;
        self.heap.allocate(class, Kind::Fields, slots as usize)
    }

    /// A shallow copy of an array or object.
    #[inline(never)]
    pub(crate) fn duplicate(&mut self, object: Ref) -> Result<Ref> {
        self.copy_of(object, 0..self.length(object)?)
    }

    /// Boxes a value of a primitive class. Any other value is a reference already.
    pub fn boxed(&mut self, class: ClassId, value: Value) -> Ref {
        let found = self.program.classes.borrow_mut().box_of(class);
        found.map_or(value.get(), |found| self.box_as(class.0 as u8, found, value))
    }

    /// Small whole numbers share their boxes, which programs can see with `==`.
    #[inline]
    pub(crate) fn box_as(&mut self, primitive: u8, class: ClassId, value: Value) -> Ref {
        let place = i8::try_from(value.0).map_or(usize::MAX, |small| primitive as usize * 256 + small as u8 as usize);
        if let Some(&cached) = self.boxes.get(place).filter(|cached| !cached.is_null()) {
            return cached;
        }
        let object = self.heap.allocate(class, Kind::Fields, 1);
        self.heap.words[self.heap.top - 1] = value;
        self.boxes.get_mut(place).into_iter().for_each(|cached| *cached = object);
        object
    }

    /// Finds a class by its binary name.
    pub fn class(&self, name: &str) -> Result<ClassId> {
        self.program.classes.borrow_mut().find(name).ok_or_else(|| throw("java.lang.ClassNotFoundException", name))
    }

    #[inline]
    pub fn class_of(&self, object: Ref) -> Result<ClassId> {
        if object.is_null() { Err(null_pointer()) } else { Ok(self.heap.header(object).class) }
    }

    pub fn class_name(&self, class: ClassId) -> Rc<str> {
        self.program.classes.borrow().get(class).name.clone()
    }

    pub fn array_class(&self, element: ClassId) -> ClassId {
        self.program.classes.borrow_mut().array_of(element)
    }

    pub fn superclass(&self, class: ClassId) -> Option<ClassId> {
        self.program.classes.borrow().get(class).superclass
    }

    #[inline]
    pub fn is_subclass(&self, class: ClassId, of: ClassId) -> bool {
        self.program.classes.borrow().is_subclass(class, of)
    }

    #[inline]
    pub fn is_instance(&self, object: Ref, class: ClassId) -> bool {
        let actual = self.heap.header(object).class;
        !object.is_null() && (actual == class || self.is_subclass(actual, class))
    }

    pub fn is_library(&self, class: ClassId) -> bool {
        let classes = self.program.classes.borrow();
        classes.symbol(class).is_some_and(|symbol| classes.is_library(symbol))
    }

    /// The `java.lang.Class` of a class.
    pub fn mirror(&mut self, class: ClassId) -> Ref {
        let index = class.0 as usize;
        self.mirrors.resize(self.mirrors.len().max(index + 1), Ref::NULL);
        if self.mirrors[index].is_null() {
            let mirror = self.new_object(self.class("java.lang.Class").expect("the library has Class"));
            self.heap.contents_mut(mirror)[0] = Value::from(class.0);
            self.mirrors[index] = mirror;
        }
        self.mirrors[index]
    }

    pub fn mirrored(&self, mirror: Ref) -> Result<ClassId> {
        self.get(mirror, 0).map(ClassId)
    }

    /// The slot of an instance field that a class declares or inherits.
    pub fn slot(&self, class: ClassId, name: &str) -> Option<usize> {
        let classes = &mut *self.program.classes.borrow_mut();
        let mut lineage = core::iter::successors(Some(class), |&class| classes.get(class).superclass);
        let field = lineage.find_map(|class| {
            let fields = &classes.compiler.class(classes.symbol(class)?).fields;
            fields.iter().copied().find(|&field| *classes.compiler.field(field).name == *name)
        })?;
        Some(classes.slot(field) as usize)
    }

    /// Finds a method by `name(int,String)`, or by its name alone. A constructor's name is `<init>`.
    pub fn method(&self, class: ClassId, pattern: &str) -> Result<MethodId> {
        let found = self.program.classes.borrow_mut().find_method(class, pattern);
        found.ok_or_else(|| throw("java.lang.NoSuchMethodException", format!("{}.{pattern}", self.class_name(class))))
    }

    /// What a virtual call of `method` runs on an object of `class`.
    pub fn resolve(&self, method: MethodId, class: ClassId) -> MethodId {
        self.program.classes.borrow_mut().implementation(class, method)
    }

    pub fn declaring_class(&self, method: MethodId) -> ClassId {
        let classes = &mut *self.program.classes.borrow_mut();
        classes.load(classes.compiler.method(method).class)
    }

    /// An `Object` that owns a Rust value until it is collected.
    pub fn new_state<T: 'static>(&mut self, value: T) -> Ref {
        self.adopt(Rc::new(value))
    }

    fn adopt(&mut self, value: Rc<dyn Any>) -> Ref {
        let object = self.heap.allocate(ClassId::OBJECT, Kind::State, 0);
        self.heap.headers[object.index()].extra = self.states.len() as u32;
        self.states.push((object, value));
        // We cannot see how much the value holds.
        self.heap.budget -= 64;
        object
    }

    #[inline(always)]
    pub fn state<T: 'static>(&self, object: Ref) -> Result<Rc<T>> {
        let header = self.heap.header(object);
        if header.kind == Kind::State
            && let Ok(state) = self.states[header.extra as usize].1.clone().downcast()
        {
            return Ok(state);
        }
        Err(self.unfit(object))
    }

    /// This VM's one value of a Rust type, made on first use.
    pub fn host<T: Default + 'static>(&mut self) -> Rc<T> {
        self.find_host().unwrap_or_else(|| {
            let value = Rc::<T>::default();
            self.set_host(value.clone());
            value
        })
    }

    pub fn find_host<T: 'static>(&self) -> Option<Rc<T>> {
        self.hosts.iter().find(|host| host.0 == TypeId::of::<T>())?.1.clone().downcast().ok()
    }

    pub fn set_host<T: 'static>(&mut self, value: Rc<T>) {
        self.hosts.retain(|host| host.0 != TypeId::of::<T>());
        self.hosts.push((TypeId::of::<T>(), value));
    }

    /// Throws an exception that is an object already.
    pub fn rethrow(&mut self, throwable: Ref) -> Error {
        if throwable.is_null() { null_pointer() } else { Error(Rc::new(Abrupt::Thrown(self.root(throwable)))) }
    }

    /// The object of an exception. An exit has none, and is given back.
    pub fn throwable(&mut self, error: Error) -> Result<Ref> {
        match &*error.0 {
            Abrupt::Thrown(root) if self.roots.iter().rev().any(|own| Rc::ptr_eq(own, &root.0)) => Ok(root.get()),
            Abrupt::Thrown(_) => self.throwable(throw("java.lang.InternalError", "an exception of another VM")),
            Abrupt::New { class, message, cause } => {
                let Ok(class) = self.class(class) else { return Err(error) };
                let object = self.new_object(class);
                let message = message.as_ref().map_or(Ref::NULL, |message| self.new_string(message));
                let cause = cause.clone().map_or(Ok(Ref::NULL), |cause| self.throwable(cause))?;
                self.set(object, MESSAGE, message)?;
                self.set(object, CAUSE, cause)?;
                Ok(object)
            }
            Abrupt::Exit(_) | Abrupt::Park(_) => Err(error),
        }
    }
}
