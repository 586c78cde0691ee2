package org.apache.hadoop.io;

import biglab.*;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.util.Progressable;

/** A file of serialised keys and values. `hdfs dfs -text` shows one. */
public class SequenceFile {
    public enum CompressionType { NONE, RECORD, BLOCK }

    public static Writer createWriter(Configuration conf, Writer.Option... options) throws IOException {
        Map<String, Object> given = new HashMap<>();
        for (Writer.Option option : options) given.putAll(((Setting) option).values);
        Path file = (Path) given.get("file");
        if (file == null) throw new IllegalArgumentException("file or stream must be specified");
        conf = new Configuration(conf);
        for (String name : given.keySet()) if (name.startsWith("dfs.")) conf.set(name, given.get(name).toString());
        return new Writer(file.getFileSystem(conf), conf, file, (Class) given.get("key"), (Class) given.get("value"),
            (CompressionType) given.getOrDefault("unit", CompressionType.RECORD),
                (CompressionCodec) given.get("codec"));
    }
    @Deprecated
    public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class key, Class value)
            throws IOException {
        return createWriter(fs, conf, file, key, value, CompressionType.RECORD);
    }
    @Deprecated
    public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class key, Class value,
            CompressionType unit) throws IOException {
        return createWriter(fs, conf, file, key, value, unit, null);
    }
    @Deprecated
    public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class key, Class value,
            CompressionType unit, CompressionCodec codec) throws IOException {
        return new Writer(fs, conf, file, key, value, unit, codec);
    }
    @Deprecated
    public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class key, Class value,
            CompressionType unit, CompressionCodec codec, Progressable progress) throws IOException {
        return new Writer(fs, conf, file, key, value, unit, codec);
    }

    private static class Setting implements MapFile.Writer.Option, Reader.Option {
        final Map<String, Object> values = new HashMap<>();

        Setting with(String name, Object value) { values.put(name, value); return this; }
    }

    public static class Writer implements Closeable, Flushable {
        public interface Option {}

        private final Wire keys, values;
        private final Object file;

        public static Option file(Path file) { return new Setting().with("file", file); }
        public static Option keyClass(Class<?> type) { return new Setting().with("key", type); }
        public static Option valueClass(Class<?> type) { return new Setting().with("value", type); }
        public static Option bufferSize(int bytes) { return new Setting(); }
        public static Option replication(short count) { return new Setting().with("dfs.replication", count); }
        public static Option blockSize(long bytes) { return new Setting().with("dfs.blocksize", bytes); }
        public static Option compression(CompressionType unit) { return compression(unit, null); }
        public static Option compression(CompressionType unit, CompressionCodec codec) {
            return new Setting().with("unit", unit).with("codec", codec);
        }
        @Deprecated
        public Writer(FileSystem fs, Configuration conf, Path file, Class key, Class value) throws IOException {
            this(fs, conf, file, key, value, CompressionType.NONE, null);
        }
        Writer(FileSystem fs, Configuration conf, Path path, Class key, Class value, CompressionType unit,
                CompressionCodec codec) throws IOException {
            keys = new Wire(key, conf);
            values = new Wire(value, conf);
            String name = unit == CompressionType.NONE ? null
                : (codec == null ? DefaultCodec.class : codec.getClass()).getName();
            fs.create(path, true, 0, (short) conf.getInt("dfs.replication", fs.getDefaultReplication(path)),
                conf.getLongBytes("dfs.blocksize", fs.getDefaultBlockSize(path))).close();
            file = Records.create(Hdfs.client(conf), fs.makeQualified(path).toString(), key.getName(), value.getName(),
                name, unit == CompressionType.BLOCK);
            if (Attempt.current != null) Attempt.current.files.add(this);
        }
        public Class getKeyClass() { return keys.type; }
        public Class getValueClass() { return values.type; }
        public void append(Writable key, Writable value) throws IOException { append((Object) key, value); }
        public void append(Object key, Object value) throws IOException {
            keys.check("key", key);
            values.check("value", value);
            Records.append(file, keys.pack(key), values.pack(value));
        }
        public long getLength() throws IOException { return Records.size(file); }
        public void flush() throws IOException {}
        public void hflush() throws IOException {}
        public void close() throws IOException { Records.finish(file); }
    }

    public static class Reader implements Closeable {
        public interface Option {}

        private final Configuration conf;
        private final Path file;
        private final long size;
        private final Records records;
        private final Wire keys, values;
        // Where the latest call of next began.
        private long previous = -1;

        public static Option file(Path file) { return new Setting().with("file", file); }
        public static Option bufferSize(int bytes) { return new Setting(); }
        public static Option start(long start) { return new Setting().with("start", start); }
        public static Option length(long length) { return new Setting().with("length", length); }
        public Reader(Configuration conf, Option... options) throws IOException {
            Map<String, Object> given = new HashMap<>();
            for (Option option : options) given.putAll(((Setting) option).values);
            this.conf = conf;
            file = (Path) given.get("file");
            size = file.getFileSystem(conf).getFileStatus(file).getLen();
            records = new Records(conf, file, (Long) given.getOrDefault("start", 0L),
                (Long) given.getOrDefault("length", size), Records.SEQUENCE);
            keys = new Wire(Wire.named(records.className(0)), conf);
            values = new Wire(Wire.named(records.className(1)), conf);
        }
        @Deprecated
        public Reader(FileSystem fs, Path file, Configuration conf) throws IOException {
            this(conf, file(fs.makeQualified(file)));
        }
        public Class<?> getKeyClass() { return keys.type; }
        public Class<?> getValueClass() { return values.type; }
        public String getKeyClassName() { return keys.type.getName(); }
        public String getValueClassName() { return values.type.getName(); }
        /** Fills the two with the next record. False at the end. */
        public boolean next(Writable key, Writable value) throws IOException {
            values.check("value", value);
            return next(key) && values.unpack(value) != null;
        }
        public boolean next(Writable key) throws IOException { return next((Object) key) != null; }
        public Object next(Object key) throws IOException {
            if (key != null) keys.check("key", key);
            previous = records.position();
            return records.next(keys.tape, values.tape) ? keys.unpack(key) : null;
        }
        public void getCurrentValue(Writable value) throws IOException { values.unpack(value); }
        public Object getCurrentValue(Object value) throws IOException { return values.unpack(value); }
        public long getPosition() throws IOException { return records.position(); }
        /** Goes to a position that the writer's getLength, or getPosition, has given. */
        public void seek(long position) throws IOException { records.seek(position); }
        /** Goes to the first sync mark after any position. */
        public void sync(long position) throws IOException {
            seek(new Records(conf, file, position, size, Records.SEQUENCE).position());
        }
        /** Whether the latest record came after a sync mark. */
        public boolean syncSeen() {
            if (previous < 0 || previous == records.position()) return false;
            try (FSDataInputStream in = file.getFileSystem(conf).open(file)) {
                in.seek(previous);
                return in.readInt() == -1;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        // After the two class names: whether it is compressed, whether in blocks, and by what.
        private DataInput flags() throws IOException {
            DataInputStream in = file.getFileSystem(conf).open(file);
            in.readInt();
            for (int i = 0; i < 2; i++) Text.skip(in);
            return in;
        }
        public CompressionType getCompressionType() {
            try {
                return CompressionType.values()[Integer.bitCount(flags().readShort())];
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        public boolean isCompressed() { return getCompressionType() != CompressionType.NONE; }
        public boolean isBlockCompressed() { return getCompressionType() == CompressionType.BLOCK; }
        public CompressionCodec getCompressionCodec() {
            try {
                DataInput in = flags();
                return in.readShort() == 0 ? null : Wire.make(Wire.named(Text.readString(in)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        public void close() throws IOException { records.close(); }
    }
}
