//! Hints for the client's classic mistakes. An exception gets one only when it is printed, since a correct program
//! may catch it on purpose.

use alloc::{format, string::String, vec::Vec};
use base::{bytes::to_string_binary, nearest};
use core::cell::{Cell, RefCell};
use jvm::{Ref, Vm, natives};
use protocol::Hint;

/// What a program has done so far.
#[derive(Default)]
struct Evidence {
    uses_old_api: Cell<bool>,
    /// The mutations that wait in write buffers.
    unsent: Cell<i32>,
    /// Why a `Result` last gave null: the column that it lacked, or nothing if it had no cells at all.
    missed: RefCell<Option<Vec<u8>>>,
}

/// The word after a mark.
fn after<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    text.rsplit_once(mark)?.1.split([' ', ',', '\n']).next().map(|word| word.trim_end_matches(':'))
}

fn choices(typed: &str, kind: &str, names: &[&str]) -> String {
    match nearest(typed, names.iter().copied()) {
        Some(name) => format!("Did you mean `{name}`?"),
        None if names.is_empty() => format!("There are no {kind} yet."),
        None => format!("The {kind} are `{}`.", names[..names.len().min(8)].join("`, `")),
    }
}

/// The cause of a failure, from its stack trace or its first line.
pub fn explain(vm: &mut Vm, failure: &str) -> Option<String> {
    // A batch gives only the message of what failed, which for a missing table is its name.
    let in_batch = [" action: ", " actions: "].into_iter().find_map(|mark| after(failure, mark));
    let in_batch = in_batch.filter(|word| failure.contains(&format!(": {word}: ")) && !word.ends_with("Exception"));
    if let Some(table) = after(failure, "hbase.TableNotFoundException: ").or(in_batch) {
        let tables = java_hadoop::hbase(vm).ok()?.list_tables().ok()?;
        let choices = choices(table, "tables", &tables.iter().map(String::as_str).collect::<Vec<_>>());
        return Some(format!("`{table}` does not exist. {choices}"));
    }
    if let Some(family) = after(failure, "NoSuchColumnFamilyException: Column family ") {
        let schema = java_hadoop::hbase(vm).ok()?.schema(after(failure, " in table '")?.trim_end_matches('\'')).ok()?;
        let choices = choices(family, "families", &schema.families.iter().map(|of| &*of.name).collect::<Vec<_>>());
        return Some(format!("`{}` has no family `{family}`, and a put cannot add one. {choices}", schema.name));
    }
    if let Some((_, text)) = CAUSES.iter().find(|(mark, _)| failure.contains(mark)) {
        return Some((*text).into());
    }
    let is_null = failure.contains("NullPointerException") || failure.contains("NumberFormatException: null");
    Some(match vm.find_host::<Evidence>().filter(|_| is_null)?.missed.borrow().as_deref()? {
        [] => "The null may come from a row that does not exist: its Result is empty, and gives null for everything. \
               Test `result.isEmpty()` first."
            .into(),
        column => format!(
            "The null may come from `getValue`: a row had no cell `{}`. Check the spelling and that the Get or Scan \
             reads that column, or test for null.",
            to_string_binary(column)
        ),
    })
}

const CAUSES: [(&str, &str); 7] = [
    ("hbase.TableExistsException", "The table is there from an earlier run. Test `admin.tableExists(name)` first."),
    (
        "TableNotDisabledException: tableName=",
        "The table is enabled already. Test `admin.isTableDisabled(name)` first.",
    ),
    ("hbase.TableNotDisabledException", "Call `admin.disableTable(name)` first."),
    ("hbase.TableNotEnabledException", "The table is disabled. `admin.enableTable(name)` puts it back in service."),
    ("hbase.NamespaceNotFoundException", "A namespace has to be made first, with `admin.createNamespace`."),
    ("Field is not a long", "A counter is eight bytes. Start it with `Bytes.toBytes(0L)`, or leave the cell out."),
    (
        ") exceed the capacity of the array: ",
        "Read a value as the type that wrote it. What the shell's `put` stores is text: parse `Bytes.toString(value)`.",
    ),
];

/// Explains the rows that are missing after a program has ended with a write buffer unflushed.
pub fn warn_of_unsent(vm: &Vm) {
    if let Some(count @ 1..) = vm.find_host::<Evidence>().map(|evidence| evidence.unsent.get()) {
        vm.process.hint(Hint::new(format!(
            "The program ended with {count} of its mutations still in a write buffer, so HBase never got them. Call \
             `close()` on the BufferedMutator or HTable when you have written everything."
        )));
    }
}

natives! { pub NATIVES, vm;
    "biglab.Store" {
        "cause" (failure: String) => explain(vm, &failure).unwrap_or_default();
        "holding" (change: i32) => vm.host::<Evidence>().unsent.update(|count| count + change);
        "missed" (family: Ref, qualifier: Ref) => {
            let evidence = vm.host::<Evidence>();
            let mut missed = evidence.missed.borrow_mut();
            let column = missed.get_or_insert_default();
            column.clear();
            if let Ok(family) = vm.bytes(family) {
                column.extend(family.iter().chain(b":").chain(vm.bytes(qualifier).unwrap_or_default()));
            }
        };
        "removed" (old: Ref, modern: Ref) => {
            if !vm.host::<Evidence>().uses_old_api.replace(true) {
                let (old, modern) = (vm.text(old)?, vm.text(modern)?);
                let text = format!("`{old}` is from HBase 1. It works here, but HBase 2 has only `{modern}`.");
                vm.process.hint(Hint::new(text));
            }
        };
    }
}
