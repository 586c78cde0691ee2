package org.apache.hadoop.mapreduce.lib.partition;

import biglab.*;
import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** The default: the key's hashCode, modulo the number of reducers. */
public class HashPartitioner<K, V> extends Partitioner<K, V> {
    public int getPartition(K key, V value, int numReduceTasks) {
        return (key.hashCode() & Integer.MAX_VALUE) % numReduceTasks;
    }
}

/** Chooses the reducer by some fields of the key, such as -k1,1 for the first. */
public class KeyFieldBasedPartitioner<K, V> extends Partitioner<K, V> implements Configurable {
    public static String PARTITIONER_OPTIONS = "mapreduce.partition.keypartitioner.options";
    private Configuration conf;
    private KeyFields fields;

    public void setConf(Configuration conf) {
        String count = conf.get("num.key.fields.for.partition");
        String options = count != null ? "-k1," + count : conf.get(PARTITIONER_OPTIONS);
        fields = options == null ? null : new KeyFields(options, conf);
        this.conf = conf;
    }
    public Configuration getConf() { return conf; }
    public void setKeyFieldPartitionerOptions(Job job, String options) {
        job.getConfiguration().set(PARTITIONER_OPTIONS, options);
    }
    public int getPartition(K key, V value, int reducers) {
        if (fields != null) return fields.partition(key, reducers);
        return (key.toString().hashCode() & Integer.MAX_VALUE) % reducers;
    }
}

/** Sorts Text keys by their fields, with the options of `sort`, such as -k2,2nr. */
public class KeyFieldBasedComparator<K, V> extends WritableComparator implements Configurable {
    public static String COMPARATOR_OPTIONS = "mapreduce.partition.keycomparator.options";
    private KeyFields fields;

    public KeyFieldBasedComparator() { super(Text.class, true); }
    public void setConf(Configuration conf) {
        super.setConf(conf);
        fields = new KeyFields(conf.get(COMPARATOR_OPTIONS, ""), conf);
    }
    public static void setKeyFieldComparatorOptions(Job job, String options) {
        job.getConfiguration().set(COMPARATOR_OPTIONS, options);
    }
    public int compare(WritableComparable a, WritableComparable b) {
        return fields.compare(((Text) a).copyBytes(), ((Text) b).copyBytes());
    }
}

/** Gives each reducer a range of keys, so that the parts are sorted as a whole. InputSampler finds the borders. */
public class TotalOrderPartitioner<K, V> extends Partitioner<K, V> implements Configurable {
    public static final String DEFAULT_PATH = "_partition.lst",
        PARTITIONER_PATH = "mapreduce.totalorderpartitioner.path";
    private final List<Object> borders = new ArrayList<>();
    private Comparator<Object> order;
    private Configuration conf;

    public static void setPartitionFile(Configuration conf, Path file) { conf.set(PARTITIONER_PATH, file.toString()); }
    public static String getPartitionFile(Configuration conf) { return conf.get(PARTITIONER_PATH, DEFAULT_PATH); }
    public Configuration getConf() { return conf; }
    public void setConf(Configuration conf) {
        this.conf = conf;
        String name = getPartitionFile(conf);
        Path file = new Path(name.equals(DEFAULT_PATH) ? "file:" + Disk.resolve(name) : name);
        order = Settings.asJob(conf).getOutputKeyComparator();
        try (SequenceFile.Reader in = new SequenceFile.Reader(conf, SequenceFile.Reader.file(file))) {
            for (Object key; (key = in.next((Object) null)) != null; borders.add(key)) {
                if (borders.isEmpty() || order.compare(borders.get(borders.size() - 1), key) < 0) continue;
                throw new IOException("Split points are out of order");
            }
            if (borders.size() != conf.getInt(MRJobConfig.NUM_REDUCES, 1) - 1) {
                throw new IOException("Wrong number of partitions in keyset");
            }
        } catch (IOException e) {
            throw new IllegalArgumentException("Can't read partitions file", e);
        }
    }
    public int getPartition(K key, V value, int numPartitions) {
        return Math.abs(Collections.binarySearch(borders, key, order) + 1);
    }
}

/** Reads some keys of a job's input, and writes the borders for TotalOrderPartitioner. */
public class InputSampler<K, V> {
    public interface Sampler<K, V> {
        K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException;
    }

    /** Takes the first records of each split. */
    public static class SplitSampler<K, V> implements Sampler<K, V> {
        final int samples, maxSplits;

        public SplitSampler(int samples) { this(samples, Integer.MAX_VALUE); }
        public SplitSampler(int samples, int maxSplits) { this.samples = samples; this.maxSplits = maxSplits; }
        // Where the record goes among the keys so far, or -1.
        int place(int kept, long seen, double share) { return kept == 0 || kept < (int) (samples * share) ? kept : -1; }
        public K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException {
            List<InputSplit> splits = format.getSplits(job);
            List<Object> keys = new ArrayList<>();
            TaskAttemptContext task = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
            long seen = 0;
            for (int i = 0, count = Math.min(maxSplits, splits.size()); i < count; i++) {
                try (RecordReader<K, V> reader = format.createRecordReader(splits.get(i), task)) {
                    reader.initialize(splits.get(i), task);
                    while (reader.nextKeyValue()) {
                        int at = place(keys.size(), ++seen, (i + 1.0) / count);
                        if (at == keys.size()) keys.add(null);
                        if (at >= 0) keys.set(at, WritableUtils.clone((Writable) reader.getCurrentKey(), null));
                    }
                }
            }
            return (K[]) keys.toArray();
        }
    }

    public static class RandomSampler<K, V> extends SplitSampler<K, V> {
        private final Random random = new Random();
        private double chance;

        public RandomSampler(double chance, int samples) { this(chance, samples, Integer.MAX_VALUE); }
        public RandomSampler(double chance, int samples, int maxSplits) {
            super(samples, maxSplits);
            this.chance = chance;
        }
        int place(int kept, long seen, double share) {
            if (random.nextDouble() > chance) return -1;
            if (kept >= samples) chance *= 1 - 1.0 / samples;
            return kept < samples ? kept : random.nextInt(samples);
        }
    }

    public static class IntervalSampler<K, V> extends SplitSampler<K, V> {
        private final double frequency;

        public IntervalSampler(double frequency) { this(frequency, Integer.MAX_VALUE); }
        public IntervalSampler(double frequency, int maxSplits) { super(0, maxSplits); this.frequency = frequency; }
        int place(int kept, long seen, double share) { return (double) kept / seen < frequency ? kept : -1; }
    }

    public static <K, V> void writePartitionFile(Job job, Sampler<K, V> sampler)
            throws IOException, ClassNotFoundException, InterruptedException {
        Configuration conf = job.getConfiguration();
        Object[] keys = sampler.getSample(Attempt.inputFormat(conf, job.getInputFormatClass()), job);
        Comparator<Object> order = (Comparator) job.getSortComparator();
        Arrays.sort(keys, order);
        Path file = new Path(TotalOrderPartitioner.getPartitionFile(conf));
        try (SequenceFile.Writer out = SequenceFile.createWriter(file.getFileSystem(conf), conf, file,
                job.getMapOutputKeyClass(), NullWritable.class)) {
            for (int part = 1, last = -1, parts = job.getNumReduceTasks(); part < parts; part++) {
                int at = Math.round(keys.length / (float) parts * part);
                while (last >= at && order.compare(keys[last], keys[at]) == 0) at++;
                out.append(keys[last = at], NullWritable.get());
            }
        }
    }
}
