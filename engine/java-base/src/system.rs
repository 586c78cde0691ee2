//! What a program can learn of its surroundings: the clock, the environment and the system properties.

use alloc::{format, string::String, vec::Vec};
use jvm::{Error, Ref, Result, Vm, natives, park};

natives! { pub NATIVES, vm;
    "java.lang.System" {
        "currentTimeMillis" () => now(vm);
        "nanoTime" () => (now(vm) % 1_000_000_000) * 1_000_000;
        "environment" () => {
            vm.process.env.iter().flat_map(|(name, value)| [name.clone(), value.clone()]).collect::<Vec<_>>()
        };
        "initialProperties" () => properties(vm);
    }
    "java.lang.Runtime" {
        "halt" (_this: Ref, status: i32) => Result::<()>::Err(Error::exit(status as u8))?;
        "maxMemory" () => vm.memory().1 as i64;
        "freeMemory" () => vm.memory().1.saturating_sub(vm.memory().0) as i64;
    }
    "java.lang.Thread" {
        "pause" (millis: i64) => park(move |java| async move {
            java.process().sleep(millis as u64).await;
            Ok(())
        })?;
    }
}

/// Asking takes a little time, so that a loop that waits for the clock ends soon.
fn now(vm: &Vm) -> i64 {
    vm.process.system.clock.advance_micros(20);
    vm.process.system.clock.now() as i64
}

/// Names and values in turn.
fn properties(vm: &Vm) -> Vec<String> {
    let (user, folder) = (vm.process.user(), &vm.process.cwd);
    let home = vm.process.env.get("HOME").map_or("/", String::as_str);
    let usual = format!(
        "java.version\x001.8.0_472\0java.specification.version\x001.8\0java.vendor\0biglab\0java.io.tmpdir\0/tmp\0\
         os.name\0Linux\0os.arch\0amd64\0file.separator\0/\0path.separator\0:\0line.separator\0\n\0file.encoding\0UTF-8\0\
         user.language\0en\0user.name\0{user}\0user.home\0{home}\0user.dir\0{folder}"
    );
    usual.split('\0').map(String::from).collect()
}
