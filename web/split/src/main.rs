//! Cuts the linked engine into parts, so that Java, Pig, Hive and grading are downloaded when first used.
//!
//! The engine's source knows nothing of this. The first part keeps every function that can be reached without entering
//! those crates. Each way in becomes a stub, which has the worker load a later part and then calls on. A later
//! part shares the first one's memory and table of functions, and writes itself over the stubs in that table.

mod cut;

use cut::{Cut, PARTS};
use std::{collections::BTreeMap, env, fs, path::PathBuf};
use walrus::{
    ConstExpr, Data, DataKind, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionInfo,
    FunctionKind, GlobalKind, ImportKind, ImportedFunction, Module, ModuleConfig, Result, ValType, ir::Value,
    passes::gc,
};

/// The module name under which a later part imports what the first exports.
const FIRST: &str = "engine";
/// A function with so many calls goes first, where its number is short.
const OFTEN: u64 = 200;
/// The step in which blank constants are left out.
const PAGE: usize = 1024;

fn main() -> Result<()> {
    let mut paths = env::args().skip(1).map(PathBuf::from);
    let path = paths.next().expect("usage: biglab-split ENGINE.wasm [PAGE.wasm...]");
    let whole = fs::read(&path)?;
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false).function_order(order);
    // A page stays whole, and is only put in order.
    for page in paths {
        config.parse_file(&page)?.emit_wasm_file(&page)?;
    }
    let mut first = config.parse(&whole)?;
    let cut = Cut::of(&first);
    let places = stub(&mut first, &cut)?;
    // The name is a checksum, so that a tab never pairs the parts of two builds.
    let id = crc32fast::hash(&whole);
    for (part, (name, _)) in PARTS.iter().enumerate() {
        let mut later = config.parse(&whole)?;
        share(&mut first, &mut later, part, &cut, &places)?;
        fs::write(path.with_file_name(format!("biglab-{name}-{id:08x}.wasm")), later.emit_wasm())?;
    }
    let global = first.globals.add_local(ValType::I32, false, false, constant(id as usize));
    first.exports.add("build_id", global);
    gc::run(&mut first);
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
    let load = first.exports.get_func("load_part")?;
    let table = first.tables.main_function_table()?.expect("Rust has a table of functions");
    let mut places: BTreeMap<usize, usize> = cut::table(first).map(|(place, id)| (id.index(), place)).collect();
    for (&entry, &part) in &cut.entries {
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
        body.i32_const(part as i32).call(load);
        for argument in &arguments {
            body.local_get(*argument);
        }
        body.i32_const(place as i32).call_indirect(signature, table);
        first.funcs.get_mut(entry).kind = FunctionKind::Local(builder.local_func(arguments));
    }
    Ok(places)
}

/// Leaves `later` with one part's functions, and has it import all else.
fn share(
    first: &mut Module,
    later: &mut Module,
    part: usize,
    cut: &Cut,
    places: &BTreeMap<usize, usize>,
) -> Result<()> {
    // The two were parsed from the same bytes, so their items have the same indexes.
    let functions: Vec<FunctionId> = later.funcs.iter().map(|function| function.id()).collect();
    let originals: Vec<FunctionId> = first.funcs.iter().map(|function| function.id()).collect();
    let table = later.tables.main_function_table()?.expect("Rust has a table of functions");
    let memory = later.memories.iter().next().expect("Rust has a memory").id();
    later.start = None;
    (later.imports, later.exports, later.data, later.elements) = Default::default();
    for function in later.funcs.iter_mut().filter(|function| !cut.is_in(part, originals[function.id().index()])) {
        let import = later.imports.add(FIRST, "", function.id());
        function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
    }
    for global in Vec::from_iter(later.globals.iter().map(|global| global.id())) {
        later.globals.get_mut(global).kind = GlobalKind::Import(later.imports.add(FIRST, "", global));
    }
    for table in later.tables.iter_mut() {
        (table.import, table.maximum) = (Some(later.imports.add(FIRST, "", table.id())), None);
        table.elem_segments.clear();
    }
    for memory in later.memories.iter_mut() {
        memory.import = Some(later.imports.add(FIRST, "", memory.id()));
        memory.data_segments.clear();
    }
    for (entry, _) in cut.entries.iter().filter(|entry| *entry.1 == part) {
        let place = ElementKind::Active { table, offset: constant(places[&entry.index()]) };
        let element = later.elements.add(place, ElementItems::Functions(vec![functions[entry.index()]]));
        later.tables.get_mut(table).elem_segments.insert(element);
    }
    for (address, text) in if PARTS[part].0 == "jobs" { take_library(first) } else { Vec::new() } {
        let data = later.data.add(DataKind::Active { memory, offset: constant(address) }, text);
        later.memories.get_mut(memory).data_segments.insert(data);
    }
    gc::run(later);
    for (number, import) in later.imports.iter_mut().enumerate() {
        let item: Option<ExportItem> = match import.kind {
            ImportKind::Function(id) => Some(originals[id.index()].into()),
            ImportKind::Table(id) => first.tables.iter().nth(id.index()).map(|table| table.id().into()),
            ImportKind::Global(id) => first.globals.iter().nth(id.index()).map(|global| global.id().into()),
            _ => first.memories.iter().next().map(|memory| memory.id().into()),
        };
        import.name = format!("{part}{number:x}");
        first.exports.add(&import.name, item.expect("both parts have every item"));
    }
    Ok(())
}

/// Takes the source of the Java library out of `first`, and gives each piece with its address.
fn take_library(first: &mut Module) -> Vec<(usize, Vec<u8>)> {
    let constants = first.data.iter().max_by_key(|data| data.value.len()).expect("Rust has constants").id();
    let Data { kind, value: constants, .. } = first.data.get_mut(constants);
    let DataKind::Active { memory, offset: ConstExpr::Value(Value::I32(start)) } = *kind else {
        panic!("constants lie at a fixed address");
    };
    let mut last = 0;
    let take = |(name, source): &(&str, &str)| {
        let find = |from: usize| Some(from + memchr::memmem::find(&constants[from..], source.as_bytes())?);
        last =
            find(last).or_else(|| find(0)).unwrap_or_else(|| panic!("{name} has changed since the engine was built"));
        constants[last..][..source.len()].fill(0);
        (start as usize + last, Vec::from(*source))
    };
    let library =
        java_library::CLASSES.iter().chain(&[("real-names.txt", java_library::REAL_NAMES)]).map(take).collect();
    // Memory starts as zeros, so the blanks need not travel.
    let (constants, mut address) = (std::mem::take(constants), start as usize);
    let pages: Vec<&[u8]> = constants.chunks(PAGE).collect();
    let is_blank = |page: &[u8]| page.iter().all(|byte| *byte == 0);
    for run in pages.chunk_by(|page, next| is_blank(page) == is_blank(next)).map(<[_]>::concat) {
        let offset = constant(address);
        address += run.len();
        if !is_blank(&run) {
            let data = first.data.add(DataKind::Active { memory, offset }, run);
            first.memories.get_mut(memory).data_segments.insert(data);
        }
    }
    library
}
