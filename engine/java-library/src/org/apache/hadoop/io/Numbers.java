// A Writable is a box that can be filled again, so that a task needs no new object for each record.
// The natives of `biglab.Wire` know that `value` is the only field of a number.
package org.apache.hadoop.io;

import java.io.*;

/** An int, written as 4 bytes. */
public class IntWritable implements WritableComparable<IntWritable> {
    private int value;

    public IntWritable() {}
    public IntWritable(int value) { this.value = value; }
    public int get() { return value; }
    public void set(int value) { this.value = value; }
    public void readFields(DataInput in) throws IOException { value = in.readInt(); }
    public void write(DataOutput out) throws IOException { out.writeInt(value); }
    public boolean equals(Object o) { return o instanceof IntWritable && ((IntWritable) o).value == value; }
    public int hashCode() { return value; }
    public int compareTo(IntWritable other) { return Integer.compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static class Comparator extends WritableComparator {
        public Comparator() { super(IntWritable.class); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            return Integer.compare(readInt(a, aAt), readInt(b, bAt));
        }
    }
}

/** A long, written as 8 bytes. */
public class LongWritable implements WritableComparable<LongWritable> {
    private long value;

    public LongWritable() {}
    public LongWritable(long value) { this.value = value; }
    public long get() { return value; }
    public void set(long value) { this.value = value; }
    public void readFields(DataInput in) throws IOException { value = in.readLong(); }
    public void write(DataOutput out) throws IOException { out.writeLong(value); }
    public boolean equals(Object o) { return o instanceof LongWritable && ((LongWritable) o).value == value; }
    public int hashCode() { return (int) value; }
    public int compareTo(LongWritable other) { return Long.compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static class Comparator extends WritableComparator {
        public Comparator() { super(LongWritable.class); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            return Long.compare(readLong(a, aAt), readLong(b, bAt));
        }
    }

    /** Sorts the largest first. */
    public static class DecreasingComparator extends Comparator {
        public int compare(WritableComparable a, WritableComparable b) { return super.compare(b, a); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            return super.compare(b, bAt, bLength, a, aAt, aLength);
        }
    }
}

/** A float, written as 4 bytes. */
public class FloatWritable implements WritableComparable<FloatWritable> {
    private float value;

    public FloatWritable() {}
    public FloatWritable(float value) { this.value = value; }
    public float get() { return value; }
    public void set(float value) { this.value = value; }
    public void readFields(DataInput in) throws IOException { value = in.readFloat(); }
    public void write(DataOutput out) throws IOException { out.writeFloat(value); }
    public boolean equals(Object o) { return o instanceof FloatWritable && ((FloatWritable) o).value == value; }
    public int hashCode() { return Float.floatToIntBits(value); }
    public int compareTo(FloatWritable other) { return Float.compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static class Comparator extends WritableComparator {
        public Comparator() { super(FloatWritable.class); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            return Float.compare(readFloat(a, aAt), readFloat(b, bAt));
        }
    }
}

/** A double, written as 8 bytes. */
public class DoubleWritable implements WritableComparable<DoubleWritable> {
    private double value;

    public DoubleWritable() {}
    public DoubleWritable(double value) { this.value = value; }
    public double get() { return value; }
    public void set(double value) { this.value = value; }
    public void readFields(DataInput in) throws IOException { value = in.readDouble(); }
    public void write(DataOutput out) throws IOException { out.writeDouble(value); }
    public boolean equals(Object o) { return o instanceof DoubleWritable && ((DoubleWritable) o).value == value; }
    public int hashCode() { return (int) Double.doubleToLongBits(value); }
    public int compareTo(DoubleWritable other) { return Double.compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static class Comparator extends WritableComparator {
        public Comparator() { super(DoubleWritable.class); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            return Double.compare(readDouble(a, aAt), readDouble(b, bAt));
        }
    }
}

public class BooleanWritable implements WritableComparable<BooleanWritable> {
    private boolean value;

    public BooleanWritable() {}
    public BooleanWritable(boolean value) { this.value = value; }
    public boolean get() { return value; }
    public void set(boolean value) { this.value = value; }
    public void readFields(DataInput in) throws IOException { value = in.readBoolean(); }
    public void write(DataOutput out) throws IOException { out.writeBoolean(value); }
    public boolean equals(Object o) { return o instanceof BooleanWritable && ((BooleanWritable) o).value == value; }
    public int hashCode() { return value ? 0 : 1; }
    public int compareTo(BooleanWritable other) { return Boolean.compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static class Comparator extends WritableComparator {
        public Comparator() { super(BooleanWritable.class); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            return compareBytes(a, aAt, aLength, b, bAt, bLength);
        }
    }
}

public class ByteWritable implements WritableComparable<ByteWritable> {
    private byte value;

    public ByteWritable() {}
    public ByteWritable(byte value) { this.value = value; }
    public byte get() { return value; }
    public void set(byte value) { this.value = value; }
    public void readFields(DataInput in) throws IOException { value = in.readByte(); }
    public void write(DataOutput out) throws IOException { out.writeByte(value); }
    public boolean equals(Object o) { return o instanceof ByteWritable && ((ByteWritable) o).value == value; }
    public int hashCode() { return value; }
    public int compareTo(ByteWritable other) { return Byte.compare(value, other.value); }
    public String toString() { return String.valueOf(value); }
}

public class ShortWritable implements WritableComparable<ShortWritable> {
    private short value;

    public ShortWritable() {}
    public ShortWritable(short value) { this.value = value; }
    public short get() { return value; }
    public void set(short value) { this.value = value; }
    public void readFields(DataInput in) throws IOException { value = in.readShort(); }
    public void write(DataOutput out) throws IOException { out.writeShort(value); }
    public boolean equals(Object o) { return o instanceof ShortWritable && ((ShortWritable) o).value == value; }
    public int hashCode() { return value; }
    public int compareTo(ShortWritable other) { return Short.compare(value, other.value); }
    public String toString() { return String.valueOf(value); }
}

/** An int that takes fewer bytes when it is small. */
public class VIntWritable implements WritableComparable<VIntWritable> {
    private int value;

    public VIntWritable() {}
    public VIntWritable(int value) { this.value = value; }
    public int get() { return value; }
    public void set(int value) { this.value = value; }
    public void readFields(DataInput in) throws IOException { value = WritableUtils.readVInt(in); }
    public void write(DataOutput out) throws IOException { WritableUtils.writeVInt(out, value); }
    public boolean equals(Object o) { return o instanceof VIntWritable && ((VIntWritable) o).value == value; }
    public int hashCode() { return value; }
    public int compareTo(VIntWritable other) { return Integer.compare(value, other.value); }
    public String toString() { return String.valueOf(value); }
}

public class VLongWritable implements WritableComparable<VLongWritable> {
    private long value;

    public VLongWritable() {}
    public VLongWritable(long value) { this.value = value; }
    public long get() { return value; }
    public void set(long value) { this.value = value; }
    public void readFields(DataInput in) throws IOException { value = WritableUtils.readVLong(in); }
    public void write(DataOutput out) throws IOException { WritableUtils.writeVLong(out, value); }
    public boolean equals(Object o) { return o instanceof VLongWritable && ((VLongWritable) o).value == value; }
    public int hashCode() { return (int) value; }
    public int compareTo(VLongWritable other) { return Long.compare(value, other.value); }
    public String toString() { return String.valueOf(value); }
}

/** Stands for no key or no value, and takes no bytes. */
public class NullWritable implements WritableComparable<NullWritable> {
    private static final NullWritable ONLY = new NullWritable();

    private NullWritable() {}
    public static NullWritable get() { return ONLY; }
    public void readFields(DataInput in) throws IOException {}
    public void write(DataOutput out) throws IOException {}
    public boolean equals(Object o) { return o instanceof NullWritable; }
    public int hashCode() { return 0; }
    public int compareTo(NullWritable other) { return 0; }
    public String toString() { return "(null)"; }
}
