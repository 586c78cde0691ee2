//! Methods whose bodies are Rust.
//!
//! The library declares a method `native`, and a table binds it by class, name and parameter types:
//!
//! ```text
//! natives! { pub NATIVES, vm;
//!     "java.lang.String" {
//!         "isEmpty" (this: Ref) => vm.chars(this)?.is_empty();
//!         "valueOf(long)" (value: i64) => value.to_string();
//!     }
//! }
//! ```
//!
//! Parameter types are simple names, erased, and may be left out when no other native has the name. A native never
//! calls Java, so the collector never runs inside one. It returns, throws, or [parks](crate::park) on a future.

use crate::{ClassId, Ref, Result, Vm};
use alloc::{rc::Rc, string::String, vec::Vec};

pub type Body = fn(&mut Vm, &[Value]) -> Result<Value>;
pub type Natives = &'static [Table];

/// One class's natives.
pub struct Table {
    pub class: &'static str,
    /// A line for each body.
    pub signatures: &'static str,
    pub bodies: &'static [Body],
}

#[macro_export]
macro_rules! natives {
    ($visibility:vis $name:ident, $vm:ident; $($class:literal {
        $($signature:literal ($($parameter:ident: $type:ty),* $(,)?) => $body:expr;)*
    })*) => {
        $visibility const $name: $crate::Natives = &[$($crate::Table {
            class: $class,
            signatures: concat!($($signature, "\n"),*),
            bodies: &[$(|$vm, arguments| {
                let &[$($parameter,)* ..] = arguments else { return Ok($crate::Value::default()) };
                $(let $parameter = <$type as $crate::FromJava>::from_java($parameter, $vm)?;)*
                Ok($crate::IntoJava::into_java($body, $vm))
            }),*],
        }),*];
    };
}

/// A register, a field or an argument. The compiler knows its type, so it carries none.
///
/// Every whole number is held as a `long` and every `float` as a `double`, which makes widening free.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Value(pub(crate) i64);

impl Value {
    #[inline(always)]
    pub fn get<T: From<Value>>(self) -> T {
        self.into()
    }
}

/// A type that a native can take.
pub trait FromJava: Sized {
    fn from_java(value: Value, vm: &Vm) -> Result<Self>;
}

/// A type that a native can return.
pub trait IntoJava {
    fn into_java(self, vm: &mut Vm) -> Value;
}

macro_rules! slots {
    ($($type:ty: |$rust:ident| $pack:expr, |$bits:ident| $unpack:expr;)*) => {$(
        impl From<$type> for Value {
            #[inline(always)]
            fn from($rust: $type) -> Self {
                Self($pack)
            }
        }

        impl From<Value> for $type {
            #[inline(always)]
            fn from(Value($bits): Value) -> Self {
                $unpack
            }
        }

        impl FromJava for $type {
            #[inline(always)]
            fn from_java(value: Value, _: &Vm) -> Result<Self> {
                Ok(value.into())
            }
        }

        impl IntoJava for $type {
            #[inline(always)]
            fn into_java(self, _: &mut Vm) -> Value {
                self.into()
            }
        }
    )*};
}

slots! {
    bool: |value| value as i64, |bits| bits != 0;
    i8: |value| value as i64, |bits| bits as i8;
    i16: |value| value as i64, |bits| bits as i16;
    u16: |value| value as i64, |bits| bits as u16;
    i32: |value| value as i64, |bits| bits as i32;
    usize: |value| value as i32 as i64, |bits| bits as u32 as usize;
    i64: |value| value, |bits| bits;
    f32: |value| (value as f64).to_bits() as i64, |bits| f64::from_bits(bits as u64) as f32;
    f64: |value| value.to_bits() as i64, |bits| f64::from_bits(bits as u64);
    Ref: |value| value.0 as i64, |bits| Ref(bits as u32);
}

impl FromJava for Value {
    #[inline(always)]
    fn from_java(value: Value, _: &Vm) -> Result<Self> {
        Ok(value)
    }
}

impl FromJava for String {
    fn from_java(value: Value, vm: &Vm) -> Result<Self> {
        Ok(vm.text(value.into())?.into_owned())
    }
}

impl FromJava for Option<String> {
    fn from_java(value: Value, vm: &Vm) -> Result<Self> {
        Ok(String::from_java(value, vm).ok())
    }
}

impl FromJava for Vec<u8> {
    fn from_java(value: Value, vm: &Vm) -> Result<Self> {
        Ok(vm.bytes(value.into())?.to_vec())
    }
}

impl FromJava for Vec<String> {
    fn from_java(value: Value, vm: &Vm) -> Result<Self> {
        let mut strings = Vec::new();
        for &string in vm.array::<Ref>(value.into())? {
            strings.push(String::from_java(string.into(), vm)?);
        }
        Ok(strings)
    }
}

impl FromJava for ClassId {
    fn from_java(value: Value, vm: &Vm) -> Result<Self> {
        vm.mirrored(value.into())
    }
}

impl<T: 'static> FromJava for Rc<T> {
    #[inline(always)]
    fn from_java(value: Value, vm: &Vm) -> Result<Self> {
        vm.state(value.into())
    }
}

impl IntoJava for () {
    #[inline(always)]
    fn into_java(self, _: &mut Vm) -> Value {
        Value(0)
    }
}

impl IntoJava for Value {
    #[inline(always)]
    fn into_java(self, _: &mut Vm) -> Value {
        self
    }
}

impl IntoJava for &str {
    fn into_java(self, vm: &mut Vm) -> Value {
        vm.new_string(self).into()
    }
}

impl IntoJava for String {
    fn into_java(self, vm: &mut Vm) -> Value {
        self.as_str().into_java(vm)
    }
}

impl IntoJava for Vec<u8> {
    fn into_java(self, vm: &mut Vm) -> Value {
        vm.new_bytes(&self).into()
    }
}

impl IntoJava for Vec<String> {
    fn into_java(self, vm: &mut Vm) -> Value {
        let strings: Vec<Ref> = self.iter().map(|string| vm.new_string(string)).collect();
        vm.new_refs(ClassId::STRING, &strings).into()
    }
}

impl IntoJava for ClassId {
    fn into_java(self, vm: &mut Vm) -> Value {
        vm.mirror(self).into()
    }
}

impl<T: IntoJava> IntoJava for Option<T> {
    fn into_java(self, vm: &mut Vm) -> Value {
        self.map_or(Value(0), |value| value.into_java(vm))
    }
}
