//! The picture above the console, and the line between them that can be dragged.

use messages::{Query, Tab, View};
use web_sys::Element;
use yew::prelude::*;

use super::history;
use crate::{
    cluster::ClusterPane,
    console::Console,
    files::FilesPane,
    grid::GridPane,
    icon::{Icon, icon},
    job::JobPane,
    read_path::ReadPathPane,
    row_keys::RowKeysPane,
    state::Action,
    store::{Props, Store},
    tabs::{tab, tab_list},
};

/// The picture's share of the height, in percent.
const FIRST_SHARE: f64 = 62.0;
const FIRST_SHARE_OVER_EDITOR: f64 = 36.0;
const MIN_SHARE: f64 = 15.0;
const MAX_SHARE: f64 = 80.0;
const KEY_STEP: f64 = 5.0;

#[component]
pub fn Panes(Props { store }: &Props) -> Html {
    let panes = use_node_ref();
    let is_editing = store.state().workspace.editor.is_shown;
    let shares = [use_state_eq(|| FIRST_SHARE), use_state_eq(|| FIRST_SHARE_OVER_EDITOR)];
    let share = &shares[usize::from(is_editing)];
    let folded = use_state_eq(|| false);
    let controls = use_memo((), |()| {
        let onaction = store.callback(|action| action);
        Controls { onquery: ask(&onaction, Query::Cluster), onbash: onaction.reform(Action::Bash), onaction }
    });

    let fold = {
        let folded = folded.clone();
        move |_| folded.set(!*folded)
    };
    let state = store.state();
    let workspace = &state.workspace;
    use_effect_with((workspace.shows, folded.setter()), |(_, folded)| folded.set(false));
    let tabs = Tab::ALL
        .iter()
        .map(|&each| tab(each.name().into(), each == workspace.tab, store.callback(move |_| Action::Show(each))));
    let view = state.view().cloned().map(|view| picture(store, view, &controls));
    html! {
        <div class={classes!("panes", folded.then_some("panes-folded"), is_editing.then_some("panes-editing"), workspace.editor.shows_program().then_some("panes-program"))} style={format!("--share: {}%", **share)} ref={&panes}>
            <div class="pane pane-views">
                <div class="strip">
                    {tab_list("Views", tabs)}
                    <button class="pane-fold" aria-label="Picture" aria-expanded={(!*folded).to_string()} onclick={fold}>
                        {icon(Icon::ChevronDown)}
                    </button>
                </div>
                if !*folded && workspace.shows_history {
                    <history::HistoryBar store={store.clone()} />
                }
                <section class="pane-body" aria-label={workspace.tab.name()} tabindex="0" hidden={*folded}>
                    {view.unwrap_or_default()}
                </section>
            </div>
            {split(&panes, share)}
            <Console store={store.clone()} />
        </div>
    }
}

/// Where a view's controls lead. They are made once, so that a view is drawn again only when it has changed.
#[derive(Default)]
pub struct Controls {
    onaction: Callback<Action>,
    onquery: Callback<messages::cluster::Query>,
    onbash: Callback<String>,
}

pub fn picture(store: &Store, view: View, Controls { onaction, onquery, onbash }: &Controls) -> Html {
    match view {
        View::Cluster(view) => html! { <ClusterPane {view} {onquery} {onbash} /> },
        View::Grid(view) => html! { <GridPane {view} onquery={ask(onaction, Query::Grid)} /> },
        View::RowKeys(view) => html! { <RowKeysPane {view} onquery={ask(onaction, Query::RowKeys)} /> },
        View::ReadPath(view) => html! { <ReadPathPane {view} onquery={ask(onaction, Query::ReadPath)} /> },
        View::Job(view) => html! { <JobPane {view} {onaction} /> },
        View::Files(view) => html! { <FilesPane store={store.clone()} {view} /> },
    }
}

fn ask<T: 'static>(onaction: &Callback<Action>, of_tab: fn(T) -> Query) -> Callback<T> {
    onaction.reform(move |query| Action::Ask(of_tab(query)))
}

fn split(panes: &NodeRef, share: &UseStateHandle<f64>) -> Html {
    let resize = {
        let share = share.setter();
        move |to: f64| share.set(to.clamp(MIN_SHARE, MAX_SHARE))
    };
    let onpointerdown = |event: PointerEvent| {
        event.prevent_default();
        _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
    };
    let onpointermove = {
        let (panes, resize) = (panes.clone(), resize.clone());
        move |event: PointerEvent| {
            let held = event.target_unchecked_into::<Element>().has_pointer_capture(event.pointer_id());
            if let Some(area) = panes.cast::<Element>().filter(|_| held).map(|panes| panes.get_bounding_client_rect()) {
                resize(100.0 * (f64::from(event.client_y()) - area.top()) / area.height());
            }
        }
    };
    let now = **share;
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowUp" => resize(now - KEY_STEP),
        "ArrowDown" => resize(now + KEY_STEP),
        _ => {}
    };
    html! {
        <div
            class="split"
            role="separator"
            tabindex="0"
            aria-label="Height of the picture"
            aria-valuenow={(now as u8).to_string()}
            {onpointerdown}
            {onpointermove}
            {onkeydown}
        />
    }
}
