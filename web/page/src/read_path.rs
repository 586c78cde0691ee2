//! The Read path view: each memstore and file that a read met, and what became of its cells.

use std::rc::Rc;

use messages::{
    cluster::{count, number},
    read_path::{Fate, Query, Region, Source, View},
};
use yew::prelude::*;

use crate::view::{caption, choice, fate_class, headings, holder, mark, tally, text_switch};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<View>,
    pub onquery: Callback<Query>,
}

#[component]
pub fn ReadPathPane(Props { view, onquery }: &Props) -> Html {
    let as_text = use_state(|| false);
    let numbers: Vec<u64> = view.reads.iter().map(|read| read.number).collect();
    let shown = numbers.iter().position(|number| *number == view.shown).unwrap_or_default();
    // Choosing the latest read follows whichever comes next.
    let onchoose = onquery.reform(move |at: usize| Query { read: numbers.get(at).copied().filter(|_| at > 0) });
    html! {
        <div class="view">
            {caption(&view.caption)}
            if !view.reads.is_empty() {
                <div class="view-tools">
                    {choice("Read", view.reads.iter().map(|read| read.label.clone()).collect(), shown, onchoose)}
                    <span class="muted">{&view.touched}</span>
                    {text_switch(&as_text)}
                </div>
            }
            if !view.regions.is_empty() {
                <div class="view-scroll" tabindex="0" role="group" aria-label="Sources">
                    <table class="view-table reads">
                        {headings(&["Store", "Source", "Cells", "Read", "Returned"])}
                        {for view.regions.iter().map(|each| region(each, *as_text))}
                    </table>
                    if view.omitted > 0 {
                        <p class="view-note">{format!("{} more, counted below.", count(view.omitted.into(), "region"))}</p>
                    }
                </div>
                <ul class="view-legend" aria-label="Totals">
                    for total in &view.totals { <li>{mark(total.0, "")}{tally(total)}</li> }
                </ul>
            }
        </div>
    }
}

fn region(region: &Region, as_text: bool) -> Html {
    html! {
        <tbody>
            <tr class="view-region"><th scope="rowgroup" colspan="5">{format!("Region {} on {}", region.range, region.server)}</th></tr>
            {for region.sources.iter().map(|each| source(each, as_text))}
        </tbody>
    }
}

fn source(source: &Source, as_text: bool) -> Html {
    let read: u64 = source.totals.iter().map(|total| total.1).sum();
    let returned = source.totals.iter().find(|total| total.0 == Fate::Returned).map_or(0, |total| total.1);
    let words = source.totals.iter().map(tally).collect::<Vec<_>>().join(", ");
    let part = |total: &(Fate, u64)| html! { <i class={fate_class(total.0)} style={format!("flex: {}", total.1)} title={tally(total)} /> };
    let cells = match &source.skipped {
        Some(why) => html! { <span class="muted">{format!("skipped: {why}")}</span> },
        None if read == 0 => html! { <span class="muted">{"nothing in these rows"}</span> },
        None if as_text => words.into(),
        None if source.marks.is_empty() => {
            html! { <span class="reads-bar" role="img" aria-label={words}>{for source.totals.iter().map(part)}</span> }
        }
        None => source.marks.iter().map(|fate| mark(*fate, fate.words())).collect(),
    };
    let figure = |count| html! { <td class="view-figure">{source.skipped.is_none().then(|| number(count))}</td> };
    html! {
        <tr><td><code>{&source.family}</code></td><td>{holder(source.file.as_ref())}</td><td>{cells}</td>{figure(read)}{figure(returned)}</tr>
    }
}
