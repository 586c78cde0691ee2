//! The key space: one table's rows from left to right, cut into regions.

use messages::cluster::{KeySpace, Row, Span, count, number};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Asker;

/// With more regions than this, their ranges are too narrow to read, and a search box helps.
const MAX_READABLE: u64 = 6;

pub fn key_space(keys: &KeySpace, asker: &Asker) -> Html {
    let crowded = keys.spans.iter().map(|span| span.regions).sum::<u64>() > MAX_READABLE;
    html! {
        <>
            <div class={classes!("cluster-label", (asker.view.tables.len() > 1).then_some("cluster-choice"))}>
                <b>{"Key space"}</b>{table(&keys.table, asker)}
            </div>
            <div class={classes!("cluster-keys", crowded.then_some("crowded"))}>
                for span in &keys.spans {
                    {range(span, asker)}
                }
                if crowded {
                    {search(asker)}
                }
            </div>
        </>
    }
}

pub fn placeholder() -> Html {
    html! {
        <>
            <div class="cluster-label"><b>{"Key space"}</b>{"no table"}</div>
            <p class="cluster-none cluster-no-keys">{"Row keys will line up here, cut into regions"}</p>
        </>
    }
}

fn table(current: &str, asker: &Asker) -> Html {
    let tables = &asker.view.tables;
    if tables.len() < 2 {
        return html! { <span title={current.to_owned()}>{current}</span> };
    }
    let asker = asker.clone();
    let onchange = move |event: Event| {
        let table = event.target_unchecked_into::<HtmlSelectElement>().value();
        asker.ask(|query| (query.table, query.region, query.row) = (Some(table), None, None));
    };
    // An option that was picked by hand ignores `selected` from then on, so the key replaces it with a fresh one.
    let option = |table: &String| {
        let selected = table == current;
        html! { <option key={format!("{table} {selected}")} {selected}>{table}</option> }
    };
    html! { <select aria-label="Key space of" {onchange}>{for tables.iter().map(option)}</select> }
}

fn search(asker: &Asker) -> Html {
    let asker = asker.clone();
    let oninput = move |event: InputEvent| {
        let row = event.target_unchecked_into::<HtmlInputElement>().value();
        asker.ask(|query| (query.row, query.region) = (Some(row).filter(|row| !row.is_empty()), None));
    };
    html! {
        <input type="search" aria-label="Find a row’s region"
            placeholder="Find row" autocapitalize="off" autocomplete="off" spellcheck="false" {oninput} />
    }
}

fn range(span: &Span, asker: &Asker) -> Html {
    html! {
        <button class={classes!("cluster-span", state(span), (span.regions > 1).then_some("group"))} tabindex="-1"
            data-region={(span.regions == 1).then(|| span.region.clone())}
            title={describe(span)} onclick={select(span, asker)}>
            if span.regions > 1 {
                <span>{number(span.regions)}<small>{" regions"}</small></span>
            } else {
                <code class="cluster-range">{span.range.to_string()}</code>
                <code class="cluster-start">{&span.range.start}</code>
                if let Some(sample) = &span.rows {
                    {rows(&sample.wide, "wide")}{rows(&sample.narrow, "narrow")}
                }
                <span class="cluster-amount">{format!("{} · {}", amount(span), span.server)}</span>
            }
        </button>
    }
}

fn rows(rows: &[Row], screen: &'static str) -> Html {
    html! {
        if !rows.is_empty() {
            <span class={classes!("cluster-rows", screen)}>
                for row in rows {
                    if row.after_gap {
                        <i>{"…"}</i>
                    }
                    <code class={classes!(row.changed.then_some("changed"))}>{&row.key}</code>
                    if row.before_rest {
                        <i>{"…"}</i>
                    }
                }
            </span>
        }
    }
}

fn amount(span: &Span) -> String {
    span.rows.as_ref().and_then(|rows| rows.count).map_or_else(|| count(span.cells, "cell"), |rows| count(rows, "row"))
}

/// "orders ['4', +∞): 3 rows on rs1".
pub fn describe(span: &Span) -> String {
    let Span { table, range, server, regions, .. } = span;
    match regions {
        1 => format!("{table} {range}: {} on {server}", amount(span)),
        _ => format!("{} from {table} {} on: {}", count(*regions, "region"), range.start, amount(span)),
    }
}

pub fn state(span: &Span) -> Classes {
    classes!(span.changed.then_some("changed"), span.selected.then_some("selected"))
}

pub fn select(span: &Span, asker: &Asker) -> Callback<MouseEvent> {
    let region = span.region.clone();
    asker.onclick(move |query| (query.table, query.region, query.row) = (None, Some(region.clone()), None))
}
