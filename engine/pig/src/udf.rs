//! A student's Java functions.
//!
//! The type of a Java function's result comes from running its `outputSchema`, which checking cannot wait for. So the
//! checker notes the call that it [wants](Udfs::wanted) and fails; the shell asks [`Java`], and checks again.

use crate::check::{Typed, tuple};
use crate::error::Result;
use crate::schema::{Field, Schema, Type};
use crate::syntax::{self, Function};
use alloc::{rc::Rc, string::String, vec::Vec};
use core::cell::RefCell;
use dataflow::{Op, Udf};
use process::Task;

/// A class, and how it is used: the schema of its arguments, and after each NUL an argument for its constructor.
type Call = (String, String);

/// A function, and the schema of its result. Both schemas are as `AS` would declare them.
pub type Loaded = (Rc<dyn Udf>, String);

/// Loads a call's function from these local jars.
pub type Java = Rc<dyn Fn(Vec<String>, String, String) -> Task<'static, dataflow::Result<Loaded>>>;

#[derive(Default)]
pub struct Udfs {
    pub jars: Vec<String>,
    /// With `None` if no jar has the class.
    pub known: Vec<(Call, Option<Loaded>)>,
    pub wanted: RefCell<Option<Call>>,
}

impl Udfs {
    pub fn has_jars(&self) -> bool {
        !self.jars.is_empty()
    }

    pub fn call(&self, function: &Function, args: Vec<Typed>) -> Option<Result<Typed>> {
        let args = tuple(args);
        let input = args.ty().inner().map(Schema::declaration).unwrap_or_default();
        let call = (function.name.text.clone(), function.args.iter().fold(input, |text, arg| text + "\0" + arg));
        let Some((_, loaded)) = self.known.iter().find(|(known, _)| *known == call) else {
            self.wanted.replace(self.has_jars().then_some(call));
            return None;
        };
        let (udf, output) = loaded.as_ref()?;
        Some(syntax::parse_schema(output).map(|schema| {
            let field = match &*schema.over(&Schema::default()).0 {
                [only] => only.clone(),
                fields => Field::new("", Type::Tuple(fields.to_vec().into())),
            };
            // A big number comes back as its text.
            let given = if matches!(field.ty, Type::BigInteger | Type::BigDecimal) { &Type::Chars } else { &field.ty };
            Typed { expr: Typed::new(Op::Udf(udf.clone()).of(args.expr), given.clone()).to(&field.ty), field }
        }))
    }
}
