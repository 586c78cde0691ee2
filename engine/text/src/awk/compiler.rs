//! Compiles an awk program, in one pass, to instructions for a stack machine.
//!
//! `$2 += 1` starts out as `Push(2) Load(Field)`. On seeing `+=`, the compiler takes the `Load` back, and ends with
//! `Push(2) Push(1) Store(Field, '+')`.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use base::limits;
use core::mem;

use super::{
    builtins::{self, Builtin},
    lexer::{Kind, Token, is_among, tokens, unescape},
    machine::SPECIALS,
    value::Value,
};
use crate::{
    pattern::Pattern,
    stream::{lossy, parsed},
};

#[derive(Clone, Copy)]
pub enum Variable {
    Global(usize),
    Local(usize),
}

/// What can be assigned to. A field's number or an element's key is on the stack.
#[derive(Clone, Copy)]
pub enum Place {
    Variable(Variable),
    Field,
    Element(Variable),
}

/// Operators and redirections go by their first character, and 0 means none.
pub enum Op {
    Push(Value),
    Pop,
    Load(Place),
    /// Loads a variable that may be meant as an array.
    Share(Variable),
    Store(Place, u8),
    /// `x++` or `x--`.
    Postfix(Place, f64),
    Arithmetic(u8),
    /// The results for less, equal and greater.
    Compare([bool; 3]),
    Not,
    /// Joins so many values.
    Concatenate(usize),
    Matches,
    MatchesRecord(Rc<Pattern>),
    Subscripts(usize),
    In(Variable),
    Delete(Variable),
    Clear(Variable),
    /// Pops a condition, and jumps if it is as given.
    Jump(Option<bool>, usize),
    StartLoop(Variable),
    /// Pushes the next key of the innermost for-in and true, or only false.
    NextKey,
    EndLoop,
    /// A function and the number of its arguments.
    Call(usize, usize),
    Builtin(Builtin, usize),
    /// `sub`, or `gsub` if true.
    Substitute(Place, bool),
    Return,
    /// The number of values, and the redirection, in which `a` stands for `>>`.
    Print(usize, u8),
    Printf(usize, u8),
    Getline(Option<Place>, u8),
    Next,
    NextFile,
    Exit(bool),
}

#[derive(Default)]
pub struct Function {
    name: Vec<u8>,
    pub start: Option<usize>,
    pub parameters: usize,
}

#[derive(Default)]
pub struct Program {
    pub code: Vec<Op>,
    pub globals: Vec<Vec<u8>>,
    pub functions: Vec<Function>,
    /// Where the BEGIN actions, the loop over the records and the END actions start.
    pub phases: [usize; 3],
}

type Parsed<T = ()> = Result<T, String>;

// How tightly operators bind.
const TERNARY: u8 = 1;
const COMPARISON: u8 = 6;
const CONCATENATION: u8 = 7;
const UNARY: u8 = 10;
const FIELD: u8 = 12;

pub fn compile(source: &[u8]) -> Parsed<Program> {
    let mut compiler = Compiler { tokens: tokens(source)?, ..Compiler::default() };
    compiler.program.globals = SPECIALS.split(' ').map(Into::into).collect();
    compiler.items().map_err(|error| format!("line {}: {error}", compiler.peek().line))?;
    Ok(compiler.program)
}

#[derive(Default)]
struct Compiler<'a> {
    tokens: Vec<Token<'a>>,
    at: usize,
    program: Program,
    locals: Vec<&'a [u8]>,
    /// The jumps of `break` and of `continue` in each open loop.
    loops: Vec<[Vec<usize>; 2]>,
    /// Among the values of `print`, `>` redirects.
    is_printing: bool,
    depth: usize,
}

impl<'a> Compiler<'a> {
    fn peek(&self) -> Token<'a> {
        self.tokens[self.at]
    }

    fn sees(&self, symbols: &str) -> bool {
        self.peek().kind == Kind::Symbol && is_among(self.peek().text, symbols)
    }

    fn eat(&mut self, symbols: &str) -> bool {
        let sees = self.sees(symbols);
        self.at += usize::from(sees);
        sees
    }

    fn expect(&mut self, symbol: &str) -> Parsed {
        match self.eat(symbol) {
            true => Ok(()),
            false if self.sees(" }") && is_among(symbol.as_bytes(), ") }") => {
                Err(format!("missing {symbol} near {}", self.near()))
            }
            false => Err(self.error()),
        }
    }

    fn near(&self) -> String {
        match self.peek().text {
            b"" => "end of file".into(),
            b"\n" => "end of line".into(),
            text => lossy(text),
        }
    }

    fn error(&self) -> String {
        format!("syntax error at or near {}", self.near())
    }

    fn emit(&mut self, op: Op) {
        self.program.code.push(op);
    }

    fn push(&mut self, number: f64) {
        self.emit(Op::Push(Value::Number(number)));
    }

    fn here(&self) -> usize {
        self.program.code.len()
    }

    /// A jump forward, for [`Self::land`] to complete.
    fn jump(&mut self, condition: Option<bool>) -> usize {
        self.emit(Op::Jump(condition, 0));
        self.here() - 1
    }

    fn aim(&mut self, jump: usize, target: usize) {
        if let Op::Jump(_, old) = &mut self.program.code[jump] {
            *old = target;
        }
    }

    fn land(&mut self, jump: usize) {
        self.aim(jump, self.here());
    }

    fn name(&mut self) -> Parsed<&'a [u8]> {
        let Token { kind: Kind::Name | Kind::Call, text, .. } = self.peek() else { return Err(self.error()) };
        self.at += 1;
        Ok(text)
    }

    fn variable(&mut self) -> Parsed<Variable> {
        let name = self.name()?;
        if let Some(at) = self.locals.iter().position(|local| *local == name) {
            return Ok(Variable::Local(at));
        }
        let globals = &mut self.program.globals;
        let at = globals.iter().position(|global| global == name).unwrap_or(globals.len());
        globals.extend((at == globals.len()).then(|| name.into()));
        Ok(Variable::Global(at))
    }

    fn function(&mut self, name: &[u8]) -> usize {
        let functions = &mut self.program.functions;
        let at = functions.iter().position(|function| function.name == name).unwrap_or(functions.len());
        functions.extend((at == functions.len()).then(|| Function { name: name.into(), ..Function::default() }));
        at
    }

    /// The items of each phase are chained by jumps, in the order in which they were written.
    fn items(&mut self) -> Parsed {
        let mut chains = [0, 1, 2].map(|_| self.jump(None));
        let mut reads = false;
        while self.eat("\n ;") {}
        while !self.sees("") {
            if self.eat("function") {
                self.definition()?;
            } else {
                let phase = if self.eat("BEGIN") { 0 } else { 1 + usize::from(self.eat("END")) };
                self.land(chains[phase]);
                if phase == 1 && !self.sees("{") {
                    self.rule()?
                } else {
                    self.block()?
                }
                chains[phase] = self.jump(None);
                reads |= phase > 0;
            }
            while self.eat("\n ;") {}
        }
        self.program.phases = [0, self.here(), 2];
        self.aim(chains[1], self.here());
        self.land(chains[0]);
        if reads {
            self.emit(Op::Getline(None, 0));
            self.emit(Op::Jump(Some(true), 1));
            self.emit(Op::Jump(None, 2));
        }
        self.land(chains[2]);
        match self.program.functions.iter().find(|function| function.start.is_none()) {
            Some(Function { name, .. }) if is_among(name, builtins::LACKING) => {
                Err(format!("function {}: not supported in biglab", lossy(name)))
            }
            Some(function) => Err(format!("function {} never defined", lossy(&function.name))),
            None => Ok(()),
        }
    }

    fn definition(&mut self) -> Parsed {
        let at = self.name().map(|name| self.function(name))?;
        self.expect("(")?;
        while !self.eat(")") {
            let name = self.name()?;
            self.locals.push(name);
            self.eat(",");
        }
        self.program.functions[at].start = Some(self.here());
        self.program.functions[at].parameters = self.locals.len();
        while self.eat("\n") {}
        self.block()?;
        self.locals.clear();
        self.emit(Op::Push(Value::Unset));
        self.emit(Op::Return);
        Ok(())
    }

    fn rule(&mut self) -> Parsed {
        let entry = self.jump(None);
        self.land(entry);
        self.expression(0)?;
        let skip = self.jump(Some(false));
        if self.eat(",") {
            // A nameless variable tells whether the range is open. If it is, the first pattern is not tried.
            let is_open = Place::Variable(Variable::Global(self.program.globals.len()));
            self.program.globals.push(Vec::new());
            let opens = self.jump(None);
            self.land(entry);
            self.emit(Op::Load(is_open));
            self.emit(Op::Jump(Some(false), entry + 1));
            self.land(opens);
            self.expression(0)?;
            self.program.code.extend([Op::Not, Op::Store(is_open, 0), Op::Pop]);
        }
        match () {
            _ if self.sees("{") => self.block()?,
            _ if self.sees("\n ; ") => self.emit(Op::Print(0, 0)),
            _ => return Err(self.error()),
        }
        self.land(skip);
        Ok(())
    }

    fn block(&mut self) -> Parsed {
        self.expect("{")?;
        while !self.sees("} ") {
            if !self.eat("\n") {
                self.statement()?;
            }
        }
        self.expect("}")
    }

    fn nested(&mut self, parse: &dyn Fn(&mut Self) -> Parsed) -> Parsed {
        self.depth += 1;
        if self.depth > 2 * limits::NESTING {
            return Err("nesting this deep: not supported in biglab".into());
        }
        parse(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn statement(&mut self) -> Parsed {
        while self.eat("\n") {}
        self.nested(&|this| match () {
            _ if this.sees("{") => this.block(),
            _ if this.eat("if") => this.branches(),
            _ if this.sees("while do for") => this.repetition(),
            _ => {
                this.simple_statement()?;
                if this.eat("; \n") || this.sees("} ") { Ok(()) } else { Err(this.error()) }
            }
        })
    }

    fn condition(&mut self) -> Parsed<usize> {
        self.expect("(")?;
        self.expression(0)?;
        self.expect(")")?;
        Ok(self.jump(Some(false)))
    }

    fn branches(&mut self) -> Parsed {
        let mut skip = self.condition()?;
        self.statement()?;
        while self.eat("\n ;") {}
        if self.eat("else") {
            let end = self.jump(None);
            self.land(mem::replace(&mut skip, end));
            self.statement()?;
        }
        self.land(skip);
        Ok(())
    }

    fn repetition(&mut self) -> Parsed {
        let texts: Vec<_> = self.tokens[self.at..].iter().take(6).map(|token| token.text).collect();
        let visits_keys = matches!(texts[..], [b"for", b"(", _, b"in", _, b")"]);
        self.at += 1;
        self.loops.push(Default::default());
        let mut again = self.here();
        let mut exit = None;
        if visits_keys {
            self.at += 1;
            let key = Place::Variable(self.variable()?);
            self.at += 1;
            let table = self.variable()?;
            self.at += 1;
            self.program.code.extend([Op::StartLoop(table), Op::NextKey]);
            (again, exit) = (again + 1, Some(self.jump(Some(false))));
            self.program.code.extend([Op::Store(key, 0), Op::Pop]);
        } else if texts[0] == b"for" {
            self.expect("(")?;
            self.simple_statement()?;
            self.expect(";")?;
            let test = self.here();
            while self.eat("\n") {}
            if self.sees(";") {
                self.push(1.0)
            } else {
                self.expression(0)?
            }
            self.expect(";")?;
            while self.eat("\n") {}
            exit = Some(self.jump(Some(false)));
            let body = self.jump(None);
            again = self.here();
            self.simple_statement()?;
            self.expect(")")?;
            self.emit(Op::Jump(None, test));
            self.land(body);
        } else if texts[0] == b"while" {
            exit = Some(self.condition()?);
        }
        self.statement()?;
        let back = again;
        if exit.is_none() {
            while self.eat("\n ;") {}
            self.expect("while")?;
            again = self.here();
            exit = Some(self.condition()?);
        }
        self.emit(Op::Jump(None, back));
        let [breaks, continues] = self.loops.pop().unwrap_or_default();
        breaks.into_iter().chain(exit).for_each(|jump| self.land(jump));
        continues.into_iter().for_each(|jump| self.aim(jump, again));
        self.program.code.extend(visits_keys.then_some(Op::EndLoop));
        Ok(())
    }

    fn simple_statement(&mut self) -> Parsed {
        const ENDS: &str = "; \n } ) ";
        let word = self.peek().text;
        if self.sees(ENDS) {
            return Ok(());
        } else if !self.eat("print printf next nextfile exit return break continue delete") {
            self.expression(0)?;
            self.emit(Op::Pop);
            return Ok(());
        }
        let op = match word {
            b"print" | b"printf" => {
                let count = if self.sees(ENDS) || self.sees("> >> |") { 0 } else { self.printed_values()? };
                let redirection = self.peek().text;
                let redirects = self.eat("> >> |");
                if redirects {
                    self.expression(CONCATENATION)?;
                }
                let mode = if redirection == b">>" {
                    b'a'
                } else if redirects {
                    redirection[0]
                } else {
                    0
                };
                if word == b"print" { Op::Print(count, mode) } else { Op::Printf(count, mode) }
            }
            b"next" => Op::Next,
            b"nextfile" => Op::NextFile,
            b"exit" | b"return" => {
                let has_value = !self.sees(ENDS);
                if has_value {
                    self.expression(0)?
                } else {
                    self.emit(Op::Push(Value::Unset))
                }
                if word == b"exit" { Op::Exit(has_value) } else { Op::Return }
            }
            b"delete" => {
                let table = self.variable()?;
                if self.subscripts()? { Op::Delete(table) } else { Op::Clear(table) }
            }
            _ => {
                let here = self.here();
                let jumps =
                    self.loops.last_mut().ok_or_else(|| format!("{} statement outside of loop", lossy(word)))?;
                jumps[usize::from(word == b"continue")].push(here);
                Op::Jump(None, 0)
            }
        };
        self.emit(op);
        Ok(())
    }

    /// `print (a, b)` has its list in brackets, and `print (a) b` does not.
    fn printed_values(&mut self) -> Parsed<usize> {
        let (at, here) = (self.at, self.here());
        if self.eat("(") {
            let count = self.list(")", &|_, _| {})?;
            if self.sees("; \n } > >> | ") {
                return Ok(count);
            }
            self.at = at;
            self.program.code.truncate(here);
        }
        self.is_printing = true;
        let mut count = 0;
        while count == 0 || self.eat(",") {
            self.expression(0)?;
            count += 1;
        }
        self.is_printing = false;
        Ok(count)
    }

    /// `adjust` may change an item that is a single instruction, given its place in the list.
    fn list(&mut self, end: &str, adjust: &dyn Fn(usize, &mut Op)) -> Parsed<usize> {
        let (was_printing, mut count) = (mem::take(&mut self.is_printing), 0);
        while if count == 0 { !self.sees(end) } else { self.eat(",") } {
            let start = self.here();
            self.expression(0)?;
            if let [only] = &mut self.program.code[start..] {
                adjust(count, only);
            }
            count += 1;
        }
        self.is_printing = was_printing;
        self.expect(end).map(|()| count)
    }

    fn key(&mut self, end: &str) -> Parsed {
        match self.list(end, &|_, _| {})? {
            0 => return Err(self.error()),
            1 => {}
            count => self.emit(Op::Subscripts(count)),
        }
        Ok(())
    }

    fn subscripts(&mut self) -> Parsed<bool> {
        if self.eat("[") { self.key("]").map(|()| true) } else { Ok(false) }
    }

    /// Takes back the load that was just compiled.
    fn place(&mut self) -> Parsed<Place> {
        if let Some(Op::Load(place)) = self.program.code.pop() { Ok(place) } else { Err(self.error()) }
    }

    fn expression(&mut self, least: u8) -> Parsed {
        self.nested(&|this| {
            this.operand(least)?;
            while this.operator(least)? {}
            Ok(())
        })
    }

    /// How tightly the next operator binds.
    fn level(&self) -> Option<u8> {
        const LEVELS: [&str; 11] =
            ["?", "||", "&&", "in", "~ !~", "< <= == != >= > |", "$ ( ! ++ --", "+ -", "* / %", "?", "^"];
        let level = LEVELS.iter().position(|symbols| self.sees(symbols)).map(|at| at as u8 + 1);
        level.or((self.peek().kind != Kind::Symbol).then_some(CONCATENATION))
    }

    /// Compiles the next operator and its right side, if it binds at least so tightly.
    fn operator(&mut self, least: u8) -> Parsed<bool> {
        let text = self.peek().text;
        let Some(level) = self.level().filter(|level| *level >= least && !(self.is_printing && self.sees("> |")))
        else {
            return Ok(false);
        };
        self.at += usize::from(level != CONCATENATION);
        let start = self.here();
        match text {
            _ if level == CONCATENATION => {
                // A row of texts is joined at once, so that `s = s "," x` can add to `s` in place.
                let mut count = 1;
                while self.level() == Some(CONCATENATION) {
                    self.expression(level + 1)?;
                    count += 1;
                }
                self.emit(Op::Concatenate(count));
            }
            b"?" => {
                let otherwise = self.jump(Some(false));
                self.expression(0)?;
                self.expect(":")?;
                let end = self.jump(None);
                self.land(otherwise);
                self.expression(TERNARY)?;
                self.land(end);
                // A jump to nowhere, so that the last branch cannot be taken for a place.
                self.emit(Op::Jump(None, self.here() + 1));
            }
            b"||" | b"&&" => {
                let decides = text == b"||";
                let first = self.jump(Some(decides));
                self.expression(level + 1)?;
                let second = self.jump(Some(decides));
                self.emit(Op::Push((!decides).into()));
                let end = self.jump(None);
                self.land(first);
                self.land(second);
                self.emit(Op::Push(decides.into()));
                self.land(end);
            }
            b"in" => self.variable().map(|table| self.emit(Op::In(table)))?,
            b"|" => self.expect("getline").and_then(|()| self.getline(b'|'))?,
            _ => {
                self.expression(if text == b"^" { UNARY } else { level + 1 })?;
                if text.ends_with(b"~") {
                    if let [only] = &mut self.program.code[start..] {
                        as_regex(only);
                    }
                    self.emit(Op::Matches);
                    self.program.code.extend((text == b"!~").then_some(Op::Not));
                } else if level == COMPARISON {
                    self.emit(Op::Compare([b'<', b'=', b'>'].map(|sign| text.contains(&sign) != (text == b"!="))));
                } else {
                    self.emit(Op::Arithmetic(text[0]));
                }
            }
        }
        Ok(true)
    }

    fn operand(&mut self, least: u8) -> Parsed {
        let Token { kind, text, .. } = self.peek();
        let inner = text.get(1..text.len().saturating_sub(1)).unwrap_or_default();
        if matches!(kind, Kind::Number | Kind::Text | Kind::Regex) {
            self.at += 1;
            self.emit(match kind {
                Kind::Number => Op::Push(Value::Number(parsed(text).unwrap_or_default())),
                Kind::Text => Op::Push(Value::Text(unescape(inner).into())),
                _ => Op::MatchesRecord(builtins::regex(inner)?),
            });
        } else if kind == Kind::Call || builtins::find(text).is_some() {
            self.call()?;
        } else if kind == Kind::Name {
            let variable = self.variable()?;
            let place = if self.subscripts()? { Place::Element(variable) } else { Place::Variable(variable) };
            self.emit(Op::Load(place));
            return self.assignment(least);
        } else if self.eat("$") {
            self.expression(FIELD)?;
            self.emit(Op::Load(Place::Field));
            return self.assignment(least);
        } else if self.eat("(") {
            self.key(")")?;
        } else if self.eat("!") {
            self.expression(UNARY)?;
            self.emit(Op::Not);
        } else if self.eat("- +") {
            self.push(0.0);
            self.expression(UNARY)?;
            self.emit(Op::Arithmetic(text[0]));
        } else if self.eat("++ --") {
            self.expression(FIELD)?;
            let place = self.place()?;
            self.push(1.0);
            self.emit(Op::Store(place, text[0]));
        } else {
            self.expect("getline")?;
            self.getline(0)?;
        }
        Ok(())
    }

    /// What may follow a place. In `$i = 1`, it belongs to the field and not to `i`.
    fn assignment(&mut self, least: u8) -> Parsed {
        let sign = self.peek().text;
        if least < FIELD && self.eat("++ --") {
            let place = self.place()?;
            self.emit(Op::Postfix(place, if sign == b"++" { 1.0 } else { -1.0 }));
        } else if least < FIELD && self.eat("= += -= *= /= %= ^=") {
            let place = self.place()?;
            self.expression(0)?;
            self.emit(Op::Store(place, if sign == b"=" { 0 } else { sign[0] }));
        }
        Ok(())
    }

    fn getline(&mut self, mut source: u8) -> Parsed {
        let has_place = self.peek().kind == Kind::Name || self.sees("$");
        let place = has_place.then(|| self.expression(FIELD).and_then(|()| self.place())).transpose()?;
        if source == 0 && self.eat("<") {
            self.expression(CONCATENATION + 1)?;
            source = b'<';
        }
        self.emit(Op::Getline(place, source));
        Ok(())
    }

    fn call(&mut self) -> Parsed {
        let name = self.name()?;
        let builtin = builtins::find(name);
        let adjust = |at: usize, op: &mut Op| match (name, at, &*op) {
            (b"sub" | b"gsub", 0, _) | (b"match", 1, _) | (b"split", 2, _) => as_regex(op),
            (_, _, Op::Load(Place::Variable(variable))) if builtin.is_none() || name == b"split" && at == 1 => {
                *op = Op::Share(*variable)
            }
            _ => {}
        };
        let count = if self.eat("(") { self.list(")", &adjust)? } else { 0 };
        let op = match builtin {
            None => Op::Call(self.function(name), count),
            Some((_, counts)) if !counts.contains(&count) => {
                let many = if count < *counts.start() { "not enough" } else { "too many" };
                return Err(format!("{many} arguments in call to {}", lossy(name)));
            }
            Some((Builtin::Substitute, _)) if count == 3 => Op::Substitute(self.place()?, name == b"gsub"),
            Some((Builtin::Substitute, _)) => {
                self.push(0.0);
                Op::Substitute(Place::Field, name == b"gsub")
            }
            Some((builtin, _)) => Op::Builtin(builtin, count),
        };
        self.emit(op);
        Ok(())
    }
}

/// `/x/` means `$0 ~ /x/`, except where a regex is expected.
fn as_regex(op: &mut Op) {
    if let Op::MatchesRecord(regex) = op {
        *op = Op::Push(Value::Regex(regex.clone()));
    }
}
