//! One file: how it starts and, in HDFS, where its blocks and its splits are.

use messages::{
    cluster::{count, number, size},
    files::{Block, File, Layout, Replica, Split},
};
use yew::prelude::*;

use crate::{
    code::with_code,
    icon::{Icon, icon},
    state::FileAction,
    store::Store,
};

pub fn panel(store: &Store, file: &File, as_text: bool, onclose: Callback<MouseEvent>) -> Html {
    let button = |label, action: fn(_) -> FileAction| {
        let place = file.place.clone();
        html! { <button class="outlined" onclick={store.callback(move |_| action(place.clone()).into())}>{label}</button> }
    };
    html! {
        <div class="files-file" role="group" aria-label="Chosen file" tabindex="0">
            <header>
                <h2>{file.place.name()}</h2>
                {button("Edit", FileAction::Open)}
                {button("Download", FileAction::Download)}
                <button aria-label="Back to the folder" onclick={onclose}>{icon(Icon::Close)}</button>
            </header>
            if let Some(layout) = &file.layout {
                {if as_text { text(layout) } else { picture(layout) }}
                <p>{with_code(&layout.note)}</p>
            }
            <p>{count(file.size, "byte")}{". "}{&file.remark}</p>
            if let Some(preview) = &file.preview {
                <pre tabindex="0">{preview}</pre>
            }
        </div>
    }
}

const REPLICAS: [&str; 4] = ["replica", "new replica", "", "down"];

fn picture(layout: &Layout) -> Html {
    let cell = |columns: u32, class: &'static str, text: String| html! { <td colspan={columns.to_string()} {class}>{text}</td> };
    let row = |name: String, cells: Html| html! { <tr><th scope="row">{name}</th>{cells}</tr> };
    let part = |at: usize, columns, bytes, class| cell(columns, class, format!("{at}: {}", size(bytes)));
    let blocks = layout.blocks.iter().enumerate().map(|(at, block)| part(at, block.columns, block.size, "files-block"));
    let splits = layout.splits.iter().enumerate().map(|(at, split)| part(at, split.columns, split.size, "files-split"));
    let node = |node: usize| {
        let replica = |block: &Block| {
            let kind = block.nodes[node] as usize;
            cell(block.columns, ["files-replica", "files-copy", "", "files-down"][kind], REPLICAS[kind].into())
        };
        row(format!("dn{}", node + 1), layout.blocks.iter().map(replica).collect())
    };
    let crossing = |(at, split): (usize, &Split)| {
        let [head, tail] = split.crossing.as_ref()?;
        Some(html! { <li>{format!("{at} | {}", at + 1)}<code>{head}</code><code>{tail}</code></li> })
    };
    html! {
        <>
            <div class="files-blocks" tabindex="0" role="group" aria-label="Blocks and splits">
                <table>
                    {row("Block".into(), blocks.collect())}
                    {for (0..layout.blocks[0].nodes.len()).map(node)}
                    {row("Split".into(), splits.collect())}
                </table>
            </div>
            if layout.splits.iter().any(|split| split.crossing.is_some()) {
                <p>{"The line at each border of splits. The earlier task reads all of it, and the later one skips it."}</p>
                <ul class="files-lines">{for layout.splits.iter().enumerate().filter_map(crossing)}</ul>
            }
        </>
    }
}

fn text(layout: &Layout) -> Html {
    let block = |(at, block): (usize, &Block)| {
        let mut words = format!("Block {at}: {}", count(block.size, "byte"));
        for (node, replica) in (1..).zip(&block.nodes).filter(|(_, replica)| **replica != Replica::Absent) {
            words += &format!(", dn{node} {}", REPLICAS[*replica as usize]);
        }
        words
    };
    let split = |(at, split): (usize, &Split)| {
        let line =
            split.crossing.as_ref().map(|[head, tail]| format!(". Its task reads on to finish the line {head}{tail}"));
        format!(
            "Split {at}: {} from byte {}{}",
            count(split.size, "byte"),
            number(split.start),
            line.unwrap_or_default()
        )
    };
    let lines = layout.blocks.iter().enumerate().map(block).chain(layout.splits.iter().enumerate().map(split));
    html! { <ul aria-label="Blocks and splits">for line in lines { <li>{line}</li> }</ul> }
}
