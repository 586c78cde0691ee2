//! The menu of a pack's labs.

use std::rc::Rc;

use messages::lesson::{LabLink, View};
use yew::prelude::*;

use super::prose::text;
use crate::icon::{Icon, icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<View>,
}

/// The menu is a popover, which the browser closes on Escape or on a click elsewhere.
#[component]
pub fn LabPicker(Props { view }: &Props) -> Html {
    let menu = use_node_ref();
    let close = {
        let menu = menu.clone();
        move |_| drop(menu.cast::<web_sys::HtmlElement>().map(|menu| menu.hide_popover()))
    };
    html! {
        if !view.labs.is_empty() {
            <div class="labs">
                <button popovertarget="labs-menu">
                    <span class="labs-pack">{&view.pack}{" /"}</span>
                    <b>{&view.lab.title}</b>
                    {icon(Icon::ChevronDown)}
                </button>
                <nav id="labs-menu" popover="auto" aria-label="Labs" ref={menu} onclick={close}>
                    for lab in &view.labs {
                        <a href={address(lab)} aria-current={(lab.id == view.lab.id).then_some("page")}>
                            <b>{&lab.title}</b>
                            <span class="muted">{text(&lab.summary)}</span>
                        </a>
                    }
                </nav>
            </div>
        }
    }
}

pub fn address(lab: &LabLink) -> String {
    format!("#/lab/{}", lab.id)
}
