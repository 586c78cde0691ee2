//! Statements, operators and literals, by recursive descent.

use alloc::{boxed::Box, format, vec, vec::Vec};
use core::mem;

use base::limits::NESTING;

use super::{
    Fault, Parsed,
    lexer::{Expect, Kind, Lexer, Piece, Quoted, Token},
    tree::{Begin, Form, Name, Node, Rescue, While},
};
use crate::Value;

/// The tallest tree. A chain such as `a + b + c` grows tall without any nesting.
const HEIGHT: usize = 200;
const TOO_DEEP: Fault = Fault::Unsupported("An expression this deep");

/// Binary operators, from the loosest to the tightest.
const OPERATORS: [&[&str]; 11] = [
    &["..", "..."],
    &["||"],
    &["&&"],
    &["<=>", "==", "===", "!=", "=~", "!~"],
    &["<", "<=", ">", ">="],
    &["|", "^"],
    &["&"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
    &["**"],
];
const POWER: usize = OPERATORS.len() - 1;

pub struct Parser<'a> {
    pub lexer: Lexer<'a>,
    pub token: Token,
    /// Where the token before this one ended.
    pub consumed: usize,
    /// The variables of the method or the top level, and then of each block inside it.
    pub scopes: Vec<Vec<Name>>,
    /// The offset at which a call may take arguments without parentheses.
    command_at: usize,
    /// A `do` belongs to an enclosing command or loop.
    pub do_is_taken: bool,
    pub in_method: bool,
    after_dot: bool,
    depth: usize,
    height: usize,
}

/// Parses a program that can see the top-level `variables`, and returns those with its own added.
pub fn parse(source: &[u8], variables: Vec<Name>) -> Parsed<(Node, Vec<Name>)> {
    let mut lexer = Lexer::new(source, 0, 0);
    let mut parser = Parser {
        token: lexer.token()?,
        lexer,
        consumed: 0,
        scopes: vec![variables],
        command_at: 0,
        do_is_taken: false,
        in_method: false,
        after_dot: false,
        depth: 0,
        height: 0,
    };
    Ok((parser.program()?, parser.scopes.swap_remove(0)))
}

impl Parser<'_> {
    pub fn advance(&mut self) -> Parsed<Kind> {
        if matches!(&self.token.kind, Kind::Word(name) if !self.after_dot && self.find(name).is_some()) {
            self.lexer.expect = Expect::Operator;
        }
        self.after_dot = self.lexer.expect == Expect::Name;
        self.consumed = self.token.span.end;
        Ok(mem::replace(&mut self.token, self.lexer.token()?).kind)
    }

    /// The current keyword or punctuation, or nothing.
    pub fn mark(&self) -> &'static str {
        if let Kind::Mark(mark) = self.token.kind { mark } else { "" }
    }

    pub fn eat(&mut self, mark: &str) -> Parsed<bool> {
        if self.mark() == mark { self.advance().map(|_| true) } else { Ok(false) }
    }

    pub fn expect(&mut self, mark: &str) -> Parsed<()> {
        if self.eat(mark)? { Ok(()) } else { self.unexpected() }
    }

    pub fn unexpected<T>(&self) -> Parsed<T> {
        Err(self.token.unexpected(&self.lexer))
    }

    pub fn at_separator(&self) -> bool {
        matches!(self.token.kind, Kind::Newline | Kind::Mark(";"))
    }

    pub fn skip_separators(&mut self) -> Parsed<()> {
        while self.at_separator() {
            self.advance()?;
        }
        Ok(())
    }

    pub fn allow_command(&mut self) {
        self.command_at = self.token.span.start;
    }

    pub fn command_fits(&self) -> bool {
        self.command_at == self.token.span.start
    }

    /// Every recursion passes through here, which bounds the stack for parsing, running and dropping the tree.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= NESTING {
            return Err(TOO_DEEP);
        }
        self.depth += 1;
        let outer = mem::replace(&mut self.height, self.depth);
        let result = parse(self);
        self.depth -= 1;
        self.height = self.height.max(outer);
        result
    }

    /// Notes that what was just parsed gets a new parent.
    pub fn grow(&mut self) -> Parsed<()> {
        self.height += 1;
        if self.height > HEIGHT { Err(TOO_DEEP) } else { Ok(()) }
    }

    pub fn with_do_taken<T>(&mut self, taken: bool, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = mem::replace(&mut self.do_is_taken, taken);
        let result = parse(self);
        self.do_is_taken = outer;
        result
    }

    pub fn find(&self, name: &str) -> Option<Node> {
        let slot = |names: &Vec<Name>| names.iter().position(|known| **known == *name);
        self.scopes.iter().rev().enumerate().find_map(|(up, names)| Some(Node::Local { up, slot: slot(names)? }))
    }

    pub fn declare(&mut self, name: Name) -> Node {
        let innermost = self.scopes.len() - 1;
        self.scopes[innermost].push(name);
        Node::Local { up: 0, slot: self.scopes[innermost].len() - 1 }
    }

    fn program(&mut self) -> Parsed<Node> {
        let node = self.statements()?;
        if self.token.kind == Kind::End { Ok(node) } else { self.unexpected() }
    }

    /// Stops at the first token that cannot go on, which the caller checks.
    pub fn statements(&mut self) -> Parsed<Node> {
        let mut nodes = Vec::new();
        self.skip_separators()?;
        while self.token.kind != Kind::End
            && !matches!(self.mark(), "end" | "else" | "elsif" | "when" | "rescue" | "ensure" | "}" | ")")
        {
            nodes.push(self.with_do_taken(false, |parser| parser.nested(Self::statement))?);
            if !self.at_separator() {
                break;
            }
            self.skip_separators()?;
        }
        Ok(if nodes.len() == 1 { nodes.remove(0) } else { Node::Sequence(nodes) })
    }

    fn statement(&mut self) -> Parsed<Node> {
        let mut node = if self.mark() == "*" { self.target()? } else { self.condition()? };
        if self.mark() == "," || matches!(node, Node::Splat(_)) {
            node = self.multiple_assignment(node)?;
        }
        while let keyword @ ("if" | "unless" | "while" | "until" | "rescue") = self.mark() {
            self.advance()?;
            let operand = self.condition()?;
            self.grow()?;
            node = match keyword {
                "if" => Node::choice(operand, node, Node::NIL),
                "unless" => Node::choice(operand, Node::NIL, node),
                "rescue" => rescued(node, operand),
                _ => {
                    let condition = if keyword == "until" { operand.not() } else { operand };
                    Node::While(Box::new(While { condition, body_first: matches!(node, Node::Begin(_)), body: node }))
                }
            };
        }
        Ok(node)
    }

    /// `a, b = 1, 2` or `a = 1, 2`, from the first comma on.
    fn multiple_assignment(&mut self, first: Node) -> Parsed<Node> {
        if let Node::Assign(target, value) = first {
            return Ok(Node::Assign(target, Box::new(self.more_values(*value)?)));
        }
        let first = self.assignable(first)?;
        let targets = self.more_targets(first)?;
        self.expect("=")?;
        self.allow_command();
        let value = self.element()?;
        Ok(Node::Assign(Box::new(targets), Box::new(self.more_values(value)?)))
    }

    /// `first` alone, or an array if commas follow.
    pub fn more_values(&mut self, first: Node) -> Parsed<Node> {
        if self.mark() != "," && !matches!(first, Node::Splat(_)) {
            return Ok(first);
        }
        let mut values = vec![first];
        while self.eat(",")? {
            values.push(self.element()?);
        }
        Ok(Node::Array(values))
    }

    pub fn more_targets(&mut self, first: Node) -> Parsed<Node> {
        let mut targets = vec![first];
        while self.eat(",")? && self.mark() != "=" {
            targets.push(self.nested(Self::target)?);
        }
        Ok(Node::Array(targets))
    }

    pub fn target(&mut self) -> Parsed<Node> {
        if self.eat("*")? {
            return Ok(Node::Splat(Box::new(self.nested(Self::target)?)));
        }
        if self.eat("(")? {
            let first = self.nested(Self::target)?;
            let targets = self.more_targets(first)?;
            return self.expect(")").map(|()| targets);
        }
        let node = self.chain()?;
        self.assignable(node)
    }

    /// Turns what was read as a value into a target, which is how variables come to exist.
    fn assignable(&mut self, node: Node) -> Parsed<Node> {
        match &node {
            Node::Call(call) if call.form == Form::Word => Ok(self.declare(call.name.clone())),
            Node::Call(call) if call.receiver.is_some() && (call.args.is_empty() || &*call.name == "[]") => Ok(node),
            Node::Constant(_) if self.in_method => self.lexer.fail("dynamic constant assignment"),
            Node::Local { .. } | Node::Global(_) | Node::Constant(_) | Node::Splat(_) => Ok(node),
            _ => self.unexpected(),
        }
    }

    /// Expressions joined by `and` and `or`.
    pub fn condition(&mut self) -> Parsed<Node> {
        let mut node = self.negation()?;
        while let keyword @ ("and" | "or") = self.mark() {
            self.advance()?;
            node = operation(node, keyword, self.negation()?);
            self.grow()?;
        }
        Ok(node)
    }

    fn negation(&mut self) -> Parsed<Node> {
        if self.eat("not")? {
            return Ok(self.nested(Self::negation)?.not());
        }
        self.allow_command();
        self.expression()
    }

    /// An expression that may be spread with `*`.
    pub fn element(&mut self) -> Parsed<Node> {
        if self.eat("*")? { Ok(Node::Splat(Box::new(self.expression()?))) } else { self.expression() }
    }

    pub fn expression(&mut self) -> Parsed<Node> {
        self.nested(|parser| {
            let condition = parser.binary(0)?;
            if !parser.eat("?")? {
                return Ok(condition);
            }
            let then = parser.expression()?;
            parser.expect(":")?;
            Ok(Node::choice(condition, then, parser.expression()?))
        })
    }

    fn binary(&mut self, loosest: usize) -> Parsed<Node> {
        let mut node = self.unary()?;
        while let Some(level) = (loosest..OPERATORS.len()).find(|&level| OPERATORS[level].contains(&self.mark())) {
            let operator = self.mark();
            self.advance()?;
            self.grow()?;
            node = operation(node, operator, self.nested(|parser| parser.binary(POWER.min(level + 1)))?);
        }
        Ok(node)
    }

    fn unary(&mut self) -> Parsed<Node> {
        let operator @ ("-" | "+" | "!" | "~" | "defined?") = self.mark() else { return self.assignment() };
        self.advance()?;
        // The sign is part of a number, as in `-5.abs`, except before a power.
        if operator == "-" && !self.token.spaced && !self.lexer.rest().trim_ascii_start().starts_with(b"**") {
            match &mut self.token.kind {
                Kind::Int(number) => *number = -*number,
                Kind::Float(number) => *number = -*number,
                _ => {}
            }
            if matches!(self.token.kind, Kind::Int(_) | Kind::Float(_)) {
                return self.assignment();
            }
        }
        let operand = self.nested(|parser| if operator == "-" { parser.binary(POWER) } else { parser.unary() })?;
        Ok(match operator {
            "defined?" => Node::Defined(Box::new(operand)),
            "-" | "+" => Node::call(operand, &format!("{operator}@"), Vec::new()),
            _ => Node::call(operand, operator, Vec::new()),
        })
    }

    fn assignment(&mut self) -> Parsed<Node> {
        let command = self.command_fits();
        let node = self.chain()?;
        let Some(operator) =
            self.mark().strip_suffix('=').filter(|rest| !matches!(*rest, "=" | "==" | "!" | "<" | ">"))
        else {
            return Ok(node);
        };
        let target = Box::new(self.assignable(node)?);
        self.advance()?;
        if command {
            self.allow_command();
        }
        let mut value = self.element()?;
        if matches!(value, Node::Splat(_)) {
            value = self.more_values(value)?;
        } else if self.eat("rescue")? {
            value = rescued(value, self.expression()?);
        }
        let value = Box::new(value);
        Ok(if operator.is_empty() { Node::Assign(target, value) } else { Node::Update(target, operator, value) })
    }

    /// Quoted text, which is the current token. Strings that stand side by side are one string.
    pub fn text(&mut self, quoted: Quoted) -> Parsed<Node> {
        let mut parts = Vec::new();
        while let Kind::Text(pieces, _) = &mut self.token.kind {
            for piece in mem::take(pieces) {
                parts.push(self.piece(piece)?);
            }
            self.advance()?;
            if quoted != Quoted::String || !matches!(self.token.kind, Kind::Text(_, Quoted::String)) {
                break;
            }
        }
        let text = if let [Node::Bytes(_)] = parts[..] { parts.remove(0) } else { Node::Interpolation(parts) };
        let split = |text| Node::call(text, "split", Vec::new());
        Ok(match (quoted, text) {
            (Quoted::String, text) => text,
            (Quoted::Symbol | Quoted::Label, text) => Node::call(text, "to_sym", Vec::new()),
            (Quoted::Words, text) => split(text),
            (Quoted::Symbols, Node::Bytes(bytes)) => {
                let text = alloc::string::String::from_utf8_lossy(&bytes);
                Node::Array(text.split_whitespace().map(|word| Node::Literal(Value::symbol(word))).collect())
            }
            (Quoted::Regexp(Err(letter)), _) => return self.lexer.fail(&format!("unknown regexp option - {letter}")),
            (Quoted::Regexp(Ok(options)), text) => construct("Regexp", vec![text, Node::Literal(options.into())]),
            (Quoted::Symbols, _) => return Err(Fault::Unsupported("Interpolation in a list of symbols")),
            (Quoted::Command, _) => return Err(Fault::Unsupported("Running a command from Ruby")),
        })
    }

    fn piece(&mut self, piece: Piece) -> Parsed<Node> {
        let code = match piece {
            Piece::Bytes(bytes) => return Ok(Node::Bytes(bytes)),
            Piece::Code(code) => code,
        };
        let mut inner = Lexer::new(&self.lexer.source[..code.end], code.start, self.lexer.depth + 1);
        let outer = (mem::replace(&mut self.token, inner.token()?), mem::replace(&mut self.lexer, inner));
        let node = self.program();
        (self.token, self.lexer) = outer;
        node
    }
}

fn construct(class: &'static str, args: Vec<Node>) -> Node {
    Node::call(Node::Literal(Value::Class(class)), "new", args)
}

fn operation(left: Node, operator: &str, right: Node) -> Node {
    match operator {
        "&&" | "and" => Node::And(Box::new(left), Box::new(right)),
        "||" | "or" => Node::Or(Box::new(left), Box::new(right)),
        ".." | "..." => construct("Range", vec![left, right, Node::Literal((operator == "...").into())]),
        "!~" => Node::call(left, "=~", vec![right]).not(),
        _ => Node::call(left, operator, vec![right]),
    }
}

fn rescued(body: Node, fallback: Node) -> Node {
    let rescues = vec![Rescue { classes: Vec::new(), target: None, body: fallback }];
    Node::Begin(Box::new(Begin { body, rescues, otherwise: None, ensure: None }))
}
