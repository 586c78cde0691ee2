//! A folder's entries, as a B-tree.
//!
//! A write copies and saves each folder above it, so a folder of 100,000 entries in one list would make every command
//! slow. Instead, a list that outgrows a page is cut in two, and the folder becomes an *index* of its pages. Each page
//! is itself a node, a folder without a name, so snapshots share pages just as they share files.

use crate::{
    Meta, Node,
    node::{Content, Inode},
};
use alloc::{rc::Rc, vec::Vec};
use core::mem;

const PAGE_ENTRIES: usize = 128;
/// More than a billion files would need.
const MOST_LEVELS: usize = 4;

pub(crate) type Entry = (Rc<str>, Node);

#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    /// Above 0 this is an index: its entries are pages of the level below, each under its first name.
    pub level: usize,
    /// In order of their names.
    pub entries: Vec<Entry>,
}

impl Page {
    /// `None` unless the names are in order.
    pub fn of_entries(entries: Vec<Entry>) -> Option<Self> {
        entries.is_sorted_by(|a, b| a.0 < b.0).then_some(Self { level: 0, entries })
    }

    /// `None` unless these are pages of one level, in order.
    pub fn of_pages(pages: Vec<Node>) -> Option<Self> {
        let (level, mut last) = (pages.first()?.page()?.level + 1, None);
        let mut entries = Vec::new();
        for node in &pages {
            let page = node.page().filter(|page| page.level + 1 == level && level <= MOST_LEVELS)?;
            let first = &page.entries.first().filter(|first| last < Some(&*first.0))?.0;
            last = page.last_name();
            entries.push((first.clone(), node.clone()));
        }
        Some(Self { level, entries })
    }

    fn last_name(&self) -> Option<&str> {
        let (name, node) = self.entries.last()?;
        if self.level == 0 { Some(name) } else { node.page()?.last_name() }
    }

    /// The place of the last entry that does not come after `name`, or else 0.
    fn locate(&self, name: &str) -> usize {
        self.entries.partition_point(|entry| *entry.0 <= *name).saturating_sub(1)
    }

    pub fn get(&self, name: &str) -> Option<&Node> {
        let (found, node) = self.entries.get(self.locate(name))?;
        if self.level > 0 { node.child(name) } else { Some(node).filter(|_| **found == *name) }
    }

    /// The entries whose names do not come before `first`.
    pub fn iter<'a>(&'a self, first: &str) -> impl Iterator<Item = (&'a str, &'a Node)> + use<'a> {
        let (mut page, mut above) = (self, Vec::new());
        while page.level > 0
            && let Some(((_, node), later)) = page.entries[page.locate(first)..].split_first()
            && let Some(below) = node.page()
        {
            above.push(later.iter());
            page = below;
        }
        let mut entries = page.entries[page.entries.partition_point(|entry| *entry.0 < *first)..].iter();
        core::iter::from_fn(move || {
            loop {
                match entries.next() {
                    Some((name, child)) if above.len() == self.level => return Some((&**name, child)),
                    Some((_, page)) => above.push(mem::replace(&mut entries, page.entries().iter())),
                    None => entries = above.pop()?,
                }
            }
        })
    }

    /// Gives `change` the list in which `name` belongs, and its place or the place for it.
    pub fn edit(&mut self, name: &str, change: &mut Change) {
        self.edit_below(name, change);
        if let Some(right) = self.split() {
            let left = Self { level: self.level, entries: mem::take(&mut self.entries) };
            *self = Self { level: self.level + 1, entries: [left.into_entry(), right.into_entry()].into() };
        }
        while self.level > 0 && self.entries.len() < 2 {
            *self = self.entries.first().and_then(|only| only.1.page().cloned()).unwrap_or_default();
        }
    }

    fn edit_below(&mut self, name: &str, change: &mut Change) {
        if self.level == 0 {
            let place = self.entries.binary_search_by(|entry| (*entry.0).cmp(name));
            return change(&mut self.entries, place);
        }
        let at = self.locate(name);
        let (key, node) = &mut self.entries[at];
        let inode = Rc::make_mut(&mut node.0);
        let Content::Folder(page) = &mut inode.content else { return };
        page.edit_below(name, change);
        // Pages that are nearly empty are not joined. They cost no more than they did when they were full.
        let Some(first) = page.entries.first() else { return drop(self.entries.remove(at)) };
        *key = first.0.clone();
        let right = page.split();
        inode.reweigh();
        if let Some(right) = right {
            self.entries.insert(at + 1, right.into_entry());
        }
    }

    /// Takes off the upper half, if the page is too long.
    fn split(&mut self) -> Option<Self> {
        let count = self.entries.len();
        (count > PAGE_ENTRIES).then(|| Self { level: self.level, entries: self.entries.split_off(count / 2) })
    }

    fn into_entry(self) -> Entry {
        (self.entries[0].0.clone(), Inode::node(Meta::default(), Content::Folder(self)))
    }
}

pub(crate) type Change<'a> = dyn FnMut(&mut Vec<Entry>, Result<usize, usize>) + 'a;
