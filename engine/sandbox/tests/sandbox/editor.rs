//! The editor's help with programs, and "Build and run".

use crate::Student;
use messages::{
    editor::{Action, Answer, Ask, Question, Text},
    files::{Disk, Place},
};

fn place(name: &str) -> Place {
    Place { disk: Disk::Local, path: format!("{}/{name}", process::HOME) }
}

impl Student {
    fn write(&mut self, name: &str, text: &str) {
        self.run(&format!("mkdir -p $(dirname {name}); cat > {name} <<'EOF'\n{text}\nEOF"));
    }

    /// A `|` marks the cursor.
    fn ask(&self, ask: Ask, name: &str, text: &str) -> Answer {
        let at = text.split('|').next().unwrap().encode_utf16().count() as u32;
        self.sandbox.assist(&Question { id: 0, ask, path: place(name).path, text: text.replace('|', ""), at })
    }

    fn build_and_run(&mut self, name: &str, arguments: &str) -> String {
        self.sandbox.edit(&place(name), Action::Open).unwrap();
        self.sandbox.edit(&place(name), Action::Run(arguments.into())).unwrap();
        self.settle()
    }

    fn last_command(&self) -> String {
        self.sandbox.history().pop().unwrap()
    }
}

#[test]
fn a_problem_stands_at_its_place_in_utf16() {
    let student = Student::new();
    for (name, text) in [
        ("A.java", "class A { String s = \"é🦀\"; |Lisst l; }"),
        ("A.java", "class A { int n = \"é\".|lenth(); }"),
        ("a.pig", "a = LOAD 'x';\nb = LOAD 'é' |USSING PigStorage();"),
        ("a.hql", "SELECT 'é🦀' FROM t WHERE |FROM;"),
    ] {
        let at = text.split('|').next().unwrap().encode_utf16().count() as u32;
        let notes = student.ask(Ask::Problems, name, text).notes;
        assert_eq!(notes.iter().map(|note| note.from).collect::<Vec<_>>(), [at], "{notes:?}");
    }
}

#[test]
fn the_projects_other_files_are_seen() {
    let mut student = Student::new();
    student.write("p/src/birds/Ring.java", "package birds; public class Ring { /** Its age. */ public int years; }");
    let text = "package app; import birds.Ring; class A { int f(Ring r) { return r.ye|ars; } }";
    assert!(student.ask(Ask::Problems, "p/src/app/A.java", text).notes.is_empty());
    assert_eq!(student.ask(Ask::Hover, "p/src/app/A.java", text).notes[0].detail, "Its age.");
    assert!(!student.ask(Ask::Problems, "elsewhere/app/A.java", text).notes.is_empty());
}

#[test]
fn completing_a_library_class_imports_it() {
    let notes = Student::new().ask(Ask::Complete, "A.java", "class A { /* 🦀 */ void f() {\nStringTok|\n} }").notes;
    let inserted: Vec<_> = notes[0].edits.iter().map(|edit| (edit.from, edit.insert.as_str())).collect();
    assert_eq!(inserted, [(0, "import java.util.StringTokenizer;\n"), (30, "StringTokenizer")]);
}

#[test]
fn all_fixes_are_applied_until_none_is_left() {
    let student = Student::new();
    let text = "publicclass A { void f() { inti = 0; Listbirds = newArrayList<Text>(); birds.Add(i); }";
    let fixed = student.ask(Ask::FixAll, "A.java", text).text;
    assert!(student.ask(Ask::Problems, "A.java", &fixed).notes.is_empty(), "{fixed}");
    assert!(fixed.contains("int i = 0; List birds = new ArrayList<Text>(); birds.add(i);"), "{fixed}");
}

#[test]
fn a_file_without_main_runs_its_projects_from_any_prompt() {
    let mut student = Student::new();
    student.write("p/src/lab/Word.java", "package lab; class Word { static String of = \"old\"; }");
    let main = "public static void main(String[] a) { System.out.println(Word.of + a[0]); }";
    student.write("p/src/lab/Main.java", &format!("package lab; public class Main {{ {main} }}"));
    student.write("p/src/lab/Other.java", "package lab; class Other { unfinished");
    let (word, text) = (place("p/src/lab/Word.java"), "package lab; class Word { static String of = \"new\"; }");
    student.sandbox.edit(&word, Action::Open).unwrap();
    student.sandbox.edit(&word, Action::Draft(Text { text: text.into(), revision: 1 })).unwrap();
    student.sandbox.attach_editor();
    for prompt in ["", "hbase shell\nscan 'open", "pig -x local", "hive", "beeline", "cat", "nano a", "sleep 99"] {
        student.run(prompt);
        assert!(student.build_and_run("p/src/lab/Word.java", "'1 2'").ends_with("new1 2\n"), "{prompt}");
    }
    let commands =
        "mkdir -p classes &&\njavac -d classes src/lab/Main.java src/lab/Word.java &&\njava -cp classes lab.Main '1 2'";
    assert_eq!(student.last_command(), commands);
}

#[test]
fn each_kind_of_program_gets_its_commands() {
    let mut student = Student::new();
    let pom = "<project><groupId>g</groupId><artifactId>lab</artifactId><version>1</version><dependencies><dependency>\
        <groupId>org.apache.hadoop</groupId></dependency></dependencies></project>";
    student.write("m/pom.xml", pom);
    let java = |import| {
        format!(
            "import {import}.*; public class A {{ public static void main(String[] a) {{ System.out.println(6 * 7); }} }}"
        )
    };
    for (name, text, command) in [
        ("A.java", java("org.apache.hadoop.mapreduce"), "jar cf A.jar -C classes . &&\nhadoop jar A.jar A"),
        ("c/A.java", java("org.apache.hadoop.hbase"), "java -cp classes:$(hbase classpath) A"),
        ("m/src/main/java/A.java", java("org.apache.hadoop.mapred"), "mvn package &&\nhadoop jar target/lab-1.jar A"),
        ("a.hql", "SELECT 6 * 7;".into(), "hive -f a.hql"),
        ("a.pig", "sh echo 42".into(), "pig a.pig"),
    ] {
        student.write(name, &text);
        let output = student.build_and_run(name, "");
        assert!(output.lines().any(|line| line == "42"), "{output}");
        assert!(student.last_command().ends_with(command), "{}", student.last_command());
        student.run("cd");
    }
}

#[test]
fn a_paste_says_when_it_would_replace_a_file() {
    let mut student = Student::new();
    let reason = |student: &Student| student.sandbox.repair("class A {}").changes.remove(0).reason;
    assert!(!reason(&student).contains("replaces"));
    student.write("A.java", "");
    assert!(reason(&student).contains("replaces"));
}
