// Both streams hold the whole of their data in memory.
package java.util.zip;

import biglab.Binary;
import java.io.*;

/** Reads what gzip has compressed. */
public class GZIPInputStream extends FilterInputStream {
    private final InputStream source;

    public GZIPInputStream(InputStream in) throws IOException {
        super(new ByteArrayInputStream(Binary.gunzip(in.readAllBytes())));
        source = in;
    }
    public GZIPInputStream(InputStream in, int size) throws IOException { this(in); }
    public void close() throws IOException { source.close(); }
}

/** Compresses as gzip does. Nothing is written until it is finished or closed. */
public class GZIPOutputStream extends FilterOutputStream {
    private ByteArrayOutputStream plain = new ByteArrayOutputStream();

    public GZIPOutputStream(OutputStream out) throws IOException { super(out); }
    public GZIPOutputStream(OutputStream out, int size) throws IOException { this(out); }
    public void write(int value) throws IOException { write(new byte[] {(byte) value}, 0, 1); }
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (plain == null) throw new IOException("write beyond end of stream");
        plain.write(bytes, offset, length);
    }
    public void finish() throws IOException {
        if (plain != null) out.write(Binary.gzip(plain.toByteArray()));
        plain = null;
    }
    public void close() throws IOException { finish(); out.close(); }
}

public class CRC32 {
    private int crc;

    public void update(int value) { update(new byte[] {(byte) value}); }
    public void update(byte[] bytes) { update(bytes, 0, bytes.length); }
    public void update(byte[] bytes, int offset, int length) { crc = Binary.crc32(crc, bytes, offset, length); }
    public long getValue() { return crc & 0xFFFFFFFFL; }
    public void reset() { crc = 0; }
}

public class ZipException extends IOException {
    public ZipException() {}
    public ZipException(String message) { super(message); }
}
