package org.apache.hadoop.mapreduce.task;

import biglab.Attempt;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.*;

public class JobContextImpl implements JobContext {
    protected Configuration conf;

    public JobContextImpl(Configuration conf, JobID id) { this.conf = conf; }
    /** The job's properties, with those that the driver set. */
    public Configuration getConfiguration() { return conf; }
}

public class TaskAttemptContextImpl extends JobContextImpl implements TaskAttemptContext {
    private final TaskAttemptID id;
    private final Counters counters = Attempt.current == null ? new Counters() : Attempt.current.counters;
    private String status = "";

    public TaskAttemptContextImpl(Configuration conf, TaskAttemptID id) { super(conf, null); this.id = id; }
    public TaskAttemptID getTaskAttemptID() { return id; }
    /** A sum that is added up over all tasks, and shown at the end of the job's log. */
    public Counter getCounter(Enum<?> name) { return counters.findCounter(name); }
    public Counter getCounter(String group, String name) { return counters.findCounter(group, name); }
    public void setStatus(String status) { this.status = status; }
    public String getStatus() { return status; }
    public float getProgress() { return 0; }
    public void progress() {}
}
