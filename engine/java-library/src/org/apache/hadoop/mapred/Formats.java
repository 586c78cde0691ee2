// The old API's formats. A reader fills objects that its caller brings.
package org.apache.hadoop.mapred;

import biglab.*;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.*;

public interface InputSplit extends Writable {
    long getLength() throws IOException;
    String[] getLocations() throws IOException;
}

public class FileSplit extends org.apache.hadoop.mapreduce.lib.input.FileSplit implements InputSplit {
    protected FileSplit() {}
    public FileSplit(Path file, long start, long length, String[] hosts) { super(file, start, length, hosts); }
}

public interface InputFormat<K, V> {
    InputSplit[] getSplits(JobConf job, int numSplits) throws IOException;
    RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException;
}

public interface RecordReader<K, V> extends Closeable {
    boolean next(K key, V value) throws IOException;
    K createKey();
    V createValue();
    long getPos() throws IOException;
    float getProgress() throws IOException;
}

public abstract class FileInputFormat<K, V> implements InputFormat<K, V> {
    private static final String INPUT_DIR = "mapreduce.input.fileinputformat.inputdir";

    public static void addInputPath(JobConf job, Path path) { Splits.addPath(job, path); }
    public static void addInputPaths(JobConf job, String commaSeparated) {
        for (Path path : Splits.paths(commaSeparated)) addInputPath(job, path);
    }
    public static void setInputPaths(JobConf job, String commaSeparated) {
        setInputPaths(job, Splits.paths(commaSeparated));
    }
    public static void setInputPaths(JobConf job, Path... paths) {
        job.unset(INPUT_DIR);
        for (Path path : paths) addInputPath(job, path);
    }
    public static Path[] getInputPaths(JobConf job) { return Splits.paths(job.get(INPUT_DIR)); }
    public static void setInputPathFilter(JobConf job, Class<? extends PathFilter> filter) {
        job.set("mapreduce.input.pathFilter.class", filter.getName());
    }
    protected boolean isSplitable(FileSystem fs, Path file) { return true; }
    protected FileStatus[] listStatus(JobConf job) throws IOException {
        return Splits.list(job, true).toArray(new FileStatus[0]);
    }
    public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
        FileSystem fs = FileSystem.get(job);
        int format = this instanceof org.apache.hadoop.mapred.lib.NLineInputFormat ? Records.N_LINE : Records.TEXT;
        List<InputSplit> splits = new ArrayList<>();
        Splits.cut(job, Arrays.asList(listStatus(job)), format, true, file -> isSplitable(fs, file))
            .forEach(split -> splits.add(new FileSplit(split.getPath(), split.getStart(), split.getLength(), null)));
        return splits.toArray(new InputSplit[0]);
    }
}

public class TextInputFormat extends FileInputFormat<LongWritable, Text> implements JobConfigurable {
    public void configure(JobConf job) {}
    public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        return new LineRecordReader(job, (FileSplit) split, job.get("textinputformat.record.delimiter", "").getBytes());
    }
}

abstract class PartReader<K> implements RecordReader<K, Text> {
    private final Part part;

    PartReader(Part part) { this.part = part; }
    public boolean next(K key, Text value) throws IOException { return part.records.next(key, value); }
    public Text createValue() { return new Text(); }
    public long getPos() throws IOException { return part.records.position(); }
    public float getProgress() throws IOException { return part.progress(); }
    public void close() throws IOException { part.records.close(); }
}

public class LineRecordReader extends PartReader<LongWritable> {
    public LineRecordReader(Configuration job, FileSplit split) throws IOException { this(job, split, null); }
    public LineRecordReader(Configuration job, FileSplit split, byte[] delimiter) throws IOException {
        super(new Part(job, split, Records.TEXT, delimiter));
    }
    public LongWritable createKey() { return new LongWritable(); }
}

public class KeyValueTextInputFormat extends FileInputFormat<Text, Text> implements JobConfigurable {
    public void configure(JobConf job) {}
    public RecordReader<Text, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        return new KeyValueLineRecordReader(job, (FileSplit) split);
    }
}

public class KeyValueLineRecordReader extends PartReader<Text> {
    public KeyValueLineRecordReader(Configuration job, FileSplit split) throws IOException {
        super(new Part(job, split, Records.KEY_VALUE, null));
    }
    public Text createKey() { return new Text(); }
}

public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {
    public RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
        SequenceFile.Reader in = Part.sequence(job, (FileSplit) split);
        return new RecordReader<K, V>() {
            public boolean next(K key, V value) throws IOException { return in.next((Writable) key, (Writable) value); }
            public K createKey() { return Wire.make(in.getKeyClass()); }
            public V createValue() { return Wire.make(in.getValueClass()); }
            public long getPos() throws IOException { return in.getPosition(); }
            public float getProgress() throws IOException { return Part.progress((FileSplit) split, getPos()); }
            public void close() throws IOException { in.close(); }
        };
    }
}

public interface OutputFormat<K, V> {
    RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
        throws IOException;
    void checkOutputSpecs(FileSystem ignored, JobConf job) throws IOException;
}

public interface RecordWriter<K, V> {
    void write(K key, V value) throws IOException;
    void close(Reporter reporter) throws IOException;
}

public abstract class FileOutputFormat<K, V> implements OutputFormat<K, V> {
    static final String PREFIX = "mapreduce.output.fileoutputformat.";

    public static void setOutputPath(JobConf job, Path folder) {
        job.set(PREFIX + "outputdir", Splits.qualify(job, folder).toString());
    }
    public static Path getOutputPath(JobConf job) {
        return job.get(PREFIX + "outputdir") == null ? null : new Path(job.get(PREFIX + "outputdir"));
    }
    public static Path getWorkOutputPath(JobConf job) { return Parts.workFolder(job); }
    public static Path getTaskOutputPath(JobConf job, String name) throws IOException {
        return new Path(Parts.workFolder(job), name);
    }
    public static String getUniqueName(JobConf job, String name) {
        return String.format("%s-%s-%05d", name, job.getBoolean("mapreduce.task.ismap", true) ? "m" : "r",
            job.getInt("mapreduce.task.partition", 0));
    }
    public static void setCompressOutput(JobConf job, boolean isOn) { job.setBoolean(PREFIX + "compress", isOn); }
    public static boolean getCompressOutput(JobConf job) { return job.getBoolean(PREFIX + "compress", false); }
    public static void setOutputCompressorClass(JobConf job, Class<? extends CompressionCodec> codec) {
        setCompressOutput(job, true);
        job.set(PREFIX + "compress.codec", codec.getName());
    }
    public void checkOutputSpecs(FileSystem ignored, JobConf job) throws IOException {
        Parts.check(job, "Output directory not set in JobConf.");
    }
}

public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
            throws IOException {
        org.apache.hadoop.mapreduce.lib.output.TextOutputFormat.LineRecordWriter out = Parts.text(job,
            getTaskOutputPath(job, name));
        return new RecordWriter<K, V>() {
            public void write(K key, V value) throws IOException { out.write(key, value); }
            public void close(Reporter reporter) throws IOException { out.close(null); }
        };
    }
}

public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static void setOutputCompressionType(JobConf job, SequenceFile.CompressionType unit) {
        setCompressOutput(job, true);
        job.setEnum(PREFIX + "compress.type", unit);
    }
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
            throws IOException {
        SequenceFile.Writer out = Parts.sequence(job, getTaskOutputPath(job, name));
        return new RecordWriter<K, V>() {
            public void write(K key, V value) throws IOException { out.append(key, value); }
            public void close(Reporter reporter) throws IOException { out.close(); }
        };
    }
}
