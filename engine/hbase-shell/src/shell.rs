//! What Ruby's world consists of here: commands, constants, tables, files and a few Java classes.

use crate::{
    commands::{self, Command},
    constants,
    file::{self, File},
    hints, java,
    layout::Layout,
    table::Table,
};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use core::cell::{Cell, RefCell};
use hbase_daemons::Need;
use process::{Process, WriteError};
use protocol::{Hint, Style};
use ruby::{Block, BoxFuture, Exception, Host, Object, Result, Stream, Value};
use store::HBase;

/// A statement gives no more hints than this.
const MAX_HINTS: usize = 3;
/// Only the first commands of a loop are looked at for hints, so that the rest run at full speed.
const WATCHED_COMMANDS: u32 = 16;

pub struct Shell {
    pub process: Process,
    pub hbase: HBase,
    /// `-n`: the first error ends the shell.
    pub is_strict: bool,
    /// `ARGV`
    arguments: Value,
    /// `ENV`
    environment: Value,
    /// What the running command has printed, until it is written.
    pub layout: RefCell<Layout>,
    /// The running statement's hints, which follow its output.
    hints: RefCell<Vec<Hint>>,
    /// How many commands the running statement has started.
    commands: Cell<u32>,
    /// The topics that have been explained once, or that the student evidently knows.
    explained: RefCell<Vec<&'static str>>,
    /// The version of the daemons' state at which the running statement found all of them up.
    all_up_at: Cell<Option<u64>>,
    /// Ruby sees only that it is interrupted. The cause waits here.
    failed_write: Cell<Option<WriteError>>,
}

impl Shell {
    pub fn new(process: Process, hbase: HBase, is_strict: bool, arguments: &[String]) -> Self {
        let text = |text: &String| Value::str(text.as_str());
        Self {
            arguments: Value::array(arguments.iter().map(text)),
            environment: Value::hash(process.env.iter().map(|(name, value)| (text(name), text(value)))),
            process,
            hbase,
            is_strict,
            layout: RefCell::default(),
            hints: RefCell::default(),
            commands: Cell::default(),
            explained: RefCell::default(),
            all_up_at: Cell::default(),
            failed_write: Cell::default(),
        }
    }

    pub fn start_command(&self) {
        self.commands.set(self.commands.get().saturating_add(1));
        self.layout.borrow_mut().set_columns(self.process.stdout.columns());
    }

    /// Fails if a process that the command needs is down. A loop looks again only when a daemon has changed.
    pub fn check_daemons(&self, command: &Command) -> Result<()> {
        let system = &self.process.system;
        let version = system.state.version("/");
        if version == self.all_up_at.get() {
            return Ok(());
        }
        let Some(need) = command.need() else { return Ok(()) };
        let Err(outage) = hbase_daemons::check(system, &self.hbase, need) else {
            self.all_up_at.set(version.filter(|_| hbase_daemons::outage(system, Need::Change).is_none()));
            return Ok(());
        };
        self.hint(hints::failure::through_bash(outage.hint));
        let is_bare = outage.class.contains("KeeperException");
        let message = if is_bare { outage.message } else { format!("{}: {}", outage.class, outage.message) };
        Err(Exception::new(&crate::java::ruby_name(outage.class), message))
    }

    pub fn end_statement(&self) {
        self.layout.borrow_mut().bytes.clear();
        self.hints.take().into_iter().for_each(|hint| self.process.hint(hint));
        self.commands.set(0);
        self.all_up_at.set(None);
        self.process.command_done();
    }

    /// Whether the running command is worth the search for a hint.
    pub fn wants_hints(&self) -> bool {
        self.commands.get() <= WATCHED_COMMANDS
    }

    pub fn hint(&self, hint: Hint) {
        let mut hints = self.hints.borrow_mut();
        if hints.len() < MAX_HINTS && hints.iter().all(|known| known.text != hint.text) {
            hints.push(hint);
        }
    }

    /// A hint on a result that surprises beginners, but may be just what was meant. Each topic comes once.
    pub fn explain(&self, topic: &'static str, hint: Hint) {
        if self.note_known(topic) {
            self.hint(hint);
        }
    }

    /// The student has shown that the topic needs no explaining. Tells whether that is news.
    pub fn note_known(&self, topic: &'static str) -> bool {
        let is_new = !self.explained.borrow().contains(&topic);
        if is_new {
            self.explained.borrow_mut().push(topic);
        }
        is_new
    }

    /// Writes what has been laid out, and keeps the buffer for more.
    pub async fn flush(&self, style: Style) -> Result<()> {
        let mut bytes = core::mem::take(&mut self.layout.borrow_mut().bytes);
        let written = if bytes.is_empty() { Ok(()) } else { self.process.stdout.write_as(style, &bytes).await };
        bytes.clear();
        self.layout.borrow_mut().bytes = bytes;
        self.written(written)
    }

    pub fn stopwatch(&self) -> f64 {
        (self.process.system.stopwatch)()
    }

    pub async fn took(&self, started: f64) -> Result<()> {
        let ticks = ((self.stopwatch() - started) * 10_000.0) as u64;
        self.layout.borrow_mut().line(format_args!("Took {}.{:04} seconds", ticks / 10_000, ticks % 10_000));
        self.flush(Style::Muted).await
    }

    fn written(&self, result: core::result::Result<(), WriteError>) -> Result<()> {
        result.map_err(|error| {
            self.failed_write.set(Some(error));
            Exception::new("Interrupt", format!("{error}"))
        })
    }

    /// Fails if any write has failed, even if the script rescued that.
    pub fn check_output(&self) -> core::result::Result<(), WriteError> {
        self.failed_write.get().map_or(Ok(()), Err)
    }
}

impl Host for Shell {
    fn call<'a>(
        &'a self,
        name: &'a str,
        args: &'a [Value],
        block: Option<&'a Block<'a>>,
    ) -> BoxFuture<'a, Result<Option<Value>>> {
        Box::pin(async move {
            match commands::find(name) {
                Some(_) if block.is_some() => Err(Exception::unsupported(format!("A block after {name}"))),
                Some(command) => commands::run(self, command, args).await.map(Some),
                None if commands::missing::contains(name) => Err(Exception::unsupported(name)),
                None => Ok(java::function(name, args)),
            }
        })
    }

    fn call_method<'a>(
        &'a self,
        receiver: &'a Value,
        name: &'a str,
        args: &'a [Value],
        block: Option<&'a Block<'a>>,
    ) -> BoxFuture<'a, Result<Option<Value>>> {
        Box::pin(async move {
            let is_file = receiver.downcast::<File>().is_some() || receiver.downcast::<file::Class>().is_some();
            match receiver.downcast::<Table>() {
                Some(table) => table.call(self, name, args).await,
                None if is_file && !java::FOR_ANY_OBJECT.contains(&name) => {
                    file::call(self, receiver, name, args, block).await.map(Some)
                }
                None => java::call_method(self, receiver, name, args),
            }
        })
    }

    fn constant(&self, name: &str) -> Option<Value> {
        match name {
            "ARGV" => Some(self.arguments.clone()),
            "ENV" => Some(self.environment.clone()),
            "File" => Some(Value::object(file::Class)),
            _ => constants::value(name).map(Value::str).or_else(|| java::constant(name)),
        }
    }

    fn import(&self, class: &Value) -> Result<(String, Value)> {
        java::import(class)
    }

    fn write<'a>(&'a self, stream: Stream, bytes: &'a [u8]) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            self.written(match stream {
                Stream::Stdout => self.process.print(bytes).await,
                Stream::Stderr => self.process.stderr.write(bytes).await,
            })
        })
    }

    fn sleep(&self, millis: u64) -> BoxFuture<'_, ()> {
        Box::pin(self.process.sleep(millis))
    }

    fn now(&self) -> i64 {
        self.process.system.clock.now() as i64
    }

    fn work(&self, units: u32) -> BoxFuture<'_, ()> {
        Box::pin(self.process.work(units.into()))
    }

    fn restore(&self, saved: &[u8]) -> Option<Rc<dyn Object>> {
        Table::restore(saved).or_else(|| java::restore(saved))
    }
}
