package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import java.util.StringTokenizer;
import java.util.regex.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Swaps the key and the value. */
public class InverseMapper<K, V> extends Mapper<K, V, V, K> {
    public void map(K key, V value, Context context) throws IOException, InterruptedException {
        context.write(value, key);
    }
}

/** Writes each word with a 1. */
public class TokenCounterMapper extends Mapper<Object, Text, Text, IntWritable> {
    public void map(Object key, Text value, Context context) throws IOException, InterruptedException {
        StringTokenizer words = new StringTokenizer(value.toString());
        while (words.hasMoreTokens()) context.write(new Text(words.nextToken()), new IntWritable(1));
    }
}

/** Writes each match of PATTERN with a 1. */
public class RegexMapper<K> extends Mapper<K, Text, Text, LongWritable> {
    public static final String PATTERN = "mapreduce.mapper.regex", GROUP = "mapreduce.mapper.regexmapper..group";
    private Pattern pattern;
    private int group;

    public void setup(Context context) {
        pattern = Pattern.compile(context.getConfiguration().get(PATTERN));
        group = context.getConfiguration().getInt(GROUP, 0);
    }
    public void map(K key, Text value, Context context) throws IOException, InterruptedException {
        Matcher found = pattern.matcher(value.toString());
        while (found.find()) context.write(new Text(found.group(group)), new LongWritable(1));
    }
}

/** Runs another mapper on several threads. In biglab one of them gets all the records. */
public class MultithreadedMapper<K1, V1, K2, V2> extends Mapper<K1, V1, K2, V2> {
    public static String NUM_THREADS = "mapreduce.mapper.multithreadedmapper.threads";
    public static String MAP_CLASS = "mapreduce.mapper.multithreadedmapper.mapclass";

    public static void setNumberOfThreads(Job job, int count) { job.getConfiguration().setInt(NUM_THREADS, count); }
    public static int getNumberOfThreads(JobContext job) { return job.getConfiguration().getInt(NUM_THREADS, 10); }
    public static <K1, V1, K2, V2> void setMapperClass(Job job, Class<? extends Mapper<K1, V1, K2, V2>> type) {
        job.getConfiguration().setClass(MAP_CLASS, type, Mapper.class);
    }
    public void run(Context context) throws IOException, InterruptedException {
        Class type = context.getConfiguration().getClass(MAP_CLASS, Mapper.class);
        biglab.Attempt.mapper(context.getConfiguration(), type).run(context);
    }
}
