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
    let jdk = call.jdk(site.clone());
    let java: pig::Java = Rc::new(move |jars, class, input| {
        let jdk = jdk.clone();
        Box::pin(async move { java_udf::load(jdk, &jars, "biglab.PigFunction", &class, &input).await })
    });
    call.then(pig::run(call.process.clone(), call.hbase.clone(), site, java))
}
