//! How a tap chooses its records during a [search](crate::Search). It then looks at every one.

use super::{FEW, Tap};
use crate::{Search, sample::shorten, trace::Stage};
use alloc::string::String;
use core::cell::RefMut;

/// What all mappers keep between them, in each way of holding the text. One mapper keeps a [few](FEW).
const FINDS: u32 = 30;
/// The writes that are kept for a line that was found.
const WRITES: u32 = 50;

/// A tap's part in a search.
#[derive(Default)]
pub(super) struct Seeker {
    /// The record that a mapper has read, while it is not in the sample.
    pub passed: Option<[String; 2]>,
    /// Some writes of this call were not kept.
    pub has_passed_writes: bool,
    /// The key of a reducer's present group.
    pub group: Option<u32>,
    finds: [u32; 2],
}

impl Tap {
    fn search(&self) -> RefMut<'_, Search> {
        RefMut::map(self.sample.borrow_mut(), |sample| sample.search.as_mut().expect("only a search has seekers"))
    }

    /// Counts a find, unless there have been enough.
    fn claim(&self, way: usize) -> bool {
        let (mut search, seeker) = (self.search(), &mut self.call.borrow_mut().seeker);
        let has_room = seeker.finds[way] < FEW && search.finds[way] < FINDS;
        seeker.finds[way] += u32::from(has_room);
        search.finds[way] += u32::from(has_room);
        has_room
    }

    pub(super) fn seek_read(&self, key: &str, value: &str) {
        let holds_text = {
            let search = self.search();
            search.key.is_none() && (key == search.text || shorten(value).contains(&search.text))
        };
        if holds_text && self.claim(1) {
            self.room[1].set(WRITES);
            self.add(Stage::Split, [key.into(), value.into()], (0, 0));
        } else if !self.is_streaming {
            self.room[1].set(0);
            self.call.borrow_mut().seeker.passed = Some([key.into(), value.into()]);
        }
    }

    /// Takes in the record that was read, if a total under the sought key is what it goes into.
    pub(super) fn seek_total(&self, key: u32) {
        if self.search().key == Some(key) && self.call.borrow().seeker.passed.is_some() && self.claim(0) {
            self.keep_passed();
        }
    }

    /// Whether to keep a record that is written, whose key has this fingerprint.
    pub(super) fn seek_write(&self, texts: &[String; 2], key: u32) -> bool {
        let (sought, way) = {
            let search = self.search();
            (search.key, search.way([shorten(&texts[0]), shorten(&texts[1])]))
        };
        let (is_followed, has_input, group) = {
            let call = self.call.borrow();
            let is_gathered = call.gathered.iter().any(|total| total.0 == key);
            (call.shown.is_some() || is_gathered, call.seeker.passed.is_some(), call.seeker.group)
        };
        let is_matched = self.is_streaming && self.match_words(&texts[0], &texts[1]).is_some();
        if self.stages[0] == Stage::Split {
            let is_of_line =
                self.room[1].get() > 0 && (!self.is_streaming || is_matched && !self.sample.borrow().has(key));
            let way = if sought.is_some() { (sought == Some(key)).then_some(0) } else { way };
            if is_followed || is_of_line {
                self.search().finds[0] += u32::from(way == Some(0));
                return true;
            } else if has_input || self.is_streaming || sought.is_some() {
                let is_kept = way.is_some_and(|way| self.claim(way));
                self.call.borrow_mut().seeker.has_passed_writes |= !is_kept;
                if is_kept {
                    self.keep_passed();
                }
                return is_kept;
            }
        } else if is_followed && !self.is_streaming || is_matched {
            way.into_iter().for_each(|way| self.search().finds[way] += 1);
            return way == Some(0) || self.call.borrow().writes < WRITES;
        }
        // Its input has gone by unseen. The first such record is kept all the same, in case no key leads back.
        let lead = if self.stages[0] == Stage::Split { key } else { group.unwrap_or(key) };
        way.is_some_and(|way| {
            let known = &mut self.search().leads[way];
            known.is_none() && *known.insert(lead) == lead
        })
    }

    /// A program lags behind its input, so its output is matched to any found record that shares a word with it.
    pub(super) fn match_words(&self, key: &str, value: &str) -> Option<u32> {
        let has_word = |text: &str, word: &str| {
            let mut words = text.split(|letter: char| !letter.is_alphanumeric()).chain(text.split_whitespace());
            !word.is_empty() && words.any(|other| other.eq_ignore_ascii_case(word))
        };
        let records = &self.sample.borrow().trace.records[self.start as usize..];
        let at = records.iter().position(|record| match record.stage {
            Stage::Split => has_word(&record.value, key),
            Stage::Sort => has_word(key, &record.key) || has_word(value, &record.key),
            _ => false,
        });
        Some(self.start + at? as u32)
    }

    fn keep_passed(&self) {
        let Some(texts) = self.call.borrow_mut().seeker.passed.take() else { return };
        self.add(Stage::Split, texts, (0, 0));
        if self.call.borrow().seeker.has_passed_writes {
            self.cut_short();
        }
    }
}
