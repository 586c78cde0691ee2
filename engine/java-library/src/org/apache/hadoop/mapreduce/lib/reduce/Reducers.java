package org.apache.hadoop.mapreduce.lib.reduce;

import java.io.IOException;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.Reducer;

public class IntSumReducer<K> extends Reducer<K, IntWritable, K, IntWritable> {
    public void reduce(K key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
        int sum = 0;
        for (IntWritable value : values) sum += value.get();
        context.write(key, new IntWritable(sum));
    }
}

public class LongSumReducer<K> extends Reducer<K, LongWritable, K, LongWritable> {
    public void reduce(K key, Iterable<LongWritable> values, Context context) throws IOException, InterruptedException {
        long sum = 0;
        for (LongWritable value : values) sum += value.get();
        context.write(key, new LongWritable(sum));
    }
}
