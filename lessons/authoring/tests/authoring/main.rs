//! From a handout or a template to a published site.

mod archive;
mod import;
mod publish;

use std::rc::Rc;

use biglab_authoring::Files;
use lab::{Pack, SelfTest};

fn files(files: &[(&str, &str)]) -> Files {
    files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect()
}

fn text<'a>(files: &'a Files, ending: &str) -> &'a str {
    let found = files.iter().find(|(path, _)| path.ends_with(ending));
    str::from_utf8(found.unwrap_or_else(|| panic!("no {ending} among {:?}", files.keys())).1).unwrap()
}

#[track_caller]
fn assert_passes(files: &Files) {
    let report = SelfTest::new(Rc::new(Pack::read(files.clone()).unwrap()), 2).finish();
    assert_eq!(report.failures().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
    assert!(report.trials() > 0);
}
