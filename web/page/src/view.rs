//! What the views have in common: a caption with its controls, a choice from a list, and the marks for cells.

use messages::{
    cluster::{Caption, number},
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
    html! {
        <button class="view-switch" onclick={move |_| setter.set(!was_text)}>
            {if was_text { "Show the picture" } else { "Read as text" }}
        </button>
    }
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
    html! { <i class={classes!("mark", fate_class(fate))} role="img" aria-label={words} title={words} /> }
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
