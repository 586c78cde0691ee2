//! A column for each stage, as the engine has laid it out. A click on a record follows it.

use messages::job::{Column, Lane, Query, Row, View};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::cluster::dom::visible;

pub fn picture(view: &View, onquery: &Callback<Query>) -> Html {
    let query = Query { find: String::new(), ..view.query.clone() };
    let onpick = onquery.reform(move |id| Query { follow: Some(id), ..query.clone() });
    let row = |&Row { id, ref key, ref value, is_followed }: &Row| {
        let (is_picked, title) = (view.query.follow == Some(id), format!("{key} {value}"));
        html! {
            <button key={id} aria-pressed={is_followed.to_string()} tabindex={if is_picked { "0" } else { "-1" }} {title}
                onclick={onpick.reform(move |_| id)}><span>{key}</span>{" "}<span>{value}</span></button>
        }
    };
    let lane = |Lane { title, top, rows, more }: &Lane| {
        html! {
            <div class="job-lane" style={format!("top: {top}px")}>
                <p title={title.clone()}>{title}</p>
                <>{for rows.iter().map(row)}</>
                if *more > 0 { <p>{format!("{} more", messages::cluster::number(*more))}</p> }
            </div>
        }
    };
    let column = |Column { title, note, lanes, lines }: &Column| {
        html! {
            <div class="job-column" role="group" aria-label={title.clone()}>
                <b>{title}</b><p title={note.clone()}>{note}</p>
                <div style={format!("height: {}px", view.height)}>
                    {for lanes.iter().map(lane)}
                    <svg viewBox={format!("0 0 10 {}", view.height)} preserveAspectRatio="none" aria-hidden="true">
                        for d in lines { <path d={d.clone()} /> }
                    </svg>
                </div>
            </div>
        }
    };
    html! { <div class="job-picture" onkeydown={|event| _ = move_focus(&event)}>{for view.columns.iter().map(column)}</div> }
}

/// Up and down go through a column. Left and right go to the next one, at its first followed record.
fn move_focus(event: &KeyboardEvent) -> Option<()> {
    let button = event.target_dyn_into::<HtmlElement>()?;
    let column = button.closest(".job-column").ok()??;
    let rows = visible(&column, "button");
    let at = rows.iter().position(|row| *row == button)?;
    let first = |column: Element| {
        ["[aria-pressed=true]", "button"].iter().find_map(|kind| visible(&column, kind).first().cloned())
    };
    let next = match event.key().as_str() {
        "ArrowUp" => rows.get(at.wrapping_sub(1)).cloned(),
        "ArrowDown" => rows.get(at + 1).cloned(),
        "ArrowLeft" => column.previous_element_sibling().and_then(first),
        "ArrowRight" => column.next_element_sibling().and_then(first),
        _ => return None,
    };
    event.prevent_default();
    next?.focus().ok()
}
