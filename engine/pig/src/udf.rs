//! Code that is not Pig's own: a student's Java functions, and the commands of `STREAM`.
//!
//! The type of a Java function's result comes from running its `outputSchema`, which checking cannot wait for. So the
//! checker notes the call that it [wants](Udfs::wanted) and fails; the shell asks [`Java`], and checks again.

use crate::check::{Typed, tuple};
use crate::error::Result;
use crate::schema::{Field, Schema, Type};
use crate::syntax::{self, Function};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec, vec::Vec};
use core::cell::RefCell;
use dataflow::{Decoder, Encoder, Exception, Expr, Fold, Item, Op, Operator, Plan, Udf, Value};
use process::{Input, Output, Process, Task};

/// A class, and how it is used: the schema of its arguments, and after each NUL an argument for its constructor.
type Call = (String, String);

/// A function, and the schema of its result. Both schemas are as `AS` would declare them.
pub type Loaded = (Rc<dyn Udf>, String);

/// Loads a call's function from these local jars.
pub type Java = Rc<dyn Fn(Vec<String>, String, String) -> Task<'static, dataflow::Result<Loaded>>>;

#[derive(Default)]
pub struct Udfs {
    pub jars: Vec<String>,
    /// With `None` if no jar has the class.
    pub known: Vec<(Call, Option<Loaded>)>,
    pub wanted: RefCell<Option<Call>>,
}

impl Udfs {
    pub fn has_jars(&self) -> bool {
        !self.jars.is_empty()
    }

    pub fn call(&self, function: &Function, args: Vec<Typed>) -> Option<Result<Typed>> {
        let args = tuple(args);
        let input = args.ty().inner().map(Schema::declaration).unwrap_or_default();
        let call = (function.name.text.clone(), function.args.iter().fold(input, |text, arg| text + "\0" + arg));
        let Some((_, loaded)) = self.known.iter().find(|(known, _)| *known == call) else {
            self.wanted.replace(self.has_jars().then_some(call));
            return None;
        };
        let (udf, output) = loaded.as_ref()?;
        Some(syntax::parse_schema(output).map(|schema| {
            let field = match &*schema.over(&Schema::default()).0 {
                [only] => only.clone(),
                fields => Field::new("", Type::Tuple(fields.to_vec().into())),
            };
            // A big number comes back as its text.
            let given = if matches!(field.ty, Type::BigInteger | Type::BigDecimal) { &Type::Chars } else { &field.ty };
            Typed { expr: Typed::new(Op::Udf(udf.clone()).of(args.expr), given.clone()).to(&field.ty), field }
        }))
    }
}

struct Stream(String);

/// Sends all the rows through one run of the command, as lines with tabs between the fields. Each row starts with its
/// number, since the shuffle that gathers them does not keep their order.
pub fn stream(plan: Plan, command: &str) -> Plan {
    let collect = Fold::Collect(dataflow::Function::strict("STREAM", |rows| Ok(rows[0].clone())));
    let of = Op::Udf(Rc::new(Stream(command.into()))).of(Expr::Column(0));
    plan.then(Operator::Aggregate { keys: Vec::new(), aggregates: vec![(collect.into(), Expr::Rest(0))] })
        .then(Operator::Project(vec![Item::Flatten { of, width: None }]))
}

impl Udf for Stream {
    fn name(&self) -> String {
        format!("`{}`", self.0)
    }

    fn call(&self, process: &Process, arguments: Vec<Value>) -> Task<'static, dataflow::Result<Value>> {
        let (name, mut child) = (self.name(), process.child(vec!["bash".into(), "-c".into(), self.0.clone()]));
        // A shipped script lies in the task's folder, where its bare name finds it.
        *child.env.entry("PATH".into()).or_default() += ":.";
        Box::pin(async move {
            let (format, mut text, mut rows) = (crate::storage::delimited(b'\t', "", &[]), Vec::new(), Vec::new());
            let mut numbered = arguments[0].items().to_vec();
            for row in arguments[0].items() {
                let place = row.items().first().and_then(Value::as_long).unwrap_or(0) as usize;
                numbered.get_mut(place.wrapping_sub(1)).into_iter().for_each(|slot| *slot = row.clone());
            }
            for row in numbered {
                format.encode(row.items().get(1..).unwrap_or_default(), &mut text)?;
                text.push(b'\n');
                child.work(1).await;
            }
            child.stdin = Input::from_blob(&text.into());
            let (code, output) = capture(child.clone()).await;
            if code != 0 {
                return Err(Exception::io(format!("ERROR 2055: {name} failed with exit status: {code}")).into());
            }
            for line in output.to_vec().split_inclusive(|byte| *byte == b'\n') {
                let mut row = Vec::new();
                format.decode(line.strip_suffix(b"\n").unwrap_or(line), dataflow::Columns::ALL, &mut row)?;
                rows.push(Value::tuple(row));
                child.work(1).await;
            }
            Ok(Value::bag(rows))
        })
    }
}

/// An output that is kept in memory, and a way to read it.
pub fn scratch(process: &Process) -> (Output, impl Fn() -> fs::Blob + use<>) {
    let volume =
        fs::Volume::new(process.system.clock.clone(), fs::Meta::default()).with_capacity(256 * base::limits::MIB);
    (Output::create(&volume, "/out").unwrap_or_else(|_| Output::null()), move || {
        volume.read("/out").unwrap_or_default()
    })
}

/// Runs a program, and gives its exit code and what it printed.
pub async fn capture(child: Process) -> (u8, fs::Blob) {
    let (stdout, printed) = scratch(&child);
    (Process { stdout, ..child }.run().await, printed())
}
