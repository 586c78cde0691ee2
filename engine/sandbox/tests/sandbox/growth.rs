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
fn a_snapshot_after_many() {
    let set_up = "hbase shell\ncreate 't', 'f'\nSIZE.times { |i| put 't', 'r', 'f:a', i; snapshot 't', \"s#{i}\" }";
    costs_the_same(320, set_up, "16.times { |i| put 't', 'r', 'f:a', i; snapshot 't', \"u#{i}\" }", "=> 16");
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
fn a_query_of_one_partition_among_many() {
    let set_up = r#"{ echo 'create table p (a int) partitioned by (s string, k int); create view v as select * from p;'
        seq SIZE | sed "s/.*/alter table p add partition (s='a', k=&);/"; } > q; hive -S -f q
        echo 5 | hdfs dfs -put - /user/hive/warehouse/p/s=a/k=3/a; hive -S"#;
    costs_the_same(300, set_up, "select a * k from v where k = 3;", "15");
}

#[test]
fn hive_finds_partitions_however_their_folders_are_spelt() {
    let script = r#"for p in m={01,1,1.0,+1,10,19,-1,x}/s=a m=1/s={a0,a-,a%3Ab}
        do hdfs dfs -mkdir -p /tmp/t/$p; echo $p | hdfs dfs -put - /tmp/t/$p/f; done
        hive -S -e "create table t (v string) partitioned by (m int, s string) location '/tmp/t'; msck repair table t" > log
        for test in m=1 "s='a'" "m=1 and s='a'" "s='a:b'" m=-1 m=10 m=2; do hive -S -e "select v from t where $test" | wc -l; done"#;
    assert_eq!(Student::new().sandbox.run_script(script, u64::MAX).stdout, "7\n8\n4\n1\n1\n1\n0\n");
}

#[test]
fn hive_numbers_a_copy_with_the_first_free_number() {
    let mut student = Student::new();
    student.run(
        "mkdir in; echo 1 > a; touch in/a in/a_copy_{{1..332},0333,+333,333.x,{334..777}}; hdfs dfs -put in /tmp/t",
    );
    let load = "load data local inpath 'a' into table t";
    student.run(&format!("hive -S -e \"create table t (a int) location '/tmp/t'; {load}; {load}\""));
    assert_eq!(student.run("hdfs dfs -cat /tmp/t/a_copy_{333,778}"), "1\n1\n");
}

#[test]
fn a_typed_change_to_a_long_array() {
    let set_up = "a=($(seq SIZE))";
    costs_the_same(10_000, set_up, "a[7]=x; (a[9]=y; echo ${a[@]:7:3})", "x 9 y\n");
    let mut student = Student::new();
    student.run("a=({1..1000}); declare -r a");
    student.save();
    student.reload();
    assert_eq!(student.run("echo ${#a[@]} ${a[700]} ${a[-1]}; (a=1) 2> log || echo fixed"), "1000 701 1000\nfixed\n");
}

#[test]
fn loops_that_add_to_a_value() {
    grows_linearly(
        1000,
        r#"for i in $(seq SIZE); do
            if [ -z "$s" ]; then s=$HOME; else s="$s,$HOME"; fi; t="${t:+$t,}$HOME"; h[1]=${h[1]}$HOME; a=("${a[@]}" $i)
        done; [[ $s = $t ]] && echo ${#a[@]}"#,
    );
    grows_linearly(1000, r#"set -- $(seq SIZE); for i; do x=${@:i:1}; done; echo $x"#);
    grows_linearly(
        1000,
        r##"echo 's, a, h = "", [], Hash.new(""); SIZE.times { |i| s += "x" * 50; s = s + i.to_s + ","; s = "#{s}y"
            h[1] += "z" * 50; a += [i]; h.merge!(i + 2 => 1); s.index("x") }; puts a.size' | hbase shell -n | grep -x '[0-9]*'"##,
    );
}

#[test]
fn adding_in_place_changes_no_other_value() {
    let ruby = r##"s = 'x' * 300; t = s; s += 'a'; s = s + 'b' + s.size.to_s; s = "#{s}c#{s.size}"
        h = Hash.new('x' * 300); h[1] += 'a'; h[1] += 'b'; begin; s = s + 'q' + 1; rescue TypeError; end
        a = (1..20).to_a; b = a; a += [1]; a += a; sizes = (1..2).map { s += 'y' }.map(&:size)
        puts [s[299..-1], t.size, h[1].size, h[2].size, a.size, b.size, sizes].join(' ')"##;
    let shown = Student::new().run(&format!("hbase shell -n <<'END' | grep 302\n{ruby}\nEND"));
    assert!(shown.ends_with("xab301c305yy 300 302 300 42 20 310 311\n"), "{shown}");
}

#[test]
fn frames_that_keep_their_values() {
    let columns = "percentile(x, 0.5) over w, count(distinct x) over w, sum(distinct x) over w, \
                   size(collect_list(x) over w), size(collect_set(x div 2) over w)";
    let load = "create table t (x int); load data local inpath 'd' into table t";
    for frame in ["current row and unbounded following", "unbounded preceding and current row"] {
        let window = format!("window w as (order by x rows between {frame})");
        let query = format!(
            "select {columns} from t {window}; select size(s) from (select collect_set(x) over w s from t {window}) f"
        );
        grows_linearly(1000, &format!("seq SIZE > d; hive -S -e \"{load}; {query}\" | grep -c $'\\t'"));
    }
}

#[test]
fn rows_that_share_a_list() {
    let load = "create table t (x int); load data local inpath 'd' into table t";
    for query in [
        "select max(l[p]) from (select collect_list(x) l from t) f lateral view posexplode(l) e as p, y",
        "select max(size(l)) from (select collect_list(x) over (order by x) l from t) f",
        "select x from (select x, collect_list(x) over (order by x) l from t) f order by size(l) desc limit 1",
    ] {
        grows_linearly(1000, &format!("seq SIZE > d; hive -S -e \"{load}; {query}\""));
    }
}

#[test]
fn a_long_map_keeps_each_key_in_its_first_place_with_its_last_value() {
    let query = "select size(m), map_keys(m)[0], map_keys(m)[1], m['0'] from (select str_to_map(s) m from t) f";
    let script = format!(
        "seq 6000 -1 0 | awk '{{ print $1 % 6000 \":\" $1 }}' | paste -sd, > d
        hive -S -e \"create table t (s string); load data local inpath 'd' into table t; {query}\""
    );
    assert_eq!(Student::new().sandbox.run_script(&script, u64::MAX).stdout, "6000\t0\t5999\t0\n");
}

#[test]
fn words_that_repeat_only_after_many_others_are_counted_right() {
    let script = "{ seq 110000; seq 1 1000 110000; } | hdfs dfs -put - in
        hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.3.5.jar wordcount in out 2> log
        hdfs dfs -cat 'out/part*' > counts; grep -c '2$' counts; wc -l < counts; grep 'Combine input' log";
    let shown = Student::new().sandbox.run_script(script, u64::MAX).stdout;
    assert_eq!(shown, "110\n110000\n\t\tCombine input records=110110\n");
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
