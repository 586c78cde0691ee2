//! Accounts, and becoming another user.
//!
//! Nobody has a password, so nothing here asks a question that would swallow the next line of a paste. The user's name
//! matters to HDFS, which checks permissions; the local disk does not.

use crate::{
    call::{self, Call, Command, Done, Options},
    root,
};
use alloc::{format, string::String, vec::Vec};

pub const COMMANDS: &[Command] = &[
    ("sudo", sudo),
    ("su", su),
    ("id groups", id),
    ("adduser useradd", add_user),
    ("addgroup groupadd", add_group),
    ("usermod", change_user),
    ("passwd visudo", |call, _| call.lacks("", "Nobody needs a password here, and anyone may use `sudo`.")),
];

const PASSWD: &str = "/etc/passwd";
const GROUP: &str = "/etc/group";

/// The number of a user or a group.
fn number(call: &Call, file: &str, name: &str) -> Option<String> {
    call.read(file)
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(':')?.split(':').nth(1).map(String::from))
}

/// Makes `user` run what follows, in their home folder if this is a login.
pub fn become_user(call: &mut Call, user: &str, is_login: bool) -> Done {
    if user != "root" && number(call, PASSWD, user).is_none() {
        call.complain(match call.name().as_str() {
            "su" => {
                format!("su: user {user} does not exist or the user entry does not contain all the required fields")
            }
            name => format!("{name}: unknown user {user}"),
        });
        call.offer(format!("There is no account `{user}` yet."), "Add it", format!("sudo adduser {user}"));
        return Err(1);
    }
    call.set_variable("USER", user);
    if is_login {
        let home = root::home_of(user);
        call.set_variable("HOME", &home);
        if call.process.system.disk.exists(&home) {
            call.process.cwd = home;
        }
    }
    Ok(())
}

fn sudo(call: &mut Call, mut args: &[&str]) -> Done {
    let options = Options::take(&mut args, "-u --user -g --group -p");
    let is_login = options.has("-i --login");
    if args.is_empty() && !is_login && !options.has("-s --shell") {
        return if options.has("-v -k") { Ok(()) } else { call.fail(1, "usage: sudo [-u USER] [-i] [COMMAND]") };
    }
    become_user(call, options.get("-u --user").unwrap_or("root"), is_login)?;
    call.take_assignments(&mut args);
    if let [builtin, ..] = args
        && call::is_among(builtin, ". alias cd export source")
    {
        call.complain(format!("sudo: {builtin}: command not found"));
        let fix = args.iter().map(|arg| tools::call::shown(arg)).collect::<Vec<_>>().join(" ");
        call.offer(format!("`{builtin}` is part of the shell, and needs no `sudo`."), "Leave out `sudo`", fix);
        return Err(1);
    }
    call.then_run(if args.is_empty() { &["bash"] } else { args })
}

fn su(call: &mut Call, args: &[&str]) -> Done {
    let (options, operands) = call::parse(args, "-c --command -s --shell");
    become_user(call, operands.first().unwrap_or(&"root"), options.has("- -l --login"))?;
    match options.get("-c --command") {
        Some(command) => call.then_run(&["bash", "-c", command]),
        None => call.then_run(&["bash"]),
    }
}

fn id(call: &mut Call, args: &[&str]) -> Done {
    let (options, operands) = call::parse(args, "");
    let user = String::from(operands.first().copied().unwrap_or(call.process.user()));
    let Some(id) = number(call, PASSWD, &user) else {
        return call.fail(1, format!("{}: '{user}': no such user", call.name()));
    };
    let (file, mut groups) = (call.read(GROUP), Vec::from([(user.as_str(), id.as_str())]));
    for line in file.lines() {
        if let [name, _, number, members] = line.split(':').collect::<Vec<_>>()[..]
            && members.split(',').any(|member| member == user)
        {
            groups.push((name, number));
        }
    }
    let list =
        |show: &dyn Fn(&(&str, &str)) -> String, between| groups.iter().map(show).collect::<Vec<_>>().join(between);
    let short = |&(name, number): &(&str, &str)| String::from(if options.has("-n") { name } else { number });
    call.say(match call.name().as_str() {
        "groups" => {
            operands.first().map(|user| format!("{user} : ")).unwrap_or_default() + &list(&|group| group.0.into(), " ")
        }
        _ if options.has("-u -g") => short(&groups[0]),
        _ if options.has("-G") => list(&short, " "),
        _ => format!(
            "uid={id}({user}) gid={id}({user}) groups={}",
            list(&|(name, number)| format!("{number}({name})"), ",")
        ),
    });
    Ok(())
}

/// Adds a line to one of the two files, and gives its number.
fn add(call: &mut Call, file: &str, name: &str) -> Done<usize> {
    let is_name = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
    if name.is_empty() || !is_name {
        return call.fail(3, format!("{}: invalid name '{name}'", call.name()));
    }
    let id = 1000 + call.read(GROUP).lines().count();
    let line = if file == GROUP { format!("{name}:x:{id}:\n") } else { root::account(name, id) };
    call.check(file, call.process.system.disk.append(file, line.as_bytes())).map(|()| id)
}

fn exists_already(call: &mut Call, what: &str, name: &str) -> Done {
    call.complain(format!("{}: The {what} `{name}' already exists.", call.name()));
    call.hint("So there is nothing to do. Go on with the next step.");
    Err(1)
}

fn add_group(call: &mut Call, args: &[&str]) -> Done {
    let name = call::parse(args, "-g --gid").1.first().copied().unwrap_or_default();
    if number(call, GROUP, name).is_some() {
        exists_already(call, "group", name)
    } else {
        add(call, GROUP, name).map(drop)
    }
}

fn add_user(call: &mut Call, args: &[&str]) -> Done {
    let (options, operands) = call::parse(args, "-c -d -g -G -p -s -u --gecos --home --ingroup --shell --uid");
    let user = match operands[..] {
        [user, group] => return join(call, user, group),
        [user] if number(call, PASSWD, user).is_some() => return exists_already(call, "user", user),
        [user] => user,
        _ => return call.fail(2, format!("Usage: {} [OPTION]... USER", call.name())),
    };
    let id = add(call, PASSWD, user)?;
    if number(call, GROUP, user).is_none() {
        add(call, GROUP, user)?;
    }
    let (disk, home) = (&call.process.system.disk, root::home_of(user));
    let made = disk
        .with_defaults(fs::Meta { owner: user.into(), group: user.into(), ..disk.new_meta() })
        .create_folders(&home);
    call.check(&home, made)?;
    if call.name() == "adduser" {
        call.say(format!("Adding new user `{user}' ({id}) ...\nCreating home directory `{home}' ..."));
    }
    options.all("-g -G --ingroup").try_for_each(|groups| join(call, user, groups))
}

fn change_user(call: &mut Call, args: &[&str]) -> Done {
    let (options, operands) = call::parse(args, "-G --groups");
    match (options.get("-G --groups"), &operands[..]) {
        (Some(groups), [user]) if options.has("-a --append") => join(call, user, groups),
        _ => call.lacks(&args.join(" "), "`usermod -aG GROUP USER` is."),
    }
}

/// Adds a user to groups, which are made if they are missing.
fn join(call: &mut Call, user: &str, groups: &str) -> Done {
    if number(call, PASSWD, user).is_none() {
        return call.fail(6, format!("{}: user '{user}' does not exist", call.name()));
    }
    for group in groups.split(',').filter(|group| *group != user) {
        if number(call, GROUP, group).is_none() {
            add(call, GROUP, group)?;
        }
        let mut text = String::new();
        for line in call.read(GROUP).lines() {
            text += line;
            if line.split(':').next() == Some(group) && !line.split([':', ',']).skip(3).any(|member| member == user) {
                text.extend([if line.ends_with(':') { "" } else { "," }, user]);
            }
            text += "\n";
        }
        call.check(GROUP, call.process.system.disk.write(GROUP, text.into_bytes().into()))?;
    }
    Ok(())
}
