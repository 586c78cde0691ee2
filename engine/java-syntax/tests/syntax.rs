use biglab_java_syntax::{Diagnostic, Severity, Source, apply, ast::*, parse, parse_body, parse_outline};

fn errors(text: &str) -> Vec<Diagnostic> {
    parse(&Source::new("A.java", text)).1
}

fn in_method(statements: &str) -> String {
    format!("class A {{ void f() {{ {statements} }} }}")
}

/// Pairs of a file and what javac 8 printed for it.
fn mistakes() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("mistakes.txt").split("====\n").map(|case| case.split_once("----\n").unwrap())
}

#[test]
fn mistakes_get_the_errors_of_javac() {
    let mut differences = String::new();
    for (text, expected) in mistakes() {
        let found: String = errors(text).iter().map(Diagnostic::render).collect();
        if found != expected {
            differences += &format!("==== {text}-- javac\n{expected}-- biglab\n{found}");
        }
    }
    assert!(differences.is_empty(), "{differences}");
}

#[test]
fn lookalikes_parse() {
    for statements in [
        "List<List<int[]>>[] a = null, b[]; Map.Entry<? extends A, ? super B> e; a.b<C>.D d;",
        "x = a < b; y = (a < b) || c > d; f(a < b, c > d); z = i < n >> 1; for (; i < n; i++) ;",
        "x = (a) - b; x = (int) -b; x = (A & B) () -> {}; x = (a & b) + 1; x = (List<A>[]) y; x = (a[0]);",
        "f(a -> b, (a, b) -> c, (int a) -> {}, (final A... a) -> 1, () -> x ? y -> 1 : z -> 2, (a) -> a);",
        "f(int[]::new, List<A>::size, A[]::clone, super::f, A.super::f, a.b.C[].class, void.class, A.this.x);",
        "A.<B>f(); a.new B() {}; new int[] {1,}[0]++; int.class.getName(); new A<>(); a[0][1] >>>= 2;",
        "var yield = 1; yield++; x = switch (y) { case A, B -> 1; default -> { yield (2); } }; l: for (;;) break l;",
        "try (a; final B b = c; var d = e;) { } catch (final X | Y e) { } if (o instanceof A a && a.b) ;",
        "@SuppressWarnings({\"a\", \"b\"}) final class L<T extends A & B> { @X(a = 1, b = @Y) L() { a.super(); } }",
    ] {
        let found: String = errors(&in_method(statements)).iter().map(Diagnostic::render).collect();
        assert_eq!(found, "");
    }
}

#[test]
fn literals_have_their_values() {
    let string = |text: &str| Literal::String(text.encode_utf16().collect());
    for (written, value) in [
        ("-2147483648", Literal::Int(i32::MIN)),
        ("0xFFFF_FFFF", Literal::Int(-1)),
        ("0b101L", Literal::Long(5)),
        ("017", Literal::Int(15)),
        ("0x1.8p1", Literal::Double(3.0)),
        (".5e1f", Literal::Float(5.0)),
        ("1.", Literal::Double(1.0)),
        (r"'\''", Literal::Char(39)),
        (r"'\u0041'", Literal::Char(65)),
        (r#""\101\477\\u\"""#, string("A'7\\u\"")),
        ("\"\"\"\n    a \\\n    b\n      \"c\"  \n    \"\"\"", string("a b\n  \"c\"\n")),
    ] {
        let (unit, _) = parse(&Source::new("A.java", &format!("class A {{ T x = {written}; }}")));
        let Member::Field(field) = &unit.classes[0].members[0] else { panic!("{written}") };
        assert!(matches!(&field.init.as_ref().unwrap().kind, ExprKind::Literal(found) if *found == value), "{written}");
    }
}

#[test]
fn a_skipped_body_parses_later() {
    let source = Source::new("A.java", "class A { /** Doc. */ void f() { g('}', \"}\"); /* } */ { } } int x; }");
    let (unit, errors) = parse_outline(&source);
    let [Member::Method(method), Member::Field(_)] = &unit.classes[0].members[..] else { panic!("{errors:?}") };
    let Body::Skipped(body) = method.body else { panic!() };
    assert_eq!(method.modifiers.doc.unwrap().text(&source.text), "/** Doc. */");
    assert_eq!(parse_body(&source, body).0.stmts.len(), 2);
}

#[test]
fn fixes_mend_copying_damage() {
    for (damaged, mended) in [
        (
            "importjava.io.File; importorg.a.B; publicclass A { }",
            "import java.io.File; import org.a.B; public class A { }",
        ),
        ("class A { privateintn = n; void f() throwsE { } }", "class A { private int n = n; void f() throws E { } }"),
        ("class A { T m = newHashMap<K, V>(); }", "class A { T m = new HashMap<K, V>(); }"),
        ("class A { Text t; { for (Textval : v) f(val); } }", "class A { Text t; { for (Text val : v) f(val); } }"),
        ("class A { T s =\u{a0}“a b”, t = \"“\"; }", "class A { T s = \"a b\", t = \"“\"; }"),
        ("class A { T newText = x\nint y; }", "class A { T newText = x;\nint y; }"),
    ] {
        assert_eq!(apply(damaged, &errors(damaged)[0].fix.as_ref().expect(damaged).edits), mended);
    }
}

#[test]
fn deep_nesting_is_refused() {
    for (open, close) in
        [("(", ")"), ("-", ""), ("a+", ""), ("a.", ""), ("a=", ""), ("a->", ""), ("a?a:", ""), ("f(", ")")]
    {
        let found = errors(&in_method(&format!("x = {}a{};", open.repeat(5000), close.repeat(5000))));
        assert_eq!(found.last().unwrap().severity, Severity::Unsupported, "{open}");
    }
    for open in ["{", "if (a) ; else ", "class B {", "A<", "int[]", "@A("] {
        assert!(!errors(&in_method(&open.repeat(5000))).is_empty(), "{open}");
    }
}

#[test]
fn any_cut_of_a_file_parses_to_an_end() {
    for (text, _) in mistakes() {
        for (at, _) in text.char_indices().skip(12).step_by(3) {
            for error in errors(&text[..at]).iter().chain(&errors(&text[at..])) {
                assert!(error.render().starts_with("A.java:"));
            }
        }
    }
}
