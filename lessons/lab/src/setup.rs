//! Makes a fresh machine into a lab's, and runs the scripts that the student does not see.

use messages::{
    Language,
    files::{Disk, Place},
};
use sandbox::{Options, Outcome, Sandbox};
use tools::call::shown;

use crate::{
    console::{self, LOAD_WORK, QUERY_WORK},
    pack::{Machine, Plan, Script, Seed},
};

/// `options`, with the properties that the lab assumes. The host's own still win.
pub fn options(machine: &Machine, mut options: Options) -> Options {
    options.properties.splice(..0, machine.properties.0.clone());
    options
}

/// The account, the files and the set-up script. The error says what failed.
pub async fn set_up(sandbox: &mut Sandbox, plan: &Plan, seed: Seed) -> Result<(), String> {
    let machine = &plan.machine;
    open_account(sandbox, machine)?;
    for (place, bytes) in plan.starters().into_iter().chain(plan.generated(seed)?) {
        install(sandbox, machine, &place, Some(bytes))?;
    }
    // Even an empty script ends by telling Undo that all this is not the student's doing.
    load(sandbox, machine, plan.setup.as_ref().unwrap_or(&bash(""))).await
}

pub fn open_account(sandbox: &mut Sandbox, machine: &Machine) -> Result<(), String> {
    if let Some(user) = machine.other_user() {
        // It may be there already.
        sandbox.run_script(&format!("sudo adduser {user}"), QUERY_WORK);
        // A handout's user is no superuser here, but makes folders at the top, and Hive makes its warehouse.
        for folder in ["/", "/tmp", "/user"] {
            sandbox.hdfs().set_meta(folder, |meta| meta.mode = 0o777).map_err(|error| error.to_string())?;
        }
    }
    let mut folders = [".", "hdfs:."].into_iter().chain(machine.folders.iter().map(String::as_str));
    folders.try_for_each(|folder| install(sandbox, machine, &machine.place(folder), None))
}

/// Queues the lines that make a new console the lab's user's, in their folder.
pub fn log_in(sandbox: &mut Sandbox, machine: &Machine) {
    if let Some(user) = machine.other_user() {
        sandbox.input(&format!("su - {user}"), 0);
    }
    if machine.folder() != machine.home() {
        sandbox.input(&format!("cd {}", shown(&machine.folder())), 0);
    }
}

/// Writes a file or makes a folder. All that is new on the way belongs to the lab's user.
pub fn install(sandbox: &mut Sandbox, machine: &Machine, place: &Place, bytes: Option<Vec<u8>>) -> Result<(), String> {
    let volume = if place.disk == Disk::Hdfs { sandbox.hdfs() } else { sandbox.disk() }.clone();
    let ends = place.path.match_indices('/').map(|(at, _)| at).skip(1).chain([place.path.len()]);
    let new: Vec<&str> = ends.map(|end| &place.path[..end]).filter(|path| !volume.exists(path)).collect();
    sandbox.install(place, bytes.map(Into::into))?;
    new.into_iter().filter(|_| machine.other_user().is_some()).try_for_each(|path| {
        volume.set_meta(path, |meta| meta.owner = machine.user().into()).map_err(|error| format!("{path}: {error}"))
    })
}

pub fn write_files(sandbox: &mut Sandbox, machine: &Machine, script: &Script) -> Result<(), String> {
    let mut files = script.files.iter();
    files.try_for_each(|(path, text)| install(sandbox, machine, &machine.place(path), Some(text.clone().into())))
}

pub fn bash(text: &str) -> Script {
    messages::lesson::Command { language: Language::Bash, text: text.into() }.into()
}

/// A script's lines as the lab's user would run them from bash, so that it stops at an error and has an exit code.
pub fn as_bash(machine: &Machine, script: &Script) -> String {
    let text = &script.command.text;
    let lines = match script.command.language {
        Language::HBase => format!("hbase shell -n <<'END OF SCRIPT'\n{text}\nEND OF SCRIPT\n"),
        Language::Pig => format!("pig -e {}", shown(text)),
        Language::Hive => format!("hive -e {}", shown(text)),
        Language::Bash | Language::Text => text.clone(),
    };
    let (user, home, folder) = (machine.user(), machine.home(), shown(&machine.folder()));
    format!("export USER={user} HOME={home}; cd {folder}; {lines}")
}

/// Runs a script that must succeed. The error says why it did not.
pub async fn load(sandbox: &mut Sandbox, machine: &Machine, script: &Script) -> Result<(), String> {
    write_files(sandbox, machine, script)?;
    failure(&sandbox.run_script_slowly(&as_bash(machine, script), LOAD_WORK).await).map_or(Ok(()), Err)
}

/// The line that best says why a script failed.
pub fn failure(outcome: &Outcome) -> Option<String> {
    let Outcome { code, stdout, stderr, hints, .. } = outcome;
    let code = match *code {
        Some(0) => return None,
        Some(code) => code,
        None => return Some(console::TOO_LONG.into()),
    };
    let texts = || [stderr, stdout].into_iter().chain(hints.iter().map(|hint| &hint.text));
    let telling = |word| texts().flat_map(|text| text.lines()).find(|line| line.contains(word));
    let line = texts()
        .find_map(|text| console::unsupported(text))
        .or_else(|| [": error:", "Exception", "ERROR", "Error", "FAILED"].into_iter().find_map(telling))
        .or_else(|| stderr.lines().last());
    Some(line.map_or(format!("exit code {code}"), |line| line.trim().chars().take(300).collect()))
}
