//! Why a call failed.

use crate::{RegionInfo, Schema, ServerName};
use alloc::{rc::Rc, string::String};

pub type Result<T> = core::result::Result<T, Error>;

/// The text is the message of the exception that HBase throws, and [`Error::java_class`] is its class.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    TableNotFound(String),
    #[error("{0}")]
    TableExists(String),
    #[error("{0} is disabled.")]
    TableNotEnabled(String),
    #[error("{0}")]
    TableNotDisabled(String),
    /// `region` is the region's full name.
    #[error("Column family {family} does not exist in region {region} in table {schema}")]
    NoSuchFamily { family: String, region: String, schema: Rc<Schema> },
    #[error("{0}")]
    NamespaceNotFound(String),
    #[error("Namespace {0} already exists")]
    NamespaceExists(String),
    #[error("Snapshot '{0}' doesn't exist on the filesystem")]
    SnapshotNotFound(String),
    #[error("Snapshot '{0}' already stored on the filesystem.")]
    SnapshotExists(String),
    #[error("{0}")]
    RegionNotFound(String),
    /// An increment met a value of this many bytes.
    #[error("Field is not a long, it's {0} bytes wide")]
    NotALong(usize),
    /// A split was asked for without a key, and no region has enough in its files to find one.
    #[error(
        "Region not splittable because bestSplitPoint = null, maybe table is too small for auto split. For force \
         split, try specifying split row"
    )]
    NoSplitPoint,
    /// The client library found an argument wrong. The shell prints the message alone.
    #[error("{0}")]
    Illegal(String),
    /// A server found the request wrong. The shell prints the class too.
    #[error("{0}")]
    Refused(String),
    /// The master protects something, such as a namespace that has tables.
    #[error("{0}")]
    Constraint(String),
    /// The region has been unassigned.
    #[error("{} is not online", .0.name())]
    NotServing(Rc<RegionInfo>),
    #[error("Call to address={}:{} failed on connection exception: Connection refused", .0.host(), ServerName::PORT)]
    ServerDown(ServerName),
    /// A region is open or closed already. The text names it and its state.
    #[error("Unexpected state for {0}")]
    UnexpectedState(String),
    /// A file given for a bulk load will not do.
    #[error("{0}")]
    Io(String),
    #[error("HDFS is full, so nothing was written")]
    Full,
    /// A file under `/hbase` was changed or removed by someone else.
    #[error("HBase cannot run, because {path} {problem}")]
    Damaged { path: String, problem: &'static str },
    /// HBase can do this, and biglab cannot.
    #[error("{0} is not supported in biglab")]
    Unsupported(String),
}

impl Error {
    pub fn java_class(&self) -> &'static str {
        match self {
            Self::TableNotFound(_) => "org.apache.hadoop.hbase.TableNotFoundException",
            Self::TableExists(_) => "org.apache.hadoop.hbase.TableExistsException",
            Self::TableNotEnabled(_) => "org.apache.hadoop.hbase.TableNotEnabledException",
            Self::TableNotDisabled(_) => "org.apache.hadoop.hbase.TableNotDisabledException",
            Self::NoSuchFamily { .. } => "org.apache.hadoop.hbase.regionserver.NoSuchColumnFamilyException",
            Self::NamespaceNotFound(_) => "org.apache.hadoop.hbase.NamespaceNotFoundException",
            Self::NamespaceExists(_) => "org.apache.hadoop.hbase.NamespaceExistException",
            Self::SnapshotNotFound(_) => "org.apache.hadoop.hbase.snapshot.SnapshotDoesNotExistException",
            Self::SnapshotExists(_) => "org.apache.hadoop.hbase.snapshot.SnapshotExistsException",
            Self::RegionNotFound(_) => "org.apache.hadoop.hbase.UnknownRegionException",
            Self::NotALong(_) | Self::NoSplitPoint | Self::Refused(_) => {
                "org.apache.hadoop.hbase.DoNotRetryIOException"
            }
            Self::Illegal(_) => "java.lang.IllegalArgumentException",
            Self::Constraint(_) => "org.apache.hadoop.hbase.constraint.ConstraintException",
            Self::NotServing(_) => "org.apache.hadoop.hbase.NotServingRegionException",
            Self::UnexpectedState(_) => "org.apache.hadoop.hbase.client.DoNotRetryRegionException",
            Self::ServerDown(_) => "java.net.ConnectException",
            Self::Io(_) | Self::Full | Self::Damaged { .. } => "java.io.IOException",
            Self::Unsupported(_) => "java.lang.UnsupportedOperationException",
        }
    }

    pub(crate) fn illegal(message: impl Into<String>) -> Self {
        Self::Illegal(message.into())
    }

    pub(crate) fn refused(message: impl Into<String>) -> Self {
        Self::Refused(message.into())
    }

    pub(crate) fn corrupt(path: &str) -> Self {
        Self::Damaged { path: path.into(), problem: "is damaged" }
    }
}
