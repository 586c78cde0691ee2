//! The expressions that start with a keyword.

use alloc::{boxed::Box, vec, vec::Vec};
use core::mem;

use super::{
    Fault, Parsed,
    lexer::Kind,
    parser::Parser,
    tree::{Begin, Choice, For, Jump, Node, Rescue, While},
};

impl Parser<'_> {
    pub fn keyword(&mut self, command: bool) -> Parsed<Node> {
        let (keyword, start) = (self.mark(), self.token.span.start);
        let rest: fn(&mut Self, &str) -> Parsed<Node> = match keyword {
            "if" | "unless" => Self::conditional,
            "case" => |parser, _| parser.case(),
            "while" | "until" => Self::repetition,
            "for" => |parser, _| parser.for_loop(),
            "begin" => |parser, _| Ok(Node::Begin(Box::new(parser.begin()?))),
            "def" => return self.definition(start),
            "break" => return self.jump(Jump::Break),
            "next" => return self.jump(Jump::Next),
            "return" => return self.jump(Jump::Return),
            "retry" => return self.jump(Jump::Retry),
            "yield" => {
                self.advance()?;
                return Ok(Node::Yield(self.arguments(command)?.unwrap_or_default().values));
            }
            "class" | "module" => return Err(Fault::Unsupported("Defining a Ruby class or module")),
            "alias" | "undef" | "redo" | "super" => return Err(Fault::Unsupported(keyword)),
            _ => return self.unexpected(),
        };
        self.advance()?;
        let node = rest(self, keyword)?;
        self.expect("end").map(|()| node)
    }

    /// The statements after a line end, or after `opener`, or after both.
    fn body(&mut self, opener: &str) -> Parsed<Node> {
        let separated = self.at_separator();
        self.skip_separators()?;
        if self.eat(opener)? || separated { self.statements() } else { self.unexpected() }
    }

    fn clause(&mut self, keyword: &str) -> Parsed<Option<Node>> {
        if self.eat(keyword)? { self.statements().map(Some) } else { Ok(None) }
    }

    fn choice(&mut self, subject: Option<Node>, branches: Vec<(Vec<Node>, Node)>) -> Parsed<Node> {
        let otherwise = self.clause("else")?.unwrap_or(Node::NIL);
        Ok(Node::Choice(Box::new(Choice { subject, branches, otherwise })))
    }

    fn conditional(&mut self, keyword: &str) -> Parsed<Node> {
        let test = self.condition()?;
        let mut branches = vec![(vec![if keyword == "if" { test } else { test.not() }], self.body("then")?)];
        while keyword == "if" && self.eat("elsif")? {
            branches.push((vec![self.condition()?], self.body("then")?));
        }
        self.choice(None, branches)
    }

    fn case(&mut self) -> Parsed<Node> {
        let subject = if self.mark() == "when" { None } else { Some(self.condition()?) };
        self.skip_separators()?;
        let mut branches = Vec::new();
        while self.eat("when")? {
            branches.push((self.elements()?, self.body("then")?));
        }
        if branches.is_empty() { self.unexpected() } else { self.choice(subject, branches) }
    }

    fn elements(&mut self) -> Parsed<Vec<Node>> {
        let mut nodes = vec![self.element()?];
        while self.eat(",")? {
            nodes.push(self.element()?);
        }
        Ok(nodes)
    }

    fn repetition(&mut self, keyword: &str) -> Parsed<Node> {
        let test = self.with_do_taken(true, Self::condition)?;
        let condition = if keyword == "while" { test } else { test.not() };
        Ok(Node::While(Box::new(While { condition, body: self.body("do")?, body_first: false })))
    }

    fn for_loop(&mut self) -> Parsed<Node> {
        let mut target = self.nested(Self::target)?;
        if self.mark() == "," {
            target = self.more_targets(target)?;
        }
        self.expect("in")?;
        let items = self.with_do_taken(true, Self::condition)?;
        Ok(Node::For(Box::new(For { target, items, body: self.body("do")? })))
    }

    fn begin(&mut self) -> Parsed<Begin> {
        let (body, mut rescues) = (self.statements()?, Vec::new());
        while self.eat("rescue")? {
            let classes = if self.starts_value() { self.elements()? } else { Vec::new() };
            let target = if self.eat("=>")? { Some(self.nested(Self::target)?) } else { None };
            rescues.push(Rescue { classes, target, body: self.body("then")? });
        }
        Ok(Begin { body, rescues, otherwise: self.clause("else")?, ensure: self.clause("ensure")? })
    }

    /// The body of a method or a `do` block, which may have `rescue` clauses without a `begin`.
    pub fn guarded(&mut self) -> Parsed<Node> {
        let begin = self.begin()?;
        let plain = begin.rescues.is_empty() && begin.otherwise.is_none() && begin.ensure.is_none();
        Ok(if plain { begin.body } else { Node::Begin(Box::new(begin)) })
    }

    fn jump(&mut self, jump: Jump) -> Parsed<Node> {
        self.advance()?;
        let mut value = Node::NIL;
        if self.starts_value() || self.mark() == "(" {
            self.allow_command();
            let first = self.element()?;
            value = self.more_values(first)?;
        }
        Ok(Node::Jump(jump, Box::new(value)))
    }

    fn definition(&mut self, start: usize) -> Parsed<Node> {
        self.advance()?;
        let (Kind::Word(name) | Kind::Constant(name)) = self.token.kind.clone() else { return self.unexpected() };
        let outer = (mem::replace(&mut self.scopes, vec![Vec::new()]), mem::replace(&mut self.in_method, true));
        self.advance()?;
        if self.mark() == "." {
            return Err(Fault::Unsupported("Defining a method of one object"));
        }
        let (parameters, body) = (self.signature()?, self.guarded()?);
        (self.scopes, self.in_method) = outer;
        self.expect("end")?;
        Ok(Node::Def(name, self.code(start, parameters, body)))
    }
}
