//! The instructions.

use crate::ClassId;
use javac::MethodId;

pub type Register = u8;
/// A method sees this many registers, so that no register's number needs a check.
pub const FRAME: usize = 256;

type R = Register;
/// The index of an instruction in [`Code::ops`](crate::Code::ops).
type To = u32;

/// One instruction. The register that it writes comes first.
///
/// A register holds a whole number as a `long` and a `float` as a `double`. So one instruction compares `int`s, `long`s
/// and references, and a `float` sum is a `double` sum, rounded. A name that ends in `K` takes a constant.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Op {
    Move(R, R),
    Const(R, i32),
    /// Loads one of [`Code::constants`](crate::Code::constants).
    Wide(R, u32),
    /// Loads a string from a static slot, making it on first use.
    Literal(R, u32),
    /// Loads a `java.lang.Class`.
    Mirror(R, ClassId),

    AddInt(R, R, R),
    SubInt(R, R, R),
    MulInt(R, R, R),
    DivInt(R, R, R),
    RemInt(R, R, R),
    ShlInt(R, R, R),
    ShrInt(R, R, R),
    UshrInt(R, R, R),
    AddLong(R, R, R),
    SubLong(R, R, R),
    MulLong(R, R, R),
    DivLong(R, R, R),
    RemLong(R, R, R),
    ShlLong(R, R, R),
    ShrLong(R, R, R),
    UshrLong(R, R, R),
    And(R, R, R),
    Or(R, R, R),
    Xor(R, R, R),
    Min(R, R, R),
    Max(R, R, R),
    Compare(R, R, R),
    AddDouble(R, R, R),
    SubDouble(R, R, R),
    MulDouble(R, R, R),
    DivDouble(R, R, R),
    RemDouble(R, R, R),
    AddK(R, R, i32),
    MulK(R, R, i32),
    AndK(R, R, i32),
    XorK(R, R, i32),
    ShlK(R, R, i32),
    ShrK(R, R, i32),
    UshrK(R, R, i32),
    NegateDouble(R, R),
    Sqrt(R, R),

    ToByte(R, R),
    ToShort(R, R),
    LongToFloat(R, R),
    LongToDouble(R, R),
    DoubleToInt(R, R),
    DoubleToLong(R, R),
    DoubleToFloat(R, R),

    Jump(To),
    IfEq(R, R, To),
    IfNe(R, R, To),
    IfLt(R, R, To),
    IfLe(R, R, To),
    IfEqK(R, i16, To),
    IfNeK(R, i16, To),
    IfLtK(R, i16, To),
    IfGeK(R, i16, To),
    /// Jumps if the comparison gives the flag's value. With NaN, "not less" differs from "greater or equal".
    IfEqDouble(R, R, bool, To),
    IfLtDouble(R, R, bool, To),
    IfLeDouble(R, R, bool, To),
    IfSameText(R, R, To),
    /// These three stand for `i++` and the test that follows it. They skip the test, which stays for other jumps' sake.
    StepIfLt(R, R, To),
    StepIfLtK(R, i16, To),
    /// With an array, and the register that gets its length.
    StepWithin(R, R, R, To),
    /// Jumps to a `finally` block, leaving the way back in a register.
    Gosub(R, To),
    Resume(R),

    GetField(R, R, u32),
    /// The value, the object and the slot.
    SetField(R, R, u32),
    GetStatic(R, u32),
    SetStatic(R, u32),
    /// Initialises a class, unless a static slot says that this has begun.
    Initialize(ClassId, u32),
    /// Of an array or a string.
    Length(R, R),
    CharAt(R, R, R),
    GetByte(R, R, R),
    GetShort(R, R, R),
    GetChar(R, R, R),
    /// Also loads a reference.
    GetInt(R, R, R),
    GetFloat(R, R, R),
    /// Also loads a `double`.
    GetLong(R, R, R),
    /// The value, the array and the index.
    SetByte(R, R, R),
    SetShort(R, R, R),
    SetInt(R, R, R),
    SetFloat(R, R, R),
    SetLong(R, R, R),
    SetReference(R, R, R),

    /// With the number of fields.
    New(R, ClassId, u32),
    /// The first of the registers that hold the lengths, and their number.
    NewArray(R, R, u8, ClassId),
    CloneArray(R, R),
    /// With the primitive class and its box.
    Box(R, R, u8, ClassId),
    /// The first of the registers that hold the parts, their number, and two bits of [`Part`] for each.
    Concat(R, R, u8, u32),
    Cast(R, ClassId),
    InstanceOf(R, R, ClassId),
    NotNull(R),
    /// Lists the places of the calls in progress.
    Backtrace(R),

    /// A call of a method that has not run yet, and will be replaced by one of the next four or by `GetField`.
    Link(Site),
    /// Its callee is an instruction.
    Call(Site),
    /// Checks the first argument for null.
    CallOn(Site),
    /// Its callee is a field's slot.
    CallSetter(Site),
    CallNative(Site),
    CallVirtual(Site),
    Return(R),
    Throw(R),
    /// Returns to Rust.
    Finish(R),
}

const _: () = assert!(size_of::<Op>() == 8);

/// The place of a call. Two arguments are copied to where the callee's frame begins, and the others already follow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Site {
    pub result: R,
    pub frame: R,
    pub first: R,
    /// The second argument, and three bytes for the callee.
    rest: [u8; 4],
}

impl Site {
    pub const MOST_CALLEES: usize = 1 << 24;

    pub(crate) fn new(result: R, frame: R, [first, second]: [R; 2], method: MethodId) -> Self {
        Self { result, frame, first, rest: [second, 0, 0, 0] }.to(method.0)
    }

    /// For a call whose second argument, if it has one, is in its place.
    pub(crate) fn simple(result: R, frame: R, first: R, method: MethodId) -> Self {
        Self::new(result, frame, [first, frame.wrapping_add(1)], method)
    }

    pub(crate) fn to(self, callee: u32) -> Self {
        Self { rest: (callee << 8 | u32::from(self.second())).to_le_bytes(), ..self }
    }

    #[inline(always)]
    pub fn second(&self) -> R {
        self.rest[0]
    }

    #[inline(always)]
    pub fn callee(&self) -> u32 {
        u32::from_le_bytes(self.rest) >> 8
    }

    pub fn method(&self) -> MethodId {
        MethodId(self.callee())
    }
}

/// How [`Op::Concat`] prints a register.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    String,
    Number,
    Char,
    Boolean,
}

impl Part {
    pub const MOST: usize = 16;

    #[inline]
    pub fn unpack(parts: u32, index: usize) -> Self {
        [Self::String, Self::Number, Self::Char, Self::Boolean][(parts >> (2 * index) & 3) as usize]
    }
}

impl Op {
    /// One instruction that does the work of the first few, if there is one.
    pub(crate) fn fuse(code: &[Self], from: usize) -> Option<Self> {
        use Op::*;
        Some(match code[from..] {
            [AddK(i, j, 1), IfLt(k, limit, to), ..] if [j, k] == [i, i] => StepIfLt(i, limit, to),
            [AddK(i, j, 1), IfLtK(k, limit, to), ..] if [j, k] == [i, i] => StepIfLtK(i, limit, to),
            [AddK(i, j, 1), Length(length, array), IfLt(k, limit, to), ..]
                if [j, k, limit] == [i, i, length] && i != length =>
            {
                StepWithin(i, array, length, to)
            }
            // Both branches of `return a < b` can return for themselves.
            [Jump(to), ..] if matches!(code[to as usize], Return(_) | Jump(_)) => code[to as usize],
            [Move(to, from), Return(value), ..] if to == value => Return(from),
            _ => return None,
        })
    }

    pub(crate) fn destination(&mut self) -> Option<&mut To> {
        use Op::*;
        match self {
            Jump(to) | Gosub(_, to) | IfSameText(.., to) => Some(to),
            IfEq(.., to) | IfNe(.., to) | IfLt(.., to) | IfLe(.., to) => Some(to),
            IfEqK(.., to) | IfNeK(.., to) | IfLtK(.., to) | IfGeK(.., to) => Some(to),
            IfEqDouble(.., to) | IfLtDouble(.., to) | IfLeDouble(.., to) => Some(to),
            _ => None,
        }
    }
}
