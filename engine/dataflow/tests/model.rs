//! Plans of random rows give what plain loops give, whichever way they are run.

use base::{Clock, Config};
use biglab_dataflow::*;
use process::{Process, System, Task};
use proptest::{collection::vec, option, prelude::*, test_runner::RngSeed};
use std::{cell::Cell, rc::Rc};

type Pair = (Option<i32>, Option<i32>);

fn outcome(plan: &Plan, dialect: Dialect, properties: &[(&str, &str)]) -> Outcome {
    let system = System::new(Clock::new(0), Config::default());
    let hbase = store::HBase::open(system.hdfs.clone(), system.clock.clone(), system.config.fork());
    let (process, config) = (Process::login(Rc::new(system), Vec::new()), Config::default());
    properties.iter().for_each(|(name, value)| config.set(name, value));
    let session = Session { process: &process, hbase: &hbase, config: &config, dialect, name: "test" };
    let outcome = futures_lite::future::block_on(futures_lite::future::poll_fn({
        let mut running = Box::pin(run(&session, plan, &Sink::Rows));
        move |context| {
            context.waker().wake_by_ref();
            running.as_mut().poll(context)
        }
    }));
    assert_eq!(outcome.failure, None);
    outcome
}

fn rows(plan: &Plan, dialect: Dialect) -> Vec<Vec<Option<i64>>> {
    outcome(plan, dialect, &[]).rows.iter().map(|row| row.iter().map(Value::as_long).collect()).collect()
}

fn values(pairs: &[Pair]) -> Plan {
    let rows = Plan::values(pairs.iter().map(|(a, b)| vec![(*a).into(), (*b).into()]).collect());
    rows.project(vec![Expr::Column(0), Expr::Column(1)])
}

fn long(pair: &Pair) -> Vec<Option<i64>> {
    vec![pair.0.map(i64::from), pair.1.map(i64::from)]
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

fn pairs() -> impl Strategy<Value = Vec<Pair>> {
    vec((option::weighted(0.8, -3..4), option::weighted(0.8, -300..300)), 0..25)
}

fn less(a: usize, b: Expr) -> Expr {
    Op::Compare(Comparison::Less).between(Expr::Column(a), b)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn joins(left in pairs(), right in pairs(), reducers in 1..4_u32) {
        use JoinKind::*;
        let matches = |a: &Pair, b: &Pair| a.0.is_some() && a.0 == b.0 && a.1.zip(b.1).is_some_and(|(a, b)| a < b);
        for kind in [Inner, Left, Right, Full, Semi, Anti] {
            let mut expected = Vec::new();
            for a in &left {
                let found: Vec<_> = right.iter().filter(|b| matches(a, b)).map(|b| [long(a), long(b)].concat()).collect();
                match kind {
                    Semi | Anti => expected.extend((found.is_empty() == (kind == Anti)).then(|| long(a))),
                    Left | Full if found.is_empty() => expected.push([long(a), vec![None; 2]].concat()),
                    _ => expected.extend(found),
                }
            }
            let alone = right.iter().filter(|b| matches!(kind, Right | Full) && !left.iter().any(|a| matches(a, b)));
            expected.extend(alone.map(|b| [vec![None; 2], long(b)].concat()));
            expected.retain(|row| row[1].is_some_and(|value| value < 200));
            for is_replicated in [None, Some(true), Some(false)] {
                let equal = Op::Compare(Comparison::Equal).between(Expr::Column(2), Expr::Column(0));
                let condition = Some(Op::And.between(equal, less(1, Expr::Column(3))));
                let join = Join { kind, keys: Default::default(), condition, is_replicated };
                let mut plan = Plan::new(Operator::Join(join), vec![values(&left), values(&right)]);
                plan.reducers = reducers;
                let plan = plan.then(Operator::Filter(less(1, Expr::Literal(200.into()))));
                assert_eq!(sorted(rows(&plan, Dialect::Hive)), sorted(expected.clone()), "{kind:?} {is_replicated:?}");
            }
        }
    }

    #[test]
    fn aggregates_of_groups(input in pairs(), keeps_bags: bool) {
        let column = || Op::Project([Item::One(Expr::Column(1))].into()).of(Expr::Column(1));
        let mut columns = vec![Expr::Column(0)];
        columns.extend([Fold::Count, Fold::Sum, Fold::Min].map(|fold| Op::Aggregate(fold.into()).of(column())));
        columns.extend(keeps_bags.then(|| Op::Aggregate(Fold::Count.into()).of(Op::Distinct.of(column()))));
        let plan = values(&input).then(Operator::Group(vec![Expr::Column(0)])).project(columns);
        let mut keys = sorted(input.iter().map(|pair| (pair.0.map_or(2, |key| u8::from(key < 0)), long(pair)[0])).collect());
        keys.dedup();
        let expected = keys.iter().map(|(_, key)| {
            let mut all: Vec<i64> = sorted(input.iter().map(long).filter(|row| row[0] == *key).filter_map(|row| row[1]).collect());
            let mut row = vec![*key, Some(all.len() as i64), all.iter().copied().reduce(|a, b| a + b), all.first().copied()];
            all.dedup();
            row.extend(keeps_bags.then_some(Some(all.len() as i64)));
            row
        });
        assert_eq!(rows(&plan, Dialect::Pig), expected.collect::<Vec<_>>());
        assert_eq!(outcome(&plan, Dialect::Pig, &[]).jobs[0].feature.contains("COMBINER"), !keeps_bags);
    }

    #[test]
    fn sorts_over_reducers_that_are_tried_again(input in pairs(), reducers in 1..4_u32) {
        let keys = vec![SortKey::new(Expr::Column(0), true), SortKey::new(Expr::Column(1), false)];
        let mut plan = values(&input).then(Operator::Sort { keys, distribute_by: Vec::new() });
        plan.reducers = reducers;
        let plan = plan.then(Operator::Limit { offset: 2, count: 15 });
        let mut expected = input.clone();
        expected.sort_by_key(|pair| (std::cmp::Reverse(pair.0), pair.1));
        let expected: Vec<Row> = expected.iter().skip(2).take(15).map(|(a, b)| vec![(*a).into(), (*b).into()]).collect();
        assert_eq!(outcome(&plan, Dialect::Hive, &[("biglab.fail.attempts", "r_000000_0,r_000001_0")]).rows, expected);
    }
}

struct Slow(Rc<Cell<i32>>);

impl Udf for Slow {
    fn name(&self) -> String {
        "slow".into()
    }

    fn call(&self, _: &Process, _: Vec<Value>) -> Task<'static, Result<Value>> {
        let number = self.0.replace(self.0.get() + 1);
        Box::pin(async move {
            for _ in 0..number % 2 * 10 {
                futures_lite::future::yield_now().await;
            }
            Ok(number.into())
        })
    }
}

#[test]
fn a_function_that_pauses_is_called_once() {
    let call = Op::Udf(Rc::new(Slow(Rc::default()))).of(Expr::NULL);
    let plan = values(&[(None, None); 2]).project(vec![call.clone(), call.clone(), call]);
    assert_eq!(rows(&plan, Dialect::Pig), [[0, 1, 2].map(Some), [3, 4, 5].map(Some)]);
}
