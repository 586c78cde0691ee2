//! The evidence for the hints of `biglab.Traps`: what a class overrides, who holds an object, and what a static field
//! holds in the driver.

use crate::site;
use alloc::{format, string::String, vec::Vec};
use core::cell::{Cell, RefCell};
use jvm::{ClassId, IntoJava, Java, Ref, Result, Vm, natives, park};
use process::{Output, Process};
use protocol::Hint;

/// More would be a flood.
const MAX_HINTS: usize = 8;

/// The hints of one program. Each is shown once.
#[derive(Default)]
pub struct Hints {
    all: RefCell<Vec<Hint>>,
    shown: Cell<usize>,
    /// They wait while a job runs, since its log would bury them.
    are_held: Cell<bool>,
}

impl Hints {
    pub fn give(&self, process: &Process, hint: Hint) {
        if self.all.borrow().len() < MAX_HINTS && !self.all.borrow().contains(&hint) {
            self.all.borrow_mut().push(hint);
        }
        self.hold(process, self.are_held.get());
    }

    fn hold(&self, process: &Process, holds: bool) {
        self.are_held.set(holds);
        if !holds {
            let all = self.all.borrow();
            all[self.shown.replace(all.len())..].iter().for_each(|hint| process.hint(hint.clone()));
        }
    }
}

fn overrides(vm: &Vm, class: ClassId, base: ClassId, method: &str) -> Result<bool> {
    Ok(vm.declaring_class(vm.resolve(vm.method(base, method)?, class)) != base)
}

/// Whether a map or a set holds the object, or a list holds it twice. Once may be the array of a call's arguments.
fn is_kept(vm: &mut Vm, object: Ref) -> Result<bool> {
    let mut weight = 0;
    for holder in vm.holders(object) {
        let name = vm.class_name(vm.class_of(holder)?);
        weight += if name.starts_with("java.util.") { 2 } else { i32::from(name.starts_with('[')) };
    }
    Ok(weight >= 2)
}

async fn show_static(java: &Java, class: ClassId, field: &str) -> Result<String> {
    let class = class.into_java(&mut java.vm());
    let arguments = [class, field.into_java(&mut java.vm())];
    let shown = java.call_static("biglab.Traps", "show", &arguments).await?;
    Ok(java.vm().text(shown.get())?.into())
}

/// The fields that a class has read, and which the task has as they start out while the driver has changed them.
async fn stale_statics(task: Java, class: ClassId) -> Result<Vec<String>> {
    let (site, mut stale) = (site(&task.vm())?, Vec::new());
    let Some(driver) = &site.driver else { return Ok(stale) };
    let fields = task.vm().statics_read_by(class);
    for (owner, field) in fields {
        if !driver.vm().is_initialized(owner) || !task.vm().is_initialized(owner) {
            continue;
        }
        let here = show_static(&task, owner, &field).await?;
        if here != show_static(driver, owner, &field).await? {
            let fresh = task.fork(Process { stdout: Output::null(), stderr: Output::null(), ..task.process() });
            if show_static(&fresh, owner, &field).await.is_ok_and(|at_first| at_first == here) {
                stale.push(format!("{}.{field}", task.vm().class_name(owner).replace('$', ".")));
            }
        }
    }
    Ok(stale)
}

natives! { pub NATIVES, vm;
    "biglab.Traps" {
        "hint" (text: String) => site(vm)?.hints.give(&vm.process, Hint::new(text));
        "hold" (holds: bool) => site(vm)?.hints.hold(&vm.process, holds);
        "commandLine" () => vm.process.args.clone();
        "isLibrary" (class: ClassId) => vm.is_library(class);
        "overrides" (class: ClassId, base: ClassId, method: String) => overrides(vm, class, base, &method)?;
        // Only a parked thread's locals are seen.
        "isKept" (object: Ref) => park(move |java| async move { is_kept(&mut java.vm(), object) })?;
        "staleStatics" (class: ClassId) => park(move |java| stale_statics(java, class))?;
        "driverHas" (path: String) => {
            let process = site(vm)?.driver.as_ref().map_or(vm.process.clone(), Java::process);
            process.read(&path).is_ok()
        };
    }
}
