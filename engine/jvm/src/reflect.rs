//! Reflection. A `Class`, `Method` or `Field` holds only a number, and asks the compiler for the rest.

use crate::{ClassId, FromJava, IntoJava, Java, MethodId, Ref, Result, Value, Vm, natives, park, throw};
use alloc::{rc::Rc, string::String, vec::Vec};
use bytecode::Classes;
use core::cell::RefMut;
use java_syntax::ast::{ClassKind, flags};
use javac::{FieldId, FieldKind, MethodKind};

/// The bits of `java.lang.reflect.Modifier` that differ from the compiler's.
const INTERFACE: u16 = 0x200;
const ENUM: u16 = 0x4000;

natives! { pub NATIVES, vm;
    "java.lang.Class" {
        "find" (name: String) => vm.class(&name)?;
        "initialize" (this: ClassId) => park(move |java| async move { java.initialize(this).await })?;
        "getName" (this: ClassId) => {
            let name = vm.new_string(&vm.class_name(this));
            vm.intern(name)?
        };
        "declaredName" (this: ClassId) => vm.declaration(this, |class| String::from(&*class.name));
        "getModifiers" (this: ClassId) => vm.declaration(this, |class| match class.kind {
            ClassKind::Class => class.flags,
            ClassKind::Enum => class.flags | ENUM,
            _ => class.flags | INTERFACE | flags::ABSTRACT,
        }).unwrap_or(flags::PUBLIC | flags::FINAL);
        "isLocal" (this: ClassId) => vm.declaration(this, |class| class.is_local);
        "isLibrary" (this: ClassId) => vm.is_library(this);
        "isPrimitive" (this: ClassId) => this.is_primitive();
        "isInstance" (this: ClassId, object: Ref) => vm.is_instance(object, this);
        "isAssignableFrom" (this: ClassId, other: ClassId) => vm.is_subclass(other, this);
        "getSuperclass" (this: ClassId) => vm.superclass(this);
        "getComponentType" (this: ClassId) => vm.ask(|classes| classes.element(this));
        "getEnclosingClass" (this: ClassId) => {
            vm.declaration(this, |class| class.enclosing).flatten().map(|symbol| vm.classes().load(symbol))
        };
        "getInterfaces" (this: ClassId) => vm.ask(|classes| classes.interfaces(this));
        "getDeclaredClasses" (this: ClassId) => {
            let members = vm.declaration(this, |class| class.member_classes.clone()).unwrap_or_default();
            members.into_iter().map(|symbol| vm.classes().load(symbol)).collect::<Vec<_>>()
        };
        "members" (this: ClassId, kind: i32) => {
            let numbers = vm.members(this, kind);
            vm.new_array_of(&numbers)
        };
    }
    "java.lang.ClassLoader" {
        "resource" (name: String) => vm.program.resources.get().and_then(|read| read(&name));
    }
    "java.lang.reflect.Executable" {
        "name" (this: MethodId) => vm.ask(|classes| String::from(&*classes.compiler.method(this).name));
        "getModifiers" (this: MethodId) => vm.ask(|classes| classes.compiler.method(this).flags & !flags::DEFAULT);
        "isVarArgs" (this: MethodId) => vm.ask(|classes| classes.compiler.method(this).is_varargs);
        "getParameterTypes" (this: MethodId) => vm.parameters(this);
        "returns" (this: MethodId) => vm.returns(this);
        "call" (this: MethodId, target: Ref, arguments: Ref) => {
            park(move |java| async move { java.invoke(this, target, arguments).await })?
        };
    }
    "java.lang.reflect.Field" {
        "getName" (this: FieldId) => vm.ask(|classes| String::from(&*classes.compiler.field(this).name));
        "getModifiers" (this: FieldId) => vm.ask(|classes| classes.compiler.field(this).flags);
        "getType" (this: FieldId) => vm.field_class(this);
        "access" (this: FieldId, object: Ref, stores: bool, value: Ref) => {
            park(move |java| async move { java.vm().access(this, object, stores.then_some(value)) })?
        };
    }
    "java.lang.reflect.Array" {
        "newInstance(Class,int)" (element: ClassId, length: i32) => vm.new_array(vm.array_class(element), length)?;
        "length" (array: Ref) => vm.length(array)?;
    }
}

impl FromJava for MethodId {
    fn from_java(value: Value, vm: &Vm) -> Result<Self> {
        vm.get::<i32>(value.get(), 0).map(|number| Self(number as u32))
    }
}

impl FromJava for FieldId {
    fn from_java(value: Value, vm: &Vm) -> Result<Self> {
        MethodId::from_java(value, vm).map(|id| Self(id.0))
    }
}

impl IntoJava for Vec<ClassId> {
    fn into_java(self, vm: &mut Vm) -> Value {
        let mirrors: Vec<Ref> = self.into_iter().map(|class| vm.mirror(class)).collect();
        vm.new_refs(vm.class("java.lang.Class").unwrap_or(ClassId::OBJECT), &mirrors).into()
    }
}

impl Vm {
    /// The class and name of each of the student's static fields that a class's methods have read so far.
    pub fn statics_read_by(&self, class: ClassId) -> Vec<(ClassId, Rc<str>)> {
        let classes = &mut *self.classes();
        let mut found = Vec::new();
        for field in self.program.code.borrow().statics_read_by(classes, class) {
            let (owner, name) = (classes.compiler.field(field).class, classes.compiler.field(field).name.clone());
            found.extend((!classes.is_library(owner)).then(|| (classes.load(owner), name)));
        }
        found
    }

    /// Whether reading a class's static fields would run none of its static blocks.
    pub fn is_initialized(&self, class: ClassId) -> bool {
        let slot = self.program.code.borrow_mut().initializer_slot(class) as usize;
        self.declaration(class, |class| class.static_initializer).flatten().is_none()
            || self.statics.get(slot).is_some_and(|state| state.0 > 0)
    }

    fn classes(&self) -> RefMut<'_, Classes> {
        self.program.classes.borrow_mut()
    }

    fn ask<T>(&self, question: impl FnOnce(&mut Classes) -> T) -> T {
        question(&mut self.classes())
    }

    fn declaration<T>(&self, class: ClassId, read: impl FnOnce(&javac::Class) -> T) -> Option<T> {
        self.ask(|classes| Some(read(classes.compiler.class(classes.symbol(class)?))))
    }

    /// The numbers of a class's own methods (0), constructors (1) or fields (2).
    fn members(&self, class: ClassId, kind: i32) -> Vec<u32> {
        let classes = self.classes();
        let Some(class) = classes.symbol(class).map(|symbol| classes.compiler.class(symbol)) else { return Vec::new() };
        let Some(&kind) = [MethodKind::Method, MethodKind::Constructor].get(kind as usize) else {
            return class.fields.iter().map(|field| field.0).collect();
        };
        class.methods.iter().filter(|&&method| classes.compiler.method(method).kind == kind).map(|id| id.0).collect()
    }

    /// The outer instance and captured variables, which are a constructor's first parameters on a real JVM.
    fn hidden_fields(&self, method: MethodId) -> Vec<FieldId> {
        let compiler = &self.classes().compiler;
        let method = compiler.method(method);
        let is_hidden = |&field: &FieldId| matches!(compiler.field(field).kind, FieldKind::Hidden);
        let fields = compiler.class(method.class).fields.iter().copied();
        fields.filter(|field| method.kind == MethodKind::Constructor && is_hidden(field)).collect()
    }

    fn parameters(&self, method: MethodId) -> Vec<ClassId> {
        let hidden: Vec<ClassId> =
            self.hidden_fields(method).into_iter().map(|field| self.field_class(field)).collect();
        [hidden, self.classes().parameters(method)].concat()
    }

    fn returns(&self, method: MethodId) -> ClassId {
        let returns = self.classes().compiler.signature(method).returns;
        self.classes().of(returns)
    }

    fn field_class(&self, field: FieldId) -> ClassId {
        self.ask(|classes| classes.of(classes.compiler.field(field).ty))
    }

    fn unboxed(&self, class: ClassId, object: Ref) -> Result<Value> {
        if class.is_primitive() { self.get(object, 0) } else { Ok(object.into()) }
    }

    /// An object that still needs its constructor.
    pub(crate) fn instantiate(&mut self, class: ClassId) -> Result<Ref> {
        match self.declaration(class, |class| class.kind == ClassKind::Class && !class.has(flags::ABSTRACT)) {
            Some(true) if class == ClassId::STRING => Ok(self.new_string("")),
            Some(true) => Ok(self.new_object(class)),
            _ => Err(throw("java.lang.InstantiationException", &*self.class_name(class))),
        }
    }

    /// Reads a field, after writing it if there is a new value. A static one may need a slot, so the caller is parked.
    fn access(&mut self, field: FieldId, object: Ref, value: Option<Ref>) -> Result<Ref> {
        let class = self.field_class(field);
        let value = value.map(|value| self.unboxed(class, value)).transpose()?;
        let place = if self.classes().compiler.field(field).is_static() {
            let slot = self.program.code.borrow_mut().static_slot(field) as usize;
            self.statics.resize(self.statics.len().max(slot + 1), Value(0));
            &mut self.statics[slot]
        } else {
            let slot = self.classes().slot(field);
            self.heap.field(object.into(), slot).ok_or_else(crate::null_pointer)?
        };
        *place = value.unwrap_or(*place);
        let value = *place;
        Ok(self.boxed(class, value))
    }

    /// The registers for a call of a method on `target`, or of a constructor on a new object.
    fn marshal(&mut self, method: MethodId, mut target: Ref, arguments: Ref) -> Result<Vec<Value>> {
        let mut values = Vec::new();
        for (class, &argument) in self.parameters(method).into_iter().zip(self.array(arguments)?) {
            values.push(self.unboxed(class, argument)?);
        }
        if self.classes().compiler.method(method).kind == MethodKind::Constructor {
            target = self.instantiate(self.declaring_class(method))?;
        }
        for field in self.hidden_fields(method) {
            let slot = self.classes().slot(field);
            self.set(target, slot as usize, values.remove(0))?;
        }
        if !self.classes().compiler.method(method).is_static() {
            values.insert(0, target.into());
        }
        Ok(values)
    }
}

impl Java {
    /// Runs a class's static blocks, unless that has begun.
    pub async fn initialize(&self, class: ClassId) -> Result<()> {
        let initializer = {
            let vm = self.vm();
            let mut lineage = core::iter::successors(Some(class), |&class| vm.superclass(class));
            lineage.find_map(|class| vm.declaration(class, |class| class.static_initializer).flatten())
        };
        let Some(initializer) = initializer else { return Ok(()) };
        self.call(initializer, &[]).await.map(drop)
    }

    /// Calls a method or constructor with boxed arguments that are known to fit.
    async fn invoke(&self, method: MethodId, target: Ref, arguments: Ref) -> Result<Ref> {
        let values = self.vm().marshal(method, target, arguments)?;
        let result = self.call(method, &values).await?;
        let vm = &mut *self.vm();
        let is_constructor = vm.classes().compiler.method(method).kind == MethodKind::Constructor;
        Ok(match vm.returns(method) {
            _ if is_constructor => values[0].get(),
            ClassId::VOID => Ref::NULL,
            class => vm.boxed(class, result),
        })
    }
}
