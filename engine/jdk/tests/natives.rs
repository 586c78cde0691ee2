//! A native is bound when it is first called, so a mistyped signature would otherwise show only in a student's program.

use bytecode::Classes;
use java_syntax::ast::flags;
use javac::{Compiler, Library};

#[test]
fn each_native_has_one_body_and_each_body_one_native() {
    let library = Library { classes: java_library::CLASSES, real_names: "" };
    let mut classes = Classes::new(Compiler::new(library, Box::new(())));
    let crates = [jvm::NATIVES, java_base::NATIVES, java_io::NATIVES, java_hadoop::NATIVES, java_hbase::NATIVES];
    let tables = crates.into_iter().flatten().copied().flatten();
    let mut bodies: Vec<_> =
        tables.flat_map(|table| table.signatures.lines().map(|pattern| (table.class, pattern, 0))).collect();

    let mut faults = Vec::new();
    let with_natives = java_library::CLASSES.iter().filter(|(_, source)| source.contains("native "));
    let mut pending: Vec<_> = with_natives.filter_map(|(name, _)| classes.compiler.find_class(name)).collect();
    while let Some(symbol) = pending.pop() {
        classes.compiler.complete(symbol);
        let class = classes.compiler.class(symbol);
        let (name, mut methods) = (class.binary_name.clone(), class.methods.clone());
        pending.extend(&class.member_classes);
        methods.retain(|&method| classes.compiler.method(method).has(flags::NATIVE));
        for method in methods {
            let own =
                bodies.iter_mut().filter(|(class, pattern, _)| **class == *name && classes.matches(method, pattern));
            let count = own.map(|(.., uses)| *uses += 1).count();
            if count != 1 {
                faults.push(format!("{name}.{} has {count} bodies", classes.signature(method)));
            }
        }
    }
    for (class, pattern, uses) in bodies.iter().filter(|(.., uses)| *uses != 1) {
        faults.push(format!("the body of {class}.{pattern} fits {uses} natives"));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
