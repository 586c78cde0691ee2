//! Students who stray from the path, in a frozen pack of format 1.

use std::{collections::BTreeMap, rc::Rc};

use biglab_lab::Pack;
use messages::{
    Language,
    lesson::{Action, Block, Standing},
};
use sandbox::{Sandbox, State};

use crate::student::{self, Student, assert_sound, verdicts};

const ORDERS: &str = "create 'orders', 'order_info'
put 'orders', '1', 'order_info:item', 'Kettle'
put 'orders', '1', 'order_info:price', '35'
put 'orders', '1', 'order_info:status', 'Shipped'
(2..6).each { |n| ['item', 'price', 'status'].each { |name| put 'orders', n, \"order_info:#{name}\", 'x' } }
get 'orders', '4'
get 'orders', '5', 'order_info:status'
scan 'orders', {STARTROW => '2', STOPROW => '4'}
scan 'orders', {STARTROW => '3', STOPROW => '6'}
flush 'orders'
put 'orders', '2', 'order_info:status', 'Shipped'
split 'orders', '4'
put 'orders', '10', 'order_info:item', 'Ladle'
deleteall 'orders', '3'";

fn basics() -> Rc<Pack> {
    let paths = ["pack.toml", "orders/lab.md", "orders/lab.toml", "sales/lab.md", "sales/lab.toml"];
    student::pack(
        paths.map(|path| (path.into(), std::fs::read(format!("tests/samples/format-1/{path}")).unwrap())).into(),
    )
}

fn new(lab: &str) -> Student {
    Student::new(&basics(), lab, "")
}

fn at(lab: &str, step: u32) -> Student {
    let mut student = new(lab);
    student.act(Action::Go(step));
    student.act(Action::CatchUp);
    student
}

#[test]
fn a_pack_of_format_1_passes_its_self_test() {
    assert_sound(basics().files().clone(), 1);
}

#[test]
fn a_first_visit_starts_in_the_shell_with_a_command() {
    let mut student = new("orders");
    assert_eq!(student.sandbox.prompt().unwrap().language, Language::HBase);
    student.enter(&student.view().prefill.unwrap());
    assert_eq!((student.outline().as_str(), student.view().prefill), ("+......", None));
}

#[test]
fn a_pasted_lab_is_credited_and_outlives_a_drop_and_a_reload() {
    let mut student = new("orders");
    student.enter(&format!("{ORDERS}\ndisable 'orders'\ndrop 'orders'"));
    assert_eq!(student.outline(), "+++++++");

    student.act(Action::Go(3));
    student.act(Action::Hint);
    let reloaded = student.reload(&student.pack);
    assert_eq!(reloaded.view(), student.view());
    assert_eq!(reloaded.step().answer.unwrap()[0].own.as_deref(), ORDERS.lines().nth(8));

    let marks = reloaded.marks(&student.pack, "");
    assert_eq!(marks.earned(), student.view().summary.earned, "{}", verdicts(&marks));
}

#[test]
fn undo_loses_no_progress() {
    let mut student = new("orders");
    student.enter("create 'orders', 'order_info'");
    student.sandbox.undo();
    student.act(Action::Go(1));
    assert_eq!(student.outline(), "+......");
    assert_eq!(student.step().lacks.unwrap().found.plain(), "no table orders");
}

#[test]
fn catching_up_supplies_the_data_but_not_the_points() {
    let mut student = at("orders", 5);
    assert_eq!((student.outline().as_str(), student.step().lacks), ("ss..s..", None));
    assert!(student.view().outline.iter().all(|step| step.earned == 0));
    let marks = student.marks(&student.pack, "");
    assert_eq!((marks.earned(), marks.steps[5].catch_ups), (0, 1), "{}", verdicts(&marks));

    student.act(Action::Go(1));
    student.act(Action::Reset);
    student.enter(&ORDERS.lines().skip(1).take(3).collect::<Vec<_>>().join("\n"));
    assert_eq!(student.outline(), "s+..s..");
}

#[test]
fn a_put_after_catching_up_is_newer_than_the_supplied_cells() {
    let mut student = at("sales", 6);
    student.sandbox.input("put 'sales', 'web-3000', 'details:amount', 'new'\nget 'sales', 'web-3000'", 0);
    while student.sandbox.step() == State::Running {}
    assert_eq!(student.sandbox.take_finished().pop().unwrap().answers[0].cells[0].value, b"new");
}

#[test]
fn a_reset_keeps_local_files_and_can_be_undone() {
    let mut student = new("orders");
    student.enter("create 'mine', 'f'\nexit\necho notes > notes.txt");
    student.act(Action::Reset);
    let has_table = |student: &Student| student.sandbox.hdfs().exists("/hbase/data/default/mine");
    assert!(student.sandbox.disk().exists("/home/student/notes.txt") && !has_table(&student));
    student.sandbox.undo();
    assert!(has_table(&student));
}

#[test]
fn a_query_is_judged_on_the_students_own_data() {
    let mut student = at("sales", 1);
    student.enter("put 'sales', 'leeds-7', 'details:product', 'Rope'");
    student.enter("['leeds-1', 'leeds-10', 'leeds-2'].each { |key| get 'sales', key }");
    assert_eq!(
        student.mismatch(1),
        "4 rows: 'leeds-1', 'leeds-10', 'leeds-2', 'leeds-7' | 3 rows: 'leeds-1', 'leeds-10', 'leeds-2'"
    );
    student.enter("scan 'sales', {STARTROW => 'l', STOPROW => 'm'}");
    assert!(student.step().checks[1].met);
}

#[test]
fn a_result_that_is_right_by_accident_meets_nothing() {
    let mut student = at("orders", 1);
    student.enter("['3', '4', '5'].each { |key| put 'orders', key, 'order_info:item', 'x' }\nscan 'orders'");
    student.act(Action::Go(3));
    assert!(student.step().checks.iter().all(|check| !check.met));

    let mut student = at("sales", 1);
    student.enter("['leeds-1', 'leeds-10', 'leeds-2'].each { |key| deleteall 'sales', key }\nget 'sales', 'x'");
    assert!(!student.step().checks[1].met);
}

#[test]
fn near_misses_show_expected_against_found() {
    let mut student = at("orders", 1);
    assert_eq!(student.mismatch(0), "order_info:item = Kettle in '1' | no row '1'");
    student.enter("put 'orders', '1', 'order_info:item', '`<b>`'");
    assert_eq!(student.mismatch(0), "order_info:item = Kettle in '1' | `<b>`");

    let mut student = at("sales", 2);
    student.enter("scan 'sales', {FILTER => \"ValueFilter(=, 'substring:tent')\"}");
    student.enter("count 'sales'");
    assert_eq!(student.mismatch(1), "3 rows: 'bergen-1', 'leeds-2', 'porto-2' | only a count of 8 rows");
}

#[test]
fn a_prediction_is_made_once_and_told_after_the_trial() {
    let mut student = at("orders", 1);
    for choice in [9, 0, 2] {
        student.act(Action::Predict { id: "first-stop".into(), choice });
    }
    assert_eq!((student.step().predictions[0].chosen, &student.step().predictions[0].outcome), (Some(0), &None));
    student.enter("put 'orders', '1', 'order_info:item', 'Kettle'");
    assert_eq!(student.step().predictions[0].outcome.as_ref().unwrap().right, 2);
}

#[test]
fn a_clicked_command_runs_from_any_prompt() {
    for before in ["list", "put 'unfinished", "exit", "exit\necho \"unfinished", "exit\ncat"] {
        let mut student = new("orders");
        student.enter(before);
        let Some(Block::Command(command)) = student.step().body.pop() else { panic!("the step ends in a command") };
        student.lab.act(&mut student.sandbox, Action::Enter(command.language));
        student.enter(&command.text);
        assert_eq!(student.outline(), "+......", "after {before}");
    }
}

#[test]
fn the_journal_is_written_only_on_change() {
    let mut student = at("orders", 1);
    let before = student.sandbox.journal().version("/lesson");
    student.enter("list\nexit\nls");
    assert_eq!(student.sandbox.journal().version("/lesson"), before);
}

#[test]
fn a_long_struggle_keeps_the_evidence_small() {
    let mut student = at("orders", 1);
    (0..150).for_each(|row| student.enter(&format!("put 'orders', 'x{row}', 'order_info:item', 'Pan'")));
    assert_eq!(student.sandbox.journal().get("/lesson/moments").unwrap().children().count(), 120);
}

#[test]
fn progress_of_version_1_opens_with_its_evidence() {
    let mut old = new("orders");
    old.enter(&ORDERS.lines().take(9).collect::<Vec<_>>().join("\n"));
    let (journal, query) = (old.sandbox.journal(), ORDERS.lines().nth(8).unwrap());
    journal.remove("/lesson").unwrap();
    journal.create_folders("/lesson/steps/scan/queries").unwrap();
    journal.link("/lesson/steps/scan/queries/range", old.sandbox.snapshot().node().clone()).unwrap();
    let step = (Standing::Met, BTreeMap::from([("range", query)]), BTreeMap::<&str, u32>::new(), 1_u32, true);
    let bytes = postcard::to_extend(&(Some("scan"), BTreeMap::from([("scan", step)])), vec![1]).unwrap();
    journal.write("/lesson/progress", bytes.into()).unwrap();
    assert!(verdicts(&old.marks(&old.pack, "")).contains("range=Met"));

    let step = old.reload(&old.pack).reload(&old.pack).step();
    assert_eq!((step.id.as_str(), step.standing, step.hints.len()), ("scan", Standing::Met, 1));
    assert_eq!(step.answer.unwrap()[0].own.as_deref(), Some(query));
}

const FROZEN: &str = "tests/samples/progress-2.bin";

#[test]
#[ignore = "writes the sample of a new version"]
fn freeze() {
    let mut student = new("orders");
    student.enter(&ORDERS.lines().take(6).collect::<Vec<_>>().join("\n"));
    let commit = student.sandbox.commit();
    let records: BTreeMap<_, _> = commit.put.iter().map(|(id, bytes)| (*id, bytes.to_vec())).collect();
    std::fs::write(FROZEN, postcard::to_allocvec(&(commit.root, records)).unwrap()).unwrap();
}

#[test]
fn progress_of_version_2_opens_and_is_marked() {
    let (root, records) = postcard::from_bytes(&std::fs::read(FROZEN).unwrap()).unwrap();
    let student = Student::open(&basics(), "orders", "", |options| Sandbox::open(options, root, records).unwrap());
    assert_eq!(student.outline(), "++.....");
    assert_eq!(student.marks(&student.pack, "").earned(), 4);
}
