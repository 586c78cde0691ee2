package org.apache.hadoop.hbase.io.compress;

public final class Compression {
    public enum Algorithm {
        LZO, GZ, NONE, SNAPPY, LZ4, BZIP2, ZSTD;
        public String getName() { return name().toLowerCase(); }
    }
    public static Algorithm getCompressionAlgorithmByName(String name) { return Algorithm.valueOf(name.toUpperCase()); }
}
