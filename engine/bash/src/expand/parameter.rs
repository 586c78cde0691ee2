//! `$name` and `${name…}`.

use alloc::{
    borrow::Cow,
    boxed::Box,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use base::Ruler;
use core::{cell::RefCell, ops::Range};

use super::{Field, Fields, Origin, check_size};
use crate::{
    arithmetic,
    options::Switch,
    pattern::Pattern,
    shell::{Outcome, Shell, Stop},
    syntax::{Index, Operation, Parameter, Place, Word, is_name},
    variables::{FIRST, Key, Shape, Variable},
};

/// A parameter's value: nothing if it is unset, and several only for `$@`, `$*` and whole arrays.
struct Values {
    name: String,
    items: Vec<String>,
    spread: Spread,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Single,
    /// `@`: a field for each, even in quotes.
    Each,
    /// `*`
    Joined,
}

pub fn spread(parameter: &Parameter) -> Spread {
    match (&parameter.index, parameter.name.as_str()) {
        (Some(Index::Each), _) | (None, "@") => Spread::Each,
        (Some(Index::Joined), _) | (None, "*") => Spread::Joined,
        _ => Spread::Single,
    }
}

impl Shell {
    pub(super) async fn push_parameter(
        &mut self,
        parameter: &Parameter,
        origin: Origin,
        fields: &mut Fields,
    ) -> Outcome<()> {
        // A loop asks for `${#array[@]}` at every turn, so the elements are not gathered.
        if let (Operation::Length, Some(Index::Each | Index::Joined)) = (&parameter.operation, &parameter.index) {
            let count = self.variable(&parameter.name).map_or(0, |variable| variable.elements.len());
            fields.push(&count.to_string(), origin);
            return Ok(());
        }
        let key = match &parameter.index {
            Some(Index::One(index)) => self.key(&parameter.name, index).await?,
            _ => FIRST,
        };
        if self.is_long(parameter, &key) && Box::pin(self.push_long(parameter, &key, origin, fields)).await? {
            return Ok(());
        }
        let listed = match &parameter.operation {
            Operation::Slice { offset, length } => Box::pin(self.sublist(parameter, offset, length.as_ref())).await?,
            _ => None,
        };
        let is_done = listed.is_some() || matches!(parameter.operation, Operation::Value);
        let mut values = self.values(parameter, &key, listed)?;
        if let Operation::IfUnset { sign, colon, word } = &parameter.operation {
            let unset = values.items.is_empty() || *colon && values.items == [""];
            match (sign, unset) {
                ('-', true) | ('+', false) => {
                    fields.push("", origin);
                    return self.push_word(word, origin, "", fields).await;
                }
                ('+', true) => values.items.clear(),
                ('=', true) if !is_name(&values.name) => {
                    return Err(format!("${}: cannot assign in this way", values.name).into());
                }
                ('=', true) => {
                    let value = self.string(word).await?;
                    self.store(&values.name, key, value.clone(), false)?;
                    values.items = vec![value];
                }
                (_, true) => {
                    let usual = if *colon { "parameter null or not set" } else { "parameter not set" };
                    let message = if word.is_empty() { usual.into() } else { self.string(word).await? };
                    return Err(Stop::Fatal(format!("{}: {message}", values.name)));
                }
                _ => {}
            }
        } else if values.items.is_empty() && values.spread == Spread::Single && self.options.has(Switch::NoUnset) {
            return Err(Stop::Fatal(format!(
                "{}{}: unbound variable",
                if is_name(&values.name) { "" } else { "$" },
                values.name
            )));
        } else if !is_done {
            Box::pin(self.operate(&parameter.operation, &mut values)).await?;
        }
        let first = self.separators().chars().next().map(String::from).unwrap_or_default();
        if fields.splits()
            && (values.spread == Spread::Each || values.spread == Spread::Joined && origin != Origin::Quoted)
        {
            for (index, item) in values.items.iter().enumerate() {
                // Without quotes the items are joined and split again, so a separator such as `:` keeps an empty one.
                match index {
                    0 => {}
                    _ if origin == Origin::Quoted || first.is_empty() => fields.end_field(),
                    _ => fields.push(&first, Origin::Substituted),
                }
                fields.push(item, origin);
            }
        } else {
            fields.push(&values.items.join(if values.spread == Spread::Joined { &first } else { " " }), origin);
        }
        Ok(())
    }

    /// A slice of the arguments or of an array. There the offset is an index, and gaps do not count in the length.
    async fn sublist(
        &mut self,
        parameter: &Parameter,
        offset: &Word,
        length: Option<&Word>,
    ) -> Outcome<Option<Vec<String>>> {
        if spread(parameter) == Spread::Single || parameter.indirect {
            return Ok(None);
        } else if parameter.index.is_none() {
            let wanted = self.slice(self.positional().len() as i64 + 1, offset, length).await?;
            let value =
                |at: i64| (at as usize).checked_sub(1).map_or(&self.name, |index| &self.positional()[index]).clone();
            return Ok(Some(wanted.map(value).collect()));
        }
        let Some(array) = self.variables.shared(&parameter.name).filter(|it| it.shape == Shape::Indexed).cloned()
        else {
            return Ok(None);
        };
        let Range { start, end } = self.slice(array.next_index(), offset, length).await?;
        let elements =
            array.elements.starting_at(&Key::Number(start)).take((end - start).try_into().unwrap_or(usize::MAX));
        Ok(Some(elements.map(|element| element.text.clone()).collect()))
    }

    pub async fn key(&mut self, name: &str, index: &Word) -> Outcome<Key> {
        let subscript = self.string(index).await?;
        Ok(arithmetic::key(name, &subscript, &mut self.variables)?)
    }

    fn values(&mut self, parameter: &Parameter, key: &Key, listed: Option<Vec<String>>) -> Outcome<Values> {
        let (mut name, spread) = (parameter.name.clone(), spread(parameter));
        let items = match spread {
            _ if listed.is_some() => listed.unwrap_or_default(),
            Spread::Single if parameter.indirect => {
                name = self.single(&name, key).ok_or_else(|| format!("{name}: invalid indirect expansion"))?;
                if name.contains('[') {
                    return Err(Stop::Error("indirect expansion of an array: not supported in biglab".into()));
                }
                self.single(&name, &FIRST).into_iter().collect()
            }
            Spread::Single => self.single(&name, key).into_iter().collect(),
            _ if parameter.index.is_none() => self.positional().to_vec(),
            _ => {
                let variable = self.variable(&name);
                let elements = variable.iter().flat_map(|variable| variable.listed());
                elements.map(|(key, value)| if parameter.indirect { key.text() } else { value.clone() }).collect()
            }
        };
        Ok(Values { name, items, spread })
    }

    fn single(&mut self, name: &str, key: &Key) -> Option<String> {
        Some(match name {
            "?" => self.status.to_string(),
            "#" => self.positional().len().to_string(),
            "$" => self.process.pid.to_string(),
            "-" => self.options.letters() + if self.interactive { "i" } else { "" },
            "!" => self.jobs.last()?.pid.to_string(),
            "RANDOM" => self.variables.random().to_string(),
            _ => match name.parse::<u32>() {
                Ok(0) => self.name.clone(),
                Ok(position) => self.positional().get(position as usize - 1)?.clone(),
                Err(_) => self.variable(name)?.elements.get(key)?.text.clone(),
            },
        })
    }

    /// A stored variable, or one that is worked out when it is read, and so never counts as a change to undo.
    fn variable(&self, name: &str) -> Option<Cow<'_, Variable>> {
        let now = self.process.system.clock.now();
        let values = match name {
            "BASH_SOURCE" if !self.interactive || self.position.sourcing => vec![self.position.script.to_string()],
            "EPOCHSECONDS" => vec![(now / 1000).to_string()],
            "FUNCNAME" => vec![self.position.function.as_ref()?.name.clone()],
            "LINENO" => vec![self.position.line.to_string()],
            "PIPESTATUS" => self.statuses.iter().map(u8::to_string).collect(),
            "SECONDS" => vec![(now.saturating_sub(self.started) / 1000).to_string()],
            _ => return self.variables.get(name).map(Cow::Borrowed),
        };
        let mut variable = Variable::default();
        (0..).zip(values).for_each(|(index, value)| variable.elements.write(Key::Number(index), value, false));
        Some(Cow::Owned(variable))
    }

    async fn operate(&mut self, operation: &Operation, values: &mut Values) -> Outcome<()> {
        let items = &mut values.items;
        match operation {
            Operation::Value | Operation::IfUnset { .. } => {}
            Operation::Length | Operation::Slice { .. } if values.spread == Spread::Single => {
                let Some(text) = items.pop().or(matches!(operation, Operation::Length).then(String::new)) else {
                    return Ok(());
                };
                items.push(self.measure(operation, &text, &RefCell::default()).await?);
            }
            Operation::Length => *items = vec![items.len().to_string()],
            Operation::Trim { suffix, longest, pattern } => {
                let pattern = self.pattern(pattern).await?;
                for item in items {
                    match suffix {
                        true => item.truncate(item.len() - pattern.suffix(item, *longest).unwrap_or(0)),
                        false => item.replace_range(..pattern.prefix(item, *longest).unwrap_or(0), ""),
                    }
                }
            }
            Operation::Replace { place, pattern, with } => {
                let (pattern, with) = (self.pattern(pattern).await?, self.field(with).await?);
                for item in items {
                    *item = self.replace(item, *place, &pattern, &with).await?;
                }
            }
            Operation::Slice { offset, length } => {
                let Range { start, end } = self.slice(items.len() as i64, offset, length.as_ref()).await?;
                *items = items[start as usize..end as usize].to_vec();
            }
            Operation::Case { upper, all } => {
                for item in items {
                    let end = if *all { item.len() } else { item.chars().next().map_or(0, char::len_utf8) };
                    let changed = if *upper { item[..end].to_uppercase() } else { item[..end].to_lowercase() };
                    item.replace_range(..end, &changed);
                }
            }
        }
        Ok(())
    }

    /// A text's length, or a slice of it.
    pub(super) async fn measure(
        &mut self,
        operation: &Operation,
        text: &str,
        ruler: &RefCell<Ruler>,
    ) -> Outcome<String> {
        let count = ruler.borrow_mut().length(text.as_bytes());
        let Operation::Slice { offset, length } = operation else { return Ok(count.to_string()) };
        let Range { start, end } = self.slice(count as i64, offset, length.as_ref()).await?;
        let [start, end] = [start, end].map(|count| ruler.borrow_mut().offset(text.as_bytes(), count as usize));
        Ok(text[start..end].into())
    }

    /// Which of `count` items are meant. Negative numbers count from the end.
    async fn slice(&mut self, count: i64, offset: &Word, length: Option<&Word>) -> Outcome<Range<i64>> {
        let offset = self.number(offset).await?;
        let length = match length {
            Some(length) => self.number(length).await?,
            None => i64::MAX,
        };
        let start = if offset < 0 { count + offset } else { offset };
        let end = if length < 0 { count + length } else { start.saturating_add(length).min(count) };
        match (0..=count).contains(&start) {
            false => Ok(0..0),
            true if end < start => Err(format!("{length}: substring expression < 0").into()),
            true => Ok(start..end),
        }
    }

    async fn replace(&self, mut text: &str, place: Place, pattern: &Pattern, with: &Field) -> Outcome<String> {
        // An unquoted `&` stands for the match.
        let put = |result: &mut String, matched: &str| {
            for (_, c, quoted) in with.chars() {
                if c == '&' && !quoted {
                    result.push_str(matched)
                } else {
                    result.push(c)
                }
                check_size(result.len() as u64)?;
            }
            Outcome::Ok(())
        };
        let mut result = String::new();
        if place == Place::End {
            let Some(length) = pattern.suffix(text, true) else { return Ok(text.into()) };
            let (kept, matched) = text.split_at(text.len() - length);
            result.push_str(kept);
            return put(&mut result, matched).map(|()| result);
        }
        let mut is_fresh = true;
        loop {
            // A star reads all the rest before it fails, so it must not be tried in vain at every place.
            if core::mem::take(&mut is_fresh) && pattern.has_star() && !pattern.is_inside(text) {
                return Ok(result + text);
            }
            let found = pattern
                .prefix(text, true)
                .filter(|&length| length > 0 || place == Place::Start || text.is_empty() && pattern.has_star());
            let (passed, rest) = text.split_at(found.or(text.chars().next().map(char::len_utf8)).unwrap_or(0));
            if found.is_some() {
                is_fresh = true;
                put(&mut result, passed)?
            } else {
                result.push_str(passed)
            }
            text = rest;
            if text.is_empty() || place == Place::Start || place == Place::First && found.is_some() {
                return Ok(result + text);
            }
            self.process.work(1 + if pattern.has_star() { text.len() as u64 / 64 } else { 0 }).await;
        }
    }
}
