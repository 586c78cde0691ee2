package org.apache.hadoop.hbase.io;

import java.io.*;
import java.util.List;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.*;

/** Bytes as a key or a value, such as a table mapper's row key. It prints as hex: use Bytes.toString(key.get()). */
public class ImmutableBytesWritable implements WritableComparable<ImmutableBytesWritable> {
    private byte[] bytes;
    private int offset, length;

    public ImmutableBytesWritable() {}
    public ImmutableBytesWritable(byte[] bytes) { set(bytes); }
    public ImmutableBytesWritable(byte[] bytes, int offset, int length) { set(bytes, offset, length); }
    public ImmutableBytesWritable(ImmutableBytesWritable other) { set(other.get(), other.offset, other.length); }
    public byte[] get() {
        if (bytes == null) {
            throw new IllegalStateException("Uninitialiized. Null constructor called w/o accompaying readFields "
                + "invocation");
        }
        return bytes;
    }
    public void set(byte[] bytes) { set(bytes, 0, bytes.length); }
    public void set(byte[] bytes, int offset, int length) {
        this.bytes = bytes;
        this.offset = offset;
        this.length = length;
    }
    public int getOffset() { return offset; }
    public int getLength() { get(); return length; }
    @Deprecated public int getSize() { return getLength(); }
    public byte[] copyBytes() { return Bytes.copy(bytes, offset, length); }
    public void write(DataOutput out) throws IOException { out.writeInt(length); out.write(bytes, offset, length); }
    public void readFields(DataInput in) throws IOException { set(new byte[in.readInt()]); in.readFully(bytes); }
    public int compareTo(ImmutableBytesWritable other) {
        return Bytes.compareTo(bytes, offset, length, other.bytes, other.offset, other.length);
    }
    public int compareTo(byte[] other) { return Bytes.compareTo(bytes, offset, length, other, 0, other.length); }
    public boolean equals(Object other) {
        return other instanceof byte[] ? compareTo((byte[]) other) == 0
            : other instanceof ImmutableBytesWritable && compareTo((ImmutableBytesWritable) other) == 0;
    }
    public int hashCode() { return Bytes.hashCode(bytes, offset, length); }
    public String toString() { return Bytes.toHex(copyBytes()).replaceAll("(..)(?=.)", "$1 "); }
    public static byte[][] toArray(List<byte[]> all) { return all.toArray(new byte[0][]); }

    public static class Comparator extends WritableComparator {
        public Comparator() { super(ImmutableBytesWritable.class); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            return compareBytes(a, aAt + 4, aLength - 4, b, bAt + 4, bLength - 4);
        }
    }
}

/** From the first time up to, but without, the second. */
public class TimeRange {
    private final long min, max;

    @Deprecated public TimeRange() { this(0, Long.MAX_VALUE); }
    @Deprecated public TimeRange(long min, long max) {
        if (min < 0 || max < 0) {
            throw new IllegalArgumentException("Timestamp cannot be negative. minStamp:" + min + ", maxStamp:" + max);
        }
        if (max < min) throw new IllegalArgumentException("maxStamp is smaller than minStamp");
        this.min = min;
        this.max = max;
    }
    public static TimeRange allTime() { return new TimeRange(); }
    public static TimeRange at(long time) { return new TimeRange(time, time + 1); }
    public static TimeRange between(long min, long max) { return new TimeRange(min, max); }
    public static TimeRange from(long min) { return new TimeRange(min, Long.MAX_VALUE); }
    public static TimeRange until(long max) { return new TimeRange(0, max); }
    public long getMin() { return min; }
    public long getMax() { return max; }
    public boolean isAllTime() { return min == 0 && max == Long.MAX_VALUE; }
    public boolean withinTimeRange(long time) { return min <= time && time < max; }
    public String toString() { return "maxStamp=" + max + ", minStamp=" + min; }
}
