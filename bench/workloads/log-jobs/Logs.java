import java.io.IOException;
import java.util.regex.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Logs {
    public static class ByPage extends Mapper<Object, Text, Text, LongWritable> {
        static final Pattern LINE = Pattern.compile("^(\\S+) \\S+ \\S+ \\[([^:]+):(\\d\\d)[^\\]]*\\] \"(\\w+) (\\S+)[^\"]*\" (\\d{3}) (\\d+)$");

        public void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            Matcher parts = LINE.matcher(line.toString());
            if (!parts.matches() || !parts.group(6).matches("[23]\\d+")) return;
            String page = parts.group(5).replaceAll("\\?.*", "").toLowerCase().replaceAll("[^a-z0-9]+", " ").trim();
            context.write(new Text(page + "@" + parts.group(3)), new LongWritable(Long.parseLong(parts.group(7))));
        }
    }

    public static class ByStatus extends Mapper<Object, Text, Text, LongWritable> {
        public void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(" ");
            context.write(new Text(fields[8]), new LongWritable(Long.parseLong(fields[9])));
        }
    }

    public static class Mean extends Reducer<Text, LongWritable, Text, Text> {
        public void reduce(Text key, Iterable<LongWritable> sizes, Context context) throws IOException, InterruptedException {
            long count = 0, sum = 0;
            for (LongWritable size : sizes) {
                count++;
                sum += size.get();
            }
            context.write(key, new Text(String.format("%d %.1f", count, (double) sum / count)));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(Logs.class);
        job.setMapperClass(args[0].equals("skew") ? ByStatus.class : ByPage.class);
        job.setReducerClass(Mean.class);
        job.setNumReduceTasks(3);
        job.setOutputKeyClass(Text.class);
        job.setMapOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(job, new Path("access.log"));
        FileOutputFormat.setOutputPath(job, new Path(args[0]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
