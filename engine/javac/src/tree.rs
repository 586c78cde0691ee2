//! The typed tree: a method's body with nothing left to guess.
//!
//! Every name is resolved and every conversion is written out. `total += list.get(0)` becomes
//! `Update(total, Add(Current, Unbox(Cast(Call(get)))))`. Sugar that only needs types is gone: for-each is a `Loop`, a
//! method reference is a `Lambda`, varargs are a `NewArray`, an enum's constants are assignments in its static
//! initialiser, and the outer instance and captured variables of an inner class are hidden fields.
//!
//! A position is a byte offset in the file of the method's class: the place of javac's caret.

use crate::{ClassId, FieldId, LocalId, MethodId, Type};
use alloc::{boxed::Box, rc::Rc, vec::Vec};

/// The code of a method, constructor, initialiser or lambda.
pub struct Body {
    /// Without `this`.
    pub params: Vec<LocalId>,
    /// A `Block`. If it completes, the method returns nothing.
    pub block: Stmt,
}

/// Names the statement that a jump leaves or continues. Unique within a method.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(pub u32);

pub struct Stmt {
    pub pos: u32,
    pub kind: StmtKind,
}

pub enum StmtKind {
    /// The statements, and the position of the closing brace. An empty statement is an empty block.
    Block(Vec<Stmt>, u32),
    /// The local is in scope within its own initialiser, and lasts until the end of the enclosing block or switch.
    Local(LocalId, Option<Expr>),
    /// A local class is declared here. Nothing runs.
    Class(ClassId),
    /// The value, if any, is dropped.
    Expr(Expr),
    /// Runs the class's instance initialiser on `this`. Follows a constructor's call of `super`.
    Initialize(MethodId),
    If(Expr, Box<Stmt>, Option<Box<Stmt>>),
    Loop(Box<Loop>),
    Labeled(Label, Box<Stmt>),
    Switch(Box<Switch>),
    /// Leaves a `Loop`, `Labeled` or `Switch`.
    Break(Label),
    /// Always names a `Loop`.
    Continue(Label),
    /// Leaves a switch expression with its value.
    Yield(Label, Expr),
    Return(Option<Expr>),
    Throw(Expr),
    Try(Box<Try>),
    /// The lock is only evaluated and checked for null: there is one thread.
    Synchronized(Expr, Box<Stmt>),
    /// Never runs, as under plain `java`.
    Assert(Expr, Option<Box<Expr>>),
}

/// `while`, `do` and `for`. The initialisers of a `for` stand before it, in a block around both.
pub struct Loop {
    pub label: Label,
    /// False for `do`.
    pub tests_first: bool,
    pub condition: Option<Expr>,
    pub body: Stmt,
    pub step: Vec<Stmt>,
}

/// Cases fall through: those written with an arrow end in an explicit jump, whose position is [`NOWHERE`].
pub struct Switch {
    pub label: Label,
    /// An `int` or a `String`, which may be null. An enum has become its ordinal.
    pub selector: Expr,
    /// A switch expression always has a default.
    pub cases: Vec<Case>,
    /// The position of the closing brace.
    pub end: u32,
}

/// The position of a jump that nobody wrote, and that may be unreachable.
pub const NOWHERE: u32 = u32::MAX;

pub struct Case {
    pub values: Vec<Const>,
    pub is_default: bool,
    pub body: Vec<Stmt>,
}

pub struct Try {
    pub resources: Vec<Resource>,
    pub body: Stmt,
    pub catches: Vec<Catch>,
    pub finally: Option<Stmt>,
}

pub struct Resource {
    pub local: LocalId,
    pub value: Expr,
    /// The call `local.close()`, to be skipped if the local is null.
    pub close: Expr,
}

pub struct Catch {
    pub pos: u32,
    pub classes: Vec<ClassId>,
    pub local: LocalId,
    pub body: Stmt,
}

pub struct Expr {
    pub pos: u32,
    pub ty: Type,
    pub kind: ExprKind,
}

pub enum ExprKind {
    Const(Const),
    Null,
    /// A local of this method or lambda, or one of the lambda's `captures`.
    Local(LocalId),
    /// A local of the method around a local class. It is read from this hidden field of `this`.
    Captured(LocalId, FieldId),
    This,
    Field(Box<Expr>, FieldId),
    /// Constants never get here, so the field's class must be initialised.
    Static(FieldId),
    /// The array and the index.
    Element(Box<Expr>, Box<Expr>),
    Length(Box<Expr>),
    /// An array's `clone()`.
    CloneArray(Box<Expr>),
    /// `String.class`, `int[].class`.
    ClassLiteral(Type),
    Call(Box<Call>),
    /// Makes an object of the constructor's class. The call has no receiver.
    New(Box<Call>),
    /// `this(…)` or `super(…)`, on `this`. The call has no receiver. Those of `Object` and `Enum` are left out.
    Chain(Box<Call>),
    /// An array of the expression's type, with the lengths of its first dimensions.
    NewArray(Vec<Expr>),
    /// An array of the expression's type, with these elements.
    ArrayOf(Vec<Expr>),
    /// The operand has the expression's type: `int`, `long`, `float`, `double` or `boolean`.
    Unary(UnaryOp, Box<Expr>),
    /// Both operands are `int`, `long`, `float`, `double`, `boolean` or references, but a shift's count is an `int`.
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// Joins the string forms of parts of any type, `char` and `boolean` among them.
    Concat(Vec<Expr>),
    /// The condition and two branches of the expression's type.
    Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
    /// The target is a `Local`, `Field`, `Static` or `Element`.
    Assign(Box<Expr>, Box<Expr>),
    /// `+=` and `++`: locates the target once, reads it, and stores `value`, in which `Current` is what was read.
    Update {
        target: Box<Expr>,
        value: Box<Expr>,
        yields_old: bool,
    },
    /// The old value of the innermost `Update`. It is the first thing that its `value` evaluates.
    Current,
    /// From one primitive type to another, which may need no work: `char` to `int`.
    Convert(Box<Expr>),
    /// From a primitive to its own box.
    Box(Box<Expr>),
    /// From a box to its own primitive, which is the expression's type.
    Unbox(Box<Expr>),
    /// Checks that a reference is null or belongs to the erasure of the expression's type.
    Cast(Box<Expr>),
    /// The operand's value, seen as another type or no longer as a variable or constant. Needs no work.
    Same(Box<Expr>),
    InstanceOf(Box<Expr>, Type),
    Lambda(Rc<Lambda>),
    Switch(Box<Switch>),
    /// Drops the first value: `object.staticMethod()`.
    Then(Box<Expr>, Box<Expr>),
    /// Stands for what was reported as an error. Such a body never runs.
    Error,
}

pub struct Call {
    pub method: MethodId,
    /// None for a static method.
    pub receiver: Option<Expr>,
    /// False for static and private methods, constructors and `super.m()`: exactly `method` runs.
    pub is_virtual: bool,
    /// Hidden fields of a new object, which are set before its constructor runs and are evaluated before `args`.
    pub hidden: Vec<(FieldId, Expr)>,
    /// One for each parameter.
    pub args: Vec<Expr>,
    /// With type arguments put in. `Type::ERROR` stands for exceptions that we could not infer.
    pub throws: Vec<Type>,
}

pub struct Lambda {
    /// The interface that the object implements.
    pub interface: ClassId,
    /// Its abstract method. Arguments need a check where the erasure of a parameter here differs from that there.
    pub method: MethodId,
    /// The `x` of `x::m`: evaluated, checked for null and put in this local, which is one of `captures`.
    pub receiver: Option<(LocalId, Expr)>,
    /// Locals of the surrounding code that the body reads.
    pub captures: Vec<LocalId>,
    pub uses_this: bool,
    /// Was written as a method reference, so that stack traces do not show it.
    pub is_reference: bool,
    pub returns: Type,
    /// What the body may throw. `Type::ERROR` allows anything.
    pub throws: Vec<Type>,
    pub body: Body,
}

#[derive(Clone, PartialEq)]
pub enum Const {
    /// Also a `boolean` (0 or 1), `char`, `byte` or `short`.
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(Rc<[u16]>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnaryOp {
    Negate,
    /// `~`
    Complement,
    Not,
}

pub use java_syntax::ast::BinaryOp;
