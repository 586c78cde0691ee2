//! Commands that reach for another machine: a container, a web server, a package mirror.
//!
//! There is only this one. Where a handout enters a container or logs in to reach its cluster, the command runs here.
//! The others fail, and say what to do instead.

use crate::{
    call::{Call, Command, Done, Options, is_among},
    release, users,
};
use alloc::{format, string::String, vec::Vec};
use process::HOST;

pub const COMMANDS: &[Command] = &[
    ("docker docker-compose", docker),
    ("ssh", ssh),
    ("ssh-keygen ssh-copy-id", keys),
    ("scp sftp rsync", |call, _| call.lacks("", "There is no other machine. Upload or download in the Files view.")),
    ("git", |call, _| {
        call.lacks("", "Download the repository as a ZIP file, upload it in the Files view, and `unzip` it.")
    }),
    ("wget curl firefox xdg-open google-chrome", fetch),
    ("apt apt-get brew dnf snap yum", |call, _| {
        call.lacks("", "Nothing can be installed here. Hadoop and HBase are ready, and need no Java or ssh: go on.")
    }),
    ("pip pip3 conda", |call, _| {
        call.lacks("", "There is no Python here. A streaming job can use `awk` or a bash script.")
    }),
];

const NO_CONTAINER: &str =
    "The cluster is already running on this machine, with no container. Go on with the next step.";

fn docker(call: &mut Call, mut args: &[&str]) -> Done {
    let valued = "-e --env -f -h --hostname -m --memory --name --net --network -p --publish --platform -u --user -v \
                  --volume -w --workdir";
    while let ["compose" | "container", rest @ ..] | ["-f", _, rest @ ..] = args {
        args = rest;
    }
    let action = args.split_off_first().copied().unwrap_or_default();
    let options = Options::take(&mut args, valued);
    let is_shell = |program: &str| is_among(fs::path::split(program).1, "bash sh");
    let command = match (action, args) {
        ("exec", [_, command @ ..]) if !command.is_empty() => command,
        ("run", [_, command @ ..]) if command.first().is_some_and(|program| is_shell(program)) => command,
        ("run", _) if options.has("-i") && !options.has("-d") => &["bash"],
        ("attach", [_]) => &["bash"],
        ("cp", [from, to]) => return copy(call, from, to),
        _ => return call.lacks(action, NO_CONTAINER),
    };
    if let Some(user) = options.get("-u --user") {
        users::become_user(call, if user == "0" { "root" } else { user }, false)?;
    }
    call.take_assignments(&mut &options.all("-e --env").collect::<Vec<_>>()[..]);
    if let Some(folder) = options.get("-w --workdir").map(|folder| call.process.resolve(folder)) {
        call.check(&folder, call.process.system.disk.get(&folder).map(drop))?;
        call.process.cwd = folder;
    }
    if action == "run" || command.len() == 1 && is_shell(command[0]) {
        call.hint(
            "There is no container: this shell is on the same machine, where the cluster runs. `exit` leaves it.",
        );
    }
    call.then_run(command)
}

fn copy(call: &mut Call, from: &str, to: &str) -> Done {
    let [from, to] = [from, to].map(|path| path.split_once(':').map_or(path, |(_, inside)| inside));
    let (source, target) = (call.process.resolve(from), call.process.resolve(to));
    if call.process.system.disk.exists(&source) && [&source, fs::path::split(&source).0].contains(&target.as_str()) {
        call.hint(format!("There is no container, and `{source}` is already where it is wanted."));
        return Ok(());
    }
    call.then_run(&["cp", "-r", "--", from, to])
}

fn ssh(call: &mut Call, mut args: &[&str]) -> Done {
    let valued = "-i -l -L -o -p";
    let login = Options::take(&mut args, valued).get("-l");
    let target = args.split_off_first().copied().unwrap_or_default();
    let (user, host) = target.split_once('@').map_or((login, target), |(user, host)| (Some(user), host));
    Options::take(&mut args, valued);
    if host != HOST && !is_among(host, "localhost 127.0.0.1 0.0.0.0") {
        return call.lacks("", "There is no other machine: the cluster runs on this one. Type the commands here.");
    }
    let user = String::from(user.unwrap_or(call.process.user()));
    users::become_user(call, &user, true)?;
    if args.is_empty() {
        call.hint(
            "ssh is not supported in biglab, and the cluster needs none. This is a new shell here; `exit` leaves it.",
        );
        return call.then_run(&["bash"]);
    }
    call.hint("ssh is not supported in biglab, so the command runs here.");
    call.then_run(&["bash", "-c", &args.join(" ")])
}

fn keys(call: &mut Call, _: &[&str]) -> Done {
    call.lacks("", "The start scripts need no keys here. Skip the steps about `~/.ssh`, and go on.")
}

fn fetch(call: &mut Call, args: &[&str]) -> Done {
    let archive = args.iter().map(|arg| fs::path::split(arg).1).find(|name| release::named(name).is_some());
    if let Some(archive) = archive {
        call.complain(format!("{}: not supported in biglab", call.name()));
        let text = "There is no network here, and no need to download a release: unpack it as if you had.";
        call.offer(text, "Unpack it", format!("tar xzf {archive}"));
        return Err(127);
    }
    let advice = match args.iter().find(|arg| protocol::address::find(arg).is_some()) {
        Some(address) => format!("There is no web server here, but biglab has a view in its place: {address}"),
        _ => "There is no network here. Download the file with your browser, and upload it in the Files view.".into(),
    };
    call.lacks("", &advice)
}
