//! The scrollback on screen. It follows new output unless the student has scrolled up.

use std::{cell::Cell, rc::Rc};

use messages::{Hint, Style, Tab, cluster::count};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::{keys::has_selection, paste, with_tabs};
use crate::{
    code::{with_code, with_code_and},
    link::with_links,
    state::{Action, Block, Edit, Item},
    store::{Props, Store},
};

/// The width of the ruler, in characters. The style sheet agrees.
const RULER: f64 = 100.0;

#[component]
pub fn Log(Props { store }: &Props) -> Html {
    let view = use_memo((), |()| View::default());
    let onfix = use_memo((), |()| store.callback(|input| Action::Edit(Edit::Replace(input))));
    let onvisit = use_memo((), |()| store.callback(|(tab, address)| Action::Visit(tab, address)));
    {
        let (view, store) = (view.clone(), store.clone());
        use_effect_with((), move |()| view.observe(store));
    }
    let state = store.state();
    let workspace = &state.workspace;
    {
        // Whoever runs a command wants to see its output.
        let view = view.clone();
        use_effect_with((state.generation, workspace.sent), move |_| view.set_following(true));
    }

    let onscroll = {
        let view = view.clone();
        move |_| _ = view.scrolled()
    };
    let onpointerup = {
        let store = store.clone();
        move |event: PointerEvent| {
            if event.pointer_type() == "mouse" && event.button() == 0 && !has_selection() {
                store.text_box().focus();
            }
        }
    };
    let scrollback = &workspace.scrollback;
    html! {
        <div class="log" role="log" aria-label="Console output" tabindex="0" ref={&view.log} {onscroll} {onpointerup}>
            <div class="log-ruler" ref={&view.ruler} />
            <div ref={&view.content}>
                if scrollback.dropped_lines > 0 {
                    <p class="log-note">{format!("The console has dropped the first {}.", count(scrollback.dropped_lines, "line"))}</p>
                }
                <div>
                    for block in &scrollback.blocks {
                        <BlockView key={block.id} block={block.clone()} onfix={(*onfix).clone()} onvisit={(*onvisit).clone()} />
                    }
                </div>
                for command in &workspace.early {
                    <div class="muted">{with_tabs(command)}<span class="log-note">{" waits for the engine"}</span></div>
                }
            </div>
        </div>
    }
}

#[derive(Default)]
struct View {
    log: NodeRef,
    content: NodeRef,
    ruler: NodeRef,
    following: Cell<bool>,
    last_top: Cell<i32>,
}

impl View {
    /// Watches sizes rather than drawings, so that no drawing forces a layout. Gives the way to stop.
    fn observe(self: Rc<Self>, store: Store) -> impl FnOnce() {
        let elements = [&self.log, &self.content].map(NodeRef::cast::<Element>);
        let resized = move || {
            self.follow();
            if let Some(columns) = self.columns().filter(|&columns| columns != store.state().opening.columns) {
                store.dispatch(Action::Resize(columns));
            }
        };
        resized();
        let resized = Closure::<dyn Fn()>::new(resized);
        let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).expect("browsers with wasm have it");
        elements.iter().flatten().for_each(|element| observer.observe(element));
        move || {
            observer.disconnect();
            drop(resized);
        }
    }

    fn columns(&self) -> Option<u16> {
        let width = |node: &NodeRef| Some(node.cast::<Element>()?.get_bounding_client_rect().width());
        Some((width(&self.content)? * RULER / width(&self.ruler)?) as u16).filter(|&columns| columns > 0)
    }

    fn follow(&self) {
        if let Some(log) = self.log.cast::<Element>().filter(|_| self.following.get()) {
            log.set_scroll_top(log.scroll_height());
            self.last_top.set(log.scroll_top());
        }
    }

    /// Output may have grown since the last scroll to the end, so only a move upwards counts as leaving it.
    fn scrolled(&self) -> Option<()> {
        let log = self.log.cast::<Element>()?;
        let top = log.scroll_top();
        let moved_up = top < self.last_top.replace(top);
        let at_end = log.scroll_height() - log.client_height() - top < 4;
        self.set_following(at_end || (self.following.get() && !moved_up));
        Some(())
    }

    fn set_following(&self, following: bool) {
        if self.following.replace(following) != following {
            // The browser keeps a reader's place as old lines are dropped. While following, that would be a move up.
            self.log.cast::<Element>().map(|log| log.toggle_attribute_with_force("data-following", following));
            self.follow();
        }
    }
}

#[derive(Properties)]
struct BlockProps {
    block: Rc<Block>,
    onfix: Callback<String>,
    onvisit: Callback<(Tab, String)>,
}

/// A block that has changed is a new one, so its text need not be compared.
impl PartialEq for BlockProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.block, &other.block)
    }
}

#[component]
fn BlockView(BlockProps { block, onfix, onvisit }: &BlockProps) -> Html {
    // Its height while it is out of sight. A variable would be inherited, and have each line styled again.
    let style = format!("contain-intrinsic-height: auto calc({} * var(--line))", block.lines);
    html! {
        <div class="log-block" {style}>
            {for block.items.iter().map(|each| item(each, onfix, onvisit))}
        </div>
    }
}

/// Each item ends its own lines, so that the log's text reads the same without its layout.
fn item(item: &Item, onfix: &Callback<String>, onvisit: &Callback<(Tab, String)>) -> Html {
    match item {
        Item::Echo { prompt, line } => html! {
            <div class="log-echo"><span class="muted">{prompt}</span><b>{with_tabs(line)}</b>{"\n"}</div>
        },
        Item::Text(style, text) => {
            let class = match style {
                Style::Plain => None,
                Style::Error => Some("log-error"),
                Style::Muted => Some("muted"),
            };
            html! { <span {class}>{with_links(text, onvisit)}</span> }
        }
        Item::Hint(Hint { text, fix }) => html! {
            <div class="hint">
                <p><b>{"Hint "}</b>{with_code_and(text, &|piece| with_links(piece, onvisit))}</p>
                if let Some(fix) = fix {
                    <button class="outlined" title="Put it in the input" onclick={onfix.reform({
                        let input = fix.input.clone();
                        move |_| input.clone()
                    })}>
                        <span>{with_code(&fix.label)}</span>
                    </button>
                }
                {"\n"}
            </div>
        },
        Item::Note(note) => html! { <p class="log-note">{with_code(note)}{"\n"}</p> },
        Item::Pasted(changes) => paste::record(changes),
    }
}
