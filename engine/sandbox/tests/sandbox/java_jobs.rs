//! Java jobs on YARN: each mistake is one edit of a correct program, and gets the hint that leads back to it.

use crate::Student;
use biglab_sandbox::State;
use messages::Entry;

const CORRECT: &str = r#"
import java.io.*; import java.util.*;
import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.*; import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*; import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
public class Sum {
    static int factor = 1, calls;
    public static class Parse extends Mapper<LongWritable, Text, Text, IntWritable> {
        public void setup(Context context) throws IOException { /*setup*/ }
        public void map(LongWritable at, Text line, Context context) throws IOException, InterruptedException {
            calls++;
            if (at.get() == 0) return;
            String[] fields = line.toString().split(",");
            context.write(new Text(fields[0]), new IntWritable(factor * Integer.parseInt(fields[1])));
        }
    }
    public static class Add extends Reducer<Text, IntWritable, Text, IntWritable> {
        public void reduce(Text key, Iterable<IntWritable> values, Context context)
                throws IOException, InterruptedException {
            List<IntWritable> kept = new ArrayList<>();
            for (IntWritable value : values) kept.add(new IntWritable(value.get()));
            int sum = 0;
            for (IntWritable value : kept) sum += value.get();
            context.write(key, new IntWritable(sum + calls));
        }
    }
    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Sum.class);
        job.setMaxMapAttempts(1);
        job.setMaxReduceAttempts(1);
        job.setMapperClass(Parse.class);
        job.setReducerClass(Add.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path("hdfs://master:8020/user/student/in"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        /*main*/
        job.waitForCompletion(true);
    }
}"#;

const RUN: &str = "hadoop jar sum.jar Sum";

impl Student {
    fn with_a_job(source: &str) -> Self {
        let mut student = Self::new();
        student.run("printf 'name,n\\na,1\\na,2\\nb,3\\n' > in; hadoop fs -put in");
        student.run(&format!("cat > Sum.java <<'END'\n{source}\nEND"));
        assert!(!student.run("javac -cp $(hadoop classpath) Sum.java; jar cf sum.jar *.class").contains("error"));
        student
    }

    /// The hints and notes of a command, and the first fix.
    pub(crate) fn advice(&mut self, command: &str) -> (String, Option<String>) {
        self.sandbox.input(command, 0);
        let (mut text, mut fix, mut state) = (String::new(), None, State::Running);
        while state == State::Running {
            state = self.sandbox.step();
            for entry in self.sandbox.take_output() {
                match entry {
                    Entry::Hint(hint) => (text, fix) = (text + &hint.text, fix.or(hint.fix.map(|fix| fix.input))),
                    Entry::Note(note) => text += &note,
                    _ => {}
                }
            }
        }
        (text, fix)
    }
}

#[track_caller]
fn check(edits: &[(&str, &str)], expected: &str) {
    let source = edits.iter().fold(CORRECT.to_string(), |source, (right, wrong)| source.replacen(right, wrong, 1));
    let (advice, _) = Student::with_a_job(&source).advice(RUN);
    assert!(advice.contains(expected), "{advice}");
}

#[test]
fn a_correct_job_has_fresh_statics_and_no_hint_until_it_is_run_again() {
    let mut student = Student::with_a_job(CORRECT);
    assert_eq!(student.advice(RUN).0, "");
    assert_eq!(student.run("hadoop fs -cat out/part*"), "a\t3\nb\t3\n");
    let (_, fix) = student.advice(RUN);
    assert_eq!(fix.as_deref(), Some("hdfs dfs -rm -r out\nhadoop jar sum.jar Sum"));
    assert!(student.run(&fix.unwrap()).contains("completed successfully"));
}

#[test]
fn an_option_reaches_a_job_only_through_the_parser() {
    let command = "hadoop jar sum.jar Sum -Dmapreduce.job.reduces=2";
    assert!(Student::with_a_job(CORRECT).advice(command).0.contains("did not reach the job"));
    let parser = "getInstance(new org.apache.hadoop.util.GenericOptionsParser(args).getConfiguration())";
    assert_eq!(Student::with_a_job(&CORRECT.replace("getInstance()", parser)).advice(command).0, "");
}

#[test]
fn mistakes_that_hadoop_passes_in_silence_get_a_hint() {
    check(&[("void reduce", "void Reduce")], "`Add.Reduce` overrides nothing");
    check(&[("new IntWritable(value.get())", "value")], "holds the very value object");
    check(&[("value : kept", "value : values")], "only once");
    check(&[("/*main*/", "factor = 2;")], "static field `Sum.factor`");
    check(&[("job.setJarByClass(Sum.class);", "")], "`setJarByClass`");
}

#[test]
fn a_failed_task_shows_its_record_and_the_cause() {
    let header = ("if (at.get() == 0) return;", "");
    check(&[header], "`name,n`.That is the file's first line, and it looks like a header");
    check(&[("sum + calls", "sum / calls")], "this key and value: `a 1`");
    check(&[("ValueClass(IntWritable", "ValueClass(Text")], "`setMapOutputValueClass(IntWritable.class)`");
    check(&[("new Text(fields[0])", "null")], "`NullWritable.get()`");
    check(&[("static class Parse", "class Parse")], "Declare the class `static`");
    check(&[("<LongWritable", "<Text"), ("(LongWritable", "(Text"), header], "the line's offset");
}

#[test]
fn a_value_that_reads_more_than_it_wrote_is_named_as_the_cause() {
    let wide =
        "public static class Wide extends IntWritable { public void write(DataOutput out) {} } static int factor";
    let value = ("new IntWritable(factor * Integer.parseInt(fields[1]))", "new Wide()");
    let declared = ("/*main*/", "job.setMapOutputValueClass(Wide.class);");
    check(&[("static int factor", wide), value, declared], "more than its `write` wrote");
}

#[test]
fn a_task_has_its_own_folder_and_log() {
    let read = ("/*setup*/", r#"System.out.println(new Scanner(new File("in")).next());"#);
    check(&[read], "`in` is on your disk only");
    check(&[read, ("/*main*/", r#"job.addCacheFile(new Path("in").toUri());"#)], "to its own log:\nname,n");
}

#[test]
fn stop_ends_a_mapper_that_never_returns() {
    let mut student = Student::with_a_job(&CORRECT.replace("/*setup*/", "for (;;) {}"));
    student.sandbox.input(RUN, 0);
    (0..200).for_each(|_| assert_eq!(student.sandbox.step(), State::Running));
    student.sandbox.stop();
    student.settle();
    assert_eq!(student.run("ls /tmp | grep -c container; hadoop fs -ls -C out"), "0\n");
    assert!(student.run("mapred job -list all").contains("KILLED"));
}
