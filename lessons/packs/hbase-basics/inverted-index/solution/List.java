import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Index {
    /** Writes each word of a line, with where it was found. */
    public static class Words extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable key, Text line, Context context)
                throws IOException, InterruptedException {
            String place = ((FileSplit) context.getInputSplit()).getPath().getName();
            for (String word : line.toString().split(" ")) {
                context.write(new Text(word), new Text(place));
            }
        }
    }

    /** Gets a word with all its places. */
    public static class Places extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text word, Iterable<Text> places, Context context)
                throws IOException, InterruptedException {
            Set<String> names = new TreeSet<>();
            for (Text place : places) {
                names.add(place.toString());
            }
            context.write(word, new Text(String.join(",", names)));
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
