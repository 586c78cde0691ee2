//! What the views have in common: a caption with its controls, a choice from a list, and the marks for cells.

use messages::{
    cluster::{Caption, Fault, number},
    read_path::Fate,
};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::code::with_code;

pub fn caption(Caption { fact, lesson }: &Caption) -> Html {
    html! {
        <p class="view-caption" aria-live="polite" aria-atomic="true"><strong>{with_code(fact)}</strong>{" "}{with_code(lesson)}</p>
    }
}

/// The switch between a picture and the same data in words.
pub fn text_switch(as_text: &UseStateHandle<bool>) -> Html {
    let (setter, was_text) = (as_text.setter(), **as_text);
    text_button(was_text, Callback::from(move |_| setter.set(!was_text)))
}

pub fn text_button(as_text: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="view-switch" {onclick}>{if as_text { "Show the picture" } else { "Read as text" }}</button> }
}

/// Kills a daemon, or starts it again, with the command that its title shows.
pub fn fault(Fault { host, is_up, command }: &Fault, onbash: &Callback<String>) -> Html {
    let (verb, line) = (if *is_up { "Kill" } else { "Start" }, command.clone());
    html! {
        <button class="fault" aria-label={format!("{verb} {host}")} title={command.clone()} onclick={onbash.reform(move |_| line.clone())}>
            {verb}
        </button>
    }
}

/// A choice of table, or of none, which follows the commands. `onchoose` is given a place in `tables`.
pub fn table_choice(
    tables: &[String],
    chosen: Option<&String>,
    shown: &str,
    onchoose: Callback<Option<usize>>,
) -> Html {
    let at = tables.iter().position(|table| Some(table) == chosen);
    let first = if at.is_some() { "Last used".into() } else { format!("{shown} (last used)") };
    let options = [first].into_iter().chain(tables.iter().cloned()).collect();
    choice("Table", options, at.map_or(0, |at| at + 1), onchoose.reform(|at: usize| at.checked_sub(1)))
}

/// `onchoose` is given a place in `options`.
pub fn choice(label: &str, options: Vec<String>, chosen: usize, onchoose: Callback<usize>) -> Html {
    let onchange =
        onchoose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    // A browser stops heeding `selected` once the user has chosen, so a new choice is a new option.
    let option = |(at, text): (usize, String)| html! { <option key={format!("{at} {}", at == chosen)} selected={at == chosen}>{text}</option> };
    html! { <select aria-label={label.to_owned()} {onchange}>{for options.into_iter().enumerate().map(option)}</select> }
}

pub fn fate_class(fate: Fate) -> &'static str {
    match fate {
        Fate::Returned => "mark-returned",
        Fate::Older | Fate::Surplus => "mark-older",
        Fate::Tombstone => "mark-tombstone",
        Fate::Deleted | Fate::Expired => "mark-hidden",
        Fate::OtherColumn | Fate::OtherTime | Fate::Filtered => "mark-dropped",
    }
}

pub fn mark(fate: Fate, words: &'static str) -> Html {
    let role = (!words.is_empty()).then_some("img");
    html! { <i class={classes!("mark", fate_class(fate))} {role} aria-label={words} title={words} /> }
}

pub fn tally(&(fate, count): &(Fate, u64)) -> String {
    format!("{} {}", number(count), fate.words())
}

/// Where cells lie: a file, or else the memstore.
pub fn holder(file: Option<&String>) -> Html {
    match file {
        Some(name) => html! { <span class="holder-file">{format!("file {name}")}</span> },
        None => html! { <span class="holder-memstore">{"memstore"}</span> },
    }
}

pub fn headings(names: &[&str]) -> Html {
    html! { <thead><tr>for name in names { <th scope="col">{*name}</th> }</tr></thead> }
}
