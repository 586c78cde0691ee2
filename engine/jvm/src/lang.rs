//! The natives that reach into the VM itself: identity, strings' insides, and stack traces.

use crate::{Ref, Result, Value, Vm, natives, throw};
use alloc::{format, string::String, vec::Vec};
use bytecode::Op;
use java_syntax::ast::flags;
use javac::{MethodId, MethodKind};

natives! { pub NATIVES, vm;
    "java.lang.Object" {
        "getClass" (this: Ref) => vm.class_of(this)?;
        "hashCode" (this: Ref) => identity_hash(this);
        "clone" (this: Ref) => match vm.is_instance(this, vm.class("java.lang.Cloneable")?) {
            true => vm.duplicate(this)?,
            false => Err(throw("java.lang.CloneNotSupportedException", &*vm.class_name(vm.class_of(this)?)))?,
        };
    }
    "java.lang.String" {
        "length" (this: Ref) => vm.length(this)?;
        "charAt" (this: Ref, index: usize) => {
            vm.chars(this)?.iter().nth(index).ok_or_else(|| crate::strings::out_of_range(index as i32))?
        };
        "hashCode" (this: Ref) => vm.string_hash(this)?;
        "equals" (this: Ref, other: Ref) => vm.length(this).map(|_| vm.same_text(this, other))?;
        "intern" (this: Ref) => vm.intern(this)?;
        "concat" (this: Ref, other: Ref) => match (vm.length(this)?, vm.length(other)?) {
            (_, 0) => this,
            _ => vm.concat(&[this.into(), other.into()], 0)?,
        };
    }
    "java.lang.System" {
        "arraycopy" (from: Ref, from_offset: i32, to: Ref, to_offset: i32, length: i32) => {
            vm.copy(from, from_offset, to, to_offset, length)?
        };
        "identityHashCode" (object: Ref) => identity_hash(object);
    }
    "java.lang.Math" {
        "sqrt" (value: f64) => libm::sqrt(value);
    }
    "java.lang.Throwable" {
        "elements" (this: Ref, places: Ref) => vm.trace_elements(this, places)?;
    }
}

/// A reference never changes, so it will do, once it is scattered as a real JVM's hashes are.
fn identity_hash(object: Ref) -> i32 {
    let mixed = object.0.wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15) >> 1) as i32
}

/// A line of a stack trace.
struct Call {
    method: MethodId,
    lambda: Option<u32>,
    position: Option<u32>,
}

impl Vm {
    /// The innermost line of the program's own in a new throwable's backtrace: its file, its number and its text.
    pub fn program_line(&self, throwable: Ref) -> Option<(String, u32, String)> {
        let (code, classes) = (self.program.code.borrow(), self.program.classes.borrow());
        self.array::<u32>(self.get(throwable, crate::vm::TRACE).ok()?).ok()?.iter().find_map(|&after| {
            let function = Some(code.function_at(after - 1)).filter(|function| !function.is_glue)?;
            let class = Some(classes.compiler.method(function.method).class).filter(|&of| !classes.is_library(of))?;
            let source = &classes.compiler.file(classes.compiler.class(class).file).source;
            let position = code.positions[after as usize - 1];
            let (before, _) = source.text.split_at_checked(position as usize)?;
            let text = source.text[before.rfind('\n').map_or(0, |at| at + 1)..].lines().next()?;
            Some((source.file_name().into(), source.line(position), text.trim().chars().take(200).collect()))
        })
    }

    /// Turns the places of a backtrace into `StackTraceElement`s.
    fn trace_elements(&mut self, throwable: Ref, places: Ref) -> Result<Ref> {
        let (program, class, mut calls) =
            (self.program.clone(), self.class("java.lang.StackTraceElement")?, Vec::new());
        let code = program.code.borrow();
        for (depth, &after) in self.array::<u32>(places)?.iter().enumerate() {
            let (pc, function) = (after as usize - 1, code.function_at(after - 1));
            if let (0, Op::CallNative(site)) = (depth, code.ops[pc]) {
                let method = site.method();
                calls.push(Call { method, lambda: None, position: None });
            }
            let call = Call { method: function.method, lambda: function.lambda, position: Some(code.positions[pc]) };
            calls.extend((!function.is_glue).then_some(call));
        }

        let (mut elements, mut follows_initializer) = (Vec::new(), false);
        for call in calls {
            let is_making_it = elements.is_empty() && self.is_instance(throwable, self.declaring_class(call.method));
            let classes = program.classes.borrow();
            let method = classes.compiler.method(call.method);
            let owner = classes.compiler.class(method.class);
            let (source, is_library) = (&classes.compiler.file(owner.file).source, classes.is_library(method.class));
            let is_ours = owner.binary_name.starts_with("biglab.")
                || is_library && (call.lambda.is_some() || method.has(flags::PRIVATE) || owner.is_local);
            // On a real JVM, field initialisers are part of the constructor.
            let is_initializer = method.kind == MethodKind::Initializer && !method.is_static() && call.lambda.is_none();
            if core::mem::replace(&mut follows_initializer, is_initializer) {
                continue;
            }
            if is_ours || is_making_it && (method.kind != MethodKind::Method || &*method.name == "fillInStackTrace") {
                continue;
            }
            let name: String = match (call.lambda, &*method.name) {
                (None, name) => name.into(),
                (Some(number), "<init>") => format!("lambda$new${number}"),
                (Some(number), "<clinit>") => format!("lambda$static${number}"),
                (Some(number), name) => format!("lambda${name}${number}"),
            };
            // Our library's lines would mean nothing to anyone.
            let line = call.position.filter(|_| !is_library).map_or(-1, |position| source.line(position) as i32);
            let (owner, file) = (owner.binary_name.clone(), (!is_library).then(|| String::from(source.file_name())));
            drop(classes);
            let file = file.map_or(Ref::NULL, |file| self.new_string(&file));
            let fields: [Value; 4] =
                [self.new_string(&owner).into(), self.new_string(&name).into(), file.into(), line.into()];
            let element = self.new_object(class);
            self.heap.contents_mut(element).copy_from_slice(&fields);
            elements.push(element);
        }
        Ok(self.new_refs(class, &elements))
    }
}
