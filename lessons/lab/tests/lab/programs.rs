//! Programs are judged on input that their authors have not seen.

use biglab_lab::Files;
use messages::lesson::Action;

use crate::student::{Student, assert_sound, lab_files, pack, verdicts};

const STARTER: &str = r#"import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Count {
    public static class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
        public void reduce(Text word, Iterable<IntWritable> counts, Context context) throws java.io.IOException, InterruptedException {
            int sum = 0;
            // add
            context.write(word, new IntWritable(sum));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Count.class);
        job.setMapperClass(TokenCounterMapper.class);
        job.setCombinerClass(Sum.class);
        job.setReducerClass(Sum.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path("in"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        System.exit(job.waitForCompletion(false) ? 0 : 1);
    }
}
"#;

const LAB: &str = r#"
prompt = "bash"
[[file]]
path = "hdfs:in"
rows = [30, 60]
line = "{{w}}"
columns.w = { words = ["ash", "elm", "oak"], count = [2, 5] }
[[step]]
id = "count"
[[step.check]]
id = "count"
title = "Count"
expect.program.sources = "Count.java"
expect.program.run = "javac -cp $(hadoop classpath) Count.java && jar cf c.jar *.class && hadoop jar c.jar Count"
expect.program.file = "hdfs:out"
cost = { of = "records shuffled", times = 2 }
solution = { edit = "Count.java", replace = ["// add", "for (IntWritable n : counts) sum += n.get();"] }
alternatives = [{ replace = ["job.setReducerClass", "job.setNumReduceTasks(2); job.setReducerClass"] }]
mistake = [
  { example.replace = ["n.get()", "1"], message = "Add the value." },
  { example.replace = ["job.setCombinerClass(Sum.class);", ""], message = "Combine." },
]
"#;

fn files() -> Files {
    let mut files = lab_files(LAB);
    files.insert("lab/files/Count.java".into(), STARTER.into());
    files
}

fn write(student: &mut Student, body: &str) {
    student.enter(&format!("cat > Count.java <<'END'\n{}END", STARTER.replace("// add", body)));
}

#[test]
fn a_java_lab_passes_its_self_test() {
    assert_sound(files(), 1);
}

#[test]
fn an_untouched_script_is_not_tried_though_its_neighbour_has_changed() {
    let step = |id: &str, files: &str| {
        format!(
            "[[step]]\nid = \"{id}\"\n[[step.check]]\nid = '{id}'\ntitle = 'T'\nexpect.program.sources = 'work'\n\
             expect.program.run = 'bash work/{id}.sh'\nsolution.files = {{ {files} }}\n"
        )
    };
    let first = "'work/a.sh' = 'right.sh'";
    let mut files = lab_files(&format!(
        "prompt = 'bash'\n{}{}",
        step("a", first),
        step("b", &format!("{first}, 'work/b.sh' = 'right.sh'"))
    ));
    for (path, text) in [("files/work/a.sh", "# a\n"), ("files/work/b.sh", "# b\n"), ("right.sh", "echo 1\n")] {
        files.insert(format!("lab/{path}"), text.into());
    }
    let pack = pack(files);
    let mut student = Student::new(&pack, "lab", "s1");
    student.enter("echo echo 1 > work/a.sh");
    assert_eq!(verdicts(&student.marks(&pack, "s1")), "a=Met b=Untried");
    student.enter("echo echo 2 > work/b.sh");
    assert_eq!(verdicts(&student.marks(&pack, "s1")), "a=Met b=Missed");
}

#[test]
fn only_a_program_that_works_on_other_input_earns_its_mark() {
    let pack = pack(files());
    let mut student = Student::new(&pack, "lab", "s1");
    student.enter("ls");
    assert_eq!(
        (&student.step().checks[0].mismatch, verdicts(&student.marks(&pack, "s1")).as_str()),
        (&None, "count=Untried")
    );

    let input = String::from_utf8(student.sandbox.hdfs().read("/user/student/in").unwrap().to_vec()).unwrap();
    let answer = ["ash", "elm", "oak"]
        .map(|it| format!("if (word.toString().equals(\"{it}\")) sum = {};", input.matches(it).count()));
    write(&mut student, &answer.concat());
    assert!(student.mismatch(0).starts_with("on other input, 3 lines, among them ash "), "{}", student.mismatch(0));
    write(&mut student, "sum = nothing;");
    assert!(student.mismatch(0).ends_with("Count.java:12: error: cannot find symbol"), "{}", student.mismatch(0));
    write(&mut student, "while (sum >= 0) sum = 1;");
    assert!(student.mismatch(0).ends_with("it runs for too long"), "{}", student.mismatch(0));
    assert!(
        student.marks(&pack, "s1").all().all(|mark| mark.earned == 0 && mark.typed.as_ref().unwrap().contains("while"))
    );

    write(&mut student, "for (IntWritable n : counts) sum = sum + n.get();");
    student.act(Action::Hint);
    assert!(student.step().answer.unwrap()[0].own.as_ref().unwrap().contains("sum = sum +"));
    student.enter("rm Count.java; hdfs dfs -rm in");
    assert_eq!((student.outline(), verdicts(&student.marks(&pack, "s1"))), ("+".into(), "count=Met".into()));
}

#[test]
fn an_endless_program_is_judged_in_many_slices_and_a_later_version_waits_its_turn() {
    let mut student = Student::new(&pack(files()), "lab", "s1");
    let mut slices = Vec::new();
    for body in ["while (sum >= 0) sum = 1;", "for (IntWritable n : counts) sum += n.get();"] {
        student.sandbox.input(&format!("cat > Count.java <<'END'\n{}END", STARTER.replace("// add", body)), 0);
        while student.sandbox.step() == sandbox::State::Running {}
        let finished = student.sandbox.take_finished();
        student.lab.watch(&student.sandbox, &finished);
    }
    while student.lab.is_judging() {
        student.lab.judge_on(&student.sandbox);
        slices.push(student.step().checks[0].mismatch.is_some());
    }
    assert!(slices.iter().position(|has_failed| *has_failed).unwrap() > 50, "{slices:?}");
    assert_eq!(student.outline(), "+");
}
