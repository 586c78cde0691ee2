package org.apache.hadoop.hbase;

public class HBaseIOException extends java.io.IOException {
    public HBaseIOException() {}
    public HBaseIOException(String message) { super(message); }
    public HBaseIOException(String message, Throwable cause) { super(message, cause); }
    public HBaseIOException(Throwable cause) { super(cause); }
    public void printStackTrace() { super.printStackTrace(); biglab.Store.explain(this); }
}

public class DoNotRetryIOException extends HBaseIOException {
    public DoNotRetryIOException() {}
    public DoNotRetryIOException(String message) { super(message); }
    public DoNotRetryIOException(String message, Throwable cause) { super(message, cause); }
    public DoNotRetryIOException(Throwable cause) { super(cause); }
}

public class MasterNotRunningException extends HBaseIOException {
    public MasterNotRunningException() {}
    public MasterNotRunningException(String message) { super(message); }
}

public class ZooKeeperConnectionException extends java.io.IOException {
    public ZooKeeperConnectionException() {}
    public ZooKeeperConnectionException(String message) { super(message); }
}

public class NotServingRegionException extends java.io.IOException {
    public NotServingRegionException() {}
    public NotServingRegionException(String message) { super(message); }
}

public class PleaseHoldException extends HBaseIOException {
    public PleaseHoldException() {}
    public PleaseHoldException(String message) { super(message); }
}

public class TableNotFoundException extends DoNotRetryIOException {
    public TableNotFoundException() {}
    public TableNotFoundException(String message) { super(message); }
    public TableNotFoundException(TableName name) { super(name.toString()); }
}

public class TableExistsException extends DoNotRetryIOException {
    public TableExistsException() {}
    public TableExistsException(String message) { super(message); }
    public TableExistsException(TableName name) { super(name.toString()); }
}

public class TableNotEnabledException extends DoNotRetryIOException {
    public TableNotEnabledException() {}
    public TableNotEnabledException(String message) { super(message); }
    public TableNotEnabledException(TableName name) { super(name.toString()); }
}

public class TableNotDisabledException extends DoNotRetryIOException {
    public TableNotDisabledException() {}
    public TableNotDisabledException(String message) { super(message); }
    public TableNotDisabledException(TableName name) { super(name.toString()); }
}

public class InvalidFamilyOperationException extends DoNotRetryIOException {
    public InvalidFamilyOperationException() {}
    public InvalidFamilyOperationException(String message) { super(message); }
}

public class NamespaceNotFoundException extends DoNotRetryIOException {
    public NamespaceNotFoundException() {}
    public NamespaceNotFoundException(String message) { super(message); }
}

public class NamespaceExistException extends DoNotRetryIOException {
    public NamespaceExistException() {}
    public NamespaceExistException(String message) { super(message); }
}

public class UnknownRegionException extends DoNotRetryIOException {
    public UnknownRegionException() {}
    public UnknownRegionException(String message) { super(message); }
}
