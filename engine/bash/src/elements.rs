//! The elements of a variable, in the order of their keys.
//!
//! They lie in pages, which copies share. So a subshell that changes one element of a long array copies one page, and
//! only that page has to be saved again.

use alloc::{rc::Rc, string::String, vec::Vec};
use base::Ruler;
use core::cell::{OnceCell, RefCell};
use fs::{Blob, Slice};
use serde::{Deserialize, Serialize};

use crate::variables::Key;

const PAGE: usize = 256;

#[derive(Clone, Default, Deserialize)]
#[serde(from = "Vec<Element>")]
pub struct Elements {
    /// None is empty.
    pages: Vec<Rc<Page>>,
    len: usize,
}

#[derive(Clone, Default)]
struct Page {
    elements: Vec<Element>,
    saved: OnceCell<Slice>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Element {
    pub key: Key,
    pub text: String,
    #[serde(skip)]
    pub ruler: RefCell<Ruler>,
}

impl Elements {
    pub fn len(&self) -> usize {
        self.len
    }

    /// The page of `key`, and its place there or the place for it.
    fn find(&self, key: &Key) -> (usize, Result<usize, usize>) {
        let page = self.pages.partition_point(|page| page.elements[0].key <= *key).saturating_sub(1);
        (page, self.pages.get(page).map_or(Err(0), |page| page.elements.binary_search_by(|it| it.key.cmp(key))))
    }

    pub fn get(&self, key: &Key) -> Option<&Element> {
        let (page, at) = self.find(key);
        at.ok().map(|at| &self.pages[page].elements[at])
    }

    pub fn last(&self) -> Option<&Element> {
        self.pages.last()?.elements.last()
    }

    /// Those whose keys do not come before `first`.
    pub fn starting_at(&self, first: &Key) -> impl Iterator<Item = &Element> + use<'_> {
        let (page, Ok(at) | Err(at)) = self.find(first);
        self.pages[page..].iter().flat_map(|page| &page.elements).skip(at)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Element> {
        self.starting_at(&Key::Number(i64::MIN))
    }

    fn edit(&mut self, page: usize) -> &mut Vec<Element> {
        let page = Rc::make_mut(&mut self.pages[page]);
        page.saved.take();
        &mut page.elements
    }

    /// Sets an element, or adds to its text.
    pub fn write(&mut self, key: Key, text: String, append: bool) {
        let (page, at) = self.find(&key);
        if self.pages.is_empty() {
            self.pages = [Page { elements: Vec::with_capacity(1), ..Page::default() }.into()].into();
        }
        self.len += usize::from(at.is_err());
        let elements = self.edit(page);
        match at {
            Ok(at) if append => {
                let element = &mut elements[at];
                element.ruler.get_mut().forget_from(element.text.len());
                element.text.push_str(&text);
            }
            Ok(at) => elements[at] = Element { key, text, ruler: RefCell::default() },
            Err(at) => elements.insert(at, Element { key, text, ruler: RefCell::default() }),
        }
        if elements.len() == PAGE {
            let later = Page { elements: elements.split_off(PAGE / 2), ..Page::default() };
            elements.shrink_to_fit();
            self.pages.insert(page + 1, later.into());
        }
    }

    pub fn remove(&mut self, key: &Key) {
        let (page, Ok(at)) = self.find(key) else { return };
        self.edit(page).remove(at);
        self.len -= 1;
        if self.pages[page].elements.is_empty() {
            self.pages.remove(page);
        }
    }

    /// Adds the elements to a file, one after another. A page that has not changed gives the bytes that it gave before.
    pub fn save(&self, file: &mut Blob) {
        for page in &self.pages {
            let write = |bytes, element| postcard::to_extend(element, bytes).unwrap_or_default();
            file.push(page.saved.get_or_init(|| page.elements.iter().fold(Vec::new(), write).into()).clone());
        }
    }
}

impl From<Vec<Element>> for Elements {
    fn from(list: Vec<Element>) -> Self {
        let mut elements = Self::default();
        list.into_iter().for_each(|element| elements.write(element.key, element.text, false));
        elements
    }
}
