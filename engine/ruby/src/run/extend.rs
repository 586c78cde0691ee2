//! `s += x`, `s = s + x` and `s = "#{s}x"`.
//!
//! Each makes a new string or array, so a loop of them would cost the square of its length. But if nothing else holds
//! the old one, nobody can tell whether it was copied or added to.

use alloc::{rc::Rc, vec::Vec};
use core::{mem::take, slice};

use super::{Flow, Run, scope::Scope};
use crate::{
    Result, Value,
    syntax::tree::{Form, Node},
    value::{check_bytes, check_items},
};

/// The two sides of `a + b`.
fn sum(node: &Node) -> Option<(&Node, &Node)> {
    let Node::Call(call) = node else { return None };
    let [right] = &call.args[..] else { return None };
    let is_plain = &*call.name == "+" && call.form == Form::Plain && call.block.is_none();
    call.receiver.as_ref().zip(Some(right)).filter(|_| is_plain && !matches!(right, Node::Splat(_)))
}

/// Whether a node surely changes nothing.
fn only_reads(node: &Node) -> bool {
    const READERS: &str = "+ - * / % [] to_s to_i chr inspect size length upcase downcase strip join ljust rjust";
    match node {
        Node::Literal(_) | Node::Bytes(_) | Node::Local { .. } | Node::Global(_) | Node::Constant(_) => true,
        Node::Interpolation(parts) | Node::Sequence(parts) | Node::Array(parts) => parts.iter().all(only_reads),
        Node::Call(call) => {
            let is_reader = call.block.is_none() && READERS.split(' ').any(|name| *name == *call.name);
            is_reader && call.receiver.as_ref().is_some_and(only_reads) && call.args.iter().all(only_reads)
        }
        _ => false,
    }
}

/// The terms of a sum or the parts of an interpolation, last first.
fn terms(mut node: &Node) -> Vec<&Node> {
    let mut terms = Vec::new();
    if let Node::Interpolation(parts) = node {
        terms.extend(parts.iter().rev().filter(|part| !matches!(part, Node::Bytes(bytes) if bytes.is_empty())));
    } else {
        while let Some((left, right)) = sum(node) {
            terms.push(right);
            node = left;
        }
        terms.push(node);
    }
    terms
}

/// Whether `+` would give the bytes or items of both, with the encoding of `old`.
fn fits(old: &Value, more: &Value) -> bool {
    match (old, more) {
        (Value::Str(old), Value::Str(more)) => old.is_binary() == more.is_binary() || more.bytes().is_ascii(),
        _ => matches!((old, more), (Value::Array(_), Value::Array(_))),
    }
}

impl Run<'_> {
    /// The value of a plain variable.
    pub(super) fn held(&self, node: &Node, scope: &Scope) -> Option<Value> {
        match node {
            Node::Local { .. } | Node::Global(_) => self.at_once(node, scope),
            Node::Sequence(nodes) if nodes.len() == 1 => self.held(&nodes[0], scope),
            _ => None,
        }
    }

    /// Whether `value` adds to the long string or array that `target` holds, by terms that leave that alone.
    pub(super) fn is_extension(&self, target: &Node, value: &Node, scope: &Scope) -> bool {
        let Some(old) = self.held(target, scope).filter(Value::is_long) else { return false };
        let (terms, is_sum) = (terms(value), sum(value).is_some());
        let [rest @ .., first] = &terms[..] else { return false };
        self.held(first, scope).is_some_and(|first| first.identity() == old.identity())
            && (is_sum || matches!((value, &old), (Node::Interpolation(_), Value::Str(text)) if !text.is_binary()))
            && (is_sum && rest.len() == 1 || rest.iter().all(|term| only_reads(term)))
    }

    /// Works out such a value. The terms are all gathered first, since they may read `target` or fail.
    pub(super) async fn extension(&self, target: &Node, value: &Node, scope: &Rc<Scope>) -> Flow {
        let (mut old, mut more) = (self.held(target, scope).unwrap_or_default(), Vec::new());
        for term in terms(value).into_iter().rev().skip(1) {
            more.push(match value {
                Node::Interpolation(_) => self.interpolate(slice::from_ref(term), scope).await?,
                _ => self.eval(term, scope).await?,
            });
            if !more.iter().all(|term| fits(&old, term)) {
                old = self.add(old, None, &take(&mut more)).await?;
            }
        }
        self.add(old, self.held(target, scope), &more).await
    }

    /// `old` plus each of `more`, to be put in a place that now has the value `replaced`.
    pub(super) async fn add(&self, mut old: Value, replaced: Option<Value>, more: &[Value]) -> Flow {
        // The place, `old` and `replaced` hold it.
        let is_own = replaced.is_some_and(|replaced| replaced.identity() == old.identity() && old.holders() == 3);
        if is_own && more.iter().all(|term| fits(&old, term)) {
            self.charge(append(&old, more)? as u64 / 64);
            return Ok(self.account(old)?);
        }
        for term in more {
            old = self.send(&old, "+", slice::from_ref(term), None).await?;
        }
        Ok(old)
    }
}

/// Tells how many bytes or items it added.
fn append(old: &Value, more: &[Value]) -> Result<usize> {
    let (mut bytes, mut items) = (Vec::new(), Vec::new());
    for term in more {
        match term {
            Value::Str(text) => bytes.extend_from_slice(&text.bytes()),
            _ => items.append(&mut term.list()?),
        }
        check_bytes(bytes.len() as u64).and(check_items(items.len() as u64))?;
    }
    if let Value::Str(text) = old {
        let end = text.bytes().len();
        check_bytes((end + bytes.len()) as u64)?;
        text.replace(end..end, &bytes);
    } else if let Value::Array(array) = old {
        check_items((array.len() + items.len()) as u64)?;
        array.replace(array.len()..array.len(), &items);
    }
    Ok(bytes.len() + items.len())
}
