//! The commands that changed something. Choosing one shows every view as it was then, and changes nothing.

use messages::History;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{state::Action, store::Props};

#[component]
pub fn HistoryBar(Props { store }: &Props) -> Html {
    let History { steps, done, shown } = store.state().workspace.history.clone();
    let (chosen, current) = (shown.unwrap_or(done), use_node_ref());
    use_effect_with((chosen, steps.len(), current.clone()), |(_, _, current)| {
        let Some(step) = current.cast::<HtmlElement>() else { return };
        let list = step.closest("ol").ok().flatten();
        list.inspect(|list| list.set_scroll_left(step.offset_left() + (step.offset_width() - list.client_width()) / 2));
    });
    let step = |(count, command): (u32, &str)| {
        let onclick = store.callback(move |_| Action::LookBack((count != done).then_some(count)));
        let is_chosen = count == chosen;
        html! {
            <li key={count} class={classes!((count > done).then_some("history-undone"))}>
                <button {onclick} title={command.to_owned()} aria-current={is_chosen.then_some("step")}
                    tabindex={if is_chosen { "0" } else { "-1" }} ref={if is_chosen { current.clone() } else { NodeRef::default() }}>
                    {command}
                </button>
            </li>
        }
    };
    let onkeydown = |event: KeyboardEvent| {
        let item = event.target_unchecked_into::<Element>().parent_element();
        let next = item.and_then(|item| match event.key().as_str() {
            "ArrowLeft" => item.previous_element_sibling(),
            "ArrowRight" => item.next_element_sibling(),
            _ => None,
        });
        if let Some(button) =
            next.and_then(|next| next.first_element_child()).map(JsCast::unchecked_into::<HtmlElement>)
        {
            _ = button.focus();
            button.click();
        }
    };
    let caption = match shown {
        None if steps.is_empty() => "No command has changed anything yet.",
        None => "Choose a command to see the cluster as it was just after.",
        Some(_) => "This is the past. Commands still run in the present.",
    };
    html! {
        <nav class={classes!("history", shown.map(|_| "history-past"))} aria-label="History">
            <ol {onkeydown}>{for (0..).zip(["Start"].into_iter().chain(steps.iter().map(String::as_str))).map(step)}</ol>
            <p role="status">{caption}</p>
            if let Some(count) = shown {
                <button onclick={store.callback(move |_| Action::Travel(count))}>
                    {if count < done { "Undo to here" } else { "Redo to here" }}
                </button>
                <button onclick={store.callback(|_| Action::LookBack(None))}>{"Back to now"}</button>
            }
        </nav>
    }
}
