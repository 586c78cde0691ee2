//! The functions that need no receiver: `puts`, `format`, `rand`, `sleep`, `raise`, `loop`.

use alloc::{format, rc::Rc, string::String, vec::Vec};

use super::{Message, among, array, format::format, number, sequence};
use crate::{
    Exception, Object, Result, Stream, Value,
    exception::error_class,
    run::{Flow, Run, Signal},
    value::{check_bytes, check_items},
};

/// Libraries that the real shell has loaded already.
const LOADED: &str = "java time date pp stringio";

pub fn is_function(name: &str) -> bool {
    matches!(
        name,
        "puts"
            | "print"
            | "printf"
            | "p"
            | "pp"
            | "warn"
            | "format"
            | "sprintf"
            | "rand"
            | "sleep"
            | "raise"
            | "fail"
            | "exit"
            | "quit"
            | "abort"
            | "loop"
            | "proc"
            | "lambda"
            | "require"
            | "import"
            | "java_import"
            | "Integer"
            | "Float"
            | "String"
            | "Array"
    )
}

/// `$stdout` or `$stderr`.
pub struct Output(pub Stream);

impl Object for Output {
    fn class_name(&self) -> String {
        "IO".into()
    }

    fn inspect(&self) -> String {
        format!("#<IO:<{}>>", if self.0 == Stream::Stdout { "STDOUT" } else { "STDERR" })
    }
}

impl Run<'_> {
    /// Answers a name that passes [`is_function`].
    pub async fn kernel(&self, message: Message<'_>) -> Flow {
        let answer = match (message.name, message.block) {
            ("puts" | "print" | "printf" | "p" | "pp", _) => self.print(Stream::Stdout, &message).await?,
            ("warn", _) => self.print(Stream::Stderr, &message).await?,
            ("abort", _) => {
                if !message.args.is_empty() {
                    self.print(Stream::Stderr, &message).await?;
                }
                return Err(Exception::exit(1).into());
            }
            ("sleep", _) => {
                let seconds = interval(message.optional(0))?;
                self.host.sleep(libm::round(seconds * 1000.0) as u64).await;
                Value::Int(libm::round(seconds) as i64)
            }
            ("loop", Some(block)) => loop {
                match self.invoke(block, &[]).await {
                    Err(Signal::Raise(error)) if error.is_a("StopIteration") => break Value::Nil,
                    outcome => outcome?,
                };
            },
            _ => self.simple_function(&message)?,
        };
        Ok(self.account(message.checked(answer)?)?)
    }

    fn simple_function(&self, message: &Message) -> Result<Value> {
        Ok(match (message.name, message.block) {
            ("format" | "sprintf", _) => {
                let text = format(&message.string(0)?, &message.all()[1..])?;
                self.charge(text.len() as u64 / 64);
                Value::str(text)
            }
            ("rand", _) => self.ruby.random.value(message.optional(0))?,
            ("raise" | "fail", _) => return Err(self.error_from(message)),
            ("exit" | "quit", _) => {
                return Err(Exception::exit(match message.optional(0) {
                    None => 0,
                    Some(Value::Bool(success)) => i32::from(!success),
                    Some(status) => status.int()? as i32,
                }));
            }
            ("lambda", Some(block)) => Value::Proc(block.to_lambda().map_or_else(|| block.clone(), Rc::new)),
            ("proc", Some(block)) => Value::Proc(block.clone()),
            ("proc" | "lambda", None) => {
                return Err(Exception::argument("tried to create Proc object without a block"));
            }
            ("require", _) if among(&message.arg(0)?.text(), LOADED) => false.into(),

            ("import" | "java_import", _) => {
                let mut classes = Vec::new();
                for class in message.all() {
                    let (name, class) = self.host.import(class)?;
                    self.define(name.into(), class.clone());
                    classes.push(class);
                }
                Value::array(classes)
            }
            ("Integer", _) => number::to_integer(message.arg(0)?, message.optional_int(1)?)?.into(),
            ("Float", _) => number::to_float(message.arg(0)?)?.into(),
            ("String", _) => Value::str(message.arg(0)?.to_s()),
            ("Array", _) => {
                let items = sequence::gather(sequence::spread(message.arg(0)?)?)?;
                self.charge(items.len() as u64);
                Value::array(items)
            }
            (name, _) => {
                let subject = message.args.first().map_or("without a block".into(), Value::inspect);
                return Err(Exception::unsupported(format!("{name} {subject}")));
            }
        })
    }

    fn error_from(&self, message: &Message) -> Exception {
        match (message.args, &*self.rescued.borrow()) {
            ([], Value::Exception(error)) | ([Value::Exception(error)], _) => error.clone(),
            ([], _) => Exception::new("RuntimeError", ""),
            ([Value::Str(text)], _) => Exception::new("RuntimeError", text.text()),
            ([Value::Exception(error), text, ..], _) => Exception::new(error.class(), text.text()),
            ([Value::Class(class), rest @ ..], _) if error_class(class).is_some() => {
                Exception::new(class, rest.first().map_or((*class).into(), Value::text))
            }
            _ => Exception::type_error("exception class/object expected"),
        }
    }

    pub(super) async fn print(&self, stream: Stream, message: &Message<'_>) -> Flow {
        let (args, mut out) = (message.all(), Vec::new());
        let lines = !matches!(message.name, "print" | "printf" | "write" | "<<");
        let pieces = match message.name {
            "flush" | "sync=" => return Ok(Value::object(Output(stream))),
            "p" | "pp" => args.iter().map(|value| Value::str(value.inspect())).collect(),
            "printf" if !args.is_empty() => alloc::vec![Value::str(format(&message.string(0)?, &args[1..])?)],
            _ if lines => to_lines(args)?,
            _ => args.to_vec(),
        };
        for piece in pieces {
            let start = out.len();
            piece.write_to(&mut out);
            if lines && !out[start..].ends_with(b"\n") {
                out.push(b'\n');
            }
            check_bytes(out.len() as u64)?;
        }
        self.host.write(stream, &out).await?;
        Ok(match (message.name, args) {
            ("p" | "pp", [only]) => only.clone(),
            ("p" | "pp", [_, ..]) => Value::array(args.to_vec()),
            ("write", _) => out.len().into(),
            ("<<", _) => Value::object(Output(stream)),
            _ => Value::Nil,
        })
    }
}

fn interval(value: Option<&Value>) -> Result<f64> {
    let value = value.ok_or_else(|| Exception::unsupported("Sleeping for ever"))?;
    match value.number() {
        Some(seconds @ 0.0..) => Ok(seconds),
        Some(_) => Err(Exception::argument("time interval must be positive")),
        None => Err(Exception::type_error(format!("can't convert {} into time interval", value.class_name()))),
    }
}

/// What `puts` puts on a line each. Nothing at all, or an empty array, is an empty line.
fn to_lines(args: &[Value]) -> Result<Vec<Value>> {
    let mut lines = Vec::new();
    for arg in if args.is_empty() { &[Value::Nil] } else { args } {
        let flat = array::flatten(core::slice::from_ref(arg), -1, "recursive array")?;
        lines.extend(flat.is_empty().then_some(Value::Nil).into_iter().chain(flat));
        check_items(lines.len() as u64)?;
    }
    Ok(lines)
}
