//! Rows through a program, as lines of text: Pig's `STREAM` and Hive's `TRANSFORM`.

use crate::{Columns, Decoder, Delimited, Encoder, Exception, Expr, Fold, Function, Item, Op, Operator, Plan, Result};
use crate::{SortKey, Udf, Value, Window, WindowFunction};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec, vec::Vec};
use process::{Input, Output, Process, Task};

pub struct Stream {
    /// The program and its arguments.
    pub words: Vec<String>,
    /// What messages call it.
    pub name: String,
    /// Starts the message when it fails.
    pub error: &'static str,
    pub input: Rc<Delimited>,
    pub output: Rc<Delimited>,
}

impl Plan {
    /// Each row after its rank. On the way it travels as one tuple, since its width may not be known.
    pub fn ranked(self, mut order_by: Vec<SortKey>, function: WindowFunction) -> Plan {
        let width = self.width();
        order_by.iter_mut().for_each(|key| key.by.substitute(&|index| Op::Field(index).of(Expr::Column(0))));
        let window = Window { partition_by: Vec::new(), order_by, functions: vec![(function, Expr::NULL)] };
        let items = vec![Item::One(Expr::Column(1)), Item::Flatten { of: Expr::Column(0), width }];
        let windowed = self.project(vec![Expr::Rest(0)]).then(Operator::Window(window));
        Plan { sorts_keys: true, ..windowed }.then(Operator::Project(items))
    }

    /// Sends all the rows through one run of the program. They are numbered first, since the shuffle that gathers them
    /// does not keep their order.
    pub fn through(self, stream: Stream) -> Plan {
        let collect = Fold::Collect(Function::strict("STREAM", |rows| Ok(rows[0].clone())));
        let width = Some(stream.output.types.len()).filter(|width| *width > 0);
        let of = Op::Udf(Rc::new(stream)).of(Expr::Column(0));
        self.ranked(Vec::new(), WindowFunction::RowNumber)
            .then(Operator::Aggregate { keys: Vec::new(), aggregates: vec![(collect.into(), Expr::Rest(0))] })
            .then(Operator::Project(vec![Item::Flatten { of, width }]))
    }
}

impl Udf for Stream {
    fn name(&self) -> String {
        format!("`{}`", self.name)
    }

    fn call(&self, process: &Process, arguments: Vec<Value>) -> Task<'static, Result<Value>> {
        let (name, mut child) = (self.name(), process.child(self.words.clone()));
        let (input, format, error) = (self.input.clone(), self.output.clone(), self.error);
        // A shipped script lies in the task's folder, where its bare name finds it.
        *child.env.entry("PATH".into()).or_default() += ":.";
        Box::pin(async move {
            let (mut text, mut rows) = (Vec::new(), Vec::new());
            let mut numbered = arguments[0].items().to_vec();
            for row in arguments[0].items() {
                let place = row.items().first().and_then(Value::as_long).unwrap_or(0) as usize;
                numbered.get_mut(place.wrapping_sub(1)).into_iter().for_each(|slot| *slot = row.clone());
            }
            for row in numbered {
                input.encode(row.items().get(1..).unwrap_or_default(), &mut text)?;
                text.push(b'\n');
                child.work(1).await;
            }
            child.stdin = Input::from_blob(&text.into());
            let (code, output) = capture(child.clone()).await;
            if code != 0 {
                return Err(Exception::io(format!("{error}: {name} failed with exit status: {code}")).into());
            }
            for line in output.to_vec().split_inclusive(|byte| *byte == b'\n') {
                let mut row = Vec::new();
                format.decode(line.strip_suffix(b"\n").unwrap_or(line), Columns::ALL, &mut row)?;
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
