// Shows a task's records to the engine, for the Job view.
package biglab;

import java.lang.reflect.*;
import java.util.*;
import org.apache.hadoop.hbase.*;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.*;

// Watching must change nothing, so no method of a student's is called, not even toString: the fields are read.
final class Watch {
    private static final int LENGTH = 100;

    static native boolean wants(Object port);
    static native void end(Object port);
    // Tells whether the next record is wanted too.
    static native boolean read(Object port, Object key, Object value);
    static native void wrote(Object port, Object key, Object value, Throwable here, boolean isShuffled);

    // A plain Writable as it is, and anything else as a string.
    static Object show(Object value) {
        if (value == null) return "";
        return Wire.isPlain(value.getClass()) ? value : describe(value);
    }
    private static String describe(Object value) {
        StringBuilder text = new StringBuilder();
        try {
            add(text, value);
        } catch (Exception e) {
            text.append('?');
        }
        return text.toString();
    }
    private static void add(StringBuilder text, Object value) throws Exception {
        Class type = value == null ? Object.class : value.getClass();
        List<Object> parts = new ArrayList<>();
        if (value instanceof Object[]) {
            for (Object item : (Object[]) value) if (parts.size() < LENGTH) parts.add(item);
        } else if (type.isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(value), LENGTH); i++) parts.add(Array.get(value, i));
        } else if (value instanceof Enum) {
            text.append(((Enum) value).name());
            return;
        } else if (!Traps.isLibrary(type)) {
            for (; !Traps.isLibrary(type); type = type.getSuperclass()) {
                int at = 0;
                for (Field field : type.getDeclaredFields()) {
                    field.setAccessible(true);
                    if (!Modifier.isStatic(field.getModifiers())) parts.add(at++, field.get(value));
                }
            }
            if (type == ArrayWritable.class && parts.isEmpty()) {
                Field items = type.getDeclaredField("values");
                items.setAccessible(true);
                add(text, items.get(value));
                return;
            }
        } else if (value instanceof ArrayWritable) {
            add(text, ((ArrayWritable) value).get());
            return;
        } else if (value instanceof Map.Entry) {
            parts.addAll(Arrays.asList(((Map.Entry) value).getKey(), ((Map.Entry) value).getValue()));
        } else if (value instanceof Map || value instanceof Collection) {
            Iterator items = (value instanceof Map ? ((Map) value).entrySet() : (Collection) value).iterator();
            while (items.hasNext() && parts.size() < LENGTH) parts.add(items.next());
        } else {
            boolean isSimple = value == null || value instanceof Comparable || value instanceof CharSequence;
            if (type.getName().startsWith("org.apache.hadoop.hbase.")) addCells(text, value);
            else text.append(isSimple ? value : type.getSimpleName());
            return;
        }
        text.append('(');
        for (int i = 0; i < parts.size() && text.length() <= LENGTH; i++) {
            add(i > 0 ? text.append(", ") : text, parts.get(i));
        }
        text.append(')');
    }
    private static void addCells(StringBuilder text, Object value) throws Exception {
        if (value instanceof ImmutableBytesWritable) {
            text.append(start(((ImmutableBytesWritable) value).copyBytes()));
            return;
        }
        List<Cell> cells = new ArrayList<>();
        if (value instanceof Cell) cells.add((Cell) value);
        else if (value instanceof org.apache.hadoop.hbase.client.Result) {
            cells.addAll(Arrays.asList(((org.apache.hadoop.hbase.client.Result) value).rawCells()));
        } else {
            CellScanner all = ((CellScannable) value).cellScanner();
            while (all.advance()) cells.add(all.current());
        }
        for (int i = 0; i < cells.size() && text.length() <= LENGTH; i++) {
            Cell cell = cells.get(i);
            text.append(i > 0 ? " " : "").append(start(CellUtil.cloneFamily(cell))).append(':');
            text.append(start(CellUtil.cloneQualifier(cell))).append('=').append(start(CellUtil.cloneValue(cell)));
        }
    }
    private static String start(byte[] bytes) { return Bytes.toStringBinary(bytes, 0, Math.min(bytes.length, LENGTH)); }
}
