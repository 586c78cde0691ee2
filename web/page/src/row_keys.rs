//! The Row keys view: for one or two tables, keys from left to right and time downwards.

use std::{fmt::Write, rc::Rc};

use messages::{
    cluster::{count, number},
    row_keys::{Heatmap, Query, View},
};
use yew::prelude::*;

use crate::view::{caption, choice, table_choice, text_switch};

/// Each shade of heat is for more than this percentage of a line's accesses, so an even spread is pale.
const SHADES: [u64; 5] = [0, 10, 30, 45, 60];
/// The lines that the text sums into one.
const LINES_IN_TEXT: usize = 8;
const BORDER_LABELS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<View>,
    pub onquery: Callback<Query>,
}

#[component]
pub fn RowKeysPane(Props { view, onquery }: &Props) -> Html {
    let as_text = use_state(|| false);
    let noun = if view.query.shows_reads { "read" } else { "write" };
    let ask = |change: fn(&mut Query, &View, usize)| {
        let view = view.clone();
        onquery.reform(move |at| {
            let mut query = view.query.clone();
            change(&mut query, &view, at);
            query
        })
    };
    let second = others(view).position(|table| Some(table) == view.query.tables[1].as_ref());
    let seconds = ["Compare with…".into()].into_iter().chain(others(view).cloned()).collect();
    let shades: Vec<(u32, u64)> = (0..).zip(SHADES.map(|percent| view.step * percent / 100 + 1)).collect();
    let onfirst = ask(|query, view, at| query.tables[0] = view.tables.get(at).cloned());
    html! {
        <div class="view">
            if !view.tables.is_empty() {
                <div class="view-tools">
                    {table_choice(&view.tables, view.query.tables[0].as_ref(), &view.maps[0].table, onfirst.reform(|at: Option<usize>| at.unwrap_or(usize::MAX)))}
                    {choice("Compare with", seconds, second.map_or(0, |at| at + 1), ask(|query, view, at| query.tables[1] = others(view).nth(at.wrapping_sub(1)).cloned()))}
                    {choice("Show", vec!["Writes".into(), "Reads".into()], view.query.shows_reads.into(), ask(|query, _, at| query.shows_reads = at == 1))}
                    {text_switch(&as_text)}
                </div>
            }
            <div class="view-scroll heats" tabindex="0" role="group" aria-label="Heatmaps">
                for map in &view.maps {
                    <section class={classes!("heat", map.is_hot.then_some("heat-hot"))} aria-label={map.table.clone()}>
                        if view.maps.len() > 1 { <h3><code>{&map.table}</code></h3> }
                        {caption(&map.caption)}
                        if map.total > 0 {
                            {if *as_text { text(map, view.step, noun) } else { picture(map, view, &shades) }}
                            {servers(map, noun)}
                        }
                    </section>
                }
            </div>
            if view.maps.iter().any(|map| map.total > 0) && !*as_text {
                <ul class="view-legend" aria-label="Scale">
                    <li>{format!("Each line is {}, in order. In one bucket of keys:", count(view.step, noun))}</li>
                    for (shade, least) in shades.iter().filter(|(shade, least)| shades.get(*shade as usize + 1).is_none_or(|next| next.1 > *least)) {
                        <li><i class={format!("heat-shade heat-{shade}")} />{format!("{}+", number(*least))}</li>
                    }
                    if view.maps.iter().any(|map| map.is_sample) { <li>{"The keys are a sample."}</li> }
                </ul>
            }
        </div>
    }
}

/// The tables that the first can be compared with.
fn others(view: &View) -> impl Iterator<Item = &String> {
    view.tables.iter().filter(|table| **table != view.maps[0].table)
}

fn picture(map: &Heatmap, view: &View, shades: &[(u32, u64)]) -> Html {
    let (width, height) = (map.lines[0].len(), view.maps.iter().map(|map| map.lines.len()).max().unwrap_or(1));
    let mut paths = vec![String::new(); shades.len()];
    for (y, line) in map.lines.iter().enumerate() {
        for (x, count) in line.iter().enumerate() {
            if let Some(shade) = shades.iter().rposition(|(_, least)| count >= least) {
                _ = write!(paths[shade], "M{x} {y}h1v1h-1z");
            }
        }
    }
    let regions = map.regions.len();
    let borders: String =
        (1..regions).flat_map(|at| ["M".into(), (at * width / regions).to_string(), format!(" 0v{height}")]).collect();
    let label =
        |at: usize| html! { <code style={format!("left: {}%", at * 100 / regions)}>{&map.regions[at].start}</code> };
    let every = regions.div_ceil(BORDER_LABELS);
    html! {
        <div class="heat-picture">
            <div class="heat-keys">
                <span>{"-∞"}</span>{for (every..regions + 1 - every).step_by(every).map(label)}<span>{"+∞"}</span>
            </div>
            <div class="heat-time"><span>{"first"}</span><span>{"Time ↓"}</span><span>{"latest"}</span></div>
            <svg viewBox={format!("0 0 {width} {height}")} preserveAspectRatio="none" role="img"
                aria-label="Heatmap of row keys by time. Vertical lines are region borders.">
                {for paths.into_iter().enumerate().map(|(shade, d)| html! { <path class={format!("heat-{shade}")} {d} /> })}
                <path class="heat-borders" d={borders} />
            </svg>
        </div>
    }
}

fn text(map: &Heatmap, step: u64, noun: &str) -> Html {
    let (periods, width) = (map.lines.chunks(LINES_IN_TEXT), map.lines[0].len() / map.regions.len());
    let period = step * LINES_IN_TEXT as u64;
    let heading =
        |at: u64| format!("{noun}s {} to {}", number(at * period + 1), number(map.total.min((at + 1) * period)));
    let sum = |lines: &[Vec<u64>], region: usize| lines.iter().flat_map(|line| &line[region * width..][..width]).sum();
    html! {
        <table class="view-table">
            <thead><tr><th scope="col">{"Region"}</th>for at in 0..periods.len() as u64 { <th scope="col" class="view-figure">{heading(at)}</th> }</tr></thead>
            <tbody>
                for (at, region) in map.regions.iter().enumerate() {
                    <tr>
                        <th scope="row"><code>{&region.range}</code></th>
                        for lines in periods.clone() { <td class="view-figure">{number(sum(lines, at))}</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn servers(map: &Heatmap, noun: &str) -> Html {
    let latest: u64 = map.servers.iter().map(|server| server.1).sum();
    let server = |(name, count): &(String, u64)| {
        let share = (count * 100 + latest / 2) / latest;
        html! { <li style={format!("--share: {share}%")}><b>{name}</b>{format!(" {share}%")}</li> }
    };
    html! {
        <ul class="heat-servers" aria-label="Servers">
            <li>{format!("Last {} of {}", number(latest), count(map.total, noun))}</li>{for map.servers.iter().map(server)}
        </ul>
    }
}
