//! Runs the Java of a job's attempts: their steps and their comparators.
//!
//! On a cluster each attempt is a JVM of its own, so here it gets a fork of the driver's VM, with the same code and
//! fresh static fields. The local runner calls into the driver's VM itself.

use crate::{Site, pairs, port::Port, site};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use core::{
    cell::{Cell, RefCell},
    cmp::Ordering,
    task::{Context as Waking, Poll},
};
use jvm::{ClassId, Error, IntoJava, Java, MethodId, Ref, Root, Value};
use mapreduce::{Comparator, Context, Exception, Result, Task, Type};

/// The keys that are made into objects at once, which take several times as much of the heap.
const RANKED_BYTES: usize = 32 << 20;

/// What the steps of one job share.
pub struct Tasks {
    /// These three are emptied when the job ends, since the VMs and the job refer to each other.
    driver: RefCell<Option<Java>>,
    attempt: RefCell<Option<Attempt>>,
    comparing: RefCell<Option<process::Task<'static, Result<Ordering>>>>,
    /// Each split, serialised.
    splits: Vec<Vec<u8>>,
    types: [Type; 2],
    /// The working folder of tasks that have a VM of their own.
    folder: Option<String>,
    /// `System.exit` in a task of the local runner ends the whole program.
    pub exit: Cell<Option<u8>>,
}

/// A `biglab.Attempt`.
#[derive(Clone)]
struct Attempt {
    java: Java,
    object: Root,
    compare: MethodId,
}

/// Lets go of the VMs, also when Stop drops the job.
pub struct Lease(pub Rc<Tasks>);

impl Drop for Lease {
    fn drop(&mut self) {
        self.0.comparing.take();
        if let Some(Ok(site)) = self.0.attempt.take().map(|attempt| site(&attempt.java.vm())) {
            site.task.take();
        }
        self.0.driver.take();
    }
}

impl Tasks {
    pub fn lease(driver: Java, splits: Vec<Vec<u8>>, types: [Type; 2], folder: Option<String>) -> Lease {
        let (attempt, comparing, exit) = Default::default();
        Lease(Rc::new(Self { driver: Some(driver).into(), attempt, comparing, splits, types, folder, exit }))
    }

    pub async fn prepare(self: Rc<Self>, context: Context) -> Result<()> {
        self.attempt.take();
        let driver = self.driver.borrow().clone().filter(|_| self.exit.get().is_none()).ok_or_else(ended)?;
        let java = match &self.folder {
            Some(folder) => driver.fork(process::Process { cwd: folder.clone(), ..context.process.clone() }),
            None => driver.clone(),
        };
        match self.start(&java, driver, context).await {
            Ok(attempt) => *self.attempt.borrow_mut() = Some(attempt),
            Err(error) => return Err(self.failure(&java, error).await),
        }
        Ok(())
    }

    async fn start(&self, java: &Java, driver: Java, context: Context) -> jvm::Result<Attempt> {
        let (class, arguments) = {
            let home = site(&driver.vm())?;
            let vm = &mut *java.vm();
            if self.folder.is_some() {
                let (hbase, config, hints) = (home.hbase.clone(), home.config.clone(), home.hints.clone());
                vm.set_host(Rc::new(Site { hbase, config, hints, driver: Some(driver), task: RefCell::default() }));
            }
            let split = context.split.as_ref().map(|split| self.splits[split.number].clone());
            let arguments = [pairs(&context.config).into_java(vm), split.into_java(vm)];
            site(vm)?.task.replace(Some(context));
            (vm.class("biglab.Attempt")?, arguments)
        };
        let object: Ref = java.call_static("biglab.Attempt", "start", &arguments).await?.get();
        let vm = &mut *java.vm();
        Ok(Attempt { java: java.clone(), object: vm.root(object), compare: vm.method(class, "compare")? })
    }

    fn current(&self) -> Result<Attempt> {
        self.attempt.borrow().clone().ok_or_else(ended)
    }

    pub async fn step(&self, task: &mut Task, combines: bool) -> Result<()> {
        let Attempt { java, object, .. } = self.current()?;
        let run = async {
            let (handle, port) = {
                let vm = &mut *java.vm();
                let port = Port::new(vm, task.take(), &self.types)?;
                let handle = vm.new_state(RefCell::new(port));
                (handle, vm.state::<RefCell<Port>>(handle)?)
            };
            let result = java.call_virtual(object.get(), "run", &[handle.into(), combines.into()]).await;
            port.borrow_mut().task.take().into_iter().for_each(|lent| *task = *lent);
            result
        };
        let result = run.await;
        self.settle(&java, result).await.map(drop)
    }

    async fn settle(&self, java: &Java, result: jvm::Result<Value>) -> Result<Value> {
        match result {
            Ok(value) => Ok(value),
            Err(error) => Err(Box::pin(self.failure(java, error)).await),
        }
    }

    async fn failure(&self, java: &Java, error: Error) -> Exception {
        if let Some(code) = error.exit_code() {
            self.exit.set(self.folder.is_none().then_some(code));
            return Exception::io(format!("The task called System.exit({code})"));
        }
        let trace = java.stack_trace(error).await;
        let (class, rest) = trace.split_at(trace.find([':', '\n']).unwrap_or(trace.len()));
        Exception::new(class, rest.strip_prefix(": ").unwrap_or(rest).trim_end())
    }
}

fn ended() -> Exception {
    Exception::io("The job has ended")
}

/// The job's order of keys, or of groups.
pub struct JavaOrder {
    pub tasks: Rc<Tasks>,
    pub groups: bool,
}

impl Comparator for JavaOrder {
    fn poll_compare(&self, waking: &mut Waking, a: &[u8], b: &[u8]) -> Poll<Result<Ordering>> {
        let mut call = match self.tasks.comparing.take() {
            Some(call) => call,
            None => {
                let (tasks, Attempt { java, object, compare }) = (self.tasks.clone(), self.tasks.current()?);
                let [a, b] = [a, b].map(|key| java.vm().new_bytes(key).into());
                let arguments = [object.get().into(), self.groups.into(), a, b];
                Box::pin(async move {
                    Ok(tasks.settle(&java, java.call(compare, &arguments).await).await?.get::<i32>().cmp(&0))
                })
            }
        };
        let answer = call.as_mut().poll(waking);
        self.tasks.comparing.replace(answer.is_pending().then_some(call));
        answer
    }

    fn rank<'a>(&'a self, keys: Vec<&'a [u8]>) -> Option<process::Task<'a, Result<Vec<u32>>>> {
        if keys.iter().map(|key| key.len() + 16).sum::<usize>() > RANKED_BYTES {
            return None;
        }
        Some(Box::pin(async move {
            let Attempt { java, object, .. } = self.tasks.current()?;
            let keys: Vec<Ref> = keys.iter().map(|key| java.vm().new_bytes(key)).collect();
            let keys = java.vm().new_refs(ClassId::BYTES, &keys);
            let ranks = self.tasks.settle(&java, java.call_virtual(object.get(), "rank", &[keys.into()]).await).await?;
            Ok(java.vm().array::<u32>(ranks.get()).map(Vec::from).unwrap_or_default())
        }))
    }
}
