//! Makes the runtime's job of a Java program's, and runs it.

use crate::{
    attempt::{JavaOrder, Tasks},
    files::Connection,
    records::typed_list,
    site, thrown,
};
use alloc::{
    boxed::Box,
    rc::Rc,
    string::{String, ToString},
    vec::Vec,
};
use jvm::{Error, Java, Ref, Result, Vm, natives, park};
use mapreduce::{Input, Job, Order, Output, Split, Type, Workplace};

/// All of a job but its code.
fn describe(vm: &Vm, to: &Connection, splits: Vec<Split>, types: &[String], folder: Option<String>) -> Job {
    let config = &to.client.config;
    let jar = vm.process.args.iter().find(|word| word.ends_with(".jar")).map(|jar| fs::path::split(jar).1.into());
    let mut job = Job::new(&config.text("mapreduce.job.name").or(jar).unwrap_or_default(), config);
    let paths = config.text("mapreduce.input.fileinputformat.inputdir").map(|paths| typed_list(to, &paths).join(", "));
    let name = paths.or(splits.first().map(|split| split.path.clone())).unwrap_or_default();
    job.inputs.push(Input::Own(name, splits));
    job.output = folder.map_or(Output::None, |folder| Output::Folder(to.typed(&folder)));
    job.map_types = [0, 1].map(|index| Type::named(&types[index]));
    job.is_old_api = config.get("mapred.mapper.new-api") == Some(false);
    job.has_checked_output = true;
    job
}

fn connect(job: &mut Job, tasks: &Rc<Tasks>) {
    let step = |combines| {
        let tasks = tasks.clone();
        mapreduce::step(async move |task| tasks.step(task, combines).await)
    };
    let order = |groups| Order::By(Rc::new(JavaOrder { tasks: tasks.clone(), groups }));
    let has = |name| job.config.text(name).is_some();
    job.combiner = has("mapreduce.job.combine.class").then(|| step(true));
    job.grouping = has("mapreduce.job.output.group.comparator.class").then(|| order(true));
    if has("mapreduce.job.output.key.comparator.class") || matches!(job.map_types[0], Type::Other(_)) {
        job.order = order(false);
    }
    (job.mapper, job.reducer) = (step(false), step(false));
    let tasks = tasks.clone();
    job.prepare = Some(Rc::new(move |context| Box::pin(tasks.clone().prepare(context))));
}

/// Gives the id, why it failed or nothing, and each counter's group, name and value.
async fn run(
    java: Java,
    to: Rc<Connection>,
    mut job: Job,
    splits: Vec<Vec<u8>>,
    files: Vec<String>,
) -> Result<Vec<String>> {
    let (process, site) = (java.process(), site(&java.vm())?);
    let (mut workplace, mut shipped) = (Workplace::new(&process, job.is_local()).map_err(thrown)?, Vec::new());
    for file in files {
        shipped.push(workplace.ship(&to.client, &to.path(&file).to_string()).map_err(thrown)?);
    }
    job.config.set("mapreduce.job.cache.local.files", &shipped.join(","));
    let lease = Tasks::lease(java, splits, job.map_types.clone(), (!job.is_local()).then(|| workplace.folder.clone()));
    connect(&mut job, &lease.0);
    let report = mapreduce::run(&process, &site.hbase, &job).await.map_err(thrown)?;
    if let Some(code) = lease.0.exit.get() {
        return Err(Error::exit(code));
    }
    let failure = if report.succeeded {
        String::new()
    } else {
        report.failure.map_or("Job killed".into(), |why| why.to_string())
    };
    let mut words = Vec::from([report.id, failure]);
    for counter in report.counters.all() {
        words.extend([counter.group.clone(), counter.name.clone(), counter.value.to_string()]);
    }
    Ok(words)
}

natives! { pub NATIVES, vm;
    "biglab.Submission" {
        "run" (
            to: Rc<Connection>, names: Vec<String>, ranges: Ref, packed: Ref, types: Vec<String>, files: Vec<String>,
            folder: Option<String>, is_verbose: bool,
        ) => {
            let (mut splits, mut bytes) = (Vec::new(), Vec::new());
            for ((name, ends), &split) in names.iter().zip(vm.array::<i64>(ranges)?.chunks(2)).zip(vm.array(packed)?) {
                splits.push(Split::new(name, ends[0] as u64..(ends[1] as u64).max(ends[0] as u64)));
                bytes.push(vm.bytes(split)?.to_vec());
            }
            let job = Job { is_quiet: !is_verbose, ..describe(vm, &to, splits, &types, folder) };
            park(move |java| run(java, to, job, bytes, files))?
        };
    }
}
