//! Checks programs against the real class library.

use biglab_javac::{ClassPath, Compiler, Help, Library, Origin};
use java_syntax::{Diagnostic, Severity, Source, apply};
use std::fs;

fn compiler_with(class_path: Box<dyn ClassPath>) -> Compiler {
    Compiler::new(Library { classes: java_library::CLASSES, real_names: java_library::REAL_NAMES }, class_path)
}

fn compiler() -> Compiler {
    compiler_with(Box::new(()))
}

fn check(path: &str, text: &str) -> Vec<Diagnostic> {
    let mut compiler = compiler();
    compiler.add(Source::new(path, text), Origin::Source);
    compiler.check()
}

fn errors(text: &str) -> Vec<String> {
    check("A.java", text).into_iter().filter(Diagnostic::is_error).map(|error| error.message).collect()
}

fn in_method(code: &str) -> String {
    format!(
        "import java.util.*;\nclass A {{ void run(List<String> names, int[] sizes) throws Exception {{\n{code}\n}} }}"
    )
}

/// Beside each program is what javac 8 says of it: each message, its line and its caret.
#[test]
fn programs_get_javacs_messages() {
    for name in ["Calls", "Classes", "Expressions", "Inference", "Warnings"] {
        let read = |extension| fs::read_to_string(format!("tests/programs/{name}.{extension}")).unwrap();
        let said = check(&format!("{name}.java"), &read("java"));
        let said = said.into_iter().filter(|diagnostic| diagnostic.is_error() || name == "Warnings");
        let said: String = said.map(|diagnostic| Diagnostic { details: Vec::new(), ..diagnostic }.render()).collect();
        let expected = read("txt");
        for (ours, theirs) in said.lines().zip(expected.lines()) {
            assert_eq!(ours, theirs, "in {name}, where we say:\n{said}");
        }
        assert_eq!(said, expected);
    }
}

#[test]
fn newer_java_compiles() {
    let code = r#"
        var counts = new HashMap<String, List<Integer>>();
        for (var entry : counts.entrySet()) { int first = entry.getValue().get(0); }
        var ratio = switch (names.get(0)) { case "a", "b" -> 1; default -> { yield 0.5; } };
        double exact = ratio;
        List<String> some = switch (sizes[0]) { case 1 -> List.of("a"); default -> new ArrayList<>(); };
        String block = """
            text""".trim();"#;
    assert_eq!(errors(&in_method(code)), [""; 0]);
    // As an argument, each result is boxed by itself, so these two are not both `double`.
    let mixed = "Double boxed = Objects.requireNonNull(switch (sizes[0]) { case 1 -> 1; default -> 2.5; });";
    assert_eq!(errors(&in_method(mixed)), ["incompatible types: inference variable T has incompatible bounds"]);
    assert_eq!(errors(&in_method("var nothing = null;")), ["cannot infer type for local variable nothing"]);
    assert_eq!(
        errors(&in_method("int size = switch (sizes[0]) { case 1 -> 1; };")),
        ["the switch expression does not cover all possible input values"]
    );
}

/// Accepts all fixes, and gives the text, which must now compile.
fn mended(text: &str) -> String {
    let edits: Vec<_> =
        check("A.java", text).into_iter().flat_map(|error| error.fix).flat_map(|fix| fix.edits).collect();
    let mended = apply(text, &edits);
    assert_eq!(errors(&mended), [""; 0], "in {mended}");
    mended
}

#[test]
fn slips_have_fixes() {
    for (slip, meant) in [
        ("intsum = 0; int num = 1; sum += num;", "int sum = 0; int num = 1; sum += num;"),
        ("Object made = newStringBuilder();", "Object made = new StringBuilder();"),
        ("Stringword = \"\"; word.trim();", "String word = \"\"; word.trim();"),
        ("system.out.println(1);", "System.out.println(1);"),
        ("System.out.printLn(names);", "System.out.println(names);"),
        ("naems.clear();", "names.clear();"),
        ("string text;", "String text;"),
        (
            "int total = sizes.length() + names.length + \"\".size();",
            "int total = sizes.length + names.size() + \"\".length();",
        ),
        ("List<int> numbers;", "List<Integer> numbers;"),
        ("names.forEach(String::trimm);", "names.forEach(String::trim);"),
    ] {
        assert_eq!(mended(&in_method(slip)), in_method(meant));
    }
    assert!(mended("import java.utils.*; class A {}").starts_with("import java.util.*;"));
}

#[test]
fn a_missing_import_suits_the_rest_of_the_file() {
    let new = mended("class A extends Reducer<Text, Text, Text, Text> { Path path; List<Text> all; }");
    for class in ["hadoop.mapreduce.Reducer;", "hadoop.io.Text;", "hadoop.fs.Path;", "java.util.List;"] {
        assert!(new.contains(class), "{class} is not in {new}");
    }
    assert!(mended("class A { JobConf conf; Mapper<?, ?, ?, ?> mapper; }").contains("hadoop.mapred.Mapper;"));
    assert!(mended("class A { Path path = Paths.get(\"a\"); }").contains("java.nio.file.Path;"));
}

#[test]
fn what_we_lack_is_not_a_mistake() {
    let real_names = "java.awt *\njava.lang.String fold charAt(long)\njava.util Spare\n";
    let said = |text: &str| {
        let mut compiler = Compiler::new(Library { classes: java_library::CLASSES, real_names }, Box::new(()));
        compiler.add(Source::new("A.java", text), Origin::Source);
        compiler.check().into_iter().map(|said| (said.severity, said.message)).collect::<Vec<_>>()
    };
    assert_eq!(said("import java.awt.*; import java.awt.Color; import java.util.Spare; class A {}"), []);
    for (text, what) in [
        ("import java.awt.Color; class A extends Color { int size = \"\"; }".into(), "java.awt.Color"),
        (in_method("new Spare();"), "java.util.Spare"),
        (in_method("Spare.PART.toString();"), "java.util.Spare"),
        (in_method("java.awt.Color.RED.darker();"), "java.awt.Color"),
        (in_method("\"\".fold();"), "java.lang.String.fold"),
        (in_method("\"\".charAt(1L);"), "java.lang.String.charAt(long)"),
    ] {
        assert_eq!(said(&text), [(Severity::Unsupported, format!("{what} is not supported in biglab"))]);
    }
    for typo in ["new Spair();", "\"\".flod();", "\"\".charAt(true);"] {
        assert_eq!(said(&in_method(typo))[0].0, Severity::Error);
    }
}

#[test]
fn packages_can_be_out_of_sight() {
    struct WithoutHadoop;
    impl ClassPath for WithoutHadoop {
        fn hides(&self, package: &str) -> bool {
            package.starts_with("org.")
        }
    }
    let mut compiler = compiler_with(Box::new(WithoutHadoop));
    compiler.add(Source::new("A.java", "import org.apache.hadoop.io.Text; class A {}"), Origin::Source);
    assert_eq!(compiler.check()[0].message, "package org.apache.hadoop.io does not exist");
    assert_eq!(errors("class A { biglab.NotSupported error; }"), ["package biglab does not exist"]);
}

#[test]
fn local_classes_are_numbered_like_javacs() {
    let mut compiler = compiler();
    let text = "package p; class A { Object a = new Object() { class M {} }; void f() { class L {} new L() {}; } }";
    let file = compiler.add(Source::new("A.java", text), Origin::Source);
    assert!(compiler.check().is_empty());
    let names: Vec<_> = compiler.file(file).classes.iter().map(|&class| &*compiler.class(class).binary_name).collect();
    assert_eq!(names, ["p.A", "p.A$1", "p.A$1$M", "p.A$1L", "p.A$2"]);
}

#[test]
fn a_program_reads_little_of_the_library() {
    let mut compiler = compiler();
    compiler.add(Source::new("A.java", &in_method("System.out.println(names.get(0).trim());")), Origin::Source);
    assert!(compiler.check().is_empty());
    assert!(compiler.files().len() < 40, "{} files", compiler.files().len());
}

#[test]
fn long_chains_compile_and_absurd_ones_are_refused() {
    let chains = [
        format!("int sum = sizes[0]{};", " + sizes[0]".repeat(150)),
        format!("new StringBuilder(){};", ".append(1)".repeat(100)),
        format!("if (sizes == null) {{}}{}", " else if (names == null) {}".repeat(150)),
        format!("Object nested = {}1{};", "Arrays.asList(".repeat(12), ")".repeat(12)),
    ];
    for chain in chains {
        assert_eq!(errors(&in_method(&chain)), [""; 0]);
    }
    let doubled: String = (0..40).map(|n| format!("var v{} = Collections.singletonMap(v{n}, v{n});", n + 1)).collect();
    assert_eq!(
        errors(&in_method(&format!("var v0 = 1; {doubled}"))),
        ["a type this intricate is not supported in biglab"]
    );
    let classes: String = (0..300).map(|index| format!("class C{index} extends C{} {{}}", index + 1)).collect();
    assert!(errors(&(classes + "class C300 {}")).iter().all(|error| error.ends_with("not supported in biglab")));
    let constants: String =
        (0..300).map(|index| format!("static final int C{index} = A.C{} + 1;", index + 1)).collect();
    assert_eq!(errors(&format!("class A {{ {constants} static final int C300 = 0; }}")), [""; 0]);
}

/// An editor checks every half-typed state of a file.
#[test]
fn damaged_programs_never_panic() {
    let mut seed = 1_usize;
    let mut random = |limit: usize| {
        seed = (seed * 1103 + 12_345) % 1_000_003;
        seed % limit
    };
    for name in ["Calls", "Classes", "Expressions", "Inference"].repeat(3) {
        let text = fs::read_to_string(format!("tests/programs/{name}.java")).unwrap();
        let mut words: Vec<_> = text
            .split_inclusive(|c: char| !c.is_alphanumeric())
            .flat_map(|word| <[_; 2]>::from(word.split_at(word.len() - 1)))
            .collect();
        for _ in 0..20 {
            let (to, from) = (random(words.len()), random(words.len()));
            words[to] = words[from];
        }
        let mut compiler = compiler();
        compiler.add(Source::new("A.java", &words.concat()), Origin::Source);
        assert!(!compiler.check_despite_syntax().is_empty());
    }
}

/// The text has a bar where the cursor is.
fn at_cursor(text: &str) -> (std::rc::Rc<Source>, u32) {
    (Source::new("A.java", &text.replace('|', "")), text.find('|').unwrap() as u32)
}

fn completions(code: &str) -> Vec<Help> {
    let (source, offset) = at_cursor(&in_method(code));
    compiler().completions(&source, offset).1
}

#[test]
fn completion_offers_what_fits() {
    for (code, offered, withheld) in [
        ("names.|\nString next = null;", "add", "trim"),
        ("names.get(0).to|Up();", "toUpperCase", "valueOf"),
        ("String.|", "valueOf", "trim"),
        ("sizes.|", "length", "finalize"),
        ("names.forEach(name -> name.|", "trim", "add"),
        ("int before; System.out.println(|); int after;", "before", "after"),
        ("Tr|", "TreeMap", "HashMap"),
        ("java.util.|", "stream", "String"),
    ] {
        let names: Vec<_> = completions(code).into_iter().map(|help| help.name.to_string()).collect();
        assert!(names.iter().any(|name| name == offered), "{code} lacks {offered} in {names:?}");
        assert!(names.iter().all(|name| name != withheld), "{code} has {withheld}");
    }
    assert!(completions("names.|").iter().any(|help| help.signature == "String get(int index)"));
    let import = |name| completions("Fi|").into_iter().find(|help| &*help.name == name).unwrap().import;
    assert_eq!(import("File").unwrap().label, "Import java.io.File");
}

#[test]
fn hovering_shows_a_declaration() {
    let hover = |code: &str| {
        let class = "class B<T> { /** Counts\n * them. */ int count(T... all) { return 0; } T last; }";
        let (source, offset) = at_cursor(&(in_method(code) + class));
        compiler().hover(&source, offset).map(|(_, help)| format!("{} {}", help.signature, help.doc))
    };
    assert_eq!(hover("new B<String>().co|unt();").unwrap(), "int count(T... all) Counts them.");
    assert_eq!(hover("var co|py = names;").unwrap(), "List<String> copy ");
    assert_eq!(hover("Object last = new B<>().la|st;").unwrap(), "T last ");
    assert_eq!(hover("|B<?> b;").unwrap(), "class B<T> ");
    assert_eq!(hover("ret|urn;"), None);
}
