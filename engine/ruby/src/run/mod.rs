//! Walks the tree.
//!
//! Evaluation is a future, so a script can wait for output to drain, pause in a long loop, and be stopped by dropping
//! it. All that outlives a statement is in the [`Interpreter`], and nothing there is borrowed across an `await`.

mod calls;
mod eval;
mod extend;
mod flow;
mod saved;
mod scope;

use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec::Vec};
use core::cell::{Cell, RefCell};

pub use calls::Block;
pub use eval::Step;
pub use scope::Proc;
use scope::Scope;

use crate::{
    Exception, Host, Object, Result, Value,
    library::{Random, Regexps},
    syntax::{
        self,
        tree::{Code, Jump, Name},
    },
    value::{ADDRESS, Ledger},
};

/// The units of work between reports to the host.
const WORK_BATCH: u32 = 256;

/// A session at the prompt: its variables, constants and methods.
pub struct Interpreter {
    receiver: Value,
    top: Rc<Scope>,
    /// The names of the slots of `top`.
    variables: RefCell<Vec<Name>>,
    /// Constants and global variables, which their spelling tells apart.
    named: RefCell<BTreeMap<Name, Value>>,
    methods: RefCell<BTreeMap<Name, Rc<Code>>>,
    last_tag: Cell<u64>,
    ledger: RefCell<Ledger>,
    pub(crate) random: Random,
    pub(crate) regexps: Regexps,
}

/// The top-level `self`.
struct Receiver(String);

impl Object for Receiver {
    fn class_name(&self) -> String {
        self.0.clone()
    }

    fn inspect(&self) -> String {
        format!("#<{}:{ADDRESS}>", self.0)
    }
}

impl Interpreter {
    /// `receiver` is the class of the top-level `self`, which error messages name. `seed` decides what `rand` gives.
    pub fn new(receiver: &str, seed: u64) -> Self {
        Self {
            receiver: Value::object(Receiver(receiver.into())),
            top: Rc::default(),
            variables: RefCell::default(),
            named: RefCell::default(),
            methods: RefCell::default(),
            last_tag: Cell::new(0),
            ledger: RefCell::default(),
            random: Random::new(seed),
            regexps: Regexps::default(),
        }
    }

    /// Parses all of `source`, then runs it. `file` and `line` say where it starts, for messages.
    ///
    /// Dropping the future stops the script and keeps its effects.
    pub async fn eval(&self, host: &dyn Host, source: &[u8], file: &str, line: u32) -> Result<Value> {
        let parsed = syntax::parse(source, self.variables.borrow().clone());
        let (program, variables) = parsed.map_err(|fault| fault.into_exception(source, file, line))?;
        self.variables.replace(variables);
        let (depth, work, rescued) = Default::default();
        let run = Run { ruby: self, host, file, line, depth, work, rescued };
        run.eval(&program, &self.top).await.map_err(|signal| match signal {
            Signal::Raise(exception) => exception,
            Signal::Jump(..) => Exception::new("LocalJumpError", "break, next or retry outside a loop or a block"),
            Signal::Leave(0, _) => Exception::new("LocalJumpError", "unexpected return"),
            Signal::Leave(..) => Exception::new("LocalJumpError", "break from proc-closure"),
        })
    }

    /// Sets a top-level variable, such as irb's `_`.
    pub fn set_variable(&self, name: &str, value: Value) {
        let mut variables = self.variables.borrow_mut();
        let slot = variables.iter().position(|known| **known == *name).unwrap_or_else(|| {
            variables.push(name.into());
            variables.len() - 1
        });
        self.top.set(0, slot, value);
    }

    /// The script's own top-level variables, constants and methods, sorted, for completion and hints.
    pub fn names(&self) -> Vec<String> {
        let (variables, named, methods) = (self.variables.borrow(), self.named.borrow(), self.methods.borrow());
        let names = variables.iter().chain(named.keys()).chain(methods.keys());
        let mut names: Vec<_> = names.map(|name| String::from(&**name)).collect();
        base::sort(&mut names);
        names.dedup();
        names
    }

    /// A new mark for [`Signal::Leave`] to aim at. The top level's is zero.
    fn tag(&self) -> u64 {
        self.last_tag.update(|tag| tag + 1);
        self.last_tag.get()
    }
}

/// Why evaluation is unwinding.
pub enum Signal {
    Raise(Exception),
    /// To the nearest loop, block or `rescue`.
    Jump(Jump, Value),
    /// Out of the method call, or the call with a block, that has this tag.
    Leave(u64, Value),
}

pub type Flow<T = Value> = core::result::Result<T, Signal>;

impl From<Exception> for Signal {
    fn from(exception: Exception) -> Self {
        Self::Raise(exception)
    }
}

/// One evaluation.
pub struct Run<'a> {
    pub ruby: &'a Interpreter,
    pub host: &'a dyn Host,
    file: &'a str,
    line: u32,
    depth: Cell<u32>,
    work: Cell<u32>,
    /// The error that is being rescued: `$!`.
    pub rescued: RefCell<Value>,
}

impl Run<'_> {
    /// Counts a unit of work, and lets the host pause once enough has gathered.
    pub async fn tick(&self) {
        self.charge(1);
        if self.work.get() >= WORK_BATCH {
            self.host.work(self.work.take()).await;
        }
    }

    pub fn charge(&self, units: u64) {
        self.work.update(|work| work.saturating_add(units.try_into().unwrap_or(u32::MAX)));
    }

    /// Enters a value that was just made or enlarged in the ledger.
    pub fn account(&self, value: Value) -> Result<Value> {
        if value.weight() > Ledger::LIGHT {
            self.ruby.ledger.borrow_mut().note(&value)?;
        }
        Ok(value)
    }

    /// Sets a constant or a global variable, and returns its former value.
    pub fn define(&self, name: Name, value: Value) -> Option<Value> {
        self.ruby.named.borrow_mut().insert(name, value)
    }
}
