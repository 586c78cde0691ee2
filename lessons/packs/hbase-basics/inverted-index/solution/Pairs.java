import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Index {
    /** Writes each pair of words in a line, with where it was found. */
    public static class Words extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable key, Text line, Context context)
                throws IOException, InterruptedException {
            String place = ((FileSplit) context.getInputSplit()).getPath().getName();
            String[] words = line.toString().split(" ");
            for (int i = 0; i + 1 < words.length; i++) {
                context.write(new Text(words[i] + " " + words[i + 1]), new Text(place));
            }
        }
    }

    /** Gets a pair with all its places. */
    public static class Places extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text pair, Iterable<Text> places, Context context)
                throws IOException, InterruptedException {
            Set<String> names = new TreeSet<>();
            for (Text place : places) {
                names.add(place.toString());
            }
            if (names.size() >= 2) {
                context.write(pair, new Text(String.join(",", names)));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Index.class);
        job.setMapperClass(Words.class);
        job.setReducerClass(Places.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
