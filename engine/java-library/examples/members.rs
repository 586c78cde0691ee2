//! Lists what the library has, for `real-names/update`: each class, its ancestors after a colon, and its own members.

use biglab_java_library::CLASSES;
use java_syntax::ast::flags::{PROTECTED, PUBLIC};
use javac::{Compiler, Element, Library, Type};

const OPEN: u16 = PUBLIC | PROTECTED;

fn main() {
    let mut compiler = Compiler::new(Library { classes: CLASSES, real_names: "" }, Box::new(()));
    let mut classes: Vec<_> = CLASSES.iter().filter_map(|class| compiler.find_class(class.0)).collect();
    while let Some(id) = classes.pop() {
        compiler.complete(id);
        let (ancestors, class) = (compiler.ancestors(id), compiler.class(id));
        let mut words = vec![class.binary_name.to_string()];
        words.extend(ancestors[1..].iter().map(|&ancestor| format!(":{}", compiler.class(ancestor).binary_name)));
        let fields = class.fields.iter().map(|&field| compiler.field(field));
        words.extend(fields.filter(|field| field.flags & OPEN != 0).map(|field| field.name.to_string()));
        words.extend(class.member_classes.iter().map(|&member| compiler.class(member).name.to_string()));
        classes.extend(&class.member_classes);
        let methods: Vec<_> =
            class.methods.iter().copied().filter(|&method| compiler.method(method).has(OPEN)).collect();
        for method in methods {
            let params: Vec<_> = compiler.signature(method).params.iter().map(|&ty| erased(&compiler, ty)).collect();
            let name = &compiler.method(method).name;
            words.extend([name.to_string(), format!("{name}({})", params.join(","))]);
        }
        println!("{}", words.join(" "));
    }
}

fn erased(compiler: &Compiler, ty: Type) -> String {
    let erased = compiler.erasure(ty);
    let element = match erased.element {
        Element::Primitive(primitive) => compiler.describe(primitive),
        Element::Class(class) => compiler.class(class).binary_name.to_string(),
    };
    element + &"[]".repeat(erased.dimensions.into())
}
