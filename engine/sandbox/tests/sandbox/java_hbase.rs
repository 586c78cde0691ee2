//! HBase's client: each mistake is one edit of a correct program, and gets the hint that leads back to it.

use crate::Student;

const CORRECT: &str = r#"
import org.apache.hadoop.hbase.*; import org.apache.hadoop.hbase.client.*; import org.apache.hadoop.hbase.util.*;
public class Zoo {
    static byte[] b(String text) { return Bytes.toBytes(text); }
    public static void main(String[] args) throws Exception {
        Connection connection = ConnectionFactory.createConnection();
        TableName name = TableName.valueOf("animals");
        try { connection.getAdmin().disableTable(TableName.valueOf("none")); } catch (TableNotFoundException e) { /*caught*/ }
        BufferedMutator writer = connection.getBufferedMutator(name);
        writer.mutate(new Put(b("cat")).addColumn(b("body"), b("legs"), b("4")));
        writer.close();
        Result row = connection.getTable(name).get(new Get(b("ant")));
        if (row.getValue(b("body"), b("wings")) == null) System.out.println(new String(row.getValue(b("body"), b("legs"))));
    }
}"#;

fn advice(source: &str) -> String {
    let mut student = Student::new();
    student.run("hbase shell\ncreate 'animals', 'body'\nput 'animals', 'ant', 'body:legs', '6'\nexit");
    assert_eq!(
        student.run(&format!("cat > Zoo.java <<'END'\n{source}\nEND\njavac -cp $(hbase classpath) Zoo.java")),
        ""
    );
    student.advice("java -cp .:$(hbase classpath) Zoo").0
}

#[test]
fn a_correct_program_gets_no_hint() {
    assert_eq!(advice(CORRECT), "");
}

#[test]
fn each_mistake_gets_its_hint() {
    for (right, wrong, hint) in [
        (r#""animals""#, r#""Animals""#, "`Animals` does not exist. Did you mean `animals`?"),
        (
            r#"addColumn(b("body")"#,
            r#"addColumn(b("info")"#,
            "no family `info`, and a put cannot add one. The families are `body`.",
        ),
        (r#"b("legs"))))"#, r#"b("leg"))))"#, "a row had no cell `body:leg`"),
        (r#""ant""#, r#""bee""#, "a row that does not exist"),
        ("new String(", "Bytes.toInt(", "Read a value as the type that wrote it"),
        ("writer.close();", "", "1 of its mutations still in a write buffer"),
        ("writer.close();", "connection.getAdmin().deleteTable(name);", "Call `admin.disableTable(name)` first"),
        ("/*caught*/", "e.printStackTrace();", "`none` does not exist"),
    ] {
        let advice = advice(&CORRECT.replacen(right, wrong, 1));
        assert!(advice.contains(hint), "{wrong}: {advice}");
    }
}
