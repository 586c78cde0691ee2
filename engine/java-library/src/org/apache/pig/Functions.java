package org.apache.pig;

import java.io.IOException;
import java.util.*;
import org.apache.commons.logging.*;
import org.apache.pig.data.*;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/** A function for Pig scripts, whose result is a T. */
public abstract class EvalFunc<T> {
    protected Log log = LogFactory.getLog(getClass());
    private Schema inputSchema;

    /** Runs for each row. The tuple holds the arguments, any of which may be null. */
    public abstract T exec(Tuple input) throws IOException;
    /** Names the result and gives its type. It is needed for a tuple or a bag. */
    public Schema outputSchema(Schema input) { return null; }
    /** The argument types that the function takes, to which Pig casts. */
    public List<FuncSpec> getArgToFuncMapping() throws FrontendException { return null; }
    public Schema getInputSchema() { return inputSchema; }
    public void setInputSchema(Schema input) { inputSchema = input; }
    public Log getLogger() { return log; }
    public final void progress() {}
    public final void warn(String message, Enum warning) { log.warn(message); }

    protected String getSchemaName(String name, Schema input) {
        for (Schema.FieldSchema field : input.getFields()) if (field.alias != null) return name + "_" + field.alias;
        return name;
    }
}

/** A function for FILTER, which keeps the rows for which it is true. */
public abstract class FilterFunc extends EvalFunc<Boolean> {}

/** A function of one argument, which is not called for null. */
public abstract class PrimitiveEvalFunc<IN, OUT> extends EvalFunc<OUT> {
    public abstract OUT exec(IN input) throws IOException;

    @SuppressWarnings("unchecked")
    public OUT exec(Tuple input) throws IOException {
        return input == null || input.size() == 0 || input.get(0) == null ? null : exec((IN) input.get(0));
    }
}

/** An aggregate in three steps, for the mapper, the combiner and the reducer. biglab calls exec on the whole bag. */
public interface Algebraic {
    String getInitial();
    String getIntermed();
    String getFinal();
}

/** An aggregate that takes its bag in parts. */
public interface Accumulator<T> {
    void accumulate(Tuple input) throws IOException;
    T getValue();
    void cleanup();
}

public abstract class AccumulatorEvalFunc<T> extends EvalFunc<T> implements Accumulator<T> {
    public T exec(Tuple input) throws IOException {
        accumulate(input);
        T result = getValue();
        cleanup();
        return result;
    }
}

/** A function's class, with the argument types that it takes. */
public class FuncSpec {
    private final String className;
    private final Schema schema;

    public FuncSpec(String className) { this(className, null); }
    public FuncSpec(String className, Schema inputArgsSchema) {
        this.className = className;
        schema = inputArgsSchema;
    }

    public String getClassName() { return className; }
    public Schema getInputArgsSchema() { return schema; }
}

public class PigException extends IOException {
    public static final byte INPUT = 2, BUG = 4, USER_ENVIRONMENT = 8, REMOTE_ENVIRONMENT = 16;
    protected int errorCode;

    public PigException(String message) { super(message); }
    public PigException(String message, int code, Throwable cause) {
        super(message, cause);
        errorCode = code;
    }

    public int getErrorCode() { return errorCode; }
}

public enum PigWarning { UDF_WARNING_1, UDF_WARNING_2, UDF_WARNING_3, UDF_WARNING_4, UDF_WARNING_5 }
