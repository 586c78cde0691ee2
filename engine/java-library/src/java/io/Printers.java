// Printers never throw IOException: they note the trouble, and `checkError` tells of it.
package java.io;

import biglab.*;
import java.nio.charset.*;
import java.util.Locale;

/** Prints values as text to a stream of bytes. System.out is one. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final boolean autoFlush;
    private Charset charset;
    // Not 0 while this prints straight to a standard stream.
    private int descriptor;
    private boolean failed;

    public PrintStream(OutputStream out) { this(out, false); }
    public PrintStream(OutputStream out, boolean autoFlush) {
        super(out);
        if (out == null) throw new NullPointerException("Null output stream");
        this.autoFlush = autoFlush;
        if (out instanceof FileOutputStream) descriptor = ((FileOutputStream) out).descriptor;
    }
    public PrintStream(OutputStream out, boolean autoFlush, String charset) throws UnsupportedEncodingException {
        this(out, autoFlush);
        this.charset = Streams.charset(charset);
        descriptor = 0;
    }
    public PrintStream(String path) throws FileNotFoundException { this(new FileOutputStream(path)); }
    public PrintStream(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public PrintStream(String path, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(path), false, charset);
    }
    public PrintStream(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(file.getPath(), charset);
    }
    private void emit(String text, boolean endsLine) {
        if (descriptor == 0) {
            if (endsLine) text += "\n";
            byte[] bytes = charset == null ? text.getBytes() : text.getBytes(charset);
            write(bytes, 0, bytes.length);
            return;
        }
        try { Terminal.print(descriptor, text, endsLine); } catch (IOException e) { failed = true; }
    }
    private PrintStream formatted(String text) { print(text); return this; }
    public void write(int value) { write(new byte[] {(byte) value}, 0, 1); }
    public void write(byte[] bytes, int offset, int length) {
        try { open().write(bytes, offset, length); } catch (IOException e) { failed = true; }
        if (autoFlush) flush();
    }
    private OutputStream open() throws IOException { Streams.checkOpen(out == null, "Stream closed"); return out; }
    public void flush() {
        try { open().flush(); } catch (IOException e) { failed = true; }
    }
    public void close() {
        try { if (out != null) out.close(); } catch (IOException e) { failed = true; }
        out = null;
        descriptor = 0;
    }
    public boolean checkError() { if (out != null) flush(); return failed; }
    public void print(boolean value) { emit(String.valueOf(value), false); }
    public void print(char value) { emit(String.valueOf(value), false); }
    public void print(int value) { emit(String.valueOf(value), false); }
    public void print(long value) { emit(String.valueOf(value), false); }
    public void print(float value) { emit(String.valueOf(value), false); }
    public void print(double value) { emit(String.valueOf(value), false); }
    public void print(char[] value) { emit(String.valueOf(value), false); }
    public void print(String text) { emit(text == null ? "null" : text, false); }
    public void print(Object value) { emit(String.valueOf(value), false); }
    public void println() { emit("", true); }
    public void println(boolean value) { emit(String.valueOf(value), true); }
    public void println(char value) { emit(String.valueOf(value), true); }
    public void println(int value) { emit(String.valueOf(value), true); }
    public void println(long value) { emit(String.valueOf(value), true); }
    public void println(float value) { emit(String.valueOf(value), true); }
    public void println(double value) { emit(String.valueOf(value), true); }
    public void println(char[] value) { emit(String.valueOf(value), true); }
    /** Prints the text, then a line break. */
    public void println(String text) { emit(text == null ? "null" : text, true); }
    public void println(Object value) { emit(String.valueOf(value), true); }
    /** Prints the values in a format, such as "%s: %.2f%n". */
    public PrintStream printf(String format, Object... args) { return format(format, args); }
    public PrintStream printf(Locale locale, String format, Object... args) { return format(locale, format, args); }
    public PrintStream format(String format, Object... args) { return formatted(String.format(format, args)); }
    public PrintStream format(Locale locale, String format, Object... args) {
        return formatted(String.format(locale, format, args));
    }
    public PrintStream append(CharSequence text) { print(String.valueOf(text)); return this; }
    public PrintStream append(CharSequence text, int start, int end) { return append(text.subSequence(start, end)); }
    public PrintStream append(char value) { print(value); return this; }
}

/** Prints values as text to a Writer. What it holds back is lost unless it is flushed or closed. */
public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private boolean failed;

    public PrintWriter(Writer out) { this(out, false); }
    public PrintWriter(Writer out, boolean autoFlush) {
        if (out == null) throw new NullPointerException();
        this.out = out;
        this.autoFlush = autoFlush;
    }
    public PrintWriter(OutputStream out) { this(out, false); }
    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(new BufferedWriter(new OutputStreamWriter(out)), autoFlush);
    }
    public PrintWriter(String path) throws FileNotFoundException { this(new FileOutputStream(path)); }
    public PrintWriter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
    public PrintWriter(String path, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(path), charset)));
    }
    public PrintWriter(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(file.getPath(), charset);
    }
    private void emit(String text, boolean endsLine) {
        write(text);
        if (endsLine) formatted("\n");
    }
    private PrintWriter formatted(String text) {
        write(text);
        if (autoFlush) flush();
        return this;
    }
    public void write(int value) { write(String.valueOf((char) value)); }
    public void write(char[] chars) { write(new String(chars)); }
    public void write(char[] chars, int offset, int length) { write(new String(chars, offset, length)); }
    public void write(String text) { write(text, 0, text.length()); }
    public void write(String text, int offset, int length) {
        try { open().write(text, offset, length); } catch (IOException e) { failed = true; }
    }
    private Writer open() throws IOException { Streams.checkOpen(out == null, "Stream closed"); return out; }
    public void flush() {
        try { open().flush(); } catch (IOException e) { failed = true; }
    }
    public void close() {
        try { if (out != null) out.close(); } catch (IOException e) { failed = true; }
        out = null;
    }
    public boolean checkError() { if (out != null) flush(); return failed; }
    public void print(boolean value) { emit(String.valueOf(value), false); }
    public void print(char value) { emit(String.valueOf(value), false); }
    public void print(int value) { emit(String.valueOf(value), false); }
    public void print(long value) { emit(String.valueOf(value), false); }
    public void print(float value) { emit(String.valueOf(value), false); }
    public void print(double value) { emit(String.valueOf(value), false); }
    public void print(char[] value) { emit(String.valueOf(value), false); }
    public void print(String text) { emit(text == null ? "null" : text, false); }
    public void print(Object value) { emit(String.valueOf(value), false); }
    public void println() { emit("", true); }
    public void println(boolean value) { emit(String.valueOf(value), true); }
    public void println(char value) { emit(String.valueOf(value), true); }
    public void println(int value) { emit(String.valueOf(value), true); }
    public void println(long value) { emit(String.valueOf(value), true); }
    public void println(float value) { emit(String.valueOf(value), true); }
    public void println(double value) { emit(String.valueOf(value), true); }
    public void println(char[] value) { emit(String.valueOf(value), true); }
    /** Prints the text, then a line break. */
    public void println(String text) { emit(text == null ? "null" : text, true); }
    public void println(Object value) { emit(String.valueOf(value), true); }
    /** Prints the values in a format, such as "%s: %.2f%n". */
    public PrintWriter printf(String format, Object... args) { return format(format, args); }
    public PrintWriter printf(Locale locale, String format, Object... args) { return format(locale, format, args); }
    public PrintWriter format(String format, Object... args) { return formatted(String.format(format, args)); }
    public PrintWriter format(Locale locale, String format, Object... args) {
        return formatted(String.format(locale, format, args));
    }
    public PrintWriter append(CharSequence text) { print(String.valueOf(text)); return this; }
    public PrintWriter append(CharSequence text, int start, int end) { return append(text.subSequence(start, end)); }
    public PrintWriter append(char value) { print(value); return this; }
}
