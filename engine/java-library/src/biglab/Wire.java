// Where Hadoop's classes meet the engine: records as bytes, files, and properties.
package biglab;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.serializer.*;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.*;

// Turns the objects of one class into bytes and back. Natives read and fill the plain classes themselves; any other
// goes out through a Scroll and comes in through a Tape, by its own methods or by one of `io.serializations`.
public final class Wire {
    public final Class type;
    public final boolean isPlain;
    public final Tape tape = new Tape();
    private final Scroll scroll = new Scroll(32);
    private final DataInputStream in = new DataInputBuffer(tape);
    private final DataOutputStream out = new DataOutputBuffer(scroll);
    private final Configuration conf;
    private Constructor constructor;
    private Serializer serializer;
    private Deserializer deserializer;

    public Wire(Class type, Configuration conf) throws IOException {
        this.type = type;
        this.conf = conf;
        isPlain = isPlain(type);
        if (Writable.class.isAssignableFrom(type)) return;
        for (String name : conf.getTrimmedStrings("io.serializations")) {
            Serialization serialization = name.startsWith("org.apache.hadoop.io.") ? null : make(named(name));
            if (serialization == null || !serialization.accept(type)) continue;
            (serializer = serialization.getSerializer(type)).open(scroll);
            (deserializer = serialization.getDeserializer(type)).open(tape);
            return;
        }
        Traps.notWritable(type, "Writable");
        throw new IOException("Could not find a serializer for the class: '" + type.getName() + "'.");
    }
    public void check(String what, Object value) throws IOException {
        if (value.getClass() == type) return;
        throw new IOException("wrong " + what + " class: " + value.getClass().getName() + " is not " + type);
    }
    public Object pack(Object value) throws IOException {
        if (isPlain) return value;
        scroll.length = 0;
        if (serializer == null) ((Writable) value).write(out);
        else serializer.serialize(value);
        return scroll;
    }
    // Reads what is on the tape. Without an object to use again, it makes one.
    public Object unpack(Object reused) throws IOException {
        if (deserializer != null) return deserializer.deserialize(reused);
        if (reused == null) reused = create();
        ((Writable) reused).readFields(in);
        return reused;
    }
    private Object create() {
        if (type == NullWritable.class) return NullWritable.get();
        if (constructor == null) constructor = constructor(type);
        Object made = construct(constructor);
        ReflectionUtils.setConf(made, conf);
        return made;
    }
    public Object unpack(byte[] bytes, Object reused) throws IOException {
        tape.bytes = bytes;
        tape.length = bytes.length;
        tape.position = 0;
        return unpack(reused);
    }

    static native boolean isPlain(Class type);
    public static native int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength);
    public static native int hash(byte[] bytes, int offset, int length);
    public static Class named(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new RuntimeException(new ClassNotFoundException("Class " + name + " not found"));
        }
    }
    public static <T> T make(Class type) {
        return (T) (type == NullWritable.class ? NullWritable.get() : construct(constructor(type)));
    }
    private static Constructor constructor(Class type) {
        try {
            Constructor constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (Exception e) {
            if (e instanceof NoSuchMethodException) Traps.cannotMake(type);
            throw new RuntimeException(e);
        }
    }
    private static Object construct(Constructor constructor) {
        try {
            return constructor.newInstance();
        } catch (Exception e) {
            throw new RuntimeException(e);
        }
    }
    public static Writable read(Class type, DataInput in) throws IOException {
        Writable value = make(type);
        value.readFields(in);
        return value;
    }
    public static void copy(Writable from, Writable to) {
        try {
            to.readFields(new DataInputStream(new ByteArrayInputStream(WritableUtils.toByteArray(from))));
        } catch (IOException e) {
            throw new RuntimeException("Error writing/reading clone buffer", e);
        }
    }
}

public final class Scroll extends OutputStream {
    public byte[] bytes;
    public int length;

    public Scroll(int size) { bytes = new byte[size]; }
    public native void write(int value);
    public native void write(byte[] more, int offset, int count);
}

public final class Tape extends InputStream {
    public byte[] bytes = new byte[0];
    public int length, position;

    public int read() { return position < length ? bytes[position++] & 255 : -1; }
    public native int read(byte[] to, int offset, int count);
    public int available() { return length - position; }
}

public final class Settings {
    // Hadoop 1's names, each with today's. A leading dot stands for `mapreduce.`.
    private static final String RENAMED = "fs.default.name fs.defaultFS dfs.block.size dfs.blocksize "
        + "mapred.reduce.tasks .job.reduces mapred.map.tasks .job.maps mapred.job.name .job.name mapred.job.id .job.id "
        + "mapred.jar .job.jar mapred.task.id .task.attempt.id mapred.tip.id .task.id mapred.task.is.map .task.ismap "
        + "mapred.task.partition .task.partition mapred.task.timeout .task.timeout map.input.file .map.input.file "
        + "map.input.start .map.input.start map.input.length .map.input.length mapred.cache.files .job.cache.files "
        + "mapred.input.dir .input.fileinputformat.inputdir mapred.output.dir .output.fileoutputformat.outputdir "
        + "mapred.work.output.dir .task.output.dir "
        + "mapred.textoutputformat.separator .output.textoutputformat.separator "
        + "key.value.separator.in.input.line .input.keyvaluelinerecordreader.key.value.separator "
        + "mapred.max.split.size .input.fileinputformat.split.maxsize io.sort.mb .task.io.sort.mb "
        + "mapred.min.split.size .input.fileinputformat.split.minsize io.sort.factor .task.io.sort.factor "
        + "mapred.line.input.format.linespermap .input.lineinputformat.linespermap "
        + "mapred.input.dir.recursive .input.fileinputformat.input.dir.recursive "
        + "mapred.output.compress .output.fileoutputformat.compress mapred.map.max.attempts .map.maxattempts "
        + "mapred.output.compression.codec .output.fileoutputformat.compress.codec "
        + "mapred.output.compression.type .output.fileoutputformat.compress.type "
        + "mapred.reduce.max.attempts .reduce.maxattempts mapred.compress.map.output .map.output.compress";
    private static final String DEFAULTS = "fs.defaultFS hdfs://localhost:9000 dfs.replication 3 "
        + "dfs.blocksize 134217728 io.file.buffer.size 4096 hadoop.tmp.dir /tmp/hadoop-${user.name} "
        + ".framework.name yarn .job.maps 2 .job.reduces 1 .map.maxattempts 4 .reduce.maxattempts 4 "
        + ".task.io.sort.mb 100 .task.io.sort.factor 10 .map.sort.spill.percent 0.80 .task.timeout 600000 "
        + ".map.output.compress false .output.fileoutputformat.compress false .input.lineinputformat.linespermap 1 "
        + "io.serializations org.apache.hadoop.io.serializer.WritableSerialization";
    private static final Map<String, String> MODERN = new HashMap<>();

    static {
        String[] words = words(RENAMED);
        for (int i = 0; i < words.length; i += 2) MODERN.put(words[i], words[i + 1]);
    }
    private static String[] words(String table) { return table.replace(" .", " mapreduce.").split(" "); }
    public static String modern(String name) { return MODERN.getOrDefault(name = name.trim(), name); }
    // Properties cross to the engine as names and values in turn.
    private static native String[] cluster();
    public static native String[] options(String[] args, boolean givesProperties);
    public static String[] site() {
        String[] usual = words(DEFAULTS), own = cluster(), all = Arrays.copyOf(usual, usual.length + own.length);
        for (int i = 0; i < own.length; i++) all[usual.length + i] = i % 2 == 0 ? modern(own[i]) : own[i];
        return all;
    }
    public static String[] pairs(Configuration conf) {
        String[] pairs = new String[2 * conf.size()];
        int at = 0;
        for (Map.Entry<String, String> entry : conf) {
            pairs[at++] = entry.getKey();
            pairs[at++] = conf.get(entry.getKey());
        }
        return pairs;
    }
    public static void fill(Configuration conf, String[] pairs) {
        for (int i = 0; i < pairs.length; i += 2) conf.set(pairs[i], pairs[i + 1]);
    }
    public static void add(Configuration conf, String list, String item) {
        conf.set(list, conf.get(list) == null ? item : conf.get(list) + "," + item);
    }
    public static JobConf asJob(Configuration conf) {
        return conf instanceof JobConf ? (JobConf) conf : new JobConf(conf);
    }
}

// The engine's client. Each path is given in full.
public final class Hdfs {
    public static final int ITSELF = 0, CHILDREN = 1, MATCHES = 2;
    public static final int MKDIRS = 0, DELETE = 1, RENAME = 2, MODE = 3, OWNER = 4, MODIFIED = 5, REPLICATION = 6;
    public static final int TRUNCATE = 7;
    // Whom `doAs` acts for.
    public static String actor;

    public static native String login();
    public static String user() { return actor != null ? actor : System.getProperty("HADOOP_USER_NAME", login()); }
    public static native String[] parse(String path);
    public static native Object connect(String[] properties, String user);
    public static Object client(Configuration conf) { return connect(Settings.pairs(conf), user()); }
    public static native String[] find(Object client, int how, String path) throws IOException;
    public static native String[] blocks(Object client, String path) throws IOException;
    public static native OpenFile open(Object client, String path) throws IOException;
    public static native void create(Object client, String path, boolean overwrite, int replication, long blockSize)
        throws IOException;
    public static native void copy(Object client, String from, Object targetClient, String to) throws IOException;
    public static native boolean change(Object client, String path, int how, long number, String first, String second)
        throws IOException;
    // The algorithm's name, a tab, and the checksum in hex.
    public static native String checksum(Object client, String path) throws IOException;
    // All bytes, those in use and those that are free: of one data node, or of all for -1.
    public static native long[] space(Object client, int node);
    // Null past the last data node.
    public static native String address(int node);
    public static native boolean isInSafeMode(Object client);
    public static native int command(String[] words);
    public static native void deleteOnClose(Object client, String path);
    public static native void close(Object client) throws IOException;
    // A row has six numbers, the owner, the group and the path, each on a line.
    public static FileStatus[] statuses(String[] rows) {
        FileStatus[] all = new FileStatus[rows.length];
        for (int i = 0; i < all.length; i++) {
            String[] row = rows[i].split("\n", 9);
            boolean isFolder = row[1].equals("true");
            long modified = Long.parseLong(row[4]);
            all[i] = new FileStatus(Long.parseLong(row[0]), isFolder, Integer.parseInt(row[2]), Long.parseLong(row[3]),
                modified, isFolder ? 0 : modified, new FsPermission(Integer.parseInt(row[5])), row[6], row[7],
                new Path(row[8]));
        }
        return all;
    }
}

public final class Appender extends OutputStream {
    private final Object file;
    public Progressable progress;

    public Appender(Object client, String path) throws IOException {
        file = open(client, path);
        if (Attempt.current != null) Attempt.current.files.add(this::publish);
    }
    private static native Object open(Object client, String path) throws IOException;
    public native void write(int value) throws IOException;
    public native void write(byte[] bytes, int offset, int length) throws IOException;
    public native long position();
    private native void publish(boolean closes) throws IOException;
    public void publish() throws IOException { publish(false); }
    public void close() throws IOException {
        publish(true);
        if (progress != null) progress.progress();
        progress = null;
    }
}

// The engine's splits, record readers, SequenceFiles and codecs. A key or a value is plain, a Tape or a Scroll.
public final class Records {
    public static final int TEXT = 0, KEY_VALUE = 1, N_LINE = 2, SEQUENCE = 3;
    private final Object reader;

    public Records(Configuration conf, Path file, long start, long length, int format) throws IOException {
        reader = open(Hdfs.client(conf), Splits.qualify(conf, file).toString(), start, length, format);
    }
    private static native Object open(Object client, String path, long start, long length, int format)
        throws IOException;
    // 1 for a record, 0 at the end, and -1 if it has to be asked again.
    private native int read(Object key, Object value) throws IOException;
    public boolean next(Object key, Object value) throws IOException {
        int outcome;
        while ((outcome = read(key, value)) < 0) {}
        return outcome > 0;
    }
    public native long position();
    public native String className(int which);
    public native void seek(long position);
    public native void close();

    public static native String[] list(Object client, String paths, boolean isOldApi) throws IOException;
    // The end of each split after its start.
    public static native long[] cut(Object client, String path, int format, long total, boolean isOldApi)
        throws IOException;
    public static native void checkOutput(Object client, String folder, String inputs) throws IOException;

    public static native Object create(Object client, String path, String key, String value, String codec,
        boolean inBlocks);
    public static native void append(Object file, Object key, Object value) throws IOException;
    public static native long size(Object file);
    public static native void finish(Object file) throws IOException;

    public static native byte[] convert(String codec, byte[] bytes, boolean compresses) throws IOException;
    public static native String extension(String codec);
    public static native String codecOf(String fileName);
}

// The parts of a key that options such as -k2,2nr name.
public final class KeyFields {
    public static final String SEPARATOR = "mapreduce.map.output.key.field.separator";
    private final Object fields;

    public KeyFields(String options, Configuration conf) {
        fields = parse(options, conf.get(SEPARATOR, conf.get("map.output.key.field.separator", "\t")));
    }
    private static native Object parse(String options, String separator);
    private static native int order(Object fields, byte[] a, byte[] b);
    private static native int partition(Object fields, String key, int reducers);
    public int compare(byte[] a, byte[] b) { return order(fields, a, b); }
    public int partition(Object key, int reducers) { return partition(fields, key.toString(), reducers); }
}
