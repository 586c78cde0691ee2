//! `LIMIT`.
//!
//! No mapper knows how many rows the others have kept, so Pig sends what each keeps through one more shuffle, to one
//! reducer. The rows come out of that in the order of its keys, which are the rows themselves. Only a `DUMP` of a
//! file's first rows does without it.

use alloc::vec;
use dataflow::{Expr, Item, Operator, Plan};

pub fn limit(plan: &Plan, count: u64) -> Plan {
    let first = plan.clone().then(Operator::Limit { offset: 0, count });
    match (&plan.operator, source(plan)) {
        (_, Operator::Scan(_) | Operator::Group(_) | Operator::Distinct) => first,
        (Operator::Project(items), _) if is_one_to_one(items) => above(plan, limit(&plan.inputs[0], count)),
        (Operator::Sort { .. }, _) => first.then(plan.operator.clone()),
        _ if is_sorted(plan) => first,
        _ => gathered(first),
    }
}

/// The plan as a `STORE` runs it.
pub fn stored(plan: &Plan) -> Plan {
    match &plan.operator {
        Operator::Limit { .. } if matches!(source(&plan.inputs[0]), Operator::Scan(_)) => gathered(plan.clone()),
        Operator::Project(_) | Operator::Filter(_) => above(plan, stored(&plan.inputs[0])),
        _ => plan.clone(),
    }
}

fn is_one_to_one(items: &[Item]) -> bool {
    items.iter().all(|item| matches!(item, Item::One(_)))
}

/// The operator that decides which rows there are.
fn source(plan: &Plan) -> &Operator {
    match &plan.operator {
        Operator::Project(items) if is_one_to_one(items) => source(&plan.inputs[0]),
        other => other,
    }
}

fn is_sorted(plan: &Plan) -> bool {
    match plan.operator {
        Operator::Filter(_) | Operator::Limit { .. } => is_sorted(&plan.inputs[0]),
        _ => matches!(plan.operator, Operator::Sort { .. }),
    }
}

fn above(plan: &Plan, input: Plan) -> Plan {
    input.then(plan.operator.clone()).named(&plan.name)
}

fn gathered(plan: Plan) -> Plan {
    let rows = Item::Flatten { of: Expr::Column(1), width: plan.width() };
    plan.then(Operator::Group(vec![Expr::Rest(0)])).then(Operator::Project(vec![rows]))
}
