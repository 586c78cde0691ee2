// A job is nothing but properties: each setter writes one, and a task reads them back.
package org.apache.hadoop.mapreduce;

import biglab.*;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.filecache.DistributedCache;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.util.Progressable;

public interface MRJobConfig {
    String JOB_NAME = "mapreduce.job.name", NUM_MAPS = "mapreduce.job.maps", NUM_REDUCES = "mapreduce.job.reduces";
    String ID = "mapreduce.job.id", JAR = "mapreduce.job.jar", CACHE_FILES = "mapreduce.job.cache.files";
    String KEY_COMPARATOR = "mapreduce.job.output.key.comparator.class", TASK_PARTITION = "mapreduce.task.partition";
    String GROUP_COMPARATOR_CLASS = "mapreduce.job.output.group.comparator.class",
        IO_SORT_MB = "mapreduce.task.io.sort.mb";
    String MAP_OUTPUT_COMPRESS = "mapreduce.map.output.compress", MAP_INPUT_FILE = "mapreduce.map.input.file";
    String MAP_OUTPUT_COMPRESS_CODEC = "mapreduce.map.output.compress.codec", QUEUE_NAME = "mapreduce.job.queuename";
}

public interface JobContext extends MRJobConfig {
    /** The job's own copy of the properties. */
    Configuration getConfiguration();
    default JobID getJobID() { return JobID.forName(getConfiguration().get(ID)); }
    default String getJobName() { return getConfiguration().get(JOB_NAME, ""); }
    default String getJar() { return getConfiguration().get(JAR); }
    default String getUser() { return Hdfs.user(); }
    default int getNumReduceTasks() { return getConfiguration().getInt(NUM_REDUCES, 1); }
    default Path getWorkingDirectory() throws IOException {
        return Settings.asJob(getConfiguration()).getWorkingDirectory();
    }
    default Class<?> getOutputKeyClass() { return Settings.asJob(getConfiguration()).getOutputKeyClass(); }
    default Class<?> getOutputValueClass() { return Settings.asJob(getConfiguration()).getOutputValueClass(); }
    default Class<?> getMapOutputKeyClass() { return Settings.asJob(getConfiguration()).getMapOutputKeyClass(); }
    default Class<?> getMapOutputValueClass() { return Settings.asJob(getConfiguration()).getMapOutputValueClass(); }
    default Class<? extends Mapper<?, ?, ?, ?>> getMapperClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(Attempt.MAPPER, Mapper.class);
    }
    default Class<? extends Reducer<?, ?, ?, ?>> getReducerClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(Attempt.REDUCER, Reducer.class);
    }
    default Class<? extends Reducer<?, ?, ?, ?>> getCombinerClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(Attempt.COMBINER, null);
    }
    default Class<? extends InputFormat<?, ?>> getInputFormatClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(Attempt.INPUT,
            org.apache.hadoop.mapreduce.lib.input.TextInputFormat.class);
    }
    default Class<? extends OutputFormat<?, ?>> getOutputFormatClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(Attempt.OUTPUT,
            org.apache.hadoop.mapreduce.lib.output.TextOutputFormat.class);
    }
    default Class<? extends Partitioner<?, ?>> getPartitionerClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(Attempt.PARTITIONER,
            org.apache.hadoop.mapreduce.lib.partition.HashPartitioner.class);
    }
    default RawComparator<?> getSortComparator() { return Settings.asJob(getConfiguration()).getOutputKeyComparator(); }
    default RawComparator<?> getGroupingComparator() {
        return Settings.asJob(getConfiguration()).getOutputValueGroupingComparator();
    }
    /** The files that addCacheFile shipped, or null. Each lies in the task's working folder, under its name. */
    default URI[] getCacheFiles() throws IOException { return DistributedCache.getCacheFiles(getConfiguration()); }
    @Deprecated
    default Path[] getLocalCacheFiles() throws IOException {
        return DistributedCache.getLocalCacheFiles(getConfiguration());
    }
}

public interface TaskAttemptContext extends JobContext, Progressable {
    TaskAttemptID getTaskAttemptID();
    void setStatus(String status);
    String getStatus();
    float getProgress();
    /** A sum that is added up over all tasks, and shown at the end of the job's log. */
    Counter getCounter(Enum<?> name);
    Counter getCounter(String group, String name);
}

public interface TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends TaskAttemptContext {
    boolean nextKeyValue() throws IOException, InterruptedException;
    KEYIN getCurrentKey() throws IOException, InterruptedException;
    VALUEIN getCurrentValue() throws IOException, InterruptedException;
    void write(KEYOUT key, VALUEOUT value) throws IOException, InterruptedException;
    OutputCommitter getOutputCommitter();
}

public interface MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
        extends TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    InputSplit getInputSplit();
}

public interface ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
        extends TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    boolean nextKey() throws IOException, InterruptedException;
    Iterable<VALUEIN> getValues() throws IOException, InterruptedException;
}

/** Describes a job and runs it. It copies the Configuration, so set your properties first. */
public class Job extends JobContextImpl implements JobContext, AutoCloseable {
    public enum JobState { DEFINE, RUNNING }

    private Submission submission;

    @Deprecated public Job() throws IOException { this(new Configuration()); }
    @Deprecated public Job(Configuration conf) throws IOException { super(new JobConf(conf), null); }
    @Deprecated public Job(Configuration conf, String name) throws IOException { this(conf); setJobName(name); }
    public static Job getInstance() throws IOException { return new Job(); }
    public static Job getInstance(Configuration conf) throws IOException { return new Job(conf); }
    public static Job getInstance(Configuration conf, String name) throws IOException { return new Job(conf, name); }
    @Deprecated public static Job getInstance(Cluster ignored) throws IOException { return new Job(); }
    @Deprecated public static Job getInstance(Cluster ignored, Configuration conf) throws IOException {
        return new Job(conf);
    }

    private JobConf define() {
        if (submission != null) throw new IllegalStateException("Job in state RUNNING instead of DEFINE");
        return (JobConf) conf;
    }
    private Submission submitted() {
        if (submission == null) throw new IllegalStateException("Job in state DEFINE instead of RUNNING");
        return submission;
    }
    public void setJobName(String name) { define().setJobName(name); }
    /** Tells Hadoop which jar to send to the tasks: the one that holds this class. */
    public void setJarByClass(Class<?> type) { define().setJarByClass(type); }
    public void setJar(String jar) { define().setJar(jar); }
    public void setUser(String user) { define().set("mapreduce.job.user.name", user); }
    public void setMapperClass(Class<? extends Mapper> type) { define().setClass(Attempt.MAPPER, type, Mapper.class); }
    public void setReducerClass(Class<? extends Reducer> type) {
        define().setClass(Attempt.REDUCER, type, Reducer.class);
    }
    /** A reducer that may run on a mapper's output any number of times, so it must not change the answer. */
    public void setCombinerClass(Class<? extends Reducer> type) {
        define().setClass(Attempt.COMBINER, type, Reducer.class);
    }
    public void setPartitionerClass(Class<? extends Partitioner> type) {
        define().setClass(Attempt.PARTITIONER, type, Partitioner.class);
    }
    public void setInputFormatClass(Class<? extends InputFormat> type) {
        define().setClass(Attempt.INPUT, type, InputFormat.class);
    }
    public void setOutputFormatClass(Class<? extends OutputFormat> type) {
        define().setClass(Attempt.OUTPUT, type, OutputFormat.class);
    }
    /** The reducer's key, and the mapper's too unless setMapOutputKeyClass says otherwise. */
    public void setOutputKeyClass(Class<?> type) { define().setOutputKeyClass(type); }
    /** The reducer's value, and the mapper's too unless setMapOutputValueClass says otherwise. */
    public void setOutputValueClass(Class<?> type) { define().setOutputValueClass(type); }
    public void setMapOutputKeyClass(Class<?> type) { define().setMapOutputKeyClass(type); }
    public void setMapOutputValueClass(Class<?> type) { define().setMapOutputValueClass(type); }
    /** The order in which keys reach a reducer. */
    public void setSortComparatorClass(Class<? extends RawComparator> type) {
        define().setOutputKeyComparatorClass(type);
    }
    /** Which neighbouring keys share one call of reduce. */
    public void setGroupingComparatorClass(Class<? extends RawComparator> type) {
        define().setOutputValueGroupingComparator(type);
    }
    /** Each reducer writes one part file. With 0 the mappers write the output, unsorted. */
    public void setNumReduceTasks(int count) { define().setNumReduceTasks(count); }
    public void setPriority(JobPriority priority) throws IOException, InterruptedException {
        conf.setEnum("mapreduce.job.priority", priority);
    }
    public void setMaxMapAttempts(int count) { define().setMaxMapAttempts(count); }
    public void setMaxReduceAttempts(int count) { define().setMaxReduceAttempts(count); }
    public void setSpeculativeExecution(boolean isOn) { define().setSpeculativeExecution(isOn); }
    public void setMapSpeculativeExecution(boolean isOn) { define().setMapSpeculativeExecution(isOn); }
    public void setReduceSpeculativeExecution(boolean isOn) { define().setReduceSpeculativeExecution(isOn); }
    /** Ships a file of HDFS to each task's working folder, under its name or what follows a #. */
    public void addCacheFile(URI file) { DistributedCache.addCacheFile(file, define()); }
    public void setCacheFiles(URI[] files) { DistributedCache.setCacheFiles(files, define()); }
    public void addCacheArchive(URI archive) { DistributedCache.addCacheArchive(archive, define()); }
    @Deprecated public void createSymlink() {}

    // The job has ended when this returns.
    public void submit() throws IOException, InterruptedException, ClassNotFoundException {
        submission = new Submission(define(), false);
    }
    /** Runs the job, and tells whether it succeeded. With `verbose` it prints progress and counters. */
    public boolean waitForCompletion(boolean verbose) throws IOException, InterruptedException, ClassNotFoundException {
        if (submission == null) submission = new Submission(define(), verbose);
        return isSuccessful();
    }
    public boolean monitorAndPrintJob() throws IOException, InterruptedException { return isSuccessful(); }
    public boolean isComplete() throws IOException { return submitted() != null; }
    public boolean isSuccessful() throws IOException { return submitted().failure == null; }
    public JobStatus.State getJobState() throws IOException, InterruptedException { return submitted().state; }
    public JobStatus getStatus() throws IOException, InterruptedException { return new JobStatus(submitted()); }
    public JobID getJobID() { return submission == null ? null : JobID.forName(submission.id); }
    public Counters getCounters() throws IOException { return submitted().counters; }
    public float mapProgress() throws IOException { return isSuccessful() ? 1 : 0; }
    public float reduceProgress() throws IOException { return getNumReduceTasks() > 0 ? mapProgress() : 0; }
    public long getStartTime() { return submitted().started; }
    public long getFinishTime() throws IOException, InterruptedException { return submitted().finished; }
    public String getTrackingURL() {
        return submitted().id.contains("local") ? "http://localhost:8080/"
            : "http://biglab:8088/proxy/" + submission.id.replace("job", "application") + "/";
    }
    public void killJob() throws IOException { submitted(); }
    public void close() throws IOException {}
}

public class Cluster {
    public Cluster(Configuration conf) throws IOException {}
    public void close() throws IOException {}
}

public class JobStatus {
    public enum State { RUNNING, SUCCEEDED, FAILED, PREP, KILLED }

    private final Submission job;

    JobStatus(Submission job) { this.job = job; }
    public State getState() { return job.state; }
    public boolean isJobComplete() { return true; }
    public float getMapProgress() { return job.failure == null ? 1 : 0; }
    public String getUsername() { return Hdfs.user(); }
    public JobID getJobID() { return JobID.forName(job.id); }
    public String getFailureInfo() { return job.failure == null ? "NA" : job.failure; }
    public long getStartTime() { return job.started; }
    public long getFinishTime() { return job.finished; }
}

public enum JobPriority { VERY_HIGH, HIGH, NORMAL, LOW, VERY_LOW, DEFAULT, UNDEFINED_PRIORITY }

public enum TaskType { MAP, REDUCE, JOB_SETUP, JOB_CLEANUP, TASK_CLEANUP }

// An id is kept as its text, whose last part is its number.
public abstract class ID {
    final String text;

    ID(String text) { this.text = text; }
    String parent(String kind, int parts) {
        return text.replaceAll("^[a-z]+|(_[^_]*){" + parts + "}$", "").replaceFirst("^", kind);
    }
    public int getId() { return Integer.parseInt(text.substring(text.lastIndexOf('_') + 1)); }
    public boolean equals(Object o) { return o instanceof ID && text.equals(o.toString()); }
    public int hashCode() { return text.hashCode(); }
    public String toString() { return text; }
}

public class JobID extends ID {
    JobID(String text) { super(text); }
    public static JobID forName(String text) { return text == null ? null : new JobID(text); }
    public String getJtIdentifier() { return text.split("_")[1]; }
}

public class TaskID extends ID {
    TaskID(String text) { super(text); }
    public JobID getJobID() { return new JobID(parent("job", 2)); }
    public TaskType getTaskType() { return text.contains("_m_") ? TaskType.MAP : TaskType.REDUCE; }
    @Deprecated public boolean isMap() { return getTaskType() == TaskType.MAP; }
}

public class TaskAttemptID extends ID {
    public TaskAttemptID() { super("attempt__0000_r_000000_0"); }
    TaskAttemptID(String text) { super(text); }
    public static TaskAttemptID forName(String text) { return text == null ? null : new TaskAttemptID(text); }
    public TaskID getTaskID() { return new TaskID(parent("task", 1)); }
    public JobID getJobID() { return getTaskID().getJobID(); }
    public TaskType getTaskType() { return getTaskID().getTaskType(); }
    @Deprecated public boolean isMap() { return getTaskID().isMap(); }
}
