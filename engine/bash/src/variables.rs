//! Variables, in scopes that are searched from the innermost outwards.
//!
//! Bash's scopes are dynamic: a function sees the `local` variables of its caller. A subshell gets a copy of them all,
//! which is cheap because a variable, and the table of them, is shared until one side changes it.

use alloc::{
    collections::BTreeMap,
    format,
    rc::Rc,
    string::{String, ToString},
    vec::Vec,
};
use base::Table;
use fs::{Blob, Meta, Node};
use serde::{Deserialize, Serialize};

use crate::elements::Elements;

const MAX_BYTES: u64 = 128 << 20;
/// What a value is taken to cost beyond its text.
const OVERHEAD: u64 = 64;
const FEW_ELEMENTS: usize = 256;

/// [`Variable::save`] writes these fields in their order.
#[derive(Clone, Default, Deserialize)]
pub struct Variable {
    /// A plain variable is an array with only the element 0, and one without elements is unset.
    pub elements: Elements,
    pub shape: Shape,
    /// Only [`Variables::export`] sets it.
    pub exported: bool,
    pub readonly: bool,
    pub integer: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    Plain,
    Indexed,
    Associative,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Key {
    Number(i64),
    Text(String),
}

pub const FIRST: Key = Key::Number(0);

impl Key {
    pub fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }
}

impl Variable {
    pub fn value(&self) -> Option<&str> {
        Some(&self.elements.get(&FIRST)?.text)
    }

    fn save(&self, name: &str) -> Blob {
        let mut file = Blob::from(postcard::to_allocvec(&(name, self.elements.len())).unwrap_or_default());
        self.elements.save(&mut file);
        file.append(&[self.shape as u8, self.exported.into(), self.readonly.into(), self.integer.into()]);
        // Each slice is a record in the browser's storage.
        if self.elements.len() > FEW_ELEMENTS { file } else { file.to_vec().into() }
    }

    /// The index after the last one in use.
    pub fn next_index(&self) -> i64 {
        match self.elements.last().map(|last| &last.key) {
            Some(Key::Number(last)) => last.saturating_add(1),
            _ => 0,
        }
    }

    /// The elements in the order that bash lists them. For text keys that is by bucket of its hash table.
    pub fn listed(&self) -> impl Iterator<Item = (&Key, &String)> {
        let mut elements: Vec<_> = self.elements.iter().map(|element| (&element.key, &element.text)).collect();
        if self.shape == Shape::Associative {
            let fnv =
                |key: &Key| key.text().bytes().fold(2_166_136_261u32, |h, b| h.wrapping_mul(16_777_619) ^ u32::from(b));
            let mut hashed: Vec<_> = elements.into_iter().map(|element| (fnv(element.0) % 1024, element)).collect();
            base::sort_by(&mut hashed, |a, b| a.0.cmp(&b.0));
            elements = hashed.into_iter().map(|(_, element)| element).collect();
        }
        elements.into_iter()
    }
}

type Scope = Table<Rc<Variable>>;

#[derive(Clone, Default)]
pub struct Variables {
    globals: Scope,
    /// A scope for each function call and each `NAME=value command`.
    locals: Vec<Scope>,
    /// Each name that has ever been exported, in order, so that starting a program need not look at the others.
    exports: Rc<Vec<String>>,
    /// The globals as they were last saved, and their files.
    saved: (Scope, Option<Node>),
    /// Never less than the bytes held. It is counted afresh only when it passes the limit.
    bytes: u64,
    /// The state behind `$RANDOM`.
    pub seed: u32,
}

impl Variables {
    /// The globals as a folder with a file for each. Only those that have changed since the last call are written.
    pub fn save(&mut self) -> Node {
        let mut folder = self.saved.1.take().unwrap_or_else(|| Node::folder::<&str>(Meta::default(), []));
        let mut names = Vec::new();
        self.globals.changes(&self.saved.0, &mut names);
        for name in names {
            let (variable, file) =
                (self.globals.get(name), format!("${}", name.replace('%', "%25").replace('/', "%2F")));
            if variable.map(Rc::as_ptr) != self.saved.0.get(name).map(Rc::as_ptr) {
                let (new, old) =
                    (variable.map(|variable| variable.save(name)), folder.child(&file).and_then(Node::blob));
                // Giving a variable the value that it had is no step of Undo.
                if new.as_ref() != old {
                    folder.set_child(&file, new.map(|new| Node::file(Meta::default(), new)));
                }
            }
        }
        self.saved = (self.globals.clone(), Some(folder.clone()));
        folder
    }

    /// Takes back what [`Self::save`] gave. Workspaces of format 1 have a list instead.
    pub fn restore(&mut self, folder: Option<Node>, listed: Vec<(String, Rc<Variable>)>) {
        *self = Self { seed: self.seed, ..Self::default() };
        let files = folder.iter().flat_map(Node::children).filter_map(|(_, file)| file.blob());
        for (name, variable) in files.filter_map(|file| postcard::from_bytes(&file.to_slice()).ok()).chain(listed) {
            let is_exported = variable.exported;
            *self.globals.entry(&name, &Rc::default) = variable;
            self.export(&name, is_exported);
        }
        self.saved = (folder.as_ref().map_or_else(Scope::default, |_| self.globals.clone()), folder);
    }

    /// Outermost first.
    fn scopes(&self) -> impl DoubleEndedIterator<Item = &Scope> {
        core::iter::once(&self.globals).chain(&self.locals)
    }

    fn scope_of(&mut self, name: &str) -> &mut Scope {
        self.locals.iter_mut().rfind(|scope| scope.get(name).is_some()).unwrap_or(&mut self.globals)
    }

    pub fn get(&self, name: &str) -> Option<&Variable> {
        self.shared(name).map(Rc::as_ref)
    }

    pub fn shared(&self, name: &str) -> Option<&Rc<Variable>> {
        self.scopes().rev().find_map(|scope| scope.get(name))
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.get(name)?.value()
    }

    pub fn element(&self, name: &str, key: &Key) -> Option<&str> {
        Some(&self.get(name)?.elements.get(key)?.text)
    }

    /// The visible variable of this name, or a new global one.
    pub fn entry(&mut self, name: &str) -> &mut Variable {
        Rc::make_mut(self.scope_of(name).entry(name, &Rc::default))
    }

    pub fn export(&mut self, name: &str, is_exported: bool) {
        self.entry(name).exported = is_exported;
        if is_exported && let Err(at) = self.exports.binary_search_by(|other| other.as_str().cmp(name)) {
            Rc::make_mut(&mut self.exports).insert(at, name.into());
        }
    }

    pub fn writable(&mut self, name: &str) -> Result<&mut Variable, String> {
        let variable = self.entry(name);
        if variable.readonly { Err(format!("{name}: readonly variable")) } else { Ok(variable) }
    }

    pub fn set(&mut self, name: &str, value: String) -> Result<(), String> {
        self.write(name, FIRST, value, false)
    }

    /// The next `$RANDOM`, by Park and Miller's generator, so that `RANDOM=42` gives the numbers that bash gives.
    pub fn random(&mut self) -> i64 {
        let seed = if self.seed == 0 { 123_459_876 } else { self.seed };
        self.seed = (u64::from(seed) * 16807 % 0x7fff_ffff) as u32;
        i64::from((self.seed >> 16 ^ self.seed) & 0x7fff)
    }

    pub fn write(&mut self, name: &str, key: Key, value: String, append: bool) -> Result<(), String> {
        if name == "RANDOM" {
            self.seed = value.parse().unwrap_or(0);
        }
        self.reserve(value.len() as u64 + OVERHEAD)?;
        let variable = self.writable(name)?;
        if key != FIRST && variable.shape == Shape::Plain {
            variable.shape = Shape::Indexed;
        }
        variable.elements.write(key, value, append);
        Ok(())
    }

    /// Makes `name` an array, and empties it unless it is to be added to.
    pub fn start_array(&mut self, name: &str, append: bool) -> Result<(), String> {
        let variable = self.writable(name)?;
        if variable.shape == Shape::Plain {
            variable.shape = Shape::Indexed;
        }
        if !append {
            variable.elements = Elements::default();
        }
        Ok(())
    }

    pub fn set_array(&mut self, name: &str, values: impl IntoIterator<Item = String>) -> Result<(), String> {
        self.start_array(name, false)?;
        (0..).zip(values).try_for_each(|(index, value)| self.write(name, Key::Number(index), value, false))
    }

    fn reserve(&mut self, bytes: u64) -> Result<(), String> {
        self.bytes += bytes;
        if self.bytes > MAX_BYTES {
            let values = self.scopes().flat_map(Scope::entries).flat_map(|(_, variable)| variable.elements.iter());
            self.bytes = bytes + values.map(|value| value.text.len() as u64 + OVERHEAD).sum::<u64>();
            // Leaving room keeps this count from being repeated at every assignment.
            if self.bytes > MAX_BYTES / 4 * 3 {
                return Err(format!(
                    "more than {} MB of variables: not supported in biglab",
                    (MAX_BYTES / 4 * 3) >> 20
                ));
            }
        }
        Ok(())
    }

    /// The key that `index` stands for in `name`. A negative one counts from the end.
    pub fn key(&self, name: &str, index: i64) -> Result<Key, String> {
        let index = if index < 0 { index + self.get(name).map_or(0, Variable::next_index) } else { index };
        if index < 0 { Err(format!("{name}: bad array subscript")) } else { Ok(Key::Number(index)) }
    }

    pub fn is_associative(&self, name: &str) -> bool {
        self.get(name).is_some_and(|variable| variable.shape == Shape::Associative)
    }

    pub fn unset(&mut self, name: &str) {
        self.scope_of(name).remove(name);
    }

    /// Hides any outer variable of this name until the innermost scope ends. A read-only one cannot be hidden.
    pub fn make_local(&mut self, name: &str) {
        let outer = self.get(name).filter(|outer| outer.readonly).cloned();
        let exported = self.get(name).is_some_and(|outer| outer.exported);
        if let Some(scope) = self.locals.last_mut() {
            scope.entry(name, &|| Rc::new(outer.clone().unwrap_or(Variable { exported, ..<_>::default() })));
        }
    }

    pub fn enter(&mut self) {
        self.locals.push(Scope::default());
    }

    pub fn leave(&mut self) {
        self.locals.pop();
    }

    pub fn leave_all(&mut self) {
        self.locals.clear();
    }

    pub fn visible(&self) -> BTreeMap<&str, &Variable> {
        let mut visible = BTreeMap::new();
        visible.extend(self.scopes().flat_map(Scope::entries).map(|(name, variable)| (name, variable.as_ref())));
        visible
    }

    /// What a program that is started now inherits.
    pub fn environment(&self) -> impl Iterator<Item = (String, String)> {
        self.exports.iter().filter_map(|name| {
            let variable = self.get(name).filter(|variable| variable.exported && variable.shape == Shape::Plain)?;
            Some((name.clone(), variable.value()?.into()))
        })
    }
}
