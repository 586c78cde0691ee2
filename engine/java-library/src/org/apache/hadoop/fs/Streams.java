package org.apache.hadoop.fs;

import biglab.*;
import java.io.*;
import java.net.*;
import org.apache.hadoop.conf.Configuration;

public interface Seekable {
    void seek(long position) throws IOException;
    long getPos() throws IOException;
}

/** Reads a file, from any position. */
public class FSDataInputStream extends DataInputStream implements Seekable {
    private final FileInput file;

    public FSDataInputStream(InputStream in) {
        super(in);
        if (in instanceof FSDataInputStream) in = ((FSDataInputStream) in).file;
        if (!(in instanceof FileInput)) {
            throw new IllegalArgumentException("In is not an instance of Seekable or PositionedReadable");
        }
        file = (FileInput) in;
    }
    public long getPos() throws IOException { return file.position(); }
    public void seek(long position) throws IOException {
        if (position < 0) throw new EOFException("Cannot seek to negative offset");
        if (position > file.file().size()) throw new EOFException("Cannot seek after EOF");
        file.seek(position);
    }
    /** Reads at a position, and leaves the stream's own as it is. */
    public int read(long position, byte[] bytes, int offset, int length) throws IOException {
        return file.file().read(position, bytes, offset, length);
    }
    public void readFully(long position, byte[] bytes) throws IOException {
        readFully(position, bytes, 0, bytes.length);
    }
    public void readFully(long position, byte[] bytes, int offset, int length) throws IOException {
        if (read(position, bytes, offset, length) < length) {
            throw new EOFException("End of file reached before reading fully.");
        }
    }
    public InputStream getWrappedStream() { return in; }
}

/** Writes a file from start to end. Others see the bytes after hflush() or close(). */
public class FSDataOutputStream extends DataOutputStream {
    private final Appender file;

    FSDataOutputStream(Appender file) { super(file); this.file = file; }
    public long getPos() { return file.position(); }
    public void hflush() throws IOException { file.publish(); }
    public void hsync() throws IOException { file.publish(); }
    @Deprecated public void sync() throws IOException { file.publish(); }
    public OutputStream getWrappedStream() { return out; }
}

/** Lets java.net.URL open hdfs:// addresses. */
public class FsUrlStreamHandlerFactory implements URLStreamHandlerFactory {
    private final Configuration conf;

    public FsUrlStreamHandlerFactory() { this(new Configuration()); }
    public FsUrlStreamHandlerFactory(Configuration conf) { this.conf = conf; }
    public URLStreamHandler createURLStreamHandler(String protocol) {
        return !protocol.equals("hdfs") ? null : new URLStreamHandler() {
            protected URLConnection openConnection(URL url) {
                Path path = new Path(url.toString());
                return new URLConnection(url) {
                    public void connect() {}
                    public InputStream getInputStream() throws IOException {
                        return path.getFileSystem(conf).open(path);
                    }
                };
            }
        };
    }
}
