// Several steps in one task. The first runs the loop, and each later one is called as the one before it writes.
package org.apache.hadoop.mapreduce.lib.chain;

import biglab.*;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.util.ReflectionUtils;

class Chain {
    static void add(Job job, String side, Class type, Class inKey, Class inValue, Class outKey, Class outValue,
            Configuration own) {
        Configuration conf = job.getConfiguration();
        String[] last = conf.getStrings(side + "types", inKey.getName(), inValue.getName());
        for (int i = 0; i < 2; i++) {
            if ((i == 0 ? inKey : inValue).isAssignableFrom(Wire.named(last[i]))) continue;
            throw new IllegalArgumentException("The specified Mapper input " + (i == 0 ? "key" : "value")
                + " class does not match the previous Mapper's output " + (i == 0 ? "key." : "value."));
        }
        String prefix = side + conf.getTrimmedStrings(side + "classes").length + ".";
        if (own != null) {
            for (Map.Entry<String, String> entry : own) conf.set(prefix + entry.getKey(), entry.getValue());
        }
        Settings.add(conf, side + "classes", type.getName());
        conf.setStrings(side + "types", outKey.getName(), outValue.getName());
        Traps.checkMethods(type);
    }
    static void run(String side, TaskContext<Object, Object, Object, Object> task)
            throws IOException, InterruptedException {
        String[] classes = task.getConfiguration().getStrings(side + "classes");
        RecordWriter next = new RecordWriter() {
            public void write(Object key, Object value) throws IOException, InterruptedException {
                task.write(key, value);
            }
            public void close(TaskAttemptContext context) {}
        };
        for (int i = classes.length - 1; i >= 0; i--) {
            Configuration conf = new Configuration(task.getConfiguration());
            conf.getPropsWithPrefix(side + i + ".").forEach(conf::set);
            Object step = ReflectionUtils.newInstance(Wire.named(classes[i]), conf);
            if (i > 0) {
                next = new ChainedMapper((Mapper) step, conf, next);
            } else if (step instanceof Mapper) {
                Mapper mapper = (Mapper) step;
                mapper.run((Mapper.Context) mapper.new Context().follow(task, conf, next));
            } else {
                Reducer reducer = (Reducer) step;
                reducer.run((Reducer.Context) reducer.new Context().follow(task, conf, next));
            }
        }
        next.close(task);
    }
}

/** Runs several mappers in one task, each on the output of the one before. */
public class ChainMapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public static void addMapper(Job job, Class<? extends Mapper> type, Class<?> inputKey, Class<?> inputValue,
            Class<?> outputKey, Class<?> outputValue, Configuration own) throws IOException {
        job.setMapperClass(ChainMapper.class);
        job.setMapOutputKeyClass(outputKey);
        job.setMapOutputValueClass(outputValue);
        Chain.add(job, "mapreduce.chain.mapper.", type, inputKey, inputValue, outputKey, outputValue, own);
    }
    public void run(Context context) throws IOException, InterruptedException {
        Chain.run("mapreduce.chain.mapper.", (TaskContext) context);
    }
}

/** Runs a reducer, and then mappers on its output, in one task. */
public class ChainReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public static void setReducer(Job job, Class<? extends Reducer> type, Class<?> inputKey, Class<?> inputValue,
            Class<?> outputKey, Class<?> outputValue, Configuration own) {
        job.setReducerClass(ChainReducer.class);
        add(job, type, inputKey, inputValue, outputKey, outputValue, own);
    }
    public static void addMapper(Job job, Class<? extends Mapper> type, Class<?> inputKey, Class<?> inputValue,
            Class<?> outputKey, Class<?> outputValue, Configuration own) throws IOException {
        add(job, type, inputKey, inputValue, outputKey, outputValue, own);
    }
    private static void add(Job job, Class type, Class inKey, Class inValue, Class outKey, Class outValue,
            Configuration own) {
        job.setOutputKeyClass(outKey);
        job.setOutputValueClass(outValue);
        Chain.add(job, "mapreduce.chain.reducer.", type, inKey, inValue, outKey, outValue, own);
    }
    public void run(Context context) throws IOException, InterruptedException {
        Chain.run("mapreduce.chain.reducer.", (TaskContext) context);
    }
}
