//! The built-in functions. Each is a Java class in Pig, which is why its name must be in the right letter case.
//!
//! A signature such as `cii>c` has a letter for each argument and one for the result: `c`hararray, `i`nt, `l`ong,
//! `f`loat, `d`ouble, bigdecimal (`n`), date`t`ime, boolean (`z`), b`y`tearray, t`u`ple, `b`ag, `m`ap, or `*` for
//! anything. A `+` repeats the letter before it. Of several signatures, the one that widens least is taken.

mod bags;
mod dates;
mod texts;

pub use texts::matches;

use crate::check::{Script, Typed, invented::PACKAGE, tuple};
use crate::error::{Error, Position, Result};
use crate::schema::{Field, NO_TUPLE, Schema, Type};
use crate::syntax;
use Body::{Lenient, Made, Math, Strict};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use dataflow::functions::{self as shared, time_part};
use dataflow::{Decimal, Dialect::Pig, Expr, Fold, Function, Item, Op, Value};

type Plain = fn(&[Value]) -> dataflow::Result<Value>;

enum Body {
    /// A null argument gives null.
    Strict(Plain),
    Lenient(Plain),
    Made(fn() -> Function),
    Math(&'static str),
}

const FUNCTIONS: &[(&str, &str, Body)] = &[
    ("ABS", "d>d i>i l>l f>f n>n", Strict(shared::abs)),
    ("ACOS", "d>d", Math("acos")),
    ("ASIN", "d>d", Math("asin")),
    ("ATAN", "d>d", Math("atan")),
    ("CBRT", "d>d", Math("cbrt")),
    ("CEIL", "d>d", Strict(shared::ceil)),
    ("COS", "d>d", Math("cos")),
    ("COSH", "d>d", Math("cosh")),
    ("EXP", "d>d", Math("exp")),
    ("FLOOR", "d>d", Strict(shared::floor)),
    ("LOG", "d>d", Math("ln")),
    ("LOG10", "d>d", Math("log10")),
    ("ROUND", "d>l f>i", Strict(round)),
    ("ROUND_TO", "di>d fi>f dii>d fii>f", Strict(round_to)),
    ("SIN", "d>d", Math("sin")),
    ("SINH", "d>d", Math("sinh")),
    ("SQRT", "d>d", Math("sqrt")),
    ("TAN", "d>d", Math("tan")),
    ("TANH", "d>d", Math("tanh")),
    ("CONCAT", "yy+>y cc+>c", Strict(shared::concat)),
    ("ENDSWITH", "cc>z", Strict(shared::ends_with)),
    ("EqualsIgnoreCase", "cc>z", Strict(|args| Ok((shared::lower(args)? == shared::lower(&args[1..])?).into()))),
    ("INDEXOF", "cc>i cci>i", Strict(texts::index_of)),
    ("LAST_INDEX_OF", "cc>i", Strict(texts::last_index_of)),
    ("LCFIRST", "c>c", Strict(|args| texts::first(args, str::to_lowercase))),
    ("LOWER", "c>c", Strict(shared::lower)),
    ("LTRIM", "c>c", Strict(shared::ltrim)),
    ("REGEX_EXTRACT", "cci>c", Made(texts::extract)),
    ("REGEX_EXTRACT_ALL", "cc>u", Made(texts::extract_all)),
    ("REGEX_SEARCH", "cc>b", Made(texts::search)),
    ("REPLACE", "ccc>c", Made(texts::replace)),
    ("RTRIM", "c>c", Strict(shared::rtrim)),
    ("SPRINTF", "c>c c*+>c", Strict(texts::format)),
    ("STARTSWITH", "cc>z", Strict(shared::starts_with)),
    ("STRSPLIT", "cc>u cci>u", Made(texts::split)),
    ("STRSPLITTOBAG", "cc>b cci>b", Made(texts::split_to_bag)),
    ("SUBSTRING", "cii>c", Strict(texts::substring)),
    ("TOKENIZE", "c>b cc>b", Strict(texts::tokenize)),
    ("TRIM", "c>c", Strict(|args| Ok(args[0].as_str().trim_matches(|c| c <= ' ').into()))),
    ("UCFIRST", "c>c", Strict(|args| texts::first(args, str::to_uppercase))),
    ("UPPER", "c>c", Strict(shared::upper)),
    ("BagToString", "b>c bc>c", Strict(bags::to_text)),
    ("BagToTuple", "b>u", Strict(|args| Ok(Value::tuple(bags::fields(&args[0]).cloned().collect())))),
    ("DIFF", "**>b", Lenient(bags::difference)),
    ("IsEmpty", "b>z m>z", Strict(|args| Ok(args[0].items().is_empty().into()))),
    ("KEYSET", "m>b", Strict(|args| Ok(bags::of(&mut args[0].items().iter().step_by(2))))),
    ("SIZE", "*>l", Strict(bags::size)),
    ("SUBTRACT", "bb>b", Lenient(|args| Ok(Value::bag(bags::subtract(args[0].items(), args[1].items()))))),
    ("TOBAG", ">b *+>b", Lenient(|args| Ok(bags::of(&mut args.iter())))),
    ("TOMAP", ">m b>m c*+>m", Lenient(bags::to_map)),
    ("TOP", "iib>b", Strict(bags::top)),
    ("VALUELIST", "m>b", Strict(|args| Ok(bags::of(&mut args[0].items().iter().skip(1).step_by(2))))),
    ("VALUESET", "m>b", Strict(bags::value_set)),
    ("AddDuration", "tc>t", Strict(|args| dates::add(args, 1))),
    ("SubtractDuration", "tc>t", Strict(|args| dates::add(args, -1))),
    ("GetYear", "t>i", Made(|| time_part(0))),
    ("GetMonth", "t>i", Made(|| time_part(1))),
    ("GetDay", "t>i", Made(|| time_part(2))),
    ("GetHour", "t>i", Made(|| time_part(3))),
    ("GetMinute", "t>i", Made(|| time_part(4))),
    ("GetSecond", "t>i", Made(|| time_part(5))),
    ("GetMilliSecond", "t>i", Strict(|args| Ok((whole(args, 0).rem_euclid(1000) as i32).into()))),
    ("GetWeek", "t>i", Strict(|args| dates::week(args, 1))),
    ("GetWeekYear", "t>i", Strict(|args| dates::week(args, 0))),
    ("YearsBetween", "tt>l", Strict(|args| Ok((dates::months_between(args) / 12).into()))),
    ("MonthsBetween", "tt>l", Strict(|args| Ok(dates::months_between(args).into()))),
    ("WeeksBetween", "tt>l", Strict(|args| dates::between(args, 604_800_000))),
    ("DaysBetween", "tt>l", Strict(|args| dates::between(args, 86_400_000))),
    ("HoursBetween", "tt>l", Strict(|args| dates::between(args, 3_600_000))),
    ("MinutesBetween", "tt>l", Strict(|args| dates::between(args, 60_000))),
    ("SecondsBetween", "tt>l", Strict(|args| dates::between(args, 1000))),
    ("MilliSecondsBetween", "tt>l", Strict(|args| dates::between(args, 1))),
    ("ToDate", "c>t l>t cc>t ccc>t", Made(dates::parse)),
    ("ToMilliSeconds", "t>l", Strict(|args| Ok(whole(args, 0).into()))),
    ("ToString", "t>c tc>c", Made(dates::format)),
    ("ToUnixTime", "t>l", Strict(|args| Ok((whole(args, 0) / 1000).into()))),
    // Only piggybank has these.
    ("LENGTH", "c>i", Strict(shared::length)),
    ("POW", "dd>d", Strict(shared::pow)),
    ("Reverse", "c>c", Strict(|args| Ok(args[0].as_str().chars().rev().collect::<String>().into()))),
];
const PIGGYBANK_ONLY: usize = 3;

/// These invent a name for their result, as do those for maths and those that take a datetime.
const NAMING: &str = "ABS BagToTuple CEIL FLOOR LOWER REGEX_EXTRACT REGEX_EXTRACT_ALL ROUND UPPER";

const AGGREGATES: [&str; 6] = ["COUNT", "COUNT_STAR", "SUM", "AVG", "MIN", "MAX"];
const LACKING: &str = "Bloom BuildBloom COR COV HiveUDAF HiveUDF HiveUDTF INVERSEMAP InvokeForDouble InvokeForInt \
    InvokeForLong InvokeForString PluckTuple UniqueID AvroStorage JsonMetadata OrcStorage ParquetLoader ParquetStorer \
    PigDump TrevniStorage HCatLoader HCatStorer";

pub fn names() -> impl Iterator<Item = &'static str> {
    let listed = FUNCTIONS[..FUNCTIONS.len() - PIGGYBANK_ONLY].iter().map(|(name, ..)| *name);
    AGGREGATES.into_iter().chain(["CurrentTime", "RANDOM", "TOTUPLE"]).chain(listed)
}

/// The class that a name stands for, with the arguments that `DEFINE` gave its constructor.
pub fn defined(script: &Script, function: syntax::Function) -> syntax::Function {
    let known = script.functions.iter().rev().find(|(alias, _)| *alias == function.name.text);
    known.map_or(function, |(_, known)| known.clone())
}

pub fn unresolved(class: &str, known: &mut dyn Iterator<Item = &'static str>) -> Error {
    let short = class.rsplit('.').next().unwrap_or_default();
    let imports = "[, java.lang., org.apache.pig.builtin., org.apache.pig.impl.builtin.]";
    let hint = match base::nearest(short, known) {
        Some(meant) => format!("Did you mean `{meant}`? A function's name must be in the right letter case."),
        None if LACKING.split(' ').any(|name| name == short) || class.contains(".piggybank.") => {
            return Error::unsupported(class);
        }
        None => "A function of your own needs `REGISTER your.jar;` first, and is called with its package.".into(),
    };
    Error::new(1070, format!("Could not resolve {class} using imports: {imports}")).hint(hint)
}

pub fn call(script: &Script, alias: &str, mut args: Vec<Typed>, at: Position) -> Result<Typed> {
    let function =
        defined(script, syntax::Function { name: syntax::Name { text: alias.into(), at }, args: Vec::new() });
    let class = function.name.text.as_str();
    let piggybank = class.strip_prefix("org.apache.pig.piggybank.evaluation.").and_then(|rest| rest.split_once('.'));
    let name = piggybank.map_or(class.trim_start_matches(PACKAGE), |(_, name)| name);
    let misfit = |hint: Option<String>| {
        let message = format!(
            "Could not infer the matching function for {PACKAGE}{name} as multiple or none of them fit. \
             Please use an explicit cast."
        );
        Error::at(1045, at, message).or_hint(hint)
    };
    match name {
        "TOTUPLE" => {
            let (name, Typed { expr, field }) = (script.invented.name(name, &args), tuple(args));
            return Ok(Typed { expr, field: Field { name, ..field } });
        }
        "RANDOM" => {
            script.seed.set(script.seed.get().wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1));
            let expr = Expr::Apply(Op::Call(shared::random(script.seed.get() as i64)), Vec::new());
            return Ok(Typed { expr, field: Field { name: script.invented.name(name, &args), ty: Type::Double } });
        }
        "CurrentTime" => {
            let now = script.files.as_ref().map_or(0, |files| files.system.clock.now());
            return Ok(Typed::constant(Value::DateTime(now as i64, 0), Type::DateTime));
        }
        _ if AGGREGATES.contains(&name) => return aggregate(name, args).map_err(|hint| misfit(Some(hint))),
        "STRSPLIT" | "STRSPLITTOBAG" if args.len() == 1 => args.push(Typed::constant("\\s", Type::Chars)),
        _ => {}
    }
    let listed = &FUNCTIONS[..FUNCTIONS.len() - if piggybank.is_some() { 0 } else { PIGGYBANK_ONLY }];
    let Some((name, signatures, body)) = listed.iter().find(|(known, ..)| *known == name) else {
        return script.udfs.call(&function, args).unwrap_or_else(|| Err(unresolved(class, &mut names())));
    };
    let fits = signatures.split(' ').filter_map(|signature| Some((cost(signature, &args)?, signature)));
    let Some((_, signature)) = fits.min_by_key(|(cost, _)| *cost) else {
        let types = |types: &mut dyn Iterator<Item = &str>| types.collect::<Vec<_>>().join(", ");
        let wanted =
            signatures.split(' ').find(|signature| parameters(signature, args.len()).is_some()).unwrap_or(signatures);
        let wanted =
            types(&mut wanted.bytes().take_while(|letter| !b"+>".contains(letter)).map(|letter| ty(letter).name()));
        let given = types(&mut args.iter().map(|arg| arg.ty().name()));
        let plain = format!("`{name}` takes ({wanted}), and is given ({given}).")
            .replace("bytearray", if *name == "CONCAT" { "chararray" } else { "bytearray" });
        return Err(misfit(args.iter().find_map(|arg| arg.ty().bag_hint()).or(Some(plain))));
    };
    let mut field = result(name, ty(*signature.as_bytes().last().unwrap_or(&0)), &args);
    match *name {
        "ToDate" | "ROUND_TO" => script.invented.discard(),
        // These have a class for each type of argument.
        "ABS" | "ROUND" if !args[0].ty().is_untyped() => {
            field.name = script.invented.name(&format!("{}{name}", ty(signature.as_bytes()[0]).name()), &args);
        }
        _ if matches!(body, Math(_)) || signature.starts_with('t') || NAMING.split(' ').any(|known| known == *name) => {
            field.name = script.invented.name(name, &args);
        }
        _ => {}
    }
    let letters = parameters(signature, args.len()).unwrap_or_default();
    let cast = |(arg, letter): (Typed, u8)| if arg.ty().is_simple() { arg.to(&ty(letter)) } else { arg.expr };
    let function = match body {
        Strict(body)
            if ["IsEmpty", "EqualsIgnoreCase"].contains(name) || *name == "ABS" && "ilf".contains(&signature[..1]) =>
        {
            refusing_null(name, *body)
        }
        Strict(body) => Function::strict(name, *body),
        Lenient(body) => Function::lenient(name, *body),
        Made(make) => Function { name, ..make() },
        Math(known) => shared::math(known).ok_or_else(|| misfit(None))?,
    };
    Ok(Typed { expr: Expr::Apply(Op::Call(function), args.into_iter().zip(letters).map(cast).collect()), field })
}

pub const NO_NULL: &str = "was given null";

fn refusing_null(name: &'static str, body: Plain) -> Function {
    let call = move |args: &[Value]| match args.iter().any(Value::is_null) {
        true => dataflow::fail("java.lang.NullPointerException", format!("{name} {NO_NULL}")),
        false => body(args),
    };
    Function::new(name, false, Rc::new(call))
}

fn ty(letter: u8) -> Type {
    match letter {
        b'c' => Type::Chars,
        b'i' => Type::Int,
        b'l' => Type::Long,
        b'f' => Type::Float,
        b'd' => Type::Double,
        b'n' => Type::BigDecimal,
        b't' => Type::DateTime,
        b'z' => Type::Boolean,
        b'u' => Type::Tuple(Schema::default()),
        b'b' => Type::Bag(NO_TUPLE.into(), Schema::default()),
        b'm' => Type::Map(Type::Bytes.into()),
        _ => Type::Bytes,
    }
}

/// A letter for each of so many arguments.
fn parameters(signature: &str, count: usize) -> Option<Vec<u8>> {
    let mut letters: Vec<u8> = signature.split('>').next()?.into();
    if letters.pop_if(|last| *last == b'+').is_some() && count > letters.len() {
        letters.resize(count, *letters.last()?);
    }
    (letters.len() == count).then_some(letters)
}

fn cost(signature: &str, args: &[Typed]) -> Option<usize> {
    let cost = |(arg, letter): (&Typed, u8)| match (arg.ty(), ty(letter)) {
        (given, wanted) if letter == b'*' || given.name() == wanted.name() => Some(0),
        (given, _) if given.is_untyped() => Some(1),
        (given, wanted) => wanted.rank()?.checked_sub(given.rank()?),
    };
    args.iter().zip(parameters(signature, args.len())?).map(cost).sum()
}

/// The functions whose result takes its shape from the arguments.
fn result(name: &str, declared: Type, args: &[Typed]) -> Field {
    let common = |mut types: &mut dyn Iterator<Item = &Typed>| {
        let first = types.next()?.ty();
        (&mut types).all(|other| other.ty().name() == first.name()).then(|| first.clone())
    };
    let bag_of = |name, ty| Type::bag(vec![Field::new(name, ty)].into());
    let ty = match (name, args.first().map(Typed::ty)) {
        ("TOP", _) => return args[2].field.clone(),
        ("TOKENIZE", _) => {
            let tokens = Type::Bag("tuple_of_tokens".into(), vec![Field::new("token", Type::Chars)].into());
            let source = if args[0].field.name.is_empty() { "null" } else { &args[0].field.name };
            return Field::new(&format!("bag_of_tokenTuples_from_{source}"), tokens);
        }
        ("TOBAG", _) => match common(&mut args.iter()) {
            Some(Type::Tuple(schema)) => Type::bag(schema),
            other => bag_of("", other.unwrap_or(Type::Bytes)),
        },
        ("TOMAP", _) => common(&mut args.iter().skip(1).step_by(2)).map_or(declared, |ty| Type::Map(ty.into())),
        ("KEYSET", _) => bag_of("", Type::Chars),
        ("REGEX_SEARCH", _) => bag_of("match", Type::Chars),
        ("VALUELIST" | "VALUESET", Some(Type::Map(values))) => bag_of("", (**values).clone()),
        _ => declared,
    };
    Field::new("", ty)
}

/// The error is a hint.
fn aggregate(name: &str, mut args: Vec<Typed>) -> core::result::Result<Typed, String> {
    let bag = args.pop().filter(|bag| args.is_empty() && (matches!(bag.ty(), Type::Bag(..)) || bag.ty().is_untyped()));
    let example = if name.starts_with("COUNT") { "a" } else { "a.x" };
    let bag = bag.ok_or_else(|| {
        format!(
            "`{name}` takes a bag. Group first, as in `g = GROUP a ALL;`, and then `FOREACH g GENERATE \
            {name}({example});`."
        )
    })?;
    let schema = bag.ty().inner().cloned().unwrap_or_default();
    let mut bag = if bag.ty().is_untyped() { bag.to(&Type::bag(Schema::default())) } else { bag.expr };
    let item = schema.field(0).unwrap_or_default().ty;
    let (fold, ty) = match (name, &item) {
        ("COUNT" | "COUNT_STAR", _) => (Fold::Count, Type::Long),
        _ if schema.0.len() > 1 => return Err(format!("`{name}` takes one field of the bag, as in `{name}(a.x)`.")),
        ("MIN" | "MAX", _) if item.is_simple() && item != Type::Boolean => (
            if name == "MIN" { Fold::Min } else { Fold::Max },
            if item.is_untyped() { Type::Double } else { item.clone() },
        ),
        _ if !item.is_untyped() && item.rank().is_none() => {
            return Err(format!(
                "`{name}` takes numbers, and this field is a {}. Give it a number's type in `AS`.",
                item.name()
            ));
        }
        ("AVG", Type::BigInteger | Type::BigDecimal) => (Fold::Average, Type::BigDecimal),
        ("AVG", _) => (Fold::Average, Type::Double),
        (_, Type::Int | Type::Long) => (Fold::Sum, Type::Long),
        (_, Type::BigInteger | Type::BigDecimal) => (Fold::Sum, item.clone()),
        _ => (Fold::Sum, Type::Double),
    };
    if name == "COUNT_STAR" {
        bag = Op::Project(Rc::new([Item::One(Expr::Literal(1.into()))])).of(bag);
        let checked = Op::Call(refusing_null("COUNT_STAR", |count| Ok(count[0].clone())));
        return Ok(Typed::new(checked.of(Op::Aggregate(fold.into()).of(bag)), ty));
    } else if name != "COUNT" && item.is_untyped() {
        let mut item = Expr::Column(0);
        if let Expr::Apply(Op::Project(items), inner) = &mut bag
            && let ([Item::One(column @ Expr::Column(_))], [_]) = (&items[..], &inner[..])
        {
            (item, bag) = (column.clone(), inner.remove(0));
        }
        bag = Op::Project(Rc::new([Item::One(Op::Call(Function::strict("double", to_double)).of(item))])).of(bag);
    }
    Ok(Typed::new(Op::Aggregate(fold.into()).of(bag), ty))
}

/// Unlike a cast, an aggregate fails on an untyped value that is no number.
fn to_double(args: &[Value]) -> dataflow::Result<Value> {
    match dataflow::Type::Double.cast(&args[0], Pig) {
        Value::Null => {
            dataflow::fail("java.lang.NumberFormatException", format!("For input string: \"{}\"", args[0].as_str()))
        }
        number => Ok(number),
    }
}

fn whole(args: &[Value], index: usize) -> i64 {
    args.get(index).and_then(Value::as_long).unwrap_or(0)
}

/// Java's `Math.round`: a half goes up, so -2.5 is -2.
fn round(args: &[Value]) -> dataflow::Result<Value> {
    let (number, below) = (args[0].as_double().unwrap_or(0.0), shared::floor(args)?.as_double().unwrap_or(0.0));
    let rounded = below + f64::from(u8::from(number - below >= 0.5));
    Ok(if let Value::Float(_) = args[0] { (rounded as i32).into() } else { (rounded as i64).into() })
}

/// The third argument is the number of a `RoundingMode`. Without it, a half goes to the even digit.
fn round_to(args: &[Value]) -> dataflow::Result<Value> {
    let digits = whole(args, 1);
    let exact = Decimal::parse(&args[0].shown(Pig));
    let unit = |exact: Decimal| 10_i128.checked_pow(u32::try_from(i64::from(exact.scale) - digits).ok()?);
    let Some((exact, unit)) = exact.and_then(|exact| Some((exact, unit(exact)?))) else { return Ok(args[0].clone()) };
    let (kept, rest) = (exact.units / unit, (exact.units % unit).abs());
    let (half, is_positive) = (rest.cmp(&(unit - rest)), exact.units > 0);
    let goes_away = match args.get(2).map_or(6, |_| whole(args, 2)) {
        0 => true,
        1 => false,
        2 => is_positive,
        3 => !is_positive,
        4 => half.is_ge(),
        5 => half.is_gt(),
        _ => half.is_gt() || half.is_eq() && kept % 2 != 0,
    };
    let units = (kept + if goes_away && rest > 0 { exact.units.signum() } else { 0 }).saturating_mul(unit);
    let rounded = Decimal::new(units, exact.scale).to_double();
    Ok(if let Value::Float(_) = args[0] { (rounded as f32).into() } else { rounded.into() })
}
