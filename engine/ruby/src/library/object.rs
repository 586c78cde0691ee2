//! What every value can do, and the few methods of nil, symbols, errors and procs.

use alloc::{format, rc::Rc, string::String};

use super::{Answer, Message, Output, among};
use crate::{
    Exception, Hash, Object, Result, Value,
    run::{Flow, Proc, Run, Step},
};

impl Value {
    /// `===`, which `when` and `grep` use.
    pub(super) fn accepts(&self, other: &Value, run: &Run) -> Result<bool> {
        match self {
            Self::Class(class) => Ok(other.is_a(class)),
            Self::Range(range) => range.covers(other),
            Self::Regexp(regexp) if matches!(other, Self::Str(_) | Self::Symbol(_)) => {
                Ok(run.ruby.regexps.search(regexp, other)?.is_some())
            }
            _ => self.equals(other),
        }
    }

    fn is_a(&self, class: &str) -> bool {
        let own = self.built_in_class();
        match (self, class) {
            (_, "Object" | "Kernel") => true,
            (Self::Exception(exception), _) => exception.is_a(class),
            (_, "Numeric") => self.number().is_some(),
            (_, "Comparable") => among(own, "Integer Float String Symbol Time"),
            (_, "Enumerable") => among(own, "Array Hash Range Enumerator"),
            _ => self.class_name() == class,
        }
    }

    pub(super) fn duplicate(&self) -> Value {
        match self {
            Self::Str(text) => text.like(text.to_vec()),
            Self::Array(array) => Self::array(array.to_vec()),
            Self::Hash(hash) => {
                let copy = Hash::default();
                copy.replace(hash.entries());
                copy.fallback().replace(hash.fallback().borrow().clone());
                Self::Hash(copy)
            }
            _ => self.clone(),
        }
    }
}

impl Run<'_> {
    pub(super) fn object_method(&self, receiver: &Value, message: &Message) -> Answer {
        let ordered =
            matches!(receiver, Value::Int(_) | Value::Float(_) | Value::Str(_) | Value::Symbol(_) | Value::Time(_));
        let against = |index| receiver.compare(message.arg(index)?);
        Ok(Some(match (receiver, message.name) {
            (_, "==") => receiver.equals(message.arg(0)?)?.into(),
            (_, "!=") => (!receiver.equals(message.arg(0)?)?).into(),
            (Value::Proc(_), "===") => return Ok(None),
            (_, "===") => receiver.accepts(message.arg(0)?, self)?.into(),
            (_, "eql?" | "equal?") => {
                let other = message.arg(0)?;
                let same = message.name == "eql?" || receiver.identity() == other.identity();
                (same && receiver.built_in_class() == other.built_in_class() && receiver.equals(other)?).into()
            }
            (_, "<=>") => receiver.order(message.arg(0)?)?.map(|order| order as i64).into(),
            (_, "<") if ordered => against(0)?.is_lt().into(),
            (_, "<=") if ordered => against(0)?.is_le().into(),
            (_, ">") if ordered => against(0)?.is_gt().into(),
            (_, ">=") if ordered => against(0)?.is_ge().into(),
            (_, "between?") if ordered => (against(0)?.is_ge() & against(1)?.is_le()).into(),
            (_, "clamp") if ordered => match (against(0)?.is_lt(), against(1)?.is_gt()) {
                (false, false) => receiver.clone(),
                (low, _) => message.arg(usize::from(!low))?.clone(),
            },
            (_, "!") => (!receiver.is_truthy()).into(),
            (_, "=~") => message.arg(0).map(|_| Value::Nil)?,
            (_, "nil?") => receiver.is_nil().into(),
            (_, "to_s") | (Value::Exception(_), "message") | (Value::Class(_), "name") => Value::str(receiver.to_s()),
            (_, "inspect") => Value::str(receiver.inspect()),
            (_, "itself" | "freeze") | (Value::Symbol(_), "to_sym") | (Value::Proc(_), "to_proc") => receiver.clone(),
            (_, "dup" | "clone") => receiver.duplicate(),
            (_, "class") => {
                let name = receiver.class_name();
                super::constant(&name).unwrap_or_else(|| Value::object(ForeignClass(name)))
            }
            (_, "is_a?" | "kind_of?" | "instance_of?") => match message.arg(0)? {
                class @ (Value::Class(_) | Value::Object(_)) if message.name == "instance_of?" => {
                    (receiver.class_name() == class.text()).into()
                }
                class @ (Value::Class(_) | Value::Object(_)) => receiver.is_a(&class.text()).into(),
                _ => return Err(Exception::type_error("class or module required")),
            },
            (Value::Object(_), "name") if receiver.downcast::<ForeignClass>().is_some() => Value::str(receiver.to_s()),
            (Value::Nil, "to_a") => Value::array([]),
            (Value::Nil, "to_h") => Value::hash([]),
            (Value::Nil, "to_i") => Value::Int(0),
            (Value::Nil, "to_f") => Value::Float(0.0),
            (Value::Nil | Value::Bool(_), "&") => (receiver.is_truthy() & message.arg(0)?.is_truthy()).into(),
            (Value::Nil | Value::Bool(_), "|") => (receiver.is_truthy() | message.arg(0)?.is_truthy()).into(),
            (Value::Nil | Value::Bool(_), "^") => (receiver.is_truthy() ^ message.arg(0)?.is_truthy()).into(),
            (Value::Symbol(name), "to_proc") => Value::Proc(Rc::new(Proc::Method(name.clone()))),
            (Value::Symbol(name), "size" | "length") => name.chars().count().into(),
            (Value::Exception(error), "status") if error.exit_status().is_some() => {
                error.exit_status().map(i64::from).into()
            }
            _ => return Ok(None),
        }))
    }

    /// `sort!`, `upcase!` and their like work out the plain method's result, then put it in the receiver's place.
    pub(super) fn changing_method<'a>(&'a self, receiver: &'a Value, message: &'a Message) -> Option<Step<'a>> {
        let (plain, always_self) = match message.name {
            "delete_if" => ("reject", true),
            "keep_if" => ("select", true),
            name => {
                let plain = name.strip_suffix('!')?;
                (plain, among(plain, "map collect sort sort_by shuffle reverse rotate succ next transform_values"))
            }
        };
        let changeable = match receiver {
            Value::Str(_) => {
                "upcase downcase capitalize swapcase strip lstrip rstrip chomp chop sub gsub tr delete squeeze \
                reverse succ next delete_prefix delete_suffix"
            }
            Value::Array(_) => "map collect select reject sort sort_by shuffle reverse rotate uniq compact flatten",
            Value::Hash(_) => "select reject compact transform_values transform_keys",
            _ => "",
        };
        among(plain, changeable).then(|| {
            self.deeper(async move || {
                let result = self.send(receiver, plain, message.all(), message.block).await?;
                let changed = always_self || *receiver != result;
                match (receiver, result) {
                    (Value::Str(text), result) => {
                        let end = text.bytes().len();
                        text.replace(0..end, &result.string()?)
                    }
                    (Value::Array(array), Value::Array(result)) => *array.edit() = result.to_vec(),
                    (Value::Hash(hash), Value::Hash(result)) => hash.replace(result.entries()),
                    _ => return Err(Exception::unsupported(format!("{} without a block", message.name)).into()),
                }
                Ok(changed.then(|| receiver.clone()).into())
            })
        })
    }

    /// The methods, other than those of collections, that call back into the script or out to the host.
    pub(super) fn calling_method<'a>(&'a self, receiver: &'a Value, message: &'a Message) -> Flow<Option<Step<'a>>> {
        Ok(Some(match (receiver, message.name, message.block) {
            (Value::Proc(proc), "call" | "[]" | "yield" | "===", _) => self.invoke(proc, message.all()),
            (_, "tap", Some(block)) => self.deeper(async move || {
                self.invoke(block, core::slice::from_ref(receiver)).await.map(|_| receiver.clone())
            }),
            (_, "yield_self", Some(block)) => self.invoke(block, core::slice::from_ref(receiver)),
            (_, "send" | "public_send", block) => {
                let name = message.arg(0)?.text();
                self.deeper(async move || self.send(receiver, &name, &message.all()[1..], block).await)
            }
            (Value::Str(text), "sub" | "gsub" | "scan", _) => self.deeper(|| self.each_match(text, message)),
            (Value::Hash(hash), ..) => return self.hash_method(hash, message),
            (Value::Class("Array" | "Hash" | "Proc"), "new", Some(block)) => {
                self.deeper(|| self.new_with_block(receiver, message, block))
            }
            (Value::Class("Kernel"), name, _) if super::is_function(name) => {
                self.deeper(|| self.kernel(Message::new(name, message.all(), message.block)))
            }
            (_, "puts" | "print" | "printf" | "write" | "<<" | "flush" | "sync=", _) => {
                match receiver.downcast::<Output>() {
                    Some(output) => self.deeper(|| self.print(output.0, message)),
                    None => return Ok(None),
                }
            }
            _ => return Ok(None),
        }))
    }
}

/// The class of a host's object or error, of which we know only the name.
struct ForeignClass(String);

impl Object for ForeignClass {
    fn class_name(&self) -> String {
        "Class".into()
    }

    fn inspect(&self) -> String {
        self.0.clone()
    }
}
