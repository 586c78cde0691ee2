//! Ruby's own guess at a misspelt name, which the real shell prints below the error. It favours names that start
//! alike, so it is often far off. Our hints are stricter.

use crate::{commands, constants};
use alloc::{format, string::String, vec::Vec};
use ruby::Exception;

/// Those of Ruby's own methods that slips come near.
const KERNEL: &str = "caller exit print printf puts quit require sleep";

/// `own` holds the names that the student has defined.
pub fn did_you_mean(error: &Exception, own: &[String]) -> Option<String> {
    let typed =
        error.name().filter(|name| name.len() < 64 && error.message().contains("HBaseReceiver"))?.to_lowercase();
    let known = commands::missing::NAMES.split(' ').chain(KERNEL.split(' '));
    let (scope, names): (_, Vec<_>) = match error.message().starts_with("uninitialized constant") {
        true => ("HBaseReceiver::", constants::names().collect()),
        false => ("", commands::names().chain(known).chain(own.iter().map(String::as_str)).collect()),
    };
    let least = if typed.len() > 3 { 0.834 } else { 0.77 };
    let mut alike = Vec::new();
    for name in names.into_iter().filter(|name| name.len() < 64 && *name != typed) {
        let folded = name.to_lowercase();
        let likeness = jaro_winkler(folded.as_bytes(), typed.as_bytes());
        if likeness >= least {
            let at = alike.partition_point(|(other, _, _)| *other > likeness);
            alike.insert(at, (likeness, levenshtein(folded.as_bytes(), typed.as_bytes()), name));
        }
    }
    let mut chosen: Vec<_> = alike.iter().filter(|(_, edits, _)| *edits <= typed.len().div_ceil(4)).collect();
    if chosen.is_empty() {
        chosen.push(alike.iter().find(|(_, edits, name)| *edits < name.len().min(typed.len()))?);
    }
    let lead = |index| if index == 0 { "Did you mean?" } else { "" };
    Some(chosen.iter().enumerate().map(|(index, (.., name))| format!("{:15}{scope}{name}\n", lead(index))).collect())
}

/// From 0 to 1: the share of letters that both have in nearly the same place, with a bonus for a common start.
fn jaro_winkler(a: &[u8], b: &[u8]) -> f64 {
    let (short, long) = if a.len() > b.len() { (b, a) } else { (a, b) };
    let reach = (long.len() / 2).saturating_sub(1);
    let (mut taken, mut shared) = (0u64, Vec::new());
    for (at, letter) in short.iter().enumerate() {
        let mut near = at.saturating_sub(reach)..long.len().min(at + reach + 1);
        if let Some(place) = near.find(|place| long[*place] == *letter && taken >> place & 1 == 0) {
            taken |= 1 << place;
            shared.push(*letter);
        }
    }
    let places = (0..long.len()).filter(|place| taken >> place & 1 == 1);
    let swaps = places.zip(&shared).filter(|(place, letter)| long[*place] != **letter).count() / 2;
    let count = shared.len() as f64;
    let jaro = (count / a.len() as f64 + count / b.len() as f64 + 1.0 - swaps as f64 / count.max(1.0)) / 3.0;
    let start = a.iter().zip(b).take(4).take_while(|(a, b)| a == b).count();
    if jaro > 0.7 { jaro + start as f64 * 0.1 * (1.0 - jaro) } else { jaro }
}

/// Letters added, dropped or changed.
fn levenshtein(a: &[u8], b: &[u8]) -> usize {
    let mut row: Vec<_> = (0..=b.len()).collect();
    for letter in a {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, other) in b.iter().enumerate() {
            let best = (diagonal + usize::from(letter != other)).min(row[at].min(row[at + 1]) + 1);
            diagonal = core::mem::replace(&mut row[at + 1], best);
        }
    }
    row[b.len()]
}
