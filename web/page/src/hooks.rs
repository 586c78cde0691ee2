//! Listeners that Yew's attributes do not reach.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::EventTarget;
use yew::prelude::*;

/// Listens for as long as the component lives, with the `handle` of its first drawing.
#[hook]
pub fn use_listener<T, E, F>(target: Option<T>, name: &'static str, handle: F)
where
    T: AsRef<EventTarget> + 'static,
    E: JsCast,
    F: Fn(&E) + 'static,
{
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = target.map(|target| {
            EventListener::new_with_options(target.as_ref(), name, options, move |event| handle(event.unchecked_ref()))
        });
        move || drop(listener)
    });
}

/// [`use_listener`] for the window, which most events bubble up to.
#[hook]
pub fn use_window_listener<E, F>(name: &'static str, handle: F)
where
    E: JsCast + 'static,
    F: Fn(&E) + 'static,
{
    use_listener(web_sys::window(), name, handle);
}
