// Numbers go high byte first. A Writable's `write` and `readFields` are made of these calls.
package java.io;

import biglab.*;

/** Reads values in the order and the form that a DataOutput wrote them. */
public interface DataInput {
    void readFully(byte[] bytes) throws IOException;
    void readFully(byte[] bytes, int offset, int length) throws IOException;
    int skipBytes(int count) throws IOException;
    boolean readBoolean() throws IOException;
    byte readByte() throws IOException;
    int readUnsignedByte() throws IOException;
    short readShort() throws IOException;
    int readUnsignedShort() throws IOException;
    char readChar() throws IOException;
    int readInt() throws IOException;
    long readLong() throws IOException;
    float readFloat() throws IOException;
    double readDouble() throws IOException;
    String readLine() throws IOException;
    /** Reads a string that writeUTF wrote. */
    String readUTF() throws IOException;
}

/** Writes values as bytes. */
public interface DataOutput {
    void write(int value) throws IOException;
    void write(byte[] bytes) throws IOException;
    void write(byte[] bytes, int offset, int length) throws IOException;
    void writeBoolean(boolean value) throws IOException;
    void writeByte(int value) throws IOException;
    void writeShort(int value) throws IOException;
    void writeChar(int value) throws IOException;
    void writeInt(int value) throws IOException;
    void writeLong(long value) throws IOException;
    void writeFloat(float value) throws IOException;
    void writeDouble(double value) throws IOException;
    /** Writes the low byte of each character, and no length. */
    void writeBytes(String text) throws IOException;
    void writeChars(String text) throws IOException;
    /** Writes two bytes of length, then the text. */
    void writeUTF(String text) throws IOException;
}

public class DataInputStream extends FilterInputStream implements DataInput {
    private final byte[] word = new byte[8];

    public DataInputStream(InputStream in) { super(in); }
    public final void readFully(byte[] bytes) throws IOException { readFully(bytes, 0, bytes.length); }
    public final void readFully(byte[] bytes, int offset, int length) throws IOException {
        if (length < 0) throw new IndexOutOfBoundsException();
        for (int count; length > 0; offset += count, length -= count) {
            if ((count = in.read(bytes, offset, length)) < 0) throw new EOFException();
        }
    }
    public final int skipBytes(int count) throws IOException {
        int done = 0;
        for (long part; done < count && (part = in.skip(count - done)) > 0; ) done += part;
        return done;
    }
    // A record's buffer has quicker ways for these two. Their names keep clear of a student's.
    protected String $text(int size) throws IOException { return readText(this, size); }
    protected long $number(int size) throws IOException {
        if (size == 1) {
            int value = in.read();
            if (value < 0) throw new EOFException();
            return value;
        }
        readFully(word, 0, size);
        return Binary.get(word, 0, size);
    }
    public final int readUnsignedByte() throws IOException { return (int) $number(1); }
    public final boolean readBoolean() throws IOException { return $number(1) != 0; }
    public final byte readByte() throws IOException { return (byte) $number(1); }
    public final short readShort() throws IOException { return (short) $number(2); }
    public final int readUnsignedShort() throws IOException { return (int) $number(2); }
    public final char readChar() throws IOException { return (char) $number(2); }
    public final int readInt() throws IOException { return (int) $number(4); }
    public final long readLong() throws IOException { return $number(8); }
    public final float readFloat() throws IOException { return Float.intBitsToFloat((int) $number(4)); }
    public final double readDouble() throws IOException { return Double.longBitsToDouble($number(8)); }
    @Deprecated
    public final String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next;
        while ((next = in.read()) >= 0 && next != '\n') if (next != '\r') line.append((char) next);
        return next < 0 && line.length() == 0 ? null : line.toString();
    }
    public final String readUTF() throws IOException { return $text((int) $number(2)); }
    public static String readUTF(DataInput in) throws IOException { return readText(in, in.readUnsignedShort()); }
    private static String readText(DataInput in, int size) throws IOException {
        byte[] bytes = new byte[size];
        in.readFully(bytes, 0, size);
        return Binary.fromModifiedUtf8(bytes);
    }
}

public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;
    private final byte[] word = new byte[8];

    public DataOutputStream(OutputStream out) { super(out); }
    public void write(int value) throws IOException { out.write(value); written++; }
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        written += length;
    }
    // A record's buffer has quicker ways for these two. Their names keep clear of a student's.
    protected void $text(String text) throws IOException {
        byte[] bytes = Binary.toModifiedUtf8(text);
        write(bytes, 0, bytes.length);
    }
    protected void $number(long value, int size) throws IOException {
        Binary.put(word, 0, size, value);
        if (size == 1) out.write((int) value);
        else out.write(word, 0, size);
        written += size;
    }
    public final void writeBoolean(boolean value) throws IOException { $number(value ? 1 : 0, 1); }
    public final void writeByte(int value) throws IOException { $number(value, 1); }
    public final void writeShort(int value) throws IOException { $number(value, 2); }
    public final void writeChar(int value) throws IOException { $number(value, 2); }
    public final void writeInt(int value) throws IOException { $number(value, 4); }
    public final void writeLong(long value) throws IOException { $number(value, 8); }
    public final void writeFloat(float value) throws IOException { $number(Float.floatToIntBits(value), 4); }
    public final void writeDouble(double value) throws IOException { $number(Double.doubleToLongBits(value), 8); }
    public final void writeBytes(String text) throws IOException {
        byte[] bytes = new byte[text.length()];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) text.charAt(i);
        write(bytes, 0, bytes.length);
    }
    public final void writeChars(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) $number(text.charAt(i), 2);
    }
    public final void writeUTF(String text) throws IOException { $text(text); }
    public final int size() { return written; }
}

/** A local file that can be read and written at any position. */
public class RandomAccessFile implements DataInput, DataOutput, Closeable {
    private final FileInput file;
    private final DataInputStream in;
    private final DataOutputStream out;

    public RandomAccessFile(String path, String mode) throws FileNotFoundException { this(new File(path), mode); }
    public RandomAccessFile(File path, String mode) throws FileNotFoundException {
        if (!mode.matches("r|rw[sd]?")) {
            String modes = "\"r\", \"rw\", \"rws\", or \"rwd\"";
            throw new IllegalArgumentException("Illegal mode \"" + mode + "\" must be one of " + modes);
        }
        file = new FileInput(OpenFile.open(path.getPath(), mode.equals("r") ? OpenFile.READ : OpenFile.APPEND));
        in = new DataInputStream(file);
        out = new DataOutputStream(new OutputStream() {
            public void write(int value) throws IOException { write(new byte[] {(byte) value}, 0, 1); }
            public void write(byte[] bytes, int offset, int length) throws IOException {
                file.available();
                if (mode.equals("r")) throw new IOException("Bad file descriptor");
                file.file().write(file.position(), bytes, offset, length);
                file.skip(length);
            }
        });
    }
    public long getFilePointer() throws IOException { return file.position(); }
    public void seek(long position) throws IOException {
        if (position < 0) throw new IOException("Negative seek offset");
        file.seek(position);
    }
    public long length() throws IOException { return file.file().size(); }
    public void setLength(long length) throws IOException {
        file.file().resize(length);
        file.seek(Math.min(length, file.position()));
    }
    public void close() throws IOException { file.close(); }
    public int read() throws IOException { return file.read(); }
    public int read(byte[] bytes) throws IOException { return file.read(bytes); }
    public int read(byte[] bytes, int offset, int length) throws IOException { return in.read(bytes, offset, length); }
    public int skipBytes(int count) throws IOException { return in.skipBytes(Math.min(count, file.available())); }
    public void readFully(byte[] bytes) throws IOException { in.readFully(bytes); }
    public void readFully(byte[] to, int offset, int length) throws IOException { in.readFully(to, offset, length); }
    public boolean readBoolean() throws IOException { return in.readBoolean(); }
    public byte readByte() throws IOException { return in.readByte(); }
    public int readUnsignedByte() throws IOException { return in.readUnsignedByte(); }
    public short readShort() throws IOException { return in.readShort(); }
    public int readUnsignedShort() throws IOException { return in.readUnsignedShort(); }
    public char readChar() throws IOException { return in.readChar(); }
    public int readInt() throws IOException { return in.readInt(); }
    public long readLong() throws IOException { return in.readLong(); }
    public float readFloat() throws IOException { return in.readFloat(); }
    public double readDouble() throws IOException { return in.readDouble(); }
    public String readLine() throws IOException { return in.readLine(); }
    public String readUTF() throws IOException { return in.readUTF(); }
    public void write(byte[] bytes, int offset, int length) throws IOException { out.write(bytes, offset, length); }
    public void write(int value) throws IOException { out.write(value); }
    public void write(byte[] value) throws IOException { out.write(value); }
    public void writeBoolean(boolean value) throws IOException { out.writeBoolean(value); }
    public void writeByte(int value) throws IOException { out.writeByte(value); }
    public void writeShort(int value) throws IOException { out.writeShort(value); }
    public void writeChar(int value) throws IOException { out.writeChar(value); }
    public void writeInt(int value) throws IOException { out.writeInt(value); }
    public void writeLong(long value) throws IOException { out.writeLong(value); }
    public void writeFloat(float value) throws IOException { out.writeFloat(value); }
    public void writeDouble(double value) throws IOException { out.writeDouble(value); }
    public void writeBytes(String value) throws IOException { out.writeBytes(value); }
    public void writeChars(String value) throws IOException { out.writeChars(value); }
    public void writeUTF(String value) throws IOException { out.writeUTF(value); }
}
