//! What goes out for a real cluster. docs/real-cluster.md tells how to try it on one.

use crate::Student;
use biglab_sandbox::Export;

fn text(export: &Export, path: &str) -> String {
    let file = export.files.iter().find(|file| file.0 == path).unwrap_or_else(|| panic!("{path} is missing"));
    String::from_utf8(file.1.to_vec()).unwrap()
}

#[test]
fn all_data_goes_out_as_text_even_with_the_cluster_stopped_and_nothing_changes() {
    let mut student = Student::new();
    student
        .sandbox
        .run_script(&[include_str!("../samples/export.sh"), "stop-hbase.sh; stop-dfs.sh"].concat(), u64::MAX);
    let before = student.sandbox.snapshot();
    let export = student.sandbox.for_real_cluster().unwrap();
    assert!(student.sandbox.snapshot().has_same_files(&before));

    assert_eq!(text(&export, "hdfs/home/sums/part-r-00000"), "heron\t3\nwren\t5\n");
    assert_eq!(text(&export, "src/main/java/birds/Sum.java"), text(&export, "files/lab/Sum.java"));
    assert!(text(&export, "restore.sh").contains("mkdir -p hdfs/home/empty\n"));
    assert_eq!(export.notes, ["`/home/student/lab/old/Broken.java` is not in `src`, since line 1 has an error."]);
    for own in [".class", ".jar", "root/hbase", "/packed/", "other-files"] {
        assert!(export.files.iter().all(|file| !file.0.contains(own)), "{own}");
    }
    let tables = text(&export, "hbase/tables.tsv");
    assert!(tables.contains("table\toff\t2-off.tsv\tdisabled\n") && tables.ends_with("split\tm\nsplit\t\\xF0\\x00\n"));
    let cells = text(&export, "hbase/3-zoo-birds.tsv");
    assert!(cells.starts_with("heron\tf\tn\t4\tDelete\t\t\nheron\tf\tn\t3\tPut\tv3\t\n"));
    assert!(cells.ends_with("\\xFF\\x09\tf\t\\x00\t7\tPut\t\\x5Cx41 \\x0A \\xE9 #{exit}\t\n"), "{cells}");
    assert!(text(&export, "hive/restore.hql").contains("'${hivevar:home}/birds'"));
}

#[test]
fn each_use_of_a_removed_api_is_listed_with_its_replacement() {
    let mut student = Student::new();
    student.run(
        "cat > Old.java <<'E'
import org.apache.hadoop.hbase.*; import org.apache.hadoop.hbase.client.*;
class Old { void run(org.apache.hadoop.conf.Configuration conf, byte[] b, Cell cell) throws Exception {
    HTable table = new HTable(conf, \"t\");
    table.put(new Put(b).add(b, b, b).addColumn(b, b, b).add(cell));
    HBaseAdmin admin = null; admin.disableTable(TableName.valueOf(b));
    admin.disableTable(\"t\"); new java.util.ArrayList<Object>().add(cell.getRowArray());
} }
E",
    );
    let notes = student.sandbox.for_real_cluster().unwrap().notes;
    let expected = [("3", "getTable"), ("4", "addColumn"), ("6", "TableName.valueOf")];
    assert_eq!(notes.len(), expected.len(), "{notes:?}");
    for (note, (line, modern)) in notes.iter().zip(expected) {
        assert!(
            note.starts_with(&format!("`src/main/java/Old.java`, line {line}:")) && note.contains(modern),
            "{note}"
        );
    }
}
