// The old API runs as the new one: each of its classes is wrapped in the class that replaced it.
package biglab;

import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.TaggedInputSplit;
import org.apache.hadoop.mapreduce.lib.output.*;

public final class OldContext implements OutputCollector, Reporter {
    private final TaskContext context;
    private final org.apache.hadoop.mapred.Counters counters;

    public OldContext(TaskContext context) {
        this.context = context;
        counters = new org.apache.hadoop.mapred.Counters(Attempt.current == null ? new Counters()
            : Attempt.current.counters);
    }
    public void collect(Object key, Object value) throws IOException {
        try {
            context.write(key, value);
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }
    public org.apache.hadoop.mapred.Counters.Counter getCounter(Enum<?> name) { return counters.findCounter(name); }
    public org.apache.hadoop.mapred.Counters.Counter getCounter(String group, String name) {
        return counters.findCounter(group, name);
    }
    public void incrCounter(Enum<?> name, long amount) { counters.incrCounter(name, amount); }
    public void incrCounter(String group, String name, long amount) { counters.incrCounter(group, name, amount); }
    public org.apache.hadoop.mapred.InputSplit getInputSplit() {
        if (Attempt.current.split == null) throw new UnsupportedOperationException("Input only available on map");
        return (org.apache.hadoop.mapred.InputSplit) TaggedInputSplit.innermost(Attempt.current.split);
    }
    public void setStatus(String status) {}
    public void progress() {}
    public float getProgress() { return 0; }
}

final class OldMapper extends Mapper<Object, Object, Object, Object> {
    private final org.apache.hadoop.mapred.Mapper mapper;
    private OldContext old;

    OldMapper(Object mapper) { this.mapper = (org.apache.hadoop.mapred.Mapper) mapper; }
    protected void setup(Context context) { old = new OldContext(context); }
    protected void map(Object key, Object value, Context context) throws IOException {
        mapper.map(key, value, old, old);
    }
    protected void cleanup(Context context) throws IOException { mapper.close(); }
}

final class OldReducer extends Reducer<Object, Object, Object, Object> {
    private final org.apache.hadoop.mapred.Reducer reducer;
    private OldContext old;

    OldReducer(Object reducer) { this.reducer = (org.apache.hadoop.mapred.Reducer) reducer; }
    protected void setup(Context context) { old = new OldContext(context); }
    protected void reduce(Object key, Iterable<Object> values, Context context) throws IOException {
        reducer.reduce(key, values.iterator(), old, old);
    }
    protected void cleanup(Context context) throws IOException { reducer.close(); }
}

final class OldPartitioner extends Partitioner {
    private final org.apache.hadoop.mapred.Partitioner old;

    OldPartitioner(Object old) { this.old = (org.apache.hadoop.mapred.Partitioner) old; }
    public int getPartition(Object key, Object value, int count) { return old.getPartition(key, value, count); }
}

final class OldInput extends InputFormat {
    private final org.apache.hadoop.mapred.InputFormat old;

    OldInput(Object old) { this.old = (org.apache.hadoop.mapred.InputFormat) old; }
    public List getSplits(JobContext job) throws IOException {
        JobConf conf = Settings.asJob(job.getConfiguration());
        List<InputSplit> splits = new ArrayList<>();
        for (Object split : old.getSplits(conf, conf.getNumMapTasks())) {
            splits.add(new TaggedInputSplit(split, null, null));
        }
        return splits;
    }
    public RecordReader createRecordReader(InputSplit split, TaskAttemptContext task) throws IOException {
        org.apache.hadoop.mapred.RecordReader reader = old.getRecordReader((org.apache.hadoop.mapred.InputSplit)
            TaggedInputSplit.innermost(split), Settings.asJob(task.getConfiguration()), new OldContext(null));
        Object key = reader.createKey(), value = reader.createValue();
        return new RecordReader() {
            public void initialize(InputSplit split, TaskAttemptContext task) {}
            public boolean nextKeyValue() throws IOException { return reader.next(key, value); }
            public Object getCurrentKey() { return key; }
            public Object getCurrentValue() { return value; }
            public float getProgress() throws IOException { return reader.getProgress(); }
            public void close() throws IOException { reader.close(); }
        };
    }
}

final class OldOutput extends OutputFormat {
    private final org.apache.hadoop.mapred.OutputFormat old;

    OldOutput(Object old) { this.old = (org.apache.hadoop.mapred.OutputFormat) old; }
    public void checkOutputSpecs(JobContext job) throws IOException {
        old.checkOutputSpecs(FileSystem.get(job.getConfiguration()), Settings.asJob(job.getConfiguration()));
    }
    public OutputCommitter getOutputCommitter(TaskAttemptContext task) {
        return new FileOutputCommitter(FileOutputFormat.getOutputPath(task));
    }
    public RecordWriter getRecordWriter(TaskAttemptContext task) throws IOException {
        String name = String.format("part-%05d", task.getTaskAttemptID().getTaskID().getId());
        OldContext reporter = new OldContext(null);
        org.apache.hadoop.mapred.RecordWriter writer = old.getRecordWriter(FileSystem.get(task.getConfiguration()),
            Settings.asJob(task.getConfiguration()), name, reporter);
        return new RecordWriter() {
            public void write(Object key, Object value) throws IOException { writer.write(key, value); }
            public void close(TaskAttemptContext task) throws IOException { writer.close(reporter); }
        };
    }
}
