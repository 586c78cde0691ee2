package java.nio;

import biglab.*;
import java.util.Arrays;

public class BufferUnderflowException extends RuntimeException {}

public class BufferOverflowException extends RuntimeException {}

public class InvalidMarkException extends IllegalStateException {}

public enum ByteOrder {
    BIG_ENDIAN, LITTLE_ENDIAN;

    public static ByteOrder nativeOrder() { return LITTLE_ENDIAN; }
}

/** A run of values, with a position that moves from 0 up to a limit. */
public abstract class Buffer {
    int position, limit, capacity, mark = -1;

    Buffer(int capacity) { limit = this.capacity = capacity; }
    public final int capacity() { return capacity; }
    public final int position() { return position; }
    public final int limit() { return limit; }
    public final int remaining() { return limit - position; }
    public final boolean hasRemaining() { return position < limit; }
    public Buffer position(int at) {
        Checks.argument(at >= 0 && at <= limit, null);
        if (mark > (position = at)) mark = -1;
        return this;
    }
    public Buffer limit(int at) {
        Checks.argument(at >= 0 && at <= capacity, null);
        return position(Math.min(position, limit = at));
    }
    public Buffer mark() { mark = position; return this; }
    public Buffer reset() {
        if (mark < 0) throw new InvalidMarkException();
        return position(mark);
    }
    public Buffer rewind() { position = 0; mark = -1; return this; }
    public Buffer clear() { limit = capacity; return rewind(); }
    /** Turns from writing to reading: the limit becomes the position, and the position 0. */
    public Buffer flip() { limit = position; return rewind(); }
    // Moves on, and gives the position before.
    final int advance(int count, boolean writes) {
        if (count > limit - position) throw writes ? new BufferOverflowException() : new BufferUnderflowException();
        return (position += count) - count;
    }
}

public class CharBuffer extends Buffer implements CharSequence {
    private final char[] chars;

    private CharBuffer(char[] chars) { super(chars.length); this.chars = chars; }
    public static CharBuffer allocate(int capacity) { return wrap(new char[capacity]); }
    public static CharBuffer wrap(CharSequence text) { return wrap(text.toString().toCharArray()); }
    public static CharBuffer wrap(char[] chars) { return new CharBuffer(chars); }
    public final char[] array() { return chars; }
    public char get() { return chars[advance(1, false)]; }
    public CharBuffer put(char value) { chars[advance(1, true)] = value; return this; }
    public char get(int index) { return chars[index]; }
    public CharBuffer put(String text) {
        text.getChars(0, text.length(), chars, advance(text.length(), true));
        return this;
    }
    public int length() { return remaining(); }
    public char charAt(int index) { return chars[position + index]; }
    public CharBuffer subSequence(int start, int end) { return wrap(toString().substring(start, end)); }
    public String toString() { return new String(chars, position, remaining()); }
}

/** Reads and writes numbers in an array of bytes, high byte first. */
public class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    private final byte[] bytes;
    private final int offset;
    private boolean reversed;

    private ByteBuffer(byte[] bytes, int offset, int capacity) {
        super(capacity);
        this.bytes = bytes;
        this.offset = offset;
    }
    public static ByteBuffer allocate(int capacity) {
        Checks.argument(capacity >= 0, null);
        return wrap(new byte[capacity]);
    }
    public static ByteBuffer allocateDirect(int capacity) { return allocate(capacity); }
    public static ByteBuffer wrap(byte[] bytes) { return new ByteBuffer(bytes, 0, bytes.length); }
    public static ByteBuffer wrap(byte[] bytes, int offset, int length) {
        Streams.checkRange(bytes.length, offset, length);
        return wrap(bytes).position(offset).limit(offset + length);
    }
    public final byte[] array() { return bytes; }
    public final boolean hasArray() { return true; }
    public final int arrayOffset() { return offset; }
    public final ByteOrder order() { return reversed ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN; }
    public final ByteBuffer order(ByteOrder order) { reversed = order == ByteOrder.LITTLE_ENDIAN; return this; }
    public ByteBuffer position(int at) { super.position(at); return this; }
    public ByteBuffer limit(int at) { super.limit(at); return this; }
    public ByteBuffer rewind() { super.rewind(); return this; }
    public ByteBuffer clear() { super.clear(); return this; }
    public ByteBuffer flip() { super.flip(); return this; }
    public ByteBuffer slice() { return new ByteBuffer(bytes, offset + position, remaining()); }
    public ByteBuffer duplicate() { return new ByteBuffer(bytes, offset, capacity).position(position).limit(limit); }
    public ByteBuffer compact() { byte[] rest = rest(); return clear().put(rest); }
    private byte[] rest() { return Arrays.copyOfRange(bytes, offset + position, offset + limit); }
    private long ordered(long value, int size) { return reversed ? Long.reverseBytes(value) >>> 64 - 8 * size : value; }
    private long read(int index, int size) {
        Streams.checkRange(limit, index, size);
        return ordered(Binary.get(bytes, offset + index, size), size);
    }
    private ByteBuffer write(int index, int size, long value) {
        Streams.checkRange(limit, index, size);
        Binary.put(bytes, offset + index, size, ordered(value, size));
        return this;
    }
    public ByteBuffer get(byte[] to) { return get(to, 0, to.length); }
    public ByteBuffer get(byte[] to, int start, int length) {
        System.arraycopy(bytes, offset + advance(length, false), to, start, length);
        return this;
    }
    public final ByteBuffer put(byte[] from) { return put(from, 0, from.length); }
    public ByteBuffer put(byte[] from, int start, int length) {
        System.arraycopy(from, start, bytes, offset + advance(length, true), length);
        return this;
    }
    public ByteBuffer put(ByteBuffer from) { put(from.rest()); from.position(from.limit); return this; }
    public byte get() { return get(advance(1, false)); }
    public byte get(int index) { return (byte) read(index, 1); }
    public ByteBuffer put(byte value) { return put(advance(1, true), value); }
    public ByteBuffer put(int index, byte value) { return write(index, 1, value); }
    public char getChar() { return getChar(advance(2, false)); }
    public char getChar(int index) { return (char) read(index, 2); }
    public ByteBuffer putChar(char value) { return putChar(advance(2, true), value); }
    public ByteBuffer putChar(int index, char value) { return write(index, 2, value); }
    public short getShort() { return getShort(advance(2, false)); }
    public short getShort(int index) { return (short) read(index, 2); }
    public ByteBuffer putShort(short value) { return putShort(advance(2, true), value); }
    public ByteBuffer putShort(int index, short value) { return write(index, 2, value); }
    public int getInt() { return getInt(advance(4, false)); }
    public int getInt(int index) { return (int) read(index, 4); }
    public ByteBuffer putInt(int value) { return putInt(advance(4, true), value); }
    public ByteBuffer putInt(int index, int value) { return write(index, 4, value); }
    public long getLong() { return getLong(advance(8, false)); }
    public long getLong(int index) { return read(index, 8); }
    public ByteBuffer putLong(long value) { return putLong(advance(8, true), value); }
    public ByteBuffer putLong(int index, long value) { return write(index, 8, value); }
    public float getFloat() { return getFloat(advance(4, false)); }
    public float getFloat(int index) { return Float.intBitsToFloat((int) read(index, 4)); }
    public ByteBuffer putFloat(float value) { return putFloat(advance(4, true), value); }
    public ByteBuffer putFloat(int index, float value) { return write(index, 4, Float.floatToIntBits(value)); }
    public double getDouble() { return getDouble(advance(8, false)); }
    public double getDouble(int index) { return Double.longBitsToDouble(read(index, 8)); }
    public ByteBuffer putDouble(double value) { return putDouble(advance(8, true), value); }
    public ByteBuffer putDouble(int index, double value) { return write(index, 8, Double.doubleToLongBits(value)); }
    public int compareTo(ByteBuffer other) {
        for (int i = 0; i < remaining() && i < other.remaining(); i++) {
            int order = get(position + i) - other.get(other.position + i);
            if (order != 0) return order;
        }
        return remaining() - other.remaining();
    }
    public boolean equals(Object other) { return other instanceof ByteBuffer && compareTo((ByteBuffer) other) == 0; }
    public int hashCode() {
        int hash = 1;
        for (int i = limit - 1; i >= position; i--) hash = 31 * hash + bytes[offset + i];
        return hash;
    }
    public String toString() {
        return "java.nio.HeapByteBuffer[pos=" + position + " lim=" + limit + " cap=" + capacity + "]";
    }
}
