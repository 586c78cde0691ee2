//! Long texts and arrays, which a loop must not copy at every turn: `s="$s$x"`, `${s:i:1}`, `[ -z "$s" ]`.

use alloc::{rc::Rc, string::String};
use core::mem::take;

use super::{
    Fields, Origin, check_size,
    fields::Head,
    parameter::{Spread, spread},
};
use crate::{
    execute::Expanded,
    options::Switch,
    shell::{Outcome, Shell},
    syntax::{Assigned, Assignment, Operation, Parameter, Part, Word},
    variables::{FIRST, Key, Shape, Variable},
};

const LONG_TEXT: usize = 64;

/// The parameter of a word such as `"$name"` or `"${name[@]}"`.
fn quoted(word: &Word) -> Option<&Parameter> {
    let [Part::DoubleQuoted(inner)] = &word[..] else { return None };
    let [Part::Parameter(parameter)] = &inner[..] else { return None };
    (matches!(parameter.operation, Operation::Value) && !parameter.indirect).then_some(parameter)
}

impl Shell {
    /// The index of `$1` and its like among the arguments.
    fn position(Parameter { name, index, .. }: &Parameter) -> Option<usize> {
        (name.parse::<u32>().ok().filter(|_| index.is_none())? as usize).checked_sub(1)
    }

    pub(super) fn is_long(&self, parameter: &Parameter, key: &Key) -> bool {
        let text = || match Self::position(parameter) {
            Some(index) => self.positional().get(index).map(String::as_str),
            None => self.variables.element(&parameter.name, key),
        };
        !parameter.indirect && spread(parameter) == Spread::Single && text().is_some_and(|text| text.len() > LONG_TEXT)
    }

    /// What a loop asks of a long text at every turn, such as `${text:i:1}`, takes no copy of it. False for the rest.
    pub(super) async fn push_long(
        &mut self,
        parameter: &Parameter,
        key: &Key,
        origin: Origin,
        fields: &mut Fields,
    ) -> Outcome<bool> {
        let variable = self.variables.shared(&parameter.name).cloned();
        match (&parameter.operation, variable) {
            (Operation::Length | Operation::Slice { .. }, variable) => {
                let arguments = self.arguments.last().cloned().unwrap_or_default();
                let (text, ruler) =
                    match (variable.as_ref().and_then(|it| it.elements.get(key)), Self::position(parameter)) {
                        (_, Some(index)) => (&arguments.values()[index], arguments.ruler(index)),
                        (Some(element), _) => (&element.text, &element.ruler),
                        _ => return Ok(false),
                    };
                fields.push(&self.measure(&parameter.operation, text, ruler).await?, origin);
            }
            (Operation::IfUnset { sign: '+', word, .. }, _) => {
                fields.push("", origin);
                self.push_word(word, origin, "", fields).await?;
            }
            (Operation::Value | Operation::IfUnset { .. }, Some(variable))
                if matches!(fields.head, Head::Wanted) && fields.bytes == 0 =>
            {
                fields.head = Head::Held(variable, key.clone());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Expands a word, but for a long value at its start.
    async fn headless(&mut self, word: &Word, tildes: &'static str) -> Outcome<(Head, String)> {
        let mut fields = Fields::default();
        fields.head = Head::Wanted;
        self.push_word(word, Origin::Bare, tildes, &mut fields).await?;
        Ok((take(&mut fields.head), fields.finish().pop().unwrap_or_default().text))
    }

    /// Whether a word is one argument, of which only `[` itself sees anything.
    pub fn may_abridge(&self, word: &Word) -> bool {
        quoted(word).is_some_and(|parameter| spread(parameter) == Spread::Single)
            && self.functions.get("[").is_none()
            && !self.options.has(Switch::XTrace)
    }

    /// The operand of a test. For `-z` and `-n`, any text will do in place of a long one.
    pub async fn operand(&mut self, operator: &str, word: &Word) -> Outcome<String> {
        if !matches!(operator, "-z" | "-n") {
            return self.string(word).await;
        }
        let (head, text) = self.headless(word, "").await?;
        Ok(if let Head::Held(..) = head { "long".into() } else { text })
    }

    /// Whether an assignment may be one that adds to what is there.
    pub fn may_extend(&self, Assignment { name, append, value, index }: &Assignment) -> bool {
        let fits = |it: &Variable| match value {
            Assigned::Scalar(_) => it.shape != Shape::Plain || it.value().is_some_and(|text| text.len() > LONG_TEXT),
            Assigned::Array(words) => {
                let first = words.first().filter(|first| first.0.is_none()).and_then(|first| quoted(&first.1));
                let has_no_gaps = it.shape == Shape::Indexed && it.next_index() == it.elements.len() as i64;
                has_no_gaps
                    && index.is_none()
                    && first.is_some_and(|first| first.name == *name && spread(first) == Spread::Each)
            }
        };
        !append
            && !self.options.has(Switch::XTrace)
            && self.variables.get(name).is_some_and(|it| !it.integer && fits(it))
    }

    /// Carries out such an assignment. If the new value starts with the old, the rest is appended in place.
    pub async fn extend(&mut self, Assignment { name, index, value, .. }: &Assignment) -> Outcome<()> {
        let (head, mut text) = match value {
            Assigned::Scalar(word) => self.headless(word, ":").await?,
            Assigned::Array(words) => {
                let old = self.variables.shared(name).cloned().unwrap_or_default();
                let value = self.expand_array(&words[1..]).await?;
                if !self.is_still(name, &old) {
                    self.variables.writable(name)?.elements = old.elements.clone();
                }
                drop(old);
                return Ok(self.assign(Expanded { name: name.clone(), index: None, append: true, value })?);
            }
        };
        let key = if let Some(index) = index { self.key(name, index).await? } else { FIRST };
        let mut is_appended = false;
        if let Head::Held(variable, from) = head {
            let old = variable.elements.get(&from).map_or("", |element| &element.text);
            check_size((old.len() + text.len()) as u64)?;
            is_appended = from == key && self.is_still(name, &variable);
            if !is_appended {
                text.insert_str(0, old);
                self.process.work(old.len() as u64 / 128).await;
            }
        }
        Ok(self.store(name, key, text, is_appended)?)
    }

    /// A variable that is held elsewhere is copied when it changes.
    fn is_still(&self, name: &str, held: &Rc<Variable>) -> bool {
        self.variables.shared(name).is_some_and(|now| Rc::ptr_eq(now, held))
    }
}
