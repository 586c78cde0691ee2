// The buffers have Java's sizes, so a program that forgets to close a file loses just what it would lose there.
package java.io;

import biglab.*;
import java.nio.charset.*;

/** A place to write characters to. */
public abstract class Writer implements Appendable, Closeable, Flushable {
    public abstract void write(char[] chars, int offset, int length) throws IOException;
    public abstract void flush() throws IOException;
    public abstract void close() throws IOException;
    /** Writes the character with this code, not the number's digits. */
    public void write(int code) throws IOException { write(String.valueOf((char) code), 0, 1); }
    public void write(char[] chars) throws IOException { write(chars, 0, chars.length); }
    public void write(String text) throws IOException { write(text, 0, text.length()); }
    public void write(String text, int offset, int length) throws IOException {
        write(text.substring(offset, offset + length).toCharArray(), 0, length);
    }
    public Writer append(CharSequence text) throws IOException { write(String.valueOf(text)); return this; }
    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append(text.subSequence(start, end));
    }
    public Writer append(char value) throws IOException { write(value); return this; }
}

/** Turns characters into a stream's bytes, as UTF-8 unless told otherwise. */
public class OutputStreamWriter extends Writer {
    private final OutputStream out;
    private Charset charset;
    private final byte[] buffer = new byte[8192];
    private int count;
    // The first half of a surrogate pair, which cannot be encoded alone.
    private String held;
    private boolean closed;

    public OutputStreamWriter(OutputStream out) { this(out, StandardCharsets.UTF_8); }
    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(out, Streams.charset(charset));
    }
    public OutputStreamWriter(OutputStream out, Charset charset) {
        if (out == null) throw new NullPointerException();
        this.out = out;
        this.charset = charset;
    }
    public void write(char[] chars, int offset, int length) throws IOException {
        write(new String(chars, offset, length), 0, length);
    }
    public void write(String text, int offset, int length) throws IOException {
        Streams.checkOpen(closed, "Stream closed");
        text = text.substring(offset, offset + length);
        if (length == 0) return;
        if (held != null) text = held + text;
        int last = text.length() - 1;
        held = Character.isHighSurrogate(text.charAt(last)) ? text.substring(last) : null;
        byte[] bytes = (held == null ? text : text.substring(0, last)).getBytes(charset);
        // Only the first piece gets a byte-order mark.
        if (charset == StandardCharsets.UTF_16) charset = StandardCharsets.UTF_16BE;
        for (int done = 0, part; done < bytes.length; done += part, count += part) {
            if (count == buffer.length) drain();
            if (count == 0) Streams.holding(1);
            part = Math.min(bytes.length - done, buffer.length - count);
            System.arraycopy(bytes, done, buffer, count, part);
        }
    }
    private void drain() throws IOException {
        if (count == 0) return;
        Streams.holding(-1);
        out.write(buffer, 0, count);
        count = 0;
    }
    public String getEncoding() { return charset == StandardCharsets.UTF_8 ? "UTF8" : charset.name(); }
    public void flush() throws IOException {
        Streams.checkOpen(closed, "Stream closed");
        drain();
        out.flush();
    }
    public void close() throws IOException {
        if (closed) return;
        closed = true;
        drain();
        out.close();
    }
}

/** Writes a local text file. Close it, or the end of the text is lost. */
public class FileWriter extends OutputStreamWriter {
    public FileWriter(String path) throws IOException { this(path, false); }
    public FileWriter(File file) throws IOException { this(file, false); }
    public FileWriter(String path, boolean append) throws IOException { super(new FileOutputStream(path, append)); }
    public FileWriter(File file, boolean append) throws IOException { super(new FileOutputStream(file, append)); }
    public FileWriter(String path, Charset charset) throws IOException { super(new FileOutputStream(path), charset); }
    public FileWriter(File file, Charset charset) throws IOException { super(new FileOutputStream(file), charset); }
}

/** Holds text back until it is full, flushed or closed. */
public class BufferedWriter extends Writer {
    private Writer out;
    private final char[] buffer;
    private int count;

    public BufferedWriter(Writer out) { this(out, 8192); }
    public BufferedWriter(Writer out, int size) {
        if (out == null) throw new NullPointerException();
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = out;
        buffer = new char[size];
    }
    public void write(char[] chars, int offset, int length) throws IOException {
        write(new String(chars, offset, length), 0, length);
    }
    public void write(String text, int offset, int length) throws IOException {
        if (out == null) throw new IOException("Stream closed");
        for (int part; length > 0; offset += part, length -= part) {
            part = Math.min(length, buffer.length - count);
            if (count == 0) Streams.holding(1);
            text.getChars(offset, offset + part, buffer, count);
            if ((count += part) == buffer.length) drain();
        }
    }
    public void newLine() throws IOException { write("\n", 0, 1); }
    private void drain() throws IOException {
        Streams.checkOpen(out == null, "Stream closed");
        if (count == 0) return;
        Streams.holding(-1);
        out.write(buffer, 0, count);
        count = 0;
    }
    public void flush() throws IOException { drain(); out.flush(); }
    public void close() throws IOException {
        if (out == null) return;
        try (Writer closing = out) { drain(); } finally { out = null; }
    }
}

/** Collects text in memory. */
public class StringWriter extends Writer {
    private final StringBuffer text = new StringBuffer();

    public StringWriter() {}
    public StringWriter(int size) {}
    public void write(int code) { text.append((char) code); }
    public void write(char[] chars, int offset, int length) { text.append(chars, offset, length); }
    public void write(String more) { text.append(more); }
    public void write(String more, int offset, int length) { text.append(more.substring(offset, offset + length)); }
    public StringWriter append(CharSequence more) { text.append(more); return this; }
    public StringWriter append(char value) { text.append(value); return this; }
    public StringBuffer getBuffer() { return text; }
    public String toString() { return text.toString(); }
    public void flush() {}
    public void close() throws IOException {}
}
