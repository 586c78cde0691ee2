//! A student's Java function, called from a plan. Pig and Hive both come this way.
//!
//! Each language has an adapter in the class library, which knows its interfaces and its types. An adapter is made
//! with the name of the function's class. Its `String bind(String)` takes the types of the arguments and gives that of
//! the result, in the language's own syntax. Its `Object call(Object[])` takes and gives [plain objects](values).
//!
//! As on a cluster, each task makes its own instance, with static fields of its own.

#![no_std]
extern crate alloc;

mod values;

use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use core::cell::RefCell;
use dataflow::{Exception, Udf, Value};
use jdk::{ClassPath, Jdk};
use jvm::{IntoJava, Java, MethodId, Root};
use process::{Process, Task};

struct Request {
    jdk: Jdk,
    class_path: String,
    adapter: &'static str,
    class: String,
    input: String,
}

struct Instance {
    pid: u32,
    java: Java,
    adapter: Root,
    call: MethodId,
    output: String,
}

struct Function(Rc<(Request, RefCell<Option<Rc<Instance>>>)>);

/// A function from some local jars, and what its adapter's `bind` says to `input`.
pub async fn load(
    jdk: Jdk,
    jars: &[String],
    adapter: &'static str,
    class: &str,
    input: &str,
) -> dataflow::Result<(Rc<dyn Udf>, String)> {
    let request = Request { jdk, class_path: jars.join(":"), adapter, class: class.into(), input: input.into() };
    let output = request.start(&request.jdk.process).await?.output;
    Ok((Rc::new(Function(Rc::new((request, RefCell::default())))), output))
}

impl Request {
    async fn start(&self, process: &Process) -> dataflow::Result<Instance> {
        let class_path = ClassPath::new(&self.jdk.process, &self.class_path);
        let java = Jdk { process: process.clone(), ..self.jdk.clone() }.load(class_path.clone());
        let instance = async {
            let (adapter, name) = (java.vm().class(self.adapter)?, self.class.as_str());
            let name = name.into_java(&mut java.vm());
            let call = java.vm().method(adapter, "call(Object[])")?;
            let adapter = java.construct(adapter, "<init>(String)", &[name]).await?;
            let adapter = java.vm().root(adapter);
            let input = self.input.as_str().into_java(&mut java.vm());
            let output = java.call_virtual(adapter.get(), "bind(String)", &[input]).await?;
            let output = java.vm().text(output.get())?.into_owned();
            Ok(Instance { pid: process.pid, java: java.clone(), adapter, call, output })
        };
        match (instance.await, class_path.bytecode()) {
            (Err(_), Some(file)) => Err(Exception::unsupported(&format!("Bytecode built elsewhere ({file})")).into()),
            (instance, _) => caught(&java, instance).await,
        }
    }
}

async fn caught<T>(java: &Java, result: jvm::Result<T>) -> dataflow::Result<T> {
    let trace = match result {
        Ok(value) => return Ok(value),
        Err(error) => java.stack_trace(error).await,
    };
    let (class, message) = trace.split_at(trace.find([':', '\n']).unwrap_or(trace.len()));
    dataflow::fail(class, message.trim_start_matches([':', ' ']))
}

impl Udf for Function {
    fn name(&self) -> String {
        self.0.0.class.clone()
    }

    fn call(&self, process: &Process, arguments: Vec<Value>) -> Task<'static, dataflow::Result<Value>> {
        let shared = self.0.clone();
        let instance =
            shared.1.borrow().clone().filter(|instance| instance.pid == process.pid).ok_or_else(|| process.clone());
        Box::pin(async move {
            let (request, latest) = &*shared;
            let instance = match instance {
                Ok(instance) => instance,
                Err(process) => {
                    let instance = Rc::new(Box::pin(request.start(&process)).await?);
                    latest.replace(Some(instance.clone()));
                    instance
                }
            };
            let Instance { java, adapter, call, .. } = &*instance;
            let arguments = values::array(&mut java.vm(), None, &arguments);
            let result = java.call(*call, &[adapter.get().into(), arguments.into()]).await;
            let result = result.and_then(|result| values::from_java(&java.vm(), result.get(), 0));
            caught(java, result).await
        })
    }
}
