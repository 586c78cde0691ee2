package org.apache.hadoop.hbase.constraint;

import org.apache.hadoop.hbase.*;

public class ConstraintException extends DoNotRetryIOException {
    public ConstraintException() {}
    public ConstraintException(String message) { super(message); }
}
