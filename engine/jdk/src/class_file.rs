//! A class file: four lines, then source.
//!
//! ```text
//! biglab class 1
//! lab.WordCount                                       the class
//! WordCount.java                                      its file, for stack traces
//! lab.WordCount$Map org.apache.hadoop.io.Text         the classes that it names, outside Java's own
//! ```
//!
//! The source is the file's imports and this one top-level class, on their original lines. A nested class has a file
//! too, as with the real javac, but its source is in that of the class around it.

use alloc::{format, rc::Rc, string::String, vec::Vec};
use java_syntax::{Source, ast::Span, lexer};
use javac::{ClassId, Compiler, Origin};

const FIRST_LINE: &str = "biglab class 1\n";

/// Top-level classes by their simple names, and nested ones by their outermost class. Each has its place among all.
type Known<'a> = hashbrown::HashMap<&'a str, Vec<(usize, ClassId)>>;

pub struct ClassFile {
    pub name: String,
    pub needs: Vec<String>,
    pub source: Rc<Source>,
}

impl ClassFile {
    /// `None` for bytecode, or anything else.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.strip_prefix(FIRST_LINE)?.splitn(4, '\n');
        let (name, file, needs) = (parts.next()?.into(), parts.next()?, parts.next()?);
        let needs = needs.split_whitespace().map(String::from).collect();
        Some(Self { name, needs, source: Source::new(file, parts.next()?) })
    }
}

/// The text of a class's file. `known` are the classes that it may need.
pub fn write(compiler: &Compiler, id: ClassId, known: &Known) -> String {
    let class = compiler.class(id);
    let file = compiler.file(class.file);
    let mut text = format!("{FIRST_LINE}{}\n{}\n", class.binary_name, file.source.file_name());
    if class.enclosing.is_some() {
        return text + "\n";
    }
    let (whole, span, header_end) = (&file.source.text, class.syntax.span, file.unit.header_end);
    let own = span.text(whole);
    let mut mentions = hashbrown::HashMap::<&str, usize>::new();
    lexer::tokens(own).for_each(|token| *mentions.entry(token.span.text(own)).or_default() += 1);
    let names = mentions.keys().copied().chain([&*class.binary_name]);
    let mut candidates: Vec<_> = names.filter_map(|name| known.get(name)).flatten().collect();
    base::sort_by(&mut candidates, |a, b| a.0.cmp(&b.0));
    candidates.dedup_by_key(|candidate| candidate.0);
    for other in candidates.iter().map(|other| compiler.class(other.1)) {
        // A nested class is named once where it is declared.
        let is_nested = other.binary_name.strip_prefix(&*class.binary_name).is_some_and(|rest| rest.starts_with('$'));
        let is_named = mentions.get(&*other.name) > Some(&usize::from(is_nested));
        if is_nested && (is_named || other.name.is_empty()) || is_named && other.enclosing.is_none() {
            text += &format!("{} ", other.binary_name);
        }
    }
    let gap = Span { start: header_end, end: span.start }.text(whole).matches('\n').count();
    format!("{text}\n{}{}{own}\n", Span { start: 0, end: header_end }.text(whole), "\n".repeat(gap))
}

/// The classes of this compilation that only a class path can give.
pub fn outside_java(compiler: &Compiler) -> Known<'_> {
    let files = compiler.files().iter().filter(|file| file.origin != Origin::Library || !is_javas(&file.package));
    let mut known = Known::new();
    for (place, &id) in files.flat_map(|file| &file.classes).enumerate() {
        let class = compiler.class(id);
        let outermost = core::iter::successors(Some(class), |class| Some(compiler.class(class.enclosing?))).last();
        let name = outermost.filter(|_| class.enclosing.is_some()).map_or(&class.name, |outer| &outer.binary_name);
        known.entry(name).or_default().push((place, id));
    }
    known
}

/// Whether a package of the library is there without any jar.
pub fn is_javas(package: &str) -> bool {
    matches!(package.split('.').next(), Some("java" | "javax" | "biglab" | "sun"))
}
