// Formats that are made of other formats.
package org.apache.hadoop.mapreduce.lib.input;

import biglab.*;
import java.io.*;
import java.lang.reflect.Constructor;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.task.*;

/** Gives each input path its own format and mapper, as a join needs. */
public class MultipleInputs {
    public static void addInputPath(Job job, Path path, Class<? extends InputFormat> format) {
        DelegatingInputFormat.add(job.getConfiguration(), path, format, null);
    }
    public static void addInputPath(Job job, Path path, Class<? extends InputFormat> format,
            Class<? extends Mapper> mapper) {
        DelegatingInputFormat.add(job.getConfiguration(), path, format, mapper);
    }
}

public class DelegatingInputFormat<K, V> extends InputFormat<K, V> {
    private static final String INPUTS = "mapreduce.input.multipleinputs.dirs";

    // The classes may be of either API.
    public static void add(Configuration conf, Path path, Class format, Class mapper) {
        String line = format.getName() + ";" + (mapper == null ? "" : mapper.getName()) + ";" + path;
        conf.set(INPUTS, conf.get(INPUTS, "") + line + "\n");
        conf.set(Attempt.INPUT, DelegatingInputFormat.class.getName());
        if (mapper != null) conf.set(Attempt.MAPPER, DelegatingMapper.class.getName());
        Traps.checkMethods(mapper);
    }
    public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
        // As in Hadoop, a path that is added twice keeps only its later mapper.
        Map<String, String[]> inputs = new LinkedHashMap<>();
        for (String line : job.getConfiguration().get(INPUTS).split("\n")) {
            inputs.put(line.split(";", 3)[2], line.split(";", 3));
        }
        List<InputSplit> splits = new ArrayList<>();
        for (String[] input : inputs.values()) {
            Job part = Job.getInstance(job.getConfiguration());
            FileInputFormat.setInputPaths(part, new Path(input[2]));
            for (Object split : Attempt.inputFormat(part.getConfiguration(), Wire.named(input[0])).getSplits(part)) {
                splits.add(new TaggedInputSplit(split, input[0], input[1]));
            }
        }
        return splits;
    }
    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext task)
            throws IOException, InterruptedException {
        TaggedInputSplit tagged = (TaggedInputSplit) split;
        RecordReader<K, V> inner = Attempt.inputFormat(task.getConfiguration(), Wire.named(tagged.format))
            .createRecordReader(tagged.getInputSplit(), task);
        return new RecordReader<K, V>() {
            public void initialize(InputSplit whole, TaskAttemptContext task) throws IOException, InterruptedException {
                inner.initialize(tagged.getInputSplit(), task);
            }
            public boolean nextKeyValue() throws IOException, InterruptedException { return inner.nextKeyValue(); }
            public K getCurrentKey() throws IOException, InterruptedException { return inner.getCurrentKey(); }
            public V getCurrentValue() throws IOException, InterruptedException { return inner.getCurrentValue(); }
            public float getProgress() throws IOException, InterruptedException { return inner.getProgress(); }
            public void close() throws IOException { inner.close(); }
        };
    }
}

public class DelegatingMapper<K1, V1, K2, V2> extends Mapper<K1, V1, K2, V2> {
    public void run(Context context) throws IOException, InterruptedException {
        String name = ((TaggedInputSplit) context.getInputSplit()).mapper;
        Attempt.mapper(context.getConfiguration(), name.isEmpty() ? Mapper.class : Wire.named(name)).run(context);
    }
}

// A split of either API with the name of its class, so that a task can make it again.
public class TaggedInputSplit extends InputSplit implements Writable {
    String format, mapper;
    private Object split;

    public TaggedInputSplit() {}
    public TaggedInputSplit(Object split, String format, String mapper) {
        this.split = split;
        this.format = format;
        this.mapper = mapper;
    }
    public static Object innermost(Object split) {
        return split instanceof TaggedInputSplit ? innermost(((TaggedInputSplit) split).split) : split;
    }
    public InputSplit getInputSplit() { return (InputSplit) split; }
    public long getLength() throws IOException, InterruptedException {
        return split instanceof InputSplit ? getInputSplit().getLength()
            : ((org.apache.hadoop.mapred.InputSplit) split).getLength();
    }
    public String[] getLocations() { return new String[0]; }
    public void write(DataOutput out) throws IOException {
        if (!(split instanceof Writable)) new Wire(split.getClass(), new Configuration(false));
        WritableUtils.writeStringArray(out, new String[] {split.getClass().getName(), format, mapper});
        ((Writable) split).write(out);
    }
    public void readFields(DataInput in) throws IOException {
        String[] names = WritableUtils.readStringArray(in);
        split = Wire.read(Wire.named(names[0]), in);
        format = names[1];
        mapper = names[2];
    }
}

/** Packs many small files into few splits. */
public abstract class CombineFileInputFormat<K, V> extends FileInputFormat<K, V> {
    private long most;

    protected void setMaxSplitSize(long bytes) { most = bytes; }
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        Configuration conf = new Configuration(job.getConfiguration());
        long limit = most != 0 ? most : conf.getLong(SPLIT_MAXSIZE, Long.MAX_VALUE);
        List<InputSplit> splits = new ArrayList<>();
        CombineFileSplit split = null;
        for (FileStatus file : listStatus(job)) {
            Path path = file.getPath();
            boolean canCut = isSplitable(job, path) && Records.codecOf(path.getName()) == null;
            long start = 0;
            do {
                // What is left at the end is halved, so that no part is tiny.
                long left = file.getLen() - start, length = !canCut || left <= limit ? left : left / 2 < limit
                    ? left / 2 : limit;
                if (split == null || split.getLength() >= limit) splits.add(split = new CombineFileSplit());
                split.parts.add(new FileSplit(path, start, length, null));
                start += length;
            } while (start < file.getLen());
        }
        return splits;
    }
    public abstract RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
        throws IOException;
}

public class CombineFileSplit extends InputSplit implements Writable {
    final List<FileSplit> parts = new ArrayList<>();

    public CombineFileSplit() {}
    public CombineFileSplit(Path[] files, long[] lengths) { this(files, new long[files.length], lengths, null); }
    public CombineFileSplit(Path[] files, long[] starts, long[] lengths, String[] hosts) {
        for (int i = 0; i < files.length; i++) parts.add(new FileSplit(files[i], starts[i], lengths[i], hosts));
    }
    public long[] getLengths() { return parts.stream().mapToLong(FileSplit::getLength).toArray(); }
    public long[] getStartOffsets() { return parts.stream().mapToLong(FileSplit::getStart).toArray(); }
    public int getNumPaths() { return parts.size(); }
    public Path getPath(int index) { return parts.get(index).getPath(); }
    public long getOffset(int index) { return parts.get(index).getStart(); }
    public long getLength(int index) { return parts.get(index).getLength(); }
    public Path[] getPaths() {
        Path[] paths = new Path[parts.size()];
        for (int i = 0; i < paths.length; i++) paths[i] = getPath(i);
        return paths;
    }
    public long getLength() {
        long total = 0;
        for (FileSplit part : parts) total += part.getLength();
        return total;
    }
    public String[] getLocations() throws IOException { return new String[0]; }
    public void write(DataOutput out) throws IOException {
        out.writeInt(parts.size());
        for (FileSplit part : parts) part.write(out);
    }
    public void readFields(DataInput in) throws IOException {
        for (int left = in.readInt(); left > 0; left--) parts.add((FileSplit) Wire.read(FileSplit.class, in));
    }
    public String toString() { return "Paths:" + org.apache.hadoop.util.StringUtils.join(",", parts); }
}

/** Reads each part with a reader whose constructor takes the split, the context and the part's index. */
public class CombineFileRecordReader<K, V> extends RecordReader<K, V> {
    private final CombineFileSplit split;
    private final TaskAttemptContext context;
    private final Class<? extends RecordReader<K, V>> type;
    private RecordReader<K, V> reader;
    private int next;

    public CombineFileRecordReader(CombineFileSplit split, TaskAttemptContext context,
        Class<? extends RecordReader<K, V>> type)
            throws IOException {
        this.split = split; this.context = context; this.type = type;
    }
    public void initialize(InputSplit whole, TaskAttemptContext task) throws IOException, InterruptedException {}
    public boolean nextKeyValue() throws IOException, InterruptedException {
        while (reader == null || !reader.nextKeyValue()) {
            close();
            if (next == split.getNumPaths()) return false;
            context.getConfiguration().set(MRJobConfig.MAP_INPUT_FILE, split.getPath(next).toString());
            try {
                Constructor<? extends RecordReader<K, V>> maker =
                    type.getDeclaredConstructor(CombineFileSplit.class, TaskAttemptContext.class, Integer.class);
                maker.setAccessible(true);
                reader = maker.newInstance(split, context, next++);
            } catch (ReflectiveOperationException e) {
                throw new RuntimeException(type.getName() + " does not have valid constructor", e);
            }
            reader.initialize(split, context);
        }
        return true;
    }
    public K getCurrentKey() throws IOException, InterruptedException { return reader.getCurrentKey(); }
    public V getCurrentValue() throws IOException, InterruptedException { return reader.getCurrentValue(); }
    public float getProgress() throws IOException, InterruptedException { return next / (float) split.getNumPaths(); }
    public void close() throws IOException { if (reader != null) reader.close(); reader = null; }
}

/** Reads lines, and gives many small files to one mapper. */
public class CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text> {
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new CombineFileRecordReader<>((CombineFileSplit) split, context, Lines.class);
    }

    private static class Lines extends LineRecordReader {
        Lines(CombineFileSplit split, TaskAttemptContext context, Integer index) throws IOException {
            super(context.getConfiguration().get("textinputformat.record.delimiter", "").getBytes());
            super.initialize(split.parts.get(index), context);
        }
        public void initialize(InputSplit split, TaskAttemptContext context) {}
    }
}
