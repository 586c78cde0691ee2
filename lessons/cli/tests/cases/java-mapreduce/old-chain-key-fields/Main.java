import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;
import org.apache.hadoop.util.Progressable;
public class Main {
  static Path put(String name, String text) throws IOException {
    try (OutputStream out = FileSystem.get(new Configuration()).create(new Path(name))) { out.write(text.getBytes("UTF-8")); }
    return new Path(name);
  }
  static void show(String glob) throws IOException {
    FileSystem fs = FileSystem.get(new Configuration());
    for (FileStatus file : fs.globStatus(new Path(glob))) {
      System.out.println("-- " + file.getPath().getName());
      IOUtils.copyBytes(fs.open(file.getPath()), System.out, 4096, false);
    }
  }
  public static class Mark extends MapReduceBase implements Mapper<Text, LongWritable, Text, LongWritable> {
    String mark;
    public void configure(JobConf job) { mark = job.get("mark", "?"); }
    public void map(Text k, LongWritable v, OutputCollector<Text, LongWritable> out, Reporter r) throws IOException { out.collect(new Text(k + mark), v); }
  }
  public static class Words extends TokenCountMapper<LongWritable> {}
  public static class Sum extends LongSumReducer<Text> {}
  public static class Csv extends FileOutputFormat<Text, LongWritable> {
    public RecordWriter<Text, LongWritable> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable p) throws IOException {
      DataOutputStream out = fs.create(getTaskOutputPath(job, name + ".csv"), p);
      return new RecordWriter<Text, LongWritable>() {
        public void write(Text k, LongWritable v) throws IOException { out.writeBytes(k + "," + v + "\n"); }
        public void close(Reporter r) throws IOException { out.close(); }
      };
    }
  }
  static JobConf marked(String mark) { JobConf own = new JobConf(false); own.set("mark", mark); return own; }
  public static void main(String[] args) throws Exception {
    JobConf job = new JobConf(Main.class);
    ChainMapper.addMapper(job, Words.class, LongWritable.class, Text.class, Text.class, LongWritable.class, true, null);
    ChainMapper.addMapper(job, Mark.class, Text.class, LongWritable.class, Text.class, LongWritable.class, false, marked(":m"));
    ChainReducer.setReducer(job, Sum.class, Text.class, LongWritable.class, Text.class, LongWritable.class, true, null);
    ChainReducer.addMapper(job, Mark.class, Text.class, LongWritable.class, Text.class, LongWritable.class, true, marked("!"));
    job.set("mapreduce.map.output.key.field.separator", ":");
    job.setKeyFieldPartitionerOptions("-k1,1");
    job.setKeyFieldComparatorOptions("-k1,1 -k2,2nr");
    job.setNumReduceTasks(2);
    job.setOutputFormat(Csv.class);
    job.setJobPriority(JobPriority.HIGH);
    FileInputFormat.addInputPath(job, put("in", "a:9 b:2 a:10 c:1\nb:30 a:9 d:-1 d:0.5\n"));
    FileOutputFormat.setOutputPath(job, new Path("out"));
    RunningJob run = JobClient.runJob(job);
    System.out.println(run.getJobState() + " " + run.getFailureInfo() + " " + run.mapProgress() + " " + job.getMapperClass().getSimpleName());
    show("out/p*");
  }
}
