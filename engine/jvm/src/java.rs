//! Calling Java from Rust.

use crate::{
    ClassId, Error, FromJava, IntoJava, MethodId, Program, Ref, Result, Value, Vm, thread::Event, throw, vm::MESSAGE,
};
use alloc::{format, rc::Rc, string::String};
use core::cell::{RefCell, RefMut};
use process::Process;

/// A handle on a VM. Each call runs on a stack of its own, so a parked native may call too.
///
/// A reference that Rust holds is good until Java next runs, unless it is [rooted](Vm::root).
#[derive(Clone)]
pub struct Java(Rc<Shared>);

struct Shared {
    vm: RefCell<Vm>,
    /// To report work while others may borrow the VM.
    process: Process,
}

/// Frees a thread when its call ends, or is dropped by Stop.
struct Lease<'a>(&'a Java, usize);

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.0.vm().release(self.1);
    }
}

impl Java {
    pub fn new(program: Rc<Program>, process: Process) -> Self {
        Self(Rc::new(Shared { vm: Vm::new(program, process.clone()).into(), process }))
    }

    /// A VM with the same code, and a heap and static fields of its own.
    pub fn fork(&self, process: Process) -> Self {
        let fork = Self::new(self.vm().program.clone(), process);
        fork.vm().depth = self.vm().depth;
        fork
    }

    /// Must not be held over an `await`.
    #[inline]
    pub fn vm(&self) -> RefMut<'_, Vm> {
        self.0.vm.borrow_mut()
    }

    pub fn process(&self) -> Process {
        self.vm().process.clone()
    }

    /// Calls a method. The receiver, if it has one, comes first and chooses the override.
    pub async fn call(&self, method: MethodId, arguments: &[Value]) -> Result<Value> {
        let mut lease = None;
        let mut event = self.begin(method, arguments, &mut lease);
        loop {
            let mut answer = None;
            match event {
                Event::Done(result) => return result,
                Event::Worked(units) => self.0.process.work(units).await,
                Event::Pause => futures_lite::future::yield_now().await,
                Event::Park(start) => answer = Some(start(self.clone()).await),
            }
            event = self.vm().resume(lease.as_ref().map_or(0, |lease| lease.1), answer);
        }
    }

    /// Most calls end without a pause, and then take no lease.
    #[inline(never)]
    fn begin<'a>(&'a self, method: MethodId, arguments: &[Value], lease: &mut Option<Lease<'a>>) -> Event {
        let vm = &mut *self.vm();
        let index = match vm.start(method, arguments) {
            Ok(index) => index,
            Err(error) => return Event::Done(Err(error)),
        };
        let event = vm.resume(index, None);
        match event {
            Event::Done(_) => vm.release(index),
            _ => *lease = Some(Lease(self, index)),
        }
        event
    }

    pub async fn call_virtual(&self, object: Ref, method: &str, rest: &[Value]) -> Result<Value> {
        let class = self.vm().class_of(object)?;
        self.call_named(class, method, &[&[object.into()], rest].concat()).await
    }

    pub async fn call_static(&self, class: &str, method: &str, arguments: &[Value]) -> Result<Value> {
        let class = self.vm().class(class)?;
        self.call_named(class, method, arguments).await
    }

    /// Makes an object with the constructor `<init>(…)`.
    pub async fn construct(&self, class: ClassId, constructor: &str, arguments: &[Value]) -> Result<Ref> {
        let object = self.vm().instantiate(class)?;
        Ok(self.call_named(class, constructor, &[&[object.into()], arguments].concat()).await?.get())
    }

    async fn call_named(&self, class: ClassId, method: &str, arguments: &[Value]) -> Result<Value> {
        let method = self.vm().method(class, method)?;
        self.call(method, arguments).await
    }

    /// Runs `public static void main(String[])`, or throws `NoSuchMethodException`.
    pub async fn run_main(&self, class: &str, arguments: &[String]) -> Result<()> {
        let (main, arguments) = {
            let vm = &mut *self.vm();
            let main = vm.method(vm.class(class)?, "main(String[])")?;
            if !vm.program.classes.borrow().compiler.method(main).is_static() {
                return Err(throw("java.lang.NoSuchMethodException", format!("{class}.main(String[])")));
            }
            (main, arguments.to_vec().into_java(vm))
        };
        self.call(main, &[arguments]).await.map(drop)
    }

    /// An exception's `toString()`.
    pub async fn describe(&self, error: Error) -> String {
        self.ask(error, "toString()").await
    }

    /// What an exception's `printStackTrace()` prints.
    pub async fn stack_trace(&self, error: Error) -> String {
        self.ask(error, "stackTraceText()").await
    }

    async fn ask(&self, error: Error, method: &str) -> String {
        let Ok(exception) = self.vm().throwable(error.clone()) else { return format!("{error:?}") };
        let exception = self.vm().root(exception);
        let answer = self.call_virtual(exception.get(), method, &[]).await;
        let vm = self.vm();
        answer.and_then(|text| String::from_java(text, &vm)).unwrap_or_else(|_| {
            // Its own `toString` has failed, so its fields must do.
            let class = vm.class_name(vm.heap.header(exception.get()).class);
            let message = vm.get(exception.get(), MESSAGE).and_then(|message| vm.text(message));
            message.map_or_else(|_| format!("{class}"), |message| format!("{class}: {message}"))
        })
    }
}
