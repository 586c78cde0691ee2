//! Branches, loops and `rescue`.

use alloc::rc::Rc;

use super::{Flow, Run, Signal, scope::Scope};
use crate::{
    Exception, Value, library,
    syntax::tree::{Begin, Choice, For, Jump, Node, Rescue, While},
};

/// What ends a loop, if the outcome of its body does.
fn loop_end(outcome: Flow) -> Option<Flow> {
    match outcome {
        Ok(_) | Err(Signal::Jump(Jump::Next, _)) => None,
        Err(Signal::Jump(Jump::Break, value)) => Some(Ok(value)),
        unwinding => Some(unwinding),
    }
}

impl Run<'_> {
    pub(super) async fn choose(&self, choice: &Choice, scope: &Rc<Scope>) -> Flow {
        let subject = match &choice.subject {
            Some(subject) => Some(self.eval(subject, scope).await?),
            None => None,
        };
        for (tests, body) in &choice.branches {
            for test in tests {
                let mut verdict = self.eval(test, scope).await?;
                if let Some(subject) = &subject {
                    verdict = self.fits(test, verdict, subject).await?.into();
                }
                if verdict.is_truthy() {
                    return self.eval(body, scope).await;
                }
            }
        }
        self.eval(&choice.otherwise, scope).await
    }

    /// Whether the `pattern` of a `when`, or any that it spreads into, accepts the subject.
    async fn fits(&self, test: &Node, pattern: Value, subject: &Value) -> Flow<bool> {
        for pattern in if matches!(test, Node::Splat(_)) { pattern.list()? } else { alloc::vec![pattern] } {
            if self.send(&pattern, "===", core::slice::from_ref(subject), None).await?.is_truthy() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) async fn repeat(&self, repeat: &While, scope: &Rc<Scope>) -> Flow {
        let mut unasked = repeat.body_first;
        while core::mem::take(&mut unasked) || self.eval(&repeat.condition, scope).await?.is_truthy() {
            self.tick().await;
            if let Some(end) = loop_end(self.eval(&repeat.body, scope).await) {
                return end;
            }
        }
        Ok(Value::Nil)
    }

    pub(super) async fn for_each(&self, each: &For, scope: &Rc<Scope>) -> Flow {
        let collection = self.eval(&each.items, scope).await?;
        for item in library::items(&collection)?.ok_or_else(|| collection.no_method("each"))? {
            self.tick().await;
            self.assign(&each.target, item, scope).await?;
            if let Some(end) = loop_end(self.eval(&each.body, scope).await) {
                return end;
            }
        }
        Ok(collection)
    }

    pub(super) async fn begin(&self, begin: &Begin, scope: &Rc<Scope>) -> Flow {
        let outcome = loop {
            match (self.eval(&begin.body, scope).await, &begin.otherwise) {
                (Ok(_), Some(otherwise)) => break self.eval(otherwise, scope).await,
                (Err(Signal::Raise(exception)), _) => {
                    match self.deeper(|| self.rescue(&begin.rescues, exception, scope)).await {
                        Err(Signal::Jump(Jump::Retry, _)) => self.tick().await,
                        outcome => break outcome,
                    }
                }
                (outcome, _) => break outcome,
            }
        };
        if let Some(ensure) = &begin.ensure {
            self.eval(ensure, scope).await?;
        }
        outcome
    }

    async fn rescue(&self, rescues: &[Rescue], exception: Exception, scope: &Rc<Scope>) -> Flow {
        for rescue in rescues {
            let classes = self.values(&rescue.classes, scope).await?;
            let everyday = classes.is_empty() && exception.is_a("StandardError");
            if everyday || classes.iter().any(|class| exception.is_a(&class.text())) {
                let error = Value::Exception(exception);
                if let Some(target) = &rescue.target {
                    self.assign(target, error.clone(), scope).await?;
                }
                let outer = self.rescued.replace(error);
                let outcome = self.eval(&rescue.body, scope).await;
                self.rescued.replace(outer);
                return outcome;
            }
        }
        Err(exception.into())
    }
}
