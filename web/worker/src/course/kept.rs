//! What this browser remembers of a pack, and where a pack that arrives belongs.
//!
//! A pack's *key* names its workspaces. It is the pack's id, but anybody can write any id, so an id alone never leads
//! to another pack's work: only the same source does, or the student's word. A pack that is removed leaves its record
//! behind for that reason.

use serde::{Deserialize, Serialize};

const FORMAT: u8 = 1;

/// It is stored, so variants keep their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Site,
    Link(String),
    /// With the file's name.
    File(String),
}

/// It is stored, so fields keep their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub key: String,
    pub id: String,
    pub version: String,
    pub title: String,
    pub source: Source,
    /// The MD5 of the file as it came.
    pub digest: [u8; 16],
    pub is_locked: bool,
    /// What unlocked it, which is tried on its next version.
    pub code: String,
    pub hides_course: bool,
    pub is_removed: bool,
}

#[derive(Debug, PartialEq)]
pub enum Belonging<'a> {
    /// It is this pack, or its next version.
    With(&'a Kept),
    /// These have its id, and only the student knows whether it is one of them.
    Unsure(Vec<&'a Kept>),
    New,
}

impl Kept {
    pub fn write(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![FORMAT]).expect("it is plain data")
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes.strip_prefix(&[FORMAT])?).ok()
    }

    pub fn belonging<'a>(&self, kept: &'a [Kept]) -> Belonging<'a> {
        let namesakes: Vec<_> = kept.iter().filter(|other| other.id == self.id).collect();
        // Two files of one name may come from two people.
        let by_source =
            || namesakes.iter().find(|it| it.source == self.source && !matches!(it.source, Source::File(_)));
        match by_source().or_else(|| namesakes.iter().find(|other| other.digest == self.digest)) {
            Some(same) => Belonging::With(same),
            None if namesakes.is_empty() => Belonging::New,
            None => Belonging::Unsure(namesakes),
        }
    }

    /// No id has a dot, so a second pack's key is never a third pack's id.
    pub fn free_key(&self, kept: &[Kept]) -> String {
        let mut keys = [self.id.clone()].into_iter().chain((2..).map(|count| format!("{}.{count}", self.id)));
        keys.find(|key| kept.iter().all(|other| other.key != *key)).expect("there is no end to them")
    }

    /// As in "version 2, from this site".
    pub fn origin(&self) -> String {
        let source = match &self.source {
            Source::Site => "this site".into(),
            Source::Link(name) | Source::File(name) => format!("`{name}`"),
        };
        format!("version {}, from {source}", self.version)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pack(id: &str, source: Source, digest: u8) -> Kept {
        Kept {
            key: id.into(),
            id: id.into(),
            version: "1".into(),
            title: "T".into(),
            source,
            digest: [digest; 16],
            is_locked: false,
            code: "C".into(),
            hides_course: true,
            is_removed: false,
        }
    }

    #[test]
    fn only_the_same_source_or_the_same_bytes_lead_to_a_packs_work() {
        let (link, file) = (|to: &str| Source::Link(to.into()), || Source::File("a.zip".into()));
        let kept = [pack("a", link("x"), 1), Kept { is_removed: true, ..pack("b", file(), 2) }];
        assert_eq!(pack("a", link("x"), 9).belonging(&kept), Belonging::With(&kept[0]));
        assert_eq!(pack("a", file(), 1).belonging(&kept), Belonging::With(&kept[0]));
        assert_eq!(pack("a", link("y"), 9).belonging(&kept), Belonging::Unsure(vec![&kept[0]]));
        assert_eq!(pack("b", file(), 9).belonging(&kept), Belonging::Unsure(vec![&kept[1]]));
        assert_eq!(pack("c", link("x"), 1).belonging(&kept), Belonging::New);
        assert_eq!(pack("b", file(), 9).free_key(&kept), "b.2");
    }

    #[test]
    fn format_1_opens() {
        let frozen = b"\x01\x01a\x01a\x011\x01T\x01\x01x0000000000000000\x00\x01C\x01\x00";
        assert_eq!(Kept::read(frozen), Some(pack("a", Source::Link("x".into()), b'0')));
    }
}
