//! Statements and relational operators.

use super::lexer::Kind;
use super::parser::Parser;
use super::{
    Expr, Form, Function, Generated, Input, Macro, Name, Nested, Operation, Operator, SortKey, Source, Statement,
};
use crate::error::{Error, Position, Result};
use alloc::{string::String, vec, vec::Vec};

const OPERATORS: &str =
    "load filter foreach group cogroup join cross union distinct order rank limit sample cube stream mapreduce native";

/// Parses one statement of Pig Latin, which starts at `at`.
pub fn parse(text: &str, at: Position) -> Result<Statement> {
    let mut parser = Parser::new(text, at);
    let statement = parser.statement()?;
    // A block needs no semicolon.
    if parser.peek().kind != Kind::End || !text.ends_with('}') {
        parser.expect(";")?;
    }
    Ok(statement)
}

impl Parser<'_> {
    fn statement(&mut self) -> Result<Statement> {
        let at = self.peek().at;
        if self.eat("=>") {
            return Ok(Statement::Assign(Name { text: "@".into(), at }, self.operation()?));
        }
        if !self.ahead(1).is("=") {
            if self.eat("store") {
                return self.store();
            } else if self.eat("split") {
                return self.split();
            } else if self.eat("define") {
                return self.define();
            } else if self.eat("import") {
                return Ok(Statement::Import(self.text()?));
            } else if self.eat("assert") {
                let (input, condition) = (self.input_by()?, self.condition()?);
                return Ok(Statement::Assert(
                    input,
                    condition,
                    if self.eat(",") { self.text()? } else { String::new() },
                ));
            } else if self.ahead(1).is("(") {
                return Ok(Statement::Expand(Vec::new(), self.macro_call()?));
            }
        }
        let mut aliases = self.list(Self::name)?;
        self.expect("=")?;
        if self.eat("store") {
            self.store()
        } else if aliases.len() > 1 || self.ahead(1).is("(") && !self.peek().is_among(OPERATORS) {
            Ok(Statement::Expand(aliases.into_iter().map(|alias| alias.text).collect(), self.macro_call()?))
        } else {
            Ok(Statement::Assign(aliases.remove(0), self.operation()?))
        }
    }

    fn store(&mut self) -> Result<Statement> {
        let input = self.input()?;
        self.expect("into")?;
        let path = Name { at: self.peek().at, text: self.text()? };
        Ok(Statement::Store(input, path, self.using()?))
    }

    fn using(&mut self) -> Result<Option<Function>> {
        if self.eat("using") { self.function().map(Some) } else { Ok(None) }
    }

    fn split(&mut self) -> Result<Statement> {
        let input = self.input()?;
        self.expect("into")?;
        let targets = self.list(|parser| {
            let name = parser.name()?;
            if parser.eat("otherwise") {
                return Ok((name, None));
            }
            parser.expect("if")?;
            Ok((name, Some(parser.condition()?)))
        })?;
        if targets.len() < 2 {
            return Err(self.unexpected().hint("`SPLIT` needs two targets or more. For one, use `FILTER`."));
        }
        Ok(Statement::Split(input, targets, self.eat("all")))
    }

    fn define(&mut self) -> Result<Statement> {
        let name = self.name()?;
        if self.peek().kind == Kind::Command {
            let command = self.command();
            while self.peek().is_among("ship cache") {
                self.function()?;
            }
            return match self.peek().is_among("input output stderr") {
                true => Err(Error::unsupported("A command's INPUT, OUTPUT or STDERR clause")),
                false => Ok(Statement::DefineCommand(name, command)),
            };
        }
        if !self.eat("(") {
            return Ok(Statement::Define(name, self.function()?));
        }
        let words = |parser: &mut Self| parser.list(|parser| Ok(parser.path()?.text));
        let parameters = if self.peek().is(")") { Vec::new() } else { words(self)? };
        self.expect(")")?;
        self.expect("returns")?;
        let results = if self.eat("void") { Vec::new() } else { words(self)? };
        let open = self.peek();
        self.expect("{")?;
        let body = self.source[open.end()..].strip_suffix('}').ok_or_else(|| self.unexpected())?.into();
        self.index = self.tokens.len();
        Ok(Statement::DefineMacro(Macro { name: name.text, parameters, results, body, at: open.at.after("{") }))
    }

    fn command(&mut self) -> String {
        self.next().text.trim_matches('`').into()
    }

    fn macro_call(&mut self) -> Result<Function> {
        let name = self.name()?;
        self.expect("(")?;
        let mut args = Vec::new();
        while !self.eat(")") {
            if !args.is_empty() {
                self.expect(",")?;
            }
            let sign = if self.eat("-") { "-" } else { "" };
            let token = self.peek();
            args.push(match token.kind {
                Kind::Text => token.text[1..token.text.len() - 1].into(),
                Kind::Word | Kind::Number | Kind::Position => [sign, token.text].concat(),
                _ => return Err(self.unexpected()),
            });
            self.index += 1;
        }
        Ok(Function { name, args })
    }

    fn input(&mut self) -> Result<Input> {
        let at = self.peek().at;
        let source = if self.eat("(") {
            let operation = self.nest(Self::operation)?;
            self.expect(")")?;
            Source::Operation(operation.into())
        } else if self.eat("@") {
            Source::Alias("@".into())
        } else {
            Source::Alias(self.name()?.text)
        };
        Ok(Input { source, at, keys: Vec::new(), is_inner: false })
    }

    fn input_by(&mut self) -> Result<Input> {
        let input = self.input()?;
        self.expect("by")?;
        Ok(input)
    }

    fn bag(&mut self) -> Result<Input> {
        Ok(Input { at: self.peek().at, source: Source::Bag(self.value()?), keys: Vec::new(), is_inner: false })
    }

    /// An input of `GROUP` or `JOIN`.
    fn keyed(&mut self) -> Result<Input> {
        let mut input = self.input()?;
        if self.eat("all") {
            input.keys = vec![Expr::leaf(input.at, Form::Text("all".into()))];
            return Ok(input);
        }
        self.expect("by")?;
        let key = self.values()?;
        input.keys = if key.form == Form::Tuple { key.args } else { vec![key] };

        Ok(input)
    }

    fn operation(&mut self) -> Result<Operation> {
        let at = self.peek().at;
        let mut inputs = Vec::new();
        let keyword = self.peek().text.to_ascii_lowercase();
        let is_alias = !self.peek().is_among(OPERATORS) || Self::is_name(self.peek()) && self.ahead(1).is(";");
        self.index += usize::from(!is_alias);
        let operator = match keyword.as_str() {
            _ if is_alias => {
                inputs.push(self.input()?);
                if !self.peek().is_among("; )") {
                    self.index -= 1;
                    let meant = base::nearest(&keyword, OPERATORS.split(' ')).map(str::to_uppercase);
                    return Err(self
                        .unexpected()
                        .or_hint(meant.map(|meant| alloc::format!("Did you mean `{meant}`?"))));
                }
                Operator::Same
            }
            "load" => Operator::Load(self.text()?, self.using()?, self.declared()?),
            "group" | "cogroup" => {
                while inputs.is_empty() || self.eat(",") {
                    let hint = "Several keys go between brackets: `GROUP a BY (x, y)`.";
                    let hint = (!inputs.is_empty()).then(|| hint.into());
                    let input = self.keyed().map_err(|error| error.or_hint(hint))?;
                    inputs.push(Input { is_inner: !self.eat("outer") && self.eat("inner"), ..input });
                }
                Operator::Group
            }
            "join" => {
                inputs.push(self.keyed()?);
                let is_full = self.eat("full");
                let (keeps_left, keeps_right) = (is_full || self.eat("left"), is_full || self.eat("right"));
                let is_outer = keeps_left || keeps_right;
                self.index += usize::from(is_outer && self.peek().is("outer"));
                while inputs.len() == 1 || !is_outer && self.peek().is(",") {
                    let hint = "A join is written `JOIN a BY x, b BY y`, or `JOIN a BY x LEFT OUTER, b BY y`.";
                    self.expect(",").map_err(|error| error.hint(hint))?;
                    inputs.push(self.keyed().map_err(|error| error.hint(hint))?);
                }
                Operator::Join { keeps_left, keeps_right }
            }
            "cross" | "union" => {
                let on_schema = keyword == "union" && self.eat("onschema");
                inputs = self.list(Self::input)?;
                if inputs.len() < 2 {
                    return Err(self.unexpected());
                }
                if keyword == "cross" { Operator::Cross } else { Operator::Union { on_schema } }
            }
            "mapreduce" | "native" => return Err(Error::unsupported("Pig's MAPREDUCE operator")),
            _ => {
                inputs.push(self.input()?);
                self.unary_operator(&keyword, true)?
            }
        };
        let mut operation = Operation { at, operator, inputs, strategy: String::new(), parallel: None };
        if matches!(keyword.as_str(), "group" | "cogroup" | "join" | "order") && self.eat("using") {
            operation.strategy = self.text()?.to_lowercase();
        }
        if self.peek().is("partition") {
            return Err(Error::unsupported("PARTITION BY"));
        }
        if self.eat("parallel") {
            operation.parallel = Some(self.peek().text.parse().map_err(|_| self.mismatch("INTEGER"))?);
            self.index += 1;
        }
        Ok(operation)
    }

    /// What follows the input of an operator that has only one.
    fn unary_operator(&mut self, keyword: &str, may_nest: bool) -> Result<Operator> {
        if matches!(keyword, "filter" | "order" | "cube") {
            self.expect("by")?;
        }
        Ok(match keyword {
            "filter" => Operator::Filter(self.condition()?),
            "order" => Operator::Order(self.list(Self::sort_key)?),
            "limit" => Operator::Limit(self.value()?),
            "sample" => Operator::Sample(self.value()?),
            "distinct" if may_nest && self.peek().is_among(". by") => {
                let hint = "`DISTINCT` takes a whole relation. Pick the fields first, with `FOREACH … GENERATE`.";
                return Err(self.mismatch("SEMI_COLON").hint(hint));
            }
            "distinct" => Operator::Distinct,
            "rank" => {
                let keys = if self.eat("by") { self.list(Self::sort_key)? } else { Vec::new() };
                Operator::Rank { keys, is_dense: self.eat("dense") }
            }
            "cube" => Operator::Cube(self.list(|parser| {
                let is_rollup = parser.eat("rollup");
                if !is_rollup {
                    parser.expect("cube")?;
                }
                parser.expect("(")?;
                let dimensions = parser.list(Self::values)?;
                parser.expect(")").map(|()| (dimensions, is_rollup))
            })?),
            "stream" => {
                self.expect("through")?;
                let (at, is_command) = (self.peek().at, self.peek().kind == Kind::Command);
                let name = if is_command { Name { text: self.command(), at } } else { self.name()? };
                Operator::Stream(name, is_command, self.declared()?)
            }
            _ => {
                let (has_block, mut steps) = (may_nest && self.eat("{"), Vec::new());
                while has_block && !self.peek().is("generate") {
                    steps.push(self.nested()?);
                }
                if !self.eat("generate") {
                    return Err(self.unexpected().hint("The fields of a `FOREACH` follow the word `GENERATE`."));
                }
                let generated = self.list(Self::generated)?;
                if has_block {
                    self.expect(";")?;
                    self.expect("}")?;
                }
                Operator::Foreach(steps, generated)
            }
        })
    }

    fn sort_key(&mut self) -> Result<SortKey> {
        let (is_bracketed, start) = (self.eat("("), self.index);
        let column = self.values()?;
        if !matches!(column.form, Form::Name(_) | Form::Position(_) | Form::Range) {
            self.index = start;
            let hint = "Pig sorts by fields only. Give the value a name in a `FOREACH … GENERATE … AS` first.";
            return Err(self.unexpected().hint(hint));
        }
        let is_descending = !self.eat("asc") && self.eat("desc");
        if is_bracketed && (!self.eat(")") || self.peek().is_among("asc desc")) {
            return Err(self.unexpected().hint("Sort keys need no brackets: `ORDER a BY x DESC, y`."));
        }
        Ok(SortKey { column, is_descending })
    }

    fn generated(&mut self) -> Result<Generated> {
        let (start, is_flattened) = (self.index, self.eat("flatten"));
        if is_flattened {
            self.expect("(")?;
        }
        let value = self.values()?;
        if is_flattened {
            self.expect(")")?;
        }
        if Self::is_name(self.peek()) && self.peek().at.line == self.tokens[start].at.line {
            self.index = start;
            return Err(self.unexpected().hint("A comma goes between two fields, and `AS` before a new name."));
        }
        Ok(Generated { value, is_flattened, names: self.declared()? })
    }

    fn nested(&mut self) -> Result<(Name, Nested)> {
        let name = self.name()?;
        self.expect("=")?;
        let token = self.peek();
        let step = if token.is_among("filter order limit distinct foreach cross") {
            let keyword = self.next().text.to_ascii_lowercase();
            let (inputs, operator) = match keyword.as_str() {
                "cross" => (self.list(Self::bag)?, Operator::Cross),
                _ => (vec![self.bag()?], self.unary_operator(&keyword, false)?),
            };
            Nested::Operation(Operation { at: token.at, operator, inputs, strategy: String::new(), parallel: None })
        } else if token.is_among("group join") && Self::is_name(self.ahead(1)) {
            let hint = "A nested block takes only `FILTER`, `ORDER`, `LIMIT`, `DISTINCT`, `CROSS` and `FOREACH`.";
            return Err(self.unexpected().hint(hint));
        } else {
            Nested::Value(self.value()?)
        };
        self.expect(";")?;
        Ok((name, step))
    }
}
