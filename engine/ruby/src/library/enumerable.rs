//! `each`, `map`, `select`, `inject`, `sort`: the methods that work on anything with items.

use alloc::{boxed::Box, rc::Rc, vec::Vec};
use core::{cell::Cell, cmp::Ordering, slice};

use super::{
    Enumerator, Message, among, hash,
    sequence::{self, Items},
};
use crate::{
    Array, Exception, Hash, Result, Value,
    run::{Flow, Proc, Run, Step},
    value::check_items,
};

/// Without a block, these give an enumerator.
const NEED_BLOCK: &str = "map collect flat_map select find_all reject find detect group_by partition sort_by min_by \
    max_by take_while drop_while each_with_object";

fn push(items: &mut Vec<Value>, item: Value) -> Result<()> {
    check_items(items.len() as u64 + 1).map(|_| items.push(item))
}

impl Run<'_> {
    pub(super) fn enumerating_method<'a>(
        &'a self,
        receiver: &'a Value,
        message: &'a Message,
    ) -> Flow<Option<Step<'a>>> {
        let enumerator = || Ok(Some(Step::Done(Some(Ok(Enumerator::of(receiver, message)?)))));
        if let (Value::Enumerator(inner), "with_index" | "each_with_index", Some(block)) =
            (receiver, message.name, message.block)
        {
            let block = Rc::new(Proc::Counting(block.clone(), Cell::new(message.optional_int(0)?.unwrap_or(0))));
            let args = inner.args.to_vec();
            return Ok(Some(
                self.deeper(async move || self.send(&inner.receiver, &inner.method, &args, Some(&block)).await),
            ));
        }
        if let Some(items) = sequence::yielded(receiver, message)? {
            message.checked(Value::Nil)?;
            let Some(block) = message.block else { return enumerator() };
            return Ok(Some(self.deeper(async move || {
                for item in items {
                    self.invoke(block, &[item]).await?;
                }
                Ok(if among(message.name, "each_slice each_cons cycle") { Value::Nil } else { receiver.clone() })
            })));
        }
        if !matches!(receiver, Value::Array(_) | Value::Hash(_) | Value::Range(_) | Value::Enumerator(_)) {
            return Ok(None);
        }
        if message.block.is_none() && among(message.name, NEED_BLOCK) {
            return enumerator();
        }

        Ok(Some(match message.name {
            "map" | "collect" | "flat_map" | "select" | "find_all" | "reject" | "partition" | "group_by" | "uniq"
            | "take_while" | "drop_while" | "grep" | "grep_v" | "each_with_object" => {
                self.deeper(|| self.transform(receiver, message))
            }
            "find" | "detect" | "find_index" | "index" | "include?" | "member?" | "any?" | "all?" | "none?"
            | "count" => self.deeper(|| self.search(receiver, message)),
            "sort" | "sort_by" | "min" | "max" | "min_by" | "max_by" | "minmax" => {
                self.deeper(|| self.rank(receiver, message))
            }
            "inject" | "reduce" | "sum" => self.deeper(|| self.fold(receiver, message)),
            "to_a" | "entries" | "to_h" | "first" | "take" | "drop" | "last" | "size" | "zip" => {
                if message.name == "last" && !matches!(receiver, Value::Range(_)) {
                    return Ok(None);
                }
                let items = sequence::spread(receiver)?;
                self.deeper(|| self.list(items, message))
            }
            _ => return Ok(None),
        }))
    }

    /// The array that `*value` stands for.
    pub async fn spread(&self, value: &Value) -> Flow {
        self.list(sequence::spread(value)?, &Message::new("to_a", &[], None)).await
    }

    /// What the block makes of an item, or without a block the item itself.
    async fn judge(&self, item: &Value, message: &Message<'_>) -> Flow {
        self.tick().await;
        match message.block {
            Some(block) => self.invoke(block, slice::from_ref(item)).await,
            None => Ok(item.clone()),
        }
    }

    async fn list(&self, mut items: Items, message: &Message<'_>) -> Flow {
        let name = message.name;
        let count = match name {
            "first" if message.args.is_empty() => return Ok(items.next().into()),
            "first" | "last" => message.count(0)?,
            "take" | "drop" => message.arg(0).and(message.count(0))?,
            _ => None,
        };
        let mut others = Vec::new();
        for other in if name == "zip" { message.all() } else { &[] } {
            others.push(sequence::items(other)?.ok_or_else(|| other.no_conversion("Array"))?);
        }
        let mut all = Vec::new();
        for mut item in items.take(count.filter(|_| matches!(name, "first" | "take")).unwrap_or(usize::MAX)) {
            if name == "zip" {
                item = Value::array([item].into_iter().chain(others.iter_mut().map(|other| other.next().into())));
                self.judge(&item, message).await?;
            }
            self.tick().await;
            push(&mut all, self.account(item)?)?;
        }
        let count = count.unwrap_or(0).min(all.len());
        Ok(match name {
            "drop" => Value::array(all.split_off(count)),
            "last" => Value::array(all.split_off(all.len() - count)),
            "size" => all.len().into(),
            "to_h" => hash::from_pairs(all)?,
            "zip" if message.block.is_some() => Value::Nil,
            _ => Value::array(all),
        })
    }

    async fn transform(&self, receiver: &Value, message: &Message<'_>) -> Flow {
        let mut items = sequence::spread(receiver)?;
        let (name, groups) = (message.name, Hash::default());
        let (mut kept, mut others) = (Vec::new(), Vec::new());
        let operand = if among(name, "grep grep_v each_with_object") { Some(message.arg(0)?) } else { None };
        while let Some(item) = items.next() {
            let verdict = match (operand, message.block) {
                (Some(memo), Some(block)) if name == "each_with_object" => {
                    self.invoke(block, &[item.clone(), memo.clone()]).await?
                }
                (Some(pattern), _) if pattern.accepts(&item, self)? != (name == "grep") => {
                    self.tick().await;
                    continue;
                }
                _ => self.judge(&item, message).await?,
            };
            match (name, verdict.is_truthy()) {
                ("map" | "collect" | "grep" | "grep_v", _) => push(&mut kept, verdict)?,
                ("flat_map", _) => verdict
                    .list()
                    .unwrap_or_else(|_| alloc::vec![verdict])
                    .into_iter()
                    .try_for_each(|inner| push(&mut kept, inner))?,
                ("select" | "find_all" | "partition" | "take_while", true) | ("reject", false) => {
                    push(&mut kept, item)?
                }
                ("partition", false) => push(&mut others, item)?,
                ("take_while", false) => break,
                ("drop_while", false) => {
                    return self
                        .list(Box::new([item].into_iter().chain(items)), &Message::new("to_a", &[], None))
                        .await;
                }
                ("group_by" | "uniq", _) => match groups.get(&verdict) {
                    Some(Value::Array(group)) => push(&mut group.edit(), item)?,
                    Some(_) => {}
                    None => {
                        push(&mut kept, item.clone())?;
                        groups.insert(verdict, if name == "uniq" { Value::Nil } else { Value::array([item]) });
                    }
                },
                _ => {}
            }
        }
        Ok(match (name, receiver) {
            ("select" | "reject", Value::Hash(_)) => hash::from_pairs(kept)?,
            ("partition", _) => Value::array([Value::array(kept), Value::array(others)]),
            ("group_by", _) => Value::Hash(groups),
            ("each_with_object", _) => operand.cloned().into(),
            _ => Value::array(kept),
        })
    }

    async fn search(&self, receiver: &Value, message: &Message<'_>) -> Flow {
        let (name, mut count) = (message.name, 0i64);
        let wanted = if among(name, "include? member?") { Some(message.arg(0)?) } else { message.optional(0) };
        for (item, index) in sequence::spread(receiver)?.zip(0i64..) {
            let verdict = self.judge(&item, message).await?;
            let fits = match wanted {
                Some(pattern) if matches!(name, "any?" | "all?" | "none?") => pattern.accepts(&item, self)?,
                Some(wanted) => item.equals(wanted)?,
                None => verdict.is_truthy() || name == "count" && message.block.is_none(),
            };
            match (name, fits) {
                ("count", _) => count += i64::from(fits),
                ("all?", false) | ("none?", true) => return Ok(false.into()),
                ("all?", true) | (_, false) => {}
                ("find" | "detect", true) => return Ok(item),
                ("find_index" | "index", true) => return Ok(index.into()),
                (_, true) => return Ok(true.into()),
            }
        }
        Ok(if name == "count" {
            count.into()
        } else {
            name.ends_with('?').then_some(matches!(name, "all?" | "none?")).into()
        })
    }

    async fn fold(&self, receiver: &Value, message: &Message<'_>) -> Flow {
        let mut items = sequence::spread(receiver)?;
        if message.name == "sum" {
            return self.sum(items, message).await;
        }
        let (first, step) = match (message.all(), message.block) {
            ([first @ .., Value::Symbol(name)], None) => (first.first(), Rc::new(Proc::Method(name.clone()))),
            (first, Some(block)) => (first.first(), block.clone()),
            _ => return Err(Exception::new("LocalJumpError", "yield called out of block").into()),
        };
        let mut total = first.cloned().or_else(|| items.next()).into();
        for item in items {
            total = self.invoke(&step, &[total, item]).await?;
        }
        Ok(total)
    }

    /// Floats are added with their rounding errors kept aside, so that `[0.1, 0.2, 0.3].sum` is 0.6.
    async fn sum(&self, items: Items, message: &Message<'_>) -> Flow {
        let (mut total, mut lost) = (message.optional(0).cloned().unwrap_or(Value::Int(0)), 0.0);
        for item in items {
            let term = self.judge(&item, message).await?;
            let next = self.send(&total, "+", slice::from_ref(&term), None).await?;
            if let (Some(before), Some(term), &Value::Float(sum)) = (total.number(), term.number(), &next)
                && sum.is_finite()
            {
                lost += if before.abs() >= term.abs() { before - sum + term } else { term - sum + before };
            }
            total = next;
        }
        Ok(if let Value::Float(sum) = total { (sum + lost).into() } else { total })
    }

    async fn rank(&self, receiver: &Value, message: &Message<'_>) -> Flow {
        let (name, by_key) = (message.name, message.name.ends_with("_by"));
        let (mut all, mut keys) = (Vec::new(), Vec::new());
        for item in sequence::spread(receiver)? {
            self.tick().await;
            keys.push(if by_key { self.judge(&item, message).await? } else { item.clone() });
            push(&mut all, item)?;
        }
        let descending = name.starts_with("max");
        let ranking = Ranking { run: self, keys, comparator: message.block.filter(|_| !by_key), descending };
        let count = if name.starts_with("sort") || name == "minmax" { Some(usize::MAX) } else { message.count(0)? };
        let Some(count) = count else { return Ok(all.get(ranking.best().await?).cloned().into()) };
        let sorted =
            Array::new(ranking.sorted().await?.into_iter().take(count).map(|index| all[index].clone()).collect());
        let ends = || [sorted.get(0).into(), sorted.items().last().cloned().into()];
        Ok(if name == "minmax" { Value::array(ends()) } else { Value::Array(sorted) })
    }
}

/// Orders the positions of `keys`. The library's sort will not do: a comparison may pause, fail or be inconsistent.
struct Ranking<'a> {
    run: &'a Run<'a>,
    keys: Vec<Value>,
    comparator: Option<&'a Rc<Proc>>,
    descending: bool,
}

impl Ranking<'_> {
    async fn out_of_order(&self, first: usize, second: usize) -> Flow<bool> {
        let (first, second) = (&self.keys[first], &self.keys[second]);
        self.run.tick().await;
        let order = match self.comparator {
            Some(block) => {
                let verdict = self.run.invoke(block, &[first.clone(), second.clone()]).await?;
                verdict.order(&Value::Int(0))?.ok_or_else(|| first.incomparable(second))?
            }
            None => first.compare(second)?,
        };
        Ok(order == if self.descending { Ordering::Less } else { Ordering::Greater })
    }

    async fn best(&self) -> Flow<usize> {
        let mut best = 0;
        for next in 1..self.keys.len() {
            if self.out_of_order(best, next).await? {
                best = next;
            }
        }
        Ok(best)
    }

    /// A merge sort, from runs of one upwards.
    async fn sorted(&self) -> Flow<Vec<usize>> {
        let (mut order, mut width): (Vec<_>, _) = ((0..self.keys.len()).collect(), 1);
        while width < order.len() {
            let mut merged = Vec::with_capacity(order.len());
            for pair in order.chunks(2 * width) {
                let (mut left, mut right) = pair.split_at(width.min(pair.len()));
                while let ([first, ..], [second, ..]) = (left, right) {
                    let side = if self.out_of_order(*first, *second).await? { &mut right } else { &mut left };
                    merged.extend(side.split_off_first());
                }
                merged.extend(left.iter().chain(right));
            }
            (order, width) = (merged, 2 * width);
        }
        Ok(order)
    }
}
