//! From a script to a hand-in to the class table.

use std::{fs, path::Path};

use crate::biglab;

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../grading/tests/pack");
/// The table is gone by the end, so only evidence from each command can earn marks.
const SCRIPT: &str = "city=$1
hbase shell -n <<END
put 'pets', 'rex', 'info:city', '$city'
get 'pets', 'tom'
disable 'pets'
drop 'pets'
END
find . -type f
";

/// Gives standard output and standard error.
fn succeed(folder: &Path, line: &str, stdin: &str) -> String {
    let args: Vec<&str> = line.split(' ').map(|word| if word == "PACK" { PACK } else { word }).collect();
    let output = biglab(folder, &args, stdin);
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{text}");
    text
}

#[test]
fn scripts_are_handed_in_graded_marked_and_opened() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    for (path, text) in [
        ("work.sh", SCRIPT),
        ("class.csv", "ID;Name\ns1;Ada King\ns2;Bo Li\ns3;Cy Young\n"),
        ("in/essay.pdf", "%PDF-1.7"),
        ("other/pack.toml", ""),
        ("other/private/key", ""),
        (".ssh/key", ""),
    ] {
        fs::create_dir_all(home.join(path).parent().unwrap()).unwrap();
        fs::write(home.join(path), text).unwrap();
    }
    let run = "run --pack PACK --student";
    succeed(home, &format!("{run} s1 --answer rows=3 --answer why=Keys --hand-in in/a.handin work.sh Bergen"), "");
    let shown = succeed(home, &format!("{run} s2 --lab pets --hand-in in/b.handin work.sh Leeds"), "");
    assert!(shown.contains("./class.csv") && !shown.contains("/key") && !shown.contains("a.handin"), "{shown}");

    let grade = "grade PACK in --roster class.csv -o out";
    let report = succeed(home, grade, "");
    for words in ["Missing\n  Cy Young (s3)", "essay.pdf: it is a PDF", "3 files read, 2 graded", "1 answer to"] {
        assert!(report.contains(words), "{report}");
    }
    let marks = home.join("out/marks.toml");
    fs::write(&marks, fs::read_to_string(&marks).unwrap().replace("# points =", "points = 3")).unwrap();
    let class: grading::Class = serde_json::from_str(&succeed(home, &format!("{grade} --json"), "")).unwrap();
    assert_eq!(class.rows().map(|(_, row)| (row.score, row.notes.len())).collect::<Vec<_>>(), [(8.0, 0), (2.0, 0)]);
    assert!(fs::read_to_string(home.join("out/feedback/pets/s1.txt")).unwrap().contains("Score: 8 of 10"));

    let opened = succeed(home, "open in/a.handin", "head -1 work.sh\n");
    assert!(opened.contains("  get 'pets', 'tom'\n") && opened.contains("\ncity=$1\n"), "{opened}");
}
