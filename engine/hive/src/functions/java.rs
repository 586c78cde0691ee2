//! A student's own functions.
//!
//! What one gives is known only once its Java has run, and planning cannot wait for that. So the planner notes the call
//! that it wants and fails; the session has it [bound](Session::bind), and plans again.

use super::Call;
use crate::{
    error::{Error, Result},
    metastore::Function,
    parser,
    planner::Typed,
    session::Session,
    types,
};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::cell::RefCell;
use dataflow::{Op, Type, Udf};
use hdfs::Path;
use process::Task;

/// Loads a class from some local jars, for arguments of the types in a struct's name, or with "" for no call yet.
///
/// The text that comes back has the result's type, after a `*` if that is a table function's row. Any further lines
/// are the types to cast the arguments to.
pub type Java = Rc<dyn Fn(Vec<String>, String, String) -> Task<'static, dataflow::Result<(Rc<dyn Udf>, String)>>>;

/// What one statement has asked of Java.
#[derive(Default)]
pub struct Bindings {
    /// By class and arguments.
    known: Vec<([String; 2], Rc<dyn Udf>, String)>,
    wanted: RefCell<Option<(Function, String)>>,
}

impl Session {
    pub fn user_function(&self, name: &str) -> Option<Function> {
        let temporary = self.state.functions.iter().find(|function| function.name == name);
        temporary.cloned().or_else(|| self.catalog().ok()?.function(name))
    }

    pub fn binding(&self, function: &Function, input: &str) -> Result<(Rc<dyn Udf>, &str)> {
        let found = self.bindings.known.iter().find(|known| known.0 == [&*function.class, input]);
        found.map(|(_, udf, answer)| (udf.clone(), answer.as_str())).ok_or_else(|| {
            self.bindings.wanted.replace(Some((function.clone(), input.into())));
            Error::new(1, "")
        })
    }

    /// Binds the call that planning has stopped for. False if there is none.
    pub async fn bind(&mut self) -> Result<bool> {
        let Some((Function { name, class, mut jars, .. }, input)) = self.bindings.wanted.take() else {
            return Ok(false);
        };
        // Java reads jars from the local disk.
        for jar in jars.iter_mut().filter(|jar| !jar.starts_with('/')) {
            let (client, from) = (self.client(), Path::new(jar));
            *jar = format!("/tmp/hive-resources/{}", from.name());
            client.create(&Path::local(jar), client.read(&from)?, true)?;
        }
        let refusal = |text: &str| {
            let task = "Execution Error, return code 1 from org.apache.hadoop.hive.ql.exec.FunctionTask";
            Error::new(1, format!("FAILED: {text}\nFAILED: {task}"))
        };
        let (udf, answer) = (self.java)(jars, class.clone(), input.clone()).await.map_err(|failure| {
            let message = failure.message.lines().next().unwrap_or("");
            match () {
                _ if !input.is_empty() => Error::numbered(10014, &format!("Wrong arguments '{name}': {message}")),
                _ if failure.class.ends_with("ClassNotFoundException") => refusal(&format!("Class {class} not found"))
                    .hint("ADD JAR comes first, and the class is named with its package."),
                _ => refusal(&format!("{}: {message}", failure.class)),
            }
        })?;
        self.bindings.known.push(([class, input], udf, answer));
        Ok(true)
    }
}

impl Call<'_> {
    /// A table function's call gives an array of its rows.
    pub(super) fn java(&mut self, function: &Function) -> Result<Typed> {
        let input: Vec<String> =
            self.args.iter().enumerate().map(|(at, arg)| format!("_col{at}:{}", types::name(&arg.kind))).collect();
        let (udf, answer) = self.session.binding(function, &format!("struct<{}>", input.join(",")))?;
        let mut kinds = answer.trim_start_matches('*').lines().map(parser::data_type);
        let result = kinds.next().unwrap_or_default();
        (0..self.args.len()).zip(kinds).for_each(|(at, kind)| self.convert(at, &kind));
        Ok(self.finish(Op::Udf(udf), Type::Null).cast(&if function.makes_rows {
            Type::Bag(result.into())
        } else {
            result
        }))
    }
}
