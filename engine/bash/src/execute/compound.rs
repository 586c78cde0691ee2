//! Groups, conditions and loops.

use alloc::{boxed::Box, format, string::String};
use process::Task;
use tools::posix::{self, Dialect};

use super::redirect::Saved;
use crate::{
    arithmetic,
    builtins::test,
    expand::Arguments,
    pattern::Pattern,
    shell::{Outcome, Shell, Stop},
    syntax::{AfterArm, Arm, Condition, Kind, List, Redirect, Word, is_name},
    variables::FIRST,
};

/// What decides whether a loop takes another turn.
enum Turns<'a> {
    While { until: bool, condition: &'a List },
    Each { name: &'a str, values: alloc::vec::IntoIter<String> },
    Counted { next: &'a Word, condition: &'a Word, step: &'a Word },
}

impl Shell {
    pub(super) async fn compound(&mut self, kind: &Kind, redirects: &[Redirect], saved: &mut Saved) -> Outcome {
        if !self.redirect(redirects, saved).await? {
            self.status = 1;
            if !self.position.testing {
                self.failed().await?;
            }
            return Ok(1);
        }
        match kind {
            Kind::Simple { .. } => unreachable!("a simple command expands its words before it redirects"),
            Kind::Group(list) => self.list(list).await,
            Kind::Background(list, source) => self.background(list, source).await,
            Kind::Subshell(list) => {
                let mut subshell = self.subshell();
                subshell.position.loops = 0;
                let outcome = subshell.list(list).await;
                Ok(subshell.finish(outcome).await)
            }
            Kind::If { branches, otherwise } => {
                for (condition, body) in branches {
                    if self.succeeds(condition).await? {
                        return self.list(body).await;
                    }
                }
                self.list(otherwise).await
            }
            Kind::While { until, condition, body } => {
                self.repeat(Turns::While { until: *until, condition }, body).await
            }
            Kind::For { name, .. } if !is_name(name) => Err(format!("`{name}': not a valid identifier").into()),
            Kind::For { name, words, body } => {
                let mut arguments = Arguments::default();
                for word in words.iter().flatten() {
                    self.expand(word, &mut arguments).await?;
                }
                let values = if words.is_some() { arguments.values } else { self.positional().to_vec() };
                self.repeat(Turns::Each { name, values: values.into_iter() }, body).await
            }
            Kind::ArithmeticFor { start, condition, step, body } => {
                self.repeat(Turns::Counted { next: start, condition, step }, body).await
            }
            Kind::Case { subject, arms } => self.case(subject, arms).await,
            Kind::Arithmetic(expression) => Ok(u8::from(self.calculate(expression, 0).await?.unwrap_or(0) == 0)),
            Kind::Conditional(condition) => self.condition(condition).await,
            Kind::Function(function) => {
                self.functions.insert(&function.name, function);
                Ok(0)
            }
        }
    }

    async fn succeeds(&mut self, condition: &List) -> Outcome<bool> {
        let outer = core::mem::replace(&mut self.position.testing, true);
        let outcome = self.list(condition).await;
        self.position.testing = outer;
        Ok(outcome? == 0)
    }

    /// The value of `((…))`, or `None` after an error, which fails only this command.
    async fn calculate(&mut self, expression: &Word, if_blank: i64) -> Outcome<Option<i64>> {
        let text = self.string(expression).await?;
        let value =
            if text.trim().is_empty() { Ok(if_blank) } else { arithmetic::evaluate(&text, &mut self.variables) };
        if let Err(message) = &value {
            self.complain(&format!("((: {message}")).await;
        }
        Ok(value.ok())
    }

    async fn repeat(&mut self, mut turns: Turns<'_>, body: &List) -> Outcome {
        self.position.loops += 1;
        let mut status = 0;
        let outcome = loop {
            let turn = match self.goes_on(&mut turns).await {
                Ok(Some(true)) => self.list(body).await,
                Ok(Some(false)) => break Ok(status),
                Ok(None) => break Ok(1),
                Err(stop) => Err(stop),
            };
            status = match turn {
                Ok(status) => status,
                Err(Stop::Continue(1)) => 0,
                Err(Stop::Break(1)) => break Ok(0),
                Err(Stop::Continue(levels)) => break Err(Stop::Continue(levels - 1)),
                Err(Stop::Break(levels)) => break Err(Stop::Break(levels - 1)),
                Err(stop) => break Err(stop),
            };
        };
        self.position.loops -= 1;
        outcome
    }

    /// Prepares the next turn of a loop, and tells whether there is one. `None` follows an error.
    async fn goes_on(&mut self, turns: &mut Turns<'_>) -> Outcome<Option<bool>> {
        Ok(Some(match turns {
            Turns::While { until, condition } => self.succeeds(condition).await? != *until,
            Turns::Each { name, values } => {
                values.next().map(|value| self.store(name, FIRST, value, false)).transpose()?.is_some()
            }
            Turns::Counted { next, condition, step } => {
                let Some(_) = self.calculate(core::mem::replace(next, step), 0).await? else { return Ok(None) };
                return Ok(self.calculate(condition, 1).await?.map(|value| value != 0));
            }
        }))
    }

    async fn case(&mut self, subject: &Word, arms: &[Arm]) -> Outcome {
        let subject = self.string(subject).await?;
        let (mut status, mut chosen) = (0, false);
        for arm in arms {
            for pattern in &arm.patterns {
                chosen = chosen || self.pattern(pattern).await?.matches(&subject);
            }
            if chosen {
                status = self.list(&arm.body).await?;
                if arm.then == AfterArm::Leave {
                    break;
                }
                chosen = arm.then == AfterArm::RunNext;
            }
        }
        Ok(status)
    }

    /// The status of `[[ … ]]`.
    fn condition<'a>(&'a mut self, condition: &'a Condition) -> Task<'a, Outcome> {
        Box::pin(async move {
            let holds = match condition {
                Condition::Not(inner) => self.inner_condition(inner).await? != 0,
                Condition::All(conditions) | Condition::Any(conditions) => {
                    let mut status = 0;
                    for inner in conditions {
                        status = self.inner_condition(inner).await?;
                        if (status == 0) == matches!(condition, Condition::Any(_)) {
                            break;
                        }
                    }
                    return Ok(status);
                }
                Condition::Unary(operator, word) => {
                    let operand = self.operand(operator, word).await?;
                    test::unary(self, operator, &operand)
                }
                Condition::Binary(left, operator, right) => {
                    let (left, right) = (self.string(left).await?, self.field(right).await?);
                    match operator.as_str() {
                        "=" | "==" | "!=" => Pattern::new(&right.pattern()).matches(&left) == (operator != "!="),
                        "=~" => return self.regex(&left, &right.escaped("\\.*+?()[]{}|^$")),
                        _ => match test::binary(self, &left, operator, &right.text, arithmetic::evaluate) {
                            Ok(holds) => holds,
                            Err(message) => {
                                self.complain(&format!("[[: {message}")).await;
                                false
                            }
                        },
                    }
                }
            };
            Ok(u8::from(!holds))
        })
    }

    async fn inner_condition(&mut self, condition: &Condition) -> Outcome {
        self.descend()?;
        let status = self.condition(condition).await?;
        self.position.depth -= 1;
        Ok(status)
    }

    fn regex(&mut self, text: &str, pattern: &str) -> Outcome {
        let regex = posix::translate(pattern, Dialect::Extended).and_then(|pattern| posix::build(&pattern, true));
        let Some(groups) = regex.ok().and_then(|regex| regex.captures(text).ok()) else { return Ok(2) };
        let texts =
            groups.iter().flat_map(|groups| groups.iter()).map(|group| group.map_or("", |group| group.as_str()).into());
        self.variables.set_array("BASH_REMATCH", texts)?;
        Ok(u8::from(groups.is_none()))
    }
}
