//! The Files view: one page of a folder, and the start of one file.
//!
//! It asks through HDFS's own client, so it sees what the student's commands would see, and is refused where they are.

use crate::{blocks, faults};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use fs::{Blob, Node};
use hdfs::{Client, Path};
use messages::{
    cluster::{Caption, count, number},
    files::{Disk, Entry, File, PAGE, Place, Query, Replica, View},
};
use process::{DATA_NODES, Daemon, HOME};

const PREVIEW_BYTES: u64 = 8 << 10;
const PREVIEW_LINES: usize = 100;
const HEX_BYTES: usize = 128;

/// The place by its absolute path, and that as the client takes it.
pub fn resolve(client: &Client, place: &Place) -> (Place, Path) {
    let (root, home) = match place.disk {
        Disk::Local => (Path::local("/"), HOME.into()),
        Disk::Hdfs => (Path::new("hdfs:///"), client.home().path),
    };
    let path = fs::path::resolve(&home, &place.path);
    (Place { disk: place.disk, path: path.clone() }, root.with_path(&path))
}

pub fn files(client: &Client, query: &Query) -> View {
    let (mut folder, mut path) = resolve(client, &query.place);
    let (mut view, mut caption) = (View::default(), None);
    while let Ok(found) = client.find(&path)
        && !found.as_ref().is_some_and(hdfs::Status::is_folder)
    {
        (view.file, caption) = found.map(|status| file(client, &folder, &status)).unzip();
        (folder, path) = resolve(client, &Place { path: fs::path::split(&folder.path).0.into(), ..folder });
    }
    match client.list(&path) {
        Ok(listed) => {
            view.total = listed.len() as u32;
            view.page = query.page.min(view.total.saturating_sub(1) / PAGE);
            let page = listed.iter().skip((view.page * PAGE) as usize).take(PAGE as usize);
            view.entries = page.map(|status| entry(status.path.name(), &status.node)).collect();
        }
        Err(error) => view.problem = Some(explain(client, &error)),
    }
    let (place, lesson) = match folder.disk {
        Disk::Local => ("on the local disk", "Jobs read from HDFS; `hdfs dfs -put` copies a file there."),
        Disk::Hdfs => ("in HDFS", "Choose a file to see its blocks, their replicas and its splits."),
    };
    let holds = match view.total {
        _ if view.problem.is_some() => "cannot be listed".into(),
        0 => "is empty".into(),
        1 => "has 1 entry".into(),
        total => format!("has {} entries", number(total.into())),
    };
    let lesson = if view.problem.is_some() { "" } else { lesson }.into();
    let caption = caption.unwrap_or(Caption { fact: format!("This folder {place} {holds}."), lesson });
    let nodes = (0..DATA_NODES).filter(|_| folder.disk == Disk::Hdfs);
    let faults = nodes.map(|node| faults::data_node(node, client.system.is_up(Daemon::DataNode(node)))).collect();
    View { caption, faults, folder, ..view }
}

/// Marks the replicas that the same file did not have `before`, on nodes that were up.
pub fn mark_copies(view: &mut View, before: &View) {
    let (Some(now), Some(then)) = (&mut view.file, before.file.as_ref()) else { return };
    let Some((now, then)) = now.layout.as_mut().zip(then.layout.as_ref()).filter(|_| now.preview == then.preview)
    else {
        return;
    };
    let replicas =
        now.blocks.iter_mut().zip(&then.blocks).flat_map(|(now, then)| now.nodes.iter_mut().zip(&then.nodes));
    let copies = replicas.filter(|(now, then)| (**now, **then) == (Replica::Held, Replica::Absent));
    let copies = copies.fold(0, |count, (now, _)| {
        *now = Replica::Copied;
        count + 1
    });
    if copies > 0 {
        view.caption.lesson =
            format!("The name node had blocks copied from live nodes: {} here.", count(copies, "new replica"));
    }
}

/// An error of the client's in one line, with the way out if there is one.
pub fn explain(client: &Client, error: &hdfs::Error) -> String {
    let message = match error.kind {
        hdfs::Kind::Refused => "HDFS does not answer",
        _ => error.message.lines().next().unwrap_or_default().trim_end_matches('.'),
    };
    // The way out of a denial is to be another user, which the page cannot.
    let hint = client.hint(error).filter(|_| error.kind != hdfs::Kind::Denied).map(|hint| match hint.fix {
        Some(fix) if !hint.text.contains(&fix.input) => format!(" {} Try `{}`.", hint.text, fix.input),
        _ => format!(" {}", hint.text),
    });
    format!("{message}.{}", hint.unwrap_or_default())
}

/// The text of a file, or of its start if that is all that `bytes` holds. An error says what else the file is.
pub fn text_of(bytes: &[u8], is_whole: bool) -> Result<&str, &'static str> {
    match str::from_utf8(bytes) {
        _ if bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF") => Err("is UTF-16 text, not UTF-8"),
        _ if bytes.contains(&0) => Err("is binary, not text"),
        Ok(text) => Ok(text),
        Err(error) if !is_whole && error.error_len().is_none() => text_of(&bytes[..error.valid_up_to()], true),
        Err(_) => Err("is not UTF-8 text"),
    }
}

fn entry(name: &str, node: &Node) -> Entry {
    let meta = node.meta();
    let time = base::civil_time(meta.modified as i64);
    let time = time.map(|time| format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute()));
    Entry {
        name: name.into(),
        is_folder: node.is_folder(),
        size: node.size(),
        mode: hdfs::mode_text(node),
        owner: meta.owner.to_string(),
        group: meta.group.to_string(),
        modified: time.unwrap_or_default(),
    }
}

fn file(client: &Client, place: &Place, status: &hdfs::Status) -> (File, Caption) {
    let (preview, remark) = match client.read(&status.path) {
        Ok(blob) => preview(&blob),
        Err(error) => (None, explain(client, &error)),
    };
    let (layout, caption) = (place.disk == Disk::Hdfs).then(|| blocks::layout(client, status)).flatten().unzip();
    let lesson =
        if place.disk == Disk::Hdfs { "So it has no blocks." } else { "Only files in HDFS have blocks and replicas." };
    let plain =
        Caption { fact: format!("`{}` has {}.", place.name(), count(status.size(), "byte")), lesson: lesson.into() };
    (File { place: place.clone(), size: status.size(), preview, remark, layout }, caption.unwrap_or(plain))
}

const OWN_ROWS: &str = "holds rows in biglab's own binary format, which stands in for ORC, Parquet, Avro and the like. \
    Only biglab can read it";

fn preview(blob: &Blob) -> (Option<String>, String) {
    let start = blob.part(0..PREVIEW_BYTES).to_vec();
    match text_of(&start, blob.len() <= PREVIEW_BYTES) {
        Ok("") => (None, String::new()),
        Ok(text) => {
            let shown: String = text.split_inclusive('\n').take(PREVIEW_LINES).collect();
            let remark = if (shown.len() as u64) < blob.len() { "This is how it starts." } else { "" };
            (Some(shown), remark.into())
        }
        Err(what) => {
            let line = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x} ")).collect::<String>() + "\n";
            let lines: Vec<String> = start[..start.len().min(HEX_BYTES)].chunks(16).map(line).collect();
            let is_rows = start.starts_with(b"SEQ\x06") && String::from_utf8_lossy(&start).contains("biglab.Row");
            let what = if is_rows { OWN_ROWS } else { what };
            (Some(lines.concat()), format!("It {what}. These are its first bytes."))
        }
    }
}
