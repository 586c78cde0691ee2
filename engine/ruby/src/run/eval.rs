//! Expressions and assignments.
//!
//! A recursive `async fn` needs a box for each call. Most nodes are leaves or simple arithmetic, which cannot pause, so
//! those are worked out at once and only the rest get a future.

use alloc::{boxed::Box, format, rc::Rc, vec::Vec};
use core::{
    cell::Cell,
    pin::Pin,
    task::{Context, Poll},
};

use super::{Flow, Run, Signal, scope::Scope};
use crate::{
    BoxFuture, Exception, Stream, Value,
    library::{self, Output},
    syntax::tree::{Form, Jump, Node},
    value::{Ledger, by_turns, check_bytes, check_items, too_deep},
};

/// How many futures may be inside each other. Polling the innermost takes a stack frame for each.
const MAX_DEPTH: u32 = 450;

/// A result, or the future that will give it.
pub enum Step<'a> {
    Done(Option<Flow>),
    Running(BoxFuture<'a, Flow>, &'a Cell<u32>),
}

impl Future for Step<'_> {
    type Output = Flow;

    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<Flow> {
        match self.get_mut() {
            Self::Done(result) => result.take().map_or(Poll::Pending, Poll::Ready),
            Self::Running(future, _) => future.as_mut().poll(context),
        }
    }
}

impl Drop for Step<'_> {
    fn drop(&mut self) {
        if let Self::Running(_, depth) = self {
            depth.update(|depth| depth - 1);
        }
    }
}

fn done(result: Flow) -> Step<'static> {
    Step::Done(Some(result))
}

impl Run<'_> {
    /// Boxes a future that may lead back to its caller. It is made here to keep it out of that caller's stack frame.
    #[inline(never)]
    pub fn deeper<'a, F: Future<Output = Flow> + 'a>(&'a self, future: impl FnOnce() -> F) -> Step<'a> {
        if self.depth.get() >= MAX_DEPTH {
            return done(Err(too_deep().into()));
        }
        self.depth.update(|depth| depth + 1);
        Step::Running(Box::pin(future()), &self.depth)
    }

    pub(super) fn eval<'a>(&'a self, node: &'a Node, scope: &'a Rc<Scope>) -> Step<'a> {
        if let Some(value) = self.at_once(node, scope) {
            return done(Ok(value));
        }
        match node {
            Node::Constant(name) => done(Err(self.missing_constant(name).into())),
            Node::Def(name, code) => {
                self.ruby.methods.borrow_mut().insert(name.clone(), code.clone());
                done(Ok(Value::Symbol(name.clone())))
            }
            Node::Defined(operand) => done(Ok(self.defined(operand, scope).map(Value::str).into())),
            Node::Sequence(nodes) => self.deeper(|| self.sequence(nodes, scope)),
            Node::Call(call) => self.deeper(|| self.call(call, scope)),
            Node::Choice(choice) => self.deeper(|| self.choose(choice, scope)),
            Node::While(repeat) => self.deeper(|| self.repeat(repeat, scope)),
            Node::For(each) => self.deeper(|| self.for_each(each, scope)),
            Node::Begin(begin) => self.deeper(|| self.begin(begin, scope)),
            Node::Update(target, operator, value) => self.deeper(|| self.update(target, operator, value, scope)),
            Node::Interpolation(parts) => self.deeper(|| self.interpolate(parts, scope)),
            Node::Array(nodes) => self.deeper(|| self.collection(nodes, Value::array, scope)),
            Node::Hash(nodes) => self.deeper(|| self.collection(nodes, |values| Value::hash(by_turns(values)), scope)),
            Node::And(left, right) => self.deeper(|| self.logic(left, false, right, scope)),
            Node::Or(left, right) => self.deeper(|| self.logic(left, true, right, scope)),
            Node::Yield(args) => self.deeper(|| self.yield_to_block(args, scope)),
            Node::Splat(operand) => self.deeper(async move || self.spread(&self.eval(operand, scope).await?).await),
            Node::Assign(target, value) => self.deeper(async move || {
                let value = match self.is_extension(target, value, scope) {
                    true => self.deeper(|| self.extension(target, value, scope)),
                    false => self.eval(value, scope),
                }
                .await?;
                self.assign(target, value.clone(), scope).await.and(Ok(value))
            }),
            Node::Jump(jump, value) => self.deeper(async move || {
                let value = self.eval(value, scope).await?;
                Err(if *jump == Jump::Return { Signal::Leave(scope.home, value) } else { Signal::Jump(*jump, value) })
            }),
            // `at_once` gives up on a leaf only when there is no room for it.
            Node::Literal(_) | Node::Bytes(_) | Node::Local { .. } | Node::Global(_) => {
                done(Err(Ledger::full().into()))
            }
        }
    }

    /// The value of a node that has no effects and cannot fail or pause. Giving up halfway is therefore harmless.
    pub(super) fn at_once(&self, node: &Node, scope: &Scope) -> Option<Value> {
        match node {
            Node::Literal(value) => Some(value.clone()),
            Node::Bytes(bytes) => self.account(Value::str(&bytes[..])).ok(),
            Node::Local { up, slot } => Some(scope.get(*up, *slot)),
            Node::Global(name) => Some(self.global(name)),
            Node::Constant(name) => self.constant(name),
            Node::Sequence(nodes) if nodes.len() == 1 => self.at_once(&nodes[0], scope),
            Node::Interpolation(parts) => {
                let mut text = Vec::with_capacity(32);
                for part in parts {
                    match part {
                        Node::Bytes(bytes) => text.extend_from_slice(bytes),
                        _ => self.at_once(part, scope).filter(|it| it.weight() <= Ledger::LIGHT)?.write_to(&mut text),
                    }
                }
                (text.len() as u64 <= Ledger::LIGHT).then(|| Value::str(text))
            }
            Node::Call(call) if call.block.is_none() && call.args.len() == 1 => {
                let receiver = call.receiver.as_ref().filter(|node| !matches!(node, Node::Bytes(_)))?;
                let left = self.at_once(receiver, scope).filter(|left| left.number().is_some())?;
                library::operate(&left, &call.name, &self.at_once(&call.args[0], scope)?).ok()?
            }
            _ => None,
        }
    }

    async fn sequence(&self, nodes: &[Node], scope: &Rc<Scope>) -> Flow {
        let mut value = Value::Nil;
        for node in nodes {
            // The next statement may want to be the only one that holds it.
            drop(value);
            value = self.eval(node, scope).await?;
        }
        Ok(value)
    }

    pub(super) async fn interpolate(&self, parts: &[Node], scope: &Rc<Scope>) -> Flow {
        let mut text = Vec::new();
        for part in parts {
            self.eval(part, scope).await?.write_to(&mut text);
            check_bytes(text.len() as u64)?;
        }
        self.charge(text.len() as u64 / 64);
        Ok(self.account(Value::str(text))?)
    }

    async fn collection(&self, nodes: &[Node], make: fn(Vec<Value>) -> Value, scope: &Rc<Scope>) -> Flow {
        Ok(self.account(make(self.values(nodes, scope).await?))?)
    }

    /// `left || right` if `decisive` is true, and `left && right` if it is false.
    async fn logic(&self, left: &Node, decisive: bool, right: &Node, scope: &Rc<Scope>) -> Flow {
        let left = self.eval(left, scope).await?;
        if left.is_truthy() == decisive { Ok(left) } else { self.eval(right, scope).await }
    }

    pub(super) async fn values(&self, nodes: &[Node], scope: &Rc<Scope>) -> Flow<Vec<Value>> {
        let mut values = Vec::with_capacity(nodes.len());
        for node in nodes {
            match (node, self.eval(node, scope).await?) {
                (Node::Splat(_), Value::Array(spread)) => {
                    check_items((values.len() + spread.len()) as u64)?;
                    values.extend_from_slice(&spread.items());
                }
                (_, value) => values.push(value),
            }
        }
        Ok(values)
    }

    fn global(&self, name: &str) -> Value {
        match name {
            "self" => self.ruby.receiver.clone(),
            "$!" => self.rescued.borrow().clone(),
            "$stdout" => Value::object(Output(Stream::Stdout)),
            "$stderr" => Value::object(Output(Stream::Stderr)),
            _ => self.ruby.regexps.variable(name).or_else(|| self.ruby.named.borrow().get(name).cloned()).into(),
        }
    }

    fn constant(&self, name: &str) -> Option<Value> {
        let own = self.ruby.named.borrow().get(name).cloned();
        own.or_else(|| self.host.constant(name)).or_else(|| library::constant(name))
    }

    fn missing_constant(&self, name: &str) -> Exception {
        library::lacking_constant(name).unwrap_or_else(|| {
            let message = format!("uninitialized constant {}::{name}", self.ruby.receiver.class_name());
            Exception::unknown_name("NameError", name, message)
        })
    }

    fn defined(&self, node: &Node, scope: &Scope) -> Option<&'static str> {
        match node {
            Node::Sequence(nodes) if nodes.len() == 1 => self.defined(&nodes[0], scope),
            Node::Local { .. } => Some("local-variable"),
            Node::Constant(name) => self.constant(name).map(|_| "constant"),
            Node::Global(name) => {
                let kind = if name.starts_with('@') { "instance-variable" } else { "global-variable" };
                self.ruby.named.borrow().contains_key(name).then_some(kind)
            }
            Node::Yield(_) => scope.block().map(|_| "yield"),
            Node::Call(call) if call.form == Form::Word => {
                let known = self.ruby.methods.borrow().contains_key(&call.name) || library::is_function(&call.name);
                known.then_some("method")
            }
            Node::Call(_) => Some("method"),
            _ => Some("expression"),
        }
    }

    pub(super) fn assign<'a>(&'a self, target: &'a Node, value: Value, scope: &'a Rc<Scope>) -> Step<'a> {
        match target {
            Node::Local { up, slot } => scope.set(*up, *slot, value),
            Node::Global(name) if !is_special(name) => _ = self.define(name.clone(), value),
            _ => return self.deeper(|| self.assign_slowly(target, value, scope)),
        }
        done(Ok(Value::Nil))
    }

    async fn assign_slowly(&self, target: &Node, value: Value, scope: &Rc<Scope>) -> Flow {
        match target {
            Node::Constant(name) if self.define(name.clone(), value.clone()).is_some() => {
                let warning = format!("{}:{}: warning: already initialized constant {name}\n", self.file, self.line);
                self.host.write(Stream::Stderr, warning.as_bytes()).await?;
            }
            Node::Global(name) => return Err(Exception::unsupported(format!("Setting {name}")).into()),
            Node::Splat(target) => return self.assign(target, value, scope).await,
            Node::Array(targets) => {
                let mut values = value.list().unwrap_or_else(|_| alloc::vec![value]).into_iter();
                for (index, target) in targets.iter().enumerate() {
                    let spare = values.len().saturating_sub(targets.len() - index - 1);
                    let value = match target {
                        Node::Splat(_) => Value::array(values.by_ref().take(spare)),
                        _ => values.next().into(),
                    };
                    self.assign(target, value, scope).await?;
                }
            }
            Node::Call(call) => {
                let (receiver, args) = self.operands(call, scope).await?;
                self.store(&receiver, &call.name, args, value).await?;
            }
            _ => {}
        }
        Ok(Value::Nil)
    }

    /// `receiver.name = value`, or `receiver[args] = value`.
    async fn store(&self, receiver: &Value, name: &str, mut args: Vec<Value>, value: Value) -> Flow {
        args.push(value);
        self.send(receiver, &format!("{name}="), &args, None).await
    }

    /// `target += operand` and its like. In `h[key()] += 1` the key is worked out once.
    async fn update(&self, target: &Node, operator: &str, operand: &Node, scope: &Rc<Scope>) -> Flow {
        let (place, old) = match target {
            Node::Call(call) => {
                let (receiver, args) = self.operands(call, scope).await?;
                let old = self.send(&receiver, &call.name, &args, None).await?;
                (Some((receiver, &call.name, args)), old)
            }
            Node::Constant(name) if operator == "||" => (None, self.constant(name).into()),
            _ => (None, self.eval(target, scope).await?),
        };
        let logical = matches!(operator, "||" | "&&");
        if logical && old.is_truthy() == (operator == "||") {
            return Ok(old);
        }
        let mut new = self.eval(operand, scope).await?;
        if operator == "+" && old.is_long() {
            let replaced = match &place {
                None => self.held(target, scope),
                Some((receiver, name, args)) => element(receiver, name, args),
            };
            let more = [new];
            new = self.deeper(|| self.add(old, replaced, &more)).await?;
        } else if !logical {
            new = self.send(&old, operator, &[new], None).await?;
        }
        match place {
            Some((receiver, name, args)) => self.store(&receiver, name, args, new.clone()).await?,
            None => self.assign(target, new.clone(), scope).await?,
        };
        Ok(new)
    }
}

/// What a hash or an array itself holds at `[…]`. A hash's default is no part of it.
fn element(receiver: &Value, name: &str, args: &[Value]) -> Option<Value> {
    match (receiver, name, args) {
        (Value::Hash(hash), "[]", [key]) => hash.get(key),
        (Value::Array(array), "[]", [Value::Int(index)]) => array.get(usize::try_from(*index).ok()?),
        _ => None,
    }
}

/// Variables such as `$stdout` and `$,` steer Ruby itself.
fn is_special(name: &str) -> bool {
    matches!(name, "self" | "$stdout" | "$stderr")
        || !name[1..].starts_with(|first: char| first.is_alphabetic() || "_@".contains(first))
}
