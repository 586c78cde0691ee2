package org.apache.pig.backend.executionengine;

public class ExecException extends org.apache.pig.PigException {
    public ExecException(String message) { super(message); }
    public ExecException(Throwable cause) { this(String.valueOf(cause), cause); }
    public ExecException(String message, Throwable cause) { super(message, 0, cause); }
    public ExecException(String message, int code) { super(message, code, null); }
    public ExecException(String message, int code, byte source) { super(message, code, null); }
    public ExecException(String message, int code, Throwable cause) { super(message, code, cause); }
    public ExecException(String message, int code, byte source, Throwable cause) { super(message, code, cause); }
}
