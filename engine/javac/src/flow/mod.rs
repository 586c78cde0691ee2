//! Flow analysis: what can be told about a body by following every path through it.
//!
//! ```text
//! int sign;
//! if (n < 0) sign = -1; else if (n > 0) sign = 1;
//! return sign;       // might not have been initialized
//! ```
//!
//! One walk carries a [`State`] along and joins states where paths meet. It finds code that cannot be reached,
//! variables that are read too early or assigned twice, and checked exceptions that nobody handles. As in javac, only
//! constant conditions are understood.

mod exceptions;
mod expressions;
mod set;
mod statements;

use crate::{
    ClassId, Compiler, FieldKind, LocalId, MethodId, MethodKind, Type,
    tree::{Body, Label, StmtKind},
};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::mem::{replace, take};
use exceptions::Thrown;
use hashbrown::HashSet;
use java_syntax::{Diagnostic, Source, ast::flags};
use set::{Set, Var};

/// What holds at one point. The default is a point that no path reaches.
#[derive(Clone, Default)]
struct State {
    is_alive: bool,
    /// The variables that some path here has not assigned.
    unassigned: Set,
    /// The blank variables that some path here has assigned.
    assigned: Set,
}

impl State {
    fn join(&mut self, other: &State) {
        self.is_alive |= other.is_alive;
        self.unassigned.unite(&other.unassigned);
        self.assigned.unite(&other.assigned);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Jump {
    Break(Label),
    Continue(Label),
    Return(u32),
}

/// javac makes a pass for each kind of error, so this is their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pass {
    Reachability,
    Assignment,
    Exceptions,
    Capture,
}

struct Flow<'a> {
    compiler: &'a mut Compiler,
    source: Rc<Source>,
    errors: Vec<(Pass, Diagnostic)>,
    error_places: HashSet<u32>,
    state: State,
    /// The variables in scope that were declared without a value, in their order.
    blank: Vec<Var>,
    /// The same as a set.
    blank_set: Set,
    /// Each assignment that was the first on all paths to it.
    first_assignments: Vec<(Var, u32)>,
    /// The locals that are not effectively final.
    reassigned: Set,
    /// The parameters and resources, each with the words for it.
    roles: Vec<(LocalId, &'static str)>,
    /// What the lambda around this point captures.
    captures: Vec<LocalId>,
    /// Each use of a local from a lambda or an inner class, with the words for that place.
    captured: Vec<(LocalId, u32, &'static str)>,
    /// The jumps that have not arrived yet.
    jumps: Vec<(Jump, State)>,
    /// The checked exceptions that have not been caught yet.
    thrown: Vec<Thrown>,
    /// What each catch's parameter can really hold.
    caught: Vec<(LocalId, Vec<ClassId>)>,
    /// The class being walked, and the state after its instance initialiser.
    class: ClassId,
    initialized: State,
}

/// Analyses a top-level class in which nothing else is wrong.
pub fn check_class(compiler: &mut Compiler, class: ClassId) -> Vec<Diagnostic> {
    let mut flow = Flow {
        source: compiler.file(compiler.class(class).file).source.clone(),
        compiler,
        errors: Vec::new(),
        error_places: HashSet::new(),
        state: State::default(),
        blank: Vec::new(),
        blank_set: Set::default(),
        first_assignments: Vec::new(),
        reassigned: Set::default(),
        roles: Vec::new(),
        captures: Vec::new(),
        captured: Vec::new(),
        jumps: Vec::new(),
        thrown: Vec::new(),
        caught: Vec::new(),
        class,
        initialized: State::default(),
    };
    flow.class(class);
    for (local, pos, place) in take(&mut flow.captured) {
        if flow.reassigned.contains(Var::Local(local)) {
            let message = format!("local variables referenced from {place} must be final or effectively final");
            flow.error(Pass::Capture, pos, message);
        }
    }
    base::sort_by(&mut flow.errors, |a, b| a.0.cmp(&b.0));
    flow.errors.into_iter().map(|(_, error)| error).collect()
}

/// The closing brace of a body.
fn end_of(body: &Body) -> u32 {
    if let StmtKind::Block(_, end) = body.block.kind { end } else { body.block.pos }
}

impl Flow<'_> {
    /// javac reports one error at a place, however many there are.
    fn error(&mut self, pass: Pass, pos: u32, message: String) {
        if self.error_places.insert(pos) {
            self.errors.push((pass, Diagnostic::error(&self.source, pos, message)));
        }
    }

    fn variable_error(&mut self, var: Var, pos: u32, problem: &str) {
        let name = match var {
            Var::Local(local) => &self.compiler.local(local).name,
            Var::Field(field) => &self.compiler.field(field).name,
        };
        self.error(Pass::Assignment, pos, format!("variable {name} {problem}"));
    }

    fn declare(&mut self, var: Var) {
        self.blank.push(var);
        self.blank_set.insert(var);
        self.state.unassigned.insert(var);
    }

    /// Forgets the blank variables after the first so many.
    fn end_scope(&mut self, outer: usize) {
        for var in self.forget(outer) {
            self.state.unassigned.remove(var);
            self.state.assigned.remove(var);
        }
    }

    fn forget(&mut self, outer: usize) -> Vec<Var> {
        let ended = self.blank.split_off(outer);
        ended.iter().for_each(|&var| self.blank_set.remove(var));
        ended
    }

    /// Gives the state so far. No path goes on from here.
    fn stop(&mut self) -> State {
        take(&mut self.state)
    }

    fn class(&mut self, id: ClassId) {
        let (outer, blanks) = (self.state.clone(), self.blank.len());
        let saved = (replace(&mut self.class, id), take(&mut self.initialized), take(&mut self.captures));
        // Another object's fields are not tracked in here.
        self.state.unassigned.take_fields();
        let class = self.compiler.class(id);
        let (methods, initializers) = (class.methods.clone(), [class.static_initializer, class.instance_initializer]);
        self.initializer(initializers[0], true, &methods);
        for var in self.forget(blanks) {
            if let Var::Field(field) = var {
                self.require(var, self.compiler.field(field).pos, "not initialized in the default constructor");
            }
        }
        for member in self.compiler.class(id).member_classes.clone() {
            self.class(member);
        }
        let in_methods = self.state.clone();
        self.initializer(initializers[1], false, &methods);
        self.initialized = self.stop();
        // javac puts the default constructor before all else.
        let (written, made): (Vec<_>, Vec<_>) =
            methods.iter().partition(|&&id| self.compiler.method(id).syntax.is_some());
        for method in made.into_iter().chain(written) {
            self.state = in_methods.clone();
            self.method(method, blanks);
        }
        self.forget(blanks);
        (self.class, self.initialized, self.captures) = saved;
        self.state = outer;
    }

    /// Declares the blank final fields of one kind, and walks their initialiser.
    fn initializer(&mut self, method: Option<MethodId>, is_static: bool, methods: &[MethodId]) {
        for id in self.compiler.class(self.class).fields.clone() {
            let field = self.compiler.field(id);
            let is_blank = matches!(&field.kind, FieldKind::Declared(variable) if variable.init.is_none());
            if is_blank && field.flags & flags::FINAL != 0 && field.is_static() == is_static {
                self.declare(Var::Field(id));
            }
        }
        let Some(body) = method.and_then(|method| self.body_of(method)) else { return };
        let outer = take(&mut self.thrown);
        self.state.is_alive = true;
        let StmtKind::Block(parts, _) = &body.block.kind else { return };
        for part in parts {
            self.statement(part);
            if !replace(&mut self.state.is_alive, true) {
                self.error(Pass::Reachability, part.pos, "initializer must be able to complete normally".into());
            }
        }
        let mut thrown = replace(&mut self.thrown, outer);
        if is_static {
            self.report(&thrown, &[]);
        } else if self.compiler.class(self.class).name.is_empty() {
            self.thrown.append(&mut thrown);
        } else {
            for &method in methods {
                if self.compiler.method(method).kind == MethodKind::Constructor {
                    let signature = self.compiler.signature(method);
                    self.report(&thrown, &signature.throws);
                }
            }
        }
    }

    fn body_of(&mut self, method: MethodId) -> Option<Rc<Body>> {
        self.compiler.body(method).ok()
    }

    /// The class's blank fields are those from `fields` on.
    fn method(&mut self, id: MethodId, fields: usize) {
        let method = self.compiler.method(id);
        let (is_constructor, is_written) = (method.kind == MethodKind::Constructor, method.syntax.is_some());
        if !is_constructor && (!is_written || method.has(flags::ABSTRACT | flags::NATIVE)) {
            return;
        }
        let Some(body) = self.body_of(id) else { return };
        let (signature, fields) =
            (self.compiler.signature(id), if is_constructor { self.blank[fields..].to_vec() } else { Vec::new() });
        self.state.unassigned.extend(&fields);
        let (returns, mut thrown) = self.body(&body);
        if self.state.is_alive && signature.returns != Type::VOID {
            self.error(Pass::Reachability, end_of(&body), "missing return statement".into());
        }
        for (jump, state) in [(Jump::Return(end_of(&body)), self.stop())].into_iter().chain(returns) {
            self.state = state;
            for &var in &fields {
                match (jump, var) {
                    (Jump::Return(pos), _) if is_written => self.require(var, pos, "might not have been initialized"),
                    (_, Var::Field(field)) => {
                        self.require(var, self.compiler.field(field).pos, "not initialized in the default constructor");
                    }
                    _ => {}
                }
            }
        }
        if !is_written {
            thrown
                .iter_mut()
                .for_each(|thrown| thrown.in_default_constructor(self.compiler.class(self.class).syntax.pos));
        }
        self.report(&thrown, &signature.throws);
    }

    /// Walks a method or lambda, and gives its returns and what it throws.
    fn body(&mut self, body: &Body) -> (Vec<(Jump, State)>, Vec<Thrown>) {
        let (jumps, thrown) = (take(&mut self.jumps), take(&mut self.thrown));
        self.roles.extend(body.params.iter().map(|&param| (param, "final parameter")));
        self.state.is_alive = true;
        self.statement(&body.block);
        (replace(&mut self.jumps, jumps), replace(&mut self.thrown, thrown))
    }

    /// Reports a variable that some path has not assigned, once.
    fn require(&mut self, var: Var, pos: u32, problem: &str) {
        if self.state.unassigned.contains(var) {
            self.variable_error(var, pos, problem);
            self.state.unassigned.remove(var);
        }
    }

    fn assign(&mut self, var: Var, pos: u32) {
        let is_blank = self.blank_set.contains(var);
        if is_blank && !self.state.assigned.contains(var) {
            self.first_assignments.push((var, pos));
            self.state.assigned.insert(var);
        } else if is_blank {
            self.assign_again(var, pos, "might already have been assigned");
        } else if let Var::Local(id) = var
            && !self.compiler.local(id).is_final
        {
            self.reassigned.insert(var);
        } else if let Var::Local(id) = var {
            let local = self.compiler.local(id);
            let message = match self.roles.iter().find(|role| role.0 == id) {
                Some((_, role)) => format!("{role} {} may not be assigned", local.name),
                None => format!("cannot assign a value to final variable {}", local.name),
            };
            self.error(Pass::Assignment, pos, message);
        }
        self.state.unassigned.remove(var);
    }

    fn assign_again(&mut self, var: Var, pos: u32, problem: &str) {
        match var {
            Var::Local(local) if !self.compiler.local(local).is_final => self.reassigned.insert(var),
            _ => self.variable_error(var, pos, problem),
        }
    }
}
