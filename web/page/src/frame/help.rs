//! What works, and the keys.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::{
    code::with_code,
    icon::{Icon, icon},
};

const TOPICS: [(&str, &str); 9] = [
    (
        "HBase",
        "`hbase shell` opens the shell of a cluster with three region servers. There, `help` lists the commands and \
         `exit` returns to bash.",
    ),
    (
        "Hadoop",
        "The cluster is already up. `hdfs dfs` works on its files, and `hadoop jar` runs the examples and streaming \
         jobs. HBase’s tools, such as ImportTsv, start from bash.",
    ),
    (
        "Java",
        "`javac`, `jar`, `java`, `hadoop jar`, `mvn` and `ant` work on your own source. The editor marks errors as you \
         type and offers fixes, and “Build and run” types the commands for you.",
    ),
    ("Pig and Hive", "`pig`, `hive` and `beeline` open their prompts. Scripts run from bash, or from the editor."),
    (
        "Views",
        "Cluster draws regions and their files, and Table every version of a cell. Row keys shows where writes land, \
         Read path what a read touched, and Job a job’s tasks. History shows them after an earlier command.",
    ),
    (
        "Pasting",
        "Paste a handout as it stands. Prompts, curly quotes, prose and output are repaired or set aside, and you see \
         each change before anything runs. A Java program becomes a file.",
    ),
    (
        "Your work",
        "It stays in this browser and is sent nowhere. Each lab has a workspace of its own, and so has the sandbox. \
         Undo takes back the last command.",
    ),
    (
        "Files",
        "Upload them, or drop them on the page. They go into your home folder, or the folder that the Files view \
         shows. `nano FILE` opens the editor.",
    ),
    (
        "Not here",
        "Python, and jars that were compiled elsewhere. Whatever biglab lacks says “not supported in biglab”.",
    ),
];

const KEYS: [(&str, &str); 18] = [
    ("Enter", "Run"),
    ("Shift+Enter", "Start a new line"),
    ("↑ ↓", "Go through earlier commands"),
    ("Tab", "Take the grey completion, or move on"),
    ("↓", "Choose another completion"),
    ("Esc", "Hide completions"),
    ("Ctrl+I", "Type a real tab"),
    ("Ctrl+.", "Use the last hint’s fix, or the editor’s"),
    ("Ctrl+C", "Stop, if nothing is selected"),
    ("Ctrl+D", "End the input"),
    ("Ctrl+L", "Clear the console"),
    ("Ctrl+S", "Save the file in the editor"),
    ("Ctrl+Enter", "Build and run it"),
    ("Ctrl+Shift+.", "Apply all its fixes"),
    ("F8", "Go to its next error"),
    ("Ctrl+Space", "Complete a name in it"),
    ("F1", "Explain the name at the cursor"),
    ("Esc, Tab", "Leave the editor"),
];

pub fn help(dialog: &NodeRef) -> Html {
    let close = {
        let dialog = dialog.clone();
        move |_| _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.close())
    };
    html! {
        <dialog class="help" aria-label="Help" closedby="any" ref={dialog}>
            <div class="help-head">
                <h2>{"Help"}</h2>
                <button aria-label="Close" onclick={close}>{icon(Icon::Close)}</button>
            </div>
            <div class="help-body">
                <div>
                    <h3>{"What works"}</h3>
                    for (topic, text) in TOPICS {
                        <p><b>{topic}{". "}</b>{with_code(text)}</p>
                    }
                </div>
                <div>
                    <h3>{"Keys"}</h3>
                    <dl>
                        for (key, effect) in KEYS {
                            <dt><kbd>{key}</kbd></dt><dd>{effect}</dd>
                        }
                    </dl>
                </div>
            </div>
        </dialog>
    }
}
