//! Help for an editor: what can be typed at a place, and what a name means.
//!
//! Both come from checking the file as it stands, mistakes and all. To complete, the word being typed is replaced by one
//! that cannot exist: where the checker reports it missing, it has just looked at everything that could stand there.

use crate::{
    ClassId, Compiler, FieldId, FieldKind, FileId, LocalId, MethodId, MethodKind, Origin, Type,
    messages::Part,
    missing::is_name_part,
    scope::{Entry, Scope},
};
use alloc::{format, string::String, vec::Vec};
use java_syntax::{
    Diagnostic, Fix, Severity, Source,
    ast::{Modifiers, Name, Span, flags::STATIC},
};

/// Stands for the word being typed.
const CURSOR: &str = "$cursor$";

/// A name, with what an editor shows about it.
pub struct Help {
    pub name: Name,
    pub kind: HelpKind,
    /// Such as `String substring(int start, int end)`.
    pub signature: String,
    /// Its doc comment, which may be empty.
    pub doc: String,
    /// Imports a class that is not in scope yet.
    pub import: Option<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpKind {
    Variable,
    Field,
    Method,
    Class,
    Package,
}

#[derive(Clone, Copy)]
pub(crate) enum Symbol {
    Local(LocalId),
    Field(FieldId),
    Method(MethodId),
    Class(ClassId),
}

/// What stands before the word being typed.
pub(crate) enum Qualifier {
    Nothing,
    Value(Type),
    Class(Type),
    Package(String),
}

#[derive(Default)]
pub(crate) struct Watch {
    /// The positions that the checker may give to the hovered name: its own, and that of a dot before it.
    hovered: Option<(FileId, [u32; 2])>,
    symbol: Option<Symbol>,
    uses: Option<Vec<(u32, Symbol)>>,
    cursor: Option<(Scope, Qualifier)>,
}

fn word_at(text: &str, offset: u32) -> Span {
    let (before, after) = text.split_at_checked(offset as usize).unwrap_or((text, ""));
    let (start, rest) = (before.trim_end_matches(is_name_part).len(), after.trim_start_matches(is_name_part).len());
    Span { start: start as u32, end: (text.len() - rest) as u32 }
}

impl Help {
    fn new(name: &str, kind: HelpKind, signature: String) -> Self {
        Self { name: name.into(), kind, signature, doc: String::new(), import: None }
    }
}

impl Compiler {
    /// Everything that could replace the word at an offset, and where that word is. The editor filters and sorts.
    pub fn completions(mut self, source: &Source, offset: u32) -> (Span, Vec<Help>) {
        let word = word_at(&source.text, offset);
        let (before, after) = (&source.text[..word.start as usize], &source.text[word.end as usize..]);
        // Without an end, a half-typed statement would swallow the next line.
        let is_last = after.lines().next().is_none_or(|rest| rest.trim().is_empty());
        let line = before.rsplit('\n').next().unwrap_or("");
        let open = line.matches('(').count().saturating_sub(line.matches(')').count());
        let end = if is_last { ")".repeat(open) + ";" } else { String::new() };
        self.add(Source::new(&source.path, &format!("{before}{CURSOR}{end}{after}")), Origin::Source);
        self.check_despite_syntax();
        let Some((scope, qualifier)) = self.watch.cursor.take() else { return (word, Vec::new()) };
        self.scope = scope;
        let helps = match qualifier {
            Qualifier::Nothing => {
                self.helps_in_scope(&word.text(&source.text)[..(offset.min(word.end) - word.start) as usize])
            }
            Qualifier::Value(site) => self.member_helps(site, Some(false)),
            Qualifier::Class(site) => self.member_helps(site, Some(true)),
            Qualifier::Package(package) => self.package_helps(&package),
        };
        (word, helps)
    }

    /// What the name at an offset means, and where that name is.
    pub fn hover(mut self, source: &Source, offset: u32) -> Option<(Span, Help)> {
        let word = word_at(&source.text, offset);
        let dot = source.text[..word.start as usize].trim_end().strip_suffix('.');
        let file = self.add(Source::new(&source.path, &source.text), Origin::Source);
        self.watch.hovered = Some((file, [word.start, dot.map_or(word.start, |before| before.len() as u32)]));
        self.check_despite_syntax();
        let help = self.help(self.watch.symbol?, Type::ERROR);
        (*help.name == *word.text(&source.text)).then_some((word, help))
    }

    /// The library's classes and methods that a file names, each with its offset, as `.Class` or `Class.method(…)`.
    pub fn uses(mut self, source: &Source) -> Vec<(u32, String)> {
        self.add(Source::new(&source.path, &source.text), Origin::Source);
        self.watch.uses = Some(Vec::new());
        self.check_despite_syntax();
        let mut found = Vec::new();
        for (pos, symbol) in self.watch.uses.take().unwrap_or_default() {
            let Some((_, owner)) = self.declaration(symbol) else { continue };
            let (class, help) = (self.class(owner).name.clone(), self.help(symbol, Type::ERROR));
            match help.signature.split_once('(') {
                _ if self.file(self.class(owner).file).origin != Origin::Library => {}
                Some((_, parameters)) => found.push((pos, format!("{class}.{}({parameters}", help.name))),
                None => found.extend((help.kind == HelpKind::Class).then(|| (pos, format!(".{class}")))),
            }
        }
        base::sort(&mut found);
        found
    }

    /// Checks what it can of a file that may have syntax errors, which come first.
    pub fn check_despite_syntax(&mut self) -> Vec<Diagnostic> {
        self.is_assisting = true;
        while self.check_file().is_some() {}
        self.take_diagnostics()
    }

    /// Notes a use of a symbol: for hovering, and to warn if it is deprecated.
    pub(crate) fn note_use(&mut self, pos: u32, symbol: Symbol) {
        if self.here().origin != Origin::Source {
            return;
        }
        self.watch.uses.iter_mut().for_each(|uses| uses.push((pos, symbol)));
        if self.watch.hovered.is_some_and(|(file, places)| file == self.file_id() && places.contains(&pos)) {
            self.watch.symbol.get_or_insert(symbol);
        }
        let Some((modifiers, owner)) = self.declaration(symbol) else { return };
        if modifiers.annotation("Deprecated").is_some() && !self.is_within(owner) {
            let (name, package) =
                (self.help(symbol, Type::ERROR).name, self.file(self.class(owner).file).package.clone());
            let parts = match symbol {
                Symbol::Class(class) => [Part::Class(class), Part::Text(&package)],
                Symbol::Method(method) => [Part::Method(method), Part::Class(owner)],
                _ => [Part::Text(&name), Part::Class(owner)],
            };
            self.warn(Severity::Deprecation, pos, "{} in {} has been deprecated", &parts);
        }
    }

    /// Whether a name that was not found is the one being typed.
    pub(crate) fn is_cursor(&mut self, name: &str, qualifier: Qualifier) -> bool {
        if name == CURSOR {
            self.watch.cursor = Some((self.scope, qualifier));
        }
        name == CURSOR
    }

    /// A symbol's modifiers, and the class that it is or is in.
    fn declaration(&self, symbol: Symbol) -> Option<(&Modifiers, ClassId)> {
        Some(match symbol {
            Symbol::Local(_) => return None,
            Symbol::Class(id) => (&self.class(id).syntax.modifiers, id),
            Symbol::Method(id) => (&self.method(id).syntax.as_ref()?.modifiers, self.method(id).class),
            Symbol::Field(id) => {
                let FieldKind::Declared(syntax) = &self.field(id).kind else { return None };
                (&syntax.modifiers, self.field(id).class)
            }
        })
    }

    fn doc(&self, symbol: Symbol) -> Option<String> {
        let (modifiers, class) = self.declaration(symbol)?;
        let comment = modifiers.doc?.text(&self.file(self.class(class).file).source.text);
        let lines = comment.trim_matches(['/', '*']).lines().map(|line| line.trim().trim_start_matches('*').trim());
        Some(lines.collect::<Vec<_>>().join(" ").trim().into())
    }

    /// Describes a symbol as a member of `site`.
    fn help(&mut self, symbol: Symbol, site: Type) -> Help {
        let mut doc = self.doc(symbol);
        let help = match symbol {
            Symbol::Local(id) => {
                let local = self.local(id);
                Help::new(&local.name, HelpKind::Variable, words!(self, "{} {}", local.ty, &local.name))
            }
            Symbol::Field(id) => {
                let ty = self.member_type_in(site, self.field(id).class, self.field(id).ty);
                Help::new(&self.field(id).name, HelpKind::Field, words!(self, "{} {}", ty, &self.field(id).name))
            }
            Symbol::Class(id) => {
                let (this, class) = (self.this_type(id), self.class(id));
                let package = &self.file(class.file).package;
                let place = if package.is_empty() { "" } else { " in " };
                Help::new(
                    &class.name,
                    HelpKind::Class,
                    words!(self, "{} {}{}{}", self.class_word(id), this, place, package),
                )
            }
            Symbol::Method(id) => {
                let (signature, name) = (self.member_signature(site, id), self.method_name(id).clone());
                let ancestors = self.ancestors(self.method(id).class);
                let mut namesakes = self.declared(&ancestors, &name).into_iter();
                let arity = self.method(id).arity;
                doc = doc.or_else(|| {
                    namesakes
                        .find_map(|other| self.doc(Symbol::Method(other)).filter(|_| self.method(other).arity == arity))
                });
                let method = self.method(id);
                let params = signature.params.iter().enumerate().map(|(index, &ty)| {
                    let name = method.syntax.as_ref().map_or("name", |syntax| &syntax.params[index].name.name);
                    match self.element_of(ty).filter(|_| method.is_varargs && index + 1 == arity) {
                        Some(element) => words!(self, "{}... {}", element, name),
                        None => words!(self, "{} {}", ty, name),
                    }
                });
                let params = params.collect::<Vec<_>>().join(", ");
                Help::new(&name, HelpKind::Method, words!(self, "{} {}({})", signature.returns, &name, &params))
            }
        };
        Help { doc: doc.unwrap_or_default(), ..help }
    }

    /// The members that can be used here: all, or those that are or are not static.
    fn member_helps(&mut self, site: Type, wants_static: Option<bool>) -> Vec<Help> {
        let mut helps = Vec::new();
        if self.element_of(site).is_some() {
            helps.push(Help::new("length", HelpKind::Field, "int length".into()));
        }
        let mut names = self.member_names(site, false);
        base::sort(&mut names);
        names.dedup();
        for name in names {
            let methods = self.find_methods(site, &name, None).into_iter().map(Symbol::Method);
            let class = self.class_of(site).and_then(|class| self.member_class(class, &name)).map(Symbol::Class);
            for symbol in methods.chain(self.find_field(site, &name).map(Symbol::Field)).chain(class) {
                let (flags, owner) = match symbol {
                    Symbol::Field(id) => (self.field(id).flags, self.field(id).class),
                    Symbol::Method(id) if self.method(id).kind == MethodKind::Method => {
                        (self.method(id).flags, self.method(id).class)
                    }
                    Symbol::Class(id) => (self.class(id).flags | STATIC, id),
                    _ => continue,
                };
                if wants_static.is_none_or(|wanted| wanted == (flags & STATIC != 0))
                    && self.can_access(flags, owner, Some(site))
                {
                    helps.push(self.help(symbol, site));
                }
            }
        }
        helps
    }

    /// The library's classes are many, so they wait for the first letter.
    fn helps_in_scope(&mut self, typed: &str) -> Vec<Help> {
        let (mut helps, mut is_static) = (Vec::new(), false);
        for entry in self.all_entries() {
            match entry {
                Entry::Static => is_static = true,
                Entry::Local(id) if !self.local(id).name.is_empty() => {
                    helps.push(self.help(Symbol::Local(id), Type::ERROR))
                }
                Entry::LocalClass(id) => helps.push(self.help(Symbol::Class(id), Type::ERROR)),
                Entry::Class(id) => {
                    let this = self.this_type(id);
                    helps.extend(self.member_helps(this, is_static.then_some(true)));
                }
                _ => {}
            }
        }
        for id in self.here().classes.clone() {
            if self.class(id).enclosing.is_none() {
                helps.push(self.help(Symbol::Class(id), Type::ERROR));
            }
        }
        let first = typed.chars().next().map(|letter| letter.to_ascii_uppercase());
        for (class, _) in self.library.classes {
            let (package, name) = class.rsplit_once('.').unwrap_or_default();
            if name.chars().next() == first && self.importable(name) == Some(class) {
                let import = self.import_fix(name).filter(|_| package != "java.lang");
                helps.push(Help { import, ..Help::new(name, HelpKind::Class, String::from(*class)) });
            }
        }
        helps
    }

    fn package_helps(&self, package: &str) -> Vec<Help> {
        let mut helps: Vec<Help> = Vec::new();
        for (class, _) in self.library.classes {
            let Some(rest) = class.strip_prefix(package).and_then(|rest| rest.strip_prefix('.')) else { continue };
            let (name, kind) =
                rest.split_once('.').map_or((rest, HelpKind::Class), |(name, _)| (name, HelpKind::Package));
            if helps.last().is_none_or(|last| *last.name != *name) && self.is_public(class) {
                helps.push(Help::new(name, kind, format!("{package}.{name}")));
            }
        }
        helps
    }
}
