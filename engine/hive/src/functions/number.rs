//! Mathematics, and the hashes that choose a row's bucket.

use super::{Body::*, Entry, HIVE, apply, double, long};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::f64::consts;
use dataflow::{Arithmetic, Decimal, Expr, Function, Result, Value, functions as shared};
use java_text::{DecimalFormat, Digits};

pub const MATH: &str = "sqrt cbrt exp ln log10 log2 sin cos tan asin acos atan";

pub const TABLE: &[Entry] = &[
    ("pow power", "dd>d", Fallible(shared::pow)),
    ("pi", ">d", Plain(|_| consts::PI.into())),
    ("e", ">d", Plain(|_| consts::E.into())),
    ("degrees", "d>d", Plain(|args| (double(args, 0) * 180.0 / consts::PI).into())),
    ("radians", "d>d", Plain(|args| (double(args, 0) / 180.0 * consts::PI).into())),
    (
        "log",
        "d?d>d",
        Plain(|args| {
            let (base, number) =
                if args.len() == 2 { (double(args, 0), double(args, 1)) } else { (consts::E, double(args, 0)) };
            (base > 1.0 && number > 0.0).then(|| java_text::log(number) / java_text::log(base)).into()
        }),
    ),
    (
        "factorial",
        "i>l",
        Plain(|args| Some(long(args, 0)).filter(|n| (0..=20).contains(n)).map(|n| (1..=n).product::<i64>()).into()),
    ),
    ("bin", "l>s", Plain(|args| format!("{:b}", long(args, 0)).into())),
    (
        "hex",
        "a>s",
        Plain(|args| match args[0].as_long() {
            Some(number) => format!("{number:X}").into(),
            None => args[0].as_bytes().iter().map(|byte| format!("{byte:02X}")).collect::<String>().into(),
        }),
    ),
    ("conv", "sii>s", Plain(|args| convert_base(args).into())),
    ("format_number", "aa>s", Plain(|args| format_number(args).into())),
    (
        "width_bucket",
        "dddi>i",
        Plain(|args| {
            let [value, low, high, count] = [0, 1, 2, 3].map(|at| double(args, at));
            (libm::floor((value - low) / (high - low) * count).max(-1.0).min(count) as i32).saturating_add(1).into()
        }),
    ),
];

/// Outside its domain a root or a logarithm is null, where Java's is NaN.
pub fn math(name: &str) -> Function {
    let function = shared::math(name).expect("the name is one of `MATH`");
    let (body, is_partial) = (function.body.clone(), name == "sqrt" || name.starts_with('l'));
    let checked = move |args: &[Value]| {
        Ok(Some(body(args)?).filter(|result| !is_partial || result.as_double().is_some_and(f64::is_finite)).into())
    };
    Function { body: Rc::new(checked), ..function }
}

/// Cuts off the digits after so many.
pub fn truncate(args: &[Value]) -> Result<Value> {
    let digits = long(args, 1).clamp(-18, 38);
    let cut = Decimal::parse(&format!("{}e{digits}", plain(&args[0]))).map(Decimal::truncate);
    Ok(cut.and_then(|units| Decimal::parse(&format!("{units}e{}", -digits))).into())
}

pub fn round_half_even(args: &[Value]) -> Result<Value> {
    let (exact, cut, rounded) = (Value::from(plain(&args[0])), truncate(args)?, shared::round(args)?);
    let exact = Value::from(Decimal::parse(&exact.as_str()));
    let away = Value::from(Decimal::parse(&plain(&rounded)));
    let is_half = Arithmetic::Add.apply(&exact, &exact) == Arithmetic::Add.apply(&cut, &away);
    let is_even =
        cut.as_decimal().is_some_and(|cut| cut.units / 10_i128.pow(-long(args, 1).clamp(-18, 0) as u32) % 2 == 0);
    Ok(if is_half && is_even { cut } else { rounded })
}

/// A number's digits without an exponent.
fn plain(number: &Value) -> String {
    Decimal::parse(&number.shown(HIVE)).map(|exact| format!("{exact}")).unwrap_or_default()
}

fn format_number(args: &[Value]) -> Option<String> {
    let pattern = match args[1].as_long() {
        Some(0) => "#,##0".into(),
        Some(digits) => format!("#,##0.{}", "0".repeat(usize::try_from(digits).ok()?.min(340))),
        None => args[1].shown(HIVE),
    };
    let format = DecimalFormat::new(&pattern).ok()?;
    Some(match args[0].as_decimal() {
        Some(exact) => format.format(Digits::of_text(&format!("{exact}"))),
        None => format.format_double(args[0].as_double()?),
    })
}

fn convert_base(args: &[Value]) -> Option<String> {
    let [from, to] = [1, 2].map(|at| u32::try_from(long(args, at).abs()).ok().filter(|radix| (2..=36).contains(radix)));
    let (mut number, to, mut digits) =
        (i128::from_str_radix(&args[0].as_str(), from?).unwrap_or(0) as u64, to?, Vec::new());
    while number > 0 || digits.is_empty() {
        digits.push(char::from_digit((number % u64::from(to)) as u32, to)?.to_ascii_uppercase());
        number /= u64::from(to);
    }
    Some(digits.iter().rev().collect())
}

/// Hive's `hash`: an int's is itself.
pub fn hash(values: &[Value]) -> i32 {
    let one = |value: &Value| match value {
        Value::Null => 0,
        Value::Boolean(truth) => (*truth).into(),
        Value::Date(millis) => (millis / 86_400_000) as i32,
        Value::Text(text) => {
            text.iter().fold(0_i32, |hash, byte| hash.wrapping_mul(31).wrapping_add((*byte as i8).into()))
        }
        Value::Tuple(items) | Value::Bag(items) => hash(items),
        _ => value.hash_code(),
    };
    values.iter().fold(0, |hash, value| hash.wrapping_mul(31).wrapping_add(one(value)))
}

/// MurmurHash3 in 32 bits, with Hive's seed.
fn murmur(bytes: &[u8]) -> i32 {
    let mut hash: u32 = 104_729;
    for chunk in bytes.chunks(4) {
        let word = chunk.iter().rev().fold(0_u32, |word, byte| word << 8 | u32::from(*byte));
        hash ^= word.wrapping_mul(0xCC9E_2D51).rotate_left(15).wrapping_mul(0x1B87_3593);
        if chunk.len() == 4 {
            hash = hash.rotate_left(13).wrapping_mul(5).wrapping_add(0xE654_6B64);
        }
    }
    hash ^= bytes.len() as u32;
    hash = (hash ^ hash >> 16).wrapping_mul(0x85EB_CA6B);
    hash = (hash ^ hash >> 13).wrapping_mul(0xC2B2_AE35);
    (hash ^ hash >> 16) as i32
}

fn with_count(keys: Vec<Expr>, count: u32) -> Vec<Expr> {
    [Expr::Literal(i64::from(count).into())].into_iter().chain(keys).collect()
}

/// The bucket, from 0, that Hive 3 means these keys to be in.
pub fn bucket(keys: Vec<Expr>, count: u32) -> Expr {
    apply("bucket", with_count(keys, count), |args| {
        let one = |value: &Value| match value {
            Value::Int(number) => murmur(&number.to_be_bytes()),
            Value::Long(number) => murmur(&number.to_be_bytes()),
            Value::Double(number) => murmur(&number.to_be_bytes()),
            Value::Text(text) => murmur(text),
            _ => hash(core::slice::from_ref(value)),
        };
        let hash = args[1..].iter().fold(0_i32, |hash, value| hash.wrapping_mul(31).wrapping_add(one(value)));
        ((i64::from(hash & i32::MAX) % long(args, 0)) as i32).into()
    })
}

/// The bucket that Hive 3.1 really puts a query's rows in, on MapReduce: the one that Hive 2 chose.
pub fn old_bucket(keys: Vec<Expr>, count: u32) -> Expr {
    apply("bucket", with_count(keys, count), |args| {
        ((i64::from(hash(&args[1..]) & i32::MAX) % long(args, 0)) as i32).into()
    })
}
