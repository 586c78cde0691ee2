//! The Table view: the sparse grid.
//!
//! The engine sends a window of rows. When scrolling nears an end of it, the pane asks for the window around the top row,
//! and puts that row back where it stood, so that a million cells scroll like one long page.

use std::rc::Rc;

use messages::{
    grid::{Cell, Query, Reading, Row, Start, View, WHOLE},
    read_path::Fate,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::view::{caption, choice, headings, holder, mark, table_choice, text_switch};

/// With fewer rows than this above the top one, or from it on, the next window is fetched.
const MARGIN: [usize; 2] = [8, 28];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<View>,
    pub onquery: Callback<Query>,
}

/// The row at the top, and how far it is scrolled out of sight.
#[derive(Default)]
struct Position {
    top: Option<(String, i32)>,
    /// The window that stands whole. Yew lets the browser scroll while the next is half drawn.
    drawn: Option<Rc<View>>,
    /// The window that scrolling has asked for.
    fetching: Option<Start>,
    /// Another place has been asked for, so scrolling here no longer counts.
    is_leaving: bool,
    /// Each place gets a new frame, or a scroll that still glides would carry it out of sight.
    places: u32,
}

#[component]
pub fn GridPane(Props { view, onquery }: &Props) -> Html {
    let (as_text, frame, position) = (use_state(|| false), use_node_ref(), use_mut_ref(Position::default));
    let ask = |change: fn(&mut Query, String)| {
        let (view, position) = (view.clone(), position.clone());
        onquery.reform(move |text| {
            let mut query = view.query.clone();
            change(&mut query, text);
            let mut position = position.borrow_mut();
            (position.top, position.is_leaving) = (None, query != view.query);
            position.places += u32::from(position.is_leaving);
            query
        })
    };
    let typed = |event: Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let onscroll = {
        let (view, position, onquery) = (view.clone(), position.clone(), onquery.clone());
        move |event: Event| {
            let (frame, mut position): (Element, _) = (event.target_unchecked_into(), position.borrow_mut());
            if position.is_leaving || position.drawn.as_ref() != Some(&view) {
                return;
            }
            let rows = row_tops(&frame);
            let at = rows.partition_point(|top| *top <= frame.scroll_top()).saturating_sub(1);
            let Some((row, top)) = view.rows.get(at).zip(rows.get(at)) else { return };
            position.top = Some((row.id.clone(), frame.scroll_top() - top));
            let is_near = view.has_more[0] && at < MARGIN[0] || view.has_more[1] && rows.len() - at < MARGIN[1];
            if is_near && position.fetching.is_none() {
                let start = position.fetching.insert(Start::Row(row.id.clone())).clone();
                drop(position);
                onquery.emit(Query { start, ..view.query.clone() });
            }
        }
    };
    use_effect_with((view.clone(), *as_text), {
        let (frame, position) = (frame.clone(), position.clone());
        move |(view, _)| {
            let (Some(frame), mut position) = (frame.cast::<Element>(), position.borrow_mut()) else { return };
            let kept = position
                .top
                .as_ref()
                .and_then(|(id, hidden)| Some((view.rows.iter().position(|row| row.id == *id)?, *hidden)));
            let (at, hidden) = kept.unwrap_or((view.anchor as usize, 0));
            let rows = row_tops(&frame);
            frame.set_scroll_top(rows.get(at).or(rows.last()).map_or(0, |top| top + hidden));
            // The window that scrolling asked for may come before the place that is awaited.
            position.is_leaving &= position.fetching.take().as_ref() == Some(&view.query.start);
            position.drawn = Some(view.clone());
        }
    });
    let (table, tables) = (view.query.table.clone().unwrap_or_default(), view.tables.clone());
    let ontable =
        ask(|query, table| *query = Query { is_chosen: !table.is_empty(), table: Some(table), ..Query::default() })
            .reform(move |at: Option<usize>| at.map(|at| tables[at].clone()).unwrap_or_default());
    html! {
        <div class="view">
            {caption(&view.caption)}
            if !view.tables.is_empty() {
                <div class="view-tools">
                    {table_choice(&view.tables, view.query.is_chosen.then_some(&table), &table, ontable)}
                    <input type="text" aria-label="Go to row" placeholder="Go to row" autocapitalize="off" spellcheck="false"
                        onchange={ask(|query, row| query.start = Start::Row(row)).reform(typed)} />
                    if view.has_more != [false; 2] {
                        <input type="range" aria-label="Place in the table" max={WHOLE.to_string()} step="5" value={view.share.to_string()}
                            onchange={ask(|query, share| query.start = Start::Share(share.parse().unwrap_or_default())).reform(typed)} />
                    }
                    {text_switch(&as_text)}
                </div>
            }
            if !view.rows.is_empty() {
                <div key={position.borrow().places} class="view-scroll grid" tabindex="0" role="group" aria-label="Rows" ref={&frame} {onscroll}>
                    <table class="view-table">
                        if *as_text {
                            {headings(&["Row", "Column", "Timestamp", "Value", "State", "Lies in"])}
                        } else {
                            <thead><tr>{for [""].into_iter().chain(view.columns.iter().map(String::as_str)).map(|column| heading(column, view, onquery))}</tr></thead>
                        }
                        for row in &view.rows {
                            <GridRow key={row.id.clone()} row={row.clone()} columns={view.columns.clone()} as_text={*as_text} />
                        }
                    </table>
                </div>
                <ul key="key" class="view-legend" aria-label="Key">
                    for fate in [Fate::Returned, Fate::Older, Fate::Tombstone, Fate::Deleted] { <li>{mark(fate, "")}{state(fate)}</li> }
                </ul>
            }
        </div>
    }
}

/// The scroll position at which each row stands just under the headings.
fn row_tops(frame: &Element) -> Vec<i32> {
    let Ok(parts) = frame.query_selector_all("thead, tbody") else { return Vec::new() };
    let mut parts = (0..parts.length()).filter_map(|at| parts.get(at)).map(JsCast::unchecked_into::<HtmlElement>);
    let headings = parts.next().map_or(0, |head| head.offset_height());
    parts.map(|row| row.offset_top() - headings).collect()
}

fn heading(column: &str, view: &Rc<View>, onquery: &Callback<Query>) -> Html {
    let (name, query, key) =
        (if column.is_empty() { "Row key" } else { column }, view.query.clone(), column.to_owned());
    let onchoose = onquery.reform(move |at: usize| {
        let mut query = query.clone();
        query.readings.retain(|reading| reading.0 != key);
        query.readings.push((key.clone(), Reading::ALL[at].0));
        query
    });
    let readings = Reading::ALL.iter().map(|reading| reading.1.into()).collect();
    html! {
        <th scope="col" key={column}><div><code>{name}</code>{choice(&format!("Read {name} as"), readings, view.query.reading(column) as usize, onchoose)}</div></th>
    }
}

fn state(fate: Fate) -> &'static str {
    match fate {
        Fate::Returned => "newest",
        Fate::Older => "older version",
        Fate::Tombstone => "tombstone",
        _ => fate.words(),
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    row: Row,
    columns: Vec<String>,
    as_text: bool,
}

/// A component of its own, so that the rows that two windows share are not drawn again.
#[component]
fn GridRow(RowProps { row, columns, as_text }: &RowProps) -> Html {
    let key = html! { <th scope="row"><code>{&row.key}</code>if row.is_cut { <small>{"and more cells"}</small> }</th> };
    let version = |cell: &Cell| {
        html! {
            <div class={classes!(matches!(cell.fate, Fate::Deleted | Fate::Expired).then_some("grid-hidden"))}>
                {mark(cell.fate, state(cell.fate))}<code>{&cell.value}</code>
                <small title={format!("Timestamp {}", cell.timestamp)}>{short(&cell.timestamp)}</small>{holder(cell.file.as_ref())}
            </div>
        }
    };
    html! {
        <tbody>
            if let Some(region) = &row.region {
                <tr class="view-region"><th scope="rowgroup" colspan="99"><span>{format!("Region {region}")}</span></th></tr>
            }
            if *as_text {
                for cell in &row.cells {
                    <tr>
                        {key.clone()}
                        for text in [&columns[cell.column as usize], &cell.timestamp, &cell.value] { <td><code>{text}</code></td> }
                        <td>{state(cell.fate)}</td><td>{holder(cell.file.as_ref())}</td>
                    </tr>
                }
            } else {
                <tr>
                    {key}
                    for column in 0..columns.len() as u32 { <td>{for row.cells.iter().filter(|cell| cell.column == column).map(version)}</td> }
                </tr>
            }
        </tbody>
    }
}

/// The end of a timestamp is what tells versions apart.
fn short(timestamp: &str) -> String {
    if timestamp.len() > 8 { format!("…{}", &timestamp[timestamp.len() - 6..]) } else { timestamp.into() }
}
