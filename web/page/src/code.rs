//! The engine's sentences mark code with backticks.

use yew::prelude::*;

/// Shows `text`, with whatever stands between backticks as code. A backtick without a partner is plain text.
pub fn with_code(text: &str) -> Html {
    with_code_and(text, &|piece| piece.into())
}

/// The same, with each piece drawn by `draw`.
pub fn with_code_and(text: &str, draw: &dyn Fn(&str) -> Html) -> Html {
    pieces(text)
        .map(|(piece, code)| {
            if code {
                html! { <code>{draw(piece)}</code> }
            } else {
                draw(piece)
            }
        })
        .collect()
}

/// The parts of `text` in order, each with whether it is code.
fn pieces(mut text: &str) -> impl Iterator<Item = (&str, bool)> {
    std::iter::from_fn(move || {
        let (before, code, after) = text
            .split_once('`')
            .and_then(|(before, rest)| rest.split_once('`').map(|(code, after)| (before, code, after)))
            .unwrap_or((text, "", ""));
        (!std::mem::replace(&mut text, after).is_empty()).then_some([(before, false), (code, true)])
    })
    .flatten()
    .filter(|(piece, _)| !piece.is_empty())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_paired_backticks_mark_code() {
        let pieces: Vec<_> = super::pieces("`scan` reads `t`, a ` does not").collect();
        assert_eq!(pieces, [("scan", true), (" reads ", false), ("t", true), (", a ` does not", false)]);
    }
}
