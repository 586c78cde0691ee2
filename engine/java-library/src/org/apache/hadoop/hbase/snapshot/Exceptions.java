package org.apache.hadoop.hbase.snapshot;

import org.apache.hadoop.hbase.*;

public class HBaseSnapshotException extends DoNotRetryIOException {
    public HBaseSnapshotException() {}
    public HBaseSnapshotException(String message) { super(message); }
}

public class SnapshotDoesNotExistException extends HBaseSnapshotException {
    public SnapshotDoesNotExistException() {}
    public SnapshotDoesNotExistException(String message) { super(message); }
}

public class SnapshotExistsException extends HBaseSnapshotException {
    public SnapshotExistsException() {}
    public SnapshotExistsException(String message) { super(message); }
}
