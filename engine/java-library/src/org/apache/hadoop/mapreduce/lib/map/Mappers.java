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
