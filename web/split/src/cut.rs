//! Decides which functions go into the second part, by their names and by who calls whom.

use std::collections::BTreeSet;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind, Module,
    ir::{Value, Visitor, dfs_in_order},
};

/// How the paths that move begin. The rest of MapReduce stays, for the views that show splits and past jobs.
const MOVED: &str = "java jdk jvm bytecode dataflow pig hive jobs \
                     mapreduce::runner mapreduce::task mapreduce::spill mapreduce::sort mapreduce::merge";
/// The compiler merges equal functions under one of their names, so the name of a short one says nothing.
const SHORT: u64 = 60;

pub struct Cut {
    /// The moved functions that the first part calls, or lists in its table.
    pub entries: BTreeSet<FunctionId>,
    staying: BTreeSet<usize>,
}

impl Cut {
    pub fn of(module: &Module) -> Self {
        let exported = module.exports.iter().filter_map(|export| match export.item {
            ExportItem::Function(id) => Some((id, false)),
            _ => None,
        });
        let listed = table(module).map(|(_, id)| (id, true));
        let mut pending: Vec<_> = exported.chain(module.start.map(|id| (id, false))).chain(listed).collect();
        let moved: Vec<_> = MOVED.split(' ').map(|path| format!("biglab_{path}")).collect();
        let mut cut = Self { entries: BTreeSet::new(), staying: BTreeSet::new() };
        while let Some((id, is_listed)) = pending.pop() {
            let function = module.funcs.get(id);
            let (FunctionKind::Local(code), name) = (&function.kind, function.name.as_deref().unwrap_or_default())
            else {
                cut.staying.insert(id.index());
                continue;
            };
            // A generic function belongs to whoever calls it. But nobody is seen to call what is in the table.
            let plain = without_hashes(name);
            let is_theirs =
                |path: &String| plain.trim_start_matches('<').starts_with(path) || is_listed && plain.contains(path);
            let is_short = code.size() < SHORT && !name.starts_with("biglab_java_library");
            if moved.iter().any(is_theirs) && !is_short && !name.ends_with("::install") {
                cut.entries.insert(id);
            } else if cut.staying.insert(id.index()) {
                dfs_in_order(&mut Callees(&mut pending), code, code.entry_block());
            }
        }
        cut.entries.retain(|entry| !cut.staying.contains(&entry.index()));
        // Nothing reaches the others from the first part, but the second may call them.
        cut.staying.extend(
            module.funcs.iter().filter(|of| matches!(of.kind, FunctionKind::Import(_))).map(|of| of.id().index()),
        );
        cut
    }

    pub fn moves(&self, function: FunctionId) -> bool {
        !self.staying.contains(&function.index())
    }
}

/// A crate's name is followed by a hash in brackets.
fn without_hashes(name: &str) -> String {
    name.split('[').map(|piece| piece.split_once("]::").map_or(piece.into(), |(_, rest)| format!("::{rest}"))).collect()
}

struct Callees<'a>(&'a mut Vec<(FunctionId, bool)>);

impl Visitor<'_> for Callees<'_> {
    fn visit_function_id(&mut self, function: &FunctionId) {
        self.0.push((*function, false));
    }
}

/// The functions whose addresses are taken, each with its place in the table.
pub fn table(module: &Module) -> impl Iterator<Item = (usize, FunctionId)> {
    module.elements.iter().flat_map(|element| match (&element.kind, &element.items) {
        (
            ElementKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. },
            ElementItems::Functions(functions),
        ) => (*start as usize..).zip(functions.clone()),
        _ => (0..).zip(Vec::new()),
    })
}
