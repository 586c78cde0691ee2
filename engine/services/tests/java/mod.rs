//! Building and starting Java: the hints with their fixes, and the build tools.

use super::Student;

const HELLO: &str =
    "public class Hello { public static void main(String[] a) { System.out.println(\"hi\" + a.length); } }";
const WORD: &str = "package lab;\nimport org.apache.hadoop.io.IntWritable;\npublic class Word {\n\
    public static void main(String[] a) { int n = new IntWritable(a.length).get();\n\
    for (String word : a) System.out.print(word + (--n > 0 ? '|' : '\\n')); } }";

fn with_files(files: &[(&str, &str)]) -> Student {
    let mut student = Student::new();
    for (path, text) in files {
        student.run(&format!("mkdir -p $(dirname {path}); cat > {path} <<'END'\n{text}\nEND"));
    }
    student
}

/// The command fails, and the fix that it offers prints exactly `output`.
#[track_caller]
fn mends(student: &mut Student, command: &str, output: &str) {
    assert_ne!(student.run(command), output);
    assert_eq!(student.accept_fix(), output);
}

#[test]
fn a_wrong_javac_command_is_mended() {
    let mut student = with_files(&[("Hello.java", HELLO), ("Word.java", WORD), ("x/hello.java", HELLO)]);
    for command in ["javac Hello", "javac -d a/b Hello.java", "javac -d . Word.java", "javac x/hello.java"] {
        mends(&mut student, command, "");
    }
    student.check(
        "find . -name '*.class' | sort",
        "./Hello.class\n./a/b/Hello.class\n./lab/Word.class\n./x/Hello.class\n",
    );
}

#[test]
fn a_wrong_way_to_start_a_class_is_mended() {
    let mut student = with_files(&[("Hello.java", HELLO), ("Word.java", WORD)]);
    student.check("mkdir out; javac -cp $(hadoop classpath) -d out *.java; jar cf lab.jar -C out .", "");
    mends(&mut student, "java Hello x", "hi1\n");
    mends(&mut student, "java -cp out Hello.class", "hi0\n");
    mends(&mut student, "java -cp out lab.Word a b", "a|b\n");
    mends(&mut student, "hadoop jar lab.jar Word a", "a\n");
    mends(&mut student, "hadoop jar lab.jar in out", "hi2\n");
    mends(&mut student, "hbase lab.Word a", "a\n");
    student.check("java Hello.java 1 2 3", "hi3\n");
    student.run("printf 'Main-Class: Hello' > manifest; jar cfm lab.jar manifest -C out .");
    student.accept_fix();
    student.check("java -jar lab.jar; cp lab.jar hadoop-examples.jar; yarn jar hadoop-examples.jar", "hi0\nhi0\n");
}

#[test]
fn copying_damage_is_mended_fix_by_fix() {
    let damaged = "importjava.util.List;\npublicclass A {\npublicstaticvoid main(String[] args) {\n\
        List<String> all = newArrayList<String>();\ninti =1;all.add(“a/b & c” + i)\nSystem.out.println(all.get(0));\n}\n}";
    let mut student = with_files(&[("A.java", damaged)]);
    let mut shown = student.run("javac A.java");
    for _ in 0..8 {
        if !shown.is_empty() {
            shown = student.accept_fix();
        }
    }
    student.check("java A", "a/b & c1\n");
}

#[test]
fn bytecode_is_refused() {
    let mut student = with_files(&[("User.java", "class User { Old old; }")]);
    student.check(r"printf '\xca\xfe\xba\xbe' > Old.class; jar cf old.jar Old.class", "");
    for command in ["java Old", "hadoop jar old.jar Old", "javac -cp old.jar User.java"] {
        assert!(student.run(command).ends_with("holds Java bytecode: not supported in biglab\n"), "{command}");
        assert!(student.hints[0].text.contains("`.java` files"));
    }
}

#[test]
fn maven_builds_and_runs_a_lab() {
    let pom = r#"<project xmlns="http://maven.apache.org/POM/4.0.0">
        <groupId>lab</groupId><artifactId>word</artifactId><version>1.0</version>
        <properties><start>lab.Word</start></properties>
        <dependencies>
          <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client</artifactId></dependency>
          <dependency><groupId>junit</groupId><artifactId>junit</artifactId><scope>test</scope></dependency>
        </dependencies>
        <build><plugins><plugin><artifactId>maven-shade-plugin</artifactId><executions><execution>
          <goals><goal>shade</goal></goals><configuration><mainClass>${start}</mainClass></configuration>
        </execution></executions></plugin></plugins></build></project>"#;
    let mut student = with_files(&[("word/pom.xml", pom), ("word/src/main/java/lab/Word.java", WORD)]);
    mends(&mut student, "mvn -q clean package -DskipTests", "");
    student.check("ls -1 target; java -jar target/word-1.0.jar a", "classes\noriginal-word-1.0.jar\nword-1.0.jar\na\n");
    student.check("mvn -q exec:java -Dexec.mainClass=lab.Word -Dexec.args=\"a 'b c'\"", "a|b c\n");
    let shown = student.run("sed -i s/org.apache.hadoop/org.mongodb/ pom.xml; mvn compile; echo $?");
    assert!(shown.contains("The dependency org.mongodb:hadoop-client: is not supported in biglab"), "{shown}");
    assert!(shown.contains("Word.java:[2,28] package org.apache.hadoop.io does not exist") && shown.ends_with("\n1\n"));
}

#[test]
fn ant_builds_and_runs_a_lab() {
    let build = r#"<project name="lab" default="run"><property environment="env"/><property name="out" value="build"/>
        <path id="jars"><fileset dir="${env.HADOOP_HOME}" includes="**/*.jar"/></path>
        <target name="clean"><delete dir="${out}"/></target>
        <target name="compile"><mkdir dir="${out}"/><javac srcdir="src" destdir="${out}" classpathref="jars"/></target>
        <target name="jar" depends="compile"><jar destfile="lab.jar" basedir="${out}"/><copy file="lab.jar" todir="dist"/></target>
        <target name="run" depends="compile, jar"><echo>Built ${ant.project.name}</echo>
          <java classname="lab.Word" fork="true"><arg value="a &amp; b"/><arg line="c d"/>
            <classpath><path refid="jars"/><pathelement location="dist/lab.jar"/></classpath></java></target></project>"#;
    let mut student = with_files(&[("build.xml", build), ("src/lab/Word.java", WORD)]);
    student.check(
        "ant | sed s,$HOME/,,",
        "Buildfile: build.xml\n\ncompile:\n    [mkdir] Created dir: build\n    [javac] Compiling 1 source file to build\n\n\
         jar:\n      [jar] Building jar: lab.jar\n     [copy] Copying 1 file to dist\n\n\
         run:\n     [echo] Built lab\n     [java] a & b|c|d\n\nBUILD SUCCESSFUL\nTotal time: 0 seconds\n",
    );
    student.check("ant -q clean > /dev/null; ls -1", "build.xml\ndist\nlab.jar\nsrc\n");
    assert!(
        student.run("ant upload").contains("BUILD FAILED\nTarget \"upload\" does not exist in the project \"lab\".")
    );
}

#[test]
fn a_writer_that_is_left_open_gets_a_hint() {
    let note = "import java.io.*; public class Note { public static void main(String[] a) throws IOException {\n\
        PrintWriter out = new PrintWriter(\"note\"); out.println(\"kept\"); if (a.length > 0) out.close(); } }";
    let mut student = with_files(&[("Note.java", note)]);
    student.check("javac Note.java; java Note close; cat note", "kept\n");
    assert_eq!(student.run("java Note; cat note"), "");
    student.was_told("Call `close()`");
}

#[test]
fn a_program_shows_its_question_and_waits_for_the_keyboard() {
    let ask = "public class Ask { public static void main(String[] a) { var in = new java.util.Scanner(System.in);\n\
        System.out.print(\"n? \"); int n = in.nextInt(); in.nextLine(); System.out.print(\"word? \");\n\
        System.out.println(in.nextLine().repeat(n)); } }";
    let mut student = with_files(&[("Ask.java", ask)]);
    student.check("java Ask.java", "n? ");
    student.check("2", "word? ");
    student.check("ha", "haha\n");
    student.check("echo back", "back\n");
}
