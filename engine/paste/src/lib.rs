//! Sorts and repairs pasted text.
#![no_std]

use protocol::{Language, Pasted, Prompt};

/// Prepares `text` for the input box at `prompt`. `commands` gives the language of a known command word.
pub fn repair(text: &str, prompt: &Prompt, commands: &dyn Fn(&str) -> Option<Language>) -> Pasted {
    let _ = (prompt, commands);
    Pasted { original: text.into(), text: text.into(), ..Pasted::default() }
}
