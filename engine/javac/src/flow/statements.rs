//! The paths through statements.

use super::{Flow, Jump, Pass, State, Var};
use crate::tree::{Loop, NOWHERE, Stmt, StmtKind, Switch, Try};
use alloc::vec::Vec;
use core::mem::replace;

impl Flow<'_> {
    /// A statement that was written, and so must be reachable.
    fn written(&mut self, stmt: &Stmt) {
        if !self.state.is_alive && stmt.pos != NOWHERE {
            self.error(Pass::Reachability, stmt.pos, "unreachable statement".into());
            self.state.is_alive = true;
        }
        self.statement(stmt);
    }

    pub(super) fn statement(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Block(stmts, _) => {
                let outer = self.blank.len();
                stmts.iter().for_each(|stmt| self.written(stmt));
                self.end_scope(outer);
            }
            StmtKind::Local(local, None) if self.compiler.local(*local).name.is_empty() => {}
            StmtKind::Local(local, None) => self.declare(Var::Local(*local)),
            StmtKind::Local(local, Some(value)) => {
                self.state.unassigned.insert(Var::Local(*local));
                self.expr(value);
                self.state.unassigned.remove(Var::Local(*local));
            }
            StmtKind::Class(class) => self.class(*class),
            StmtKind::Expr(expr) => self.expr(expr),
            StmtKind::Initialize(_) => self.state = State { is_alive: true, ..self.initialized.clone() },
            StmtKind::If(condition, then, otherwise) => {
                let when_false = self.condition(condition);
                self.statement(then);
                let after_then = replace(&mut self.state, when_false);
                otherwise.iter().for_each(|otherwise| self.statement(otherwise));
                self.state.join(&after_then);
            }
            StmtKind::Loop(repeat) => self.repeat(repeat),
            StmtKind::Labeled(label, body) => {
                let jumps = self.jumps.len();
                self.statement(body);
                self.arrive(Jump::Break(*label), jumps);
            }
            StmtKind::Switch(switch) => self.switch(switch, false),
            StmtKind::Break(label) => self.jump(Jump::Break(*label)),
            StmtKind::Continue(label) => self.jump(Jump::Continue(*label)),
            StmtKind::Yield(label, value) => {
                self.expr(value);
                self.jump(Jump::Break(*label));
            }
            StmtKind::Return(value) => {
                value.iter().for_each(|value| self.expr(value));
                self.jump(Jump::Return(stmt.pos));
            }
            StmtKind::Throw(value) => {
                self.throw(value, stmt.pos);
                self.stop();
            }
            StmtKind::Try(attempt) => self.attempt(attempt),
            StmtKind::Synchronized(lock, body) => {
                self.expr(lock);
                self.statement(body);
            }
            StmtKind::Assert(condition, message) => {
                let before = self.state.clone();
                self.state = self.condition(condition);
                message.iter().for_each(|message| self.expr(message));
                self.state = before;
            }
        }
    }

    fn jump(&mut self, jump: Jump) {
        let state = self.stop();
        self.jumps.push((jump, state));
    }

    /// The jumps before `first` come from outside the statement.
    fn arrive(&mut self, target: Jump, first: usize) {
        self.jumps.extract_if(first.., |(jump, _)| *jump == target).for_each(|(_, from)| self.state.join(&from));
    }

    fn repeat(&mut self, repeat: &Loop) {
        let (blanks, first, jumps) = (self.blank_set.clone(), self.first_assignments.len(), self.jumps.len());
        let mut exit = State::default();
        if repeat.tests_first {
            exit = self.test(repeat);
        }
        self.written(&repeat.body);
        self.arrive(Jump::Continue(repeat.label), jumps);
        repeat.step.iter().for_each(|step| self.statement(step));
        if !repeat.tests_first {
            exit = self.test(repeat);
        }
        // What is still assigned at the end of one turn would be assigned again in the next.
        let turn = replace(&mut self.state, exit);
        for index in first..self.first_assignments.len() {
            let (var, pos) = self.first_assignments[index];
            if blanks.contains(var) && turn.assigned.contains(var) {
                self.assign_again(var, pos, "might be assigned in loop");
            }
        }
        if self.state.is_alive {
            self.state.assigned.unite(&turn.assigned);
        }
        self.arrive(Jump::Break(repeat.label), jumps);
    }

    /// Gives the state in which a loop ends. Unlike an `if`, a loop with a constant condition has a dead side.
    fn test(&mut self, repeat: &Loop) -> State {
        let Some(condition) = &repeat.condition else { return State::default() };
        let mut exit = self.condition(condition);
        match super::expressions::constant(condition) {
            Some(true) => exit.is_alive = false,
            Some(false) => self.state.is_alive = false,
            None => {}
        }
        exit
    }

    pub(super) fn switch(&mut self, switch: &Switch, yields: bool) {
        self.expr(&switch.selector);
        let (mut entry, outer, jumps) = (self.stop(), self.blank.len(), self.jumps.len());
        entry.is_alive = true;
        for case in &switch.cases {
            self.state.join(&entry);
            // A jump to this case passes over the variables of those before it.
            self.state.unassigned.extend(&self.blank[outer..]);
            case.body.iter().for_each(|stmt| self.written(stmt));
        }
        if yields && self.state.is_alive {
            self.error(Pass::Reachability, switch.end, "switch expression completes without providing a value".into());
        } else if !switch.cases.iter().any(|case| case.is_default) {
            self.state.join(&entry);
        }
        self.arrive(Jump::Break(switch.label), jumps);
        self.state.is_alive |= yields;
        self.end_scope(outer);
    }

    /// The state `before` a `try`, after any part of what has been walked since.
    fn interrupted(&self, before: &State, first: usize) -> State {
        let mut state = State { is_alive: true, ..before.clone() };
        state.assigned.extend(&self.first_assignments[first..].iter().map(|it| it.0).collect::<Vec<_>>());
        state
    }

    fn attempt(&mut self, attempt: &Try) {
        let (before, first) = (self.state.clone(), self.first_assignments.len());
        let (jumps, thrown) = (self.jumps.len(), self.thrown.len());
        for resource in &attempt.resources {
            self.expr(&resource.value);
            self.roles.push((resource.local, "auto-closeable resource"));
            self.close(resource);
        }
        self.statement(&attempt.body);
        let (mut end, in_catch) = (self.stop(), self.interrupted(&before, first));
        self.catch(&attempt.catches, thrown);
        for catch in &attempt.catches {
            self.state = in_catch.clone();
            self.statement(&catch.body);
            end.join(&self.state);
        }
        if let Some(finally) = &attempt.finally {
            let (passing_jumps, passing_thrown) = (jumps..self.jumps.len(), thrown..self.thrown.len());
            self.state = self.interrupted(&before, first);
            let own = self.first_assignments.len();
            self.statement(finally);
            if !self.state.is_alive {
                self.jumps.drain(passing_jumps);
                self.thrown.drain(passing_thrown);
                return;
            }
            let assigned: Vec<Var> = self.first_assignments[own..].iter().map(|it| it.0).collect();
            for state in self.jumps[passing_jumps].iter_mut().map(|jump| &mut jump.1).chain([&mut end]) {
                state.unassigned.intersect(&self.state.unassigned);
                state.assigned.extend(&assigned);
            }
        }
        self.state = end;
    }
}
