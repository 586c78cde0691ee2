//! Commands for namespaces, which group tables as a database does: `shop:orders`.

use super::{Body::Quick, Call, Command, Outcome};
use crate::{arguments, errors::Failure, schema};
use alloc::{format, string::String};
use base::Regex;
use ruby::Value;
use store::{Error, Properties};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "create_namespace",
        parameters: "name [properties...]",
        options: "",
        help: "Makes a namespace. A table in it is called 'namespace:table'.",
        example: "create_namespace 'shop'\ncreate 'shop:orders', 'o'",
        body: Quick(|call| {
            let mut properties = Properties::new();
            for hash in arguments::flatten(&call.args[1..]) {
                properties.extend(schema::properties("", &hash).map_err(|_| schema::not_options(&hash))?);
            }
            call.hbase.create_namespace(&call.arg(0).text(), properties)?;
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "alter_namespace",
        parameters: "namespace [options...]",
        options: "METHOD NAME",
        help: "Sets or removes a namespace's properties.",
        example: "alter_namespace 'default', {METHOD => 'set', 'owner' => 'me'}\n\
                  alter_namespace 'default', {METHOD => 'unset', NAME => 'owner'}",
        body: Quick(alter),
    },
    Command {
        name: "describe_namespace",
        parameters: "namespace",
        options: "",
        help: "Shows a namespace's properties.",
        example: "describe_namespace 'default'",
        body: Quick(|call| {
            let (name, properties) = namespace(call)?;
            let properties: String = properties.iter().map(|(key, value)| format!(", {key} => '{value}'")).collect();
            call.layout().wrapped("DESCRIPTION");
            call.layout().wrapped(format_args!("{{NAME => '{name}'{properties}}}"));
            call.say("Quota is disabled");
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "drop_namespace",
        parameters: "namespace",
        options: "",
        help: "Removes a namespace that has no tables.",
        example: "create_namespace 'spare'\ndrop_namespace 'spare'",
        body: Quick(|call| {
            call.hbase.drop_namespace(&call.arg(0).text())?;
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "list_namespace",
        parameters: "[regex]",
        options: "",
        help: "Lists the namespaces, or those in whose name the regex finds a match.",
        example: "list_namespace",
        body: Quick(|call| {
            call.layout().wrapped("NAMESPACE");
            let names = call.hbase.namespaces()?.into_keys().collect();
            call.list(super::select(Regex::new(&call.arg(0).text()), names, String::as_str)?);
            Ok(Value::Nil)
        }),
    },
    Command {
        name: "list_namespace_tables",
        parameters: "namespace",
        options: "",
        help: "Lists the tables of one namespace.",
        example: "list_namespace_tables 'default'",
        body: Quick(|call| {
            call.layout().wrapped("TABLE");
            Ok(call.list(call.hbase.namespace_tables(&call.arg(0).text())?))
        }),
    },
];

fn namespace(call: &Call) -> Outcome<(String, Properties)> {
    let name = call.arg(0).text();
    Ok(call.hbase.namespaces()?.remove_entry(&name).ok_or(Error::NamespaceNotFound(name))?)
}

fn alter(call: &Call) -> Outcome {
    let (name, mut properties) = namespace(call)?;
    for hash in arguments::flatten(&call.args[1..]) {
        let mut change = schema::properties("A change", &hash)?;
        match &*change.remove("METHOD").unwrap_or_default() {
            "set" => properties.extend(change),
            "unset" => properties.retain(|key, _| Some(key) != change.get("NAME")),
            method => return Err(Failure::argument(format!("Unknown method {method}"))),
        }
    }
    call.hbase.modify_namespace(&name, properties)?;
    Ok(Value::Nil)
}
