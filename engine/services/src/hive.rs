//! Hive's launchers. The metastore is built in and Beeline needs no server, so the steps for those only say so.

use crate::{
    call::{Call, Command, Done},
    release::HIVE,
    site,
};
use alloc::{boxed::Box, format, rc::Rc};

pub const COMMANDS: &[Command] = &[("hive beeline", client), ("hiveserver2", server), ("schematool", schema_tool)];

fn client(call: &mut Call, args: &[&str]) -> Done {
    match args {
        ["--service", "hiveserver2" | "hiveserver" | "metastore", ..] => return server(call, args),
        ["--service", "schemaTool" | "schematool", ..] => return schema_tool(call, args),
        ["--service", "cli", ..] => drop(call.process.args.drain(1..3)),
        ["--service", "beeline", ..] => drop(call.process.args.drain(..2)),
        ["--service", other, ..] => return call.lacks(&format!("--service {other}"), ""),
        _ => {}
    }
    let site = site::config(call, &HIVE, &[])?;
    let jdk = call.jdk(site.clone());
    let java: hive::Java = Rc::new(move |jars, class, input| {
        let jdk = jdk.clone();
        Box::pin(async move { java_udf::load(jdk, &jars, "biglab.HiveFunction", &class, &input).await })
    });
    call.then(hive::run(call.process.clone(), call.hbase.clone(), site, java))
}

fn server(call: &mut Call, _: &[&str]) -> Done {
    let text = "biglab's Hive needs no server: it is ready, and Beeline reaches it at any address.";
    call.offer(text, "Start Beeline", "beeline -u jdbc:hive2://localhost:10000");
    Ok(())
}

fn schema_tool(call: &mut Call, args: &[&str]) -> Done {
    match args.iter().find(|arg| ["-initSchema", "-upgradeSchema", "-info", "-validate"].contains(arg)) {
        Some(_) => call.say("schemaTool completed"),
        None => {
            return call
                .lacks(&args.join(" "), "The options here are -initSchema, -upgradeSchema, -info and -validate.");
        }
    }
    call.hint("biglab's metastore is built in and always ready. It needs no Derby or MySQL, and nothing was changed.");
    Ok(())
}
