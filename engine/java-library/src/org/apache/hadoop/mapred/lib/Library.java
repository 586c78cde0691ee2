// The old API's ready-made parts.
package org.apache.hadoop.mapred.lib;

import biglab.*;
import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapreduce.lib.input.DelegatingInputFormat;
import org.apache.hadoop.util.Progressable;

public class IdentityMapper<K, V> extends MapReduceBase implements Mapper<K, V, K, V> {
    public void map(K key, V value, OutputCollector<K, V> output, Reporter reporter) throws IOException {
        output.collect(key, value);
    }
}

public class InverseMapper<K, V> extends MapReduceBase implements Mapper<K, V, V, K> {
    public void map(K key, V value, OutputCollector<V, K> output, Reporter reporter) throws IOException {
        output.collect(value, key);
    }
}

public class TokenCountMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable> {
    public void map(K key, Text value, OutputCollector<Text, LongWritable> output, Reporter reporter)
            throws IOException {
        StringTokenizer words = new StringTokenizer(value.toString());
        while (words.hasMoreTokens()) output.collect(new Text(words.nextToken()), new LongWritable(1));
    }
}

public class RegexMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable> {
    private java.util.regex.Pattern pattern;
    private int group;

    public void configure(JobConf job) {
        pattern = job.getPattern("mapreduce.mapper.regex", null);
        group = job.getInt("mapreduce.mapper.regexmapper..group", 0);
    }
    public void map(K key, Text line, OutputCollector<Text, LongWritable> output, Reporter reporter)
            throws IOException {
        java.util.regex.Matcher found = pattern.matcher(line.toString());
        while (found.find()) output.collect(new Text(found.group(group)), new LongWritable(1));
    }
}

public class IdentityReducer<K, V> extends MapReduceBase implements Reducer<K, V, K, V> {
    public void reduce(K key, Iterator<V> values, OutputCollector<K, V> output, Reporter reporter) throws IOException {
        while (values.hasNext()) output.collect(key, values.next());
    }
}

public class LongSumReducer<K> extends MapReduceBase implements Reducer<K, LongWritable, K, LongWritable> {
    public void reduce(K key, Iterator<LongWritable> values, OutputCollector<K, LongWritable> output, Reporter reporter)
            throws IOException {
        long sum = 0;
        while (values.hasNext()) sum += values.next().get();
        output.collect(key, new LongWritable(sum));
    }
}

public class HashPartitioner<K, V> extends org.apache.hadoop.mapreduce.lib.partition.HashPartitioner<K, V>
        implements Partitioner<K, V> {
    public void configure(JobConf job) {}
}

public class TotalOrderPartitioner<K, V> extends org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner<K, V>
        implements Partitioner<K, V> {
    public void configure(JobConf job) {}
}

public class KeyFieldBasedPartitioner<K, V>
        extends org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner<K, V> implements Partitioner<K, V> {
    public void configure(JobConf job) { setConf(job); }
}

public class KeyFieldBasedComparator<K, V>
        extends org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator<K, V> implements JobConfigurable {
    public void configure(JobConf job) { setConf(job); }
}

public class NLineInputFormat extends TextInputFormat {}

public class MultipleInputs {
    public static void addInputPath(JobConf job, Path path, Class<? extends InputFormat> format) {
        DelegatingInputFormat.add(job, path, format, null);
    }
    public static void addInputPath(JobConf job, Path path, Class<? extends InputFormat> format,
            Class<? extends Mapper> mapper) {
        DelegatingInputFormat.add(job, path, format, mapper);
    }
}

public class NullOutputFormat<K, V> implements OutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress) {
        return new RecordWriter<K, V>() {
            public void write(K key, V value) {}
            public void close(Reporter reporter) {}
        };
    }
    public void checkOutputSpecs(FileSystem ignored, JobConf job) {}
}

/** Writes each record to the file that generateFileNameForKeyValue names. */
public abstract class MultipleOutputFormat<K, V> extends FileOutputFormat<K, V> {
    protected abstract RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name,
        Progressable progress) throws IOException;
    protected String generateLeafFileName(String name) { return name; }
    protected String generateFileNameForKeyValue(K key, V value, String name) { return name; }
    protected K generateActualKey(K key, V value) { return key; }
    protected V generateActualValue(K key, V value) { return value; }
    public RecordWriter<K, V> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress)
            throws IOException {
        Map<String, RecordWriter<K, V>> writers = new HashMap<>();
        String leaf = generateLeafFileName(name);
        return new RecordWriter<K, V>() {
            public void write(K key, V value) throws IOException {
                String file = generateFileNameForKeyValue(key, value, leaf);
                if (!writers.containsKey(file)) writers.put(file, getBaseRecordWriter(fs, job, file, progress));
                writers.get(file).write(generateActualKey(key, value), generateActualValue(key, value));
            }
            public void close(Reporter reporter) throws IOException {
                for (RecordWriter<K, V> each : writers.values()) each.close(reporter);
            }
        };
    }
}

public class MultipleTextOutputFormat<K, V> extends MultipleOutputFormat<K, V> {
    protected RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress)
            throws IOException {
        return new TextOutputFormat<K, V>().getRecordWriter(fs, job, name, progress);
    }
}

public class MultipleSequenceFileOutputFormat<K, V> extends MultipleOutputFormat<K, V> {
    protected RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress)
            throws IOException {
        return new SequenceFileOutputFormat<K, V>().getRecordWriter(fs, job, name, progress);
    }
}

public class MultipleOutputs {
    private final Map<String, RecordWriter> writers = new HashMap<>();
    private final JobConf job;

    public MultipleOutputs(JobConf job) { this.job = job; }
    public static void addNamedOutput(JobConf job, String name, Class<? extends OutputFormat> format, Class<?> key,
            Class<?> value) {
        org.apache.hadoop.mapreduce.lib.output.MultipleOutputs.define(job, name, format, key, value);
    }
    public static void addMultiNamedOutput(JobConf job, String name, Class<? extends OutputFormat> format, Class<?> key,
            Class<?> value) {
        addNamedOutput(job, name, format, key, value);
    }
    public OutputCollector getCollector(String name, Reporter reporter) throws IOException {
        return getCollector(name, null, reporter);
    }
    public OutputCollector getCollector(String name, String part, Reporter reporter) throws IOException {
        String base = part == null ? name : name + "_" + part;
        if (!writers.containsKey(base)) {
            JobConf conf = org.apache.hadoop.mapreduce.lib.output.MultipleOutputs.select(job, name);
            OutputFormat format = Wire.make(conf.getClass(Attempt.OUTPUT, null));
            writers.put(base, format.getRecordWriter(FileSystem.get(conf), conf,
                FileOutputFormat.getUniqueName(conf, base), reporter));
        }
        return writers.get(base)::write;
    }
    public void close() throws IOException { for (RecordWriter writer : writers.values()) writer.close(null); }
}
