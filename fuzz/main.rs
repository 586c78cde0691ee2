//! libFuzzer's entry. `$TARGET` names the parser; without it, this lists them all.

#![no_main]

use biglab_fuzz_targets::{TARGETS, Trial};
use std::{cell::RefCell, env, fs, process};

thread_local!(static TRIAL: RefCell<Option<Trial>> = const { RefCell::new(None) });

libfuzzer_sys::fuzz_target!(init: start(), |input: &[u8]| {
    TRIAL.with_borrow(|trial| trial.iter().for_each(|trial| trial.run(input)));
});

/// Leaves the seeds in `corpus/` and their words in `dictionary`, before libFuzzer reads either.
fn start() {
    let Some(target) = TARGETS.iter().find(|target| env::var("TARGET").is_ok_and(|name| name == target.name)) else {
        TARGETS.iter().for_each(|target| println!("{}", target.name));
        process::exit(0)
    };
    let trial = Trial::new(target);
    fs::create_dir_all("corpus").expect("the folder is writable");
    for (number, seed) in trial.seeds.iter().enumerate() {
        fs::write(format!("corpus/seed-{number}"), seed).expect("the folder is writable");
    }
    let entry =
        |word: &[u8]| word.iter().fold(String::from("\""), |text, byte| format!("{text}\\x{byte:02x}")) + "\"\n";
    fs::write("dictionary", trial.words().into_iter().map(entry).collect::<String>()).expect("the folder is writable");
    TRIAL.set(Some(trial));
}
