package java.io;

import biglab.*;
import java.util.Arrays;

/** Marks a class whose objects may be turned into bytes. */
public interface Serializable {}

public interface Closeable extends AutoCloseable {
    void close() throws IOException;
}

public interface Flushable {
    void flush() throws IOException;
}

/** A source of bytes. */
public abstract class InputStream implements Closeable {
    /** The next byte as 0 to 255, or -1 at the end. */
    public abstract int read() throws IOException;
    /** Fills some of the array, and gives how many bytes came, or -1 at the end. */
    public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkRange(bytes.length, offset, length);
        int count = 0;
        for (int next; count < length && (next = read()) >= 0; ) bytes[offset + count++] = (byte) next;
        return count == 0 && length > 0 ? -1 : count;
    }
    public byte[] readAllBytes() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Streams.copy(this, all);
        return all.toByteArray();
    }
    public long transferTo(OutputStream out) throws IOException { return Streams.copy(this, out); }
    public long skip(long count) throws IOException {
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }
    public int available() throws IOException { return 0; }
    public void close() throws IOException {}
    public void mark(int limit) {}
    public void reset() throws IOException { throw new IOException("mark/reset not supported"); }
    public boolean markSupported() { return false; }
}

/** A place to write bytes to. */
public abstract class OutputStream implements Closeable, Flushable {
    public abstract void write(int value) throws IOException;
    public void write(byte[] bytes) throws IOException { write(bytes, 0, bytes.length); }
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkRange(bytes.length, offset, length);
        for (int i = 0; i < length; i++) write(bytes[offset + i]);
    }
    public void flush() throws IOException {}
    public void close() throws IOException {}
}

public class FilterInputStream extends InputStream {
    protected InputStream in;

    protected FilterInputStream(InputStream in) { this.in = in; }
    public int read() throws IOException { return in.read(); }
    public int read(byte[] bytes, int offset, int length) throws IOException { return in.read(bytes, offset, length); }
    public long skip(long count) throws IOException { return in.skip(count); }
    public int available() throws IOException { return in.available(); }
    public void close() throws IOException { in.close(); }
    public void mark(int limit) { in.mark(limit); }
    public void reset() throws IOException { in.reset(); }
    public boolean markSupported() { return in.markSupported(); }
}

public class FilterOutputStream extends OutputStream {
    protected OutputStream out;

    public FilterOutputStream(OutputStream out) { this.out = out; }
    public void write(int value) throws IOException { out.write(value); }
    public void flush() throws IOException { out.flush(); }
    public void close() throws IOException {
        try (OutputStream closing = out) { flush(); }
    }
}

/** Reads the bytes of an array. */
public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos, mark, count;

    public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }
    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        pos = mark = offset;
        count = Math.min(offset + length, bytes.length);
    }
    public int read() { return pos < count ? buf[pos++] & 255 : -1; }
    public int read(byte[] bytes, int offset, int length) {
        Streams.checkRange(bytes.length, offset, length);
        if (pos >= count) return -1;
        if (length > count - pos) length = count - pos;
        System.arraycopy(buf, pos, bytes, offset, length);
        pos += length;
        return length;
    }
    public long skip(long wanted) {
        int skipped = (int) Math.max(0, Math.min(wanted, count - pos));
        pos += skipped;
        return skipped;
    }
    public int available() { return count - pos; }
    public void mark(int limit) { mark = pos; }
    public void reset() { pos = mark; }
    public boolean markSupported() { return true; }
}

/** Collects bytes in memory. */
public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() { this(32); }
    public ByteArrayOutputStream(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new byte[size];
    }
    public void write(int value) {
        if (count == buf.length) buf = Arrays.copyOf(buf, 2 * count + 1);
        buf[count++] = (byte) value;
    }
    public void write(byte[] bytes, int offset, int length) {
        Streams.checkRange(bytes.length, offset, length);
        if (count + length > buf.length) buf = Arrays.copyOf(buf, Math.max(2 * buf.length, count + length));
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }
    public void writeTo(OutputStream out) throws IOException { out.write(buf, 0, count); }
    public void reset() { count = 0; }
    public int size() { return count; }
    public byte[] toByteArray() { return Arrays.copyOf(buf, count); }
    public String toString() { return new String(buf, 0, count); }
    public String toString(String charset) throws UnsupportedEncodingException {
        return new String(buf, 0, count, charset);
    }
}

/** Reads ahead, so that small reads are cheap. */
public class BufferedInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int pos, count, markpos = -1, marklimit;

    public BufferedInputStream(InputStream in) { this(in, 8192); }
    public BufferedInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        buf = new byte[size];
    }
    private boolean fill() throws IOException {
        Streams.checkOpen(in == null, "Stream closed");
        if (markpos >= 0 && count - markpos >= Math.max(marklimit, buf.length)) markpos = -1;
        if (markpos < 0) pos = count = 0;
        else if (count == buf.length) buf = Arrays.copyOf(buf, 2 * count);
        count += Math.max(0, in.read(buf, count, buf.length - count));
        return pos < count;
    }
    public int read() throws IOException { return pos < count || fill() ? buf[pos++] & 255 : -1; }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkRange(bytes.length, offset, length);
        int done = 0;
        while (done < length && (done == 0 || in.available() > 0)) {
            if (pos >= count && !fill()) return done == 0 ? -1 : done;
            int part = Math.min(length - done, count - pos);
            System.arraycopy(buf, pos, bytes, offset + done, part);
            pos += part;
            done += part;
        }
        return done;
    }
    public long skip(long wanted) throws IOException {
        if (wanted <= 0) return 0;
        if (pos >= count && markpos < 0 && in != null) return in.skip(wanted);
        int skipped = pos < count || fill() ? (int) Math.min(wanted, count - pos) : 0;
        pos += skipped;
        return skipped;
    }
    public int available() throws IOException {
        Streams.checkOpen(in == null, "Stream closed");
        return count - pos + in.available();
    }
    public void mark(int limit) { marklimit = limit; markpos = pos; }
    public void reset() throws IOException {
        if (markpos < 0) throw new IOException("Resetting to invalid mark");
        pos = markpos;
    }
    public boolean markSupported() { return true; }
    public void close() throws IOException {
        if (in != null) in.close();
        in = null;
        count = 0;
    }
}

/** Holds bytes back until it is full, flushed or closed. */
public class BufferedOutputStream extends FilterOutputStream {
    protected byte[] buf;
    protected int count;

    public BufferedOutputStream(OutputStream out) { this(out, 8192); }
    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        buf = new byte[size];
    }
    private void drain() throws IOException {
        if (count == 0) return;
        Streams.holding(-1);
        out.write(buf, 0, count);
        count = 0;
    }
    public void write(int value) throws IOException {
        if (count == buf.length) drain();
        if (count == 0) Streams.holding(1);
        buf[count++] = (byte) value;
    }
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (length > buf.length - count) drain();
        if (length >= buf.length) {
            out.write(bytes, offset, length);
        } else if (length > 0) {
            if (count == 0) Streams.holding(1);
            System.arraycopy(bytes, offset, buf, count, length);
            count += length;
        }
    }
    public void flush() throws IOException { drain(); out.flush(); }
}

/** A stream to which bytes can be given back, to be read again. */
public class PushbackInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int pos;

    public PushbackInputStream(InputStream in) { this(in, 1); }
    public PushbackInputStream(InputStream in, int size) { super(in); buf = new byte[pos = size]; }
    public int read() throws IOException { return pos < buf.length ? buf[pos++] & 255 : in.read(); }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = 0;
        while (count < length && pos < buf.length) bytes[offset + count++] = buf[pos++];
        int more = count < length ? in.read(bytes, offset + count, length - count) : 0;
        return count == 0 ? more : count + Math.max(more, 0);
    }
    public void unread(int value) throws IOException {
        if (pos == 0) throw new IOException("Push back buffer is full");
        buf[--pos] = (byte) value;
    }
    public void unread(byte[] bytes) throws IOException { unread(bytes, 0, bytes.length); }
    public void unread(byte[] bytes, int offset, int length) throws IOException {
        while (length > 0) unread(bytes[offset + --length]);
    }
    public long skip(long count) throws IOException {
        return count > 0 && pos < buf.length && read() >= 0 ? 1 + skip(count - 1) : in.skip(count);
    }
    public int available() throws IOException { return buf.length - pos + in.available(); }
    public boolean markSupported() { return false; }
}
