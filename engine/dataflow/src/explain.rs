//! A plan's stages in words.

use crate::{
    Columns, Operator, Plan, Session, Sink, Source,
    feed::Origin,
    pipeline::Step,
    stage::{Branch, Planner, Stage, Target},
};
use alloc::{format, string::String, vec::Vec};
use base::bytes::to_string_binary;

impl Stage {
    /// Pig's word for what it does.
    pub(crate) fn feature(&self) -> &'static str {
        match self.shuffle.as_ref().map(|shuffle| &shuffle.operator) {
            None => "MAP_ONLY",
            Some(Operator::Aggregate { .. }) => "GROUP_BY,COMBINER",
            Some(Operator::Group(keys)) if keys.len() > 1 => "COGROUP",
            Some(Operator::Group(_)) => "GROUP_BY",
            Some(Operator::Join(_)) => "HASH_JOIN",
            Some(Operator::Distinct) => "DISTINCT",
            Some(_) => "ORDER_BY",
        }
    }

    /// The names of the plan's parts that run in it, on a line of their own, and then what each phase does.
    pub(crate) fn duty(&self) -> String {
        format!("{}\n{}", self.aliases.join(", "), work(self))
    }
}

/// The jobs that [`crate::run`] would run.
pub fn explain(session: &Session, plan: &Plan) -> String {
    let stages = match Planner::plan(session, plan, &Sink::Rows) {
        Ok(planner) => planner.stages,
        Err(failure) => return format!("{}\n", failure.message),
    };
    let (mut text, mut jobs) = (String::new(), 0);
    for stage in &stages {
        jobs += usize::from(stage.is_job());
        let names = if stage.aliases.is_empty() { String::new() } else { format!(" ({})", stage.aliases.join(", ")) };
        text += &if stage.is_job() { format!("Job {jobs}{names}\n") } else { format!("Without a job{names}\n") };
        text += &work(stage);
    }
    text
}

/// A line for each phase.
fn work(stage: &Stage) -> String {
    let mut text = String::new();
    for branch in &stage.branches {
        text += &format!(
            "  {}  read {}{}\n",
            if stage.is_job() { "map:   " } else { "client:" },
            reading(branch),
            steps(&branch.steps)
        );
    }
    if let Some(shuffle) = &stage.shuffle {
        let (key, reduce) = match &shuffle.operator {
            Operator::Aggregate { aggregates, .. } => {
                let names: Vec<&str> = aggregates.iter().map(|(aggregate, _)| aggregate.name()).collect();
                text += &format!("  combine: fold each key's rows into one ({})\n", names.join(", "));
                ("the group's key", "merge each key's partial results")
            }
            Operator::Group(_) => ("the group's key", "gather each key's rows into bags"),
            Operator::Join(_) => ("the join's key, and then by side", "hold each key's right rows"),
            Operator::Window(_) => ("partition, and then by the window's order", "compute the window's functions"),
            Operator::Distinct => ("the whole row", "keep one of each row"),
            _ => ("the sort key", "take the rows in order"),
        };
        let plural = if shuffle.reducers == 1 { "" } else { "s" };
        text += &format!(
            "  shuffle: by {key}, to {} reducer{plural}\n  reduce:  {reduce}{}\n",
            shuffle.reducers,
            steps(&stage.steps)
        );
    }
    text += match &stage.target {
        Some(Target::Hold(_)) => "  result:  a hash table that every mapper of the join gets\n",
        Some(Target::Sample(..)) => "  result:  a sample of keys, to give each reducer a range\n",
        _ => "",
    };
    text
}

fn reading(branch: &Branch) -> String {
    let mut text = branch.origin.name();
    match &branch.origin {
        Origin::Source(Source::Table(table)) => {
            let scan = table.scan_for(branch.needed);
            let mut columns = Vec::new();
            for (family, qualifiers) in &scan.columns {
                let name = |qualifier: &[u8]| format!("{}:{}", to_string_binary(family), to_string_binary(qualifier));
                columns.extend(qualifiers.is_empty().then(|| name(b"*")));
                columns.extend(qualifiers.iter().map(|qualifier| name(qualifier)));
            }
            text += &format!(" [columns {}", columns.join(" "));
            for (word, row) in
                [("from", &scan.start), ("to", &scan.stop)].into_iter().filter(|(_, row)| !row.is_empty())
            {
                text += &format!(", {word} row {}", to_string_binary(row));
            }
            text += if scan.filter.is_some() { ", filtered by the region servers]" } else { "]" };
        }
        Origin::Source(Source::Files(files)) if branch.needed != Columns::ALL => {
            let width = files.width.unwrap_or_default();
            let count = (0..width).filter(|at| branch.needed.has(*at)).count();
            text.extend((count < width).then(|| format!(" [{count} of {width} columns]")));
        }
        _ => {}
    }
    text
}

fn steps(steps: &[Step]) -> String {
    let name = |step: &Step| match step {
        Step::Filter(_) => ", filter".into(),
        Step::Project(items) if items.iter().all(|item| item.width() == Some(1)) => ", project".into(),
        Step::Project(_) => ", project and flatten".into(),
        Step::Append(..) => String::new(),
        Step::Limit(limit) => format!(", limit to {}", limit.count),
        Step::Join(joiner) if joiner.is_in_mapper => {
            format!(", look up in the hash table of {}", joiner.names[joiner.held_side])
        }
        Step::Join(_) => ", pair each left row with them".into(),
    };
    let mut names: Vec<String> = steps.iter().map(name).collect();
    names.dedup();
    names.concat()
}
