//! Bytes that are cheap to make and to copy: short ones lie in the value itself, and long ones are shared.

use alloc::{borrow::Cow, rc::Rc, string::String};
use core::{fmt, ops::Deref};

const SHORT: usize = 22;

#[derive(Clone)]
pub struct Text(Place);

#[derive(Clone)]
enum Place {
    Short(u8, [u8; SHORT]),
    Long(Rc<[u8]>),
}

impl Text {
    pub fn new(bytes: &[u8]) -> Self {
        let mut short = [0; SHORT];
        match short.get_mut(..bytes.len()) {
            Some(start) => start.copy_from_slice(bytes),
            None => return Self(Place::Long(bytes.into())),
        }
        Self(Place::Short(bytes.len() as u8, short))
    }

    pub fn to_str(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self)
    }
}

impl Deref for Text {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match &self.0 {
            Place::Short(length, bytes) => &bytes[..usize::from(*length).min(SHORT)],
            Place::Long(bytes) => bytes,
        }
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_str().fmt(f)
    }
}
