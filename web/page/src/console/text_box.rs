//! The `<textarea>` itself. It counts in UTF-16 units, and the state counts in bytes.

use web_sys::{Event, HtmlTextAreaElement};
use yew::NodeRef;

use crate::state::{Draft, Edit};

#[derive(Default)]
pub struct TextBox {
    pub node: NodeRef,
}

impl TextBox {
    pub fn read(&self) -> Option<Edit> {
        let element = self.element()?;
        let text = element.value();
        let start = byte_offset(&text, element.selection_start().ok()??);
        let end = byte_offset(&text, element.selection_end().ok()??);
        Some(Edit::Typed { text, selection: start..end })
    }

    /// Leaves equal text alone, so as not to disturb an input method or the browser's own undo.
    pub fn write(&self, draft: &Draft) {
        if let Some(element) = self.element().filter(|element| element.value() != draft.text) {
            let units = |bytes| draft.text[..bytes].encode_utf16().count() as u32;
            element.set_value(&draft.text);
            _ = element.set_selection_range(units(draft.selection.start), units(draft.selection.end));
        }
    }

    pub fn focus(&self) {
        self.element().inspect(|element| _ = element.focus());
    }

    pub fn is_target(&self, event: &Event) -> bool {
        event.target() == self.element().map(Into::into)
    }

    fn element(&self) -> Option<HtmlTextAreaElement> {
        self.node.cast()
    }
}

fn byte_offset(text: &str, units: u32) -> usize {
    let mut seen = 0;
    let reached = |(_, char): &(usize, char)| {
        seen += char.len_utf16() as u32;
        seen > units
    };
    text.char_indices().find(reached).map_or(text.len(), |(at, _)| at)
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
    use yew::prelude::*;

    use super::*;

    wasm_bindgen_test_configure!(run_in_browser);

    #[derive(PartialEq, Properties)]
    struct Props {
        node: NodeRef,
    }

    #[component]
    fn Host(Props { node }: &Props) -> Html {
        html! { <textarea ref={node} /> }
    }

    #[wasm_bindgen_test]
    async fn the_selection_survives_characters_of_every_width() {
        let text_box = TextBox::default();
        let root = gloo::utils::document().create_element("div").unwrap();
        yew::Renderer::<Host>::with_root_and_props(root, Props { node: text_box.node.clone() }).render();
        gloo::timers::future::TimeoutFuture::new(0).await;

        let mut draft = Draft::new("é🦀日x".into());
        draft.selection = 6..9;
        text_box.write(&draft);
        assert_eq!(text_box.element().unwrap().selection_start(), Ok(Some(3)));
        assert!(
            matches!(text_box.read(), Some(Edit::Typed { text, selection }) if text == draft.text && selection == (6..9))
        );
    }
}
