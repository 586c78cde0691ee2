//! How a command fails, and the real shell's words for it.

use crate::arguments::illegal;
use alloc::{format, string::ToString};
use ruby::Exception;
use store::{Error, filter::ParseError};

/// The class in which a server's exception reaches the client.
const FROM_SERVER: &str = "Java::OrgApacheHadoopHbaseIpc::RemoteWithExtrasException";

/// The cause is kept until the hints have seen it.
pub enum Failure {
    Ruby(Exception),
    Store(Error),
    Filter(ParseError),
}

impl From<Exception> for Failure {
    fn from(error: Exception) -> Self {
        Self::Ruby(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Store(error)
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::Filter(error)
    }
}

impl Failure {
    pub fn argument(message: impl ToString) -> Self {
        Exception::argument(message.to_string()).into()
    }

    /// One cause has several texts, since some commands check for themselves and others leave it to the server.
    pub fn into_exception(self, command: &str, first_argument: &str) -> Exception {
        let mut error = match self {
            Self::Ruby(error) => return error,
            Self::Filter(ParseError::TooDeep) => return Exception::unsupported("A filter nested this deep"),
            Self::Filter(error) => return illegal(error.to_string()),
            Self::Store(error) => error,
        };
        // These name a table as it was typed.
        if let Error::TableExists(table) | Error::TableNotEnabled(table) | Error::TableNotDisabled(table) = &mut error
            && first_argument.strip_prefix("default:") == Some(table)
        {
            *table = first_argument.into();
        }
        let runtime = |message| Exception::new("RuntimeError", message);
        match (&error, command) {
            (Error::TableNotFound(_), "describe" | "enable" | "disable" | "drop") => {
                Exception::argument(format!("Table {first_argument} does not exist."))
            }
            (Error::TableNotFound(_), "alter" | "alter_async") => {
                Exception::argument(format!("Can't find a table: {first_argument}"))
            }
            (Error::TableNotFound(table), "snapshot") => runtime(format!(
                "org.apache.hadoop.hbase.snapshot.SnapshotCreationException: Table '{table}' doesn't exist, can't take \
                 snapshot."
            )),
            (Error::TableNotFound(table), _) => runtime(format!("Unknown table {table}!")),
            (Error::TableExists(table), _) => runtime(format!("Table already exists: {table}!")),
            (Error::TableNotEnabled(table), "list_regions") => runtime(format!("Table {table} must be enabled.")),
            (Error::TableNotEnabled(table), _) => runtime(format!("Table {table} is disabled!")),
            (Error::TableNotDisabled(table), "drop") => {
                Exception::argument(format!("Table {table} is enabled. Disable it first."))
            }
            (Error::TableNotDisabled(table), _) => runtime(format!("Table {table} should be disabled!")),
            (Error::NoSuchFamily { family, region, .. }, "compact" | "major_compact") => {
                runtime(format!("{}: column family {family} does not exist in region {region}", error.java_class()))
            }
            (Error::NamespaceNotFound(namespace), "clone_snapshot") => {
                runtime(format!("Unknown namespace: {namespace}!"))
            }
            (Error::NamespaceNotFound(namespace), _) => runtime(format!("Unknown namespace {namespace}!")),
            (Error::SnapshotNotFound(snapshot), "restore_snapshot") => {
                runtime(format!("Unable to find the table name for snapshot={snapshot}"))
            }
            (Error::SnapshotNotFound(snapshot), _) => runtime(format!("Unknown snapshot {snapshot}!")),
            (Error::RegionNotFound(region), "merge_region") => {
                illegal(format!("Can't invoke merge on unknown region {region}"))
            }
            (Error::Illegal(message), "create_namespace") if message.starts_with("Illegal character") => {
                let cause = "Caused by: java.lang.IllegalArgumentException";
                Exception::new(FROM_SERVER, format!("java.io.IOException: {message}\n{cause}: {message}"))
            }
            (Error::Illegal(message), _) => illegal(message),
            (Error::Unsupported(what), _) => Exception::unsupported(what),
            _ => Exception::new(FROM_SERVER, format!("{}: {error}", error.java_class())),
        }
    }
}
