//! A question from the engine, as a dialog.

use std::rc::Rc;

use messages::course::{Form, Request};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

use super::plain_button;
use crate::{
    code::with_code,
    state::{Action, CourseAction},
    store::Store,
};

pub fn forms(store: &Store) -> Html {
    let onclose = store.callback(|answer| Action::Course(CourseAction::Close(answer)));
    let form = store.state().course.forms.first().cloned();
    html! { if let Some(form) = form { <Dialog key={Rc::as_ptr(&form) as usize} form={form.clone()} {onclose} /> } }
}

#[derive(PartialEq, Properties)]
struct Props {
    form: Rc<Form>,
    onclose: Callback<Option<Request>>,
}

#[component]
fn Dialog(Props { form, onclose }: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| _ = dialog.cast::<HtmlDialogElement>().map(|it| it.show_modal()));
    let close = {
        let (dialog, form) = (dialog.clone(), form.clone());
        onclose.reform(move |choice: usize| {
            let dialog = dialog.cast::<HtmlDialogElement>()?;
            // This gives the focus back to where it was.
            dialog.close();
            let fields = dialog.query_selector_all("input").ok()?;
            let values = (0..).map_while(|at| Some(fields.get(at)?.unchecked_into::<HtmlInputElement>().value()));
            Some(Request::Press(form.buttons.get(choice)?.deed.clone(), values.collect()))
        })
    };
    let onsubmit = close.reform(|event: SubmitEvent| {
        event.prevent_default();
        0
    });
    html! {
        <dialog class="help form" aria-label={form.title.clone()} ref={dialog} oncancel={close.reform(|_| usize::MAX)}>
            <form {onsubmit}>
                <h2>{&form.title}</h2>
                for words in &form.words { <p>{with_code(words)}</p> }
                for (label, value) in &form.fields {
                    <label>
                        {label}
                        <input ~defaultValue={value.clone()} required=true maxlength="200" spellcheck="false" autocapitalize="off" />
                    </label>
                }
                <div>
                    for (at, button) in form.buttons.iter().enumerate() {
                        if at == 0 {
                            <button class="primary">{&button.label}</button>
                        } else {
                            {plain_button(&button.label, close.reform(move |_| at))}
                        }
                    }
                    {plain_button(if form.buttons.is_empty() { "Close" } else { "Cancel" }, close.reform(|_| usize::MAX))}
                </div>
            </form>
        </dialog>
    }
}
