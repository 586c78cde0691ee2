//! Words errors as javac does.
//!
//! A message is a template whose `{}` are filled with names, types and methods. A class goes by its simple name, unless
//! the message mentions two of that name. Lines after the first are the details under the caret.

use crate::{
    ClassId, Compiler, MethodId, MethodKind, Origin, Type,
    scope::Entry,
    symbols::VariableId,
    types::{Kind, PRIMITIVE_NAMES},
};
use alloc::{format, string::String, vec::Vec};
use java_syntax::{
    Diagnostic, Severity,
    ast::{Modifiers, Name},
};

/// Reports an error at a position of the current file, and gives the diagnostic.
macro_rules! error {
    ($compiler:expr, $pos:expr, $template:expr $(, $part:expr)*) => {
        match &[$(crate::messages::Part::from($part)),*] {
            parts => $compiler.report(java_syntax::Severity::Error, $pos, $template, parts),
        }
    };
}

/// Fills a template.
macro_rules! words {
    ($compiler:expr, $template:expr $(, $part:expr)*) => {
        $compiler.fill($template, &[$(crate::messages::Part::from($part)),*])
    };
}

#[derive(Clone, Copy)]
pub(crate) enum Part<'a> {
    Text(&'a str),
    Type(Type),
    Types(&'a [Type]),
    Class(ClassId),
    /// Its name and parameters.
    Method(MethodId),
}

macro_rules! parts {
    ($($from:ty => $variant:ident,)*) => {$(
        impl<'a> From<$from> for Part<'a> {
            fn from(part: $from) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

parts! {
    &'a str => Text,
    &'a String => Text,
    &'a Name => Text,
    Type => Type,
    &'a [Type] => Types,
    ClassId => Class,
    MethodId => Method,
}

struct Printer<'a> {
    compiler: &'a Compiler,
    out: String,
    classes: Vec<ClassId>,
    captures: Vec<VariableId>,
}

impl Printer<'_> {
    fn part(&mut self, part: Part) {
        match part {
            Part::Text(text) => self.out += text,
            Part::Type(ty) => self.ty(ty),
            Part::Types(types) => self.list("", types, ",", ""),
            Part::Class(class) => self.class(class),
            Part::Method(method) => self.method(method),
        }
    }

    fn list(&mut self, open: &str, types: &[Type], separator: &str, close: &str) {
        for (index, &ty) in types.iter().enumerate() {
            self.out += if index == 0 { open } else { separator };
            self.ty(ty);
        }
        self.out += if types.is_empty() { "" } else { close };
    }

    fn class(&mut self, id: ClassId) {
        let class = self.compiler.class(id);
        if class.name.is_empty() {
            self.out += &format!("<anonymous {}>", class.binary_name);
        } else if self.classes.iter().any(|&other| other != id && self.compiler.class(other).name == class.name) {
            self.out += &class.binary_name.replace('$', ".");
        } else {
            self.out += &class.name;
        }
        self.classes.push(id);
    }

    fn method(&mut self, id: MethodId) {
        let method = self.compiler.method(id);
        let Some(signature) = &method.signature else { return self.out += &method.name };
        self.list("<", &signature.type_params, ",", ">");
        self.out += self.compiler.method_name(id);
        self.out.push('(');
        self.list("", &signature.params, ",", "");
        if method.is_varargs && self.out.ends_with("[]") {
            self.out.truncate(self.out.len() - 2);
            self.out += "...";
        }
        self.out.push(')');
    }

    fn ty(&mut self, ty: Type) {
        // Types share their parts, so a small one can have a huge name.
        if self.out.len() > 10_000 {
            return;
        }
        let compiler = self.compiler;
        match compiler.kind(ty) {
            Kind::Simple(index) => self.out += PRIMITIVE_NAMES[index as usize],
            Kind::Class(id, args) => {
                let class = compiler.class(id);
                if let Some(last) = class.supertypes.last().filter(|_| class.name.is_empty()) {
                    return self.list("<anonymous ", &[*last], "", ">");
                }
                let (outer, own) = args.split_at(args.len().saturating_sub(class.syntax.type_params.len()));
                if let Some(enclosing) = class.enclosing.filter(|_| class.is_inner && !class.is_local) {
                    self.class(enclosing);
                    self.list("<", outer, ",", ">");
                    self.out.push('.');
                    self.out += &class.name;
                } else {
                    self.class(id);
                }
                self.list("<", own, ",", ">");
            }
            Kind::Array(element) => self.list("", &[element], "", "[]"),
            Kind::Variable(id) if compiler.variable(id).wildcard.is_some() => {
                if !self.captures.contains(&id) {
                    self.captures.push(id);
                }
                self.out += &format!("CAP#{}", 1 + self.captures.iter().take_while(|&&other| other != id).count());
            }
            Kind::Variable(id) => self.out += &compiler.variable(id).name,
            Kind::Extends(bound) => self.list("? extends ", &[bound], "", ""),
            Kind::Super(bound) => self.list("? super ", &[bound], "", ""),
            Kind::Intersection(parts) => self.list("", &parts, "&", ""),
            Kind::Unknown(index) => self.ty(compiler.inference.parameter(index)),
        }
    }
}

impl Compiler {
    /// A type as javac's messages show it.
    pub fn describe(&self, ty: Type) -> String {
        words!(self, "{}", ty)
    }

    pub(crate) fn fill(&self, template: &str, parts: &[Part]) -> String {
        let mut printer = Printer { compiler: self, out: String::new(), classes: Vec::new(), captures: Vec::new() };
        // The first pass finds out which names are ambiguous.
        for _ in 0..2 {
            printer.out.clear();
            for (index, text) in template.split("{}").enumerate() {
                printer.out += text;
                parts.get(index).into_iter().for_each(|&part| printer.part(part));
            }
        }
        printer.out
    }

    pub(crate) fn report(&mut self, severity: Severity, pos: u32, template: &str, parts: &[Part]) -> &mut Diagnostic {
        let text = self.fill(template, parts);
        let mut lines = text.split('\n').map(String::from);
        let mut diagnostic = Diagnostic::new(&self.here().source, severity, pos, lines.next().unwrap_or_default());
        diagnostic.details = lines.collect();
        self.diagnostics.push(diagnostic);
        let last = self.diagnostics.len() - 1;
        &mut self.diagnostics[last]
    }

    pub(crate) fn unsupported(&mut self, pos: u32, what: &str) {
        self.diagnostics.push(Diagnostic::unsupported(&self.here().source, pos, what));
    }

    /// Warns of unchecked or deprecated use, unless a declaration around it says not to.
    pub(crate) fn warn(&mut self, severity: Severity, pos: u32, template: &str, parts: &[Part]) {
        let is_suppressed = |entry| entry == Entry::Suppress(severity);
        if self.here().origin == Origin::Source && !self.entries().any(is_suppressed) {
            self.report(severity, pos, template, parts);
        }
    }

    /// Heeds a declaration's `@SuppressWarnings` for the rest of the scope.
    pub(crate) fn suppress(&mut self, modifiers: &Modifiers) {
        let source = self.here().source.clone();
        let text = modifiers.annotation("SuppressWarnings").map_or("", |found| found.span.text(&source.text));
        if text.contains("unchecked") {
            self.enter(Entry::Suppress(Severity::Unchecked));
        }
        if text.contains("deprecation") || modifiers.annotation("Deprecated").is_some() {
            self.enter(Entry::Suppress(Severity::Deprecation));
        }
    }

    /// A constructor goes by its class's name.
    pub(crate) fn method_name(&self, id: MethodId) -> &Name {
        let method = self.method(id);
        if method.kind == MethodKind::Constructor { &self.class(method.class).name } else { &method.name }
    }

    pub(crate) fn method_word(&self, id: MethodId) -> &'static str {
        if self.method(id).kind == MethodKind::Constructor { "constructor" } else { "method" }
    }

    pub(crate) fn class_word(&self, id: ClassId) -> &'static str {
        ["class", "interface", "enum", "@interface"][self.class(id).kind as usize]
    }
}
