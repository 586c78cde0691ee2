//! Expressions.
//!
//! One rule keeps this short: only the last instruction of an expression writes its result. So `x = f(x) + x` may go
//! straight into `x`, and a temporary result may share its register with the operands.

use super::Lowering;
use crate::{ClassId, Classes, Op, Register};
use javac::{
    FieldId, Type,
    tree::{Const, Expr, ExprKind},
};

/// Something that can be assigned, with its parts evaluated.
#[derive(Clone, Copy)]
enum Place {
    Local(Register),
    Field(Register, u32),
    Static(FieldId),
    Element(Register, Register, ClassId),
}

/// Whether an expression may assign a local, as the right side of `i + i++` does.
pub(super) fn may_assign(expr: &Expr) -> bool {
    use ExprKind::*;
    match &expr.kind {
        Const(_) | Null | Local(_) | Captured(..) | This | Static(_) | ClassLiteral(_) | Current => false,
        Field(inner, _) | Length(inner) | Unary(_, inner) | InstanceOf(inner, _) => may_assign(inner),
        Convert(inner) | Box(inner) | Unbox(inner) | Cast(inner) | Same(inner) => may_assign(inner),
        Element(left, right) | Binary(_, left, right) => may_assign(right) || may_assign(left),
        Call(call) | New(call) => {
            call.hidden.iter().map(|(_, value)| value).chain(&call.receiver).chain(&call.args).any(may_assign)
        }
        _ => true,
    }
}

impl Lowering<'_> {
    /// The register that holds an expression's value: a local's own, or a new temporary one.
    pub(super) fn value(&mut self, expr: &Expr) -> Register {
        match &expr.kind {
            ExprKind::Local(local) => self.local(*local),
            ExprKind::This => self.this,
            ExprKind::Current => self.current,
            ExprKind::Same(inner) => self.value(inner),
            ExprKind::Convert(inner) if Self::conversion(inner.ty, expr.ty).is_none() => self.value(inner),
            ExprKind::Cast(inner) => {
                let register = self.value(inner);
                self.check_cast(expr, register);
                register
            }
            _ => self.temporary(expr),
        }
    }

    pub(super) fn check_cast(&mut self, cast: &Expr, register: Register) {
        let class = self.classes.of(cast.ty);
        self.position = cast.pos;
        self.narrow(register, ClassId::OBJECT, class);
    }

    /// Puts a value in the next free register.
    pub(super) fn temporary(&mut self, expr: &Expr) -> Register {
        self.evaluate(expr, self.top as Register);
        self.reserve()
    }

    /// A value that must outlast the evaluation of others, which may assign locals.
    pub(super) fn operand(&mut self, expr: &Expr, is_at_risk: bool) -> Register {
        if is_at_risk { self.temporary(expr) } else { self.value(expr) }
    }

    pub(super) fn effect(&mut self, expr: &Expr) {
        let top = self.top;
        match &expr.kind {
            ExprKind::Assign(target, value) => self.assign(target, value),
            ExprKind::Update { target, value, .. } => self.update(target, value, false),
            _ => self.value(expr),
        };
        self.top = top;
    }

    pub(super) fn evaluate(&mut self, expr: &Expr, result: Register) {
        let top = self.top;
        match self.operands_of(expr, result) {
            Some(Op::Move(to, from)) => self.copy(to, from),
            Some(last) => self.emit(last),
            None => {}
        }
        self.top = top;
    }

    /// Emits an expression, except for a last instruction that it returns.
    fn operands_of(&mut self, expr: &Expr, result: Register) -> Option<Op> {
        use ExprKind::*;
        match &expr.kind {
            Const(value) => _ = self.constant(value, result),
            Null => return Some(Op::Const(result, 0)),
            Local(_) | This | Current | Cast(_) => return Some(Op::Move(result, self.value(expr))),
            Same(inner) => self.evaluate(inner, result),
            Captured(_, field) => return Some(Op::GetField(result, self.this, self.classes.slot(*field))),
            Field(..) | Static(_) | Element(..) => {
                let place = self.locate(expr, false);
                return Some(self.access(place, result, false));
            }
            Length(array) => return Some(Op::Length(result, self.value(array))),
            CloneArray(array) => return Some(Op::CloneArray(result, self.value(array))),
            ClassLiteral(ty) => return Some(Op::Mirror(result, self.classes.of(*ty))),
            Call(call) => self.call(call, expr.pos, result),
            New(call) => self.construct(call, expr.pos, result),
            Chain(call) => self.chain(call, expr.pos),
            NewArray(lengths) => {
                let first = self.top as Register;
                lengths.iter().for_each(|length| _ = self.temporary(length));
                return Some(Op::NewArray(result, first, lengths.len() as u8, self.classes.of(expr.ty)));
            }
            ArrayOf(elements) => return Some(Op::Move(result, self.array_of(expr.ty, elements))),
            Unary(operator, operand) => return Some(self.unary(*operator, operand, result)),
            Binary(..) if expr.ty == Type::BOOLEAN && !Self::is_bitwise(expr) => {
                self.choose(expr, &mut |this, holds| this.emit(Op::Const(result, holds.into())));
            }
            Binary(operator, left, right) => return Some(self.binary(*operator, left, right, result)),
            Concat(parts) => return Some(self.concat(parts, result)),
            Conditional(condition, yes, no) => {
                self.choose(condition, &mut |this, holds| this.evaluate(if holds { yes } else { no }, result));
            }
            Assign(target, value) => return Some(Op::Move(result, self.assign(target, value))),
            Update { target, value, yields_old } => {
                return Some(Op::Move(result, self.update(target, value, *yields_old)));
            }
            Convert(inner) => return self.convert(inner, expr.ty, result),
            Box(inner) => return Some(self.boxed(inner, result)),
            Unbox(inner) => return Some(Op::GetField(result, self.value(inner), 0)),
            InstanceOf(inner, ty) => return Some(Op::InstanceOf(result, self.value(inner), self.classes.of(*ty))),
            Lambda(lambda) => return Some(Op::Move(result, self.lambda(lambda))),
            Switch(switch) => self.switch(switch, result),
            Then(first, second) => {
                self.effect(first);
                self.evaluate(second, result);
            }
            Error => self.fail("code that did not compile"),
        }
        None
    }

    pub(super) fn constant(&mut self, value: &Const, result: Register) -> Register {
        let bits = match *value {
            Const::Int(value) => value.into(),
            Const::Long(value) => value,
            Const::Float(value) => f64::from(value).to_bits() as i64,
            Const::Double(value) => value.to_bits() as i64,
            Const::String(ref text) => {
                self.emit(Op::Literal(result, self.code.statics.len() as u32));
                self.code.statics.push(Some(text.clone()));
                return result;
            }
        };
        if let Ok(small) = bits.try_into() {
            self.emit(Op::Const(result, small));
        } else {
            self.emit(Op::Wide(result, self.code.constants.len() as u32));
            self.code.constants.push(bits);
        }
        result
    }

    pub(super) fn boxed(&mut self, value: &Expr, result: Register) -> Op {
        let primitive = Classes::primitive(value.ty);
        let class = self.classes.box_of(primitive).unwrap_or_else(|| {
            self.fail("a box");
            primitive
        });
        Op::Box(result, self.value(value), primitive.0 as u8, class)
    }

    fn choose(&mut self, condition: &Expr, emit: &mut dyn FnMut(&mut Self, bool)) {
        let (otherwise, end) = (self.label(), self.label());
        self.branch(condition, false, otherwise);
        emit(self, true);
        self.emit(Op::Jump(end));
        self.place(otherwise);
        emit(self, false);
        self.place(end);
    }

    fn array_of(&mut self, ty: Type, elements: &[Expr]) -> Register {
        let (array, index, class) = (self.reserve(), self.reserve(), self.classes.of(ty));
        let place = Place::Element(array, index, self.classes.element(class).unwrap_or(class));
        self.emit(Op::Const(index, elements.len() as i32));
        self.emit(Op::NewArray(array, index, 1, class));
        for (number, element) in elements.iter().enumerate() {
            let value = self.value(element);
            self.emit(Op::Const(index, number as i32));
            self.store(place, value);
            self.top = index as usize + 1;
        }
        array
    }

    fn assign(&mut self, target: &Expr, value: &Expr) -> Register {
        let place = self.locate(target, may_assign(value));
        self.put(place, value)
    }

    fn update(&mut self, target: &Expr, value: &Expr, yields_old: bool) -> Register {
        let place = self.locate(target, may_assign(value));
        let old = match place {
            Place::Local(register) if !yields_old => register,
            _ => {
                let old = self.reserve();
                let load = self.access(place, old, false);
                self.emit(load);
                old
            }
        };
        let outer = core::mem::replace(&mut self.current, old);
        let new = self.put(place, value);
        self.current = outer;
        if yields_old { old } else { new }
    }

    fn put(&mut self, place: Place, value: &Expr) -> Register {
        if let Place::Local(register) = place {
            self.evaluate(value, register);
            return register;
        }
        let register = self.value(value);
        self.store(place, register);
        register
    }

    fn store(&mut self, place: Place, value: Register) {
        let store = self.access(place, value, true);
        self.emit(store);
    }

    fn locate(&mut self, target: &Expr, is_at_risk: bool) -> Place {
        match &target.kind {
            ExprKind::Field(object, field) => Place::Field(self.operand(object, is_at_risk), self.classes.slot(*field)),
            ExprKind::Static(field) => Place::Static(*field),
            ExprKind::Element(array, index) => {
                let array = self.operand(array, is_at_risk || may_assign(index));
                let index = self.operand(index, is_at_risk);
                self.position = target.pos;
                Place::Element(array, index, Classes::primitive(target.ty))
            }
            _ => Place::Local(self.value(target)),
        }
    }

    /// The instruction that loads or stores.
    fn access(&mut self, place: Place, value: Register, stores: bool) -> Op {
        match place {
            Place::Local(register) => Op::Move(value, register),
            Place::Field(object, slot) => (if stores { Op::SetField } else { Op::GetField })(value, object, slot),
            Place::Static(field) => {
                self.initialize(self.classes.compiler.field(field).class);
                (if stores { Op::SetStatic } else { Op::GetStatic })(value, self.code.static_slot(field))
            }
            Place::Element(array, index, element) => {
                let ops: [fn(_, _, _) -> _; 2] = match element {
                    ClassId::BOOLEAN | ClassId::BYTE => [Op::GetByte, Op::SetByte],
                    ClassId::SHORT => [Op::GetShort, Op::SetShort],
                    ClassId::CHAR => [Op::GetChar, Op::SetShort],
                    ClassId::INT => [Op::GetInt, Op::SetInt],
                    ClassId::FLOAT => [Op::GetFloat, Op::SetFloat],
                    ClassId::LONG | ClassId::DOUBLE => [Op::GetLong, Op::SetLong],
                    _ => [Op::GetInt, Op::SetReference],
                };
                ops[usize::from(stores)](value, array, index)
            }
        }
    }
}
