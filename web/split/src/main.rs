//! Cuts the linked engine in two, so that MapReduce, Java, Pig and Hive are downloaded when first used.
//!
//! The engine's source knows nothing of this. The first part keeps every function that can be reached without entering
//! those crates. Each way in becomes a stub, which has the worker load the second part and then calls on. The second
//! part shares the first one's memory and table of functions, and writes itself over the stubs in that table.

mod cut;

use cut::Cut;
use std::{collections::BTreeMap, env, fs, path::PathBuf};
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionInfo,
    FunctionKind, GlobalKind, ImportKind, ImportedFunction, Module, ModuleConfig, Result, ValType, ir::Value,
    passes::gc,
};

/// The module name under which the second part imports what the first exports.
const FIRST: &str = "engine";
/// A function with so many calls goes first, where its number is short.
const OFTEN: u64 = 200;

fn main() -> Result<()> {
    let path = PathBuf::from(env::args().nth(1).expect("usage: biglab-split ENGINE.wasm"));
    let whole = fs::read(&path)?;
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false).function_order(order);
    let (mut first, mut second) = (config.parse(&whole)?, config.parse(&whole)?);
    let cut = Cut::of(&first);
    let places = stub(&mut first, &cut)?;
    share(&mut first, &mut second, &cut, &places)?;
    // The name is a checksum, so that a tab never pairs the parts of two builds.
    let id = crc32fast::hash(&whole);
    let global = first.globals.add_local(ValType::I32, false, false, constant(id as usize));
    first.exports.add("jobs_id", global);
    gc::run(&mut first);
    fs::write(path.with_file_name(format!("biglab-jobs-{id:08x}.wasm")), second.emit_wasm())?;
    Ok(fs::write(path, first.emit_wasm())?)
}

/// Functions of like names have like code, and gzip finds that only if they are neighbours. That saves a twentieth.
fn order(module: &Module, functions: &mut [FunctionInfo]) {
    functions.sort_by_key(|function| (function.uses() < OFTEN, module.funcs.get(function.id()).name.as_deref()));
}

fn constant(number: usize) -> ConstExpr {
    ConstExpr::Value(Value::I32(number as i32))
}

/// Replaces each entry by a stub, and gives the place in the table through which it calls on.
fn stub(first: &mut Module, cut: &Cut) -> Result<BTreeMap<usize, usize>> {
    let load = first.exports.get_func("load_jobs")?;
    let table = first.tables.main_function_table()?.expect("Rust has a table of functions");
    let mut places: BTreeMap<usize, usize> = cut::table(first).map(|(place, id)| (id.index(), place)).collect();
    for &entry in &cut.entries {
        let place = *places.entry(entry.index()).or_insert_with(|| {
            let table = first.tables.get_mut(table);
            (table.initial, table.maximum) = (table.initial + 1, None);
            table.initial as usize - 1
        });
        let signature = first.funcs.get(entry).ty();
        let [parameters, results] = [first.types.params(signature), first.types.results(signature)].map(Vec::from);
        let arguments: Vec<_> = parameters.iter().map(|kind| first.locals.add(*kind)).collect();
        let mut builder = FunctionBuilder::new(&mut first.types, &parameters, &results);
        let mut body = builder.func_body();
        body.call(load);
        for argument in &arguments {
            body.local_get(*argument);
        }
        body.i32_const(place as i32).call_indirect(signature, table);
        first.funcs.get_mut(entry).kind = FunctionKind::Local(builder.local_func(arguments));
    }
    Ok(places)
}

/// Leaves `second` with the moved functions and the library's text, and has it import all else.
fn share(first: &mut Module, second: &mut Module, cut: &Cut, places: &BTreeMap<usize, usize>) -> Result<()> {
    // The two were parsed from the same bytes, so their items have the same indexes.
    let functions: Vec<FunctionId> = second.funcs.iter().map(|function| function.id()).collect();
    let table = second.tables.main_function_table()?.expect("Rust has a table of functions");
    let memory = second.memories.iter().next().expect("Rust has a memory").id();
    second.start = None;
    (second.imports, second.exports, second.data, second.elements) = Default::default();
    for function in second.funcs.iter_mut().filter(|function| !cut.moves(function.id())) {
        let import = second.imports.add(FIRST, "", function.id());
        function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
    }
    for global in Vec::from_iter(second.globals.iter().map(|global| global.id())) {
        second.globals.get_mut(global).kind = GlobalKind::Import(second.imports.add(FIRST, "", global));
    }
    for table in second.tables.iter_mut() {
        (table.import, table.maximum) = (Some(second.imports.add(FIRST, "", table.id())), None);
        table.elem_segments.clear();
    }
    for memory in second.memories.iter_mut() {
        memory.import = Some(second.imports.add(FIRST, "", memory.id()));
        memory.data_segments.clear();
    }
    for entry in &cut.entries {
        let place = ElementKind::Active { table, offset: constant(places[&entry.index()]) };
        let element = second.elements.add(place, ElementItems::Functions(vec![functions[entry.index()]]));
        second.tables.get_mut(table).elem_segments.insert(element);
    }
    for (address, text) in take_library(first) {
        let data = second.data.add(DataKind::Active { memory, offset: constant(address) }, text);
        second.memories.get_mut(memory).data_segments.insert(data);
    }
    gc::run(second);
    let originals: Vec<FunctionId> = first.funcs.iter().map(|function| function.id()).collect();
    for (number, import) in second.imports.iter_mut().enumerate() {
        let item: Option<ExportItem> = match import.kind {
            ImportKind::Function(id) => Some(originals[id.index()].into()),
            ImportKind::Table(id) => first.tables.iter().nth(id.index()).map(|table| table.id().into()),
            ImportKind::Global(id) => first.globals.iter().nth(id.index()).map(|global| global.id().into()),
            _ => first.memories.iter().next().map(|memory| memory.id().into()),
        };
        import.name = format!("_{number:x}");
        first.exports.add(&import.name, item.expect("both parts have every item"));
    }
    Ok(())
}

/// Blanks the source of the Java library in `first`, and gives each piece with its address.
fn take_library(first: &mut Module) -> Vec<(usize, Vec<u8>)> {
    let constants = first.data.iter().max_by_key(|data| data.value.len()).expect("Rust has constants").id();
    let constants = first.data.get_mut(constants);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = constants.kind else {
        panic!("constants lie at a fixed address");
    };
    let mut last = 0;
    let take = |(name, source): &(&str, &str)| {
        let find = |from: usize| Some(from + memchr::memmem::find(&constants.value[from..], source.as_bytes())?);
        last =
            find(last).or_else(|| find(0)).unwrap_or_else(|| panic!("{name} has changed since the engine was built"));
        constants.value[last..][..source.len()].fill(0);
        (start as usize + last, Vec::from(*source))
    };
    java_library::CLASSES.iter().chain(&[("real-names.txt", java_library::REAL_NAMES)]).map(take).collect()
}
