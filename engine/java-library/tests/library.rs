//! Programs compile only what they call, so these tests look at all the rest.

use biglab_java_library::{CLASSES, REAL_NAMES};
use java_syntax::ast::flags::{PROTECTED, PUBLIC};
use javac::{ClassId, Compiler, Library, MethodKind};
use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
};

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

#[test]
fn the_audit_finds_a_method_declared_twice() {
    let twice = [
        ("a.Inner", "package a; class Inner { interface I { default void f(int x) {} default void f(int y) {} } }"),
        ("a.Outer", "package a; class Outer { native void f(); void f() {} }"),
        ("a.User", "package a; class User { void f() { new Outer().toString(); } }"),
    ];
    let classes = [&twice, CLASSES].concat().leak();
    let mut compiler = Compiler::new(Library { classes, real_names: REAL_NAMES }, Box::new(()));
    assert!(compiler.audit("a.User").is_empty());
    for name in ["a.Inner", "a.Outer"] {
        let errors: String = compiler.audit(name).iter().map(|error| error.render()).collect();
        assert!(errors.contains("is already defined in"), "{name}: {errors}");
    }
}

#[test]
fn lines_fit_in_120_columns() {
    let paths = walkdir::WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path());
    let mut wide = String::new();
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "java")) {
        for (line, number) in fs::read_to_string(&path).unwrap().lines().zip(1..) {
            if line.chars().count() > 120 {
                wide += &format!("{}:{number}\n", path.display());
            }
        }
    }
    assert!(wide.is_empty(), "These lines are too wide:\n{wide}");
}

const MANUAL: &str = "../../docs/java-library.md";
const PREFACE: &str = "# Java's class library

These are the classes that a program can use, each with the members that it declares. A class also has those of the
types after its name. Using another real class or member says \"not supported in biglab\"; importing one does no harm.

This page is made from the library's source: `UPDATE=1 cargo test -p biglab-java-library` rewrites it.
";

/// A list item for a class, then one for each of its member classes.
fn describe(compiler: &mut Compiler, id: ClassId) -> String {
    compiler.complete(id);
    let (class, is_open) = (compiler.class(id), |flags| flags & (PUBLIC | PROTECTED) != 0);
    if !is_open(class.flags) {
        return String::new();
    }
    let name = |id| compiler.class(id).binary_name.rsplit('.').next().unwrap().replace('$', ".");
    let supertypes = class.superclass.iter().chain(&class.interfaces).filter(|&&id| is_open(compiler.class(id).flags));
    let supertypes: Vec<_> = supertypes.map(|&id| name(id)).filter(|name| name != "Object").collect();
    let fields = class.fields.iter().map(|&field| compiler.field(field)).filter(|field| is_open(field.flags));
    let methods = class.methods.iter().map(|&method| compiler.method(method));
    let methods = methods.filter(|method| is_open(method.flags) && method.kind == MethodKind::Method);
    let methods = methods.filter(|method| !method.name.starts_with('$'));
    let members: BTreeSet<_> = fields.map(|field| &*field.name).chain(methods.map(|method| &*method.name)).collect();
    let mut text = format!("- **{}**", name(id));
    if !supertypes.is_empty() {
        text += &format!(" ({})", supertypes.join(", "));
    }
    if !members.is_empty() {
        text += &format!(": {}", Vec::from_iter(members).join(", "));
    }
    class.member_classes.clone().into_iter().fold(text + "\n", |text, member| text + &describe(compiler, member))
}

#[test]
fn the_manual_lists_the_library() {
    let (mut compiler, mut packages) = (compiler(), BTreeMap::<_, String>::new());
    for (name, _) in CLASSES.iter().filter(|class| !class.0.starts_with("biglab.")) {
        let class = compiler.find_class(name).expect(name);
        *packages.entry(name.rsplit_once('.').unwrap().0).or_default() += &describe(&mut compiler, class);
    }
    let manual =
        packages.iter().fold(PREFACE.to_string(), |text, (name, classes)| text + &format!("\n## {name}\n\n{classes}"));
    if env::var_os("UPDATE").is_some() {
        fs::write(MANUAL, &manual).unwrap();
    }
    assert!(fs::read_to_string(MANUAL).unwrap() == manual, "{MANUAL} is out of date: run this test with UPDATE=1");
}
