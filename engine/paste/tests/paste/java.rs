//! Java files, alone and among prose.

use crate::{check, paste};
use biglab_paste::{repair_java, repair_script};
use protocol::Language::{Bash, HBase};

fn saved(name: &str, source: &str) -> String {
    format!("cat > {name}.java <<'EOF'\n{source}\nEOF\n")
}

#[test]
fn a_file_is_named_after_its_public_class_and_package() {
    let source = "/* Rings. */\npackage lab.birds;\nimport java.util.*;\nclass Ring {}\n\npublic class Log\n{\n}";
    let commands = format!("exit\nmkdir -p lab/birds && {}code lab/birds/Log.java", saved("lab/birds/Log", source));
    check(HBase, &format!("Type in this program:\n{source}\nThat was the whole program."), &commands);
}

#[test]
fn a_handouts_commands_find_each_file() {
    let (first, second) = ("package lab;\npublic class A {\n}", "importjava.io.File;\npublicclass B { }");
    let commands = format!("{}{}javac A.java B.java", saved("A", first), saved("B", second));
    check(Bash, &format!("nano A.java\n{first}\n{second}\n$ javac A.java B.java"), &commands);
}

#[test]
fn prose_inside_a_class_is_left_out() {
    let book = "It starts so:public class A { int a; }Each bird has one ring.\nNow we count them.\n";
    let book = book.replace("; }", "; void f() { }") + "See the method below.public void g() { }\n}\n";
    check(Bash, &book, &(saved("A", "public class A { int a; void f() { }\npublic void g() { }\n}") + "code A.java\n"));
}

#[test]
fn annotations_belong_to_their_file() {
    let source = "@interface Rare {}\n@Rare\n@SuppressWarnings(\"all\") public class A {}";
    check(Bash, &format!("{source}\njps"), &(saved("A", source) + "jps"));
}

#[test]
fn an_unclosed_class_swallows_no_command() {
    check(Bash, "class A {\nint a;\njava A", &(saved("A", "class A {\nint a;") + "java A"));
}

#[test]
fn part_of_a_file_is_set_aside() {
    assert_eq!(paste(Bash, "import a.B;\npublic static class M {\n}\njps").text, "jps");
}

#[test]
fn damage_is_repaired() {
    for (damaged, mended) in [
        ("f(“a ‘” + b + “‘”, ”,”, “c1″, ‘x’, “”);", "f(\"a ‘\" + b + \"‘\", \",\", \"c1\", 'x', \"\");"),
        ("\u{a0}n\u{200b} = a – 1; i–;", " n = a - 1; i--;"),
        ("f(\"one\n  two\", 1);", "f(\"one two\", 1);"),
        ("a(); // counts the\nbirds\nb();", "a(); // counts the\n// birds\nb();"),
        ("9. int a =\n10. 5;\n11.\n12.   b();", "int a =\n5;\n\n  b();"),
    ] {
        let pasted = repair_java(damaged);
        assert_eq!((pasted.text.as_str(), pasted.changes.is_empty()), (mended, false));
    }
    assert_eq!(repair_script("a = LOAD ‘x’; -- it’s\n").text, "a = LOAD 'x'; -- it’s\n");
}

#[test]
fn correct_java_and_mistakes_stay() {
    for source in [
        "s = \"“a” – b\" + '’' + '\\'' + \"\\\\\"; // “c”\n/* it’s\n “d” */",
        "s = \"\"\"\n  “a” is for the first bird\n  \"\"\";",
        "a(); // chain\nlist\n  .clear();",
        "f(\"open);\ng(\"next\");",
        "1, 2,\n2, 3",
    ] {
        assert_eq!(repair_java(source).text, source);
    }
}
