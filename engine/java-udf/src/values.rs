//! Values as plain Java objects.
//!
//! Numbers and booleans are boxes, and bytes are a `byte[]`. Text is a `String`, and so are decimals and times. A
//! tuple, a bag or a map is an `Object[]` of its items, after `"("`, `"["` or `"{"`.

use alloc::vec::Vec;
use dataflow::{Dialect, Value};
use jvm::{ClassId, Ref, Result, Vm};

pub fn array(vm: &mut Vm, tag: Option<&str>, items: &[Value]) -> Ref {
    let mut objects = Vec::from_iter(tag.map(|tag| vm.new_string(tag)));
    for item in items {
        objects.push(match item {
            Value::Null => Ref::NULL,
            Value::Boolean(truth) => vm.boxed(ClassId::BOOLEAN, (*truth).into()),
            Value::Int(number) => vm.boxed(ClassId::INT, (*number).into()),
            Value::Long(number) => vm.boxed(ClassId::LONG, (*number).into()),
            Value::Float(number) => vm.boxed(ClassId::FLOAT, (*number).into()),
            Value::Double(number) => vm.boxed(ClassId::DOUBLE, (*number).into()),
            Value::Text(text) => vm.new_utf8(text),
            Value::Bytes(bytes) => vm.new_bytes(bytes),
            Value::Tuple(items) => array(vm, Some("("), items),
            Value::Bag(items) => array(vm, Some("["), items),
            Value::Map(items) => array(vm, Some("{"), items),
            _ => vm.new_string(&item.shown(Dialect::Hive)),
        });
    }
    vm.new_refs(ClassId::OBJECT, &objects)
}

pub fn from_java(vm: &Vm, object: Ref, depth: usize) -> Result<Value> {
    if object.is_null() {
        return Ok(Value::Null);
    } else if depth > base::limits::NESTING {
        return Err(jvm::not_supported("A result that is nested so deeply"));
    }
    Ok(match vm.class_name(vm.class_of(object)?).trim_start_matches("java.lang.") {
        "String" => Value::text(&*vm.text(object)?),
        "Boolean" => vm.get::<bool>(object, 0)?.into(),
        "Integer" => vm.get::<i32>(object, 0)?.into(),
        "Long" => vm.get::<i64>(object, 0)?.into(),
        "Float" => vm.get::<f32>(object, 0)?.into(),
        "Double" => vm.get::<f64>(object, 0)?.into(),
        "[B" => Value::bytes(vm.bytes(object)?),
        _ => {
            let mut items = Vec::new();
            for item in vm.array::<Ref>(object)? {
                items.push(from_java(vm, *item, depth + 1)?);
            }
            match items.split_first().map(|(tag, items)| (tag.as_bytes(), items)) {
                Some((b"(", items)) => Value::Tuple(items.into()),
                Some((b"{", items)) => Value::Map(items.into()),
                Some((_, items)) => Value::Bag(items.into()),
                None => Value::Null,
            }
        }
    })
}
