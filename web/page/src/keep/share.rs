//! A link that carries a script. Whoever follows it reads the script first, and runs it apart from their own work.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{browser::exec_command, button, route};
use crate::{
    state::{Action, Dialog, KeepAction},
    store::Store,
};

pub fn sharing(store: &Store, script: &str) -> Html {
    let oninput = store.callback(|event: InputEvent| {
        let script = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Action::Keep(KeepAction::Show(Some(Dialog::Sharing(script))))
    });
    let field = NodeRef::default();
    let link = field.clone();
    let copy = move || {
        link.cast::<HtmlInputElement>()?.select();
        exec_command("copy").then_some(KeepAction::Say("Copied."))
    };
    html! {
        <>
            <p>{"These are the commands typed here. Change them as you like. Uploaded and edited files do not go along."}</p>
            <textarea aria-label="Script" rows="10" spellcheck="false" value={script.to_owned()} {oninput} />
            <p>
                <input aria-label="Link" readonly=true value={route::link(script)} ref={field} />
                {button(store, "primary", "Copy link", copy)}
            </p>
        </>
    }
}

pub fn shared(store: &Store, script: String) -> Html {
    html! {
        <>
            <p>{"Somebody has sent you these commands. They run in a new workspace, and cannot reach your other work."}</p>
            <textarea aria-label="Script" rows="14" readonly=true value={script.clone()} />
            <p>{button(store, "primary", "Run in a new workspace", move || Some(KeepAction::Run(script.clone())))}</p>
        </>
    }
}
