//! A map from names that costs nothing to copy, as a subshell's variables and a block's scope need.
//!
//! It is a digital search tree: the bits of a name's hash say whether to go left or right, which keeps the tree
//! shallow with no balancing. Copies share their branches, and a change copies only the way to its own.

use alloc::{rc::Rc, vec, vec::Vec};

#[derive(Clone)]
pub struct Table<T>(Option<Rc<Branch<T>>>);

#[derive(Clone)]
struct Branch<T> {
    name: Rc<str>,
    value: T,
    below: [Table<T>; 2],
}

impl<T> Branch<T> {
    fn new(name: &str, value: T) -> Rc<Self> {
        Rc::new(Self { name: name.into(), value, below: Default::default() })
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(None)
    }
}

/// The bits of a hash, from the highest down, since those are the well mixed ones.
fn turns(name: &str) -> impl Iterator<Item = usize> {
    let hash = name.bytes().fold(0u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    (1..).map(move |depth| (hash.rotate_left(depth) & 1) as usize)
}

impl<T: Clone> Table<T> {
    pub fn get(&self, name: &str) -> Option<&T> {
        let (mut branch, mut turns) = (self.0.as_ref()?, turns(name));
        while *branch.name != *name {
            branch = branch.below[turns.next()?].0.as_ref()?;
        }
        Some(&branch.value)
    }

    /// Where the name is, or would be.
    fn place(&mut self, name: &str) -> &mut Self {
        let mut place = self;
        for turn in turns(name) {
            if place.0.as_ref().is_none_or(|branch| *branch.name == *name) {
                break;
            }
            place = &mut Rc::make_mut(place.0.as_mut().expect("it was just seen")).below[turn];
        }
        place
    }

    /// The value of this name, which is `new` if it had none.
    pub fn entry(&mut self, name: &str, new: &dyn Fn() -> T) -> &mut T {
        &mut Rc::make_mut(self.place(name).0.get_or_insert_with(|| Branch::new(name, new()))).value
    }

    pub fn insert(&mut self, name: &str, value: &T) {
        match &mut self.place(name).0 {
            Some(branch) => Rc::make_mut(branch).value = value.clone(),
            empty => *empty = Some(Branch::new(name, value.clone())),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.place(name).take();
    }

    /// Takes out the top entry. Any from below may stand in for it, since the way to that leads through here.
    fn take(&mut self) -> Option<(Rc<str>, T)> {
        let Branch { name, value, mut below } = Rc::unwrap_or_clone(self.0.take()?);
        if let Some((name, value)) = below.iter_mut().find_map(Self::take) {
            self.0 = Some(Rc::new(Branch { name, value, below }));
        }
        Some((name, value))
    }

    /// Adds the names that may have changed since `earlier` was copied. It passes over the branches that they share.
    pub fn changes<'a>(&'a self, earlier: &'a Self, names: &mut Vec<&'a str>) {
        let both = [self, earlier].map(|table| table.0.as_ref());
        if both[0].map(Rc::as_ptr) != both[1].map(Rc::as_ptr) {
            names.extend(both.iter().flatten().map(|branch| &*branch.name));
            for turn in 0..2 {
                let [now, then] = both.map(|branch| branch.map_or(&Self(None), |branch| &branch.below[turn]));
                now.changes(then, names);
            }
        }
    }

    /// In order of name.
    pub fn entries(&self) -> Vec<(&str, &T)> {
        let (mut entries, mut waiting) = (Vec::new(), vec![self]);
        while let Some(table) = waiting.pop() {
            if let Some(branch) = &table.0 {
                entries.push((&*branch.name, &branch.value));
                waiting.extend(&branch.below);
            }
        }
        crate::sort_by(&mut entries, |a, b| a.0.cmp(b.0));
        entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::{collections::BTreeMap, format};

    #[test]
    fn it_is_a_shallow_map_whose_copies_stay_as_they_were() {
        fn depth(table: &Table<Rc<u32>>) -> u32 {
            table.0.as_ref().map_or(0, |branch| 1 + depth(&branch.below[0]).max(depth(&branch.below[1])))
        }
        let (mut table, mut model, mut copies) = (Table::default(), BTreeMap::new(), Vec::new());
        for step in 0..5000u32 {
            let name = format!("v{}", step * 7919 % 2003);
            assert_eq!(table.get(&name), model.get(&name));
            if step % 3 == 0 {
                table.remove(&name);
                model.remove(&name);
            } else {
                table.insert(&name, &Rc::new(step));
                model.insert(name, Rc::new(step));
            }
            copies.extend((step % 1000 == 999).then(|| (table.clone(), model.clone())));
        }
        for (copy, then) in &copies {
            let mut changes = Vec::new();
            table.changes(copy, &mut changes);
            assert!(
                model
                    .keys()
                    .chain(then.keys())
                    .all(|name| model.get(name) == then.get(name) || changes.contains(&&**name))
            );
        }
        for (table, model) in copies {
            assert!(table.entries().into_iter().eq(model.iter().map(|(name, value)| (name.as_str(), value))));
            assert!(depth(&table) < 20);
        }
    }
}
