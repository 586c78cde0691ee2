//! Line icons on a 16 by 16 grid, in the colour of the text around them.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Check,
    ChevronDown,
    ChevronLeft,
    ChevronRight,
    Close,
    File,
    Folder,
    Menu,
    Play,
    Redo,
    Stop,
    Undo,
    Upload,
    Warning,
}

/// An icon is decoration: the control that holds it needs a name of its own.
pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Check => "M3 8.5l3.5 3.5L13 4.5",
        Icon::ChevronDown => "M4 6l4 4 4-4",
        Icon::ChevronLeft => "M10 4L6 8l4 4",
        Icon::ChevronRight => "M6 4l4 4-4 4",
        Icon::Close => "M4 4l8 8M12 4l-8 8",
        Icon::File => "M3.5 2h6l3 3v9h-9zM9.5 2v3h3",
        Icon::Folder => "M2 3.5h4.5L8 5.5h6V13H2z",
        Icon::Menu => "M2.5 4h11M2.5 8h11M2.5 12h11",
        Icon::Play => "M5 3.5v9L12.5 8z",
        Icon::Redo => "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h2.5",
        Icon::Stop => "M4.5 4.5h7v7h-7z",
        Icon::Undo => "M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7.5",
        Icon::Upload => "M8 10V2.5M5 5.5l3-3 3 3M2.5 10.5v3h11v-3",
        Icon::Warning => "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01",
    };
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}
