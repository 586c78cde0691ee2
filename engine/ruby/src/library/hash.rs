//! The methods of hashes. Wherever one is used as a list, its elements are `[key, value]` pairs.

use alloc::{format, vec::Vec};

use super::{Answer, Message, array::lookup};
use crate::{
    Exception, Hash, Result, Value,
    run::{Flow, Run, Step},
    value::check_items,
};

pub(super) fn keys(hash: &Hash) -> Value {
    Value::array(hash.entries().into_iter().map(|(key, _)| key))
}

pub(super) fn values(hash: &Hash) -> Value {
    Value::array(hash.entries().into_iter().map(|(_, value)| value))
}

pub(super) fn from_pairs(pairs: Vec<Value>) -> Result<Value> {
    let hash = Hash::default();
    for (index, pair) in pairs.iter().enumerate() {
        let refusal =
            |_| Exception::type_error(format!("wrong element type {} at {index} (expected array)", pair.class_name()));
        let [key, value] = <[Value; 2]>::try_from(pair.list().map_err(refusal)?).map_err(|pair| {
            Exception::argument(format!("wrong array length at {index} (expected 2, was {})", pair.len()))
        })?;
        hash.insert(key, value);
    }
    Ok(Value::Hash(hash))
}

pub(super) fn method(hash: &Hash, message: &Message) -> Answer {
    let this = Value::Hash(hash.clone());
    let key_of = |wanted: &Value| hash.entries().into_iter().find(|(_, value)| value == wanted).map(|(key, _)| key);
    Ok(Some(match message.name {
        "[]" => match (hash.get(message.arg(0)?), &*hash.fallback().borrow()) {
            (Some(value), _) => value,
            (None, Value::Proc(_)) => return Ok(None),
            (None, fallback) => fallback.clone(),
        },
        "[]=" | "store" => {
            check_items(hash.len() as u64 + 1)?;
            hash.insert(message.arg(0)?.clone(), message.arg(1)?.clone());
            message.arg(1)?.clone()
        }
        "fetch" => {
            let key = message.arg(0)?;
            let missing = || Exception::new("KeyError", format!("key not found: {key:?}"));
            hash.get(key).or(message.optional(1).cloned()).ok_or_else(missing)?
        }
        "dig" => message.all().iter().try_fold(this, |inner, key| lookup(&inner, key))?,
        "values_at" => Value::array(message.all().iter().map(|key| hash.get(key).into())),
        "slice" => Value::hash(message.all().iter().filter_map(|key| Some((key.clone(), hash.get(key)?)))),
        "key?" | "has_key?" | "include?" | "member?" => hash.get(message.arg(0)?).is_some().into(),
        "value?" | "has_value?" => key_of(message.arg(0)?).is_some().into(),
        "key" => key_of(message.arg(0)?).into(),
        "keys" => keys(hash),
        "values" => values(hash),
        "size" | "length" => hash.len().into(),
        "first" if message.args.is_empty() => hash.iter().next().map(|(key, value)| Value::array([key, value])).into(),
        "empty?" => hash.is_empty().into(),
        "delete" => hash.remove(message.arg(0)?).into(),
        "clear" => {
            hash.replace(Vec::new());
            this
        }
        "default=" => {
            hash.fallback().replace(message.arg(0)?.clone());
            message.arg(0)?.clone()
        }
        "invert" => Value::hash(hash.entries().into_iter().map(|(key, value)| (value, key))),
        "compact" => Value::hash(hash.entries().into_iter().filter(|(_, value)| !value.is_nil())),
        "to_h" => this,
        _ => return Ok(None),
    }))
}

impl Run<'_> {
    /// The methods of a hash that may run a block.
    pub(super) fn hash_method<'a>(&'a self, hash: &'a Hash, message: &'a Message) -> Flow<Option<Step<'a>>> {
        Ok(Some(match (message.name, message.block, hash.fallback().borrow().clone()) {
            ("[]", None, Value::Proc(fallback)) => {
                let args = [Value::Hash(hash.clone()), message.arg(0)?.clone()];
                self.deeper(async move || self.invoke(&fallback, &args).await)
            }
            ("fetch", Some(block), _) if hash.get(message.arg(0)?).is_none() => self.invoke(block, message.args),
            ("merge", ..) => self.deeper(|| self.merge(Value::Hash(hash.clone()).duplicate(), message)),
            ("merge!" | "update", ..) => self.deeper(|| self.merge(Value::Hash(hash.clone()), message)),
            ("transform_values" | "transform_keys", Some(block), _) => self.deeper(async move || {
                let result = Hash::default();
                for (key, value) in hash.entries() {
                    match message.name {
                        "transform_keys" => result.insert(self.invoke(block, &[key]).await?, value),
                        _ => result.insert(key, self.invoke(block, &[value]).await?),
                    }
                }
                Ok(Value::Hash(result))
            }),
            _ => return Ok(None),
        }))
    }

    async fn merge(&self, merged: Value, message: &Message<'_>) -> Flow {
        let other = message.arg(0)?;
        let (Value::Hash(result), Value::Hash(other)) = (&merged, other) else {
            return Err(other.no_conversion("Hash").into());
        };
        for (key, mut value) in other.entries() {
            if let (Some(block), Some(old)) = (message.block, result.get(&key)) {
                value = self.invoke(block, &[key.clone(), old, value]).await?;
            }
            result.insert(key, value);
        }
        check_items(result.len() as u64)?;
        Ok(merged)
    }
}
