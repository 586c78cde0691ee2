//! Hadoop and HBase properties, by their real names. Each default stands beside the code that reads the property.

use alloc::{collections::BTreeMap, rc::Rc, string::String, vec::Vec};
use core::{cell::RefCell, str::FromStr};

/// A handle: clones see the same properties.
#[derive(Clone, Debug, Default)]
pub struct Config {
    properties: Rc<RefCell<BTreeMap<String, String>>>,
}

impl Config {
    pub fn set(&self, name: &str, value: &str) {
        self.properties.borrow_mut().insert(name.into(), value.into());
    }

    /// `None` if the property is not set, or is not a `T`.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.properties.borrow().get(name)?.trim().parse().ok()
    }

    /// A property with its spaces, which count in a separator.
    pub fn text(&self, name: &str) -> Option<String> {
        self.properties.borrow().get(name).cloned()
    }

    /// The same properties, apart from these: what a command's `-D` options are set on.
    pub fn fork(&self) -> Self {
        Self { properties: Rc::new(self.properties.as_ref().clone()) }
    }

    /// Makes this handle and its clones hold the properties of `other`, and no more.
    pub fn replace(&self, other: &Config) {
        let properties = other.properties.borrow().clone();
        self.properties.replace(properties);
    }

    pub fn entries(&self) -> Vec<(String, String)> {
        self.properties.borrow().clone().into_iter().collect()
    }
}

/// Where a property comes twice, the later wins.
impl FromIterator<(String, String)> for Config {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(properties: I) -> Self {
        let config = Self::default();
        config.properties.borrow_mut().extend(properties);
        config
    }
}
