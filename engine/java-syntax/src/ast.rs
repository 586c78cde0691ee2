//! The syntax tree of a Java file.
//!
//! The tree says only what was written. In `a.b.c` any part may be a package, a class or a variable, and it is the
//! compiler that finds out. Positions are byte offsets in the file. A node's `pos` is where javac puts its caret:
//! the operator of `a + b`, the dot of `a.b`, the parenthesis of `f(x)`, the name in a declaration.

use alloc::{boxed::Box, rc::Rc, string::String, vec::Vec};

/// An identifier. Equal names of one file share their text.
pub type Name = Rc<str>;

/// The bytes `start..end` of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn text(self, source: &str) -> &str {
        source.get(self.start as usize..self.end as usize).unwrap_or("")
    }
}

/// A name where it was written. It is empty where a half-typed `foo.` lacks one.
#[derive(Clone, Debug)]
pub struct Ident {
    pub name: Name,
    pub pos: u32,
}

impl Ident {
    pub fn span(&self) -> Span {
        Span { start: self.pos, end: self.pos + self.name.len() as u32 }
    }
}

/// Joins the parts of a qualified name with dots.
pub fn dotted(path: &[Ident]) -> String {
    path.iter().map(|part| &*part.name).collect::<Vec<_>>().join(".")
}

/// One source file.
#[derive(Debug, Default)]
pub struct Unit {
    /// Empty for the unnamed package.
    pub package: Vec<Ident>,
    pub imports: Vec<Import>,
    pub classes: Vec<Rc<Class>>,
    /// The end of the last import or of the package line, where another import can go; 0 without either.
    pub header_end: u32,
}

#[derive(Debug)]
pub struct Import {
    pub is_static: bool,
    /// Without the final `*`.
    pub path: Vec<Ident>,
    pub on_demand: bool,
    pub span: Span,
}

/// The modifiers' bits, which are those of class files.
pub mod flags {
    pub const PUBLIC: u16 = 1;
    pub const PRIVATE: u16 = 2;
    pub const PROTECTED: u16 = 4;
    pub const STATIC: u16 = 8;
    pub const FINAL: u16 = 0x10;
    pub const SYNCHRONIZED: u16 = 0x20;
    pub const VOLATILE: u16 = 0x40;
    pub const TRANSIENT: u16 = 0x80;
    pub const NATIVE: u16 = 0x100;
    pub const DEFAULT: u16 = 0x200;
    pub const ABSTRACT: u16 = 0x400;
    pub const STRICTFP: u16 = 0x800;

    /// Each modifier's keyword, by the number of its bit.
    pub const NAMES: [&str; 12] = [
        "public",
        "private",
        "protected",
        "static",
        "final",
        "synchronized",
        "volatile",
        "transient",
        "native",
        "default",
        "abstract",
        "strictfp",
    ];
}

#[derive(Clone, Debug, Default)]
pub struct Modifiers {
    pub flags: u16,
    pub annotations: Vec<Annotation>,
    /// The `/** … */` before the declaration.
    pub doc: Option<Span>,
    /// Where the declaration starts.
    pub start: u32,
}

impl Modifiers {
    pub fn has(&self, flag: u16) -> bool {
        self.flags & flag != 0
    }

    /// The annotation with this simple name.
    pub fn annotation(&self, name: &str) -> Option<&Annotation> {
        self.annotations.iter().find(|annotation| annotation.path.last().is_some_and(|last| &*last.name == name))
    }
}

#[derive(Clone, Debug)]
pub struct Annotation {
    pub path: Vec<Ident>,
    /// From the `@` to the end of the arguments, which are not kept as a tree.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassKind {
    Class,
    Interface,
    Enum,
    Annotation,
}

#[derive(Debug)]
pub struct Class {
    pub modifiers: Modifiers,
    pub kind: ClassKind,
    /// Empty for an anonymous class and for the body of an enum constant.
    pub name: Ident,
    pub type_params: Vec<TypeParam>,
    pub extends: Option<Type>,
    /// What a class implements, or an interface extends.
    pub interfaces: Vec<Type>,
    pub constants: Vec<EnumConstant>,
    pub members: Vec<Member>,
    /// The keyword, or the opening brace of an anonymous class.
    pub pos: u32,
    pub span: Span,
}

#[derive(Debug)]
pub struct EnumConstant {
    pub modifiers: Modifiers,
    pub name: Ident,
    pub args: Vec<Expr>,
    pub body: Option<Rc<Class>>,
}

#[derive(Debug)]
pub enum Member {
    /// One for each name: `int a, b;` gives two.
    Field(Rc<Variable>),
    Method(Rc<Method>),
    Class(Rc<Class>),
    Initializer {
        is_static: bool,
        block: Block,
    },
}

#[derive(Debug)]
pub struct TypeParam {
    pub name: Ident,
    pub bounds: Vec<Type>,
}

/// A field, local variable or parameter. Brackets after the name, and the `...` of varargs, are part of `ty`.
#[derive(Debug)]
pub struct Variable {
    pub modifiers: Modifiers,
    pub ty: Type,
    pub name: Ident,
    pub init: Option<Expr>,
}

#[derive(Debug)]
pub struct Method {
    pub modifiers: Modifiers,
    pub type_params: Vec<TypeParam>,
    /// `None` for a constructor.
    pub result: Option<Type>,
    pub name: Ident,
    pub params: Vec<Variable>,
    pub varargs: bool,
    pub throws: Vec<Type>,
    pub body: Body,
    pub span: Span,
}

#[derive(Debug)]
pub enum Body {
    /// A semicolon.
    None,
    /// Left for [`crate::parse_body`].
    Skipped(Span),
    Block(Block),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
    Void,
}

#[derive(Clone, Debug)]
pub struct Type {
    pub kind: TypeKind,
    pub pos: u32,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum TypeKind {
    Primitive(Primitive),
    /// `java.util.Map.Entry<K, V>` has four segments.
    Named(Vec<Segment>),
    Array(Box<Type>),
    Wildcard,
    Extends(Box<Type>),
    Super(Box<Type>),
    /// `var`, or a lambda's parameter without a type.
    Inferred,
    /// The parser has reported it.
    Error,
}

#[derive(Clone, Debug)]
pub struct Segment {
    pub name: Ident,
    /// The dot before the name, or the name itself in the first segment.
    pub pos: u32,
    /// The diamond `<>` is an empty list.
    pub args: Option<Vec<Type>>,
}

/// Statements in braces. The closing brace is at `span.end - 1`.
#[derive(Debug, Default)]
pub struct Block {
    pub stmts: Vec<Stmt>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    /// The first token, or a variable's name.
    pub pos: u32,
    pub span: Span,
}

#[derive(Debug)]
pub enum StmtKind {
    Empty,
    Block(Block),
    /// One for each name: `int a, b;` gives two statements.
    Local(Box<Variable>),
    Class(Rc<Class>),
    Expr(Expr),
    If {
        condition: Expr,
        then: Box<Stmt>,
        otherwise: Option<Box<Stmt>>,
    },
    While {
        condition: Expr,
        body: Box<Stmt>,
    },
    Do {
        body: Box<Stmt>,
        condition: Expr,
    },
    For {
        init: Vec<Stmt>,
        condition: Option<Expr>,
        update: Vec<Expr>,
        body: Box<Stmt>,
    },
    ForEach {
        variable: Box<Variable>,
        iterable: Expr,
        body: Box<Stmt>,
    },
    Labeled(Ident, Box<Stmt>),
    Switch(Box<Switch>),
    Break(Option<Ident>),
    Continue(Option<Ident>),
    Yield(Expr),
    Return(Option<Expr>),
    Throw(Expr),
    /// A resource is a `Local`, or an `Expr` that names a variable.
    Try {
        resources: Vec<Stmt>,
        body: Block,
        catches: Vec<Catch>,
        finally: Option<Block>,
    },
    Synchronized(Expr, Block),
    Assert(Expr, Option<Expr>),
}

#[derive(Debug)]
pub struct Catch {
    pub modifiers: Modifiers,
    pub types: Vec<Type>,
    pub name: Ident,
    pub body: Block,
    pub pos: u32,
}

#[derive(Debug)]
pub struct Switch {
    pub selector: Expr,
    pub cases: Vec<Case>,
}

/// `case A -> e;` holds `yield e;` in a switch expression, and `e;` in a switch statement.
#[derive(Debug)]
pub struct Case {
    /// Empty for `default`.
    pub labels: Vec<Expr>,
    /// An arrow case does not fall through.
    pub arrow: bool,
    pub body: Vec<Stmt>,
    pub pos: u32,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub pos: u32,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExprKind {
    Literal(Literal),
    Name(Name),
    Select(Box<Expr>, Ident),
    /// `this`, or `Outer.this`.
    This(Option<Box<Type>>),
    /// `super` or `Outer.super`, before a dot or `::`.
    Super(Option<Box<Type>>),
    /// `String.class`.
    ClassLiteral(Box<Type>),
    /// What can only be a type, before `::`: `int[]` or `List<String>`.
    Type(Box<Type>),
    Parens(Box<Expr>),
    Index(Box<Expr>, Box<Expr>),
    /// Also `this(…)`, `super(…)` and `outer.super(…)`, whose name is that keyword.
    Call(Box<Call>),
    New(Box<New>),
    /// `new int[n][]` has the type `int[][]` and one size; `new int[] {1}` has none, and an `ArrayInit`.
    NewArray {
        ty: Box<Type>,
        sizes: Vec<Expr>,
        init: Option<Box<Expr>>,
    },
    /// `{1, 2}`.
    ArrayInit(Vec<Expr>),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// `a = b`, or `a += b`.
    Assign(Option<BinaryOp>, Box<Expr>, Box<Expr>),
    Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
    /// More than one type in `(A & B) e`.
    Cast(Vec<Type>, Box<Expr>),
    /// With the variable of a pattern.
    InstanceOf(Box<Expr>, Box<Type>, Option<Ident>),
    Lambda(Rc<Lambda>),
    /// The name is `new` for a constructor.
    MethodRef(Box<Expr>, Ident),
    Switch(Box<Switch>),
    /// The parser has reported it.
    Error,
}

#[derive(Debug)]
pub struct Call {
    pub target: Option<Expr>,
    pub type_args: Vec<Type>,
    pub name: Ident,
    /// The dot before the name, or the name itself without a target.
    pub name_pos: u32,
    pub args: Vec<Expr>,
}

#[derive(Debug)]
pub struct New {
    /// The `outer` of `outer.new Inner()`.
    pub outer: Option<Expr>,
    pub ty: Type,
    pub args: Vec<Expr>,
    pub body: Option<Rc<Class>>,
}

#[derive(Debug)]
pub struct Lambda {
    pub params: Vec<Variable>,
    pub body: LambdaBody,
}

#[derive(Debug)]
pub enum LambdaBody {
    Expr(Expr),
    Block(Block),
}

/// A minus before a decimal integer is part of the literal, which is how `-2147483648` fits.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Null,
    Boolean(bool),
    Char(u16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// UTF-16, since `"\ud800"` is a string.
    String(Rc<[u16]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Plus,
    Minus,
    Not,
    Complement,
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
}

impl UnaryOp {
    pub fn symbol(self) -> &'static str {
        ["+", "-", "!", "~", "++", "--", "++", "--"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Eq,
    Ne,
    Lt,
    Gt,
    Le,
    Ge,
    Shl,
    Shr,
    Ushr,
    Add,
    Sub,
    Mul,
    Div,
    Rem,
}

impl BinaryOp {
    pub fn symbol(self) -> &'static str {
        ["||", "&&", "|", "^", "&", "==", "!=", "<", ">", "<=", ">=", "<<", ">>", ">>>", "+", "-", "*", "/", "%"]
            [self as usize]
    }
}
