// The engine lists, cuts and reads files. These classes give that the shape that a student's own format extends.
package org.apache.hadoop.mapreduce.lib.input;

import biglab.*;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.util.*;

/** The base of the formats that read files. Names that start with _ or . are passed over. */
public abstract class FileInputFormat<K, V> extends InputFormat<K, V> {
    public static final String INPUT_DIR = "mapreduce.input.fileinputformat.inputdir";
    public static final String SPLIT_MAXSIZE = "mapreduce.input.fileinputformat.split.maxsize";
    public static final String SPLIT_MINSIZE = "mapreduce.input.fileinputformat.split.minsize";
    public static final String INPUT_DIR_RECURSIVE = "mapreduce.input.fileinputformat.input.dir.recursive";
    public static final String NUM_INPUT_FILES = "mapreduce.input.fileinputformat.numinputfiles";
    public static final String PATHFILTER_CLASS = "mapreduce.input.pathFilter.class";

    /** Adds a file, a folder or a glob to the job's input. */
    public static void addInputPath(Job job, Path path) throws IOException {
        Splits.addPath(job.getConfiguration(), path);
    }
    public static void addInputPaths(Job job, String commaSeparated) throws IOException {
        for (Path path : Splits.paths(commaSeparated)) addInputPath(job, path);
    }
    public static void setInputPaths(Job job, String commaSeparated) throws IOException {
        setInputPaths(job, Splits.paths(commaSeparated));
    }
    public static void setInputPaths(Job job, Path... paths) throws IOException {
        job.getConfiguration().unset(INPUT_DIR);
        for (Path path : paths) addInputPath(job, path);
    }
    public static Path[] getInputPaths(JobContext job) { return Splits.paths(job.getConfiguration().get(INPUT_DIR)); }
    public static void setInputDirRecursive(Job job, boolean isOn) {
        job.getConfiguration().setBoolean(INPUT_DIR_RECURSIVE, isOn);
    }
    public static void setInputPathFilter(Job job, Class<? extends PathFilter> filter) {
        job.getConfiguration().setClass(PATHFILTER_CLASS, filter, PathFilter.class);
    }
    public static void setMinInputSplitSize(Job job, long bytes) {
        job.getConfiguration().setLong(SPLIT_MINSIZE, bytes);
    }
    public static void setMaxInputSplitSize(Job job, long bytes) {
        job.getConfiguration().setLong(SPLIT_MAXSIZE, bytes);
    }
    public static long getMinSplitSize(JobContext job) { return job.getConfiguration().getLong(SPLIT_MINSIZE, 1); }
    public static long getMaxSplitSize(JobContext job) {
        return job.getConfiguration().getLong(SPLIT_MAXSIZE, Long.MAX_VALUE);
    }

    /** Override this to give each file to one mapper, whole. */
    protected boolean isSplitable(JobContext job, Path file) { return true; }
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        return Splits.list(job.getConfiguration(), false);
    }
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        int format = this instanceof NLineInputFormat ? Records.N_LINE : Records.TEXT;
        return new ArrayList<>(Splits.cut(job.getConfiguration(), listStatus(job), format, false,
            file -> isSplitable(job, file)));
    }
}

/** A part of a file. getPath().getName() tells a mapper which file it is reading. */
public class FileSplit extends InputSplit implements Writable {
    private Path file;
    private long start, length;

    public FileSplit() {}
    public FileSplit(Path file, long start, long length, String[] hosts) {
        this.file = file;
        this.start = start;
        this.length = length;
    }
    public Path getPath() { return file; }
    public long getStart() { return start; }
    public long getLength() { return length; }
    public String[] getLocations() throws IOException { return new String[0]; }
    public void write(DataOutput out) throws IOException {
        Text.writeString(out, file.toString());
        out.writeLong(start);
        out.writeLong(length);
    }
    public void readFields(DataInput in) throws IOException {
        file = new Path(Text.readString(in));
        start = in.readLong();
        length = in.readLong();
    }
    public String toString() { return file + ":" + start + "+" + length; }
}

public class InvalidInputException extends IOException {}

public enum FileInputFormatCounter { BYTES_READ }

/** The default format. The key is a line's offset in bytes, and the value is the line. */
public class TextInputFormat extends FileInputFormat<LongWritable, Text> {
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
        String delimiter = context.getConfiguration().get("textinputformat.record.delimiter");
        return new LineRecordReader(delimiter == null ? null : delimiter.getBytes());
    }
}

public class LineRecordReader extends RecordReader<LongWritable, Text> {
    private final byte[] delimiter;
    private LongWritable key = new LongWritable();
    private Text value = new Text();
    private Part part;

    public LineRecordReader() { this(null); }
    public LineRecordReader(byte[] delimiter) { this.delimiter = delimiter; }
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        part = new Part(context.getConfiguration(), (FileSplit) split, Records.TEXT, delimiter);
    }
    public boolean nextKeyValue() throws IOException {
        if (key != null && part.records.next(key, value)) return true;
        key = null;
        value = null;
        return false;
    }
    public LongWritable getCurrentKey() { return key; }
    public Text getCurrentValue() { return value; }
    public float getProgress() throws IOException { return part.progress(); }
    public void close() throws IOException { if (part != null) part.records.close(); }
}

/** Cuts each line at its first tab into a key and a value. */
public class KeyValueTextInputFormat extends FileInputFormat<Text, Text> {
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new KeyValueLineRecordReader(context.getConfiguration());
    }
}

public class KeyValueLineRecordReader extends RecordReader<Text, Text> {
    public static final String KEY_VALUE_SEPARATOR = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";
    @Deprecated public static final String KEY_VALUE_SEPERATOR = KEY_VALUE_SEPARATOR;
    private final Text key = new Text(), value = new Text();
    private Part part;

    public KeyValueLineRecordReader(Configuration conf) throws IOException {}
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        part = new Part(context.getConfiguration(), (FileSplit) split, Records.KEY_VALUE, null);
    }
    public boolean nextKeyValue() throws IOException { return part.records.next(key, value); }
    public Text getCurrentKey() { return key; }
    public Text getCurrentValue() { return value; }
    public float getProgress() throws IOException { return part.progress(); }
    public void close() throws IOException { if (part != null) part.records.close(); }
}

/** Gives each mapper a fixed number of lines. */
public class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
    public static final String LINES_PER_MAP = "mapreduce.input.lineinputformat.linespermap";

    public static void setNumLinesPerSplit(Job job, int lines) { job.getConfiguration().setInt(LINES_PER_MAP, lines); }
    public static int getNumLinesPerSplit(JobContext job) { return job.getConfiguration().getInt(LINES_PER_MAP, 1); }
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new LineRecordReader();
    }
}

public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {
    // A folder is taken for a MapFile.
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        List<FileStatus> files = super.listStatus(job);
        for (int i = 0; i < files.size(); i++) {
            Path data = new Path(files.get(i).getPath(), MapFile.DATA_FILE_NAME);
            if (files.get(i).isFile()) continue;
            files.set(i, data.getFileSystem(job.getConfiguration()).getFileStatus(data));
        }
        return files;
    }
    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
        return new SequenceFileRecordReader<>();
    }
}

public class SequenceFileRecordReader<K, V> extends RecordReader<K, V> {
    private SequenceFile.Reader in;
    private FileSplit split;
    private Object key, value;

    public void initialize(InputSplit input, TaskAttemptContext context) throws IOException, InterruptedException {
        in = Part.sequence(context.getConfiguration(), split = (FileSplit) input);
    }
    public boolean nextKeyValue() throws IOException, InterruptedException {
        key = in.next(key);
        value = key == null ? null : in.getCurrentValue(value);
        return key != null;
    }
    public K getCurrentKey() { return (K) key; }
    public V getCurrentValue() { return (V) value; }
    public float getProgress() throws IOException { return Part.progress(split, in.getPosition()); }
    public void close() throws IOException { if (in != null) in.close(); }
}

public class SequenceFileAsTextInputFormat extends SequenceFileInputFormat<Text, Text> {
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return (RecordReader) new SequenceFileRecordReader<Object, Object>() {
            public Object getCurrentKey() { return new Text(super.getCurrentKey().toString()); }
            public Object getCurrentValue() { return new Text(super.getCurrentValue().toString()); }
        };
    }
}

/** Reads records of equal size, which have nothing between them. */
public class FixedLengthInputFormat extends FileInputFormat<LongWritable, BytesWritable> {
    public static final String FIXED_RECORD_LENGTH = "fixedlengthinputformat.record.length";

    public static void setRecordLength(Configuration conf, int length) { conf.setInt(FIXED_RECORD_LENGTH, length); }
    public static int getRecordLength(Configuration conf) { return conf.getInt(FIXED_RECORD_LENGTH, 0); }
    public RecordReader<LongWritable, BytesWritable> createRecordReader(InputSplit input, TaskAttemptContext context)
            throws IOException, InterruptedException {
        int length = getRecordLength(context.getConfiguration());
        if (length <= 0) {
            throw new IOException("Fixed record length " + length + " is invalid.  It should be set to a value "
                + "greater than zero");
        }
        FileSplit split = (FileSplit) input;
        if (Records.codecOf(split.getPath().getName()) != null) {
            throw new NotSupported("A compressed file for FixedLengthInputFormat");
        }
        FSDataInputStream in = split.getPath().getFileSystem(context.getConfiguration()).open(split.getPath());
        LongWritable key = new LongWritable();
        BytesWritable value = new BytesWritable(new byte[length]);
        return new RecordReader<LongWritable, BytesWritable>() {
            long next = (split.getStart() + length - 1) / length * length;

            public void initialize(InputSplit split, TaskAttemptContext context) {}
            public boolean nextKeyValue() throws IOException {
                if (next >= split.getStart() + split.getLength()) return false;
                if (in.read(next, value.getBytes(), 0, length) < length) {
                    throw new IOException("Partial record found at the end of split.");
                }
                key.set(next);
                next += length;
                return true;
            }
            public LongWritable getCurrentKey() { return key; }
            public BytesWritable getCurrentValue() { return value; }
            public float getProgress() { return Part.progress(split, next); }
            public void close() throws IOException { in.close(); }
        };
    }
}
