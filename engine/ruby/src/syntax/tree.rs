//! The syntax tree. Most of Ruby is method calls, so `a + b`, `a[i]`, `!a` and `1..9` are all a [`Call`].

use alloc::{boxed::Box, rc::Rc, vec::Vec};

use crate::Value;

pub type Name = Rc<str>;

pub enum Node {
    /// A value that cannot change, so that every evaluation may share it.
    Literal(Value),
    Bytes(Vec<u8>),
    Interpolation(Vec<Node>),
    Array(Vec<Node>),
    /// Keys and values by turns.
    Hash(Vec<Node>),
    Splat(Box<Node>),
    /// The variable in `slot` of the scope that is `up` blocks further out.
    Local {
        up: usize,
        slot: usize,
    },
    /// `$name`, or `@name`: there is only one `self`, so its fields are global too.
    Global(Name),
    Constant(Name),
    /// The target is a variable, a call such as `a[i]`, or an array of targets.
    Assign(Box<Node>, Box<Node>),
    /// `target += value`, with the operator alone.
    Update(Box<Node>, &'static str, Box<Node>),
    Call(Box<Call>),
    Yield(Vec<Node>),
    And(Box<Node>, Box<Node>),
    Or(Box<Node>, Box<Node>),
    Defined(Box<Node>),
    Sequence(Vec<Node>),
    Choice(Box<Choice>),
    While(Box<While>),
    For(Box<For>),
    Begin(Box<Begin>),
    Jump(Jump, Box<Node>),
    Def(Name, Rc<Code>),
}

pub struct Call {
    pub receiver: Option<Node>,
    pub name: Name,
    pub args: Vec<Node>,
    pub block: Option<BlockArgument>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Plain,
    /// A lone word, which might have been meant as a variable.
    Word,
    /// `receiver&.name`
    UnlessNil,
    /// `receiver::Name`
    Scoped,
}

pub enum BlockArgument {
    Literal(Rc<Code>),
    /// `&value`
    Passed(Node),
}

/// The inside of a method or a block.
pub struct Code {
    pub parameters: Vec<Parameter>,
    pub body: Node,
    /// The text, which is what gets saved.
    pub source: Vec<u8>,
    /// How many top-level variables existed where the text stood.
    pub visible: usize,
}

pub struct Parameter {
    pub target: Node,
    pub role: Role,
    pub default: Option<Node>,
}

#[derive(PartialEq)]
pub enum Role {
    Positional,
    Rest,
    Keyword(Name),
    Block,
}

/// `if`, `case` and `?:`. Without a subject, a test passes when it is true.
pub struct Choice {
    pub subject: Option<Node>,
    pub branches: Vec<(Vec<Node>, Node)>,
    pub otherwise: Node,
}

pub struct While {
    pub condition: Node,
    pub body: Node,
    /// `begin … end while` runs once before it asks.
    pub body_first: bool,
}

pub struct For {
    pub target: Node,
    pub items: Node,
    pub body: Node,
}

pub struct Begin {
    pub body: Node,
    pub rescues: Vec<Rescue>,
    pub otherwise: Option<Node>,
    pub ensure: Option<Node>,
}

pub struct Rescue {
    pub classes: Vec<Node>,
    pub target: Option<Node>,
    pub body: Node,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Jump {
    Break,
    Next,
    Return,
    Retry,
}

impl Node {
    pub const NIL: Self = Self::Literal(Value::Nil);

    pub fn call(receiver: Node, name: &str, args: Vec<Node>) -> Self {
        Self::Call(Box::new(Call { receiver: Some(receiver), name: name.into(), args, block: None, form: Form::Plain }))
    }

    pub fn not(self) -> Self {
        Self::call(self, "!", Vec::new())
    }

    pub fn choice(condition: Node, then: Node, otherwise: Node) -> Self {
        let branches = alloc::vec![(alloc::vec![condition], then)];
        Self::Choice(Box::new(Choice { subject: None, branches, otherwise }))
    }
}
