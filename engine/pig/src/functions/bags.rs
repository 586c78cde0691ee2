//! Functions on bags, tuples and maps.

use super::whole;
use alloc::{string::String, vec::Vec};
use dataflow::functions::{self as shared, hash_map};
use dataflow::{Dialect::Pig, Result, Value};

/// A bag holds only tuples, so any other value is put in one.
pub fn of(values: &mut dyn Iterator<Item = &Value>) -> Value {
    Value::bag(values.map(|value| Value::Tuple(value.fields().into())).collect())
}

pub fn fields(bag: &Value) -> impl Iterator<Item = &Value> {
    bag.items().iter().flat_map(Value::fields)
}

pub fn size(args: &[Value]) -> Result<Value> {
    Ok(Value::Long(match &args[0] {
        Value::Text(_) | Value::Bytes(_) => whole(&[shared::length(args)?], 0),
        Value::Tuple(items) | Value::Bag(items) => items.len() as i64,
        Value::Map(entries) => entries.len() as i64 / 2,
        _ => 1,
    }))
}

pub fn to_text(args: &[Value]) -> Result<Value> {
    let shown = |value: &Value| if value.is_null() { "null".into() } else { value.shown(Pig) };
    let (parts, separator) =
        (fields(&args[0]).map(shown).collect::<Vec<String>>(), args.get(1).map_or("_".into(), Value::as_str));
    shared::check_length(parts.len().saturating_mul(separator.len()))?;
    Ok(parts.join(&separator).into())
}

pub fn to_map(args: &[Value]) -> Result<Value> {
    let mut entries: Vec<Value> = if let [bag] = args { fields(bag).cloned().collect() } else { args.into() };
    entries.iter_mut().step_by(2).filter(|key| key.is_null()).for_each(|key| *key = "null".into());
    Ok(hash_map(entries))
}

/// The distinct values of `kept` that are not in `taken`, in the order of Java's `HashSet`.
pub fn subtract(kept: &[Value], taken: &[Value]) -> Vec<Value> {
    let marked = [(kept, true), (taken, false)]
        .map(|(values, is_kept)| values.iter().map(move |value| [value.clone(), is_kept.into()]));
    let set = hash_map(marked.into_iter().flatten().flatten().collect());
    set.items().chunks_exact(2).filter(|entry| entry[1].is_true()).map(|entry| entry[0].clone()).collect()
}

pub fn difference(args: &[Value]) -> Result<Value> {
    Ok(match args {
        [Value::Bag(left), Value::Bag(right)] => Value::bag([subtract(left, right), subtract(right, left)].concat()),
        _ => of(&mut args.iter().filter(|_| args[0] != args[1])),
    })
}

pub fn value_set(args: &[Value]) -> Result<Value> {
    let values: Vec<Value> = args[0].items().iter().skip(1).step_by(2).cloned().collect();
    Ok(of(&mut subtract(&values, &[]).iter()))
}

/// The greatest tuples by one field. They come as they lie in Java's `PriorityQueue`: the least first, the rest
/// unsorted.
pub fn top(args: &[Value]) -> Result<Value> {
    let (count, column) = (whole(args, 0), whole(args, 1) as usize);
    let is_less = |a: &Value, b: &Value| {
        let [a, b] = [a, b].map(|tuple| tuple.fields().get(column).unwrap_or(&Value::Null));
        a.compare(b).is_lt()
    };
    let mut heap = Vec::new();
    for tuple in args[2].items() {
        let mut at = heap.len();
        heap.push(tuple.clone());
        while at > 0 && is_less(&heap[at], &heap[(at - 1) / 2]) {
            heap.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
        if heap.len() as i64 <= count {
            continue;
        }
        heap.swap_remove(0);
        at = 0;
        while 2 * at + 1 < heap.len() {
            let left = 2 * at + 1;
            let child = left + usize::from(heap.get(left + 1).is_some_and(|right| is_less(right, &heap[left])));
            if !is_less(&heap[child], &heap[at]) {
                break;
            }
            heap.swap(at, child);
            at = child;
        }
    }
    Ok(Value::bag(heap))
}
