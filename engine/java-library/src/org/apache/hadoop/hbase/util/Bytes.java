package org.apache.hadoop.hbase.util;

import java.io.*;
import java.math.*;
import java.nio.ByteBuffer;
import java.util.*;
import org.apache.hadoop.io.*;

/** HBase stores only bytes. Read a value back with the method for the type that wrote it. */
public class Bytes {
    public static final int SIZEOF_BOOLEAN = 1, SIZEOF_BYTE = 1, SIZEOF_CHAR = 2, SIZEOF_SHORT = 2, SIZEOF_INT = 4;
    public static final int SIZEOF_FLOAT = 4, SIZEOF_LONG = 8, SIZEOF_DOUBLE = 8;
    public static final Comparator<byte[]> BYTES_COMPARATOR = new ByteArrayComparator();
    public static final RawComparator<byte[]> BYTES_RAWCOMPARATOR = new ByteArrayComparator();

    public static class ByteArrayComparator implements RawComparator<byte[]> {
        public int compare(byte[] a, byte[] b) { return compareTo(a, b); }
        public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
            return compareTo(a, aAt, aLength, b, bAt, bLength);
        }
    }

    /** As UTF-8. */
    public static native byte[] toBytes(String text);
    /** Four bytes, the highest first, so numbers that are not negative sort in order. The shell shows them as \x00. */
    public static byte[] toBytes(int value) { return number(value, 4); }
    /** Eight bytes, as a counter has. */
    public static byte[] toBytes(long value) { return number(value, 8); }
    public static byte[] toBytes(short value) { return number(value, 2); }
    public static byte[] toBytes(float value) { return toBytes(Float.floatToRawIntBits(value)); }
    public static byte[] toBytes(double value) { return toBytes(Double.doubleToRawLongBits(value)); }
    public static byte[] toBytes(boolean value) { return number(value ? -1 : 0, 1); }
    public static byte[] toBytes(BigDecimal value) {
        return add(toBytes(value.scale()), value.unscaledValue().toByteArray());
    }
    public static byte[] toBytes(ByteBuffer buffer) { return getBytes((ByteBuffer) buffer.duplicate().position(0)); }
    public static byte[] getBytes(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return bytes;
    }
    private static native byte[] number(long value, int width);
    private static long read(byte[] bytes, int offset, int length, int width) {
        if (length != width) throw new IllegalArgumentException("Wrong length: " + length + ", expected " + width);
        if (offset + length > bytes.length) {
            throw new IllegalArgumentException("offset (" + offset + ") + length (" + length
                + ") exceed the capacity of the array: " + bytes.length);
        }
        long value = 0;
        for (int i = 0; i < width; i++) value = value << 8 | bytes[offset + i] & 255;
        return value;
    }
    /** Reads UTF-8. Null gives null. */
    public static String toString(byte[] bytes) { return bytes == null ? null : decode(bytes, 0, bytes.length); }
    public static String toString(byte[] bytes, int offset) {
        return bytes == null ? null : decode(bytes, offset, bytes.length - offset);
    }
    public static String toString(byte[] bytes, int offset, int length) {
        return bytes == null ? null : decode(bytes, offset, length);
    }
    public static String toString(byte[] a, String separator, byte[] b) {
        return toString(a) + separator + toString(b);
    }
    private static native String decode(byte[] bytes, int offset, int length);
    /** As the shell prints them: what is not plain ASCII becomes \x00. */
    public static String toStringBinary(byte[] bytes) { return bytes == null ? "null" : escape(bytes); }
    public static String toStringBinary(byte[] bytes, int offset, int length) {
        return escape(copy(bytes, offset, length));
    }
    private static native String escape(byte[] bytes);
    public static native byte[] toBytesBinary(String text);
    /** Reads the first four bytes. For digits that were stored as text, use Integer.parseInt(Bytes.toString(bytes)). */
    public static int toInt(byte[] bytes) { return toInt(bytes, 0, 4); }
    public static int toInt(byte[] bytes, int offset) { return toInt(bytes, offset, 4); }
    public static int toInt(byte[] bytes, int offset, int length) { return (int) read(bytes, offset, length, 4); }
    public static long toLong(byte[] bytes) { return read(bytes, 0, 8, 8); }
    public static long toLong(byte[] bytes, int offset) { return read(bytes, offset, 8, 8); }
    public static long toLong(byte[] bytes, int offset, int length) { return read(bytes, offset, length, 8); }
    public static short toShort(byte[] bytes) { return toShort(bytes, 0, 2); }
    public static short toShort(byte[] bytes, int offset) { return toShort(bytes, offset, 2); }
    public static short toShort(byte[] bytes, int offset, int length) { return (short) read(bytes, offset, length, 2); }
    public static float toFloat(byte[] bytes) { return toFloat(bytes, 0); }
    public static float toFloat(byte[] bytes, int offset) { return Float.intBitsToFloat(toInt(bytes, offset)); }
    public static double toDouble(byte[] bytes) { return toDouble(bytes, 0); }
    public static double toDouble(byte[] bytes, int offset) { return Double.longBitsToDouble(toLong(bytes, offset)); }
    public static boolean toBoolean(byte[] bytes) {
        if (bytes.length != 1) throw new IllegalArgumentException("Array has wrong size: " + bytes.length);
        return bytes[0] != 0;
    }
    public static BigDecimal toBigDecimal(byte[] bytes) {
        return bytes == null || bytes.length < 5 ? null : new BigDecimal(new BigInteger(tail(bytes, bytes.length - 4)),
            toInt(bytes));
    }
    public static BigDecimal toBigDecimal(byte[] bytes, int offset, int length) {
        return toBigDecimal(copy(bytes, offset, length));
    }
    public static int putBytes(byte[] to, int offset, byte[] from, int fromOffset, int length) {
        System.arraycopy(from, fromOffset, to, offset, length);
        return offset + length;
    }
    private static int put(byte[] to, int offset, byte[] number, String name) {
        if (to.length - offset >= number.length) return putBytes(to, offset, number, 0, number.length);
        throw new IllegalArgumentException("Not enough room to put " + name + " at offset " + offset + " in a "
            + to.length + " byte array");
    }
    public static int putByte(byte[] to, int offset, byte value) { to[offset] = value; return offset + 1; }
    public static int putShort(byte[] to, int offset, short value) {
        return put(to, offset, toBytes(value), "a short");
    }
    public static int putInt(byte[] to, int offset, int value) { return put(to, offset, toBytes(value), "an int"); }
    public static int putLong(byte[] to, int offset, long value) { return put(to, offset, toBytes(value), "a long"); }
    public static int putFloat(byte[] to, int offset, float value) { return put(to, offset, toBytes(value), "an int"); }
    public static int putDouble(byte[] to, int offset, double value) {
        return put(to, offset, toBytes(value), "a long");
    }
    /** Byte by byte and without sign, as row keys sort. */
    public static int compareTo(byte[] a, byte[] b) {
        return compareTo(a, 0, a == null ? 0 : a.length, b, 0, b == null ? 0 : b.length);
    }
    public static int compareTo(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
        return aLength == 0 || bLength == 0 ? aLength - bLength : WritableComparator.compareBytes(a, aAt, aLength, b,
            bAt, bLength);
    }
    public static boolean equals(byte[] a, byte[] b) { return Arrays.equals(a, b); }
    public static boolean equals(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
        return compareTo(a, aAt, aLength, b, bAt, bLength) == 0;
    }
    public static boolean startsWith(byte[] bytes, byte[] prefix) {
        return bytes != null && prefix != null && bytes.length >= prefix.length && equals(bytes, 0, prefix.length,
            prefix, 0, prefix.length);
    }
    public static int hashCode(byte[] bytes) { return WritableComparator.hashBytes(bytes, bytes.length); }
    public static int hashCode(byte[] bytes, int offset, int length) {
        return WritableComparator.hashBytes(bytes, offset, length);
    }
    public static int len(byte[] bytes) { return bytes == null ? 0 : bytes.length; }
    /** One after the other, as in a composite row key. */
    public static byte[] add(byte[] a, byte[] b) {
        byte[] both = Arrays.copyOf(a, a.length + b.length);
        System.arraycopy(b, 0, both, a.length, b.length);
        return both;
    }
    public static byte[] add(byte[] a, byte[] b, byte[] c) { return add(add(a, b), c); }
    public static byte[] add(byte[][] parts) {
        byte[] all = {};
        for (byte[] part : parts) all = add(all, part);
        return all;
    }
    public static byte[] copy(byte[] bytes) { return bytes == null ? null : bytes.clone(); }
    public static byte[] copy(byte[] bytes, int offset, int length) {
        if (bytes == null) return null;
        byte[] part = new byte[length];
        System.arraycopy(bytes, offset, part, 0, length);
        return part;
    }
    public static byte[] head(byte[] bytes, int length) {
        return bytes.length < length ? null : copy(bytes, 0, length);
    }
    public static byte[] tail(byte[] bytes, int length) {
        return bytes.length < length ? null : copy(bytes, bytes.length - length, length);
    }
    public static byte[] padHead(byte[] bytes, int length) { return add(new byte[length], bytes); }
    public static byte[] padTail(byte[] bytes, int length) { return add(bytes, new byte[length]); }
    public static int indexOf(byte[] bytes, byte target) { return indexOf(bytes, new byte[] { target }); }
    public static int indexOf(byte[] bytes, byte[] target) {
        for (int i = 0; i + target.length <= bytes.length; i++) {
            if (equals(bytes, i, target.length, target, 0, target.length)) return i;
        }
        return -1;
    }
    public static boolean contains(byte[] bytes, byte target) { return indexOf(bytes, target) >= 0; }
    public static boolean contains(byte[] bytes, byte[] target) { return indexOf(bytes, target) >= 0; }
    public static byte[][] toByteArrays(String[] texts) {
        byte[][] all = new byte[texts.length][];
        for (int i = 0; i < all.length; i++) all[i] = toBytes(texts[i]);
        return all;
    }
    public static byte[][] toByteArrays(String text) { return new byte[][] { toBytes(text) }; }
    public static String toHex(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte part : bytes) {
            text.append(Character.forDigit(part >> 4 & 15, 16)).append(Character.forDigit(part & 15, 16));
        }
        return text.toString();
    }
    public static String toHex(byte[] bytes, int offset, int length) { return toHex(copy(bytes, offset, length)); }
    /** The next key of the same length, or one byte longer if there is none. */
    public static byte[] unsignedCopyAndIncrement(byte[] bytes) {
        byte[] next = bytes.clone();
        for (int i = next.length - 1; i >= 0; i--) if (++next[i] != 0) return next;
        return add(new byte[] { 1 }, next);
    }
    public static byte[] fromHex(String text) {
        if (text.length() % 2 != 0) throw new IllegalArgumentException("length must be a multiple of 2");
        byte[] bytes = new byte[text.length() / 2];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Integer.parseInt(text.substring(2 * i, 2 * i + 2), 16);
        return bytes;
    }
    public static byte[] incrementBytes(byte[] value, long amount) {
        return toBytes(toLong(padHead(value, 8 - value.length)) + amount);
    }
    /** The two keys, with so many evenly spaced ones between them. */
    public static byte[][] split(byte[] first, byte[] last, int count) {
        int width = Math.max(first.length, last.length);
        BigInteger low = new BigInteger(1, Arrays.copyOf(first, width)),
            high = new BigInteger(1, Arrays.copyOf(last, width));
        if (low.compareTo(high) >= 0) throw new IllegalArgumentException("b <= a");
        if (count <= 0) throw new IllegalArgumentException("num cannot be <= 0");
        BigInteger step = high.subtract(low).divide(BigInteger.valueOf(count + 1));
        if (step.signum() == 0) return split(padTail(first, 1), padTail(last, 1), count);
        byte[][] keys = new byte[count + 2][];
        for (int i = 1; i <= count; i++) keys[i] = tail(padHead((low = low.add(step)).toByteArray(), width), width);
        keys[0] = first;
        keys[count + 1] = last;
        return keys;
    }
    public static void writeByteArray(DataOutput out, byte[] bytes) throws IOException {
        WritableUtils.writeVInt(out, len(bytes));
        if (bytes != null) out.write(bytes);
    }
    public static byte[] readByteArray(DataInput in) throws IOException {
        byte[] bytes = new byte[WritableUtils.readVInt(in)];
        in.readFully(bytes);
        return bytes;
    }
}

public class Pair<A, B> implements Serializable {
    protected A first;
    protected B second;

    public Pair() {}
    public Pair(A first, B second) { this.first = first; this.second = second; }
    public static <A, B> Pair<A, B> newPair(A first, B second) { return new Pair<>(first, second); }
    public A getFirst() { return first; }
    public B getSecond() { return second; }
    public void setFirst(A first) { this.first = first; }
    public void setSecond(B second) { this.second = second; }
    public boolean equals(Object other) {
        return other instanceof Pair && Objects.equals(first, ((Pair<?, ?>) other).first) && Objects.equals(second,
            ((Pair<?, ?>) other).second);
    }
    public int hashCode() { return Objects.hashCode(first) * 17 + Objects.hashCode(second); }
    public String toString() { return "{" + first + "," + second + "}"; }
}

/** For salting row keys. */
public class MD5Hash {
    public static String getMD5AsHex(byte[] key) { return getMD5AsHex(key, 0, key.length); }
    public static String getMD5AsHex(byte[] key, int offset, int length) {
        try {
            return Bytes.toHex(java.security.MessageDigest.getInstance("MD5").digest(Bytes.copy(key, offset, length)));
        } catch (java.security.NoSuchAlgorithmException e) {
            throw new RuntimeException(e);
        }
    }
}

/** Makes evenly spaced keys for a table that is split from the start. */
public class RegionSplitter {
    public interface SplitAlgorithm { byte[][] split(int regions); }

    private static byte[][] keys(int regions, long range, String format) {
        byte[][] keys = new byte[regions - 1][];
        for (int i = 1; i < regions; i++) keys[i - 1] = Bytes.toBytes(String.format(format, range / regions * i));
        return keys;
    }

    public static class HexStringSplit implements SplitAlgorithm {
        public byte[][] split(int regions) { return keys(regions, 1L << 32, "%08x"); }
    }

    public static class DecimalStringSplit implements SplitAlgorithm {
        public byte[][] split(int regions) { return keys(regions, 100000000, "%08d"); }
    }
}
