//! A step costs no more for all that is there already. Costs are bytes, allocated or saved, which no clock blurs.

use crate::Student;

/// After `set_up` with a small and with a large number for `SIZE`, `step` must show the same and cost about the same.
fn costs_the_same(large: u32, set_up: &str, step: &str, shown: &str) {
    let [small, large] = [large / 10, large].map(|size| {
        let mut student = Student::new();
        student.run(&set_up.replace("SIZE", &size.to_string()));
        student.save();
        let mut saved = 0;
        let allocated = allocation_counter::measure(|| {
            let output = student.run(step);
            assert!(output.contains(shown), "{step}: {output}");
            saved = student.save();
        });
        [allocated.bytes_total, saved as u64]
    });
    assert!(large[0] < small[0] * 2 && large[1] < small[1] * 2 + 4096, "{step}: {small:?}, then {large:?}");
}

/// With ten times the number for `SIZE`, a script allocates at most about ten times as much.
fn grows_linearly(large: u32, script: &str) {
    let [small, large] = [large / 10, large].map(|size| {
        let (mut student, size) = (Student::new(), size.to_string());
        let run =
            || assert_eq!(student.sandbox.run_script(&script.replace("SIZE", &size), u64::MAX).stdout.trim(), size);
        allocation_counter::measure(run).bytes_total
    });
    assert!(large < small * 13, "{script}: {small}, then {large}");
}

#[test]
fn a_write_in_a_large_folder() {
    costs_the_same(4000, "seq SIZE | xargs touch", "echo a > 5x; rm 7; cat 5x", "a\n");
}

#[test]
fn a_command_beside_many_variables() {
    costs_the_same(4000, "a=($(seq SIZE)); for i in ${a[@]}; do declare v$i=$i; done", "x=$v7; echo $x | cat", "7\n");
}

#[test]
fn a_split_among_many_regions() {
    let set_up = "hbase shell\ncreate 't', 'f', SPLITS => (1..SIZE).map { |i| '%04d' % i }\n\
                  (1..SIZE).each { |i| put 't', '%04da' % i, 'f:a', 1; split 't', '%04dm' % i }";
    costs_the_same(300, set_up, "split 't', '0007b'; get 't', '0007a'", "value=1");
}

#[test]
fn a_statement_on_a_large_metastore() {
    let set_up = r#"{ echo 'create table p (a int) partitioned by (k int);'
        seq SIZE | sed 's/.*/create table t& (a int); alter table p add partition (k=&);/'; } > q; hive -S -f q; hive -S"#;
    let step = "drop table if exists u; create table u (a int); alter table p add partition (k=0); \
                alter table p drop partition (k=1); show partitions p partition (k=0);";
    costs_the_same(300, set_up, step, "k=0");
}

#[test]
fn hive_numbers_many_copies_without_a_gap() {
    let mut student = Student::new();
    student.run("mkdir in; echo 1 > a; touch in/a in/a_copy_{1..777}; hdfs dfs -put in /tmp/t");
    student.run("hive -S -e \"create table t (a int) location '/tmp/t'; load data local inpath 'a' into table t\"");
    assert_eq!(student.run("hdfs dfs -cat /tmp/t/a_copy_778"), "1\n");
}

#[test]
fn loops_over_what_grows() {
    grows_linearly(1000, "for i in $(seq SIZE); do declare v$i=$(j=$i; echo $j); done; echo $vSIZE");
    grows_linearly(1000, "set -- $(seq SIZE); while (($# > 1)); do (:); shift; done; echo $1");
    grows_linearly(
        2000,
        "s=$(printf %0SIZEd 0); s=${s//0/😀}; for ((i = 0; i < ${#s}; i++)); do c=${s:i:1}; done; echo $i",
    );
    grows_linearly(
        5000,
        r#"seq SIZE | awk '{ s = s "," "x"; a[0] = a[0] ? a[0] "x" : "x" } END { print length(s) - length(a[0]) }'"#,
    );
}

#[test]
fn javac_pauses_between_files_and_gives_up_on_endless_mistakes() {
    let mut student = Student::new();
    student.run("for c in A B C; do printf \"class $c { %40000s }\" > $c.java; done");
    assert_eq!(student.sandbox.run_script("javac *.java", 20_000).code, None);
    assert!(!student.sandbox.disk().exists("/home/student/A.class"));
    let shown = student
        .run("{ echo 'class A { void f() {'; seq 3000 | sed 's/.*/int v& = w&;/'; echo '}}'; } > A.java; javac A.java");
    assert!(shown.ends_with("100 errors\n"), "{shown:.200}");
}

#[test]
fn tail_reads_only_the_end_of_a_file() {
    let mut student = Student::new();
    student.run("truncate -s 50M f; printf 'x\\n\\nlast' >> f");
    assert_eq!(student.sandbox.run_script("tail -n 2 f; tail -c 3 f; tail -n 0 f", 10_000).stdout, "\nlastast");
}

#[test]
fn long_windows_are_right() {
    let frame = "over (order by x rows between 99 preceding and current row)";
    let query = format!(
        "select count(*) from (select x, count(x) {frame} c, sum(x) {frame} s, min(x) {frame} m, var_pop(x) {frame} v, \
         covar_pop(x, 2 * x) {frame} w, count(distinct x % 7) over () d, last_value(if(x = 2, x, null), true) {frame} l \
         from t) f where c = least(x, 100) and m = x - c + 1 and s = (m + x) * c / 2 and abs(v - (c * c - 1) / 12) < 1e-6 \
         and abs(w - 2 * v) < 1e-6 and d = 7 and (l is not null) = (x between 2 and 101)"
    );
    let load = "create table t (x int); load data local inpath 'd' into table t";
    assert_eq!(Student::new().run(&format!("seq 400 > d; hive -S -e \"{load}; {query}\" 2>&1 | cat")), "400\n");
}
