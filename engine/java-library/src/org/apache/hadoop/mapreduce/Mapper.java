// A task runs its own loop: `run` asks the context for each record, and hands it to the student's method.
package org.apache.hadoop.mapreduce;

import biglab.*;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;

/** Turns each input record into any number of keys and values. One object serves a whole split. */
public class Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    /** What a mapper writes to, and asks for properties, counters and its split. */
    public class Context extends TaskContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
            implements MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
        /** What this task reads. Cast it to FileSplit for the file's name. */
        public InputSplit getInputSplit() { return Attempt.current.split; }
    }

    /** Called once, before the first record. */
    protected void setup(Context context) throws IOException, InterruptedException {}
    /** Called for each record. Unless it is overridden, it passes the record on. */
    protected void map(KEYIN key, VALUEIN value, Context context) throws IOException, InterruptedException {
        context.write((KEYOUT) key, (VALUEOUT) value);
    }
    /** Called once, after the last record. */
    protected void cleanup(Context context) throws IOException, InterruptedException {}
    public void run(Context context) throws IOException, InterruptedException {
        setup(context);
        try {
            while (context.nextKeyValue()) map(context.getCurrentKey(), context.getCurrentValue(), context);
        } finally {
            cleanup(context);
        }
    }
}

/** Gets each key once, in sorted order, with all of its values. */
public class Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    /** What a reducer writes to, and asks for properties and counters. */
    public class Context extends TaskContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
            implements ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
        public final boolean nextKey() throws IOException, InterruptedException { return nextGroup(); }
        public final Iterable<VALUEIN> getValues() throws IOException, InterruptedException {
            return (Groups) readerOf(this);
        }
    }

    /** Called once, before the first key. */
    protected void setup(Context context) throws IOException, InterruptedException {}
    /** Called for each key. The values can be read once, and are all one object, which is filled again. */
    protected void reduce(KEYIN key, Iterable<VALUEIN> values, Context context)
            throws IOException, InterruptedException {
        for (VALUEIN value : values) context.write((KEYOUT) key, (VALUEOUT) value);
    }
    /** Called once, after the last key. */
    protected void cleanup(Context context) throws IOException, InterruptedException {}
    public void run(Context context) throws IOException, InterruptedException {
        setup(context);
        try {
            while (context.nextKey()) reduce(context.getCurrentKey(), context.getValues(), context);
        } finally {
            cleanup(context);
        }
    }
}

// A mapper inside a chain, fed by the step before it. It lies in this package to reach the protected methods.
public final class ChainedMapper extends RecordWriter {
    private final Mapper mapper;
    private final Mapper.Context context;
    private final RecordWriter next;

    public ChainedMapper(Mapper mapper, Configuration conf, RecordWriter next)
            throws IOException, InterruptedException {
        this.mapper = mapper;
        this.next = next;
        context = mapper.new Context();
        context.open(conf, null, next);
        mapper.setup(context);
    }
    public void write(Object key, Object value) throws IOException, InterruptedException {
        mapper.map(copy(key), copy(value), context);
    }
    private static Object copy(Object value) {
        return value instanceof Writable ? WritableUtils.clone((Writable) value, null) : value;
    }
    public void close(TaskAttemptContext task) throws IOException, InterruptedException {
        mapper.cleanup(context);
        next.close(task);
    }
}

/** Chooses the reducer for each record that a mapper writes. With one reducer it is never asked. */
public abstract class Partitioner<KEY, VALUE> {
    public abstract int getPartition(KEY key, VALUE value, int numPartitions);
}

/** Cuts a job's input into splits, and makes the reader for each. */
public abstract class InputFormat<K, V> {
    public abstract List<InputSplit> getSplits(JobContext context) throws IOException, InterruptedException;
    public abstract RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
        throws IOException, InterruptedException;
}

/** The input of one map task. It must also be Writable, since it is sent there. */
public abstract class InputSplit {
    public abstract long getLength() throws IOException, InterruptedException;
    public abstract String[] getLocations() throws IOException, InterruptedException;
}

public abstract class RecordReader<KEYIN, VALUEIN> implements Closeable {
    public abstract void initialize(InputSplit split, TaskAttemptContext context)
        throws IOException, InterruptedException;
    public abstract boolean nextKeyValue() throws IOException, InterruptedException;
    public abstract KEYIN getCurrentKey() throws IOException, InterruptedException;
    public abstract VALUEIN getCurrentValue() throws IOException, InterruptedException;
    public abstract float getProgress() throws IOException, InterruptedException;
    public abstract void close() throws IOException;
}

public abstract class OutputFormat<K, V> {
    public abstract RecordWriter<K, V> getRecordWriter(TaskAttemptContext context)
        throws IOException, InterruptedException;
    public abstract void checkOutputSpecs(JobContext context) throws IOException, InterruptedException;
    public abstract OutputCommitter getOutputCommitter(TaskAttemptContext context)
        throws IOException, InterruptedException;
}

public abstract class RecordWriter<K, V> {
    public abstract void write(K key, V value) throws IOException, InterruptedException;
    public abstract void close(TaskAttemptContext context) throws IOException, InterruptedException;
}

public abstract class OutputCommitter {
    public abstract void setupJob(JobContext context) throws IOException;
    public void commitJob(JobContext context) throws IOException {}
    public void abortJob(JobContext context, JobStatus.State state) throws IOException {}
    public abstract void setupTask(TaskAttemptContext context) throws IOException;
    public abstract boolean needsTaskCommit(TaskAttemptContext context) throws IOException;
    public abstract void commitTask(TaskAttemptContext context) throws IOException;
    public abstract void abortTask(TaskAttemptContext context) throws IOException;
}
