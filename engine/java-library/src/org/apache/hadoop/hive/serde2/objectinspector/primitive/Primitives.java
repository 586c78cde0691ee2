// Here one inspector reads a value both as a Writable and as a plain object, so the two kinds are the same.
package org.apache.hadoop.hive.serde2.objectinspector.primitive;

import biglab.HiveType;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.io.Text;

public interface StringObjectInspector extends PrimitiveObjectInspector {
    String getPrimitiveJavaObject(Object value);
    Text getPrimitiveWritableObject(Object value);
}

public interface IntObjectInspector extends PrimitiveObjectInspector {
    int get(Object value);
}

public interface LongObjectInspector extends PrimitiveObjectInspector {
    long get(Object value);
}

public interface FloatObjectInspector extends PrimitiveObjectInspector {
    float get(Object value);
}

public interface DoubleObjectInspector extends PrimitiveObjectInspector {
    double get(Object value);
}

public interface BooleanObjectInspector extends PrimitiveObjectInspector {
    boolean get(Object value);
}

public class JavaStringObjectInspector extends HiveType implements StringObjectInspector {
    JavaStringObjectInspector() { super("string"); }
    public String getPrimitiveJavaObject(Object value) { return value == null ? null : value.toString(); }
    public Text getPrimitiveWritableObject(Object value) { return value == null ? null : new Text(value.toString()); }
}

public class JavaIntObjectInspector extends HiveType implements IntObjectInspector {
    JavaIntObjectInspector() { super("int"); }
    public int get(Object value) { return (Integer) plain(value); }
}

public class JavaLongObjectInspector extends HiveType implements LongObjectInspector {
    JavaLongObjectInspector() { super("bigint"); }
    public long get(Object value) { return (Long) plain(value); }
}

public class JavaFloatObjectInspector extends HiveType implements FloatObjectInspector {
    JavaFloatObjectInspector() { super("float"); }
    public float get(Object value) { return (Float) plain(value); }
}

public class JavaDoubleObjectInspector extends HiveType implements DoubleObjectInspector {
    JavaDoubleObjectInspector() { super("double"); }
    public double get(Object value) { return (Double) plain(value); }
}

public class JavaBooleanObjectInspector extends HiveType implements BooleanObjectInspector {
    JavaBooleanObjectInspector() { super("boolean"); }
    public boolean get(Object value) { return (Boolean) plain(value); }
}

public final class PrimitiveObjectInspectorFactory {
    public static final JavaStringObjectInspector javaStringObjectInspector = new JavaStringObjectInspector(),
        writableStringObjectInspector = javaStringObjectInspector;
    public static final JavaIntObjectInspector javaIntObjectInspector = new JavaIntObjectInspector(),
        writableIntObjectInspector = javaIntObjectInspector;
    public static final JavaLongObjectInspector javaLongObjectInspector = new JavaLongObjectInspector(),
        writableLongObjectInspector = javaLongObjectInspector;
    public static final JavaFloatObjectInspector javaFloatObjectInspector = new JavaFloatObjectInspector(),
        writableFloatObjectInspector = javaFloatObjectInspector;
    public static final JavaDoubleObjectInspector javaDoubleObjectInspector = new JavaDoubleObjectInspector(),
        writableDoubleObjectInspector = javaDoubleObjectInspector;
    public static final JavaBooleanObjectInspector javaBooleanObjectInspector = new JavaBooleanObjectInspector(),
        writableBooleanObjectInspector = javaBooleanObjectInspector;
}

public final class PrimitiveObjectInspectorUtils {
    public static String getString(Object value, PrimitiveObjectInspector type) {
        return value == null ? null : value.toString();
    }
    public static double getDouble(Object value, PrimitiveObjectInspector type) {
        return Double.parseDouble(value.toString());
    }
    public static long getLong(Object value, PrimitiveObjectInspector type) {
        Object plain = HiveType.plain(value);
        return plain instanceof Number ? ((Number) plain).longValue() : Long.parseLong(plain.toString());
    }
    public static int getInt(Object value, PrimitiveObjectInspector type) { return (int) getLong(value, type); }
}
