//! Gets, scans and mutations.

use crate::{cells, connect, local};
use alloc::{
    rc::Rc,
    string::{String, ToString},
    vec::Vec,
};
use core::cell::RefCell;
use hbase_daemons::Need;
use jvm::{ClassId, Ref, Result, Vm, natives, park, throw};
use store::{Family, FileWriter, Filter, Mutation, Scan, Scanner, Target};

/// Reads the fields of a `Query` by their places.
fn scan(vm: &Vm, query: Ref) -> Result<Scan> {
    let bytes = |slot| vm.bytes(vm.get(query, slot)?);
    let (limit, batch): (i32, i32) = (vm.get(query, 9)?, vm.get(query, 10)?);
    let mut scan = Scan {
        start: bytes(0)?.into(),
        stop: bytes(1)?.into(),
        include_start: vm.get(query, 2)?,
        include_stop: vm.get(query, 3)?,
        reversed: vm.get(query, 4)?,
        raw: vm.get(query, 5)?,
        time_range: vm.get(query, 6)?..vm.get(query, 7)?,
        versions: vm.get::<i32>(query, 8)?.max(0) as u32,
        limit: (limit > 0).then_some(limit as u64),
        batch: (batch > 0).then_some(batch as usize),
        filter: bytes(12).ok().map(filter).transpose()?,
        ..Scan::default()
    };
    for column in vm.array::<Ref>(vm.get(query, 11)?).unwrap_or_default().chunks_exact(2) {
        match vm.bytes(column[1]) {
            Ok(qualifier) => scan.add_column(vm.bytes(column[0])?, qualifier),
            Err(_) => scan.add_family(vm.bytes(column[0])?),
        };
    }
    Ok(scan)
}

fn filter(text: &[u8]) -> Result<Filter> {
    Filter::parse_java(text).map_err(|error| throw("java.lang.IllegalArgumentException", error.to_string()))
}

/// Reads the fields of a Java `Mutation` by their places.
fn mutation(vm: &Vm, from: Ref) -> Result<Mutation> {
    let mut mutation = Mutation::new(vm.bytes(vm.get(from, 0)?)?);
    let packed = &vm.bytes(vm.get(from, 2)?)?[..vm.get(from, 3)?];
    cells::read(packed).for_each(|(_, cell)| _ = mutation.add_cell(&cell));
    if packed.is_empty() && vm.get(from, 5)? {
        mutation.delete_row(Some(vm.get(from, 1)?));
    }
    if vm.get::<i64>(from, 4)? < i64::MAX {
        mutation.set_ttl(vm.get(from, 4)?);
    }
    mutation.check().map_err(local)?;
    Ok(mutation)
}

fn next_rows(vm: &mut Vm, scanner: &mut Scanner) -> Result<Option<Ref>> {
    vm.charge(2000);
    let Some(batch) = scanner.next_batch().map_err(local)? else { return Ok(None) };
    let (mut rows, mut packed) = (Vec::new(), Vec::new());
    for row in batch.rows() {
        packed.clear();
        row.iter().for_each(|cell| cells::push(cell, &mut packed));
        rows.push(vm.new_bytes(&packed));
    }
    Ok(Some(vm.new_refs(ClassId::BYTES, &rows)))
}

fn store_file(family: &str, packed: &[u8], now: i64) -> Result<Vec<u8>> {
    let mut file = FileWriter::new(&Family::new(family));
    for (_, cell) in cells::read(packed) {
        let timestamp = if cell.timestamp == i64::MAX { now } else { cell.timestamp };
        file.add(cell.row, cell.qualifier, timestamp, cell.kind, cell.value).map_err(local)?;
    }
    Ok(file.finish().map(|blob| blob.to_slice().to_vec()).unwrap_or_default())
}

natives! { pub NATIVES, vm;
    "biglab.Store" {
        "mutate" (table: String, all: Ref) => {
            let mutations = vm.array::<Ref>(all)?.iter().map(|each| mutation(vm, *each)).collect::<Result<Vec<_>>>()?;
            vm.charge(20 + 4 * mutations.len());
            connect(vm, Need::Write)?.mutate_all(&table, &mutations).map_err(local)?
        };
        "get" (table: String, query: Ref) => {
            let found = connect(vm, Need::Read)?.get(&table, &scan(vm, query)?).map_err(local)?;
            vm.with_buffer(|vm, packed| {
                found.iter().for_each(|cell| cells::push(&cell, packed));
                vm.charge(20 + packed.len() / 64);
                vm.new_bytes(packed)
            })
        };
        "open" (table: String, query: Ref) => {
            let scanner = connect(vm, Need::Read)?.scan(&table, scan(vm, query)?).map_err(local)?;
            vm.new_state(RefCell::new(scanner))
        };
        "next" (scanner: Rc<RefCell<Scanner>>) => next_rows(vm, &mut scanner.borrow_mut())?;
        "rowsExamined" (scanner: Rc<RefCell<Scanner>>) => scanner.borrow().counts().rows_examined as i64;
        "update" (table: String, packed: Ref, at: usize, is_increment: bool) => {
            let hbase = connect(vm, Need::Write)?;
            vm.charge(40);
            if let Some((_, cell)) = cells::read(&vm.bytes(packed)?[at..]).next() {
                let column = Target { row: cell.row, family: cell.family, qualifier: cell.qualifier, ttl: None };
                match cell.value.try_into() {
                    Ok(amount) if is_increment => hbase.increment(&table, column, i64::from_be_bytes(amount)).map(drop),
                    _ => hbase.append(&table, column, cell.value).map(drop),
                }.map_err(local)?;
            }
        };
        "checkFilter" (text: Ref) => drop(filter(vm.bytes(text)?)?);
        "storeFile" (family: String, packed: Ref, now: i64) => store_file(&family, vm.bytes(packed)?, now)?;
        "bulkLoad" (arguments: Vec<String>) => park(move |java| async move {
            let command = ["hbase", "completebulkload"].map(String::from).into_iter().chain(arguments).collect();
            Ok(i32::from(java.process().child(command).run().await))
        })?;
    }
}
