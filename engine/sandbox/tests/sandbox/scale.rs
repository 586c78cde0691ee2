//! Prints how long each view takes on the largest tables:
//! `cargo test --release -p biglab-sandbox scale -- --ignored --nocapture`.

use crate::Student;
use messages::{Query, Tab, files};
use std::time::Instant;
use store::Mutation;

#[test]
#[ignore = "it measures, and takes a minute"]
fn views_of_a_million_cells() {
    type Place = fn(u64) -> [u64; 2];
    let shapes: [(&str, &str, Place); 4] = [
        ("200 regions", ", SPLITS => (1..199).map { |i| '%06d' % (i * 1000) }", |at| [at / 5 * 7919 % 200_000, at % 5]),
        ("growing by itself", "", |at| [at / 5, at % 5]),
        ("one row", "", |at| [0, at]),
        ("5,000 versions", "", |at| [at % 200, 0]),
    ];
    for (shape, splits, place) in shapes {
        let mut student = Student::new();
        student.run(&format!("hbase shell\ncreate 't', {{NAME => 'f', VERSIONS => 5000}}{splits}"));
        for at in 0..1_000_000 {
            let [row, column] = place(at).map(|number| format!("{number:06}"));
            let mut put = Mutation::new(row.as_bytes());
            student.sandbox.hbase().mutate("t", put.put(b"f", column.as_bytes(), None, b"value")).unwrap();
        }
        student.sandbox.bash("seq 100000 | hdfs dfs -D dfs.blocksize=1024 -put - a");
        for read in [r#"scan 't', FILTER => "ValueFilter(=, 'binary:x')""#, "t = get_table('t'); t.count"] {
            student.run(read);
            let time = |&tab: &Tab| {
                let place = files::Place { disk: files::Disk::Hdfs, path: "a".into() };
                let query =
                    if tab == Tab::Files { Query::Files(files::Query { place, page: 0 }) } else { tab.first_query() };
                let start = Instant::now();
                assert_eq!(student.sandbox.view(&query).tab(), tab);
                format!("{} {:.1?}", tab.name(), start.elapsed())
            };
            println!("{shape}: {}", Tab::ALL.iter().map(time).collect::<Vec<_>>().join(", "));
        }
    }
}
