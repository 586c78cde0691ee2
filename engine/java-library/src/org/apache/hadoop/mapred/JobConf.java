// The old API. A JobConf is also what a new Job keeps its properties in.
package org.apache.hadoop.mapred;

import biglab.*;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.lib.*;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.*;

/** Describes a job of the old API. JobClient.runJob runs it. */
public class JobConf extends Configuration {
    public JobConf() {}
    public JobConf(boolean loadDefaults) { super(loadDefaults); }
    public JobConf(Class inJar) { setJarByClass(inJar); }
    public JobConf(Configuration conf) { super(conf); }
    public JobConf(Configuration conf, Class inJar) { super(conf); setJarByClass(inJar); }
    public JobConf(Path xml) { addResource(xml); }
    public JobConf(String xml) { this(new Path(xml)); }
    public void setJarByClass(Class type) { setJar("job.jar"); }
    public void setJar(String jar) { set(MRJobConfig.JAR, jar); }
    public String getJar() { return get(MRJobConfig.JAR); }
    public void setJobName(String name) { set(MRJobConfig.JOB_NAME, name); }
    public String getJobName() { return get(MRJobConfig.JOB_NAME, ""); }
    public String getUser() { return Hdfs.user(); }
    public void setQueueName(String queue) { set(MRJobConfig.QUEUE_NAME, queue); }
    public Path getWorkingDirectory() { return Splits.qualify(this, new Path(".")); }
    public void setMapperClass(Class<? extends Mapper> type) { setClass(Attempt.MAPPER, type, Mapper.class); }
    public void setReducerClass(Class<? extends Reducer> type) { setClass(Attempt.REDUCER, type, Reducer.class); }
    public void setCombinerClass(Class<? extends Reducer> type) { setClass(Attempt.COMBINER, type, Reducer.class); }
    public void setPartitionerClass(Class<? extends Partitioner> type) {
        setClass(Attempt.PARTITIONER, type, Partitioner.class);
    }
    public void setInputFormat(Class<? extends InputFormat> type) { setClass(Attempt.INPUT, type, InputFormat.class); }
    public void setOutputFormat(Class<? extends OutputFormat> type) {
        setClass(Attempt.OUTPUT, type, OutputFormat.class);
    }
    public void setOutputKeyClass(Class<?> type) { set("mapreduce.job.output.key.class", type.getName()); }
    public void setOutputValueClass(Class<?> type) { set("mapreduce.job.output.value.class", type.getName()); }
    public void setMapOutputKeyClass(Class<?> type) { set("mapreduce.map.output.key.class", type.getName()); }
    public void setMapOutputValueClass(Class<?> type) { set("mapreduce.map.output.value.class", type.getName()); }
    public Class<?> getOutputKeyClass() { return getClass("mapreduce.job.output.key.class", LongWritable.class); }
    public Class<?> getOutputValueClass() { return getClass("mapreduce.job.output.value.class", Text.class); }
    public Class<?> getMapOutputKeyClass() { return getClass("mapreduce.map.output.key.class", getOutputKeyClass()); }
    public Class<?> getMapOutputValueClass() {
        return getClass("mapreduce.map.output.value.class", getOutputValueClass());
    }
    public void setOutputKeyComparatorClass(Class<? extends RawComparator> type) {
        setClass(MRJobConfig.KEY_COMPARATOR, type, RawComparator.class);
    }
    public void setOutputValueGroupingComparator(Class<? extends RawComparator> type) {
        setClass(MRJobConfig.GROUP_COMPARATOR_CLASS, type, RawComparator.class);
    }
    public RawComparator getOutputKeyComparator() {
        Class type = getClass(MRJobConfig.KEY_COMPARATOR, null);
        return type == null ? WritableComparator.get((Class) getMapOutputKeyClass(), this)
            : (RawComparator) ReflectionUtils.newInstance(type, this);
    }
    public RawComparator getOutputValueGroupingComparator() {
        Class type = getClass(MRJobConfig.GROUP_COMPARATOR_CLASS, null);
        return type == null ? getOutputKeyComparator() : (RawComparator) ReflectionUtils.newInstance(type, this);
    }
    /** Partitions by some fields of the key, such as -k1,1 for the first. */
    public void setKeyFieldPartitionerOptions(String options) {
        setPartitionerClass(KeyFieldBasedPartitioner.class);
        set(KeyFieldBasedPartitioner.PARTITIONER_OPTIONS, options);
    }
    /** Sorts by fields of the key, with the options of `sort`, such as -k2,2nr. */
    public void setKeyFieldComparatorOptions(String options) {
        setOutputKeyComparatorClass(KeyFieldBasedComparator.class);
        set(KeyFieldBasedComparator.COMPARATOR_OPTIONS, options);
    }
    public Class<? extends Mapper> getMapperClass() {
        return getClass(Attempt.MAPPER, IdentityMapper.class, Mapper.class);
    }
    public Class<? extends Reducer> getReducerClass() {
        return getClass(Attempt.REDUCER, IdentityReducer.class, Reducer.class);
    }
    public Class<? extends Reducer> getCombinerClass() { return getClass(Attempt.COMBINER, null, Reducer.class); }
    public Class<? extends Partitioner> getPartitionerClass() {
        return getClass(Attempt.PARTITIONER, HashPartitioner.class, Partitioner.class);
    }
    public InputFormat getInputFormat() {
        return (InputFormat) ReflectionUtils.newInstance(getClass(Attempt.INPUT, TextInputFormat.class), this);
    }
    public OutputFormat getOutputFormat() {
        return (OutputFormat) ReflectionUtils.newInstance(getClass(Attempt.OUTPUT, TextOutputFormat.class), this);
    }
    public void setJobPriority(JobPriority priority) { setEnum("mapreduce.job.priority", priority); }
    /** Only a wish: the splits decide. */
    public void setNumMapTasks(int count) { setInt(MRJobConfig.NUM_MAPS, count); }
    public int getNumMapTasks() { return getInt(MRJobConfig.NUM_MAPS, 1); }
    public void setNumReduceTasks(int count) { setInt(MRJobConfig.NUM_REDUCES, count); }
    public int getNumReduceTasks() { return getInt(MRJobConfig.NUM_REDUCES, 1); }
    public void setMaxMapAttempts(int count) { setInt("mapreduce.map.maxattempts", count); }
    public void setMaxReduceAttempts(int count) { setInt("mapreduce.reduce.maxattempts", count); }
    public int getMaxMapAttempts() { return getInt("mapreduce.map.maxattempts", 4); }
    public int getMaxReduceAttempts() { return getInt("mapreduce.reduce.maxattempts", 4); }
    public String getQueueName() { return get(MRJobConfig.QUEUE_NAME, "default"); }
    public void setMemoryForMapTask(long megabytes) { setLong("mapreduce.map.memory.mb", megabytes); }
    public void setMemoryForReduceTask(long megabytes) { setLong("mapreduce.reduce.memory.mb", megabytes); }
    public void setNumTasksToExecutePerJvm(int count) { setInt("mapreduce.job.jvm.numtasks", count); }
    public void setSpeculativeExecution(boolean isOn) {
        setMapSpeculativeExecution(isOn);
        setReduceSpeculativeExecution(isOn);
    }
    public void setMapSpeculativeExecution(boolean isOn) { setBoolean("mapreduce.map.speculative", isOn); }
    public void setReduceSpeculativeExecution(boolean isOn) { setBoolean("mapreduce.reduce.speculative", isOn); }
    public void setCompressMapOutput(boolean isOn) { setBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, isOn); }
    public void setMapOutputCompressorClass(Class<? extends CompressionCodec> codec) {
        set(MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC, codec.getName());
    }
}

public class JobClient extends Configured implements AutoCloseable {
    public JobClient() {}
    public JobClient(Configuration conf) throws IOException { super(conf); }
    /** Runs the job, and throws if it fails. */
    public static RunningJob runJob(JobConf conf) throws IOException {
        RunningJob job = new RunningJob(conf, true);
        if (!job.isSuccessful()) throw new IOException("Job failed!");
        return job;
    }
    public RunningJob submitJob(JobConf conf) throws IOException { return new RunningJob(conf, false); }
    public FileSystem getFs() throws IOException { return FileSystem.get(getConf()); }
    public void close() throws IOException {}
}

public class RunningJob {
    private final JobConf conf;
    private final Submission job;

    RunningJob(JobConf original, boolean isVerbose) throws IOException {
        conf = new JobConf(original);
        conf.setBoolean("mapred.mapper.new-api", false);
        conf.setIfUnset(Attempt.INPUT, TextInputFormat.class.getName());
        conf.setIfUnset(Attempt.OUTPUT, TextOutputFormat.class.getName());
        try {
            job = new Submission(conf, isVerbose);
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }
    public Configuration getConfiguration() { return conf; }
    public org.apache.hadoop.mapreduce.JobID getID() { return org.apache.hadoop.mapreduce.JobID.forName(job.id); }
    @Deprecated public String getJobID() { return job.id; }
    public String getJobName() { return conf.getJobName(); }
    public void waitForCompletion() throws IOException {}
    public boolean isComplete() throws IOException { return true; }
    public boolean isSuccessful() throws IOException { return job.failure == null; }
    public int getJobState() throws IOException { return isSuccessful() ? JobStatus.SUCCEEDED : JobStatus.FAILED; }
    public String getFailureInfo() throws IOException { return isSuccessful() ? "NA" : job.failure; }
    public float mapProgress() throws IOException { return isSuccessful() ? 1 : 0; }
    public float reduceProgress() throws IOException { return conf.getNumReduceTasks() > 0 ? mapProgress() : 0; }
    public void killJob() throws IOException {}
    public Counters getCounters() throws IOException { return new Counters(job.counters); }
}

public class JobStatus {
    public static final int RUNNING = 1, SUCCEEDED = 2, FAILED = 3, PREP = 4, KILLED = 5;
}

public enum JobPriority { VERY_HIGH, HIGH, NORMAL, LOW, VERY_LOW, DEFAULT, UNDEFINED_PRIORITY }

public class Counters implements Iterable<Counters.Group> {
    private final org.apache.hadoop.mapreduce.Counters all;

    public Counters(org.apache.hadoop.mapreduce.Counters all) { this.all = all; }
    public Counter findCounter(Enum<?> name) { return new Counter(all.findCounter(name)); }
    public Counter findCounter(String group, String name) { return new Counter(all.findCounter(group, name)); }
    public long getCounter(Enum<?> name) { return all.findCounter(name).getValue(); }
    public void incrCounter(Enum<?> name, long amount) { all.findCounter(name).increment(amount); }
    public void incrCounter(String group, String name, long amount) { all.findCounter(group, name).increment(amount); }
    public Group getGroup(String name) { return new Group(all.getGroup(name)); }
    public Collection<String> getGroupNames() { return (List<String>) all.getGroupNames(); }
    public Iterator<Group> iterator() {
        List<Group> groups = new ArrayList<>();
        all.forEach(group -> groups.add(new Group(group)));
        return groups.iterator();
    }
    public String toString() { return all.toString(); }

    public static class Counter implements org.apache.hadoop.mapreduce.Counter {
        private final org.apache.hadoop.mapreduce.Counter real;

        Counter(org.apache.hadoop.mapreduce.Counter real) { this.real = real; }
        public String getName() { return real.getName(); }
        public String getDisplayName() { return real.getDisplayName(); }
        public void setDisplayName(String name) { real.setDisplayName(name); }
        public long getValue() { return real.getValue(); }
        public long getCounter() { return real.getValue(); }
        public void setValue(long value) { real.setValue(value); }
        public void increment(long amount) { real.increment(amount); }
    }

    public static class Group implements Iterable<Counter> {
        private final org.apache.hadoop.mapreduce.CounterGroup real;

        Group(org.apache.hadoop.mapreduce.CounterGroup real) { this.real = real; }
        public String getName() { return real.getName(); }
        public String getDisplayName() { return real.getDisplayName(); }
        public long getCounter(String name) { return real.findCounter(name).getValue(); }
        public Counter findCounter(String name) { return new Counter(real.findCounter(name)); }
        public Counter getCounterForName(String name) { return findCounter(name); }
        public int size() { return real.size(); }
        public Iterator<Counter> iterator() {
            List<Counter> counters = new ArrayList<>();
            real.forEach(counter -> counters.add(new Counter(counter)));
            return counters.iterator();
        }
    }
}

public interface JobConfigurable {
    void configure(JobConf job);
}

/** Gives a mapper or a reducer empty configure and close methods. */
public class MapReduceBase implements Closeable, JobConfigurable {
    public void configure(JobConf job) {}
    public void close() throws IOException {}
}

/** The old API's mapper. New programs extend org.apache.hadoop.mapreduce.Mapper. */
public interface Mapper<K1, V1, K2, V2> extends JobConfigurable, Closeable {
    void map(K1 key, V1 value, OutputCollector<K2, V2> output, Reporter reporter) throws IOException;
}

/** The old API's reducer. New programs extend org.apache.hadoop.mapreduce.Reducer. */
public interface Reducer<K2, V2, K3, V3> extends JobConfigurable, Closeable {
    void reduce(K2 key, Iterator<V2> values, OutputCollector<K3, V3> output, Reporter reporter) throws IOException;
}

public interface Partitioner<K2, V2> extends JobConfigurable {
    int getPartition(K2 key, V2 value, int numPartitions);
}

public interface OutputCollector<K, V> {
    void collect(K key, V value) throws IOException;
}

public interface Reporter extends Progressable {
    Reporter NULL = new OldContext(null);

    void setStatus(String status);
    Counters.Counter getCounter(Enum<?> name);
    Counters.Counter getCounter(String group, String name);
    void incrCounter(Enum<?> name, long amount);
    void incrCounter(String group, String name, long amount);
    InputSplit getInputSplit();
    float getProgress();
}

public class FileAlreadyExistsException extends IOException {
    public FileAlreadyExistsException(String message) { super(message); }
}

public class InvalidJobConfException extends IOException {
    public InvalidJobConfException(String message) { super(message); }
}

public class InvalidInputException extends IOException {}
