//! A simple command: assignments, then a name that is a function, a builtin or a program, in that order.

use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use protocol::Style;

use super::{Expanded, redirect::Saved};
use crate::{
    builtins,
    expand::Arguments,
    hints,
    options::Switch,
    shell::{Outcome, Shell, Stop},
    syntax::{Argument, Assigned, Assignment, Function, Redirect},
    text,
};

impl Shell {
    pub(super) async fn simple(
        &mut self,
        assignments: &[Assignment],
        words: &[Argument],
        redirects: &[Redirect],
        saved: &mut Saved,
    ) -> Outcome {
        self.substitution_status = 0;
        let (args, arrays) = self.arguments(words).await?;
        if args.is_empty() {
            self.assign_all(assignments, false).await?;
            return Ok(if self.redirect(redirects, saved).await? { self.substitution_status } else { 1 });
        }
        // Assignments before a command hold for that command alone.
        let scoped = !assignments.is_empty();
        if scoped {
            self.variables.enter();
        }
        let outcome = async {
            self.assign_all(assignments, true).await?;
            self.trace(|| args.iter().map(|arg| text::quote(arg)).collect::<Vec<_>>().join(" ")).await;
            if !self.redirect(redirects, saved).await? {
                return Ok(1);
            }
            if args == ["exec"] {
                saved.clear();
            }
            match self.functions.get(&args[0]) {
                Some(function) => self.call(Rc::clone(function), args).await,
                None => self.builtin_or_program(args, arrays).await,
            }
        }
        .await;
        if scoped {
            self.variables.leave();
        }
        outcome
    }

    /// The expanded words. An array that is given to `declare` stands among them by its name, and is returned apart.
    async fn arguments(&mut self, words: &[Argument]) -> Outcome<(Vec<String>, Vec<Expanded>)> {
        let (mut arguments, mut arrays) = (Arguments::default(), Vec::new());
        for word in words {
            match word {
                Argument::Word(word) => match &arguments.values[..] {
                    [name, operator] if name == "[" && words.len() == 4 && self.may_abridge(word) => {
                        arguments.values.push(Box::pin(self.operand(&operator.clone(), word)).await?)
                    }
                    _ => self.expand(word, &mut arguments).await?,
                },
                Argument::OutputOf(list) => {
                    let output = Box::pin(self.output_of(list)).await?.1;
                    let path = format!("/dev/fd/{}", 63 - self.process.substituted.len() as i64);
                    self.process.substituted.push((path.clone(), output.into()));
                    arguments.values.push(path);
                }
                Argument::Assignment(assignment @ Assignment { name, value: Assigned::Array(_), .. }) => {
                    arrays.push(self.expand_assignment(assignment).await?);
                    arguments.values.push(name.clone());
                }
                Argument::Assignment(Assignment { name, index, append, value: Assigned::Scalar(value) }) => {
                    let index = match index {
                        Some(index) => format!("[{}]", self.string(index).await?),
                        None => String::new(),
                    };
                    let sign = if *append { "+=" } else { "=" };
                    arguments.values.push(format!("{name}{index}{sign}{}", self.assigned(value).await?));
                }
            }
        }
        Ok((arguments.values, arrays))
    }

    async fn assign_all(&mut self, assignments: &[Assignment], for_command: bool) -> Outcome<()> {
        for assignment in assignments {
            if !for_command && self.may_extend(assignment) {
                Box::pin(self.extend(assignment)).await?;
                continue;
            }
            let expanded = self.expand_assignment(assignment).await?;
            self.trace(|| expanded.show()).await;
            if for_command {
                self.variables.make_local(&expanded.name);
                self.variables.export(&expanded.name, true);
            }
            self.assign(expanded)?;
        }
        Ok(())
    }

    async fn trace(&self, line: impl FnOnce() -> String) {
        if self.options.has(Switch::XTrace) {
            self.write_error(Style::Muted, &format!("{}{}\n", self.variables.value("PS4").unwrap_or("+ "), line()))
                .await;
        }
    }

    async fn call(&mut self, function: Rc<Function>, mut args: Vec<String>) -> Outcome {
        args.remove(0);
        let outer = self.position.clone();
        (self.position.function, self.position.loops) = (Some(Rc::clone(&function)), 0);
        self.arguments.push(args.into());
        self.variables.enter();
        let outcome = Box::pin(self.command(&function.body)).await;
        self.variables.leave();
        self.arguments.pop();
        self.position = outer;
        match outcome {
            Err(Stop::Return(status)) => Ok(status),
            outcome => outcome,
        }
    }

    pub async fn builtin_or_program(&mut self, args: Vec<String>, arrays: Vec<Expanded>) -> Outcome {
        let Some(name) = args.first() else { return Ok(0) };
        if let Some(builtin) = builtins::find(name) {
            return builtins::run(builtin, self, &args, arrays).await;
        }
        match self.locate(name) {
            Some(location) => Ok(Box::pin(self.program(location, args)).await),
            None => {
                let lacking = hints::is_lacking(&self.process.system, name);
                let problem = if lacking { "not supported in biglab" } else { "command not found" };
                self.complain(&format!("{}: {problem}", text::printable(name))).await;
                hints::not_found(self, &args);
                Ok(127)
            }
        }
    }
}
