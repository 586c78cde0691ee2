//! Hadoop's exceptions. Their classes and texts are what students search for, so they are kept to the letter.

use alloc::{format, string::String};

/// Shows as the exception's message.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: Kind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    NotFound,
    Exists,
    ParentNotFolder,
    NotEmpty,
    Denied,
    SafeMode,
    Refused,
    UnknownHost,
    UnknownScheme,
    NoDataNode,
    MissingBlock,
    NameQuota,
    SpaceQuota,
    Snapshot,
    IllegalArgument,
    Io,
}

impl Kind {
    pub fn class(self) -> &'static str {
        match self {
            Self::NotFound => "java.io.FileNotFoundException",
            Self::Exists => "org.apache.hadoop.fs.FileAlreadyExistsException",
            Self::ParentNotFolder => "org.apache.hadoop.fs.ParentNotDirectoryException",
            Self::NotEmpty => "org.apache.hadoop.fs.PathIsNotEmptyDirectoryException",
            Self::Denied => "org.apache.hadoop.security.AccessControlException",
            Self::SafeMode => "org.apache.hadoop.hdfs.server.namenode.SafeModeException",
            Self::Refused => "java.net.ConnectException",
            Self::UnknownScheme => "org.apache.hadoop.fs.UnsupportedFileSystemException",
            Self::MissingBlock => "org.apache.hadoop.hdfs.BlockMissingException",
            Self::NameQuota => "org.apache.hadoop.hdfs.protocol.NSQuotaExceededException",
            Self::SpaceQuota => "org.apache.hadoop.hdfs.protocol.DSQuotaExceededException",
            Self::Snapshot => "org.apache.hadoop.hdfs.protocol.SnapshotException",
            Self::IllegalArgument | Self::UnknownHost => "java.lang.IllegalArgumentException",
            Self::NoDataNode | Self::Io => "java.io.IOException",
        }
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        Error { kind: self, message: message.into() }
    }
}

impl Error {
    /// The first line of a stack trace: the class, then the message.
    pub fn exception(&self) -> String {
        format!("{}: {}", self.kind.class(), self.message)
    }
}

impl From<fs::Error> for Error {
    fn from(error: fs::Error) -> Self {
        Kind::Io.error(format!("{error}"))
    }
}
