//! Judges local and HDFS files, and the job that wrote them.

use fs::Node;
use messages::{
    files::{Disk, Place},
    job::Counter,
    lesson::Text,
};
use sandbox::{JobState, Sandbox};

use super::{Compared, amount, records::Records, words};
use crate::{
    pack::{Amount, File, Machine, Outcome},
    pairs::Pairs,
};

const MAX_BYTES: u64 = 8 << 20;

pub fn file(sandbox: &Sandbox, machine: &Machine, wanted: &File) -> Compared {
    let place = machine.place(&wanted.path);
    let node = match (find(sandbox, &place), wanted.exists) {
        (Ok(_), Some(false)) => return Err((Text::new("no ").then(name(&place)), Text::new("it is still there"))),
        (Err(_), Some(false)) => return Ok(()),
        (found, _) => found.map_err(|found| (name(&place), found))?,
    };
    if !wanted.contains.0.is_empty() || !wanted.lacks.0.is_empty() || wanted.lines.is_some() {
        let text = read(&node).map_err(|found| (name(&place), found))?;
        let naming = |start, part: &str| Text::new(start).code(words::line(part)).words(" in ").then(name(&place));
        if let Some(part) = wanted.contains.0.iter().find(|part| !text.contains(*part)) {
            return Err((naming("", part), Records::of_lines(&text, &Outcome::default()).describe()));
        } else if let Some(part) = wanted.lacks.0.iter().find(|part| text.contains(*part)) {
            return Err((naming("no ", part), Text::new("it is there")));
        } else if let Some(lines) = &wanted.lines {
            let looseness = Outcome { ordered: wanted.ordered, ..Outcome::default() };
            Records::of_lines(&lines.join("\n"), &looseness)
                .compare(&Records::of_lines(&text, &looseness), &looseness)?;
        }
    }
    let (meta, of) = (node.meta(), format!(" of {}", place.path));
    let files = parts(&node);
    files.iter().try_for_each(|file| amount(wanted.replication, file.meta().replication.into(), "replica", &of))?;
    let blocks = files.iter().map(|file| file.size().div_ceil(file.meta().block_size.max(1)));
    amount(wanted.blocks, blocks.fold(0, u64::saturating_add), "block", &of)?;
    match wanted.mode.as_ref().filter(|mode| u16::from_str_radix(mode, 8) != Ok(meta.mode)) {
        Some(mode) => {
            Err((Text::new(format!("mode {mode} on ")).then(name(&place)), Text::new(format!("{:o}", meta.mode))))
        }
        None => Ok(()),
    }
}

pub fn name(place: &Place) -> Text {
    Text::default().code(&place.path).words(if place.disk == Disk::Hdfs { " in HDFS" } else { " on the local disk" })
}

pub fn volume<'a>(sandbox: &'a Sandbox, place: &Place) -> &'a fs::Volume {
    if place.disk == Disk::Hdfs { sandbox.hdfs() } else { sandbox.disk() }
}

pub fn find(sandbox: &Sandbox, place: &Place) -> Result<Node, Text> {
    volume(sandbox, place).get(&place.path).map_err(|_| Text::new("no such file or folder"))
}

/// A file, or the files of a folder that a job would read.
fn parts(node: &Node) -> Vec<&Node> {
    let visible = node.children().filter(|(name, _)| !name.starts_with(['_', '.'])).map(|(_, child)| child);
    visible.chain([node]).filter(|node| !node.is_folder()).collect()
}

pub fn read(node: &Node) -> Result<String, Text> {
    if parts(node).iter().map(|part| part.size()).fold(0, u64::saturating_add) > MAX_BYTES {
        return Err(Text::new("over 8 MB, which is too much to check"));
    }
    let texts =
        parts(node).into_iter().flat_map(Node::blob).map(|blob| String::from_utf8_lossy(&blob.to_slice()).into());
    Ok(texts.collect::<Vec<String>>().join("\n"))
}

pub fn job(sandbox: &Sandbox, counters: &Pairs<String, Amount>) -> Compared {
    let wanted = || Text::new("a job that has succeeded");
    let job = sandbox.jobs().next().ok_or_else(|| (wanted(), Text::new("no job")))?;
    if job.summary.state != JobState::Succeeded {
        return Err((wanted(), Text::new("the latest job has not")));
    }
    counters.iter().try_for_each(|(name, wanted)| {
        let found = counter(&job.counters, name);
        let named = |(expected, _): (Text, Text)| {
            let number = expected.plain().replace("no #s", "0").replace(" #s", "").replace(" #", "");
            (Text::default().code(name).words(format!(": {number}")), Text::new(found.to_string()))
        };
        amount(Some(*wanted), found, "#", "").map_err(named)
    })
}

/// A counter that was never touched is 0.
pub fn counter(counters: &[Counter], name: &str) -> u64 {
    let found = counters.iter().find(|counter| counter.name.trim().eq_ignore_ascii_case(name));
    found.map_or(0, |counter| counter.value.max(0) as u64)
}
