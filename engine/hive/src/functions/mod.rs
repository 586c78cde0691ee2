//! Operators and built-in functions.
//!
//! Most are one line of a table, with a signature in letters. `"si?i>s"` takes a string, an int and perhaps another,
//! and gives a string; a `*` repeats the letter before it. The arguments are cast to those types, so `upper(12)` works;
//! a capital takes no number, and `X` only binary.
//! What depends on its arguments' types, as `+` and `if` do, is in `generic`.

mod aggregate;
mod generic;
mod java;
mod number;
mod operator;
mod rows;
mod text;
mod time;

pub use aggregate::{fitted, is_aggregate};
pub use java::{Bindings, Java};
pub use number::{bucket, old_bucket};
pub use text::like;

use crate::{
    error::{Error, Result},
    lexer::is_in,
    planner::Typed,
    session::Session,
    types,
};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use dataflow::{Dialect, Expr, Function, Op, Type, Value, functions::cached};
use java_text::{DatePattern, Pattern};

pub const HIVE: Dialect = Dialect::Hive;

/// Names, signature and body. A null argument gives null without a call.
type Entry = (&'static str, &'static str, Body);

enum Body {
    Plain(fn(&[Value]) -> Value),
    Fallible(fn(&[Value]) -> dataflow::Result<Value>),
    /// Its second argument is a regex, which is compiled once.
    Regex(fn(&Pattern, &[Value]) -> dataflow::Result<Value>),
    /// Its second argument is a pattern for times, which may be left out.
    Dated(fn(&DatePattern, &[Value]) -> dataflow::Result<Value>),
}

const TABLES: [&[Entry]; 3] = [text::TABLE, number::TABLE, time::TABLE];

/// Hive's functions that biglab lacks.
const LACKING: &str = "aes_decrypt aes_encrypt assert_true unhex context_ngrams create_union \
                       histogram_numeric in_file java_method logged_in_user mask_hash ngrams parse_url_tuple \
                       reflect reflect2 regr_avgx regr_avgy regr_count regr_intercept regr_r2 regr_slope regr_sxx \
                       regr_sxy regr_syy sha sha1 sha2 sort_array_by xpath xpath_boolean xpath_double xpath_float \
                       xpath_int xpath_long xpath_number xpath_short xpath_string";

/// Hive looks among these functions' overloads for one that fits, and so reports a misfit under another number.
const REFLECTED: &str = "ascii conv exp find_in_set from_unixtime get_json_object hex ln log log10 md5 parse_url \
                         regexp_extract regexp_replace repeat replace reverse space sqrt substr substring weekofyear";

const FOREIGN: [(&str, &str); 6] = [
    ("len", "length(text)"),
    ("ifnull", "nvl(value, otherwise)"),
    ("now getdate sysdate curdate", "current_timestamp"),
    ("group_concat string_agg listagg", "concat_ws(',', collect_list(text))"),
    ("to_char", "date_format(time, pattern)"),
    ("median", "percentile(number, 0.5)"),
];

/// In no order.
pub fn names() -> impl Iterator<Item = &'static str> {
    let others = [generic::NAMES, number::MATH, time::PARTS, aggregate::NAMES, aggregate::WINDOWS, rows::NAMES];
    TABLES.into_iter().flatten().map(|entry| entry.0).chain(others).flat_map(|names| names.split(' '))
}

/// What DESCRIBE FUNCTION says.
pub fn describe(name: &str) -> Option<String> {
    let Some((_, signature, _)) = entry(name) else {
        return names().any(|known| known == name).then(|| format!("{name}(…) - A built-in function"));
    };
    let (parameters, result) = signature.split_once('>')?;
    let mut text = format!("{name}(");
    for letter in parameters.chars() {
        text += &match letter {
            '?' => " optional:".into(),
            '*' => " …".into(),
            _ => format!(" {}", types::name(&letter_type(letter))),
        };
    }
    Some(format!("{text} ) - Returns {}", types::name(&letter_type(result.chars().next()?))))
}

fn entry(name: &str) -> Option<&'static Entry> {
    TABLES.into_iter().flatten().find(|entry| is_in(entry.0, name))
}

fn letter_type(letter: char) -> Type {
    let strings = || Type::Bag(Type::Text.into());
    match letter {
        's' | 'S' => Type::Text,
        'i' => Type::Int,
        'l' => Type::Long,
        'd' => Type::Double,
        'b' => Type::Boolean,
        'x' | 'X' => Type::Bytes,
        'D' => Type::Date,
        'T' => Type::Timestamp,
        'A' => strings(),
        'B' => Type::Bag(strings().into()),
        'M' => Type::Map(Type::Text.into(), Type::Text.into()),
        _ => Type::Null,
    }
}

fn function(name: &'static str, is_strict: bool, body: fn(&[Value]) -> Value) -> Function {
    Function::new(name, is_strict, Rc::new(move |args| Ok(body(args))))
}

/// A call of a body that cannot fail, and is given nulls too.
pub fn apply(name: &'static str, args: Vec<Expr>, body: fn(&[Value]) -> Value) -> Expr {
    Expr::Apply(Op::Call(function(name, false, body)), args)
}

pub fn random(seed: i64) -> Expr {
    Expr::Apply(Op::Call(dataflow::functions::random(seed)), Vec::new())
}

/// 0 if there is no such argument.
pub fn long(args: &[Value], at: usize) -> i64 {
    args.get(at).and_then(Value::as_long).unwrap_or(0)
}

fn double(args: &[Value], at: usize) -> f64 {
    args.get(at).and_then(Value::as_double).unwrap_or(0.0)
}

/// A call whose arguments have their types.
pub struct Call<'a> {
    session: &'a Session,
    name: &'a str,
    at: usize,
    args: Vec<Typed>,
}

impl<'a> Call<'a> {
    pub fn new(session: &'a Session, name: &'a str, at: usize, args: Vec<Typed>) -> Self {
        Self { session, name, at, args }
    }

    pub fn resolve(mut self) -> Result<Typed> {
        let name = self.name;
        let own = name.starts_with(char::is_alphabetic).then(|| self.session.user_function(name)).flatten();
        if let Some(function) = own.as_ref().filter(|function| !function.makes_rows) {
            return self.java(function);
        }
        if let Some(found) = self.operator()?.map_or_else(|| self.generic(), |found| Ok(Some(found)))? {
            return Ok(found);
        }
        if let Some(entry) = entry(name) {
            return self.listed(entry);
        }
        Err(match name {
            _ if self.session.is_table_function(name) => {
                Error::numbered(10081, "UDTF's are not supported outside the SELECT clause, nor nested in expressions")
                    .hint(&format!(
                        "{name} makes rows. Beside other columns, write `FROM t LATERAL VIEW {name}(…) v AS item`."
                    ))
            }
            _ if is_in(aggregate::WINDOWS, name) => {
                Error::numbered(10247, &format!("Missing over clause for function :  {name}"))
            }
            _ if is_in(LACKING, name) => Error::unsupported(&format!("The function {name}")),
            _ => {
                let error = Error::numbered(10011, &format!("Invalid function {name}"));
                match FOREIGN.iter().find(|foreign| is_in(foreign.0, name)) {
                    Some((_, ours)) => error.hint(&format!("That is another database's function. Hive has `{ours}`.")),
                    None => error.guess(name, &mut names()),
                }
            }
        }
        .at(self.at))
    }

    fn listed(&mut self, (names, signature, body): &'static Entry) -> Result<Typed> {
        let name = names.split(' ').next().unwrap_or(names);
        if matches!(body, Body::Dated(_)) && self.args.len() == 1 {
            self.args.push(Typed::literal("yyyy-MM-dd HH:mm:ss", Type::Text));
        }
        let function = match *body {
            Body::Plain(body) => function(name, true, body),
            Body::Fallible(body) => Function::strict(name, body),
            Body::Regex(body) => cached(name, Pattern::new, body),
            Body::Dated(body) => cached(name, |pattern| DatePattern::new(pattern, java_text::Dialect::Simple), body),
        };
        self.signed(signature, function)
    }

    fn signed(&mut self, signature: &str, function: Function) -> Result<Typed> {
        let (parameters, result) = signature.split_once('>').unwrap_or_default();
        let letters: Vec<char> = parameters.chars().filter(char::is_ascii_alphabetic).collect();
        let least = parameters.split('?').next().unwrap_or("").trim_end_matches('*').len();
        self.count(least, if parameters.ends_with('*') { usize::MAX } else { letters.len() })?;
        for at in 0..self.args.len() {
            let (letter, kind) = (letters[at.min(letters.len() - 1)], self.kind(at));
            let (to, takes_numbers) = (letter_type(letter), !"SDT".contains(letter));
            let is_fit = to == Type::Null || !types::is_complex(kind) && (takes_numbers || types::rank(kind).is_none());
            let is_fit = is_fit && (letter != 'X' || matches!(kind, Type::Bytes | Type::Null));
            self.require(is_fit, at, &types::name(&to))?;
            if to != Type::Null {
                self.convert(at, &to);
            }
        }
        Ok(self.finish(Op::Call(function), letter_type(result.chars().next().unwrap_or(' '))))
    }

    fn kind(&self, at: usize) -> &Type {
        &self.args[at].kind
    }

    fn convert(&mut self, at: usize, to: &Type) {
        self.args[at] = self.args[at].clone().cast(to);
    }

    fn count(&self, least: usize, most: usize) -> Result<()> {
        let (name, given) = (self.name, self.args.len());
        let wanted = if given < least { format!("at least {least}") } else { format!("at most {most}") };
        let reason = format!("{name} requires {wanted} argument(s), got {given}");
        match () {
            _ if (least..=most).contains(&given) => Ok(()),
            _ if is_in(REFLECTED, name) => {
                Err(Error::placed(10014, self.at, &format!("Wrong arguments '{name}': {reason}")))
            }
            _ => Err(Error::placed(10015, self.at, &format!("Arguments length mismatch '{name}': {reason}"))),
        }
    }

    fn require(&self, is_fit: bool, at: usize, wanted: &str) -> Result<()> {
        if is_fit {
            return Ok(());
        }
        let (name, found) = (self.name, types::name(self.kind(at)));
        let text = format!(
            "Argument type mismatch '{name}': argument {} should be {wanted}, but \"{found}\" is found",
            at + 1
        );
        Err(Error::placed(10016, self.at, &text))
    }

    /// Casts the arguments that `is_meant` picks to one type.
    fn unify(&mut self, mix: fn(&Type, &Type) -> Option<Type>, is_meant: &dyn Fn(usize) -> bool) -> Result<Type> {
        let (mut kind, count) = (Type::Null, self.args.len());
        for at in (0..count).filter(|at| is_meant(*at)) {
            let mixed = mix(&kind, self.kind(at));
            self.require(mixed.is_some(), at, &types::name(&kind))?;
            kind = mixed.unwrap_or_default();
        }
        (0..count).filter(|at| is_meant(*at)).for_each(|at| self.convert(at, &kind));
        Ok(kind)
    }

    /// Makes a number of an argument: text counts as a double.
    fn numeric(&mut self, at: usize) -> Result<Type> {
        let kind = self.kind(at);
        if types::rank(kind).is_none() {
            self.require(types::is_text(kind) || matches!(kind, Type::Null | Type::Timestamp), at, "a number")?;
            self.convert(at, &Type::Double);
        }
        Ok(self.kind(at).clone())
    }

    fn constant(&self, at: usize) -> Result<Value> {
        let value = self.args[at].constant();
        self.require(value.is_some(), at, "a constant").map(|()| value.unwrap_or_default())
    }

    fn finish(&mut self, op: Op, kind: Type) -> Typed {
        Typed::new(Expr::Apply(op, self.args.drain(..).map(|arg| arg.expr).collect()), kind)
    }

    fn strict(&mut self, name: &'static str, kind: Type, body: fn(&[Value]) -> Value) -> Typed {
        self.finish(Op::Call(function(name, true, body)), kind)
    }

    fn lenient(&mut self, name: &'static str, kind: Type, body: fn(&[Value]) -> Value) -> Typed {
        self.finish(Op::Call(function(name, false, body)), kind)
    }

    pub fn cast(mut self, to: &Type) -> Result<Typed> {
        self.require(!types::is_complex(self.kind(0)) && !types::is_complex(to), 0, "a primitive type")?;
        Ok(self.args.remove(0).cast(to))
    }
}
