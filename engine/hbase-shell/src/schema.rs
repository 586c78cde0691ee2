//! From the arguments of `create` and `alter` to a table's schema.
//!
//! A string is a family. A hash with a `NAME` is a family and its settings. Any other hash holds settings of the table,
//! so `create 't', 'f', VERSIONS => 3` does not do what it seems to. Unknown settings are reported and ignored.

use crate::{
    arguments::{self, illegal, take},
    commands::{Call, Outcome},
    errors::Failure,
    hints, splits,
};
use alloc::{format, string::String, vec::Vec};
use ruby::{Exception, Hash, Result, Value};
use store::{Bloom, Family, KeepDeleted, Properties, Schema};

const COMPRESSIONS: [&str; 7] = ["LZO", "GZ", "ZSTD", "LZ4", "NONE", "SNAPPY", "BZIP2"];
const ENCODINGS: [&str; 5] = ["NONE", "PREFIX", "DIFF", "FAST_DIFF", "ROW_INDEX_V1"];
const DURABILITIES: [&str; 5] = ["USE_DEFAULT", "SKIP_WAL", "ASYNC_WAL", "SYNC_WAL", "FSYNC_WAL"];

pub fn create(call: &Call, table: &str) -> Outcome<(Schema, Vec<Vec<u8>>)> {
    let (mut schema, mut keys) = (Schema::new(table, &[]), Vec::new());
    for arg in arguments::flatten(&call.args[1..]) {
        let options = as_options(&arg).ok_or_else(|| not_options(&arg))?;
        if let Some(name) = take_name(&options)? {
            if schema.families.extract_if(.., |family| family.name == name).count() > 0 {
                call.say(format_args!("Family '{name}' already exists, the old one will be replaced"));
            }
            set_family(call, &mut schema, &name, &options)?;
            continue;
        }
        if let Some(path) = options.get_str("SPLITS_FILE") {
            schema.attributes.insert("SPLITS_FILE".into(), path.text());
        }
        keys = splits::take(call.shell, &options)?.unwrap_or(keys);
        take(&options, "METHOD");
        set_table(call, &mut schema, &options, "An argument ignored (unknown or overridden)")?;
    }
    if schema.families.is_empty() {
        return Err(Failure::argument("Table must have at least one column family"));
    }
    Ok((schema, keys))
}

pub fn alter(call: &Call, schema: &mut Schema) -> Outcome<()> {
    let args = arguments::flatten(&call.args[1..]);
    if args.is_empty() {
        return Err(Failure::argument("There should be at least one argument but the table name"));
    }
    for arg in args {
        let options =
            as_options(&arg).ok_or_else(|| Exception::type_error("no implicit conversion of String into Integer"))?;
        if let Some(family) = take(&options, "delete") {
            options.insert(Value::str("NAME"), family);
            options.insert(Value::str("METHOD"), Value::str("delete"));
        }
        if let Some(method) = take(&options, "METHOD").map(|method| method.text()).filter(|name| name != "table_att") {
            remove(call, schema, &method, take(&options, "NAME"))?;
        } else if let Some(name) = take_name(&options)? {
            set_family(call, schema, &name, &options)?;
            continue;
        }
        set_table(call, schema, &options, "Unknown argument ignored")?;
    }
    Ok(())
}

fn as_options(arg: &Value) -> Option<Hash> {
    match arg {
        Value::Hash(options) => Some(arguments::copy(options)),
        Value::Str(_) => as_options(&Value::hash([(Value::str("NAME"), arg.clone())])),
        _ => None,
    }
}

pub fn not_options(arg: &Value) -> Failure {
    Failure::argument(format!("{} of {} is not of Hash or String type", arg.class_name(), arg.inspect()))
}

fn take_name(options: &Hash) -> Result<Option<String>> {
    take(options, "NAME").map(|name| arguments::bytes(&name).map(|_| name.text())).transpose()
}

fn remove(call: &Call, schema: &mut Schema, method: &str, names: Option<Value>) -> Outcome<()> {
    let what = match method {
        "delete" => None,
        "table_att_unset" => Some("attribute"),
        "table_conf_unset" => Some("configuration"),
        _ => return Err(Failure::argument(format!("Unknown method: {method}"))),
    };
    let names = names.ok_or_else(|| Failure::argument(format!("NAME parameter missing for {method} method")))?;
    // Settings may be unset by the list, but families go one at a time.
    if what.is_none() {
        arguments::bytes(&names)?;
    }
    for name in arguments::flatten(&[names]).iter().map(Value::text) {
        if let Some(what) = what {
            schema
                .attributes
                .remove(&name)
                .ok_or_else(|| Failure::argument(format!("Could not find {what}: {name}")))?;
        } else if schema.families.extract_if(.., |family| family.name == name).count() == 0 {
            call.advise(|_| Some(hints::options::nothing_deleted(schema, &name)));
        }
    }
    Ok(())
}

/// Changes the family of that name, or adds it.
fn set_family(call: &Call, schema: &mut Schema, name: &str, options: &Hash) -> Result<()> {
    let old = schema.families.extract_if(.., |family| family.name == name).next();
    let mut family = old.unwrap_or_else(|| Family::new(name));
    for (key, value) in options.entries() {
        let key = key.text();
        match &*key {
            "VERSIONS" => family.versions = int(&value)?,
            "MIN_VERSIONS" => family.min_versions = int(&value)?,
            "BLOCKSIZE" => family.block_size = int(&value)?,
            "REPLICATION_SCOPE" => family.replication_scope = int(&value)?,
            "TTL" => family.ttl = if let Value::Str(text) = value { seconds(&text.text()) } else { int(&value)? },
            "IN_MEMORY" => family.in_memory = boolean(&value)?,
            "BLOCKCACHE" => family.block_cache = boolean(&value)?,
            "BLOOMFILTER" => family.bloom = bloom(&value)?,
            "KEEP_DELETED_CELLS" => family.keep_deleted = keep_deleted(&value)?,
            "COMPRESSION" => family.compression = compression(&value)?,
            "DATA_BLOCK_ENCODING" => family.encoding = member("io.encoding.DataBlockEncoding", &ENCODINGS, &value)?,
            "METADATA" => family.metadata.extend(properties(&key, &value)?),
            "CONFIGURATION" => family.configuration.extend(properties(&key, &value)?),
            "IS_MOB" | "NEW_VERSION_BEHAVIOR" if !boolean(&value)? => {}
            "IS_MOB" | "NEW_VERSION_BEHAVIOR" | "ENCRYPTION" | "ENCRYPTION_KEY" => {
                return Err(Exception::unsupported(format!("The setting {key}")));
            }
            "CACHE_BLOOMS_ON_WRITE"
            | "CACHE_DATA_ON_WRITE"
            | "CACHE_INDEX_ON_WRITE"
            | "COMPRESSION_COMPACT"
            | "DFS_REPLICATION"
            | "EVICT_BLOCKS_ON_CLOSE"
            | "IN_MEMORY_COMPACTION"
            | "MOB_THRESHOLD"
            | "PREFETCH_BLOCKS_ON_OPEN"
            | "STORAGE_POLICY" => drop(family.metadata.insert(key, value.text())),
            _ => {
                call.say(format_args!("Unknown argument ignored for column family {name}: {key}"));
                call.advise(|call| hints::options::ignored_for_family(call, &key));
            }
        }
    }
    schema.families.push(family);
    Ok(())
}

fn set_table(call: &Call, schema: &mut Schema, options: &Hash, complaint: &str) -> Result<()> {
    for (key, value) in options.entries() {
        let key = key.text();
        let text = match &*key {
            "MAX_FILESIZE" | "MEMSTORE_FLUSHSIZE" | "PRIORITY" => format!("{}", long(&value)?),
            "READONLY" | "COMPACTION_ENABLED" | "SPLIT_ENABLED" | "MERGE_ENABLED" | "NORMALIZATION_ENABLED" => {
                format!("{}", boolean(&value)?)
            }
            "DURABILITY" => member("client.Durability", &DURABILITIES, &value)?,
            "OWNER" | "SPLIT_POLICY" | "FLUSH_POLICY" => value.text(),
            "REGION_REPLICATION" if long(&value)? == 1 => value.text(),
            "REGION_REPLICATION" | "coprocessor" | "COPROCESSOR" => {
                return Err(Exception::unsupported(format!("The setting {key}")));
            }
            "METADATA" | "CONFIGURATION" => {
                schema.attributes.extend(properties(&key, &value)?);
                continue;
            }
            _ => {
                call.say(format_args!("{complaint}: {key}"));
                call.advise(|call| hints::options::ignored_for_table(call, schema, &key, &value));
                continue;
            }
        };
        schema.attributes.insert(key, text);
    }
    Ok(())
}

fn not_a_number(value: &Value) -> Exception {
    Exception::new("Java::JavaLang::NumberFormatException", format!("For input string: \"{}\"", value.text()))
}

fn long(value: &Value) -> Result<i64> {
    if let Value::Str(text) = value {
        text.text().parse().map_err(|_| not_a_number(value))
    } else {
        arguments::long(value)
    }
}

fn int(value: &Value) -> Result<i32> {
    long(value)?.try_into().map_err(|_| not_a_number(value))
}

fn boolean(value: &Value) -> Result<bool> {
    match value {
        Value::Bool(_) | Value::Str(_) => Ok(value.text().eq_ignore_ascii_case("true")),
        _ => {
            let class = arguments::jruby_class(value);
            Err(arguments::no_overload("java.lang.Boolean", "valueOf", &class, &["boolean", "java.lang.String"]))
        }
    }
}

/// `90`, `2 DAYS 3 HOURS` or `FOREVER`, or what `describe` prints. Anything else is 0, which the master refuses.
fn seconds(text: &str) -> i32 {
    let text = text.split('(').next().unwrap_or_default().to_uppercase();
    let words: Vec<_> = text.split_whitespace().collect();
    let unit = |name: &str| match name.trim_end_matches('S') {
        "DAY" => Some(86_400),
        "HOUR" => Some(3600),
        "MINUTE" => Some(60),
        "SECOND" => Some(1),
        _ => None,
    };
    let add = |sum: i32, part: &[&str]| {
        let unit = part.get(1).map_or(Some(1), |name| unit(name))?;
        sum.checked_add(part[0].parse::<i32>().ok()?.checked_mul(unit)?)
    };
    if words == ["FOREVER"] { Family::FOREVER } else { words.chunks(2).try_fold(0, add).unwrap_or(0) }
}

fn upcase(value: &Value) -> Result<String> {
    if let Value::Str(_) | Value::Symbol(_) = value {
        Ok(value.text().to_uppercase())
    } else {
        Err(value.no_method("upcase"))
    }
}

fn bloom(value: &Value) -> Result<Bloom> {
    match &*upcase(value)? {
        "NONE" => Ok(Bloom::None),
        "ROW" => Ok(Bloom::Row),
        "ROWCOL" => Ok(Bloom::RowCol),
        "ROWPREFIX_FIXED_LENGTH" => Err(Exception::unsupported("A Bloom filter on row prefixes")),
        _ => {
            let message = "uninitialized constant Java::OrgApacheHadoopHbaseRegionserver::StoreFile::BloomType";
            Err(Exception::new("NameError", message))
        }
    }
}

fn keep_deleted(value: &Value) -> Result<KeepDeleted> {
    let name = Value::str(value.text().to_uppercase());
    Ok(match &*member("KeepDeletedCells", &["TRUE", "FALSE", "TTL"], &name)? {
        "TRUE" => KeepDeleted::True,
        "FALSE" => KeepDeleted::False,
        _ => KeepDeleted::Ttl,
    })
}

fn compression(value: &Value) -> Result<String> {
    let name = upcase(value)?;
    if COMPRESSIONS.contains(&&*name) {
        return Ok(name);
    }
    Err(Exception::argument(format!("Compression {name} is not supported. Use one of {}", COMPRESSIONS.join(" "))))
}

/// A constant of one of HBase's enums.
fn member(class: &str, names: &[&str], value: &Value) -> Result<String> {
    let name = value.text();
    if names.contains(&&*name) {
        Ok(name)
    } else {
        Err(illegal(format!("No enum constant org.apache.hadoop.hbase.{class}.{name}")))
    }
}

pub fn properties(what: &str, value: &Value) -> Result<Properties> {
    let Value::Hash(hash) = value else { return Err(Exception::argument(format!("{what} must be a Hash type"))) };
    Ok(hash.entries().iter().map(|(key, value)| (key.text(), value.text())).collect())
}
