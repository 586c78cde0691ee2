import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Ends {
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
            List<Text> all = new ArrayList<>();
            for (Text place : places) {
                all.add(place);
            }
            Collections.sort(all);
            context.write(word, new Text(all.get(0) + "," + all.get(all.size() - 1)));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Ends.class);
        job.setMapperClass(Words.class);
        job.setReducerClass(Places.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
