package java.io;

public class CharArrayReader extends StringReader {
    public CharArrayReader(char[] chars) { this(chars, 0, chars.length); }
    public CharArrayReader(char[] chars, int offset, int length) { super(new String(chars, offset, length)); }
}

public class CharArrayWriter extends StringWriter {
    public char[] toCharArray() { return toString().toCharArray(); }
    public int size() { return getBuffer().length(); }
    public void reset() { getBuffer().setLength(0); }
    public void writeTo(Writer out) throws IOException { out.write(toString()); }
    public void close() {}
}

/** Reads one stream after another. */
public class SequenceInputStream extends InputStream {
    private final java.util.Queue<InputStream> streams = new java.util.ArrayDeque<>();

    public SequenceInputStream(InputStream first, InputStream second) { streams.add(first); streams.add(second); }
    public SequenceInputStream(java.util.Enumeration<? extends InputStream> all) {
        streams.addAll(java.util.Collections.list(all));
    }
    public int read() throws IOException {
        for (; !streams.isEmpty(); streams.remove().close()) {
            int next = streams.peek().read();
            if (next >= 0) return next;
        }
        return -1;
    }
    public void close() throws IOException { while (!streams.isEmpty()) streams.remove().close(); }
}
