//! Jobs against a plain model, and what happens when they go wrong.

use base::{Clock, Config};
use biglab_mapreduce::{
    Format, Input, Job, Order, Output, Report, Result, Split, Task, Type, history, mapred_job, run, sequence, step,
    writable, yarn_application,
};
use fastrand::Rng;
use process::{Daemon, Process, Scheduler, State, System};
use protocol::{Entry, Hint, job};
use std::{cell::RefCell, cmp::Ordering, collections::BTreeMap, mem::take, rc::Rc};
use store::HBase;

const FRAMEWORK: &str = "Map-Reduce Framework";

struct Machine {
    system: Rc<System>,
    hbase: HBase,
    text: String,
    hints: Vec<Hint>,
}

impl Machine {
    fn new(input: &[u8]) -> Self {
        let system = Rc::new(System::new(Clock::new(1_767_225_600_000), Config::default()));
        system.hdfs.write("/user/student/in", input.to_vec().into()).unwrap();
        let hbase = HBase::open(system.hdfs.clone(), system.clock.clone(), Config::default());
        Self { system, hbase, text: String::new(), hints: Vec::new() }
    }

    /// `None` if the program was stopped, which it is after so many pauses.
    fn drive<T: 'static>(&mut self, pauses: usize, main: impl AsyncFnOnce(Process) -> T + 'static) -> Option<T> {
        let process = Process::login(self.system.clone(), ["hadoop", "jar", "a b.jar"].map(String::from).into());
        let (result, mut scheduler) = (Rc::new(RefCell::new(None)), Scheduler::new(self.system.clone()));
        let slot = result.clone();
        scheduler.start(async move {
            slot.replace(Some(main(process).await));
            0
        });
        (self.text, self.hints) = Default::default();
        for _ in 0..pauses {
            let state = scheduler.step();
            for entry in self.system.console.take() {
                match entry {
                    Entry::Text { bytes, .. } => self.text += &String::from_utf8_lossy(&bytes),
                    Entry::Hint(hint) => self.hints.push(hint),
                    _ => {}
                }
            }
            if state != State::Running {
                break;
            }
        }
        result.take()
    }

    fn run_for(&mut self, pauses: usize, job: &Job) -> Option<Result<Report>> {
        let (hbase, job) = (self.hbase.clone(), job.clone());
        self.drive(pauses, async move |process| run(&process, &hbase, &job).await)
    }

    fn run(&mut self, job: &Job) -> Result<Report> {
        self.run_for(usize::MAX, job).unwrap()
    }

    fn files(&self, folder: &str) -> Vec<(String, Vec<u8>)> {
        let folder = self.system.hdfs.get(&format!("/user/student/{folder}")).unwrap();
        folder.children().map(|(name, file)| (name.into(), file.blob().unwrap().to_vec())).collect()
    }

    fn output(&self, folder: &str) -> String {
        self.files(folder).into_iter().map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect()
    }

    fn fix(&self) -> &str {
        &self.hints[0].fix.as_ref().unwrap().input
    }
}

async fn words(task: &mut Task) -> Result<()> {
    let mut key = Vec::new();
    while task.input.next().await? {
        for word in writable::text(task.input.value()).split(|&byte| byte == b' ').filter(|word| !word.is_empty()) {
            writable::set_text(&mut key, word);
            task.output.emit(&key, &1_i32.to_be_bytes()).await?;
        }
    }
    Ok(())
}

async fn sum(task: &mut Task) -> Result<()> {
    let mut sum = 0;
    while task.input.next().await? {
        sum += writable::int(task.input.value());
        if task.input.ends_group() {
            task.output.emit(task.input.key(), &take(&mut sum).to_be_bytes()).await?;
        }
    }
    Ok(())
}

/// Copies `in` to `out`.
fn job(properties: &[(&str, &str)]) -> Job {
    let config = properties.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let inputs = vec![Input::Files(vec!["in".into()], Format::Text)];
    Job { inputs, output: Output::Text("out".into()), ..Job::new("test", &config) }
}

fn word_count(properties: &[(&str, &str)]) -> Job {
    let types = [Type::Text, Type::Int];
    Job { mapper: step(words), reducer: step(sum), map_types: types.clone(), output_types: types, ..job(properties) }
}

fn random_text(random: &mut Rng, words: usize) -> String {
    let word = |_| {
        let start = ["", "", "é", "sixsix", "a-long-common-start"][random.usize(..5)];
        let letters: String = (0..random.usize(..3)).map(|_| random.char('a'..='d')).collect();
        format!("{start}{letters}{}", [" ", " ", " ", "\n", "\r\n", "\r"][random.usize(..6)])
    };
    (0..words).map(word).collect()
}

#[test]
fn word_counts_agree_with_a_model_at_any_split_and_spill_size() {
    for seed in 0..40 {
        let random = &mut Rng::with_seed(seed);
        let length = random.usize(..1500);
        let text = random_text(random, length);
        let (split, spill) = (random.usize(text.len() / 30 + 1..text.len() + 2), random.u32(2..200));
        let mut job = word_count(&[
            ("mapreduce.input.fileinputformat.split.maxsize", &split.to_string()),
            ("mapreduce.task.io.sort.mb", "1"),
            ("mapreduce.map.sort.spill.percent", &format!("0.{spill:04}")),
            ("mapreduce.task.io.sort.factor", &random.u32(2..6).to_string()),
        ]);
        (job.reducers, job.combiner) = (random.u32(1..4), random.bool().then(|| step(sum)));
        let by_text = Order::by(|a, b| writable::text(a).cmp(writable::text(b)));
        job.order = [Order::Natural, Order::Reversed, by_text][seed as usize % 3].clone();

        let mut model = BTreeMap::new();
        text.split_whitespace().for_each(|word| *model.entry(word).or_insert(0) += 1);
        let mut sorted: Vec<_> = model.iter().collect();
        if let Order::Reversed = job.order {
            sorted.reverse();
        }
        let hash =
            |word: &str| word.bytes().fold(1_i32, |hash, byte| hash.wrapping_mul(31).wrapping_add((byte as i8).into()));
        sorted.sort_by_key(|(word, _)| (hash(word) & i32::MAX) as u32 % job.reducers);
        let expected: String = sorted.iter().map(|(word, count)| format!("{word}\t{count}\n")).collect();

        let counters = [false, true].map(|is_order_free| {
            let mut machine = Machine::new(text.as_bytes());
            let report = machine.run(&Job { is_order_free, ..job.clone() }).unwrap();
            assert_eq!(machine.output("out"), expected, "seed {seed}");
            assert!(report.succeeded && machine.hints.is_empty());
            ["Map input records", "Reduce input groups", "Combine input records", "Spilled Records", "Map output bytes"]
                .map(|name| report.counters.get(FRAMEWORK, name))
        });
        let lines = text.replace("\r\n", "\n").replace('\r', "\n").lines().count();
        assert_eq!(counters[0][..2], [lines as i64, model.len() as i64], "seed {seed}");
        assert_eq!(counters[0], counters[1], "seed {seed}");
    }
}

#[test]
fn records_with_a_delimiter_that_overlaps_itself_are_read_once() {
    let text = "a\n\n\nb\n\n\n\nc\nd\n\ne";
    for size in 1..text.len() {
        let mut machine = Machine::new(text.as_bytes());
        let split = ("mapreduce.input.fileinputformat.split.maxsize", &*size.to_string());
        machine.run(&job(&[split, ("textinputformat.record.delimiter", "\n\n")])).unwrap();
        assert_eq!(machine.output("out"), "0\ta\n3\t\nb\n7\t\n9\tc\nd\n14\te\n", "size {size}");
    }
}

#[test]
fn sequence_files_come_back_whole_from_splits_and_fail_cleanly_when_cut_short() {
    let text = random_text(&mut Rng::with_seed(1), 30_000);
    for (unit, text) in [("NONE", &text[..]), ("BLOCK", &text[..]), ("RECORD", "a\nb\n")] {
        let mut machine = Machine::new(text.as_bytes());
        let compress = [("mapred.output.compress", "true"), ("mapred.output.compression.type", unit)];
        machine.run(&Job { output: Output::Sequence("seq".into()), reducers: 0, ..job(&compress) }).unwrap();
        let inputs = vec![Input::Files(vec!["seq".into()], Format::Sequence)];
        machine.run(&Job { inputs, ..job(&[("mapred.max.split.size", "30011")]) }).unwrap();
        let mut plain = Machine::new(text.as_bytes());
        plain.run(&job(&[])).unwrap();
        assert_eq!(machine.output("out"), plain.output("out"));

        let file = machine.files("seq").pop().unwrap().1;
        let mut show = |bytes: &[u8]| {
            let blob = bytes.to_vec().into();
            machine.drive(usize::MAX, async move |process| sequence::to_text(&process, &blob).await).unwrap()
        };
        assert_eq!(show(&file).unwrap().to_vec(), plain.output("out").as_bytes());
        assert!(show(&file[..file.len() - 1]).is_err());
    }
}

#[test]
fn numbers_sort_as_numbers_and_print_as_in_java() {
    let numbers = [f64::NEG_INFINITY, -1.5e7, -2.0, 0.0, 9.99e-4, 0.001, 0.25, 100.0, 9_999_999.0, 1e7];
    let shown = "-Infinity -1.5E7 -2.0 0.0 9.99E-4 0.001 0.25 100.0 9999999.0 1.0E7 ";
    let mapper = step(async move |task| {
        for at in 0..numbers.len() {
            task.output.emit(&numbers[at * 3 % numbers.len()].to_be_bytes(), &[]).await?;
        }
        Ok(())
    });
    let (mut machine, types) = (Machine::new(b""), [Type::Double, Type::Null]);
    machine.run(&Job { mapper, map_types: types.clone(), output_types: types, ..job(&[]) }).unwrap();
    assert_eq!(machine.output("out").replace('\n', " "), shown);
}

#[test]
fn a_grouping_order_joins_neighbouring_keys() {
    let mut machine = Machine::new(b"b2 a1 b1 a3 c1");
    let grouping = Some(Order::by(|a, b| a[1].cmp(&b[1])));
    machine.run(&Job { grouping, ..word_count(&[]) }).unwrap();
    assert_eq!(machine.output("out"), "a3\t2\nb2\t2\nc1\t1\n");
}

#[test]
fn a_comparator_that_lies_loses_no_record() {
    let (mut machine, random) = (Machine::new("x\n".repeat(2000).as_bytes()), RefCell::new(Rng::with_seed(0)));
    let order =
        Order::by(move |_, _| [Ordering::Less, Ordering::Equal, Ordering::Greater][random.borrow_mut().usize(..3)]);
    machine.run(&Job { order, ..job(&[]) }).unwrap();
    assert_eq!(machine.output("out").lines().collect::<std::collections::BTreeSet<_>>().len(), 2000);
}

#[test]
fn a_failed_attempt_is_tried_again_and_leaves_no_trace_in_the_result() {
    let mut machine = Machine::new(b"a b a");
    let report = machine.run(&word_count(&[("biglab.fail.attempts", "m_000000_0,r_000000_0,r_000000_1")])).unwrap();
    assert_eq!(machine.files("out"), [("_SUCCESS".into(), vec![]), ("part-r-00000".into(), b"a\t2\nb\t1\n".into())]);
    assert_eq!(report.counters.get(FRAMEWORK, "Map output records"), 3);
    assert_eq!(report.counters.get("Job Counters ", "Failed reduce tasks"), 2);
    assert_eq!(machine.text.matches("Status : FAILED").count(), 3);
}

#[test]
fn a_task_gets_four_attempts_on_yarn_and_one_locally() {
    for (framework, attempts) in [("yarn", 4), ("local", 1)] {
        let mut machine = Machine::new(b"good\nbad line\nlater");
        let mapper = step(async |task| {
            while task.input.next().await? && writable::text(task.input.value()) != b"bad line" {}
            Err(biglab_mapreduce::Exception::io("no"))
        });
        assert!(!machine.run(&Job { mapper, ..job(&[("mapreduce.framework.name", framework)]) }).unwrap().succeeded);
        assert_eq!(
            history::load(&machine.system, history::summaries(&machine.system)[0].number).unwrap().attempts.len(),
            attempts
        );
        assert_eq!(machine.files("out"), []);
        assert!(
            matches!(&machine.hints[..], [hint] if hint.text.contains("record 2") && hint.text.contains("`bad line`"))
        );
    }
}

#[test]
fn a_table_keeps_what_a_failed_attempt_put() {
    use biglab_mapreduce::{Exception, cells};
    let mut machine = Machine::new(b"a");
    let mapper = step(async |task| {
        let mut put = Vec::new();
        cells::set(&mut put, &[cells::Cell::new(b"row", b"f", b"q", cells::NOW, store::Kind::Put)]);
        task.output.emit(&[], &put).await?;
        Err(Exception::io("no"))
    });
    machine.hbase.create_table(store::Schema::new("t", &["f"]), &[]).unwrap();
    assert!(
        !machine.run(&Job { mapper, reducers: 0, output: Output::Table("t".into()), ..job(&[]) }).unwrap().succeeded
    );
    assert!(!machine.hbase.get("t", &store::Scan::row(b"row")).unwrap().is_empty());
}

#[test]
fn stop_ends_a_job_in_its_sort() {
    let (mut machine, comparisons) = (Machine::new("x\n".repeat(20_000).as_bytes()), Rc::new(RefCell::new(0)));
    let counted = comparisons.clone();
    let order = Order::by(move |a, b| (counted.replace_with(|count| *count + 1), a.cmp(b)).1);
    assert!(machine.run_for(15, &Job { order, ..job(&[]) }).is_none());
    assert!((1..200_000).contains(&*comparisons.borrow()), "{comparisons:?}");
    assert_eq!(machine.files("out"), []);
    assert_eq!(history::summaries(&machine.system)[0].state, job::State::Killed);
}

#[test]
fn refusals_come_with_a_fix_and_leave_no_folder() {
    let mut machine = Machine::new(b"a");
    machine.system.disk.write("/home/student/local", "a".into()).unwrap();
    let local = Job { inputs: vec![Input::Files(vec!["local".into()], Format::Text)], ..job(&[]) };
    assert!(machine.run(&local).err().unwrap().message.starts_with("Input path does not exist: hdfs://"));
    assert!(machine.fix().contains("-put") && machine.fix().ends_with("\nhadoop jar 'a b.jar'"));
    for (daemon, fix) in [(Daemon::NameNode, "dfs"), (Daemon::ResourceManager, "yarn"), (Daemon::NodeManager, "yarn")] {
        machine.system.set_up(daemon, false);
        assert!(machine.run(&job(&[])).is_err());
        assert_eq!(machine.fix(), format!("start-{fix}.sh"));
        machine.system.set_up(daemon, true);
    }
    assert!(machine.run(&job(&[])).unwrap().succeeded && machine.hints.is_empty());
    assert!(machine.run(&job(&[])).err().unwrap().message.ends_with("/out already exists"));
    assert_eq!(machine.fix(), "hdfs dfs -rm -r out\nhadoop jar 'a b.jar'");
    // Nobody is offered the removal of their own data.
    assert!(machine.run(&Job { output: Output::Text("in".into()), ..job(&[]) }).is_err());
    assert_eq!(machine.hints[0].fix, None);
}

#[test]
fn yarn_remembers_the_latest_jobs() {
    let (mut machine, job) = (Machine::new(b"a"), Job { output: Output::None, ..job(&[]) });
    let id = (0..35).fold(String::new(), |_, _| machine.run(&job).unwrap().id);
    let words = |line: &str| line.split(' ').map(String::from).collect::<Vec<_>>();
    machine
        .drive(99, async move |process| yarn_application(&process, &job.config, &words("-list -appStates ALL")).await);
    assert_eq!(machine.text.matches("SUCCEEDED").count(), 30);
    machine.drive(99, async move |process| {
        mapred_job(&process, &Config::default(), &words(&format!("-status {id}"))).await
    });
    assert!(machine.text.contains("Job state: SUCCEEDED") && machine.text.contains("Map input records=1"));
}

#[test]
fn a_large_spill_keeps_equal_keys_as_emitted_in_the_partitions_that_the_mapper_chose() {
    const COUNT: i32 = 501_000;
    let mapper = step(async |task| {
        for number in 0..COUNT {
            task.output.emit_to(Some(number as u32 % 2), &(-number % 3).to_be_bytes(), &number.to_be_bytes()).await?;
        }
        Ok(())
    });
    let reducer = step(async |task| {
        let mut values = Vec::new();
        while task.input.try_next() || task.input.next().await? {
            values.push(writable::int(task.input.value()));
            if task.input.ends_group() {
                assert!(values.is_sorted() && values.len() as i32 == COUNT / 6);
                task.output.emit(task.input.key(), &take(&mut values)[0].to_be_bytes()).await?;
            }
        }
        Ok(())
    });
    let (inputs, types) = (vec![Input::Own("numbers".into(), vec![Split::new("all", 0..1)])], [Type::Int, Type::Int]);
    let job = Job { inputs, mapper, reducer, reducers: 2, map_types: types.clone(), output_types: types, ..job(&[]) };
    let mut machine = Machine::new(b"");
    assert!(machine.run(&job).unwrap().succeeded);
    assert_eq!(machine.output("out"), "-2\t2\n-1\t4\n0\t0\n-2\t5\n-1\t1\n0\t3\n");
}

#[test]
fn a_combiner_sees_every_record_of_a_large_spill() {
    let job = Job { combiner: Some(step(sum)), ..word_count(&[]) };
    let mut machine = Machine::new("a b a a b a a b a c\n".repeat(51_000).as_bytes());
    assert_eq!(machine.run(&job).unwrap().counters.get(FRAMEWORK, "Combine input records"), 510_000);
    assert_eq!(machine.output("out"), "a\t306000\nb\t153000\nc\t51000\n");
}
