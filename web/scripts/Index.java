import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The benchmark's job: for each word, the first words of the lines that it is in. */
public class Index {
    static class Words extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] words = line.toString().toLowerCase().split(" ");
            for (int i = 1; i < words.length; i++) context.write(new Text(words[i]), new Text(words[0]));
        }
    }

    static class Places extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text word, Iterable<Text> names, Context context) throws IOException, InterruptedException {
            Set<String> distinct = new HashSet<>();
            for (Text name : names) distinct.add(name.toString());
            context.write(word, new Text(String.join(",", distinct)));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "index");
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
