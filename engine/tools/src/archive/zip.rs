//! `zip` and `unzip`. Each member is compressed by itself, and a directory at the end of the file lists them all.

use alloc::{boxed::Box, collections::BTreeMap, format, string::String, vec::Vec};
use fs::{Blob, Meta, Node, path};
use process::Process;
use protocol::Prompt;

use super::{Content, Member, below, check_count, check_room, patterns, relative};
use crate::{
    call::{Call, Done, Failure, Tool, unsupported},
    encoding::Encoding,
    files::walk,
    gzip,
};

pub const MAX_MEMBERS: usize = 50_000;

const DEFLATED: u64 = 8;
/// In a field of four bytes: look in the Zip64 record.
const FULL: u64 = u32::MAX as u64;
/// The start of 1980.
const FIRST_DATE: u64 = 315_532_800_000;
const GZIP_HEADER: &[u8] = b"\x1f\x8b\x08\0\0\0\0\0\0\x03";

pub(super) const TOOLS: &[Tool] = &[
    Tool {
        name: "unzip",
        help: "[-jlnopqt] ARCHIVE [MEMBER]... [-d FOLDER]\nUnpacks a zip archive, or with -l lists it.",
        options: Some("d= j l n o p q t x="),
        lacking: "acCfLPuvzZ",
        failure: 9,
        body: |call| Box::pin(unzip(call)),
    },
    Tool {
        name: "zip",
        help: "[-jqr] ARCHIVE FILE...\nAdds files to a zip archive, and with -r folders.",
        options: Some("9 j,junk-paths q,quiet r,recurse-paths x,exclude="),
        lacking: "012345678deFimPsTuvy",
        failure: 12,
        body: |call| Box::pin(zip(call)),
    },
];

/// A member whose content is still as the archive stores it.
pub struct Packed {
    member: Member,
    method: u64,
    checksum: u64,
    pub size: u64,
}

/// An archive that is being added to.
pub struct Members {
    pub list: Vec<Packed>,
    places: BTreeMap<String, usize>,
}

impl Members {
    pub fn new(list: Vec<Packed>) -> Self {
        let mut members = Self { list: Vec::new(), places: BTreeMap::new() };
        list.into_iter().for_each(|packed| members.put(packed));
        members
    }

    /// Takes the place of a member of the same name, if there is one.
    pub fn put(&mut self, packed: Packed) {
        let place = *self.places.entry(packed.name().into()).or_insert(self.list.len());
        match self.list.get_mut(place) {
            Some(old) => *old = packed,
            None => self.list.push(packed),
        }
    }
}

impl Packed {
    /// Compresses a file without a pause. It has no date, so the same bytes always give the same archive.
    pub fn new(name: &str, blob: Blob) -> Self {
        let mut compressor = gzip::Compressor::default();
        blob.slices().iter().for_each(|slice| compressor.write(slice));
        let meta = Meta { mode: 0o644, ..Meta::default() };
        Self::of(Member { name: name.into(), meta, content: Content::File(blob) }, compressor.finish())
    }

    /// `zipped` is the member's content as a gzip file. It is used if that saves room.
    fn of(mut member: Member, zipped: Blob) -> Self {
        let (size, mut method) = (member.size(), 0);
        let (start, end) = (GZIP_HEADER.len() as u64, zipped.len() - 8);
        if end - start < size {
            (member.content, method) = (Content::File(zipped.part(start..end)), DEFLATED);
        }
        Self { member, method, checksum: little_endian(&zipped.part(end..end + 4).to_slice()), size }
    }

    pub fn is_file(&self) -> bool {
        matches!(self.member.content, Content::File(_))
    }

    /// Whether it is neither encrypted nor compressed in a way that we lack.
    pub fn is_supported(&self) -> bool {
        [0, DEFLATED].contains(&self.method)
    }

    /// A folder's ends with a slash.
    pub fn name(&self) -> &str {
        &self.member.name
    }

    pub fn modified(&self) -> u64 {
        self.member.meta.modified
    }

    pub fn stored_size(&self) -> u64 {
        self.member.size()
    }

    /// A small file's bytes, without a pause. `None` if they are damaged, or more than `limit`.
    pub fn contents(&self, limit: u64) -> Option<Blob> {
        let Content::File(stored) = &self.member.content else { return None };
        if self.method != DEFLATED {
            let is_sound = || u64::from(crc32fast::hash(&stored.to_slice())) == self.checksum;
            return (self.method == 0 && stored.len() <= limit && is_sound()).then(|| stored.clone());
        }
        let (mut decompressor, mut all) =
            (gzip::Decompressor::new(&as_gzip(stored, self.checksum, self.size)), Blob::default());
        while let Some(bytes) = decompressor.step().ok().filter(|_| all.len() <= limit)? {
            all.append(&bytes);
        }
        Some(all)
    }
}

/// With a header and a trailer around it, a deflated member is a gzip file.
fn as_gzip(stored: &Blob, checksum: u64, size: u64) -> Blob {
    [GZIP_HEADER, &stored.to_slice(), &(checksum | size << 32).to_le_bytes()].concat().into()
}

/// The directory's entries. `None` if it is missing or damaged.
pub fn directory(file: &Blob) -> Option<Vec<Packed>> {
    let bytes = file.to_slice();
    let part = |at: u64, length: u64| bytes.get(usize::try_from(at).ok()?..)?.get(..length as usize);
    let number = |at: u64, length: u64| part(at, length).map(little_endian);
    let end = memchr::memmem::rfind(&bytes, b"PK\x05\x06")? as u64;
    // Zip64 has a second, wider end. A locator just before the first says where.
    let (mut at, count) = match end.checked_sub(20).filter(|at| part(*at, 4) == Some(b"PK\x06\x07")) {
        Some(locator) => {
            let end = number(locator + 8, 8)?.min(end);
            (number(end + 48, 8)?, number(end + 32, 8)?)
        }
        None => (number(end + 16, 4)?, number(end + 10, 2)?),
    };
    let mut all = Vec::new();
    // One more than is allowed is enough for a refusal.
    for _ in 0..count.min(MAX_MEMBERS as u64 + 1) {
        part(at, 4)?.strip_prefix(b"PK\x01\x02")?;
        let field = |offset, length| number(at + offset, length);
        let name = part(at + 46, field(28, 2)?)?;
        let mut wide = wide_fields(part(at + 46 + name.len() as u64, field(30, 2)?)?);
        let name = Encoding::guess(name).decode_lossy(name).replace('\\', "/");
        let mut widened = |offset| match field(offset, 4)? {
            FULL => wide.next().filter(|value| *value <= FULL),
            value => Some(value),
        };
        let (size, stored_size, local) = (widened(24)?, widened(20)?, widened(42)?);
        let start = local + 30 + number(local + 26, 2)? + number(local + 28, 2)?;
        let (stored, mode) = (file.part(start..start + stored_size), field(40, 2)? as u16);
        let (content, usual) = match mode >> 12 {
            _ if name.ends_with('/') => (Content::Folder, 0o777),
            0o12 => (Content::Link(String::from_utf8_lossy(&stored.part(0..256).to_slice()).into()), 0o777),
            _ => (Content::File(stored), 0o666),
        };
        let stamp = field(12, 4)? as i64;
        let parts = [
            1980 + (stamp >> 25),
            stamp >> 21 & 15,
            stamp >> 16 & 31,
            stamp >> 11 & 31,
            stamp >> 5 & 63,
            stamp % 32 * 2,
        ];
        let modified = base::calendar::from_parts(parts).unwrap_or(0) as u64;
        let meta = Meta { mode: if mode & 0o777 == 0 { usual } else { mode }, modified, ..Meta::default() };
        // Encryption counts as a method that we lack.
        let method = field(10, 2)? | (field(8, 2)? & 1) << 16;
        all.push(Packed { member: Member { name, meta, content }, method, checksum: field(16, 4)?, size });
        at += 46 + field(28, 2)? + field(30, 2)? + field(32, 2)?;
    }
    Some(all)
}

/// The values of the fields that are [`FULL`]. Servers that stream an archive write them so even for small files.
fn wide_fields(mut extra: &[u8]) -> impl Iterator<Item = u64> {
    while let [low, high, a, b, rest @ ..] = extra {
        let (data, after) = rest.split_at(rest.len().min(u16::from_le_bytes([*a, *b]).into()));
        if [*low, *high] == [1, 0] {
            return data.chunks(8).map(little_endian);
        }
        extra = after;
    }
    [].chunks(8).map(little_endian)
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |value, byte| value << 8 | u64::from(*byte))
}

async fn expand(call: &Call, Packed { mut member, method, checksum, size }: Packed) -> Done<Member> {
    let Content::File(blob) = &mut member.content else { return Ok(member) };
    let mut actual = crc32fast::Hasher::new();
    if method == DEFLATED {
        *blob = gzip::decompress(&call.process, &as_gzip(blob, checksum, size))
            .await
            .map_err(|error| format!("{}: {error}", member.name))?;
    } else if method == 0 {
        blob.slices().iter().for_each(|slice| actual.update(slice));
        call.process.work(32 + size / 512).await;
    } else {
        return Err(unsupported(&format!("{}: encryption, or compression other than deflate", member.name)));
    }
    let is_sound = blob.len() == size && (method == DEFLATED || u64::from(actual.finalize()) == checksum);
    if is_sound { Ok(member) } else { Err(format!("{}: bad CRC", member.name).into()) }
}

async fn unzip(call: &Call) -> Done {
    let operands = call.operands("archive")?;
    let typed = &operands[0];
    let open = |name: String| Some((call.find(&name).ok()?.blob()?.clone(), name));
    let Some((file, name)) = open(typed.clone()).or_else(|| open(format!("{typed}.zip"))) else {
        call.suggest(typed);
        return Err(format!(" cannot find or open {typed}, {typed}.zip or {typed}.ZIP.").into());
    };
    let is_quiet = call.has("q") || call.has("p");
    let say = async |text: String| if is_quiet { Ok(()) } else { call.print(text).await };
    say(format!("Archive:  {name}\n")).await?;
    let mut packed =
        directory(&file).ok_or_else(|| format!("{name}: End-of-central-directory signature not found."))?;
    check_count(packed.len())?;
    let (wanted, excluded) = (patterns(operands[1..].iter().map(String::as_str)), patterns(call.options.values("x")));
    for (pattern, operand) in wanted.iter().zip(&operands[1..]) {
        if !packed.iter().any(|packed| pattern.matches(packed.member.name.trim_end_matches('/'))) {
            call.status.set(11);
            call.process.complain(format!("caution: filename not matched:  {operand}")).await?;
        }
    }
    packed.retain(|packed| {
        let matches = |pattern: &crate::pattern::Pattern| pattern.matches(packed.member.name.trim_end_matches('/'));
        (wanted.is_empty() || wanted.iter().any(matches)) && !excluded.iter().any(matches)
    });
    let (total, limit) = (packed.iter().map(|packed| packed.size).sum::<u64>(), gzip::limit(file.len()));
    if call.has("l") {
        return call.print(listing(&packed, total)).await;
    } else if total > limit {
        return Err(format!("{name}: {}", gzip::Error::TooLarge(limit)).into());
    }
    let verbs: Vec<_> =
        packed.iter().map(|packed| if packed.method == 0 { "extracting" } else { "inflating" }).collect();
    let mut members = Vec::new();
    for packed in packed {
        members.push(expand(call, packed).await?);
    }
    check_room(call, &members)?;
    let prefix = call.options.value("d").map_or(String::new(), |folder| path::join(folder, ""));
    let folder = call.process.resolve(&prefix);
    let mut replaces = call.options.last_of(&["n", "o"]).map(|(key, _)| key == "o");
    for (member, verb) in members.iter().zip(verbs) {
        call.process.work(32).await;
        let name = if call.has("j") { path::split(&member.name).1 } else { relative(&member.name) };
        let (shown, exists) = (format!("{prefix}{name}"), call.disk().exists(&below(&folder, name)));
        let line = match &member.content {
            _ if call.has("t") => {
                say(format!("    testing: {:22}   OK\n", member.name)).await?;
                continue;
            }
            Content::File(blob) if call.has("p") => {
                call.print_all(blob).await?;
                continue;
            }
            Content::Folder if exists || call.has("j") || call.has("p") => continue,
            Content::Folder => format!("   creating: {shown}\n"),
            _ if exists && !may_replace(call, &shown, &mut replaces).await? => continue,
            _ => format!("{verb:>11}: {shown:22}  \n"),
        };
        match member.unpack(call, &folder, name) {
            Ok(()) => say(line).await?,
            Err(problem) => call.fail(format!("cannot create {shown}: {problem}")).await?,
        }
    }
    if call.has("t") { call.print(format!("No errors detected in compressed data of {name}.\n")).await } else { Ok(()) }
}

/// Asks, unless there is an answer for `all`.
async fn may_replace(call: &Call, name: &str, all: &mut Option<bool>) -> Done<bool> {
    if all.is_none() {
        let text = format!("replace {name}? [y]es, [n]o, [A]ll, [N]one: ");
        match call.process.ask(Prompt { text: text.clone(), ..Prompt::default() }).await.as_deref() {
            Some([b'A', ..]) => *all = Some(true),
            Some([b'N', ..]) => *all = Some(false),
            Some(answer) => return Ok(matches!(answer, [b'y' | b'Y', ..])),
            None => {
                call.status.set(1);
                call.note(format!("{text} NULL\n(EOF or read error, treating as \"[N]one\" ...)\n")).await?;
                *all = Some(false);
            }
        }
    }
    Ok(*all == Some(true))
}

fn listing(packed: &[Packed], total: u64) -> String {
    let mut text = String::from("  Length      Date    Time    Name\n---------  ---------- -----   ----\n");
    for Packed { member, size, .. } in packed {
        text += &format!("{size:9}  {}   {}\n", base::strftime("%F %R", member.meta.modified as i64), member.name);
    }
    let (count, plural) = (packed.len(), if packed.len() == 1 { "" } else { "s" });
    text + &format!("---------{:21}-------\n{total:9}{:21}{count} file{plural}\n", "", "")
}

async fn zip(call: &Call) -> Done {
    let operands = call.operands("archive")?;
    let name = format!("{}{}", operands[0], if path::split(&operands[0]).1.contains('.') { "" } else { ".zip" });
    let (target, excluded) = (call.process.resolve(&name), patterns(call.options.values("x")));
    let old = call.disk().read(&target).map_or(Some(Vec::new()), |file| directory(&file));
    let keepable = |all: &Vec<Packed>| {
        all.iter().all(|old| old.method <= DEFLATED && !matches!(old.member.content, Content::Link(_)))
    };
    let mut all = Members::new(old.filter(keepable).ok_or_else(|| format!("Zip file structure invalid ({name})"))?);
    let mut log = String::new();
    for operand in &operands[1..] {
        let Ok(node) = call.find(operand) else {
            call.print(format!("\tzip warning: name not matched: {operand}\n")).await?;
            continue;
        };
        for (path, node) in walk(operand, node).take(if call.has("r") { usize::MAX } else { 1 }) {
            let short = if call.has("j") { path::split(&path).1 } else { relative(&path).trim_start_matches("./") };
            let entry = Member::of(short, &node).name;
            let is_skipped = node.is_folder() && (call.has("j") || ["", "."].contains(&short))
                || call.process.resolve(&path) == target;
            if is_skipped || excluded.iter().any(|pattern| pattern.matches(&entry)) {
                continue;
            }
            let packed = pack_node(&call.process, short, &node).await;
            call.process.work(32).await;
            let saved = (200 * (packed.size - packed.member.size()) / packed.size.max(1)).div_ceil(2);
            let (verb, how) = (
                if all.places.contains_key(packed.name()) { "updating" } else { "  adding" },
                if packed.method == 0 { "stored" } else { "deflated" },
            );
            log += &format!("{verb}: {} ({how} {saved}%)\n", packed.member.name);
            all.put(packed);
            check_count(all.list.len())?;
        }
    }
    if log.is_empty() {
        call.status.set(12);
        return call.print(format!("\nzip error: Nothing to do! ({name})\n")).await;
    }
    call.disk().write(&target, assemble(&all.list)).map_err(|error| Failure::Error(format!("{name}: {error}")))?;
    if call.has("q") { Ok(()) } else { call.print(log).await }
}

pub async fn pack_node(process: &Process, name: &str, node: &Node) -> Packed {
    let zipped = gzip::compress(process, node.blob().unwrap_or(&Blob::default())).await;
    Packed::of(Member::of(name, node), zipped)
}

pub fn assemble(all: &[Packed]) -> Blob {
    let numbers = |fields: &[(u64, usize)]| -> Vec<u8> {
        fields.iter().flat_map(|(value, length)| value.to_le_bytes().into_iter().take(*length)).collect()
    };
    let (mut file, mut directory) = (Blob::default(), Vec::new());
    for Packed { member, method, checksum, size } in all {
        let [year, month, day, hour, minute, second] =
            base::calendar::parts(member.meta.modified.max(FIRST_DATE) as i64).map(|part| part as u64);
        let stamp = (year - 1980) << 25 | month << 21 | day << 16 | hour << 11 | minute << 5 | (second / 2);
        let (name, kind) = (member.name.as_bytes(), if member.name.ends_with('/') { 0o40000 } else { 0o100000 });
        // The version that is needed, and the flag for names in UTF-8, come first.
        let shared = numbers(&[
            (20, 2),
            (1 << 11, 2),
            (*method, 2),
            (stamp, 4),
            (*checksum, 4),
            (member.size(), 4),
            (*size, 4),
            (name.len() as u64, 4),
        ]);
        let placed = numbers(&[(0, 8), (kind | u64::from(member.meta.mode), 2), (file.len(), 4)]);
        directory.extend([b"PK\x01\x02\x1e\x03", &shared[..], &placed, name].concat());
        file.append(&[b"PK\x03\x04", &shared[..], name].concat());
        if let Content::File(blob) = &member.content {
            file.extend(blob);
        }
    }
    let count = all.len() as u64;
    let end = numbers(&[(0, 4), (count, 2), (count, 2), (directory.len() as u64, 4), (file.len(), 4), (0, 2)]);
    file.append(&[&directory[..], b"PK\x05\x06", &end].concat());
    file
}
