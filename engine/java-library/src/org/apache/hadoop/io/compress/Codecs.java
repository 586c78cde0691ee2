package org.apache.hadoop.io.compress;

import biglab.*;
import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;

public interface CompressionCodec {
    CompressionOutputStream createOutputStream(OutputStream out) throws IOException;
    CompressionInputStream createInputStream(InputStream in) throws IOException;
    String getDefaultExtension();
}

public interface SplittableCompressionCodec extends CompressionCodec {}

// Everything is compressed at once, when the stream is finished.
public class CompressionOutputStream extends OutputStream {
    protected final OutputStream out;
    private final ByteArrayOutputStream plain = new ByteArrayOutputStream();
    private String codec;

    CompressionOutputStream(OutputStream out, String codec) { this.out = out; this.codec = codec; }
    public void write(int value) throws IOException { plain.write(value); }
    public void write(byte[] bytes, int offset, int length) throws IOException { plain.write(bytes, offset, length); }
    public void finish() throws IOException {
        if (codec != null) out.write(Records.convert(codec, plain.toByteArray(), true));
        codec = null;
    }
    public void flush() throws IOException { out.flush(); }
    public void close() throws IOException { finish(); out.close(); }
}

public class CompressionInputStream extends FilterInputStream {
    CompressionInputStream(byte[] plain) { super(new ByteArrayInputStream(plain)); }
}

public class DefaultCodec extends Configured implements CompressionCodec {
    public CompressionOutputStream createOutputStream(OutputStream out) throws IOException {
        return new CompressionOutputStream(out, getClass().getName());
    }
    public CompressionInputStream createInputStream(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Streams.copy(in, all);
        return new CompressionInputStream(Records.convert(getClass().getName(), all.toByteArray(), false));
    }
    public String getDefaultExtension() { return Records.extension(getClass().getName()); }
}

public class DeflateCodec extends DefaultCodec {}

public class GzipCodec extends DefaultCodec {}

// These three can be named, as for map output, which is never compressed here. Using one says that it is not supported.
public class BZip2Codec extends DefaultCodec implements SplittableCompressionCodec {}

public class SnappyCodec extends DefaultCodec {}

public class Lz4Codec extends DefaultCodec {}

public class CompressionCodecFactory {
    public CompressionCodecFactory(Configuration conf) {}
    /** The codec that the file's extension asks for, or null. */
    public CompressionCodec getCodec(Path file) { return getCodecByClassName(Records.codecOf(file.getName())); }
    public CompressionCodec getCodecByClassName(String name) {
        return name == null ? null : Wire.make(Wire.named(name));
    }
    /** A name such as gzip or GzipCodec. */
    public CompressionCodec getCodecByName(String name) {
        for (String known : "Default Deflate Gzip BZip2 Snappy Lz4".split(" ")) {
            String full = "org.apache.hadoop.io.compress." + known + "Codec";
            if (name.equals(full) || name.matches("(?i)" + known + "(Codec)?")) return getCodecByClassName(full);
        }
        return null;
    }
    public static String removeSuffix(String name, String suffix) {
        return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
    }
}
