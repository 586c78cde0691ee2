//! What a client asks of the master.
//!
//! A schema crosses as its name and then threes: a family or nothing, a setting or nothing, and its value. The name of a
//! family's own property starts with a space.

use crate::{connect, local, remote};
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use hbase_daemons::Need;
use jvm::{ClassId, Ref, Result, Vm, natives};
use store::{Bloom, Error, Family, HBase, KeepDeleted, Life, Properties, Schema};

const KEEPS: [(KeepDeleted, &str); 3] =
    [(KeepDeleted::False, "FALSE"), (KeepDeleted::True, "TRUE"), (KeepDeleted::Ttl, "TTL")];
const BLOOMS: [(Bloom, &str); 3] = [(Bloom::None, "NONE"), (Bloom::Row, "ROW"), (Bloom::RowCol, "ROWCOL")];

fn schema(settings: &[String]) -> Schema {
    let mut schema = Schema::new(&settings[0], &[]);
    for [name, key, value] in settings[1..].as_chunks().0 {
        let number = value.parse().unwrap_or_default();
        match (schema.families.last_mut(), key.as_str()) {
            _ if name.is_empty() => _ = schema.attributes.insert(key.clone(), value.clone()),
            (None, _) | (_, "") => schema.families.push(Family::new(name)),
            (Some(family), key) => match key {
                "VERSIONS" => family.versions = number,
                "MIN_VERSIONS" => family.min_versions = number,
                "TTL" => family.ttl = number,
                "BLOCKSIZE" => family.block_size = number,
                "REPLICATION_SCOPE" => family.replication_scope = number,
                "IN_MEMORY" => family.in_memory = value == "true",
                "BLOCKCACHE" => family.block_cache = value == "true",
                "COMPRESSION" => family.compression.clone_from(value),
                "DATA_BLOCK_ENCODING" => family.encoding.clone_from(value),
                "KEEP_DELETED_CELLS" => {
                    family.keep_deleted = KEEPS.iter().find(|of| of.1 == value).unwrap_or(&KEEPS[0]).0
                }
                "BLOOMFILTER" => family.bloom = BLOOMS.iter().find(|of| of.1 == value).unwrap_or(&BLOOMS[1]).0,
                _ if key.starts_with(' ') => _ = family.configuration.insert(key[1..].into(), value.clone()),
                _ => _ = family.metadata.insert(key.into(), value.clone()),
            },
        }
    }
    schema
}

fn settings(schema: &Schema) -> Vec<String> {
    let mut all = vec![schema.name.clone()];
    let mut add =
        |name: &str, key: &str, value: &dyn ToString| all.extend([name.into(), key.into(), value.to_string()]);
    schema.attributes.iter().for_each(|(key, value)| add("", key, value));
    for family in &schema.families {
        let known: [(&str, &dyn ToString); 11] = [
            ("VERSIONS", &family.versions),
            ("MIN_VERSIONS", &family.min_versions),
            ("TTL", &family.ttl),
            ("BLOCKSIZE", &family.block_size),
            ("REPLICATION_SCOPE", &family.replication_scope),
            ("IN_MEMORY", &family.in_memory),
            ("BLOCKCACHE", &family.block_cache),
            ("COMPRESSION", &family.compression),
            ("DATA_BLOCK_ENCODING", &family.encoding),
            ("KEEP_DELETED_CELLS", &KEEPS[family.keep_deleted as usize].1),
            ("BLOOMFILTER", &BLOOMS[family.bloom as usize].1),
        ];
        known.iter().for_each(|(key, value)| add(&family.name, key, *value));
        family.metadata.iter().for_each(|(key, value)| add(&family.name, key, value));
        family.configuration.iter().for_each(|(key, value)| add(&family.name, &format!(" {key}"), value));
    }
    all
}

/// The actions have the shell's names. An answer of yes is one empty text, and no is none.
fn ask(hbase: &HBase, action: &str, name: &str) -> Option<store::Result<Vec<String>>> {
    let truth = |is_so: bool| vec![String::new(); is_so.into()];
    Some(match action {
        "exists" => hbase.table_exists(name).map(truth),
        "is_enabled" => hbase.is_enabled(name).map(truth),
        "list" => hbase.list_tables(),
        "schema" => hbase.schema(name).map(|schema| settings(&schema)),
        "list_namespace" => hbase.namespaces().map(|all| all.into_keys().collect()),
        "list_namespace_tables" => hbase.namespace_tables(name),
        "describe_namespace" => hbase.namespaces().and_then(|mut all| {
            let found = all.remove(name).ok_or_else(|| Error::NamespaceNotFound(name.into()))?;
            Ok(found.into_iter().flat_map(<[String; 2]>::from).collect())
        }),
        "list_snapshots" => hbase.snapshots().map(|all| all.into_iter().flat_map(|of| [of.name, of.table]).collect()),
        "servers" | "dead_servers" => hbase.inspect_servers().map(|all| {
            let wanted = all.iter().filter(|server| (server.life == Life::Serving) == (action == "servers"));
            wanted.map(|server| server.name.to_string()).collect()
        }),
        "balance_switch" => hbase.switch_balancer(name.parse().ok()).map(truth),
        "balance" => hbase.balance().map(truth),
        _ => return None,
    })
}

fn change(hbase: &HBase, action: &str, name: &str, rest: &[String]) -> store::Result<()> {
    let (other, mut properties) = (rest.first().map_or("", String::as_str), Properties::new());
    rest.as_chunks().0.iter().for_each(|[key, value]| _ = properties.insert(key.clone(), value.clone()));
    let family = rest.first().map(String::as_str);
    match action {
        "enable" => hbase.enable_table(name),
        "disable" => hbase.disable_table(name),
        "drop" => hbase.drop_table(name),
        "truncate" => hbase.truncate_table(name, other == "true"),
        "flush" => hbase.flush_family(name, family),
        "compact" => hbase.compact(name, family),
        "major_compact" => hbase.major_compact(name, family),
        "split" => hbase.split(name, rest.first().map(|key| base::bytes::to_bytes_binary(key.as_bytes())).as_deref()),
        "merge_region" => hbase.merge_regions(&[name, other]),
        "move" => hbase.move_region(name, None),
        "assign" | "unassign" => hbase.set_assigned(name, action == "assign"),
        "snapshot" => hbase.snapshot(name, other),
        "clone_snapshot" => hbase.clone_snapshot(name, other),
        "restore_snapshot" => hbase.restore_snapshot(name),
        "delete_snapshot" => hbase.delete_snapshot(name),
        "create_namespace" => hbase.create_namespace(name, properties),
        "alter_namespace" => hbase.modify_namespace(name, properties),
        "drop_namespace" => hbase.drop_namespace(name),
        _ => Err(Error::Unsupported(action.into())),
    }
}

fn admin(vm: &mut Vm, action: &str, arguments: &[String]) -> Result<Vec<String>> {
    let (name, rest) = arguments.split_first().map_or(("", &[][..]), |(name, rest)| (name, rest));
    vm.charge(1000);
    if let Some(answer) = ask(&connect(vm, Need::Look)?, action, name) {
        return answer.map_err(if action.contains("namespace") { remote } else { local });
    }
    let state = || format!("tableName={name}, state=ENABLED");
    match change(&connect(vm, Need::Change)?, action, name, rest) {
        Ok(()) => Ok(Vec::new()),
        Err(Error::TableNotDisabled(_)) if action == "enable" => Err(local(Error::TableNotDisabled(state()))),
        Err(Error::TableNotDisabled(_)) if action == "drop" => {
            Err(remote(Error::TableNotDisabled(format!("Not DISABLED; {}", state()))))
        }
        Err(error @ Error::TableNotEnabled(_)) => {
            Err(jvm::throw(error.java_class(), format!("{}: {name}", error.java_class())))
        }
        Err(error) => Err(remote(error)),
    }
}

natives! { pub NATIVES, vm;
    "biglab.Store" {
        "admin" (action: String, arguments: Vec<String>) => admin(vm, &action, &arguments)?;
        "define" (settings: Vec<String>, splits: Ref) => {
            let hbase = connect(vm, Need::Change)?;
            vm.charge(1000);
            match vm.array::<Ref>(splits) {
                Ok(keys) => {
                    let keys = keys.iter().map(|key| Ok(vm.bytes(*key)?.into())).collect::<Result<Vec<_>>>()?;
                    hbase.create_table(schema(&settings), &keys)
                }
                Err(_) => hbase.modify_table(schema(&settings)),
            }.map_err(remote)?
        };
        "describe" (settings: Vec<String>, is_family: bool) => {
            let schema = schema(&settings);
            schema.families.first().filter(|_| is_family).map_or_else(|| schema.to_string(), Family::to_string)
        };
        "regions" (table: String) => {
            let mut listed = Vec::new();
            for (region, server) in connect(vm, Need::Read)?.regions(&table).map_err(local)? {
                let (name, server) = (region.name(), server.to_string());
                let parts = [&region.start, &region.end, name.as_bytes(), region.encoded.as_bytes(), server.as_bytes()];
                listed.extend(parts.map(|part| vm.new_bytes(part)));
            }
            vm.new_refs(ClassId::BYTES, &listed)
        };
        "tableName" (name: String) => store::table_name(&name).map_err(local)?;
        "checkFamily" (name: String) => store::check_family(&name).map_err(local)?;
    }
}
