package org.apache.hadoop.hbase.client;

import org.apache.hadoop.hbase.*;

public class RetriesExhaustedException extends java.io.IOException {
    public RetriesExhaustedException() {}
    public RetriesExhaustedException(String message) { super(message); }
    public void printStackTrace() { super.printStackTrace(); biglab.Store.explain(this); }
}

public class DoNotRetryRegionException extends DoNotRetryIOException {
    public DoNotRetryRegionException() {}
    public DoNotRetryRegionException(String message) { super(message); }
}

public class WrongRowIOException extends HBaseIOException {
    public WrongRowIOException() {}
    public WrongRowIOException(String message) { super(message); }
}

public class NoServerForRegionException extends DoNotRetryIOException {
    public NoServerForRegionException() {}
    public NoServerForRegionException(String message) { super(message); }
}
