//! The tar format: for each member a header of 512 bytes, then its content, padded to a multiple of 512.
//!
//! A name of more than 100 bytes is split over two fields (ustar), or sent ahead in a member of its own (GNU and pax).

use alloc::{format, string::String, vec};
use fs::{Blob, Meta};

use super::{Content, Member};

const BLOCK: u64 = 512;
const NOT_TAR: &str = "This does not look like a tar archive";
const CUT_SHORT: &str = "Unexpected EOF in archive";

pub struct Reader<'a> {
    pub archive: &'a Blob,
    pub at: u64,
}

/// What the headers that were sent ahead say of the next member.
#[derive(Default)]
pub struct Ahead {
    name: Option<String>,
    link: Option<String>,
}

pub enum Step {
    Member(Member),
    More,
    End,
}

impl Reader<'_> {
    /// Reads one header, and the content after it.
    pub fn step(&mut self, ahead: &mut Ahead) -> Result<Step, &'static str> {
        let header = self.archive.part(self.at..self.at + BLOCK).to_slice();
        if header.iter().all(|byte| *byte == 0) {
            return Ok(Step::End);
        } else if header.len() < BLOCK as usize || number(&header[148..156]) != Some(checksum(&header)) {
            return Err(if self.at == 0 { NOT_TAR } else { CUT_SHORT });
        }
        let (start, size) = (self.at + BLOCK, number(&header[124..136]).ok_or(NOT_TAR)?);
        if size > self.archive.len() - start {
            return Err(CUT_SHORT);
        }
        let blob = self.archive.part(start..start + size);
        self.at = start + size.next_multiple_of(BLOCK);
        let small = || text(&blob.part(0..16 << 10).to_slice());
        match header[156] {
            b'L' => ahead.name = Some(small()),
            b'K' => ahead.link = Some(small()),
            b'x' => {
                let records = small();
                let value =
                    |key| records.lines().find_map(|line| Some(line.split_once(' ')?.1.strip_prefix(key)?.into()));
                if records.contains(" GNU.sparse.") {
                    return Err("a sparse file: not supported in biglab");
                }
                *ahead = Ahead { name: value("path="), link: value("linkpath=") };
            }
            b'g' | b'V' => {}
            _ => return member(&header, blob, core::mem::take(ahead)).map(Step::Member),
        }
        Ok(Step::More)
    }
}

fn member(header: &[u8], blob: Blob, ahead: Ahead) -> Result<Member, &'static str> {
    let name = ahead.name.unwrap_or_else(|| match (text(&header[345..500]), text(&header[..100])) {
        (prefix, name) if !prefix.is_empty() && &header[257..263] == b"ustar\0" => format!("{prefix}/{name}"),
        (_, name) => name,
    });
    let link = ahead.link.unwrap_or_else(|| text(&header[157..257]));
    let content = match header[156] {
        b'1' => Content::Same(link),
        b'2' => Content::Link(link),
        kind if kind == b'5' || name.ends_with('/') => Content::Folder,
        0 | b'0' | b'7' => Content::File(blob),
        _ => return Err("a device, a pipe or a sparse file in an archive: not supported in biglab"),
    };
    let who =
        |name, id| Some(text(name)).filter(|name| !name.is_empty()).unwrap_or(format!("{}", number(id).unwrap_or(0)));
    let meta = Meta {
        owner: who(&header[265..297], &header[108..116]).into(),
        group: who(&header[297..329], &header[116..124]).into(),
        mode: number(&header[100..108]).unwrap_or(0o644) as u16,
        modified: number(&header[136..148]).unwrap_or(0) * 1000,
        ..Meta::default()
    };
    Ok(Member { name, meta, content })
}

/// Adds a file or a folder.
pub fn write(archive: &mut Blob, member: &Member) {
    let mut add = |name: &str, kind: u8, content: &Blob| {
        let mut header = vec![0; BLOCK as usize];
        let mut put = |at: usize, room, text: &str| {
            header[at..at + room].iter_mut().zip(text.bytes()).for_each(|(to, byte)| *to = byte)
        };
        let Meta { mode, modified, owner, group, .. } = &member.meta;
        put(0, 100, name);
        put(100, 48, &format!("{mode:07o}\x000001750\x000001750\0{:011o}\0{:011o}", content.len(), modified / 1000));
        put(257, 8, "ustar  ");
        put(265, 31, owner);
        put(297, 31, group);
        header[156] = kind;
        let sum = format!("{:06o}\0 ", checksum(&header));
        header[148..156].copy_from_slice(sum.as_bytes());
        archive.append(&header);
        archive.extend(content);
        pad(archive, BLOCK);
    };
    if member.name.len() > 100 {
        add("././@LongLink", b'L', &format!("{}\0", member.name).as_str().into());
    }
    match &member.content {
        Content::File(blob) => add(&member.name, b'0', blob),
        _ => add(&member.name, b'5', &Blob::default()),
    }
}

/// Two empty blocks end an archive, and tape drives wanted 20 blocks at a time.
pub fn finish(archive: &mut Blob) {
    archive.append(&[0; 2 * BLOCK as usize]);
    pad(archive, 20 * BLOCK);
}

fn pad(archive: &mut Blob, unit: u64) {
    archive.append(&vec![0; (archive.len().next_multiple_of(unit) - archive.len()) as usize]);
}

/// The checksum's own field counts as spaces.
fn checksum(header: &[u8]) -> u64 {
    header[..148].iter().chain(b"        ").chain(&header[156..]).map(|byte| u64::from(*byte)).sum()
}

fn text(field: &[u8]) -> String {
    String::from_utf8_lossy(field.split(|byte| *byte == 0).next().unwrap_or(field)).into()
}

fn number(field: &[u8]) -> Option<u64> {
    u64::from_str_radix(text(field).trim(), 8).ok()
}
