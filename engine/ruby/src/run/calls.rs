//! Calls: finding who answers one, and passing arguments to methods and blocks.

use alloc::{format, rc::Rc, vec::Vec};
use core::cell::Cell;

use super::{
    Flow, Receiver, Run, Signal,
    eval::Step,
    scope::{Proc, Scope},
};
use crate::{
    Exception, Hash, Result, Value,
    library::{self, Message},
    syntax::tree::{BlockArgument, Call, Code, Form, Jump, Node, Parameter, Role},
};

/// The block given to a host's function or method.
pub struct Block<'a> {
    run: &'a Run<'a>,
    proc: &'a Rc<Proc>,
    /// A `break` or `return` that waits here while the host unwinds.
    escape: &'a Cell<Option<Signal>>,
}

impl Block<'_> {
    /// Runs the block. Return an error at once and unreported unless it is a `StandardError`: `break` travels so.
    pub async fn call(&self, args: &[Value]) -> Result<Value> {
        self.run.invoke(self.proc, args).await.map_err(|signal| match signal {
            Signal::Raise(exception) => exception,
            escape => {
                self.escape.set(Some(escape));
                Exception::new("Exception", "the block was left")
            }
        })
    }
}

/// Ends the unwinding that was aimed at `tag`.
fn catch(tag: u64, outcome: Flow) -> Flow {
    match outcome {
        Err(Signal::Leave(target, value)) if target == tag => Ok(value),
        outcome => outcome,
    }
}

impl Run<'_> {
    pub(super) async fn operands(&self, call: &Call, scope: &Rc<Scope>) -> Flow<(Value, Vec<Value>)> {
        let receiver = match &call.receiver {
            Some(receiver) => self.eval(receiver, scope).await?,
            None => Value::Nil,
        };
        let skipped = call.form == Form::UnlessNil && receiver.is_nil();
        Ok((receiver, if skipped { Vec::new() } else { self.values(&call.args, scope).await? }))
    }

    pub(super) async fn call(&self, call: &Call, scope: &Rc<Scope>) -> Flow {
        let (receiver, args) = self.operands(call, scope).await?;
        let tag = self.ruby.tag();
        let block = match &call.block {
            None => None,
            Some(BlockArgument::Literal(code)) => {
                Some(Rc::new(Proc::Closure { code: code.clone(), scope: scope.clone(), tag, lambda: false }))
            }
            Some(BlockArgument::Passed(value)) => to_proc(self.eval(value, scope).await?)?,
        };
        self.tick().await;
        let outcome = match call.receiver {
            Some(_) if call.form == Form::UnlessNil && receiver.is_nil() => Ok(Value::Nil),
            Some(_) => self.send(&receiver, &call.name, &args, block.as_ref()).await,
            None if &*call.name == "block_given?" => Ok(scope.block().is_some().into()),
            None => self.function(&call.name, &args, block.as_ref(), call.form).await,
        };
        catch(tag, outcome)
    }

    /// A call without a receiver goes to the script's methods, then Ruby's, then the host's.
    fn function<'a>(&'a self, name: &'a str, args: &'a [Value], block: Option<&'a Rc<Proc>>, form: Form) -> Step<'a> {
        if let Some(code) = self.ruby.methods.borrow().get(name).cloned() {
            return self.deeper(|| self.method(code, args, block));
        }
        if library::is_function(name) {
            return self.deeper(|| self.kernel(Message::new(name, args, block)));
        }
        self.deeper(async move || {
            self.ask_host(None, name, args, block).await?.ok_or_else(|| self.no_function(name, form).into())
        })
    }

    fn no_function(&self, name: &str, form: Form) -> Exception {
        let receiver = &self.ruby.receiver;
        library::lacking_function(name).unwrap_or_else(|| match form {
            Form::Word => {
                let message = format!("undefined local variable or method `{name}' for {receiver:?}");
                Exception::unknown_name("NameError", name, message)
            }
            _ => receiver.no_method(name),
        })
    }

    /// Calls a method of a value.
    pub fn send<'a>(
        &'a self,
        receiver: &'a Value,
        name: &'a str,
        args: &'a [Value],
        block: Option<&'a Rc<Proc>>,
    ) -> Step<'a> {
        if receiver.downcast::<Receiver>().is_some() && !matches!(name, "send" | "inspect" | "to_s" | "class") {
            return self.function(name, args, block, Form::Plain);
        }
        if block.is_none() && !matches!(receiver, Value::Object(_)) {
            let answer = self.simple_method(receiver, &Message::new(name, args, None));
            if let Some(answer) = answer.transpose() {
                return Step::Done(Some(answer.map_err(Signal::Raise)));
            }
        }
        self.deeper(|| self.dispatch(receiver, Message::new(name, args, block)))
    }

    async fn dispatch(&self, receiver: &Value, message: Message<'_>) -> Flow {
        let Message { name, args, block, .. } = message;
        let hosted = matches!(receiver, Value::Object(_));
        if hosted && let Some(value) = self.ask_host(Some(receiver), name, args, block).await? {
            return Ok(value);
        }
        if let Some(value) = self.pausing_method(receiver, &message).await? {
            return Ok(value);
        }
        if let Some(value) = self.simple_method(receiver, &message)? {
            return Ok(value);
        }
        if let Value::Object(object) = receiver
            && let Some(elements) = object.elements()
        {
            match self.send(&Value::array(elements), name, args, block).await {
                Err(Signal::Raise(error)) if error.name() == Some(name) => {}
                outcome => return outcome,
            }
        }
        if !hosted && let Some(value) = self.ask_host(Some(receiver), name, args, block).await? {
            return Ok(value);
        }
        Err(library::missing_method(receiver, name).into())
    }

    async fn ask_host(
        &self,
        receiver: Option<&Value>,
        name: &str,
        args: &[Value],
        proc: Option<&Rc<Proc>>,
    ) -> Flow<Option<Value>> {
        let escape = Cell::new(None);
        let block = proc.map(|proc| Block { run: self, proc, escape: &escape });
        let answer = match receiver {
            Some(receiver) => self.host.call_method(receiver, name, args, block.as_ref()),
            None => self.host.call(name, args, block.as_ref()),
        };
        let answer = answer.await;
        escape.take().map_or(answer.map_err(Signal::Raise), Err)
    }

    async fn method(&self, code: Rc<Code>, args: &[Value], block: Option<&Rc<Proc>>) -> Flow {
        let scope = Scope::new(None, block.cloned().map(Value::Proc).into(), self.ruby.tag());
        self.bind(&code.parameters, args, true, &scope).await?;
        catch(scope.home, self.eval(&code.body, &scope).await)
    }

    pub(super) async fn yield_to_block(&self, args: &[Node], scope: &Rc<Scope>) -> Flow {
        let args = self.values(args, scope).await?;
        let block = scope.block().ok_or_else(|| Exception::new("LocalJumpError", "yield called out of block"))?;
        self.invoke(&block, &args).await
    }

    /// Runs a block.
    pub fn invoke<'a>(&'a self, proc: &'a Proc, args: &'a [Value]) -> Step<'a> {
        self.deeper(async move || {
            self.tick().await;
            match proc {
                Proc::Closure { code, scope, tag, lambda } => {
                    let home = if *lambda { self.ruby.tag() } else { scope.home };
                    let scope = Scope::new(Some(scope.clone()), Value::Nil, home);
                    self.bind(&code.parameters, args, *lambda, &scope).await?;
                    match self.eval(&code.body, &scope).await {
                        Err(Signal::Jump(Jump::Break, value)) if !lambda => Err(Signal::Leave(*tag, value)),
                        Err(Signal::Jump(Jump::Next | Jump::Break, value)) => Ok(value),
                        outcome if *lambda => catch(home, outcome),
                        outcome => outcome,
                    }
                }
                Proc::Method(name) => {
                    let (receiver, args) =
                        args.split_first().ok_or_else(|| Exception::argument("no receiver given"))?;
                    self.send(receiver, name, args, None).await
                }
                Proc::Counting(inner, count) => {
                    let args = [args.first().cloned().into(), count.replace(count.get().wrapping_add(1)).into()];
                    self.invoke(inner, &args).await
                }
            }
        })
    }

    fn bind<'a>(
        &'a self,
        parameters: &'a [Parameter],
        args: &'a [Value],
        strict: bool,
        scope: &'a Rc<Scope>,
    ) -> Step<'a> {
        let simple = |parameter: &Parameter| {
            parameter.role == Role::Positional && matches!(parameter.target, Node::Local { .. })
        };
        if (parameters.len() == args.len() || parameters.is_empty() && !strict) && parameters.iter().all(simple) {
            for (parameter, value) in parameters.iter().zip(args) {
                self.assign(&parameter.target, value.clone(), scope);
            }
            return Step::Done(Some(Ok(Value::Nil)));
        }
        self.deeper(|| self.bind_slowly(parameters, args, strict, scope))
    }

    /// Methods and lambdas are `strict`. A block takes what it gets, and spreads a lone array over its parameters.
    async fn bind_slowly(&self, parameters: &[Parameter], args: &[Value], strict: bool, scope: &Rc<Scope>) -> Flow {
        let positional = || parameters.iter().filter(|parameter| parameter.role == Role::Positional);
        let required = positional().filter(|parameter| parameter.default.is_none()).count();
        let mut args = match args {
            [Value::Array(array)] if !strict && parameters.len() > 1 => array.to_vec(),
            _ => args.to_vec(),
        };
        let keywords = Hash::default();
        if parameters.iter().any(|parameter| matches!(parameter.role, Role::Keyword(_)))
            && args.len() > required
            && let Some(Value::Hash(given)) = args.pop_if(|last| matches!(last, Value::Hash(_)))
        {
            keywords.replace(given.entries());
        }
        let most = positional().count();
        if strict {
            let unlimited = parameters.iter().any(|parameter| parameter.role == Role::Rest);
            Exception::check_arity(args.len(), required, (!unlimited).then_some(most))?;
        }
        let (mut optional, surplus) = (args.len().saturating_sub(required), args.len().saturating_sub(most));
        let mut args = args.into_iter();
        for Parameter { target, role, default } in parameters {
            let given = match role {
                Role::Positional if default.is_none() => Some(args.next().into()),
                Role::Positional if optional > 0 => args.next().inspect(|_| optional -= 1),
                Role::Positional => None,
                Role::Rest => Some(Value::array(args.by_ref().take(surplus))),
                Role::Keyword(name) => match keywords.remove(&Value::Symbol(name.clone())) {
                    None if default.is_none() => {
                        return Err(Exception::argument(format!("missing keyword: {name}")).into());
                    }
                    given => given,
                },
                Role::Block => scope.block().map(Value::Proc),
            };
            let value = match (given, default) {
                (None, Some(default)) => self.eval(default, scope).await?,
                (given, _) => given.into(),
            };
            self.assign(target, value, scope).await?;
        }
        match keywords.iter().next() {
            Some((name, _)) => Err(Exception::argument(format!("unknown keyword: {}", name.text())).into()),
            None => Ok(Value::Nil),
        }
    }
}

fn to_proc(value: Value) -> Result<Option<Rc<Proc>>> {
    match value {
        Value::Nil => Ok(None),
        Value::Proc(proc) => Ok(Some(proc)),
        Value::Symbol(name) => Ok(Some(Rc::new(Proc::Method(name)))),
        other => Err(Exception::type_error(format!("wrong argument type {} (expected Proc)", other.class_name()))),
    }
}
