//! Who uploaded a file. A hand-in says whose it is, but the student typed that; the LMS knows who was logged in, and
//! writes it into the file's path:
//!
//! ```text
//! Moodle   Ada Lovelace_4711_assignsubmission_file/orders-s1.handin
//! Canvas   lovelaceada_LATE_4711_90210_orders-s1.handin
//! ```

use serde::{Deserialize, Serialize};

use crate::text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sender {
    pub lms: Lms,
    pub name: String,
    /// Moodle's number for the participant, or Canvas's for the user.
    pub account: String,
    pub late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lms {
    Moodle,
    Canvas,
}

impl Sender {
    /// The outermost name counts, since the student chooses those within it.
    pub fn of(path: &str) -> Option<Self> {
        let parts: Vec<&str> = path.split(['/', '\\']).collect();
        let is_zip = |part: &&str| part.to_lowercase().ends_with(".zip");
        // Canvas names only files. Its form is loose enough to fit what an instructor calls a folder, or the class's zip.
        let sender = |index: usize| {
            let is_file = index + 1 == parts.len() || is_zip(&parts[index]);
            Self::canvas(parts[index]).filter(|_| is_file).or_else(|| Self::moodle(parts[index]))
        };
        let outer = parts.iter().position(is_zip);
        (0..parts.len()).filter(|&index| Some(index) != outer).chain(outer).find_map(sender)
    }

    fn moodle(part: &str) -> Option<Self> {
        let (name, account) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
        is_number(account).then(|| Self { lms: Lms::Moodle, name: name.into(), account: account.into(), late: false })
    }

    fn canvas(part: &str) -> Option<Self> {
        let (name, rest) = part.split_once('_')?;
        let on_time = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
        let [account, upload, _] = on_time.splitn(3, '_').collect::<Vec<_>>()[..] else { return None };
        let is_name = !name.is_empty() && !name.contains(|it: char| it.is_uppercase() || it == ' ');
        let late = on_time.len() < rest.len();
        (is_name && is_number(account) && is_number(upload)).then(|| Self {
            lms: Lms::Canvas,
            name: name.into(),
            account: account.into(),
            late,
        })
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        (self.lms, &self.account) == (other.lms, &other.account)
    }

    /// Whether this may be the student with that id and name. `None` if there is nothing to go by.
    pub(crate) fn may_be(&self, id: &str, name: &str) -> Option<bool> {
        let own = text::words(&self.name);
        // Under blind marking, everyone has the one name.
        if self.lms == Lms::Moodle && own.len() < 2 {
            return None;
        }
        // Canvas runs the words together, and the order differs from place to place.
        let (joined, mut words) = (own.concat(), text::words(name));
        words.retain(|word| word.chars().count() > 1);
        if !words.is_empty() {
            return Some(words.iter().filter(|word| joined.contains(word.as_str())).count() >= words.len().min(2));
        }
        // An id in letters, such as `alovelace`, is a piece of its owner's name.
        let id: Vec<char> = text::words(id.split('@').next().unwrap_or(id)).concat().chars().collect();
        let is_in_name = |piece: &[char]| joined.contains(&String::from_iter(piece));
        (id.len() >= 3 && id.iter().all(|it| it.is_alphabetic())).then(|| id.windows(3).any(is_in_name))
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
