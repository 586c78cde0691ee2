package org.apache.pig.impl.logicalLayer;

public class FrontendException extends org.apache.pig.PigException {
    public FrontendException(String message) { super(message); }
    public FrontendException(String message, Throwable cause) { super(message, 0, cause); }
}
