package org.apache.hadoop.hive.ql.udf.generic;

import java.io.*;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.*;

/** A function for Hive that checks its own arguments, and can take and give arrays, maps and structs. */
public abstract class GenericUDF implements Closeable {
    public interface DeferredObject {
        void prepare(int version) throws HiveException;
        Object get() throws HiveException;
    }

    public static class DeferredJavaObject implements DeferredObject {
        private final Object value;

        public DeferredJavaObject(Object value) { this.value = value; }
        public void prepare(int version) throws HiveException {}
        public Object get() throws HiveException { return value; }
    }

    /** Called once with the arguments' types. It gives the type of the result. */
    public abstract ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException;
    /** Called for each row. */
    public abstract Object evaluate(DeferredObject[] arguments) throws HiveException;
    public abstract String getDisplayString(String[] children);
    public void close() throws IOException {}
    protected String getStandardDisplayString(String name, String[] children) {
        return name + "(" + String.join(", ", children) + ")";
    }
}

/** A function for Hive that makes any number of rows out of one, as explode does. */
public abstract class GenericUDTF {
    private Collector collector;

    /** Called once with the arguments' types. It gives the columns of the result. */
    public StructObjectInspector initialize(StructObjectInspector arguments) throws UDFArgumentException {
        List<? extends StructField> fields = arguments.getAllStructFieldRefs();
        ObjectInspector[] inspectors = new ObjectInspector[fields.size()];
        for (int i = 0; i < inspectors.length; i++) inspectors[i] = fields.get(i).getFieldObjectInspector();
        return initialize(inspectors);
    }
    @Deprecated
    public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        throw new IllegalStateException("Should not be called directly");
    }
    /** Called for each row. It hands each new row to forward. */
    public abstract void process(Object[] arguments) throws HiveException;
    public abstract void close() throws HiveException;
    public final void setCollector(Collector collector) { this.collector = collector; }
    protected final void forward(Object row) throws HiveException { collector.collect(row); }
}

public interface Collector {
    void collect(Object row) throws HiveException;
}
