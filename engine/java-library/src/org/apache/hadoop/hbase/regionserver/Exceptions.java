package org.apache.hadoop.hbase.regionserver;

import org.apache.hadoop.hbase.*;

public class NoSuchColumnFamilyException extends DoNotRetryIOException {
    public NoSuchColumnFamilyException() {}
    public NoSuchColumnFamilyException(String message) { super(message); }
}
