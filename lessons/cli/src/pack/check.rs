//! The self-test on every core. A piece of work is one lab with one seed.

use anyhow::Result;
use indicatif::ProgressBar;
use lab::{Files, Pack, SelfTest};
use messages::lesson::Report;
use std::{
    path::Path,
    rc::Rc,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

pub const SEEDS: u32 = 5;
/// As much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Prints each mistake and a line for each pack, and says whether all passed.
pub fn passes(packs: &[(&Path, &Files)], seeds: u32) -> Result<bool> {
    let read: Vec<_> = packs.iter().map(|(_, files)| Pack::read((*files).clone())).collect();
    let mut pieces = Vec::new();
    for (index, pack) in read.iter().enumerate() {
        let labs = pack.iter().flat_map(Pack::lab_ids);
        pieces.extend(labs.flat_map(|lab| (0..seeds).map(move |seed| (index, lab, seed))));
    }
    let (next, bar) = (AtomicUsize::new(0), ProgressBar::new(pieces.len() as u64));
    let work = || {
        // A pack cannot be shared between threads.
        let mut own = vec![None; packs.len()];
        let mut reports = Vec::new();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let Some(&(index, lab, seed)) = pieces.get(number) else { return reports };
            let read = || Rc::new(Pack::read(packs[index].1.clone()).expect("it has been read once"));
            let pack = own[index].get_or_insert_with(read).clone();
            reports.push((number, SelfTest::new(pack, seeds).only(lab).seed(seed).finish()));
            bar.inc(1);
        }
    };
    let mut reports = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from).min(pieces.len());
        let start = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let threads = (0..cores).map(start).collect::<Result<Vec<_>, _>>()?;
        let joined =
            threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        anyhow::Ok(joined.flatten().collect::<Vec<_>>())
    })?;
    bar.finish_and_clear();
    reports.sort_by_key(|(number, _)| *number);

    let mut wholes = vec![Report::default(); packs.len()];
    reports.into_iter().for_each(|(number, report)| wholes[pieces[number].0].absorb(report));
    let mut have_passed = true;
    for (((path, _), pack), report) in packs.iter().zip(&read).zip(wholes) {
        let (path, mistakes) =
            (path.display(), Vec::from_iter(pack.as_ref().err().into_iter().chain(report.failures())));
        mistakes.iter().for_each(|mistake| println!("{path}: {mistake}"));
        let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let labs = count(pack.iter().flat_map(Pack::lab_ids).count(), "lab");
        println!(
            "{path}: {labs}, {} tried, {}",
            count(report.trials() as usize, "answer"),
            count(mistakes.len(), "mistake")
        );
        if pack.as_ref().is_ok_and(Pack::is_students_copy) {
            println!("{path}: this is a student's copy, so its private part was not tested");
        }
        have_passed &= mistakes.is_empty();
    }
    Ok(have_passed)
}
