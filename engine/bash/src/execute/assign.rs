//! `name=value`, `name[i]=value` and `name=(…)`.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::{
    arithmetic,
    expand::Arguments,
    options::Switch,
    shell::{Outcome, Shell},
    syntax::{Assigned, Assignment, Word},
    text,
    variables::{FIRST, Key, Variable},
};

/// An assignment whose words have been expanded.
pub struct Expanded {
    pub name: String,
    pub index: Option<String>,
    pub append: bool,
    pub value: Value,
}

pub enum Value {
    Scalar(String),
    Array(Vec<(Option<String>, String)>),
}

impl Expanded {
    /// Reads an argument such as `name=value` or `name[i]+=value`.
    pub fn parse(text: &str) -> Option<Self> {
        let (place, value) = text.split_once('=')?;
        let (place, append) = place.strip_suffix('+').map_or((place, false), |place| (place, true));
        Some(Self { append, ..Self::at(place, value.into()) })
    }

    /// An assignment to `name` or `name[i]`.
    pub fn at(place: &str, value: String) -> Self {
        let indexed = place.strip_suffix(']').and_then(|place| place.split_once('['));
        let (name, index) = indexed.map_or((place, None), |(name, index)| (name, Some(index.into())));
        Self { name: name.into(), index, append: false, value: Value::Scalar(value) }
    }

    /// The assignment as `set -x` shows it.
    pub fn show(&self) -> String {
        let index = self.index.as_ref().map(|index| format!("[{index}]")).unwrap_or_default();
        let value = match &self.value {
            Value::Scalar(value) if value.is_empty() => String::new(),
            Value::Scalar(value) => text::quote(value),
            Value::Array(items) => {
                format!("({})", items.iter().map(|(_, item)| text::quote(item)).collect::<Vec<_>>().join(" "))
            }
        };
        format!("{}{index}{}={value}", self.name, if self.append { "+" } else { "" })
    }
}

impl Shell {
    pub(super) async fn expand_assignment(&mut self, assignment: &Assignment) -> Outcome<Expanded> {
        let value = match &assignment.value {
            Assigned::Scalar(word) => Value::Scalar(self.assigned(word).await?),
            Assigned::Array(elements) => self.expand_array(elements).await?,
        };
        let index = match &assignment.index {
            Some(index) => Some(self.string(index).await?),
            None => None,
        };
        Ok(Expanded { name: assignment.name.clone(), index, append: assignment.append, value })
    }

    pub async fn expand_array(&mut self, elements: &[(Option<Word>, Word)]) -> Outcome<Value> {
        let (mut items, mut arguments) = (Vec::new(), Arguments::default());
        for (index, word) in elements {
            match index {
                Some(index) => items.push((Some(self.string(index).await?), self.assigned(word).await?)),
                None => self.expand(word, &mut arguments).await?,
            }
            items.extend(arguments.values.drain(..).map(|value| (None, value)));
        }
        Ok(Value::Array(items))
    }

    pub fn assign(&mut self, Expanded { name, index, append, value }: Expanded) -> Result<(), String> {
        if !crate::syntax::is_name(&name) {
            return Err(format!("`{name}': not a valid identifier"));
        }
        match value {
            Value::Scalar(value) => {
                let key = index.map_or(Ok(FIRST), |index| arithmetic::key(&name, &index, &mut self.variables))?;
                self.store(&name, key, value, append)
            }
            Value::Array(items) => {
                self.variables.start_array(&name, append)?;
                items.into_iter().try_for_each(|(index, value)| {
                    let key = match index {
                        Some(index) => arithmetic::key(&name, &index, &mut self.variables)?,
                        None if self.variables.is_associative(&name) => {
                            return Err(format!(
                                "{name}: {value}: must use subscript when assigning associative array"
                            ));
                        }
                        None => Key::Number(self.variables.get(&name).map_or(0, Variable::next_index)),
                    };
                    self.store(&name, key, value, false)
                })
            }
        }
    }

    pub fn store(&mut self, name: &str, key: Key, mut value: String, mut append: bool) -> Result<(), String> {
        if self.variables.get(name).is_some_and(|variable| variable.integer) {
            let old =
                self.variables.element(name, &key).filter(|_| append).and_then(|old| old.parse().ok()).unwrap_or(0);
            (value, append) = (arithmetic::evaluate(&value, &mut self.variables)?.wrapping_add(old).to_string(), false);
        }
        if name == "SECONDS" {
            self.started =
                self.process.system.clock.now().saturating_sub(u64::from(value.parse().unwrap_or(0u32)) * 1000);
        }
        self.variables.write(name, key, value, append)?;
        if self.options.has(Switch::AllExport) {
            self.variables.export(name, true);
        }
        Ok(())
    }
}
