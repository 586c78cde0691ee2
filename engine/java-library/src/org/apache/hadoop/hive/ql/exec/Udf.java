package org.apache.hadoop.hive.ql.exec;

import org.apache.hadoop.hive.ql.metadata.HiveException;

/** A function for Hive. Give it public methods named evaluate: Hive calls the one that fits the arguments. */
@Deprecated
public class UDF {
    public UDF() {}
}

/** The help text of a function. */
public @interface Description {
    String name() default "";
    String value() default "_FUNC_ is undocumented";
    String extended() default "";
}

public class UDFArgumentException extends HiveException {
    public UDFArgumentException() {}
    public UDFArgumentException(String message) { super(message); }
    public UDFArgumentException(Throwable cause) { super(cause); }
}

public class UDFArgumentLengthException extends UDFArgumentException {
    public UDFArgumentLengthException(String message) { super(message); }
}

public class UDFArgumentTypeException extends UDFArgumentException {
    private int argumentId;

    public UDFArgumentTypeException() {}
    public UDFArgumentTypeException(int argumentId, String message) { super(message); this.argumentId = argumentId; }
    public int getArgumentId() { return argumentId; }
}
