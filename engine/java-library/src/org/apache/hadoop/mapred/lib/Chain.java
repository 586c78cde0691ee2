// Several steps in one task: each collects into the next.
package org.apache.hadoop.mapred.lib;

import biglab.*;
import java.io.IOException;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.util.ReflectionUtils;

class Chain {
    static final String MAPPERS = "chain.mapper.", REDUCER = "chain.reducer.";
    final List<Object> steps = new ArrayList<>();
    private final List<Boolean> copies = new ArrayList<>();

    static void add(JobConf job, String side, Class type, boolean byValue, JobConf own) {
        String prefix = side + job.getTrimmedStrings(side + "classes").length + ".";
        if (own != null) for (Map.Entry<String, String> entry : own) job.set(prefix + entry.getKey(), entry.getValue());
        job.setBoolean(prefix + "byValue", byValue);
        Settings.add(job, side + "classes", type.getName());
    }
    Chain(JobConf job, String side) {
        for (String name : job.getTrimmedStrings(side + "classes")) {
            JobConf conf = new JobConf(job);
            job.getPropsWithPrefix(side + steps.size() + ".").forEach(conf::set);
            copies.add(conf.getBoolean("byValue", true));
            steps.add(ReflectionUtils.newInstance(Wire.named(name), conf));
        }
    }
    private Object pass(int step, Object item) {
        return copies.get(step) && item instanceof Writable ? WritableUtils.clone((Writable) item, null) : item;
    }
    OutputCollector after(int step, OutputCollector last, Reporter reporter) {
        if (step + 1 == steps.size()) return last;
        Mapper next = (Mapper) steps.get(step + 1);
        OutputCollector rest = after(step + 1, last, reporter);
        return (key, value) -> next.map(pass(step, key), pass(step, value), rest, reporter);
    }
    void close() throws IOException { for (Object step : steps) ((java.io.Closeable) step).close(); }
}

/** Runs several mappers in one task, each on the output of the one before. */
public class ChainMapper implements Mapper {
    private Chain chain;

    public static <K1, V1, K2, V2> void addMapper(JobConf job, Class<? extends Mapper<K1, V1, K2, V2>> type,
            Class<? extends K1> inputKey, Class<? extends V1> inputValue, Class<? extends K2> outputKey,
            Class<? extends V2> outputValue, boolean byValue, JobConf own) {
        job.setMapperClass(ChainMapper.class);
        job.setMapOutputKeyClass(outputKey);
        job.setMapOutputValueClass(outputValue);
        Chain.add(job, Chain.MAPPERS, type, byValue, own);
    }
    public void configure(JobConf job) { chain = new Chain(job, Chain.MAPPERS); }
    public void map(Object key, Object value, OutputCollector output, Reporter reporter) throws IOException {
        ((Mapper) chain.steps.get(0)).map(key, value, chain.after(0, output, reporter), reporter);
    }
    public void close() throws IOException { chain.close(); }
}

/** Runs a reducer, and then mappers on its output, in one task. */
public class ChainReducer implements Reducer {
    private Chain chain;

    public static <K1, V1, K2, V2> void setReducer(JobConf job, Class<? extends Reducer<K1, V1, K2, V2>> type,
            Class<? extends K1> inputKey, Class<? extends V1> inputValue, Class<? extends K2> outputKey,
            Class<? extends V2> outputValue, boolean byValue, JobConf own) {
        job.setReducerClass(ChainReducer.class);
        add(job, type, outputKey, outputValue, byValue, own);
    }
    public static <K1, V1, K2, V2> void addMapper(JobConf job, Class<? extends Mapper<K1, V1, K2, V2>> type,
            Class<? extends K1> inputKey, Class<? extends V1> inputValue, Class<? extends K2> outputKey,
            Class<? extends V2> outputValue, boolean byValue, JobConf own) {
        add(job, type, outputKey, outputValue, byValue, own);
    }
    private static void add(JobConf job, Class type, Class key, Class value, boolean byValue, JobConf own) {
        job.setOutputKeyClass(key);
        job.setOutputValueClass(value);
        Chain.add(job, Chain.REDUCER, type, byValue, own);
    }
    public void configure(JobConf job) { chain = new Chain(job, Chain.REDUCER); }
    public void reduce(Object key, Iterator values, OutputCollector output, Reporter reporter) throws IOException {
        ((Reducer) chain.steps.get(0)).reduce(key, values, chain.after(0, output, reporter), reporter);
    }
    public void close() throws IOException { chain.close(); }
}
