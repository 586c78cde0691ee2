//! The cells of an opened memstore, store file or WAL.

use messages::cluster::Contents;
use yew::prelude::*;

use super::Asker;
use super::dom::visible;
use crate::code::with_code;
use crate::icon::{Icon, icon};

pub fn panel(contents: &Contents, picture: &NodeRef, asker: &Asker) -> Html {
    let picture = picture.clone();
    let close = asker.onclick(move |query| {
        // The keyboard goes back to where it came from.
        let opener = picture.cast().and_then(|picture| visible(&picture, ".cluster-holder[aria-expanded=true]").pop());
        opener.and_then(|opener| opener.focus().ok());
        query.source = None;
    });
    html! {
        <div class="cluster-contents" role="group" aria-label="Cells">
            <header>
                <p><strong>{with_code(&contents.title)}</strong><span>{with_code(&contents.note)}</span></p>
                <button aria-label="Close the cells" onclick={close}>{icon(Icon::Close)}</button>
            </header>
            if !contents.cells.is_empty() {
                <div tabindex="0">
                    <table>
                        <thead>
                            <tr>for name in ["Row", "Column", "Timestamp", "Value"] { <th scope="col">{name}</th> }</tr>
                        </thead>
                        <tbody>
                            for cell in &contents.cells {
                                <tr>
                                    <td>{&cell.row}</td><td>{&cell.column}</td><td class="muted">{&cell.timestamp}</td>
                                    <td class={classes!(cell.tombstone.then_some("tombstone"))}>{&cell.value}</td>
                                </tr>
                            }
                        </tbody>
                    </table>
                </div>
            }
        </div>
    }
}
