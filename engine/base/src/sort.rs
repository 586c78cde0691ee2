//! One copy of the sorting code for every list that is not on a hot path.
//!
//! The standard sort is compiled anew for each element type and comparison, at about 4 KB of download each.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// A stable sort.
pub fn sort_by<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    let swaps = plan(items.len(), &mut |a, b| compare(&items[a], &items[b]));
    swaps.into_iter().enumerate().for_each(|(to, from)| items.swap(to, from));
}

pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn plan(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..len).collect();
    order.sort_by(|a, b| compare(*a, *b));
    for place in 0..len {
        // An item that stood before this place has been swapped away by now.
        while order[place] < place {
            order[place] = order[order[place]];
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    #[test]
    fn agrees_with_the_standard_sort() {
        let mut ours: Vec<(u32, u32)> = (0..500).map(|index| (index * 7919 % 101, index)).collect();
        let mut standard = ours.clone();
        super::sort_by(&mut ours, |a, b| a.0.cmp(&b.0));
        standard.sort_by_key(|item| item.0);
        assert_eq!(ours, standard);
    }
}
