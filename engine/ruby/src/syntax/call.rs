//! Values, and the calls made on them.
//!
//! `scan 't', LIMIT => 2` is `scan('t', {LIMIT => 2})`: a call that starts a statement needs no parentheses, and pairs
//! at the end of the arguments are gathered into one hash.

use alloc::{boxed::Box, rc::Rc, vec, vec::Vec};

use super::{
    Fault, Parsed,
    lexer::{Kind, Quoted},
    parser::Parser,
    tree::{BlockArgument, Call, Code, Form, Name, Node, Parameter, Role},
};
use crate::Value;

#[derive(Default)]
pub struct Arguments {
    pub values: Vec<Node>,
    block: Option<BlockArgument>,
}

impl Parser<'_> {
    /// A value followed by any number of `.name`, `::Name` and `[index]`.
    pub fn chain(&mut self) -> Parsed<Node> {
        let command = self.command_fits();
        let mut node = self.primary(command)?;
        while let mark @ ("." | "&." | "::" | "[") = self.mark() {
            self.advance()?;
            self.grow()?;
            if mark == "[" {
                node = Node::call(node, "[]", self.bracketed("]")?.values);
                continue;
            }
            let (name, form) = match &self.token.kind {
                Kind::Constant(name) if mark == "::" => (name.clone(), Form::Scoped),
                Kind::Word(name) | Kind::Constant(name) => {
                    (name.clone(), if mark == "&." { Form::UnlessNil } else { Form::Plain })
                }
                Kind::Mark("(") => ("call".into(), Form::Plain),
                _ => return self.unexpected(),
            };
            if self.mark() != "(" {
                self.advance()?;
            }
            let arguments = self.arguments(command)?;
            node = self.call(Some(node), name, arguments, form)?;
        }
        Ok(node)
    }

    fn primary(&mut self, command: bool) -> Parsed<Node> {
        let node = match &self.token.kind {
            Kind::Int(number) => Node::Literal((*number).into()),
            Kind::Float(number) => Node::Literal((*number).into()),
            Kind::Symbol(name) => Node::Literal(Value::Symbol(name.clone())),
            Kind::Mark("nil") => Node::NIL,
            Kind::Mark("self") => Node::Global("self".into()),
            Kind::Mark(mark @ ("true" | "false")) => Node::Literal((*mark == "true").into()),
            Kind::Global(name) => Node::Global(name.clone()),
            Kind::Text(_, quoted) if *quoted != Quoted::Label => return self.text(*quoted),
            Kind::Word(name) | Kind::Constant(name) => return self.named(name.clone(), command),
            Kind::Mark("(" | "[" | "{" | "->") => return self.group(),
            _ => return self.keyword(command),
        };
        self.advance().map(|_| node)
    }

    fn group(&mut self) -> Parsed<Node> {
        let start = self.token.span.start;
        match self.advance()? {
            Kind::Mark("(") => {
                let node = self.statements()?;
                self.expect(")").map(|()| Node::Sequence(vec![node]))
            }
            Kind::Mark("[") => Ok(Node::Array(self.bracketed("]")?.values)),
            Kind::Mark("{") => {
                let mut pairs = Vec::new();
                self.separated("}", |parser| match parser.pair(&mut pairs)? {
                    Some(_) => parser.unexpected(),
                    None => Ok(()),
                })?;
                Ok(Node::Hash(pairs))
            }
            _ => {
                self.scopes.push(Vec::new());
                let parameters = self.signature()?;
                let block = Some(BlockArgument::Literal(self.block(start, Some(parameters))?));
                let call = Call { receiver: None, name: "lambda".into(), args: Vec::new(), block, form: Form::Plain };
                Ok(Node::Call(Box::new(call)))
            }
        }
    }

    /// A variable, a constant, or a call without a receiver.
    fn named(&mut self, name: Name, command: bool) -> Parsed<Node> {
        let constant = matches!(self.advance()?, Kind::Constant(_));
        let variable = self.find(&name);
        // A variable does not hide the method of its name from `count 't'`, where nothing else could be meant.
        let hidden = variable.is_some() && !self.mark().is_empty() && (self.mark() != "(" || self.token.spaced);
        match (self.arguments(command && !hidden)?, variable) {
            (None, Some(variable)) => Ok(variable),
            (None, None) if constant => Ok(Node::Constant(name)),
            (arguments, _) => {
                let word = arguments.is_none() && !name.ends_with(['?', '!']);
                self.call(None, name, arguments, if word { Form::Word } else { Form::Plain })
            }
        }
    }

    /// Completes a call with the block that may follow it.
    fn call(&mut self, receiver: Option<Node>, name: Name, arguments: Option<Arguments>, form: Form) -> Parsed<Node> {
        let braces_fit = arguments.is_none() || self.lexer.source[..self.consumed].ends_with(b")");
        let Arguments { values, block } = arguments.unwrap_or_default();
        let mut call = Call { receiver, name, args: values, block, form };
        if self.mark() == "{" && braces_fit || self.mark() == "do" && !self.do_is_taken {
            self.scopes.push(Vec::new());
            call.block = Some(BlockArgument::Literal(self.block(self.token.span.start, None)?));
            call.form = if form == Form::Word { Form::Plain } else { form };
        }
        Ok(Node::Call(Box::new(call)))
    }

    /// The arguments after a name, if it has any.
    pub fn arguments(&mut self, command: bool) -> Parsed<Option<Arguments>> {
        if self.mark() == "(" && !self.token.spaced {
            self.advance()?;
            self.allow_command();
            return self.bracketed(")").map(Some);
        }
        if !command || !self.starts_value() {
            return Ok(None);
        }
        self.allow_command();
        self.with_do_taken(true, |parser| parser.list(""))
    }

    pub fn starts_value(&self) -> bool {
        match self.token.kind {
            Kind::Newline | Kind::End => false,
            Kind::Mark("(" | "[") => self.token.spaced,
            Kind::Mark("-" | "+" | "*" | "&" | "~") => self.token.leading,
            Kind::Mark(mark) => {
                "! -> nil true false self case defined? yield begin def".split(' ').any(|it| it == mark)
            }
            _ => true,
        }
    }

    fn bracketed(&mut self, close: &str) -> Parsed<Arguments> {
        Ok(self.with_do_taken(false, |parser| parser.list(close))?.unwrap_or_default())
    }

    fn list(&mut self, close: &str) -> Parsed<Option<Arguments>> {
        let (mut arguments, mut pairs) = (Arguments::default(), Vec::new());
        self.separated(close, |parser| {
            if parser.eat("&")? {
                arguments.block = Some(BlockArgument::Passed(parser.expression()?));
            } else if let Some(value) = parser.pair(&mut pairs)? {
                if !pairs.is_empty() {
                    return parser.unexpected();
                }
                arguments.values.push(value);
            }
            Ok(())
        })?;
        if !pairs.is_empty() {
            arguments.values.push(Node::Hash(pairs));
        }
        Ok(Some(arguments))
    }

    /// Items between commas, up to the mark `close`. With an empty `close`, the list ends where the commas do.
    fn separated(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        while close.is_empty() || self.mark() != close {
            item(self)?;
            if !self.eat(",")? {
                break;
            }
        }
        if close.is_empty() {
            return Ok(());
        }
        if self.token.kind == Kind::Newline {
            self.advance()?;
        }
        self.expect(close)
    }

    /// Adds `key => value` or `key: value` to `pairs`, or returns a value that stands alone.
    fn pair(&mut self, pairs: &mut Vec<Node>) -> Parsed<Option<Node>> {
        let key = match self.token.kind.clone() {
            Kind::Label(name) => self.advance().map(|_| Node::Literal(Value::Symbol(name)))?,
            Kind::Text(_, Quoted::Label) => self.text(Quoted::Label)?,
            Kind::Mark("**") => return Err(Fault::Unsupported("Spreading a hash with **")),
            _ => match self.element()? {
                key if !matches!(key, Node::Splat(_)) && self.eat("=>")? => key,
                value => return Ok(Some(value)),
            },
        };
        pairs.extend([key, self.expression()?]);
        Ok(None)
    }

    /// `{ |x| … }` or `do |x| … end`, whose scope the caller has opened.
    fn block(&mut self, start: usize, parameters: Option<Vec<Parameter>>) -> Parsed<Rc<Code>> {
        let braces = self.eat("{")?;
        if !braces {
            self.expect("do")?;
        }
        let parameters = match parameters {
            Some(parameters) => parameters,
            None if !self.eat("||")? && self.eat("|")? => self.parameters("|")?,
            None => Vec::new(),
        };
        let body = if braces { self.statements()? } else { self.guarded()? };
        self.scopes.pop();
        self.expect(if braces { "}" } else { "end" })?;
        Ok(self.code(start, parameters, body))
    }

    pub fn code(&self, start: usize, parameters: Vec<Parameter>, body: Node) -> Rc<Code> {
        let source = self.lexer.source[start..self.consumed].into();
        Rc::new(Code { parameters, body, source, visible: self.scopes[0].len() })
    }

    /// The parameters of a `def` or a `->`, with or without parentheses.
    pub fn signature(&mut self) -> Parsed<Vec<Parameter>> {
        match self.token.kind {
            Kind::Mark("(") => self.advance().and_then(|_| self.parameters(")")),
            Kind::Word(_) | Kind::Label(_) | Kind::Mark("*" | "&") => self.parameters(""),
            _ => Ok(Vec::new()),
        }
    }

    fn parameters(&mut self, close: &str) -> Parsed<Vec<Parameter>> {
        let mut parameters = Vec::new();
        self.separated(close, |parser| {
            let role = match &parser.token.kind {
                Kind::Label(name) => Role::Keyword(name.clone()),
                Kind::Mark("*") => Role::Rest,
                Kind::Mark("&") => parser.advance().map(|_| Role::Block)?,
                Kind::Mark("**") => return Err(Fault::Unsupported("A ** parameter")),
                _ => Role::Positional,
            };
            let target = parser.parameter_target()?;
            let has_default = match role {
                Role::Keyword(_) => !matches!(parser.mark(), "," | ")" | "|"),
                _ => parser.eat("=")?,
            };
            // Between bars, a whole expression would take the closing bar for an operator.
            let value = if close == "|" { Self::chain } else { Self::expression };
            let default = if has_default { Some(parser.nested(value)?) } else { None };
            parameters.push(Parameter { target, role, default });
            Ok(())
        })?;
        Ok(parameters)
    }

    /// Unlike the target of an assignment, a parameter is always a new variable.
    fn parameter_target(&mut self) -> Parsed<Node> {
        if self.eat("*")? {
            return Ok(Node::Splat(Box::new(self.nested(Self::parameter_target)?)));
        }
        if self.eat("(")? {
            let mut targets = Vec::new();
            self.separated(")", |parser| parser.nested(Self::parameter_target).map(|target| targets.push(target)))?;
            return Ok(Node::Array(targets));
        }
        let (Kind::Word(name) | Kind::Label(name)) = self.token.kind.clone() else { return self.unexpected() };
        self.advance().map(|_| self.declare(name))
    }
}
