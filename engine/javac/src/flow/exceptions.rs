//! Checked exceptions: each must be caught or declared, and each that is caught must be possible.

use super::{Flow, Pass};
use crate::{
    ClassId, LocalId, Type,
    tree::{Catch, Expr, ExprKind, Resource},
};
use alloc::{format, string::String, vec::Vec};

pub struct Thrown {
    /// `None` if it could not be inferred. Then any catch is believed, and none is demanded.
    pub class: Option<ClassId>,
    pos: u32,
    cause: Cause,
}

#[derive(Clone, Copy)]
enum Cause {
    Written,
    Close(LocalId),
    DefaultConstructor,
}

impl Thrown {
    pub fn in_default_constructor(&mut self, class_pos: u32) {
        (self.pos, self.cause) = (class_pos, Cause::DefaultConstructor);
    }
}

impl Flow<'_> {
    fn extends(&mut self, class: ClassId, name: &str) -> bool {
        let known = self.compiler.known(name);
        self.compiler.is_subclass(class, known)
    }

    fn is_checked(&mut self, class: ClassId) -> bool {
        !self.extends(class, "java.lang.RuntimeException") && !self.extends(class, "java.lang.Error")
    }

    fn covers(&mut self, classes: &[ClassId], class: ClassId) -> bool {
        classes.iter().any(|&other| self.compiler.is_subclass(class, other))
    }

    pub(super) fn allows(&mut self, declared: &[Type], class: ClassId) -> bool {
        declared
            .iter()
            .any(|&ty| self.compiler.class_of(ty).is_none_or(|other| self.compiler.is_subclass(class, other)))
    }

    pub(super) fn may_throw(&mut self, ty: Type, pos: u32) {
        let class = self.compiler.class_of(ty);
        if class.is_none_or(|class| self.is_checked(class)) {
            self.thrown.push(Thrown { class, pos, cause: Cause::Written });
        }
    }

    /// To throw a catch's parameter again throws only what it can have caught.
    pub(super) fn throw(&mut self, value: &Expr, pos: u32) {
        self.expr(value);
        let is_it = |local: &LocalId| matches!(value.kind, ExprKind::Local(it) if it == *local);
        match self.caught.iter().find(|(local, _)| is_it(local) && !self.reassigned.contains(super::Var::Local(*local)))
        {
            Some((_, classes)) => {
                self.thrown.extend(classes.iter().map(|&class| Thrown {
                    class: Some(class),
                    pos,
                    cause: Cause::Written,
                }));
            }
            None => self.may_throw(value.ty, pos),
        }
    }

    pub(super) fn close(&mut self, resource: &Resource) {
        let (first, pos) = (self.thrown.len(), self.compiler.local(resource.local).pos);
        self.expr(&resource.close);
        self.thrown[first..].iter_mut().for_each(|it| (it.pos, it.cause) = (pos, Cause::Close(resource.local)));
    }

    /// Takes away what `catches` handle of the exceptions from `first` on.
    pub(super) fn catch(&mut self, catches: &[Catch], first: usize) {
        let (mut earlier, all) = (Vec::new(), self.thrown[first..].iter().map(|it| it.class).collect::<Vec<_>>());
        for catch in catches {
            let mut held = Vec::new();
            for &class in &catch.classes {
                let mut is_possible = !self.is_checked(class) || {
                    let runtime = self.compiler.known("java.lang.RuntimeException");
                    self.compiler.is_subclass(runtime, class)
                };
                for &thrown in &all {
                    let narrower = match thrown {
                        Some(thrown) if self.compiler.is_subclass(thrown, class) => Some(thrown),
                        Some(thrown) if self.compiler.is_subclass(class, thrown) => Some(class),
                        _ => None,
                    };
                    is_possible |= thrown.is_none() || narrower.is_some();
                    held.extend(narrower.filter(|&it| self.is_checked(it) && !self.covers(&earlier, it)));
                }
                let name = self.compiler.class(class).name.clone();
                if self.covers(&earlier, class) {
                    self.error(Pass::Exceptions, catch.pos, format!("exception {name} has already been caught"));
                } else if !is_possible {
                    let message = format!("exception {name} is never thrown in body of corresponding try statement");
                    self.error(Pass::Exceptions, catch.pos, message);
                }
            }
            earlier.extend(&catch.classes);
            self.caught.push((catch.local, held));
            self.roles
                .push((catch.local, if catch.classes.len() > 1 { "multi-catch parameter" } else { "final parameter" }));
        }
        for thrown in self.thrown.split_off(first) {
            if thrown.class.is_none_or(|class| !self.covers(&earlier, class)) {
                self.thrown.push(thrown);
            }
        }
    }

    /// Reports what leaves a body without being `declared`.
    pub(super) fn report(&mut self, thrown: &[Thrown], declared: &[Type]) {
        for &Thrown { class, pos, cause } in thrown {
            let Some(class) = class.filter(|&class| !self.allows(declared, class)) else { continue };
            let start = format!("unreported exception {}", self.compiler.class(class).name);
            let message = format!("{start}; must be caught or declared to be thrown");
            match cause {
                Cause::Written => self.error(Pass::Exceptions, pos, message),
                Cause::DefaultConstructor => self.error(Pass::Exceptions, pos, start + " in default constructor"),
                Cause::Close(local) => {
                    let name = &self.compiler.local(local).name;
                    let detail =
                        format!("  exception thrown from implicit call to close() on resource variable '{name}'");
                    self.error_with(Pass::Exceptions, pos, message, detail);
                }
            }
        }
    }

    pub(super) fn error_with(&mut self, pass: Pass, pos: u32, message: String, detail: String) {
        let count = self.errors.len();
        self.error(pass, pos, message);
        if let Some((_, error)) = self.errors.get_mut(count) {
            error.details.push(detail);
        }
    }
}
