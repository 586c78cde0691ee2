//! The methods of arrays that take no block. Those shared with ranges and hashes are in `enumerable`.

use alloc::{format, vec, vec::Vec};
use core::ops::Range;

use base::limits::NESTING;

use super::{Answer, Message, pack::pack};
use crate::{
    Array, Exception, Hash, Result, Value,
    run::Run,
    value::{check_bytes, check_items, too_deep},
};

/// The elements that `[index]`, `[start, count]` or `[range]` means among `length`. Negatives count from the end.
pub(super) fn window(args: &[Value], length: usize) -> Result<Option<Range<usize>>> {
    let length = length as i64;
    let absolute = |index: &Value| index.int().map(|index| if index < 0 { index + length } else { index });
    let (start, count) = match args {
        [Value::Range(range)] => {
            let start = absolute(&range.start)?;
            (start, absolute(&range.end)?.saturating_sub(start).saturating_add((!range.exclusive).into()).max(0))
        }
        [index] => (absolute(index)?, if absolute(index)? < length { 1 } else { -1 }),
        [start, count] => (absolute(start)?, count.int()?),
        _ => return Exception::check_arity(args.len(), 1, Some(2)).map(|()| None),
    };
    Ok(((0..=length).contains(&start) && count >= 0)
        .then(|| start as usize..(start + count.min(length - start)) as usize))
}

/// Opens arrays inside `items`, down to `levels`, or all the way if that is negative.
pub(super) fn flatten(items: &[Value], levels: i64, complaint: &str) -> Result<Vec<Value>> {
    let (mut flat, mut open, mut steps) = (Vec::new(), vec![(Array::new(items.to_vec()), 0)], 0);
    while let Some((array, next)) = open.last_mut() {
        let item = array.get(*next);
        (*next, steps) = (*next + 1, steps + 1);
        check_items(steps / 4).and(check_items(flat.len() as u64))?;
        match item {
            None => _ = open.pop(),
            Some(Value::Array(inner)) if levels < 0 || open.len() as i64 <= levels => {
                let identity = |array: &Array| Value::Array(array.clone()).identity();
                if open.iter().any(|(outer, _)| identity(outer) == identity(&inner)) {
                    return Err(Exception::argument(complaint));
                }
                if open.len() > NESTING {
                    return Err(too_deep());
                }
                open.push((inner, 0));
            }
            Some(item) => flat.push(item),
        }
    }
    Ok(flat)
}

fn join(items: &[Value], separator: &[u8]) -> Result<Value> {
    let mut out = Vec::new();
    for (index, item) in flatten(items, -1, "recursive array join")?.iter().enumerate() {
        out.extend_from_slice(if index > 0 { separator } else { b"" });
        item.write_to(&mut out);
        check_bytes(out.len() as u64)?;
    }
    Ok(Value::str(out))
}

fn at(items: &[Value], index: &Value) -> Result<Option<Value>> {
    Ok(window(&[index.int()?.into()], items.len())?.map(|run| items[run.start].clone()))
}

/// `dig` and `values_at`, on an array or a hash.
pub(super) fn lookup(collection: &Value, key: &Value) -> Result<Value> {
    match collection {
        Value::Array(array) => Ok(at(&array.items(), key)?.into()),
        Value::Hash(hash) => Ok(hash.get(key).into()),
        Value::Nil => Ok(Value::Nil),
        _ => Err(Exception::type_error(format!("{} does not have #dig method", collection.class_name()))),
    }
}

fn set_of(items: &[Value]) -> Hash {
    let set = Hash::default();
    items.iter().for_each(|item| set.insert(item.clone(), Value::Nil));
    set
}

impl Run<'_> {
    pub(super) fn array_method(&self, array: &Array, message: &Message) -> Answer {
        if let Some(answer) = change(array, message)? {
            return Ok(Some(answer));
        }
        let (items, this) = (&*array.items(), Value::Array(array.clone()));
        let other = || message.arg(0)?.list();
        Ok(Some(match (message.name, message.args) {
            ("size" | "length", _) => items.len().into(),
            ("empty?", _) => items.is_empty().into(),
            ("to_a" | "to_ary", _) => this,
            ("[]" | "slice", [Value::Range(_)] | [] | [_, _, ..]) => {
                window(message.all(), items.len())?.map(|run| Value::array(items[run].to_vec())).into()
            }
            ("[]" | "slice" | "at", _) => at(items, message.arg(0)?)?.into(),
            ("fetch", _) => match at(items, message.arg(0)?)?.or(message.optional(1).cloned()) {
                Some(found) => found,
                None => return Err(outside(message.int(0)?)),
            },
            ("dig", _) => message.all().iter().try_fold(this, |inner, key| lookup(&inner, key))?,
            ("values_at", _) => {
                Value::array(message.all().iter().map(|key| lookup(&this, key)).collect::<Result<Vec<_>>>()?)
            }
            ("last", _) => match message.count(0)? {
                Some(count) => Value::array(items[items.len().saturating_sub(count)..].to_vec()),
                None => items.last().cloned().into(),
            },
            ("+" | "|", _) => {
                let joined = [items, &other()?].concat();
                check_items(joined.len() as u64)?;
                if message.name == "+" { Value::array(joined) } else { super::hash::keys(&set_of(&joined)) }
            }
            ("-", _) => {
                let unwanted = set_of(&other()?);
                Value::array(items.iter().filter(|item| unwanted.get(item).is_none()).cloned())
            }
            ("&", _) => {
                let wanted = set_of(&other()?);
                let shared: Vec<_> = items.iter().filter(|item| wanted.get(item).is_some()).cloned().collect();
                super::hash::keys(&set_of(&shared))
            }
            ("*", [Value::Str(_)]) | ("join", _) => {
                join(items, &message.optional(0).map_or(Ok(Vec::new()), Value::string)?)?
            }
            ("*", _) => {
                let times =
                    u64::try_from(message.int(0)?).map_err(|_| Exception::argument("argument must be non-negative"))?;
                Value::array(items.iter().cycle().take(check_items(times.saturating_mul(items.len() as u64))?).cloned())
            }
            ("reverse", _) => Value::array(items.iter().rev().cloned()),
            ("rotate", _) => {
                let (front, back) = items
                    .split_at(message.optional_int(0)?.unwrap_or(1).rem_euclid(items.len().max(1) as i64) as usize);
                Value::array([back, front].concat())
            }
            ("compact", _) => Value::array(items.iter().filter(|item| !item.is_nil()).cloned()),
            ("flatten", _) => Value::array(flatten(
                items,
                message.optional_int(0)?.unwrap_or(-1),
                "tried to flatten recursive array",
            )?),
            ("pack", _) => pack(items, &message.string(0)?)?,
            ("sample", []) => items.get(self.ruby.random.below(items.len() as u128) as usize).cloned().into(),
            ("sample" | "shuffle", _) => {
                let mut items = items.to_vec();
                (1..items.len()).for_each(|last| items.swap(last, self.ruby.random.below(last as u128 + 1) as usize));
                items.truncate(if message.name == "sample" { message.count(0)? } else { None }.unwrap_or(usize::MAX));
                Value::array(items)
            }
            ("transpose", _) => transpose(items)?,
            ("product", _) => product(items, message.all())?,
            _ => return Ok(None),
        }))
    }
}

fn outside(index: i64) -> Exception {
    Exception::new("IndexError", format!("index {index} out of array"))
}

fn transpose(rows: &[Value]) -> Result<Value> {
    let width = rows.first().map_or(Ok(Vec::new()), Value::list)?.len();
    check_items(width as u64 * rows.len() as u64)?;
    let rows = rows.iter().map(Value::list).collect::<Result<Vec<_>>>()?;
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        return Err(Exception::new("IndexError", format!("element size differs ({} should be {width})", row.len())));
    }
    Ok(Value::array((0..width).map(|column| Value::array(rows.iter().map(|row| row[column].clone())))))
}

fn product(items: &[Value], others: &[Value]) -> Result<Value> {
    let mut rows: Vec<_> = items.iter().map(|item| vec![item.clone()]).collect();
    for other in others {
        let other = other.list()?;
        check_items(rows.len() as u64 * other.len() as u64 * (others.len() as u64 + 1))?;
        rows = rows
            .iter()
            .flat_map(|row| other.iter().map(move |item| [row, core::slice::from_ref(item)].concat()))
            .collect();
    }
    Ok(Value::array(rows.into_iter().map(Value::array)))
}

/// Puts `new` in place of `count` elements, after filling with nil up to `start`.
fn splice(array: &Array, start: i64, count: i64, new: &[Value]) -> Result<Value> {
    let length = array.len() as i64;
    let from = u64::try_from(if start < 0 { start + length } else { start }).map_err(|_| outside(start))?;
    let from = check_items(from)?;
    let padded = array.len().max(from);
    let end = from + count.clamp(0, (padded - from) as i64) as usize;
    check_items((padded - (end - from) + new.len()) as u64)?;
    if padded > array.len() {
        array.replace(array.len()..array.len(), &vec![Value::Nil; padded - array.len()]);
    }
    array.replace(from..end, new);
    Ok(Value::Array(array.clone()))
}

/// The methods that change the array.
fn change(array: &Array, message: &Message) -> Answer {
    let length = array.len() as i64;
    let remove = |run: Range<usize>| array.replace(run, &[]);
    Ok(Some(match message.name {
        "<<" => splice(array, length, 0, core::slice::from_ref(message.arg(0)?))?,
        "push" | "append" => splice(array, length, 0, message.all())?,
        "unshift" | "prepend" => splice(array, 0, 0, message.all())?,
        "concat" => splice(array, length, 0, &message.arg(0)?.list()?)?,
        "replace" => splice(array, 0, length, &message.arg(0)?.list()?)?,
        "clear" => splice(array, 0, length, &[])?,
        "insert" => match message.int(0)? {
            -1 => splice(array, length, 0, &message.all()[1..])?,
            index => splice(array, index + i64::from(index < 0), 0, &message.all()[1..])?,
        },
        "[]=" => {
            let many = |new: &Value| new.list().unwrap_or_else(|_| vec![new.clone()]);
            match message.all() {
                [start, count, new] => splice(array, start.int()?, count.int()?, &many(new))?,
                [whole @ Value::Range(range), new] => {
                    let count = window(core::slice::from_ref(whole), array.len())?.map_or(0, |run| run.len());
                    splice(array, range.start.int()?, count as i64, &many(new))?
                }
                _ => splice(array, message.int(0)?, 1, core::slice::from_ref(message.arg(1)?))?,
            }
        }
        "pop" | "shift" => {
            let wanted = message.count(0)?;
            let count = wanted.unwrap_or(1).min(array.len());
            let mut removed = remove(if message.name == "pop" { array.len() - count..array.len() } else { 0..count });
            if wanted.is_some() { Value::array(removed) } else { removed.pop().into() }
        }
        "delete_at" => window(&[message.int(0)?.into()], array.len())?.and_then(|run| remove(run).pop()).into(),
        "delete" => {
            let unwanted = message.arg(0)?;
            let (mut removed, kept): (Vec<_>, _) = array.to_vec().into_iter().partition(|item| item == unwanted);
            *array.edit() = kept;
            removed.pop().into()
        }
        _ => return Ok(None),
    }))
}
