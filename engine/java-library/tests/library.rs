//! Programs compile only what they call, so these tests look at all the rest.

use biglab_java_library::{CLASSES, REAL_NAMES};
use javac::{Compiler, Library};
use std::env;

fn compiler() -> Compiler {
    Compiler::new(Library { classes: CLASSES, real_names: REAL_NAMES }, Box::new(()))
}

/// `PACKAGE=java.util` checks only the classes whose names start so.
#[test]
fn every_class_compiles() {
    let (mut compiler, prefix) = (compiler(), env::var("PACKAGE").unwrap_or_default());
    let names = CLASSES.iter().map(|class| class.0).filter(|name| name.starts_with(&prefix));
    let errors = names.flat_map(|name| compiler.audit(name)).filter(|diagnostic| diagnostic.is_error());
    let errors: Vec<_> = errors.map(|error| error.render()).collect();
    assert!(errors.is_empty(), "\n{}{} errors", errors.concat(), errors.len());
}
