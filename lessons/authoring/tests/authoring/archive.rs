//! Zips from other programs, and from earlier versions of this one.

use lab::Pack;
use lab::archive::{self, PackFile};

use crate::{Files, files, text};

fn open(zip: &[u8]) -> Result<Files, String> {
    match archive::open(zip).map_err(|error| error.to_string())? {
        PackFile::Open(files) => Ok(files),
        PackFile::Locked(locked) => Err(format!("{} is locked", locked.id)),
    }
}

#[test]
fn the_frozen_samples_open() {
    let pack = open(include_bytes!("samples/pack.zip")).unwrap();
    assert_eq!(Pack::read(pack.clone()).unwrap().id, "sample");

    let Ok(PackFile::Locked(locked)) = archive::open(include_bytes!("samples/locked.zip")) else {
        panic!("it is open")
    };
    assert_eq!([&*locked.id, &locked.version, &locked.title], ["sample", "1", "sample"]);
    assert_eq!(open(&locked.unlock("7kqm 2xwd 9hrt").unwrap()).unwrap(), pack);
    assert_eq!(locked.unlock("7KQM-2XWD-9HRS").unwrap_err().to_string(), "that is not this pack's code");

    let shelf = archive::shelf(include_bytes!("samples/packs.zip")).unwrap();
    assert_eq!(
        shelf.iter().map(|it| (&*it.id, it.built_in)).collect::<Vec<_>>(),
        [("sample", false), ("basics", true)]
    );
    assert_eq!(open(&shelf[0].file).unwrap(), pack);
}

/// Python's `zipfile` wrote this one, with Zip64 records throughout.
#[test]
fn a_zip_made_by_hand_gives_the_pack_alone() {
    let pack = open(include_bytes!("samples/by-hand.zip")).unwrap();
    assert_eq!(Vec::from_iter(pack.keys()), ["one/files/café.csv", "one/lab.md", "one/lab.toml", "pack.toml"]);
    assert_eq!(text(&pack, "lab.md"), "# One\n\nA lab.\n\n## Look {#look}\n\nAround.\n");
    assert_eq!(text(&pack, ".csv"), "\u{feff}a,b\r\n");
    assert!(Pack::read(pack).is_ok());
}

#[test]
fn a_wrong_file_is_refused_by_its_cause() {
    let zip = |all: &[(&str, &str)]| archive::zip(&files(all));
    let with = |path| zip(&[("pack.toml", ""), (path, "")]);
    let sound = zip(&[("pack.toml", "format = 1")]);
    let changed = |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    let entry = sound.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    let cases = [
        (vec![], "the file is empty"),
        (b"\n<!doctype html>".to_vec(), "this is a web page"),
        (sound[..sound.len() - 10].to_vec(), "damaged or cut short"),
        (changed(entry - 1, b"2"), "pack.toml is damaged"),
        (changed(entry + 8, &[1]), "pack.toml has a password"),
        (changed(entry + 24, &[0, 0, 0, 9]), "unpacks to more than"),
        (zip(&[("notes.txt", "")]), "no file pack.toml"),
        (zip(&[("index.html", ""), ("packs.zip", "")]), "a whole site"),
        (zip(&[("a/pack.toml", ""), ("b/pack.toml", "")]), "two packs"),
        (zip(&[("locked.txt", "biglab locked pack 2\n"), ("locked.bin", "")]), "a newer biglab"),
        (with("./pack.toml"), "twice"),
        (with("../x"), "leads out"),
        (with("a\\..\\..\\x"), "leads out"),
        (with("/etc/x"), "leads out"),
        (with("C:/x"), "leads out"),
    ];
    for (bytes, cause) in cases {
        let error = open(&bytes).unwrap_err();
        assert!(error.contains(cause), "{error:?} does not say {cause:?}");
    }
}

#[test]
fn a_file_cannot_unpack_to_more_than_it_claims() {
    let mut zip = archive::zip(&files(&[("pack.toml", &"#".repeat(300_000))]));
    let entry = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    zip[entry + 24..][..4].copy_from_slice(&10u32.to_le_bytes());
    assert_eq!(open(&zip).unwrap_err(), "pack.toml is damaged");
}

#[test]
fn damage_to_any_byte_is_noticed_or_changes_no_content() {
    let sound = include_bytes!("samples/by-hand.zip");
    let contents: Vec<_> = archive::unzip(sound, 1 << 20).unwrap().into_values().collect();
    for at in 0..sound.len() {
        let mut zip = sound.to_vec();
        zip[at] ^= 0xFF;
        // A changed name may turn litter or a folder into a file.
        let files = archive::unzip(&zip, 1 << 20).unwrap_or_default();
        assert!(files.values().all(|bytes| contents.contains(bytes) || b"litter".starts_with(bytes)), "byte {at}");
    }
}
