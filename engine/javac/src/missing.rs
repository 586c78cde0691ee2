//! Names that cannot be found: a mistake, which gets javac's error and a fix, or something real that biglab lacks.
//!
//! The table of real names tells which. It has a line for each real package, with the public classes that we lack, and
//! one for each of our classes, with the members that it lacks. Where we have other methods of a name, the parameters
//! follow it. A `*` stands for every name with a capital.
//!
//! ```text
//! java.awt *
//! java.util Timer TimerTask
//! java.lang.String chars <init>(int[],int,int)
//! ```

use crate::{
    ClassId, Compiler, MethodId, Origin, Type,
    arguments::Arg,
    assist::Qualifier,
    conversions::Conversion,
    imports::{names, qualify},
    scope::Entry,
    types::PRIMITIVE_NAMES,
};
use alloc::{format, string::String, vec::Vec};
use java_syntax::{
    Fix,
    ast::{self, Ident, Name, dotted},
    lexer::keyword,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted<'a> {
    Class,
    Variable,
    /// With the types of the arguments.
    Method(&'a str),
}

impl Wanted<'_> {
    fn symbol(self, name: &str) -> String {
        match self {
            Self::Class => format!("class {name}"),
            Self::Variable => format!("variable {name}"),
            Self::Method(args) => format!("method {name}({args})"),
        }
    }
}

/// Member classes that programs import by themselves.
const NESTED: [&str; 3] = [
    "java.util.Map.Entry",
    "org.apache.hadoop.hbase.filter.CompareFilter.CompareOp",
    "java.util.AbstractMap.SimpleEntry",
];

/// Whether a package is among the systems' own, which are too many for the table. Editors import from them by mistake.
fn is_innards(package: &str) -> bool {
    let words = "shaded thirdparty proto protobuf generated impl internal webapp server v2 master";
    let is_hadoops = package.starts_with("org.apache.hadoop.") && words.split(' ').any(|word| has_word(package, word));
    let others = "com.sun. sun. jdk. org.omg. com.google.protobuf io.netty. org.mortbay. org.eclipse.jetty. org.jruby";
    (is_hadoops || others.split(' ').any(|start| package.starts_with(start))) && !package.contains(char::is_uppercase)
}

fn simple_name(qualified: &str) -> &str {
    qualified.rsplit(['.', '$']).next().unwrap_or("")
}

/// Whether a text has a name as a whole word.
pub(crate) fn has_word(text: &str, name: &str) -> bool {
    let is_whole =
        |at: usize| !text[..at].ends_with(is_name_part) && !text[at + name.len()..].starts_with(is_name_part);
    !name.is_empty() && text.match_indices(name).any(|found| is_whole(found.0))
}

pub(crate) fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn write(span: ast::Span, text: &str) -> Fix {
    Fix::replace(format!("Write {text}"), span, text)
}

pub(crate) fn near_miss(name: &Ident, names: &[Name]) -> Option<Fix> {
    base::nearest(&name.name, names.iter().map(|name| &**name)).map(|meant| write(name.span(), meant))
}

impl Compiler {
    fn note_miss(&mut self) {
        self.misses += u32::from(!self.is_trial && self.here().origin == Origin::Source);
    }

    pub(crate) fn real_names(&self, owner: &str) -> Option<core::str::Split<'static, char>> {
        let mut lines = self.library.real_names.lines().map(|line| line.split(' '));
        if self.here().origin != Origin::Source {
            return None;
        }
        lines
            .find_map(|mut words| (words.next() == Some(owner)).then_some(words))
            .or_else(|| is_innards(owner).then(|| "*".split(' ')))
    }

    fn lists(&self, owner: &str, name: &str) -> bool {
        let stands_for = |word| word == name || word == "*" && name.starts_with(char::is_uppercase);
        self.real_names(owner).is_some_and(|mut words| words.any(stands_for))
    }

    pub(crate) fn lacks_class(&self, package: &str, name: &str) -> bool {
        name.starts_with(char::is_uppercase) && self.lists(package, name) && !self.is_hidden(package)
    }

    /// The class of ours that lacks a member that the real `site` has.
    fn lacking_owner(&mut self, site: Type, name: &str) -> Option<ClassId> {
        self.owners(site).into_iter().find(|&class| self.lists(&self.class(class).binary_name, name))
    }

    pub(crate) fn lacks_member(&mut self, site: Type, name: &str) -> bool {
        self.lacking_owner(site, name).is_some()
    }

    pub(crate) fn report_lacking_member(&mut self, pos: u32, site: Type, name: &str) {
        let owner = self
            .lacking_owner(site, name)
            .map_or(String::new(), |class| self.class(class).binary_name.replace('$', "."));
        self.unsupported(pos, &qualify(&owner, name));
    }

    /// Reports a real overload that could take these arguments, if there is one that we lack.
    pub(crate) fn report_lacking_overload(&mut self, pos: u32, site: Type, namesake: MethodId, args: &[Arg]) -> bool {
        let (name, mut owners) = (self.method(namesake).name.clone(), self.owners(site));
        owners.truncate(if &*name == "<init>" { 1 } else { owners.len() });
        for class in owners {
            for word in self.real_names(&self.class(class).binary_name).into_iter().flatten() {
                let Some(list) = word.strip_prefix(&*name).and_then(|rest| rest.strip_prefix('(')?.strip_suffix(')'))
                else {
                    continue;
                };
                let mut params: Vec<_> = list.split_terminator(',').collect();
                if let Some(element) = list.strip_suffix("...").and_then(|list| list.rsplit(',').next()) {
                    params.pop();
                    params.resize(args.len().max(params.len()), element);
                }
                if params.len() == args.len() && params.iter().zip(args).all(|(param, arg)| self.may_take(param, arg)) {
                    let owner = self.class(class).binary_name.replace('$', ".");
                    self.unsupported(pos, &format!("{owner}.{word}").replace(".<init>", ""));
                    return true;
                }
            }
        }
        false
    }

    fn may_take(&mut self, param: &str, arg: &Arg) -> bool {
        let Arg::Typed(arg) = arg else { return true };
        let element = param.trim_end_matches("[]");
        let primitive = PRIMITIVE_NAMES.iter().position(|name| *name == element).map(|index| Type(index as u32));
        let Some(ty) = primitive.or_else(|| self.find_class(element).map(|class| self.raw(class))) else {
            return arg.ty == Type::NULL;
        };
        let ty = (0..(param.len() - element.len()) / 2).fold(ty, |ty, _| self.array_of(ty));
        self.converts(arg.ty, ty, Conversion::Boxing)
    }

    /// The real class or static member, which we lack, that the imports make of a simple name.
    pub(crate) fn lacking_import(&mut self, name: &str) -> Option<String> {
        let unit = self.here().unit.clone();
        for import in unit.imports.iter().filter(|import| import.on_demand || names(import, name)) {
            let owner = &import.path[..import.path.len() - usize::from(!import.on_demand)];
            let (package, class) = (dotted(owner), self.class_at(owner));
            let is_lacking = match class.map(|class| self.raw(class)) {
                Some(site) => self.lacks_member(site, name),
                None if (1..owner.len()).any(|at| self.lacks_class(&dotted(&owner[..at]), &owner[at].name)) => true,
                None => self.lacks_class(&package, name),
            };
            // A package whose classes we do not know is not to blame for one that is misspelt or needs importing.
            let is_guess = import.on_demand && self.lists(&package, "*");
            let is_near_ours = || {
                self.importable(name).is_some()
                    || name.len() < 9 && base::nearest(name, self.class_names().iter().map(|name| &**name)).is_some()
            };
            if is_lacking && !(is_guess && is_near_ours()) {
                return Some(qualify(if is_guess { "" } else { &package }, name));
            }
        }
        self.lacks_class("java.lang", name).then(|| qualify("java.lang", name))
    }

    /// Whether programs can use a class of the library, judged without parsing it.
    pub(crate) fn is_public(&self, class: &str) -> bool {
        let (classes, name) = (self.library.classes, simple_name(class));
        let declares = |line: &str| line.contains("public ") && line.contains(name) && !line.contains('(');
        !class.starts_with("biglab.")
            && classes
                .binary_search_by_key(&class, |class| class.0)
                .ok()
                .is_none_or(|at| classes[at].1.lines().any(declares))
    }

    /// The library's class with a simple name. Of several, the one that suits the rest of the file.
    pub(crate) fn importable(&self, name: &str) -> Option<&'static str> {
        let text = &self.here().source.text;
        let is_old_api = text.contains("JobConf") || text.contains("OutputCollector");
        let is_hadoop = ["hadoop", "Configuration", "Job", "FileSystem", "Mapper", "Reducer"]
            .iter()
            .any(|word| text.contains(word));
        let all = self.library.classes.iter().map(|class| class.0).chain(NESTED);
        all.filter(|class| simple_name(class) == name && self.is_public(class)).min_by_key(|class| {
            let package = &class[..class.len() - name.len()];
            let is_wrong_api = package.contains(if is_old_api { ".mapreduce." } else { ".mapred." });
            let is_usual = package == "java.util." || package.contains("hadoop") == is_hadoop;
            (is_wrong_api, !is_usual, !text.contains(package), package.len())
        })
    }

    pub(crate) fn import_fix(&self, name: &str) -> Option<Fix> {
        let (class, end) = (self.importable(name)?, self.here().unit.header_end);
        let line = if end == 0 { format!("import {class};\n") } else { format!("\nimport {class};") };
        let is_imported = self.here().unit.imports.iter().any(|import| !import.on_demand && names(import, name));
        let package = &class[..class.len() - name.len() - 1];
        (!is_imported && !self.here().unit.imports.iter().any(|import| dotted(&import.path) == package))
            .then(|| Fix::insert(format!("Import {class}"), end, &line))
    }

    /// The names of the variables, methods and classes that can be used here without a dot.
    pub(crate) fn names_in_scope(&mut self) -> Vec<Name> {
        let mut found = Vec::new();
        for entry in self.all_entries() {
            match entry {
                Entry::Local(local) => found.push(self.local(local).name.clone()),
                Entry::Class(class) => {
                    let this = self.this_type(class);
                    found.extend(self.member_names(this, false));
                }
                _ => {}
            }
        }
        found
    }

    fn class_names(&self) -> Vec<Name> {
        let own = self.files.iter().filter(|file| file.origin != Origin::Library).flat_map(|file| &file.classes);
        let library = self.library.classes.iter().filter(|class| !class.0.starts_with("biglab."));
        own.map(|&class| self.class(class).name.clone())
            .chain(library.map(|class| simple_name(class.0).into()))
            .collect()
    }

    /// An import, a space between glued words, or a name that is nearly the same.
    fn fix_for(&mut self, wanted: Wanted, ident: &Ident, is_before_dot: bool) -> Option<Fix> {
        let name = &*ident.name;
        // Its declaration was glued to its type, and has a fix of its own. A flood of errors needs no more fixes.
        let is_declared = |fix: &Fix| {
            fix.edits.iter().any(|edit| edit.text.contains(' ') && edit.text.rsplit(' ').next() == Some(name))
        };
        if self.is_trial
            || self.here().origin != Origin::Source
            || self.diagnostics.len() > 300
            || self.diagnostics.iter().flat_map(|error| &error.fix).any(is_declared)
        {
            return None;
        }
        let may_be_class = wanted == Wanted::Class || is_before_dot;
        if may_be_class && self.importable(name).is_some() {
            return self.import_fix(name);
        }
        let (mut names, classes) = (self.names_in_scope(), self.class_names());
        let text = &self.here().source.text;
        let is_class = |word: &str| classes.iter().any(|class| **class == *word);
        let is_name = |word: &str| is_class(word) || has_word(text, word);
        // Two variables never stand side by side.
        let starts_well =
            |words: &String| words.split(' ').next().is_some_and(|first| is_class(first) || keyword(first).is_some());
        if let Some(words) = java_syntax::unglue(name, &is_name).filter(starts_well) {
            return Some(write(ident.span(), &words));
        }
        if wanted == Wanted::Class {
            names = PRIMITIVE_NAMES[..9].iter().map(|&name| name.into()).collect();
        }
        if may_be_class {
            names.extend(classes);
        }
        near_miss(ident, &names)
    }

    /// Reports a simple name that means nothing here.
    pub(crate) fn missing_name(&mut self, wanted: Wanted, ident: &Ident) {
        let Ident { name, pos } = ident;
        if self.is_cursor(name, Qualifier::Nothing) {
            return;
        }
        self.note_miss();
        let around: Vec<_> = self.outwards(self.enclosing_class()).collect();
        let around: Vec<_> = around.into_iter().map(|class| self.this_type(class)).collect();
        if let Some(&site) = around.iter().find(|&&site| self.lacks_member(site, name)) {
            return self.report_lacking_member(*pos, site, name);
        } else if let Some(real) = self.lacking_import(name) {
            return self.unsupported(*pos, &real);
        }
        let is_before_dot = self
            .here()
            .source
            .text
            .get(ident.span().end as usize..)
            .is_some_and(|rest| rest.trim_start().starts_with(['.', ':']));
        let (symbol, fix) = (wanted.symbol(name), self.fix_for(wanted, ident, is_before_dot));
        let error = match self.enclosing_class().filter(|&class| !self.class(class).name.is_empty()) {
            Some(_) => error!(
                self,
                *pos,
                "cannot find symbol\n  symbol:   {}\n  location: {} {}",
                &symbol,
                self.location_word(around[0]),
                around[0]
            ),
            None => error!(self, *pos, "cannot find symbol\n  symbol: {}", &symbol),
        };
        (error.fix, error.span) = (fix, ident.span());
    }

    fn location_word(&self, site: Type) -> &'static str {
        if self.class_of(site).is_some_and(|class| self.class(class).is_interface()) { "interface" } else { "class" }
    }

    /// Reports a name after a dot that `site` does not have. `target` is what stands before the dot.
    pub(crate) fn missing_member(
        &mut self,
        pos: u32,
        wanted: Wanted,
        ident: &Ident,
        site: Type,
        target: Option<&ast::Expr>,
    ) {
        let class_name = self.class_of(site).map(|class| &self.class(class).name);
        let variable = match target.map(|target| &target.kind) {
            Some(ast::ExprKind::Name(name) | ast::ExprKind::Select(_, Ident { name, .. })) => Some(name),
            _ => None,
        };
        let is_class = target.is_none() || variable.is_some() && variable == class_name;
        let qualifier = if is_class { Qualifier::Class(site) } else { Qualifier::Value(site) };
        if site == Type::ERROR || self.is_cursor(&ident.name, qualifier) {
            return;
        } else if self.lacks_member(site, &ident.name) {
            return self.report_lacking_member(pos, site, &ident.name);
        }
        self.note_miss();
        let location = match variable.filter(|_| !is_class) {
            Some(name) => words!(self, "variable {} of type {}", name, site),
            None => words!(self, "{} {}", self.location_word(site), site),
        };
        let fix = self.member_fix(wanted, ident, site);
        let error = match target.map(|target| &target.kind) {
            Some(ast::ExprKind::This(None) | ast::ExprKind::Super(None)) => {
                error!(self, pos, "cannot find symbol\n  symbol: {}", &wanted.symbol(&ident.name))
            }
            _ => error!(
                self,
                pos,
                "cannot find symbol\n  symbol:   {}\n  location: {}",
                &wanted.symbol(&ident.name),
                &location
            ),
        };
        (error.fix, error.span) = (fix, ident.span());
    }

    fn member_fix(&mut self, wanted: Wanted, ident: &Ident, site: Type) -> Option<Fix> {
        let (name, span) = (&*ident.name, ident.span());
        let is_size = matches!(name, "length" | "size");
        let call_end = self.here().source.text.get(span.end as usize..).is_some_and(|rest| rest.starts_with("()"));
        let whole = ast::Span { end: span.end + if call_end { 2 } else { 0 }, ..span };
        if is_size && self.element_of(site).is_some() {
            return Some(write(whole, "length"));
        }
        for method in if is_size { ["length", "size"] } else { [name; 2] } {
            if (is_size || wanted == Wanted::Variable) && !self.find_methods(site, method, Some(0)).is_empty() {
                return Some(write(whole, &format!("{method}()")));
            }
        }
        near_miss(ident, &self.member_names(site, false))
    }

    /// Reports a class that a package does not have, or a package that does not exist and whose name begins at `start`.
    pub(crate) fn missing_in_package(&mut self, pos: u32, package: &str, ident: &Ident, start: u32) {
        if self.is_cursor(&ident.name, Qualifier::Package(package.into())) {
            return;
        } else if self.lacks_class(package, &ident.name) {
            return self.unsupported(pos, &qualify(package, &ident.name));
        } else if let Some(outer) = self.lacking_import(package).filter(|_| package.starts_with(char::is_uppercase)) {
            return self.unsupported(pos, &outer);
        }
        let whole = ast::Span { start, end: ident.span().end };
        let elsewhere = self.importable(&ident.name).filter(|class| **class != qualify(package, &ident.name));
        if !self.has_package(package) {
            self.missing_package(pos, package, start);
        } else {
            let in_package =
                self.library.classes.iter().filter_map(|class| class.0.strip_prefix(package)?.strip_prefix('.'));
            let fix = near_miss(ident, &in_package.map(Name::from).collect::<Vec<_>>());
            error!(
                self,
                pos, "cannot find symbol\n  symbol:   class {}\n  location: package {}", &ident.name, package
            )
            .fix = fix;
        }
        if let Some((error, class)) = self.diagnostics.last_mut().zip(elsewhere).filter(|_| package.contains('.')) {
            error.fix = Some(write(whole, class));
        }
    }

    pub(crate) fn missing_package(&mut self, pos: u32, package: &str, start: u32) {
        let packages = self.library.classes.iter().filter_map(|class| Some(class.0.rsplit_once('.')?.0));
        let fix = match package.contains('.') {
            _ if self.is_hidden(package) => None,
            true => {
                near_miss(&Ident { name: package.into(), pos: start }, &packages.map(Name::from).collect::<Vec<_>>())
            }
            // `system.out` and `Map.Entry` start with a class that is misspelt or not imported.
            false => self.fix_for(Wanted::Variable, &Ident { name: package.into(), pos: start }, true),
        };
        let is_hidden = self.is_hidden(package) && package != "biglab";
        let error = error!(self, pos, "package {} does not exist", package);
        error.fix = fix;
        error.hint = is_hidden.then(|| format!("The jars with {package} are not on the class path."));
    }

    pub(crate) fn ambiguous_class(&mut self, pos: u32, name: &str, classes: [ClassId; 2]) {
        let [one, other] = classes.map(|class| {
            let package = &self.file(self.class(class).file).package;
            format!("{} {} in {package}", self.class_word(class), self.class(class).binary_name)
        });
        let fix = self.importable(name).map(|class| {
            Fix::insert(format!("Import {class}"), self.here().unit.header_end, &format!("\nimport {class};"))
        });
        error!(self, pos, "reference to {} is ambiguous\n  both {} and {} match", name, &one, &other).fix = fix;
    }
}
