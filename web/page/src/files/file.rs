//! One file: how it starts and, in HDFS, where its blocks are.

use messages::{
    cluster::{count, number, size},
    files::{File, Replica},
};
use yew::prelude::*;

use crate::{
    icon::{Icon, icon},
    state::FileAction,
    store::Store,
};

pub fn panel(store: &Store, file: &File, onclose: Callback<MouseEvent>) -> Html {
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
            if !file.blocks.is_empty() {
                {blocks(file)}
            }
            <p>{count(file.size, "byte")}{". "}{&file.remark}</p>
            if let Some(preview) = &file.preview {
                <pre tabindex="0">{preview}</pre>
            }
        </div>
    }
}

fn blocks(file: &File) -> Html {
    let replica = |replica: &Replica| match replica {
        Replica::Held => html! { <span class="files-replica">{"replica"}</span> },
        Replica::Absent => "none".into(),
        Replica::NodeDown => html! { <span class="log-error">{"node down"}</span> },
    };
    let shown = file.blocks.len() as u64;
    html! {
        <>
            <p>
                {format!("{}, each to be kept on {}.", count(file.block_count, "block"), count(file.replication.into(), "data node"))}
                if shown < file.block_count { {format!(" These are the first {}.", number(shown))} }
            </p>
            <table class="files-blocks" aria-label="Blocks">
                <thead>
                    <tr>
                        <th>{"Block"}</th>
                        for node in 1..=file.blocks[0].nodes.len() { <th>{format!("Data node {node}")}</th> }
                    </tr>
                </thead>
                <tbody>
                    for (index, block) in file.blocks.iter().enumerate() {
                        <tr>
                            <th scope="row">{format!("{index}: {}", size(block.size))}</th>
                            for node in &block.nodes { <td>{replica(node)}</td> }
                        </tr>
                    }
                </tbody>
            </table>
        </>
    }
}
