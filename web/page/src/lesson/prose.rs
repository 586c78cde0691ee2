//! Draws a pack's prose. Every word of it goes into a text node.

use messages::lesson::{Block, Command, Span, Text};
use yew::prelude::*;

use crate::icon::{Icon, icon};

/// Code of more lines than this would push the checks out of sight.
const MAX_LINES: usize = 8;

pub fn text(text: &Text) -> Html {
    text.0.iter().map(span).collect()
}

fn span(span: &Span) -> Html {
    let mut html = Html::from(&span.text);
    for (tag, applies) in [("code", span.code), ("em", span.emphasis), ("strong", span.strong)] {
        if applies {
            html = html! { <@{tag}>{html}</@> };
        }
    }
    match &span.link {
        Some(link) if link.starts_with('#') => html! { <a href={link.clone()}>{html}</a> },
        Some(link) if link.starts_with("https://") => {
            html! { <a href={link.clone()} target="_blank" rel="noreferrer">{html}</a> }
        }
        // A view or a file, which the pane opens.
        Some(link) => html! { <button class="lesson-link" data-link={link.clone()}>{html}</button> },
        None => html,
    }
}

/// A prediction or a question draws nothing here, since it needs its step.
pub fn block(block: &Block, oncommand: &Callback<Command>) -> Html {
    match block {
        Block::Paragraph(words) => html! { <p>{text(words)}</p> },
        Block::Heading(words) => html! { <h2>{text(words)}</h2> },
        Block::List { numbered, items } => html! {
            <@{if *numbered { "ol" } else { "ul" }} class="lesson-list">
                for item in items { <li>{text(item)}</li> }
            </@>
        },
        Block::Table(rows) => html! {
            <table>
                for (index, row) in rows.iter().enumerate() {
                    <tr>for cell in row { <@{if index == 0 { "th" } else { "td" }}>{text(cell)}</@> }</tr>
                }
            </table>
        },
        Block::Listing(code) => listing(code),
        Block::Command(runnable) => command(runnable, oncommand),
        Block::Prediction(_) | Block::Question(_) => Html::default(),
    }
}

pub fn listing(code: &str) -> Html {
    html! { <div class="lesson-code">{lines(code)}</div> }
}

pub fn command(command: &Command, oncommand: &Callback<Command>) -> Html {
    let onclick = {
        let command = command.clone();
        oncommand.reform(move |_| command.clone())
    };
    let count = command.text.lines().count();
    // Only a short command leaves room for the button beside it.
    let tall = count > 1 || command.text.len() > 48;
    html! {
        <div class={classes!("lesson-code", tall.then_some("tall"))}>
            {lines(&command.text)}
            <span class="lesson-run">
                if count > 1 {
                    <span class="muted">{format!("{count} lines")}</span>
                }
                <button class="outlined" {onclick}>{icon(Icon::Play)}{"Run"}</button>
            </span>
        </div>
    }
}

/// Each line is a box of its own, so that a wrapped one can hang. Many lines scroll, which needs the focus.
fn lines(code: &str) -> Html {
    html! {
        <pre tabindex={(code.lines().count() > MAX_LINES).then_some("0")}>
            for line in code.split_inclusive('\n') {
                <span>for part in line.split_inclusive('(') { <wbr />{part} }</span>
            }
        </pre>
    }
}
