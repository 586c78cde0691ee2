// Keys and values travel as bytes, so each class says how it is written, read and compared.
package org.apache.hadoop.io;

import biglab.*;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.util.ReflectionUtils;

/** A value that Hadoop can send. readFields must read just what write wrote, in the same order. */
public interface Writable {
    void write(DataOutput out) throws IOException;
    void readFields(DataInput in) throws IOException;
}

/** A key: compareTo sorts and groups it, and hashCode chooses its reducer. */
public interface WritableComparable<T> extends Writable, Comparable<T> {}

/** Compares keys without making objects of their bytes. */
public interface RawComparator<T> extends Comparator<T> {
    int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength);
}

/** The base of sort and grouping comparators. Call super(Key.class, true), and override compare. */
public class WritableComparator implements RawComparator, Configurable {
    private static final Map<Class<?>, WritableComparator> DEFINED = new HashMap<>();
    private final Class<? extends WritableComparable> keyClass;
    private WritableComparable first, second;
    private DataInputBuffer buffer;
    private Configuration conf;

    protected WritableComparator() { this(null); }
    protected WritableComparator(Class<? extends WritableComparable> keyClass) { this(keyClass, null, false); }
    protected WritableComparator(Class<? extends WritableComparable> keyClass, boolean createInstances) {
        this(keyClass, null, createInstances);
    }
    protected WritableComparator(Class<? extends WritableComparable> keyClass, Configuration conf, boolean create) {
        this.keyClass = keyClass;
        this.conf = conf;
        if (!create) return;
        first = newKey();
        second = newKey();
        buffer = new DataInputBuffer();
    }
    /** Makes this the default comparator for the class. */
    public static void define(Class type, WritableComparator comparator) { DEFINED.put(type, comparator); }
    public static WritableComparator get(Class<? extends WritableComparable> type) { return get(type, null); }
    public static WritableComparator get(Class<? extends WritableComparable> type, Configuration conf) {
        // This comes first, since making a key runs its class's static block, which may define another.
        WritableComparator plain = new WritableComparator(type, conf, true);
        return DEFINED.getOrDefault(type, plain);
    }
    public void setConf(Configuration conf) { this.conf = conf; }
    public Configuration getConf() { return conf; }
    public Class<? extends WritableComparable> getKeyClass() { return keyClass; }
    public WritableComparable newKey() { return ReflectionUtils.newInstance(keyClass, conf); }
    public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
        if (buffer == null) Traps.comparatorWithoutKeys(getClass());
        try {
            buffer.reset(a, aAt, aLength);
            first.readFields(buffer);
            buffer.reset(b, bAt, bLength);
            second.readFields(buffer);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
        return compare(first, second);
    }
    public int compare(WritableComparable a, WritableComparable b) { return a.compareTo(b); }
    public int compare(Object a, Object b) { return compare((WritableComparable) a, (WritableComparable) b); }
    public static int compareBytes(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
        return Wire.compare(a, aAt, aLength, b, bAt, bLength);
    }
    public static int hashBytes(byte[] bytes, int offset, int length) { return Wire.hash(bytes, offset, length); }
    public static int hashBytes(byte[] bytes, int length) { return Wire.hash(bytes, 0, length); }
    public static int readUnsignedShort(byte[] bytes, int start) { return (int) Binary.get(bytes, start, 2); }
    public static int readInt(byte[] bytes, int start) { return (int) Binary.get(bytes, start, 4); }
    public static long readLong(byte[] bytes, int start) { return Binary.get(bytes, start, 8); }
    public static float readFloat(byte[] bytes, int start) { return Float.intBitsToFloat(readInt(bytes, start)); }
    public static double readDouble(byte[] bytes, int start) { return Double.longBitsToDouble(readLong(bytes, start)); }
    public static int readVInt(byte[] bytes, int start) throws IOException { return (int) readVLong(bytes, start); }
    public static long readVLong(byte[] bytes, int start) throws IOException {
        if (bytes[start] >= -112) return bytes[start];
        long size = Binary.get(bytes, start + 1, WritableUtils.decodeVIntSize(bytes[start]) - 1);
        return bytes[start] < -120 ? ~size : size;
    }
}

public final class WritableUtils {
    public static void writeVInt(DataOutput out, int value) throws IOException { writeVLong(out, value); }
    public static void writeVLong(DataOutput out, long value) throws IOException {
        int count = value >= -112 && value <= 127 ? 0 : getVIntSize(value) - 1;
        out.writeByte(count == 0 ? (int) value : (value < 0 ? -120 : -112) - count);
        while (count-- > 0) out.writeByte((int) ((value < 0 ? ~value : value) >> 8 * count));
    }
    public static int readVInt(DataInput in) throws IOException {
        long value = readVLong(in);
        if (value != (int) value) throw new IOException("value too long to fit in integer");
        return (int) value;
    }
    public static long readVLong(DataInput in) throws IOException {
        byte first = in.readByte();
        if (first >= -112) return first;
        long size = 0;
        for (int left = decodeVIntSize(first); left > 1; left--) size = size << 8 | in.readUnsignedByte();
        return first < -120 ? ~size : size;
    }
    public static boolean isNegativeVInt(byte first) { return first < -120 || first >= -112 && first < 0; }
    /** How many bytes the number takes that starts with this one. */
    public static int decodeVIntSize(byte first) { return first >= -112 ? 1 : (first < -120 ? -119 : -111) - first; }
    public static int getVIntSize(long value) {
        if (value >= -112 && value <= 127) return 1;
        return 9 - Long.numberOfLeadingZeros(value < 0 ? ~value : value) / 8;
    }
    public static void writeString(DataOutput out, String string) throws IOException {
        byte[] bytes = string == null ? null : string.getBytes("UTF-8");
        out.writeInt(bytes == null ? -1 : bytes.length);
        if (bytes != null) out.write(bytes);
    }
    public static String readString(DataInput in) throws IOException {
        int length = in.readInt();
        if (length == -1) return null;
        Text text = new Text();
        text.readWithKnownLength(in, length);
        return text.toString();
    }
    public static void writeStringArray(DataOutput out, String[] strings) throws IOException {
        out.writeInt(strings.length);
        for (String string : strings) writeString(out, string);
    }
    public static String[] readStringArray(DataInput in) throws IOException {
        String[] strings = new String[in.readInt()];
        for (int i = 0; i < strings.length; i++) strings[i] = readString(in);
        return strings;
    }
    public static void writeEnum(DataOutput out, Enum<?> value) throws IOException {
        Text.writeString(out, value.name());
    }
    public static <T extends Enum<T>> T readEnum(DataInput in, Class<T> type) throws IOException {
        return Enum.valueOf(type, Text.readString(in));
    }
    public static void skipFully(DataInput in, int count) throws IOException { in.readFully(new byte[count]); }
    /** A copy that is safe to keep while Hadoop fills the original again. */
    public static <T extends Writable> T clone(T original, Configuration conf) {
        try {
            return ReflectionUtils.copy(conf, original, (T) ReflectionUtils.newInstance(original.getClass(), conf));
        } catch (IOException e) {
            throw new RuntimeException("Error writing/reading clone buffer", e);
        }
    }
    @Deprecated public static void cloneInto(Writable to, Writable from) throws IOException { Wire.copy(from, to); }
    public static byte[] toByteArray(Writable... writables) {
        DataOutputBuffer out = new DataOutputBuffer();
        try {
            for (Writable writable : writables) writable.write(out);
        } catch (IOException e) {
            throw new RuntimeException("Fail to convert writables to a byte array", e);
        }
        return out.getData();
    }
}

public class DataOutputBuffer extends DataOutputStream {
    private final Scroll scroll;

    public DataOutputBuffer() { this(32); }
    public DataOutputBuffer(int size) { this(new Scroll(size)); }
    public DataOutputBuffer(Scroll scroll) { super(scroll); this.scroll = scroll; }
    /** Only the first getLength() bytes count. */
    public byte[] getData() { return scroll.bytes; }
    public int getLength() { return scroll.length; }
    public DataOutputBuffer reset() { scroll.length = written = 0; return this; }
    public void write(DataInput in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        write(bytes);
    }
    protected native void $number(long value, int size) throws IOException;
    protected native void $text(String text) throws IOException;
    public void writeTo(OutputStream to) throws IOException { to.write(scroll.bytes, 0, scroll.length); }
}

public class DataInputBuffer extends DataInputStream {
    private final Tape tape;

    public DataInputBuffer() { this(new Tape()); }
    public DataInputBuffer(Tape tape) { super(tape); this.tape = tape; }
    public void reset(byte[] bytes, int length) { reset(bytes, 0, length); }
    public void reset(byte[] bytes, int start, int length) {
        tape.bytes = bytes;
        tape.position = start;
        tape.length = start + length;
    }
    protected native long $number(int size) throws IOException;
    protected native String $text(int size) throws IOException;
    public byte[] getData() { return tape.bytes; }
    public int getPosition() { return tape.position; }
    public int getLength() { return tape.length; }
}

public class IOUtils {
    /** Copies all that is left, and then closes both streams if asked to. */
    public static void copyBytes(InputStream in, OutputStream out, int bufferSize, boolean close) throws IOException {
        try {
            Streams.copy(in, out);
            if (close) out.close();
        } finally {
            if (close) closeStreams(out, in);
        }
    }
    public static void copyBytes(InputStream in, OutputStream out, int bufferSize) throws IOException {
        Streams.copy(in, out);
    }
    public static void copyBytes(InputStream in, OutputStream out, Configuration conf) throws IOException {
        copyBytes(in, out, 0, true);
    }
    public static void copyBytes(InputStream in, OutputStream out, Configuration conf, boolean close)
            throws IOException {
        copyBytes(in, out, 0, close);
    }
    public static void copyBytes(InputStream in, OutputStream out, long count, boolean close) throws IOException {
        byte[] buffer = new byte[4096];
        for (int part; count > 0 && (part = in.read(buffer, 0, (int) Math.min(count, 4096))) >= 0; count -= part) {
            out.write(buffer, 0, part);
        }
        if (close) closeStreams(out, in);
    }
    public static void readFully(InputStream in, byte[] bytes, int offset, int length) throws IOException {
        for (int count; length > 0; offset += count, length -= count) {
            if ((count = in.read(bytes, offset, length)) < 0) throw new IOException("Premature EOF from inputStream");
        }
    }
    public static void skipFully(InputStream in, long count) throws IOException {
        for (; count > 0; count--) if (in.read() < 0) throw new EOFException("Premature EOF from inputStream");
    }
    /** Closes it, and ignores null and any failure. */
    public static void closeStream(Closeable stream) {
        try {
            if (stream != null) stream.close();
        } catch (IOException ignored) {}
    }
    public static void closeStreams(Closeable... streams) { for (Closeable stream : streams) closeStream(stream); }
    @Deprecated public static void cleanup(org.apache.commons.logging.Log log, Closeable... streams) {
        closeStreams(streams);
    }
    public static void cleanupWithLogger(org.slf4j.Logger log, Closeable... streams) { closeStreams(streams); }
}
