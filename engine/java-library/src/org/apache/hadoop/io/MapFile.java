package org.apache.hadoop.io;

import biglab.*;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile.CompressionType;

/** A folder of two SequenceFiles: `data`, sorted by key, and `index`, which tells where every 128th key is. */
public class MapFile {
    public static final String INDEX_FILE_NAME = "index", DATA_FILE_NAME = "data";

    public static class Writer implements java.io.Closeable {
        public interface Option extends SequenceFile.Writer.Option {}

        private final SequenceFile.Writer data, index;
        private final WritableComparator order;
        private WritableComparable last;
        private int interval;
        private long unindexed = Integer.MAX_VALUE, indexedAt = -1;

        public static Option keyClass(Class<? extends WritableComparable> type) {
            return (Option) SequenceFile.Writer.keyClass(type);
        }
        public static SequenceFile.Writer.Option valueClass(Class<?> type) {
            return SequenceFile.Writer.valueClass(type);
        }
        public static SequenceFile.Writer.Option compression(CompressionType unit) {
            return SequenceFile.Writer.compression(unit);
        }
        public Writer(Configuration conf, Path folder, SequenceFile.Writer.Option... options) throws IOException {
            options = Arrays.copyOf(options, options.length + 1);
            options[options.length - 1] = SequenceFile.Writer.file(new Path(folder, DATA_FILE_NAME));
            data = SequenceFile.createWriter(conf, options);
            index = SequenceFile.createWriter(folder.getFileSystem(conf), conf, new Path(folder, INDEX_FILE_NAME),
                data.getKeyClass(), LongWritable.class, CompressionType.BLOCK);
            order = WritableComparator.get(data.getKeyClass(), conf);
            interval = conf.getInt("io.map.index.interval", 128);
        }
        @Deprecated
        public Writer(Configuration conf, FileSystem fs, String folder, Class<? extends WritableComparable> key,
                Class value) throws IOException {
            this(conf, fs.makeQualified(new Path(folder)), keyClass(key), valueClass(value));
        }
        public int getIndexInterval() { return interval; }
        public void setIndexInterval(int interval) { this.interval = interval; }
        /** The keys must come in order. */
        public void append(WritableComparable key, Writable value) throws IOException {
            if (last != null && order.compare(last, key) > 0) {
                throw new IOException("key out of order: " + key + " after " + last);
            }
            last = WritableUtils.clone(key, null);
            if (unindexed >= interval && data.getLength() > indexedAt) {
                index.append(key, new LongWritable(indexedAt = data.getLength()));
                unindexed = 0;
            }
            data.append(key, value);
            unindexed++;
        }
        public void close() throws IOException { data.close(); index.close(); }
    }

    public static class Reader implements java.io.Closeable {
        private final SequenceFile.Reader data;
        private final WritableComparator order;
        private final List<WritableComparable> keys = new ArrayList<>();
        private final List<Long> positions = new ArrayList<>();
        private final long start;

        public Reader(Path folder, Configuration conf, SequenceFile.Reader.Option... options) throws IOException {
            data = new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(folder, DATA_FILE_NAME)));
            order = WritableComparator.get((Class) getKeyClass(), conf);
            start = data.getPosition();
            try (SequenceFile.Reader index = new SequenceFile.Reader(conf,
                    SequenceFile.Reader.file(new Path(folder, INDEX_FILE_NAME)))) {
                LongWritable position = new LongWritable();
                for (WritableComparable key; index.next(key = order.newKey(), position); keys.add(key)) {
                    positions.add(position.get());
                }
            }
        }
        @Deprecated public Reader(FileSystem fs, String folder, Configuration conf) throws IOException {
            this(fs.makeQualified(new Path(folder)), conf);
        }
        public Class<?> getKeyClass() { return data.getKeyClass(); }
        public Class<?> getValueClass() { return data.getValueClass(); }
        public void reset() throws IOException { data.seek(start); }
        public boolean next(WritableComparable key, Writable value) throws IOException { return data.next(key, value); }
        // Reads on from the indexed key before this one, up to the first that is not smaller.
        private WritableComparable find(WritableComparable key) throws IOException {
            int before = Math.abs(Collections.binarySearch(keys, key, (Comparator) order) + 1) - 1;
            data.seek(before < 0 ? start : positions.get(before));
            WritableComparable found = order.newKey();
            while (data.next(found)) if (order.compare(found, key) >= 0) return found;
            return null;
        }
        public boolean seek(WritableComparable key) throws IOException {
            WritableComparable found = find(key);
            return found != null && order.compare(found, key) == 0;
        }
        /** Fills the value and gives it, or gives null if there is no such key. */
        public Writable get(WritableComparable key, Writable value) throws IOException {
            return seek(key) ? (Writable) data.getCurrentValue((Object) value) : null;
        }
        /** The first key that is not smaller, or null. */
        public WritableComparable getClosest(WritableComparable key, Writable value) throws IOException {
            WritableComparable found = find(key);
            if (found != null) data.getCurrentValue(value);
            return found;
        }
        public void finalKey(WritableComparable key) throws IOException {
            long position = data.getPosition();
            data.seek(keys.isEmpty() ? start : positions.get(keys.size() - 1));
            while (data.next(key)) {}
            data.seek(position);
        }
        public void close() throws IOException { data.close(); }
    }
}
