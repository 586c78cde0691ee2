//! Types and schemas.
//!
//! A schema is optional in Pig. A relation loaded without `AS` has none: its tuples may differ in width, and their
//! fields are bytearrays that take a type from how they are used. Here such a schema has no fields.
//!
//! A join or a `FLATTEN` puts the name of its source before each field, as in `books::title`. The short name still
//! works while only one field ends in it.

use alloc::{format, rc::Rc, string::String, vec::Vec};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Type {
    /// The constant `null`, or a name that `AS` gives without a type.
    #[default]
    Null,
    Bytes,
    Boolean,
    Int,
    Long,
    Float,
    Double,
    BigInteger,
    BigDecimal,
    Chars,
    DateTime,
    Tuple(Schema),
    /// The name of its tuples, which may be empty, and their schema.
    Bag(Rc<str>, Schema),
    /// The type of its values.
    Map(Rc<Type>),
}

pub const SIMPLE_TYPES: [(&str, Type); 10] = [
    ("bytearray", Type::Bytes),
    ("boolean", Type::Boolean),
    ("int", Type::Int),
    ("long", Type::Long),
    ("float", Type::Float),
    ("double", Type::Double),
    ("biginteger", Type::BigInteger),
    ("bigdecimal", Type::BigDecimal),
    ("chararray", Type::Chars),
    ("datetime", Type::DateTime),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    /// Empty if it has none.
    pub name: Rc<str>,
    pub ty: Type,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schema(pub Rc<[Field]>);

impl Field {
    pub fn new(name: &str, ty: Type) -> Self {
        Self { name: name.into(), ty }
    }

    /// This field as a join or a `FLATTEN` of `source` passes it on.
    pub fn within(&self, source: &str) -> Self {
        if self.name.is_empty() {
            self.clone()
        } else {
            Self::new(&format!("{source}::{}", self.name), self.ty.clone())
        }
    }

    pub fn short_name(&self) -> &str {
        self.name.rsplit("::").next().unwrap_or_default()
    }

    /// As error messages show it.
    pub fn spelled_out(&self) -> String {
        let inside = match &self.ty {
            Type::Tuple(schema) => format!("({})", schema.spelled_out()),
            Type::Bag(name, schema) => format!("{{{name}:tuple({})}}", schema.spelled_out()),
            _ => String::new(),
        };
        format!("{}:{}{inside}", self.name, self.ty.name())
    }
}

impl Type {
    pub fn bag(schema: Schema) -> Self {
        Self::Bag("".into(), schema)
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Tuple(_) => "tuple",
            Self::Bag(..) => "bag",
            Self::Map(_) => "map",
            _ => SIMPLE_TYPES.iter().find(|(_, ty)| ty == self).map_or("bytearray", |(name, _)| name),
        }
    }

    /// The place among the numbers, each of which widens to those after it.
    pub fn rank(&self) -> Option<usize> {
        SIMPLE_TYPES[2..8].iter().position(|(_, ty)| ty == self)
    }

    pub fn is_untyped(&self) -> bool {
        matches!(self, Self::Null | Self::Bytes)
    }

    /// Whether `FLATTEN` is sure to leave it as it is.
    pub fn is_simple(&self) -> bool {
        !matches!(self, Self::Tuple(_) | Self::Bag(..) | Self::Map(_))
    }

    /// For a bag that stands where one value should.
    pub fn bag_hint(&self) -> Option<String> {
        let hint = "After a `GROUP`, `a.x` is a bag of all the group's values. Sum it up with a function such as \
            `MAX(a.x)`, \
                    or work on the rows in a `FOREACH` or a `FILTER` before the `GROUP`.";
        matches!(self, Self::Bag(..)).then(|| hint.into())
    }

    /// The same type for the dataflow layer.
    pub fn kind(&self) -> dataflow::Type {
        use dataflow::Type as Kind;
        match self {
            Self::Null | Self::Bytes => Kind::Null,
            Self::Boolean => Kind::Boolean,
            Self::Int => Kind::Int,
            Self::Long => Kind::Long,
            Self::Float => Kind::Float,
            Self::Double => Kind::Double,
            Self::BigInteger => Kind::Decimal(38, 0),
            Self::BigDecimal => Kind::Decimal(0, 0),
            Self::Chars => Kind::Text,
            Self::DateTime => Kind::DateTime,
            Self::Tuple(schema) => {
                let field = |field: &Field| dataflow::Field { name: (*field.name).into(), kind: field.ty.kind() };
                Kind::Tuple(schema.0.iter().map(field).collect())
            }
            Self::Bag(_, schema) => Kind::Bag(Self::Tuple(schema.clone()).kind().into()),
            Self::Map(values) => Kind::Map(Kind::Text.into(), values.kind().into()),
        }
    }

    pub fn inner(&self) -> Option<&Schema> {
        match self {
            Self::Tuple(schema) | Self::Bag(_, schema) => Some(schema),
            _ => None,
        }
    }

    /// The type that both can be given without a cast in the script.
    pub fn merge(&self, other: &Self) -> Option<Self> {
        Some(match (self, other) {
            (Self::Null, _) => other.clone(),
            (_, Self::Null | Self::Bytes) => self.clone(),
            (Self::Bytes, _) => other.clone(),
            (Self::Tuple(left), Self::Tuple(right)) => Self::Tuple(left.merge(right)?),
            (Self::Bag(name, left), Self::Bag(_, right)) => Self::Bag(name.clone(), left.merge(right)?),
            (Self::Map(left), Self::Map(right)) => Self::Map(left.merge(right)?.into()),
            _ if self == other => self.clone(),
            _ => (if self.rank()? > other.rank()? { self } else { other }).clone(),
        })
    }

    /// This type with whatever `AS` leaves open taken from `actual`.
    pub fn over(&self, actual: &Self) -> Self {
        let fields = |declared: &Schema| {
            let actual = actual.inner().cloned().unwrap_or_default();
            if declared.is_unknown() { actual } else { declared.over(&actual) }
        };
        match (self, actual) {
            (Self::Null, Self::Null) => Self::Bytes,
            (Self::Null, _) => actual.clone(),
            (Self::Tuple(schema), _) => Self::Tuple(fields(schema)),
            (Self::Bag(name, schema), Self::Bag(known, _)) if name.is_empty() => {
                Self::Bag(known.trim().into(), fields(schema))
            }
            (Self::Bag(name, schema), _) => Self::Bag(name.clone(), fields(schema)),
            (Self::Map(values), Self::Map(actual)) => Self::Map(values.over(actual).into()),
            (Self::Map(values), _) => Self::Map(values.over(&Self::Null).into()),
            _ => self.clone(),
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Tuple(schema) => format!("({})", schema.describe()),
            Self::Bag(name, schema) if name.is_empty() => format!("{{({})}}", schema.describe()),
            Self::Bag(name, schema) if schema.is_unknown() && &**name == NO_TUPLE => "{}".into(),
            Self::Bag(name, schema) => format!("{{{name}: ({})}}", schema.describe()),
            Self::Map(values) if values.is_untyped() => "map[]".into(),
            Self::Map(values) => format!("map[{}]", values.describe()),
            _ => self.name().into(),
        }
    }
}

/// Names the tuples of a bag that a function gives without saying even that it holds tuples.
pub const NO_TUPLE: &str = " ";

impl From<Vec<Field>> for Schema {
    fn from(fields: Vec<Field>) -> Self {
        Self(fields.into())
    }
}

impl Schema {
    pub fn is_unknown(&self) -> bool {
        self.0.is_empty()
    }

    /// Without brackets round the whole.
    pub fn unwrapped(&self) -> &Self {
        match &*self.0 {
            [Field { name, ty: Type::Tuple(inside) }] if name.is_empty() => inside,
            _ => self,
        }
    }

    pub fn field(&self, index: usize) -> Option<Field> {
        if self.is_unknown() { Some(Field::new("", Type::Bytes)) } else { self.0.get(index).cloned() }
    }

    /// The fields that `name` could mean.
    pub fn candidates(&self, name: &str) -> Vec<usize> {
        let ends = |field: &Field| field.name.strip_suffix(name).is_some_and(|source| source.ends_with("::"));
        match self.0.iter().position(|field| &*field.name == name) {
            Some(index) => Vec::from([index]),
            None => (0..self.0.len()).filter(|index| ends(&self.0[*index])).collect(),
        }
    }

    pub fn merge(&self, other: &Self) -> Option<Self> {
        if self.0.len() != other.0.len() {
            return (self.is_unknown() || other.is_unknown()).then(Self::default);
        }
        let mut fields = Vec::new();
        for (left, right) in self.0.iter().zip(&*other.0) {
            let name = if left.name.is_empty() { &right.name } else { &left.name };
            fields.push(Field::new(name, left.ty.merge(&right.ty)?));
        }
        Some(fields.into())
    }

    pub fn over(&self, actual: &Self) -> Self {
        let mut fields = Vec::new();
        for (index, declared) in self.0.iter().enumerate() {
            let actual = actual.0.get(index).cloned().unwrap_or_default();
            let name = if declared.name.is_empty() { &actual.name } else { &declared.name };
            fields.push(Field::new(name, declared.ty.over(&actual.ty)));
        }
        fields.into()
    }

    /// Its fields at all levels. Each level weighs much, so that a limit on this is one on depth too.
    pub fn size(&self) -> usize {
        let inside = |mut ty: &Type| {
            let mut maps = 0;
            while let Type::Map(values) = ty {
                (ty, maps) = (values, maps + 100);
            }
            maps + ty.inner().map_or(0, |schema| 50 + schema.size())
        };
        self.0.iter().map(|field| 1 + inside(&field.ty)).sum()
    }

    /// A hint for a name that is no field.
    pub fn guess(&self, name: &str) -> Option<String> {
        let holder =
            self.0.iter().find(|field| field.ty.inner().is_some_and(|inside| !inside.candidates(name).is_empty()));
        Some(match (&self.candidates(name)[..], holder) {
            _ if self.is_unknown() => {
                "This relation has no schema, so its fields are `$0`, `$1` and so on. `AS (name:type, …)` gives them \
                    names."
                    .into()
            }
            ([first, second, ..], _) => {
                let [first, second] = [first, second].map(|index| &self.0[*index].name);
                format!("Two fields end in `{name}`. Say which: `{first}` or `{second}`.")
            }
            (_, Some(Field { name: bag, ty: Type::Bag(..) })) => {
                format!(
                    "After a `GROUP`, the key is called `group` and the rows are in a bag: `{name}` is now \
                    `{bag}.{name}`."
                )
            }
            (_, Some(tuple)) => format!("`{name}` is inside a tuple: write `{}.{name}`.", tuple.name),
            _ => {
                let meant = base::nearest(name, self.0.iter().flat_map(|field| [&*field.name, field.short_name()]))?;
                let case = if meant.eq_ignore_ascii_case(name) {
                    " Keywords may be in any letter case, but field \
                    names may not."
                } else {
                    ""
                };
                format!("Did you mean `{meant}`?{case}")
            }
        })
    }

    /// The first name that two fields have.
    pub fn duplicate(&self) -> Option<&str> {
        let mut names: Vec<&str> = self.0.iter().map(|field| &*field.name).filter(|name| !name.is_empty()).collect();
        base::sort(&mut names);
        names.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
    }

    /// As `DESCRIBE` shows it.
    pub fn describe(&self) -> String {
        self.join(|field| {
            format!("{}{}{}", field.name, if field.name.is_empty() { "" } else { ": " }, field.ty.describe())
        })
    }

    /// As error messages show it.
    pub fn spelled_out(&self) -> String {
        self.join(Field::spelled_out)
    }

    /// As `AS` would declare it.
    pub fn declaration(&self) -> String {
        self.describe().replace("{}", "{()}")
    }

    pub fn join(&self, show: fn(&Field) -> String) -> String {
        self.0.iter().map(show).collect::<Vec<_>>().join(",")
    }
}
