//! What students get.

use biglab_authoring::{Edition, build, site, template};
use lab::Pack;
use lab::archive::{self, PackFile, Shelved};

use crate::{Files, assert_passes, files};

const CODE: &str = "7KQM-2XWD-9HRT";
/// From the template's private part.
const SECRETS: [&str; 3] = ["dfs -put loans.csv", "holds every loan", "private part: students"];

fn empty_site() -> Files {
    let course =
        Shelved { id: "basics".into(), built_in: true, file: build(&template("basics"), Edition::Student).unwrap() };
    let mut site =
        files(&[("index.html", "<p>"), ("files.txt", "files.txt\nindex.html\npacks.zip\n"), ("marks.csv", "")]);
    site.insert("packs.zip".into(), archive::shelve(vec![course]));
    site
}

/// The secrets in `bytes`, however deep in zips and locks.
fn secrets(bytes: &[u8]) -> usize {
    match archive::open(bytes) {
        Ok(PackFile::Locked(locked)) => secrets(&locked.unlock(CODE).unwrap()),
        _ if archive::is_zip(bytes) => archive::unzip(bytes, 1 << 20).unwrap().values().map(|it| secrets(it)).sum(),
        _ => SECRETS.iter().filter(|secret| String::from_utf8_lossy(bytes).contains(**secret)).count(),
    }
}

fn shelved(site: &Files) -> Vec<String> {
    archive::shelf(&site["packs.zip"]).unwrap().into_iter().map(|it| format!("{} {}", it.id, it.built_in)).collect()
}

#[test]
fn the_template_passes_its_self_test_under_any_name() {
    assert_passes(&template("Week 3: \"joins\""));
    assert_eq!(
        ["private", "第三周", "My Lab"].map(|name| Pack::read(template(name)).unwrap().id),
        ["private-2", "lab", "my-lab"]
    );
}

#[test]
fn nothing_private_reaches_a_students_pack_or_a_site() {
    let mut pack = template("graded");
    let own = build(&pack, Edition::Instructor).unwrap();
    assert_eq!(secrets(&own), SECRETS.len());
    // What an instructor leaves lying in the pack's folder.
    pack.insert("graded-instructor.zip".into(), own.clone());
    pack.insert("private copy/graded/lab.toml".into(), pack["private/graded/lab.toml"].clone());

    let locked = build(&template("exam"), Edition::Locked { code: CODE, random: [7; 32] }).unwrap();
    assert_eq!(secrets(&build(&pack, Edition::Student).unwrap()), 0);
    assert_eq!(secrets(&locked), 0);
    let site = site(empty_site(), &[archive::zip(&pack), locked], true).unwrap();
    assert_eq!(secrets(&archive::zip(&site)), 0);
    assert_eq!(shelved(&site), ["exam false", "graded false", "basics true"]);
    assert_eq!(Vec::from_iter(site.keys()), ["files.txt", "index.html", "packs.zip"]);
}

#[test]
fn a_site_adds_to_the_course_or_replaces_it() {
    let pack = |name| build(&template(name), Edition::Student).unwrap();
    let first = site(empty_site(), &[pack("one")], true).unwrap();
    assert_eq!(shelved(&site(first.clone(), &[pack("two")], true).unwrap()), ["two false", "basics true"]);
    assert_eq!(shelved(&site(first.clone(), &[pack("two")], false).unwrap()), ["two false"]);
    assert_eq!(shelved(&site(first.clone(), &[pack("basics")], true).unwrap()), ["basics false"]);
    assert_eq!(site(first, &[pack("a"), pack("a")], true).unwrap_err().message, "two packs have the id `a`");
}

#[test]
fn a_short_code_is_refused() {
    let error = build(&template("exam"), Edition::Locked { code: "exam - 2027 - !!!", random: [7; 32] }).unwrap_err();
    assert!(error.message.starts_with("a code needs 12 letters"));
}
