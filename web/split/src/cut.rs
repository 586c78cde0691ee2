//! Decides which functions go into the later parts, by their names and by who calls whom.

use std::collections::{BTreeMap, BTreeSet};
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind, Module,
    ir::{Value, Visitor, dfs_in_order},
};

/// Each part's name, and how the paths begin that move into it. A part may call those before it.
/// The rest of MapReduce stays, for the view that shows splits.
pub const PARTS: [(&str, &str); 2] = [
    (
        "jobs",
        "java jdk jvm bytecode dataflow pig hive jobs \
         mapreduce::runner mapreduce::task mapreduce::spill mapreduce::sort mapreduce::merge \
         mapreduce::commands mapreduce::tap views::job::of_job lab::check::program",
    ),
    ("extra", "authoring grading seal export worker::teach lab::self_test lab::marking text::awk"),
];
/// The compiler merges equal functions under one of their names, so the name of a short one says nothing.
const SHORT: u64 = 60;

pub struct Cut {
    /// The moved functions that another part calls, or that the table lists, each with its part.
    pub entries: BTreeMap<FunctionId, usize>,
    staying: BTreeSet<usize>,
}

impl Cut {
    pub fn of(module: &Module) -> Self {
        let exported = module.exports.iter().filter_map(|export| match export.item {
            ExportItem::Function(id) => Some((id, false)),
            _ => None,
        });
        let listed = table(module).map(|(_, id)| (id, true));
        let roots = exported.chain(module.start.map(|id| (id, false))).chain(listed).collect();
        let mut cut = Self { entries: BTreeMap::new(), staying: BTreeSet::new() };
        cut.staying = cut.reach(module, roots, PARTS.len());
        cut.entries.retain(|entry, _| !cut.staying.contains(&entry.index()));
        // Nothing reaches the others from the first part, but the later ones may call them.
        cut.staying.extend(
            module.funcs.iter().filter(|of| matches!(of.kind, FunctionKind::Import(_))).map(|of| of.id().index()),
        );
        for part in (1..PARTS.len()).rev() {
            let roots = cut.entries.iter().filter(|entry| *entry.1 == part).map(|entry| (*entry.0, false)).collect();
            cut.reach(module, roots, part);
        }
        cut
    }

    /// What the pending functions reach without entering the first so many parts. The ways into those become entries.
    fn reach(&mut self, module: &Module, mut pending: Vec<(FunctionId, bool)>, parts: usize) -> BTreeSet<usize> {
        let mut reached = self.staying.clone();
        while let Some((id, is_listed)) = pending.pop() {
            let function = module.funcs.get(id);
            if let FunctionKind::Local(code) = &function.kind
                && !reached.contains(&id.index())
            {
                let name = function.name.as_deref().unwrap_or_default();
                let is_short = code.size() < SHORT && !name.starts_with("biglab_java_library");
                match owner(name, is_listed).filter(|&part| part < parts && !is_short && !name.ends_with("::install")) {
                    Some(part) => _ = self.entries.entry(id).or_insert(part),
                    None => {
                        reached.insert(id.index());
                        dfs_in_order(&mut Callees(&mut pending), code, code.entry_block());
                    }
                }
            }
        }
        reached
    }

    /// Whether a part that needs this function has it itself. Two parts may each have a copy.
    pub fn is_in(&self, part: usize, function: FunctionId) -> bool {
        !self.staying.contains(&function.index()) && self.entries.get(&function).is_none_or(|owner| *owner == part)
    }
}

/// A generic function belongs to whoever calls it. But nobody is seen to call what is in the table.
fn owner(name: &str, is_listed: bool) -> Option<usize> {
    let plain = without_hashes(name);
    let mut paths = plain.trim_start_matches('<').split("biglab_").enumerate().skip(1);
    let is_first = plain.trim_start_matches('<').starts_with("biglab_");
    paths.find_map(|(at, path)| {
        let part = PARTS.iter().position(|part| part.1.split(' ').any(|start| path.starts_with(start)));
        part.filter(|_| is_listed || at == 1 && is_first)
    })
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
