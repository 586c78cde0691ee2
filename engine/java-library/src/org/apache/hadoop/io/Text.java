// Writables that are bytes. Natives know that `bytes` and `length` are the first two fields.
package org.apache.hadoop.io;

import biglab.Wire;
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.*;
import java.util.Arrays;

public abstract class BinaryComparable implements Comparable<BinaryComparable> {
    public abstract int getLength();
    public abstract byte[] getBytes();
    public int compareTo(BinaryComparable other) { return compareTo(other.getBytes(), 0, other.getLength()); }
    public int compareTo(byte[] other, int offset, int length) {
        return Wire.compare(getBytes(), 0, getLength(), other, offset, length);
    }
    public boolean equals(Object o) { return o instanceof BinaryComparable && compareTo((BinaryComparable) o) == 0; }
    public int hashCode() { return Wire.hash(getBytes(), 0, getLength()); }
}

/** A string that is kept as UTF-8 and can be filled again. It sorts by its bytes. */
public class Text extends BinaryComparable implements WritableComparable<BinaryComparable> {
    public static final int DEFAULT_MAX_LEN = 1024 * 1024;
    private byte[] bytes;
    private int length;

    public Text() { bytes = new byte[0]; }
    public Text(String string) { setString(string); }
    public Text(Text other) { this(); set(other); }
    public Text(byte[] utf8) { this(); set(utf8); }
    private native void setString(String string);
    public native void set(String string);
    public void set(Text other) { set(other.bytes, 0, other.length); }
    public void set(byte[] utf8) { set(utf8, 0, utf8.length); }
    public void set(byte[] utf8, int start, int count) {
        if (bytes.length < count) bytes = new byte[count];
        System.arraycopy(utf8, start, bytes, 0, count);
        length = count;
    }
    public void append(byte[] utf8, int start, int count) {
        if (bytes.length < length + count) bytes = Arrays.copyOf(bytes, Math.max(length + count, length << 1));
        System.arraycopy(utf8, start, bytes, length, count);
        length += count;
    }
    public void clear() { length = 0; }
    /** The whole buffer, of which only the first getLength() bytes count. copyBytes() gives just those. */
    public byte[] getBytes() { return bytes; }
    public byte[] copyBytes() { return Arrays.copyOf(bytes, length); }
    /** The number of bytes, not of characters. */
    public int getLength() { return length; }
    /** The code point that starts at this byte, or -1. */
    public int charAt(int position) {
        if (position < 0 || position >= length || (bytes[position] & 0xC0) == 0x80) return -1;
        return new String(bytes, position, Math.min(4, length - position), StandardCharsets.UTF_8).codePointAt(0);
    }
    /** The byte at which the text first occurs, or -1. */
    public int find(String what) { return find(what, 0); }
    public int find(String what, int start) {
        Text part = new Text(what);
        for (int at = start; at + part.length <= length; at++) {
            if (part.compareTo(bytes, at, part.length) == 0) return at;
        }
        return -1;
    }
    public native String toString();
    public boolean equals(Object o) { return o instanceof Text && super.equals(o); }
    public void readFields(DataInput in) throws IOException { readWithKnownLength(in, WritableUtils.readVInt(in)); }
    public void readWithKnownLength(DataInput in, int count) throws IOException {
        if (bytes.length < count) bytes = new byte[count];
        in.readFully(bytes, 0, count);
        length = count;
    }
    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVInt(out, length);
        out.write(bytes, 0, length);
    }
    public static void skip(DataInput in) throws IOException { in.skipBytes(WritableUtils.readVInt(in)); }
    public static String readString(DataInput in) throws IOException {
        Text text = new Text();
        text.readFields(in);
        return text.toString();
    }
    public static int writeString(DataOutput out, String string) throws IOException {
        Text text = new Text(string);
        text.write(out);
        return text.length;
    }
    public static String decode(byte[] utf8) throws CharacterCodingException { return decode(utf8, 0, utf8.length); }
    public static String decode(byte[] utf8, int start, int length) throws CharacterCodingException {
        return new String(utf8, start, length, StandardCharsets.UTF_8);
    }
    public static ByteBuffer encode(String string) throws CharacterCodingException {
        Text text = new Text(string);
        return ByteBuffer.wrap(text.bytes, 0, text.length);
    }
    public static int utf8Length(String string) { return new Text(string).length; }

    public static class Comparator extends WritableComparator {
        public Comparator() { super(Text.class); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            int aHead = WritableUtils.decodeVIntSize(a[aAt]), bHead = WritableUtils.decodeVIntSize(b[bAt]);
            return compareBytes(a, aAt + aHead, aLength - aHead, b, bAt + bHead, bLength - bHead);
        }
    }
}

/** Bytes that can be filled again. */
public class BytesWritable extends BinaryComparable implements WritableComparable<BinaryComparable> {
    private byte[] bytes;
    private int length;

    public BytesWritable() { this(new byte[0]); }
    public BytesWritable(byte[] bytes) { this(bytes, bytes.length); }
    public BytesWritable(byte[] bytes, int length) { this.bytes = bytes; this.length = length; }
    /** The whole buffer, of which only the first getLength() bytes count. */
    public byte[] getBytes() { return bytes; }
    @Deprecated public byte[] get() { return bytes; }
    public byte[] copyBytes() { return Arrays.copyOf(bytes, length); }
    public int getLength() { return length; }
    @Deprecated public int getSize() { return length; }
    public void setSize(int size) {
        if (size > bytes.length) setCapacity((int) (3L * size / 2));
        length = size;
    }
    public int getCapacity() { return bytes.length; }
    public void setCapacity(int capacity) {
        length = Math.min(length, capacity);
        bytes = Arrays.copyOf(copyBytes(), capacity);
    }
    public void set(BytesWritable other) { set(other.bytes, 0, other.length); }
    public void set(byte[] data, int offset, int count) {
        length = 0;
        setSize(count);
        System.arraycopy(data, offset, bytes, 0, count);
    }
    public void readFields(DataInput in) throws IOException {
        length = 0;
        setSize(in.readInt());
        in.readFully(bytes, 0, length);
    }
    public void write(DataOutput out) throws IOException { out.writeInt(length); out.write(bytes, 0, length); }
    public boolean equals(Object o) { return o instanceof BytesWritable && super.equals(o); }
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) text.append(String.format(i == 0 ? "%02x" : " %02x", bytes[i] & 255));
        return text.toString();
    }

    public static class Comparator extends WritableComparator {
        public Comparator() { super(BytesWritable.class); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            return compareBytes(a, aAt + 4, aLength - 4, b, bAt + 4, bLength - 4);
        }
    }
}
