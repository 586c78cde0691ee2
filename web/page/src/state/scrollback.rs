//! What the console has shown, within a bound.
//!
//! Lines are gathered into blocks. Only the last block ever changes, and the oldest is dropped whole, so drawing costs
//! the same after a million lines as after a hundred.

use std::{collections::VecDeque, rc::Rc};

use messages::{Change, Entry, Fix, Hint, Style};

use super::terminal::Decoder;

const MAX_BLOCKS: usize = 100;
const BLOCK_LINES: usize = 100;
const BLOCK_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Echo {
        prompt: String,
        line: String,
    },
    Text(Style, String),
    Hint(Hint),
    Note(String),
    /// What was changed in the paste that runs next.
    Pasted(Vec<Change>),
}

#[derive(Clone, Default)]
pub struct Block {
    pub id: u32,
    pub items: Vec<Item>,
    pub lines: usize,
    bytes: usize,
    inside_line: bool,
}

impl Block {
    /// A block's end shows as a line's end, so only an endless line is cut.
    fn is_full(&self) -> bool {
        if self.inside_line {
            self.bytes >= 2 * BLOCK_BYTES
        } else {
            self.bytes >= BLOCK_BYTES || self.lines >= BLOCK_LINES
        }
    }
}

#[derive(Default)]
pub struct Scrollback {
    pub blocks: VecDeque<Rc<Block>>,
    pub dropped_lines: u64,
    next_id: u32,
    /// For stdout and stderr.
    decoders: [Decoder; 2],
}

impl Scrollback {
    pub fn clear(&mut self) {
        self.blocks.clear();
        self.dropped_lines = 0;
    }

    pub fn last_fix(&self) -> Option<&Fix> {
        self.blocks.iter().flat_map(|block| &block.items).rev().find_map(|item| match item {
            Item::Hint(hint) => hint.fix.as_ref(),
            _ => None,
        })
    }

    /// Adds an item that takes a line of its own.
    pub fn push(&mut self, item: Item) {
        let block = self.open_block();
        block.items.push(item);
        block.lines += 1;
        block.inside_line = false;
    }

    fn write(&mut self, style: Style, mut text: &str) {
        while !text.is_empty() {
            let block = self.open_block();
            let mut end = text.len().min(BLOCK_BYTES);
            while !text.is_char_boundary(end) {
                end += 1;
            }
            let (taken, rest) = text.split_at(text[..end].find('\n').map_or(end, |at| at + 1));
            match block.items.last_mut() {
                Some(Item::Text(last, written)) if *last == style => written.push_str(taken),
                _ => block.items.push(Item::Text(style, taken.into())),
            }
            block.bytes += taken.len();
            block.inside_line = !taken.ends_with('\n');
            block.lines += usize::from(!block.inside_line);
            text = rest;
        }
    }

    fn open_block(&mut self) -> &mut Block {
        if self.blocks.back().is_none_or(|block| block.is_full()) {
            if self.blocks.len() == MAX_BLOCKS {
                self.dropped_lines += self.blocks.pop_front().map_or(0, |block| block.lines as u64);
            }
            self.next_id = self.next_id.wrapping_add(1);
            self.blocks.push_back(Rc::new(Block { id: self.next_id, ..Block::default() }));
        }
        Rc::make_mut(self.blocks.back_mut().expect("a block was just added"))
    }
}

impl Extend<Entry> for Scrollback {
    fn extend<I: IntoIterator<Item = Entry>>(&mut self, entries: I) {
        for entry in entries {
            match entry {
                Entry::Echo { prompt, line } => self.push(Item::Echo { prompt, line }),
                Entry::Hint(hint) => self.push(Item::Hint(hint)),
                Entry::Note(note) => self.push(Item::Note(note)),
                Entry::Text { stream, style, bytes } => {
                    let decoded = self.decoders[stream as usize].decode(&bytes);
                    if decoded.cleared {
                        self.clear();
                    }
                    self.write(style, &decoded.text);
                }
            }
        }
    }
}

impl FromIterator<Entry> for Scrollback {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut scrollback = Self::default();
        scrollback.extend(entries);
        scrollback
    }
}

#[cfg(test)]
mod tests {
    use messages::Stream;

    use super::*;

    fn written(text: &str, piece: usize) -> Scrollback {
        let entry = |bytes: &[u8]| Entry::Text { stream: Stream::Stdout, style: Style::Plain, bytes: bytes.into() };
        text.as_bytes().chunks(piece).map(entry).collect()
    }

    fn blocks(scrollback: &Scrollback) -> Vec<&str> {
        let items = scrollback.blocks.iter().flat_map(|block| &block.items);
        items.filter_map(|item| if let Item::Text(_, text) = item { Some(text.as_str()) } else { None }).collect()
    }

    #[test]
    fn keeps_the_last_lines_and_counts_the_rest() {
        let text: String = (1..=50_050).map(|number| format!("line {number}\n")).collect();
        let scrollback = written(&text, 4097);
        assert!(blocks(&scrollback).iter().all(|block| block.ends_with('\n')));
        let kept = blocks(&scrollback).concat();
        assert!(text.ends_with(&kept));
        assert_eq!((scrollback.dropped_lines, kept.lines().count()), (40_100, 9_950));
    }

    #[test]
    fn long_lines_stay_whole() {
        let text = format!("{}\n", "x".repeat(999)).repeat(200);
        let scrollback = written(&text, 4097);
        assert!(blocks(&scrollback).iter().all(|block| block.ends_with('\n')));
        assert_eq!(blocks(&scrollback).concat(), text);
    }

    #[test]
    fn an_endless_line_is_bounded() {
        let scrollback = written(&"日".repeat(2_000_000), 1 << 20);
        let kept = blocks(&scrollback).concat();
        assert!((3_000_000..4_000_000).contains(&kept.len()) && kept.chars().all(|char| char == '日'));
    }

    #[test]
    fn the_clear_sequence_empties_it() {
        assert_eq!(blocks(&written("old\n\x1b[H\x1b[2Jnew\n", 3)), ["new\n"]);
    }
}
