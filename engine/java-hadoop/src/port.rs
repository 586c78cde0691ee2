//! A step's input and output, as Java holds them.
//!
//! These natives run for every record, so each does its work at once. It parks only when the sort buffer is full, a
//! comparator has to be asked, or it is time to pause.

use crate::{
    site, thrown,
    wire::{Shape, Shapes},
};
use alloc::{boxed::Box, rc::Rc, string::String, vec::Vec};
use core::cell::RefCell;
use jvm::{ClassId, Ref, Result, Vm, natives, park, throw};
use mapreduce::{Records, Tap, Task, Type};

pub struct Port {
    /// Lent to the future while a native is parked.
    pub task: Option<Box<Task>>,
    shapes: Rc<Shapes>,
    /// What the job declares for the mapper's keys and values.
    declared: [(ClassId, Shape); 2],
    record: [Vec<u8>; 2],
}

pub type Shared = Rc<RefCell<Port>>;

impl Port {
    pub fn new(vm: &mut Vm, task: Task, types: &[Type; 2]) -> Result<Self> {
        let shapes = Shapes::new(vm)?;
        let declared = [vm.class(&types[0].class_name())?, vm.class(&types[1].class_name())?];
        let declared = declared.map(|class| (class, shapes.of(class)));
        Ok(Self { task: Some(Box::new(task)), shapes, declared, record: Default::default() })
    }

    /// Emits `record`, and tells whether a pause is due.
    #[inline]
    fn push(&mut self, partition: Option<u32>) -> Result<bool> {
        self.task.as_mut().ok_or_else(ended)?.output.push(partition, &self.record[0], &self.record[1]).map_err(thrown)
    }
}

/// A program can keep a context and use it later.
#[cold]
fn ended() -> jvm::Error {
    throw("java.io.IOException", "Stream closed")
}

#[cold]
fn pause(port: Shared) -> Result<()> {
    park(|_| async move {
        let mut task = port.borrow_mut().task.take().ok_or_else(ended)?;
        let result = task.output.pause().await;
        port.borrow_mut().task = Some(task);
        result.map(|()| true).map_err(thrown)
    })
}

fn emit(vm: &Vm, port: &mut Port, key: Ref, value: Ref) -> Result<Option<bool>> {
    let [(key_class, key_shape), (value_class, value_shape)] = port.declared;
    if vm.class_of(key).ok() != Some(key_class) || vm.class_of(value).ok() != Some(value_class) {
        return Ok(None);
    }
    key_shape.pack(vm, key, &mut port.record[0])?;
    value_shape.pack(vm, value, &mut port.record[1])?;
    port.push(None).map(Some)
}

/// Gives 2 for the last record of a group, and 1 for any other.
#[inline]
fn deliver(vm: &mut Vm, shapes: &Shapes, input: &Records, key: Ref, value: Ref) -> Result<i32> {
    shapes.fill(vm, key, input.key())?;
    shapes.fill(vm, value, input.value())?;
    Ok(1 + i32::from(input.ends_group()))
}

#[cold]
fn pull_slowly(port: Shared, key: Ref, value: Ref) -> Result<()> {
    park(move |java| async move {
        let mut task = port.borrow_mut().task.take().ok_or_else(ended)?;
        let has_record = task.input.next().await;
        let Port { task: place, shapes, .. } = &mut *port.borrow_mut();
        let input = &place.insert(task).input;
        if has_record.map_err(thrown)? { deliver(&mut java.vm(), shapes, input, key, value) } else { Ok(0) }
    })
}

fn tap(port: &Shared) -> Result<Rc<Tap>> {
    Ok(port.borrow().task.as_ref().ok_or_else(ended)?.context.tap.clone())
}

/// A plain Writable, or a string that describes something else.
fn show(vm: &Vm, port: &Shared, object: Ref) -> Result<String> {
    if vm.is_string(object) {
        return Ok(vm.text(object)?.into());
    }
    let mut wire = Vec::new();
    port.borrow().shapes.pack(vm, object, &mut wire)?;
    Ok(mapreduce::show(&Type::named(&vm.class_name(vm.class_of(object)?)), &wire).unwrap_or_default())
}

natives! { pub NATIVES, vm;
    "biglab.Watch" {
        "wants" (port: Shared) => port.borrow().task.as_ref().is_some_and(|task| task.context.tap.wants_writes());
        "end" (port: Shared) => tap(&port)?.end_call();
        "read" (port: Shared, key: Ref, value: Ref) => {
            let tap = tap(&port)?;
            tap.read(&show(vm, &port, key)?, &show(vm, &port, value)?);
            tap.wants_reads()
        };
        "wrote" (port: Shared, key: Ref, value: Ref, here: Ref, is_shuffled: bool) => {
            let tap = tap(&port)?;
            tap.label([show(vm, &port, key)?, show(vm, &port, value)?], vm.program_line(here));
            if !is_shuffled {
                tap.wrote_label();
            }
        };
    }
    "biglab.Emitter" {
        "emit" (port: Shared, key: Ref, value: Ref) => {
            let outcome = emit(vm, &mut port.borrow_mut(), key, value)?;
            if outcome == Some(true) {
                pause(port)?;
            }
            outcome.is_some()
        };
        "push" (port: Shared, key: Ref, value: Ref, partition: i32) => {
            let mut open = port.borrow_mut();
            let Port { shapes, record, .. } = &mut *open;
            shapes.pack(vm, key, &mut record[0])?;
            shapes.pack(vm, value, &mut record[1])?;
            if open.push(partition.try_into().ok())? {
                pause(port.clone())?;
            }
        };
    }
    "biglab.Groups" {
        "pull" (port: Shared, key: Ref, value: Ref) => {
            let Port { task, shapes, .. } = &mut *port.borrow_mut();
            let input = &mut task.as_mut().ok_or_else(ended)?.input;
            if !input.try_next() {
                pull_slowly(port.clone(), key, value)?;
            }
            deliver(vm, shapes, input, key, value)?
        };
    }
    "biglab.Attempt" {
        "note" (port: Shared, read: i64, written: i64, blamed: Option<String>) => {
            let mut port = port.borrow_mut();
            let Task { input, output, .. } = &mut **port.task.as_mut().ok_or_else(ended)?;
            input.count = read.try_into().unwrap_or(input.count);
            output.count = written.try_into().unwrap_or(output.count);
            input.blamed = blamed;
        };
        "passed(Object,boolean)" (port: Shared, is_output: bool) => {
            let counts = port.borrow().task.as_ref().map(|task| [task.input.count, task.output.count]);
            counts.ok_or_else(ended)?[usize::from(is_output)] as i64
        };
        "count" (group: String, name: String, amount: i64) => {
            site(vm)?.task.borrow().iter().for_each(|context| context.count(&group, &name, amount))
        };
    }
}
