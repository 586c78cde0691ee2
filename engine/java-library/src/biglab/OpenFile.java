// What every file stream stands on, whether the file is local, in HDFS, or the terminal.
package biglab;

import java.io.*;
import java.nio.charset.*;

public final class OpenFile {
    public static final int READ = 0, REPLACE = 1, APPEND = 2;
    private Object state;

    public static native OpenFile open(String path, int mode) throws FileNotFoundException;
    // Gives -1 at the end.
    public native int read(long position, byte[] bytes, int offset, int length) throws IOException;
    public native void append(byte[] bytes, int offset, int length) throws IOException;
    public native void write(long position, byte[] bytes, int offset, int length) throws IOException;
    public native void resize(long size) throws IOException;
    public native long size();
    // Where the first byte that is not UTF-8 lies, or -1.
    public native long firstMalformed();
}

public final class Terminal {
    public static native int read(byte[] bytes, int offset, int length);
    public static native int available();
    public static native void write(int descriptor, byte[] bytes, int offset, int length) throws IOException;
    public static native void print(int descriptor, String text, boolean endsLine) throws IOException;
    private static native boolean isInteractive();
    public static Console console() { return isInteractive() ? new Console() : null; }
}

// Relative paths start at the process's folder. The methods that change something give the error's text, or null.
public final class Disk {
    public static final int MODE = 0, SIZE = 1, MODIFIED = 2, IS_FOLDER = 3;

    // Gives -1 if there is nothing at the path.
    public static native long stat(String path, int field);
    public static native String setStat(String path, int field, long value);
    public static native String resolve(String path);
    public static native String[] list(String path);
    public static native String createFolder(String path);
    public static native String remove(String path);
    public static native String rename(String from, String to);
}

public class FileInput extends InputStream {
    private final OpenFile file;
    private long position, windowStart;
    // Spares `read()` a native call for each byte.
    private byte[] window;
    private int windowLength;
    private boolean closed;

    public FileInput(OpenFile file) { this.file = file; }
    public OpenFile file() { return file; }
    public long position() { return position; }
    public void seek(long position) { this.position = position; windowLength = 0; }
    public int read() throws IOException {
        int at = (int) (position - windowStart);
        if (windowLength <= 0 || at >= windowLength) {
            Streams.checkOpen(closed, "Stream Closed");
            if (window == null) window = new byte[512];
            windowLength = file.read(windowStart = position, window, at = 0, 512);
            if (windowLength <= 0) return -1;
        }
        position++;
        return window[at] & 255;
    }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkOpen(closed, "Stream Closed");
        int count = file.read(position, bytes, offset, length);
        if (count > 0) position += count;
        return count;
    }
    public long skip(long count) { seek(position + count); return count; }
    public int available() throws IOException {
        Streams.checkOpen(closed, "Stream Closed");
        return (int) Math.max(0, file.size() - position);
    }
    public void close() throws IOException { closed = true; windowLength = 0; }
}

// Files and Scanner refuse bytes that are not UTF-8, where the other readers put a mark for them.
public final class StrictInput extends FileInput {
    private final long malformed;

    public StrictInput(OpenFile file, Charset charset) {
        super(file);
        malformed = charset == StandardCharsets.UTF_8 ? file.firstMalformed() : -1;
    }
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (malformed >= 0 && malformed < position() + length) throw new MalformedInputException(1);
        return super.read(bytes, offset, length);
    }
}

public class FileOutput extends OutputStream {
    private final OpenFile file;
    private final byte[] one = new byte[1];
    private boolean closed;

    public FileOutput(OpenFile file) { this.file = file; }
    public OpenFile file() { return file; }
    public void write(int value) throws IOException { one[0] = (byte) value; write(one, 0, 1); }
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkOpen(closed && length > 0, "Stream Closed");
        file.append(bytes, offset, length);
    }
    public void close() throws IOException { closed = true; }
}

public final class Streams {
    // A buffer says 1 when it stops being empty, and -1 when it is drained.
    public static native void holding(int change);
    public static void checkOpen(boolean closed, String message) throws IOException {
        if (closed) throw new IOException(message);
    }
    public static void checkRange(int size, int offset, int length) {
        if (offset < 0 || length < 0 || length > size - offset) throw new IndexOutOfBoundsException();
    }
    public static Charset charset(String name) throws UnsupportedEncodingException {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new UnsupportedEncodingException(name);
        }
    }
    public static long copy(InputStream from, OutputStream to) throws IOException {
        byte[] buffer = new byte[8192];
        long total = 0;
        for (int count; (count = from.read(buffer, 0, 8192)) >= 0; total += count) to.write(buffer, 0, count);
        return total;
    }
    public static long copy(Reader from, Writer to) throws IOException {
        char[] buffer = new char[8192];
        long total = 0;
        for (int count; (count = from.read(buffer, 0, 8192)) >= 0; total += count) to.write(buffer, 0, count);
        return total;
    }
}

public final class Binary {
    // An unsigned number of `size` bytes, high byte first.
    public static native long get(byte[] bytes, int offset, int size);
    public static native void put(byte[] bytes, int offset, int size, long value);
    // With its two bytes of length.
    public static native byte[] toModifiedUtf8(String text) throws UTFDataFormatException;
    public static native String fromModifiedUtf8(byte[] bytes) throws UTFDataFormatException;
    // Null for an unknown algorithm.
    public static native byte[] digest(String algorithm, byte[] bytes);
    public static native int crc32(int crc, byte[] bytes, int offset, int length);
    public static native byte[] gzip(byte[] bytes);
    public static native byte[] gunzip(byte[] bytes) throws IOException;
}

public final class Names {
    // Takes `.` and `name/..` out of a path. In a URI, `..` at the root stays.
    public static String withoutDots(String path, boolean stopsAtRoot) {
        java.util.LinkedList<String> kept = new java.util.LinkedList<>();
        String root = path.startsWith("/") ? "/" : "";
        for (String name : path.split("/")) {
            boolean goesUp = name.equals("..");
            if (goesUp && !kept.isEmpty() && !kept.getLast().equals("..")) kept.removeLast();
            else if (goesUp ? !stopsAtRoot || root.isEmpty() : !name.isEmpty() && !name.equals(".")) kept.add(name);
        }
        return root + String.join("/", kept);
    }
}
