//! What loops go over. Items are made one at a time, so `(1..10**12).first(3)` costs three.

use alloc::{boxed::Box, collections::VecDeque, format, rc::Rc, vec::Vec};
use core::iter;

use super::{Answer, Message, hash, string::successor};
use crate::{
    Array, Exception, Range, Result, Value,
    syntax::tree::Name,
    value::{BIG_INTEGER, MAX_ITEMS, check_items, too_deep},
};

pub type Items = Box<dyn Iterator<Item = Value>>;

/// A loop that still lacks its block, such as `3.times`.
pub struct Enumerator {
    pub(crate) receiver: Value,
    pub(crate) method: Name,
    pub(crate) args: Array,
}

impl Enumerator {
    pub(super) fn of(receiver: &Value, message: &Message) -> Result<Value> {
        fn inner<'a>(value: &&'a Value) -> Option<&'a Value> {
            if let Value::Enumerator(enumerator) = value { Some(&enumerator.receiver) } else { None }
        }
        if iter::successors(Some(receiver), inner).count() > 16 {
            return Err(too_deep());
        }
        let args = Array::new(message.all().to_vec());
        Ok(Value::Enumerator(Rc::new(Self { receiver: receiver.clone(), method: message.name.into(), args })))
    }
}

impl Range {
    pub(crate) fn between(start: Value, end: Value, exclusive: bool) -> Result<Value> {
        if matches!(start, Value::Array(_)) || start.order(&end)?.is_none() {
            return Err(Exception::argument("bad value for range"));
        }
        Ok(Value::Range(Rc::new(Self { start, end, exclusive })))
    }

    pub(super) fn covers(&self, value: &Value) -> Result<bool> {
        let (low, high) = (self.start.order(value)?, value.order(&self.end)?);
        Ok(low.is_some_and(|low| low.is_le())
            && high.is_some_and(|high| high.is_lt() || high.is_eq() && !self.exclusive))
    }

    pub(super) fn method(&self, message: &Message) -> Answer {
        let numeric = self.start.number().is_some();
        Ok(Some(match (message.name, message.args, &self.start, &self.end) {
            ("begin" | "first", [], ..) => self.start.clone(),
            ("end" | "last", [], ..) => self.end.clone(),
            ("exclude_end?", ..) => self.exclusive.into(),
            ("cover?", ..) => self.covers(message.arg(0)?)?.into(),
            ("include?" | "member?", ..) if numeric => self.covers(message.arg(0)?)?.into(),
            (name @ ("size" | "count" | "sum" | "min" | "max"), [], &Value::Int(first), &Value::Int(end)) => {
                let (first, last) = (i128::from(first), i128::from(end) - i128::from(self.exclusive));
                let count = (last - first + 1).max(0);
                let result = match name {
                    "min" | "max" if count == 0 => return Ok(Some(Value::Nil)),
                    "min" => first,
                    "max" => last,
                    "sum" => (first + last).saturating_mul(count) / 2,
                    _ => count,
                };
                i64::try_from(result).map_err(|_| Exception::unsupported(BIG_INTEGER))?.into()
            }
            _ => return Ok(None),
        }))
    }

    fn items(&self) -> Result<Items> {
        match (&self.start, &self.end) {
            (Value::Int(_), _) => steps(&self.start, &self.end, &Value::Int(1), self.exclusive, true),
            (Value::Str(start), Value::Str(end)) => Ok(words(start.to_vec(), end.to_vec(), self.exclusive)),
            (start, _) => Err(Exception::type_error(format!("can't iterate from {}", start.class_name()))),
        }
    }
}

/// From `start` to `end` by `step`. With `whole`, a float for `end` does not make floats of the rest.
fn steps(start: &Value, end: &Value, step: &Value, exclusive: bool, whole: bool) -> Result<Items> {
    let number = |value: &Value| value.number().ok_or_else(|| start.incomparable(value));
    let (first, last, stride) = (number(start)?, number(end)?, number(step)?);
    if stride == 0.0 {
        return Err(Exception::argument("step can't be 0"));
    }
    if let (&Value::Int(first), &Value::Int(stride)) = (start, step)
        && (whole || matches!(end, Value::Int(_)) || last.is_infinite())
    {
        let end = end.clone();
        let within = move |value: &Value| {
            value
                .order(&end)
                .ok()
                .flatten()
                .is_some_and(|order| if order.is_eq() { !exclusive } else { order.is_lt() == (stride > 0) })
        };
        return Ok(Box::new(
            iter::successors(Some(first), move |last| last.checked_add(stride)).map(Value::Int).take_while(within),
        ));
    }
    // Multiplying keeps rounding errors from adding up, and the slack keeps them from losing the last step.
    let span = (last - first) / stride;
    let count = if exclusive { libm::ceil(span - 1e-9) } else { libm::floor(span + 1e-9) + 1.0 };
    let clamp = move |value: f64| if stride > 0.0 { value.min(last) } else { value.max(last) };
    Ok(Box::new((0..count as u64).map(move |index| clamp(first + index as f64 * stride).into())))
}

fn words(first: Vec<u8>, last: Vec<u8>, exclusive: bool) -> Items {
    if let ([first], [last]) = (&first[..], &last[..]) {
        return Box::new(
            (u16::from(*first)..u16::from(*last) + u16::from(!exclusive)).map(|byte| Value::str([byte as u8])),
        );
    }
    let numerals = first.iter().chain(&last).all(u8::is_ascii_digit);
    let backwards = if numerals { (first.len(), &first) > (last.len(), &last) } else { first > last };
    let end = last.clone();
    let all = iter::successors((!backwards).then_some(first), move |word| {
        Some(successor(word)).filter(|next| *word != end && (1..=end.len()).contains(&next.len()))
    });
    Box::new(all.filter(move |word| !exclusive || *word != last).map(Value::str))
}

fn listed(values: Vec<Value>) -> Items {
    Box::new(values.into_iter())
}

/// What `each` yields, if this value has it.
pub fn items(value: &Value) -> Result<Option<Items>> {
    Ok(Some(match value {
        Value::Array(array) => {
            // The block may change the array, so we look at it anew for each item.
            let array = array.clone();
            Box::new((0..).map_while(move |index| array.get(index)))
        }
        Value::Hash(hash) => Box::new(hash.entries().into_iter().map(|(key, value)| Value::array([key, value]))),
        Value::Range(range) => range.items()?,
        Value::Enumerator(enumerator) => {
            let (receiver, args) = (&enumerator.receiver, enumerator.args.to_vec());
            return yielded(receiver, &Message::new(&enumerator.method, &args, None))?
                .map_or_else(|| items(receiver), |own| Ok(Some(own)));
        }
        Value::Object(object) => return Ok(object.elements().map(listed)),
        _ => return Ok(None),
    }))
}

/// What `*value` spreads into.
pub(super) fn spread(value: &Value) -> Result<Items> {
    Ok(items(value)?.unwrap_or_else(|| listed((!value.is_nil()).then(|| value.clone()).into_iter().collect())))
}

/// What a method yields, if it is one of those that only loop.
pub(super) fn yielded(receiver: &Value, message: &Message) -> Result<Option<Items>> {
    let one = Value::Int(1);
    Ok(Some(match (receiver, message.name) {
        (&Value::Int(count), "times") => Box::new((0..count).map(Value::Int)),
        (Value::Int(_), "upto") => steps(receiver, message.arg(0)?, &one, false, true)?,
        (Value::Int(_), "downto") => steps(receiver, message.arg(0)?, &Value::Int(-1), false, true)?,
        (Value::Int(_) | Value::Float(_), "step") => {
            let option = |name, index| match message.args.last() {
                Some(Value::Hash(options)) => message
                    .optional(index)
                    .filter(|it| it.number().is_some())
                    .cloned()
                    .or(options.get(&Value::symbol(name))),
                _ => message.optional(index).cloned(),
            };
            steps(
                receiver,
                &option("to", 0).unwrap_or(f64::INFINITY.into()),
                &option("by", 1).unwrap_or(one),
                false,
                false,
            )?
        }
        (Value::Range(range), "step") => match message.optional(0).unwrap_or(&one) {
            step if step.compare(&Value::Int(0))?.is_lt() => return Err(Exception::argument("step can't be negative")),
            step if range.start.number().is_some() => steps(&range.start, &range.end, step, range.exclusive, false)?,
            _ => Box::new(range.items()?.step_by(size(message, "step can't be 0")?)),
        },
        (Value::Str(text), "upto") => words(text.to_vec(), message.string(0)?, false),
        (Value::Str(text), "each_char") => listed(text.pieces("chars")?),
        (Value::Str(text), "each_byte") => listed(text.pieces("bytes")?),
        (Value::Str(text), "each_line") => listed(text.pieces("lines")?),
        (Value::Array(array), "each_index") => Box::new((0..array.len()).map(Value::from)),
        (Value::Hash(hash), "each_key") => listed(hash::keys(hash).list()?),
        (Value::Hash(hash), "each_value") => listed(hash::values(hash).list()?),
        (Value::Hash(_), "each_pair") | (_, "each") => return items(receiver),
        (Value::Enumerator(_), "with_index")
        | (_, "each_with_index" | "reverse_each" | "each_slice" | "each_cons" | "cycle") => {
            return items(receiver)?.map(|items| regroup(items, message)).transpose();
        }
        _ => return Ok(None),
    }))
}

fn size(message: &Message, complaint: &str) -> Result<usize> {
    match message.int(0)? {
        size @ 1.. => check_items(size as u64),
        _ => Err(Exception::argument(complaint)),
    }
}

/// All the items at once, without a pause.
pub(super) fn gather(items: Items) -> Result<Vec<Value>> {
    let all: Vec<_> = items.take(MAX_ITEMS + 1).collect();
    check_items(all.len() as u64).map(|_| all)
}

fn regroup(mut items: Items, message: &Message) -> Result<Items> {
    Ok(match message.name {
        "reverse_each" => Box::new(gather(items)?.into_iter().rev()),
        "cycle" => {
            let (all, times) = (gather(items)?, message.optional_int(0)?.unwrap_or(i64::MAX));
            Box::new(
                (0..times.saturating_mul(all.len() as i64))
                    .map(move |index| all[(index % all.len() as i64) as usize].clone()),
            )
        }
        "each_slice" => {
            let size = size(message, "invalid slice size")?;
            Box::new(iter::from_fn(move || {
                Some(Value::array(items.by_ref().take(size))).filter(|slice| slice.weight() > 0)
            }))
        }
        "each_cons" => {
            let (size, mut window) = (size(message, "invalid size")?, VecDeque::new());
            Box::new(iter::from_fn(move || {
                window.pop_front();
                window.extend(items.by_ref().take(size - window.len()));
                (window.len() == size).then(|| Value::array(window.iter().cloned()))
            }))
        }
        name => {
            let first = if name == "with_index" { message.optional_int(0)? } else { None }.unwrap_or(0);
            Box::new(items.zip(first..=i64::MAX).map(|(item, index)| Value::array([item, index.into()])))
        }
    })
}
