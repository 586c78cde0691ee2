package org.apache.hadoop.mapreduce.lib.jobcontrol;

import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.*;

/** A job with the jobs that must succeed before it. */
public class ControlledJob {
    public enum State { SUCCESS, WAITING, RUNNING, READY, FAILED, DEPENDENT_FAILED }

    private final List<ControlledJob> needed = new ArrayList<>();
    private Job job;
    private State state = State.WAITING;
    private String id = "unassigned", message = "just initialized";

    public ControlledJob(Configuration conf) throws IOException { this(Job.getInstance(conf), null); }
    public ControlledJob(Job job, List<ControlledJob> needed) throws IOException {
        this.job = job;
        if (needed != null) this.needed.addAll(needed);
    }
    public Job getJob() { return job; }
    public void setJob(Job job) { this.job = job; }
    public String getJobName() { return job.getJobName(); }
    public void setJobName(String name) { job.setJobName(name); }
    public String getJobID() { return id; }
    public void setJobID(String id) { this.id = id; }
    public State getJobState() { return state; }
    public String getMessage() { return message; }
    public List<ControlledJob> getDependentJobs() { return needed; }
    public boolean addDependingJob(ControlledJob other) { return state == State.WAITING && needed.add(other); }
    public boolean isCompleted() { return state != State.WAITING; }
    // Tells whether its turn had come.
    boolean advance() {
        if (isCompleted()) return false;
        for (ControlledJob other : needed) if (!other.isCompleted()) return false;
        for (ControlledJob other : needed) if (other.state != State.SUCCESS) state = State.DEPENDENT_FAILED;
        try {
            if (!isCompleted()) state = job.waitForCompletion(false) ? State.SUCCESS : State.FAILED;
            if (state == State.FAILED) message = "Job failed!";
        } catch (Exception e) {
            state = State.FAILED;
            System.err.println(message = org.apache.hadoop.util.StringUtils.stringifyException(e));
        }
        return true;
    }
    public String toString() {
        return "job name:\t" + getJobName() + "\njob id:\t" + id + "\njob state:\t" + state + "\n";
    }
}

/** Runs jobs in the order of their needs. Here run() returns when they have all ended. */
public class JobControl implements Runnable, biglab.Errand {
    private final List<ControlledJob> jobs = new ArrayList<>();
    private final String name;

    public JobControl(String name) { this.name = name; }
    public String addJob(ControlledJob job) {
        job.setJobID(name + jobs.size());
        jobs.add(job);
        return job.getJobID();
    }
    public void addJobCollection(Collection<ControlledJob> all) { for (ControlledJob job : all) addJob(job); }
    private List<ControlledJob> in(ControlledJob.State... states) {
        List<ControlledJob> found = new ArrayList<>(jobs);
        found.removeIf(job -> !Arrays.asList(states).contains(job.getJobState()));
        return found;
    }
    public List<ControlledJob> getWaitingJobList() { return in(ControlledJob.State.WAITING); }
    public List<ControlledJob> getRunningJobList() { return in(ControlledJob.State.RUNNING); }
    public List<ControlledJob> getReadyJobsList() { return in(ControlledJob.State.READY); }
    public List<ControlledJob> getSuccessfulJobList() { return in(ControlledJob.State.SUCCESS); }
    public List<ControlledJob> getFailedJobList() {
        return in(ControlledJob.State.FAILED, ControlledJob.State.DEPENDENT_FAILED);
    }
    public boolean allFinished() { return getWaitingJobList().isEmpty(); }
    public void stop() {}
    public void run() { for (int i = 0; i < jobs.size(); i++) if (jobs.get(i).advance()) i = -1; }
}
