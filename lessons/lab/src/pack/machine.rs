//! The user, folders and properties that a handout assumes.

use messages::files::{Disk, Place};
use serde::Deserialize;

use crate::pairs::Pairs;

const STUDENT: &str = "student";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Machine {
    user: Option<User>,
    folder: Option<String>,
    pub folders: Vec<String>,
    pub properties: Pairs<String, String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
struct User(String);

impl TryFrom<String> for User {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte);
        match name.starts_with(char::is_alphabetic) && name.len() <= 32 && name.bytes().all(allowed) {
            true => Ok(Self(name)),
            false => {
                Err(format!("`{name}` is not a user's name: start with a letter, and use letters, digits and _-."))
            }
        }
    }
}

impl Machine {
    /// This one's settings, and where it has none, those of `pack`.
    pub fn over(self, pack: &Self) -> Self {
        let Self { user, folder, mut folders, mut properties } = pack.clone();
        folders.extend(self.folders);
        properties.0.extend(self.properties.0);
        Self { user: self.user.or(user), folder: self.folder.or(folder), folders, properties }
    }

    pub fn user(&self) -> &str {
        self.other_user().unwrap_or(STUDENT)
    }

    /// The user, unless it is the one that every machine starts with.
    pub fn other_user(&self) -> Option<&str> {
        self.user.as_ref().map(|user| user.0.as_str()).filter(|user| *user != STUDENT)
    }

    pub fn home(&self) -> String {
        if self.user() == "root" { "/root".into() } else { format!("/home/{}", self.user()) }
    }

    /// Where the student works.
    pub fn folder(&self) -> String {
        self.local(&self.home(), self.folder.as_deref().unwrap_or("."))
    }

    /// The absolute form of a pack's path.
    pub fn place(&self, path: &str) -> Place {
        match path.strip_prefix("hdfs:") {
            Some(path) => Place { disk: Disk::Hdfs, path: fs::path::resolve(&format!("/user/{}", self.user()), path) },
            None => Place { disk: Disk::Local, path: self.local(&self.folder(), path) },
        }
    }

    fn local(&self, folder: &str, path: &str) -> String {
        match path.strip_prefix("~/") {
            Some(path) => fs::path::resolve(&self.home(), path),
            None => fs::path::resolve(folder, path),
        }
    }
}
