//! Pig's launcher.

use crate::{
    call::{Call, Command, Done},
    release::PIG,
    site,
};
use alloc::{boxed::Box, rc::Rc};

pub const COMMANDS: &[Command] = &[("pig", launch)];

fn launch(call: &mut Call, _: &[&str]) -> Done {
    let site = site::config(call, &PIG, &[])?;
    let java: pig::Java =
        Rc::new(|_, _, _| Box::pin(async { Err(mapreduce::Exception::unsupported("A Java function").into()) }));
    call.then(pig::run(call.process.clone(), call.hbase.clone(), site, java))
}
