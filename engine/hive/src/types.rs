//! Hive's names for types, and its rules for mixing them.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use dataflow::{Arithmetic, Field, Type};

/// The types that take no parameters. The first name of each is the one that Hive prints.
pub const SIMPLE: [(&str, Type); 13] = [
    ("string", Type::Text),
    ("int", Type::Int),
    ("integer", Type::Int),
    ("bigint", Type::Long),
    ("smallint", Type::Short),
    ("tinyint", Type::Byte),
    ("double", Type::Double),
    ("float", Type::Float),
    ("boolean", Type::Boolean),
    ("date", Type::Date),
    ("timestamp", Type::Timestamp),
    ("binary", Type::Bytes),
    ("void", Type::Null),
];

pub fn name(kind: &Type) -> String {
    match kind {
        Type::Decimal(precision, scale) => format!("decimal({precision},{scale})"),
        Type::Varchar(length) => format!("varchar({length})"),
        Type::Char(length) => format!("char({length})"),
        Type::Bag(item) => format!("array<{}>", name(item)),
        Type::Map(key, value) => format!("map<{},{}>", name(key), name(value)),
        Type::Tuple(fields) => {
            let fields: Vec<String> =
                fields.iter().map(|field| format!("{}:{}", field.name, name(&field.kind))).collect();
            format!("struct<{}>", fields.join(","))
        }
        _ => SIMPLE.iter().find(|simple| simple.1 == *kind).map_or("", |simple| simple.0).into(),
    }
}

/// A number's place in the order of widening.
pub fn rank(kind: &Type) -> Option<u8> {
    Some(match kind {
        Type::Byte => 0,
        Type::Short => 1,
        Type::Int => 2,
        Type::Long => 3,
        Type::Decimal(..) => 4,
        Type::Float => 5,
        Type::Double => 6,
        _ => return None,
    })
}

pub fn is_whole(kind: &Type) -> bool {
    matches!(rank(kind), Some(..4))
}

pub fn is_text(kind: &Type) -> bool {
    matches!(kind, Type::Text | Type::Varchar(_) | Type::Char(_))
}

pub fn is_time(kind: &Type) -> bool {
    matches!(kind, Type::Date | Type::Timestamp)
}

pub fn is_complex(kind: &Type) -> bool {
    matches!(kind, Type::Bag(_) | Type::Map(..) | Type::Tuple(_))
}

/// The digits that an exact number has before its point, and after it.
pub fn digits(kind: &Type) -> (u8, u8) {
    match kind {
        Type::Decimal(precision, scale) => (precision - scale, *scale),
        Type::Byte => (3, 0),
        Type::Short => (5, 0),
        Type::Int => (10, 0),
        _ => (19, 0),
    }
}

/// Past 38 digits the fraction gives way, but keeps six.
pub fn decimal(whole: u8, scale: u8) -> Type {
    let scale = scale.min(38_u8.saturating_sub(whole).max(6));
    Type::Decimal((whole + scale).clamp(1, 38), scale)
}

pub fn decimal_result(operator: Arithmetic, a: &Type, b: &Type) -> Type {
    let ((a_whole, a_scale), (b_whole, b_scale)) = (digits(a), digits(b));
    match operator {
        Arithmetic::Add | Arithmetic::Subtract => decimal(a_whole.max(b_whole) + 1, a_scale.max(b_scale)),
        Arithmetic::Multiply => decimal(a_whole + b_whole + 1, a_scale + b_scale),
        Arithmetic::Divide => decimal(a_whole + b_scale, (a_scale + b_whole + b_scale + 1).max(6)),
        Arithmetic::Remainder => decimal(a_whole.min(b_whole), a_scale.max(b_scale)),
    }
}

/// The type that holds the values of both, as the branches of a CASE need.
pub fn common(a: &Type, b: &Type) -> Option<Type> {
    Some(match (a, b) {
        _ if a == b => a.clone(),
        (Type::Null, other) | (other, Type::Null) => other.clone(),
        (Type::Bag(a), Type::Bag(b)) => Type::Bag(Rc::new(common(a, b)?)),
        (Type::Map(a_key, a), Type::Map(b_key, b)) => Type::Map(Rc::new(common(a_key, b_key)?), Rc::new(common(a, b)?)),
        (Type::Tuple(a), Type::Tuple(b)) if a.len() == b.len() => {
            let mut fields = Vec::new();
            for (a, b) in a.iter().zip(b.iter()) {
                fields.push(Field { name: a.name.clone(), kind: common(&a.kind, &b.kind)? });
            }
            Type::Tuple(fields.into())
        }
        _ if is_complex(a) || is_complex(b) || *a == Type::Boolean || *b == Type::Boolean => return None,
        _ if is_text(a) || is_text(b) => Type::Text,
        _ if is_time(a) && is_time(b) => Type::Timestamp,
        _ => match if rank(a)? > rank(b)? { a } else { b } {
            Type::Decimal(..) => decimal(digits(a).0.max(digits(b).0), digits(a).1.max(digits(b).1)),
            wider => wider.clone(),
        },
    })
}

/// The type in which two values are compared. Here text gives way, so `'10' > 9` is true and `'10' > '9'` is not.
pub fn compared(a: &Type, b: &Type) -> Option<Type> {
    let (text, other) = if is_text(a) { (a, b) } else { (b, a) };
    match other {
        _ if is_text(text) && rank(other).is_some() => Some(Type::Double),
        Type::Date | Type::Timestamp | Type::Boolean if is_text(text) => Some(other.clone()),
        _ => common(a, b).or_else(|| {
            let is_number = |kind| rank(kind).is_some() || matches!(kind, &Type::Boolean | &Type::Timestamp);
            (is_number(a) && is_number(b)).then_some(Type::Double)
        }),
    }
}
