//! Feeds parsed TOML to serde, in one way for each type.
//!
//! The `toml` crate's own deserializer makes a copy of each type's code for every kind of value that it might meet, which
//! is a tenth of the engine's download. This one also knows two things of its own. A [`Spanned`] gets its offset. And an
//! enum whose variants are named `$text`, `$number`, `$flag`, `$list` or `$table` is chosen by the kind of the value; the
//! enum's name is then the message for any other kind.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor},
};
use toml::de::{DeTable, DeValue};

/// An offset in the file, and the value that stands there.
#[derive(Clone, Debug, Deserialize)]
pub struct Spanned<T>(pub usize, pub T);

impl<T: PartialEq> PartialEq for Spanned<T> {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
    }
}

/// A message, and the offset of the innermost value that it has passed. Boxed, since every result has room for one.
#[derive(Debug)]
pub struct Fault(pub Box<(Option<usize>, String)>);

type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    fn new(at: Option<usize>, message: &str) -> Self {
        Self(Box::new((at, message.into())))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.1)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(None, &message.to_string())
    }
}

pub struct Node {
    at: usize,
    value: Value,
}

enum Value {
    Text(String),
    Whole(i64),
    Real(f64),
    Flag(bool),
    List(Vec<Node>),
    /// Keys and values in turn.
    Table(Vec<Node>),
}

impl Node {
    pub fn parse(text: &str) -> Result<Self> {
        let fault = |error: toml::de::Error| Fault::new(error.span().map(|span| span.start), error.message());
        Self::new(0, &DeValue::Table(DeTable::parse(text).map_err(fault)?.into_inner()))
    }

    fn new(at: usize, value: &DeValue) -> Result<Self> {
        let (fault, mut nodes) = (|message| Fault::new(Some(at), message), Vec::new());
        let value = match value {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(number) => Value::Whole(
                i64::from_str_radix(number.as_str(), number.radix()).map_err(|_| fault("the number is too large"))?,
            ),
            DeValue::Float(number) => Value::Real(number.as_str().parse().map_err(|_| fault("this is no number"))?),
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::Datetime(_) => return Err(fault("write a date in quotes")),
            DeValue::Array(items) => {
                for item in items.iter() {
                    nodes.push(Self::new(item.span().start, item.get_ref())?);
                }
                Value::List(nodes)
            }
            DeValue::Table(table) => {
                for (key, item) in table.iter() {
                    nodes.push(Self { at: key.span().start, value: Value::Text(key.get_ref().to_string()) });
                    nodes.push(Self::new(item.span().start, item.get_ref())?);
                }
                Value::Table(nodes)
            }
        };
        Ok(Self { at, value })
    }

    fn give<'de, S: DeserializeSeed<'de>>(&self, seed: S) -> Result<S::Value> {
        seed.deserialize(self).map_err(|fault| self.blame(fault))
    }

    #[inline(never)]
    fn blame(&self, mut fault: Fault) -> Fault {
        fault.0.0.get_or_insert(self.at);
        fault
    }

    #[inline(never)]
    fn refuse(&self, wanted: &str) -> Fault {
        Fault::new(Some(self.at), &format!("this must be {wanted}"))
    }

    #[inline(never)]
    fn text(&self) -> Result<&str> {
        if let Value::Text(text) = &self.value { Ok(text) } else { Err(self.refuse("a text in quotes")) }
    }

    #[inline(never)]
    fn items(&self, is_table: bool) -> Result<Items<'_>> {
        match (&self.value, is_table) {
            (Value::Table(nodes), true) | (Value::List(nodes), false) => Ok(Items { first: None, rest: nodes }),
            _ => Err(self.refuse(if is_table { "a table" } else { "a list; a list of tables is written [[name]]" })),
        }
    }

    #[inline(never)]
    fn variant(&self, name: &str, variants: &[&str]) -> Result<Variant<'_>> {
        let kind = match &self.value {
            Value::Table(nodes) if !variants[0].starts_with('$') && nodes.len() == 2 => {
                return Ok(Variant {
                    name: Self { at: nodes[0].at, value: Value::Text(nodes[0].text()?.into()) },
                    node: &nodes[1],
                });
            }
            Value::Text(_) => "$text",
            Value::Whole(_) | Value::Real(_) => "$number",
            Value::Flag(_) => "$flag",
            Value::List(_) => "$list",
            Value::Table(_) => "$table",
        };
        match variants.contains(&kind) {
            true => Ok(Variant { name: Self { at: self.at, value: Value::Text(kind.into()) }, node: self }),
            false if variants[0].starts_with('$') => Err(Fault::new(Some(self.at), name)),
            false => Err(self.refuse(&format!("a table with just one of {}", variants.join(", ")))),
        }
    }
}

/// Sends the named methods to one other.
macro_rules! forward {
    ($target:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for &Node {
    type Error = Fault;

    forward!(deserialize_i64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    forward!(deserialize_str: deserialize_string deserialize_identifier);
    serde::forward_to_deserialize_any!(i8 i16 i32 f32 char bytes byte_buf unit unit_struct newtype_struct);

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(self.refuse("left out"))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if let Value::Flag(flag) = self.value { visitor.visit_bool(flag) } else { Err(self.refuse("true or false")) }
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if let Value::Whole(it) = self.value { visitor.visit_i64(it) } else { Err(self.refuse("a whole number")) }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if let Value::Real(it) = self.value { visitor.visit_f64(it) } else { self.deserialize_i64(visitor) }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.items(false)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let items = self.items(false)?;
        if items.rest.len() == length { visitor.visit_seq(items) } else { Err(self.refuse("[least, most]")) }
    }

    /// Only [`Spanned`] is one.
    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, _: usize, visitor: V) -> Result<V::Value> {
        let offset = Node { at: self.at, value: Value::Whole(self.at as i64) };
        visitor.visit_seq(Items { first: Some(&offset), rest: std::slice::from_ref(self) })
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(self.items(true)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, name: &str, variants: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(self.variant(name, variants)?)
    }
}

struct Items<'a> {
    first: Option<&'a Node>,
    rest: &'a [Node],
}

impl<'a> Items<'a> {
    #[inline(never)]
    fn take(&mut self) -> Option<&'a Node> {
        self.first.take().or_else(|| self.rest.split_off_first())
    }
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.take().map(|node| node.give(seed)).transpose()
    }
}

impl<'de> MapAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        self.take().expect("each key has a value").give(seed)
    }
}

struct Variant<'a> {
    name: Node,
    node: &'a Node,
}

impl<'de, 'a> EnumAccess<'de> for Variant<'a> {
    type Error = Fault;
    type Variant = &'a Node;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, &'a Node)> {
        Ok((self.name.give(seed)?, self.node))
    }
}

impl<'de> VariantAccess<'de> for &Node {
    type Error = Fault;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        self.give(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }
}
