//! Commands that start with a keyword or a bracket.

use alloc::{borrow::ToOwned, boxed::Box, rc::Rc, string::String, vec, vec::Vec};

use super::{parser::Parsed, word::Context, *};

impl Parser<'_> {
    pub(super) fn compound(&mut self) -> Parsed<Option<Kind>> {
        if self.operator() == Some("(") {
            if let Some(expression) = self.double_parentheses()? {
                return Ok(Some(Kind::Arithmetic(expression)));
            }
            self.at += 1;
            return Ok(Some(Kind::Subshell(self.body(")")?)));
        }
        let start = self.at;
        let token = self.token();
        let Some(keyword) = KEYWORDS.into_iter().find(|&keyword| keyword == token) else { return Ok(None) };
        self.at += keyword.len();
        Ok(Some(match keyword {
            "{" => Kind::Group(awaiting("}", self.body("}"))?),
            "if" => awaiting("fi", self.if_command())?,
            "while" | "until" => Kind::While {
                until: keyword == "until",
                condition: self.body("do")?,
                body: awaiting("done", self.body("done"))?,
            },
            "for" => self.for_command()?,
            "case" => awaiting("esac", self.case_command())?,
            "[[" => {
                let condition = self.any()?;
                self.expect("]]")?;
                Kind::Conditional(condition)
            }
            "function" => {
                let name = self.plain_word()?;
                self.function(name, start)?
            }
            "select" | "coproc" => return Err(self.error(ErrorKind::Unsupported(keyword))),
            _ => {
                self.at = start;
                return Ok(None);
            }
        }))
    }

    /// Parses what follows the name in a definition that began at `start`.
    pub(super) fn function(&mut self, name: String, start: usize) -> Parsed<Kind> {
        if self.eat_operator("(") {
            self.expect(")")?;
        }
        self.skip_lines()?;
        if self.operator() != Some("(") && !["{", "if", "while", "until", "for", "case", "[["].contains(&self.token()) {
            return Err(self.unexpected());
        }
        let body = self.nested(Self::command)?;
        let open = self.here_documents.iter().filter(|document| document.began > start);
        let documents = open.map(|document| Rc::clone(&document.lines)).collect();
        Ok(Kind::Function(Rc::new(Function { name, body, written: self.since(start).to_owned(), documents })))
    }

    fn commands(&mut self) -> Parsed<List> {
        let list = self.list()?;
        if list.is_empty() { Err(self.unexpected()) } else { Ok(list) }
    }

    pub(super) fn body(&mut self, closer: &str) -> Parsed<List> {
        let list = self.commands()?;
        self.expect(closer)?;
        Ok(list)
    }

    fn plain_word(&mut self) -> Parsed<String> {
        match self.token().len() {
            0 => Err(self.unexpected()),
            length => Ok(self.take(length)),
        }
    }

    fn if_command(&mut self) -> Parsed<Kind> {
        let mut branches = Vec::new();
        while branches.is_empty() || self.eat_keyword("elif") {
            branches.push((self.body("then")?, self.commands()?));
        }
        let otherwise = if self.eat_keyword("else") { self.commands()? } else { List::new() };
        self.expect("fi")?;
        Ok(Kind::If { branches, otherwise })
    }

    fn for_command(&mut self) -> Parsed<Kind> {
        self.skip_blanks();
        if self.eat("((") {
            let (start, condition, step) = (self.clause(";")?, self.clause(";")?, self.clause("))")?);
            return Ok(Kind::ArithmeticFor { start, condition, step, body: self.loop_body()? });
        }
        let name = self.plain_word()?;
        self.skip_lines()?;
        let words = self.eat_keyword("in").then(|| core::iter::from_fn(|| self.word().transpose()).collect());
        Ok(Kind::For { name, words: words.transpose()?, body: self.loop_body()? })
    }

    fn clause(&mut self, end: &str) -> Parsed<Word> {
        let clause = self.parts(Context::Arithmetic(";)"))?;
        if self.eat(end) { Ok(clause) } else { Err(self.unexpected()) }
    }

    fn loop_body(&mut self) -> Parsed<List> {
        self.eat_operator(";");
        self.skip_lines()?;
        if self.eat_keyword("{") {
            return self.body("}");
        }
        self.expect("do")?;
        awaiting("done", self.body("done"))
    }

    fn case_command(&mut self) -> Parsed<Kind> {
        let subject = self.required_word()?;
        self.skip_lines()?;
        self.expect("in")?;
        let mut arms = Vec::new();
        loop {
            self.skip_lines()?;
            if self.eat_keyword("esac") {
                return Ok(Kind::Case { subject, arms });
            }
            self.eat_operator("(");
            let mut patterns = vec![self.required_word()?];
            while self.eat_operator("|") {
                patterns.push(self.required_word()?);
            }
            self.expect(")")?;
            let body = self.list()?;
            let then = if self.eat_operator(";&") {
                AfterArm::RunNext
            } else if self.eat_operator(";;&") {
                AfterArm::TestNext
            } else if self.eat_operator(";;") || self.token() == "esac" {
                AfterArm::Leave
            } else {
                return Err(self.unexpected());
            };
            arms.push(Arm { patterns, body, then });
        }
    }

    fn any(&mut self) -> Parsed<Condition> {
        self.joined("||", |parser| parser.joined("&&", Self::condition).map(Condition::All)).map(Condition::Any)
    }

    fn joined(&mut self, operator: &str, rule: fn(&mut Self) -> Parsed<Condition>) -> Parsed<Vec<Condition>> {
        let mut conditions = Vec::new();
        while conditions.is_empty() || self.eat_operator(operator) {
            self.skip_lines()?;
            conditions.push(self.nested(rule)?);
            self.skip_lines()?;
        }
        Ok(conditions)
    }

    fn condition(&mut self) -> Parsed<Condition> {
        if self.eat_keyword("!") {
            return Ok(Condition::Not(Box::new(self.nested(Self::condition)?)));
        }
        if self.eat_operator("(") {
            let inner = self.any()?;
            self.expect(")")?;
            return Ok(inner);
        }
        if is_unary_test(self.token()) {
            return Ok(Condition::Unary(self.take(2), self.operand()?));
        }
        let left = self.operand()?;
        let operator = self.operator().unwrap_or_else(|| self.token()).to_owned();
        if operator == "=~" {
            self.at += operator.len();
            self.skip_blanks();
            Ok(Condition::Binary(left, operator, self.parts(Context::Regex)?))
        } else if is_binary_test(&operator) {
            self.at += operator.len();
            Ok(Condition::Binary(left, operator, self.operand()?))
        } else {
            Ok(Condition::Unary("-n".into(), left))
        }
    }

    fn operand(&mut self) -> Parsed<Word> {
        if self.token() == "]]" { Err(self.unexpected()) } else { self.required_word() }
    }
}

/// If the text ended too soon, notes that no line without `keyword` can finish it.
fn awaiting<T>(keyword: &'static str, mut parsed: Parsed<T>) -> Parsed<T> {
    if let Err(Error { kind: ErrorKind::Unfinished(awaited @ (Awaited::Anything | Awaited::Keyword(_))), .. }) =
        &mut parsed
    {
        *awaited = Awaited::Keyword(keyword);
    }
    parsed
}
