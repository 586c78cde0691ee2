//! Guesses which name was meant.

use alloc::vec::Vec;

/// The candidate that `typed` most likely stands for: the same in another letter case, or a slip or two away.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let fold = |name: &str| name.to_lowercase().chars().collect::<Vec<_>>();
    let folded = fold(typed);
    let allowed = (folded.len() / 3).min(3);
    candidates
        .into_iter()
        .filter(|candidate| *candidate != typed && folded.len() <= 100)
        .map(|candidate| (slips(&folded, &fold(candidate)), candidate))
        .filter(|(slips, _)| *slips <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

/// Letters added, dropped, changed or swapped. The libraries for this need std.
fn slips(a: &[char], b: &[char]) -> usize {
    let mut rows: Vec<Vec<usize>> = Vec::from([(0..=b.len()).collect()]);
    for i in 0..a.len() {
        let mut row = Vec::from([i + 1]);
        for j in 0..b.len() {
            let mut best = (rows[i][j] + usize::from(a[i] != b[j])).min(rows[i][j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                best = best.min(rows[i - 1][j - 1] + 1);
            }
            row.push(best);
        }
        rows.push(row);
    }
    rows[a.len()][b.len()]
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn finds_slips_but_not_strangers() {
        let names = ["scan", "orders", "describe"];
        assert_eq!(nearest("sacn", names), Some("scan"));
        assert_eq!(nearest("ORDERS", names), Some("orders"));
        assert_eq!(nearest("order", names), Some("orders"));
        assert_eq!(nearest("update", names), None);
        assert_eq!(nearest("scan", names), None);
    }
}
