//! The Job view against the job's counters and its output files.

use crate::Student;
use messages::job::{Query, View};

const WORD_COUNT: &str = "hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.3.5.jar wordcount";
const FILES: &str =
    "mkdir in; printf 'the quick fox\\nthe lazy dog\\n' > in/a.txt; echo 'the dog' > in/b.txt; hdfs dfs -put in";

const PAIRS: &str = r#"import java.io.*;
import org.apache.hadoop.fs.*; import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*; import org.apache.hadoop.mapreduce.lib.output.*;
public class Pairs {
    public static class Word implements WritableComparable<Word> {
        String text; int at;
        public void write(DataOutput out) throws IOException { out.writeUTF(text); out.writeInt(at); }
        public void readFields(DataInput in) throws IOException { text = in.readUTF(); at = in.readInt(); }
        public int compareTo(Word to) { return text.equals(to.text) ? at - to.at : text.compareTo(to.text); }
        public String toString() { throw new Error(); }
    }
    public static class ByText extends WritableComparator {
        ByText() { super(Word.class, true); }
        public int compare(WritableComparable a, WritableComparable b) { return ((Word) a).text.compareTo(((Word) b).text); }
    }
    public static class Cut extends Mapper<Object, Text, Word, IntWritable> {
        public void map(Object at, Text line, Context context) throws IOException, InterruptedException {
            Word word = new Word();
            for (String text : line.toString().split(" ")) {
                word.text = text;
                context.write(word, new IntWritable(++word.at));
            }
        }
    }
    public static class Add extends Reducer<Word, IntWritable, Text, IntWritable> {
        public void reduce(Word key, Iterable<IntWritable> all, Context context) throws IOException, InterruptedException {
            int sum = 0;
            for (IntWritable each : all) sum += each.get();
            context.write(new Text(key.text), new IntWritable(sum));
        }
    }
    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Pairs.class); job.setMapperClass(Cut.class); job.setReducerClass(Add.class);
        job.setMapOutputKeyClass(Word.class); job.setOutputValueClass(IntWritable.class);
        job.setGroupingComparatorClass(ByText.class);
        FileInputFormat.addInputPath(job, new Path("in")); FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(true);
    }
}"#;

impl Student {
    fn after(commands: &str) -> Self {
        let mut student = Self::new();
        student.sandbox.view(&messages::Query::Job(Query::default()));
        student.run(&format!("{FILES}\n{commands}"));
        student
    }

    /// The latest job with all of its sample, following a text.
    fn job(&self, find: &str) -> View {
        let chosen_in = self.sandbox.job_view(&Query::default()).query.chosen_in;
        self.sandbox.job_view(&Query { chosen_in, find: find.into(), shows_all: true, ..Query::default() })
    }

    /// The same after a search of the whole job.
    fn search(&mut self, text: &str) -> View {
        let before = self.job(text);
        assert!(before.can_trace, "{text}");
        self.sandbox.trace(before.query.chosen_in, text);
        self.settle();
        self.job(text)
    }

    /// Opens the view and leaves the sandbox idle. True if that enlarged the sample.
    fn look(&mut self) -> bool {
        self.sandbox.view(&messages::Query::Job(Query::default()));
        let mut is_enlarged = false;
        while self.sandbox.is_resampling() {
            assert!(self.sandbox.prompt().is_some());
            is_enlarged |= self.sandbox.resample();
        }
        is_enlarged
    }

    fn output(&mut self) -> Vec<String> {
        self.run("hdfs dfs -cat 'out/part*'").lines().map(|line| line.replace('\t', " ")).collect()
    }
}

fn rows(view: &View, stage: &str, only_followed: bool) -> Vec<String> {
    let column = view.columns.iter().find(|column| column.title.ends_with(stage)).unwrap();
    let rows = column.lanes.iter().flat_map(|lane| &lane.rows).filter(|row| row.is_followed || !only_followed);
    rows.map(|row| format!("{} {}", row.key, row.value).trim().into()).collect()
}

fn counter(view: &View, name: &str) -> u64 {
    view.counters.iter().find(|counter| counter.name == name).map_or(0, |counter| counter.value as u64)
}

/// Each column's rows, with those that it says it leaves out, are what a counter says.
fn assert_counted(view: &View) {
    let names = ["Map input", "Map output", "Combine output", "Reduce input", "Reduce output"];
    for (stage, name) in ["Split", "Map", "Combine", "Sort", "Reduce"].into_iter().zip(names) {
        let lanes = view.columns.iter().filter(|column| column.title.ends_with(stage)).flat_map(|column| &column.lanes);
        let size = |value: &str| value.strip_prefix('+').map_or(1, |count| count.replace(',', "").parse().unwrap());
        let total: u64 = lanes.map(|lane| lane.more + lane.rows.iter().map(|row| size(&row.value)).sum::<u64>()).sum();
        assert_eq!(total, counter(view, &format!("{name} records")), "{stage}");
    }
    assert_eq!(view.loads.iter().map(|load| load.1).sum::<u64>(), counter(view, "Reduce input records"));
}

#[test]
fn a_small_job_is_shown_whole_also_after_a_reload_and_an_undo() {
    let mut student = Student::after(&format!("{WORD_COUNT} -D mapreduce.job.reduces=2 in out"));
    let view = student.job("dog");
    assert_counted(&view);
    assert_eq!((rows(&view, "Reduce", false), &*view.following.lesson), (student.output(), ""));
    assert_eq!(rows(&view, "Split", true), ["14 the lazy dog", "0 the dog"]);
    assert_eq!(view.story[3].text, "`dog` hashes to 129,435. That % 2 is 1, so every `dog` goes to reducer 1.");
    assert_eq!(view.story[5].text, "`reduce(dog, [1, 1])` wrote `(dog, 2)` to `part-r-00001`.");
    assert_eq!(rows(&student.job("lazy dog"), "Reduce", true), ["the 3", "dog 2", "lazy 1"]);
    student.run(&format!("{WORD_COUNT} in/b.txt other"));
    student.sandbox.undo();
    student.reload();
    assert_eq!(student.job("dog"), view);
}

#[test]
fn a_large_job_is_sampled_and_its_sample_reaches_the_output() {
    let streaming = "mapred streaming -input big -output out -mapper cat -reducer 'uniq -c'";
    let mut student = Student::after("seq 3000 | sed 's/.*\\(..\\)/& w\\1 the/' | hdfs dfs -put - big");
    student.run(&format!("{WORD_COUNT} -D mapreduce.job.reduces=3 big out"));
    let (view, output) = (student.job("the"), student.output());
    assert_counted(&view);
    assert!(
        view.following.lesson.contains("sample") && view.skew.contains("`the`, with 2,991 records"),
        "{}",
        view.skew
    );
    assert_eq!(rows(&view, "Reduce", true), ["the 2991"]);
    let shown = rows(&view, "Reduce", false);
    assert!(shown.len() > 100 && shown.iter().all(|row| output.contains(row)));

    student.run(&format!("{WORD_COUNT} -D io.sort.mb=1 -D io.sort.spill.percent=0.02 big spilled"));
    assert_counted(&student.job("the"));
    assert_eq!(rows(&student.job("10 w10"), "Reduce", true), ["10 1", "the 2991", "w10 30"]);

    student.run(&format!("seq -s ' ' 600 | hdfs dfs -put - line; {WORD_COUNT} line cut"));
    assert!(student.job("").story[1].text.ends_with("496 more. The sample leaves out some of what it wrote."));

    student.run(&format!("hdfs dfs -rm -r out; {streaming}"));
    assert_counted(&student.job(""));
    assert_eq!(rows(&student.job("5"), "Split", true), ["8 5"]);
}

#[test]
fn a_job_that_nobody_watches_keeps_few_records_until_it_is_shown() {
    let numbers = "seq 150 | hdfs dfs -put - numbers";
    let table = "create external table n (x int) location '/user/student/n'";
    for commands in [
        format!("{numbers}; {WORD_COUNT} numbers out"),
        format!("{numbers}\nmapred streaming -input numbers -output out -mapper cat -reducer 'uniq -c'\ncd /"),
        format!("{numbers}\npig\na = load 'numbers' as (x:int);\ng = group a by x % 70;\ndump g;"),
        format!(
            "{numbers}; hdfs dfs -mkdir n; hdfs dfs -mv numbers n; hive\n{table};\nselect x, sum(x) from n group by x;"
        ),
    ] {
        let (watched, mut student) = (Student::after(&commands).job(""), Student::new());
        student.run(&commands);
        let (brief, steps) = (student.job(""), student.sandbox.steps());
        assert_counted(&brief);
        assert_eq!([&brief, &watched].map(|view| rows(view, "Split", false).len()), [10, 150], "{commands}");
        student.reload();
        assert!(student.look(), "{commands}");
        assert_eq!(student.sandbox.take_output(), []);
        student.reload();
        assert_eq!((student.job("").columns, student.look()), (watched.columns, false));
        assert_eq!(student.sandbox.steps(), steps);
    }
}

#[test]
fn a_second_run_that_differs_or_never_ends_leaves_the_first_sample() {
    for input in ["seq 150 | sed \"s/$/-$(date +%s)/\"", "{ while (($(date +%s) > start + 60)); do :; done; seq 150; }"]
    {
        let mut student = Student::new();
        student.run(&format!("start=$(date +%s)\n{input} | hdfs dfs -put - in; {WORD_COUNT} in out\nsleep 100"));
        let first = student.job("");
        assert!(first.is_brief && !student.look(), "{input}");
        assert_eq!(student.job(""), first);
    }
}

#[test]
fn a_students_classes_and_lines_are_shown_and_a_click_fails_or_slows_a_task() {
    let build = "javac -cp $(hadoop classpath) Pairs.java; jar cf p.jar *.class; hadoop jar p.jar Pairs";
    let mut student = Student::after(&format!("mkdir src; cd src; cat > Pairs.java <<'E'\n{PAIRS}\nE\n{build}\ncd"));
    let (view, output) = (student.job("dog"), student.output());
    assert_counted(&view);
    assert_eq!(rows(&view, "Reduce", false), output);
    assert_eq!(rows(&view, "Sort", true), ["(dog, 2) 2", "(dog, 3) 3"]);
    let sources: Vec<_> = view.story.iter().filter_map(|sentence| sentence.source.clone()).collect();
    assert_eq!(sources.iter().map(|source| source.line).collect::<Vec<_>>(), [21, 29]);
    assert_eq!(sources[0].place.as_ref().unwrap().path, "/home/student/src/Pairs.java");

    for (task, fault, result, name) in [(1, 0, "failed", "Failed map tasks"), (3, 1, "killed", "Killed reduce tasks")] {
        let command = student.job("").attempts[task].faults[fault].1.clone();
        student.run(&command);
        let again = student.job("dog");
        let results: Vec<&str> = again.attempts.iter().map(|attempt| &*attempt.result).collect();
        assert_eq!((results.len(), results[task.min(2)], counter(&again, name)), (4, result, 1), "{command}");
        assert_eq!((&again.story, &student.output()), (&view.story, &output));
        assert_counted(&again);
    }
    assert_eq!(student.run("hdfs dfs -ls -C | xargs; sed -i 1d src/Pairs.java"), "in out out-1 out-2\n");
    assert_eq!(student.job("dog").story[1].source.as_ref().unwrap().place, None);
}

const MANY: &str = "seq 2000 | sed 's/.*\\(.\\)/k& w\\1/' | hdfs dfs -put - in/many";

#[test]
fn any_line_or_key_of_a_large_job_can_be_searched_for_and_nothing_changes() {
    let mut student = Student::after(&format!("{MANY} && {WORD_COUNT} -D mapreduce.job.reduces=2 in out\nhbase shell"));
    let before = (student.sandbox.steps(), student.prompt(), student.job(""));
    assert!(student.job("k1987").following.fact.starts_with("No record of the sample"));
    let view = student.search("k1987 w7");
    assert_eq!(rows(&view, "Reduce", true), ["k1987 1", "w7 200"]);
    assert_counted(&view);
    let view = student.search("k1500");
    assert!(rows(&view, "Split", true)[0].ends_with(" k1500 w0") && !view.can_trace);
    assert!(student.search("absent").following.fact.starts_with("No record holds `absent`"));
    assert_eq!((student.sandbox.steps(), student.prompt(), student.job("")), before);
}

#[test]
fn a_search_leads_from_a_reducers_own_key_back_to_the_input() {
    let program = PAIRS.replace("new Text(key.text)", "new Text(key.text.toUpperCase())");
    let build = "javac -cp $(hadoop classpath) Pairs.java; jar cf p.jar *.class; hadoop jar p.jar Pairs";
    let mut student = Student::after(&format!("{MANY}; cat > Pairs.java <<'E'\n{program}\nE\n{build}"));
    let view = student.search("K1987");
    assert!(rows(&view, "Split", true)[0].ends_with(" k1987 w7"));
    assert_eq!(view.story.iter().filter_map(|of| Some(of.source.as_ref()?.line)).collect::<Vec<_>>(), [21, 29]);

    let table = "create table t (k string, w string) row format delimited fields terminated by ' ' location '/user/student/in';";
    student.run(&format!("hive\n{table}\nselect upper(k), count(*) from t group by k;"));
    assert_eq!(rows(&student.search("K1987"), "Split", true), ["k1987 w7"]);

    student.run("quit;\nmapred streaming -input in -output s -mapper \"sed 's/ /\\n/'\" -reducer 'uniq -c'");
    assert_eq!(rows(&student.search("k1987 w7"), "Reduce", true), ["1 k1987", "200 w7"]);
}

#[test]
fn a_job_that_runs_otherwise_the_second_time_is_not_traced() {
    let mut student =
        Student::after(&format!("{MANY}; read line; echo $line | hdfs dfs -put - in/c; {WORD_COUNT} in out\nword"));
    student.sandbox.trace(1, "k1987");
    student.settle();
    assert!(student.job("k1987").can_trace);
}

#[test]
fn a_fault_waits_for_its_job_and_a_wrong_name_is_refused() {
    let mut student = Student::after("mapred job -slow-task m_000000 2");
    assert!(student.run("mapred job -fail-task m_0").contains("Usage"));
    for (output, is_slow) in [("a", false), ("b", true), ("c", false)] {
        student.run(&format!("{WORD_COUNT} -D mapreduce.map.speculative=false in {output}"));
        let view = student.job("");
        assert_eq!(
            (counter(&view, "Total time spent by all map tasks (ms)") > 60_000, view.attempts.len()),
            (is_slow, 3)
        );
    }
}

#[test]
fn an_attempt_of_a_running_job_is_failed_by_its_id() {
    let job = "mapred streaming -input in -output out -mapper 'sleep 5' -numReduceTasks 0";
    let id = "$(mapred job -list | grep -o 'job_[0-9_]*' | sed s/job/attempt/)_m_000000_0";
    let mut student = Student::after("");
    student.sandbox.run_script(&format!("{job} & sleep 2; mapred job -fail-task {id}; wait"), u64::MAX);
    let view = student.job("");
    assert_eq!(
        view.attempts.iter().map(|of| &*of.result).collect::<Vec<_>>(),
        ["failed", "succeeded", "succeeded", "succeeded"]
    );
}

#[test]
fn a_failed_job_shows_how_far_it_came() {
    let view = Student::after(&format!("mapred job -fail-task m_000001; {WORD_COUNT} in out")).job("");
    assert_eq!((&*view.caption.fact, view.attempts.len()), ("Job 1 failed after 1 of 3 tasks.", 5));
    assert_eq!((rows(&view, "Split", false).len(), view.columns.len()), (3, 3));
}

#[test]
fn streaming_is_followed_by_its_text() {
    let mut student =
        Student::after("mapred streaming -input in -output out -mapper \"sed 's/ /\\n/g'\" -reducer 'uniq -c'");
    let view = student.job("lazy dog");
    assert_counted(&view);
    assert_eq!(rows(&view, "Reduce", false).len(), student.output().len());
    assert_eq!(rows(&view, "Reduce", true), ["2 dog", "1 lazy", "3 the"]);
}

#[test]
fn pig_and_hive_show_their_plans_and_rows() {
    let script = "l = LOAD 'in' AS (line:chararray); w = FOREACH l GENERATE FLATTEN(TOKENIZE(line)) AS w; g = GROUP w BY w; \
                  c = FOREACH g GENERATE group, SIZE(w.w), w; s = ORDER c BY $1 DESC; STORE s INTO 'out';";
    let mut student = Student::after(&format!("cat > s.pig <<'E'\n{script}\nE\npig s.pig"));
    let last = student.job("");
    assert_counted(&last);
    assert_eq!(rows(&last, "Reduce", false)[0], "the, 3, {(the),(the),(the)}");
    assert_eq!(last.plan.iter().map(|job| job.0).collect::<Vec<_>>(), [Some(1), Some(2)]);
    let first =
        student.sandbox.job_view(&Query { job: Some(1), chosen_in: 1, find: "lazy dog".into(), ..Query::default() });
    assert_eq!(first.plan, last.plan);
    assert_eq!(
        rows(&first, "Reduce", true),
        ["dog, 2, {(dog),(dog)}", "the, 3, {(the),(the),(the)}", "lazy, 1, {(lazy)}"]
    );

    let table = "CREATE EXTERNAL TABLE t (a string, b string) ROW FORMAT DELIMITED FIELDS TERMINATED BY ' ' LOCATION '/user/student/in'";
    student.run(&format!("hive -e \"{table}; SELECT a, count(*) FROM t GROUP BY a\""));
    let view = student.job("lazy");
    assert_counted(&view);
    assert_eq!([rows(&view, "Map", true), rows(&view, "Reduce", true)], [["the 3"], ["the, 3"]]);
    student.run(&student.job("").attempts[1].faults[0].1);
    student.run("hive -e 'SET hive.auto.convert.join=false; SELECT x.a, y.b FROM t x JOIN t y ON x.b = y.b'");
    assert_counted(&student.job(""));
    assert_eq!(rows(&student.job("quick fox"), "Reduce", true), ["the, quick"]);
    assert_eq!(student.job("").attempts.iter().filter(|attempt| attempt.result == "failed").count(), 1);
}

#[test]
fn a_table_job_shows_its_cells() {
    let load = "hbase org.apache.hadoop.hbase.mapreduce.ImportTsv '-Dimporttsv.separator= ' -Dimporttsv.columns=f:a,HBASE_ROW_KEY";
    let student = Student::after(&format!("echo \"create 't', 'f'\" | hbase shell\n{load} t in/b.txt"));
    let view = student.job("");
    assert_eq!(
        (rows(&view, "Map", true), &*view.attempts[0].faults[0].1),
        (vec!["dog f:a=the".into()], "mapred job -fail-task m_000000_0")
    );
}
