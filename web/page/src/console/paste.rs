//! Shows what became of a paste: above the input before it runs, and in the log afterwards.

use messages::{Change, ChangeKind, cluster::count};
use yew::prelude::*;

use super::with_tabs;
use crate::{
    state::{Action, Edit},
    store::Store,
};

/// The summary still counts them all.
const MAX_LISTED: usize = 500;
const KINDS: [(ChangeKind, &str); 3] =
    [(ChangeKind::Repaired, "repaired"), (ChangeKind::Added, "added"), (ChangeKind::SetAside, "set aside")];

pub fn panel(store: &Store, changes: &[Change]) -> Option<Html> {
    (!changes.is_empty()).then(|| {
        html! {
            <div class="paste" role="group" aria-label="Changes to your paste">
                <div class="hint">
                    <p role="alert">{summary(changes)}</p>
                    <button class="outlined" onclick={store.callback(|_| Action::Edit(Edit::Restore))}>
                        {"Use the original"}
                    </button>
                </div>
                {list(changes)}
            </div>
        }
    })
}

pub fn record(changes: &[Change]) -> Html {
    html! { <details class="paste"><summary>{summary(changes)}</summary>{list(changes)}{"\n"}</details> }
}

fn summary(changes: &[Change]) -> Html {
    let tally = |(kind, word): (ChangeKind, &str)| {
        let lines = changes.iter().filter(|change| change.kind == kind).count();
        (lines > 0).then(|| format!("{} {word}", count(lines as u64, "line")))
    };
    let counts: Vec<_> = KINDS.into_iter().filter_map(tally).collect();
    // The line that writes a Java file ends with its path and a here-document's tag.
    let file = |change: &Change| {
        let path = change.after.rsplit(' ').nth(1).filter(|path| {
            path.ends_with(".java") && change.kind == ChangeKind::Added && change.after.contains("<<")
        })?;
        Some(format!(" It {} {path}.", if change.reason.contains("replaces") { "replaces" } else { "saves" }))
    };
    html! { <><b>{"Paste "}</b>{counts.join(", ")}{"."}{changes.iter().filter_map(file).collect::<String>()}</> }
}

/// What will run comes first, since a handout's prose would bury it.
fn list(changes: &[Change]) -> Html {
    let (aside, running): (Vec<_>, Vec<_>) = changes.iter().partition(|change| change.kind == ChangeKind::SetAside);
    html! {
        <ul class="paste-changes" tabindex="0">
            {for running.into_iter().chain(aside).take(MAX_LISTED).map(row)}
            if changes.len() > MAX_LISTED {
                <li>{format!("and {} more", changes.len() - MAX_LISTED)}</li>
            }
        </ul>
    }
}

fn row(change: &Change) -> Html {
    let word = KINDS.into_iter().find_map(|(kind, word)| (kind == change.kind).then_some(word));
    html! {
        <li>
            <span>{format!("Line {}", change.line)}</span>
            <span><b>{word}</b>{": "}{&change.reason}</span>
            <span class="paste-text">
                if !change.before.is_empty() { <del>{with_tabs(&change.before)}</del> }
                if !change.after.is_empty() { <ins>{with_tabs(&change.after)}</ins> }
            </span>
        </li>
    }
}
