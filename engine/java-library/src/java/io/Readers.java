// The readers keep their text in a String, whose native searches find a line's end far faster than a loop would.
package java.io;

import biglab.*;
import java.nio.charset.*;
import java.util.stream.Stream;

/** A source of characters. */
public abstract class Reader implements Readable, Closeable {
    public abstract int read(char[] chars, int offset, int length) throws IOException;
    public abstract void close() throws IOException;
    /** The next character, or -1 at the end. */
    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }
    public int read(char[] chars) throws IOException { return read(chars, 0, chars.length); }
    public int read(java.nio.CharBuffer buffer) throws IOException {
        int count = read(buffer.array(), buffer.position(), buffer.remaining());
        buffer.position(buffer.position() + Math.max(count, 0));
        return count;
    }
    public long skip(long count) throws IOException {
        if (count < 0) throw new IllegalArgumentException("skip value is negative");
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }
    public boolean ready() throws IOException { return false; }
    public boolean markSupported() { return false; }
    public void mark(int limit) throws IOException { throw new IOException("mark() not supported"); }
    public void reset() throws IOException { throw new IOException("reset() not supported"); }

    // The next piece of text, or null at the end.
    String nextPiece() throws IOException {
        char[] chars = new char[8192];
        int count = read(chars, 0, 8192);
        return count < 0 ? null : new String(chars, 0, count);
    }
    static int copy(String text, int from, char[] chars, int offset, int length) {
        Streams.checkRange(chars.length, offset, length);
        int count = Math.min(length, text.length() - from);
        text.getChars(from, from + count, chars, offset);
        return count == 0 && length > 0 ? -1 : count;
    }
}

/** Turns a stream's bytes into characters, as UTF-8 unless told otherwise. */
public class InputStreamReader extends Reader {
    private final InputStream in;
    private final Charset charset;
    private final byte[] bytes = new byte[8192];
    // The bytes of a character whose rest has not come yet.
    private int held;
    private String text = "";
    private int at;
    private boolean closed;

    public InputStreamReader(InputStream in) { this(in, StandardCharsets.UTF_8); }
    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in, Streams.charset(charset));
    }
    public InputStreamReader(InputStream in, Charset charset) {
        if (in == null) throw new NullPointerException();
        this.in = in;
        this.charset = charset;
    }
    private boolean fill() throws IOException {
        Streams.checkOpen(closed, "Stream closed");
        while (at == text.length()) {
            at = 0;
            boolean isUtf8 = charset == StandardCharsets.UTF_8;
            if (!isUtf8 && charset.name().startsWith("UTF-")) {
                text = new String(in.readAllBytes(), charset);
                return !text.isEmpty();
            }
            int count = in.read(bytes, held, bytes.length - held), end = held + Math.max(count, 0);
            held = isUtf8 && count >= 0 ? unfinished(end) : 0;
            text = new String(bytes, 0, end - held, charset);
            System.arraycopy(bytes, end - held, bytes, 0, held);
            if (count < 0) return end > 0;
        }
        return true;
    }
    private int unfinished(int end) {
        for (int back = 1; back <= 3 && back <= end; back++) {
            int lead = bytes[end - back] & 255;
            if (lead >= 0xC0) return back < (lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2) ? back : 0;
            if (lead < 0x80) break;
        }
        return 0;
    }
    String nextPiece() throws IOException {
        if (!fill()) return null;
        String piece = text.substring(at);
        at = text.length();
        return piece;
    }
    public int read() throws IOException { return fill() ? text.charAt(at++) : -1; }
    public int read(char[] chars, int offset, int length) throws IOException {
        int done = 0;
        while (done < length && (done == 0 || ready()) && fill()) {
            int count = copy(text, at, chars, offset + done, length - done);
            at += count;
            done += count;
        }
        return done == 0 && length > 0 ? -1 : done;
    }
    public boolean ready() throws IOException { return at < text.length() || in.available() > 0; }
    public String getEncoding() { return charset == StandardCharsets.UTF_8 ? "UTF8" : charset.name(); }
    public void close() throws IOException { closed = true; in.close(); }
}

/** Reads a local text file. For a file in HDFS, use FileSystem.open. */
public class FileReader extends InputStreamReader {
    public FileReader(String path) throws FileNotFoundException { super(new FileInputStream(path)); }
    public FileReader(File file) throws FileNotFoundException { super(new FileInputStream(file)); }
    public FileReader(String path, Charset charset) throws IOException { super(new FileInputStream(path), charset); }
    public FileReader(File file, Charset charset) throws IOException { super(new FileInputStream(file), charset); }
}

/** Reads text line by line. */
public class BufferedReader extends Reader {
    private Reader in;
    private String text = "";
    private int at, mark = -1, markLimit;
    // Where the next carriage return is, or the text's length. Stale if it is less than `at`.
    private int nextReturn = -1;
    private boolean afterReturn, markedAfterReturn;

    public BufferedReader(Reader in) { this(in, 8192); }
    public BufferedReader(Reader in, int size) {
        if (in == null) throw new NullPointerException();
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.in = in;
    }
    // Makes sure of a character at `at`, past the second half of a CRLF.
    private boolean fill() throws IOException {
        while (true) {
            if (at == text.length()) {
                Streams.checkOpen(in == null, "Stream closed");
                String piece = in.nextPiece();
                if (piece == null) return false;
                if (mark >= 0 && at - mark > markLimit) mark = -2;
                text = mark < 0 ? piece : text.substring(mark) + piece;
                at = text.length() - piece.length();
                mark = Math.min(mark, 0);
                nextReturn = -1;
            } else if (afterReturn) {
                afterReturn = false;
                if (text.charAt(at) == '\n') at++;
            } else {
                return true;
            }
        }
    }
    /** The next line without its line break, or null at the end. */
    public String readLine() throws IOException {
        StringBuilder start = null;
        while (fill()) {
            if (nextReturn < at && (nextReturn = text.indexOf('\r', at)) < 0) nextReturn = text.length();
            int end = text.indexOf('\n', at);
            if (end < 0 || end > nextReturn) end = nextReturn;
            String part = text.substring(at, end);
            at = end;
            if (end < text.length()) {
                afterReturn = at++ == nextReturn;
                return start == null ? part : start.append(part).toString();
            }
            if (start == null) start = new StringBuilder();
            start.append(part);
        }
        return start == null ? null : start.toString();
    }
    /** The remaining lines, read as they are needed. */
    public Stream<String> lines() {
        return new Pipeline<String>(() -> {
            try {
                String line = readLine();
                return line == null ? Source.END : line;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
    public int read() throws IOException { return fill() ? text.charAt(at++) : -1; }
    public int read(char[] chars, int offset, int length) throws IOException {
        int done = 0;
        while (done < length && (done == 0 || in.ready()) && fill()) {
            int count = copy(text, at, chars, offset + done, length - done);
            at += count;
            done += count;
        }
        return done == 0 && length > 0 ? -1 : done;
    }
    public boolean ready() throws IOException {
        Streams.checkOpen(in == null, "Stream closed");
        if (afterReturn && at < text.length() && text.charAt(at) == '\n') {
            afterReturn = false;
            at++;
        }
        return at < text.length() || in.ready();
    }
    public boolean markSupported() { return true; }
    public void mark(int limit) throws IOException {
        mark = at;
        markLimit = limit;
        markedAfterReturn = afterReturn;
    }
    public void reset() throws IOException {
        if (mark < 0) throw new IOException(mark == -1 ? "Stream not marked" : "Mark invalid");
        at = mark;
        afterReturn = markedAfterReturn;
        nextReturn = -1;
    }
    public void close() throws IOException {
        if (in != null) in.close();
        in = null;
        at = text.length();
    }
}

public class LineNumberReader extends BufferedReader {
    private int number;

    public LineNumberReader(Reader in) { super(in); }
    public int getLineNumber() { return number; }
    public void setLineNumber(int number) { this.number = number; }
    public String readLine() throws IOException {
        String line = super.readLine();
        if (line != null) number++;
        return line;
    }
    public int read() throws IOException {
        int next = super.read();
        if (next == '\n') number++;
        return next;
    }
}

/** Reads the characters of a string. */
public class StringReader extends Reader {
    private String text;
    private int at, mark;

    public StringReader(String text) { this.text = text.toString(); }
    public int read() throws IOException { return ready() && at < text.length() ? text.charAt(at++) : -1; }
    public int read(char[] chars, int offset, int length) throws IOException {
        ready();
        int count = copy(text, at, chars, offset, length);
        if (count > 0) at += count;
        return count;
    }
    public boolean ready() throws IOException { Streams.checkOpen(text == null, "Stream closed"); return true; }
    public boolean markSupported() { return true; }
    public void mark(int limit) throws IOException { mark = at; }
    public void reset() throws IOException { at = mark; }
    public void close() { text = null; }
}

/** The terminal, for a program whose input and output are not redirected. */
public final class Console implements Flushable {
    private static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));
    private final PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true);

    public Reader reader() { return IN; }
    public PrintWriter writer() { return out; }
    public Console format(String format, Object... args) { out.format(format, args); return this; }
    public Console printf(String format, Object... args) { return format(format, args); }
    public String readLine(String prompt, Object... args) { return format(prompt, args).readLine(); }
    public String readLine() { return IN.lines().findFirst().orElse(null); }
    public char[] readPassword(String prompt, Object... args) { return readPassword(); }
    public char[] readPassword() { throw new NotSupported("Console.readPassword"); }
    public void flush() { out.flush(); }
}
