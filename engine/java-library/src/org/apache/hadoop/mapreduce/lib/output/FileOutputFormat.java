package org.apache.hadoop.mapreduce.lib.output;

import biglab.*;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** The base of the formats that write one part file for each task. */
public abstract class FileOutputFormat<K, V> extends OutputFormat<K, V> {
    public static final String OUTDIR = "mapreduce.output.fileoutputformat.outputdir";
    public static final String COMPRESS = "mapreduce.output.fileoutputformat.compress";
    public static final String COMPRESS_CODEC = COMPRESS + ".codec", COMPRESS_TYPE = COMPRESS + ".type";
    protected static final String BASE_OUTPUT_NAME = "mapreduce.output.basename";

    /** The folder for the job's output. It must not exist yet. */
    public static void setOutputPath(Job job, Path folder) {
        job.getConfiguration().set(OUTDIR, Splits.qualify(job.getConfiguration(), folder).toString());
    }
    public static Path getOutputPath(JobContext job) {
        String folder = job.getConfiguration().get(OUTDIR);
        return folder == null ? null : new Path(folder);
    }
    /** Files that a task makes here appear in the output if it succeeds. */
    public static Path getWorkOutputPath(TaskInputOutputContext<?, ?, ?, ?> context)
            throws IOException, InterruptedException {
        return Parts.workFolder(context.getConfiguration());
    }
    public static void setCompressOutput(Job job, boolean isOn) { job.getConfiguration().setBoolean(COMPRESS, isOn); }
    public static boolean getCompressOutput(JobContext job) {
        return job.getConfiguration().getBoolean(COMPRESS, false);
    }
    public static void setOutputCompressorClass(Job job, Class<? extends CompressionCodec> codec) {
        setCompressOutput(job, true);
        job.getConfiguration().setClass(COMPRESS_CODEC, codec, CompressionCodec.class);
    }
    public static Class<? extends CompressionCodec> getOutputCompressorClass(JobContext job,
            Class<? extends CompressionCodec> usual) {
        return job.getConfiguration().getClass(COMPRESS_CODEC, usual, CompressionCodec.class);
    }
    public static String getUniqueFile(TaskAttemptContext context, String name, String extension) {
        TaskID task = context.getTaskAttemptID().getTaskID();
        String number = "" + (100000 + task.getId());
        return name + (task.isMap() ? "-m-" : "-r-") + number.substring(1) + extension;
    }
    protected static String getOutputName(JobContext job) {
        return job.getConfiguration().get(BASE_OUTPUT_NAME, "part");
    }
    protected static void setOutputName(JobContext job, String name) {
        job.getConfiguration().set(BASE_OUTPUT_NAME, name);
    }
    public Path getDefaultWorkFile(TaskAttemptContext context, String extension) throws IOException {
        return new Path(Parts.workFolder(context.getConfiguration()),
            getUniqueFile(context, getOutputName(context), extension));
    }
    public void checkOutputSpecs(JobContext job) throws FileAlreadyExistsException, IOException {
        Parts.check(job.getConfiguration(), "Output directory not set.");
    }
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
        return new FileOutputCommitter(getOutputPath(context));
    }
}

// It only names the folder: the engine makes it, moves each task's files there, and writes _SUCCESS.
public class FileOutputCommitter extends OutputCommitter {
    public static final String SUCCEEDED_FILE_NAME = "_SUCCESS";
    public static final String SUCCESSFUL_JOB_OUTPUT_DIR_MARKER = "mapreduce.fileoutputcommitter.marksuccessfuljobs";
    private final Path folder;

    public FileOutputCommitter(Path folder) { this.folder = folder; }
    public FileOutputCommitter(Path folder, JobContext context) throws IOException {
        this(folder == null ? null : Splits.qualify(context.getConfiguration(), folder));
    }
    public Path getOutputPath() { return folder; }
    public Path getWorkPath() throws IOException { return Parts.workFolder(Attempt.current.conf); }
    public void setupJob(JobContext context) throws IOException {}
    public void setupTask(TaskAttemptContext context) throws IOException {}
    public boolean needsTaskCommit(TaskAttemptContext context) throws IOException { return true; }
    public void commitTask(TaskAttemptContext context) throws IOException {}
    public void abortTask(TaskAttemptContext context) throws IOException {}
}

public enum FileOutputFormatCounter { BYTES_WRITTEN }

/** The default format: a line for each record, with a tab between the key and the value. */
public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static final String SEPARATOR = "mapreduce.output.textoutputformat.separator";
    @Deprecated public static final String SEPERATOR = SEPARATOR;

    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        return Parts.text(context.getConfiguration(), getDefaultWorkFile(context, ""));
    }

    public static class LineRecordWriter<K, V> extends RecordWriter<K, V> {
        protected DataOutputStream out;
        private final byte[] separator;

        public LineRecordWriter(DataOutputStream out) { this(out, "\t"); }
        public LineRecordWriter(DataOutputStream out, String separator) {
            this.out = out;
            this.separator = separator.getBytes();
        }
        public void write(K key, V value) throws IOException { Parts.writeLine(out, key, separator, value); }
        public void close(TaskAttemptContext context) throws IOException { out.close(); }
    }
}

/** Keeps keys and values as they are, so that the next job need not parse them. */
public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static void setOutputCompressionType(Job job, SequenceFile.CompressionType unit) {
        setCompressOutput(job, true);
        job.getConfiguration().setEnum(COMPRESS_TYPE, unit);
    }
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        SequenceFile.Writer out = Parts.sequence(context.getConfiguration(), getDefaultWorkFile(context, ""));
        return new RecordWriter<K, V>() {
            public void write(K key, V value) throws IOException { out.append(key, value); }
            public void close(TaskAttemptContext context) throws IOException { out.close(); }
        };
    }
}

/** Throws the output away, so the job needs no folder. */
public class NullOutputFormat<K, V> extends OutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) {
        return new RecordWriter<K, V>() {
            public void write(K key, V value) {}
            public void close(TaskAttemptContext context) {}
        };
    }
    public void checkOutputSpecs(JobContext context) {}
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) { return new FileOutputCommitter(null); }
}

/** Makes a part file only when there is a record for it. */
public class LazyOutputFormat<K, V> extends OutputFormat<K, V> {
    public static final String OUTPUT_FORMAT = "mapreduce.output.lazyoutputformat.outputformat";

    public static void setOutputFormatClass(Job job, Class<? extends OutputFormat> format) {
        job.setOutputFormatClass(LazyOutputFormat.class);
        job.getConfiguration().setClass(OUTPUT_FORMAT, format, OutputFormat.class);
    }
    private OutputFormat<K, V> base(JobContext job) throws IOException {
        Class type = job.getConfiguration().getClass(OUTPUT_FORMAT, null);
        if (type == null) throw new IOException("Output Format not set for LazyOutputFormat");
        return (OutputFormat) ReflectionUtils.newInstance(type, job.getConfiguration());
    }
    public void checkOutputSpecs(JobContext job) throws IOException, InterruptedException {
        base(job).checkOutputSpecs(job);
    }
    public OutputCommitter getOutputCommitter(TaskAttemptContext task) throws IOException, InterruptedException {
        return base(task).getOutputCommitter(task);
    }
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext task) throws IOException, InterruptedException {
        return new RecordWriter<K, V>() {
            private RecordWriter<K, V> out;

            public void write(K key, V value) throws IOException, InterruptedException {
                if (out == null) out = base(task).getRecordWriter(task);
                out.write(key, value);
            }
            public void close(TaskAttemptContext task) throws IOException, InterruptedException {
                if (out != null) out.close(task);
            }
        };
    }
}

/** Lets a task write to several files. Make one in setup, and close it in cleanup. */
public class MultipleOutputs<KEYOUT, VALUEOUT> {
    private static final String NAMED = "mapreduce.multipleoutputs.namedOutput.",
        COUNTS = "mapreduce.multipleoutputs.counters";
    private final TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context;
    private final Map<String, RecordWriter> writers = new HashMap<>();
    private final boolean counts;

    public static void addNamedOutput(Job job, String name, Class<? extends OutputFormat> format, Class<?> key,
            Class<?> value) {
        define(job.getConfiguration(), name, format, key, value);
    }
    // The format may be of either API.
    public static void define(Configuration conf, String name, Class format, Class key, Class value) {
        check(conf, name, false);
        conf.setStrings(NAMED + name, format.getName(), key.getName(), value.getName());
    }
    // The job's properties, with the format and the classes of one named output.
    public static JobConf select(Configuration job, String name) {
        check(job, name, true);
        JobConf conf = new JobConf(job);
        String[] classes = job.getStrings(NAMED + name);
        conf.set(Attempt.OUTPUT, classes[0]);
        conf.setOutputKeyClass(Wire.named(classes[1]));
        conf.setOutputValueClass(Wire.named(classes[2]));
        return conf;
    }
    private static void check(Configuration conf, String name, boolean exists) {
        String odd = name == null ? "" : name.replaceAll("[a-zA-Z0-9]", ""), fault =
            name == null || name.isEmpty() ? "Name cannot be NULL or emtpy"
            : !odd.isEmpty() ? "Name cannot be have a '" + odd.charAt(0) + "' char"
            : name.equals("part") ? "output name cannot be 'part'"
            : exists == (conf.get(NAMED + name) != null) ? null
            : "Named output '" + name + (exists ? "' not defined" : "' already alreadyDefined");
        if (fault != null) throw new IllegalArgumentException(fault);
    }
    public static void setCountersEnabled(Job job, boolean isOn) { job.getConfiguration().setBoolean(COUNTS, isOn); }
    public static boolean getCountersEnabled(JobContext job) {
        return job.getConfiguration().getBoolean(COUNTS, false);
    }

    public MultipleOutputs(TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context) {
        this.context = context;
        counts = getCountersEnabled(context);
    }
    public <K, V> void write(String name, K key, V value) throws IOException, InterruptedException {
        write(name, key, value, name);
    }
    /** Writes in the job's own format to BASE-r-00000. The base may hold folders. */
    public void write(KEYOUT key, VALUEOUT value, String base) throws IOException, InterruptedException {
        write(null, key, value, base);
    }
    public <K, V> void write(String name, K key, V value, String base) throws IOException, InterruptedException {
        RecordWriter writer = writers.get(base);
        if (writer == null) {
            if (base.equals("part")) throw new IllegalArgumentException("output name cannot be 'part'");
            JobConf conf = name == null ? new JobConf(context.getConfiguration())
                : select(context.getConfiguration(), name);
            conf.set(FileOutputFormat.BASE_OUTPUT_NAME, base);
            writer = Attempt.outputFormat(conf).getRecordWriter(new TaskAttemptContextImpl(conf,
                context.getTaskAttemptID()));
            if (writers.isEmpty()) Traps.openOutputs++;
            writers.put(base, writer);
        }
        if (counts) context.getCounter(MultipleOutputs.class.getName(), base).increment(1);
        writer.write(key, value);
    }
    public void close() throws IOException, InterruptedException {
        for (RecordWriter writer : writers.values()) writer.close(context);
        if (!writers.isEmpty()) Traps.openOutputs--;
    }
}

/** Makes each part a MapFile, in which a key can be looked up. */
public class MapFileOutputFormat extends FileOutputFormat<WritableComparable<?>, Writable> {
    public RecordWriter<WritableComparable<?>, Writable> getRecordWriter(TaskAttemptContext context)
            throws IOException {
        Configuration conf = context.getConfiguration();
        MapFile.Writer out = new MapFile.Writer(conf, getDefaultWorkFile(context, ""),
            MapFile.Writer.keyClass((Class) context.getOutputKeyClass()),
            MapFile.Writer.valueClass(context.getOutputValueClass()), MapFile.Writer.compression(
                SequenceFile.CompressionType.valueOf(getCompressOutput(context) ? conf.get(COMPRESS_TYPE, "RECORD")
                    : "NONE")));
        return new RecordWriter<WritableComparable<?>, Writable>() {
            public void write(WritableComparable<?> key, Writable value) throws IOException { out.append(key, value); }
            public void close(TaskAttemptContext context) throws IOException { out.close(); }
        };
    }
    public static MapFile.Reader[] getReaders(Path folder, Configuration conf) throws IOException {
        FileStatus[] parts = folder.getFileSystem(conf).listStatus(folder, path -> !path.getName().matches("[_.].*"));
        MapFile.Reader[] readers = new MapFile.Reader[parts.length];
        for (int i = 0; i < parts.length; i++) readers[i] = new MapFile.Reader(parts[i].getPath(), conf);
        return readers;
    }
    public static <K extends WritableComparable<?>, V extends Writable> Writable getEntry(MapFile.Reader[] readers,
            Partitioner<K, V> partitioner, K key, V value) throws IOException {
        return readers[readers.length > 1 ? partitioner.getPartition(key, value, readers.length) : 0].get(key, value);
    }
}
