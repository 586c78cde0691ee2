//! Each mistake gets the real result and a hint, the hint's fix works, and what is right gets no hint.

use protocol::Hint;
use sandbox::{Options, Sandbox};

const IMPORT: &str = "hbase org.apache.hadoop.hbase.mapreduce.ImportTsv";
const COLUMNS: &str = "-Dimporttsv.columns=HBASE_ROW_KEY,d:city,d:size";
const CSV: &str = r"r1,Oslo,7\nr2,Lima,10\nr3,Pune,4\n";
const LOADED: &str = "r1=Oslo r1=7 r2=Lima r2=10 r3=Pune r3=4 ";

struct Student {
    sandbox: Sandbox,
    hints: Vec<Hint>,
}

impl Student {
    /// With an empty table `t`, and a file `in.txt` in HDFS that `printf` makes.
    fn with(content: &str) -> Self {
        let mut student = Self { sandbox: Sandbox::new(Options::default()), hints: Vec::new() };
        student.run(&format!("echo \"create 't', 'd'\" | hbase shell -n; printf '{content}' | hdfs dfs -put - in.txt"));
        student
    }

    /// Gives both streams.
    fn run(&mut self, script: &str) -> String {
        let outcome = self.sandbox.run_script(script, u64::MAX);
        self.hints = outcome.hints;
        outcome.stdout + &outcome.stderr
    }

    fn cells(&mut self) -> String {
        self.run(r#"echo "scan 't'" | hbase shell -n | sed -nE 's/^ (\S+) column.* value=/\1=/p' | tr '\n' ' '"#)
    }

    /// Accepts the fix of the command's only hint, which must leave nothing more to say.
    #[track_caller]
    fn mend(&mut self, command: &str, cause: &str) {
        let shown = self.run(command);
        let [Hint { text, fix: Some(fix) }] = &self.hints.clone()[..] else { panic!("{:?}\n{shown}", self.hints) };
        assert!(text.contains(cause), "{text}");
        let shown = self.run(&fix.input);
        assert_eq!(self.hints, [], "{}\n{shown}", fix.input);
    }
}

#[test]
fn a_wrong_command_is_mended() {
    let (tabs, comma) = (&*CSV.replace(',', r"\t"), "-Dimporttsv.separator=,");
    for (content, arguments, cause) in [
        (CSV, format!("{COLUMNS} t in.txt"), "cuts at tabs"),
        (CSV, format!("-D 'importtsv.separator=;' {COLUMNS} t in.txt"), "no semicolons"),
        (CSV, format!("-Dimporttsv.seperator=, {COLUMNS} t in.txt"), "`importtsv.separator`"),
        (CSV, format!("{COLUMNS} t in.txt {comma}"), "before all other"),
        (tabs, format!(r"-Dimporttsv.separator='\t' {COLUMNS} t in.txt"), "two characters"),
        (tabs, format!("{comma} {COLUMNS} t in.txt"), "but tabs"),
        (tabs, format!("{} t in.txt", COLUMNS.replace("d:", "data:")), "no family `data`"),
        (tabs, format!("{} t in.txt", COLUMNS.replace("d:", "")), "no family `city`"),
        (tabs, format!("{} t in.txt", COLUMNS.replace("ROW_KEY", "ROWKEY")), "to the letter"),
        (tabs, format!("{} t in.txt", COLUMNS.replace(',', ", ")), "space"),
        (tabs, format!("{COLUMNS} T in.txt"), "a table `t`"),
        (tabs, format!("{COLUMNS} -Dimporttsv.bulk.output=files t in.txt"), "until they are loaded"),
    ] {
        let mut student = Student::with(content);
        student.mend(&format!("{IMPORT} {arguments}"), cause);
        assert_eq!(student.cells(), LOADED, "{arguments}");
    }
}

#[test]
fn a_spoilt_file_is_mended() {
    let utf16: String = CSV.replace(r"\n", "\n").chars().map(|c| format!(r"\x{:02x}\x00", c as u8)).collect();
    for (content, cause) in [
        (format!(r"id,city,size\n{CSV}"), "header"),
        (format!(r"Cities by size\n\nid;city;size\r\n{}", CSV.replace(',', ";")), "title"),
        (CSV.replace("Oslo", "\"Oslo\""), "quoted"),
        (format!(r"\xff\xfe{utf16}"), "UTF-16"),
    ] {
        let mut student = Student::with(&content);
        student.mend(&format!("{IMPORT} -Dimporttsv.separator=, {COLUMNS} t in.txt"), cause);
        assert_eq!(student.cells(), LOADED, "{content}");
    }
    let mut student = Student::with(&CSV.replace(',', "   "));
    student.mend(&format!("{IMPORT} {COLUMNS} t in.txt"), "spaces where tabs");
    assert_eq!(student.cells(), LOADED);
}

#[test]
fn mending_a_folder_keeps_its_good_files() {
    let mut student = Student::with(r"r1,Oslo,7\n");
    student.run(r"hdfs dfs -mkdir in; hdfs dfs -mv in.txt in");
    student.run(r"printf 'id,city,size\nr2,Lima,10\nr3,Pune,4' | gzip | hdfs dfs -put - in/more.csv.gz");
    student.mend(&format!("{IMPORT} -Dimporttsv.separator=, {COLUMNS} t in"), "header");
    assert_eq!(student.cells(), LOADED);
}

#[test]
fn a_fix_never_empties_a_table_that_had_rows() {
    let mut student = Student::with(&format!(r"id,city,size\n{CSV}"));
    student.run(r#"echo "put 't', 'a', 'd:x', 'mine'" | hbase shell -n"#);
    student.mend(&format!("{IMPORT} -Dimporttsv.separator=, {COLUMNS} t in.txt"), "header");
    assert!(student.cells().starts_with("a=mine "));
}

#[test]
fn a_load_that_works_gets_no_hint() {
    for content in [CSV.into(), format!(r"\xef\xbb\xbf{}", CSV.replace(r"\n", r"\r\n"))] {
        let mut student = Student::with(&content);
        student.run(&format!("{IMPORT} -Dimporttsv.separator=, -Dmapreduce.job.name=x {COLUMNS} t in.txt"));
        assert_eq!(student.hints, []);
        assert_eq!(student.cells(), LOADED);
    }
}

#[test]
fn a_misspelt_bulk_output_writes_rows() {
    let mut student = Student::with(CSV);
    student.run(&format!("{IMPORT} -Dimporttsv.separator=, -Dimporttsv.bulk.outputs=o {COLUMNS} t in.txt"));
    assert!(student.hints[0].text.contains("`importtsv.bulk.output`"));
    assert_eq!(student.cells(), LOADED);
}

#[test]
fn bad_lines_are_explained() {
    let mut student = Student::with(&format!(r"{CSV}r4,Rome,3,old\n"));
    student.run(&format!("{IMPORT} -Dimporttsv.separator=, {COLUMNS} t in.txt"));
    assert!(student.hints[0].text.contains("`r4,Rome,3,old` has more fields"), "{:?}", student.hints);
}

#[test]
fn streaming_is_mended() {
    let job = "-input in.txt -output out";
    for (command, cause) in [
        (format!("hadoop jar /usr/lib/hadoop-streaming.jar {job} -mapper 'cut -d, -f2'"), "tools/lib"),
        (format!("mapred streaming {job} -mapper 'cut -d, -f2 | sort'"), "No shell"),
        (format!("mapred streaming -mapper cut -d, -f2 {job}"), "in quotes"),
        (format!("mapred streaming {job} -mapper ./m.sh"), "on your disk only"),
        (format!("mapred streaming {job} -mapper 'bash m.sh'"), "on your disk only"),
        (format!("mapred streaming {job} -mapper m.sh -files m.sh"), "`-file`"),
        (format!("mapred streaming {job} -mapper w.sh -file w.sh"), "Windows"),
    ] {
        let mut student = Student::with(CSV);
        student.run(r"echo 'cut -d, -f2' > m.sh; printf '#!/bin/bash\r\ncut -d, -f2\r\n' > w.sh");
        student.mend(&command, cause);
        assert_eq!(student.run("hdfs dfs -cat out/part-00000; ls /tmp"), "Lima\t\nOslo\t\nPune\t\n", "{command}");
    }
}

#[test]
fn what_is_lacking_starts_no_job() {
    let streaming = "mapred streaming -input in.txt -output out -file m";
    let examples = "hadoop jar hadoop-mapreduce-examples-2.7.1.jar";
    for (command, what) in [
        (format!("{streaming} -mapper 'python3 map.py'"), "Python"),
        (format!("{streaming} -mapper cat -reducer m"), "Python"),
        (format!("{streaming} -mapper '/usr/bin/perl -p'"), "perl"),
        (format!("{examples} teragen 10 out"), "The program teragen"),
    ] {
        let mut student = Student::with(CSV);
        let shown = student.run(&format!("echo '#!/usr/bin/env python' > m; {command}"));
        assert!(shown.ends_with(&format!("{what} is not supported in biglab\n")), "{shown}");
        assert_eq!(student.run("hdfs dfs -ls -C"), "in.txt\n");
    }
}
